target_sources(itomaki_editor PRIVATE
    commands.h
    mainwindow.cpp mainwindow.h
    menus.cpp menus.h
    pagerouter.cpp pagerouter.h
    settingscommands.cpp
    theme.cpp theme.h
    undocommands.cpp
    workspace.cpp workspace.h)
