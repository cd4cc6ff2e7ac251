itomaki_add_test(members)
itomaki_add_test(overview)
itomaki_add_test(packfiles)
