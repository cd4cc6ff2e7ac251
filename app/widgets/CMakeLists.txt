itomaki_sources(itomaki_editor
    asking.cpp
    barchart.cpp
    controls.cpp
    icons.cpp
    matchdelegate.cpp
    plaintext.cpp)
