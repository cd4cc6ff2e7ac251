itomaki_add_test(revising)
