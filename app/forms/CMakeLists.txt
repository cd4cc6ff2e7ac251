itomaki_sources(itomaki_editor
    formsfeature.cpp)
