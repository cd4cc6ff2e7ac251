target_sources(itomaki_editor PRIVATE
    mapdrawing.cpp mapdrawing.h
    mapeditor.cpp mapeditor.h
    mapfeature.cpp mapfeature.h
    mapmenus.cpp mapmenus.h
    mappage.cpp mappage.h
    mappainter.cpp mappainter.h
    mapview.cpp mapview.h)
