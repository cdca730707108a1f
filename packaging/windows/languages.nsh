; The game's languages that NSIS also speaks. It takes Windows's own, or else the first. The translations of our two
; phrases are model-made.

!macro language name closeFirst recordName
    !insertmacro MUI_LANGUAGE ${name}
    LangString closeFirst 0 "${closeFirst}"
    LangString recordName 0 "${recordName}"
!macroend

!insertmacro language English "Sowstone is running. Close it, and try again." "Mancala game record"
!insertmacro language Arabic "‏Sowstone قيد التشغيل. أغلقه ثم أعد المحاولة." "سجل مباراة منقلة"
!insertmacro language French "Sowstone est ouvert. Fermez-le, puis réessayez." "Partie de mancala"
!insertmacro language German "Sowstone läuft noch. Schließe es und versuche es erneut." "Mancala-Partie"
!insertmacro language Hindi "Sowstone चल रहा है। इसे बंद करके फिर कोशिश करें।" "मंकाला बाज़ी का रिकॉर्ड"
!insertmacro language Indonesian "Sowstone sedang berjalan. Tutup, lalu coba lagi." "Catatan permainan mancala"
!insertmacro language Malay "Sowstone sedang berjalan. Tutupnya, kemudian cuba lagi." "Rekod permainan mancala"
!insertmacro language PortugueseBR "O Sowstone está aberto. Feche-o e tente de novo." "Partida de mancala"
!insertmacro language Russian "Sowstone запущен. Закройте его и повторите попытку." "Запись партии в манкалу"
!insertmacro language SimpChinese "Sowstone 正在运行。请先关闭，然后重试。" "播棋棋谱"
!insertmacro language Spanish "Sowstone está abierto. Ciérralo y vuelve a intentarlo." "Partida de mancala"
!insertmacro language Turkish "Sowstone çalışıyor. Kapatıp yeniden deneyin." "Mankala oyun kaydı"
!insertmacro language Vietnamese "Sowstone đang chạy. Hãy đóng lại rồi thử lại." "Bản ghi ván mancala"
