target_sources(itomaki_core PRIVATE
    address.h
    changes.cpp changes.h
    character.cpp character.h
    diskpaths.cpp diskpaths.h
    dump.cpp dump.h
    event.cpp event.h
    file.cpp file.h
    gamelayout.cpp gamelayout.h
    item.cpp item.h
    labels.cpp labels.h
    mystery.cpp mystery.h
    naming.cpp naming.h
    parts.cpp parts.h
    paths.cpp paths.h
    referencecache.h
    references.cpp references.h
    relevance.cpp relevance.h
    safenames.cpp safenames.h
    sidecarfiles.cpp sidecarfiles.h
    sidecarname.h
    snapshot.cpp snapshot.h
    standins.cpp standins.h
    storyorder.cpp storyorder.h)
