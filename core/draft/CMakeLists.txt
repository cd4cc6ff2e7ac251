target_sources(itomaki_core PRIVATE
    building.cpp building.h
    docx.cpp docx.h
    draftwriter.cpp draftwriter.h
    eventbuilder.cpp eventbuilder.h
    labels.cpp labels.h
    markdown.cpp markdown.h
    passage.h
    phrases.cpp phrases.h
    plan.cpp plan.h
    reading.cpp reading.h
    roles.cpp roles.h
    wiring.cpp wiring.h)
