itomaki_add_library(itomaki_core)
target_link_libraries(itomaki_core PUBLIC Qt6::Core Qt6::Gui)
target_precompile_headers(itomaki_core PRIVATE <QtCore/QtCore> <QImage> <QPainter> <algorithm>)

# The headers are copied, since a cross build must not see the rest of the host's include folder.
find_path(STB_INCLUDE_DIR stb_image.h PATH_SUFFIXES stb NO_CMAKE_FIND_ROOT_PATH HINTS /usr/include REQUIRED)
file(COPY ${STB_INCLUDE_DIR}/stb_image.h ${STB_INCLUDE_DIR}/stb_image_write.h ${STB_INCLUDE_DIR}/stb_vorbis.h
    DESTINATION ${PROJECT_BINARY_DIR}/stb)
add_library(itomaki_stb STATIC)
target_include_directories(itomaki_stb SYSTEM PUBLIC ${PROJECT_BINARY_DIR}/stb)
target_compile_options(itomaki_stb PRIVATE -O3)
set_target_properties(itomaki_stb PROPERTIES AUTOMOC OFF UNITY_BUILD OFF)
target_link_libraries(itomaki_core PUBLIC itomaki_stb)

# iconv is part of the C library on Debian, but a library of its own on macOS and in conda.
if(NOT WIN32)
    find_package(Iconv REQUIRED)
    target_link_libraries(itomaki_core PRIVATE Iconv::Iconv)
endif()

# Each folder uses only those above it, which the lint checks.
add_subdirectory(base)
add_subdirectory(ito)
add_subdirectory(schema)
add_subdirectory(images)
add_subdirectory(sound)
add_subdirectory(mod)
add_subdirectory(sidecar)
add_subdirectory(disk)
add_subdirectory(edits)
add_subdirectory(search)
add_subdirectory(history)
add_subdirectory(safety)
add_subdirectory(story)
add_subdirectory(screens)
add_subdirectory(text)
add_subdirectory(packs)
add_subdirectory(checks)
add_subdirectory(shipping)
add_subdirectory(draft)
add_subdirectory(page)

# Last, since a static libzip needs it too.
find_package(ZLIB REQUIRED)
target_link_libraries(itomaki_core PUBLIC ZLIB::ZLIB)
