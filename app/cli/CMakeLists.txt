itomaki_sources(itomaki_commands
    artcommands.cpp
    checkcommands.cpp
    cli.cpp
    editcommands.cpp
    rendercommands.cpp
    shippingcommands.cpp
    storycommands.cpp)
