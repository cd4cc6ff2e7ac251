target_sources(itomaki_editor PRIVATE
    previewpane.cpp previewpane.h
    screencolumn.cpp screencolumn.h
    screenview.cpp screenview.h)
