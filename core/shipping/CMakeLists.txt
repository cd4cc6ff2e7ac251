target_sources(itomaki_core PRIVATE
    changelist.cpp changelist.h
    cover.cpp cover.h
    delivery.cpp delivery.h
    description.cpp description.h
    displaced.cpp displaced.h
    export.cpp export.h
    install.cpp install.h
    installed.cpp installed.h
    kit.cpp kit.h
    library.cpp library.h
    publishing.cpp publishing.h
    receipts.cpp receipts.h
    shipment.cpp shipment.h
    steam.cpp steam.h
    steamlist.cpp steamlist.h
    unpacking.cpp unpacking.h
    update.cpp update.h
    zipnames.cpp zipnames.h
    zipreader.cpp zipreader.h
    zipwriter.cpp zipwriter.h)

# Debian's CMake package for libzip insists on tools that libzip-dev does not install.
find_path(ZIP_INCLUDE_DIR zip.h REQUIRED)
find_library(ZIP_LIBRARY zip REQUIRED)
target_include_directories(itomaki_core SYSTEM PUBLIC ${ZIP_INCLUDE_DIR})
target_link_libraries(itomaki_core PUBLIC ${ZIP_LIBRARY})
if(ZIP_LIBRARY MATCHES "zip\\.a$")
    target_compile_definitions(itomaki_core PUBLIC ZIP_STATIC)
endif()
