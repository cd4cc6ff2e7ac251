itomaki_add_test(script)
itomaki_add_test(exchange)
