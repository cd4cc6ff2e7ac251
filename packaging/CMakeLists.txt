set(icons ${PROJECT_SOURCE_DIR}/resources/icons)

# The licences of what is compiled into the programs on every system.
function(itomaki_install_licences folder)
    install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION ${folder} RENAME LICENSE-Itomaki.txt)
    install(FILES
        ${PROJECT_SOURCE_DIR}/packaging/LICENSE-stb.txt
        ${PROJECT_SOURCE_DIR}/resources/font/LICENSE-Charter.txt
        ${PROJECT_SOURCE_DIR}/resources/font/LICENSE-Galmuri.txt
        ${PROJECT_SOURCE_DIR}/resources/font/LICENSE-Mplus.txt
        DESTINATION ${folder})
endfunction()

if(WIN32)
    add_subdirectory(windows)
else()
    add_subdirectory(linux)
endif()
