itomaki_sources(itomaki_editor
    overviewpage.cpp overviewpage.h
    packfeature.cpp packfeature.h
    poolmodel.cpp poolmodel.h)
