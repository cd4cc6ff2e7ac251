target_sources(itomaki_editor PRIVATE
    attempt.h
    session.cpp session.h
    spelling.cpp spelling.h
    translator.cpp translator.h
    workbench.h)
