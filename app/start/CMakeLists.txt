target_sources(itomaki_editor PRIVATE
    newdialog.cpp newdialog.h
    openingcommands.cpp openingcommands.h
    recentfiles.cpp recentfiles.h
    welcomepage.cpp welcomepage.h)
