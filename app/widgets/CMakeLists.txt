itomaki_sources(itomaki_editor
    controls.cpp
    icons.cpp
    plaintext.cpp)
