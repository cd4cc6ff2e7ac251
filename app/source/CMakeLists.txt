itomaki_sources(itomaki_editor
    diffview.cpp
    sourcefeature.cpp
    sourcestyle.cpp)
