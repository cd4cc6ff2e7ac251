target_sources(itomaki_core PRIVATE
    loading.cpp loading.h
    neighbours.cpp neighbours.h)
