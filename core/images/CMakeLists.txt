target_sources(itomaki_core PRIVATE
    brush.cpp brush.h
    canvas.cpp canvas.h
    crop.cpp crop.h
    figure.cpp figure.h
    fit.cpp fit.h
    flood.h
    gallery.cpp gallery.h
    inking.cpp inking.h
    inklines.cpp inklines.h
    keying.cpp keying.h
    layered.cpp layered.h
    orientation.cpp orientation.h
    palette.cpp palette.h
    picture.cpp picture.h
    pixelart.cpp pixelart.h
    scaling.cpp scaling.h
    selection.cpp selection.h
    tones.cpp tones.h
    webp.cpp webp.h)
target_sources(itomaki_stb PRIVATE stb_image.c)

find_path(WEBP_INCLUDE_DIR webp/demux.h REQUIRED)
find_library(WEBP_DEMUX_LIBRARY webpdemux REQUIRED)
find_library(WEBP_LIBRARY webp REQUIRED)
target_include_directories(itomaki_core SYSTEM PUBLIC ${WEBP_INCLUDE_DIR})
target_link_libraries(itomaki_core PUBLIC ${WEBP_DEMUX_LIBRARY} ${WEBP_LIBRARY})
