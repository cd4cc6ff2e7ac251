target_sources(itomaki_editor PRIVATE
    background.cpp background.h
    filedialogs.cpp filedialogs.h
    longwork.cpp longwork.h)
