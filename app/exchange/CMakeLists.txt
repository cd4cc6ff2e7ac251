target_sources(itomaki_editor PRIVATE
    exchangefeature.cpp exchangefeature.h
    mergedialog.cpp mergedialog.h)
