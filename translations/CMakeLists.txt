# Found as plain programs, since a cross build has Qt's libraries for the target but its tools only for the host.
set(tool_folders ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_BINS} ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_LIBEXECS} /usr/lib/qt6/bin)
find_program(LRELEASE NAMES lrelease-qt6 lrelease HINTS ${tool_folders} NAMES_PER_DIR REQUIRED)
find_program(LUPDATE NAMES lupdate-qt6 lupdate HINTS ${tool_folders} NAMES_PER_DIR)

foreach(language en es ja)
    set(source ${CMAKE_CURRENT_SOURCE_DIR}/itomaki_${language}.ts)
    set(catalogue ${CMAKE_CURRENT_BINARY_DIR}/itomaki_${language}.qm)
    add_custom_command(OUTPUT ${catalogue} COMMAND ${LRELEASE} -silent ${source} -qm ${catalogue} DEPENDS ${source})
    list(APPEND catalogues ${catalogue})
endforeach()
qt_add_resources(itomaki_core translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR}
    OPTIONS --no-compress FILES ${catalogues})

add_custom_target(update_translations COMMAND python3 ${CMAKE_CURRENT_SOURCE_DIR}/catalogues.py update ${LUPDATE})
add_custom_target(check_translations COMMAND python3 ${CMAKE_CURRENT_SOURCE_DIR}/catalogues.py check ${LUPDATE})
