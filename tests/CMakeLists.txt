find_package(Qt6 REQUIRED COMPONENTS Test)
# Qt defines each test's folders as macros, which would keep the tests from sharing a precompiled header.
set_property(TARGET Qt6::Test PROPERTY INTERFACE_COMPILE_DEFINITIONS QT_TESTLIB_LIB)

# Optimising the tests themselves would only make them slower to build.
add_compile_options(-O0)
# A test waits for no library before its moc run, so that linting compiles nothing.
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin/tests)
add_subdirectory(support)

# Makes the program tst_SUITE of all sources below the folders. Each tst_NAME.cpp among them becomes the test
# SUITE.NAME, which runs in a process of its own.
function(itomaki_add_suite suite library)
    list(TRANSFORM ARGN APPEND /*.cpp OUTPUT_VARIABLE patterns)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${patterns})
    add_executable(tst_${suite} ${sources})
    target_link_libraries(tst_${suite} PRIVATE ${library})
    target_precompile_headers(tst_${suite} REUSE_FROM ${library})
    foreach(source ${sources})
        if(source MATCHES "/tst_([a-z]+)\\.cpp$")
            add_test(NAME ${suite}.${CMAKE_MATCH_1} COMMAND tst_${suite} ${CMAKE_MATCH_1})
            # Wine passes on Qt's variables only under these longer names.
            set_tests_properties(${suite}.${CMAKE_MATCH_1} PROPERTIES ENVIRONMENT
                "QT_QPA_PLATFORM=offscreen;WINEQT_QPA_PLATFORM=offscreen;WINEQT_FORCE_STDERR_LOGGING=1;LC_ALL=C.UTF-8;LANGUAGE=")
        endif()
    endforeach()
endfunction()

itomaki_add_suite(core itomaki_testing core)
add_dependencies(tst_core itomaki-cli)
# The tests read these where they lie, byte for byte.
target_compile_definitions(itomaki_testing PUBLIC ITOMAKI_TEST_DATA="${CMAKE_CURRENT_SOURCE_DIR}/data")

itomaki_add_suite(app itomaki_driving app)
# The longest start first, so that no core waits at the end.
set_tests_properties(app.keepingwork core.model PROPERTIES COST 100)

# What the lint needs of a build.
add_custom_target(itomaki_moc DEPENDS tst_core_autogen tst_app_autogen)

add_subdirectory(docs)
add_subdirectory(bench)
add_subdirectory(fuzz)
