itomaki_add_test(safetywindow)
itomaki_add_test(keepingwork)
itomaki_add_test(olddata)

file(GLOB_RECURSE stored CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/tests/data/release-1/*)
qt_add_resources(tst_olddata stored PREFIX /stored BASE ${PROJECT_SOURCE_DIR}/tests/data/release-1 OPTIONS --no-compress
    FILES ${stored})
