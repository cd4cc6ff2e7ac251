itomaki_add_test(screens)
itomaki_add_test(measuring)
itomaki_add_test(editing)
