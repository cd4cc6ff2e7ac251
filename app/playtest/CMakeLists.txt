target_sources(itomaki_editor PRIVATE
    fallspanel.cpp fallspanel.h
    playereditor.cpp playereditor.h
    playpanel.cpp playpanel.h
    playtest.cpp playtest.h
    playtestfeature.cpp playtestfeature.h
    routespage.cpp routespage.h)
