; Installs the game for one user, without an administrator. Installer.cmake runs it, and defines what is in capitals.
; The player's games and settings are in other folders, which neither this nor the uninstaller touches.

Target amd64-unicode
SetCompressor /SOLID lzma
RequestExecutionLevel user
ManifestDPIAware true

!include LogicLib.nsh
!include MUI2.nsh

!define entry "Software\Microsoft\Windows\CurrentVersion\Uninstall\Sowstone"
!define classes "Software\Classes"
!define recordType "Sowstone.Record"

Name "Sowstone"
BrandingText "Sowstone ${VERSION}"
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\Sowstone"
InstallDirRegKey HKCU "${entry}" InstallLocation

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_WELCOMEFINISHPAGE_BITMAP "${PANEL}"
!define MUI_FINISHPAGE_RUN "$INSTDIR\sowstone.exe"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!include languages.nsh

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 ProductName "Sowstone"
VIAddVersionKey /LANG=0 FileDescription "Sowstone"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright "MIT licence"

; A running program cannot be opened for writing. Going on regardless would leave it half replaced.
!macro waitUntilClosed program
    ${DoWhile} ${FileExists} "${program}"
        ClearErrors
        FileOpen $0 "${program}" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(closeFirst)" /SD IDCANCEL IDCANCEL`
            SetErrorLevel 2
            Quit
        ${EndIf}
    ${Loop}
!macroend

!macro waitUntilBothClosed folder
    !insertmacro waitUntilClosed "${folder}\sowstone.exe"
    !insertmacro waitUntilClosed "${folder}\sowstone-cli.exe"
!macroend

!macro tellTheShell
    System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)" ; that associations have changed
!macroend

; Its own uninstaller knows its files, and a plugin left from another Qt would be loaded.
Function removeFormerVersion
    ReadRegStr $1 HKCU "${entry}" InstallLocation
    ${If} $1 != ""
    ${AndIf} ${FileExists} "$1\uninstall.exe"
        !insertmacro waitUntilBothClosed $1
        ExecWait '"$1\uninstall.exe" /S _?=$1'
        Delete "$1\uninstall.exe"
        RMDir $1
    ${EndIf}
FunctionEnd

Function associateRecords
    WriteRegStr HKCU "${classes}\${recordType}" "" "$(recordName)"
    WriteRegStr HKCU "${classes}\${recordType}\DefaultIcon" "" "$INSTDIR\sowstone.exe,0"
    WriteRegStr HKCU "${classes}\${recordType}\shell\open\command" "" '"$INSTDIR\sowstone.exe" "%1"'
    WriteRegStr HKCU "${classes}\.ogn\OpenWithProgids" "${recordType}" ""
    ; Where another program has the type, Sowstone is only offered beside it.
    ReadRegStr $0 HKCR ".ogn" ""
    ${If} $0 == ""
        WriteRegStr HKCU "${classes}\.ogn" "" "${recordType}"
    ${EndIf}
    WriteRegStr HKCU "${classes}\Sowstone.Game" "" "Sowstone"
    WriteRegStr HKCU "${classes}\Sowstone.Game\DefaultIcon" "" "$INSTDIR\sowstone.exe,0"
    WriteRegStr HKCU "${classes}\Sowstone.Game\shell\open\command" "" '"$INSTDIR\sowstone.exe" "%1"'
    WriteRegStr HKCU "${classes}\.sowgame" "" "Sowstone.Game"
    !insertmacro tellTheShell
FunctionEnd

Function listAmongApps
    WriteUninstaller "$INSTDIR\uninstall.exe"
    WriteRegStr HKCU "${entry}" DisplayName "Sowstone"
    WriteRegStr HKCU "${entry}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${entry}" DisplayIcon "$INSTDIR\sowstone.exe,0"
    WriteRegStr HKCU "${entry}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${entry}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegStr HKCU "${entry}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
    WriteRegDWORD HKCU "${entry}" NoModify 1
    WriteRegDWORD HKCU "${entry}" NoRepair 1
    SectionGetSize 0 $0
    WriteRegDWORD HKCU "${entry}" EstimatedSize $0
FunctionEnd

Section
    !insertmacro waitUntilBothClosed $INSTDIR
    Call removeFormerVersion
    SetOutPath $INSTDIR
    File /r "${GAME}/*"
    CreateShortcut "$SMPROGRAMS\Sowstone.lnk" "$INSTDIR\sowstone.exe"
    Call associateRecords
    Call listAmongApps
SectionEnd

Section Uninstall
    !insertmacro waitUntilBothClosed $INSTDIR
    !include "${REMOVALS}"
    Delete "$INSTDIR\uninstall.exe"
    RMDir $INSTDIR
    Delete "$SMPROGRAMS\Sowstone.lnk"

    DeleteRegKey HKCU "${entry}"
    DeleteRegKey HKCU "${classes}\${recordType}"
    DeleteRegValue HKCU "${classes}\.ogn\OpenWithProgids" "${recordType}"
    DeleteRegKey /ifempty HKCU "${classes}\.ogn\OpenWithProgids"
    ReadRegStr $0 HKCU "${classes}\.ogn" ""
    ${If} $0 == "${recordType}"
        DeleteRegValue HKCU "${classes}\.ogn" ""
    ${EndIf}
    DeleteRegKey /ifempty HKCU "${classes}\.ogn"
    DeleteRegKey HKCU "${classes}\Sowstone.Game"
    DeleteRegKey HKCU "${classes}\.sowgame"
    !insertmacro tellTheShell
SectionEnd
