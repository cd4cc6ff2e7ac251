target_sources(itomaki_editor PRIVATE
    attempt.h
    externaleditskeeper.cpp externaleditskeeper.h
    installedgame.cpp installedgame.h
    page.cpp page.h
    session.cpp session.h
    spellcheck.cpp spellcheck.h
    spelling.cpp spelling.h
    target.h
    translator.cpp translator.h
    workbench.h)
