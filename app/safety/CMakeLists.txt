itomaki_sources(itomaki_editor
    comparison.cpp
    conflictdialog.cpp
    diskwatcher.cpp
    recoverykeeper.cpp
    safety.cpp
    savecommands.cpp
    versionsdialog.cpp)
