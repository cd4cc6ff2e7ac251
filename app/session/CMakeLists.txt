itomaki_sources(itomaki_editor
    attempt.cpp attempt.h
    session.cpp session.h
    spelling.cpp spelling.h
    translator.cpp translator.h
    workbench.h)
