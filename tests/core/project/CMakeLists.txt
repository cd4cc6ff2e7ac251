itomaki_add_test(project)
