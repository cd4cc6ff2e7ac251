target_sources(itomaki_core PRIVATE
    artslot.cpp artslot.h
    charactertable.cpp
    choices.cpp choices.h
    enemytable.cpp
    eventtable.cpp
    field.h
    gamenames.cpp gamenames.h
    gametext.cpp gametext.h
    keys.cpp keys.h
    kinds.cpp
    languagefiles.cpp languagefiles.h
    meanings.cpp meanings.h
    mysterytable.cpp
    prizes.cpp prizes.h
    quantity.cpp quantity.h
    schema.cpp schema.h
    tables.h
    usage.cpp usage.h)
