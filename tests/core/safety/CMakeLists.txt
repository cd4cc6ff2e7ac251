itomaki_add_test(saving)
itomaki_add_test(safekeeping)
itomaki_add_test(model model.cpp)
