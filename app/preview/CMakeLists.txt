target_sources(itomaki_editor PRIVATE
    gamepalette.cpp gamepalette.h
    previewpane.cpp previewpane.h
    screencolumn.cpp screencolumn.h
    screenview.cpp screenview.h)
