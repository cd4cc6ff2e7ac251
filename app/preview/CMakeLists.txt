itomaki_sources(itomaki_editor
    previewpane.cpp previewpane.h
    screencolumn.cpp screencolumn.h
    screenview.cpp screenview.h)
