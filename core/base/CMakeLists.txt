target_sources(itomaki_core PRIVATE
    application.cpp application.h
    files.cpp files.h
    limits.h
    progress.h
    result.h
    setting.cpp setting.h
    tr.h
    version.cpp version.h)

file(CONFIGURE OUTPUT version_number.h CONTENT "#define ITOMAKI_VERSION \"${PROJECT_VERSION}\"\n")
target_include_directories(itomaki_core PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
