itomaki_add_test(background)
itomaki_add_test(waiting)
