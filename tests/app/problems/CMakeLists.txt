itomaki_add_test(editortext)
itomaki_add_test(problemlist)
itomaki_add_test(sourcepage)
