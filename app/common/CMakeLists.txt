itomaki_sources(itomaki_editor
    applyfix.cpp applyfix.h
    choicemenus.cpp choicemenus.h
    diffview.cpp diffview.h
    encodingchoice.cpp encodingchoice.h
    filecommands.cpp filecommands.h
    installing.cpp installing.h
    languagechoice.cpp languagechoice.h
    linkcommands.cpp linkcommands.h
    packcommands.cpp packcommands.h
    piececommands.cpp piececommands.h
    prompts.cpp prompts.h
    sourcestyle.cpp sourcestyle.h
    spellingmarks.cpp spellingmarks.h
    storycommands.cpp storycommands.h
    trails.cpp trails.h)
