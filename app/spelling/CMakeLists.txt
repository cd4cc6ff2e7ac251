target_sources(itomaki_editor PRIVATE
    spellingfeature.cpp spellingfeature.h
    spellingpage.cpp spellingpage.h)
