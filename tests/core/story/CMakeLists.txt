itomaki_add_test(routes stories.cpp)
itomaki_add_test(playthrough stories.cpp)
itomaki_add_test(storymap stories.cpp)
itomaki_add_test(fight stories.cpp)
