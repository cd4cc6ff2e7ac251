target_sources(itomaki_editor PRIVATE
    dictionarybox.cpp dictionarybox.h
    spellingfeature.cpp spellingfeature.h
    spellingpage.cpp spellingpage.h)
