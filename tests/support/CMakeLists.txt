add_library(itomaki_stb_write STATIC stb_image_write.c)
target_link_libraries(itomaki_stb_write PUBLIC itomaki_stb)
set_target_properties(itomaki_stb_write PROPERTIES AUTOMOC OFF UNITY_BUILD OFF)

# For the tests of the core and of the command line, which load no widgets.
add_library(itomaki_testing STATIC mods.cpp suite.cpp)
target_link_libraries(itomaki_testing PUBLIC itomaki_commands itomaki_stb_write Qt6::Test)
target_precompile_headers(itomaki_testing PRIVATE <QtTest/QtTest> <QImage> <QPainter>)

add_library(itomaki_driving STATIC driving.cpp)
target_link_libraries(itomaki_driving PUBLIC itomaki_testing itomaki_editor)
target_precompile_headers(itomaki_driving PRIVATE <QtTest/QtTest> <QtWidgets/QtWidgets>)
