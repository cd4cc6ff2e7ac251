itomaki_sources(itomaki_editor
    exchangefeature.cpp exchangefeature.h
    mergedialog.cpp mergedialog.h)
