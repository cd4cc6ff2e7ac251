target_sources(itomaki_editor PRIVATE
    playereditor.cpp playereditor.h
    playpanel.cpp playpanel.h
    playtest.cpp playtest.h
    playtestfeature.cpp playtestfeature.h
    routespage.cpp routespage.h)
