itomaki_add_test(schema)
