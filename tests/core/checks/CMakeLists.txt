itomaki_add_test(checks cleanmod.cpp)
itomaki_add_test(checkproperties cleanmod.cpp)
itomaki_add_test(checkcommands cleanmod.cpp)
itomaki_add_test(packchecks)

# tone.ogg is a twentieth of a second of a sine wave, encoded by oggenc.
qt_add_resources(tst_checks check_data PREFIX /checks FILES tone.ogg)
itomaki_add_test(safefixes)
