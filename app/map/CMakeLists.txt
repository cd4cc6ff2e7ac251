itomaki_sources(itomaki_editor
    mapfeature.cpp
    mappage.cpp
    mappainter.cpp
    mapview.cpp)
