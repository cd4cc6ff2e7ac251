target_sources(itomaki_editor PRIVATE
    commands.h
    editcommands.cpp
    mainwindow.cpp mainwindow.h
    menus.cpp menus.h
    pagerouter.cpp pagerouter.h
    preferences.cpp preferences.h
    theme.cpp theme.h
    undocommands.cpp
    workspace.cpp workspace.h)
