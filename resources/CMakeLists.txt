file(GLOB_RECURSE content CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} templates/* emblems/*.png gallery/*.png)
file(GLOB icons CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} icons/*.png)

# Uncompressed, so that nothing has to be unpacked at start-up.
qt_add_resources(itomaki_core core PREFIX / OPTIONS --no-compress
    FILES data/game-names.json data/layouts.json data/meanings.json data/stand-ins.json page/page.css page/page.js
        font/advances.tsv font/atlas.pbm font/title.pbm font/title.tsv ${content})
qt_add_resources(itomaki_editor editor PREFIX / OPTIONS --no-compress FILES ${icons})

# The Help menu shows the same pages as docs/.
file(GLOB_RECURSE manual CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*.md ${PROJECT_SOURCE_DIR}/docs/*.png)
qt_add_resources(itomaki_editor manual PREFIX / BASE ${PROJECT_SOURCE_DIR} OPTIONS --no-compress FILES ${manual})
