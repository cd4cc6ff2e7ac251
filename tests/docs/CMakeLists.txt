add_executable(write_docs EXCLUDE_FROM_ALL writedocs.cpp ../core/docs/pages.cpp)
target_link_libraries(write_docs PRIVATE itomaki_driving)
target_precompile_headers(write_docs REUSE_FROM itomaki_driving)
set_target_properties(write_docs PROPERTIES AUTOMOC OFF)
