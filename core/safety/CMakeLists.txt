itomaki_sources(itomaki_core
    loans.cpp loans.h
    modcopy.cpp modcopy.h
    outsidechanges.cpp outsidechanges.h
    presence.cpp presence.h
    recovery.cpp recovery.h
    saving.cpp saving.h
    storage.cpp storage.h
    transaction.cpp transaction.h
    versions.cpp versions.h)
