itomaki_sources(itomaki_editor
    exporting.cpp
    installing.cpp
    shippingfeature.cpp)
