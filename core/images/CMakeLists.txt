itomaki_sources(itomaki_core
    crop.cpp crop.h
    fit.cpp fit.h
    orientation.cpp orientation.h
    palette.cpp palette.h
    picture.cpp picture.h
    scaling.cpp scaling.h
    tones.cpp tones.h)
target_sources(itomaki_stb PRIVATE stb_image.c)
