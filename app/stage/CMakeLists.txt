target_sources(itomaki_editor PRIVATE
    overlaypainter.cpp overlaypainter.h
    screeneditor.cpp screeneditor.h
    screenmenus.cpp screenmenus.h
    stagefeature.cpp stagefeature.h
    storyboardmodel.cpp storyboardmodel.h
    storyboardview.cpp storyboardview.h
    texttool.cpp texttool.h)
