<?xml version="1.0" encoding="UTF-8"?>
<!-- The project has no web site. So there are no links or screenshots, and the id is under no real domain. -->
<component type="desktop-application">
  <id>local.sowstone.Sowstone</id>
  <name>Sowstone</name>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <launchable type="desktop-id">sowstone.desktop</launchable>
  <content_rating type="oars-1.1"/>

  <provides>
    <binary>sowstone</binary>
    <binary>sowstone-cli</binary>
    <mediatype>text/x-oware-ogn</mediatype>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
  </supports>

  <summary>Play Kalah, Oware, Bao and fourteen more mancala games</summary>
  <summary xml:lang="es">Juega a Kalah, Oware y otros cinco juegos de mancala</summary>
  <summary xml:lang="fr">Jouez au Kalah, à l’Awalé et à cinq autres jeux de semailles</summary>
  <summary xml:lang="de">Spiele Kalaha, Oware und fünf weitere Mancala-Spiele</summary>
  <summary xml:lang="pt_BR">Jogue Kalah, Oware e mais cinco jogos de mancala</summary>
  <summary xml:lang="tr">Kalah, Mangala ve beş mankala oyunu daha oynayın</summary>
  <summary xml:lang="ru">Играйте в калах, овари и ещё пять игр семейства манкала</summary>
  <summary xml:lang="ar">العب كالاه وأواري وخمس ألعاب منقلة أخرى</summary>
  <summary xml:lang="id">Mainkan Kalah, Congklak, dan lima permainan mancala lainnya</summary>
  <summary xml:lang="sw">Cheza Kalah, Oware na michezo mingine mitano ya mankala</summary>
  <summary xml:lang="yo">Ta Ayò, Kalah àti eré ọlọ́pọ́n márùn-ún mìíràn</summary>
  <summary xml:lang="zh_CN">畅玩卡拉、西非播棋等七种播棋</summary>

  <description>
    <p>Sowstone plays seventeen mancala games from around the world, with house rules. Play a friend at one screen, or a computer that ranges from a child’s level to perfect play.</p>
    <p xml:lang="es">Sowstone ofrece siete juegos de mancala de todo el mundo, con reglas de la casa. Juega con otra persona en la misma pantalla o contra un ordenador que va desde el nivel de un niño hasta el juego perfecto.</p>
    <p xml:lang="fr">Sowstone propose sept jeux de semailles du monde entier, avec des règles maison. Jouez à deux sur le même écran, ou contre un ordinateur qui va du niveau d’un enfant au jeu parfait.</p>
    <p xml:lang="de">Sowstone bietet sieben Mancala-Spiele aus aller Welt, samt Hausregeln. Spiele zu zweit an einem Bildschirm oder gegen einen Computer, der vom Niveau eines Kindes bis zum perfekten Spiel reicht.</p>
    <p xml:lang="pt_BR">O Sowstone traz sete jogos de mancala do mundo todo, com regras da casa. Jogue com um amigo na mesma tela ou contra um computador que vai do nível de uma criança ao jogo perfeito.</p>
    <p xml:lang="tr">Sowstone, dünyanın dört bir yanından yedi mankala oyununu ev kurallarıyla birlikte sunar. Aynı ekranda bir arkadaşınızla ya da çocuk düzeyinden kusursuz oyuna kadar ayarlanabilen bilgisayara karşı oynayın.</p>
    <p xml:lang="ru">В Sowstone семь игр семейства манкала со всего света и домашние правила к ним. Играйте с другом за одним экраном или с компьютером — от детского уровня до безошибочной игры.</p>
    <p xml:lang="ar">يقدّم Sowstone سبع ألعاب منقلة من أنحاء العالم، مع قواعد قابلة للتعديل. العب مع صديق على شاشة واحدة، أو ضد حاسوب يتدرّج من مستوى الطفل إلى اللعب المثالي.</p>
    <p xml:lang="id">Sowstone menghadirkan tujuh permainan mancala dari seluruh dunia, lengkap dengan aturan rumah. Bermainlah dengan teman di satu layar, atau lawan komputer dari tingkat anak-anak hingga permainan sempurna.</p>
    <p xml:lang="sw">Sowstone ina michezo saba ya mankala kutoka duniani kote, pamoja na kanuni za nyumbani. Cheza na rafiki kwenye skrini moja, au na kompyuta kuanzia kiwango cha mtoto hadi uchezaji usio na kosa.</p>
    <p xml:lang="yo">Sowstone ní eré ọlọ́pọ́n méje láti káàkiri àgbáyé, pẹ̀lú àwọn òfin ilé. Bá ọ̀rẹ́ ta á lójú ẹ̀rọ kan náà, tàbí kí o bá kọ̀ǹpútà ta á, láti ìpele ọmọdé títí dé eré tí kò ní àṣìṣe.</p>
    <p xml:lang="zh_CN">Sowstone 收录了来自世界各地的七种播棋，并支持自定规则。你可以和朋友同屏对弈，也可以挑战电脑，难度从儿童水平直到完美着法。</p>

    <p>A coach gives hints, reviews your games and sets puzzles. It works offline and has no accounts.</p>
    <p xml:lang="es">Un entrenador da pistas, repasa tus partidas y te propone problemas. Funciona sin conexión y sin cuentas.</p>
    <p xml:lang="fr">Un entraîneur donne des indices, analyse vos parties et propose des problèmes. Tout fonctionne hors ligne et sans compte.</p>
    <p xml:lang="de">Ein Trainer gibt Tipps, wertet deine Partien aus und stellt Aufgaben. Alles funktioniert offline und ohne Konto.</p>
    <p xml:lang="pt_BR">Um treinador dá dicas, revisa suas partidas e propõe problemas. Funciona sem internet e sem contas.</p>
    <p xml:lang="tr">Bir antrenör ipucu verir, oyunlarınızı inceler ve bulmacalar sorar. Çevrimdışı çalışır ve hesap gerektirmez.</p>
    <p xml:lang="ru">Тренер даёт подсказки, разбирает ваши партии и предлагает задачи. Интернет и учётная запись не нужны.</p>
    <p xml:lang="ar">يقدّم المدرّب تلميحات ويراجع مبارياتك ويطرح ألغازًا. يعمل البرنامج دون اتصال بالإنترنت ودون حسابات.</p>
    <p xml:lang="id">Pelatih memberi petunjuk, mengulas permainan Anda, dan menyajikan teka-teki. Semuanya berjalan luring dan tanpa akun.</p>
    <p xml:lang="sw">Kocha hutoa vidokezo, hukagua michezo yako na kukupa mafumbo. Hufanya kazi bila mtandao na bila akaunti.</p>
    <p xml:lang="yo">Olùkọ́ máa ń fún ọ ní ìmọ̀ràn, ó ń ṣàyẹ̀wò àwọn eré rẹ, ó sì ń fún ọ ní àdììtú. Ó ń ṣiṣẹ́ láìsí íńtánẹ́ẹ̀tì, kò sì nílò àkáǹtì.</p>
    <p xml:lang="zh_CN">教练会给出提示、复盘你的对局并出题。无需联网，也无需账号。</p>
  </description>
</component>
