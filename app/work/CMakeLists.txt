target_sources(itomaki_editor PRIVATE
    background.cpp background.h
    filedialogs.cpp filedialogs.h
    modaltask.cpp modaltask.h
    pictureloader.cpp pictureloader.h)
