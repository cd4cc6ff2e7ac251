itomaki_add_test(compare)
