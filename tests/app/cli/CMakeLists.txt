itomaki_add_test(cli)
add_dependencies(tst_cli itomaki-cli)
