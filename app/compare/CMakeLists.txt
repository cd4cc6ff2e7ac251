target_sources(itomaki_editor PRIVATE
    boxespage.cpp boxespage.h
    boxview.cpp boxview.h
    comparefeature.cpp comparefeature.h
    comparewindow.cpp comparewindow.h
    correctionhistory.cpp correctionhistory.h
    framepage.cpp framepage.h)
