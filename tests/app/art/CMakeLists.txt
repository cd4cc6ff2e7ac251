itomaki_add_test(artimport)
