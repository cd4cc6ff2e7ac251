itomaki_sources(itomaki_editor
    canvaseditor.cpp canvaseditor.h
    canvasview.cpp canvasview.h
    paintfeature.cpp paintfeature.h
    paintpage.cpp paintpage.h
    painttools.cpp painttools.h)
