itomaki_sources(itomaki_editor
    artimport.cpp artimport.h
    cropview.cpp cropview.h
    fitdialog.cpp fitdialog.h)
