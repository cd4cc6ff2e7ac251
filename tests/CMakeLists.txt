find_package(Qt6 REQUIRED COMPONENTS Test)
# Qt defines each test's folders as macros, which would keep the tests from sharing a precompiled header.
set_property(TARGET Qt6::Test PROPERTY INTERFACE_COMPILE_DEFINITIONS QT_TESTLIB_LIB)

# Optimising the tests themselves would only make them slower to build.
add_compile_options(-O0)
set(CMAKE_UNITY_BUILD OFF)
# A test waits for no library before its moc run, so that linting compiles nothing.
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF)
add_subdirectory(support)

# Makes a test of tst_NAME.cpp, and of any further sources.
function(itomaki_add_test name)
    add_executable(tst_${name} tst_${name}.cpp ${ARGN})
    target_link_libraries(tst_${name} PRIVATE itomaki_testing)
    target_precompile_headers(tst_${name} REUSE_FROM itomaki_testing)
    set_target_properties(tst_${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin/tests)
    add_dependencies(itomaki_moc tst_${name}_autogen)
    add_test(NAME ${name} COMMAND tst_${name})
    # Wine passes on Qt's variables only under these longer names.
    set_tests_properties(${name} PROPERTIES ENVIRONMENT
        "QT_QPA_PLATFORM=offscreen;WINEQT_QPA_PLATFORM=offscreen;WINEQT_FORCE_STDERR_LOGGING=1;LC_ALL=C.UTF-8;LANGUAGE=")
endfunction()

# What clang-tidy needs of a build.
add_custom_target(itomaki_moc)

foreach(folder ito schema images project safety story screens text packs checks shipping)
    add_subdirectory(core/${folder})
endforeach()
foreach(folder cli work shell stage forms art problems story text safety shipping compare pack)
    add_subdirectory(app/${folder})
endforeach()
add_subdirectory(docs)
add_subdirectory(bench)
add_subdirectory(fuzz)
