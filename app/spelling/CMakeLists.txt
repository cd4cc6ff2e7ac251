itomaki_sources(itomaki_editor
    dictionarybox.cpp dictionarybox.h
    spellingfeature.cpp spellingfeature.h
    spellingpage.cpp spellingpage.h)
