target_sources(itomaki_editor PRIVATE
    barchart.cpp barchart.h
    controls.cpp controls.h
    icons.cpp icons.h
    lazyrow.cpp lazyrow.h
    matchdelegate.cpp matchdelegate.h
    plaintext.cpp plaintext.h)
