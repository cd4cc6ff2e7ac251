target_sources(itomaki_core PRIVATE
    comments.cpp comments.h
    movetable.cpp movetable.h
    page.cpp page.h
    views.cpp views.h)
