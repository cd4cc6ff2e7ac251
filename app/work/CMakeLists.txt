itomaki_sources(itomaki_editor
    background.cpp background.h
    filedialogs.cpp filedialogs.h
    longwork.cpp longwork.h)
