target_sources(itomaki_editor PRIVATE
    draftdialog.cpp draftdialog.h
    draftmodel.cpp draftmodel.h
    folderfield.cpp folderfield.h
    newdialog.cpp newdialog.h
    openingcommands.cpp openingcommands.h
    recentfiles.cpp recentfiles.h
    welcomepage.cpp welcomepage.h)
