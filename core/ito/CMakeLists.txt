target_sources(itomaki_core PRIVATE
    codepage.cpp codepage.h
    document.cpp document.h
    editortext.cpp editortext.h
    encoding.cpp encoding.h
    gamereading.cpp gamereading.h
    kind.cpp kind.h
    linediff.cpp linediff.h
    misreading.cpp misreading.h
    syntax.cpp syntax.h
    valuescanner.cpp valuescanner.h
    writing.cpp writing.h)
find_path(UCHARDET_INCLUDE_DIR uchardet.h PATH_SUFFIXES uchardet REQUIRED)
find_library(UCHARDET_LIBRARY uchardet REQUIRED)
target_include_directories(itomaki_core SYSTEM PRIVATE ${UCHARDET_INCLUDE_DIR})
target_link_libraries(itomaki_core PUBLIC ${UCHARDET_LIBRARY})
# On Windows it includes the system's header, whose macros would reach the sources after it.
set_source_files_properties(codepage.cpp TARGET_DIRECTORY itomaki_core PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
