<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fil">
<context>
    <name>AboutView</name>
    <message>
        <source>About Sowstone</source>
        <translation>Tungkol sa Sowstone</translation>
    </message>
    <message>
        <source>The translations were made by a language model and have not been reviewed. Corrections are welcome.</source>
        <translation>Gawa ng isang language model ang mga salin at hindi pa nasusuri. Malugod na tinatanggap ang mga pagwawasto.</translation>
    </message>
    <message>
        <source>Your games are kept in %1</source>
        <translation>Nakatago ang mga laro mo sa %1</translation>
    </message>
    <message>
        <source>Sowstone is free software under the MIT licence. It is built with Qt %1, SQLite, ICU, uchardet, libsodium, MiniUPnPc, spdlog, fmt, CLI11, toml++ and tl::expected.</source>
        <translation>Ang Sowstone ay malayang software sa ilalim ng lisensiyang MIT. Binuo ito gamit ang Qt %1, SQLite, ICU, uchardet, libsodium, MiniUPnPc, spdlog, fmt, CLI11, toml++ at tl::expected.</translation>
    </message>
    <message>
        <source>A hundred mancala games from around the world, with an opponent for every age and a coach. It uses the network only when you host or join a game.</source>
        <translation>Sandaang larong mancala mula sa buong mundo, may kalaban para sa bawat edad at may coach. Ginagamit lang nito ang network kapag nagho-host ka o sumasali sa laro.</translation>
    </message>
</context>
<context>
    <name>AbsenceDialog</name>
    <message>
        <source>Absence</source>
        <translation>Pagliban</translation>
    </message>
    <message>
        <source>An absent player is not paired in that round. An opponent who is paired already gets another, or the bye.</source>
        <translation>Hindi itinatapat ang liban sa round na iyon. Ang kalaban niya ay bibigyan ng iba, o magpapahinga.</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Round %1</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Manlalaro</translation>
    </message>
    <message>
        <source>Choose a player</source>
        <translation>Pumili ng manlalaro</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Round</translation>
    </message>
    <message>
        <source>Present</source>
        <extracomment>A player is there for a round</extracomment>
        <translation>Narito</translation>
    </message>
    <message>
        <source>Absent</source>
        <translation>Liban</translation>
    </message>
    <message>
        <source>Absent, ½ point</source>
        <translation>Liban, ½ puntos</translation>
    </message>
</context>
<context>
    <name>AdviceWords</name>
    <message>
        <source>It is the only move.</source>
        <translation>Ito lang ang puwedeng itira.</translation>
    </message>
    <message numerus="yes">
        <source>It captures %n stone(s).</source>
        <extracomment>&quot;It&quot; is a move, here and in the sentences like this one</extracomment>
        <translation>
            <numerusform>Nakakakain ito ng %n sigay.</numerusform>
            <numerusform>Nakakakain ito ng %n sigay.</numerusform>
        </translation>
    </message>
    <message>
        <source>It earns an extra turn.</source>
        <translation>May dagdag na tira rito.</translation>
    </message>
    <message numerus="yes">
        <source>It starts a run of extra turns that wins %n stone(s).</source>
        <translation>
            <numerusform>Simula ito ng sunod-sunod na dagdag na tira na makakaipon ng %n sigay.</numerusform>
            <numerusform>Simula ito ng sunod-sunod na dagdag na tira na makakaipon ng %n sigay.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It saves %n stone(s) from capture.</source>
        <translation>
            <numerusform>Inililigtas nito ang %n sigay para hindi makain.</numerusform>
            <numerusform>Inililigtas nito ang %n sigay para hindi makain.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It prepares a capture of %n stone(s).</source>
        <translation>
            <numerusform>Paghahanda ito para makakain ng %n sigay.</numerusform>
            <numerusform>Paghahanda ito para makakain ng %n sigay.</numerusform>
        </translation>
    </message>
    <message>
        <source>It leaves the stones better placed for later.</source>
        <translation>Pinagaganda nito ang puwesto ng mga sigay para mamaya.</translation>
    </message>
    <message>
        <source>The other side of the board stands better.</source>
        <translation>Mas maganda ang lagay ng kabilang panig.</translation>
    </message>
    <message>
        <source>Swapping was better.</source>
        <extracomment>A light bulb marks the better pit on the board</extracomment>
        <translation>Mas mabuti sana kung nakipagpalit.</translation>
    </message>
    <message>
        <source>The pit with the bulb was better.</source>
        <translation>Mas mabuti sana ang bahay na may bumbilya.</translation>
    </message>
    <message>
        <source>%1 found a best move.</source>
        <translation>Nahanap ni %1 ang isa sa pinakamahusay na tira.</translation>
    </message>
    <message>
        <source>%1 missed a win.</source>
        <translation>Napalampas ni %1 ang panalo.</translation>
    </message>
    <message>
        <source>This move cost %1 the game.</source>
        <translation>Ikinatalo ni %1 ang tirang ito.</translation>
    </message>
    <message>
        <source>With best play from here, it is a draw.</source>
        <translation>Sa pinakamahusay na laro mula rito, tabla ito.</translation>
    </message>
    <message>
        <source>The game is about even here.</source>
        <translation>Halos patas ang laro dito.</translation>
    </message>
    <message>
        <source>With best play from here, %1 wins.</source>
        <translation>Sa pinakamahusay na laro mula rito, mananalo si %1.</translation>
    </message>
    <message numerus="yes">
        <source>With best play from here, %1 wins by %n stone(s).</source>
        <translation>
            <numerusform>Sa pinakamahusay na laro mula rito, mananalo si %1 nang %n sigay.</numerusform>
            <numerusform>Sa pinakamahusay na laro mula rito, mananalo si %1 nang %n sigay.</numerusform>
        </translation>
    </message>
    <message>
        <source>You can capture now. Can you find the pit?</source>
        <translation>Puwede ka nang kumain. Mahahanap mo ba ang bahay?</translation>
    </message>
    <message>
        <source>You can earn an extra turn. Can you find the pit?</source>
        <translation>Puwede kang makakuha ng dagdag na tira. Mahahanap mo ba ang bahay?</translation>
    </message>
    <message>
        <source>The other direction was better.</source>
        <translation>Mas mainam sana ang kabilang direksiyon.</translation>
    </message>
    <message>
        <source>Nobody knows the other&apos;s choice, and it is a sound guess.</source>
        <translation>Walang nakakaalam ng pinili ng kalaban, at magandang hula ito.</translation>
    </message>
    <message>
        <source>The pit with the bulb was the sounder guess.</source>
        <translation>Mas magandang hula sana ang bahay na may bumbilya.</translation>
    </message>
    <message>
        <source>%1 liked your side of the board better.</source>
        <extracomment>Why the computer&apos;s character %1 made its move, here and in the sentences like this one</extracomment>
        <translation>Mas nagustuhan ni %1 ang panig mo.</translation>
    </message>
    <message>
        <source>%1 had no other move.</source>
        <translation>Wala nang ibang tira si %1.</translation>
    </message>
    <message>
        <source>%1 could not know your choice, and guessed.</source>
        <translation>Hindi alam ni %1 ang pinili mo, kaya nanghula siya.</translation>
    </message>
    <message numerus="yes">
        <source>%1 saw %n stone(s) to capture.</source>
        <translation>
            <numerusform>Nakakita si %1 ng %n sigay na makakain.</numerusform>
            <numerusform>Nakakita si %1 ng %n sigay na makakain.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 wanted an extra turn.</source>
        <translation>Gusto ni %1 ng dagdag na tira.</translation>
    </message>
    <message numerus="yes">
        <source>%1 saved %n stone(s) that you could have captured.</source>
        <translation>
            <numerusform>Iniligtas ni %1 ang %n sigay na makakain mo sana.</numerusform>
            <numerusform>Iniligtas ni %1 ang %n sigay na makakain mo sana.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 is getting ready to capture %n stone(s).</source>
        <translation>
            <numerusform>Naghahanda si %1 na kumain ng %n sigay.</numerusform>
            <numerusform>Naghahanda si %1 na kumain ng %n sigay.</numerusform>
        </translation>
    </message>
    <message>
        <source>That looks like a slip: %1 had a better move.</source>
        <translation>Mukhang nagkamali si %1: may mas maganda sanang tira.</translation>
    </message>
    <message>
        <source>%1 made a quiet move, to be better placed later.</source>
        <translation>Tahimik ang tira ni %1, para gumanda ang puwesto mamaya.</translation>
    </message>
    <message numerus="yes">
        <source>Careful! Your opponent could capture %n stone(s). Can you stop that?</source>
        <translation>
            <numerusform>Ingat! Puwedeng makakain ng %n sigay ang kalaban. Mapipigilan mo ba?</numerusform>
            <numerusform>Ingat! Puwedeng makakain ng %n sigay ang kalaban. Mapipigilan mo ba?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Look: the pit with the bulb captures %n stone(s).</source>
        <translation>
            <numerusform>Tingnan mo: makakakain ng %n sigay ang bahay na may bumbilya.</numerusform>
            <numerusform>Tingnan mo: makakakain ng %n sigay ang bahay na may bumbilya.</numerusform>
        </translation>
    </message>
    <message>
        <source>Look: play the pit with the bulb, and you go again.</source>
        <translation>Tingnan mo: itira ang bahay na may bumbilya, at ikaw ulit.</translation>
    </message>
    <message>
        <source>Look: the pit with the bulb spoils your opponent&apos;s capture.</source>
        <translation>Tingnan mo: pipigilan ng bahay na may bumbilya ang kain ng kalaban.</translation>
    </message>
    <message>
        <source>Yes, that was the capture!</source>
        <translation>Tama, iyan nga ang kain!</translation>
    </message>
    <message>
        <source>Yes, you found it! That is how you go again.</source>
        <translation>Tama, nahanap mo! Ganyan para makatira ulit.</translation>
    </message>
    <message>
        <source>Yes, that spoiled the capture!</source>
        <translation>Tama, napigilan mo ang kain!</translation>
    </message>
    <message>
        <source>You saw that capture all by yourself. Well done!</source>
        <translation>Ikaw mismo ang nakakita ng kain na iyon. Ang galing!</translation>
    </message>
    <message>
        <source>You found that extra turn all by yourself. Well done!</source>
        <translation>Ikaw mismo ang nakahanap ng dagdag na tira. Ang galing!</translation>
    </message>
    <message>
        <source>You saw the danger all by yourself. Well done!</source>
        <translation>Ikaw mismo ang nakakita ng panganib. Ang galing!</translation>
    </message>
    <message numerus="yes">
        <source>%1 could have ended %n stone(s) better off.</source>
        <translation>
            <numerusform>Puwede sanang nagtapos si %1 nang mas mataas nang %n sigay.</numerusform>
            <numerusform>Puwede sanang nagtapos si %1 nang mas mataas nang %n sigay.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 could have ended about %n stone(s) better off.</source>
        <translation>
            <numerusform>Puwede sanang nagtapos si %1 nang mas mataas nang mga %n sigay.</numerusform>
            <numerusform>Puwede sanang nagtapos si %1 nang mas mataas nang mga %n sigay.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You are on course to win by about %n stone(s).</source>
        <translation>
            <numerusform>Mukhang mananalo ka nang may lamang na mga %n sigay.</numerusform>
            <numerusform>Mukhang mananalo ka nang may lamang na mga %n sigay.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 is on course to win by about %n stone(s).</source>
        <translation>
            <numerusform>Mukhang mananalo si %1 nang may lamang na mga %n sigay.</numerusform>
            <numerusform>Mukhang mananalo si %1 nang may lamang na mga %n sigay.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>AppDialog</name>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Kanselahin</translation>
    </message>
</context>
<context>
    <name>AppMenu</name>
    <message>
        <source>Menu</source>
        <translation>Menu</translation>
    </message>
</context>
<context>
    <name>AppScrollBar</name>
    <message>
        <source>Scroll bar</source>
        <translation>Scroll bar</translation>
    </message>
</context>
<context>
    <name>ArrangementView</name>
    <message>
        <source>Arrange the stones</source>
        <translation>Ayusin ang sigay</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Tapos na</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Kalaban</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Manlalaro</translation>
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
            <numerusform>%n laro</numerusform>
            <numerusform>%n laro</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>AtlasWords</name>
    <message>
        <source>Anuak, Ethiopia and South Sudan</source>
        <translation>Anuak, Ethiopia at Timog Sudan</translation>
    </message>
    <message>
        <source>Assam, India</source>
        <translation>Assam, India</translation>
    </message>
    <message>
        <source>Beja, Sudan</source>
        <translation>Beja, Sudan</translation>
    </message>
    <message>
        <source>Cambodia</source>
        <translation>Cambodia</translation>
    </message>
    <message>
        <source>Cameroon</source>
        <translation>Cameroon</translation>
    </message>
    <message>
        <source>DR Congo</source>
        <translation>DR Congo</translation>
    </message>
    <message>
        <source>Dominican Republic</source>
        <translation>Republikang Dominikano</translation>
    </message>
    <message>
        <source>Duala, Cameroon</source>
        <translation>Duala, Cameroon</translation>
    </message>
    <message>
        <source>Efik, Nigeria</source>
        <translation>Efik, Nigeria</translation>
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
        <translation>Ethiopia at Sudan</translation>
    </message>
    <message>
        <source>Ewe, Ghana</source>
        <translation>Ewe, Ghana</translation>
    </message>
    <message>
        <source>Gabon</source>
        <translation>Gabon</translation>
    </message>
    <message>
        <source>Germany and the Baltic</source>
        <translation>Alemanya at ang Baltic</translation>
    </message>
    <message>
        <source>Ghana</source>
        <translation>Ghana</translation>
    </message>
    <message>
        <source>Hydra, Greece</source>
        <translation>Hydra, Gresya</translation>
    </message>
    <message>
        <source>Ijaw, Nigeria</source>
        <translation>Ijaw, Nigeria</translation>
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
        <translation>Mga Kazakh ng kanlurang Mongolia</translation>
    </message>
    <message>
        <source>Kikuyu, Kenya</source>
        <translation>Kikuyu, Kenya</translation>
    </message>
    <message>
        <source>Konso, Ethiopia</source>
        <translation>Konso, Ethiopia</translation>
    </message>
    <message>
        <source>Maasai, Kenya and Tanzania</source>
        <translation>Maasai, Kenya at Tanzania</translation>
    </message>
    <message>
        <source>Malaysia</source>
        <translation>Malaysia</translation>
    </message>
    <message>
        <source>Maldives</source>
        <translation>Maldives</translation>
    </message>
    <message>
        <source>Mesopotamia</source>
        <translation>Mesopotamia</translation>
    </message>
    <message>
        <source>Mizo, India</source>
        <translation>Mizo, India</translation>
    </message>
    <message>
        <source>Mozambique</source>
        <translation>Mozambique</translation>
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
        <translation>Penihing, Borneo</translation>
    </message>
    <message>
        <source>Saramaka, Suriname</source>
        <translation>Saramaka, Suriname</translation>
    </message>
    <message>
        <source>Somali</source>
        <translation>Mga Somali</translation>
    </message>
    <message>
        <source>Sri Lanka</source>
        <translation>Sri Lanka</translation>
    </message>
    <message>
        <source>Tamil</source>
        <translation>Mga Tamil</translation>
    </message>
    <message>
        <source>Urhobo, Nigeria</source>
        <translation>Urhobo, Nigeria</translation>
    </message>
    <message>
        <source>Western Sahara and Mauritania</source>
        <translation>Kanlurang Sahara at Mauritania</translation>
    </message>
    <message>
        <source>Yoruba, Nigeria</source>
        <translation>Yoruba, Nigeria</translation>
    </message>
    <message>
        <source>choosing the pits between rounds</source>
        <translation>pagpili ng mga bahay sa pagitan ng mga yugto</translation>
    </message>
    <message>
        <source>drawing lots for a half-won pit</source>
        <translation>bunutan para sa bahay na kalahati lang ang naagaw</translation>
    </message>
    <message>
        <source>drawing lots for the last four stones</source>
        <translation>bunutan para sa huling apat na sigay</translation>
    </message>
    <message>
        <source>later rounds</source>
        <translation>mga kasunod na yugto</translation>
    </message>
    <message>
        <source>One sowing a move.</source>
        <translation>Isang paghulog bawat tira.</translation>
    </message>
    <message>
        <source>Sow on from the next pit.</source>
        <translation>Ituloy ang hulog mula sa susunod na bahay.</translation>
    </message>
    <message>
        <source>Sow on in relays.</source>
        <translation>Dugtong-dugtong ang hulog.</translation>
    </message>
    <message>
        <source>Capture the pit opposite.</source>
        <translation>Kainin ang katapat na bahay.</translation>
    </message>
    <message>
        <source>Capture the next pit.</source>
        <translation>Kainin ang susunod na bahay.</translation>
    </message>
    <message>
        <source>Capture across a gap.</source>
        <translation>Kumain lampas sa puwang.</translation>
    </message>
    <message>
        <source>Capture by making %1.</source>
        <extracomment>%1 is such as &quot;2 or 3&quot;</extracomment>
        <translation>Kumain sa pagbuo ng %1.</translation>
    </message>
    <message>
        <source>Capture where you land.</source>
        <translation>Kumain kung saan ka huminto.</translation>
    </message>
    <message>
        <source>The Americas</source>
        <translation>Kaamerikahan</translation>
    </message>
    <message>
        <source>Europe</source>
        <translation>Europa</translation>
    </message>
    <message>
        <source>North Africa</source>
        <translation>Hilagang Aprika</translation>
    </message>
    <message>
        <source>West Africa</source>
        <translation>Kanlurang Aprika</translation>
    </message>
    <message>
        <source>Central Africa</source>
        <translation>Gitnang Aprika</translation>
    </message>
    <message>
        <source>East Africa</source>
        <translation>Silangang Aprika</translation>
    </message>
    <message>
        <source>Southern Africa</source>
        <translation>Katimugang Aprika</translation>
    </message>
    <message>
        <source>West Asia</source>
        <translation>Kanlurang Asya</translation>
    </message>
    <message>
        <source>Central Asia</source>
        <translation>Gitnang Asya</translation>
    </message>
    <message>
        <source>South Asia</source>
        <translation>Timog Asya</translation>
    </message>
    <message>
        <source>East and Southeast Asia</source>
        <translation>Silangan at Timog-silangang Asya</translation>
    </message>
    <message numerus="yes">
        <source>%1 rows of %n pit(s).</source>
        <translation>
            <numerusform>%1 hanay na may tig-%n bahay.</numerusform>
            <numerusform>%1 hanay na may tig-%n bahay.</numerusform>
        </translation>
    </message>
    <message>
        <source>Claim pits for good.</source>
        <translation>Umangkin ng mga bahay nang tuluyan.</translation>
    </message>
    <message>
        <source>Take every %1 on the way.</source>
        <translation>Kunin ang bawat %1 na mabuo sa daan.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>The heading of a rule, and what it says</extracomment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Not in this game: %1.</source>
        <extracomment>%1 lists headings of another game&apos;s rules</extracomment>
        <translation>Wala sa larong ito: %1.</translation>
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
        <translation>Kazakh</translation>
    </message>
    <message>
        <source>Kazakh, Kyrgyz</source>
        <translation>Kazakh, Kyrgyz</translation>
    </message>
    <message>
        <source>Kinh</source>
        <translation>Kinh</translation>
    </message>
    <message>
        <source>Malay, Filipino</source>
        <translation>Malay, Pilipino</translation>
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
        <translation>Kulang ang memory.</translation>
    </message>
    <message>
        <source>Something went wrong in Sowstone.</source>
        <translation>Nagkaproblema sa Sowstone.</translation>
    </message>
</context>
<context>
    <name>BackgroundWork</name>
    <message>
        <source>Building endgame tables: %1%</source>
        <translation>Binubuo ang mga endgame table: %1%</translation>
    </message>
</context>
<context>
    <name>Backup</name>
    <message>
        <source>A backup cannot take the place of %1. Choose another name.</source>
        <translation>Hindi puwedeng ipalit ang backup sa %1. Pumili ng ibang pangalan.</translation>
    </message>
    <message>
        <source>%1 is from a newer version of Sowstone. Nothing has been changed.</source>
        <translation>Galing ang %1 sa mas bagong bersiyon ng Sowstone. Walang binago.</translation>
    </message>
    <message>
        <source>%1 is not a backup of Sowstone, or it is damaged. Nothing has been changed.</source>
        <translation>Hindi backup ng Sowstone ang %1, o sira ito. Walang binago.</translation>
    </message>
</context>
<context>
    <name>Badges</name>
    <message>
        <source>First win</source>
        <extracomment>The names of badges, each with what it takes and what was done</extracomment>
        <translation>Unang panalo</translation>
    </message>
    <message>
        <source>Win a game.</source>
        <translation>Manalo sa isang laro.</translation>
    </message>
    <message>
        <source>Quick learner</source>
        <translation>Mabilis matuto</translation>
    </message>
    <message>
        <source>Finish a lesson.</source>
        <translation>Tapusin ang isang aralin.</translation>
    </message>
    <message>
        <source>Good company</source>
        <translation>Mabuting kalaro</translation>
    </message>
    <message>
        <source>Finish a game with another person.</source>
        <translation>Tapusin ang isang laro kasama ang ibang tao.</translation>
    </message>
    <message>
        <source>Sharp eye</source>
        <translation>Matalas ang mata</translation>
    </message>
    <message>
        <source>Solve ten puzzles at the first try.</source>
        <translation>Lutasin ang sampung puzzle sa unang subok.</translation>
    </message>
    <message>
        <source>Traveller</source>
        <translation>Manlalakbay</translation>
    </message>
    <message>
        <source>Finish five different games.</source>
        <translation>Tapusin ang limang magkakaibang laro.</translation>
    </message>
    <message>
        <source>Seven suns</source>
        <translation>Pitong araw</translation>
    </message>
    <message>
        <source>Solve the day&apos;s puzzle seven days in a row.</source>
        <translation>Lutasin ang puzzle ng araw nang pitong araw na sunod-sunod.</translation>
    </message>
    <message>
        <source>Mountaineer</source>
        <translation>Mamumundok</translation>
    </message>
    <message>
        <source>Beat %1, or someone stronger, without help.</source>
        <translation>Talunin si %1, o ang mas malakas pa, nang walang tulong.</translation>
    </message>
    <message>
        <source>Still to earn: %1</source>
        <translation>Makukuha pa: %1</translation>
    </message>
    <message>
        <source>You won a game.</source>
        <translation>Nanalo ka sa isang laro.</translation>
    </message>
    <message>
        <source>You finished a lesson.</source>
        <translation>Natapos mo ang isang aralin.</translation>
    </message>
    <message>
        <source>You played a game with another person.</source>
        <translation>Nakipaglaro ka sa ibang tao.</translation>
    </message>
    <message>
        <source>You solved ten puzzles at the first try.</source>
        <translation>Nalutas mo ang sampung puzzle sa unang subok.</translation>
    </message>
    <message>
        <source>You finished five different games.</source>
        <translation>Natapos mo ang limang magkakaibang laro.</translation>
    </message>
    <message>
        <source>You solved the day&apos;s puzzle seven days in a row.</source>
        <translation>Nalutas mo ang puzzle ng araw nang pitong araw na sunod-sunod.</translation>
    </message>
    <message>
        <source>You beat %1, or someone stronger, without help.</source>
        <translation>Natalo mo si %1, o ang mas malakas pa, nang walang tulong.</translation>
    </message>
</context>
<context>
    <name>BoardCommands</name>
    <message>
        <source>The preview of moves is on.</source>
        <translation>Naka-on ang pagsilip sa tira.</translation>
    </message>
    <message>
        <source>The preview of moves is off.</source>
        <translation>Naka-off ang pagsilip sa tira.</translation>
    </message>
    <message>
        <source>Start this game again?</source>
        <translation>Ulitin ang larong ito?</translation>
    </message>
    <message>
        <source>The game so far is kept under Saved games.</source>
        <translation>Nakatago sa Mga naka-save na laro ang nalaro na.</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Ulitin</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>Ituloy ang laro</translation>
    </message>
</context>
<context>
    <name>BoardView</name>
    <message>
        <source>Take a hint?</source>
        <translation>Humingi ng tip?</translation>
    </message>
    <message>
        <source>Show the hint</source>
        <translation>Ipakita ang tip</translation>
    </message>
    <message>
        <source>Ask the coach?</source>
        <translation>Tanungin ang coach?</translation>
    </message>
    <message>
        <source>Ask the coach</source>
        <translation>Tanungin ang coach</translation>
    </message>
    <message>
        <source>Take back a move?</source>
        <translation>Bawiin ang tira?</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>Bawiin</translation>
    </message>
    <message>
        <source>%1 has %2 left.</source>
        <translation>May %2 pa si %1.</translation>
    </message>
    <message>
        <source>%1 · not saved</source>
        <translation>%1 · hindi naka-save</translation>
    </message>
    <message>
        <source>Back to the tournament</source>
        <translation>Bumalik sa torneo</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Isa pang laban</translation>
    </message>
    <message>
        <source>Change the game</source>
        <translation>Palitan ang laro</translation>
    </message>
    <message>
        <source>The coach waits until both have chosen.</source>
        <translation>Maghihintay ang coach hanggang makapili ang dalawa.</translation>
    </message>
</context>
<context>
    <name>BoardWords</name>
    <message numerus="yes">
        <source>%1: %2; %n in the store.</source>
        <extracomment>One side of the board, read aloud. %1 is a player, and %2 is such as &quot;A 4, B 0, C 5&quot;</extracomment>
        <translation>
            <numerusform>%1: %2; %n sa ulo.</numerusform>
            <numerusform>%1: %2; %n sa ulo.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %2; %n in hand.</source>
        <translation>
            <numerusform>%1: %2; %n sa kamay.</numerusform>
            <numerusform>%1: %2; %n sa kamay.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message numerus="yes">
        <source>%1: %2; a debt of %n.</source>
        <translation>
            <numerusform>%1: %2; may utang na %n.</numerusform>
            <numerusform>%1: %2; may utang na %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>Tuzdyk</source>
        <translation>Tuzdyk</translation>
    </message>
    <message>
        <source>Closed</source>
        <extracomment>A pit that is out of play for a round</extracomment>
        <translation>Sarado</translation>
    </message>
    <message>
        <source>Mandarin</source>
        <translation>Mandarin</translation>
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
        <translation>Naagaw</translation>
    </message>
    <message>
        <source>The square after %3: %1. The square after %4: %2.</source>
        <extracomment>What the two mandarin squares hold. %3 and %4 are the fields before them</extracomment>
        <translation>Ang puwesto pagkatapos ng %3: %1. Ang puwesto pagkatapos ng %4: %2.</translation>
    </message>
    <message>
        <source>Claimed by South</source>
        <translation>Inangkin ng Timog</translation>
    </message>
    <message>
        <source>Claimed by North</source>
        <translation>Inangkin ng Hilaga</translation>
    </message>
    <message>
        <source>Barred</source>
        <extracomment>A pit that cannot be played on this move</extracomment>
        <translation>Bawal itira</translation>
    </message>
    <message>
        <source>Not yet played</source>
        <translation>Hindi pa naititira</translation>
    </message>
    <message>
        <source>pit %1: %2</source>
        <extracomment>A pit&apos;s number and what it holds, which would run together without a word</extracomment>
        <translation>bahay %1: %2</translation>
    </message>
</context>
<context>
    <name>CatalogueView</name>
    <message>
        <source>Learn</source>
        <translation>Matuto</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Mga aralin</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Mga puzzle</translation>
    </message>
    <message>
        <source>New to mancala? Begin with Kalah. Each lesson takes a few moves, and you make them all.</source>
        <translation>Bago sa mancala? Magsimula sa Kalah. Ilang tira lang ang bawat aralin, at ikaw ang titira ng lahat.</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Pagsasanay</translation>
    </message>
</context>
<context>
    <name>ClockView</name>
    <message numerus="yes">
        <source>%n minute(s) each</source>
        <translation>
            <numerusform>Tig-%n minuto</numerusform>
            <numerusform>Tig-%n minuto</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, plus %n second(s) a move</source>
        <extracomment>As in &quot;5 minutes each, plus 3 seconds a move&quot;</extracomment>
        <translation>
            <numerusform>%1, dagdag na %n segundo bawat tira</numerusform>
            <numerusform>%1, dagdag na %n segundo bawat tira</numerusform>
        </translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>Orasan</translation>
    </message>
    <message>
        <source>No clock</source>
        <translation>Walang orasan</translation>
    </message>
    <message>
        <source>Think for as long as you like.</source>
        <translation>Mag-isip hangga&apos;t gusto mo.</translation>
    </message>
    <message>
        <source>Your own</source>
        <translation>Sarili mo</translation>
    </message>
    <message>
        <source>Minutes for each player</source>
        <translation>Minuto ng bawat manlalaro</translation>
    </message>
    <message>
        <source>Seconds added for each move</source>
        <translation>Dagdag na segundo bawat tira</translation>
    </message>
    <message>
        <source>Use %1</source>
        <extracomment>%1 is a clock, such as 20+5</extracomment>
        <translation>Gamitin ang %1</translation>
    </message>
    <message>
        <source>Whoever runs out of time loses. The clocks stop during sowing and, in a game at one screen, while you are away from the board.</source>
        <translation>Talo ang maubusan ng oras. Humihinto ang mga orasan habang naghuhulog at, sa laro sa iisang screen, habang wala ka sa sungkaan.</translation>
    </message>
</context>
<context>
    <name>CoachWords</name>
    <message>
        <source>draws</source>
        <translation>tabla</translation>
    </message>
    <message>
        <source>about even</source>
        <translation>halos patas</translation>
    </message>
    <message>
        <source>wins by %1</source>
        <translation>panalo nang %1</translation>
    </message>
    <message>
        <source>loses by %1</source>
        <translation>talo nang %1</translation>
    </message>
    <message>
        <source>about %1 ahead</source>
        <translation>lamang ~%1</translation>
    </message>
    <message>
        <source>about %1 behind</source>
        <translation>dehado ~%1</translation>
    </message>
    <message>
        <source>Proven: a draw with best play.</source>
        <translation>Tiyak: tabla sa pinakamahusay na laro.</translation>
    </message>
    <message>
        <source>Estimate: about even.</source>
        <translation>Tantiya: halos patas.</translation>
    </message>
    <message numerus="yes">
        <source>Proven: %1 wins by %n stone(s) with best play.</source>
        <translation>
            <numerusform>Tiyak: mananalo si %1 nang %n sigay sa pinakamahusay na laro.</numerusform>
            <numerusform>Tiyak: mananalo si %1 nang %n sigay sa pinakamahusay na laro.</numerusform>
        </translation>
    </message>
    <message>
        <source>Play %1: it is your only move.</source>
        <translation>Itira ang %1: ito lang ang puwede mong itira.</translation>
    </message>
    <message numerus="yes">
        <source>Play %1: it captures %n stone(s).</source>
        <translation>
            <numerusform>Itira ang %1: makakakain ito ng %n sigay.</numerusform>
            <numerusform>Itira ang %1: makakakain ito ng %n sigay.</numerusform>
        </translation>
    </message>
    <message>
        <source>Play %1: it gives you an extra turn.</source>
        <translation>Itira ang %1: may dagdag na tira ka rito.</translation>
    </message>
    <message numerus="yes">
        <source>Play %1 for an extra turn: %2 in a row banks %n stone(s).</source>
        <translation>
            <numerusform>Itira ang %1 para sa dagdag na tira: makakaipon ng %n sigay ang sunod-sunod na %2.</numerusform>
            <numerusform>Itira ang %1 para sa dagdag na tira: makakaipon ng %n sigay ang sunod-sunod na %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Play %1: it stops %2 from capturing %n stone(s).</source>
        <extracomment>%1 is a move, and %2 the opponent&apos;s move or moves</extracomment>
        <translation>
            <numerusform>Itira ang %1: pipigilan nitong makakain ng %n sigay ang %2.</numerusform>
            <numerusform>Itira ang %1: pipigilan nitong makakain ng %n sigay ang %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Play %1 to prepare a capture: after %2, %3 takes %n stone(s).</source>
        <translation>
            <numerusform>Itira ang %1 para maghanda ng kain: pagkatapos ng %2, kakain ng %n sigay ang %3.</numerusform>
            <numerusform>Itira ang %1 para maghanda ng kain: pagkatapos ng %2, kakain ng %n sigay ang %3.</numerusform>
        </translation>
    </message>
    <message>
        <source>Play %1. The best line is %2.</source>
        <translation>Itira ang %1. Ang pinakamahusay na takbo ay %2.</translation>
    </message>
    <message>
        <source>gives %1</source>
        <extracomment>Stones that a move puts in the opponent&apos;s store</extracomment>
        <translation>bigay %1</translation>
    </message>
    <message>
        <source>again</source>
        <extracomment>The move earns an extra turn</extracomment>
        <translation>ulit</translation>
    </message>
    <message>
        <source>end</source>
        <extracomment>The move ends the game</extracomment>
        <translation>tapos</translation>
    </message>
    <message>
        <source>%1 played %2, a best move.</source>
        <translation>Itinira ni %1 ang %2, isa sa pinakamahusay na tira.</translation>
    </message>
    <message>
        <source>%1 played %2, which looks as good as any.</source>
        <translation>Itinira ni %1 ang %2, na mukhang hindi pahuhuli sa iba.</translation>
    </message>
    <message numerus="yes">
        <source>%1 played %2 and lost %n stone(s). %3 was best.</source>
        <translation>
            <numerusform>Itinira ni %1 ang %2 at nalugi ng %n sigay. Pinakamahusay sana ang %3.</numerusform>
            <numerusform>Itinira ni %1 ang %2 at nalugi ng %n sigay. Pinakamahusay sana ang %3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 played %2 and lost about %n stone(s). %3 looks better.</source>
        <translation>
            <numerusform>Itinira ni %1 ang %2 at nalugi ng mga %n sigay. Mukhang mas mahusay ang %3.</numerusform>
            <numerusform>Itinira ni %1 ang %2 at nalugi ng mga %n sigay. Mukhang mas mahusay ang %3.</numerusform>
        </translation>
    </message>
    <message>
        <source>Win</source>
        <extracomment>The value of a move, on a small badge</extracomment>
        <translation>Panalo</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>Talo</translation>
    </message>
    <message>
        <source>wins</source>
        <extracomment>What a move does</extracomment>
        <translation>panalo</translation>
    </message>
    <message>
        <source>loses</source>
        <translation>talo</translation>
    </message>
    <message>
        <source>Proven: %1 wins with best play.</source>
        <translation>Tiyak: mananalo si %1 sa pinakamahusay na laro.</translation>
    </message>
    <message>
        <source>Swap: your opponent&apos;s opening is better than your side of it.</source>
        <translation>Makipagpalit: sa pambungad na ito, mas maganda ang panig ng kalaban kaysa sa iyo.</translation>
    </message>
    <message>
        <source>%1 played %2, and missed a win with %3.</source>
        <translation>Itinira ni %1 ang %2, at napalampas ang panalo sa %3.</translation>
    </message>
    <message>
        <source>%1 played %2, which loses the game. %3 was better.</source>
        <translation>Itinira ni %1 ang %2, na ikatatalo sa laro. Mas mainam sana ang %3.</translation>
    </message>
    <message>
        <source>Play %1: it is a sound guess.</source>
        <translation>Itira ang %1: magandang hula ito.</translation>
    </message>
    <message>
        <source>Estimate: %1</source>
        <extracomment>%1 is a sentence on who will win</extracomment>
        <translation>Tantiya: %1</translation>
    </message>
</context>
<context>
    <name>CollectButton</name>
    <message>
        <source>New collection</source>
        <translation>Bagong koleksiyon</translation>
    </message>
    <message>
        <source>Collection</source>
        <extracomment>A named set of saved games</extracomment>
        <translation>Koleksiyon</translation>
    </message>
    <message>
        <source>Take out of this collection</source>
        <translation>Alisin sa koleksiyong ito</translation>
    </message>
    <message>
        <source>Add to %1</source>
        <extracomment>%1 is the name of a collection</extracomment>
        <translation>Idagdag sa %1</translation>
    </message>
</context>
<context>
    <name>CollectionButton</name>
    <message>
        <source>Collections</source>
        <extracomment>Named sets of saved games</extracomment>
        <translation>Mga koleksiyon</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>Lahat ng laro</translation>
    </message>
</context>
<context>
    <name>CollectionEditor</name>
    <message>
        <source>Rename</source>
        <translation>Palitan ang pangalan</translation>
    </message>
    <message>
        <source>Remove %1?</source>
        <translation>Alisin ang %1?</translation>
    </message>
    <message>
        <source>Its games are kept.</source>
        <extracomment>Of a collection that is removed</extracomment>
        <translation>Mananatili ang mga laro nito.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Alisin</translation>
    </message>
    <message>
        <source>Edit collection</source>
        <translation>Baguhin ang koleksiyon</translation>
    </message>
</context>
<context>
    <name>Collections</name>
    <message>
        <source>There is already a collection called &quot;%1&quot;.</source>
        <translation>May koleksiyon nang nagngangalang &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>There is no collection called &quot;%1&quot;.</source>
        <translation>Walang koleksiyong nagngangalang &quot;%1&quot;.</translation>
    </message>
</context>
<context>
    <name>CommandMenuButton</name>
    <message>
        <source>Menu</source>
        <translation>Menu</translation>
    </message>
</context>
<context>
    <name>Commands</name>
    <message>
        <source>Play a pit, counting in the direction of sowing</source>
        <translation>Itira ang bahay, bilang ayon sa direksiyon ng paghulog</translation>
    </message>
    <message>
        <source>On a long board, type both digits. For pit 1, type 1 and press Enter</source>
        <translation>Sa mahabang sungkaan, i-type ang dalawang digit. Para sa bahay 1, i-type ang 1 at pindutin ang Enter</translation>
    </message>
    <message>
        <source>Choose a pit, and see what it would do</source>
        <translation>Pumili ng bahay, at silipin ang mangyayari</translation>
    </message>
    <message>
        <source>Play the chosen pit</source>
        <translation>Itira ang napiling bahay</translation>
    </message>
    <message>
        <source>After a pit: choose its direction, a safari or a reversal</source>
        <translation>Pagkapili ng bahay: piliin ang direksiyon, safari o buwelta</translation>
    </message>
    <message>
        <source>On four rows: go to your back row, and play a pit there</source>
        <translation>Sa apat na hanay: pumunta sa hanay mo sa likod, at tumira roon</translation>
    </message>
    <message>
        <source>Swap sides, under the pie rule</source>
        <translation>Makipagpalit, kung may palitan ng panig</translation>
    </message>
    <message>
        <source>Read out the whole board</source>
        <translation>Basahin nang malakas ang buong sungkaan</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Tip</translation>
    </message>
    <message>
        <source>Analysis</source>
        <translation>Pagsusuri</translation>
    </message>
    <message>
        <source>Review this game</source>
        <translation>Repasuhin ang laro</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Mga tira</translation>
    </message>
    <message>
        <source>Show or hide the moves</source>
        <translation>Ipakita o itago ang mga tira</translation>
    </message>
    <message>
        <source>Look at the previous or the next move</source>
        <translation>Tingnan ang nauna o susunod na tira</translation>
    </message>
    <message>
        <source>The same in a replay; with Shift in a game that goes on</source>
        <translation>Ganoon din sa replay; kasabay ng Shift kung tuloy pa ang laro</translation>
    </message>
    <message>
        <source>Look at the start, or at the latest move</source>
        <translation>Tingnan ang simula, o ang huling tira</translation>
    </message>
    <message>
        <source>Pause a game between two computers, or let it go on</source>
        <translation>Ihinto o ituloy ang laro ng dalawang computer</translation>
    </message>
    <message>
        <source>Flip the board</source>
        <translation>Baligtarin ang sungkaan</translation>
    </message>
    <message>
        <source>Turn the preview of moves off or on</source>
        <translation>I-off o i-on ang pagsilip sa tira</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Bawiin</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Ibalik</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Ulitin</translation>
    </message>
    <message>
        <source>Offer a draw</source>
        <translation>Mag-alok ng tabla</translation>
    </message>
    <message>
        <source>Resign…</source>
        <translation>Sumuko…</translation>
    </message>
    <message>
        <source>Play on</source>
        <extracomment>Goes on with a game that ended early, as a new game</extracomment>
        <translation>Ituloy pa</translation>
    </message>
    <message>
        <source>Leaderboard</source>
        <translation>Leaderboard</translation>
    </message>
    <message>
        <source>Turn the sound off or on</source>
        <translation>I-off o i-on ang tunog</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Umalis</translation>
    </message>
    <message>
        <source>In the gallery: go to the game whose name you type</source>
        <translation>Sa gallery: pumunta sa larong tina-type mo ang pangalan</translation>
    </message>
    <message>
        <source>Open a game…</source>
        <translation>Magbukas ng laro…</translation>
    </message>
    <message>
        <source>Open a game</source>
        <translation>Magbukas ng laro</translation>
    </message>
    <message>
        <source>Save this game…</source>
        <translation>I-save ang laro…</translation>
    </message>
    <message>
        <source>Save the game</source>
        <translation>I-save ang laro</translation>
    </message>
    <message>
        <source>Save as PGN…</source>
        <translation>I-save bilang PGN…</translation>
    </message>
    <message>
        <source>Copy the position</source>
        <translation>Kopyahin ang posisyon</translation>
    </message>
    <message>
        <source>Copy the game</source>
        <translation>Kopyahin ang laro</translation>
    </message>
    <message>
        <source>Paste a position or game</source>
        <translation>I-paste ang posisyon o laro</translation>
    </message>
    <message>
        <source>Position editor</source>
        <translation>Editor ng posisyon</translation>
    </message>
    <message>
        <source>Show another move that was tried here</source>
        <translation>Ipakita ang ibang tirang sinubukan dito</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>Komento</translation>
    </message>
    <message>
        <source>Leave the comment</source>
        <translation>Umalis sa komento</translation>
    </message>
    <message>
        <source>Promote this variation</source>
        <extracomment>Puts it in the place of the line that it branches from</extracomment>
        <translation>Iangat ang baryasyong ito</translation>
    </message>
    <message>
        <source>Delete from this move on</source>
        <translation>Burahin mula sa tirang ito</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Maghanap</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>Piliin lahat</translation>
    </message>
    <message>
        <source>Set the stones of the chosen pit</source>
        <translation>Itakda ang sigay ng napiling bahay</translation>
    </message>
    <message>
        <source>Go on to the next pit</source>
        <translation>Lumipat sa susunod na bahay</translation>
    </message>
    <message>
        <source>Mark the pit: a tuzdyk, a house or the like</source>
        <translation>Markahan ang bahay: tuzdyk, nyumba o katulad</translation>
    </message>
    <message>
        <source>Go to the next or the previous control</source>
        <translation>Pumunta sa susunod o naunang kontrol</translation>
    </message>
    <message>
        <source>Press the control</source>
        <translation>Pindutin ang kontrol</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Bumalik</translation>
    </message>
    <message>
        <source>Home</source>
        <extracomment>The first view of the program</extracomment>
        <translation>Simula</translation>
    </message>
    <message>
        <source>Delete the chosen game in a list</source>
        <translation>Burahin ang napiling laro sa listahan</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progreso</translation>
    </message>
    <message>
        <source>Saved games</source>
        <extracomment>The list of games that were played or imported</extracomment>
        <translation>Mga naka-save na laro</translation>
    </message>
    <message>
        <source>Name and picture…</source>
        <translation>Pangalan at larawan…</translation>
    </message>
    <message>
        <source>My results</source>
        <extracomment>Opens the page with a person&apos;s games and ratings</extracomment>
        <translation>Mga resulta ko</translation>
    </message>
    <message>
        <source>Join a game</source>
        <translation>Sumali sa laro</translation>
    </message>
    <message>
        <source>Tournaments</source>
        <translation>Mga torneo</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Mga setting</translation>
    </message>
    <message>
        <source>Leave full screen</source>
        <translation>Umalis sa buong screen</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Buong screen</translation>
    </message>
    <message>
        <source>Keys</source>
        <extracomment>The keys of the keyboard</extracomment>
        <translation>Mga key</translation>
    </message>
    <message>
        <source>Show these keys</source>
        <translation>Ipakita ang mga key na ito</translation>
    </message>
    <message>
        <source>About Sowstone</source>
        <translation>Tungkol sa Sowstone</translation>
    </message>
    <message>
        <source>Begin or end an arrow or a mark. The right mouse button draws too</source>
        <translation>Simulan o tapusin ang palaso o marka. Gumuguhit din ang kanang pindutan ng mouse</translation>
    </message>
    <message>
        <source>Remove the arrows and marks</source>
        <translation>Alisin ang mga palaso at marka</translation>
    </message>
    <message>
        <source>South wins, North wins, or a draw</source>
        <translation>Panalo ang Timog, panalo ang Hilaga, o tabla</translation>
    </message>
    <message>
        <source>South wins or loses by forfeit</source>
        <translation>Panalo o talo ang Timog dahil sa di-pagsipot</translation>
    </message>
    <message>
        <source>Enter the stones…</source>
        <translation>Ilagay ang sigay…</translation>
    </message>
    <message>
        <source>Clear the result</source>
        <translation>Burahin ang resulta</translation>
    </message>
    <message>
        <source>Move a player up or down</source>
        <extracomment>In the list of a tournament&apos;s players</extracomment>
        <translation>Itaas o ibaba ang manlalaro</translation>
    </message>
</context>
<context>
    <name>ComputerSettings</name>
    <message>
        <source>The computer</source>
        <translation>Ang computer</translation>
    </message>
    <message>
        <source>Learn new rules</source>
        <translation>Aralin ang mga bagong tuntunin</translation>
    </message>
    <message>
        <source>With house rules or a game of your own, the computer practises in the background for up to a minute, once.</source>
        <translation>Kapag may sariling tuntunin o sarili mong laro, nagsasanay ang computer sa background nang hanggang isang minuto, isang beses lang.</translation>
    </message>
    <message>
        <source>Build endgame tables</source>
        <translation>Bumuo ng mga endgame table</translation>
    </message>
    <message>
        <source>They let the top level and the coach prove their moves in most games on two rows. They are built in the background when needed, and take up to a few hundred megabytes for each game.</source>
        <translation>Sa tulong ng mga ito, natitiyak ng pinakamataas na antas at ng coach ang kanilang mga tira sa karamihan ng larong may dalawang hanay. Binubuo ang mga ito sa background kapag kailangan, at umaabot ng hanggang ilang daang megabyte bawat laro.</translation>
    </message>
    <message>
        <source>Most disk to use</source>
        <translation>Pinakamalaking gagamitin sa disk</translation>
    </message>
    <message>
        <source>For all games together. With less room, the tables cover fewer stones.</source>
        <translation>Para sa lahat ng laro. Kapag mas maliit ang espasyo, mas kaunting bato ang sakop ng mga talahanayan.</translation>
    </message>
    <message>
        <source>None on disk</source>
        <translation>Wala sa disk</translation>
    </message>
    <message>
        <source>%1 on disk</source>
        <translation>%1 sa disk</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Alisin</translation>
    </message>
</context>
<context>
    <name>Concessions</name>
    <message>
        <source>%1 declines the draw.</source>
        <translation>Tumanggi si %1 sa tabla.</translation>
    </message>
    <message>
        <source>Resign this game?</source>
        <translation>Sumuko sa larong ito?</translation>
    </message>
    <message>
        <source>%1 loses, and %2 wins.</source>
        <translation>Matatalo si %1, at mananalo si %2.</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>Sumuko</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>Ituloy ang laro</translation>
    </message>
    <message>
        <source>%1 offers a draw</source>
        <translation>Nag-aalok ng tabla si %1</translation>
    </message>
    <message>
        <source>%1, do you accept?</source>
        <translation>%1, payag ka ba?</translation>
    </message>
    <message>
        <source>Accept the draw</source>
        <translation>Pumayag sa tabla</translation>
    </message>
</context>
<context>
    <name>CourseCard</name>
    <message>
        <source>%1 of %2</source>
        <extracomment>Steps of a lesson done, or puzzles solved</extracomment>
        <translation>%1 sa %2</translation>
    </message>
</context>
<context>
    <name>CpuSeat</name>
    <message>
        <source>The computer could not choose a move.</source>
        <translation>Hindi nakapili ng tira ang computer.</translation>
    </message>
</context>
<context>
    <name>DataSetting</name>
    <message>
        <source>Sowstone backups (*.sowstone)</source>
        <translation>Mga backup ng Sowstone (*.sowstone)</translation>
    </message>
    <message>
        <source>Your data</source>
        <translation>Ang data mo</translation>
    </message>
    <message>
        <source>Backup</source>
        <translation>Backup</translation>
    </message>
    <message>
        <source>Your games, ratings, settings and progress, in one file.</source>
        <translation>Ang mga laro, rating, setting at progreso mo, sa iisang file.</translation>
    </message>
    <message>
        <source>Back up…</source>
        <translation>I-back up…</translation>
    </message>
    <message>
        <source>Save a backup</source>
        <translation>Mag-save ng backup</translation>
    </message>
    <message>
        <source>Restore…</source>
        <translation>I-restore…</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Lahat ng file (*)</translation>
    </message>
    <message>
        <source>Restore a backup</source>
        <translation>Mag-restore ng backup</translation>
    </message>
    <message>
        <source>Restore %1?</source>
        <translation>I-restore ang %1?</translation>
    </message>
    <message>
        <source>It replaces your games, ratings, settings and progress. Those that you have now are first set aside as a backup of their own.</source>
        <translation>Papalitan nito ang mga laro, rating, setting at progreso mo. Itatabi muna bilang hiwalay na backup ang mga nasa iyo ngayon.</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>I-restore</translation>
    </message>
    <message>
        <source>Damaged games</source>
        <translation>Mga sirang laro</translation>
    </message>
    <message>
        <source>Checks your library, and brings back the games that can still be read in a damaged one.</source>
        <translation>Sinusuri ang aklatan mo, at sinasagip mula sa sirang aklatan ang mga larong nababasa pa.</translation>
    </message>
    <message>
        <source>Check and rescue</source>
        <translation>Suriin at sagipin</translation>
    </message>
    <message>
        <source>Undo the last restore</source>
        <translation>Bawiin ang huling pagbabalik</translation>
    </message>
    <message>
        <source>Brings back what was here before it.</source>
        <translation>Ibinabalik ang dating narito.</translation>
    </message>
    <message>
        <source>Undo…</source>
        <translation>Bawiin…</translation>
    </message>
</context>
<context>
    <name>Database</name>
    <message>
        <source>The game library is empty because a damaged one was set aside as %1. Restore a backup, or delete that file.</source>
        <translation>Walang laman ang aklatan ng mga laro dahil itinabi ang sirang aklatan bilang %1. Mag-restore ng backup, o burahin ang file na iyon.</translation>
    </message>
    <message>
        <source>The game library was damaged, so a new one has been started. The old one is kept as %1.</source>
        <translation>Nasira ang aklatan ng mga laro, kaya gumawa ng bago. Nakatago ang luma bilang %1.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) could be rescued from it.</source>
        <translation>
            <numerusform>%Ln laro ang nasagip mula rito.</numerusform>
            <numerusform>%Ln laro ang nasagip mula rito.</numerusform>
        </translation>
    </message>
    <message>
        <source>The disk is full, so games cannot be saved in %1.</source>
        <translation>Puno na ang disk, kaya hindi ma-save ang mga laro sa %1.</translation>
    </message>
    <message>
        <source>Games cannot be saved, because %1 or its folder is read-only or out of reach.</source>
        <translation>Hindi ma-save ang mga laro dahil read-only o hindi maabot ang %1 o ang folder nito.</translation>
    </message>
    <message>
        <source>Another program has locked %1. Games cannot be saved until it lets go.</source>
        <translation>Ni-lock ng ibang programa ang %1. Hindi mase-save ang mga laro hangga&apos;t hindi nito binibitawan.</translation>
    </message>
    <message>
        <source>The game library %1 is damaged, so no copy of it was made. Restore a backup, or run &quot;sowstone-cli rescue&quot; to keep what can still be read.</source>
        <translation>Sira ang aklatan ng mga laro na %1, kaya hindi ito kinopya. Mag-restore ng backup, o patakbuhin ang &quot;sowstone-cli rescue&quot; para masagip ang nababasa pa.</translation>
    </message>
    <message>
        <source>The game library %1 is from a newer version of Sowstone. It is left untouched, and games will not be saved until you upgrade.</source>
        <translation>Galing sa mas bagong bersiyon ng Sowstone ang aklatan ng mga laro na %1. Hindi ito ginalaw, at hindi mase-save ang mga laro hangga&apos;t hindi ka nag-a-upgrade.</translation>
    </message>
    <message>
        <source>Games cannot be saved in %1: %2.</source>
        <translation>Hindi ma-save ang mga laro sa %1: %2.</translation>
    </message>
    <message>
        <source>A temporary file could not be written: %1.</source>
        <translation>Hindi maisulat ang isang pansamantalang file: %1.</translation>
    </message>
    <message>
        <source>The game library %1 is damaged, and its rescue could not be finished. It is left as it is, and the rescue will be tried again.</source>
        <translation>Sira ang aklatan ng mga laro na %1, at hindi natapos ang pagsagip dito. Hindi ito ginalaw, at susubukan ulit ang pagsagip.</translation>
    </message>
    <message>
        <source>The game library was restored or rescued meanwhile, so this has not been done. Try it again.</source>
        <translation>Kaka-restore o kasasagip lang ng aklatan ng mga laro, kaya hindi ito nagawa. Subukan ulit.</translation>
    </message>
</context>
<context>
    <name>DifficultyView</name>
    <message numerus="yes">
        <source>Look ahead %n move(s)</source>
        <translation>
            <numerusform>Tumanaw nang %n tira</numerusform>
            <numerusform>Tumanaw nang %n tira</numerusform>
        </translation>
    </message>
    <message>
        <source>Moves ahead</source>
        <translation>Tirang tatanawin</translation>
    </message>
    <message>
        <source>An outside engine from your settings. These games are not rated.</source>
        <translation>Panlabas na engine mula sa mga setting mo. Walang rating ang mga larong ito.</translation>
    </message>
    <message>
        <source>The computer has not learned these rules yet, so games against it are not rated. Learning takes up to a minute, and you can play meanwhile.</source>
        <translation>Hindi pa natututuhan ng computer ang mga tuntuning ito, kaya walang rating ang mga laro laban dito. Hanggang isang minuto ang pag-aaral, at puwede kang maglaro habang naghihintay.</translation>
    </message>
    <message>
        <source>Levels that are no stronger in this game are left out.</source>
        <translation>Hindi isinama ang mga antas na hindi naman mas malakas sa larong ito.</translation>
    </message>
    <message>
        <source>Choose your opponent</source>
        <translation>Pumili ng kalaban</translation>
    </message>
    <message>
        <source>It thinks for ten seconds at most, and these games are not rated.</source>
        <translation>Hanggang sampung segundo lang ito mag-isip, at walang rating ang mga larong ito.</translation>
    </message>
    <message>
        <source>Let it learn now</source>
        <translation>Sanayin na ngayon</translation>
    </message>
</context>
<context>
    <name>DrillView</name>
    <message>
        <source>Repertoire</source>
        <translation>Repertoire</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Magsimulang muli</translation>
    </message>
</context>
<context>
    <name>EditorBoard</name>
    <message>
        <source>South</source>
        <translation>Timog</translation>
    </message>
    <message>
        <source>North</source>
        <translation>Hilaga</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Sungkaan</translation>
    </message>
</context>
<context>
    <name>EditorView</name>
    <message>
        <source>Position editor</source>
        <translation>Editor ng posisyon</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Tuntunin</translation>
    </message>
    <message>
        <source>Play from here</source>
        <translation>Laruin mula rito</translation>
    </message>
    <message>
        <source>Analyse</source>
        <translation>Suriin</translation>
    </message>
    <message>
        <source>The game would already be over in this position.</source>
        <translation>Tapos na ang laro sa ganitong posisyon.</translation>
    </message>
    <message numerus="yes">
        <source>%n stone(s) in all.</source>
        <translation>
            <numerusform>%n sigay lahat.</numerusform>
            <numerusform>%n sigay lahat.</numerusform>
        </translation>
    </message>
    <message>
        <source>Click to add a stone and right-click to remove one, or type each number and press Space.</source>
        <translation>Mag-click para magdagdag ng sigay at mag-right-click para magbawas, o i-type ang bawat bilang at pindutin ang Space.</translation>
    </message>
    <message>
        <source>Stones</source>
        <translation>Sigay</translation>
    </message>
    <message>
        <source>Side to move</source>
        <translation>Sino ang titira</translation>
    </message>
    <message>
        <source>Bottom moves</source>
        <translation>Tira ng ibaba</translation>
    </message>
    <message>
        <source>Top moves</source>
        <translation>Tira ng itaas</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Posisyon</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Linisin</translation>
    </message>
    <message>
        <source>Starting position</source>
        <translation>Unang posisyon</translation>
    </message>
    <message>
        <source>Choose a game</source>
        <translation>Pumili ng laro</translation>
    </message>
</context>
<context>
    <name>EmptyState</name>
    <message>
        <source>Play a game</source>
        <translation>Maglaro</translation>
    </message>
</context>
<context>
    <name>Encoding</name>
    <message>
        <source>Western European (Windows-1252)</source>
        <translation>Kanlurang Europa (Windows-1252)</translation>
    </message>
    <message>
        <source>Cyrillic (Windows-1251)</source>
        <translation>Cyrillic (Windows-1251)</translation>
    </message>
    <message>
        <source>Cyrillic (KOI8-R)</source>
        <translation>Cyrillic (KOI8-R)</translation>
    </message>
    <message>
        <source>Turkish (Windows-1254)</source>
        <translation>Turkish (Windows-1254)</translation>
    </message>
    <message>
        <source>Turkish (ISO-8859-9)</source>
        <translation>Turkish (ISO-8859-9)</translation>
    </message>
    <message>
        <source>Central European (Windows-1250)</source>
        <translation>Gitnang Europa (Windows-1250)</translation>
    </message>
    <message>
        <source>Central European (ISO-8859-2)</source>
        <translation>Gitnang Europa (ISO-8859-2)</translation>
    </message>
    <message>
        <source>Baltic (Windows-1257)</source>
        <translation>Baltic (Windows-1257)</translation>
    </message>
    <message>
        <source>Greek (Windows-1253)</source>
        <translation>Griyego (Windows-1253)</translation>
    </message>
    <message>
        <source>Arabic (Windows-1256)</source>
        <translation>Arabic (Windows-1256)</translation>
    </message>
    <message>
        <source>Hebrew (Windows-1255)</source>
        <translation>Hebreo (Windows-1255)</translation>
    </message>
    <message>
        <source>Vietnamese (Windows-1258)</source>
        <translation>Vietnamese (Windows-1258)</translation>
    </message>
    <message>
        <source>Simplified Chinese (GB18030)</source>
        <translation>Pinasimpleng Tsino (GB18030)</translation>
    </message>
    <message>
        <source>Japanese (Shift JIS)</source>
        <translation>Hapones (Shift JIS)</translation>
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
        <translation>Hindi sinasabi ng file na ito ang encoding ng mga titik nito. Kung mukhang mali ang mga ito, pumili ng ibang encoding: %1</translation>
    </message>
    <message>
        <source>Encoding: %1</source>
        <translation>Encoding: %1</translation>
    </message>
</context>
<context>
    <name>EndingView</name>
    <message>
        <source>Won endings</source>
        <translation>Mga panalong dulo</translation>
    </message>
    <message>
        <source>Another ending</source>
        <translation>Ibang dulo ng laro</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Magsimulang muli</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Bumalik</translation>
    </message>
</context>
<context>
    <name>EngineLines</name>
    <message>
        <source>Best lines</source>
        <translation>Pinakamahuhusay na linya</translation>
    </message>
</context>
<context>
    <name>EnginePane</name>
    <message>
        <source>Engine</source>
        <extracomment>The part of the program that works out moves</extracomment>
        <translation>Engine</translation>
    </message>
    <message>
        <source>Looking deeper…</source>
        <translation>Sinusuri pa…</translation>
    </message>
    <message>
        <source>Values on the board</source>
        <translation>Mga halaga sa tabla</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>Sanga</translation>
    </message>
</context>
<context>
    <name>EngineSeat</name>
    <message>
        <source>The engine %1 is missing or off. To go on, add or allow it in Settings, under Outside engines.</source>
        <translation>Wala o naka-off ang engine na %1. Para magpatuloy, idagdag o payagan ito sa Mga setting, sa Mga panlabas na engine.</translation>
    </message>
</context>
<context>
    <name>Engines</name>
    <message>
        <source>The backup&apos;s settings cannot be checked, since %1 cannot be written.</source>
        <translation>Hindi masuri ang mga setting ng backup dahil hindi maisulat ang %1.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln engine(s) are off until you allow them in Settings.</source>
        <translation>
            <numerusform>Naka-off ang %Ln engine hanggang payagan mo sa Mga setting.</numerusform>
            <numerusform>Naka-off ang %Ln engine hanggang payagan mo sa Mga setting.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>EnginesSetting</name>
    <message>
        <source>Outside engines</source>
        <translation>Mga panlabas na engine</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>Alisin ang %1</translation>
    </message>
    <message>
        <source>Play against another program</source>
        <translation>Lumaban sa ibang programa</translation>
    </message>
    <message>
        <source>Any engine that speaks UCI will do. It then stands among the computer&apos;s levels. Add only programs that you trust.</source>
        <translation>Puwede ang anumang engine na gumagamit ng UCI. Mapapasama ito sa mga antas ng computer. Idagdag lang ang mga programang pinagkakatiwalaan mo.</translation>
    </message>
    <message>
        <source>Add an engine…</source>
        <translation>Magdagdag ng engine…</translation>
    </message>
    <message>
        <source>Add an engine</source>
        <translation>Magdagdag ng engine</translation>
    </message>
    <message>
        <source>Put quotes around a path with spaces. {rules} in the command stands for the rules of the game.</source>
        <extracomment>{rules} stays as it is</extracomment>
        <translation>Lagyan ng panipi ang path na may espasyo. Ang {rules} sa command ay kumakatawan sa mga tuntunin ng laro.</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Idagdag</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Command</translation>
    </message>
    <message>
        <source>Choose the program</source>
        <translation>Piliin ang programa</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Lahat ng file (*)</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Pangalan</translation>
    </message>
    <message>
        <source>%1 is allowed.</source>
        <translation>Pinayagan na ang %1.</translation>
    </message>
    <message>
        <source>%1 is removed.</source>
        <translation>Inalis na ang %1.</translation>
    </message>
    <message>
        <source>These engines came with a backup, and are off. An engine can do anything on this computer that you can, so allow only a command that you know.</source>
        <translation>Galing sa backup ang mga engine na ito, at naka-off. Kaya ng engine ang lahat ng kaya mong gawin sa computer na ito, kaya payagan lang ang command na kilala mo.</translation>
    </message>
    <message>
        <source>Allow</source>
        <translation>Payagan</translation>
    </message>
    <message>
        <source>Allow %1</source>
        <translation>Payagan ang %1</translation>
    </message>
    <message>
        <source>It came with a backup, and would run this command: %1</source>
        <translation>Galing ito sa backup, at patatakbuhin nito ang command na ito: %1</translation>
    </message>
</context>
<context>
    <name>Entrant</name>
    <message>
        <source>A name cannot be empty.</source>
        <translation>Hindi puwedeng blangko ang pangalan.</translation>
    </message>
    <message>
        <source>A rating is a whole number up to %1.</source>
        <translation>Ang rating ay buong bilang hanggang %1.</translation>
    </message>
    <message>
        <source>A name can have at most %1 characters.</source>
        <translation>Hanggang %1 karakter lang ang pangalan.</translation>
    </message>
</context>
<context>
    <name>EntrantDialog</name>
    <message>
        <source>Name</source>
        <translation>Pangalan</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Rating</translation>
    </message>
    <message>
        <source>School or team</source>
        <translation>Paaralan o koponan</translation>
    </message>
</context>
<context>
    <name>EntrantList</name>
    <message>
        <source>Name</source>
        <translation>Pangalan</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Manlalaro</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Rating</translation>
    </message>
    <message>
        <source>School</source>
        <translation>Paaralan</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Pangkat</translation>
    </message>
</context>
<context>
    <name>EntrantRow</name>
    <message>
        <source>Move up</source>
        <translation>Itaas</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Alisin</translation>
    </message>
</context>
<context>
    <name>EntrantsPanel</name>
    <message>
        <source>All files (*)</source>
        <translation>Lahat ng file (*)</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Players, the strongest first</source>
        <translation>Mga manlalaro, pinakamalakas muna</translation>
    </message>
    <message>
        <source>Type a name, or paste a list</source>
        <translation>Pangalan, o mag-paste ng listahan</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Idagdag</translation>
    </message>
    <message>
        <source>More ways to add players</source>
        <translation>Iba pang paraan ng pagdagdag</translation>
    </message>
    <message>
        <source>Open a list…</source>
        <translation>Magbukas ng listahan…</translation>
    </message>
    <message>
        <source>Paste a list</source>
        <translation>Mag-paste ng listahan</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Computer</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Antas %1</translation>
    </message>
    <message>
        <source>Order</source>
        <extracomment>Of the players of a tournament</extracomment>
        <translation>Ayos</translation>
    </message>
    <message>
        <source>Order by rating</source>
        <translation>Ayusin ayon sa rating</translation>
    </message>
    <message>
        <source>Draw lots</source>
        <extracomment>Puts the players in a random order</extracomment>
        <translation>Magbunutan</translation>
    </message>
    <message>
        <source>Start afresh</source>
        <extracomment>Empties the form of a new tournament</extracomment>
        <translation>Magsimulang muli</translation>
    </message>
    <message>
        <source>Last time&apos;s players</source>
        <translation>Mga manlalaro noong huli</translation>
    </message>
    <message>
        <source>New tournament</source>
        <translation>Bagong torneo</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Manlalaro</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>Huwag isama</translation>
    </message>
    <message>
        <source>Seed</source>
        <extracomment>A player&apos;s number in the list, by strength</extracomment>
        <translation>Puwesto sa listahan</translation>
    </message>
    <message>
        <source>Remove all the players from this list?</source>
        <translation>Alisin ang lahat ng manlalaro sa listahang ito?</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Alisin</translation>
    </message>
    <message>
        <source>Leave out all %1</source>
        <translation>Huwag isama ang lahat ng %1</translation>
    </message>
</context>
<context>
    <name>ErrorWords</name>
    <message>
        <source>Unknown game &quot;%1&quot;. The games are: %2.</source>
        <translation>Hindi kilalang laro: &quot;%1&quot;. Ang mga laro ay: %2.</translation>
    </message>
    <message>
        <source>The option &quot;%1&quot; has no value. Write options as name=value.</source>
        <translation>Walang halaga ang opsiyong &quot;%1&quot;. Isulat ang mga opsiyon bilang name=value.</translation>
    </message>
    <message>
        <source>Unknown option &quot;%1&quot;. The options of %2 are: %3.</source>
        <translation>Hindi kilalang opsiyon: &quot;%1&quot;. Ang mga opsiyon ng %2 ay: %3.</translation>
    </message>
    <message>
        <source>The option &quot;%1&quot; does not apply to %2, whose options are: %3.</source>
        <translation>Hindi para sa %2 ang opsiyong &quot;%1&quot;. Ang mga opsiyon nito ay: %3.</translation>
    </message>
    <message>
        <source>The option &quot;%1&quot; is given twice.</source>
        <translation>Dalawang beses ibinigay ang opsiyong &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a value of the option &quot;%2&quot;. Its values are: %3.</source>
        <translation>Hindi halaga ng opsiyong &quot;%2&quot; ang &quot;%1&quot;. Ang mga halaga nito ay: %3.</translation>
    </message>
    <message>
        <source>A position for these rules has %1 fields joined by &quot;-&quot; (the pits, both stores, and S or N), but this one has %2.</source>
        <translation>Sa mga tuntuning ito, ang posisyon ay may %1 bahaging pinag-uugnay ng &quot;-&quot; (ang mga bahay, ang dalawang ulo, at S o N), pero %2 ang narito.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; in the position is not a number of stones.</source>
        <translation>Hindi bilang ng sigay ang &quot;%1&quot; sa posisyon.</translation>
    </message>
    <message>
        <source>A position ends with the side to move, S or N, not &quot;%1&quot;.</source>
        <translation>Nagtatapos ang posisyon sa panig na titira, S o N, hindi &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>A position can hold at most %1 stones in all.</source>
        <translation>Hanggang %1 sigay lang lahat ang puwede sa isang posisyon.</translation>
    </message>
    <message>
        <source>The position has a tuzdyk (X), but this game has none.</source>
        <translation>May tuzdyk (X) ang posisyon, pero walang ganoon sa larong ito.</translation>
    </message>
    <message>
        <source>A row of the position has more than one tuzdyk (X).</source>
        <translation>Higit sa isa ang tuzdyk (X) sa isang hanay ng posisyon.</translation>
    </message>
    <message>
        <source>The last pit of a row cannot be a tuzdyk (X).</source>
        <translation>Hindi puwedeng maging tuzdyk (X) ang huling bahay ng hanay.</translation>
    </message>
    <message>
        <source>The two tuzdyks (X) cannot have the same number within their rows.</source>
        <translation>Hindi puwedeng magkapareho ang numero ng dalawang tuzdyk (X) sa kani-kanilang hanay.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is out of range: the pits are 1-%2, or A-%3 and a-%4.</source>
        <translation>Labas sa saklaw ang &quot;%1&quot;: ang mga bahay ay 1-%2, o A-%3 at a-%4.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a move: the pits are 1-%2, or A-%3 and a-%4.</source>
        <translation>Hindi tira ang &quot;%1&quot;: ang mga bahay ay 1-%2, o A-%3 at a-%4.</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>Tapos na ang laro.</translation>
    </message>
    <message>
        <source>Pit %1 is out of range: this board has no such pit.</source>
        <translation>Labas sa saklaw ang bahay %1: walang ganoong bahay sa sungkaang ito.</translation>
    </message>
    <message>
        <source>Pit %1 is your opponent&apos;s tuzdyk, and never holds stones.</source>
        <translation>Tuzdyk ng kalaban ang bahay %1, at hindi ito nagkakalaman ng sigay.</translation>
    </message>
    <message>
        <source>You must feed your opponent&apos;s empty row, and pit %1 does not reach it.</source>
        <translation>Kailangan mong bigyan ang bakanteng hanay ng kalaban, at hindi aabot doon ang bahay %1.</translation>
    </message>
    <message>
        <source>Pit %1 would capture all your opponent&apos;s stones, and a grand slam is forbidden.</source>
        <translation>Makakain ng bahay %1 ang lahat ng sigay ng kalaban, at bawal ang ubos-kain.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a clock. Give the minutes for each player, up to %2, and the seconds added for each move, up to %3, as in 5+3.</source>
        <translation>Hindi orasan ang &quot;%1&quot;. Ibigay ang minuto ng bawat manlalaro, hanggang %2, at ang dagdag na segundo bawat tira, hanggang %3, gaya ng 5+3.</translation>
    </message>
    <message>
        <source>%1 has no options, so &quot;%2&quot; does not apply.</source>
        <translation>Walang opsiyon ang %1, kaya hindi magagamit ang &quot;%2&quot;.</translation>
    </message>
    <message>
        <source>The position has &quot;%1&quot;, which these rules do not know.</source>
        <translation>May &quot;%1&quot; ang posisyon, na hindi kilala sa mga tuntuning ito.</translation>
    </message>
    <message>
        <source>Under these rules a position also needs a field such as &quot;%1&quot;, after the side to move.</source>
        <translation>Sa mga tuntuning ito, kailangan din ng posisyon ng bahaging gaya ng &quot;%1&quot;, pagkatapos ng panig na titira.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a round of this game. Write r, the round&apos;s number, and S or N for who opened it.</source>
        <translation>Hindi yugto ng larong ito ang &quot;%1&quot;. Isulat ang r, ang bilang ng yugto, at S o N para sa naunang tumira.</translation>
    </message>
    <message>
        <source>Write the sets won as in m1:0. Together they cannot be more than the sets that are over.</source>
        <translation>Isulat ang mga naipanalong set gaya ng m1:0. Hindi puwedeng lumampas ang kabuuan sa mga set na tapos na.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not say how many pits South owns. Each player must own at least one.</source>
        <translation>Hindi sinasabi ng &quot;%1&quot; kung ilang bahay ang sa Timog. Dapat may kahit isa ang bawat manlalaro.</translation>
    </message>
    <message>
        <source>A house (H) is the fifth pit of a front row, and must hold stones.</source>
        <translation>Ang nyumba (H) ay ang ikalimang bahay ng hanay sa harap, at dapat may sigay ito.</translation>
    </message>
    <message>
        <source>Only one pit can be under takasia (T): an occupied front pit of the side to move, once both hands are empty.</source>
        <translation>Isang bahay lang ang puwedeng naka-takasia (T): bahay sa harap na may laman at pag-aari ng titira, kapag ubos na ang sigay sa kamay ng dalawa.</translation>
    </message>
    <message>
        <source>A mandarin (Q) can only be in a mandarin square.</source>
        <translation>Sa puwesto ng mandarin lang puwede ang mandarin (Q).</translation>
    </message>
    <message>
        <source>Each row needs a pit that is not closed (C).</source>
        <translation>Kailangan ng bawat hanay ng bahay na hindi sarado (C).</translation>
    </message>
    <message>
        <source>This game has no stones in hand, so both hands must be 0.</source>
        <translation>Walang sigay sa kamay sa larong ito, kaya dapat 0 ang parehong kamay.</translation>
    </message>
    <message>
        <source>A debt can be at most 25.</source>
        <translation>Hanggang 25 lang ang utang.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a move. The pits are %2 to %3, in small letters for North, and moves are written like %4 or %5.</source>
        <extracomment>%2 and %3 are the names of South&apos;s first and last pit, and %4 and %5 are moves</extracomment>
        <translation>Hindi tira ang &quot;%1&quot;. Ang mga bahay ay %2 hanggang %3, maliliit na titik para sa Hilaga, at isinusulat ang tira gaya ng %4 o %5.</translation>
    </message>
    <message>
        <source>Pit %1 is closed for this round.</source>
        <translation>Sarado ang bahay %1 sa yugtong ito.</translation>
    </message>
    <message>
        <source>The relays from %1 would never stop, and an endless move is not allowed.</source>
        <translation>Hindi hihinto ang mga dugtong mula sa %1, at bawal ang tirang walang katapusan.</translation>
    </message>
    <message>
        <source>Pit %1 can be played either way. Add L or R for the direction.</source>
        <translation>Puwedeng itira ang bahay %1 sa alinmang direksiyon. Magdagdag ng L o R para sa direksiyon.</translation>
    </message>
    <message>
        <source>Pit %1 holds a single stone, and must wait while you have a fuller pit to play.</source>
        <translation>Iisa ang sigay sa bahay %1, kaya maghihintay ito habang may bahay kang mas marami ang laman.</translation>
    </message>
    <message>
        <source>Only North can swap, and only in place of its first move.</source>
        <translation>Hilaga lang ang puwedeng makipagpalit, at bilang kapalit lang ng unang tira nito.</translation>
    </message>
    <message>
        <source>Pit %1 holds a single stone. A move needs two or more.</source>
        <translation>Iisa ang sigay sa bahay %1. Kailangan ng dalawa o higit pa para makatira.</translation>
    </message>
    <message>
        <source>You must capture when you can, and that move from %1 does not.</source>
        <translation>Dapat kang kumain kung kaya, at walang makakain ang tirang iyon mula sa %1.</translation>
    </message>
    <message>
        <source>Pit %1 is in your back row, and this move must start in the front row.</source>
        <translation>Nasa hanay mo sa likod ang bahay %1, at dapat magsimula sa hanay sa harap ang tirang ito.</translation>
    </message>
    <message>
        <source>Stones captured from %1 must enter at the kichwa on that side.</source>
        <translation>Dapat pumasok sa kichwa sa gawing iyon ang mga sigay na nakain mula sa %1.</translation>
    </message>
    <message>
        <source>Pit %1 is under takasia, so a takasa cannot start from it.</source>
        <translation>Naka-takasia ang bahay %1, kaya hindi puwedeng magsimula rito ang takasa.</translation>
    </message>
    <message>
        <source>The kichwa %1 is your only front pit with stones, so it must be sown along the front row.</source>
        <translation>Ang kichwa %1 lang ang bahay mo sa harap na may sigay, kaya dapat itong ihulog sa kahabaan ng hanay sa harap.</translation>
    </message>
    <message>
        <source>The move from %1 offers no safari: that takes a namua capture which ends in your working house.</source>
        <translation>Walang safari sa tira mula sa %1: kailangan doon ang kain sa namua na nagtatapos sa nyumba mong gumagana pa.</translation>
    </message>
    <message numerus="yes">
        <source>In this game a head start can be at most %n stone(s).</source>
        <translation>
            <numerusform>Sa larong ito, hanggang %n sigay lang ang partida.</numerusform>
            <numerusform>Sa larong ito, hanggang %n sigay lang ang partida.</numerusform>
        </translation>
    </message>
    <message>
        <source>Pit %1 has been claimed, and is never lifted.</source>
        <translation>Naangkin na ang bahay %1, at hindi na ito dinadakot kailanman.</translation>
    </message>
    <message>
        <source>Pit %1 holds too few stones. A move needs %2 or more.</source>
        <translation>Kulang ang sigay sa bahay %1. Kailangan ng %2 o higit pa para makatira.</translation>
    </message>
    <message>
        <source>The stone in pit %1 has just been played there, and must stay for this move.</source>
        <translation>Kahuhulog lang ng sigay sa bahay %1, at dapat itong manatili roon sa tirang ito.</translation>
    </message>
    <message>
        <source>Pit %1 has been played already. First play those that have not.</source>
        <translation>Naitira na ang bahay %1. Itira muna ang mga hindi pa.</translation>
    </message>
    <message>
        <source>Pit %1 must wait while you have a pit with another number of stones.</source>
        <translation>Maghihintay ang bahay %1 habang may bahay kang iba ang bilang ng sigay.</translation>
    </message>
    <message>
        <source>The move from %1 would have to end in an empty pit.</source>
        <translation>Puwede lang ang tira mula sa %1 kung magtatapos ito sa bakanteng bahay.</translation>
    </message>
    <message>
        <source>You must feed the empty row a stone for each pit, or as many as you can, and pit %1 gives too few.</source>
        <translation>Dapat mong bigyan ang bakanteng hanay ng sigay na kasindami ng mga bahay nito, o ng pinakamaraming kaya mo, at kulang ang maibibigay ng bahay %1.</translation>
    </message>
    <message>
        <source>Your last pit, %1, cannot be played with so few stones while you have another move.</source>
        <translation>Hindi maititira ang huling bahay mo, ang %1, nang ganito kakaunti ang sigay habang may iba ka pang tira.</translation>
    </message>
    <message>
        <source>The move from %1 cannot reverse there: a sowing may turn round only from your first pits, and only to capture.</source>
        <translation>Hindi puwedeng bumuwelta roon ang tira mula sa %1: puwede lang bumuwelta ang paghulog mula sa mga unang bahay mo, at para lang kumain.</translation>
    </message>
    <message>
        <source>A rules file can have at most %L1 bytes.</source>
        <translation>Hanggang %L1 byte lang ang file ng tuntunin.</translation>
    </message>
    <message>
        <source>This is not valid TOML (%1). Text goes in straight quotes, as in name = &quot;Mine&quot;.</source>
        <extracomment>%1 is the reason, in English</extracomment>
        <translation>Hindi ito wastong TOML (%1). Ilagay ang teksto sa tuwid na panipi, gaya ng name = &quot;Mine&quot;.</translation>
    </message>
    <message>
        <source>A rules file holds one game, and begins with its id in brackets, as in [mine].</source>
        <translation>Isang laro ang laman ng file ng tuntunin, at nagsisimula ito sa id ng laro sa loob ng mga bracket, gaya ng [mine].</translation>
    </message>
    <message>
        <source>The id in brackets must have 1 to %1 bytes, and no colon or equals sign.</source>
        <translation>Dapat may 1 hanggang %1 byte ang id sa loob ng mga bracket, at walang tutuldok o equals sign.</translation>
    </message>
    <message>
        <source>Unknown key &quot;%1&quot;. The keys here are: %2.</source>
        <translation>Hindi kilalang key na “%1”. Ang mga key rito ay: %2.</translation>
    </message>
    <message>
        <source>%1 cannot be %2. It can be: %3.</source>
        <extracomment>%1 is a key of a rules file, %2 its value, and %3 a list</extracomment>
        <translation>Hindi puwedeng %2 ang %1. Ang puwede: %3.</translation>
    </message>
    <message>
        <source>%1 does not go together with %2.</source>
        <extracomment>Each of these is a key with its value, such as board.rows = 4</extracomment>
        <translation>Hindi puwedeng pagsamahin ang %1 at %2.</translation>
    </message>
    <message>
        <source>%1 does not go together with %2. It needs %3.</source>
        <translation>Hindi puwedeng isama ang %1 sa %2. Kailangan nito ang %3.</translation>
    </message>
    <message>
        <source>The stones of this game would number %1. It must have from 1 to %2.</source>
        <translation>Magiging %1 ang mga sigay ng larong ito. Dapat ay mula 1 hanggang %2.</translation>
    </message>
    <message>
        <source>This game has no random start.</source>
        <translation>Walang random na simula ang larong ito.</translation>
    </message>
    <message>
        <source>The id in brackets is one word, as in [our-game]. The title goes in name.</source>
        <translation>Isang salita lang ang id sa loob ng mga bracket, gaya ng [our-game]. Sa key na name inilalagay ang pamagat.</translation>
    </message>
    <message>
        <source>Write %1 in place of %2.</source>
        <translation>Isulat ang %1 sa halip na %2.</translation>
    </message>
    <message>
        <source>You must feed the empty row from your fullest pit, and that is not pit %1.</source>
        <translation>Dapat mong bigyan ang bakanteng hanay mula sa pinakapunong bahay mo, at hindi iyon ang bahay %1.</translation>
    </message>
    <message numerus="yes">
        <source>&quot;sowstone-cli rules&quot; lists %n more.</source>
        <translation>
            <numerusform>May %n pa sa listahan ng &quot;sowstone-cli rules&quot;.</numerusform>
            <numerusform>May %n pa sa listahan ng &quot;sowstone-cli rules&quot;.</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose one in your own row.</source>
        <extracomment>&quot;One&quot; is a pit, here and in the sentences like this one</extracomment>
        <translation>Pumili sa sarili mong hanay.</translation>
    </message>
    <message>
        <source>Choose one with stones.</source>
        <translation>Pumili ng may sigay.</translation>
    </message>
    <message>
        <source>Choose one of your pits.</source>
        <translation>Pumili ng isa sa mga bahay mo.</translation>
    </message>
    <message>
        <source>Choose one nearer the end of your row.</source>
        <translation>Pumili ng mas malapit sa huling bahay ng hanay mo.</translation>
    </message>
    <message>
        <source>Choose another front pit.</source>
        <translation>Pumili ng ibang bahay sa harap.</translation>
    </message>
    <message>
        <source>Pit %1 is your opponent&apos;s.</source>
        <translation>Sa kalaban ang bahay %1.</translation>
    </message>
    <message>
        <source>Pit %1 is empty.</source>
        <translation>Walang laman ang bahay %1.</translation>
    </message>
    <message>
        <source>A mandarin square belongs to nobody.</source>
        <translation>Walang may-ari ang puwesto ng mandarin.</translation>
    </message>
    <message>
        <source>The first move cannot be from pit %1.</source>
        <translation>Hindi puwedeng sa bahay %1 magmula ang unang tira.</translation>
    </message>
    <message>
        <source>You may start from your house, %1, only to capture.</source>
        <translation>Puwede ka lang magsimula sa nyumba mo, ang %1, kung kakain ka.</translation>
    </message>
</context>
<context>
    <name>ExerciseView</name>
    <message>
        <source>Opponent</source>
        <translation>Kalaban</translation>
    </message>
</context>
<context>
    <name>ExploredMove</name>
    <message>
        <source>Games: %1. South won %2, drawn %3, North won %4.</source>
        <translation>Mga laro: %1. Panalo ng Timog %2, tabla %3, panalo ng Hilaga %4.</translation>
    </message>
</context>
<context>
    <name>ExplorerPane</name>
    <message>
        <source>Move, games, and the mover&apos;s score</source>
        <translation>Tira, mga laro, at iskor ng titira</translation>
    </message>
    <message>
        <source>None of your games has a move from here.</source>
        <translation>Wala sa mga laro mo ang may tira mula rito.</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Mga tira</translation>
    </message>
    <message>
        <source>Which player do you mean?</source>
        <translation>Sinong manlalaro ang tinutukoy mo?</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Mga laro</translation>
    </message>
    <message>
        <source>Games found: %L1</source>
        <translation>Nahanap na laro: %L1</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Manlalaro</translation>
    </message>
    <message>
        <source>Their mistakes</source>
        <extracomment>Lists the positions in which the chosen player has played badly</extracomment>
        <translation>Mga mali niya</translation>
    </message>
    <message>
        <source>Search these games</source>
        <translation>Maghanap sa mga larong ito</translation>
    </message>
</context>
<context>
    <name>FamilyGame</name>
    <message>
        <source>Family game</source>
        <translation>Larong pampamilya</translation>
    </message>
    <message>
        <source>Hints and undos are free, and nobody is rated.</source>
        <translation>Libre ang tip at pagbawi, at walang rating.</translation>
    </message>
    <message>
        <source>Head start</source>
        <translation>Partida</translation>
    </message>
    <message>
        <source>A child or a beginner starts with this many of the other player&apos;s stones.</source>
        <translation>Magsisimula ang bata o baguhan nang may ganito karaming sigay mula sa kalaro.</translation>
    </message>
    <message>
        <source>For</source>
        <extracomment>Who gets a head start</extracomment>
        <translation>Para sa</translation>
    </message>
    <message>
        <source>The coach helps you. Hints and undos are free, and nobody is rated.</source>
        <translation>Tutulungan ka ng coach. Libre ang tip at pagbawi, at walang rating.</translation>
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
        <translation>I-save</translation>
    </message>
    <message>
        <source>Replace %1?</source>
        <translation>Palitan ang %1?</translation>
    </message>
    <message>
        <source>There is already a file of this name, and what it holds would be lost.</source>
        <translation>May file nang ganito ang pangalan, at mawawala ang laman nito.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Palitan</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Buksan</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Kanselahin</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>Could not write %1: %2.</source>
        <translation>Hindi maisulat ang %1: %2.</translation>
    </message>
</context>
<context>
    <name>GalleryView</name>
    <message>
        <source>Choose a game</source>
        <translation>Pumili ng laro</translation>
    </message>
    <message>
        <source>Make my own rules</source>
        <translation>Gumawa ng tuntunin ko</translation>
    </message>
</context>
<context>
    <name>GameCard</name>
    <message numerus="yes">
        <source>%n more</source>
        <extracomment>Games that are like this one</extracomment>
        <translation>
            <numerusform>%n pa</numerusform>
            <numerusform>%n pa</numerusform>
        </translation>
    </message>
    <message>
        <source>Games like %1</source>
        <translation>Mga larong gaya ng %1</translation>
    </message>
    <message>
        <source>About %1</source>
        <translation>Tungkol sa %1</translation>
    </message>
</context>
<context>
    <name>GameChooserView</name>
    <message numerus="yes">
        <source>%Ln game(s). Choose one to open.</source>
        <translation>
            <numerusform>%Ln laro. Pumili ng bubuksan.</numerusform>
            <numerusform>%Ln laro. Pumili ng bubuksan.</numerusform>
        </translation>
    </message>
    <message>
        <source>Add to my games</source>
        <translation>Idagdag sa mga laro ko</translation>
    </message>
    <message>
        <source>Only the doubtful ones</source>
        <translation>Mga kaduda-duda lang</translation>
    </message>
    <message>
        <source>Add those too</source>
        <translation>Idagdag din</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Bawiin</translation>
    </message>
    <message>
        <source>Take their notes</source>
        <extracomment>Merges the comments and variations of a file&apos;s games into the same games in the library</extracomment>
        <translation>Kunin ang mga tala</translation>
    </message>
    <message>
        <source>Add as separate games</source>
        <translation>Idagdag bilang hiwalay na laro</translation>
    </message>
</context>
<context>
    <name>GameFile</name>
    <message>
        <source>Could not read %1: %2.</source>
        <translation>Hindi mabasa ang %1: %2.</translation>
    </message>
    <message>
        <source>%1 is a folder, not a game record.</source>
        <translation>Folder ang %1, hindi tala ng laro.</translation>
    </message>
    <message>
        <source>%1 holds no game record.</source>
        <translation>Walang tala ng laro sa %1.</translation>
    </message>
    <message>
        <source>%1 is too large for this computer&apos;s memory. Split it into smaller files.</source>
        <translation>Masyadong malaki ang %1 para sa memory ng computer na ito. Hatiin ito sa mas maliliit na file.</translation>
    </message>
    <message>
        <source>The text holds no game record.</source>
        <translation>Walang tala ng laro sa teksto.</translation>
    </message>
    <message>
        <source>Game %1, line %2: %3</source>
        <translation>Laro %1, linya %2: %3</translation>
    </message>
    <message>
        <source>Game %1, from line %2: %3</source>
        <translation>Laro %1, mula linya %2: %3</translation>
    </message>
    <message>
        <source>Move %1 (%2) is illegal in %4, which was assumed for want of a Variant tag. %3</source>
        <translation>Bawal ang tira %1 (%2) sa %4, na siyang ipinalagay dahil walang tag na Variant. %3</translation>
    </message>
    <message>
        <source>Move %1 (%2) is illegal in %4. %3</source>
        <translation>Bawal ang tira %1 (%2) sa %4. %3</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a move. A record has a letter for each, capital for South and small for North.</source>
        <translation>Hindi tira ang &quot;%1&quot;. Sa tala, isang titik ang bawat tira: malaki para sa Timog at maliit para sa Hilaga.</translation>
    </message>
    <message>
        <source>A comment begins with &quot;{&quot; and is never closed.</source>
        <translation>May komentong binuksan ng &quot;{&quot; pero hindi isinara.</translation>
    </message>
    <message>
        <source>A variation begins with &quot;(&quot; and is never closed.</source>
        <translation>May baryasyong binuksan ng &quot;(&quot; pero hindi isinara.</translation>
    </message>
    <message>
        <source>A game can have at most %L1 moves.</source>
        <translation>Hanggang %L1 tira lang ang puwede sa isang laro.</translation>
    </message>
    <message>
        <source>Move %1 (%2) does not fit the board: in %4 its last stone lands in pit %3 of its row. This move or an earlier one is written wrongly.</source>
        <extracomment>%3 is a pit&apos;s number, %4 the rules</extracomment>
        <translation>Hindi tugma sa sungkaan ang tira %1 (%2): sa %4, babagsak ang huling sigay nito sa bahay %3 ng hanay nito. Mali ang pagkakasulat ng tirang ito o ng isang nauna.</translation>
    </message>
    <message>
        <source>The record does not say which game it is, and &quot;%1&quot; is a first move of neither Toguz Kumalak nor Oware. Add a Variant tag, or correct the move.</source>
        <translation>Hindi sinasabi ng tala kung anong laro ito, at ang &quot;%1&quot; ay hindi unang tira sa Toguz Kumalak o sa Oware. Magdagdag ng tag na Variant, o itama ang tira.</translation>
    </message>
    <message>
        <source>The moves begin at &quot;%1&quot;, so the start of the game is missing or could not be read.</source>
        <translation>Sa &quot;%1&quot; nagsisimula ang mga tira, kaya nawawala o hindi mabasa ang simula ng laro.</translation>
    </message>
    <message>
        <source>Variations can be nested at most %1 deep.</source>
        <translation>Hanggang %1 patong lang ang puwede sa mga baryasyon.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a known encoding.</source>
        <translation>Hindi kilalang encoding ang &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>%1 is not a text file, or is UTF-16 without a byte-order mark. If it holds a game record, save it as UTF-8.</source>
        <translation>Hindi text file ang %1, o UTF-16 ito na walang byte-order mark. Kung may tala ito ng laro, i-save ito bilang UTF-8.</translation>
    </message>
    <message>
        <source>What follows &quot;;&quot; looks like moves, but was taken as a comment, as PGN has it. If they are moves, remove the &quot;;&quot;.</source>
        <translation>Mukhang mga tira ang kasunod ng &quot;;&quot;, pero itinuring na komento, ayon sa PGN. Kung mga tira ito, alisin ang &quot;;&quot;.</translation>
    </message>
    <message>
        <source>It has no names, no tags and only a few moves, so it may be a line quoted in a text and not a game.</source>
        <translation>Wala itong pangalan o tag at iilan lang ang tira, kaya baka linya itong sinipi sa isang teksto at hindi laro.</translation>
    </message>
</context>
<context>
    <name>GameFilters</name>
    <message>
        <source>Player</source>
        <translation>Manlalaro</translation>
    </message>
    <message>
        <source>Event</source>
        <extracomment>The tournament or occasion at which a game was played</extracomment>
        <translation>Okasyon</translation>
    </message>
    <message>
        <source>From</source>
        <extracomment>The earliest date</extracomment>
        <translation>Mula</translation>
    </message>
    <message>
        <source>Until</source>
        <extracomment>The latest date</extracomment>
        <translation>Hanggang</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Posisyon</translation>
    </message>
    <message>
        <source>All rules</source>
        <translation>Lahat ng tuntunin</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resulta</translation>
    </message>
    <message>
        <source>Any result</source>
        <translation>Anumang resulta</translation>
    </message>
    <message>
        <source>South won</source>
        <translation>Nanalo ang Timog</translation>
    </message>
    <message>
        <source>North won</source>
        <translation>Nanalo ang Hilaga</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Tabla</translation>
    </message>
    <message>
        <source>The player won</source>
        <translation>Nanalo ang manlalaro</translation>
    </message>
    <message>
        <source>The player lost</source>
        <translation>Natalo ang manlalaro</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Hindi tapos</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Ayos</translation>
    </message>
    <message>
        <source>By last save</source>
        <translation>Ayon sa huling save</translation>
    </message>
    <message>
        <source>By date of play</source>
        <translation>Ayon sa petsa ng laro</translation>
    </message>
    <message>
        <source>By South&apos;s name</source>
        <translation>Ayon sa pangalan ng Timog</translation>
    </message>
    <message>
        <source>By North&apos;s name</source>
        <translation>Ayon sa pangalan ng Hilaga</translation>
    </message>
    <message>
        <source>By length</source>
        <translation>Ayon sa haba</translation>
    </message>
    <message>
        <source>Reverse order</source>
        <extracomment>Of a list</extracomment>
        <translation>Baligtarin</translation>
    </message>
    <message>
        <source>Clear the search</source>
        <translation>Burahin ang hanap</translation>
    </message>
</context>
<context>
    <name>GameProfileView</name>
    <message>
        <source>Choose this game</source>
        <translation>Piliin ang larong ito</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Aralin</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Mga puzzle</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Paano laruin</translation>
    </message>
    <message>
        <source>Change the rules</source>
        <translation>Baguhin ang tuntunin</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Alisin</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Remove %1?</source>
        <translation>Alisin ang %1?</translation>
    </message>
    <message>
        <source>Games that were played by these rules are kept, and so is any file of them.</source>
        <translation>Mananatili ang mga larong nilaro sa mga tuntuning ito, pati ang anumang file ng mga tuntunin.</translation>
    </message>
</context>
<context>
    <name>GameRow</name>
    <message>
        <source>vs</source>
        <extracomment>Between the names of two players</extracomment>
        <translation>vs</translation>
    </message>
    <message>
        <source>Delete this game</source>
        <translation>Burahin ang larong ito</translation>
    </message>
    <message>
        <source>Rating %1</source>
        <translation>Rating %1</translation>
    </message>
    <message>
        <source>Annotated</source>
        <extracomment>A game that has comments, marks or variations</extracomment>
        <translation>May mga tala</translation>
    </message>
</context>
<context>
    <name>GameSearch</name>
    <message>
        <source>&quot;%1&quot; is not a date. Write it as 2024, 2024-03 or 2024-03-09.</source>
        <translation>Hindi petsa ang &quot;%1&quot;. Isulat ito bilang 2024, 2024-03 o 2024-03-09.</translation>
    </message>
</context>
<context>
    <name>GameToolbar</name>
    <message>
        <source>Try again</source>
        <translation>Subukan ulit</translation>
    </message>
    <message>
        <source>Go on</source>
        <extracomment>Lets two computer players go on, or stops them</extracomment>
        <translation>Ituloy</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Ihinto</translation>
    </message>
    <message>
        <source>One move</source>
        <translation>Isang tira</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Tuntunin</translation>
    </message>
    <message>
        <source>Why?</source>
        <extracomment>Asks why the computer made its last move</extracomment>
        <translation>Bakit?</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Bumalik</translation>
    </message>
</context>
<context>
    <name>GameVoice</name>
    <message>
        <source>Type the second digit, or press Enter for pit %1.</source>
        <translation>I-type ang ikalawang digit, o pindutin ang Enter para sa bahay %1.</translation>
    </message>
    <message>
        <source>Take the lesson</source>
        <translation>Simulan ang aralin</translation>
    </message>
    <message>
        <source>Show me more</source>
        <translation>Ipakita pa</translation>
    </message>
    <message>
        <source>Got it</source>
        <translation>Sige</translation>
    </message>
    <message>
        <source>More</source>
        <extracomment>Opens the tree of moves that the computer looked at</extracomment>
        <translation>Higit pa</translation>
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
        <translation>Estados Unidos</translation>
    </message>
    <message>
        <source>End in your store to go again, or in an empty pit to capture.</source>
        <translation>Magtapos sa ulo mo para tumira ulit, o sa bakanteng bahay para kumain.</translation>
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
        <translation>Dugtong-dugtong ang hulog hanggang sa bakanteng bahay. Walang dagdag na tira.</translation>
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
        <translation>Kainin ang dalawahan at tatluhan, at huwag gutumin ang kalaban.</translation>
    </message>
    <message>
        <source>Avalanche</source>
        <translation>Avalanche</translation>
    </message>
    <message>
        <source>Modern</source>
        <translation>Makabago</translation>
    </message>
    <message>
        <source>Long relays and extra turns, with no captures at all.</source>
        <translation>Mahahabang dugtong at dagdag na tira, walang kainan.</translation>
    </message>
    <message>
        <source>Congkak</source>
        <translation>Congkak</translation>
    </message>
    <message>
        <source>Southeast Asia</source>
        <translation>Timog-silangang Asya</translation>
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
        <translation>Kainin ang bahay na pares ang bilang, at maunang maubos para makuha ang natira.</translation>
    </message>
    <message>
        <source>Toguz Kumalak</source>
        <translation>Toguz Kumalak</translation>
    </message>
    <message>
        <source>Central Asia</source>
        <translation>Gitnang Asya</translation>
    </message>
    <message>
        <source>Nine pits. Capture even pits and claim one for good.</source>
        <translation>Siyam na bahay. Kainin ang pares ang bilang at angkinin ang isa.</translation>
    </message>
    <message>
        <source>Kalah, empty capture</source>
        <translation>Kalah, kain sa bakante</translation>
    </message>
    <message>
        <source>Your last stone is captured even with nothing opposite.</source>
        <translation>Nakakain ang huling sigay mo kahit walang laman ang katapat.</translation>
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
        <translation>Silangang Aprika</translation>
    </message>
    <message>
        <source>The masters&apos; game: four rows, a house, and captures that are sown again.</source>
        <translation>Laro ng mga maestro: apat na hanay, may nyumba, at inihuhulog ulit ang nakain.</translation>
    </message>
    <message>
        <source>Bao for beginners</source>
        <translation>Bao pambaguhan</translation>
    </message>
    <message>
        <source>Bao with two stones in every pit, and no house or stones in hand.</source>
        <translation>Bao na may dalawang sigay bawat bahay, walang nyumba o sigay sa kamay.</translation>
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
        <translation>Apat na hanay. Kumain ng buong kolum, at bumuwelta para sumalakay.</translation>
    </message>
    <message>
        <source>Ayoayo</source>
        <translation>Ayoayo</translation>
    </message>
    <message>
        <source>Relays that capture from an empty pit. The stores are never sown.</source>
        <translation>Mga dugtong na kumakain mula sa bakante. Hindi hinuhulugan ang mga ulo.</translation>
    </message>
    <message>
        <source>Nam-nam</source>
        <translation>Nam-nam</translation>
    </message>
    <message>
        <source>Make fours, and win your opponent&apos;s pits for the next round.</source>
        <translation>Bumuo ng apat, at agawin ang mga bahay ng kalaban sa susunod na yugto.</translation>
    </message>
    <message>
        <source>Ouril</source>
        <translation>Ouril</translation>
    </message>
    <message>
        <source>Cape Verde</source>
        <translation>Cape Verde</translation>
    </message>
    <message>
        <source>Oware where single stones wait, and a grand slam does capture.</source>
        <translation>Oware na naghihintay ang nag-iisang sigay, at may nakukuha sa ubos-kain.</translation>
    </message>
    <message>
        <source>Songo</source>
        <translation>Songo</translation>
    </message>
    <message>
        <source>Cameroon</source>
        <translation>Cameroon</translation>
    </message>
    <message>
        <source>Capture twos, threes and fours. It takes 40 stones to win.</source>
        <translation>Kumain ng dalawa, tatlo at apat. Kailangan ng 40 sigay para manalo.</translation>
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
        <translation>Maghulog pakaliwa o pakanan, at lumukso sa puwang para kumain ng mandarin.</translation>
    </message>
    <message>
        <source>Pallanguzhi</source>
        <translation>Pallanguzhi</translation>
    </message>
    <message>
        <source>South India</source>
        <translation>Timog India</translation>
    </message>
    <message>
        <source>Sow on from the next pit, and capture beyond an empty one.</source>
        <translation>Magtuloy mula sa kasunod na bahay, at kumain lampas sa bakante.</translation>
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
        <translation>Toguz Kumalak sa limang bahay, walang tuzdyk.</translation>
    </message>
    <message>
        <source>Congkak in rounds</source>
        <translation>Congkak na may yugto</translation>
    </message>
    <message>
        <source>Pits that you cannot refill are burnt for the next round.</source>
        <translation>Sunog sa susunod na yugto ang mga bahay na hindi mo mapuno.</translation>
    </message>
    <message>
        <source>Mangala match</source>
        <translation>Serye ng Mangala</translation>
    </message>
    <message>
        <source>Five sets, as in tournaments.</source>
        <translation>Limang set, gaya sa mga torneo.</translation>
    </message>
    <message>
        <source>Kalah, pie rule</source>
        <translation>Kalah, may palitan</translation>
    </message>
    <message>
        <source>The second player may take over the first one&apos;s opening.</source>
        <translation>Puwedeng kunin ng ikalawang manlalaro ang pambungad ng una.</translation>
    </message>
    <message>
        <source>Set %1 of %2 (%3 – %4)</source>
        <extracomment>%3 and %4 are the sets that South and North have won</extracomment>
        <translation>Set %1 sa %2 (%3 – %4)</translation>
    </message>
    <message>
        <source>Round %1 of %2</source>
        <translation>Yugto %1 sa %2</translation>
    </message>
    <message>
        <source>Easy to learn</source>
        <translation>Madaling matutuhan</translation>
    </message>
    <message>
        <source>Takes a game or two to learn</source>
        <translation>Matututuhan sa 1–2 laro</translation>
    </message>
    <message>
        <source>Takes time to learn</source>
        <translation>Matagal matutuhan</translation>
    </message>
    <message>
        <source>Your own game</source>
        <translation>Sarili mong laro</translation>
    </message>
    <message>
        <source>Malaysian Congkak</source>
        <translation>Congkak ng Malaysia</translation>
    </message>
    <message>
        <source>Malaysia</source>
        <translation>Malaysia</translation>
    </message>
    <message>
        <source>Both begin at the same time. Capture only after a lap.</source>
        <translation>Sabay magsisimula ang dalawa. Makakakain lang pagkatapos ng isang ikot.</translation>
    </message>
    <message>
        <source>Malaysian Congkak in rounds</source>
        <translation>Congkak ng Malaysia na may yugto</translation>
    </message>
    <message>
        <source>Pits are burnt between rounds, and the winner opens the next.</source>
        <translation>May nasusunog na bahay sa pagitan ng mga yugto, at ang nanalo ang mauuna sa susunod.</translation>
    </message>
    <message>
        <source>Sungka</source>
        <translation>Sungka</translation>
    </message>
    <message>
        <source>Philippines</source>
        <translation>Pilipinas</translation>
    </message>
    <message>
        <source>Both begin at the same time, and any move can capture.</source>
        <translation>Sabay magsisimula ang dalawa, at puwedeng kumain sa anumang tira.</translation>
    </message>
    <message>
        <source>Songo, illustrated rules</source>
        <translation>Songo, tuntuning may larawan</translation>
    </message>
    <message>
        <source>Feed from your fullest pit. Two stones in your last pit may capture.</source>
        <translation>Magbigay mula sa pinakapunong bahay. Puwedeng kumain ang dalawang sigay sa huling bahay mo.</translation>
    </message>
    <message>
        <source>Songo of Gabon</source>
        <translation>Songo ng Gabon</translation>
    </message>
    <message>
        <source>Gabon</source>
        <translation>Gabon</translation>
    </message>
    <message>
        <source>36 stones win, and a lone stone in your last pit is yours.</source>
        <translation>Panalo ang 36 na sigay, at iyo ang nag-iisang sigay sa huling bahay mo.</translation>
    </message>
    <message>
        <source>Pallanguzhi with five stones</source>
        <translation>Pallanguzhi na limang sigay</translation>
    </message>
    <message>
        <source>Five stones to a pit, in place of six.</source>
        <translation>Limang sigay bawat bahay, sa halip na anim.</translation>
    </message>
    <message>
        <source>Pallanguzhi, sowing on</source>
        <translation>Pallanguzhi, tuloy ang hulog</translation>
    </message>
    <message>
        <source>A capture does not end your move.</source>
        <translation>Hindi natatapos ang tira mo kapag kumain ka.</translation>
    </message>
    <message>
        <source>Ô ăn quan, stopping at squares</source>
        <translation>Ô ăn quan, hinto sa puwesto</translation>
    </message>
    <message>
        <source>No capture across an empty mandarin square.</source>
        <translation>Walang kain lampas sa bakanteng puwesto ng mandarin.</translation>
    </message>
    <message>
        <source>Clockwise on seven pits, with relays, captures and extra turns.</source>
        <translation>Sunod sa ikot ng orasan sa pitong bahay, may dugtong, kain at dagdag na tira.</translation>
    </message>
    <message>
        <source>Set %1 of %2</source>
        <translation>Set %1 sa %2</translation>
    </message>
</context>
<context>
    <name>GamesView</name>
    <message>
        <source>Which games</source>
        <translation>Aling mga laro</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Lahat</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Hindi tapos</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>Magbukas ng file…</translation>
    </message>
    <message>
        <source>Nothing left unfinished</source>
        <translation>Walang naiwang hindi tapos</translation>
    </message>
    <message>
        <source>No games yet</source>
        <translation>Wala pang laro</translation>
    </message>
    <message>
        <source>Every move is saved as you play, so you can leave a game and come back to it, or replay it later.</source>
        <translation>Nase-save ang bawat tira habang naglalaro ka, kaya puwede mong iwan ang laro at balikan, o panoorin ulit.</translation>
    </message>
    <message>
        <source>Give this game up?</source>
        <translation>Isuko ang larong ito?</translation>
    </message>
    <message>
        <source>This rated game is under way, so it cannot be deleted. Giving it up counts as a loss for %1.</source>
        <translation>Hindi pa tapos ang larong ito na may rating, kaya hindi ito mabubura. Bibilanging talo ni %1 ang pagsuko.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Burahin</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>Sumuko</translation>
    </message>
    <message>
        <source>Explorer</source>
        <extracomment>The opening explorer: which moves the library&apos;s games made in a position</extracomment>
        <translation>Galugad</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Maghanap</translation>
    </message>
    <message>
        <source>Filters</source>
        <translation>Mga filter</translation>
    </message>
    <message>
        <source>Select</source>
        <extracomment>Lets games of a list be ticked</extracomment>
        <translation>Pumili</translation>
    </message>
    <message>
        <source>Games deleted: %L1</source>
        <translation>Naburang laro: %L1</translation>
    </message>
    <message>
        <source>Games found: %L1</source>
        <translation>Nahanap na laro: %L1</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Bawiin</translation>
    </message>
    <message>
        <source>Delete this game</source>
        <translation>Burahin ang larong ito</translation>
    </message>
    <message>
        <source>No game fits. Try fewer words, or fewer filters.</source>
        <translation>Walang tugmang laro. Bawasan ang mga salita o filter.</translation>
    </message>
</context>
<context>
    <name>GuessingView</name>
    <message>
        <source>Guess the moves</source>
        <translation>Hulaan ang mga tira</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Magsimulang muli</translation>
    </message>
</context>
<context>
    <name>HandPairingDialog</name>
    <message>
        <source>Change the pairing</source>
        <translation>Baguhin ang tapatan</translation>
    </message>
    <message>
        <source>South starts</source>
        <translation>Timog ang una</translation>
    </message>
    <message>
        <source>North</source>
        <translation>Hilaga</translation>
    </message>
    <message>
        <source>Bye</source>
        <translation>Pahinga</translation>
    </message>
    <message>
        <source>Give a bye instead</source>
        <translation>Pagpahingahin na lang</translation>
    </message>
</context>
<context>
    <name>HelpGate</name>
    <message>
        <source>Keep playing</source>
        <translation>Ituloy ang laro</translation>
    </message>
    <message>
        <source>That&apos;s fine! This game just won&apos;t count on the leaderboard.</source>
        <translation>Ayos lang! Hindi lang mabibilang sa leaderboard ang larong ito.</translation>
    </message>
    <message>
        <source>A win with help earns one star.</source>
        <translation>Isang bituin sa panalong may tulong.</translation>
    </message>
</context>
<context>
    <name>HomeView</name>
    <message>
        <source>Continue</source>
        <translation>Ituloy</translation>
    </message>
    <message>
        <source>Play the computer</source>
        <translation>Laban sa computer</translation>
    </message>
    <message>
        <source>Play a friend</source>
        <translation>Laban sa kaibigan</translation>
    </message>
    <message>
        <source>New to mancala?</source>
        <translation>Bago sa mancala?</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Matuto</translation>
    </message>
    <message>
        <source>Learn in a few moves.</source>
        <translation>Matuto sa ilang tira lang.</translation>
    </message>
    <message>
        <source>Today&apos;s puzzle</source>
        <translation>Puzzle ngayon</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>%n araw na sunod-sunod</numerusform>
            <numerusform>%n araw na sunod-sunod</numerusform>
        </translation>
    </message>
    <message>
        <source>A new one every day.</source>
        <translation>May bago araw-araw.</translation>
    </message>
    <message>
        <source>Set up a game</source>
        <translation>Maghanda ng laro</translation>
    </message>
    <message>
        <source>Opponent, house rules and clock</source>
        <translation>Kalaban, sariling tuntunin at orasan</translation>
    </message>
    <message>
        <source>At this screen, or on two machines.</source>
        <translation>Sa screen na ito, o sa dalawang computer.</translation>
    </message>
    <message>
        <source>Who is playing</source>
        <translation>Sino ang naglalaro</translation>
    </message>
    <message>
        <source>Choose a game</source>
        <translation>Pumili ng laro</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Paano laruin</translation>
    </message>
    <message>
        <source>You have solved one today.</source>
        <translation>May nalutas ka na ngayong araw.</translation>
    </message>
    <message>
        <source>Lessons, puzzles and training.</source>
        <translation>Aralin, puzzle at pagsasanay.</translation>
    </message>
</context>
<context>
    <name>IndexProgress</name>
    <message>
        <source>%1% of your games are indexed. Words and positions are found only in those.</source>
        <translation>%1% ng mga laro mo ang naka-index. Sa mga iyon lang nahahanap ang mga salita at posisyon.</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Ituloy</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Ihinto</translation>
    </message>
</context>
<context>
    <name>Invitation</name>
    <message>
        <source>That is not an invitation. One looks like %1.</source>
        <translation>Hindi iyan imbitasyon. Ganito ang anyo nito: %1.</translation>
    </message>
    <message>
        <source>The invitation needs its code of eight letters and digits, as in %1.</source>
        <translation>Kailangan ng imbitasyon ang code nitong walong titik at numero, gaya ng %1.</translation>
    </message>
    <message>
        <source>Put an IPv6 address in square brackets, as in %1.</source>
        <translation>Ilagay sa mga panaklong na parisukat ang IPv6 address, gaya ng %1.</translation>
    </message>
</context>
<context>
    <name>InvitationStrip</name>
    <message>
        <source>Copy the invitation</source>
        <translation>Kopyahin ang imbitasyon</translation>
    </message>
    <message>
        <source>The invitation has been copied.</source>
        <translation>Nakopya na ang imbitasyon.</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopyahin</translation>
    </message>
    <message>
        <source>Invite over the internet</source>
        <translation>Mag-imbita sa internet</translation>
    </message>
</context>
<context>
    <name>JoinView</name>
    <message>
        <source>Join a game</source>
        <translation>Sumali sa laro</translation>
    </message>
    <message>
        <source>Invitation</source>
        <translation>Imbitasyon</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Kanselahin</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Sumali</translation>
    </message>
    <message>
        <source>Waiting for the host…</source>
        <translation>Hinihintay ang host…</translation>
    </message>
    <message>
        <source>Games on this network</source>
        <translation>Mga laro sa network na ito</translation>
    </message>
    <message>
        <source>None found yet. One appears here when someone nearby hosts it.</source>
        <translation>Wala pang nahahanap. Lalabas ito rito kapag may nag-host sa malapit.</translation>
    </message>
    <message>
        <source>Now type the code that the host sees after the slash, and choose Join.</source>
        <translation>Ngayon, i-type ang code na nakikita ng host pagkatapos ng slash, at piliin ang “Sumali”.</translation>
    </message>
    <message>
        <source>Who is playing</source>
        <translation>Sino ang naglalaro</translation>
    </message>
    <message>
        <source>For example: %1</source>
        <extracomment>%1 is an invitation</extracomment>
        <translation>Halimbawa: %1</translation>
    </message>
</context>
<context>
    <name>KeysView</name>
    <message>
        <source>Keys</source>
        <translation>Mga key</translation>
    </message>
    <message>
        <source>On the board</source>
        <extracomment>Where these keys work. Home is the first view</extracomment>
        <translation>Sa sungkaan</translation>
    </message>
    <message>
        <source>Games and positions</source>
        <translation>Mga laro at posisyon</translation>
    </message>
    <message>
        <source>Position editor</source>
        <translation>Editor ng posisyon</translation>
    </message>
    <message>
        <source>Everywhere</source>
        <translation>Kahit saan</translation>
    </message>
    <message>
        <source>Studying games</source>
        <translation>Pag-aaral ng mga laro</translation>
    </message>
    <message>
        <source>On Home and at a board</source>
        <translation>Sa Home at sa harap ng board</translation>
    </message>
    <message>
        <source>Tournaments</source>
        <translation>Mga torneo</translation>
    </message>
</context>
<context>
    <name>LanguageRow</name>
    <message>
        <source>Language</source>
        <translation>Wika</translation>
    </message>
</context>
<context>
    <name>LeaderboardView</name>
    <message>
        <source>The leaderboard has been exported.</source>
        <translation>Na-export na ang leaderboard.</translation>
    </message>
    <message>
        <source>Leaderboard</source>
        <translation>Leaderboard</translation>
    </message>
    <message>
        <source>Rules: %1</source>
        <translation>Tuntunin: %1</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Manlalaro</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>I-export</translation>
    </message>
    <message>
        <source>For a spreadsheet (CSV)…</source>
        <translation>Para sa spreadsheet (CSV)…</translation>
    </message>
    <message>
        <source>Spreadsheets (*.csv)</source>
        <translation>Mga spreadsheet (*.csv)</translation>
    </message>
    <message>
        <source>As plain text…</source>
        <translation>Bilang teksto…</translation>
    </message>
    <message>
        <source>Text files (*.txt)</source>
        <translation>Mga text file (*.txt)</translation>
    </message>
    <message>
        <source>Export the leaderboard</source>
        <translation>I-export ang leaderboard</translation>
    </message>
    <message>
        <source>First place is open</source>
        <translation>Bakante ang unang puwesto</translation>
    </message>
    <message>
        <source>Finish a game of %1 under your name, without an undo or a hint, and it is yours.</source>
        <translation>Tumapos ng isang laro ng %1 gamit ang pangalan mo, nang walang bawi o tip, at iyo na ito.</translation>
    </message>
    <message>
        <source>Family games, and games with help</source>
        <translation>Mga larong pampamilya at larong may tulong</translation>
    </message>
    <message>
        <source>Head to head, in all games</source>
        <translation>Harapan, sa lahat ng laro</translation>
    </message>
    <message>
        <source>A rating with “≈” is still settling. Games with an undo or a hint do not count.</source>
        <translation>Hindi pa matatag ang rating na may “≈”. Hindi bilang ang mga larong may pagbawi o tip.</translation>
    </message>
</context>
<context>
    <name>LearningProgress</name>
    <message>
        <source>Stop learning</source>
        <translation>Itigil ang pag-aaral</translation>
    </message>
    <message>
        <source>The computer is practising this game: %1%</source>
        <translation>Nagsasanay ang computer sa larong ito: %1%</translation>
    </message>
</context>
<context>
    <name>LeaveGate</name>
    <message>
        <source>Leave this game?</source>
        <translation>Iwan ang larong ito?</translation>
    </message>
    <message>
        <source>Continue brings you back to it. %1 can claim it if you stay away for a minute.</source>
        <translation>Ibabalik ka rito ng “Ituloy”. Maaaring angkinin ni %1 ang panalo kung mawala ka nang isang minuto.</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>Ituloy ang laro</translation>
    </message>
    <message>
        <source>Leave</source>
        <extracomment>Goes away from a game with another machine</extracomment>
        <translation>Umalis</translation>
    </message>
    <message>
        <source>Your game is saved. You can continue it from Home.</source>
        <translation>Naka-save ang laro mo. Puwede mo itong ituloy mula sa “Simula”.</translation>
    </message>
</context>
<context>
    <name>LessonFinale</name>
    <message>
        <source>You can play %1!</source>
        <extracomment>%1 is a game, such as Oware</extracomment>
        <translation>Marunong ka nang maglaro ng %1!</translation>
    </message>
    <message>
        <source>Every step is done, and you are ready for a real game.</source>
        <translation>Tapos na ang lahat ng hakbang, at handa ka na sa totoong laro.</translation>
    </message>
</context>
<context>
    <name>LessonView</name>
    <message>
        <source>Step %1</source>
        <translation>Hakbang %1</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Subukan ulit</translation>
    </message>
    <message>
        <source>Next</source>
        <extracomment>Goes on without doing a step of a lesson</extracomment>
        <translation>Susunod</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Mga puzzle</translation>
    </message>
    <message>
        <source>Play with the coach</source>
        <translation>Maglaro nang may coach</translation>
    </message>
    <message>
        <source>The step before</source>
        <translation>Naunang hakbang</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 sa %2</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Ipakita</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Laktawan</translation>
    </message>
    <message>
        <source>Back to step %1</source>
        <extracomment>A step of a lesson that was skipped</extracomment>
        <translation>Bumalik sa hakbang %1</translation>
    </message>
</context>
<context>
    <name>LessonWords</name>
    <message>
        <source>Point at each of your pits, and watch where the move would end.</source>
        <translation>Ituro ang bawat bahay mo, at tingnan kung saan magtatapos ang tira.</translation>
    </message>
    <message>
        <source>Look for an occupied front pit of yours that faces stones.</source>
        <translation>Humanap ng bahay mo sa harap na may laman at may sigay sa katapat.</translation>
    </message>
    <message>
        <source>Start a relay.</source>
        <translation>Magsimula ng dugtong.</translation>
    </message>
    <message>
        <source>Capture some stones.</source>
        <translation>Kumain ng ilang sigay.</translation>
    </message>
    <message>
        <source>Capture several pits with one move.</source>
        <translation>Kumain ng ilang bahay sa isang tira.</translation>
    </message>
    <message>
        <source>Capture twice in one move.</source>
        <translation>Kumain nang dalawang beses sa isang tira.</translation>
    </message>
    <message>
        <source>Make a four in a pit of your own.</source>
        <translation>Bumuo ng apat sa sarili mong bahay.</translation>
    </message>
    <message>
        <source>Sow past a pit of yours that holds three.</source>
        <translation>Daanan sa paghulog ang bahay mong may tatlong sigay.</translation>
    </message>
    <message>
        <source>Capture a mandarin.</source>
        <translation>Kumain ng mandarin.</translation>
    </message>
    <message>
        <source>Make a long sowing.</source>
        <translation>Gumawa ng mahabang paghulog.</translation>
    </message>
    <message>
        <source>Choose the pit with the most stones.</source>
        <translation>Piliin ang bahay na may pinakamaraming sigay.</translation>
    </message>
    <message>
        <source>Capture all your opponent&apos;s stones.</source>
        <translation>Kainin ang lahat ng sigay ng kalaban.</translation>
    </message>
    <message>
        <source>Bring in a stone, and sow it either way.</source>
        <translation>Magpasok ng sigay, at maghulog pakaliwa o pakanan.</translation>
    </message>
    <message>
        <source>Capture, reach your house, and go on safari.</source>
        <translation>Kumain, umabot sa nyumba mo, at mag-safari.</translation>
    </message>
    <message>
        <source>Send the captured stones in from the side that ends in your house.</source>
        <translation>Ipasok ang mga nakaing sigay mula sa gawing magtatapos sa nyumba mo.</translation>
    </message>
    <message>
        <source>Capture by reversing.</source>
        <translation>Bumuwelta para kumain.</translation>
    </message>
    <message>
        <source>Try one of your four leftmost pits.</source>
        <translation>Subukan ang isa sa apat mong bahay sa dulong kaliwa.</translation>
    </message>
    <message>
        <source>Win the game with this move.</source>
        <translation>Ipanalo ang laro sa tirang ito.</translation>
    </message>
    <message>
        <source>Try a pit with more stones, or one further along the row.</source>
        <translation>Subukan ang bahay na mas maraming sigay, o iyong mas nasa dulo ng hanay.</translation>
    </message>
    <message>
        <source>Look for a move that leaves a row empty.</source>
        <translation>Humanap ng tirang mag-iiwan ng bakanteng hanay.</translation>
    </message>
    <message>
        <source>Sow a stone into your store.</source>
        <translation>Maghulog ng sigay sa ulo mo.</translation>
    </message>
    <message>
        <source>Sow into your opponent&apos;s row.</source>
        <translation>Maghulog sa hanay ng kalaban.</translation>
    </message>
    <message>
        <source>Earn an extra turn.</source>
        <translation>Kumuha ng dagdag na tira.</translation>
    </message>
    <message>
        <source>Find the pit whose stones reach exactly to your store.</source>
        <translation>Hanapin ang bahay na saktong aabot sa ulo mo ang mga sigay.</translation>
    </message>
    <message>
        <source>Aim for a pit that already holds stones.</source>
        <translation>Puntiryahin ang bahay na may laman na.</translation>
    </message>
    <message>
        <source>Relaying home</source>
        <translation>Dugtong pauwi</translation>
    </message>
    <message>
        <source>A relay that ends in your store earns an extra turn too.</source>
        <translation>May dagdag na tira rin ang dugtong na nagtatapos sa ulo mo.</translation>
    </message>
    <message>
        <source>End a relay in your store.</source>
        <translation>Tapusin ang dugtong sa ulo mo.</translation>
    </message>
    <message>
        <source>Aim for a pit that is one stone short of your store.</source>
        <translation>Puntiryahin ang bahay na kulang ng isang sigay para umabot sa ulo mo.</translation>
    </message>
    <message>
        <source>Aim for an empty pit of yours that faces stones.</source>
        <translation>Puntiryahin ang bakante mong bahay na may sigay sa katapat.</translation>
    </message>
    <message>
        <source>Aim for a pit of your opponent&apos;s with one or two stones.</source>
        <translation>Puntiryahin ang bahay ng kalaban na may isa o dalawang sigay.</translation>
    </message>
    <message>
        <source>Capturing a run</source>
        <translation>Sunod-sunod na kain</translation>
    </message>
    <message>
        <source>Aim for a pit of your opponent&apos;s with an odd number of stones.</source>
        <translation>Puntiryahin ang bahay ng kalaban na gansal (odd) ang bilang ng sigay.</translation>
    </message>
    <message>
        <source>Take one pit and leave the other.</source>
        <translation>Kainin ang isang bahay at iwan ang isa pa.</translation>
    </message>
    <message>
        <source>Claim a tuzdyk.</source>
        <translation>Umangkin ng tuzdyk.</translation>
    </message>
    <message>
        <source>Aim for a pit of your opponent&apos;s with two stones.</source>
        <translation>Puntiryahin ang bahay ng kalaban na may dalawang sigay.</translation>
    </message>
    <message>
        <source>Using your tuzdyk</source>
        <translation>Paggamit ng tuzdyk mo</translation>
    </message>
    <message>
        <source>The flag marks your tuzdyk. Whoever sows a stone there, it goes to your store.</source>
        <translation>Ang bandila ang tanda ng tuzdyk mo. Sinuman ang maghulog ng sigay roon, sa ulo mo ito mapupunta.</translation>
    </message>
    <message>
        <source>Sow a stone into your tuzdyk.</source>
        <translation>Maghulog ng sigay sa tuzdyk mo.</translation>
    </message>
    <message>
        <source>Defending</source>
        <translation>Pagdepensa</translation>
    </message>
    <message>
        <source>Your opponent captures in the same way. Watch for a full pit of yours that faces an empty one.</source>
        <translation>Ganoon din kumain ang kalaban. Bantayan ang bahay mong may laman na katapat ng bakante.</translation>
    </message>
    <message>
        <source>End your turn so that nothing can be captured.</source>
        <translation>Tapusin ang tira mo nang walang makakain ang kalaban.</translation>
    </message>
    <message>
        <source>Move the stones that are in danger.</source>
        <translation>Ilipat ang mga sigay na nanganganib.</translation>
    </message>
    <message>
        <source>Make your opponent pass.</source>
        <translation>Piliting pumas ang kalaban.</translation>
    </message>
    <message>
        <source>Look for a capture that takes your store past half of the stones.</source>
        <translation>Humanap ng kain na magpapalampas sa ulo mo sa kalahati ng mga sigay.</translation>
    </message>
    <message>
        <source>Choose a pit on your side. Its stones are dropped one by one, the way the arrows point.</source>
        <translation>Pumili ng bahay sa panig mo. Isa-isang ihuhulog ang mga sigay nito, ayon sa turo ng mga arrow.</translation>
    </message>
    <message>
        <source>Your opponent now has nothing to capture.</source>
        <translation>Wala nang makakain ang kalaban mo.</translation>
    </message>
    <message>
        <source>That pit is yours for the rest of the game.</source>
        <translation>Iyo na ang bahay na iyon hanggang matapos ang laro.</translation>
    </message>
    <message numerus="yes">
        <source>Your move ended in just the right pit, and you captured %n stone(s).</source>
        <translation>
            <numerusform>Sakto ang bahay na pinagtapusan ng tira mo, at nakakain ka ng %n sigay.</numerusform>
            <numerusform>Sakto ang bahay na pinagtapusan ng tira mo, at nakakain ka ng %n sigay.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your last stone landed in your store, so you move again.</source>
        <translation>Sa ulo mo bumagsak ang huling sigay, kaya titira ka ulit.</translation>
    </message>
    <message numerus="yes">
        <source>The sowing met more stones, and went on with them %n time(s).</source>
        <translation>
            <numerusform>May inabutang mga sigay ang paghulog, at nagtuloy gamit ang mga iyon nang %n beses.</numerusform>
            <numerusform>May inabutang mga sigay ang paghulog, at nagtuloy gamit ang mga iyon nang %n beses.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your opponent has no stones to sow, so you move again.</source>
        <translation>Walang sigay na maihuhulog ang kalaban, kaya titira ka ulit.</translation>
    </message>
    <message>
        <source>A stone in your store is yours for good.</source>
        <translation>Hindi na mababawi sa iyo ang sigay na nasa ulo mo.</translation>
    </message>
    <message>
        <source>One stone fell into each pit along the way.</source>
        <translation>Tig-isang sigay ang nahulog sa bawat bahay na nadaanan.</translation>
    </message>
    <message>
        <source>After a capture, look at the pit before it. If that can be captured too, you take it, and so on back along your opponent&apos;s row.</source>
        <translation>Pagkakain, tingnan ang bahay bago nito. Kung makakain din iyon, kukunin mo iyon, at tuloy-tuloy pabalik sa hanay ng kalaban.</translation>
    </message>
    <message numerus="yes">
        <source>You won %n stone(s) on the way.</source>
        <translation>
            <numerusform>Nakakuha ka ng %n sigay sa daan.</numerusform>
            <numerusform>Nakakuha ka ng %n sigay sa daan.</numerusform>
        </translation>
    </message>
    <message>
        <source>Claim a pit.</source>
        <translation>Umangkin ng bahay.</translation>
    </message>
    <message>
        <source>Raid your opponent&apos;s claimed pit.</source>
        <translation>Salakayin ang bahay na inangkin ng kalaban.</translation>
    </message>
    <message>
        <source>Try to capture all your opponent&apos;s stones.</source>
        <translation>Subukang kainin ang lahat ng sigay ng kalaban.</translation>
    </message>
    <message>
        <source>End in an empty pit that faces no stones.</source>
        <translation>Magtapos sa bakanteng bahay na walang sigay sa katapat.</translation>
    </message>
    <message>
        <source>Put a pit under takasia.</source>
        <translation>Ilagay sa takasia ang isang bahay.</translation>
    </message>
    <message>
        <source>Win stones on the way.</source>
        <translation>Kumuha ng mga sigay sa daan.</translation>
    </message>
    <message>
        <source>Both of you sowed at the same time.</source>
        <translation>Sabay kayong naghulog.</translation>
    </message>
    <message>
        <source>Your opponent has chosen. Now choose any pit of yours.</source>
        <translation>Nakapili na ang kalaban. Pumili ka na ng alinman sa mga bahay mo.</translation>
    </message>
    <message>
        <source>Leave all your opponent&apos;s pits empty.</source>
        <translation>Iwang bakante ang lahat ng bahay ng kalaban.</translation>
    </message>
    <message>
        <source>End your sowing so that one empty pit lies before the square.</source>
        <translation>Tapusin ang paghulog nang may isang bakanteng bahay bago ang puwesto ng mandarin.</translation>
    </message>
    <message>
        <source>Get more than half of all the stones into your store, and you win.</source>
        <translation>Ipunin sa ulo mo ang higit sa kalahati ng lahat ng sigay, at panalo ka.</translation>
    </message>
    <message>
        <source>Look for small pits side by side, and end in the last of them.</source>
        <translation>Humanap ng magkakatabing bahay na kaunti ang laman, at magtapos sa pinakahuli sa mga ito.</translation>
    </message>
</context>
<context>
    <name>ListColumns</name>
    <message>
        <source>Columns of the list</source>
        <translation>Mga hanay ng listahan</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Pangalan</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Rating</translation>
    </message>
    <message>
        <source>School or team</source>
        <translation>Paaralan o koponan</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>Huwag isama</translation>
    </message>
</context>
<context>
    <name>Loading</name>
    <message>
        <source>Reading your games…</source>
        <translation>Binabasa ang mga laro mo…</translation>
    </message>
</context>
<context>
    <name>MoveChip</name>
    <message>
        <source>Move %1: %2</source>
        <translation>Tira %1: %2</translation>
    </message>
</context>
<context>
    <name>MoveDiagram</name>
    <message>
        <source>Yours</source>
        <extracomment>Marks the pit that the player has claimed as a tuzdyk</extracomment>
        <translation>Iyo</translation>
    </message>
</context>
<context>
    <name>MoveList</name>
    <message>
        <source>Start of the game</source>
        <translation>Simula ng laro</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>Naunang tira</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>Susunod na tira</translation>
    </message>
    <message>
        <source>Latest move</source>
        <translation>Huling tira</translation>
    </message>
    <message>
        <source>Replay this move</source>
        <translation>I-replay ang tirang ito</translation>
    </message>
</context>
<context>
    <name>MoveQuestion</name>
    <message>
        <source>Hint</source>
        <translation>Tip</translation>
    </message>
</context>
<context>
    <name>MoveStrip</name>
    <message>
        <source>No moves yet.</source>
        <translation>Wala pang tira.</translation>
    </message>
</context>
<context>
    <name>MoveTree</name>
    <message>
        <source>Move tree</source>
        <translation>Sanga ng mga tira</translation>
    </message>
</context>
<context>
    <name>MoveWords</name>
    <message numerus="yes">
        <source>%1: %n stone(s).</source>
        <translation>
            <numerusform>%1: %n sigay.</numerusform>
            <numerusform>%1: %n sigay.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Ends in the store after %n relay(s).</source>
        <translation>
            <numerusform>Magtatapos sa ulo makaraan ang %n dugtong.</numerusform>
            <numerusform>Magtatapos sa ulo makaraan ang %n dugtong.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Ends in %1 after %n relay(s).</source>
        <translation>
            <numerusform>Magtatapos sa %1 makaraan ang %n dugtong.</numerusform>
            <numerusform>Magtatapos sa %1 makaraan ang %n dugtong.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %n stone(s), the last lands in the store.</source>
        <translation>
            <numerusform>%1: %n sigay, sa ulo babagsak ang huli.</numerusform>
            <numerusform>%1: %n sigay, sa ulo babagsak ang huli.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %n stone(s), the last lands in %2.</source>
        <translation>
            <numerusform>%1: %n sigay, sa %2 babagsak ang huli.</numerusform>
            <numerusform>%1: %n sigay, sa %2 babagsak ang huli.</numerusform>
        </translation>
    </message>
    <message>
        <source>A grand slam, so it captures nothing.</source>
        <translation>Ubos-kain ito, kaya walang makakain.</translation>
    </message>
    <message>
        <source>Ends the game.</source>
        <translation>Tatapusin ang laro.</translation>
    </message>
    <message>
        <source>%1 played %2.</source>
        <translation>Itinira ni %1 ang %2.</translation>
    </message>
    <message numerus="yes">
        <source>Relays %n time(s).</source>
        <translation>
            <numerusform>May %n dugtong.</numerusform>
            <numerusform>May %n dugtong.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Captures %n stone(s).</source>
        <translation>
            <numerusform>Kain ang %n sigay.</numerusform>
            <numerusform>Kain ang %n sigay.</numerusform>
        </translation>
    </message>
    <message>
        <source>Claims %1 as a tuzdyk.</source>
        <translation>Inaangkin ang %1 bilang tuzdyk.</translation>
    </message>
    <message>
        <source>Extra turn.</source>
        <translation>Dagdag na tira.</translation>
    </message>
    <message>
        <source>Grand slam: %1 would have taken every stone, and so captures nothing.</source>
        <extracomment>%1 is a player</extracomment>
        <translation>Ubos-kain: makukuha sana ni %1 ang lahat ng sigay, kaya wala siyang makakain.</translation>
    </message>
    <message>
        <source>%1 must feed %2, whose row is empty.</source>
        <translation>Kailangang bigyan ni %1 si %2, na bakante ang hanay.</translation>
    </message>
    <message>
        <source>%1 has no stones left to sow.</source>
        <translation>Wala nang sigay na maihuhulog si %1.</translation>
    </message>
    <message>
        <source>Every pit is empty.</source>
        <translation>Bakante na ang lahat ng bahay.</translation>
    </message>
    <message>
        <source>%1 has more than half of the stones.</source>
        <translation>Na kay %1 na ang higit sa kalahati ng mga sigay.</translation>
    </message>
    <message>
        <source>%1 cannot feed the empty row.</source>
        <translation>Hindi mabigyan ni %1 ang bakanteng hanay.</translation>
    </message>
    <message>
        <source>The position has repeated, so each side takes its own row.</source>
        <translation>Naulit ang posisyon, kaya kukunin ng bawat panig ang sariling hanay.</translation>
    </message>
    <message>
        <source>Relay</source>
        <translation>Dugtong</translation>
    </message>
    <message numerus="yes">
        <source>Captures %n</source>
        <translation>
            <numerusform>Kain: %n</numerusform>
            <numerusform>Kain: %n</numerusform>
        </translation>
    </message>
    <message>
        <source>Tuzdyk</source>
        <translation>Tuzdyk</translation>
    </message>
    <message>
        <source>Grand slam: no capture</source>
        <translation>Ubos-kain: walang makukuha</translation>
    </message>
    <message>
        <source>Extra turn</source>
        <translation>Dagdag na tira</translation>
    </message>
    <message numerus="yes">
        <source>%n leftover stone(s)</source>
        <translation>
            <numerusform>%n natirang sigay</numerusform>
            <numerusform>%n natirang sigay</numerusform>
        </translation>
    </message>
    <message>
        <source>Swap: you take over your opponent&apos;s row and store, and they move next.</source>
        <translation>Palitan: mapupunta sa iyo ang hanay at ulo ng kalaban, at siya ang susunod na titira.</translation>
    </message>
    <message>
        <source>Ends the round.</source>
        <translation>Tatapusin ang yugto.</translation>
    </message>
    <message>
        <source>%1 is not sown.</source>
        <translation>Hindi inihuhulog ang %1.</translation>
    </message>
    <message>
        <source>a mandarin square</source>
        <extracomment>Where a move ends, as in &quot;the last lands in a mandarin square&quot;</extracomment>
        <translation>puwesto ng mandarin</translation>
    </message>
    <message>
        <source>%1: a stone from the hand.</source>
        <translation>%1: isang sigay mula sa kamay.</translation>
    </message>
    <message>
        <source>Ends in %1.</source>
        <translation>Magtatapos sa %1.</translation>
    </message>
    <message>
        <source>%1 swapped: the rows and the stores have changed sides.</source>
        <translation>Nakipagpalit si %1: nagkapalit ng panig ang mga hanay at ulo.</translation>
    </message>
    <message>
        <source>Sows clockwise.</source>
        <translation>Naghuhulog ayon sa ikot ng orasan.</translation>
    </message>
    <message>
        <source>Sows counter-clockwise.</source>
        <translation>Naghuhulog pasalungat sa ikot ng orasan.</translation>
    </message>
    <message>
        <source>Only two stones leave the house.</source>
        <translation>Dalawang sigay lang ang aalis sa nyumba.</translation>
    </message>
    <message>
        <source>Goes on safari from the house.</source>
        <translation>Nagsa-safari mula sa nyumba.</translation>
    </message>
    <message>
        <source>Gives up the house.</source>
        <translation>Isinusuko ang nyumba.</translation>
    </message>
    <message numerus="yes">
        <source>Reverses %n time(s).</source>
        <translation>
            <numerusform>May %n buwelta.</numerusform>
            <numerusform>May %n buwelta.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Captures %n mandarin(s).</source>
        <translation>
            <numerusform>Kain ang %n mandarin.</numerusform>
            <numerusform>Kain ang %n mandarin.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Gives the opponent %n stone(s).</source>
        <translation>
            <numerusform>Nagbibigay ng %n sigay sa kalaban.</numerusform>
            <numerusform>Nagbibigay ng %n sigay sa kalaban.</numerusform>
        </translation>
    </message>
    <message>
        <source>Puts %1 under takasia.</source>
        <translation>Inilalagay sa takasia ang %1.</translation>
    </message>
    <message>
        <source>The round ends %1, and %2 opens the next.</source>
        <extracomment>The two stores, and the player who opens the next round or set</extracomment>
        <translation>Tapos ang yugto sa %1, at si %2 ang mauuna sa susunod.</translation>
    </message>
    <message>
        <source>%1 may swap sides instead of sowing.</source>
        <translation>Puwedeng makipagpalit ng panig si %1 sa halip na maghulog.</translation>
    </message>
    <message>
        <source>%1 has no legal move.</source>
        <translation>Wala nang puwedeng itira si %1.</translation>
    </message>
    <message>
        <source>The front row of %1 is empty.</source>
        <translation>Bakante na ang hanay sa harap ni %1.</translation>
    </message>
    <message>
        <source>%1 has captured at both ends in one move.</source>
        <translation>Kumain si %1 sa magkabilang dulo sa isang tira.</translation>
    </message>
    <message>
        <source>Both mandarin squares are empty.</source>
        <translation>Bakante na ang dalawang puwesto ng mandarin.</translation>
    </message>
    <message>
        <source>The position has repeated.</source>
        <translation>Naulit ang posisyon.</translation>
    </message>
    <message>
        <source>Takasia</source>
        <translation>Takasia</translation>
    </message>
    <message>
        <source>Four</source>
        <extracomment>A pit has reached four stones, and is taken</extracomment>
        <translation>Apat</translation>
    </message>
    <message>
        <source>Mandarin</source>
        <translation>Mandarin</translation>
    </message>
    <message>
        <source>To the opponent</source>
        <translation>Sa kalaban</translation>
    </message>
    <message>
        <source>Seeding</source>
        <translation>Pagpupunla</translation>
    </message>
    <message>
        <source>Two from the house</source>
        <translation>Dalawa mula sa nyumba</translation>
    </message>
    <message>
        <source>Safari</source>
        <translation>Safari</translation>
    </message>
    <message>
        <source>Reverse</source>
        <translation>Buwelta</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>Palitan</translation>
    </message>
    <message>
        <source>Next round</source>
        <translation>Susunod na yugto</translation>
    </message>
    <message>
        <source>Claims %1.</source>
        <extracomment>%1 is a pit</extracomment>
        <translation>Inaangkin ang %1.</translation>
    </message>
    <message>
        <source>%1 cannot move, and passes.</source>
        <translation>Hindi makatira si %1 kaya pas muna.</translation>
    </message>
    <message numerus="yes">
        <source>%1 has %n stone(s) or more.</source>
        <translation>
            <numerusform>May %n sigay o higit pa si %1.</numerusform>
            <numerusform>May %n sigay o higit pa si %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No more than %n stone(s) are left in play.</source>
        <translation>
            <numerusform>Hindi hihigit sa %n sigay ang natitira sa laro.</numerusform>
            <numerusform>Hindi hihigit sa %n sigay ang natitira sa laro.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 takes the last stones.</source>
        <translation>Kinuha ni %1 ang mga huling sigay.</translation>
    </message>
    <message>
        <source>Claimed</source>
        <extracomment>A pit has just been claimed</extracomment>
        <translation>Naangkin</translation>
    </message>
    <message>
        <source>No move: pass</source>
        <translation>Walang tira: pas</translation>
    </message>
    <message numerus="yes">
        <source>Takes %n stone(s) in a raid.</source>
        <translation>
            <numerusform>Kumukuha ng %n sigay sa pagsalakay.</numerusform>
            <numerusform>Kumukuha ng %n sigay sa pagsalakay.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has chosen a pit, in secret.</source>
        <translation>Palihim nang pumili ng bahay si %1.</translation>
    </message>
    <message>
        <source>%1 sowed %2 while %3 sowed %4.</source>
        <extracomment>Two players and their pits</extracomment>
        <translation>Itinira ni %1 ang %2 habang itinitira ni %3 ang %4.</translation>
    </message>
    <message numerus="yes">
        <source>%1 captured %n stone(s).</source>
        <translation>
            <numerusform>Kumain si %1 ng %n sigay.</numerusform>
            <numerusform>Kumain si %1 ng %n sigay.</numerusform>
        </translation>
    </message>
    <message>
        <source>Now you take turns, and %1 begins.</source>
        <translation>Salitan na ngayon, at si %1 ang mauuna.</translation>
    </message>
    <message>
        <source>Both choose a pit in secret, and then sow at the same time.</source>
        <translation>Palihim na pipili ng bahay ang dalawa, saka sabay na maghuhulog.</translation>
    </message>
    <message>
        <source>%1 chooses first, while %2 looks away.</source>
        <translation>Unang pipili si %1, habang hindi nakatingin si %2.</translation>
    </message>
    <message>
        <source>To the store</source>
        <translation>Sa ulo</translation>
    </message>
    <message>
        <source>Together!</source>
        <extracomment>Both players sow at the same time</extracomment>
        <translation>Sabay!</translation>
    </message>
    <message>
        <source>Both choose again</source>
        <translation>Parehong pipili ulit</translation>
    </message>
    <message>
        <source>%1 chooses first.</source>
        <translation>Unang pipili si %1.</translation>
    </message>
    <message>
        <source>%1 has only empty pits, and seeds them from the store.</source>
        <translation>Bakante ang lahat ng bahay ni %1, kaya pinunlaan ang mga ito mula sa ulo.</translation>
    </message>
    <message>
        <source>%1 has no stones to seed the pits with.</source>
        <translation>Wala nang sigay si %1 na maipupunla sa mga bahay.</translation>
    </message>
    <message>
        <source>Neither finished first, so both choose again.</source>
        <translation>Walang naunang matapos, kaya pipili ulit ang dalawa.</translation>
    </message>
</context>
<context>
    <name>NameField</name>
    <message>
        <source>Known players</source>
        <translation>Mga kilalang manlalaro</translation>
    </message>
</context>
<context>
    <name>Navigator</name>
    <message>
        <source>Leave the game with the other machine first.</source>
        <translation>Iwan muna ang laro laban sa ibang computer.</translation>
    </message>
</context>
<context>
    <name>NetworkBar</name>
    <message>
        <source>It is your turn.</source>
        <translation>Tira mo na.</translation>
    </message>
    <message>
        <source>It is your opponent&apos;s turn.</source>
        <translation>Tira ng kalaban mo.</translation>
    </message>
    <message>
        <source>%1 has %2 left.</source>
        <translation>May %2 pa si %1.</translation>
    </message>
    <message>
        <source>Change the game</source>
        <translation>Palitan ang laro</translation>
    </message>
    <message>
        <source>Enter an invitation</source>
        <translation>Maglagay ng imbitasyon</translation>
    </message>
    <message>
        <source>Invitation</source>
        <translation>Imbitasyon</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Tanggapin</translation>
    </message>
    <message>
        <source>Decline</source>
        <translation>Tanggihan</translation>
    </message>
    <message>
        <source>Claim the game</source>
        <extracomment>Takes the win from a player who stays away</extracomment>
        <translation>Angkinin ang panalo</translation>
    </message>
    <message>
        <source>Back to the board</source>
        <translation>Bumalik sa sungkaan</translation>
    </message>
</context>
<context>
    <name>NetworkWords</name>
    <message>
        <source>The two machines have versions of Sowstone that cannot play each other. Update both.</source>
        <translation>Hindi makapaglaro sa isa&apos;t isa ang mga bersiyon ng Sowstone ng dalawang computer. I-update ang dalawa.</translation>
    </message>
    <message>
        <source>The code is wrong. Check the invitation.</source>
        <translation>Mali ang code. Suriin ang imbitasyon.</translation>
    </message>
    <message>
        <source>The machine at the host&apos;s address does not know this game. Ask the host for the invitation, and join with it.</source>
        <translation>Hindi kilala ng computer sa address ng host ang larong ito. Hingin sa host ang imbitasyon, at sumali gamit ito.</translation>
    </message>
    <message>
        <source>There were too many wrong tries. Wait a minute, and try again.</source>
        <translation>Masyadong maraming maling subok. Maghintay ng isang minuto at subukan ulit.</translation>
    </message>
    <message>
        <source>Someone else has taken the seat in that game.</source>
        <translation>May iba nang nakaupo sa larong iyon.</translation>
    </message>
    <message>
        <source>The host is busy with someone else. Try again in a moment.</source>
        <translation>Abala ang host sa iba. Subukan ulit mamaya.</translation>
    </message>
    <message>
        <source>The guest&apos;s Sowstone does not have this game. Update it, or choose another game.</source>
        <translation>Wala ang larong ito sa Sowstone ng bisita. I-update ito, o pumili ng ibang laro.</translation>
    </message>
    <message>
        <source>The connection was closed, because a message could not be accepted.</source>
        <translation>Isinara ang koneksiyon dahil may mensaheng hindi matanggap.</translation>
    </message>
    <message>
        <source>The connection was closed, because a move or a claim broke the rules.</source>
        <translation>Isinara ang koneksiyon dahil may tira o pag-angkin na lumabag sa tuntunin.</translation>
    </message>
    <message>
        <source>One machine has an older copy of this game. To go on, the guest joins with the invitation that the host now sees.</source>
        <translation>May mas lumang kopya ng larong ito ang isang computer. Para magpatuloy, sasali ang bisita gamit ang imbitasyong nakikita ngayon ng host.</translation>
    </message>
    <message>
        <source>Nobody is hosting a game at %1. Check the invitation, and that the host&apos;s firewall lets its port through.</source>
        <translation>Walang nagho-host ng laro sa %1. Suriin ang imbitasyon, at kung pinapayagan ng firewall ng host ang port.</translation>
    </message>
    <message>
        <source>%1 does not answer. Check the address, that both machines are on one network, and that no firewall blocks the port.</source>
        <translation>Hindi sumasagot ang %1. Suriin ang address, kung nasa iisang network ang dalawang computer, at kung walang firewall na humaharang sa port.</translation>
    </message>
    <message>
        <source>Your router has no address of its own on the internet, so no guest can reach it.</source>
        <translation>Walang sariling address sa internet ang router mo, kaya hindi ito maaabot ng bisita.</translation>
    </message>
    <message>
        <source>Your router did not answer.</source>
        <translation>Hindi sumagot ang router mo.</translation>
    </message>
    <message>
        <source>Your router would not open a port.</source>
        <translation>Ayaw magbukas ng port ang router mo.</translation>
    </message>
    <message>
        <source>In its settings, switch on UPnP or forward TCP port %1 to this machine.</source>
        <translation>Sa mga setting nito, buksan ang UPnP o i-forward ang TCP port %1 sa computer na ito.</translation>
    </message>
    <message>
        <source>Your friend can host instead, or you can share a VPN.</source>
        <translation>Puwedeng ang kaibigan mo ang mag-host, o gumamit kayo ng iisang VPN.</translation>
    </message>
</context>
<context>
    <name>NewGameView</name>
    <message>
        <source>Who starts</source>
        <translation>Sino&apos;ng una</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>Orasan</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Maglaro</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Bagong laro</translation>
    </message>
    <message>
        <source>Choose a game</source>
        <translation>Pumili ng laro</translation>
    </message>
    <message>
        <source>Random start</source>
        <translation>Random na simula</translation>
    </message>
    <message>
        <source>Arrange the stones</source>
        <translation>Ayusin ang sigay</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Manlalaro</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Kalaban</translation>
    </message>
    <message>
        <source>Host this game</source>
        <extracomment>For a guest at another machine</extracomment>
        <translation>I-host ang larong ito</translation>
    </message>
    <message>
        <source>Join a game</source>
        <translation>Sumali sa laro</translation>
    </message>
    <message>
        <source>Tournaments</source>
        <translation>Mga torneo</translation>
    </message>
    <message>
        <source>Change the game</source>
        <translation>Palitan ang laro</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Ikaw</translation>
    </message>
    <message>
        <source>Offer this game</source>
        <extracomment>Proposes the game that has been set up to the player at the other machine</extracomment>
        <translation>Ialok ang larong ito</translation>
    </message>
    <message>
        <source>A new start each time, alike on both sides. Not rated.</source>
        <translation>Bagong simula sa bawat laro, pareho sa magkabilang panig. Walang rating.</translation>
    </message>
</context>
<context>
    <name>NewTournamentView</name>
    <message>
        <source>New tournament</source>
        <translation>Bagong torneo</translation>
    </message>
    <message>
        <source>Begin</source>
        <extracomment>Begins a tournament</extracomment>
        <translation>Simulan</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Pangalan</translation>
    </message>
    <message>
        <source>Choose a game</source>
        <translation>Pumili ng laro</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>Orasan</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Tie-breaks</source>
        <translation>Mga tie-break</translation>
    </message>
</context>
<context>
    <name>Notation</name>
    <message>
        <source>Moves and comments</source>
        <translation>Mga tira at komento</translation>
    </message>
    <message>
        <source>No moves yet.</source>
        <translation>Wala pang tira.</translation>
    </message>
</context>
<context>
    <name>NotationWords</name>
    <message>
        <source>%1 (own row)</source>
        <extracomment>A pit&apos;s number and its row, as in &quot;the last lands in 6 (own row)&quot;</extracomment>
        <translation>%1 (sariling hanay)</translation>
    </message>
    <message>
        <source>%1 (opponent&apos;s row)</source>
        <translation>%1 (hanay ng kalaban)</translation>
    </message>
</context>
<context>
    <name>NoticeBar</name>
    <message>
        <source>Dismiss</source>
        <translation>Isara</translation>
    </message>
</context>
<context>
    <name>NumberButton</name>
    <message>
        <source>Done</source>
        <extracomment>A step or a puzzle has been completed</extracomment>
        <translation>Tapos na</translation>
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
        <translation>Tak, tak, tak! Ang sarap maghulog!</translation>
    </message>
    <message>
        <source>Kirpi</source>
        <extracomment>The name of a hedgehog</extracomment>
        <translation>Kirpi</translation>
    </message>
    <message>
        <source>I grab whatever is under my nose.</source>
        <translation>Sinusunggaban ko ang anumang nasa tapat ng ilong ko.</translation>
    </message>
    <message>
        <source>Kiko</source>
        <extracomment>The name of a monkey</extracomment>
        <translation>Kiko</translation>
    </message>
    <message>
        <source>I see your tricks. Well, most of them.</source>
        <translation>Kita ko ang mga diskarte mo. Ah, halos lahat.</translation>
    </message>
    <message>
        <source>Twiga</source>
        <extracomment>The name of a giraffe</extracomment>
        <translation>Twiga</translation>
    </message>
    <message>
        <source>From up here I can see a few moves ahead.</source>
        <translation>Mula rito sa taas, tanaw ko ang ilang susunod na tira.</translation>
    </message>
    <message>
        <source>Bota</source>
        <extracomment>The name of a camel</extracomment>
        <translation>Bota</translation>
    </message>
    <message>
        <source>I am patient, and I seldom slip.</source>
        <translation>Matiyaga ako, at bihirang magkamali.</translation>
    </message>
    <message>
        <source>Puli</source>
        <extracomment>The name of a tiger</extracomment>
        <translation>Puli</translation>
    </message>
    <message>
        <source>One careless move, and I pounce.</source>
        <translation>Isang maling tira lang, susunggab na ako.</translation>
    </message>
    <message>
        <source>Anansi</source>
        <extracomment>The name of a spider</extracomment>
        <translation>Anansi</translation>
    </message>
    <message>
        <source>Every move of mine is a thread in my web.</source>
        <translation>Bawat tira ko ay hibla ng aking sapot.</translation>
    </message>
    <message>
        <source>Mzee</source>
        <extracomment>The name of an old tortoise</extracomment>
        <translation>Mzee</translation>
    </message>
    <message>
        <source>Take your time. I have seen how this ends.</source>
        <translation>Dahan-dahan lang. Alam ko na ang wakas nito.</translation>
    </message>
    <message>
        <source>Echo</source>
        <extracomment>The name of a parrot</extracomment>
        <translation>Echo</translation>
    </message>
    <message>
        <source>I play as well as you do, and I grow with you.</source>
        <translation>Kasinggaling mo ako, at sabay tayong huhusay.</translation>
    </message>
</context>
<context>
    <name>OpponentCard</name>
    <message>
        <source>Rating %1</source>
        <translation>Rating %1</translation>
    </message>
    <message>
        <source>Not rated</source>
        <translation>Walang rating</translation>
    </message>
</context>
<context>
    <name>OptionWords</name>
    <message>
        <source>Pits</source>
        <translation>Bahay</translation>
    </message>
    <message>
        <source>How many pits each player has.</source>
        <translation>Kung ilan ang bahay ng bawat manlalaro.</translation>
    </message>
    <message>
        <source>Stones</source>
        <translation>Sigay</translation>
    </message>
    <message>
        <source>How many stones each pit starts with.</source>
        <translation>Kung ilan ang sigay ng bawat bahay sa simula.</translation>
    </message>
    <message>
        <source>Capture</source>
        <translation>Kain</translation>
    </message>
    <message>
        <source>What happens when your last stone lands in an empty pit of yours. Usually it captures only if there are stones opposite.</source>
        <translation>Ang mangyayari kapag bumagsak ang huling sigay mo sa bakante mong bahay. Karaniwang kumakain lang ito kung may sigay sa katapat.</translation>
    </message>
    <message>
        <source>Leftovers</source>
        <translation>Mga natira</translation>
    </message>
    <message>
        <source>Who gets the stones that are still on the board at the end.</source>
        <translation>Kung kanino mapupunta ang mga sigay na nasa sungkaan pa sa wakas ng laro.</translation>
    </message>
    <message>
        <source>Grand slam</source>
        <translation>Ubos-kain</translation>
    </message>
    <message>
        <source>A grand slam is a move that would capture all your opponent&apos;s stones.</source>
        <translation>Ang ubos-kain ay tirang kakain sa lahat ng sigay ng kalaban.</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Yugto</translation>
    </message>
    <message>
        <source>What you win in one round, you play the next with.</source>
        <translation>Ang makuha mo sa isang yugto ang ipanlalaro mo sa susunod.</translation>
    </message>
    <message>
        <source>Sets</source>
        <translation>Mga set</translation>
    </message>
    <message>
        <source>Each set is a whole game, and whoever wins more of them wins the match.</source>
        <translation>Isang buong laro ang bawat set, at panalo sa serye ang mas maraming naipanalong set.</translation>
    </message>
    <message>
        <source>Pie rule</source>
        <translation>Palitan ng panig</translation>
    </message>
    <message>
        <source>The second player may take over the first one&apos;s opening.</source>
        <translation>Puwedeng kunin ng ikalawang manlalaro ang pambungad ng una.</translation>
    </message>
    <message>
        <source>A mandarin is worth</source>
        <translation>Halaga ng mandarin</translation>
    </message>
    <message>
        <source>How many stones a captured mandarin counts as.</source>
        <translation>Kung ilang sigay ang katumbas ng nakaing mandarin.</translation>
    </message>
    <message>
        <source>Young mandarin</source>
        <translation>Batang mandarin</translation>
    </message>
    <message>
        <source>A mandarin is young while its square holds fewer than five stones.</source>
        <translation>Bata pa ang mandarin habang wala pang limang sigay sa puwesto nito.</translation>
    </message>
    <message>
        <source>An empty square</source>
        <translation>Bakanteng puwesto</translation>
    </message>
    <message>
        <source>Whether you can capture across a mandarin square that has been emptied.</source>
        <translation>Kung puwede kang kumain lampas sa puwesto ng mandarin na bakante na.</translation>
    </message>
    <message>
        <source>Fours go to</source>
        <translation>Kukuha ng apat</translation>
    </message>
    <message>
        <source>A pit that reaches four stones is taken at once.</source>
        <translation>Kinukuha agad ang laman ng bahay na umabot sa apat na sigay.</translation>
    </message>
    <message>
        <source>After a capture</source>
        <translation>Pagkatapos kumain</translation>
    </message>
    <message>
        <source>Whether a capture ends your move.</source>
        <translation>Kung matatapos ang tira mo kapag kumain ka.</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>Simula</translation>
    </message>
    <message>
        <source>Together, both choose in secret and sow at the same time, so that nobody is first.</source>
        <translation>Kapag sabay, palihim na pipili ang dalawa at sabay na maghuhulog, kaya walang nauuna.</translation>
    </message>
    <message>
        <source>A lap first</source>
        <translation>Isang ikot muna</translation>
    </message>
    <message>
        <source>A move captures only once it has passed your store.</source>
        <translation>Makakakain lang ang tira kapag nakadaan na ito sa ulo mo.</translation>
    </message>
    <message>
        <source>Next round opened by</source>
        <translation>Una sa susunod na yugto</translation>
    </message>
    <message>
        <source>Who begins each round after the first.</source>
        <translation>Kung sino ang mauuna sa bawat yugto pagkatapos ng una.</translation>
    </message>
    <message>
        <source>Stones to win</source>
        <translation>Sigay para manalo</translation>
    </message>
    <message>
        <source>With 40, a close game is a draw. With 36, more than half is enough.</source>
        <translation>Sa 40, tabla ang dikit na laban. Sa 36, sapat na ang higit sa kalahati.</translation>
    </message>
    <message>
        <source>Feeding</source>
        <translation>Pagbibigay</translation>
    </message>
    <message>
        <source>Which move you must play while your opponent&apos;s row is empty.</source>
        <translation>Kung ano ang dapat mong itira habang bakante ang hanay ng kalaban.</translation>
    </message>
    <message>
        <source>Opponent&apos;s first pit</source>
        <translation>Unang bahay ng kalaban</translation>
    </message>
    <message>
        <source>Whether a move that ends there can capture it.</source>
        <translation>Kung puwede itong kainin ng tirang nagtatapos doon.</translation>
    </message>
    <message>
        <source>Your last pit</source>
        <translation>Huling bahay mo</translation>
    </message>
    <message>
        <source>With very few stones it cannot be sown. If you have no other move, they go to a store.</source>
        <translation>Hindi ito maititira kapag napakakaunti ng sigay. Kung wala ka nang ibang tira, mapupunta ang mga iyon sa isa sa mga ulo.</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>Karaniwan</translation>
    </message>
    <message>
        <source>Empty too</source>
        <translation>Kahit bakante</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Wala</translation>
    </message>
    <message>
        <source>To their owner</source>
        <translation>Sa may-ari</translation>
    </message>
    <message>
        <source>To the empty row</source>
        <translation>Sa bakanteng hanay</translation>
    </message>
    <message>
        <source>Captures nothing</source>
        <translation>Walang makakain</translation>
    </message>
    <message>
        <source>Forbidden</source>
        <translation>Bawal</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Wala</translation>
    </message>
    <message>
        <source>On</source>
        <translation>Mayroon</translation>
    </message>
    <message>
        <source>Can be captured</source>
        <translation>Puwedeng kainin</translation>
    </message>
    <message>
        <source>Protected</source>
        <translation>Protektado</translation>
    </message>
    <message>
        <source>Is a gap</source>
        <translation>Puwang ito</translation>
    </message>
    <message>
        <source>Stops the move</source>
        <translation>Hinto ang tira</translation>
    </message>
    <message>
        <source>The pit&apos;s owner</source>
        <translation>May-ari ng bahay</translation>
    </message>
    <message>
        <source>The sower</source>
        <translation>Ang naghulog</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Hinto</translation>
    </message>
    <message>
        <source>Sow on</source>
        <translation>Ituloy</translation>
    </message>
    <message>
        <source>In turns</source>
        <translation>Salitan</translation>
    </message>
    <message>
        <source>Together</source>
        <translation>Sabay</translation>
    </message>
    <message>
        <source>The loser</source>
        <translation>Ang natalo</translation>
    </message>
    <message>
        <source>The winner</source>
        <translation>Ang nanalo</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>Pareho</translation>
    </message>
    <message>
        <source>As much as you can</source>
        <translation>Hangga&apos;t kaya</translation>
    </message>
    <message>
        <source>From the fullest pit</source>
        <translation>Mula sa pinakapuno</translation>
    </message>
    <message>
        <source>Any that reaches</source>
        <translation>Alinmang aabot</translation>
    </message>
    <message>
        <source>Given up</source>
        <translation>Isinusuko</translation>
    </message>
    <message>
        <source>May capture</source>
        <translation>Puwedeng kumain</translation>
    </message>
    <message>
        <source>Kept</source>
        <translation>Sa iyo pa rin</translation>
    </message>
</context>
<context>
    <name>PairingList</name>
    <message>
        <source>Board</source>
        <extracomment>One of the numbered places at which a round&apos;s games are played</extracomment>
        <translation>Sungkaan</translation>
    </message>
    <message>
        <source>South starts</source>
        <translation>Timog ang una</translation>
    </message>
    <message>
        <source>North</source>
        <translation>Hilaga</translation>
    </message>
    <message>
        <source>Pairings</source>
        <translation>Tapatan</translation>
    </message>
</context>
<context>
    <name>PairingMenu</name>
    <message>
        <source>Look at the game</source>
        <translation>Tingnan ang laro</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Ituloy</translation>
    </message>
    <message>
        <source>Play it here</source>
        <translation>Laruin dito</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>Panalo si %1</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Tabla</translation>
    </message>
    <message>
        <source>%1 did not come</source>
        <extracomment>A game of a tournament is lost by forfeit</extracomment>
        <translation>Hindi dumating si %1</translation>
    </message>
    <message>
        <source>Neither came</source>
        <translation>Walang dumating</translation>
    </message>
    <message>
        <source>Swap sides</source>
        <translation>Makipagpalit</translation>
    </message>
    <message>
        <source>Change the pairing…</source>
        <translation>Baguhin ang tapatan…</translation>
    </message>
    <message>
        <source>Mark an absence…</source>
        <translation>Markahang liban…</translation>
    </message>
</context>
<context>
    <name>PairingRow</name>
    <message>
        <source>%1 against %2</source>
        <translation>%1 laban kay %2</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Ituloy</translation>
    </message>
    <message>
        <source>Board %1</source>
        <translation>Sungkaan %1</translation>
    </message>
</context>
<context>
    <name>Passage</name>
    <message>
        <source>Not legal: %1</source>
        <translation>Bawal: %1</translation>
    </message>
</context>
<context>
    <name>People</name>
    <message>
        <source>A name cannot be empty.</source>
        <translation>Hindi puwedeng blangko ang pangalan.</translation>
    </message>
    <message>
        <source>There is already a player called &quot;%1&quot;. Merge the two if they are one person.</source>
        <translation>May manlalaro nang nagngangalang &quot;%1&quot;. Pagsamahin ang dalawa kung iisang tao sila.</translation>
    </message>
    <message>
        <source>Another player in the same tournament is called &quot;%1&quot;.</source>
        <translation>May iba pang manlalaro sa parehong torneo na nagngangalang &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>Choose two different players to merge.</source>
        <translation>Pumili ng dalawang magkaibang manlalarong pagsasamahin.</translation>
    </message>
    <message>
        <source>There is no player called &quot;%1&quot;.</source>
        <translation>Walang manlalarong nagngangalang &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>These two are in the same tournament, so they cannot be one person.</source>
        <translation>Nasa iisang torneo ang dalawang ito, kaya hindi sila maaaring iisang tao.</translation>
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
        <translation>Magdagdag ng tao…</translation>
    </message>
</context>
<context>
    <name>PersonDialog</name>
    <message>
        <source>What is your name?</source>
        <translation>Ano ang pangalan mo?</translation>
    </message>
    <message>
        <source>Add a person</source>
        <translation>Magdagdag ng tao</translation>
    </message>
    <message>
        <source>Name and picture</source>
        <translation>Pangalan at larawan</translation>
    </message>
    <message>
        <source>Your games and progress are kept under it, on this computer only.</source>
        <translation>Sa pangalang ito nakatago ang mga laro at progreso mo, sa computer na ito lamang.</translation>
    </message>
    <message>
        <source>Not now</source>
        <extracomment>Leaves a question unanswered</extracomment>
        <translation>Hindi muna</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Kanselahin</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Idagdag</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>I-save</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Pangalan</translation>
    </message>
    <message>
        <source>Fox</source>
        <translation>Soro</translation>
    </message>
    <message>
        <source>Frog</source>
        <translation>Palaka</translation>
    </message>
    <message>
        <source>Panda</source>
        <translation>Panda</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>Kuwago</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>Pusa</translation>
    </message>
    <message>
        <source>Elephant</source>
        <translation>Elepante</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation>Kuneho</translation>
    </message>
    <message>
        <source>Penguin</source>
        <translation>Penguin</translation>
    </message>
    <message>
        <source>Lion</source>
        <translation>Leon</translation>
    </message>
    <message>
        <source>Koala</source>
        <translation>Koala</translation>
    </message>
    <message>
        <source>Bear</source>
        <translation>Oso</translation>
    </message>
    <message>
        <source>Chick</source>
        <translation>Sisiw</translation>
    </message>
</context>
<context>
    <name>PieceWords</name>
    <message>
        <source>seed seeds</source>
        <translation>sigay</translation>
    </message>
    <message>
        <source>shell shells</source>
        <translation>sigay</translation>
    </message>
    <message>
        <source>ball balls</source>
        <translation>sigay</translation>
    </message>
    <message>
        <source>marble marbles</source>
        <translation>sigay</translation>
    </message>
    <message>
        <source>stone stones</source>
        <extracomment>Every form that your other messages have of their word for a playing piece, with spaces between. The four other lists give the same forms in the same order, and replace these word for word. Repeat this list there if your word suits any piece, or if no word of the same gender does.</extracomment>
        <translation>sigay</translation>
    </message>
</context>
<context>
    <name>PitButton</name>
    <message numerus="yes">
        <source>%1, store: %n stone(s)</source>
        <extracomment>For a screen reader. %1 is a player</extracomment>
        <translation>
            <numerusform>%1, ulo: %n sigay</numerusform>
            <numerusform>%1, ulo: %n sigay</numerusform>
        </translation>
    </message>
    <message>
        <source>%2, pit %1: tuzdyk of %3</source>
        <extracomment>For a screen reader: a pit&apos;s name, its row&apos;s owner, and the player who claimed it</extracomment>
        <translation>%2, bahay %1: tuzdyk ni %3</translation>
    </message>
    <message numerus="yes">
        <source>%2, pit %1: %n stone(s)</source>
        <extracomment>A pit, for a screen reader: its owner, its name and its stones</extracomment>
        <translation>
            <numerusform>%2, bahay %1: %n sigay</numerusform>
            <numerusform>%2, bahay %1: %n sigay</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, in hand: %n stone(s)</source>
        <extracomment>For a screen reader. %1 is a player</extracomment>
        <translation>
            <numerusform>%1, sa kamay: %n sigay</numerusform>
            <numerusform>%1, sa kamay: %n sigay</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Mandarin square: the mandarin and %n stone(s)</source>
        <extracomment>For a screen reader</extracomment>
        <translation>
            <numerusform>Puwesto ng mandarin: ang mandarin at %n sigay</numerusform>
            <numerusform>Puwesto ng mandarin: ang mandarin at %n sigay</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Mandarin square: %n stone(s)</source>
        <translation>
            <numerusform>Puwesto ng mandarin: %n sigay</numerusform>
            <numerusform>Puwesto ng mandarin: %n sigay</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, store: a debt of %n</source>
        <extracomment>For a screen reader. %1 is a player</extracomment>
        <translation>
            <numerusform>%1, ulo: may utang na %n</numerusform>
            <numerusform>%1, ulo: may utang na %n</numerusform>
        </translation>
    </message>
    <message>
        <source>%2, pit %1: closed</source>
        <extracomment>For a screen reader: a pit&apos;s name and its owner</extracomment>
        <translation>%2, bahay %1: sarado</translation>
    </message>
    <message>
        <source>%1, the house</source>
        <extracomment>For a screen reader. %1 is a pit with its stones</extracomment>
        <translation>%1, ang nyumba</translation>
    </message>
    <message>
        <source>%1, under takasia</source>
        <translation>%1, naka-takasia</translation>
    </message>
    <message>
        <source>%1, claimed by %2</source>
        <extracomment>For a screen reader. %1 is a pit with its stones, and %2 a player</extracomment>
        <translation>%1, inangkin ni %2</translation>
    </message>
    <message>
        <source>%1, barred for this move</source>
        <extracomment>For a screen reader. %1 is a pit with its stones</extracomment>
        <translation>%1, bawal sa tirang ito</translation>
    </message>
    <message>
        <source>%1, not yet played</source>
        <translation>%1, hindi pa naititira</translation>
    </message>
</context>
<context>
    <name>PitValue</name>
    <message>
        <source>Best move</source>
        <translation>Pinakamahusay</translation>
    </message>
</context>
<context>
    <name>PlayWords</name>
    <message>
        <source>This pit is not sown.</source>
        <translation>Hindi inihuhulog ang laman ng bahay na ito.</translation>
    </message>
    <message numerus="yes">
        <source>You pick up and sow again %n time(s).</source>
        <extracomment>The sowing goes on from other pits</extracomment>
        <translation>
            <numerusform>Dadampot ka at maghuhulog ulit nang %n beses.</numerusform>
            <numerusform>Dadampot ka at maghuhulog ulit nang %n beses.</numerusform>
        </translation>
    </message>
    <message>
        <source>You end in your store.</source>
        <translation>Hihinto ka sa ulo ng panig mo.</translation>
    </message>
    <message numerus="yes">
        <source>You capture %n stone(s).</source>
        <translation>
            <numerusform>Makakakain ka ng %n sigay.</numerusform>
            <numerusform>Makakakain ka ng %n sigay.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You capture %n mandarin(s).</source>
        <translation>
            <numerusform>Makakakain ka ng %n mandarin.</numerusform>
            <numerusform>Makakakain ka ng %n mandarin.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your opponent gets %n stone(s).</source>
        <translation>
            <numerusform>Makakakuha ng %n sigay ang kalaban.</numerusform>
            <numerusform>Makakakuha ng %n sigay ang kalaban.</numerusform>
        </translation>
    </message>
    <message>
        <source>You claim a pit.</source>
        <translation>Makakaangkin ka ng isang bahay.</translation>
    </message>
    <message>
        <source>A pit of your opponent&apos;s comes under takasia.</source>
        <translation>Mata-takasia ang isang bahay ng kalaban.</translation>
    </message>
    <message>
        <source>You go again.</source>
        <translation>Ikaw ulit ang titira.</translation>
    </message>
    <message numerus="yes">
        <source>You got %n stone(s).</source>
        <translation>
            <numerusform>Nakakuha ka ng %n sigay.</numerusform>
            <numerusform>Nakakuha ka ng %n sigay.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 got %n stone(s).</source>
        <translation>
            <numerusform>Nakakuha si %1 ng %n sigay.</numerusform>
            <numerusform>Nakakuha si %1 ng %n sigay.</numerusform>
        </translation>
    </message>
    <message>
        <source>The pit with the lock is under takasia.</source>
        <translation>Naka-takasia ang bahay na may kandado.</translation>
    </message>
    <message numerus="yes">
        <source>You captured %n stone(s)!</source>
        <translation>
            <numerusform>Nakakain ka ng %n sigay!</numerusform>
            <numerusform>Nakakain ka ng %n sigay!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You captured %n mandarin(s)!</source>
        <translation>
            <numerusform>Nakakain ka ng %n mandarin!</numerusform>
            <numerusform>Nakakain ka ng %n mandarin!</numerusform>
        </translation>
    </message>
    <message>
        <source>You claimed a pit!</source>
        <translation>Nakaangkin ka ng bahay!</translation>
    </message>
    <message>
        <source>Extra turn!</source>
        <translation>Dagdag na tira!</translation>
    </message>
    <message numerus="yes">
        <source>%1 captured %n mandarin(s).</source>
        <translation>
            <numerusform>Nakakain si %1 ng %n mandarin.</numerusform>
            <numerusform>Nakakain si %1 ng %n mandarin.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 claimed a pit.</source>
        <translation>Nakaangkin ng bahay si %1.</translation>
    </message>
    <message>
        <source>%1 goes again.</source>
        <translation>Titira ulit si %1.</translation>
    </message>
    <message>
        <source>You may not take them all, so you capture nothing.</source>
        <translation>Bawal kunin lahat, kaya wala kang makakain.</translation>
    </message>
    <message>
        <source>That ends the game.</source>
        <translation>Diyan matatapos ang laro.</translation>
    </message>
    <message>
        <source>That ends the round.</source>
        <translation>Diyan matatapos ang yugto.</translation>
    </message>
    <message>
        <source>A new set begins.</source>
        <translation>Simula na ng bagong set.</translation>
    </message>
    <message>
        <source>A new round begins.</source>
        <translation>Simula na ng bagong yugto.</translation>
    </message>
    <message>
        <source>You bring in a stone.</source>
        <translation>Magpapasok ka ng isang sigay.</translation>
    </message>
    <message numerus="yes">
        <source>From this pit you sow %n stone(s).</source>
        <translation>
            <numerusform>Mula sa bahay na ito, maghuhulog ka ng %n sigay.</numerusform>
            <numerusform>Mula sa bahay na ito, maghuhulog ka ng %n sigay.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>And %n mandarin(s)!</source>
        <translation>
            <numerusform>At %n mandarin pa!</numerusform>
            <numerusform>At %n mandarin pa!</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 had an extra turn.</source>
        <translation>Nagkaroon ng dagdag na tira si %1.</translation>
    </message>
    <message numerus="yes">
        <source>%1 had %n turn(s) in a row.</source>
        <translation>
            <numerusform>Tumira si %1 nang %n beses na sunod-sunod.</numerusform>
            <numerusform>Tumira si %1 nang %n beses na sunod-sunod.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PlayableBoard</name>
    <message>
        <source>Board</source>
        <translation>Sungkaan</translation>
    </message>
    <message>
        <source>Swap sides</source>
        <translation>Makipagpalit</translation>
    </message>
</context>
<context>
    <name>Player</name>
    <message>
        <source>&quot;%2&quot;: the level must be from 1 to %1.</source>
        <translation>&quot;%2&quot;: dapat mula 1 hanggang %1 ang antas.</translation>
    </message>
    <message>
        <source>&quot;%2&quot;: the depth must be from 1 to %1.</source>
        <translation>&quot;%2&quot;: dapat mula 1 hanggang %1 ang lalim.</translation>
    </message>
    <message>
        <source>A name can have at most %1 characters.</source>
        <translation>Hanggang %1 karakter lang ang pangalan.</translation>
    </message>
    <message>
        <source>A name cannot begin with &quot;cpu:&quot;, which marks the computer.</source>
        <translation>Hindi puwedeng magsimula ang pangalan sa &quot;cpu:&quot;, na tanda ng computer.</translation>
    </message>
    <message>
        <source>Give the command that starts the engine.</source>
        <translation>Ibigay ang command na nagpapaandar sa engine.</translation>
    </message>
    <message>
        <source>&quot;%3&quot;: the rating must be from %1 to %2.</source>
        <translation>&quot;%3&quot;: dapat mula %1 hanggang %2 ang rating.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a computer player. Use cpu:1 to cpu:8, cpu:rating=N, cpu:depth=N or cpu:random.</source>
        <translation>Hindi manlalarong computer ang &quot;%1&quot;. Gamitin ang cpu:1 hanggang cpu:8, cpu:rating=N, cpu:depth=N o cpu:random.</translation>
    </message>
</context>
<context>
    <name>PlayerEditor</name>
    <message>
        <source>Edit player</source>
        <translation>Baguhin ang manlalaro</translation>
    </message>
    <message>
        <source>Merge into another player…</source>
        <translation>Isama sa ibang manlalaro…</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Burahin…</translation>
    </message>
    <message>
        <source>Merge %1 into another player</source>
        <translation>Isama si %1 sa ibang manlalaro</translation>
    </message>
    <message>
        <source>All the games go to the player you choose, and ratings are worked out again. This cannot be undone.</source>
        <translation>Mapupunta ang lahat ng laro sa manlalarong pipiliin mo, at kukuwentahin ulit ang mga rating. Hindi na ito mababawi.</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Isama</translation>
    </message>
    <message>
        <source>Choose a player</source>
        <translation>Pumili ng manlalaro</translation>
    </message>
    <message>
        <source>Delete %1?</source>
        <translation>Burahin si %1?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Burahin</translation>
    </message>
    <message>
        <source>%1 leaves the leaderboard and any running tournament, and loses all progress in lessons and puzzles. Other players keep their games, without this name. This cannot be undone.</source>
        <translation>Maaalis si %1 sa leaderboard at sa anumang kasalukuyang torneo, at mawawala ang lahat ng progreso niya sa mga aralin at puzzle. Mananatili ang mga laro ng ibang manlalaro, nang wala ang pangalang ito. Hindi na ito mababawi.</translation>
    </message>
</context>
<context>
    <name>PlayerPicker</name>
    <message>
        <source>Person</source>
        <translation>Tao</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Computer</translation>
    </message>
</context>
<context>
    <name>PlayerView</name>
    <message>
        <source>Rules: %1</source>
        <translation>Tuntunin: %1</translation>
    </message>
    <message>
        <source>Rating over time</source>
        <translation>Takbo ng rating</translation>
    </message>
    <message>
        <source>Head to head</source>
        <translation>Harapan</translation>
    </message>
    <message>
        <source>The line is drawn once the rating has settled, after some games against the computer or another named player.</source>
        <translation>Iguguhit ang linya kapag matatag na ang rating, makaraan ang ilang laro laban sa computer o sa ibang manlalarong may pangalan.</translation>
    </message>
    <message>
        <source>On the leaderboard</source>
        <translation>Sa leaderboard</translation>
    </message>
    <message>
        <source>Results, with or without help</source>
        <translation>Mga resulta, may tulong man o wala</translation>
    </message>
    <message>
        <source>Past games, under any rules</source>
        <translation>Mga dating laro, anumang tuntunin</translation>
    </message>
</context>
<context>
    <name>PlayerWords</name>
    <message>
        <source>First steps</source>
        <translation>Unang hakbang</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>Baguhan</translation>
    </message>
    <message>
        <source>Casual</source>
        <translation>Kaswal</translation>
    </message>
    <message>
        <source>Keen</source>
        <translation>Mahilig</translation>
    </message>
    <message>
        <source>Club player</source>
        <translation>Beterano</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Eksperto</translation>
    </message>
    <message>
        <source>Master</source>
        <translation>Maestro</translation>
    </message>
    <message>
        <source>Champion</source>
        <translation>Kampeon</translation>
    </message>
    <message>
        <source>Level %1 · %2</source>
        <extracomment>A level&apos;s number and name</extracomment>
        <translation>Antas %1 · %2</translation>
    </message>
    <message numerus="yes">
        <source>Looks %n move(s) ahead</source>
        <translation>
            <numerusform>Tumatanaw nang %n tira</numerusform>
            <numerusform>Tumatanaw nang %n tira</numerusform>
        </translation>
    </message>
    <message>
        <source>Random moves</source>
        <translation>Tsambang tira</translation>
    </message>
    <message>
        <source>South</source>
        <translation>Timog</translation>
    </message>
    <message>
        <source>North</source>
        <translation>Hilaga</translation>
    </message>
    <message>
        <source>Player 1</source>
        <translation>Manlalaro 1</translation>
    </message>
    <message>
        <source>Player 2</source>
        <translation>Manlalaro 2</translation>
    </message>
    <message>
        <source>Computer (%1)</source>
        <extracomment>%1 is South or North</extracomment>
        <translation>Computer (%1)</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Computer</translation>
    </message>
    <message>
        <source>%1 – %2</source>
        <extracomment>The two stores, in the order of the players&apos; names</extracomment>
        <translation>%1 – %2</translation>
    </message>
    <message>
        <source>The two players need different names.</source>
        <translation>Dapat magkaiba ang pangalan ng dalawang manlalaro.</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>Panalo si %1</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Tabla</translation>
    </message>
    <message>
        <source>%1 resigned.</source>
        <translation>Sumuko si %1.</translation>
    </message>
    <message>
        <source>%1 ran out of time.</source>
        <translation>Naubusan ng oras si %1.</translation>
    </message>
    <message>
        <source>The players agreed to a draw.</source>
        <translation>Nagkasundo sa tabla ang mga manlalaro.</translation>
    </message>
    <message>
        <source>This is the result in the record.</source>
        <translation>Ito ang resultang nasa tala.</translation>
    </message>
    <message>
        <source>Game over: %1.</source>
        <extracomment>The result, such as &quot;Ada wins&quot;</extracomment>
        <translation>Tapos ang laro: %1.</translation>
    </message>
    <message>
        <source>Game over: %3, %1-%2.</source>
        <extracomment>The result, such as &quot;Ada wins&quot;, and the two stores</extracomment>
        <translation>Tapos ang laro: %3, %1-%2.</translation>
    </message>
    <message>
        <source>Rating %1</source>
        <translation>Rating %1</translation>
    </message>
    <message>
        <source>%1 was away for too long.</source>
        <translation>Masyadong matagal nawala si %1.</translation>
    </message>
    <message>
        <source>The connection was lost, and both players claimed the game.</source>
        <translation>Naputol ang koneksiyon, at parehong inangkin ng mga manlalaro ang panalo.</translation>
    </message>
    <message>
        <source>%1 (level %2)</source>
        <extracomment>One of the computer&apos;s characters</extracomment>
        <translation>%1 (antas %2)</translation>
    </message>
</context>
<context>
    <name>PrintedTournament</name>
    <message>
        <source>Board %1</source>
        <translation>Sungkaan %1</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>Stones</source>
        <translation>Sigay</translation>
    </message>
    <message>
        <source>Signature</source>
        <translation>Lagda</translation>
    </message>
    <message>
        <source>Certificate</source>
        <translation>Sertipiko</translation>
    </message>
    <message>
        <source>Place %1 of %2</source>
        <translation>Ika-%1 sa %2</translation>
    </message>
    <message>
        <source>Points: %1</source>
        <translation>Puntos: %1</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Petsa</translation>
    </message>
    <message>
        <source>For taking part</source>
        <translation>Para sa paglahok</translation>
    </message>
</context>
<context>
    <name>ProgressFile</name>
    <message>
        <source>The file of your progress in lessons and puzzles was damaged. It is kept as %1.</source>
        <translation>Nasira ang file ng progreso mo sa mga aralin at puzzle. Nakatago ito bilang %1.</translation>
    </message>
    <message>
        <source>%1 is from a newer Sowstone and is left as it is, so new progress is not saved.</source>
        <translation>Galing ang %1 sa mas bagong Sowstone at hindi ito ginalaw, kaya hindi nase-save ang bagong progreso.</translation>
    </message>
    <message>
        <source>%1 cannot be opened for writing, so new progress is not saved.</source>
        <translation>Hindi mabuksan ang %1 para sulatan, kaya hindi nase-save ang bagong progreso.</translation>
    </message>
</context>
<context>
    <name>ProgressView</name>
    <message>
        <source>Progress</source>
        <translation>Progreso</translation>
    </message>
    <message>
        <source>Who is playing</source>
        <translation>Sino ang naglalaro</translation>
    </message>
    <message>
        <source>Everything grows from one seed</source>
        <translation>Lahat ay nagmumula sa isang binhi</translation>
    </message>
    <message>
        <source>Try another game</source>
        <translation>Sumubok ng ibang laro</translation>
    </message>
    <message>
        <source>You have beaten the best in %1.</source>
        <translation>Natalo mo na ang pinakamagaling sa %1.</translation>
    </message>
    <message>
        <source>Your stars in %1</source>
        <extracomment>%1 is a game</extracomment>
        <translation>Mga bituin mo sa %1</translation>
    </message>
    <message>
        <source>Badges</source>
        <translation>Mga badge</translation>
    </message>
    <message>
        <source>Games that you have visited</source>
        <translation>Mga larong nasubukan mo na</translation>
    </message>
    <message>
        <source>Your stars and badges will gather here, from your first game on.</source>
        <translation>Dito maiipon ang mga bituin at badge mo, simula sa una mong laro.</translation>
    </message>
    <message>
        <source>Go on with %1</source>
        <translation>Ituloy kay %1</translation>
    </message>
    <message>
        <source>A win earns one star. A win without help earns two. Three wins without help earn all three.</source>
        <translation>Isang bituin sa panalo. Dalawa sa panalong walang tulong. Kumpleto ang tatlo kapag tatlong beses kang nanalo nang walang tulong.</translation>
    </message>
    <message>
        <source>Finish a game to add it here.</source>
        <translation>Tapusin ang isang laro para maidagdag ito rito.</translation>
    </message>
</context>
<context>
    <name>ProjectorBracket</name>
    <message>
        <source>Board %1</source>
        <translation>Sungkaan %1</translation>
    </message>
</context>
<context>
    <name>ProjectorPodium</name>
    <message>
        <source>Points: %1</source>
        <translation>Puntos: %1</translation>
    </message>
</context>
<context>
    <name>ProjectorRows</name>
    <message>
        <source>Board</source>
        <extracomment>One of the numbered places at which a round&apos;s games are played</extracomment>
        <translation>Sungkaan</translation>
    </message>
    <message>
        <source>South starts</source>
        <translation>Timog ang una</translation>
    </message>
    <message>
        <source>North</source>
        <translation>Hilaga</translation>
    </message>
</context>
<context>
    <name>ProjectorScreen</name>
    <message>
        <source>Time is up</source>
        <translation>Tapos na ang oras</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Bumalik</translation>
    </message>
    <message>
        <source>Projector</source>
        <translation>Projector</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Susunod</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Ihinto</translation>
    </message>
    <message>
        <source>Start the timer</source>
        <translation>Simulan ang timer</translation>
    </message>
    <message>
        <source>Minutes</source>
        <translation>Minuto</translation>
    </message>
    <message>
        <source>Reset the timer</source>
        <translation>I-reset ang timer</translation>
    </message>
</context>
<context>
    <name>PuzzleListView</name>
    <message>
        <source>Puzzles: %1</source>
        <translation>Mga puzzle: %1</translation>
    </message>
    <message>
        <source>Next unsolved</source>
        <translation>Susunod na lulutasin</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 sa %2</translation>
    </message>
    <message>
        <source>Puzzle %1</source>
        <translation>Puzzle %1</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>I-save bilang PDF…</translation>
    </message>
</context>
<context>
    <name>PuzzleSheet</name>
    <message>
        <source>Answers</source>
        <translation>Mga sagot</translation>
    </message>
</context>
<context>
    <name>PuzzleView</name>
    <message>
        <source>Show solution</source>
        <translation>Ipakita ang sagot</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Subukan ulit</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Susunod</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Tip</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Tapos na</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>Nalutas!</translation>
    </message>
</context>
<context>
    <name>PuzzleWords</name>
    <message numerus="yes">
        <source>Capture %n stone(s) this turn.</source>
        <translation>
            <numerusform>Kumain ng %n sigay sa tirang ito.</numerusform>
            <numerusform>Kumain ng %n sigay sa tirang ito.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Set a trap and capture %n stone(s).</source>
        <translation>
            <numerusform>Maglagay ng bitag at kumain ng %n sigay.</numerusform>
            <numerusform>Maglagay ng bitag at kumain ng %n sigay.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Add %n stone(s) to your store this turn.</source>
        <translation>
            <numerusform>Magdagdag ng %n sigay sa ulo mo sa tirang ito.</numerusform>
            <numerusform>Magdagdag ng %n sigay sa ulo mo sa tirang ito.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Earn %n extra turn(s) in a row.</source>
        <translation>
            <numerusform>Kumuha ng %n sunod-sunod na dagdag na tira.</numerusform>
            <numerusform>Kumuha ng %n sunod-sunod na dagdag na tira.</numerusform>
        </translation>
    </message>
    <message>
        <source>Set a trap and claim a tuzdyk.</source>
        <translation>Maglagay ng bitag at umangkin ng tuzdyk.</translation>
    </message>
    <message numerus="yes">
        <source>Claim %n pit(s) this turn.</source>
        <translation>
            <numerusform>Umangkin ng %n bahay sa tirang ito.</numerusform>
            <numerusform>Umangkin ng %n bahay sa tirang ito.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Set a trap and claim %n pit(s).</source>
        <translation>
            <numerusform>Maglagay ng bitag at umangkin ng %n bahay.</numerusform>
            <numerusform>Maglagay ng bitag at umangkin ng %n bahay.</numerusform>
        </translation>
    </message>
    <message>
        <source>Find the only winning move.</source>
        <translation>Hanapin ang tanging tirang magpapanalo.</translation>
    </message>
    <message>
        <source>Find the best move.</source>
        <translation>Hanapin ang pinakamahusay na tira.</translation>
    </message>
    <message>
        <source>You play the pits that glow.</source>
        <translation>Sa iyo ang mga bahay na umiilaw.</translation>
    </message>
    <message numerus="yes">
        <source>In your game you played %1, which cost %n stone(s).</source>
        <translation>
            <numerusform>Sa laro mo, itinira mo ang %1 at nalugi ka ng %n sigay.</numerusform>
            <numerusform>Sa laro mo, itinira mo ang %1 at nalugi ka ng %n sigay.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In your game you played %1, which cost about %n stone(s). That is an estimate, and so is the solution.</source>
        <translation>
            <numerusform>Sa laro mo, itinira mo ang %1 at nalugi ka ng mga %n sigay. Tantiya lang iyon, pati ang sagot.</numerusform>
            <numerusform>Sa laro mo, itinira mo ang %1 at nalugi ka ng mga %n sigay. Tantiya lang iyon, pati ang sagot.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You have %n turn(s), and your opponent will try to stop you.</source>
        <translation>
            <numerusform>May %n tira ka, at susubukan kang pigilan ng kalaban.</numerusform>
            <numerusform>May %n tira ka, at susubukan kang pigilan ng kalaban.</numerusform>
        </translation>
    </message>
    <message>
        <source>Extra turns count as part of your turn.</source>
        <translation>Bahagi pa rin ng tira mo ang mga dagdag na tira.</translation>
    </message>
    <message>
        <source>Proven</source>
        <translation>Tiyak</translation>
    </message>
    <message>
        <source>Estimated</source>
        <translation>Tantiya</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Madali</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Katamtaman</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Mahirap</translation>
    </message>
    <message>
        <source>That is the move from your game. Look for another.</source>
        <translation>Iyan ang tira sa laro mo. Humanap ng iba.</translation>
    </message>
    <message>
        <source>There is a better move.</source>
        <translation>May mas mahusay na tira.</translation>
    </message>
    <message>
        <source>There seems to be a better move.</source>
        <translation>Mukhang may mas mahusay na tira.</translation>
    </message>
    <message>
        <source>After that move your opponent can stop you from winning.</source>
        <translation>Pagkatapos ng tirang iyan, mapipigilan ka ng kalaban na manalo.</translation>
    </message>
    <message>
        <source>Not that way. Try another pit.</source>
        <translation>Hindi ganyan. Sumubok ng ibang bahay.</translation>
    </message>
    <message>
        <source>That way gets you %1, but you need %2.</source>
        <translation>%1 ang makukuha mo riyan, pero %2 ang kailangan mo.</translation>
    </message>
    <message>
        <source>That way you earn only %1 of the %2 extra turns.</source>
        <translation>%1 lang sa %2 dagdag na tira ang makukuha mo riyan.</translation>
    </message>
    <message>
        <source>The game went on with %1, but there is a better move.</source>
        <extracomment>%1 is a move</extracomment>
        <translation>%1 ang itinira sa laro, pero may mas mabuting tira.</translation>
    </message>
    <message>
        <source>That is an estimate.</source>
        <translation>Tantiya lang iyon.</translation>
    </message>
    <message>
        <source>That is the move from the game. Look for another.</source>
        <translation>Iyan ang itinira sa laro. Humanap ng iba.</translation>
    </message>
</context>
<context>
    <name>Questions</name>
    <message>
        <source>How many pits are in a row?</source>
        <translation>Ilan ang bahay sa isang hanay?</translation>
    </message>
    <message>
        <source>How many stones start in each pit?</source>
        <translation>Ilan ang sigay ng bawat bahay sa simula?</translation>
    </message>
    <message>
        <source>How many rows are there?</source>
        <translation>Ilan ang hanay?</translation>
    </message>
    <message>
        <source>Which board do you play on?</source>
        <translation>Sa aling sungkaan ka maglalaro?</translation>
    </message>
    <message>
        <source>Plank</source>
        <translation>Tablang kahoy</translation>
    </message>
    <message>
        <source>Carved</source>
        <translation>Inukit</translation>
    </message>
    <message>
        <source>Boat</source>
        <translation>Bangka</translation>
    </message>
    <message>
        <source>Slots</source>
        <translation>May uka</translation>
    </message>
    <message>
        <source>Inlaid</source>
        <translation>May kalupkop</translation>
    </message>
    <message>
        <source>Folding</source>
        <translation>Natitiklop</translation>
    </message>
    <message>
        <source>Earth</source>
        <translation>Lupa</translation>
    </message>
    <message>
        <source>Sand</source>
        <translation>Buhangin</translation>
    </message>
    <message>
        <source>What do you play with?</source>
        <translation>Ano ang ipanlalaro mo?</translation>
    </message>
    <message>
        <source>Glass</source>
        <translation>Kristal</translation>
    </message>
    <message>
        <source>Nuts</source>
        <translation>Nuwes</translation>
    </message>
    <message>
        <source>Shells</source>
        <translation>Kabibe</translation>
    </message>
    <message>
        <source>Balls</source>
        <translation>Bola</translation>
    </message>
    <message>
        <source>Marbles</source>
        <translation>Holen</translation>
    </message>
    <message>
        <source>Seeds</source>
        <translation>Buto</translation>
    </message>
    <message>
        <source>Tamarind</source>
        <translation>Sampalok</translation>
    </message>
    <message>
        <source>Pebbles</source>
        <translation>Munting bato</translation>
    </message>
    <message>
        <source>Which way do you sow?</source>
        <translation>Saang direksiyon ka maghuhulog?</translation>
    </message>
    <message>
        <source>Counter-clockwise</source>
        <translation>Pasalungat sa orasan</translation>
    </message>
    <message>
        <source>Clockwise</source>
        <translation>Ayon sa orasan</translation>
    </message>
    <message>
        <source>Either way</source>
        <translation>Kahit alin</translation>
    </message>
    <message>
        <source>Do you sow into your store?</source>
        <translation>Hinuhulugan mo ba ang ulo mo sa sungkaan?</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Hindi</translation>
    </message>
    <message>
        <source>Yes</source>
        <extracomment>Agrees to have the endings of a game worked out</extracomment>
        <translation>Oo</translation>
    </message>
    <message>
        <source>Yes, and ending there earns a move</source>
        <translation>Oo, at may dagdag na tira kung doon matapos</translation>
    </message>
    <message>
        <source>What if your last stone lands among others?</source>
        <translation>Paano kung bumagsak ang huling sigay mo sa bahay na may laman?</translation>
    </message>
    <message>
        <source>The move ends</source>
        <translation>Tapos ang tira</translation>
    </message>
    <message>
        <source>Lift them and sow on</source>
        <translation>Dakutin at ituloy ang hulog</translation>
    </message>
    <message>
        <source>Lift them and turn round</source>
        <translation>Dakutin at bumuwelta</translation>
    </message>
    <message>
        <source>Always go on from the next pit</source>
        <translation>Laging ituloy mula sa susunod na bahay</translation>
    </message>
    <message>
        <source>Where does the first stone go?</source>
        <translation>Saan ihuhulog ang unang sigay?</translation>
    </message>
    <message>
        <source>Into the next pit</source>
        <translation>Sa susunod na bahay</translation>
    </message>
    <message>
        <source>Back into its own pit</source>
        <translation>Pabalik sa pinagmulan</translation>
    </message>
    <message>
        <source>On a full lap, do you skip the pit you started from?</source>
        <translation>Kapag nakabuo ng isang ikot, lalaktawan ba ang bahay na pinagmulan?</translation>
    </message>
    <message>
        <source>May you play a single stone?</source>
        <translation>Puwede bang itira ang nag-iisang sigay?</translation>
    </message>
    <message>
        <source>Only if you have nothing else</source>
        <translation>Kung wala nang iba</translation>
    </message>
    <message>
        <source>How does the game begin?</source>
        <translation>Paano nagsisimula ang laro?</translation>
    </message>
    <message>
        <source>In turns</source>
        <translation>Salitan</translation>
    </message>
    <message>
        <source>The second player may swap sides</source>
        <translation>Puwedeng makipagpalit ang ikalawang manlalaro</translation>
    </message>
    <message>
        <source>Both sow at once</source>
        <translation>Sabay na maghuhulog</translation>
    </message>
    <message>
        <source>How do you capture?</source>
        <translation>Paano ka kumakain ng sigay?</translation>
    </message>
    <message>
        <source>Not at all</source>
        <translation>Walang kainan</translation>
    </message>
    <message>
        <source>From an empty pit, the pit opposite</source>
        <translation>Mula sa bakante, ang katapat na bahay</translation>
    </message>
    <message>
        <source>By making a number</source>
        <translation>Sa pagbuo ng takdang bilang</translation>
    </message>
    <message>
        <source>The pit after your last stone</source>
        <translation>Ang bahay kasunod ng huling sigay mo</translation>
    </message>
    <message>
        <source>Across an empty pit</source>
        <translation>Lampas sa bakanteng bahay</translation>
    </message>
    <message>
        <source>How many stones must that pit hold?</source>
        <translation>Ilang sigay dapat ang laman ng bahay na iyon?</translation>
    </message>
    <message>
        <source>Any number</source>
        <translation>Kahit ilan</translation>
    </message>
    <message>
        <source>On which side must it be?</source>
        <translation>Saang panig dapat ito?</translation>
    </message>
    <message>
        <source>Either side</source>
        <translation>Kahit saang panig</translation>
    </message>
    <message>
        <source>Your opponent&apos;s</source>
        <translation>Sa kalaban</translation>
    </message>
    <message>
        <source>Do you take your last stone too?</source>
        <translation>Kukunin mo rin ba ang huling sigay mo?</translation>
    </message>
    <message>
        <source>Even with nothing opposite</source>
        <translation>Kahit bakante ang katapat</translation>
    </message>
    <message>
        <source>Must you pass your store first?</source>
        <translation>Dapat bang dumaan muna sa ulo mo?</translation>
    </message>
    <message>
        <source>Can one capture take a run of pits?</source>
        <translation>Puwede bang sunod-sunod na bahay ang makuha sa isang kain?</translation>
    </message>
    <message>
        <source>Backwards</source>
        <translation>Paatras</translation>
    </message>
    <message>
        <source>Onwards</source>
        <translation>Pasulong</translation>
    </message>
    <message>
        <source>What follows a capture?</source>
        <translation>Ano ang kasunod ng kain?</translation>
    </message>
    <message>
        <source>Another move</source>
        <translation>Isa pang tira</translation>
    </message>
    <message>
        <source>Sow on from your last stone</source>
        <translation>Ituloy mula sa huling sigay mo</translation>
    </message>
    <message>
        <source>Sow on beyond the capture</source>
        <translation>Ituloy lampas sa kinain</translation>
    </message>
    <message>
        <source>Sow the captured stones</source>
        <translation>Ihulog ang mga nakaing sigay</translation>
    </message>
    <message>
        <source>May you capture all your opponent&apos;s stones?</source>
        <translation>Puwede bang kainin ang lahat ng sigay ng kalaban?</translation>
    </message>
    <message>
        <source>That move captures nothing</source>
        <translation>Walang makakain ang tirang iyon</translation>
    </message>
    <message>
        <source>That move is forbidden</source>
        <translation>Bawal ang tirang iyon</translation>
    </message>
    <message>
        <source>Is a pit taken on the way when it reaches a number?</source>
        <translation>Kinukuha ba sa daan ang laman ng bahay kapag umabot sa takdang bilang?</translation>
    </message>
    <message>
        <source>Who takes it?</source>
        <translation>Sino ang kukuha?</translation>
    </message>
    <message>
        <source>The pit&apos;s owner</source>
        <translation>May-ari ng bahay</translation>
    </message>
    <message>
        <source>The sower</source>
        <translation>Ang naghulog</translation>
    </message>
    <message>
        <source>Can you claim a pit for good by making a number in it?</source>
        <translation>Maaangkin mo ba nang tuluyan ang bahay kapag nakabuo ka roon ng takdang bilang?</translation>
    </message>
    <message>
        <source>On which side can you claim?</source>
        <translation>Saang panig ka puwedeng umangkin?</translation>
    </message>
    <message>
        <source>Who wins?</source>
        <translation>Sino ang panalo?</translation>
    </message>
    <message>
        <source>Whoever has more stones</source>
        <translation>Ang mas maraming sigay</translation>
    </message>
    <message>
        <source>Whoever can still move</source>
        <translation>Ang makakatira pa</translation>
    </message>
    <message>
        <source>Can the game end early?</source>
        <translation>Puwede bang matapos nang maaga ang laro?</translation>
    </message>
    <message>
        <source>When someone has more than half</source>
        <translation>Kapag may nakahigit sa kalahati</translation>
    </message>
    <message>
        <source>When a row is empty</source>
        <translation>Kapag may bakanteng hanay</translation>
    </message>
    <message>
        <source>What if you cannot move?</source>
        <translation>Paano kung hindi ka makatira?</translation>
    </message>
    <message>
        <source>The game ends</source>
        <translation>Tapos ang laro</translation>
    </message>
    <message>
        <source>You pass</source>
        <translation>Pas ka muna</translation>
    </message>
    <message>
        <source>Must you give stones to an opponent who has none?</source>
        <translation>Dapat bang bigyan ng sigay ang kalabang naubusan?</translation>
    </message>
    <message>
        <source>If you can</source>
        <translation>Kung kaya</translation>
    </message>
    <message>
        <source>Yes, or the game ends</source>
        <translation>Oo, kundi ay tapos ang laro</translation>
    </message>
    <message>
        <source>Who gets the stones that are left?</source>
        <translation>Kanino mapupunta ang natirang mga sigay?</translation>
    </message>
    <message>
        <source>Each takes their own</source>
        <translation>Kanya-kanyang kuha</translation>
    </message>
    <message>
        <source>Whoever ran out</source>
        <translation>Sa naubusan</translation>
    </message>
    <message>
        <source>Whoever moved last</source>
        <translation>Sa huling tumira</translation>
    </message>
    <message>
        <source>They are shared</source>
        <translation>Paghahatian</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>Wala</translation>
    </message>
    <message>
        <source>How many rounds do you play?</source>
        <translation>Ilang yugto ang lalaruin?</translation>
    </message>
    <message>
        <source>How does the next round start?</source>
        <translation>Paano nagsisimula ang susunod na yugto?</translation>
    </message>
    <message>
        <source>Each refills from their first pit</source>
        <translation>Magpupuno mula sa kani-kaniyang unang bahay</translation>
    </message>
    <message>
        <source>Each refills from their last pit</source>
        <translation>Magpupuno mula sa kani-kaniyang huling bahay</translation>
    </message>
    <message>
        <source>The winner takes over pits</source>
        <translation>Aagaw ng mga bahay ang nanalo</translation>
    </message>
    <message>
        <source>Afresh</source>
        <translation>Panibago</translation>
    </message>
    <message>
        <source>Who opens it?</source>
        <translation>Sino ang mauuna roon?</translation>
    </message>
    <message>
        <source>The loser</source>
        <translation>Ang natalo</translation>
    </message>
    <message>
        <source>The winner</source>
        <translation>Ang nanalo</translation>
    </message>
    <message>
        <source>That does not go with an answer under %1: %2</source>
        <extracomment>%1 is a group of questions, and %2 one of them</extracomment>
        <translation>Hindi iyan tugma sa isang sagot sa ilalim ng %1: %2</translation>
    </message>
    <message>
        <source>That does not go with this game&apos;s special rules. Start from a simpler game.</source>
        <translation>Hindi iyan tugma sa mga espesyal na tuntunin ng larong ito. Magsimula sa mas simpleng laro.</translation>
    </message>
    <message>
        <source>The game would be over before its first move.</source>
        <translation>Matatapos ang laro bago pa ang unang tira.</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>Sariling tuntunin</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Sungkaan</translation>
    </message>
    <message>
        <source>Sowing</source>
        <translation>Paghuhulog</translation>
    </message>
    <message>
        <source>Capturing</source>
        <translation>Pagkain</translation>
    </message>
    <message>
        <source>The end</source>
        <translation>Ang wakas</translation>
    </message>
    <message>
        <source>Your own side</source>
        <translation>Sa iyong panig</translation>
    </message>
</context>
<context>
    <name>QuitGuard</name>
    <message>
        <source>Every move is saved now.</source>
        <translation>Naka-save na ang lahat ng tira.</translation>
    </message>
    <message>
        <source>Quit and lose moves?</source>
        <translation>Umalis kahit mawala ang mga tira?</translation>
    </message>
    <message>
        <source>If you stay, Sowstone goes on trying. You can also save the game as a file, with Ctrl+S.</source>
        <translation>Kung mananatili ka, patuloy na susubok ang Sowstone. Puwede mo ring i-save ang laro bilang file gamit ang Ctrl+S.</translation>
    </message>
    <message>
        <source>Stay</source>
        <translation>Manatili</translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <translation>Umalis pa rin</translation>
    </message>
</context>
<context>
    <name>ReasonWords</name>
    <message numerus="yes">
        <source>This move lets %1 capture %n stone(s).</source>
        <extracomment>%1 is the other player</extracomment>
        <translation>
            <numerusform>Dahil dito, makakakain si %1 ng %n sigay.</numerusform>
            <numerusform>Dahil dito, makakakain si %1 ng %n sigay.</numerusform>
        </translation>
    </message>
    <message>
        <source>That comes later on.</source>
        <translation>Mangyayari iyon sa bandang huli.</translation>
    </message>
    <message>
        <source>The capture is made by a pile that goes all round the board.</source>
        <translation>Galing ang kain sa tumpok na umiikot sa buong sungkaan.</translation>
    </message>
    <message>
        <source>%1 makes a tuzdyk.</source>
        <extracomment>%1 is a player, here and in the sentences like this one</extracomment>
        <translation>Makakaangkin ng tuzdyk si %1.</translation>
    </message>
    <message>
        <source>%1 wins a pit for good.</source>
        <translation>Tuluyang makakaangkin ng bahay si %1.</translation>
    </message>
    <message>
        <source>%1 loses the house.</source>
        <translation>Mawawalan ng nyumba si %1.</translation>
    </message>
    <message>
        <source>%1 is left with nothing to play.</source>
        <translation>Mauubusan ng maititira si %1.</translation>
    </message>
    <message>
        <source>%1 gets more of the stones that are left at the end.</source>
        <translation>Mas marami ang makukuha ni %1 sa mga sigay na matitira sa dulo.</translation>
    </message>
    <message>
        <source>%1 gets more extra turns.</source>
        <translation>Mas marami ang dagdag na tira ni %1.</translation>
    </message>
    <message>
        <source>%1 gets more stones into the store.</source>
        <translation>Mas maraming sigay ang maipapasok ni %1 sa ulo.</translation>
    </message>
    <message>
        <source>%1 has more moves in reserve.</source>
        <extracomment>Moves that give nothing away, and so let the player wait</extracomment>
        <translation>Mas marami ang reserbang tira ni %1.</translation>
    </message>
    <message>
        <source>%1 captures more: %2 in all, instead of %3.</source>
        <extracomment>%2 and %3 are numbers of stones, in this line of play and in the other</extracomment>
        <translation>Mas marami ang makakain ni %1: %2 lahat, sa halip na %3.</translation>
    </message>
    <message>
        <source>This move means that %1</source>
        <extracomment>%1 is a whole sentence on what follows, such as &quot;Ada makes a tuzdyk.&quot;, here and in those like this one</extracomment>
        <translation>Pagkatapos ng tirang ito: %1</translation>
    </message>
    <message>
        <source>With the better move, %1</source>
        <translation>Sa mas mahusay na tira: %1</translation>
    </message>
    <message>
        <source>With the next best move, %1</source>
        <translation>Sa pangalawang pinakamahusay na tira: %1</translation>
    </message>
    <message>
        <source>With a weaker move, %1</source>
        <translation>Sa mas mahinang tira: %1</translation>
    </message>
    <message>
        <source>Compared with the next best move, %1</source>
        <translation>Kumpara sa pangalawang pinakamahusay na tira: %1</translation>
    </message>
    <message>
        <source>Compared with a weaker move, %1</source>
        <translation>Kumpara sa mas mahinang tira: %1</translation>
    </message>
</context>
<context>
    <name>RecordActions</name>
    <message>
        <source>Game records (*.ogn *.pgn *.txt)</source>
        <translation>Mga tala ng laro (*.ogn *.pgn *.txt)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Lahat ng file (*)</translation>
    </message>
    <message>
        <source>Game records (*.ogn)</source>
        <translation>Mga tala ng laro (*.ogn)</translation>
    </message>
    <message>
        <source>Game records (*.pgn)</source>
        <translation>Mga tala ng laro (*.pgn)</translation>
    </message>
    <message>
        <source>Open a game</source>
        <translation>Magbukas ng laro</translation>
    </message>
    <message>
        <source>Save the game</source>
        <translation>I-save ang laro</translation>
    </message>
    <message>
        <source>Drop to open</source>
        <translation>Bitawan para buksan</translation>
    </message>
</context>
<context>
    <name>RepertoireDialog</name>
    <message>
        <source>Add to the repertoire of %1</source>
        <translation>Idagdag sa repertoire ni %1</translation>
    </message>
    <message>
        <source>The moves up to here are added. You will be asked for those of your side, less often as you learn them.</source>
        <translation>Idaragdag ang mga tira hanggang dito. Itatanong ang sa panig mo, nang padalang habang natututuhan mo.</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Idagdag</translation>
    </message>
    <message>
        <source>Your side</source>
        <translation>Panig mo</translation>
    </message>
    <message>
        <source>As South</source>
        <translation>Bilang Timog</translation>
    </message>
    <message>
        <source>As North</source>
        <translation>Bilang Hilaga</translation>
    </message>
    <message>
        <source>Also the moves and variations that follow</source>
        <translation>Pati ang mga kasunod na tira at baryasyon</translation>
    </message>
    <message>
        <source>Added to your repertoire. Positions in it: %L1</source>
        <translation>Naidagdag sa repertoire mo. Mga posisyon dito: %L1</translation>
    </message>
</context>
<context>
    <name>RepertoireView</name>
    <message>
        <source>Drill</source>
        <extracomment>A verb: be asked the moves of a repertoire</extracomment>
        <translation>Magsanay</translation>
    </message>
    <message>
        <source>Drill all anyway</source>
        <translation>Sanayin pa rin lahat</translation>
    </message>
    <message>
        <source>Remove this line</source>
        <translation>Alisin ang linyang ito</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Alisin</translation>
    </message>
</context>
<context>
    <name>ResultPanel</name>
    <message>
        <source>Review</source>
        <translation>Repaso</translation>
    </message>
    <message>
        <source>Show the board</source>
        <translation>Ipakita ang sungkaan</translation>
    </message>
    <message>
        <source>What is your name?</source>
        <translation>Ano ang pangalan mo?</translation>
    </message>
    <message>
        <source>Take on %1</source>
        <extracomment>%1 is the character on the next level</extracomment>
        <translation>Hamunin si %1</translation>
    </message>
    <message>
        <source>An easier game with %1</source>
        <extracomment>%1 is the character on the level below</extracomment>
        <translation>Mas madaling laro kay %1</translation>
    </message>
    <message>
        <source>Try with a head start</source>
        <translation>Subukan nang may partida</translation>
    </message>
</context>
<context>
    <name>ResultWords</name>
    <message>
        <source>It&apos;s a draw!</source>
        <translation>Tabla!</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>Panalo ka!</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>Panalo si %1!</translation>
    </message>
    <message numerus="yes">
        <source>So close! You were only %n stone(s) behind.</source>
        <translation>
            <numerusform>Muntik na! %n sigay lang ang lamang sa iyo.</numerusform>
            <numerusform>Muntik na! %n sigay lang ang lamang sa iyo.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your best move captured %n stone(s).</source>
        <translation>
            <numerusform>Nakakain ng %n sigay ang pinakamahusay mong tira.</numerusform>
            <numerusform>Nakakain ng %n sigay ang pinakamahusay mong tira.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You earned %n extra turn(s).</source>
        <translation>
            <numerusform>Nakakuha ka ng %n dagdag na tira.</numerusform>
            <numerusform>Nakakuha ka ng %n dagdag na tira.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You have won %n game(s) each.</source>
        <translation>
            <numerusform>Tig-%n panalo na kayo.</numerusform>
            <numerusform>Tig-%n panalo na kayo.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You lead by %n game(s) to %1.</source>
        <extracomment>As in &quot;You lead by 3 games to 1.&quot;</extracomment>
        <translation>
            <numerusform>Lamang ka, %n panalo laban sa %1.</numerusform>
            <numerusform>Lamang ka, %n panalo laban sa %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 leads by %n game(s) to %2.</source>
        <extracomment>As in &quot;Ada leads by 3 games to 1.&quot;</extracomment>
        <translation>
            <numerusform>Lamang si %1 sa iskor na %n–%2.</numerusform>
            <numerusform>Lamang si %1 sa iskor na %n–%2.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 wins this time.</source>
        <translation>Si %1 ang panalo ngayon.</translation>
    </message>
    <message numerus="yes">
        <source>The %n stone(s) left on the board went to %1.</source>
        <translation>
            <numerusform>Napunta kay %1 ang %n sigay na natira sa sungkaan.</numerusform>
            <numerusform>Napunta kay %1 ang %n sigay na natira sa sungkaan.</numerusform>
        </translation>
    </message>
    <message>
        <source>Well done for playing to the very end.</source>
        <translation>Ang galing, naglaro ka hanggang dulo!</translation>
    </message>
    <message>
        <source>You have no stones left to sow.</source>
        <translation>Wala ka nang sigay na maihuhulog.</translation>
    </message>
    <message>
        <source>You have more than half of the stones.</source>
        <translation>Nasa iyo ang higit sa kalahati ng mga sigay.</translation>
    </message>
    <message>
        <source>You cannot feed the empty row.</source>
        <translation>Hindi mo mabigyan ang bakanteng hanay.</translation>
    </message>
    <message>
        <source>You cannot move.</source>
        <translation>Wala ka nang maitira.</translation>
    </message>
    <message>
        <source>Your front row is empty.</source>
        <translation>Bakante na ang hanay mo sa harap.</translation>
    </message>
    <message>
        <source>You have captured at both ends in one move.</source>
        <translation>Kumain ka sa magkabilang dulo sa isang tira.</translation>
    </message>
    <message numerus="yes">
        <source>You have %n stone(s) or more.</source>
        <translation>
            <numerusform>May %n sigay ka na o higit pa.</numerusform>
            <numerusform>May %n sigay ka na o higit pa.</numerusform>
        </translation>
    </message>
    <message>
        <source>You have no stones to fill your pits with.</source>
        <translation>Wala ka nang sigay na pampuno sa mga bahay mo.</translation>
    </message>
    <message>
        <source>You take the last stones.</source>
        <translation>Sa iyo ang mga huling sigay.</translation>
    </message>
    <message>
        <source>You resigned.</source>
        <translation>Sumuko ka.</translation>
    </message>
    <message>
        <source>You ran out of time.</source>
        <translation>Naubusan ka ng oras.</translation>
    </message>
    <message numerus="yes">
        <source>The %n stone(s) left on the board went to you.</source>
        <translation>
            <numerusform>Napunta sa iyo ang %n sigay na natira sa sungkaan.</numerusform>
            <numerusform>Napunta sa iyo ang %n sigay na natira sa sungkaan.</numerusform>
        </translation>
    </message>
    <message>
        <source>Of the stones that were left, you got %1, and %2 got %3.</source>
        <extracomment>%1 and %3 are numbers, and %2 is a player</extracomment>
        <translation>Sa mga natirang sigay, %1 ang napunta sa iyo, at %3 ang napunta kay %2.</translation>
    </message>
    <message>
        <source>Of the stones that were left, %1 got %2, and %3 got %4.</source>
        <extracomment>%1 and %3 are players, and %2 and %4 numbers</extracomment>
        <translation>Sa mga natirang sigay, %2 ang napunta kay %1, at %4 ang napunta kay %3.</translation>
    </message>
    <message numerus="yes">
        <source>You have won %n set(s) each.</source>
        <translation>
            <numerusform>Tig-%n set na ang naipanalo ninyo.</numerusform>
            <numerusform>Tig-%n set na ang naipanalo ninyo.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You lead by %n set(s) to %1.</source>
        <extracomment>As in &quot;You lead by 2 sets to 1.&quot;</extracomment>
        <translation>
            <numerusform>Lamang ka, %n set laban sa %1.</numerusform>
            <numerusform>Lamang ka, %n set laban sa %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 leads by %n set(s) to %2.</source>
        <extracomment>As in &quot;Ada leads by 2 sets to 1.&quot;</extracomment>
        <translation>
            <numerusform>Lamang si %1, %n set laban sa %2.</numerusform>
            <numerusform>Lamang si %1, %n set laban sa %2.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ReviewGraph</name>
    <message>
        <source>The value over the game</source>
        <translation>Takbo ng lamang sa buong laro</translation>
    </message>
    <message>
        <source>Solid: proven</source>
        <translation>Buo: tiyak</translation>
    </message>
    <message>
        <source>Hollow, ≈: estimate</source>
        <translation>Hungkag, ≈: tantiya</translation>
    </message>
</context>
<context>
    <name>ReviewMoments</name>
    <message>
        <source>Looking through the game… %1%</source>
        <translation>Nirerepaso ang laro… %1%</translation>
    </message>
</context>
<context>
    <name>ReviewPanel</name>
    <message>
        <source>Try again</source>
        <translation>Subukan ulit</translation>
    </message>
    <message>
        <source>Back to the review</source>
        <translation>Balik sa repaso</translation>
    </message>
    <message>
        <source>Play from here</source>
        <translation>Laruin mula rito</translation>
    </message>
    <message>
        <source>Details</source>
        <extracomment>Shows the notation of moves, and which values are proven</extracomment>
        <translation>Detalye</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>Naunang tira</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>Susunod na tira</translation>
    </message>
    <message>
        <source>Write into the game</source>
        <extracomment>Turns a review into comments, marks and variations</extracomment>
        <translation>Isulat sa laro</translation>
    </message>
    <message>
        <source>Show why</source>
        <extracomment>Plays out on the board what follows a mistake</extracomment>
        <translation>Ipakita kung bakit</translation>
    </message>
    <message>
        <source>The move played</source>
        <translation>Ang itinira</translation>
    </message>
    <message>
        <source>The better move</source>
        <translation>Ang mas mahusay</translation>
    </message>
</context>
<context>
    <name>Rewards</name>
    <message>
        <source>A new badge!</source>
        <translation>Bagong badge!</translation>
    </message>
    <message>
        <source>For the second star, win without the coach, hints or undos.</source>
        <translation>Para sa ikalawang bituin, manalo nang walang coach, tip o pagbawi.</translation>
    </message>
    <message>
        <source>Win three times without help for the third star.</source>
        <translation>Manalo nang tatlong beses nang walang tulong para sa ikatlong bituin.</translation>
    </message>
    <message>
        <source>New for %1</source>
        <extracomment>%1 is who has earned a badge</extracomment>
        <translation>Bago para kay %1</translation>
    </message>
</context>
<context>
    <name>RoundPanel</name>
    <message>
        <source>Next round</source>
        <translation>Susunod na yugto</translation>
    </message>
    <message>
        <source>Next set</source>
        <translation>Susunod na set</translation>
    </message>
</context>
<context>
    <name>RuleSelectionView</name>
    <message>
        <source>All files (*)</source>
        <translation>Lahat ng file (*)</translation>
    </message>
    <message>
        <source>Open a rules file…</source>
        <translation>Magbukas ng file ng tuntunin…</translation>
    </message>
    <message>
        <source>These rules cannot be played</source>
        <translation>Hindi malalaro ang mga tuntuning ito</translation>
    </message>
    <message>
        <source>Rules files (*.sowgame *.toml)</source>
        <translation>Mga file ng tuntunin (*.sowgame *.toml)</translation>
    </message>
    <message>
        <source>Choose a game</source>
        <translation>Pumili ng laro</translation>
    </message>
    <message>
        <source>Great games</source>
        <translation>Tampok na laro</translation>
    </message>
    <message>
        <source>Atlas</source>
        <translation>Atlas</translation>
    </message>
    <message>
        <source>Your own games</source>
        <translation>Sarili mong mga laro</translation>
    </message>
    <message>
        <source>Find a game by any of its names</source>
        <translation>Hanapin ang laro sa alinmang pangalan nito</translation>
    </message>
    <message>
        <source>No game has such a name. You can make it with “Make my own rules”.</source>
        <translation>Walang larong ganyan ang pangalan. Magagawa mo ito sa “Gumawa ng tuntunin ko”.</translation>
    </message>
    <message>
        <source>Games that you make, or open from a file, are kept here.</source>
        <translation>Dito nakatago ang mga larong ginawa mo o binuksan mula sa file.</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n laro</numerusform>
            <numerusform>%n laro</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RulesFile</name>
    <message>
        <source>Could not read %1: %2</source>
        <translation>Hindi mabasa ang %1: %2</translation>
    </message>
    <message>
        <source>%1 is not in UTF-8. Save it again with that encoding.</source>
        <translation>Hindi naka-UTF-8 ang %1. I-save ito ulit sa encoding na iyon.</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <extracomment>%1 is a file, and %3 a sentence</extracomment>
        <translation>%1, linya %2: %3</translation>
    </message>
</context>
<context>
    <name>RulesText</name>
    <message>
        <source>Feeding</source>
        <translation>Pagbibigay</translation>
    </message>
    <message>
        <source>Passing</source>
        <translation>Pagpas</translation>
    </message>
    <message>
        <source>The end</source>
        <translation>Ang wakas</translation>
    </message>
    <message>
        <source>Extra turn</source>
        <translation>Dagdag na tira</translation>
    </message>
    <message>
        <source>If your last stone lands in your own store, you move again.</source>
        <translation>Kapag bumagsak ang huling sigay mo sa sarili mong ulo, titira ka ulit.</translation>
    </message>
    <message>
        <source>No captures</source>
        <translation>Walang kainan</translation>
    </message>
    <message>
        <source>Nothing is ever captured: you fill your store by sowing.</source>
        <translation>Walang kinakain kailanman: pinupuno mo ang ulo mo sa paghuhulog.</translation>
    </message>
    <message>
        <source>While your opponent&apos;s row is empty, you must play a move that sows into it.</source>
        <translation>Habang bakante ang hanay ng kalaban, kailangan mong tumira ng maghuhulog ng sigay roon.</translation>
    </message>
    <message>
        <source>If your row is empty you pass, and you play again once stones reach it.</source>
        <translation>Kapag bakante ang hanay mo, pas ka muna, at titira ka ulit kapag may sigay nang umabot doon.</translation>
    </message>
    <message>
        <source>Another Ayo?</source>
        <translation>Ibang Ayo?</translation>
    </message>
    <message>
        <source>Several games are called Ayo. If you know it as the game where you capture twos and threes, choose Oware.</source>
        <translation>May ilang larong tinatawag na Ayo. Kung ang alam mo ay iyong kumakain ng dalawahan at tatluhan, piliin ang Oware.</translation>
    </message>
    <message numerus="yes">
        <source>You own the row of %n pit(s) on your side, and the store on your left.</source>
        <translation>
            <numerusform>Iyo ang hanay ng %n bahay sa panig mo, at ang ulo sa kaliwa mo.</numerusform>
            <numerusform>Iyo ang hanay ng %n bahay sa panig mo, at ang ulo sa kaliwa mo.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You own the row of %n pit(s) on your side, and the store on your right.</source>
        <translation>
            <numerusform>Iyo ang hanay ng %n bahay sa panig mo, at ang ulo sa kanan mo.</numerusform>
            <numerusform>Iyo ang hanay ng %n bahay sa panig mo, at ang ulo sa kanan mo.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every pit starts with %n stone(s).</source>
        <extracomment>Two lists of numbers</extracomment>
        <translation>
            <numerusform>May %n sigay ang bawat bahay sa simula.</numerusform>
            <numerusform>May %n sigay ang bawat bahay sa simula.</numerusform>
        </translation>
    </message>
    <message>
        <source>Gather more stones in your store than your opponent does.</source>
        <translation>Mag-ipon sa ulo mo ng mas maraming sigay kaysa sa kalaban.</translation>
    </message>
    <message>
        <source>The aim</source>
        <translation>Ang layunin</translation>
    </message>
    <message>
        <source>Lift all the stones from one of your pits and drop them one by one, clockwise.</source>
        <translation>Dakutin ang lahat ng sigay sa isa sa mga bahay mo at ihulog nang isa-isa, ayon sa ikot ng orasan.</translation>
    </message>
    <message>
        <source>Lift all the stones from one of your pits and drop them one by one, counter-clockwise.</source>
        <translation>Dakutin ang lahat ng sigay sa isa sa mga bahay mo at ihulog nang isa-isa, pasalungat sa ikot ng orasan.</translation>
    </message>
    <message>
        <source>Sow into your own store as you pass it, but never into your opponent&apos;s.</source>
        <translation>Hulugan ang sarili mong ulo kapag nadaanan, pero huwag ang sa kalaban.</translation>
    </message>
    <message>
        <source>The stores are not sown.</source>
        <translation>Hindi hinuhulugan ang mga ulo.</translation>
    </message>
    <message>
        <source>On a full lap, the pit you started from is sown too.</source>
        <translation>Kapag nakabuo ng isang ikot, hinuhulugan din ang bahay na pinagmulan mo.</translation>
    </message>
    <message>
        <source>The pit you started from is skipped for the whole move.</source>
        <translation>Nilalaktawan sa buong tira ang bahay na pinagmulan mo.</translation>
    </message>
    <message>
        <source>Sowing</source>
        <translation>Paghuhulog</translation>
    </message>
    <message>
        <source>If your last stone lands in a pit that already holds stones, on either side, lift that pit and sow on, until a last stone lands in an empty pit.</source>
        <translation>Kapag bumagsak ang huling sigay mo sa bahay na may laman na, saanmang panig, dakutin ang laman nito at ituloy ang paghulog, hanggang bumagsak ang huling sigay sa bakanteng bahay.</translation>
    </message>
    <message>
        <source>A last stone in your store ends your turn.</source>
        <translation>Tapos ang tira mo kapag sa ulo mo bumagsak ang huling sigay.</translation>
    </message>
    <message>
        <source>Relays</source>
        <translation>Mga dugtong</translation>
    </message>
    <message>
        <source>Capturing from an empty pit</source>
        <translation>Pagkain mula sa bakanteng bahay</translation>
    </message>
    <message>
        <source>If your move ends in an empty pit of yours, you capture the stones opposite. Your own stone stays.</source>
        <translation>Kapag natapos ang tira mo sa bakante mong bahay, kakainin mo ang mga sigay sa katapat. Maiiwan ang sarili mong sigay.</translation>
    </message>
    <message>
        <source>If your last stone lands in an empty pit of yours and there are stones opposite, you capture them and your stone too.</source>
        <translation>Kapag bumagsak ang huling sigay mo sa bakante mong bahay at may sigay sa katapat, kakainin mo ang mga iyon pati ang sigay mo.</translation>
    </message>
    <message>
        <source>Empty capture</source>
        <translation>Kain sa bakante</translation>
    </message>
    <message>
        <source>Even with nothing opposite, that last stone goes to your store.</source>
        <translation>Kahit walang laman ang katapat, mapupunta sa ulo mo ang huling sigay na iyon.</translation>
    </message>
    <message>
        <source>Capturing twos and threes</source>
        <translation>Pagkain ng dalawahan at tatluhan</translation>
    </message>
    <message>
        <source>Grand slam</source>
        <translation>Ubos-kain</translation>
    </message>
    <message>
        <source>A move that would capture all your opponent&apos;s stones is forbidden. If you have no other move you play it, and it captures nothing.</source>
        <translation>Bawal ang tirang kakain sa lahat ng sigay ng kalaban. Kung wala ka nang ibang tira, ititira mo ito, pero wala itong makakain.</translation>
    </message>
    <message>
        <source>A move that would capture all your opponent&apos;s stones is allowed, but it captures nothing.</source>
        <translation>Puwede ang tirang kakain sana sa lahat ng sigay ng kalaban, pero wala itong makakain.</translation>
    </message>
    <message>
        <source>Capturing even pits</source>
        <translation>Pagkain ng bahay na pares ang bilang</translation>
    </message>
    <message>
        <source>If your last stone makes a pit of your opponent&apos;s even, you capture that pit.</source>
        <translation>Kapag naging pares (even) ang bilang sa bahay ng kalaban dahil sa huling sigay mo, kakainin mo ang bahay na iyon.</translation>
    </message>
    <message>
        <source>The tuzdyk</source>
        <translation>Ang tuzdyk</translation>
    </message>
    <message>
        <source>If your last stone makes exactly three in a pit of your opponent&apos;s, you capture them and the pit becomes your tuzdyk: every stone sown there goes to your store. You can have only one. It cannot be the last pit of the row, nor have the same number as your opponent&apos;s tuzdyk; in those cases nothing is captured.</source>
        <translation>Kapag naging eksaktong tatlo ang laman ng bahay ng kalaban dahil sa huling sigay mo, kakainin mo ang mga iyon at magiging tuzdyk mo ang bahay: mapupunta sa ulo mo ang bawat sigay na ihuhulog doon. Isa lang ang puwede sa iyo. Hindi ito puwedeng ang huling bahay ng hanay, o kapareho ng numero ng tuzdyk ng kalaban; sa ganoong mga kaso, walang makakain.</translation>
    </message>
    <message>
        <source>The game ends as soon as either row is empty.</source>
        <translation>Tapos ang laro sa sandaling mabakante ang alinmang hanay.</translation>
    </message>
    <message>
        <source>The game ends when every pit is empty.</source>
        <translation>Tapos ang laro kapag bakante na ang lahat ng bahay.</translation>
    </message>
    <message>
        <source>The game ends when a store holds more than half of all the stones, when the player to move has no legal move, or when a position occurs for the second time.</source>
        <translation>Tapos ang laro kapag nasa isang ulo na ang higit sa kalahati ng lahat ng sigay, kapag wala nang puwedeng itira ang titira, o kapag lumitaw ang isang posisyon sa ikalawang beses.</translation>
    </message>
    <message>
        <source>The owner of the empty row takes all the stones that are left.</source>
        <translation>Kukunin ng may-ari ng bakanteng hanay ang lahat ng natirang sigay.</translation>
    </message>
    <message>
        <source>The stones left in each row go to that row&apos;s owner.</source>
        <translation>Mapupunta sa may-ari ng bawat hanay ang mga sigay na natira roon.</translation>
    </message>
    <message>
        <source>The larger store wins, and equal stores draw.</source>
        <translation>Panalo ang ulong mas maraming laman, at tabla kung pantay.</translation>
    </message>
    <message>
        <source>The pie rule</source>
        <translation>Ang palitan ng panig</translation>
    </message>
    <message>
        <source>When the first player&apos;s first turn is over, the second may swap instead of sowing: the two rows and the two stores change sides, and the first player moves again. So it pays to open with a fair move, and not with the best.</source>
        <translation>Pagkatapos ng unang tira ng unang manlalaro, puwedeng makipagpalit ang ikalawa sa halip na maghulog: magpapalit ng panig ang dalawang hanay at dalawang ulo, at titira ulit ang unang manlalaro. Kaya mas mainam magsimula sa patas na tira, hindi sa pinakamahusay.</translation>
    </message>
    <message>
        <source>Sets</source>
        <translation>Mga set</translation>
    </message>
    <message numerus="yes">
        <source>A match has up to %n set(s), which the players open in turn. Whoever wins more of them wins the match, and it stops as soon as the other cannot catch up.</source>
        <translation>
            <numerusform>May hanggang %n set ang isang serye, at salitan ang mga manlalaro sa pagsisimula. Panalo sa serye ang mas maraming naipanalong set, at tapos na ito sa sandaling hindi na makakahabol ang kalaban.</numerusform>
            <numerusform>May hanggang %n set ang isang serye, at salitan ang mga manlalaro sa pagsisimula. Panalo sa serye ang mas maraming naipanalong set, at tapos na ito sa sandaling hindi na makakahabol ang kalaban.</numerusform>
        </translation>
    </message>
    <message>
        <source>Rounds and burnt pits</source>
        <translation>Mga yugto at sunog na bahay</translation>
    </message>
    <message>
        <source>After a round you refill your pits from your store, beginning next to it. Pits that you cannot fill are burnt: they are passed over for that round, and nothing is captured opposite them. The player with the smaller store opens.</source>
        <translation>Pagkatapos ng yugto, pupunuin mo ulit ang mga bahay mo mula sa ulo mo, simula sa katabi nito. Sunog ang mga bahay na hindi mo mapuno: lalaktawan ang mga ito sa yugtong iyon, at walang makakain sa katapat nila. Mauuna ang manlalarong mas kaunti ang laman ng ulo.</translation>
    </message>
    <message>
        <source>The end pits of a front row are its kichwa, and the pits next to those its kimbi.</source>
        <translation>Kichwa ang tawag sa mga bahay sa magkabilang dulo ng hanay sa harap, at kimbi sa mga katabi ng mga iyon.</translation>
    </message>
    <message>
        <source>The square pit is your nyumba, or house.</source>
        <translation>Ang parisukat na bahay ang nyumba mo.</translation>
    </message>
    <message numerus="yes">
        <source>You begin with %n stone(s) in hand.</source>
        <translation>
            <numerusform>Magsisimula kang may %n sigay sa kamay.</numerusform>
            <numerusform>Magsisimula kang may %n sigay sa kamay.</numerusform>
        </translation>
    </message>
    <message>
        <source>Namua: bringing stones in</source>
        <translation>Namua: pagpapasok ng sigay</translation>
    </message>
    <message>
        <source>While you have stones in hand, each move begins by adding one to a front pit of yours that holds stones. If you cannot capture, lift that pit and sow it either way. Such a move is a takasa, and never captures.</source>
        <translation>Habang may sigay ka sa kamay, nagsisimula ang bawat tira sa pagdaragdag ng isa sa bahay mo sa harap na may laman. Kung hindi ka makakakain, dakutin ang laman nito at ihulog pakaliwa o pakanan. Takasa ang tawag sa ganitong tira, at hindi ito kailanman kumakain.</translation>
    </message>
    <message>
        <source>Capturing in namua</source>
        <translation>Pagkain sa namua</translation>
    </message>
    <message>
        <source>If a front pit of yours and the pit that it faces both hold stones, you must add your stone to such a pit, and you capture the stones opposite. Sow them along your own front row, beginning in a kichwa. After a capture at a kichwa or a kimbi they enter on that side; otherwise you choose.</source>
        <translation>Kapag parehong may laman ang bahay mo sa harap at ang katapat nito, dapat mong idagdag ang sigay mo sa ganoong bahay, at kakainin mo ang mga sigay sa katapat. Ihulog ang mga iyon sa sarili mong hanay sa harap, simula sa isang kichwa. Kung sa kichwa o kimbi ka kumain, sa gawing iyon papasok ang mga sigay; kung hindi, ikaw ang pipili.</translation>
    </message>
    <message>
        <source>If your last stone lands in a pit that already holds stones and captures nothing, lift that pit and sow on the same way, until a last stone lands in an empty pit.</source>
        <translation>Kapag bumagsak ang huling sigay mo sa bahay na may laman na at wala itong nakain, dakutin ang laman nito at ituloy ang paghulog sa parehong direksiyon, hanggang bumagsak ang huling sigay sa bakanteng bahay.</translation>
    </message>
    <message>
        <source>Mtaji: capturing by sowing</source>
        <translation>Mtaji: pagkain sa paghulog</translation>
    </message>
    <message>
        <source>Capturing again</source>
        <translation>Muling pagkain</translation>
    </message>
    <message>
        <source>Once a move has captured, every last stone in an occupied front pit that faces stones captures again. The stones enter at the kichwa that keeps the direction, but after a capture at a kichwa or a kimbi always on that side.</source>
        <translation>Kapag nakakain na ang isang tira, kakain ulit ang bawat huling sigay na babagsak sa bahay sa harap na may laman at may sigay sa katapat. Papasok ang mga sigay sa kichwa na hindi magbabago sa direksiyon, pero kung sa kichwa o kimbi kumain, laging sa gawing iyon.</translation>
    </message>
    <message>
        <source>The house and the safari</source>
        <translation>Ang nyumba at ang safari</translation>
    </message>
    <message>
        <source>In namua, a move that ends in your house with six or more stones stops there. If it has captured, you may instead go on safari: lift the house and sow on. You lose the house for good when it is lifted or captured, or when you capture in mtaji.</source>
        <translation>Sa namua, hihinto ang tirang nagtapos sa nyumba mong may anim o higit pang sigay. Kung nakakain na ito, puwede ka namang mag-safari: dakutin ang laman ng nyumba at ituloy ang paghulog. Tuluyang mawawala ang nyumba mo kapag dinakot o nakain ito, o kapag kumain ka sa mtaji.</translation>
    </message>
    <message>
        <source>Limits on a takasa</source>
        <translation>Mga limitasyon sa takasa</translation>
    </message>
    <message>
        <source>In namua, a house of six or more can start a takasa only as your last occupied front pit, and then just two stones leave it. Once the house is lost, a single stone can start one only if no front pit has more. A kichwa that is your only occupied front pit must be sown along the front row.</source>
        <translation>Sa namua, makapagsisimula lang ng takasa ang nyumbang may anim o higit pa kung ito na lang ang bahay mo sa harap na may laman, at dalawang sigay lang ang aalis dito. Kapag wala na ang nyumba, makapagsisimula lang nito ang nag-iisang sigay kung walang bahay sa harap na mas marami ang laman. Kung kichwa na lang ang bahay mo sa harap na may laman, dapat itong ihulog sa kahabaan ng hanay sa harap.</translation>
    </message>
    <message>
        <source>Takasia</source>
        <translation>Takasia</translation>
    </message>
    <message>
        <source>If your takasa in mtaji leaves your opponent no capture, and threatens exactly one pit, that pit is under takasia for one move: they cannot start from it, and a relay stops in it. A house is exempt, and so is their only occupied front pit, or their only one with two or more.</source>
        <translation>Kapag dahil sa takasa mo sa mtaji ay walang makakain ang kalaban, at iisang bahay lang ang nanganganib, naka-takasia ang bahay na iyon sa loob ng isang tira: hindi siya makapagsisimula roon, at hihinto roon ang dugtong. Hindi saklaw ang nyumba, pati ang tanging bahay niya sa harap na may laman, o ang tanging may dalawa o higit pa.</translation>
    </message>
    <message>
        <source>Writing moves</source>
        <translation>Pagsulat ng tira</translation>
    </message>
    <message>
        <source>A is South&apos;s front row and B its back row, with small letters for North, and pits count from their owner&apos;s left. A7L sows A7 to the left; for a capture in namua, L or R is the kichwa that the stones enter. A star marks a takasa, two stars a takasia, and &gt; a safari.</source>
        <translation>A ang hanay sa harap ng Timog at B ang sa likod, maliliit na titik para sa Hilaga, at binibilang ang mga bahay mula sa kaliwa ng may-ari. Inihuhulog ng A7L ang A7 pakaliwa; sa kain sa namua, ang L o R ay ang kichwa na papasukan ng mga sigay. Ang isang bituin ay takasa, ang dalawang bituin ay takasia, at ang &gt; ay safari.</translation>
    </message>
    <message>
        <source>Which capture?</source>
        <translation>Aling kain?</translation>
    </message>
    <message>
        <source>Of these ways to capture, only the first that applies is used.</source>
        <translation>Sa mga paraang ito ng pagkain, ang unang puwede lang ang gagamitin.</translation>
    </message>
    <message>
        <source>Your last stone must land on your own side.</source>
        <translation>Dapat bumagsak ang huling sigay mo sa sarili mong panig.</translation>
    </message>
    <message>
        <source>Your last stone must land on your opponent&apos;s side.</source>
        <translation>Dapat bumagsak ang huling sigay mo sa panig ng kalaban.</translation>
    </message>
    <message>
        <source>Only pits on your own side are taken.</source>
        <translation>Mga bahay lang sa sarili mong panig ang makukunan.</translation>
    </message>
    <message>
        <source>Only pits on your opponent&apos;s side are taken.</source>
        <translation>Mga bahay lang sa panig ng kalaban ang makukunan.</translation>
    </message>
    <message>
        <source>Whenever a stone makes exactly four in a pit, the owner of that pit takes those four at once.</source>
        <translation>Tuwing makakabuo ng eksaktong apat ang isang sigay sa isang bahay, kukunin agad ng may-ari ng bahay ang apat na iyon.</translation>
    </message>
    <message>
        <source>Whenever a stone makes exactly four in a pit, the sower takes those four at once.</source>
        <translation>Tuwing makakabuo ng eksaktong apat ang isang sigay sa isang bahay, kukunin agad ng naghuhulog ang apat na iyon.</translation>
    </message>
    <message>
        <source>If any other stone makes four in a pit, the owner of that pit takes them at once, whoever is sowing.</source>
        <translation>Kapag ibang sigay ang nakabuo ng apat sa isang bahay, kukunin agad ang mga iyon ng may-ari ng bahay, sinuman ang naghuhulog.</translation>
    </message>
    <message>
        <source>Whenever a stone makes exactly %1 in a pit, the owner of that pit takes those stones at once, whoever is sowing.</source>
        <translation>Tuwing makakabuo ng eksaktong %1 ang isang sigay sa isang bahay, kukunin agad ng may-ari ng bahay ang mga iyon, sinuman ang naghuhulog.</translation>
    </message>
    <message>
        <source>Whenever a stone makes exactly %1 in a pit, the sower takes those stones at once.</source>
        <translation>Tuwing makakabuo ng eksaktong %1 ang isang sigay sa isang bahay, kukunin agad ng naghuhulog ang mga iyon.</translation>
    </message>
    <message>
        <source>The last stone of a sowing does not do this.</source>
        <translation>Hindi kasama rito ang huling sigay ng paghulog.</translation>
    </message>
    <message>
        <source>Pasu: the cow</source>
        <translation>Pasu: ang baka</translation>
    </message>
    <message>
        <source>Four on the way</source>
        <translation>Apat sa daan</translation>
    </message>
    <message>
        <source>Taking on the way</source>
        <translation>Pagkuha sa daan</translation>
    </message>
    <message>
        <source>If your last stone lands in an empty pit, and the pit that faces it holds exactly %1, you claim both.</source>
        <translation>Kapag bumagsak ang huling sigay mo sa bakanteng bahay, at eksaktong %1 ang laman ng katapat nito, aangkinin mo ang dalawang bahay.</translation>
    </message>
    <message>
        <source>If your last stone makes exactly %1 in a pit, you claim that pit.</source>
        <translation>Kapag nakabuo ng eksaktong %1 ang huling sigay mo sa isang bahay, aangkinin mo ang bahay na iyon.</translation>
    </message>
    <message>
        <source>If that pit and the one before it hold %1 and %2, in either order, you claim both.</source>
        <translation>Kung %1 at %2 ang laman ng bahay na iyon at ng bahay bago nito, alinman ang mauna, aangkinin mo ang dalawa.</translation>
    </message>
    <message>
        <source>A claimed pit is never lifted or captured, and every stone in it counts for whoever claimed it.</source>
        <translation>Hindi kailanman dinadakot o kinakain ang naangking bahay, at bilang sa umangkin ang bawat sigay roon.</translation>
    </message>
    <message>
        <source>Claiming a pit</source>
        <translation>Pag-angkin ng bahay</translation>
    </message>
    <message>
        <source>Raiding</source>
        <translation>Pagsalakay</translation>
    </message>
    <message numerus="yes">
        <source>If your last stone lands in a pit that your opponent has claimed, you take up to %n stone(s) from it.</source>
        <translation>
            <numerusform>Kapag bumagsak ang huling sigay mo sa bahay na inangkin ng kalaban, kukuha ka roon ng hanggang %n sigay.</numerusform>
            <numerusform>Kapag bumagsak ang huling sigay mo sa bahay na inangkin ng kalaban, kukuha ka roon ng hanggang %n sigay.</numerusform>
        </translation>
    </message>
    <message>
        <source>South can claim only %1, and North only %2.</source>
        <extracomment>Two lists of pits, by their names</extracomment>
        <translation>%1 lang ang maaangkin ng Timog, at %2 lang ang sa Hilaga.</translation>
    </message>
    <message>
        <source>The last pit of a row cannot be claimed.</source>
        <translation>Hindi maaangkin ang huling bahay ng hanay.</translation>
    </message>
    <message numerus="yes">
        <source>Once you have claimed %n pit(s), you claim no more.</source>
        <translation>
            <numerusform>Kapag nakaangkin ka na ng %n bahay, hindi ka na makakaangkin pa.</numerusform>
            <numerusform>Kapag nakaangkin ka na ng %n bahay, hindi ka na makakaangkin pa.</numerusform>
        </translation>
    </message>
    <message>
        <source>You cannot claim a pit that faces a claimed one.</source>
        <translation>Hindi mo maaangkin ang bahay na katapat ng naangkin na.</translation>
    </message>
    <message>
        <source>You cannot claim a pit if that of the same number in the other row is claimed.</source>
        <translation>Hindi mo maaangkin ang isang bahay kung naangkin na ang kapareho nito ng numero sa kabilang hanay.</translation>
    </message>
    <message>
        <source>Capturing twos, threes and fours</source>
        <translation>Pagkain ng dalawa, tatlo at apat</translation>
    </message>
    <message>
        <source>If your last stone makes two, three or four in a pit of your opponent&apos;s other than their first, you capture that pit, and the unbroken run of such pits behind it.</source>
        <translation>Kapag nakabuo ng dalawa, tatlo o apat ang huling sigay mo sa bahay ng kalaban maliban sa una niya, kakainin mo ang bahay na iyon, pati ang sunod-sunod na ganoong bahay sa likuran nito.</translation>
    </message>
    <message>
        <source>Four with the last stone</source>
        <translation>Apat sa huling sigay</translation>
    </message>
    <message>
        <source>If your last stone makes four in any pit, you capture those four, and your move ends.</source>
        <translation>Kapag nakabuo ng apat ang huling sigay mo sa alinmang bahay, kakainin mo ang apat na iyon, at tapos na ang tira mo.</translation>
    </message>
    <message>
        <source>Capturing across a gap</source>
        <translation>Pagkain lampas sa puwang</translation>
    </message>
    <message>
        <source>If the next pit is empty, you capture the pit beyond it, in either row, and your move ends.</source>
        <translation>Kung bakante ang kasunod na bahay, kakainin mo ang bahay na lampas dito, saanmang hanay, at tapos na ang tira mo.</translation>
    </message>
    <message>
        <source>Capturing in a chain</source>
        <translation>Kabit-kabit na kain</translation>
    </message>
    <message>
        <source>Capturing a column</source>
        <translation>Pagkain ng kolum</translation>
    </message>
    <message>
        <source>If your last stone lands in an occupied front pit, and both of your opponent&apos;s pits in that column hold stones, you capture both. Sow them as if you had lifted them from the pit where that sowing began.</source>
        <translation>Kapag bumagsak ang huling sigay mo sa bahay sa harap na may laman, at parehong may sigay ang dalawang bahay ng kalaban sa kolum na iyon, kakainin mo ang dalawa. Ihulog ang mga iyon na parang dinakot mo sa bahay na pinagsimulan ng paghulog na iyon.</translation>
    </message>
    <message>
        <source>If your last stone makes %1 in a pit, you capture that pit.</source>
        <extracomment>%1 is such as &quot;2 or 3&quot;</extracomment>
        <translation>Kapag nakabuo ng %1 ang huling sigay mo sa isang bahay, kakainin mo ang bahay na iyon.</translation>
    </message>
    <message>
        <source>You capture the pit in which your last stone lands.</source>
        <translation>Kakainin mo ang bahay na binagsakan ng huling sigay mo.</translation>
    </message>
    <message>
        <source>You capture the pit that faces your last stone.</source>
        <translation>Kakainin mo ang bahay na katapat ng huling sigay mo.</translation>
    </message>
    <message>
        <source>You capture the pit after your last stone.</source>
        <translation>Kakainin mo ang bahay na kasunod ng huling sigay mo.</translation>
    </message>
    <message>
        <source>If the pit after your last stone is empty, you capture the pit beyond it.</source>
        <translation>Kung bakante ang bahay na kasunod ng huling sigay mo, kakainin mo ang bahay na lampas dito.</translation>
    </message>
    <message>
        <source>That pit must hold %1.</source>
        <extracomment>%1 is such as &quot;2 or 3&quot;</extracomment>
        <translation>Dapat %1 ang laman ng bahay na kakainin.</translation>
    </message>
    <message>
        <source>Capturing</source>
        <translation>Pagkain</translation>
    </message>
    <message>
        <source>Your last stone must land in an empty pit.</source>
        <translation>Dapat bumagsak ang huling sigay mo sa bakanteng bahay.</translation>
    </message>
    <message>
        <source>Your last stone must land in a pit that already holds stones.</source>
        <translation>Dapat bumagsak ang huling sigay mo sa bahay na may laman na.</translation>
    </message>
    <message>
        <source>The sowing must have had at least two stones.</source>
        <translation>Dapat hindi bababa sa dalawang sigay ang inihulog.</translation>
    </message>
    <message>
        <source>You need a claimed pit before you can capture.</source>
        <translation>Kailangan mo munang makaangkin ng bahay bago ka makakain.</translation>
    </message>
    <message>
        <source>A pit that has not been played yet cannot be captured.</source>
        <translation>Hindi puwedeng kainin ang bahay na hindi pa naititira.</translation>
    </message>
    <message>
        <source>If the move has not changed your opponent&apos;s row, you capture nothing, and move again instead.</source>
        <translation>Kung walang nabago ang tira sa hanay ng kalaban, wala kang makakain, at sa halip ay titira ka ulit.</translation>
    </message>
    <message>
        <source>Both of your opponent&apos;s pits in that column must hold stones.</source>
        <translation>Dapat parehong may sigay ang dalawang bahay ng kalaban sa kolum na iyon.</translation>
    </message>
    <message>
        <source>Your last stone must not land in your opponent&apos;s first pit.</source>
        <translation>Hindi dapat bumagsak ang huling sigay mo sa unang bahay ng kalaban.</translation>
    </message>
    <message>
        <source>Then look further back in the same way, and so on for as long as you capture.</source>
        <translation>Saka tumingin pa pabalik sa parehong paraan, at ituloy hangga&apos;t nakakakain ka.</translation>
    </message>
    <message>
        <source>Then look further on in the same way, and so on for as long as you capture.</source>
        <translation>Saka tumingin pa pasulong sa parehong paraan, at ituloy hangga&apos;t nakakakain ka.</translation>
    </message>
    <message numerus="yes">
        <source>Such a run takes at most %n pit(s).</source>
        <translation>
            <numerusform>Hanggang %n bahay lang ang makakain nang sunod-sunod.</numerusform>
            <numerusform>Hanggang %n bahay lang ang makakain nang sunod-sunod.</numerusform>
        </translation>
    </message>
    <message>
        <source>You capture the pit of your last stone too.</source>
        <translation>Kakainin mo rin ang bahay na binagsakan ng huling sigay mo.</translation>
    </message>
    <message>
        <source>You capture the pit of your last stone too, even if you capture nothing else.</source>
        <translation>Kakainin mo rin ang bahay na binagsakan ng huling sigay mo, kahit wala kang ibang makain.</translation>
    </message>
    <message>
        <source>You also capture the pit that faces each one taken.</source>
        <translation>Kakainin mo rin ang katapat ng bawat bahay na nakain.</translation>
    </message>
    <message>
        <source>You also capture every other such pit of your opponent&apos;s.</source>
        <translation>Kakainin mo rin ang lahat ng iba pang ganoong bahay ng kalaban.</translation>
    </message>
    <message>
        <source>After a capture</source>
        <translation>Pagkatapos kumain</translation>
    </message>
    <message>
        <source>A capture earns another move.</source>
        <translation>May dagdag na tira kapag nakakain.</translation>
    </message>
    <message>
        <source>A capture earns another move, but never two in a row.</source>
        <translation>May dagdag na tira kapag nakakain, pero hindi dalawang beses na magkasunod.</translation>
    </message>
    <message>
        <source>After a capture, lift the pit of your last stone and sow on. If it is empty, lift the next pit; if that is empty too, your move ends.</source>
        <translation>Pagkakain, dakutin ang bahay na binagsakan ng huling sigay mo at ituloy ang paghulog. Kung bakante ito, dakutin ang kasunod na bahay; kung bakante rin iyon, tapos na ang tira mo.</translation>
    </message>
    <message>
        <source>Captured stones are not stored. You sow them on from the pit of your last stone.</source>
        <translation>Hindi napupunta sa ulo ang mga nakaing sigay. Itutuloy mo ang paghulog ng mga ito mula sa bahay na binagsakan ng huling sigay mo.</translation>
    </message>
    <message>
        <source>Captured stones are not stored. You sow them from the pit where that sowing began.</source>
        <translation>Hindi napupunta sa ulo ang mga nakaing sigay. Ihuhulog mo ang mga ito mula sa bahay na pinagsimulan ng paghulog na iyon.</translation>
    </message>
    <message>
        <source>Reversing</source>
        <translation>Pagbuwelta</translation>
    </message>
    <message>
        <source>A sowing from one of the first %1 pits of your two rows may go the other way, if it then captures. That holds for the first sowing, for a relay and for captured stones. You never have to.</source>
        <translation>Puwedeng bumuwelta ang paghulog mula sa isa sa unang %1 bahay ng dalawa mong hanay, kung makakakain ito. Ganito sa unang paghulog, sa dugtong at sa mga nakaing sigay. Hindi ito sapilitan.</translation>
    </message>
    <message>
        <source>A sowing from one of your four leftmost pits may go clockwise, if it then captures. That holds for the first sowing, for a relay and for captured stones. You never have to.</source>
        <translation>Puwedeng sumunod sa ikot ng orasan ang paghulog mula sa isa sa apat mong bahay sa dulong kaliwa, kung makakakain ito. Ganito sa unang paghulog, sa dugtong at sa mga nakaing sigay. Hindi ito sapilitan.</translation>
    </message>
    <message>
        <source>Emitwe ebiri: both ends</source>
        <translation>Emitwe ebiri: magkabilang dulo</translation>
    </message>
    <message>
        <source>If you capture at both ends of the board in one move, you win at once.</source>
        <translation>Kapag kumain ka sa magkabilang dulo ng sungkaan sa isang tira, panalo ka agad.</translation>
    </message>
    <message>
        <source>You may capture all your opponent&apos;s stones, and then you move again.</source>
        <translation>Puwede mong kainin ang lahat ng sigay ng kalaban, at titira ka ulit pagkatapos.</translation>
    </message>
    <message>
        <source>You may capture all your opponent&apos;s stones. You then move again, and must sow into their row.</source>
        <translation>Puwede mong kainin ang lahat ng sigay ng kalaban. Titira ka ulit pagkatapos, at dapat kang maghulog sa hanay niya.</translation>
    </message>
    <message>
        <source>A move that would capture all your opponent&apos;s stones is forbidden.</source>
        <translation>Bawal ang tirang kakain sa lahat ng sigay ng kalaban.</translation>
    </message>
    <message>
        <source>The mandarins</source>
        <translation>Ang mga mandarin</translation>
    </message>
    <message>
        <source>A young mandarin (quan non), whose square holds fewer than %1, cannot be captured.</source>
        <translation>Hindi puwedeng kainin ang batang mandarin (quan non), na wala pang %1 sigay sa puwesto nito.</translation>
    </message>
    <message>
        <source>Seeding</source>
        <translation>Pagpupunla</translation>
    </message>
    <message numerus="yes">
        <source>While your opponent&apos;s row is empty, you must sow at least %n stone(s) into it, or else as many as you can.</source>
        <translation>
            <numerusform>Habang bakante ang hanay ng kalaban, dapat kang maghulog doon ng hindi bababa sa %n sigay, o ng pinakamaraming kaya mo.</numerusform>
            <numerusform>Habang bakante ang hanay ng kalaban, dapat kang maghulog doon ng hindi bababa sa %n sigay, o ng pinakamaraming kaya mo.</numerusform>
        </translation>
    </message>
    <message>
        <source>While your opponent&apos;s row is empty, you must play a move that leaves a stone in it.</source>
        <translation>Habang bakante ang hanay ng kalaban, dapat mag-iwan doon ng sigay ang tira mo.</translation>
    </message>
    <message>
        <source>If you cannot, you may play any move.</source>
        <translation>Kung hindi mo kaya, puwede ang kahit anong tira.</translation>
    </message>
    <message>
        <source>If you cannot, your opponent takes all the stones that are left.</source>
        <translation>Kung hindi mo kaya, kukunin ng kalaban ang lahat ng natirang sigay.</translation>
    </message>
    <message>
        <source>If you have no legal move, you pass.</source>
        <translation>Kung wala kang puwedeng itira, pas ka muna.</translation>
    </message>
    <message numerus="yes">
        <source>A match has up to %n set(s), and whoever wins more of them wins the match.</source>
        <translation>
            <numerusform>May hanggang %n set ang isang serye, at panalo sa serye ang mas maraming naipanalong set.</numerusform>
            <numerusform>May hanggang %n set ang isang serye, at panalo sa serye ang mas maraming naipanalong set.</numerusform>
        </translation>
    </message>
    <message>
        <source>Winning pits</source>
        <translation>Pag-agaw ng mga bahay</translation>
    </message>
    <message>
        <source>In the next round, the winner owns a pit for every four stones won, and for three that are over, reaching on into the other row. Every pit is filled with four again, and the players open in turn.</source>
        <translation>Sa susunod na yugto, may isang bahay ang nanalo sa bawat apat na sigay na nakuha, at isa pa kung may sobrang tatlo, tuloy hanggang sa kabilang hanay. Lalagyan ulit ng apat ang bawat bahay, at salitan ang mga manlalaro sa pagsisimula.</translation>
    </message>
    <message>
        <source>In the next round every pit is filled again. The winner owns a pit for each pitful of stones won, reaching on into the other row.</source>
        <translation>Sa susunod na yugto, pupunuin ulit ang bawat bahay. Mapupunta sa nanalo ang bawat bahay na kayang punuin ng mga sigay na nakuha niya, tuloy hanggang sa kabilang hanay.</translation>
    </message>
    <message>
        <source>More than half a pitful counts as one.</source>
        <translation>Bilang na isang bahay ang higit sa kalahati ng laman ng punong bahay.</translation>
    </message>
    <message>
        <source>Closed pits</source>
        <translation>Mga saradong bahay</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Yugto</translation>
    </message>
    <message>
        <source>After a round you refill your pits from your store, beginning with your last pit.</source>
        <translation>Pagkatapos ng yugto, pupunuin mo ulit ang mga bahay mo mula sa ulo mo, simula sa huling bahay mo.</translation>
    </message>
    <message>
        <source>After a round you refill your pits from your store, beginning with your first pit.</source>
        <translation>Pagkatapos ng yugto, pupunuin mo ulit ang mga bahay mo mula sa ulo mo, simula sa unang bahay mo.</translation>
    </message>
    <message>
        <source>Pits that you cannot fill are closed, and are passed over for that round.</source>
        <translation>Isasara ang mga bahay na hindi mo mapuno, at lalaktawan sa yugtong iyon.</translation>
    </message>
    <message>
        <source>The loser opens the next round.</source>
        <translation>Ang natalo ang mauuna sa susunod na yugto.</translation>
    </message>
    <message>
        <source>The winner opens the next round.</source>
        <translation>Ang nanalo ang mauuna sa susunod na yugto.</translation>
    </message>
    <message>
        <source>Whoever moved last opens the next round.</source>
        <translation>Ang huling tumira ang mauuna sa susunod na yugto.</translation>
    </message>
    <message>
        <source>The players open in turn.</source>
        <translation>Salitan ang mga manlalaro sa pagsisimula.</translation>
    </message>
    <message>
        <source>Whoever takes the last four but one takes the last four too.</source>
        <translation>Ang kumuha ng pangalawa sa huling apat ang kukuha rin ng huling apat.</translation>
    </message>
    <message>
        <source>When a capture leaves only %1 or fewer in play, whoever made it takes those too.</source>
        <translation>Kapag %1 sigay o mas kaunti na lang ang natira sa laro matapos ang isang kain, kukunin din ng kumain ang mga iyon.</translation>
    </message>
    <message>
        <source>When only %1 or fewer are left in play, whoever has just moved takes them.</source>
        <translation>Kapag %1 sigay o mas kaunti na lang ang natitira sa laro, kukunin ng katitira lang ang mga iyon.</translation>
    </message>
    <message>
        <source>When only %1 or fewer are left in play, whoever opened takes them.</source>
        <translation>Kapag %1 sigay o mas kaunti na lang ang natitira sa laro, kukunin ng unang tumira ang mga iyon.</translation>
    </message>
    <message>
        <source>The game ends when a store holds 40 stones, when fewer than ten are in play, when the player to move has no legal move, or when a position occurs for the second time.</source>
        <translation>Tapos ang laro kapag may 40 sigay na ang isang ulo, kapag wala nang sampu ang natitira sa laro, kapag wala nang puwedeng itira ang titira, o kapag lumitaw ang isang posisyon sa ikalawang beses.</translation>
    </message>
    <message>
        <source>A round ends when the player to move has no legal move, or when a position occurs for the second time.</source>
        <translation>Tapos ang yugto kapag wala nang puwedeng itira ang titira, o kapag lumitaw ang isang posisyon sa ikalawang beses.</translation>
    </message>
    <message>
        <source>Play ends when both mandarin squares are empty.</source>
        <translation>Tapos ang laro kapag bakante na ang dalawang puwesto ng mandarin.</translation>
    </message>
    <message>
        <source>Play ends when a player has won more than half of all the stones.</source>
        <translation>Tapos ang laro kapag nakuha na ng isang manlalaro ang higit sa kalahati ng lahat ng sigay.</translation>
    </message>
    <message>
        <source>Play ends when a player has won %1 or more.</source>
        <translation>Tapos ang laro kapag nakakuha na ng %1 sigay o higit pa ang isang manlalaro.</translation>
    </message>
    <message>
        <source>Play ends when the pits hold %1 or fewer in all.</source>
        <translation>Tapos ang laro kapag %1 sigay o mas kaunti na lang ang kabuuang laman ng mga bahay.</translation>
    </message>
    <message>
        <source>Play ends when either row is empty.</source>
        <translation>Tapos ang laro kapag bakante na ang alinmang hanay.</translation>
    </message>
    <message>
        <source>Play ends when neither player has a legal move.</source>
        <translation>Tapos ang laro kapag parehong wala nang puwedeng itira ang mga manlalaro.</translation>
    </message>
    <message>
        <source>Play ends when the player to move has no legal move.</source>
        <translation>Tapos ang laro kapag wala nang puwedeng itira ang titira.</translation>
    </message>
    <message>
        <source>It also ends when neither player has a legal move.</source>
        <translation>Tapos din ito kapag parehong wala nang puwedeng itira ang mga manlalaro.</translation>
    </message>
    <message>
        <source>It also ends when the player to move has no legal move.</source>
        <translation>Tapos din ito kapag wala nang puwedeng itira ang titira.</translation>
    </message>
    <message>
        <source>A position that occurs for the second time ends it too.</source>
        <translation>Tapos din ito kapag lumitaw ang isang posisyon sa ikalawang beses.</translation>
    </message>
    <message>
        <source>A position that occurs for the third time ends it too.</source>
        <translation>Tapos din ito kapag lumitaw ang isang posisyon sa ikatlong beses.</translation>
    </message>
    <message>
        <source>The stones that are left count for nobody.</source>
        <translation>Hindi mapupunta kaninuman ang mga natirang sigay.</translation>
    </message>
    <message>
        <source>Whoever moved last takes the stones that are left.</source>
        <translation>Kukunin ng huling tumira ang mga natirang sigay.</translation>
    </message>
    <message>
        <source>The players share the stones that are left.</source>
        <translation>Paghahatian ng mga manlalaro ang mga natirang sigay.</translation>
    </message>
    <message>
        <source>It takes a lead of %1 to win, and anything closer is a draw.</source>
        <translation>Kailangan ng lamang na %1 para manalo, at tabla kung mas maliit ang lamang.</translation>
    </message>
    <message numerus="yes">
        <source>The game ends after %n round(s), or sooner if a player is left without a pit. The larger store at the end of the last round wins.</source>
        <translation>
            <numerusform>Tapos ang laro makaraan ang %n yugto, o mas maaga kung maubusan ng bahay ang isang manlalaro. Panalo ang ulong mas marami ang laman sa dulo ng huling yugto.</numerusform>
            <numerusform>Tapos ang laro makaraan ang %n yugto, o mas maaga kung maubusan ng bahay ang isang manlalaro. Panalo ang ulong mas marami ang laman sa dulo ng huling yugto.</numerusform>
        </translation>
    </message>
    <message>
        <source>It takes 40 stones to win, and anything closer is a draw.</source>
        <translation>Kailangan ng 40 sigay para manalo, at tabla kung walang umabot doon.</translation>
    </message>
    <message>
        <source>When a move leaves a row empty, the owner of that row wins.</source>
        <translation>Kapag nabakante ang isang hanay matapos ang tira, panalo ang may-ari ng hanay na iyon.</translation>
    </message>
    <message>
        <source>When a move leaves a row empty, the owner of that row loses.</source>
        <translation>Kapag nabakante ang isang hanay matapos ang tira, talo ang may-ari ng hanay na iyon.</translation>
    </message>
    <message>
        <source>You lose when your front row is empty, or when you have no legal move.</source>
        <translation>Talo ka kapag bakante na ang hanay mo sa harap, o kapag wala ka nang puwedeng itira.</translation>
    </message>
    <message>
        <source>If neither player has a legal move, the one whose turn it is loses.</source>
        <translation>Kung parehong wala nang puwedeng itira ang mga manlalaro, talo ang dapat nang tumira.</translation>
    </message>
    <message>
        <source>You lose when you have no legal move.</source>
        <translation>Talo ka kapag wala ka nang puwedeng itira.</translation>
    </message>
    <message>
        <source>A position that occurs for the second time is a draw.</source>
        <translation>Tabla kapag lumitaw ang isang posisyon sa ikalawang beses.</translation>
    </message>
    <message>
        <source>A position that occurs for the third time is a draw.</source>
        <translation>Tabla kapag lumitaw ang isang posisyon sa ikatlong beses.</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <extracomment>Numbers of stones, as in &quot;2, 3 or 4&quot;</extracomment>
        <translation>%1 o %2</translation>
    </message>
    <message>
        <source>A move that would never stop is not allowed.</source>
        <translation>Bawal ang tirang hindi kailanman hihinto.</translation>
    </message>
    <message>
        <source>You own the two rows on your side, with %1 stones, and sow only round those. Capture until your opponent has no move. Players may first arrange their own stones as they like; such a game is not rated.</source>
        <translation>Iyo ang dalawang hanay sa panig mo, na may %1 sigay, at paikot lang sa mga iyon ka maghuhulog. Kumain hanggang wala nang maitira ang kalaban. Puwede munang ayusin ng mga manlalaro ang sarili nilang sigay ayon sa gusto nila; walang rating ang ganoong laro.</translation>
    </message>
    <message>
        <source>The two rows on your side are yours, and you sow only round those.</source>
        <translation>Iyo ang dalawang hanay sa panig mo, at paikot lang sa mga iyon ang paghulog mo.</translation>
    </message>
    <message numerus="yes">
        <source>You own the row of %n pit(s) on your side.</source>
        <translation>
            <numerusform>Iyo ang hanay ng %n bahay sa panig mo.</numerusform>
            <numerusform>Iyo ang hanay ng %n bahay sa panig mo.</numerusform>
        </translation>
    </message>
    <message>
        <source>At the start, South&apos;s pits hold %1, and North&apos;s %2.</source>
        <translation>Sa simula, %1 ang laman ng mga bahay ng Timog, at %2 ang sa Hilaga.</translation>
    </message>
    <message>
        <source>The two half-moons are the mandarin squares, and belong to nobody. Gather more than your opponent does: a stone (dân) counts one, and a mandarin (quan) %1.</source>
        <translation>Ang dalawang kalahating bilog ay mga puwesto ng mandarin, at walang may-ari. Mag-ipon nang higit sa kalaban: isa ang halaga ng sigay (dân), at %1 ang sa mandarin (quan).</translation>
    </message>
    <message>
        <source>Be the first to empty your own row.</source>
        <translation>Maunang ubusin ang laman ng sarili mong hanay.</translation>
    </message>
    <message>
        <source>Leave your opponent without a move.</source>
        <translation>Iwang walang maitira ang kalaban.</translation>
    </message>
    <message>
        <source>Lift all the stones from one of your pits and drop them one by one, whichever way you choose.</source>
        <translation>Dakutin ang lahat ng sigay sa isa sa mga bahay mo at ihulog nang isa-isa, sa direksiyong gusto mo.</translation>
    </message>
    <message>
        <source>Lift all the stones from one of your pits and drop them one by one, towards the nearer end of your row. A middle pit goes either way.</source>
        <translation>Dakutin ang lahat ng sigay sa isa sa mga bahay mo at ihulog nang isa-isa, papunta sa mas malapit na dulo ng hanay mo. Puwede sa alinmang direksiyon ang gitnang bahay.</translation>
    </message>
    <message>
        <source>The mandarin squares are sown too.</source>
        <translation>Hinuhulugan din ang mga puwesto ng mandarin.</translation>
    </message>
    <message>
        <source>A long sowing</source>
        <translation>Mahabang paghulog</translation>
    </message>
    <message>
        <source>The first %1 stones go round the board, and any more go only along your opponent&apos;s row. If the last of those lands in their first pit, you capture just that stone.</source>
        <translation>Ang unang %1 sigay ang iikot sa sungkaan, at sa hanay lang ng kalaban mapupunta ang sobra. Kapag bumagsak sa unang bahay niya ang huli sa mga sobra, ang sigay lang na iyon ang kakainin mo.</translation>
    </message>
    <message>
        <source>The first stone goes back into the pit you lifted.</source>
        <translation>Ibinabalik ang unang sigay sa bahay na dinakutan mo.</translation>
    </message>
    <message>
        <source>Each sowing passes over the pit that it came from.</source>
        <translation>Nilalaktawan ng bawat paghulog ang bahay na pinagmulan nito.</translation>
    </message>
    <message>
        <source>A pit of your opponent&apos;s that holds two is passed over, except in the first move.</source>
        <translation>Nilalaktawan ang bahay ng kalaban na may dalawang sigay, maliban sa unang tira.</translation>
    </message>
    <message>
        <source>Pits that your opponent has claimed are passed over.</source>
        <translation>Nilalaktawan ang mga bahay na inangkin ng kalaban.</translation>
    </message>
    <message>
        <source>Either player may lift any pit.</source>
        <translation>Puwedeng dakutin ng sinumang manlalaro ang alinmang bahay.</translation>
    </message>
    <message numerus="yes">
        <source>A pit needs at least %n stone(s) to be played.</source>
        <translation>
            <numerusform>Kailangang may hindi bababa sa %n sigay ang bahay para maitira.</numerusform>
            <numerusform>Kailangang may hindi bababa sa %n sigay ang bahay para maitira.</numerusform>
        </translation>
    </message>
    <message>
        <source>A single stone may be played only when you have no pit of two or more.</source>
        <translation>Maititira lang ang nag-iisang sigay kapag wala kang bahay na may dalawa o higit pa.</translation>
    </message>
    <message>
        <source>A pit that holds exactly %1 may be played only when you have no other.</source>
        <translation>Maititira lang ang bahay na may eksaktong %1 sigay kapag wala ka nang iba.</translation>
    </message>
    <message>
        <source>A single stone may be played only into an empty pit.</source>
        <translation>Maititira lang ang nag-iisang sigay papunta sa bakanteng bahay.</translation>
    </message>
    <message>
        <source>A sowing that stays on your side must end in an empty pit.</source>
        <translation>Dapat magtapos sa bakanteng bahay ang paghulog na hindi lumalabas sa panig mo.</translation>
    </message>
    <message>
        <source>Your last pit cannot be played while it holds %1 or fewer, unless you have no other move; those stones then go to your opponent&apos;s store.</source>
        <translation>Hindi maititira ang huling bahay mo habang may %1 sigay o mas kaunti, maliban kung wala ka nang ibang tira; mapupunta ang mga iyon sa ulo ng kalaban.</translation>
    </message>
    <message>
        <source>A single stone that has just been played into an empty pit of the other row cannot be lifted on the next move.</source>
        <translation>Hindi puwedeng dakutin sa susunod na tira ang nag-iisang sigay na katitira lang papunta sa bakanteng bahay ng kabilang hanay.</translation>
    </message>
    <message>
        <source>You must play each of your pits once before you play any of them again.</source>
        <translation>Dapat mong itira nang tig-isang beses ang bawat bahay mo bago mo ulitin ang alinman.</translation>
    </message>
    <message>
        <source>The first move sows nothing. The chosen pit keeps its stones, and going on from it the other pits lose one and gain one by turns. The pit that faces it gains the last.</source>
        <translation>Walang inihuhulog sa unang tira. Mananatili ang mga sigay ng piniling bahay, at simula sa kasunod nito, salitang mababawasan ng isa at madaragdagan ng isa ang ibang mga bahay. Mapupunta ang huli sa katapat ng piniling bahay.</translation>
    </message>
    <message numerus="yes">
        <source>The first move must be from the last %n pit(s) of the row.</source>
        <translation>
            <numerusform>Dapat magmula ang unang tira sa huling %n bahay ng hanay.</numerusform>
            <numerusform>Dapat magmula ang unang tira sa huling %n bahay ng hanay.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Nothing is captured in the first %n move(s), counting those of both players.</source>
        <translation>
            <numerusform>Walang makakain sa unang %n tira, kasama sa bilang ang sa dalawang manlalaro.</numerusform>
            <numerusform>Walang makakain sa unang %n tira, kasama sa bilang ang sa dalawang manlalaro.</numerusform>
        </translation>
    </message>
    <message>
        <source>The opening</source>
        <translation>Ang simula</translation>
    </message>
    <message>
        <source>After your last stone, look at the next pit. If it holds stones, lift it and sow on.</source>
        <translation>Pagkahulog ng huling sigay mo, tingnan ang kasunod na bahay. Kung may sigay ito, dakutin at ituloy ang paghulog.</translation>
    </message>
    <message>
        <source>If it is an occupied mandarin square, your move ends.</source>
        <translation>Kung puwesto ito ng mandarin na may laman, tapos na ang tira mo.</translation>
    </message>
    <message>
        <source>If your last stone lands in a pit that already holds stones and captures nothing, lift that pit and sow it the other way, until a last stone lands in an empty pit.</source>
        <translation>Kapag bumagsak ang huling sigay mo sa bahay na may laman na at wala itong nakain, dakutin ang laman nito at ihulog sa kabilang direksiyon, hanggang bumagsak ang huling sigay sa bakanteng bahay.</translation>
    </message>
    <message>
        <source>You sow on only if your last stone makes %1.</source>
        <extracomment>%1 is such as &quot;2 or 4&quot;</extracomment>
        <translation>Itutuloy mo lang ang paghulog kung nakabuo ng %1 ang huling sigay mo.</translation>
    </message>
    <message>
        <source>A is South&apos;s front row and B its back row, with small letters for North, and pits count from their owner&apos;s left. A2r1 plays A2, and reverses the first sowing of the move.</source>
        <translation>A ang hanay sa harap ng Timog at B ang sa likod, maliliit na titik para sa Hilaga, at binibilang ang mga bahay mula sa kaliwa ng may-ari. Itinitira ng A2r1 ang A2, at ibinubuwelta ang unang paghulog ng tira.</translation>
    </message>
    <message>
        <source>A is South&apos;s front row and B its back row, with small letters for North, and pits count from their owner&apos;s left.</source>
        <translation>A ang hanay sa harap ng Timog at B ang sa likod, maliliit na titik para sa Hilaga, at binibilang ang mga bahay mula sa kaliwa ng may-ari.</translation>
    </message>
    <message>
        <source>Your last stone must land in your front row.</source>
        <translation>Dapat bumagsak ang huling sigay mo sa hanay mo sa harap.</translation>
    </message>
    <message>
        <source>You also capture your opponent&apos;s back pit in that column.</source>
        <translation>Kakainin mo rin ang bahay ng kalaban na nasa likod sa kolum na iyon.</translation>
    </message>
    <message>
        <source>The stones in a claimed pit go to whoever claimed it.</source>
        <translation>Napupunta sa umangkin ang mga sigay sa naangking bahay.</translation>
    </message>
    <message>
        <source>Writing directions</source>
        <extracomment>%1 and %2 are the letters R and L</extracomment>
        <translation>Pagsulat ng direksiyon</translation>
    </message>
    <message>
        <source>Where a pit can go either way, its name is followed by %1 for counter-clockwise or %2 for clockwise.</source>
        <translation>Kapag puwedeng ihulog sa alinmang direksiyon ang laman ng bahay, sinusundan ang pangalan nito ng %1 kung pasalungat sa ikot ng orasan o ng %2 kung ayon sa ikot ng orasan.</translation>
    </message>
    <message>
        <source>You capture only after a lap: the move must have passed your store.</source>
        <translation>Makakakain ka lang pagkatapos ng isang ikot: dapat nakadaan na ang tira sa ulo mo.</translation>
    </message>
    <message>
        <source>After a capture, lift the pit after the captured one, and sow on. If that is empty, your move ends.</source>
        <translation>Pagkatapos kumain, dakutin ang laman ng bahay na kasunod ng kinain, at ituloy ang hulog. Kung bakante iyon, tapos na ang tira mo.</translation>
    </message>
    <message>
        <source>A move stops at an empty square, and captures nothing beyond it.</source>
        <translation>Humihinto ang tira sa bakanteng puwesto, at walang makakain lampas doon.</translation>
    </message>
    <message>
        <source>While your opponent&apos;s row is empty, you must play your fullest pit that reaches it.</source>
        <translation>Habang bakante ang hanay ng kalaban, dapat mong itira ang pinakapunong bahay mo na aabot doon.</translation>
    </message>
    <message>
        <source>The next round begins with both players sowing at once.</source>
        <translation>Magsisimula ang susunod na yugto sa sabay na paghulog ng dalawang manlalaro.</translation>
    </message>
    <message>
        <source>Your last pit cannot be played while it holds %1 or fewer, unless you have no other move; those stones then go to your own store.</source>
        <translation>Hindi maititira ang huling bahay mo habang %1 o mas kaunti ang laman nito, maliban kung wala ka nang ibang tira; kung gayon, mapupunta ang mga sigay na iyon sa sarili mong ulo.</translation>
    </message>
    <message>
        <source>It may always be played to capture.</source>
        <translation>Lagi itong puwedeng itira para kumain.</translation>
    </message>
    <message>
        <source>Opening together</source>
        <translation>Sabay na simula</translation>
    </message>
    <message>
        <source>To begin, both players choose a pit in secret, and then sow at the same time, stone for stone. If just one ends in their store, they go on alone. If neither does, whoever stopped first moves next. If both do, or both stop at once, they choose again.</source>
        <translation>Sa simula, palihim na pipili ng bahay ang dalawang manlalaro, saka sabay na maghuhulog, tig-isang sigay. Kung isa lang ang magtapos sa ulo niya, mag-isa siyang magpapatuloy. Kung wala, ang unang huminto ang susunod na titira. Kung pareho silang magtapos sa ulo, o sabay silang huminto, pipili sila ulit.</translation>
    </message>
    <message>
        <source>The first part of the game is called namua.</source>
        <translation>Namua ang tawag sa unang bahagi ng laro.</translation>
    </message>
    <message>
        <source>The rest of the game is called mtaji.</source>
        <translation>Mtaji ang tawag sa natitirang bahagi ng laro.</translation>
    </message>
    <message>
        <source>With no stones in hand, lift a pit of two or more and sow it either way. If the last stone lands in an occupied front pit that faces stones, you capture those, and sow them from a kichwa. A pit of more than %1 stones cannot capture. You must capture if you can. Otherwise play a takasa, from the front row if possible, which never captures.</source>
        <translation>Kapag wala nang sigay sa kamay, dakutin ang bahay na may dalawa o higit pa at ihulog pakaliwa o pakanan. Kapag bumagsak ang huling sigay sa bahay sa harap na may laman at may sigay sa katapat, kakainin mo ang nasa katapat, at ihuhulog mula sa isang kichwa. Hindi makakakain ang tira mula sa bahay na may higit sa %1 sigay. Dapat kang kumain kung kaya. Kung hindi, tumira ng takasa, mula sa hanay sa harap hangga&apos;t maaari; hindi ito kailanman kumakain.</translation>
    </message>
    <message numerus="yes">
        <source>You own the row of %n pit(s) on your side, and the nearer of the two long stores in the middle.</source>
        <translation>
            <numerusform>Iyo ang hanay ng %n bahay sa panig mo, at ang mas malapit sa dalawang mahabang ulo sa gitna.</numerusform>
            <numerusform>Iyo ang hanay ng %n bahay sa panig mo, at ang mas malapit sa dalawang mahabang ulo sa gitna.</numerusform>
        </translation>
    </message>
    <message>
        <source>Each move adds one stone from your hand to a front pit. If that captures nothing, you pick up the pit and sow it.</source>
        <translation>Sa bawat tira, magdaragdag ka ng isang sigay mula sa kamay mo sa isang bahay sa harap. Kung wala itong makain, dadakutin mo ang laman ng bahay at ihuhulog.</translation>
    </message>
    <message>
        <source>Add your stone to a pit that faces other stones, and you capture them. They are sown into your front row, from one end.</source>
        <translation>Idagdag ang sigay mo sa bahay na may katapat na mga sigay, at makakain mo ang mga iyon. Ihuhulog ang mga iyon sa hanay mo sa harap, mula sa isang dulo.</translation>
    </message>
    <message>
        <source>When the last stone joins others, pick them all up and keep sowing. Stop when it lands in an empty pit.</source>
        <translation>Kapag bumagsak ang huling sigay sa bahay na may laman, dakutin lahat at ituloy ang paghulog. Huminto kapag bumagsak ito sa bakanteng bahay.</translation>
    </message>
    <message>
        <source>Sow a pit of two or more. If the last stone joins others in your front row, you capture the stones that face it.</source>
        <translation>Maghulog mula sa bahay na may dalawa o higit pa. Kung bumagsak ang huling sigay sa bahay na may laman sa hanay mo sa harap, kakainin mo ang mga sigay sa tapat nito.</translation>
    </message>
    <message>
        <source>A move that has captured can capture again, each time its last stone joins a front pit that faces stones.</source>
        <translation>Puwedeng kumain ulit ang tirang nakakain na, tuwing babagsak ang huling sigay nito sa bahay sa harap na may laman at may katapat na mga sigay.</translation>
    </message>
    <message>
        <source>A move that has captured may stop in your square pit, the house. Or it may pick up the house and go on.</source>
        <translation>Puwedeng huminto ang tirang nakakain na sa parisukat mong bahay, ang nyumba. Puwede rin nitong dakutin ang laman ng nyumba at magpatuloy.</translation>
    </message>
    <message>
        <source>One pit is about to be captured, and its owner may not move its stones away this turn.</source>
        <translation>May isang bahay na malapit nang makain, at hindi puwedeng alisin ng may-ari ang mga sigay nito sa tirang ito.</translation>
    </message>
    <message>
        <source>If your last stone makes two or three in a pit on your opponent&apos;s side, you capture them. If the pit before it has two or three, you take those too, and so on along that row.</source>
        <translation>Kapag naging dalawa o tatlo ang laman ng bahay sa panig ng kalaban dahil sa huling sigay mo, kakainin mo ang mga iyon. Kung dalawa o tatlo rin ang nasa bahay bago nito, kukunin mo rin, at tuloy-tuloy nang ganoon sa hanay na iyon.</translation>
    </message>
    <message>
        <source>If your last stone makes two or three in a pit of your opponent&apos;s, you capture that pit, and the unbroken run of twos and threes behind it in that row.</source>
        <translation>Kapag naging dalawa o tatlo ang laman ng bahay ng kalaban dahil sa huling sigay mo, kakainin mo ang bahay na iyon, pati ang sunod-sunod na dalawahan at tatluhan sa likod nito sa hanay na iyon.</translation>
    </message>
    <message>
        <source>You own the two rows on your side. You win by emptying your opponent&apos;s front row, or by leaving them without a move.</source>
        <translation>Iyo ang dalawang hanay sa panig mo. Panalo ka kapag naubos mo ang laman ng hanay sa harap ng kalaban, o kapag wala na siyang maitira.</translation>
    </message>
    <message>
        <source>Your front row is the one nearer your opponent. To sow is to drop stones one by one round your own two rows, in either direction.</source>
        <translation>Ang hanay mo sa harap ay ang mas malapit sa kalaban. Ang paghulog ay ang paglalagay ng mga sigay nang isa-isa paikot sa dalawang hanay mo, sa alinmang direksiyon.</translation>
    </message>
    <message>
        <source>When your last stone lands on your opponent&apos;s side, count that pit. If it holds 2, 4, 6 or another even number, you take them all.</source>
        <translation>Kapag bumagsak ang huling sigay mo sa panig ng kalaban, bilangin ang laman ng bahay na iyon. Kung 2, 4, 6 o iba pang even na bilang, kukunin mo lahat.</translation>
    </message>
    <message>
        <source>If the pit after your last stone is empty, you capture all that is in the pit beyond it.</source>
        <translation>Kung bakante ang bahay na kasunod ng huling sigay mo, kakainin mo ang lahat ng laman ng bahay na lampas dito.</translation>
    </message>
    <message>
        <source>If another empty pit follows the one that you captured, you capture the pit beyond that too, and so on.</source>
        <translation>Kung may bakante ulit na bahay kasunod ng kinain mo, kakainin mo rin ang bahay na lampas doon, at tuloy-tuloy nang ganoon.</translation>
    </message>
    <message>
        <source>If all your pits are empty on your turn, each gets a stone from your store. What you lack you borrow, up to 25, and your store shows the debt.</source>
        <translation>Kung bakante ang lahat ng bahay mo sa tira mo, lalagyan ang bawat isa ng isang sigay mula sa ulo mo. Uutangin mo ang kulang, hanggang 25, at makikita sa ulo mo ang utang.</translation>
    </message>
    <message numerus="yes">
        <source>You own the %n pit(s) on your side.</source>
        <translation>
            <numerusform>Iyo ang %n bahay sa panig mo.</numerusform>
            <numerusform>Iyo ang %n bahay sa panig mo.</numerusform>
        </translation>
    </message>
    <message>
        <source>The big stone at each end is a mandarin, and is worth %1. You capture it just as you would the small ones.</source>
        <translation>Mandarin ang malaking sigay sa bawat dulo, at %1 ang halaga nito. Makakain mo ito gaya lang ng maliliit.</translation>
    </message>
    <message>
        <source>The first stone goes back into the pit that it came from. If that pit had only one, it moves to the next pit.</source>
        <translation>Ibinabalik ang unang sigay sa bahay na pinanggalingan nito. Kung iisa lang ang laman ng bahay na iyon, lilipat ito sa kasunod na bahay.</translation>
    </message>
    <message>
        <source>Pick up the stones in one of your pits and sow them either way round the board, into the two half-moons too. If the pit after your last stone holds stones, pick those up and sow on. If a half-moon with something in it comes next, your move ends.</source>
        <translation>Damputin ang mga sigay sa isa sa mga bahay mo at ihulog paikot sa sungkaan sa alinmang direksiyon, pati sa dalawang kalahating bilog. Kung may sigay ang bahay na kasunod ng huling sigay mo, damputin ang mga iyon at ituloy ang hulog. Kung kalahating bilog na may laman ang kasunod, tapos na ang tira mo.</translation>
    </message>
    <message>
        <source>If your opponent&apos;s row is empty, you must play a move that gives them stones.</source>
        <translation>Kung bakante ang hanay ng kalaban, dapat siyang mabigyan ng sigay ng tira mo.</translation>
    </message>
    <message>
        <source>If you cannot move, you pass.</source>
        <translation>Kung hindi ka makatira, pas ka muna.</translation>
    </message>
    <message>
        <source>For the next round, the winner fills as many pits as they can with the stones they won. Those pits are theirs, even in the other row. The other player gets the rest.</source>
        <translation>Sa susunod na yugto, pupunuin ng nanalo ang lahat ng bahay na kayang punuin ng mga sigay na nakuha niya. Kanya ang mga bahay na iyon, kahit nasa kabilang hanay. Sa kalaro niya mapupunta ang iba.</translation>
    </message>
    <message>
        <source>Get more than half of all the stones into your store, and you win. The game also ends if a player cannot move, or if play goes round in a circle and comes back to where it was before.</source>
        <translation>Ipunin sa ulo mo ang higit sa kalahati ng lahat ng sigay, at panalo ka. Tapos din ang laro kung hindi na makatira ang isang manlalaro, o kung umiikot lang ang laro at bumabalik sa dating ayos.</translation>
    </message>
    <message>
        <source>The game ends when a store holds 40 stones, or when fewer than ten are in play. It also ends if a player cannot move, or if play goes round in a circle and comes back to where it was before.</source>
        <translation>Tapos ang laro kapag may 40 sigay na ang isang ulo, o kapag kulang na sa sampu ang natitira sa laro. Tapos din ito kung hindi na makatira ang isang manlalaro, o kung umiikot lang ang laro at bumabalik sa dating ayos.</translation>
    </message>
    <message>
        <source>A round ends if a player cannot move, or if play goes round in a circle and comes back to where it was before.</source>
        <translation>Tapos ang yugto kung hindi na makatira ang isang manlalaro, o kung umiikot lang ang laro at bumabalik sa dating ayos.</translation>
    </message>
    <message>
        <source>Play ends when neither player can move.</source>
        <translation>Tapos ang laro kapag parehong hindi na makatira ang mga manlalaro.</translation>
    </message>
    <message>
        <source>Play ends when a player cannot move.</source>
        <translation>Tapos ang laro kapag hindi na makatira ang isang manlalaro.</translation>
    </message>
    <message>
        <source>It also ends when neither player can move.</source>
        <translation>Tapos din ito kapag parehong hindi na makatira ang mga manlalaro.</translation>
    </message>
    <message>
        <source>It also ends when a player cannot move.</source>
        <translation>Tapos din ito kapag hindi na makatira ang isang manlalaro.</translation>
    </message>
    <message>
        <source>It ends too if play goes round in a circle and comes back to where it was before.</source>
        <translation>Tapos din ito kung umiikot lang ang laro at bumabalik sa dating ayos.</translation>
    </message>
    <message>
        <source>Each player then takes the stones that are left in their own row.</source>
        <translation>Pagkatapos, kukunin ng bawat manlalaro ang mga sigay na natira sa sarili niyang hanay.</translation>
    </message>
    <message>
        <source>Whoever has more stones wins. If you have the same number, it is a draw.</source>
        <translation>Panalo ang may mas maraming sigay. Kung pareho ang bilang ninyo, tabla.</translation>
    </message>
    <message>
        <source>You lose when your front row is empty, or when you cannot move.</source>
        <translation>Talo ka kapag bakante na ang hanay mo sa harap, o kapag hindi ka na makatira.</translation>
    </message>
    <message>
        <source>If neither player can move, the one whose turn it is loses.</source>
        <translation>Kung parehong hindi na makatira ang mga manlalaro, talo ang dapat nang tumira.</translation>
    </message>
    <message>
        <source>You lose when you cannot move.</source>
        <translation>Talo ka kapag hindi ka na makatira.</translation>
    </message>
    <message>
        <source>If play goes round in a circle and comes back to where it was before, it is a draw.</source>
        <translation>Kung umiikot lang ang laro at bumabalik sa dating ayos, tabla ito.</translation>
    </message>
    <message>
        <source>If your last stone joins other stones and captures nothing, pick them all up and keep sowing. Stop when your last stone lands in an empty pit.</source>
        <translation>Kung bumagsak ang huling sigay mo sa bahay na may laman at wala itong nakain, dakutin lahat at ituloy ang paghulog. Huminto kapag bumagsak ang huling sigay mo sa bakanteng bahay.</translation>
    </message>
    <message>
        <source>Pick up all the stones in one of your pits, and drop them one by one into the next pits, clockwise. That is called sowing.</source>
        <translation>Dakutin ang lahat ng sigay sa isa sa mga bahay mo, at ihulog nang isa-isa sa mga kasunod na bahay, ayon sa ikot ng orasan. Paghuhulog ang tawag dito.</translation>
    </message>
    <message>
        <source>Pick up all the stones in one of your pits, and drop them one by one into the next pits, counter-clockwise. That is called sowing.</source>
        <translation>Dakutin ang lahat ng sigay sa isa sa mga bahay mo, at ihulog nang isa-isa sa mga kasunod na bahay, pasalungat sa ikot ng orasan. Paghuhulog ang tawag dito.</translation>
    </message>
    <message>
        <source>Skip the stores.</source>
        <translation>Laktawan ang mga ulo.</translation>
    </message>
    <message>
        <source>If you get all the way round, the pit you started from gets a stone too.</source>
        <translation>Kung makabuo ka ng isang ikot, hinuhulugan din ng isang sigay ang bahay na pinagmulan mo.</translation>
    </message>
    <message>
        <source>If you get all the way round, skip the pit you started from.</source>
        <translation>Kung makabuo ka ng isang ikot, laktawan ang bahay na pinagmulan mo.</translation>
    </message>
    <message>
        <source>If your last stone joins other stones, on either side, pick them all up and keep sowing. Stop when your last stone lands in an empty pit.</source>
        <translation>Kung bumagsak ang huling sigay mo sa bahay na may laman, saanmang panig, dakutin lahat at ituloy ang paghulog. Huminto kapag bumagsak ang huling sigay mo sa bakanteng bahay.</translation>
    </message>
    <message>
        <source>A pit that is more than half filled counts as a whole one.</source>
        <translation>Bilang na isang bahay ang higit sa kalahati ng laman ng punong bahay.</translation>
    </message>
</context>
<context>
    <name>RulesView</name>
    <message>
        <source>Rules of %1</source>
        <translation>Tuntunin ng %1</translation>
    </message>
</context>
<context>
    <name>SelectionBar</name>
    <message>
        <source>Selected: %L1</source>
        <extracomment>How many games are ticked</extracomment>
        <translation>Napili: %L1</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>Piliin lahat</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>I-export</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Mga laro</translation>
    </message>
    <message>
        <source>Game records (*.ogn *.pgn *.txt)</source>
        <translation>Mga tala ng laro (*.ogn *.pgn *.txt)</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Burahin</translation>
    </message>
    <message>
        <source>Select the last import</source>
        <translation>Piliin ang huling import</translation>
    </message>
</context>
<context>
    <name>SettingsFile</name>
    <message>
        <source>Settings cannot be written to %1, so they last only until you quit.</source>
        <translation>Hindi maisulat ang mga setting sa %1, kaya tatagal lang ang mga ito hanggang umalis ka.</translation>
    </message>
    <message>
        <source>The file of your settings had lines that Sowstone cannot use. It is kept as %1.</source>
        <translation>May mga linya sa file ng mga setting mo na hindi magamit ng Sowstone. Nakatago ito bilang %1.</translation>
    </message>
</context>
<context>
    <name>SettingsView</name>
    <message>
        <source>Settings</source>
        <translation>Mga setting</translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation>Hitsura</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Tema</translation>
    </message>
    <message>
        <source>Dark wood</source>
        <translation>Kamagong</translation>
    </message>
    <message>
        <source>Light</source>
        <comment>a theme</comment>
        <translation>Maliwanag</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>High contrast</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>Laki ng teksto</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Buong screen</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Sungkaan</translation>
    </message>
    <message>
        <source>Animation speed</source>
        <translation>Bilis ng animation</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Mabagal</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Mabilis</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Wala</translation>
    </message>
    <message>
        <source>Reduce motion</source>
        <translation>Bawasan ang galaw</translation>
    </message>
    <message>
        <source>Stones change places without travelling. Captures are still pointed out.</source>
        <translation>Lumilipat agad ang mga sigay nang hindi naglalakbay. Itinuturo pa rin ang mga kain.</translation>
    </message>
    <message>
        <source>Show the counts</source>
        <translation>Ipakita ang bilang</translation>
    </message>
    <message>
        <source>Without them you count by eye, as on a real board.</source>
        <translation>Kung wala ito, sa tingin ka magbibilang, gaya sa totoong sungkaan.</translation>
    </message>
    <message>
        <source>Preview moves</source>
        <translation>Silipin ang tira</translation>
    </message>
    <message>
        <source>Pointing at a pit shows where its stones would go. It needs the counts.</source>
        <translation>Ituro ang bahay para makita kung saan mapupunta ang mga sigay nito. Kailangang nakikita ang bilang.</translation>
    </message>
    <message>
        <source>Turn the board</source>
        <translation>Iikot ang sungkaan</translation>
    </message>
    <message>
        <source>When two people play, whoever is to move has the bottom row.</source>
        <translation>Kapag dalawang tao ang naglalaro, nasa ibaba ang hanay ng titira.</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Tunog</translation>
    </message>
    <message>
        <source>Play sounds</source>
        <translation>Magpatunog</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Lakas</translation>
    </message>
    <message>
        <source>Default rules</source>
        <translation>Default na tuntunin</translation>
    </message>
    <message>
        <source>%1%</source>
        <extracomment>A percentage</extracomment>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Name the pits</source>
        <translation>Pangalanan ang mga bahay</translation>
    </message>
    <message>
        <source>Otherwise their letters show only when they are needed.</source>
        <translation>Kung hindi, lalabas lang ang mga letra kapag kailangan.</translation>
    </message>
</context>
<context>
    <name>ShareButton</name>
    <message>
        <source>Share and print</source>
        <translation>Ibahagi at i-print</translation>
    </message>
    <message>
        <source>Copy the position as %1</source>
        <extracomment>%1 is a kind of file, such as PNG</extracomment>
        <translation>Kopyahin ang posisyon bilang %1</translation>
    </message>
    <message>
        <source>The position has been copied.</source>
        <translation>Nakopya na ang posisyon.</translation>
    </message>
    <message>
        <source>Save the position as %1…</source>
        <extracomment>%1 is a kind of file, such as PNG</extracomment>
        <translation>I-save ang posisyon bilang %1…</translation>
    </message>
    <message>
        <source>Save the game as PDF…</source>
        <translation>I-save ang laro bilang PDF…</translation>
    </message>
</context>
<context>
    <name>Shell</name>
    <message>
        <source>Sound is off.</source>
        <translation>Naka-off ang tunog.</translation>
    </message>
    <message>
        <source>Sound is on.</source>
        <translation>Naka-on ang tunog.</translation>
    </message>
    <message>
        <source>Your moves are kept in memory, and saved as soon as they can be.</source>
        <translation>Nasa memory ang mga tira mo, at ise-save agad kapag puwede na.</translation>
    </message>
    <message>
        <source>Your offer was declined.</source>
        <translation>Tinanggihan ang alok mo.</translation>
    </message>
    <message>
        <source>That game could not be opened.</source>
        <translation>Hindi mabuksan ang larong iyon.</translation>
    </message>
    <message>
        <source>You are no longer typing in a field. Press Esc to use letters as shortcuts.</source>
        <extracomment>Typing went on after a text field had lost the keyboard</extracomment>
        <translation>Hindi ka na nagta-type sa isang field. Pindutin ang Esc para gamiting shortcut ang mga titik.</translation>
    </message>
    <message>
        <source>Your games are being upgraded or rescued. You can play meanwhile.</source>
        <translation>Ina-upgrade o sinasagip ang mga laro mo. Puwede kang maglaro habang naghihintay.</translation>
    </message>
</context>
<context>
    <name>SideButton</name>
    <message>
        <source>The player&apos;s side</source>
        <extracomment>South or North</extracomment>
        <translation>Panig ng manlalaro</translation>
    </message>
    <message>
        <source>Either side</source>
        <translation>Alinmang panig</translation>
    </message>
</context>
<context>
    <name>StandingHeadings</name>
    <message>
        <source>Rank</source>
        <translation>Ranggo</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Pangalan</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Rating</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Laro</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Panalo</translation>
    </message>
    <message>
        <source>Draws</source>
        <translation>Tabla</translation>
    </message>
    <message>
        <source>Losses</source>
        <translation>Talo</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Rekord</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>Sunod</translation>
    </message>
    <message>
        <source>Sorted from the largest</source>
        <translation>Nakaayos mula sa pinakamalaki</translation>
    </message>
    <message>
        <source>Sorted from the smallest</source>
        <translation>Nakaayos mula sa pinakamaliit</translation>
    </message>
</context>
<context>
    <name>StandingRow</name>
    <message>
        <source>Rank %1. Rating %2. Games: %3. Wins: %4. Draws: %5. Losses: %6. Best score: %7. Streak: %8.</source>
        <translation>Ranggo %1. Rating %2. Laro: %3. Panalo: %4. Tabla: %5. Talo: %6. Rekord na iskor: %7. Sunod-sunod: %8.</translation>
    </message>
</context>
<context>
    <name>Stars</name>
    <message numerus="yes">
        <source>%n star(s) of three</source>
        <translation>
            <numerusform>%n sa tatlong bituin</numerusform>
            <numerusform>%n sa tatlong bituin</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>StartPosition</name>
    <message>
        <source>%1 from this position, with the bottom row to move. It will not be rated.</source>
        <translation>%1 mula sa posisyong ito, at hanay sa ibaba ang titira. Wala itong rating.</translation>
    </message>
    <message>
        <source>%1 from this position, with the top row to move. It will not be rated.</source>
        <translation>%1 mula sa posisyong ito, at hanay sa itaas ang titira. Wala itong rating.</translation>
    </message>
    <message>
        <source>South</source>
        <translation>Timog</translation>
    </message>
    <message>
        <source>North</source>
        <translation>Hilaga</translation>
    </message>
    <message>
        <source>Use the usual start</source>
        <translation>Karaniwang simula</translation>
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
        <translation>Sungkaan %1</translation>
    </message>
    <message>
        <source>Stones</source>
        <translation>Sigay</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resulta</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>Panalo si %1</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Tabla</translation>
    </message>
</context>
<context>
    <name>StudyBoard</name>
    <message>
        <source>Go to another pit for an arrow, or stay for a mark, and press D again.</source>
        <translation>Lumipat sa ibang bahay para sa palaso, o manatili para sa marka, at pindutin muli ang D.</translation>
    </message>
</context>
<context>
    <name>StudyDesk</name>
    <message>
        <source>Drag from pit to pit for an arrow, or click a pit to mark it. Once more removes it.</source>
        <translation>I-drag mula bahay papuntang bahay para sa palaso, o i-click ang bahay para markahan. Ulitin para alisin.</translation>
    </message>
    <message>
        <source>Keep these moves</source>
        <extracomment>Adds moves that were only looked at to the game</extracomment>
        <translation>Itabi ang mga tirang ito</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>Komento</translation>
    </message>
</context>
<context>
    <name>StudySteps</name>
    <message>
        <source>Start of the game</source>
        <translation>Simula ng laro</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>Naunang tira</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>Susunod na tira</translation>
    </message>
    <message>
        <source>Latest move</source>
        <translation>Huling tira</translation>
    </message>
</context>
<context>
    <name>StudyTools</name>
    <message>
        <source>Mark this move</source>
        <extracomment>A sign such as ! or ?</extracomment>
        <translation>Markahan ang tirang ito</translation>
    </message>
    <message>
        <source>Brilliant</source>
        <translation>Napakahusay</translation>
    </message>
    <message>
        <source>Good move</source>
        <translation>Magandang tira</translation>
    </message>
    <message>
        <source>Interesting</source>
        <translation>Kawili-wili</translation>
    </message>
    <message>
        <source>Doubtful</source>
        <translation>Kaduda-duda</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>Mali</translation>
    </message>
    <message>
        <source>Blunder</source>
        <translation>Malaking mali</translation>
    </message>
    <message>
        <source>No mark</source>
        <translation>Walang marka</translation>
    </message>
    <message>
        <source>Draw arrows and marks</source>
        <translation>Gumuhit ng mga palaso at marka</translation>
    </message>
    <message>
        <source>Edit the game</source>
        <translation>I-edit ang laro</translation>
    </message>
    <message>
        <source>Delete the variation that is not legal</source>
        <translation>Burahin ang bawal na baryasyon</translation>
    </message>
    <message>
        <source>Print no diagram here</source>
        <translation>Huwag mag-print ng dayagram dito</translation>
    </message>
    <message>
        <source>Print a diagram here</source>
        <translation>Mag-print ng dayagram dito</translation>
    </message>
    <message>
        <source>About this game</source>
        <translation>Tungkol sa larong ito</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Bawiin</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Ibalik</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Ituloy pa</translation>
    </message>
    <message>
        <source>Play from here</source>
        <translation>Laruin mula rito</translation>
    </message>
</context>
<context>
    <name>StudyView</name>
    <message>
        <source>Moves</source>
        <translation>Mga tira</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Repaso</translation>
    </message>
    <message>
        <source>Analysis</source>
        <translation>Pagsusuri</translation>
    </message>
    <message>
        <source>Explorer</source>
        <translation>Galugad</translation>
    </message>
    <message>
        <source>Study</source>
        <extracomment>A noun: the page with the board, the moves, the engine and the explorer</extracomment>
        <translation>Pag-aaral</translation>
    </message>
</context>
<context>
    <name>TablesOffer</name>
    <message>
        <source>No, thanks</source>
        <translation>Huwag na</translation>
    </message>
</context>
<context>
    <name>TagsDialog</name>
    <message>
        <source>About this game</source>
        <translation>Tungkol sa larong ito</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>I-save</translation>
    </message>
    <message>
        <source>Another tag</source>
        <extracomment>The name of a further fact about a game</extracomment>
        <translation>Iba pang tag</translation>
    </message>
    <message>
        <source>Its text</source>
        <extracomment>Of a tag</extracomment>
        <translation>Teksto nito</translation>
    </message>
</context>
<context>
    <name>TallyList</name>
    <message>
        <source>won – drawn – lost</source>
        <translation>panalo – tabla – talo</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 laban kay %2</translation>
    </message>
    <message>
        <source>Wins: %1. Draws: %2. Losses: %3.</source>
        <translation>Panalo: %1. Tabla: %2. Talo: %3.</translation>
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
        <source>%1 declines the draw.</source>
        <translation>Tumanggi si %1 sa tabla.</translation>
    </message>
    <message>
        <source>The last moves could not be saved. Here is the game, for &quot;sowstone-cli import&quot;:</source>
        <translation>Hindi na-save ang mga huling tira. Narito ang laro, para sa &quot;sowstone-cli import&quot;:</translation>
    </message>
    <message>
        <source>The game so far is kept.</source>
        <translation>Nakatago ang nalaro na.</translation>
    </message>
    <message>
        <source>Clocks: %1, %2</source>
        <extracomment>Each player&apos;s name and time</extracomment>
        <translation>Orasan: %1, %2</translation>
    </message>
    <message>
        <source>%1, choose a pit (%2-%3):</source>
        <translation>%1, pumili ng bahay (%2-%3):</translation>
    </message>
    <message>
        <source>Type one pit, or q to quit.</source>
        <extracomment>The words undo, hint, draw and resign are commands, and stay in English</extracomment>
        <translation>Mag-type ng isang bahay, o q para umalis.</translation>
    </message>
    <message>
        <source>You can also type undo, hint, draw or resign.</source>
        <translation>Puwede mo ring i-type ang undo, hint, draw o resign.</translation>
    </message>
    <message>
        <source>There is no move to take back.</source>
        <translation>Walang tirang mababawi.</translation>
    </message>
    <message>
        <source>Hint: pit %1 (%2).</source>
        <extracomment>%1 is the pit&apos;s number, %2 the move as it is written</extracomment>
        <translation>Tip: bahay %1 (%2).</translation>
    </message>
    <message>
        <source>%1, do you accept a draw? (y/n)</source>
        <extracomment>The letters y and n are typed in any language</extracomment>
        <translation>%1, payag ka ba sa tabla? (y/n)</translation>
    </message>
    <message>
        <source>The game is still kept, but it will not count on the leaderboard.</source>
        <translation>Itatago pa rin ang laro, pero hindi ito bibilangin sa leaderboard.</translation>
    </message>
    <message>
        <source>The last moves are not saved yet. Sowstone goes on trying; press Enter to quit without them.</source>
        <translation>Hindi pa naka-save ang mga huling tira. Patuloy na sumusubok ang Sowstone; pindutin ang Enter para umalis nang wala ang mga iyon.</translation>
    </message>
    <message>
        <source>Every move is saved now.</source>
        <translation>Naka-save na ang lahat ng tira.</translation>
    </message>
    <message>
        <source>%2, store: %1</source>
        <translation>%2, ulo: %1</translation>
    </message>
    <message>
        <source>%1, choose a move (%2):</source>
        <extracomment>%2 lists the legal moves</extracomment>
        <translation>%1, pumili ng tira (%2):</translation>
    </message>
    <message>
        <source>%2, in hand: %1</source>
        <translation>%2, sa kamay: %1</translation>
    </message>
    <message>
        <source>Your offer was declined.</source>
        <translation>Tinanggihan ang alok mo.</translation>
    </message>
    <message>
        <source>%1 asks to take a move back. Do you agree? (y/n)</source>
        <extracomment>The letters y and n are typed in any language</extracomment>
        <translation>Hinihiling ni %1 na bawiin ang isang tira. Payag ka ba? (y/n)</translation>
    </message>
    <message>
        <source>The coach is off during a game with another machine.</source>
        <translation>Naka-off ang coach habang naglalaro laban sa ibang computer.</translation>
    </message>
    <message>
        <source>You have offered %1 a draw.</source>
        <translation>Inalok mo ng tabla si %1.</translation>
    </message>
    <message>
        <source>%1 has been away for a minute. Type claim to win the game, or go on waiting.</source>
        <extracomment>The word claim is a command, and stays in English</extracomment>
        <translation>Isang minuto nang wala si %1. I-type ang claim para manalo, o maghintay pa.</translation>
    </message>
    <message>
        <source>Waiting half a minute, in case %1 comes back for the result.</source>
        <translation>Naghihintay nang kalahating minuto, sakaling bumalik si %1 para sa resulta.</translation>
    </message>
    <message>
        <source>It is your opponent&apos;s turn.</source>
        <translation>Tira ng kalaban mo.</translation>
    </message>
    <message>
        <source>You have asked %1 to let you take a move back.</source>
        <translation>Hiniling mo kay %1 na bawiin ang isang tira.</translation>
    </message>
    <message>
        <source>If %1 stays away for a minute, you can claim the game.</source>
        <translation>Kung mawala si %1 nang isang minuto, maaari mong angkinin ang panalo.</translation>
    </message>
</context>
<context>
    <name>TerminalSetup</name>
    <message>
        <source>Choose the rules (1-%1):</source>
        <translation>Piliin ang tuntunin (1-%1):</translation>
    </message>
    <message>
        <source>Type a number from 1 to %1.</source>
        <translation>Mag-type ng numero mula 1 hanggang %1.</translation>
    </message>
    <message>
        <source>Name of the bottom player (or cpu:1 to cpu:8):</source>
        <translation>Pangalan ng manlalaro sa ibaba (o cpu:1 hanggang cpu:8):</translation>
    </message>
    <message>
        <source>Name of the top player (or cpu:1 to cpu:8):</source>
        <translation>Pangalan ng manlalaro sa itaas (o cpu:1 hanggang cpu:8):</translation>
    </message>
</context>
<context>
    <name>TextFile</name>
    <message>
        <source>Could not read %1: %2.</source>
        <translation>Hindi mabasa ang %1: %2.</translation>
    </message>
    <message>
        <source>%1 is larger than %2 MB.</source>
        <translation>Mas malaki sa %2 MB ang %1.</translation>
    </message>
    <message>
        <source>%1 is not a text file. Save it as text in UTF-8, or from a spreadsheet as CSV.</source>
        <translation>Hindi text file ang %1. I-save ito bilang text sa UTF-8, o bilang CSV mula sa spreadsheet.</translation>
    </message>
</context>
<context>
    <name>TieBreakNames</name>
    <message>
        <source>Direct</source>
        <extracomment>The games between players who are tied</extracomment>
        <translation>Harapan</translation>
    </message>
    <message>
        <source>Direct encounter: the games between those tied</source>
        <translation>Harapan: ang mga laro ng magkakatabla</translation>
    </message>
    <message>
        <source>Buchholz without the weakest opponent</source>
        <translation>Buchholz nang wala ang pinakamahinang kalaban</translation>
    </message>
    <message>
        <source>Buchholz: the opponents&apos; points</source>
        <translation>Buchholz: puntos ng mga kalaban</translation>
    </message>
    <message>
        <source>Buchholz without the strongest and the weakest</source>
        <translation>Buchholz nang wala ang pinakamalakas at pinakamahina</translation>
    </message>
    <message>
        <source>Sonneborn-Berger: the points of those beaten</source>
        <translation>Sonneborn-Berger: puntos ng mga tinalo</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Panalo</translation>
    </message>
    <message>
        <source>Games won at the board</source>
        <translation>Mga larong aktuwal na naipanalo</translation>
    </message>
    <message>
        <source>Wins, forfeits and byes included</source>
        <translation>Mga panalo, kasama ang di-pagsipot at pahinga</translation>
    </message>
    <message>
        <source>The scores after each round, added up</source>
        <translation>Kabuuan ng puntos pagkatapos ng bawat round</translation>
    </message>
    <message>
        <source>North</source>
        <translation>Hilaga</translation>
    </message>
    <message>
        <source>Games played as North</source>
        <translation>Mga laro bilang Hilaga</translation>
    </message>
    <message>
        <source>Stones</source>
        <translation>Sigay</translation>
    </message>
    <message>
        <source>The stones of all games, added up</source>
        <translation>Kabuuan ng sigay sa lahat ng laro</translation>
    </message>
</context>
<context>
    <name>TieBreakOrder</name>
    <message>
        <source>With equal points, these decide in turn:</source>
        <translation>Kapag pantay ang puntos, ito ang magpapasya, sunod-sunod:</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Itaas</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Alisin</translation>
    </message>
    <message>
        <source>Add a tie-break</source>
        <translation>Magdagdag ng tie-break</translation>
    </message>
</context>
<context>
    <name>Tournament</name>
    <message>
        <source>A tournament takes from %1 to %2 players.</source>
        <translation>May %1 hanggang %2 manlalaro ang isang torneo.</translation>
    </message>
    <message>
        <source>That would change who played a later game. Clear that game&apos;s result first.</source>
        <translation>Mababago niyan kung sino ang naglaro sa kasunod na laro. Burahin muna ang resulta niyon.</translation>
    </message>
    <message>
        <source>The tournament is over.</source>
        <translation>Tapos na ang torneo.</translation>
    </message>
    <message>
        <source>The bracket has no free place left.</source>
        <translation>Wala nang bakante sa bracket.</translation>
    </message>
    <message>
        <source>A person and the computer cannot take each other&apos;s place.</source>
        <translation>Hindi puwedeng magpalit ng puwesto ang tao at ang computer.</translation>
    </message>
    <message>
        <source>%1 is in the tournament already.</source>
        <translation>Nasa torneo na si %1.</translation>
    </message>
    <message>
        <source>The game of %1 in that round has begun or has a result. Clear it first.</source>
        <translation>Nagsimula na o may resulta na ang laro ni %1 sa round na iyon. Burahin muna ito.</translation>
    </message>
    <message>
        <source>Fewer than two players are there for this round.</source>
        <translation>Kulang sa dalawa ang manlalaro sa round na ito.</translation>
    </message>
    <message>
        <source>A name can have at most %1 characters.</source>
        <translation>Hanggang %1 karakter lang ang pangalan.</translation>
    </message>
</context>
<context>
    <name>TournamentDialogs</name>
    <message>
        <source>Add a latecomer</source>
        <translation>Magdagdag ng nahuli</translation>
    </message>
    <message>
        <source>A latecomer plays whoever is free in this round, or else joins in the next.</source>
        <translation>Lalaban ang nahuli sa sinumang libre sa round na ito, o sasali sa susunod.</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Idagdag</translation>
    </message>
    <message>
        <source>Mark an absence…</source>
        <translation>Markahang liban…</translation>
    </message>
    <message>
        <source>Bring back</source>
        <translation>Ibalik</translation>
    </message>
    <message>
        <source>Withdraw</source>
        <translation>Iatras</translation>
    </message>
    <message>
        <source>A player who withdraws loses the games that are paired but not played, and is not paired again.</source>
        <translation>Talo ang umatras sa mga larong naitapat na pero hindi pa nalalaro, at hindi na siya itatapat.</translation>
    </message>
    <message>
        <source>Rounds and tie-breaks</source>
        <translation>Mga round at tie-break</translation>
    </message>
    <message>
        <source>The tournament is over. Other tie-breaks may change its winner.</source>
        <translation>Tapos na ang torneo. Maaaring magbago ang panalo sa ibang tie-break.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Pangalan</translation>
    </message>
    <message>
        <source>Delete this tournament</source>
        <translation>Burahin ang torneong ito</translation>
    </message>
    <message>
        <source>Its pairings are lost, and the results that were entered leave the leaderboard. The games that were played here stay under Saved games.</source>
        <translation>Mawawala ang mga tapatan, at aalisin sa leaderboard ang mga inilagay na resulta. Mananatili sa Mga naka-save na laro ang mga nilaro rito.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Burahin</translation>
    </message>
</context>
<context>
    <name>TournamentHistory</name>
    <message>
        <source>The tournament has changed in another way since, so that cannot be undone.</source>
        <translation>Nagbago na ang torneo sa ibang paraan, kaya hindi na iyon mababawi.</translation>
    </message>
</context>
<context>
    <name>TournamentOptions</name>
    <message>
        <source>Rounds</source>
        <translation>Mga round</translation>
    </message>
    <message>
        <source>Keep team-mates apart</source>
        <translation>Huwag pagtapatin ang magkakampi</translation>
    </message>
    <message>
        <source>Players who count for a group</source>
        <extracomment>So many of the best players of a school or a team</extracomment>
        <translation>Manlalarong bilang sa pangkat</translation>
    </message>
</context>
<context>
    <name>TournamentPapers</name>
    <message>
        <source>Round %1</source>
        <translation>Round %1</translation>
    </message>
    <message>
        <source>Print or save</source>
        <translation>I-print o i-save</translation>
    </message>
    <message>
        <source>This round&apos;s pairings as PDF…</source>
        <translation>Tapatan ng round na ito bilang PDF…</translation>
    </message>
    <message>
        <source>This round&apos;s result slips as PDF…</source>
        <translation>Papel ng resulta ng round bilang PDF…</translation>
    </message>
    <message>
        <source>Result slips</source>
        <translation>Mga papel ng resulta</translation>
    </message>
    <message>
        <source>Certificates as PDF…</source>
        <translation>Mga sertipiko bilang PDF…</translation>
    </message>
    <message>
        <source>Certificates</source>
        <translation>Mga sertipiko</translation>
    </message>
    <message>
        <source>All tables as PDF…</source>
        <translation>Lahat ng talaan bilang PDF…</translation>
    </message>
    <message>
        <source>Save this table as CSV…</source>
        <translation>I-save ang talahanayan bilang CSV…</translation>
    </message>
    <message>
        <source>Save as TRF…</source>
        <translation>I-save bilang TRF…</translation>
    </message>
    <message>
        <source>Save all its games…</source>
        <translation>I-save ang lahat ng laro nito…</translation>
    </message>
    <message>
        <source>Game records (*.ogn)</source>
        <translation>Mga tala ng laro (*.ogn)</translation>
    </message>
</context>
<context>
    <name>TournamentStore</name>
    <message>
        <source>That tournament has been deleted in another window.</source>
        <translation>Nabura na ang torneong iyon sa ibang window.</translation>
    </message>
</context>
<context>
    <name>TournamentTables</name>
    <message>
        <source>Points</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>%1 (withdrawn)</source>
        <extracomment>A player who has left a tournament</extracomment>
        <translation>%1 (umatras)</translation>
    </message>
    <message>
        <source>Pairings</source>
        <translation>Tapatan</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Round</translation>
    </message>
    <message>
        <source>Bye</source>
        <extracomment>A round without an opponent</extracomment>
        <translation>Pahinga</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Ranggo</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Pangalan</translation>
    </message>
    <message>
        <source>Cross-table</source>
        <translation>Talahanayan</translation>
    </message>
    <message>
        <source>Round robin</source>
        <translation>Lahat sa lahat</translation>
    </message>
    <message>
        <source>Knock-out</source>
        <translation>Matira-matibay</translation>
    </message>
    <message>
        <source>Swiss</source>
        <extracomment>The Swiss system of pairing</extracomment>
        <translation>Swiss</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Tapos na</translation>
    </message>
    <message>
        <source>Round %1 of %2</source>
        <translation>Round %1 sa %2</translation>
    </message>
    <message>
        <source>Board</source>
        <extracomment>One of the numbered places at which a round&apos;s games are played</extracomment>
        <translation>Sungkaan</translation>
    </message>
    <message>
        <source>Groups</source>
        <extracomment>Schools, classes or teams</extracomment>
        <translation>Pangkat</translation>
    </message>
    <message>
        <source>Rank</source>
        <extracomment>A player&apos;s rank among all players</extracomment>
        <translation>Ranggo</translation>
    </message>
    <message>
        <source>Not paired</source>
        <translation>Walang katapat</translation>
    </message>
    <message>
        <source>Absent, ½ point</source>
        <translation>Liban, ½ puntos</translation>
    </message>
    <message>
        <source>Absent</source>
        <translation>Liban</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Round %1</translation>
    </message>
    <message>
        <source>South starts</source>
        <extracomment>The side that makes the first move</extracomment>
        <translation>Timog ang una</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Mga round</translation>
    </message>
</context>
<context>
    <name>TournamentView</name>
    <message>
        <source>Pairings</source>
        <translation>Tapatan</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Ranggo</translation>
    </message>
    <message>
        <source>Cross-table</source>
        <translation>Talahanayan</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menu</translation>
    </message>
    <message>
        <source>Take back the last pairings</source>
        <translation>Bawiin ang huling tapatan</translation>
    </message>
    <message>
        <source>Delete this tournament</source>
        <translation>Burahin ang torneong ito</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Round</translation>
    </message>
    <message>
        <source>Pair the next round</source>
        <translation>Itapat ang susunod na round</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>Pangkat</translation>
    </message>
    <message>
        <source>Projector</source>
        <translation>Projector</translation>
    </message>
    <message>
        <source>Add a latecomer…</source>
        <translation>Magdagdag ng nahuli…</translation>
    </message>
    <message>
        <source>Mark an absence…</source>
        <translation>Markahang liban…</translation>
    </message>
    <message>
        <source>Correct or withdraw a player</source>
        <translation>Itama o iatras ang manlalaro</translation>
    </message>
    <message>
        <source>Rounds and tie-breaks</source>
        <translation>Mga round at tie-break</translation>
    </message>
    <message>
        <source>Pair this round again</source>
        <translation>Itapat muli ang round na ito</translation>
    </message>
    <message>
        <source>Projector in a second window</source>
        <translation>Projector sa ikalawang window</translation>
    </message>
    <message>
        <source>Choose a game, or type its result: 1 if South wins, 0 if North wins, = for a draw, S for the stones.</source>
        <translation>Pumili ng laro o i-type ang resulta: 1 kung Timog ang panalo, 0 kung Hilaga, = kung tabla, S para sa sigay.</translation>
    </message>
    <message>
        <source>Choose a player to correct a name, mark an absence or withdraw them.</source>
        <translation>Pumili ng manlalaro para itama ang pangalan, markahang liban o iatras.</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Round %1</translation>
    </message>
    <message>
        <source>Winners</source>
        <translation>Mga nanalo</translation>
    </message>
</context>
<context>
    <name>TournamentsView</name>
    <message>
        <source>Tournaments</source>
        <translation>Mga torneo</translation>
    </message>
    <message>
        <source>New tournament</source>
        <translation>Bagong torneo</translation>
    </message>
    <message>
        <source>Run a competition for a family, a class or a club. Its games are played here or on wooden boards.</source>
        <translation>Magdaos ng paligsahan para sa pamilya, klase o samahan. Laruin dito o sa kahoy na tabla.</translation>
    </message>
    <message>
        <source>Who will be champion?</source>
        <translation>Sino ang magiging kampeon?</translation>
    </message>
    <message>
        <source>Open a TRF file…</source>
        <translation>Magbukas ng TRF file…</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Lahat ng file (*)</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Idagdag</translation>
    </message>
    <message>
        <source>The library has this tournament already.</source>
        <translation>Nasa aklatan na ang torneong ito.</translation>
    </message>
    <message>
        <source>Choose a game</source>
        <translation>Pumili ng laro</translation>
    </message>
</context>
<context>
    <name>TrainButton</name>
    <message>
        <source>Train</source>
        <extracomment>A verb: practise</extracomment>
        <translation>Magsanay</translation>
    </message>
    <message>
        <source>Guess the moves of %1</source>
        <extracomment>%1 is a player</extracomment>
        <translation>Hulaan ang mga tira ni %1</translation>
    </message>
    <message>
        <source>Play it out against the computer…</source>
        <translation>Tapusin laban sa computer…</translation>
    </message>
    <message>
        <source>Win it against the best defence</source>
        <translation>Ipanalo laban sa pinakamahusay na depensa</translation>
    </message>
    <message>
        <source>Add to my repertoire…</source>
        <extracomment>The openings that a player has prepared</extracomment>
        <translation>Idagdag sa repertoire ko…</translation>
    </message>
    <message>
        <source>My training</source>
        <translation>Pagsasanay ko</translation>
    </message>
    <message>
        <source>Puzzles from reviewed games</source>
        <translation>Mga puzzle mula sa narepasong laro</translation>
    </message>
</context>
<context>
    <name>TrainingCards</name>
    <message>
        <source>Build a repertoire</source>
        <translation>Bumuo ng repertoire</translation>
    </message>
    <message>
        <source>Play your opening on the board, and choose Train to add it.</source>
        <translation>Itira ang pambungad mo, at piliin ang Magsanay para idagdag ito.</translation>
    </message>
    <message>
        <source>Won endings</source>
        <translation>Mga panalong dulo</translation>
    </message>
    <message>
        <source>%1: turn a won position into a win, against the best defence.</source>
        <extracomment>%1 is a game, such as Oware</extracomment>
        <translation>%1: ipanalo ang panalong posisyon laban sa pinakamahusay na depensa.</translation>
    </message>
    <message>
        <source>Guess the moves</source>
        <translation>Hulaan ang mga tira</translation>
    </message>
    <message>
        <source>Open a saved or imported game, and choose Train.</source>
        <translation>Magbukas ng naka-save o na-import na laro, at piliin ang Magsanay.</translation>
    </message>
</context>
<context>
    <name>TrainingView</name>
    <message>
        <source>Show the move</source>
        <translation>Ipakita ang tira</translation>
    </message>
</context>
<context>
    <name>TreeBranch</name>
    <message>
        <source>Best move</source>
        <translation>Pinakamahusay</translation>
    </message>
</context>
<context>
    <name>TreePane</name>
    <message>
        <source>Depth</source>
        <translation>Lalim</translation>
    </message>
</context>
<context>
    <name>Trf</name>
    <message>
        <source>The rating, points and rank are not in their columns.</source>
        <translation>Wala sa tamang hanay ang rating, puntos at ranggo.</translation>
    </message>
    <message>
        <source>Round %1 is not an opponent, a side and a result: &quot;%2&quot;.</source>
        <translation>Hindi kalaban, panig at resulta ang round %1: “%2”.</translation>
    </message>
    <message>
        <source>The starting number is missing, or is another player&apos;s.</source>
        <translation>Wala ang panimulang numero, o sa ibang manlalaro ito.</translation>
    </message>
    <message>
        <source>The tie-break %1 is not known, and is left out.</source>
        <translation>Hindi kilala ang tie-break na %1, kaya hindi isinama.</translation>
    </message>
    <message>
        <source>These rules are not known.</source>
        <translation>Hindi kilala ang mga tuntuning ito.</translation>
    </message>
    <message>
        <source>It announces %1 players, but the file has %2.</source>
        <translation>%1 manlalaro ang nakasaad, pero %2 ang nasa file.</translation>
    </message>
    <message>
        <source>It is not a tournament report: no line begins with 001.</source>
        <translation>Hindi ito ulat ng torneo: walang linyang nagsisimula sa 001.</translation>
    </message>
    <message>
        <source>Two players are called %1. The second is now %2.</source>
        <translation>Dalawa ang manlalarong %1. %2 na ang ikalawa.</translation>
    </message>
    <message>
        <source>In round %1 the opponent is number %2, who is no other player.</source>
        <translation>Sa round %1, numero %2 ang kalaban, na hindi sa ibang manlalaro.</translation>
    </message>
    <message>
        <source>Round %1 does not agree with the opponent&apos;s line %2.</source>
        <translation>Hindi tugma ang round %1 sa linya %2 ng kalaban.</translation>
    </message>
    <message>
        <source>It gives %1 points, but its results add up to %2, with 1 for a win or a bye.</source>
        <translation>%1 puntos ang nakasaad, pero %2 ang kabuuan ng mga resulta, sa 1 bawat panalo o pahinga.</translation>
    </message>
    <message>
        <source>Its games do not fit a seeded bracket, so it is ranked by points.</source>
        <translation>Hindi tugma sa bracket ang mga laro nito, kaya puntos ang batayan ng ranggo.</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <extracomment>%1 is a file, and %3 a sentence</extracomment>
        <translation>%1, linya %2: %3</translation>
    </message>
</context>
<context>
    <name>View</name>
    <message>
        <source>Back</source>
        <translation>Bumalik</translation>
    </message>
</context>
<context>
    <name>VisitedGame</name>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n bituin</numerusform>
            <numerusform>%n bituin</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>WhoPlaysDialog</name>
    <message>
        <source>Who plays from here?</source>
        <translation>Sino ang lalaro mula rito?</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Maglaro</translation>
    </message>
    <message>
        <source>Your side</source>
        <translation>Panig mo</translation>
    </message>
    <message>
        <source>As South</source>
        <translation>Bilang Timog</translation>
    </message>
    <message>
        <source>As North</source>
        <translation>Bilang Hilaga</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Kalaban</translation>
    </message>
    <message>
        <source>Against the computer</source>
        <translation>Laban sa computer</translation>
    </message>
    <message>
        <source>Against a person</source>
        <translation>Laban sa tao</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Antas</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Manlalaro</translation>
    </message>
</context>
<context>
    <name>WorkshopBench</name>
    <message>
        <source>Show it again</source>
        <translation>Ipakita ulit</translation>
    </message>
    <message>
        <source>After your last answer:</source>
        <translation>Pagkatapos ng huli mong sagot:</translation>
    </message>
</context>
<context>
    <name>WorkshopButton</name>
    <message>
        <source>Change the rules</source>
        <translation>Baguhin ang tuntunin</translation>
    </message>
</context>
<context>
    <name>WorkshopView</name>
    <message>
        <source>Make my own rules</source>
        <translation>Gumawa ng tuntunin ko</translation>
    </message>
    <message>
        <source>Share…</source>
        <translation>Ibahagi…</translation>
    </message>
    <message>
        <source>Rules files (*.sowgame *.toml)</source>
        <translation>Mga file ng tuntunin (*.sowgame *.toml)</translation>
    </message>
    <message>
        <source>Play it</source>
        <translation>Laruin</translation>
    </message>
    <message>
        <source>Use these rules</source>
        <translation>Gamitin ang tuntunin</translation>
    </message>
    <message>
        <source>Give your game a name</source>
        <translation>Pangalanan ang laro mo</translation>
    </message>
    <message>
        <source>Teach it to the computer</source>
        <translation>Ituro sa computer</translation>
    </message>
    <message>
        <source>The computer knows this game</source>
        <translation>Alam ng computer ang larong ito</translation>
    </message>
    <message>
        <source>This game has no house rules of its own. The other pages change any rule.</source>
        <translation>Walang mapagpipiliang sariling tuntunin ang larong ito. Mababago ang anumang tuntunin sa ibang mga pahina.</translation>
    </message>
    <message>
        <source>Use these rules?</source>
        <translation>Gamitin ang mga tuntuning ito?</translation>
    </message>
    <message>
        <source>Drop the changes</source>
        <translation>Itapon ang binago</translation>
    </message>
</context>
<context>
    <name>sowstone::Analysis</name>
    <message>
        <source>Best turn: %1.</source>
        <translation>Pinakamahusay na tira: %1.</translation>
    </message>
    <message>
        <source>Best turn: %1. Then: %2.</source>
        <translation>Pinakamahusay na tira: %1. Kasunod: %2.</translation>
    </message>
    <message>
        <source>The analysis has stopped.</source>
        <translation>Huminto ang pagsusuri.</translation>
    </message>
</context>
<context>
    <name>sowstone::App</name>
    <message>
        <source>System language</source>
        <translation>Wika ng system</translation>
    </message>
    <message>
        <source>Another copy of Sowstone has restored or rescued your games.</source>
        <translation>Na-restore o nasagip ng ibang kopya ng Sowstone ang mga laro mo.</translation>
    </message>
    <message>
        <source>The computer has learned this game.</source>
        <translation>Natutuhan na ng computer ang larong ito.</translation>
    </message>
</context>
<context>
    <name>sowstone::BoardModel</name>
    <message>
        <source>%1 is to move.</source>
        <translation>Si %1 ang titira.</translation>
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
        <translation>Pumili ng bahay sa hanay mo.</translation>
    </message>
    <message>
        <source>Proven: with best play this is a draw.</source>
        <translation>Tiyak: tabla ito sa pinakamahusay na laro.</translation>
    </message>
    <message numerus="yes">
        <source>Proven: the computer wins by at least %n.</source>
        <translation>
            <numerusform>Tiyak: mananalo ang computer nang hindi bababa sa %n ang lamang.</numerusform>
            <numerusform>Tiyak: mananalo ang computer nang hindi bababa sa %n ang lamang.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Proven: with best play you win by %n.</source>
        <translation>
            <numerusform>Tiyak: sa pinakamahusay na laro, mananalo ka nang %n ang lamang.</numerusform>
            <numerusform>Tiyak: sa pinakamahusay na laro, mananalo ka nang %n ang lamang.</numerusform>
        </translation>
    </message>
    <message>
        <source>Looking at move %1 of %2.</source>
        <translation>Tinitingnan ang tira %1 sa %2.</translation>
    </message>
    <message>
        <source>Click a pit, or press Enter, to skip ahead.</source>
        <translation>Mag-click ng bahay, o pindutin ang Enter, para lumaktaw.</translation>
    </message>
    <message>
        <source>Choose a pit of yours, and then a direction.</source>
        <translation>Pumili ng bahay mo, saka ng direksiyon.</translation>
    </message>
    <message>
        <source>Choose a pit in your two rows.</source>
        <translation>Pumili ng bahay sa dalawang hanay mo.</translation>
    </message>
    <message>
        <source>Proven: the computer wins.</source>
        <translation>Tiyak: mananalo ang computer.</translation>
    </message>
    <message>
        <source>Proven: with best play you win.</source>
        <translation>Tiyak: sa pinakamahusay na laro, mananalo ka.</translation>
    </message>
    <message>
        <source>It is your opponent&apos;s turn.</source>
        <translation>Tira ng kalaban mo.</translation>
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
        <translation>%1, tira mo na.</translation>
    </message>
    <message>
        <source>Your turn.</source>
        <translation>Tira mo na.</translation>
    </message>
    <message>
        <source>Wait for %1 to move.</source>
        <translation>Hintaying tumira si %1.</translation>
    </message>
    <message>
        <source>Your guest</source>
        <extracomment>On the empty seat of a hosted game</extracomment>
        <translation>Bisita mo</translation>
    </message>
    <message>
        <source>Then move the pointer off the board, to keep it secret.</source>
        <translation>Pagkatapos, ilayo ang pointer sa sungkaan para manatiling lihim ang pinili.</translation>
    </message>
    <message>
        <source>That pit belongs to %1.</source>
        <translation>Kay %1 ang bahay na iyon.</translation>
    </message>
</context>
<context>
    <name>sowstone::EndgameTables</name>
    <message>
        <source>The endgame tables in %1 could not be changed: %2. Play goes on without them.</source>
        <translation>Hindi mabago ang mga endgame table sa %1: %2. Tuloy ang laro nang wala ang mga ito.</translation>
    </message>
    <message>
        <source>There is not enough memory to build the endgame tables. Play goes on without them.</source>
        <translation>Kulang ang memory para buuin ang mga endgame table. Tuloy ang laro nang wala ang mga ito.</translation>
    </message>
    <message>
        <source>The endgame tables could not be built.</source>
        <translation>Hindi mabuo ang mga endgame table.</translation>
    </message>
    <message>
        <source>The endgame tables could not be removed.</source>
        <translation>Hindi maalis ang mga endgame table.</translation>
    </message>
    <message>
        <source>Shall the computer study the endings of %1, to play and advise better? That takes up to a quarter of an hour and 800 MB of memory, once, and %2 of disk. You can play meanwhile.</source>
        <extracomment>%1 is a game, and %2 a size such as &quot;274 MB&quot;</extracomment>
        <translation>Gusto mo bang pag-aralan ng computer ang mga dulo ng larong %1, para mas mahusay itong maglaro at magpayo? Aabutin iyon ng hanggang labinlimang minuto at 800 MB na memory, minsan lang, at %2 sa disk. Puwede kang maglaro habang naghihintay.</translation>
    </message>
    <message>
        <source>Shall the computer study the endings of %1, to play and advise better? That takes about a minute, once, and %2 of disk. You can play meanwhile.</source>
        <extracomment>%1 is a game, and %2 a size such as &quot;274 MB&quot;</extracomment>
        <translation>Gusto mo bang pag-aralan ng computer ang mga dulo ng larong %1, para mas mahusay itong maglaro at magpayo? Aabutin iyon ng mga isang minuto, minsan lang, at %2 sa disk. Puwede kang maglaro habang naghihintay.</translation>
    </message>
    <message>
        <source>Shall the computer study the endings of %1, to play and advise perfectly? That takes about a minute, once, and %2 of disk. It then uses up to 600 MB of memory while it thinks.</source>
        <extracomment>%1 is a game, and %2 a size such as &quot;274 MB&quot;</extracomment>
        <translation>Gusto mo bang pag-aralan ng computer ang mga dulo ng larong %1, para makapaglaro at makapagpayo ito nang walang mali? Aabutin iyon ng mga isang minuto, minsan lang, at %2 sa disk. Pagkatapos, gagamit ito ng hanggang 600 MB na memory habang nag-iisip.</translation>
    </message>
</context>
<context>
    <name>sowstone::EndingPractice</name>
    <message>
        <source>Looking for a won ending…</source>
        <translation>Naghahanap ng panalong dulo…</translation>
    </message>
    <message>
        <source>No won ending was found for these rules.</source>
        <translation>Walang nakitang panalong dulo para sa mga tuntuning ito.</translation>
    </message>
    <message>
        <source>Let me see…</source>
        <translation>Tingnan natin…</translation>
    </message>
    <message>
        <source>This is won for you. Win it against the best defence.</source>
        <translation>Panalo ka rito. Ipanalo ito laban sa pinakamahusay na depensa.</translation>
    </message>
    <message>
        <source>%1 keeps the win.</source>
        <translation>Napapanatili ng %1 ang panalo.</translation>
    </message>
    <message>
        <source>%1 lets the win slip. Try another move.</source>
        <translation>Nawawala ang panalo sa %1. Sumubok ng ibang tira.</translation>
    </message>
    <message>
        <source>After %1 no win can be proved. Try another move.</source>
        <translation>Pagkatapos ng %1, hindi matiyak ang panalo. Sumubok ng ibang tira.</translation>
    </message>
    <message>
        <source>You have won it. Well done!</source>
        <translation>Naipanalo mo. Magaling!</translation>
    </message>
    <message>
        <source>Misses: %L1</source>
        <extracomment>How many answers were wrong or given away</extracomment>
        <translation>Sablay: %L1</translation>
    </message>
    <message>
        <source>No win can be proved here. Try a later position.</source>
        <translation>Walang matiyak na panalo rito. Sumubok ng mas huling posisyon.</translation>
    </message>
    <message>
        <source>Yes, %1 kept the win.</source>
        <translation>Oo, napanatili ng %1 ang panalo.</translation>
    </message>
</context>
<context>
    <name>sowstone::EngineEditor</name>
    <message>
        <source>There is already an engine called %1.</source>
        <translation>May engine nang nagngangalang %1.</translation>
    </message>
</context>
<context>
    <name>sowstone::EntrantRoster</name>
    <message>
        <source>There are no names in that list.</source>
        <translation>Walang pangalan sa listahang iyon.</translation>
    </message>
    <message>
        <source>%1 is in the tournament already.</source>
        <translation>Nasa torneo na si %1.</translation>
    </message>
    <message>
        <source>There are two players called %1. If this is another person, give a name that tells them apart.</source>
        <translation>Dalawa ang manlalarong %1. Kung ibang tao ito, magbigay ng pangalang magpapaiba sa kanila.</translation>
    </message>
    <message>
        <source>Several players called %1 have played here: %2. Give the name of this one.</source>
        <translation>Ilang manlalarong %1 na ang naglaro rito: %2. Ibigay ang pangalan ng isang ito.</translation>
    </message>
</context>
<context>
    <name>sowstone::Explorer</name>
    <message>
        <source>won %1, drawn %2, lost %3</source>
        <extracomment>The games of one player</extracomment>
        <translation>panalo %1, tabla %2, talo %3</translation>
    </message>
</context>
<context>
    <name>sowstone::FileImport</name>
    <message>
        <source>Games taken out again: %L1.</source>
        <translation>Mga larong inalis ulit: %L1.</translation>
    </message>
    <message>
        <source>Kept for their notes: %L1.</source>
        <translation>Itinira dahil sa mga tala: %L1.</translation>
    </message>
    <message numerus="yes">
        <source>Added %Ln game(s) to your games.</source>
        <translation>
            <numerusform>Nagdagdag ng %Ln laro sa mga laro mo.</numerusform>
            <numerusform>Nagdagdag ng %Ln laro sa mga laro mo.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) had been added before.</source>
        <translation>
            <numerusform>%Ln laro ang naidagdag na dati.</numerusform>
            <numerusform>%Ln laro ang naidagdag na dati.</numerusform>
        </translation>
    </message>
    <message>
        <source>Games whose names are now mended: %L1.</source>
        <translation>Mga larong naayos na ang mga pangalan: %L1.</translation>
    </message>
    <message>
        <source>Left out as doubtful: %L1.</source>
        <translation>Hindi isinama dahil kaduda-duda: %L1.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) could not be opened.</source>
        <translation>
            <numerusform>%Ln laro ang hindi mabuksan.</numerusform>
            <numerusform>%Ln laro ang hindi mabuksan.</numerusform>
        </translation>
    </message>
    <message>
        <source>Known, but with other notes: %L1.</source>
        <extracomment>Games of a file that the library has already, with other comments or variations</extracomment>
        <translation>Mayroon na, pero iba ang mga tala: %L1.</translation>
    </message>
    <message>
        <source>Games whose notes were taken: %L1.</source>
        <translation>Mga larong kinuha ang mga tala: %L1.</translation>
    </message>
    <message>
        <source>Games whose notes are as before: %L1.</source>
        <translation>Mga larong naibalik ang dating tala: %L1.</translation>
    </message>
</context>
<context>
    <name>sowstone::Gallery</name>
    <message>
        <source>Also called %1</source>
        <translation>Tinatawag ding %1</translation>
    </message>
</context>
<context>
    <name>sowstone::GameController</name>
    <message>
        <source>with the coach</source>
        <extracomment>Follows the name of a game, as in &quot;Kalah · with the coach&quot;</extracomment>
        <translation>kasama ang coach</translation>
    </message>
    <message>
        <source>family game</source>
        <extracomment>Follows the name of a game, as in &quot;Kalah · family game&quot;</extracomment>
        <translation>larong pampamilya</translation>
    </message>
    <message>
        <source>tournament game</source>
        <extracomment>Follows the name of a game, as in &quot;Kalah · tournament game&quot;</extracomment>
        <translation>laro sa torneo</translation>
    </message>
    <message>
        <source>rated</source>
        <extracomment>Follows the name of a game whose result will move a rating, as in &quot;Kalah · rated&quot;</extracomment>
        <translation>may rating</translation>
    </message>
    <message>
        <source>The coach is off during a game with another machine.</source>
        <translation>Naka-off ang coach habang naglalaro laban sa ibang computer.</translation>
    </message>
    <message>
        <source>The coach is off during a tournament game.</source>
        <translation>Naka-off ang coach habang may laro sa torneo.</translation>
    </message>
</context>
<context>
    <name>sowstone::GameCriteria</name>
    <message>
        <source>Name the player whose wins or losses you want.</source>
        <translation>Ilagay ang manlalarong hinahanap mo ang mga panalo o talo.</translation>
    </message>
</context>
<context>
    <name>sowstone::GameEnding</name>
    <message>
        <source>%1: rating %2 (%3)</source>
        <extracomment>A player, their rating and its change: &quot;Ada: rating 1540 (+12)&quot;</extracomment>
        <translation>%1: rating %2 (%3)</translation>
    </message>
    <message>
        <source>A game this short does not count on the leaderboard.</source>
        <translation>Hindi bilang sa leaderboard ang ganito kaikling laro.</translation>
    </message>
    <message>
        <source>%1 has a rating of about %2.</source>
        <translation>Mga %2 ang rating ni %1.</translation>
    </message>
    <message>
        <source>Your rating is about %1.</source>
        <translation>Mga %1 ang rating mo.</translation>
    </message>
    <message>
        <source>Your rating is %1 (%2).</source>
        <extracomment>A rating and its change: &quot;Your rating is 1540 (+12).&quot;</extracomment>
        <translation>Ang rating mo ay %1 (%2).</translation>
    </message>
</context>
<context>
    <name>sowstone::GameFileList</name>
    <message>
        <source>Pasted games</source>
        <translation>Mga na-paste na laro</translation>
    </message>
    <message>
        <source>%1 is not a file on this computer. Save it first, and open it from there.</source>
        <translation>Hindi file sa computer na ito ang %1. I-save muna ito, at buksan mula roon.</translation>
    </message>
</context>
<context>
    <name>sowstone::GameLearner</name>
    <message>
        <source>The computer could not learn this game.</source>
        <translation>Hindi natutuhan ng computer ang larong ito.</translation>
    </message>
</context>
<context>
    <name>sowstone::GameList</name>
    <message>
        <source>That game has been finished or deleted in another window.</source>
        <translation>Natapos o nabura na ang larong iyon sa ibang window.</translation>
    </message>
    <message>
        <source>All rules</source>
        <translation>Lahat ng tuntunin</translation>
    </message>
</context>
<context>
    <name>sowstone::GameProfile</name>
    <message>
        <source>These rules are the MancalaGames collection&apos;s reading of that source, which we have not consulted.</source>
        <translation>Ang mga tuntuning ito ay ayon sa pagkaunawa ng koleksiyong MancalaGames sa sangguniang iyon, na hindi namin mismo nasuri.</translation>
    </message>
    <message>
        <source>No player has confirmed the rules. The people and the other names were supplied by a language model, and are unchecked.</source>
        <translation>Wala pang manlalarong nagkumpirma sa mga tuntunin. Galing sa isang language model ang pangkat at ang ibang mga pangalan, at hindi pa nasusuri.</translation>
    </message>
    <message>
        <source>How it differs from %1</source>
        <extracomment>%1 is a game that the player knows</extracomment>
        <translation>Kaibhan nito sa %1</translation>
    </message>
    <message>
        <source>It is played just the same.</source>
        <translation>Parehong-pareho ang paglalaro nito.</translation>
    </message>
    <message>
        <source>Other names</source>
        <translation>Ibang pangalan</translation>
    </message>
    <message>
        <source>People</source>
        <extracomment>Who plays a game</extracomment>
        <translation>Pangkat</translation>
    </message>
    <message>
        <source>Region</source>
        <translation>Rehiyon</translation>
    </message>
    <message>
        <source>Source</source>
        <extracomment>The book that a game&apos;s rules are from</extracomment>
        <translation>Sanggunian</translation>
    </message>
    <message>
        <source>Left out here</source>
        <extracomment>Parts of a game that Sowstone does not play</extracomment>
        <translation>Hindi isinama rito</translation>
    </message>
    <message>
        <source>These rules rest on several written descriptions.</source>
        <translation>Batay ang mga tuntuning ito sa ilang nakasulat na paglalarawan.</translation>
    </message>
</context>
<context>
    <name>sowstone::GameReview</name>
    <message>
        <source>Accuracy: %1</source>
        <translation>Katumpakan: %1</translation>
    </message>
    <message>
        <source>Turning point: move %1</source>
        <translation>Nagpabago ng laro: tira %1</translation>
    </message>
    <message>
        <source>Well played: move %1</source>
        <translation>Magaling: tira %1</translation>
    </message>
    <message>
        <source>No puzzles could be made from this game.</source>
        <translation>Hindi makagawa ng puzzle mula sa larong ito.</translation>
    </message>
    <message>
        <source>The review could not be finished.</source>
        <translation>Hindi natapos ang repaso.</translation>
    </message>
    <message>
        <source>%2% for %1</source>
        <extracomment>A player and a percentage</extracomment>
        <translation>%2% para kay %1</translation>
    </message>
    <message>
        <source>Before this move: %1</source>
        <extracomment>%1 is a sentence on who stands better</extracomment>
        <translation>Bago ang tirang ito: %1</translation>
    </message>
</context>
<context>
    <name>sowstone::GameRowsModel</name>
    <message>
        <source>%1 against %2</source>
        <translation>%1 laban kay %2</translation>
    </message>
    <message>
        <source>Cannot be opened</source>
        <translation>Hindi mabuksan</translation>
    </message>
    <message>
        <source>Unnamed</source>
        <extracomment>A person who gave no name, or whose name was deleted</extracomment>
        <translation>Walang pangalan</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <extracomment>A date, in the format of https://doc.qt.io/qt-6/qdate.html#toString</extracomment>
        <translation>MMM d, yyyy</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Hindi tapos</translation>
    </message>
    <message>
        <source>By resignation</source>
        <translation>May sumuko</translation>
    </message>
    <message>
        <source>On time</source>
        <extracomment>The game was won because the other player&apos;s time ran out</extracomment>
        <translation>Ubos ang oras</translation>
    </message>
    <message>
        <source>By agreement</source>
        <translation>Napagkasunduan</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>Na-import</translation>
    </message>
    <message>
        <source>Unrated</source>
        <translation>Walang rating</translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>%Ln tira</numerusform>
            <numerusform>%Ln tira</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (remote)</source>
        <extracomment>A player at another machine</extracomment>
        <translation>%1 (sa network)</translation>
    </message>
    <message>
        <source>Abandoned</source>
        <extracomment>The game ended because a player at another machine stayed away</extracomment>
        <translation>Iniwan</translation>
    </message>
    <message>
        <source>Too short to count</source>
        <translation>Sobrang ikli para bilangin</translation>
    </message>
</context>
<context>
    <name>sowstone::GameSelection</name>
    <message>
        <source>Games that were finished here, or are rated and under way, are not deleted.</source>
        <translation>Hindi binubura ang mga larong natapos dito, o may rating at hindi pa tapos.</translation>
    </message>
</context>
<context>
    <name>sowstone::HintController</name>
    <message>
        <source>Play the pit with the bulb.</source>
        <translation>Itira ang bahay na may bumbilya.</translation>
    </message>
    <message>
        <source>Play pit %1.</source>
        <translation>Itira ang bahay %1.</translation>
    </message>
    <message>
        <source>Swap sides.</source>
        <translation>Makipagpalit ng panig.</translation>
    </message>
    <message>
        <source>Looking deeper…</source>
        <translation>Sinusuri pa…</translation>
    </message>
    <message>
        <source>The search for a hint has stopped.</source>
        <translation>Huminto ang paghahanap ng tip.</translation>
    </message>
    <message>
        <source>Play the pit with the bulb, and then the arrow with the bulb.</source>
        <extracomment>A light bulb marks the pit on the board, and then one of the two buttons that ask which way to sow</extracomment>
        <translation>Itira ang bahay na may bumbilya, saka piliin ang arrow na may bumbilya.</translation>
    </message>
    <message>
        <source>I have found a better move.</source>
        <translation>May nahanap akong mas magandang tira.</translation>
    </message>
    <message>
        <source>Let me think…</source>
        <translation>Teka, mag-iisip ako…</translation>
    </message>
</context>
<context>
    <name>sowstone::LastGame</name>
    <message>
        <source>%1 against %2</source>
        <translation>%1 laban kay %2</translation>
    </message>
    <message numerus="yes">
        <source>%1, after %n move(s)</source>
        <translation>
            <numerusform>%1, makaraan ang %n tira</numerusform>
            <numerusform>%1, makaraan ang %n tira</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sowstone::Learning</name>
    <message>
        <source>From your games</source>
        <translation>Mula sa mga laro mo</translation>
    </message>
    <message>
        <source>Review any saved game, and its costly moves come back here.</source>
        <translation>Repasuhin ang anumang naka-save na laro, at babalik dito ang mga maling tira nito.</translation>
    </message>
</context>
<context>
    <name>sowstone::LessonExercise</name>
    <message>
        <source>Point at a pit to see where its stones would go.</source>
        <translation>Ituro ang bahay para makita kung saan mapupunta ang mga sigay nito.</translation>
    </message>
    <message>
        <source>You win by %1 to %2, and you are ready for a real game.</source>
        <translation>Panalo ka, %1 laban sa %2, at handa ka na sa totoong laro.</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>Ang galing!</translation>
    </message>
    <message>
        <source>Close! That would take every stone, so it captures nothing.</source>
        <translation>Muntik na! Mauubos niyan ang lahat ng sigay, kaya wala itong makakain.</translation>
    </message>
    <message>
        <source>A good capture, but not the one we are after.</source>
        <translation>Magandang kain, pero hindi iyan ang hanap natin.</translation>
    </message>
    <message>
        <source>Not quite: your last stone landed in your store.</source>
        <translation>Hindi pa: sa ulo mo bumagsak ang huling sigay.</translation>
    </message>
    <message>
        <source>You win, and you are ready for a real game.</source>
        <translation>Panalo ka, at handa ka na sa totoong laro.</translation>
    </message>
    <message>
        <source>Not quite.</source>
        <translation>Hindi pa tama.</translation>
    </message>
    <message>
        <source>Not quite: your opponent can still capture, from the marked pit.</source>
        <translation>Hindi pa: makakakain pa rin ang kalaban, mula sa bahay na may marka.</translation>
    </message>
    <message numerus="yes">
        <source>Not quite: your last stone landed in the marked pit, which now holds %n.</source>
        <translation>
            <numerusform>Hindi pa: bumagsak ang huling sigay mo sa bahay na may marka, na %n na ang laman.</numerusform>
            <numerusform>Hindi pa: bumagsak ang huling sigay mo sa bahay na may marka, na %n na ang laman.</numerusform>
        </translation>
    </message>
    <message>
        <source>The next steps show you how.</source>
        <translation>Ipapakita ng susunod na mga hakbang kung paano.</translation>
    </message>
    <message>
        <source>Read this rule, and go on.</source>
        <translation>Basahin ang tuntuning ito, saka magpatuloy.</translation>
    </message>
    <message>
        <source>Now try it yourself.</source>
        <translation>Ikaw naman ang sumubok.</translation>
    </message>
</context>
<context>
    <name>sowstone::MoveGuessing</name>
    <message>
        <source>What did %1 play here?</source>
        <translation>Ano ang itinira ni %1 dito?</translation>
    </message>
    <message>
        <source>The game ends here.</source>
        <translation>Dito nagtatapos ang laro.</translation>
    </message>
    <message>
        <source>Let me see…</source>
        <translation>Tingnan natin…</translation>
    </message>
    <message>
        <source>Yes, %1 played %2.</source>
        <translation>Oo, itinira ni %1 ang %2.</translation>
    </message>
    <message>
        <source>Your %1 is no worse.</source>
        <translation>Hindi mas mahina ang %1 mo.</translation>
    </message>
    <message>
        <source>Your %1 is weaker.</source>
        <extracomment>%1 is the move that was guessed</extracomment>
        <translation>Mas mahina ang %1 mo.</translation>
    </message>
    <message>
        <source>Points: %1 of %2.</source>
        <translation>Puntos: %1 sa %2.</translation>
    </message>
    <message>
        <source>Score: %1 of %2 · Same move: %3 of %4</source>
        <extracomment>The sum so far, and how many guesses were the very move of the game</extracomment>
        <translation>Kabuuan: %1 sa %2 · Parehong tira: %3 sa %4</translation>
    </message>
    <message>
        <source>Your %1 is even better.</source>
        <translation>Mas mahusay pa ang %1 mo.</translation>
    </message>
</context>
<context>
    <name>sowstone::MovePicker</name>
    <message>
        <source>To the left</source>
        <translation>Pakaliwa</translation>
    </message>
    <message>
        <source>To the right</source>
        <translation>Pakanan</translation>
    </message>
    <message>
        <source>Sow on</source>
        <translation>Ituloy</translation>
    </message>
    <message>
        <source>Reverse</source>
        <translation>Buwelta</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Hinto</translation>
    </message>
    <message>
        <source>Safari</source>
        <translation>Safari</translation>
    </message>
    <message>
        <source>Left: %1. Right: %2.</source>
        <extracomment>The two answers to a question, each with its arrow key</extracomment>
        <translation>Kaliwa: %1. Kanan: %2.</translation>
    </message>
    <message>
        <source>This move can turn back at %1, and capture.</source>
        <extracomment>%1 is a pit</extracomment>
        <translation>Puwedeng bumuwelta sa %1 ang tirang ito, at kumain.</translation>
    </message>
    <message>
        <source>Which way? Choose an arrow.</source>
        <translation>Saang direksiyon? Pumili ng arrow.</translation>
    </message>
    <message>
        <source>You may turn back here, and capture. Which way?</source>
        <translation>Puwede kang bumuwelta rito at kumain. Saang direksiyon?</translation>
    </message>
    <message>
        <source>You end in your house. Stop there, or go on safari?</source>
        <translation>Aabot ka sa nyumba mo. Hihinto ka ba roon, o magsa-safari?</translation>
    </message>
</context>
<context>
    <name>sowstone::MoveRetry</name>
    <message>
        <source>Find the best move.</source>
        <translation>Hanapin ang pinakamahusay na tira.</translation>
    </message>
    <message>
        <source>Let me see…</source>
        <translation>Tingnan natin…</translation>
    </message>
    <message>
        <source>Yes, that is a best move!</source>
        <translation>Tama, isa iyan sa pinakamahusay na tira!</translation>
    </message>
    <message>
        <source>That is the move from the game. Look for another.</source>
        <translation>Iyan ang itinira sa laro. Humanap ng iba.</translation>
    </message>
    <message>
        <source>Better than in the game, but there is a better move still.</source>
        <translation>Mas mahusay kaysa sa itinira sa laro, pero may mas mahusay pa.</translation>
    </message>
    <message>
        <source>That is no better than the move in the game.</source>
        <translation>Hindi iyan mas mahusay kaysa sa itinira sa laro.</translation>
    </message>
    <message>
        <source>That move could not be judged.</source>
        <translation>Hindi masuri ang tirang iyon.</translation>
    </message>
</context>
<context>
    <name>sowstone::OpponentLadder</name>
    <message>
        <source>Matches your skill</source>
        <extracomment>The computer plays as well as the person does</extracomment>
        <translation>Kasinggaling mo</translation>
    </message>
</context>
<context>
    <name>sowstone::OwnGames</name>
    <message numerus="yes">
        <source>This game is not kept: there is room for %n of your own. Remove one first.</source>
        <translation>
            <numerusform>Hindi naitago ang larong ito: hanggang %n sariling laro lang ang kasya. Mag-alis muna ng isa.</numerusform>
            <numerusform>Hindi naitago ang larong ito: hanggang %n sariling laro lang ang kasya. Mag-alis muna ng isa.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sowstone::PlateText</name>
    <message numerus="yes">
        <source>%n stone(s) in hand</source>
        <extracomment>Bao&apos;s stones that are still to be brought in</extracomment>
        <translation>
            <numerusform>%n sigay sa kamay</numerusform>
            <numerusform>%n sigay sa kamay</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n stone(s)</source>
        <translation>
            <numerusform>%n sigay</numerusform>
            <numerusform>%n sigay</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n set(s) won</source>
        <translation>
            <numerusform>%n set ang naipanalo</numerusform>
            <numerusform>%n set ang naipanalo</numerusform>
        </translation>
    </message>
    <message>
        <source>About level %1</source>
        <extracomment>How well the computer plays</extracomment>
        <translation>Mga nasa antas %1</translation>
    </message>
    <message>
        <source>sowing</source>
        <translation>naghuhulog</translation>
    </message>
    <message>
        <source>to move</source>
        <translation>titira</translation>
    </message>
    <message>
        <source>your turn</source>
        <translation>ikaw na</translation>
    </message>
    <message>
        <source>thinking…</source>
        <translation>nag-iisip…</translation>
    </message>
</context>
<context>
    <name>sowstone::PlayerPage</name>
    <message numerus="yes">
        <source>%1 after %Ln rated game(s). The highest was %2.</source>
        <translation>
            <numerusform>%1 makaraan ang %Ln larong may rating. Ang pinakamataas ay %2.</numerusform>
            <numerusform>%1 makaraan ang %Ln larong may rating. Ang pinakamataas ay %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Rating</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>Ranggo</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Panalo</translation>
    </message>
    <message>
        <source>Draws</source>
        <translation>Tabla</translation>
    </message>
    <message>
        <source>Losses</source>
        <translation>Talo</translation>
    </message>
    <message>
        <source>Best score</source>
        <translation>Rekord na iskor</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>Sunod-sunod</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Laro</translation>
    </message>
</context>
<context>
    <name>sowstone::PositionEditor</name>
    <message>
        <source>Choose a pit by the middle of the board first.</source>
        <translation>Pumili muna ng bahay na malapit sa gitna ng sungkaan.</translation>
    </message>
</context>
<context>
    <name>sowstone::Profiles</name>
    <message>
        <source>%1 is here already. Choose them from the list, or type another name.</source>
        <translation>Narito na si %1. Piliin siya sa listahan, o mag-type ng ibang pangalan.</translation>
    </message>
</context>
<context>
    <name>sowstone::ProgressPage</name>
    <message>
        <source>Days in a row</source>
        <translation>Sunod-sunod na araw</translation>
    </message>
    <message>
        <source>Longest run of days</source>
        <translation>Rekord na dami ng araw</translation>
    </message>
    <message>
        <source>Puzzle rating</source>
        <translation>Rating sa puzzle</translation>
    </message>
    <message>
        <source>Puzzles solved at the first try</source>
        <translation>Puzzle na nalutas sa unang subok</translation>
    </message>
    <message>
        <source>Games won</source>
        <translation>Mga naipanalo</translation>
    </message>
</context>
<context>
    <name>sowstone::Projector</name>
    <message>
        <source>Bye</source>
        <extracomment>A round without an opponent</extracomment>
        <translation>Pahinga</translation>
    </message>
    <message>
        <source>Bracket</source>
        <extracomment>The tree of a knock-out&apos;s matches</extracomment>
        <translation>Bracket</translation>
    </message>
    <message>
        <source>Pairings</source>
        <translation>Tapatan</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Ranggo</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>Pangkat</translation>
    </message>
    <message>
        <source>Winners</source>
        <translation>Mga nanalo</translation>
    </message>
    <message>
        <source>Winner</source>
        <translation>Kampeon</translation>
    </message>
    <message>
        <source>Best group: %1</source>
        <extracomment>A school, a class or a team</extracomment>
        <translation>Pinakamahusay na pangkat: %1</translation>
    </message>
</context>
<context>
    <name>sowstone::PuzzleExercise</name>
    <message>
        <source>%1 · %2 of %3</source>
        <extracomment>A puzzle&apos;s grade and its number in the group: &quot;Easy · 3 of 36&quot;</extracomment>
        <translation>%1 · %2 sa %3</translation>
    </message>
    <message>
        <source>Good: %1 of %2 so far.</source>
        <translation>Ayos: %1 na sa %2.</translation>
    </message>
    <message>
        <source>Good, keep going.</source>
        <translation>Ayos, tuloy lang.</translation>
    </message>
    <message>
        <source>Solution: %1.</source>
        <translation>Sagot: %1.</translation>
    </message>
    <message>
        <source>Today&apos;s puzzle</source>
        <translation>Puzzle ngayon</translation>
    </message>
    <message>
        <source>Try pit %1, which has the bulb.</source>
        <translation>Subukan ang bahay %1, na may bumbilya.</translation>
    </message>
    <message>
        <source>Your opponent played pit %1.</source>
        <translation>Itinira ng kalaban ang bahay %1.</translation>
    </message>
    <message numerus="yes">
        <source>With best play you now win by %n.</source>
        <translation>
            <numerusform>Sa pinakamahusay na laro, mananalo ka na nang %n ang lamang.</numerusform>
            <numerusform>Sa pinakamahusay na laro, mananalo ka na nang %n ang lamang.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That makes %n day(s) in a row.</source>
        <translation>
            <numerusform>Naka-%n araw ka nang sunod-sunod.</numerusform>
            <numerusform>Naka-%n araw ka nang sunod-sunod.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your puzzle rating is %1.</source>
        <translation>%1 ang rating mo sa puzzle.</translation>
    </message>
    <message>
        <source>Looking for puzzles in this game…</source>
        <translation>Naghahanap ng mga puzzle sa larong ito…</translation>
    </message>
    <message>
        <source>No puzzle turned up in this game.</source>
        <translation>Walang nahanap na puzzle sa larong ito.</translation>
    </message>
    <message>
        <source>Not this one. See how it goes on.</source>
        <translation>Hindi ito. Tingnan ang susunod na mangyayari.</translation>
    </message>
    <message>
        <source>The numbers in the green circles show the order of the moves.</source>
        <translation>Ipinapakita ng mga numero sa mga berdeng bilog ang pagkakasunod-sunod ng mga tira.</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>Ang galing!</translation>
    </message>
    <message>
        <source>You found it all by yourself.</source>
        <translation>Nahanap mo ito nang walang tulong.</translation>
    </message>
</context>
<context>
    <name>sowstone::RecordTransfer</name>
    <message>
        <source>There is nothing to paste. Copy a position or a game first.</source>
        <translation>Walang maipe-paste. Kumopya muna ng posisyon o laro.</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Na-save bilang %1.</translation>
    </message>
    <message>
        <source>The position has been copied.</source>
        <translation>Nakopya na ang posisyon.</translation>
    </message>
    <message>
        <source>The game has been copied.</source>
        <translation>Nakopya na ang laro.</translation>
    </message>
    <message>
        <source>The position is played as %1.</source>
        <translation>Lalaruin ang posisyon bilang %1.</translation>
    </message>
</context>
<context>
    <name>sowstone::RemotePlay</name>
    <message>
        <source>Send this invitation to your friend, who enters it under Join a game.</source>
        <translation>Ipadala ang imbitasyong ito sa kaibigan mo, na maglalagay nito sa “Sumali sa laro”.</translation>
    </message>
    <message>
        <source>Asking your router…</source>
        <translation>Tinatanong ang router…</translation>
    </message>
    <message>
        <source>Other addresses of this machine: %1</source>
        <translation>Iba pang address ng computer na ito: %1</translation>
    </message>
    <message>
        <source>%1 has been away for a minute. You can claim the game, or go on waiting.</source>
        <translation>Isang minuto nang wala si %1. Maaari mong angkinin ang panalo, o maghintay pa.</translation>
    </message>
    <message>
        <source>If %1 stays away for a minute, you can claim the game.</source>
        <translation>Kung mawala si %1 nang isang minuto, maaari mong angkinin ang panalo.</translation>
    </message>
    <message>
        <source>%1 has left.</source>
        <translation>Umalis na si %1.</translation>
    </message>
    <message>
        <source>The connection to %1 is poor.</source>
        <translation>Mahina ang koneksiyon kay %1.</translation>
    </message>
    <message>
        <source>You have offered %1 a draw.</source>
        <translation>Inalok mo ng tabla si %1.</translation>
    </message>
    <message>
        <source>%1 offers a draw.</source>
        <translation>Nag-aalok ng tabla si %1.</translation>
    </message>
    <message>
        <source>You have asked %1 to let you take a move back.</source>
        <translation>Hiniling mo kay %1 na bawiin ang isang tira.</translation>
    </message>
    <message>
        <source>%1 asks to take a move back.</source>
        <translation>Hinihiling ni %1 na bawiin ang isang tira.</translation>
    </message>
    <message>
        <source>You have offered %1 a rematch.</source>
        <translation>Inalok mo si %1 ng isa pang laban.</translation>
    </message>
    <message>
        <source>%1 offers a rematch.</source>
        <translation>Nag-aalok si %1 ng isa pang laban.</translation>
    </message>
    <message>
        <source>You have offered %1 another game: %2.</source>
        <extracomment>%2 is a game, such as Oware</extracomment>
        <translation>Inalok mo si %1 ng ibang laro: %2.</translation>
    </message>
    <message>
        <source>%1 offers another game: %2.</source>
        <translation>Nag-aalok si %1 ng ibang laro: %2.</translation>
    </message>
    <message>
        <source>It has no clock.</source>
        <translation>Wala itong orasan.</translation>
    </message>
    <message>
        <source>It does not begin from the usual start.</source>
        <translation>Hindi ito nagsisimula sa karaniwang ayos.</translation>
    </message>
    <message>
        <source>You start.</source>
        <translation>Ikaw ang mauuna.</translation>
    </message>
    <message>
        <source>%1 starts.</source>
        <translation>Si %1 ang mauuna.</translation>
    </message>
    <message>
        <source>On this network, your guest chooses Join a game, picks yours and types this code.</source>
        <translation>Sa network na ito, pipiliin ng bisita mo ang “Sumali sa laro”, saka ang laro mo, at ita-type ang code na ito.</translation>
    </message>
    <message>
        <source>If it is not listed, they type %1</source>
        <extracomment>%1 is an address with the code</extracomment>
        <translation>Kung wala ito sa listahan, ita-type niya ang %1</translation>
    </message>
</context>
<context>
    <name>sowstone::RepertoireDrill</name>
    <message>
        <source>What do you play here?</source>
        <translation>Ano ang tira mo rito?</translation>
    </message>
    <message>
        <source>That was the last position. Well done!</source>
        <translation>Iyon na ang huling posisyon. Magaling!</translation>
    </message>
    <message>
        <source>Yes, %1 is your move.</source>
        <translation>Oo, %1 ang tira mo.</translation>
    </message>
    <message>
        <source>Your repertoire has %1 here. Play it to go on.</source>
        <translation>%1 ang nasa repertoire mo rito. Itira ito para magpatuloy.</translation>
    </message>
    <message>
        <source>Positions left: %L1</source>
        <translation>Natitirang posisyon: %L1</translation>
    </message>
    <message>
        <source>Misses: %L1</source>
        <translation>Sablay: %L1</translation>
    </message>
    <message>
        <source>Another position.</source>
        <translation>Ibang posisyon.</translation>
    </message>
    <message>
        <source>You will be asked that one again.</source>
        <translation>Itatanong ulit ang nauna.</translation>
    </message>
</context>
<context>
    <name>sowstone::RepertoireList</name>
    <message>
        <source>That side has no choice in these moves. Go on to one of its moves first.</source>
        <translation>Walang pagpipilian ang panig na iyon sa mga tirang ito. Pumunta muna sa isa sa mga tira nito.</translation>
    </message>
    <message>
        <source>A repertoire holds up to %1 lines. Remove some first.</source>
        <translation>Hanggang %1 linya ang kasya sa repertoire. Mag-alis muna ng ilan.</translation>
    </message>
    <message>
        <source>As South</source>
        <translation>Bilang Timog</translation>
    </message>
    <message>
        <source>As North</source>
        <translation>Bilang Hilaga</translation>
    </message>
    <message>
        <source>Positions: %L1</source>
        <extracomment>Of a repertoire, whose positions are asked again after some days</extracomment>
        <translation>Mga posisyon: %L1</translation>
    </message>
    <message>
        <source>Due today: %L1</source>
        <translation>Para ngayon: %L1</translation>
    </message>
    <message>
        <source>Next due: %1</source>
        <translation>Susunod: %1</translation>
    </message>
</context>
<context>
    <name>sowstone::ResultSheet</name>
    <message>
        <source>Give both players&apos; stones, as whole numbers up to %1.</source>
        <translation>Ilagay ang sigay ng dalawa, bilang buong bilang hanggang %1.</translation>
    </message>
    <message>
        <source>The game has only %1. Correct them, or confirm once more.</source>
        <translation>%1 lang ang nasa laro. Itama ang bilang, o kumpirmahin muli.</translation>
    </message>
</context>
<context>
    <name>sowstone::RuleGuide</name>
    <message>
        <source>New to %1?</source>
        <extracomment>%1 is a game, such as Oware</extracomment>
        <translation>Bago ka sa %1?</translation>
    </message>
    <message>
        <source>Pick a glowing pit, and I will explain as we go.</source>
        <translation>Pumili ng bahay na umiilaw, at magpapaliwanag ako habang naglalaro tayo.</translation>
    </message>
    <message>
        <source>Play pit %1.</source>
        <translation>Itira ang bahay %1.</translation>
    </message>
    <message>
        <source>You can do that too.</source>
        <translation>Kaya mo rin iyon.</translation>
    </message>
    <message>
        <source>Your opponent captures in the same way.</source>
        <translation>Ganito rin kumain ang kalaban mo.</translation>
    </message>
    <message>
        <source>The stones go round the board.</source>
        <translation>Umiikot ang mga sigay sa sungkaan.</translation>
    </message>
</context>
<context>
    <name>sowstone::RulesVerdict</name>
    <message>
        <source>Trying these rules out…</source>
        <translation>Sinusubukan ang mga tuntuning ito…</translation>
    </message>
    <message>
        <source>Some games hardly ever end. Give this one a way to win stones, or an earlier end.</source>
        <translation>May mga larong halos hindi matapos. Bigyan ito ng paraan para makakuha ng sigay, o ng mas maagang wakas.</translation>
    </message>
    <message numerus="yes">
        <source>A game ends after about %n move(s).</source>
        <translation>
            <numerusform>Natatapos ang laro makaraan ang mga %n tira.</numerusform>
            <numerusform>Natatapos ang laro makaraan ang mga %n tira.</numerusform>
        </translation>
    </message>
    <message>
        <source>It seems fair to both.</source>
        <translation>Mukhang patas ito sa dalawa.</translation>
    </message>
    <message>
        <source>It favours whoever starts.</source>
        <translation>Lamang dito ang mauuna.</translation>
    </message>
    <message>
        <source>It favours the second player.</source>
        <translation>Lamang dito ang ikalawang manlalaro.</translation>
    </message>
    <message>
        <source>In trial games the first player won %1, drew %2 and lost %3.</source>
        <extracomment>Games of the computer against itself</extracomment>
        <translation>Sa mga pagsubok na laro, may %1 panalo, %2 tabla at %3 talo ang unang manlalaro.</translation>
    </message>
    <message>
        <source>That is too one-sided for a good game.</source>
        <translation>Masyadong malaki ang lamang na iyon para maging maganda ang laro.</translation>
    </message>
</context>
<context>
    <name>sowstone::Scoreline</name>
    <message>
        <source>This set is a draw</source>
        <translation>Tabla ang set na ito</translation>
    </message>
    <message>
        <source>This round is a draw</source>
        <translation>Tabla ang yugtong ito</translation>
    </message>
    <message>
        <source>%1 wins this set</source>
        <translation>Panalo si %1 sa set na ito</translation>
    </message>
    <message>
        <source>%1 wins this round</source>
        <translation>Panalo si %1 sa yugtong ito</translation>
    </message>
    <message>
        <source>You win this set!</source>
        <translation>Panalo ka sa set na ito!</translation>
    </message>
    <message>
        <source>You win this round!</source>
        <translation>Panalo ka sa yugtong ito!</translation>
    </message>
</context>
<context>
    <name>sowstone::StoneArranger</name>
    <message>
        <source>These stones stay on their own side.</source>
        <translation>Mananatili sa sariling panig ang mga sigay na ito.</translation>
    </message>
    <message numerus="yes">
        <source>%n stone(s) in hand. Choose a pit to drop one there.</source>
        <translation>
            <numerusform>May %n sigay sa kamay. Pumili ng bahay na huhulugan ng isa.</numerusform>
            <numerusform>May %n sigay sa kamay. Pumili ng bahay na huhulugan ng isa.</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose a pit to pick up its stones, and then drop them where you like.</source>
        <translation>Pumili ng bahay para dakutin ang mga sigay nito, saka ihulog kung saan mo gusto.</translation>
    </message>
    <message>
        <source>Each side needs a pit that it can play.</source>
        <translation>Kailangan ng bawat panig ng bahay na maititira.</translation>
    </message>
    <message>
        <source>As usual</source>
        <translation>Karaniwan</translation>
    </message>
    <message>
        <source>Front row</source>
        <extracomment>These three are ways to lay out one&apos;s stones</extracomment>
        <translation>Hanay sa harap</translation>
    </message>
    <message>
        <source>Zigzag</source>
        <translation>Zigzag</translation>
    </message>
    <message>
        <source>Big pit</source>
        <translation>Malaking bahay</translation>
    </message>
</context>
<context>
    <name>sowstone::Study</name>
    <message>
        <source>A game cannot hold more moves or deeper variations than this.</source>
        <translation>Hindi na kasya sa isang laro ang higit pang tira o mas malalim na baryasyon.</translation>
    </message>
    <message>
        <source>Other moves here: %1.</source>
        <translation>Ibang tira rito: %1.</translation>
    </message>
    <message>
        <source>the store of %1</source>
        <translation>ulo ni %1</translation>
    </message>
    <message>
        <source>Marked: %1.</source>
        <translation>May marka: %1.</translation>
    </message>
    <message>
        <source>An arrow from %1 to %2.</source>
        <translation>Palaso mula %1 hanggang %2.</translation>
    </message>
</context>
<context>
    <name>sowstone::StudyEditor</name>
    <message>
        <source>Result</source>
        <translation>Resulta</translation>
    </message>
    <message>
        <source>Event</source>
        <extracomment>The tournament or occasion at which a game was played</extracomment>
        <translation>Okasyon</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Lugar</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Petsa</translation>
    </message>
    <message>
        <source>Round</source>
        <extracomment>Of a tournament</extracomment>
        <translation>Round</translation>
    </message>
    <message>
        <source>Write a result as 1-0, 0-1, 1/2-1/2 or the two scores, such as 26-22.</source>
        <translation>Isulat ang resulta bilang 1-0, 0-1, 1/2-1/2 o ang dalawang iskor, gaya ng 26-22.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be the name of a tag. Choose another word, in Latin letters.</source>
        <translation>Hindi puwedeng pangalan ng tag ang &quot;%1&quot;. Pumili ng ibang salita, sa titik Latin.</translation>
    </message>
</context>
<context>
    <name>sowstone::StudyStore</name>
    <message>
        <source>The game in the library stays as it is. Your version is saved as a copy, under Saved games.</source>
        <translation>Hindi nagbabago ang naka-save na laro. Nakatago ang bersiyon mo bilang kopya sa Mga naka-save na laro.</translation>
    </message>
    <message>
        <source>This is saved under Saved games as you go.</source>
        <translation>Tuloy-tuloy itong itinatago sa Mga naka-save na laro.</translation>
    </message>
</context>
<context>
    <name>sowstone::TournamentController</name>
    <message>
        <source>%1 then has the bye.</source>
        <translation>Si %1 naman ang magpapahinga.</translation>
    </message>
    <message>
        <source>%1 then plays %2.</source>
        <translation>Si %1 naman ang lalaban kay %2.</translation>
    </message>
    <message>
        <source>%1 and %2 have met before.</source>
        <translation>Nagharap na sina %1 at %2.</translation>
    </message>
    <message>
        <source>%1 has joined.</source>
        <translation>Sumali na si %1.</translation>
    </message>
    <message>
        <source>Board %1</source>
        <translation>Sungkaan %1</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 laban kay %2</translation>
    </message>
</context>
<context>
    <name>sowstone::TournamentImport</name>
    <message>
        <source>Players: %1</source>
        <translation>Mga manlalaro: %1</translation>
    </message>
</context>
<context>
    <name>sowstone::Training</name>
    <message>
        <source>Opponent</source>
        <translation>Kalaban</translation>
    </message>
    <message>
        <source>The analysis has stopped.</source>
        <translation>Huminto ang pagsusuri.</translation>
    </message>
</context>
<context>
    <name>sowstone::UciClient</name>
    <message>
        <source>The engine %1 could not be started: %2</source>
        <translation>Hindi mapaandar ang engine na %1: %2</translation>
    </message>
    <message>
        <source>The engine %1 has crashed.</source>
        <translation>Nag-crash ang engine na %1.</translation>
    </message>
    <message>
        <source>The engine %1 has quit, with the exit status %2.</source>
        <translation>Nagsara ang engine na %1, na may exit status na %2.</translation>
    </message>
    <message>
        <source>The engine %1 played &quot;%2&quot;, which is illegal here. Does it play %3?</source>
        <translation>Itinira ng engine na %1 ang &quot;%2&quot;, na bawal dito. Naglalaro ba ito ng %3?</translation>
    </message>
    <message>
        <source>The engine %1 does not answer. Is it a UCI engine?</source>
        <translation>Hindi sumasagot ang engine na %1. UCI engine ba ito?</translation>
    </message>
    <message>
        <source>The engine %1 has stopped answering.</source>
        <translation>Tumigil sa pagsagot ang engine na %1.</translation>
    </message>
    <message>
        <source>The engine %1 wrote a line of more than a megabyte. Is it a UCI engine?</source>
        <translation>Sumulat ang engine na %1 ng linyang lampas sa isang megabyte. UCI engine ba ito?</translation>
    </message>
</context>
<context>
    <name>sowstone::UserData</name>
    <message>
        <source>Backed up to %1.</source>
        <translation>Na-back up sa %1.</translation>
    </message>
    <message>
        <source>The backup has been restored. What was here before is kept as %1.</source>
        <translation>Na-restore na ang backup. Nakatago bilang %1 ang dating narito.</translation>
    </message>
    <message>
        <source>The library is sound, and there is nothing more to rescue.</source>
        <translation>Maayos ang aklatan, at wala nang kailangang sagipin.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) rescued.</source>
        <translation>
            <numerusform>%Ln laro ang nasagip.</numerusform>
            <numerusform>%Ln laro ang nasagip.</numerusform>
        </translation>
    </message>
    <message>
        <source>Tournaments rescued: %L1.</source>
        <translation>Mga torneong nasagip: %L1.</translation>
    </message>
</context>
<context>
    <name>sowstone::WeakSpotList</name>
    <message>
        <source>Looking for mistakes… %1%</source>
        <translation>Naghahanap ng mga mali… %1%</translation>
    </message>
    <message>
        <source>No mistake was found. Games looked at: %L1</source>
        <extracomment>%L1 is a number</extracomment>
        <translation>Walang nakitang mali. Mga larong sinuri: %L1</translation>
    </message>
    <message>
        <source>The costliest mistakes. Games looked at: %L1</source>
        <translation>Pinakamabibigat na mali. Mga larong sinuri: %L1</translation>
    </message>
    <message>
        <source>%1 (%2), better: %3</source>
        <extracomment>%1 and %3 are moves, and %2 is what the first cost, such as −5</extracomment>
        <translation>%1 (%2), mas mabuti: %3</translation>
    </message>
    <message>
        <source>Games: %L1</source>
        <translation>Mga laro: %L1</translation>
    </message>
</context>
<context>
    <name>sowstone::Workshop</name>
    <message>
        <source>These rules already have a name: %1.</source>
        <translation>May pangalan na ang mga tuntuning ito: %1.</translation>
    </message>
    <message>
        <source>My %1</source>
        <extracomment>The name of a player&apos;s own game, until they give it one. %1 is the game that it was made from.</extracomment>
        <translation>Aking %1</translation>
    </message>
</context>
<context>
    <name>sowstone::network::HostListener</name>
    <message>
        <source>Could not open port %1 for a guest: %2.</source>
        <translation>Hindi mabuksan ang port %1 para sa bisita: %2.</translation>
    </message>
</context>
<context>
    <name>sowstone::network::NetworkGame</name>
    <message>
        <source>To go on with this game, ask %1 for the invitation, and join with it.</source>
        <translation>Para ituloy ang larong ito, hingin kay %1 ang imbitasyon, at sumali gamit ito.</translation>
    </message>
    <message>
        <source>Waiting for a guest.</source>
        <translation>Naghihintay ng bisita.</translation>
    </message>
    <message>
        <source>The game is over. Its result is kept once %1 has it too, or after a minute.</source>
        <translation>Tapos na ang laro. Itatabi ang resulta kapag natanggap na rin ito ni %1, o pagkaraan ng isang minuto.</translation>
    </message>
    <message>
        <source>To go on with this game, %1 joins with the new invitation.</source>
        <translation>Para ituloy ang larong ito, sasali si %1 gamit ang bagong imbitasyon.</translation>
    </message>
    <message>
        <source>%1 has left the game, and may come back to it.</source>
        <translation>Umalis si %1 sa laro, at maaaring bumalik.</translation>
    </message>
    <message>
        <source>Waiting for the connection to %1.</source>
        <translation>Hinihintay ang koneksiyon kay %1.</translation>
    </message>
</context>
</TS>
