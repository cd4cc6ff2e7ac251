itomaki_add_test(docs pages.cpp)

add_executable(write_docs EXCLUDE_FROM_ALL writedocs.cpp pages.cpp)
target_link_libraries(write_docs PRIVATE itomaki_testing)
target_precompile_headers(write_docs REUSE_FROM itomaki_testing)
set_target_properties(write_docs PROPERTIES AUTOMOC OFF RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin/tests)
