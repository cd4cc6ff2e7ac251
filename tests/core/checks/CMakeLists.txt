itomaki_add_test(checks cleanmod.cpp)
itomaki_add_test(checkproperties cleanmod.cpp)
itomaki_add_test(checkcommands cleanmod.cpp)
itomaki_add_test(packchecks)

# tone.ogg is a twentieth of a second of a sine wave, encoded by oggenc.
set(page ${PROJECT_SOURCE_DIR}/docs/problems.md)
qt_add_resources(tst_checks check_data PREFIX /checks FILES tone.ogg)
qt_add_resources(tst_checks check_page PREFIX /checks BASE ${PROJECT_SOURCE_DIR}/docs FILES ${page})
itomaki_add_test(safefixes)
