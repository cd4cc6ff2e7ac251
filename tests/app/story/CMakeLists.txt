itomaki_add_test(playing)
