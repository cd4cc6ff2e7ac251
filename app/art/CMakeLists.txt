itomaki_sources(itomaki_editor
    artimport.cpp
    cropview.cpp
    fitdialog.cpp)
