itomaki_sources(itomaki_editor
    session.cpp
    workbench.h)
