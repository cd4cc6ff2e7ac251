itomaki_sources(itomaki_editor
    libraryfeature.cpp libraryfeature.h
    librarymodel.cpp librarymodel.h
    librarywindow.cpp librarywindow.h)
