; Offers the app under "Open with" for .xml files, and leaves their default program alone.

!macro customInstall
  WriteRegStr SHELL_CONTEXT "Software\Classes\SokobanSharp.xml" "" "XML document"
  WriteRegStr SHELL_CONTEXT "Software\Classes\SokobanSharp.xml\shell\open\command" "" '"$appExe" "%1"'
  WriteRegStr SHELL_CONTEXT "Software\Classes\.xml\OpenWithProgids" "SokobanSharp.xml" ""
!macroend

!macro customUnInstall
  DeleteRegValue SHELL_CONTEXT "Software\Classes\.xml\OpenWithProgids" "SokobanSharp.xml"
  DeleteRegKey SHELL_CONTEXT "Software\Classes\SokobanSharp.xml"
!macroend
