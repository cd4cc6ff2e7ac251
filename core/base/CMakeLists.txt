target_sources(itomaki_core PRIVATE
    application.cpp application.h
    files.cpp files.h
    limits.h
    nativefiles.cpp nativefiles.h
    progress.h
    result.h
    setting.cpp setting.h
    tr.h
    version.cpp version.h)

file(CONFIGURE OUTPUT version_number.h CONTENT "#define ITOMAKI_VERSION \"${PROJECT_VERSION}\"\n")
target_include_directories(itomaki_core PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
# On Windows it includes the system's header, whose macros would reach the sources after it.
set_source_files_properties(nativefiles.cpp TARGET_DIRECTORY itomaki_core PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
