target_sources(itomaki_editor PRIVATE
    fixing.cpp fixing.h
    problemchecker.cpp problemchecker.h
    problemmodel.cpp problemmodel.h
    problemsfeature.cpp problemsfeature.h
    problemspage.cpp problemspage.h
    problemview.cpp problemview.h)
