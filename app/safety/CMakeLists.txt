target_sources(itomaki_editor PRIVATE
    comparison.cpp comparison.h
    conflictdialog.cpp conflictdialog.h
    diskwatcher.cpp diskwatcher.h
    recoverykeeper.cpp recoverykeeper.h
    safety.cpp safety.h
    savecommands.cpp savecommands.h
    versionsdialog.cpp versionsdialog.h)
