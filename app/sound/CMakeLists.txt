target_sources(itomaki_editor PRIVATE
    sounddialog.cpp sounddialog.h
    soundimport.cpp soundimport.h
    speaker.cpp speaker.h
    waveform.cpp waveform.h)

# Its header brings macros, such as one for main, that must not reach other sources.
set_source_files_properties(speaker.cpp TARGET_DIRECTORY itomaki_editor PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
