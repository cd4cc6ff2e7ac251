itomaki_sources(itomaki_editor
    libraryfeature.cpp)
