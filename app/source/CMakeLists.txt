itomaki_sources(itomaki_editor
    sourcefeature.cpp)
