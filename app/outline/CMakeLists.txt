target_sources(itomaki_editor PRIVATE
    outline.cpp outline.h
    outlinedrops.cpp outlinedrops.h
    outlinerows.cpp outlinerows.h
    partmenu.cpp partmenu.h)
