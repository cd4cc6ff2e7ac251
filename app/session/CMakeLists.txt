itomaki_sources(itomaki_editor
    attempt.cpp
    session.cpp
    workbench.h)
