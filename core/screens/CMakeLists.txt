target_sources(itomaki_core PRIVATE
    caret.cpp caret.h
    characterscreens.cpp
    chips.cpp chips.h
    composer.cpp composer.h
    corrections.cpp corrections.h
    effects.cpp effects.h
    eventframes.cpp eventframes.h
    eventscreens.cpp
    flow.cpp flow.h
    font.cpp font.h
    glyphs.cpp glyphs.h
    guides.cpp guides.h
    hotspots.cpp hotspots.h
    japanese.cpp japanese.h
    layout.cpp layout.h
    layoutfile.cpp layoutfile.h
    measuring.cpp measuring.h
    mysteryscreens.cpp
    outcomelines.cpp outcomelines.h
    painting.cpp painting.h
    regions.cpp regions.h
    ruler.cpp ruler.h
    scenes.cpp scenes.h
    screen.cpp screen.h
    storyboard.cpp storyboard.h
    textfit.cpp textfit.h
    textmap.cpp textmap.h
    visits.cpp visits.h)
