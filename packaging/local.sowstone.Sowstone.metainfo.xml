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
  <summary xml:lang="es">Juega a Kalah, Oware, Bao y otros catorce juegos de mancala</summary>
  <summary xml:lang="fr">Jouez au Kalah, à l’Awalé, au Bao et à quatorze autres jeux de semailles</summary>
  <summary xml:lang="de">Spiele Kalaha, Oware, Bao und vierzehn weitere Mancala-Spiele</summary>
  <summary xml:lang="pt_BR">Jogue Kalah, Oware, Bao e mais catorze jogos de mancala</summary>
  <summary xml:lang="tr">Kalah, Mangala, Bao ve on dört mankala oyunu daha oynayın</summary>
  <summary xml:lang="ru">Играйте в калах, овари, бао и ещё четырнадцать игр семейства манкала</summary>
  <summary xml:lang="ar">العب كالاه وأواري وباو وأربع عشرة لعبة منقلة أخرى</summary>
  <summary xml:lang="id">Mainkan Kalah, Congklak, Bao, dan empat belas permainan mancala lainnya</summary>
  <summary xml:lang="sw">Cheza Kalah, Oware, Bao na michezo mingine kumi na minne ya mankala</summary>
  <summary xml:lang="yo">Ta Ayò, Kalah, Bao àti eré ọlọ́pọ́n mẹ́rìnlá mìíràn</summary>
  <summary xml:lang="zh_CN">畅玩卡拉棋、奥瓦里、巴奥棋等十七种播棋</summary>
  <summary xml:lang="kk">Калах, оваре, бао және тағы он төрт манкала ойынын ойнаңыз</summary>
  <summary xml:lang="vi">Chơi Kalah, Oware, Bao và mười bốn trò mancala khác</summary>
  <summary xml:lang="ta">கலா, ஓவாரே, பாவோ, மேலும் பதினான்கு பல்லாங்குழி வகைகளை ஆடுங்கள்</summary>
  <summary xml:lang="ms">Main Kalah, Oware, Bao dan empat belas lagi permainan mancala</summary>
  <summary xml:lang="fil">Maglaro ng Kalah, Oware, Bao at labing-apat pang larong mancala</summary>
  <summary xml:lang="hi">कालाह, ओवारे, बाओ और चौदह अन्य मंकाला खेल खेलें</summary>

  <description>
    <p>Sowstone plays a hundred mancala games from around the world, and your own. Play a friend at one screen, or a computer that ranges from a child’s level to perfect play.</p>
    <p xml:lang="es">Sowstone ofrece diecisiete juegos de mancala de todo el mundo, con reglas de la casa. Juega con otra persona en la misma pantalla o contra un ordenador que va desde el nivel de un niño hasta el juego perfecto.</p>
    <p xml:lang="fr">Sowstone propose dix-sept jeux de semailles du monde entier, avec des règles maison. Jouez à deux sur le même écran, ou contre un ordinateur qui va du niveau d’un enfant au jeu parfait.</p>
    <p xml:lang="de">Sowstone bietet siebzehn Mancala-Spiele aus aller Welt, samt Hausregeln. Spiele zu zweit an einem Bildschirm oder gegen einen Computer, der vom Niveau eines Kindes bis zum perfekten Spiel reicht.</p>
    <p xml:lang="pt_BR">O Sowstone traz dezessete jogos de mancala do mundo todo, com regras da casa. Jogue com um amigo na mesma tela ou contra um computador que vai do nível de uma criança ao jogo perfeito.</p>
    <p xml:lang="tr">Sowstone, dünyanın dört bir yanından on yedi mankala oyununu ev kurallarıyla birlikte sunar. Aynı ekranda bir arkadaşınızla ya da çocuk düzeyinden kusursuz oyuna kadar ayarlanabilen bilgisayara karşı oynayın.</p>
    <p xml:lang="ru">В Sowstone семнадцать игр семейства манкала со всего света и домашние правила к ним. Играйте с другом за одним экраном или с компьютером — от детского уровня до безошибочной игры.</p>
    <p xml:lang="ar">يقدّم Sowstone سبع عشرة لعبة منقلة من أنحاء العالم، مع قواعد قابلة للتعديل. العب مع صديق على شاشة واحدة، أو ضد حاسوب يتدرّج من مستوى الطفل إلى اللعب المثالي.</p>
    <p xml:lang="id">Sowstone menghadirkan tujuh belas permainan mancala dari seluruh dunia, lengkap dengan aturan rumah. Bermainlah dengan teman di satu layar, atau lawan komputer dari tingkat anak-anak hingga permainan sempurna.</p>
    <p xml:lang="sw">Sowstone ina michezo kumi na saba ya mankala kutoka duniani kote, pamoja na kanuni za nyumbani. Cheza na rafiki kwenye skrini moja, au na kompyuta kuanzia kiwango cha mtoto hadi uchezaji usio na kosa.</p>
    <p xml:lang="yo">Sowstone ní eré ọlọ́pọ́n mẹ́tàdínlógún láti káàkiri àgbáyé, pẹ̀lú àwọn òfin ilé. Bá ọ̀rẹ́ ta á lójú ẹ̀rọ kan náà, tàbí kí o bá kọ̀ǹpútà ta á, láti ìpele ọmọdé títí dé eré tí kò ní àṣìṣe.</p>
    <p xml:lang="zh_CN">Sowstone 收录了来自世界各地的十七种播棋，并支持自定规则。你可以和朋友同屏对弈，也可以挑战电脑，难度从儿童水平直到完美着法。</p>
    <p xml:lang="kk">Sowstone ішінде әлемнің түкпір-түкпірінен жиналған он жеті манкала ойыны бар, оларды өз ережеңізбен де ойнауға болады. Досыңызбен бір экранда немесе бала деңгейінен мінсіз ойынға дейін ойнай алатын компьютермен ойнаңыз.</p>
    <p xml:lang="vi">Sowstone có mười bảy trò mancala từ khắp thế giới, kèm luật riêng. Hãy chơi với bạn bè trên cùng một màn hình, hoặc với máy ở các mức từ trẻ em đến hoàn hảo.</p>
    <p xml:lang="ta">Sowstone உலகெங்கிலுமிருந்து பதினேழு பல்லாங்குழி வகை விளையாட்டுகளைச் சொந்த விதிகளுடன் வழங்குகிறது. ஒரே திரையில் நண்பருடன் ஆடுங்கள், அல்லது குழந்தை மட்டம் முதல் பிழையற்ற ஆட்டம் வரை ஆடும் கணினியுடன் ஆடுங்கள்.</p>
    <p xml:lang="ms">Sowstone menawarkan tujuh belas permainan mancala dari seluruh dunia, dengan peraturan sendiri. Bermainlah dengan rakan pada satu skrin, atau lawan komputer dari tahap kanak-kanak hingga permainan sempurna.</p>
    <p xml:lang="fil">May labimpitong larong mancala ang Sowstone mula sa iba’t ibang panig ng mundo, na puwedeng lagyan ng sariling tuntunin. Kalabanin ang kaibigan sa iisang screen, o ang computer na mula antas ng bata hanggang perpektong laro.</p>
    <p xml:lang="hi">Sowstone में दुनिया भर के सत्रह मंकाला खेल हैं, जिन्हें आप अपने नियमों से भी खेल सकते हैं। एक ही स्क्रीन पर दोस्त के साथ खेलें, या कंप्यूटर से, जो बच्चे के स्तर से लेकर अचूक खेल तक खेलता है।</p>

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
    <p xml:lang="kk">Жаттықтырушы кеңес береді, ойындарыңызды талдайды және есептер ұсынады. Интернет те, тіркелгі де қажет емес.</p>
    <p xml:lang="vi">Huấn luyện viên đưa ra gợi ý, đánh giá các ván của bạn và ra câu đố. Không cần mạng, không cần tài khoản.</p>
    <p xml:lang="ta">பயிற்சியாளர் குறிப்புகள் தருவார், உங்கள் ஆட்டங்களை அலசுவார், புதிர்கள் போடுவார். இணையமும் கணக்கும் தேவையில்லை.</p>
    <p xml:lang="ms">Jurulatih memberi petunjuk, mengulas permainan anda dan menyediakan teka-teki. Ia berfungsi di luar talian dan tanpa akaun.</p>
    <p xml:lang="fil">May coach na nagbibigay ng tip, nagrerepaso ng mga laro mo at naghahanda ng mga puzzle. Gumagana ito offline at walang account.</p>
    <p xml:lang="hi">कोच संकेत देता है, आपकी बाज़ियों की समीक्षा करता है और पहेलियाँ देता है। यह ऑफ़लाइन चलता है और किसी खाते की ज़रूरत नहीं।</p>
  </description>
</component>
