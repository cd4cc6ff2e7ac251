# Gives a program its icon, version information and manifest.
function(itomaki_describe target description)
    configure_file(program.rc.in ${target}.rc @ONLY)
    # A target of its own, since the resource compiler refuses the programs' warning options.
    add_library(${target}_rc OBJECT ${CMAKE_CURRENT_BINARY_DIR}/${target}.rc)
    set_target_properties(${target}_rc PROPERTIES AUTOMOC OFF)
    set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/${target}.rc PROPERTIES
        OBJECT_DEPENDS "${icons}/itomaki.ico;${CMAKE_CURRENT_SOURCE_DIR}/program.manifest")
    target_link_libraries(${target} PRIVATE ${target}_rc)
endfunction()

itomaki_describe(itomaki "Itomaki")
itomaki_describe(itomaki-cli "Itomaki command line")

# A cross build has no windeployqt, so what the programs load is listed here.
install(TARGETS itomaki itomaki-cli RUNTIME DESTINATION .)
install(IMPORTED_RUNTIME_ARTIFACTS Qt6::Core Qt6::Gui Qt6::Widgets Qt6::Concurrent RUNTIME DESTINATION .)
install(FILES $<TARGET_FILE:Qt6::QWindowsIntegrationPlugin> DESTINATION platforms)
install(FILES $<TARGET_FILE:Qt6::QGifPlugin> $<TARGET_FILE:Qt6::QICOPlugin> $<TARGET_FILE:Qt6::QJpegPlugin>
    DESTINATION imageformats)
foreach(style QWindowsVistaStylePlugin QModernWindowsStylePlugin)
    if(TARGET Qt6::${style})
        install(FILES $<TARGET_FILE:Qt6::${style}> DESTINATION styles)
    endif()
endforeach()
foreach(runtime libgcc_s_seh-1.dll libstdc++-6.dll libwinpthread-1.dll)
    execute_process(COMMAND ${CMAKE_CXX_COMPILER} -print-file-name=${runtime}
        OUTPUT_VARIABLE path OUTPUT_STRIP_TRAILING_WHITESPACE)
    file(REAL_PATH ${path} path)
    install(FILES ${path} DESTINATION .)
endforeach()
itomaki_install_licences(licences)
