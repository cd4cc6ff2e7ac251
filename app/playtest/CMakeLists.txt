itomaki_sources(itomaki_editor
    playtestfeature.cpp)
