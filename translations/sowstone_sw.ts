<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="sw">
<context>
    <name>AboutView</name>
    <message>
        <source>About Sowstone</source>
        <translation>Kuhusu Sowstone</translation>
    </message>
    <message>
        <source>The translations were made by a language model and have not been reviewed. Corrections are welcome.</source>
        <translation>Tafsiri zimefanywa na modeli ya lugha na hazijahakikiwa. Masahihisho yanakaribishwa.</translation>
    </message>
    <message>
        <source>Your games are kept in %1</source>
        <translation>Mechi zako zinahifadhiwa katika %1</translation>
    </message>
    <message>
        <source>Sowstone is free software under the MIT licence. It is built with Qt %1, SQLite, ICU, uchardet, libsodium, MiniUPnPc, spdlog, fmt, CLI11, toml++ and tl::expected.</source>
        <translation>Sowstone ni programu huru chini ya leseni ya MIT. Imeundwa kwa Qt %1, SQLite, ICU, uchardet, libsodium, MiniUPnPc, spdlog, fmt, CLI11, toml++ na tl::expected.</translation>
    </message>
    <message>
        <source>A hundred mancala games from around the world, with an opponent for every age and a coach. It uses the network only when you host or join a game.</source>
        <translation>Michezo mia moja ya mankala kutoka duniani kote, pamoja na mpinzani kwa kila umri na kocha. Hutumia mtandao pale tu unapoandaa mechi au kujiunga nayo.</translation>
    </message>
</context>
<context>
    <name>AbsenceDialog</name>
    <message>
        <source>Absence</source>
        <translation>Kutohudhuria</translation>
    </message>
    <message>
        <source>An absent player is not paired in that round. An opponent who is paired already gets another, or the bye.</source>
        <translation>Asiyekuwepo hapangiwi raundi hiyo. Mpinzani wake hupata mwingine au hupumzika.</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Raundi %1</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Mchezaji</translation>
    </message>
    <message>
        <source>Choose a player</source>
        <translation>Chagua mchezaji</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Raundi</translation>
    </message>
    <message>
        <source>Present</source>
        <extracomment>A player is there for a round</extracomment>
        <translation>Yupo</translation>
    </message>
    <message>
        <source>Absent</source>
        <translation>Hayupo</translation>
    </message>
    <message>
        <source>Absent, ½ point</source>
        <translation>Hayupo, pointi ½</translation>
    </message>
</context>
<context>
    <name>AdviceWords</name>
    <message>
        <source>It is the only move.</source>
        <translation>Hii ndiyo hatua pekee.</translation>
    </message>
    <message numerus="yes">
        <source>It captures %n stone(s).</source>
        <extracomment>&quot;It&quot; is a move, here and in the sentences like this one</extracomment>
        <translation>
            <numerusform>Hatua hii inakula kete %n.</numerusform>
            <numerusform>Hatua hii inakula kete %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>It earns an extra turn.</source>
        <translation>Hatua hii inaleta zamu ya ziada.</translation>
    </message>
    <message numerus="yes">
        <source>It starts a run of extra turns that wins %n stone(s).</source>
        <translation>
            <numerusform>Hatua hii inaanzisha mfululizo wa zamu za ziada unaoleta kete %n.</numerusform>
            <numerusform>Hatua hii inaanzisha mfululizo wa zamu za ziada unaoleta kete %n.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It saves %n stone(s) from capture.</source>
        <translation>
            <numerusform>Hatua hii inazuia kete %n kuliwa.</numerusform>
            <numerusform>Hatua hii inazuia kete %n kuliwa.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It prepares a capture of %n stone(s).</source>
        <translation>
            <numerusform>Hatua hii inaandaa kula kete %n.</numerusform>
            <numerusform>Hatua hii inaandaa kula kete %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>It leaves the stones better placed for later.</source>
        <translation>Hatua hii inaziweka kete mahali pazuri zaidi kwa baadaye.</translation>
    </message>
    <message>
        <source>The other side of the board stands better.</source>
        <translation>Upande wa pili wa bao una nafasi nzuri zaidi.</translation>
    </message>
    <message>
        <source>Swapping was better.</source>
        <extracomment>A light bulb marks the better pit on the board</extracomment>
        <translation>Kubadilishana pande kungekuwa bora.</translation>
    </message>
    <message>
        <source>The pit with the bulb was better.</source>
        <translation>Shimo lenye balbu lilikuwa bora zaidi.</translation>
    </message>
    <message>
        <source>%1 found a best move.</source>
        <translation>%1 amepata hatua bora.</translation>
    </message>
    <message>
        <source>%1 missed a win.</source>
        <translation>%1 amekosa nafasi ya kushinda.</translation>
    </message>
    <message>
        <source>This move cost %1 the game.</source>
        <translation>Hatua hii imemfanya %1 apoteze mechi.</translation>
    </message>
    <message>
        <source>With best play from here, it is a draw.</source>
        <translation>Kwa uchezaji bora kuanzia hapa, ni sare.</translation>
    </message>
    <message>
        <source>The game is about even here.</source>
        <translation>Hapa mechi iko karibu sawa.</translation>
    </message>
    <message>
        <source>With best play from here, %1 wins.</source>
        <translation>Kwa uchezaji bora kuanzia hapa, %1 anashinda.</translation>
    </message>
    <message numerus="yes">
        <source>With best play from here, %1 wins by %n stone(s).</source>
        <translation>
            <numerusform>Kwa uchezaji bora kuanzia hapa, %1 anashinda kwa tofauti ya kete %n.</numerusform>
            <numerusform>Kwa uchezaji bora kuanzia hapa, %1 anashinda kwa tofauti ya kete %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>You can capture now. Can you find the pit?</source>
        <translation>Unaweza kula sasa. Je, unaliona shimo lenyewe?</translation>
    </message>
    <message>
        <source>You can earn an extra turn. Can you find the pit?</source>
        <translation>Unaweza kupata zamu ya ziada. Je, unaliona shimo lenyewe?</translation>
    </message>
    <message>
        <source>The other direction was better.</source>
        <translation>Mwelekeo ule mwingine ulikuwa bora.</translation>
    </message>
    <message>
        <source>Nobody knows the other&apos;s choice, and it is a sound guess.</source>
        <translation>Hakuna ajuaye chaguo la mwenzake, na hili ni kisio zuri.</translation>
    </message>
    <message>
        <source>The pit with the bulb was the sounder guess.</source>
        <translation>Shimo lenye balbu lilikuwa kisio bora zaidi.</translation>
    </message>
    <message>
        <source>%1 liked your side of the board better.</source>
        <extracomment>Why the computer&apos;s character %1 made its move, here and in the sentences like this one</extracomment>
        <translation>%1 amependa zaidi upande wako wa bao.</translation>
    </message>
    <message>
        <source>%1 had no other move.</source>
        <translation>%1 hakuwa na hatua nyingine.</translation>
    </message>
    <message>
        <source>%1 could not know your choice, and guessed.</source>
        <translation>%1 hakuweza kujua chaguo lako, akakisia.</translation>
    </message>
    <message numerus="yes">
        <source>%1 saw %n stone(s) to capture.</source>
        <translation>
            <numerusform>%1 ameona nafasi ya kula kete %n.</numerusform>
            <numerusform>%1 ameona nafasi ya kula kete %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 wanted an extra turn.</source>
        <translation>%1 alitaka zamu ya ziada.</translation>
    </message>
    <message numerus="yes">
        <source>%1 saved %n stone(s) that you could have captured.</source>
        <translation>
            <numerusform>%1 ameokoa kete %n ambayo ungeweza kula.</numerusform>
            <numerusform>%1 ameokoa kete %n ambazo ungeweza kula.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 is getting ready to capture %n stone(s).</source>
        <translation>
            <numerusform>%1 anajiandaa kula kete %n.</numerusform>
            <numerusform>%1 anajiandaa kula kete %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>That looks like a slip: %1 had a better move.</source>
        <translation>Inaonekana ni kosa: %1 alikuwa na hatua bora zaidi.</translation>
    </message>
    <message>
        <source>%1 made a quiet move, to be better placed later.</source>
        <translation>%1 amecheza hatua tulivu, ili awe pazuri baadaye.</translation>
    </message>
    <message numerus="yes">
        <source>Careful! Your opponent could capture %n stone(s). Can you stop that?</source>
        <translation>
            <numerusform>Angalia! Mpinzani wako anaweza kula kete %n. Unaweza kumzuia?</numerusform>
            <numerusform>Angalia! Mpinzani wako anaweza kula kete %n. Unaweza kumzuia?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Look: the pit with the bulb captures %n stone(s).</source>
        <translation>
            <numerusform>Tazama: shimo lenye balbu linakula kete %n.</numerusform>
            <numerusform>Tazama: shimo lenye balbu linakula kete %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>Look: play the pit with the bulb, and you go again.</source>
        <translation>Tazama: cheza shimo lenye balbu, nawe utacheza tena.</translation>
    </message>
    <message>
        <source>Look: the pit with the bulb spoils your opponent&apos;s capture.</source>
        <translation>Tazama: shimo lenye balbu linamzuia mpinzani wako kula.</translation>
    </message>
    <message>
        <source>Yes, that was the capture!</source>
        <translation>Ndiyo, hivyo ndivyo unavyokula!</translation>
    </message>
    <message>
        <source>Yes, you found it! That is how you go again.</source>
        <translation>Ndiyo, umelipata! Hivyo ndivyo unavyocheza tena.</translation>
    </message>
    <message>
        <source>Yes, that spoiled the capture!</source>
        <translation>Ndiyo, umemzuia kula!</translation>
    </message>
    <message>
        <source>You saw that capture all by yourself. Well done!</source>
        <translation>Umeiona nafasi hiyo ya kula mwenyewe. Hongera!</translation>
    </message>
    <message>
        <source>You found that extra turn all by yourself. Well done!</source>
        <translation>Umeipata zamu hiyo ya ziada mwenyewe. Hongera!</translation>
    </message>
    <message>
        <source>You saw the danger all by yourself. Well done!</source>
        <translation>Umeiona hatari mwenyewe. Hongera!</translation>
    </message>
    <message numerus="yes">
        <source>%1 could have ended %n stone(s) better off.</source>
        <translation>
            <numerusform>%1 angeweza kumaliza vizuri zaidi kwa kete %n.</numerusform>
            <numerusform>%1 angeweza kumaliza vizuri zaidi kwa kete %n.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 could have ended about %n stone(s) better off.</source>
        <translation>
            <numerusform>%1 angeweza kumaliza vizuri zaidi kwa takriban kete %n.</numerusform>
            <numerusform>%1 angeweza kumaliza vizuri zaidi kwa takriban kete %n.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You are on course to win by about %n stone(s).</source>
        <translation>
            <numerusform>Unaelekea kushinda kwa takriban kete %n.</numerusform>
            <numerusform>Unaelekea kushinda kwa takriban kete %n.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 is on course to win by about %n stone(s).</source>
        <translation>
            <numerusform>%1 anaelekea kushinda kwa takriban kete %n.</numerusform>
            <numerusform>%1 anaelekea kushinda kwa takriban kete %n.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>AppDialog</name>
    <message>
        <source>OK</source>
        <translation>Sawa</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Ghairi</translation>
    </message>
</context>
<context>
    <name>AppMenu</name>
    <message>
        <source>Menu</source>
        <translation>Menyu</translation>
    </message>
</context>
<context>
    <name>AppScrollBar</name>
    <message>
        <source>Scroll bar</source>
        <translation>Upau wa kusogeza</translation>
    </message>
</context>
<context>
    <name>ArrangementView</name>
    <message>
        <source>Arrange the stones</source>
        <translation>Panga kete</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Tayari</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Mpinzani</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Mchezaji</translation>
    </message>
</context>
<context>
    <name>AtlasMap</name>
    <message>
        <source>Atlas</source>
        <translation>Atlasi</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>Mchezo %n</numerusform>
            <numerusform>Michezo %n</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>AtlasWords</name>
    <message>
        <source>Anuak, Ethiopia and South Sudan</source>
        <translation>Waanuak, Ethiopia na Sudan Kusini</translation>
    </message>
    <message>
        <source>Assam, India</source>
        <translation>Assam, India</translation>
    </message>
    <message>
        <source>Beja, Sudan</source>
        <translation>Wabeja, Sudan</translation>
    </message>
    <message>
        <source>Cambodia</source>
        <translation>Kambodia</translation>
    </message>
    <message>
        <source>Cameroon</source>
        <translation>Kameruni</translation>
    </message>
    <message>
        <source>DR Congo</source>
        <translation>Kongo (DRC)</translation>
    </message>
    <message>
        <source>Dominican Republic</source>
        <translation>Jamhuri ya Dominika</translation>
    </message>
    <message>
        <source>Duala, Cameroon</source>
        <translation>Waduala, Kameruni</translation>
    </message>
    <message>
        <source>Efik, Nigeria</source>
        <translation>Waefik, Nigeria</translation>
    </message>
    <message>
        <source>Eritrea</source>
        <translation>Eritrea</translation>
    </message>
    <message>
        <source>Ethiopia</source>
        <translation>Ethiopia</translation>
    </message>
    <message>
        <source>Ethiopia and Sudan</source>
        <translation>Ethiopia na Sudan</translation>
    </message>
    <message>
        <source>Ewe, Ghana</source>
        <translation>Waewe, Ghana</translation>
    </message>
    <message>
        <source>Gabon</source>
        <translation>Gabon</translation>
    </message>
    <message>
        <source>Germany and the Baltic</source>
        <translation>Ujerumani na Baltiki</translation>
    </message>
    <message>
        <source>Ghana</source>
        <translation>Ghana</translation>
    </message>
    <message>
        <source>Hydra, Greece</source>
        <translation>Hydra, Ugiriki</translation>
    </message>
    <message>
        <source>Ijaw, Nigeria</source>
        <translation>Waijaw, Nigeria</translation>
    </message>
    <message>
        <source>Java</source>
        <translation>Java</translation>
    </message>
    <message>
        <source>Karnataka, India</source>
        <translation>Karnataka, India</translation>
    </message>
    <message>
        <source>Kazakhs of western Mongolia</source>
        <translation>Wakazakh wa magharibi mwa Mongolia</translation>
    </message>
    <message>
        <source>Kikuyu, Kenya</source>
        <translation>Wakikuyu, Kenya</translation>
    </message>
    <message>
        <source>Konso, Ethiopia</source>
        <translation>Wakonso, Ethiopia</translation>
    </message>
    <message>
        <source>Maasai, Kenya and Tanzania</source>
        <translation>Wamaasai, Kenya na Tanzania</translation>
    </message>
    <message>
        <source>Malaysia</source>
        <translation>Malaysia</translation>
    </message>
    <message>
        <source>Maldives</source>
        <translation>Maldivi</translation>
    </message>
    <message>
        <source>Mesopotamia</source>
        <translation>Mesopotamia</translation>
    </message>
    <message>
        <source>Mizo, India</source>
        <translation>Wamizo, India</translation>
    </message>
    <message>
        <source>Mozambique</source>
        <translation>Msumbiji</translation>
    </message>
    <message>
        <source>Namibia</source>
        <translation>Namibia</translation>
    </message>
    <message>
        <source>Palestine</source>
        <translation>Palestina</translation>
    </message>
    <message>
        <source>Penihing, Borneo</source>
        <translation>Wapenihing, Borneo</translation>
    </message>
    <message>
        <source>Saramaka, Suriname</source>
        <translation>Wasaramaka, Suriname</translation>
    </message>
    <message>
        <source>Somali</source>
        <translation>Wasomali</translation>
    </message>
    <message>
        <source>Sri Lanka</source>
        <translation>Sri Lanka</translation>
    </message>
    <message>
        <source>Tamil</source>
        <translation>Watamil</translation>
    </message>
    <message>
        <source>Urhobo, Nigeria</source>
        <translation>Waurhobo, Nigeria</translation>
    </message>
    <message>
        <source>Western Sahara and Mauritania</source>
        <translation>Sahara Magharibi na Mauritania</translation>
    </message>
    <message>
        <source>Yoruba, Nigeria</source>
        <translation>Wayoruba, Nigeria</translation>
    </message>
    <message>
        <source>choosing the pits between rounds</source>
        <translation>kuchagua mashimo kati ya raundi</translation>
    </message>
    <message>
        <source>drawing lots for a half-won pit</source>
        <translation>kupigia kura shimo lililotekwa nusu</translation>
    </message>
    <message>
        <source>drawing lots for the last four stones</source>
        <translation>kupigia kura kete nne za mwisho</translation>
    </message>
    <message>
        <source>later rounds</source>
        <translation>raundi zinazofuata</translation>
    </message>
    <message>
        <source>One sowing a move.</source>
        <translation>Sia mara moja kila hatua.</translation>
    </message>
    <message>
        <source>Sow on from the next pit.</source>
        <translation>Endelea kusia kutoka shimo linalofuata.</translation>
    </message>
    <message>
        <source>Sow on in relays.</source>
        <translation>Sia kwa miendelezo.</translation>
    </message>
    <message>
        <source>Capture the pit opposite.</source>
        <translation>Kula shimo la mkabala.</translation>
    </message>
    <message>
        <source>Capture the next pit.</source>
        <translation>Kula shimo linalofuata.</translation>
    </message>
    <message>
        <source>Capture across a gap.</source>
        <translation>Kula kwa kuruka pengo.</translation>
    </message>
    <message>
        <source>Capture by making %1.</source>
        <extracomment>%1 is such as &quot;2 or 3&quot;</extracomment>
        <translation>Kula kwa kutimiza %1.</translation>
    </message>
    <message>
        <source>Capture where you land.</source>
        <translation>Kula pale unapoishia.</translation>
    </message>
    <message>
        <source>The Americas</source>
        <translation>Mabara ya Amerika</translation>
    </message>
    <message>
        <source>Europe</source>
        <translation>Ulaya</translation>
    </message>
    <message>
        <source>North Africa</source>
        <translation>Afrika Kaskazini</translation>
    </message>
    <message>
        <source>West Africa</source>
        <translation>Afrika Magharibi</translation>
    </message>
    <message>
        <source>Central Africa</source>
        <translation>Afrika ya Kati</translation>
    </message>
    <message>
        <source>East Africa</source>
        <translation>Afrika Mashariki</translation>
    </message>
    <message>
        <source>Southern Africa</source>
        <translation>Kusini mwa Afrika</translation>
    </message>
    <message>
        <source>West Asia</source>
        <translation>Asia ya Magharibi</translation>
    </message>
    <message>
        <source>Central Asia</source>
        <translation>Asia ya Kati</translation>
    </message>
    <message>
        <source>South Asia</source>
        <translation>Asia ya Kusini</translation>
    </message>
    <message>
        <source>East and Southeast Asia</source>
        <translation>Asia ya Mashariki na Kusini-Mashariki</translation>
    </message>
    <message numerus="yes">
        <source>%1 rows of %n pit(s).</source>
        <translation>
            <numerusform>Safu %1 za shimo %n.</numerusform>
            <numerusform>Safu %1 za mashimo %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>Claim pits for good.</source>
        <translation>Twaa mashimo yawe yako daima.</translation>
    </message>
    <message>
        <source>Take every %1 on the way.</source>
        <translation>Chukua kila zinapotimia %1 njiani.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>The heading of a rule, and what it says</extracomment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Not in this game: %1.</source>
        <extracomment>%1 lists headings of another game&apos;s rules</extracomment>
        <translation>Mchezo huu hauna: %1.</translation>
    </message>
    <message>
        <source>Akan</source>
        <translation>Waakan</translation>
    </message>
    <message>
        <source>Baganda</source>
        <translation>Waganda</translation>
    </message>
    <message>
        <source>Ewondo, Fang</source>
        <translation>Waewondo, Wafang</translation>
    </message>
    <message>
        <source>Kazakh</source>
        <translation>Wakazaki</translation>
    </message>
    <message>
        <source>Kazakh, Kyrgyz</source>
        <translation>Wakazaki, Wakirgizi</translation>
    </message>
    <message>
        <source>Kinh</source>
        <translation>Wakinh</translation>
    </message>
    <message>
        <source>Malay, Filipino</source>
        <translation>Wamalay, Wafilipino</translation>
    </message>
    <message>
        <source>Swahili</source>
        <translation>Waswahili</translation>
    </message>
</context>
<context>
    <name>BackgroundTask</name>
    <message>
        <source>There is not enough memory.</source>
        <translation>Kumbukumbu haitoshi.</translation>
    </message>
    <message>
        <source>Something went wrong in Sowstone.</source>
        <translation>Hitilafu imetokea katika Sowstone.</translation>
    </message>
</context>
<context>
    <name>BackgroundWork</name>
    <message>
        <source>Building endgame tables: %1%</source>
        <translation>Inaunda majedwali ya tamati: %1%</translation>
    </message>
</context>
<context>
    <name>Backup</name>
    <message>
        <source>A backup cannot take the place of %1. Choose another name.</source>
        <translation>Nakala rudufu haiwezi kuchukua nafasi ya %1. Chagua jina lingine.</translation>
    </message>
    <message>
        <source>%1 is from a newer version of Sowstone. Nothing has been changed.</source>
        <translation>%1 ni ya toleo jipya zaidi la Sowstone. Hakuna kilichobadilishwa.</translation>
    </message>
    <message>
        <source>%1 is not a backup of Sowstone, or it is damaged. Nothing has been changed.</source>
        <translation>%1 si nakala rudufu ya Sowstone, au imeharibika. Hakuna kilichobadilishwa.</translation>
    </message>
</context>
<context>
    <name>Badges</name>
    <message>
        <source>First win</source>
        <extracomment>The names of badges, each with what it takes and what was done</extracomment>
        <translation>Ushindi wa kwanza</translation>
    </message>
    <message>
        <source>Win a game.</source>
        <translation>Shinda mechi moja.</translation>
    </message>
    <message>
        <source>Quick learner</source>
        <translation>Mwepesi kujifunza</translation>
    </message>
    <message>
        <source>Finish a lesson.</source>
        <translation>Maliza somo moja.</translation>
    </message>
    <message>
        <source>Good company</source>
        <translation>Rafiki mwema</translation>
    </message>
    <message>
        <source>Finish a game with another person.</source>
        <translation>Maliza mechi na mtu mwingine.</translation>
    </message>
    <message>
        <source>Sharp eye</source>
        <translation>Jicho kali</translation>
    </message>
    <message>
        <source>Solve ten puzzles at the first try.</source>
        <translation>Fumbua mafumbo kumi kwa jaribio la kwanza.</translation>
    </message>
    <message>
        <source>Traveller</source>
        <translation>Msafiri</translation>
    </message>
    <message>
        <source>Finish five different games.</source>
        <translation>Maliza michezo mitano tofauti.</translation>
    </message>
    <message>
        <source>Seven suns</source>
        <translation>Macheo saba</translation>
    </message>
    <message>
        <source>Solve the day&apos;s puzzle seven days in a row.</source>
        <translation>Fumbua fumbo la siku kwa siku saba mfululizo.</translation>
    </message>
    <message>
        <source>Mountaineer</source>
        <translation>Mpanda milima</translation>
    </message>
    <message>
        <source>Beat %1, or someone stronger, without help.</source>
        <translation>Mshinde %1, au mwenye nguvu zaidi, bila msaada.</translation>
    </message>
    <message>
        <source>Still to earn: %1</source>
        <translation>Bado kupata: %1</translation>
    </message>
    <message>
        <source>You won a game.</source>
        <translation>Umeshinda mechi moja.</translation>
    </message>
    <message>
        <source>You finished a lesson.</source>
        <translation>Umemaliza somo moja.</translation>
    </message>
    <message>
        <source>You played a game with another person.</source>
        <translation>Umecheza mechi na mtu mwingine.</translation>
    </message>
    <message>
        <source>You solved ten puzzles at the first try.</source>
        <translation>Umefumbua mafumbo kumi kwa jaribio la kwanza.</translation>
    </message>
    <message>
        <source>You finished five different games.</source>
        <translation>Umemaliza michezo mitano tofauti.</translation>
    </message>
    <message>
        <source>You solved the day&apos;s puzzle seven days in a row.</source>
        <translation>Umefumbua fumbo la siku kwa siku saba mfululizo.</translation>
    </message>
    <message>
        <source>You beat %1, or someone stronger, without help.</source>
        <translation>Umemshinda %1, au mwenye nguvu zaidi, bila msaada.</translation>
    </message>
</context>
<context>
    <name>BoardCommands</name>
    <message>
        <source>The preview of moves is on.</source>
        <translation>Onyesho la awali la hatua limewashwa.</translation>
    </message>
    <message>
        <source>The preview of moves is off.</source>
        <translation>Onyesho la awali la hatua limezimwa.</translation>
    </message>
    <message>
        <source>Start this game again?</source>
        <translation>Uanze mechi hii upya?</translation>
    </message>
    <message>
        <source>The game so far is kept under Saved games.</source>
        <translation>Mechi ilipofikia inabaki kwenye Mechi zilizohifadhiwa.</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Anza upya</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>Endelea kucheza</translation>
    </message>
</context>
<context>
    <name>BoardView</name>
    <message>
        <source>Take a hint?</source>
        <translation>Unataka dokezo?</translation>
    </message>
    <message>
        <source>Show the hint</source>
        <translation>Onyesha dokezo</translation>
    </message>
    <message>
        <source>Ask the coach?</source>
        <translation>Umuulize kocha?</translation>
    </message>
    <message>
        <source>Ask the coach</source>
        <translation>Muulize kocha</translation>
    </message>
    <message>
        <source>Take back a move?</source>
        <translation>Utengue hatua?</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>Tengua</translation>
    </message>
    <message>
        <source>%1 has %2 left.</source>
        <translation>%1 amebakiza %2.</translation>
    </message>
    <message>
        <source>%1 · not saved</source>
        <translation>%1 · haijahifadhiwa</translation>
    </message>
    <message>
        <source>Back to the tournament</source>
        <translation>Rudi kwenye mashindano</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Marudiano</translation>
    </message>
    <message>
        <source>Change the game</source>
        <translation>Badilisha mchezo</translation>
    </message>
    <message>
        <source>The coach waits until both have chosen.</source>
        <translation>Kocha anasubiri hadi wote wawili wawe wamechagua.</translation>
    </message>
</context>
<context>
    <name>BoardWords</name>
    <message numerus="yes">
        <source>%1: %2; %n in the store.</source>
        <extracomment>One side of the board, read aloud. %1 is a player, and %2 is such as &quot;A 4, B 0, C 5&quot;</extracomment>
        <translation>
            <numerusform>%1: %2; %n ghalani.</numerusform>
            <numerusform>%1: %2; %n ghalani.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %2; %n in hand.</source>
        <translation>
            <numerusform>%1: %2; %n mkononi.</numerusform>
            <numerusform>%1: %2; %n mkononi.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message numerus="yes">
        <source>%1: %2; a debt of %n.</source>
        <translation>
            <numerusform>%1: %2; deni la %n.</numerusform>
            <numerusform>%1: %2; deni la %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>Tuzdyk</source>
        <translation>Tuzdyk</translation>
    </message>
    <message>
        <source>Closed</source>
        <extracomment>A pit that is out of play for a round</extracomment>
        <translation>Limefungwa</translation>
    </message>
    <message>
        <source>Mandarin</source>
        <translation>Liwali</translation>
    </message>
    <message>
        <source>House</source>
        <extracomment>The nyumba of Bao</extracomment>
        <translation>Nyumba</translation>
    </message>
    <message>
        <source>Takasia</source>
        <translation>Takasia</translation>
    </message>
    <message>
        <source>Won pit</source>
        <extracomment>A pit that the other side owns for a round</extracomment>
        <translation>Limetekwa</translation>
    </message>
    <message>
        <source>The square after %3: %1. The square after %4: %2.</source>
        <extracomment>What the two mandarin squares hold. %3 and %4 are the fields before them</extracomment>
        <translation>Boma baada ya %3: %1. Boma baada ya %4: %2.</translation>
    </message>
    <message>
        <source>Claimed by South</source>
        <translation>Limetwaliwa na Kusini</translation>
    </message>
    <message>
        <source>Claimed by North</source>
        <translation>Limetwaliwa na Kaskazini</translation>
    </message>
    <message>
        <source>Barred</source>
        <extracomment>A pit that cannot be played on this move</extracomment>
        <translation>Limezuiwa</translation>
    </message>
    <message>
        <source>Not yet played</source>
        <translation>Bado halijachezwa</translation>
    </message>
    <message>
        <source>pit %1: %2</source>
        <extracomment>A pit&apos;s number and what it holds, which would run together without a word</extracomment>
        <translation>shimo %1: %2</translation>
    </message>
</context>
<context>
    <name>CatalogueView</name>
    <message>
        <source>Learn</source>
        <translation>Jifunze</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Masomo</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Mafumbo</translation>
    </message>
    <message>
        <source>New to mancala? Begin with Kalah. Each lesson takes a few moves, and you make them all.</source>
        <translation>Ni mgeni kwa mankala? Anza na Kalah. Kila somo lina hatua chache, na zote unazicheza mwenyewe.</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Mazoezi</translation>
    </message>
</context>
<context>
    <name>ClockView</name>
    <message numerus="yes">
        <source>%n minute(s) each</source>
        <translation>
            <numerusform>Dakika %n kila mmoja</numerusform>
            <numerusform>Dakika %n kila mmoja</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, plus %n second(s) a move</source>
        <extracomment>As in &quot;5 minutes each, plus 3 seconds a move&quot;</extracomment>
        <translation>
            <numerusform>%1, na sekunde %n kwa kila hatua</numerusform>
            <numerusform>%1, na sekunde %n kwa kila hatua</numerusform>
        </translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>Saa</translation>
    </message>
    <message>
        <source>No clock</source>
        <translation>Bila saa</translation>
    </message>
    <message>
        <source>Think for as long as you like.</source>
        <translation>Fikiri kwa muda upendao.</translation>
    </message>
    <message>
        <source>Your own</source>
        <translation>Weka mwenyewe</translation>
    </message>
    <message>
        <source>Minutes for each player</source>
        <translation>Dakika za kila mchezaji</translation>
    </message>
    <message>
        <source>Seconds added for each move</source>
        <translation>Sekunde za ziada kwa kila hatua</translation>
    </message>
    <message>
        <source>Use %1</source>
        <extracomment>%1 is a clock, such as 20+5</extracomment>
        <translation>Tumia %1</translation>
    </message>
    <message>
        <source>Whoever runs out of time loses. The clocks stop during sowing and, in a game at one screen, while you are away from the board.</source>
        <translation>Anayeishiwa na muda anashindwa. Saa husimama wakati wa kusia na, katika mechi ya skrini moja, unapokuwa mbali na bao.</translation>
    </message>
</context>
<context>
    <name>CoachWords</name>
    <message>
        <source>draws</source>
        <translation>sare</translation>
    </message>
    <message>
        <source>about even</source>
        <translation>karibu sawa</translation>
    </message>
    <message>
        <source>wins by %1</source>
        <translation>ushindi kwa %1</translation>
    </message>
    <message>
        <source>loses by %1</source>
        <translation>kushindwa kwa %1</translation>
    </message>
    <message>
        <source>about %1 ahead</source>
        <translation>mbele kama %1</translation>
    </message>
    <message>
        <source>about %1 behind</source>
        <translation>nyuma kama %1</translation>
    </message>
    <message>
        <source>Proven: a draw with best play.</source>
        <translation>Imethibitishwa: sare kwa uchezaji bora.</translation>
    </message>
    <message>
        <source>Estimate: about even.</source>
        <translation>Makadirio: karibu sawa.</translation>
    </message>
    <message numerus="yes">
        <source>Proven: %1 wins by %n stone(s) with best play.</source>
        <translation>
            <numerusform>Imethibitishwa: %1 anashinda kwa tofauti ya kete %n kwa uchezaji bora.</numerusform>
            <numerusform>Imethibitishwa: %1 anashinda kwa tofauti ya kete %n kwa uchezaji bora.</numerusform>
        </translation>
    </message>
    <message>
        <source>Play %1: it is your only move.</source>
        <translation>Cheza %1: ndiyo hatua yako pekee.</translation>
    </message>
    <message numerus="yes">
        <source>Play %1: it captures %n stone(s).</source>
        <translation>
            <numerusform>Cheza %1: unakula kete %n.</numerusform>
            <numerusform>Cheza %1: unakula kete %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>Play %1: it gives you an extra turn.</source>
        <translation>Cheza %1: unapata zamu ya ziada.</translation>
    </message>
    <message numerus="yes">
        <source>Play %1 for an extra turn: %2 in a row banks %n stone(s).</source>
        <translation>
            <numerusform>Cheza %1 upate zamu ya ziada: mfululizo wa %2 unaweka kete %n ghalani.</numerusform>
            <numerusform>Cheza %1 upate zamu ya ziada: mfululizo wa %2 unaweka kete %n ghalani.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Play %1: it stops %2 from capturing %n stone(s).</source>
        <extracomment>%1 is a move, and %2 the opponent&apos;s move or moves</extracomment>
        <translation>
            <numerusform>Cheza %1: unazuia %2 kula kete %n.</numerusform>
            <numerusform>Cheza %1: unazuia %2 kula kete %n.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Play %1 to prepare a capture: after %2, %3 takes %n stone(s).</source>
        <translation>
            <numerusform>Cheza %1 ili ujiandae kula: baada ya %2, %3 inakula kete %n.</numerusform>
            <numerusform>Cheza %1 ili ujiandae kula: baada ya %2, %3 inakula kete %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>Play %1. The best line is %2.</source>
        <translation>Cheza %1. Mfululizo bora ni %2.</translation>
    </message>
    <message>
        <source>gives %1</source>
        <extracomment>Stones that a move puts in the opponent&apos;s store</extracomment>
        <translation>inatoa %1</translation>
    </message>
    <message>
        <source>again</source>
        <extracomment>The move earns an extra turn</extracomment>
        <translation>tena</translation>
    </message>
    <message>
        <source>end</source>
        <extracomment>The move ends the game</extracomment>
        <translation>mwisho</translation>
    </message>
    <message>
        <source>%1 played %2, a best move.</source>
        <translation>%1 amecheza %2, hatua bora.</translation>
    </message>
    <message>
        <source>%1 played %2, which looks as good as any.</source>
        <translation>%1 amecheza %2, na haionekani kuzidiwa na hatua nyingine.</translation>
    </message>
    <message numerus="yes">
        <source>%1 played %2 and lost %n stone(s). %3 was best.</source>
        <translation>
            <numerusform>%1 amecheza %2 na kupoteza kete %n. Hatua bora ilikuwa %3.</numerusform>
            <numerusform>%1 amecheza %2 na kupoteza kete %n. Hatua bora ilikuwa %3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 played %2 and lost about %n stone(s). %3 looks better.</source>
        <translation>
            <numerusform>%1 amecheza %2 na kupoteza takriban kete %n. %3 inaonekana bora zaidi.</numerusform>
            <numerusform>%1 amecheza %2 na kupoteza takriban kete %n. %3 inaonekana bora zaidi.</numerusform>
        </translation>
    </message>
    <message>
        <source>Win</source>
        <extracomment>The value of a move, on a small badge</extracomment>
        <translation>Ushindi</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>Kushindwa</translation>
    </message>
    <message>
        <source>wins</source>
        <extracomment>What a move does</extracomment>
        <translation>ushindi</translation>
    </message>
    <message>
        <source>loses</source>
        <translation>kushindwa</translation>
    </message>
    <message>
        <source>Proven: %1 wins with best play.</source>
        <translation>Imethibitishwa: %1 anashinda kwa uchezaji bora.</translation>
    </message>
    <message>
        <source>Swap: your opponent&apos;s opening is better than your side of it.</source>
        <translation>Badilishana: baada ya ufunguzi huu, upande wa mpinzani wako ni bora kuliko wako.</translation>
    </message>
    <message>
        <source>%1 played %2, and missed a win with %3.</source>
        <translation>%1 amecheza %2, na amekosa ushindi kwa %3.</translation>
    </message>
    <message>
        <source>%1 played %2, which loses the game. %3 was better.</source>
        <translation>%1 amecheza %2, inayopoteza mechi. %3 ilikuwa bora zaidi.</translation>
    </message>
    <message>
        <source>Play %1: it is a sound guess.</source>
        <translation>Cheza %1: ni kisio zuri.</translation>
    </message>
    <message>
        <source>Estimate: %1</source>
        <extracomment>%1 is a sentence on who will win</extracomment>
        <translation>Makadirio: %1</translation>
    </message>
</context>
<context>
    <name>CollectButton</name>
    <message>
        <source>New collection</source>
        <translation>Mkusanyo mpya</translation>
    </message>
    <message>
        <source>Collection</source>
        <extracomment>A named set of saved games</extracomment>
        <translation>Mkusanyo</translation>
    </message>
    <message>
        <source>Take out of this collection</source>
        <translation>Toa kwenye mkusanyo huu</translation>
    </message>
    <message>
        <source>Add to %1</source>
        <extracomment>%1 is the name of a collection</extracomment>
        <translation>Ongeza kwenye %1</translation>
    </message>
</context>
<context>
    <name>CollectionButton</name>
    <message>
        <source>Collections</source>
        <extracomment>Named sets of saved games</extracomment>
        <translation>Mikusanyo</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>Mechi zote</translation>
    </message>
</context>
<context>
    <name>CollectionEditor</name>
    <message>
        <source>Rename</source>
        <translation>Badilisha jina</translation>
    </message>
    <message>
        <source>Remove %1?</source>
        <translation>Uondoe %1?</translation>
    </message>
    <message>
        <source>Its games are kept.</source>
        <extracomment>Of a collection that is removed</extracomment>
        <translation>Mechi zake zitabaki.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Ondoa</translation>
    </message>
    <message>
        <source>Edit collection</source>
        <translation>Hariri mkusanyo</translation>
    </message>
</context>
<context>
    <name>Collections</name>
    <message>
        <source>There is already a collection called &quot;%1&quot;.</source>
        <translation>Tayari kuna mkusanyo unaoitwa “%1”.</translation>
    </message>
    <message>
        <source>There is no collection called &quot;%1&quot;.</source>
        <translation>Hakuna mkusanyo unaoitwa “%1”.</translation>
    </message>
</context>
<context>
    <name>CommandMenuButton</name>
    <message>
        <source>Menu</source>
        <translation>Menyu</translation>
    </message>
</context>
<context>
    <name>Commands</name>
    <message>
        <source>Play a pit, counting in the direction of sowing</source>
        <translation>Cheza shimo, ukihesabu kwa mwelekeo wa kusia</translation>
    </message>
    <message>
        <source>On a long board, type both digits. For pit 1, type 1 and press Enter</source>
        <translation>Kwenye bao refu, andika tarakimu zote mbili. Kwa shimo 1, andika 1 kisha ubonyeze Enter</translation>
    </message>
    <message>
        <source>Choose a pit, and see what it would do</source>
        <translation>Chagua shimo, uone matokeo yake</translation>
    </message>
    <message>
        <source>Play the chosen pit</source>
        <translation>Cheza shimo lililochaguliwa</translation>
    </message>
    <message>
        <source>After a pit: choose its direction, a safari or a reversal</source>
        <translation>Baada ya shimo: chagua mwelekeo, safari au kugeuka</translation>
    </message>
    <message>
        <source>On four rows: go to your back row, and play a pit there</source>
        <translation>Kwenye safu nne: nenda safu yako ya nyuma, ucheze shimo huko</translation>
    </message>
    <message>
        <source>Swap sides, under the pie rule</source>
        <translation>Badilishana pande, sheria ikiruhusu</translation>
    </message>
    <message>
        <source>Read out the whole board</source>
        <translation>Soma bao lote kwa sauti</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Dokezo</translation>
    </message>
    <message>
        <source>Analysis</source>
        <translation>Uchambuzi</translation>
    </message>
    <message>
        <source>Review this game</source>
        <translation>Pitia mechi hii</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Hatua</translation>
    </message>
    <message>
        <source>Show or hide the moves</source>
        <translation>Onyesha au ficha hatua</translation>
    </message>
    <message>
        <source>Look at the previous or the next move</source>
        <translation>Tazama hatua iliyotangulia au inayofuata</translation>
    </message>
    <message>
        <source>The same in a replay; with Shift in a game that goes on</source>
        <translation>Vivyo hivyo unapotazama tena; pamoja na Shift mechi ikiendelea</translation>
    </message>
    <message>
        <source>Look at the start, or at the latest move</source>
        <translation>Tazama mwanzo au hatua ya mwisho</translation>
    </message>
    <message>
        <source>Pause a game between two computers, or let it go on</source>
        <translation>Sitisha au endeleza mechi kati ya kompyuta mbili</translation>
    </message>
    <message>
        <source>Flip the board</source>
        <translation>Geuza bao</translation>
    </message>
    <message>
        <source>Turn the preview of moves off or on</source>
        <translation>Zima au washa onyesho la awali la hatua</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Tengua</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rudia</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Anza upya</translation>
    </message>
    <message>
        <source>Offer a draw</source>
        <translation>Omba sare</translation>
    </message>
    <message>
        <source>Resign…</source>
        <translation>Jisalimishe…</translation>
    </message>
    <message>
        <source>Play on</source>
        <extracomment>Goes on with a game that ended early, as a new game</extracomment>
        <translation>Endeleza mechi</translation>
    </message>
    <message>
        <source>Leaderboard</source>
        <translation>Msimamo</translation>
    </message>
    <message>
        <source>Turn the sound off or on</source>
        <translation>Zima au washa sauti</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Ondoka</translation>
    </message>
    <message>
        <source>In the gallery: go to the game whose name you type</source>
        <translation>Kwenye matunzio: nenda kwa mchezo unaoandika jina lake</translation>
    </message>
    <message>
        <source>Open a game…</source>
        <translation>Fungua mechi…</translation>
    </message>
    <message>
        <source>Open a game</source>
        <translation>Fungua mechi</translation>
    </message>
    <message>
        <source>Save this game…</source>
        <translation>Hifadhi mechi hii…</translation>
    </message>
    <message>
        <source>Save the game</source>
        <translation>Hifadhi mechi</translation>
    </message>
    <message>
        <source>Save as PGN…</source>
        <translation>Hifadhi kama PGN…</translation>
    </message>
    <message>
        <source>Copy the position</source>
        <translation>Nakili mkao</translation>
    </message>
    <message>
        <source>Copy the game</source>
        <translation>Nakili mechi</translation>
    </message>
    <message>
        <source>Paste a position or game</source>
        <translation>Bandika mkao au mechi</translation>
    </message>
    <message>
        <source>Position editor</source>
        <translation>Kihariri cha mkao</translation>
    </message>
    <message>
        <source>Show another move that was tried here</source>
        <translation>Onyesha hatua nyingine iliyojaribiwa hapa</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>Maoni</translation>
    </message>
    <message>
        <source>Leave the comment</source>
        <translation>Toka kwenye maoni</translation>
    </message>
    <message>
        <source>Promote this variation</source>
        <extracomment>Puts it in the place of the line that it branches from</extracomment>
        <translation>Pandisha njia hii mbadala</translation>
    </message>
    <message>
        <source>Delete from this move on</source>
        <translation>Futa kuanzia hatua hii</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Tafuta</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>Chagua zote</translation>
    </message>
    <message>
        <source>Set the stones of the chosen pit</source>
        <translation>Weka idadi ya kete za shimo lililochaguliwa</translation>
    </message>
    <message>
        <source>Go on to the next pit</source>
        <translation>Nenda shimo linalofuata</translation>
    </message>
    <message>
        <source>Mark the pit: a tuzdyk, a house or the like</source>
        <translation>Tia shimo alama: tuzdyk, nyumba au mfano wake</translation>
    </message>
    <message>
        <source>Go to the next or the previous control</source>
        <translation>Nenda kidhibiti kinachofuata au kilichotangulia</translation>
    </message>
    <message>
        <source>Press the control</source>
        <translation>Bonyeza kidhibiti</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Rudi</translation>
    </message>
    <message>
        <source>Home</source>
        <extracomment>The first view of the program</extracomment>
        <translation>Mwanzo</translation>
    </message>
    <message>
        <source>Delete the chosen game in a list</source>
        <translation>Futa mechi iliyochaguliwa katika orodha</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Maendeleo</translation>
    </message>
    <message>
        <source>Saved games</source>
        <extracomment>The list of games that were played or imported</extracomment>
        <translation>Mechi zilizohifadhiwa</translation>
    </message>
    <message>
        <source>Name and picture…</source>
        <translation>Jina na picha…</translation>
    </message>
    <message>
        <source>My results</source>
        <extracomment>Opens the page with a person&apos;s games and ratings</extracomment>
        <translation>Matokeo yangu</translation>
    </message>
    <message>
        <source>Join a game</source>
        <translation>Jiunge na mechi</translation>
    </message>
    <message>
        <source>Tournaments</source>
        <translation>Mashindano</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Mipangilio</translation>
    </message>
    <message>
        <source>Leave full screen</source>
        <translation>Toka skrini nzima</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Skrini nzima</translation>
    </message>
    <message>
        <source>Keys</source>
        <extracomment>The keys of the keyboard</extracomment>
        <translation>Vitufe</translation>
    </message>
    <message>
        <source>Show these keys</source>
        <translation>Onyesha vitufe hivi</translation>
    </message>
    <message>
        <source>About Sowstone</source>
        <translation>Kuhusu Sowstone</translation>
    </message>
    <message>
        <source>Begin or end an arrow or a mark. The right mouse button draws too</source>
        <translation>Anza au maliza mshale au alama. Kitufe cha kulia cha kipanya pia huchora</translation>
    </message>
    <message>
        <source>Remove the arrows and marks</source>
        <translation>Ondoa mishale na alama</translation>
    </message>
    <message>
        <source>South wins, North wins, or a draw</source>
        <translation>Kusini anashinda, Kaskazini anashinda, au sare</translation>
    </message>
    <message>
        <source>South wins or loses by forfeit</source>
        <translation>Kusini anashinda au anashindwa bila kucheza</translation>
    </message>
    <message>
        <source>Enter the stones…</source>
        <translation>Andika kete…</translation>
    </message>
    <message>
        <source>Clear the result</source>
        <translation>Futa matokeo</translation>
    </message>
    <message>
        <source>Move a player up or down</source>
        <extracomment>In the list of a tournament&apos;s players</extracomment>
        <translation>Mpandishe au mshushe mchezaji</translation>
    </message>
</context>
<context>
    <name>ComputerSettings</name>
    <message>
        <source>The computer</source>
        <translation>Kompyuta</translation>
    </message>
    <message>
        <source>Learn new rules</source>
        <translation>Jifunze sheria mpya</translation>
    </message>
    <message>
        <source>With house rules or a game of your own, the computer practises in the background for up to a minute, once.</source>
        <translation>Kwa sheria zako au mchezo wako mwenyewe, kompyuta hufanya mazoezi chinichini hadi dakika moja, mara moja tu.</translation>
    </message>
    <message>
        <source>Build endgame tables</source>
        <translation>Unda majedwali ya tamati</translation>
    </message>
    <message>
        <source>They let the top level and the coach prove their moves in most games on two rows. They are built in the background when needed, and take up to a few hundred megabytes for each game.</source>
        <translation>Yanawezesha kiwango cha juu kabisa na kocha kuthibitisha hatua zao katika michezo mingi ya safu mbili. Yanaundwa chinichini yanapohitajika, na huchukua hadi megabaiti mia chache kwa kila mchezo.</translation>
    </message>
    <message>
        <source>Most disk to use</source>
        <translation>Kikomo cha nafasi ya diski</translation>
    </message>
    <message>
        <source>For all games together. With less room, the tables cover fewer stones.</source>
        <translation>Kwa michezo yote pamoja. Nafasi ikiwa ndogo, majedwali hufikia kete chache zaidi.</translation>
    </message>
    <message>
        <source>None on disk</source>
        <translation>Hakuna kwenye diski</translation>
    </message>
    <message>
        <source>%1 on disk</source>
        <translation>%1 kwenye diski</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Ondoa</translation>
    </message>
</context>
<context>
    <name>Concessions</name>
    <message>
        <source>%1 declines the draw.</source>
        <translation>%1 amekataa sare.</translation>
    </message>
    <message>
        <source>Resign this game?</source>
        <translation>Ujisalimishe katika mechi hii?</translation>
    </message>
    <message>
        <source>%1 loses, and %2 wins.</source>
        <translation>%1 anashindwa, na %2 anashinda.</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>Jisalimishe</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>Endelea kucheza</translation>
    </message>
    <message>
        <source>%1 offers a draw</source>
        <translation>%1 anaomba sare</translation>
    </message>
    <message>
        <source>%1, do you accept?</source>
        <translation>%1, unakubali?</translation>
    </message>
    <message>
        <source>Accept the draw</source>
        <translation>Kubali sare</translation>
    </message>
</context>
<context>
    <name>CourseCard</name>
    <message>
        <source>%1 of %2</source>
        <extracomment>Steps of a lesson done, or puzzles solved</extracomment>
        <translation>%1 kati ya %2</translation>
    </message>
</context>
<context>
    <name>CpuSeat</name>
    <message>
        <source>The computer could not choose a move.</source>
        <translation>Kompyuta haikuweza kuchagua hatua.</translation>
    </message>
</context>
<context>
    <name>DataSetting</name>
    <message>
        <source>Sowstone backups (*.sowstone)</source>
        <translation>Nakala rudufu za Sowstone (*.sowstone)</translation>
    </message>
    <message>
        <source>Your data</source>
        <translation>Data yako</translation>
    </message>
    <message>
        <source>Backup</source>
        <translation>Nakala rudufu</translation>
    </message>
    <message>
        <source>Your games, ratings, settings and progress, in one file.</source>
        <translation>Mechi, pointi, mipangilio na maendeleo yako, katika faili moja.</translation>
    </message>
    <message>
        <source>Back up…</source>
        <translation>Rudufu…</translation>
    </message>
    <message>
        <source>Save a backup</source>
        <translation>Hifadhi nakala rudufu</translation>
    </message>
    <message>
        <source>Restore…</source>
        <translation>Rejesha…</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Faili zote (*)</translation>
    </message>
    <message>
        <source>Restore a backup</source>
        <translation>Rejesha nakala rudufu</translation>
    </message>
    <message>
        <source>Restore %1?</source>
        <translation>Urejeshe %1?</translation>
    </message>
    <message>
        <source>It replaces your games, ratings, settings and progress. Those that you have now are first set aside as a backup of their own.</source>
        <translation>Itachukua nafasi ya mechi, pointi, mipangilio na maendeleo yako. Ulivyo navyo sasa vitawekwa kando kwanza kama nakala rudufu tofauti.</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Rejesha</translation>
    </message>
    <message>
        <source>Damaged games</source>
        <translation>Mechi zilizoharibika</translation>
    </message>
    <message>
        <source>Checks your library, and brings back the games that can still be read in a damaged one.</source>
        <translation>Hukagua maktaba yako, na kurudisha mechi ambazo bado zinasomeka katika maktaba iliyoharibika.</translation>
    </message>
    <message>
        <source>Check and rescue</source>
        <translation>Kagua na uokoe</translation>
    </message>
    <message>
        <source>Undo the last restore</source>
        <translation>Tendua urejeshaji wa mwisho</translation>
    </message>
    <message>
        <source>Brings back what was here before it.</source>
        <translation>Hurudisha kilichokuwa hapa kabla yake.</translation>
    </message>
    <message>
        <source>Undo…</source>
        <translation>Tendua…</translation>
    </message>
</context>
<context>
    <name>Database</name>
    <message>
        <source>The game library was damaged, so a new one has been started. The old one is kept as %1.</source>
        <translation>Maktaba ya mechi iliharibika, kwa hiyo mpya imeanzishwa. Ya zamani imehifadhiwa kama %1.</translation>
    </message>
    <message>
        <source>The disk is full, so games cannot be saved in %1.</source>
        <translation>Diski imejaa, kwa hiyo mechi haziwezi kuhifadhiwa katika %1.</translation>
    </message>
    <message>
        <source>Games cannot be saved, because %1 or its folder is read-only or out of reach.</source>
        <translation>Mechi haziwezi kuhifadhiwa kwa sababu %1 au folda yake ni ya kusoma tu au haifikiki.</translation>
    </message>
    <message>
        <source>Another program has locked %1. Games cannot be saved until it lets go.</source>
        <translation>Programu nyingine imefunga %1. Mechi haziwezi kuhifadhiwa hadi iiachie.</translation>
    </message>
    <message>
        <source>The game library %1 is from a newer version of Sowstone. It is left untouched, and games will not be saved until you upgrade.</source>
        <translation>Maktaba ya mechi %1 ni ya toleo jipya zaidi la Sowstone. Haijaguswa, na mechi hazitahifadhiwa hadi usasishe programu.</translation>
    </message>
    <message>
        <source>Games cannot be saved in %1: %2.</source>
        <translation>Mechi haziwezi kuhifadhiwa katika %1: %2.</translation>
    </message>
    <message>
        <source>The game library is empty because a damaged one was set aside as %1. Restore a backup, or delete that file.</source>
        <translation>Maktaba ya mechi ni tupu kwa sababu iliyoharibika iliwekwa kando kama %1. Rejesha nakala rudufu, au ufute faili hiyo.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) could be rescued from it.</source>
        <translation>
            <numerusform>Mechi %Ln imeokolewa kutoka humo.</numerusform>
            <numerusform>Mechi %Ln zimeokolewa kutoka humo.</numerusform>
        </translation>
    </message>
    <message>
        <source>The game library %1 is damaged, so no copy of it was made. Restore a backup, or run &quot;sowstone-cli rescue&quot; to keep what can still be read.</source>
        <translation>Maktaba ya mechi %1 imeharibika, kwa hiyo haikunakiliwa. Rejesha nakala rudufu, au endesha “sowstone-cli rescue” ili kuhifadhi kinachosomeka bado.</translation>
    </message>
    <message>
        <source>A temporary file could not be written: %1.</source>
        <translation>Faili ya muda haikuweza kuandikwa: %1.</translation>
    </message>
    <message>
        <source>The game library %1 is damaged, and its rescue could not be finished. It is left as it is, and the rescue will be tried again.</source>
        <translation>Maktaba ya mechi %1 imeharibika, na uokoaji wake haukuweza kukamilika. Imeachwa ilivyo, na uokoaji utajaribiwa tena.</translation>
    </message>
    <message>
        <source>The game library was restored or rescued meanwhile, so this has not been done. Try it again.</source>
        <translation>Maktaba ya mechi imerejeshwa au kuokolewa wakati huo, kwa hiyo hili halijafanyika. Jaribu tena.</translation>
    </message>
</context>
<context>
    <name>DifficultyView</name>
    <message numerus="yes">
        <source>Look ahead %n move(s)</source>
        <translation>
            <numerusform>Ona hatua %n mbele</numerusform>
            <numerusform>Ona hatua %n mbele</numerusform>
        </translation>
    </message>
    <message>
        <source>Moves ahead</source>
        <translation>Hatua za mbele</translation>
    </message>
    <message>
        <source>An outside engine from your settings. These games are not rated.</source>
        <translation>Injini ya nje kutoka kwenye mipangilio yako. Mechi hizi hazina pointi.</translation>
    </message>
    <message>
        <source>The computer has not learned these rules yet, so games against it are not rated. Learning takes up to a minute, and you can play meanwhile.</source>
        <translation>Kompyuta bado haijajifunza sheria hizi, kwa hiyo mechi dhidi yake si za pointi. Kujifunza huchukua hadi dakika moja, na unaweza kucheza wakati huo.</translation>
    </message>
    <message>
        <source>Levels that are no stronger in this game are left out.</source>
        <translation>Viwango visivyo na nguvu zaidi katika mchezo huu vimeachwa.</translation>
    </message>
    <message>
        <source>Choose your opponent</source>
        <translation>Chagua mpinzani</translation>
    </message>
    <message>
        <source>It thinks for ten seconds at most, and these games are not rated.</source>
        <translation>Hufikiri kwa sekunde zisizozidi kumi, na mechi hizi hazina pointi.</translation>
    </message>
    <message>
        <source>Let it learn now</source>
        <translation>Ijifunze sasa</translation>
    </message>
</context>
<context>
    <name>DrillView</name>
    <message>
        <source>Repertoire</source>
        <translation>Maandalizi</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Anza upya</translation>
    </message>
</context>
<context>
    <name>EditorBoard</name>
    <message>
        <source>South</source>
        <translation>Kusini</translation>
    </message>
    <message>
        <source>North</source>
        <translation>Kaskazini</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Bao</translation>
    </message>
</context>
<context>
    <name>EditorView</name>
    <message>
        <source>Position editor</source>
        <translation>Kihariri cha mkao</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Sheria</translation>
    </message>
    <message>
        <source>Play from here</source>
        <translation>Cheza kuanzia hapa</translation>
    </message>
    <message>
        <source>Analyse</source>
        <translation>Chambua</translation>
    </message>
    <message>
        <source>The game would already be over in this position.</source>
        <translation>Katika mkao huu mechi ingekuwa imeshaisha.</translation>
    </message>
    <message numerus="yes">
        <source>%n stone(s) in all.</source>
        <translation>
            <numerusform>Jumla kete %n.</numerusform>
            <numerusform>Jumla kete %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>Click to add a stone and right-click to remove one, or type each number and press Space.</source>
        <translation>Bofya kuongeza kete na bofya kulia kuondoa moja, au andika kila namba kisha ubonyeze Space.</translation>
    </message>
    <message>
        <source>Stones</source>
        <translation>Kete</translation>
    </message>
    <message>
        <source>Side to move</source>
        <translation>Mwenye zamu</translation>
    </message>
    <message>
        <source>Bottom moves</source>
        <translation>Zamu ya chini</translation>
    </message>
    <message>
        <source>Top moves</source>
        <translation>Zamu ya juu</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Mkao</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Ondoa zote</translation>
    </message>
    <message>
        <source>Starting position</source>
        <translation>Mkao wa mwanzo</translation>
    </message>
    <message>
        <source>Choose a game</source>
        <translation>Chagua mchezo</translation>
    </message>
</context>
<context>
    <name>EmptyState</name>
    <message>
        <source>Play a game</source>
        <translation>Cheza mechi</translation>
    </message>
</context>
<context>
    <name>Encoding</name>
    <message>
        <source>Western European (Windows-1252)</source>
        <translation>Ulaya Magharibi (Windows-1252)</translation>
    </message>
    <message>
        <source>Cyrillic (Windows-1251)</source>
        <translation>Kisirili (Windows-1251)</translation>
    </message>
    <message>
        <source>Cyrillic (KOI8-R)</source>
        <translation>Kisirili (KOI8-R)</translation>
    </message>
    <message>
        <source>Turkish (Windows-1254)</source>
        <translation>Kituruki (Windows-1254)</translation>
    </message>
    <message>
        <source>Turkish (ISO-8859-9)</source>
        <translation>Kituruki (ISO-8859-9)</translation>
    </message>
    <message>
        <source>Central European (Windows-1250)</source>
        <translation>Ulaya ya Kati (Windows-1250)</translation>
    </message>
    <message>
        <source>Central European (ISO-8859-2)</source>
        <translation>Ulaya ya Kati (ISO-8859-2)</translation>
    </message>
    <message>
        <source>Baltic (Windows-1257)</source>
        <translation>Kibaltiki (Windows-1257)</translation>
    </message>
    <message>
        <source>Greek (Windows-1253)</source>
        <translation>Kigiriki (Windows-1253)</translation>
    </message>
    <message>
        <source>Arabic (Windows-1256)</source>
        <translation>Kiarabu (Windows-1256)</translation>
    </message>
    <message>
        <source>Hebrew (Windows-1255)</source>
        <translation>Kiebrania (Windows-1255)</translation>
    </message>
    <message>
        <source>Vietnamese (Windows-1258)</source>
        <translation>Kivietinamu (Windows-1258)</translation>
    </message>
    <message>
        <source>Simplified Chinese (GB18030)</source>
        <translation>Kichina Rahisi (GB18030)</translation>
    </message>
    <message>
        <source>Japanese (Shift JIS)</source>
        <translation>Kijapani (Shift JIS)</translation>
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
        <translation>Faili hii haisemi usimbaji wa herufi zake. Hizi zikionekana vibaya, chagua usimbaji mwingine: %1</translation>
    </message>
    <message>
        <source>Encoding: %1</source>
        <translation>Usimbaji: %1</translation>
    </message>
</context>
<context>
    <name>EndingView</name>
    <message>
        <source>Won endings</source>
        <translation>Miisho ya ushindi</translation>
    </message>
    <message>
        <source>Another ending</source>
        <translation>Mwisho mwingine</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Anza upya</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Rudi</translation>
    </message>
</context>
<context>
    <name>EngineLines</name>
    <message>
        <source>Best lines</source>
        <translation>Njia bora</translation>
    </message>
</context>
<context>
    <name>EnginePane</name>
    <message>
        <source>Engine</source>
        <extracomment>The part of the program that works out moves</extracomment>
        <translation>Injini</translation>
    </message>
    <message>
        <source>Looking deeper…</source>
        <translation>Inachunguza zaidi…</translation>
    </message>
    <message>
        <source>Values on the board</source>
        <translation>Thamani ubaoni</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>Mti</translation>
    </message>
</context>
<context>
    <name>EngineSeat</name>
    <message>
        <source>The engine %1 is missing or off. To go on, add or allow it in Settings, under Outside engines.</source>
        <translation>Injini %1 haipo au imezimwa. Ili kuendelea, iongeze au uiruhusu katika Mipangilio, chini ya Injini za nje.</translation>
    </message>
</context>
<context>
    <name>Engines</name>
    <message>
        <source>The backup&apos;s settings cannot be checked, since %1 cannot be written.</source>
        <translation>Mipangilio ya nakala rudufu haiwezi kukaguliwa, kwa kuwa %1 haiwezi kuandikwa.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln engine(s) are off until you allow them in Settings.</source>
        <translation>
            <numerusform>Injini %Ln imezimwa hadi uiruhusu katika Mipangilio.</numerusform>
            <numerusform>Injini %Ln zimezimwa hadi uziruhusu katika Mipangilio.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>EnginesSetting</name>
    <message>
        <source>Outside engines</source>
        <translation>Injini za nje</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>Ondoa %1</translation>
    </message>
    <message>
        <source>Play against another program</source>
        <translation>Cheza dhidi ya programu nyingine</translation>
    </message>
    <message>
        <source>Any engine that speaks UCI will do. It then stands among the computer&apos;s levels. Add only programs that you trust.</source>
        <translation>Injini yoyote inayotumia UCI inafaa. Itaonekana kati ya viwango vya kompyuta. Ongeza programu unazoziamini tu.</translation>
    </message>
    <message>
        <source>Add an engine…</source>
        <translation>Ongeza injini…</translation>
    </message>
    <message>
        <source>Add an engine</source>
        <translation>Ongeza injini</translation>
    </message>
    <message>
        <source>Put quotes around a path with spaces. {rules} in the command stands for the rules of the game.</source>
        <extracomment>{rules} stays as it is</extracomment>
        <translation>Weka njia yenye nafasi ndani ya alama za nukuu. {rules} katika amri inawakilisha sheria za mchezo.</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Ongeza</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Amri</translation>
    </message>
    <message>
        <source>Choose the program</source>
        <translation>Chagua programu</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Faili zote (*)</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Jina</translation>
    </message>
    <message>
        <source>%1 is allowed.</source>
        <translation>%1 imeruhusiwa.</translation>
    </message>
    <message>
        <source>%1 is removed.</source>
        <translation>%1 imeondolewa.</translation>
    </message>
    <message>
        <source>These engines came with a backup, and are off. An engine can do anything on this computer that you can, so allow only a command that you know.</source>
        <translation>Injini hizi zilikuja na nakala rudufu, na zimezimwa. Injini inaweza kufanya chochote unachoweza kwenye kompyuta hii, kwa hiyo ruhusu tu amri unayoijua.</translation>
    </message>
    <message>
        <source>Allow</source>
        <translation>Ruhusu</translation>
    </message>
    <message>
        <source>Allow %1</source>
        <translation>Ruhusu %1</translation>
    </message>
    <message>
        <source>It came with a backup, and would run this command: %1</source>
        <translation>Ilikuja na nakala rudufu, na ingeendesha amri hii: %1</translation>
    </message>
</context>
<context>
    <name>Entrant</name>
    <message>
        <source>A name cannot be empty.</source>
        <translation>Jina haliwezi kuwa tupu.</translation>
    </message>
    <message>
        <source>A rating is a whole number up to %1.</source>
        <translation>Kiwango ni namba kamili hadi %1.</translation>
    </message>
    <message>
        <source>A name can have at most %1 characters.</source>
        <translation>Jina haliwezi kuzidi herufi %1.</translation>
    </message>
</context>
<context>
    <name>EntrantDialog</name>
    <message>
        <source>Name</source>
        <translation>Jina</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Pointi</translation>
    </message>
    <message>
        <source>School or team</source>
        <translation>Shule au timu</translation>
    </message>
</context>
<context>
    <name>EntrantList</name>
    <message>
        <source>Name</source>
        <translation>Jina</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Mchezaji</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Pointi</translation>
    </message>
    <message>
        <source>School</source>
        <translation>Shule</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Kundi</translation>
    </message>
</context>
<context>
    <name>EntrantRow</name>
    <message>
        <source>Move up</source>
        <translation>Pandisha</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Ondoa</translation>
    </message>
</context>
<context>
    <name>EntrantsPanel</name>
    <message>
        <source>All files (*)</source>
        <translation>Faili zote (*)</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Players, the strongest first</source>
        <translation>Wachezaji, hodari zaidi kwanza</translation>
    </message>
    <message>
        <source>Type a name, or paste a list</source>
        <translation>Andika jina au bandika orodha</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Ongeza</translation>
    </message>
    <message>
        <source>More ways to add players</source>
        <translation>Njia nyingine za kuongeza wachezaji</translation>
    </message>
    <message>
        <source>Open a list…</source>
        <translation>Fungua orodha…</translation>
    </message>
    <message>
        <source>Paste a list</source>
        <translation>Bandika orodha</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Kompyuta</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Kiwango %1</translation>
    </message>
    <message>
        <source>Order</source>
        <extracomment>Of the players of a tournament</extracomment>
        <translation>Mpangilio</translation>
    </message>
    <message>
        <source>Order by rating</source>
        <translation>Panga kwa kiwango</translation>
    </message>
    <message>
        <source>Draw lots</source>
        <extracomment>Puts the players in a random order</extracomment>
        <translation>Piga kura</translation>
    </message>
    <message>
        <source>Start afresh</source>
        <extracomment>Empties the form of a new tournament</extracomment>
        <translation>Anza upya</translation>
    </message>
    <message>
        <source>Last time&apos;s players</source>
        <translation>Wachezaji wa mara iliyopita</translation>
    </message>
    <message>
        <source>New tournament</source>
        <translation>Mashindano mapya</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Mchezaji</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>Acha</translation>
    </message>
    <message>
        <source>Seed</source>
        <extracomment>A player&apos;s number in the list, by strength</extracomment>
        <translation>Namba ya kuanzia</translation>
    </message>
    <message>
        <source>Remove all the players from this list?</source>
        <translation>Uondoe wachezaji wote kwenye orodha hii?</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Ondoa</translation>
    </message>
    <message>
        <source>Leave out all %1</source>
        <translation>Acha wote %1</translation>
    </message>
</context>
<context>
    <name>ErrorWords</name>
    <message>
        <source>Unknown game &quot;%1&quot;. The games are: %2.</source>
        <translation>Mchezo “%1” haujulikani. Michezo iliyopo ni: %2.</translation>
    </message>
    <message>
        <source>The option &quot;%1&quot; has no value. Write options as name=value.</source>
        <translation>Chaguo “%1” halina thamani. Andika machaguo kama jina=thamani.</translation>
    </message>
    <message>
        <source>Unknown option &quot;%1&quot;. The options of %2 are: %3.</source>
        <translation>Chaguo “%1” halijulikani. Machaguo ya %2 ni: %3.</translation>
    </message>
    <message>
        <source>The option &quot;%1&quot; does not apply to %2, whose options are: %3.</source>
        <translation>Chaguo “%1” halitumiki kwa %2, ambao machaguo yake ni: %3.</translation>
    </message>
    <message>
        <source>The option &quot;%1&quot; is given twice.</source>
        <translation>Chaguo “%1” limetajwa mara mbili.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a value of the option &quot;%2&quot;. Its values are: %3.</source>
        <translation>“%1” si thamani ya chaguo “%2”. Thamani zake ni: %3.</translation>
    </message>
    <message>
        <source>A position for these rules has %1 fields joined by &quot;-&quot; (the pits, both stores, and S or N), but this one has %2.</source>
        <translation>Mkao wa sheria hizi una sehemu %1 zilizounganishwa kwa “-” (mashimo, maghala yote mawili, na S au N), lakini huu una %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; in the position is not a number of stones.</source>
        <translation>“%1” katika mkao si idadi ya kete.</translation>
    </message>
    <message>
        <source>A position ends with the side to move, S or N, not &quot;%1&quot;.</source>
        <translation>Mkao huishia na upande wenye zamu, S au N, si “%1”.</translation>
    </message>
    <message>
        <source>A position can hold at most %1 stones in all.</source>
        <translation>Jumla ya kete katika mkao haiwezi kuzidi %1.</translation>
    </message>
    <message>
        <source>The position has a tuzdyk (X), but this game has none.</source>
        <translation>Mkao una tuzdyk (X), lakini mchezo huu hauna tuzdyk.</translation>
    </message>
    <message>
        <source>A row of the position has more than one tuzdyk (X).</source>
        <translation>Safu moja ya mkao ina tuzdyk (X) zaidi ya moja.</translation>
    </message>
    <message>
        <source>The last pit of a row cannot be a tuzdyk (X).</source>
        <translation>Shimo la mwisho la safu haliwezi kuwa tuzdyk (X).</translation>
    </message>
    <message>
        <source>The two tuzdyks (X) cannot have the same number within their rows.</source>
        <translation>Tuzdyk (X) mbili haziwezi kuwa na namba sawa katika safu zao.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is out of range: the pits are 1-%2, or A-%3 and a-%4.</source>
        <translation>“%1” iko nje ya mipaka: mashimo ni 1-%2, au A-%3 na a-%4.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a move: the pits are 1-%2, or A-%3 and a-%4.</source>
        <translation>“%1” si hatua: mashimo ni 1-%2, au A-%3 na a-%4.</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>Mechi imeisha.</translation>
    </message>
    <message>
        <source>Pit %1 is out of range: this board has no such pit.</source>
        <translation>Shimo %1 liko nje ya mipaka: bao hili halina shimo hilo.</translation>
    </message>
    <message>
        <source>Pit %1 is your opponent&apos;s tuzdyk, and never holds stones.</source>
        <translation>Shimo %1 ni tuzdyk ya mpinzani wako, na halikai na kete kamwe.</translation>
    </message>
    <message>
        <source>You must feed your opponent&apos;s empty row, and pit %1 does not reach it.</source>
        <translation>Lazima uilishe safu tupu ya mpinzani wako, na kete za shimo %1 hazifiki huko.</translation>
    </message>
    <message>
        <source>Pit %1 would capture all your opponent&apos;s stones, and a grand slam is forbidden.</source>
        <translation>Shimo %1 lingekula kete zote za mpinzani wako, na kukomba ni marufuku.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a clock. Give the minutes for each player, up to %2, and the seconds added for each move, up to %3, as in 5+3.</source>
        <translation>“%1” si mpangilio wa saa. Andika dakika za kila mchezaji, hadi %2, na sekunde za ziada kwa kila hatua, hadi %3, kama vile 5+3.</translation>
    </message>
    <message>
        <source>%1 has no options, so &quot;%2&quot; does not apply.</source>
        <translation>%1 haina chaguo, kwa hiyo “%2” haitumiki.</translation>
    </message>
    <message>
        <source>The position has &quot;%1&quot;, which these rules do not know.</source>
        <translation>Mkao una “%1”, ambayo sheria hizi haziitambui.</translation>
    </message>
    <message>
        <source>Under these rules a position also needs a field such as &quot;%1&quot;, after the side to move.</source>
        <translation>Kwa sheria hizi, mkao unahitaji pia sehemu kama “%1”, baada ya mwenye zamu.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a round of this game. Write r, the round&apos;s number, and S or N for who opened it.</source>
        <translation>“%1” si raundi ya mchezo huu. Andika r, namba ya raundi, na S au N kwa aliyeianza.</translation>
    </message>
    <message>
        <source>Write the sets won as in m1:0. Together they cannot be more than the sets that are over.</source>
        <translation>Andika seti ambazo kila mmoja ameshinda kama m1:0. Jumla yake haiwezi kuzidi seti zilizoisha.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not say how many pits South owns. Each player must own at least one.</source>
        <translation>“%1” haisemi Kusini ana mashimo mangapi. Kila mchezaji lazima awe na angalau moja.</translation>
    </message>
    <message>
        <source>A house (H) is the fifth pit of a front row, and must hold stones.</source>
        <translation>Nyumba (H) ni shimo la tano la safu ya mbele, na lazima iwe na kete.</translation>
    </message>
    <message>
        <source>Only one pit can be under takasia (T): an occupied front pit of the side to move, once both hands are empty.</source>
        <translation>Shimo moja tu linaweza kuwa chini ya takasia (T): shimo la mbele lenye kete la mwenye zamu, baada ya wote wawili kuishiwa na kete mkononi.</translation>
    </message>
    <message>
        <source>A mandarin (Q) can only be in a mandarin square.</source>
        <translation>Liwali (Q) anaweza kuwa katika boma la liwali tu.</translation>
    </message>
    <message>
        <source>Each row needs a pit that is not closed (C).</source>
        <translation>Kila safu inahitaji shimo ambalo halijafungwa (C).</translation>
    </message>
    <message>
        <source>This game has no stones in hand, so both hands must be 0.</source>
        <translation>Mchezo huu hauna kete za mkononi, kwa hiyo mikono yote miwili lazima iwe 0.</translation>
    </message>
    <message>
        <source>A debt can be at most 25.</source>
        <translation>Deni haliwezi kuzidi 25.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a move. The pits are %2 to %3, in small letters for North, and moves are written like %4 or %5.</source>
        <extracomment>%2 and %3 are the names of South&apos;s first and last pit, and %4 and %5 are moves</extracomment>
        <translation>“%1” si hatua. Mashimo ni %2 hadi %3, kwa herufi ndogo kwa Kaskazini, na hatua huandikwa kama %4 au %5.</translation>
    </message>
    <message>
        <source>Pit %1 is closed for this round.</source>
        <translation>Shimo %1 limefungwa katika raundi hii.</translation>
    </message>
    <message>
        <source>The relays from %1 would never stop, and an endless move is not allowed.</source>
        <translation>Miendelezo kutoka %1 isingeisha kamwe, na hatua isiyo na mwisho hairuhusiwi.</translation>
    </message>
    <message>
        <source>Pit %1 can be played either way. Add L or R for the direction.</source>
        <translation>Shimo %1 linaweza kuchezwa kuelekea upande wowote. Ongeza L au R kuonyesha mwelekeo.</translation>
    </message>
    <message>
        <source>Pit %1 holds a single stone, and must wait while you have a fuller pit to play.</source>
        <translation>Shimo %1 lina kete moja tu, na lazima lisubiri maadamu una shimo lenye kete zaidi la kucheza.</translation>
    </message>
    <message>
        <source>Only North can swap, and only in place of its first move.</source>
        <translation>Kaskazini pekee anaweza kubadilishana pande, na ni badala ya hatua yake ya kwanza tu.</translation>
    </message>
    <message>
        <source>Pit %1 holds a single stone. A move needs two or more.</source>
        <translation>Shimo %1 lina kete moja tu. Hatua inahitaji mbili au zaidi.</translation>
    </message>
    <message>
        <source>You must capture when you can, and that move from %1 does not.</source>
        <translation>Lazima ule unapoweza, na hatua hiyo kutoka %1 haili.</translation>
    </message>
    <message>
        <source>Pit %1 is in your back row, and this move must start in the front row.</source>
        <translation>Shimo %1 liko katika safu yako ya nyuma, na hatua hii lazima ianzie safu ya mbele.</translation>
    </message>
    <message>
        <source>Stones captured from %1 must enter at the kichwa on that side.</source>
        <translation>Kete zilizoliwa kutoka %1 lazima ziingilie kichwa cha upande huo.</translation>
    </message>
    <message>
        <source>Pit %1 is under takasia, so a takasa cannot start from it.</source>
        <translation>Shimo %1 liko chini ya takasia, kwa hiyo takasa haiwezi kuanzia hapo.</translation>
    </message>
    <message>
        <source>The kichwa %1 is your only front pit with stones, so it must be sown along the front row.</source>
        <translation>Kichwa %1 ndilo shimo lako pekee la mbele lenye kete, kwa hiyo lazima usie kete zake kufuata safu ya mbele.</translation>
    </message>
    <message>
        <source>The move from %1 offers no safari: that takes a namua capture which ends in your working house.</source>
        <translation>Hatua kutoka %1 haina safari: safari inahitaji hatua ya kula katika namua inayoishia nyumba yako inayofanya kazi.</translation>
    </message>
    <message numerus="yes">
        <source>In this game a head start can be at most %n stone(s).</source>
        <translation>
            <numerusform>Katika mchezo huu nyongeza ya mwanzo haiwezi kuzidi kete %n.</numerusform>
            <numerusform>Katika mchezo huu nyongeza ya mwanzo haiwezi kuzidi kete %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>Pit %1 has been claimed, and is never lifted.</source>
        <translation>Shimo %1 limetwaliwa, na halichotwi kamwe.</translation>
    </message>
    <message>
        <source>Pit %1 holds too few stones. A move needs %2 or more.</source>
        <translation>Shimo %1 lina kete chache mno. Hatua inahitaji %2 au zaidi.</translation>
    </message>
    <message>
        <source>The stone in pit %1 has just been played there, and must stay for this move.</source>
        <translation>Kete ya shimo %1 imetoka tu kuchezwa humo, na lazima ibaki katika hatua hii.</translation>
    </message>
    <message>
        <source>Pit %1 has been played already. First play those that have not.</source>
        <translation>Shimo %1 limeshachezwa. Cheza kwanza yale ambayo hayajachezwa.</translation>
    </message>
    <message>
        <source>Pit %1 must wait while you have a pit with another number of stones.</source>
        <translation>Shimo %1 lazima lisubiri maadamu una shimo lenye idadi tofauti ya kete.</translation>
    </message>
    <message>
        <source>The move from %1 would have to end in an empty pit.</source>
        <translation>Hatua kutoka %1 ingelazimika kuishia katika shimo tupu.</translation>
    </message>
    <message>
        <source>You must feed the empty row a stone for each pit, or as many as you can, and pit %1 gives too few.</source>
        <translation>Lazima uilishe safu tupu kete moja kwa kila shimo, au nyingi uwezavyo, na shimo %1 linatoa chache mno.</translation>
    </message>
    <message>
        <source>Your last pit, %1, cannot be played with so few stones while you have another move.</source>
        <translation>Shimo lako la mwisho, %1, haliwezi kuchezwa likiwa na kete chache hivyo maadamu una hatua nyingine.</translation>
    </message>
    <message>
        <source>The move from %1 cannot reverse there: a sowing may turn round only from your first pits, and only to capture.</source>
        <translation>Hatua kutoka %1 haiwezi kugeuka hapo: unaweza kugeuka kutoka mashimo yako ya kwanza tu, na kwa ajili ya kula tu.</translation>
    </message>
    <message>
        <source>A rules file can have at most %L1 bytes.</source>
        <translation>Faili ya sheria haiwezi kuzidi baiti %L1.</translation>
    </message>
    <message>
        <source>This is not valid TOML (%1). Text goes in straight quotes, as in name = &quot;Mine&quot;.</source>
        <extracomment>%1 is the reason, in English</extracomment>
        <translation>Hii si TOML halali (%1). Maandishi huwekwa ndani ya alama za kunukuu zilizonyooka, kama name = &quot;Mine&quot;.</translation>
    </message>
    <message>
        <source>A rules file holds one game, and begins with its id in brackets, as in [mine].</source>
        <translation>Faili ya sheria huwa na mchezo mmoja, na huanza na kitambulisho chake ndani ya mabano ya mraba, kama [mine].</translation>
    </message>
    <message>
        <source>The id in brackets must have 1 to %1 bytes, and no colon or equals sign.</source>
        <translation>Kitambulisho kilicho kwenye mabano lazima kiwe na baiti 1 hadi %1, bila nukta mbili wala alama ya sawa.</translation>
    </message>
    <message>
        <source>Unknown key &quot;%1&quot;. The keys here are: %2.</source>
        <translation>Ufunguo &quot;%1&quot; haujulikani. Funguo za hapa ni: %2.</translation>
    </message>
    <message>
        <source>%1 cannot be %2. It can be: %3.</source>
        <extracomment>%1 is a key of a rules file, %2 its value, and %3 a list</extracomment>
        <translation>%1 haiwezi kuwa %2. Inaweza kuwa: %3.</translation>
    </message>
    <message>
        <source>%1 does not go together with %2.</source>
        <extracomment>Each of these is a key with its value, such as board.rows = 4</extracomment>
        <translation>%1 haiendani na %2.</translation>
    </message>
    <message>
        <source>%1 does not go together with %2. It needs %3.</source>
        <translation>%1 haiendani na %2. Inahitaji %3.</translation>
    </message>
    <message>
        <source>The stones of this game would number %1. It must have from 1 to %2.</source>
        <translation>Mchezo huu ungekuwa na kete %1. Lazima uwe na kete 1 hadi %2.</translation>
    </message>
    <message>
        <source>This game has no random start.</source>
        <translation>Mchezo huu hauna mwanzo wa nasibu.</translation>
    </message>
    <message>
        <source>The id in brackets is one word, as in [our-game]. The title goes in name.</source>
        <translation>Kitambulisho ndani ya mabano ya mraba ni neno moja, kama [our-game]. Jina la mchezo huandikwa kwenye name.</translation>
    </message>
    <message>
        <source>Write %1 in place of %2.</source>
        <translation>Andika %1 badala ya %2.</translation>
    </message>
    <message>
        <source>You must feed the empty row from your fullest pit, and that is not pit %1.</source>
        <translation>Lazima uilishe safu tupu kutoka shimo lako lenye kete nyingi zaidi, nalo si shimo %1.</translation>
    </message>
    <message numerus="yes">
        <source>&quot;sowstone-cli rules&quot; lists %n more.</source>
        <translation>
            <numerusform>“sowstone-cli rules” inaorodhesha %n zaidi.</numerusform>
            <numerusform>“sowstone-cli rules” inaorodhesha %n zaidi.</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose one in your own row.</source>
        <extracomment>&quot;One&quot; is a pit, here and in the sentences like this one</extracomment>
        <translation>Chagua shimo katika safu yako.</translation>
    </message>
    <message>
        <source>Choose one with stones.</source>
        <translation>Chagua lenye kete.</translation>
    </message>
    <message>
        <source>Choose one of your pits.</source>
        <translation>Chagua mojawapo ya mashimo yako.</translation>
    </message>
    <message>
        <source>Choose one nearer the end of your row.</source>
        <translation>Chagua lililo karibu zaidi na mwisho wa safu yako.</translation>
    </message>
    <message>
        <source>Choose another front pit.</source>
        <translation>Chagua shimo jingine la mbele.</translation>
    </message>
    <message>
        <source>Pit %1 is your opponent&apos;s.</source>
        <translation>Shimo %1 ni la mpinzani wako.</translation>
    </message>
    <message>
        <source>Pit %1 is empty.</source>
        <translation>Shimo %1 ni tupu.</translation>
    </message>
    <message>
        <source>A mandarin square belongs to nobody.</source>
        <translation>Boma la liwali si la mtu yeyote.</translation>
    </message>
    <message>
        <source>The first move cannot be from pit %1.</source>
        <translation>Hatua ya kwanza haiwezi kuanzia shimo %1.</translation>
    </message>
    <message>
        <source>You may start from your house, %1, only to capture.</source>
        <translation>Unaweza kuanzia nyumba yako, %1, kwa ajili ya kula tu.</translation>
    </message>
</context>
<context>
    <name>ExerciseView</name>
    <message>
        <source>Opponent</source>
        <translation>Mpinzani</translation>
    </message>
</context>
<context>
    <name>ExploredMove</name>
    <message>
        <source>Games: %1. South won %2, drawn %3, North won %4.</source>
        <translation>Mechi: %1. Kusini ilishinda %2, sare %3, Kaskazini ilishinda %4.</translation>
    </message>
</context>
<context>
    <name>ExplorerPane</name>
    <message>
        <source>Move, games, and the mover&apos;s score</source>
        <translation>Hatua, mechi na alama za anayecheza</translation>
    </message>
    <message>
        <source>None of your games has a move from here.</source>
        <translation>Hakuna mechi yako yenye hatua kutoka hapa.</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Hatua</translation>
    </message>
    <message>
        <source>Which player do you mean?</source>
        <translation>Unamaanisha mchezaji gani?</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Mechi</translation>
    </message>
    <message>
        <source>Games found: %L1</source>
        <translation>Mechi zilizopatikana: %L1</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Mchezaji</translation>
    </message>
    <message>
        <source>Their mistakes</source>
        <extracomment>Lists the positions in which the chosen player has played badly</extracomment>
        <translation>Makosa yake</translation>
    </message>
    <message>
        <source>Search these games</source>
        <translation>Tafuta katika mechi hizi</translation>
    </message>
</context>
<context>
    <name>FamilyGame</name>
    <message>
        <source>Family game</source>
        <translation>Mechi ya familia</translation>
    </message>
    <message>
        <source>Hints and undos are free, and nobody is rated.</source>
        <translation>Madokezo na kutengua ni bure, na hakuna pointi.</translation>
    </message>
    <message>
        <source>Head start</source>
        <translation>Nyongeza ya mwanzo</translation>
    </message>
    <message>
        <source>A child or a beginner starts with this many of the other player&apos;s stones.</source>
        <translation>Mtoto au mwanafunzi anaanza na idadi hii ya kete za mchezaji mwenzake.</translation>
    </message>
    <message>
        <source>For</source>
        <extracomment>Who gets a head start</extracomment>
        <translation>Kwa</translation>
    </message>
    <message>
        <source>The coach helps you. Hints and undos are free, and nobody is rated.</source>
        <translation>Kocha anakusaidia. Madokezo na kutengua ni bure, na hakuna pointi.</translation>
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
        <translation>Hifadhi</translation>
    </message>
    <message>
        <source>Replace %1?</source>
        <translation>Ubadilishe %1?</translation>
    </message>
    <message>
        <source>There is already a file of this name, and what it holds would be lost.</source>
        <translation>Tayari kuna faili yenye jina hili, na yaliyomo yatapotea.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Badilisha</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Fungua</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Ghairi</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>Could not write %1: %2.</source>
        <translation>Imeshindikana kuandika %1: %2.</translation>
    </message>
</context>
<context>
    <name>GalleryView</name>
    <message>
        <source>Choose a game</source>
        <translation>Chagua mchezo</translation>
    </message>
    <message>
        <source>Make my own rules</source>
        <translation>Tunga sheria zangu</translation>
    </message>
</context>
<context>
    <name>GameCard</name>
    <message numerus="yes">
        <source>%n more</source>
        <extracomment>Games that are like this one</extracomment>
        <translation>
            <numerusform>%n zaidi</numerusform>
            <numerusform>%n zaidi</numerusform>
        </translation>
    </message>
    <message>
        <source>Games like %1</source>
        <translation>Michezo kama %1</translation>
    </message>
    <message>
        <source>About %1</source>
        <translation>Kuhusu %1</translation>
    </message>
</context>
<context>
    <name>GameChooserView</name>
    <message numerus="yes">
        <source>%Ln game(s). Choose one to open.</source>
        <translation>
            <numerusform>Mechi %Ln. Ichague ili kuifungua.</numerusform>
            <numerusform>Mechi %Ln. Chagua moja ya kufungua.</numerusform>
        </translation>
    </message>
    <message>
        <source>Add to my games</source>
        <translation>Ongeza kwenye mechi zangu</translation>
    </message>
    <message>
        <source>Only the doubtful ones</source>
        <translation>Zenye shaka tu</translation>
    </message>
    <message>
        <source>Add those too</source>
        <translation>Ongeza hizo pia</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Tengua</translation>
    </message>
    <message>
        <source>Take their notes</source>
        <extracomment>Merges the comments and variations of a file&apos;s games into the same games in the library</extracomment>
        <translation>Chukua maoni yake</translation>
    </message>
    <message>
        <source>Add as separate games</source>
        <translation>Ongeza kama mechi tofauti</translation>
    </message>
</context>
<context>
    <name>GameFile</name>
    <message>
        <source>%1 is a folder, not a game record.</source>
        <translation>%1 ni folda, si rekodi ya mechi.</translation>
    </message>
    <message>
        <source>Could not read %1: %2.</source>
        <translation>Imeshindikana kusoma %1: %2.</translation>
    </message>
    <message>
        <source>%1 holds no game record.</source>
        <translation>%1 haina rekodi ya mechi.</translation>
    </message>
    <message>
        <source>The text holds no game record.</source>
        <translation>Maandishi hayana rekodi ya mechi.</translation>
    </message>
    <message>
        <source>Game %1, line %2: %3</source>
        <translation>Mechi ya %1, mstari wa %2: %3</translation>
    </message>
    <message>
        <source>Game %1, from line %2: %3</source>
        <translation>Mechi ya %1, kuanzia mstari wa %2: %3</translation>
    </message>
    <message>
        <source>Move %1 (%2) is illegal in %4, which was assumed for want of a Variant tag. %3</source>
        <translation>Hatua ya %1 (%2) si halali katika %4, mchezo uliodhaniwa kwa kukosekana lebo ya Variant. %3</translation>
    </message>
    <message>
        <source>Move %1 (%2) is illegal in %4. %3</source>
        <translation>Hatua ya %1 (%2) si halali katika %4. %3</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a move. A record has a letter for each, capital for South and small for North.</source>
        <translation>“%1” si hatua. Rekodi ina herufi moja kwa kila hatua, kubwa kwa Kusini na ndogo kwa Kaskazini.</translation>
    </message>
    <message>
        <source>A comment begins with &quot;{&quot; and is never closed.</source>
        <translation>Kuna maoni yanayoanza na “{” lakini hayafungwi.</translation>
    </message>
    <message>
        <source>A variation begins with &quot;(&quot; and is never closed.</source>
        <translation>Kuna tawi linaloanza na “(” lakini halifungwi.</translation>
    </message>
    <message>
        <source>A game can have at most %L1 moves.</source>
        <translation>Mechi haiwezi kuwa na hatua zaidi ya %L1.</translation>
    </message>
    <message>
        <source>Variations can be nested at most %1 deep.</source>
        <translation>Matawi ndani ya matawi hayawezi kuzidi ngazi %1.</translation>
    </message>
    <message>
        <source>%1 is too large for this computer&apos;s memory. Split it into smaller files.</source>
        <translation>%1 ni kubwa mno kwa kumbukumbu ya kompyuta hii. Igawe katika faili ndogo zaidi.</translation>
    </message>
    <message>
        <source>Move %1 (%2) does not fit the board: in %4 its last stone lands in pit %3 of its row. This move or an earlier one is written wrongly.</source>
        <extracomment>%3 is a pit&apos;s number, %4 the rules</extracomment>
        <translation>Hatua ya %1 (%2) hailingani na bao: katika %4 kete yake ya mwisho inaangukia shimo la %3 la safu yake. Hatua hii au mojawapo ya zilizotangulia imeandikwa vibaya.</translation>
    </message>
    <message>
        <source>The record does not say which game it is, and &quot;%1&quot; is a first move of neither Toguz Kumalak nor Oware. Add a Variant tag, or correct the move.</source>
        <translation>Rekodi haisemi ni mchezo gani, na “%1” si hatua ya kwanza ya Toguz Kumalak wala ya Oware. Ongeza lebo ya Variant, au usahihishe hatua hiyo.</translation>
    </message>
    <message>
        <source>The moves begin at &quot;%1&quot;, so the start of the game is missing or could not be read.</source>
        <translation>Hatua zinaanzia “%1”, kwa hiyo mwanzo wa mechi haupo au haukuweza kusomwa.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a known encoding.</source>
        <translation>“%1” si usimbaji unaojulikana.</translation>
    </message>
    <message>
        <source>%1 is not a text file, or is UTF-16 without a byte-order mark. If it holds a game record, save it as UTF-8.</source>
        <translation>%1 si faili ya maandishi, au ni UTF-16 bila alama ya mpangilio wa baiti. Ikiwa ina rekodi ya mechi, ihifadhi kama UTF-8.</translation>
    </message>
    <message>
        <source>What follows &quot;;&quot; looks like moves, but was taken as a comment, as PGN has it. If they are moves, remove the &quot;;&quot;.</source>
        <translation>Kinachofuata “;” kinafanana na hatua, lakini kimechukuliwa kama maoni, kulingana na PGN. Ikiwa ni hatua, ondoa “;”.</translation>
    </message>
    <message>
        <source>It has no names, no tags and only a few moves, so it may be a line quoted in a text and not a game.</source>
        <translation>Haina majina wala lebo, na ina hatua chache tu, kwa hiyo huenda ni mfuatano ulionukuliwa katika maandishi, si mechi.</translation>
    </message>
</context>
<context>
    <name>GameFilters</name>
    <message>
        <source>Player</source>
        <translation>Mchezaji</translation>
    </message>
    <message>
        <source>Event</source>
        <extracomment>The tournament or occasion at which a game was played</extracomment>
        <translation>Tukio</translation>
    </message>
    <message>
        <source>From</source>
        <extracomment>The earliest date</extracomment>
        <translation>Kuanzia</translation>
    </message>
    <message>
        <source>Until</source>
        <extracomment>The latest date</extracomment>
        <translation>Hadi</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Mkao</translation>
    </message>
    <message>
        <source>All rules</source>
        <translation>Sheria zote</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Matokeo</translation>
    </message>
    <message>
        <source>Any result</source>
        <translation>Matokeo yoyote</translation>
    </message>
    <message>
        <source>South won</source>
        <translation>Kusini ilishinda</translation>
    </message>
    <message>
        <source>North won</source>
        <translation>Kaskazini ilishinda</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Sare</translation>
    </message>
    <message>
        <source>The player won</source>
        <translation>Mchezaji alishinda</translation>
    </message>
    <message>
        <source>The player lost</source>
        <translation>Mchezaji alishindwa</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Bado kuisha</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Mpangilio</translation>
    </message>
    <message>
        <source>By last save</source>
        <translation>Kwa hifadhi ya mwisho</translation>
    </message>
    <message>
        <source>By date of play</source>
        <translation>Kwa tarehe ya mechi</translation>
    </message>
    <message>
        <source>By South&apos;s name</source>
        <translation>Kwa jina la Kusini</translation>
    </message>
    <message>
        <source>By North&apos;s name</source>
        <translation>Kwa jina la Kaskazini</translation>
    </message>
    <message>
        <source>By length</source>
        <translation>Kwa urefu</translation>
    </message>
    <message>
        <source>Reverse order</source>
        <extracomment>Of a list</extracomment>
        <translation>Geuza mpangilio</translation>
    </message>
    <message>
        <source>Clear the search</source>
        <translation>Futa utafutaji</translation>
    </message>
</context>
<context>
    <name>GameProfileView</name>
    <message>
        <source>Choose this game</source>
        <translation>Chagua mchezo huu</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Somo</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Mafumbo</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Jinsi ya kucheza</translation>
    </message>
    <message>
        <source>Change the rules</source>
        <translation>Badilisha sheria</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Ondoa</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Remove %1?</source>
        <translation>Uondoe %1?</translation>
    </message>
    <message>
        <source>Games that were played by these rules are kept, and so is any file of them.</source>
        <translation>Mechi zilizochezwa kwa sheria hizi zinabaki, na pia faili yoyote ya sheria hizi.</translation>
    </message>
</context>
<context>
    <name>GameRow</name>
    <message>
        <source>vs</source>
        <extracomment>Between the names of two players</extracomment>
        <translation>dhidi ya</translation>
    </message>
    <message>
        <source>Delete this game</source>
        <translation>Futa mechi hii</translation>
    </message>
    <message>
        <source>Rating %1</source>
        <translation>Pointi %1</translation>
    </message>
    <message>
        <source>Annotated</source>
        <extracomment>A game that has comments, marks or variations</extracomment>
        <translation>Ina maoni</translation>
    </message>
</context>
<context>
    <name>GameSearch</name>
    <message>
        <source>&quot;%1&quot; is not a date. Write it as 2024, 2024-03 or 2024-03-09.</source>
        <translation>&quot;%1&quot; si tarehe. Iandike kama 2024, 2024-03 au 2024-03-09.</translation>
    </message>
</context>
<context>
    <name>GameToolbar</name>
    <message>
        <source>Rules</source>
        <translation>Sheria</translation>
    </message>
    <message>
        <source>Why?</source>
        <extracomment>Asks why the computer made its last move</extracomment>
        <translation>Kwa nini?</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Jaribu tena</translation>
    </message>
    <message>
        <source>Go on</source>
        <extracomment>Lets two computer players go on, or stops them</extracomment>
        <translation>Endelea</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Sitisha</translation>
    </message>
    <message>
        <source>One move</source>
        <translation>Hatua moja</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Rudi</translation>
    </message>
</context>
<context>
    <name>GameVoice</name>
    <message>
        <source>Type the second digit, or press Enter for pit %1.</source>
        <translation>Andika tarakimu ya pili, au bonyeza Enter kwa shimo %1.</translation>
    </message>
    <message>
        <source>Take the lesson</source>
        <translation>Anza somo</translation>
    </message>
    <message>
        <source>Show me more</source>
        <translation>Nionyeshe zaidi</translation>
    </message>
    <message>
        <source>Got it</source>
        <translation>Nimeelewa</translation>
    </message>
    <message>
        <source>More</source>
        <extracomment>Opens the tree of moves that the computer looked at</extracomment>
        <translation>Zaidi</translation>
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
        <translation>Marekani</translation>
    </message>
    <message>
        <source>End in your store to go again, or in an empty pit to capture.</source>
        <translation>Maliza ghalani mwako ucheze tena, au katika shimo tupu ule kete.</translation>
    </message>
    <message>
        <source>Ayo</source>
        <translation>Ayo</translation>
    </message>
    <message>
        <source>Nigeria</source>
        <translation>Nigeria</translation>
    </message>
    <message>
        <source>Sow on in relays until you reach an empty pit. No extra turns.</source>
        <translation>Endelea kusia hadi ufike shimo tupu. Hakuna zamu za ziada.</translation>
    </message>
    <message>
        <source>Oware</source>
        <translation>Oware</translation>
    </message>
    <message>
        <source>Ghana</source>
        <translation>Ghana</translation>
    </message>
    <message>
        <source>Capture twos and threes, and never starve your opponent.</source>
        <translation>Kula mbili na tatu, na usimwache mpinzani na njaa.</translation>
    </message>
    <message>
        <source>Avalanche</source>
        <translation>Poromoko</translation>
    </message>
    <message>
        <source>Modern</source>
        <translation>Wa kisasa</translation>
    </message>
    <message>
        <source>Long relays and extra turns, with no captures at all.</source>
        <translation>Miendelezo mirefu na zamu za ziada, bila kula kabisa.</translation>
    </message>
    <message>
        <source>Congkak</source>
        <translation>Congkak</translation>
    </message>
    <message>
        <source>Southeast Asia</source>
        <translation>Asia ya Kusini-Mashariki</translation>
    </message>
    <message>
        <source>Mangala</source>
        <translation>Mangala</translation>
    </message>
    <message>
        <source>Türkiye</source>
        <translation>Uturuki</translation>
    </message>
    <message>
        <source>Capture even pits, and empty your row first to take the rest.</source>
        <translation>Kula mashimo shufwa, na maliza safu yako kwanza uchukue zilizobaki.</translation>
    </message>
    <message>
        <source>Toguz Kumalak</source>
        <translation>Toguz Kumalak</translation>
    </message>
    <message>
        <source>Central Asia</source>
        <translation>Asia ya Kati</translation>
    </message>
    <message>
        <source>Nine pits. Capture even pits and claim one for good.</source>
        <translation>Mashimo tisa. Kula mashimo shufwa na utwae moja liwe lako daima.</translation>
    </message>
    <message>
        <source>Kalah, empty capture</source>
        <translation>Kalah, kula tupu</translation>
    </message>
    <message>
        <source>Your last stone is captured even with nothing opposite.</source>
        <translation>Kete yako ya mwisho huliwa hata kama shimo la mkabala ni tupu.</translation>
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
        <translation>Afrika Mashariki</translation>
    </message>
    <message>
        <source>The masters&apos; game: four rows, a house, and captures that are sown again.</source>
        <translation>Mchezo wa mabingwa: safu nne, nyumba, na kete zilizoliwa husiwa tena.</translation>
    </message>
    <message>
        <source>Bao for beginners</source>
        <translation>Bao la kujifunza</translation>
    </message>
    <message>
        <source>Bao with two stones in every pit, and no house or stones in hand.</source>
        <translation>Bao lenye kete mbili kila shimo, bila nyumba wala kete za mkononi.</translation>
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
        <translation>Safu nne. Kula safu wima nzima, na geuka nyuma ushambulie.</translation>
    </message>
    <message>
        <source>Ayoayo</source>
        <translation>Ayoayo</translation>
    </message>
    <message>
        <source>Relays that capture from an empty pit. The stores are never sown.</source>
        <translation>Miendelezo inayokula kutoka shimo tupu. Hakuna kusia ghalani.</translation>
    </message>
    <message>
        <source>Nam-nam</source>
        <translation>Nam-nam</translation>
    </message>
    <message>
        <source>Make fours, and win your opponent&apos;s pits for the next round.</source>
        <translation>Timiza nne, na uteke mashimo ya mpinzani kwa raundi ijayo.</translation>
    </message>
    <message>
        <source>Ouril</source>
        <translation>Ouril</translation>
    </message>
    <message>
        <source>Cape Verde</source>
        <translation>Cabo Verde</translation>
    </message>
    <message>
        <source>Oware where single stones wait, and a grand slam does capture.</source>
        <translation>Oware ambapo kete moja husubiri, na kukomba kunakula kweli.</translation>
    </message>
    <message>
        <source>Songo</source>
        <translation>Songo</translation>
    </message>
    <message>
        <source>Cameroon</source>
        <translation>Kameruni</translation>
    </message>
    <message>
        <source>Capture twos, threes and fours. It takes 40 stones to win.</source>
        <translation>Kula mbili, tatu na nne. Unahitaji kete 40 ili kushinda.</translation>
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
        <translation>Sia upande wowote, na ruka pengo ili kula maliwali.</translation>
    </message>
    <message>
        <source>Pallanguzhi</source>
        <translation>Pallanguzhi</translation>
    </message>
    <message>
        <source>South India</source>
        <translation>India Kusini</translation>
    </message>
    <message>
        <source>Sow on from the next pit, and capture beyond an empty one.</source>
        <translation>Endelea kusia kutoka shimo linalofuata, na ule ng&apos;ambo ya lililo tupu.</translation>
    </message>
    <message>
        <source>Bestemshe</source>
        <translation>Bestemshe</translation>
    </message>
    <message>
        <source>Kazakhstan</source>
        <translation>Kazakhstan</translation>
    </message>
    <message>
        <source>Toguz Kumalak on five pits, with no tuzdyk.</source>
        <translation>Toguz Kumalak ya mashimo matano, bila tuzdyk.</translation>
    </message>
    <message>
        <source>Congkak in rounds</source>
        <translation>Congkak kwa raundi</translation>
    </message>
    <message>
        <source>Pits that you cannot refill are burnt for the next round.</source>
        <translation>Mashimo usiyoweza kujaza tena yanaungua kwa raundi ijayo.</translation>
    </message>
    <message>
        <source>Mangala match</source>
        <translation>Pambano la Mangala</translation>
    </message>
    <message>
        <source>Five sets, as in tournaments.</source>
        <translation>Seti tano, kama kwenye mashindano.</translation>
    </message>
    <message>
        <source>Kalah, pie rule</source>
        <translation>Kalah, kubadilishana</translation>
    </message>
    <message>
        <source>The second player may take over the first one&apos;s opening.</source>
        <translation>Mchezaji wa pili anaweza kuchukua ufunguzi wa yule wa kwanza.</translation>
    </message>
    <message>
        <source>Set %1 of %2 (%3 – %4)</source>
        <extracomment>%3 and %4 are the sets that South and North have won</extracomment>
        <translation>Seti %1 kati ya %2 (%3 – %4)</translation>
    </message>
    <message>
        <source>Round %1 of %2</source>
        <translation>Raundi %1 kati ya %2</translation>
    </message>
    <message>
        <source>Easy to learn</source>
        <translation>Rahisi kujifunza</translation>
    </message>
    <message>
        <source>Takes a game or two to learn</source>
        <translation>Utaujua kwa mechi moja au mbili</translation>
    </message>
    <message>
        <source>Takes time to learn</source>
        <translation>Huchukua muda kujifunza</translation>
    </message>
    <message>
        <source>Your own game</source>
        <translation>Mchezo wako mwenyewe</translation>
    </message>
    <message>
        <source>Malaysian Congkak</source>
        <translation>Congkak ya Malaysia</translation>
    </message>
    <message>
        <source>Malaysia</source>
        <translation>Malaysia</translation>
    </message>
    <message>
        <source>Both begin at the same time. Capture only after a lap.</source>
        <translation>Wote huanza pamoja. Kula ni baada ya kuzunguka bao tu.</translation>
    </message>
    <message>
        <source>Malaysian Congkak in rounds</source>
        <translation>Congkak ya Malaysia kwa raundi</translation>
    </message>
    <message>
        <source>Pits are burnt between rounds, and the winner opens the next.</source>
        <translation>Mashimo huungua kati ya raundi, na mshindi huanza inayofuata.</translation>
    </message>
    <message>
        <source>Sungka</source>
        <translation>Sungka</translation>
    </message>
    <message>
        <source>Philippines</source>
        <translation>Ufilipino</translation>
    </message>
    <message>
        <source>Both begin at the same time, and any move can capture.</source>
        <translation>Wote huanza pamoja, na hatua yoyote inaweza kula.</translation>
    </message>
    <message>
        <source>Songo, illustrated rules</source>
        <translation>Songo, sheria zenye picha</translation>
    </message>
    <message>
        <source>Feed from your fullest pit. Two stones in your last pit may capture.</source>
        <translation>Lisha kutoka shimo lako lenye kete nyingi zaidi. Kete mbili katika shimo lako la mwisho zinaweza kula.</translation>
    </message>
    <message>
        <source>Songo of Gabon</source>
        <translation>Songo ya Gabon</translation>
    </message>
    <message>
        <source>Gabon</source>
        <translation>Gabon</translation>
    </message>
    <message>
        <source>36 stones win, and a lone stone in your last pit is yours.</source>
        <translation>Kete 36 hushinda, na kete pekee katika shimo lako la mwisho ni yako.</translation>
    </message>
    <message>
        <source>Pallanguzhi with five stones</source>
        <translation>Pallanguzhi ya kete tano</translation>
    </message>
    <message>
        <source>Five stones to a pit, in place of six.</source>
        <translation>Kete tano kila shimo, badala ya sita.</translation>
    </message>
    <message>
        <source>Pallanguzhi, sowing on</source>
        <translation>Pallanguzhi, kuendelea kusia</translation>
    </message>
    <message>
        <source>A capture does not end your move.</source>
        <translation>Kula hakumalizi hatua yako.</translation>
    </message>
    <message>
        <source>Ô ăn quan, stopping at squares</source>
        <translation>Ô ăn quan, kusimama bomani</translation>
    </message>
    <message>
        <source>No capture across an empty mandarin square.</source>
        <translation>Hakuna kula kwa kuruka boma tupu la liwali.</translation>
    </message>
    <message>
        <source>Clockwise on seven pits, with relays, captures and extra turns.</source>
        <translation>Mashimo saba kwa mwelekeo wa saa, pamoja na miendelezo, kula na zamu za ziada.</translation>
    </message>
    <message>
        <source>Set %1 of %2</source>
        <translation>Seti %1 kati ya %2</translation>
    </message>
</context>
<context>
    <name>GamesView</name>
    <message>
        <source>Which games</source>
        <translation>Mechi zipi</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Zote</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Bado kuisha</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>Fungua faili…</translation>
    </message>
    <message>
        <source>Nothing left unfinished</source>
        <translation>Mechi zote zimeisha</translation>
    </message>
    <message>
        <source>No games yet</source>
        <translation>Bado hakuna mechi</translation>
    </message>
    <message>
        <source>Every move is saved as you play, so you can leave a game and come back to it, or replay it later.</source>
        <translation>Kila hatua huhifadhiwa unapocheza, kwa hiyo unaweza kuacha mechi na kuirudia, au kuitazama tena baadaye.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Futa</translation>
    </message>
    <message>
        <source>Give this game up?</source>
        <translation>Ujisalimishe katika mechi hii?</translation>
    </message>
    <message>
        <source>This rated game is under way, so it cannot be deleted. Giving it up counts as a loss for %1.</source>
        <translation>Mechi hii ya pointi inaendelea, kwa hiyo haiwezi kufutwa. Ukijisalimisha, %1 atahesabiwa kuwa ameshindwa.</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>Jisalimishe</translation>
    </message>
    <message>
        <source>Explorer</source>
        <extracomment>The opening explorer: which moves the library&apos;s games made in a position</extracomment>
        <translation>Kichunguzi</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Tafuta</translation>
    </message>
    <message>
        <source>Filters</source>
        <translation>Vichujio</translation>
    </message>
    <message>
        <source>Select</source>
        <extracomment>Lets games of a list be ticked</extracomment>
        <translation>Chagua</translation>
    </message>
    <message>
        <source>Games deleted: %L1</source>
        <translation>Mechi zilizofutwa: %L1</translation>
    </message>
    <message>
        <source>Games found: %L1</source>
        <translation>Mechi zilizopatikana: %L1</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Tengua</translation>
    </message>
    <message>
        <source>Delete this game</source>
        <translation>Futa mechi hii</translation>
    </message>
    <message>
        <source>No game fits. Try fewer words, or fewer filters.</source>
        <translation>Hakuna mchezo unaolingana. Punguza maneno au vichujio.</translation>
    </message>
</context>
<context>
    <name>GuessingView</name>
    <message>
        <source>Guess the moves</source>
        <translation>Bashiri hatua</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Anza upya</translation>
    </message>
</context>
<context>
    <name>HandPairingDialog</name>
    <message>
        <source>Change the pairing</source>
        <translation>Badilisha wapinzani</translation>
    </message>
    <message>
        <source>South starts</source>
        <translation>Kusini anaanza</translation>
    </message>
    <message>
        <source>North</source>
        <translation>Kaskazini</translation>
    </message>
    <message>
        <source>Bye</source>
        <translation>Mapumziko</translation>
    </message>
    <message>
        <source>Give a bye instead</source>
        <translation>Mpe mapumziko</translation>
    </message>
</context>
<context>
    <name>HelpGate</name>
    <message>
        <source>Keep playing</source>
        <translation>Endelea kucheza</translation>
    </message>
    <message>
        <source>That&apos;s fine! This game just won&apos;t count on the leaderboard.</source>
        <translation>Ni sawa! Ila mechi hii haitahesabiwa kwenye msimamo.</translation>
    </message>
    <message>
        <source>A win with help earns one star.</source>
        <translation>Ushindi kwa msaada hukupa nyota moja.</translation>
    </message>
</context>
<context>
    <name>HomeView</name>
    <message>
        <source>Continue</source>
        <translation>Endelea</translation>
    </message>
    <message>
        <source>Play the computer</source>
        <translation>Cheza na kompyuta</translation>
    </message>
    <message>
        <source>Play a friend</source>
        <translation>Cheza na rafiki</translation>
    </message>
    <message>
        <source>New to mancala?</source>
        <translation>Ni mgeni kwa mankala?</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Jifunze</translation>
    </message>
    <message>
        <source>Learn in a few moves.</source>
        <translation>Jifunze kwa hatua chache.</translation>
    </message>
    <message>
        <source>Today&apos;s puzzle</source>
        <translation>Fumbo la leo</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>Siku %n mfululizo</numerusform>
            <numerusform>Siku %n mfululizo</numerusform>
        </translation>
    </message>
    <message>
        <source>A new one every day.</source>
        <translation>Jipya kila siku.</translation>
    </message>
    <message>
        <source>Set up a game</source>
        <translation>Andaa mechi</translation>
    </message>
    <message>
        <source>Opponent, house rules and clock</source>
        <translation>Mpinzani, sheria zako na saa</translation>
    </message>
    <message>
        <source>At this screen, or on two machines.</source>
        <translation>Kwenye skrini hii, au kompyuta mbili.</translation>
    </message>
    <message>
        <source>Who is playing</source>
        <translation>Nani anacheza</translation>
    </message>
    <message>
        <source>Choose a game</source>
        <translation>Chagua mchezo</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Jinsi ya kucheza</translation>
    </message>
    <message>
        <source>You have solved one today.</source>
        <translation>Umeshatatua fumbo moja leo.</translation>
    </message>
    <message>
        <source>Lessons, puzzles and training.</source>
        <translation>Masomo, mafumbo na mazoezi.</translation>
    </message>
</context>
<context>
    <name>IndexProgress</name>
    <message>
        <source>%1% of your games are indexed. Words and positions are found only in those.</source>
        <translation>%1% ya mechi zako zimeorodheshwa. Maneno na mikao hupatikana katika hizo tu.</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Endelea</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Sitisha</translation>
    </message>
</context>
<context>
    <name>Invitation</name>
    <message>
        <source>That is not an invitation. One looks like %1.</source>
        <translation>Huo si mwaliko. Mwaliko unafanana na %1.</translation>
    </message>
    <message>
        <source>The invitation needs its code of eight letters and digits, as in %1.</source>
        <translation>Mwaliko unahitaji msimbo wake wa herufi na tarakimu nane, kama %1.</translation>
    </message>
    <message>
        <source>Put an IPv6 address in square brackets, as in %1.</source>
        <translation>Weka anwani ya IPv6 ndani ya mabano ya mraba, kama %1.</translation>
    </message>
</context>
<context>
    <name>InvitationStrip</name>
    <message>
        <source>Copy the invitation</source>
        <translation>Nakili mwaliko</translation>
    </message>
    <message>
        <source>The invitation has been copied.</source>
        <translation>Mwaliko umenakiliwa.</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Nakili</translation>
    </message>
    <message>
        <source>Invite over the internet</source>
        <translation>Alika kupitia intaneti</translation>
    </message>
</context>
<context>
    <name>JoinView</name>
    <message>
        <source>Join a game</source>
        <translation>Jiunge na mechi</translation>
    </message>
    <message>
        <source>Invitation</source>
        <translation>Mwaliko</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Ghairi</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Jiunge</translation>
    </message>
    <message>
        <source>Waiting for the host…</source>
        <translation>Inasubiri mwenyeji…</translation>
    </message>
    <message>
        <source>Games on this network</source>
        <translation>Mechi kwenye mtandao huu</translation>
    </message>
    <message>
        <source>None found yet. One appears here when someone nearby hosts it.</source>
        <translation>Bado hakuna. Itaonekana hapa mtu wa karibu akiiandaa.</translation>
    </message>
    <message>
        <source>Now type the code that the host sees after the slash, and choose Join.</source>
        <translation>Sasa andika msimbo ambao mwenyeji anauona baada ya mkwaju, kisha uchague “Jiunge”.</translation>
    </message>
    <message>
        <source>Who is playing</source>
        <translation>Nani anacheza</translation>
    </message>
    <message>
        <source>For example: %1</source>
        <extracomment>%1 is an invitation</extracomment>
        <translation>Kwa mfano: %1</translation>
    </message>
</context>
<context>
    <name>KeysView</name>
    <message>
        <source>Keys</source>
        <translation>Vitufe</translation>
    </message>
    <message>
        <source>On the board</source>
        <extracomment>Where these keys work. Home is the first view</extracomment>
        <translation>Kwenye bao</translation>
    </message>
    <message>
        <source>Games and positions</source>
        <translation>Mechi na mikao</translation>
    </message>
    <message>
        <source>Position editor</source>
        <translation>Kihariri cha mkao</translation>
    </message>
    <message>
        <source>Everywhere</source>
        <translation>Kila mahali</translation>
    </message>
    <message>
        <source>Studying games</source>
        <translation>Kuchunguza mechi</translation>
    </message>
    <message>
        <source>On Home and at a board</source>
        <translation>Kwenye Mwanzo na ubaoni</translation>
    </message>
    <message>
        <source>Tournaments</source>
        <translation>Mashindano</translation>
    </message>
</context>
<context>
    <name>LanguageRow</name>
    <message>
        <source>Language</source>
        <translation>Lugha</translation>
    </message>
</context>
<context>
    <name>LeaderboardView</name>
    <message>
        <source>The leaderboard has been exported.</source>
        <translation>Msimamo umehamishwa kwenye faili.</translation>
    </message>
    <message>
        <source>Leaderboard</source>
        <translation>Msimamo</translation>
    </message>
    <message>
        <source>Rules: %1</source>
        <translation>Sheria: %1</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Wachezaji</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Hamisha</translation>
    </message>
    <message>
        <source>For a spreadsheet (CSV)…</source>
        <translation>Kwa lahajedwali (CSV)…</translation>
    </message>
    <message>
        <source>Spreadsheets (*.csv)</source>
        <translation>Lahajedwali (*.csv)</translation>
    </message>
    <message>
        <source>As plain text…</source>
        <translation>Kama maandishi matupu…</translation>
    </message>
    <message>
        <source>Text files (*.txt)</source>
        <translation>Faili za maandishi (*.txt)</translation>
    </message>
    <message>
        <source>Export the leaderboard</source>
        <translation>Hamisha msimamo</translation>
    </message>
    <message>
        <source>First place is open</source>
        <translation>Nafasi ya kwanza iko wazi</translation>
    </message>
    <message>
        <source>Finish a game of %1 under your name, without an undo or a hint, and it is yours.</source>
        <translation>Maliza mechi ya %1 kwa jina lako, bila kutengua wala dokezo, nayo itakuwa yako.</translation>
    </message>
    <message>
        <source>Family games, and games with help</source>
        <translation>Mechi za familia na mechi zenye msaada</translation>
    </message>
    <message>
        <source>Head to head, in all games</source>
        <translation>Ana kwa ana, katika michezo yote</translation>
    </message>
    <message>
        <source>A rating with “≈” is still settling. Games with an undo or a hint do not count.</source>
        <translation>Pointi zenye “≈” bado hazijatulia. Mechi zenye kutengua au dokezo hazihesabiwi.</translation>
    </message>
</context>
<context>
    <name>LearningProgress</name>
    <message>
        <source>Stop learning</source>
        <translation>Acha kujifunza</translation>
    </message>
    <message>
        <source>The computer is practising this game: %1%</source>
        <translation>Kompyuta inafanya mazoezi ya mchezo huu: %1%</translation>
    </message>
</context>
<context>
    <name>LeaveGate</name>
    <message>
        <source>Leave this game?</source>
        <translation>Uondoke kwenye mechi hii?</translation>
    </message>
    <message>
        <source>Continue brings you back to it. %1 can claim it if you stay away for a minute.</source>
        <translation>“Endelea” itakurudisha. %1 anaweza kudai ushindi ukikaa mbali kwa dakika moja.</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>Endelea kucheza</translation>
    </message>
    <message>
        <source>Leave</source>
        <extracomment>Goes away from a game with another machine</extracomment>
        <translation>Ondoka</translation>
    </message>
    <message>
        <source>Your game is saved. You can continue it from Home.</source>
        <translation>Mechi yako imehifadhiwa. Unaweza kuiendeleza kutoka “Mwanzo”.</translation>
    </message>
</context>
<context>
    <name>LessonFinale</name>
    <message>
        <source>You can play %1!</source>
        <extracomment>%1 is a game, such as Oware</extracomment>
        <translation>Sasa unajua kucheza %1!</translation>
    </message>
    <message>
        <source>Every step is done, and you are ready for a real game.</source>
        <translation>Umemaliza sehemu zote, na uko tayari kwa mechi halisi.</translation>
    </message>
</context>
<context>
    <name>LessonView</name>
    <message>
        <source>Step %1</source>
        <translation>Sehemu ya %1</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Jaribu tena</translation>
    </message>
    <message>
        <source>Next</source>
        <extracomment>Goes on without doing a step of a lesson</extracomment>
        <translation>Mbele</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Mafumbo</translation>
    </message>
    <message>
        <source>Play with the coach</source>
        <translation>Cheza na kocha</translation>
    </message>
    <message>
        <source>The step before</source>
        <translation>Sehemu iliyopita</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 kati ya %2</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Nionyeshe</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Ruka</translation>
    </message>
    <message>
        <source>Back to step %1</source>
        <extracomment>A step of a lesson that was skipped</extracomment>
        <translation>Rudi sehemu ya %1</translation>
    </message>
</context>
<context>
    <name>LessonWords</name>
    <message>
        <source>Point at each of your pits, and watch where the move would end.</source>
        <translation>Elekeza kwenye kila shimo lako, uone hatua ingeishia wapi.</translation>
    </message>
    <message>
        <source>Look for an occupied front pit of yours that faces stones.</source>
        <translation>Tafuta shimo lako la mbele lenye kete lililo mkabala na kete.</translation>
    </message>
    <message>
        <source>Start a relay.</source>
        <translation>Anzisha mwendelezo.</translation>
    </message>
    <message>
        <source>Capture some stones.</source>
        <translation>Kula kete kadhaa.</translation>
    </message>
    <message>
        <source>Capture several pits with one move.</source>
        <translation>Kula mashimo kadhaa kwa hatua moja.</translation>
    </message>
    <message>
        <source>Capture twice in one move.</source>
        <translation>Kula mara mbili kwa hatua moja.</translation>
    </message>
    <message>
        <source>Make a four in a pit of your own.</source>
        <translation>Timiza nne katika shimo lako mwenyewe.</translation>
    </message>
    <message>
        <source>Sow past a pit of yours that holds three.</source>
        <translation>Sia kupitia shimo lako lenye kete tatu.</translation>
    </message>
    <message>
        <source>Capture a mandarin.</source>
        <translation>Kula liwali mmoja.</translation>
    </message>
    <message>
        <source>Make a long sowing.</source>
        <translation>Sia mzunguko mrefu.</translation>
    </message>
    <message>
        <source>Choose the pit with the most stones.</source>
        <translation>Chagua shimo lenye kete nyingi kuliko yote.</translation>
    </message>
    <message>
        <source>Capture all your opponent&apos;s stones.</source>
        <translation>Kula kete zote za mpinzani wako.</translation>
    </message>
    <message>
        <source>Bring in a stone, and sow it either way.</source>
        <translation>Ingiza kete, kisha usie kuelekea upande wowote.</translation>
    </message>
    <message>
        <source>Capture, reach your house, and go on safari.</source>
        <translation>Kula, fika nyumba yako, kisha uende safari.</translation>
    </message>
    <message>
        <source>Send the captured stones in from the side that ends in your house.</source>
        <translation>Ingiza kete ulizokula kutoka upande utakaozifanya ziishie nyumba yako.</translation>
    </message>
    <message>
        <source>Capture by reversing.</source>
        <translation>Kula kwa kugeuka.</translation>
    </message>
    <message>
        <source>Try one of your four leftmost pits.</source>
        <translation>Jaribu mojawapo ya mashimo yako manne ya kushoto kabisa.</translation>
    </message>
    <message>
        <source>Win the game with this move.</source>
        <translation>Shinda mechi kwa hatua hii.</translation>
    </message>
    <message>
        <source>Try a pit with more stones, or one further along the row.</source>
        <translation>Jaribu shimo lenye kete nyingi zaidi, au lililo mbele zaidi katika safu.</translation>
    </message>
    <message>
        <source>Look for a move that leaves a row empty.</source>
        <translation>Tafuta hatua inayoacha safu moja tupu.</translation>
    </message>
    <message>
        <source>Sow a stone into your store.</source>
        <translation>Sia kete moja ghalani mwako.</translation>
    </message>
    <message>
        <source>Sow into your opponent&apos;s row.</source>
        <translation>Sia katika safu ya mpinzani wako.</translation>
    </message>
    <message>
        <source>Earn an extra turn.</source>
        <translation>Pata zamu ya ziada.</translation>
    </message>
    <message>
        <source>Find the pit whose stones reach exactly to your store.</source>
        <translation>Tafuta shimo ambalo kete zake zinaishia hasa ghalani mwako.</translation>
    </message>
    <message>
        <source>Aim for a pit that already holds stones.</source>
        <translation>Lenga shimo ambalo tayari lina kete.</translation>
    </message>
    <message>
        <source>Relaying home</source>
        <translation>Mwendelezo hadi ghalani</translation>
    </message>
    <message>
        <source>A relay that ends in your store earns an extra turn too.</source>
        <translation>Mwendelezo unaoishia ghalani mwako pia unakupa zamu ya ziada.</translation>
    </message>
    <message>
        <source>End a relay in your store.</source>
        <translation>Maliza mwendelezo ghalani mwako.</translation>
    </message>
    <message>
        <source>Aim for a pit that is one stone short of your store.</source>
        <translation>Lenga shimo linalopungukiwa kete moja ili kufikia ghala lako.</translation>
    </message>
    <message>
        <source>Aim for an empty pit of yours that faces stones.</source>
        <translation>Lenga shimo lako tupu lililo mkabala na kete.</translation>
    </message>
    <message>
        <source>Aim for a pit of your opponent&apos;s with one or two stones.</source>
        <translation>Lenga shimo la mpinzani wako lenye kete moja au mbili.</translation>
    </message>
    <message>
        <source>Capturing a run</source>
        <translation>Kula mfululizo</translation>
    </message>
    <message>
        <source>Aim for a pit of your opponent&apos;s with an odd number of stones.</source>
        <translation>Lenga shimo la mpinzani wako lenye idadi witiri ya kete.</translation>
    </message>
    <message>
        <source>Take one pit and leave the other.</source>
        <translation>Kula shimo moja na uache jingine.</translation>
    </message>
    <message>
        <source>Claim a tuzdyk.</source>
        <translation>Twaa tuzdyk.</translation>
    </message>
    <message>
        <source>Aim for a pit of your opponent&apos;s with two stones.</source>
        <translation>Lenga shimo la mpinzani wako lenye kete mbili.</translation>
    </message>
    <message>
        <source>Using your tuzdyk</source>
        <translation>Kutumia tuzdyk yako</translation>
    </message>
    <message>
        <source>The flag marks your tuzdyk. Whoever sows a stone there, it goes to your store.</source>
        <translation>Bendera inaonyesha tuzdyk yako. Yeyote akisia kete humo, inaenda ghalani mwako.</translation>
    </message>
    <message>
        <source>Sow a stone into your tuzdyk.</source>
        <translation>Sia kete moja katika tuzdyk yako.</translation>
    </message>
    <message>
        <source>Defending</source>
        <translation>Kujilinda</translation>
    </message>
    <message>
        <source>Your opponent captures in the same way. Watch for a full pit of yours that faces an empty one.</source>
        <translation>Mpinzani wako anakula kwa njia hiyohiyo. Chunga shimo lako lenye kete lililo mkabala na shimo tupu.</translation>
    </message>
    <message>
        <source>End your turn so that nothing can be captured.</source>
        <translation>Maliza zamu yako bila kuacha kete inayoweza kuliwa.</translation>
    </message>
    <message>
        <source>Move the stones that are in danger.</source>
        <translation>Hamisha kete zilizo hatarini.</translation>
    </message>
    <message>
        <source>Make your opponent pass.</source>
        <translation>Mfanye mpinzani wako apishe zamu.</translation>
    </message>
    <message>
        <source>Look for a capture that takes your store past half of the stones.</source>
        <translation>Tafuta namna ya kula ili ghala lako lizidi nusu ya kete.</translation>
    </message>
    <message>
        <source>Choose a pit on your side. Its stones are dropped one by one, the way the arrows point.</source>
        <translation>Chagua shimo upande wako. Kete zake hudondoshwa moja moja, kufuata mishale.</translation>
    </message>
    <message>
        <source>Your opponent now has nothing to capture.</source>
        <translation>Sasa mpinzani wako hana cha kula.</translation>
    </message>
    <message>
        <source>That pit is yours for the rest of the game.</source>
        <translation>Shimo hilo ni lako hadi mwisho wa mechi.</translation>
    </message>
    <message numerus="yes">
        <source>Your move ended in just the right pit, and you captured %n stone(s).</source>
        <translation>
            <numerusform>Hatua yako imeishia shimo linalofaa kabisa, nawe umekula kete %n.</numerusform>
            <numerusform>Hatua yako imeishia shimo linalofaa kabisa, nawe umekula kete %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your last stone landed in your store, so you move again.</source>
        <translation>Kete yako ya mwisho imeangukia ghala lako, kwa hiyo unacheza tena.</translation>
    </message>
    <message numerus="yes">
        <source>The sowing met more stones, and went on with them %n time(s).</source>
        <translation>
            <numerusform>Kusia kumekutana na kete nyingine, na kukaendelea nazo mara %n.</numerusform>
            <numerusform>Kusia kumekutana na kete nyingine, na kukaendelea nazo mara %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your opponent has no stones to sow, so you move again.</source>
        <translation>Mpinzani wako hana kete za kusia, kwa hiyo unacheza tena.</translation>
    </message>
    <message>
        <source>A stone in your store is yours for good.</source>
        <translation>Kete iliyo ghalani mwako ni yako daima.</translation>
    </message>
    <message>
        <source>One stone fell into each pit along the way.</source>
        <translation>Kete moja imeanguka katika kila shimo njiani.</translation>
    </message>
    <message>
        <source>After a capture, look at the pit before it. If that can be captured too, you take it, and so on back along your opponent&apos;s row.</source>
        <translation>Baada ya kula, tazama shimo lililotangulia. Ikiwa nalo linaweza kuliwa, unalila, na kuendelea hivyo kurudi nyuma katika safu ya mpinzani wako.</translation>
    </message>
    <message numerus="yes">
        <source>You won %n stone(s) on the way.</source>
        <translation>
            <numerusform>Umepata kete %n njiani.</numerusform>
            <numerusform>Umepata kete %n njiani.</numerusform>
        </translation>
    </message>
    <message>
        <source>Claim a pit.</source>
        <translation>Twaa shimo.</translation>
    </message>
    <message>
        <source>Raid your opponent&apos;s claimed pit.</source>
        <translation>Vamia shimo alilotwaa mpinzani wako.</translation>
    </message>
    <message>
        <source>Try to capture all your opponent&apos;s stones.</source>
        <translation>Jaribu kula kete zote za mpinzani wako.</translation>
    </message>
    <message>
        <source>End in an empty pit that faces no stones.</source>
        <translation>Malizia katika shimo tupu lisilo na kete mkabala.</translation>
    </message>
    <message>
        <source>Put a pit under takasia.</source>
        <translation>Weka shimo chini ya takasia.</translation>
    </message>
    <message>
        <source>Win stones on the way.</source>
        <translation>Pata kete njiani.</translation>
    </message>
    <message>
        <source>Both of you sowed at the same time.</source>
        <translation>Nyote wawili mmesia wakati mmoja.</translation>
    </message>
    <message>
        <source>Your opponent has chosen. Now choose any pit of yours.</source>
        <translation>Mpinzani wako amechagua. Sasa chagua shimo lako lolote.</translation>
    </message>
    <message>
        <source>Leave all your opponent&apos;s pits empty.</source>
        <translation>Acha mashimo yote ya mpinzani wako matupu.</translation>
    </message>
    <message>
        <source>End your sowing so that one empty pit lies before the square.</source>
        <translation>Maliza kusia ukiacha shimo moja tupu kabla ya boma.</translation>
    </message>
    <message>
        <source>Get more than half of all the stones into your store, and you win.</source>
        <translation>Kusanya zaidi ya nusu ya kete zote ghalani mwako, nawe utashinda.</translation>
    </message>
    <message>
        <source>Look for small pits side by side, and end in the last of them.</source>
        <translation>Tafuta mashimo yanayofuatana yenye kete chache, kisha umalizie katika la mwisho kati yake.</translation>
    </message>
</context>
<context>
    <name>ListColumns</name>
    <message>
        <source>Columns of the list</source>
        <translation>Safu za orodha</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Jina</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Pointi</translation>
    </message>
    <message>
        <source>School or team</source>
        <translation>Shule au timu</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>Acha</translation>
    </message>
</context>
<context>
    <name>Loading</name>
    <message>
        <source>Reading your games…</source>
        <translation>Inasoma mechi zako…</translation>
    </message>
</context>
<context>
    <name>MoveChip</name>
    <message>
        <source>Move %1: %2</source>
        <translation>Hatua ya %1: %2</translation>
    </message>
</context>
<context>
    <name>MoveDiagram</name>
    <message>
        <source>Yours</source>
        <extracomment>Marks the pit that the player has claimed as a tuzdyk</extracomment>
        <translation>Yako</translation>
    </message>
</context>
<context>
    <name>MoveList</name>
    <message>
        <source>Start of the game</source>
        <translation>Mwanzo wa mechi</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>Hatua iliyotangulia</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>Hatua inayofuata</translation>
    </message>
    <message>
        <source>Latest move</source>
        <translation>Hatua ya mwisho</translation>
    </message>
    <message>
        <source>Replay this move</source>
        <translation>Onyesha tena hatua hii</translation>
    </message>
</context>
<context>
    <name>MoveQuestion</name>
    <message>
        <source>Hint</source>
        <translation>Dokezo</translation>
    </message>
</context>
<context>
    <name>MoveStrip</name>
    <message>
        <source>No moves yet.</source>
        <translation>Bado hakuna hatua.</translation>
    </message>
</context>
<context>
    <name>MoveTree</name>
    <message>
        <source>Move tree</source>
        <translation>Mti wa hatua</translation>
    </message>
</context>
<context>
    <name>MoveWords</name>
    <message numerus="yes">
        <source>%1: %n stone(s).</source>
        <translation>
            <numerusform>%1: kete %n.</numerusform>
            <numerusform>%1: kete %n.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Ends in the store after %n relay(s).</source>
        <translation>
            <numerusform>Inaishia ghalani baada ya mwendelezo %n.</numerusform>
            <numerusform>Inaishia ghalani baada ya miendelezo %n.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Ends in %1 after %n relay(s).</source>
        <translation>
            <numerusform>Inaishia %1 baada ya mwendelezo %n.</numerusform>
            <numerusform>Inaishia %1 baada ya miendelezo %n.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %n stone(s), the last lands in the store.</source>
        <translation>
            <numerusform>%1: kete %n, inaangukia ghalani.</numerusform>
            <numerusform>%1: kete %n, ya mwisho inaangukia ghalani.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %n stone(s), the last lands in %2.</source>
        <translation>
            <numerusform>%1: kete %n, inaangukia %2.</numerusform>
            <numerusform>%1: kete %n, ya mwisho inaangukia %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>A grand slam, so it captures nothing.</source>
        <translation>Ni kukomba, kwa hiyo haili kitu.</translation>
    </message>
    <message>
        <source>Ends the game.</source>
        <translation>Inamaliza mechi.</translation>
    </message>
    <message>
        <source>%1 played %2.</source>
        <translation>%1 amecheza %2.</translation>
    </message>
    <message numerus="yes">
        <source>Relays %n time(s).</source>
        <translation>
            <numerusform>Mwendelezo %n.</numerusform>
            <numerusform>Miendelezo %n.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Captures %n stone(s).</source>
        <translation>
            <numerusform>Inakula kete %n.</numerusform>
            <numerusform>Inakula kete %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>Claims %1 as a tuzdyk.</source>
        <translation>Inatwaa %1 kuwa tuzdyk.</translation>
    </message>
    <message>
        <source>Extra turn.</source>
        <translation>Zamu ya ziada.</translation>
    </message>
    <message>
        <source>Grand slam: %1 would have taken every stone, and so captures nothing.</source>
        <extracomment>%1 is a player</extracomment>
        <translation>Kukomba: %1 angechukua kete zote, kwa hiyo hali kitu.</translation>
    </message>
    <message>
        <source>%1 must feed %2, whose row is empty.</source>
        <translation>%1 lazima amlishe %2, ambaye safu yake ni tupu.</translation>
    </message>
    <message>
        <source>%1 has no stones left to sow.</source>
        <translation>%1 hana tena kete za kusia.</translation>
    </message>
    <message>
        <source>Every pit is empty.</source>
        <translation>Mashimo yote ni matupu.</translation>
    </message>
    <message>
        <source>%1 has more than half of the stones.</source>
        <translation>%1 ana zaidi ya nusu ya kete.</translation>
    </message>
    <message>
        <source>%1 cannot feed the empty row.</source>
        <translation>%1 hawezi kuilisha safu tupu.</translation>
    </message>
    <message>
        <source>The position has repeated, so each side takes its own row.</source>
        <translation>Mkao umejirudia, kwa hiyo kila upande unachukua kete za safu yake.</translation>
    </message>
    <message>
        <source>Relay</source>
        <translation>Mwendelezo</translation>
    </message>
    <message numerus="yes">
        <source>Captures %n</source>
        <translation>
            <numerusform>Anakula %n</numerusform>
            <numerusform>Anakula %n</numerusform>
        </translation>
    </message>
    <message>
        <source>Tuzdyk</source>
        <translation>Tuzdyk</translation>
    </message>
    <message>
        <source>Grand slam: no capture</source>
        <translation>Kukomba: hakuna kula</translation>
    </message>
    <message>
        <source>Extra turn</source>
        <translation>Zamu ya ziada</translation>
    </message>
    <message numerus="yes">
        <source>%n leftover stone(s)</source>
        <translation>
            <numerusform>Kete %n iliyobaki</numerusform>
            <numerusform>Kete %n zilizobaki</numerusform>
        </translation>
    </message>
    <message>
        <source>Swap: you take over your opponent&apos;s row and store, and they move next.</source>
        <translation>Kubadilishana: unachukua safu na ghala la mpinzani wako, kisha yeye anacheza.</translation>
    </message>
    <message>
        <source>Ends the round.</source>
        <translation>Inamaliza raundi.</translation>
    </message>
    <message>
        <source>%1 is not sown.</source>
        <translation>Kete za %1 hazisiwi.</translation>
    </message>
    <message>
        <source>a mandarin square</source>
        <extracomment>Where a move ends, as in &quot;the last lands in a mandarin square&quot;</extracomment>
        <translation>boma la liwali</translation>
    </message>
    <message>
        <source>%1: a stone from the hand.</source>
        <translation>%1: kete moja kutoka mkononi.</translation>
    </message>
    <message>
        <source>Ends in %1.</source>
        <translation>Inaishia %1.</translation>
    </message>
    <message>
        <source>%1 swapped: the rows and the stores have changed sides.</source>
        <translation>%1 amebadilishana pande: safu na maghala yamehamia upande wa pili.</translation>
    </message>
    <message>
        <source>Sows clockwise.</source>
        <translation>Inasia kwa mwelekeo wa saa.</translation>
    </message>
    <message>
        <source>Sows counter-clockwise.</source>
        <translation>Inasia kinyume na mwelekeo wa saa.</translation>
    </message>
    <message>
        <source>Only two stones leave the house.</source>
        <translation>Kete mbili tu zinatoka kwenye nyumba.</translation>
    </message>
    <message>
        <source>Goes on safari from the house.</source>
        <translation>Inaenda safari kutoka kwenye nyumba.</translation>
    </message>
    <message>
        <source>Gives up the house.</source>
        <translation>Inaachia nyumba.</translation>
    </message>
    <message numerus="yes">
        <source>Reverses %n time(s).</source>
        <translation>
            <numerusform>Inageuka mara %n.</numerusform>
            <numerusform>Inageuka mara %n.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Captures %n mandarin(s).</source>
        <translation>
            <numerusform>Inakula liwali %n.</numerusform>
            <numerusform>Inakula maliwali %n.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Gives the opponent %n stone(s).</source>
        <translation>
            <numerusform>Inampa mpinzani kete %n.</numerusform>
            <numerusform>Inampa mpinzani kete %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>Puts %1 under takasia.</source>
        <translation>Inaweka %1 chini ya takasia.</translation>
    </message>
    <message>
        <source>The round ends %1, and %2 opens the next.</source>
        <extracomment>The two stores, and the player who opens the next round or set</extracomment>
        <translation>Raundi imeisha %1, na %2 anaanza inayofuata.</translation>
    </message>
    <message>
        <source>%1 may swap sides instead of sowing.</source>
        <translation>%1 anaweza kubadilishana pande badala ya kusia.</translation>
    </message>
    <message>
        <source>%1 has no legal move.</source>
        <translation>%1 hana hatua halali.</translation>
    </message>
    <message>
        <source>The front row of %1 is empty.</source>
        <translation>Safu ya mbele ya %1 ni tupu.</translation>
    </message>
    <message>
        <source>%1 has captured at both ends in one move.</source>
        <translation>%1 amekula ncha zote mbili kwa hatua moja.</translation>
    </message>
    <message>
        <source>Both mandarin squares are empty.</source>
        <translation>Maboma yote mawili ya maliwali ni matupu.</translation>
    </message>
    <message>
        <source>The position has repeated.</source>
        <translation>Mkao umejirudia.</translation>
    </message>
    <message>
        <source>Takasia</source>
        <translation>Takasia</translation>
    </message>
    <message>
        <source>Four</source>
        <extracomment>A pit has reached four stones, and is taken</extracomment>
        <translation>Nne</translation>
    </message>
    <message>
        <source>Mandarin</source>
        <translation>Liwali</translation>
    </message>
    <message>
        <source>To the opponent</source>
        <translation>Kwa mpinzani</translation>
    </message>
    <message>
        <source>Seeding</source>
        <translation>Kupanda</translation>
    </message>
    <message>
        <source>Two from the house</source>
        <translation>Mbili kutoka nyumba</translation>
    </message>
    <message>
        <source>Safari</source>
        <translation>Safari</translation>
    </message>
    <message>
        <source>Reverse</source>
        <translation>Kugeuka</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>Kubadilishana</translation>
    </message>
    <message>
        <source>Next round</source>
        <translation>Raundi ijayo</translation>
    </message>
    <message>
        <source>Claims %1.</source>
        <extracomment>%1 is a pit</extracomment>
        <translation>Inatwaa %1.</translation>
    </message>
    <message>
        <source>%1 cannot move, and passes.</source>
        <translation>%1 hawezi kucheza, kwa hiyo anapisha zamu.</translation>
    </message>
    <message numerus="yes">
        <source>%1 has %n stone(s) or more.</source>
        <translation>
            <numerusform>%1 ana kete %n au zaidi.</numerusform>
            <numerusform>%1 ana kete %n au zaidi.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No more than %n stone(s) are left in play.</source>
        <translation>
            <numerusform>Kete zilizobaki mchezoni hazizidi %n.</numerusform>
            <numerusform>Kete zilizobaki mchezoni hazizidi %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 takes the last stones.</source>
        <translation>%1 anachukua kete za mwisho.</translation>
    </message>
    <message>
        <source>Claimed</source>
        <extracomment>A pit has just been claimed</extracomment>
        <translation>Limetwaliwa</translation>
    </message>
    <message>
        <source>No move: pass</source>
        <translation>Hana hatua: anapisha</translation>
    </message>
    <message numerus="yes">
        <source>Takes %n stone(s) in a raid.</source>
        <translation>
            <numerusform>Inachukua kete %n kwa kuvamia.</numerusform>
            <numerusform>Inachukua kete %n kwa kuvamia.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has chosen a pit, in secret.</source>
        <translation>%1 amechagua shimo kwa siri.</translation>
    </message>
    <message>
        <source>%1 sowed %2 while %3 sowed %4.</source>
        <extracomment>Two players and their pits</extracomment>
        <translation>%1 amesia %2 huku %3 akisia %4.</translation>
    </message>
    <message numerus="yes">
        <source>%1 captured %n stone(s).</source>
        <translation>
            <numerusform>%1 amekula kete %n.</numerusform>
            <numerusform>%1 amekula kete %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>Now you take turns, and %1 begins.</source>
        <translation>Sasa mnacheza kwa zamu, na %1 anaanza.</translation>
    </message>
    <message>
        <source>Both choose a pit in secret, and then sow at the same time.</source>
        <translation>Wote wanachagua shimo kwa siri, kisha wanasia pamoja.</translation>
    </message>
    <message>
        <source>%1 chooses first, while %2 looks away.</source>
        <translation>%1 anachagua kwanza, huku %2 akitazama pembeni.</translation>
    </message>
    <message>
        <source>To the store</source>
        <translation>Ghalani</translation>
    </message>
    <message>
        <source>Together!</source>
        <extracomment>Both players sow at the same time</extracomment>
        <translation>Pamoja!</translation>
    </message>
    <message>
        <source>Both choose again</source>
        <translation>Wote wachague tena</translation>
    </message>
    <message>
        <source>%1 chooses first.</source>
        <translation>%1 anachagua kwanza.</translation>
    </message>
    <message>
        <source>%1 has only empty pits, and seeds them from the store.</source>
        <translation>%1 ana mashimo matupu tu, na anayatia kete kutoka ghalani.</translation>
    </message>
    <message>
        <source>%1 has no stones to seed the pits with.</source>
        <translation>%1 hana kete za kutia mashimoni.</translation>
    </message>
    <message>
        <source>Neither finished first, so both choose again.</source>
        <translation>Hakuna aliyemaliza kwanza, kwa hiyo wote wawili wanachagua tena.</translation>
    </message>
</context>
<context>
    <name>NameField</name>
    <message>
        <source>Known players</source>
        <translation>Wachezaji wanaojulikana</translation>
    </message>
</context>
<context>
    <name>Navigator</name>
    <message>
        <source>Leave the game with the other machine first.</source>
        <translation>Ondoka kwanza kwenye mechi na kompyuta nyingine.</translation>
    </message>
</context>
<context>
    <name>NetworkBar</name>
    <message>
        <source>It is your turn.</source>
        <translation>Ni zamu yako.</translation>
    </message>
    <message>
        <source>It is your opponent&apos;s turn.</source>
        <translation>Ni zamu ya mpinzani wako.</translation>
    </message>
    <message>
        <source>%1 has %2 left.</source>
        <translation>%1 amebakiza %2.</translation>
    </message>
    <message>
        <source>Change the game</source>
        <translation>Badilisha mchezo</translation>
    </message>
    <message>
        <source>Enter an invitation</source>
        <translation>Weka mwaliko</translation>
    </message>
    <message>
        <source>Invitation</source>
        <translation>Mwaliko</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Kubali</translation>
    </message>
    <message>
        <source>Decline</source>
        <translation>Kataa</translation>
    </message>
    <message>
        <source>Claim the game</source>
        <extracomment>Takes the win from a player who stays away</extracomment>
        <translation>Dai ushindi</translation>
    </message>
    <message>
        <source>Back to the board</source>
        <translation>Rudi kwenye bao</translation>
    </message>
</context>
<context>
    <name>NetworkWords</name>
    <message>
        <source>The two machines have versions of Sowstone that cannot play each other. Update both.</source>
        <translation>Kompyuta hizi mbili zina matoleo ya Sowstone yasiyoweza kucheza pamoja. Sasisha zote mbili.</translation>
    </message>
    <message>
        <source>The code is wrong. Check the invitation.</source>
        <translation>Msimbo si sahihi. Kagua mwaliko.</translation>
    </message>
    <message>
        <source>The machine at the host&apos;s address does not know this game. Ask the host for the invitation, and join with it.</source>
        <translation>Kompyuta iliyo kwenye anwani ya mwenyeji haiijui mechi hii. Mwombe mwenyeji mwaliko, kisha ujiunge kwa huo.</translation>
    </message>
    <message>
        <source>There were too many wrong tries. Wait a minute, and try again.</source>
        <translation>Majaribio mabaya yamekuwa mengi mno. Subiri dakika moja, kisha ujaribu tena.</translation>
    </message>
    <message>
        <source>Someone else has taken the seat in that game.</source>
        <translation>Mtu mwingine amechukua nafasi katika mechi hiyo.</translation>
    </message>
    <message>
        <source>The host is busy with someone else. Try again in a moment.</source>
        <translation>Mwenyeji ana shughuli na mtu mwingine. Jaribu tena baada ya muda mfupi.</translation>
    </message>
    <message>
        <source>The guest&apos;s Sowstone does not have this game. Update it, or choose another game.</source>
        <translation>Sowstone ya mgeni haina mchezo huu. Isasishe, au chagua mchezo mwingine.</translation>
    </message>
    <message>
        <source>The connection was closed, because a message could not be accepted.</source>
        <translation>Muunganisho umefungwa kwa sababu ujumbe haukuweza kukubaliwa.</translation>
    </message>
    <message>
        <source>The connection was closed, because a move or a claim broke the rules.</source>
        <translation>Muunganisho umefungwa kwa sababu hatua au dai lilivunja sheria.</translation>
    </message>
    <message>
        <source>One machine has an older copy of this game. To go on, the guest joins with the invitation that the host now sees.</source>
        <translation>Kompyuta moja ina nakala ya zamani ya mechi hii. Ili kuendelea, mgeni ajiunge kwa mwaliko ambao mwenyeji anauona sasa.</translation>
    </message>
    <message>
        <source>Nobody is hosting a game at %1. Check the invitation, and that the host&apos;s firewall lets its port through.</source>
        <translation>Hakuna anayeandaa mechi kwenye %1. Kagua mwaliko, na kama ngome ya mwenyeji inaruhusu mlango wake.</translation>
    </message>
    <message>
        <source>%1 does not answer. Check the address, that both machines are on one network, and that no firewall blocks the port.</source>
        <translation>%1 haijibu. Kagua anwani, kama kompyuta zote mbili ziko kwenye mtandao mmoja, na kama hakuna ngome inayozuia mlango.</translation>
    </message>
    <message>
        <source>Your router has no address of its own on the internet, so no guest can reach it.</source>
        <translation>Kipanga njia chako hakina anwani yake kwenye intaneti, kwa hiyo mgeni hawezi kukifikia.</translation>
    </message>
    <message>
        <source>Your router did not answer.</source>
        <translation>Kipanga njia chako hakikujibu.</translation>
    </message>
    <message>
        <source>Your router would not open a port.</source>
        <translation>Kipanga njia chako kimekataa kufungua mlango.</translation>
    </message>
    <message>
        <source>In its settings, switch on UPnP or forward TCP port %1 to this machine.</source>
        <translation>Katika mipangilio yake, washa UPnP au uelekeze mlango wa TCP %1 kwa kompyuta hii.</translation>
    </message>
    <message>
        <source>Your friend can host instead, or you can share a VPN.</source>
        <translation>Rafiki yako anaweza kuwa mwenyeji, au mnaweza kutumia VPN moja.</translation>
    </message>
</context>
<context>
    <name>NewGameView</name>
    <message>
        <source>Who starts</source>
        <translation>Nani aanze</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Cheza</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>Saa</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Mechi mpya</translation>
    </message>
    <message>
        <source>Choose a game</source>
        <translation>Chagua mchezo</translation>
    </message>
    <message>
        <source>Random start</source>
        <translation>Mwanzo wa nasibu</translation>
    </message>
    <message>
        <source>Arrange the stones</source>
        <translation>Panga kete</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Mchezaji</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Mpinzani</translation>
    </message>
    <message>
        <source>Host this game</source>
        <extracomment>For a guest at another machine</extracomment>
        <translation>Andaa mechi hii</translation>
    </message>
    <message>
        <source>Join a game</source>
        <translation>Jiunge na mechi</translation>
    </message>
    <message>
        <source>Tournaments</source>
        <translation>Mashindano</translation>
    </message>
    <message>
        <source>Change the game</source>
        <translation>Badilisha mchezo</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Wewe</translation>
    </message>
    <message>
        <source>Offer this game</source>
        <extracomment>Proposes the game that has been set up to the player at the other machine</extracomment>
        <translation>Pendekeza mchezo huu</translation>
    </message>
    <message>
        <source>A new start each time, alike on both sides. Not rated.</source>
        <translation>Mwanzo mpya kila mara, sawa pande zote mbili. Bila pointi.</translation>
    </message>
</context>
<context>
    <name>NewTournamentView</name>
    <message>
        <source>New tournament</source>
        <translation>Mashindano mapya</translation>
    </message>
    <message>
        <source>Begin</source>
        <extracomment>Begins a tournament</extracomment>
        <translation>Anza</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Jina</translation>
    </message>
    <message>
        <source>Choose a game</source>
        <translation>Chagua mchezo</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>Saa</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Tie-breaks</source>
        <translation>Vigezo vya sare</translation>
    </message>
</context>
<context>
    <name>Notation</name>
    <message>
        <source>Moves and comments</source>
        <translation>Hatua na maoni</translation>
    </message>
    <message>
        <source>No moves yet.</source>
        <translation>Bado hakuna hatua.</translation>
    </message>
</context>
<context>
    <name>NotationWords</name>
    <message>
        <source>%1 (own row)</source>
        <extracomment>A pit&apos;s number and its row, as in &quot;the last lands in 6 (own row)&quot;</extracomment>
        <translation>%1 (safu yake)</translation>
    </message>
    <message>
        <source>%1 (opponent&apos;s row)</source>
        <translation>%1 (safu ya mpinzani)</translation>
    </message>
</context>
<context>
    <name>NoticeBar</name>
    <message>
        <source>Dismiss</source>
        <translation>Funga</translation>
    </message>
</context>
<context>
    <name>NumberButton</name>
    <message>
        <source>Done</source>
        <extracomment>A step or a puzzle has been completed</extracomment>
        <translation>Tayari</translation>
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
        <translation>Ndo, ndo, ndo! Napenda sana kusia.</translation>
    </message>
    <message>
        <source>Kirpi</source>
        <extracomment>The name of a hedgehog</extracomment>
        <translation>Kirpi</translation>
    </message>
    <message>
        <source>I grab whatever is under my nose.</source>
        <translation>Nanyakua chochote kilicho mbele ya pua yangu.</translation>
    </message>
    <message>
        <source>Kiko</source>
        <extracomment>The name of a monkey</extracomment>
        <translation>Kiko</translation>
    </message>
    <message>
        <source>I see your tricks. Well, most of them.</source>
        <translation>Naziona hila zako. Yaani, karibu zote.</translation>
    </message>
    <message>
        <source>Twiga</source>
        <extracomment>The name of a giraffe</extracomment>
        <translation>Twiga</translation>
    </message>
    <message>
        <source>From up here I can see a few moves ahead.</source>
        <translation>Kutoka huku juu naona hatua kadhaa mbele.</translation>
    </message>
    <message>
        <source>Bota</source>
        <extracomment>The name of a camel</extracomment>
        <translation>Bota</translation>
    </message>
    <message>
        <source>I am patient, and I seldom slip.</source>
        <translation>Nina subira, na ni nadra nikosee.</translation>
    </message>
    <message>
        <source>Puli</source>
        <extracomment>The name of a tiger</extracomment>
        <translation>Puli</translation>
    </message>
    <message>
        <source>One careless move, and I pounce.</source>
        <translation>Ukizubaa hatua moja tu, nakurukia.</translation>
    </message>
    <message>
        <source>Anansi</source>
        <extracomment>The name of a spider</extracomment>
        <translation>Anansi</translation>
    </message>
    <message>
        <source>Every move of mine is a thread in my web.</source>
        <translation>Kila hatua yangu ni uzi katika utando wangu.</translation>
    </message>
    <message>
        <source>Mzee</source>
        <extracomment>The name of an old tortoise</extracomment>
        <translation>Mzee</translation>
    </message>
    <message>
        <source>Take your time. I have seen how this ends.</source>
        <translation>Usiwe na haraka. Nimeshaona mwisho wake.</translation>
    </message>
    <message>
        <source>Echo</source>
        <extracomment>The name of a parrot</extracomment>
        <translation>Mwangwi</translation>
    </message>
    <message>
        <source>I play as well as you do, and I grow with you.</source>
        <translation>Nacheza vizuri kama wewe, na ninakua pamoja nawe.</translation>
    </message>
</context>
<context>
    <name>OpponentCard</name>
    <message>
        <source>Rating %1</source>
        <translation>Pointi %1</translation>
    </message>
    <message>
        <source>Not rated</source>
        <translation>Bila pointi</translation>
    </message>
</context>
<context>
    <name>OptionWords</name>
    <message>
        <source>Pits</source>
        <translation>Mashimo</translation>
    </message>
    <message>
        <source>How many pits each player has.</source>
        <translation>Idadi ya mashimo ya kila mchezaji.</translation>
    </message>
    <message>
        <source>Stones</source>
        <translation>Kete</translation>
    </message>
    <message>
        <source>How many stones each pit starts with.</source>
        <translation>Idadi ya kete katika kila shimo mwanzoni.</translation>
    </message>
    <message>
        <source>Capture</source>
        <translation>Kula</translation>
    </message>
    <message>
        <source>What happens when your last stone lands in an empty pit of yours. Usually it captures only if there are stones opposite.</source>
        <translation>Kinachotokea kete yako ya mwisho ikiangukia shimo lako tupu. Kwa kawaida inakula tu kukiwa na kete mkabala.</translation>
    </message>
    <message>
        <source>Leftovers</source>
        <translation>Masalio</translation>
    </message>
    <message>
        <source>Who gets the stones that are still on the board at the end.</source>
        <translation>Nani anapata kete zilizobaki kwenye bao mwishoni.</translation>
    </message>
    <message>
        <source>Grand slam</source>
        <translation>Kukomba</translation>
    </message>
    <message>
        <source>A grand slam is a move that would capture all your opponent&apos;s stones.</source>
        <translation>Kukomba ni hatua ambayo ingekula kete zote za mpinzani wako.</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Raundi</translation>
    </message>
    <message>
        <source>What you win in one round, you play the next with.</source>
        <translation>Unachopata katika raundi moja ndicho unachochezea inayofuata.</translation>
    </message>
    <message>
        <source>Sets</source>
        <translation>Seti</translation>
    </message>
    <message>
        <source>Each set is a whole game, and whoever wins more of them wins the match.</source>
        <translation>Kila seti ni mechi nzima, na anayeshinda seti nyingi zaidi anashinda pambano.</translation>
    </message>
    <message>
        <source>Pie rule</source>
        <translation>Kubadilishana</translation>
    </message>
    <message>
        <source>The second player may take over the first one&apos;s opening.</source>
        <translation>Mchezaji wa pili anaweza kuchukua ufunguzi wa yule wa kwanza.</translation>
    </message>
    <message>
        <source>A mandarin is worth</source>
        <translation>Thamani ya liwali</translation>
    </message>
    <message>
        <source>How many stones a captured mandarin counts as.</source>
        <translation>Liwali aliyeliwa ana thamani ya kete ngapi.</translation>
    </message>
    <message>
        <source>Young mandarin</source>
        <translation>Liwali mchanga</translation>
    </message>
    <message>
        <source>A mandarin is young while its square holds fewer than five stones.</source>
        <translation>Liwali ni mchanga wakati kete za boma lake hazifiki tano.</translation>
    </message>
    <message>
        <source>An empty square</source>
        <translation>Boma tupu</translation>
    </message>
    <message>
        <source>Whether you can capture across a mandarin square that has been emptied.</source>
        <translation>Iwapo unaweza kula kwa kuruka boma la liwali lililoachwa tupu.</translation>
    </message>
    <message>
        <source>Fours go to</source>
        <translation>Nne huenda kwa</translation>
    </message>
    <message>
        <source>A pit that reaches four stones is taken at once.</source>
        <translation>Shimo likitimiza kete nne, zinachukuliwa papo hapo.</translation>
    </message>
    <message>
        <source>After a capture</source>
        <translation>Baada ya kula</translation>
    </message>
    <message>
        <source>Whether a capture ends your move.</source>
        <translation>Iwapo kula kunamaliza hatua yako.</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>Ufunguzi</translation>
    </message>
    <message>
        <source>Together, both choose in secret and sow at the same time, so that nobody is first.</source>
        <translation>Mkianza pamoja, nyote mnachagua kwa siri na kusia wakati mmoja, ili asiwepo wa kwanza.</translation>
    </message>
    <message>
        <source>A lap first</source>
        <translation>Kuzunguka kwanza</translation>
    </message>
    <message>
        <source>A move captures only once it has passed your store.</source>
        <translation>Hatua inakula tu baada ya kupita ghala lako.</translation>
    </message>
    <message>
        <source>Next round opened by</source>
        <translation>Wa kuanza raundi ijayo</translation>
    </message>
    <message>
        <source>Who begins each round after the first.</source>
        <translation>Nani anaanza kila raundi baada ya ile ya kwanza.</translation>
    </message>
    <message>
        <source>Stones to win</source>
        <translation>Kete za ushindi</translation>
    </message>
    <message>
        <source>With 40, a close game is a draw. With 36, more than half is enough.</source>
        <translation>Kwa 40, mechi ya kukaribiana ni sare. Kwa 36, zaidi ya nusu inatosha.</translation>
    </message>
    <message>
        <source>Feeding</source>
        <translation>Kulisha</translation>
    </message>
    <message>
        <source>Which move you must play while your opponent&apos;s row is empty.</source>
        <translation>Hatua unayolazimika kucheza safu ya mpinzani wako ikiwa tupu.</translation>
    </message>
    <message>
        <source>Opponent&apos;s first pit</source>
        <translation>Shimo la kwanza la mpinzani</translation>
    </message>
    <message>
        <source>Whether a move that ends there can capture it.</source>
        <translation>Iwapo hatua inayoishia hapo inaweza kulila.</translation>
    </message>
    <message>
        <source>Your last pit</source>
        <translation>Shimo lako la mwisho</translation>
    </message>
    <message>
        <source>With very few stones it cannot be sown. If you have no other move, they go to a store.</source>
        <translation>Likiwa na kete chache sana, hazisiwi. Ukikosa hatua nyingine, zinaenda ghalani.</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>Kawaida</translation>
    </message>
    <message>
        <source>Empty too</source>
        <translation>Hata tupu</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Hakuna</translation>
    </message>
    <message>
        <source>To their owner</source>
        <translation>Kwa mwenyewe</translation>
    </message>
    <message>
        <source>To the empty row</source>
        <translation>Kwa safu tupu</translation>
    </message>
    <message>
        <source>Captures nothing</source>
        <translation>Hakuli kitu</translation>
    </message>
    <message>
        <source>Forbidden</source>
        <translation>Marufuku</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Zima</translation>
    </message>
    <message>
        <source>On</source>
        <translation>Washa</translation>
    </message>
    <message>
        <source>Can be captured</source>
        <translation>Anaweza kuliwa</translation>
    </message>
    <message>
        <source>Protected</source>
        <translation>Analindwa</translation>
    </message>
    <message>
        <source>Is a gap</source>
        <translation>Ni pengo</translation>
    </message>
    <message>
        <source>Stops the move</source>
        <translation>Husimamisha hatua</translation>
    </message>
    <message>
        <source>The pit&apos;s owner</source>
        <translation>Mwenye shimo</translation>
    </message>
    <message>
        <source>The sower</source>
        <translation>Anayesia</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Simama</translation>
    </message>
    <message>
        <source>Sow on</source>
        <translation>Endelea</translation>
    </message>
    <message>
        <source>In turns</source>
        <translation>Kwa zamu</translation>
    </message>
    <message>
        <source>Together</source>
        <translation>Pamoja</translation>
    </message>
    <message>
        <source>The loser</source>
        <translation>Aliyeshindwa</translation>
    </message>
    <message>
        <source>The winner</source>
        <translation>Mshindi</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>Wote wawili</translation>
    </message>
    <message>
        <source>As much as you can</source>
        <translation>Nyingi uwezavyo</translation>
    </message>
    <message>
        <source>From the fullest pit</source>
        <translation>Kutoka lililojaa zaidi</translation>
    </message>
    <message>
        <source>Any that reaches</source>
        <translation>Yoyote inayofika</translation>
    </message>
    <message>
        <source>Given up</source>
        <translation>Huachiliwa</translation>
    </message>
    <message>
        <source>May capture</source>
        <translation>Laweza kula</translation>
    </message>
    <message>
        <source>Kept</source>
        <translation>Hubaki zako</translation>
    </message>
</context>
<context>
    <name>PairingList</name>
    <message>
        <source>Board</source>
        <extracomment>One of the numbered places at which a round&apos;s games are played</extracomment>
        <translation>Bao</translation>
    </message>
    <message>
        <source>South starts</source>
        <translation>Kusini anaanza</translation>
    </message>
    <message>
        <source>North</source>
        <translation>Kaskazini</translation>
    </message>
    <message>
        <source>Pairings</source>
        <translation>Ratiba</translation>
    </message>
</context>
<context>
    <name>PairingMenu</name>
    <message>
        <source>Look at the game</source>
        <translation>Tazama mechi</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Endelea</translation>
    </message>
    <message>
        <source>Play it here</source>
        <translation>Icheze hapa</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>%1 ameshinda</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Sare</translation>
    </message>
    <message>
        <source>%1 did not come</source>
        <extracomment>A game of a tournament is lost by forfeit</extracomment>
        <translation>%1 hakufika</translation>
    </message>
    <message>
        <source>Neither came</source>
        <translation>Wote hawakufika</translation>
    </message>
    <message>
        <source>Swap sides</source>
        <translation>Badilishana</translation>
    </message>
    <message>
        <source>Change the pairing…</source>
        <translation>Badilisha wapinzani…</translation>
    </message>
    <message>
        <source>Mark an absence…</source>
        <translation>Andika hayupo…</translation>
    </message>
</context>
<context>
    <name>PairingRow</name>
    <message>
        <source>%1 against %2</source>
        <translation>%1 dhidi ya %2</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Endelea</translation>
    </message>
    <message>
        <source>Board %1</source>
        <translation>Bao %1</translation>
    </message>
</context>
<context>
    <name>Passage</name>
    <message>
        <source>Not legal: %1</source>
        <translation>Si halali: %1</translation>
    </message>
</context>
<context>
    <name>People</name>
    <message>
        <source>A name cannot be empty.</source>
        <translation>Jina haliwezi kuwa tupu.</translation>
    </message>
    <message>
        <source>There is already a player called &quot;%1&quot;. Merge the two if they are one person.</source>
        <translation>Tayari kuna mchezaji anayeitwa “%1”. Waunganishe ikiwa ni mtu mmoja.</translation>
    </message>
    <message>
        <source>Another player in the same tournament is called &quot;%1&quot;.</source>
        <translation>Mchezaji mwingine katika shindano hilohilo anaitwa “%1”.</translation>
    </message>
    <message>
        <source>Choose two different players to merge.</source>
        <translation>Chagua wachezaji wawili tofauti wa kuunganisha.</translation>
    </message>
    <message>
        <source>There is no player called &quot;%1&quot;.</source>
        <translation>Hakuna mchezaji anayeitwa “%1”.</translation>
    </message>
    <message>
        <source>These two are in the same tournament, so they cannot be one person.</source>
        <translation>Hawa wawili wako katika mashindano yaleyale, kwa hiyo hawawezi kuwa mtu mmoja.</translation>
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
        <translation>Ongeza mtu…</translation>
    </message>
</context>
<context>
    <name>PersonDialog</name>
    <message>
        <source>What is your name?</source>
        <translation>Jina lako ni nani?</translation>
    </message>
    <message>
        <source>Add a person</source>
        <translation>Ongeza mtu</translation>
    </message>
    <message>
        <source>Name and picture</source>
        <translation>Jina na picha</translation>
    </message>
    <message>
        <source>Your games and progress are kept under it, on this computer only.</source>
        <translation>Mechi na maendeleo yako huhifadhiwa kwa jina hili, kwenye kompyuta hii pekee.</translation>
    </message>
    <message>
        <source>Not now</source>
        <extracomment>Leaves a question unanswered</extracomment>
        <translation>Si sasa</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Ghairi</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Ongeza</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Hifadhi</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Jina</translation>
    </message>
    <message>
        <source>Fox</source>
        <translation>Mbweha</translation>
    </message>
    <message>
        <source>Frog</source>
        <translation>Chura</translation>
    </message>
    <message>
        <source>Panda</source>
        <translation>Panda</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>Bundi</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>Paka</translation>
    </message>
    <message>
        <source>Elephant</source>
        <translation>Tembo</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation>Sungura</translation>
    </message>
    <message>
        <source>Penguin</source>
        <translation>Pengwini</translation>
    </message>
    <message>
        <source>Lion</source>
        <translation>Simba</translation>
    </message>
    <message>
        <source>Koala</source>
        <translation>Koala</translation>
    </message>
    <message>
        <source>Bear</source>
        <translation>Dubu</translation>
    </message>
    <message>
        <source>Chick</source>
        <translation>Kifaranga</translation>
    </message>
</context>
<context>
    <name>PieceWords</name>
    <message>
        <source>seed seeds</source>
        <translation>kete</translation>
    </message>
    <message>
        <source>shell shells</source>
        <translation>kete</translation>
    </message>
    <message>
        <source>ball balls</source>
        <translation>kete</translation>
    </message>
    <message>
        <source>marble marbles</source>
        <translation>kete</translation>
    </message>
    <message>
        <source>stone stones</source>
        <extracomment>Every form that your other messages have of their word for a playing piece, with spaces between. The four other lists give the same forms in the same order, and replace these word for word. Repeat this list there if your word suits any piece, or if no word of the same gender does.</extracomment>
        <translation>kete</translation>
    </message>
</context>
<context>
    <name>PitButton</name>
    <message numerus="yes">
        <source>%1, store: %n stone(s)</source>
        <extracomment>For a screen reader. %1 is a player</extracomment>
        <translation>
            <numerusform>%1, ghala: kete %n</numerusform>
            <numerusform>%1, ghala: kete %n</numerusform>
        </translation>
    </message>
    <message>
        <source>%2, pit %1: tuzdyk of %3</source>
        <extracomment>For a screen reader: a pit&apos;s name, its row&apos;s owner, and the player who claimed it</extracomment>
        <translation>%2, shimo %1: tuzdyk ya %3</translation>
    </message>
    <message numerus="yes">
        <source>%2, pit %1: %n stone(s)</source>
        <extracomment>A pit, for a screen reader: its owner, its name and its stones</extracomment>
        <translation>
            <numerusform>%2, shimo %1: kete %n</numerusform>
            <numerusform>%2, shimo %1: kete %n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, in hand: %n stone(s)</source>
        <extracomment>For a screen reader. %1 is a player</extracomment>
        <translation>
            <numerusform>%1, mkononi: kete %n</numerusform>
            <numerusform>%1, mkononi: kete %n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Mandarin square: the mandarin and %n stone(s)</source>
        <extracomment>For a screen reader</extracomment>
        <translation>
            <numerusform>Boma la liwali: liwali na kete %n</numerusform>
            <numerusform>Boma la liwali: liwali na kete %n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Mandarin square: %n stone(s)</source>
        <translation>
            <numerusform>Boma la liwali: kete %n</numerusform>
            <numerusform>Boma la liwali: kete %n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, store: a debt of %n</source>
        <extracomment>For a screen reader. %1 is a player</extracomment>
        <translation>
            <numerusform>%1, ghala: deni la %n</numerusform>
            <numerusform>%1, ghala: deni la %n</numerusform>
        </translation>
    </message>
    <message>
        <source>%2, pit %1: closed</source>
        <extracomment>For a screen reader: a pit&apos;s name and its owner</extracomment>
        <translation>%2, shimo %1: limefungwa</translation>
    </message>
    <message>
        <source>%1, the house</source>
        <extracomment>For a screen reader. %1 is a pit with its stones</extracomment>
        <translation>%1, nyumba</translation>
    </message>
    <message>
        <source>%1, under takasia</source>
        <translation>%1, chini ya takasia</translation>
    </message>
    <message>
        <source>%1, claimed by %2</source>
        <extracomment>For a screen reader. %1 is a pit with its stones, and %2 a player</extracomment>
        <translation>%1, limetwaliwa na %2</translation>
    </message>
    <message>
        <source>%1, barred for this move</source>
        <extracomment>For a screen reader. %1 is a pit with its stones</extracomment>
        <translation>%1, limezuiwa katika hatua hii</translation>
    </message>
    <message>
        <source>%1, not yet played</source>
        <translation>%1, bado halijachezwa</translation>
    </message>
</context>
<context>
    <name>PitValue</name>
    <message>
        <source>Best move</source>
        <translation>Hatua bora</translation>
    </message>
</context>
<context>
    <name>PlayWords</name>
    <message>
        <source>This pit is not sown.</source>
        <translation>Kete za shimo hili hazisiwi.</translation>
    </message>
    <message numerus="yes">
        <source>You pick up and sow again %n time(s).</source>
        <extracomment>The sowing goes on from other pits</extracomment>
        <translation>
            <numerusform>Unachota na kusia tena mara %n.</numerusform>
            <numerusform>Unachota na kusia tena mara %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>You end in your store.</source>
        <translation>Unaishia ghalani mwako.</translation>
    </message>
    <message numerus="yes">
        <source>You capture %n stone(s).</source>
        <translation>
            <numerusform>Unakula kete %n.</numerusform>
            <numerusform>Unakula kete %n.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You capture %n mandarin(s).</source>
        <translation>
            <numerusform>Unakula liwali %n.</numerusform>
            <numerusform>Unakula maliwali %n.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your opponent gets %n stone(s).</source>
        <translation>
            <numerusform>Mpinzani wako anapata kete %n.</numerusform>
            <numerusform>Mpinzani wako anapata kete %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>You claim a pit.</source>
        <translation>Unatwaa shimo.</translation>
    </message>
    <message>
        <source>A pit of your opponent&apos;s comes under takasia.</source>
        <translation>Shimo la mpinzani wako linawekwa chini ya takasia.</translation>
    </message>
    <message>
        <source>You go again.</source>
        <translation>Unacheza tena.</translation>
    </message>
    <message numerus="yes">
        <source>You got %n stone(s).</source>
        <translation>
            <numerusform>Umepata kete %n.</numerusform>
            <numerusform>Umepata kete %n.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 got %n stone(s).</source>
        <translation>
            <numerusform>%1 amepata kete %n.</numerusform>
            <numerusform>%1 amepata kete %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>The pit with the lock is under takasia.</source>
        <translation>Shimo lenye kufuli liko chini ya takasia.</translation>
    </message>
    <message numerus="yes">
        <source>You captured %n stone(s)!</source>
        <translation>
            <numerusform>Umekula kete %n!</numerusform>
            <numerusform>Umekula kete %n!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You captured %n mandarin(s)!</source>
        <translation>
            <numerusform>Umekula liwali %n!</numerusform>
            <numerusform>Umekula maliwali %n!</numerusform>
        </translation>
    </message>
    <message>
        <source>You claimed a pit!</source>
        <translation>Umetwaa shimo!</translation>
    </message>
    <message>
        <source>Extra turn!</source>
        <translation>Zamu ya ziada!</translation>
    </message>
    <message numerus="yes">
        <source>%1 captured %n mandarin(s).</source>
        <translation>
            <numerusform>%1 amekula liwali %n.</numerusform>
            <numerusform>%1 amekula maliwali %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 claimed a pit.</source>
        <translation>%1 ametwaa shimo.</translation>
    </message>
    <message>
        <source>%1 goes again.</source>
        <translation>%1 anacheza tena.</translation>
    </message>
    <message>
        <source>You may not take them all, so you capture nothing.</source>
        <translation>Huruhusiwi kuzichukua zote, kwa hiyo huli chochote.</translation>
    </message>
    <message>
        <source>That ends the game.</source>
        <translation>Hapo mechi inaisha.</translation>
    </message>
    <message>
        <source>That ends the round.</source>
        <translation>Hapo raundi inaisha.</translation>
    </message>
    <message>
        <source>A new set begins.</source>
        <translation>Seti mpya inaanza.</translation>
    </message>
    <message>
        <source>A new round begins.</source>
        <translation>Raundi mpya inaanza.</translation>
    </message>
    <message>
        <source>You bring in a stone.</source>
        <translation>Unaingiza kete moja.</translation>
    </message>
    <message numerus="yes">
        <source>From this pit you sow %n stone(s).</source>
        <translation>
            <numerusform>Kutoka shimo hili utasia kete %n.</numerusform>
            <numerusform>Kutoka shimo hili utasia kete %n.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>And %n mandarin(s)!</source>
        <translation>
            <numerusform>Na liwali %n!</numerusform>
            <numerusform>Na maliwali %n!</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 had an extra turn.</source>
        <translation>%1 alipata zamu ya ziada.</translation>
    </message>
    <message numerus="yes">
        <source>%1 had %n turn(s) in a row.</source>
        <translation>
            <numerusform>%1 amecheza mara %n.</numerusform>
            <numerusform>%1 amecheza mara %n mfululizo.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PlayableBoard</name>
    <message>
        <source>Board</source>
        <translation>Bao</translation>
    </message>
    <message>
        <source>Swap sides</source>
        <translation>Badilishana</translation>
    </message>
</context>
<context>
    <name>Player</name>
    <message>
        <source>&quot;%2&quot;: the level must be from 1 to %1.</source>
        <translation>“%2”: kiwango lazima kiwe kuanzia 1 hadi %1.</translation>
    </message>
    <message>
        <source>&quot;%2&quot;: the depth must be from 1 to %1.</source>
        <translation>“%2”: kina lazima kiwe kuanzia 1 hadi %1.</translation>
    </message>
    <message>
        <source>A name can have at most %1 characters.</source>
        <translation>Jina haliwezi kuzidi herufi %1.</translation>
    </message>
    <message>
        <source>A name cannot begin with &quot;cpu:&quot;, which marks the computer.</source>
        <translation>Jina haliwezi kuanza na “cpu:”, kwa kuwa ni alama ya kompyuta.</translation>
    </message>
    <message>
        <source>Give the command that starts the engine.</source>
        <translation>Andika amri inayowasha injini.</translation>
    </message>
    <message>
        <source>&quot;%3&quot;: the rating must be from %1 to %2.</source>
        <translation>“%3”: pointi lazima ziwe kuanzia %1 hadi %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a computer player. Use cpu:1 to cpu:8, cpu:rating=N, cpu:depth=N or cpu:random.</source>
        <translation>“%1” si mchezaji wa kompyuta. Tumia cpu:1 hadi cpu:8, cpu:rating=N, cpu:depth=N au cpu:random.</translation>
    </message>
</context>
<context>
    <name>PlayerEditor</name>
    <message>
        <source>Edit player</source>
        <translation>Hariri mchezaji</translation>
    </message>
    <message>
        <source>Merge into another player…</source>
        <translation>Unganisha na mchezaji mwingine…</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Futa…</translation>
    </message>
    <message>
        <source>Merge %1 into another player</source>
        <translation>Unganisha %1 na mchezaji mwingine</translation>
    </message>
    <message>
        <source>All the games go to the player you choose, and ratings are worked out again. This cannot be undone.</source>
        <translation>Mechi zote zitahamia kwa mchezaji utakayemchagua, na pointi zitahesabiwa upya. Hili haliwezi kutenguliwa.</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Unganisha</translation>
    </message>
    <message>
        <source>Choose a player</source>
        <translation>Chagua mchezaji</translation>
    </message>
    <message>
        <source>Delete %1?</source>
        <translation>Umfute %1?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Futa</translation>
    </message>
    <message>
        <source>%1 leaves the leaderboard and any running tournament, and loses all progress in lessons and puzzles. Other players keep their games, without this name. This cannot be undone.</source>
        <translation>%1 ataondoka kwenye msimamo na mashindano yoyote yanayoendelea, na atapoteza maendeleo yote katika masomo na mafumbo. Wachezaji wengine watabaki na mechi zao, bila jina hili. Hili haliwezi kutenguliwa.</translation>
    </message>
</context>
<context>
    <name>PlayerPicker</name>
    <message>
        <source>Person</source>
        <translation>Mtu</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Kompyuta</translation>
    </message>
</context>
<context>
    <name>PlayerView</name>
    <message>
        <source>Rules: %1</source>
        <translation>Sheria: %1</translation>
    </message>
    <message>
        <source>Rating over time</source>
        <translation>Mwenendo wa pointi</translation>
    </message>
    <message>
        <source>Head to head</source>
        <translation>Ana kwa ana</translation>
    </message>
    <message>
        <source>The line is drawn once the rating has settled, after some games against the computer or another named player.</source>
        <translation>Mstari huchorwa pointi zikishatulia, baada ya mechi kadhaa dhidi ya kompyuta au mchezaji mwingine mwenye jina.</translation>
    </message>
    <message>
        <source>On the leaderboard</source>
        <translation>Kwenye msimamo</translation>
    </message>
    <message>
        <source>Results, with or without help</source>
        <translation>Matokeo, kwa msaada au bila</translation>
    </message>
    <message>
        <source>Past games, under any rules</source>
        <translation>Mechi zilizopita, kwa sheria zozote</translation>
    </message>
</context>
<context>
    <name>PlayerWords</name>
    <message>
        <source>First steps</source>
        <translation>Chekechea</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>Mwanafunzi</translation>
    </message>
    <message>
        <source>Casual</source>
        <translation>Wa kawaida</translation>
    </message>
    <message>
        <source>Keen</source>
        <translation>Mkereketwa</translation>
    </message>
    <message>
        <source>Club player</source>
        <translation>Mchezaji wa klabu</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Hodari</translation>
    </message>
    <message>
        <source>Master</source>
        <translation>Fundi</translation>
    </message>
    <message>
        <source>Champion</source>
        <translation>Bingwa</translation>
    </message>
    <message>
        <source>Level %1 · %2</source>
        <extracomment>A level&apos;s number and name</extracomment>
        <translation>Kiwango %1 · %2</translation>
    </message>
    <message numerus="yes">
        <source>Looks %n move(s) ahead</source>
        <translation>
            <numerusform>Huona hatua %n mbele</numerusform>
            <numerusform>Huona hatua %n mbele</numerusform>
        </translation>
    </message>
    <message>
        <source>Random moves</source>
        <translation>Hatua za kubahatisha</translation>
    </message>
    <message>
        <source>South</source>
        <translation>Kusini</translation>
    </message>
    <message>
        <source>North</source>
        <translation>Kaskazini</translation>
    </message>
    <message>
        <source>Player 1</source>
        <translation>Mchezaji 1</translation>
    </message>
    <message>
        <source>Player 2</source>
        <translation>Mchezaji 2</translation>
    </message>
    <message>
        <source>Computer (%1)</source>
        <extracomment>%1 is South or North</extracomment>
        <translation>Kompyuta (%1)</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Kompyuta</translation>
    </message>
    <message>
        <source>%1 – %2</source>
        <extracomment>The two stores, in the order of the players&apos; names</extracomment>
        <translation>%1 – %2</translation>
    </message>
    <message>
        <source>The two players need different names.</source>
        <translation>Wachezaji wawili wanahitaji majina tofauti.</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>%1 ameshinda</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Sare</translation>
    </message>
    <message>
        <source>Game over: %3, %1-%2.</source>
        <extracomment>The result, such as &quot;Ada wins&quot;, and the two stores</extracomment>
        <translation>Mechi imeisha: %3, %1-%2.</translation>
    </message>
    <message>
        <source>%1 resigned.</source>
        <translation>%1 amejisalimisha.</translation>
    </message>
    <message>
        <source>%1 ran out of time.</source>
        <translation>%1 ameishiwa na muda.</translation>
    </message>
    <message>
        <source>The players agreed to a draw.</source>
        <translation>Wachezaji wamekubaliana sare.</translation>
    </message>
    <message>
        <source>This is the result in the record.</source>
        <translation>Haya ndiyo matokeo yaliyo kwenye rekodi.</translation>
    </message>
    <message>
        <source>Game over: %1.</source>
        <extracomment>The result, such as &quot;Ada wins&quot;</extracomment>
        <translation>Mechi imeisha: %1.</translation>
    </message>
    <message>
        <source>Rating %1</source>
        <translation>Pointi %1</translation>
    </message>
    <message>
        <source>%1 was away for too long.</source>
        <translation>%1 alikaa mbali kwa muda mrefu mno.</translation>
    </message>
    <message>
        <source>The connection was lost, and both players claimed the game.</source>
        <translation>Muunganisho ulikatika, na wachezaji wote wawili wakadai ushindi.</translation>
    </message>
    <message>
        <source>%1 (level %2)</source>
        <extracomment>One of the computer&apos;s characters</extracomment>
        <translation>%1 (kiwango %2)</translation>
    </message>
</context>
<context>
    <name>PrintedTournament</name>
    <message>
        <source>Board %1</source>
        <translation>Bao %1</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Pointi</translation>
    </message>
    <message>
        <source>Stones</source>
        <translation>Kete</translation>
    </message>
    <message>
        <source>Signature</source>
        <translation>Sahihi</translation>
    </message>
    <message>
        <source>Certificate</source>
        <translation>Cheti</translation>
    </message>
    <message>
        <source>Place %1 of %2</source>
        <translation>Nafasi ya %1 kati ya %2</translation>
    </message>
    <message>
        <source>Points: %1</source>
        <translation>Pointi: %1</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Tarehe</translation>
    </message>
    <message>
        <source>For taking part</source>
        <translation>Kwa kushiriki</translation>
    </message>
</context>
<context>
    <name>ProgressFile</name>
    <message>
        <source>The file of your progress in lessons and puzzles was damaged. It is kept as %1.</source>
        <translation>Faili ya maendeleo yako katika masomo na mafumbo iliharibika. Imehifadhiwa kama %1.</translation>
    </message>
    <message>
        <source>%1 is from a newer Sowstone and is left as it is, so new progress is not saved.</source>
        <translation>%1 ni ya toleo jipya zaidi la Sowstone na imeachwa ilivyo, kwa hiyo maendeleo mapya hayahifadhiwi.</translation>
    </message>
    <message>
        <source>%1 cannot be opened for writing, so new progress is not saved.</source>
        <translation>%1 haiwezi kufunguliwa ili kuandikwa, kwa hiyo maendeleo mapya hayahifadhiwi.</translation>
    </message>
</context>
<context>
    <name>ProgressView</name>
    <message>
        <source>Progress</source>
        <translation>Maendeleo</translation>
    </message>
    <message>
        <source>Who is playing</source>
        <translation>Nani anacheza</translation>
    </message>
    <message>
        <source>Everything grows from one seed</source>
        <translation>Kila kitu huota kutoka mbegu moja</translation>
    </message>
    <message>
        <source>Try another game</source>
        <translation>Jaribu mchezo mwingine</translation>
    </message>
    <message>
        <source>You have beaten the best in %1.</source>
        <translation>Umemshinda aliye bora zaidi katika %1.</translation>
    </message>
    <message>
        <source>Your stars in %1</source>
        <extracomment>%1 is a game</extracomment>
        <translation>Nyota zako katika %1</translation>
    </message>
    <message>
        <source>Badges</source>
        <translation>Nishani</translation>
    </message>
    <message>
        <source>Games that you have visited</source>
        <translation>Michezo uliyoitembelea</translation>
    </message>
    <message>
        <source>Your stars and badges will gather here, from your first game on.</source>
        <translation>Nyota na nishani zako zitakusanyika hapa, kuanzia mechi yako ya kwanza.</translation>
    </message>
    <message>
        <source>Go on with %1</source>
        <translation>Endelea na %1</translation>
    </message>
    <message>
        <source>A win earns one star. A win without help earns two. Three wins without help earn all three.</source>
        <translation>Ushindi hukupa nyota moja. Ushindi bila msaada hukupa mbili. Kushinda mara tatu bila msaada hukupa zote tatu.</translation>
    </message>
    <message>
        <source>Finish a game to add it here.</source>
        <translation>Maliza mechi ili ionekane hapa.</translation>
    </message>
</context>
<context>
    <name>ProjectorBracket</name>
    <message>
        <source>Board %1</source>
        <translation>Bao %1</translation>
    </message>
</context>
<context>
    <name>ProjectorPodium</name>
    <message>
        <source>Points: %1</source>
        <translation>Pointi: %1</translation>
    </message>
</context>
<context>
    <name>ProjectorRows</name>
    <message>
        <source>Board</source>
        <extracomment>One of the numbered places at which a round&apos;s games are played</extracomment>
        <translation>Bao</translation>
    </message>
    <message>
        <source>South starts</source>
        <translation>Kusini anaanza</translation>
    </message>
    <message>
        <source>North</source>
        <translation>Kaskazini</translation>
    </message>
</context>
<context>
    <name>ProjectorScreen</name>
    <message>
        <source>Time is up</source>
        <translation>Muda umekwisha</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Rudi</translation>
    </message>
    <message>
        <source>Projector</source>
        <translation>Projekta</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Mbele</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Sitisha</translation>
    </message>
    <message>
        <source>Start the timer</source>
        <translation>Anzisha muda</translation>
    </message>
    <message>
        <source>Minutes</source>
        <translation>Dakika</translation>
    </message>
    <message>
        <source>Reset the timer</source>
        <translation>Anzisha muda upya</translation>
    </message>
</context>
<context>
    <name>PuzzleListView</name>
    <message>
        <source>Puzzles: %1</source>
        <translation>Mafumbo: %1</translation>
    </message>
    <message>
        <source>Next unsolved</source>
        <translation>Lisilotatuliwa</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 kati ya %2</translation>
    </message>
    <message>
        <source>Puzzle %1</source>
        <translation>Fumbo la %1</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>Hifadhi kama PDF…</translation>
    </message>
</context>
<context>
    <name>PuzzleSheet</name>
    <message>
        <source>Answers</source>
        <translation>Majibu</translation>
    </message>
</context>
<context>
    <name>PuzzleView</name>
    <message>
        <source>Show solution</source>
        <translation>Onyesha jibu</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Jaribu tena</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Mbele</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Dokezo</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Tayari</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>Umetatua!</translation>
    </message>
</context>
<context>
    <name>PuzzleWords</name>
    <message numerus="yes">
        <source>Capture %n stone(s) this turn.</source>
        <translation>
            <numerusform>Kula kete %n katika zamu hii.</numerusform>
            <numerusform>Kula kete %n katika zamu hii.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Set a trap and capture %n stone(s).</source>
        <translation>
            <numerusform>Tega mtego na ule kete %n.</numerusform>
            <numerusform>Tega mtego na ule kete %n.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Add %n stone(s) to your store this turn.</source>
        <translation>
            <numerusform>Ongeza kete %n ghalani mwako katika zamu hii.</numerusform>
            <numerusform>Ongeza kete %n ghalani mwako katika zamu hii.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Earn %n extra turn(s) in a row.</source>
        <translation>
            <numerusform>Pata zamu %n ya ziada.</numerusform>
            <numerusform>Pata zamu %n za ziada mfululizo.</numerusform>
        </translation>
    </message>
    <message>
        <source>Set a trap and claim a tuzdyk.</source>
        <translation>Tega mtego na utwae tuzdyk.</translation>
    </message>
    <message numerus="yes">
        <source>Claim %n pit(s) this turn.</source>
        <translation>
            <numerusform>Twaa shimo %n katika zamu hii.</numerusform>
            <numerusform>Twaa mashimo %n katika zamu hii.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Set a trap and claim %n pit(s).</source>
        <translation>
            <numerusform>Tega mtego na utwae shimo %n.</numerusform>
            <numerusform>Tega mtego na utwae mashimo %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>Find the only winning move.</source>
        <translation>Tafuta hatua pekee ya ushindi.</translation>
    </message>
    <message>
        <source>Find the best move.</source>
        <translation>Tafuta hatua bora.</translation>
    </message>
    <message>
        <source>You play the pits that glow.</source>
        <translation>Unacheza mashimo yanayong&apos;aa.</translation>
    </message>
    <message numerus="yes">
        <source>In your game you played %1, which cost %n stone(s).</source>
        <translation>
            <numerusform>Katika mechi yako ulicheza %1, ukapoteza kete %n.</numerusform>
            <numerusform>Katika mechi yako ulicheza %1, ukapoteza kete %n.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In your game you played %1, which cost about %n stone(s). That is an estimate, and so is the solution.</source>
        <translation>
            <numerusform>Katika mechi yako ulicheza %1, ukapoteza takriban kete %n. Hayo ni makadirio, na jibu pia.</numerusform>
            <numerusform>Katika mechi yako ulicheza %1, ukapoteza takriban kete %n. Hayo ni makadirio, na jibu pia.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You have %n turn(s), and your opponent will try to stop you.</source>
        <translation>
            <numerusform>Una zamu %n, na mpinzani wako atajaribu kukuzuia.</numerusform>
            <numerusform>Una zamu %n, na mpinzani wako atajaribu kukuzuia.</numerusform>
        </translation>
    </message>
    <message>
        <source>Extra turns count as part of your turn.</source>
        <translation>Zamu za ziada zinahesabiwa kama sehemu ya zamu yako.</translation>
    </message>
    <message>
        <source>Proven</source>
        <translation>Imethibitishwa</translation>
    </message>
    <message>
        <source>Estimated</source>
        <translation>Imekadiriwa</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Rahisi</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Wastani</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Ngumu</translation>
    </message>
    <message>
        <source>That is the move from your game. Look for another.</source>
        <translation>Hiyo ndiyo hatua ya mechi yako. Tafuta nyingine.</translation>
    </message>
    <message>
        <source>There is a better move.</source>
        <translation>Kuna hatua bora zaidi.</translation>
    </message>
    <message>
        <source>There seems to be a better move.</source>
        <translation>Inaonekana kuna hatua bora zaidi.</translation>
    </message>
    <message>
        <source>After that move your opponent can stop you from winning.</source>
        <translation>Baada ya hatua hiyo mpinzani wako anaweza kukuzuia kushinda.</translation>
    </message>
    <message>
        <source>Not that way. Try another pit.</source>
        <translation>Si hivyo. Jaribu shimo jingine.</translation>
    </message>
    <message>
        <source>That way gets you %1, but you need %2.</source>
        <translation>Kwa njia hiyo unapata %1, lakini unahitaji %2.</translation>
    </message>
    <message>
        <source>That way you earn only %1 of the %2 extra turns.</source>
        <translation>Kwa njia hiyo unapata %1 tu kati ya zamu %2 za ziada.</translation>
    </message>
    <message>
        <source>The game went on with %1, but there is a better move.</source>
        <extracomment>%1 is a move</extracomment>
        <translation>Mechi iliendelea na %1, lakini kuna hatua bora.</translation>
    </message>
    <message>
        <source>That is an estimate.</source>
        <translation>Hayo ni makadirio.</translation>
    </message>
    <message>
        <source>That is the move from the game. Look for another.</source>
        <translation>Hiyo ndiyo hatua iliyochezwa kwenye mechi. Tafuta nyingine.</translation>
    </message>
</context>
<context>
    <name>Questions</name>
    <message>
        <source>How many pits are in a row?</source>
        <translation>Safu ina mashimo mangapi?</translation>
    </message>
    <message>
        <source>How many stones start in each pit?</source>
        <translation>Kila shimo linaanza na kete ngapi?</translation>
    </message>
    <message>
        <source>How many rows are there?</source>
        <translation>Kuna safu ngapi?</translation>
    </message>
    <message>
        <source>Which board do you play on?</source>
        <translation>Unachezea bao gani?</translation>
    </message>
    <message>
        <source>Plank</source>
        <translation>Ubao</translation>
    </message>
    <message>
        <source>Carved</source>
        <translation>La kuchongwa</translation>
    </message>
    <message>
        <source>Boat</source>
        <translation>Mashua</translation>
    </message>
    <message>
        <source>Slots</source>
        <translation>Mifereji</translation>
    </message>
    <message>
        <source>Inlaid</source>
        <translation>La nakshi</translation>
    </message>
    <message>
        <source>Folding</source>
        <translation>La kukunja</translation>
    </message>
    <message>
        <source>Earth</source>
        <translation>Udongo</translation>
    </message>
    <message>
        <source>Sand</source>
        <translation>Mchanga</translation>
    </message>
    <message>
        <source>What do you play with?</source>
        <translation>Unacheza kwa kutumia nini?</translation>
    </message>
    <message>
        <source>Glass</source>
        <translation>Kioo</translation>
    </message>
    <message>
        <source>Nuts</source>
        <translation>Komwe</translation>
    </message>
    <message>
        <source>Shells</source>
        <translation>Kauri</translation>
    </message>
    <message>
        <source>Balls</source>
        <translation>Vipira</translation>
    </message>
    <message>
        <source>Marbles</source>
        <translation>Gololi</translation>
    </message>
    <message>
        <source>Seeds</source>
        <translation>Mbegu</translation>
    </message>
    <message>
        <source>Tamarind</source>
        <translation>Ukwaju</translation>
    </message>
    <message>
        <source>Pebbles</source>
        <translation>Changarawe</translation>
    </message>
    <message>
        <source>Which way do you sow?</source>
        <translation>Unasia kuelekea wapi?</translation>
    </message>
    <message>
        <source>Counter-clockwise</source>
        <translation>Kinyume na saa</translation>
    </message>
    <message>
        <source>Clockwise</source>
        <translation>Mwelekeo wa saa</translation>
    </message>
    <message>
        <source>Either way</source>
        <translation>Mwelekeo wowote</translation>
    </message>
    <message>
        <source>Do you sow into your store?</source>
        <translation>Je, unasia ghalani mwako?</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Hapana</translation>
    </message>
    <message>
        <source>Yes</source>
        <extracomment>Agrees to have the endings of a game worked out</extracomment>
        <translation>Ndiyo</translation>
    </message>
    <message>
        <source>Yes, and ending there earns a move</source>
        <translation>Ndiyo, na ukiishia humo unacheza tena</translation>
    </message>
    <message>
        <source>What if your last stone lands among others?</source>
        <translation>Kete yako ya mwisho ikiangukia nyingine je?</translation>
    </message>
    <message>
        <source>The move ends</source>
        <translation>Hatua inaisha</translation>
    </message>
    <message>
        <source>Lift them and sow on</source>
        <translation>Zichote uendelee kusia</translation>
    </message>
    <message>
        <source>Lift them and turn round</source>
        <translation>Zichote ugeuke</translation>
    </message>
    <message>
        <source>Always go on from the next pit</source>
        <translation>Daima endelea na shimo linalofuata</translation>
    </message>
    <message>
        <source>Where does the first stone go?</source>
        <translation>Kete ya kwanza inaenda wapi?</translation>
    </message>
    <message>
        <source>Into the next pit</source>
        <translation>Shimo linalofuata</translation>
    </message>
    <message>
        <source>Back into its own pit</source>
        <translation>Inarudi shimoni mwake</translation>
    </message>
    <message>
        <source>On a full lap, do you skip the pit you started from?</source>
        <translation>Ukizunguka bao lote, unaruka shimo uliloanzia?</translation>
    </message>
    <message>
        <source>May you play a single stone?</source>
        <translation>Je, unaruhusiwa kucheza kete moja?</translation>
    </message>
    <message>
        <source>Only if you have nothing else</source>
        <translation>Ukikosa nyingine tu</translation>
    </message>
    <message>
        <source>How does the game begin?</source>
        <translation>Mechi inaanzaje?</translation>
    </message>
    <message>
        <source>In turns</source>
        <translation>Kwa zamu</translation>
    </message>
    <message>
        <source>The second player may swap sides</source>
        <translation>Wa pili anaweza kubadilishana pande</translation>
    </message>
    <message>
        <source>Both sow at once</source>
        <translation>Wote wanasia pamoja</translation>
    </message>
    <message>
        <source>How do you capture?</source>
        <translation>Unakulaje?</translation>
    </message>
    <message>
        <source>Not at all</source>
        <translation>Hakuna kula</translation>
    </message>
    <message>
        <source>From an empty pit, the pit opposite</source>
        <translation>Kutoka shimo tupu, la mkabala</translation>
    </message>
    <message>
        <source>By making a number</source>
        <translation>Kwa kutimiza idadi</translation>
    </message>
    <message>
        <source>The pit after your last stone</source>
        <translation>Shimo baada ya kete ya mwisho</translation>
    </message>
    <message>
        <source>Across an empty pit</source>
        <translation>Kwa kuruka shimo tupu</translation>
    </message>
    <message>
        <source>How many stones must that pit hold?</source>
        <translation>Shimo hilo lazima liwe na kete ngapi?</translation>
    </message>
    <message>
        <source>Any number</source>
        <translation>Idadi yoyote</translation>
    </message>
    <message>
        <source>On which side must it be?</source>
        <translation>Lazima liwe upande gani?</translation>
    </message>
    <message>
        <source>Either side</source>
        <translation>Upande wowote</translation>
    </message>
    <message>
        <source>Your opponent&apos;s</source>
        <translation>Wa mpinzani</translation>
    </message>
    <message>
        <source>Do you take your last stone too?</source>
        <translation>Je, unachukua pia kete yako ya mwisho?</translation>
    </message>
    <message>
        <source>Even with nothing opposite</source>
        <translation>Hata bila kete mkabala</translation>
    </message>
    <message>
        <source>Must you pass your store first?</source>
        <translation>Je, lazima upite ghala lako kwanza?</translation>
    </message>
    <message>
        <source>Can one capture take a run of pits?</source>
        <translation>Je, unaweza kula mashimo mfululizo kwa mara moja?</translation>
    </message>
    <message>
        <source>Backwards</source>
        <translation>Kurudi nyuma</translation>
    </message>
    <message>
        <source>Onwards</source>
        <translation>Kwenda mbele</translation>
    </message>
    <message>
        <source>What follows a capture?</source>
        <translation>Nini hufuata baada ya kula?</translation>
    </message>
    <message>
        <source>Another move</source>
        <translation>Hatua nyingine</translation>
    </message>
    <message>
        <source>Sow on from your last stone</source>
        <translation>Endelea kutoka kete ya mwisho</translation>
    </message>
    <message>
        <source>Sow on beyond the capture</source>
        <translation>Endelea mbele ya ulipokula</translation>
    </message>
    <message>
        <source>Sow the captured stones</source>
        <translation>Sia kete ulizokula</translation>
    </message>
    <message>
        <source>May you capture all your opponent&apos;s stones?</source>
        <translation>Je, unaruhusiwa kula kete zote za mpinzani wako?</translation>
    </message>
    <message>
        <source>That move captures nothing</source>
        <translation>Hatua hiyo haili kitu</translation>
    </message>
    <message>
        <source>That move is forbidden</source>
        <translation>Hatua hiyo hairuhusiwi</translation>
    </message>
    <message>
        <source>Is a pit taken on the way when it reaches a number?</source>
        <translation>Je, kete za shimo huchukuliwa njiani zikitimia idadi fulani?</translation>
    </message>
    <message>
        <source>Who takes it?</source>
        <translation>Nani anazichukua?</translation>
    </message>
    <message>
        <source>The pit&apos;s owner</source>
        <translation>Mwenye shimo</translation>
    </message>
    <message>
        <source>The sower</source>
        <translation>Anayesia</translation>
    </message>
    <message>
        <source>Can you claim a pit for good by making a number in it?</source>
        <translation>Je, unaweza kutwaa shimo daima kwa kutimiza idadi fulani humo?</translation>
    </message>
    <message>
        <source>On which side can you claim?</source>
        <translation>Unaweza kutwaa upande gani?</translation>
    </message>
    <message>
        <source>Who wins?</source>
        <translation>Nani anashinda?</translation>
    </message>
    <message>
        <source>Whoever has more stones</source>
        <translation>Mwenye kete nyingi zaidi</translation>
    </message>
    <message>
        <source>Whoever can still move</source>
        <translation>Anayeweza bado kucheza</translation>
    </message>
    <message>
        <source>Can the game end early?</source>
        <translation>Je, mechi inaweza kuisha mapema?</translation>
    </message>
    <message>
        <source>When someone has more than half</source>
        <translation>Mmoja akipata zaidi ya nusu</translation>
    </message>
    <message>
        <source>When a row is empty</source>
        <translation>Safu ikiwa tupu</translation>
    </message>
    <message>
        <source>What if you cannot move?</source>
        <translation>Ukikosa hatua je?</translation>
    </message>
    <message>
        <source>The game ends</source>
        <translation>Mechi inaisha</translation>
    </message>
    <message>
        <source>You pass</source>
        <translation>Unapisha zamu</translation>
    </message>
    <message>
        <source>Must you give stones to an opponent who has none?</source>
        <translation>Je, lazima umlishe mpinzani asiye na kete?</translation>
    </message>
    <message>
        <source>If you can</source>
        <translation>Ukiweza</translation>
    </message>
    <message>
        <source>Yes, or the game ends</source>
        <translation>Ndiyo, la sivyo mechi inaisha</translation>
    </message>
    <message>
        <source>Who gets the stones that are left?</source>
        <translation>Nani anapata kete zilizobaki?</translation>
    </message>
    <message>
        <source>Each takes their own</source>
        <translation>Kila mmoja zake</translation>
    </message>
    <message>
        <source>Whoever ran out</source>
        <translation>Aliyeishiwa</translation>
    </message>
    <message>
        <source>Whoever moved last</source>
        <translation>Aliyecheza mwisho</translation>
    </message>
    <message>
        <source>They are shared</source>
        <translation>Zinagawanwa</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>Hakuna</translation>
    </message>
    <message>
        <source>How many rounds do you play?</source>
        <translation>Mnacheza raundi ngapi?</translation>
    </message>
    <message>
        <source>How does the next round start?</source>
        <translation>Raundi ijayo inaanzaje?</translation>
    </message>
    <message>
        <source>Each refills from their first pit</source>
        <translation>Kila mmoja anajaza kuanzia shimo la kwanza</translation>
    </message>
    <message>
        <source>Each refills from their last pit</source>
        <translation>Kila mmoja anajaza kuanzia shimo la mwisho</translation>
    </message>
    <message>
        <source>The winner takes over pits</source>
        <translation>Mshindi anateka mashimo</translation>
    </message>
    <message>
        <source>Afresh</source>
        <translation>Upya</translation>
    </message>
    <message>
        <source>Who opens it?</source>
        <translation>Nani anaianza?</translation>
    </message>
    <message>
        <source>The loser</source>
        <translation>Aliyeshindwa</translation>
    </message>
    <message>
        <source>The winner</source>
        <translation>Mshindi</translation>
    </message>
    <message>
        <source>That does not go with an answer under %1: %2</source>
        <extracomment>%1 is a group of questions, and %2 one of them</extracomment>
        <translation>Hilo haliendani na jibu katika sehemu ya %1: %2</translation>
    </message>
    <message>
        <source>That does not go with this game&apos;s special rules. Start from a simpler game.</source>
        <translation>Hilo haliendani na sheria maalumu za mchezo huu. Anzia mchezo rahisi zaidi.</translation>
    </message>
    <message>
        <source>The game would be over before its first move.</source>
        <translation>Mechi ingeisha kabla ya hatua ya kwanza.</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>Sheria zako</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Bao</translation>
    </message>
    <message>
        <source>Sowing</source>
        <translation>Kusia</translation>
    </message>
    <message>
        <source>Capturing</source>
        <translation>Kula</translation>
    </message>
    <message>
        <source>The end</source>
        <translation>Mwisho</translation>
    </message>
    <message>
        <source>Your own side</source>
        <translation>Upande wako</translation>
    </message>
</context>
<context>
    <name>QuitGuard</name>
    <message>
        <source>Every move is saved now.</source>
        <translation>Hatua zote sasa zimehifadhiwa.</translation>
    </message>
    <message>
        <source>Quit and lose moves?</source>
        <translation>Uondoke na kupoteza hatua?</translation>
    </message>
    <message>
        <source>If you stay, Sowstone goes on trying. You can also save the game as a file, with Ctrl+S.</source>
        <translation>Ukibaki, Sowstone itaendelea kujaribu. Unaweza pia kuhifadhi mechi kama faili, kwa Ctrl+S.</translation>
    </message>
    <message>
        <source>Stay</source>
        <translation>Baki</translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <translation>Ondoka tu</translation>
    </message>
</context>
<context>
    <name>ReasonWords</name>
    <message numerus="yes">
        <source>This move lets %1 capture %n stone(s).</source>
        <extracomment>%1 is the other player</extracomment>
        <translation>
            <numerusform>Hatua hii inampa %1 nafasi ya kula kete %n.</numerusform>
            <numerusform>Hatua hii inampa %1 nafasi ya kula kete %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>That comes later on.</source>
        <translation>Hilo hutokea baadaye.</translation>
    </message>
    <message>
        <source>The capture is made by a pile that goes all round the board.</source>
        <translation>Kula huko kunatokana na rundo linalozunguka bao lote.</translation>
    </message>
    <message>
        <source>%1 makes a tuzdyk.</source>
        <extracomment>%1 is a player, here and in the sentences like this one</extracomment>
        <translation>%1 anatwaa tuzdyk.</translation>
    </message>
    <message>
        <source>%1 wins a pit for good.</source>
        <translation>%1 anatwaa shimo moja daima.</translation>
    </message>
    <message>
        <source>%1 loses the house.</source>
        <translation>%1 anapoteza nyumba.</translation>
    </message>
    <message>
        <source>%1 is left with nothing to play.</source>
        <translation>%1 anabaki bila cha kucheza.</translation>
    </message>
    <message>
        <source>%1 gets more of the stones that are left at the end.</source>
        <translation>%1 anapata kete nyingi zaidi kati ya zinazobaki mwishoni.</translation>
    </message>
    <message>
        <source>%1 gets more extra turns.</source>
        <translation>%1 anapata zamu nyingi zaidi za ziada.</translation>
    </message>
    <message>
        <source>%1 gets more stones into the store.</source>
        <translation>%1 anaingiza kete nyingi zaidi ghalani.</translation>
    </message>
    <message>
        <source>%1 has more moves in reserve.</source>
        <extracomment>Moves that give nothing away, and so let the player wait</extracomment>
        <translation>%1 ana hatua nyingi zaidi za akiba.</translation>
    </message>
    <message>
        <source>%1 captures more: %2 in all, instead of %3.</source>
        <extracomment>%2 and %3 are numbers of stones, in this line of play and in the other</extracomment>
        <translation>%1 anakula zaidi: jumla %2 badala ya %3.</translation>
    </message>
    <message>
        <source>This move means that %1</source>
        <extracomment>%1 is a whole sentence on what follows, such as &quot;Ada makes a tuzdyk.&quot;, here and in those like this one</extracomment>
        <translation>Baada ya hatua hii: %1</translation>
    </message>
    <message>
        <source>With the better move, %1</source>
        <translation>Kwa hatua bora zaidi: %1</translation>
    </message>
    <message>
        <source>With the next best move, %1</source>
        <translation>Kwa hatua ya pili kwa ubora: %1</translation>
    </message>
    <message>
        <source>With a weaker move, %1</source>
        <translation>Kwa hatua dhaifu zaidi: %1</translation>
    </message>
    <message>
        <source>Compared with the next best move, %1</source>
        <translation>Ikilinganishwa na hatua ya pili kwa ubora: %1</translation>
    </message>
    <message>
        <source>Compared with a weaker move, %1</source>
        <translation>Ikilinganishwa na hatua dhaifu zaidi: %1</translation>
    </message>
</context>
<context>
    <name>RecordActions</name>
    <message>
        <source>Game records (*.ogn *.pgn *.txt)</source>
        <translation>Rekodi za mechi (*.ogn *.pgn *.txt)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Faili zote (*)</translation>
    </message>
    <message>
        <source>Game records (*.ogn)</source>
        <translation>Rekodi za mechi (*.ogn)</translation>
    </message>
    <message>
        <source>Open a game</source>
        <translation>Fungua mechi</translation>
    </message>
    <message>
        <source>Save the game</source>
        <translation>Hifadhi mechi</translation>
    </message>
    <message>
        <source>Drop to open</source>
        <translation>Achia ili kufungua</translation>
    </message>
    <message>
        <source>Game records (*.pgn)</source>
        <translation>Rekodi za mechi (*.pgn)</translation>
    </message>
</context>
<context>
    <name>RepertoireDialog</name>
    <message>
        <source>Add to the repertoire of %1</source>
        <translation>Ongeza kwenye maandalizi ya %1</translation>
    </message>
    <message>
        <source>The moves up to here are added. You will be asked for those of your side, less often as you learn them.</source>
        <translation>Hatua hadi hapa zinaongezwa. Utaulizwa za upande wako, mara chache zaidi unavyozijua.</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Ongeza</translation>
    </message>
    <message>
        <source>Your side</source>
        <translation>Upande wako</translation>
    </message>
    <message>
        <source>As South</source>
        <translation>Kusini</translation>
    </message>
    <message>
        <source>As North</source>
        <translation>Kaskazini</translation>
    </message>
    <message>
        <source>Also the moves and variations that follow</source>
        <translation>Pia hatua na njia mbadala zinazofuata</translation>
    </message>
    <message>
        <source>Added to your repertoire. Positions in it: %L1</source>
        <translation>Imeongezwa kwenye maandalizi yako. Nafasi zilizomo: %L1</translation>
    </message>
</context>
<context>
    <name>RepertoireView</name>
    <message>
        <source>Drill</source>
        <extracomment>A verb: be asked the moves of a repertoire</extracomment>
        <translation>Rudia</translation>
    </message>
    <message>
        <source>Drill all anyway</source>
        <translation>Rudia zote hata hivyo</translation>
    </message>
    <message>
        <source>Remove this line</source>
        <translation>Ondoa njia hii</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Ondoa</translation>
    </message>
</context>
<context>
    <name>ResultPanel</name>
    <message>
        <source>Review</source>
        <translation>Mapitio</translation>
    </message>
    <message>
        <source>Show the board</source>
        <translation>Onyesha bao</translation>
    </message>
    <message>
        <source>What is your name?</source>
        <translation>Jina lako ni nani?</translation>
    </message>
    <message>
        <source>Take on %1</source>
        <extracomment>%1 is the character on the next level</extracomment>
        <translation>Pambana na %1</translation>
    </message>
    <message>
        <source>An easier game with %1</source>
        <extracomment>%1 is the character on the level below</extracomment>
        <translation>Mechi rahisi zaidi na %1</translation>
    </message>
    <message>
        <source>Try with a head start</source>
        <translation>Jaribu na nyongeza ya mwanzo</translation>
    </message>
</context>
<context>
    <name>ResultWords</name>
    <message>
        <source>It&apos;s a draw!</source>
        <translation>Ni sare!</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>Umeshinda!</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>%1 ameshinda!</translation>
    </message>
    <message numerus="yes">
        <source>So close! You were only %n stone(s) behind.</source>
        <translation>
            <numerusform>Ilibaki kidogo! Umezidiwa kwa kete %n tu.</numerusform>
            <numerusform>Ilibaki kidogo! Umezidiwa kwa kete %n tu.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your best move captured %n stone(s).</source>
        <translation>
            <numerusform>Hatua yako bora ilikula kete %n.</numerusform>
            <numerusform>Hatua yako bora ilikula kete %n.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You earned %n extra turn(s).</source>
        <translation>
            <numerusform>Umepata zamu %n ya ziada.</numerusform>
            <numerusform>Umepata zamu %n za ziada.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You have won %n game(s) each.</source>
        <translation>
            <numerusform>Kila mmoja ameshinda mechi %n.</numerusform>
            <numerusform>Kila mmoja ameshinda mechi %n.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You lead by %n game(s) to %1.</source>
        <extracomment>As in &quot;You lead by 3 games to 1.&quot;</extracomment>
        <translation>
            <numerusform>Unaongoza kwa mechi %n kwa %1.</numerusform>
            <numerusform>Unaongoza kwa mechi %n kwa %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 leads by %n game(s) to %2.</source>
        <extracomment>As in &quot;Ada leads by 3 games to 1.&quot;</extracomment>
        <translation>
            <numerusform>%1 anaongoza kwa mechi %n kwa %2.</numerusform>
            <numerusform>%1 anaongoza kwa mechi %n kwa %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 wins this time.</source>
        <translation>Mara hii %1 ameshinda.</translation>
    </message>
    <message numerus="yes">
        <source>The %n stone(s) left on the board went to %1.</source>
        <translation>
            <numerusform>Kete %n iliyobaki kwenye bao imeenda kwa %1.</numerusform>
            <numerusform>Kete %n zilizobaki kwenye bao zimeenda kwa %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Well done for playing to the very end.</source>
        <translation>Hongera kwa kucheza hadi mwisho kabisa.</translation>
    </message>
    <message>
        <source>You have no stones left to sow.</source>
        <translation>Huna tena kete za kusia.</translation>
    </message>
    <message>
        <source>You have more than half of the stones.</source>
        <translation>Una zaidi ya nusu ya kete zote.</translation>
    </message>
    <message>
        <source>You cannot feed the empty row.</source>
        <translation>Huwezi kuilisha safu tupu.</translation>
    </message>
    <message>
        <source>You cannot move.</source>
        <translation>Huna hatua ya kucheza.</translation>
    </message>
    <message>
        <source>Your front row is empty.</source>
        <translation>Safu yako ya mbele ni tupu.</translation>
    </message>
    <message>
        <source>You have captured at both ends in one move.</source>
        <translation>Umekula ncha zote mbili kwa hatua moja.</translation>
    </message>
    <message numerus="yes">
        <source>You have %n stone(s) or more.</source>
        <translation>
            <numerusform>Una kete %n au zaidi.</numerusform>
            <numerusform>Una kete %n au zaidi.</numerusform>
        </translation>
    </message>
    <message>
        <source>You have no stones to fill your pits with.</source>
        <translation>Huna kete za kujaza mashimo yako.</translation>
    </message>
    <message>
        <source>You take the last stones.</source>
        <translation>Unachukua kete za mwisho.</translation>
    </message>
    <message>
        <source>You resigned.</source>
        <translation>Umejisalimisha.</translation>
    </message>
    <message>
        <source>You ran out of time.</source>
        <translation>Umeishiwa na muda.</translation>
    </message>
    <message numerus="yes">
        <source>The %n stone(s) left on the board went to you.</source>
        <translation>
            <numerusform>Kete %n iliyobaki kwenye bao imekuwa yako.</numerusform>
            <numerusform>Kete %n zilizobaki kwenye bao zimekuwa zako.</numerusform>
        </translation>
    </message>
    <message>
        <source>Of the stones that were left, you got %1, and %2 got %3.</source>
        <extracomment>%1 and %3 are numbers, and %2 is a player</extracomment>
        <translation>Kati ya kete zilizobaki, umepata %1, na %2 amepata %3.</translation>
    </message>
    <message>
        <source>Of the stones that were left, %1 got %2, and %3 got %4.</source>
        <extracomment>%1 and %3 are players, and %2 and %4 numbers</extracomment>
        <translation>Kati ya kete zilizobaki, %1 amepata %2, na %3 amepata %4.</translation>
    </message>
    <message numerus="yes">
        <source>You have won %n set(s) each.</source>
        <translation>
            <numerusform>Kila mmoja ameshinda seti %n.</numerusform>
            <numerusform>Kila mmoja ameshinda seti %n.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You lead by %n set(s) to %1.</source>
        <extracomment>As in &quot;You lead by 2 sets to 1.&quot;</extracomment>
        <translation>
            <numerusform>Unaongoza kwa seti %n kwa %1.</numerusform>
            <numerusform>Unaongoza kwa seti %n kwa %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 leads by %n set(s) to %2.</source>
        <extracomment>As in &quot;Ada leads by 2 sets to 1.&quot;</extracomment>
        <translation>
            <numerusform>%1 anaongoza kwa seti %n kwa %2.</numerusform>
            <numerusform>%1 anaongoza kwa seti %n kwa %2.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ReviewGraph</name>
    <message>
        <source>The value over the game</source>
        <translation>Thamani ya mkao katika mechi nzima</translation>
    </message>
    <message>
        <source>Solid: proven</source>
        <translation>Imejaa: imethibitishwa</translation>
    </message>
    <message>
        <source>Hollow, ≈: estimate</source>
        <translation>Tupu, ≈: makadirio</translation>
    </message>
</context>
<context>
    <name>ReviewMoments</name>
    <message>
        <source>Looking through the game… %1%</source>
        <translation>Inapitia mechi… %1%</translation>
    </message>
</context>
<context>
    <name>ReviewPanel</name>
    <message>
        <source>Try again</source>
        <translation>Jaribu tena</translation>
    </message>
    <message>
        <source>Back to the review</source>
        <translation>Rudi kwa mapitio</translation>
    </message>
    <message>
        <source>Play from here</source>
        <translation>Cheza kuanzia hapa</translation>
    </message>
    <message>
        <source>Details</source>
        <extracomment>Shows the notation of moves, and which values are proven</extracomment>
        <translation>Maelezo</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>Hatua iliyotangulia</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>Hatua inayofuata</translation>
    </message>
    <message>
        <source>Write into the game</source>
        <extracomment>Turns a review into comments, marks and variations</extracomment>
        <translation>Andika kwenye mechi</translation>
    </message>
    <message>
        <source>Show why</source>
        <extracomment>Plays out on the board what follows a mistake</extracomment>
        <translation>Onyesha sababu</translation>
    </message>
    <message>
        <source>The move played</source>
        <translation>Iliyochezwa</translation>
    </message>
    <message>
        <source>The better move</source>
        <translation>Iliyo bora</translation>
    </message>
</context>
<context>
    <name>Rewards</name>
    <message>
        <source>A new badge!</source>
        <translation>Nishani mpya!</translation>
    </message>
    <message>
        <source>For the second star, win without the coach, hints or undos.</source>
        <translation>Ili upate nyota ya pili, shinda bila kocha, madokezo wala kutengua.</translation>
    </message>
    <message>
        <source>Win three times without help for the third star.</source>
        <translation>Shinda mara tatu bila msaada upate nyota ya tatu.</translation>
    </message>
    <message>
        <source>New for %1</source>
        <extracomment>%1 is who has earned a badge</extracomment>
        <translation>Mpya kwa %1</translation>
    </message>
</context>
<context>
    <name>RoundPanel</name>
    <message>
        <source>Next round</source>
        <translation>Raundi ijayo</translation>
    </message>
    <message>
        <source>Next set</source>
        <translation>Seti ijayo</translation>
    </message>
</context>
<context>
    <name>RuleSelectionView</name>
    <message>
        <source>All files (*)</source>
        <translation>Faili zote (*)</translation>
    </message>
    <message>
        <source>Open a rules file…</source>
        <translation>Fungua faili ya sheria…</translation>
    </message>
    <message>
        <source>These rules cannot be played</source>
        <translation>Haiwezekani kucheza kwa sheria hizi</translation>
    </message>
    <message>
        <source>Rules files (*.sowgame *.toml)</source>
        <translation>Faili za sheria (*.sowgame *.toml)</translation>
    </message>
    <message>
        <source>Choose a game</source>
        <translation>Chagua mchezo</translation>
    </message>
    <message>
        <source>Great games</source>
        <translation>Michezo maarufu</translation>
    </message>
    <message>
        <source>Atlas</source>
        <translation>Atlasi</translation>
    </message>
    <message>
        <source>Your own games</source>
        <translation>Michezo yako mwenyewe</translation>
    </message>
    <message>
        <source>Find a game by any of its names</source>
        <translation>Tafuta mchezo kwa jina lake lolote</translation>
    </message>
    <message>
        <source>No game has such a name. You can make it with “Make my own rules”.</source>
        <translation>Hakuna mchezo wenye jina hilo. Unaweza kuutunga kwa “Tunga sheria zangu”.</translation>
    </message>
    <message>
        <source>Games that you make, or open from a file, are kept here.</source>
        <translation>Michezo unayotunga, au kufungua kutoka faili, huhifadhiwa hapa.</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>Mchezo %n</numerusform>
            <numerusform>Michezo %n</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RulesFile</name>
    <message>
        <source>Could not read %1: %2</source>
        <translation>Imeshindikana kusoma %1: %2</translation>
    </message>
    <message>
        <source>%1 is not in UTF-8. Save it again with that encoding.</source>
        <translation>%1 haiko katika UTF-8. Ihifadhi tena kwa usimbaji huo.</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <extracomment>%1 is a file, and %3 a sentence</extracomment>
        <translation>%1, mstari wa %2: %3</translation>
    </message>
</context>
<context>
    <name>RulesText</name>
    <message>
        <source>Feeding</source>
        <translation>Kulisha</translation>
    </message>
    <message>
        <source>Passing</source>
        <translation>Kupisha zamu</translation>
    </message>
    <message>
        <source>The end</source>
        <translation>Mwisho</translation>
    </message>
    <message>
        <source>Extra turn</source>
        <translation>Zamu ya ziada</translation>
    </message>
    <message>
        <source>If your last stone lands in your own store, you move again.</source>
        <translation>Kete yako ya mwisho ikiangukia ghala lako, unacheza tena.</translation>
    </message>
    <message>
        <source>No captures</source>
        <translation>Hakuna kula</translation>
    </message>
    <message>
        <source>Nothing is ever captured: you fill your store by sowing.</source>
        <translation>Hakuna kete inayoliwa: unajaza ghala lako kwa kusia.</translation>
    </message>
    <message>
        <source>While your opponent&apos;s row is empty, you must play a move that sows into it.</source>
        <translation>Safu ya mpinzani wako ikiwa tupu, lazima ucheze hatua inayosia kete ndani yake.</translation>
    </message>
    <message>
        <source>If your row is empty you pass, and you play again once stones reach it.</source>
        <translation>Safu yako ikiwa tupu unapisha zamu, na unacheza tena kete zikiifikia.</translation>
    </message>
    <message>
        <source>Another Ayo?</source>
        <translation>Ayo nyingine?</translation>
    </message>
    <message>
        <source>Several games are called Ayo. If you know it as the game where you capture twos and threes, choose Oware.</source>
        <translation>Michezo kadhaa inaitwa Ayo. Ikiwa unaoujua ni ule wa kula mbili na tatu, chagua Oware.</translation>
    </message>
    <message numerus="yes">
        <source>You own the row of %n pit(s) on your side, and the store on your left.</source>
        <translation>
            <numerusform>Unamiliki safu ya shimo %n upande wako, na ghala lililo kushoto kwako.</numerusform>
            <numerusform>Unamiliki safu ya mashimo %n upande wako, na ghala lililo kushoto kwako.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You own the row of %n pit(s) on your side, and the store on your right.</source>
        <translation>
            <numerusform>Unamiliki safu ya shimo %n upande wako, na ghala lililo kulia kwako.</numerusform>
            <numerusform>Unamiliki safu ya mashimo %n upande wako, na ghala lililo kulia kwako.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every pit starts with %n stone(s).</source>
        <extracomment>Two lists of numbers</extracomment>
        <translation>
            <numerusform>Kila shimo huanza na kete %n.</numerusform>
            <numerusform>Kila shimo huanza na kete %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>Gather more stones in your store than your opponent does.</source>
        <translation>Kusanya kete nyingi ghalani mwako kuliko mpinzani wako.</translation>
    </message>
    <message>
        <source>The aim</source>
        <translation>Lengo</translation>
    </message>
    <message>
        <source>Lift all the stones from one of your pits and drop them one by one, clockwise.</source>
        <translation>Chota kete zote za shimo lako moja na uzidondoshe moja moja, kwa mwelekeo wa saa.</translation>
    </message>
    <message>
        <source>Lift all the stones from one of your pits and drop them one by one, counter-clockwise.</source>
        <translation>Chota kete zote za shimo lako moja na uzidondoshe moja moja, kinyume na mwelekeo wa saa.</translation>
    </message>
    <message>
        <source>Sow into your own store as you pass it, but never into your opponent&apos;s.</source>
        <translation>Sia katika ghala lako unapolipita, lakini kamwe si katika la mpinzani wako.</translation>
    </message>
    <message>
        <source>The stores are not sown.</source>
        <translation>Kete hazisiwi katika maghala.</translation>
    </message>
    <message>
        <source>On a full lap, the pit you started from is sown too.</source>
        <translation>Ukizunguka bao lote, unasia pia katika shimo uliloanzia.</translation>
    </message>
    <message>
        <source>The pit you started from is skipped for the whole move.</source>
        <translation>Shimo uliloanzia linarukwa katika hatua nzima.</translation>
    </message>
    <message>
        <source>Sowing</source>
        <translation>Kusia</translation>
    </message>
    <message>
        <source>If your last stone lands in a pit that already holds stones, on either side, lift that pit and sow on, until a last stone lands in an empty pit.</source>
        <translation>Kete yako ya mwisho ikiangukia shimo ambalo tayari lina kete, upande wowote, chota shimo hilo na uendelee kusia, hadi kete ya mwisho iangukie shimo tupu.</translation>
    </message>
    <message>
        <source>A last stone in your store ends your turn.</source>
        <translation>Kete ya mwisho ikiangukia ghala lako, zamu yako inaisha.</translation>
    </message>
    <message>
        <source>Relays</source>
        <translation>Miendelezo</translation>
    </message>
    <message>
        <source>Capturing from an empty pit</source>
        <translation>Kula kutoka shimo tupu</translation>
    </message>
    <message>
        <source>If your move ends in an empty pit of yours, you capture the stones opposite. Your own stone stays.</source>
        <translation>Hatua yako ikiishia katika shimo lako tupu, unakula kete za shimo la mkabala. Kete yako inabaki.</translation>
    </message>
    <message>
        <source>If your last stone lands in an empty pit of yours and there are stones opposite, you capture them and your stone too.</source>
        <translation>Kete yako ya mwisho ikiangukia shimo lako tupu na shimo la mkabala lina kete, unazila pamoja na kete yako.</translation>
    </message>
    <message>
        <source>Empty capture</source>
        <translation>Kula tupu</translation>
    </message>
    <message>
        <source>Even with nothing opposite, that last stone goes to your store.</source>
        <translation>Hata kama shimo la mkabala ni tupu, kete hiyo ya mwisho inaenda ghalani mwako.</translation>
    </message>
    <message>
        <source>Capturing twos and threes</source>
        <translation>Kula mbili na tatu</translation>
    </message>
    <message>
        <source>Grand slam</source>
        <translation>Kukomba</translation>
    </message>
    <message>
        <source>A move that would capture all your opponent&apos;s stones is forbidden. If you have no other move you play it, and it captures nothing.</source>
        <translation>Hatua ambayo ingekula kete zote za mpinzani wako ni marufuku. Ikiwa huna hatua nyingine unaicheza, lakini haili kitu.</translation>
    </message>
    <message>
        <source>A move that would capture all your opponent&apos;s stones is allowed, but it captures nothing.</source>
        <translation>Hatua ambayo ingekula kete zote za mpinzani wako inaruhusiwa, lakini haili kitu.</translation>
    </message>
    <message>
        <source>Capturing even pits</source>
        <translation>Kula mashimo shufwa</translation>
    </message>
    <message>
        <source>If your last stone makes a pit of your opponent&apos;s even, you capture that pit.</source>
        <translation>Kete yako ya mwisho ikifanya idadi ya kete katika shimo la mpinzani wako iwe shufwa, unakula shimo hilo.</translation>
    </message>
    <message>
        <source>The tuzdyk</source>
        <translation>Tuzdyk</translation>
    </message>
    <message>
        <source>If your last stone makes exactly three in a pit of your opponent&apos;s, you capture them and the pit becomes your tuzdyk: every stone sown there goes to your store. You can have only one. It cannot be the last pit of the row, nor have the same number as your opponent&apos;s tuzdyk; in those cases nothing is captured.</source>
        <translation>Kete yako ya mwisho ikifanya shimo la mpinzani wako liwe na kete tatu kamili, unazila na shimo hilo linakuwa tuzdyk yako: kila kete inayosiwa humo inaenda ghalani mwako. Unaweza kuwa na moja tu. Haiwezi kuwa shimo la mwisho la safu, wala kuwa na namba sawa na tuzdyk ya mpinzani wako; katika hali hizo hakuna kinacholiwa.</translation>
    </message>
    <message>
        <source>The game ends as soon as either row is empty.</source>
        <translation>Mechi inaisha mara tu safu yoyote inapokuwa tupu.</translation>
    </message>
    <message>
        <source>The game ends when every pit is empty.</source>
        <translation>Mechi inaisha mashimo yote yanapokuwa matupu.</translation>
    </message>
    <message>
        <source>The game ends when a store holds more than half of all the stones, when the player to move has no legal move, or when a position occurs for the second time.</source>
        <translation>Mechi inaisha ghala moja linapokuwa na zaidi ya nusu ya kete zote, mwenye zamu anapokosa hatua halali, au mkao unapotokea kwa mara ya pili.</translation>
    </message>
    <message>
        <source>The owner of the empty row takes all the stones that are left.</source>
        <translation>Mwenye safu tupu anachukua kete zote zilizobaki.</translation>
    </message>
    <message>
        <source>The stones left in each row go to that row&apos;s owner.</source>
        <translation>Kete zilizobaki katika kila safu zinaenda kwa mwenye safu hiyo.</translation>
    </message>
    <message>
        <source>The larger store wins, and equal stores draw.</source>
        <translation>Mwenye kete nyingi zaidi ghalani anashinda, na zikilingana ni sare.</translation>
    </message>
    <message>
        <source>The pie rule</source>
        <translation>Sheria ya kubadilishana</translation>
    </message>
    <message>
        <source>When the first player&apos;s first turn is over, the second may swap instead of sowing: the two rows and the two stores change sides, and the first player moves again. So it pays to open with a fair move, and not with the best.</source>
        <translation>Zamu ya kwanza ya mchezaji wa kwanza ikiisha, wa pili anaweza kubadilishana pande badala ya kusia: safu mbili na maghala mawili hubadilishana pande, na mchezaji wa kwanza anacheza tena. Kwa hiyo inafaa kuanza kwa hatua ya wastani, si ile bora kabisa.</translation>
    </message>
    <message>
        <source>Sets</source>
        <translation>Seti</translation>
    </message>
    <message numerus="yes">
        <source>A match has up to %n set(s), which the players open in turn. Whoever wins more of them wins the match, and it stops as soon as the other cannot catch up.</source>
        <translation>
            <numerusform>Pambano lina hadi seti %n, na wachezaji huanza kwa kupokezana. Anayeshinda seti nyingi zaidi anashinda pambano, nalo linaisha mara tu mwenzake asipoweza kumfikia.</numerusform>
            <numerusform>Pambano lina hadi seti %n, na wachezaji huanza kwa kupokezana. Anayeshinda seti nyingi zaidi anashinda pambano, nalo linaisha mara tu mwenzake asipoweza kumfikia.</numerusform>
        </translation>
    </message>
    <message>
        <source>Rounds and burnt pits</source>
        <translation>Raundi na mashimo yaliyoungua</translation>
    </message>
    <message>
        <source>After a round you refill your pits from your store, beginning next to it. Pits that you cannot fill are burnt: they are passed over for that round, and nothing is captured opposite them. The player with the smaller store opens.</source>
        <translation>Baada ya raundi unajaza tena mashimo yako kutoka ghalani mwako, ukianza na lililo karibu nalo. Mashimo usiyoweza kujaza yanaungua: yanarukwa katika raundi hiyo, na hakuna kinacholiwa mkabala nayo. Mchezaji mwenye kete chache zaidi ghalani ndiye anayeanza.</translation>
    </message>
    <message>
        <source>The end pits of a front row are its kichwa, and the pits next to those its kimbi.</source>
        <translation>Kila shimo la ncha ya safu ya mbele huitwa kichwa, na lililo jirani nalo huitwa kimbi.</translation>
    </message>
    <message>
        <source>The square pit is your nyumba, or house.</source>
        <translation>Shimo la mraba ni nyumba yako.</translation>
    </message>
    <message numerus="yes">
        <source>You begin with %n stone(s) in hand.</source>
        <translation>
            <numerusform>Unaanza na kete %n mkononi.</numerusform>
            <numerusform>Unaanza na kete %n mkononi.</numerusform>
        </translation>
    </message>
    <message>
        <source>Namua: bringing stones in</source>
        <translation>Namua: kuingiza kete</translation>
    </message>
    <message>
        <source>While you have stones in hand, each move begins by adding one to a front pit of yours that holds stones. If you cannot capture, lift that pit and sow it either way. Such a move is a takasa, and never captures.</source>
        <translation>Ukiwa na kete mkononi, kila hatua huanza kwa kuongeza moja katika shimo lako la mbele lenye kete. Usipoweza kula, chota shimo hilo na usie kuelekea upande wowote. Hatua hiyo huitwa takasa, na haili kamwe.</translation>
    </message>
    <message>
        <source>Capturing in namua</source>
        <translation>Kula katika namua</translation>
    </message>
    <message>
        <source>If a front pit of yours and the pit that it faces both hold stones, you must add your stone to such a pit, and you capture the stones opposite. Sow them along your own front row, beginning in a kichwa. After a capture at a kichwa or a kimbi they enter on that side; otherwise you choose.</source>
        <translation>Shimo lako la mbele na lile la mkabala yakiwa na kete yote mawili, lazima uongeze kete yako katika shimo la namna hiyo, na unakula kete za mkabala. Zisie katika safu yako ya mbele, ukianzia kichwa. Ukila kwenye kichwa au kimbi, zinaingilia upande huo; vinginevyo unachagua mwenyewe.</translation>
    </message>
    <message>
        <source>If your last stone lands in a pit that already holds stones and captures nothing, lift that pit and sow on the same way, until a last stone lands in an empty pit.</source>
        <translation>Kete yako ya mwisho ikiangukia shimo ambalo tayari lina kete bila kula kitu, chota shimo hilo na uendelee kusia kwa mwelekeo uleule, hadi kete ya mwisho iangukie shimo tupu.</translation>
    </message>
    <message>
        <source>Mtaji: capturing by sowing</source>
        <translation>Mtaji: kula kwa kusia</translation>
    </message>
    <message>
        <source>Capturing again</source>
        <translation>Kula tena</translation>
    </message>
    <message>
        <source>Once a move has captured, every last stone in an occupied front pit that faces stones captures again. The stones enter at the kichwa that keeps the direction, but after a capture at a kichwa or a kimbi always on that side.</source>
        <translation>Hatua ikishakula, kila kete ya mwisho inayoangukia shimo la mbele lenye kete lililo mkabala na kete inakula tena. Kete zinaingilia kichwa kinachodumisha mwelekeo, lakini ukila kwenye kichwa au kimbi, daima zinaingilia upande huo.</translation>
    </message>
    <message>
        <source>The house and the safari</source>
        <translation>Nyumba na safari</translation>
    </message>
    <message>
        <source>In namua, a move that ends in your house with six or more stones stops there. If it has captured, you may instead go on safari: lift the house and sow on. You lose the house for good when it is lifted or captured, or when you capture in mtaji.</source>
        <translation>Katika namua, hatua inayoishia nyumba yako ikiwa na kete sita au zaidi inasimama hapo. Ikiwa imekula, unaweza badala yake kwenda safari: chota nyumba na uendelee kusia. Unapoteza nyumba kabisa inapochotwa au kuliwa, au unapokula katika mtaji.</translation>
    </message>
    <message>
        <source>Limits on a takasa</source>
        <translation>Mipaka ya takasa</translation>
    </message>
    <message>
        <source>In namua, a house of six or more can start a takasa only as your last occupied front pit, and then just two stones leave it. Once the house is lost, a single stone can start one only if no front pit has more. A kichwa that is your only occupied front pit must be sown along the front row.</source>
        <translation>Katika namua, nyumba yenye kete sita au zaidi inaweza kuanzisha takasa ikiwa tu ndilo shimo lako pekee la mbele lenye kete, na hapo kete mbili tu hutoka. Nyumba ikishapotea, kete moja inaweza kuanzisha takasa ikiwa tu hakuna shimo la mbele lenye zaidi. Kichwa kikiwa ndilo shimo lako pekee la mbele lenye kete, lazima usie kete zake kufuata safu ya mbele.</translation>
    </message>
    <message>
        <source>Takasia</source>
        <translation>Takasia</translation>
    </message>
    <message>
        <source>If your takasa in mtaji leaves your opponent no capture, and threatens exactly one pit, that pit is under takasia for one move: they cannot start from it, and a relay stops in it. A house is exempt, and so is their only occupied front pit, or their only one with two or more.</source>
        <translation>Takasa yako katika mtaji ikimwacha mpinzani bila cha kula, na kutishia shimo moja tu, shimo hilo linakuwa chini ya takasia kwa hatua moja: hawezi kuanzia hapo, na mwendelezo unasimama humo. Nyumba haihusiki, wala shimo lake pekee la mbele lenye kete, wala lile pekee lenye mbili au zaidi.</translation>
    </message>
    <message>
        <source>Writing moves</source>
        <translation>Kuandika hatua</translation>
    </message>
    <message>
        <source>A is South&apos;s front row and B its back row, with small letters for North, and pits count from their owner&apos;s left. A7L sows A7 to the left; for a capture in namua, L or R is the kichwa that the stones enter. A star marks a takasa, two stars a takasia, and &gt; a safari.</source>
        <translation>A ni safu ya mbele ya Kusini na B ni ya nyuma, kwa herufi ndogo kwa Kaskazini, na mashimo huhesabiwa kuanzia kushoto kwa mwenyewe. A7L inasia A7 kuelekea kushoto; kwa kula katika namua, L au R ni kichwa ambacho kete zinaingilia. Nyota moja ni takasa, nyota mbili ni takasia, na &gt; ni safari.</translation>
    </message>
    <message>
        <source>Which capture?</source>
        <translation>Kula kwa njia ipi?</translation>
    </message>
    <message>
        <source>Of these ways to capture, only the first that applies is used.</source>
        <translation>Kati ya njia hizi za kula, ile ya kwanza inayofaa ndiyo pekee inayotumika.</translation>
    </message>
    <message>
        <source>Your last stone must land on your own side.</source>
        <translation>Kete yako ya mwisho lazima iangukie upande wako.</translation>
    </message>
    <message>
        <source>Your last stone must land on your opponent&apos;s side.</source>
        <translation>Kete yako ya mwisho lazima iangukie upande wa mpinzani wako.</translation>
    </message>
    <message>
        <source>Only pits on your own side are taken.</source>
        <translation>Mashimo ya upande wako tu ndiyo yanayoliwa.</translation>
    </message>
    <message>
        <source>Only pits on your opponent&apos;s side are taken.</source>
        <translation>Mashimo ya upande wa mpinzani wako tu ndiyo yanayoliwa.</translation>
    </message>
    <message>
        <source>Whenever a stone makes exactly four in a pit, the owner of that pit takes those four at once.</source>
        <translation>Kila kete inapotimiza nne kamili katika shimo, mwenye shimo hilo anachukua hizo nne papo hapo.</translation>
    </message>
    <message>
        <source>Whenever a stone makes exactly four in a pit, the sower takes those four at once.</source>
        <translation>Kila kete inapotimiza nne kamili katika shimo, anayesia anachukua hizo nne papo hapo.</translation>
    </message>
    <message>
        <source>If any other stone makes four in a pit, the owner of that pit takes them at once, whoever is sowing.</source>
        <translation>Kete nyingine yoyote ikitimiza nne katika shimo, mwenye shimo hilo anazichukua papo hapo, bila kujali nani anasia.</translation>
    </message>
    <message>
        <source>Whenever a stone makes exactly %1 in a pit, the owner of that pit takes those stones at once, whoever is sowing.</source>
        <translation>Kila kete inapotimiza %1 kamili katika shimo, mwenye shimo hilo anachukua kete hizo papo hapo, bila kujali nani anasia.</translation>
    </message>
    <message>
        <source>Whenever a stone makes exactly %1 in a pit, the sower takes those stones at once.</source>
        <translation>Kila kete inapotimiza %1 kamili katika shimo, anayesia anachukua kete hizo papo hapo.</translation>
    </message>
    <message>
        <source>The last stone of a sowing does not do this.</source>
        <translation>Kete ya mwisho inayosiwa haifanyi hivyo.</translation>
    </message>
    <message>
        <source>Pasu: the cow</source>
        <translation>Pasu: ng&apos;ombe</translation>
    </message>
    <message>
        <source>Four on the way</source>
        <translation>Nne njiani</translation>
    </message>
    <message>
        <source>Taking on the way</source>
        <translation>Kula njiani</translation>
    </message>
    <message>
        <source>If your last stone lands in an empty pit, and the pit that faces it holds exactly %1, you claim both.</source>
        <translation>Kete yako ya mwisho ikiangukia shimo tupu, na shimo la mkabala lina kete %1 kamili, unatwaa yote mawili.</translation>
    </message>
    <message>
        <source>If your last stone makes exactly %1 in a pit, you claim that pit.</source>
        <translation>Kete yako ya mwisho ikitimiza %1 kamili katika shimo, unatwaa shimo hilo.</translation>
    </message>
    <message>
        <source>If that pit and the one before it hold %1 and %2, in either order, you claim both.</source>
        <translation>Shimo hilo na lililotangulia yakiwa na kete %1 na %2, kwa mpangilio wowote, unatwaa yote mawili.</translation>
    </message>
    <message>
        <source>A claimed pit is never lifted or captured, and every stone in it counts for whoever claimed it.</source>
        <translation>Shimo lililotwaliwa halichotwi wala kuliwa kamwe, na kila kete iliyomo inahesabiwa kuwa ya aliyelitwaa.</translation>
    </message>
    <message>
        <source>Claiming a pit</source>
        <translation>Kutwaa shimo</translation>
    </message>
    <message>
        <source>Raiding</source>
        <translation>Kuvamia</translation>
    </message>
    <message numerus="yes">
        <source>If your last stone lands in a pit that your opponent has claimed, you take up to %n stone(s) from it.</source>
        <translation>
            <numerusform>Kete yako ya mwisho ikiangukia shimo alilotwaa mpinzani wako, unachukua hadi kete %n kutoka humo.</numerusform>
            <numerusform>Kete yako ya mwisho ikiangukia shimo alilotwaa mpinzani wako, unachukua hadi kete %n kutoka humo.</numerusform>
        </translation>
    </message>
    <message>
        <source>South can claim only %1, and North only %2.</source>
        <extracomment>Two lists of pits, by their names</extracomment>
        <translation>Kusini anaweza kutwaa %1 tu, na Kaskazini %2 tu.</translation>
    </message>
    <message>
        <source>The last pit of a row cannot be claimed.</source>
        <translation>Shimo la mwisho la safu haliwezi kutwaliwa.</translation>
    </message>
    <message numerus="yes">
        <source>Once you have claimed %n pit(s), you claim no more.</source>
        <translation>
            <numerusform>Ukishatwaa shimo %n, hutwai jingine.</numerusform>
            <numerusform>Ukishatwaa mashimo %n, hutwai mengine.</numerusform>
        </translation>
    </message>
    <message>
        <source>You cannot claim a pit that faces a claimed one.</source>
        <translation>Huwezi kutwaa shimo lililo mkabala na shimo lililotwaliwa.</translation>
    </message>
    <message>
        <source>You cannot claim a pit if that of the same number in the other row is claimed.</source>
        <translation>Huwezi kutwaa shimo ikiwa lile lenye namba hiyohiyo katika safu nyingine limetwaliwa.</translation>
    </message>
    <message>
        <source>Capturing twos, threes and fours</source>
        <translation>Kula mbili, tatu na nne</translation>
    </message>
    <message>
        <source>If your last stone makes two, three or four in a pit of your opponent&apos;s other than their first, you capture that pit, and the unbroken run of such pits behind it.</source>
        <translation>Kete yako ya mwisho ikitimiza mbili, tatu au nne katika shimo la mpinzani wako lisilo lake la kwanza, unakula shimo hilo, pamoja na mfululizo usiokatika wa mashimo kama hayo nyuma yake.</translation>
    </message>
    <message>
        <source>Four with the last stone</source>
        <translation>Nne kwa kete ya mwisho</translation>
    </message>
    <message>
        <source>If your last stone makes four in any pit, you capture those four, and your move ends.</source>
        <translation>Kete yako ya mwisho ikitimiza nne katika shimo lolote, unakula hizo nne, na hatua yako inaisha.</translation>
    </message>
    <message>
        <source>Capturing across a gap</source>
        <translation>Kula kwa kuruka pengo</translation>
    </message>
    <message>
        <source>If the next pit is empty, you capture the pit beyond it, in either row, and your move ends.</source>
        <translation>Shimo linalofuata likiwa tupu, unakula shimo lililo baada yake, katika safu yoyote, na hatua yako inaisha.</translation>
    </message>
    <message>
        <source>Capturing in a chain</source>
        <translation>Kula kwa mnyororo</translation>
    </message>
    <message>
        <source>Capturing a column</source>
        <translation>Kula safu wima</translation>
    </message>
    <message>
        <source>If your last stone lands in an occupied front pit, and both of your opponent&apos;s pits in that column hold stones, you capture both. Sow them as if you had lifted them from the pit where that sowing began.</source>
        <translation>Kete yako ya mwisho ikiangukia shimo la mbele lenye kete, na mashimo yote mawili ya mpinzani wako katika safu wima hiyo yana kete, unakula yote mawili. Sia kete hizo kana kwamba umezichota kutoka shimo ulikoanzia kusia mara hiyo.</translation>
    </message>
    <message>
        <source>If your last stone makes %1 in a pit, you capture that pit.</source>
        <extracomment>%1 is such as &quot;2 or 3&quot;</extracomment>
        <translation>Kete yako ya mwisho ikitimiza %1 katika shimo, unakula shimo hilo.</translation>
    </message>
    <message>
        <source>You capture the pit in which your last stone lands.</source>
        <translation>Unakula shimo ambalo kete yako ya mwisho inaangukia.</translation>
    </message>
    <message>
        <source>You capture the pit that faces your last stone.</source>
        <translation>Unakula shimo lililo mkabala na kete yako ya mwisho.</translation>
    </message>
    <message>
        <source>You capture the pit after your last stone.</source>
        <translation>Unakula shimo linalofuata baada ya kete yako ya mwisho.</translation>
    </message>
    <message>
        <source>If the pit after your last stone is empty, you capture the pit beyond it.</source>
        <translation>Shimo linalofuata baada ya kete yako ya mwisho likiwa tupu, unakula shimo lililo baada yake.</translation>
    </message>
    <message>
        <source>That pit must hold %1.</source>
        <extracomment>%1 is such as &quot;2 or 3&quot;</extracomment>
        <translation>Shimo hilo lazima liwe na kete %1.</translation>
    </message>
    <message>
        <source>Capturing</source>
        <translation>Kula</translation>
    </message>
    <message>
        <source>Your last stone must land in an empty pit.</source>
        <translation>Kete yako ya mwisho lazima iangukie shimo tupu.</translation>
    </message>
    <message>
        <source>Your last stone must land in a pit that already holds stones.</source>
        <translation>Kete yako ya mwisho lazima iangukie shimo ambalo tayari lina kete.</translation>
    </message>
    <message>
        <source>The sowing must have had at least two stones.</source>
        <translation>Lazima uwe umesia angalau kete mbili mara hiyo.</translation>
    </message>
    <message>
        <source>You need a claimed pit before you can capture.</source>
        <translation>Lazima uwe umetwaa shimo kabla ya kuweza kula.</translation>
    </message>
    <message>
        <source>A pit that has not been played yet cannot be captured.</source>
        <translation>Shimo ambalo bado halijachezwa haliwezi kuliwa.</translation>
    </message>
    <message>
        <source>If the move has not changed your opponent&apos;s row, you capture nothing, and move again instead.</source>
        <translation>Ikiwa hatua haijabadilisha safu ya mpinzani wako, huli kitu, na badala yake unacheza tena.</translation>
    </message>
    <message>
        <source>Both of your opponent&apos;s pits in that column must hold stones.</source>
        <translation>Mashimo yote mawili ya mpinzani wako katika safu wima hiyo lazima yawe na kete.</translation>
    </message>
    <message>
        <source>Your last stone must not land in your opponent&apos;s first pit.</source>
        <translation>Kete yako ya mwisho haipaswi kuangukia shimo la kwanza la mpinzani wako.</translation>
    </message>
    <message>
        <source>Then look further back in the same way, and so on for as long as you capture.</source>
        <translation>Kisha tazama nyuma zaidi kwa njia hiyohiyo, na uendelee hivyo maadamu unakula.</translation>
    </message>
    <message>
        <source>Then look further on in the same way, and so on for as long as you capture.</source>
        <translation>Kisha tazama mbele zaidi kwa njia hiyohiyo, na uendelee hivyo maadamu unakula.</translation>
    </message>
    <message numerus="yes">
        <source>Such a run takes at most %n pit(s).</source>
        <translation>
            <numerusform>Mfululizo kama huo hauli zaidi ya shimo %n.</numerusform>
            <numerusform>Mfululizo kama huo hauli zaidi ya mashimo %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>You capture the pit of your last stone too.</source>
        <translation>Unakula pia shimo la kete yako ya mwisho.</translation>
    </message>
    <message>
        <source>You capture the pit of your last stone too, even if you capture nothing else.</source>
        <translation>Unakula pia shimo la kete yako ya mwisho, hata kama huli kitu kingine.</translation>
    </message>
    <message>
        <source>You also capture the pit that faces each one taken.</source>
        <translation>Unakula pia shimo lililo mkabala na kila shimo ulilokula.</translation>
    </message>
    <message>
        <source>You also capture every other such pit of your opponent&apos;s.</source>
        <translation>Unakula pia mashimo mengine yote ya mpinzani wako yaliyo kama hilo.</translation>
    </message>
    <message>
        <source>After a capture</source>
        <translation>Baada ya kula</translation>
    </message>
    <message>
        <source>A capture earns another move.</source>
        <translation>Ukila, unapata zamu ya ziada.</translation>
    </message>
    <message>
        <source>A capture earns another move, but never two in a row.</source>
        <translation>Ukila, unapata zamu ya ziada, lakini kamwe si mbili mfululizo.</translation>
    </message>
    <message>
        <source>After a capture, lift the pit of your last stone and sow on. If it is empty, lift the next pit; if that is empty too, your move ends.</source>
        <translation>Baada ya kula, chota shimo la kete yako ya mwisho na uendelee kusia. Likiwa tupu, chota linalofuata; nalo likiwa tupu, hatua yako inaisha.</translation>
    </message>
    <message>
        <source>Captured stones are not stored. You sow them on from the pit of your last stone.</source>
        <translation>Kete ulizokula haziwekwi ghalani. Unaendelea kuzisia kutoka shimo la kete yako ya mwisho.</translation>
    </message>
    <message>
        <source>Captured stones are not stored. You sow them from the pit where that sowing began.</source>
        <translation>Kete ulizokula haziwekwi ghalani. Unazisia kutoka shimo ulikoanzia kusia mara hiyo.</translation>
    </message>
    <message>
        <source>Reversing</source>
        <translation>Kugeuka</translation>
    </message>
    <message>
        <source>A sowing from one of the first %1 pits of your two rows may go the other way, if it then captures. That holds for the first sowing, for a relay and for captured stones. You never have to.</source>
        <translation>Ukisia kutoka mojawapo ya mashimo %1 ya kwanza ya safu zako mbili, unaweza kwenda mwelekeo wa kinyume, mradi ule kwa kufanya hivyo. Hii inahusu kusia kwa kwanza, mwendelezo na kete ulizokula. Hulazimiki kamwe.</translation>
    </message>
    <message>
        <source>A sowing from one of your four leftmost pits may go clockwise, if it then captures. That holds for the first sowing, for a relay and for captured stones. You never have to.</source>
        <translation>Ukisia kutoka mojawapo ya mashimo yako manne ya kushoto kabisa, unaweza kwenda kwa mwelekeo wa saa, mradi ule kwa kufanya hivyo. Hii inahusu kusia kwa kwanza, mwendelezo na kete ulizokula. Hulazimiki kamwe.</translation>
    </message>
    <message>
        <source>Emitwe ebiri: both ends</source>
        <translation>Emitwe ebiri: ncha zote mbili</translation>
    </message>
    <message>
        <source>If you capture at both ends of the board in one move, you win at once.</source>
        <translation>Ukila katika ncha zote mbili za bao kwa hatua moja, unashinda papo hapo.</translation>
    </message>
    <message>
        <source>You may capture all your opponent&apos;s stones, and then you move again.</source>
        <translation>Unaweza kula kete zote za mpinzani wako, kisha unacheza tena.</translation>
    </message>
    <message>
        <source>You may capture all your opponent&apos;s stones. You then move again, and must sow into their row.</source>
        <translation>Unaweza kula kete zote za mpinzani wako. Kisha unacheza tena, na lazima usie katika safu yake.</translation>
    </message>
    <message>
        <source>A move that would capture all your opponent&apos;s stones is forbidden.</source>
        <translation>Hatua ambayo ingekula kete zote za mpinzani wako ni marufuku.</translation>
    </message>
    <message>
        <source>The mandarins</source>
        <translation>Maliwali</translation>
    </message>
    <message>
        <source>A young mandarin (quan non), whose square holds fewer than %1, cannot be captured.</source>
        <translation>Liwali mchanga (quan non), ambaye kete za boma lake hazifiki %1, hawezi kuliwa.</translation>
    </message>
    <message>
        <source>Seeding</source>
        <translation>Kupanda</translation>
    </message>
    <message numerus="yes">
        <source>While your opponent&apos;s row is empty, you must sow at least %n stone(s) into it, or else as many as you can.</source>
        <translation>
            <numerusform>Safu ya mpinzani wako ikiwa tupu, lazima usie humo angalau kete %n, au nyingi uwezavyo.</numerusform>
            <numerusform>Safu ya mpinzani wako ikiwa tupu, lazima usie humo angalau kete %n, au nyingi uwezavyo.</numerusform>
        </translation>
    </message>
    <message>
        <source>While your opponent&apos;s row is empty, you must play a move that leaves a stone in it.</source>
        <translation>Safu ya mpinzani wako ikiwa tupu, lazima ucheze hatua inayoacha kete humo.</translation>
    </message>
    <message>
        <source>If you cannot, you may play any move.</source>
        <translation>Usipoweza, unaruhusiwa kucheza hatua yoyote.</translation>
    </message>
    <message>
        <source>If you cannot, your opponent takes all the stones that are left.</source>
        <translation>Usipoweza, mpinzani wako anachukua kete zote zilizobaki.</translation>
    </message>
    <message>
        <source>If you have no legal move, you pass.</source>
        <translation>Ukikosa hatua halali, unapisha zamu.</translation>
    </message>
    <message numerus="yes">
        <source>A match has up to %n set(s), and whoever wins more of them wins the match.</source>
        <translation>
            <numerusform>Pambano lina hadi seti %n, na anayeshinda seti nyingi zaidi anashinda pambano.</numerusform>
            <numerusform>Pambano lina hadi seti %n, na anayeshinda seti nyingi zaidi anashinda pambano.</numerusform>
        </translation>
    </message>
    <message>
        <source>Winning pits</source>
        <translation>Kuteka mashimo</translation>
    </message>
    <message>
        <source>In the next round, the winner owns a pit for every four stones won, and for three that are over, reaching on into the other row. Every pit is filled with four again, and the players open in turn.</source>
        <translation>Katika raundi inayofuata, mshindi anamiliki shimo moja kwa kila kete nne alizopata, na jingine zikibaki tatu, akiingia hadi safu ya pili. Kila shimo linajazwa kete nne tena, na wachezaji huanza kwa kupokezana.</translation>
    </message>
    <message>
        <source>In the next round every pit is filled again. The winner owns a pit for each pitful of stones won, reaching on into the other row.</source>
        <translation>Katika raundi inayofuata kila shimo linajazwa tena. Mshindi anamiliki shimo moja kwa kila fungu la kete alizopata linalojaza shimo, akiingia hadi safu ya pili.</translation>
    </message>
    <message>
        <source>More than half a pitful counts as one.</source>
        <translation>Kete zinazojaza zaidi ya nusu ya shimo huhesabiwa kama shimo zima.</translation>
    </message>
    <message>
        <source>Closed pits</source>
        <translation>Mashimo yaliyofungwa</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Raundi</translation>
    </message>
    <message>
        <source>After a round you refill your pits from your store, beginning with your last pit.</source>
        <translation>Baada ya raundi unajaza tena mashimo yako kutoka ghalani mwako, ukianza na shimo lako la mwisho.</translation>
    </message>
    <message>
        <source>After a round you refill your pits from your store, beginning with your first pit.</source>
        <translation>Baada ya raundi unajaza tena mashimo yako kutoka ghalani mwako, ukianza na shimo lako la kwanza.</translation>
    </message>
    <message>
        <source>Pits that you cannot fill are closed, and are passed over for that round.</source>
        <translation>Mashimo usiyoweza kujaza yanafungwa, na yanarukwa katika raundi hiyo.</translation>
    </message>
    <message>
        <source>The loser opens the next round.</source>
        <translation>Aliyeshindwa anaanza raundi inayofuata.</translation>
    </message>
    <message>
        <source>The winner opens the next round.</source>
        <translation>Mshindi anaanza raundi inayofuata.</translation>
    </message>
    <message>
        <source>Whoever moved last opens the next round.</source>
        <translation>Aliyecheza mwisho anaanza raundi inayofuata.</translation>
    </message>
    <message>
        <source>The players open in turn.</source>
        <translation>Wachezaji huanza kwa kupokezana.</translation>
    </message>
    <message>
        <source>Whoever takes the last four but one takes the last four too.</source>
        <translation>Anayechukua nne za pili kutoka mwisho anachukua pia nne za mwisho.</translation>
    </message>
    <message>
        <source>When a capture leaves only %1 or fewer in play, whoever made it takes those too.</source>
        <translation>Baada ya kula, kete zilizobaki mchezoni zisipozidi %1, aliyekula anazichukua hizo pia.</translation>
    </message>
    <message>
        <source>When only %1 or fewer are left in play, whoever has just moved takes them.</source>
        <translation>Kete zilizobaki mchezoni zisipozidi %1, aliyetoka kucheza anazichukua.</translation>
    </message>
    <message>
        <source>When only %1 or fewer are left in play, whoever opened takes them.</source>
        <translation>Kete zilizobaki mchezoni zisipozidi %1, aliyeanza kucheza anazichukua.</translation>
    </message>
    <message>
        <source>The game ends when a store holds 40 stones, when fewer than ten are in play, when the player to move has no legal move, or when a position occurs for the second time.</source>
        <translation>Mechi inaisha ghala moja linapokuwa na kete 40, kete zilizo mchezoni zisipofika kumi, mwenye zamu anapokosa hatua halali, au mkao unapotokea kwa mara ya pili.</translation>
    </message>
    <message>
        <source>A round ends when the player to move has no legal move, or when a position occurs for the second time.</source>
        <translation>Raundi inaisha mwenye zamu anapokosa hatua halali, au mkao unapotokea kwa mara ya pili.</translation>
    </message>
    <message>
        <source>Play ends when both mandarin squares are empty.</source>
        <translation>Mchezo unaisha maboma yote mawili ya maliwali yanapokuwa matupu.</translation>
    </message>
    <message>
        <source>Play ends when a player has won more than half of all the stones.</source>
        <translation>Mchezo unaisha mchezaji anapopata zaidi ya nusu ya kete zote.</translation>
    </message>
    <message>
        <source>Play ends when a player has won %1 or more.</source>
        <translation>Mchezo unaisha mchezaji anapopata kete %1 au zaidi.</translation>
    </message>
    <message>
        <source>Play ends when the pits hold %1 or fewer in all.</source>
        <translation>Mchezo unaisha jumla ya kete zilizo mashimoni isipozidi %1.</translation>
    </message>
    <message>
        <source>Play ends when either row is empty.</source>
        <translation>Mchezo unaisha safu yoyote inapokuwa tupu.</translation>
    </message>
    <message>
        <source>Play ends when neither player has a legal move.</source>
        <translation>Mchezo unaisha wachezaji wote wawili wanapokosa hatua halali.</translation>
    </message>
    <message>
        <source>Play ends when the player to move has no legal move.</source>
        <translation>Mchezo unaisha mwenye zamu anapokosa hatua halali.</translation>
    </message>
    <message>
        <source>It also ends when neither player has a legal move.</source>
        <translation>Unaisha pia wachezaji wote wawili wanapokosa hatua halali.</translation>
    </message>
    <message>
        <source>It also ends when the player to move has no legal move.</source>
        <translation>Unaisha pia mwenye zamu anapokosa hatua halali.</translation>
    </message>
    <message>
        <source>A position that occurs for the second time ends it too.</source>
        <translation>Mkao ukitokea kwa mara ya pili, mchezo unaisha pia.</translation>
    </message>
    <message>
        <source>A position that occurs for the third time ends it too.</source>
        <translation>Mkao ukitokea kwa mara ya tatu, mchezo unaisha pia.</translation>
    </message>
    <message>
        <source>The stones that are left count for nobody.</source>
        <translation>Kete zilizobaki hazihesabiwi kwa yeyote.</translation>
    </message>
    <message>
        <source>Whoever moved last takes the stones that are left.</source>
        <translation>Aliyecheza mwisho anachukua kete zilizobaki.</translation>
    </message>
    <message>
        <source>The players share the stones that are left.</source>
        <translation>Wachezaji wanagawana kete zilizobaki.</translation>
    </message>
    <message>
        <source>It takes a lead of %1 to win, and anything closer is a draw.</source>
        <translation>Unahitaji kuongoza kwa kete %1 ili kushinda; tofauti ikiwa ndogo zaidi, ni sare.</translation>
    </message>
    <message numerus="yes">
        <source>The game ends after %n round(s), or sooner if a player is left without a pit. The larger store at the end of the last round wins.</source>
        <translation>
            <numerusform>Mechi inaisha baada ya raundi %n, au mapema zaidi mchezaji akibaki bila shimo. Ghala lenye kete nyingi zaidi mwishoni mwa raundi ya mwisho linashinda.</numerusform>
            <numerusform>Mechi inaisha baada ya raundi %n, au mapema zaidi mchezaji akibaki bila shimo. Ghala lenye kete nyingi zaidi mwishoni mwa raundi ya mwisho linashinda.</numerusform>
        </translation>
    </message>
    <message>
        <source>It takes 40 stones to win, and anything closer is a draw.</source>
        <translation>Unahitaji kete 40 ili kushinda; asipozifikisha yeyote, ni sare.</translation>
    </message>
    <message>
        <source>When a move leaves a row empty, the owner of that row wins.</source>
        <translation>Hatua ikiacha safu tupu, mwenye safu hiyo anashinda.</translation>
    </message>
    <message>
        <source>When a move leaves a row empty, the owner of that row loses.</source>
        <translation>Hatua ikiacha safu tupu, mwenye safu hiyo anashindwa.</translation>
    </message>
    <message>
        <source>You lose when your front row is empty, or when you have no legal move.</source>
        <translation>Unashindwa safu yako ya mbele inapokuwa tupu, au unapokosa hatua halali.</translation>
    </message>
    <message>
        <source>If neither player has a legal move, the one whose turn it is loses.</source>
        <translation>Wachezaji wote wawili wakikosa hatua halali, mwenye zamu anashindwa.</translation>
    </message>
    <message>
        <source>You lose when you have no legal move.</source>
        <translation>Unashindwa unapokosa hatua halali.</translation>
    </message>
    <message>
        <source>A position that occurs for the second time is a draw.</source>
        <translation>Mkao ukitokea kwa mara ya pili, ni sare.</translation>
    </message>
    <message>
        <source>A position that occurs for the third time is a draw.</source>
        <translation>Mkao ukitokea kwa mara ya tatu, ni sare.</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <extracomment>Numbers of stones, as in &quot;2, 3 or 4&quot;</extracomment>
        <translation>%1 au %2</translation>
    </message>
    <message>
        <source>A move that would never stop is not allowed.</source>
        <translation>Hatua ambayo isingeisha kamwe hairuhusiwi.</translation>
    </message>
    <message>
        <source>You own the two rows on your side, with %1 stones, and sow only round those. Capture until your opponent has no move. Players may first arrange their own stones as they like; such a game is not rated.</source>
        <translation>Safu mbili za upande wako, zenye kete %1, ni zako, na unasia kuzunguka hizo tu. Kula hadi mpinzani wako akose hatua. Wachezaji wanaweza kwanza kupanga kete zao wapendavyo; mechi ya namna hiyo haina pointi.</translation>
    </message>
    <message>
        <source>The two rows on your side are yours, and you sow only round those.</source>
        <translation>Safu mbili za upande wako ni zako, na unasia kwa kuzunguka hizo tu.</translation>
    </message>
    <message numerus="yes">
        <source>You own the row of %n pit(s) on your side.</source>
        <translation>
            <numerusform>Safu ya shimo %n iliyo upande wako ni yako.</numerusform>
            <numerusform>Safu ya mashimo %n iliyo upande wako ni yako.</numerusform>
        </translation>
    </message>
    <message>
        <source>At the start, South&apos;s pits hold %1, and North&apos;s %2.</source>
        <translation>Mwanzoni, mashimo ya Kusini yana kete %1, na ya Kaskazini yana %2.</translation>
    </message>
    <message>
        <source>The two half-moons are the mandarin squares, and belong to nobody. Gather more than your opponent does: a stone (dân) counts one, and a mandarin (quan) %1.</source>
        <translation>Nusu duara mbili ni maboma ya maliwali, na si ya mtu yeyote. Kusanya zaidi ya mpinzani wako: kete (dân) ina thamani ya moja, na liwali (quan) %1.</translation>
    </message>
    <message>
        <source>Be the first to empty your own row.</source>
        <translation>Kuwa wa kwanza kumaliza kete za safu yako.</translation>
    </message>
    <message>
        <source>Leave your opponent without a move.</source>
        <translation>Mwache mpinzani wako bila hatua.</translation>
    </message>
    <message>
        <source>Lift all the stones from one of your pits and drop them one by one, whichever way you choose.</source>
        <translation>Chota kete zote za shimo lako moja na uzidondoshe moja moja, kwa mwelekeo wowote unaochagua.</translation>
    </message>
    <message>
        <source>Lift all the stones from one of your pits and drop them one by one, towards the nearer end of your row. A middle pit goes either way.</source>
        <translation>Chota kete zote za shimo lako moja na uzidondoshe moja moja, kuelekea ncha ya safu yako iliyo karibu zaidi. Shimo la katikati huenda upande wowote.</translation>
    </message>
    <message>
        <source>The mandarin squares are sown too.</source>
        <translation>Kete husiwa pia katika maboma ya maliwali.</translation>
    </message>
    <message>
        <source>A long sowing</source>
        <translation>Mzunguko mrefu</translation>
    </message>
    <message>
        <source>The first %1 stones go round the board, and any more go only along your opponent&apos;s row. If the last of those lands in their first pit, you capture just that stone.</source>
        <translation>Kete %1 za kwanza huzunguka bao, na zinazozidi huenda katika safu ya mpinzani wako tu. Ya mwisho kati ya hizo ikiangukia shimo lake la kwanza, unakula kete hiyo tu.</translation>
    </message>
    <message>
        <source>The first stone goes back into the pit you lifted.</source>
        <translation>Kete ya kwanza inarudi katika shimo ulilochota.</translation>
    </message>
    <message>
        <source>Each sowing passes over the pit that it came from.</source>
        <translation>Kila unaposia, unaruka shimo ulilochota kete hizo.</translation>
    </message>
    <message>
        <source>A pit of your opponent&apos;s that holds two is passed over, except in the first move.</source>
        <translation>Shimo la mpinzani wako lenye kete mbili linarukwa, isipokuwa katika hatua ya kwanza.</translation>
    </message>
    <message>
        <source>Pits that your opponent has claimed are passed over.</source>
        <translation>Mashimo aliyotwaa mpinzani wako yanarukwa.</translation>
    </message>
    <message>
        <source>Either player may lift any pit.</source>
        <translation>Mchezaji yeyote anaweza kuchota shimo lolote.</translation>
    </message>
    <message numerus="yes">
        <source>A pit needs at least %n stone(s) to be played.</source>
        <translation>
            <numerusform>Shimo linahitaji angalau kete %n ili lichezwe.</numerusform>
            <numerusform>Shimo linahitaji angalau kete %n ili lichezwe.</numerusform>
        </translation>
    </message>
    <message>
        <source>A single stone may be played only when you have no pit of two or more.</source>
        <translation>Kete moja inaweza kuchezwa tu ukiwa huna shimo lenye mbili au zaidi.</translation>
    </message>
    <message>
        <source>A pit that holds exactly %1 may be played only when you have no other.</source>
        <translation>Shimo lenye kete %1 kamili linaweza kuchezwa tu ukiwa huna jingine.</translation>
    </message>
    <message>
        <source>A single stone may be played only into an empty pit.</source>
        <translation>Kete moja peke yake inaweza kuchezwa kuingia shimo tupu tu.</translation>
    </message>
    <message>
        <source>A sowing that stays on your side must end in an empty pit.</source>
        <translation>Ukisia bila kutoka upande wako, lazima uishie katika shimo tupu.</translation>
    </message>
    <message>
        <source>Your last pit cannot be played while it holds %1 or fewer, unless you have no other move; those stones then go to your opponent&apos;s store.</source>
        <translation>Shimo lako la mwisho haliwezi kuchezwa likiwa na kete zisizozidi %1, isipokuwa huna hatua nyingine; hapo kete hizo zinaenda ghalani mwa mpinzani wako.</translation>
    </message>
    <message>
        <source>A single stone that has just been played into an empty pit of the other row cannot be lifted on the next move.</source>
        <translation>Kete moja peke yake iliyotoka tu kuchezwa kuingia shimo tupu la safu nyingine haiwezi kuchotwa katika hatua inayofuata.</translation>
    </message>
    <message>
        <source>You must play each of your pits once before you play any of them again.</source>
        <translation>Lazima ucheze kila shimo lako mara moja kabla ya kurudia lolote kati yake.</translation>
    </message>
    <message>
        <source>The first move sows nothing. The chosen pit keeps its stones, and going on from it the other pits lose one and gain one by turns. The pit that faces it gains the last.</source>
        <translation>Hatua ya kwanza haisii kitu. Shimo lililochaguliwa linabaki na kete zake, na yanayolifuata yanapokezana: moja linapoteza kete moja, linalofuata linapata moja. Shimo lililo mkabala na lililochaguliwa linapata ya mwisho.</translation>
    </message>
    <message numerus="yes">
        <source>The first move must be from the last %n pit(s) of the row.</source>
        <translation>
            <numerusform>Hatua ya kwanza lazima ianzie shimo %n la mwisho la safu.</numerusform>
            <numerusform>Hatua ya kwanza lazima ianzie mojawapo ya mashimo %n ya mwisho ya safu.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Nothing is captured in the first %n move(s), counting those of both players.</source>
        <translation>
            <numerusform>Hakuna kinacholiwa katika hatua %n ya kwanza, ukihesabu hatua za wachezaji wote wawili.</numerusform>
            <numerusform>Hakuna kinacholiwa katika hatua %n za kwanza, ukihesabu za wachezaji wote wawili.</numerusform>
        </translation>
    </message>
    <message>
        <source>The opening</source>
        <translation>Ufunguzi</translation>
    </message>
    <message>
        <source>After your last stone, look at the next pit. If it holds stones, lift it and sow on.</source>
        <translation>Baada ya kete yako ya mwisho, tazama shimo linalofuata. Likiwa na kete, lichote na uendelee kusia.</translation>
    </message>
    <message>
        <source>If it is an occupied mandarin square, your move ends.</source>
        <translation>Likiwa ni boma la liwali lisilo tupu, hatua yako inaisha.</translation>
    </message>
    <message>
        <source>If your last stone lands in a pit that already holds stones and captures nothing, lift that pit and sow it the other way, until a last stone lands in an empty pit.</source>
        <translation>Kete yako ya mwisho ikiangukia shimo ambalo tayari lina kete bila kula kitu, chota shimo hilo na usie kwa mwelekeo wa kinyume, hadi kete ya mwisho iangukie shimo tupu.</translation>
    </message>
    <message>
        <source>You sow on only if your last stone makes %1.</source>
        <extracomment>%1 is such as &quot;2 or 4&quot;</extracomment>
        <translation>Unaendelea kusia ikiwa tu kete yako ya mwisho inatimiza %1.</translation>
    </message>
    <message>
        <source>A is South&apos;s front row and B its back row, with small letters for North, and pits count from their owner&apos;s left. A2r1 plays A2, and reverses the first sowing of the move.</source>
        <translation>A ni safu ya mbele ya Kusini na B ni ya nyuma, kwa herufi ndogo kwa Kaskazini, na mashimo huhesabiwa kuanzia kushoto kwa mwenyewe. A2r1 inacheza A2, na kugeuza mwelekeo wa kusia kwa kwanza katika hatua hiyo.</translation>
    </message>
    <message>
        <source>A is South&apos;s front row and B its back row, with small letters for North, and pits count from their owner&apos;s left.</source>
        <translation>A ni safu ya mbele ya Kusini na B ni ya nyuma, kwa herufi ndogo kwa Kaskazini, na mashimo huhesabiwa kuanzia kushoto kwa mwenyewe.</translation>
    </message>
    <message>
        <source>Your last stone must land in your front row.</source>
        <translation>Kete yako ya mwisho lazima iangukie safu yako ya mbele.</translation>
    </message>
    <message>
        <source>You also capture your opponent&apos;s back pit in that column.</source>
        <translation>Unakula pia shimo la nyuma la mpinzani wako katika safu wima hiyo.</translation>
    </message>
    <message>
        <source>The stones in a claimed pit go to whoever claimed it.</source>
        <translation>Kete za shimo lililotwaliwa huenda kwa aliyelitwaa.</translation>
    </message>
    <message>
        <source>Writing directions</source>
        <extracomment>%1 and %2 are the letters R and L</extracomment>
        <translation>Kuandika mwelekeo</translation>
    </message>
    <message>
        <source>Where a pit can go either way, its name is followed by %1 for counter-clockwise or %2 for clockwise.</source>
        <translation>Shimo likiweza kuchezwa kwa mwelekeo wowote, jina lake hufuatwa na %1 kwa kinyume na mwelekeo wa saa au %2 kwa mwelekeo wa saa.</translation>
    </message>
    <message>
        <source>You capture only after a lap: the move must have passed your store.</source>
        <translation>Unakula tu baada ya kuzunguka bao: lazima hatua iwe imepita ghala lako.</translation>
    </message>
    <message>
        <source>After a capture, lift the pit after the captured one, and sow on. If that is empty, your move ends.</source>
        <translation>Baada ya kula, chota kete za shimo linalofuata ulilokula, uendelee kusia. Likiwa tupu, hatua yako inaisha.</translation>
    </message>
    <message>
        <source>A move stops at an empty square, and captures nothing beyond it.</source>
        <translation>Hatua inasimama kwenye boma tupu, na haili kitu mbele yake.</translation>
    </message>
    <message>
        <source>While your opponent&apos;s row is empty, you must play your fullest pit that reaches it.</source>
        <translation>Safu ya mpinzani wako ikiwa tupu, lazima ucheze shimo lako lenye kete nyingi zaidi kati ya yanayoifikia.</translation>
    </message>
    <message>
        <source>The next round begins with both players sowing at once.</source>
        <translation>Raundi ijayo inaanza kwa wachezaji wote wawili kusia pamoja.</translation>
    </message>
    <message>
        <source>Your last pit cannot be played while it holds %1 or fewer, unless you have no other move; those stones then go to your own store.</source>
        <translation>Shimo lako la mwisho haliwezi kuchezwa likiwa na kete %1 au chache zaidi, isipokuwa ukikosa hatua nyingine; hapo kete hizo zinaenda ghalani mwako.</translation>
    </message>
    <message>
        <source>It may always be played to capture.</source>
        <translation>Linaweza kuchezwa wakati wowote ili kula.</translation>
    </message>
    <message>
        <source>Opening together</source>
        <translation>Kuanza pamoja</translation>
    </message>
    <message>
        <source>To begin, both players choose a pit in secret, and then sow at the same time, stone for stone. If just one ends in their store, they go on alone. If neither does, whoever stopped first moves next. If both do, or both stop at once, they choose again.</source>
        <translation>Mwanzoni, wachezaji wote wawili wanachagua shimo kwa siri, kisha wanasia pamoja, kete kwa kete. Mmoja tu akiishia ghalani mwake, anaendelea peke yake. Asipoishia humo yeyote, aliyesimama kwanza ndiye anayefuata kucheza. Wote wakiishia ghalani, au wakisimama pamoja, wanachagua tena.</translation>
    </message>
    <message>
        <source>The first part of the game is called namua.</source>
        <translation>Sehemu ya kwanza ya mchezo inaitwa namua.</translation>
    </message>
    <message>
        <source>The rest of the game is called mtaji.</source>
        <translation>Sehemu iliyobaki ya mchezo inaitwa mtaji.</translation>
    </message>
    <message>
        <source>With no stones in hand, lift a pit of two or more and sow it either way. If the last stone lands in an occupied front pit that faces stones, you capture those, and sow them from a kichwa. A pit of more than %1 stones cannot capture. You must capture if you can. Otherwise play a takasa, from the front row if possible, which never captures.</source>
        <translation>Kete za mkononi zikiisha, chota shimo lenye kete mbili au zaidi na usie kuelekea upande wowote. Kete ya mwisho ikiangukia shimo la mbele lenye kete lililo mkabala na kete, unakula hizo za mkabala, na kuzisia kuanzia kichwa. Shimo lenye kete zaidi ya %1 haliwezi kula. Lazima ule ukiweza. Vinginevyo cheza takasa, kutoka safu ya mbele ikiwezekana; takasa haili kamwe.</translation>
    </message>
    <message numerus="yes">
        <source>You own the row of %n pit(s) on your side, and the nearer of the two long stores in the middle.</source>
        <translation>
            <numerusform>Safu ya shimo %n iliyo upande wako ni yako, pamoja na ghala lililo karibu nawe kati ya maghala mawili marefu ya katikati.</numerusform>
            <numerusform>Safu ya mashimo %n iliyo upande wako ni yako, pamoja na ghala lililo karibu nawe kati ya maghala mawili marefu ya katikati.</numerusform>
        </translation>
    </message>
    <message>
        <source>Each move adds one stone from your hand to a front pit. If that captures nothing, you pick up the pit and sow it.</source>
        <translation>Kila hatua huongeza kete moja kutoka mkononi mwako katika shimo la mbele. Usipokula kitu, unachota shimo hilo na kusia.</translation>
    </message>
    <message>
        <source>Add your stone to a pit that faces other stones, and you capture them. They are sown into your front row, from one end.</source>
        <translation>Ongeza kete yako katika shimo lililo mkabala na kete nyingine, nawe utazila. Zinasiwa katika safu yako ya mbele, kuanzia ncha moja.</translation>
    </message>
    <message>
        <source>When the last stone joins others, pick them all up and keep sowing. Stop when it lands in an empty pit.</source>
        <translation>Kete ya mwisho ikiungana na nyingine, zichote zote uendelee kusia. Simama inapoangukia shimo tupu.</translation>
    </message>
    <message>
        <source>Sow a pit of two or more. If the last stone joins others in your front row, you capture the stones that face it.</source>
        <translation>Sia kutoka shimo lenye kete mbili au zaidi. Kete ya mwisho ikiungana na nyingine katika safu yako ya mbele, unakula kete za mkabala.</translation>
    </message>
    <message>
        <source>A move that has captured can capture again, each time its last stone joins a front pit that faces stones.</source>
        <translation>Hatua iliyokwisha kula inaweza kula tena, kila kete yake ya mwisho inapoangukia shimo la mbele lenye kete lililo mkabala na kete.</translation>
    </message>
    <message>
        <source>A move that has captured may stop in your square pit, the house. Or it may pick up the house and go on.</source>
        <translation>Hatua iliyokwisha kula inaweza kusimama katika shimo lako la mraba, yaani nyumba. Au inaweza kuchota nyumba na kuendelea.</translation>
    </message>
    <message>
        <source>One pit is about to be captured, and its owner may not move its stones away this turn.</source>
        <translation>Shimo moja linakaribia kuliwa, na mwenye shimo haruhusiwi kuhamisha kete zake zamu hii.</translation>
    </message>
    <message>
        <source>If your last stone makes two or three in a pit on your opponent&apos;s side, you capture them. If the pit before it has two or three, you take those too, and so on along that row.</source>
        <translation>Kete yako ya mwisho ikifanya shimo la mpinzani wako liwe na mbili au tatu, unazila. Shimo lililo kabla yake likiwa na mbili au tatu, unazila hizo pia, na kuendelea hivyo katika safu hiyo.</translation>
    </message>
    <message>
        <source>If your last stone makes two or three in a pit of your opponent&apos;s, you capture that pit, and the unbroken run of twos and threes behind it in that row.</source>
        <translation>Kete yako ya mwisho ikifanya shimo la mpinzani wako liwe na kete mbili au tatu, unakula shimo hilo, pamoja na mfululizo usiokatika wa mashimo yenye mbili au tatu nyuma yake katika safu hiyo.</translation>
    </message>
    <message>
        <source>You own the two rows on your side. You win by emptying your opponent&apos;s front row, or by leaving them without a move.</source>
        <translation>Safu mbili za upande wako ni zako. Unashinda kwa kumaliza kete za safu ya mbele ya mpinzani wako, au kwa kumwacha bila hatua.</translation>
    </message>
    <message>
        <source>Your front row is the one nearer your opponent. To sow is to drop stones one by one round your own two rows, in either direction.</source>
        <translation>Safu yako ya mbele ni ile iliyo karibu zaidi na mpinzani wako. Kusia ni kudondosha kete moja moja kuzunguka safu zako mbili, kwa mwelekeo wowote.</translation>
    </message>
    <message>
        <source>When your last stone lands on your opponent&apos;s side, count that pit. If it holds 2, 4, 6 or another even number, you take them all.</source>
        <translation>Kete yako ya mwisho ikiangukia upande wa mpinzani wako, hesabu kete za shimo hilo. Zikiwa 2, 4, 6 au namba nyingine shufwa, unazichukua zote.</translation>
    </message>
    <message>
        <source>If the pit after your last stone is empty, you capture all that is in the pit beyond it.</source>
        <translation>Shimo linalofuata baada ya kete yako ya mwisho likiwa tupu, unakula vyote vilivyo katika shimo lililo baada yake.</translation>
    </message>
    <message>
        <source>If another empty pit follows the one that you captured, you capture the pit beyond that too, and so on.</source>
        <translation>Shimo jingine tupu likifuata lile ulilokula, unakula pia shimo lililo baada yake, na kuendelea hivyo.</translation>
    </message>
    <message>
        <source>If all your pits are empty on your turn, each gets a stone from your store. What you lack you borrow, up to 25, and your store shows the debt.</source>
        <translation>Mashimo yako yote yakiwa matupu katika zamu yako, kila moja linapata kete kutoka ghalani mwako. Zinazopungua unakopa, hadi 25, na ghala lako linaonyesha deni.</translation>
    </message>
    <message numerus="yes">
        <source>You own the %n pit(s) on your side.</source>
        <translation>
            <numerusform>Shimo %n la upande wako ni lako.</numerusform>
            <numerusform>Mashimo %n ya upande wako ni yako.</numerusform>
        </translation>
    </message>
    <message>
        <source>The big stone at each end is a mandarin, and is worth %1. You capture it just as you would the small ones.</source>
        <translation>Kete kubwa katika kila ncha ni liwali, na thamani yake ni %1. Unaila kama unavyokula zile ndogo.</translation>
    </message>
    <message>
        <source>The first stone goes back into the pit that it came from. If that pit had only one, it moves to the next pit.</source>
        <translation>Kete ya kwanza inarudi katika shimo ilikotoka. Ikiwa shimo hilo lilikuwa na moja tu, inahamia shimo linalofuata.</translation>
    </message>
    <message>
        <source>Pick up the stones in one of your pits and sow them either way round the board, into the two half-moons too. If the pit after your last stone holds stones, pick those up and sow on. If a half-moon with something in it comes next, your move ends.</source>
        <translation>Chota kete za mojawapo ya mashimo yako na uzisie kuzunguka bao kuelekea upande wowote, hata ndani ya nusu duara mbili. Shimo linalofuata kete yako ya mwisho likiwa na kete, zichote uendelee kusia. Ikifuata nusu duara yenye kitu ndani, hatua yako inaisha.</translation>
    </message>
    <message>
        <source>If your opponent&apos;s row is empty, you must play a move that gives them stones.</source>
        <translation>Safu ya mpinzani wako ikiwa tupu, lazima ucheze hatua inayompa kete.</translation>
    </message>
    <message>
        <source>If you cannot move, you pass.</source>
        <translation>Ukikosa hatua ya kucheza, unapisha zamu.</translation>
    </message>
    <message>
        <source>For the next round, the winner fills as many pits as they can with the stones they won. Those pits are theirs, even in the other row. The other player gets the rest.</source>
        <translation>Kwa raundi inayofuata, mshindi anajaza mashimo mengi awezavyo kwa kete alizopata. Mashimo hayo ni yake, hata yakiwa katika safu ya pili. Mchezaji mwingine anapata yaliyobaki.</translation>
    </message>
    <message>
        <source>Get more than half of all the stones into your store, and you win. The game also ends if a player cannot move, or if play goes round in a circle and comes back to where it was before.</source>
        <translation>Ukikusanya zaidi ya nusu ya kete zote ghalani mwako, unashinda. Mechi inaisha pia mchezaji akikosa hatua ya kucheza, au mchezo ukizunguka na kurudi ulivyokuwa awali.</translation>
    </message>
    <message>
        <source>The game ends when a store holds 40 stones, or when fewer than ten are in play. It also ends if a player cannot move, or if play goes round in a circle and comes back to where it was before.</source>
        <translation>Mechi inaisha ghala moja linapokuwa na kete 40, au kete zilizo mchezoni zisipofika kumi. Inaisha pia mchezaji akikosa hatua ya kucheza, au mchezo ukizunguka na kurudi ulivyokuwa awali.</translation>
    </message>
    <message>
        <source>A round ends if a player cannot move, or if play goes round in a circle and comes back to where it was before.</source>
        <translation>Raundi inaisha mchezaji akikosa hatua ya kucheza, au mchezo ukizunguka na kurudi ulivyokuwa awali.</translation>
    </message>
    <message>
        <source>Play ends when neither player can move.</source>
        <translation>Mchezo unaisha wachezaji wote wawili wanapokosa hatua ya kucheza.</translation>
    </message>
    <message>
        <source>Play ends when a player cannot move.</source>
        <translation>Mchezo unaisha mchezaji anapokosa hatua ya kucheza.</translation>
    </message>
    <message>
        <source>It also ends when neither player can move.</source>
        <translation>Unaisha pia wachezaji wote wawili wanapokosa hatua ya kucheza.</translation>
    </message>
    <message>
        <source>It also ends when a player cannot move.</source>
        <translation>Unaisha pia mchezaji anapokosa hatua ya kucheza.</translation>
    </message>
    <message>
        <source>It ends too if play goes round in a circle and comes back to where it was before.</source>
        <translation>Mchezo unaisha pia ukizunguka na kurudi ulivyokuwa awali.</translation>
    </message>
    <message>
        <source>Each player then takes the stones that are left in their own row.</source>
        <translation>Kisha kila mchezaji anachukua kete zilizobaki katika safu yake.</translation>
    </message>
    <message>
        <source>Whoever has more stones wins. If you have the same number, it is a draw.</source>
        <translation>Mwenye kete nyingi zaidi anashinda. Mkiwa na idadi sawa, ni sare.</translation>
    </message>
    <message>
        <source>You lose when your front row is empty, or when you cannot move.</source>
        <translation>Unashindwa safu yako ya mbele inapokuwa tupu, au unapokosa hatua ya kucheza.</translation>
    </message>
    <message>
        <source>If neither player can move, the one whose turn it is loses.</source>
        <translation>Wachezaji wote wawili wakikosa hatua ya kucheza, mwenye zamu anashindwa.</translation>
    </message>
    <message>
        <source>You lose when you cannot move.</source>
        <translation>Unashindwa unapokosa hatua ya kucheza.</translation>
    </message>
    <message>
        <source>If play goes round in a circle and comes back to where it was before, it is a draw.</source>
        <translation>Mchezo ukizunguka na kurudi ulivyokuwa awali, ni sare.</translation>
    </message>
    <message>
        <source>If your last stone joins other stones and captures nothing, pick them all up and keep sowing. Stop when your last stone lands in an empty pit.</source>
        <translation>Kete yako ya mwisho ikiungana na nyingine bila kula chochote, zichote zote uendelee kusia. Simama kete yako ya mwisho inapoangukia shimo tupu.</translation>
    </message>
    <message>
        <source>Pick up all the stones in one of your pits, and drop them one by one into the next pits, clockwise. That is called sowing.</source>
        <translation>Chota kete zote za shimo lako moja, uzidondoshe moja moja katika mashimo yanayofuata, kwa mwelekeo wa saa. Huko kunaitwa kusia.</translation>
    </message>
    <message>
        <source>Pick up all the stones in one of your pits, and drop them one by one into the next pits, counter-clockwise. That is called sowing.</source>
        <translation>Chota kete zote za shimo lako moja, uzidondoshe moja moja katika mashimo yanayofuata, kinyume na mwelekeo wa saa. Huko kunaitwa kusia.</translation>
    </message>
    <message>
        <source>Skip the stores.</source>
        <translation>Ruka maghala.</translation>
    </message>
    <message>
        <source>If you get all the way round, the pit you started from gets a stone too.</source>
        <translation>Ukizunguka bao lote, shimo uliloanzia linapata kete pia.</translation>
    </message>
    <message>
        <source>If you get all the way round, skip the pit you started from.</source>
        <translation>Ukizunguka bao lote, ruka shimo uliloanzia.</translation>
    </message>
    <message>
        <source>If your last stone joins other stones, on either side, pick them all up and keep sowing. Stop when your last stone lands in an empty pit.</source>
        <translation>Kete yako ya mwisho ikiungana na nyingine, upande wowote, zichote zote uendelee kusia. Simama kete yako ya mwisho inapoangukia shimo tupu.</translation>
    </message>
    <message>
        <source>A pit that is more than half filled counts as a whole one.</source>
        <translation>Kete zinazojaza zaidi ya nusu ya shimo huhesabiwa kama shimo zima.</translation>
    </message>
</context>
<context>
    <name>RulesView</name>
    <message>
        <source>Rules of %1</source>
        <translation>Sheria za %1</translation>
    </message>
</context>
<context>
    <name>SelectionBar</name>
    <message>
        <source>Selected: %L1</source>
        <extracomment>How many games are ticked</extracomment>
        <translation>Zilizochaguliwa: %L1</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>Chagua zote</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Hamisha</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Mechi</translation>
    </message>
    <message>
        <source>Game records (*.ogn *.pgn *.txt)</source>
        <translation>Rekodi za mechi (*.ogn *.pgn *.txt)</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Futa</translation>
    </message>
    <message>
        <source>Select the last import</source>
        <translation>Chagua uingizaji wa mwisho</translation>
    </message>
</context>
<context>
    <name>SettingsFile</name>
    <message>
        <source>Settings cannot be written to %1, so they last only until you quit.</source>
        <translation>Mipangilio haiwezi kuandikwa katika %1, kwa hiyo itadumu hadi utakapoondoka tu.</translation>
    </message>
    <message>
        <source>The file of your settings had lines that Sowstone cannot use. It is kept as %1.</source>
        <translation>Faili ya mipangilio yako ilikuwa na mistari ambayo Sowstone haiwezi kutumia. Imehifadhiwa kama %1.</translation>
    </message>
</context>
<context>
    <name>SettingsView</name>
    <message>
        <source>Settings</source>
        <translation>Mipangilio</translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation>Mwonekano</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Mandhari</translation>
    </message>
    <message>
        <source>Dark wood</source>
        <translation>Mbao nyeusi</translation>
    </message>
    <message>
        <source>Light</source>
        <comment>a theme</comment>
        <translation>Angavu</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Utofautishaji mkali</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>Ukubwa wa maandishi</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Skrini nzima</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Bao</translation>
    </message>
    <message>
        <source>Animation speed</source>
        <translation>Kasi ya uhuishaji</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Polepole</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Kawaida</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Haraka</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Zima</translation>
    </message>
    <message>
        <source>Reduce motion</source>
        <translation>Punguza mwendo</translation>
    </message>
    <message>
        <source>Stones change places without travelling. Captures are still pointed out.</source>
        <translation>Kete zinahama bila kuonekana zikisafiri. Zinazoliwa bado zinaonyeshwa.</translation>
    </message>
    <message>
        <source>Show the counts</source>
        <translation>Onyesha idadi</translation>
    </message>
    <message>
        <source>Without them you count by eye, as on a real board.</source>
        <translation>Bila idadi unahesabu kwa macho, kama kwenye bao halisi.</translation>
    </message>
    <message>
        <source>Turn the board</source>
        <translation>Zungusha bao</translation>
    </message>
    <message>
        <source>When two people play, whoever is to move has the bottom row.</source>
        <translation>Watu wawili wakicheza, mwenye zamu anakuwa na safu ya chini.</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Sauti</translation>
    </message>
    <message>
        <source>Play sounds</source>
        <translation>Washa sauti</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Kiasi cha sauti</translation>
    </message>
    <message>
        <source>Default rules</source>
        <translation>Sheria za msingi</translation>
    </message>
    <message>
        <source>Preview moves</source>
        <translation>Onyesha hatua mapema</translation>
    </message>
    <message>
        <source>Pointing at a pit shows where its stones would go. It needs the counts.</source>
        <translation>Ukielekeza kwenye shimo, utaona kete zake zingeenda wapi. Inahitaji idadi ionyeshwe.</translation>
    </message>
    <message>
        <source>%1%</source>
        <extracomment>A percentage</extracomment>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Name the pits</source>
        <translation>Onyesha majina ya mashimo</translation>
    </message>
    <message>
        <source>Otherwise their letters show only when they are needed.</source>
        <translation>La sivyo, herufi zake huonekana tu zinapohitajika.</translation>
    </message>
</context>
<context>
    <name>ShareButton</name>
    <message>
        <source>Share and print</source>
        <translation>Shiriki na chapisha</translation>
    </message>
    <message>
        <source>Copy the position as %1</source>
        <extracomment>%1 is a kind of file, such as PNG</extracomment>
        <translation>Nakili mkao kama %1</translation>
    </message>
    <message>
        <source>The position has been copied.</source>
        <translation>Mkao umenakiliwa.</translation>
    </message>
    <message>
        <source>Save the position as %1…</source>
        <extracomment>%1 is a kind of file, such as PNG</extracomment>
        <translation>Hifadhi mkao kama %1…</translation>
    </message>
    <message>
        <source>Save the game as PDF…</source>
        <translation>Hifadhi mechi kama PDF…</translation>
    </message>
</context>
<context>
    <name>Shell</name>
    <message>
        <source>Sound is off.</source>
        <translation>Sauti imezimwa.</translation>
    </message>
    <message>
        <source>Sound is on.</source>
        <translation>Sauti imewashwa.</translation>
    </message>
    <message>
        <source>Your moves are kept in memory, and saved as soon as they can be.</source>
        <translation>Hatua zako ziko kwenye kumbukumbu, na zitahifadhiwa mara itakapowezekana.</translation>
    </message>
    <message>
        <source>Your offer was declined.</source>
        <translation>Ombi lako limekataliwa.</translation>
    </message>
    <message>
        <source>That game could not be opened.</source>
        <translation>Mechi hiyo haikuweza kufunguliwa.</translation>
    </message>
    <message>
        <source>You are no longer typing in a field. Press Esc to use letters as shortcuts.</source>
        <extracomment>Typing went on after a text field had lost the keyboard</extracomment>
        <translation>Huandiki tena katika kisanduku. Bonyeza Esc ili kutumia herufi kama njia za mkato.</translation>
    </message>
    <message>
        <source>Your games are being upgraded or rescued. You can play meanwhile.</source>
        <translation>Mechi zako zinasasishwa au kuokolewa. Unaweza kucheza wakati huu.</translation>
    </message>
</context>
<context>
    <name>SideButton</name>
    <message>
        <source>The player&apos;s side</source>
        <extracomment>South or North</extracomment>
        <translation>Upande wa mchezaji</translation>
    </message>
    <message>
        <source>Either side</source>
        <translation>Upande wowote</translation>
    </message>
</context>
<context>
    <name>StandingHeadings</name>
    <message>
        <source>Rank</source>
        <translation>Nafasi</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Jina</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Pointi</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Mechi</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Ushindi</translation>
    </message>
    <message>
        <source>Draws</source>
        <translation>Sare</translation>
    </message>
    <message>
        <source>Losses</source>
        <translation>Kushindwa</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Bora</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>Mfululizo</translation>
    </message>
    <message>
        <source>Sorted from the largest</source>
        <translation>Imepangwa kuanzia kubwa zaidi</translation>
    </message>
    <message>
        <source>Sorted from the smallest</source>
        <translation>Imepangwa kuanzia ndogo zaidi</translation>
    </message>
</context>
<context>
    <name>StandingRow</name>
    <message>
        <source>Rank %1. Rating %2. Games: %3. Wins: %4. Draws: %5. Losses: %6. Best score: %7. Streak: %8.</source>
        <translation>Nafasi ya %1. Pointi %2. Mechi: %3. Ushindi: %4. Sare: %5. Kushindwa: %6. Alama bora: %7. Mfululizo: %8.</translation>
    </message>
</context>
<context>
    <name>Stars</name>
    <message numerus="yes">
        <source>%n star(s) of three</source>
        <translation>
            <numerusform>Nyota %n kati ya tatu</numerusform>
            <numerusform>Nyota %n kati ya tatu</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>StartPosition</name>
    <message>
        <source>%1 from this position, with the bottom row to move. It will not be rated.</source>
        <translation>%1 kuanzia mkao huu, zamu ikiwa ya safu ya chini. Haitakuwa na pointi.</translation>
    </message>
    <message>
        <source>%1 from this position, with the top row to move. It will not be rated.</source>
        <translation>%1 kuanzia mkao huu, zamu ikiwa ya safu ya juu. Haitakuwa na pointi.</translation>
    </message>
    <message>
        <source>South</source>
        <translation>Kusini</translation>
    </message>
    <message>
        <source>North</source>
        <translation>Kaskazini</translation>
    </message>
    <message>
        <source>Use the usual start</source>
        <translation>Tumia mwanzo wa kawaida</translation>
    </message>
</context>
<context>
    <name>Stepper</name>
    <message>
        <source>%1%</source>
        <extracomment>A percentage</extracomment>
        <translation>%1%</translation>
    </message>
</context>
<context>
    <name>StonesDialog</name>
    <message>
        <source>Board %1</source>
        <translation>Bao %1</translation>
    </message>
    <message>
        <source>Stones</source>
        <translation>Kete</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Matokeo</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>%1 ameshinda</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Sare</translation>
    </message>
</context>
<context>
    <name>StudyBoard</name>
    <message>
        <source>Go to another pit for an arrow, or stay for a mark, and press D again.</source>
        <translation>Nenda shimo jingine kwa mshale, au baki kwa alama, kisha bonyeza D tena.</translation>
    </message>
</context>
<context>
    <name>StudyDesk</name>
    <message>
        <source>Drag from pit to pit for an arrow, or click a pit to mark it. Once more removes it.</source>
        <translation>Buruta kutoka shimo hadi shimo kupata mshale, au bofya shimo kuliwekea alama. Rudia kuondoa.</translation>
    </message>
    <message>
        <source>Keep these moves</source>
        <extracomment>Adds moves that were only looked at to the game</extracomment>
        <translation>Hifadhi hatua hizi</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>Maoni</translation>
    </message>
</context>
<context>
    <name>StudySteps</name>
    <message>
        <source>Start of the game</source>
        <translation>Mwanzo wa mechi</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>Hatua iliyotangulia</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>Hatua inayofuata</translation>
    </message>
    <message>
        <source>Latest move</source>
        <translation>Hatua ya mwisho</translation>
    </message>
</context>
<context>
    <name>StudyTools</name>
    <message>
        <source>Mark this move</source>
        <extracomment>A sign such as ! or ?</extracomment>
        <translation>Weka alama kwenye hatua hii</translation>
    </message>
    <message>
        <source>Brilliant</source>
        <translation>Bora sana</translation>
    </message>
    <message>
        <source>Good move</source>
        <translation>Hatua nzuri</translation>
    </message>
    <message>
        <source>Interesting</source>
        <translation>Ya kuvutia</translation>
    </message>
    <message>
        <source>Doubtful</source>
        <translation>Ya shaka</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>Kosa</translation>
    </message>
    <message>
        <source>Blunder</source>
        <translation>Kosa kubwa</translation>
    </message>
    <message>
        <source>No mark</source>
        <translation>Bila alama</translation>
    </message>
    <message>
        <source>Draw arrows and marks</source>
        <translation>Chora mishale na alama</translation>
    </message>
    <message>
        <source>Edit the game</source>
        <translation>Hariri mechi</translation>
    </message>
    <message>
        <source>Delete the variation that is not legal</source>
        <translation>Futa njia mbadala isiyo halali</translation>
    </message>
    <message>
        <source>Print no diagram here</source>
        <translation>Usichapishe mchoro hapa</translation>
    </message>
    <message>
        <source>Print a diagram here</source>
        <translation>Chapisha mchoro hapa</translation>
    </message>
    <message>
        <source>About this game</source>
        <translation>Kuhusu mechi hii</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Tengua</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rudia</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Endeleza mechi</translation>
    </message>
    <message>
        <source>Play from here</source>
        <translation>Cheza kuanzia hapa</translation>
    </message>
</context>
<context>
    <name>StudyView</name>
    <message>
        <source>Moves</source>
        <translation>Hatua</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Mapitio</translation>
    </message>
    <message>
        <source>Analysis</source>
        <translation>Uchambuzi</translation>
    </message>
    <message>
        <source>Explorer</source>
        <translation>Kichunguzi</translation>
    </message>
    <message>
        <source>Study</source>
        <extracomment>A noun: the page with the board, the moves, the engine and the explorer</extracomment>
        <translation>Uchunguzi</translation>
    </message>
</context>
<context>
    <name>TablesOffer</name>
    <message>
        <source>No, thanks</source>
        <translation>Hapana, asante</translation>
    </message>
</context>
<context>
    <name>TagsDialog</name>
    <message>
        <source>About this game</source>
        <translation>Kuhusu mechi hii</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Hifadhi</translation>
    </message>
    <message>
        <source>Another tag</source>
        <extracomment>The name of a further fact about a game</extracomment>
        <translation>Lebo nyingine</translation>
    </message>
    <message>
        <source>Its text</source>
        <extracomment>Of a tag</extracomment>
        <translation>Maandishi yake</translation>
    </message>
</context>
<context>
    <name>TallyList</name>
    <message>
        <source>won – drawn – lost</source>
        <translation>ushindi – sare – kushindwa</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 dhidi ya %2</translation>
    </message>
    <message>
        <source>Wins: %1. Draws: %2. Losses: %3.</source>
        <translation>Ushindi: %1. Sare: %2. Kushindwa: %3.</translation>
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
        <translation>%1, chagua shimo (%2-%3):</translation>
    </message>
    <message>
        <source>Type one pit, or q to quit.</source>
        <extracomment>The words undo, hint, draw and resign are commands, and stay in English</extracomment>
        <translation>Andika shimo moja, au q ili kuondoka.</translation>
    </message>
    <message>
        <source>%2, store: %1</source>
        <translation>%2, ghala: %1</translation>
    </message>
    <message>
        <source>%1 declines the draw.</source>
        <translation>%1 amekataa sare.</translation>
    </message>
    <message>
        <source>The last moves could not be saved. Here is the game, for &quot;sowstone-cli import&quot;:</source>
        <translation>Hatua za mwisho hazikuweza kuhifadhiwa. Hii ndiyo mechi, kwa ajili ya “sowstone-cli import”:</translation>
    </message>
    <message>
        <source>The game so far is kept.</source>
        <translation>Mechi imehifadhiwa hadi ilipofikia.</translation>
    </message>
    <message>
        <source>Clocks: %1, %2</source>
        <extracomment>Each player&apos;s name and time</extracomment>
        <translation>Saa: %1, %2</translation>
    </message>
    <message>
        <source>You can also type undo, hint, draw or resign.</source>
        <translation>Unaweza pia kuandika undo, hint, draw au resign.</translation>
    </message>
    <message>
        <source>There is no move to take back.</source>
        <translation>Hakuna hatua ya kutengua.</translation>
    </message>
    <message>
        <source>Hint: pit %1 (%2).</source>
        <extracomment>%1 is the pit&apos;s number, %2 the move as it is written</extracomment>
        <translation>Dokezo: shimo %1 (%2).</translation>
    </message>
    <message>
        <source>%1, do you accept a draw? (y/n)</source>
        <extracomment>The letters y and n are typed in any language</extracomment>
        <translation>%1, unakubali sare? (y/n)</translation>
    </message>
    <message>
        <source>The game is still kept, but it will not count on the leaderboard.</source>
        <translation>Mechi bado itahifadhiwa, lakini haitahesabiwa kwenye msimamo.</translation>
    </message>
    <message>
        <source>The last moves are not saved yet. Sowstone goes on trying; press Enter to quit without them.</source>
        <translation>Hatua za mwisho bado hazijahifadhiwa. Sowstone inaendelea kujaribu; bonyeza Enter ili kuondoka bila kuzihifadhi.</translation>
    </message>
    <message>
        <source>Every move is saved now.</source>
        <translation>Hatua zote sasa zimehifadhiwa.</translation>
    </message>
    <message>
        <source>%1, choose a move (%2):</source>
        <extracomment>%2 lists the legal moves</extracomment>
        <translation>%1, chagua hatua (%2):</translation>
    </message>
    <message>
        <source>%2, in hand: %1</source>
        <translation>%2, mkononi: %1</translation>
    </message>
    <message>
        <source>Your offer was declined.</source>
        <translation>Ombi lako limekataliwa.</translation>
    </message>
    <message>
        <source>%1 asks to take a move back. Do you agree? (y/n)</source>
        <extracomment>The letters y and n are typed in any language</extracomment>
        <translation>%1 anaomba kurudisha hatua. Unakubali? (y/n)</translation>
    </message>
    <message>
        <source>The coach is off during a game with another machine.</source>
        <translation>Kocha amezimwa wakati wa mechi na kompyuta nyingine.</translation>
    </message>
    <message>
        <source>You have offered %1 a draw.</source>
        <translation>Umemwomba %1 sare.</translation>
    </message>
    <message>
        <source>%1 has been away for a minute. Type claim to win the game, or go on waiting.</source>
        <extracomment>The word claim is a command, and stays in English</extracomment>
        <translation>%1 hayupo kwa dakika moja sasa. Andika claim ili ushinde, au endelea kusubiri.</translation>
    </message>
    <message>
        <source>Waiting half a minute, in case %1 comes back for the result.</source>
        <translation>Inasubiri nusu dakika, huenda %1 akarudi kupata matokeo.</translation>
    </message>
    <message>
        <source>It is your opponent&apos;s turn.</source>
        <translation>Ni zamu ya mpinzani wako.</translation>
    </message>
    <message>
        <source>You have asked %1 to let you take a move back.</source>
        <translation>Umemwomba %1 akuruhusu kurudisha hatua.</translation>
    </message>
    <message>
        <source>If %1 stays away for a minute, you can claim the game.</source>
        <translation>%1 akikaa mbali kwa dakika moja, unaweza kudai ushindi.</translation>
    </message>
</context>
<context>
    <name>TerminalSetup</name>
    <message>
        <source>Choose the rules (1-%1):</source>
        <translation>Chagua sheria (1-%1):</translation>
    </message>
    <message>
        <source>Type a number from 1 to %1.</source>
        <translation>Andika namba kuanzia 1 hadi %1.</translation>
    </message>
    <message>
        <source>Name of the bottom player (or cpu:1 to cpu:8):</source>
        <translation>Jina la mchezaji wa chini (au cpu:1 hadi cpu:8):</translation>
    </message>
    <message>
        <source>Name of the top player (or cpu:1 to cpu:8):</source>
        <translation>Jina la mchezaji wa juu (au cpu:1 hadi cpu:8):</translation>
    </message>
</context>
<context>
    <name>TextFile</name>
    <message>
        <source>Could not read %1: %2.</source>
        <translation>Imeshindikana kusoma %1: %2.</translation>
    </message>
    <message>
        <source>%1 is larger than %2 MB.</source>
        <translation>%1 ni kubwa kuliko MB %2.</translation>
    </message>
    <message>
        <source>%1 is not a text file. Save it as text in UTF-8, or from a spreadsheet as CSV.</source>
        <translation>%1 si faili la maandishi. Lihifadhi kama maandishi ya UTF-8, au kutoka lahajedwali kama CSV.</translation>
    </message>
</context>
<context>
    <name>TieBreakNames</name>
    <message>
        <source>Direct</source>
        <extracomment>The games between players who are tied</extracomment>
        <translation>Baina yao</translation>
    </message>
    <message>
        <source>Direct encounter: the games between those tied</source>
        <translation>Ana kwa ana: mechi za waliolingana</translation>
    </message>
    <message>
        <source>Buchholz without the weakest opponent</source>
        <translation>Buchholz bila mpinzani dhaifu zaidi</translation>
    </message>
    <message>
        <source>Buchholz: the opponents&apos; points</source>
        <translation>Buchholz: pointi za wapinzani</translation>
    </message>
    <message>
        <source>Buchholz without the strongest and the weakest</source>
        <translation>Buchholz bila bora zaidi na dhaifu zaidi</translation>
    </message>
    <message>
        <source>Sonneborn-Berger: the points of those beaten</source>
        <translation>Sonneborn-Berger: pointi za walioshindwa</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Ushindi</translation>
    </message>
    <message>
        <source>Games won at the board</source>
        <translation>Ushindi wa mechi zilizochezwa</translation>
    </message>
    <message>
        <source>Wins, forfeits and byes included</source>
        <translation>Ushindi, pamoja na wa bila kucheza</translation>
    </message>
    <message>
        <source>The scores after each round, added up</source>
        <translation>Jumla ya pointi baada ya kila raundi</translation>
    </message>
    <message>
        <source>North</source>
        <translation>Kaskazini</translation>
    </message>
    <message>
        <source>Games played as North</source>
        <translation>Mechi kama Kaskazini</translation>
    </message>
    <message>
        <source>Stones</source>
        <translation>Kete</translation>
    </message>
    <message>
        <source>The stones of all games, added up</source>
        <translation>Jumla ya kete za mechi zote</translation>
    </message>
</context>
<context>
    <name>TieBreakOrder</name>
    <message>
        <source>With equal points, these decide in turn:</source>
        <translation>Pointi zikilingana, hivi huamua kwa mfuatano:</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Pandisha</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Ondoa</translation>
    </message>
    <message>
        <source>Add a tie-break</source>
        <translation>Ongeza kigezo cha sare</translation>
    </message>
</context>
<context>
    <name>Tournament</name>
    <message>
        <source>A tournament takes from %1 to %2 players.</source>
        <translation>Mashindano huchukua wachezaji %1 hadi %2.</translation>
    </message>
    <message>
        <source>That would change who played a later game. Clear that game&apos;s result first.</source>
        <translation>Hilo lingebadilisha waliocheza mechi ya baadaye. Futa kwanza matokeo ya mechi hiyo.</translation>
    </message>
    <message>
        <source>The tournament is over.</source>
        <translation>Mashindano yamekwisha.</translation>
    </message>
    <message>
        <source>The bracket has no free place left.</source>
        <translation>Hakuna nafasi iliyobaki kwenye mchoro.</translation>
    </message>
    <message>
        <source>A person and the computer cannot take each other&apos;s place.</source>
        <translation>Mtu na kompyuta hawawezi kubadilishana nafasi.</translation>
    </message>
    <message>
        <source>%1 is in the tournament already.</source>
        <translation>%1 tayari yumo kwenye mashindano.</translation>
    </message>
    <message>
        <source>The game of %1 in that round has begun or has a result. Clear it first.</source>
        <translation>Mechi ya %1 katika raundi hiyo imeanza au ina matokeo. Yafute kwanza.</translation>
    </message>
    <message>
        <source>Fewer than two players are there for this round.</source>
        <translation>Wachezaji waliopo raundi hii hawafiki wawili.</translation>
    </message>
    <message>
        <source>A name can have at most %1 characters.</source>
        <translation>Jina haliwezi kuzidi herufi %1.</translation>
    </message>
</context>
<context>
    <name>TournamentDialogs</name>
    <message>
        <source>Add a latecomer</source>
        <translation>Ongeza aliyechelewa</translation>
    </message>
    <message>
        <source>A latecomer plays whoever is free in this round, or else joins in the next.</source>
        <translation>Aliyechelewa hucheza na aliye huru raundi hii, au hujiunga raundi inayofuata.</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Ongeza</translation>
    </message>
    <message>
        <source>Mark an absence…</source>
        <translation>Andika hayupo…</translation>
    </message>
    <message>
        <source>Bring back</source>
        <translation>Mrudishe</translation>
    </message>
    <message>
        <source>Withdraw</source>
        <translation>Mtoe</translation>
    </message>
    <message>
        <source>A player who withdraws loses the games that are paired but not played, and is not paired again.</source>
        <translation>Anayejitoa hupoteza mechi zilizopangwa ambazo hazijachezwa, na hapangwi tena.</translation>
    </message>
    <message>
        <source>Rounds and tie-breaks</source>
        <translation>Raundi na vigezo vya sare</translation>
    </message>
    <message>
        <source>The tournament is over. Other tie-breaks may change its winner.</source>
        <translation>Mashindano yamekwisha. Vigezo vingine vinaweza kubadilisha mshindi.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Jina</translation>
    </message>
    <message>
        <source>Delete this tournament</source>
        <translation>Futa mashindano haya</translation>
    </message>
    <message>
        <source>Its pairings are lost, and the results that were entered leave the leaderboard. The games that were played here stay under Saved games.</source>
        <translation>Ratiba yake itapotea, na matokeo yaliyoandikwa yataondoka kwenye msimamo. Mechi zilizochezwa hapa zinabaki kwenye Mechi zilizohifadhiwa.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Futa</translation>
    </message>
</context>
<context>
    <name>TournamentHistory</name>
    <message>
        <source>The tournament has changed in another way since, so that cannot be undone.</source>
        <translation>Mashindano yamebadilika kwa njia nyingine, kwa hiyo hilo haliwezi kutenguliwa.</translation>
    </message>
</context>
<context>
    <name>TournamentOptions</name>
    <message>
        <source>Rounds</source>
        <translation>Raundi</translation>
    </message>
    <message>
        <source>Keep team-mates apart</source>
        <translation>Tenganisha wa timu moja</translation>
    </message>
    <message>
        <source>Players who count for a group</source>
        <extracomment>So many of the best players of a school or a team</extracomment>
        <translation>Wanaohesabiwa kwa kundi</translation>
    </message>
</context>
<context>
    <name>TournamentPapers</name>
    <message>
        <source>Round %1</source>
        <translation>Raundi %1</translation>
    </message>
    <message>
        <source>Print or save</source>
        <translation>Chapisha au hifadhi</translation>
    </message>
    <message>
        <source>This round&apos;s pairings as PDF…</source>
        <translation>Ratiba ya raundi hii kama PDF…</translation>
    </message>
    <message>
        <source>This round&apos;s result slips as PDF…</source>
        <translation>Karatasi za matokeo ya raundi kama PDF…</translation>
    </message>
    <message>
        <source>Result slips</source>
        <translation>Karatasi za matokeo</translation>
    </message>
    <message>
        <source>Certificates as PDF…</source>
        <translation>Vyeti kama PDF…</translation>
    </message>
    <message>
        <source>Certificates</source>
        <translation>Vyeti</translation>
    </message>
    <message>
        <source>All tables as PDF…</source>
        <translation>Majedwali yote kama PDF…</translation>
    </message>
    <message>
        <source>Save this table as CSV…</source>
        <translation>Hifadhi jedwali hili kama CSV…</translation>
    </message>
    <message>
        <source>Save as TRF…</source>
        <translation>Hifadhi kama TRF…</translation>
    </message>
    <message>
        <source>Save all its games…</source>
        <translation>Hifadhi mechi zake zote…</translation>
    </message>
    <message>
        <source>Game records (*.ogn)</source>
        <translation>Rekodi za mechi (*.ogn)</translation>
    </message>
</context>
<context>
    <name>TournamentStore</name>
    <message>
        <source>That tournament has been deleted in another window.</source>
        <translation>Mashindano hayo yamefutwa katika dirisha lingine.</translation>
    </message>
</context>
<context>
    <name>TournamentTables</name>
    <message>
        <source>Points</source>
        <translation>Pointi</translation>
    </message>
    <message>
        <source>%1 (withdrawn)</source>
        <extracomment>A player who has left a tournament</extracomment>
        <translation>%1 (amejitoa)</translation>
    </message>
    <message>
        <source>Pairings</source>
        <translation>Ratiba</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Raundi</translation>
    </message>
    <message>
        <source>Bye</source>
        <extracomment>A round without an opponent</extracomment>
        <translation>Mapumziko</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Msimamo</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Jina</translation>
    </message>
    <message>
        <source>Cross-table</source>
        <translation>Jedwali</translation>
    </message>
    <message>
        <source>Round robin</source>
        <translation>Ligi</translation>
    </message>
    <message>
        <source>Knock-out</source>
        <translation>Mtoano</translation>
    </message>
    <message>
        <source>Swiss</source>
        <extracomment>The Swiss system of pairing</extracomment>
        <translation>Mfumo wa Uswisi</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Yamekwisha</translation>
    </message>
    <message>
        <source>Round %1 of %2</source>
        <translation>Raundi %1 kati ya %2</translation>
    </message>
    <message>
        <source>Board</source>
        <extracomment>One of the numbered places at which a round&apos;s games are played</extracomment>
        <translation>Bao</translation>
    </message>
    <message>
        <source>Groups</source>
        <extracomment>Schools, classes or teams</extracomment>
        <translation>Makundi</translation>
    </message>
    <message>
        <source>Rank</source>
        <extracomment>A player&apos;s rank among all players</extracomment>
        <translation>Nafasi</translation>
    </message>
    <message>
        <source>Not paired</source>
        <translation>Hajapangiwa</translation>
    </message>
    <message>
        <source>Absent, ½ point</source>
        <translation>Hayupo, pointi ½</translation>
    </message>
    <message>
        <source>Absent</source>
        <translation>Hayupo</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Raundi %1</translation>
    </message>
    <message>
        <source>South starts</source>
        <extracomment>The side that makes the first move</extracomment>
        <translation>Kusini anaanza</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Raundi</translation>
    </message>
</context>
<context>
    <name>TournamentView</name>
    <message>
        <source>Pairings</source>
        <translation>Ratiba</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Msimamo</translation>
    </message>
    <message>
        <source>Cross-table</source>
        <translation>Jedwali</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menyu</translation>
    </message>
    <message>
        <source>Take back the last pairings</source>
        <translation>Batilisha ratiba ya mwisho</translation>
    </message>
    <message>
        <source>Delete this tournament</source>
        <translation>Futa mashindano haya</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Raundi</translation>
    </message>
    <message>
        <source>Pair the next round</source>
        <translation>Panga raundi inayofuata</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>Makundi</translation>
    </message>
    <message>
        <source>Projector</source>
        <translation>Projekta</translation>
    </message>
    <message>
        <source>Add a latecomer…</source>
        <translation>Ongeza aliyechelewa…</translation>
    </message>
    <message>
        <source>Mark an absence…</source>
        <translation>Andika hayupo…</translation>
    </message>
    <message>
        <source>Correct or withdraw a player</source>
        <translation>Sahihisha au mtoe mchezaji</translation>
    </message>
    <message>
        <source>Rounds and tie-breaks</source>
        <translation>Raundi na vigezo vya sare</translation>
    </message>
    <message>
        <source>Pair this round again</source>
        <translation>Panga raundi hii upya</translation>
    </message>
    <message>
        <source>Projector in a second window</source>
        <translation>Projekta kwenye dirisha la pili</translation>
    </message>
    <message>
        <source>Choose a game, or type its result: 1 if South wins, 0 if North wins, = for a draw, S for the stones.</source>
        <translation>Chagua mechi au andika matokeo: 1 Kusini akishinda, 0 Kaskazini akishinda, = kwa sare, S kwa kete.</translation>
    </message>
    <message>
        <source>Choose a player to correct a name, mark an absence or withdraw them.</source>
        <translation>Chagua mchezaji ili kusahihisha jina, kuandika hayupo au kumtoa.</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Raundi %1</translation>
    </message>
    <message>
        <source>Winners</source>
        <translation>Washindi</translation>
    </message>
</context>
<context>
    <name>TournamentsView</name>
    <message>
        <source>Tournaments</source>
        <translation>Mashindano</translation>
    </message>
    <message>
        <source>New tournament</source>
        <translation>Mashindano mapya</translation>
    </message>
    <message>
        <source>Run a competition for a family, a class or a club. Its games are played here or on wooden boards.</source>
        <translation>Endesha mashindano ya familia, darasa au klabu. Mechi huchezwa hapa au kwenye mbao.</translation>
    </message>
    <message>
        <source>Who will be champion?</source>
        <translation>Nani atakuwa bingwa?</translation>
    </message>
    <message>
        <source>Open a TRF file…</source>
        <translation>Fungua faili la TRF…</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Faili zote (*)</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Ongeza</translation>
    </message>
    <message>
        <source>The library has this tournament already.</source>
        <translation>Mashindano haya tayari yamo maktabani.</translation>
    </message>
    <message>
        <source>Choose a game</source>
        <translation>Chagua mchezo</translation>
    </message>
</context>
<context>
    <name>TrainButton</name>
    <message>
        <source>Train</source>
        <extracomment>A verb: practise</extracomment>
        <translation>Mazoezi</translation>
    </message>
    <message>
        <source>Guess the moves of %1</source>
        <extracomment>%1 is a player</extracomment>
        <translation>Bashiri hatua za %1</translation>
    </message>
    <message>
        <source>Play it out against the computer…</source>
        <translation>Imalize dhidi ya kompyuta…</translation>
    </message>
    <message>
        <source>Win it against the best defence</source>
        <translation>Shinda dhidi ya ulinzi bora</translation>
    </message>
    <message>
        <source>Add to my repertoire…</source>
        <extracomment>The openings that a player has prepared</extracomment>
        <translation>Ongeza kwenye maandalizi yangu…</translation>
    </message>
    <message>
        <source>My training</source>
        <translation>Mazoezi yangu</translation>
    </message>
    <message>
        <source>Puzzles from reviewed games</source>
        <translation>Mafumbo ya mechi zilizopitiwa</translation>
    </message>
</context>
<context>
    <name>TrainingCards</name>
    <message>
        <source>Build a repertoire</source>
        <translation>Jenga maandalizi</translation>
    </message>
    <message>
        <source>Play your opening on the board, and choose Train to add it.</source>
        <translation>Cheza ufunguzi wako ubaoni, kisha chagua Mazoezi kuuongeza.</translation>
    </message>
    <message>
        <source>Won endings</source>
        <translation>Miisho ya ushindi</translation>
    </message>
    <message>
        <source>%1: turn a won position into a win, against the best defence.</source>
        <extracomment>%1 is a game, such as Oware</extracomment>
        <translation>%1: geuza nafasi ya ushindi kuwa ushindi dhidi ya ulinzi bora.</translation>
    </message>
    <message>
        <source>Guess the moves</source>
        <translation>Bashiri hatua</translation>
    </message>
    <message>
        <source>Open a saved or imported game, and choose Train.</source>
        <translation>Fungua mechi iliyohifadhiwa au kuingizwa, kisha chagua Mazoezi.</translation>
    </message>
</context>
<context>
    <name>TrainingView</name>
    <message>
        <source>Show the move</source>
        <translation>Onyesha hatua</translation>
    </message>
</context>
<context>
    <name>TreeBranch</name>
    <message>
        <source>Best move</source>
        <translation>Hatua bora</translation>
    </message>
</context>
<context>
    <name>TreePane</name>
    <message>
        <source>Depth</source>
        <translation>Kina</translation>
    </message>
</context>
<context>
    <name>Trf</name>
    <message>
        <source>The rating, points and rank are not in their columns.</source>
        <translation>Kiwango, pointi na nafasi haviko kwenye safu zake.</translation>
    </message>
    <message>
        <source>Round %1 is not an opponent, a side and a result: &quot;%2&quot;.</source>
        <translation>Raundi %1 si mpinzani, upande na matokeo: “%2”.</translation>
    </message>
    <message>
        <source>The starting number is missing, or is another player&apos;s.</source>
        <translation>Namba ya kuanzia haipo, au ni ya mchezaji mwingine.</translation>
    </message>
    <message>
        <source>The tie-break %1 is not known, and is left out.</source>
        <translation>Kigezo cha sare %1 hakijulikani, kimeachwa.</translation>
    </message>
    <message>
        <source>These rules are not known.</source>
        <translation>Sheria hizi hazijulikani.</translation>
    </message>
    <message>
        <source>It announces %1 players, but the file has %2.</source>
        <translation>Unataja wachezaji %1, lakini faili lina %2.</translation>
    </message>
    <message>
        <source>It is not a tournament report: no line begins with 001.</source>
        <translation>Hii si ripoti ya mashindano: hakuna mstari unaoanza na 001.</translation>
    </message>
    <message>
        <source>Two players are called %1. The second is now %2.</source>
        <translation>Wachezaji wawili wanaitwa %1. Wa pili sasa ni %2.</translation>
    </message>
    <message>
        <source>In round %1 the opponent is number %2, who is no other player.</source>
        <translation>Katika raundi %1 mpinzani ni namba %2, ambayo si ya mchezaji mwingine yeyote.</translation>
    </message>
    <message>
        <source>Round %1 does not agree with the opponent&apos;s line %2.</source>
        <translation>Raundi %1 hailingani na mstari %2 wa mpinzani.</translation>
    </message>
    <message>
        <source>It gives %1 points, but its results add up to %2, with 1 for a win or a bye.</source>
        <translation>Unataja pointi %1, lakini matokeo yanafika %2, kwa 1 kila ushindi au mapumziko.</translation>
    </message>
    <message>
        <source>Its games do not fit a seeded bracket, so it is ranked by points.</source>
        <translation>Mechi zake hazilingani na mchoro wa mtoano, kwa hiyo zinapangwa kwa pointi.</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <extracomment>%1 is a file, and %3 a sentence</extracomment>
        <translation>%1, mstari wa %2: %3</translation>
    </message>
</context>
<context>
    <name>View</name>
    <message>
        <source>Back</source>
        <translation>Rudi</translation>
    </message>
</context>
<context>
    <name>VisitedGame</name>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>Nyota %n</numerusform>
            <numerusform>Nyota %n</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>WhoPlaysDialog</name>
    <message>
        <source>Who plays from here?</source>
        <translation>Nani anacheza kutoka hapa?</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Cheza</translation>
    </message>
    <message>
        <source>Your side</source>
        <translation>Upande wako</translation>
    </message>
    <message>
        <source>As South</source>
        <translation>Kusini</translation>
    </message>
    <message>
        <source>As North</source>
        <translation>Kaskazini</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Mpinzani</translation>
    </message>
    <message>
        <source>Against the computer</source>
        <translation>Dhidi ya kompyuta</translation>
    </message>
    <message>
        <source>Against a person</source>
        <translation>Dhidi ya mtu</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Kiwango</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Mchezaji</translation>
    </message>
</context>
<context>
    <name>WorkshopBench</name>
    <message>
        <source>Show it again</source>
        <translation>Onyesha tena</translation>
    </message>
    <message>
        <source>After your last answer:</source>
        <translation>Baada ya jibu lako la mwisho:</translation>
    </message>
</context>
<context>
    <name>WorkshopButton</name>
    <message>
        <source>Change the rules</source>
        <translation>Badilisha sheria</translation>
    </message>
</context>
<context>
    <name>WorkshopView</name>
    <message>
        <source>Make my own rules</source>
        <translation>Tunga sheria zangu</translation>
    </message>
    <message>
        <source>Share…</source>
        <translation>Shiriki…</translation>
    </message>
    <message>
        <source>Rules files (*.sowgame *.toml)</source>
        <translation>Faili za sheria (*.sowgame *.toml)</translation>
    </message>
    <message>
        <source>Play it</source>
        <translation>Cheza</translation>
    </message>
    <message>
        <source>Use these rules</source>
        <translation>Tumia sheria hizi</translation>
    </message>
    <message>
        <source>Give your game a name</source>
        <translation>Upe mchezo wako jina</translation>
    </message>
    <message>
        <source>Teach it to the computer</source>
        <translation>Ifundishe kompyuta</translation>
    </message>
    <message>
        <source>The computer knows this game</source>
        <translation>Kompyuta inaujua mchezo huu</translation>
    </message>
    <message>
        <source>This game has no house rules of its own. The other pages change any rule.</source>
        <translation>Mchezo huu hauna machaguo ya “sheria zako”. Kurasa nyingine hubadilisha sheria yoyote.</translation>
    </message>
    <message>
        <source>Use these rules?</source>
        <translation>Utumie sheria hizi?</translation>
    </message>
    <message>
        <source>Drop the changes</source>
        <translation>Tupa mabadiliko</translation>
    </message>
</context>
<context>
    <name>sowstone::Analysis</name>
    <message>
        <source>Best turn: %1.</source>
        <translation>Zamu bora: %1.</translation>
    </message>
    <message>
        <source>Best turn: %1. Then: %2.</source>
        <translation>Zamu bora: %1. Kisha: %2.</translation>
    </message>
    <message>
        <source>The analysis has stopped.</source>
        <translation>Uchambuzi umesimama.</translation>
    </message>
</context>
<context>
    <name>sowstone::App</name>
    <message>
        <source>System language</source>
        <translation>Lugha ya mfumo</translation>
    </message>
    <message>
        <source>Another copy of Sowstone has restored or rescued your games.</source>
        <translation>Nakala nyingine ya Sowstone imerejesha au kuokoa mechi zako.</translation>
    </message>
    <message>
        <source>The computer has learned this game.</source>
        <translation>Kompyuta imejifunza mchezo huu.</translation>
    </message>
</context>
<context>
    <name>sowstone::BoardModel</name>
    <message>
        <source>%1 is to move.</source>
        <translation>Ni zamu ya %1.</translation>
    </message>
</context>
<context>
    <name>sowstone::CollectionList</name>
    <message>
        <source>Collection: %1.</source>
        <extracomment>Where games have just been put</extracomment>
        <translation>Mkusanyo: %1.</translation>
    </message>
</context>
<context>
    <name>sowstone::Commentary</name>
    <message>
        <source>Choose a pit in your row.</source>
        <translation>Chagua shimo katika safu yako.</translation>
    </message>
    <message>
        <source>Proven: with best play this is a draw.</source>
        <translation>Imethibitishwa: kwa uchezaji bora hii ni sare.</translation>
    </message>
    <message numerus="yes">
        <source>Proven: the computer wins by at least %n.</source>
        <translation>
            <numerusform>Imethibitishwa: kompyuta inashinda kwa tofauti ya angalau %n.</numerusform>
            <numerusform>Imethibitishwa: kompyuta inashinda kwa tofauti ya angalau %n.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Proven: with best play you win by %n.</source>
        <translation>
            <numerusform>Imethibitishwa: kwa uchezaji bora unashinda kwa tofauti ya %n.</numerusform>
            <numerusform>Imethibitishwa: kwa uchezaji bora unashinda kwa tofauti ya %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>Looking at move %1 of %2.</source>
        <translation>Unatazama hatua ya %1 kati ya %2.</translation>
    </message>
    <message>
        <source>Click a pit, or press Enter, to skip ahead.</source>
        <translation>Bofya shimo, au bonyeza Enter, ili kuruka mbele.</translation>
    </message>
    <message>
        <source>Choose a pit of yours, and then a direction.</source>
        <translation>Chagua shimo lako, kisha mwelekeo.</translation>
    </message>
    <message>
        <source>Choose a pit in your two rows.</source>
        <translation>Chagua shimo katika safu zako mbili.</translation>
    </message>
    <message>
        <source>Proven: the computer wins.</source>
        <translation>Imethibitishwa: kompyuta inashinda.</translation>
    </message>
    <message>
        <source>Proven: with best play you win.</source>
        <translation>Imethibitishwa: kwa uchezaji bora unashinda.</translation>
    </message>
    <message>
        <source>It is your opponent&apos;s turn.</source>
        <translation>Ni zamu ya mpinzani wako.</translation>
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
        <translation>%1, ni zamu yako.</translation>
    </message>
    <message>
        <source>Your turn.</source>
        <translation>Zamu yako.</translation>
    </message>
    <message>
        <source>Wait for %1 to move.</source>
        <translation>Subiri %1 acheze.</translation>
    </message>
    <message>
        <source>Your guest</source>
        <extracomment>On the empty seat of a hosted game</extracomment>
        <translation>Mgeni wako</translation>
    </message>
    <message>
        <source>Then move the pointer off the board, to keep it secret.</source>
        <translation>Kisha sogeza kishale nje ya bao, ili iwe siri.</translation>
    </message>
    <message>
        <source>That pit belongs to %1.</source>
        <translation>Shimo hilo ni la %1.</translation>
    </message>
</context>
<context>
    <name>sowstone::EndgameTables</name>
    <message>
        <source>The endgame tables in %1 could not be changed: %2. Play goes on without them.</source>
        <translation>Majedwali ya tamati katika %1 hayakuweza kubadilishwa: %2. Mchezo unaendelea bila hayo.</translation>
    </message>
    <message>
        <source>There is not enough memory to build the endgame tables. Play goes on without them.</source>
        <translation>Hakuna kumbukumbu ya kutosha kuunda majedwali ya tamati. Mchezo unaendelea bila hayo.</translation>
    </message>
    <message>
        <source>The endgame tables could not be built.</source>
        <translation>Majedwali ya tamati hayakuweza kuundwa.</translation>
    </message>
    <message>
        <source>The endgame tables could not be removed.</source>
        <translation>Majedwali ya tamati hayakuweza kuondolewa.</translation>
    </message>
    <message>
        <source>Shall the computer study the endings of %1, to play and advise better? That takes up to a quarter of an hour and 800 MB of memory, once, and %2 of disk. You can play meanwhile.</source>
        <extracomment>%1 is a game, and %2 a size such as &quot;274 MB&quot;</extracomment>
        <translation>Je, kompyuta ijifunze tamati za %1, ili icheze na kushauri vizuri zaidi? Hilo huchukua hadi robo saa na MB 800 za kumbukumbu, mara moja tu, na %2 za diski. Unaweza kucheza wakati huo.</translation>
    </message>
    <message>
        <source>Shall the computer study the endings of %1, to play and advise better? That takes about a minute, once, and %2 of disk. You can play meanwhile.</source>
        <extracomment>%1 is a game, and %2 a size such as &quot;274 MB&quot;</extracomment>
        <translation>Je, kompyuta ijifunze tamati za %1, ili icheze na kushauri vizuri zaidi? Hilo huchukua kama dakika moja, mara moja tu, na %2 za diski. Unaweza kucheza wakati huo.</translation>
    </message>
    <message>
        <source>Shall the computer study the endings of %1, to play and advise perfectly? That takes about a minute, once, and %2 of disk. It then uses up to 600 MB of memory while it thinks.</source>
        <extracomment>%1 is a game, and %2 a size such as &quot;274 MB&quot;</extracomment>
        <translation>Je, kompyuta ijifunze tamati za %1, ili icheze na kushauri bila kosa? Hilo huchukua kama dakika moja, mara moja tu, na %2 za diski. Kisha hutumia hadi MB 600 za kumbukumbu inapofikiri.</translation>
    </message>
</context>
<context>
    <name>sowstone::EndingPractice</name>
    <message>
        <source>Looking for a won ending…</source>
        <translation>Inatafuta mwisho wa ushindi…</translation>
    </message>
    <message>
        <source>No won ending was found for these rules.</source>
        <translation>Hakuna mwisho wa ushindi uliopatikana kwa kanuni hizi.</translation>
    </message>
    <message>
        <source>Let me see…</source>
        <translation>Hebu nione…</translation>
    </message>
    <message>
        <source>This is won for you. Win it against the best defence.</source>
        <translation>Hapa una ushindi. Shinda dhidi ya ulinzi bora.</translation>
    </message>
    <message>
        <source>%1 keeps the win.</source>
        <translation>%1 inalinda ushindi.</translation>
    </message>
    <message>
        <source>%1 lets the win slip. Try another move.</source>
        <translation>%1 inapoteza ushindi. Jaribu hatua nyingine.</translation>
    </message>
    <message>
        <source>After %1 no win can be proved. Try another move.</source>
        <translation>Baada ya %1 ushindi hauthibitiki. Jaribu hatua nyingine.</translation>
    </message>
    <message>
        <source>You have won it. Well done!</source>
        <translation>Umeshinda. Hongera!</translation>
    </message>
    <message>
        <source>Misses: %L1</source>
        <extracomment>How many answers were wrong or given away</extracomment>
        <translation>Makosa: %L1</translation>
    </message>
    <message>
        <source>No win can be proved here. Try a later position.</source>
        <translation>Hapa ushindi hauthibitiki. Jaribu nafasi ya baadaye.</translation>
    </message>
    <message>
        <source>Yes, %1 kept the win.</source>
        <translation>Ndiyo, %1 ililinda ushindi.</translation>
    </message>
</context>
<context>
    <name>sowstone::EngineEditor</name>
    <message>
        <source>There is already an engine called %1.</source>
        <translation>Tayari kuna injini iitwayo %1.</translation>
    </message>
</context>
<context>
    <name>sowstone::EntrantRoster</name>
    <message>
        <source>There are no names in that list.</source>
        <translation>Hakuna majina kwenye orodha hiyo.</translation>
    </message>
    <message>
        <source>%1 is in the tournament already.</source>
        <translation>%1 tayari yumo kwenye mashindano.</translation>
    </message>
    <message>
        <source>There are two players called %1. If this is another person, give a name that tells them apart.</source>
        <translation>Kuna wachezaji wawili wanaoitwa %1. Kama huyu ni mtu mwingine, mpe jina la kumtofautisha.</translation>
    </message>
    <message>
        <source>Several players called %1 have played here: %2. Give the name of this one.</source>
        <translation>Wachezaji kadhaa wanaoitwa %1 wamecheza hapa: %2. Andika jina la huyu.</translation>
    </message>
</context>
<context>
    <name>sowstone::Explorer</name>
    <message>
        <source>won %1, drawn %2, lost %3</source>
        <extracomment>The games of one player</extracomment>
        <translation>ushindi %1, sare %2, kushindwa %3</translation>
    </message>
</context>
<context>
    <name>sowstone::FileImport</name>
    <message>
        <source>Games taken out again: %L1.</source>
        <translation>Mechi zilizotolewa tena: %L1.</translation>
    </message>
    <message>
        <source>Kept for their notes: %L1.</source>
        <translation>Zilizobakizwa kwa sababu ya maoni yake: %L1.</translation>
    </message>
    <message numerus="yes">
        <source>Added %Ln game(s) to your games.</source>
        <translation>
            <numerusform>Mechi %Ln imeongezwa kwenye mechi zako.</numerusform>
            <numerusform>Mechi %Ln zimeongezwa kwenye mechi zako.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) had been added before.</source>
        <translation>
            <numerusform>Mechi %Ln ilikuwa imeshaongezwa.</numerusform>
            <numerusform>Mechi %Ln zilikuwa zimeshaongezwa.</numerusform>
        </translation>
    </message>
    <message>
        <source>Games whose names are now mended: %L1.</source>
        <translation>Mechi ambazo majina yake yamerekebishwa: %L1.</translation>
    </message>
    <message>
        <source>Left out as doubtful: %L1.</source>
        <translation>Zilizoachwa kwa kuwa na shaka: %L1.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) could not be opened.</source>
        <translation>
            <numerusform>Mechi %Ln haikuweza kufunguliwa.</numerusform>
            <numerusform>Mechi %Ln hazikuweza kufunguliwa.</numerusform>
        </translation>
    </message>
    <message>
        <source>Known, but with other notes: %L1.</source>
        <extracomment>Games of a file that the library has already, with other comments or variations</extracomment>
        <translation>Zipo tayari, lakini zina maoni mengine: %L1.</translation>
    </message>
    <message>
        <source>Games whose notes were taken: %L1.</source>
        <translation>Mechi ambazo maoni yake yamechukuliwa: %L1.</translation>
    </message>
    <message>
        <source>Games whose notes are as before: %L1.</source>
        <translation>Mechi zilizorejeshewa maelezo ya awali: %L1.</translation>
    </message>
</context>
<context>
    <name>sowstone::Gallery</name>
    <message>
        <source>Also called %1</source>
        <translation>Pia huitwa %1</translation>
    </message>
</context>
<context>
    <name>sowstone::GameController</name>
    <message>
        <source>with the coach</source>
        <extracomment>Follows the name of a game, as in &quot;Kalah · with the coach&quot;</extracomment>
        <translation>pamoja na kocha</translation>
    </message>
    <message>
        <source>family game</source>
        <extracomment>Follows the name of a game, as in &quot;Kalah · family game&quot;</extracomment>
        <translation>mechi ya familia</translation>
    </message>
    <message>
        <source>tournament game</source>
        <extracomment>Follows the name of a game, as in &quot;Kalah · tournament game&quot;</extracomment>
        <translation>mechi ya mashindano</translation>
    </message>
    <message>
        <source>rated</source>
        <extracomment>Follows the name of a game whose result will move a rating, as in &quot;Kalah · rated&quot;</extracomment>
        <translation>ya pointi</translation>
    </message>
    <message>
        <source>The coach is off during a game with another machine.</source>
        <translation>Kocha amezimwa wakati wa mechi na kompyuta nyingine.</translation>
    </message>
    <message>
        <source>The coach is off during a tournament game.</source>
        <translation>Kocha amezimwa wakati wa mechi ya mashindano.</translation>
    </message>
</context>
<context>
    <name>sowstone::GameCriteria</name>
    <message>
        <source>Name the player whose wins or losses you want.</source>
        <translation>Taja mchezaji ambaye unatafuta ushindi au kushindwa kwake.</translation>
    </message>
</context>
<context>
    <name>sowstone::GameEnding</name>
    <message>
        <source>%1: rating %2 (%3)</source>
        <extracomment>A player, their rating and its change: &quot;Ada: rating 1540 (+12)&quot;</extracomment>
        <translation>%1: pointi %2 (%3)</translation>
    </message>
    <message>
        <source>A game this short does not count on the leaderboard.</source>
        <translation>Mechi fupi hivi haihesabiwi kwenye msimamo.</translation>
    </message>
    <message>
        <source>%1 has a rating of about %2.</source>
        <translation>%1 ana takriban pointi %2.</translation>
    </message>
    <message>
        <source>Your rating is about %1.</source>
        <translation>Una takriban pointi %1.</translation>
    </message>
    <message>
        <source>Your rating is %1 (%2).</source>
        <extracomment>A rating and its change: &quot;Your rating is 1540 (+12).&quot;</extracomment>
        <translation>Una pointi %1 (%2).</translation>
    </message>
</context>
<context>
    <name>sowstone::GameFileList</name>
    <message>
        <source>Pasted games</source>
        <translation>Mechi zilizobandikwa</translation>
    </message>
    <message>
        <source>%1 is not a file on this computer. Save it first, and open it from there.</source>
        <translation>%1 si faili iliyo kwenye kompyuta hii. Ihifadhi kwanza, kisha uifungue kutoka hapo.</translation>
    </message>
</context>
<context>
    <name>sowstone::GameLearner</name>
    <message>
        <source>The computer could not learn this game.</source>
        <translation>Kompyuta imeshindwa kujifunza mchezo huu.</translation>
    </message>
</context>
<context>
    <name>sowstone::GameList</name>
    <message>
        <source>That game has been finished or deleted in another window.</source>
        <translation>Mechi hiyo imemalizwa au kufutwa katika dirisha jingine.</translation>
    </message>
    <message>
        <source>All rules</source>
        <translation>Sheria zote</translation>
    </message>
</context>
<context>
    <name>sowstone::GameProfile</name>
    <message>
        <source>These rules are the MancalaGames collection&apos;s reading of that source, which we have not consulted.</source>
        <translation>Sheria hizi ni jinsi mkusanyo wa MancalaGames ulivyokielewa chanzo hicho, ambacho sisi hatujakisoma.</translation>
    </message>
    <message>
        <source>No player has confirmed the rules. The people and the other names were supplied by a language model, and are unchecked.</source>
        <translation>Hakuna mchezaji aliyethibitisha sheria hizi. Jamii na majina mengine yametolewa na modeli ya lugha, na hayajahakikiwa.</translation>
    </message>
    <message>
        <source>How it differs from %1</source>
        <extracomment>%1 is a game that the player knows</extracomment>
        <translation>Tofauti yake na %1</translation>
    </message>
    <message>
        <source>It is played just the same.</source>
        <translation>Unachezwa vilevile.</translation>
    </message>
    <message>
        <source>Other names</source>
        <translation>Majina mengine</translation>
    </message>
    <message>
        <source>People</source>
        <extracomment>Who plays a game</extracomment>
        <translation>Jamii</translation>
    </message>
    <message>
        <source>Region</source>
        <translation>Eneo</translation>
    </message>
    <message>
        <source>Source</source>
        <extracomment>The book that a game&apos;s rules are from</extracomment>
        <translation>Chanzo</translation>
    </message>
    <message>
        <source>Left out here</source>
        <extracomment>Parts of a game that Sowstone does not play</extracomment>
        <translation>Yaliyoachwa hapa</translation>
    </message>
    <message>
        <source>These rules rest on several written descriptions.</source>
        <translation>Sheria hizi zinatokana na maelezo kadhaa yaliyoandikwa.</translation>
    </message>
</context>
<context>
    <name>sowstone::GameReview</name>
    <message>
        <source>Accuracy: %1</source>
        <translation>Usahihi: %1</translation>
    </message>
    <message>
        <source>Turning point: move %1</source>
        <translation>Mgeuko: hatua ya %1</translation>
    </message>
    <message>
        <source>Well played: move %1</source>
        <translation>Safi sana: hatua ya %1</translation>
    </message>
    <message>
        <source>No puzzles could be made from this game.</source>
        <translation>Mafumbo hayakuweza kuundwa kutoka mechi hii.</translation>
    </message>
    <message>
        <source>The review could not be finished.</source>
        <translation>Mapitio hayakuweza kukamilika.</translation>
    </message>
    <message>
        <source>%2% for %1</source>
        <extracomment>A player and a percentage</extracomment>
        <translation>%2% kwa %1</translation>
    </message>
    <message>
        <source>Before this move: %1</source>
        <extracomment>%1 is a sentence on who stands better</extracomment>
        <translation>Kabla ya hatua hii: %1</translation>
    </message>
</context>
<context>
    <name>sowstone::GameRowsModel</name>
    <message>
        <source>%1 against %2</source>
        <translation>%1 dhidi ya %2</translation>
    </message>
    <message>
        <source>Cannot be opened</source>
        <translation>Haifunguki</translation>
    </message>
    <message>
        <source>Unnamed</source>
        <extracomment>A person who gave no name, or whose name was deleted</extracomment>
        <translation>Bila jina</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <extracomment>A date, in the format of https://doc.qt.io/qt-6/qdate.html#toString</extracomment>
        <translation>d MMM yyyy</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>Imeingizwa</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Bado kuisha</translation>
    </message>
    <message>
        <source>Unrated</source>
        <translation>Bila pointi</translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>Hatua %Ln</numerusform>
            <numerusform>Hatua %Ln</numerusform>
        </translation>
    </message>
    <message>
        <source>By resignation</source>
        <translation>Kwa kujisalimisha</translation>
    </message>
    <message>
        <source>On time</source>
        <extracomment>The game was won because the other player&apos;s time ran out</extracomment>
        <translation>Muda uliisha</translation>
    </message>
    <message>
        <source>By agreement</source>
        <translation>Kwa makubaliano</translation>
    </message>
    <message>
        <source>%1 (remote)</source>
        <extracomment>A player at another machine</extracomment>
        <translation>%1 (mtandaoni)</translation>
    </message>
    <message>
        <source>Abandoned</source>
        <extracomment>The game ended because a player at another machine stayed away</extracomment>
        <translation>Imeachwa</translation>
    </message>
    <message>
        <source>Too short to count</source>
        <translation>Fupi mno, haihesabiwi</translation>
    </message>
</context>
<context>
    <name>sowstone::GameSelection</name>
    <message>
        <source>Games that were finished here, or are rated and under way, are not deleted.</source>
        <translation>Mechi zilizomalizika hapa, au za viwango zinazoendelea, hazifutwi.</translation>
    </message>
</context>
<context>
    <name>sowstone::HintController</name>
    <message>
        <source>Play the pit with the bulb.</source>
        <translation>Cheza shimo lenye balbu.</translation>
    </message>
    <message>
        <source>Play pit %1.</source>
        <translation>Cheza shimo %1.</translation>
    </message>
    <message>
        <source>Swap sides.</source>
        <translation>Badilishana pande.</translation>
    </message>
    <message>
        <source>Looking deeper…</source>
        <translation>Inachunguza zaidi…</translation>
    </message>
    <message>
        <source>The search for a hint has stopped.</source>
        <translation>Utafutaji wa dokezo umesimama.</translation>
    </message>
    <message>
        <source>Play the pit with the bulb, and then the arrow with the bulb.</source>
        <extracomment>A light bulb marks the pit on the board, and then one of the two buttons that ask which way to sow</extracomment>
        <translation>Cheza shimo lenye balbu, kisha uchague mshale wenye balbu.</translation>
    </message>
    <message>
        <source>I have found a better move.</source>
        <translation>Nimepata hatua bora zaidi.</translation>
    </message>
    <message>
        <source>Let me think…</source>
        <translation>Ngoja nifikiri…</translation>
    </message>
</context>
<context>
    <name>sowstone::LastGame</name>
    <message>
        <source>%1 against %2</source>
        <translation>%1 dhidi ya %2</translation>
    </message>
    <message numerus="yes">
        <source>%1, after %n move(s)</source>
        <translation>
            <numerusform>%1, baada ya hatua %n</numerusform>
            <numerusform>%1, baada ya hatua %n</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sowstone::Learning</name>
    <message>
        <source>From your games</source>
        <translation>Kutoka mechi zako</translation>
    </message>
    <message>
        <source>Review any saved game, and its costly moves come back here.</source>
        <translation>Pitia mechi iliyohifadhiwa, na hatua zake za hasara zitarudi hapa.</translation>
    </message>
</context>
<context>
    <name>sowstone::LessonExercise</name>
    <message>
        <source>Point at a pit to see where its stones would go.</source>
        <translation>Elekeza kishale kwenye shimo uone kete zake zitakakoenda.</translation>
    </message>
    <message>
        <source>You win by %1 to %2, and you are ready for a real game.</source>
        <translation>Umeshinda %1 kwa %2, na uko tayari kwa mechi halisi.</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>Hongera!</translation>
    </message>
    <message>
        <source>Close! That would take every stone, so it captures nothing.</source>
        <translation>Umekaribia! Hiyo ingechukua kete zote, kwa hiyo haili kitu.</translation>
    </message>
    <message>
        <source>A good capture, but not the one we are after.</source>
        <translation>Umekula vizuri, lakini sivyo tunavyotafuta.</translation>
    </message>
    <message>
        <source>Not quite: your last stone landed in your store.</source>
        <translation>Bado: kete yako ya mwisho imeangukia ghala lako.</translation>
    </message>
    <message>
        <source>You win, and you are ready for a real game.</source>
        <translation>Umeshinda, na uko tayari kwa mechi halisi.</translation>
    </message>
    <message>
        <source>Not quite.</source>
        <translation>Bado kidogo.</translation>
    </message>
    <message>
        <source>Not quite: your opponent can still capture, from the marked pit.</source>
        <translation>Bado: mpinzani wako angali anaweza kula, kutoka shimo lenye alama.</translation>
    </message>
    <message numerus="yes">
        <source>Not quite: your last stone landed in the marked pit, which now holds %n.</source>
        <translation>
            <numerusform>Bado: kete yako ya mwisho imeangukia shimo lenye alama, ambalo sasa lina kete %n.</numerusform>
            <numerusform>Bado: kete yako ya mwisho imeangukia shimo lenye alama, ambalo sasa lina kete %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>The next steps show you how.</source>
        <translation>Sehemu zinazofuata zitakuonyesha namna ya kufanya.</translation>
    </message>
    <message>
        <source>Read this rule, and go on.</source>
        <translation>Soma sheria hii, kisha uendelee.</translation>
    </message>
    <message>
        <source>Now try it yourself.</source>
        <translation>Sasa jaribu mwenyewe.</translation>
    </message>
</context>
<context>
    <name>sowstone::MoveGuessing</name>
    <message>
        <source>What did %1 play here?</source>
        <translation>%1 alicheza nini hapa?</translation>
    </message>
    <message>
        <source>The game ends here.</source>
        <translation>Mechi inaishia hapa.</translation>
    </message>
    <message>
        <source>Let me see…</source>
        <translation>Hebu nione…</translation>
    </message>
    <message>
        <source>Yes, %1 played %2.</source>
        <translation>Ndiyo, %1 alicheza %2.</translation>
    </message>
    <message>
        <source>Your %1 is no worse.</source>
        <translation>Hatua yako %1 si dhaifu zaidi.</translation>
    </message>
    <message>
        <source>Your %1 is weaker.</source>
        <extracomment>%1 is the move that was guessed</extracomment>
        <translation>Hatua yako %1 ni dhaifu zaidi.</translation>
    </message>
    <message>
        <source>Points: %1 of %2.</source>
        <translation>Pointi: %1 kati ya %2.</translation>
    </message>
    <message>
        <source>Score: %1 of %2 · Same move: %3 of %4</source>
        <extracomment>The sum so far, and how many guesses were the very move of the game</extracomment>
        <translation>Jumla: %1 kati ya %2 · Hatua ileile: %3 kati ya %4</translation>
    </message>
    <message>
        <source>Your %1 is even better.</source>
        <translation>Hatua yako %1 ni bora zaidi.</translation>
    </message>
</context>
<context>
    <name>sowstone::MovePicker</name>
    <message>
        <source>To the left</source>
        <translation>Kushoto</translation>
    </message>
    <message>
        <source>To the right</source>
        <translation>Kulia</translation>
    </message>
    <message>
        <source>Sow on</source>
        <translation>Endelea</translation>
    </message>
    <message>
        <source>Reverse</source>
        <translation>Geuka</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Simama</translation>
    </message>
    <message>
        <source>Safari</source>
        <translation>Safari</translation>
    </message>
    <message>
        <source>Left: %1. Right: %2.</source>
        <extracomment>The two answers to a question, each with its arrow key</extracomment>
        <translation>Kushoto: %1. Kulia: %2.</translation>
    </message>
    <message>
        <source>This move can turn back at %1, and capture.</source>
        <extracomment>%1 is a pit</extracomment>
        <translation>Hatua hii inaweza kugeuka kwenye %1, na kula.</translation>
    </message>
    <message>
        <source>Which way? Choose an arrow.</source>
        <translation>Upande gani? Chagua mshale.</translation>
    </message>
    <message>
        <source>You may turn back here, and capture. Which way?</source>
        <translation>Unaweza kugeuka hapa na kula. Upande gani?</translation>
    </message>
    <message>
        <source>You end in your house. Stop there, or go on safari?</source>
        <translation>Unaishia kwenye nyumba yako. Usimame hapo, au uende safari?</translation>
    </message>
</context>
<context>
    <name>sowstone::MoveRetry</name>
    <message>
        <source>Find the best move.</source>
        <translation>Tafuta hatua bora.</translation>
    </message>
    <message>
        <source>Let me see…</source>
        <translation>Hebu nione…</translation>
    </message>
    <message>
        <source>Yes, that is a best move!</source>
        <translation>Ndiyo, hiyo ni hatua bora!</translation>
    </message>
    <message>
        <source>That is the move from the game. Look for another.</source>
        <translation>Hiyo ndiyo hatua iliyochezwa kwenye mechi. Tafuta nyingine.</translation>
    </message>
    <message>
        <source>Better than in the game, but there is a better move still.</source>
        <translation>Ni afadhali kuliko ya kwenye mechi, lakini ipo hatua bora zaidi.</translation>
    </message>
    <message>
        <source>That is no better than the move in the game.</source>
        <translation>Hiyo si bora kuliko hatua ya kwenye mechi.</translation>
    </message>
    <message>
        <source>That move could not be judged.</source>
        <translation>Hatua hiyo haikuweza kutathminiwa.</translation>
    </message>
</context>
<context>
    <name>sowstone::OpponentLadder</name>
    <message>
        <source>Matches your skill</source>
        <extracomment>The computer plays as well as the person does</extracomment>
        <translation>Wa kiwango chako</translation>
    </message>
</context>
<context>
    <name>sowstone::OwnGames</name>
    <message numerus="yes">
        <source>This game is not kept: there is room for %n of your own. Remove one first.</source>
        <translation>
            <numerusform>Mchezo huu haujahifadhiwa: kuna nafasi ya mchezo wako %n tu. Ondoa mmoja kwanza.</numerusform>
            <numerusform>Mchezo huu haujahifadhiwa: kuna nafasi ya michezo yako %n tu. Ondoa mmoja kwanza.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sowstone::PlateText</name>
    <message numerus="yes">
        <source>%n stone(s) in hand</source>
        <extracomment>Bao&apos;s stones that are still to be brought in</extracomment>
        <translation>
            <numerusform>Kete %n mkononi</numerusform>
            <numerusform>Kete %n mkononi</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n stone(s)</source>
        <translation>
            <numerusform>Kete %n</numerusform>
            <numerusform>Kete %n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n set(s) won</source>
        <translation>
            <numerusform>Ushindi wa seti %n</numerusform>
            <numerusform>Ushindi wa seti %n</numerusform>
        </translation>
    </message>
    <message>
        <source>About level %1</source>
        <extracomment>How well the computer plays</extracomment>
        <translation>Takriban kiwango %1</translation>
    </message>
    <message>
        <source>sowing</source>
        <translation>anasia</translation>
    </message>
    <message>
        <source>to move</source>
        <translation>ana zamu</translation>
    </message>
    <message>
        <source>your turn</source>
        <translation>zamu yako</translation>
    </message>
    <message>
        <source>thinking…</source>
        <translation>anafikiri…</translation>
    </message>
</context>
<context>
    <name>sowstone::PlayerPage</name>
    <message numerus="yes">
        <source>%1 after %Ln rated game(s). The highest was %2.</source>
        <translation>
            <numerusform>%1 baada ya mechi %Ln ya pointi. Za juu zaidi zilikuwa %2.</numerusform>
            <numerusform>%1 baada ya mechi %Ln za pointi. Za juu zaidi zilikuwa %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Pointi</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>Nafasi</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Ushindi</translation>
    </message>
    <message>
        <source>Draws</source>
        <translation>Sare</translation>
    </message>
    <message>
        <source>Losses</source>
        <translation>Kushindwa</translation>
    </message>
    <message>
        <source>Best score</source>
        <translation>Alama bora</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>Mfululizo</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Mechi</translation>
    </message>
</context>
<context>
    <name>sowstone::PositionEditor</name>
    <message>
        <source>Choose a pit by the middle of the board first.</source>
        <translation>Kwanza chagua shimo lililo karibu na katikati ya bao.</translation>
    </message>
</context>
<context>
    <name>sowstone::Profiles</name>
    <message>
        <source>%1 is here already. Choose them from the list, or type another name.</source>
        <translation>%1 yupo tayari. Mchague kwenye orodha, au andika jina lingine.</translation>
    </message>
</context>
<context>
    <name>sowstone::ProgressPage</name>
    <message>
        <source>Days in a row</source>
        <translation>Siku mfululizo</translation>
    </message>
    <message>
        <source>Longest run of days</source>
        <translation>Rekodi ya siku mfululizo</translation>
    </message>
    <message>
        <source>Puzzle rating</source>
        <translation>Pointi za mafumbo</translation>
    </message>
    <message>
        <source>Puzzles solved at the first try</source>
        <translation>Yaliyotatuliwa jaribio la kwanza</translation>
    </message>
    <message>
        <source>Games won</source>
        <translation>Mechi za ushindi</translation>
    </message>
</context>
<context>
    <name>sowstone::Projector</name>
    <message>
        <source>Bye</source>
        <extracomment>A round without an opponent</extracomment>
        <translation>Mapumziko</translation>
    </message>
    <message>
        <source>Bracket</source>
        <extracomment>The tree of a knock-out&apos;s matches</extracomment>
        <translation>Mchoro</translation>
    </message>
    <message>
        <source>Pairings</source>
        <translation>Ratiba</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Msimamo</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>Makundi</translation>
    </message>
    <message>
        <source>Winners</source>
        <translation>Washindi</translation>
    </message>
    <message>
        <source>Winner</source>
        <translation>Mshindi</translation>
    </message>
    <message>
        <source>Best group: %1</source>
        <extracomment>A school, a class or a team</extracomment>
        <translation>Kundi bora: %1</translation>
    </message>
</context>
<context>
    <name>sowstone::PuzzleExercise</name>
    <message>
        <source>%1 · %2 of %3</source>
        <extracomment>A puzzle&apos;s grade and its number in the group: &quot;Easy · 3 of 36&quot;</extracomment>
        <translation>%1 · %2 kati ya %3</translation>
    </message>
    <message>
        <source>Good: %1 of %2 so far.</source>
        <translation>Vizuri: %1 kati ya %2 hadi sasa.</translation>
    </message>
    <message>
        <source>Good, keep going.</source>
        <translation>Vizuri, endelea.</translation>
    </message>
    <message>
        <source>Solution: %1.</source>
        <translation>Jibu: %1.</translation>
    </message>
    <message>
        <source>Today&apos;s puzzle</source>
        <translation>Fumbo la leo</translation>
    </message>
    <message>
        <source>Try pit %1, which has the bulb.</source>
        <translation>Jaribu shimo %1, lenye balbu.</translation>
    </message>
    <message>
        <source>Your opponent played pit %1.</source>
        <translation>Mpinzani wako amecheza shimo %1.</translation>
    </message>
    <message numerus="yes">
        <source>With best play you now win by %n.</source>
        <translation>
            <numerusform>Kwa uchezaji bora sasa unashinda kwa tofauti ya %n.</numerusform>
            <numerusform>Kwa uchezaji bora sasa unashinda kwa tofauti ya %n.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That makes %n day(s) in a row.</source>
        <translation>
            <numerusform>Umefikisha siku %n mfululizo.</numerusform>
            <numerusform>Umefikisha siku %n mfululizo.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your puzzle rating is %1.</source>
        <translation>Pointi zako za mafumbo ni %1.</translation>
    </message>
    <message>
        <source>Looking for puzzles in this game…</source>
        <translation>Inatafuta mafumbo katika mchezo huu…</translation>
    </message>
    <message>
        <source>No puzzle turned up in this game.</source>
        <translation>Hakuna fumbo lililopatikana katika mchezo huu.</translation>
    </message>
    <message>
        <source>Not this one. See how it goes on.</source>
        <translation>Si hii. Ona kinachofuata.</translation>
    </message>
    <message>
        <source>The numbers in the green circles show the order of the moves.</source>
        <translation>Namba zilizo katika duara za kijani zinaonyesha mpangilio wa hatua.</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>Hongera!</translation>
    </message>
    <message>
        <source>You found it all by yourself.</source>
        <translation>Umepata jibu wewe mwenyewe.</translation>
    </message>
</context>
<context>
    <name>sowstone::RecordTransfer</name>
    <message>
        <source>There is nothing to paste. Copy a position or a game first.</source>
        <translation>Hakuna cha kubandika. Nakili mkao au mechi kwanza.</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Imehifadhiwa kama %1.</translation>
    </message>
    <message>
        <source>The position has been copied.</source>
        <translation>Mkao umenakiliwa.</translation>
    </message>
    <message>
        <source>The game has been copied.</source>
        <translation>Mechi imenakiliwa.</translation>
    </message>
    <message>
        <source>The position is played as %1.</source>
        <translation>Mkao unachezwa kwa sheria za %1.</translation>
    </message>
</context>
<context>
    <name>sowstone::RemotePlay</name>
    <message>
        <source>Send this invitation to your friend, who enters it under Join a game.</source>
        <translation>Mtumie rafiki yako mwaliko huu, naye auweke kwenye “Jiunge na mechi”.</translation>
    </message>
    <message>
        <source>Asking your router…</source>
        <translation>Inauliza kipanga njia…</translation>
    </message>
    <message>
        <source>Other addresses of this machine: %1</source>
        <translation>Anwani nyingine za kompyuta hii: %1</translation>
    </message>
    <message>
        <source>%1 has been away for a minute. You can claim the game, or go on waiting.</source>
        <translation>%1 hayupo kwa dakika moja sasa. Unaweza kudai ushindi, au kuendelea kusubiri.</translation>
    </message>
    <message>
        <source>If %1 stays away for a minute, you can claim the game.</source>
        <translation>%1 akikaa mbali kwa dakika moja, unaweza kudai ushindi.</translation>
    </message>
    <message>
        <source>%1 has left.</source>
        <translation>%1 ameondoka.</translation>
    </message>
    <message>
        <source>The connection to %1 is poor.</source>
        <translation>Muunganisho na %1 ni dhaifu.</translation>
    </message>
    <message>
        <source>You have offered %1 a draw.</source>
        <translation>Umemwomba %1 sare.</translation>
    </message>
    <message>
        <source>%1 offers a draw.</source>
        <translation>%1 anaomba sare.</translation>
    </message>
    <message>
        <source>You have asked %1 to let you take a move back.</source>
        <translation>Umemwomba %1 akuruhusu kurudisha hatua.</translation>
    </message>
    <message>
        <source>%1 asks to take a move back.</source>
        <translation>%1 anaomba kurudisha hatua.</translation>
    </message>
    <message>
        <source>You have offered %1 a rematch.</source>
        <translation>Umemwomba %1 marudiano.</translation>
    </message>
    <message>
        <source>%1 offers a rematch.</source>
        <translation>%1 anaomba marudiano.</translation>
    </message>
    <message>
        <source>You have offered %1 another game: %2.</source>
        <extracomment>%2 is a game, such as Oware</extracomment>
        <translation>Umempendekezea %1 mchezo mwingine: %2.</translation>
    </message>
    <message>
        <source>%1 offers another game: %2.</source>
        <translation>%1 anapendekeza mchezo mwingine: %2.</translation>
    </message>
    <message>
        <source>It has no clock.</source>
        <translation>Hauna saa.</translation>
    </message>
    <message>
        <source>It does not begin from the usual start.</source>
        <translation>Hauanzi kwa mpangilio wa kawaida.</translation>
    </message>
    <message>
        <source>You start.</source>
        <translation>Wewe unaanza.</translation>
    </message>
    <message>
        <source>%1 starts.</source>
        <translation>%1 anaanza.</translation>
    </message>
    <message>
        <source>On this network, your guest chooses Join a game, picks yours and types this code.</source>
        <translation>Kwenye mtandao huu, mgeni wako anachagua “Jiunge na mechi”, kisha mechi yako, na kuandika msimbo huu.</translation>
    </message>
    <message>
        <source>If it is not listed, they type %1</source>
        <extracomment>%1 is an address with the code</extracomment>
        <translation>Isipokuwepo kwenye orodha, mgeni anaandika %1</translation>
    </message>
</context>
<context>
    <name>sowstone::RepertoireDrill</name>
    <message>
        <source>What do you play here?</source>
        <translation>Unacheza nini hapa?</translation>
    </message>
    <message>
        <source>That was the last position. Well done!</source>
        <translation>Hiyo ilikuwa nafasi ya mwisho. Hongera!</translation>
    </message>
    <message>
        <source>Yes, %1 is your move.</source>
        <translation>Ndiyo, %1 ni hatua yako.</translation>
    </message>
    <message>
        <source>Your repertoire has %1 here. Play it to go on.</source>
        <translation>Maandalizi yako yana %1 hapa. Icheze ili kuendelea.</translation>
    </message>
    <message>
        <source>Positions left: %L1</source>
        <translation>Nafasi zilizobaki: %L1</translation>
    </message>
    <message>
        <source>Misses: %L1</source>
        <translation>Makosa: %L1</translation>
    </message>
    <message>
        <source>Another position.</source>
        <translation>Nafasi nyingine.</translation>
    </message>
    <message>
        <source>You will be asked that one again.</source>
        <translation>Utaulizwa ile iliyopita tena.</translation>
    </message>
</context>
<context>
    <name>sowstone::RepertoireList</name>
    <message>
        <source>That side has no choice in these moves. Go on to one of its moves first.</source>
        <translation>Upande huo hauna chaguo katika hatua hizi. Nenda kwanza kwenye hatua yake moja.</translation>
    </message>
    <message>
        <source>A repertoire holds up to %1 lines. Remove some first.</source>
        <translation>Maandalizi hubeba hadi njia %1. Ondoa baadhi kwanza.</translation>
    </message>
    <message>
        <source>As South</source>
        <translation>Kusini</translation>
    </message>
    <message>
        <source>As North</source>
        <translation>Kaskazini</translation>
    </message>
    <message>
        <source>Positions: %L1</source>
        <extracomment>Of a repertoire, whose positions are asked again after some days</extracomment>
        <translation>Nafasi: %L1</translation>
    </message>
    <message>
        <source>Due today: %L1</source>
        <translation>Za leo: %L1</translation>
    </message>
    <message>
        <source>Next due: %1</source>
        <translation>Marudio yajayo: %1</translation>
    </message>
</context>
<context>
    <name>sowstone::ResultSheet</name>
    <message>
        <source>Give both players&apos; stones, as whole numbers up to %1.</source>
        <translation>Andika kete za wote wawili kwa namba kamili hadi %1.</translation>
    </message>
    <message>
        <source>The game has only %1. Correct them, or confirm once more.</source>
        <translation>Mchezo una %1 tu. Sahihisha, au thibitisha tena.</translation>
    </message>
</context>
<context>
    <name>sowstone::RuleGuide</name>
    <message>
        <source>New to %1?</source>
        <extracomment>%1 is a game, such as Oware</extracomment>
        <translation>Ni mgeni wa %1?</translation>
    </message>
    <message>
        <source>Pick a glowing pit, and I will explain as we go.</source>
        <translation>Chagua shimo linalong&apos;aa, nami nitaeleza tukiendelea.</translation>
    </message>
    <message>
        <source>Play pit %1.</source>
        <translation>Cheza shimo %1.</translation>
    </message>
    <message>
        <source>You can do that too.</source>
        <translation>Wewe pia unaweza kufanya hivyo.</translation>
    </message>
    <message>
        <source>Your opponent captures in the same way.</source>
        <translation>Mpinzani wako anakula kwa njia hiyohiyo.</translation>
    </message>
    <message>
        <source>The stones go round the board.</source>
        <translation>Kete huzunguka bao.</translation>
    </message>
</context>
<context>
    <name>sowstone::RulesVerdict</name>
    <message>
        <source>Trying these rules out…</source>
        <translation>Inajaribu sheria hizi…</translation>
    </message>
    <message>
        <source>Some games hardly ever end. Give this one a way to win stones, or an earlier end.</source>
        <translation>Baadhi ya mechi haziishi kwa urahisi. Upe mchezo huu njia ya kupata kete, au mwisho wa mapema.</translation>
    </message>
    <message numerus="yes">
        <source>A game ends after about %n move(s).</source>
        <translation>
            <numerusform>Mechi huisha baada ya takriban hatua %n.</numerusform>
            <numerusform>Mechi huisha baada ya takriban hatua %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>It seems fair to both.</source>
        <translation>Unaonekana wa haki kwa wote wawili.</translation>
    </message>
    <message>
        <source>It favours whoever starts.</source>
        <translation>Unampendelea anayeanza.</translation>
    </message>
    <message>
        <source>It favours the second player.</source>
        <translation>Unampendelea mchezaji wa pili.</translation>
    </message>
    <message>
        <source>In trial games the first player won %1, drew %2 and lost %3.</source>
        <extracomment>Games of the computer against itself</extracomment>
        <translation>Katika mechi za majaribio mchezaji wa kwanza alishinda %1, akatoka sare %2 na kushindwa %3.</translation>
    </message>
    <message>
        <source>That is too one-sided for a good game.</source>
        <translation>Upendeleo huo ni mkubwa mno kwa mchezo mzuri.</translation>
    </message>
</context>
<context>
    <name>sowstone::Scoreline</name>
    <message>
        <source>This set is a draw</source>
        <translation>Seti hii ni sare</translation>
    </message>
    <message>
        <source>This round is a draw</source>
        <translation>Raundi hii ni sare</translation>
    </message>
    <message>
        <source>%1 wins this set</source>
        <translation>%1 ameshinda seti hii</translation>
    </message>
    <message>
        <source>%1 wins this round</source>
        <translation>%1 ameshinda raundi hii</translation>
    </message>
    <message>
        <source>You win this set!</source>
        <translation>Umeshinda seti hii!</translation>
    </message>
    <message>
        <source>You win this round!</source>
        <translation>Umeshinda raundi hii!</translation>
    </message>
</context>
<context>
    <name>sowstone::StoneArranger</name>
    <message>
        <source>These stones stay on their own side.</source>
        <translation>Kete hizi zinabaki upande wake.</translation>
    </message>
    <message numerus="yes">
        <source>%n stone(s) in hand. Choose a pit to drop one there.</source>
        <translation>
            <numerusform>Kete %n mkononi. Chagua shimo la kuidondosha.</numerusform>
            <numerusform>Kete %n mkononi. Chagua shimo la kudondosha moja.</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose a pit to pick up its stones, and then drop them where you like.</source>
        <translation>Chagua shimo uchote kete zake, kisha uzidondoshe upendapo.</translation>
    </message>
    <message>
        <source>Each side needs a pit that it can play.</source>
        <translation>Kila upande unahitaji shimo linaloweza kuchezwa.</translation>
    </message>
    <message>
        <source>As usual</source>
        <translation>Kama kawaida</translation>
    </message>
    <message>
        <source>Front row</source>
        <extracomment>These three are ways to lay out one&apos;s stones</extracomment>
        <translation>Safu ya mbele</translation>
    </message>
    <message>
        <source>Zigzag</source>
        <translation>Zigizagi</translation>
    </message>
    <message>
        <source>Big pit</source>
        <translation>Shimo kubwa</translation>
    </message>
</context>
<context>
    <name>sowstone::Study</name>
    <message>
        <source>A game cannot hold more moves or deeper variations than this.</source>
        <translation>Mechi haiwezi kuwa na hatua zaidi au njia mbadala za kina zaidi.</translation>
    </message>
    <message>
        <source>Other moves here: %1.</source>
        <translation>Hatua nyingine hapa: %1.</translation>
    </message>
    <message>
        <source>the store of %1</source>
        <translation>ghala la %1</translation>
    </message>
    <message>
        <source>Marked: %1.</source>
        <translation>Alama: %1.</translation>
    </message>
    <message>
        <source>An arrow from %1 to %2.</source>
        <translation>Mshale kutoka %1 hadi %2.</translation>
    </message>
</context>
<context>
    <name>sowstone::StudyEditor</name>
    <message>
        <source>Result</source>
        <translation>Matokeo</translation>
    </message>
    <message>
        <source>Event</source>
        <extracomment>The tournament or occasion at which a game was played</extracomment>
        <translation>Tukio</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Mahali</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Tarehe</translation>
    </message>
    <message>
        <source>Round</source>
        <extracomment>Of a tournament</extracomment>
        <translation>Raundi</translation>
    </message>
    <message>
        <source>Write a result as 1-0, 0-1, 1/2-1/2 or the two scores, such as 26-22.</source>
        <translation>Andika matokeo kama 1-0, 0-1, 1/2-1/2 au alama zote mbili, mfano 26-22.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be the name of a tag. Choose another word, in Latin letters.</source>
        <translation>&quot;%1&quot; haiwezi kuwa jina la lebo. Chagua neno lingine, kwa herufi za Kilatini.</translation>
    </message>
</context>
<context>
    <name>sowstone::StudyStore</name>
    <message>
        <source>The game in the library stays as it is. Your version is saved as a copy, under Saved games.</source>
        <translation>Mechi iliyohifadhiwa inabaki ilivyo. Toleo lako limewekwa kama nakala kwenye Mechi zilizohifadhiwa.</translation>
    </message>
    <message>
        <source>This is saved under Saved games as you go.</source>
        <translation>Hii inawekwa kwenye Mechi zilizohifadhiwa unapoendelea.</translation>
    </message>
</context>
<context>
    <name>sowstone::TournamentController</name>
    <message>
        <source>%1 then has the bye.</source>
        <translation>Kisha %1 atapumzika.</translation>
    </message>
    <message>
        <source>%1 then plays %2.</source>
        <translation>Kisha %1 atacheza na %2.</translation>
    </message>
    <message>
        <source>%1 and %2 have met before.</source>
        <translation>%1 na %2 wameshakutana.</translation>
    </message>
    <message>
        <source>%1 has joined.</source>
        <translation>%1 amejiunga.</translation>
    </message>
    <message>
        <source>Board %1</source>
        <translation>Bao %1</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 dhidi ya %2</translation>
    </message>
</context>
<context>
    <name>sowstone::TournamentImport</name>
    <message>
        <source>Players: %1</source>
        <translation>Wachezaji: %1</translation>
    </message>
</context>
<context>
    <name>sowstone::Training</name>
    <message>
        <source>Opponent</source>
        <translation>Mpinzani</translation>
    </message>
    <message>
        <source>The analysis has stopped.</source>
        <translation>Uchambuzi umesimama.</translation>
    </message>
</context>
<context>
    <name>sowstone::UciClient</name>
    <message>
        <source>The engine %1 could not be started: %2</source>
        <translation>Injini %1 haikuweza kuwashwa: %2</translation>
    </message>
    <message>
        <source>The engine %1 has crashed.</source>
        <translation>Injini %1 imezimika ghafla.</translation>
    </message>
    <message>
        <source>The engine %1 has quit, with the exit status %2.</source>
        <translation>Injini %1 imejifunga, kwa msimbo wa kutoka %2.</translation>
    </message>
    <message>
        <source>The engine %1 played &quot;%2&quot;, which is illegal here. Does it play %3?</source>
        <translation>Injini %1 imecheza “%2”, ambayo si halali hapa. Je, inacheza %3?</translation>
    </message>
    <message>
        <source>The engine %1 does not answer. Is it a UCI engine?</source>
        <translation>Injini %1 haijibu. Je, ni injini ya UCI?</translation>
    </message>
    <message>
        <source>The engine %1 has stopped answering.</source>
        <translation>Injini %1 imeacha kujibu.</translation>
    </message>
    <message>
        <source>The engine %1 wrote a line of more than a megabyte. Is it a UCI engine?</source>
        <translation>Injini %1 imeandika mstari wa zaidi ya megabaiti moja. Je, ni injini ya UCI?</translation>
    </message>
</context>
<context>
    <name>sowstone::UserData</name>
    <message>
        <source>Backed up to %1.</source>
        <translation>Nakala rudufu imehifadhiwa katika %1.</translation>
    </message>
    <message>
        <source>The backup has been restored. What was here before is kept as %1.</source>
        <translation>Nakala rudufu imerejeshwa. Kilichokuwepo awali kimehifadhiwa kama %1.</translation>
    </message>
    <message>
        <source>The library is sound, and there is nothing more to rescue.</source>
        <translation>Maktaba iko salama, na hakuna kingine cha kuokoa.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) rescued.</source>
        <translation>
            <numerusform>Mechi %Ln imeokolewa.</numerusform>
            <numerusform>Mechi %Ln zimeokolewa.</numerusform>
        </translation>
    </message>
    <message>
        <source>Tournaments rescued: %L1.</source>
        <translation>Mashindano yaliyookolewa: %L1.</translation>
    </message>
</context>
<context>
    <name>sowstone::WeakSpotList</name>
    <message>
        <source>Looking for mistakes… %1%</source>
        <translation>Inatafuta makosa… %1%</translation>
    </message>
    <message>
        <source>No mistake was found. Games looked at: %L1</source>
        <extracomment>%L1 is a number</extracomment>
        <translation>Hakuna kosa lililopatikana. Mechi zilizoangaliwa: %L1</translation>
    </message>
    <message>
        <source>The costliest mistakes. Games looked at: %L1</source>
        <translation>Makosa makubwa zaidi. Mechi zilizoangaliwa: %L1</translation>
    </message>
    <message>
        <source>%1 (%2), better: %3</source>
        <extracomment>%1 and %3 are moves, and %2 is what the first cost, such as −5</extracomment>
        <translation>%1 (%2), bora: %3</translation>
    </message>
    <message>
        <source>Games: %L1</source>
        <translation>Mechi: %L1</translation>
    </message>
</context>
<context>
    <name>sowstone::Workshop</name>
    <message>
        <source>These rules already have a name: %1.</source>
        <translation>Sheria hizi tayari zina jina: %1.</translation>
    </message>
    <message>
        <source>My %1</source>
        <extracomment>The name of a player&apos;s own game, until they give it one. %1 is the game that it was made from.</extracomment>
        <translation>%1 kwa mtindo wangu</translation>
    </message>
</context>
<context>
    <name>sowstone::network::HostListener</name>
    <message>
        <source>Could not open port %1 for a guest: %2.</source>
        <translation>Imeshindwa kufungua mlango %1 kwa mgeni: %2.</translation>
    </message>
</context>
<context>
    <name>sowstone::network::NetworkGame</name>
    <message>
        <source>To go on with this game, ask %1 for the invitation, and join with it.</source>
        <translation>Ili kuendelea na mechi hii, mwombe %1 mwaliko, kisha ujiunge kwa huo.</translation>
    </message>
    <message>
        <source>Waiting for a guest.</source>
        <translation>Inasubiri mgeni.</translation>
    </message>
    <message>
        <source>The game is over. Its result is kept once %1 has it too, or after a minute.</source>
        <translation>Mechi imekwisha. Matokeo yatahifadhiwa %1 akishayapata pia, au baada ya dakika moja.</translation>
    </message>
    <message>
        <source>To go on with this game, %1 joins with the new invitation.</source>
        <translation>Ili kuendelea na mechi hii, %1 ajiunge kwa mwaliko mpya.</translation>
    </message>
    <message>
        <source>%1 has left the game, and may come back to it.</source>
        <translation>%1 ameondoka kwenye mechi, na huenda akarudi.</translation>
    </message>
    <message>
        <source>Waiting for the connection to %1.</source>
        <translation>Inasubiri muunganisho na %1.</translation>
    </message>
</context>
</TS>
