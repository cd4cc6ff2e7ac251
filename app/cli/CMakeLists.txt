target_sources(itomaki_commands PRIVATE
    artcommands.cpp
    checkcommands.cpp
    cli.cpp cli.h
    command.h
    editcommands.cpp
    languageoptions.cpp
    mergecommands.cpp
    publishcommands.cpp
    rendercommands.cpp
    shippingcommands.cpp
    soundcommands.cpp
    storycommands.cpp
    textcommands.cpp
    windowsstream.h)
