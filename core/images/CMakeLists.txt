itomaki_sources(itomaki_core
    crop.cpp
    fit.cpp
    orientation.cpp
    palette.cpp
    picture.cpp
    scaling.cpp
    tones.cpp)
target_sources(itomaki_stb PRIVATE stb_image.c)
