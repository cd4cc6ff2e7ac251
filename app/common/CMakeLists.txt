itomaki_sources(itomaki_editor
    applyfix.cpp
    diffview.cpp
    encodingchoice.cpp
    installing.cpp
    prompts.cpp
    sourcestyle.cpp
    trails.cpp)
