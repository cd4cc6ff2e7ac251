itomaki_add_test(packs)
itomaki_add_test(characters)
