itomaki_sources(itomaki_editor
    exporting.cpp
    shippingfeature.cpp)
