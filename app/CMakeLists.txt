# The command line has a library of its own so that it loads without Qt Widgets.
itomaki_add_library(itomaki_commands)
target_link_libraries(itomaki_commands PUBLIC itomaki_core)
target_precompile_headers(itomaki_commands REUSE_FROM itomaki_core)
add_subdirectory(cli)

itomaki_add_library(itomaki_editor)
find_package(SDL2 REQUIRED CONFIG)
target_link_libraries(itomaki_editor PUBLIC itomaki_core Qt6::Widgets Qt6::Concurrent PRIVATE SDL2::SDL2)
target_precompile_headers(itomaki_editor PRIVATE <QtWidgets/QtWidgets>)
# A shared folder uses only those before it. A feature uses the shared ones and no other feature. The lint checks both.
set(shared widgets work session textview dialogs preview art sound commands)
set(features
    start outline stage forms source problems map playtest script paint pack find spelling translating exchange safety
    shipping library compare help)
foreach(folder ${shared} ${features} shell)
    add_subdirectory(${folder})
endforeach()

add_executable(itomaki WIN32 editormain.cpp)
target_link_libraries(itomaki PRIVATE itomaki_editor)

add_executable(itomaki-cli climain.cpp)
target_link_libraries(itomaki-cli PRIVATE itomaki_commands)
