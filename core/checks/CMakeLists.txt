target_sources(itomaki_core PRIVATE
    check.cpp check.h
    codes.cpp codes.h
    encodingrules.cpp
    eventrules.cpp
    findings.cpp findings.h
    findmods.cpp findmods.h
    fixes.cpp fixes.h
    harmless.cpp harmless.h
    harmrules.cpp
    headerrules.cpp
    linerules.cpp
    mediarules.cpp
    namerules.cpp
    openvaluerules.cpp
    pathrules.cpp
    placerules.cpp
    plotrules.cpp
    problem.h
    quoterules.cpp
    requiredrules.cpp
    rules.h
    sidecarrules.cpp
    standinrules.cpp
    storyrules.cpp
    suggestions.cpp suggestions.h
    textrules.cpp
    valuerules.cpp
    writtenfile.cpp writtenfile.h)
