itomaki_sources(itomaki_editor
    asking.cpp asking.h
    barchart.cpp barchart.h
    controls.cpp controls.h
    icons.cpp icons.h
    lazyrow.cpp lazyrow.h
    marginedit.cpp marginedit.h
    matchdelegate.cpp matchdelegate.h
    plaintext.cpp plaintext.h
    textcursors.cpp textcursors.h)
