itomaki_sources(itomaki_core
    check.cpp)
