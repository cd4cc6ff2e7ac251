target_sources(itomaki_core PRIVATE
    members.cpp members.h
    overview.cpp overview.h)
