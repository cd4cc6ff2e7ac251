itomaki_add_test(screens)
itomaki_add_test(measuring)
