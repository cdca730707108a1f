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
</mime-info>
