include(GNUInstallDirs)
set(data ${CMAKE_INSTALL_DATADIR})

# An installed copy must still find a Qt that is not the system's.
set_target_properties(itomaki itomaki-cli PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
install(TARGETS itomaki itomaki-cli)
install(FILES itomaki.desktop DESTINATION ${data}/applications)
install(FILES itomaki.mime.xml DESTINATION ${data}/mime/packages RENAME itomaki.xml)
install(FILES invalid.itomaki.Itomaki.metainfo.xml DESTINATION ${data}/metainfo)
foreach(size 16 32 48 64 128 256)
    install(FILES ${icons}/app-${size}.png DESTINATION ${data}/icons/hicolor/${size}x${size}/apps RENAME itomaki.png)
endforeach()
install(FILES copyright DESTINATION ${data}/doc/itomaki)
itomaki_install_licences(${data}/doc/itomaki)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME itomaki)
set(CPACK_PACKAGE_CONTACT "The Itomaki contributors <contributors@itomaki.invalid>")
set(CPACK_PACKAGE_DESCRIPTION
"Itomaki makes mysteries, events, enemies and characters on the game's own
screens. It finds mistakes, helps to revise, translate and paint, plays the
story through, and exports or installs the result. itomaki-cli checks, edits
and exports mods from the command line.")
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION editors)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Plugins are loaded while the program runs, so dpkg-shlibdeps cannot see them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, hicolor-icon-theme, shared-mime-info")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "qt6-wayland, hunspell-en-us")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS fonts-noto-cjk)
include(CPack)
