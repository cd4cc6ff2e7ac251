target_sources(itomaki_editor PRIVATE
    commands.h
    gocommands.cpp
    gotodialog.cpp gotodialog.h
    helpcommands.cpp
    mainwindow.cpp mainwindow.h
    manualwindow.cpp manualwindow.h
    menus.cpp menus.h
    newdialog.cpp newdialog.h
    openingcommands.cpp
    outline.cpp outline.h
    outlinedrops.cpp outlinedrops.h
    outlinerows.cpp outlinerows.h
    pagerouter.cpp pagerouter.h
    partmenu.cpp partmenu.h
    recentfiles.cpp recentfiles.h
    settingscommands.cpp
    theme.cpp theme.h
    undocommands.cpp
    welcomepage.cpp welcomepage.h
    workspace.cpp workspace.h)
