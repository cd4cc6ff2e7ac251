itomaki_sources(itomaki_editor
    background.cpp background.h
    longwork.cpp longwork.h)
