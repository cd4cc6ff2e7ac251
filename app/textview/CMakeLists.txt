target_sources(itomaki_editor PRIVATE
    diffview.cpp diffview.h
    marginedit.cpp marginedit.h
    sourcestyle.cpp sourcestyle.h
    spellcheck.cpp spellcheck.h
    spelling.cpp spelling.h
    spellingmarks.cpp spellingmarks.h
    textcursors.cpp textcursors.h)
