itomaki_sources(itomaki_editor
    safetyfeature.cpp)
