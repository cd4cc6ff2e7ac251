if(NOT CMAKE_SYSTEM_NAME STREQUAL Linux)
    return()
endif()

# Unlike the tests, these have to be optimised like the editor.
set_directory_properties(PROPERTIES COMPILE_OPTIONS "")
set(CMAKE_AUTOMOC OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin/bench)

add_executable(bench_editor EXCLUDE_FROM_ALL
    answerer.cpp answerer.h
    jobs.h
    main.cpp
    measuring.h
    mods.cpp
    painting.cpp
    stopwatch.cpp stopwatch.h
    sweep.cpp
    typing.cpp)
target_link_libraries(bench_editor PRIVATE itomaki_editor Qt6::Test)
add_executable(bench_empty EXCLUDE_FROM_ALL emptywindow.cpp)
target_link_libraries(bench_empty PRIVATE itomaki_options Qt6::Widgets)
add_library(bench_probe MODULE EXCLUDE_FROM_ALL probe.cpp)
target_link_libraries(bench_probe PRIVATE itomaki_options Qt6::Widgets)
set_target_properties(bench_probe PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${CMAKE_RUNTIME_OUTPUT_DIRECTORY})

add_custom_target(bench_programs DEPENDS itomaki bench_editor bench_empty bench_probe)
