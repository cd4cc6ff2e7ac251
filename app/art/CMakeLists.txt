itomaki_sources(itomaki_editor
    artimport.cpp)
