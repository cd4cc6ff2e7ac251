itomaki_add_test(playing)
itomaki_add_test(rewiring)
