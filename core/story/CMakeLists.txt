itomaki_sources(itomaki_core
    chances.cpp chances.h
    chosenweapons.cpp chosenweapons.h
    diagram.cpp diagram.h
    extremes.cpp extremes.h
    fight.cpp fight.h
    graph.cpp graph.h
    layering.cpp layering.h
    mapcard.cpp mapcard.h
    narration.cpp narration.h
    playthrough.cpp playthrough.h
    reach.cpp reach.h
    routes.cpp routes.h
    rules.cpp rules.h
    runner.cpp runner.h
    stategraph.cpp stategraph.h
    story.cpp story.h
    storymap.cpp storymap.h)
