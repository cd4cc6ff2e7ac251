itomaki_sources(itomaki_editor
    boxespage.cpp
    boxview.cpp
    comparefeature.cpp
    comparewindow.cpp
    correctionhistory.cpp
    framepage.cpp)
