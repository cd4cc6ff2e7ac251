itomaki_sources(itomaki_core
    palette.cpp
    picture.cpp)
target_sources(itomaki_stb PRIVATE stb_image.c)
