target_sources(itomaki_core PRIVATE
    counting.cpp counting.h
    csv.cpp csv.h
    dictionary.cpp dictionary.h
    exchange.cpp exchange.h
    languages.cpp languages.h
    merging.cpp merging.h
    revision.cpp revision.h
    script.cpp script.h
    speller.cpp speller.h
    translateditem.cpp translateditem.h)

find_path(HUNSPELL_INCLUDE_DIR hunspell.hxx PATH_SUFFIXES hunspell REQUIRED)
find_library(HUNSPELL_LIBRARY NAMES hunspell hunspell-1.7 REQUIRED)
target_include_directories(itomaki_core SYSTEM PUBLIC ${HUNSPELL_INCLUDE_DIR})
target_link_libraries(itomaki_core PUBLIC ${HUNSPELL_LIBRARY})
if(HUNSPELL_LIBRARY MATCHES "[0-9l]\\.a$")
    target_compile_definitions(itomaki_core PUBLIC HUNSPELL_STATIC)
endif()
