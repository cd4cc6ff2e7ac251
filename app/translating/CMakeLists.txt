target_sources(itomaki_editor PRIVATE
    translatingfeature.cpp translatingfeature.h
    updatecommand.cpp updatecommand.h)
