# Compiled in every build, so that it cannot fall behind the parsers unnoticed.
add_library(fuzz_promises OBJECT fuzz.cpp)
target_link_libraries(fuzz_promises PUBLIC itomaki_core)
set_target_properties(fuzz_promises PROPERTIES AUTOMOC OFF)

if(ITOMAKI_FUZZ)
    add_executable(itomaki_fuzz)
    target_link_libraries(itomaki_fuzz PRIVATE fuzz_promises)
    target_link_options(itomaki_fuzz PRIVATE -fsanitize=fuzzer)
    set_target_properties(itomaki_fuzz PROPERTIES AUTOMOC OFF)
    # Clang finds GCC 12's std::stable_sort using a deprecated function.
    target_compile_options(itomaki_options INTERFACE -Wno-deprecated-declarations)
endif()
