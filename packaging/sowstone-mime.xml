<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="text/x-oware-ogn">
    <comment>Mancala game record</comment>
    <comment xml:lang="es">Registro de partida de mancala</comment>
    <comment xml:lang="fr">Partie de mancala enregistrée</comment>
    <comment xml:lang="de">Mancala-Partieaufzeichnung</comment>
    <comment xml:lang="pt_BR">Registro de partida de mancala</comment>
    <comment xml:lang="tr">Mankala oyun kaydı</comment>
    <comment xml:lang="ru">Запись партии в манкалу</comment>
    <comment xml:lang="ar">سجل مباراة منقلة</comment>
    <comment xml:lang="id">Catatan permainan mancala</comment>
    <comment xml:lang="sw">Rekodi ya mchezo wa mankala</comment>
    <comment xml:lang="yo">Àkọsílẹ̀ eré ayò</comment>
    <comment xml:lang="zh_CN">播棋棋谱</comment>
    <comment xml:lang="kk">Манкала ойынының жазбасы</comment>
    <comment xml:lang="vi">Biên bản ván mancala</comment>
    <comment xml:lang="ta">மங்கலா ஆட்டப் பதிவு</comment>
    <comment xml:lang="ms">Rekod permainan mancala</comment>
    <comment xml:lang="fil">Tala ng laro ng mancala</comment>
    <comment xml:lang="hi">मैनकाला बाज़ी का रिकॉर्ड</comment>
    <sub-class-of type="text/plain"/>
    <icon name="sowstone"/>
    <glob pattern="*.ogn"/>
  </mime-type>
  <mime-type type="application/x-sowstone-game">
    <comment>Rules of a mancala game</comment>
    <comment xml:lang="es">Reglas de un juego de mancala</comment>
    <comment xml:lang="fr">Règles d’un jeu de mancala</comment>
    <comment xml:lang="de">Regeln eines Mancala-Spiels</comment>
    <comment xml:lang="pt_BR">Regras de um jogo de mancala</comment>
    <comment xml:lang="tr">Mankala oyunu kuralları</comment>
    <comment xml:lang="ru">Правила игры в манкалу</comment>
    <comment xml:lang="ar">قواعد لعبة منقلة</comment>
    <comment xml:lang="id">Aturan permainan mancala</comment>
    <comment xml:lang="sw">Kanuni za mchezo wa mankala</comment>
    <comment xml:lang="yo">Òfin eré ayò</comment>
    <comment xml:lang="zh_CN">播棋规则</comment>
    <comment xml:lang="kk">Манкала ойынының ережесі</comment>
    <comment xml:lang="vi">Luật chơi mancala</comment>
    <comment xml:lang="ta">மங்கலா ஆட்ட விதிகள்</comment>
    <comment xml:lang="ms">Peraturan permainan mancala</comment>
    <comment xml:lang="fil">Mga tuntunin ng laro ng mancala</comment>
    <comment xml:lang="hi">मैनकाला खेल के नियम</comment>
    <sub-class-of type="text/plain"/>
    <icon name="sowstone"/>
    <glob pattern="*.sowgame"/>
  </mime-type>
</mime-info>
