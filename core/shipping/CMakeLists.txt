itomaki_sources(itomaki_core
    delivery.cpp
    export.cpp
    install.cpp
    installed.cpp
    library.cpp
    receipts.cpp
    steam.cpp
    steamlist.cpp
    unpacking.cpp
    zipnames.cpp
    zipreader.cpp
    zipwriter.cpp)

# Debian's CMake package for libzip insists on tools that libzip-dev does not install.
find_path(ZIP_INCLUDE_DIR zip.h REQUIRED)
find_library(ZIP_LIBRARY zip REQUIRED)
target_include_directories(itomaki_core SYSTEM PUBLIC ${ZIP_INCLUDE_DIR})
target_link_libraries(itomaki_core PUBLIC ${ZIP_LIBRARY})
if(ZIP_LIBRARY MATCHES "zip\\.a$")
    find_package(ZLIB REQUIRED)
    target_compile_definitions(itomaki_core PUBLIC ZIP_STATIC)
    target_link_libraries(itomaki_core PUBLIC ${ZLIB_LIBRARIES})
endif()
