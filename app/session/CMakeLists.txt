target_sources(itomaki_editor PRIVATE
    attempt.h
    externaleditskeeper.cpp externaleditskeeper.h
    installedgame.cpp installedgame.h
    page.cpp page.h
    session.cpp session.h
    target.h
    trails.cpp trails.h
    translator.cpp translator.h
    workbench.h)
