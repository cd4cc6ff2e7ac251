itomaki_sources(itomaki_core
    graph.cpp
    quantity.cpp
    reach.cpp
    rules.cpp
    stategraph.cpp
    story.cpp)
