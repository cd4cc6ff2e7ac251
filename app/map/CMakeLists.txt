itomaki_sources(itomaki_editor
    mapfeature.cpp)
