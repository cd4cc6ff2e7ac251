target_sources(itomaki_editor PRIVATE
    proposalbox.cpp proposalbox.h
    retireddialog.cpp retireddialog.h
    scriptedit.cpp scriptedit.h
    scriptfeature.cpp scriptfeature.h
    scriptpage.cpp scriptpage.h
    scriptsheet.cpp scriptsheet.h
    scripttexts.cpp scripttexts.h)
