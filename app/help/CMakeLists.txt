target_sources(itomaki_editor PRIVATE
    helpfeature.cpp helpfeature.h
    manualwindow.cpp manualwindow.h)
