itomaki_sources(itomaki_editor
    helppane.cpp
    previewpane.cpp
    screenview.cpp)
