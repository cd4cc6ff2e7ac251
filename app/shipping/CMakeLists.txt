target_sources(itomaki_editor PRIVATE
    coverview.cpp coverview.h
    exporting.cpp exporting.h
    kitcommand.cpp kitcommand.h
    kitdialog.cpp kitdialog.h
    sharedialog.cpp sharedialog.h
    shippingfeature.cpp shippingfeature.h
    trial.cpp trial.h)
