itomaki_add_test(schema)
itomaki_add_test(gametext)
