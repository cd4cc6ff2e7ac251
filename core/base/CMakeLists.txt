itomaki_sources(itomaki_core
    application.cpp
    files.cpp
    version.cpp)

file(CONFIGURE OUTPUT version_number.h CONTENT "#define ITOMAKI_VERSION \"${PROJECT_VERSION}\"\n")
target_include_directories(itomaki_core PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
