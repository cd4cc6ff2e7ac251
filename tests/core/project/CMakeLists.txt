itomaki_add_test(project)
itomaki_add_test(items)
itomaki_add_test(standins)
itomaki_add_test(finding)
