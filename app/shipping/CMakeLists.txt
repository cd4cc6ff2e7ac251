target_sources(itomaki_editor PRIVATE
    coverview.cpp coverview.h
    creditdialog.cpp creditdialog.h
    exporting.cpp exporting.h
    kitcommand.cpp kitcommand.h
    kitdialog.cpp kitdialog.h
    shippingfeature.cpp shippingfeature.h
    trial.cpp trial.h)
