target_sources(itomaki_core PRIVATE
    audioformat.cpp audioformat.h
    codecs.cpp codecs.h
    sound.h
    take.cpp take.h)
target_sources(itomaki_stb PRIVATE stb_vorbis.c)

set(libraries sndfile soxr ebur128)
if(WIN32)
    # A static libsndfile does not bring what it needs.
    list(APPEND libraries FLAC vorbisenc vorbis opus ogg mpg123 mp3lame)
endif()
foreach(library ${libraries})
    find_library(${library}_LIBRARY ${library} REQUIRED)
    target_link_libraries(itomaki_core PUBLIC ${${library}_LIBRARY})
endforeach()
target_link_libraries(itomaki_core PUBLIC $<$<PLATFORM_ID:Windows>:shlwapi>)
find_path(SNDFILE_INCLUDE_DIR sndfile.h REQUIRED)
target_include_directories(itomaki_core SYSTEM PRIVATE ${SNDFILE_INCLUDE_DIR})
