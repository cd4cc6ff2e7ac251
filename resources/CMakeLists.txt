file(GLOB_RECURSE content CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} templates/* emblems/*.png)
file(GLOB icons CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} icons/*.png)

# Uncompressed, so that nothing has to be unpacked at start-up.
qt_add_resources(itomaki_core core PREFIX / OPTIONS --no-compress
    FILES data/game-names.json data/layouts.json font/advances.tsv font/atlas.png ${content})
qt_add_resources(itomaki_editor editor PREFIX / OPTIONS --no-compress FILES ${icons})
