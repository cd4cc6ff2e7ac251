itomaki_add_test(images)
itomaki_add_test(canvas)
