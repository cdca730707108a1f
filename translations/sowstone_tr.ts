<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="tr">
<context>
    <name>AboutView</name>
    <message>
        <source>About Sowstone</source>
        <translation>Sowstone hakkında</translation>
    </message>
    <message>
        <source>The translations were made by a language model and have not been reviewed. Corrections are welcome.</source>
        <translation>Çeviriler bir dil modeli tarafından yapıldı ve gözden geçirilmedi. Düzeltmelerini bekleriz.</translation>
    </message>
    <message>
        <source>Your games are kept in %1</source>
        <translation>Maçların şurada saklanıyor: %1</translation>
    </message>
    <message>
        <source>Sowstone is free software under the MIT licence. It is built with Qt %1, SQLite, ICU, uchardet, libsodium, MiniUPnPc, spdlog, fmt, CLI11, toml++ and tl::expected.</source>
        <translation>Sowstone, MIT lisanslı özgür bir yazılımdır. Qt %1, SQLite, ICU, uchardet, libsodium, MiniUPnPc, spdlog, fmt, CLI11, toml++ ve tl::expected ile geliştirilmiştir.</translation>
    </message>
    <message>
        <source>A hundred mancala games from around the world, with an opponent for every age and a coach. It uses the network only when you host or join a game.</source>
        <translation>Dünyanın dört bir yanından yüz mankala oyunu, her yaşa göre bir rakip ve bir koç. Ağı yalnızca maç kurduğunuzda ya da bir maça katıldığınızda kullanır.</translation>
    </message>
</context>
<context>
    <name>AbsenceDialog</name>
    <message>
        <source>Absence</source>
        <translation>Devamsızlık</translation>
    </message>
    <message>
        <source>An absent player is not paired in that round. An opponent who is paired already gets another, or the bye.</source>
        <translation>Olmayan oyuncu o turda eşleştirilmez. Belirlenmiş rakibi başkasıyla oynar ya da bay geçer.</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Tur %1</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Oyuncu</translation>
    </message>
    <message>
        <source>Choose a player</source>
        <translation>Oyuncu seç</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Tur</translation>
    </message>
    <message>
        <source>Present</source>
        <extracomment>A player is there for a round</extracomment>
        <translation>Var</translation>
    </message>
    <message>
        <source>Absent</source>
        <translation>Yok</translation>
    </message>
    <message>
        <source>Absent, ½ point</source>
        <translation>Yok, ½ puan</translation>
    </message>
</context>
<context>
    <name>AdviceWords</name>
    <message>
        <source>It is the only move.</source>
        <translation>Tek hamle bu.</translation>
    </message>
    <message numerus="yes">
        <source>It captures %n stone(s).</source>
        <extracomment>&quot;It&quot; is a move, here and in the sentences like this one</extracomment>
        <translation>
            <numerusform>Bu hamle %n taş alır.</numerusform>
        </translation>
    </message>
    <message>
        <source>It earns an extra turn.</source>
        <translation>Bu, ek hamle kazandırır.</translation>
    </message>
    <message numerus="yes">
        <source>It starts a run of extra turns that wins %n stone(s).</source>
        <translation>
            <numerusform>Bu, %n taş kazandıran bir ek hamle dizisi başlatır.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It saves %n stone(s) from capture.</source>
        <translation>
            <numerusform>Bu hamle %n taşı alınmaktan kurtarır.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It prepares a capture of %n stone(s).</source>
        <translation>
            <numerusform>Bu hamle %n taş almaya zemin hazırlar.</numerusform>
        </translation>
    </message>
    <message>
        <source>It leaves the stones better placed for later.</source>
        <translation>Bu hamle taşları ilerisi için daha iyi yerleştirir.</translation>
    </message>
    <message>
        <source>The other side of the board stands better.</source>
        <translation>Tahtanın öbür tarafı daha iyi durumda.</translation>
    </message>
    <message>
        <source>Swapping was better.</source>
        <extracomment>A light bulb marks the better pit on the board</extracomment>
        <translation>Taraf değiştirmek daha iyiydi.</translation>
    </message>
    <message>
        <source>The pit with the bulb was better.</source>
        <translation>Ampullü kuyu daha iyiydi.</translation>
    </message>
    <message>
        <source>%1 found a best move.</source>
        <translation>%1 en iyi hamleyi buldu.</translation>
    </message>
    <message>
        <source>%1 missed a win.</source>
        <translation>%1 kazanma fırsatını kaçırdı.</translation>
    </message>
    <message>
        <source>This move cost %1 the game.</source>
        <translation>%1 bu hamle yüzünden maçı kaybetti.</translation>
    </message>
    <message>
        <source>With best play from here, it is a draw.</source>
        <translation>Buradan sonra en iyi oyunla maç berabere biter.</translation>
    </message>
    <message>
        <source>The game is about even here.</source>
        <translation>Burada maç aşağı yukarı dengede.</translation>
    </message>
    <message>
        <source>With best play from here, %1 wins.</source>
        <translation>Buradan sonra en iyi oyunla %1 kazanır.</translation>
    </message>
    <message numerus="yes">
        <source>With best play from here, %1 wins by %n stone(s).</source>
        <translation>
            <numerusform>Buradan sonra %1 en iyi oyunla %n taş farkla kazanır.</numerusform>
        </translation>
    </message>
    <message>
        <source>You can capture now. Can you find the pit?</source>
        <translation>Şimdi taş alabilirsin. Kuyuyu bulabilir misin?</translation>
    </message>
    <message>
        <source>You can earn an extra turn. Can you find the pit?</source>
        <translation>Ek hamle kazanabilirsin. Kuyuyu bulabilir misin?</translation>
    </message>
    <message>
        <source>The other direction was better.</source>
        <translation>Diğer yön daha iyiydi.</translation>
    </message>
    <message>
        <source>Nobody knows the other&apos;s choice, and it is a sound guess.</source>
        <translation>Kimse ötekinin seçimini bilmiyor; bu da mantıklı bir tahmin.</translation>
    </message>
    <message>
        <source>The pit with the bulb was the sounder guess.</source>
        <translation>Ampullü kuyu daha mantıklı bir tahmindi.</translation>
    </message>
    <message>
        <source>%1 liked your side of the board better.</source>
        <extracomment>Why the computer&apos;s character %1 made its move, here and in the sentences like this one</extracomment>
        <translation>%1 tahtanın senin tarafını daha çok beğendi.</translation>
    </message>
    <message>
        <source>%1 had no other move.</source>
        <translation>%1 başka hamle yapamazdı.</translation>
    </message>
    <message>
        <source>%1 could not know your choice, and guessed.</source>
        <translation>%1 senin seçimini bilemezdi, tahmin etti.</translation>
    </message>
    <message numerus="yes">
        <source>%1 saw %n stone(s) to capture.</source>
        <translation>
            <numerusform>%1 alabileceği %n taş gördü.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 wanted an extra turn.</source>
        <translation>%1 ek hamle istedi.</translation>
    </message>
    <message numerus="yes">
        <source>%1 saved %n stone(s) that you could have captured.</source>
        <translation>
            <numerusform>%1 senin alabileceğin %n taşı kurtardı.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 is getting ready to capture %n stone(s).</source>
        <translation>
            <numerusform>%1 şimdi %n taş almaya hazırlanıyor.</numerusform>
        </translation>
    </message>
    <message>
        <source>That looks like a slip: %1 had a better move.</source>
        <translation>Bu bir dalgınlık gibi: %1 daha iyi bir hamle yapabilirdi.</translation>
    </message>
    <message>
        <source>%1 made a quiet move, to be better placed later.</source>
        <translation>%1 ileride daha iyi durumda olmak için sakin bir hamle yaptı.</translation>
    </message>
    <message numerus="yes">
        <source>Careful! Your opponent could capture %n stone(s). Can you stop that?</source>
        <translation>
            <numerusform>Dikkat! Rakibin %n taş alabilir. Bunu önleyebilir misin?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Look: the pit with the bulb captures %n stone(s).</source>
        <translation>
            <numerusform>Bak: ampullü kuyu %n taş alır.</numerusform>
        </translation>
    </message>
    <message>
        <source>Look: play the pit with the bulb, and you go again.</source>
        <translation>Bak: ampullü kuyuyu oynarsan sıra yine sende olur.</translation>
    </message>
    <message>
        <source>Look: the pit with the bulb spoils your opponent&apos;s capture.</source>
        <translation>Bak: ampullü kuyu rakibinin taş almasını önler.</translation>
    </message>
    <message>
        <source>Yes, that was the capture!</source>
        <translation>Evet, taş alan hamle buydu!</translation>
    </message>
    <message>
        <source>Yes, you found it! That is how you go again.</source>
        <translation>Evet, buldun! İşte böyle tekrar oynarsın.</translation>
    </message>
    <message>
        <source>Yes, that spoiled the capture!</source>
        <translation>Evet, taş almasını önledin!</translation>
    </message>
    <message>
        <source>You saw that capture all by yourself. Well done!</source>
        <translation>Taş alabileceğini kendi başına gördün. Aferin!</translation>
    </message>
    <message>
        <source>You found that extra turn all by yourself. Well done!</source>
        <translation>Bu ek hamleyi kendi başına buldun. Aferin!</translation>
    </message>
    <message>
        <source>You saw the danger all by yourself. Well done!</source>
        <translation>Tehlikeyi kendi başına gördün. Aferin!</translation>
    </message>
    <message numerus="yes">
        <source>%1 could have ended %n stone(s) better off.</source>
        <translation>
            <numerusform>%1 maçı %n taş daha iyi bitirebilirdi.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 could have ended about %n stone(s) better off.</source>
        <translation>
            <numerusform>%1 maçı yaklaşık %n taş daha iyi bitirebilirdi.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You are on course to win by about %n stone(s).</source>
        <translation>
            <numerusform>Yaklaşık %n taş farkla kazanma yolundasın.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 is on course to win by about %n stone(s).</source>
        <translation>
            <numerusform>%1 yaklaşık %n taş farkla kazanma yolunda.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>AppDialog</name>
    <message>
        <source>OK</source>
        <translation>Tamam</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>İptal</translation>
    </message>
</context>
<context>
    <name>AppMenu</name>
    <message>
        <source>Menu</source>
        <translation>Menü</translation>
    </message>
</context>
<context>
    <name>AppScrollBar</name>
    <message>
        <source>Scroll bar</source>
        <translation>Kaydırma çubuğu</translation>
    </message>
</context>
<context>
    <name>ArrangementView</name>
    <message>
        <source>Arrange the stones</source>
        <translation>Taşları diz</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Bitti</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Rakip</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Oyuncu</translation>
    </message>
</context>
<context>
    <name>AtlasMap</name>
    <message>
        <source>Atlas</source>
        <translation>Atlas</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n oyun</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>AtlasWords</name>
    <message>
        <source>Anuak, Ethiopia and South Sudan</source>
        <translation>Anuaklar, Etiyopya ve Güney Sudan</translation>
    </message>
    <message>
        <source>Assam, India</source>
        <translation>Assam, Hindistan</translation>
    </message>
    <message>
        <source>Beja, Sudan</source>
        <translation>Becalar, Sudan</translation>
    </message>
    <message>
        <source>Cambodia</source>
        <translation>Kamboçya</translation>
    </message>
    <message>
        <source>Cameroon</source>
        <translation>Kamerun</translation>
    </message>
    <message>
        <source>DR Congo</source>
        <translation>Kongo DC</translation>
    </message>
    <message>
        <source>Dominican Republic</source>
        <translation>Dominik Cumhuriyeti</translation>
    </message>
    <message>
        <source>Duala, Cameroon</source>
        <translation>Dualalar, Kamerun</translation>
    </message>
    <message>
        <source>Efik, Nigeria</source>
        <translation>Efikler, Nijerya</translation>
    </message>
    <message>
        <source>Eritrea</source>
        <translation>Eritre</translation>
    </message>
    <message>
        <source>Ethiopia</source>
        <translation>Etiyopya</translation>
    </message>
    <message>
        <source>Ethiopia and Sudan</source>
        <translation>Etiyopya ve Sudan</translation>
    </message>
    <message>
        <source>Ewe, Ghana</source>
        <translation>Eveler, Gana</translation>
    </message>
    <message>
        <source>Gabon</source>
        <translation>Gabon</translation>
    </message>
    <message>
        <source>Germany and the Baltic</source>
        <translation>Almanya ve Baltık</translation>
    </message>
    <message>
        <source>Ghana</source>
        <translation>Gana</translation>
    </message>
    <message>
        <source>Hydra, Greece</source>
        <translation>Hidra, Yunanistan</translation>
    </message>
    <message>
        <source>Ijaw, Nigeria</source>
        <translation>İjavlar, Nijerya</translation>
    </message>
    <message>
        <source>Java</source>
        <translation>Cava</translation>
    </message>
    <message>
        <source>Karnataka, India</source>
        <translation>Karnataka, Hindistan</translation>
    </message>
    <message>
        <source>Kazakhs of western Mongolia</source>
        <translation>Batı Moğolistan Kazakları</translation>
    </message>
    <message>
        <source>Kikuyu, Kenya</source>
        <translation>Kikuyular, Kenya</translation>
    </message>
    <message>
        <source>Konso, Ethiopia</source>
        <translation>Konsolar, Etiyopya</translation>
    </message>
    <message>
        <source>Maasai, Kenya and Tanzania</source>
        <translation>Masailer, Kenya ve Tanzanya</translation>
    </message>
    <message>
        <source>Malaysia</source>
        <translation>Malezya</translation>
    </message>
    <message>
        <source>Maldives</source>
        <translation>Maldivler</translation>
    </message>
    <message>
        <source>Mesopotamia</source>
        <translation>Mezopotamya</translation>
    </message>
    <message>
        <source>Mizo, India</source>
        <translation>Mizolar, Hindistan</translation>
    </message>
    <message>
        <source>Mozambique</source>
        <translation>Mozambik</translation>
    </message>
    <message>
        <source>Namibia</source>
        <translation>Namibya</translation>
    </message>
    <message>
        <source>Palestine</source>
        <translation>Filistin</translation>
    </message>
    <message>
        <source>Penihing, Borneo</source>
        <translation>Penihingler, Borneo</translation>
    </message>
    <message>
        <source>Saramaka, Suriname</source>
        <translation>Saramakalar, Surinam</translation>
    </message>
    <message>
        <source>Somali</source>
        <translation>Somalililer</translation>
    </message>
    <message>
        <source>Sri Lanka</source>
        <translation>Sri Lanka</translation>
    </message>
    <message>
        <source>Tamil</source>
        <translation>Tamiller</translation>
    </message>
    <message>
        <source>Urhobo, Nigeria</source>
        <translation>Urhobolar, Nijerya</translation>
    </message>
    <message>
        <source>Western Sahara and Mauritania</source>
        <translation>Batı Sahra ve Moritanya</translation>
    </message>
    <message>
        <source>Yoruba, Nigeria</source>
        <translation>Yorubalar, Nijerya</translation>
    </message>
    <message>
        <source>choosing the pits between rounds</source>
        <translation>setler arasında kuyu seçimi</translation>
    </message>
    <message>
        <source>drawing lots for a half-won pit</source>
        <translation>yarısı kazanılan kuyu için kura çekme</translation>
    </message>
    <message>
        <source>drawing lots for the last four stones</source>
        <translation>son dört taş için kura çekme</translation>
    </message>
    <message>
        <source>later rounds</source>
        <translation>sonraki setler</translation>
    </message>
    <message>
        <source>One sowing a move.</source>
        <translation>Her hamlede tek dağıtma.</translation>
    </message>
    <message>
        <source>Sow on from the next pit.</source>
        <translation>Sonraki kuyudan devam et.</translation>
    </message>
    <message>
        <source>Sow on in relays.</source>
        <translation>Zincirleme dağıt.</translation>
    </message>
    <message>
        <source>Capture the pit opposite.</source>
        <translation>Karşı kuyuyu al.</translation>
    </message>
    <message>
        <source>Capture the next pit.</source>
        <translation>Sonraki kuyuyu al.</translation>
    </message>
    <message>
        <source>Capture across a gap.</source>
        <translation>Boşluğun ötesinden al.</translation>
    </message>
    <message>
        <source>Capture by making %1.</source>
        <extracomment>%1 is such as &quot;2 or 3&quot;</extracomment>
        <translation>Kuyuyu %1 yaparak al.</translation>
    </message>
    <message>
        <source>Capture where you land.</source>
        <translation>Vardığın kuyuyu al.</translation>
    </message>
    <message>
        <source>The Americas</source>
        <translation>Amerika kıtası</translation>
    </message>
    <message>
        <source>Europe</source>
        <translation>Avrupa</translation>
    </message>
    <message>
        <source>North Africa</source>
        <translation>Kuzey Afrika</translation>
    </message>
    <message>
        <source>West Africa</source>
        <translation>Batı Afrika</translation>
    </message>
    <message>
        <source>Central Africa</source>
        <translation>Orta Afrika</translation>
    </message>
    <message>
        <source>East Africa</source>
        <translation>Doğu Afrika</translation>
    </message>
    <message>
        <source>Southern Africa</source>
        <translation>Afrika’nın güneyi</translation>
    </message>
    <message>
        <source>West Asia</source>
        <translation>Batı Asya</translation>
    </message>
    <message>
        <source>Central Asia</source>
        <translation>Orta Asya</translation>
    </message>
    <message>
        <source>South Asia</source>
        <translation>Güney Asya</translation>
    </message>
    <message>
        <source>East and Southeast Asia</source>
        <translation>Doğu ve Güneydoğu Asya</translation>
    </message>
    <message numerus="yes">
        <source>%1 rows of %n pit(s).</source>
        <translation>
            <numerusform>%n kuyuluk %1 sıra.</numerusform>
        </translation>
    </message>
    <message>
        <source>Claim pits for good.</source>
        <translation>Kuyuları kalıcı sahiplen.</translation>
    </message>
    <message>
        <source>Take every %1 on the way.</source>
        <translation>Yolda %1 olan her kuyuyu al.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>The heading of a rule, and what it says</extracomment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Not in this game: %1.</source>
        <extracomment>%1 lists headings of another game&apos;s rules</extracomment>
        <translation>Bu oyunda olmayanlar: %1.</translation>
    </message>
    <message>
        <source>Akan</source>
        <translation>Akanlar</translation>
    </message>
    <message>
        <source>Baganda</source>
        <translation>Bagandalar</translation>
    </message>
    <message>
        <source>Ewondo, Fang</source>
        <translation>Ewondolar, Fanglar</translation>
    </message>
    <message>
        <source>Kazakh</source>
        <translation>Kazaklar</translation>
    </message>
    <message>
        <source>Kazakh, Kyrgyz</source>
        <translation>Kazaklar, Kırgızlar</translation>
    </message>
    <message>
        <source>Kinh</source>
        <translation>Kinhler</translation>
    </message>
    <message>
        <source>Malay, Filipino</source>
        <translation>Malaylar, Filipinliler</translation>
    </message>
    <message>
        <source>Swahili</source>
        <translation>Svahililer</translation>
    </message>
</context>
<context>
    <name>BackgroundTask</name>
    <message>
        <source>There is not enough memory.</source>
        <translation>Yeterli bellek yok.</translation>
    </message>
    <message>
        <source>Something went wrong in Sowstone.</source>
        <translation>Sowstone’da bir sorun oluştu.</translation>
    </message>
</context>
<context>
    <name>BackgroundWork</name>
    <message>
        <source>Building endgame tables: %1%</source>
        <translation>Oyun sonu tabloları oluşturuluyor: %%1</translation>
    </message>
</context>
<context>
    <name>Backup</name>
    <message>
        <source>A backup cannot take the place of %1. Choose another name.</source>
        <translation>Yedek, %1 üzerine yazılamaz. Başka bir ad seç.</translation>
    </message>
    <message>
        <source>%1 is from a newer version of Sowstone. Nothing has been changed.</source>
        <translation>%1 daha yeni bir Sowstone sürümüne ait. Hiçbir şey değiştirilmedi.</translation>
    </message>
    <message>
        <source>%1 is not a backup of Sowstone, or it is damaged. Nothing has been changed.</source>
        <translation>%1 bir Sowstone yedeği değil ya da bozuk. Hiçbir şey değiştirilmedi.</translation>
    </message>
</context>
<context>
    <name>Badges</name>
    <message>
        <source>First win</source>
        <extracomment>The names of badges, each with what it takes and what was done</extracomment>
        <translation>İlk galibiyet</translation>
    </message>
    <message>
        <source>Win a game.</source>
        <translation>Bir maç kazan.</translation>
    </message>
    <message>
        <source>Quick learner</source>
        <translation>Çabuk öğrenen</translation>
    </message>
    <message>
        <source>Finish a lesson.</source>
        <translation>Bir dersi bitir.</translation>
    </message>
    <message>
        <source>Good company</source>
        <translation>Oyun arkadaşı</translation>
    </message>
    <message>
        <source>Finish a game with another person.</source>
        <translation>Başka biriyle bir maçı bitir.</translation>
    </message>
    <message>
        <source>Sharp eye</source>
        <translation>Keskin göz</translation>
    </message>
    <message>
        <source>Solve ten puzzles at the first try.</source>
        <translation>On bulmacayı ilk denemede çöz.</translation>
    </message>
    <message>
        <source>Traveller</source>
        <translation>Gezgin</translation>
    </message>
    <message>
        <source>Finish five different games.</source>
        <translation>Beş farklı oyunu bitir.</translation>
    </message>
    <message>
        <source>Seven suns</source>
        <translation>Yedi güneş</translation>
    </message>
    <message>
        <source>Solve the day&apos;s puzzle seven days in a row.</source>
        <translation>Günün bulmacasını yedi gün üst üste çöz.</translation>
    </message>
    <message>
        <source>Mountaineer</source>
        <translation>Dağcı</translation>
    </message>
    <message>
        <source>Beat %1, or someone stronger, without help.</source>
        <translation>%1 ya da daha güçlü biri karşısında yardımsız kazan.</translation>
    </message>
    <message>
        <source>Still to earn: %1</source>
        <translation>Kazanmak için: %1</translation>
    </message>
    <message>
        <source>You won a game.</source>
        <translation>Bir maç kazandın.</translation>
    </message>
    <message>
        <source>You finished a lesson.</source>
        <translation>Bir dersi bitirdin.</translation>
    </message>
    <message>
        <source>You played a game with another person.</source>
        <translation>Başka biriyle bir maç yaptın.</translation>
    </message>
    <message>
        <source>You solved ten puzzles at the first try.</source>
        <translation>On bulmacayı ilk denemede çözdün.</translation>
    </message>
    <message>
        <source>You finished five different games.</source>
        <translation>Beş farklı oyunu bitirdin.</translation>
    </message>
    <message>
        <source>You solved the day&apos;s puzzle seven days in a row.</source>
        <translation>Günün bulmacasını yedi gün üst üste çözdün.</translation>
    </message>
    <message>
        <source>You beat %1, or someone stronger, without help.</source>
        <translation>%1 ya da daha güçlü biri karşısında yardımsız kazandın.</translation>
    </message>
</context>
<context>
    <name>BoardCommands</name>
    <message>
        <source>The preview of moves is on.</source>
        <translation>Hamle önizlemesi açık.</translation>
    </message>
    <message>
        <source>The preview of moves is off.</source>
        <translation>Hamle önizlemesi kapalı.</translation>
    </message>
    <message>
        <source>Start this game again?</source>
        <translation>Maç yeniden başlatılsın mı?</translation>
    </message>
    <message>
        <source>The game so far is kept under Saved games.</source>
        <translation>Maçın şimdiye kadarki kısmı Kayıtlı maçlar bölümünde saklanır.</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Yeniden başlat</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>Devam et</translation>
    </message>
</context>
<context>
    <name>BoardView</name>
    <message>
        <source>Take a hint?</source>
        <translation>İpucu ister misin?</translation>
    </message>
    <message>
        <source>Show the hint</source>
        <translation>İpucunu göster</translation>
    </message>
    <message>
        <source>Ask the coach?</source>
        <translation>Koça sorulsun mu?</translation>
    </message>
    <message>
        <source>Ask the coach</source>
        <translation>Koça sor</translation>
    </message>
    <message>
        <source>Take back a move?</source>
        <translation>Hamle geri alınsın mı?</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>Geri al</translation>
    </message>
    <message>
        <source>%1 has %2 left.</source>
        <translation>%1 için kalan süre: %2.</translation>
    </message>
    <message>
        <source>%1 · not saved</source>
        <translation>%1 · kaydedilmedi</translation>
    </message>
    <message>
        <source>Back to the tournament</source>
        <translation>Turnuvaya dön</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Rövanş</translation>
    </message>
    <message>
        <source>Change the game</source>
        <translation>Oyunu değiştir</translation>
    </message>
    <message>
        <source>The coach waits until both have chosen.</source>
        <translation>Koç, iki oyuncu da seçene kadar bekler.</translation>
    </message>
</context>
<context>
    <name>BoardWords</name>
    <message numerus="yes">
        <source>%1: %2; %n in the store.</source>
        <extracomment>One side of the board, read aloud. %1 is a player, and %2 is such as &quot;A 4, B 0, C 5&quot;</extracomment>
        <translation>
            <numerusform>%1: %2; hazinede %n taş.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %2; %n in hand.</source>
        <translation>
            <numerusform>%1: %2; elde %n taş.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message numerus="yes">
        <source>%1: %2; a debt of %n.</source>
        <translation>
            <numerusform>%1: %2; %n taş borç.</numerusform>
        </translation>
    </message>
    <message>
        <source>Tuzdyk</source>
        <translation>Tuzdık</translation>
    </message>
    <message>
        <source>Closed</source>
        <extracomment>A pit that is out of play for a round</extracomment>
        <translation>Kapalı</translation>
    </message>
    <message>
        <source>Mandarin</source>
        <translation>Mandarin</translation>
    </message>
    <message>
        <source>House</source>
        <extracomment>The nyumba of Bao</extracomment>
        <translation>Ev</translation>
    </message>
    <message>
        <source>Takasia</source>
        <translation>Takasia</translation>
    </message>
    <message>
        <source>Won pit</source>
        <extracomment>A pit that the other side owns for a round</extracomment>
        <translation>Kazanılan kuyu</translation>
    </message>
    <message>
        <source>The square after %3: %1. The square after %4: %2.</source>
        <extracomment>What the two mandarin squares hold. %3 and %4 are the fields before them</extracomment>
        <translation>%3 tarlasından sonraki mandarin kuyusu: %1. %4 tarlasından sonraki: %2.</translation>
    </message>
    <message>
        <source>Claimed by South</source>
        <translation>Güney sahiplendi</translation>
    </message>
    <message>
        <source>Claimed by North</source>
        <translation>Kuzey sahiplendi</translation>
    </message>
    <message>
        <source>Barred</source>
        <extracomment>A pit that cannot be played on this move</extracomment>
        <translation>Yasaklı</translation>
    </message>
    <message>
        <source>Not yet played</source>
        <translation>Henüz oynanmadı</translation>
    </message>
    <message>
        <source>pit %1: %2</source>
        <extracomment>A pit&apos;s number and what it holds, which would run together without a word</extracomment>
        <translation>kuyu %1: %2</translation>
    </message>
</context>
<context>
    <name>CatalogueView</name>
    <message>
        <source>Learn</source>
        <translation>Öğren</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Dersler</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Bulmacalar</translation>
    </message>
    <message>
        <source>New to mancala? Begin with Kalah. Each lesson takes a few moves, and you make them all.</source>
        <translation>Mankalada yeni misin? Kalah ile başla. Her ders birkaç hamle sürer ve hepsini sen yaparsın.</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Antrenman</translation>
    </message>
</context>
<context>
    <name>ClockView</name>
    <message numerus="yes">
        <source>%n minute(s) each</source>
        <translation>
            <numerusform>Oyuncu başına %n dakika</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, plus %n second(s) a move</source>
        <extracomment>As in &quot;5 minutes each, plus 3 seconds a move&quot;</extracomment>
        <translation>
            <numerusform>%1, her hamlede %n saniye ek süre</numerusform>
        </translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>Saat</translation>
    </message>
    <message>
        <source>No clock</source>
        <translation>Süresiz</translation>
    </message>
    <message>
        <source>Think for as long as you like.</source>
        <translation>İstediğin kadar düşün.</translation>
    </message>
    <message>
        <source>Your own</source>
        <translation>Özel</translation>
    </message>
    <message>
        <source>Minutes for each player</source>
        <translation>Oyuncu başına dakika</translation>
    </message>
    <message>
        <source>Seconds added for each move</source>
        <translation>Hamle başına ek saniye</translation>
    </message>
    <message>
        <source>Use %1</source>
        <extracomment>%1 is a clock, such as 20+5</extracomment>
        <translation>%1 kullan</translation>
    </message>
    <message>
        <source>Whoever runs out of time loses. The clocks stop during sowing and, in a game at one screen, while you are away from the board.</source>
        <translation>Süresi biten kaybeder. Saatler dağıtma sırasında, tek ekrandaki bir maçta ise sen tahtadan uzaktayken de durur.</translation>
    </message>
</context>
<context>
    <name>CoachWords</name>
    <message>
        <source>draws</source>
        <translation>berabere</translation>
    </message>
    <message>
        <source>about even</source>
        <translation>hemen hemen eşit</translation>
    </message>
    <message>
        <source>wins by %1</source>
        <translation>%1 farkla kazanır</translation>
    </message>
    <message>
        <source>loses by %1</source>
        <translation>%1 farkla kaybeder</translation>
    </message>
    <message>
        <source>about %1 ahead</source>
        <translation>yaklaşık %1 önde</translation>
    </message>
    <message>
        <source>about %1 behind</source>
        <translation>yaklaşık %1 geride</translation>
    </message>
    <message>
        <source>Proven: a draw with best play.</source>
        <translation>Kesin: en iyi oyunla berabere.</translation>
    </message>
    <message>
        <source>Estimate: about even.</source>
        <translation>Tahmin: hemen hemen eşit.</translation>
    </message>
    <message numerus="yes">
        <source>Proven: %1 wins by %n stone(s) with best play.</source>
        <translation>
            <numerusform>Kesin: %1 en iyi oyunla %n taş farkla kazanır.</numerusform>
        </translation>
    </message>
    <message>
        <source>Play %1: it is your only move.</source>
        <translation>%1 oyna: tek hamlen bu.</translation>
    </message>
    <message numerus="yes">
        <source>Play %1: it captures %n stone(s).</source>
        <translation>
            <numerusform>%1 oyna: %n taş alırsın.</numerusform>
        </translation>
    </message>
    <message>
        <source>Play %1: it gives you an extra turn.</source>
        <translation>%1 oyna: ek hamle kazanırsın.</translation>
    </message>
    <message numerus="yes">
        <source>Play %1 for an extra turn: %2 in a row banks %n stone(s).</source>
        <translation>
            <numerusform>Ek hamle için %1 oyna: art arda %2, hazinene %n taş katar.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Play %1: it stops %2 from capturing %n stone(s).</source>
        <extracomment>%1 is a move, and %2 the opponent&apos;s move or moves</extracomment>
        <translation>
            <numerusform>%1 oyna: rakibin %2 ile %n taş almasını önler.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Play %1 to prepare a capture: after %2, %3 takes %n stone(s).</source>
        <translation>
            <numerusform>Taş almaya hazırlanmak için %1 oyna: %2 sonrasında %3 hamlesi %n taş alır.</numerusform>
        </translation>
    </message>
    <message>
        <source>Play %1. The best line is %2.</source>
        <translation>%1 oyna. En iyi devam yolu: %2.</translation>
    </message>
    <message>
        <source>gives %1</source>
        <extracomment>Stones that a move puts in the opponent&apos;s store</extracomment>
        <translation>%1 verir</translation>
    </message>
    <message>
        <source>again</source>
        <extracomment>The move earns an extra turn</extracomment>
        <translation>tekrar</translation>
    </message>
    <message>
        <source>end</source>
        <extracomment>The move ends the game</extracomment>
        <translation>son</translation>
    </message>
    <message>
        <source>%1 played %2, a best move.</source>
        <translation>%1, %2 oynadı; daha iyisi yoktu.</translation>
    </message>
    <message>
        <source>%1 played %2, which looks as good as any.</source>
        <translation>%1, %2 oynadı; daha iyisi yok gibi.</translation>
    </message>
    <message numerus="yes">
        <source>%1 played %2 and lost %n stone(s). %3 was best.</source>
        <translation>
            <numerusform>%1, %2 oynadı ve %n taş kaybetti. En iyisi %3 hamlesiydi.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 played %2 and lost about %n stone(s). %3 looks better.</source>
        <translation>
            <numerusform>%1, %2 oynadı ve yaklaşık %n taş kaybetti. %3 daha iyi görünüyor.</numerusform>
        </translation>
    </message>
    <message>
        <source>Win</source>
        <extracomment>The value of a move, on a small badge</extracomment>
        <translation>Kazanç</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>Kayıp</translation>
    </message>
    <message>
        <source>wins</source>
        <extracomment>What a move does</extracomment>
        <translation>kazanır</translation>
    </message>
    <message>
        <source>loses</source>
        <translation>kaybeder</translation>
    </message>
    <message>
        <source>Proven: %1 wins with best play.</source>
        <translation>Kesin: %1 en iyi oyunla kazanır.</translation>
    </message>
    <message>
        <source>Swap: your opponent&apos;s opening is better than your side of it.</source>
        <translation>Taraf değiştir: bu açılışta rakibinin tarafı seninkinden iyi.</translation>
    </message>
    <message>
        <source>%1 played %2, and missed a win with %3.</source>
        <translation>%1, %2 oynadı ve %3 ile kazanma fırsatını kaçırdı.</translation>
    </message>
    <message>
        <source>%1 played %2, which loses the game. %3 was better.</source>
        <translation>%1, %2 oynadı; bu hamle maçı kaybettirir. %3 daha iyiydi.</translation>
    </message>
    <message>
        <source>Play %1: it is a sound guess.</source>
        <translation>%1 oyna: mantıklı bir tahmin.</translation>
    </message>
    <message>
        <source>Estimate: %1</source>
        <extracomment>%1 is a sentence on who will win</extracomment>
        <translation>Tahmin: %1</translation>
    </message>
</context>
<context>
    <name>CollectButton</name>
    <message>
        <source>New collection</source>
        <translation>Yeni koleksiyon</translation>
    </message>
    <message>
        <source>Collection</source>
        <extracomment>A named set of saved games</extracomment>
        <translation>Koleksiyon</translation>
    </message>
    <message>
        <source>Take out of this collection</source>
        <translation>Bu koleksiyondan çıkar</translation>
    </message>
    <message>
        <source>Add to %1</source>
        <extracomment>%1 is the name of a collection</extracomment>
        <translation>%1 koleksiyonuna ekle</translation>
    </message>
</context>
<context>
    <name>CollectionButton</name>
    <message>
        <source>Collections</source>
        <extracomment>Named sets of saved games</extracomment>
        <translation>Koleksiyonlar</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>Tüm maçlar</translation>
    </message>
</context>
<context>
    <name>CollectionEditor</name>
    <message>
        <source>Rename</source>
        <translation>Yeniden adlandır</translation>
    </message>
    <message>
        <source>Remove %1?</source>
        <translation>%1 kaldırılsın mı?</translation>
    </message>
    <message>
        <source>Its games are kept.</source>
        <extracomment>Of a collection that is removed</extracomment>
        <translation>İçindeki maçlar silinmez.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Kaldır</translation>
    </message>
    <message>
        <source>Edit collection</source>
        <translation>Koleksiyonu düzenle</translation>
    </message>
</context>
<context>
    <name>Collections</name>
    <message>
        <source>There is already a collection called &quot;%1&quot;.</source>
        <translation>“%1” adında bir koleksiyon zaten var.</translation>
    </message>
    <message>
        <source>There is no collection called &quot;%1&quot;.</source>
        <translation>“%1” adında bir koleksiyon yok.</translation>
    </message>
</context>
<context>
    <name>CommandMenuButton</name>
    <message>
        <source>Menu</source>
        <translation>Menü</translation>
    </message>
</context>
<context>
    <name>Commands</name>
    <message>
        <source>Play a pit, counting in the direction of sowing</source>
        <translation>Bir kuyuyu oyna (dağıtma yönünde sayarak)</translation>
    </message>
    <message>
        <source>On a long board, type both digits. For pit 1, type 1 and press Enter</source>
        <translation>Uzun tahtada iki rakamı da yaz. 1. kuyu için 1 yazıp Enter tuşuna bas</translation>
    </message>
    <message>
        <source>Choose a pit, and see what it would do</source>
        <translation>Bir kuyu seç ve ne olacağını gör</translation>
    </message>
    <message>
        <source>Play the chosen pit</source>
        <translation>Seçili kuyuyu oyna</translation>
    </message>
    <message>
        <source>After a pit: choose its direction, a safari or a reversal</source>
        <translation>Kuyudan sonra: yönü, safariyi ya da geri dönüşü seç</translation>
    </message>
    <message>
        <source>On four rows: go to your back row, and play a pit there</source>
        <translation>Dört sırada: arka sırana geç ve oradan bir kuyu oyna</translation>
    </message>
    <message>
        <source>Swap sides, under the pie rule</source>
        <translation>Takas kuralıyla taraf değiştir</translation>
    </message>
    <message>
        <source>Read out the whole board</source>
        <translation>Bütün tahtayı sesli oku</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>İpucu</translation>
    </message>
    <message>
        <source>Analysis</source>
        <translation>Analiz</translation>
    </message>
    <message>
        <source>Review this game</source>
        <translation>Bu maçı incele</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Hamleler</translation>
    </message>
    <message>
        <source>Show or hide the moves</source>
        <translation>Hamleleri göster ya da gizle</translation>
    </message>
    <message>
        <source>Look at the previous or the next move</source>
        <translation>Önceki ya da sonraki hamleye bak</translation>
    </message>
    <message>
        <source>The same in a replay; with Shift in a game that goes on</source>
        <translation>Yeniden izlerken aynısı; süren maçta Shift ile</translation>
    </message>
    <message>
        <source>Look at the start, or at the latest move</source>
        <translation>Başlangıca ya da son hamleye bak</translation>
    </message>
    <message>
        <source>Pause a game between two computers, or let it go on</source>
        <translation>İki bilgisayarın maçını duraklat ya da sürdür</translation>
    </message>
    <message>
        <source>Flip the board</source>
        <translation>Tahtayı ters çevir</translation>
    </message>
    <message>
        <source>Turn the preview of moves off or on</source>
        <translation>Hamle önizlemesini kapat ya da aç</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Geri al</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Yinele</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Yeniden başlat</translation>
    </message>
    <message>
        <source>Offer a draw</source>
        <translation>Beraberlik öner</translation>
    </message>
    <message>
        <source>Resign…</source>
        <translation>Terk et…</translation>
    </message>
    <message>
        <source>Play on</source>
        <extracomment>Goes on with a game that ended early, as a new game</extracomment>
        <translation>Devam et</translation>
    </message>
    <message>
        <source>Leaderboard</source>
        <translation>Sıralama</translation>
    </message>
    <message>
        <source>Turn the sound off or on</source>
        <translation>Sesi kapat ya da aç</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Çık</translation>
    </message>
    <message>
        <source>In the gallery: go to the game whose name you type</source>
        <translation>Galeride: adını yazdığın oyuna git</translation>
    </message>
    <message>
        <source>Open a game…</source>
        <translation>Maç aç…</translation>
    </message>
    <message>
        <source>Open a game</source>
        <translation>Maç aç</translation>
    </message>
    <message>
        <source>Save this game…</source>
        <translation>Bu maçı kaydet…</translation>
    </message>
    <message>
        <source>Save the game</source>
        <translation>Maçı kaydet</translation>
    </message>
    <message>
        <source>Save as PGN…</source>
        <translation>PGN olarak kaydet…</translation>
    </message>
    <message>
        <source>Copy the position</source>
        <translation>Konumu kopyala</translation>
    </message>
    <message>
        <source>Copy the game</source>
        <translation>Maçı kopyala</translation>
    </message>
    <message>
        <source>Paste a position or game</source>
        <translation>Konum ya da maç yapıştır</translation>
    </message>
    <message>
        <source>Position editor</source>
        <translation>Konum düzenleyici</translation>
    </message>
    <message>
        <source>Show another move that was tried here</source>
        <translation>Burada denenen başka bir hamleyi göster</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>Yorum</translation>
    </message>
    <message>
        <source>Leave the comment</source>
        <translation>Yorumdan çık</translation>
    </message>
    <message>
        <source>Promote this variation</source>
        <extracomment>Puts it in the place of the line that it branches from</extracomment>
        <translation>Bu varyantı yükselt</translation>
    </message>
    <message>
        <source>Delete from this move on</source>
        <translation>Bu hamleden itibaren sil</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Ara</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>Tümünü seç</translation>
    </message>
    <message>
        <source>Set the stones of the chosen pit</source>
        <translation>Seçili kuyunun taş sayısını belirle</translation>
    </message>
    <message>
        <source>Go on to the next pit</source>
        <translation>Sonraki kuyuya geç</translation>
    </message>
    <message>
        <source>Mark the pit: a tuzdyk, a house or the like</source>
        <translation>Kuyuyu işaretle: tuzdık, ev vb.</translation>
    </message>
    <message>
        <source>Go to the next or the previous control</source>
        <translation>Sonraki ya da önceki öğeye geç</translation>
    </message>
    <message>
        <source>Press the control</source>
        <translation>Öğeye bas</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Geri</translation>
    </message>
    <message>
        <source>Home</source>
        <extracomment>The first view of the program</extracomment>
        <translation>Ana sayfa</translation>
    </message>
    <message>
        <source>Delete the chosen game in a list</source>
        <translation>Listede seçili maçı sil</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>İlerleme</translation>
    </message>
    <message>
        <source>Saved games</source>
        <extracomment>The list of games that were played or imported</extracomment>
        <translation>Kayıtlı maçlar</translation>
    </message>
    <message>
        <source>Name and picture…</source>
        <translation>Ad ve resim…</translation>
    </message>
    <message>
        <source>My results</source>
        <extracomment>Opens the page with a person&apos;s games and ratings</extracomment>
        <translation>Sonuçlarım</translation>
    </message>
    <message>
        <source>Join a game</source>
        <translation>Maça katıl</translation>
    </message>
    <message>
        <source>Tournaments</source>
        <translation>Turnuvalar</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Ayarlar</translation>
    </message>
    <message>
        <source>Leave full screen</source>
        <translation>Tam ekrandan çık</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Tam ekran</translation>
    </message>
    <message>
        <source>Keys</source>
        <extracomment>The keys of the keyboard</extracomment>
        <translation>Kısayollar</translation>
    </message>
    <message>
        <source>Show these keys</source>
        <translation>Bu kısayolları göster</translation>
    </message>
    <message>
        <source>About Sowstone</source>
        <translation>Sowstone hakkında</translation>
    </message>
    <message>
        <source>Begin or end an arrow or a mark. The right mouse button draws too</source>
        <translation>Ok ya da işareti başlat veya bitir. Sağ fare düğmesi de çizer</translation>
    </message>
    <message>
        <source>Remove the arrows and marks</source>
        <translation>Okları ve işaretleri kaldır</translation>
    </message>
    <message>
        <source>South wins, North wins, or a draw</source>
        <translation>Güney kazanır, Kuzey kazanır ya da berabere</translation>
    </message>
    <message>
        <source>South wins or loses by forfeit</source>
        <translation>Güney hükmen kazanır ya da kaybeder</translation>
    </message>
    <message>
        <source>Enter the stones…</source>
        <translation>Taşları gir…</translation>
    </message>
    <message>
        <source>Clear the result</source>
        <translation>Sonucu sil</translation>
    </message>
    <message>
        <source>Move a player up or down</source>
        <extracomment>In the list of a tournament&apos;s players</extracomment>
        <translation>Oyuncuyu yukarı ya da aşağı taşı</translation>
    </message>
</context>
<context>
    <name>ComputerSettings</name>
    <message>
        <source>The computer</source>
        <translation>Bilgisayar</translation>
    </message>
    <message>
        <source>Learn new rules</source>
        <translation>Yeni kuralları öğren</translation>
    </message>
    <message>
        <source>With house rules or a game of your own, the computer practises in the background for up to a minute, once.</source>
        <translation>Özel kurallarda ya da kendi oyununuzda bilgisayar arka planda bir kez, en fazla bir dakika alıştırma yapar.</translation>
    </message>
    <message>
        <source>Build endgame tables</source>
        <translation>Oyun sonu tablolarını oluştur</translation>
    </message>
    <message>
        <source>They let the top level and the coach prove their moves in most games on two rows. They are built in the background when needed, and take up to a few hundred megabytes for each game.</source>
        <translation>En üst seviyenin ve koçun iki sıralı oyunların çoğunda hamlelerini kanıtlamasını sağlar. Gerektiğinde arka planda oluşturulur ve oyun başına en fazla birkaç yüz megabayt yer kaplar.</translation>
    </message>
    <message>
        <source>Most disk to use</source>
        <translation>En fazla disk alanı</translation>
    </message>
    <message>
        <source>For all games together. With less room, the tables cover fewer stones.</source>
        <translation>Tüm oyunlar için toplam. Yer azaldıkça tablolar daha az taşı kapsar.</translation>
    </message>
    <message>
        <source>None on disk</source>
        <translation>Diskte yok</translation>
    </message>
    <message>
        <source>%1 on disk</source>
        <translation>Diskte %1</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Kaldır</translation>
    </message>
</context>
<context>
    <name>Concessions</name>
    <message>
        <source>%1 declines the draw.</source>
        <translation>%1 beraberliği reddetti.</translation>
    </message>
    <message>
        <source>Resign this game?</source>
        <translation>Maç terk edilsin mi?</translation>
    </message>
    <message>
        <source>%1 loses, and %2 wins.</source>
        <translation>%1 kaybeder, %2 kazanır.</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>Terk et</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>Devam et</translation>
    </message>
    <message>
        <source>%1 offers a draw</source>
        <translation>%1 beraberlik öneriyor</translation>
    </message>
    <message>
        <source>%1, do you accept?</source>
        <translation>%1, kabul ediyor musun?</translation>
    </message>
    <message>
        <source>Accept the draw</source>
        <translation>Kabul et</translation>
    </message>
</context>
<context>
    <name>CourseCard</name>
    <message>
        <source>%1 of %2</source>
        <extracomment>Steps of a lesson done, or puzzles solved</extracomment>
        <translation>%1 / %2</translation>
    </message>
</context>
<context>
    <name>CpuSeat</name>
    <message>
        <source>The computer could not choose a move.</source>
        <translation>Bilgisayar hamle seçemedi.</translation>
    </message>
</context>
<context>
    <name>DataSetting</name>
    <message>
        <source>Sowstone backups (*.sowstone)</source>
        <translation>Sowstone yedekleri (*.sowstone)</translation>
    </message>
    <message>
        <source>Your data</source>
        <translation>Verilerin</translation>
    </message>
    <message>
        <source>Backup</source>
        <translation>Yedek</translation>
    </message>
    <message>
        <source>Your games, ratings, settings and progress, in one file.</source>
        <translation>Maçların, puanların, ayarların ve ilerlemen tek bir dosyada.</translation>
    </message>
    <message>
        <source>Back up…</source>
        <translation>Yedekle…</translation>
    </message>
    <message>
        <source>Save a backup</source>
        <translation>Yedeği kaydet</translation>
    </message>
    <message>
        <source>Restore…</source>
        <translation>Geri yükle…</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Tüm dosyalar (*)</translation>
    </message>
    <message>
        <source>Restore a backup</source>
        <translation>Yedeği geri yükle</translation>
    </message>
    <message>
        <source>Restore %1?</source>
        <translation>%1 geri yüklensin mi?</translation>
    </message>
    <message>
        <source>It replaces your games, ratings, settings and progress. Those that you have now are first set aside as a backup of their own.</source>
        <translation>Maçlarının, puanlarının, ayarlarının ve ilerlemenin yerini alır. Şimdikiler önce ayrı bir yedek olarak saklanır.</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Geri yükle</translation>
    </message>
    <message>
        <source>Damaged games</source>
        <translation>Bozuk maçlar</translation>
    </message>
    <message>
        <source>Checks your library, and brings back the games that can still be read in a damaged one.</source>
        <translation>Arşivini denetler ve bozuk bir arşivde hâlâ okunabilen maçları geri getirir.</translation>
    </message>
    <message>
        <source>Check and rescue</source>
        <translation>Denetle ve kurtar</translation>
    </message>
    <message>
        <source>Undo the last restore</source>
        <translation>Son geri yüklemeyi geri al</translation>
    </message>
    <message>
        <source>Brings back what was here before it.</source>
        <translation>Öncesinde burada olanları geri getirir.</translation>
    </message>
    <message>
        <source>Undo…</source>
        <translation>Geri al…</translation>
    </message>
</context>
<context>
    <name>Database</name>
    <message>
        <source>The game library was damaged, so a new one has been started. The old one is kept as %1.</source>
        <translation>Maç arşivi bozulduğu için yenisi oluşturuldu. Eskisi %1 adıyla saklanıyor.</translation>
    </message>
    <message>
        <source>The disk is full, so games cannot be saved in %1.</source>
        <translation>Disk dolu olduğu için maçlar %1 dosyasına kaydedilemiyor.</translation>
    </message>
    <message>
        <source>Games cannot be saved, because %1 or its folder is read-only or out of reach.</source>
        <translation>%1 dosyası ya da klasörü salt okunur veya erişilemez olduğu için maçlar kaydedilemiyor.</translation>
    </message>
    <message>
        <source>Another program has locked %1. Games cannot be saved until it lets go.</source>
        <translation>Başka bir program %1 dosyasını kilitledi. Kilit kalkana kadar maçlar kaydedilemez.</translation>
    </message>
    <message>
        <source>The game library %1 is from a newer version of Sowstone. It is left untouched, and games will not be saved until you upgrade.</source>
        <translation>Maç arşivi (%1) daha yeni bir Sowstone sürümüne ait. Arşive dokunulmadı; sen güncelleyene kadar maçlar kaydedilmeyecek.</translation>
    </message>
    <message>
        <source>Games cannot be saved in %1: %2.</source>
        <translation>Maçlar %1 dosyasına kaydedilemiyor: %2.</translation>
    </message>
    <message>
        <source>The game library is empty because a damaged one was set aside as %1. Restore a backup, or delete that file.</source>
        <translation>Bozuk bir arşiv %1 adıyla kenara alındığı için maç arşivi boş. Bir yedeği geri yükle ya da o dosyayı sil.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) could be rescued from it.</source>
        <translation>
            <numerusform>İçinden %Ln maç kurtarılabildi.</numerusform>
        </translation>
    </message>
    <message>
        <source>The game library %1 is damaged, so no copy of it was made. Restore a backup, or run &quot;sowstone-cli rescue&quot; to keep what can still be read.</source>
        <translation>Maç arşivi (%1) bozuk olduğu için kopyası alınmadı. Bir yedeği geri yükle ya da hâlâ okunabilenleri kurtarmak için “sowstone-cli rescue” komutunu çalıştır.</translation>
    </message>
    <message>
        <source>A temporary file could not be written: %1.</source>
        <translation>Geçici bir dosya yazılamadı: %1.</translation>
    </message>
    <message>
        <source>The game library %1 is damaged, and its rescue could not be finished. It is left as it is, and the rescue will be tried again.</source>
        <translation>Maç arşivi (%1) bozuk ve kurtarma tamamlanamadı. Olduğu gibi bırakıldı; kurtarma yeniden denenecek.</translation>
    </message>
    <message>
        <source>The game library was restored or rescued meanwhile, so this has not been done. Try it again.</source>
        <translation>Maç arşivi bu arada geri yüklendiği ya da kurtarıldığı için bu işlem yapılmadı. Yeniden dene.</translation>
    </message>
</context>
<context>
    <name>DifficultyView</name>
    <message numerus="yes">
        <source>Look ahead %n move(s)</source>
        <translation>
            <numerusform>%n hamle ileriye bak</numerusform>
        </translation>
    </message>
    <message>
        <source>Moves ahead</source>
        <translation>Hamle derinliği</translation>
    </message>
    <message>
        <source>An outside engine from your settings. These games are not rated.</source>
        <translation>Ayarlarındaki bir harici motor. Bu maçlar puanlanmaz.</translation>
    </message>
    <message>
        <source>The computer has not learned these rules yet, so games against it are not rated. Learning takes up to a minute, and you can play meanwhile.</source>
        <translation>Bilgisayar bu kuralları henüz öğrenmedi, bu yüzden ona karşı maçlar puanlı değil. Öğrenmesi en fazla bir dakika sürer; bu sırada oynayabilirsiniz.</translation>
    </message>
    <message>
        <source>Levels that are no stronger in this game are left out.</source>
        <translation>Bu oyunda daha güçlü olmayan seviyeler gösterilmez.</translation>
    </message>
    <message>
        <source>Choose your opponent</source>
        <translation>Rakibini seç</translation>
    </message>
    <message>
        <source>It thinks for ten seconds at most, and these games are not rated.</source>
        <translation>En fazla on saniye düşünür ve bu maçlar puansızdır.</translation>
    </message>
    <message>
        <source>Let it learn now</source>
        <translation>Şimdi öğrensin</translation>
    </message>
</context>
<context>
    <name>DrillView</name>
    <message>
        <source>Repertoire</source>
        <translation>Repertuvar</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Baştan başla</translation>
    </message>
</context>
<context>
    <name>EditorBoard</name>
    <message>
        <source>South</source>
        <translation>Güney</translation>
    </message>
    <message>
        <source>North</source>
        <translation>Kuzey</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Tahta</translation>
    </message>
</context>
<context>
    <name>EditorView</name>
    <message>
        <source>Position editor</source>
        <translation>Konum düzenleyici</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Kurallar</translation>
    </message>
    <message>
        <source>Play from here</source>
        <translation>Buradan oyna</translation>
    </message>
    <message>
        <source>Analyse</source>
        <translation>Analiz et</translation>
    </message>
    <message>
        <source>The game would already be over in this position.</source>
        <translation>Bu konumda maç zaten bitmiş olurdu.</translation>
    </message>
    <message numerus="yes">
        <source>%n stone(s) in all.</source>
        <translation>
            <numerusform>Toplam %n taş.</numerusform>
        </translation>
    </message>
    <message>
        <source>Click to add a stone and right-click to remove one, or type each number and press Space.</source>
        <translation>Taş eklemek için tıkla, çıkarmak için sağ tıkla ya da her sayıyı yazıp Boşluk tuşuna bas.</translation>
    </message>
    <message>
        <source>Stones</source>
        <translation>Taşlar</translation>
    </message>
    <message>
        <source>Side to move</source>
        <translation>Hamle sırası</translation>
    </message>
    <message>
        <source>Bottom moves</source>
        <translation>Sıra altta</translation>
    </message>
    <message>
        <source>Top moves</source>
        <translation>Sıra üstte</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Konum</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Temizle</translation>
    </message>
    <message>
        <source>Starting position</source>
        <translation>Başlangıç konumu</translation>
    </message>
    <message>
        <source>Choose a game</source>
        <translation>Oyun seç</translation>
    </message>
</context>
<context>
    <name>EmptyState</name>
    <message>
        <source>Play a game</source>
        <translation>Maç yap</translation>
    </message>
</context>
<context>
    <name>Encoding</name>
    <message>
        <source>Western European (Windows-1252)</source>
        <translation>Batı Avrupa (Windows-1252)</translation>
    </message>
    <message>
        <source>Cyrillic (Windows-1251)</source>
        <translation>Kiril (Windows-1251)</translation>
    </message>
    <message>
        <source>Cyrillic (KOI8-R)</source>
        <translation>Kiril (KOI8-R)</translation>
    </message>
    <message>
        <source>Turkish (Windows-1254)</source>
        <translation>Türkçe (Windows-1254)</translation>
    </message>
    <message>
        <source>Turkish (ISO-8859-9)</source>
        <translation>Türkçe (ISO-8859-9)</translation>
    </message>
    <message>
        <source>Central European (Windows-1250)</source>
        <translation>Orta Avrupa (Windows-1250)</translation>
    </message>
    <message>
        <source>Central European (ISO-8859-2)</source>
        <translation>Orta Avrupa (ISO-8859-2)</translation>
    </message>
    <message>
        <source>Baltic (Windows-1257)</source>
        <translation>Baltık (Windows-1257)</translation>
    </message>
    <message>
        <source>Greek (Windows-1253)</source>
        <translation>Yunanca (Windows-1253)</translation>
    </message>
    <message>
        <source>Arabic (Windows-1256)</source>
        <translation>Arapça (Windows-1256)</translation>
    </message>
    <message>
        <source>Hebrew (Windows-1255)</source>
        <translation>İbranice (Windows-1255)</translation>
    </message>
    <message>
        <source>Vietnamese (Windows-1258)</source>
        <translation>Vietnamca (Windows-1258)</translation>
    </message>
    <message>
        <source>Simplified Chinese (GB18030)</source>
        <translation>Basitleştirilmiş Çince (GB18030)</translation>
    </message>
    <message>
        <source>Japanese (Shift JIS)</source>
        <translation>Japonca (Shift JIS)</translation>
    </message>
    <message>
        <source>Unicode (UTF-8)</source>
        <translation>Unicode (UTF-8)</translation>
    </message>
</context>
<context>
    <name>EncodingChoice</name>
    <message>
        <source>This file does not say how its letters are encoded. If these look wrong, choose another encoding: %1</source>
        <translation>Bu dosya harflerinin nasıl kodlandığını belirtmiyor. Bunlar yanlış görünüyorsa başka bir kodlama seç: %1</translation>
    </message>
    <message>
        <source>Encoding: %1</source>
        <translation>Kodlama: %1</translation>
    </message>
</context>
<context>
    <name>EndingView</name>
    <message>
        <source>Won endings</source>
        <translation>Kazançlı oyun sonları</translation>
    </message>
    <message>
        <source>Another ending</source>
        <translation>Başka oyun sonu</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Baştan başla</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Geri</translation>
    </message>
</context>
<context>
    <name>EngineLines</name>
    <message>
        <source>Best lines</source>
        <translation>En iyi devamlar</translation>
    </message>
</context>
<context>
    <name>EnginePane</name>
    <message>
        <source>Engine</source>
        <extracomment>The part of the program that works out moves</extracomment>
        <translation>Motor</translation>
    </message>
    <message>
        <source>Looking deeper…</source>
        <translation>Daha derine bakılıyor…</translation>
    </message>
    <message>
        <source>Values on the board</source>
        <translation>Değerler tahtada</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>Ağaç</translation>
    </message>
</context>
<context>
    <name>EngineSeat</name>
    <message>
        <source>The engine %1 is missing or off. To go on, add or allow it in Settings, under Outside engines.</source>
        <translation>%1 motoru yok ya da kapalı. Devam etmek için Ayarlar’daki Harici motorlar bölümünde onu ekle ya da ona izin ver.</translation>
    </message>
</context>
<context>
    <name>Engines</name>
    <message>
        <source>The backup&apos;s settings cannot be checked, since %1 cannot be written.</source>
        <translation>%1 yazılamadığı için yedeğin ayarları denetlenemiyor.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln engine(s) are off until you allow them in Settings.</source>
        <translation>
            <numerusform>Ayarlar bölümünde izin verene kadar %Ln motor kapalı kalır.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>EnginesSetting</name>
    <message>
        <source>Outside engines</source>
        <translation>Harici motorlar</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>Kaldır: %1</translation>
    </message>
    <message>
        <source>Play against another program</source>
        <translation>Başka bir programa karşı oyna</translation>
    </message>
    <message>
        <source>Any engine that speaks UCI will do. It then stands among the computer&apos;s levels. Add only programs that you trust.</source>
        <translation>UCI destekleyen her motor olur. Eklenince bilgisayar seviyeleri arasında görünür. Yalnızca güvendiğin programları ekle.</translation>
    </message>
    <message>
        <source>Add an engine…</source>
        <translation>Motor ekle…</translation>
    </message>
    <message>
        <source>Add an engine</source>
        <translation>Motor ekle</translation>
    </message>
    <message>
        <source>Put quotes around a path with spaces. {rules} in the command stands for the rules of the game.</source>
        <extracomment>{rules} stays as it is</extracomment>
        <translation>Boşluk içeren yolu tırnak içine al. Komuttaki {rules}, oyunun kuralları yerine geçer.</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Ekle</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Komut</translation>
    </message>
    <message>
        <source>Choose the program</source>
        <translation>Programı seç</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Tüm dosyalar (*)</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Ad</translation>
    </message>
    <message>
        <source>%1 is allowed.</source>
        <translation>%1 motoruna izin verildi.</translation>
    </message>
    <message>
        <source>%1 is removed.</source>
        <translation>%1 kaldırıldı.</translation>
    </message>
    <message>
        <source>These engines came with a backup, and are off. An engine can do anything on this computer that you can, so allow only a command that you know.</source>
        <translation>Bu motorlar bir yedekle geldi ve kapalı. Bir motor bu bilgisayarda senin yapabildiğin her şeyi yapabilir; bu yüzden yalnızca bildiğin bir komuta izin ver.</translation>
    </message>
    <message>
        <source>Allow</source>
        <translation>İzin ver</translation>
    </message>
    <message>
        <source>Allow %1</source>
        <translation>İzin ver: %1</translation>
    </message>
    <message>
        <source>It came with a backup, and would run this command: %1</source>
        <translation>Bir yedekle geldi ve şu komutu çalıştırır: %1</translation>
    </message>
</context>
<context>
    <name>Entrant</name>
    <message>
        <source>A name cannot be empty.</source>
        <translation>Ad boş olamaz.</translation>
    </message>
    <message>
        <source>A rating is a whole number up to %1.</source>
        <translation>Puan, en çok %1 olan bir tam sayıdır.</translation>
    </message>
    <message>
        <source>A name can have at most %1 characters.</source>
        <translation>Bir ad en çok %1 karakter olabilir.</translation>
    </message>
</context>
<context>
    <name>EntrantDialog</name>
    <message>
        <source>Name</source>
        <translation>Ad</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Puan</translation>
    </message>
    <message>
        <source>School or team</source>
        <translation>Okul ya da takım</translation>
    </message>
</context>
<context>
    <name>EntrantList</name>
    <message>
        <source>Name</source>
        <translation>Ad</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Oyuncu</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Puan</translation>
    </message>
    <message>
        <source>School</source>
        <translation>Okul</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Grup</translation>
    </message>
</context>
<context>
    <name>EntrantRow</name>
    <message>
        <source>Move up</source>
        <translation>Yukarı taşı</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Kaldır</translation>
    </message>
</context>
<context>
    <name>EntrantsPanel</name>
    <message>
        <source>All files (*)</source>
        <translation>Tüm dosyalar (*)</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Players, the strongest first</source>
        <translation>Oyuncular, en güçlüsü önce</translation>
    </message>
    <message>
        <source>Type a name, or paste a list</source>
        <translation>Ad yazın ya da liste yapıştırın</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Ekle</translation>
    </message>
    <message>
        <source>More ways to add players</source>
        <translation>Oyuncu eklemenin başka yolları</translation>
    </message>
    <message>
        <source>Open a list…</source>
        <translation>Liste aç…</translation>
    </message>
    <message>
        <source>Paste a list</source>
        <translation>Liste yapıştır</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Bilgisayar</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Seviye %1</translation>
    </message>
    <message>
        <source>Order</source>
        <extracomment>Of the players of a tournament</extracomment>
        <translation>Sıralama</translation>
    </message>
    <message>
        <source>Order by rating</source>
        <translation>Puana göre sırala</translation>
    </message>
    <message>
        <source>Draw lots</source>
        <extracomment>Puts the players in a random order</extracomment>
        <translation>Kura çek</translation>
    </message>
    <message>
        <source>Start afresh</source>
        <extracomment>Empties the form of a new tournament</extracomment>
        <translation>Baştan başla</translation>
    </message>
    <message>
        <source>Last time&apos;s players</source>
        <translation>Geçen seferki oyuncular</translation>
    </message>
    <message>
        <source>New tournament</source>
        <translation>Yeni turnuva</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Oyuncu</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>Dışarıda bırak</translation>
    </message>
    <message>
        <source>Seed</source>
        <extracomment>A player&apos;s number in the list, by strength</extracomment>
        <translation>Başlangıç sırası</translation>
    </message>
    <message>
        <source>Remove all the players from this list?</source>
        <translation>Listedeki tüm oyuncular kaldırılsın mı?</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Kaldır</translation>
    </message>
    <message>
        <source>Leave out all %1</source>
        <translation>Hepsini dışarıda bırak (%1)</translation>
    </message>
</context>
<context>
    <name>ErrorWords</name>
    <message>
        <source>Unknown game &quot;%1&quot;. The games are: %2.</source>
        <translation>Bilinmeyen oyun: “%1”. Oyunlar: %2.</translation>
    </message>
    <message>
        <source>The option &quot;%1&quot; has no value. Write options as name=value.</source>
        <translation>“%1” seçeneğinin değeri yok. Seçenekleri ad=değer biçiminde yaz.</translation>
    </message>
    <message>
        <source>Unknown option &quot;%1&quot;. The options of %2 are: %3.</source>
        <translation>Bilinmeyen seçenek: “%1”. %2 seçenekleri: %3.</translation>
    </message>
    <message>
        <source>The option &quot;%1&quot; does not apply to %2, whose options are: %3.</source>
        <translation>“%1” seçeneği %2 için geçerli değil. Bu oyunun seçenekleri: %3.</translation>
    </message>
    <message>
        <source>The option &quot;%1&quot; is given twice.</source>
        <translation>“%1” seçeneği iki kez verilmiş.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a value of the option &quot;%2&quot;. Its values are: %3.</source>
        <translation>“%1”, “%2” seçeneğinin bir değeri değil. Değerleri: %3.</translation>
    </message>
    <message>
        <source>A position for these rules has %1 fields joined by &quot;-&quot; (the pits, both stores, and S or N), but this one has %2.</source>
        <translation>Bu kurallarda bir konum, “-” ile birleştirilmiş %1 alandan oluşur (kuyular, iki hazine ve S ya da N); bunda ise %2 alan var.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; in the position is not a number of stones.</source>
        <translation>Konumdaki “%1” bir taş sayısı değil.</translation>
    </message>
    <message>
        <source>A position ends with the side to move, S or N, not &quot;%1&quot;.</source>
        <translation>Konum, “%1” ile değil, sırası gelen tarafla (S ya da N) biter.</translation>
    </message>
    <message>
        <source>A position can hold at most %1 stones in all.</source>
        <translation>Bir konumda toplam en çok %1 taş olabilir.</translation>
    </message>
    <message>
        <source>The position has a tuzdyk (X), but this game has none.</source>
        <translation>Konumda tuzdık (X) var, ama bu oyunda tuzdık yok.</translation>
    </message>
    <message>
        <source>A row of the position has more than one tuzdyk (X).</source>
        <translation>Konumun bir bölgesinde birden fazla tuzdık (X) var.</translation>
    </message>
    <message>
        <source>The last pit of a row cannot be a tuzdyk (X).</source>
        <translation>Bir bölgenin son kuyusu tuzdık (X) olamaz.</translation>
    </message>
    <message>
        <source>The two tuzdyks (X) cannot have the same number within their rows.</source>
        <translation>İki tuzdık (X), kendi bölgelerinde aynı numarada olamaz.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is out of range: the pits are 1-%2, or A-%3 and a-%4.</source>
        <translation>“%1” aralık dışında: kuyular 1-%2 ya da A-%3 ve a-%4.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a move: the pits are 1-%2, or A-%3 and a-%4.</source>
        <translation>“%1” bir hamle değil: kuyular 1-%2 ya da A-%3 ve a-%4.</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>Maç bitti.</translation>
    </message>
    <message>
        <source>Pit %1 is out of range: this board has no such pit.</source>
        <translation>%1 kuyusu aralık dışında: bu tahtada böyle bir kuyu yok.</translation>
    </message>
    <message>
        <source>Pit %1 is your opponent&apos;s tuzdyk, and never holds stones.</source>
        <translation>%1 kuyusu rakibinin tuzdığı; içinde hiç taş durmaz.</translation>
    </message>
    <message>
        <source>You must feed your opponent&apos;s empty row, and pit %1 does not reach it.</source>
        <translation>Rakibinin boş bölgesini beslemelisin, ama %1 kuyusu oraya yetişmiyor.</translation>
    </message>
    <message>
        <source>Pit %1 would capture all your opponent&apos;s stones, and a grand slam is forbidden.</source>
        <translation>%1 kuyusu rakibinin bütün taşlarını alırdı, ama süpürme yasak.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a clock. Give the minutes for each player, up to %2, and the seconds added for each move, up to %3, as in 5+3.</source>
        <translation>“%1” bir süre ayarı değil. Oyuncu başına dakikayı (en çok %2) ve hamle başına ek saniyeyi (en çok %3) 5+3 biçiminde yaz.</translation>
    </message>
    <message>
        <source>%1 has no options, so &quot;%2&quot; does not apply.</source>
        <translation>%1 oyununun seçeneği yok; bu yüzden “%2” uygulanamaz.</translation>
    </message>
    <message>
        <source>The position has &quot;%1&quot;, which these rules do not know.</source>
        <translation>Konumda “%1” var, ama bu kurallarda böyle bir şey yok.</translation>
    </message>
    <message>
        <source>Under these rules a position also needs a field such as &quot;%1&quot;, after the side to move.</source>
        <translation>Bu kurallarda konumda, hamle sırasından sonra “%1” gibi bir alan da olmalı.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a round of this game. Write r, the round&apos;s number, and S or N for who opened it.</source>
        <translation>“%1” bu oyunun bir seti değil. r harfini, setin numarasını ve seti açan için S ya da N yaz.</translation>
    </message>
    <message>
        <source>Write the sets won as in m1:0. Together they cannot be more than the sets that are over.</source>
        <translation>Kazanılan setleri m1:0 gibi yaz. Toplamları, biten set sayısını aşamaz.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not say how many pits South owns. Each player must own at least one.</source>
        <translation>“%1”, Güney&apos;in kaç kuyusu olduğunu belirtmiyor. Her oyuncunun en az bir kuyusu olmalı.</translation>
    </message>
    <message>
        <source>A house (H) is the fifth pit of a front row, and must hold stones.</source>
        <translation>Ev (H), ön sıranın beşinci kuyusudur ve içinde taş olmalıdır.</translation>
    </message>
    <message>
        <source>Only one pit can be under takasia (T): an occupied front pit of the side to move, once both hands are empty.</source>
        <translation>Yalnızca bir kuyu takasia (T) altında olabilir: iki el de boşken, sırası gelen tarafın dolu bir ön kuyusu.</translation>
    </message>
    <message>
        <source>A mandarin (Q) can only be in a mandarin square.</source>
        <translation>Mandarin (Q) yalnızca bir mandarin kuyusunda olabilir.</translation>
    </message>
    <message>
        <source>Each row needs a pit that is not closed (C).</source>
        <translation>Her bölgede kapalı (C) olmayan bir kuyu bulunmalı.</translation>
    </message>
    <message>
        <source>This game has no stones in hand, so both hands must be 0.</source>
        <translation>Bu oyunda elde taş olmaz; bu yüzden iki el de 0 olmalı.</translation>
    </message>
    <message>
        <source>A debt can be at most 25.</source>
        <translation>Borç en çok 25 olabilir.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a move. The pits are %2 to %3, in small letters for North, and moves are written like %4 or %5.</source>
        <extracomment>%2 and %3 are the names of South&apos;s first and last pit, and %4 and %5 are moves</extracomment>
        <translation>“%1” bir hamle değil. Kuyular %2 ile %3 arasındadır (Kuzey için küçük harfle); hamleler %4 ya da %5 gibi yazılır.</translation>
    </message>
    <message>
        <source>Pit %1 is closed for this round.</source>
        <translation>%1 kuyusu bu sette kapalı.</translation>
    </message>
    <message>
        <source>The relays from %1 would never stop, and an endless move is not allowed.</source>
        <translation>%1 kuyusundan başlayan zincir hiç durmazdı; sonsuz hamle ise yasak.</translation>
    </message>
    <message>
        <source>Pit %1 can be played either way. Add L or R for the direction.</source>
        <translation>%1 kuyusu iki yöne de oynanabilir. Yön için L ya da R ekle.</translation>
    </message>
    <message>
        <source>Pit %1 holds a single stone, and must wait while you have a fuller pit to play.</source>
        <translation>%1 kuyusunda tek taş var; oynayacak daha dolu bir kuyun varken beklemeli.</translation>
    </message>
    <message>
        <source>Only North can swap, and only in place of its first move.</source>
        <translation>Yalnızca Kuzey, o da yalnızca ilk hamlesinin yerine taraf değiştirebilir.</translation>
    </message>
    <message>
        <source>Pit %1 holds a single stone. A move needs two or more.</source>
        <translation>%1 kuyusunda tek taş var. Hamle için en az iki taş gerekir.</translation>
    </message>
    <message>
        <source>You must capture when you can, and that move from %1 does not.</source>
        <translation>Taş alabiliyorsan almalısın, ama %1 kuyusundan yapılan bu hamle taş almıyor.</translation>
    </message>
    <message>
        <source>Pit %1 is in your back row, and this move must start in the front row.</source>
        <translation>%1 kuyusu arka sıranda, ama bu hamle ön sıradan başlamalı.</translation>
    </message>
    <message>
        <source>Stones captured from %1 must enter at the kichwa on that side.</source>
        <translation>%1 kuyusundan alınan taşlar o taraftaki kichwadan girmeli.</translation>
    </message>
    <message>
        <source>Pit %1 is under takasia, so a takasa cannot start from it.</source>
        <translation>%1 kuyusu takasia altında; bu yüzden takasa oradan başlayamaz.</translation>
    </message>
    <message>
        <source>The kichwa %1 is your only front pit with stones, so it must be sown along the front row.</source>
        <translation>%1 kichwası, içinde taş olan tek ön kuyun; bu yüzden ön sıra boyunca dağıtılmalı.</translation>
    </message>
    <message>
        <source>The move from %1 offers no safari: that takes a namua capture which ends in your working house.</source>
        <translation>%1 kuyusundan yapılan hamlede safari yok: bunun için namuada taş alan ve işler durumdaki evinde biten bir hamle gerekir.</translation>
    </message>
    <message numerus="yes">
        <source>In this game a head start can be at most %n stone(s).</source>
        <translation>
            <numerusform>Bu oyunda avans en çok %n taş olabilir.</numerusform>
        </translation>
    </message>
    <message>
        <source>Pit %1 has been claimed, and is never lifted.</source>
        <translation>%1 kuyusu sahiplenildi; taşları hiçbir zaman avuçlanmaz.</translation>
    </message>
    <message>
        <source>Pit %1 holds too few stones. A move needs %2 or more.</source>
        <translation>%1 kuyusunda yeterli taş yok. Hamle için en az %2 taş gerekir.</translation>
    </message>
    <message>
        <source>The stone in pit %1 has just been played there, and must stay for this move.</source>
        <translation>%1 kuyusundaki taş oraya az önce oynandı; bu hamlede yerinde kalmalı.</translation>
    </message>
    <message>
        <source>Pit %1 has been played already. First play those that have not.</source>
        <translation>%1 kuyusu zaten oynandı. Önce oynanmamış olanları oyna.</translation>
    </message>
    <message>
        <source>Pit %1 must wait while you have a pit with another number of stones.</source>
        <translation>Taş sayısı farklı bir kuyun varken %1 kuyusu beklemeli.</translation>
    </message>
    <message>
        <source>The move from %1 would have to end in an empty pit.</source>
        <translation>%1 kuyusundan yapılan hamlenin boş bir kuyuda bitmesi gerekirdi.</translation>
    </message>
    <message>
        <source>You must feed the empty row a stone for each pit, or as many as you can, and pit %1 gives too few.</source>
        <translation>Boş bölgeye kuyu başına bir taş ya da verebildiğin kadarını vermelisin, ama %1 kuyusu az veriyor.</translation>
    </message>
    <message>
        <source>Your last pit, %1, cannot be played with so few stones while you have another move.</source>
        <translation>Başka hamlen varken son kuyun (%1) bu kadar az taşla oynanamaz.</translation>
    </message>
    <message>
        <source>The move from %1 cannot reverse there: a sowing may turn round only from your first pits, and only to capture.</source>
        <translation>%1 kuyusundan yapılan hamle orada geri dönemez: dağıtma yalnızca ilk kuyularından ve yalnızca taş almak için geri dönebilir.</translation>
    </message>
    <message>
        <source>A rules file can have at most %L1 bytes.</source>
        <translation>Bir kural dosyası en çok %L1 bayt olabilir.</translation>
    </message>
    <message>
        <source>This is not valid TOML (%1). Text goes in straight quotes, as in name = &quot;Mine&quot;.</source>
        <extracomment>%1 is the reason, in English</extracomment>
        <translation>Bu, geçerli bir TOML değil (%1). Metin düz tırnak içine yazılır; örneğin name = &quot;Mine&quot;.</translation>
    </message>
    <message>
        <source>A rules file holds one game, and begins with its id in brackets, as in [mine].</source>
        <translation>Bir kural dosyası tek bir oyun içerir ve oyunun köşeli ayraç içindeki kimliğiyle başlar; örneğin [mine].</translation>
    </message>
    <message>
        <source>The id in brackets must have 1 to %1 bytes, and no colon or equals sign.</source>
        <translation>Köşeli ayraç içindeki kimlik 1 ile %1 bayt arasında olmalı, iki nokta ya da eşittir işareti içermemelidir.</translation>
    </message>
    <message>
        <source>Unknown key &quot;%1&quot;. The keys here are: %2.</source>
        <translation>Bilinmeyen anahtar: &quot;%1&quot;. Buradaki anahtarlar: %2.</translation>
    </message>
    <message>
        <source>%1 cannot be %2. It can be: %3.</source>
        <extracomment>%1 is a key of a rules file, %2 its value, and %3 a list</extracomment>
        <translation>%1 değeri %2 olamaz. Şunlar olabilir: %3.</translation>
    </message>
    <message>
        <source>%1 does not go together with %2.</source>
        <extracomment>Each of these is a key with its value, such as board.rows = 4</extracomment>
        <translation>%1 ile %2 birlikte kullanılamaz.</translation>
    </message>
    <message>
        <source>%1 does not go together with %2. It needs %3.</source>
        <translation>%1 ile %2 birlikte kullanılamaz. Şu gerekir: %3.</translation>
    </message>
    <message>
        <source>The stones of this game would number %1. It must have from 1 to %2.</source>
        <translation>Bu oyundaki taş sayısı %1 olurdu. Sayı 1 ile %2 arasında olmalı.</translation>
    </message>
    <message>
        <source>This game has no random start.</source>
        <translation>Bu oyunda rastgele başlangıç yok.</translation>
    </message>
    <message>
        <source>The id in brackets is one word, as in [our-game]. The title goes in name.</source>
        <translation>Köşeli ayraç içindeki kimlik tek sözcüktür; örneğin [our-game]. Başlık name anahtarına yazılır.</translation>
    </message>
    <message>
        <source>Write %1 in place of %2.</source>
        <translation>%2 yerine %1 yaz.</translation>
    </message>
    <message>
        <source>You must feed the empty row from your fullest pit, and that is not pit %1.</source>
        <translation>Boş bölgeyi en dolu kuyundan beslemelisin; o da %1 kuyusu değil.</translation>
    </message>
    <message numerus="yes">
        <source>&quot;sowstone-cli rules&quot; lists %n more.</source>
        <translation>
            <numerusform>“sowstone-cli rules” %n tane daha listeler.</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose one in your own row.</source>
        <extracomment>&quot;One&quot; is a pit, here and in the sentences like this one</extracomment>
        <translation>Kendi bölgenden bir kuyu seç.</translation>
    </message>
    <message>
        <source>Choose one with stones.</source>
        <translation>İçinde taş olan bir kuyu seç.</translation>
    </message>
    <message>
        <source>Choose one of your pits.</source>
        <translation>Kendi kuyularından birini seç.</translation>
    </message>
    <message>
        <source>Choose one nearer the end of your row.</source>
        <translation>Bölgenin sonuna daha yakın bir kuyu seç.</translation>
    </message>
    <message>
        <source>Choose another front pit.</source>
        <translation>Başka bir ön kuyu seç.</translation>
    </message>
    <message>
        <source>Pit %1 is your opponent&apos;s.</source>
        <translation>%1 kuyusu rakibine ait.</translation>
    </message>
    <message>
        <source>Pit %1 is empty.</source>
        <translation>%1 kuyusu boş.</translation>
    </message>
    <message>
        <source>A mandarin square belongs to nobody.</source>
        <translation>Mandarin kuyusu kimsenin değildir.</translation>
    </message>
    <message>
        <source>The first move cannot be from pit %1.</source>
        <translation>İlk hamle %1 kuyusundan yapılamaz.</translation>
    </message>
    <message>
        <source>You may start from your house, %1, only to capture.</source>
        <translation>Evinden (%1) yalnızca taş almak için başlayabilirsin.</translation>
    </message>
</context>
<context>
    <name>ExerciseView</name>
    <message>
        <source>Opponent</source>
        <translation>Rakip</translation>
    </message>
</context>
<context>
    <name>ExploredMove</name>
    <message>
        <source>Games: %1. South won %2, drawn %3, North won %4.</source>
        <translation>Maç: %1. Güney %2 kazandı, %3 berabere, Kuzey %4 kazandı.</translation>
    </message>
</context>
<context>
    <name>ExplorerPane</name>
    <message>
        <source>Move, games, and the mover&apos;s score</source>
        <translation>Hamle, maç sayısı ve oynayanın puanı</translation>
    </message>
    <message>
        <source>None of your games has a move from here.</source>
        <translation>Maçlarınızın hiçbirinde buradan bir hamle yok.</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Hamleler</translation>
    </message>
    <message>
        <source>Which player do you mean?</source>
        <translation>Hangi oyuncuyu kastediyorsun?</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Maçlar</translation>
    </message>
    <message>
        <source>Games found: %L1</source>
        <translation>Bulunan maç: %L1</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Oyuncu</translation>
    </message>
    <message>
        <source>Their mistakes</source>
        <extracomment>Lists the positions in which the chosen player has played badly</extracomment>
        <translation>Hataları</translation>
    </message>
    <message>
        <source>Search these games</source>
        <translation>Bu maçlarda ara</translation>
    </message>
</context>
<context>
    <name>FamilyGame</name>
    <message>
        <source>Family game</source>
        <translation>Aile maçı</translation>
    </message>
    <message>
        <source>Hints and undos are free, and nobody is rated.</source>
        <translation>İpucu ve geri alma serbest; kimse puanlanmaz.</translation>
    </message>
    <message>
        <source>Head start</source>
        <translation>Avans</translation>
    </message>
    <message>
        <source>A child or a beginner starts with this many of the other player&apos;s stones.</source>
        <translation>Çocuk ya da acemi oyuncu, rakibinin bu kadar taşını alarak başlar.</translation>
    </message>
    <message>
        <source>For</source>
        <extracomment>Who gets a head start</extracomment>
        <translation>Kime</translation>
    </message>
    <message>
        <source>The coach helps you. Hints and undos are free, and nobody is rated.</source>
        <translation>Koç sana yardım eder. İpucu ve geri alma serbest; kimse puanlanmaz.</translation>
    </message>
</context>
<context>
    <name>FigureTiles</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>FilePrompt</name>
    <message>
        <source>Save</source>
        <translation>Kaydet</translation>
    </message>
    <message>
        <source>Replace %1?</source>
        <translation>%1 değiştirilsin mi?</translation>
    </message>
    <message>
        <source>There is already a file of this name, and what it holds would be lost.</source>
        <translation>Bu adda bir dosya zaten var; içindekiler kaybolacak.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Değiştir</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Aç</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>İptal</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>Could not write %1: %2.</source>
        <translation>%1 yazılamadı: %2.</translation>
    </message>
</context>
<context>
    <name>GalleryView</name>
    <message>
        <source>Choose a game</source>
        <translation>Oyun seç</translation>
    </message>
    <message>
        <source>Make my own rules</source>
        <translation>Kendi kuralımı yap</translation>
    </message>
</context>
<context>
    <name>GameCard</name>
    <message numerus="yes">
        <source>%n more</source>
        <extracomment>Games that are like this one</extracomment>
        <translation>
            <numerusform>%n tane daha</numerusform>
        </translation>
    </message>
    <message>
        <source>Games like %1</source>
        <translation>%1 benzeri oyunlar</translation>
    </message>
    <message>
        <source>About %1</source>
        <translation>%1 hakkında</translation>
    </message>
</context>
<context>
    <name>GameChooserView</name>
    <message numerus="yes">
        <source>%Ln game(s). Choose one to open.</source>
        <translation>
            <numerusform>%Ln maç var. Açmak için birini seç.</numerusform>
        </translation>
    </message>
    <message>
        <source>Add to my games</source>
        <translation>Maçlarıma ekle</translation>
    </message>
    <message>
        <source>Only the doubtful ones</source>
        <translation>Yalnızca şüpheliler</translation>
    </message>
    <message>
        <source>Add those too</source>
        <translation>Onları da ekle</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Geri al</translation>
    </message>
    <message>
        <source>Take their notes</source>
        <extracomment>Merges the comments and variations of a file&apos;s games into the same games in the library</extracomment>
        <translation>Notlarını al</translation>
    </message>
    <message>
        <source>Add as separate games</source>
        <translation>Ayrı maçlar olarak ekle</translation>
    </message>
</context>
<context>
    <name>GameFile</name>
    <message>
        <source>%1 is a folder, not a game record.</source>
        <translation>%1 bir klasör, maç kaydı değil.</translation>
    </message>
    <message>
        <source>Could not read %1: %2.</source>
        <translation>%1 okunamadı: %2.</translation>
    </message>
    <message>
        <source>%1 holds no game record.</source>
        <translation>%1 maç kaydı içermiyor.</translation>
    </message>
    <message>
        <source>The text holds no game record.</source>
        <translation>Metin maç kaydı içermiyor.</translation>
    </message>
    <message>
        <source>Game %1, line %2: %3</source>
        <translation>Maç %1, satır %2: %3</translation>
    </message>
    <message>
        <source>Game %1, from line %2: %3</source>
        <translation>Maç %1, %2. satırdan itibaren: %3</translation>
    </message>
    <message>
        <source>Move %1 (%2) is illegal in %4, which was assumed for want of a Variant tag. %3</source>
        <translation>%1. hamle (%2), Variant etiketi olmadığı için varsayılan %4 kurallarına aykırı. %3</translation>
    </message>
    <message>
        <source>Move %1 (%2) is illegal in %4. %3</source>
        <translation>%1. hamle (%2), %4 kurallarına aykırı. %3</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a move. A record has a letter for each, capital for South and small for North.</source>
        <translation>“%1” bir hamle değil. Kayıtta her hamle bir harftir: Güney için büyük, Kuzey için küçük harf.</translation>
    </message>
    <message>
        <source>A comment begins with &quot;{&quot; and is never closed.</source>
        <translation>“{” ile başlayan bir yorum kapatılmamış.</translation>
    </message>
    <message>
        <source>A variation begins with &quot;(&quot; and is never closed.</source>
        <translation>“(” ile başlayan bir varyant kapatılmamış.</translation>
    </message>
    <message>
        <source>A game can have at most %L1 moves.</source>
        <translation>Bir maçta en çok %L1 hamle olabilir.</translation>
    </message>
    <message>
        <source>Variations can be nested at most %1 deep.</source>
        <translation>Varyantlar en çok %1 düzey iç içe olabilir.</translation>
    </message>
    <message>
        <source>%1 is too large for this computer&apos;s memory. Split it into smaller files.</source>
        <translation>%1 bu bilgisayarın belleği için çok büyük. Daha küçük dosyalara böl.</translation>
    </message>
    <message>
        <source>Move %1 (%2) does not fit the board: in %4 its last stone lands in pit %3 of its row. This move or an earlier one is written wrongly.</source>
        <extracomment>%3 is a pit&apos;s number, %4 the rules</extracomment>
        <translation>%1. hamle (%2) tahtaya uymuyor: %4 kurallarına göre son taşı, düştüğü bölgenin %3. kuyusuna geliyor. Bu hamle ya da öncekilerden biri yanlış yazılmış.</translation>
    </message>
    <message>
        <source>The record does not say which game it is, and &quot;%1&quot; is a first move of neither Toguz Kumalak nor Oware. Add a Variant tag, or correct the move.</source>
        <translation>Kayıtta hangi oyun olduğu yazmıyor ve “%1” ne Dokuz Kumalak ne de Oware için bir ilk hamle. Variant etiketi ekle ya da hamleyi düzelt.</translation>
    </message>
    <message>
        <source>The moves begin at &quot;%1&quot;, so the start of the game is missing or could not be read.</source>
        <translation>Hamleler “%1” ile başlıyor; maçın başı eksik ya da okunamadı.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a known encoding.</source>
        <translation>“%1” bilinen bir kodlama değil.</translation>
    </message>
    <message>
        <source>%1 is not a text file, or is UTF-16 without a byte-order mark. If it holds a game record, save it as UTF-8.</source>
        <translation>%1 bir metin dosyası değil ya da bayt sırası işareti olmayan UTF-16. Maç kaydı içeriyorsa UTF-8 olarak kaydet.</translation>
    </message>
    <message>
        <source>What follows &quot;;&quot; looks like moves, but was taken as a comment, as PGN has it. If they are moves, remove the &quot;;&quot;.</source>
        <translation>“;” işaretinden sonrası hamlelere benziyor ama PGN gereği yorum sayıldı. Bunlar hamleyse “;” işaretini kaldır.</translation>
    </message>
    <message>
        <source>It has no names, no tags and only a few moves, so it may be a line quoted in a text and not a game.</source>
        <translation>Adı ve etiketi yok, yalnızca birkaç hamlesi var; maç değil, bir metinde alıntılanan bir varyant olabilir.</translation>
    </message>
</context>
<context>
    <name>GameFilters</name>
    <message>
        <source>Player</source>
        <translation>Oyuncu</translation>
    </message>
    <message>
        <source>Event</source>
        <extracomment>The tournament or occasion at which a game was played</extracomment>
        <translation>Etkinlik</translation>
    </message>
    <message>
        <source>From</source>
        <extracomment>The earliest date</extracomment>
        <translation>Başlangıç</translation>
    </message>
    <message>
        <source>Until</source>
        <extracomment>The latest date</extracomment>
        <translation>Bitiş</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Konum</translation>
    </message>
    <message>
        <source>All rules</source>
        <translation>Tüm kurallar</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Sonuç</translation>
    </message>
    <message>
        <source>Any result</source>
        <translation>Her sonuç</translation>
    </message>
    <message>
        <source>South won</source>
        <translation>Güney kazandı</translation>
    </message>
    <message>
        <source>North won</source>
        <translation>Kuzey kazandı</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Berabere</translation>
    </message>
    <message>
        <source>The player won</source>
        <translation>Oyuncu kazandı</translation>
    </message>
    <message>
        <source>The player lost</source>
        <translation>Oyuncu kaybetti</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Yarım kalan</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Sıralama</translation>
    </message>
    <message>
        <source>By last save</source>
        <translation>Son kayda göre</translation>
    </message>
    <message>
        <source>By date of play</source>
        <translation>Oynanma tarihine göre</translation>
    </message>
    <message>
        <source>By South&apos;s name</source>
        <translation>Güney&apos;in adına göre</translation>
    </message>
    <message>
        <source>By North&apos;s name</source>
        <translation>Kuzey&apos;in adına göre</translation>
    </message>
    <message>
        <source>By length</source>
        <translation>Uzunluğa göre</translation>
    </message>
    <message>
        <source>Reverse order</source>
        <extracomment>Of a list</extracomment>
        <translation>Ters sıra</translation>
    </message>
    <message>
        <source>Clear the search</source>
        <translation>Aramayı temizle</translation>
    </message>
</context>
<context>
    <name>GameProfileView</name>
    <message>
        <source>Choose this game</source>
        <translation>Bu oyunu seç</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Ders</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Bulmacalar</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Nasıl oynanır</translation>
    </message>
    <message>
        <source>Change the rules</source>
        <translation>Kuralları değiştir</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Kaldır</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Remove %1?</source>
        <translation>%1 kaldırılsın mı?</translation>
    </message>
    <message>
        <source>Games that were played by these rules are kept, and so is any file of them.</source>
        <translation>Bu kurallarla oynanan maçlar da, varsa kural dosyası da saklanır.</translation>
    </message>
</context>
<context>
    <name>GameRow</name>
    <message>
        <source>vs</source>
        <extracomment>Between the names of two players</extracomment>
        <translation>–</translation>
    </message>
    <message>
        <source>Delete this game</source>
        <translation>Bu maçı sil</translation>
    </message>
    <message>
        <source>Rating %1</source>
        <translation>Puan %1</translation>
    </message>
    <message>
        <source>Annotated</source>
        <extracomment>A game that has comments, marks or variations</extracomment>
        <translation>Notlu</translation>
    </message>
</context>
<context>
    <name>GameSearch</name>
    <message>
        <source>&quot;%1&quot; is not a date. Write it as 2024, 2024-03 or 2024-03-09.</source>
        <translation>&quot;%1&quot; bir tarih değil. 2024, 2024-03 veya 2024-03-09 biçiminde yazın.</translation>
    </message>
</context>
<context>
    <name>GameToolbar</name>
    <message>
        <source>Rules</source>
        <translation>Kurallar</translation>
    </message>
    <message>
        <source>Why?</source>
        <extracomment>Asks why the computer made its last move</extracomment>
        <translation>Neden?</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Tekrar dene</translation>
    </message>
    <message>
        <source>Go on</source>
        <extracomment>Lets two computer players go on, or stops them</extracomment>
        <translation>Sürdür</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Duraklat</translation>
    </message>
    <message>
        <source>One move</source>
        <translation>Tek hamle</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Geri</translation>
    </message>
</context>
<context>
    <name>GameVoice</name>
    <message>
        <source>Type the second digit, or press Enter for pit %1.</source>
        <translation>İkinci rakamı yaz ya da %1. kuyu için Enter tuşuna bas.</translation>
    </message>
    <message>
        <source>Take the lesson</source>
        <translation>Derse başla</translation>
    </message>
    <message>
        <source>Show me more</source>
        <translation>Daha fazla göster</translation>
    </message>
    <message>
        <source>Got it</source>
        <translation>Anladım</translation>
    </message>
    <message>
        <source>More</source>
        <extracomment>Opens the tree of moves that the computer looked at</extracomment>
        <translation>Daha fazla</translation>
    </message>
</context>
<context>
    <name>GameWords</name>
    <message>
        <source>Kalah</source>
        <translation>Kalah</translation>
    </message>
    <message>
        <source>United States</source>
        <translation>ABD</translation>
    </message>
    <message>
        <source>End in your store to go again, or in an empty pit to capture.</source>
        <translation>Hazinende bitir, tekrar oyna; boş kuyuda bitir, taş al.</translation>
    </message>
    <message>
        <source>Ayo</source>
        <translation>Ayo</translation>
    </message>
    <message>
        <source>Nigeria</source>
        <translation>Nijerya</translation>
    </message>
    <message>
        <source>Sow on in relays until you reach an empty pit. No extra turns.</source>
        <translation>Boş bir kuyuya varana dek zincirleme dağıt. Ek hamle yok.</translation>
    </message>
    <message>
        <source>Oware</source>
        <translation>Oware</translation>
    </message>
    <message>
        <source>Ghana</source>
        <translation>Gana</translation>
    </message>
    <message>
        <source>Capture twos and threes, and never starve your opponent.</source>
        <translation>İkileri ve üçleri al, rakibini asla aç bırakma.</translation>
    </message>
    <message>
        <source>Avalanche</source>
        <translation>Çığ</translation>
    </message>
    <message>
        <source>Modern</source>
        <translation>Modern</translation>
    </message>
    <message>
        <source>Long relays and extra turns, with no captures at all.</source>
        <translation>Uzun zincirler ve ek hamleler; taş alma hiç yok.</translation>
    </message>
    <message>
        <source>Congkak</source>
        <translation>Congkak</translation>
    </message>
    <message>
        <source>Southeast Asia</source>
        <translation>Güneydoğu Asya</translation>
    </message>
    <message>
        <source>Mangala</source>
        <translation>Mangala</translation>
    </message>
    <message>
        <source>Türkiye</source>
        <translation>Türkiye</translation>
    </message>
    <message>
        <source>Capture even pits, and empty your row first to take the rest.</source>
        <translation>Çiftlediğin kuyuyu al, bölgeni önce boşaltıp kalanı topla.</translation>
    </message>
    <message>
        <source>Toguz Kumalak</source>
        <translation>Dokuz Kumalak</translation>
    </message>
    <message>
        <source>Central Asia</source>
        <translation>Orta Asya</translation>
    </message>
    <message>
        <source>Nine pits. Capture even pits and claim one for good.</source>
        <translation>Dokuz kuyu. Çiftlediğini al, bir kuyuyu temelli sahiplen.</translation>
    </message>
    <message>
        <source>Kalah, empty capture</source>
        <translation>Kalah, boşa alma</translation>
    </message>
    <message>
        <source>Your last stone is captured even with nothing opposite.</source>
        <translation>Karşısı boş olsa da son taşını alırsın.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>A house rule and its value, as in &quot;Pits: 4&quot;</extracomment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <extracomment>A game and its house rules</extracomment>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Bao</source>
        <translation>Bao</translation>
    </message>
    <message>
        <source>East Africa</source>
        <translation>Doğu Afrika</translation>
    </message>
    <message>
        <source>The masters&apos; game: four rows, a house, and captures that are sown again.</source>
        <translation>Ustaların oyunu: dört sıra, bir ev ve yeniden dağıtılan taşlar.</translation>
    </message>
    <message>
        <source>Bao for beginners</source>
        <translation>Acemiler için Bao</translation>
    </message>
    <message>
        <source>Bao with two stones in every pit, and no house or stones in hand.</source>
        <translation>Her kuyuda iki taşla Bao; ev de elde taş da yok.</translation>
    </message>
    <message>
        <source>Omweso</source>
        <translation>Omweso</translation>
    </message>
    <message>
        <source>Uganda</source>
        <translation>Uganda</translation>
    </message>
    <message>
        <source>Four rows. Capture whole columns, and turn back to strike.</source>
        <translation>Dört sıra. Koca sütunları al, geri dönüp vur.</translation>
    </message>
    <message>
        <source>Ayoayo</source>
        <translation>Ayoayo</translation>
    </message>
    <message>
        <source>Relays that capture from an empty pit. The stores are never sown.</source>
        <translation>Boş kuyudan taş alan zincirler. Hazinelere taş bırakılmaz.</translation>
    </message>
    <message>
        <source>Nam-nam</source>
        <translation>Nam-nam</translation>
    </message>
    <message>
        <source>Make fours, and win your opponent&apos;s pits for the next round.</source>
        <translation>Dörtle, sonraki set için rakibinin kuyularını kazan.</translation>
    </message>
    <message>
        <source>Ouril</source>
        <translation>Ouril</translation>
    </message>
    <message>
        <source>Cape Verde</source>
        <translation>Yeşil Burun</translation>
    </message>
    <message>
        <source>Oware where single stones wait, and a grand slam does capture.</source>
        <translation>Tek taşların beklediği, süpürmenin taş aldığı Oware.</translation>
    </message>
    <message>
        <source>Songo</source>
        <translation>Songo</translation>
    </message>
    <message>
        <source>Cameroon</source>
        <translation>Kamerun</translation>
    </message>
    <message>
        <source>Capture twos, threes and fours. It takes 40 stones to win.</source>
        <translation>İkileri, üçleri ve dörtleri al. Kazanmak için 40 taş gerek.</translation>
    </message>
    <message>
        <source>Ô ăn quan</source>
        <translation>Ô ăn quan</translation>
    </message>
    <message>
        <source>Vietnam</source>
        <translation>Vietnam</translation>
    </message>
    <message>
        <source>Sow either way, and jump a gap to capture the mandarins.</source>
        <translation>İki yöne de dağıt, boşluğu atlayıp mandarinleri al.</translation>
    </message>
    <message>
        <source>Pallanguzhi</source>
        <translation>Pallanguzhi</translation>
    </message>
    <message>
        <source>South India</source>
        <translation>Güney Hindistan</translation>
    </message>
    <message>
        <source>Sow on from the next pit, and capture beyond an empty one.</source>
        <translation>Sonraki kuyudan devam et, boş kuyunun ötesini al.</translation>
    </message>
    <message>
        <source>Bestemshe</source>
        <translation>Bestemşe</translation>
    </message>
    <message>
        <source>Kazakhstan</source>
        <translation>Kazakistan</translation>
    </message>
    <message>
        <source>Toguz Kumalak on five pits, with no tuzdyk.</source>
        <translation>Beş kuyulu, tuzdıksız Dokuz Kumalak.</translation>
    </message>
    <message>
        <source>Congkak in rounds</source>
        <translation>Setli Congkak</translation>
    </message>
    <message>
        <source>Pits that you cannot refill are burnt for the next round.</source>
        <translation>Dolduramadığın kuyular sonraki sette yanar.</translation>
    </message>
    <message>
        <source>Mangala match</source>
        <translation>Setli Mangala</translation>
    </message>
    <message>
        <source>Five sets, as in tournaments.</source>
        <translation>Turnuvalardaki gibi beş set.</translation>
    </message>
    <message>
        <source>Kalah, pie rule</source>
        <translation>Kalah, takaslı</translation>
    </message>
    <message>
        <source>The second player may take over the first one&apos;s opening.</source>
        <translation>İkinci oyuncu birincinin açılışını devralabilir.</translation>
    </message>
    <message>
        <source>Set %1 of %2 (%3 – %4)</source>
        <extracomment>%3 and %4 are the sets that South and North have won</extracomment>
        <translation>Set %1 / %2 (%3 – %4)</translation>
    </message>
    <message>
        <source>Round %1 of %2</source>
        <translation>Set %1 / %2</translation>
    </message>
    <message>
        <source>Easy to learn</source>
        <translation>Öğrenmesi kolay</translation>
    </message>
    <message>
        <source>Takes a game or two to learn</source>
        <translation>Bir iki maçta öğrenilir</translation>
    </message>
    <message>
        <source>Takes time to learn</source>
        <translation>Öğrenmesi zaman alır</translation>
    </message>
    <message>
        <source>Your own game</source>
        <translation>Kendi oyunun</translation>
    </message>
    <message>
        <source>Malaysian Congkak</source>
        <translation>Malezya usulü Congkak</translation>
    </message>
    <message>
        <source>Malaysia</source>
        <translation>Malezya</translation>
    </message>
    <message>
        <source>Both begin at the same time. Capture only after a lap.</source>
        <translation>İki oyuncu aynı anda başlar. Taş almak için önce bir tur dolaşılır.</translation>
    </message>
    <message>
        <source>Malaysian Congkak in rounds</source>
        <translation>Malezya usulü setli Congkak</translation>
    </message>
    <message>
        <source>Pits are burnt between rounds, and the winner opens the next.</source>
        <translation>Setler arasında kuyular yanar; sonraki seti kazanan açar.</translation>
    </message>
    <message>
        <source>Sungka</source>
        <translation>Sungka</translation>
    </message>
    <message>
        <source>Philippines</source>
        <translation>Filipinler</translation>
    </message>
    <message>
        <source>Both begin at the same time, and any move can capture.</source>
        <translation>İki oyuncu aynı anda başlar ve her hamle taş alabilir.</translation>
    </message>
    <message>
        <source>Songo, illustrated rules</source>
        <translation>Songo, resimli kurallar</translation>
    </message>
    <message>
        <source>Feed from your fullest pit. Two stones in your last pit may capture.</source>
        <translation>En dolu kuyundan besle. Son kuyundaki iki taşla taş alabilirsin.</translation>
    </message>
    <message>
        <source>Songo of Gabon</source>
        <translation>Gabon usulü Songo</translation>
    </message>
    <message>
        <source>Gabon</source>
        <translation>Gabon</translation>
    </message>
    <message>
        <source>36 stones win, and a lone stone in your last pit is yours.</source>
        <translation>36 taş kazandırır; son kuyundaki tek taş senindir.</translation>
    </message>
    <message>
        <source>Pallanguzhi with five stones</source>
        <translation>Beş taşlı Pallanguzhi</translation>
    </message>
    <message>
        <source>Five stones to a pit, in place of six.</source>
        <translation>Her kuyuda altı yerine beş taş.</translation>
    </message>
    <message>
        <source>Pallanguzhi, sowing on</source>
        <translation>Pallanguzhi, devamlı</translation>
    </message>
    <message>
        <source>A capture does not end your move.</source>
        <translation>Taş almak hamleni bitirmez.</translation>
    </message>
    <message>
        <source>Ô ăn quan, stopping at squares</source>
        <translation>Ô ăn quan, mandarinde durmalı</translation>
    </message>
    <message>
        <source>No capture across an empty mandarin square.</source>
        <translation>Boş mandarin kuyusunun ötesinden taş alınmaz.</translation>
    </message>
    <message>
        <source>Clockwise on seven pits, with relays, captures and extra turns.</source>
        <translation>Yedi kuyuda saat yönünde: zincir, taş alma ve ek hamle.</translation>
    </message>
    <message>
        <source>Set %1 of %2</source>
        <translation>Set %1 / %2</translation>
    </message>
</context>
<context>
    <name>GamesView</name>
    <message>
        <source>Which games</source>
        <translation>Hangi maçlar</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Tümü</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Yarım kalan</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>Dosya aç…</translation>
    </message>
    <message>
        <source>Nothing left unfinished</source>
        <translation>Yarım kalan maç yok</translation>
    </message>
    <message>
        <source>No games yet</source>
        <translation>Henüz maç yok</translation>
    </message>
    <message>
        <source>Every move is saved as you play, so you can leave a game and come back to it, or replay it later.</source>
        <translation>Her hamle sen oynarken kaydedilir; maçı bırakıp geri dönebilir ya da sonra yeniden izleyebilirsin.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Sil</translation>
    </message>
    <message>
        <source>Give this game up?</source>
        <translation>Maç terk edilsin mi?</translation>
    </message>
    <message>
        <source>This rated game is under way, so it cannot be deleted. Giving it up counts as a loss for %1.</source>
        <translation>Bu puanlı maç sürdüğü için silinemez. Terk etmek, %1 için yenilgi sayılır.</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>Terk et</translation>
    </message>
    <message>
        <source>Explorer</source>
        <extracomment>The opening explorer: which moves the library&apos;s games made in a position</extracomment>
        <translation>Açılışlar</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Ara</translation>
    </message>
    <message>
        <source>Filters</source>
        <translation>Süzgeçler</translation>
    </message>
    <message>
        <source>Select</source>
        <extracomment>Lets games of a list be ticked</extracomment>
        <translation>Seç</translation>
    </message>
    <message>
        <source>Games deleted: %L1</source>
        <translation>Silinen maç: %L1</translation>
    </message>
    <message>
        <source>Games found: %L1</source>
        <translation>Bulunan maç: %L1</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Geri al</translation>
    </message>
    <message>
        <source>Delete this game</source>
        <translation>Bu maçı sil</translation>
    </message>
    <message>
        <source>No game fits. Try fewer words, or fewer filters.</source>
        <translation>Uyan oyun yok. Daha az sözcük ya da süzgeç dene.</translation>
    </message>
</context>
<context>
    <name>GuessingView</name>
    <message>
        <source>Guess the moves</source>
        <translation>Hamleleri tahmin et</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Baştan başla</translation>
    </message>
</context>
<context>
    <name>HandPairingDialog</name>
    <message>
        <source>Change the pairing</source>
        <translation>Eşleşmeyi değiştir</translation>
    </message>
    <message>
        <source>South starts</source>
        <translation>Güney başlar</translation>
    </message>
    <message>
        <source>North</source>
        <translation>Kuzey</translation>
    </message>
    <message>
        <source>Bye</source>
        <translation>Bay</translation>
    </message>
    <message>
        <source>Give a bye instead</source>
        <translation>Bunun yerine bay ver</translation>
    </message>
</context>
<context>
    <name>HelpGate</name>
    <message>
        <source>Keep playing</source>
        <translation>Devam et</translation>
    </message>
    <message>
        <source>That&apos;s fine! This game just won&apos;t count on the leaderboard.</source>
        <translation>Sorun değil! Yalnızca bu maç sıralamada sayılmayacak.</translation>
    </message>
    <message>
        <source>A win with help earns one star.</source>
        <translation>Yardımla gelen galibiyet bir yıldız kazandırır.</translation>
    </message>
</context>
<context>
    <name>HomeView</name>
    <message>
        <source>Continue</source>
        <translation>Devam et</translation>
    </message>
    <message>
        <source>Play the computer</source>
        <translation>Bilgisayarla oyna</translation>
    </message>
    <message>
        <source>Play a friend</source>
        <translation>Arkadaşınla oyna</translation>
    </message>
    <message>
        <source>New to mancala?</source>
        <translation>Mankalada yeni misin?</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Öğren</translation>
    </message>
    <message>
        <source>Learn in a few moves.</source>
        <translation>Birkaç hamlede öğren.</translation>
    </message>
    <message>
        <source>Today&apos;s puzzle</source>
        <translation>Günün bulmacası</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>Üst üste %n gün</numerusform>
        </translation>
    </message>
    <message>
        <source>A new one every day.</source>
        <translation>Her gün bir yenisi.</translation>
    </message>
    <message>
        <source>Set up a game</source>
        <translation>Maç kur</translation>
    </message>
    <message>
        <source>Opponent, house rules and clock</source>
        <translation>Rakip, özel kurallar ve saat</translation>
    </message>
    <message>
        <source>At this screen, or on two machines.</source>
        <translation>Bu ekranda ya da iki bilgisayarda.</translation>
    </message>
    <message>
        <source>Who is playing</source>
        <translation>Kim oynuyor</translation>
    </message>
    <message>
        <source>Choose a game</source>
        <translation>Oyun seç</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Nasıl oynanır</translation>
    </message>
    <message>
        <source>You have solved one today.</source>
        <translation>Bugün bir tane çözdün.</translation>
    </message>
    <message>
        <source>Lessons, puzzles and training.</source>
        <translation>Ders, bulmaca ve antrenman.</translation>
    </message>
</context>
<context>
    <name>IndexProgress</name>
    <message>
        <source>%1% of your games are indexed. Words and positions are found only in those.</source>
        <translation>Dizinlenen maçlarınız: yüzde %1. Sözcükler ve konumlar yalnızca bunlarda bulunur.</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Sürdür</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Duraklat</translation>
    </message>
</context>
<context>
    <name>Invitation</name>
    <message>
        <source>That is not an invitation. One looks like %1.</source>
        <translation>Bu bir davet değil. Davet şöyle görünür: %1.</translation>
    </message>
    <message>
        <source>The invitation needs its code of eight letters and digits, as in %1.</source>
        <translation>Davette sekiz harf ve rakamdan oluşan kodu da olmalı; örneğin %1.</translation>
    </message>
    <message>
        <source>Put an IPv6 address in square brackets, as in %1.</source>
        <translation>IPv6 adresini köşeli ayraç içine al; örneğin %1.</translation>
    </message>
</context>
<context>
    <name>InvitationStrip</name>
    <message>
        <source>Copy the invitation</source>
        <translation>Daveti kopyala</translation>
    </message>
    <message>
        <source>The invitation has been copied.</source>
        <translation>Davet kopyalandı.</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopyala</translation>
    </message>
    <message>
        <source>Invite over the internet</source>
        <translation>İnternetten davet et</translation>
    </message>
</context>
<context>
    <name>JoinView</name>
    <message>
        <source>Join a game</source>
        <translation>Maça katıl</translation>
    </message>
    <message>
        <source>Invitation</source>
        <translation>Davet</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>İptal</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Katıl</translation>
    </message>
    <message>
        <source>Waiting for the host…</source>
        <translation>Ev sahibi bekleniyor…</translation>
    </message>
    <message>
        <source>Games on this network</source>
        <translation>Bu ağdaki maçlar</translation>
    </message>
    <message>
        <source>None found yet. One appears here when someone nearby hosts it.</source>
        <translation>Henüz yok. Yakında biri maç kurduğunda burada görünür.</translation>
    </message>
    <message>
        <source>Now type the code that the host sees after the slash, and choose Join.</source>
        <translation>Şimdi ev sahibinin eğik çizgiden sonra gördüğü kodu yaz ve “Katıl”ı seç.</translation>
    </message>
    <message>
        <source>Who is playing</source>
        <translation>Kim oynuyor</translation>
    </message>
    <message>
        <source>For example: %1</source>
        <extracomment>%1 is an invitation</extracomment>
        <translation>Örneğin: %1</translation>
    </message>
</context>
<context>
    <name>KeysView</name>
    <message>
        <source>Keys</source>
        <translation>Kısayollar</translation>
    </message>
    <message>
        <source>On the board</source>
        <extracomment>Where these keys work. Home is the first view</extracomment>
        <translation>Tahtada</translation>
    </message>
    <message>
        <source>Games and positions</source>
        <translation>Maçlar ve konumlar</translation>
    </message>
    <message>
        <source>Position editor</source>
        <translation>Konum düzenleyici</translation>
    </message>
    <message>
        <source>Everywhere</source>
        <translation>Her yerde</translation>
    </message>
    <message>
        <source>Studying games</source>
        <translation>Maç çalışma</translation>
    </message>
    <message>
        <source>On Home and at a board</source>
        <translation>Ana ekranda ve tahta başında</translation>
    </message>
    <message>
        <source>Tournaments</source>
        <translation>Turnuvalar</translation>
    </message>
</context>
<context>
    <name>LanguageRow</name>
    <message>
        <source>Language</source>
        <translation>Dil</translation>
    </message>
</context>
<context>
    <name>LeaderboardView</name>
    <message>
        <source>The leaderboard has been exported.</source>
        <translation>Sıralama dışa aktarıldı.</translation>
    </message>
    <message>
        <source>Leaderboard</source>
        <translation>Sıralama</translation>
    </message>
    <message>
        <source>Rules: %1</source>
        <translation>Kurallar: %1</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Oyuncular</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Dışa aktar</translation>
    </message>
    <message>
        <source>For a spreadsheet (CSV)…</source>
        <translation>Hesap tablosu (CSV)…</translation>
    </message>
    <message>
        <source>Spreadsheets (*.csv)</source>
        <translation>Hesap tabloları (*.csv)</translation>
    </message>
    <message>
        <source>As plain text…</source>
        <translation>Düz metin…</translation>
    </message>
    <message>
        <source>Text files (*.txt)</source>
        <translation>Metin dosyaları (*.txt)</translation>
    </message>
    <message>
        <source>Export the leaderboard</source>
        <translation>Sıralamayı dışa aktar</translation>
    </message>
    <message>
        <source>First place is open</source>
        <translation>Birincilik sahibini bekliyor</translation>
    </message>
    <message>
        <source>Finish a game of %1 under your name, without an undo or a hint, and it is yours.</source>
        <translation>Kendi adınla, geri almadan ve ipucu kullanmadan bir %1 maçı bitir, senin olsun.</translation>
    </message>
    <message>
        <source>Family games, and games with help</source>
        <translation>Aile maçları ve yardımlı maçlar</translation>
    </message>
    <message>
        <source>Head to head, in all games</source>
        <translation>İkili rekabet, tüm oyunlarda</translation>
    </message>
    <message>
        <source>A rating with “≈” is still settling. Games with an undo or a hint do not count.</source>
        <translation>“≈” işaretli puan henüz oturmadı. Hamle geri alınan ya da ipucu kullanılan maçlar sayılmaz.</translation>
    </message>
</context>
<context>
    <name>LearningProgress</name>
    <message>
        <source>Stop learning</source>
        <translation>Öğrenmeyi durdur</translation>
    </message>
    <message>
        <source>The computer is practising this game: %1%</source>
        <translation>Bilgisayar bu oyuna çalışıyor: %%1</translation>
    </message>
</context>
<context>
    <name>LeaveGate</name>
    <message>
        <source>Leave this game?</source>
        <translation>Bu maçtan ayrılınsın mı?</translation>
    </message>
    <message>
        <source>Continue brings you back to it. %1 can claim it if you stay away for a minute.</source>
        <translation>“Devam et” seni maça geri getirir. Bir dakika uzak kalırsan %1 galibiyeti isteyebilir.</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>Devam et</translation>
    </message>
    <message>
        <source>Leave</source>
        <extracomment>Goes away from a game with another machine</extracomment>
        <translation>Ayrıl</translation>
    </message>
    <message>
        <source>Your game is saved. You can continue it from Home.</source>
        <translation>Maçın kaydedildi. Ana sayfadan devam edebilirsin.</translation>
    </message>
</context>
<context>
    <name>LessonFinale</name>
    <message>
        <source>You can play %1!</source>
        <extracomment>%1 is a game, such as Oware</extracomment>
        <translation>Artık %1 oynayabilirsin!</translation>
    </message>
    <message>
        <source>Every step is done, and you are ready for a real game.</source>
        <translation>Bütün adımlar tamam; artık gerçek bir maça hazırsın.</translation>
    </message>
</context>
<context>
    <name>LessonView</name>
    <message>
        <source>Step %1</source>
        <translation>%1. adım</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Tekrar dene</translation>
    </message>
    <message>
        <source>Next</source>
        <extracomment>Goes on without doing a step of a lesson</extracomment>
        <translation>İleri</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Bulmacalar</translation>
    </message>
    <message>
        <source>Play with the coach</source>
        <translation>Koçla oyna</translation>
    </message>
    <message>
        <source>The step before</source>
        <translation>Önceki adım</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Göster</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Atla</translation>
    </message>
    <message>
        <source>Back to step %1</source>
        <extracomment>A step of a lesson that was skipped</extracomment>
        <translation>%1. adıma dön</translation>
    </message>
</context>
<context>
    <name>LessonWords</name>
    <message>
        <source>Point at each of your pits, and watch where the move would end.</source>
        <translation>İmleci kuyularının üzerine tek tek getir ve hamlenin nerede biteceğine bak.</translation>
    </message>
    <message>
        <source>Look for an occupied front pit of yours that faces stones.</source>
        <translation>Karşısında taş olan dolu bir ön kuyunu ara.</translation>
    </message>
    <message>
        <source>Start a relay.</source>
        <translation>Bir zincir başlat.</translation>
    </message>
    <message>
        <source>Capture some stones.</source>
        <translation>Birkaç taş al.</translation>
    </message>
    <message>
        <source>Capture several pits with one move.</source>
        <translation>Tek hamlede birkaç kuyu al.</translation>
    </message>
    <message>
        <source>Capture twice in one move.</source>
        <translation>Tek hamlede iki kez taş al.</translation>
    </message>
    <message>
        <source>Make a four in a pit of your own.</source>
        <translation>Kendi kuyularından birini dörtle.</translation>
    </message>
    <message>
        <source>Sow past a pit of yours that holds three.</source>
        <translation>Dağıtırken üç taşlı bir kuyundan geç.</translation>
    </message>
    <message>
        <source>Capture a mandarin.</source>
        <translation>Bir mandarin al.</translation>
    </message>
    <message>
        <source>Make a long sowing.</source>
        <translation>Uzun bir dağıtma yap.</translation>
    </message>
    <message>
        <source>Choose the pit with the most stones.</source>
        <translation>En çok taşı olan kuyuyu seç.</translation>
    </message>
    <message>
        <source>Capture all your opponent&apos;s stones.</source>
        <translation>Rakibinin bütün taşlarını al.</translation>
    </message>
    <message>
        <source>Bring in a stone, and sow it either way.</source>
        <translation>Oyuna bir taş sok ve istediğin yöne dağıt.</translation>
    </message>
    <message>
        <source>Capture, reach your house, and go on safari.</source>
        <translation>Taş al, evine ulaş ve safariye çık.</translation>
    </message>
    <message>
        <source>Send the captured stones in from the side that ends in your house.</source>
        <translation>Aldığın taşları, evinde bitecekleri taraftan sok.</translation>
    </message>
    <message>
        <source>Capture by reversing.</source>
        <translation>Geri dönerek taş al.</translation>
    </message>
    <message>
        <source>Try one of your four leftmost pits.</source>
        <translation>En soldaki dört kuyundan birini dene.</translation>
    </message>
    <message>
        <source>Win the game with this move.</source>
        <translation>Bu hamleyle maçı kazan.</translation>
    </message>
    <message>
        <source>Try a pit with more stones, or one further along the row.</source>
        <translation>Daha çok taşı olan ya da bölgenin sonuna daha yakın bir kuyu dene.</translation>
    </message>
    <message>
        <source>Look for a move that leaves a row empty.</source>
        <translation>Bölgelerden birini boş bırakan bir hamle ara.</translation>
    </message>
    <message>
        <source>Sow a stone into your store.</source>
        <translation>Hazinene bir taş bırak.</translation>
    </message>
    <message>
        <source>Sow into your opponent&apos;s row.</source>
        <translation>Rakibinin bölgesine taş bırak.</translation>
    </message>
    <message>
        <source>Earn an extra turn.</source>
        <translation>Ek hamle kazan.</translation>
    </message>
    <message>
        <source>Find the pit whose stones reach exactly to your store.</source>
        <translation>Taşları tam hazinende biten kuyuyu bul.</translation>
    </message>
    <message>
        <source>Aim for a pit that already holds stones.</source>
        <translation>İçinde taş olan bir kuyuyu hedefle.</translation>
    </message>
    <message>
        <source>Relaying home</source>
        <translation>Zincirle hazineye</translation>
    </message>
    <message>
        <source>A relay that ends in your store earns an extra turn too.</source>
        <translation>Hazinende biten bir zincir de ek hamle kazandırır.</translation>
    </message>
    <message>
        <source>End a relay in your store.</source>
        <translation>Bir zinciri hazinende bitir.</translation>
    </message>
    <message>
        <source>Aim for a pit that is one stone short of your store.</source>
        <translation>Hazinene ulaşmak için bir taşı eksik olan kuyuyu hedefle.</translation>
    </message>
    <message>
        <source>Aim for an empty pit of yours that faces stones.</source>
        <translation>Karşısında taş olan boş bir kuyunu hedefle.</translation>
    </message>
    <message>
        <source>Aim for a pit of your opponent&apos;s with one or two stones.</source>
        <translation>Rakibinin bir ya da iki taşlı bir kuyusunu hedefle.</translation>
    </message>
    <message>
        <source>Capturing a run</source>
        <translation>Art arda alma</translation>
    </message>
    <message>
        <source>Aim for a pit of your opponent&apos;s with an odd number of stones.</source>
        <translation>Rakibinin, taş sayısı tek olan bir kuyusunu hedefle.</translation>
    </message>
    <message>
        <source>Take one pit and leave the other.</source>
        <translation>Bir kuyuyu al, ötekini bırak.</translation>
    </message>
    <message>
        <source>Claim a tuzdyk.</source>
        <translation>Bir tuzdık kazan.</translation>
    </message>
    <message>
        <source>Aim for a pit of your opponent&apos;s with two stones.</source>
        <translation>Rakibinin iki taşlı bir kuyusunu hedefle.</translation>
    </message>
    <message>
        <source>Using your tuzdyk</source>
        <translation>Tuzdığını kullanma</translation>
    </message>
    <message>
        <source>The flag marks your tuzdyk. Whoever sows a stone there, it goes to your store.</source>
        <translation>Bayrak senin tuzdığını gösterir. Oraya kim taş bırakırsa bıraksın, taş senin hazinene gider.</translation>
    </message>
    <message>
        <source>Sow a stone into your tuzdyk.</source>
        <translation>Tuzdığına bir taş bırak.</translation>
    </message>
    <message>
        <source>Defending</source>
        <translation>Savunma</translation>
    </message>
    <message>
        <source>Your opponent captures in the same way. Watch for a full pit of yours that faces an empty one.</source>
        <translation>Rakibin de aynı şekilde taş alır. Karşısı boş olan dolu kuyularına dikkat et.</translation>
    </message>
    <message>
        <source>End your turn so that nothing can be captured.</source>
        <translation>Sıranı, hiçbir taş alınamayacak şekilde bitir.</translation>
    </message>
    <message>
        <source>Move the stones that are in danger.</source>
        <translation>Tehlikedeki taşları oyna.</translation>
    </message>
    <message>
        <source>Make your opponent pass.</source>
        <translation>Rakibini pas geçmeye zorla.</translation>
    </message>
    <message>
        <source>Look for a capture that takes your store past half of the stones.</source>
        <translation>Hazineni taşların yarısının üstüne çıkaracak bir taş alma hamlesi ara.</translation>
    </message>
    <message>
        <source>Choose a pit on your side. Its stones are dropped one by one, the way the arrows point.</source>
        <translation>Kendi tarafından bir kuyu seç. İçindeki taşlar okların yönünde birer birer bırakılır.</translation>
    </message>
    <message>
        <source>Your opponent now has nothing to capture.</source>
        <translation>Artık rakibinin alabileceği taş yok.</translation>
    </message>
    <message>
        <source>That pit is yours for the rest of the game.</source>
        <translation>O kuyu maçın sonuna dek senin.</translation>
    </message>
    <message numerus="yes">
        <source>Your move ended in just the right pit, and you captured %n stone(s).</source>
        <translation>
            <numerusform>Hamlen tam doğru kuyuda bitti ve %n taş aldın.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your last stone landed in your store, so you move again.</source>
        <translation>Son taşın hazinene düştü; bu yüzden tekrar oynarsın.</translation>
    </message>
    <message numerus="yes">
        <source>The sowing met more stones, and went on with them %n time(s).</source>
        <translation>
            <numerusform>Dağıtım başka taşlara rastladı ve onlarla %n kez daha sürdü.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your opponent has no stones to sow, so you move again.</source>
        <translation>Rakibinin dağıtacak taşı yok; bu yüzden tekrar oynarsın.</translation>
    </message>
    <message>
        <source>A stone in your store is yours for good.</source>
        <translation>Hazinene giren taş temelli senindir.</translation>
    </message>
    <message>
        <source>One stone fell into each pit along the way.</source>
        <translation>Yol üstündeki her kuyuya birer taş düştü.</translation>
    </message>
    <message>
        <source>After a capture, look at the pit before it. If that can be captured too, you take it, and so on back along your opponent&apos;s row.</source>
        <translation>Bir kuyuyu aldıktan sonra bir öncekine bak. O da alınabiliyorsa onu da alırsın; rakibinin bölgesinde geriye doğru böyle sürer.</translation>
    </message>
    <message numerus="yes">
        <source>You won %n stone(s) on the way.</source>
        <translation>
            <numerusform>Yolda %n taş kazandın.</numerusform>
        </translation>
    </message>
    <message>
        <source>Claim a pit.</source>
        <translation>Bir kuyu sahiplen.</translation>
    </message>
    <message>
        <source>Raid your opponent&apos;s claimed pit.</source>
        <translation>Rakibinin sahiplendiği kuyuya baskın yap.</translation>
    </message>
    <message>
        <source>Try to capture all your opponent&apos;s stones.</source>
        <translation>Rakibinin bütün taşlarını almayı dene.</translation>
    </message>
    <message>
        <source>End in an empty pit that faces no stones.</source>
        <translation>Hamleni, karşısında taş olmayan boş bir kuyuda bitir.</translation>
    </message>
    <message>
        <source>Put a pit under takasia.</source>
        <translation>Bir kuyuyu takasia altına al.</translation>
    </message>
    <message>
        <source>Win stones on the way.</source>
        <translation>Yolda taş kazan.</translation>
    </message>
    <message>
        <source>Both of you sowed at the same time.</source>
        <translation>İkiniz de aynı anda dağıttınız.</translation>
    </message>
    <message>
        <source>Your opponent has chosen. Now choose any pit of yours.</source>
        <translation>Rakibin seçti. Şimdi kuyularından herhangi birini seç.</translation>
    </message>
    <message>
        <source>Leave all your opponent&apos;s pits empty.</source>
        <translation>Rakibinin bütün kuyularını boş bırak.</translation>
    </message>
    <message>
        <source>End your sowing so that one empty pit lies before the square.</source>
        <translation>Dağıtmayı, mandarin kuyusundan önce tek bir boş kuyu kalacak şekilde bitir.</translation>
    </message>
    <message>
        <source>Get more than half of all the stones into your store, and you win.</source>
        <translation>Bütün taşların yarısından fazlasını hazinende toplarsan kazanırsın.</translation>
    </message>
    <message>
        <source>Look for small pits side by side, and end in the last of them.</source>
        <translation>Yan yana duran az taşlı kuyuları bul ve hamleni sonuncusunda bitir.</translation>
    </message>
</context>
<context>
    <name>ListColumns</name>
    <message>
        <source>Columns of the list</source>
        <translation>Listenin sütunları</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Ad</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Puan</translation>
    </message>
    <message>
        <source>School or team</source>
        <translation>Okul ya da takım</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>Dışarıda bırak</translation>
    </message>
</context>
<context>
    <name>Loading</name>
    <message>
        <source>Reading your games…</source>
        <translation>Maçların okunuyor…</translation>
    </message>
</context>
<context>
    <name>MoveChip</name>
    <message>
        <source>Move %1: %2</source>
        <translation>%1. hamle: %2</translation>
    </message>
</context>
<context>
    <name>MoveDiagram</name>
    <message>
        <source>Yours</source>
        <extracomment>Marks the pit that the player has claimed as a tuzdyk</extracomment>
        <translation>Senin</translation>
    </message>
</context>
<context>
    <name>MoveList</name>
    <message>
        <source>Start of the game</source>
        <translation>Maçın başı</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>Önceki hamle</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>Sonraki hamle</translation>
    </message>
    <message>
        <source>Latest move</source>
        <translation>Son hamle</translation>
    </message>
    <message>
        <source>Replay this move</source>
        <translation>Bu hamleyi yeniden izle</translation>
    </message>
</context>
<context>
    <name>MoveQuestion</name>
    <message>
        <source>Hint</source>
        <translation>İpucu</translation>
    </message>
</context>
<context>
    <name>MoveStrip</name>
    <message>
        <source>No moves yet.</source>
        <translation>Henüz hamle yok.</translation>
    </message>
</context>
<context>
    <name>MoveTree</name>
    <message>
        <source>Move tree</source>
        <translation>Hamle ağacı</translation>
    </message>
</context>
<context>
    <name>MoveWords</name>
    <message numerus="yes">
        <source>%1: %n stone(s).</source>
        <translation>
            <numerusform>%1: %n taş.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Ends in the store after %n relay(s).</source>
        <translation>
            <numerusform>%n zincirden sonra hazinede biter.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Ends in %1 after %n relay(s).</source>
        <translation>
            <numerusform>%n zincirden sonra %1 kuyusunda biter.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %n stone(s), the last lands in the store.</source>
        <translation>
            <numerusform>%1: %n taş, son taş hazineye düşer.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %n stone(s), the last lands in %2.</source>
        <translation>
            <numerusform>%1: %n taş, son taş %2 kuyusuna düşer.</numerusform>
        </translation>
    </message>
    <message>
        <source>A grand slam, so it captures nothing.</source>
        <translation>Süpürme olduğu için taş almaz.</translation>
    </message>
    <message>
        <source>Ends the game.</source>
        <translation>Maçı bitirir.</translation>
    </message>
    <message>
        <source>%1 played %2.</source>
        <translation>%1, %2 oynadı.</translation>
    </message>
    <message numerus="yes">
        <source>Relays %n time(s).</source>
        <translation>
            <numerusform>%n kez zincir yapar.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Captures %n stone(s).</source>
        <translation>
            <numerusform>%n taş alır.</numerusform>
        </translation>
    </message>
    <message>
        <source>Claims %1 as a tuzdyk.</source>
        <translation>%1 kuyusunu tuzdık yapar.</translation>
    </message>
    <message>
        <source>Extra turn.</source>
        <translation>Ek hamle.</translation>
    </message>
    <message>
        <source>Grand slam: %1 would have taken every stone, and so captures nothing.</source>
        <extracomment>%1 is a player</extracomment>
        <translation>Süpürme: %1 bütün taşları alacağı için hiç taş almaz.</translation>
    </message>
    <message>
        <source>%1 must feed %2, whose row is empty.</source>
        <translation>%2 taşsız kaldı; %1 onu beslemek zorunda.</translation>
    </message>
    <message>
        <source>%1 has no stones left to sow.</source>
        <translation>%1 için dağıtacak taş kalmadı.</translation>
    </message>
    <message>
        <source>Every pit is empty.</source>
        <translation>Bütün kuyular boş.</translation>
    </message>
    <message>
        <source>%1 has more than half of the stones.</source>
        <translation>%1 taşların yarısından fazlasını topladı.</translation>
    </message>
    <message>
        <source>%1 cannot feed the empty row.</source>
        <translation>%1 boş bölgeyi besleyemiyor.</translation>
    </message>
    <message>
        <source>The position has repeated, so each side takes its own row.</source>
        <translation>Konum tekrarlandı; herkes kendi bölgesindeki taşları alır.</translation>
    </message>
    <message>
        <source>Relay</source>
        <translation>Zincir</translation>
    </message>
    <message numerus="yes">
        <source>Captures %n</source>
        <translation>
            <numerusform>%n taş alır</numerusform>
        </translation>
    </message>
    <message>
        <source>Tuzdyk</source>
        <translation>Tuzdık</translation>
    </message>
    <message>
        <source>Grand slam: no capture</source>
        <translation>Süpürme: taş alınmaz</translation>
    </message>
    <message>
        <source>Extra turn</source>
        <translation>Ek hamle</translation>
    </message>
    <message numerus="yes">
        <source>%n leftover stone(s)</source>
        <translation>
            <numerusform>Kalan %n taş</numerusform>
        </translation>
    </message>
    <message>
        <source>Swap: you take over your opponent&apos;s row and store, and they move next.</source>
        <translation>Takas: rakibinin bölgesini ve hazinesini devralırsın, sıra ona geçer.</translation>
    </message>
    <message>
        <source>Ends the round.</source>
        <translation>Seti bitirir.</translation>
    </message>
    <message>
        <source>%1 is not sown.</source>
        <translation>%1 kuyusu dağıtılmaz.</translation>
    </message>
    <message>
        <source>a mandarin square</source>
        <extracomment>Where a move ends, as in &quot;the last lands in a mandarin square&quot;</extracomment>
        <translation>mandarin</translation>
    </message>
    <message>
        <source>%1: a stone from the hand.</source>
        <translation>%1: elden bir taş.</translation>
    </message>
    <message>
        <source>Ends in %1.</source>
        <translation>%1 kuyusunda biter.</translation>
    </message>
    <message>
        <source>%1 swapped: the rows and the stores have changed sides.</source>
        <translation>%1 takas yaptı: bölgeler ve hazineler taraf değiştirdi.</translation>
    </message>
    <message>
        <source>Sows clockwise.</source>
        <translation>Saat yönünde dağıtır.</translation>
    </message>
    <message>
        <source>Sows counter-clockwise.</source>
        <translation>Saat yönünün tersine dağıtır.</translation>
    </message>
    <message>
        <source>Only two stones leave the house.</source>
        <translation>Evden yalnızca iki taş çıkar.</translation>
    </message>
    <message>
        <source>Goes on safari from the house.</source>
        <translation>Evden safariye çıkar.</translation>
    </message>
    <message>
        <source>Gives up the house.</source>
        <translation>Evden vazgeçer.</translation>
    </message>
    <message numerus="yes">
        <source>Reverses %n time(s).</source>
        <translation>
            <numerusform>%n kez geri döner.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Captures %n mandarin(s).</source>
        <translation>
            <numerusform>%n mandarin alır.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Gives the opponent %n stone(s).</source>
        <translation>
            <numerusform>Rakibe %n taş verir.</numerusform>
        </translation>
    </message>
    <message>
        <source>Puts %1 under takasia.</source>
        <translation>%1 kuyusunu takasia altına alır.</translation>
    </message>
    <message>
        <source>The round ends %1, and %2 opens the next.</source>
        <extracomment>The two stores, and the player who opens the next round or set</extracomment>
        <translation>Set %1 biter, sonrakini %2 açar.</translation>
    </message>
    <message>
        <source>%1 may swap sides instead of sowing.</source>
        <translation>%1, dağıtmak yerine taraf değiştirebilir.</translation>
    </message>
    <message>
        <source>%1 has no legal move.</source>
        <translation>%1 için geçerli hamle kalmadı.</translation>
    </message>
    <message>
        <source>The front row of %1 is empty.</source>
        <translation>%1 için ön sırada taş kalmadı.</translation>
    </message>
    <message>
        <source>%1 has captured at both ends in one move.</source>
        <translation>%1 tek hamlede iki uçtan da taş aldı.</translation>
    </message>
    <message>
        <source>Both mandarin squares are empty.</source>
        <translation>İki mandarin kuyusu da boş.</translation>
    </message>
    <message>
        <source>The position has repeated.</source>
        <translation>Konum tekrarlandı.</translation>
    </message>
    <message>
        <source>Takasia</source>
        <translation>Takasia</translation>
    </message>
    <message>
        <source>Four</source>
        <extracomment>A pit has reached four stones, and is taken</extracomment>
        <translation>Dört</translation>
    </message>
    <message>
        <source>Mandarin</source>
        <translation>Mandarin</translation>
    </message>
    <message>
        <source>To the opponent</source>
        <translation>Rakibe</translation>
    </message>
    <message>
        <source>Seeding</source>
        <translation>Ekim</translation>
    </message>
    <message>
        <source>Two from the house</source>
        <translation>Evden iki taş</translation>
    </message>
    <message>
        <source>Safari</source>
        <translation>Safari</translation>
    </message>
    <message>
        <source>Reverse</source>
        <translation>Geri dönüş</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>Takas</translation>
    </message>
    <message>
        <source>Next round</source>
        <translation>Sonraki set</translation>
    </message>
    <message>
        <source>Claims %1.</source>
        <extracomment>%1 is a pit</extracomment>
        <translation>%1 kuyusunu sahiplenir.</translation>
    </message>
    <message>
        <source>%1 cannot move, and passes.</source>
        <translation>%1, hamlesi olmadığı için pas geçiyor.</translation>
    </message>
    <message numerus="yes">
        <source>%1 has %n stone(s) or more.</source>
        <translation>
            <numerusform>%1 en az %n taş topladı.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No more than %n stone(s) are left in play.</source>
        <translation>
            <numerusform>Oyunda en çok %n taş kaldı.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 takes the last stones.</source>
        <translation>%1 son taşları alır.</translation>
    </message>
    <message>
        <source>Claimed</source>
        <extracomment>A pit has just been claimed</extracomment>
        <translation>Sahiplenildi</translation>
    </message>
    <message>
        <source>No move: pass</source>
        <translation>Hamle yok: pas</translation>
    </message>
    <message numerus="yes">
        <source>Takes %n stone(s) in a raid.</source>
        <translation>
            <numerusform>Baskınla %n taş alır.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has chosen a pit, in secret.</source>
        <translation>%1 gizlice bir kuyu seçti.</translation>
    </message>
    <message>
        <source>%1 sowed %2 while %3 sowed %4.</source>
        <extracomment>Two players and their pits</extracomment>
        <translation>%1, %2 kuyusunu dağıtırken %3, %4 kuyusunu dağıttı.</translation>
    </message>
    <message numerus="yes">
        <source>%1 captured %n stone(s).</source>
        <translation>
            <numerusform>%1, %n taş aldı.</numerusform>
        </translation>
    </message>
    <message>
        <source>Now you take turns, and %1 begins.</source>
        <translation>Artık sırayla oynuyorsunuz; %1 başlıyor.</translation>
    </message>
    <message>
        <source>Both choose a pit in secret, and then sow at the same time.</source>
        <translation>İki oyuncu da gizlice bir kuyu seçer, sonra aynı anda dağıtır.</translation>
    </message>
    <message>
        <source>%1 chooses first, while %2 looks away.</source>
        <translation>Önce %1 seçer; bu sırada %2 başka yere bakar.</translation>
    </message>
    <message>
        <source>To the store</source>
        <translation>Hazineye</translation>
    </message>
    <message>
        <source>Together!</source>
        <extracomment>Both players sow at the same time</extracomment>
        <translation>Birlikte!</translation>
    </message>
    <message>
        <source>Both choose again</source>
        <translation>İkisi de yeniden seçer</translation>
    </message>
    <message>
        <source>%1 chooses first.</source>
        <translation>Önce %1 seçer.</translation>
    </message>
    <message>
        <source>%1 has only empty pits, and seeds them from the store.</source>
        <translation>%1, hepsi boş kalan kuyularına hazineden taş koyar.</translation>
    </message>
    <message>
        <source>%1 has no stones to seed the pits with.</source>
        <translation>%1 için kuyulara koyacak taş kalmadı.</translation>
    </message>
    <message>
        <source>Neither finished first, so both choose again.</source>
        <translation>Kimse önce bitirmedi, bu yüzden iki oyuncu da yeniden seçer.</translation>
    </message>
</context>
<context>
    <name>NameField</name>
    <message>
        <source>Known players</source>
        <translation>Kayıtlı oyuncular</translation>
    </message>
</context>
<context>
    <name>Navigator</name>
    <message>
        <source>Leave the game with the other machine first.</source>
        <translation>Önce diğer bilgisayarla olan maçtan ayrılın.</translation>
    </message>
</context>
<context>
    <name>NetworkBar</name>
    <message>
        <source>It is your turn.</source>
        <translation>Sıra sende.</translation>
    </message>
    <message>
        <source>It is your opponent&apos;s turn.</source>
        <translation>Sıra rakibinizde.</translation>
    </message>
    <message>
        <source>%1 has %2 left.</source>
        <translation>%1 için kalan süre: %2.</translation>
    </message>
    <message>
        <source>Change the game</source>
        <translation>Oyunu değiştir</translation>
    </message>
    <message>
        <source>Enter an invitation</source>
        <translation>Davet gir</translation>
    </message>
    <message>
        <source>Invitation</source>
        <translation>Davet</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Kabul et</translation>
    </message>
    <message>
        <source>Decline</source>
        <translation>Reddet</translation>
    </message>
    <message>
        <source>Claim the game</source>
        <extracomment>Takes the win from a player who stays away</extracomment>
        <translation>Galibiyeti iste</translation>
    </message>
    <message>
        <source>Back to the board</source>
        <translation>Tahtaya dön</translation>
    </message>
</context>
<context>
    <name>NetworkWords</name>
    <message>
        <source>The two machines have versions of Sowstone that cannot play each other. Update both.</source>
        <translation>İki bilgisayardaki Sowstone sürümleri birbiriyle oynayamıyor. İkisini de güncelleyin.</translation>
    </message>
    <message>
        <source>The code is wrong. Check the invitation.</source>
        <translation>Kod yanlış. Daveti denetleyin.</translation>
    </message>
    <message>
        <source>The machine at the host&apos;s address does not know this game. Ask the host for the invitation, and join with it.</source>
        <translation>Ev sahibinin adresindeki bilgisayar bu maçı tanımıyor. Ev sahibinden daveti iste ve onunla katıl.</translation>
    </message>
    <message>
        <source>There were too many wrong tries. Wait a minute, and try again.</source>
        <translation>Çok fazla yanlış deneme yapıldı. Bir dakika bekleyip yeniden deneyin.</translation>
    </message>
    <message>
        <source>Someone else has taken the seat in that game.</source>
        <translation>O maçtaki yeri başkası aldı.</translation>
    </message>
    <message>
        <source>The host is busy with someone else. Try again in a moment.</source>
        <translation>Ev sahibi başkasıyla meşgul. Birazdan yeniden deneyin.</translation>
    </message>
    <message>
        <source>The guest&apos;s Sowstone does not have this game. Update it, or choose another game.</source>
        <translation>Konuğun Sowstone&apos;unda bu oyun yok. Güncelleyin ya da başka oyun seçin.</translation>
    </message>
    <message>
        <source>The connection was closed, because a message could not be accepted.</source>
        <translation>Bir ileti kabul edilemediği için bağlantı kapatıldı.</translation>
    </message>
    <message>
        <source>The connection was closed, because a move or a claim broke the rules.</source>
        <translation>Bir hamle ya da talep kuralları çiğnediği için bağlantı kapatıldı.</translation>
    </message>
    <message>
        <source>One machine has an older copy of this game. To go on, the guest joins with the invitation that the host now sees.</source>
        <translation>Bilgisayarlardan birinde bu maçın eski bir kopyası var. Devam etmek için konuk, ev sahibinin şimdi gördüğü davetle katılır.</translation>
    </message>
    <message>
        <source>Nobody is hosting a game at %1. Check the invitation, and that the host&apos;s firewall lets its port through.</source>
        <translation>%1 adresinde maç kuran yok. Daveti ve ev sahibinin güvenlik duvarının bağlantı noktasına izin verdiğini denetleyin.</translation>
    </message>
    <message>
        <source>%1 does not answer. Check the address, that both machines are on one network, and that no firewall blocks the port.</source>
        <translation>%1 yanıt vermiyor. Adresi, iki bilgisayarın aynı ağda olduğunu ve güvenlik duvarının bağlantı noktasını engellemediğini denetleyin.</translation>
    </message>
    <message>
        <source>Your router has no address of its own on the internet, so no guest can reach it.</source>
        <translation>Yönlendiricinin internette kendine ait bir adresi yok, bu yüzden hiçbir konuk ona ulaşamaz.</translation>
    </message>
    <message>
        <source>Your router did not answer.</source>
        <translation>Yönlendiricin yanıt vermedi.</translation>
    </message>
    <message>
        <source>Your router would not open a port.</source>
        <translation>Yönlendiricin bağlantı noktası açmayı reddetti.</translation>
    </message>
    <message>
        <source>In its settings, switch on UPnP or forward TCP port %1 to this machine.</source>
        <translation>Ayarlarında UPnP’yi aç ya da %1 numaralı TCP bağlantı noktasını bu bilgisayara yönlendir.</translation>
    </message>
    <message>
        <source>Your friend can host instead, or you can share a VPN.</source>
        <translation>Bunun yerine arkadaşın ev sahibi olabilir ya da ortak bir VPN kullanabilirsiniz.</translation>
    </message>
</context>
<context>
    <name>NewGameView</name>
    <message>
        <source>Who starts</source>
        <translation>Kim başlar</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Oyna</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>Saat</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Yeni maç</translation>
    </message>
    <message>
        <source>Choose a game</source>
        <translation>Oyun seç</translation>
    </message>
    <message>
        <source>Random start</source>
        <translation>Rastgele başlangıç</translation>
    </message>
    <message>
        <source>Arrange the stones</source>
        <translation>Taşları diz</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Oyuncu</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Rakip</translation>
    </message>
    <message>
        <source>Host this game</source>
        <extracomment>For a guest at another machine</extracomment>
        <translation>Bu maçı ağda kur</translation>
    </message>
    <message>
        <source>Join a game</source>
        <translation>Maça katıl</translation>
    </message>
    <message>
        <source>Tournaments</source>
        <translation>Turnuvalar</translation>
    </message>
    <message>
        <source>Change the game</source>
        <translation>Oyunu değiştir</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Sen</translation>
    </message>
    <message>
        <source>Offer this game</source>
        <extracomment>Proposes the game that has been set up to the player at the other machine</extracomment>
        <translation>Bu oyunu öner</translation>
    </message>
    <message>
        <source>A new start each time, alike on both sides. Not rated.</source>
        <translation>Her seferinde yeni bir başlangıç, iki tarafta da aynı. Puana sayılmaz.</translation>
    </message>
</context>
<context>
    <name>NewTournamentView</name>
    <message>
        <source>New tournament</source>
        <translation>Yeni turnuva</translation>
    </message>
    <message>
        <source>Begin</source>
        <extracomment>Begins a tournament</extracomment>
        <translation>Başla</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Ad</translation>
    </message>
    <message>
        <source>Choose a game</source>
        <translation>Oyun seç</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>Saat</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Tie-breaks</source>
        <translation>Eşitlik bozma</translation>
    </message>
</context>
<context>
    <name>Notation</name>
    <message>
        <source>Moves and comments</source>
        <translation>Hamleler ve yorumlar</translation>
    </message>
    <message>
        <source>No moves yet.</source>
        <translation>Henüz hamle yok.</translation>
    </message>
</context>
<context>
    <name>NotationWords</name>
    <message>
        <source>%1 (own row)</source>
        <extracomment>A pit&apos;s number and its row, as in &quot;the last lands in 6 (own row)&quot;</extracomment>
        <translation>%1 (kendi bölgesi)</translation>
    </message>
    <message>
        <source>%1 (opponent&apos;s row)</source>
        <translation>%1 (rakibin bölgesi)</translation>
    </message>
</context>
<context>
    <name>NoticeBar</name>
    <message>
        <source>Dismiss</source>
        <translation>Kapat</translation>
    </message>
</context>
<context>
    <name>NumberButton</name>
    <message>
        <source>Done</source>
        <extracomment>A step or a puzzle has been completed</extracomment>
        <translation>Tamamlandı</translation>
    </message>
</context>
<context>
    <name>Opponent</name>
    <message>
        <source>Pip</source>
        <extracomment>The name of a mouse. Keep these names, and spell them in your script</extracomment>
        <translation>Pip</translation>
    </message>
    <message>
        <source>Plop, plop, plop! I just love to sow.</source>
        <translation>Tık, tık, tık! Taş dağıtmaya bayılırım.</translation>
    </message>
    <message>
        <source>Kirpi</source>
        <extracomment>The name of a hedgehog</extracomment>
        <translation>Kirpi</translation>
    </message>
    <message>
        <source>I grab whatever is under my nose.</source>
        <translation>Burnumun dibinde ne varsa kaparım.</translation>
    </message>
    <message>
        <source>Kiko</source>
        <extracomment>The name of a monkey</extracomment>
        <translation>Kiko</translation>
    </message>
    <message>
        <source>I see your tricks. Well, most of them.</source>
        <translation>Numaralarını görüyorum. Yani, çoğunu.</translation>
    </message>
    <message>
        <source>Twiga</source>
        <extracomment>The name of a giraffe</extracomment>
        <translation>Twiga</translation>
    </message>
    <message>
        <source>From up here I can see a few moves ahead.</source>
        <translation>Bu yükseklikten birkaç hamle ötesini görürüm.</translation>
    </message>
    <message>
        <source>Bota</source>
        <extracomment>The name of a camel</extracomment>
        <translation>Bota</translation>
    </message>
    <message>
        <source>I am patient, and I seldom slip.</source>
        <translation>Sabırlıyım, kolay kolay tökezlemem.</translation>
    </message>
    <message>
        <source>Puli</source>
        <extracomment>The name of a tiger</extracomment>
        <translation>Puli</translation>
    </message>
    <message>
        <source>One careless move, and I pounce.</source>
        <translation>Tek bir dikkatsiz hamlede üstüne atlarım.</translation>
    </message>
    <message>
        <source>Anansi</source>
        <extracomment>The name of a spider</extracomment>
        <translation>Anansi</translation>
    </message>
    <message>
        <source>Every move of mine is a thread in my web.</source>
        <translation>Her hamlem ağımın bir ipliğidir.</translation>
    </message>
    <message>
        <source>Mzee</source>
        <extracomment>The name of an old tortoise</extracomment>
        <translation>Mzee</translation>
    </message>
    <message>
        <source>Take your time. I have seen how this ends.</source>
        <translation>Acele etme. Ben bunun sonunu çoktan gördüm.</translation>
    </message>
    <message>
        <source>Echo</source>
        <extracomment>The name of a parrot</extracomment>
        <translation>Yankı</translation>
    </message>
    <message>
        <source>I play as well as you do, and I grow with you.</source>
        <translation>Senin kadar iyi oynarım, seninle birlikte büyürüm.</translation>
    </message>
</context>
<context>
    <name>OpponentCard</name>
    <message>
        <source>Rating %1</source>
        <translation>Puan %1</translation>
    </message>
    <message>
        <source>Not rated</source>
        <translation>Puansız</translation>
    </message>
</context>
<context>
    <name>OptionWords</name>
    <message>
        <source>Pits</source>
        <translation>Kuyular</translation>
    </message>
    <message>
        <source>How many pits each player has.</source>
        <translation>Her oyuncunun kaç kuyusu olduğu.</translation>
    </message>
    <message>
        <source>Stones</source>
        <translation>Taşlar</translation>
    </message>
    <message>
        <source>How many stones each pit starts with.</source>
        <translation>Başta her kuyuda kaç taş olduğu.</translation>
    </message>
    <message>
        <source>Capture</source>
        <translation>Taş alma</translation>
    </message>
    <message>
        <source>What happens when your last stone lands in an empty pit of yours. Usually it captures only if there are stones opposite.</source>
        <translation>Son taşın kendi boş kuyuna düşünce ne olacağı. Genelde yalnızca karşıda taş varsa taş alınır.</translation>
    </message>
    <message>
        <source>Leftovers</source>
        <translation>Kalan taşlar</translation>
    </message>
    <message>
        <source>Who gets the stones that are still on the board at the end.</source>
        <translation>Maç sonunda tahtada kalan taşları kimin alacağı.</translation>
    </message>
    <message>
        <source>Grand slam</source>
        <translation>Süpürme</translation>
    </message>
    <message>
        <source>A grand slam is a move that would capture all your opponent&apos;s stones.</source>
        <translation>Süpürme, rakibinin bütün taşlarını alacak hamledir.</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Setler</translation>
    </message>
    <message>
        <source>What you win in one round, you play the next with.</source>
        <translation>Bir sette kazandığın taşlarla sonraki seti oynarsın.</translation>
    </message>
    <message>
        <source>Sets</source>
        <translation>Setler</translation>
    </message>
    <message>
        <source>Each set is a whole game, and whoever wins more of them wins the match.</source>
        <translation>Her set tam bir oyundur; daha çok set alan maçı kazanır.</translation>
    </message>
    <message>
        <source>Pie rule</source>
        <translation>Takas kuralı</translation>
    </message>
    <message>
        <source>The second player may take over the first one&apos;s opening.</source>
        <translation>İkinci oyuncu birincinin açılışını devralabilir.</translation>
    </message>
    <message>
        <source>A mandarin is worth</source>
        <translation>Mandarinin değeri</translation>
    </message>
    <message>
        <source>How many stones a captured mandarin counts as.</source>
        <translation>Alınan bir mandarinin kaç taş sayılacağı.</translation>
    </message>
    <message>
        <source>Young mandarin</source>
        <translation>Genç mandarin</translation>
    </message>
    <message>
        <source>A mandarin is young while its square holds fewer than five stones.</source>
        <translation>Kuyusunda beşten az taş varken mandarin gençtir.</translation>
    </message>
    <message>
        <source>An empty square</source>
        <translation>Boş mandarin kuyusu</translation>
    </message>
    <message>
        <source>Whether you can capture across a mandarin square that has been emptied.</source>
        <translation>Boşalmış bir mandarin kuyusunun ötesinden taş alıp alamayacağın.</translation>
    </message>
    <message>
        <source>Fours go to</source>
        <translation>Dörtleri alan</translation>
    </message>
    <message>
        <source>A pit that reaches four stones is taken at once.</source>
        <translation>Dört taşa ulaşan kuyu hemen alınır.</translation>
    </message>
    <message>
        <source>After a capture</source>
        <translation>Taş aldıktan sonra</translation>
    </message>
    <message>
        <source>Whether a capture ends your move.</source>
        <translation>Taş almanın hamleni bitirip bitirmediği.</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>Açılış</translation>
    </message>
    <message>
        <source>Together, both choose in secret and sow at the same time, so that nobody is first.</source>
        <translation>“Birlikte” açılışta iki oyuncu gizlice seçer ve aynı anda dağıtır; böylece kimse önce başlamaz.</translation>
    </message>
    <message>
        <source>A lap first</source>
        <translation>Önce bir tur</translation>
    </message>
    <message>
        <source>A move captures only once it has passed your store.</source>
        <translation>Bir hamle ancak hazinenden geçtikten sonra taş alır.</translation>
    </message>
    <message>
        <source>Next round opened by</source>
        <translation>Sonraki seti açan</translation>
    </message>
    <message>
        <source>Who begins each round after the first.</source>
        <translation>İlk setten sonraki setlere kimin başlayacağı.</translation>
    </message>
    <message>
        <source>Stones to win</source>
        <translation>Kazandıran taş sayısı</translation>
    </message>
    <message>
        <source>With 40, a close game is a draw. With 36, more than half is enough.</source>
        <translation>40 olursa başa baş maç berabere biter. 36 olursa yarıdan fazlası yeter.</translation>
    </message>
    <message>
        <source>Feeding</source>
        <translation>Besleme</translation>
    </message>
    <message>
        <source>Which move you must play while your opponent&apos;s row is empty.</source>
        <translation>Rakibinin bölgesi boşken hangi hamleyi oynaman gerektiği.</translation>
    </message>
    <message>
        <source>Opponent&apos;s first pit</source>
        <translation>Rakibin ilk kuyusu</translation>
    </message>
    <message>
        <source>Whether a move that ends there can capture it.</source>
        <translation>Orada biten bir hamlenin o kuyuyu alıp alamayacağı.</translation>
    </message>
    <message>
        <source>Your last pit</source>
        <translation>Son kuyun</translation>
    </message>
    <message>
        <source>With very few stones it cannot be sown. If you have no other move, they go to a store.</source>
        <translation>Çok az taşı varken dağıtılamaz. Başka hamlen yoksa taşları bir hazineye gider.</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>Standart</translation>
    </message>
    <message>
        <source>Empty too</source>
        <translation>Boşken de</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Yok</translation>
    </message>
    <message>
        <source>To their owner</source>
        <translation>Sahibine</translation>
    </message>
    <message>
        <source>To the empty row</source>
        <translation>Boş bölgeye</translation>
    </message>
    <message>
        <source>Captures nothing</source>
        <translation>Taş almaz</translation>
    </message>
    <message>
        <source>Forbidden</source>
        <translation>Yasak</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Kapalı</translation>
    </message>
    <message>
        <source>On</source>
        <translation>Açık</translation>
    </message>
    <message>
        <source>Can be captured</source>
        <translation>Alınabilir</translation>
    </message>
    <message>
        <source>Protected</source>
        <translation>Korumalı</translation>
    </message>
    <message>
        <source>Is a gap</source>
        <translation>Boşluk sayılır</translation>
    </message>
    <message>
        <source>Stops the move</source>
        <translation>Hamleyi durdurur</translation>
    </message>
    <message>
        <source>The pit&apos;s owner</source>
        <translation>Kuyunun sahibi</translation>
    </message>
    <message>
        <source>The sower</source>
        <translation>Dağıtan</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Dur</translation>
    </message>
    <message>
        <source>Sow on</source>
        <translation>Devam et</translation>
    </message>
    <message>
        <source>In turns</source>
        <translation>Sırayla</translation>
    </message>
    <message>
        <source>Together</source>
        <translation>Birlikte</translation>
    </message>
    <message>
        <source>The loser</source>
        <translation>Kaybeden</translation>
    </message>
    <message>
        <source>The winner</source>
        <translation>Kazanan</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>İkisi de</translation>
    </message>
    <message>
        <source>As much as you can</source>
        <translation>Olabildiğince çok</translation>
    </message>
    <message>
        <source>From the fullest pit</source>
        <translation>En dolu kuyudan</translation>
    </message>
    <message>
        <source>Any that reaches</source>
        <translation>Yetişen her hamle</translation>
    </message>
    <message>
        <source>Given up</source>
        <translation>Elden çıkar</translation>
    </message>
    <message>
        <source>May capture</source>
        <translation>Taş alabilir</translation>
    </message>
    <message>
        <source>Kept</source>
        <translation>Sende kalır</translation>
    </message>
</context>
<context>
    <name>PairingList</name>
    <message>
        <source>Board</source>
        <extracomment>One of the numbered places at which a round&apos;s games are played</extracomment>
        <translation>Tahta</translation>
    </message>
    <message>
        <source>South starts</source>
        <translation>Güney başlar</translation>
    </message>
    <message>
        <source>North</source>
        <translation>Kuzey</translation>
    </message>
    <message>
        <source>Pairings</source>
        <translation>Eşleşmeler</translation>
    </message>
</context>
<context>
    <name>PairingMenu</name>
    <message>
        <source>Look at the game</source>
        <translation>Maça bak</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Devam et</translation>
    </message>
    <message>
        <source>Play it here</source>
        <translation>Burada oyna</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>%1 kazandı</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Berabere</translation>
    </message>
    <message>
        <source>%1 did not come</source>
        <extracomment>A game of a tournament is lost by forfeit</extracomment>
        <translation>%1 gelmedi</translation>
    </message>
    <message>
        <source>Neither came</source>
        <translation>İkisi de gelmedi</translation>
    </message>
    <message>
        <source>Swap sides</source>
        <translation>Taraf değiştir</translation>
    </message>
    <message>
        <source>Change the pairing…</source>
        <translation>Eşleşmeyi değiştir…</translation>
    </message>
    <message>
        <source>Mark an absence…</source>
        <translation>Yok yaz…</translation>
    </message>
</context>
<context>
    <name>PairingRow</name>
    <message>
        <source>%1 against %2</source>
        <translation>%1 ile %2 karşı karşıya</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Devam et</translation>
    </message>
    <message>
        <source>Board %1</source>
        <translation>Tahta %1</translation>
    </message>
</context>
<context>
    <name>Passage</name>
    <message>
        <source>Not legal: %1</source>
        <translation>Kural dışı: %1</translation>
    </message>
</context>
<context>
    <name>People</name>
    <message>
        <source>A name cannot be empty.</source>
        <translation>Ad boş olamaz.</translation>
    </message>
    <message>
        <source>There is already a player called &quot;%1&quot;. Merge the two if they are one person.</source>
        <translation>“%1” adında bir oyuncu zaten var. Aynı kişiyse ikisini birleştir.</translation>
    </message>
    <message>
        <source>Another player in the same tournament is called &quot;%1&quot;.</source>
        <translation>Aynı turnuvada “%1” adında başka bir oyuncu var.</translation>
    </message>
    <message>
        <source>Choose two different players to merge.</source>
        <translation>Birleştirmek için iki farklı oyuncu seç.</translation>
    </message>
    <message>
        <source>There is no player called &quot;%1&quot;.</source>
        <translation>“%1” adında bir oyuncu yok.</translation>
    </message>
    <message>
        <source>These two are in the same tournament, so they cannot be one person.</source>
        <translation>Bu ikisi aynı turnuvada, bu yüzden aynı kişi olamazlar.</translation>
    </message>
</context>
<context>
    <name>PersonButton</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Add a person…</source>
        <translation>Kişi ekle…</translation>
    </message>
</context>
<context>
    <name>PersonDialog</name>
    <message>
        <source>What is your name?</source>
        <translation>Adınız nedir?</translation>
    </message>
    <message>
        <source>Add a person</source>
        <translation>Kişi ekle</translation>
    </message>
    <message>
        <source>Name and picture</source>
        <translation>Ad ve resim</translation>
    </message>
    <message>
        <source>Your games and progress are kept under it, on this computer only.</source>
        <translation>Maçlarınız ve ilerlemeniz bu adla, yalnızca bu bilgisayarda saklanır.</translation>
    </message>
    <message>
        <source>Not now</source>
        <extracomment>Leaves a question unanswered</extracomment>
        <translation>Şimdi değil</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>İptal</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Ekle</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Kaydet</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Ad</translation>
    </message>
    <message>
        <source>Fox</source>
        <translation>Tilki</translation>
    </message>
    <message>
        <source>Frog</source>
        <translation>Kurbağa</translation>
    </message>
    <message>
        <source>Panda</source>
        <translation>Panda</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>Baykuş</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>Kedi</translation>
    </message>
    <message>
        <source>Elephant</source>
        <translation>Fil</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation>Tavşan</translation>
    </message>
    <message>
        <source>Penguin</source>
        <translation>Penguen</translation>
    </message>
    <message>
        <source>Lion</source>
        <translation>Aslan</translation>
    </message>
    <message>
        <source>Koala</source>
        <translation>Koala</translation>
    </message>
    <message>
        <source>Bear</source>
        <translation>Ayı</translation>
    </message>
    <message>
        <source>Chick</source>
        <translation>Civciv</translation>
    </message>
</context>
<context>
    <name>PieceWords</name>
    <message>
        <source>seed seeds</source>
        <translation>taş taşı taşa taşın taşla taşlı taşsız taştan taşını taşının taşından taşlar taşları taşlara taşlarla taşların taşlarını taşlarının</translation>
    </message>
    <message>
        <source>shell shells</source>
        <translation>taş taşı taşa taşın taşla taşlı taşsız taştan taşını taşının taşından taşlar taşları taşlara taşlarla taşların taşlarını taşlarının</translation>
    </message>
    <message>
        <source>ball balls</source>
        <translation>taş taşı taşa taşın taşla taşlı taşsız taştan taşını taşının taşından taşlar taşları taşlara taşlarla taşların taşlarını taşlarının</translation>
    </message>
    <message>
        <source>marble marbles</source>
        <translation>taş taşı taşa taşın taşla taşlı taşsız taştan taşını taşının taşından taşlar taşları taşlara taşlarla taşların taşlarını taşlarının</translation>
    </message>
    <message>
        <source>stone stones</source>
        <extracomment>Every form that your other messages have of their word for a playing piece, with spaces between. The four other lists give the same forms in the same order, and replace these word for word. Repeat this list there if your word suits any piece, or if no word of the same gender does.</extracomment>
        <translation>taş taşı taşa taşın taşla taşlı taşsız taştan taşını taşının taşından taşlar taşları taşlara taşlarla taşların taşlarını taşlarının</translation>
    </message>
</context>
<context>
    <name>PitButton</name>
    <message numerus="yes">
        <source>%1, store: %n stone(s)</source>
        <extracomment>For a screen reader. %1 is a player</extracomment>
        <translation>
            <numerusform>%1, hazine: %n taş</numerusform>
        </translation>
    </message>
    <message>
        <source>%2, pit %1: tuzdyk of %3</source>
        <extracomment>For a screen reader: a pit&apos;s name, its row&apos;s owner, and the player who claimed it</extracomment>
        <translation>%2, %1 kuyusu: tuzdık, sahibi %3</translation>
    </message>
    <message numerus="yes">
        <source>%2, pit %1: %n stone(s)</source>
        <extracomment>A pit, for a screen reader: its owner, its name and its stones</extracomment>
        <translation>
            <numerusform>%2, %1 kuyusu: %n taş</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, in hand: %n stone(s)</source>
        <extracomment>For a screen reader. %1 is a player</extracomment>
        <translation>
            <numerusform>%1, elde: %n taş</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Mandarin square: the mandarin and %n stone(s)</source>
        <extracomment>For a screen reader</extracomment>
        <translation>
            <numerusform>Mandarin kuyusu: mandarin ve %n taş</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Mandarin square: %n stone(s)</source>
        <translation>
            <numerusform>Mandarin kuyusu: %n taş</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, store: a debt of %n</source>
        <extracomment>For a screen reader. %1 is a player</extracomment>
        <translation>
            <numerusform>%1, hazine: %n taş borç</numerusform>
        </translation>
    </message>
    <message>
        <source>%2, pit %1: closed</source>
        <extracomment>For a screen reader: a pit&apos;s name and its owner</extracomment>
        <translation>%2, %1 kuyusu: kapalı</translation>
    </message>
    <message>
        <source>%1, the house</source>
        <extracomment>For a screen reader. %1 is a pit with its stones</extracomment>
        <translation>%1, ev</translation>
    </message>
    <message>
        <source>%1, under takasia</source>
        <translation>%1, takasia altında</translation>
    </message>
    <message>
        <source>%1, claimed by %2</source>
        <extracomment>For a screen reader. %1 is a pit with its stones, and %2 a player</extracomment>
        <translation>%1, sahiplenen: %2</translation>
    </message>
    <message>
        <source>%1, barred for this move</source>
        <extracomment>For a screen reader. %1 is a pit with its stones</extracomment>
        <translation>%1, bu hamlede yasaklı</translation>
    </message>
    <message>
        <source>%1, not yet played</source>
        <translation>%1, henüz oynanmadı</translation>
    </message>
</context>
<context>
    <name>PitValue</name>
    <message>
        <source>Best move</source>
        <translation>En iyi hamle</translation>
    </message>
</context>
<context>
    <name>PlayWords</name>
    <message>
        <source>This pit is not sown.</source>
        <translation>Bu kuyu dağıtılmaz.</translation>
    </message>
    <message numerus="yes">
        <source>You pick up and sow again %n time(s).</source>
        <extracomment>The sowing goes on from other pits</extracomment>
        <translation>
            <numerusform>%n kez daha avuçlayıp dağıtırsın.</numerusform>
        </translation>
    </message>
    <message>
        <source>You end in your store.</source>
        <translation>Hazinende bitirirsin.</translation>
    </message>
    <message numerus="yes">
        <source>You capture %n stone(s).</source>
        <translation>
            <numerusform>%n taş alırsın.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You capture %n mandarin(s).</source>
        <translation>
            <numerusform>%n mandarin alırsın.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your opponent gets %n stone(s).</source>
        <translation>
            <numerusform>Rakibin %n taş kazanır.</numerusform>
        </translation>
    </message>
    <message>
        <source>You claim a pit.</source>
        <translation>Bir kuyu sahiplenirsin.</translation>
    </message>
    <message>
        <source>A pit of your opponent&apos;s comes under takasia.</source>
        <translation>Rakibinin bir kuyusu takasia altına girer.</translation>
    </message>
    <message>
        <source>You go again.</source>
        <translation>Tekrar oynarsın.</translation>
    </message>
    <message numerus="yes">
        <source>You got %n stone(s).</source>
        <translation>
            <numerusform>%n taş kazandın.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 got %n stone(s).</source>
        <translation>
            <numerusform>%1 toplam %n taş kazandı.</numerusform>
        </translation>
    </message>
    <message>
        <source>The pit with the lock is under takasia.</source>
        <translation>Kilitli kuyu takasia altında.</translation>
    </message>
    <message numerus="yes">
        <source>You captured %n stone(s)!</source>
        <translation>
            <numerusform>%n taş aldın!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You captured %n mandarin(s)!</source>
        <translation>
            <numerusform>%n mandarin aldın!</numerusform>
        </translation>
    </message>
    <message>
        <source>You claimed a pit!</source>
        <translation>Bir kuyu sahiplendin!</translation>
    </message>
    <message>
        <source>Extra turn!</source>
        <translation>Ek hamle!</translation>
    </message>
    <message numerus="yes">
        <source>%1 captured %n mandarin(s).</source>
        <translation>
            <numerusform>%1 bu hamlede %n mandarin aldı.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 claimed a pit.</source>
        <translation>%1 bir kuyu sahiplendi.</translation>
    </message>
    <message>
        <source>%1 goes again.</source>
        <translation>%1 tekrar oynuyor.</translation>
    </message>
    <message>
        <source>You may not take them all, so you capture nothing.</source>
        <translation>Hepsini birden alamazsın, bu yüzden hiç taş almazsın.</translation>
    </message>
    <message>
        <source>That ends the game.</source>
        <translation>Böylece maç biter.</translation>
    </message>
    <message>
        <source>That ends the round.</source>
        <translation>Böylece set biter.</translation>
    </message>
    <message>
        <source>A new set begins.</source>
        <translation>Yeni set başlıyor.</translation>
    </message>
    <message>
        <source>A new round begins.</source>
        <translation>Yeni set başlıyor.</translation>
    </message>
    <message>
        <source>You bring in a stone.</source>
        <translation>Oyuna bir taş sokarsın.</translation>
    </message>
    <message numerus="yes">
        <source>From this pit you sow %n stone(s).</source>
        <translation>
            <numerusform>Bu kuyudan %n taş dağıtırsın.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>And %n mandarin(s)!</source>
        <translation>
            <numerusform>Üstelik %n mandarin!</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 had an extra turn.</source>
        <translation>%1 bir ek hamle yaptı.</translation>
    </message>
    <message numerus="yes">
        <source>%1 had %n turn(s) in a row.</source>
        <translation>
            <numerusform>%1 üst üste %n kez oynadı.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PlayableBoard</name>
    <message>
        <source>Board</source>
        <translation>Tahta</translation>
    </message>
    <message>
        <source>Swap sides</source>
        <translation>Taraf değiştir</translation>
    </message>
</context>
<context>
    <name>Player</name>
    <message>
        <source>&quot;%2&quot;: the level must be from 1 to %1.</source>
        <translation>“%2”: seviye 1 ile %1 arasında olmalı.</translation>
    </message>
    <message>
        <source>&quot;%2&quot;: the depth must be from 1 to %1.</source>
        <translation>“%2”: derinlik 1 ile %1 arasında olmalı.</translation>
    </message>
    <message>
        <source>A name can have at most %1 characters.</source>
        <translation>Bir ad en çok %1 karakter olabilir.</translation>
    </message>
    <message>
        <source>A name cannot begin with &quot;cpu:&quot;, which marks the computer.</source>
        <translation>Ad, bilgisayarı belirten “cpu:” ile başlayamaz.</translation>
    </message>
    <message>
        <source>Give the command that starts the engine.</source>
        <translation>Motoru başlatan komutu yaz.</translation>
    </message>
    <message>
        <source>&quot;%3&quot;: the rating must be from %1 to %2.</source>
        <translation>“%3”: puan %1 ile %2 arasında olmalı.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a computer player. Use cpu:1 to cpu:8, cpu:rating=N, cpu:depth=N or cpu:random.</source>
        <translation>“%1” bir bilgisayar oyuncusu değil. cpu:1 ile cpu:8 arasını, cpu:rating=N, cpu:depth=N ya da cpu:random kullan.</translation>
    </message>
</context>
<context>
    <name>PlayerEditor</name>
    <message>
        <source>Edit player</source>
        <translation>Oyuncuyu düzenle</translation>
    </message>
    <message>
        <source>Merge into another player…</source>
        <translation>Başka oyuncuyla birleştir…</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Sil…</translation>
    </message>
    <message>
        <source>Merge %1 into another player</source>
        <translation>%1 adlı oyuncuyu başkasıyla birleştir</translation>
    </message>
    <message>
        <source>All the games go to the player you choose, and ratings are worked out again. This cannot be undone.</source>
        <translation>Bütün maçlar seçtiğin oyuncuya geçer ve puanlar yeniden hesaplanır. Bu işlem geri alınamaz.</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Birleştir</translation>
    </message>
    <message>
        <source>Choose a player</source>
        <translation>Oyuncu seç</translation>
    </message>
    <message>
        <source>Delete %1?</source>
        <translation>%1 silinsin mi?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Sil</translation>
    </message>
    <message>
        <source>%1 leaves the leaderboard and any running tournament, and loses all progress in lessons and puzzles. Other players keep their games, without this name. This cannot be undone.</source>
        <translation>%1 sıralamadan ve süren turnuvalardan çıkar, ders ve bulmacalardaki bütün ilerlemesini kaybeder. Diğer oyuncuların maçları bu ad olmadan saklanır. Bu işlem geri alınamaz.</translation>
    </message>
</context>
<context>
    <name>PlayerPicker</name>
    <message>
        <source>Person</source>
        <translation>İnsan</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Bilgisayar</translation>
    </message>
</context>
<context>
    <name>PlayerView</name>
    <message>
        <source>Rules: %1</source>
        <translation>Kurallar: %1</translation>
    </message>
    <message>
        <source>Rating over time</source>
        <translation>Puan geçmişi</translation>
    </message>
    <message>
        <source>Head to head</source>
        <translation>İkili rekabet</translation>
    </message>
    <message>
        <source>The line is drawn once the rating has settled, after some games against the computer or another named player.</source>
        <translation>Çizgi, bilgisayara ya da adı olan başka bir oyuncuya karşı birkaç maçtan sonra, puan oturunca çizilir.</translation>
    </message>
    <message>
        <source>On the leaderboard</source>
        <translation>Sıralamada</translation>
    </message>
    <message>
        <source>Results, with or without help</source>
        <translation>Sonuçlar, yardımlı ya da yardımsız</translation>
    </message>
    <message>
        <source>Past games, under any rules</source>
        <translation>Geçmiş maçlar (tüm kurallar)</translation>
    </message>
</context>
<context>
    <name>PlayerWords</name>
    <message>
        <source>First steps</source>
        <translation>İlk adımlar</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>Acemi</translation>
    </message>
    <message>
        <source>Casual</source>
        <translation>Amatör</translation>
    </message>
    <message>
        <source>Keen</source>
        <translation>Hevesli</translation>
    </message>
    <message>
        <source>Club player</source>
        <translation>Kulüp oyuncusu</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Uzman</translation>
    </message>
    <message>
        <source>Master</source>
        <translation>Usta</translation>
    </message>
    <message>
        <source>Champion</source>
        <translation>Şampiyon</translation>
    </message>
    <message>
        <source>Level %1 · %2</source>
        <extracomment>A level&apos;s number and name</extracomment>
        <translation>Seviye %1 · %2</translation>
    </message>
    <message numerus="yes">
        <source>Looks %n move(s) ahead</source>
        <translation>
            <numerusform>%n hamle ileriye bakar</numerusform>
        </translation>
    </message>
    <message>
        <source>Random moves</source>
        <translation>Rastgele hamleler</translation>
    </message>
    <message>
        <source>South</source>
        <translation>Güney</translation>
    </message>
    <message>
        <source>North</source>
        <translation>Kuzey</translation>
    </message>
    <message>
        <source>Player 1</source>
        <translation>Oyuncu 1</translation>
    </message>
    <message>
        <source>Player 2</source>
        <translation>Oyuncu 2</translation>
    </message>
    <message>
        <source>Computer (%1)</source>
        <extracomment>%1 is South or North</extracomment>
        <translation>Bilgisayar (%1)</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Bilgisayar</translation>
    </message>
    <message>
        <source>%1 – %2</source>
        <extracomment>The two stores, in the order of the players&apos; names</extracomment>
        <translation>%1 – %2</translation>
    </message>
    <message>
        <source>The two players need different names.</source>
        <translation>İki oyuncunun adı farklı olmalı.</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>%1 kazandı</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Berabere</translation>
    </message>
    <message>
        <source>Game over: %3, %1-%2.</source>
        <extracomment>The result, such as &quot;Ada wins&quot;, and the two stores</extracomment>
        <translation>Maç bitti: %3, %1-%2.</translation>
    </message>
    <message>
        <source>%1 resigned.</source>
        <translation>%1 maçı terk etti.</translation>
    </message>
    <message>
        <source>%1 ran out of time.</source>
        <translation>%1 süresini tüketti.</translation>
    </message>
    <message>
        <source>The players agreed to a draw.</source>
        <translation>Oyuncular beraberlikte anlaştı.</translation>
    </message>
    <message>
        <source>This is the result in the record.</source>
        <translation>Kayıttaki sonuç bu.</translation>
    </message>
    <message>
        <source>Game over: %1.</source>
        <extracomment>The result, such as &quot;Ada wins&quot;</extracomment>
        <translation>Maç bitti: %1.</translation>
    </message>
    <message>
        <source>Rating %1</source>
        <translation>Puan %1</translation>
    </message>
    <message>
        <source>%1 was away for too long.</source>
        <translation>%1 çok uzun süre uzak kaldı.</translation>
    </message>
    <message>
        <source>The connection was lost, and both players claimed the game.</source>
        <translation>Bağlantı koptu ve iki oyuncu da galibiyeti istedi.</translation>
    </message>
    <message>
        <source>%1 (level %2)</source>
        <extracomment>One of the computer&apos;s characters</extracomment>
        <translation>%1 (seviye %2)</translation>
    </message>
</context>
<context>
    <name>PrintedTournament</name>
    <message>
        <source>Board %1</source>
        <translation>Tahta %1</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Puan</translation>
    </message>
    <message>
        <source>Stones</source>
        <translation>Taşlar</translation>
    </message>
    <message>
        <source>Signature</source>
        <translation>İmza</translation>
    </message>
    <message>
        <source>Certificate</source>
        <translation>Başarı Belgesi</translation>
    </message>
    <message>
        <source>Place %1 of %2</source>
        <translation>%2 kişi içinde %1.</translation>
    </message>
    <message>
        <source>Points: %1</source>
        <translation>Puan: %1</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Tarih</translation>
    </message>
    <message>
        <source>For taking part</source>
        <translation>Katılımı için</translation>
    </message>
</context>
<context>
    <name>ProgressFile</name>
    <message>
        <source>The file of your progress in lessons and puzzles was damaged. It is kept as %1.</source>
        <translation>Ders ve bulmacalardaki ilerleme dosyan bozulmuş. %1 adıyla saklanıyor.</translation>
    </message>
    <message>
        <source>%1 is from a newer Sowstone and is left as it is, so new progress is not saved.</source>
        <translation>%1 daha yeni bir Sowstone sürümüne ait ve olduğu gibi bırakıldı; bu yüzden yeni ilerlemen kaydedilmiyor.</translation>
    </message>
    <message>
        <source>%1 cannot be opened for writing, so new progress is not saved.</source>
        <translation>%1 yazmak için açılamıyor; bu yüzden yeni ilerlemen kaydedilmiyor.</translation>
    </message>
</context>
<context>
    <name>ProgressView</name>
    <message>
        <source>Progress</source>
        <translation>İlerleme</translation>
    </message>
    <message>
        <source>Who is playing</source>
        <translation>Kim oynuyor</translation>
    </message>
    <message>
        <source>Everything grows from one seed</source>
        <translation>Her şey bir tohumdan büyür</translation>
    </message>
    <message>
        <source>Try another game</source>
        <translation>Başka oyun dene</translation>
    </message>
    <message>
        <source>You have beaten the best in %1.</source>
        <translation>%1 oyununda en iyiyi yendin.</translation>
    </message>
    <message>
        <source>Your stars in %1</source>
        <extracomment>%1 is a game</extracomment>
        <translation>%1 oyunundaki yıldızların</translation>
    </message>
    <message>
        <source>Badges</source>
        <translation>Rozetler</translation>
    </message>
    <message>
        <source>Games that you have visited</source>
        <translation>Denediğin oyunlar</translation>
    </message>
    <message>
        <source>Your stars and badges will gather here, from your first game on.</source>
        <translation>Yıldızların ve rozetlerin ilk maçından itibaren burada birikecek.</translation>
    </message>
    <message>
        <source>Go on with %1</source>
        <translation>%1 ile devam et</translation>
    </message>
    <message>
        <source>A win earns one star. A win without help earns two. Three wins without help earn all three.</source>
        <translation>Bir galibiyet bir yıldız kazandırır. Yardımsız galibiyet iki yıldız kazandırır. Üç yardımsız galibiyet üçünü de kazandırır.</translation>
    </message>
    <message>
        <source>Finish a game to add it here.</source>
        <translation>Bir maçı bitir, burada görünsün.</translation>
    </message>
</context>
<context>
    <name>ProjectorBracket</name>
    <message>
        <source>Board %1</source>
        <translation>Tahta %1</translation>
    </message>
</context>
<context>
    <name>ProjectorPodium</name>
    <message>
        <source>Points: %1</source>
        <translation>Puan: %1</translation>
    </message>
</context>
<context>
    <name>ProjectorRows</name>
    <message>
        <source>Board</source>
        <extracomment>One of the numbered places at which a round&apos;s games are played</extracomment>
        <translation>Tahta</translation>
    </message>
    <message>
        <source>South starts</source>
        <translation>Güney başlar</translation>
    </message>
    <message>
        <source>North</source>
        <translation>Kuzey</translation>
    </message>
</context>
<context>
    <name>ProjectorScreen</name>
    <message>
        <source>Time is up</source>
        <translation>Süre doldu</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Geri</translation>
    </message>
    <message>
        <source>Projector</source>
        <translation>Projektör</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>İleri</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Duraklat</translation>
    </message>
    <message>
        <source>Start the timer</source>
        <translation>Süreyi başlat</translation>
    </message>
    <message>
        <source>Minutes</source>
        <translation>Dakika</translation>
    </message>
    <message>
        <source>Reset the timer</source>
        <translation>Süreyi sıfırla</translation>
    </message>
</context>
<context>
    <name>PuzzleListView</name>
    <message>
        <source>Puzzles: %1</source>
        <translation>Bulmacalar: %1</translation>
    </message>
    <message>
        <source>Next unsolved</source>
        <translation>Sıradaki çözülmemiş</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Puzzle %1</source>
        <translation>Bulmaca %1</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>PDF olarak kaydet…</translation>
    </message>
</context>
<context>
    <name>PuzzleSheet</name>
    <message>
        <source>Answers</source>
        <translation>Yanıtlar</translation>
    </message>
</context>
<context>
    <name>PuzzleView</name>
    <message>
        <source>Show solution</source>
        <translation>Çözümü göster</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Tekrar dene</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>İleri</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>İpucu</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Bitti</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>Çözdün!</translation>
    </message>
</context>
<context>
    <name>PuzzleWords</name>
    <message numerus="yes">
        <source>Capture %n stone(s) this turn.</source>
        <translation>
            <numerusform>Bu turda %n taş al.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Set a trap and capture %n stone(s).</source>
        <translation>
            <numerusform>Tuzak kur ve %n taş al.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Add %n stone(s) to your store this turn.</source>
        <translation>
            <numerusform>Bu turda hazinene %n taş ekle.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Earn %n extra turn(s) in a row.</source>
        <translation>
            <numerusform>Art arda %n ek hamle kazan.</numerusform>
        </translation>
    </message>
    <message>
        <source>Set a trap and claim a tuzdyk.</source>
        <translation>Tuzak kur ve bir tuzdık kazan.</translation>
    </message>
    <message numerus="yes">
        <source>Claim %n pit(s) this turn.</source>
        <translation>
            <numerusform>Bu turda %n kuyu sahiplen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Set a trap and claim %n pit(s).</source>
        <translation>
            <numerusform>Tuzak kur ve %n kuyu sahiplen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Find the only winning move.</source>
        <translation>Kazandıran tek hamleyi bul.</translation>
    </message>
    <message>
        <source>Find the best move.</source>
        <translation>En iyi hamleyi bul.</translation>
    </message>
    <message>
        <source>You play the pits that glow.</source>
        <translation>Parlayan kuyuları sen oynuyorsun.</translation>
    </message>
    <message numerus="yes">
        <source>In your game you played %1, which cost %n stone(s).</source>
        <translation>
            <numerusform>Maçında %1 oynamıştın; bu sana %n taşa mal oldu.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In your game you played %1, which cost about %n stone(s). That is an estimate, and so is the solution.</source>
        <translation>
            <numerusform>Maçında %1 oynamıştın; bu sana yaklaşık %n taşa mal oldu. Bu da çözüm de birer tahmindir.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You have %n turn(s), and your opponent will try to stop you.</source>
        <translation>
            <numerusform>%n turun var ve rakibin seni durdurmaya çalışacak.</numerusform>
        </translation>
    </message>
    <message>
        <source>Extra turns count as part of your turn.</source>
        <translation>Ek hamleler aynı turun parçası sayılır.</translation>
    </message>
    <message>
        <source>Proven</source>
        <translation>Kesin</translation>
    </message>
    <message>
        <source>Estimated</source>
        <translation>Tahmini</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Kolay</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Orta</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Zor</translation>
    </message>
    <message>
        <source>That is the move from your game. Look for another.</source>
        <translation>Bu, maçında oynadığın hamle. Başka bir hamle ara.</translation>
    </message>
    <message>
        <source>There is a better move.</source>
        <translation>Daha iyi bir hamle var.</translation>
    </message>
    <message>
        <source>There seems to be a better move.</source>
        <translation>Daha iyi bir hamle var gibi.</translation>
    </message>
    <message>
        <source>After that move your opponent can stop you from winning.</source>
        <translation>Bu hamleden sonra rakibin kazanmanı engelleyebilir.</translation>
    </message>
    <message>
        <source>Not that way. Try another pit.</source>
        <translation>Öyle değil. Başka bir kuyu dene.</translation>
    </message>
    <message>
        <source>That way gets you %1, but you need %2.</source>
        <translation>Böyle %1 alırsın, ama sana %2 gerek.</translation>
    </message>
    <message>
        <source>That way you earn only %1 of the %2 extra turns.</source>
        <translation>Böyle %2 ek hamleden yalnızca %1 tanesini kazanırsın.</translation>
    </message>
    <message>
        <source>The game went on with %1, but there is a better move.</source>
        <extracomment>%1 is a move</extracomment>
        <translation>Maçta %1 oynandı, ama daha iyi bir hamle var.</translation>
    </message>
    <message>
        <source>That is an estimate.</source>
        <translation>Bu bir tahmin.</translation>
    </message>
    <message>
        <source>That is the move from the game. Look for another.</source>
        <translation>Bu, maçta oynanan hamle. Başka bir hamle ara.</translation>
    </message>
</context>
<context>
    <name>Questions</name>
    <message>
        <source>How many pits are in a row?</source>
        <translation>Bir sırada kaç kuyu var?</translation>
    </message>
    <message>
        <source>How many stones start in each pit?</source>
        <translation>Başta her kuyuda kaç taş var?</translation>
    </message>
    <message>
        <source>How many rows are there?</source>
        <translation>Kaç sıra var?</translation>
    </message>
    <message>
        <source>Which board do you play on?</source>
        <translation>Hangi tahtada oynuyorsun?</translation>
    </message>
    <message>
        <source>Plank</source>
        <translation>Düz tahta</translation>
    </message>
    <message>
        <source>Carved</source>
        <translation>Oymalı</translation>
    </message>
    <message>
        <source>Boat</source>
        <translation>Kayık</translation>
    </message>
    <message>
        <source>Slots</source>
        <translation>Oluklu</translation>
    </message>
    <message>
        <source>Inlaid</source>
        <translation>Kakmalı</translation>
    </message>
    <message>
        <source>Folding</source>
        <translation>Katlanır</translation>
    </message>
    <message>
        <source>Earth</source>
        <translation>Toprak</translation>
    </message>
    <message>
        <source>Sand</source>
        <translation>Kum</translation>
    </message>
    <message>
        <source>What do you play with?</source>
        <translation>Neyle oynuyorsun?</translation>
    </message>
    <message>
        <source>Glass</source>
        <translation>Cam</translation>
    </message>
    <message>
        <source>Nuts</source>
        <translation>Sert tohum</translation>
    </message>
    <message>
        <source>Shells</source>
        <translation>Deniz kabuğu</translation>
    </message>
    <message>
        <source>Balls</source>
        <translation>Top</translation>
    </message>
    <message>
        <source>Marbles</source>
        <translation>Misket</translation>
    </message>
    <message>
        <source>Seeds</source>
        <translation>Tohum</translation>
    </message>
    <message>
        <source>Tamarind</source>
        <translation>Demirhindi</translation>
    </message>
    <message>
        <source>Pebbles</source>
        <translation>Çakıl</translation>
    </message>
    <message>
        <source>Which way do you sow?</source>
        <translation>Hangi yöne dağıtırsın?</translation>
    </message>
    <message>
        <source>Counter-clockwise</source>
        <translation>Saat yönünün tersi</translation>
    </message>
    <message>
        <source>Clockwise</source>
        <translation>Saat yönü</translation>
    </message>
    <message>
        <source>Either way</source>
        <translation>İki yöne de</translation>
    </message>
    <message>
        <source>Do you sow into your store?</source>
        <translation>Hazinene taş bırakır mısın?</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Hayır</translation>
    </message>
    <message>
        <source>Yes</source>
        <extracomment>Agrees to have the endings of a game worked out</extracomment>
        <translation>Evet</translation>
    </message>
    <message>
        <source>Yes, and ending there earns a move</source>
        <translation>Evet, orada bitirmek ek hamle verir</translation>
    </message>
    <message>
        <source>What if your last stone lands among others?</source>
        <translation>Son taşın dolu bir kuyuya düşerse ne olur?</translation>
    </message>
    <message>
        <source>The move ends</source>
        <translation>Hamle biter</translation>
    </message>
    <message>
        <source>Lift them and sow on</source>
        <translation>Avuçla ve devam et</translation>
    </message>
    <message>
        <source>Lift them and turn round</source>
        <translation>Avuçla ve geri dön</translation>
    </message>
    <message>
        <source>Always go on from the next pit</source>
        <translation>Hep sonraki kuyudan devam et</translation>
    </message>
    <message>
        <source>Where does the first stone go?</source>
        <translation>İlk taş nereye bırakılır?</translation>
    </message>
    <message>
        <source>Into the next pit</source>
        <translation>Sonraki kuyuya</translation>
    </message>
    <message>
        <source>Back into its own pit</source>
        <translation>Alındığı kuyuya</translation>
    </message>
    <message>
        <source>On a full lap, do you skip the pit you started from?</source>
        <translation>Tahtayı tam dolaşınca başladığın kuyuyu atlar mısın?</translation>
    </message>
    <message>
        <source>May you play a single stone?</source>
        <translation>Tek taşı oynayabilir misin?</translation>
    </message>
    <message>
        <source>Only if you have nothing else</source>
        <translation>Yalnızca başka hamlen yoksa</translation>
    </message>
    <message>
        <source>How does the game begin?</source>
        <translation>Oyun nasıl başlar?</translation>
    </message>
    <message>
        <source>In turns</source>
        <translation>Sırayla</translation>
    </message>
    <message>
        <source>The second player may swap sides</source>
        <translation>İkinci oyuncu taraf değiştirebilir</translation>
    </message>
    <message>
        <source>Both sow at once</source>
        <translation>İkisi aynı anda dağıtır</translation>
    </message>
    <message>
        <source>How do you capture?</source>
        <translation>Nasıl taş alırsın?</translation>
    </message>
    <message>
        <source>Not at all</source>
        <translation>Taş alınmaz</translation>
    </message>
    <message>
        <source>From an empty pit, the pit opposite</source>
        <translation>Boş kuyudan, karşı kuyuyu</translation>
    </message>
    <message>
        <source>By making a number</source>
        <translation>Bir sayıya tamamlayarak</translation>
    </message>
    <message>
        <source>The pit after your last stone</source>
        <translation>Son taşından sonraki kuyuyu</translation>
    </message>
    <message>
        <source>Across an empty pit</source>
        <translation>Boş kuyunun ötesinden</translation>
    </message>
    <message>
        <source>How many stones must that pit hold?</source>
        <translation>O kuyuda kaç taş olmalı?</translation>
    </message>
    <message>
        <source>Any number</source>
        <translation>Fark etmez</translation>
    </message>
    <message>
        <source>On which side must it be?</source>
        <translation>Hangi tarafta olmalı?</translation>
    </message>
    <message>
        <source>Either side</source>
        <translation>İki tarafta da</translation>
    </message>
    <message>
        <source>Your opponent&apos;s</source>
        <translation>Rakibinin</translation>
    </message>
    <message>
        <source>Do you take your last stone too?</source>
        <translation>Son taşını da alır mısın?</translation>
    </message>
    <message>
        <source>Even with nothing opposite</source>
        <translation>Karşısı boş olsa bile</translation>
    </message>
    <message>
        <source>Must you pass your store first?</source>
        <translation>Önce hazinenden geçmen gerekir mi?</translation>
    </message>
    <message>
        <source>Can one capture take a run of pits?</source>
        <translation>Bir seferde art arda kuyular alınabilir mi?</translation>
    </message>
    <message>
        <source>Backwards</source>
        <translation>Geriye doğru</translation>
    </message>
    <message>
        <source>Onwards</source>
        <translation>İleriye doğru</translation>
    </message>
    <message>
        <source>What follows a capture?</source>
        <translation>Taş aldıktan sonra ne olur?</translation>
    </message>
    <message>
        <source>Another move</source>
        <translation>Ek hamle</translation>
    </message>
    <message>
        <source>Sow on from your last stone</source>
        <translation>Son taşından devam et</translation>
    </message>
    <message>
        <source>Sow on beyond the capture</source>
        <translation>Alınan kuyunun ötesinden devam et</translation>
    </message>
    <message>
        <source>Sow the captured stones</source>
        <translation>Alınan taşları dağıt</translation>
    </message>
    <message>
        <source>May you capture all your opponent&apos;s stones?</source>
        <translation>Rakibinin bütün taşlarını alabilir misin?</translation>
    </message>
    <message>
        <source>That move captures nothing</source>
        <translation>O hamle taş almaz</translation>
    </message>
    <message>
        <source>That move is forbidden</source>
        <translation>O hamle yasak</translation>
    </message>
    <message>
        <source>Is a pit taken on the way when it reaches a number?</source>
        <translation>Belli bir sayıya ulaşan kuyu yolda alınır mı?</translation>
    </message>
    <message>
        <source>Who takes it?</source>
        <translation>Onu kim alır?</translation>
    </message>
    <message>
        <source>The pit&apos;s owner</source>
        <translation>Kuyunun sahibi</translation>
    </message>
    <message>
        <source>The sower</source>
        <translation>Dağıtan</translation>
    </message>
    <message>
        <source>Can you claim a pit for good by making a number in it?</source>
        <translation>Bir kuyuyu belli bir sayıya tamamlayıp kalıcı olarak sahiplenebilir misin?</translation>
    </message>
    <message>
        <source>On which side can you claim?</source>
        <translation>Hangi tarafta sahiplenebilirsin?</translation>
    </message>
    <message>
        <source>Who wins?</source>
        <translation>Kim kazanır?</translation>
    </message>
    <message>
        <source>Whoever has more stones</source>
        <translation>Taşı çok olan</translation>
    </message>
    <message>
        <source>Whoever can still move</source>
        <translation>Hamlesi kalan</translation>
    </message>
    <message>
        <source>Can the game end early?</source>
        <translation>Oyun erken bitebilir mi?</translation>
    </message>
    <message>
        <source>When someone has more than half</source>
        <translation>Biri yarıyı geçince</translation>
    </message>
    <message>
        <source>When a row is empty</source>
        <translation>Bir bölge boşalınca</translation>
    </message>
    <message>
        <source>What if you cannot move?</source>
        <translation>Hamlen yoksa ne olur?</translation>
    </message>
    <message>
        <source>The game ends</source>
        <translation>Oyun biter</translation>
    </message>
    <message>
        <source>You pass</source>
        <translation>Pas geçersin</translation>
    </message>
    <message>
        <source>Must you give stones to an opponent who has none?</source>
        <translation>Taşı kalmayan rakibe taş vermen gerekir mi?</translation>
    </message>
    <message>
        <source>If you can</source>
        <translation>Verebiliyorsan</translation>
    </message>
    <message>
        <source>Yes, or the game ends</source>
        <translation>Evet, yoksa oyun biter</translation>
    </message>
    <message>
        <source>Who gets the stones that are left?</source>
        <translation>Kalan taşları kim alır?</translation>
    </message>
    <message>
        <source>Each takes their own</source>
        <translation>Herkes kendininkini</translation>
    </message>
    <message>
        <source>Whoever ran out</source>
        <translation>Taşı biten</translation>
    </message>
    <message>
        <source>Whoever moved last</source>
        <translation>Son oynayan</translation>
    </message>
    <message>
        <source>They are shared</source>
        <translation>Paylaşılır</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>Hiç kimse</translation>
    </message>
    <message>
        <source>How many rounds do you play?</source>
        <translation>Kaç set oynanır?</translation>
    </message>
    <message>
        <source>How does the next round start?</source>
        <translation>Sonraki set nasıl başlar?</translation>
    </message>
    <message>
        <source>Each refills from their first pit</source>
        <translation>Herkes ilk kuyusundan başlayıp doldurur</translation>
    </message>
    <message>
        <source>Each refills from their last pit</source>
        <translation>Herkes son kuyusundan başlayıp doldurur</translation>
    </message>
    <message>
        <source>The winner takes over pits</source>
        <translation>Kazanan, kuyu ele geçirir</translation>
    </message>
    <message>
        <source>Afresh</source>
        <translation>Baştan</translation>
    </message>
    <message>
        <source>Who opens it?</source>
        <translation>Seti kim açar?</translation>
    </message>
    <message>
        <source>The loser</source>
        <translation>Kaybeden</translation>
    </message>
    <message>
        <source>The winner</source>
        <translation>Kazanan</translation>
    </message>
    <message>
        <source>That does not go with an answer under %1: %2</source>
        <extracomment>%1 is a group of questions, and %2 one of them</extracomment>
        <translation>Bu, %1 bölümündeki bir yanıtla uyuşmuyor: %2</translation>
    </message>
    <message>
        <source>That does not go with this game&apos;s special rules. Start from a simpler game.</source>
        <translation>Bu, oyunun kendine özgü kurallarıyla uyuşmuyor. Daha basit bir oyundan başla.</translation>
    </message>
    <message>
        <source>The game would be over before its first move.</source>
        <translation>Oyun daha ilk hamleden önce biterdi.</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>Özel kurallar</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Tahta</translation>
    </message>
    <message>
        <source>Sowing</source>
        <translation>Taş dağıtma</translation>
    </message>
    <message>
        <source>Capturing</source>
        <translation>Taş alma</translation>
    </message>
    <message>
        <source>The end</source>
        <translation>Maçın sonu</translation>
    </message>
    <message>
        <source>Your own side</source>
        <translation>Kendi tarafında</translation>
    </message>
</context>
<context>
    <name>QuitGuard</name>
    <message>
        <source>Every move is saved now.</source>
        <translation>Artık bütün hamleler kaydedildi.</translation>
    </message>
    <message>
        <source>Quit and lose moves?</source>
        <translation>Hamleler kaydedilmeden çıkılsın mı?</translation>
    </message>
    <message>
        <source>If you stay, Sowstone goes on trying. You can also save the game as a file, with Ctrl+S.</source>
        <translation>Kalırsan Sowstone denemeyi sürdürür. Maçı Ctrl+S ile dosya olarak da kaydedebilirsin.</translation>
    </message>
    <message>
        <source>Stay</source>
        <translation>Kal</translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <translation>Yine de çık</translation>
    </message>
</context>
<context>
    <name>ReasonWords</name>
    <message numerus="yes">
        <source>This move lets %1 capture %n stone(s).</source>
        <extracomment>%1 is the other player</extracomment>
        <translation>
            <numerusform>Bu hamleden sonra %1, %n taş alabilir.</numerusform>
        </translation>
    </message>
    <message>
        <source>That comes later on.</source>
        <translation>Bu daha sonra olur.</translation>
    </message>
    <message>
        <source>The capture is made by a pile that goes all round the board.</source>
        <translation>Bunu, tahtanın çevresini tam dolaşan bir yığın alır.</translation>
    </message>
    <message>
        <source>%1 makes a tuzdyk.</source>
        <extracomment>%1 is a player, here and in the sentences like this one</extracomment>
        <translation>%1 bir tuzdık kazanır.</translation>
    </message>
    <message>
        <source>%1 wins a pit for good.</source>
        <translation>%1 bir kuyuyu temelli kazanır.</translation>
    </message>
    <message>
        <source>%1 loses the house.</source>
        <translation>%1 evi kaybeder.</translation>
    </message>
    <message>
        <source>%1 is left with nothing to play.</source>
        <translation>%1 hamlesiz kalır.</translation>
    </message>
    <message>
        <source>%1 gets more of the stones that are left at the end.</source>
        <translation>%1 sonda kalan taşların daha çoğunu alır.</translation>
    </message>
    <message>
        <source>%1 gets more extra turns.</source>
        <translation>%1 daha çok ek hamle kazanır.</translation>
    </message>
    <message>
        <source>%1 gets more stones into the store.</source>
        <translation>%1 hazinesine daha çok taş koyar.</translation>
    </message>
    <message>
        <source>%1 has more moves in reserve.</source>
        <extracomment>Moves that give nothing away, and so let the player wait</extracomment>
        <translation>%1 yedekte daha çok hamle tutar.</translation>
    </message>
    <message>
        <source>%1 captures more: %2 in all, instead of %3.</source>
        <extracomment>%2 and %3 are numbers of stones, in this line of play and in the other</extracomment>
        <translation>%1 daha çok alır: %3 yerine toplam %2.</translation>
    </message>
    <message>
        <source>This move means that %1</source>
        <extracomment>%1 is a whole sentence on what follows, such as &quot;Ada makes a tuzdyk.&quot;, here and in those like this one</extracomment>
        <translation>Bu hamleden sonra: %1</translation>
    </message>
    <message>
        <source>With the better move, %1</source>
        <translation>Daha iyi hamleyle: %1</translation>
    </message>
    <message>
        <source>With the next best move, %1</source>
        <translation>En iyi ikinci hamleyle: %1</translation>
    </message>
    <message>
        <source>With a weaker move, %1</source>
        <translation>Daha zayıf bir hamleyle: %1</translation>
    </message>
    <message>
        <source>Compared with the next best move, %1</source>
        <translation>En iyi ikinci hamleye kıyasla: %1</translation>
    </message>
    <message>
        <source>Compared with a weaker move, %1</source>
        <translation>Daha zayıf bir hamleye kıyasla: %1</translation>
    </message>
</context>
<context>
    <name>RecordActions</name>
    <message>
        <source>Game records (*.ogn *.pgn *.txt)</source>
        <translation>Maç kayıtları (*.ogn *.pgn *.txt)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Tüm dosyalar (*)</translation>
    </message>
    <message>
        <source>Game records (*.ogn)</source>
        <translation>Maç kayıtları (*.ogn)</translation>
    </message>
    <message>
        <source>Open a game</source>
        <translation>Maç aç</translation>
    </message>
    <message>
        <source>Save the game</source>
        <translation>Maçı kaydet</translation>
    </message>
    <message>
        <source>Drop to open</source>
        <translation>Açmak için bırak</translation>
    </message>
    <message>
        <source>Game records (*.pgn)</source>
        <translation>Maç kayıtları (*.pgn)</translation>
    </message>
</context>
<context>
    <name>RepertoireDialog</name>
    <message>
        <source>Add to the repertoire of %1</source>
        <translation>Repertuvara ekle: %1</translation>
    </message>
    <message>
        <source>The moves up to here are added. You will be asked for those of your side, less often as you learn them.</source>
        <translation>Buraya kadarki hamleler eklenir. Kendi tarafının hamleleri sorulur; öğrendikçe daha seyrek.</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Ekle</translation>
    </message>
    <message>
        <source>Your side</source>
        <translation>Tarafın</translation>
    </message>
    <message>
        <source>As South</source>
        <translation>Güney olarak</translation>
    </message>
    <message>
        <source>As North</source>
        <translation>Kuzey olarak</translation>
    </message>
    <message>
        <source>Also the moves and variations that follow</source>
        <translation>Sonraki hamleler ve varyantlar da</translation>
    </message>
    <message>
        <source>Added to your repertoire. Positions in it: %L1</source>
        <translation>Repertuvarına eklendi. İçindeki konum: %L1</translation>
    </message>
</context>
<context>
    <name>RepertoireView</name>
    <message>
        <source>Drill</source>
        <extracomment>A verb: be asked the moves of a repertoire</extracomment>
        <translation>Tekrar et</translation>
    </message>
    <message>
        <source>Drill all anyway</source>
        <translation>Yine de tümünü tekrar et</translation>
    </message>
    <message>
        <source>Remove this line</source>
        <translation>Bu devamı kaldır</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Kaldır</translation>
    </message>
</context>
<context>
    <name>ResultPanel</name>
    <message>
        <source>Review</source>
        <translation>İnceleme</translation>
    </message>
    <message>
        <source>Show the board</source>
        <translation>Tahtayı göster</translation>
    </message>
    <message>
        <source>What is your name?</source>
        <translation>Adınız nedir?</translation>
    </message>
    <message>
        <source>Take on %1</source>
        <extracomment>%1 is the character on the next level</extracomment>
        <translation>%1 ile yarış</translation>
    </message>
    <message>
        <source>An easier game with %1</source>
        <extracomment>%1 is the character on the level below</extracomment>
        <translation>%1 ile daha kolay maç</translation>
    </message>
    <message>
        <source>Try with a head start</source>
        <translation>Avansla dene</translation>
    </message>
</context>
<context>
    <name>ResultWords</name>
    <message>
        <source>It&apos;s a draw!</source>
        <translation>Berabere!</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>Kazandın!</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>%1 kazandı!</translation>
    </message>
    <message numerus="yes">
        <source>So close! You were only %n stone(s) behind.</source>
        <translation>
            <numerusform>Az kaldı! Yalnızca %n taş gerideydin.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your best move captured %n stone(s).</source>
        <translation>
            <numerusform>En iyi hamlende %n taş aldın.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You earned %n extra turn(s).</source>
        <translation>
            <numerusform>%n ek hamle kazandın.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You have won %n game(s) each.</source>
        <translation>
            <numerusform>İkiniz de %n maç kazandınız.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You lead by %n game(s) to %1.</source>
        <extracomment>As in &quot;You lead by 3 games to 1.&quot;</extracomment>
        <translation>
            <numerusform>Maçlarda %n–%1 öndesin.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 leads by %n game(s) to %2.</source>
        <extracomment>As in &quot;Ada leads by 3 games to 1.&quot;</extracomment>
        <translation>
            <numerusform>%1 maçlarda %n–%2 önde.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 wins this time.</source>
        <translation>Bu kez %1 kazandı.</translation>
    </message>
    <message numerus="yes">
        <source>The %n stone(s) left on the board went to %1.</source>
        <translation>
            <numerusform>Tahtada kalan %n taşı %1 aldı.</numerusform>
        </translation>
    </message>
    <message>
        <source>Well done for playing to the very end.</source>
        <translation>Sonuna kadar oynadın, aferin sana.</translation>
    </message>
    <message>
        <source>You have no stones left to sow.</source>
        <translation>Dağıtacak taşın kalmadı.</translation>
    </message>
    <message>
        <source>You have more than half of the stones.</source>
        <translation>Taşların yarısından fazlası sende.</translation>
    </message>
    <message>
        <source>You cannot feed the empty row.</source>
        <translation>Boş bölgeyi besleyemiyorsun.</translation>
    </message>
    <message>
        <source>You cannot move.</source>
        <translation>Yapacak hamlen yok.</translation>
    </message>
    <message>
        <source>Your front row is empty.</source>
        <translation>Ön sıranda taş kalmadı.</translation>
    </message>
    <message>
        <source>You have captured at both ends in one move.</source>
        <translation>Tek hamlede iki uçtan da taş aldın.</translation>
    </message>
    <message numerus="yes">
        <source>You have %n stone(s) or more.</source>
        <translation>
            <numerusform>En az %n taşın var.</numerusform>
        </translation>
    </message>
    <message>
        <source>You have no stones to fill your pits with.</source>
        <translation>Kuyularını dolduracak taşın yok.</translation>
    </message>
    <message>
        <source>You take the last stones.</source>
        <translation>Son taşları sen alıyorsun.</translation>
    </message>
    <message>
        <source>You resigned.</source>
        <translation>Maçı terk ettin.</translation>
    </message>
    <message>
        <source>You ran out of time.</source>
        <translation>Süren doldu.</translation>
    </message>
    <message numerus="yes">
        <source>The %n stone(s) left on the board went to you.</source>
        <translation>
            <numerusform>Tahtada kalan %n taşı sen aldın.</numerusform>
        </translation>
    </message>
    <message>
        <source>Of the stones that were left, you got %1, and %2 got %3.</source>
        <extracomment>%1 and %3 are numbers, and %2 is a player</extracomment>
        <translation>Kalan taşların %1 tanesini sen aldın, %3 tanesini %2 aldı.</translation>
    </message>
    <message>
        <source>Of the stones that were left, %1 got %2, and %3 got %4.</source>
        <extracomment>%1 and %3 are players, and %2 and %4 numbers</extracomment>
        <translation>Kalan taşların %2 tanesini %1 aldı, %4 tanesini %3 aldı.</translation>
    </message>
    <message numerus="yes">
        <source>You have won %n set(s) each.</source>
        <translation>
            <numerusform>İkiniz de %n set kazandınız.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You lead by %n set(s) to %1.</source>
        <extracomment>As in &quot;You lead by 2 sets to 1.&quot;</extracomment>
        <translation>
            <numerusform>Setlerde %n–%1 öndesin.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 leads by %n set(s) to %2.</source>
        <extracomment>As in &quot;Ada leads by 2 sets to 1.&quot;</extracomment>
        <translation>
            <numerusform>%1 setlerde %n–%2 önde.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ReviewGraph</name>
    <message>
        <source>The value over the game</source>
        <translation>Maç boyunca değerlendirme</translation>
    </message>
    <message>
        <source>Solid: proven</source>
        <translation>Dolu: kesin</translation>
    </message>
    <message>
        <source>Hollow, ≈: estimate</source>
        <translation>Boş, ≈: tahmin</translation>
    </message>
</context>
<context>
    <name>ReviewMoments</name>
    <message>
        <source>Looking through the game… %1%</source>
        <translation>Maç inceleniyor… %%1</translation>
    </message>
</context>
<context>
    <name>ReviewPanel</name>
    <message>
        <source>Try again</source>
        <translation>Tekrar dene</translation>
    </message>
    <message>
        <source>Back to the review</source>
        <translation>İncelemeye dön</translation>
    </message>
    <message>
        <source>Play from here</source>
        <translation>Buradan oyna</translation>
    </message>
    <message>
        <source>Details</source>
        <extracomment>Shows the notation of moves, and which values are proven</extracomment>
        <translation>Ayrıntı</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>Önceki hamle</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>Sonraki hamle</translation>
    </message>
    <message>
        <source>Write into the game</source>
        <extracomment>Turns a review into comments, marks and variations</extracomment>
        <translation>Maça yaz</translation>
    </message>
    <message>
        <source>Show why</source>
        <extracomment>Plays out on the board what follows a mistake</extracomment>
        <translation>Nedenini göster</translation>
    </message>
    <message>
        <source>The move played</source>
        <translation>Oynanan hamle</translation>
    </message>
    <message>
        <source>The better move</source>
        <translation>Daha iyi hamle</translation>
    </message>
</context>
<context>
    <name>Rewards</name>
    <message>
        <source>A new badge!</source>
        <translation>Yeni bir rozet!</translation>
    </message>
    <message>
        <source>For the second star, win without the coach, hints or undos.</source>
        <translation>İkinci yıldız için koç, ipucu ve geri alma olmadan kazan.</translation>
    </message>
    <message>
        <source>Win three times without help for the third star.</source>
        <translation>Üçüncü yıldız için üç kez yardımsız kazan.</translation>
    </message>
    <message>
        <source>New for %1</source>
        <extracomment>%1 is who has earned a badge</extracomment>
        <translation>%1 için yeni</translation>
    </message>
</context>
<context>
    <name>RoundPanel</name>
    <message>
        <source>Next round</source>
        <translation>Sonraki set</translation>
    </message>
    <message>
        <source>Next set</source>
        <translation>Sonraki set</translation>
    </message>
</context>
<context>
    <name>RuleSelectionView</name>
    <message>
        <source>All files (*)</source>
        <translation>Tüm dosyalar (*)</translation>
    </message>
    <message>
        <source>Open a rules file…</source>
        <translation>Kural dosyası aç…</translation>
    </message>
    <message>
        <source>These rules cannot be played</source>
        <translation>Bu kurallarla oynanamaz</translation>
    </message>
    <message>
        <source>Rules files (*.sowgame *.toml)</source>
        <translation>Kural dosyaları (*.sowgame *.toml)</translation>
    </message>
    <message>
        <source>Choose a game</source>
        <translation>Oyun seç</translation>
    </message>
    <message>
        <source>Great games</source>
        <translation>Başlıca oyunlar</translation>
    </message>
    <message>
        <source>Atlas</source>
        <translation>Atlas</translation>
    </message>
    <message>
        <source>Your own games</source>
        <translation>Kendi oyunların</translation>
    </message>
    <message>
        <source>Find a game by any of its names</source>
        <translation>Oyunu herhangi bir adıyla ara</translation>
    </message>
    <message>
        <source>No game has such a name. You can make it with “Make my own rules”.</source>
        <translation>Bu adda bir oyun yok. “Kendi kuralımı yap” ile onu sen yapabilirsin.</translation>
    </message>
    <message>
        <source>Games that you make, or open from a file, are kept here.</source>
        <translation>Yaptığın ya da dosyadan açtığın oyunlar burada saklanır.</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n oyun</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RulesFile</name>
    <message>
        <source>Could not read %1: %2</source>
        <translation>%1 okunamadı: %2</translation>
    </message>
    <message>
        <source>%1 is not in UTF-8. Save it again with that encoding.</source>
        <translation>%1, UTF-8 kodlamasında değil. Bu kodlamayla yeniden kaydet.</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <extracomment>%1 is a file, and %3 a sentence</extracomment>
        <translation>%1, satır %2: %3</translation>
    </message>
</context>
<context>
    <name>RulesText</name>
    <message>
        <source>Feeding</source>
        <translation>Besleme</translation>
    </message>
    <message>
        <source>Passing</source>
        <translation>Pas geçme</translation>
    </message>
    <message>
        <source>The end</source>
        <translation>Maçın sonu</translation>
    </message>
    <message>
        <source>Extra turn</source>
        <translation>Ek hamle</translation>
    </message>
    <message>
        <source>If your last stone lands in your own store, you move again.</source>
        <translation>Son taşın kendi hazinene düşerse tekrar oynarsın.</translation>
    </message>
    <message>
        <source>No captures</source>
        <translation>Taş alma yok</translation>
    </message>
    <message>
        <source>Nothing is ever captured: you fill your store by sowing.</source>
        <translation>Hiçbir zaman taş alınmaz: hazineni taş dağıtarak doldurursun.</translation>
    </message>
    <message>
        <source>While your opponent&apos;s row is empty, you must play a move that sows into it.</source>
        <translation>Rakibinin bölgesi boşken oraya taş bırakan bir hamle oynamak zorundasın.</translation>
    </message>
    <message>
        <source>If your row is empty you pass, and you play again once stones reach it.</source>
        <translation>Bölgen boşsa pas geçersin; bölgene taş gelince yeniden oynarsın.</translation>
    </message>
    <message>
        <source>Another Ayo?</source>
        <translation>Başka bir Ayo mu?</translation>
    </message>
    <message>
        <source>Several games are called Ayo. If you know it as the game where you capture twos and threes, choose Oware.</source>
        <translation>Ayo adını taşıyan birkaç oyun var. Senin bildiğin, ikilerin ve üçlerin alındığı oyunsa Oware oyununu seç.</translation>
    </message>
    <message numerus="yes">
        <source>You own the row of %n pit(s) on your side, and the store on your left.</source>
        <translation>
            <numerusform>Senin tarafındaki %n kuyuluk bölge ve solundaki hazine senindir.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You own the row of %n pit(s) on your side, and the store on your right.</source>
        <translation>
            <numerusform>Senin tarafındaki %n kuyuluk bölge ve sağındaki hazine senindir.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every pit starts with %n stone(s).</source>
        <extracomment>Two lists of numbers</extracomment>
        <translation>
            <numerusform>Başlangıçta her kuyuda %n taş bulunur.</numerusform>
        </translation>
    </message>
    <message>
        <source>Gather more stones in your store than your opponent does.</source>
        <translation>Hazinende rakibinden daha çok taş topla.</translation>
    </message>
    <message>
        <source>The aim</source>
        <translation>Amaç</translation>
    </message>
    <message>
        <source>Lift all the stones from one of your pits and drop them one by one, clockwise.</source>
        <translation>Kuyularından birindeki bütün taşları avuçla ve saat yönünde birer birer dağıt.</translation>
    </message>
    <message>
        <source>Lift all the stones from one of your pits and drop them one by one, counter-clockwise.</source>
        <translation>Kuyularından birindeki bütün taşları avuçla ve saat yönünün tersine birer birer dağıt.</translation>
    </message>
    <message>
        <source>Sow into your own store as you pass it, but never into your opponent&apos;s.</source>
        <translation>Geçerken kendi hazinene de taş bırak, ama rakibinin hazinesine asla bırakma.</translation>
    </message>
    <message>
        <source>The stores are not sown.</source>
        <translation>Hazinelere taş dağıtılmaz.</translation>
    </message>
    <message>
        <source>On a full lap, the pit you started from is sown too.</source>
        <translation>Tahtayı tam dolaşırsan başladığın kuyuya da taş bırakırsın.</translation>
    </message>
    <message>
        <source>The pit you started from is skipped for the whole move.</source>
        <translation>Başladığın kuyu bütün hamle boyunca atlanır.</translation>
    </message>
    <message>
        <source>Sowing</source>
        <translation>Taş dağıtma</translation>
    </message>
    <message>
        <source>If your last stone lands in a pit that already holds stones, on either side, lift that pit and sow on, until a last stone lands in an empty pit.</source>
        <translation>Son taşın, hangi tarafta olursa olsun, içinde zaten taş bulunan bir kuyuya düşerse o kuyudaki taşları avuçla ve dağıtmayı sürdür. Son taş boş bir kuyuya düşene kadar böyle devam eder.</translation>
    </message>
    <message>
        <source>A last stone in your store ends your turn.</source>
        <translation>Son taş hazinene düşerse sıran biter.</translation>
    </message>
    <message>
        <source>Relays</source>
        <translation>Zincirler</translation>
    </message>
    <message>
        <source>Capturing from an empty pit</source>
        <translation>Boş kuyudan taş alma</translation>
    </message>
    <message>
        <source>If your move ends in an empty pit of yours, you capture the stones opposite. Your own stone stays.</source>
        <translation>Hamlen kendi boş kuyularından birinde biterse karşıdaki taşları alırsın. Kendi taşın yerinde kalır.</translation>
    </message>
    <message>
        <source>If your last stone lands in an empty pit of yours and there are stones opposite, you capture them and your stone too.</source>
        <translation>Son taşın kendi boş kuyularından birine düşerse ve karşısında taş varsa hem o taşları hem de kendi taşını alırsın.</translation>
    </message>
    <message>
        <source>Empty capture</source>
        <translation>Boşa alma</translation>
    </message>
    <message>
        <source>Even with nothing opposite, that last stone goes to your store.</source>
        <translation>Karşısı boş olsa bile o son taş hazinene gider.</translation>
    </message>
    <message>
        <source>Capturing twos and threes</source>
        <translation>İkileri ve üçleri alma</translation>
    </message>
    <message>
        <source>Grand slam</source>
        <translation>Süpürme</translation>
    </message>
    <message>
        <source>A move that would capture all your opponent&apos;s stones is forbidden. If you have no other move you play it, and it captures nothing.</source>
        <translation>Rakibinin bütün taşlarını alacak bir hamle yasaktır. Başka hamlen yoksa onu oynarsın, ama hiç taş almazsın.</translation>
    </message>
    <message>
        <source>A move that would capture all your opponent&apos;s stones is allowed, but it captures nothing.</source>
        <translation>Rakibinin bütün taşlarını alacak bir hamle oynanabilir, ama hiç taş almaz.</translation>
    </message>
    <message>
        <source>Capturing even pits</source>
        <translation>Çiftleyerek alma</translation>
    </message>
    <message>
        <source>If your last stone makes a pit of your opponent&apos;s even, you capture that pit.</source>
        <translation>Son taşın rakibinin bir kuyusundaki taş sayısını çift yaparsa o kuyudaki bütün taşları alırsın.</translation>
    </message>
    <message>
        <source>The tuzdyk</source>
        <translation>Tuzdık</translation>
    </message>
    <message>
        <source>If your last stone makes exactly three in a pit of your opponent&apos;s, you capture them and the pit becomes your tuzdyk: every stone sown there goes to your store. You can have only one. It cannot be the last pit of the row, nor have the same number as your opponent&apos;s tuzdyk; in those cases nothing is captured.</source>
        <translation>Son taşın rakibinin bir kuyusundaki taş sayısını tam üç yaparsa o taşları alırsın ve kuyu senin tuzdığın olur: oraya bırakılan her taş hazinene gider. Yalnızca bir tuzdığın olabilir. Tuzdık, bölgenin son kuyusu olamaz, rakibinin tuzdığıyla aynı numarada da olamaz; bu durumlarda hiç taş alınmaz.</translation>
    </message>
    <message>
        <source>The game ends as soon as either row is empty.</source>
        <translation>Bölgelerden biri boşalır boşalmaz maç biter.</translation>
    </message>
    <message>
        <source>The game ends when every pit is empty.</source>
        <translation>Bütün kuyular boşalınca maç biter.</translation>
    </message>
    <message>
        <source>The game ends when a store holds more than half of all the stones, when the player to move has no legal move, or when a position occurs for the second time.</source>
        <translation>Bir hazinede bütün taşların yarısından fazlası toplanınca, sırası gelen oyuncunun geçerli hamlesi kalmayınca ya da bir konum ikinci kez oluşunca maç biter.</translation>
    </message>
    <message>
        <source>The owner of the empty row takes all the stones that are left.</source>
        <translation>Kalan bütün taşları, bölgesi boşalan oyuncu alır.</translation>
    </message>
    <message>
        <source>The stones left in each row go to that row&apos;s owner.</source>
        <translation>Her bölgede kalan taşlar o bölgenin sahibine gider.</translation>
    </message>
    <message>
        <source>The larger store wins, and equal stores draw.</source>
        <translation>Hazinesinde daha çok taş olan kazanır; hazineler eşitse maç berabere biter.</translation>
    </message>
    <message>
        <source>The pie rule</source>
        <translation>Takas kuralı</translation>
    </message>
    <message>
        <source>When the first player&apos;s first turn is over, the second may swap instead of sowing: the two rows and the two stores change sides, and the first player moves again. So it pays to open with a fair move, and not with the best.</source>
        <translation>Birinci oyuncunun ilk turu bitince ikinci oyuncu dağıtmak yerine takas yapabilir: iki bölge ve iki hazine taraf değiştirir, birinci oyuncu da yeniden oynar. Bu yüzden en iyi hamleyle değil, dengeli bir hamleyle açmak daha kârlıdır.</translation>
    </message>
    <message>
        <source>Sets</source>
        <translation>Setler</translation>
    </message>
    <message numerus="yes">
        <source>A match has up to %n set(s), which the players open in turn. Whoever wins more of them wins the match, and it stops as soon as the other cannot catch up.</source>
        <translation>
            <numerusform>Bir maç en çok %n set sürer; oyuncular setleri sırayla açar. Daha çok set alan maçı kazanır; diğerinin yetişme şansı kalmadığı anda maç biter.</numerusform>
        </translation>
    </message>
    <message>
        <source>Rounds and burnt pits</source>
        <translation>Setler ve yanan kuyular</translation>
    </message>
    <message>
        <source>After a round you refill your pits from your store, beginning next to it. Pits that you cannot fill are burnt: they are passed over for that round, and nothing is captured opposite them. The player with the smaller store opens.</source>
        <translation>Her setten sonra kuyularını hazinenden, ona en yakın kuyudan başlayarak doldurursun. Dolduramadığın kuyular yanar: o set boyunca atlanır ve karşılarında taş alınmaz. Hazinesinde daha az taş olan oyuncu başlar.</translation>
    </message>
    <message>
        <source>The end pits of a front row are its kichwa, and the pits next to those its kimbi.</source>
        <translation>Ön sıranın uçlarındaki kuyulara kichwa, onların yanındakilere kimbi denir.</translation>
    </message>
    <message>
        <source>The square pit is your nyumba, or house.</source>
        <translation>Kare kuyu senin nyumban, yani evindir.</translation>
    </message>
    <message numerus="yes">
        <source>You begin with %n stone(s) in hand.</source>
        <translation>
            <numerusform>Oyuna elinde %n taşla başlarsın.</numerusform>
        </translation>
    </message>
    <message>
        <source>Namua: bringing stones in</source>
        <translation>Namua: oyuna taş sokma</translation>
    </message>
    <message>
        <source>While you have stones in hand, each move begins by adding one to a front pit of yours that holds stones. If you cannot capture, lift that pit and sow it either way. Such a move is a takasa, and never captures.</source>
        <translation>Elinde taş varken her hamleye, dolu bir ön kuyuna bir taş ekleyerek başlarsın. Taş alamıyorsan o kuyudaki taşları avuçla ve istediğin yöne dağıt. Böyle bir hamleye takasa denir; takasa asla taş almaz.</translation>
    </message>
    <message>
        <source>Capturing in namua</source>
        <translation>Namuada taş alma</translation>
    </message>
    <message>
        <source>If a front pit of yours and the pit that it faces both hold stones, you must add your stone to such a pit, and you capture the stones opposite. Sow them along your own front row, beginning in a kichwa. After a capture at a kichwa or a kimbi they enter on that side; otherwise you choose.</source>
        <translation>Hem bir ön kuyunda hem de karşısındaki kuyuda taş varsa taşını böyle bir kuyuya eklemelisin; karşıdaki taşları alırsın. Onları bir kichwadan başlayarak kendi ön sırana dağıt. Bir kichwada ya da kimbide alınan taşlar o taraftan girer; yoksa tarafı sen seçersin.</translation>
    </message>
    <message>
        <source>If your last stone lands in a pit that already holds stones and captures nothing, lift that pit and sow on the same way, until a last stone lands in an empty pit.</source>
        <translation>Son taşın, içinde zaten taş bulunan bir kuyuya düşer ve taş almazsa o kuyudaki taşları avuçla ve aynı yönde dağıtmayı sürdür. Son taş boş bir kuyuya düşene kadar böyle devam eder.</translation>
    </message>
    <message>
        <source>Mtaji: capturing by sowing</source>
        <translation>Mtaji: dağıtarak taş alma</translation>
    </message>
    <message>
        <source>Capturing again</source>
        <translation>Yeniden taş alma</translation>
    </message>
    <message>
        <source>Once a move has captured, every last stone in an occupied front pit that faces stones captures again. The stones enter at the kichwa that keeps the direction, but after a capture at a kichwa or a kimbi always on that side.</source>
        <translation>Bir hamle taş aldıktan sonra, karşısında taş olan dolu bir ön kuyuya düşen her son taş yeniden taş alır. Taşlar yönü koruyan kichwadan girer; ama bir kichwada ya da kimbide alındılarsa hep o taraftan girer.</translation>
    </message>
    <message>
        <source>The house and the safari</source>
        <translation>Ev ve safari</translation>
    </message>
    <message>
        <source>In namua, a move that ends in your house with six or more stones stops there. If it has captured, you may instead go on safari: lift the house and sow on. You lose the house for good when it is lifted or captured, or when you capture in mtaji.</source>
        <translation>Namuada, en az altı taşlı evinde biten hamle orada durur. Hamle taş aldıysa durmak yerine safariye çıkabilirsin: evdeki taşları avuçla ve dağıtmayı sürdür. Ev avuçlanınca, rakip onu alınca ya da sen mtajide taş alınca evini temelli kaybedersin.</translation>
    </message>
    <message>
        <source>Limits on a takasa</source>
        <translation>Takasanın sınırları</translation>
    </message>
    <message>
        <source>In namua, a house of six or more can start a takasa only as your last occupied front pit, and then just two stones leave it. Once the house is lost, a single stone can start one only if no front pit has more. A kichwa that is your only occupied front pit must be sown along the front row.</source>
        <translation>Namuada en az altı taşlı bir ev, ancak son dolu ön kuyunsa takasa başlatabilir; o zaman da evden yalnızca iki taş çıkar. Ev kaybedildikten sonra tek bir taş, ancak hiçbir ön kuyuda daha çok taş yoksa takasa başlatabilir. Tek dolu ön kuyun bir kichwaysa ön sıra boyunca dağıtılmalıdır.</translation>
    </message>
    <message>
        <source>Takasia</source>
        <translation>Takasia</translation>
    </message>
    <message>
        <source>If your takasa in mtaji leaves your opponent no capture, and threatens exactly one pit, that pit is under takasia for one move: they cannot start from it, and a relay stops in it. A house is exempt, and so is their only occupied front pit, or their only one with two or more.</source>
        <translation>Mtajideki takasan rakibine taş alma olanağı bırakmıyor ve tam bir kuyuyu tehdit ediyorsa o kuyu bir hamle boyunca takasia altındadır: rakibin oradan başlayamaz, zincir de orada durur. Ev, rakibinin tek dolu ön kuyusu ve en az iki taşlı tek ön kuyusu bunun dışındadır.</translation>
    </message>
    <message>
        <source>Writing moves</source>
        <translation>Hamlelerin yazımı</translation>
    </message>
    <message>
        <source>A is South&apos;s front row and B its back row, with small letters for North, and pits count from their owner&apos;s left. A7L sows A7 to the left; for a capture in namua, L or R is the kichwa that the stones enter. A star marks a takasa, two stars a takasia, and &gt; a safari.</source>
        <translation>A, Güney&apos;in ön sırası, B arka sırasıdır; Kuzey için küçük harf kullanılır ve kuyular sahibinin solundan sayılır. A7L, A7 kuyusunu sola dağıtır; namuada taş alırken L ya da R, taşların girdiği kichwayı gösterir. Bir yıldız takasa, iki yıldız takasia, &gt; ise safari demektir.</translation>
    </message>
    <message>
        <source>Which capture?</source>
        <translation>Hangi taş alma kuralı?</translation>
    </message>
    <message>
        <source>Of these ways to capture, only the first that applies is used.</source>
        <translation>Bu taş alma yollarından yalnızca duruma uyan ilki kullanılır.</translation>
    </message>
    <message>
        <source>Your last stone must land on your own side.</source>
        <translation>Son taşın kendi tarafına düşmelidir.</translation>
    </message>
    <message>
        <source>Your last stone must land on your opponent&apos;s side.</source>
        <translation>Son taşın rakibinin tarafına düşmelidir.</translation>
    </message>
    <message>
        <source>Only pits on your own side are taken.</source>
        <translation>Yalnızca kendi tarafındaki kuyulardan taş alınır.</translation>
    </message>
    <message>
        <source>Only pits on your opponent&apos;s side are taken.</source>
        <translation>Yalnızca rakibinin tarafındaki kuyulardan taş alınır.</translation>
    </message>
    <message>
        <source>Whenever a stone makes exactly four in a pit, the owner of that pit takes those four at once.</source>
        <translation>Bir kuyuda tam dört taş olduğu anda o dört taşı kuyunun sahibi alır.</translation>
    </message>
    <message>
        <source>Whenever a stone makes exactly four in a pit, the sower takes those four at once.</source>
        <translation>Bir kuyuda tam dört taş olduğu anda o dört taşı dağıtan oyuncu alır.</translation>
    </message>
    <message>
        <source>If any other stone makes four in a pit, the owner of that pit takes them at once, whoever is sowing.</source>
        <translation>Başka bir taş bir kuyuyu dörtlerse, kim dağıtıyor olursa olsun, o taşları hemen kuyunun sahibi alır.</translation>
    </message>
    <message>
        <source>Whenever a stone makes exactly %1 in a pit, the owner of that pit takes those stones at once, whoever is sowing.</source>
        <translation>Bir taş, bir kuyudaki taş sayısını tam %1 yaparsa, kim dağıtıyor olursa olsun, o taşları hemen kuyunun sahibi alır.</translation>
    </message>
    <message>
        <source>Whenever a stone makes exactly %1 in a pit, the sower takes those stones at once.</source>
        <translation>Bir taş, bir kuyudaki taş sayısını tam %1 yaparsa o taşları hemen dağıtan oyuncu alır.</translation>
    </message>
    <message>
        <source>The last stone of a sowing does not do this.</source>
        <translation>Bu, bir dağıtmanın son taşı için geçerli değildir.</translation>
    </message>
    <message>
        <source>Pasu: the cow</source>
        <translation>Pasu: inek</translation>
    </message>
    <message>
        <source>Four on the way</source>
        <translation>Yolda dörtleme</translation>
    </message>
    <message>
        <source>Taking on the way</source>
        <translation>Yolda taş alma</translation>
    </message>
    <message>
        <source>If your last stone lands in an empty pit, and the pit that faces it holds exactly %1, you claim both.</source>
        <translation>Son taşın boş bir kuyuya düşerse ve karşısındaki kuyuda tam %1 taş varsa iki kuyuyu da sahiplenirsin.</translation>
    </message>
    <message>
        <source>If your last stone makes exactly %1 in a pit, you claim that pit.</source>
        <translation>Son taşın bir kuyudaki taş sayısını tam %1 yaparsa o kuyuyu sahiplenirsin.</translation>
    </message>
    <message>
        <source>If that pit and the one before it hold %1 and %2, in either order, you claim both.</source>
        <translation>O kuyu ile bir öncekinden birinde %1, diğerinde %2 taş varsa ikisini de sahiplenirsin.</translation>
    </message>
    <message>
        <source>A claimed pit is never lifted or captured, and every stone in it counts for whoever claimed it.</source>
        <translation>Sahiplenilen kuyu hiçbir zaman avuçlanmaz ve alınmaz; içindeki her taş onu sahiplenen oyuncuya sayılır.</translation>
    </message>
    <message>
        <source>Claiming a pit</source>
        <translation>Kuyu sahiplenme</translation>
    </message>
    <message>
        <source>Raiding</source>
        <translation>Baskın</translation>
    </message>
    <message numerus="yes">
        <source>If your last stone lands in a pit that your opponent has claimed, you take up to %n stone(s) from it.</source>
        <translation>
            <numerusform>Son taşın rakibinin sahiplendiği bir kuyuya düşerse oradan en çok %n taş alırsın.</numerusform>
        </translation>
    </message>
    <message>
        <source>South can claim only %1, and North only %2.</source>
        <extracomment>Two lists of pits, by their names</extracomment>
        <translation>Güney yalnızca şunları sahiplenebilir: %1. Kuzey ise yalnızca şunları: %2.</translation>
    </message>
    <message>
        <source>The last pit of a row cannot be claimed.</source>
        <translation>Bir bölgenin son kuyusu sahiplenilemez.</translation>
    </message>
    <message numerus="yes">
        <source>Once you have claimed %n pit(s), you claim no more.</source>
        <translation>
            <numerusform>%n kuyu sahiplendikten sonra başka kuyu sahiplenemezsin.</numerusform>
        </translation>
    </message>
    <message>
        <source>You cannot claim a pit that faces a claimed one.</source>
        <translation>Sahiplenilmiş bir kuyunun karşısındaki kuyuyu sahiplenemezsin.</translation>
    </message>
    <message>
        <source>You cannot claim a pit if that of the same number in the other row is claimed.</source>
        <translation>Diğer bölgedeki aynı numaralı kuyu sahiplenilmişse o kuyuyu sahiplenemezsin.</translation>
    </message>
    <message>
        <source>Capturing twos, threes and fours</source>
        <translation>İkileri, üçleri ve dörtleri alma</translation>
    </message>
    <message>
        <source>If your last stone makes two, three or four in a pit of your opponent&apos;s other than their first, you capture that pit, and the unbroken run of such pits behind it.</source>
        <translation>Son taşın, rakibinin ilk kuyusu dışındaki bir kuyusunu iki, üç ya da dört yaparsa o kuyuyu ve gerisinde art arda gelen böyle kuyuları alırsın.</translation>
    </message>
    <message>
        <source>Four with the last stone</source>
        <translation>Son taşla dörtleme</translation>
    </message>
    <message>
        <source>If your last stone makes four in any pit, you capture those four, and your move ends.</source>
        <translation>Son taşın herhangi bir kuyuyu dörtlerse o dört taşı alırsın ve hamlen biter.</translation>
    </message>
    <message>
        <source>Capturing across a gap</source>
        <translation>Boşluğun ötesinden alma</translation>
    </message>
    <message>
        <source>If the next pit is empty, you capture the pit beyond it, in either row, and your move ends.</source>
        <translation>Sonraki kuyu boşsa, hangi bölgede olursa olsun, onun ötesindeki kuyuyu alırsın ve hamlen biter.</translation>
    </message>
    <message>
        <source>Capturing in a chain</source>
        <translation>Zincirleme alma</translation>
    </message>
    <message>
        <source>Capturing a column</source>
        <translation>Sütun alma</translation>
    </message>
    <message>
        <source>If your last stone lands in an occupied front pit, and both of your opponent&apos;s pits in that column hold stones, you capture both. Sow them as if you had lifted them from the pit where that sowing began.</source>
        <translation>Son taşın dolu bir ön kuyuya düşerse ve rakibinin o sütundaki iki kuyusunda da taş varsa ikisini de alırsın. Bu taşları, o dağıtmanın başladığı kuyudan avuçlamışsın gibi dağıt.</translation>
    </message>
    <message>
        <source>If your last stone makes %1 in a pit, you capture that pit.</source>
        <extracomment>%1 is such as &quot;2 or 3&quot;</extracomment>
        <translation>Son taşın bir kuyudaki taş sayısını %1 yaparsa o kuyudaki taşları alırsın.</translation>
    </message>
    <message>
        <source>You capture the pit in which your last stone lands.</source>
        <translation>Son taşının düştüğü kuyudaki taşları alırsın.</translation>
    </message>
    <message>
        <source>You capture the pit that faces your last stone.</source>
        <translation>Son taşının karşısındaki kuyuda bulunan taşları alırsın.</translation>
    </message>
    <message>
        <source>You capture the pit after your last stone.</source>
        <translation>Son taşından sonraki kuyuda bulunan taşları alırsın.</translation>
    </message>
    <message>
        <source>If the pit after your last stone is empty, you capture the pit beyond it.</source>
        <translation>Son taşından sonraki kuyu boşsa onun ötesindeki kuyuda bulunan taşları alırsın.</translation>
    </message>
    <message>
        <source>That pit must hold %1.</source>
        <extracomment>%1 is such as &quot;2 or 3&quot;</extracomment>
        <translation>O kuyuda %1 taş olmalıdır.</translation>
    </message>
    <message>
        <source>Capturing</source>
        <translation>Taş alma</translation>
    </message>
    <message>
        <source>Your last stone must land in an empty pit.</source>
        <translation>Son taşın boş bir kuyuya düşmelidir.</translation>
    </message>
    <message>
        <source>Your last stone must land in a pit that already holds stones.</source>
        <translation>Son taşın, içinde zaten taş bulunan bir kuyuya düşmelidir.</translation>
    </message>
    <message>
        <source>The sowing must have had at least two stones.</source>
        <translation>Dağıtma en az iki taşla yapılmış olmalıdır.</translation>
    </message>
    <message>
        <source>You need a claimed pit before you can capture.</source>
        <translation>Taş alabilmek için önce bir kuyu sahiplenmelisin.</translation>
    </message>
    <message>
        <source>A pit that has not been played yet cannot be captured.</source>
        <translation>Henüz oynanmamış bir kuyudan taş alınamaz.</translation>
    </message>
    <message>
        <source>If the move has not changed your opponent&apos;s row, you capture nothing, and move again instead.</source>
        <translation>Hamle rakibinin bölgesini değiştirmediyse hiç taş almazsın; bunun yerine tekrar oynarsın.</translation>
    </message>
    <message>
        <source>Both of your opponent&apos;s pits in that column must hold stones.</source>
        <translation>Rakibinin o sütundaki iki kuyusunda da taş olmalıdır.</translation>
    </message>
    <message>
        <source>Your last stone must not land in your opponent&apos;s first pit.</source>
        <translation>Son taşın rakibinin ilk kuyusuna düşmemelidir.</translation>
    </message>
    <message>
        <source>Then look further back in the same way, and so on for as long as you capture.</source>
        <translation>Sonra aynı biçimde daha geriye bak; taş aldığın sürece böyle sürer.</translation>
    </message>
    <message>
        <source>Then look further on in the same way, and so on for as long as you capture.</source>
        <translation>Sonra aynı biçimde daha ileriye bak; taş aldığın sürece böyle sürer.</translation>
    </message>
    <message numerus="yes">
        <source>Such a run takes at most %n pit(s).</source>
        <translation>
            <numerusform>Böyle bir dizide en çok %n kuyu alınır.</numerusform>
        </translation>
    </message>
    <message>
        <source>You capture the pit of your last stone too.</source>
        <translation>Son taşının düştüğü kuyudaki taşları da alırsın.</translation>
    </message>
    <message>
        <source>You capture the pit of your last stone too, even if you capture nothing else.</source>
        <translation>Başka hiçbir şey almasan bile son taşının düştüğü kuyudaki taşları da alırsın.</translation>
    </message>
    <message>
        <source>You also capture the pit that faces each one taken.</source>
        <translation>Aldığın her kuyunun karşısındaki kuyuyu da alırsın.</translation>
    </message>
    <message>
        <source>You also capture every other such pit of your opponent&apos;s.</source>
        <translation>Rakibinin böyle olan diğer bütün kuyularını da alırsın.</translation>
    </message>
    <message>
        <source>After a capture</source>
        <translation>Taş aldıktan sonra</translation>
    </message>
    <message>
        <source>A capture earns another move.</source>
        <translation>Taş almak ek hamle kazandırır.</translation>
    </message>
    <message>
        <source>A capture earns another move, but never two in a row.</source>
        <translation>Taş almak ek hamle kazandırır, ama asla art arda iki kez değil.</translation>
    </message>
    <message>
        <source>After a capture, lift the pit of your last stone and sow on. If it is empty, lift the next pit; if that is empty too, your move ends.</source>
        <translation>Taş aldıktan sonra son taşının düştüğü kuyuyu avuçla ve dağıtmayı sürdür. O boşsa sonraki kuyuyu avuçla; o da boşsa hamlen biter.</translation>
    </message>
    <message>
        <source>Captured stones are not stored. You sow them on from the pit of your last stone.</source>
        <translation>Alınan taşlar hazineye konmaz. Onları son taşının düştüğü kuyudan ileriye doğru dağıtırsın.</translation>
    </message>
    <message>
        <source>Captured stones are not stored. You sow them from the pit where that sowing began.</source>
        <translation>Alınan taşlar hazineye konmaz. Onları o dağıtmanın başladığı kuyudan dağıtırsın.</translation>
    </message>
    <message>
        <source>Reversing</source>
        <translation>Geri dönüş</translation>
    </message>
    <message>
        <source>A sowing from one of the first %1 pits of your two rows may go the other way, if it then captures. That holds for the first sowing, for a relay and for captured stones. You never have to.</source>
        <translation>İki sırandaki ilk %1 kuyudan birinden başlayan dağıtma, taş alacaksa ters yöne gidebilir. Bu, ilk dağıtma için de zincir için de alınan taşlar için de geçerlidir. Hiçbir zaman zorunlu değildir.</translation>
    </message>
    <message>
        <source>A sowing from one of your four leftmost pits may go clockwise, if it then captures. That holds for the first sowing, for a relay and for captured stones. You never have to.</source>
        <translation>En soldaki dört kuyundan birinden başlayan dağıtma, taş alacaksa saat yönünde gidebilir. Bu, ilk dağıtma için de zincir için de alınan taşlar için de geçerlidir. Hiçbir zaman zorunlu değildir.</translation>
    </message>
    <message>
        <source>Emitwe ebiri: both ends</source>
        <translation>Emitwe ebiri: iki uç</translation>
    </message>
    <message>
        <source>If you capture at both ends of the board in one move, you win at once.</source>
        <translation>Tek hamlede tahtanın iki ucundan da taş alırsan hemen kazanırsın.</translation>
    </message>
    <message>
        <source>You may capture all your opponent&apos;s stones, and then you move again.</source>
        <translation>Rakibinin bütün taşlarını alabilirsin; o zaman tekrar oynarsın.</translation>
    </message>
    <message>
        <source>You may capture all your opponent&apos;s stones. You then move again, and must sow into their row.</source>
        <translation>Rakibinin bütün taşlarını alabilirsin. O zaman tekrar oynarsın ve onun bölgesine taş bırakmalısın.</translation>
    </message>
    <message>
        <source>A move that would capture all your opponent&apos;s stones is forbidden.</source>
        <translation>Rakibinin bütün taşlarını alacak bir hamle yasaktır.</translation>
    </message>
    <message>
        <source>The mandarins</source>
        <translation>Mandarinler</translation>
    </message>
    <message>
        <source>A young mandarin (quan non), whose square holds fewer than %1, cannot be captured.</source>
        <translation>Kuyusunda %1 taştan az bulunan genç mandarin (quan non) alınamaz.</translation>
    </message>
    <message>
        <source>Seeding</source>
        <translation>Ekim</translation>
    </message>
    <message numerus="yes">
        <source>While your opponent&apos;s row is empty, you must sow at least %n stone(s) into it, or else as many as you can.</source>
        <translation>
            <numerusform>Rakibinin bölgesi boşken oraya en az %n taş, bu olmuyorsa bırakabildiğin kadar çok taş bırakmalısın.</numerusform>
        </translation>
    </message>
    <message>
        <source>While your opponent&apos;s row is empty, you must play a move that leaves a stone in it.</source>
        <translation>Rakibinin bölgesi boşken orada taş bırakan bir hamle oynamalısın.</translation>
    </message>
    <message>
        <source>If you cannot, you may play any move.</source>
        <translation>Bunu yapamıyorsan istediğin hamleyi oynayabilirsin.</translation>
    </message>
    <message>
        <source>If you cannot, your opponent takes all the stones that are left.</source>
        <translation>Bunu yapamıyorsan kalan bütün taşları rakibin alır.</translation>
    </message>
    <message>
        <source>If you have no legal move, you pass.</source>
        <translation>Geçerli hamlen yoksa pas geçersin.</translation>
    </message>
    <message numerus="yes">
        <source>A match has up to %n set(s), and whoever wins more of them wins the match.</source>
        <translation>
            <numerusform>Bir maç en çok %n set sürer; daha çok set alan maçı kazanır.</numerusform>
        </translation>
    </message>
    <message>
        <source>Winning pits</source>
        <translation>Kuyu kazanma</translation>
    </message>
    <message>
        <source>In the next round, the winner owns a pit for every four stones won, and for three that are over, reaching on into the other row. Every pit is filled with four again, and the players open in turn.</source>
        <translation>Sonraki sette kazanan, aldığı her dört taş için bir kuyuya, üç taş artarsa bir kuyuya daha sahip olur; kuyuları karşı bölgeye uzanır. Her kuyuya yine dört taş konur ve oyuncular sırayla başlar.</translation>
    </message>
    <message>
        <source>In the next round every pit is filled again. The winner owns a pit for each pitful of stones won, reaching on into the other row.</source>
        <translation>Sonraki sette her kuyu yeniden doldurulur. Kazanan, aldığı her bir kuyu dolusu taş için bir kuyuya sahip olur; kuyuları karşı bölgeye uzanır.</translation>
    </message>
    <message>
        <source>More than half a pitful counts as one.</source>
        <translation>Bir kuyu dolusunun yarısından fazlası da bir kuyu sayılır.</translation>
    </message>
    <message>
        <source>Closed pits</source>
        <translation>Kapalı kuyular</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Setler</translation>
    </message>
    <message>
        <source>After a round you refill your pits from your store, beginning with your last pit.</source>
        <translation>Her setten sonra kuyularını hazinenden, son kuyundan başlayarak doldurursun.</translation>
    </message>
    <message>
        <source>After a round you refill your pits from your store, beginning with your first pit.</source>
        <translation>Her setten sonra kuyularını hazinenden, ilk kuyundan başlayarak doldurursun.</translation>
    </message>
    <message>
        <source>Pits that you cannot fill are closed, and are passed over for that round.</source>
        <translation>Dolduramadığın kuyular kapanır ve o set boyunca atlanır.</translation>
    </message>
    <message>
        <source>The loser opens the next round.</source>
        <translation>Kaybeden oyuncu sonraki seti açar.</translation>
    </message>
    <message>
        <source>The winner opens the next round.</source>
        <translation>Kazanan oyuncu sonraki seti açar.</translation>
    </message>
    <message>
        <source>Whoever moved last opens the next round.</source>
        <translation>Son hamleyi yapan oyuncu sonraki seti açar.</translation>
    </message>
    <message>
        <source>The players open in turn.</source>
        <translation>Oyuncular sırayla başlar.</translation>
    </message>
    <message>
        <source>Whoever takes the last four but one takes the last four too.</source>
        <translation>Sondan bir önceki dörtlüyü alan, son dörtlüyü de alır.</translation>
    </message>
    <message>
        <source>When a capture leaves only %1 or fewer in play, whoever made it takes those too.</source>
        <translation>Taş alındıktan sonra oyunda yalnızca %1 ya da daha az taş kalırsa taşları alan oyuncu onları da alır.</translation>
    </message>
    <message>
        <source>When only %1 or fewer are left in play, whoever has just moved takes them.</source>
        <translation>Oyunda yalnızca %1 ya da daha az taş kalınca onları az önce oynayan oyuncu alır.</translation>
    </message>
    <message>
        <source>When only %1 or fewer are left in play, whoever opened takes them.</source>
        <translation>Oyunda yalnızca %1 ya da daha az taş kalınca onları ilk hamleyi yapmış olan oyuncu alır.</translation>
    </message>
    <message>
        <source>The game ends when a store holds 40 stones, when fewer than ten are in play, when the player to move has no legal move, or when a position occurs for the second time.</source>
        <translation>Bir hazinede 40 taş toplanınca, oyunda on taştan az kalınca, sırası gelen oyuncunun geçerli hamlesi kalmayınca ya da bir konum ikinci kez oluşunca maç biter.</translation>
    </message>
    <message>
        <source>A round ends when the player to move has no legal move, or when a position occurs for the second time.</source>
        <translation>Sırası gelen oyuncunun geçerli hamlesi kalmayınca ya da bir konum ikinci kez oluşunca set biter.</translation>
    </message>
    <message>
        <source>Play ends when both mandarin squares are empty.</source>
        <translation>İki mandarin kuyusu da boşalınca oyun biter.</translation>
    </message>
    <message>
        <source>Play ends when a player has won more than half of all the stones.</source>
        <translation>Bir oyuncu bütün taşların yarısından fazlasını toplayınca oyun biter.</translation>
    </message>
    <message>
        <source>Play ends when a player has won %1 or more.</source>
        <translation>Bir oyuncu en az %1 taş toplayınca oyun biter.</translation>
    </message>
    <message>
        <source>Play ends when the pits hold %1 or fewer in all.</source>
        <translation>Kuyularda toplam %1 ya da daha az taş kalınca oyun biter.</translation>
    </message>
    <message>
        <source>Play ends when either row is empty.</source>
        <translation>Bölgelerden biri boşalınca oyun biter.</translation>
    </message>
    <message>
        <source>Play ends when neither player has a legal move.</source>
        <translation>İki oyuncunun da geçerli hamlesi kalmayınca oyun biter.</translation>
    </message>
    <message>
        <source>Play ends when the player to move has no legal move.</source>
        <translation>Sırası gelen oyuncunun geçerli hamlesi kalmayınca oyun biter.</translation>
    </message>
    <message>
        <source>It also ends when neither player has a legal move.</source>
        <translation>İki oyuncunun da geçerli hamlesi kalmadığında da oyun biter.</translation>
    </message>
    <message>
        <source>It also ends when the player to move has no legal move.</source>
        <translation>Sırası gelen oyuncunun geçerli hamlesi kalmadığında da oyun biter.</translation>
    </message>
    <message>
        <source>A position that occurs for the second time ends it too.</source>
        <translation>Bir konum ikinci kez oluştuğunda da oyun biter.</translation>
    </message>
    <message>
        <source>A position that occurs for the third time ends it too.</source>
        <translation>Bir konum üçüncü kez oluştuğunda da oyun biter.</translation>
    </message>
    <message>
        <source>The stones that are left count for nobody.</source>
        <translation>Kalan taşlar kimseye sayılmaz.</translation>
    </message>
    <message>
        <source>Whoever moved last takes the stones that are left.</source>
        <translation>Kalan taşları son hamleyi yapan oyuncu alır.</translation>
    </message>
    <message>
        <source>The players share the stones that are left.</source>
        <translation>Oyuncular kalan taşları paylaşır.</translation>
    </message>
    <message>
        <source>It takes a lead of %1 to win, and anything closer is a draw.</source>
        <translation>Kazanmak için en az %1 taş önde olmak gerekir; fark daha azsa sonuç beraberliktir.</translation>
    </message>
    <message numerus="yes">
        <source>The game ends after %n round(s), or sooner if a player is left without a pit. The larger store at the end of the last round wins.</source>
        <translation>
            <numerusform>Maç %n setten sonra, bir oyuncu kuyusuz kalırsa daha erken biter. Son setin sonunda hazinesi daha dolu olan kazanır.</numerusform>
        </translation>
    </message>
    <message>
        <source>It takes 40 stones to win, and anything closer is a draw.</source>
        <translation>Kazanmak için 40 taş gerekir; kimse ulaşamazsa maç berabere biter.</translation>
    </message>
    <message>
        <source>When a move leaves a row empty, the owner of that row wins.</source>
        <translation>Bir hamle bir bölgeyi boş bırakırsa o bölgenin sahibi kazanır.</translation>
    </message>
    <message>
        <source>When a move leaves a row empty, the owner of that row loses.</source>
        <translation>Bir hamle bir bölgeyi boş bırakırsa o bölgenin sahibi kaybeder.</translation>
    </message>
    <message>
        <source>You lose when your front row is empty, or when you have no legal move.</source>
        <translation>Ön sıran boşalınca ya da geçerli hamlen kalmayınca kaybedersin.</translation>
    </message>
    <message>
        <source>If neither player has a legal move, the one whose turn it is loses.</source>
        <translation>İki oyuncunun da geçerli hamlesi yoksa sırası gelen kaybeder.</translation>
    </message>
    <message>
        <source>You lose when you have no legal move.</source>
        <translation>Geçerli hamlen kalmayınca kaybedersin.</translation>
    </message>
    <message>
        <source>A position that occurs for the second time is a draw.</source>
        <translation>Bir konum ikinci kez oluşursa oyun berabere biter.</translation>
    </message>
    <message>
        <source>A position that occurs for the third time is a draw.</source>
        <translation>Bir konum üçüncü kez oluşursa oyun berabere biter.</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <extracomment>Numbers of stones, as in &quot;2, 3 or 4&quot;</extracomment>
        <translation>%1 ya da %2</translation>
    </message>
    <message>
        <source>A move that would never stop is not allowed.</source>
        <translation>Hiç durmayacak bir hamle oynanamaz.</translation>
    </message>
    <message>
        <source>You own the two rows on your side, with %1 stones, and sow only round those. Capture until your opponent has no move. Players may first arrange their own stones as they like; such a game is not rated.</source>
        <translation>Senin tarafındaki iki sıra ve içlerindeki %1 taş senindir; taşları yalnızca bu sıralara dağıtırsın. Rakibin hamlesiz kalana kadar taş al. Oyuncular önce kendi taşlarını diledikleri gibi dizebilir; böyle bir maç puanlanmaz.</translation>
    </message>
    <message>
        <source>The two rows on your side are yours, and you sow only round those.</source>
        <translation>Senin tarafındaki iki sıra senindir; taşları yalnızca bu sıralarda dolaştırırsın.</translation>
    </message>
    <message numerus="yes">
        <source>You own the row of %n pit(s) on your side.</source>
        <translation>
            <numerusform>Senin tarafındaki %n kuyuluk bölge senindir.</numerusform>
        </translation>
    </message>
    <message>
        <source>At the start, South&apos;s pits hold %1, and North&apos;s %2.</source>
        <translation>Başlangıçta Güney&apos;in kuyularında %1, Kuzey&apos;in kuyularında ise %2 taş bulunur.</translation>
    </message>
    <message>
        <source>The two half-moons are the mandarin squares, and belong to nobody. Gather more than your opponent does: a stone (dân) counts one, and a mandarin (quan) %1.</source>
        <translation>İki yarım ay mandarin kuyularıdır ve kimsenin değildir. Rakibinden daha çok topla: bir taş (dân) bir, bir mandarin (quan) ise %1 sayılır.</translation>
    </message>
    <message>
        <source>Be the first to empty your own row.</source>
        <translation>Kendi bölgeni ilk boşaltan sen ol.</translation>
    </message>
    <message>
        <source>Leave your opponent without a move.</source>
        <translation>Rakibini hamlesiz bırak.</translation>
    </message>
    <message>
        <source>Lift all the stones from one of your pits and drop them one by one, whichever way you choose.</source>
        <translation>Kuyularından birindeki bütün taşları avuçla ve istediğin yöne birer birer dağıt.</translation>
    </message>
    <message>
        <source>Lift all the stones from one of your pits and drop them one by one, towards the nearer end of your row. A middle pit goes either way.</source>
        <translation>Kuyularından birindeki bütün taşları avuçla ve bölgenin daha yakın olan ucuna doğru birer birer dağıt. Tam ortadaki kuyu iki yöne de oynanabilir.</translation>
    </message>
    <message>
        <source>The mandarin squares are sown too.</source>
        <translation>Mandarin kuyularına da taş bırakılır.</translation>
    </message>
    <message>
        <source>A long sowing</source>
        <translation>Uzun dağıtma</translation>
    </message>
    <message>
        <source>The first %1 stones go round the board, and any more go only along your opponent&apos;s row. If the last of those lands in their first pit, you capture just that stone.</source>
        <translation>İlk %1 taş tahtayı dolaşır; fazlası yalnızca rakibinin bölgesine dağıtılır. Bunların sonuncusu onun ilk kuyusuna düşerse yalnızca o taşı alırsın.</translation>
    </message>
    <message>
        <source>The first stone goes back into the pit you lifted.</source>
        <translation>İlk taş, taşları avuçladığın kuyuya geri bırakılır.</translation>
    </message>
    <message>
        <source>Each sowing passes over the pit that it came from.</source>
        <translation>Her dağıtma, başladığı kuyuyu atlar.</translation>
    </message>
    <message>
        <source>A pit of your opponent&apos;s that holds two is passed over, except in the first move.</source>
        <translation>İlk hamle dışında, rakibinin iki taşlı kuyuları atlanır.</translation>
    </message>
    <message>
        <source>Pits that your opponent has claimed are passed over.</source>
        <translation>Rakibinin sahiplendiği kuyular atlanır.</translation>
    </message>
    <message>
        <source>Either player may lift any pit.</source>
        <translation>İki oyuncu da istediği kuyuyu avuçlayabilir.</translation>
    </message>
    <message numerus="yes">
        <source>A pit needs at least %n stone(s) to be played.</source>
        <translation>
            <numerusform>Bir kuyunun oynanabilmesi için içinde en az %n taş olmalıdır.</numerusform>
        </translation>
    </message>
    <message>
        <source>A single stone may be played only when you have no pit of two or more.</source>
        <translation>Tek taş, ancak iki ya da daha çok taşlı kuyun yoksa oynanabilir.</translation>
    </message>
    <message>
        <source>A pit that holds exactly %1 may be played only when you have no other.</source>
        <translation>İçinde tam %1 taş olan bir kuyu, ancak oynayacak başka kuyun yoksa oynanabilir.</translation>
    </message>
    <message>
        <source>A single stone may be played only into an empty pit.</source>
        <translation>Tek taş yalnızca boş bir kuyuya oynanabilir.</translation>
    </message>
    <message>
        <source>A sowing that stays on your side must end in an empty pit.</source>
        <translation>Senin tarafında kalan bir dağıtma boş bir kuyuda bitmelidir.</translation>
    </message>
    <message>
        <source>Your last pit cannot be played while it holds %1 or fewer, unless you have no other move; those stones then go to your opponent&apos;s store.</source>
        <translation>Başka hamlen varken son kuyun %1 ya da daha az taşla oynanamaz. Başka hamlen yoksa bu taşlar rakibinin hazinesine gider.</translation>
    </message>
    <message>
        <source>A single stone that has just been played into an empty pit of the other row cannot be lifted on the next move.</source>
        <translation>Karşı bölgedeki boş bir kuyuya az önce oynanan tek taş, sonraki hamlede avuçlanamaz.</translation>
    </message>
    <message>
        <source>You must play each of your pits once before you play any of them again.</source>
        <translation>Kuyularından birini yeniden oynamadan önce her birini bir kez oynamalısın.</translation>
    </message>
    <message>
        <source>The first move sows nothing. The chosen pit keeps its stones, and going on from it the other pits lose one and gain one by turns. The pit that faces it gains the last.</source>
        <translation>İlk hamlede taş dağıtılmaz. Seçilen kuyunun taşları yerinde kalır; ondan sonra gelen kuyulardan sırayla biri bir taş verir, sonraki bir taş alır. Son taş, seçilen kuyunun karşısındaki kuyuya gider.</translation>
    </message>
    <message numerus="yes">
        <source>The first move must be from the last %n pit(s) of the row.</source>
        <translation>
            <numerusform>İlk hamle bölgenin son %n kuyusundan yapılmalıdır.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Nothing is captured in the first %n move(s), counting those of both players.</source>
        <translation>
            <numerusform>İki oyuncunun hamleleri birlikte sayılmak üzere, ilk %n hamlede taş alınmaz.</numerusform>
        </translation>
    </message>
    <message>
        <source>The opening</source>
        <translation>Açılış</translation>
    </message>
    <message>
        <source>After your last stone, look at the next pit. If it holds stones, lift it and sow on.</source>
        <translation>Son taşını bıraktıktan sonra bir sonraki kuyuya bak. İçinde taş varsa avuçla ve dağıtmayı sürdür.</translation>
    </message>
    <message>
        <source>If it is an occupied mandarin square, your move ends.</source>
        <translation>Dolu bir mandarin kuyusuysa hamlen biter.</translation>
    </message>
    <message>
        <source>If your last stone lands in a pit that already holds stones and captures nothing, lift that pit and sow it the other way, until a last stone lands in an empty pit.</source>
        <translation>Son taşın, içinde zaten taş bulunan bir kuyuya düşer ve taş almazsa o kuyudaki taşları avuçla ve ters yöne dağıt. Son taş boş bir kuyuya düşene kadar böyle devam eder.</translation>
    </message>
    <message>
        <source>You sow on only if your last stone makes %1.</source>
        <extracomment>%1 is such as &quot;2 or 4&quot;</extracomment>
        <translation>Dağıtmayı ancak son taşın kuyudaki taş sayısını %1 yaparsa sürdürürsün.</translation>
    </message>
    <message>
        <source>A is South&apos;s front row and B its back row, with small letters for North, and pits count from their owner&apos;s left. A2r1 plays A2, and reverses the first sowing of the move.</source>
        <translation>A, Güney&apos;in ön sırası, B arka sırasıdır; Kuzey için küçük harf kullanılır ve kuyular sahibinin solundan sayılır. A2r1, A2 kuyusunu oynar ve hamlenin ilk dağıtmasını ters yöne çevirir.</translation>
    </message>
    <message>
        <source>A is South&apos;s front row and B its back row, with small letters for North, and pits count from their owner&apos;s left.</source>
        <translation>A, Güney&apos;in ön sırası, B arka sırasıdır; Kuzey için küçük harf kullanılır ve kuyular sahibinin solundan sayılır.</translation>
    </message>
    <message>
        <source>Your last stone must land in your front row.</source>
        <translation>Son taşın kendi ön sırana düşmelidir.</translation>
    </message>
    <message>
        <source>You also capture your opponent&apos;s back pit in that column.</source>
        <translation>Rakibinin o sütundaki arka kuyusunu da alırsın.</translation>
    </message>
    <message>
        <source>The stones in a claimed pit go to whoever claimed it.</source>
        <translation>Sahiplenilen kuyudaki taşlar onu sahiplenen oyuncunun olur.</translation>
    </message>
    <message>
        <source>Writing directions</source>
        <extracomment>%1 and %2 are the letters R and L</extracomment>
        <translation>Yönlerin yazımı</translation>
    </message>
    <message>
        <source>Where a pit can go either way, its name is followed by %1 for counter-clockwise or %2 for clockwise.</source>
        <translation>Bir kuyu iki yöne de dağıtılabiliyorsa adının ardına saat yönünün tersi için %1, saat yönü için %2 yazılır.</translation>
    </message>
    <message>
        <source>You capture only after a lap: the move must have passed your store.</source>
        <translation>Ancak bir tur dolaştıktan sonra taş alırsın: hamle hazinenden geçmiş olmalıdır.</translation>
    </message>
    <message>
        <source>After a capture, lift the pit after the captured one, and sow on. If that is empty, your move ends.</source>
        <translation>Taş aldıktan sonra, alınan kuyudan sonraki kuyuyu avuçla ve dağıtmaya devam et. O kuyu boşsa hamlen biter.</translation>
    </message>
    <message>
        <source>A move stops at an empty square, and captures nothing beyond it.</source>
        <translation>Hamle boş bir mandarin kuyusunda durur ve ötesinden taş almaz.</translation>
    </message>
    <message>
        <source>While your opponent&apos;s row is empty, you must play your fullest pit that reaches it.</source>
        <translation>Rakibinin bölgesi boşken, oraya yetişen en dolu kuyunu oynamalısın.</translation>
    </message>
    <message>
        <source>The next round begins with both players sowing at once.</source>
        <translation>Sonraki set, iki oyuncunun aynı anda dağıtmasıyla başlar.</translation>
    </message>
    <message>
        <source>Your last pit cannot be played while it holds %1 or fewer, unless you have no other move; those stones then go to your own store.</source>
        <translation>Son kuyunda %1 ya da daha az taş varken, başka hamlen olduğu sürece onu oynayamazsın; başka hamlen yoksa o taşlar kendi hazinene gider.</translation>
    </message>
    <message>
        <source>It may always be played to capture.</source>
        <translation>Taş almak için ise her zaman oynanabilir.</translation>
    </message>
    <message>
        <source>Opening together</source>
        <translation>Birlikte açılış</translation>
    </message>
    <message>
        <source>To begin, both players choose a pit in secret, and then sow at the same time, stone for stone. If just one ends in their store, they go on alone. If neither does, whoever stopped first moves next. If both do, or both stop at once, they choose again.</source>
        <translation>Başlarken iki oyuncu da gizlice bir kuyu seçer, sonra aynı anda, birer birer taş dağıtır. Yalnızca biri hazinesinde bitirirse o tek başına devam eder. İkisi de hazinesinde bitirmezse önce duran oynar. İkisi de hazinesinde bitirirse ya da aynı anda durursa yeniden seçerler.</translation>
    </message>
    <message>
        <source>The first part of the game is called namua.</source>
        <translation>Oyunun ilk bölümüne namua denir.</translation>
    </message>
    <message>
        <source>The rest of the game is called mtaji.</source>
        <translation>Oyunun geri kalanına mtaji denir.</translation>
    </message>
    <message>
        <source>With no stones in hand, lift a pit of two or more and sow it either way. If the last stone lands in an occupied front pit that faces stones, you capture those, and sow them from a kichwa. A pit of more than %1 stones cannot capture. You must capture if you can. Otherwise play a takasa, from the front row if possible, which never captures.</source>
        <translation>Elinde taş kalmayınca en az iki taşlı bir kuyuyu avuçla ve istediğin yöne dağıt. Son taş, karşısında taş olan dolu bir ön kuyuya düşerse karşıdaki taşları alır ve bir kichwadan başlayarak dağıtırsın. İçinde %1 taştan fazlası olan bir kuyudan yapılan hamle taş alamaz. Taş alabiliyorsan almalısın. Yoksa, mümkünse ön sıradan, bir takasa oyna; takasa asla taş almaz.</translation>
    </message>
    <message numerus="yes">
        <source>You own the row of %n pit(s) on your side, and the nearer of the two long stores in the middle.</source>
        <translation>
            <numerusform>Senin tarafındaki %n kuyuluk bölge ve ortadaki iki uzun hazineden sana yakın olanı senindir.</numerusform>
        </translation>
    </message>
    <message>
        <source>Each move adds one stone from your hand to a front pit. If that captures nothing, you pick up the pit and sow it.</source>
        <translation>Her hamlede elinden bir ön kuyuya bir taş eklersin. Bununla taş alamazsan o kuyuyu avuçlar ve dağıtırsın.</translation>
    </message>
    <message>
        <source>Add your stone to a pit that faces other stones, and you capture them. They are sown into your front row, from one end.</source>
        <translation>Taşını, karşısında taş olan bir kuyuya eklersen karşıdakileri alırsın. Bunlar bir uçtan başlayarak ön sırana dağıtılır.</translation>
    </message>
    <message>
        <source>When the last stone joins others, pick them all up and keep sowing. Stop when it lands in an empty pit.</source>
        <translation>Son taş dolu bir kuyuya düşerse hepsini avuçla ve dağıtmayı sürdür. Boş bir kuyuya düşünce dur.</translation>
    </message>
    <message>
        <source>Sow a pit of two or more. If the last stone joins others in your front row, you capture the stones that face it.</source>
        <translation>En az iki taşlı bir kuyuyu dağıt. Son taş ön sıranda dolu bir kuyuya düşerse karşısındaki taşları alırsın.</translation>
    </message>
    <message>
        <source>A move that has captured can capture again, each time its last stone joins a front pit that faces stones.</source>
        <translation>Taş almış bir hamle, son taşı karşısında taş olan dolu bir ön kuyuya her düştüğünde yine taş alabilir.</translation>
    </message>
    <message>
        <source>A move that has captured may stop in your square pit, the house. Or it may pick up the house and go on.</source>
        <translation>Taş almış bir hamle kare kuyunda, yani evinde durabilir. Ya da evi avuçlayıp devam edebilir.</translation>
    </message>
    <message>
        <source>One pit is about to be captured, and its owner may not move its stones away this turn.</source>
        <translation>Bir kuyu alınmak üzere; sahibi bu hamlede oradaki taşları kaçıramaz.</translation>
    </message>
    <message>
        <source>If your last stone makes two or three in a pit on your opponent&apos;s side, you capture them. If the pit before it has two or three, you take those too, and so on along that row.</source>
        <translation>Son taşın rakibinin bir kuyusundaki taş sayısını iki ya da üç yaparsa onları alırsın. Bir önceki kuyuda da iki ya da üç taş varsa onları da alırsın; o bölge boyunca böyle sürer.</translation>
    </message>
    <message>
        <source>If your last stone makes two or three in a pit of your opponent&apos;s, you capture that pit, and the unbroken run of twos and threes behind it in that row.</source>
        <translation>Son taşın rakibinin bir kuyusundaki taş sayısını iki ya da üç yaparsa o kuyudaki taşları alırsın. Aynı bölgede onun hemen gerisinde kesintisiz sıralanan iki ve üç taşlı kuyuları da alırsın.</translation>
    </message>
    <message>
        <source>You own the two rows on your side. You win by emptying your opponent&apos;s front row, or by leaving them without a move.</source>
        <translation>Senin tarafındaki iki sıra senindir. Rakibinin ön sırasını boşaltırsan ya da onu hamlesiz bırakırsan kazanırsın.</translation>
    </message>
    <message>
        <source>Your front row is the one nearer your opponent. To sow is to drop stones one by one round your own two rows, in either direction.</source>
        <translation>Ön sıran, rakibine daha yakın olan sıradır. Dağıtmak, kendi iki sıranı istediğin yönde dolaşarak taşları birer birer bırakmaktır.</translation>
    </message>
    <message>
        <source>When your last stone lands on your opponent&apos;s side, count that pit. If it holds 2, 4, 6 or another even number, you take them all.</source>
        <translation>Son taşın rakibinin tarafına düşünce o kuyudaki taşları say. 2, 4, 6 ya da başka bir çift sayıysa hepsini alırsın.</translation>
    </message>
    <message>
        <source>If the pit after your last stone is empty, you capture all that is in the pit beyond it.</source>
        <translation>Son taşından sonraki kuyu boşsa onun ötesindeki kuyuda ne varsa alırsın.</translation>
    </message>
    <message>
        <source>If another empty pit follows the one that you captured, you capture the pit beyond that too, and so on.</source>
        <translation>Aldığın kuyudan sonra yine boş bir kuyu geliyorsa onun ötesindekini de alırsın; böyle sürer.</translation>
    </message>
    <message>
        <source>If all your pits are empty on your turn, each gets a stone from your store. What you lack you borrow, up to 25, and your store shows the debt.</source>
        <translation>Sıra sana geldiğinde bütün kuyuların boşsa her birine hazinenden bir taş konur. Eksiğini en çok 25 taşa kadar borç alırsın; borcun hazinende görünür.</translation>
    </message>
    <message numerus="yes">
        <source>You own the %n pit(s) on your side.</source>
        <translation>
            <numerusform>Senin tarafındaki %n kuyu senindir.</numerusform>
        </translation>
    </message>
    <message>
        <source>The big stone at each end is a mandarin, and is worth %1. You capture it just as you would the small ones.</source>
        <translation>Her uçtaki büyük taş bir mandarindir ve %1 sayılır. Onu da tıpkı küçük taşlar gibi alırsın.</translation>
    </message>
    <message>
        <source>The first stone goes back into the pit that it came from. If that pit had only one, it moves to the next pit.</source>
        <translation>İlk taş, alındığı kuyuya geri bırakılır. O kuyuda tek taş varsa bu taş sonraki kuyuya geçer.</translation>
    </message>
    <message>
        <source>Pick up the stones in one of your pits and sow them either way round the board, into the two half-moons too. If the pit after your last stone holds stones, pick those up and sow on. If a half-moon with something in it comes next, your move ends.</source>
        <translation>Kuyularından birindeki taşları avuçla ve istediğin yönde, iki yarım ay da dahil, tahta boyunca dağıt. Son taşından sonraki kuyuda taş varsa onları avuçla ve dağıtmaya devam et. Sırada boş olmayan bir yarım ay varsa hamlen biter.</translation>
    </message>
    <message>
        <source>If your opponent&apos;s row is empty, you must play a move that gives them stones.</source>
        <translation>Rakibinin bölgesi boşsa ona taş veren bir hamle yapmalısın.</translation>
    </message>
    <message>
        <source>If you cannot move, you pass.</source>
        <translation>Hamle yapamıyorsan pas geçersin.</translation>
    </message>
    <message>
        <source>For the next round, the winner fills as many pits as they can with the stones they won. Those pits are theirs, even in the other row. The other player gets the rest.</source>
        <translation>Kazanan, sonraki set için aldığı taşlarla doldurabildiği kadar kuyu doldurur. Bu kuyular karşı bölgede olsa bile onundur. Kalan kuyular diğer oyuncunun olur.</translation>
    </message>
    <message>
        <source>Get more than half of all the stones into your store, and you win. The game also ends if a player cannot move, or if play goes round in a circle and comes back to where it was before.</source>
        <translation>Bütün taşların yarısından fazlasını hazinende toplarsan kazanırsın. Bir oyuncu hamle yapamazsa ya da oyun dönüp dolaşıp aynı duruma gelirse de maç biter.</translation>
    </message>
    <message>
        <source>The game ends when a store holds 40 stones, or when fewer than ten are in play. It also ends if a player cannot move, or if play goes round in a circle and comes back to where it was before.</source>
        <translation>Bir hazinede 40 taş toplanınca ya da oyunda on taştan az kalınca maç biter. Bir oyuncu hamle yapamazsa ya da oyun dönüp dolaşıp aynı duruma gelirse de maç biter.</translation>
    </message>
    <message>
        <source>A round ends if a player cannot move, or if play goes round in a circle and comes back to where it was before.</source>
        <translation>Bir oyuncu hamle yapamazsa ya da oyun dönüp dolaşıp aynı duruma gelirse set biter.</translation>
    </message>
    <message>
        <source>Play ends when neither player can move.</source>
        <translation>İki oyuncu da hamle yapamayınca oyun biter.</translation>
    </message>
    <message>
        <source>Play ends when a player cannot move.</source>
        <translation>Bir oyuncu hamle yapamayınca oyun biter.</translation>
    </message>
    <message>
        <source>It also ends when neither player can move.</source>
        <translation>İki oyuncu da hamle yapamadığında da oyun biter.</translation>
    </message>
    <message>
        <source>It also ends when a player cannot move.</source>
        <translation>Bir oyuncu hamle yapamadığında da oyun biter.</translation>
    </message>
    <message>
        <source>It ends too if play goes round in a circle and comes back to where it was before.</source>
        <translation>Oyun, dönüp dolaşıp aynı duruma geldiğinde de biter.</translation>
    </message>
    <message>
        <source>Each player then takes the stones that are left in their own row.</source>
        <translation>Sonra her oyuncu kendi bölgesinde kalan taşları alır.</translation>
    </message>
    <message>
        <source>Whoever has more stones wins. If you have the same number, it is a draw.</source>
        <translation>Kimin taşı daha çoksa o kazanır. Sayılar eşitse berabere kalırsınız.</translation>
    </message>
    <message>
        <source>You lose when your front row is empty, or when you cannot move.</source>
        <translation>Ön sıran boşalınca ya da hamle yapamayınca kaybedersin.</translation>
    </message>
    <message>
        <source>If neither player can move, the one whose turn it is loses.</source>
        <translation>İki oyuncu da hamle yapamıyorsa sırası gelen kaybeder.</translation>
    </message>
    <message>
        <source>You lose when you cannot move.</source>
        <translation>Hamle yapamazsan kaybedersin.</translation>
    </message>
    <message>
        <source>If play goes round in a circle and comes back to where it was before, it is a draw.</source>
        <translation>Oyun dönüp dolaşıp aynı duruma gelirse berabere biter.</translation>
    </message>
    <message>
        <source>If your last stone joins other stones and captures nothing, pick them all up and keep sowing. Stop when your last stone lands in an empty pit.</source>
        <translation>Son taşın dolu bir kuyuya düşer ve hiç taş almazsa oradakilerin hepsini avuçla ve dağıtmayı sürdür. Son taşın boş bir kuyuya düşünce dur.</translation>
    </message>
    <message>
        <source>Pick up all the stones in one of your pits, and drop them one by one into the next pits, clockwise. That is called sowing.</source>
        <translation>Kuyularından birindeki bütün taşları avuçla ve saat yönünde, sonraki kuyulara birer birer bırak. Buna dağıtmak denir.</translation>
    </message>
    <message>
        <source>Pick up all the stones in one of your pits, and drop them one by one into the next pits, counter-clockwise. That is called sowing.</source>
        <translation>Kuyularından birindeki bütün taşları avuçla ve saat yönünün tersine, sonraki kuyulara birer birer bırak. Buna dağıtmak denir.</translation>
    </message>
    <message>
        <source>Skip the stores.</source>
        <translation>Hazineleri atla.</translation>
    </message>
    <message>
        <source>If you get all the way round, the pit you started from gets a stone too.</source>
        <translation>Tahtayı tam dolaşırsan başladığın kuyuya da bir taş bırakırsın.</translation>
    </message>
    <message>
        <source>If you get all the way round, skip the pit you started from.</source>
        <translation>Tahtayı tam dolaşırsan başladığın kuyuyu atla.</translation>
    </message>
    <message>
        <source>If your last stone joins other stones, on either side, pick them all up and keep sowing. Stop when your last stone lands in an empty pit.</source>
        <translation>Son taşın, hangi tarafta olursa olsun, dolu bir kuyuya düşerse oradakilerin hepsini avuçla ve dağıtmayı sürdür. Son taşın boş bir kuyuya düşünce dur.</translation>
    </message>
    <message>
        <source>A pit that is more than half filled counts as a whole one.</source>
        <translation>Bir kuyu dolusunun yarısından fazlası da bir kuyu sayılır.</translation>
    </message>
</context>
<context>
    <name>RulesView</name>
    <message>
        <source>Rules of %1</source>
        <translation>%1 kuralları</translation>
    </message>
</context>
<context>
    <name>SelectionBar</name>
    <message>
        <source>Selected: %L1</source>
        <extracomment>How many games are ticked</extracomment>
        <translation>Seçilen: %L1</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>Tümünü seç</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Dışa aktar</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Maçlar</translation>
    </message>
    <message>
        <source>Game records (*.ogn *.pgn *.txt)</source>
        <translation>Maç kayıtları (*.ogn *.pgn *.txt)</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Sil</translation>
    </message>
    <message>
        <source>Select the last import</source>
        <translation>Son aktarılanları seç</translation>
    </message>
</context>
<context>
    <name>SettingsFile</name>
    <message>
        <source>Settings cannot be written to %1, so they last only until you quit.</source>
        <translation>Ayarlar %1 dosyasına yazılamıyor; bu yüzden yalnızca sen çıkana kadar geçerli.</translation>
    </message>
    <message>
        <source>The file of your settings had lines that Sowstone cannot use. It is kept as %1.</source>
        <translation>Ayar dosyanda Sowstone’un kullanamadığı satırlar vardı. Dosya %1 adıyla saklanıyor.</translation>
    </message>
</context>
<context>
    <name>SettingsView</name>
    <message>
        <source>Settings</source>
        <translation>Ayarlar</translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation>Görünüm</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Tema</translation>
    </message>
    <message>
        <source>Dark wood</source>
        <translation>Koyu ahşap</translation>
    </message>
    <message>
        <source>Light</source>
        <comment>a theme</comment>
        <translation>Açık</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Yüksek kontrast</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>Yazı boyutu</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Tam ekran</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Tahta</translation>
    </message>
    <message>
        <source>Animation speed</source>
        <translation>Animasyon hızı</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Yavaş</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Hızlı</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Kapalı</translation>
    </message>
    <message>
        <source>Reduce motion</source>
        <translation>Hareketi azalt</translation>
    </message>
    <message>
        <source>Stones change places without travelling. Captures are still pointed out.</source>
        <translation>Taşlar yol almadan yer değiştirir. Alınan taşlar yine belirtilir.</translation>
    </message>
    <message>
        <source>Show the counts</source>
        <translation>Taş sayılarını göster</translation>
    </message>
    <message>
        <source>Without them you count by eye, as on a real board.</source>
        <translation>Kapalıyken gerçek tahtadaki gibi gözle sayarsın.</translation>
    </message>
    <message>
        <source>Turn the board</source>
        <translation>Tahtayı çevir</translation>
    </message>
    <message>
        <source>When two people play, whoever is to move has the bottom row.</source>
        <translation>İki kişi oynarken sırası gelenin bölgesi altta olur.</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Ses</translation>
    </message>
    <message>
        <source>Play sounds</source>
        <translation>Sesleri çal</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Ses düzeyi</translation>
    </message>
    <message>
        <source>Default rules</source>
        <translation>Varsayılan kurallar</translation>
    </message>
    <message>
        <source>Preview moves</source>
        <translation>Hamle önizlemesi</translation>
    </message>
    <message>
        <source>Pointing at a pit shows where its stones would go. It needs the counts.</source>
        <translation>İmleci bir kuyuya getirince taşlarının nereye gideceği görünür. Taş sayıları açık olmalı.</translation>
    </message>
    <message>
        <source>%1%</source>
        <extracomment>A percentage</extracomment>
        <translation>%%1</translation>
    </message>
    <message>
        <source>Name the pits</source>
        <translation>Kuyu adlarını göster</translation>
    </message>
    <message>
        <source>Otherwise their letters show only when they are needed.</source>
        <translation>Yoksa harfleri yalnızca gerektiğinde görünür.</translation>
    </message>
</context>
<context>
    <name>ShareButton</name>
    <message>
        <source>Share and print</source>
        <translation>Paylaş ve yazdır</translation>
    </message>
    <message>
        <source>Copy the position as %1</source>
        <extracomment>%1 is a kind of file, such as PNG</extracomment>
        <translation>Konumu %1 olarak kopyala</translation>
    </message>
    <message>
        <source>The position has been copied.</source>
        <translation>Konum kopyalandı.</translation>
    </message>
    <message>
        <source>Save the position as %1…</source>
        <extracomment>%1 is a kind of file, such as PNG</extracomment>
        <translation>Konumu %1 olarak kaydet…</translation>
    </message>
    <message>
        <source>Save the game as PDF…</source>
        <translation>Maçı PDF olarak kaydet…</translation>
    </message>
</context>
<context>
    <name>Shell</name>
    <message>
        <source>Sound is off.</source>
        <translation>Ses kapalı.</translation>
    </message>
    <message>
        <source>Sound is on.</source>
        <translation>Ses açık.</translation>
    </message>
    <message>
        <source>Your moves are kept in memory, and saved as soon as they can be.</source>
        <translation>Hamlelerin bellekte tutuluyor ve ilk fırsatta kaydedilecek.</translation>
    </message>
    <message>
        <source>Your offer was declined.</source>
        <translation>Öneriniz reddedildi.</translation>
    </message>
    <message>
        <source>That game could not be opened.</source>
        <translation>Bu maç açılamadı.</translation>
    </message>
    <message>
        <source>You are no longer typing in a field. Press Esc to use letters as shortcuts.</source>
        <extracomment>Typing went on after a text field had lost the keyboard</extracomment>
        <translation>Artık bir alana yazmıyorsun. Harfleri kısayol olarak kullanmak için Esc tuşuna bas.</translation>
    </message>
    <message>
        <source>Your games are being upgraded or rescued. You can play meanwhile.</source>
        <translation>Maçların yükseltiliyor ya da kurtarılıyor. Bu arada oynayabilirsin.</translation>
    </message>
</context>
<context>
    <name>SideButton</name>
    <message>
        <source>The player&apos;s side</source>
        <extracomment>South or North</extracomment>
        <translation>Oyuncunun tarafı</translation>
    </message>
    <message>
        <source>Either side</source>
        <translation>İki taraf da</translation>
    </message>
</context>
<context>
    <name>StandingHeadings</name>
    <message>
        <source>Rank</source>
        <translation>Sıra</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Ad</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Puan</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Maçlar</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Galibiyet</translation>
    </message>
    <message>
        <source>Draws</source>
        <translation>Beraberlik</translation>
    </message>
    <message>
        <source>Losses</source>
        <translation>Yenilgi</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Rekor</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>Seri</translation>
    </message>
    <message>
        <source>Sorted from the largest</source>
        <translation>Büyükten küçüğe sıralı</translation>
    </message>
    <message>
        <source>Sorted from the smallest</source>
        <translation>Küçükten büyüğe sıralı</translation>
    </message>
</context>
<context>
    <name>StandingRow</name>
    <message>
        <source>Rank %1. Rating %2. Games: %3. Wins: %4. Draws: %5. Losses: %6. Best score: %7. Streak: %8.</source>
        <translation>Sıra: %1. Puan: %2. Maç: %3. Galibiyet: %4. Beraberlik: %5. Yenilgi: %6. En iyi skor: %7. Seri: %8.</translation>
    </message>
</context>
<context>
    <name>Stars</name>
    <message numerus="yes">
        <source>%n star(s) of three</source>
        <translation>
            <numerusform>Üç üzerinden %n yıldız</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>StartPosition</name>
    <message>
        <source>%1 from this position, with the bottom row to move. It will not be rated.</source>
        <translation>Bu konumdan %1; sıra alt bölgede. Maç puanlanmayacak.</translation>
    </message>
    <message>
        <source>%1 from this position, with the top row to move. It will not be rated.</source>
        <translation>Bu konumdan %1; sıra üst bölgede. Maç puanlanmayacak.</translation>
    </message>
    <message>
        <source>South</source>
        <translation>Güney</translation>
    </message>
    <message>
        <source>North</source>
        <translation>Kuzey</translation>
    </message>
    <message>
        <source>Use the usual start</source>
        <translation>Normal başlangıcı kullan</translation>
    </message>
</context>
<context>
    <name>Stepper</name>
    <message>
        <source>%1%</source>
        <extracomment>A percentage</extracomment>
        <translation>%%1</translation>
    </message>
</context>
<context>
    <name>StonesDialog</name>
    <message>
        <source>Board %1</source>
        <translation>Tahta %1</translation>
    </message>
    <message>
        <source>Stones</source>
        <translation>Taşlar</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Sonuç</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>%1 kazandı</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Berabere</translation>
    </message>
</context>
<context>
    <name>StudyBoard</name>
    <message>
        <source>Go to another pit for an arrow, or stay for a mark, and press D again.</source>
        <translation>Ok için başka kuyuya git ya da işaret için burada kal, sonra yine D&apos;ye bas.</translation>
    </message>
</context>
<context>
    <name>StudyDesk</name>
    <message>
        <source>Drag from pit to pit for an arrow, or click a pit to mark it. Once more removes it.</source>
        <translation>Ok için kuyudan kuyuya sürükle, işaret için kuyuya tıkla. Yinelersen silinir.</translation>
    </message>
    <message>
        <source>Keep these moves</source>
        <extracomment>Adds moves that were only looked at to the game</extracomment>
        <translation>Bu hamleleri tut</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>Yorum</translation>
    </message>
</context>
<context>
    <name>StudySteps</name>
    <message>
        <source>Start of the game</source>
        <translation>Maçın başı</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>Önceki hamle</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>Sonraki hamle</translation>
    </message>
    <message>
        <source>Latest move</source>
        <translation>Son hamle</translation>
    </message>
</context>
<context>
    <name>StudyTools</name>
    <message>
        <source>Mark this move</source>
        <extracomment>A sign such as ! or ?</extracomment>
        <translation>Bu hamleyi işaretle</translation>
    </message>
    <message>
        <source>Brilliant</source>
        <translation>Parlak</translation>
    </message>
    <message>
        <source>Good move</source>
        <translation>İyi hamle</translation>
    </message>
    <message>
        <source>Interesting</source>
        <translation>İlginç</translation>
    </message>
    <message>
        <source>Doubtful</source>
        <translation>Şüpheli</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>Hata</translation>
    </message>
    <message>
        <source>Blunder</source>
        <translation>Büyük hata</translation>
    </message>
    <message>
        <source>No mark</source>
        <translation>İşaret yok</translation>
    </message>
    <message>
        <source>Draw arrows and marks</source>
        <translation>Ok ve işaret çiz</translation>
    </message>
    <message>
        <source>Edit the game</source>
        <translation>Maçı düzenle</translation>
    </message>
    <message>
        <source>Delete the variation that is not legal</source>
        <translation>Kural dışı varyantı sil</translation>
    </message>
    <message>
        <source>Print no diagram here</source>
        <translation>Burada diyagram yazdırma</translation>
    </message>
    <message>
        <source>Print a diagram here</source>
        <translation>Burada diyagram yazdır</translation>
    </message>
    <message>
        <source>About this game</source>
        <translation>Maç bilgileri</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Geri al</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Yinele</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Devam et</translation>
    </message>
    <message>
        <source>Play from here</source>
        <translation>Buradan oyna</translation>
    </message>
</context>
<context>
    <name>StudyView</name>
    <message>
        <source>Moves</source>
        <translation>Hamleler</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>İnceleme</translation>
    </message>
    <message>
        <source>Analysis</source>
        <translation>Analiz</translation>
    </message>
    <message>
        <source>Explorer</source>
        <translation>Açılışlar</translation>
    </message>
    <message>
        <source>Study</source>
        <extracomment>A noun: the page with the board, the moves, the engine and the explorer</extracomment>
        <translation>Çalışma</translation>
    </message>
</context>
<context>
    <name>TablesOffer</name>
    <message>
        <source>No, thanks</source>
        <translation>Hayır, sağ ol</translation>
    </message>
</context>
<context>
    <name>TagsDialog</name>
    <message>
        <source>About this game</source>
        <translation>Maç bilgileri</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Kaydet</translation>
    </message>
    <message>
        <source>Another tag</source>
        <extracomment>The name of a further fact about a game</extracomment>
        <translation>Başka etiket</translation>
    </message>
    <message>
        <source>Its text</source>
        <extracomment>Of a tag</extracomment>
        <translation>Metni</translation>
    </message>
</context>
<context>
    <name>TallyList</name>
    <message>
        <source>won – drawn – lost</source>
        <translation>galibiyet – beraberlik – yenilgi</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 ile %2 karşı karşıya</translation>
    </message>
    <message>
        <source>Wins: %1. Draws: %2. Losses: %3.</source>
        <translation>Galibiyet: %1. Beraberlik: %2. Yenilgi: %3.</translation>
    </message>
    <message>
        <source>%1 – %2 – %3</source>
        <extracomment>Wins, draws and losses</extracomment>
        <translation>%1 – %2 – %3</translation>
    </message>
</context>
<context>
    <name>TerminalGame</name>
    <message>
        <source>%1, choose a pit (%2-%3):</source>
        <translation>%1, bir kuyu seç (%2-%3):</translation>
    </message>
    <message>
        <source>Type one pit, or q to quit.</source>
        <extracomment>The words undo, hint, draw and resign are commands, and stay in English</extracomment>
        <translation>Tek bir kuyu ya da çıkmak için q yaz.</translation>
    </message>
    <message>
        <source>%2, store: %1</source>
        <translation>%2, hazine: %1</translation>
    </message>
    <message>
        <source>%1 declines the draw.</source>
        <translation>%1 beraberliği reddetti.</translation>
    </message>
    <message>
        <source>The last moves could not be saved. Here is the game, for &quot;sowstone-cli import&quot;:</source>
        <translation>Son hamleler kaydedilemedi. “sowstone-cli import” için maçın kaydı:</translation>
    </message>
    <message>
        <source>The game so far is kept.</source>
        <translation>Maçın buraya kadarki kısmı saklandı.</translation>
    </message>
    <message>
        <source>Clocks: %1, %2</source>
        <extracomment>Each player&apos;s name and time</extracomment>
        <translation>Saatler: %1, %2</translation>
    </message>
    <message>
        <source>You can also type undo, hint, draw or resign.</source>
        <translation>Ayrıca undo, hint, draw ya da resign yazabilirsin.</translation>
    </message>
    <message>
        <source>There is no move to take back.</source>
        <translation>Geri alınacak hamle yok.</translation>
    </message>
    <message>
        <source>Hint: pit %1 (%2).</source>
        <extracomment>%1 is the pit&apos;s number, %2 the move as it is written</extracomment>
        <translation>İpucu: %1. kuyu (%2).</translation>
    </message>
    <message>
        <source>%1, do you accept a draw? (y/n)</source>
        <extracomment>The letters y and n are typed in any language</extracomment>
        <translation>%1, beraberliği kabul ediyor musun? (y/n)</translation>
    </message>
    <message>
        <source>The game is still kept, but it will not count on the leaderboard.</source>
        <translation>Maç yine saklanır, ama sıralamada sayılmaz.</translation>
    </message>
    <message>
        <source>The last moves are not saved yet. Sowstone goes on trying; press Enter to quit without them.</source>
        <translation>Son hamleler henüz kaydedilmedi. Sowstone denemeyi sürdürüyor; onları kaydetmeden çıkmak için Enter tuşuna bas.</translation>
    </message>
    <message>
        <source>Every move is saved now.</source>
        <translation>Artık bütün hamleler kaydedildi.</translation>
    </message>
    <message>
        <source>%1, choose a move (%2):</source>
        <extracomment>%2 lists the legal moves</extracomment>
        <translation>%1, bir hamle seç (%2):</translation>
    </message>
    <message>
        <source>%2, in hand: %1</source>
        <translation>%2, elde: %1</translation>
    </message>
    <message>
        <source>Your offer was declined.</source>
        <translation>Öneriniz reddedildi.</translation>
    </message>
    <message>
        <source>%1 asks to take a move back. Do you agree? (y/n)</source>
        <extracomment>The letters y and n are typed in any language</extracomment>
        <translation>%1 bir hamleyi geri almak istiyor. Kabul ediyor musunuz? (y/n)</translation>
    </message>
    <message>
        <source>The coach is off during a game with another machine.</source>
        <translation>Başka bir bilgisayarla maç sürerken koç kapalıdır.</translation>
    </message>
    <message>
        <source>You have offered %1 a draw.</source>
        <translation>%1 adlı oyuncuya beraberlik önerdin.</translation>
    </message>
    <message>
        <source>%1 has been away for a minute. Type claim to win the game, or go on waiting.</source>
        <extracomment>The word claim is a command, and stays in English</extracomment>
        <translation>%1 bir dakikadır yok. Maçı kazanmak için claim yaz ya da beklemeyi sürdür.</translation>
    </message>
    <message>
        <source>Waiting half a minute, in case %1 comes back for the result.</source>
        <translation>%1 sonuç için dönebilir diye yarım dakika bekleniyor.</translation>
    </message>
    <message>
        <source>It is your opponent&apos;s turn.</source>
        <translation>Sıra rakibinizde.</translation>
    </message>
    <message>
        <source>You have asked %1 to let you take a move back.</source>
        <translation>%1 adlı oyuncudan bir hamleyi geri almak için izin istedin.</translation>
    </message>
    <message>
        <source>If %1 stays away for a minute, you can claim the game.</source>
        <translation>%1 bir dakika uzak kalırsa galibiyeti isteyebilirsin.</translation>
    </message>
</context>
<context>
    <name>TerminalSetup</name>
    <message>
        <source>Choose the rules (1-%1):</source>
        <translation>Kuralları seç (1-%1):</translation>
    </message>
    <message>
        <source>Type a number from 1 to %1.</source>
        <translation>1 ile %1 arasında bir sayı yaz.</translation>
    </message>
    <message>
        <source>Name of the bottom player (or cpu:1 to cpu:8):</source>
        <translation>Alttaki oyuncunun adı (ya da cpu:1 ile cpu:8 arası):</translation>
    </message>
    <message>
        <source>Name of the top player (or cpu:1 to cpu:8):</source>
        <translation>Üstteki oyuncunun adı (ya da cpu:1 ile cpu:8 arası):</translation>
    </message>
</context>
<context>
    <name>TextFile</name>
    <message>
        <source>Could not read %1: %2.</source>
        <translation>%1 okunamadı: %2.</translation>
    </message>
    <message>
        <source>%1 is larger than %2 MB.</source>
        <translation>%1, %2 MB boyutundan büyük.</translation>
    </message>
    <message>
        <source>%1 is not a text file. Save it as text in UTF-8, or from a spreadsheet as CSV.</source>
        <translation>%1 bir metin dosyası değil. UTF-8 metin olarak ya da hesap tablosundan CSV olarak kaydedin.</translation>
    </message>
</context>
<context>
    <name>TieBreakNames</name>
    <message>
        <source>Direct</source>
        <extracomment>The games between players who are tied</extracomment>
        <translation>İkili</translation>
    </message>
    <message>
        <source>Direct encounter: the games between those tied</source>
        <translation>İkili karşılaşma: eşitler arasındaki maçlar</translation>
    </message>
    <message>
        <source>Buchholz without the weakest opponent</source>
        <translation>En zayıf rakip hariç Buchholz</translation>
    </message>
    <message>
        <source>Buchholz: the opponents&apos; points</source>
        <translation>Buchholz: rakiplerin puanları</translation>
    </message>
    <message>
        <source>Buchholz without the strongest and the weakest</source>
        <translation>En güçlü ve en zayıf hariç Buchholz</translation>
    </message>
    <message>
        <source>Sonneborn-Berger: the points of those beaten</source>
        <translation>Sonneborn-Berger: yenilen rakiplerin puanları</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Galibiyet</translation>
    </message>
    <message>
        <source>Games won at the board</source>
        <translation>Tahtada kazanılan maçlar</translation>
    </message>
    <message>
        <source>Wins, forfeits and byes included</source>
        <translation>Hükmen ve bay dahil galibiyetler</translation>
    </message>
    <message>
        <source>The scores after each round, added up</source>
        <translation>Her turdan sonraki puanların toplamı</translation>
    </message>
    <message>
        <source>North</source>
        <translation>Kuzey</translation>
    </message>
    <message>
        <source>Games played as North</source>
        <translation>Kuzey olarak oynanan maçlar</translation>
    </message>
    <message>
        <source>Stones</source>
        <translation>Taşlar</translation>
    </message>
    <message>
        <source>The stones of all games, added up</source>
        <translation>Tüm maçların taşlarının toplamı</translation>
    </message>
</context>
<context>
    <name>TieBreakOrder</name>
    <message>
        <source>With equal points, these decide in turn:</source>
        <translation>Puanlar eşitse sırayla bunlar belirler:</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Yukarı taşı</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Kaldır</translation>
    </message>
    <message>
        <source>Add a tie-break</source>
        <translation>Eşitlik bozma ekle</translation>
    </message>
</context>
<context>
    <name>Tournament</name>
    <message>
        <source>A tournament takes from %1 to %2 players.</source>
        <translation>Bir turnuvada %1 ile %2 arasında oyuncu olur.</translation>
    </message>
    <message>
        <source>That would change who played a later game. Clear that game&apos;s result first.</source>
        <translation>Bu, sonraki bir maçı kimin oynadığını değiştirir. Önce o maçın sonucunu silin.</translation>
    </message>
    <message>
        <source>The tournament is over.</source>
        <translation>Turnuva bitti.</translation>
    </message>
    <message>
        <source>The bracket has no free place left.</source>
        <translation>Eleme tablosunda boş yer kalmadı.</translation>
    </message>
    <message>
        <source>A person and the computer cannot take each other&apos;s place.</source>
        <translation>Bir kişi ile bilgisayar birbirinin yerini alamaz.</translation>
    </message>
    <message>
        <source>%1 is in the tournament already.</source>
        <translation>%1 zaten turnuvada.</translation>
    </message>
    <message>
        <source>The game of %1 in that round has begun or has a result. Clear it first.</source>
        <translation>%1 adlı oyuncunun o turdaki maçı başlamış ya da sonucu var. Önce onu silin.</translation>
    </message>
    <message>
        <source>Fewer than two players are there for this round.</source>
        <translation>Bu turda ikiden az oyuncu var.</translation>
    </message>
    <message>
        <source>A name can have at most %1 characters.</source>
        <translation>Bir ad en çok %1 karakter olabilir.</translation>
    </message>
</context>
<context>
    <name>TournamentDialogs</name>
    <message>
        <source>Add a latecomer</source>
        <translation>Geç geleni ekle</translation>
    </message>
    <message>
        <source>A latecomer plays whoever is free in this round, or else joins in the next.</source>
        <translation>Geç gelen, bu turda boşta olanla oynar ya da sonraki turda katılır.</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Ekle</translation>
    </message>
    <message>
        <source>Mark an absence…</source>
        <translation>Yok yaz…</translation>
    </message>
    <message>
        <source>Bring back</source>
        <translation>Geri al</translation>
    </message>
    <message>
        <source>Withdraw</source>
        <translation>Turnuvadan çek</translation>
    </message>
    <message>
        <source>A player who withdraws loses the games that are paired but not played, and is not paired again.</source>
        <translation>Çekilen oyuncu, eşleşip oynamadığı maçları kaybeder ve yeniden eşleştirilmez.</translation>
    </message>
    <message>
        <source>Rounds and tie-breaks</source>
        <translation>Turlar ve eşitlik bozma</translation>
    </message>
    <message>
        <source>The tournament is over. Other tie-breaks may change its winner.</source>
        <translation>Turnuva bitti. Başka eşitlik bozmalar kazananı değiştirebilir.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Ad</translation>
    </message>
    <message>
        <source>Delete this tournament</source>
        <translation>Bu turnuvayı sil</translation>
    </message>
    <message>
        <source>Its pairings are lost, and the results that were entered leave the leaderboard. The games that were played here stay under Saved games.</source>
        <translation>Eşleşmeleri kaybolur, girilen sonuçlar sıralamadan çıkar. Burada oynanan maçlar Kayıtlı maçlar bölümünde kalır.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Sil</translation>
    </message>
</context>
<context>
    <name>TournamentHistory</name>
    <message>
        <source>The tournament has changed in another way since, so that cannot be undone.</source>
        <translation>Turnuva o zamandan beri başka türlü değişti, bu yüzden geri alınamaz.</translation>
    </message>
</context>
<context>
    <name>TournamentOptions</name>
    <message>
        <source>Rounds</source>
        <translation>Turlar</translation>
    </message>
    <message>
        <source>Keep team-mates apart</source>
        <translation>Takım arkadaşlarını eşleştirme</translation>
    </message>
    <message>
        <source>Players who count for a group</source>
        <extracomment>So many of the best players of a school or a team</extracomment>
        <translation>Grup için sayılan oyuncular</translation>
    </message>
</context>
<context>
    <name>TournamentPapers</name>
    <message>
        <source>Round %1</source>
        <translation>Tur %1</translation>
    </message>
    <message>
        <source>Print or save</source>
        <translation>Yazdır ya da kaydet</translation>
    </message>
    <message>
        <source>This round&apos;s pairings as PDF…</source>
        <translation>Bu turun eşleşmeleri, PDF…</translation>
    </message>
    <message>
        <source>This round&apos;s result slips as PDF…</source>
        <translation>Bu turun sonuç fişleri, PDF…</translation>
    </message>
    <message>
        <source>Result slips</source>
        <translation>Sonuç fişleri</translation>
    </message>
    <message>
        <source>Certificates as PDF…</source>
        <translation>Başarı belgeleri, PDF…</translation>
    </message>
    <message>
        <source>Certificates</source>
        <translation>Başarı belgeleri</translation>
    </message>
    <message>
        <source>All tables as PDF…</source>
        <translation>Tüm tablolar, PDF…</translation>
    </message>
    <message>
        <source>Save this table as CSV…</source>
        <translation>Bu tabloyu CSV olarak kaydet…</translation>
    </message>
    <message>
        <source>Save as TRF…</source>
        <translation>TRF olarak kaydet…</translation>
    </message>
    <message>
        <source>Save all its games…</source>
        <translation>Tüm maçlarını kaydet…</translation>
    </message>
    <message>
        <source>Game records (*.ogn)</source>
        <translation>Maç kayıtları (*.ogn)</translation>
    </message>
</context>
<context>
    <name>TournamentStore</name>
    <message>
        <source>That tournament has been deleted in another window.</source>
        <translation>O turnuva başka bir pencerede silindi.</translation>
    </message>
</context>
<context>
    <name>TournamentTables</name>
    <message>
        <source>Points</source>
        <translation>Puan</translation>
    </message>
    <message>
        <source>%1 (withdrawn)</source>
        <extracomment>A player who has left a tournament</extracomment>
        <translation>%1 (çekildi)</translation>
    </message>
    <message>
        <source>Pairings</source>
        <translation>Eşleşmeler</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Tur</translation>
    </message>
    <message>
        <source>Bye</source>
        <extracomment>A round without an opponent</extracomment>
        <translation>Bay</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Sıralama</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Ad</translation>
    </message>
    <message>
        <source>Cross-table</source>
        <translation>Çapraz tablo</translation>
    </message>
    <message>
        <source>Round robin</source>
        <translation>Döner</translation>
    </message>
    <message>
        <source>Knock-out</source>
        <translation>Eleme</translation>
    </message>
    <message>
        <source>Swiss</source>
        <extracomment>The Swiss system of pairing</extracomment>
        <translation>İsviçre</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Bitti</translation>
    </message>
    <message>
        <source>Round %1 of %2</source>
        <translation>Tur %1 / %2</translation>
    </message>
    <message>
        <source>Board</source>
        <extracomment>One of the numbered places at which a round&apos;s games are played</extracomment>
        <translation>Tahta</translation>
    </message>
    <message>
        <source>Groups</source>
        <extracomment>Schools, classes or teams</extracomment>
        <translation>Gruplar</translation>
    </message>
    <message>
        <source>Rank</source>
        <extracomment>A player&apos;s rank among all players</extracomment>
        <translation>Sıra</translation>
    </message>
    <message>
        <source>Not paired</source>
        <translation>Eşleşmedi</translation>
    </message>
    <message>
        <source>Absent, ½ point</source>
        <translation>Yok, ½ puan</translation>
    </message>
    <message>
        <source>Absent</source>
        <translation>Yok</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Tur %1</translation>
    </message>
    <message>
        <source>South starts</source>
        <extracomment>The side that makes the first move</extracomment>
        <translation>Güney başlar</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Turlar</translation>
    </message>
</context>
<context>
    <name>TournamentView</name>
    <message>
        <source>Pairings</source>
        <translation>Eşleşmeler</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Sıralama</translation>
    </message>
    <message>
        <source>Cross-table</source>
        <translation>Çapraz tablo</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menü</translation>
    </message>
    <message>
        <source>Take back the last pairings</source>
        <translation>Son eşleşmeleri geri al</translation>
    </message>
    <message>
        <source>Delete this tournament</source>
        <translation>Bu turnuvayı sil</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Tur</translation>
    </message>
    <message>
        <source>Pair the next round</source>
        <translation>Sonraki turu eşleştir</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>Gruplar</translation>
    </message>
    <message>
        <source>Projector</source>
        <translation>Projektör</translation>
    </message>
    <message>
        <source>Add a latecomer…</source>
        <translation>Geç geleni ekle…</translation>
    </message>
    <message>
        <source>Mark an absence…</source>
        <translation>Yok yaz…</translation>
    </message>
    <message>
        <source>Correct or withdraw a player</source>
        <translation>Oyuncuyu düzelt ya da çek</translation>
    </message>
    <message>
        <source>Rounds and tie-breaks</source>
        <translation>Turlar ve eşitlik bozma</translation>
    </message>
    <message>
        <source>Pair this round again</source>
        <translation>Bu turu yeniden eşleştir</translation>
    </message>
    <message>
        <source>Projector in a second window</source>
        <translation>İkinci pencerede projektör</translation>
    </message>
    <message>
        <source>Choose a game, or type its result: 1 if South wins, 0 if North wins, = for a draw, S for the stones.</source>
        <translation>Bir maç seçin ya da sonucunu yazın: Güney kazanırsa 1, Kuzey kazanırsa 0, beraberlik için =, taşlar için S.</translation>
    </message>
    <message>
        <source>Choose a player to correct a name, mark an absence or withdraw them.</source>
        <translation>Adını düzeltmek, yok yazmak ya da turnuvadan çekmek için bir oyuncu seçin.</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Tur %1</translation>
    </message>
    <message>
        <source>Winners</source>
        <translation>Kazananlar</translation>
    </message>
</context>
<context>
    <name>TournamentsView</name>
    <message>
        <source>Tournaments</source>
        <translation>Turnuvalar</translation>
    </message>
    <message>
        <source>New tournament</source>
        <translation>Yeni turnuva</translation>
    </message>
    <message>
        <source>Run a competition for a family, a class or a club. Its games are played here or on wooden boards.</source>
        <translation>Aile, sınıf ya da kulüp için turnuva düzenleyin. Maçlar burada ya da tahta üzerinde oynanır.</translation>
    </message>
    <message>
        <source>Who will be champion?</source>
        <translation>Kim şampiyon olacak?</translation>
    </message>
    <message>
        <source>Open a TRF file…</source>
        <translation>TRF dosyası aç…</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Tüm dosyalar (*)</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Ekle</translation>
    </message>
    <message>
        <source>The library has this tournament already.</source>
        <translation>Bu turnuva kitaplıkta zaten var.</translation>
    </message>
    <message>
        <source>Choose a game</source>
        <translation>Oyun seç</translation>
    </message>
</context>
<context>
    <name>TrainButton</name>
    <message>
        <source>Train</source>
        <extracomment>A verb: practise</extracomment>
        <translation>Antrenman</translation>
    </message>
    <message>
        <source>Guess the moves of %1</source>
        <extracomment>%1 is a player</extracomment>
        <translation>Hamlelerini tahmin et: %1</translation>
    </message>
    <message>
        <source>Play it out against the computer…</source>
        <translation>Bilgisayara karşı oyna…</translation>
    </message>
    <message>
        <source>Win it against the best defence</source>
        <translation>En iyi savunmaya karşı kazan</translation>
    </message>
    <message>
        <source>Add to my repertoire…</source>
        <extracomment>The openings that a player has prepared</extracomment>
        <translation>Repertuvarıma ekle…</translation>
    </message>
    <message>
        <source>My training</source>
        <translation>Antrenmanım</translation>
    </message>
    <message>
        <source>Puzzles from reviewed games</source>
        <translation>İncelenen maçlardan bulmacalar</translation>
    </message>
</context>
<context>
    <name>TrainingCards</name>
    <message>
        <source>Build a repertoire</source>
        <translation>Repertuvar kur</translation>
    </message>
    <message>
        <source>Play your opening on the board, and choose Train to add it.</source>
        <translation>Açılışını tahtada oyna ve eklemek için Antrenman&apos;ı seç.</translation>
    </message>
    <message>
        <source>Won endings</source>
        <translation>Kazançlı oyun sonları</translation>
    </message>
    <message>
        <source>%1: turn a won position into a win, against the best defence.</source>
        <extracomment>%1 is a game, such as Oware</extracomment>
        <translation>%1: kazanç konumunu en iyi savunmaya karşı kazan.</translation>
    </message>
    <message>
        <source>Guess the moves</source>
        <translation>Hamleleri tahmin et</translation>
    </message>
    <message>
        <source>Open a saved or imported game, and choose Train.</source>
        <translation>Kayıtlı ya da içe aktarılmış bir maçı aç ve Antrenman&apos;ı seç.</translation>
    </message>
</context>
<context>
    <name>TrainingView</name>
    <message>
        <source>Show the move</source>
        <translation>Hamleyi göster</translation>
    </message>
</context>
<context>
    <name>TreeBranch</name>
    <message>
        <source>Best move</source>
        <translation>En iyi hamle</translation>
    </message>
</context>
<context>
    <name>TreePane</name>
    <message>
        <source>Depth</source>
        <translation>Derinlik</translation>
    </message>
</context>
<context>
    <name>Trf</name>
    <message>
        <source>The rating, points and rank are not in their columns.</source>
        <translation>Reyting, puan ve sıra kendi sütunlarında değil.</translation>
    </message>
    <message>
        <source>Round %1 is not an opponent, a side and a result: &quot;%2&quot;.</source>
        <translation>%1. tur rakip, taraf ve sonuçtan oluşmuyor: “%2”.</translation>
    </message>
    <message>
        <source>The starting number is missing, or is another player&apos;s.</source>
        <translation>Başlangıç numarası yok ya da başka bir oyuncunun.</translation>
    </message>
    <message>
        <source>The tie-break %1 is not known, and is left out.</source>
        <translation>%1 eşitlik bozması bilinmiyor ve dışarıda bırakıldı.</translation>
    </message>
    <message>
        <source>These rules are not known.</source>
        <translation>Bu kurallar bilinmiyor.</translation>
    </message>
    <message>
        <source>It announces %1 players, but the file has %2.</source>
        <translation>%1 oyuncu bildiriyor, ama dosyada %2 var.</translation>
    </message>
    <message>
        <source>It is not a tournament report: no line begins with 001.</source>
        <translation>Bu bir turnuva raporu değil: 001 ile başlayan satır yok.</translation>
    </message>
    <message>
        <source>Two players are called %1. The second is now %2.</source>
        <translation>İki oyuncunun adı %1. İkincisi artık %2.</translation>
    </message>
    <message>
        <source>In round %1 the opponent is number %2, who is no other player.</source>
        <translation>%1. turda rakip %2 numara, ama böyle başka bir oyuncu yok.</translation>
    </message>
    <message>
        <source>Round %1 does not agree with the opponent&apos;s line %2.</source>
        <translation>%1. tur, rakibin %2. satırıyla uyuşmuyor.</translation>
    </message>
    <message>
        <source>It gives %1 points, but its results add up to %2, with 1 for a win or a bye.</source>
        <translation>%1 puan yazıyor, ama galibiyet ya da bay 1 sayılınca sonuçların toplamı %2.</translation>
    </message>
    <message>
        <source>Its games do not fit a seeded bracket, so it is ranked by points.</source>
        <translation>Maçları seri başlı bir tabloya uymuyor, bu yüzden puana göre sıralanır.</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <extracomment>%1 is a file, and %3 a sentence</extracomment>
        <translation>%1, satır %2: %3</translation>
    </message>
</context>
<context>
    <name>View</name>
    <message>
        <source>Back</source>
        <translation>Geri</translation>
    </message>
</context>
<context>
    <name>VisitedGame</name>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n yıldız</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>WhoPlaysDialog</name>
    <message>
        <source>Who plays from here?</source>
        <translation>Buradan sonra kim oynuyor?</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Oyna</translation>
    </message>
    <message>
        <source>Your side</source>
        <translation>Tarafın</translation>
    </message>
    <message>
        <source>As South</source>
        <translation>Güney olarak</translation>
    </message>
    <message>
        <source>As North</source>
        <translation>Kuzey olarak</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Rakip</translation>
    </message>
    <message>
        <source>Against the computer</source>
        <translation>Bilgisayara karşı</translation>
    </message>
    <message>
        <source>Against a person</source>
        <translation>İnsana karşı</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Seviye</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Oyuncu</translation>
    </message>
</context>
<context>
    <name>WorkshopBench</name>
    <message>
        <source>Show it again</source>
        <translation>Yeniden göster</translation>
    </message>
    <message>
        <source>After your last answer:</source>
        <translation>Son yanıtından sonra:</translation>
    </message>
</context>
<context>
    <name>WorkshopButton</name>
    <message>
        <source>Change the rules</source>
        <translation>Kuralları değiştir</translation>
    </message>
</context>
<context>
    <name>WorkshopView</name>
    <message>
        <source>Make my own rules</source>
        <translation>Kendi kuralımı yap</translation>
    </message>
    <message>
        <source>Share…</source>
        <translation>Paylaş…</translation>
    </message>
    <message>
        <source>Rules files (*.sowgame *.toml)</source>
        <translation>Kural dosyaları (*.sowgame *.toml)</translation>
    </message>
    <message>
        <source>Play it</source>
        <translation>Oyna</translation>
    </message>
    <message>
        <source>Use these rules</source>
        <translation>Bu kuralları kullan</translation>
    </message>
    <message>
        <source>Give your game a name</source>
        <translation>Oyununa bir ad ver</translation>
    </message>
    <message>
        <source>Teach it to the computer</source>
        <translation>Bilgisayara öğret</translation>
    </message>
    <message>
        <source>The computer knows this game</source>
        <translation>Bilgisayar bu oyunu biliyor</translation>
    </message>
    <message>
        <source>This game has no house rules of its own. The other pages change any rule.</source>
        <translation>Bu oyunun kendi özel kuralları yok. Diğer sayfalarda her kuralı değiştirebilirsin.</translation>
    </message>
    <message>
        <source>Use these rules?</source>
        <translation>Bu kurallar kullanılsın mı?</translation>
    </message>
    <message>
        <source>Drop the changes</source>
        <translation>Değişiklikleri at</translation>
    </message>
</context>
<context>
    <name>sowstone::Analysis</name>
    <message>
        <source>Best turn: %1.</source>
        <translation>En iyi tur: %1.</translation>
    </message>
    <message>
        <source>Best turn: %1. Then: %2.</source>
        <translation>En iyi tur: %1. Sonra: %2.</translation>
    </message>
    <message>
        <source>The analysis has stopped.</source>
        <translation>Analiz durdu.</translation>
    </message>
</context>
<context>
    <name>sowstone::App</name>
    <message>
        <source>System language</source>
        <translation>Sistem dili</translation>
    </message>
    <message>
        <source>Another copy of Sowstone has restored or rescued your games.</source>
        <translation>Sowstone’un başka bir kopyası maçlarını geri yükledi ya da kurtardı.</translation>
    </message>
    <message>
        <source>The computer has learned this game.</source>
        <translation>Bilgisayar bu oyunu öğrendi.</translation>
    </message>
</context>
<context>
    <name>sowstone::BoardModel</name>
    <message>
        <source>%1 is to move.</source>
        <translation>Hamle sırası: %1.</translation>
    </message>
</context>
<context>
    <name>sowstone::CollectionList</name>
    <message>
        <source>Collection: %1.</source>
        <extracomment>Where games have just been put</extracomment>
        <translation>Koleksiyon: %1.</translation>
    </message>
</context>
<context>
    <name>sowstone::Commentary</name>
    <message>
        <source>Choose a pit in your row.</source>
        <translation>Kendi bölgenden bir kuyu seç.</translation>
    </message>
    <message>
        <source>Proven: with best play this is a draw.</source>
        <translation>Kesin: en iyi oyunla bu maç berabere biter.</translation>
    </message>
    <message numerus="yes">
        <source>Proven: the computer wins by at least %n.</source>
        <translation>
            <numerusform>Kesin: bilgisayar en az %n farkla kazanır.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Proven: with best play you win by %n.</source>
        <translation>
            <numerusform>Kesin: en iyi oyunla %n farkla kazanırsın.</numerusform>
        </translation>
    </message>
    <message>
        <source>Looking at move %1 of %2.</source>
        <translation>%1. hamleye bakıyorsun (toplam %2).</translation>
    </message>
    <message>
        <source>Click a pit, or press Enter, to skip ahead.</source>
        <translation>Atlamak için bir kuyuya tıkla ya da Enter tuşuna bas.</translation>
    </message>
    <message>
        <source>Choose a pit of yours, and then a direction.</source>
        <translation>Önce bir kuyunu, sonra bir yön seç.</translation>
    </message>
    <message>
        <source>Choose a pit in your two rows.</source>
        <translation>Kendi iki sırandan bir kuyu seç.</translation>
    </message>
    <message>
        <source>Proven: the computer wins.</source>
        <translation>Kesin: bilgisayar kazanır.</translation>
    </message>
    <message>
        <source>Proven: with best play you win.</source>
        <translation>Kesin: en iyi oyunla kazanırsın.</translation>
    </message>
    <message>
        <source>It is your opponent&apos;s turn.</source>
        <translation>Sıra rakibinizde.</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <extracomment>A game, and its round</extracomment>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>%1: “%2”</source>
        <extracomment>What a character says, after its name</extracomment>
        <translation>%1: “%2”</translation>
    </message>
    <message>
        <source>%1, it&apos;s your turn.</source>
        <translation>%1, sıra sende.</translation>
    </message>
    <message>
        <source>Your turn.</source>
        <translation>Sıra sende.</translation>
    </message>
    <message>
        <source>Wait for %1 to move.</source>
        <translation>Bekle, %1 oynayacak.</translation>
    </message>
    <message>
        <source>Your guest</source>
        <extracomment>On the empty seat of a hosted game</extracomment>
        <translation>Konuğun</translation>
    </message>
    <message>
        <source>Then move the pointer off the board, to keep it secret.</source>
        <translation>Sonra, seçimin gizli kalsın diye imleci tahtanın dışına çek.</translation>
    </message>
    <message>
        <source>That pit belongs to %1.</source>
        <translation>O kuyunun sahibi %1.</translation>
    </message>
</context>
<context>
    <name>sowstone::EndgameTables</name>
    <message>
        <source>The endgame tables in %1 could not be changed: %2. Play goes on without them.</source>
        <translation>%1 içindeki oyun sonu tabloları değiştirilemedi: %2. Oyun onlarsız sürüyor.</translation>
    </message>
    <message>
        <source>There is not enough memory to build the endgame tables. Play goes on without them.</source>
        <translation>Oyun sonu tablolarını oluşturmak için yeterli bellek yok. Oyun onlarsız sürüyor.</translation>
    </message>
    <message>
        <source>The endgame tables could not be built.</source>
        <translation>Oyun sonu tabloları oluşturulamadı.</translation>
    </message>
    <message>
        <source>The endgame tables could not be removed.</source>
        <translation>Oyun sonu tabloları kaldırılamadı.</translation>
    </message>
    <message>
        <source>Shall the computer study the endings of %1, to play and advise better? That takes up to a quarter of an hour and 800 MB of memory, once, and %2 of disk. You can play meanwhile.</source>
        <extracomment>%1 is a game, and %2 a size such as &quot;274 MB&quot;</extracomment>
        <translation>Bilgisayar, daha iyi oynamak ve öneri vermek için %1 oyununun sonlarını çalışsın mı? Bu, bir kereliğine en çok çeyrek saat sürer, 800 MB bellek kullanır ve diskte %2 yer kaplar. Bu sırada oynayabilirsin.</translation>
    </message>
    <message>
        <source>Shall the computer study the endings of %1, to play and advise better? That takes about a minute, once, and %2 of disk. You can play meanwhile.</source>
        <extracomment>%1 is a game, and %2 a size such as &quot;274 MB&quot;</extracomment>
        <translation>Bilgisayar, daha iyi oynamak ve öneri vermek için %1 oyununun sonlarını çalışsın mı? Bu, bir kereliğine yaklaşık bir dakika sürer ve diskte %2 yer kaplar. Bu sırada oynayabilirsin.</translation>
    </message>
    <message>
        <source>Shall the computer study the endings of %1, to play and advise perfectly? That takes about a minute, once, and %2 of disk. It then uses up to 600 MB of memory while it thinks.</source>
        <extracomment>%1 is a game, and %2 a size such as &quot;274 MB&quot;</extracomment>
        <translation>Bilgisayar, kusursuz oynamak ve öneri vermek için %1 oyununun sonlarını çalışsın mı? Bu, bir kereliğine yaklaşık bir dakika sürer ve diskte %2 yer kaplar. Sonrasında düşünürken en çok 600 MB bellek kullanır.</translation>
    </message>
</context>
<context>
    <name>sowstone::EndingPractice</name>
    <message>
        <source>Looking for a won ending…</source>
        <translation>Kazançlı bir oyun sonu aranıyor…</translation>
    </message>
    <message>
        <source>No won ending was found for these rules.</source>
        <translation>Bu kurallar için kazançlı oyun sonu bulunamadı.</translation>
    </message>
    <message>
        <source>Let me see…</source>
        <translation>Bir bakayım…</translation>
    </message>
    <message>
        <source>This is won for you. Win it against the best defence.</source>
        <translation>Bu konum senin için kazanç. En iyi savunmaya karşı kazan.</translation>
    </message>
    <message>
        <source>%1 keeps the win.</source>
        <translation>%1 kazancı koruyor.</translation>
    </message>
    <message>
        <source>%1 lets the win slip. Try another move.</source>
        <translation>%1 kazancı kaçırıyor. Başka bir hamle dene.</translation>
    </message>
    <message>
        <source>After %1 no win can be proved. Try another move.</source>
        <translation>%1 sonrasında kazanç kanıtlanamıyor. Başka bir hamle dene.</translation>
    </message>
    <message>
        <source>You have won it. Well done!</source>
        <translation>Kazandın. Aferin!</translation>
    </message>
    <message>
        <source>Misses: %L1</source>
        <extracomment>How many answers were wrong or given away</extracomment>
        <translation>Yanlış: %L1</translation>
    </message>
    <message>
        <source>No win can be proved here. Try a later position.</source>
        <translation>Burada kazanç kanıtlanamıyor. Daha sonraki bir konumu dene.</translation>
    </message>
    <message>
        <source>Yes, %1 kept the win.</source>
        <translation>Evet, %1 kazancı korudu.</translation>
    </message>
</context>
<context>
    <name>sowstone::EngineEditor</name>
    <message>
        <source>There is already an engine called %1.</source>
        <translation>%1 adlı bir motor zaten var.</translation>
    </message>
</context>
<context>
    <name>sowstone::EntrantRoster</name>
    <message>
        <source>There are no names in that list.</source>
        <translation>Bu listede ad yok.</translation>
    </message>
    <message>
        <source>%1 is in the tournament already.</source>
        <translation>%1 zaten turnuvada.</translation>
    </message>
    <message>
        <source>There are two players called %1. If this is another person, give a name that tells them apart.</source>
        <translation>%1 adında iki oyuncu var. Bu başka biriyse, ayırt eden bir ad verin.</translation>
    </message>
    <message>
        <source>Several players called %1 have played here: %2. Give the name of this one.</source>
        <translation>Burada %1 adında birkaç oyuncu oynadı: %2. Bunun adını yazın.</translation>
    </message>
</context>
<context>
    <name>sowstone::Explorer</name>
    <message>
        <source>won %1, drawn %2, lost %3</source>
        <extracomment>The games of one player</extracomment>
        <translation>galibiyet %1, beraberlik %2, yenilgi %3</translation>
    </message>
</context>
<context>
    <name>sowstone::FileImport</name>
    <message>
        <source>Games taken out again: %L1.</source>
        <translation>Geri çıkarılan maçlar: %L1.</translation>
    </message>
    <message>
        <source>Kept for their notes: %L1.</source>
        <translation>Notları için tutulanlar: %L1.</translation>
    </message>
    <message numerus="yes">
        <source>Added %Ln game(s) to your games.</source>
        <translation>
            <numerusform>Maçlarına %Ln maç eklendi.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) had been added before.</source>
        <translation>
            <numerusform>%Ln maç daha önce eklenmişti.</numerusform>
        </translation>
    </message>
    <message>
        <source>Games whose names are now mended: %L1.</source>
        <translation>Adları düzeltilen maçlar: %L1.</translation>
    </message>
    <message>
        <source>Left out as doubtful: %L1.</source>
        <translation>Şüpheli diye eklenmeyenler: %L1.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) could not be opened.</source>
        <translation>
            <numerusform>%Ln maç açılamadı.</numerusform>
        </translation>
    </message>
    <message>
        <source>Known, but with other notes: %L1.</source>
        <extracomment>Games of a file that the library has already, with other comments or variations</extracomment>
        <translation>Zaten var, ama notları farklı: %L1.</translation>
    </message>
    <message>
        <source>Games whose notes were taken: %L1.</source>
        <translation>Notları alınan maçlar: %L1.</translation>
    </message>
    <message>
        <source>Games whose notes are as before: %L1.</source>
        <translation>Notları eski hâline dönen maç: %L1.</translation>
    </message>
</context>
<context>
    <name>sowstone::Gallery</name>
    <message>
        <source>Also called %1</source>
        <translation>Diğer adları: %1</translation>
    </message>
</context>
<context>
    <name>sowstone::GameController</name>
    <message>
        <source>with the coach</source>
        <extracomment>Follows the name of a game, as in &quot;Kalah · with the coach&quot;</extracomment>
        <translation>koç ile</translation>
    </message>
    <message>
        <source>family game</source>
        <extracomment>Follows the name of a game, as in &quot;Kalah · family game&quot;</extracomment>
        <translation>aile maçı</translation>
    </message>
    <message>
        <source>tournament game</source>
        <extracomment>Follows the name of a game, as in &quot;Kalah · tournament game&quot;</extracomment>
        <translation>turnuva maçı</translation>
    </message>
    <message>
        <source>rated</source>
        <extracomment>Follows the name of a game whose result will move a rating, as in &quot;Kalah · rated&quot;</extracomment>
        <translation>puanlı</translation>
    </message>
    <message>
        <source>The coach is off during a game with another machine.</source>
        <translation>Başka bir bilgisayarla maç sürerken koç kapalıdır.</translation>
    </message>
    <message>
        <source>The coach is off during a tournament game.</source>
        <translation>Turnuva maçı sürerken koç kapalıdır.</translation>
    </message>
</context>
<context>
    <name>sowstone::GameCriteria</name>
    <message>
        <source>Name the player whose wins or losses you want.</source>
        <translation>Galibiyetlerini veya yenilgilerini aradığınız oyuncuyu yazın.</translation>
    </message>
</context>
<context>
    <name>sowstone::GameEnding</name>
    <message>
        <source>%1: rating %2 (%3)</source>
        <extracomment>A player, their rating and its change: &quot;Ada: rating 1540 (+12)&quot;</extracomment>
        <translation>%1: puan %2 (%3)</translation>
    </message>
    <message>
        <source>A game this short does not count on the leaderboard.</source>
        <translation>Bu kadar kısa bir maç sıralamada sayılmaz.</translation>
    </message>
    <message>
        <source>%1 has a rating of about %2.</source>
        <translation>%1 yaklaşık %2 puana sahip.</translation>
    </message>
    <message>
        <source>Your rating is about %1.</source>
        <translation>Puanın yaklaşık %1.</translation>
    </message>
    <message>
        <source>Your rating is %1 (%2).</source>
        <extracomment>A rating and its change: &quot;Your rating is 1540 (+12).&quot;</extracomment>
        <translation>Puanın %1 (%2).</translation>
    </message>
</context>
<context>
    <name>sowstone::GameFileList</name>
    <message>
        <source>Pasted games</source>
        <translation>Yapıştırılan maçlar</translation>
    </message>
    <message>
        <source>%1 is not a file on this computer. Save it first, and open it from there.</source>
        <translation>%1 bu bilgisayardaki bir dosya değil. Önce kaydet, sonra kaydettiğin yerden aç.</translation>
    </message>
</context>
<context>
    <name>sowstone::GameLearner</name>
    <message>
        <source>The computer could not learn this game.</source>
        <translation>Bilgisayar bu oyunu öğrenemedi.</translation>
    </message>
</context>
<context>
    <name>sowstone::GameList</name>
    <message>
        <source>That game has been finished or deleted in another window.</source>
        <translation>Bu maç başka bir pencerede bitirilmiş ya da silinmiş.</translation>
    </message>
    <message>
        <source>All rules</source>
        <translation>Tüm kurallar</translation>
    </message>
</context>
<context>
    <name>sowstone::GameProfile</name>
    <message>
        <source>These rules are the MancalaGames collection&apos;s reading of that source, which we have not consulted.</source>
        <translation>Bu kurallar, MancalaGames derlemesinin o kaynağı yorumlayışıdır; kaynağın kendisine bakmadık.</translation>
    </message>
    <message>
        <source>No player has confirmed the rules. The people and the other names were supplied by a language model, and are unchecked.</source>
        <translation>Kuralları hiçbir oyuncu doğrulamadı. Halk bilgisi ve diğer adlar bir dil modelinden alındı ve denetlenmedi.</translation>
    </message>
    <message>
        <source>How it differs from %1</source>
        <extracomment>%1 is a game that the player knows</extracomment>
        <translation>%1 oyunundan farkı</translation>
    </message>
    <message>
        <source>It is played just the same.</source>
        <translation>Tıpatıp aynı oynanır.</translation>
    </message>
    <message>
        <source>Other names</source>
        <translation>Diğer adları</translation>
    </message>
    <message>
        <source>People</source>
        <extracomment>Who plays a game</extracomment>
        <translation>Halk</translation>
    </message>
    <message>
        <source>Region</source>
        <translation>Bölge</translation>
    </message>
    <message>
        <source>Source</source>
        <extracomment>The book that a game&apos;s rules are from</extracomment>
        <translation>Kaynak</translation>
    </message>
    <message>
        <source>Left out here</source>
        <extracomment>Parts of a game that Sowstone does not play</extracomment>
        <translation>Burada olmayanlar</translation>
    </message>
    <message>
        <source>These rules rest on several written descriptions.</source>
        <translation>Bu kurallar birkaç yazılı anlatıma dayanır.</translation>
    </message>
</context>
<context>
    <name>sowstone::GameReview</name>
    <message>
        <source>Accuracy: %1</source>
        <translation>İsabet: %1</translation>
    </message>
    <message>
        <source>Turning point: move %1</source>
        <translation>Dönüm noktası: %1. hamle</translation>
    </message>
    <message>
        <source>Well played: move %1</source>
        <translation>İyi oynadın: %1. hamle</translation>
    </message>
    <message>
        <source>No puzzles could be made from this game.</source>
        <translation>Bu maçtan bulmaca oluşturulamadı.</translation>
    </message>
    <message>
        <source>The review could not be finished.</source>
        <translation>İnceleme tamamlanamadı.</translation>
    </message>
    <message>
        <source>%2% for %1</source>
        <extracomment>A player and a percentage</extracomment>
        <translation>%1 için %%2</translation>
    </message>
    <message>
        <source>Before this move: %1</source>
        <extracomment>%1 is a sentence on who stands better</extracomment>
        <translation>Bu hamleden önce: %1</translation>
    </message>
</context>
<context>
    <name>sowstone::GameRowsModel</name>
    <message>
        <source>%1 against %2</source>
        <translation>%1 ile %2 karşı karşıya</translation>
    </message>
    <message>
        <source>Cannot be opened</source>
        <translation>Açılamıyor</translation>
    </message>
    <message>
        <source>Unnamed</source>
        <extracomment>A person who gave no name, or whose name was deleted</extracomment>
        <translation>Adsız</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <extracomment>A date, in the format of https://doc.qt.io/qt-6/qdate.html#toString</extracomment>
        <translation>d MMM yyyy</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>İçe aktarıldı</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Yarım kalan</translation>
    </message>
    <message>
        <source>Unrated</source>
        <translation>Puansız</translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>%Ln hamle</numerusform>
        </translation>
    </message>
    <message>
        <source>By resignation</source>
        <translation>Terkle</translation>
    </message>
    <message>
        <source>On time</source>
        <extracomment>The game was won because the other player&apos;s time ran out</extracomment>
        <translation>Süreden</translation>
    </message>
    <message>
        <source>By agreement</source>
        <translation>Anlaşmayla</translation>
    </message>
    <message>
        <source>%1 (remote)</source>
        <extracomment>A player at another machine</extracomment>
        <translation>%1 (ağda)</translation>
    </message>
    <message>
        <source>Abandoned</source>
        <extracomment>The game ended because a player at another machine stayed away</extracomment>
        <translation>Terk edildi</translation>
    </message>
    <message>
        <source>Too short to count</source>
        <translation>Çok kısa, sayılmaz</translation>
    </message>
</context>
<context>
    <name>sowstone::GameSelection</name>
    <message>
        <source>Games that were finished here, or are rated and under way, are not deleted.</source>
        <translation>Burada biten ya da puanlı olup süren maçlar silinmez.</translation>
    </message>
</context>
<context>
    <name>sowstone::HintController</name>
    <message>
        <source>Play the pit with the bulb.</source>
        <translation>Ampullü kuyuyu oyna.</translation>
    </message>
    <message>
        <source>Play pit %1.</source>
        <translation>%1 kuyusunu oyna.</translation>
    </message>
    <message>
        <source>Swap sides.</source>
        <translation>Taraf değiştir.</translation>
    </message>
    <message>
        <source>Looking deeper…</source>
        <translation>Daha derine bakılıyor…</translation>
    </message>
    <message>
        <source>The search for a hint has stopped.</source>
        <translation>İpucu araması durdu.</translation>
    </message>
    <message>
        <source>Play the pit with the bulb, and then the arrow with the bulb.</source>
        <extracomment>A light bulb marks the pit on the board, and then one of the two buttons that ask which way to sow</extracomment>
        <translation>Ampullü kuyuyu oyna, sonra ampullü oku seç.</translation>
    </message>
    <message>
        <source>I have found a better move.</source>
        <translation>Daha iyi bir hamle buldum.</translation>
    </message>
    <message>
        <source>Let me think…</source>
        <translation>Bir düşüneyim…</translation>
    </message>
</context>
<context>
    <name>sowstone::LastGame</name>
    <message>
        <source>%1 against %2</source>
        <translation>%1 ile %2 karşı karşıya</translation>
    </message>
    <message numerus="yes">
        <source>%1, after %n move(s)</source>
        <translation>
            <numerusform>%1, %n hamle oynandı</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sowstone::Learning</name>
    <message>
        <source>From your games</source>
        <translation>Senin maçlarından</translation>
    </message>
    <message>
        <source>Review any saved game, and its costly moves come back here.</source>
        <translation>Kayıtlı bir maçı incele; pahalıya patlayan hamleleri burada çıkar.</translation>
    </message>
</context>
<context>
    <name>sowstone::LessonExercise</name>
    <message>
        <source>Point at a pit to see where its stones would go.</source>
        <translation>Taşlarının nereye gideceğini görmek için bir kuyunun üzerine gel.</translation>
    </message>
    <message>
        <source>You win by %1 to %2, and you are ready for a real game.</source>
        <translation>%1-%2 kazandın; artık gerçek bir maça hazırsın.</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>Aferin!</translation>
    </message>
    <message>
        <source>Close! That would take every stone, so it captures nothing.</source>
        <translation>Az kaldı! Bu hamle bütün taşları alacağı için hiç taş almaz.</translation>
    </message>
    <message>
        <source>A good capture, but not the one we are after.</source>
        <translation>Güzel aldın, ama aradığımız bu değil.</translation>
    </message>
    <message>
        <source>Not quite: your last stone landed in your store.</source>
        <translation>Olmadı: son taşın hazinene düştü.</translation>
    </message>
    <message>
        <source>You win, and you are ready for a real game.</source>
        <translation>Kazandın; artık gerçek bir maça hazırsın.</translation>
    </message>
    <message>
        <source>Not quite.</source>
        <translation>Tam olmadı.</translation>
    </message>
    <message>
        <source>Not quite: your opponent can still capture, from the marked pit.</source>
        <translation>Olmadı: rakibin işaretli kuyudan oynayıp hâlâ taş alabilir.</translation>
    </message>
    <message numerus="yes">
        <source>Not quite: your last stone landed in the marked pit, which now holds %n.</source>
        <translation>
            <numerusform>Olmadı: son taşın işaretli kuyuya düştü; orada şimdi %n taş var.</numerusform>
        </translation>
    </message>
    <message>
        <source>The next steps show you how.</source>
        <translation>Sonraki adımlar nasıl yapılacağını gösterir.</translation>
    </message>
    <message>
        <source>Read this rule, and go on.</source>
        <translation>Bu kuralı oku ve devam et.</translation>
    </message>
    <message>
        <source>Now try it yourself.</source>
        <translation>Şimdi sen dene.</translation>
    </message>
</context>
<context>
    <name>sowstone::MoveGuessing</name>
    <message>
        <source>What did %1 play here?</source>
        <translation>%1 burada ne oynadı?</translation>
    </message>
    <message>
        <source>The game ends here.</source>
        <translation>Maç burada bitiyor.</translation>
    </message>
    <message>
        <source>Let me see…</source>
        <translation>Bir bakayım…</translation>
    </message>
    <message>
        <source>Yes, %1 played %2.</source>
        <translation>Evet, %1, %2 oynadı.</translation>
    </message>
    <message>
        <source>Your %1 is no worse.</source>
        <translation>Senin %1 hamlen daha kötü değil.</translation>
    </message>
    <message>
        <source>Your %1 is weaker.</source>
        <extracomment>%1 is the move that was guessed</extracomment>
        <translation>Senin %1 hamlen daha zayıf.</translation>
    </message>
    <message>
        <source>Points: %1 of %2.</source>
        <translation>Puan: %1 / %2.</translation>
    </message>
    <message>
        <source>Score: %1 of %2 · Same move: %3 of %4</source>
        <extracomment>The sum so far, and how many guesses were the very move of the game</extracomment>
        <translation>Toplam: %1 / %2 · Aynı hamle: %3 / %4</translation>
    </message>
    <message>
        <source>Your %1 is even better.</source>
        <translation>Senin %1 hamlen daha da iyi.</translation>
    </message>
</context>
<context>
    <name>sowstone::MovePicker</name>
    <message>
        <source>To the left</source>
        <translation>Sola</translation>
    </message>
    <message>
        <source>To the right</source>
        <translation>Sağa</translation>
    </message>
    <message>
        <source>Sow on</source>
        <translation>Devam et</translation>
    </message>
    <message>
        <source>Reverse</source>
        <translation>Geri dön</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Dur</translation>
    </message>
    <message>
        <source>Safari</source>
        <translation>Safari</translation>
    </message>
    <message>
        <source>Left: %1. Right: %2.</source>
        <extracomment>The two answers to a question, each with its arrow key</extracomment>
        <translation>Sol: %1. Sağ: %2.</translation>
    </message>
    <message>
        <source>This move can turn back at %1, and capture.</source>
        <extracomment>%1 is a pit</extracomment>
        <translation>Bu hamle %1 kuyusunda geri dönüp taş alabilir.</translation>
    </message>
    <message>
        <source>Which way? Choose an arrow.</source>
        <translation>Hangi yöne? Bir ok seç.</translation>
    </message>
    <message>
        <source>You may turn back here, and capture. Which way?</source>
        <translation>Burada geri dönüp taş alabilirsin. Hangi yöne?</translation>
    </message>
    <message>
        <source>You end in your house. Stop there, or go on safari?</source>
        <translation>Evinde bitiriyorsun. Duracak mısın, safariye mi çıkacaksın?</translation>
    </message>
</context>
<context>
    <name>sowstone::MoveRetry</name>
    <message>
        <source>Find the best move.</source>
        <translation>En iyi hamleyi bul.</translation>
    </message>
    <message>
        <source>Let me see…</source>
        <translation>Bir bakayım…</translation>
    </message>
    <message>
        <source>Yes, that is a best move!</source>
        <translation>Evet, daha iyisi yok!</translation>
    </message>
    <message>
        <source>That is the move from the game. Look for another.</source>
        <translation>Bu, maçta oynanan hamle. Başka bir hamle ara.</translation>
    </message>
    <message>
        <source>Better than in the game, but there is a better move still.</source>
        <translation>Maçtakinden iyi, ama daha da iyi bir hamle var.</translation>
    </message>
    <message>
        <source>That is no better than the move in the game.</source>
        <translation>Bu, maçtaki hamleden daha iyi değil.</translation>
    </message>
    <message>
        <source>That move could not be judged.</source>
        <translation>Bu hamle değerlendirilemedi.</translation>
    </message>
</context>
<context>
    <name>sowstone::OpponentLadder</name>
    <message>
        <source>Matches your skill</source>
        <extracomment>The computer plays as well as the person does</extracomment>
        <translation>Seviyene uyar</translation>
    </message>
</context>
<context>
    <name>sowstone::OwnGames</name>
    <message numerus="yes">
        <source>This game is not kept: there is room for %n of your own. Remove one first.</source>
        <translation>
            <numerusform>Bu oyun saklanmadı: kendi oyunların için %n yer var. Önce birini kaldır.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sowstone::PlateText</name>
    <message numerus="yes">
        <source>%n stone(s) in hand</source>
        <extracomment>Bao&apos;s stones that are still to be brought in</extracomment>
        <translation>
            <numerusform>Elde %n taş</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n stone(s)</source>
        <translation>
            <numerusform>%n taş</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n set(s) won</source>
        <translation>
            <numerusform>%n set kazanıldı</numerusform>
        </translation>
    </message>
    <message>
        <source>About level %1</source>
        <extracomment>How well the computer plays</extracomment>
        <translation>Yaklaşık seviye %1</translation>
    </message>
    <message>
        <source>sowing</source>
        <translation>dağıtıyor</translation>
    </message>
    <message>
        <source>to move</source>
        <translation>sıra onda</translation>
    </message>
    <message>
        <source>your turn</source>
        <translation>sıra sende</translation>
    </message>
    <message>
        <source>thinking…</source>
        <translation>düşünüyor…</translation>
    </message>
</context>
<context>
    <name>sowstone::PlayerPage</name>
    <message numerus="yes">
        <source>%1 after %Ln rated game(s). The highest was %2.</source>
        <translation>
            <numerusform>%Ln puanlı maçtan sonra %1. En yüksek puan: %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Puan</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>Sıra</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Galibiyet</translation>
    </message>
    <message>
        <source>Draws</source>
        <translation>Beraberlik</translation>
    </message>
    <message>
        <source>Losses</source>
        <translation>Yenilgi</translation>
    </message>
    <message>
        <source>Best score</source>
        <translation>En iyi skor</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>Seri</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Maçlar</translation>
    </message>
</context>
<context>
    <name>sowstone::PositionEditor</name>
    <message>
        <source>Choose a pit by the middle of the board first.</source>
        <translation>Önce tahtanın ortasına bitişik bir kuyu seç.</translation>
    </message>
</context>
<context>
    <name>sowstone::Profiles</name>
    <message>
        <source>%1 is here already. Choose them from the list, or type another name.</source>
        <translation>%1 zaten var. Onu listeden seçin ya da başka bir ad yazın.</translation>
    </message>
</context>
<context>
    <name>sowstone::ProgressPage</name>
    <message>
        <source>Days in a row</source>
        <translation>Üst üste gün</translation>
    </message>
    <message>
        <source>Longest run of days</source>
        <translation>En uzun gün serisi</translation>
    </message>
    <message>
        <source>Puzzle rating</source>
        <translation>Bulmaca puanı</translation>
    </message>
    <message>
        <source>Puzzles solved at the first try</source>
        <translation>İlk denemede çözülen bulmacalar</translation>
    </message>
    <message>
        <source>Games won</source>
        <translation>Kazanılan maçlar</translation>
    </message>
</context>
<context>
    <name>sowstone::Projector</name>
    <message>
        <source>Bye</source>
        <extracomment>A round without an opponent</extracomment>
        <translation>Bay</translation>
    </message>
    <message>
        <source>Bracket</source>
        <extracomment>The tree of a knock-out&apos;s matches</extracomment>
        <translation>Eleme tablosu</translation>
    </message>
    <message>
        <source>Pairings</source>
        <translation>Eşleşmeler</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Sıralama</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>Gruplar</translation>
    </message>
    <message>
        <source>Winners</source>
        <translation>Kazananlar</translation>
    </message>
    <message>
        <source>Winner</source>
        <translation>Kazanan</translation>
    </message>
    <message>
        <source>Best group: %1</source>
        <extracomment>A school, a class or a team</extracomment>
        <translation>En iyi grup: %1</translation>
    </message>
</context>
<context>
    <name>sowstone::PuzzleExercise</name>
    <message>
        <source>%1 · %2 of %3</source>
        <extracomment>A puzzle&apos;s grade and its number in the group: &quot;Easy · 3 of 36&quot;</extracomment>
        <translation>%1 · %2 / %3</translation>
    </message>
    <message>
        <source>Good: %1 of %2 so far.</source>
        <translation>Güzel: şimdilik %1 / %2.</translation>
    </message>
    <message>
        <source>Good, keep going.</source>
        <translation>Güzel, devam et.</translation>
    </message>
    <message>
        <source>Solution: %1.</source>
        <translation>Çözüm: %1.</translation>
    </message>
    <message>
        <source>Today&apos;s puzzle</source>
        <translation>Günün bulmacası</translation>
    </message>
    <message>
        <source>Try pit %1, which has the bulb.</source>
        <translation>Ampullü %1 kuyusunu dene.</translation>
    </message>
    <message>
        <source>Your opponent played pit %1.</source>
        <translation>Rakibin %1 kuyusunu oynadı.</translation>
    </message>
    <message numerus="yes">
        <source>With best play you now win by %n.</source>
        <translation>
            <numerusform>Artık en iyi oyunla %n farkla kazanırsın.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That makes %n day(s) in a row.</source>
        <translation>
            <numerusform>Böylece üst üste %n gün oldu.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your puzzle rating is %1.</source>
        <translation>Bulmaca puanın: %1.</translation>
    </message>
    <message>
        <source>Looking for puzzles in this game…</source>
        <translation>Bu oyunda bulmaca aranıyor…</translation>
    </message>
    <message>
        <source>No puzzle turned up in this game.</source>
        <translation>Bu oyunda bulmaca bulunamadı.</translation>
    </message>
    <message>
        <source>Not this one. See how it goes on.</source>
        <translation>Bu değil. Devamında ne olduğuna bak.</translation>
    </message>
    <message>
        <source>The numbers in the green circles show the order of the moves.</source>
        <translation>Yeşil dairelerdeki sayılar hamlelerin sırasını gösterir.</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>Aferin!</translation>
    </message>
    <message>
        <source>You found it all by yourself.</source>
        <translation>Çözümü kendi başına buldun.</translation>
    </message>
</context>
<context>
    <name>sowstone::RecordTransfer</name>
    <message>
        <source>There is nothing to paste. Copy a position or a game first.</source>
        <translation>Yapıştırılacak bir şey yok. Önce bir konum ya da maç kopyala.</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>%1 olarak kaydedildi.</translation>
    </message>
    <message>
        <source>The position has been copied.</source>
        <translation>Konum kopyalandı.</translation>
    </message>
    <message>
        <source>The game has been copied.</source>
        <translation>Maç kopyalandı.</translation>
    </message>
    <message>
        <source>The position is played as %1.</source>
        <translation>Konum, %1 kurallarıyla oynanıyor.</translation>
    </message>
</context>
<context>
    <name>sowstone::RemotePlay</name>
    <message>
        <source>Send this invitation to your friend, who enters it under Join a game.</source>
        <translation>Bu daveti arkadaşına gönder; o da “Maça katıl” bölümüne girsin.</translation>
    </message>
    <message>
        <source>Asking your router…</source>
        <translation>Yönlendiriciye soruluyor…</translation>
    </message>
    <message>
        <source>Other addresses of this machine: %1</source>
        <translation>Bu bilgisayarın diğer adresleri: %1</translation>
    </message>
    <message>
        <source>%1 has been away for a minute. You can claim the game, or go on waiting.</source>
        <translation>%1 bir dakikadır yok. Galibiyeti isteyebilir ya da beklemeyi sürdürebilirsin.</translation>
    </message>
    <message>
        <source>If %1 stays away for a minute, you can claim the game.</source>
        <translation>%1 bir dakika uzak kalırsa galibiyeti isteyebilirsin.</translation>
    </message>
    <message>
        <source>%1 has left.</source>
        <translation>%1 ayrıldı.</translation>
    </message>
    <message>
        <source>The connection to %1 is poor.</source>
        <translation>%1 ile bağlantı zayıf.</translation>
    </message>
    <message>
        <source>You have offered %1 a draw.</source>
        <translation>%1 adlı oyuncuya beraberlik önerdin.</translation>
    </message>
    <message>
        <source>%1 offers a draw.</source>
        <translation>%1 beraberlik öneriyor.</translation>
    </message>
    <message>
        <source>You have asked %1 to let you take a move back.</source>
        <translation>%1 adlı oyuncudan bir hamleyi geri almak için izin istedin.</translation>
    </message>
    <message>
        <source>%1 asks to take a move back.</source>
        <translation>%1 bir hamleyi geri almak istiyor.</translation>
    </message>
    <message>
        <source>You have offered %1 a rematch.</source>
        <translation>%1 adlı oyuncuya rövanş önerdin.</translation>
    </message>
    <message>
        <source>%1 offers a rematch.</source>
        <translation>%1 rövanş öneriyor.</translation>
    </message>
    <message>
        <source>You have offered %1 another game: %2.</source>
        <extracomment>%2 is a game, such as Oware</extracomment>
        <translation>%1 adlı oyuncuya başka bir oyun önerdin: %2.</translation>
    </message>
    <message>
        <source>%1 offers another game: %2.</source>
        <translation>%1 başka bir oyun öneriyor: %2.</translation>
    </message>
    <message>
        <source>It has no clock.</source>
        <translation>Saatsiz oynanır.</translation>
    </message>
    <message>
        <source>It does not begin from the usual start.</source>
        <translation>Her zamanki dizilişten başlamaz.</translation>
    </message>
    <message>
        <source>You start.</source>
        <translation>Sen başlıyorsun.</translation>
    </message>
    <message>
        <source>%1 starts.</source>
        <translation>%1 başlıyor.</translation>
    </message>
    <message>
        <source>On this network, your guest chooses Join a game, picks yours and types this code.</source>
        <translation>Bu ağda konuğun “Maça katıl”ı, sonra senin maçını seçer ve bu kodu yazar.</translation>
    </message>
    <message>
        <source>If it is not listed, they type %1</source>
        <extracomment>%1 is an address with the code</extracomment>
        <translation>Maçın listede yoksa konuğun şunu yazar: %1</translation>
    </message>
</context>
<context>
    <name>sowstone::RepertoireDrill</name>
    <message>
        <source>What do you play here?</source>
        <translation>Burada ne oynarsın?</translation>
    </message>
    <message>
        <source>That was the last position. Well done!</source>
        <translation>Bu son konumdu. Aferin!</translation>
    </message>
    <message>
        <source>Yes, %1 is your move.</source>
        <translation>Evet, hamlen %1.</translation>
    </message>
    <message>
        <source>Your repertoire has %1 here. Play it to go on.</source>
        <translation>Repertuvarında burada %1 var. Sürdürmek için oyna.</translation>
    </message>
    <message>
        <source>Positions left: %L1</source>
        <translation>Kalan konum: %L1</translation>
    </message>
    <message>
        <source>Misses: %L1</source>
        <translation>Yanlış: %L1</translation>
    </message>
    <message>
        <source>Another position.</source>
        <translation>Başka bir konum.</translation>
    </message>
    <message>
        <source>You will be asked that one again.</source>
        <translation>Önceki konum yeniden sorulacak.</translation>
    </message>
</context>
<context>
    <name>sowstone::RepertoireList</name>
    <message>
        <source>That side has no choice in these moves. Go on to one of its moves first.</source>
        <translation>Bu hamlelerde o tarafın seçeneği yok. Önce onun bir hamlesine ilerle.</translation>
    </message>
    <message>
        <source>A repertoire holds up to %1 lines. Remove some first.</source>
        <translation>Bir repertuvar en çok %1 devam alır. Önce birkaçını kaldır.</translation>
    </message>
    <message>
        <source>As South</source>
        <translation>Güney olarak</translation>
    </message>
    <message>
        <source>As North</source>
        <translation>Kuzey olarak</translation>
    </message>
    <message>
        <source>Positions: %L1</source>
        <extracomment>Of a repertoire, whose positions are asked again after some days</extracomment>
        <translation>Konum: %L1</translation>
    </message>
    <message>
        <source>Due today: %L1</source>
        <translation>Bugün sırada: %L1</translation>
    </message>
    <message>
        <source>Next due: %1</source>
        <translation>Sonraki tekrar: %1</translation>
    </message>
</context>
<context>
    <name>sowstone::ResultSheet</name>
    <message>
        <source>Give both players&apos; stones, as whole numbers up to %1.</source>
        <translation>İki oyuncunun taşlarını en çok %1 olan tam sayılarla girin.</translation>
    </message>
    <message>
        <source>The game has only %1. Correct them, or confirm once more.</source>
        <translation>Oyunda yalnızca %1 var. Düzeltin ya da bir kez daha onaylayın.</translation>
    </message>
</context>
<context>
    <name>sowstone::RuleGuide</name>
    <message>
        <source>New to %1?</source>
        <extracomment>%1 is a game, such as Oware</extracomment>
        <translation>İlk kez mi %1 oynuyorsun?</translation>
    </message>
    <message>
        <source>Pick a glowing pit, and I will explain as we go.</source>
        <translation>Parlayan bir kuyu seç, oynadıkça anlatayım.</translation>
    </message>
    <message>
        <source>Play pit %1.</source>
        <translation>%1 kuyusunu oyna.</translation>
    </message>
    <message>
        <source>You can do that too.</source>
        <translation>Bunu sen de yapabilirsin.</translation>
    </message>
    <message>
        <source>Your opponent captures in the same way.</source>
        <translation>Rakibin de aynı şekilde taş alır.</translation>
    </message>
    <message>
        <source>The stones go round the board.</source>
        <translation>Taşlar tahtanın çevresini dolaşır.</translation>
    </message>
</context>
<context>
    <name>sowstone::RulesVerdict</name>
    <message>
        <source>Trying these rules out…</source>
        <translation>Bu kurallar deneniyor…</translation>
    </message>
    <message>
        <source>Some games hardly ever end. Give this one a way to win stones, or an earlier end.</source>
        <translation>Bazı maçlar bitmek bilmiyor. Bu oyuna taş kazanmanın bir yolunu ya da daha erken bir son ekle.</translation>
    </message>
    <message numerus="yes">
        <source>A game ends after about %n move(s).</source>
        <translation>
            <numerusform>Bir maç yaklaşık %n hamlede biter.</numerusform>
        </translation>
    </message>
    <message>
        <source>It seems fair to both.</source>
        <translation>İki taraf için de adil görünüyor.</translation>
    </message>
    <message>
        <source>It favours whoever starts.</source>
        <translation>Başlayan avantajlı.</translation>
    </message>
    <message>
        <source>It favours the second player.</source>
        <translation>İkinci oyuncu avantajlı.</translation>
    </message>
    <message>
        <source>In trial games the first player won %1, drew %2 and lost %3.</source>
        <extracomment>Games of the computer against itself</extracomment>
        <translation>Deneme maçlarında ilk oyuncu %1 galibiyet, %2 beraberlik ve %3 yenilgi aldı.</translation>
    </message>
    <message>
        <source>That is too one-sided for a good game.</source>
        <translation>Bu, iyi bir oyun için fazla tek taraflı.</translation>
    </message>
</context>
<context>
    <name>sowstone::Scoreline</name>
    <message>
        <source>This set is a draw</source>
        <translation>Bu set berabere</translation>
    </message>
    <message>
        <source>This round is a draw</source>
        <translation>Bu set berabere</translation>
    </message>
    <message>
        <source>%1 wins this set</source>
        <translation>Bu seti %1 kazandı</translation>
    </message>
    <message>
        <source>%1 wins this round</source>
        <translation>Bu seti %1 kazandı</translation>
    </message>
    <message>
        <source>You win this set!</source>
        <translation>Bu seti sen kazandın!</translation>
    </message>
    <message>
        <source>You win this round!</source>
        <translation>Bu seti sen kazandın!</translation>
    </message>
</context>
<context>
    <name>sowstone::StoneArranger</name>
    <message>
        <source>These stones stay on their own side.</source>
        <translation>Bu taşlar kendi tarafında kalır.</translation>
    </message>
    <message numerus="yes">
        <source>%n stone(s) in hand. Choose a pit to drop one there.</source>
        <translation>
            <numerusform>Elde %n taş var. Birini bırakmak için bir kuyu seç.</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose a pit to pick up its stones, and then drop them where you like.</source>
        <translation>Bir kuyu seçip taşlarını avuçla, sonra istediğin yere bırak.</translation>
    </message>
    <message>
        <source>Each side needs a pit that it can play.</source>
        <translation>Her tarafın oynayabileceği bir kuyusu olmalı.</translation>
    </message>
    <message>
        <source>As usual</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Front row</source>
        <extracomment>These three are ways to lay out one&apos;s stones</extracomment>
        <translation>Ön sıra</translation>
    </message>
    <message>
        <source>Zigzag</source>
        <translation>Zikzak</translation>
    </message>
    <message>
        <source>Big pit</source>
        <translation>Büyük kuyu</translation>
    </message>
</context>
<context>
    <name>sowstone::Study</name>
    <message>
        <source>A game cannot hold more moves or deeper variations than this.</source>
        <translation>Bir maç daha fazla hamle veya daha derin varyant alamaz.</translation>
    </message>
    <message>
        <source>Other moves here: %1.</source>
        <translation>Buradaki diğer hamleler: %1.</translation>
    </message>
    <message>
        <source>the store of %1</source>
        <translation>hazine (%1)</translation>
    </message>
    <message>
        <source>Marked: %1.</source>
        <translation>İşaretli: %1.</translation>
    </message>
    <message>
        <source>An arrow from %1 to %2.</source>
        <translation>Ok: başı %1, ucu %2.</translation>
    </message>
</context>
<context>
    <name>sowstone::StudyEditor</name>
    <message>
        <source>Result</source>
        <translation>Sonuç</translation>
    </message>
    <message>
        <source>Event</source>
        <extracomment>The tournament or occasion at which a game was played</extracomment>
        <translation>Etkinlik</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Yer</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Tarih</translation>
    </message>
    <message>
        <source>Round</source>
        <extracomment>Of a tournament</extracomment>
        <translation>Tur</translation>
    </message>
    <message>
        <source>Write a result as 1-0, 0-1, 1/2-1/2 or the two scores, such as 26-22.</source>
        <translation>Sonucu 1-0, 0-1, 1/2-1/2 ya da 26-22 gibi iki skorla yazın.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be the name of a tag. Choose another word, in Latin letters.</source>
        <translation>&quot;%1&quot; bir etiket adı olamaz. Temel Latin harfleriyle başka bir sözcük seçin.</translation>
    </message>
</context>
<context>
    <name>sowstone::StudyStore</name>
    <message>
        <source>The game in the library stays as it is. Your version is saved as a copy, under Saved games.</source>
        <translation>Kayıtlı maç olduğu gibi kalır. Sizin sürümünüz Kayıtlı maçlar bölümünde kopya olarak saklanır.</translation>
    </message>
    <message>
        <source>This is saved under Saved games as you go.</source>
        <translation>Bu, siz ilerledikçe Kayıtlı maçlar bölümüne kaydedilir.</translation>
    </message>
</context>
<context>
    <name>sowstone::TournamentController</name>
    <message>
        <source>%1 then has the bye.</source>
        <translation>O zaman %1 bay geçer.</translation>
    </message>
    <message>
        <source>%1 then plays %2.</source>
        <translation>O zaman %1 ile %2 oynar.</translation>
    </message>
    <message>
        <source>%1 and %2 have met before.</source>
        <translation>%1 ile %2 daha önce karşılaştı.</translation>
    </message>
    <message>
        <source>%1 has joined.</source>
        <translation>%1 katıldı.</translation>
    </message>
    <message>
        <source>Board %1</source>
        <translation>Tahta %1</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 ile %2 karşı karşıya</translation>
    </message>
</context>
<context>
    <name>sowstone::TournamentImport</name>
    <message>
        <source>Players: %1</source>
        <translation>Oyuncular: %1</translation>
    </message>
</context>
<context>
    <name>sowstone::Training</name>
    <message>
        <source>Opponent</source>
        <translation>Rakip</translation>
    </message>
    <message>
        <source>The analysis has stopped.</source>
        <translation>Analiz durdu.</translation>
    </message>
</context>
<context>
    <name>sowstone::UciClient</name>
    <message>
        <source>The engine %1 could not be started: %2</source>
        <translation>%1 motoru başlatılamadı: %2</translation>
    </message>
    <message>
        <source>The engine %1 has crashed.</source>
        <translation>%1 motoru çöktü.</translation>
    </message>
    <message>
        <source>The engine %1 has quit, with the exit status %2.</source>
        <translation>%1 motoru %2 çıkış koduyla kapandı.</translation>
    </message>
    <message>
        <source>The engine %1 played &quot;%2&quot;, which is illegal here. Does it play %3?</source>
        <translation>%1 motoru “%2” oynadı, ama bu hamle burada kurallara aykırı. Motor %3 oynayabiliyor mu?</translation>
    </message>
    <message>
        <source>The engine %1 does not answer. Is it a UCI engine?</source>
        <translation>%1 motoru yanıt vermiyor. Bu bir UCI motoru mu?</translation>
    </message>
    <message>
        <source>The engine %1 has stopped answering.</source>
        <translation>%1 motoru artık yanıt vermiyor.</translation>
    </message>
    <message>
        <source>The engine %1 wrote a line of more than a megabyte. Is it a UCI engine?</source>
        <translation>%1 motoru bir megabayttan uzun bir satır yazdı. Bu bir UCI motoru mu?</translation>
    </message>
</context>
<context>
    <name>sowstone::UserData</name>
    <message>
        <source>Backed up to %1.</source>
        <translation>%1 dosyasına yedeklendi.</translation>
    </message>
    <message>
        <source>The backup has been restored. What was here before is kept as %1.</source>
        <translation>Yedek geri yüklendi. Önceki veriler %1 adıyla saklanıyor.</translation>
    </message>
    <message>
        <source>The library is sound, and there is nothing more to rescue.</source>
        <translation>Arşiv sağlam; kurtarılacak başka bir şey yok.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) rescued.</source>
        <translation>
            <numerusform>%Ln maç kurtarıldı.</numerusform>
        </translation>
    </message>
    <message>
        <source>Tournaments rescued: %L1.</source>
        <translation>Kurtarılan turnuvalar: %L1.</translation>
    </message>
</context>
<context>
    <name>sowstone::WeakSpotList</name>
    <message>
        <source>Looking for mistakes… %1%</source>
        <translation>Hatalar aranıyor… %%1</translation>
    </message>
    <message>
        <source>No mistake was found. Games looked at: %L1</source>
        <extracomment>%L1 is a number</extracomment>
        <translation>Hata bulunamadı. Bakılan maç: %L1</translation>
    </message>
    <message>
        <source>The costliest mistakes. Games looked at: %L1</source>
        <translation>En pahalı hatalar. Bakılan maç: %L1</translation>
    </message>
    <message>
        <source>%1 (%2), better: %3</source>
        <extracomment>%1 and %3 are moves, and %2 is what the first cost, such as −5</extracomment>
        <translation>%1 (%2), daha iyisi: %3</translation>
    </message>
    <message>
        <source>Games: %L1</source>
        <translation>Maç: %L1</translation>
    </message>
</context>
<context>
    <name>sowstone::Workshop</name>
    <message>
        <source>These rules already have a name: %1.</source>
        <translation>Bu kuralların zaten bir adı var: %1.</translation>
    </message>
    <message>
        <source>My %1</source>
        <extracomment>The name of a player&apos;s own game, until they give it one. %1 is the game that it was made from.</extracomment>
        <translation>Bana özel %1</translation>
    </message>
</context>
<context>
    <name>sowstone::network::HostListener</name>
    <message>
        <source>Could not open port %1 for a guest: %2.</source>
        <translation>Konuk için %1 bağlantı noktası açılamadı: %2.</translation>
    </message>
</context>
<context>
    <name>sowstone::network::NetworkGame</name>
    <message>
        <source>To go on with this game, ask %1 for the invitation, and join with it.</source>
        <translation>Bu maça devam etmek için %1 adlı oyuncudan daveti iste ve onunla katıl.</translation>
    </message>
    <message>
        <source>Waiting for a guest.</source>
        <translation>Konuk bekleniyor.</translation>
    </message>
    <message>
        <source>The game is over. Its result is kept once %1 has it too, or after a minute.</source>
        <translation>Maç bitti. Sonuç, %1 de aldığında ya da bir dakika sonra kaydedilir.</translation>
    </message>
    <message>
        <source>To go on with this game, %1 joins with the new invitation.</source>
        <translation>Bu maça devam etmek için %1 yeni davetle katılır.</translation>
    </message>
    <message>
        <source>%1 has left the game, and may come back to it.</source>
        <translation>%1 maçtan ayrıldı, geri dönebilir.</translation>
    </message>
    <message>
        <source>Waiting for the connection to %1.</source>
        <translation>%1 ile bağlantı bekleniyor.</translation>
    </message>
</context>
</TS>
