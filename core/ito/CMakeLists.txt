itomaki_sources(itomaki_core
    codepage.cpp codepage.h
    document.cpp document.h
    editortext.cpp editortext.h
    encoding.cpp encoding.h
    gamereading.cpp gamereading.h
    kind.cpp kind.h
    linediff.cpp linediff.h
    misreading.cpp misreading.h
    syntax.cpp syntax.h
    valuescanner.cpp valuescanner.h
    writing.cpp writing.h)
