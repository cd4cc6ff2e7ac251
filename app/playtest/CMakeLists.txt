itomaki_sources(itomaki_editor
    playereditor.cpp
    playpanel.cpp
    playtest.cpp
    playtestfeature.cpp
    routespage.cpp)
