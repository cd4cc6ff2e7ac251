itomaki_sources(itomaki_editor
    barchart.cpp
    controls.cpp
    icons.cpp
    plaintext.cpp)
