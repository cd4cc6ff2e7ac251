itomaki_sources(itomaki_editor
    icons.cpp
    plaintext.cpp)
