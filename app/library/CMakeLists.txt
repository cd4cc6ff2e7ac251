target_sources(itomaki_editor PRIVATE
    libraryfeature.cpp libraryfeature.h
    librarymodel.cpp librarymodel.h
    librarywindow.cpp librarywindow.h)
