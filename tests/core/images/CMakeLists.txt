itomaki_add_test(images)
