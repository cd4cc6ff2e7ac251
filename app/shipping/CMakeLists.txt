itomaki_sources(itomaki_editor
    exporting.cpp exporting.h
    shippingfeature.cpp shippingfeature.h)
