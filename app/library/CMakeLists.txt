itomaki_sources(itomaki_editor
    libraryfeature.cpp
    librarymodel.cpp
    librarywindow.cpp)
