itomaki_sources(itomaki_editor
    shippingfeature.cpp)
