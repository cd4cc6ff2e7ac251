itomaki_sources(itomaki_editor
    background.cpp
    longwork.cpp)
