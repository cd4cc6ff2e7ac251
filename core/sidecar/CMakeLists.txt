target_sources(itomaki_core PRIVATE
    comparison.cpp comparison.h
    decoding.cpp decoding.h
    fieldids.cpp fieldids.h
    following.cpp following.h
    history.cpp history.h
    joining.cpp joining.h
    matching.cpp matching.h
    moves.cpp moves.h
    notes.cpp notes.h
    originals.cpp originals.h
    po.cpp po.h
    steptitles.cpp steptitles.h
    textrow.h
    translation.cpp translation.h)
