target_sources(itomaki_editor PRIVATE
    barchart.cpp barchart.h
    controls.cpp controls.h
    edittarget.cpp edittarget.h
    icons.cpp icons.h
    lazyrow.cpp lazyrow.h
    matchdelegate.cpp matchdelegate.h
    nativewindow.cpp nativewindow.h
    plaintext.cpp plaintext.h
    sketch.cpp sketch.h
    wheelsteps.h)
if(WIN32)
    set_source_files_properties(nativewindow.cpp TARGET_DIRECTORY itomaki_editor
        PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
    target_link_libraries(itomaki_editor PUBLIC dwmapi)
endif()
