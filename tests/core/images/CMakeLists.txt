itomaki_add_test(images)
itomaki_add_test(canvas)
itomaki_add_test(keying)
