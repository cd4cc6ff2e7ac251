itomaki_add_test(screens)
