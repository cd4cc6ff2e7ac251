itomaki_sources(itomaki_editor
    previewpane.cpp
    screencolumn.cpp
    screenview.cpp)
