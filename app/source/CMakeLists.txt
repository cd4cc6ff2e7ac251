target_sources(itomaki_editor PRIVATE
    highlighting.cpp highlighting.h
    numberededit.cpp numberededit.h
    sourceedit.cpp sourceedit.h
    sourcefeature.cpp sourcefeature.h
    sourcepage.cpp sourcepage.h)
