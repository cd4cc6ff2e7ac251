target_sources(itomaki_core PRIVATE
    jumps.cpp jumps.h
    proposals.cpp proposals.h
    search.cpp search.h)
