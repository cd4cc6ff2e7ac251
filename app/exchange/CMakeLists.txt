target_sources(itomaki_editor PRIVATE
    commentcommands.cpp commentcommands.h
    exchangefeature.cpp exchangefeature.h
    mergedialog.cpp mergedialog.h)
