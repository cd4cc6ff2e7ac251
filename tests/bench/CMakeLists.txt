if(NOT CMAKE_SYSTEM_NAME STREQUAL Linux)
    return()
endif()

# Unlike the tests, these have to be optimised like the programs that they are compared with.
set_directory_properties(PROPERTIES COMPILE_OPTIONS "")
set(CMAKE_AUTOMOC OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin/bench)

add_executable(bench_core EXCLUDE_FROM_ALL core.cpp mods.cpp mods.h)
target_link_libraries(bench_core PRIVATE itomaki_core)
add_executable(bench_typing EXCLUDE_FROM_ALL typing.cpp)
target_link_libraries(bench_typing PRIVATE itomaki_editor Qt6::Test)
add_executable(bench_painting EXCLUDE_FROM_ALL painting.cpp)
target_link_libraries(bench_painting PRIVATE itomaki_editor Qt6::Test)
add_executable(bench_sweep EXCLUDE_FROM_ALL answerer.cpp answerer.h stopwatch.cpp stopwatch.h sweep.cpp)
target_link_libraries(bench_sweep PRIVATE itomaki_editor Qt6::Test)
add_executable(bench_empty EXCLUDE_FROM_ALL emptywindow.cpp)
target_link_libraries(bench_empty PRIVATE itomaki_options Qt6::Widgets)
add_library(bench_probe MODULE EXCLUDE_FROM_ALL probe.cpp)
target_link_libraries(bench_probe PRIVATE itomaki_options Qt6::Widgets)
set_target_properties(bench_probe PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${CMAKE_RUNTIME_OUTPUT_DIRECTORY})

add_custom_target(bench_programs
    DEPENDS itomaki itomaki-cli bench_core bench_typing bench_painting bench_sweep bench_empty bench_probe)
