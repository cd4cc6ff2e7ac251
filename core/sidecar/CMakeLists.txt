target_sources(itomaki_core PRIVATE
    fieldids.cpp fieldids.h
    notes.cpp notes.h
    originals.cpp originals.h)
