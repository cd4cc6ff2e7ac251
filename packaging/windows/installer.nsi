; Installs for the current user, so it needs no administrator.
; package.sh defines VERSION, FILES, KILOBYTES, UNINSTALL_COMMANDS and OUTPUT.

Target amd64-unicode
Name "Itomaki"
OutFile "${OUTPUT}"
SetCompressor /SOLID lzma
RequestExecutionLevel user
ManifestDPIAware true
BrandingText "Itomaki ${VERSION}"

!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Itomaki"
!define EXTENSION_KEY "Software\Classes\.ito"
!define FILE_TYPE "Itomaki.ito"
!define FILE_TYPE_KEY "Software\Classes\${FILE_TYPE}"

InstallDir "$LOCALAPPDATA\Programs\Itomaki"
InstallDirRegKey HKCU "${UNINSTALL_KEY}" "InstallLocation"

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 "CompanyName" "The Itomaki contributors"
VIAddVersionKey /LANG=0 "FileDescription" "Itomaki installer"
VIAddVersionKey /LANG=0 "FileVersion" "${VERSION}"
VIAddVersionKey /LANG=0 "LegalCopyright" "Copyright The Itomaki contributors. MIT licence."
VIAddVersionKey /LANG=0 "ProductName" "Itomaki"
VIAddVersionKey /LANG=0 "ProductVersion" "${VERSION}"

!include FileFunc.nsh
!include LogicLib.nsh
!include MUI2.nsh
!include Sections.nsh

!define MUI_ICON "../../resources/icons/itomaki.ico"
!define MUI_UNICON "${MUI_ICON}"
!define MUI_COMPONENTSPAGE_NODESC
!define MUI_FINISHPAGE_RUN "$INSTDIR\itomaki.exe"
!insertmacro MUI_PAGE_COMPONENTS
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

; The language follows Windows. The Spanish and Japanese strings are model-translated.
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE Spanish
!insertmacro MUI_LANGUAGE Japanese
LangString Associate ${LANG_ENGLISH} "Open .ito files with Itomaki"
LangString Associate ${LANG_SPANISH} "Abrir los archivos .ito con Itomaki"
LangString Associate ${LANG_JAPANESE} ".ito ファイルを Itomaki で開く"
LangString Shortcut ${LANG_ENGLISH} "Shortcut on the desktop"
LangString Shortcut ${LANG_SPANISH} "Acceso directo en el escritorio"
LangString Shortcut ${LANG_JAPANESE} "デスクトップのショートカット"
LangString FileType ${LANG_ENGLISH} "World of Horror mod file"
LangString FileType ${LANG_SPANISH} "Archivo de mod de World of Horror"
LangString FileType ${LANG_JAPANESE} "World of Horror の Mod ファイル"
LangString Running ${LANG_ENGLISH} "Itomaki is running. Save your work, close it and try again."
LangString Running ${LANG_SPANISH} "Itomaki está abierto. Guarda tu trabajo, ciérralo y vuelve a intentarlo."
LangString Running ${LANG_JAPANESE} "Itomaki が起動しています。作業を保存して終了してから、再試行してください。"

; A running program cannot be opened for writing, and going on would leave half of it replaced or removed.
!macro WaitUntilClosed FOLDER
    ${DoWhile} ${FileExists} "${FOLDER}\itomaki.exe"
        ClearErrors
        FileOpen $0 "${FOLDER}\itomaki.exe" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(Running)" /SD IDCANCEL IDCANCEL`
            Abort
        ${EndIf}
    ${Loop}
!macroend

Section "Itomaki"
    SectionIn RO
    !insertmacro WaitUntilClosed $INSTDIR
    ; The older version's uninstaller knows its files. With _?= it runs in place, so that it can be waited for.
    ReadRegStr $1 HKCU "${UNINSTALL_KEY}" "InstallLocation"
    ${If} $1 != ""
    ${AndIf} ${FileExists} "$1\uninstall.exe"
        !insertmacro WaitUntilClosed $1
        ExecWait '"$1\uninstall.exe" /S _?=$1'
        Delete "$1\uninstall.exe"
        RMDir $1
    ${EndIf}

    SetOutPath "$INSTDIR"
    File /r "${FILES}/*"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    CreateShortcut "$SMPROGRAMS\Itomaki.lnk" "$INSTDIR\itomaki.exe"

    WriteRegStr HKCU "${UNINSTALL_KEY}" "DisplayName" "Itomaki"
    WriteRegStr HKCU "${UNINSTALL_KEY}" "DisplayVersion" "${VERSION}"
    WriteRegStr HKCU "${UNINSTALL_KEY}" "DisplayIcon" "$INSTDIR\itomaki.exe"
    WriteRegStr HKCU "${UNINSTALL_KEY}" "Publisher" "The Itomaki contributors"
    WriteRegStr HKCU "${UNINSTALL_KEY}" "InstallLocation" "$INSTDIR"
    WriteRegStr HKCU "${UNINSTALL_KEY}" "UninstallString" '"$INSTDIR\uninstall.exe"'
    WriteRegStr HKCU "${UNINSTALL_KEY}" "QuietUninstallString" '"$INSTDIR\uninstall.exe" /S'
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" "EstimatedSize" ${KILOBYTES}
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" "NoModify" 1
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" "NoRepair" 1
SectionEnd

Section "$(Associate)" AssociateSection
    ; Many authors have given .ito files to a text editor, which gets them back on uninstalling.
    ReadRegStr $0 HKCU "${EXTENSION_KEY}" ""
    ${If} $0 != "${FILE_TYPE}"
        WriteRegStr HKCU "${UNINSTALL_KEY}" "EarlierFileType" $0
    ${EndIf}
    WriteRegStr HKCU "${EXTENSION_KEY}" "" "${FILE_TYPE}"
    WriteRegStr HKCU "${EXTENSION_KEY}\OpenWithProgids" "${FILE_TYPE}" ""
    WriteRegStr HKCU "${FILE_TYPE_KEY}" "" "$(FileType)"
    WriteRegStr HKCU "${FILE_TYPE_KEY}\DefaultIcon" "" "$INSTDIR\itomaki.exe,0"
    WriteRegStr HKCU "${FILE_TYPE_KEY}\shell\open\command" "" '"$INSTDIR\itomaki.exe" "%1"'
    ${RefreshShellIcons}
SectionEnd

Section /o "$(Shortcut)" ShortcutSection
    CreateShortcut "$DESKTOP\Itomaki.lnk" "$INSTDIR\itomaki.exe"
SectionEnd

Function .onInit
    ; An upgrade keeps what was chosen before.
    ${If} ${FileExists} "$DESKTOP\Itomaki.lnk"
        !insertmacro SelectSection ${ShortcutSection}
    ${EndIf}
    ReadRegStr $0 HKCU "${UNINSTALL_KEY}" "InstallLocation"
    ReadRegStr $1 HKCU "${EXTENSION_KEY}" ""
    ${If} $0 != ""
    ${AndIf} $1 != "${FILE_TYPE}"
        !insertmacro UnselectSection ${AssociateSection}
    ${EndIf}

    ${GetParameters} $0
    ClearErrors
    ${GetOptions} $0 "/NOASSOCIATION" $1
    ${IfNot} ${Errors}
        !insertmacro UnselectSection ${AssociateSection}
    ${EndIf}
FunctionEnd

; Settings, earlier versions and recovery copies stay, since they may hold an author's only copy of something.
Section Uninstall
    !insertmacro WaitUntilClosed $INSTDIR
    !include "${UNINSTALL_COMMANDS}"
    Delete "$INSTDIR\uninstall.exe"
    RMDir "$INSTDIR"
    Delete "$SMPROGRAMS\Itomaki.lnk"
    Delete "$DESKTOP\Itomaki.lnk"

    ReadRegStr $0 HKCU "${EXTENSION_KEY}" ""
    ReadRegStr $1 HKCU "${UNINSTALL_KEY}" "EarlierFileType"
    ${If} $0 == "${FILE_TYPE}"
        DeleteRegValue HKCU "${EXTENSION_KEY}" ""
        ${IfThen} $1 != "" ${|} WriteRegStr HKCU "${EXTENSION_KEY}" "" $1 ${|}
    ${EndIf}
    DeleteRegValue HKCU "${EXTENSION_KEY}\OpenWithProgids" "${FILE_TYPE}"
    DeleteRegKey /ifempty HKCU "${EXTENSION_KEY}\OpenWithProgids"
    DeleteRegKey /ifempty HKCU "${EXTENSION_KEY}"
    DeleteRegKey HKCU "${FILE_TYPE_KEY}"
    DeleteRegKey HKCU "${UNINSTALL_KEY}"
    ${RefreshShellIcons}
SectionEnd
