itomaki_sources(itomaki_editor
    highlighting.cpp
    numberededit.cpp
    sourceedit.cpp
    sourcefeature.cpp
    sourcepage.cpp)
