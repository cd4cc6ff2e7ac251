target_sources(itomaki_core PRIVATE
    jumps.cpp jumps.h
    search.cpp search.h)
