target_sources(itomaki_editor PRIVATE
    characterforms.cpp
    choiceeditors.cpp choiceeditors.h
    commonforms.cpp
    eventforms.cpp
    fieldeditor.cpp fieldeditor.h
    fieldrow.cpp fieldrow.h
    fightpanel.cpp fightpanel.h
    form.cpp form.h
    formbuilders.h
    formpage.cpp formpage.h
    formsfeature.cpp formsfeature.h
    helppane.cpp helppane.h
    linkeditor.cpp linkeditor.h
    mysteryforms.cpp
    namelist.h
    notepane.cpp notepane.h
    optionheader.cpp optionheader.h
    packform.cpp
    pictureeditor.cpp pictureeditor.h
    proseinputs.cpp proseinputs.h
    sidecartext.cpp sidecartext.h
    soundeditor.cpp soundeditor.h
    sourcelabel.cpp sourcelabel.h
    texteditors.cpp texteditors.h
    thumbnail.cpp thumbnail.h)
