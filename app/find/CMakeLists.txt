target_sources(itomaki_editor PRIVATE
    findfeature.cpp findfeature.h
    findpage.cpp findpage.h
    gotodialog.cpp gotodialog.h)
