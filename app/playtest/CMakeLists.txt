itomaki_sources(itomaki_editor
    barchart.cpp
    playereditor.cpp
    playpanel.cpp
    playtest.cpp
    playtestfeature.cpp
    routespage.cpp)
