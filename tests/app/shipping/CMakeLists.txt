itomaki_add_test(sharing)
