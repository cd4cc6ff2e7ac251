add_library(itomaki_testing STATIC mods.cpp driving.cpp)
target_link_libraries(itomaki_testing PUBLIC itomaki_editor itomaki_commands Qt6::Test)
target_precompile_headers(itomaki_testing PRIVATE <QtTest/QtTest> <QtWidgets/QtWidgets>)
qt_add_resources(itomaki_testing testdata PREFIX /testdata BASE ../data OPTIONS --no-compress
    FILES ../data/reader-cases.json ../data/wrap-cases.json)
