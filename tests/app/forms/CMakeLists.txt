itomaki_add_test(forms)
