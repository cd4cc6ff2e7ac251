target_sources(itomaki_editor PRIVATE
    asking.cpp asking.h
    dictionarybox.cpp dictionarybox.h
    encodingchoice.cpp encodingchoice.h
    filedialogs.cpp filedialogs.h
    languagechoice.cpp languagechoice.h
    prompts.cpp prompts.h)
