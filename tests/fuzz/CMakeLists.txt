if(NOT ITOMAKI_FUZZ)
    return()
endif()

# The parsers are compiled again here, so that nothing else has to be built with the instrumentation.
set(parsers
    ito/codepage.cpp ito/document.cpp ito/encoding.cpp ito/gamereading.cpp ito/kind.cpp ito/syntax.cpp
    ito/valuescanner.cpp ito/writing.cpp shipping/steamlist.cpp)
list(TRANSFORM parsers PREPEND ${PROJECT_SOURCE_DIR}/core/)
set(instrumentation -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all)

add_executable(itomaki_fuzz fuzz.cpp ${parsers})
target_link_libraries(itomaki_fuzz PRIVATE itomaki_options Qt6::Core)
target_compile_options(itomaki_fuzz PRIVATE -O1 -gline-tables-only ${instrumentation})
target_link_options(itomaki_fuzz PRIVATE ${instrumentation})
set_target_properties(itomaki_fuzz PROPERTIES AUTOMOC OFF UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
