itomaki_sources(itomaki_editor
    exporting.cpp
    installing.cpp
    longwork.cpp
    prompts.cpp
    shippingfeature.cpp)
