target_sources(itomaki_editor PRIVATE
    canvaseditor.cpp canvaseditor.h
    canvasview.cpp canvasview.h
    paintfeature.cpp paintfeature.h
    paintpage.cpp paintpage.h
    painttools.cpp painttools.h)
