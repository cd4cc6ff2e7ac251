itomaki_add_test(project)
itomaki_add_test(items)
