itomaki_add_test(document)
