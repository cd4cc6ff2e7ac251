itomaki_add_test(shell)
