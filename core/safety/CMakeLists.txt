itomaki_sources(itomaki_core
    modcopy.cpp
    outsidechanges.cpp
    presence.cpp
    recovery.cpp
    storage.cpp
    versions.cpp)
