itomaki_add_test(stage)
itomaki_add_test(gettingabout)
