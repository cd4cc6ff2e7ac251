target_sources(itomaki_editor PRIVATE
    background.cpp background.h
    modaltask.cpp modaltask.h
    pictureloader.cpp pictureloader.h)
