itomaki_add_test(artimport)
itomaki_add_test(painting)
