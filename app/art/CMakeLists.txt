itomaki_sources(itomaki_editor
    artimport.cpp artimport.h
    cropview.cpp cropview.h
    fitcontrols.cpp fitcontrols.h
    fitdialog.cpp fitdialog.h
    marks.cpp marks.h
    otherprograms.cpp otherprograms.h
    picturemenu.cpp picturemenu.h
    sharing.cpp sharing.h)
