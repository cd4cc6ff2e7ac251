target_sources(itomaki_core PRIVATE
    carrying.cpp carrying.h
    members.cpp members.h
    overview.cpp overview.h)
