itomaki_sources(itomaki_core
    carrying.cpp carrying.h
    members.cpp members.h
    overview.cpp overview.h)
