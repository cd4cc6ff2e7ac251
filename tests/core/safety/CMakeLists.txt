itomaki_add_test(saving)
itomaki_add_test(safekeeping)
