<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="yo">
<context>
    <name>AboutView</name>
    <message>
        <source>About Sowstone</source>
        <translation>Nípa Sowstone</translation>
    </message>
    <message>
        <source>The translations were made by a language model and have not been reviewed. Corrections are welcome.</source>
        <translation>Ẹ̀rọ èdè (AI) ló ṣe àwọn ìtumọ̀ yìí, ẹnikẹ́ni kò sì tíì yẹ̀ wọ́n wò. A ó fi ayọ̀ gba àtúnṣe.</translation>
    </message>
    <message>
        <source>Your games are kept in %1</source>
        <translation>Inú %1 ni a ń fi àwọn eré rẹ pamọ́ sí</translation>
    </message>
    <message>
        <source>Sowstone is free software under the MIT licence. It is built with Qt %1, SQLite, ICU, uchardet, libsodium, MiniUPnPc, spdlog, fmt, CLI11, toml++ and tl::expected.</source>
        <translation>Sowstone jẹ́ sọ́fítíwià olómìnira lábẹ́ ìwé àṣẹ MIT. Qt %1, SQLite, ICU, uchardet, libsodium, MiniUPnPc, spdlog, fmt, CLI11, toml++ àti tl::expected ni a fi ṣe é.</translation>
    </message>
    <message>
        <source>A hundred mancala games from around the world, with an opponent for every age and a coach. It uses the network only when you host or join a game.</source>
        <translation>Eré ọlọ́pọ́n ọgọ́rùn-ún láti káàkiri àgbáyé, pẹ̀lú alátakò fún tọmọdé tàgbà àti olùkọ́ kan. Ìgbà tí o bá gbàlejò tàbí darapọ̀ mọ́ eré nìkan ló ń lo nẹ́tíwọ́ọ̀kì.</translation>
    </message>
</context>
<context>
    <name>AbsenceDialog</name>
    <message>
        <source>Absence</source>
        <translation>Àìsí</translation>
    </message>
    <message>
        <source>An absent player is not paired in that round. An opponent who is paired already gets another, or the bye.</source>
        <translation>A kò ní ṣètò ẹni tí kò sí ní ìpele náà. Alátakò rẹ̀ yóò rí ẹlòmíràn, tàbí kó sinmi.</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Ìpele %1</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Atayò</translation>
    </message>
    <message>
        <source>Choose a player</source>
        <translation>Yan atayò kan</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Ìpele</translation>
    </message>
    <message>
        <source>Present</source>
        <extracomment>A player is there for a round</extracomment>
        <translation>Ó wà</translation>
    </message>
    <message>
        <source>Absent</source>
        <translation>Kò sí</translation>
    </message>
    <message>
        <source>Absent, ½ point</source>
        <translation>Kò sí, àmì ½</translation>
    </message>
</context>
<context>
    <name>AdviceWords</name>
    <message>
        <source>It is the only move.</source>
        <translation>Ìgbésẹ̀ yìí nìkan ló wà.</translation>
    </message>
    <message numerus="yes">
        <source>It captures %n stone(s).</source>
        <extracomment>&quot;It&quot; is a move, here and in the sentences like this one</extracomment>
        <translation>
            <numerusform>Ó jẹ ọmọ %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>It earns an extra turn.</source>
        <translation>Ó gba àtúnta kan.</translation>
    </message>
    <message numerus="yes">
        <source>It starts a run of extra turns that wins %n stone(s).</source>
        <translation>
            <numerusform>Ó bẹ̀rẹ̀ àtúnta léraléra tí yóò kó ọmọ %n.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It saves %n stone(s) from capture.</source>
        <translation>
            <numerusform>Kò jẹ́ kí wọ́n jẹ ọmọ %n.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It prepares a capture of %n stone(s).</source>
        <translation>
            <numerusform>Ó múra sílẹ̀ láti jẹ ọmọ %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>It leaves the stones better placed for later.</source>
        <translation>Ó to àwọn ọmọ sí ipò tó dára jù fún ìgbà tó ń bọ̀.</translation>
    </message>
    <message>
        <source>The other side of the board stands better.</source>
        <translation>Ẹ̀gbẹ́ kejì ọpọ́n ló wà ní ipò tó dára jù.</translation>
    </message>
    <message>
        <source>Swapping was better.</source>
        <extracomment>A light bulb marks the better pit on the board</extracomment>
        <translation>Pípààrọ̀ ẹ̀gbẹ́ ì bá sàn jù.</translation>
    </message>
    <message>
        <source>The pit with the bulb was better.</source>
        <translation>Ihò tó ní gílóòbù ì bá sàn jù.</translation>
    </message>
    <message>
        <source>%1 found a best move.</source>
        <translation>%1 rí ọ̀kan lára ìgbésẹ̀ tó dára jù.</translation>
    </message>
    <message>
        <source>%1 missed a win.</source>
        <translation>%1 sọ àǹfààní láti borí nù.</translation>
    </message>
    <message>
        <source>This move cost %1 the game.</source>
        <translation>Ìgbésẹ̀ yìí ló mú kí %1 pàdánù eré náà.</translation>
    </message>
    <message>
        <source>With best play from here, it is a draw.</source>
        <translation>Bí kò bá sí àṣìta láti ibí lọ, ọ̀mì ni.</translation>
    </message>
    <message>
        <source>The game is about even here.</source>
        <translation>Eré náà fẹ́rẹ̀ẹ́ dọ́gba níbí.</translation>
    </message>
    <message>
        <source>With best play from here, %1 wins.</source>
        <translation>Bí kò bá sí àṣìta láti ibí lọ, %1 yóò borí.</translation>
    </message>
    <message numerus="yes">
        <source>With best play from here, %1 wins by %n stone(s).</source>
        <translation>
            <numerusform>Bí kò bá sí àṣìta láti ibí lọ, %1 yóò fi ọmọ %n borí.</numerusform>
        </translation>
    </message>
    <message>
        <source>You can capture now. Can you find the pit?</source>
        <translation>O lè jẹ báyìí. Ṣé o lè rí ihò náà?</translation>
    </message>
    <message>
        <source>You can earn an extra turn. Can you find the pit?</source>
        <translation>O lè gba àtúnta. Ṣé o lè rí ihò náà?</translation>
    </message>
    <message>
        <source>The other direction was better.</source>
        <translation>Ọ̀nà kejì ni ìbá dára jù.</translation>
    </message>
    <message>
        <source>Nobody knows the other&apos;s choice, and it is a sound guess.</source>
        <translation>Kò sẹ́ni tó mọ ohun tí èkejì yàn, àfojúdá tó dára sì ni èyí.</translation>
    </message>
    <message>
        <source>The pit with the bulb was the sounder guess.</source>
        <translation>Ihò tó ní gílóòbù ni àfojúdá tó sàn jù.</translation>
    </message>
    <message>
        <source>%1 liked your side of the board better.</source>
        <extracomment>Why the computer&apos;s character %1 made its move, here and in the sentences like this one</extracomment>
        <translation>Ẹ̀gbẹ́ ọpọ́n tìrẹ ló wu %1 jù.</translation>
    </message>
    <message>
        <source>%1 had no other move.</source>
        <translation>%1 kò ní ìgbésẹ̀ mìíràn.</translation>
    </message>
    <message>
        <source>%1 could not know your choice, and guessed.</source>
        <translation>%1 kò lè mọ ohun tí o yàn, ló bá méfò.</translation>
    </message>
    <message numerus="yes">
        <source>%1 saw %n stone(s) to capture.</source>
        <translation>
            <numerusform>%1 rí ọmọ %n láti jẹ.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 wanted an extra turn.</source>
        <translation>%1 fẹ́ gba àtúnta.</translation>
    </message>
    <message numerus="yes">
        <source>%1 saved %n stone(s) that you could have captured.</source>
        <translation>
            <numerusform>%1 dáàbò bo ọmọ %n tí o ì bá jẹ.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 is getting ready to capture %n stone(s).</source>
        <translation>
            <numerusform>%1 ń múra láti jẹ ọmọ %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>That looks like a slip: %1 had a better move.</source>
        <translation>Ó jọ pé àṣìṣe ni: %1 ní ìgbésẹ̀ tó dára jù bẹ́ẹ̀ lọ.</translation>
    </message>
    <message>
        <source>%1 made a quiet move, to be better placed later.</source>
        <translation>%1 ta jẹ́ẹ́jẹ́, kí ó lè wà ní ipò tó dára tó bá yá.</translation>
    </message>
    <message numerus="yes">
        <source>Careful! Your opponent could capture %n stone(s). Can you stop that?</source>
        <translation>
            <numerusform>Ṣọ́ra! Alátakò rẹ lè jẹ ọmọ %n. Ṣé o lè dí i lọ́wọ́?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Look: the pit with the bulb captures %n stone(s).</source>
        <translation>
            <numerusform>Wò ó: ihò tó ní gílóòbù yóò jẹ ọmọ %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>Look: play the pit with the bulb, and you go again.</source>
        <translation>Wò ó: ta ihò tó ní gílóòbù, wàá sì tún ta.</translation>
    </message>
    <message>
        <source>Look: the pit with the bulb spoils your opponent&apos;s capture.</source>
        <translation>Wò ó: ihò tó ní gílóòbù kò ní jẹ́ kí alátakò rẹ jẹ.</translation>
    </message>
    <message>
        <source>Yes, that was the capture!</source>
        <translation>Bẹ́ẹ̀ ni, bí a ṣe ń jẹ ẹ́ nìyẹn!</translation>
    </message>
    <message>
        <source>Yes, you found it! That is how you go again.</source>
        <translation>Bẹ́ẹ̀ ni, o rí i! Bí a ṣe ń gba àtúnta nìyẹn.</translation>
    </message>
    <message>
        <source>Yes, that spoiled the capture!</source>
        <translation>Bẹ́ẹ̀ ni, o kò jẹ́ kí ó jẹ!</translation>
    </message>
    <message>
        <source>You saw that capture all by yourself. Well done!</source>
        <translation>Fúnra rẹ lo rí jíjẹ yẹn. O káre!</translation>
    </message>
    <message>
        <source>You found that extra turn all by yourself. Well done!</source>
        <translation>Fúnra rẹ lo rí àtúnta yẹn. O káre!</translation>
    </message>
    <message>
        <source>You saw the danger all by yourself. Well done!</source>
        <translation>Fúnra rẹ lo rí ewu náà. O káre!</translation>
    </message>
    <message numerus="yes">
        <source>%1 could have ended %n stone(s) better off.</source>
        <translation>
            <numerusform>%1 ì bá ti fi ọmọ %n sí i parí eré.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 could have ended about %n stone(s) better off.</source>
        <translation>
            <numerusform>%1 ì bá ti fi nǹkan bí ọmọ %n sí i parí eré.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You are on course to win by about %n stone(s).</source>
        <translation>
            <numerusform>O wà lójú ọ̀nà láti fi nǹkan bí ọmọ %n borí.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 is on course to win by about %n stone(s).</source>
        <translation>
            <numerusform>%1 wà lójú ọ̀nà láti fi nǹkan bí ọmọ %n borí.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>AppDialog</name>
    <message>
        <source>OK</source>
        <translation>Ó dáa</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Fagi lé e</translation>
    </message>
</context>
<context>
    <name>AppMenu</name>
    <message>
        <source>Menu</source>
        <translation>Àkójọ</translation>
    </message>
</context>
<context>
    <name>AppScrollBar</name>
    <message>
        <source>Scroll bar</source>
        <translation>Ọ̀pá ìyílọ</translation>
    </message>
</context>
<context>
    <name>ArrangementView</name>
    <message>
        <source>Arrange the stones</source>
        <translation>To àwọn ọmọ</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Ó parí</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Alátakò</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Atayò</translation>
    </message>
</context>
<context>
    <name>AtlasMap</name>
    <message>
        <source>Atlas</source>
        <translation>Àgbáyé</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>Ayò %n</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>AtlasWords</name>
    <message>
        <source>Anuak, Ethiopia and South Sudan</source>
        <translation>Anuak, Etiópíà àti Gúúsù Sùdáànì</translation>
    </message>
    <message>
        <source>Assam, India</source>
        <translation>Assam, Íńdíà</translation>
    </message>
    <message>
        <source>Beja, Sudan</source>
        <translation>Beja, Sùdáànì</translation>
    </message>
    <message>
        <source>Cambodia</source>
        <translation>Kàǹbódíà</translation>
    </message>
    <message>
        <source>Cameroon</source>
        <translation>Kamẹrúùnù</translation>
    </message>
    <message>
        <source>DR Congo</source>
        <translation>DR Kóńgò</translation>
    </message>
    <message>
        <source>Dominican Republic</source>
        <translation>Orílẹ̀-èdè Dòmíníkánì</translation>
    </message>
    <message>
        <source>Duala, Cameroon</source>
        <translation>Duala, Kamẹrúùnù</translation>
    </message>
    <message>
        <source>Efik, Nigeria</source>
        <translation>Efik, Nàìjíríà</translation>
    </message>
    <message>
        <source>Eritrea</source>
        <translation>Eritíríà</translation>
    </message>
    <message>
        <source>Ethiopia</source>
        <translation>Etiópíà</translation>
    </message>
    <message>
        <source>Ethiopia and Sudan</source>
        <translation>Etiópíà àti Sùdáànì</translation>
    </message>
    <message>
        <source>Ewe, Ghana</source>
        <translation>Ewe, Gánà</translation>
    </message>
    <message>
        <source>Gabon</source>
        <translation>Gàbọ́ọ̀nù</translation>
    </message>
    <message>
        <source>Germany and the Baltic</source>
        <translation>Jámánì àti agbègbè Bọ́tíìkì</translation>
    </message>
    <message>
        <source>Ghana</source>
        <translation>Gánà</translation>
    </message>
    <message>
        <source>Hydra, Greece</source>
        <translation>Hydra, ilẹ̀ Gíríìsì</translation>
    </message>
    <message>
        <source>Ijaw, Nigeria</source>
        <translation>Ìjọ̀, Nàìjíríà</translation>
    </message>
    <message>
        <source>Java</source>
        <translation>Java</translation>
    </message>
    <message>
        <source>Karnataka, India</source>
        <translation>Karnataka, Íńdíà</translation>
    </message>
    <message>
        <source>Kazakhs of western Mongolia</source>
        <translation>Àwọn Kazakh ti ìwọ̀-oòrùn Mòǹgólíà</translation>
    </message>
    <message>
        <source>Kikuyu, Kenya</source>
        <translation>Kikuyu, Kẹ́ńyà</translation>
    </message>
    <message>
        <source>Konso, Ethiopia</source>
        <translation>Konso, Etiópíà</translation>
    </message>
    <message>
        <source>Maasai, Kenya and Tanzania</source>
        <translation>Maasai, Kẹ́ńyà àti Tànsáníà</translation>
    </message>
    <message>
        <source>Malaysia</source>
        <translation>Màléṣíà</translation>
    </message>
    <message>
        <source>Maldives</source>
        <translation>Maldives</translation>
    </message>
    <message>
        <source>Mesopotamia</source>
        <translation>Mesopotámíà</translation>
    </message>
    <message>
        <source>Mizo, India</source>
        <translation>Mizo, Íńdíà</translation>
    </message>
    <message>
        <source>Mozambique</source>
        <translation>Mòsáńbíìkì</translation>
    </message>
    <message>
        <source>Namibia</source>
        <translation>Nàmíbíà</translation>
    </message>
    <message>
        <source>Palestine</source>
        <translation>Palẹ́sínì</translation>
    </message>
    <message>
        <source>Penihing, Borneo</source>
        <translation>Penihing, Borneo</translation>
    </message>
    <message>
        <source>Saramaka, Suriname</source>
        <translation>Saramaka, Suriname</translation>
    </message>
    <message>
        <source>Somali</source>
        <translation>Àwọn Sòmálì</translation>
    </message>
    <message>
        <source>Sri Lanka</source>
        <translation>Sri Lanka</translation>
    </message>
    <message>
        <source>Tamil</source>
        <translation>Àwọn Tamil</translation>
    </message>
    <message>
        <source>Urhobo, Nigeria</source>
        <translation>Urhobo, Nàìjíríà</translation>
    </message>
    <message>
        <source>Western Sahara and Mauritania</source>
        <translation>Ìwọ̀-oòrùn Sàhárà àti Moriténíà</translation>
    </message>
    <message>
        <source>Yoruba, Nigeria</source>
        <translation>Yorùbá, Nàìjíríà</translation>
    </message>
    <message>
        <source>choosing the pits between rounds</source>
        <translation>yíyan ihò láàárín abala</translation>
    </message>
    <message>
        <source>drawing lots for a half-won pit</source>
        <translation>ṣíṣẹ́ kèké fún ihò tí a gba ìdajì rẹ̀</translation>
    </message>
    <message>
        <source>drawing lots for the last four stones</source>
        <translation>ṣíṣẹ́ kèké fún ọmọ mẹ́rin tó kẹ́yìn</translation>
    </message>
    <message>
        <source>later rounds</source>
        <translation>àwọn abala tó tẹ̀lé e</translation>
    </message>
    <message>
        <source>One sowing a move.</source>
        <translation>Pípín kan fún ìgbésẹ̀ kan.</translation>
    </message>
    <message>
        <source>Sow on from the next pit.</source>
        <translation>Máa pín lọ láti ihò tó kàn.</translation>
    </message>
    <message>
        <source>Sow on in relays.</source>
        <translation>Máa pín lọ ní àtagbà.</translation>
    </message>
    <message>
        <source>Capture the pit opposite.</source>
        <translation>Jẹ ihò òdìkejì.</translation>
    </message>
    <message>
        <source>Capture the next pit.</source>
        <translation>Jẹ ihò tó kàn.</translation>
    </message>
    <message>
        <source>Capture across a gap.</source>
        <translation>Jẹ kọjá àlàfo.</translation>
    </message>
    <message>
        <source>Capture by making %1.</source>
        <extracomment>%1 is such as &quot;2 or 3&quot;</extracomment>
        <translation>Sọ ọmọ di %1 láti jẹ.</translation>
    </message>
    <message>
        <source>Capture where you land.</source>
        <translation>Jẹ ihò tí o parí sí.</translation>
    </message>
    <message>
        <source>The Americas</source>
        <translation>Àwọn ilẹ̀ Amẹ́ríkà</translation>
    </message>
    <message>
        <source>Europe</source>
        <translation>Yúróòpù</translation>
    </message>
    <message>
        <source>North Africa</source>
        <translation>Àríwá Áfíríkà</translation>
    </message>
    <message>
        <source>West Africa</source>
        <translation>Ìwọ̀-oòrùn Áfíríkà</translation>
    </message>
    <message>
        <source>Central Africa</source>
        <translation>Àárín Gbùngbùn Áfíríkà</translation>
    </message>
    <message>
        <source>East Africa</source>
        <translation>Ìlà-oòrùn Áfíríkà</translation>
    </message>
    <message>
        <source>Southern Africa</source>
        <translation>Apá Gúúsù Áfíríkà</translation>
    </message>
    <message>
        <source>West Asia</source>
        <translation>Ìwọ̀-oòrùn Éṣíà</translation>
    </message>
    <message>
        <source>Central Asia</source>
        <translation>Àárín Gbùngbùn Éṣíà</translation>
    </message>
    <message>
        <source>South Asia</source>
        <translation>Gúúsù Éṣíà</translation>
    </message>
    <message>
        <source>East and Southeast Asia</source>
        <translation>Ìlà-oòrùn àti Gúúsù Ìlà-oòrùn Éṣíà</translation>
    </message>
    <message numerus="yes">
        <source>%1 rows of %n pit(s).</source>
        <translation>
            <numerusform>Ìlà %1, ọ̀kọ̀ọ̀kan ní ihò %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>Claim pits for good.</source>
        <translation>Gba ihò pátápátá.</translation>
    </message>
    <message>
        <source>Take every %1 on the way.</source>
        <translation>Jẹ gbogbo ihò tó bá di %1 lójú ọ̀nà.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>The heading of a rule, and what it says</extracomment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Not in this game: %1.</source>
        <extracomment>%1 lists headings of another game&apos;s rules</extracomment>
        <translation>Kò sí nínú ayò yìí: %1.</translation>
    </message>
    <message>
        <source>Akan</source>
        <translation>Akan</translation>
    </message>
    <message>
        <source>Baganda</source>
        <translation>Baganda</translation>
    </message>
    <message>
        <source>Ewondo, Fang</source>
        <translation>Ewondo, Fang</translation>
    </message>
    <message>
        <source>Kazakh</source>
        <translation>Kasaki</translation>
    </message>
    <message>
        <source>Kazakh, Kyrgyz</source>
        <translation>Kasaki, Kirigisi</translation>
    </message>
    <message>
        <source>Kinh</source>
        <translation>Kinh</translation>
    </message>
    <message>
        <source>Malay, Filipino</source>
        <translation>Malay, Filipino</translation>
    </message>
    <message>
        <source>Swahili</source>
        <translation>Swahili</translation>
    </message>
</context>
<context>
    <name>BackgroundTask</name>
    <message>
        <source>There is not enough memory.</source>
        <translation>Ààyè ìrántí kò tó.</translation>
    </message>
    <message>
        <source>Something went wrong in Sowstone.</source>
        <translation>Àṣìṣe kan ṣẹlẹ̀ nínú Sowstone.</translation>
    </message>
</context>
<context>
    <name>BackgroundWork</name>
    <message>
        <source>Building endgame tables: %1%</source>
        <translation>À ń ṣe àtẹ òpin eré: %1%</translation>
    </message>
</context>
<context>
    <name>Backup</name>
    <message>
        <source>A backup cannot take the place of %1. Choose another name.</source>
        <translation>Ẹ̀dà ìpamọ́ kò lè rọ́pò %1. Yan orúkọ mìíràn.</translation>
    </message>
    <message>
        <source>%1 is from a newer version of Sowstone. Nothing has been changed.</source>
        <translation>Sowstone tó tuntun ju èyí lọ ló ni %1. A kò yí nǹkan kan padà.</translation>
    </message>
    <message>
        <source>%1 is not a backup of Sowstone, or it is damaged. Nothing has been changed.</source>
        <translation>%1 kì í ṣe ẹ̀dà ìpamọ́ Sowstone, tàbí ó ti bàjẹ́. A kò yí nǹkan kan padà.</translation>
    </message>
</context>
<context>
    <name>Badges</name>
    <message>
        <source>First win</source>
        <extracomment>The names of badges, each with what it takes and what was done</extracomment>
        <translation>Ìborí àkọ́kọ́</translation>
    </message>
    <message>
        <source>Win a game.</source>
        <translation>Borí eré kan.</translation>
    </message>
    <message>
        <source>Quick learner</source>
        <translation>Olórí pípé</translation>
    </message>
    <message>
        <source>Finish a lesson.</source>
        <translation>Parí ẹ̀kọ́ kan.</translation>
    </message>
    <message>
        <source>Good company</source>
        <translation>Ọ̀rẹ́ àtàtà</translation>
    </message>
    <message>
        <source>Finish a game with another person.</source>
        <translation>Parí eré kan pẹ̀lú ẹlòmíràn.</translation>
    </message>
    <message>
        <source>Sharp eye</source>
        <translation>Ojú idì</translation>
    </message>
    <message>
        <source>Solve ten puzzles at the first try.</source>
        <translation>Yanjú àdìtú mẹ́wàá ní ìgbìyànjú àkọ́kọ́.</translation>
    </message>
    <message>
        <source>Traveller</source>
        <translation>Arìnrìn-àjò</translation>
    </message>
    <message>
        <source>Finish five different games.</source>
        <translation>Parí oríṣi ayò márùn-ún.</translation>
    </message>
    <message>
        <source>Seven suns</source>
        <translation>Oòrùn méje</translation>
    </message>
    <message>
        <source>Solve the day&apos;s puzzle seven days in a row.</source>
        <translation>Yanjú àdìtú ojúmọ́ fún ọjọ́ méje léraléra.</translation>
    </message>
    <message>
        <source>Mountaineer</source>
        <translation>Agùnkè</translation>
    </message>
    <message>
        <source>Beat %1, or someone stronger, without help.</source>
        <translation>Borí %1, tàbí ẹni tó lágbára jù ú lọ, láìsí ìrànwọ́.</translation>
    </message>
    <message>
        <source>Still to earn: %1</source>
        <translation>Láti gbà á: %1</translation>
    </message>
    <message>
        <source>You won a game.</source>
        <translation>O ti borí eré kan.</translation>
    </message>
    <message>
        <source>You finished a lesson.</source>
        <translation>O ti parí ẹ̀kọ́ kan.</translation>
    </message>
    <message>
        <source>You played a game with another person.</source>
        <translation>O ti bá ẹlòmíràn ta eré kan.</translation>
    </message>
    <message>
        <source>You solved ten puzzles at the first try.</source>
        <translation>O ti yanjú àdìtú mẹ́wàá ní ìgbìyànjú àkọ́kọ́.</translation>
    </message>
    <message>
        <source>You finished five different games.</source>
        <translation>O ti parí oríṣi ayò márùn-ún.</translation>
    </message>
    <message>
        <source>You solved the day&apos;s puzzle seven days in a row.</source>
        <translation>O ti yanjú àdìtú ojúmọ́ fún ọjọ́ méje léraléra.</translation>
    </message>
    <message>
        <source>You beat %1, or someone stronger, without help.</source>
        <translation>O ti borí %1, tàbí ẹni tó lágbára jù ú lọ, láìsí ìrànwọ́.</translation>
    </message>
</context>
<context>
    <name>BoardCommands</name>
    <message>
        <source>The preview of moves is on.</source>
        <translation>A ti tan àkọ́wò ìgbésẹ̀.</translation>
    </message>
    <message>
        <source>The preview of moves is off.</source>
        <translation>A ti pa àkọ́wò ìgbésẹ̀.</translation>
    </message>
    <message>
        <source>Start this game again?</source>
        <translation>Ṣé o fẹ́ tún eré yìí bẹ̀rẹ̀?</translation>
    </message>
    <message>
        <source>The game so far is kept under Saved games.</source>
        <translation>Ibi tí eré dé yóò wà lábẹ́ Eré tí a fi pamọ́.</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Tún bẹ̀rẹ̀</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>Máa ta lọ</translation>
    </message>
</context>
<context>
    <name>BoardView</name>
    <message>
        <source>Take a hint?</source>
        <translation>Ṣé o fẹ́ olobó?</translation>
    </message>
    <message>
        <source>Show the hint</source>
        <translation>Ta mí lólobó</translation>
    </message>
    <message>
        <source>Ask the coach?</source>
        <translation>Ṣé o fẹ́ bi olùkọ́?</translation>
    </message>
    <message>
        <source>Ask the coach</source>
        <translation>Bi olùkọ́</translation>
    </message>
    <message>
        <source>Take back a move?</source>
        <translation>Ṣé o fẹ́ dá ìgbésẹ̀ padà?</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>Dá a padà</translation>
    </message>
    <message>
        <source>%1 has %2 left.</source>
        <translation>Àkókò %1 ku %2.</translation>
    </message>
    <message>
        <source>%1 · not saved</source>
        <translation>%1 · a kò fi pamọ́</translation>
    </message>
    <message>
        <source>Back to the tournament</source>
        <translation>Padà sí ìdíje</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Àtúnta</translation>
    </message>
    <message>
        <source>Change the game</source>
        <translation>Yí eré padà</translation>
    </message>
    <message>
        <source>The coach waits until both have chosen.</source>
        <translation>Olùkọ́ á dúró títí àwọn méjèèjì á fi yàn tán.</translation>
    </message>
</context>
<context>
    <name>BoardWords</name>
    <message numerus="yes">
        <source>%1: %2; %n in the store.</source>
        <extracomment>One side of the board, read aloud. %1 is a player, and %2 is such as &quot;A 4, B 0, C 5&quot;</extracomment>
        <translation>
            <numerusform>%1: %2; %n nínú àká.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %2; %n in hand.</source>
        <translation>
            <numerusform>%1: %2; %n ní ọwọ́.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message numerus="yes">
        <source>%1: %2; a debt of %n.</source>
        <translation>
            <numerusform>%1: %2; gbèsè %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>Tuzdyk</source>
        <translation>Tuzdyk</translation>
    </message>
    <message>
        <source>Closed</source>
        <extracomment>A pit that is out of play for a round</extracomment>
        <translation>Títì</translation>
    </message>
    <message>
        <source>Mandarin</source>
        <translation>Ìjòyè</translation>
    </message>
    <message>
        <source>House</source>
        <extracomment>The nyumba of Bao</extracomment>
        <translation>Ilé</translation>
    </message>
    <message>
        <source>Takasia</source>
        <translation>Takasia</translation>
    </message>
    <message>
        <source>Won pit</source>
        <extracomment>A pit that the other side owns for a round</extracomment>
        <translation>Ihò tí a gbà</translation>
    </message>
    <message>
        <source>The square after %3: %1. The square after %4: %2.</source>
        <extracomment>What the two mandarin squares hold. %3 and %4 are the fields before them</extracomment>
        <translation>Ààfin tó tẹ̀lé %3: %1. Ààfin tó tẹ̀lé %4: %2.</translation>
    </message>
    <message>
        <source>Claimed by South</source>
        <translation>Èyí tí Gúúsù gbà</translation>
    </message>
    <message>
        <source>Claimed by North</source>
        <translation>Èyí tí Àríwá gbà</translation>
    </message>
    <message>
        <source>Barred</source>
        <extracomment>A pit that cannot be played on this move</extracomment>
        <translation>A dè é</translation>
    </message>
    <message>
        <source>Not yet played</source>
        <translation>A kò tíì ta á</translation>
    </message>
    <message>
        <source>pit %1: %2</source>
        <extracomment>A pit&apos;s number and what it holds, which would run together without a word</extracomment>
        <translation>ihò %1: %2</translation>
    </message>
</context>
<context>
    <name>CatalogueView</name>
    <message>
        <source>Learn</source>
        <translation>Kẹ́kọ̀ọ́</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Ẹ̀kọ́</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Àdìtú</translation>
    </message>
    <message>
        <source>New to mancala? Begin with Kalah. Each lesson takes a few moves, and you make them all.</source>
        <translation>Ṣé o ṣẹ̀ṣẹ̀ ń kọ́ ayò? Bẹ̀rẹ̀ pẹ̀lú Kalah. Ìgbésẹ̀ díẹ̀ ni ẹ̀kọ́ kọ̀ọ̀kan, ìwọ fúnra rẹ ni yóò sì ta gbogbo rẹ̀.</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Ìdánrawò</translation>
    </message>
</context>
<context>
    <name>ClockView</name>
    <message numerus="yes">
        <source>%n minute(s) each</source>
        <translation>
            <numerusform>Ìṣẹ́jú %n fún ẹnì kọ̀ọ̀kan</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, plus %n second(s) a move</source>
        <extracomment>As in &quot;5 minutes each, plus 3 seconds a move&quot;</extracomment>
        <translation>
            <numerusform>%1, pẹ̀lú ìṣẹ́jú-àáyá %n fún ìgbésẹ̀ kan</numerusform>
        </translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>Aago</translation>
    </message>
    <message>
        <source>No clock</source>
        <translation>Láìsí aago</translation>
    </message>
    <message>
        <source>Think for as long as you like.</source>
        <translation>Ronú pẹ́ tó bí o ṣe fẹ́.</translation>
    </message>
    <message>
        <source>Your own</source>
        <translation>Tìrẹ</translation>
    </message>
    <message>
        <source>Minutes for each player</source>
        <translation>Ìṣẹ́jú fún atayò kọ̀ọ̀kan</translation>
    </message>
    <message>
        <source>Seconds added for each move</source>
        <translation>Àfikún ìṣẹ́jú-àáyá fún ìgbésẹ̀ kan</translation>
    </message>
    <message>
        <source>Use %1</source>
        <extracomment>%1 is a clock, such as 20+5</extracomment>
        <translation>Lo %1</translation>
    </message>
    <message>
        <source>Whoever runs out of time loses. The clocks stop during sowing and, in a game at one screen, while you are away from the board.</source>
        <translation>Ẹni tí àkókò rẹ̀ bá tán ló pàdánù. Aago máa ń dúró nígbà tí pípín bá ń lọ lọ́wọ́ àti, nínú eré orí ojú kan, nígbà tí o kò bá sí nídìí ọpọ́n.</translation>
    </message>
</context>
<context>
    <name>CoachWords</name>
    <message>
        <source>draws</source>
        <translation>ọ̀mì</translation>
    </message>
    <message>
        <source>about even</source>
        <translation>ó fẹ́rẹ̀ẹ́ dọ́gba</translation>
    </message>
    <message>
        <source>wins by %1</source>
        <translation>ó fi %1 borí</translation>
    </message>
    <message>
        <source>loses by %1</source>
        <translation>ó fi %1 pàdánù</translation>
    </message>
    <message>
        <source>about %1 ahead</source>
        <translation>ó fi bí %1 ṣíwájú</translation>
    </message>
    <message>
        <source>about %1 behind</source>
        <translation>ó fi bí %1 gbẹ́yìn</translation>
    </message>
    <message>
        <source>Proven: a draw with best play.</source>
        <translation>Ó dájú: ọ̀mì ni bí kò bá sí àṣìta.</translation>
    </message>
    <message>
        <source>Estimate: about even.</source>
        <translation>Àfojúdá: ó fẹ́rẹ̀ẹ́ dọ́gba.</translation>
    </message>
    <message numerus="yes">
        <source>Proven: %1 wins by %n stone(s) with best play.</source>
        <translation>
            <numerusform>Ó dájú: %1 yóò fi ọmọ %n borí bí kò bá sí àṣìta.</numerusform>
        </translation>
    </message>
    <message>
        <source>Play %1: it is your only move.</source>
        <translation>Ta %1: òun nìkan ni o lè ta.</translation>
    </message>
    <message numerus="yes">
        <source>Play %1: it captures %n stone(s).</source>
        <translation>
            <numerusform>Ta %1: yóò jẹ ọmọ %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>Play %1: it gives you an extra turn.</source>
        <translation>Ta %1: yóò fún ọ ní àtúnta.</translation>
    </message>
    <message numerus="yes">
        <source>Play %1 for an extra turn: %2 in a row banks %n stone(s).</source>
        <translation>
            <numerusform>Ta %1 kí o lè rí àtúnta: %2 léraléra yóò kó ọmọ %n sí àká.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Play %1: it stops %2 from capturing %n stone(s).</source>
        <extracomment>%1 is a move, and %2 the opponent&apos;s move or moves</extracomment>
        <translation>
            <numerusform>Ta %1: kò ní jẹ́ kí %2 jẹ ọmọ %n.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Play %1 to prepare a capture: after %2, %3 takes %n stone(s).</source>
        <translation>
            <numerusform>Ta %1 láti múra àtijẹ: lẹ́yìn %2, %3 yóò jẹ ọmọ %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>Play %1. The best line is %2.</source>
        <translation>Ta %1. Ọ̀nà tó dára jù ni %2.</translation>
    </message>
    <message>
        <source>gives %1</source>
        <extracomment>Stones that a move puts in the opponent&apos;s store</extracomment>
        <translation>fún un ní %1</translation>
    </message>
    <message>
        <source>again</source>
        <extracomment>The move earns an extra turn</extracomment>
        <translation>àtúnta</translation>
    </message>
    <message>
        <source>end</source>
        <extracomment>The move ends the game</extracomment>
        <translation>òpin</translation>
    </message>
    <message>
        <source>%1 played %2, a best move.</source>
        <translation>%1 ta %2, kò sí èyí tó dára jù ú lọ.</translation>
    </message>
    <message>
        <source>%1 played %2, which looks as good as any.</source>
        <translation>%1 ta %2, ó sì jọ pé kò sí èyí tó dára jù ú lọ.</translation>
    </message>
    <message numerus="yes">
        <source>%1 played %2 and lost %n stone(s). %3 was best.</source>
        <translation>
            <numerusform>%1 ta %2, ó sì pàdánù ọmọ %n. %3 ló dára jù.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 played %2 and lost about %n stone(s). %3 looks better.</source>
        <translation>
            <numerusform>%1 ta %2, ó sì pàdánù nǹkan bí ọmọ %n. Ó jọ pé %3 sàn jù.</numerusform>
        </translation>
    </message>
    <message>
        <source>Win</source>
        <extracomment>The value of a move, on a small badge</extracomment>
        <translation>Borí</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>Pàdánù</translation>
    </message>
    <message>
        <source>wins</source>
        <extracomment>What a move does</extracomment>
        <translation>ó borí</translation>
    </message>
    <message>
        <source>loses</source>
        <translation>ó pàdánù</translation>
    </message>
    <message>
        <source>Proven: %1 wins with best play.</source>
        <translation>Ó dájú: %1 yóò borí bí kò bá sí àṣìta.</translation>
    </message>
    <message>
        <source>Swap: your opponent&apos;s opening is better than your side of it.</source>
        <translation>Pààrọ̀ ẹ̀gbẹ́: ìbẹ̀rẹ̀ alátakò rẹ mú kí ẹ̀gbẹ́ tirẹ̀ dára ju tìrẹ lọ.</translation>
    </message>
    <message>
        <source>%1 played %2, and missed a win with %3.</source>
        <translation>%1 ta %2, kò sì rí i pé %3 ìbá borí.</translation>
    </message>
    <message>
        <source>%1 played %2, which loses the game. %3 was better.</source>
        <translation>%1 ta %2, èyí tó ń mú ni pàdánù eré. %3 ló sàn jù.</translation>
    </message>
    <message>
        <source>Play %1: it is a sound guess.</source>
        <translation>Ta %1: àfojúdá tó dára ni.</translation>
    </message>
    <message>
        <source>Estimate: %1</source>
        <extracomment>%1 is a sentence on who will win</extracomment>
        <translation>Àfojúdá: %1</translation>
    </message>
</context>
<context>
    <name>CollectButton</name>
    <message>
        <source>New collection</source>
        <translation>Àkójọ tuntun</translation>
    </message>
    <message>
        <source>Collection</source>
        <extracomment>A named set of saved games</extracomment>
        <translation>Àkójọ</translation>
    </message>
    <message>
        <source>Take out of this collection</source>
        <translation>Yọ kúrò nínú àkójọ yìí</translation>
    </message>
    <message>
        <source>Add to %1</source>
        <extracomment>%1 is the name of a collection</extracomment>
        <translation>Fi kún %1</translation>
    </message>
</context>
<context>
    <name>CollectionButton</name>
    <message>
        <source>Collections</source>
        <extracomment>Named sets of saved games</extracomment>
        <translation>Àwọn àkójọ</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>Gbogbo eré</translation>
    </message>
</context>
<context>
    <name>CollectionEditor</name>
    <message>
        <source>Rename</source>
        <translation>Yí orúkọ padà</translation>
    </message>
    <message>
        <source>Remove %1?</source>
        <translation>Ṣé kí a yọ %1 kúrò?</translation>
    </message>
    <message>
        <source>Its games are kept.</source>
        <extracomment>Of a collection that is removed</extracomment>
        <translation>Àwọn eré inú rẹ̀ yóò ṣì wà.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Yọ kúrò</translation>
    </message>
    <message>
        <source>Edit collection</source>
        <translation>Ṣàtúnṣe àkójọ</translation>
    </message>
</context>
<context>
    <name>Collections</name>
    <message>
        <source>There is already a collection called &quot;%1&quot;.</source>
        <translation>Àkójọ kan ti ń jẹ́ “%1”.</translation>
    </message>
    <message>
        <source>There is no collection called &quot;%1&quot;.</source>
        <translation>Kò sí àkójọ tó ń jẹ́ “%1”.</translation>
    </message>
</context>
<context>
    <name>CommandMenuButton</name>
    <message>
        <source>Menu</source>
        <translation>Àkójọ</translation>
    </message>
</context>
<context>
    <name>Commands</name>
    <message>
        <source>Play a pit, counting in the direction of sowing</source>
        <translation>Ta ihò kan, ní kíkà sí ọ̀nà tí a ń pín sí</translation>
    </message>
    <message>
        <source>On a long board, type both digits. For pit 1, type 1 and press Enter</source>
        <translation>Lórí ọpọ́n gígùn, tẹ nọ́ńbà méjèèjì. Fún ihò 1, tẹ 1 kí o sì tẹ Enter</translation>
    </message>
    <message>
        <source>Choose a pit, and see what it would do</source>
        <translation>Yan ihò kan, kí o rí ohun tí yóò ṣe</translation>
    </message>
    <message>
        <source>Play the chosen pit</source>
        <translation>Ta ihò tí o yàn</translation>
    </message>
    <message>
        <source>After a pit: choose its direction, a safari or a reversal</source>
        <translation>Lẹ́yìn ihò: yan ọ̀nà rẹ̀, safari tàbí ìyípadà</translation>
    </message>
    <message>
        <source>On four rows: go to your back row, and play a pit there</source>
        <translation>Lórí ìlà mẹ́rin: lọ sí ìlà ẹ̀yìn rẹ, kí o ta ihò kan níbẹ̀</translation>
    </message>
    <message>
        <source>Swap sides, under the pie rule</source>
        <translation>Pààrọ̀ ẹ̀gbẹ́, lábẹ́ òfin pàṣípààrọ̀</translation>
    </message>
    <message>
        <source>Read out the whole board</source>
        <translation>Ka gbogbo ọpọ́n sókè</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Olobó</translation>
    </message>
    <message>
        <source>Analysis</source>
        <translation>Ìtúpalẹ̀</translation>
    </message>
    <message>
        <source>Review this game</source>
        <translation>Gbé eré yìí yẹ̀ wò</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Ìgbésẹ̀</translation>
    </message>
    <message>
        <source>Show or hide the moves</source>
        <translation>Fi àwọn ìgbésẹ̀ hàn tàbí bò wọ́n</translation>
    </message>
    <message>
        <source>Look at the previous or the next move</source>
        <translation>Wo ìgbésẹ̀ tó ṣáájú tàbí èyí tó tẹ̀lé e</translation>
    </message>
    <message>
        <source>The same in a replay; with Shift in a game that goes on</source>
        <translation>Bákan náà nínú àtúnwò; pẹ̀lú Shift nínú eré tó ń lọ lọ́wọ́</translation>
    </message>
    <message>
        <source>Look at the start, or at the latest move</source>
        <translation>Wo ìbẹ̀rẹ̀, tàbí ìgbésẹ̀ tó kẹ́yìn</translation>
    </message>
    <message>
        <source>Pause a game between two computers, or let it go on</source>
        <translation>Dá eré láàárín kọ̀ǹpútà méjì dúró, tàbí jẹ́ kó tẹ̀síwájú</translation>
    </message>
    <message>
        <source>Flip the board</source>
        <translation>Yí ọpọ́n padà</translation>
    </message>
    <message>
        <source>Turn the preview of moves off or on</source>
        <translation>Pa àkọ́wò ìgbésẹ̀ tàbí tàn án</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Dá padà</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Tún ṣe</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Tún bẹ̀rẹ̀</translation>
    </message>
    <message>
        <source>Offer a draw</source>
        <translation>Dábàá ọ̀mì</translation>
    </message>
    <message>
        <source>Resign…</source>
        <translation>Túúbá…</translation>
    </message>
    <message>
        <source>Play on</source>
        <extracomment>Goes on with a game that ended early, as a new game</extracomment>
        <translation>Ta á síwájú</translation>
    </message>
    <message>
        <source>Leaderboard</source>
        <translation>Àtẹ ọ̀ta</translation>
    </message>
    <message>
        <source>Turn the sound off or on</source>
        <translation>Pa ohùn tàbí tàn án</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Jáde</translation>
    </message>
    <message>
        <source>In the gallery: go to the game whose name you type</source>
        <translation>Níbi àfihàn: lọ sí eré tí o tẹ orúkọ rẹ̀</translation>
    </message>
    <message>
        <source>Open a game…</source>
        <translation>Ṣí eré kan…</translation>
    </message>
    <message>
        <source>Open a game</source>
        <translation>Ṣí eré kan</translation>
    </message>
    <message>
        <source>Save this game…</source>
        <translation>Fi eré yìí pamọ́…</translation>
    </message>
    <message>
        <source>Save the game</source>
        <translation>Fi eré pamọ́</translation>
    </message>
    <message>
        <source>Save as PGN…</source>
        <translation>Fi pamọ́ bíi PGN…</translation>
    </message>
    <message>
        <source>Copy the position</source>
        <translation>Da ìtò ọpọ́n kọ</translation>
    </message>
    <message>
        <source>Copy the game</source>
        <translation>Da eré kọ</translation>
    </message>
    <message>
        <source>Paste a position or game</source>
        <translation>Lẹ ìtò ọpọ́n tàbí eré</translation>
    </message>
    <message>
        <source>Position editor</source>
        <translation>Títo ọpọ́n</translation>
    </message>
    <message>
        <source>Show another move that was tried here</source>
        <translation>Fi ìgbésẹ̀ mìíràn tí a dánwò níbí hàn</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>Àlàyé</translation>
    </message>
    <message>
        <source>Leave the comment</source>
        <translation>Kúrò nínú àlàyé</translation>
    </message>
    <message>
        <source>Promote this variation</source>
        <extracomment>Puts it in the place of the line that it branches from</extracomment>
        <translation>Gbé ọ̀nà yìí ga</translation>
    </message>
    <message>
        <source>Delete from this move on</source>
        <translation>Pa rẹ́ láti ìgbésẹ̀ yìí lọ</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Wá</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>Yan gbogbo rẹ̀</translation>
    </message>
    <message>
        <source>Set the stones of the chosen pit</source>
        <translation>Sọ iye ọmọ ihò tí o yàn</translation>
    </message>
    <message>
        <source>Go on to the next pit</source>
        <translation>Lọ sí ihò tó kàn</translation>
    </message>
    <message>
        <source>Mark the pit: a tuzdyk, a house or the like</source>
        <translation>Sàmì sí ihò: tuzdyk, ilé tàbí irú rẹ̀</translation>
    </message>
    <message>
        <source>Go to the next or the previous control</source>
        <translation>Lọ sí ìdarí tó tẹ̀lé e tàbí èyí tó ṣáájú</translation>
    </message>
    <message>
        <source>Press the control</source>
        <translation>Tẹ ìdarí náà</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Padà</translation>
    </message>
    <message>
        <source>Home</source>
        <extracomment>The first view of the program</extracomment>
        <translation>Ilé</translation>
    </message>
    <message>
        <source>Delete the chosen game in a list</source>
        <translation>Pa eré tí o yàn nínú àtòjọ rẹ́</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Ìtẹ̀síwájú</translation>
    </message>
    <message>
        <source>Saved games</source>
        <extracomment>The list of games that were played or imported</extracomment>
        <translation>Eré tí a fi pamọ́</translation>
    </message>
    <message>
        <source>Name and picture…</source>
        <translation>Orúkọ àti àwòrán…</translation>
    </message>
    <message>
        <source>My results</source>
        <extracomment>Opens the page with a person&apos;s games and ratings</extracomment>
        <translation>Àbájáde mi</translation>
    </message>
    <message>
        <source>Join a game</source>
        <translation>Darapọ̀ mọ́ eré</translation>
    </message>
    <message>
        <source>Tournaments</source>
        <translation>Àwọn ìdíje</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Ètò</translation>
    </message>
    <message>
        <source>Leave full screen</source>
        <translation>Kúrò ní ojú kíkún</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Ojú kíkún</translation>
    </message>
    <message>
        <source>Keys</source>
        <extracomment>The keys of the keyboard</extracomment>
        <translation>Àwọn bọ́tìnì</translation>
    </message>
    <message>
        <source>Show these keys</source>
        <translation>Fi àwọn bọ́tìnì yìí hàn</translation>
    </message>
    <message>
        <source>About Sowstone</source>
        <translation>Nípa Sowstone</translation>
    </message>
    <message>
        <source>Begin or end an arrow or a mark. The right mouse button draws too</source>
        <translation>Bẹ̀rẹ̀ tàbí parí ọfà tàbí àmì. Bọ́tìnì ọ̀tún eku náà ń yà</translation>
    </message>
    <message>
        <source>Remove the arrows and marks</source>
        <translation>Yọ ọfà àti àmì kúrò</translation>
    </message>
    <message>
        <source>South wins, North wins, or a draw</source>
        <translation>Gúúsù borí, Àríwá borí, tàbí ọ̀mì</translation>
    </message>
    <message>
        <source>South wins or loses by forfeit</source>
        <translation>Gúúsù borí tàbí pàdánù láìta</translation>
    </message>
    <message>
        <source>Enter the stones…</source>
        <translation>Kọ iye ọmọ…</translation>
    </message>
    <message>
        <source>Clear the result</source>
        <translation>Pa àbájáde rẹ́</translation>
    </message>
    <message>
        <source>Move a player up or down</source>
        <extracomment>In the list of a tournament&apos;s players</extracomment>
        <translation>Gbé ọ̀ta sókè tàbí sísàlẹ̀</translation>
    </message>
</context>
<context>
    <name>ComputerSettings</name>
    <message>
        <source>The computer</source>
        <translation>Kọ̀ǹpútà</translation>
    </message>
    <message>
        <source>Learn new rules</source>
        <translation>Kọ́ òfin tuntun</translation>
    </message>
    <message>
        <source>With house rules or a game of your own, the computer practises in the background for up to a minute, once.</source>
        <translation>Pẹ̀lú òfin tìrẹ tàbí ayò tìrẹ, kọ̀ǹpútà máa ń ṣe ìdánrawò lábẹ́lẹ̀ fún ìṣẹ́jú kan ó pọ̀ jù, lẹ́ẹ̀kan ṣoṣo.</translation>
    </message>
    <message>
        <source>Build endgame tables</source>
        <translation>Ṣe àtẹ òpin eré</translation>
    </message>
    <message>
        <source>They let the top level and the coach prove their moves in most games on two rows. They are built in the background when needed, and take up to a few hundred megabytes for each game.</source>
        <translation>Wọ́n ń jẹ́ kí ìpele tó ga jù àti olùkọ́ fìdí ìgbésẹ̀ wọn múlẹ̀ nínú ọ̀pọ̀ ayò onílà méjì. Abẹ́lẹ̀ ni a ti ń ṣe wọ́n nígbà tí a bá nílò wọn, wọ́n sì lè gba ọgọ́rùn-ún mélòó kan mẹ́gábáìtì fún oríṣi ayò kọ̀ọ̀kan.</translation>
    </message>
    <message>
        <source>Most disk to use</source>
        <translation>Ààyè dísíìkì tó pọ̀ jù</translation>
    </message>
    <message>
        <source>For all games together. With less room, the tables cover fewer stones.</source>
        <translation>Fún gbogbo ayò lápapọ̀. Bí ààyè bá kéré, ọmọ ayò tí àwọn àtẹ ń kárí yóò dín kù.</translation>
    </message>
    <message>
        <source>None on disk</source>
        <translation>Kò sí lórí dísíìkì</translation>
    </message>
    <message>
        <source>%1 on disk</source>
        <translation>%1 lórí dísíìkì</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Yọ kúrò</translation>
    </message>
</context>
<context>
    <name>Concessions</name>
    <message>
        <source>%1 declines the draw.</source>
        <translation>%1 kò gba ọ̀mì.</translation>
    </message>
    <message>
        <source>Resign this game?</source>
        <translation>Ṣé o fẹ́ túúbá nínú eré yìí?</translation>
    </message>
    <message>
        <source>%1 loses, and %2 wins.</source>
        <translation>%1 yóò pàdánù, %2 yóò sì borí.</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>Túúbá</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>Máa ta lọ</translation>
    </message>
    <message>
        <source>%1 offers a draw</source>
        <translation>%1 dábàá ọ̀mì</translation>
    </message>
    <message>
        <source>%1, do you accept?</source>
        <translation>%1, ṣé o gbà?</translation>
    </message>
    <message>
        <source>Accept the draw</source>
        <translation>Gba ọ̀mì</translation>
    </message>
</context>
<context>
    <name>CourseCard</name>
    <message>
        <source>%1 of %2</source>
        <extracomment>Steps of a lesson done, or puzzles solved</extracomment>
        <translation>%1 nínú %2</translation>
    </message>
</context>
<context>
    <name>CpuSeat</name>
    <message>
        <source>The computer could not choose a move.</source>
        <translation>Kọ̀ǹpútà kò lè yan ìgbésẹ̀.</translation>
    </message>
</context>
<context>
    <name>DataSetting</name>
    <message>
        <source>Sowstone backups (*.sowstone)</source>
        <translation>Ẹ̀dà ìpamọ́ Sowstone (*.sowstone)</translation>
    </message>
    <message>
        <source>Your data</source>
        <translation>Dátà rẹ</translation>
    </message>
    <message>
        <source>Backup</source>
        <translation>Ẹ̀dà ìpamọ́</translation>
    </message>
    <message>
        <source>Your games, ratings, settings and progress, in one file.</source>
        <translation>Àwọn eré, òṣùwọ̀n, ètò àti ìtẹ̀síwájú rẹ, nínú fáìlì kan.</translation>
    </message>
    <message>
        <source>Back up…</source>
        <translation>Ṣe ẹ̀dà…</translation>
    </message>
    <message>
        <source>Save a backup</source>
        <translation>Ṣe ẹ̀dà ìpamọ́</translation>
    </message>
    <message>
        <source>Restore…</source>
        <translation>Mú padà…</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Gbogbo fáìlì (*)</translation>
    </message>
    <message>
        <source>Restore a backup</source>
        <translation>Mú ẹ̀dà ìpamọ́ padà</translation>
    </message>
    <message>
        <source>Restore %1?</source>
        <translation>Ṣé kí a mú %1 padà?</translation>
    </message>
    <message>
        <source>It replaces your games, ratings, settings and progress. Those that you have now are first set aside as a backup of their own.</source>
        <translation>Yóò rọ́pò àwọn eré, òṣùwọ̀n, ètò àti ìtẹ̀síwájú rẹ. A ó kọ́kọ́ fi àwọn tí o ní báyìí ṣe ẹ̀dà ìpamọ́ ọ̀tọ̀.</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Mú padà</translation>
    </message>
    <message>
        <source>Damaged games</source>
        <translation>Àwọn eré tó bàjẹ́</translation>
    </message>
    <message>
        <source>Checks your library, and brings back the games that can still be read in a damaged one.</source>
        <translation>Yóò yẹ ibi ìpamọ́ eré rẹ wò, yóò sì gba àwọn eré tó ṣì ṣeé kà padà láti inú èyí tó bàjẹ́.</translation>
    </message>
    <message>
        <source>Check and rescue</source>
        <translation>Yẹ̀ wò, gbà là</translation>
    </message>
    <message>
        <source>Undo the last restore</source>
        <translation>Fagi lé ìmúpadà tó kẹ́yìn</translation>
    </message>
    <message>
        <source>Brings back what was here before it.</source>
        <translation>Ó ń dá ohun tó wà níbí ṣáájú padà.</translation>
    </message>
    <message>
        <source>Undo…</source>
        <translation>Fagi lé…</translation>
    </message>
</context>
<context>
    <name>Database</name>
    <message>
        <source>The game library was damaged, so a new one has been started. The old one is kept as %1.</source>
        <translation>Ibi ìpamọ́ eré ti bàjẹ́, nítorí náà a ti ṣí tuntun. A fi ti àtijọ́ pamọ́ gẹ́gẹ́ bí %1.</translation>
    </message>
    <message>
        <source>The disk is full, so games cannot be saved in %1.</source>
        <translation>Dísíìkì ti kún, nítorí náà a kò lè fi eré pamọ́ sínú %1.</translation>
    </message>
    <message>
        <source>Games cannot be saved, because %1 or its folder is read-only or out of reach.</source>
        <translation>A kò lè fi eré pamọ́, nítorí %1 tàbí fódà rẹ̀ wà fún kíkà nìkan tàbí kò ṣeé dé.</translation>
    </message>
    <message>
        <source>Another program has locked %1. Games cannot be saved until it lets go.</source>
        <translation>Sọ́fítíwià mìíràn ti ti %1 pa. A kò lè fi eré pamọ́ títí yóò fi fi í sílẹ̀.</translation>
    </message>
    <message>
        <source>The game library %1 is from a newer version of Sowstone. It is left untouched, and games will not be saved until you upgrade.</source>
        <translation>Ẹ̀dà Sowstone tó tuntun ju èyí lọ ló ni ibi ìpamọ́ eré %1. A kò fọwọ́ kàn án, a kò sì ní fi eré pamọ́ títí o ó fi gba ẹ̀dà tuntun.</translation>
    </message>
    <message>
        <source>Games cannot be saved in %1: %2.</source>
        <translation>A kò lè fi eré pamọ́ sínú %1: %2.</translation>
    </message>
    <message>
        <source>The game library is empty because a damaged one was set aside as %1. Restore a backup, or delete that file.</source>
        <translation>Ibi ìpamọ́ eré ṣófo nítorí a gbé èyí tó bàjẹ́ sẹ́gbẹ̀ẹ́ gẹ́gẹ́ bí %1. Mú ẹ̀dà ìpamọ́ kan padà, tàbí kí o pa fáìlì yẹn rẹ́.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) could be rescued from it.</source>
        <translation>
            <numerusform>A rí eré %Ln gbà là nínú rẹ̀.</numerusform>
        </translation>
    </message>
    <message>
        <source>The game library %1 is damaged, so no copy of it was made. Restore a backup, or run &quot;sowstone-cli rescue&quot; to keep what can still be read.</source>
        <translation>Ibi ìpamọ́ eré %1 ti bàjẹ́, nítorí náà a kò ṣe ẹ̀dà rẹ̀. Mú ẹ̀dà ìpamọ́ kan padà, tàbí kí o lo “sowstone-cli rescue” láti fi ohun tó ṣì ṣeé kà pamọ́.</translation>
    </message>
    <message>
        <source>A temporary file could not be written: %1.</source>
        <translation>A kò lè kọ fáìlì ìgbà díẹ̀ kan: %1.</translation>
    </message>
    <message>
        <source>The game library %1 is damaged, and its rescue could not be finished. It is left as it is, and the rescue will be tried again.</source>
        <translation>Ibi ìpamọ́ eré %1 ti bàjẹ́, a kò sì lè parí gbígbà á là. A fi í sílẹ̀ bó ṣe wà, a ó sì tún gbìyànjú láti gbà á là.</translation>
    </message>
    <message>
        <source>The game library was restored or rescued meanwhile, so this has not been done. Try it again.</source>
        <translation>A ti mú ibi ìpamọ́ eré padà tàbí gbà á là láàárín àkókò yìí, nítorí náà a kò ṣe èyí. Tún gbìyànjú.</translation>
    </message>
</context>
<context>
    <name>DifficultyView</name>
    <message numerus="yes">
        <source>Look ahead %n move(s)</source>
        <translation>
            <numerusform>Wo ìgbésẹ̀ %n síwájú</numerusform>
        </translation>
    </message>
    <message>
        <source>Moves ahead</source>
        <translation>Ìgbésẹ̀ síwájú</translation>
    </message>
    <message>
        <source>An outside engine from your settings. These games are not rated.</source>
        <translation>Ẹ́ńjìnnì òde láti inú ètò rẹ. Àwọn eré yìí kò ní òṣùwọ̀n.</translation>
    </message>
    <message>
        <source>The computer has not learned these rules yet, so games against it are not rated. Learning takes up to a minute, and you can play meanwhile.</source>
        <translation>Kọ̀ǹpútà kò tíì kọ́ àwọn òfin yìí, nítorí náà eré pẹ̀lú rẹ̀ kò ní òṣùwọ̀n. Ẹ̀kọ́ náà kò ju ìṣẹ́jú kan lọ, o sì lè máa ṣeré lọ́wọ́.</translation>
    </message>
    <message>
        <source>Levels that are no stronger in this game are left out.</source>
        <translation>A yọ àwọn ìpele tí kò lágbára jù bẹ́ẹ̀ lọ nínú eré yìí kúrò.</translation>
    </message>
    <message>
        <source>Choose your opponent</source>
        <translation>Yan alátakò rẹ</translation>
    </message>
    <message>
        <source>It thinks for ten seconds at most, and these games are not rated.</source>
        <translation>Kì í ronú ju ìṣẹ́jú-àáyá mẹ́wàá lọ, àwọn eré yìí kò sì ní òṣùwọ̀n.</translation>
    </message>
    <message>
        <source>Let it learn now</source>
        <translation>Jẹ́ kó kọ́ ọ báyìí</translation>
    </message>
</context>
<context>
    <name>DrillView</name>
    <message>
        <source>Repertoire</source>
        <translation>Ìmúrasílẹ̀</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Tún bẹ̀rẹ̀</translation>
    </message>
</context>
<context>
    <name>EditorBoard</name>
    <message>
        <source>South</source>
        <translation>Gúúsù</translation>
    </message>
    <message>
        <source>North</source>
        <translation>Àríwá</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Ọpọ́n</translation>
    </message>
</context>
<context>
    <name>EditorView</name>
    <message>
        <source>Position editor</source>
        <translation>Títo ọpọ́n</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Òfin</translation>
    </message>
    <message>
        <source>Play from here</source>
        <translation>Ta láti ibí</translation>
    </message>
    <message>
        <source>Analyse</source>
        <translation>Tú u palẹ̀</translation>
    </message>
    <message>
        <source>The game would already be over in this position.</source>
        <translation>Eré ìbá ti parí nínú ìtò yìí.</translation>
    </message>
    <message numerus="yes">
        <source>%n stone(s) in all.</source>
        <translation>
            <numerusform>Ọmọ %n lápapọ̀.</numerusform>
        </translation>
    </message>
    <message>
        <source>Click to add a stone and right-click to remove one, or type each number and press Space.</source>
        <translation>Tẹ ihò láti fi ọmọ kún un, fi bọ́tìnì ọ̀tún tẹ̀ ẹ́ láti yọ ọ̀kan, tàbí kọ nọ́ńbà kọ̀ọ̀kan kí o sì tẹ Space.</translation>
    </message>
    <message>
        <source>Stones</source>
        <translation>Ọmọ</translation>
    </message>
    <message>
        <source>Side to move</source>
        <translation>Ẹni tó kàn</translation>
    </message>
    <message>
        <source>Bottom moves</source>
        <translation>Ìsàlẹ̀ ló kàn</translation>
    </message>
    <message>
        <source>Top moves</source>
        <translation>Òkè ló kàn</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Ìtò ọpọ́n</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Kó o kúrò</translation>
    </message>
    <message>
        <source>Starting position</source>
        <translation>Ìtò ìbẹ̀rẹ̀</translation>
    </message>
    <message>
        <source>Choose a game</source>
        <translation>Yan ayò kan</translation>
    </message>
</context>
<context>
    <name>EmptyState</name>
    <message>
        <source>Play a game</source>
        <translation>Ta ayò kan</translation>
    </message>
</context>
<context>
    <name>Encoding</name>
    <message>
        <source>Western European (Windows-1252)</source>
        <translation>Ìwọ̀-oòrùn Yúróòpù (Windows-1252)</translation>
    </message>
    <message>
        <source>Cyrillic (Windows-1251)</source>
        <translation>Sírílíìkì (Windows-1251)</translation>
    </message>
    <message>
        <source>Cyrillic (KOI8-R)</source>
        <translation>Sírílíìkì (KOI8-R)</translation>
    </message>
    <message>
        <source>Turkish (Windows-1254)</source>
        <translation>Tọ́kì (Windows-1254)</translation>
    </message>
    <message>
        <source>Turkish (ISO-8859-9)</source>
        <translation>Tọ́kì (ISO-8859-9)</translation>
    </message>
    <message>
        <source>Central European (Windows-1250)</source>
        <translation>Àárín Yúróòpù (Windows-1250)</translation>
    </message>
    <message>
        <source>Central European (ISO-8859-2)</source>
        <translation>Àárín Yúróòpù (ISO-8859-2)</translation>
    </message>
    <message>
        <source>Baltic (Windows-1257)</source>
        <translation>Bọ́tíìkì (Windows-1257)</translation>
    </message>
    <message>
        <source>Greek (Windows-1253)</source>
        <translation>Gíríìkì (Windows-1253)</translation>
    </message>
    <message>
        <source>Arabic (Windows-1256)</source>
        <translation>Lárúbáwá (Windows-1256)</translation>
    </message>
    <message>
        <source>Hebrew (Windows-1255)</source>
        <translation>Hébérù (Windows-1255)</translation>
    </message>
    <message>
        <source>Vietnamese (Windows-1258)</source>
        <translation>Fíẹ́tínáàmù (Windows-1258)</translation>
    </message>
    <message>
        <source>Simplified Chinese (GB18030)</source>
        <translation>Ṣáínà Tó Rọrùn (GB18030)</translation>
    </message>
    <message>
        <source>Japanese (Shift JIS)</source>
        <translation>Japan (Shift JIS)</translation>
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
        <translation>Fáìlì yìí kò sọ kóòdù àwọn lẹ́tà rẹ̀. Bí ìwọ̀nyí kò bá tọ̀nà, yan kóòdù lẹ́tà mìíràn: %1</translation>
    </message>
    <message>
        <source>Encoding: %1</source>
        <translation>Kóòdù lẹ́tà: %1</translation>
    </message>
</context>
<context>
    <name>EndingView</name>
    <message>
        <source>Won endings</source>
        <translation>Àwọn ìparí ìborí</translation>
    </message>
    <message>
        <source>Another ending</source>
        <translation>Ìparí mìíràn</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Tún bẹ̀rẹ̀</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Padà</translation>
    </message>
</context>
<context>
    <name>EngineLines</name>
    <message>
        <source>Best lines</source>
        <translation>Àwọn ọ̀nà tó dára jù</translation>
    </message>
</context>
<context>
    <name>EnginePane</name>
    <message>
        <source>Engine</source>
        <extracomment>The part of the program that works out moves</extracomment>
        <translation>Ẹ́ńjìnnì</translation>
    </message>
    <message>
        <source>Looking deeper…</source>
        <translation>Ó ń wò ó jinlẹ̀…</translation>
    </message>
    <message>
        <source>Values on the board</source>
        <translation>Iye lórí ọpọ́n</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>Igi</translation>
    </message>
</context>
<context>
    <name>EngineSeat</name>
    <message>
        <source>The engine %1 is missing or off. To go on, add or allow it in Settings, under Outside engines.</source>
        <translation>Ẹ́ńjìnnì %1 kò sí tàbí ó wà ní pípa. Láti máa bá a lọ, fi kún un tàbí gbà á láàyè nínú Ètò, lábẹ́ Àwọn ẹ́ńjìnnì òde.</translation>
    </message>
</context>
<context>
    <name>Engines</name>
    <message>
        <source>The backup&apos;s settings cannot be checked, since %1 cannot be written.</source>
        <translation>A kò lè ṣàyẹ̀wò ètò inú ẹ̀dà ìpamọ́ náà, nítorí a kò lè kọ %1.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln engine(s) are off until you allow them in Settings.</source>
        <translation>
            <numerusform>Ẹ́ńjìnnì %Ln wà ní pípa títí wàá fi gbà wọ́n láàyè nínú Ètò.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>EnginesSetting</name>
    <message>
        <source>Outside engines</source>
        <translation>Àwọn ẹ́ńjìnnì òde</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>Yọ %1 kúrò</translation>
    </message>
    <message>
        <source>Play against another program</source>
        <translation>Bá sọ́fítíwià mìíràn ta</translation>
    </message>
    <message>
        <source>Any engine that speaks UCI will do. It then stands among the computer&apos;s levels. Add only programs that you trust.</source>
        <translation>Ẹ́ńjìnnì èyíkéyìí tó gbọ́ UCI yóò ṣiṣẹ́. Yóò sì hàn láàárín àwọn ìpele kọ̀ǹpútà. Sọ́fítíwià tí o fọkàn tán nìkan ni kí o fi kún un.</translation>
    </message>
    <message>
        <source>Add an engine…</source>
        <translation>Fi ẹ́ńjìnnì kún…</translation>
    </message>
    <message>
        <source>Add an engine</source>
        <translation>Fi ẹ́ńjìnnì kún un</translation>
    </message>
    <message>
        <source>Put quotes around a path with spaces. {rules} in the command stands for the rules of the game.</source>
        <extracomment>{rules} stays as it is</extracomment>
        <translation>Fi ipa ọ̀nà tó ní àlàfo sínú àmì àyọlò. {rules} nínú àṣẹ dúró fún òfin ayò náà.</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Fi kún un</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Àṣẹ</translation>
    </message>
    <message>
        <source>Choose the program</source>
        <translation>Yan sọ́fítíwià</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Gbogbo fáìlì (*)</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Orúkọ</translation>
    </message>
    <message>
        <source>%1 is allowed.</source>
        <translation>A ti gba %1 láàyè.</translation>
    </message>
    <message>
        <source>%1 is removed.</source>
        <translation>A ti yọ %1 kúrò.</translation>
    </message>
    <message>
        <source>These engines came with a backup, and are off. An engine can do anything on this computer that you can, so allow only a command that you know.</source>
        <translation>Àwọn ẹ́ńjìnnì yìí bá ẹ̀dà ìpamọ́ wá, wọ́n sì wà ní pípa. Ẹ́ńjìnnì lè ṣe ohunkóhun tí o lè ṣe lórí kọ̀ǹpútà yìí, nítorí náà àṣẹ tí o mọ̀ nìkan ni kí o gbà láàyè.</translation>
    </message>
    <message>
        <source>Allow</source>
        <translation>Gbà láàyè</translation>
    </message>
    <message>
        <source>Allow %1</source>
        <translation>Gba %1 láàyè</translation>
    </message>
    <message>
        <source>It came with a backup, and would run this command: %1</source>
        <translation>Ó bá ẹ̀dà ìpamọ́ wá, yóò sì lo àṣẹ yìí: %1</translation>
    </message>
</context>
<context>
    <name>Entrant</name>
    <message>
        <source>A name cannot be empty.</source>
        <translation>Orúkọ kò lè ṣófo.</translation>
    </message>
    <message>
        <source>A rating is a whole number up to %1.</source>
        <translation>Òṣùwọ̀n jẹ́ òǹkà odidi títí dé %1.</translation>
    </message>
    <message>
        <source>A name can have at most %1 characters.</source>
        <translation>Orúkọ kò lè ju lẹ́tà %1 lọ.</translation>
    </message>
</context>
<context>
    <name>EntrantDialog</name>
    <message>
        <source>Name</source>
        <translation>Orúkọ</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Òṣùwọ̀n</translation>
    </message>
    <message>
        <source>School or team</source>
        <translation>Ilé-ìwé tàbí ẹgbẹ́</translation>
    </message>
</context>
<context>
    <name>EntrantList</name>
    <message>
        <source>Name</source>
        <translation>Orúkọ</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Atayò</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Òṣùwọ̀n</translation>
    </message>
    <message>
        <source>School</source>
        <translation>Ilé-ìwé</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Ẹgbẹ́</translation>
    </message>
</context>
<context>
    <name>EntrantRow</name>
    <message>
        <source>Move up</source>
        <translation>Gbé sókè</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Yọ kúrò</translation>
    </message>
</context>
<context>
    <name>EntrantsPanel</name>
    <message>
        <source>All files (*)</source>
        <translation>Gbogbo fáìlì (*)</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Players, the strongest first</source>
        <translation>Àwọn òṣèré, alágbára jù lákọ̀ọ́kọ́</translation>
    </message>
    <message>
        <source>Type a name, or paste a list</source>
        <translation>Tẹ orúkọ tàbí lẹ àkójọ</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Fi kún un</translation>
    </message>
    <message>
        <source>More ways to add players</source>
        <translation>Ọ̀nà mìíràn láti fi ọ̀ta kún un</translation>
    </message>
    <message>
        <source>Open a list…</source>
        <translation>Ṣí àkójọ…</translation>
    </message>
    <message>
        <source>Paste a list</source>
        <translation>Lẹ àkójọ</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Kọ̀ǹpútà</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Ìpele %1</translation>
    </message>
    <message>
        <source>Order</source>
        <extracomment>Of the players of a tournament</extracomment>
        <translation>Ètò</translation>
    </message>
    <message>
        <source>Order by rating</source>
        <translation>Tò nípa òṣùwọ̀n</translation>
    </message>
    <message>
        <source>Draw lots</source>
        <extracomment>Puts the players in a random order</extracomment>
        <translation>Ṣẹ́ kèké</translation>
    </message>
    <message>
        <source>Start afresh</source>
        <extracomment>Empties the form of a new tournament</extracomment>
        <translation>Bẹ̀rẹ̀ lọ́tun</translation>
    </message>
    <message>
        <source>Last time&apos;s players</source>
        <translation>Àwọn ọ̀ta ìgbà tó kọjá</translation>
    </message>
    <message>
        <source>New tournament</source>
        <translation>Ìdíje tuntun</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Atayò</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>Fi sílẹ̀</translation>
    </message>
    <message>
        <source>Seed</source>
        <extracomment>A player&apos;s number in the list, by strength</extracomment>
        <translation>Nọ́ńbà ìbẹ̀rẹ̀</translation>
    </message>
    <message>
        <source>Remove all the players from this list?</source>
        <translation>Ṣé kí a yọ gbogbo òṣèré kúrò nínú àkójọ yìí?</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Yọ kúrò</translation>
    </message>
    <message>
        <source>Leave out all %1</source>
        <translation>Fi gbogbo %1 sílẹ̀</translation>
    </message>
</context>
<context>
    <name>ErrorWords</name>
    <message>
        <source>Unknown game &quot;%1&quot;. The games are: %2.</source>
        <translation>A kò mọ ayò “%1”. Àwọn ayò tó wà ni: %2.</translation>
    </message>
    <message>
        <source>The option &quot;%1&quot; has no value. Write options as name=value.</source>
        <translation>Àṣàyàn “%1” kò ní iye. Kọ àṣàyàn báyìí: orúkọ=iye.</translation>
    </message>
    <message>
        <source>Unknown option &quot;%1&quot;. The options of %2 are: %3.</source>
        <translation>A kò mọ àṣàyàn “%1”. Àwọn àṣàyàn %2 ni: %3.</translation>
    </message>
    <message>
        <source>The option &quot;%1&quot; does not apply to %2, whose options are: %3.</source>
        <translation>Àṣàyàn “%1” kò kan %2. Àwọn àṣàyàn tirẹ̀ ni: %3.</translation>
    </message>
    <message>
        <source>The option &quot;%1&quot; is given twice.</source>
        <translation>Àṣàyàn “%1” fara hàn lẹ́ẹ̀mejì.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a value of the option &quot;%2&quot;. Its values are: %3.</source>
        <translation>“%1” kì í ṣe iye fún àṣàyàn “%2”. Àwọn iye rẹ̀ ni: %3.</translation>
    </message>
    <message>
        <source>A position for these rules has %1 fields joined by &quot;-&quot; (the pits, both stores, and S or N), but this one has %2.</source>
        <translation>Ìtò ọpọ́n fún àwọn òfin yìí máa ń ní apá %1 tí a fi “-” so pọ̀ (àwọn ihò, àká méjèèjì, àti S tàbí N), ṣùgbọ́n èyí ní %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; in the position is not a number of stones.</source>
        <translation>“%1” nínú ìtò náà kì í ṣe iye ọmọ.</translation>
    </message>
    <message>
        <source>A position ends with the side to move, S or N, not &quot;%1&quot;.</source>
        <translation>Ẹni tó kàn, S tàbí N, ló ń parí ìtò ọpọ́n, kì í ṣe “%1”.</translation>
    </message>
    <message>
        <source>A position can hold at most %1 stones in all.</source>
        <translation>Ìtò ọpọ́n kò lè ní ju ọmọ %1 lọ lápapọ̀.</translation>
    </message>
    <message>
        <source>The position has a tuzdyk (X), but this game has none.</source>
        <translation>Ìtò náà ní tuzdyk (X), ṣùgbọ́n ayò yìí kì í ní in.</translation>
    </message>
    <message>
        <source>A row of the position has more than one tuzdyk (X).</source>
        <translation>Ìlà kan nínú ìtò náà ní ju tuzdyk (X) kan lọ.</translation>
    </message>
    <message>
        <source>The last pit of a row cannot be a tuzdyk (X).</source>
        <translation>Ihò tó kẹ́yìn ìlà kò lè jẹ́ tuzdyk (X).</translation>
    </message>
    <message>
        <source>The two tuzdyks (X) cannot have the same number within their rows.</source>
        <translation>Tuzdyk (X) méjèèjì kò lè ní nọ́ńbà kan náà nínú ìlà wọn.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is out of range: the pits are 1-%2, or A-%3 and a-%4.</source>
        <translation>“%1” kọjá ààlà: àwọn ihò ni 1-%2, tàbí A-%3 àti a-%4.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a move: the pits are 1-%2, or A-%3 and a-%4.</source>
        <translation>“%1” kì í ṣe ìgbésẹ̀: àwọn ihò ni 1-%2, tàbí A-%3 àti a-%4.</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>Eré ti parí.</translation>
    </message>
    <message>
        <source>Pit %1 is out of range: this board has no such pit.</source>
        <translation>Ihò %1 kọjá ààlà: kò sí irú ihò bẹ́ẹ̀ lórí ọpọ́n yìí.</translation>
    </message>
    <message>
        <source>Pit %1 is your opponent&apos;s tuzdyk, and never holds stones.</source>
        <translation>Ihò %1 ni tuzdyk alátakò rẹ, ọmọ kì í sì í dúró sínú rẹ̀.</translation>
    </message>
    <message>
        <source>You must feed your opponent&apos;s empty row, and pit %1 does not reach it.</source>
        <translation>O gbọ́dọ̀ bọ́ ìlà alátakò rẹ tó ṣófo, ọmọ ihò %1 kò sì dé ibẹ̀.</translation>
    </message>
    <message>
        <source>Pit %1 would capture all your opponent&apos;s stones, and a grand slam is forbidden.</source>
        <translation>Ihò %1 yóò jẹ gbogbo ọmọ alátakò rẹ, èèwọ̀ sì ni àjẹtán.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a clock. Give the minutes for each player, up to %2, and the seconds added for each move, up to %3, as in 5+3.</source>
        <translation>“%1” kì í ṣe ètò aago. Kọ ìṣẹ́jú fún atayò kọ̀ọ̀kan, tí kò ju %2 lọ, àti àfikún ìṣẹ́jú-àáyá fún ìgbésẹ̀ kan, tí kò ju %3 lọ, bíi 5+3.</translation>
    </message>
    <message>
        <source>%1 has no options, so &quot;%2&quot; does not apply.</source>
        <translation>%1 kò ní àṣàyàn kankan, nítorí náà “%2” kò kàn án.</translation>
    </message>
    <message>
        <source>The position has &quot;%1&quot;, which these rules do not know.</source>
        <translation>Ìtò náà ní “%1”, èyí tí òfin wọ̀nyí kò mọ̀.</translation>
    </message>
    <message>
        <source>Under these rules a position also needs a field such as &quot;%1&quot;, after the side to move.</source>
        <translation>Lábẹ́ òfin wọ̀nyí, ìtò tún nílò apá kan bí “%1”, lẹ́yìn ẹ̀gbẹ́ tó kàn.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a round of this game. Write r, the round&apos;s number, and S or N for who opened it.</source>
        <translation>“%1” kì í ṣe abala eré yìí. Kọ r, nọ́ńbà abala náà, àti S tàbí N fún ẹni tó bẹ̀rẹ̀ rẹ̀.</translation>
    </message>
    <message>
        <source>Write the sets won as in m1:0. Together they cannot be more than the sets that are over.</source>
        <translation>Kọ àwọn sẹ́ẹ̀tì tí a borí bí m1:0. Àròpọ̀ wọn kò lè ju àwọn sẹ́ẹ̀tì tó ti parí lọ.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not say how many pits South owns. Each player must own at least one.</source>
        <translation>“%1” kò sọ iye ihò tí Gúúsù ní. Atayò kọ̀ọ̀kan gbọ́dọ̀ ní ọ̀kan, ó kéré tán.</translation>
    </message>
    <message>
        <source>A house (H) is the fifth pit of a front row, and must hold stones.</source>
        <translation>Ilé (H) ni ihò karùn-ún ní ìlà iwájú, ó sì gbọ́dọ̀ ní ọmọ.</translation>
    </message>
    <message>
        <source>Only one pit can be under takasia (T): an occupied front pit of the side to move, once both hands are empty.</source>
        <translation>Ihò kan ṣoṣo ló lè wà lábẹ́ takasia (T): ihò iwájú tó ní ọmọ ní ẹ̀gbẹ́ tó kàn, lẹ́yìn tí ọwọ́ àwọn méjèèjì bá ṣófo.</translation>
    </message>
    <message>
        <source>A mandarin (Q) can only be in a mandarin square.</source>
        <translation>Inú ààfin nìkan ni ìjòyè (Q) lè wà.</translation>
    </message>
    <message>
        <source>Each row needs a pit that is not closed (C).</source>
        <translation>Ìlà kọ̀ọ̀kan nílò ihò kan tí a kò tì (C).</translation>
    </message>
    <message>
        <source>This game has no stones in hand, so both hands must be 0.</source>
        <translation>Ayò yìí kò ní ọmọ ní ọwọ́, nítorí náà ọwọ́ méjèèjì gbọ́dọ̀ jẹ́ 0.</translation>
    </message>
    <message>
        <source>A debt can be at most 25.</source>
        <translation>Gbèsè kò lè ju 25 lọ.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a move. The pits are %2 to %3, in small letters for North, and moves are written like %4 or %5.</source>
        <extracomment>%2 and %3 are the names of South&apos;s first and last pit, and %4 and %5 are moves</extracomment>
        <translation>“%1” kì í ṣe ìgbésẹ̀. Àwọn ihò jẹ́ %2 sí %3, ní lẹ́tà kékeré fún Àríwá, a sì ń kọ ìgbésẹ̀ bí %4 tàbí %5.</translation>
    </message>
    <message>
        <source>Pit %1 is closed for this round.</source>
        <translation>A ti ti ihò %1 fún abala yìí.</translation>
    </message>
    <message>
        <source>The relays from %1 would never stop, and an endless move is not allowed.</source>
        <translation>Àtagbà láti %1 kò ní dúró láé, èèwọ̀ sì ni ìgbésẹ̀ tí kò lópin.</translation>
    </message>
    <message>
        <source>Pit %1 can be played either way. Add L or R for the direction.</source>
        <translation>Ihò %1 ṣeé ta sí ọ̀nà méjèèjì. Fi L tàbí R kún un láti sọ ọ̀nà.</translation>
    </message>
    <message>
        <source>Pit %1 holds a single stone, and must wait while you have a fuller pit to play.</source>
        <translation>Ọmọ kan ṣoṣo ló wà ní ihò %1, ó sì gbọ́dọ̀ dúró nígbà tí o ṣì ní ihò tó kún jù ú láti ta.</translation>
    </message>
    <message>
        <source>Only North can swap, and only in place of its first move.</source>
        <translation>Àríwá nìkan ló lè pààrọ̀ ẹ̀gbẹ́, dípò ìgbésẹ̀ àkọ́kọ́ rẹ̀ nìkan sì ni.</translation>
    </message>
    <message>
        <source>Pit %1 holds a single stone. A move needs two or more.</source>
        <translation>Ọmọ kan ṣoṣo ló wà ní ihò %1. Ìgbésẹ̀ nílò méjì tàbí jù bẹ́ẹ̀ lọ.</translation>
    </message>
    <message>
        <source>You must capture when you can, and that move from %1 does not.</source>
        <translation>O gbọ́dọ̀ jẹ bí o bá lè jẹ, ìgbésẹ̀ yẹn láti %1 kò sì jẹ.</translation>
    </message>
    <message>
        <source>Pit %1 is in your back row, and this move must start in the front row.</source>
        <translation>Ìlà ẹ̀yìn rẹ ni ihò %1 wà, ìlà iwájú sì ni ìgbésẹ̀ yìí ti gbọ́dọ̀ bẹ̀rẹ̀.</translation>
    </message>
    <message>
        <source>Stones captured from %1 must enter at the kichwa on that side.</source>
        <translation>Àwọn ọmọ tí a jẹ láti %1 gbọ́dọ̀ gba kichwa apá ibẹ̀ wọlé.</translation>
    </message>
    <message>
        <source>Pit %1 is under takasia, so a takasa cannot start from it.</source>
        <translation>Ihò %1 wà lábẹ́ takasia, nítorí náà takasa kò lè bẹ̀rẹ̀ láti ibẹ̀.</translation>
    </message>
    <message>
        <source>The kichwa %1 is your only front pit with stones, so it must be sown along the front row.</source>
        <translation>Kichwa %1 nìkan ni ihò iwájú rẹ tó ní ọmọ, nítorí náà ìlà iwájú ni o gbọ́dọ̀ pín in sí.</translation>
    </message>
    <message>
        <source>The move from %1 offers no safari: that takes a namua capture which ends in your working house.</source>
        <translation>Ìgbésẹ̀ láti %1 kò ní safari: ìyẹn nílò jíjẹ ní namua tó parí sí ilé rẹ tó ṣì ń ṣiṣẹ́.</translation>
    </message>
    <message numerus="yes">
        <source>In this game a head start can be at most %n stone(s).</source>
        <translation>
            <numerusform>Nínú ayò yìí, àǹfààní ìbẹ̀rẹ̀ kò lè ju ọmọ %n lọ.</numerusform>
        </translation>
    </message>
    <message>
        <source>Pit %1 has been claimed, and is never lifted.</source>
        <translation>A ti gba ihò %1, a kì í sì í kó o láé.</translation>
    </message>
    <message>
        <source>Pit %1 holds too few stones. A move needs %2 or more.</source>
        <translation>Ọmọ inú ihò %1 kò tó. Ìgbésẹ̀ nílò %2 tàbí jù bẹ́ẹ̀ lọ.</translation>
    </message>
    <message>
        <source>The stone in pit %1 has just been played there, and must stay for this move.</source>
        <translation>A ṣẹ̀ṣẹ̀ ta ọmọ inú ihò %1 síbẹ̀ ni, ó sì gbọ́dọ̀ dúró fún ìgbésẹ̀ yìí.</translation>
    </message>
    <message>
        <source>Pit %1 has been played already. First play those that have not.</source>
        <translation>O ti ta ihò %1 tẹ́lẹ̀. Kọ́kọ́ ta àwọn tí o kò tíì ta.</translation>
    </message>
    <message>
        <source>Pit %1 must wait while you have a pit with another number of stones.</source>
        <translation>Ihò %1 gbọ́dọ̀ dúró nígbà tí o ṣì ní ihò tí iye ọmọ rẹ̀ yàtọ̀.</translation>
    </message>
    <message>
        <source>The move from %1 would have to end in an empty pit.</source>
        <translation>Ihò òfìfo ni ìgbésẹ̀ láti %1 gbọ́dọ̀ parí sí.</translation>
    </message>
    <message>
        <source>You must feed the empty row a stone for each pit, or as many as you can, and pit %1 gives too few.</source>
        <translation>O gbọ́dọ̀ fi ọmọ kan fún ihò kọ̀ọ̀kan, tàbí iye tí o bá lè fi, bọ́ ìlà tó ṣófo, ohun tí ihò %1 sì ń fún un kò tó.</translation>
    </message>
    <message>
        <source>Your last pit, %1, cannot be played with so few stones while you have another move.</source>
        <translation>O kò lè ta ihò rẹ tó kẹ́yìn, %1, pẹ̀lú ọmọ tó kéré tó báyìí nígbà tí o ṣì ní ìgbésẹ̀ mìíràn.</translation>
    </message>
    <message>
        <source>The move from %1 cannot reverse there: a sowing may turn round only from your first pits, and only to capture.</source>
        <translation>Ìgbésẹ̀ láti %1 kò lè yí padà níbẹ̀: láti àwọn ihò rẹ àkọ́kọ́ nìkan ni pípín ti lè yí padà, láti jẹ nìkan sì ni.</translation>
    </message>
    <message>
        <source>A rules file can have at most %L1 bytes.</source>
        <translation>Fáìlì òfin kò gbọ́dọ̀ ju báìtì %L1 lọ.</translation>
    </message>
    <message>
        <source>This is not valid TOML (%1). Text goes in straight quotes, as in name = &quot;Mine&quot;.</source>
        <extracomment>%1 is the reason, in English</extracomment>
        <translation>Èyí kì í ṣe TOML tó tọ́ (%1). Inú àmì àyọlò tó dúró ṣánṣán ni a ń kọ ọ̀rọ̀ sí, bí i name = &quot;Mine&quot;.</translation>
    </message>
    <message>
        <source>A rules file holds one game, and begins with its id in brackets, as in [mine].</source>
        <translation>Ayò kan ni fáìlì òfin máa ń ní, ó sì máa ń bẹ̀rẹ̀ pẹ̀lú orúkọ ìdánimọ̀ rẹ̀ nínú àkámọ́ onígun, bí i [mine].</translation>
    </message>
    <message>
        <source>The id in brackets must have 1 to %1 bytes, and no colon or equals sign.</source>
        <translation>Orúkọ ìdánimọ̀ inú àkámọ́ gbọ́dọ̀ ní báìtì 1 sí %1, kò sì gbọ́dọ̀ ní àmì kólọ́ọ̀nù tàbí àmì ìdọ́gba.</translation>
    </message>
    <message>
        <source>Unknown key &quot;%1&quot;. The keys here are: %2.</source>
        <translation>A kò mọ kọ́kọ́rọ́ &quot;%1&quot;. Àwọn kọ́kọ́rọ́ ibí ni: %2.</translation>
    </message>
    <message>
        <source>%1 cannot be %2. It can be: %3.</source>
        <extracomment>%1 is a key of a rules file, %2 its value, and %3 a list</extracomment>
        <translation>%1 kò lè jẹ́ %2. Ó lè jẹ́: %3.</translation>
    </message>
    <message>
        <source>%1 does not go together with %2.</source>
        <extracomment>Each of these is a key with its value, such as board.rows = 4</extracomment>
        <translation>%1 kò bá %2 mu.</translation>
    </message>
    <message>
        <source>%1 does not go together with %2. It needs %3.</source>
        <translation>%1 kò bá %2 mu. Ó nílò %3.</translation>
    </message>
    <message>
        <source>The stones of this game would number %1. It must have from 1 to %2.</source>
        <translation>Ọmọ ayò yìí ìbá jẹ́ %1. Ó gbọ́dọ̀ ní láti 1 sí %2.</translation>
    </message>
    <message>
        <source>This game has no random start.</source>
        <translation>Ayò yìí kò ní ìbẹ̀rẹ̀ àìròtẹ́lẹ̀.</translation>
    </message>
    <message>
        <source>The id in brackets is one word, as in [our-game]. The title goes in name.</source>
        <translation>Ọ̀rọ̀ kan ṣoṣo ni orúkọ ìdánimọ̀ inú àkámọ́ onígun, bí i [our-game]. Inú name ni a ń kọ àkọlé sí.</translation>
    </message>
    <message>
        <source>Write %1 in place of %2.</source>
        <translation>Kọ %1 dípò %2.</translation>
    </message>
    <message>
        <source>You must feed the empty row from your fullest pit, and that is not pit %1.</source>
        <translation>Láti ihò rẹ tí ọmọ rẹ̀ pọ̀ jù ni o gbọ́dọ̀ ti bọ́ ìlà tó ṣófo, ìyẹn kì í sì í ṣe ihò %1.</translation>
    </message>
    <message numerus="yes">
        <source>&quot;sowstone-cli rules&quot; lists %n more.</source>
        <translation>
            <numerusform>&quot;sowstone-cli rules&quot; yóò fi %n mìíràn hàn.</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose one in your own row.</source>
        <extracomment>&quot;One&quot; is a pit, here and in the sentences like this one</extracomment>
        <translation>Yan ọ̀kan nínú ìlà tìrẹ.</translation>
    </message>
    <message>
        <source>Choose one with stones.</source>
        <translation>Yan èyí tó ní ọmọ.</translation>
    </message>
    <message>
        <source>Choose one of your pits.</source>
        <translation>Yan ọ̀kan nínú àwọn ihò rẹ.</translation>
    </message>
    <message>
        <source>Choose one nearer the end of your row.</source>
        <translation>Yan èyí tó sún mọ́ òpin ìlà rẹ jù ú lọ.</translation>
    </message>
    <message>
        <source>Choose another front pit.</source>
        <translation>Yan ihò iwájú mìíràn.</translation>
    </message>
    <message>
        <source>Pit %1 is your opponent&apos;s.</source>
        <translation>Alátakò rẹ ló ni ihò %1.</translation>
    </message>
    <message>
        <source>Pit %1 is empty.</source>
        <translation>Ihò %1 ṣófo.</translation>
    </message>
    <message>
        <source>A mandarin square belongs to nobody.</source>
        <translation>Ààfin kì í ṣe ti ẹnikẹ́ni.</translation>
    </message>
    <message>
        <source>The first move cannot be from pit %1.</source>
        <translation>Ìgbésẹ̀ àkọ́kọ́ kò lè bẹ̀rẹ̀ láti ihò %1.</translation>
    </message>
    <message>
        <source>You may start from your house, %1, only to capture.</source>
        <translation>Ìgbà tí o bá fẹ́ jẹ nìkan lo lè bẹ̀rẹ̀ láti ilé rẹ, %1.</translation>
    </message>
</context>
<context>
    <name>ExerciseView</name>
    <message>
        <source>Opponent</source>
        <translation>Alátakò</translation>
    </message>
</context>
<context>
    <name>ExploredMove</name>
    <message>
        <source>Games: %1. South won %2, drawn %3, North won %4.</source>
        <translation>Eré: %1. Gúúsù borí %2, ọ̀mì %3, Àríwá borí %4.</translation>
    </message>
</context>
<context>
    <name>ExplorerPane</name>
    <message>
        <source>Move, games, and the mover&apos;s score</source>
        <translation>Ìgbésẹ̀, eré, àti àmì ẹni tó kàn</translation>
    </message>
    <message>
        <source>None of your games has a move from here.</source>
        <translation>Kò sí eré rẹ tó ní ìgbésẹ̀ láti ibí.</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Ìgbésẹ̀</translation>
    </message>
    <message>
        <source>Which player do you mean?</source>
        <translation>Atayò wo ni o ń wá?</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Àwọn eré</translation>
    </message>
    <message>
        <source>Games found: %L1</source>
        <translation>Eré tí a rí: %L1</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Atayò</translation>
    </message>
    <message>
        <source>Their mistakes</source>
        <extracomment>Lists the positions in which the chosen player has played badly</extracomment>
        <translation>Àṣìṣe rẹ̀</translation>
    </message>
    <message>
        <source>Search these games</source>
        <translation>Wá inú àwọn eré yìí</translation>
    </message>
</context>
<context>
    <name>FamilyGame</name>
    <message>
        <source>Family game</source>
        <translation>Eré ìdílé</translation>
    </message>
    <message>
        <source>Hints and undos are free, and nobody is rated.</source>
        <translation>Ọ̀fẹ́ ni olobó àti ìdápadà, kò sì sí òṣùwọ̀n fún ẹnikẹ́ni.</translation>
    </message>
    <message>
        <source>Head start</source>
        <translation>Àǹfààní ìbẹ̀rẹ̀</translation>
    </message>
    <message>
        <source>A child or a beginner starts with this many of the other player&apos;s stones.</source>
        <translation>Ọmọdé tàbí akẹ́kọ̀ọ́ yóò bẹ̀rẹ̀ pẹ̀lú iye yìí nínú ọmọ atayò kejì.</translation>
    </message>
    <message>
        <source>For</source>
        <extracomment>Who gets a head start</extracomment>
        <translation>Fún</translation>
    </message>
    <message>
        <source>The coach helps you. Hints and undos are free, and nobody is rated.</source>
        <translation>Olùkọ́ á ràn ọ́ lọ́wọ́. Ọ̀fẹ́ ni olobó àti ìdápadà, kò sì sí òṣùwọ̀n fún ẹnikẹ́ni.</translation>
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
        <translation>Fi pamọ́</translation>
    </message>
    <message>
        <source>Replace %1?</source>
        <translation>Ṣé kí a rọ́pò %1?</translation>
    </message>
    <message>
        <source>There is already a file of this name, and what it holds would be lost.</source>
        <translation>Fáìlì kan ti ń jẹ́ orúkọ yìí, ohun tó wà nínú rẹ̀ yóò sì sọnù.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Rọ́pò</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Ṣí</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Fagi lé e</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>Could not write %1: %2.</source>
        <translation>A kò lè kọ %1: %2.</translation>
    </message>
</context>
<context>
    <name>GalleryView</name>
    <message>
        <source>Choose a game</source>
        <translation>Yan ayò kan</translation>
    </message>
    <message>
        <source>Make my own rules</source>
        <translation>Ṣe òfin tèmi</translation>
    </message>
</context>
<context>
    <name>GameCard</name>
    <message numerus="yes">
        <source>%n more</source>
        <extracomment>Games that are like this one</extracomment>
        <translation>
            <numerusform>%n mìíràn</numerusform>
        </translation>
    </message>
    <message>
        <source>Games like %1</source>
        <translation>Àwọn ayò bíi %1</translation>
    </message>
    <message>
        <source>About %1</source>
        <translation>Nípa %1</translation>
    </message>
</context>
<context>
    <name>GameChooserView</name>
    <message numerus="yes">
        <source>%Ln game(s). Choose one to open.</source>
        <translation>
            <numerusform>Eré %Ln. Yan èyí tí o fẹ́ ṣí.</numerusform>
        </translation>
    </message>
    <message>
        <source>Add to my games</source>
        <translation>Fi kún eré mi</translation>
    </message>
    <message>
        <source>Only the doubtful ones</source>
        <translation>Èyí tí kò dájú nìkan</translation>
    </message>
    <message>
        <source>Add those too</source>
        <translation>Fi wọ́n kún un pẹ̀lú</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Dá padà</translation>
    </message>
    <message>
        <source>Take their notes</source>
        <extracomment>Merges the comments and variations of a file&apos;s games into the same games in the library</extracomment>
        <translation>Gba àlàyé wọn</translation>
    </message>
    <message>
        <source>Add as separate games</source>
        <translation>Fi wọ́n kún un lọ́tọ̀</translation>
    </message>
</context>
<context>
    <name>GameFile</name>
    <message>
        <source>%1 is a folder, not a game record.</source>
        <translation>Fódà ni %1, kì í ṣe àkọsílẹ̀ eré.</translation>
    </message>
    <message>
        <source>Could not read %1: %2.</source>
        <translation>A kò lè ka %1: %2.</translation>
    </message>
    <message>
        <source>%1 holds no game record.</source>
        <translation>Kò sí àkọsílẹ̀ eré nínú %1.</translation>
    </message>
    <message>
        <source>The text holds no game record.</source>
        <translation>Kò sí àkọsílẹ̀ eré nínú ọ̀rọ̀ náà.</translation>
    </message>
    <message>
        <source>Game %1, line %2: %3</source>
        <translation>Eré %1, ìlà %2: %3</translation>
    </message>
    <message>
        <source>Game %1, from line %2: %3</source>
        <translation>Eré %1, láti ìlà %2: %3</translation>
    </message>
    <message>
        <source>Move %1 (%2) is illegal in %4, which was assumed for want of a Variant tag. %3</source>
        <translation>Ìgbésẹ̀ %1 (%2) lòdì sí òfin %4, èyí tí a lò nítorí kò sí àmì Variant. %3</translation>
    </message>
    <message>
        <source>Move %1 (%2) is illegal in %4. %3</source>
        <translation>Ìgbésẹ̀ %1 (%2) lòdì sí òfin %4. %3</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a move. A record has a letter for each, capital for South and small for North.</source>
        <translation>“%1” kì í ṣe ìgbésẹ̀. Lẹ́tà kan ni àkọsílẹ̀ ń lò fún ìgbésẹ̀ kọ̀ọ̀kan: ńlá fún Gúúsù, kékeré fún Àríwá.</translation>
    </message>
    <message>
        <source>A comment begins with &quot;{&quot; and is never closed.</source>
        <translation>Àlàyé kan fi “{” bẹ̀rẹ̀, a kò sì pa á dé.</translation>
    </message>
    <message>
        <source>A variation begins with &quot;(&quot; and is never closed.</source>
        <translation>Ẹ̀ka eré kan fi “(” bẹ̀rẹ̀, a kò sì pa á dé.</translation>
    </message>
    <message>
        <source>A game can have at most %L1 moves.</source>
        <translation>Eré kan kò lè ní ju ìgbésẹ̀ %L1 lọ.</translation>
    </message>
    <message>
        <source>Variations can be nested at most %1 deep.</source>
        <translation>Ẹ̀ka nínú ẹ̀ka kò lè jìn ju ìpele %1 lọ.</translation>
    </message>
    <message>
        <source>%1 is too large for this computer&apos;s memory. Split it into smaller files.</source>
        <translation>%1 ti tóbi jù fún ààyè ìrántí kọ̀ǹpútà yìí. Pín in sí àwọn fáìlì kéékèèké.</translation>
    </message>
    <message>
        <source>Move %1 (%2) does not fit the board: in %4 its last stone lands in pit %3 of its row. This move or an earlier one is written wrongly.</source>
        <extracomment>%3 is a pit&apos;s number, %4 the rules</extracomment>
        <translation>Ìgbésẹ̀ %1 (%2) kò bá ọpọ́n mu: nínú %4, ọmọ rẹ̀ tó kẹ́yìn bọ́ sí ihò %3 ní ìlà rẹ̀. A ṣi ìgbésẹ̀ yìí tàbí ọ̀kan tó ṣáájú rẹ̀ kọ.</translation>
    </message>
    <message>
        <source>The record does not say which game it is, and &quot;%1&quot; is a first move of neither Toguz Kumalak nor Oware. Add a Variant tag, or correct the move.</source>
        <translation>Àkọsílẹ̀ náà kò sọ irú ayò tí ó jẹ́, “%1” kì í sì í ṣe ìgbésẹ̀ àkọ́kọ́ nínú Toguz Kumalak tàbí Oware. Fi àmì Variant kún un, tàbí kí o ṣàtúnṣe ìgbésẹ̀ náà.</translation>
    </message>
    <message>
        <source>The moves begin at &quot;%1&quot;, so the start of the game is missing or could not be read.</source>
        <translation>Àwọn ìgbésẹ̀ bẹ̀rẹ̀ ní “%1”, nítorí náà ìbẹ̀rẹ̀ eré kò sí níbẹ̀ tàbí kò ṣeé kà.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a known encoding.</source>
        <translation>“%1” kì í ṣe kóòdù lẹ́tà tí a mọ̀.</translation>
    </message>
    <message>
        <source>%1 is not a text file, or is UTF-16 without a byte-order mark. If it holds a game record, save it as UTF-8.</source>
        <translation>%1 kì í ṣe fáìlì ọ̀rọ̀, tàbí ó jẹ́ UTF-16 tí kò ní àmì ìtò báìtì. Bí ó bá ní àkọsílẹ̀ eré, fi pamọ́ gẹ́gẹ́ bí UTF-8.</translation>
    </message>
    <message>
        <source>What follows &quot;;&quot; looks like moves, but was taken as a comment, as PGN has it. If they are moves, remove the &quot;;&quot;.</source>
        <translation>Ohun tó tẹ̀lé “;” jọ ìgbésẹ̀, ṣùgbọ́n a kà á sí àlàyé, gẹ́gẹ́ bí PGN ṣe sọ. Bí ó bá jẹ́ ìgbésẹ̀, yọ “;” kúrò.</translation>
    </message>
    <message>
        <source>It has no names, no tags and only a few moves, so it may be a line quoted in a text and not a game.</source>
        <translation>Kò ní orúkọ, kò ní àkọlé, ìgbésẹ̀ díẹ̀ ló sì ní, nítorí náà ó lè jẹ́ ọ̀nà tí a fà yọ nínú ọ̀rọ̀, kì í ṣe eré.</translation>
    </message>
</context>
<context>
    <name>GameFilters</name>
    <message>
        <source>Player</source>
        <translation>Atayò</translation>
    </message>
    <message>
        <source>Event</source>
        <extracomment>The tournament or occasion at which a game was played</extracomment>
        <translation>Ìdíje</translation>
    </message>
    <message>
        <source>From</source>
        <extracomment>The earliest date</extracomment>
        <translation>Láti</translation>
    </message>
    <message>
        <source>Until</source>
        <extracomment>The latest date</extracomment>
        <translation>Títí di</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Ìtò ọpọ́n</translation>
    </message>
    <message>
        <source>All rules</source>
        <translation>Gbogbo òfin</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Àbájáde</translation>
    </message>
    <message>
        <source>Any result</source>
        <translation>Àbájáde èyíkéyìí</translation>
    </message>
    <message>
        <source>South won</source>
        <translation>Gúúsù borí</translation>
    </message>
    <message>
        <source>North won</source>
        <translation>Àríwá borí</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Ọ̀mì</translation>
    </message>
    <message>
        <source>The player won</source>
        <translation>Òṣèré borí</translation>
    </message>
    <message>
        <source>The player lost</source>
        <translation>Òṣèré pàdánù</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Àìparí</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Ètò</translation>
    </message>
    <message>
        <source>By last save</source>
        <translation>Nípa ìpamọ́ ìkẹyìn</translation>
    </message>
    <message>
        <source>By date of play</source>
        <translation>Nípa ọjọ́ eré</translation>
    </message>
    <message>
        <source>By South&apos;s name</source>
        <translation>Nípa orúkọ Gúúsù</translation>
    </message>
    <message>
        <source>By North&apos;s name</source>
        <translation>Nípa orúkọ Àríwá</translation>
    </message>
    <message>
        <source>By length</source>
        <translation>Nípa gígùn</translation>
    </message>
    <message>
        <source>Reverse order</source>
        <extracomment>Of a list</extracomment>
        <translation>Yí ètò padà</translation>
    </message>
    <message>
        <source>Clear the search</source>
        <translation>Pa àwárí rẹ́</translation>
    </message>
</context>
<context>
    <name>GameProfileView</name>
    <message>
        <source>Choose this game</source>
        <translation>Yan ayò yìí</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Ẹ̀kọ́</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Àdìtú</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Bí a ṣe ń ta á</translation>
    </message>
    <message>
        <source>Change the rules</source>
        <translation>Yí òfin padà</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Yọ kúrò</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Remove %1?</source>
        <translation>Ṣé kí a yọ %1 kúrò?</translation>
    </message>
    <message>
        <source>Games that were played by these rules are kept, and so is any file of them.</source>
        <translation>Àwọn eré tí a fi òfin yìí ta kò ní parẹ́, bẹ́ẹ̀ náà ni fáìlì òfin náà, bí ó bá wà.</translation>
    </message>
</context>
<context>
    <name>GameRow</name>
    <message>
        <source>vs</source>
        <extracomment>Between the names of two players</extracomment>
        <translation>àti</translation>
    </message>
    <message>
        <source>Delete this game</source>
        <translation>Pa eré yìí rẹ́</translation>
    </message>
    <message>
        <source>Rating %1</source>
        <translation>Òṣùwọ̀n %1</translation>
    </message>
    <message>
        <source>Annotated</source>
        <extracomment>A game that has comments, marks or variations</extracomment>
        <translation>Ó ní àlàyé</translation>
    </message>
</context>
<context>
    <name>GameSearch</name>
    <message>
        <source>&quot;%1&quot; is not a date. Write it as 2024, 2024-03 or 2024-03-09.</source>
        <translation>&quot;%1&quot; kì í ṣe ọjọ́. Kọ ọ́ bí 2024, 2024-03 tàbí 2024-03-09.</translation>
    </message>
</context>
<context>
    <name>GameToolbar</name>
    <message>
        <source>Rules</source>
        <translation>Òfin</translation>
    </message>
    <message>
        <source>Why?</source>
        <extracomment>Asks why the computer made its last move</extracomment>
        <translation>Kí nìdí?</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Tún gbìyànjú</translation>
    </message>
    <message>
        <source>Go on</source>
        <extracomment>Lets two computer players go on, or stops them</extracomment>
        <translation>Tẹ̀síwájú</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Dúró ná</translation>
    </message>
    <message>
        <source>One move</source>
        <translation>Ìgbésẹ̀ kan</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Padà</translation>
    </message>
</context>
<context>
    <name>GameVoice</name>
    <message>
        <source>Type the second digit, or press Enter for pit %1.</source>
        <translation>Tẹ nọ́ńbà kejì, tàbí kí o tẹ Enter fún ihò %1.</translation>
    </message>
    <message>
        <source>Take the lesson</source>
        <translation>Kọ́ ẹ̀kọ́ náà</translation>
    </message>
    <message>
        <source>Show me more</source>
        <translation>Fi púpọ̀ hàn mí</translation>
    </message>
    <message>
        <source>Got it</source>
        <translation>Ó yé mi</translation>
    </message>
    <message>
        <source>More</source>
        <extracomment>Opens the tree of moves that the computer looked at</extracomment>
        <translation>Wò sí i</translation>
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
        <translation>Amẹ́ríkà</translation>
    </message>
    <message>
        <source>End in your store to go again, or in an empty pit to capture.</source>
        <translation>Parí sí àká rẹ kí o tún ta, tàbí sí ihò òfìfo kí o jẹ.</translation>
    </message>
    <message>
        <source>Ayo</source>
        <translation>Ayò</translation>
    </message>
    <message>
        <source>Nigeria</source>
        <translation>Nàìjíríà</translation>
    </message>
    <message>
        <source>Sow on in relays until you reach an empty pit. No extra turns.</source>
        <translation>Máa pín lọ ní àtagbà títí o ó fi dé ihò òfìfo. Kò sí àtúnta.</translation>
    </message>
    <message>
        <source>Oware</source>
        <translation>Oware</translation>
    </message>
    <message>
        <source>Ghana</source>
        <translation>Gánà</translation>
    </message>
    <message>
        <source>Capture twos and threes, and never starve your opponent.</source>
        <translation>Jẹ méjì àti mẹ́ta, má sì febi pa alátakò rẹ.</translation>
    </message>
    <message>
        <source>Avalanche</source>
        <translation>Àgbàrá</translation>
    </message>
    <message>
        <source>Modern</source>
        <translation>Òde òní</translation>
    </message>
    <message>
        <source>Long relays and extra turns, with no captures at all.</source>
        <translation>Àtagbà gígùn àti àtúnta, láìsí jíjẹ rárá.</translation>
    </message>
    <message>
        <source>Congkak</source>
        <translation>Congkak</translation>
    </message>
    <message>
        <source>Southeast Asia</source>
        <translation>Gúúsù Ìlà-oòrùn Éṣíà</translation>
    </message>
    <message>
        <source>Mangala</source>
        <translation>Mangala</translation>
    </message>
    <message>
        <source>Türkiye</source>
        <translation>Tọ́kì</translation>
    </message>
    <message>
        <source>Capture even pits, and empty your row first to take the rest.</source>
        <translation>Jẹ ihò oní 2, 4, 6…, kí o sì kọ́kọ́ ta ìlà rẹ tán láti kó ìyókù.</translation>
    </message>
    <message>
        <source>Toguz Kumalak</source>
        <translation>Toguz Kumalak</translation>
    </message>
    <message>
        <source>Central Asia</source>
        <translation>Àárín Gbùngbùn Éṣíà</translation>
    </message>
    <message>
        <source>Nine pits. Capture even pits and claim one for good.</source>
        <translation>Ihò mẹ́sàn-án. Jẹ ihò oní 2, 4, 6…, kí o sì gba ọ̀kan pátápátá.</translation>
    </message>
    <message>
        <source>Kalah, empty capture</source>
        <translation>Kalah, jíjẹ òfìfo</translation>
    </message>
    <message>
        <source>Your last stone is captured even with nothing opposite.</source>
        <translation>O máa jẹ ọmọ rẹ tó kẹ́yìn bí òdìkejì tilẹ̀ ṣófo.</translation>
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
        <translation>Ìlà-oòrùn Áfíríkà</translation>
    </message>
    <message>
        <source>The masters&apos; game: four rows, a house, and captures that are sown again.</source>
        <translation>Ayò àwọn ọ̀ta: ìlà mẹ́rin, ilé kan, a sì ń tún ọmọ tí a jẹ pín.</translation>
    </message>
    <message>
        <source>Bao for beginners</source>
        <translation>Bao fún akẹ́kọ̀ọ́</translation>
    </message>
    <message>
        <source>Bao with two stones in every pit, and no house or stones in hand.</source>
        <translation>Bao olọ́mọ méjì ní ihò kọ̀ọ̀kan, láìsí ilé tàbí ọmọ ní ọwọ́.</translation>
    </message>
    <message>
        <source>Omweso</source>
        <translation>Omweso</translation>
    </message>
    <message>
        <source>Uganda</source>
        <translation>Yùgáńdà</translation>
    </message>
    <message>
        <source>Four rows. Capture whole columns, and turn back to strike.</source>
        <translation>Ìlà mẹ́rin. Jẹ odidi òpó, kí o sì yí padà láti kọlù.</translation>
    </message>
    <message>
        <source>Ayoayo</source>
        <translation>Ayòayò</translation>
    </message>
    <message>
        <source>Relays that capture from an empty pit. The stores are never sown.</source>
        <translation>Àtagbà tó ń jẹ láti ihò òfìfo. A kì í pín ọmọ sí àká.</translation>
    </message>
    <message>
        <source>Nam-nam</source>
        <translation>Nam-nam</translation>
    </message>
    <message>
        <source>Make fours, and win your opponent&apos;s pits for the next round.</source>
        <translation>Sọ ọmọ di mẹ́rin, kí o sì gba ihò alátakò rẹ fún abala tó kàn.</translation>
    </message>
    <message>
        <source>Ouril</source>
        <translation>Ouril</translation>
    </message>
    <message>
        <source>Cape Verde</source>
        <translation>Kepu Fáàdì</translation>
    </message>
    <message>
        <source>Oware where single stones wait, and a grand slam does capture.</source>
        <translation>Oware tí ọmọ kan ṣoṣo ti ń dúró, tí àjẹtán sì ń jẹ.</translation>
    </message>
    <message>
        <source>Songo</source>
        <translation>Songo</translation>
    </message>
    <message>
        <source>Cameroon</source>
        <translation>Kamẹrúùnù</translation>
    </message>
    <message>
        <source>Capture twos, threes and fours. It takes 40 stones to win.</source>
        <translation>Jẹ méjì, mẹ́ta àti mẹ́rin. Ọmọ 40 ni a fi ń borí.</translation>
    </message>
    <message>
        <source>Ô ăn quan</source>
        <translation>Ô ăn quan</translation>
    </message>
    <message>
        <source>Vietnam</source>
        <translation>Fíẹ́tínáàmù</translation>
    </message>
    <message>
        <source>Sow either way, and jump a gap to capture the mandarins.</source>
        <translation>Pín sí ọ̀nà yòówù, kí o sì fo àlàfo láti jẹ àwọn ìjòyè.</translation>
    </message>
    <message>
        <source>Pallanguzhi</source>
        <translation>Pallanguzhi</translation>
    </message>
    <message>
        <source>South India</source>
        <translation>Gúúsù Íńdíà</translation>
    </message>
    <message>
        <source>Sow on from the next pit, and capture beyond an empty one.</source>
        <translation>Máa pín lọ láti ihò tó kàn, kí o sì jẹ èyí tó tẹ̀lé ihò òfìfo.</translation>
    </message>
    <message>
        <source>Bestemshe</source>
        <translation>Bestemshe</translation>
    </message>
    <message>
        <source>Kazakhstan</source>
        <translation>Kasakisitani</translation>
    </message>
    <message>
        <source>Toguz Kumalak on five pits, with no tuzdyk.</source>
        <translation>Toguz Kumalak oníhò márùn-ún, láìsí tuzdyk.</translation>
    </message>
    <message>
        <source>Congkak in rounds</source>
        <translation>Congkak alábala</translation>
    </message>
    <message>
        <source>Pits that you cannot refill are burnt for the next round.</source>
        <translation>Ihò tí o kò bá lè tún kún á jóná fún abala tó kàn.</translation>
    </message>
    <message>
        <source>Mangala match</source>
        <translation>Ìdíje Mangala</translation>
    </message>
    <message>
        <source>Five sets, as in tournaments.</source>
        <translation>Sẹ́ẹ̀tì márùn-ún, bí i ti ìdíje ńlá.</translation>
    </message>
    <message>
        <source>Kalah, pie rule</source>
        <translation>Kalah, òfin pàṣípààrọ̀</translation>
    </message>
    <message>
        <source>The second player may take over the first one&apos;s opening.</source>
        <translation>Atayò kejì lè gba ìbẹ̀rẹ̀ ti àkọ́kọ́.</translation>
    </message>
    <message>
        <source>Set %1 of %2 (%3 – %4)</source>
        <extracomment>%3 and %4 are the sets that South and North have won</extracomment>
        <translation>Sẹ́ẹ̀tì %1 nínú %2 (%3 – %4)</translation>
    </message>
    <message>
        <source>Round %1 of %2</source>
        <translation>Abala %1 nínú %2</translation>
    </message>
    <message>
        <source>Easy to learn</source>
        <translation>Ó rọrùn láti kọ́</translation>
    </message>
    <message>
        <source>Takes a game or two to learn</source>
        <translation>Ó gba eré kan tàbí méjì láti kọ́</translation>
    </message>
    <message>
        <source>Takes time to learn</source>
        <translation>Ó gba àkókò láti kọ́</translation>
    </message>
    <message>
        <source>Your own game</source>
        <translation>Ayò tìrẹ</translation>
    </message>
    <message>
        <source>Malaysian Congkak</source>
        <translation>Congkak ti Màléṣíà</translation>
    </message>
    <message>
        <source>Malaysia</source>
        <translation>Màléṣíà</translation>
    </message>
    <message>
        <source>Both begin at the same time. Capture only after a lap.</source>
        <translation>Àwọn méjèèjì jọ ń bẹ̀rẹ̀. Yí ọpọ́n po kí o tó jẹ.</translation>
    </message>
    <message>
        <source>Malaysian Congkak in rounds</source>
        <translation>Congkak Màléṣíà alábala</translation>
    </message>
    <message>
        <source>Pits are burnt between rounds, and the winner opens the next.</source>
        <translation>Ihò ń jóná láàárín abala, ẹni tó borí ló sì ń bẹ̀rẹ̀ èyí tó kàn.</translation>
    </message>
    <message>
        <source>Sungka</source>
        <translation>Sungka</translation>
    </message>
    <message>
        <source>Philippines</source>
        <translation>Filipíìnì</translation>
    </message>
    <message>
        <source>Both begin at the same time, and any move can capture.</source>
        <translation>Àwọn méjèèjì jọ ń bẹ̀rẹ̀, ìgbésẹ̀ èyíkéyìí sì lè jẹ.</translation>
    </message>
    <message>
        <source>Songo, illustrated rules</source>
        <translation>Songo, òfin aláwòrán</translation>
    </message>
    <message>
        <source>Feed from your fullest pit. Two stones in your last pit may capture.</source>
        <translation>Fi ihò rẹ tó kún jù bọ́ alátakò. Ọmọ méjì nínú ihò rẹ tó kẹ́yìn lè jẹ.</translation>
    </message>
    <message>
        <source>Songo of Gabon</source>
        <translation>Songo ti Gàbọ́ọ̀nù</translation>
    </message>
    <message>
        <source>Gabon</source>
        <translation>Gàbọ́ọ̀nù</translation>
    </message>
    <message>
        <source>36 stones win, and a lone stone in your last pit is yours.</source>
        <translation>Ọmọ 36 ló ń borí, tìrẹ sì ni ọmọ kan ṣoṣo nínú ihò rẹ tó kẹ́yìn.</translation>
    </message>
    <message>
        <source>Pallanguzhi with five stones</source>
        <translation>Pallanguzhi ọlọ́mọ márùn-ún</translation>
    </message>
    <message>
        <source>Five stones to a pit, in place of six.</source>
        <translation>Ọmọ márùn-ún ní ihò kan, dípò mẹ́fà.</translation>
    </message>
    <message>
        <source>Pallanguzhi, sowing on</source>
        <translation>Pallanguzhi, pípín lọ</translation>
    </message>
    <message>
        <source>A capture does not end your move.</source>
        <translation>Jíjẹ kì í parí ìgbésẹ̀ rẹ.</translation>
    </message>
    <message>
        <source>Ô ăn quan, stopping at squares</source>
        <translation>Ô ăn quan, dídúró ní ààfin</translation>
    </message>
    <message>
        <source>No capture across an empty mandarin square.</source>
        <translation>Kò sí jíjẹ kọjá ààfin tó ṣófo.</translation>
    </message>
    <message>
        <source>Clockwise on seven pits, with relays, captures and extra turns.</source>
        <translation>Ihò méje, ó ń yí bí ọwọ́ aago, pẹ̀lú àtagbà, jíjẹ àti àtúnta.</translation>
    </message>
    <message>
        <source>Set %1 of %2</source>
        <translation>Sẹ́ẹ̀tì %1 nínú %2</translation>
    </message>
</context>
<context>
    <name>GamesView</name>
    <message>
        <source>Which games</source>
        <translation>Àwọn eré wo</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Gbogbo</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Àìparí</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>Ṣí fáìlì…</translation>
    </message>
    <message>
        <source>Nothing left unfinished</source>
        <translation>Kò sí eré tí kò parí</translation>
    </message>
    <message>
        <source>No games yet</source>
        <translation>Kò tíì sí eré</translation>
    </message>
    <message>
        <source>Every move is saved as you play, so you can leave a game and come back to it, or replay it later.</source>
        <translation>A ń fi gbogbo ìgbésẹ̀ pamọ́ bí o ṣe ń ta, nítorí náà o lè fi eré sílẹ̀ kí o padà sí i, tàbí kí o tún un wò nígbà mìíràn.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Pa rẹ́</translation>
    </message>
    <message>
        <source>Give this game up?</source>
        <translation>Ṣé o fẹ́ túúbá nínú eré yìí?</translation>
    </message>
    <message>
        <source>This rated game is under way, so it cannot be deleted. Giving it up counts as a loss for %1.</source>
        <translation>Eré olóṣùwọ̀n yìí ṣì ń lọ lọ́wọ́, nítorí náà kò ṣeé pa rẹ́. Bí o bá túúbá, a ó kà á sí ìpàdánù fún %1.</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>Túúbá</translation>
    </message>
    <message>
        <source>Explorer</source>
        <extracomment>The opening explorer: which moves the library&apos;s games made in a position</extracomment>
        <translation>Aṣàwárí</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Wá</translation>
    </message>
    <message>
        <source>Filters</source>
        <translation>Àsẹ́</translation>
    </message>
    <message>
        <source>Select</source>
        <extracomment>Lets games of a list be ticked</extracomment>
        <translation>Yàn</translation>
    </message>
    <message>
        <source>Games deleted: %L1</source>
        <translation>Eré tí a pa rẹ́: %L1</translation>
    </message>
    <message>
        <source>Games found: %L1</source>
        <translation>Eré tí a rí: %L1</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Dá padà</translation>
    </message>
    <message>
        <source>Delete this game</source>
        <translation>Pa eré yìí rẹ́</translation>
    </message>
    <message>
        <source>No game fits. Try fewer words, or fewer filters.</source>
        <translation>Kò sí ayò tó bá a mu. Dín ọ̀rọ̀ tàbí àsẹ́ kù.</translation>
    </message>
</context>
<context>
    <name>GuessingView</name>
    <message>
        <source>Guess the moves</source>
        <translation>Mọ àwọn ìgbésẹ̀</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Tún bẹ̀rẹ̀</translation>
    </message>
</context>
<context>
    <name>HandPairingDialog</name>
    <message>
        <source>Change the pairing</source>
        <translation>Yí ìpàdé padà</translation>
    </message>
    <message>
        <source>South starts</source>
        <translation>Gúúsù ló ń bẹ̀rẹ̀</translation>
    </message>
    <message>
        <source>North</source>
        <translation>Àríwá</translation>
    </message>
    <message>
        <source>Bye</source>
        <translation>Ìsinmi</translation>
    </message>
    <message>
        <source>Give a bye instead</source>
        <translation>Fún un ní ìsinmi dípò</translation>
    </message>
</context>
<context>
    <name>HelpGate</name>
    <message>
        <source>Keep playing</source>
        <translation>Máa ta lọ</translation>
    </message>
    <message>
        <source>That&apos;s fine! This game just won&apos;t count on the leaderboard.</source>
        <translation>Kò burú! A kàn kò ní ka eré yìí sí àtẹ ọ̀ta ni.</translation>
    </message>
    <message>
        <source>A win with help earns one star.</source>
        <translation>Ìṣẹ́gun pẹ̀lú ìrànwọ́ á fún ọ ní ìràwọ̀ kan.</translation>
    </message>
</context>
<context>
    <name>HomeView</name>
    <message>
        <source>Continue</source>
        <translation>Máa bá a lọ</translation>
    </message>
    <message>
        <source>Play the computer</source>
        <translation>Bá kọ̀ǹpútà ta</translation>
    </message>
    <message>
        <source>Play a friend</source>
        <translation>Bá ọ̀rẹ́ ta</translation>
    </message>
    <message>
        <source>New to mancala?</source>
        <translation>Ṣé o ṣẹ̀ṣẹ̀ ń kọ́ ayò?</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Kẹ́kọ̀ọ́</translation>
    </message>
    <message>
        <source>Learn in a few moves.</source>
        <translation>Kọ́ ọ ní ìgbésẹ̀ díẹ̀.</translation>
    </message>
    <message>
        <source>Today&apos;s puzzle</source>
        <translation>Àdìtú òní</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>Ọjọ́ %n léraléra</numerusform>
        </translation>
    </message>
    <message>
        <source>A new one every day.</source>
        <translation>Tuntun kan lójoojúmọ́.</translation>
    </message>
    <message>
        <source>Set up a game</source>
        <translation>Ṣètò eré kan</translation>
    </message>
    <message>
        <source>Opponent, house rules and clock</source>
        <translation>Alátakò, òfin tìrẹ àti aago</translation>
    </message>
    <message>
        <source>At this screen, or on two machines.</source>
        <translation>Lórí ojú ẹ̀rọ yìí, tàbí ẹ̀rọ méjì.</translation>
    </message>
    <message>
        <source>Who is playing</source>
        <translation>Ta ló ń ṣeré</translation>
    </message>
    <message>
        <source>Choose a game</source>
        <translation>Yan ayò kan</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Bí a ṣe ń ta á</translation>
    </message>
    <message>
        <source>You have solved one today.</source>
        <translation>O ti tú ọ̀kan lónìí.</translation>
    </message>
    <message>
        <source>Lessons, puzzles and training.</source>
        <translation>Ẹ̀kọ́, àdìtú àti ìdánrawò.</translation>
    </message>
</context>
<context>
    <name>IndexProgress</name>
    <message>
        <source>%1% of your games are indexed. Words and positions are found only in those.</source>
        <translation>A ti ṣe atọ́ka %1% nínú àwọn eré rẹ. Inú wọn nìkan ni a ti ń rí ọ̀rọ̀ àti ìtò ọpọ́n.</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Tẹ̀síwájú</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Dúró ná</translation>
    </message>
</context>
<context>
    <name>Invitation</name>
    <message>
        <source>That is not an invitation. One looks like %1.</source>
        <translation>Ìyẹn kì í ṣe ìpè. Ìpè máa ń rí bí %1.</translation>
    </message>
    <message>
        <source>The invitation needs its code of eight letters and digits, as in %1.</source>
        <translation>Ìpè náà nílò kóòdù rẹ̀ tí ó ní lẹ́tà àti nọ́ńbà mẹ́jọ, bíi %1.</translation>
    </message>
    <message>
        <source>Put an IPv6 address in square brackets, as in %1.</source>
        <translation>Fi àdírẹ́sì IPv6 sínú àkámọ́ onígun, bíi %1.</translation>
    </message>
</context>
<context>
    <name>InvitationStrip</name>
    <message>
        <source>Copy the invitation</source>
        <translation>Da ìpè kọ</translation>
    </message>
    <message>
        <source>The invitation has been copied.</source>
        <translation>A ti da ìpè kọ.</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Dà á kọ</translation>
    </message>
    <message>
        <source>Invite over the internet</source>
        <translation>Pè lórí ayélujára</translation>
    </message>
</context>
<context>
    <name>JoinView</name>
    <message>
        <source>Join a game</source>
        <translation>Darapọ̀ mọ́ eré</translation>
    </message>
    <message>
        <source>Invitation</source>
        <translation>Ìpè</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Fagi lé e</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Darapọ̀</translation>
    </message>
    <message>
        <source>Waiting for the host…</source>
        <translation>À ń dúró de olùgbàlejò…</translation>
    </message>
    <message>
        <source>Games on this network</source>
        <translation>Eré lórí nẹ́tíwọ́ọ̀kì yìí</translation>
    </message>
    <message>
        <source>None found yet. One appears here when someone nearby hosts it.</source>
        <translation>A kò tíì rí ọ̀kan. Yóò hàn níbí tí ẹnìkan nítòsí bá ṣí i.</translation>
    </message>
    <message>
        <source>Now type the code that the host sees after the slash, and choose Join.</source>
        <translation>Wàyí, tẹ kóòdù tí olùgbàlejò rí lẹ́yìn ìlà títẹ̀, kí o sì yan “Darapọ̀”.</translation>
    </message>
    <message>
        <source>Who is playing</source>
        <translation>Ta ló ń ṣeré</translation>
    </message>
    <message>
        <source>For example: %1</source>
        <extracomment>%1 is an invitation</extracomment>
        <translation>Bí àpẹẹrẹ: %1</translation>
    </message>
</context>
<context>
    <name>KeysView</name>
    <message>
        <source>Keys</source>
        <translation>Àwọn bọ́tìnì</translation>
    </message>
    <message>
        <source>On the board</source>
        <extracomment>Where these keys work. Home is the first view</extracomment>
        <translation>Lórí ọpọ́n</translation>
    </message>
    <message>
        <source>Games and positions</source>
        <translation>Eré àti ìtò ọpọ́n</translation>
    </message>
    <message>
        <source>Position editor</source>
        <translation>Títo ọpọ́n</translation>
    </message>
    <message>
        <source>Everywhere</source>
        <translation>Níbi gbogbo</translation>
    </message>
    <message>
        <source>Studying games</source>
        <translation>Kíkẹ́kọ̀ọ́ eré</translation>
    </message>
    <message>
        <source>On Home and at a board</source>
        <translation>Ní ojú ìbẹ̀rẹ̀ àti nídìí ọpọ́n</translation>
    </message>
    <message>
        <source>Tournaments</source>
        <translation>Àwọn ìdíje</translation>
    </message>
</context>
<context>
    <name>LanguageRow</name>
    <message>
        <source>Language</source>
        <translation>Èdè</translation>
    </message>
</context>
<context>
    <name>LeaderboardView</name>
    <message>
        <source>The leaderboard has been exported.</source>
        <translation>A ti gbé àtẹ ọ̀ta jáde.</translation>
    </message>
    <message>
        <source>Leaderboard</source>
        <translation>Àtẹ ọ̀ta</translation>
    </message>
    <message>
        <source>Rules: %1</source>
        <translation>Òfin: %1</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Àwọn atayò</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Gbé jáde</translation>
    </message>
    <message>
        <source>For a spreadsheet (CSV)…</source>
        <translation>Fún àtẹ ìṣirò (CSV)…</translation>
    </message>
    <message>
        <source>Spreadsheets (*.csv)</source>
        <translation>Àtẹ ìṣirò (*.csv)</translation>
    </message>
    <message>
        <source>As plain text…</source>
        <translation>Bí ọ̀rọ̀ lásán…</translation>
    </message>
    <message>
        <source>Text files (*.txt)</source>
        <translation>Fáìlì ọ̀rọ̀ (*.txt)</translation>
    </message>
    <message>
        <source>Export the leaderboard</source>
        <translation>Gbé àtẹ ọ̀ta jáde</translation>
    </message>
    <message>
        <source>First place is open</source>
        <translation>Ipò kìíní ṣí sílẹ̀</translation>
    </message>
    <message>
        <source>Finish a game of %1 under your name, without an undo or a hint, and it is yours.</source>
        <translation>Parí eré %1 kan ní orúkọ rẹ, láìdá ìgbésẹ̀ padà tàbí gba olobó, yóò sì di tìrẹ.</translation>
    </message>
    <message>
        <source>Family games, and games with help</source>
        <translation>Eré ìdílé àti eré pẹ̀lú ìrànwọ́</translation>
    </message>
    <message>
        <source>Head to head, in all games</source>
        <translation>Ojúkojú, nínú gbogbo eré</translation>
    </message>
    <message>
        <source>A rating with “≈” is still settling. Games with an undo or a hint do not count.</source>
        <translation>Òṣùwọ̀n tó ní “≈” kò tíì fìdí múlẹ̀. A kì í ka eré tí a ti dá ìgbésẹ̀ padà tàbí gba olobó.</translation>
    </message>
</context>
<context>
    <name>LearningProgress</name>
    <message>
        <source>Stop learning</source>
        <translation>Dá ẹ̀kọ́ dúró</translation>
    </message>
    <message>
        <source>The computer is practising this game: %1%</source>
        <translation>Kọ̀ǹpútà ń ṣe ìdánrawò ayò yìí: %1%</translation>
    </message>
</context>
<context>
    <name>LeaveGate</name>
    <message>
        <source>Leave this game?</source>
        <translation>Ṣé kí o kúrò nínú eré yìí?</translation>
    </message>
    <message>
        <source>Continue brings you back to it. %1 can claim it if you stay away for a minute.</source>
        <translation>“Máa bá a lọ” yóò mú ọ padà wá. %1 lè gba ìṣẹ́gun tí o bá lọ fún ìṣẹ́jú kan.</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>Máa ta lọ</translation>
    </message>
    <message>
        <source>Leave</source>
        <extracomment>Goes away from a game with another machine</extracomment>
        <translation>Kúrò</translation>
    </message>
    <message>
        <source>Your game is saved. You can continue it from Home.</source>
        <translation>A ti fi eré rẹ pamọ́. O lè máa bá a lọ láti “Ilé”.</translation>
    </message>
</context>
<context>
    <name>LessonFinale</name>
    <message>
        <source>You can play %1!</source>
        <extracomment>%1 is a game, such as Oware</extracomment>
        <translation>O ti mọ %1 ta!</translation>
    </message>
    <message>
        <source>Every step is done, and you are ready for a real game.</source>
        <translation>O ti parí gbogbo apá, o sì ti ṣetán fún eré gidi.</translation>
    </message>
</context>
<context>
    <name>LessonView</name>
    <message>
        <source>Step %1</source>
        <translation>Apá %1</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Tún gbìyànjú</translation>
    </message>
    <message>
        <source>Next</source>
        <extracomment>Goes on without doing a step of a lesson</extracomment>
        <translation>Èyí tó kàn</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Àdìtú</translation>
    </message>
    <message>
        <source>Play with the coach</source>
        <translation>Ta pẹ̀lú olùkọ́</translation>
    </message>
    <message>
        <source>The step before</source>
        <translation>Apá tó ṣáájú</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 nínú %2</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Fi hàn mí</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Fò ó</translation>
    </message>
    <message>
        <source>Back to step %1</source>
        <extracomment>A step of a lesson that was skipped</extracomment>
        <translation>Padà sí apá %1</translation>
    </message>
</context>
<context>
    <name>LessonWords</name>
    <message>
        <source>Point at each of your pits, and watch where the move would end.</source>
        <translation>Tọ́ka sí ihò rẹ kọ̀ọ̀kan, kí o wo ibi tí ìgbésẹ̀ náà yóò parí sí.</translation>
    </message>
    <message>
        <source>Look for an occupied front pit of yours that faces stones.</source>
        <translation>Wá ihò iwájú rẹ tó ní ọmọ, tó sì dojú kọ ọmọ.</translation>
    </message>
    <message>
        <source>Start a relay.</source>
        <translation>Bẹ̀rẹ̀ àtagbà kan.</translation>
    </message>
    <message>
        <source>Capture some stones.</source>
        <translation>Jẹ ọmọ díẹ̀.</translation>
    </message>
    <message>
        <source>Capture several pits with one move.</source>
        <translation>Fi ìgbésẹ̀ kan jẹ ihò mélòó kan.</translation>
    </message>
    <message>
        <source>Capture twice in one move.</source>
        <translation>Jẹ lẹ́ẹ̀mejì nínú ìgbésẹ̀ kan.</translation>
    </message>
    <message>
        <source>Make a four in a pit of your own.</source>
        <translation>Sọ ọmọ inú ihò tìrẹ kan di mẹ́rin.</translation>
    </message>
    <message>
        <source>Sow past a pit of yours that holds three.</source>
        <translation>Pín kọjá ihò rẹ tó ní ọmọ mẹ́ta.</translation>
    </message>
    <message>
        <source>Capture a mandarin.</source>
        <translation>Jẹ ìjòyè kan.</translation>
    </message>
    <message>
        <source>Make a long sowing.</source>
        <translation>Ṣe pípín gígùn kan.</translation>
    </message>
    <message>
        <source>Choose the pit with the most stones.</source>
        <translation>Yan ihò tí ọmọ rẹ̀ pọ̀ jù.</translation>
    </message>
    <message>
        <source>Capture all your opponent&apos;s stones.</source>
        <translation>Jẹ gbogbo ọmọ alátakò rẹ.</translation>
    </message>
    <message>
        <source>Bring in a stone, and sow it either way.</source>
        <translation>Mú ọmọ kan wọlé, kí o sì pín sí ọ̀nà yòówù.</translation>
    </message>
    <message>
        <source>Capture, reach your house, and go on safari.</source>
        <translation>Jẹ, dé ilé rẹ, kí o sì lọ safari.</translation>
    </message>
    <message>
        <source>Send the captured stones in from the side that ends in your house.</source>
        <translation>Mú àwọn ọmọ tí o jẹ wọlé láti apá tí yóò parí sí ilé rẹ.</translation>
    </message>
    <message>
        <source>Capture by reversing.</source>
        <translation>Yí padà láti jẹ.</translation>
    </message>
    <message>
        <source>Try one of your four leftmost pits.</source>
        <translation>Dán ọ̀kan wò nínú ihò mẹ́rin tó wà ní ìkángun òsì rẹ.</translation>
    </message>
    <message>
        <source>Win the game with this move.</source>
        <translation>Fi ìgbésẹ̀ yìí borí eré náà.</translation>
    </message>
    <message>
        <source>Try a pit with more stones, or one further along the row.</source>
        <translation>Dán ihò tí ọmọ rẹ̀ pọ̀ sí i wò, tàbí èyí tó wà níwájú sí i nínú ìlà.</translation>
    </message>
    <message>
        <source>Look for a move that leaves a row empty.</source>
        <translation>Wá ìgbésẹ̀ tí yóò sọ ìlà kan di òfìfo.</translation>
    </message>
    <message>
        <source>Sow a stone into your store.</source>
        <translation>Pín ọmọ kan sí àká rẹ.</translation>
    </message>
    <message>
        <source>Sow into your opponent&apos;s row.</source>
        <translation>Pín ọmọ sí ìlà alátakò rẹ.</translation>
    </message>
    <message>
        <source>Earn an extra turn.</source>
        <translation>Gba àtúnta kan.</translation>
    </message>
    <message>
        <source>Find the pit whose stones reach exactly to your store.</source>
        <translation>Wá ihò tí ọmọ rẹ̀ yóò parí sí àká rẹ gẹ́lẹ́.</translation>
    </message>
    <message>
        <source>Aim for a pit that already holds stones.</source>
        <translation>Fojú sun ihò tó ti ní ọmọ.</translation>
    </message>
    <message>
        <source>Relaying home</source>
        <translation>Àtagbà dé àká</translation>
    </message>
    <message>
        <source>A relay that ends in your store earns an extra turn too.</source>
        <translation>Àtagbà tó bá parí sí àká rẹ náà máa ń fún ọ ní àtúnta.</translation>
    </message>
    <message>
        <source>End a relay in your store.</source>
        <translation>Parí àtagbà kan sí àká rẹ.</translation>
    </message>
    <message>
        <source>Aim for a pit that is one stone short of your store.</source>
        <translation>Fojú sun ihò tó ku ọmọ kan kí ó lè dé àká rẹ.</translation>
    </message>
    <message>
        <source>Aim for an empty pit of yours that faces stones.</source>
        <translation>Fojú sun ihò rẹ tó ṣófo tí ọmọ wà ní òdìkejì rẹ̀.</translation>
    </message>
    <message>
        <source>Aim for a pit of your opponent&apos;s with one or two stones.</source>
        <translation>Fojú sun ihò alátakò rẹ tó ní ọmọ kan tàbí méjì.</translation>
    </message>
    <message>
        <source>Capturing a run</source>
        <translation>Jíjẹ ní tẹ̀léra</translation>
    </message>
    <message>
        <source>Aim for a pit of your opponent&apos;s with an odd number of stones.</source>
        <translation>Fojú sun ihò alátakò rẹ tí ọmọ rẹ̀ kò ṣeé dá sí méjì dọ́gba (1, 3, 5…).</translation>
    </message>
    <message>
        <source>Take one pit and leave the other.</source>
        <translation>Jẹ ihò kan, kí o fi èkejì sílẹ̀.</translation>
    </message>
    <message>
        <source>Claim a tuzdyk.</source>
        <translation>Gba tuzdyk kan.</translation>
    </message>
    <message>
        <source>Aim for a pit of your opponent&apos;s with two stones.</source>
        <translation>Fojú sun ihò alátakò rẹ tó ní ọmọ méjì.</translation>
    </message>
    <message>
        <source>Using your tuzdyk</source>
        <translation>Lílo tuzdyk rẹ</translation>
    </message>
    <message>
        <source>The flag marks your tuzdyk. Whoever sows a stone there, it goes to your store.</source>
        <translation>Àsíá ló sàmì sí tuzdyk rẹ. Ẹni yòówù tó bá pín ọmọ síbẹ̀, àká rẹ ni ọmọ náà ń lọ.</translation>
    </message>
    <message>
        <source>Sow a stone into your tuzdyk.</source>
        <translation>Pín ọmọ kan sí tuzdyk rẹ.</translation>
    </message>
    <message>
        <source>Defending</source>
        <translation>Ìgbèjà</translation>
    </message>
    <message>
        <source>Your opponent captures in the same way. Watch for a full pit of yours that faces an empty one.</source>
        <translation>Bákan náà ni alátakò rẹ ṣe ń jẹ. Ṣọ́ ihò rẹ tó kún tí ó dojú kọ ihò òfìfo.</translation>
    </message>
    <message>
        <source>End your turn so that nothing can be captured.</source>
        <translation>Parí ọwọ́ rẹ lọ́nà tí kò fi ní sí ohun tí a lè jẹ.</translation>
    </message>
    <message>
        <source>Move the stones that are in danger.</source>
        <translation>Kó àwọn ọmọ tó wà nínú ewu kúrò.</translation>
    </message>
    <message>
        <source>Make your opponent pass.</source>
        <translation>Mú kí alátakò rẹ fo ọwọ́ rẹ̀.</translation>
    </message>
    <message>
        <source>Look for a capture that takes your store past half of the stones.</source>
        <translation>Wá jíjẹ tí yóò mú àká rẹ kọjá ìdajì àwọn ọmọ.</translation>
    </message>
    <message>
        <source>Choose a pit on your side. Its stones are dropped one by one, the way the arrows point.</source>
        <translation>Yan ihò kan ní ẹ̀gbẹ́ rẹ. A ó pín àwọn ọmọ rẹ̀ lọ́kọ̀ọ̀kan, sí ọ̀nà tí àwọn ọfà tọ́ka sí.</translation>
    </message>
    <message>
        <source>Your opponent now has nothing to capture.</source>
        <translation>Alátakò rẹ kò ní nǹkan kan láti jẹ báyìí.</translation>
    </message>
    <message>
        <source>That pit is yours for the rest of the game.</source>
        <translation>Ihò yẹn ti di tìrẹ títí eré yóò fi parí.</translation>
    </message>
    <message numerus="yes">
        <source>Your move ended in just the right pit, and you captured %n stone(s).</source>
        <translation>
            <numerusform>Ihò tó yẹ gan-an ni ìgbésẹ̀ rẹ parí sí, o sì jẹ ọmọ %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your last stone landed in your store, so you move again.</source>
        <translation>Àká rẹ ni ọmọ rẹ tó kẹ́yìn bọ́ sí, nítorí náà o ó tún ta.</translation>
    </message>
    <message numerus="yes">
        <source>The sowing met more stones, and went on with them %n time(s).</source>
        <translation>
            <numerusform>Pípín náà bá àwọn ọmọ mìíràn pàdé, ó sì fi wọ́n tẹ̀ síwájú ní ìgbà %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your opponent has no stones to sow, so you move again.</source>
        <translation>Alátakò rẹ kò ní ọmọ láti pín, nítorí náà o ó tún ta.</translation>
    </message>
    <message>
        <source>A stone in your store is yours for good.</source>
        <translation>Ọmọ tó bá wọ àká rẹ ti di tìrẹ pátápátá.</translation>
    </message>
    <message>
        <source>One stone fell into each pit along the way.</source>
        <translation>Ọmọ kọ̀ọ̀kan bọ́ sí ihò kọ̀ọ̀kan tó wà lójú ọ̀nà.</translation>
    </message>
    <message>
        <source>After a capture, look at the pit before it. If that can be captured too, you take it, and so on back along your opponent&apos;s row.</source>
        <translation>Lẹ́yìn tí o bá jẹ, wo ihò tó ṣáájú rẹ̀. Bí òun náà bá ṣeé jẹ, o máa jẹ ẹ́, bẹ́ẹ̀ bẹ́ẹ̀ lọ sẹ́yìn nínú ìlà alátakò rẹ.</translation>
    </message>
    <message numerus="yes">
        <source>You won %n stone(s) on the way.</source>
        <translation>
            <numerusform>O jẹ ọmọ %n lójú ọ̀nà.</numerusform>
        </translation>
    </message>
    <message>
        <source>Claim a pit.</source>
        <translation>Gba ihò kan.</translation>
    </message>
    <message>
        <source>Raid your opponent&apos;s claimed pit.</source>
        <translation>Kó ìkógun nínú ihò tí alátakò rẹ ti gbà.</translation>
    </message>
    <message>
        <source>Try to capture all your opponent&apos;s stones.</source>
        <translation>Gbìyànjú láti jẹ gbogbo ọmọ alátakò rẹ.</translation>
    </message>
    <message>
        <source>End in an empty pit that faces no stones.</source>
        <translation>Parí sí ihò òfìfo tí kò dojú kọ ọmọ kankan.</translation>
    </message>
    <message>
        <source>Put a pit under takasia.</source>
        <translation>Fi ihò kan sábẹ́ takasia.</translation>
    </message>
    <message>
        <source>Win stones on the way.</source>
        <translation>Jẹ ọmọ lójú ọ̀nà.</translation>
    </message>
    <message>
        <source>Both of you sowed at the same time.</source>
        <translation>Ẹ̀yin méjèèjì jọ pín lẹ́ẹ̀kan náà.</translation>
    </message>
    <message>
        <source>Your opponent has chosen. Now choose any pit of yours.</source>
        <translation>Alátakò rẹ ti yàn. Ní báyìí, yan èyíkéyìí nínú àwọn ihò rẹ.</translation>
    </message>
    <message>
        <source>Leave all your opponent&apos;s pits empty.</source>
        <translation>Sọ gbogbo ihò alátakò rẹ di òfìfo.</translation>
    </message>
    <message>
        <source>End your sowing so that one empty pit lies before the square.</source>
        <translation>Parí pípín rẹ kí ihò òfìfo kan lè wà ṣáájú ààfin.</translation>
    </message>
    <message>
        <source>Get more than half of all the stones into your store, and you win.</source>
        <translation>Kó ju ìdajì gbogbo ọmọ lọ sínú àká rẹ, wàá sì borí.</translation>
    </message>
    <message>
        <source>Look for small pits side by side, and end in the last of them.</source>
        <translation>Wá àwọn ihò tí ọmọ wọn kéré tí wọ́n wà lẹ́gbẹ̀ẹ́ ara wọn, kí o sì parí sí èyí tó kẹ́yìn nínú wọn.</translation>
    </message>
</context>
<context>
    <name>ListColumns</name>
    <message>
        <source>Columns of the list</source>
        <translation>Àwọn òpó àkójọ</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Orúkọ</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Òṣùwọ̀n</translation>
    </message>
    <message>
        <source>School or team</source>
        <translation>Ilé-ìwé tàbí ẹgbẹ́</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>Fi sílẹ̀</translation>
    </message>
</context>
<context>
    <name>Loading</name>
    <message>
        <source>Reading your games…</source>
        <translation>À ń ka àwọn eré rẹ…</translation>
    </message>
</context>
<context>
    <name>MoveChip</name>
    <message>
        <source>Move %1: %2</source>
        <translation>Ìgbésẹ̀ %1: %2</translation>
    </message>
</context>
<context>
    <name>MoveDiagram</name>
    <message>
        <source>Yours</source>
        <extracomment>Marks the pit that the player has claimed as a tuzdyk</extracomment>
        <translation>Tìrẹ</translation>
    </message>
</context>
<context>
    <name>MoveList</name>
    <message>
        <source>Start of the game</source>
        <translation>Ìbẹ̀rẹ̀ eré</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>Ìgbésẹ̀ tó ṣáájú</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>Ìgbésẹ̀ tó tẹ̀lé e</translation>
    </message>
    <message>
        <source>Latest move</source>
        <translation>Ìgbésẹ̀ tó kẹ́yìn</translation>
    </message>
    <message>
        <source>Replay this move</source>
        <translation>Tún ìgbésẹ̀ yìí wò</translation>
    </message>
</context>
<context>
    <name>MoveQuestion</name>
    <message>
        <source>Hint</source>
        <translation>Olobó</translation>
    </message>
</context>
<context>
    <name>MoveStrip</name>
    <message>
        <source>No moves yet.</source>
        <translation>Kò tíì sí ìgbésẹ̀.</translation>
    </message>
</context>
<context>
    <name>MoveTree</name>
    <message>
        <source>Move tree</source>
        <translation>Igi ìgbésẹ̀</translation>
    </message>
</context>
<context>
    <name>MoveWords</name>
    <message numerus="yes">
        <source>%1: %n stone(s).</source>
        <translation>
            <numerusform>%1: ọmọ %n.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Ends in the store after %n relay(s).</source>
        <translation>
            <numerusform>Ó parí sí àká lẹ́yìn àtagbà %n.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Ends in %1 after %n relay(s).</source>
        <translation>
            <numerusform>Ó parí sí %1 lẹ́yìn àtagbà %n.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %n stone(s), the last lands in the store.</source>
        <translation>
            <numerusform>%1: ọmọ %n, èyí tó kẹ́yìn bọ́ sí àká.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %n stone(s), the last lands in %2.</source>
        <translation>
            <numerusform>%1: ọmọ %n, èyí tó kẹ́yìn bọ́ sí %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>A grand slam, so it captures nothing.</source>
        <translation>Àjẹtán ni, nítorí náà kò jẹ nǹkan kan.</translation>
    </message>
    <message>
        <source>Ends the game.</source>
        <translation>Ó parí eré.</translation>
    </message>
    <message>
        <source>%1 played %2.</source>
        <translation>%1 ta %2.</translation>
    </message>
    <message numerus="yes">
        <source>Relays %n time(s).</source>
        <translation>
            <numerusform>Ó ṣe àtagbà %n.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Captures %n stone(s).</source>
        <translation>
            <numerusform>Ó jẹ ọmọ %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>Claims %1 as a tuzdyk.</source>
        <translation>Ó gba %1 ṣe tuzdyk.</translation>
    </message>
    <message>
        <source>Extra turn.</source>
        <translation>Àtúnta.</translation>
    </message>
    <message>
        <source>Grand slam: %1 would have taken every stone, and so captures nothing.</source>
        <extracomment>%1 is a player</extracomment>
        <translation>Àjẹtán: %1 ìbá kó gbogbo ọmọ, nítorí náà kò jẹ nǹkan kan.</translation>
    </message>
    <message>
        <source>%1 must feed %2, whose row is empty.</source>
        <translation>%1 gbọ́dọ̀ bọ́ %2, tí ìlà rẹ̀ ṣófo.</translation>
    </message>
    <message>
        <source>%1 has no stones left to sow.</source>
        <translation>%1 kò ní ọmọ láti pín mọ́.</translation>
    </message>
    <message>
        <source>Every pit is empty.</source>
        <translation>Gbogbo ihò ti ṣófo.</translation>
    </message>
    <message>
        <source>%1 has more than half of the stones.</source>
        <translation>%1 ti ní ju ìdajì àwọn ọmọ lọ.</translation>
    </message>
    <message>
        <source>%1 cannot feed the empty row.</source>
        <translation>%1 kò lè bọ́ ìlà tó ṣófo.</translation>
    </message>
    <message>
        <source>The position has repeated, so each side takes its own row.</source>
        <translation>Ìtò ọpọ́n kan náà ti tún wáyé, nítorí náà olúkúlùkù kó ọmọ ìlà tirẹ̀.</translation>
    </message>
    <message>
        <source>Relay</source>
        <translation>Àtagbà</translation>
    </message>
    <message numerus="yes">
        <source>Captures %n</source>
        <translation>
            <numerusform>Ó jẹ %n</numerusform>
        </translation>
    </message>
    <message>
        <source>Tuzdyk</source>
        <translation>Tuzdyk</translation>
    </message>
    <message>
        <source>Grand slam: no capture</source>
        <translation>Àjẹtán: kò jẹ</translation>
    </message>
    <message>
        <source>Extra turn</source>
        <translation>Àtúnta</translation>
    </message>
    <message numerus="yes">
        <source>%n leftover stone(s)</source>
        <translation>
            <numerusform>Ọmọ %n tó ṣẹ́kù</numerusform>
        </translation>
    </message>
    <message>
        <source>Swap: you take over your opponent&apos;s row and store, and they move next.</source>
        <translation>Pàṣípààrọ̀: o máa gba ìlà àti àká alátakò rẹ, òun ni yóò sì kàn láti ta.</translation>
    </message>
    <message>
        <source>Ends the round.</source>
        <translation>Ó parí abala náà.</translation>
    </message>
    <message>
        <source>%1 is not sown.</source>
        <translation>A kò pín %1.</translation>
    </message>
    <message>
        <source>a mandarin square</source>
        <extracomment>Where a move ends, as in &quot;the last lands in a mandarin square&quot;</extracomment>
        <translation>ààfin</translation>
    </message>
    <message>
        <source>%1: a stone from the hand.</source>
        <translation>%1: ọmọ kan láti ọwọ́.</translation>
    </message>
    <message>
        <source>Ends in %1.</source>
        <translation>Ó parí sí %1.</translation>
    </message>
    <message>
        <source>%1 swapped: the rows and the stores have changed sides.</source>
        <translation>%1 ṣe pàṣípààrọ̀: àwọn ìlà àti àká ti pààrọ̀ ẹ̀gbẹ́.</translation>
    </message>
    <message>
        <source>Sows clockwise.</source>
        <translation>Ó pín bí ọwọ́ aago.</translation>
    </message>
    <message>
        <source>Sows counter-clockwise.</source>
        <translation>Ó pín lòdì sí ọwọ́ aago.</translation>
    </message>
    <message>
        <source>Only two stones leave the house.</source>
        <translation>Ọmọ méjì péré ló kúrò ní ilé.</translation>
    </message>
    <message>
        <source>Goes on safari from the house.</source>
        <translation>Ó lọ safari láti ilé.</translation>
    </message>
    <message>
        <source>Gives up the house.</source>
        <translation>Ó fi ilé sílẹ̀.</translation>
    </message>
    <message numerus="yes">
        <source>Reverses %n time(s).</source>
        <translation>
            <numerusform>Ó yí padà ní ìgbà %n.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Captures %n mandarin(s).</source>
        <translation>
            <numerusform>Ó jẹ ìjòyè %n.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Gives the opponent %n stone(s).</source>
        <translation>
            <numerusform>Ó fún alátakò ní ọmọ %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>Puts %1 under takasia.</source>
        <translation>Ó fi %1 sábẹ́ takasia.</translation>
    </message>
    <message>
        <source>The round ends %1, and %2 opens the next.</source>
        <extracomment>The two stores, and the player who opens the next round or set</extracomment>
        <translation>Abala náà parí ní %1, %2 ni yóò sì bẹ̀rẹ̀ èyí tó kàn.</translation>
    </message>
    <message>
        <source>%1 may swap sides instead of sowing.</source>
        <translation>%1 lè pààrọ̀ ẹ̀gbẹ́ dípò pípín ọmọ.</translation>
    </message>
    <message>
        <source>%1 has no legal move.</source>
        <translation>%1 kò ní ìgbésẹ̀ tó bófin mu.</translation>
    </message>
    <message>
        <source>The front row of %1 is empty.</source>
        <translation>Ìlà iwájú %1 ti ṣófo.</translation>
    </message>
    <message>
        <source>%1 has captured at both ends in one move.</source>
        <translation>%1 ti jẹ ní ìkángun méjèèjì nínú ìgbésẹ̀ kan.</translation>
    </message>
    <message>
        <source>Both mandarin squares are empty.</source>
        <translation>Ààfin méjèèjì ti ṣófo.</translation>
    </message>
    <message>
        <source>The position has repeated.</source>
        <translation>Ìtò ọpọ́n kan náà ti tún wáyé.</translation>
    </message>
    <message>
        <source>Takasia</source>
        <translation>Takasia</translation>
    </message>
    <message>
        <source>Four</source>
        <extracomment>A pit has reached four stones, and is taken</extracomment>
        <translation>Mẹ́rin</translation>
    </message>
    <message>
        <source>Mandarin</source>
        <translation>Ìjòyè</translation>
    </message>
    <message>
        <source>To the opponent</source>
        <translation>Fún alátakò</translation>
    </message>
    <message>
        <source>Seeding</source>
        <translation>Gbígbìn</translation>
    </message>
    <message>
        <source>Two from the house</source>
        <translation>Méjì láti ilé</translation>
    </message>
    <message>
        <source>Safari</source>
        <translation>Safari</translation>
    </message>
    <message>
        <source>Reverse</source>
        <translation>Ìyípadà</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>Pàṣípààrọ̀</translation>
    </message>
    <message>
        <source>Next round</source>
        <translation>Abala tó kàn</translation>
    </message>
    <message>
        <source>Claims %1.</source>
        <extracomment>%1 is a pit</extracomment>
        <translation>Ó gba %1.</translation>
    </message>
    <message>
        <source>%1 cannot move, and passes.</source>
        <translation>%1 kò lè ta, ó sì fo ọwọ́ rẹ̀.</translation>
    </message>
    <message numerus="yes">
        <source>%1 has %n stone(s) or more.</source>
        <translation>
            <numerusform>%1 ní ọmọ %n tàbí jù bẹ́ẹ̀ lọ.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No more than %n stone(s) are left in play.</source>
        <translation>
            <numerusform>Ọmọ tó kù nínú eré kò ju %n lọ.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 takes the last stones.</source>
        <translation>%1 kó àwọn ọmọ tó kẹ́yìn.</translation>
    </message>
    <message>
        <source>Claimed</source>
        <extracomment>A pit has just been claimed</extracomment>
        <translation>Ó gbà á</translation>
    </message>
    <message>
        <source>No move: pass</source>
        <translation>Kò sí ìgbésẹ̀: fo ọwọ́</translation>
    </message>
    <message numerus="yes">
        <source>Takes %n stone(s) in a raid.</source>
        <translation>
            <numerusform>Ó kó ọmọ %n nínú ìkógun.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has chosen a pit, in secret.</source>
        <translation>%1 ti yan ihò kan ní ìkọ̀kọ̀.</translation>
    </message>
    <message>
        <source>%1 sowed %2 while %3 sowed %4.</source>
        <extracomment>Two players and their pits</extracomment>
        <translation>%1 pín %2 nígbà tí %3 ń pín %4.</translation>
    </message>
    <message numerus="yes">
        <source>%1 captured %n stone(s).</source>
        <translation>
            <numerusform>%1 jẹ ọmọ %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>Now you take turns, and %1 begins.</source>
        <translation>Ẹ ó máa ta lọ́kọ̀ọ̀kan báyìí, %1 ni yóò sì bẹ̀rẹ̀.</translation>
    </message>
    <message>
        <source>Both choose a pit in secret, and then sow at the same time.</source>
        <translation>Àwọn méjèèjì á yan ihò ní ìkọ̀kọ̀, wọ́n á sì jọ pín lẹ́ẹ̀kan náà.</translation>
    </message>
    <message>
        <source>%1 chooses first, while %2 looks away.</source>
        <translation>%1 á kọ́kọ́ yàn, kí %2 gbójú kúrò.</translation>
    </message>
    <message>
        <source>To the store</source>
        <translation>Sí àká</translation>
    </message>
    <message>
        <source>Together!</source>
        <extracomment>Both players sow at the same time</extracomment>
        <translation>Ẹ jọ ta!</translation>
    </message>
    <message>
        <source>Both choose again</source>
        <translation>Ẹ̀yin méjèèjì, ẹ tún yàn</translation>
    </message>
    <message>
        <source>%1 chooses first.</source>
        <translation>%1 á kọ́kọ́ yàn.</translation>
    </message>
    <message>
        <source>%1 has only empty pits, and seeds them from the store.</source>
        <translation>Gbogbo ihò %1 ṣófo, ó sì gbin ọmọ sí wọn láti àká.</translation>
    </message>
    <message>
        <source>%1 has no stones to seed the pits with.</source>
        <translation>%1 kò ní ọmọ láti gbìn sí àwọn ihò.</translation>
    </message>
    <message>
        <source>Neither finished first, so both choose again.</source>
        <translation>Kò sẹ́ni tó kọ́kọ́ parí, nítorí náà ẹ̀yin méjèèjì á tún yàn.</translation>
    </message>
</context>
<context>
    <name>NameField</name>
    <message>
        <source>Known players</source>
        <translation>Àwọn atayò tí a mọ̀</translation>
    </message>
</context>
<context>
    <name>Navigator</name>
    <message>
        <source>Leave the game with the other machine first.</source>
        <translation>Kọ́kọ́ kúrò nínú eré pẹ̀lú ẹ̀rọ kejì.</translation>
    </message>
</context>
<context>
    <name>NetworkBar</name>
    <message>
        <source>It is your turn.</source>
        <translation>Ìwọ ló kàn.</translation>
    </message>
    <message>
        <source>It is your opponent&apos;s turn.</source>
        <translation>Alátakò rẹ ló kàn.</translation>
    </message>
    <message>
        <source>%1 has %2 left.</source>
        <translation>Àkókò %1 ku %2.</translation>
    </message>
    <message>
        <source>Change the game</source>
        <translation>Yí eré padà</translation>
    </message>
    <message>
        <source>Enter an invitation</source>
        <translation>Tẹ ìpè sí i</translation>
    </message>
    <message>
        <source>Invitation</source>
        <translation>Ìpè</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Gbà</translation>
    </message>
    <message>
        <source>Decline</source>
        <translation>Kọ̀</translation>
    </message>
    <message>
        <source>Claim the game</source>
        <extracomment>Takes the win from a player who stays away</extracomment>
        <translation>Gba ìṣẹ́gun</translation>
    </message>
    <message>
        <source>Back to the board</source>
        <translation>Padà sídìí ọpọ́n</translation>
    </message>
</context>
<context>
    <name>NetworkWords</name>
    <message>
        <source>The two machines have versions of Sowstone that cannot play each other. Update both.</source>
        <translation>Ẹ̀dà Sowstone ẹ̀rọ méjèèjì kò lè bá ara wọn ta. Ṣe ìmúdójúìwọ̀n méjèèjì.</translation>
    </message>
    <message>
        <source>The code is wrong. Check the invitation.</source>
        <translation>Kóòdù kò tọ̀nà. Ṣàyẹ̀wò ìpè náà.</translation>
    </message>
    <message>
        <source>The machine at the host&apos;s address does not know this game. Ask the host for the invitation, and join with it.</source>
        <translation>Ẹ̀rọ tó wà ní àdírẹ́sì olùgbàlejò kò mọ eré yìí. Béèrè ìpè lọ́wọ́ olùgbàlejò, kí o sì fi darapọ̀.</translation>
    </message>
    <message>
        <source>There were too many wrong tries. Wait a minute, and try again.</source>
        <translation>Ìgbìyànjú tí kò tọ̀nà ti pọ̀ jù. Dúró fún ìṣẹ́jú kan, kí o tún gbìyànjú.</translation>
    </message>
    <message>
        <source>Someone else has taken the seat in that game.</source>
        <translation>Ẹlòmíràn ti gba àyè nínú eré yẹn.</translation>
    </message>
    <message>
        <source>The host is busy with someone else. Try again in a moment.</source>
        <translation>Ọwọ́ olùgbàlejò dí pẹ̀lú ẹlòmíràn. Tún gbìyànjú láìpẹ́.</translation>
    </message>
    <message>
        <source>The guest&apos;s Sowstone does not have this game. Update it, or choose another game.</source>
        <translation>Sowstone àlejò kò ní eré yìí. Ṣe ìmúdójúìwọ̀n rẹ̀, tàbí yan eré mìíràn.</translation>
    </message>
    <message>
        <source>The connection was closed, because a message could not be accepted.</source>
        <translation>A ti pa ìsopọ̀ dé nítorí a kò lè gba ìfiránṣẹ́ kan.</translation>
    </message>
    <message>
        <source>The connection was closed, because a move or a claim broke the rules.</source>
        <translation>A ti pa ìsopọ̀ dé nítorí ìgbésẹ̀ tàbí ẹ̀tọ́ kan rú òfin.</translation>
    </message>
    <message>
        <source>One machine has an older copy of this game. To go on, the guest joins with the invitation that the host now sees.</source>
        <translation>Ẹ̀rọ kan ní ẹ̀dà àtijọ́ eré yìí. Láti máa bá a lọ, kí àlejò fi ìpè tí olùgbàlejò ń rí báyìí darapọ̀.</translation>
    </message>
    <message>
        <source>Nobody is hosting a game at %1. Check the invitation, and that the host&apos;s firewall lets its port through.</source>
        <translation>Kò sí ẹni tó ń gbàlejò eré ní %1. Ṣàyẹ̀wò ìpè náà, àti pé ògiri ààbò olùgbàlejò gba ojú ọ̀nà rẹ̀ láàyè.</translation>
    </message>
    <message>
        <source>%1 does not answer. Check the address, that both machines are on one network, and that no firewall blocks the port.</source>
        <translation>%1 kò dáhùn. Ṣàyẹ̀wò àdírẹ́sì, pé ẹ̀rọ méjèèjì wà lórí nẹ́tíwọ́ọ̀kì kan, àti pé ògiri ààbò kò dí ojú ọ̀nà.</translation>
    </message>
    <message>
        <source>Your router has no address of its own on the internet, so no guest can reach it.</source>
        <translation>Rútà rẹ kò ní àdírẹ́sì tirẹ̀ lórí ayélujára, nítorí náà àlejò kò lè dé ọ̀dọ̀ rẹ̀.</translation>
    </message>
    <message>
        <source>Your router did not answer.</source>
        <translation>Rútà rẹ kò dáhùn.</translation>
    </message>
    <message>
        <source>Your router would not open a port.</source>
        <translation>Rútà rẹ kọ̀ láti ṣí ibùdó.</translation>
    </message>
    <message>
        <source>In its settings, switch on UPnP or forward TCP port %1 to this machine.</source>
        <translation>Nínú ètò rẹ̀, tan UPnP tàbí kí o darí ibùdó TCP %1 sí ẹ̀rọ yìí.</translation>
    </message>
    <message>
        <source>Your friend can host instead, or you can share a VPN.</source>
        <translation>Ọ̀rẹ́ rẹ lè jẹ́ olùgbàlejò, tàbí kí ẹ jọ lo VPN kan.</translation>
    </message>
</context>
<context>
    <name>NewGameView</name>
    <message>
        <source>Who starts</source>
        <translation>Ta ló máa bẹ̀rẹ̀</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Ta ayò</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>Aago</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Eré tuntun</translation>
    </message>
    <message>
        <source>Choose a game</source>
        <translation>Yan ayò kan</translation>
    </message>
    <message>
        <source>Random start</source>
        <translation>Ìbẹ̀rẹ̀ àìròtẹ́lẹ̀</translation>
    </message>
    <message>
        <source>Arrange the stones</source>
        <translation>To àwọn ọmọ</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Atayò</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Alátakò</translation>
    </message>
    <message>
        <source>Host this game</source>
        <extracomment>For a guest at another machine</extracomment>
        <translation>Gbàlejò eré yìí</translation>
    </message>
    <message>
        <source>Join a game</source>
        <translation>Darapọ̀ mọ́ eré</translation>
    </message>
    <message>
        <source>Tournaments</source>
        <translation>Àwọn ìdíje</translation>
    </message>
    <message>
        <source>Change the game</source>
        <translation>Yí eré padà</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Ìwọ</translation>
    </message>
    <message>
        <source>Offer this game</source>
        <extracomment>Proposes the game that has been set up to the player at the other machine</extracomment>
        <translation>Dábàá eré yìí</translation>
    </message>
    <message>
        <source>A new start each time, alike on both sides. Not rated.</source>
        <translation>Ìbẹ̀rẹ̀ tuntun nígbà kọ̀ọ̀kan, bákan náà ní ẹ̀gbẹ́ méjèèjì. Kò kan òṣùwọ̀n.</translation>
    </message>
</context>
<context>
    <name>NewTournamentView</name>
    <message>
        <source>New tournament</source>
        <translation>Ìdíje tuntun</translation>
    </message>
    <message>
        <source>Begin</source>
        <extracomment>Begins a tournament</extracomment>
        <translation>Bẹ̀rẹ̀</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Orúkọ</translation>
    </message>
    <message>
        <source>Choose a game</source>
        <translation>Yan ayò kan</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>Aago</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Tie-breaks</source>
        <translation>Ìyanjú ọ̀mì</translation>
    </message>
</context>
<context>
    <name>Notation</name>
    <message>
        <source>Moves and comments</source>
        <translation>Ìgbésẹ̀ àti àlàyé</translation>
    </message>
    <message>
        <source>No moves yet.</source>
        <translation>Kò tíì sí ìgbésẹ̀.</translation>
    </message>
</context>
<context>
    <name>NotationWords</name>
    <message>
        <source>%1 (own row)</source>
        <extracomment>A pit&apos;s number and its row, as in &quot;the last lands in 6 (own row)&quot;</extracomment>
        <translation>%1 (ìlà tirẹ̀)</translation>
    </message>
    <message>
        <source>%1 (opponent&apos;s row)</source>
        <translation>%1 (ìlà alátakò)</translation>
    </message>
</context>
<context>
    <name>NoticeBar</name>
    <message>
        <source>Dismiss</source>
        <translation>Pa á dé</translation>
    </message>
</context>
<context>
    <name>NumberButton</name>
    <message>
        <source>Done</source>
        <extracomment>A step or a puzzle has been completed</extracomment>
        <translation>Ó parí</translation>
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
        <translation>Kó, kó, kó! Mo fẹ́ràn láti máa pín ọmọ gan-an.</translation>
    </message>
    <message>
        <source>Kirpi</source>
        <extracomment>The name of a hedgehog</extracomment>
        <translation>Kirpi</translation>
    </message>
    <message>
        <source>I grab whatever is under my nose.</source>
        <translation>Ohunkóhun tó bá wà lábẹ́ imú mi ni mò ń kì mọ́lẹ̀.</translation>
    </message>
    <message>
        <source>Kiko</source>
        <extracomment>The name of a monkey</extracomment>
        <translation>Kiko</translation>
    </message>
    <message>
        <source>I see your tricks. Well, most of them.</source>
        <translation>Mo rí gbogbo ọgbọ́n rẹ. Ó dáa, ọ̀pọ̀ nínú wọn.</translation>
    </message>
    <message>
        <source>Twiga</source>
        <extracomment>The name of a giraffe</extracomment>
        <translation>Twiga</translation>
    </message>
    <message>
        <source>From up here I can see a few moves ahead.</source>
        <translation>Láti òkè níbí, mo ń rí ìgbésẹ̀ mélòó kan tó ń bọ̀.</translation>
    </message>
    <message>
        <source>Bota</source>
        <extracomment>The name of a camel</extracomment>
        <translation>Bota</translation>
    </message>
    <message>
        <source>I am patient, and I seldom slip.</source>
        <translation>Mo ní sùúrù, n kì í sì í sábà ṣàṣìṣe.</translation>
    </message>
    <message>
        <source>Puli</source>
        <extracomment>The name of a tiger</extracomment>
        <translation>Puli</translation>
    </message>
    <message>
        <source>One careless move, and I pounce.</source>
        <translation>Ṣe àṣìta kan péré, màá bẹ́ mọ́ ọ.</translation>
    </message>
    <message>
        <source>Anansi</source>
        <extracomment>The name of a spider</extracomment>
        <translation>Anansi</translation>
    </message>
    <message>
        <source>Every move of mine is a thread in my web.</source>
        <translation>Gbogbo ìgbésẹ̀ mi jẹ́ òwú nínú okùn mi.</translation>
    </message>
    <message>
        <source>Mzee</source>
        <extracomment>The name of an old tortoise</extracomment>
        <translation>Mzee</translation>
    </message>
    <message>
        <source>Take your time. I have seen how this ends.</source>
        <translation>Fara balẹ̀. Mo ti rí ibi tí èyí máa já sí.</translation>
    </message>
    <message>
        <source>Echo</source>
        <extracomment>The name of a parrot</extracomment>
        <translation>Echo</translation>
    </message>
    <message>
        <source>I play as well as you do, and I grow with you.</source>
        <translation>Bí o ṣe mọ̀ ọ́n ta ni mo mọ̀ ọ́n ta, a ó sì jọ máa dàgbà.</translation>
    </message>
</context>
<context>
    <name>OpponentCard</name>
    <message>
        <source>Rating %1</source>
        <translation>Òṣùwọ̀n %1</translation>
    </message>
    <message>
        <source>Not rated</source>
        <translation>Kò ní òṣùwọ̀n</translation>
    </message>
</context>
<context>
    <name>OptionWords</name>
    <message>
        <source>Pits</source>
        <translation>Ihò</translation>
    </message>
    <message>
        <source>How many pits each player has.</source>
        <translation>Iye ihò tí atayò kọ̀ọ̀kan ní.</translation>
    </message>
    <message>
        <source>Stones</source>
        <translation>Ọmọ</translation>
    </message>
    <message>
        <source>How many stones each pit starts with.</source>
        <translation>Iye ọmọ tó wà nínú ihò kọ̀ọ̀kan ní ìbẹ̀rẹ̀.</translation>
    </message>
    <message>
        <source>Capture</source>
        <translation>Jíjẹ</translation>
    </message>
    <message>
        <source>What happens when your last stone lands in an empty pit of yours. Usually it captures only if there are stones opposite.</source>
        <translation>Ohun tó ń ṣẹlẹ̀ bí ọmọ rẹ tó kẹ́yìn bá bọ́ sí ihò rẹ tó ṣófo. Lọ́pọ̀ ìgbà, kì í jẹ àfi bí ọmọ bá wà ní òdìkejì.</translation>
    </message>
    <message>
        <source>Leftovers</source>
        <translation>Ìyókù</translation>
    </message>
    <message>
        <source>Who gets the stones that are still on the board at the end.</source>
        <translation>Ẹni tí yóò kó àwọn ọmọ tó ṣẹ́kù lórí ọpọ́n ní òpin eré.</translation>
    </message>
    <message>
        <source>Grand slam</source>
        <translation>Àjẹtán</translation>
    </message>
    <message>
        <source>A grand slam is a move that would capture all your opponent&apos;s stones.</source>
        <translation>Àjẹtán ni ìgbésẹ̀ tí yóò jẹ gbogbo ọmọ alátakò rẹ.</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Abala</translation>
    </message>
    <message>
        <source>What you win in one round, you play the next with.</source>
        <translation>Ohun tí o jẹ ní abala kan ni o máa fi ta èyí tó kàn.</translation>
    </message>
    <message>
        <source>Sets</source>
        <translation>Àwọn sẹ́ẹ̀tì</translation>
    </message>
    <message>
        <source>Each set is a whole game, and whoever wins more of them wins the match.</source>
        <translation>Odidi eré ni sẹ́ẹ̀tì kọ̀ọ̀kan, ẹni tó bá sì borí púpọ̀ jù nínú wọn ló borí ìdíje.</translation>
    </message>
    <message>
        <source>Pie rule</source>
        <translation>Pàṣípààrọ̀</translation>
    </message>
    <message>
        <source>The second player may take over the first one&apos;s opening.</source>
        <translation>Atayò kejì lè gba ìbẹ̀rẹ̀ ti àkọ́kọ́.</translation>
    </message>
    <message>
        <source>A mandarin is worth</source>
        <translation>Iye ìjòyè</translation>
    </message>
    <message>
        <source>How many stones a captured mandarin counts as.</source>
        <translation>Iye ọmọ tí a ń ka ìjòyè tí a jẹ sí.</translation>
    </message>
    <message>
        <source>Young mandarin</source>
        <translation>Ìjòyè kékeré</translation>
    </message>
    <message>
        <source>A mandarin is young while its square holds fewer than five stones.</source>
        <translation>Ìjòyè ṣì kéré níwọ̀n ìgbà tí ọmọ inú ààfin rẹ̀ kò tó márùn-ún.</translation>
    </message>
    <message>
        <source>An empty square</source>
        <translation>Ààfin tó ṣófo</translation>
    </message>
    <message>
        <source>Whether you can capture across a mandarin square that has been emptied.</source>
        <translation>Bóyá o lè jẹ kọjá ààfin tó ti ṣófo.</translation>
    </message>
    <message>
        <source>Fours go to</source>
        <translation>Ẹni tó ń kó mẹ́rin</translation>
    </message>
    <message>
        <source>A pit that reaches four stones is taken at once.</source>
        <translation>Ihò tí ọmọ rẹ̀ bá di mẹ́rin, a ó kó o lẹ́sẹ̀kẹsẹ̀.</translation>
    </message>
    <message>
        <source>After a capture</source>
        <translation>Lẹ́yìn jíjẹ</translation>
    </message>
    <message>
        <source>Whether a capture ends your move.</source>
        <translation>Bóyá jíjẹ ń parí ìgbésẹ̀ rẹ.</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>Ìbẹ̀rẹ̀ eré</translation>
    </message>
    <message>
        <source>Together, both choose in secret and sow at the same time, so that nobody is first.</source>
        <translation>Bí ẹ bá jọ bẹ̀rẹ̀, ẹ ó yàn ní ìkọ̀kọ̀, ẹ ó sì pín lẹ́ẹ̀kan náà, kí ẹnikẹ́ni má bàa ṣáájú.</translation>
    </message>
    <message>
        <source>A lap first</source>
        <translation>Kọ́kọ́ yí ọpọ́n po</translation>
    </message>
    <message>
        <source>A move captures only once it has passed your store.</source>
        <translation>Ìgbésẹ̀ gbọ́dọ̀ ti kọjá àká rẹ kí ó tó lè jẹ.</translation>
    </message>
    <message>
        <source>Next round opened by</source>
        <translation>Ẹni tó ń bẹ̀rẹ̀ abala tó kàn</translation>
    </message>
    <message>
        <source>Who begins each round after the first.</source>
        <translation>Ẹni tó ń bẹ̀rẹ̀ abala kọ̀ọ̀kan lẹ́yìn ti àkọ́kọ́.</translation>
    </message>
    <message>
        <source>Stones to win</source>
        <translation>Ọmọ láti borí</translation>
    </message>
    <message>
        <source>With 40, a close game is a draw. With 36, more than half is enough.</source>
        <translation>Pẹ̀lú 40, ọ̀mì ni eré tí ìyàtọ̀ rẹ̀ kéré. Pẹ̀lú 36, ohun tó ju ìdajì lọ ti tó.</translation>
    </message>
    <message>
        <source>Feeding</source>
        <translation>Bíbọ́ alátakò</translation>
    </message>
    <message>
        <source>Which move you must play while your opponent&apos;s row is empty.</source>
        <translation>Ìgbésẹ̀ tí o gbọ́dọ̀ ta nígbà tí ìlà alátakò rẹ bá ṣófo.</translation>
    </message>
    <message>
        <source>Opponent&apos;s first pit</source>
        <translation>Ihò àkọ́kọ́ alátakò</translation>
    </message>
    <message>
        <source>Whether a move that ends there can capture it.</source>
        <translation>Bóyá ìgbésẹ̀ tó parí síbẹ̀ lè jẹ ẹ́.</translation>
    </message>
    <message>
        <source>Your last pit</source>
        <translation>Ihò rẹ tó kẹ́yìn</translation>
    </message>
    <message>
        <source>With very few stones it cannot be sown. If you have no other move, they go to a store.</source>
        <translation>A kò lè pín in bí ọmọ rẹ̀ bá kéré jù. Bí o kò bá ní ìgbésẹ̀ mìíràn, wọ́n á lọ sí àká kan.</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>Déédé</translation>
    </message>
    <message>
        <source>Empty too</source>
        <translation>Òfìfo náà</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Kò sí</translation>
    </message>
    <message>
        <source>To their owner</source>
        <translation>Fún ẹni tó ni ín</translation>
    </message>
    <message>
        <source>To the empty row</source>
        <translation>Fún ìlà òfìfo</translation>
    </message>
    <message>
        <source>Captures nothing</source>
        <translation>Kò jẹ nǹkan</translation>
    </message>
    <message>
        <source>Forbidden</source>
        <translation>Èèwọ̀</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Pa á</translation>
    </message>
    <message>
        <source>On</source>
        <translation>Tàn án</translation>
    </message>
    <message>
        <source>Can be captured</source>
        <translation>Ó ṣeé jẹ</translation>
    </message>
    <message>
        <source>Protected</source>
        <translation>Ó ní ààbò</translation>
    </message>
    <message>
        <source>Is a gap</source>
        <translation>Àlàfo ni</translation>
    </message>
    <message>
        <source>Stops the move</source>
        <translation>Ó ń dá ìgbésẹ̀ dúró</translation>
    </message>
    <message>
        <source>The pit&apos;s owner</source>
        <translation>Oníhò</translation>
    </message>
    <message>
        <source>The sower</source>
        <translation>Ẹni tó ń pín</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Dúró</translation>
    </message>
    <message>
        <source>Sow on</source>
        <translation>Máa pín lọ</translation>
    </message>
    <message>
        <source>In turns</source>
        <translation>Lọ́kọ̀ọ̀kan</translation>
    </message>
    <message>
        <source>Together</source>
        <translation>Papọ̀</translation>
    </message>
    <message>
        <source>The loser</source>
        <translation>Ẹni tó pàdánù</translation>
    </message>
    <message>
        <source>The winner</source>
        <translation>Ẹni tó borí</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>Àwọn méjèèjì</translation>
    </message>
    <message>
        <source>As much as you can</source>
        <translation>Iye tí o bá lè pín</translation>
    </message>
    <message>
        <source>From the fullest pit</source>
        <translation>Láti ihò tó kún jù</translation>
    </message>
    <message>
        <source>Any that reaches</source>
        <translation>Èyí tó bá dé ibẹ̀</translation>
    </message>
    <message>
        <source>Given up</source>
        <translation>Fún alátakò</translation>
    </message>
    <message>
        <source>May capture</source>
        <translation>Ó lè jẹ</translation>
    </message>
    <message>
        <source>Kept</source>
        <translation>Tìrẹ ni</translation>
    </message>
</context>
<context>
    <name>PairingList</name>
    <message>
        <source>Board</source>
        <extracomment>One of the numbered places at which a round&apos;s games are played</extracomment>
        <translation>Ọpọ́n</translation>
    </message>
    <message>
        <source>South starts</source>
        <translation>Gúúsù ló ń bẹ̀rẹ̀</translation>
    </message>
    <message>
        <source>North</source>
        <translation>Àríwá</translation>
    </message>
    <message>
        <source>Pairings</source>
        <translation>Ìpàdé</translation>
    </message>
</context>
<context>
    <name>PairingMenu</name>
    <message>
        <source>Look at the game</source>
        <translation>Wo eré náà</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Máa bá a lọ</translation>
    </message>
    <message>
        <source>Play it here</source>
        <translation>Ta á níbí</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>%1 borí</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Ọ̀mì</translation>
    </message>
    <message>
        <source>%1 did not come</source>
        <extracomment>A game of a tournament is lost by forfeit</extracomment>
        <translation>%1 kò wá</translation>
    </message>
    <message>
        <source>Neither came</source>
        <translation>Àwọn méjèèjì kò wá</translation>
    </message>
    <message>
        <source>Swap sides</source>
        <translation>Pààrọ̀ ẹ̀gbẹ́</translation>
    </message>
    <message>
        <source>Change the pairing…</source>
        <translation>Yí ìpàdé padà…</translation>
    </message>
    <message>
        <source>Mark an absence…</source>
        <translation>Sàmì àìsí…</translation>
    </message>
</context>
<context>
    <name>PairingRow</name>
    <message>
        <source>%1 against %2</source>
        <translation>%1 kojú %2</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Máa bá a lọ</translation>
    </message>
    <message>
        <source>Board %1</source>
        <translation>Ọpọ́n %1</translation>
    </message>
</context>
<context>
    <name>Passage</name>
    <message>
        <source>Not legal: %1</source>
        <translation>Kò bófin mu: %1</translation>
    </message>
</context>
<context>
    <name>People</name>
    <message>
        <source>A name cannot be empty.</source>
        <translation>Orúkọ kò lè ṣófo.</translation>
    </message>
    <message>
        <source>There is already a player called &quot;%1&quot;. Merge the two if they are one person.</source>
        <translation>Atayò kan ti ń jẹ́ “%1”. Da àwọn méjèèjì pọ̀ bí wọ́n bá jẹ́ ẹnì kan náà.</translation>
    </message>
    <message>
        <source>Another player in the same tournament is called &quot;%1&quot;.</source>
        <translation>Atayò mìíràn nínú ìdíje kan náà ń jẹ́ “%1”.</translation>
    </message>
    <message>
        <source>Choose two different players to merge.</source>
        <translation>Yan atayò méjì ọ̀tọ̀ọ̀tọ̀ láti dà pọ̀.</translation>
    </message>
    <message>
        <source>There is no player called &quot;%1&quot;.</source>
        <translation>Kò sí atayò tó ń jẹ́ “%1”.</translation>
    </message>
    <message>
        <source>These two are in the same tournament, so they cannot be one person.</source>
        <translation>Àwọn méjèèjì wà nínú ìdíje kan náà, nítorí náà wọn kò lè jẹ́ ẹnìkan.</translation>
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
        <translation>Fi ènìyàn kún un…</translation>
    </message>
</context>
<context>
    <name>PersonDialog</name>
    <message>
        <source>What is your name?</source>
        <translation>Kí ni orúkọ rẹ?</translation>
    </message>
    <message>
        <source>Add a person</source>
        <translation>Fi ènìyàn kún un</translation>
    </message>
    <message>
        <source>Name and picture</source>
        <translation>Orúkọ àti àwòrán</translation>
    </message>
    <message>
        <source>Your games and progress are kept under it, on this computer only.</source>
        <translation>A ó fi eré àti ìtẹ̀síwájú rẹ pamọ́ lábẹ́ rẹ̀, lórí ẹ̀rọ yìí nìkan.</translation>
    </message>
    <message>
        <source>Not now</source>
        <extracomment>Leaves a question unanswered</extracomment>
        <translation>Kì í ṣe báyìí</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Fagi lé e</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Fi kún un</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Fi pamọ́</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Orúkọ</translation>
    </message>
    <message>
        <source>Fox</source>
        <translation>Kọ̀lọ̀kọ̀lọ̀</translation>
    </message>
    <message>
        <source>Frog</source>
        <translation>Àkèré</translation>
    </message>
    <message>
        <source>Panda</source>
        <translation>Páńdà</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>Òwìwí</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>Ológbò</translation>
    </message>
    <message>
        <source>Elephant</source>
        <translation>Erin</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation>Ehoro</translation>
    </message>
    <message>
        <source>Penguin</source>
        <translation>Pẹ́ńgúìnì</translation>
    </message>
    <message>
        <source>Lion</source>
        <translation>Kìnnìún</translation>
    </message>
    <message>
        <source>Koala</source>
        <translation>Kòálà</translation>
    </message>
    <message>
        <source>Bear</source>
        <translation>Béárì</translation>
    </message>
    <message>
        <source>Chick</source>
        <translation>Òròmọdìẹ</translation>
    </message>
</context>
<context>
    <name>PieceWords</name>
    <message>
        <source>seed seeds</source>
        <translation>ọmọ</translation>
    </message>
    <message>
        <source>shell shells</source>
        <translation>ọmọ</translation>
    </message>
    <message>
        <source>ball balls</source>
        <translation>ọmọ</translation>
    </message>
    <message>
        <source>marble marbles</source>
        <translation>ọmọ</translation>
    </message>
    <message>
        <source>stone stones</source>
        <extracomment>Every form that your other messages have of their word for a playing piece, with spaces between. The four other lists give the same forms in the same order, and replace these word for word. Repeat this list there if your word suits any piece, or if no word of the same gender does.</extracomment>
        <translation>ọmọ</translation>
    </message>
</context>
<context>
    <name>PitButton</name>
    <message numerus="yes">
        <source>%1, store: %n stone(s)</source>
        <extracomment>For a screen reader. %1 is a player</extracomment>
        <translation>
            <numerusform>%1, àká: ọmọ %n</numerusform>
        </translation>
    </message>
    <message>
        <source>%2, pit %1: tuzdyk of %3</source>
        <extracomment>For a screen reader: a pit&apos;s name, its row&apos;s owner, and the player who claimed it</extracomment>
        <translation>%2, ihò %1: tuzdyk ti %3</translation>
    </message>
    <message numerus="yes">
        <source>%2, pit %1: %n stone(s)</source>
        <extracomment>A pit, for a screen reader: its owner, its name and its stones</extracomment>
        <translation>
            <numerusform>%2, ihò %1: ọmọ %n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, in hand: %n stone(s)</source>
        <extracomment>For a screen reader. %1 is a player</extracomment>
        <translation>
            <numerusform>%1, ní ọwọ́: ọmọ %n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Mandarin square: the mandarin and %n stone(s)</source>
        <extracomment>For a screen reader</extracomment>
        <translation>
            <numerusform>Ààfin: ìjòyè àti ọmọ %n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Mandarin square: %n stone(s)</source>
        <translation>
            <numerusform>Ààfin: ọmọ %n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, store: a debt of %n</source>
        <extracomment>For a screen reader. %1 is a player</extracomment>
        <translation>
            <numerusform>%1, àká: gbèsè %n</numerusform>
        </translation>
    </message>
    <message>
        <source>%2, pit %1: closed</source>
        <extracomment>For a screen reader: a pit&apos;s name and its owner</extracomment>
        <translation>%2, ihò %1: a ti tì í</translation>
    </message>
    <message>
        <source>%1, the house</source>
        <extracomment>For a screen reader. %1 is a pit with its stones</extracomment>
        <translation>%1, ilé</translation>
    </message>
    <message>
        <source>%1, under takasia</source>
        <translation>%1, lábẹ́ takasia</translation>
    </message>
    <message>
        <source>%1, claimed by %2</source>
        <extracomment>For a screen reader. %1 is a pit with its stones, and %2 a player</extracomment>
        <translation>%1, %2 ló gbà á</translation>
    </message>
    <message>
        <source>%1, barred for this move</source>
        <extracomment>For a screen reader. %1 is a pit with its stones</extracomment>
        <translation>%1, a dè é fún ìgbésẹ̀ yìí</translation>
    </message>
    <message>
        <source>%1, not yet played</source>
        <translation>%1, a kò tíì ta á</translation>
    </message>
</context>
<context>
    <name>PitValue</name>
    <message>
        <source>Best move</source>
        <translation>Ìgbésẹ̀ tó dára jù</translation>
    </message>
</context>
<context>
    <name>PlayWords</name>
    <message>
        <source>This pit is not sown.</source>
        <translation>A kì í pín ihò yìí.</translation>
    </message>
    <message numerus="yes">
        <source>You pick up and sow again %n time(s).</source>
        <extracomment>The sowing goes on from other pits</extracomment>
        <translation>
            <numerusform>Wàá tún kó, wàá sì tún pín ní ìgbà %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>You end in your store.</source>
        <translation>Wàá parí sí àká rẹ.</translation>
    </message>
    <message numerus="yes">
        <source>You capture %n stone(s).</source>
        <translation>
            <numerusform>Wàá jẹ ọmọ %n.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You capture %n mandarin(s).</source>
        <translation>
            <numerusform>Wàá jẹ ìjòyè %n.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your opponent gets %n stone(s).</source>
        <translation>
            <numerusform>Alátakò rẹ yóò gba ọmọ %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>You claim a pit.</source>
        <translation>Wàá gba ihò kan.</translation>
    </message>
    <message>
        <source>A pit of your opponent&apos;s comes under takasia.</source>
        <translation>Ihò alátakò rẹ kan yóò bọ́ sábẹ́ takasia.</translation>
    </message>
    <message>
        <source>You go again.</source>
        <translation>Wàá tún ta.</translation>
    </message>
    <message numerus="yes">
        <source>You got %n stone(s).</source>
        <translation>
            <numerusform>O gba ọmọ %n.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 got %n stone(s).</source>
        <translation>
            <numerusform>%1 gba ọmọ %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>The pit with the lock is under takasia.</source>
        <translation>Ihò tó ní àgádágodo wà lábẹ́ takasia.</translation>
    </message>
    <message numerus="yes">
        <source>You captured %n stone(s)!</source>
        <translation>
            <numerusform>O jẹ ọmọ %n!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You captured %n mandarin(s)!</source>
        <translation>
            <numerusform>O jẹ ìjòyè %n!</numerusform>
        </translation>
    </message>
    <message>
        <source>You claimed a pit!</source>
        <translation>O gba ihò kan!</translation>
    </message>
    <message>
        <source>Extra turn!</source>
        <translation>Àtúnta!</translation>
    </message>
    <message numerus="yes">
        <source>%1 captured %n mandarin(s).</source>
        <translation>
            <numerusform>%1 jẹ ìjòyè %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 claimed a pit.</source>
        <translation>%1 gba ihò kan.</translation>
    </message>
    <message>
        <source>%1 goes again.</source>
        <translation>%1 yóò tún ta.</translation>
    </message>
    <message>
        <source>You may not take them all, so you capture nothing.</source>
        <translation>O kò gbọdọ̀ kó gbogbo wọn, torí náà o kò ní jẹ nǹkan kan.</translation>
    </message>
    <message>
        <source>That ends the game.</source>
        <translation>Ìyẹn ló parí eré.</translation>
    </message>
    <message>
        <source>That ends the round.</source>
        <translation>Ìyẹn ló parí abala yìí.</translation>
    </message>
    <message>
        <source>A new set begins.</source>
        <translation>Sẹ́ẹ̀tì tuntun bẹ̀rẹ̀.</translation>
    </message>
    <message>
        <source>A new round begins.</source>
        <translation>Abala tuntun bẹ̀rẹ̀.</translation>
    </message>
    <message>
        <source>You bring in a stone.</source>
        <translation>O máa mú ọmọ kan wọlé.</translation>
    </message>
    <message numerus="yes">
        <source>From this pit you sow %n stone(s).</source>
        <translation>
            <numerusform>Láti ihò yìí, o máa pín ọmọ %n.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>And %n mandarin(s)!</source>
        <translation>
            <numerusform>Àti ìjòyè %n!</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 had an extra turn.</source>
        <translation>%1 gba àtúnta kan.</translation>
    </message>
    <message numerus="yes">
        <source>%1 had %n turn(s) in a row.</source>
        <translation>
            <numerusform>%1 ta ní ìgbà %n léraléra.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PlayableBoard</name>
    <message>
        <source>Board</source>
        <translation>Ọpọ́n</translation>
    </message>
    <message>
        <source>Swap sides</source>
        <translation>Pààrọ̀ ẹ̀gbẹ́</translation>
    </message>
</context>
<context>
    <name>Player</name>
    <message>
        <source>&quot;%2&quot;: the level must be from 1 to %1.</source>
        <translation>“%2”: ìpele gbọ́dọ̀ jẹ́ láti 1 sí %1.</translation>
    </message>
    <message>
        <source>&quot;%2&quot;: the depth must be from 1 to %1.</source>
        <translation>“%2”: ìjìnlẹ̀ gbọ́dọ̀ jẹ́ láti 1 sí %1.</translation>
    </message>
    <message>
        <source>A name can have at most %1 characters.</source>
        <translation>Orúkọ kò lè ju lẹ́tà %1 lọ.</translation>
    </message>
    <message>
        <source>A name cannot begin with &quot;cpu:&quot;, which marks the computer.</source>
        <translation>Orúkọ kò lè fi “cpu:” bẹ̀rẹ̀, nítorí àmì kọ̀ǹpútà ni.</translation>
    </message>
    <message>
        <source>Give the command that starts the engine.</source>
        <translation>Kọ àṣẹ tó ń tan ẹ́ńjìnnì náà.</translation>
    </message>
    <message>
        <source>&quot;%3&quot;: the rating must be from %1 to %2.</source>
        <translation>“%3”: òṣùwọ̀n gbọ́dọ̀ jẹ́ láti %1 sí %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a computer player. Use cpu:1 to cpu:8, cpu:rating=N, cpu:depth=N or cpu:random.</source>
        <translation>“%1” kì í ṣe atayò kọ̀ǹpútà. Lo cpu:1 sí cpu:8, cpu:rating=N, cpu:depth=N tàbí cpu:random.</translation>
    </message>
</context>
<context>
    <name>PlayerEditor</name>
    <message>
        <source>Edit player</source>
        <translation>Ṣàtúnṣe atayò</translation>
    </message>
    <message>
        <source>Merge into another player…</source>
        <translation>Dà pọ̀ mọ́ atayò mìíràn…</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Pa rẹ́…</translation>
    </message>
    <message>
        <source>Merge %1 into another player</source>
        <translation>Da %1 pọ̀ mọ́ atayò mìíràn</translation>
    </message>
    <message>
        <source>All the games go to the player you choose, and ratings are worked out again. This cannot be undone.</source>
        <translation>Gbogbo eré yóò di ti atayò tí o bá yàn, a ó sì tún òṣùwọ̀n ṣírò. Èyí kò ṣeé dá padà.</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Dà pọ̀</translation>
    </message>
    <message>
        <source>Choose a player</source>
        <translation>Yan atayò kan</translation>
    </message>
    <message>
        <source>Delete %1?</source>
        <translation>Ṣé kí a pa orúkọ %1 rẹ́?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Pa rẹ́</translation>
    </message>
    <message>
        <source>%1 leaves the leaderboard and any running tournament, and loses all progress in lessons and puzzles. Other players keep their games, without this name. This cannot be undone.</source>
        <translation>%1 yóò kúrò lórí àtẹ ọ̀ta àti nínú ìdíje èyíkéyìí tó ń lọ lọ́wọ́, yóò sì pàdánù gbogbo ìtẹ̀síwájú nínú ẹ̀kọ́ àti àdìtú. Àwọn atayò yòókù yóò ṣì ní àwọn eré wọn, láìsí orúkọ yìí. Èyí kò ṣeé dá padà.</translation>
    </message>
</context>
<context>
    <name>PlayerPicker</name>
    <message>
        <source>Person</source>
        <translation>Èèyàn</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Kọ̀ǹpútà</translation>
    </message>
</context>
<context>
    <name>PlayerView</name>
    <message>
        <source>Rules: %1</source>
        <translation>Òfin: %1</translation>
    </message>
    <message>
        <source>Rating over time</source>
        <translation>Bí òṣùwọ̀n ṣe ń lọ</translation>
    </message>
    <message>
        <source>Head to head</source>
        <translation>Ojúkojú</translation>
    </message>
    <message>
        <source>The line is drawn once the rating has settled, after some games against the computer or another named player.</source>
        <translation>A ó fa ìlà náà nígbà tí òṣùwọ̀n bá ti fìdí múlẹ̀, lẹ́yìn eré díẹ̀ pẹ̀lú kọ̀ǹpútà tàbí atayò mìíràn tó ní orúkọ.</translation>
    </message>
    <message>
        <source>On the leaderboard</source>
        <translation>Lórí àtẹ ọ̀ta</translation>
    </message>
    <message>
        <source>Results, with or without help</source>
        <translation>Àbájáde, pẹ̀lú tàbí láìsí ìrànwọ́</translation>
    </message>
    <message>
        <source>Past games, under any rules</source>
        <translation>Àwọn eré àtẹ̀yìnwá, lábẹ́ òfin èyíkéyìí</translation>
    </message>
</context>
<context>
    <name>PlayerWords</name>
    <message>
        <source>First steps</source>
        <translation>Ọmọ ọwọ́</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>Òpè</translation>
    </message>
    <message>
        <source>Casual</source>
        <translation>Onífàájì</translation>
    </message>
    <message>
        <source>Keen</source>
        <translation>Onítara</translation>
    </message>
    <message>
        <source>Club player</source>
        <translation>Atayò ẹgbẹ́</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Ògbóǹtarìgì</translation>
    </message>
    <message>
        <source>Master</source>
        <translation>Ọ̀gá</translation>
    </message>
    <message>
        <source>Champion</source>
        <translation>Ọ̀ta</translation>
    </message>
    <message>
        <source>Level %1 · %2</source>
        <extracomment>A level&apos;s number and name</extracomment>
        <translation>Ìpele %1 · %2</translation>
    </message>
    <message numerus="yes">
        <source>Looks %n move(s) ahead</source>
        <translation>
            <numerusform>Ó ń wo ìgbésẹ̀ %n síwájú</numerusform>
        </translation>
    </message>
    <message>
        <source>Random moves</source>
        <translation>Ìgbésẹ̀ àìròtẹ́lẹ̀</translation>
    </message>
    <message>
        <source>South</source>
        <translation>Gúúsù</translation>
    </message>
    <message>
        <source>North</source>
        <translation>Àríwá</translation>
    </message>
    <message>
        <source>Player 1</source>
        <translation>Atayò 1</translation>
    </message>
    <message>
        <source>Player 2</source>
        <translation>Atayò 2</translation>
    </message>
    <message>
        <source>Computer (%1)</source>
        <extracomment>%1 is South or North</extracomment>
        <translation>Kọ̀ǹpútà (%1)</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Kọ̀ǹpútà</translation>
    </message>
    <message>
        <source>%1 – %2</source>
        <extracomment>The two stores, in the order of the players&apos; names</extracomment>
        <translation>%1 – %2</translation>
    </message>
    <message>
        <source>The two players need different names.</source>
        <translation>Orúkọ àwọn atayò méjèèjì gbọ́dọ̀ yàtọ̀.</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>%1 borí</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Ọ̀mì</translation>
    </message>
    <message>
        <source>Game over: %3, %1-%2.</source>
        <extracomment>The result, such as &quot;Ada wins&quot;, and the two stores</extracomment>
        <translation>Eré parí: %3, %1-%2.</translation>
    </message>
    <message>
        <source>%1 resigned.</source>
        <translation>%1 ti túúbá.</translation>
    </message>
    <message>
        <source>%1 ran out of time.</source>
        <translation>Àkókò %1 ti tán.</translation>
    </message>
    <message>
        <source>The players agreed to a draw.</source>
        <translation>Àwọn atayò jọ gba ọ̀mì.</translation>
    </message>
    <message>
        <source>This is the result in the record.</source>
        <translation>Èyí ni àbájáde tó wà nínú àkọsílẹ̀.</translation>
    </message>
    <message>
        <source>Game over: %1.</source>
        <extracomment>The result, such as &quot;Ada wins&quot;</extracomment>
        <translation>Eré parí: %1.</translation>
    </message>
    <message>
        <source>Rating %1</source>
        <translation>Òṣùwọ̀n %1</translation>
    </message>
    <message>
        <source>%1 was away for too long.</source>
        <translation>%1 ti pẹ́ jù níbi tó lọ.</translation>
    </message>
    <message>
        <source>The connection was lost, and both players claimed the game.</source>
        <translation>Ìsopọ̀ já, àwọn méjèèjì sì gba ìṣẹ́gun.</translation>
    </message>
    <message>
        <source>%1 (level %2)</source>
        <extracomment>One of the computer&apos;s characters</extracomment>
        <translation>%1 (ìpele %2)</translation>
    </message>
</context>
<context>
    <name>PrintedTournament</name>
    <message>
        <source>Board %1</source>
        <translation>Ọpọ́n %1</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Àmì</translation>
    </message>
    <message>
        <source>Stones</source>
        <translation>Ọmọ</translation>
    </message>
    <message>
        <source>Signature</source>
        <translation>Ìbuwọ́lù</translation>
    </message>
    <message>
        <source>Certificate</source>
        <translation>Ìwé-ẹ̀rí</translation>
    </message>
    <message>
        <source>Place %1 of %2</source>
        <translation>Ipò %1 nínú %2</translation>
    </message>
    <message>
        <source>Points: %1</source>
        <translation>Àmì: %1</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Ọjọ́</translation>
    </message>
    <message>
        <source>For taking part</source>
        <translation>Fún ìkópa</translation>
    </message>
</context>
<context>
    <name>ProgressFile</name>
    <message>
        <source>The file of your progress in lessons and puzzles was damaged. It is kept as %1.</source>
        <translation>Fáìlì ìtẹ̀síwájú rẹ nínú ẹ̀kọ́ àti àdìtú ti bàjẹ́. A fi í pamọ́ gẹ́gẹ́ bí %1.</translation>
    </message>
    <message>
        <source>%1 is from a newer Sowstone and is left as it is, so new progress is not saved.</source>
        <translation>Sowstone tó tuntun ju èyí lọ ló ni %1, a sì fi í sílẹ̀ bó ṣe wà, nítorí náà a kò fi ìtẹ̀síwájú tuntun pamọ́.</translation>
    </message>
    <message>
        <source>%1 cannot be opened for writing, so new progress is not saved.</source>
        <translation>A kò lè ṣí %1 láti kọ sínú rẹ̀, nítorí náà a kò fi ìtẹ̀síwájú tuntun pamọ́.</translation>
    </message>
</context>
<context>
    <name>ProgressView</name>
    <message>
        <source>Progress</source>
        <translation>Ìtẹ̀síwájú</translation>
    </message>
    <message>
        <source>Who is playing</source>
        <translation>Ta ló ń ṣeré</translation>
    </message>
    <message>
        <source>Everything grows from one seed</source>
        <translation>Irúgbìn kan ni ohun gbogbo ti ń hù</translation>
    </message>
    <message>
        <source>Try another game</source>
        <translation>Dán ayò mìíràn wò</translation>
    </message>
    <message>
        <source>You have beaten the best in %1.</source>
        <translation>O ti borí ẹni tó mọ̀ ọ́n ta jù nínú %1.</translation>
    </message>
    <message>
        <source>Your stars in %1</source>
        <extracomment>%1 is a game</extracomment>
        <translation>Àwọn ìràwọ̀ rẹ nínú %1</translation>
    </message>
    <message>
        <source>Badges</source>
        <translation>Àmì ẹ̀yẹ</translation>
    </message>
    <message>
        <source>Games that you have visited</source>
        <translation>Àwọn ayò tí o ti dán wò</translation>
    </message>
    <message>
        <source>Your stars and badges will gather here, from your first game on.</source>
        <translation>Ibí ni àwọn ìràwọ̀ àti àmì ẹ̀yẹ rẹ yóò máa kó jọ sí, láti eré àkọ́kọ́ rẹ.</translation>
    </message>
    <message>
        <source>Go on with %1</source>
        <translation>Máa bá %1 lọ</translation>
    </message>
    <message>
        <source>A win earns one star. A win without help earns two. Three wins without help earn all three.</source>
        <translation>Ìṣẹ́gun kan á fún ọ ní ìràwọ̀ kan. Ìṣẹ́gun láìsí ìrànwọ́ á fún ọ ní méjì. Ìṣẹ́gun mẹ́ta láìsí ìrànwọ́ á fún ọ ní mẹ́tẹ̀ẹ̀ta.</translation>
    </message>
    <message>
        <source>Finish a game to add it here.</source>
        <translation>Parí eré kan kí ó lè hàn níbí.</translation>
    </message>
</context>
<context>
    <name>ProjectorBracket</name>
    <message>
        <source>Board %1</source>
        <translation>Ọpọ́n %1</translation>
    </message>
</context>
<context>
    <name>ProjectorPodium</name>
    <message>
        <source>Points: %1</source>
        <translation>Àmì: %1</translation>
    </message>
</context>
<context>
    <name>ProjectorRows</name>
    <message>
        <source>Board</source>
        <extracomment>One of the numbered places at which a round&apos;s games are played</extracomment>
        <translation>Ọpọ́n</translation>
    </message>
    <message>
        <source>South starts</source>
        <translation>Gúúsù ló ń bẹ̀rẹ̀</translation>
    </message>
    <message>
        <source>North</source>
        <translation>Àríwá</translation>
    </message>
</context>
<context>
    <name>ProjectorScreen</name>
    <message>
        <source>Time is up</source>
        <translation>Àkókò ti tán</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Padà</translation>
    </message>
    <message>
        <source>Projector</source>
        <translation>Ẹ̀rọ àfihàn</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Èyí tó kàn</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Dúró ná</translation>
    </message>
    <message>
        <source>Start the timer</source>
        <translation>Bẹ̀rẹ̀ aago</translation>
    </message>
    <message>
        <source>Minutes</source>
        <translation>Ìṣẹ́jú</translation>
    </message>
    <message>
        <source>Reset the timer</source>
        <translation>Tún aago tò</translation>
    </message>
</context>
<context>
    <name>PuzzleListView</name>
    <message>
        <source>Puzzles: %1</source>
        <translation>Àdìtú: %1</translation>
    </message>
    <message>
        <source>Next unsolved</source>
        <translation>Èyí tí o kò tíì tú</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 nínú %2</translation>
    </message>
    <message>
        <source>Puzzle %1</source>
        <translation>Àdìtú %1</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>Fi pamọ́ bí PDF…</translation>
    </message>
</context>
<context>
    <name>PuzzleSheet</name>
    <message>
        <source>Answers</source>
        <translation>Ìdáhùn</translation>
    </message>
</context>
<context>
    <name>PuzzleView</name>
    <message>
        <source>Show solution</source>
        <translation>Fi ojútùú hàn</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Tún gbìyànjú</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Èyí tó kàn</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Olobó</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Ó parí</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>O ti tú u!</translation>
    </message>
</context>
<context>
    <name>PuzzleWords</name>
    <message numerus="yes">
        <source>Capture %n stone(s) this turn.</source>
        <translation>
            <numerusform>Jẹ ọmọ %n ní ọwọ́ yìí.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Set a trap and capture %n stone(s).</source>
        <translation>
            <numerusform>Dẹ pàkúté kí o sì jẹ ọmọ %n.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Add %n stone(s) to your store this turn.</source>
        <translation>
            <numerusform>Fi ọmọ %n kún àká rẹ ní ọwọ́ yìí.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Earn %n extra turn(s) in a row.</source>
        <translation>
            <numerusform>Gba àtúnta %n léraléra.</numerusform>
        </translation>
    </message>
    <message>
        <source>Set a trap and claim a tuzdyk.</source>
        <translation>Dẹ pàkúté kí o sì gba tuzdyk kan.</translation>
    </message>
    <message numerus="yes">
        <source>Claim %n pit(s) this turn.</source>
        <translation>
            <numerusform>Gba ihò %n ní ọwọ́ yìí.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Set a trap and claim %n pit(s).</source>
        <translation>
            <numerusform>Dẹ pàkúté kí o sì gba ihò %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>Find the only winning move.</source>
        <translation>Wá ìgbésẹ̀ kan ṣoṣo tó lè borí.</translation>
    </message>
    <message>
        <source>Find the best move.</source>
        <translation>Wá ìgbésẹ̀ tó dára jù.</translation>
    </message>
    <message>
        <source>You play the pits that glow.</source>
        <translation>Àwọn ihò tó ń tàn ni wàá ta.</translation>
    </message>
    <message numerus="yes">
        <source>In your game you played %1, which cost %n stone(s).</source>
        <translation>
            <numerusform>Nínú eré rẹ, o ta %1, ó sì ná ọ ní ọmọ %n.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In your game you played %1, which cost about %n stone(s). That is an estimate, and so is the solution.</source>
        <translation>
            <numerusform>Nínú eré rẹ, o ta %1, ó sì ná ọ ní nǹkan bí ọmọ %n. Àfojúdá nìyẹn, bẹ́ẹ̀ náà ni ojútùú rẹ̀.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You have %n turn(s), and your opponent will try to stop you.</source>
        <translation>
            <numerusform>Ọwọ́ %n ni o ní láti ta, alátakò rẹ yóò sì gbìyànjú láti dí ọ lọ́nà.</numerusform>
        </translation>
    </message>
    <message>
        <source>Extra turns count as part of your turn.</source>
        <translation>Ara ọwọ́ rẹ ni a ka àtúnta sí.</translation>
    </message>
    <message>
        <source>Proven</source>
        <translation>Ó dájú</translation>
    </message>
    <message>
        <source>Estimated</source>
        <translation>Àfojúdá</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Rírọrùn</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Àárín</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Líle</translation>
    </message>
    <message>
        <source>That is the move from your game. Look for another.</source>
        <translation>Ìgbésẹ̀ inú eré rẹ nìyẹn. Wá òmíràn.</translation>
    </message>
    <message>
        <source>There is a better move.</source>
        <translation>Ìgbésẹ̀ kan wà tó sàn jù.</translation>
    </message>
    <message>
        <source>There seems to be a better move.</source>
        <translation>Ó jọ pé ìgbésẹ̀ kan wà tó sàn jù.</translation>
    </message>
    <message>
        <source>After that move your opponent can stop you from winning.</source>
        <translation>Lẹ́yìn ìgbésẹ̀ yẹn, alátakò rẹ lè má jẹ́ kí o borí.</translation>
    </message>
    <message>
        <source>Not that way. Try another pit.</source>
        <translation>Kì í ṣe bẹ́ẹ̀. Gbìyànjú ihò mìíràn.</translation>
    </message>
    <message>
        <source>That way gets you %1, but you need %2.</source>
        <translation>Ọ̀nà yẹn á fún ọ ní %1, ṣùgbọ́n o nílò %2.</translation>
    </message>
    <message>
        <source>That way you earn only %1 of the %2 extra turns.</source>
        <translation>Ọ̀nà yẹn á fún ọ ní àtúnta %1 péré nínú %2.</translation>
    </message>
    <message>
        <source>The game went on with %1, but there is a better move.</source>
        <extracomment>%1 is a move</extracomment>
        <translation>%1 ni wọ́n ta nínú eré, ṣùgbọ́n ìgbésẹ̀ tó sàn jù wà.</translation>
    </message>
    <message>
        <source>That is an estimate.</source>
        <translation>Ìfojúbù ni èyí.</translation>
    </message>
    <message>
        <source>That is the move from the game. Look for another.</source>
        <translation>Ìgbésẹ̀ inú eré náà nìyẹn. Wá òmíràn.</translation>
    </message>
</context>
<context>
    <name>Questions</name>
    <message>
        <source>How many pits are in a row?</source>
        <translation>Ihò mélòó ló wà ní ìlà kan?</translation>
    </message>
    <message>
        <source>How many stones start in each pit?</source>
        <translation>Ọmọ mélòó ló wà ní ihò kọ̀ọ̀kan ní ìbẹ̀rẹ̀?</translation>
    </message>
    <message>
        <source>How many rows are there?</source>
        <translation>Ìlà mélòó ló wà?</translation>
    </message>
    <message>
        <source>Which board do you play on?</source>
        <translation>Orí ọpọ́n wo ni o ti ń ta?</translation>
    </message>
    <message>
        <source>Plank</source>
        <translation>Pákó</translation>
    </message>
    <message>
        <source>Carved</source>
        <translation>Gbígbẹ́</translation>
    </message>
    <message>
        <source>Boat</source>
        <translation>Ọkọ̀ ojú omi</translation>
    </message>
    <message>
        <source>Slots</source>
        <translation>Ihò gbọọrọ</translation>
    </message>
    <message>
        <source>Inlaid</source>
        <translation>Ọlọ́ṣọ̀ọ́</translation>
    </message>
    <message>
        <source>Folding</source>
        <translation>Aṣeéká</translation>
    </message>
    <message>
        <source>Earth</source>
        <translation>Ilẹ̀</translation>
    </message>
    <message>
        <source>Sand</source>
        <translation>Iyanrìn</translation>
    </message>
    <message>
        <source>What do you play with?</source>
        <translation>Kí ni o fi ń ta?</translation>
    </message>
    <message>
        <source>Glass</source>
        <translation>Gíláàsì</translation>
    </message>
    <message>
        <source>Nuts</source>
        <translation>Ọmọ ayò</translation>
    </message>
    <message>
        <source>Shells</source>
        <translation>Owó ẹyọ</translation>
    </message>
    <message>
        <source>Balls</source>
        <translation>Bọ́ọ̀lù</translation>
    </message>
    <message>
        <source>Marbles</source>
        <translation>Mábù</translation>
    </message>
    <message>
        <source>Seeds</source>
        <translation>Irúgbìn</translation>
    </message>
    <message>
        <source>Tamarind</source>
        <translation>Kóró àjàgbọn</translation>
    </message>
    <message>
        <source>Pebbles</source>
        <translation>Òkúta wẹ́wẹ́</translation>
    </message>
    <message>
        <source>Which way do you sow?</source>
        <translation>Ọ̀nà wo ni o ń pín sí?</translation>
    </message>
    <message>
        <source>Counter-clockwise</source>
        <translation>Lòdì sí ọwọ́ aago</translation>
    </message>
    <message>
        <source>Clockwise</source>
        <translation>Bí ọwọ́ aago</translation>
    </message>
    <message>
        <source>Either way</source>
        <translation>Ọ̀nà yòówù</translation>
    </message>
    <message>
        <source>Do you sow into your store?</source>
        <translation>Ṣé o ń pín ọmọ sí àká rẹ?</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Rárá</translation>
    </message>
    <message>
        <source>Yes</source>
        <extracomment>Agrees to have the endings of a game worked out</extracomment>
        <translation>Bẹ́ẹ̀ ni</translation>
    </message>
    <message>
        <source>Yes, and ending there earns a move</source>
        <translation>Bẹ́ẹ̀ ni, píparí síbẹ̀ sì ń fúnni ní àtúnta</translation>
    </message>
    <message>
        <source>What if your last stone lands among others?</source>
        <translation>Bí ọmọ rẹ tó kẹ́yìn bá bọ́ sí ihò tó ní ọmọ ńkọ́?</translation>
    </message>
    <message>
        <source>The move ends</source>
        <translation>Ìgbésẹ̀ á parí</translation>
    </message>
    <message>
        <source>Lift them and sow on</source>
        <translation>Kó wọn, máa pín lọ</translation>
    </message>
    <message>
        <source>Lift them and turn round</source>
        <translation>Kó wọn, kí o yí padà</translation>
    </message>
    <message>
        <source>Always go on from the next pit</source>
        <translation>Máa pín lọ láti ihò tó kàn nígbà gbogbo</translation>
    </message>
    <message>
        <source>Where does the first stone go?</source>
        <translation>Ibo ni ọmọ àkọ́kọ́ ń lọ?</translation>
    </message>
    <message>
        <source>Into the next pit</source>
        <translation>Sí ihò tó kàn</translation>
    </message>
    <message>
        <source>Back into its own pit</source>
        <translation>Padà sí ihò tirẹ̀</translation>
    </message>
    <message>
        <source>On a full lap, do you skip the pit you started from?</source>
        <translation>Bí o bá yí ọpọ́n po, ṣé o máa fo ihò tí o ti bẹ̀rẹ̀?</translation>
    </message>
    <message>
        <source>May you play a single stone?</source>
        <translation>Ṣé o lè ta ọmọ kan ṣoṣo?</translation>
    </message>
    <message>
        <source>Only if you have nothing else</source>
        <translation>Kìkì bí o kò bá ní òmíràn</translation>
    </message>
    <message>
        <source>How does the game begin?</source>
        <translation>Báwo ni eré ṣe ń bẹ̀rẹ̀?</translation>
    </message>
    <message>
        <source>In turns</source>
        <translation>Lọ́kọ̀ọ̀kan</translation>
    </message>
    <message>
        <source>The second player may swap sides</source>
        <translation>Atayò kejì lè pààrọ̀ ẹ̀gbẹ́</translation>
    </message>
    <message>
        <source>Both sow at once</source>
        <translation>Àwọn méjèèjì jọ ń pín</translation>
    </message>
    <message>
        <source>How do you capture?</source>
        <translation>Báwo ni o ṣe ń jẹ?</translation>
    </message>
    <message>
        <source>Not at all</source>
        <translation>Kò sí jíjẹ</translation>
    </message>
    <message>
        <source>From an empty pit, the pit opposite</source>
        <translation>Ihò òdìkejì, láti ihò òfìfo</translation>
    </message>
    <message>
        <source>By making a number</source>
        <translation>Nípa sísọ ọmọ di iye kan</translation>
    </message>
    <message>
        <source>The pit after your last stone</source>
        <translation>Ihò tó tẹ̀lé ọmọ rẹ tó kẹ́yìn</translation>
    </message>
    <message>
        <source>Across an empty pit</source>
        <translation>Kọjá ihò òfìfo</translation>
    </message>
    <message>
        <source>How many stones must that pit hold?</source>
        <translation>Ọmọ mélòó ni ihò náà gbọ́dọ̀ ní?</translation>
    </message>
    <message>
        <source>Any number</source>
        <translation>Iye yòówù</translation>
    </message>
    <message>
        <source>On which side must it be?</source>
        <translation>Ẹ̀gbẹ́ wo ni ó gbọ́dọ̀ wà?</translation>
    </message>
    <message>
        <source>Either side</source>
        <translation>Ẹ̀gbẹ́ yòówù</translation>
    </message>
    <message>
        <source>Your opponent&apos;s</source>
        <translation>Ti alátakò rẹ</translation>
    </message>
    <message>
        <source>Do you take your last stone too?</source>
        <translation>Ṣé o máa jẹ ọmọ rẹ tó kẹ́yìn pẹ̀lú?</translation>
    </message>
    <message>
        <source>Even with nothing opposite</source>
        <translation>Bí òdìkejì tilẹ̀ ṣófo</translation>
    </message>
    <message>
        <source>Must you pass your store first?</source>
        <translation>Ṣé o gbọ́dọ̀ kọ́kọ́ kọjá àká rẹ?</translation>
    </message>
    <message>
        <source>Can one capture take a run of pits?</source>
        <translation>Ṣé o lè jẹ àwọn ihò tó tò tẹ̀léra lẹ́ẹ̀kan?</translation>
    </message>
    <message>
        <source>Backwards</source>
        <translation>Sẹ́yìn</translation>
    </message>
    <message>
        <source>Onwards</source>
        <translation>Síwájú</translation>
    </message>
    <message>
        <source>What follows a capture?</source>
        <translation>Kí ló ń tẹ̀lé jíjẹ?</translation>
    </message>
    <message>
        <source>Another move</source>
        <translation>Àtúnta</translation>
    </message>
    <message>
        <source>Sow on from your last stone</source>
        <translation>Máa pín lọ láti ọmọ rẹ tó kẹ́yìn</translation>
    </message>
    <message>
        <source>Sow on beyond the capture</source>
        <translation>Máa pín lọ ní ìkọjá ihò tí o jẹ</translation>
    </message>
    <message>
        <source>Sow the captured stones</source>
        <translation>Pín àwọn ọmọ tí o jẹ</translation>
    </message>
    <message>
        <source>May you capture all your opponent&apos;s stones?</source>
        <translation>Ṣé o lè jẹ gbogbo ọmọ alátakò rẹ?</translation>
    </message>
    <message>
        <source>That move captures nothing</source>
        <translation>Ìgbésẹ̀ yẹn kò ní jẹ nǹkan kan</translation>
    </message>
    <message>
        <source>That move is forbidden</source>
        <translation>Èèwọ̀ ni ìgbésẹ̀ yẹn</translation>
    </message>
    <message>
        <source>Is a pit taken on the way when it reaches a number?</source>
        <translation>Ṣé a ń jẹ ihò lójú ọ̀nà bí ọmọ rẹ̀ bá di iye kan?</translation>
    </message>
    <message>
        <source>Who takes it?</source>
        <translation>Ta ló máa kó o?</translation>
    </message>
    <message>
        <source>The pit&apos;s owner</source>
        <translation>Oníhò</translation>
    </message>
    <message>
        <source>The sower</source>
        <translation>Ẹni tó ń pín</translation>
    </message>
    <message>
        <source>Can you claim a pit for good by making a number in it?</source>
        <translation>Ṣé o lè gba ihò pátápátá nípa sísọ ọmọ rẹ̀ di iye kan?</translation>
    </message>
    <message>
        <source>On which side can you claim?</source>
        <translation>Ẹ̀gbẹ́ wo ni o ti lè gba ihò?</translation>
    </message>
    <message>
        <source>Who wins?</source>
        <translation>Ta ló ń borí?</translation>
    </message>
    <message>
        <source>Whoever has more stones</source>
        <translation>Ẹni tí ọmọ rẹ̀ pọ̀ jù</translation>
    </message>
    <message>
        <source>Whoever can still move</source>
        <translation>Ẹni tó ṣì lè ta</translation>
    </message>
    <message>
        <source>Can the game end early?</source>
        <translation>Ṣé eré lè tètè parí?</translation>
    </message>
    <message>
        <source>When someone has more than half</source>
        <translation>Bí ẹnì kan bá ní ju ìdajì lọ</translation>
    </message>
    <message>
        <source>When a row is empty</source>
        <translation>Bí ìlà kan bá ṣófo</translation>
    </message>
    <message>
        <source>What if you cannot move?</source>
        <translation>Bí o kò bá lè ta ńkọ́?</translation>
    </message>
    <message>
        <source>The game ends</source>
        <translation>Eré á parí</translation>
    </message>
    <message>
        <source>You pass</source>
        <translation>O máa fo ọwọ́</translation>
    </message>
    <message>
        <source>Must you give stones to an opponent who has none?</source>
        <translation>Ṣé o gbọ́dọ̀ bọ́ alátakò tí kò ní ọmọ?</translation>
    </message>
    <message>
        <source>If you can</source>
        <translation>Bí o bá lè ṣe é</translation>
    </message>
    <message>
        <source>Yes, or the game ends</source>
        <translation>Bẹ́ẹ̀ ni, bí bẹ́ẹ̀ kọ́ eré á parí</translation>
    </message>
    <message>
        <source>Who gets the stones that are left?</source>
        <translation>Ta ló máa kó ọmọ tó ṣẹ́kù?</translation>
    </message>
    <message>
        <source>Each takes their own</source>
        <translation>Olúkúlùkù á kó tirẹ̀</translation>
    </message>
    <message>
        <source>Whoever ran out</source>
        <translation>Ẹni tí ọmọ rẹ̀ tán</translation>
    </message>
    <message>
        <source>Whoever moved last</source>
        <translation>Ẹni tó ta kẹ́yìn</translation>
    </message>
    <message>
        <source>They are shared</source>
        <translation>Wọ́n á jọ pín in</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>Kò sẹ́nì kankan</translation>
    </message>
    <message>
        <source>How many rounds do you play?</source>
        <translation>Abala mélòó ni ẹ ń ta?</translation>
    </message>
    <message>
        <source>How does the next round start?</source>
        <translation>Báwo ni abala tó kàn ṣe ń bẹ̀rẹ̀?</translation>
    </message>
    <message>
        <source>Each refills from their first pit</source>
        <translation>Olúkúlùkù á tún kún láti ihò rẹ̀ àkọ́kọ́</translation>
    </message>
    <message>
        <source>Each refills from their last pit</source>
        <translation>Olúkúlùkù á tún kún láti ihò rẹ̀ tó kẹ́yìn</translation>
    </message>
    <message>
        <source>The winner takes over pits</source>
        <translation>Ẹni tó borí á gba àwọn ihò</translation>
    </message>
    <message>
        <source>Afresh</source>
        <translation>Lọ́tun</translation>
    </message>
    <message>
        <source>Who opens it?</source>
        <translation>Ta ló máa bẹ̀rẹ̀ rẹ̀?</translation>
    </message>
    <message>
        <source>The loser</source>
        <translation>Ẹni tó pàdánù</translation>
    </message>
    <message>
        <source>The winner</source>
        <translation>Ẹni tó borí</translation>
    </message>
    <message>
        <source>That does not go with an answer under %1: %2</source>
        <extracomment>%1 is a group of questions, and %2 one of them</extracomment>
        <translation>Ìyẹn kò bá ìdáhùn kan lábẹ́ %1 mu: %2</translation>
    </message>
    <message>
        <source>That does not go with this game&apos;s special rules. Start from a simpler game.</source>
        <translation>Ìyẹn kò bá àwọn àkànṣe òfin ayò yìí mu. Bẹ̀rẹ̀ láti ayò tó rọrùn jù èyí lọ.</translation>
    </message>
    <message>
        <source>The game would be over before its first move.</source>
        <translation>Eré náà yóò ti parí ṣáájú ìgbésẹ̀ àkọ́kọ́.</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>Òfin tìrẹ</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Ọpọ́n</translation>
    </message>
    <message>
        <source>Sowing</source>
        <translation>Pípín ọmọ</translation>
    </message>
    <message>
        <source>Capturing</source>
        <translation>Jíjẹ</translation>
    </message>
    <message>
        <source>The end</source>
        <translation>Òpin eré</translation>
    </message>
    <message>
        <source>Your own side</source>
        <translation>Apá tìrẹ</translation>
    </message>
</context>
<context>
    <name>QuitGuard</name>
    <message>
        <source>Every move is saved now.</source>
        <translation>A ti fi gbogbo ìgbésẹ̀ pamọ́ báyìí.</translation>
    </message>
    <message>
        <source>Quit and lose moves?</source>
        <translation>Ṣé o fẹ́ jáde kí ìgbésẹ̀ sì sọnù?</translation>
    </message>
    <message>
        <source>If you stay, Sowstone goes on trying. You can also save the game as a file, with Ctrl+S.</source>
        <translation>Bí o bá dúró, Sowstone yóò máa gbìyànjú lọ. O tún lè fi eré náà pamọ́ sínú fáìlì, pẹ̀lú Ctrl+S.</translation>
    </message>
    <message>
        <source>Stay</source>
        <translation>Dúró</translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <translation>Jáde bẹ́ẹ̀</translation>
    </message>
</context>
<context>
    <name>ReasonWords</name>
    <message numerus="yes">
        <source>This move lets %1 capture %n stone(s).</source>
        <extracomment>%1 is the other player</extracomment>
        <translation>
            <numerusform>Ó fún %1 láyè láti jẹ ọmọ %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>That comes later on.</source>
        <translation>Ìyẹn á ṣẹlẹ̀ nígbà tó bá yá.</translation>
    </message>
    <message>
        <source>The capture is made by a pile that goes all round the board.</source>
        <translation>Òkìtì tó yí gbogbo ọpọ́n ká ló ń jẹ ẹ́.</translation>
    </message>
    <message>
        <source>%1 makes a tuzdyk.</source>
        <extracomment>%1 is a player, here and in the sentences like this one</extracomment>
        <translation>%1 á gba tuzdyk kan.</translation>
    </message>
    <message>
        <source>%1 wins a pit for good.</source>
        <translation>%1 á gba ihò kan pátápátá.</translation>
    </message>
    <message>
        <source>%1 loses the house.</source>
        <translation>%1 á pàdánù ilé.</translation>
    </message>
    <message>
        <source>%1 is left with nothing to play.</source>
        <translation>%1 kò ní ní nǹkan láti ta mọ́.</translation>
    </message>
    <message>
        <source>%1 gets more of the stones that are left at the end.</source>
        <translation>%1 á kó púpọ̀ sí i nínú àwọn ọmọ tó kù níkẹyìn.</translation>
    </message>
    <message>
        <source>%1 gets more extra turns.</source>
        <translation>%1 á gba àtúnta púpọ̀ sí i.</translation>
    </message>
    <message>
        <source>%1 gets more stones into the store.</source>
        <translation>%1 á kó ọmọ púpọ̀ sí i sínú àká.</translation>
    </message>
    <message>
        <source>%1 has more moves in reserve.</source>
        <extracomment>Moves that give nothing away, and so let the player wait</extracomment>
        <translation>%1 á ní ìgbésẹ̀ púpọ̀ sí i ní ìpamọ́.</translation>
    </message>
    <message>
        <source>%1 captures more: %2 in all, instead of %3.</source>
        <extracomment>%2 and %3 are numbers of stones, in this line of play and in the other</extracomment>
        <translation>%1 á jẹ púpọ̀ sí i: %2 lápapọ̀, dípò %3.</translation>
    </message>
    <message>
        <source>This move means that %1</source>
        <extracomment>%1 is a whole sentence on what follows, such as &quot;Ada makes a tuzdyk.&quot;, here and in those like this one</extracomment>
        <translation>Lẹ́yìn ìgbésẹ̀ yìí: %1</translation>
    </message>
    <message>
        <source>With the better move, %1</source>
        <translation>Pẹ̀lú ìgbésẹ̀ tó sàn jù: %1</translation>
    </message>
    <message>
        <source>With the next best move, %1</source>
        <translation>Pẹ̀lú ìgbésẹ̀ kejì tó dára jù: %1</translation>
    </message>
    <message>
        <source>With a weaker move, %1</source>
        <translation>Pẹ̀lú ìgbésẹ̀ tí kò dára tó èyí: %1</translation>
    </message>
    <message>
        <source>Compared with the next best move, %1</source>
        <translation>Ní ìfiwéra pẹ̀lú ìgbésẹ̀ kejì tó dára jù: %1</translation>
    </message>
    <message>
        <source>Compared with a weaker move, %1</source>
        <translation>Ní ìfiwéra pẹ̀lú ìgbésẹ̀ tí kò dára tó èyí: %1</translation>
    </message>
</context>
<context>
    <name>RecordActions</name>
    <message>
        <source>Game records (*.ogn *.pgn *.txt)</source>
        <translation>Àkọsílẹ̀ eré (*.ogn *.pgn *.txt)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Gbogbo fáìlì (*)</translation>
    </message>
    <message>
        <source>Game records (*.ogn)</source>
        <translation>Àkọsílẹ̀ eré (*.ogn)</translation>
    </message>
    <message>
        <source>Open a game</source>
        <translation>Ṣí eré kan</translation>
    </message>
    <message>
        <source>Save the game</source>
        <translation>Fi eré pamọ́</translation>
    </message>
    <message>
        <source>Drop to open</source>
        <translation>Jù ú síbí láti ṣí i</translation>
    </message>
    <message>
        <source>Game records (*.pgn)</source>
        <translation>Àkọsílẹ̀ eré (*.pgn)</translation>
    </message>
</context>
<context>
    <name>RepertoireDialog</name>
    <message>
        <source>Add to the repertoire of %1</source>
        <translation>Fi kún ìmúrasílẹ̀ %1</translation>
    </message>
    <message>
        <source>The moves up to here are added. You will be asked for those of your side, less often as you learn them.</source>
        <translation>A ó fi àwọn ìgbésẹ̀ dé ibí kún un. A ó máa bi ọ́ ní ti ẹ̀gbẹ́ rẹ, yóò sì dínkù bí o ṣe ń mọ̀ wọ́n.</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Fi kún un</translation>
    </message>
    <message>
        <source>Your side</source>
        <translation>Ẹ̀gbẹ́ rẹ</translation>
    </message>
    <message>
        <source>As South</source>
        <translation>Bí Gúúsù</translation>
    </message>
    <message>
        <source>As North</source>
        <translation>Bí Àríwá</translation>
    </message>
    <message>
        <source>Also the moves and variations that follow</source>
        <translation>Pẹ̀lú àwọn ìgbésẹ̀ àti ọ̀nà tó tẹ̀lé e</translation>
    </message>
    <message>
        <source>Added to your repertoire. Positions in it: %L1</source>
        <translation>A ti fi kún ìmúrasílẹ̀ rẹ. Ipò inú rẹ̀: %L1</translation>
    </message>
</context>
<context>
    <name>RepertoireView</name>
    <message>
        <source>Drill</source>
        <extracomment>A verb: be asked the moves of a repertoire</extracomment>
        <translation>Ṣe àtúnyẹ̀wò</translation>
    </message>
    <message>
        <source>Drill all anyway</source>
        <translation>Tún gbogbo rẹ̀ yẹ̀ wò</translation>
    </message>
    <message>
        <source>Remove this line</source>
        <translation>Yọ ọ̀nà yìí kúrò</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Yọ kúrò</translation>
    </message>
</context>
<context>
    <name>ResultPanel</name>
    <message>
        <source>Review</source>
        <translation>Àgbéyẹ̀wò</translation>
    </message>
    <message>
        <source>Show the board</source>
        <translation>Fi ọpọ́n hàn</translation>
    </message>
    <message>
        <source>What is your name?</source>
        <translation>Kí ni orúkọ rẹ?</translation>
    </message>
    <message>
        <source>Take on %1</source>
        <extracomment>%1 is the character on the next level</extracomment>
        <translation>Kojú %1</translation>
    </message>
    <message>
        <source>An easier game with %1</source>
        <extracomment>%1 is the character on the level below</extracomment>
        <translation>Eré tó rọrùn pẹ̀lú %1</translation>
    </message>
    <message>
        <source>Try with a head start</source>
        <translation>Gbìyànjú pẹ̀lú àǹfààní ìbẹ̀rẹ̀</translation>
    </message>
</context>
<context>
    <name>ResultWords</name>
    <message>
        <source>It&apos;s a draw!</source>
        <translation>Ọ̀mì ni!</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>O borí!</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>%1 borí!</translation>
    </message>
    <message numerus="yes">
        <source>So close! You were only %n stone(s) behind.</source>
        <translation>
            <numerusform>Díẹ̀ ló kù! Ọmọ %n péré lo fi wà lẹ́yìn.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your best move captured %n stone(s).</source>
        <translation>
            <numerusform>Ìgbésẹ̀ rẹ tó dára jù jẹ ọmọ %n.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You earned %n extra turn(s).</source>
        <translation>
            <numerusform>O gba àtúnta %n.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You have won %n game(s) each.</source>
        <translation>
            <numerusform>Ẹnì kọ̀ọ̀kan yín ti borí eré %n.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You lead by %n game(s) to %1.</source>
        <extracomment>As in &quot;You lead by 3 games to 1.&quot;</extracomment>
        <translation>
            <numerusform>O ń ṣíwájú pẹ̀lú eré %n sí %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 leads by %n game(s) to %2.</source>
        <extracomment>As in &quot;Ada leads by 3 games to 1.&quot;</extracomment>
        <translation>
            <numerusform>%1 ń ṣíwájú pẹ̀lú eré %n sí %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 wins this time.</source>
        <translation>%1 ló borí lọ́tẹ̀ yìí.</translation>
    </message>
    <message numerus="yes">
        <source>The %n stone(s) left on the board went to %1.</source>
        <translation>
            <numerusform>Ọmọ %n tó ṣẹ́ kù lórí ọpọ́n di ti %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Well done for playing to the very end.</source>
        <translation>O káre, o ta á títí dé òpin.</translation>
    </message>
    <message>
        <source>You have no stones left to sow.</source>
        <translation>O kò ní ọmọ láti pín mọ́.</translation>
    </message>
    <message>
        <source>You have more than half of the stones.</source>
        <translation>O ní ju ìdajì gbogbo ọmọ lọ.</translation>
    </message>
    <message>
        <source>You cannot feed the empty row.</source>
        <translation>O kò lè bọ́ ìlà tó ṣófo.</translation>
    </message>
    <message>
        <source>You cannot move.</source>
        <translation>O kò lè ta.</translation>
    </message>
    <message>
        <source>Your front row is empty.</source>
        <translation>Ìlà iwájú rẹ ti ṣófo.</translation>
    </message>
    <message>
        <source>You have captured at both ends in one move.</source>
        <translation>O ti jẹ ní ìkángun méjèèjì nínú ìgbésẹ̀ kan.</translation>
    </message>
    <message numerus="yes">
        <source>You have %n stone(s) or more.</source>
        <translation>
            <numerusform>O ní ọmọ %n tàbí jù bẹ́ẹ̀ lọ.</numerusform>
        </translation>
    </message>
    <message>
        <source>You have no stones to fill your pits with.</source>
        <translation>O kò ní ọmọ láti fi kún àwọn ihò rẹ.</translation>
    </message>
    <message>
        <source>You take the last stones.</source>
        <translation>O kó àwọn ọmọ tó kẹ́yìn.</translation>
    </message>
    <message>
        <source>You resigned.</source>
        <translation>O ti túúbá.</translation>
    </message>
    <message>
        <source>You ran out of time.</source>
        <translation>Àkókò rẹ ti tán.</translation>
    </message>
    <message numerus="yes">
        <source>The %n stone(s) left on the board went to you.</source>
        <translation>
            <numerusform>Ọmọ %n tó ṣẹ́ kù lórí ọpọ́n di tìrẹ.</numerusform>
        </translation>
    </message>
    <message>
        <source>Of the stones that were left, you got %1, and %2 got %3.</source>
        <extracomment>%1 and %3 are numbers, and %2 is a player</extracomment>
        <translation>Nínú àwọn ọmọ tó ṣẹ́ kù, ìwọ gba %1, %2 sì gba %3.</translation>
    </message>
    <message>
        <source>Of the stones that were left, %1 got %2, and %3 got %4.</source>
        <extracomment>%1 and %3 are players, and %2 and %4 numbers</extracomment>
        <translation>Nínú àwọn ọmọ tó ṣẹ́ kù, %1 gba %2, %3 sì gba %4.</translation>
    </message>
    <message numerus="yes">
        <source>You have won %n set(s) each.</source>
        <translation>
            <numerusform>Ẹnì kọ̀ọ̀kan yín ti borí sẹ́ẹ̀tì %n.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You lead by %n set(s) to %1.</source>
        <extracomment>As in &quot;You lead by 2 sets to 1.&quot;</extracomment>
        <translation>
            <numerusform>O ń ṣíwájú pẹ̀lú sẹ́ẹ̀tì %n sí %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 leads by %n set(s) to %2.</source>
        <extracomment>As in &quot;Ada leads by 2 sets to 1.&quot;</extracomment>
        <translation>
            <numerusform>%1 ń ṣíwájú pẹ̀lú sẹ́ẹ̀tì %n sí %2.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ReviewGraph</name>
    <message>
        <source>The value over the game</source>
        <translation>Bí àǹfààní ṣe lọ jálẹ̀ eré</translation>
    </message>
    <message>
        <source>Solid: proven</source>
        <translation>Kíkún: ó dájú</translation>
    </message>
    <message>
        <source>Hollow, ≈: estimate</source>
        <translation>Òfìfo, ≈: àfojúdá</translation>
    </message>
</context>
<context>
    <name>ReviewMoments</name>
    <message>
        <source>Looking through the game… %1%</source>
        <translation>À ń yẹ eré náà wò… %1%</translation>
    </message>
</context>
<context>
    <name>ReviewPanel</name>
    <message>
        <source>Try again</source>
        <translation>Tún gbìyànjú</translation>
    </message>
    <message>
        <source>Back to the review</source>
        <translation>Padà sí àgbéyẹ̀wò</translation>
    </message>
    <message>
        <source>Play from here</source>
        <translation>Ta láti ibí</translation>
    </message>
    <message>
        <source>Details</source>
        <extracomment>Shows the notation of moves, and which values are proven</extracomment>
        <translation>Àlàyé</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>Ìgbésẹ̀ tó ṣáájú</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>Ìgbésẹ̀ tó tẹ̀lé e</translation>
    </message>
    <message>
        <source>Write into the game</source>
        <extracomment>Turns a review into comments, marks and variations</extracomment>
        <translation>Kọ ọ́ sínú eré</translation>
    </message>
    <message>
        <source>Show why</source>
        <extracomment>Plays out on the board what follows a mistake</extracomment>
        <translation>Fi ìdí hàn</translation>
    </message>
    <message>
        <source>The move played</source>
        <translation>Èyí tí a ta</translation>
    </message>
    <message>
        <source>The better move</source>
        <translation>Èyí tó sàn jù</translation>
    </message>
</context>
<context>
    <name>Rewards</name>
    <message>
        <source>A new badge!</source>
        <translation>Àmì ẹ̀yẹ tuntun!</translation>
    </message>
    <message>
        <source>For the second star, win without the coach, hints or undos.</source>
        <translation>Kí o tó gba ìràwọ̀ kejì, borí láìsí olùkọ́, olobó tàbí ìdápadà.</translation>
    </message>
    <message>
        <source>Win three times without help for the third star.</source>
        <translation>Borí lẹ́ẹ̀mẹta láìsí ìrànwọ́ kí o gba ìràwọ̀ kẹta.</translation>
    </message>
    <message>
        <source>New for %1</source>
        <extracomment>%1 is who has earned a badge</extracomment>
        <translation>Tuntun fún %1</translation>
    </message>
</context>
<context>
    <name>RoundPanel</name>
    <message>
        <source>Next round</source>
        <translation>Abala tó kàn</translation>
    </message>
    <message>
        <source>Next set</source>
        <translation>Sẹ́ẹ̀tì tó kàn</translation>
    </message>
</context>
<context>
    <name>RuleSelectionView</name>
    <message>
        <source>All files (*)</source>
        <translation>Gbogbo fáìlì (*)</translation>
    </message>
    <message>
        <source>Open a rules file…</source>
        <translation>Ṣí fáìlì òfin…</translation>
    </message>
    <message>
        <source>These rules cannot be played</source>
        <translation>A kò lè fi àwọn òfin yìí ta ayò</translation>
    </message>
    <message>
        <source>Rules files (*.sowgame *.toml)</source>
        <translation>Fáìlì òfin (*.sowgame *.toml)</translation>
    </message>
    <message>
        <source>Choose a game</source>
        <translation>Yan ayò kan</translation>
    </message>
    <message>
        <source>Great games</source>
        <translation>Ayò olókìkí</translation>
    </message>
    <message>
        <source>Atlas</source>
        <translation>Àgbáyé</translation>
    </message>
    <message>
        <source>Your own games</source>
        <translation>Àwọn ayò tìrẹ</translation>
    </message>
    <message>
        <source>Find a game by any of its names</source>
        <translation>Fi orúkọ rẹ̀ èyíkéyìí wá ayò</translation>
    </message>
    <message>
        <source>No game has such a name. You can make it with “Make my own rules”.</source>
        <translation>Kò sí ayò tó ń jẹ́ orúkọ yẹn. O lè fi “Ṣe òfin tèmi” ṣe é.</translation>
    </message>
    <message>
        <source>Games that you make, or open from a file, are kept here.</source>
        <translation>Ibí ni a ń fi àwọn ayò tí o ṣe, tàbí tí o ṣí láti inú fáìlì, pamọ́ sí.</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>Ayò %n</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RulesFile</name>
    <message>
        <source>Could not read %1: %2</source>
        <translation>A kò lè ka %1: %2</translation>
    </message>
    <message>
        <source>%1 is not in UTF-8. Save it again with that encoding.</source>
        <translation>%1 kò sí ní UTF-8. Tún un fi pamọ́ ní ìlànà kóòdù yẹn.</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <extracomment>%1 is a file, and %3 a sentence</extracomment>
        <translation>%1, ìlà %2: %3</translation>
    </message>
</context>
<context>
    <name>RulesText</name>
    <message>
        <source>Feeding</source>
        <translation>Bíbọ́ alátakò</translation>
    </message>
    <message>
        <source>Passing</source>
        <translation>Fífo ọwọ́</translation>
    </message>
    <message>
        <source>The end</source>
        <translation>Òpin eré</translation>
    </message>
    <message>
        <source>Extra turn</source>
        <translation>Àtúnta</translation>
    </message>
    <message>
        <source>If your last stone lands in your own store, you move again.</source>
        <translation>Bí ọmọ rẹ tó kẹ́yìn bá bọ́ sí àká tìrẹ, o máa tún ta.</translation>
    </message>
    <message>
        <source>No captures</source>
        <translation>Kò sí jíjẹ</translation>
    </message>
    <message>
        <source>Nothing is ever captured: you fill your store by sowing.</source>
        <translation>A kì í jẹ nǹkan kan rárá: pípín ọmọ ni o fi ń kún àká rẹ.</translation>
    </message>
    <message>
        <source>While your opponent&apos;s row is empty, you must play a move that sows into it.</source>
        <translation>Níwọ̀n ìgbà tí ìlà alátakò rẹ bá ṣófo, o gbọ́dọ̀ ta ihò tí yóò pín ọmọ sínú ìlà náà.</translation>
    </message>
    <message>
        <source>If your row is empty you pass, and you play again once stones reach it.</source>
        <translation>Bí ìlà rẹ bá ṣófo, o máa fo ọwọ́ rẹ, o ó sì tún ta nígbà tí ọmọ bá dé ibẹ̀.</translation>
    </message>
    <message>
        <source>Another Ayo?</source>
        <translation>Ayò mìíràn?</translation>
    </message>
    <message>
        <source>Several games are called Ayo. If you know it as the game where you capture twos and threes, choose Oware.</source>
        <translation>Oríṣiríṣi eré ni à ń pè ní Ayò. Bí ó bá jẹ́ èyí tí a ti ń jẹ méjì àti mẹ́ta ni o mọ̀, yan Oware.</translation>
    </message>
    <message numerus="yes">
        <source>You own the row of %n pit(s) on your side, and the store on your left.</source>
        <translation>
            <numerusform>Ìwọ lo ni ìlà ihò %n tó wà lọ́dọ̀ rẹ, àti àká tó wà lápá òsì rẹ.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You own the row of %n pit(s) on your side, and the store on your right.</source>
        <translation>
            <numerusform>Ìwọ lo ni ìlà ihò %n tó wà lọ́dọ̀ rẹ, àti àká tó wà lápá ọ̀tún rẹ.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every pit starts with %n stone(s).</source>
        <extracomment>Two lists of numbers</extracomment>
        <translation>
            <numerusform>Ọmọ %n ló ń wà nínú ihò kọ̀ọ̀kan ní ìbẹ̀rẹ̀.</numerusform>
        </translation>
    </message>
    <message>
        <source>Gather more stones in your store than your opponent does.</source>
        <translation>Kó ọmọ jọ sí àká rẹ ju ti alátakò rẹ lọ.</translation>
    </message>
    <message>
        <source>The aim</source>
        <translation>Àfojúsùn</translation>
    </message>
    <message>
        <source>Lift all the stones from one of your pits and drop them one by one, clockwise.</source>
        <translation>Kó gbogbo ọmọ inú ọ̀kan nínú àwọn ihò rẹ, kí o sì máa jù wọ́n sílẹ̀ lọ́kọ̀ọ̀kan, bí ọwọ́ aago ṣe ń yí.</translation>
    </message>
    <message>
        <source>Lift all the stones from one of your pits and drop them one by one, counter-clockwise.</source>
        <translation>Kó gbogbo ọmọ inú ọ̀kan nínú àwọn ihò rẹ, kí o sì máa jù wọ́n sílẹ̀ lọ́kọ̀ọ̀kan, lòdì sí bí ọwọ́ aago ṣe ń yí.</translation>
    </message>
    <message>
        <source>Sow into your own store as you pass it, but never into your opponent&apos;s.</source>
        <translation>Pín ọmọ sí àká tìrẹ bí o bá ń kọjá, ṣùgbọ́n má ṣe pín sí ti alátakò rẹ láé.</translation>
    </message>
    <message>
        <source>The stores are not sown.</source>
        <translation>A kì í pín ọmọ sí àká.</translation>
    </message>
    <message>
        <source>On a full lap, the pit you started from is sown too.</source>
        <translation>Bí o bá yí ọpọ́n po, o máa pín sí ihò tí o ti bẹ̀rẹ̀ náà.</translation>
    </message>
    <message>
        <source>The pit you started from is skipped for the whole move.</source>
        <translation>O máa fo ihò tí o ti bẹ̀rẹ̀ jálẹ̀ ìgbésẹ̀ náà.</translation>
    </message>
    <message>
        <source>Sowing</source>
        <translation>Pípín ọmọ</translation>
    </message>
    <message>
        <source>If your last stone lands in a pit that already holds stones, on either side, lift that pit and sow on, until a last stone lands in an empty pit.</source>
        <translation>Bí ọmọ rẹ tó kẹ́yìn bá bọ́ sí ihò tó ti ní ọmọ, ní ẹ̀gbẹ́ yòówù, kó ihò náà kí o máa pín lọ, títí ọmọ tó kẹ́yìn yóò fi bọ́ sí ihò òfìfo.</translation>
    </message>
    <message>
        <source>A last stone in your store ends your turn.</source>
        <translation>Bí ọmọ tó kẹ́yìn bá bọ́ sí àká rẹ, ọwọ́ rẹ parí.</translation>
    </message>
    <message>
        <source>Relays</source>
        <translation>Àtagbà</translation>
    </message>
    <message>
        <source>Capturing from an empty pit</source>
        <translation>Jíjẹ láti ihò òfìfo</translation>
    </message>
    <message>
        <source>If your move ends in an empty pit of yours, you capture the stones opposite. Your own stone stays.</source>
        <translation>Bí ìgbésẹ̀ rẹ bá parí sí ihò rẹ tó ṣófo, o máa jẹ àwọn ọmọ tó wà ní òdìkejì. Ọmọ tìrẹ á dúró síbẹ̀.</translation>
    </message>
    <message>
        <source>If your last stone lands in an empty pit of yours and there are stones opposite, you capture them and your stone too.</source>
        <translation>Bí ọmọ rẹ tó kẹ́yìn bá bọ́ sí ihò rẹ tó ṣófo, tí ọmọ sì wà ní òdìkejì, o máa jẹ wọ́n pẹ̀lú ọmọ tìrẹ náà.</translation>
    </message>
    <message>
        <source>Empty capture</source>
        <translation>Jíjẹ òfìfo</translation>
    </message>
    <message>
        <source>Even with nothing opposite, that last stone goes to your store.</source>
        <translation>Bí òdìkejì tilẹ̀ ṣófo, ọmọ tó kẹ́yìn yẹn á lọ sí àká rẹ.</translation>
    </message>
    <message>
        <source>Capturing twos and threes</source>
        <translation>Jíjẹ méjì àti mẹ́ta</translation>
    </message>
    <message>
        <source>Grand slam</source>
        <translation>Àjẹtán</translation>
    </message>
    <message>
        <source>A move that would capture all your opponent&apos;s stones is forbidden. If you have no other move you play it, and it captures nothing.</source>
        <translation>Èèwọ̀ ni ìgbésẹ̀ tí yóò jẹ gbogbo ọmọ alátakò rẹ. Bí o kò bá ní ìgbésẹ̀ mìíràn, o máa ta á, kò sì ní jẹ nǹkan kan.</translation>
    </message>
    <message>
        <source>A move that would capture all your opponent&apos;s stones is allowed, but it captures nothing.</source>
        <translation>O lè ta ìgbésẹ̀ tí ìbá jẹ gbogbo ọmọ alátakò rẹ, ṣùgbọ́n kò ní jẹ nǹkan kan.</translation>
    </message>
    <message>
        <source>Capturing even pits</source>
        <translation>Jíjẹ ihò oní 2, 4, 6…</translation>
    </message>
    <message>
        <source>If your last stone makes a pit of your opponent&apos;s even, you capture that pit.</source>
        <translation>Bí ọmọ rẹ tó kẹ́yìn bá sọ ọmọ inú ihò alátakò rẹ di iye tó ṣeé dá sí méjì dọ́gba (2, 4, 6…), o máa jẹ ihò náà.</translation>
    </message>
    <message>
        <source>The tuzdyk</source>
        <translation>Tuzdyk</translation>
    </message>
    <message>
        <source>If your last stone makes exactly three in a pit of your opponent&apos;s, you capture them and the pit becomes your tuzdyk: every stone sown there goes to your store. You can have only one. It cannot be the last pit of the row, nor have the same number as your opponent&apos;s tuzdyk; in those cases nothing is captured.</source>
        <translation>Bí ọmọ rẹ tó kẹ́yìn bá sọ ọmọ inú ihò alátakò rẹ di mẹ́ta géérégé, o máa jẹ wọ́n, ihò náà á sì di tuzdyk rẹ: gbogbo ọmọ tí a bá pín síbẹ̀ á lọ sí àká rẹ. Ọ̀kan ṣoṣo ni o lè ní. Kò lè jẹ́ ihò tó kẹ́yìn ìlà, kò sì lè ní nọ́ńbà kan náà pẹ̀lú tuzdyk alátakò rẹ; ní irú àwọn ìgbà bẹ́ẹ̀, o kò ní jẹ nǹkan kan.</translation>
    </message>
    <message>
        <source>The game ends as soon as either row is empty.</source>
        <translation>Eré á parí ní kété tí èyíkéyìí nínú ìlà méjèèjì bá ṣófo.</translation>
    </message>
    <message>
        <source>The game ends when every pit is empty.</source>
        <translation>Eré á parí nígbà tí gbogbo ihò bá ṣófo.</translation>
    </message>
    <message>
        <source>The game ends when a store holds more than half of all the stones, when the player to move has no legal move, or when a position occurs for the second time.</source>
        <translation>Eré á parí nígbà tí àká kan bá ní ju ìdajì gbogbo ọmọ lọ, nígbà tí ẹni tó kàn kò bá ní ìgbésẹ̀ tó bófin mu, tàbí nígbà tí ìtò ọpọ́n kan bá wáyé lẹ́ẹ̀kejì.</translation>
    </message>
    <message>
        <source>The owner of the empty row takes all the stones that are left.</source>
        <translation>Ẹni tó ni ìlà tó ṣófo ni yóò kó gbogbo ọmọ tó ṣẹ́kù.</translation>
    </message>
    <message>
        <source>The stones left in each row go to that row&apos;s owner.</source>
        <translation>Ọmọ tó ṣẹ́kù nínú ìlà kọ̀ọ̀kan á di ti ẹni tó ni ìlà náà.</translation>
    </message>
    <message>
        <source>The larger store wins, and equal stores draw.</source>
        <translation>Ẹni tí ọmọ àká rẹ̀ pọ̀ jù ló borí; bí wọ́n bá dọ́gba, ọ̀mì ni.</translation>
    </message>
    <message>
        <source>The pie rule</source>
        <translation>Òfin pàṣípààrọ̀</translation>
    </message>
    <message>
        <source>When the first player&apos;s first turn is over, the second may swap instead of sowing: the two rows and the two stores change sides, and the first player moves again. So it pays to open with a fair move, and not with the best.</source>
        <translation>Nígbà tí ọwọ́ àkọ́kọ́ ti atayò kìíní bá parí, èkejì lè ṣe pàṣípààrọ̀ dípò pípín ọmọ: ìlà méjèèjì àti àká méjèèjì á pààrọ̀ ẹ̀gbẹ́, atayò kìíní á sì tún ta. Nítorí náà, ó sàn kí o fi ìgbésẹ̀ tó dọ́gba bẹ̀rẹ̀, kì í ṣe èyí tó dára jù.</translation>
    </message>
    <message>
        <source>Sets</source>
        <translation>Àwọn sẹ́ẹ̀tì</translation>
    </message>
    <message numerus="yes">
        <source>A match has up to %n set(s), which the players open in turn. Whoever wins more of them wins the match, and it stops as soon as the other cannot catch up.</source>
        <translation>
            <numerusform>Ìdíje kan lè tó sẹ́ẹ̀tì %n, àwọn atayò sì máa ń gbà á fún ara wọn láti bẹ̀rẹ̀. Ẹni tó bá borí púpọ̀ jù nínú wọn ló borí ìdíje, ó sì máa parí ní kété tí èkejì kò bá lè bá a mọ́.</numerusform>
        </translation>
    </message>
    <message>
        <source>Rounds and burnt pits</source>
        <translation>Abala àti ihò tó jóná</translation>
    </message>
    <message>
        <source>After a round you refill your pits from your store, beginning next to it. Pits that you cannot fill are burnt: they are passed over for that round, and nothing is captured opposite them. The player with the smaller store opens.</source>
        <translation>Lẹ́yìn abala kan, o máa tún àwọn ihò rẹ kún láti inú àká rẹ, bẹ̀rẹ̀ láti èyí tó sún mọ́ ọn. Ihò tí o kò bá lè kún á jóná: a ó máa fò ó ní abala yẹn, a kò sì ní jẹ nǹkan kan ní òdìkejì rẹ̀. Ẹni tí àká rẹ̀ kéré jù ni yóò bẹ̀rẹ̀.</translation>
    </message>
    <message>
        <source>The end pits of a front row are its kichwa, and the pits next to those its kimbi.</source>
        <translation>Àwọn ihò ìkángun ìlà iwájú ni kichwa, àwọn tó sì wà lẹ́gbẹ̀ẹ́ wọn ni kimbi.</translation>
    </message>
    <message>
        <source>The square pit is your nyumba, or house.</source>
        <translation>Ihò onígun mẹ́rin ni nyumba rẹ, ìyẹn ilé.</translation>
    </message>
    <message numerus="yes">
        <source>You begin with %n stone(s) in hand.</source>
        <translation>
            <numerusform>O máa bẹ̀rẹ̀ pẹ̀lú ọmọ %n ní ọwọ́.</numerusform>
        </translation>
    </message>
    <message>
        <source>Namua: bringing stones in</source>
        <translation>Namua: mímú ọmọ wọlé</translation>
    </message>
    <message>
        <source>While you have stones in hand, each move begins by adding one to a front pit of yours that holds stones. If you cannot capture, lift that pit and sow it either way. Such a move is a takasa, and never captures.</source>
        <translation>Níwọ̀n ìgbà tí o bá ní ọmọ ní ọwọ́, o máa bẹ̀rẹ̀ ìgbésẹ̀ kọ̀ọ̀kan nípa fífi ọ̀kan kún ihò iwájú rẹ tó ní ọmọ. Bí o kò bá lè jẹ, kó ihò náà kí o pín in sí ọ̀nà yòówù. Irú ìgbésẹ̀ bẹ́ẹ̀ ni takasa, kì í sì í jẹ rárá.</translation>
    </message>
    <message>
        <source>Capturing in namua</source>
        <translation>Jíjẹ ní namua</translation>
    </message>
    <message>
        <source>If a front pit of yours and the pit that it faces both hold stones, you must add your stone to such a pit, and you capture the stones opposite. Sow them along your own front row, beginning in a kichwa. After a capture at a kichwa or a kimbi they enter on that side; otherwise you choose.</source>
        <translation>Bí ihò iwájú rẹ kan àti ihò tó dojú kọ bá jọ ní ọmọ, irú ihò bẹ́ẹ̀ ni o gbọ́dọ̀ fi ọmọ rẹ sí, o sì máa jẹ àwọn ọmọ òdìkejì. Pín wọn sí ìlà iwájú tìrẹ, bẹ̀rẹ̀ láti kichwa kan. Bí o bá jẹ ní kichwa tàbí kimbi, apá ibẹ̀ ni wọ́n máa gbà wọlé; bí bẹ́ẹ̀ kọ́, ìwọ ni yóò yàn.</translation>
    </message>
    <message>
        <source>If your last stone lands in a pit that already holds stones and captures nothing, lift that pit and sow on the same way, until a last stone lands in an empty pit.</source>
        <translation>Bí ọmọ rẹ tó kẹ́yìn bá bọ́ sí ihò tó ti ní ọmọ, tí kò sì jẹ nǹkan kan, kó ihò náà kí o máa pín lọ sí ọ̀nà kan náà, títí ọmọ tó kẹ́yìn yóò fi bọ́ sí ihò òfìfo.</translation>
    </message>
    <message>
        <source>Mtaji: capturing by sowing</source>
        <translation>Mtaji: jíjẹ nípa pípín</translation>
    </message>
    <message>
        <source>Capturing again</source>
        <translation>Títún jẹ</translation>
    </message>
    <message>
        <source>Once a move has captured, every last stone in an occupied front pit that faces stones captures again. The stones enter at the kichwa that keeps the direction, but after a capture at a kichwa or a kimbi always on that side.</source>
        <translation>Bí ìgbésẹ̀ kan bá ti jẹ, gbogbo ìgbà tí ọmọ tó kẹ́yìn bá bọ́ sí ihò iwájú tó ní ọmọ, tó sì dojú kọ ọmọ, ni yóò tún jẹ. Àwọn ọmọ á gba kichwa tí kò ní yí ọ̀nà padà wọlé, ṣùgbọ́n bí o bá jẹ ní kichwa tàbí kimbi, apá ibẹ̀ ni wọ́n máa ń gbà nígbà gbogbo.</translation>
    </message>
    <message>
        <source>The house and the safari</source>
        <translation>Ilé àti safari</translation>
    </message>
    <message>
        <source>In namua, a move that ends in your house with six or more stones stops there. If it has captured, you may instead go on safari: lift the house and sow on. You lose the house for good when it is lifted or captured, or when you capture in mtaji.</source>
        <translation>Ní namua, ìgbésẹ̀ tó bá parí sí ilé rẹ tó ní ọmọ mẹ́fà tàbí jù bẹ́ẹ̀ lọ á dúró síbẹ̀. Bí ó bá ti jẹ, o lè lọ safari dípò bẹ́ẹ̀: kó ilé náà kí o máa pín lọ. O máa pàdánù ilé pátápátá nígbà tí a bá kó o tàbí jẹ ẹ́, tàbí nígbà tí o bá jẹ ní mtaji.</translation>
    </message>
    <message>
        <source>Limits on a takasa</source>
        <translation>Ààlà takasa</translation>
    </message>
    <message>
        <source>In namua, a house of six or more can start a takasa only as your last occupied front pit, and then just two stones leave it. Once the house is lost, a single stone can start one only if no front pit has more. A kichwa that is your only occupied front pit must be sown along the front row.</source>
        <translation>Ní namua, ilé tó ní mẹ́fà tàbí jù bẹ́ẹ̀ lọ lè bẹ̀rẹ̀ takasa kìkì bí ó bá jẹ́ òun nìkan ni ihò iwájú rẹ tó ní ọmọ, ọmọ méjì péré ni yóò sì kúrò nínú rẹ̀. Lẹ́yìn tí o bá pàdánù ilé, ọmọ kan ṣoṣo lè bẹ̀rẹ̀ takasa kìkì bí kò bá sí ihò iwájú tó ní jù bẹ́ẹ̀ lọ. Bí kichwa kan bá jẹ́ ihò iwájú rẹ kan ṣoṣo tó ní ọmọ, ìlà iwájú ni o gbọ́dọ̀ pín in sí.</translation>
    </message>
    <message>
        <source>Takasia</source>
        <translation>Takasia</translation>
    </message>
    <message>
        <source>If your takasa in mtaji leaves your opponent no capture, and threatens exactly one pit, that pit is under takasia for one move: they cannot start from it, and a relay stops in it. A house is exempt, and so is their only occupied front pit, or their only one with two or more.</source>
        <translation>Bí takasa rẹ ní mtaji kò bá jẹ́ kí alátakò rẹ rí nǹkan jẹ, tí ó sì ń halẹ̀ mọ́ ihò kan péré, ihò náà á wà lábẹ́ takasia fún ìgbésẹ̀ kan: kò lè bẹ̀rẹ̀ láti ibẹ̀, àtagbà á sì dúró sínú rẹ̀. Èyí kò kan ilé, bẹ́ẹ̀ ni kò kan ihò iwájú rẹ̀ kan ṣoṣo tó ní ọmọ, tàbí ọ̀kan ṣoṣo tó ní méjì tàbí jù bẹ́ẹ̀ lọ.</translation>
    </message>
    <message>
        <source>Writing moves</source>
        <translation>Kíkọ ìgbésẹ̀</translation>
    </message>
    <message>
        <source>A is South&apos;s front row and B its back row, with small letters for North, and pits count from their owner&apos;s left. A7L sows A7 to the left; for a capture in namua, L or R is the kichwa that the stones enter. A star marks a takasa, two stars a takasia, and &gt; a safari.</source>
        <translation>A ni ìlà iwájú Gúúsù, B sì ni ìlà ẹ̀yìn rẹ̀, pẹ̀lú lẹ́tà kékeré fún Àríwá; a sì ń ka ihò láti apá òsì ẹni tó ni ín. A7L ń pín A7 sí òsì; fún jíjẹ ní namua, L tàbí R ni kichwa tí àwọn ọmọ ń gbà wọlé. Ìràwọ̀ kan ń sàmì sí takasa, ìràwọ̀ méjì sí takasia, &gt; sì ń sàmì sí safari.</translation>
    </message>
    <message>
        <source>Which capture?</source>
        <translation>Jíjẹ wo?</translation>
    </message>
    <message>
        <source>Of these ways to capture, only the first that applies is used.</source>
        <translation>Nínú àwọn ọ̀nà jíjẹ yìí, èyí àkọ́kọ́ tó bá bá a mu nìkan ni a ń lò.</translation>
    </message>
    <message>
        <source>Your last stone must land on your own side.</source>
        <translation>Ọmọ rẹ tó kẹ́yìn gbọ́dọ̀ bọ́ sí ẹ̀gbẹ́ tìrẹ.</translation>
    </message>
    <message>
        <source>Your last stone must land on your opponent&apos;s side.</source>
        <translation>Ọmọ rẹ tó kẹ́yìn gbọ́dọ̀ bọ́ sí ẹ̀gbẹ́ alátakò rẹ.</translation>
    </message>
    <message>
        <source>Only pits on your own side are taken.</source>
        <translation>Àwọn ihò ẹ̀gbẹ́ tìrẹ nìkan ni a ń jẹ.</translation>
    </message>
    <message>
        <source>Only pits on your opponent&apos;s side are taken.</source>
        <translation>Àwọn ihò ẹ̀gbẹ́ alátakò rẹ nìkan ni a ń jẹ.</translation>
    </message>
    <message>
        <source>Whenever a stone makes exactly four in a pit, the owner of that pit takes those four at once.</source>
        <translation>Nígbàkúùgbà tí ọmọ kan bá sọ ọmọ inú ihò di mẹ́rin géérégé, ẹni tó ni ihò náà á kó mẹ́rẹ̀ẹ̀rin lẹ́sẹ̀kẹsẹ̀.</translation>
    </message>
    <message>
        <source>Whenever a stone makes exactly four in a pit, the sower takes those four at once.</source>
        <translation>Nígbàkúùgbà tí ọmọ kan bá sọ ọmọ inú ihò di mẹ́rin géérégé, ẹni tó ń pín á kó mẹ́rẹ̀ẹ̀rin lẹ́sẹ̀kẹsẹ̀.</translation>
    </message>
    <message>
        <source>If any other stone makes four in a pit, the owner of that pit takes them at once, whoever is sowing.</source>
        <translation>Bí ọmọ mìíràn bá sọ ọmọ inú ihò kan di mẹ́rin, ẹni tó ni ihò náà á kó wọn lẹ́sẹ̀kẹsẹ̀, ẹni yòówù kí ó máa pín.</translation>
    </message>
    <message>
        <source>Whenever a stone makes exactly %1 in a pit, the owner of that pit takes those stones at once, whoever is sowing.</source>
        <translation>Nígbàkúùgbà tí ọmọ kan bá sọ ọmọ inú ihò di %1 géérégé, ẹni tó ni ihò náà á kó wọn lẹ́sẹ̀kẹsẹ̀, ẹni yòówù kí ó máa pín.</translation>
    </message>
    <message>
        <source>Whenever a stone makes exactly %1 in a pit, the sower takes those stones at once.</source>
        <translation>Nígbàkúùgbà tí ọmọ kan bá sọ ọmọ inú ihò di %1 géérégé, ẹni tó ń pín á kó wọn lẹ́sẹ̀kẹsẹ̀.</translation>
    </message>
    <message>
        <source>The last stone of a sowing does not do this.</source>
        <translation>Èyí kò kan ọmọ tó kẹ́yìn nínú pípín.</translation>
    </message>
    <message>
        <source>Pasu: the cow</source>
        <translation>Pasu: màlúù</translation>
    </message>
    <message>
        <source>Four on the way</source>
        <translation>Mẹ́rin lójú ọ̀nà</translation>
    </message>
    <message>
        <source>Taking on the way</source>
        <translation>Jíjẹ lójú ọ̀nà</translation>
    </message>
    <message>
        <source>If your last stone lands in an empty pit, and the pit that faces it holds exactly %1, you claim both.</source>
        <translation>Bí ọmọ rẹ tó kẹ́yìn bá bọ́ sí ihò òfìfo, tí ihò tó dojú kọ ọ́ sì ní ọmọ %1 géérégé, o máa gba ihò méjèèjì.</translation>
    </message>
    <message>
        <source>If your last stone makes exactly %1 in a pit, you claim that pit.</source>
        <translation>Bí ọmọ rẹ tó kẹ́yìn bá sọ ọmọ inú ihò kan di %1 géérégé, o máa gba ihò náà.</translation>
    </message>
    <message>
        <source>If that pit and the one before it hold %1 and %2, in either order, you claim both.</source>
        <translation>Bí ọ̀kan nínú ihò náà àti èyí tó ṣáájú rẹ̀ bá ní ọmọ %1, tí èkejì sì ní %2, o máa gba méjèèjì.</translation>
    </message>
    <message>
        <source>A claimed pit is never lifted or captured, and every stone in it counts for whoever claimed it.</source>
        <translation>A kì í kó ihò tí a ti gbà, a kì í sì í jẹ ẹ́; gbogbo ọmọ inú rẹ̀ jẹ́ ti ẹni tó gbà á.</translation>
    </message>
    <message>
        <source>Claiming a pit</source>
        <translation>Gbígba ihò ṣe tìrẹ</translation>
    </message>
    <message>
        <source>Raiding</source>
        <translation>Ìkógun</translation>
    </message>
    <message numerus="yes">
        <source>If your last stone lands in a pit that your opponent has claimed, you take up to %n stone(s) from it.</source>
        <translation>
            <numerusform>Bí ọmọ rẹ tó kẹ́yìn bá bọ́ sí ihò tí alátakò rẹ ti gbà, o máa kó ọmọ tí kò ju %n lọ nínú rẹ̀.</numerusform>
        </translation>
    </message>
    <message>
        <source>South can claim only %1, and North only %2.</source>
        <extracomment>Two lists of pits, by their names</extracomment>
        <translation>%1 nìkan ni Gúúsù lè gbà, %2 nìkan sì ni Àríwá lè gbà.</translation>
    </message>
    <message>
        <source>The last pit of a row cannot be claimed.</source>
        <translation>A kò lè gba ihò tó kẹ́yìn ìlà.</translation>
    </message>
    <message numerus="yes">
        <source>Once you have claimed %n pit(s), you claim no more.</source>
        <translation>
            <numerusform>Bí o bá ti gba ihò %n, o kò lè gba òmíràn mọ́.</numerusform>
        </translation>
    </message>
    <message>
        <source>You cannot claim a pit that faces a claimed one.</source>
        <translation>O kò lè gba ihò tó dojú kọ èyí tí a ti gbà.</translation>
    </message>
    <message>
        <source>You cannot claim a pit if that of the same number in the other row is claimed.</source>
        <translation>O kò lè gba ihò kan bí a bá ti gba èyí tó ní nọ́ńbà kan náà ní ìlà kejì.</translation>
    </message>
    <message>
        <source>Capturing twos, threes and fours</source>
        <translation>Jíjẹ méjì, mẹ́ta àti mẹ́rin</translation>
    </message>
    <message>
        <source>If your last stone makes two, three or four in a pit of your opponent&apos;s other than their first, you capture that pit, and the unbroken run of such pits behind it.</source>
        <translation>Bí ọmọ rẹ tó kẹ́yìn bá sọ ọmọ inú ihò alátakò rẹ, yàtọ̀ sí ihò rẹ̀ àkọ́kọ́, di méjì, mẹ́ta tàbí mẹ́rin, o máa jẹ ihò náà, àti irú àwọn ihò bẹ́ẹ̀ tó tò tẹ̀léra lẹ́yìn rẹ̀ láìjá.</translation>
    </message>
    <message>
        <source>Four with the last stone</source>
        <translation>Mẹ́rin pẹ̀lú ọmọ tó kẹ́yìn</translation>
    </message>
    <message>
        <source>If your last stone makes four in any pit, you capture those four, and your move ends.</source>
        <translation>Bí ọmọ rẹ tó kẹ́yìn bá sọ ọmọ inú ihò èyíkéyìí di mẹ́rin, o máa jẹ mẹ́rẹ̀ẹ̀rin, ìgbésẹ̀ rẹ á sì parí.</translation>
    </message>
    <message>
        <source>Capturing across a gap</source>
        <translation>Jíjẹ kọjá àlàfo</translation>
    </message>
    <message>
        <source>If the next pit is empty, you capture the pit beyond it, in either row, and your move ends.</source>
        <translation>Bí ihò tó kàn bá ṣófo, o máa jẹ ihò tó tẹ̀lé e, ní ìlà yòówù, ìgbésẹ̀ rẹ á sì parí.</translation>
    </message>
    <message>
        <source>Capturing in a chain</source>
        <translation>Jíjẹ léraléra</translation>
    </message>
    <message>
        <source>Capturing a column</source>
        <translation>Jíjẹ òpó kan</translation>
    </message>
    <message>
        <source>If your last stone lands in an occupied front pit, and both of your opponent&apos;s pits in that column hold stones, you capture both. Sow them as if you had lifted them from the pit where that sowing began.</source>
        <translation>Bí ọmọ rẹ tó kẹ́yìn bá bọ́ sí ihò iwájú tó ní ọmọ, tí ihò méjèèjì alátakò rẹ ní òpó yẹn sì ní ọmọ, o máa jẹ méjèèjì. Pín wọn bí ẹni pé inú ihò tí pípín yẹn ti bẹ̀rẹ̀ ni o ti kó wọn.</translation>
    </message>
    <message>
        <source>If your last stone makes %1 in a pit, you capture that pit.</source>
        <extracomment>%1 is such as &quot;2 or 3&quot;</extracomment>
        <translation>Bí ọmọ rẹ tó kẹ́yìn bá sọ ọmọ inú ihò kan di %1, o máa jẹ ihò náà.</translation>
    </message>
    <message>
        <source>You capture the pit in which your last stone lands.</source>
        <translation>O máa jẹ ihò tí ọmọ rẹ tó kẹ́yìn bọ́ sí.</translation>
    </message>
    <message>
        <source>You capture the pit that faces your last stone.</source>
        <translation>O máa jẹ ihò tó dojú kọ ọmọ rẹ tó kẹ́yìn.</translation>
    </message>
    <message>
        <source>You capture the pit after your last stone.</source>
        <translation>O máa jẹ ihò tó tẹ̀lé ọmọ rẹ tó kẹ́yìn.</translation>
    </message>
    <message>
        <source>If the pit after your last stone is empty, you capture the pit beyond it.</source>
        <translation>Bí ihò tó tẹ̀lé ọmọ rẹ tó kẹ́yìn bá ṣófo, o máa jẹ ihò tó tẹ̀lé ìyẹn.</translation>
    </message>
    <message>
        <source>That pit must hold %1.</source>
        <extracomment>%1 is such as &quot;2 or 3&quot;</extracomment>
        <translation>Ihò náà gbọ́dọ̀ ní ọmọ %1.</translation>
    </message>
    <message>
        <source>Capturing</source>
        <translation>Jíjẹ</translation>
    </message>
    <message>
        <source>Your last stone must land in an empty pit.</source>
        <translation>Ọmọ rẹ tó kẹ́yìn gbọ́dọ̀ bọ́ sí ihò òfìfo.</translation>
    </message>
    <message>
        <source>Your last stone must land in a pit that already holds stones.</source>
        <translation>Ọmọ rẹ tó kẹ́yìn gbọ́dọ̀ bọ́ sí ihò tó ti ní ọmọ.</translation>
    </message>
    <message>
        <source>The sowing must have had at least two stones.</source>
        <translation>Pípín náà gbọ́dọ̀ ní ọmọ méjì ó kéré tán.</translation>
    </message>
    <message>
        <source>You need a claimed pit before you can capture.</source>
        <translation>O gbọ́dọ̀ ti gba ihò kan kí o tó lè jẹ.</translation>
    </message>
    <message>
        <source>A pit that has not been played yet cannot be captured.</source>
        <translation>A kò lè jẹ ihò tí a kò tíì ta.</translation>
    </message>
    <message>
        <source>If the move has not changed your opponent&apos;s row, you capture nothing, and move again instead.</source>
        <translation>Bí ìgbésẹ̀ náà kò bá yí nǹkan kan padà nínú ìlà alátakò rẹ, o kò ní jẹ nǹkan kan; dípò bẹ́ẹ̀, o máa tún ta.</translation>
    </message>
    <message>
        <source>Both of your opponent&apos;s pits in that column must hold stones.</source>
        <translation>Ihò méjèèjì alátakò rẹ ní òpó yẹn gbọ́dọ̀ ní ọmọ.</translation>
    </message>
    <message>
        <source>Your last stone must not land in your opponent&apos;s first pit.</source>
        <translation>Ọmọ rẹ tó kẹ́yìn kò gbọ́dọ̀ bọ́ sí ihò àkọ́kọ́ alátakò rẹ.</translation>
    </message>
    <message>
        <source>Then look further back in the same way, and so on for as long as you capture.</source>
        <translation>Lẹ́yìn náà, tún wo ẹ̀yìn sí i lọ́nà kan náà, bẹ́ẹ̀ bẹ́ẹ̀ lọ níwọ̀n ìgbà tí o bá ṣì ń jẹ.</translation>
    </message>
    <message>
        <source>Then look further on in the same way, and so on for as long as you capture.</source>
        <translation>Lẹ́yìn náà, tún wo iwájú sí i lọ́nà kan náà, bẹ́ẹ̀ bẹ́ẹ̀ lọ níwọ̀n ìgbà tí o bá ṣì ń jẹ.</translation>
    </message>
    <message numerus="yes">
        <source>Such a run takes at most %n pit(s).</source>
        <translation>
            <numerusform>Irú jíjẹ léraléra bẹ́ẹ̀ kì í ju ihò %n lọ.</numerusform>
        </translation>
    </message>
    <message>
        <source>You capture the pit of your last stone too.</source>
        <translation>O máa jẹ ihò ọmọ rẹ tó kẹ́yìn pẹ̀lú.</translation>
    </message>
    <message>
        <source>You capture the pit of your last stone too, even if you capture nothing else.</source>
        <translation>O máa jẹ ihò ọmọ rẹ tó kẹ́yìn pẹ̀lú, bí o kò tilẹ̀ jẹ nǹkan mìíràn.</translation>
    </message>
    <message>
        <source>You also capture the pit that faces each one taken.</source>
        <translation>O tún máa jẹ ihò tó dojú kọ ọ̀kọ̀ọ̀kan tí o jẹ.</translation>
    </message>
    <message>
        <source>You also capture every other such pit of your opponent&apos;s.</source>
        <translation>O tún máa jẹ gbogbo irú ihò bẹ́ẹ̀ yòókù tó jẹ́ ti alátakò rẹ.</translation>
    </message>
    <message>
        <source>After a capture</source>
        <translation>Lẹ́yìn jíjẹ</translation>
    </message>
    <message>
        <source>A capture earns another move.</source>
        <translation>Bí o bá jẹ, o máa tún ta.</translation>
    </message>
    <message>
        <source>A capture earns another move, but never two in a row.</source>
        <translation>Bí o bá jẹ, o máa tún ta, ṣùgbọ́n kì í ṣe lẹ́ẹ̀mejì léraléra.</translation>
    </message>
    <message>
        <source>After a capture, lift the pit of your last stone and sow on. If it is empty, lift the next pit; if that is empty too, your move ends.</source>
        <translation>Lẹ́yìn tí o bá jẹ, kó ihò ọmọ rẹ tó kẹ́yìn kí o máa pín lọ. Bí ó bá ṣófo, kó ihò tó kàn; bí ìyẹn náà bá ṣófo, ìgbésẹ̀ rẹ parí.</translation>
    </message>
    <message>
        <source>Captured stones are not stored. You sow them on from the pit of your last stone.</source>
        <translation>Àwọn ọmọ tí o jẹ kì í lọ sí àká. O máa pín wọn lọ láti ihò ọmọ rẹ tó kẹ́yìn.</translation>
    </message>
    <message>
        <source>Captured stones are not stored. You sow them from the pit where that sowing began.</source>
        <translation>Àwọn ọmọ tí o jẹ kì í lọ sí àká. O máa pín wọn láti ihò tí pípín yẹn ti bẹ̀rẹ̀.</translation>
    </message>
    <message>
        <source>Reversing</source>
        <translation>Yíyí padà</translation>
    </message>
    <message>
        <source>A sowing from one of the first %1 pits of your two rows may go the other way, if it then captures. That holds for the first sowing, for a relay and for captured stones. You never have to.</source>
        <translation>Pípín láti ọ̀kan nínú ihò %1 àkọ́kọ́ ti ìlà rẹ méjèèjì lè gba ọ̀nà kejì, bí yóò bá tipa bẹ́ẹ̀ jẹ. Èyí kan pípín àkọ́kọ́, àtagbà àti àwọn ọmọ tí o jẹ. Kì í ṣe dandan.</translation>
    </message>
    <message>
        <source>A sowing from one of your four leftmost pits may go clockwise, if it then captures. That holds for the first sowing, for a relay and for captured stones. You never have to.</source>
        <translation>Pípín láti ọ̀kan nínú ihò mẹ́rin ìkángun òsì rẹ lè lọ bí ọwọ́ aago, bí yóò bá tipa bẹ́ẹ̀ jẹ. Èyí kan pípín àkọ́kọ́, àtagbà àti àwọn ọmọ tí o jẹ. Kì í ṣe dandan.</translation>
    </message>
    <message>
        <source>Emitwe ebiri: both ends</source>
        <translation>Emitwe ebiri: ìkángun méjèèjì</translation>
    </message>
    <message>
        <source>If you capture at both ends of the board in one move, you win at once.</source>
        <translation>Bí o bá jẹ ní ìkángun méjèèjì ọpọ́n nínú ìgbésẹ̀ kan, o ti borí lẹ́sẹ̀kẹsẹ̀.</translation>
    </message>
    <message>
        <source>You may capture all your opponent&apos;s stones, and then you move again.</source>
        <translation>O lè jẹ gbogbo ọmọ alátakò rẹ, o ó sì wá tún ta.</translation>
    </message>
    <message>
        <source>You may capture all your opponent&apos;s stones. You then move again, and must sow into their row.</source>
        <translation>O lè jẹ gbogbo ọmọ alátakò rẹ. O ó wá tún ta, o sì gbọ́dọ̀ pín ọmọ sí ìlà rẹ̀.</translation>
    </message>
    <message>
        <source>A move that would capture all your opponent&apos;s stones is forbidden.</source>
        <translation>Èèwọ̀ ni ìgbésẹ̀ tí yóò jẹ gbogbo ọmọ alátakò rẹ.</translation>
    </message>
    <message>
        <source>The mandarins</source>
        <translation>Àwọn ìjòyè</translation>
    </message>
    <message>
        <source>A young mandarin (quan non), whose square holds fewer than %1, cannot be captured.</source>
        <translation>A kò lè jẹ ìjòyè kékeré (quan non), tí ọmọ inú ààfin rẹ̀ kò tó %1.</translation>
    </message>
    <message>
        <source>Seeding</source>
        <translation>Gbígbìn</translation>
    </message>
    <message numerus="yes">
        <source>While your opponent&apos;s row is empty, you must sow at least %n stone(s) into it, or else as many as you can.</source>
        <translation>
            <numerusform>Níwọ̀n ìgbà tí ìlà alátakò rẹ bá ṣófo, o gbọ́dọ̀ pín ọmọ %n ó kéré tán sínú rẹ̀, tàbí iye tí o bá lè pín.</numerusform>
        </translation>
    </message>
    <message>
        <source>While your opponent&apos;s row is empty, you must play a move that leaves a stone in it.</source>
        <translation>Níwọ̀n ìgbà tí ìlà alátakò rẹ bá ṣófo, o gbọ́dọ̀ ta ihò tí yóò fi ọmọ sílẹ̀ nínú ìlà náà.</translation>
    </message>
    <message>
        <source>If you cannot, you may play any move.</source>
        <translation>Bí kò bá ṣeé ṣe, o lè ta ìgbésẹ̀ èyíkéyìí.</translation>
    </message>
    <message>
        <source>If you cannot, your opponent takes all the stones that are left.</source>
        <translation>Bí kò bá ṣeé ṣe, alátakò rẹ á kó gbogbo ọmọ tó ṣẹ́kù.</translation>
    </message>
    <message>
        <source>If you have no legal move, you pass.</source>
        <translation>Bí o kò bá ní ìgbésẹ̀ tó bófin mu, o máa fo ọwọ́ rẹ.</translation>
    </message>
    <message numerus="yes">
        <source>A match has up to %n set(s), and whoever wins more of them wins the match.</source>
        <translation>
            <numerusform>Ìdíje kan lè tó sẹ́ẹ̀tì %n, ẹni tó bá sì borí púpọ̀ jù nínú wọn ló borí ìdíje.</numerusform>
        </translation>
    </message>
    <message>
        <source>Winning pits</source>
        <translation>Gbígba ihò</translation>
    </message>
    <message>
        <source>In the next round, the winner owns a pit for every four stones won, and for three that are over, reaching on into the other row. Every pit is filled with four again, and the players open in turn.</source>
        <translation>Ní abala tó kàn, ẹni tó borí á ní ihò kan fún ọmọ mẹ́rin kọ̀ọ̀kan tó jẹ, àti fún mẹ́ta tó bá ṣẹ́kù, títí wọ inú ìlà kejì. A ó tún fi mẹ́rin kún ihò kọ̀ọ̀kan, àwọn atayò á sì máa gbà á fún ara wọn láti bẹ̀rẹ̀.</translation>
    </message>
    <message>
        <source>In the next round every pit is filled again. The winner owns a pit for each pitful of stones won, reaching on into the other row.</source>
        <translation>Ní abala tó kàn, a ó tún gbogbo ihò kún. Ẹni tó borí á ní ihò kan fún ẹ̀kún ihò kọ̀ọ̀kan nínú ọmọ tó jẹ, títí wọ inú ìlà kejì.</translation>
    </message>
    <message>
        <source>More than half a pitful counts as one.</source>
        <translation>Ọmọ tó bá ju ìdajì ẹ̀kún ihò lọ ni a ń kà sí ẹ̀kún ihò kan.</translation>
    </message>
    <message>
        <source>Closed pits</source>
        <translation>Ihò tí a tì</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Abala</translation>
    </message>
    <message>
        <source>After a round you refill your pits from your store, beginning with your last pit.</source>
        <translation>Lẹ́yìn abala kan, o máa tún àwọn ihò rẹ kún láti inú àká rẹ, bẹ̀rẹ̀ láti ihò rẹ tó kẹ́yìn.</translation>
    </message>
    <message>
        <source>After a round you refill your pits from your store, beginning with your first pit.</source>
        <translation>Lẹ́yìn abala kan, o máa tún àwọn ihò rẹ kún láti inú àká rẹ, bẹ̀rẹ̀ láti ihò rẹ àkọ́kọ́.</translation>
    </message>
    <message>
        <source>Pits that you cannot fill are closed, and are passed over for that round.</source>
        <translation>A ó ti ihò tí o kò bá lè kún, a ó sì máa fò ó ní abala yẹn.</translation>
    </message>
    <message>
        <source>The loser opens the next round.</source>
        <translation>Ẹni tó pàdánù ni yóò bẹ̀rẹ̀ abala tó kàn.</translation>
    </message>
    <message>
        <source>The winner opens the next round.</source>
        <translation>Ẹni tó borí ni yóò bẹ̀rẹ̀ abala tó kàn.</translation>
    </message>
    <message>
        <source>Whoever moved last opens the next round.</source>
        <translation>Ẹni tó ta kẹ́yìn ni yóò bẹ̀rẹ̀ abala tó kàn.</translation>
    </message>
    <message>
        <source>The players open in turn.</source>
        <translation>Àwọn atayò á máa gbà á fún ara wọn láti bẹ̀rẹ̀.</translation>
    </message>
    <message>
        <source>Whoever takes the last four but one takes the last four too.</source>
        <translation>Ẹni tó bá kó mẹ́rin tó ṣáájú èyí tó kẹ́yìn ni yóò kó mẹ́rin tó kẹ́yìn pẹ̀lú.</translation>
    </message>
    <message>
        <source>When a capture leaves only %1 or fewer in play, whoever made it takes those too.</source>
        <translation>Bí ọmọ tó kù nínú eré lẹ́yìn jíjẹ kò bá ju %1 lọ, ẹni tó jẹ á kó àwọn náà pẹ̀lú.</translation>
    </message>
    <message>
        <source>When only %1 or fewer are left in play, whoever has just moved takes them.</source>
        <translation>Nígbà tí ọmọ tó kù nínú eré kò bá ju %1 lọ, ẹni tó ṣẹ̀ṣẹ̀ ta ni yóò kó wọn.</translation>
    </message>
    <message>
        <source>When only %1 or fewer are left in play, whoever opened takes them.</source>
        <translation>Nígbà tí ọmọ tó kù nínú eré kò bá ju %1 lọ, ẹni tó kọ́kọ́ ta ni yóò kó wọn.</translation>
    </message>
    <message>
        <source>The game ends when a store holds 40 stones, when fewer than ten are in play, when the player to move has no legal move, or when a position occurs for the second time.</source>
        <translation>Eré á parí nígbà tí àká kan bá ní ọmọ 40, nígbà tí ọmọ inú eré kò bá tó mẹ́wàá, nígbà tí ẹni tó kàn kò bá ní ìgbésẹ̀ tó bófin mu, tàbí nígbà tí ìtò ọpọ́n kan bá wáyé lẹ́ẹ̀kejì.</translation>
    </message>
    <message>
        <source>A round ends when the player to move has no legal move, or when a position occurs for the second time.</source>
        <translation>Abala á parí nígbà tí ẹni tó kàn kò bá ní ìgbésẹ̀ tó bófin mu, tàbí nígbà tí ìtò ọpọ́n kan bá wáyé lẹ́ẹ̀kejì.</translation>
    </message>
    <message>
        <source>Play ends when both mandarin squares are empty.</source>
        <translation>Eré á parí nígbà tí ààfin méjèèjì bá ṣófo.</translation>
    </message>
    <message>
        <source>Play ends when a player has won more than half of all the stones.</source>
        <translation>Eré á parí nígbà tí atayò kan bá ti jẹ ju ìdajì gbogbo ọmọ lọ.</translation>
    </message>
    <message>
        <source>Play ends when a player has won %1 or more.</source>
        <translation>Eré á parí nígbà tí atayò kan bá ti jẹ ọmọ %1 tàbí jù bẹ́ẹ̀ lọ.</translation>
    </message>
    <message>
        <source>Play ends when the pits hold %1 or fewer in all.</source>
        <translation>Eré á parí nígbà tí àpapọ̀ ọmọ inú àwọn ihò kò bá ju %1 lọ.</translation>
    </message>
    <message>
        <source>Play ends when either row is empty.</source>
        <translation>Eré á parí nígbà tí èyíkéyìí nínú ìlà méjèèjì bá ṣófo.</translation>
    </message>
    <message>
        <source>Play ends when neither player has a legal move.</source>
        <translation>Eré á parí nígbà tí kò bá sí atayò tó ní ìgbésẹ̀ tó bófin mu.</translation>
    </message>
    <message>
        <source>Play ends when the player to move has no legal move.</source>
        <translation>Eré á parí nígbà tí ẹni tó kàn kò bá ní ìgbésẹ̀ tó bófin mu.</translation>
    </message>
    <message>
        <source>It also ends when neither player has a legal move.</source>
        <translation>Ó tún máa parí nígbà tí kò bá sí atayò tó ní ìgbésẹ̀ tó bófin mu.</translation>
    </message>
    <message>
        <source>It also ends when the player to move has no legal move.</source>
        <translation>Ó tún máa parí nígbà tí ẹni tó kàn kò bá ní ìgbésẹ̀ tó bófin mu.</translation>
    </message>
    <message>
        <source>A position that occurs for the second time ends it too.</source>
        <translation>Ó tún máa parí bí ìtò ọpọ́n kan bá wáyé lẹ́ẹ̀kejì.</translation>
    </message>
    <message>
        <source>A position that occurs for the third time ends it too.</source>
        <translation>Ó tún máa parí bí ìtò ọpọ́n kan bá wáyé lẹ́ẹ̀kẹta.</translation>
    </message>
    <message>
        <source>The stones that are left count for nobody.</source>
        <translation>A kò ní ka àwọn ọmọ tó ṣẹ́kù fún ẹnikẹ́ni.</translation>
    </message>
    <message>
        <source>Whoever moved last takes the stones that are left.</source>
        <translation>Ẹni tó ta kẹ́yìn ni yóò kó àwọn ọmọ tó ṣẹ́kù.</translation>
    </message>
    <message>
        <source>The players share the stones that are left.</source>
        <translation>Àwọn atayò á pín àwọn ọmọ tó ṣẹ́kù láàárín ara wọn.</translation>
    </message>
    <message>
        <source>It takes a lead of %1 to win, and anything closer is a draw.</source>
        <translation>O gbọ́dọ̀ fi ọmọ %1 ṣáájú kí o tó lè borí; bí ìyàtọ̀ kò bá tó bẹ́ẹ̀, ọ̀mì ni.</translation>
    </message>
    <message numerus="yes">
        <source>The game ends after %n round(s), or sooner if a player is left without a pit. The larger store at the end of the last round wins.</source>
        <translation>
            <numerusform>Eré á parí lẹ́yìn abala %n, tàbí ṣáájú ìgbà náà bí atayò kan kò bá ní ihò mọ́. Àká tó pọ̀ jù ní òpin abala tó kẹ́yìn ló borí.</numerusform>
        </translation>
    </message>
    <message>
        <source>It takes 40 stones to win, and anything closer is a draw.</source>
        <translation>Ọmọ 40 ni a fi ń borí; bí ẹnikẹ́ni kò bá ní tó bẹ́ẹ̀, ọ̀mì ni.</translation>
    </message>
    <message>
        <source>When a move leaves a row empty, the owner of that row wins.</source>
        <translation>Bí ìgbésẹ̀ kan bá sọ ìlà kan di òfìfo, ẹni tó ni ìlà náà ló borí.</translation>
    </message>
    <message>
        <source>When a move leaves a row empty, the owner of that row loses.</source>
        <translation>Bí ìgbésẹ̀ kan bá sọ ìlà kan di òfìfo, ẹni tó ni ìlà náà ló pàdánù.</translation>
    </message>
    <message>
        <source>You lose when your front row is empty, or when you have no legal move.</source>
        <translation>O máa pàdánù nígbà tí ìlà iwájú rẹ bá ṣófo, tàbí tí o kò bá ní ìgbésẹ̀ tó bófin mu.</translation>
    </message>
    <message>
        <source>If neither player has a legal move, the one whose turn it is loses.</source>
        <translation>Bí kò bá sí atayò tó ní ìgbésẹ̀ tó bófin mu, ẹni tó kàn ló pàdánù.</translation>
    </message>
    <message>
        <source>You lose when you have no legal move.</source>
        <translation>O máa pàdánù nígbà tí o kò bá ní ìgbésẹ̀ tó bófin mu.</translation>
    </message>
    <message>
        <source>A position that occurs for the second time is a draw.</source>
        <translation>Ọ̀mì ni bí ìtò ọpọ́n kan bá wáyé lẹ́ẹ̀kejì.</translation>
    </message>
    <message>
        <source>A position that occurs for the third time is a draw.</source>
        <translation>Ọ̀mì ni bí ìtò ọpọ́n kan bá wáyé lẹ́ẹ̀kẹta.</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <extracomment>Numbers of stones, as in &quot;2, 3 or 4&quot;</extracomment>
        <translation>%1 tàbí %2</translation>
    </message>
    <message>
        <source>A move that would never stop is not allowed.</source>
        <translation>Èèwọ̀ ni ìgbésẹ̀ tí kò ní dúró láé.</translation>
    </message>
    <message>
        <source>You own the two rows on your side, with %1 stones, and sow only round those. Capture until your opponent has no move. Players may first arrange their own stones as they like; such a game is not rated.</source>
        <translation>Ìwọ lo ni ìlà méjì tó wà ní ẹ̀gbẹ́ rẹ, pẹ̀lú ọmọ %1, àwọn nìkan ni o sì ń pín yí ká. Máa jẹ títí alátakò rẹ kò fi ní rí nǹkan ta. Àwọn atayò lè kọ́kọ́ to ọmọ wọn bí ó ṣe wù wọ́n; irú eré bẹ́ẹ̀ kò ní òṣùwọ̀n.</translation>
    </message>
    <message>
        <source>The two rows on your side are yours, and you sow only round those.</source>
        <translation>Tìrẹ ni ìlà méjèèjì tó wà ní ẹ̀gbẹ́ rẹ, àwọn nìkan ni o sì ń pín ọmọ yí ká.</translation>
    </message>
    <message numerus="yes">
        <source>You own the row of %n pit(s) on your side.</source>
        <translation>
            <numerusform>Ìwọ lo ni ìlà oníhò %n tó wà ní ẹ̀gbẹ́ rẹ.</numerusform>
        </translation>
    </message>
    <message>
        <source>At the start, South&apos;s pits hold %1, and North&apos;s %2.</source>
        <translation>Ní ìbẹ̀rẹ̀, àwọn ihò Gúúsù ní ọmọ %1, ti Àríwá sì ní %2.</translation>
    </message>
    <message>
        <source>The two half-moons are the mandarin squares, and belong to nobody. Gather more than your opponent does: a stone (dân) counts one, and a mandarin (quan) %1.</source>
        <translation>Àwọn ìlàjì òṣùpá méjèèjì ni ààfin àwọn ìjòyè, wọn kì í sì í ṣe ti ẹnikẹ́ni. Kó jọ ju ti alátakò rẹ lọ: ọmọ kan (dân) jẹ́ ọ̀kan, ìjòyè (quan) sì jẹ́ %1.</translation>
    </message>
    <message>
        <source>Be the first to empty your own row.</source>
        <translation>Jẹ́ ẹni àkọ́kọ́ láti sọ ìlà tìrẹ di òfìfo.</translation>
    </message>
    <message>
        <source>Leave your opponent without a move.</source>
        <translation>Má ṣe jẹ́ kí alátakò rẹ rí nǹkan ta.</translation>
    </message>
    <message>
        <source>Lift all the stones from one of your pits and drop them one by one, whichever way you choose.</source>
        <translation>Kó gbogbo ọmọ inú ọ̀kan nínú àwọn ihò rẹ, kí o sì máa jù wọ́n sílẹ̀ lọ́kọ̀ọ̀kan, sí ọ̀nà tó bá wù ọ́.</translation>
    </message>
    <message>
        <source>Lift all the stones from one of your pits and drop them one by one, towards the nearer end of your row. A middle pit goes either way.</source>
        <translation>Kó gbogbo ọmọ inú ọ̀kan nínú àwọn ihò rẹ, kí o sì máa jù wọ́n sílẹ̀ lọ́kọ̀ọ̀kan, sí ìkángun ìlà rẹ tó sún mọ́ ọn jù. Ihò àárín lè lọ sí ọ̀nà yòówù.</translation>
    </message>
    <message>
        <source>The mandarin squares are sown too.</source>
        <translation>A máa ń pín ọmọ sí àwọn ààfin pẹ̀lú.</translation>
    </message>
    <message>
        <source>A long sowing</source>
        <translation>Pípín gígùn</translation>
    </message>
    <message>
        <source>The first %1 stones go round the board, and any more go only along your opponent&apos;s row. If the last of those lands in their first pit, you capture just that stone.</source>
        <translation>Ọmọ %1 àkọ́kọ́ á yí ọpọ́n po, ìlà alátakò rẹ nìkan sì ni ìyókù máa lọ. Bí èyí tó kẹ́yìn nínú wọn bá bọ́ sí ihò rẹ̀ àkọ́kọ́, ọmọ yẹn nìkan ni o máa jẹ.</translation>
    </message>
    <message>
        <source>The first stone goes back into the pit you lifted.</source>
        <translation>Ọmọ àkọ́kọ́ máa padà sínú ihò tí o kó.</translation>
    </message>
    <message>
        <source>Each sowing passes over the pit that it came from.</source>
        <translation>Pípín kọ̀ọ̀kan máa ń fo ihò tí ó ti bẹ̀rẹ̀.</translation>
    </message>
    <message>
        <source>A pit of your opponent&apos;s that holds two is passed over, except in the first move.</source>
        <translation>O máa fo ihò alátakò rẹ tó ní ọmọ méjì, àfi ní ìgbésẹ̀ àkọ́kọ́.</translation>
    </message>
    <message>
        <source>Pits that your opponent has claimed are passed over.</source>
        <translation>O máa fo àwọn ihò tí alátakò rẹ ti gbà.</translation>
    </message>
    <message>
        <source>Either player may lift any pit.</source>
        <translation>Èyíkéyìí nínú àwọn atayò lè kó ihò èyíkéyìí.</translation>
    </message>
    <message numerus="yes">
        <source>A pit needs at least %n stone(s) to be played.</source>
        <translation>
            <numerusform>Ihò gbọ́dọ̀ ní ọmọ %n ó kéré tán kí a tó lè ta á.</numerusform>
        </translation>
    </message>
    <message>
        <source>A single stone may be played only when you have no pit of two or more.</source>
        <translation>O lè ta ọmọ kan ṣoṣo kìkì nígbà tí o kò bá ní ihò tó ní méjì tàbí jù bẹ́ẹ̀ lọ.</translation>
    </message>
    <message>
        <source>A pit that holds exactly %1 may be played only when you have no other.</source>
        <translation>O lè ta ihò tó ní ọmọ %1 géérégé kìkì nígbà tí o kò bá ní òmíràn.</translation>
    </message>
    <message>
        <source>A single stone may be played only into an empty pit.</source>
        <translation>Inú ihò òfìfo nìkan ni o lè ta ọmọ kan ṣoṣo sí.</translation>
    </message>
    <message>
        <source>A sowing that stays on your side must end in an empty pit.</source>
        <translation>Pípín tí kò kúrò ní ẹ̀gbẹ́ rẹ gbọ́dọ̀ parí sí ihò òfìfo.</translation>
    </message>
    <message>
        <source>Your last pit cannot be played while it holds %1 or fewer, unless you have no other move; those stones then go to your opponent&apos;s store.</source>
        <translation>O kò lè ta ihò rẹ tó kẹ́yìn nígbà tí ọmọ inú rẹ̀ kò bá ju %1 lọ, àfi bí o kò bá ní ìgbésẹ̀ mìíràn; àká alátakò rẹ ni àwọn ọmọ náà máa lọ nígbà náà.</translation>
    </message>
    <message>
        <source>A single stone that has just been played into an empty pit of the other row cannot be lifted on the next move.</source>
        <translation>Bí a bá ṣẹ̀ṣẹ̀ ta ọmọ kan ṣoṣo sínú ihò òfìfo ní ìlà kejì, a kò lè kó o ní ìgbésẹ̀ tó kàn.</translation>
    </message>
    <message>
        <source>You must play each of your pits once before you play any of them again.</source>
        <translation>O gbọ́dọ̀ ta ihò rẹ kọ̀ọ̀kan lẹ́ẹ̀kan kí o tó tún èyíkéyìí nínú wọn ta.</translation>
    </message>
    <message>
        <source>The first move sows nothing. The chosen pit keeps its stones, and going on from it the other pits lose one and gain one by turns. The pit that faces it gains the last.</source>
        <translation>Ìgbésẹ̀ àkọ́kọ́ kì í pín nǹkan kan. Ọmọ ihò tí o yàn á dúró síbẹ̀; nínú àwọn ihò tó tẹ̀lé e, ọ̀kan á pàdánù ọmọ kan, èyí tó kàn á sì gba ọmọ kan, bẹ́ẹ̀ bẹ́ẹ̀ lọ. Ihò tó dojú kọ èyí tí o yàn ni yóò gba ọmọ tó kẹ́yìn.</translation>
    </message>
    <message numerus="yes">
        <source>The first move must be from the last %n pit(s) of the row.</source>
        <translation>
            <numerusform>Ìgbésẹ̀ àkọ́kọ́ gbọ́dọ̀ bẹ̀rẹ̀ láti inú ihò %n tó kẹ́yìn ìlà.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Nothing is captured in the first %n move(s), counting those of both players.</source>
        <translation>
            <numerusform>A kì í jẹ nǹkan kan nínú ìgbésẹ̀ %n àkọ́kọ́, bí a bá ka ti àwọn atayò méjèèjì pọ̀.</numerusform>
        </translation>
    </message>
    <message>
        <source>The opening</source>
        <translation>Ìbẹ̀rẹ̀ eré</translation>
    </message>
    <message>
        <source>After your last stone, look at the next pit. If it holds stones, lift it and sow on.</source>
        <translation>Lẹ́yìn ọmọ rẹ tó kẹ́yìn, wo ihò tó kàn. Bí ó bá ní ọmọ, kó o kí o máa pín lọ.</translation>
    </message>
    <message>
        <source>If it is an occupied mandarin square, your move ends.</source>
        <translation>Bí ó bá jẹ́ ààfin tí kò ṣófo, ìgbésẹ̀ rẹ parí.</translation>
    </message>
    <message>
        <source>If your last stone lands in a pit that already holds stones and captures nothing, lift that pit and sow it the other way, until a last stone lands in an empty pit.</source>
        <translation>Bí ọmọ rẹ tó kẹ́yìn bá bọ́ sí ihò tó ti ní ọmọ, tí kò sì jẹ nǹkan kan, kó ihò náà kí o pín in gba ọ̀nà kejì, títí ọmọ tó kẹ́yìn yóò fi bọ́ sí ihò òfìfo.</translation>
    </message>
    <message>
        <source>You sow on only if your last stone makes %1.</source>
        <extracomment>%1 is such as &quot;2 or 4&quot;</extracomment>
        <translation>O máa pín lọ kìkì bí ọmọ rẹ tó kẹ́yìn bá sọ ọmọ inú ihò di %1.</translation>
    </message>
    <message>
        <source>A is South&apos;s front row and B its back row, with small letters for North, and pits count from their owner&apos;s left. A2r1 plays A2, and reverses the first sowing of the move.</source>
        <translation>A ni ìlà iwájú Gúúsù, B sì ni ìlà ẹ̀yìn rẹ̀, pẹ̀lú lẹ́tà kékeré fún Àríwá; a sì ń ka ihò láti apá òsì ẹni tó ni ín. A2r1 ń ta A2, ó sì ń yí pípín àkọ́kọ́ nínú ìgbésẹ̀ náà padà.</translation>
    </message>
    <message>
        <source>A is South&apos;s front row and B its back row, with small letters for North, and pits count from their owner&apos;s left.</source>
        <translation>A ni ìlà iwájú Gúúsù, B sì ni ìlà ẹ̀yìn rẹ̀, pẹ̀lú lẹ́tà kékeré fún Àríwá; a sì ń ka ihò láti apá òsì ẹni tó ni ín.</translation>
    </message>
    <message>
        <source>Your last stone must land in your front row.</source>
        <translation>Ọmọ rẹ tó kẹ́yìn gbọ́dọ̀ bọ́ sí ìlà iwájú rẹ.</translation>
    </message>
    <message>
        <source>You also capture your opponent&apos;s back pit in that column.</source>
        <translation>O tún máa jẹ ihò ẹ̀yìn alátakò rẹ ní òpó yẹn.</translation>
    </message>
    <message>
        <source>The stones in a claimed pit go to whoever claimed it.</source>
        <translation>Àwọn ọmọ inú ihò tí a ti gbà máa di ti ẹni tó gbà á.</translation>
    </message>
    <message>
        <source>Writing directions</source>
        <extracomment>%1 and %2 are the letters R and L</extracomment>
        <translation>Kíkọ ọ̀nà pípín</translation>
    </message>
    <message>
        <source>Where a pit can go either way, its name is followed by %1 for counter-clockwise or %2 for clockwise.</source>
        <translation>Bí a bá lè pín ihò kan sí ọ̀nà méjèèjì, a máa ń kọ %1 tẹ̀lé orúkọ rẹ̀ fún pípín lòdì sí ọwọ́ aago, tàbí %2 fún pípín bí ọwọ́ aago.</translation>
    </message>
    <message>
        <source>You capture only after a lap: the move must have passed your store.</source>
        <translation>O gbọ́dọ̀ yí ọpọ́n po kí o tó jẹ: ìgbésẹ̀ náà gbọ́dọ̀ ti kọjá àká rẹ.</translation>
    </message>
    <message>
        <source>After a capture, lift the pit after the captured one, and sow on. If that is empty, your move ends.</source>
        <translation>Lẹ́yìn tí o bá jẹ, kó ihò tó tẹ̀lé èyí tí o jẹ, kí o máa pín lọ. Bí ó bá ṣófo, ìgbésẹ̀ rẹ parí.</translation>
    </message>
    <message>
        <source>A move stops at an empty square, and captures nothing beyond it.</source>
        <translation>Ìgbésẹ̀ á dúró ní ààfin tó ṣófo, kò sì ní jẹ nǹkan kan ní ìkọjá rẹ̀.</translation>
    </message>
    <message>
        <source>While your opponent&apos;s row is empty, you must play your fullest pit that reaches it.</source>
        <translation>Níwọ̀n ìgbà tí ìlà alátakò rẹ bá ṣófo, o gbọ́dọ̀ ta èyí tí ọmọ rẹ̀ pọ̀ jù nínú àwọn ihò rẹ tó lè dé ibẹ̀.</translation>
    </message>
    <message>
        <source>The next round begins with both players sowing at once.</source>
        <translation>Àwọn atayò méjèèjì á jọ pín lẹ́ẹ̀kan náà láti bẹ̀rẹ̀ abala tó kàn.</translation>
    </message>
    <message>
        <source>Your last pit cannot be played while it holds %1 or fewer, unless you have no other move; those stones then go to your own store.</source>
        <translation>O kò lè ta ihò rẹ tó kẹ́yìn nígbà tí ọmọ inú rẹ̀ kò bá ju %1 lọ, àfi bí o kò bá ní ìgbésẹ̀ mìíràn; àká tìrẹ ni àwọn ọmọ náà máa lọ nígbà náà.</translation>
    </message>
    <message>
        <source>It may always be played to capture.</source>
        <translation>Ìgbà gbogbo ni o lè ta á láti jẹ.</translation>
    </message>
    <message>
        <source>Opening together</source>
        <translation>Bíbẹ̀rẹ̀ papọ̀</translation>
    </message>
    <message>
        <source>To begin, both players choose a pit in secret, and then sow at the same time, stone for stone. If just one ends in their store, they go on alone. If neither does, whoever stopped first moves next. If both do, or both stop at once, they choose again.</source>
        <translation>Láti bẹ̀rẹ̀, àwọn atayò méjèèjì á yan ihò ní ìkọ̀kọ̀, wọ́n á sì jọ pín lẹ́ẹ̀kan náà, ní ọmọ kọ̀ọ̀kan. Bí ẹnì kan péré bá parí sí àká rẹ̀, òun nìkan á máa ta lọ. Bí kò bá sẹ́ni tó parí síbẹ̀, ẹni tó kọ́kọ́ dúró ló kàn. Bí àwọn méjèèjì bá parí síbẹ̀, tàbí tí wọ́n jọ dúró lẹ́ẹ̀kan náà, wọ́n á tún yàn.</translation>
    </message>
    <message>
        <source>The first part of the game is called namua.</source>
        <translation>Apá àkọ́kọ́ eré ni à ń pè ní namua.</translation>
    </message>
    <message>
        <source>The rest of the game is called mtaji.</source>
        <translation>Ìyókù eré ni à ń pè ní mtaji.</translation>
    </message>
    <message>
        <source>With no stones in hand, lift a pit of two or more and sow it either way. If the last stone lands in an occupied front pit that faces stones, you capture those, and sow them from a kichwa. A pit of more than %1 stones cannot capture. You must capture if you can. Otherwise play a takasa, from the front row if possible, which never captures.</source>
        <translation>Bí kò bá sí ọmọ ní ọwọ́ mọ́, kó ihò tó ní méjì tàbí jù bẹ́ẹ̀ lọ kí o pín in sí ọ̀nà yòówù. Bí ọmọ tó kẹ́yìn bá bọ́ sí ihò iwájú tó ní ọmọ, tó sì dojú kọ ọmọ, o máa jẹ àwọn ti òdìkejì, o ó sì pín wọn láti kichwa kan. Ihò tí ọmọ rẹ̀ ju %1 lọ kò lè jẹ. O gbọ́dọ̀ jẹ bí o bá lè jẹ. Bí bẹ́ẹ̀ kọ́, ta takasa, láti ìlà iwájú bí ó bá ṣeé ṣe; òun kì í jẹ rárá.</translation>
    </message>
    <message numerus="yes">
        <source>You own the row of %n pit(s) on your side, and the nearer of the two long stores in the middle.</source>
        <translation>
            <numerusform>Ìwọ lo ni ìlà oníhò %n tó wà ní ẹ̀gbẹ́ rẹ, àti èyí tó sún mọ́ ọ nínú àká gígùn méjì tó wà láàárín.</numerusform>
        </translation>
    </message>
    <message>
        <source>Each move adds one stone from your hand to a front pit. If that captures nothing, you pick up the pit and sow it.</source>
        <translation>Ìgbésẹ̀ kọ̀ọ̀kan ń fi ọmọ kan láti ọwọ́ rẹ kún ihò iwájú kan. Bí ìyẹn kò bá jẹ nǹkan kan, o máa kó ihò náà, o ó sì pín in.</translation>
    </message>
    <message>
        <source>Add your stone to a pit that faces other stones, and you capture them. They are sown into your front row, from one end.</source>
        <translation>Fi ọmọ rẹ sí ihò tó dojú kọ àwọn ọmọ mìíràn, o ó sì jẹ wọ́n. A ó pín wọn sí ìlà iwájú rẹ, láti ìkángun kan.</translation>
    </message>
    <message>
        <source>When the last stone joins others, pick them all up and keep sowing. Stop when it lands in an empty pit.</source>
        <translation>Bí ọmọ tó kẹ́yìn bá bá àwọn mìíràn, kó gbogbo wọn kí o máa pín lọ. Dúró nígbà tó bá bọ́ sí ihò òfìfo.</translation>
    </message>
    <message>
        <source>Sow a pit of two or more. If the last stone joins others in your front row, you capture the stones that face it.</source>
        <translation>Pín ihò tó ní méjì tàbí jù bẹ́ẹ̀ lọ. Bí ọmọ tó kẹ́yìn bá bá àwọn mìíràn ní ìlà iwájú rẹ, o máa jẹ àwọn ọmọ tó dojú kọ ọ́.</translation>
    </message>
    <message>
        <source>A move that has captured can capture again, each time its last stone joins a front pit that faces stones.</source>
        <translation>Ìgbésẹ̀ tó ti jẹ lè tún jẹ, nígbàkúùgbà tí ọmọ rẹ̀ tó kẹ́yìn bá bọ́ sí ihò iwájú tó ní ọmọ, tó sì dojú kọ ọmọ.</translation>
    </message>
    <message>
        <source>A move that has captured may stop in your square pit, the house. Or it may pick up the house and go on.</source>
        <translation>Ìgbésẹ̀ tó ti jẹ lè dúró sí ihò onígun mẹ́rin rẹ, ìyẹn ilé. Tàbí kí ó kó ilé náà, kí ó sì máa bá a lọ.</translation>
    </message>
    <message>
        <source>One pit is about to be captured, and its owner may not move its stones away this turn.</source>
        <translation>A ti fẹ́ jẹ ihò kan, ẹni tó ni ín kò sì gbọdọ̀ kó àwọn ọmọ inú rẹ̀ kúrò lọ́tẹ̀ yìí.</translation>
    </message>
    <message>
        <source>If your last stone makes two or three in a pit on your opponent&apos;s side, you capture them. If the pit before it has two or three, you take those too, and so on along that row.</source>
        <translation>Bí ọmọ rẹ tó kẹ́yìn bá sọ ọmọ inú ihò alátakò rẹ di méjì tàbí mẹ́ta, o máa jẹ wọ́n. Bí ihò tó ṣáájú rẹ̀ bá ní méjì tàbí mẹ́ta, o máa jẹ àwọn náà, bẹ́ẹ̀ bẹ́ẹ̀ lọ ní ìlà yẹn.</translation>
    </message>
    <message>
        <source>If your last stone makes two or three in a pit of your opponent&apos;s, you capture that pit, and the unbroken run of twos and threes behind it in that row.</source>
        <translation>Bí ọmọ rẹ tó kẹ́yìn bá sọ ọmọ inú ihò alátakò rẹ di méjì tàbí mẹ́ta, o máa jẹ ihò náà, àti àwọn ihò oníméjì tàbí onímẹ́ta tó tò tẹ̀léra lẹ́yìn rẹ̀ láìjá nínú ìlà yẹn.</translation>
    </message>
    <message>
        <source>You own the two rows on your side. You win by emptying your opponent&apos;s front row, or by leaving them without a move.</source>
        <translation>Ìwọ lo ni ìlà méjì tó wà ní ẹ̀gbẹ́ rẹ. O máa borí bí o bá sọ ìlà iwájú alátakò rẹ di òfìfo, tàbí bí o kò bá jẹ́ kí ó rí nǹkan ta.</translation>
    </message>
    <message>
        <source>Your front row is the one nearer your opponent. To sow is to drop stones one by one round your own two rows, in either direction.</source>
        <translation>Ìlà iwájú rẹ ni èyí tó sún mọ́ alátakò rẹ jù. Pípín ni jíju ọmọ lọ́kọ̀ọ̀kan yí ìlà rẹ méjèèjì ká, sí ọ̀nà yòówù.</translation>
    </message>
    <message>
        <source>When your last stone lands on your opponent&apos;s side, count that pit. If it holds 2, 4, 6 or another even number, you take them all.</source>
        <translation>Bí ọmọ rẹ tó kẹ́yìn bá bọ́ sí ẹ̀gbẹ́ alátakò rẹ, ka ọmọ inú ihò náà. Bí ó bá jẹ́ 2, 4, 6 tàbí iye mìíràn tó ṣeé dá sí méjì dọ́gba, o máa kó gbogbo wọn.</translation>
    </message>
    <message>
        <source>If the pit after your last stone is empty, you capture all that is in the pit beyond it.</source>
        <translation>Bí ihò tó tẹ̀lé ọmọ rẹ tó kẹ́yìn bá ṣófo, o máa jẹ gbogbo ohun tó wà nínú ihò tó tẹ̀lé ìyẹn.</translation>
    </message>
    <message>
        <source>If another empty pit follows the one that you captured, you capture the pit beyond that too, and so on.</source>
        <translation>Bí ihò òfìfo mìíràn bá tẹ̀lé èyí tí o jẹ, o máa jẹ ihò tó tẹ̀lé ìyẹn náà, bẹ́ẹ̀ bẹ́ẹ̀ lọ.</translation>
    </message>
    <message>
        <source>If all your pits are empty on your turn, each gets a stone from your store. What you lack you borrow, up to 25, and your store shows the debt.</source>
        <translation>Bí gbogbo ihò rẹ bá ṣófo nígbà tó kàn ọ́, ọ̀kọ̀ọ̀kan á gba ọmọ kan láti àká rẹ. O máa yá èyí tí kò bá tó, títí dé 25, àká rẹ á sì fi gbèsè náà hàn.</translation>
    </message>
    <message numerus="yes">
        <source>You own the %n pit(s) on your side.</source>
        <translation>
            <numerusform>Ìwọ lo ni ihò %n tó wà ní ẹ̀gbẹ́ rẹ.</numerusform>
        </translation>
    </message>
    <message>
        <source>The big stone at each end is a mandarin, and is worth %1. You capture it just as you would the small ones.</source>
        <translation>Ọmọ ńlá tó wà ní ìkángun kọ̀ọ̀kan ni ìjòyè, iye rẹ̀ sì jẹ́ %1. O máa jẹ ẹ́ bí o ṣe ń jẹ àwọn ọmọ kéékèèké.</translation>
    </message>
    <message>
        <source>The first stone goes back into the pit that it came from. If that pit had only one, it moves to the next pit.</source>
        <translation>Ọmọ àkọ́kọ́ máa padà sínú ihò tó ti jáde. Bí ó bá jẹ́ ọmọ kan ṣoṣo ló wà ní ihò náà, á lọ sí ihò tó kàn.</translation>
    </message>
    <message>
        <source>Pick up the stones in one of your pits and sow them either way round the board, into the two half-moons too. If the pit after your last stone holds stones, pick those up and sow on. If a half-moon with something in it comes next, your move ends.</source>
        <translation>Kó àwọn ọmọ inú ọ̀kan nínú àwọn ihò rẹ, kí o sì pín wọn yí ọpọ́n ká sí ọ̀nà èyíkéyìí, sínú ìlàjì òṣùpá méjèèjì pẹ̀lú. Bí ọmọ bá wà nínú ihò tó tẹ̀lé ọmọ rẹ tó kẹ́yìn, kó wọn, kí o sì máa pín lọ. Bí ó bá jẹ́ ìlàjì òṣùpá tó ní nǹkan nínú ló kàn, ìgbésẹ̀ rẹ parí.</translation>
    </message>
    <message>
        <source>If your opponent&apos;s row is empty, you must play a move that gives them stones.</source>
        <translation>Bí ìlà alátakò rẹ bá ṣófo, o gbọ́dọ̀ ta ihò tí yóò fún un ní ọmọ.</translation>
    </message>
    <message>
        <source>If you cannot move, you pass.</source>
        <translation>Bí o kò bá lè ta, o máa fo ọwọ́ rẹ.</translation>
    </message>
    <message>
        <source>For the next round, the winner fills as many pits as they can with the stones they won. Those pits are theirs, even in the other row. The other player gets the rest.</source>
        <translation>Fún abala tó kàn, ẹni tó borí á fi àwọn ọmọ tó jẹ kún iye ihò tó bá lè kún. Àwọn ihò yẹn á di tirẹ̀, kódà ní ìlà kejì. Atayò kejì á gba ìyókù.</translation>
    </message>
    <message>
        <source>Get more than half of all the stones into your store, and you win. The game also ends if a player cannot move, or if play goes round in a circle and comes back to where it was before.</source>
        <translation>Kó ju ìdajì gbogbo ọmọ lọ sínú àká rẹ, wàá sì borí. Eré tún máa parí bí atayò kan kò bá lè ta, tàbí bí eré bá yí po tó sì padà sí bó ṣe wà tẹ́lẹ̀.</translation>
    </message>
    <message>
        <source>The game ends when a store holds 40 stones, or when fewer than ten are in play. It also ends if a player cannot move, or if play goes round in a circle and comes back to where it was before.</source>
        <translation>Eré á parí nígbà tí àká kan bá ní ọmọ 40, tàbí nígbà tí ọmọ inú eré kò bá tó mẹ́wàá. Ó tún máa parí bí atayò kan kò bá lè ta, tàbí bí eré bá yí po tó sì padà sí bó ṣe wà tẹ́lẹ̀.</translation>
    </message>
    <message>
        <source>A round ends if a player cannot move, or if play goes round in a circle and comes back to where it was before.</source>
        <translation>Abala á parí bí atayò kan kò bá lè ta, tàbí bí eré bá yí po tó sì padà sí bó ṣe wà tẹ́lẹ̀.</translation>
    </message>
    <message>
        <source>Play ends when neither player can move.</source>
        <translation>Eré á parí nígbà tí kò bá sí atayò tó lè ta.</translation>
    </message>
    <message>
        <source>Play ends when a player cannot move.</source>
        <translation>Eré á parí nígbà tí atayò kan kò bá lè ta.</translation>
    </message>
    <message>
        <source>It also ends when neither player can move.</source>
        <translation>Ó tún máa parí nígbà tí kò bá sí atayò tó lè ta.</translation>
    </message>
    <message>
        <source>It also ends when a player cannot move.</source>
        <translation>Ó tún máa parí nígbà tí atayò kan kò bá lè ta.</translation>
    </message>
    <message>
        <source>It ends too if play goes round in a circle and comes back to where it was before.</source>
        <translation>Ó máa parí pẹ̀lú bí eré bá yí po tó sì padà sí bó ṣe wà tẹ́lẹ̀.</translation>
    </message>
    <message>
        <source>Each player then takes the stones that are left in their own row.</source>
        <translation>Lẹ́yìn náà, atayò kọ̀ọ̀kan á kó àwọn ọmọ tó ṣẹ́ kù ní ìlà tirẹ̀.</translation>
    </message>
    <message>
        <source>Whoever has more stones wins. If you have the same number, it is a draw.</source>
        <translation>Ẹni tí ọmọ rẹ̀ bá pọ̀ jù ló borí. Bí iye yín bá dọ́gba, ọ̀mì ni.</translation>
    </message>
    <message>
        <source>You lose when your front row is empty, or when you cannot move.</source>
        <translation>O máa pàdánù nígbà tí ìlà iwájú rẹ bá ṣófo, tàbí tí o kò bá lè ta.</translation>
    </message>
    <message>
        <source>If neither player can move, the one whose turn it is loses.</source>
        <translation>Bí kò bá sí atayò tó lè ta, ẹni tó kàn ló pàdánù.</translation>
    </message>
    <message>
        <source>You lose when you cannot move.</source>
        <translation>O máa pàdánù nígbà tí o kò bá lè ta.</translation>
    </message>
    <message>
        <source>If play goes round in a circle and comes back to where it was before, it is a draw.</source>
        <translation>Bí eré bá yí po tó sì padà sí bó ṣe wà tẹ́lẹ̀, ọ̀mì ni.</translation>
    </message>
    <message>
        <source>If your last stone joins other stones and captures nothing, pick them all up and keep sowing. Stop when your last stone lands in an empty pit.</source>
        <translation>Bí ọmọ rẹ tó kẹ́yìn bá bá àwọn mìíràn tí kò sì jẹ nǹkan kan, kó gbogbo wọn kí o máa pín lọ. Dúró nígbà tí ọmọ rẹ tó kẹ́yìn bá bọ́ sí ihò òfìfo.</translation>
    </message>
    <message>
        <source>Pick up all the stones in one of your pits, and drop them one by one into the next pits, clockwise. That is called sowing.</source>
        <translation>Kó gbogbo ọmọ inú ọ̀kan nínú àwọn ihò rẹ, kí o sì máa jù wọ́n lọ́kọ̀ọ̀kan sínú àwọn ihò tó tẹ̀lé e, bí ọwọ́ aago ṣe ń yí. Èyí ni à ń pè ní pípín.</translation>
    </message>
    <message>
        <source>Pick up all the stones in one of your pits, and drop them one by one into the next pits, counter-clockwise. That is called sowing.</source>
        <translation>Kó gbogbo ọmọ inú ọ̀kan nínú àwọn ihò rẹ, kí o sì máa jù wọ́n lọ́kọ̀ọ̀kan sínú àwọn ihò tó tẹ̀lé e, lòdì sí bí ọwọ́ aago ṣe ń yí. Èyí ni à ń pè ní pípín.</translation>
    </message>
    <message>
        <source>Skip the stores.</source>
        <translation>Fo àwọn àká kọjá.</translation>
    </message>
    <message>
        <source>If you get all the way round, the pit you started from gets a stone too.</source>
        <translation>Bí o bá yí ọpọ́n po, ihò tí o ti bẹ̀rẹ̀ náà á gba ọmọ kan.</translation>
    </message>
    <message>
        <source>If you get all the way round, skip the pit you started from.</source>
        <translation>Bí o bá yí ọpọ́n po, fo ihò tí o ti bẹ̀rẹ̀.</translation>
    </message>
    <message>
        <source>If your last stone joins other stones, on either side, pick them all up and keep sowing. Stop when your last stone lands in an empty pit.</source>
        <translation>Bí ọmọ rẹ tó kẹ́yìn bá bá àwọn mìíràn, ní ẹ̀gbẹ́ èyíkéyìí, kó gbogbo wọn kí o máa pín lọ. Dúró nígbà tí ọmọ rẹ tó kẹ́yìn bá bọ́ sí ihò òfìfo.</translation>
    </message>
    <message>
        <source>A pit that is more than half filled counts as a whole one.</source>
        <translation>Ọmọ tó bá ju ìdajì ẹ̀kún ihò lọ ni a ń kà sí ẹ̀kún ihò kan.</translation>
    </message>
</context>
<context>
    <name>RulesView</name>
    <message>
        <source>Rules of %1</source>
        <translation>Òfin %1</translation>
    </message>
</context>
<context>
    <name>SelectionBar</name>
    <message>
        <source>Selected: %L1</source>
        <extracomment>How many games are ticked</extracomment>
        <translation>Èyí tí a yàn: %L1</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>Yan gbogbo rẹ̀</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Gbé jáde</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Àwọn eré</translation>
    </message>
    <message>
        <source>Game records (*.ogn *.pgn *.txt)</source>
        <translation>Àkọsílẹ̀ eré (*.ogn *.pgn *.txt)</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Pa rẹ́</translation>
    </message>
    <message>
        <source>Select the last import</source>
        <translation>Yan àgbéwọlé ìkẹyìn</translation>
    </message>
</context>
<context>
    <name>SettingsFile</name>
    <message>
        <source>Settings cannot be written to %1, so they last only until you quit.</source>
        <translation>A kò lè kọ ètò sínú %1, nítorí náà kò ní wà mọ́ lẹ́yìn tí o bá jáde.</translation>
    </message>
    <message>
        <source>The file of your settings had lines that Sowstone cannot use. It is kept as %1.</source>
        <translation>Fáìlì ètò rẹ ní àwọn ìlà tí Sowstone kò lè lò. A fi pamọ́ gẹ́gẹ́ bí %1.</translation>
    </message>
</context>
<context>
    <name>SettingsView</name>
    <message>
        <source>Settings</source>
        <translation>Ètò</translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation>Ìrísí</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Àwọ̀</translation>
    </message>
    <message>
        <source>Dark wood</source>
        <translation>Igi dúdú</translation>
    </message>
    <message>
        <source>Light</source>
        <comment>a theme</comment>
        <translation>Mímọ́lẹ̀</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Kedere</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>Ìtóbi ọ̀rọ̀</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Ojú kíkún</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Ọpọ́n</translation>
    </message>
    <message>
        <source>Animation speed</source>
        <translation>Ìyára àwòrán</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Díẹ̀díẹ̀</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Déédé</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Kíákíá</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Pa á</translation>
    </message>
    <message>
        <source>Reduce motion</source>
        <translation>Dín ìṣípòpadà kù</translation>
    </message>
    <message>
        <source>Stones change places without travelling. Captures are still pointed out.</source>
        <translation>Àwọn ọmọ á pààrọ̀ ihò láìrìn lọ. A ó ṣì tọ́ka sí èyí tí a jẹ.</translation>
    </message>
    <message>
        <source>Show the counts</source>
        <translation>Fi iye ọmọ hàn</translation>
    </message>
    <message>
        <source>Without them you count by eye, as on a real board.</source>
        <translation>Láìsí i, ojú ni o ó fi kà á, bíi lórí ọpọ́n gidi.</translation>
    </message>
    <message>
        <source>Turn the board</source>
        <translation>Yí ọpọ́n</translation>
    </message>
    <message>
        <source>When two people play, whoever is to move has the bottom row.</source>
        <translation>Bí èèyàn méjì bá ń ta, ìlà ẹni tó kàn ni yóò wà ní ìsàlẹ̀.</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Ohùn</translation>
    </message>
    <message>
        <source>Play sounds</source>
        <translation>Tan ohùn</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Ìwọ̀n ohùn</translation>
    </message>
    <message>
        <source>Default rules</source>
        <translation>Òfin àkùnyàn</translation>
    </message>
    <message>
        <source>Preview moves</source>
        <translation>Àkọ́wò ìgbésẹ̀</translation>
    </message>
    <message>
        <source>Pointing at a pit shows where its stones would go. It needs the counts.</source>
        <translation>Bí o bá tọ́ka sí ihò kan, o máa rí ibi tí àwọn ọmọ rẹ̀ yóò lọ. Ó nílò kí iye ọmọ hàn.</translation>
    </message>
    <message>
        <source>%1%</source>
        <extracomment>A percentage</extracomment>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Name the pits</source>
        <translation>Fi orúkọ ihò hàn</translation>
    </message>
    <message>
        <source>Otherwise their letters show only when they are needed.</source>
        <translation>Bí bẹ́ẹ̀ kọ́, lẹ́tà wọn yóò hàn nígbà tí a bá nílò wọn nìkan.</translation>
    </message>
</context>
<context>
    <name>ShareButton</name>
    <message>
        <source>Share and print</source>
        <translation>Pín kí o sì tẹ̀ ẹ́</translation>
    </message>
    <message>
        <source>Copy the position as %1</source>
        <extracomment>%1 is a kind of file, such as PNG</extracomment>
        <translation>Da ìtò ọpọ́n kọ bí %1</translation>
    </message>
    <message>
        <source>The position has been copied.</source>
        <translation>A ti da ìtò ọpọ́n kọ.</translation>
    </message>
    <message>
        <source>Save the position as %1…</source>
        <extracomment>%1 is a kind of file, such as PNG</extracomment>
        <translation>Fi ìtò ọpọ́n pamọ́ bí %1…</translation>
    </message>
    <message>
        <source>Save the game as PDF…</source>
        <translation>Fi eré pamọ́ bí PDF…</translation>
    </message>
</context>
<context>
    <name>Shell</name>
    <message>
        <source>Sound is off.</source>
        <translation>A ti pa ohùn.</translation>
    </message>
    <message>
        <source>Sound is on.</source>
        <translation>A ti tan ohùn.</translation>
    </message>
    <message>
        <source>Your moves are kept in memory, and saved as soon as they can be.</source>
        <translation>Àwọn ìgbésẹ̀ rẹ wà nínú ààyè ìrántí, a ó sì fi wọ́n pamọ́ ní kété tó bá ṣeé ṣe.</translation>
    </message>
    <message>
        <source>Your offer was declined.</source>
        <translation>Wọ́n kọ àbá rẹ.</translation>
    </message>
    <message>
        <source>That game could not be opened.</source>
        <translation>A kò lè ṣí eré yẹn.</translation>
    </message>
    <message>
        <source>You are no longer typing in a field. Press Esc to use letters as shortcuts.</source>
        <extracomment>Typing went on after a text field had lost the keyboard</extracomment>
        <translation>O kò tẹ ọ̀rọ̀ sínú àpótí mọ́. Tẹ Esc láti lo àwọn lẹ́tà bí ọ̀nà àbùjá.</translation>
    </message>
    <message>
        <source>Your games are being upgraded or rescued. You can play meanwhile.</source>
        <translation>À ń sọ àwọn eré rẹ dọ̀tun tàbí à ń gbà wọ́n là. O lè máa ta ayò ná.</translation>
    </message>
</context>
<context>
    <name>SideButton</name>
    <message>
        <source>The player&apos;s side</source>
        <extracomment>South or North</extracomment>
        <translation>Ẹ̀gbẹ́ atayò</translation>
    </message>
    <message>
        <source>Either side</source>
        <translation>Ẹ̀gbẹ́ èyíkéyìí</translation>
    </message>
</context>
<context>
    <name>StandingHeadings</name>
    <message>
        <source>Rank</source>
        <translation>Ipò</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Orúkọ</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Òṣùwọ̀n</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Àwọn eré</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Ìborí</translation>
    </message>
    <message>
        <source>Draws</source>
        <translation>Ọ̀mì</translation>
    </message>
    <message>
        <source>Losses</source>
        <translation>Ìpàdánù</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Gíga jù</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>Léraléra</translation>
    </message>
    <message>
        <source>Sorted from the largest</source>
        <translation>A tò ó láti èyí tó pọ̀ jù</translation>
    </message>
    <message>
        <source>Sorted from the smallest</source>
        <translation>A tò ó láti èyí tó kéré jù</translation>
    </message>
</context>
<context>
    <name>StandingRow</name>
    <message>
        <source>Rank %1. Rating %2. Games: %3. Wins: %4. Draws: %5. Losses: %6. Best score: %7. Streak: %8.</source>
        <translation>Ipò %1. Òṣùwọ̀n %2. Eré: %3. Ìborí: %4. Ọ̀mì: %5. Ìpàdánù: %6. Máàkì gíga jù: %7. Léraléra: %8.</translation>
    </message>
</context>
<context>
    <name>Stars</name>
    <message numerus="yes">
        <source>%n star(s) of three</source>
        <translation>
            <numerusform>Ìràwọ̀ %n nínú mẹ́ta</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>StartPosition</name>
    <message>
        <source>%1 from this position, with the bottom row to move. It will not be rated.</source>
        <translation>%1 láti ìtò yìí, ìlà ìsàlẹ̀ ló kàn. Kò ní ní òṣùwọ̀n.</translation>
    </message>
    <message>
        <source>%1 from this position, with the top row to move. It will not be rated.</source>
        <translation>%1 láti ìtò yìí, ìlà òkè ló kàn. Kò ní ní òṣùwọ̀n.</translation>
    </message>
    <message>
        <source>South</source>
        <translation>Gúúsù</translation>
    </message>
    <message>
        <source>North</source>
        <translation>Àríwá</translation>
    </message>
    <message>
        <source>Use the usual start</source>
        <translation>Lo ìbẹ̀rẹ̀ déédé</translation>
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
        <translation>Ọpọ́n %1</translation>
    </message>
    <message>
        <source>Stones</source>
        <translation>Ọmọ</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Àbájáde</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>%1 borí</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Ọ̀mì</translation>
    </message>
</context>
<context>
    <name>StudyBoard</name>
    <message>
        <source>Go to another pit for an arrow, or stay for a mark, and press D again.</source>
        <translation>Lọ sí ihò mìíràn fún ọfà, tàbí dúró fún àmì, kí o sì tún tẹ D.</translation>
    </message>
</context>
<context>
    <name>StudyDesk</name>
    <message>
        <source>Drag from pit to pit for an arrow, or click a pit to mark it. Once more removes it.</source>
        <translation>Fà láti ihò sí ihò fún ọfà, tàbí tẹ ihò kan láti sàmì sí i. Tún un ṣe láti yọ ọ́.</translation>
    </message>
    <message>
        <source>Keep these moves</source>
        <extracomment>Adds moves that were only looked at to the game</extracomment>
        <translation>Pa ìwọ̀nyí mọ́</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>Àlàyé</translation>
    </message>
</context>
<context>
    <name>StudySteps</name>
    <message>
        <source>Start of the game</source>
        <translation>Ìbẹ̀rẹ̀ eré</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>Ìgbésẹ̀ tó ṣáájú</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>Ìgbésẹ̀ tó tẹ̀lé e</translation>
    </message>
    <message>
        <source>Latest move</source>
        <translation>Ìgbésẹ̀ tó kẹ́yìn</translation>
    </message>
</context>
<context>
    <name>StudyTools</name>
    <message>
        <source>Mark this move</source>
        <extracomment>A sign such as ! or ?</extracomment>
        <translation>Sàmì sí ìgbésẹ̀ yìí</translation>
    </message>
    <message>
        <source>Brilliant</source>
        <translation>Ó tayọ</translation>
    </message>
    <message>
        <source>Good move</source>
        <translation>Ìgbésẹ̀ rere</translation>
    </message>
    <message>
        <source>Interesting</source>
        <translation>Ó wuni</translation>
    </message>
    <message>
        <source>Doubtful</source>
        <translation>Ó ní iyèméjì</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>Àṣìṣe</translation>
    </message>
    <message>
        <source>Blunder</source>
        <translation>Àṣìṣe ńlá</translation>
    </message>
    <message>
        <source>No mark</source>
        <translation>Kò sí àmì</translation>
    </message>
    <message>
        <source>Draw arrows and marks</source>
        <translation>Ya ọfà àti àmì</translation>
    </message>
    <message>
        <source>Edit the game</source>
        <translation>Ṣàtúnṣe eré</translation>
    </message>
    <message>
        <source>Delete the variation that is not legal</source>
        <translation>Pa ọ̀nà tí kò bófin mu rẹ́</translation>
    </message>
    <message>
        <source>Print no diagram here</source>
        <translation>Má tẹ àwòrán síbí</translation>
    </message>
    <message>
        <source>Print a diagram here</source>
        <translation>Tẹ àwòrán síbí</translation>
    </message>
    <message>
        <source>About this game</source>
        <translation>Nípa eré yìí</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Dá padà</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Tún ṣe</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Ta á síwájú</translation>
    </message>
    <message>
        <source>Play from here</source>
        <translation>Ta láti ibí</translation>
    </message>
</context>
<context>
    <name>StudyView</name>
    <message>
        <source>Moves</source>
        <translation>Ìgbésẹ̀</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Àgbéyẹ̀wò</translation>
    </message>
    <message>
        <source>Analysis</source>
        <translation>Ìtúpalẹ̀</translation>
    </message>
    <message>
        <source>Explorer</source>
        <translation>Aṣàwárí</translation>
    </message>
    <message>
        <source>Study</source>
        <extracomment>A noun: the page with the board, the moves, the engine and the explorer</extracomment>
        <translation>Ìkẹ́kọ̀ọ́</translation>
    </message>
</context>
<context>
    <name>TablesOffer</name>
    <message>
        <source>No, thanks</source>
        <translation>Rárá, o ṣé</translation>
    </message>
</context>
<context>
    <name>TagsDialog</name>
    <message>
        <source>About this game</source>
        <translation>Nípa eré yìí</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Fi pamọ́</translation>
    </message>
    <message>
        <source>Another tag</source>
        <extracomment>The name of a further fact about a game</extracomment>
        <translation>Àkọlé mìíràn</translation>
    </message>
    <message>
        <source>Its text</source>
        <extracomment>Of a tag</extracomment>
        <translation>Ọ̀rọ̀ rẹ̀</translation>
    </message>
</context>
<context>
    <name>TallyList</name>
    <message>
        <source>won – drawn – lost</source>
        <translation>ìborí – ọ̀mì – ìpàdánù</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 kojú %2</translation>
    </message>
    <message>
        <source>Wins: %1. Draws: %2. Losses: %3.</source>
        <translation>Ìborí: %1. Ọ̀mì: %2. Ìpàdánù: %3.</translation>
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
        <translation>%1, yan ihò kan (%2-%3):</translation>
    </message>
    <message>
        <source>Type one pit, or q to quit.</source>
        <extracomment>The words undo, hint, draw and resign are commands, and stay in English</extracomment>
        <translation>Kọ ihò kan, tàbí q láti jáde.</translation>
    </message>
    <message>
        <source>%2, store: %1</source>
        <translation>%2, àká: %1</translation>
    </message>
    <message>
        <source>%1 declines the draw.</source>
        <translation>%1 kò gba ọ̀mì.</translation>
    </message>
    <message>
        <source>The last moves could not be saved. Here is the game, for &quot;sowstone-cli import&quot;:</source>
        <translation>A kò lè fi àwọn ìgbésẹ̀ tó kẹ́yìn pamọ́. Eré náà nìyí, fún “sowstone-cli import”:</translation>
    </message>
    <message>
        <source>The game so far is kept.</source>
        <translation>A ti fi eré náà pamọ́ dé ibi tó dé.</translation>
    </message>
    <message>
        <source>Clocks: %1, %2</source>
        <extracomment>Each player&apos;s name and time</extracomment>
        <translation>Aago: %1, %2</translation>
    </message>
    <message>
        <source>You can also type undo, hint, draw or resign.</source>
        <translation>O tún lè kọ undo, hint, draw tàbí resign.</translation>
    </message>
    <message>
        <source>There is no move to take back.</source>
        <translation>Kò sí ìgbésẹ̀ láti dá padà.</translation>
    </message>
    <message>
        <source>Hint: pit %1 (%2).</source>
        <extracomment>%1 is the pit&apos;s number, %2 the move as it is written</extracomment>
        <translation>Olobó: ihò %1 (%2).</translation>
    </message>
    <message>
        <source>%1, do you accept a draw? (y/n)</source>
        <extracomment>The letters y and n are typed in any language</extracomment>
        <translation>%1, ṣé o gba ọ̀mì? (y/n)</translation>
    </message>
    <message>
        <source>The game is still kept, but it will not count on the leaderboard.</source>
        <translation>A ó ṣì fi eré náà pamọ́, ṣùgbọ́n a kò ní kà á sórí àtẹ ọ̀ta.</translation>
    </message>
    <message>
        <source>The last moves are not saved yet. Sowstone goes on trying; press Enter to quit without them.</source>
        <translation>A kò tíì fi àwọn ìgbésẹ̀ tó kẹ́yìn pamọ́. Sowstone ṣì ń gbìyànjú; tẹ Enter láti jáde láìfi wọ́n pamọ́.</translation>
    </message>
    <message>
        <source>Every move is saved now.</source>
        <translation>A ti fi gbogbo ìgbésẹ̀ pamọ́ báyìí.</translation>
    </message>
    <message>
        <source>%1, choose a move (%2):</source>
        <extracomment>%2 lists the legal moves</extracomment>
        <translation>%1, yan ìgbésẹ̀ kan (%2):</translation>
    </message>
    <message>
        <source>%2, in hand: %1</source>
        <translation>%2, ní ọwọ́: %1</translation>
    </message>
    <message>
        <source>Your offer was declined.</source>
        <translation>Wọ́n kọ àbá rẹ.</translation>
    </message>
    <message>
        <source>%1 asks to take a move back. Do you agree? (y/n)</source>
        <extracomment>The letters y and n are typed in any language</extracomment>
        <translation>%1 fẹ́ dá ìgbésẹ̀ kan padà. Ṣé o gbà? (y/n)</translation>
    </message>
    <message>
        <source>The coach is off during a game with another machine.</source>
        <translation>Akọ́ni kò ṣiṣẹ́ nígbà eré pẹ̀lú ẹ̀rọ mìíràn.</translation>
    </message>
    <message>
        <source>You have offered %1 a draw.</source>
        <translation>O ti dábàá ọ̀mì fún %1.</translation>
    </message>
    <message>
        <source>%1 has been away for a minute. Type claim to win the game, or go on waiting.</source>
        <extracomment>The word claim is a command, and stays in English</extracomment>
        <translation>%1 ti lọ fún ìṣẹ́jú kan. Tẹ claim láti borí, tàbí kí o máa dúró.</translation>
    </message>
    <message>
        <source>Waiting half a minute, in case %1 comes back for the result.</source>
        <translation>À ń dúró fún ààbọ̀ ìṣẹ́jú, bóyá %1 yóò padà wá gba èsì.</translation>
    </message>
    <message>
        <source>It is your opponent&apos;s turn.</source>
        <translation>Alátakò rẹ ló kàn.</translation>
    </message>
    <message>
        <source>You have asked %1 to let you take a move back.</source>
        <translation>O ti bẹ %1 pé kí o dá ìgbésẹ̀ kan padà.</translation>
    </message>
    <message>
        <source>If %1 stays away for a minute, you can claim the game.</source>
        <translation>Tí %1 bá lọ fún ìṣẹ́jú kan, o lè gba ìṣẹ́gun.</translation>
    </message>
</context>
<context>
    <name>TerminalSetup</name>
    <message>
        <source>Choose the rules (1-%1):</source>
        <translation>Yan òfin (1-%1):</translation>
    </message>
    <message>
        <source>Type a number from 1 to %1.</source>
        <translation>Kọ nọ́ńbà kan láti 1 sí %1.</translation>
    </message>
    <message>
        <source>Name of the bottom player (or cpu:1 to cpu:8):</source>
        <translation>Orúkọ atayò ìsàlẹ̀ (tàbí cpu:1 sí cpu:8):</translation>
    </message>
    <message>
        <source>Name of the top player (or cpu:1 to cpu:8):</source>
        <translation>Orúkọ atayò òkè (tàbí cpu:1 sí cpu:8):</translation>
    </message>
</context>
<context>
    <name>TextFile</name>
    <message>
        <source>Could not read %1: %2.</source>
        <translation>A kò lè ka %1: %2.</translation>
    </message>
    <message>
        <source>%1 is larger than %2 MB.</source>
        <translation>%1 tóbi ju %2 MB lọ.</translation>
    </message>
    <message>
        <source>%1 is not a text file. Save it as text in UTF-8, or from a spreadsheet as CSV.</source>
        <translation>%1 kì í ṣe fáìlì ọ̀rọ̀. Fi pamọ́ bí ọ̀rọ̀ UTF-8, tàbí bí CSV láti inú àtẹ ìṣirò.</translation>
    </message>
</context>
<context>
    <name>TieBreakNames</name>
    <message>
        <source>Direct</source>
        <extracomment>The games between players who are tied</extracomment>
        <translation>Tààrà</translation>
    </message>
    <message>
        <source>Direct encounter: the games between those tied</source>
        <translation>Ìpàdé tààrà: eré láàárín àwọn tó dọ́gba</translation>
    </message>
    <message>
        <source>Buchholz without the weakest opponent</source>
        <translation>Buchholz láìka alátakò tó kéré jù</translation>
    </message>
    <message>
        <source>Buchholz: the opponents&apos; points</source>
        <translation>Buchholz: àmì àwọn alátakò</translation>
    </message>
    <message>
        <source>Buchholz without the strongest and the weakest</source>
        <translation>Buchholz láìka èyí tó lágbára jù àti èyí tó kéré jù</translation>
    </message>
    <message>
        <source>Sonneborn-Berger: the points of those beaten</source>
        <translation>Sonneborn-Berger: àmì àwọn tí a borí</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Ìborí</translation>
    </message>
    <message>
        <source>Games won at the board</source>
        <translation>Eré tí a borí lórí ọpọ́n</translation>
    </message>
    <message>
        <source>Wins, forfeits and byes included</source>
        <translation>Ìborí, pẹ̀lú èyí tí a kò ta</translation>
    </message>
    <message>
        <source>The scores after each round, added up</source>
        <translation>Àròpọ̀ àmì lẹ́yìn ìpele kọ̀ọ̀kan</translation>
    </message>
    <message>
        <source>North</source>
        <translation>Àríwá</translation>
    </message>
    <message>
        <source>Games played as North</source>
        <translation>Eré tí a ta bí Àríwá</translation>
    </message>
    <message>
        <source>Stones</source>
        <translation>Ọmọ</translation>
    </message>
    <message>
        <source>The stones of all games, added up</source>
        <translation>Àròpọ̀ ọmọ gbogbo eré</translation>
    </message>
</context>
<context>
    <name>TieBreakOrder</name>
    <message>
        <source>With equal points, these decide in turn:</source>
        <translation>Bí àmì bá dọ́gba, àwọn wọ̀nyí ló ń pinnu ní tẹ̀lé-ǹ-tẹ̀lé:</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Gbé sókè</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Yọ kúrò</translation>
    </message>
    <message>
        <source>Add a tie-break</source>
        <translation>Fi ọ̀nà ìyanjú ọ̀mì kún un</translation>
    </message>
</context>
<context>
    <name>Tournament</name>
    <message>
        <source>A tournament takes from %1 to %2 players.</source>
        <translation>Ìdíje máa ń gba òṣèré %1 sí %2.</translation>
    </message>
    <message>
        <source>That would change who played a later game. Clear that game&apos;s result first.</source>
        <translation>Ìyẹn yóò yí ẹni tó ta eré tó tẹ̀lé e padà. Kọ́kọ́ pa àbájáde eré yẹn rẹ́.</translation>
    </message>
    <message>
        <source>The tournament is over.</source>
        <translation>Ìdíje ti parí.</translation>
    </message>
    <message>
        <source>The bracket has no free place left.</source>
        <translation>Kò sí ààyè mọ́ nínú àtẹ ìdíje.</translation>
    </message>
    <message>
        <source>A person and the computer cannot take each other&apos;s place.</source>
        <translation>Ènìyàn àti kọ̀ǹpútà kò lè gba ipò ara wọn.</translation>
    </message>
    <message>
        <source>%1 is in the tournament already.</source>
        <translation>%1 ti wà nínú ìdíje.</translation>
    </message>
    <message>
        <source>The game of %1 in that round has begun or has a result. Clear it first.</source>
        <translation>Eré %1 ní ìpele náà ti bẹ̀rẹ̀ tàbí ó ní àbájáde. Pa á rẹ́ ná.</translation>
    </message>
    <message>
        <source>Fewer than two players are there for this round.</source>
        <translation>Àwọn ọ̀ta tó wà fún ìpele yìí kò tó méjì.</translation>
    </message>
    <message>
        <source>A name can have at most %1 characters.</source>
        <translation>Orúkọ kò lè ju lẹ́tà %1 lọ.</translation>
    </message>
</context>
<context>
    <name>TournamentDialogs</name>
    <message>
        <source>Add a latecomer</source>
        <translation>Fi ẹni tó pẹ́ dé kún un</translation>
    </message>
    <message>
        <source>A latecomer plays whoever is free in this round, or else joins in the next.</source>
        <translation>Ẹni tó pẹ́ dé yóò bá ẹni tí kò ní alátakò ta ní ìpele yìí, tàbí kó darapọ̀ ní èyí tó kàn.</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Fi kún un</translation>
    </message>
    <message>
        <source>Mark an absence…</source>
        <translation>Sàmì àìsí…</translation>
    </message>
    <message>
        <source>Bring back</source>
        <translation>Dá a padà</translation>
    </message>
    <message>
        <source>Withdraw</source>
        <translation>Yọ ọ́ kúrò</translation>
    </message>
    <message>
        <source>A player who withdraws loses the games that are paired but not played, and is not paired again.</source>
        <translation>Ẹni tó yọwọ́ yóò pàdánù eré tí a ti ṣètò tí kò tíì ta, a kò sì ní ṣètò fún un mọ́.</translation>
    </message>
    <message>
        <source>Rounds and tie-breaks</source>
        <translation>Ìpele àti ìyanjú ọ̀mì</translation>
    </message>
    <message>
        <source>The tournament is over. Other tie-breaks may change its winner.</source>
        <translation>Ìdíje ti parí. Ìyanjú ọ̀mì mìíràn lè yí olùborí padà.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Orúkọ</translation>
    </message>
    <message>
        <source>Delete this tournament</source>
        <translation>Pa ìdíje yìí rẹ́</translation>
    </message>
    <message>
        <source>Its pairings are lost, and the results that were entered leave the leaderboard. The games that were played here stay under Saved games.</source>
        <translation>Ìpàdé rẹ̀ yóò sọnù, àbájáde tí a kọ yóò sì kúrò lórí àtẹ ọ̀ta. Eré tí a ta níbí yóò wà nínú Eré tí a fi pamọ́.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Pa rẹ́</translation>
    </message>
</context>
<context>
    <name>TournamentHistory</name>
    <message>
        <source>The tournament has changed in another way since, so that cannot be undone.</source>
        <translation>Ìdíje ti yípadà lọ́nà mìíràn, nítorí náà a kò lè dá a padà.</translation>
    </message>
</context>
<context>
    <name>TournamentOptions</name>
    <message>
        <source>Rounds</source>
        <translation>Ìpele</translation>
    </message>
    <message>
        <source>Keep team-mates apart</source>
        <translation>Má ṣe kọ ọmọ ẹgbẹ́ kan síra</translation>
    </message>
    <message>
        <source>Players who count for a group</source>
        <extracomment>So many of the best players of a school or a team</extracomment>
        <translation>Ọ̀ta tí a kà fún ẹgbẹ́</translation>
    </message>
</context>
<context>
    <name>TournamentPapers</name>
    <message>
        <source>Round %1</source>
        <translation>Ìpele %1</translation>
    </message>
    <message>
        <source>Print or save</source>
        <translation>Tẹ̀ jáde tàbí fi pamọ́</translation>
    </message>
    <message>
        <source>This round&apos;s pairings as PDF…</source>
        <translation>Ìpàdé ìpele yìí bí PDF…</translation>
    </message>
    <message>
        <source>This round&apos;s result slips as PDF…</source>
        <translation>Ìwé àbájáde ìpele yìí bí PDF…</translation>
    </message>
    <message>
        <source>Result slips</source>
        <translation>Ìwé àbájáde</translation>
    </message>
    <message>
        <source>Certificates as PDF…</source>
        <translation>Àwọn ìwé-ẹ̀rí bí PDF…</translation>
    </message>
    <message>
        <source>Certificates</source>
        <translation>Àwọn ìwé-ẹ̀rí</translation>
    </message>
    <message>
        <source>All tables as PDF…</source>
        <translation>Gbogbo àtẹ bí PDF…</translation>
    </message>
    <message>
        <source>Save this table as CSV…</source>
        <translation>Fi àtẹ yìí pamọ́ bí CSV…</translation>
    </message>
    <message>
        <source>Save as TRF…</source>
        <translation>Fi pamọ́ bí TRF…</translation>
    </message>
    <message>
        <source>Save all its games…</source>
        <translation>Fi gbogbo eré rẹ̀ pamọ́…</translation>
    </message>
    <message>
        <source>Game records (*.ogn)</source>
        <translation>Àkọsílẹ̀ eré (*.ogn)</translation>
    </message>
</context>
<context>
    <name>TournamentStore</name>
    <message>
        <source>That tournament has been deleted in another window.</source>
        <translation>A ti pa ìdíje yẹn rẹ́ ní fèrèsé mìíràn.</translation>
    </message>
</context>
<context>
    <name>TournamentTables</name>
    <message>
        <source>Points</source>
        <translation>Àmì</translation>
    </message>
    <message>
        <source>%1 (withdrawn)</source>
        <extracomment>A player who has left a tournament</extracomment>
        <translation>%1 (ti yọwọ́)</translation>
    </message>
    <message>
        <source>Pairings</source>
        <translation>Ìpàdé</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Ìpele</translation>
    </message>
    <message>
        <source>Bye</source>
        <extracomment>A round without an opponent</extracomment>
        <translation>Ìsinmi</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Ipò</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Orúkọ</translation>
    </message>
    <message>
        <source>Cross-table</source>
        <translation>Àtẹ</translation>
    </message>
    <message>
        <source>Round robin</source>
        <translation>Gbogbo sí gbogbo</translation>
    </message>
    <message>
        <source>Knock-out</source>
        <translation>Àjábọ́</translation>
    </message>
    <message>
        <source>Swiss</source>
        <extracomment>The Swiss system of pairing</extracomment>
        <translation>Ètò Swiss</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Ó ti parí</translation>
    </message>
    <message>
        <source>Round %1 of %2</source>
        <translation>Ìpele %1 nínú %2</translation>
    </message>
    <message>
        <source>Board</source>
        <extracomment>One of the numbered places at which a round&apos;s games are played</extracomment>
        <translation>Ọpọ́n</translation>
    </message>
    <message>
        <source>Groups</source>
        <extracomment>Schools, classes or teams</extracomment>
        <translation>Ẹgbẹ́</translation>
    </message>
    <message>
        <source>Rank</source>
        <extracomment>A player&apos;s rank among all players</extracomment>
        <translation>Ipò</translation>
    </message>
    <message>
        <source>Not paired</source>
        <translation>Kò ní alátakò</translation>
    </message>
    <message>
        <source>Absent, ½ point</source>
        <translation>Kò sí, àmì ½</translation>
    </message>
    <message>
        <source>Absent</source>
        <translation>Kò sí</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Ìpele %1</translation>
    </message>
    <message>
        <source>South starts</source>
        <extracomment>The side that makes the first move</extracomment>
        <translation>Gúúsù ló ń bẹ̀rẹ̀</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Ìpele</translation>
    </message>
</context>
<context>
    <name>TournamentView</name>
    <message>
        <source>Pairings</source>
        <translation>Ìpàdé</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Ipò</translation>
    </message>
    <message>
        <source>Cross-table</source>
        <translation>Àtẹ</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Àkójọ</translation>
    </message>
    <message>
        <source>Take back the last pairings</source>
        <translation>Fagilé ìpàdé tó kẹ́yìn</translation>
    </message>
    <message>
        <source>Delete this tournament</source>
        <translation>Pa ìdíje yìí rẹ́</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Ìpele</translation>
    </message>
    <message>
        <source>Pair the next round</source>
        <translation>Ṣètò ìpele tó kàn</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>Ẹgbẹ́</translation>
    </message>
    <message>
        <source>Projector</source>
        <translation>Ẹ̀rọ àfihàn</translation>
    </message>
    <message>
        <source>Add a latecomer…</source>
        <translation>Fi ẹni tó pẹ́ dé kún un…</translation>
    </message>
    <message>
        <source>Mark an absence…</source>
        <translation>Sàmì àìsí…</translation>
    </message>
    <message>
        <source>Correct or withdraw a player</source>
        <translation>Tún ọ̀ta ṣe tàbí yọ ọ́</translation>
    </message>
    <message>
        <source>Rounds and tie-breaks</source>
        <translation>Ìpele àti ìyanjú ọ̀mì</translation>
    </message>
    <message>
        <source>Pair this round again</source>
        <translation>Tún ìpele yìí ṣètò</translation>
    </message>
    <message>
        <source>Projector in a second window</source>
        <translation>Ẹ̀rọ àfihàn ní fèrèsé kejì</translation>
    </message>
    <message>
        <source>Choose a game, or type its result: 1 if South wins, 0 if North wins, = for a draw, S for the stones.</source>
        <translation>Yan eré tàbí tẹ àbájáde rẹ̀: 1 bí Gúúsù bá borí, 0 bí Àríwá bá borí, = fún ọ̀mì, S fún ọmọ.</translation>
    </message>
    <message>
        <source>Choose a player to correct a name, mark an absence or withdraw them.</source>
        <translation>Yan ọ̀ta láti tún orúkọ ṣe, sàmì àìsí tàbí yọ ọ́ kúrò.</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Ìpele %1</translation>
    </message>
    <message>
        <source>Winners</source>
        <translation>Àwọn olùborí</translation>
    </message>
</context>
<context>
    <name>TournamentsView</name>
    <message>
        <source>Tournaments</source>
        <translation>Àwọn ìdíje</translation>
    </message>
    <message>
        <source>New tournament</source>
        <translation>Ìdíje tuntun</translation>
    </message>
    <message>
        <source>Run a competition for a family, a class or a club. Its games are played here or on wooden boards.</source>
        <translation>Ṣe ìdíje fún ẹbí, kíláàsì tàbí ẹgbẹ́. Ẹ lè ta á níbí tàbí lórí ọpọ́n igi.</translation>
    </message>
    <message>
        <source>Who will be champion?</source>
        <translation>Ta ni yóò di ọ̀ta?</translation>
    </message>
    <message>
        <source>Open a TRF file…</source>
        <translation>Ṣí fáìlì TRF…</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Gbogbo fáìlì (*)</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Fi kún un</translation>
    </message>
    <message>
        <source>The library has this tournament already.</source>
        <translation>Ìdíje yìí ti wà nínú àkójọpọ̀.</translation>
    </message>
    <message>
        <source>Choose a game</source>
        <translation>Yan ayò kan</translation>
    </message>
</context>
<context>
    <name>TrainButton</name>
    <message>
        <source>Train</source>
        <extracomment>A verb: practise</extracomment>
        <translation>Ìdánrawò</translation>
    </message>
    <message>
        <source>Guess the moves of %1</source>
        <extracomment>%1 is a player</extracomment>
        <translation>Mọ àwọn ìgbésẹ̀ %1</translation>
    </message>
    <message>
        <source>Play it out against the computer…</source>
        <translation>Bá kọ̀ǹpútà ta á parí…</translation>
    </message>
    <message>
        <source>Win it against the best defence</source>
        <translation>Borí lójú ààbò tó dára jù</translation>
    </message>
    <message>
        <source>Add to my repertoire…</source>
        <extracomment>The openings that a player has prepared</extracomment>
        <translation>Fi kún ìmúrasílẹ̀ mi…</translation>
    </message>
    <message>
        <source>My training</source>
        <translation>Ìdánrawò mi</translation>
    </message>
    <message>
        <source>Puzzles from reviewed games</source>
        <translation>Àdìtú láti inú eré tí a yẹ̀ wò</translation>
    </message>
</context>
<context>
    <name>TrainingCards</name>
    <message>
        <source>Build a repertoire</source>
        <translation>Ṣe ìmúrasílẹ̀</translation>
    </message>
    <message>
        <source>Play your opening on the board, and choose Train to add it.</source>
        <translation>Ta ìbẹ̀rẹ̀ rẹ lórí ọpọ́n, kí o sì yan Ìdánrawò láti fi kún un.</translation>
    </message>
    <message>
        <source>Won endings</source>
        <translation>Àwọn ìparí ìborí</translation>
    </message>
    <message>
        <source>%1: turn a won position into a win, against the best defence.</source>
        <extracomment>%1 is a game, such as Oware</extracomment>
        <translation>%1: sọ ipò ìborí di ìṣẹ́gun lójú ààbò tó dára jù.</translation>
    </message>
    <message>
        <source>Guess the moves</source>
        <translation>Mọ àwọn ìgbésẹ̀</translation>
    </message>
    <message>
        <source>Open a saved or imported game, and choose Train.</source>
        <translation>Ṣí eré tí a fi pamọ́ tàbí tí a mú wọlé, kí o sì yan Ìdánrawò.</translation>
    </message>
</context>
<context>
    <name>TrainingView</name>
    <message>
        <source>Show the move</source>
        <translation>Fi ìgbésẹ̀ hàn</translation>
    </message>
</context>
<context>
    <name>TreeBranch</name>
    <message>
        <source>Best move</source>
        <translation>Ìgbésẹ̀ tó dára jù</translation>
    </message>
</context>
<context>
    <name>TreePane</name>
    <message>
        <source>Depth</source>
        <translation>Ìjìnlẹ̀</translation>
    </message>
</context>
<context>
    <name>Trf</name>
    <message>
        <source>The rating, points and rank are not in their columns.</source>
        <translation>Òṣùwọ̀n, àmì àti ipò kò sí ní òpó wọn.</translation>
    </message>
    <message>
        <source>Round %1 is not an opponent, a side and a result: &quot;%2&quot;.</source>
        <translation>Ìpele %1 kì í ṣe alátakò, ẹ̀gbẹ́ àti àbájáde: “%2”.</translation>
    </message>
    <message>
        <source>The starting number is missing, or is another player&apos;s.</source>
        <translation>Nọ́ńbà ìbẹ̀rẹ̀ kò sí, tàbí ti ọ̀ta mìíràn ni.</translation>
    </message>
    <message>
        <source>The tie-break %1 is not known, and is left out.</source>
        <translation>A kò mọ ìyanjú ọ̀mì %1, a sì fi sílẹ̀.</translation>
    </message>
    <message>
        <source>These rules are not known.</source>
        <translation>A kò mọ àwọn òfin wọ̀nyí.</translation>
    </message>
    <message>
        <source>It announces %1 players, but the file has %2.</source>
        <translation>Ó kéde ọ̀ta %1, ṣùgbọ́n %2 ló wà nínú fáìlì.</translation>
    </message>
    <message>
        <source>It is not a tournament report: no line begins with 001.</source>
        <translation>Kì í ṣe ìjábọ̀ ìdíje: kò sí ìlà tó bẹ̀rẹ̀ pẹ̀lú 001.</translation>
    </message>
    <message>
        <source>Two players are called %1. The second is now %2.</source>
        <translation>Ọ̀ta méjì ń jẹ́ %1. Èkejì ti di %2.</translation>
    </message>
    <message>
        <source>In round %1 the opponent is number %2, who is no other player.</source>
        <translation>Ní ìpele %1, nọ́ńbà %2 ni alátakò, tí kì í ṣe ti ọ̀ta mìíràn.</translation>
    </message>
    <message>
        <source>Round %1 does not agree with the opponent&apos;s line %2.</source>
        <translation>Ìpele %1 kò bá ìlà %2 ti alátakò mu.</translation>
    </message>
    <message>
        <source>It gives %1 points, but its results add up to %2, with 1 for a win or a bye.</source>
        <translation>Ó kọ àmì %1, ṣùgbọ́n àròpọ̀ àbájáde jẹ́ %2, pẹ̀lú 1 fún ìborí tàbí ìsinmi.</translation>
    </message>
    <message>
        <source>Its games do not fit a seeded bracket, so it is ranked by points.</source>
        <translation>Eré rẹ̀ kò bá àtẹ ìdíje mu, nítorí náà àmì ni a fi tò ó.</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <extracomment>%1 is a file, and %3 a sentence</extracomment>
        <translation>%1, ìlà %2: %3</translation>
    </message>
</context>
<context>
    <name>View</name>
    <message>
        <source>Back</source>
        <translation>Padà</translation>
    </message>
</context>
<context>
    <name>VisitedGame</name>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>Ìràwọ̀ %n</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>WhoPlaysDialog</name>
    <message>
        <source>Who plays from here?</source>
        <translation>Ta ló máa ta láti ibí?</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Ta ayò</translation>
    </message>
    <message>
        <source>Your side</source>
        <translation>Ẹ̀gbẹ́ rẹ</translation>
    </message>
    <message>
        <source>As South</source>
        <translation>Bí Gúúsù</translation>
    </message>
    <message>
        <source>As North</source>
        <translation>Bí Àríwá</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Alátakò</translation>
    </message>
    <message>
        <source>Against the computer</source>
        <translation>Bá kọ̀ǹpútà ta</translation>
    </message>
    <message>
        <source>Against a person</source>
        <translation>Bá èèyàn ta</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Ìpele</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Atayò</translation>
    </message>
</context>
<context>
    <name>WorkshopBench</name>
    <message>
        <source>Show it again</source>
        <translation>Tún fi hàn</translation>
    </message>
    <message>
        <source>After your last answer:</source>
        <translation>Lẹ́yìn ìdáhùn rẹ tó kẹ́yìn:</translation>
    </message>
</context>
<context>
    <name>WorkshopButton</name>
    <message>
        <source>Change the rules</source>
        <translation>Yí òfin padà</translation>
    </message>
</context>
<context>
    <name>WorkshopView</name>
    <message>
        <source>Make my own rules</source>
        <translation>Ṣe òfin tèmi</translation>
    </message>
    <message>
        <source>Share…</source>
        <translation>Ṣàjọpín…</translation>
    </message>
    <message>
        <source>Rules files (*.sowgame *.toml)</source>
        <translation>Fáìlì òfin (*.sowgame *.toml)</translation>
    </message>
    <message>
        <source>Play it</source>
        <translation>Ta á</translation>
    </message>
    <message>
        <source>Use these rules</source>
        <translation>Lo òfin yìí</translation>
    </message>
    <message>
        <source>Give your game a name</source>
        <translation>Fún ayò rẹ ní orúkọ</translation>
    </message>
    <message>
        <source>Teach it to the computer</source>
        <translation>Fi kọ́ kọ̀ǹpútà</translation>
    </message>
    <message>
        <source>The computer knows this game</source>
        <translation>Kọ̀ǹpútà mọ ayò yìí</translation>
    </message>
    <message>
        <source>This game has no house rules of its own. The other pages change any rule.</source>
        <translation>Ayò yìí kò ní àṣàyàn “òfin tìrẹ” kankan. O lè yí òfin èyíkéyìí padà ní àwọn ojú ewé yòókù.</translation>
    </message>
    <message>
        <source>Use these rules?</source>
        <translation>Ṣé kí a lo òfin yìí?</translation>
    </message>
    <message>
        <source>Drop the changes</source>
        <translation>Pa àyípadà tì</translation>
    </message>
</context>
<context>
    <name>sowstone::Analysis</name>
    <message>
        <source>Best turn: %1.</source>
        <translation>Ọwọ́ tó dára jù: %1.</translation>
    </message>
    <message>
        <source>Best turn: %1. Then: %2.</source>
        <translation>Ọwọ́ tó dára jù: %1. Lẹ́yìn náà: %2.</translation>
    </message>
    <message>
        <source>The analysis has stopped.</source>
        <translation>Ìtúpalẹ̀ ti dúró.</translation>
    </message>
</context>
<context>
    <name>sowstone::App</name>
    <message>
        <source>System language</source>
        <translation>Èdè ẹ̀rọ rẹ</translation>
    </message>
    <message>
        <source>Another copy of Sowstone has restored or rescued your games.</source>
        <translation>Ẹ̀dà Sowstone mìíràn ti mú àwọn eré rẹ padà tàbí gbà wọ́n là.</translation>
    </message>
    <message>
        <source>The computer has learned this game.</source>
        <translation>Kọ̀ǹpútà ti kọ́ ayò yìí.</translation>
    </message>
</context>
<context>
    <name>sowstone::BoardModel</name>
    <message>
        <source>%1 is to move.</source>
        <translation>%1 ló kàn.</translation>
    </message>
</context>
<context>
    <name>sowstone::CollectionList</name>
    <message>
        <source>Collection: %1.</source>
        <extracomment>Where games have just been put</extracomment>
        <translation>Àkójọ: %1.</translation>
    </message>
</context>
<context>
    <name>sowstone::Commentary</name>
    <message>
        <source>Choose a pit in your row.</source>
        <translation>Yan ihò kan nínú ìlà rẹ.</translation>
    </message>
    <message>
        <source>Proven: with best play this is a draw.</source>
        <translation>Ó dájú: bí kò bá sí àṣìta, ọ̀mì ni èyí.</translation>
    </message>
    <message numerus="yes">
        <source>Proven: the computer wins by at least %n.</source>
        <translation>
            <numerusform>Ó dájú: ó kéré tán, kọ̀ǹpútà yóò fi %n borí.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Proven: with best play you win by %n.</source>
        <translation>
            <numerusform>Ó dájú: bí kò bá sí àṣìta, o máa fi %n borí.</numerusform>
        </translation>
    </message>
    <message>
        <source>Looking at move %1 of %2.</source>
        <translation>Ò ń wo ìgbésẹ̀ %1 nínú %2.</translation>
    </message>
    <message>
        <source>Click a pit, or press Enter, to skip ahead.</source>
        <translation>Tẹ ihò kan, tàbí tẹ Enter, láti fò síwájú.</translation>
    </message>
    <message>
        <source>Choose a pit of yours, and then a direction.</source>
        <translation>Yan ihò rẹ kan, kí o wá yan ọ̀nà.</translation>
    </message>
    <message>
        <source>Choose a pit in your two rows.</source>
        <translation>Yan ihò kan nínú ìlà rẹ méjèèjì.</translation>
    </message>
    <message>
        <source>Proven: the computer wins.</source>
        <translation>Ó dájú: kọ̀ǹpútà yóò borí.</translation>
    </message>
    <message>
        <source>Proven: with best play you win.</source>
        <translation>Ó dájú: bí kò bá sí àṣìta, o máa borí.</translation>
    </message>
    <message>
        <source>It is your opponent&apos;s turn.</source>
        <translation>Alátakò rẹ ló kàn.</translation>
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
        <translation>%1, ìwọ ló kàn.</translation>
    </message>
    <message>
        <source>Your turn.</source>
        <translation>Ìwọ ló kàn.</translation>
    </message>
    <message>
        <source>Wait for %1 to move.</source>
        <translation>Dúró kí %1 ta.</translation>
    </message>
    <message>
        <source>Your guest</source>
        <extracomment>On the empty seat of a hosted game</extracomment>
        <translation>Àlejò rẹ</translation>
    </message>
    <message>
        <source>Then move the pointer off the board, to keep it secret.</source>
        <translation>Lẹ́yìn náà, gbé atọ́ka kúrò lórí ọpọ́n, kí ó lè jẹ́ àṣírí.</translation>
    </message>
    <message>
        <source>That pit belongs to %1.</source>
        <translation>%1 ló ni ihò yẹn.</translation>
    </message>
</context>
<context>
    <name>sowstone::EndgameTables</name>
    <message>
        <source>The endgame tables in %1 could not be changed: %2. Play goes on without them.</source>
        <translation>A kò lè yí àtẹ òpin eré inú %1 padà: %2. Eré ń tẹ̀síwájú láìsí wọn.</translation>
    </message>
    <message>
        <source>There is not enough memory to build the endgame tables. Play goes on without them.</source>
        <translation>Ààyè ìrántí kò tó láti ṣe àtẹ òpin eré. Eré ń tẹ̀síwájú láìsí wọn.</translation>
    </message>
    <message>
        <source>The endgame tables could not be built.</source>
        <translation>A kò lè ṣe àtẹ òpin eré.</translation>
    </message>
    <message>
        <source>The endgame tables could not be removed.</source>
        <translation>A kò lè yọ àtẹ òpin eré kúrò.</translation>
    </message>
    <message>
        <source>Shall the computer study the endings of %1, to play and advise better? That takes up to a quarter of an hour and 800 MB of memory, once, and %2 of disk. You can play meanwhile.</source>
        <extracomment>%1 is a game, and %2 a size such as &quot;274 MB&quot;</extracomment>
        <translation>Ṣé kí kọ̀ǹpútà kẹ́kọ̀ọ́ àwọn òpin eré %1, kí ó lè ta, kí ó sì gbani nímọ̀ràn dáadáa sí i? Èyí lè gba tó ìṣẹ́jú mẹ́ẹ̀ẹ́dógún àti 800 MB ààyè ìrántí, lẹ́ẹ̀kan ṣoṣo, àti %2 lórí dísíìkì. O lè máa ta ayò lọ ní àkókò náà.</translation>
    </message>
    <message>
        <source>Shall the computer study the endings of %1, to play and advise better? That takes about a minute, once, and %2 of disk. You can play meanwhile.</source>
        <extracomment>%1 is a game, and %2 a size such as &quot;274 MB&quot;</extracomment>
        <translation>Ṣé kí kọ̀ǹpútà kẹ́kọ̀ọ́ àwọn òpin eré %1, kí ó lè ta, kí ó sì gbani nímọ̀ràn dáadáa sí i? Èyí gba nǹkan bí ìṣẹ́jú kan, lẹ́ẹ̀kan ṣoṣo, àti %2 lórí dísíìkì. O lè máa ta ayò lọ ní àkókò náà.</translation>
    </message>
    <message>
        <source>Shall the computer study the endings of %1, to play and advise perfectly? That takes about a minute, once, and %2 of disk. It then uses up to 600 MB of memory while it thinks.</source>
        <extracomment>%1 is a game, and %2 a size such as &quot;274 MB&quot;</extracomment>
        <translation>Ṣé kí kọ̀ǹpútà kẹ́kọ̀ọ́ àwọn òpin eré %1, kí ó lè ta, kí ó sì gbani nímọ̀ràn láìsí àṣìṣe? Èyí gba nǹkan bí ìṣẹ́jú kan, lẹ́ẹ̀kan ṣoṣo, àti %2 lórí dísíìkì. Lẹ́yìn náà, ó lè lò tó 600 MB ààyè ìrántí nígbà tó bá ń ronú.</translation>
    </message>
</context>
<context>
    <name>sowstone::EndingPractice</name>
    <message>
        <source>Looking for a won ending…</source>
        <translation>Ń wá ìparí ìborí kan…</translation>
    </message>
    <message>
        <source>No won ending was found for these rules.</source>
        <translation>A kò rí ìparí ìborí fún àwọn òfin yìí.</translation>
    </message>
    <message>
        <source>Let me see…</source>
        <translation>Jẹ́ kí n wò ó…</translation>
    </message>
    <message>
        <source>This is won for you. Win it against the best defence.</source>
        <translation>Ìwọ ni ó ni ìborí níbí. Borí lójú ààbò tó dára jù.</translation>
    </message>
    <message>
        <source>%1 keeps the win.</source>
        <translation>%1 pa ìṣẹ́gun mọ́.</translation>
    </message>
    <message>
        <source>%1 lets the win slip. Try another move.</source>
        <translation>%1 jẹ́ kí ìṣẹ́gun bọ́. Gbìyànjú ìgbésẹ̀ mìíràn.</translation>
    </message>
    <message>
        <source>After %1 no win can be proved. Try another move.</source>
        <translation>Lẹ́yìn %1, ìṣẹ́gun kò dájú. Gbìyànjú ìgbésẹ̀ mìíràn.</translation>
    </message>
    <message>
        <source>You have won it. Well done!</source>
        <translation>O ti borí. O káre!</translation>
    </message>
    <message>
        <source>Misses: %L1</source>
        <extracomment>How many answers were wrong or given away</extracomment>
        <translation>Àṣìṣe: %L1</translation>
    </message>
    <message>
        <source>No win can be proved here. Try a later position.</source>
        <translation>Ìṣẹ́gun kò dájú níbí. Gbìyànjú ipò tó tẹ̀lé e.</translation>
    </message>
    <message>
        <source>Yes, %1 kept the win.</source>
        <translation>Bẹ́ẹ̀ni, %1 ti pa ìṣẹ́gun mọ́.</translation>
    </message>
</context>
<context>
    <name>sowstone::EngineEditor</name>
    <message>
        <source>There is already an engine called %1.</source>
        <translation>Ẹ́ńjìnnì kan ti wà tó ń jẹ́ %1.</translation>
    </message>
</context>
<context>
    <name>sowstone::EntrantRoster</name>
    <message>
        <source>There are no names in that list.</source>
        <translation>Kò sí orúkọ nínú àkójọ náà.</translation>
    </message>
    <message>
        <source>%1 is in the tournament already.</source>
        <translation>%1 ti wà nínú ìdíje.</translation>
    </message>
    <message>
        <source>There are two players called %1. If this is another person, give a name that tells them apart.</source>
        <translation>Ọ̀ta méjì ló ń jẹ́ %1. Bí èyí bá jẹ́ ẹlòmíràn, fún un ní orúkọ tó yà wọ́n sọ́tọ̀.</translation>
    </message>
    <message>
        <source>Several players called %1 have played here: %2. Give the name of this one.</source>
        <translation>Ọ̀pọ̀ ọ̀ta tó ń jẹ́ %1 ti ta níbí: %2. Kọ orúkọ ti eléyìí.</translation>
    </message>
</context>
<context>
    <name>sowstone::Explorer</name>
    <message>
        <source>won %1, drawn %2, lost %3</source>
        <extracomment>The games of one player</extracomment>
        <translation>ìborí %1, ọ̀mì %2, ìpàdánù %3</translation>
    </message>
</context>
<context>
    <name>sowstone::FileImport</name>
    <message>
        <source>Games taken out again: %L1.</source>
        <translation>Àwọn eré tí a yọ padà: %L1.</translation>
    </message>
    <message>
        <source>Kept for their notes: %L1.</source>
        <translation>Èyí tí a dá sí nítorí àlàyé wọn: %L1.</translation>
    </message>
    <message numerus="yes">
        <source>Added %Ln game(s) to your games.</source>
        <translation>
            <numerusform>A ti fi eré %Ln kún àwọn eré rẹ.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) had been added before.</source>
        <translation>
            <numerusform>A ti fi eré %Ln kún un tẹ́lẹ̀.</numerusform>
        </translation>
    </message>
    <message>
        <source>Games whose names are now mended: %L1.</source>
        <translation>Àwọn eré tí a ti tún orúkọ wọn ṣe: %L1.</translation>
    </message>
    <message>
        <source>Left out as doubtful: %L1.</source>
        <translation>Èyí tí a fi sílẹ̀ torí kò dájú: %L1.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) could not be opened.</source>
        <translation>
            <numerusform>A kò lè ṣí eré %Ln.</numerusform>
        </translation>
    </message>
    <message>
        <source>Known, but with other notes: %L1.</source>
        <extracomment>Games of a file that the library has already, with other comments or variations</extracomment>
        <translation>Èyí tó ti wà, ṣùgbọ́n tí àlàyé wọn yàtọ̀: %L1.</translation>
    </message>
    <message>
        <source>Games whose notes were taken: %L1.</source>
        <translation>Àwọn eré tí a gba àlàyé wọn: %L1.</translation>
    </message>
    <message>
        <source>Games whose notes are as before: %L1.</source>
        <translation>Eré tí àkọsílẹ̀ rẹ̀ padà bíi ti tẹ́lẹ̀: %L1.</translation>
    </message>
</context>
<context>
    <name>sowstone::Gallery</name>
    <message>
        <source>Also called %1</source>
        <translation>A tún ń pè é ní %1</translation>
    </message>
</context>
<context>
    <name>sowstone::GameController</name>
    <message>
        <source>with the coach</source>
        <extracomment>Follows the name of a game, as in &quot;Kalah · with the coach&quot;</extracomment>
        <translation>pẹ̀lú olùkọ́</translation>
    </message>
    <message>
        <source>family game</source>
        <extracomment>Follows the name of a game, as in &quot;Kalah · family game&quot;</extracomment>
        <translation>eré ìdílé</translation>
    </message>
    <message>
        <source>tournament game</source>
        <extracomment>Follows the name of a game, as in &quot;Kalah · tournament game&quot;</extracomment>
        <translation>eré ìdíje</translation>
    </message>
    <message>
        <source>rated</source>
        <extracomment>Follows the name of a game whose result will move a rating, as in &quot;Kalah · rated&quot;</extracomment>
        <translation>olóṣùwọ̀n</translation>
    </message>
    <message>
        <source>The coach is off during a game with another machine.</source>
        <translation>Akọ́ni kò ṣiṣẹ́ nígbà eré pẹ̀lú ẹ̀rọ mìíràn.</translation>
    </message>
    <message>
        <source>The coach is off during a tournament game.</source>
        <translation>Olùkọ́ kò ṣiṣẹ́ nígbà eré ìdíje.</translation>
    </message>
</context>
<context>
    <name>sowstone::GameCriteria</name>
    <message>
        <source>Name the player whose wins or losses you want.</source>
        <translation>Dárúkọ òṣèré tí o ń wá ìborí tàbí ìpàdánù rẹ̀.</translation>
    </message>
</context>
<context>
    <name>sowstone::GameEnding</name>
    <message>
        <source>%1: rating %2 (%3)</source>
        <extracomment>A player, their rating and its change: &quot;Ada: rating 1540 (+12)&quot;</extracomment>
        <translation>%1: òṣùwọ̀n %2 (%3)</translation>
    </message>
    <message>
        <source>A game this short does not count on the leaderboard.</source>
        <translation>A kì í ka eré tó kúrú báyìí sí àtẹ ọ̀ta.</translation>
    </message>
    <message>
        <source>%1 has a rating of about %2.</source>
        <translation>Òṣùwọ̀n %1 jẹ́ nǹkan bí %2.</translation>
    </message>
    <message>
        <source>Your rating is about %1.</source>
        <translation>Òṣùwọ̀n rẹ jẹ́ nǹkan bí %1.</translation>
    </message>
    <message>
        <source>Your rating is %1 (%2).</source>
        <extracomment>A rating and its change: &quot;Your rating is 1540 (+12).&quot;</extracomment>
        <translation>Òṣùwọ̀n rẹ jẹ́ %1 (%2).</translation>
    </message>
</context>
<context>
    <name>sowstone::GameFileList</name>
    <message>
        <source>Pasted games</source>
        <translation>Àwọn eré tí o lẹ̀</translation>
    </message>
    <message>
        <source>%1 is not a file on this computer. Save it first, and open it from there.</source>
        <translation>%1 kì í ṣe fáìlì orí kọ̀ǹpútà yìí. Kọ́kọ́ fi í pamọ́, kí o sì ṣí i láti ibẹ̀.</translation>
    </message>
</context>
<context>
    <name>sowstone::GameLearner</name>
    <message>
        <source>The computer could not learn this game.</source>
        <translation>Kọ̀ǹpútà kò lè kọ́ ayò yìí.</translation>
    </message>
</context>
<context>
    <name>sowstone::GameList</name>
    <message>
        <source>That game has been finished or deleted in another window.</source>
        <translation>A ti parí eré yẹn tàbí pa á rẹ́ nínú fèrèsé mìíràn.</translation>
    </message>
    <message>
        <source>All rules</source>
        <translation>Gbogbo òfin</translation>
    </message>
</context>
<context>
    <name>sowstone::GameProfile</name>
    <message>
        <source>These rules are the MancalaGames collection&apos;s reading of that source, which we have not consulted.</source>
        <translation>Bí àkójọ MancalaGames ṣe lóye orísun yẹn ni àwọn òfin yìí; àwa fúnra wa kò yẹ orísun náà wò.</translation>
    </message>
    <message>
        <source>No player has confirmed the rules. The people and the other names were supplied by a language model, and are unchecked.</source>
        <translation>Kò sí atayò tó tíì fìdí àwọn òfin yìí múlẹ̀. Àwòṣe èdè (AI) ló pèsè orúkọ àwọn ènìyàn tó ń ta á àti àwọn orúkọ mìíràn, a kò sì tíì yẹ̀ wọ́n wò.</translation>
    </message>
    <message>
        <source>How it differs from %1</source>
        <extracomment>%1 is a game that the player knows</extracomment>
        <translation>Bí ó ṣe yàtọ̀ sí %1</translation>
    </message>
    <message>
        <source>It is played just the same.</source>
        <translation>Bákan náà gẹ́lẹ́ ni a ń ta á.</translation>
    </message>
    <message>
        <source>Other names</source>
        <translation>Orúkọ mìíràn</translation>
    </message>
    <message>
        <source>People</source>
        <extracomment>Who plays a game</extracomment>
        <translation>Àwọn ènìyàn</translation>
    </message>
    <message>
        <source>Region</source>
        <translation>Agbègbè</translation>
    </message>
    <message>
        <source>Source</source>
        <extracomment>The book that a game&apos;s rules are from</extracomment>
        <translation>Orísun</translation>
    </message>
    <message>
        <source>Left out here</source>
        <extracomment>Parts of a game that Sowstone does not play</extracomment>
        <translation>Ohun tí a yọ sílẹ̀ níbí</translation>
    </message>
    <message>
        <source>These rules rest on several written descriptions.</source>
        <translation>Àwọn òfin wọ̀nyí dá lórí ọ̀pọ̀ àpèjúwe tí a kọ sílẹ̀.</translation>
    </message>
</context>
<context>
    <name>sowstone::GameReview</name>
    <message>
        <source>Accuracy: %1</source>
        <translation>Ìpéye: %1</translation>
    </message>
    <message>
        <source>Turning point: move %1</source>
        <translation>Ibi tí eré yí: ìgbésẹ̀ %1</translation>
    </message>
    <message>
        <source>Well played: move %1</source>
        <translation>Ọwọ́ dáadáa: ìgbésẹ̀ %1</translation>
    </message>
    <message>
        <source>No puzzles could be made from this game.</source>
        <translation>A kò lè ṣe àdìtú láti inú eré yìí.</translation>
    </message>
    <message>
        <source>The review could not be finished.</source>
        <translation>A kò lè parí àgbéyẹ̀wò náà.</translation>
    </message>
    <message>
        <source>%2% for %1</source>
        <extracomment>A player and a percentage</extracomment>
        <translation>%2% fún %1</translation>
    </message>
    <message>
        <source>Before this move: %1</source>
        <extracomment>%1 is a sentence on who stands better</extracomment>
        <translation>Ṣáájú ìgbésẹ̀ yìí: %1</translation>
    </message>
</context>
<context>
    <name>sowstone::GameRowsModel</name>
    <message>
        <source>%1 against %2</source>
        <translation>%1 kojú %2</translation>
    </message>
    <message>
        <source>Cannot be opened</source>
        <translation>Kò ṣeé ṣí</translation>
    </message>
    <message>
        <source>Unnamed</source>
        <extracomment>A person who gave no name, or whose name was deleted</extracomment>
        <translation>Aláìlórúkọ</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <extracomment>A date, in the format of https://doc.qt.io/qt-6/qdate.html#toString</extracomment>
        <translation>d MMM yyyy</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>Àgbéwọlé</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Àìparí</translation>
    </message>
    <message>
        <source>Unrated</source>
        <translation>Láìsí òṣùwọ̀n</translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>Ìgbésẹ̀ %Ln</numerusform>
        </translation>
    </message>
    <message>
        <source>By resignation</source>
        <translation>Nípa ìtúúbá</translation>
    </message>
    <message>
        <source>On time</source>
        <extracomment>The game was won because the other player&apos;s time ran out</extracomment>
        <translation>Àkókò tán</translation>
    </message>
    <message>
        <source>By agreement</source>
        <translation>Nípa àdéhùn</translation>
    </message>
    <message>
        <source>%1 (remote)</source>
        <extracomment>A player at another machine</extracomment>
        <translation>%1 (láti òkèèrè)</translation>
    </message>
    <message>
        <source>Abandoned</source>
        <extracomment>The game ended because a player at another machine stayed away</extracomment>
        <translation>A pa á tì</translation>
    </message>
    <message>
        <source>Too short to count</source>
        <translation>Ó kúrú jù láti kà</translation>
    </message>
</context>
<context>
    <name>sowstone::GameSelection</name>
    <message>
        <source>Games that were finished here, or are rated and under way, are not deleted.</source>
        <translation>A kì í pa eré tó parí níbí, tàbí èyí tó ní ìdíwọ̀n tó ṣì ń lọ, rẹ́.</translation>
    </message>
</context>
<context>
    <name>sowstone::HintController</name>
    <message>
        <source>Play the pit with the bulb.</source>
        <translation>Ta ihò tó ní gílóòbù.</translation>
    </message>
    <message>
        <source>Play pit %1.</source>
        <translation>Ta ihò %1.</translation>
    </message>
    <message>
        <source>Swap sides.</source>
        <translation>Pààrọ̀ ẹ̀gbẹ́.</translation>
    </message>
    <message>
        <source>Looking deeper…</source>
        <translation>Ó ń wò ó jinlẹ̀…</translation>
    </message>
    <message>
        <source>The search for a hint has stopped.</source>
        <translation>Wíwá olobó ti dúró.</translation>
    </message>
    <message>
        <source>Play the pit with the bulb, and then the arrow with the bulb.</source>
        <extracomment>A light bulb marks the pit on the board, and then one of the two buttons that ask which way to sow</extracomment>
        <translation>Ta ihò tó ní gílóòbù, lẹ́yìn náà yan ọfà tó ní gílóòbù.</translation>
    </message>
    <message>
        <source>I have found a better move.</source>
        <translation>Mo ti rí ìgbésẹ̀ tó dára ju ìyẹn lọ.</translation>
    </message>
    <message>
        <source>Let me think…</source>
        <translation>Jẹ́ kí n ronú…</translation>
    </message>
</context>
<context>
    <name>sowstone::LastGame</name>
    <message>
        <source>%1 against %2</source>
        <translation>%1 kojú %2</translation>
    </message>
    <message numerus="yes">
        <source>%1, after %n move(s)</source>
        <translation>
            <numerusform>%1, lẹ́yìn ìgbésẹ̀ %n</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sowstone::Learning</name>
    <message>
        <source>From your games</source>
        <translation>Láti inú àwọn eré rẹ</translation>
    </message>
    <message>
        <source>Review any saved game, and its costly moves come back here.</source>
        <translation>Gbé eré tí a fi pamọ́ yẹ̀ wò, àwọn àṣìta rẹ̀ yóò sì padà wá síbí.</translation>
    </message>
</context>
<context>
    <name>sowstone::LessonExercise</name>
    <message>
        <source>Point at a pit to see where its stones would go.</source>
        <translation>Tọ́ka sí ihò kan láti rí ibi tí àwọn ọmọ rẹ̀ yóò lọ.</translation>
    </message>
    <message>
        <source>You win by %1 to %2, and you are ready for a real game.</source>
        <translation>O borí pẹ̀lú %1 sí %2, o sì ti ṣetán fún eré gidi.</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>O káre!</translation>
    </message>
    <message>
        <source>Close! That would take every stone, so it captures nothing.</source>
        <translation>Ó kù díẹ̀! Ìyẹn ìbá kó gbogbo ọmọ, nítorí náà kò jẹ nǹkan kan.</translation>
    </message>
    <message>
        <source>A good capture, but not the one we are after.</source>
        <translation>O jẹ dáadáa, ṣùgbọ́n kì í ṣe èyí ni à ń wá.</translation>
    </message>
    <message>
        <source>Not quite: your last stone landed in your store.</source>
        <translation>Kò tíì tọ̀nà: àká rẹ ni ọmọ rẹ tó kẹ́yìn bọ́ sí.</translation>
    </message>
    <message>
        <source>You win, and you are ready for a real game.</source>
        <translation>O borí, o sì ti ṣetán fún eré gidi.</translation>
    </message>
    <message>
        <source>Not quite.</source>
        <translation>Kò tíì tọ̀nà.</translation>
    </message>
    <message>
        <source>Not quite: your opponent can still capture, from the marked pit.</source>
        <translation>Kò tíì tọ̀nà: alátakò rẹ ṣì lè jẹ, láti ihò tí a sàmì sí.</translation>
    </message>
    <message numerus="yes">
        <source>Not quite: your last stone landed in the marked pit, which now holds %n.</source>
        <translation>
            <numerusform>Kò tíì tọ̀nà: ihò tí a sàmì sí ni ọmọ rẹ tó kẹ́yìn bọ́ sí, ó sì ní ọmọ %n báyìí.</numerusform>
        </translation>
    </message>
    <message>
        <source>The next steps show you how.</source>
        <translation>Àwọn apá tó kàn yóò fi bí a ṣe ń ṣe é hàn ọ́.</translation>
    </message>
    <message>
        <source>Read this rule, and go on.</source>
        <translation>Ka òfin yìí, kí o sì tẹ̀síwájú.</translation>
    </message>
    <message>
        <source>Now try it yourself.</source>
        <translation>Wá dán an wò fúnra rẹ.</translation>
    </message>
</context>
<context>
    <name>sowstone::MoveGuessing</name>
    <message>
        <source>What did %1 play here?</source>
        <translation>Kí ni %1 ta níbí?</translation>
    </message>
    <message>
        <source>The game ends here.</source>
        <translation>Eré parí síbí.</translation>
    </message>
    <message>
        <source>Let me see…</source>
        <translation>Jẹ́ kí n wò ó…</translation>
    </message>
    <message>
        <source>Yes, %1 played %2.</source>
        <translation>Bẹ́ẹ̀ni, %1 ta %2.</translation>
    </message>
    <message>
        <source>Your %1 is no worse.</source>
        <translation>%1 tìrẹ kò burú jù ú lọ.</translation>
    </message>
    <message>
        <source>Your %1 is weaker.</source>
        <extracomment>%1 is the move that was guessed</extracomment>
        <translation>%1 tìrẹ kò lágbára tó.</translation>
    </message>
    <message>
        <source>Points: %1 of %2.</source>
        <translation>Àmì: %1 nínú %2.</translation>
    </message>
    <message>
        <source>Score: %1 of %2 · Same move: %3 of %4</source>
        <extracomment>The sum so far, and how many guesses were the very move of the game</extracomment>
        <translation>Àpapọ̀: %1 nínú %2 · Ìgbésẹ̀ kan náà: %3 nínú %4</translation>
    </message>
    <message>
        <source>Your %1 is even better.</source>
        <translation>%1 tìrẹ tilẹ̀ sàn jù.</translation>
    </message>
</context>
<context>
    <name>sowstone::MovePicker</name>
    <message>
        <source>To the left</source>
        <translation>Sí òsì</translation>
    </message>
    <message>
        <source>To the right</source>
        <translation>Sí ọ̀tún</translation>
    </message>
    <message>
        <source>Sow on</source>
        <translation>Máa pín lọ</translation>
    </message>
    <message>
        <source>Reverse</source>
        <translation>Yí padà</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Dúró</translation>
    </message>
    <message>
        <source>Safari</source>
        <translation>Safari</translation>
    </message>
    <message>
        <source>Left: %1. Right: %2.</source>
        <extracomment>The two answers to a question, each with its arrow key</extracomment>
        <translation>Òsì: %1. Ọ̀tún: %2.</translation>
    </message>
    <message>
        <source>This move can turn back at %1, and capture.</source>
        <extracomment>%1 is a pit</extracomment>
        <translation>Ìgbésẹ̀ yìí lè yí padà ní %1, kí ó sì jẹ.</translation>
    </message>
    <message>
        <source>Which way? Choose an arrow.</source>
        <translation>Ọ̀nà wo? Yan ọfà kan.</translation>
    </message>
    <message>
        <source>You may turn back here, and capture. Which way?</source>
        <translation>O lè yí padà níbí, kí o sì jẹ. Ọ̀nà wo?</translation>
    </message>
    <message>
        <source>You end in your house. Stop there, or go on safari?</source>
        <translation>O parí sí ilé rẹ. Ṣé wàá dúró níbẹ̀, tàbí wàá lọ safari?</translation>
    </message>
</context>
<context>
    <name>sowstone::MoveRetry</name>
    <message>
        <source>Find the best move.</source>
        <translation>Wá ìgbésẹ̀ tó dára jù.</translation>
    </message>
    <message>
        <source>Let me see…</source>
        <translation>Jẹ́ kí n wò ó…</translation>
    </message>
    <message>
        <source>Yes, that is a best move!</source>
        <translation>Bẹ́ẹ̀ ni, kò sí èyí tó dára jù ú lọ!</translation>
    </message>
    <message>
        <source>That is the move from the game. Look for another.</source>
        <translation>Ìgbésẹ̀ inú eré náà nìyẹn. Wá òmíràn.</translation>
    </message>
    <message>
        <source>Better than in the game, but there is a better move still.</source>
        <translation>Ó sàn ju ti inú eré lọ, ṣùgbọ́n èyí tó dára jù ú lọ ṣì wà.</translation>
    </message>
    <message>
        <source>That is no better than the move in the game.</source>
        <translation>Ìyẹn kò sàn ju ìgbésẹ̀ inú eré lọ.</translation>
    </message>
    <message>
        <source>That move could not be judged.</source>
        <translation>A kò lè díwọ̀n ìgbésẹ̀ yẹn.</translation>
    </message>
</context>
<context>
    <name>sowstone::OpponentLadder</name>
    <message>
        <source>Matches your skill</source>
        <extracomment>The computer plays as well as the person does</extracomment>
        <translation>Ó bá ọ dọ́gba</translation>
    </message>
</context>
<context>
    <name>sowstone::OwnGames</name>
    <message numerus="yes">
        <source>This game is not kept: there is room for %n of your own. Remove one first.</source>
        <translation>
            <numerusform>A kò fi ayò yìí pamọ́: ayò tìrẹ %n péré ni ààyè wà fún. Kọ́kọ́ yọ ọ̀kan kúrò.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sowstone::PlateText</name>
    <message numerus="yes">
        <source>%n stone(s) in hand</source>
        <extracomment>Bao&apos;s stones that are still to be brought in</extracomment>
        <translation>
            <numerusform>ọmọ %n ní ọwọ́</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n stone(s)</source>
        <translation>
            <numerusform>ọmọ %n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n set(s) won</source>
        <translation>
            <numerusform>Ìṣẹ́gun sẹ́ẹ̀tì %n</numerusform>
        </translation>
    </message>
    <message>
        <source>About level %1</source>
        <extracomment>How well the computer plays</extracomment>
        <translation>Nǹkan bí ìpele %1</translation>
    </message>
    <message>
        <source>sowing</source>
        <translation>ń pín ọmọ</translation>
    </message>
    <message>
        <source>to move</source>
        <translation>ló kàn</translation>
    </message>
    <message>
        <source>your turn</source>
        <translation>ìwọ ló kàn</translation>
    </message>
    <message>
        <source>thinking…</source>
        <translation>ń ronú…</translation>
    </message>
</context>
<context>
    <name>sowstone::PlayerPage</name>
    <message numerus="yes">
        <source>%1 after %Ln rated game(s). The highest was %2.</source>
        <translation>
            <numerusform>%1 lẹ́yìn eré olóṣùwọ̀n %Ln. Èyí tó ga jù ni %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Òṣùwọ̀n</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>Ipò</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Ìborí</translation>
    </message>
    <message>
        <source>Draws</source>
        <translation>Ọ̀mì</translation>
    </message>
    <message>
        <source>Losses</source>
        <translation>Ìpàdánù</translation>
    </message>
    <message>
        <source>Best score</source>
        <translation>Máàkì gíga jù</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>Léraléra</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Àwọn eré</translation>
    </message>
</context>
<context>
    <name>sowstone::PositionEditor</name>
    <message>
        <source>Choose a pit by the middle of the board first.</source>
        <translation>Kọ́kọ́ yan ihò kan tó sún mọ́ àárín ọpọ́n.</translation>
    </message>
</context>
<context>
    <name>sowstone::Profiles</name>
    <message>
        <source>%1 is here already. Choose them from the list, or type another name.</source>
        <translation>%1 ti wà níbí. Yàn án nínú àkójọ, tàbí kọ orúkọ mìíràn.</translation>
    </message>
</context>
<context>
    <name>sowstone::ProgressPage</name>
    <message>
        <source>Days in a row</source>
        <translation>Ọjọ́ léraléra</translation>
    </message>
    <message>
        <source>Longest run of days</source>
        <translation>Ọjọ́ léraléra tó pọ̀ jù</translation>
    </message>
    <message>
        <source>Puzzle rating</source>
        <translation>Òṣùwọ̀n àdìtú</translation>
    </message>
    <message>
        <source>Puzzles solved at the first try</source>
        <translation>Àdìtú tí o tú lẹ́ẹ̀kan</translation>
    </message>
    <message>
        <source>Games won</source>
        <translation>Iye ìborí</translation>
    </message>
</context>
<context>
    <name>sowstone::Projector</name>
    <message>
        <source>Bye</source>
        <extracomment>A round without an opponent</extracomment>
        <translation>Ìsinmi</translation>
    </message>
    <message>
        <source>Bracket</source>
        <extracomment>The tree of a knock-out&apos;s matches</extracomment>
        <translation>Àtẹ ìdíje</translation>
    </message>
    <message>
        <source>Pairings</source>
        <translation>Ìpàdé</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Ipò</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>Ẹgbẹ́</translation>
    </message>
    <message>
        <source>Winners</source>
        <translation>Àwọn olùborí</translation>
    </message>
    <message>
        <source>Winner</source>
        <translation>Olùborí</translation>
    </message>
    <message>
        <source>Best group: %1</source>
        <extracomment>A school, a class or a team</extracomment>
        <translation>Ẹgbẹ́ tó dára jù: %1</translation>
    </message>
</context>
<context>
    <name>sowstone::PuzzleExercise</name>
    <message>
        <source>%1 · %2 of %3</source>
        <extracomment>A puzzle&apos;s grade and its number in the group: &quot;Easy · 3 of 36&quot;</extracomment>
        <translation>%1 · %2 nínú %3</translation>
    </message>
    <message>
        <source>Good: %1 of %2 so far.</source>
        <translation>Ó dára: %1 nínú %2 báyìí.</translation>
    </message>
    <message>
        <source>Good, keep going.</source>
        <translation>Ó dára, máa bá a lọ.</translation>
    </message>
    <message>
        <source>Solution: %1.</source>
        <translation>Ojútùú: %1.</translation>
    </message>
    <message>
        <source>Today&apos;s puzzle</source>
        <translation>Àdìtú òní</translation>
    </message>
    <message>
        <source>Try pit %1, which has the bulb.</source>
        <translation>Gbìyànjú ihò %1, tó ní gílóòbù.</translation>
    </message>
    <message>
        <source>Your opponent played pit %1.</source>
        <translation>Alátakò rẹ ta ihò %1.</translation>
    </message>
    <message numerus="yes">
        <source>With best play you now win by %n.</source>
        <translation>
            <numerusform>Bí kò bá sí àṣìta, o máa fi %n borí báyìí.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That makes %n day(s) in a row.</source>
        <translation>
            <numerusform>Ó di ọjọ́ %n léraléra nìyẹn.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your puzzle rating is %1.</source>
        <translation>Òṣùwọ̀n àdìtú rẹ jẹ́ %1.</translation>
    </message>
    <message>
        <source>Looking for puzzles in this game…</source>
        <translation>À ń wá àdìtú nínú ayò yìí…</translation>
    </message>
    <message>
        <source>No puzzle turned up in this game.</source>
        <translation>A kò rí àdìtú kankan nínú ayò yìí.</translation>
    </message>
    <message>
        <source>Not this one. See how it goes on.</source>
        <translation>Kì í ṣe èyí. Wo bí yóò ṣe lọ.</translation>
    </message>
    <message>
        <source>The numbers in the green circles show the order of the moves.</source>
        <translation>Àwọn nọ́ńbà inú òbìrìkìtì aláwọ̀ ewé ń fi bí àwọn ìgbésẹ̀ ṣe tẹ̀léra hàn.</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>O káre!</translation>
    </message>
    <message>
        <source>You found it all by yourself.</source>
        <translation>O rí i fúnra rẹ.</translation>
    </message>
</context>
<context>
    <name>sowstone::RecordTransfer</name>
    <message>
        <source>There is nothing to paste. Copy a position or a game first.</source>
        <translation>Kò sí ohun tí a lè lẹ̀. Kọ́kọ́ da ìtò ọpọ́n tàbí eré kan kọ.</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>A ti fi í pamọ́ gẹ́gẹ́ bí %1.</translation>
    </message>
    <message>
        <source>The position has been copied.</source>
        <translation>A ti da ìtò ọpọ́n kọ.</translation>
    </message>
    <message>
        <source>The game has been copied.</source>
        <translation>A ti da eré náà kọ.</translation>
    </message>
    <message>
        <source>The position is played as %1.</source>
        <translation>Òfin %1 ni a fi ń ta ìtò yìí.</translation>
    </message>
</context>
<context>
    <name>sowstone::RemotePlay</name>
    <message>
        <source>Send this invitation to your friend, who enters it under Join a game.</source>
        <translation>Fi ìpè yìí ránṣẹ́ sí ọ̀rẹ́ rẹ, kí ó tẹ̀ ẹ́ sí “Darapọ̀ mọ́ eré”.</translation>
    </message>
    <message>
        <source>Asking your router…</source>
        <translation>À ń bi rútà rẹ…</translation>
    </message>
    <message>
        <source>Other addresses of this machine: %1</source>
        <translation>Àdírẹ́sì mìíràn ti ẹ̀rọ yìí: %1</translation>
    </message>
    <message>
        <source>%1 has been away for a minute. You can claim the game, or go on waiting.</source>
        <translation>%1 ti lọ fún ìṣẹ́jú kan. O lè gba ìṣẹ́gun, tàbí kí o máa dúró.</translation>
    </message>
    <message>
        <source>If %1 stays away for a minute, you can claim the game.</source>
        <translation>Tí %1 bá lọ fún ìṣẹ́jú kan, o lè gba ìṣẹ́gun.</translation>
    </message>
    <message>
        <source>%1 has left.</source>
        <translation>%1 ti kúrò.</translation>
    </message>
    <message>
        <source>The connection to %1 is poor.</source>
        <translation>Ìsopọ̀ pẹ̀lú %1 kò dára.</translation>
    </message>
    <message>
        <source>You have offered %1 a draw.</source>
        <translation>O ti dábàá ọ̀mì fún %1.</translation>
    </message>
    <message>
        <source>%1 offers a draw.</source>
        <translation>%1 dábàá ọ̀mì.</translation>
    </message>
    <message>
        <source>You have asked %1 to let you take a move back.</source>
        <translation>O ti bẹ %1 pé kí o dá ìgbésẹ̀ kan padà.</translation>
    </message>
    <message>
        <source>%1 asks to take a move back.</source>
        <translation>%1 fẹ́ dá ìgbésẹ̀ kan padà.</translation>
    </message>
    <message>
        <source>You have offered %1 a rematch.</source>
        <translation>O ti dábàá àtúnta fún %1.</translation>
    </message>
    <message>
        <source>%1 offers a rematch.</source>
        <translation>%1 dábàá àtúnta.</translation>
    </message>
    <message>
        <source>You have offered %1 another game: %2.</source>
        <extracomment>%2 is a game, such as Oware</extracomment>
        <translation>O ti dábàá eré mìíràn fún %1: %2.</translation>
    </message>
    <message>
        <source>%1 offers another game: %2.</source>
        <translation>%1 dábàá eré mìíràn: %2.</translation>
    </message>
    <message>
        <source>It has no clock.</source>
        <translation>Kò ní aago.</translation>
    </message>
    <message>
        <source>It does not begin from the usual start.</source>
        <translation>Kò bẹ̀rẹ̀ láti ipò tí a mọ̀.</translation>
    </message>
    <message>
        <source>You start.</source>
        <translation>Ìwọ ni yóò bẹ̀rẹ̀.</translation>
    </message>
    <message>
        <source>%1 starts.</source>
        <translation>%1 ni yóò bẹ̀rẹ̀.</translation>
    </message>
    <message>
        <source>On this network, your guest chooses Join a game, picks yours and types this code.</source>
        <translation>Lórí nẹ́tíwọ̀kì yìí, àlejò rẹ yóò yan “Darapọ̀ mọ́ eré”, yóò yan tìrẹ, yóò sì tẹ kóòdù yìí.</translation>
    </message>
    <message>
        <source>If it is not listed, they type %1</source>
        <extracomment>%1 is an address with the code</extracomment>
        <translation>Bí kò bá sí nínú àtòjọ, àlejò rẹ yóò tẹ %1</translation>
    </message>
</context>
<context>
    <name>sowstone::RepertoireDrill</name>
    <message>
        <source>What do you play here?</source>
        <translation>Kí ni o máa ta níbí?</translation>
    </message>
    <message>
        <source>That was the last position. Well done!</source>
        <translation>Ipò tó kẹ́yìn nìyẹn. O káre!</translation>
    </message>
    <message>
        <source>Yes, %1 is your move.</source>
        <translation>Bẹ́ẹ̀ni, %1 ni ìgbésẹ̀ rẹ.</translation>
    </message>
    <message>
        <source>Your repertoire has %1 here. Play it to go on.</source>
        <translation>%1 ló wà nínú ìmúrasílẹ̀ rẹ níbí. Ta á láti tẹ̀síwájú.</translation>
    </message>
    <message>
        <source>Positions left: %L1</source>
        <translation>Ipò tó kù: %L1</translation>
    </message>
    <message>
        <source>Misses: %L1</source>
        <translation>Àṣìṣe: %L1</translation>
    </message>
    <message>
        <source>Another position.</source>
        <translation>Ipò mìíràn.</translation>
    </message>
    <message>
        <source>You will be asked that one again.</source>
        <translation>A ó tún bi ọ́ ní ti ìṣáájú.</translation>
    </message>
</context>
<context>
    <name>sowstone::RepertoireList</name>
    <message>
        <source>That side has no choice in these moves. Go on to one of its moves first.</source>
        <translation>Ẹ̀gbẹ́ yẹn kò ní ohun tí yóò yàn níbí. Kọ́kọ́ lọ sí ọ̀kan nínú ìgbésẹ̀ rẹ̀.</translation>
    </message>
    <message>
        <source>A repertoire holds up to %1 lines. Remove some first.</source>
        <translation>Ìmúrasílẹ̀ kan gba ọ̀nà %1 péré. Kọ́kọ́ yọ díẹ̀ kúrò.</translation>
    </message>
    <message>
        <source>As South</source>
        <translation>Bí Gúúsù</translation>
    </message>
    <message>
        <source>As North</source>
        <translation>Bí Àríwá</translation>
    </message>
    <message>
        <source>Positions: %L1</source>
        <extracomment>Of a repertoire, whose positions are asked again after some days</extracomment>
        <translation>Ipò: %L1</translation>
    </message>
    <message>
        <source>Due today: %L1</source>
        <translation>Ti òní: %L1</translation>
    </message>
    <message>
        <source>Next due: %1</source>
        <translation>Èyí tó kàn: %1</translation>
    </message>
</context>
<context>
    <name>sowstone::ResultSheet</name>
    <message>
        <source>Give both players&apos; stones, as whole numbers up to %1.</source>
        <translation>Kọ ọmọ àwọn méjèèjì ní òǹkà odidi títí dé %1.</translation>
    </message>
    <message>
        <source>The game has only %1. Correct them, or confirm once more.</source>
        <translation>%1 péré ló wà nínú eré. Tún wọn ṣe, tàbí tún fọwọ́sí i.</translation>
    </message>
</context>
<context>
    <name>sowstone::RuleGuide</name>
    <message>
        <source>New to %1?</source>
        <extracomment>%1 is a game, such as Oware</extracomment>
        <translation>Ṣé %1 ṣàjèjì sí ọ?</translation>
    </message>
    <message>
        <source>Pick a glowing pit, and I will explain as we go.</source>
        <translation>Yan ihò kan tó ń tàn, màá sì máa ṣàlàyé bí a ṣe ń lọ.</translation>
    </message>
    <message>
        <source>Play pit %1.</source>
        <translation>Ta ihò %1.</translation>
    </message>
    <message>
        <source>You can do that too.</source>
        <translation>Ìwọ náà lè ṣe bẹ́ẹ̀.</translation>
    </message>
    <message>
        <source>Your opponent captures in the same way.</source>
        <translation>Bákan náà ni alátakò rẹ ṣe ń jẹ.</translation>
    </message>
    <message>
        <source>The stones go round the board.</source>
        <translation>Àwọn ọmọ máa ń yí ọpọ́n ká.</translation>
    </message>
</context>
<context>
    <name>sowstone::RulesVerdict</name>
    <message>
        <source>Trying these rules out…</source>
        <translation>À ń dán àwọn òfin yìí wò…</translation>
    </message>
    <message>
        <source>Some games hardly ever end. Give this one a way to win stones, or an earlier end.</source>
        <translation>Àwọn eré kan kì í fẹ́ parí. Fún ayò yìí ní ọ̀nà láti jẹ ọmọ, tàbí láti tètè parí.</translation>
    </message>
    <message numerus="yes">
        <source>A game ends after about %n move(s).</source>
        <translation>
            <numerusform>Eré kan ń parí lẹ́yìn nǹkan bí ìgbésẹ̀ %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>It seems fair to both.</source>
        <translation>Ó jọ pé àǹfààní àwọn méjèèjì dọ́gba.</translation>
    </message>
    <message>
        <source>It favours whoever starts.</source>
        <translation>Ó gbe ẹni tó bá bẹ̀rẹ̀.</translation>
    </message>
    <message>
        <source>It favours the second player.</source>
        <translation>Ó gbe atayò kejì.</translation>
    </message>
    <message>
        <source>In trial games the first player won %1, drew %2 and lost %3.</source>
        <extracomment>Games of the computer against itself</extracomment>
        <translation>Nínú àwọn eré ìdánwò, atayò kìíní borí %1, ó ta ọ̀mì %2, ó sì pàdánù %3.</translation>
    </message>
    <message>
        <source>That is too one-sided for a good game.</source>
        <translation>Ìyẹn ti fì sí apá kan jù fún eré tó dára.</translation>
    </message>
</context>
<context>
    <name>sowstone::Scoreline</name>
    <message>
        <source>This set is a draw</source>
        <translation>Ọ̀mì ni sẹ́ẹ̀tì yìí</translation>
    </message>
    <message>
        <source>This round is a draw</source>
        <translation>Ọ̀mì ni abala yìí</translation>
    </message>
    <message>
        <source>%1 wins this set</source>
        <translation>%1 borí sẹ́ẹ̀tì yìí</translation>
    </message>
    <message>
        <source>%1 wins this round</source>
        <translation>%1 borí abala yìí</translation>
    </message>
    <message>
        <source>You win this set!</source>
        <translation>O borí sẹ́ẹ̀tì yìí!</translation>
    </message>
    <message>
        <source>You win this round!</source>
        <translation>O borí abala yìí!</translation>
    </message>
</context>
<context>
    <name>sowstone::StoneArranger</name>
    <message>
        <source>These stones stay on their own side.</source>
        <translation>Àwọn ọmọ yìí kì í kúrò ní ẹ̀gbẹ́ tiwọn.</translation>
    </message>
    <message numerus="yes">
        <source>%n stone(s) in hand. Choose a pit to drop one there.</source>
        <translation>
            <numerusform>Ọmọ %n ní ọwọ́. Yan ihò kan láti ju ọ̀kan síbẹ̀.</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose a pit to pick up its stones, and then drop them where you like.</source>
        <translation>Yan ihò kan láti kó ọmọ rẹ̀, kí o sì jù wọ́n sí ibi tó bá wù ọ́.</translation>
    </message>
    <message>
        <source>Each side needs a pit that it can play.</source>
        <translation>Ẹ̀gbẹ́ kọ̀ọ̀kan nílò ihò tí ó lè ta.</translation>
    </message>
    <message>
        <source>As usual</source>
        <translation>Bí ó ṣe máa ń wà</translation>
    </message>
    <message>
        <source>Front row</source>
        <extracomment>These three are ways to lay out one&apos;s stones</extracomment>
        <translation>Ìlà iwájú</translation>
    </message>
    <message>
        <source>Zigzag</source>
        <translation>Kọ́lọkọ̀lọ</translation>
    </message>
    <message>
        <source>Big pit</source>
        <translation>Ihò ńlá</translation>
    </message>
</context>
<context>
    <name>sowstone::Study</name>
    <message>
        <source>A game cannot hold more moves or deeper variations than this.</source>
        <translation>Eré kò lè gba ìgbésẹ̀ tàbí ọ̀nà tó jinlẹ̀ ju èyí lọ.</translation>
    </message>
    <message>
        <source>Other moves here: %1.</source>
        <translation>Ìgbésẹ̀ mìíràn níbí: %1.</translation>
    </message>
    <message>
        <source>the store of %1</source>
        <translation>àká %1</translation>
    </message>
    <message>
        <source>Marked: %1.</source>
        <translation>A sàmì sí: %1.</translation>
    </message>
    <message>
        <source>An arrow from %1 to %2.</source>
        <translation>Ọfà láti %1 sí %2.</translation>
    </message>
</context>
<context>
    <name>sowstone::StudyEditor</name>
    <message>
        <source>Result</source>
        <translation>Àbájáde</translation>
    </message>
    <message>
        <source>Event</source>
        <extracomment>The tournament or occasion at which a game was played</extracomment>
        <translation>Ìdíje</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Ibi</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Ọjọ́</translation>
    </message>
    <message>
        <source>Round</source>
        <extracomment>Of a tournament</extracomment>
        <translation>Ìpele</translation>
    </message>
    <message>
        <source>Write a result as 1-0, 0-1, 1/2-1/2 or the two scores, such as 26-22.</source>
        <translation>Kọ àbájáde bí 1-0, 0-1, 1/2-1/2 tàbí àmì méjèèjì, bí 26-22.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be the name of a tag. Choose another word, in Latin letters.</source>
        <translation>&quot;%1&quot; kò lè jẹ́ orúkọ àkọlé. Yan ọ̀rọ̀ mìíràn, ní lẹ́tà Látìn.</translation>
    </message>
</context>
<context>
    <name>sowstone::StudyStore</name>
    <message>
        <source>The game in the library stays as it is. Your version is saved as a copy, under Saved games.</source>
        <translation>Eré àkọ́kọ́ wà bó ṣe wà. A fi tìrẹ ṣe ẹ̀dà sínú Eré tí a fi pamọ́.</translation>
    </message>
    <message>
        <source>This is saved under Saved games as you go.</source>
        <translation>A ń kọ èyí sínú Eré tí a fi pamọ́ bí o ti ń lọ.</translation>
    </message>
</context>
<context>
    <name>sowstone::TournamentController</name>
    <message>
        <source>%1 then has the bye.</source>
        <translation>%1 yóò wá sinmi.</translation>
    </message>
    <message>
        <source>%1 then plays %2.</source>
        <translation>%1 yóò wá bá %2 ta.</translation>
    </message>
    <message>
        <source>%1 and %2 have met before.</source>
        <translation>%1 àti %2 ti pàdé rí.</translation>
    </message>
    <message>
        <source>%1 has joined.</source>
        <translation>%1 ti darapọ̀.</translation>
    </message>
    <message>
        <source>Board %1</source>
        <translation>Ọpọ́n %1</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 kojú %2</translation>
    </message>
</context>
<context>
    <name>sowstone::TournamentImport</name>
    <message>
        <source>Players: %1</source>
        <translation>Àwọn ọ̀ta: %1</translation>
    </message>
</context>
<context>
    <name>sowstone::Training</name>
    <message>
        <source>Opponent</source>
        <translation>Alátakò</translation>
    </message>
    <message>
        <source>The analysis has stopped.</source>
        <translation>Ìtúpalẹ̀ ti dúró.</translation>
    </message>
</context>
<context>
    <name>sowstone::UciClient</name>
    <message>
        <source>The engine %1 could not be started: %2</source>
        <translation>A kò lè tan ẹ́ńjìnnì %1: %2</translation>
    </message>
    <message>
        <source>The engine %1 has crashed.</source>
        <translation>Ẹ́ńjìnnì %1 ti kú lójijì.</translation>
    </message>
    <message>
        <source>The engine %1 has quit, with the exit status %2.</source>
        <translation>Ẹ́ńjìnnì %1 ti jáde, pẹ̀lú kóòdù ìjáde %2.</translation>
    </message>
    <message>
        <source>The engine %1 played &quot;%2&quot;, which is illegal here. Does it play %3?</source>
        <translation>Ẹ́ńjìnnì %1 ta “%2”, èyí tó lòdì sí òfin níbí. Ṣé ó mọ %3 ta?</translation>
    </message>
    <message>
        <source>The engine %1 does not answer. Is it a UCI engine?</source>
        <translation>Ẹ́ńjìnnì %1 kò dáhùn. Ṣé ẹ́ńjìnnì UCI ni?</translation>
    </message>
    <message>
        <source>The engine %1 has stopped answering.</source>
        <translation>Ẹ́ńjìnnì %1 kò dáhùn mọ́.</translation>
    </message>
    <message>
        <source>The engine %1 wrote a line of more than a megabyte. Is it a UCI engine?</source>
        <translation>Ẹ́ńjìnnì %1 kọ ìlà tó ju mẹ́gábáìtì kan lọ. Ṣé ẹ́ńjìnnì UCI ni?</translation>
    </message>
</context>
<context>
    <name>sowstone::UserData</name>
    <message>
        <source>Backed up to %1.</source>
        <translation>A ti ṣe ẹ̀dà ìpamọ́ sí %1.</translation>
    </message>
    <message>
        <source>The backup has been restored. What was here before is kept as %1.</source>
        <translation>A ti mú ẹ̀dà ìpamọ́ náà padà. A fi ohun tó wà níbí tẹ́lẹ̀ pamọ́ gẹ́gẹ́ bí %1.</translation>
    </message>
    <message>
        <source>The library is sound, and there is nothing more to rescue.</source>
        <translation>Ibi ìpamọ́ eré wà dáadáa, kò sì sí ohun mìíràn láti gbà là.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) rescued.</source>
        <translation>
            <numerusform>A ti gba eré %Ln là.</numerusform>
        </translation>
    </message>
    <message>
        <source>Tournaments rescued: %L1.</source>
        <translation>Àwọn ìdíje tí a gbà là: %L1.</translation>
    </message>
</context>
<context>
    <name>sowstone::WeakSpotList</name>
    <message>
        <source>Looking for mistakes… %1%</source>
        <translation>Ń wá àṣìṣe… %1%</translation>
    </message>
    <message>
        <source>No mistake was found. Games looked at: %L1</source>
        <extracomment>%L1 is a number</extracomment>
        <translation>A kò rí àṣìṣe. Eré tí a yẹ̀ wò: %L1</translation>
    </message>
    <message>
        <source>The costliest mistakes. Games looked at: %L1</source>
        <translation>Àṣìṣe tó burú jù. Eré tí a yẹ̀ wò: %L1</translation>
    </message>
    <message>
        <source>%1 (%2), better: %3</source>
        <extracomment>%1 and %3 are moves, and %2 is what the first cost, such as −5</extracomment>
        <translation>%1 (%2), èyí tó sàn: %3</translation>
    </message>
    <message>
        <source>Games: %L1</source>
        <translation>Eré: %L1</translation>
    </message>
</context>
<context>
    <name>sowstone::Workshop</name>
    <message>
        <source>These rules already have a name: %1.</source>
        <translation>Àwọn òfin yìí ti ní orúkọ: %1.</translation>
    </message>
    <message>
        <source>My %1</source>
        <extracomment>The name of a player&apos;s own game, until they give it one. %1 is the game that it was made from.</extracomment>
        <translation>%1 tèmi</translation>
    </message>
</context>
<context>
    <name>sowstone::network::HostListener</name>
    <message>
        <source>Could not open port %1 for a guest: %2.</source>
        <translation>A kò lè ṣí ojú ọ̀nà %1 fún àlejò: %2.</translation>
    </message>
</context>
<context>
    <name>sowstone::network::NetworkGame</name>
    <message>
        <source>To go on with this game, ask %1 for the invitation, and join with it.</source>
        <translation>Láti máa bá eré yìí lọ, béèrè ìpè lọ́wọ́ %1, kí o sì fi darapọ̀.</translation>
    </message>
    <message>
        <source>Waiting for a guest.</source>
        <translation>À ń dúró de àlejò.</translation>
    </message>
    <message>
        <source>The game is over. Its result is kept once %1 has it too, or after a minute.</source>
        <translation>Eré ti parí. A ó fi èsì pamọ́ nígbà tí %1 náà bá ti rí i, tàbí lẹ́yìn ìṣẹ́jú kan.</translation>
    </message>
    <message>
        <source>To go on with this game, %1 joins with the new invitation.</source>
        <translation>Láti máa bá eré yìí lọ, kí %1 fi ìpè tuntun darapọ̀.</translation>
    </message>
    <message>
        <source>%1 has left the game, and may come back to it.</source>
        <translation>%1 ti kúrò nínú eré, ó sì lè padà wá.</translation>
    </message>
    <message>
        <source>Waiting for the connection to %1.</source>
        <translation>À ń dúró de ìsopọ̀ pẹ̀lú %1.</translation>
    </message>
</context>
</TS>
