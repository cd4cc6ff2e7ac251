itomaki_sources(itomaki_editor
    problemsfeature.cpp)
