cmake_minimum_required(VERSION 3.22)

project(Itomaki
    VERSION 3.0.0
    DESCRIPTION "An editor for custom mysteries of World of Horror"
    LANGUAGES C CXX)

option(BUILD_TESTING "Build the tests" OFF)
option(ITOMAKI_WERROR "Treat compiler warnings as errors" OFF)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_AUTOMOC ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Widgets Concurrent)

add_library(itomaki_options INTERFACE)
target_include_directories(itomaki_options INTERFACE ${PROJECT_SOURCE_DIR})
target_compile_definitions(itomaki_options INTERFACE
    QT_DISABLE_DEPRECATED_BEFORE=0x060400 QT_NO_CAST_TO_ASCII QT_NO_FOREACH QT_RESTRICTED_CAST_FROM_ASCII)
# Tables name only the members that differ from the defaults, hence the one exception.
target_compile_options(itomaki_options INTERFACE
    -Wall -Wextra -Wpedantic -Wshadow -Wformat=2 -Wimplicit-fallthrough -Wold-style-cast -Wnon-virtual-dtor
    -Woverloaded-virtual -Wno-missing-field-initializers
    $<$<BOOL:${ITOMAKI_WERROR}>:-Werror>)
if(MINGW)
    # A batch of sources has more sections than the ordinary object format can count.
    target_compile_options(itomaki_options INTERFACE -Wa,-mbig-obj)
endif()

function(itomaki_add_library target)
    add_library(${target} STATIC)
    target_link_libraries(${target} PUBLIC itomaki_options)
endfunction()

add_subdirectory(core)
add_subdirectory(app)
add_subdirectory(resources)
add_subdirectory(translations)
add_subdirectory(packaging)

if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()
