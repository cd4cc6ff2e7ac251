itomaki_sources(itomaki_editor
    fixing.cpp
    problemchecker.cpp
    problemmodel.cpp
    problemsfeature.cpp
    problemspage.cpp
    problemview.cpp)
