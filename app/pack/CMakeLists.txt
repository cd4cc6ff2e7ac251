target_sources(itomaki_editor PRIVATE
    overviewpage.cpp overviewpage.h
    packfeature.cpp packfeature.h
    poolmodel.cpp poolmodel.h)
