; Installs for the current user, so it needs no administrator. /S is silent.
Target amd64-unicode
SetCompressor /SOLID lzma
RequestExecutionLevel user
ManifestDPIAware true

!include MUI2.nsh

!define ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Tris"
!define CLASSES "Software\Classes"

Name "Tris"
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\Tris"
InstallDirRegKey HKCU "${ENTRY}" InstallLocation ; an upgrade goes where the last one did

VIProductVersion "${VERSION}.0"
VIAddVersionKey ProductName "Tris"
VIAddVersionKey ProductVersion "${VERSION}"
VIAddVersionKey FileVersion "${VERSION}"
VIAddVersionKey FileDescription "Tris setup"
VIAddVersionKey LegalCopyright "See NOTICES.txt"

!define MUI_ICON "${STAGE}/tris.ico"
!define MUI_UNICON "${STAGE}/tris.ico"
!define MUI_FINISHPAGE_RUN "$INSTDIR\tris.exe"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE Italian

LangString Lesson ${LANG_ENGLISH} "Tris lesson"
LangString Lesson ${LANG_ITALIAN} "Lezione di Tris"
LangString StillOpen ${LANG_ENGLISH} "Tris is still open. Close it, then try again."
LangString StillOpen ${LANG_ITALIAN} "Tris è ancora aperto. Chiudilo, poi riprova."

; Windows locks a running program. Going on would leave half of each version.
!macro RemoveProgram
  retry:
  Delete "$INSTDIR\tris.exe"
  IfFileExists "$INSTDIR\tris.exe" 0 gone
  MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(StillOpen)" /SD IDCANCEL IDRETRY retry
  SetErrorLevel 2
  Abort
  gone:
!macroend

!macro AnnounceFileTypes
  System::Call 'shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)'
!macroend

Section
  !insertmacro RemoveProgram
  SetOutPath "$INSTDIR"
  File "${STAGE}/Tris/*"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  CreateShortcut "$SMPROGRAMS\Tris.lnk" "$INSTDIR\tris.exe"

  WriteRegStr HKCU "${CLASSES}\.tris" "" "Tris.Lesson"
  WriteRegStr HKCU "${CLASSES}\Tris.Lesson" "" "$(Lesson)"
  WriteRegStr HKCU "${CLASSES}\Tris.Lesson\DefaultIcon" "" "$INSTDIR\tris.exe,0"
  WriteRegStr HKCU "${CLASSES}\Tris.Lesson\shell\open\command" "" '"$INSTDIR\tris.exe" "%1"'
  !insertmacro AnnounceFileTypes

  WriteRegStr HKCU "${ENTRY}" DisplayName "Tris"
  WriteRegStr HKCU "${ENTRY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${ENTRY}" DisplayIcon "$INSTDIR\tris.exe"
  WriteRegStr HKCU "${ENTRY}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${ENTRY}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegStr HKCU "${ENTRY}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
  WriteRegDWORD HKCU "${ENTRY}" NoModify 1
  WriteRegDWORD HKCU "${ENTRY}" NoRepair 1
SectionEnd

; Files go by name, so a lesson saved in the program's folder stays.
Section Uninstall
  !insertmacro RemoveProgram
  Delete "$INSTDIR\tris.com"
  Delete "$INSTDIR\NOTICES.txt"
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\Tris.lnk"

  ReadRegStr $0 HKCU "${CLASSES}\.tris" ""
  StrCmp $0 "Tris.Lesson" 0 +2
  DeleteRegKey HKCU "${CLASSES}\.tris"
  DeleteRegKey HKCU "${CLASSES}\Tris.Lesson"
  DeleteRegKey HKCU "${ENTRY}"
  !insertmacro AnnounceFileTypes
SectionEnd
