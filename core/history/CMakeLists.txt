target_sources(itomaki_core PRIVATE
    history.cpp history.h
    project.cpp project.h
    typing.cpp typing.h
    undomerge.cpp undomerge.h)
