<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ms">
<context>
    <name>AboutView</name>
    <message>
        <source>About Sowstone</source>
        <translation>Perihal Sowstone</translation>
    </message>
    <message>
        <source>The translations were made by a language model and have not been reviewed. Corrections are welcome.</source>
        <translation>Terjemahan dibuat oleh model bahasa dan belum disemak. Pembetulan amat dialu-alukan.</translation>
    </message>
    <message>
        <source>Your games are kept in %1</source>
        <translation>Permainan anda disimpan dalam %1</translation>
    </message>
    <message>
        <source>Sowstone is free software under the MIT licence. It is built with Qt %1, SQLite, ICU, uchardet, libsodium, MiniUPnPc, spdlog, fmt, CLI11, toml++ and tl::expected.</source>
        <translation>Sowstone ialah perisian bebas di bawah lesen MIT. Ia dibina dengan Qt %1, SQLite, ICU, uchardet, libsodium, MiniUPnPc, spdlog, fmt, CLI11, toml++ dan tl::expected.</translation>
    </message>
    <message>
        <source>A hundred mancala games from around the world, with an opponent for every age and a coach. It uses the network only when you host or join a game.</source>
        <translation>Seratus permainan mancala dari seluruh dunia, dengan lawan untuk setiap peringkat umur dan seorang jurulatih. Rangkaian hanya digunakan apabila anda menjadi hos atau menyertai permainan.</translation>
    </message>
</context>
<context>
    <name>AbsenceDialog</name>
    <message>
        <source>Absence</source>
        <translation>Ketidakhadiran</translation>
    </message>
    <message>
        <source>An absent player is not paired in that round. An opponent who is paired already gets another, or the bye.</source>
        <translation>Pemain yang tidak hadir tidak dipadankan pada pusingan itu. Lawannya mendapat lawan lain atau berehat.</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Pusingan %1</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Pemain</translation>
    </message>
    <message>
        <source>Choose a player</source>
        <translation>Pilih pemain</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Pusingan</translation>
    </message>
    <message>
        <source>Present</source>
        <extracomment>A player is there for a round</extracomment>
        <translation>Hadir</translation>
    </message>
    <message>
        <source>Absent</source>
        <translation>Tidak hadir</translation>
    </message>
    <message>
        <source>Absent, ½ point</source>
        <translation>Tidak hadir, ½ mata</translation>
    </message>
</context>
<context>
    <name>AdviceWords</name>
    <message>
        <source>It is the only move.</source>
        <translation>Ini sahaja langkah yang ada.</translation>
    </message>
    <message numerus="yes">
        <source>It captures %n stone(s).</source>
        <extracomment>&quot;It&quot; is a move, here and in the sentences like this one</extracomment>
        <translation>
            <numerusform>Langkah ini menembak %n biji buah.</numerusform>
        </translation>
    </message>
    <message>
        <source>It earns an extra turn.</source>
        <translation>Langkah ini memberikan giliran tambahan.</translation>
    </message>
    <message numerus="yes">
        <source>It starts a run of extra turns that wins %n stone(s).</source>
        <translation>
            <numerusform>Langkah ini memulakan rentetan giliran tambahan yang meraih %n biji buah.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It saves %n stone(s) from capture.</source>
        <translation>
            <numerusform>Langkah ini menyelamatkan %n biji buah daripada ditembak.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It prepares a capture of %n stone(s).</source>
        <translation>
            <numerusform>Langkah ini membuka jalan untuk menembak %n biji buah.</numerusform>
        </translation>
    </message>
    <message>
        <source>It leaves the stones better placed for later.</source>
        <translation>Langkah ini menyusun buah dengan lebih baik untuk giliran nanti.</translation>
    </message>
    <message>
        <source>The other side of the board stands better.</source>
        <translation>Sisi papan yang satu lagi lebih baik.</translation>
    </message>
    <message>
        <source>Swapping was better.</source>
        <extracomment>A light bulb marks the better pit on the board</extracomment>
        <translation>Bertukar sisi lebih baik tadi.</translation>
    </message>
    <message>
        <source>The pit with the bulb was better.</source>
        <translation>Lubang bertanda mentol lebih baik.</translation>
    </message>
    <message>
        <source>%1 found a best move.</source>
        <translation>%1 menemui langkah terbaik.</translation>
    </message>
    <message>
        <source>%1 missed a win.</source>
        <translation>%1 terlepas peluang menang.</translation>
    </message>
    <message>
        <source>This move cost %1 the game.</source>
        <translation>Langkah ini menyebabkan %1 tewas.</translation>
    </message>
    <message>
        <source>With best play from here, it is a draw.</source>
        <translation>Dengan langkah terbaik dari sini, keputusannya seri.</translation>
    </message>
    <message>
        <source>The game is about even here.</source>
        <translation>Di sini permainan hampir seimbang.</translation>
    </message>
    <message>
        <source>With best play from here, %1 wins.</source>
        <translation>Dengan langkah terbaik dari sini, %1 menang.</translation>
    </message>
    <message numerus="yes">
        <source>With best play from here, %1 wins by %n stone(s).</source>
        <translation>
            <numerusform>Dengan langkah terbaik dari sini, %1 menang dengan beza %n biji buah.</numerusform>
        </translation>
    </message>
    <message>
        <source>You can capture now. Can you find the pit?</source>
        <translation>Anda boleh menembak sekarang. Dapatkah anda mencari lubangnya?</translation>
    </message>
    <message>
        <source>You can earn an extra turn. Can you find the pit?</source>
        <translation>Anda boleh mendapat giliran tambahan. Dapatkah anda mencari lubangnya?</translation>
    </message>
    <message>
        <source>The other direction was better.</source>
        <translation>Arah yang satu lagi lebih baik.</translation>
    </message>
    <message>
        <source>Nobody knows the other&apos;s choice, and it is a sound guess.</source>
        <translation>Tiada siapa tahu pilihan lawannya, dan ini tekaan yang baik.</translation>
    </message>
    <message>
        <source>The pit with the bulb was the sounder guess.</source>
        <translation>Lubang bertanda mentol ialah tekaan yang lebih baik.</translation>
    </message>
    <message>
        <source>%1 liked your side of the board better.</source>
        <extracomment>Why the computer&apos;s character %1 made its move, here and in the sentences like this one</extracomment>
        <translation>%1 lebih suka sisi papan anda.</translation>
    </message>
    <message>
        <source>%1 had no other move.</source>
        <translation>%1 tiada langkah lain.</translation>
    </message>
    <message>
        <source>%1 could not know your choice, and guessed.</source>
        <translation>%1 tidak tahu pilihan anda, jadi meneka sahaja.</translation>
    </message>
    <message numerus="yes">
        <source>%1 saw %n stone(s) to capture.</source>
        <translation>
            <numerusform>%1 nampak %n biji buah yang boleh ditembak.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 wanted an extra turn.</source>
        <translation>%1 mahukan giliran tambahan.</translation>
    </message>
    <message numerus="yes">
        <source>%1 saved %n stone(s) that you could have captured.</source>
        <translation>
            <numerusform>%1 menyelamatkan %n biji buah yang boleh anda tembak tadi.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 is getting ready to capture %n stone(s).</source>
        <translation>
            <numerusform>%1 sedang bersedia untuk menembak %n biji buah.</numerusform>
        </translation>
    </message>
    <message>
        <source>That looks like a slip: %1 had a better move.</source>
        <translation>Nampaknya tersilap: %1 ada langkah yang lebih baik.</translation>
    </message>
    <message>
        <source>%1 made a quiet move, to be better placed later.</source>
        <translation>%1 membuat langkah tenang, supaya posisinya lebih baik nanti.</translation>
    </message>
    <message numerus="yes">
        <source>Careful! Your opponent could capture %n stone(s). Can you stop that?</source>
        <translation>
            <numerusform>Hati-hati! Lawan boleh menembak %n biji buah. Dapatkah anda menghalangnya?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Look: the pit with the bulb captures %n stone(s).</source>
        <translation>
            <numerusform>Lihat: lubang bertanda mentol menembak %n biji buah.</numerusform>
        </translation>
    </message>
    <message>
        <source>Look: play the pit with the bulb, and you go again.</source>
        <translation>Lihat: main lubang bertanda mentol, dan anda main lagi.</translation>
    </message>
    <message>
        <source>Look: the pit with the bulb spoils your opponent&apos;s capture.</source>
        <translation>Lihat: lubang bertanda mentol menggagalkan tembakan lawan.</translation>
    </message>
    <message>
        <source>Yes, that was the capture!</source>
        <translation>Ya, itulah tembakannya!</translation>
    </message>
    <message>
        <source>Yes, you found it! That is how you go again.</source>
        <translation>Ya, anda sudah jumpa! Begitulah caranya untuk main lagi.</translation>
    </message>
    <message>
        <source>Yes, that spoiled the capture!</source>
        <translation>Ya, tembakan itu sudah digagalkan!</translation>
    </message>
    <message>
        <source>You saw that capture all by yourself. Well done!</source>
        <translation>Anda sendiri nampak tembakan itu. Syabas!</translation>
    </message>
    <message>
        <source>You found that extra turn all by yourself. Well done!</source>
        <translation>Anda sendiri menemui giliran tambahan itu. Syabas!</translation>
    </message>
    <message>
        <source>You saw the danger all by yourself. Well done!</source>
        <translation>Anda sendiri nampak bahaya itu. Syabas!</translation>
    </message>
    <message numerus="yes">
        <source>%1 could have ended %n stone(s) better off.</source>
        <translation>
            <numerusform>%1 sepatutnya boleh tamat dengan %n biji buah lebih.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 could have ended about %n stone(s) better off.</source>
        <translation>
            <numerusform>%1 sepatutnya boleh tamat dengan kira-kira %n biji buah lebih.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You are on course to win by about %n stone(s).</source>
        <translation>
            <numerusform>Anda dijangka menang dengan kelebihan kira-kira %n biji buah.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 is on course to win by about %n stone(s).</source>
        <translation>
            <numerusform>%1 dijangka menang dengan kelebihan kira-kira %n biji buah.</numerusform>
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
        <translation>Batal</translation>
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
        <translation>Bar tatal</translation>
    </message>
</context>
<context>
    <name>ArrangementView</name>
    <message>
        <source>Arrange the stones</source>
        <translation>Susun buah</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Selesai</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Lawan</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Pemain</translation>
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
            <numerusform>%n permainan</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>AtlasWords</name>
    <message>
        <source>Anuak, Ethiopia and South Sudan</source>
        <translation>Anuak, Ethiopia dan Sudan Selatan</translation>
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
        <translation>Kemboja</translation>
    </message>
    <message>
        <source>Cameroon</source>
        <translation>Cameroon</translation>
    </message>
    <message>
        <source>DR Congo</source>
        <translation>RD Congo</translation>
    </message>
    <message>
        <source>Dominican Republic</source>
        <translation>Republik Dominica</translation>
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
        <translation>Ethiopia dan Sudan</translation>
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
        <translation>Jerman dan rantau Baltik</translation>
    </message>
    <message>
        <source>Ghana</source>
        <translation>Ghana</translation>
    </message>
    <message>
        <source>Hydra, Greece</source>
        <translation>Hydra, Yunani</translation>
    </message>
    <message>
        <source>Ijaw, Nigeria</source>
        <translation>Ijaw, Nigeria</translation>
    </message>
    <message>
        <source>Java</source>
        <translation>Jawa</translation>
    </message>
    <message>
        <source>Karnataka, India</source>
        <translation>Karnataka, India</translation>
    </message>
    <message>
        <source>Kazakhs of western Mongolia</source>
        <translation>Orang Kazakh di barat Mongolia</translation>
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
        <translation>Maasai, Kenya dan Tanzania</translation>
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
        <translation>Palestin</translation>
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
        <translation>Orang Somali</translation>
    </message>
    <message>
        <source>Sri Lanka</source>
        <translation>Sri Lanka</translation>
    </message>
    <message>
        <source>Tamil</source>
        <translation>Orang Tamil</translation>
    </message>
    <message>
        <source>Urhobo, Nigeria</source>
        <translation>Urhobo, Nigeria</translation>
    </message>
    <message>
        <source>Western Sahara and Mauritania</source>
        <translation>Sahara Barat dan Mauritania</translation>
    </message>
    <message>
        <source>Yoruba, Nigeria</source>
        <translation>Yoruba, Nigeria</translation>
    </message>
    <message>
        <source>choosing the pits between rounds</source>
        <translation>pemilihan lubang antara pusingan</translation>
    </message>
    <message>
        <source>drawing lots for a half-won pit</source>
        <translation>cabutan undi untuk lubang yang separuh ditawan</translation>
    </message>
    <message>
        <source>drawing lots for the last four stones</source>
        <translation>cabutan undi untuk empat biji buah terakhir</translation>
    </message>
    <message>
        <source>later rounds</source>
        <translation>pusingan-pusingan seterusnya</translation>
    </message>
    <message>
        <source>One sowing a move.</source>
        <translation>Satu semaian setiap langkah.</translation>
    </message>
    <message>
        <source>Sow on from the next pit.</source>
        <translation>Sambung menyemai dari lubang seterusnya.</translation>
    </message>
    <message>
        <source>Sow on in relays.</source>
        <translation>Semai bersambung-sambung.</translation>
    </message>
    <message>
        <source>Capture the pit opposite.</source>
        <translation>Tembak lubang bertentangan.</translation>
    </message>
    <message>
        <source>Capture the next pit.</source>
        <translation>Tembak lubang seterusnya.</translation>
    </message>
    <message>
        <source>Capture across a gap.</source>
        <translation>Tembak dengan melangkau ruang.</translation>
    </message>
    <message>
        <source>Capture by making %1.</source>
        <extracomment>%1 is such as &quot;2 or 3&quot;</extracomment>
        <translation>Tembak apabila isinya menjadi %1.</translation>
    </message>
    <message>
        <source>Capture where you land.</source>
        <translation>Tembak di tempat anda berhenti.</translation>
    </message>
    <message>
        <source>The Americas</source>
        <translation>Benua Amerika</translation>
    </message>
    <message>
        <source>Europe</source>
        <translation>Eropah</translation>
    </message>
    <message>
        <source>North Africa</source>
        <translation>Afrika Utara</translation>
    </message>
    <message>
        <source>West Africa</source>
        <translation>Afrika Barat</translation>
    </message>
    <message>
        <source>Central Africa</source>
        <translation>Afrika Tengah</translation>
    </message>
    <message>
        <source>East Africa</source>
        <translation>Afrika Timur</translation>
    </message>
    <message>
        <source>Southern Africa</source>
        <translation>Selatan Afrika</translation>
    </message>
    <message>
        <source>West Asia</source>
        <translation>Asia Barat</translation>
    </message>
    <message>
        <source>Central Asia</source>
        <translation>Asia Tengah</translation>
    </message>
    <message>
        <source>South Asia</source>
        <translation>Asia Selatan</translation>
    </message>
    <message>
        <source>East and Southeast Asia</source>
        <translation>Asia Timur dan Tenggara</translation>
    </message>
    <message numerus="yes">
        <source>%1 rows of %n pit(s).</source>
        <translation>
            <numerusform>%1 baris, setiap satu %n lubang.</numerusform>
        </translation>
    </message>
    <message>
        <source>Claim pits for good.</source>
        <translation>Kuasai lubang hingga tamat.</translation>
    </message>
    <message>
        <source>Take every %1 on the way.</source>
        <translation>Ambil setiap lubang yang menjadi %1 di pertengahan jalan.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>The heading of a rule, and what it says</extracomment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Not in this game: %1.</source>
        <extracomment>%1 lists headings of another game&apos;s rules</extracomment>
        <translation>Tiada dalam permainan ini: %1.</translation>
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
        <translation>Kazakh, Kirghiz</translation>
    </message>
    <message>
        <source>Kinh</source>
        <translation>Kinh</translation>
    </message>
    <message>
        <source>Malay, Filipino</source>
        <translation>Melayu, Filipino</translation>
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
        <translation>Memori tidak mencukupi.</translation>
    </message>
    <message>
        <source>Something went wrong in Sowstone.</source>
        <translation>Ralat berlaku dalam Sowstone.</translation>
    </message>
</context>
<context>
    <name>BackgroundWork</name>
    <message>
        <source>Building endgame tables: %1%</source>
        <translation>Membina jadual penamat: %1%</translation>
    </message>
</context>
<context>
    <name>Backup</name>
    <message>
        <source>A backup cannot take the place of %1. Choose another name.</source>
        <translation>Sandaran tidak boleh menggantikan %1. Pilih nama lain.</translation>
    </message>
    <message>
        <source>%1 is from a newer version of Sowstone. Nothing has been changed.</source>
        <translation>%1 berasal daripada versi Sowstone yang lebih baharu. Tiada apa-apa yang diubah.</translation>
    </message>
    <message>
        <source>%1 is not a backup of Sowstone, or it is damaged. Nothing has been changed.</source>
        <translation>%1 bukan sandaran Sowstone, atau sudah rosak. Tiada apa-apa yang diubah.</translation>
    </message>
</context>
<context>
    <name>Badges</name>
    <message>
        <source>First win</source>
        <extracomment>The names of badges, each with what it takes and what was done</extracomment>
        <translation>Menang pertama</translation>
    </message>
    <message>
        <source>Win a game.</source>
        <translation>Menangi satu permainan.</translation>
    </message>
    <message>
        <source>Quick learner</source>
        <translation>Cepat belajar</translation>
    </message>
    <message>
        <source>Finish a lesson.</source>
        <translation>Tamatkan satu pelajaran.</translation>
    </message>
    <message>
        <source>Good company</source>
        <translation>Teman baik</translation>
    </message>
    <message>
        <source>Finish a game with another person.</source>
        <translation>Tamatkan permainan bersama orang lain.</translation>
    </message>
    <message>
        <source>Sharp eye</source>
        <translation>Mata tajam</translation>
    </message>
    <message>
        <source>Solve ten puzzles at the first try.</source>
        <translation>Selesaikan sepuluh teka-teki pada cubaan pertama.</translation>
    </message>
    <message>
        <source>Traveller</source>
        <translation>Pengembara</translation>
    </message>
    <message>
        <source>Finish five different games.</source>
        <translation>Tamatkan lima jenis permainan.</translation>
    </message>
    <message>
        <source>Seven suns</source>
        <translation>Tujuh mentari</translation>
    </message>
    <message>
        <source>Solve the day&apos;s puzzle seven days in a row.</source>
        <translation>Selesaikan teka-teki harian tujuh hari berturut-turut.</translation>
    </message>
    <message>
        <source>Mountaineer</source>
        <translation>Pendaki gunung</translation>
    </message>
    <message>
        <source>Beat %1, or someone stronger, without help.</source>
        <translation>Kalahkan %1, atau yang lebih kuat, tanpa bantuan.</translation>
    </message>
    <message>
        <source>Still to earn: %1</source>
        <translation>Belum diraih: %1</translation>
    </message>
    <message>
        <source>You won a game.</source>
        <translation>Anda telah memenangi satu permainan.</translation>
    </message>
    <message>
        <source>You finished a lesson.</source>
        <translation>Anda telah menamatkan satu pelajaran.</translation>
    </message>
    <message>
        <source>You played a game with another person.</source>
        <translation>Anda telah bermain bersama orang lain.</translation>
    </message>
    <message>
        <source>You solved ten puzzles at the first try.</source>
        <translation>Anda telah menyelesaikan sepuluh teka-teki pada cubaan pertama.</translation>
    </message>
    <message>
        <source>You finished five different games.</source>
        <translation>Anda telah menamatkan lima jenis permainan.</translation>
    </message>
    <message>
        <source>You solved the day&apos;s puzzle seven days in a row.</source>
        <translation>Anda telah menyelesaikan teka-teki harian tujuh hari berturut-turut.</translation>
    </message>
    <message>
        <source>You beat %1, or someone stronger, without help.</source>
        <translation>Anda telah mengalahkan %1, atau yang lebih kuat, tanpa bantuan.</translation>
    </message>
</context>
<context>
    <name>BoardCommands</name>
    <message>
        <source>The preview of moves is on.</source>
        <translation>Pratonton langkah dihidupkan.</translation>
    </message>
    <message>
        <source>The preview of moves is off.</source>
        <translation>Pratonton langkah dimatikan.</translation>
    </message>
    <message>
        <source>Start this game again?</source>
        <translation>Mulakan semula permainan ini?</translation>
    </message>
    <message>
        <source>The game so far is kept under Saved games.</source>
        <translation>Permainan setakat ini ada di bahagian Permainan tersimpan.</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Mula semula</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>Terus bermain</translation>
    </message>
</context>
<context>
    <name>BoardView</name>
    <message>
        <source>Take a hint?</source>
        <translation>Mahu petunjuk?</translation>
    </message>
    <message>
        <source>Show the hint</source>
        <translation>Lihat petunjuk</translation>
    </message>
    <message>
        <source>Ask the coach?</source>
        <translation>Tanya jurulatih?</translation>
    </message>
    <message>
        <source>Ask the coach</source>
        <translation>Tanya jurulatih</translation>
    </message>
    <message>
        <source>Take back a move?</source>
        <translation>Undur satu langkah?</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>Undur</translation>
    </message>
    <message>
        <source>%1 has %2 left.</source>
        <translation>Masa %1 tinggal %2.</translation>
    </message>
    <message>
        <source>%1 · not saved</source>
        <translation>%1 · tidak disimpan</translation>
    </message>
    <message>
        <source>Back to the tournament</source>
        <translation>Kembali ke kejohanan</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Lawan semula</translation>
    </message>
    <message>
        <source>Change the game</source>
        <translation>Tukar permainan</translation>
    </message>
    <message>
        <source>The coach waits until both have chosen.</source>
        <translation>Jurulatih menunggu sehingga kedua-dua pemain selesai memilih.</translation>
    </message>
</context>
<context>
    <name>BoardWords</name>
    <message numerus="yes">
        <source>%1: %2; %n in the store.</source>
        <extracomment>One side of the board, read aloud. %1 is a player, and %2 is such as &quot;A 4, B 0, C 5&quot;</extracomment>
        <translation>
            <numerusform>%1: %2; %n di rumah.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %2; %n in hand.</source>
        <translation>
            <numerusform>%1: %2; %n di tangan.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message numerus="yes">
        <source>%1: %2; a debt of %n.</source>
        <translation>
            <numerusform>%1: %2; hutang %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>Tuzdyk</source>
        <translation>Tuzdyk</translation>
    </message>
    <message>
        <source>Closed</source>
        <extracomment>A pit that is out of play for a round</extracomment>
        <translation>Ditutup</translation>
    </message>
    <message>
        <source>Mandarin</source>
        <translation>Pembesar</translation>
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
        <translation>Lubang tawanan</translation>
    </message>
    <message>
        <source>The square after %3: %1. The square after %4: %2.</source>
        <extracomment>What the two mandarin squares hold. %3 and %4 are the fields before them</extracomment>
        <translation>Petak selepas %3: %1. Petak selepas %4: %2.</translation>
    </message>
    <message>
        <source>Claimed by South</source>
        <translation>Dikuasai Selatan</translation>
    </message>
    <message>
        <source>Claimed by North</source>
        <translation>Dikuasai Utara</translation>
    </message>
    <message>
        <source>Barred</source>
        <extracomment>A pit that cannot be played on this move</extracomment>
        <translation>Disekat</translation>
    </message>
    <message>
        <source>Not yet played</source>
        <translation>Belum dimainkan</translation>
    </message>
    <message>
        <source>pit %1: %2</source>
        <extracomment>A pit&apos;s number and what it holds, which would run together without a word</extracomment>
        <translation>lubang %1: %2</translation>
    </message>
</context>
<context>
    <name>CatalogueView</name>
    <message>
        <source>Learn</source>
        <translation>Belajar</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Pelajaran</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Teka-teki</translation>
    </message>
    <message>
        <source>New to mancala? Begin with Kalah. Each lesson takes a few moves, and you make them all.</source>
        <translation>Baru mengenal mancala? Mulakan dengan Kalah. Setiap pelajaran hanya beberapa langkah, dan semuanya anda mainkan sendiri.</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Latihan</translation>
    </message>
</context>
<context>
    <name>ClockView</name>
    <message numerus="yes">
        <source>%n minute(s) each</source>
        <translation>
            <numerusform>%n minit seorang</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, plus %n second(s) a move</source>
        <extracomment>As in &quot;5 minutes each, plus 3 seconds a move&quot;</extracomment>
        <translation>
            <numerusform>%1, tambah %n saat setiap langkah</numerusform>
        </translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>Jam</translation>
    </message>
    <message>
        <source>No clock</source>
        <translation>Tanpa jam</translation>
    </message>
    <message>
        <source>Think for as long as you like.</source>
        <translation>Berfikirlah selama yang anda mahu.</translation>
    </message>
    <message>
        <source>Your own</source>
        <translation>Tetapkan sendiri</translation>
    </message>
    <message>
        <source>Minutes for each player</source>
        <translation>Minit bagi setiap pemain</translation>
    </message>
    <message>
        <source>Seconds added for each move</source>
        <translation>Saat tambahan setiap langkah</translation>
    </message>
    <message>
        <source>Use %1</source>
        <extracomment>%1 is a clock, such as 20+5</extracomment>
        <translation>Guna %1</translation>
    </message>
    <message>
        <source>Whoever runs out of time loses. The clocks stop during sowing and, in a game at one screen, while you are away from the board.</source>
        <translation>Sesiapa yang kehabisan masa akan tewas. Jam berhenti semasa menyemai dan, dalam permainan pada satu skrin, semasa anda meninggalkan papan.</translation>
    </message>
</context>
<context>
    <name>CoachWords</name>
    <message>
        <source>draws</source>
        <translation>seri</translation>
    </message>
    <message>
        <source>about even</source>
        <translation>hampir seimbang</translation>
    </message>
    <message>
        <source>wins by %1</source>
        <translation>menang, lebih %1</translation>
    </message>
    <message>
        <source>loses by %1</source>
        <translation>tewas, kurang %1</translation>
    </message>
    <message>
        <source>about %1 ahead</source>
        <translation>lebih kira-kira %1</translation>
    </message>
    <message>
        <source>about %1 behind</source>
        <translation>kurang kira-kira %1</translation>
    </message>
    <message>
        <source>Proven: a draw with best play.</source>
        <translation>Terbukti: seri dengan langkah terbaik.</translation>
    </message>
    <message>
        <source>Estimate: about even.</source>
        <translation>Anggaran: hampir seimbang.</translation>
    </message>
    <message numerus="yes">
        <source>Proven: %1 wins by %n stone(s) with best play.</source>
        <translation>
            <numerusform>Terbukti: dengan langkah terbaik, %1 menang dengan beza %n biji buah.</numerusform>
        </translation>
    </message>
    <message>
        <source>Play %1: it is your only move.</source>
        <translation>Main %1: itu sahaja langkah yang ada.</translation>
    </message>
    <message numerus="yes">
        <source>Play %1: it captures %n stone(s).</source>
        <translation>
            <numerusform>Main %1: anda menembak %n biji buah.</numerusform>
        </translation>
    </message>
    <message>
        <source>Play %1: it gives you an extra turn.</source>
        <translation>Main %1: anda mendapat giliran tambahan.</translation>
    </message>
    <message numerus="yes">
        <source>Play %1 for an extra turn: %2 in a row banks %n stone(s).</source>
        <translation>
            <numerusform>Main %1 untuk giliran tambahan: %2 berturut-turut membawa %n biji buah ke rumah.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Play %1: it stops %2 from capturing %n stone(s).</source>
        <extracomment>%1 is a move, and %2 the opponent&apos;s move or moves</extracomment>
        <translation>
            <numerusform>Main %1: ini menghalang %2 daripada menembak %n biji buah.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Play %1 to prepare a capture: after %2, %3 takes %n stone(s).</source>
        <translation>
            <numerusform>Main %1 untuk bersedia menembak: selepas %2, %3 menembak %n biji buah.</numerusform>
        </translation>
    </message>
    <message>
        <source>Play %1. The best line is %2.</source>
        <translation>Main %1. Urutan terbaik ialah %2.</translation>
    </message>
    <message>
        <source>gives %1</source>
        <extracomment>Stones that a move puts in the opponent&apos;s store</extracomment>
        <translation>beri %1</translation>
    </message>
    <message>
        <source>again</source>
        <extracomment>The move earns an extra turn</extracomment>
        <translation>lagi</translation>
    </message>
    <message>
        <source>end</source>
        <extracomment>The move ends the game</extracomment>
        <translation>tamat</translation>
    </message>
    <message>
        <source>%1 played %2, a best move.</source>
        <translation>%1 memainkan %2, satu langkah terbaik.</translation>
    </message>
    <message>
        <source>%1 played %2, which looks as good as any.</source>
        <translation>%1 memainkan %2, yang nampaknya sebaik langkah lain.</translation>
    </message>
    <message numerus="yes">
        <source>%1 played %2 and lost %n stone(s). %3 was best.</source>
        <translation>
            <numerusform>%1 memainkan %2 dan rugi %n biji buah. Yang terbaik ialah %3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 played %2 and lost about %n stone(s). %3 looks better.</source>
        <translation>
            <numerusform>%1 memainkan %2 dan rugi kira-kira %n biji buah. %3 nampaknya lebih baik.</numerusform>
        </translation>
    </message>
    <message>
        <source>Win</source>
        <extracomment>The value of a move, on a small badge</extracomment>
        <translation>Menang</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>Tewas</translation>
    </message>
    <message>
        <source>wins</source>
        <extracomment>What a move does</extracomment>
        <translation>menang</translation>
    </message>
    <message>
        <source>loses</source>
        <translation>tewas</translation>
    </message>
    <message>
        <source>Proven: %1 wins with best play.</source>
        <translation>Terbukti: dengan langkah terbaik, %1 menang.</translation>
    </message>
    <message>
        <source>Swap: your opponent&apos;s opening is better than your side of it.</source>
        <translation>Tukar sisi: selepas pembukaan ini, sisi lawan lebih baik daripada sisi anda.</translation>
    </message>
    <message>
        <source>%1 played %2, and missed a win with %3.</source>
        <translation>%1 memainkan %2, dan terlepas kemenangan dengan %3.</translation>
    </message>
    <message>
        <source>%1 played %2, which loses the game. %3 was better.</source>
        <translation>%1 memainkan %2, yang membawa kekalahan. %3 lebih baik.</translation>
    </message>
    <message>
        <source>Play %1: it is a sound guess.</source>
        <translation>Main %1: ini tekaan yang baik.</translation>
    </message>
    <message>
        <source>Estimate: %1</source>
        <extracomment>%1 is a sentence on who will win</extracomment>
        <translation>Anggaran: %1</translation>
    </message>
</context>
<context>
    <name>CollectButton</name>
    <message>
        <source>New collection</source>
        <translation>Koleksi baharu</translation>
    </message>
    <message>
        <source>Collection</source>
        <extracomment>A named set of saved games</extracomment>
        <translation>Koleksi</translation>
    </message>
    <message>
        <source>Take out of this collection</source>
        <translation>Keluarkan daripada koleksi ini</translation>
    </message>
    <message>
        <source>Add to %1</source>
        <extracomment>%1 is the name of a collection</extracomment>
        <translation>Tambah ke %1</translation>
    </message>
</context>
<context>
    <name>CollectionButton</name>
    <message>
        <source>Collections</source>
        <extracomment>Named sets of saved games</extracomment>
        <translation>Koleksi</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>Semua permainan</translation>
    </message>
</context>
<context>
    <name>CollectionEditor</name>
    <message>
        <source>Rename</source>
        <translation>Namakan semula</translation>
    </message>
    <message>
        <source>Remove %1?</source>
        <translation>Buang %1?</translation>
    </message>
    <message>
        <source>Its games are kept.</source>
        <extracomment>Of a collection that is removed</extracomment>
        <translation>Permainannya dikekalkan.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Buang</translation>
    </message>
    <message>
        <source>Edit collection</source>
        <translation>Sunting koleksi</translation>
    </message>
</context>
<context>
    <name>Collections</name>
    <message>
        <source>There is already a collection called &quot;%1&quot;.</source>
        <translation>Sudah ada koleksi bernama &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>There is no collection called &quot;%1&quot;.</source>
        <translation>Tiada koleksi bernama &quot;%1&quot;.</translation>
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
        <translation>Main lubang, dikira mengikut arah semaian</translation>
    </message>
    <message>
        <source>On a long board, type both digits. For pit 1, type 1 and press Enter</source>
        <translation>Pada papan panjang, taip kedua-dua digit. Untuk lubang 1, taip 1 dan tekan Enter</translation>
    </message>
    <message>
        <source>Choose a pit, and see what it would do</source>
        <translation>Pilih lubang, dan lihat hasilnya</translation>
    </message>
    <message>
        <source>Play the chosen pit</source>
        <translation>Main lubang yang dipilih</translation>
    </message>
    <message>
        <source>After a pit: choose its direction, a safari or a reversal</source>
        <translation>Selepas memilih lubang: pilih arah, safari atau patah balik</translation>
    </message>
    <message>
        <source>On four rows: go to your back row, and play a pit there</source>
        <translation>Di papan empat baris: pergi ke baris belakang, dan main lubang di situ</translation>
    </message>
    <message>
        <source>Swap sides, under the pie rule</source>
        <translation>Tukar sisi, jika peraturannya digunakan</translation>
    </message>
    <message>
        <source>Read out the whole board</source>
        <translation>Bacakan seluruh papan</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Petunjuk</translation>
    </message>
    <message>
        <source>Analysis</source>
        <translation>Analisis</translation>
    </message>
    <message>
        <source>Review this game</source>
        <translation>Ulas permainan ini</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Langkah</translation>
    </message>
    <message>
        <source>Show or hide the moves</source>
        <translation>Tunjuk atau sembunyikan langkah</translation>
    </message>
    <message>
        <source>Look at the previous or the next move</source>
        <translation>Lihat langkah sebelumnya atau seterusnya</translation>
    </message>
    <message>
        <source>The same in a replay; with Shift in a game that goes on</source>
        <translation>Sama dalam ulang tayang; dengan Shift semasa permainan berjalan</translation>
    </message>
    <message>
        <source>Look at the start, or at the latest move</source>
        <translation>Lihat permulaan, atau langkah terkini</translation>
    </message>
    <message>
        <source>Pause a game between two computers, or let it go on</source>
        <translation>Jeda atau teruskan permainan antara dua komputer</translation>
    </message>
    <message>
        <source>Flip the board</source>
        <translation>Terbalikkan papan</translation>
    </message>
    <message>
        <source>Turn the preview of moves off or on</source>
        <translation>Matikan atau hidupkan pratonton langkah</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Buat asal</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Buat semula</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Mula semula</translation>
    </message>
    <message>
        <source>Offer a draw</source>
        <translation>Tawarkan seri</translation>
    </message>
    <message>
        <source>Resign…</source>
        <translation>Mengaku kalah…</translation>
    </message>
    <message>
        <source>Play on</source>
        <extracomment>Goes on with a game that ended early, as a new game</extracomment>
        <translation>Main terus</translation>
    </message>
    <message>
        <source>Leaderboard</source>
        <translation>Carta pemain</translation>
    </message>
    <message>
        <source>Turn the sound off or on</source>
        <translation>Matikan atau hidupkan bunyi</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Keluar</translation>
    </message>
    <message>
        <source>In the gallery: go to the game whose name you type</source>
        <translation>Dalam galeri: pergi ke permainan yang namanya anda taip</translation>
    </message>
    <message>
        <source>Open a game…</source>
        <translation>Buka permainan…</translation>
    </message>
    <message>
        <source>Open a game</source>
        <translation>Buka permainan</translation>
    </message>
    <message>
        <source>Save this game…</source>
        <translation>Simpan permainan ini…</translation>
    </message>
    <message>
        <source>Save the game</source>
        <translation>Simpan permainan</translation>
    </message>
    <message>
        <source>Save as PGN…</source>
        <translation>Simpan sebagai PGN…</translation>
    </message>
    <message>
        <source>Copy the position</source>
        <translation>Salin posisi</translation>
    </message>
    <message>
        <source>Copy the game</source>
        <translation>Salin permainan</translation>
    </message>
    <message>
        <source>Paste a position or game</source>
        <translation>Tampal posisi atau permainan</translation>
    </message>
    <message>
        <source>Position editor</source>
        <translation>Penyunting posisi</translation>
    </message>
    <message>
        <source>Show another move that was tried here</source>
        <translation>Tunjukkan langkah lain yang dicuba di sini</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>Komen</translation>
    </message>
    <message>
        <source>Leave the comment</source>
        <translation>Keluar dari komen</translation>
    </message>
    <message>
        <source>Promote this variation</source>
        <extracomment>Puts it in the place of the line that it branches from</extracomment>
        <translation>Naikkan variasi ini</translation>
    </message>
    <message>
        <source>Delete from this move on</source>
        <translation>Padam mulai langkah ini</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Cari</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>Pilih semua</translation>
    </message>
    <message>
        <source>Set the stones of the chosen pit</source>
        <translation>Tetapkan buah dalam lubang yang dipilih</translation>
    </message>
    <message>
        <source>Go on to the next pit</source>
        <translation>Pergi ke lubang seterusnya</translation>
    </message>
    <message>
        <source>Mark the pit: a tuzdyk, a house or the like</source>
        <translation>Tandakan lubang: tuzdyk, nyumba atau seumpamanya</translation>
    </message>
    <message>
        <source>Go to the next or the previous control</source>
        <translation>Pergi ke kawalan seterusnya atau sebelumnya</translation>
    </message>
    <message>
        <source>Press the control</source>
        <translation>Tekan kawalan</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Kembali</translation>
    </message>
    <message>
        <source>Home</source>
        <extracomment>The first view of the program</extracomment>
        <translation>Laman utama</translation>
    </message>
    <message>
        <source>Delete the chosen game in a list</source>
        <translation>Padam permainan yang dipilih dalam senarai</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Kemajuan</translation>
    </message>
    <message>
        <source>Saved games</source>
        <extracomment>The list of games that were played or imported</extracomment>
        <translation>Permainan tersimpan</translation>
    </message>
    <message>
        <source>Name and picture…</source>
        <translation>Nama dan gambar…</translation>
    </message>
    <message>
        <source>My results</source>
        <extracomment>Opens the page with a person&apos;s games and ratings</extracomment>
        <translation>Keputusan saya</translation>
    </message>
    <message>
        <source>Join a game</source>
        <translation>Sertai permainan</translation>
    </message>
    <message>
        <source>Tournaments</source>
        <translation>Kejohanan</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Tetapan</translation>
    </message>
    <message>
        <source>Leave full screen</source>
        <translation>Keluar skrin penuh</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Skrin penuh</translation>
    </message>
    <message>
        <source>Keys</source>
        <extracomment>The keys of the keyboard</extracomment>
        <translation>Kekunci</translation>
    </message>
    <message>
        <source>Show these keys</source>
        <translation>Tunjukkan kekunci ini</translation>
    </message>
    <message>
        <source>About Sowstone</source>
        <translation>Perihal Sowstone</translation>
    </message>
    <message>
        <source>Begin or end an arrow or a mark. The right mouse button draws too</source>
        <translation>Mulakan atau tamatkan anak panah atau tanda. Butang kanan tetikus juga melukis</translation>
    </message>
    <message>
        <source>Remove the arrows and marks</source>
        <translation>Buang anak panah dan tanda</translation>
    </message>
    <message>
        <source>South wins, North wins, or a draw</source>
        <translation>Selatan menang, Utara menang atau seri</translation>
    </message>
    <message>
        <source>South wins or loses by forfeit</source>
        <translation>Selatan menang atau kalah tanpa bertanding</translation>
    </message>
    <message>
        <source>Enter the stones…</source>
        <translation>Isi bilangan buah…</translation>
    </message>
    <message>
        <source>Clear the result</source>
        <translation>Kosongkan keputusan</translation>
    </message>
    <message>
        <source>Move a player up or down</source>
        <extracomment>In the list of a tournament&apos;s players</extracomment>
        <translation>Naikkan atau turunkan pemain</translation>
    </message>
</context>
<context>
    <name>ComputerSettings</name>
    <message>
        <source>The computer</source>
        <translation>Komputer</translation>
    </message>
    <message>
        <source>Learn new rules</source>
        <translation>Pelajari peraturan baharu</translation>
    </message>
    <message>
        <source>With house rules or a game of your own, the computer practises in the background for up to a minute, once.</source>
        <translation>Dengan peraturan sendiri atau permainan ciptaan anda, komputer berlatih di latar belakang sehingga seminit, sekali sahaja.</translation>
    </message>
    <message>
        <source>Build endgame tables</source>
        <translation>Bina jadual penamat</translation>
    </message>
    <message>
        <source>They let the top level and the coach prove their moves in most games on two rows. They are built in the background when needed, and take up to a few hundred megabytes for each game.</source>
        <translation>Jadual ini membolehkan tahap tertinggi dan jurulatih membuktikan langkah mereka dalam kebanyakan permainan dua baris. Ia dibina di latar belakang apabila perlu, dan mengambil sehingga beberapa ratus megabait bagi setiap permainan.</translation>
    </message>
    <message>
        <source>Most disk to use</source>
        <translation>Had ruang cakera</translation>
    </message>
    <message>
        <source>For all games together. With less room, the tables cover fewer stones.</source>
        <translation>Untuk semua permainan sekali gus. Dengan ruang yang kurang, jadual meliputi lebih sedikit buah.</translation>
    </message>
    <message>
        <source>None on disk</source>
        <translation>Tiada dalam cakera</translation>
    </message>
    <message>
        <source>%1 on disk</source>
        <translation>%1 dalam cakera</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Buang</translation>
    </message>
</context>
<context>
    <name>Concessions</name>
    <message>
        <source>%1 declines the draw.</source>
        <translation>%1 menolak tawaran seri.</translation>
    </message>
    <message>
        <source>Resign this game?</source>
        <translation>Mengaku kalah?</translation>
    </message>
    <message>
        <source>%1 loses, and %2 wins.</source>
        <translation>%1 tewas, dan %2 menang.</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>Mengaku kalah</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>Terus bermain</translation>
    </message>
    <message>
        <source>%1 offers a draw</source>
        <translation>%1 menawarkan seri</translation>
    </message>
    <message>
        <source>%1, do you accept?</source>
        <translation>%1, anda terima?</translation>
    </message>
    <message>
        <source>Accept the draw</source>
        <translation>Terima seri</translation>
    </message>
</context>
<context>
    <name>CourseCard</name>
    <message>
        <source>%1 of %2</source>
        <extracomment>Steps of a lesson done, or puzzles solved</extracomment>
        <translation>%1 daripada %2</translation>
    </message>
</context>
<context>
    <name>CpuSeat</name>
    <message>
        <source>The computer could not choose a move.</source>
        <translation>Komputer tidak dapat memilih langkah.</translation>
    </message>
</context>
<context>
    <name>DataSetting</name>
    <message>
        <source>Sowstone backups (*.sowstone)</source>
        <translation>Sandaran Sowstone (*.sowstone)</translation>
    </message>
    <message>
        <source>Your data</source>
        <translation>Data anda</translation>
    </message>
    <message>
        <source>Backup</source>
        <translation>Sandaran</translation>
    </message>
    <message>
        <source>Your games, ratings, settings and progress, in one file.</source>
        <translation>Permainan, rating, tetapan dan kemajuan anda dalam satu fail.</translation>
    </message>
    <message>
        <source>Back up…</source>
        <translation>Sandarkan…</translation>
    </message>
    <message>
        <source>Save a backup</source>
        <translation>Simpan sandaran</translation>
    </message>
    <message>
        <source>Restore…</source>
        <translation>Pulihkan…</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Semua fail (*)</translation>
    </message>
    <message>
        <source>Restore a backup</source>
        <translation>Pulihkan sandaran</translation>
    </message>
    <message>
        <source>Restore %1?</source>
        <translation>Pulihkan %1?</translation>
    </message>
    <message>
        <source>It replaces your games, ratings, settings and progress. Those that you have now are first set aside as a backup of their own.</source>
        <translation>Ini menggantikan permainan, rating, tetapan dan kemajuan anda. Yang ada sekarang akan disimpan dahulu sebagai sandaran berasingan.</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Pulihkan</translation>
    </message>
    <message>
        <source>Damaged games</source>
        <translation>Permainan rosak</translation>
    </message>
    <message>
        <source>Checks your library, and brings back the games that can still be read in a damaged one.</source>
        <translation>Memeriksa pustaka anda dan, jika rosak, menyelamatkan permainan yang masih boleh dibaca.</translation>
    </message>
    <message>
        <source>Check and rescue</source>
        <translation>Periksa dan selamatkan</translation>
    </message>
    <message>
        <source>Undo the last restore</source>
        <translation>Buat asal pemulihan terakhir</translation>
    </message>
    <message>
        <source>Brings back what was here before it.</source>
        <translation>Mengembalikan apa yang ada di sini sebelumnya.</translation>
    </message>
    <message>
        <source>Undo…</source>
        <translation>Buat asal…</translation>
    </message>
</context>
<context>
    <name>Database</name>
    <message>
        <source>The game library is empty because a damaged one was set aside as %1. Restore a backup, or delete that file.</source>
        <translation>Pustaka permainan kosong kerana pustaka yang rosak telah diasingkan sebagai %1. Pulihkan sandaran, atau padam fail itu.</translation>
    </message>
    <message>
        <source>The game library was damaged, so a new one has been started. The old one is kept as %1.</source>
        <translation>Pustaka permainan rosak, jadi pustaka baharu telah dibuat. Yang lama disimpan sebagai %1.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) could be rescued from it.</source>
        <translation>
            <numerusform>%Ln permainan dapat diselamatkan daripadanya.</numerusform>
        </translation>
    </message>
    <message>
        <source>The disk is full, so games cannot be saved in %1.</source>
        <translation>Cakera penuh, jadi permainan tidak dapat disimpan dalam %1.</translation>
    </message>
    <message>
        <source>Games cannot be saved, because %1 or its folder is read-only or out of reach.</source>
        <translation>Permainan tidak dapat disimpan kerana %1 atau foldernya hanya boleh dibaca atau tidak dapat dicapai.</translation>
    </message>
    <message>
        <source>Another program has locked %1. Games cannot be saved until it lets go.</source>
        <translation>Program lain telah mengunci %1. Permainan tidak dapat disimpan selagi fail itu tidak dilepaskan.</translation>
    </message>
    <message>
        <source>The game library %1 is damaged, so no copy of it was made. Restore a backup, or run &quot;sowstone-cli rescue&quot; to keep what can still be read.</source>
        <translation>Pustaka permainan %1 rosak, jadi salinannya tidak dibuat. Pulihkan sandaran, atau jalankan &quot;sowstone-cli rescue&quot; untuk menyelamatkan apa yang masih boleh dibaca.</translation>
    </message>
    <message>
        <source>The game library %1 is from a newer version of Sowstone. It is left untouched, and games will not be saved until you upgrade.</source>
        <translation>Pustaka permainan %1 berasal daripada versi Sowstone yang lebih baharu. Ia tidak diusik, dan permainan tidak akan disimpan sehingga anda menaik taraf.</translation>
    </message>
    <message>
        <source>Games cannot be saved in %1: %2.</source>
        <translation>Permainan tidak dapat disimpan dalam %1: %2.</translation>
    </message>
    <message>
        <source>A temporary file could not be written: %1.</source>
        <translation>Fail sementara tidak dapat ditulis: %1.</translation>
    </message>
    <message>
        <source>The game library %1 is damaged, and its rescue could not be finished. It is left as it is, and the rescue will be tried again.</source>
        <translation>Pustaka permainan %1 rosak, dan usaha menyelamatkannya tidak dapat diselesaikan. Ia dibiarkan seadanya, dan usaha itu akan dicuba lagi.</translation>
    </message>
    <message>
        <source>The game library was restored or rescued meanwhile, so this has not been done. Try it again.</source>
        <translation>Pustaka permainan baru sahaja dipulihkan atau diselamatkan, jadi ini belum dilakukan. Cuba lagi.</translation>
    </message>
</context>
<context>
    <name>DifficultyView</name>
    <message numerus="yes">
        <source>Look ahead %n move(s)</source>
        <translation>
            <numerusform>Kira %n langkah ke hadapan</numerusform>
        </translation>
    </message>
    <message>
        <source>Moves ahead</source>
        <translation>Langkah ke hadapan</translation>
    </message>
    <message>
        <source>An outside engine from your settings. These games are not rated.</source>
        <translation>Enjin luar daripada tetapan anda. Permainan ini tidak dinilai.</translation>
    </message>
    <message>
        <source>The computer has not learned these rules yet, so games against it are not rated. Learning takes up to a minute, and you can play meanwhile.</source>
        <translation>Komputer belum mempelajari peraturan ini, jadi permainan menentangnya tidak dinilai. Pembelajaran mengambil masa sehingga seminit, dan anda boleh bermain sementara itu.</translation>
    </message>
    <message>
        <source>Levels that are no stronger in this game are left out.</source>
        <translation>Tahap yang tidak lebih kuat dalam permainan ini tidak ditunjukkan.</translation>
    </message>
    <message>
        <source>Choose your opponent</source>
        <translation>Pilih lawan anda</translation>
    </message>
    <message>
        <source>It thinks for ten seconds at most, and these games are not rated.</source>
        <translation>Ia berfikir paling lama sepuluh saat, dan permainan ini tidak dinilai.</translation>
    </message>
    <message>
        <source>Let it learn now</source>
        <translation>Latih sekarang</translation>
    </message>
</context>
<context>
    <name>DrillView</name>
    <message>
        <source>Repertoire</source>
        <translation>Repertoir</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Mula semula</translation>
    </message>
</context>
<context>
    <name>EditorBoard</name>
    <message>
        <source>South</source>
        <translation>Selatan</translation>
    </message>
    <message>
        <source>North</source>
        <translation>Utara</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Papan</translation>
    </message>
</context>
<context>
    <name>EditorView</name>
    <message>
        <source>Position editor</source>
        <translation>Penyunting posisi</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Peraturan</translation>
    </message>
    <message>
        <source>Play from here</source>
        <translation>Main dari sini</translation>
    </message>
    <message>
        <source>Analyse</source>
        <translation>Analisis</translation>
    </message>
    <message>
        <source>The game would already be over in this position.</source>
        <translation>Dalam posisi ini, permainan sudah pun tamat.</translation>
    </message>
    <message numerus="yes">
        <source>%n stone(s) in all.</source>
        <translation>
            <numerusform>%n biji buah semuanya.</numerusform>
        </translation>
    </message>
    <message>
        <source>Click to add a stone and right-click to remove one, or type each number and press Space.</source>
        <translation>Klik untuk menambah buah dan klik kanan untuk membuangnya, atau taip setiap nombor dan tekan Space.</translation>
    </message>
    <message>
        <source>Stones</source>
        <translation>Buah</translation>
    </message>
    <message>
        <source>Side to move</source>
        <translation>Giliran</translation>
    </message>
    <message>
        <source>Bottom moves</source>
        <translation>Giliran bawah</translation>
    </message>
    <message>
        <source>Top moves</source>
        <translation>Giliran atas</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Posisi</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Kosongkan</translation>
    </message>
    <message>
        <source>Starting position</source>
        <translation>Posisi mula</translation>
    </message>
    <message>
        <source>Choose a game</source>
        <translation>Pilih permainan</translation>
    </message>
</context>
<context>
    <name>EmptyState</name>
    <message>
        <source>Play a game</source>
        <translation>Jom main</translation>
    </message>
</context>
<context>
    <name>Encoding</name>
    <message>
        <source>Western European (Windows-1252)</source>
        <translation>Eropah Barat (Windows-1252)</translation>
    </message>
    <message>
        <source>Cyrillic (Windows-1251)</source>
        <translation>Cyril (Windows-1251)</translation>
    </message>
    <message>
        <source>Cyrillic (KOI8-R)</source>
        <translation>Cyril (KOI8-R)</translation>
    </message>
    <message>
        <source>Turkish (Windows-1254)</source>
        <translation>Turki (Windows-1254)</translation>
    </message>
    <message>
        <source>Turkish (ISO-8859-9)</source>
        <translation>Turki (ISO-8859-9)</translation>
    </message>
    <message>
        <source>Central European (Windows-1250)</source>
        <translation>Eropah Tengah (Windows-1250)</translation>
    </message>
    <message>
        <source>Central European (ISO-8859-2)</source>
        <translation>Eropah Tengah (ISO-8859-2)</translation>
    </message>
    <message>
        <source>Baltic (Windows-1257)</source>
        <translation>Baltik (Windows-1257)</translation>
    </message>
    <message>
        <source>Greek (Windows-1253)</source>
        <translation>Yunani (Windows-1253)</translation>
    </message>
    <message>
        <source>Arabic (Windows-1256)</source>
        <translation>Arab (Windows-1256)</translation>
    </message>
    <message>
        <source>Hebrew (Windows-1255)</source>
        <translation>Ibrani (Windows-1255)</translation>
    </message>
    <message>
        <source>Vietnamese (Windows-1258)</source>
        <translation>Vietnam (Windows-1258)</translation>
    </message>
    <message>
        <source>Simplified Chinese (GB18030)</source>
        <translation>Cina Ringkas (GB18030)</translation>
    </message>
    <message>
        <source>Japanese (Shift JIS)</source>
        <translation>Jepun (Shift JIS)</translation>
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
        <translation>Fail ini tidak menyatakan pengekodan hurufnya. Jika ini kelihatan salah, pilih pengekodan lain: %1</translation>
    </message>
    <message>
        <source>Encoding: %1</source>
        <translation>Pengekodan: %1</translation>
    </message>
</context>
<context>
    <name>EndingView</name>
    <message>
        <source>Won endings</source>
        <translation>Babak akhir menang</translation>
    </message>
    <message>
        <source>Another ending</source>
        <translation>Babak akhir lain</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Mula semula</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Kembali</translation>
    </message>
</context>
<context>
    <name>EngineLines</name>
    <message>
        <source>Best lines</source>
        <translation>Laluan terbaik</translation>
    </message>
</context>
<context>
    <name>EnginePane</name>
    <message>
        <source>Engine</source>
        <extracomment>The part of the program that works out moves</extracomment>
        <translation>Enjin</translation>
    </message>
    <message>
        <source>Looking deeper…</source>
        <translation>Meneliti lagi…</translation>
    </message>
    <message>
        <source>Values on the board</source>
        <translation>Nilai di papan</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>Cabang</translation>
    </message>
</context>
<context>
    <name>EngineSeat</name>
    <message>
        <source>The engine %1 is missing or off. To go on, add or allow it in Settings, under Outside engines.</source>
        <translation>Enjin %1 tiada atau dimatikan. Untuk meneruskan, tambah atau benarkannya dalam Tetapan, di bawah Enjin luar.</translation>
    </message>
</context>
<context>
    <name>Engines</name>
    <message>
        <source>The backup&apos;s settings cannot be checked, since %1 cannot be written.</source>
        <translation>Tetapan sandaran tidak dapat disemak kerana %1 tidak dapat ditulis.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln engine(s) are off until you allow them in Settings.</source>
        <translation>
            <numerusform>%Ln enjin dimatikan sehingga anda membenarkannya dalam Tetapan.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>EnginesSetting</name>
    <message>
        <source>Outside engines</source>
        <translation>Enjin luar</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>Buang %1</translation>
    </message>
    <message>
        <source>Play against another program</source>
        <translation>Lawan program lain</translation>
    </message>
    <message>
        <source>Any engine that speaks UCI will do. It then stands among the computer&apos;s levels. Add only programs that you trust.</source>
        <translation>Mana-mana enjin yang menyokong UCI boleh digunakan. Enjin itu akan disenaraikan bersama tahap komputer. Tambah program yang anda percayai sahaja.</translation>
    </message>
    <message>
        <source>Add an engine…</source>
        <translation>Tambah enjin…</translation>
    </message>
    <message>
        <source>Add an engine</source>
        <translation>Tambah enjin</translation>
    </message>
    <message>
        <source>Put quotes around a path with spaces. {rules} in the command stands for the rules of the game.</source>
        <extracomment>{rules} stays as it is</extracomment>
        <translation>Letakkan tanda petik pada laluan yang mengandungi ruang kosong. {rules} dalam perintah mewakili peraturan permainan.</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Tambah</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Perintah</translation>
    </message>
    <message>
        <source>Choose the program</source>
        <translation>Pilih program</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Semua fail (*)</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nama</translation>
    </message>
    <message>
        <source>%1 is allowed.</source>
        <translation>%1 dibenarkan.</translation>
    </message>
    <message>
        <source>%1 is removed.</source>
        <translation>%1 dibuang.</translation>
    </message>
    <message>
        <source>These engines came with a backup, and are off. An engine can do anything on this computer that you can, so allow only a command that you know.</source>
        <translation>Enjin ini datang bersama sandaran dan dimatikan. Enjin boleh melakukan apa sahaja yang anda boleh pada komputer ini, jadi benarkan hanya perintah yang anda kenali.</translation>
    </message>
    <message>
        <source>Allow</source>
        <translation>Benarkan</translation>
    </message>
    <message>
        <source>Allow %1</source>
        <translation>Benarkan %1</translation>
    </message>
    <message>
        <source>It came with a backup, and would run this command: %1</source>
        <translation>Ia datang bersama sandaran dan akan menjalankan perintah ini: %1</translation>
    </message>
</context>
<context>
    <name>Entrant</name>
    <message>
        <source>A name cannot be empty.</source>
        <translation>Nama tidak boleh kosong.</translation>
    </message>
    <message>
        <source>A rating is a whole number up to %1.</source>
        <translation>Rating ialah nombor bulat hingga %1.</translation>
    </message>
    <message>
        <source>A name can have at most %1 characters.</source>
        <translation>Nama tidak boleh melebihi %1 aksara.</translation>
    </message>
</context>
<context>
    <name>EntrantDialog</name>
    <message>
        <source>Name</source>
        <translation>Nama</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Rating</translation>
    </message>
    <message>
        <source>School or team</source>
        <translation>Sekolah atau pasukan</translation>
    </message>
</context>
<context>
    <name>EntrantList</name>
    <message>
        <source>Name</source>
        <translation>Nama</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Pemain</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Rating</translation>
    </message>
    <message>
        <source>School</source>
        <translation>Sekolah</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Kumpulan</translation>
    </message>
</context>
<context>
    <name>EntrantRow</name>
    <message>
        <source>Move up</source>
        <translation>Naikkan</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Buang</translation>
    </message>
</context>
<context>
    <name>EntrantsPanel</name>
    <message>
        <source>All files (*)</source>
        <translation>Semua fail (*)</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Players, the strongest first</source>
        <translation>Pemain, yang terkuat dahulu</translation>
    </message>
    <message>
        <source>Type a name, or paste a list</source>
        <translation>Taip nama atau tampal senarai</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Tambah</translation>
    </message>
    <message>
        <source>More ways to add players</source>
        <translation>Cara lain menambah pemain</translation>
    </message>
    <message>
        <source>Open a list…</source>
        <translation>Buka senarai…</translation>
    </message>
    <message>
        <source>Paste a list</source>
        <translation>Tampal senarai</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Komputer</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Tahap %1</translation>
    </message>
    <message>
        <source>Order</source>
        <extracomment>Of the players of a tournament</extracomment>
        <translation>Susunan</translation>
    </message>
    <message>
        <source>Order by rating</source>
        <translation>Susun mengikut rating</translation>
    </message>
    <message>
        <source>Draw lots</source>
        <extracomment>Puts the players in a random order</extracomment>
        <translation>Cabut undi</translation>
    </message>
    <message>
        <source>Start afresh</source>
        <extracomment>Empties the form of a new tournament</extracomment>
        <translation>Mula semula</translation>
    </message>
    <message>
        <source>Last time&apos;s players</source>
        <translation>Pemain kali lepas</translation>
    </message>
    <message>
        <source>New tournament</source>
        <translation>Kejohanan baharu</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Pemain</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>Abaikan</translation>
    </message>
    <message>
        <source>Seed</source>
        <extracomment>A player&apos;s number in the list, by strength</extracomment>
        <translation>Pilihan</translation>
    </message>
    <message>
        <source>Remove all the players from this list?</source>
        <translation>Buang semua pemain daripada senarai ini?</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Buang</translation>
    </message>
    <message>
        <source>Leave out all %1</source>
        <translation>Abaikan semua (%1)</translation>
    </message>
</context>
<context>
    <name>ErrorWords</name>
    <message>
        <source>Unknown game &quot;%1&quot;. The games are: %2.</source>
        <translation>Permainan &quot;%1&quot; tidak dikenali. Permainan yang ada: %2.</translation>
    </message>
    <message>
        <source>The option &quot;%1&quot; has no value. Write options as name=value.</source>
        <translation>Pilihan &quot;%1&quot; tiada nilai. Tulis pilihan sebagai nama=nilai.</translation>
    </message>
    <message>
        <source>Unknown option &quot;%1&quot;. The options of %2 are: %3.</source>
        <translation>Pilihan &quot;%1&quot; tidak dikenali. Pilihan bagi %2 ialah: %3.</translation>
    </message>
    <message>
        <source>The option &quot;%1&quot; does not apply to %2, whose options are: %3.</source>
        <translation>Pilihan &quot;%1&quot; tidak terpakai bagi %2. Pilihannya ialah: %3.</translation>
    </message>
    <message>
        <source>The option &quot;%1&quot; is given twice.</source>
        <translation>Pilihan &quot;%1&quot; diberikan dua kali.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a value of the option &quot;%2&quot;. Its values are: %3.</source>
        <translation>&quot;%1&quot; bukan nilai bagi pilihan &quot;%2&quot;. Nilainya ialah: %3.</translation>
    </message>
    <message>
        <source>A position for these rules has %1 fields joined by &quot;-&quot; (the pits, both stores, and S or N), but this one has %2.</source>
        <translation>Posisi bagi peraturan ini mempunyai %1 medan yang disambung dengan &quot;-&quot; (lubang, kedua-dua rumah, dan S atau N), tetapi yang ini mempunyai %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; in the position is not a number of stones.</source>
        <translation>&quot;%1&quot; dalam posisi itu bukan bilangan buah.</translation>
    </message>
    <message>
        <source>A position ends with the side to move, S or N, not &quot;%1&quot;.</source>
        <translation>Posisi diakhiri dengan pihak yang mendapat giliran, S atau N, bukan &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>A position can hold at most %1 stones in all.</source>
        <translation>Satu posisi boleh memuatkan paling banyak %1 biji buah.</translation>
    </message>
    <message>
        <source>The position has a tuzdyk (X), but this game has none.</source>
        <translation>Posisi itu mempunyai tuzdyk (X), tetapi permainan ini tiada tuzdyk.</translation>
    </message>
    <message>
        <source>A row of the position has more than one tuzdyk (X).</source>
        <translation>Satu baris dalam posisi itu mempunyai lebih daripada satu tuzdyk (X).</translation>
    </message>
    <message>
        <source>The last pit of a row cannot be a tuzdyk (X).</source>
        <translation>Lubang terakhir dalam baris tidak boleh menjadi tuzdyk (X).</translation>
    </message>
    <message>
        <source>The two tuzdyks (X) cannot have the same number within their rows.</source>
        <translation>Kedua-dua tuzdyk (X) tidak boleh sama nombornya dalam baris masing-masing.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is out of range: the pits are 1-%2, or A-%3 and a-%4.</source>
        <translation>&quot;%1&quot; di luar julat: lubangnya ialah 1-%2, atau A-%3 dan a-%4.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a move: the pits are 1-%2, or A-%3 and a-%4.</source>
        <translation>&quot;%1&quot; bukan langkah: lubangnya ialah 1-%2, atau A-%3 dan a-%4.</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>Permainan sudah tamat.</translation>
    </message>
    <message>
        <source>Pit %1 is out of range: this board has no such pit.</source>
        <translation>Lubang %1 di luar julat: papan ini tiada lubang itu.</translation>
    </message>
    <message>
        <source>Pit %1 is your opponent&apos;s tuzdyk, and never holds stones.</source>
        <translation>Lubang %1 ialah tuzdyk lawan, dan sentiasa kosong.</translation>
    </message>
    <message>
        <source>You must feed your opponent&apos;s empty row, and pit %1 does not reach it.</source>
        <translation>Anda mesti memberikan buah kepada baris lawan yang kosong, tetapi buah dari lubang %1 tidak sampai ke sana.</translation>
    </message>
    <message>
        <source>Pit %1 would capture all your opponent&apos;s stones, and a grand slam is forbidden.</source>
        <translation>Lubang %1 akan menembak semua buah lawan, sedangkan sapu bersih dilarang.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a clock. Give the minutes for each player, up to %2, and the seconds added for each move, up to %3, as in 5+3.</source>
        <translation>&quot;%1&quot; bukan tetapan jam. Berikan minit bagi setiap pemain, hingga %2, dan saat tambahan setiap langkah, hingga %3, contohnya 5+3.</translation>
    </message>
    <message>
        <source>%1 has no options, so &quot;%2&quot; does not apply.</source>
        <translation>%1 tiada pilihan, jadi &quot;%2&quot; tidak terpakai.</translation>
    </message>
    <message>
        <source>The position has &quot;%1&quot;, which these rules do not know.</source>
        <translation>Posisi ini mengandungi &quot;%1&quot;, yang tidak dikenali oleh peraturan ini.</translation>
    </message>
    <message>
        <source>Under these rules a position also needs a field such as &quot;%1&quot;, after the side to move.</source>
        <translation>Dalam peraturan ini, posisi juga memerlukan medan seperti &quot;%1&quot;, selepas tanda giliran.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a round of this game. Write r, the round&apos;s number, and S or N for who opened it.</source>
        <translation>&quot;%1&quot; bukan pusingan dalam permainan ini. Tulis r, nombor pusingan, dan S atau N bagi pemain yang memulakannya.</translation>
    </message>
    <message>
        <source>Write the sets won as in m1:0. Together they cannot be more than the sets that are over.</source>
        <translation>Tulis set yang dimenangi seperti m1:0. Jumlahnya tidak boleh melebihi set yang sudah tamat.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not say how many pits South owns. Each player must own at least one.</source>
        <translation>&quot;%1&quot; tidak menyatakan bilangan lubang milik Selatan. Setiap pemain mesti memiliki sekurang-kurangnya satu.</translation>
    </message>
    <message>
        <source>A house (H) is the fifth pit of a front row, and must hold stones.</source>
        <translation>Nyumba (H) ialah lubang kelima di baris depan, dan mesti berisi buah.</translation>
    </message>
    <message>
        <source>Only one pit can be under takasia (T): an occupied front pit of the side to move, once both hands are empty.</source>
        <translation>Hanya satu lubang boleh dikenakan takasia (T): lubang depan berisi milik pemain yang mendapat giliran, setelah tangan kedua-dua pemain kosong.</translation>
    </message>
    <message>
        <source>A mandarin (Q) can only be in a mandarin square.</source>
        <translation>Pembesar (Q) hanya boleh berada di petak pembesar.</translation>
    </message>
    <message>
        <source>Each row needs a pit that is not closed (C).</source>
        <translation>Setiap baris mesti ada lubang yang tidak ditutup (C).</translation>
    </message>
    <message>
        <source>This game has no stones in hand, so both hands must be 0.</source>
        <translation>Permainan ini tiada buah di tangan, jadi kedua-dua tangan mestilah 0.</translation>
    </message>
    <message>
        <source>A debt can be at most 25.</source>
        <translation>Hutang tidak boleh melebihi 25.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a move. The pits are %2 to %3, in small letters for North, and moves are written like %4 or %5.</source>
        <extracomment>%2 and %3 are the names of South&apos;s first and last pit, and %4 and %5 are moves</extracomment>
        <translation>&quot;%1&quot; bukan langkah. Lubangnya ialah %2 hingga %3, dengan huruf kecil untuk Utara, dan langkah ditulis seperti %4 atau %5.</translation>
    </message>
    <message>
        <source>Pit %1 is closed for this round.</source>
        <translation>Lubang %1 ditutup untuk pusingan ini.</translation>
    </message>
    <message>
        <source>The relays from %1 would never stop, and an endless move is not allowed.</source>
        <translation>Sambungan dari %1 tidak akan berhenti, dan langkah tanpa penghujung tidak dibenarkan.</translation>
    </message>
    <message>
        <source>Pit %1 can be played either way. Add L or R for the direction.</source>
        <translation>Lubang %1 boleh dimainkan ke kedua-dua arah. Tambah L atau R untuk arahnya.</translation>
    </message>
    <message>
        <source>Pit %1 holds a single stone, and must wait while you have a fuller pit to play.</source>
        <translation>Lubang %1 berisi sebiji sahaja, dan mesti menunggu selagi anda ada lubang yang lebih banyak isinya.</translation>
    </message>
    <message>
        <source>Only North can swap, and only in place of its first move.</source>
        <translation>Hanya Utara boleh bertukar sisi, dan hanya sebagai ganti langkah pertamanya.</translation>
    </message>
    <message>
        <source>Pit %1 holds a single stone. A move needs two or more.</source>
        <translation>Lubang %1 berisi sebiji sahaja. Satu langkah memerlukan dua biji atau lebih.</translation>
    </message>
    <message>
        <source>You must capture when you can, and that move from %1 does not.</source>
        <translation>Anda mesti menembak jika boleh, tetapi langkah dari %1 itu tidak menembak.</translation>
    </message>
    <message>
        <source>Pit %1 is in your back row, and this move must start in the front row.</source>
        <translation>Lubang %1 berada di baris belakang anda, sedangkan langkah ini mesti bermula di baris depan.</translation>
    </message>
    <message>
        <source>Stones captured from %1 must enter at the kichwa on that side.</source>
        <translation>Buah yang ditembak dari %1 mesti masuk melalui kichwa di sebelah itu.</translation>
    </message>
    <message>
        <source>Pit %1 is under takasia, so a takasa cannot start from it.</source>
        <translation>Lubang %1 dikenakan takasia, jadi takasa tidak boleh bermula dari situ.</translation>
    </message>
    <message>
        <source>The kichwa %1 is your only front pit with stones, so it must be sown along the front row.</source>
        <translation>Kichwa %1 ialah satu-satunya lubang depan anda yang berisi, jadi buahnya mesti disemai di sepanjang baris depan.</translation>
    </message>
    <message>
        <source>The move from %1 offers no safari: that takes a namua capture which ends in your working house.</source>
        <translation>Langkah dari %1 tiada pilihan safari: safari memerlukan tembakan namua yang berakhir di nyumba anda yang masih aktif.</translation>
    </message>
    <message numerus="yes">
        <source>In this game a head start can be at most %n stone(s).</source>
        <translation>
            <numerusform>Dalam permainan ini, kelebihan awal tidak boleh melebihi %n biji buah.</numerusform>
        </translation>
    </message>
    <message>
        <source>Pit %1 has been claimed, and is never lifted.</source>
        <translation>Lubang %1 sudah dikuasai, dan isinya tidak boleh diambil lagi.</translation>
    </message>
    <message>
        <source>Pit %1 holds too few stones. A move needs %2 or more.</source>
        <translation>Buah di lubang %1 terlalu sedikit. Satu langkah memerlukan %2 biji atau lebih.</translation>
    </message>
    <message>
        <source>The stone in pit %1 has just been played there, and must stay for this move.</source>
        <translation>Buah di lubang %1 baru sahaja dimainkan ke situ, dan mesti kekal di situ untuk langkah ini.</translation>
    </message>
    <message>
        <source>Pit %1 has been played already. First play those that have not.</source>
        <translation>Lubang %1 sudah dimainkan. Mainkan dahulu lubang yang belum dimainkan.</translation>
    </message>
    <message>
        <source>Pit %1 must wait while you have a pit with another number of stones.</source>
        <translation>Lubang %1 mesti menunggu selagi anda ada lubang dengan bilangan buah yang berbeza.</translation>
    </message>
    <message>
        <source>The move from %1 would have to end in an empty pit.</source>
        <translation>Langkah dari %1 hanya dibenarkan jika berakhir di lubang kosong.</translation>
    </message>
    <message>
        <source>You must feed the empty row a stone for each pit, or as many as you can, and pit %1 gives too few.</source>
        <translation>Anda mesti memberi baris yang kosong buah sebanyak bilangan lubangnya, atau sebanyak yang boleh, tetapi lubang %1 memberikan terlalu sedikit.</translation>
    </message>
    <message>
        <source>Your last pit, %1, cannot be played with so few stones while you have another move.</source>
        <translation>Lubang terakhir anda, %1, tidak boleh dimainkan dengan buah yang begitu sedikit selagi ada langkah lain.</translation>
    </message>
    <message>
        <source>The move from %1 cannot reverse there: a sowing may turn round only from your first pits, and only to capture.</source>
        <translation>Langkah dari %1 tidak boleh berpatah balik di situ: semaian boleh berpatah balik hanya dari lubang-lubang pertama anda, dan hanya untuk menembak.</translation>
    </message>
    <message>
        <source>A rules file can have at most %L1 bytes.</source>
        <translation>Saiz fail peraturan tidak boleh melebihi %L1 bait.</translation>
    </message>
    <message>
        <source>This is not valid TOML (%1). Text goes in straight quotes, as in name = &quot;Mine&quot;.</source>
        <extracomment>%1 is the reason, in English</extracomment>
        <translation>Ini bukan TOML yang sah (%1). Teks ditulis dalam tanda petik lurus, seperti name = &quot;Mine&quot;.</translation>
    </message>
    <message>
        <source>A rules file holds one game, and begins with its id in brackets, as in [mine].</source>
        <translation>Fail peraturan mengandungi satu permainan, dan bermula dengan id-nya dalam kurungan siku, seperti [mine].</translation>
    </message>
    <message>
        <source>The id in brackets must have 1 to %1 bytes, and no colon or equals sign.</source>
        <translation>Id dalam kurungan siku mesti sepanjang 1 hingga %1 bait, tanpa titik bertindih atau tanda sama dengan.</translation>
    </message>
    <message>
        <source>Unknown key &quot;%1&quot;. The keys here are: %2.</source>
        <translation>Kunci “%1” tidak dikenali. Kunci di sini ialah: %2.</translation>
    </message>
    <message>
        <source>%1 cannot be %2. It can be: %3.</source>
        <extracomment>%1 is a key of a rules file, %2 its value, and %3 a list</extracomment>
        <translation>%1 tidak boleh bernilai %2. Nilai yang dibenarkan: %3.</translation>
    </message>
    <message>
        <source>%1 does not go together with %2.</source>
        <extracomment>Each of these is a key with its value, such as board.rows = 4</extracomment>
        <translation>%1 tidak boleh digunakan bersama %2.</translation>
    </message>
    <message>
        <source>%1 does not go together with %2. It needs %3.</source>
        <translation>%1 tidak boleh digunakan bersama %2. Ia memerlukan %3.</translation>
    </message>
    <message>
        <source>The stones of this game would number %1. It must have from 1 to %2.</source>
        <translation>Buah permainan ini akan berjumlah %1. Jumlahnya mesti dari 1 hingga %2.</translation>
    </message>
    <message>
        <source>This game has no random start.</source>
        <translation>Permainan ini tiada permulaan rawak.</translation>
    </message>
    <message>
        <source>The id in brackets is one word, as in [our-game]. The title goes in name.</source>
        <translation>Id dalam kurungan siku ialah satu perkataan, seperti [our-game]. Tajuknya ditulis pada kunci name.</translation>
    </message>
    <message>
        <source>Write %1 in place of %2.</source>
        <translation>Tulis %1 sebagai ganti %2.</translation>
    </message>
    <message>
        <source>You must feed the empty row from your fullest pit, and that is not pit %1.</source>
        <translation>Anda mesti memberikan buah kepada baris yang kosong dari lubang anda yang paling penuh, dan itu bukan lubang %1.</translation>
    </message>
    <message numerus="yes">
        <source>&quot;sowstone-cli rules&quot; lists %n more.</source>
        <translation>
            <numerusform>&quot;sowstone-cli rules&quot; menyenaraikan %n lagi.</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose one in your own row.</source>
        <extracomment>&quot;One&quot; is a pit, here and in the sentences like this one</extracomment>
        <translation>Pilih lubang di baris anda sendiri.</translation>
    </message>
    <message>
        <source>Choose one with stones.</source>
        <translation>Pilih lubang yang berisi buah.</translation>
    </message>
    <message>
        <source>Choose one of your pits.</source>
        <translation>Pilih salah satu lubang anda.</translation>
    </message>
    <message>
        <source>Choose one nearer the end of your row.</source>
        <translation>Pilih yang lebih dekat dengan hujung akhir baris anda.</translation>
    </message>
    <message>
        <source>Choose another front pit.</source>
        <translation>Pilih lubang depan yang lain.</translation>
    </message>
    <message>
        <source>Pit %1 is your opponent&apos;s.</source>
        <translation>Lubang %1 milik lawan.</translation>
    </message>
    <message>
        <source>Pit %1 is empty.</source>
        <translation>Lubang %1 kosong.</translation>
    </message>
    <message>
        <source>A mandarin square belongs to nobody.</source>
        <translation>Petak pembesar bukan milik sesiapa.</translation>
    </message>
    <message>
        <source>The first move cannot be from pit %1.</source>
        <translation>Langkah pertama tidak boleh dari lubang %1.</translation>
    </message>
    <message>
        <source>You may start from your house, %1, only to capture.</source>
        <translation>Anda boleh bermula dari nyumba anda, %1, hanya untuk menembak.</translation>
    </message>
</context>
<context>
    <name>ExerciseView</name>
    <message>
        <source>Opponent</source>
        <translation>Lawan</translation>
    </message>
</context>
<context>
    <name>ExploredMove</name>
    <message>
        <source>Games: %1. South won %2, drawn %3, North won %4.</source>
        <translation>Permainan: %1. Selatan menang %2, seri %3, Utara menang %4.</translation>
    </message>
</context>
<context>
    <name>ExplorerPane</name>
    <message>
        <source>Move, games, and the mover&apos;s score</source>
        <translation>Langkah, permainan dan skor pihak yang melangkah</translation>
    </message>
    <message>
        <source>None of your games has a move from here.</source>
        <translation>Tiada permainan anda yang mempunyai langkah dari sini.</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Langkah</translation>
    </message>
    <message>
        <source>Which player do you mean?</source>
        <translation>Pemain mana yang anda maksudkan?</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Permainan</translation>
    </message>
    <message>
        <source>Games found: %L1</source>
        <translation>Permainan ditemui: %L1</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Pemain</translation>
    </message>
    <message>
        <source>Their mistakes</source>
        <extracomment>Lists the positions in which the chosen player has played badly</extracomment>
        <translation>Kesilapannya</translation>
    </message>
    <message>
        <source>Search these games</source>
        <translation>Cari dalam permainan ini</translation>
    </message>
</context>
<context>
    <name>FamilyGame</name>
    <message>
        <source>Family game</source>
        <translation>Main sekeluarga</translation>
    </message>
    <message>
        <source>Hints and undos are free, and nobody is rated.</source>
        <translation>Bebas guna petunjuk dan undur, dan tiada sesiapa dinilai.</translation>
    </message>
    <message>
        <source>Head start</source>
        <translation>Kelebihan awal</translation>
    </message>
    <message>
        <source>A child or a beginner starts with this many of the other player&apos;s stones.</source>
        <translation>Kanak-kanak atau pemula bermula dengan tambahan buah sebanyak ini daripada pemain yang satu lagi.</translation>
    </message>
    <message>
        <source>For</source>
        <extracomment>Who gets a head start</extracomment>
        <translation>Untuk</translation>
    </message>
    <message>
        <source>The coach helps you. Hints and undos are free, and nobody is rated.</source>
        <translation>Jurulatih membantu anda. Bebas guna petunjuk dan undur, dan tiada sesiapa dinilai.</translation>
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
        <translation>Simpan</translation>
    </message>
    <message>
        <source>Replace %1?</source>
        <translation>Gantikan %1?</translation>
    </message>
    <message>
        <source>There is already a file of this name, and what it holds would be lost.</source>
        <translation>Fail dengan nama ini sudah ada, dan kandungannya akan hilang.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Gantikan</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Buka</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Batal</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>Could not write %1: %2.</source>
        <translation>Tidak dapat menulis %1: %2.</translation>
    </message>
</context>
<context>
    <name>GalleryView</name>
    <message>
        <source>Choose a game</source>
        <translation>Pilih permainan</translation>
    </message>
    <message>
        <source>Make my own rules</source>
        <translation>Cipta peraturan saya</translation>
    </message>
</context>
<context>
    <name>GameCard</name>
    <message numerus="yes">
        <source>%n more</source>
        <extracomment>Games that are like this one</extracomment>
        <translation>
            <numerusform>%n lagi</numerusform>
        </translation>
    </message>
    <message>
        <source>Games like %1</source>
        <translation>Permainan seperti %1</translation>
    </message>
    <message>
        <source>About %1</source>
        <translation>Perihal %1</translation>
    </message>
</context>
<context>
    <name>GameChooserView</name>
    <message numerus="yes">
        <source>%Ln game(s). Choose one to open.</source>
        <translation>
            <numerusform>%Ln permainan. Pilih satu untuk dibuka.</numerusform>
        </translation>
    </message>
    <message>
        <source>Add to my games</source>
        <translation>Tambah ke permainan saya</translation>
    </message>
    <message>
        <source>Only the doubtful ones</source>
        <translation>Yang diragui sahaja</translation>
    </message>
    <message>
        <source>Add those too</source>
        <translation>Tambah juga</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Buat asal</translation>
    </message>
    <message>
        <source>Take their notes</source>
        <extracomment>Merges the comments and variations of a file&apos;s games into the same games in the library</extracomment>
        <translation>Ambil notanya</translation>
    </message>
    <message>
        <source>Add as separate games</source>
        <translation>Tambah secara berasingan</translation>
    </message>
</context>
<context>
    <name>GameFile</name>
    <message>
        <source>Could not read %1: %2.</source>
        <translation>Tidak dapat membaca %1: %2.</translation>
    </message>
    <message>
        <source>%1 is a folder, not a game record.</source>
        <translation>%1 ialah folder, bukan rekod permainan.</translation>
    </message>
    <message>
        <source>%1 holds no game record.</source>
        <translation>%1 tidak mengandungi rekod permainan.</translation>
    </message>
    <message>
        <source>%1 is too large for this computer&apos;s memory. Split it into smaller files.</source>
        <translation>%1 terlalu besar untuk memori komputer ini. Pecahkannya kepada fail yang lebih kecil.</translation>
    </message>
    <message>
        <source>The text holds no game record.</source>
        <translation>Teks itu tidak mengandungi rekod permainan.</translation>
    </message>
    <message>
        <source>Game %1, line %2: %3</source>
        <translation>Permainan %1, baris %2: %3</translation>
    </message>
    <message>
        <source>Game %1, from line %2: %3</source>
        <translation>Permainan %1, mulai baris %2: %3</translation>
    </message>
    <message>
        <source>Move %1 (%2) is illegal in %4, which was assumed for want of a Variant tag. %3</source>
        <translation>Langkah %1 (%2) tidak sah dalam %4, yang diandaikan kerana tiada tag Variant. %3</translation>
    </message>
    <message>
        <source>Move %1 (%2) is illegal in %4. %3</source>
        <translation>Langkah %1 (%2) tidak sah dalam %4. %3</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a move. A record has a letter for each, capital for South and small for North.</source>
        <translation>&quot;%1&quot; bukan langkah. Rekod menggunakan satu huruf bagi setiap langkah: huruf besar untuk Selatan dan huruf kecil untuk Utara.</translation>
    </message>
    <message>
        <source>A comment begins with &quot;{&quot; and is never closed.</source>
        <translation>Ada komen yang bermula dengan &quot;{&quot; tetapi tidak ditutup.</translation>
    </message>
    <message>
        <source>A variation begins with &quot;(&quot; and is never closed.</source>
        <translation>Ada variasi yang bermula dengan &quot;(&quot; tetapi tidak ditutup.</translation>
    </message>
    <message>
        <source>A game can have at most %L1 moves.</source>
        <translation>Satu permainan boleh mempunyai paling banyak %L1 langkah.</translation>
    </message>
    <message>
        <source>Move %1 (%2) does not fit the board: in %4 its last stone lands in pit %3 of its row. This move or an earlier one is written wrongly.</source>
        <extracomment>%3 is a pit&apos;s number, %4 the rules</extracomment>
        <translation>Langkah %1 (%2) tidak sepadan dengan papan: dalam %4, buah terakhirnya jatuh di lubang %3 pada barisnya. Langkah ini atau langkah yang lebih awal tersalah tulis.</translation>
    </message>
    <message>
        <source>The record does not say which game it is, and &quot;%1&quot; is a first move of neither Toguz Kumalak nor Oware. Add a Variant tag, or correct the move.</source>
        <translation>Rekod itu tidak menyatakan jenis permainannya, dan &quot;%1&quot; bukan langkah pertama Toguz Kumalak mahupun Oware. Tambah tag Variant, atau betulkan langkah itu.</translation>
    </message>
    <message>
        <source>The moves begin at &quot;%1&quot;, so the start of the game is missing or could not be read.</source>
        <translation>Langkah bermula pada &quot;%1&quot;, jadi permulaan permainan tiada atau tidak dapat dibaca.</translation>
    </message>
    <message>
        <source>Variations can be nested at most %1 deep.</source>
        <translation>Variasi boleh bersarang paling banyak %1 lapis.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a known encoding.</source>
        <translation>&quot;%1&quot; bukan pengekodan yang dikenali.</translation>
    </message>
    <message>
        <source>%1 is not a text file, or is UTF-16 without a byte-order mark. If it holds a game record, save it as UTF-8.</source>
        <translation>%1 bukan fail teks, atau ialah UTF-16 tanpa tanda tertib bait. Jika ia mengandungi rekod permainan, simpannya sebagai UTF-8.</translation>
    </message>
    <message>
        <source>What follows &quot;;&quot; looks like moves, but was taken as a comment, as PGN has it. If they are moves, remove the &quot;;&quot;.</source>
        <translation>Teks selepas &quot;;&quot; kelihatan seperti langkah, tetapi dianggap komen, mengikut PGN. Jika itu langkah, buang &quot;;&quot;.</translation>
    </message>
    <message>
        <source>It has no names, no tags and only a few moves, so it may be a line quoted in a text and not a game.</source>
        <translation>Ia tiada nama, tiada tag dan hanya beberapa langkah, jadi mungkin ia variasi yang dipetik dalam teks, bukan permainan.</translation>
    </message>
</context>
<context>
    <name>GameFilters</name>
    <message>
        <source>Player</source>
        <translation>Pemain</translation>
    </message>
    <message>
        <source>Event</source>
        <extracomment>The tournament or occasion at which a game was played</extracomment>
        <translation>Acara</translation>
    </message>
    <message>
        <source>From</source>
        <extracomment>The earliest date</extracomment>
        <translation>Dari</translation>
    </message>
    <message>
        <source>Until</source>
        <extracomment>The latest date</extracomment>
        <translation>Hingga</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Posisi</translation>
    </message>
    <message>
        <source>All rules</source>
        <translation>Semua peraturan</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Keputusan</translation>
    </message>
    <message>
        <source>Any result</source>
        <translation>Semua keputusan</translation>
    </message>
    <message>
        <source>South won</source>
        <translation>Selatan menang</translation>
    </message>
    <message>
        <source>North won</source>
        <translation>Utara menang</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Seri</translation>
    </message>
    <message>
        <source>The player won</source>
        <translation>Pemain menang</translation>
    </message>
    <message>
        <source>The player lost</source>
        <translation>Pemain kalah</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Belum tamat</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Susunan</translation>
    </message>
    <message>
        <source>By last save</source>
        <translation>Ikut simpanan terakhir</translation>
    </message>
    <message>
        <source>By date of play</source>
        <translation>Ikut tarikh bermain</translation>
    </message>
    <message>
        <source>By South&apos;s name</source>
        <translation>Ikut nama Selatan</translation>
    </message>
    <message>
        <source>By North&apos;s name</source>
        <translation>Ikut nama Utara</translation>
    </message>
    <message>
        <source>By length</source>
        <translation>Ikut panjang</translation>
    </message>
    <message>
        <source>Reverse order</source>
        <extracomment>Of a list</extracomment>
        <translation>Susunan songsang</translation>
    </message>
    <message>
        <source>Clear the search</source>
        <translation>Kosongkan carian</translation>
    </message>
</context>
<context>
    <name>GameProfileView</name>
    <message>
        <source>Choose this game</source>
        <translation>Pilih permainan ini</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Pelajaran</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Teka-teki</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Cara bermain</translation>
    </message>
    <message>
        <source>Change the rules</source>
        <translation>Ubah peraturan</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Buang</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Remove %1?</source>
        <translation>Buang %1?</translation>
    </message>
    <message>
        <source>Games that were played by these rules are kept, and so is any file of them.</source>
        <translation>Permainan yang sudah dimainkan dengan peraturan ini tetap disimpan, begitu juga fail peraturannya.</translation>
    </message>
</context>
<context>
    <name>GameRow</name>
    <message>
        <source>vs</source>
        <extracomment>Between the names of two players</extracomment>
        <translation>lwn</translation>
    </message>
    <message>
        <source>Delete this game</source>
        <translation>Padam permainan ini</translation>
    </message>
    <message>
        <source>Rating %1</source>
        <translation>Rating %1</translation>
    </message>
    <message>
        <source>Annotated</source>
        <extracomment>A game that has comments, marks or variations</extracomment>
        <translation>Dengan nota</translation>
    </message>
</context>
<context>
    <name>GameSearch</name>
    <message>
        <source>&quot;%1&quot; is not a date. Write it as 2024, 2024-03 or 2024-03-09.</source>
        <translation>&quot;%1&quot; bukan tarikh. Tulis sebagai 2024, 2024-03 atau 2024-03-09.</translation>
    </message>
</context>
<context>
    <name>GameToolbar</name>
    <message>
        <source>Try again</source>
        <translation>Cuba lagi</translation>
    </message>
    <message>
        <source>Go on</source>
        <extracomment>Lets two computer players go on, or stops them</extracomment>
        <translation>Teruskan</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Jeda</translation>
    </message>
    <message>
        <source>One move</source>
        <translation>Satu langkah</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Peraturan</translation>
    </message>
    <message>
        <source>Why?</source>
        <extracomment>Asks why the computer made its last move</extracomment>
        <translation>Kenapa?</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Kembali</translation>
    </message>
</context>
<context>
    <name>GameVoice</name>
    <message>
        <source>Type the second digit, or press Enter for pit %1.</source>
        <translation>Taip digit kedua, atau tekan Enter untuk lubang %1.</translation>
    </message>
    <message>
        <source>Take the lesson</source>
        <translation>Ikuti pelajaran</translation>
    </message>
    <message>
        <source>Show me more</source>
        <translation>Tunjukkan lagi</translation>
    </message>
    <message>
        <source>Got it</source>
        <translation>Faham</translation>
    </message>
    <message>
        <source>More</source>
        <extracomment>Opens the tree of moves that the computer looked at</extracomment>
        <translation>Lagi</translation>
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
        <translation>Amerika Syarikat</translation>
    </message>
    <message>
        <source>End in your store to go again, or in an empty pit to capture.</source>
        <translation>Berhenti di rumah untuk jalan lagi, atau di lubang kosong untuk menembak.</translation>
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
        <translation>Sambung menyemai hingga tiba di lubang kosong. Tiada giliran tambahan.</translation>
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
        <translation>Tembak dua dan tiga biji, dan jangan biarkan lawan kehabisan buah.</translation>
    </message>
    <message>
        <source>Avalanche</source>
        <translation>Avalanche</translation>
    </message>
    <message>
        <source>Modern</source>
        <translation>Moden</translation>
    </message>
    <message>
        <source>Long relays and extra turns, with no captures at all.</source>
        <translation>Sambungan panjang dan giliran tambahan, tanpa sebarang tembakan.</translation>
    </message>
    <message>
        <source>Congkak</source>
        <translation>Congkak</translation>
    </message>
    <message>
        <source>Southeast Asia</source>
        <translation>Asia Tenggara</translation>
    </message>
    <message>
        <source>Mangala</source>
        <translation>Mangala</translation>
    </message>
    <message>
        <source>Türkiye</source>
        <translation>Turkiye</translation>
    </message>
    <message>
        <source>Capture even pits, and empty your row first to take the rest.</source>
        <translation>Tembak lubang genap, dan kosongkan baris anda dahulu untuk mengambil bakinya.</translation>
    </message>
    <message>
        <source>Toguz Kumalak</source>
        <translation>Toguz Kumalak</translation>
    </message>
    <message>
        <source>Central Asia</source>
        <translation>Asia Tengah</translation>
    </message>
    <message>
        <source>Nine pits. Capture even pits and claim one for good.</source>
        <translation>Sembilan lubang. Tembak lubang genap dan miliki satu hingga tamat.</translation>
    </message>
    <message>
        <source>Kalah, empty capture</source>
        <translation>Kalah, tembak kosong</translation>
    </message>
    <message>
        <source>Your last stone is captured even with nothing opposite.</source>
        <translation>Buah terakhir anda masuk ke rumah walaupun lubang bertentangan kosong.</translation>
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
        <translation>Afrika Timur</translation>
    </message>
    <message>
        <source>The masters&apos; game: four rows, a house, and captures that are sown again.</source>
        <translation>Permainan mahaguru: empat baris, nyumba, dan buah tembakan disemai semula.</translation>
    </message>
    <message>
        <source>Bao for beginners</source>
        <translation>Bao untuk pemula</translation>
    </message>
    <message>
        <source>Bao with two stones in every pit, and no house or stones in hand.</source>
        <translation>Bao dengan dua biji di setiap lubang, tanpa nyumba atau buah di tangan.</translation>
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
        <translation>Empat baris. Tembak seluruh lajur, dan berpatah balik untuk menyerang.</translation>
    </message>
    <message>
        <source>Ayoayo</source>
        <translation>Ayoayo</translation>
    </message>
    <message>
        <source>Relays that capture from an empty pit. The stores are never sown.</source>
        <translation>Sambungan yang menembak dari lubang kosong. Rumah tidak disemai.</translation>
    </message>
    <message>
        <source>Nam-nam</source>
        <translation>Nam-nam</translation>
    </message>
    <message>
        <source>Make fours, and win your opponent&apos;s pits for the next round.</source>
        <translation>Cukupkan empat, dan tawan lubang lawan untuk pusingan seterusnya.</translation>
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
        <translation>Oware dengan buah tunggal menunggu, dan sapu bersih tetap menembak.</translation>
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
        <translation>Tembak dua, tiga dan empat biji. Perlu 40 biji untuk menang.</translation>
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
        <translation>Semai ke kiri atau kanan, dan langkau ruang untuk menembak pembesar.</translation>
    </message>
    <message>
        <source>Pallanguzhi</source>
        <translation>Pallanguzhi</translation>
    </message>
    <message>
        <source>South India</source>
        <translation>India Selatan</translation>
    </message>
    <message>
        <source>Sow on from the next pit, and capture beyond an empty one.</source>
        <translation>Sambung dari lubang seterusnya, dan tembak selepas lubang kosong.</translation>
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
        <translation>Toguz Kumalak dengan lima lubang, tanpa tuzdyk.</translation>
    </message>
    <message>
        <source>Congkak in rounds</source>
        <translation>Congkak berpusingan</translation>
    </message>
    <message>
        <source>Pits that you cannot refill are burnt for the next round.</source>
        <translation>Lubang yang tidak dapat diisi semula terbakar pada pusingan seterusnya.</translation>
    </message>
    <message>
        <source>Mangala match</source>
        <translation>Perlawanan Mangala</translation>
    </message>
    <message>
        <source>Five sets, as in tournaments.</source>
        <translation>Lima set, seperti dalam kejohanan.</translation>
    </message>
    <message>
        <source>Kalah, pie rule</source>
        <translation>Kalah, tukar sisi</translation>
    </message>
    <message>
        <source>The second player may take over the first one&apos;s opening.</source>
        <translation>Pemain kedua boleh mengambil alih pembukaan pemain pertama.</translation>
    </message>
    <message>
        <source>Set %1 of %2 (%3 – %4)</source>
        <extracomment>%3 and %4 are the sets that South and North have won</extracomment>
        <translation>Set %1 daripada %2 (%3 – %4)</translation>
    </message>
    <message>
        <source>Round %1 of %2</source>
        <translation>Pusingan %1/%2</translation>
    </message>
    <message>
        <source>Easy to learn</source>
        <translation>Mudah dipelajari</translation>
    </message>
    <message>
        <source>Takes a game or two to learn</source>
        <translation>Faham selepas 1–2 kali main</translation>
    </message>
    <message>
        <source>Takes time to learn</source>
        <translation>Perlu masa untuk belajar</translation>
    </message>
    <message>
        <source>Your own game</source>
        <translation>Permainan ciptaan anda</translation>
    </message>
    <message>
        <source>Malaysian Congkak</source>
        <translation>Congkak Malaysia</translation>
    </message>
    <message>
        <source>Malaysia</source>
        <translation>Malaysia</translation>
    </message>
    <message>
        <source>Both begin at the same time. Capture only after a lap.</source>
        <translation>Kedua-dua pemain mula serentak. Tembak hanya selepas satu keliling.</translation>
    </message>
    <message>
        <source>Malaysian Congkak in rounds</source>
        <translation>Congkak Malaysia berpusingan</translation>
    </message>
    <message>
        <source>Pits are burnt between rounds, and the winner opens the next.</source>
        <translation>Lubang terbakar antara pusingan, dan pemenang memulakan pusingan seterusnya.</translation>
    </message>
    <message>
        <source>Sungka</source>
        <translation>Sungka</translation>
    </message>
    <message>
        <source>Philippines</source>
        <translation>Filipina</translation>
    </message>
    <message>
        <source>Both begin at the same time, and any move can capture.</source>
        <translation>Kedua-dua pemain mula serentak, dan mana-mana langkah boleh menembak.</translation>
    </message>
    <message>
        <source>Songo, illustrated rules</source>
        <translation>Songo, peraturan bergambar</translation>
    </message>
    <message>
        <source>Feed from your fullest pit. Two stones in your last pit may capture.</source>
        <translation>Beri buah dari lubang paling penuh. Dua biji di lubang terakhir anda boleh menembak.</translation>
    </message>
    <message>
        <source>Songo of Gabon</source>
        <translation>Songo Gabon</translation>
    </message>
    <message>
        <source>Gabon</source>
        <translation>Gabon</translation>
    </message>
    <message>
        <source>36 stones win, and a lone stone in your last pit is yours.</source>
        <translation>Menang dengan 36 biji, dan buah tunggal di lubang terakhir anda milik anda.</translation>
    </message>
    <message>
        <source>Pallanguzhi with five stones</source>
        <translation>Pallanguzhi lima biji</translation>
    </message>
    <message>
        <source>Five stones to a pit, in place of six.</source>
        <translation>Lima biji buah setiap lubang, bukan enam.</translation>
    </message>
    <message>
        <source>Pallanguzhi, sowing on</source>
        <translation>Pallanguzhi, terus menyemai</translation>
    </message>
    <message>
        <source>A capture does not end your move.</source>
        <translation>Tembakan tidak menamatkan langkah anda.</translation>
    </message>
    <message>
        <source>Ô ăn quan, stopping at squares</source>
        <translation>Ô ăn quan, berhenti di petak</translation>
    </message>
    <message>
        <source>No capture across an empty mandarin square.</source>
        <translation>Tiada tembakan melangkau petak pembesar yang kosong.</translation>
    </message>
    <message>
        <source>Clockwise on seven pits, with relays, captures and extra turns.</source>
        <translation>Tujuh lubang ikut arah jam, dengan sambungan, tembakan dan giliran tambahan.</translation>
    </message>
    <message>
        <source>Set %1 of %2</source>
        <translation>Set %1 daripada %2</translation>
    </message>
</context>
<context>
    <name>GamesView</name>
    <message>
        <source>Which games</source>
        <translation>Permainan yang mana</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Semua</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Belum tamat</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>Buka fail…</translation>
    </message>
    <message>
        <source>Nothing left unfinished</source>
        <translation>Tiada yang tergendala</translation>
    </message>
    <message>
        <source>No games yet</source>
        <translation>Belum ada permainan</translation>
    </message>
    <message>
        <source>Every move is saved as you play, so you can leave a game and come back to it, or replay it later.</source>
        <translation>Setiap langkah disimpan semasa anda bermain, jadi anda boleh berhenti dan menyambungnya nanti, atau menontonnya semula.</translation>
    </message>
    <message>
        <source>Give this game up?</source>
        <translation>Mengaku kalah dalam permainan ini?</translation>
    </message>
    <message>
        <source>This rated game is under way, so it cannot be deleted. Giving it up counts as a loss for %1.</source>
        <translation>Permainan yang dinilai ini masih berjalan, jadi tidak boleh dipadam. Jika mengaku kalah, %1 dikira tewas.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Padam</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>Mengaku kalah</translation>
    </message>
    <message>
        <source>Explorer</source>
        <extracomment>The opening explorer: which moves the library&apos;s games made in a position</extracomment>
        <translation>Penjelajah</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Cari</translation>
    </message>
    <message>
        <source>Filters</source>
        <translation>Penapis</translation>
    </message>
    <message>
        <source>Select</source>
        <extracomment>Lets games of a list be ticked</extracomment>
        <translation>Pilih</translation>
    </message>
    <message>
        <source>Games deleted: %L1</source>
        <translation>Permainan dipadam: %L1</translation>
    </message>
    <message>
        <source>Games found: %L1</source>
        <translation>Permainan ditemui: %L1</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Buat asal</translation>
    </message>
    <message>
        <source>Delete this game</source>
        <translation>Padam permainan ini</translation>
    </message>
    <message>
        <source>No game fits. Try fewer words, or fewer filters.</source>
        <translation>Tiada permainan yang sepadan. Cuba kurangkan perkataan atau penapis.</translation>
    </message>
</context>
<context>
    <name>GuessingView</name>
    <message>
        <source>Guess the moves</source>
        <translation>Teka langkah</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Mula semula</translation>
    </message>
</context>
<context>
    <name>HandPairingDialog</name>
    <message>
        <source>Change the pairing</source>
        <translation>Ubah padanan</translation>
    </message>
    <message>
        <source>South starts</source>
        <translation>Selatan mula</translation>
    </message>
    <message>
        <source>North</source>
        <translation>Utara</translation>
    </message>
    <message>
        <source>Bye</source>
        <translation>Rehat</translation>
    </message>
    <message>
        <source>Give a bye instead</source>
        <translation>Beri rehat sahaja</translation>
    </message>
</context>
<context>
    <name>HelpGate</name>
    <message>
        <source>Keep playing</source>
        <translation>Terus bermain</translation>
    </message>
    <message>
        <source>That&apos;s fine! This game just won&apos;t count on the leaderboard.</source>
        <translation>Tidak mengapa! Cuma permainan ini tidak dikira dalam carta pemain.</translation>
    </message>
    <message>
        <source>A win with help earns one star.</source>
        <translation>Menang dengan bantuan dapat satu bintang.</translation>
    </message>
</context>
<context>
    <name>HomeView</name>
    <message>
        <source>Continue</source>
        <translation>Teruskan</translation>
    </message>
    <message>
        <source>Play the computer</source>
        <translation>Lawan komputer</translation>
    </message>
    <message>
        <source>Play a friend</source>
        <translation>Lawan kawan</translation>
    </message>
    <message>
        <source>New to mancala?</source>
        <translation>Baru mengenal mancala?</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Belajar</translation>
    </message>
    <message>
        <source>Learn in a few moves.</source>
        <translation>Belajar dalam beberapa langkah.</translation>
    </message>
    <message>
        <source>Today&apos;s puzzle</source>
        <translation>Teka-teki hari ini</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>%n hari berturut-turut</numerusform>
        </translation>
    </message>
    <message>
        <source>A new one every day.</source>
        <translation>Yang baharu setiap hari.</translation>
    </message>
    <message>
        <source>Set up a game</source>
        <translation>Atur permainan</translation>
    </message>
    <message>
        <source>Opponent, house rules and clock</source>
        <translation>Lawan, peraturan sendiri dan jam</translation>
    </message>
    <message>
        <source>At this screen, or on two machines.</source>
        <translation>Pada skrin ini, atau pada dua komputer.</translation>
    </message>
    <message>
        <source>Who is playing</source>
        <translation>Siapa yang bermain</translation>
    </message>
    <message>
        <source>Choose a game</source>
        <translation>Pilih permainan</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Cara bermain</translation>
    </message>
    <message>
        <source>You have solved one today.</source>
        <translation>Anda sudah menyelesaikan satu hari ini.</translation>
    </message>
    <message>
        <source>Lessons, puzzles and training.</source>
        <translation>Pelajaran, teka-teki dan latihan.</translation>
    </message>
</context>
<context>
    <name>IndexProgress</name>
    <message>
        <source>%1% of your games are indexed. Words and positions are found only in those.</source>
        <translation>%1% permainan anda telah diindeks. Perkataan dan posisi hanya ditemui di dalamnya.</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Teruskan</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Jeda</translation>
    </message>
</context>
<context>
    <name>Invitation</name>
    <message>
        <source>That is not an invitation. One looks like %1.</source>
        <translation>Itu bukan jemputan. Bentuknya seperti %1.</translation>
    </message>
    <message>
        <source>The invitation needs its code of eight letters and digits, as in %1.</source>
        <translation>Jemputan memerlukan kodnya yang terdiri daripada lapan huruf dan angka, seperti %1.</translation>
    </message>
    <message>
        <source>Put an IPv6 address in square brackets, as in %1.</source>
        <translation>Letakkan alamat IPv6 dalam kurungan siku, seperti %1.</translation>
    </message>
</context>
<context>
    <name>InvitationStrip</name>
    <message>
        <source>Copy the invitation</source>
        <translation>Salin jemputan</translation>
    </message>
    <message>
        <source>The invitation has been copied.</source>
        <translation>Jemputan telah disalin.</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Salin</translation>
    </message>
    <message>
        <source>Invite over the internet</source>
        <translation>Jemput melalui internet</translation>
    </message>
</context>
<context>
    <name>JoinView</name>
    <message>
        <source>Join a game</source>
        <translation>Sertai permainan</translation>
    </message>
    <message>
        <source>Invitation</source>
        <translation>Jemputan</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Batal</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Sertai</translation>
    </message>
    <message>
        <source>Waiting for the host…</source>
        <translation>Menunggu hos…</translation>
    </message>
    <message>
        <source>Games on this network</source>
        <translation>Permainan dalam rangkaian ini</translation>
    </message>
    <message>
        <source>None found yet. One appears here when someone nearby hosts it.</source>
        <translation>Belum ada. Ia muncul di sini apabila seseorang berdekatan menjadi hos.</translation>
    </message>
    <message>
        <source>Now type the code that the host sees after the slash, and choose Join.</source>
        <translation>Sekarang taip kod yang dilihat oleh hos selepas garis condong, kemudian pilih “Sertai”.</translation>
    </message>
    <message>
        <source>Who is playing</source>
        <translation>Siapa yang bermain</translation>
    </message>
    <message>
        <source>For example: %1</source>
        <extracomment>%1 is an invitation</extracomment>
        <translation>Contohnya: %1</translation>
    </message>
</context>
<context>
    <name>KeysView</name>
    <message>
        <source>Keys</source>
        <translation>Kekunci</translation>
    </message>
    <message>
        <source>On the board</source>
        <extracomment>Where these keys work. Home is the first view</extracomment>
        <translation>Di papan</translation>
    </message>
    <message>
        <source>Games and positions</source>
        <translation>Permainan dan posisi</translation>
    </message>
    <message>
        <source>Position editor</source>
        <translation>Penyunting posisi</translation>
    </message>
    <message>
        <source>Everywhere</source>
        <translation>Di mana-mana</translation>
    </message>
    <message>
        <source>Studying games</source>
        <translation>Mengkaji permainan</translation>
    </message>
    <message>
        <source>On Home and at a board</source>
        <translation>Di laman utama dan di papan</translation>
    </message>
    <message>
        <source>Tournaments</source>
        <translation>Kejohanan</translation>
    </message>
</context>
<context>
    <name>LanguageRow</name>
    <message>
        <source>Language</source>
        <translation>Bahasa</translation>
    </message>
</context>
<context>
    <name>LeaderboardView</name>
    <message>
        <source>The leaderboard has been exported.</source>
        <translation>Carta pemain telah dieksport.</translation>
    </message>
    <message>
        <source>Leaderboard</source>
        <translation>Carta pemain</translation>
    </message>
    <message>
        <source>Rules: %1</source>
        <translation>Peraturan: %1</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Pemain</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Eksport</translation>
    </message>
    <message>
        <source>For a spreadsheet (CSV)…</source>
        <translation>Untuk hamparan (CSV)…</translation>
    </message>
    <message>
        <source>Spreadsheets (*.csv)</source>
        <translation>Hamparan (*.csv)</translation>
    </message>
    <message>
        <source>As plain text…</source>
        <translation>Sebagai teks biasa…</translation>
    </message>
    <message>
        <source>Text files (*.txt)</source>
        <translation>Fail teks (*.txt)</translation>
    </message>
    <message>
        <source>Export the leaderboard</source>
        <translation>Eksport carta pemain</translation>
    </message>
    <message>
        <source>First place is open</source>
        <translation>Tempat pertama masih kosong</translation>
    </message>
    <message>
        <source>Finish a game of %1 under your name, without an undo or a hint, and it is yours.</source>
        <translation>Habiskan satu permainan %1 dengan nama anda, tanpa undur atau petunjuk, dan tempat itu milik anda.</translation>
    </message>
    <message>
        <source>Family games, and games with help</source>
        <translation>Main sekeluarga dan permainan dengan bantuan</translation>
    </message>
    <message>
        <source>Head to head, in all games</source>
        <translation>Rekod pertemuan, dalam semua permainan</translation>
    </message>
    <message>
        <source>A rating with “≈” is still settling. Games with an undo or a hint do not count.</source>
        <translation>Rating bertanda “≈” belum stabil. Permainan yang menggunakan undur atau petunjuk tidak dikira.</translation>
    </message>
</context>
<context>
    <name>LearningProgress</name>
    <message>
        <source>Stop learning</source>
        <translation>Berhenti belajar</translation>
    </message>
    <message>
        <source>The computer is practising this game: %1%</source>
        <translation>Komputer sedang berlatih permainan ini: %1%</translation>
    </message>
</context>
<context>
    <name>LeaveGate</name>
    <message>
        <source>Leave this game?</source>
        <translation>Tinggalkan permainan ini?</translation>
    </message>
    <message>
        <source>Continue brings you back to it. %1 can claim it if you stay away for a minute.</source>
        <translation>“Teruskan” membawa anda kembali. %1 boleh menuntut kemenangan jika anda tiada selama seminit.</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>Terus bermain</translation>
    </message>
    <message>
        <source>Leave</source>
        <extracomment>Goes away from a game with another machine</extracomment>
        <translation>Tinggalkan</translation>
    </message>
    <message>
        <source>Your game is saved. You can continue it from Home.</source>
        <translation>Permainan anda sudah disimpan. Anda boleh meneruskannya dari Laman utama.</translation>
    </message>
</context>
<context>
    <name>LessonFinale</name>
    <message>
        <source>You can play %1!</source>
        <extracomment>%1 is a game, such as Oware</extracomment>
        <translation>Anda sudah pandai bermain %1!</translation>
    </message>
    <message>
        <source>Every step is done, and you are ready for a real game.</source>
        <translation>Semua bahagian sudah selesai, dan anda sudah bersedia untuk permainan sebenar.</translation>
    </message>
</context>
<context>
    <name>LessonView</name>
    <message>
        <source>Step %1</source>
        <translation>Bahagian %1</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Cuba lagi</translation>
    </message>
    <message>
        <source>Next</source>
        <extracomment>Goes on without doing a step of a lesson</extracomment>
        <translation>Seterusnya</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Teka-teki</translation>
    </message>
    <message>
        <source>Play with the coach</source>
        <translation>Main dengan jurulatih</translation>
    </message>
    <message>
        <source>The step before</source>
        <translation>Bahagian sebelumnya</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 daripada %2</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Tunjukkan</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Langkau</translation>
    </message>
    <message>
        <source>Back to step %1</source>
        <extracomment>A step of a lesson that was skipped</extracomment>
        <translation>Kembali ke bahagian %1</translation>
    </message>
</context>
<context>
    <name>LessonWords</name>
    <message>
        <source>Point at each of your pits, and watch where the move would end.</source>
        <translation>Halakan penuding pada setiap lubang anda, dan lihat di mana langkahnya akan berakhir.</translation>
    </message>
    <message>
        <source>Look for an occupied front pit of yours that faces stones.</source>
        <translation>Cari lubang depan anda yang berisi dan bertentangan dengan lubang berisi.</translation>
    </message>
    <message>
        <source>Start a relay.</source>
        <translation>Mulakan satu sambungan.</translation>
    </message>
    <message>
        <source>Capture some stones.</source>
        <translation>Tembak beberapa biji buah.</translation>
    </message>
    <message>
        <source>Capture several pits with one move.</source>
        <translation>Tembak beberapa lubang dengan satu langkah.</translation>
    </message>
    <message>
        <source>Capture twice in one move.</source>
        <translation>Tembak dua kali dalam satu langkah.</translation>
    </message>
    <message>
        <source>Make a four in a pit of your own.</source>
        <translation>Cukupkan empat biji di lubang anda sendiri.</translation>
    </message>
    <message>
        <source>Sow past a pit of yours that holds three.</source>
        <translation>Semai melalui lubang anda yang berisi tiga biji.</translation>
    </message>
    <message>
        <source>Capture a mandarin.</source>
        <translation>Tembak satu pembesar.</translation>
    </message>
    <message>
        <source>Make a long sowing.</source>
        <translation>Buat semaian panjang.</translation>
    </message>
    <message>
        <source>Choose the pit with the most stones.</source>
        <translation>Pilih lubang yang paling banyak buahnya.</translation>
    </message>
    <message>
        <source>Capture all your opponent&apos;s stones.</source>
        <translation>Tembak semua buah lawan.</translation>
    </message>
    <message>
        <source>Bring in a stone, and sow it either way.</source>
        <translation>Masukkan sebiji buah, dan semai ke kiri atau kanan.</translation>
    </message>
    <message>
        <source>Capture, reach your house, and go on safari.</source>
        <translation>Tembak, sampai ke nyumba anda, dan pergi bersafari.</translation>
    </message>
    <message>
        <source>Send the captured stones in from the side that ends in your house.</source>
        <translation>Masukkan buah tembakan dari sebelah yang membawanya berakhir di nyumba anda.</translation>
    </message>
    <message>
        <source>Capture by reversing.</source>
        <translation>Tembak dengan berpatah balik.</translation>
    </message>
    <message>
        <source>Try one of your four leftmost pits.</source>
        <translation>Cuba salah satu daripada empat lubang paling kiri anda.</translation>
    </message>
    <message>
        <source>Win the game with this move.</source>
        <translation>Menangi permainan dengan langkah ini.</translation>
    </message>
    <message>
        <source>Try a pit with more stones, or one further along the row.</source>
        <translation>Cuba lubang yang lebih banyak buahnya, atau yang lebih ke hujung baris.</translation>
    </message>
    <message>
        <source>Look for a move that leaves a row empty.</source>
        <translation>Cari langkah yang mengosongkan satu baris.</translation>
    </message>
    <message>
        <source>Sow a stone into your store.</source>
        <translation>Semai sebiji buah ke dalam rumah anda.</translation>
    </message>
    <message>
        <source>Sow into your opponent&apos;s row.</source>
        <translation>Semai hingga ke baris lawan.</translation>
    </message>
    <message>
        <source>Earn an extra turn.</source>
        <translation>Dapatkan giliran tambahan.</translation>
    </message>
    <message>
        <source>Find the pit whose stones reach exactly to your store.</source>
        <translation>Cari lubang yang buahnya cukup-cukup sampai ke rumah anda.</translation>
    </message>
    <message>
        <source>Aim for a pit that already holds stones.</source>
        <translation>Sasarkan lubang yang sudah berisi buah.</translation>
    </message>
    <message>
        <source>Relaying home</source>
        <translation>Sambung ke rumah</translation>
    </message>
    <message>
        <source>A relay that ends in your store earns an extra turn too.</source>
        <translation>Sambungan yang berakhir di rumah anda juga memberikan giliran tambahan.</translation>
    </message>
    <message>
        <source>End a relay in your store.</source>
        <translation>Akhiri sambungan di rumah anda.</translation>
    </message>
    <message>
        <source>Aim for a pit that is one stone short of your store.</source>
        <translation>Sasarkan lubang yang kurang sebiji buah untuk sampai ke rumah anda.</translation>
    </message>
    <message>
        <source>Aim for an empty pit of yours that faces stones.</source>
        <translation>Sasarkan lubang kosong anda yang bertentangan dengan lubang berisi.</translation>
    </message>
    <message>
        <source>Aim for a pit of your opponent&apos;s with one or two stones.</source>
        <translation>Sasarkan lubang lawan yang berisi satu atau dua biji buah.</translation>
    </message>
    <message>
        <source>Capturing a run</source>
        <translation>Menembak sederet</translation>
    </message>
    <message>
        <source>Aim for a pit of your opponent&apos;s with an odd number of stones.</source>
        <translation>Sasarkan lubang lawan yang bilangan buahnya ganjil.</translation>
    </message>
    <message>
        <source>Take one pit and leave the other.</source>
        <translation>Tembak satu lubang dan biarkan yang satu lagi.</translation>
    </message>
    <message>
        <source>Claim a tuzdyk.</source>
        <translation>Dapatkan tuzdyk.</translation>
    </message>
    <message>
        <source>Aim for a pit of your opponent&apos;s with two stones.</source>
        <translation>Sasarkan lubang lawan yang berisi dua biji buah.</translation>
    </message>
    <message>
        <source>Using your tuzdyk</source>
        <translation>Menggunakan tuzdyk anda</translation>
    </message>
    <message>
        <source>The flag marks your tuzdyk. Whoever sows a stone there, it goes to your store.</source>
        <translation>Bendera menandakan tuzdyk anda. Sesiapa pun yang menyemai di situ, buahnya masuk ke rumah anda.</translation>
    </message>
    <message>
        <source>Sow a stone into your tuzdyk.</source>
        <translation>Semai sebiji buah ke dalam tuzdyk anda.</translation>
    </message>
    <message>
        <source>Defending</source>
        <translation>Bertahan</translation>
    </message>
    <message>
        <source>Your opponent captures in the same way. Watch for a full pit of yours that faces an empty one.</source>
        <translation>Lawan menembak dengan cara yang sama. Awasi lubang anda yang berisi dan bertentangan dengan lubang kosong.</translation>
    </message>
    <message>
        <source>End your turn so that nothing can be captured.</source>
        <translation>Tamatkan giliran anda tanpa meninggalkan buah yang boleh ditembak.</translation>
    </message>
    <message>
        <source>Move the stones that are in danger.</source>
        <translation>Alihkan buah yang terancam.</translation>
    </message>
    <message>
        <source>Make your opponent pass.</source>
        <translation>Paksa lawan melepaskan giliran.</translation>
    </message>
    <message>
        <source>Look for a capture that takes your store past half of the stones.</source>
        <translation>Cari tembakan yang menjadikan isi rumah anda lebih daripada separuh jumlah buah.</translation>
    </message>
    <message>
        <source>Choose a pit on your side. Its stones are dropped one by one, the way the arrows point.</source>
        <translation>Pilih lubang di sisi anda. Buahnya dijatuhkan satu demi satu, mengikut arah anak panah.</translation>
    </message>
    <message>
        <source>Your opponent now has nothing to capture.</source>
        <translation>Kini tiada apa-apa yang boleh ditembak oleh lawan.</translation>
    </message>
    <message>
        <source>That pit is yours for the rest of the game.</source>
        <translation>Lubang itu milik anda hingga permainan tamat.</translation>
    </message>
    <message numerus="yes">
        <source>Your move ended in just the right pit, and you captured %n stone(s).</source>
        <translation>
            <numerusform>Langkah anda berakhir di lubang yang tepat, dan anda menembak %n biji buah.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your last stone landed in your store, so you move again.</source>
        <translation>Buah terakhir anda jatuh di rumah anda, jadi anda main lagi.</translation>
    </message>
    <message numerus="yes">
        <source>The sowing met more stones, and went on with them %n time(s).</source>
        <translation>
            <numerusform>Semaian bertemu buah lain, dan bersambung dengan buah itu %n kali.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your opponent has no stones to sow, so you move again.</source>
        <translation>Lawan tiada buah untuk disemai, jadi anda main lagi.</translation>
    </message>
    <message>
        <source>A stone in your store is yours for good.</source>
        <translation>Buah di rumah anda kekal milik anda.</translation>
    </message>
    <message>
        <source>One stone fell into each pit along the way.</source>
        <translation>Sebiji buah jatuh ke dalam setiap lubang yang dilalui.</translation>
    </message>
    <message>
        <source>After a capture, look at the pit before it. If that can be captured too, you take it, and so on back along your opponent&apos;s row.</source>
        <translation>Selepas menembak, lihat lubang sebelumnya. Jika lubang itu juga boleh ditembak, anda mengambilnya, dan begitulah seterusnya ke belakang di sepanjang baris lawan.</translation>
    </message>
    <message numerus="yes">
        <source>You won %n stone(s) on the way.</source>
        <translation>
            <numerusform>Anda mendapat %n biji buah di pertengahan jalan.</numerusform>
        </translation>
    </message>
    <message>
        <source>Claim a pit.</source>
        <translation>Kuasai satu lubang.</translation>
    </message>
    <message>
        <source>Raid your opponent&apos;s claimed pit.</source>
        <translation>Rampas buah dari lubang yang dikuasai lawan.</translation>
    </message>
    <message>
        <source>Try to capture all your opponent&apos;s stones.</source>
        <translation>Cuba tembak semua buah lawan.</translation>
    </message>
    <message>
        <source>End in an empty pit that faces no stones.</source>
        <translation>Berhenti di lubang kosong yang bertentangan dengan lubang kosong.</translation>
    </message>
    <message>
        <source>Put a pit under takasia.</source>
        <translation>Kenakan takasia pada satu lubang.</translation>
    </message>
    <message>
        <source>Win stones on the way.</source>
        <translation>Dapatkan buah di pertengahan jalan.</translation>
    </message>
    <message>
        <source>Both of you sowed at the same time.</source>
        <translation>Anda berdua menyemai serentak.</translation>
    </message>
    <message>
        <source>Your opponent has chosen. Now choose any pit of yours.</source>
        <translation>Lawan sudah memilih. Sekarang pilih mana-mana lubang anda.</translation>
    </message>
    <message>
        <source>Leave all your opponent&apos;s pits empty.</source>
        <translation>Biarkan semua lubang lawan kosong.</translation>
    </message>
    <message>
        <source>End your sowing so that one empty pit lies before the square.</source>
        <translation>Tamatkan semaian supaya ada satu lubang kosong sebelum petak pembesar.</translation>
    </message>
    <message>
        <source>Get more than half of all the stones into your store, and you win.</source>
        <translation>Kumpulkan lebih separuh daripada semua buah di rumah anda, dan anda menang.</translation>
    </message>
    <message>
        <source>Look for small pits side by side, and end in the last of them.</source>
        <translation>Cari lubang bersebelahan yang sedikit buahnya, dan berhenti di lubang yang terakhir.</translation>
    </message>
</context>
<context>
    <name>ListColumns</name>
    <message>
        <source>Columns of the list</source>
        <translation>Lajur senarai</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nama</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Rating</translation>
    </message>
    <message>
        <source>School or team</source>
        <translation>Sekolah atau pasukan</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>Abaikan</translation>
    </message>
</context>
<context>
    <name>Loading</name>
    <message>
        <source>Reading your games…</source>
        <translation>Membaca permainan anda…</translation>
    </message>
</context>
<context>
    <name>MoveChip</name>
    <message>
        <source>Move %1: %2</source>
        <translation>Langkah %1: %2</translation>
    </message>
</context>
<context>
    <name>MoveDiagram</name>
    <message>
        <source>Yours</source>
        <extracomment>Marks the pit that the player has claimed as a tuzdyk</extracomment>
        <translation>Anda</translation>
    </message>
</context>
<context>
    <name>MoveList</name>
    <message>
        <source>Start of the game</source>
        <translation>Permulaan permainan</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>Langkah sebelumnya</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>Langkah seterusnya</translation>
    </message>
    <message>
        <source>Latest move</source>
        <translation>Langkah terkini</translation>
    </message>
    <message>
        <source>Replay this move</source>
        <translation>Ulang tayang langkah ini</translation>
    </message>
</context>
<context>
    <name>MoveQuestion</name>
    <message>
        <source>Hint</source>
        <translation>Petunjuk</translation>
    </message>
</context>
<context>
    <name>MoveStrip</name>
    <message>
        <source>No moves yet.</source>
        <translation>Belum ada langkah.</translation>
    </message>
</context>
<context>
    <name>MoveTree</name>
    <message>
        <source>Move tree</source>
        <translation>Cabang langkah</translation>
    </message>
</context>
<context>
    <name>MoveWords</name>
    <message numerus="yes">
        <source>%1: %n stone(s).</source>
        <translation>
            <numerusform>%1: %n biji buah.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Ends in the store after %n relay(s).</source>
        <translation>
            <numerusform>Berhenti di rumah selepas %n sambungan.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Ends in %1 after %n relay(s).</source>
        <translation>
            <numerusform>Berhenti di %1 selepas %n sambungan.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %n stone(s), the last lands in the store.</source>
        <translation>
            <numerusform>%1: %n biji buah, yang terakhir jatuh di rumah.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %n stone(s), the last lands in %2.</source>
        <translation>
            <numerusform>%1: %n biji buah, yang terakhir jatuh di %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>A grand slam, so it captures nothing.</source>
        <translation>Sapu bersih, jadi tiada buah ditembak.</translation>
    </message>
    <message>
        <source>Ends the game.</source>
        <translation>Menamatkan permainan.</translation>
    </message>
    <message>
        <source>%1 played %2.</source>
        <translation>%1 memainkan %2.</translation>
    </message>
    <message numerus="yes">
        <source>Relays %n time(s).</source>
        <translation>
            <numerusform>Bersambung %n kali.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Captures %n stone(s).</source>
        <translation>
            <numerusform>Menembak %n biji buah.</numerusform>
        </translation>
    </message>
    <message>
        <source>Claims %1 as a tuzdyk.</source>
        <translation>Menjadikan %1 tuzdyk.</translation>
    </message>
    <message>
        <source>Extra turn.</source>
        <translation>Giliran tambahan.</translation>
    </message>
    <message>
        <source>Grand slam: %1 would have taken every stone, and so captures nothing.</source>
        <extracomment>%1 is a player</extracomment>
        <translation>Sapu bersih: langkah %1 akan mengambil semua buah, jadi tiada buah ditembak.</translation>
    </message>
    <message>
        <source>%1 must feed %2, whose row is empty.</source>
        <translation>%1 mesti memberikan buah kepada %2, yang barisnya kosong.</translation>
    </message>
    <message>
        <source>%1 has no stones left to sow.</source>
        <translation>%1 tiada buah lagi untuk disemai.</translation>
    </message>
    <message>
        <source>Every pit is empty.</source>
        <translation>Semua lubang kosong.</translation>
    </message>
    <message>
        <source>%1 has more than half of the stones.</source>
        <translation>%1 memiliki lebih daripada separuh jumlah buah.</translation>
    </message>
    <message>
        <source>%1 cannot feed the empty row.</source>
        <translation>%1 tidak dapat memberikan buah kepada baris yang kosong.</translation>
    </message>
    <message>
        <source>The position has repeated, so each side takes its own row.</source>
        <translation>Posisi berulang, jadi setiap pihak mengambil buah di baris sendiri.</translation>
    </message>
    <message>
        <source>Relay</source>
        <translation>Sambung</translation>
    </message>
    <message numerus="yes">
        <source>Captures %n</source>
        <translation>
            <numerusform>Tembak %n</numerusform>
        </translation>
    </message>
    <message>
        <source>Tuzdyk</source>
        <translation>Tuzdyk</translation>
    </message>
    <message>
        <source>Grand slam: no capture</source>
        <translation>Sapu bersih: tiada tembakan</translation>
    </message>
    <message>
        <source>Extra turn</source>
        <translation>Giliran tambahan</translation>
    </message>
    <message numerus="yes">
        <source>%n leftover stone(s)</source>
        <translation>
            <numerusform>Baki %n biji buah</numerusform>
        </translation>
    </message>
    <message>
        <source>Swap: you take over your opponent&apos;s row and store, and they move next.</source>
        <translation>Tukar sisi: anda mengambil alih baris dan rumah lawan, kemudian giliran lawan.</translation>
    </message>
    <message>
        <source>Ends the round.</source>
        <translation>Menamatkan pusingan.</translation>
    </message>
    <message>
        <source>%1 is not sown.</source>
        <translation>%1 tidak disemai.</translation>
    </message>
    <message>
        <source>a mandarin square</source>
        <extracomment>Where a move ends, as in &quot;the last lands in a mandarin square&quot;</extracomment>
        <translation>petak pembesar</translation>
    </message>
    <message>
        <source>%1: a stone from the hand.</source>
        <translation>%1: sebiji buah dari tangan.</translation>
    </message>
    <message>
        <source>Ends in %1.</source>
        <translation>Berhenti di %1.</translation>
    </message>
    <message>
        <source>%1 swapped: the rows and the stores have changed sides.</source>
        <translation>%1 bertukar sisi: baris dan rumah sudah bertukar tempat.</translation>
    </message>
    <message>
        <source>Sows clockwise.</source>
        <translation>Menyemai mengikut arah jam.</translation>
    </message>
    <message>
        <source>Sows counter-clockwise.</source>
        <translation>Menyemai melawan arah jam.</translation>
    </message>
    <message>
        <source>Only two stones leave the house.</source>
        <translation>Hanya dua biji buah keluar dari nyumba.</translation>
    </message>
    <message>
        <source>Goes on safari from the house.</source>
        <translation>Bersafari dari nyumba.</translation>
    </message>
    <message>
        <source>Gives up the house.</source>
        <translation>Melepaskan nyumba.</translation>
    </message>
    <message numerus="yes">
        <source>Reverses %n time(s).</source>
        <translation>
            <numerusform>Berpatah balik %n kali.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Captures %n mandarin(s).</source>
        <translation>
            <numerusform>Menembak %n pembesar.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Gives the opponent %n stone(s).</source>
        <translation>
            <numerusform>Memberi lawan %n biji buah.</numerusform>
        </translation>
    </message>
    <message>
        <source>Puts %1 under takasia.</source>
        <translation>Mengenakan takasia pada %1.</translation>
    </message>
    <message>
        <source>The round ends %1, and %2 opens the next.</source>
        <extracomment>The two stores, and the player who opens the next round or set</extracomment>
        <translation>Pusingan tamat %1, dan %2 memulakan yang seterusnya.</translation>
    </message>
    <message>
        <source>%1 may swap sides instead of sowing.</source>
        <translation>%1 boleh bertukar sisi sebagai ganti menyemai.</translation>
    </message>
    <message>
        <source>%1 has no legal move.</source>
        <translation>%1 tiada langkah yang sah.</translation>
    </message>
    <message>
        <source>The front row of %1 is empty.</source>
        <translation>Baris depan %1 kosong.</translation>
    </message>
    <message>
        <source>%1 has captured at both ends in one move.</source>
        <translation>%1 menembak di kedua-dua hujung dalam satu langkah.</translation>
    </message>
    <message>
        <source>Both mandarin squares are empty.</source>
        <translation>Kedua-dua petak pembesar kosong.</translation>
    </message>
    <message>
        <source>The position has repeated.</source>
        <translation>Posisi telah berulang.</translation>
    </message>
    <message>
        <source>Takasia</source>
        <translation>Takasia</translation>
    </message>
    <message>
        <source>Four</source>
        <extracomment>A pit has reached four stones, and is taken</extracomment>
        <translation>Empat</translation>
    </message>
    <message>
        <source>Mandarin</source>
        <translation>Pembesar</translation>
    </message>
    <message>
        <source>To the opponent</source>
        <translation>Kepada lawan</translation>
    </message>
    <message>
        <source>Seeding</source>
        <translation>Isi semula</translation>
    </message>
    <message>
        <source>Two from the house</source>
        <translation>Dua dari nyumba</translation>
    </message>
    <message>
        <source>Safari</source>
        <translation>Safari</translation>
    </message>
    <message>
        <source>Reverse</source>
        <translation>Patah balik</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>Tukar</translation>
    </message>
    <message>
        <source>Next round</source>
        <translation>Pusingan baharu</translation>
    </message>
    <message>
        <source>Claims %1.</source>
        <extracomment>%1 is a pit</extracomment>
        <translation>Menguasai %1.</translation>
    </message>
    <message>
        <source>%1 cannot move, and passes.</source>
        <translation>%1 tiada langkah dan melepaskan giliran.</translation>
    </message>
    <message numerus="yes">
        <source>%1 has %n stone(s) or more.</source>
        <translation>
            <numerusform>%1 mempunyai %n biji buah atau lebih.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No more than %n stone(s) are left in play.</source>
        <translation>
            <numerusform>Buah yang masih dimainkan tidak lebih daripada %n biji.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 takes the last stones.</source>
        <translation>%1 mengambil baki buah yang terakhir.</translation>
    </message>
    <message>
        <source>Claimed</source>
        <extracomment>A pit has just been claimed</extracomment>
        <translation>Dikuasai</translation>
    </message>
    <message>
        <source>No move: pass</source>
        <translation>Tiada langkah: lepas giliran</translation>
    </message>
    <message numerus="yes">
        <source>Takes %n stone(s) in a raid.</source>
        <translation>
            <numerusform>Merampas %n biji buah.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has chosen a pit, in secret.</source>
        <translation>%1 sudah memilih lubang secara rahsia.</translation>
    </message>
    <message>
        <source>%1 sowed %2 while %3 sowed %4.</source>
        <extracomment>Two players and their pits</extracomment>
        <translation>%1 menyemai dari %2, sementara %3 menyemai dari %4.</translation>
    </message>
    <message numerus="yes">
        <source>%1 captured %n stone(s).</source>
        <translation>
            <numerusform>%1 menembak %n biji buah.</numerusform>
        </translation>
    </message>
    <message>
        <source>Now you take turns, and %1 begins.</source>
        <translation>Sekarang main bergilir, dan %1 mula dahulu.</translation>
    </message>
    <message>
        <source>Both choose a pit in secret, and then sow at the same time.</source>
        <translation>Kedua-dua pemain memilih lubang secara rahsia, kemudian menyemai serentak.</translation>
    </message>
    <message>
        <source>%1 chooses first, while %2 looks away.</source>
        <translation>%1 memilih dahulu, sementara %2 memandang ke arah lain.</translation>
    </message>
    <message>
        <source>To the store</source>
        <translation>Ke rumah</translation>
    </message>
    <message>
        <source>Together!</source>
        <extracomment>Both players sow at the same time</extracomment>
        <translation>Serentak!</translation>
    </message>
    <message>
        <source>Both choose again</source>
        <translation>Sama-sama pilih semula</translation>
    </message>
    <message>
        <source>%1 chooses first.</source>
        <translation>%1 memilih dahulu.</translation>
    </message>
    <message>
        <source>%1 has only empty pits, and seeds them from the store.</source>
        <translation>Semua lubang %1 kosong, lalu diisi semula dari rumah.</translation>
    </message>
    <message>
        <source>%1 has no stones to seed the pits with.</source>
        <translation>%1 tiada buah untuk mengisi lubang.</translation>
    </message>
    <message>
        <source>Neither finished first, so both choose again.</source>
        <translation>Tiada yang selesai dahulu, jadi kedua-duanya memilih semula.</translation>
    </message>
</context>
<context>
    <name>NameField</name>
    <message>
        <source>Known players</source>
        <translation>Pemain sedia ada</translation>
    </message>
</context>
<context>
    <name>Navigator</name>
    <message>
        <source>Leave the game with the other machine first.</source>
        <translation>Tinggalkan dahulu permainan dengan komputer lain itu.</translation>
    </message>
</context>
<context>
    <name>NetworkBar</name>
    <message>
        <source>It is your turn.</source>
        <translation>Giliran anda.</translation>
    </message>
    <message>
        <source>It is your opponent&apos;s turn.</source>
        <translation>Sekarang giliran lawan anda.</translation>
    </message>
    <message>
        <source>%1 has %2 left.</source>
        <translation>Masa %1 tinggal %2.</translation>
    </message>
    <message>
        <source>Change the game</source>
        <translation>Tukar permainan</translation>
    </message>
    <message>
        <source>Enter an invitation</source>
        <translation>Masukkan jemputan</translation>
    </message>
    <message>
        <source>Invitation</source>
        <translation>Jemputan</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Terima</translation>
    </message>
    <message>
        <source>Decline</source>
        <translation>Tolak</translation>
    </message>
    <message>
        <source>Claim the game</source>
        <extracomment>Takes the win from a player who stays away</extracomment>
        <translation>Tuntut kemenangan</translation>
    </message>
    <message>
        <source>Back to the board</source>
        <translation>Kembali ke papan</translation>
    </message>
</context>
<context>
    <name>NetworkWords</name>
    <message>
        <source>The two machines have versions of Sowstone that cannot play each other. Update both.</source>
        <translation>Versi Sowstone pada kedua-dua komputer tidak dapat bermain bersama. Kemas kini kedua-duanya.</translation>
    </message>
    <message>
        <source>The code is wrong. Check the invitation.</source>
        <translation>Kod salah. Semak jemputan itu.</translation>
    </message>
    <message>
        <source>The machine at the host&apos;s address does not know this game. Ask the host for the invitation, and join with it.</source>
        <translation>Komputer di alamat hos tidak mengenali permainan ini. Minta jemputan daripada hos, dan sertai dengannya.</translation>
    </message>
    <message>
        <source>There were too many wrong tries. Wait a minute, and try again.</source>
        <translation>Terlalu banyak cubaan yang salah. Tunggu seminit dan cuba lagi.</translation>
    </message>
    <message>
        <source>Someone else has taken the seat in that game.</source>
        <translation>Orang lain sudah mengambil tempat dalam permainan itu.</translation>
    </message>
    <message>
        <source>The host is busy with someone else. Try again in a moment.</source>
        <translation>Hos sedang sibuk dengan orang lain. Cuba lagi sebentar nanti.</translation>
    </message>
    <message>
        <source>The guest&apos;s Sowstone does not have this game. Update it, or choose another game.</source>
        <translation>Sowstone tetamu tidak mempunyai permainan ini. Kemas kini, atau pilih permainan lain.</translation>
    </message>
    <message>
        <source>The connection was closed, because a message could not be accepted.</source>
        <translation>Sambungan ditutup kerana satu mesej tidak dapat diterima.</translation>
    </message>
    <message>
        <source>The connection was closed, because a move or a claim broke the rules.</source>
        <translation>Sambungan ditutup kerana satu langkah atau tuntutan melanggar peraturan.</translation>
    </message>
    <message>
        <source>One machine has an older copy of this game. To go on, the guest joins with the invitation that the host now sees.</source>
        <translation>Satu komputer mempunyai salinan lama permainan ini. Untuk meneruskan, tetamu menyertai dengan jemputan yang kini dilihat oleh hos.</translation>
    </message>
    <message>
        <source>Nobody is hosting a game at %1. Check the invitation, and that the host&apos;s firewall lets its port through.</source>
        <translation>Tiada sesiapa menjadi hos di %1. Semak jemputan, dan pastikan tembok api hos membenarkan portnya.</translation>
    </message>
    <message>
        <source>%1 does not answer. Check the address, that both machines are on one network, and that no firewall blocks the port.</source>
        <translation>%1 tidak menjawab. Semak alamat, pastikan kedua-dua komputer dalam satu rangkaian dan tiada tembok api menyekat port.</translation>
    </message>
    <message>
        <source>Your router has no address of its own on the internet, so no guest can reach it.</source>
        <translation>Penghala anda tiada alamat sendiri di internet, jadi tetamu tidak dapat mencapainya.</translation>
    </message>
    <message>
        <source>Your router did not answer.</source>
        <translation>Penghala anda tidak menjawab.</translation>
    </message>
    <message>
        <source>Your router would not open a port.</source>
        <translation>Penghala anda enggan membuka port.</translation>
    </message>
    <message>
        <source>In its settings, switch on UPnP or forward TCP port %1 to this machine.</source>
        <translation>Dalam tetapannya, hidupkan UPnP atau majukan port TCP %1 ke komputer ini.</translation>
    </message>
    <message>
        <source>Your friend can host instead, or you can share a VPN.</source>
        <translation>Rakan anda boleh menjadi hos, atau anda boleh berkongsi VPN.</translation>
    </message>
</context>
<context>
    <name>NewGameView</name>
    <message>
        <source>Who starts</source>
        <translation>Siapa mula</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>Jam</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Main</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Permainan baharu</translation>
    </message>
    <message>
        <source>Choose a game</source>
        <translation>Pilih permainan</translation>
    </message>
    <message>
        <source>Random start</source>
        <translation>Permulaan rawak</translation>
    </message>
    <message>
        <source>Arrange the stones</source>
        <translation>Susun buah</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Pemain</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Lawan</translation>
    </message>
    <message>
        <source>Host this game</source>
        <extracomment>For a guest at another machine</extracomment>
        <translation>Jadi hos permainan ini</translation>
    </message>
    <message>
        <source>Join a game</source>
        <translation>Sertai permainan</translation>
    </message>
    <message>
        <source>Tournaments</source>
        <translation>Kejohanan</translation>
    </message>
    <message>
        <source>Change the game</source>
        <translation>Tukar permainan</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Anda</translation>
    </message>
    <message>
        <source>Offer this game</source>
        <extracomment>Proposes the game that has been set up to the player at the other machine</extracomment>
        <translation>Tawarkan permainan ini</translation>
    </message>
    <message>
        <source>A new start each time, alike on both sides. Not rated.</source>
        <translation>Susunan baharu setiap kali, sama di kedua-dua belah. Tanpa rating.</translation>
    </message>
</context>
<context>
    <name>NewTournamentView</name>
    <message>
        <source>New tournament</source>
        <translation>Kejohanan baharu</translation>
    </message>
    <message>
        <source>Begin</source>
        <extracomment>Begins a tournament</extracomment>
        <translation>Mula</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nama</translation>
    </message>
    <message>
        <source>Choose a game</source>
        <translation>Pilih permainan</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>Jam</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Tie-breaks</source>
        <translation>Pemutus seri</translation>
    </message>
</context>
<context>
    <name>Notation</name>
    <message>
        <source>Moves and comments</source>
        <translation>Langkah dan komen</translation>
    </message>
    <message>
        <source>No moves yet.</source>
        <translation>Belum ada langkah.</translation>
    </message>
</context>
<context>
    <name>NotationWords</name>
    <message>
        <source>%1 (own row)</source>
        <extracomment>A pit&apos;s number and its row, as in &quot;the last lands in 6 (own row)&quot;</extracomment>
        <translation>%1 (baris sendiri)</translation>
    </message>
    <message>
        <source>%1 (opponent&apos;s row)</source>
        <translation>%1 (baris lawan)</translation>
    </message>
</context>
<context>
    <name>NoticeBar</name>
    <message>
        <source>Dismiss</source>
        <translation>Tutup</translation>
    </message>
</context>
<context>
    <name>NumberButton</name>
    <message>
        <source>Done</source>
        <extracomment>A step or a puzzle has been completed</extracomment>
        <translation>Selesai</translation>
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
        <translation>Tuk, tuk, tuk! Saya suka betul menyemai.</translation>
    </message>
    <message>
        <source>Kirpi</source>
        <extracomment>The name of a hedgehog</extracomment>
        <translation>Kirpi</translation>
    </message>
    <message>
        <source>I grab whatever is under my nose.</source>
        <translation>Apa sahaja di depan hidung, saya sambar!</translation>
    </message>
    <message>
        <source>Kiko</source>
        <extracomment>The name of a monkey</extracomment>
        <translation>Kiko</translation>
    </message>
    <message>
        <source>I see your tricks. Well, most of them.</source>
        <translation>Saya nampak semua helah anda. Eh, hampir semua.</translation>
    </message>
    <message>
        <source>Twiga</source>
        <extracomment>The name of a giraffe</extracomment>
        <translation>Twiga</translation>
    </message>
    <message>
        <source>From up here I can see a few moves ahead.</source>
        <translation>Dari atas sini, saya nampak beberapa langkah ke hadapan.</translation>
    </message>
    <message>
        <source>Bota</source>
        <extracomment>The name of a camel</extracomment>
        <translation>Bota</translation>
    </message>
    <message>
        <source>I am patient, and I seldom slip.</source>
        <translation>Saya penyabar, dan jarang tersilap.</translation>
    </message>
    <message>
        <source>Puli</source>
        <extracomment>The name of a tiger</extracomment>
        <translation>Puli</translation>
    </message>
    <message>
        <source>One careless move, and I pounce.</source>
        <translation>Sekali anda cuai, saya terkam.</translation>
    </message>
    <message>
        <source>Anansi</source>
        <extracomment>The name of a spider</extracomment>
        <translation>Anansi</translation>
    </message>
    <message>
        <source>Every move of mine is a thread in my web.</source>
        <translation>Setiap langkah saya ialah benang pada sarang saya.</translation>
    </message>
    <message>
        <source>Mzee</source>
        <extracomment>The name of an old tortoise</extracomment>
        <translation>Mzee</translation>
    </message>
    <message>
        <source>Take your time. I have seen how this ends.</source>
        <translation>Tak perlu tergesa-gesa. Saya sudah tahu kesudahannya.</translation>
    </message>
    <message>
        <source>Echo</source>
        <extracomment>The name of a parrot</extracomment>
        <translation>Gema</translation>
    </message>
    <message>
        <source>I play as well as you do, and I grow with you.</source>
        <translation>Saya bermain sehebat anda, dan makin pandai bersama anda.</translation>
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
        <translation>Tidak dinilai</translation>
    </message>
</context>
<context>
    <name>OptionWords</name>
    <message>
        <source>Pits</source>
        <translation>Lubang</translation>
    </message>
    <message>
        <source>How many pits each player has.</source>
        <translation>Bilangan lubang setiap pemain.</translation>
    </message>
    <message>
        <source>Stones</source>
        <translation>Buah</translation>
    </message>
    <message>
        <source>How many stones each pit starts with.</source>
        <translation>Bilangan buah dalam setiap lubang pada permulaan.</translation>
    </message>
    <message>
        <source>Capture</source>
        <translation>Tembak</translation>
    </message>
    <message>
        <source>What happens when your last stone lands in an empty pit of yours. Usually it captures only if there are stones opposite.</source>
        <translation>Apa yang berlaku apabila buah terakhir anda jatuh di lubang kosong anda. Biasanya ia menembak hanya jika lubang bertentangan berisi.</translation>
    </message>
    <message>
        <source>Leftovers</source>
        <translation>Baki buah</translation>
    </message>
    <message>
        <source>Who gets the stones that are still on the board at the end.</source>
        <translation>Siapa yang mendapat buah yang masih ada di papan apabila permainan tamat.</translation>
    </message>
    <message>
        <source>Grand slam</source>
        <translation>Sapu bersih</translation>
    </message>
    <message>
        <source>A grand slam is a move that would capture all your opponent&apos;s stones.</source>
        <translation>Sapu bersih ialah langkah yang akan menembak semua buah lawan.</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Pusingan</translation>
    </message>
    <message>
        <source>What you win in one round, you play the next with.</source>
        <translation>Buah yang anda menangi dalam satu pusingan digunakan untuk pusingan seterusnya.</translation>
    </message>
    <message>
        <source>Sets</source>
        <translation>Set</translation>
    </message>
    <message>
        <source>Each set is a whole game, and whoever wins more of them wins the match.</source>
        <translation>Setiap set ialah satu permainan penuh, dan sesiapa yang memenangi lebih banyak set memenangi perlawanan.</translation>
    </message>
    <message>
        <source>Pie rule</source>
        <translation>Tukar sisi</translation>
    </message>
    <message>
        <source>The second player may take over the first one&apos;s opening.</source>
        <translation>Pemain kedua boleh mengambil alih pembukaan pemain pertama.</translation>
    </message>
    <message>
        <source>A mandarin is worth</source>
        <translation>Nilai pembesar</translation>
    </message>
    <message>
        <source>How many stones a captured mandarin counts as.</source>
        <translation>Berapa biji buah nilai satu pembesar yang ditembak.</translation>
    </message>
    <message>
        <source>Young mandarin</source>
        <translation>Pembesar muda</translation>
    </message>
    <message>
        <source>A mandarin is young while its square holds fewer than five stones.</source>
        <translation>Pembesar masih muda selagi petaknya berisi kurang daripada lima biji buah.</translation>
    </message>
    <message>
        <source>An empty square</source>
        <translation>Petak kosong</translation>
    </message>
    <message>
        <source>Whether you can capture across a mandarin square that has been emptied.</source>
        <translation>Sama ada anda boleh menembak melangkau petak pembesar yang sudah kosong.</translation>
    </message>
    <message>
        <source>Fours go to</source>
        <translation>Empat biji untuk</translation>
    </message>
    <message>
        <source>A pit that reaches four stones is taken at once.</source>
        <translation>Lubang yang isinya mencapai empat biji terus diambil.</translation>
    </message>
    <message>
        <source>After a capture</source>
        <translation>Selepas menembak</translation>
    </message>
    <message>
        <source>Whether a capture ends your move.</source>
        <translation>Sama ada tembakan menamatkan langkah anda.</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>Pembukaan</translation>
    </message>
    <message>
        <source>Together, both choose in secret and sow at the same time, so that nobody is first.</source>
        <translation>Jika serentak, kedua-dua pemain memilih secara rahsia dan menyemai pada masa yang sama, jadi tiada siapa yang dahulu.</translation>
    </message>
    <message>
        <source>A lap first</source>
        <translation>Satu keliling dahulu</translation>
    </message>
    <message>
        <source>A move captures only once it has passed your store.</source>
        <translation>Langkah hanya boleh menembak setelah melalui rumah anda.</translation>
    </message>
    <message>
        <source>Next round opened by</source>
        <translation>Pembuka pusingan seterusnya</translation>
    </message>
    <message>
        <source>Who begins each round after the first.</source>
        <translation>Siapa yang memulakan setiap pusingan selepas yang pertama.</translation>
    </message>
    <message>
        <source>Stones to win</source>
        <translation>Buah untuk menang</translation>
    </message>
    <message>
        <source>With 40, a close game is a draw. With 36, more than half is enough.</source>
        <translation>Dengan 40, beza tipis dikira seri. Dengan 36, lebih daripada separuh sudah cukup.</translation>
    </message>
    <message>
        <source>Feeding</source>
        <translation>Memberi buah</translation>
    </message>
    <message>
        <source>Which move you must play while your opponent&apos;s row is empty.</source>
        <translation>Langkah yang mesti anda mainkan semasa baris lawan kosong.</translation>
    </message>
    <message>
        <source>Opponent&apos;s first pit</source>
        <translation>Lubang pertama lawan</translation>
    </message>
    <message>
        <source>Whether a move that ends there can capture it.</source>
        <translation>Sama ada langkah yang berakhir di situ boleh menembaknya.</translation>
    </message>
    <message>
        <source>Your last pit</source>
        <translation>Lubang terakhir anda</translation>
    </message>
    <message>
        <source>With very few stones it cannot be sown. If you have no other move, they go to a store.</source>
        <translation>Jika buahnya terlalu sedikit, ia tidak boleh disemai. Jika anda tiada langkah lain, buah itu masuk ke salah satu rumah.</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>Biasa</translation>
    </message>
    <message>
        <source>Empty too</source>
        <translation>Kosong juga</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Tiada</translation>
    </message>
    <message>
        <source>To their owner</source>
        <translation>Kepada pemilik</translation>
    </message>
    <message>
        <source>To the empty row</source>
        <translation>Ke baris kosong</translation>
    </message>
    <message>
        <source>Captures nothing</source>
        <translation>Tiada tembakan</translation>
    </message>
    <message>
        <source>Forbidden</source>
        <translation>Dilarang</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Tiada</translation>
    </message>
    <message>
        <source>On</source>
        <translation>Ada</translation>
    </message>
    <message>
        <source>Can be captured</source>
        <translation>Boleh ditembak</translation>
    </message>
    <message>
        <source>Protected</source>
        <translation>Dilindungi</translation>
    </message>
    <message>
        <source>Is a gap</source>
        <translation>Dikira ruang</translation>
    </message>
    <message>
        <source>Stops the move</source>
        <translation>Hentikan langkah</translation>
    </message>
    <message>
        <source>The pit&apos;s owner</source>
        <translation>Pemilik lubang</translation>
    </message>
    <message>
        <source>The sower</source>
        <translation>Penyemai</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Berhenti</translation>
    </message>
    <message>
        <source>Sow on</source>
        <translation>Teruskan</translation>
    </message>
    <message>
        <source>In turns</source>
        <translation>Bergilir</translation>
    </message>
    <message>
        <source>Together</source>
        <translation>Serentak</translation>
    </message>
    <message>
        <source>The loser</source>
        <translation>Yang tewas</translation>
    </message>
    <message>
        <source>The winner</source>
        <translation>Yang menang</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>Kedua-duanya</translation>
    </message>
    <message>
        <source>As much as you can</source>
        <translation>Sebanyak mungkin</translation>
    </message>
    <message>
        <source>From the fullest pit</source>
        <translation>Dari lubang paling penuh</translation>
    </message>
    <message>
        <source>Any that reaches</source>
        <translation>Asalkan sampai</translation>
    </message>
    <message>
        <source>Given up</source>
        <translation>Diserahkan</translation>
    </message>
    <message>
        <source>May capture</source>
        <translation>Boleh menembak</translation>
    </message>
    <message>
        <source>Kept</source>
        <translation>Kekal milik anda</translation>
    </message>
</context>
<context>
    <name>PairingList</name>
    <message>
        <source>Board</source>
        <extracomment>One of the numbered places at which a round&apos;s games are played</extracomment>
        <translation>Papan</translation>
    </message>
    <message>
        <source>South starts</source>
        <translation>Selatan mula</translation>
    </message>
    <message>
        <source>North</source>
        <translation>Utara</translation>
    </message>
    <message>
        <source>Pairings</source>
        <translation>Padanan</translation>
    </message>
</context>
<context>
    <name>PairingMenu</name>
    <message>
        <source>Look at the game</source>
        <translation>Lihat permainan</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Teruskan</translation>
    </message>
    <message>
        <source>Play it here</source>
        <translation>Main di sini</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>%1 menang</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Seri</translation>
    </message>
    <message>
        <source>%1 did not come</source>
        <extracomment>A game of a tournament is lost by forfeit</extracomment>
        <translation>%1 tidak hadir</translation>
    </message>
    <message>
        <source>Neither came</source>
        <translation>Kedua-duanya tidak hadir</translation>
    </message>
    <message>
        <source>Swap sides</source>
        <translation>Tukar sisi</translation>
    </message>
    <message>
        <source>Change the pairing…</source>
        <translation>Ubah padanan…</translation>
    </message>
    <message>
        <source>Mark an absence…</source>
        <translation>Tanda tidak hadir…</translation>
    </message>
</context>
<context>
    <name>PairingRow</name>
    <message>
        <source>%1 against %2</source>
        <translation>%1 lawan %2</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Teruskan</translation>
    </message>
    <message>
        <source>Board %1</source>
        <translation>Papan %1</translation>
    </message>
</context>
<context>
    <name>Passage</name>
    <message>
        <source>Not legal: %1</source>
        <translation>Tidak sah: %1</translation>
    </message>
</context>
<context>
    <name>People</name>
    <message>
        <source>A name cannot be empty.</source>
        <translation>Nama tidak boleh kosong.</translation>
    </message>
    <message>
        <source>There is already a player called &quot;%1&quot;. Merge the two if they are one person.</source>
        <translation>Pemain bernama &quot;%1&quot; sudah ada. Gabungkan kedua-duanya jika mereka orang yang sama.</translation>
    </message>
    <message>
        <source>Another player in the same tournament is called &quot;%1&quot;.</source>
        <translation>Pemain lain dalam kejohanan yang sama bernama &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>Choose two different players to merge.</source>
        <translation>Pilih dua pemain berlainan untuk digabungkan.</translation>
    </message>
    <message>
        <source>There is no player called &quot;%1&quot;.</source>
        <translation>Tiada pemain bernama &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>These two are in the same tournament, so they cannot be one person.</source>
        <translation>Kedua-duanya dalam kejohanan yang sama, jadi tidak mungkin orang yang sama.</translation>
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
        <translation>Tambah orang…</translation>
    </message>
</context>
<context>
    <name>PersonDialog</name>
    <message>
        <source>What is your name?</source>
        <translation>Siapakah nama anda?</translation>
    </message>
    <message>
        <source>Add a person</source>
        <translation>Tambah orang</translation>
    </message>
    <message>
        <source>Name and picture</source>
        <translation>Nama dan gambar</translation>
    </message>
    <message>
        <source>Your games and progress are kept under it, on this computer only.</source>
        <translation>Permainan dan kemajuan anda disimpan dengan nama ini, pada komputer ini sahaja.</translation>
    </message>
    <message>
        <source>Not now</source>
        <extracomment>Leaves a question unanswered</extracomment>
        <translation>Bukan sekarang</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Batal</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Tambah</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Simpan</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nama</translation>
    </message>
    <message>
        <source>Fox</source>
        <translation>Rubah</translation>
    </message>
    <message>
        <source>Frog</source>
        <translation>Katak</translation>
    </message>
    <message>
        <source>Panda</source>
        <translation>Panda</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>Burung hantu</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>Kucing</translation>
    </message>
    <message>
        <source>Elephant</source>
        <translation>Gajah</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation>Arnab</translation>
    </message>
    <message>
        <source>Penguin</source>
        <translation>Penguin</translation>
    </message>
    <message>
        <source>Lion</source>
        <translation>Singa</translation>
    </message>
    <message>
        <source>Koala</source>
        <translation>Koala</translation>
    </message>
    <message>
        <source>Bear</source>
        <translation>Beruang</translation>
    </message>
    <message>
        <source>Chick</source>
        <translation>Anak ayam</translation>
    </message>
</context>
<context>
    <name>PieceWords</name>
    <message>
        <source>seed seeds</source>
        <translation>buah buahnya</translation>
    </message>
    <message>
        <source>shell shells</source>
        <translation>buah buahnya</translation>
    </message>
    <message>
        <source>ball balls</source>
        <translation>buah buahnya</translation>
    </message>
    <message>
        <source>marble marbles</source>
        <translation>buah buahnya</translation>
    </message>
    <message>
        <source>stone stones</source>
        <extracomment>Every form that your other messages have of their word for a playing piece, with spaces between. The four other lists give the same forms in the same order, and replace these word for word. Repeat this list there if your word suits any piece, or if no word of the same gender does.</extracomment>
        <translation>buah buahnya</translation>
    </message>
</context>
<context>
    <name>PitButton</name>
    <message numerus="yes">
        <source>%1, store: %n stone(s)</source>
        <extracomment>For a screen reader. %1 is a player</extracomment>
        <translation>
            <numerusform>%1, rumah: %n biji buah</numerusform>
        </translation>
    </message>
    <message>
        <source>%2, pit %1: tuzdyk of %3</source>
        <extracomment>For a screen reader: a pit&apos;s name, its row&apos;s owner, and the player who claimed it</extracomment>
        <translation>%2, lubang %1: tuzdyk milik %3</translation>
    </message>
    <message numerus="yes">
        <source>%2, pit %1: %n stone(s)</source>
        <extracomment>A pit, for a screen reader: its owner, its name and its stones</extracomment>
        <translation>
            <numerusform>%2, lubang %1: %n biji buah</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, in hand: %n stone(s)</source>
        <extracomment>For a screen reader. %1 is a player</extracomment>
        <translation>
            <numerusform>%1, di tangan: %n biji buah</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Mandarin square: the mandarin and %n stone(s)</source>
        <extracomment>For a screen reader</extracomment>
        <translation>
            <numerusform>Petak pembesar: pembesar dan %n biji buah</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Mandarin square: %n stone(s)</source>
        <translation>
            <numerusform>Petak pembesar: %n biji buah</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, store: a debt of %n</source>
        <extracomment>For a screen reader. %1 is a player</extracomment>
        <translation>
            <numerusform>%1, rumah: hutang %n</numerusform>
        </translation>
    </message>
    <message>
        <source>%2, pit %1: closed</source>
        <extracomment>For a screen reader: a pit&apos;s name and its owner</extracomment>
        <translation>%2, lubang %1: ditutup</translation>
    </message>
    <message>
        <source>%1, the house</source>
        <extracomment>For a screen reader. %1 is a pit with its stones</extracomment>
        <translation>%1, nyumba</translation>
    </message>
    <message>
        <source>%1, under takasia</source>
        <translation>%1, dikenakan takasia</translation>
    </message>
    <message>
        <source>%1, claimed by %2</source>
        <extracomment>For a screen reader. %1 is a pit with its stones, and %2 a player</extracomment>
        <translation>%1, dikuasai oleh %2</translation>
    </message>
    <message>
        <source>%1, barred for this move</source>
        <extracomment>For a screen reader. %1 is a pit with its stones</extracomment>
        <translation>%1, disekat untuk langkah ini</translation>
    </message>
    <message>
        <source>%1, not yet played</source>
        <translation>%1, belum dimainkan</translation>
    </message>
</context>
<context>
    <name>PitValue</name>
    <message>
        <source>Best move</source>
        <translation>Langkah terbaik</translation>
    </message>
</context>
<context>
    <name>PlayWords</name>
    <message>
        <source>This pit is not sown.</source>
        <translation>Lubang ini tidak disemai.</translation>
    </message>
    <message numerus="yes">
        <source>You pick up and sow again %n time(s).</source>
        <extracomment>The sowing goes on from other pits</extracomment>
        <translation>
            <numerusform>Anda mengambil dan menyemai lagi %n kali.</numerusform>
        </translation>
    </message>
    <message>
        <source>You end in your store.</source>
        <translation>Anda berhenti di rumah anda.</translation>
    </message>
    <message numerus="yes">
        <source>You capture %n stone(s).</source>
        <translation>
            <numerusform>Anda menembak %n biji buah.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You capture %n mandarin(s).</source>
        <translation>
            <numerusform>Anda menembak %n pembesar.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your opponent gets %n stone(s).</source>
        <translation>
            <numerusform>Lawan anda mendapat %n biji buah.</numerusform>
        </translation>
    </message>
    <message>
        <source>You claim a pit.</source>
        <translation>Anda menguasai satu lubang.</translation>
    </message>
    <message>
        <source>A pit of your opponent&apos;s comes under takasia.</source>
        <translation>Satu lubang lawan dikenakan takasia.</translation>
    </message>
    <message>
        <source>You go again.</source>
        <translation>Anda main lagi.</translation>
    </message>
    <message numerus="yes">
        <source>You got %n stone(s).</source>
        <translation>
            <numerusform>Anda mendapat %n biji buah.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 got %n stone(s).</source>
        <translation>
            <numerusform>%1 mendapat %n biji buah.</numerusform>
        </translation>
    </message>
    <message>
        <source>The pit with the lock is under takasia.</source>
        <translation>Lubang bertanda kunci dikenakan takasia.</translation>
    </message>
    <message numerus="yes">
        <source>You captured %n stone(s)!</source>
        <translation>
            <numerusform>Anda menembak %n biji buah!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You captured %n mandarin(s)!</source>
        <translation>
            <numerusform>Anda menembak %n pembesar!</numerusform>
        </translation>
    </message>
    <message>
        <source>You claimed a pit!</source>
        <translation>Anda menguasai satu lubang!</translation>
    </message>
    <message>
        <source>Extra turn!</source>
        <translation>Giliran tambahan!</translation>
    </message>
    <message numerus="yes">
        <source>%1 captured %n mandarin(s).</source>
        <translation>
            <numerusform>%1 menembak %n pembesar.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 claimed a pit.</source>
        <translation>%1 menguasai satu lubang.</translation>
    </message>
    <message>
        <source>%1 goes again.</source>
        <translation>%1 main lagi.</translation>
    </message>
    <message>
        <source>You may not take them all, so you capture nothing.</source>
        <translation>Anda tidak boleh mengambil semuanya, jadi tiada buah ditembak.</translation>
    </message>
    <message>
        <source>That ends the game.</source>
        <translation>Dengan itu, permainan tamat.</translation>
    </message>
    <message>
        <source>That ends the round.</source>
        <translation>Dengan itu, pusingan ini tamat.</translation>
    </message>
    <message>
        <source>A new set begins.</source>
        <translation>Set baharu bermula.</translation>
    </message>
    <message>
        <source>A new round begins.</source>
        <translation>Pusingan baharu bermula.</translation>
    </message>
    <message>
        <source>You bring in a stone.</source>
        <translation>Anda memasukkan sebiji buah.</translation>
    </message>
    <message numerus="yes">
        <source>From this pit you sow %n stone(s).</source>
        <translation>
            <numerusform>Dari lubang ini, anda akan menyemai %n biji buah.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>And %n mandarin(s)!</source>
        <translation>
            <numerusform>Dan %n pembesar!</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 had an extra turn.</source>
        <translation>%1 mendapat giliran tambahan tadi.</translation>
    </message>
    <message numerus="yes">
        <source>%1 had %n turn(s) in a row.</source>
        <translation>
            <numerusform>%1 bermain %n kali berturut-turut.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PlayableBoard</name>
    <message>
        <source>Board</source>
        <translation>Papan</translation>
    </message>
    <message>
        <source>Swap sides</source>
        <translation>Tukar sisi</translation>
    </message>
</context>
<context>
    <name>Player</name>
    <message>
        <source>&quot;%2&quot;: the level must be from 1 to %1.</source>
        <translation>&quot;%2&quot;: tahap mestilah dari 1 hingga %1.</translation>
    </message>
    <message>
        <source>&quot;%2&quot;: the depth must be from 1 to %1.</source>
        <translation>&quot;%2&quot;: kedalaman mestilah dari 1 hingga %1.</translation>
    </message>
    <message>
        <source>A name can have at most %1 characters.</source>
        <translation>Nama tidak boleh melebihi %1 aksara.</translation>
    </message>
    <message>
        <source>A name cannot begin with &quot;cpu:&quot;, which marks the computer.</source>
        <translation>Nama tidak boleh bermula dengan &quot;cpu:&quot;, yang menandakan komputer.</translation>
    </message>
    <message>
        <source>Give the command that starts the engine.</source>
        <translation>Berikan perintah yang memulakan enjin itu.</translation>
    </message>
    <message>
        <source>&quot;%3&quot;: the rating must be from %1 to %2.</source>
        <translation>&quot;%3&quot;: rating mestilah dari %1 hingga %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a computer player. Use cpu:1 to cpu:8, cpu:rating=N, cpu:depth=N or cpu:random.</source>
        <translation>&quot;%1&quot; bukan pemain komputer. Gunakan cpu:1 hingga cpu:8, cpu:rating=N, cpu:depth=N atau cpu:random.</translation>
    </message>
</context>
<context>
    <name>PlayerEditor</name>
    <message>
        <source>Edit player</source>
        <translation>Sunting pemain</translation>
    </message>
    <message>
        <source>Merge into another player…</source>
        <translation>Gabung dengan pemain lain…</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Padam…</translation>
    </message>
    <message>
        <source>Merge %1 into another player</source>
        <translation>Gabungkan %1 dengan pemain lain</translation>
    </message>
    <message>
        <source>All the games go to the player you choose, and ratings are worked out again. This cannot be undone.</source>
        <translation>Semua permainan dipindahkan kepada pemain yang anda pilih, dan rating dikira semula. Tindakan ini tidak boleh dibatalkan.</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Gabung</translation>
    </message>
    <message>
        <source>Choose a player</source>
        <translation>Pilih pemain</translation>
    </message>
    <message>
        <source>Delete %1?</source>
        <translation>Padam %1?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Padam</translation>
    </message>
    <message>
        <source>%1 leaves the leaderboard and any running tournament, and loses all progress in lessons and puzzles. Other players keep their games, without this name. This cannot be undone.</source>
        <translation>%1 dikeluarkan daripada carta pemain dan mana-mana kejohanan yang sedang berlangsung, serta kehilangan semua kemajuan dalam pelajaran dan teka-teki. Permainan pemain lain kekal, tanpa nama ini. Tindakan ini tidak boleh dibatalkan.</translation>
    </message>
</context>
<context>
    <name>PlayerPicker</name>
    <message>
        <source>Person</source>
        <translation>Orang</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Komputer</translation>
    </message>
</context>
<context>
    <name>PlayerView</name>
    <message>
        <source>Rules: %1</source>
        <translation>Peraturan: %1</translation>
    </message>
    <message>
        <source>Rating over time</source>
        <translation>Perkembangan rating</translation>
    </message>
    <message>
        <source>Head to head</source>
        <translation>Rekod pertemuan</translation>
    </message>
    <message>
        <source>The line is drawn once the rating has settled, after some games against the computer or another named player.</source>
        <translation>Graf dilukis apabila rating sudah stabil, selepas beberapa permainan melawan komputer atau pemain lain yang bernama.</translation>
    </message>
    <message>
        <source>On the leaderboard</source>
        <translation>Dalam carta pemain</translation>
    </message>
    <message>
        <source>Results, with or without help</source>
        <translation>Keputusan, dengan atau tanpa bantuan</translation>
    </message>
    <message>
        <source>Past games, under any rules</source>
        <translation>Permainan lalu, semua peraturan</translation>
    </message>
</context>
<context>
    <name>PlayerWords</name>
    <message>
        <source>First steps</source>
        <translation>Baru bertatih</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>Pemula</translation>
    </message>
    <message>
        <source>Casual</source>
        <translation>Santai</translation>
    </message>
    <message>
        <source>Keen</source>
        <translation>Peminat</translation>
    </message>
    <message>
        <source>Club player</source>
        <translation>Pemain kelab</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Pakar</translation>
    </message>
    <message>
        <source>Master</source>
        <translation>Mahaguru</translation>
    </message>
    <message>
        <source>Champion</source>
        <translation>Juara</translation>
    </message>
    <message>
        <source>Level %1 · %2</source>
        <extracomment>A level&apos;s number and name</extracomment>
        <translation>Tahap %1 · %2</translation>
    </message>
    <message numerus="yes">
        <source>Looks %n move(s) ahead</source>
        <translation>
            <numerusform>Mengira %n langkah ke hadapan</numerusform>
        </translation>
    </message>
    <message>
        <source>Random moves</source>
        <translation>Langkah rawak</translation>
    </message>
    <message>
        <source>South</source>
        <translation>Selatan</translation>
    </message>
    <message>
        <source>North</source>
        <translation>Utara</translation>
    </message>
    <message>
        <source>Player 1</source>
        <translation>Pemain 1</translation>
    </message>
    <message>
        <source>Player 2</source>
        <translation>Pemain 2</translation>
    </message>
    <message>
        <source>Computer (%1)</source>
        <extracomment>%1 is South or North</extracomment>
        <translation>Komputer (%1)</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Komputer</translation>
    </message>
    <message>
        <source>%1 – %2</source>
        <extracomment>The two stores, in the order of the players&apos; names</extracomment>
        <translation>%1 – %2</translation>
    </message>
    <message>
        <source>The two players need different names.</source>
        <translation>Nama kedua-dua pemain mesti berbeza.</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>%1 menang</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Seri</translation>
    </message>
    <message>
        <source>%1 resigned.</source>
        <translation>%1 mengaku kalah.</translation>
    </message>
    <message>
        <source>%1 ran out of time.</source>
        <translation>%1 kehabisan masa.</translation>
    </message>
    <message>
        <source>The players agreed to a draw.</source>
        <translation>Kedua-dua pemain bersetuju untuk seri.</translation>
    </message>
    <message>
        <source>This is the result in the record.</source>
        <translation>Ini keputusan yang tercatat dalam rekod.</translation>
    </message>
    <message>
        <source>Game over: %1.</source>
        <extracomment>The result, such as &quot;Ada wins&quot;</extracomment>
        <translation>Permainan tamat: %1.</translation>
    </message>
    <message>
        <source>Game over: %3, %1-%2.</source>
        <extracomment>The result, such as &quot;Ada wins&quot;, and the two stores</extracomment>
        <translation>Permainan tamat: %3, %1-%2.</translation>
    </message>
    <message>
        <source>Rating %1</source>
        <translation>Rating %1</translation>
    </message>
    <message>
        <source>%1 was away for too long.</source>
        <translation>%1 tiada terlalu lama.</translation>
    </message>
    <message>
        <source>The connection was lost, and both players claimed the game.</source>
        <translation>Sambungan terputus, dan kedua-dua pemain menuntut kemenangan.</translation>
    </message>
    <message>
        <source>%1 (level %2)</source>
        <extracomment>One of the computer&apos;s characters</extracomment>
        <translation>%1 (tahap %2)</translation>
    </message>
</context>
<context>
    <name>PrintedTournament</name>
    <message>
        <source>Board %1</source>
        <translation>Papan %1</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Mata</translation>
    </message>
    <message>
        <source>Stones</source>
        <translation>Buah</translation>
    </message>
    <message>
        <source>Signature</source>
        <translation>Tandatangan</translation>
    </message>
    <message>
        <source>Certificate</source>
        <translation>Sijil</translation>
    </message>
    <message>
        <source>Place %1 of %2</source>
        <translation>Tempat ke-%1 daripada %2</translation>
    </message>
    <message>
        <source>Points: %1</source>
        <translation>Mata: %1</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Tarikh</translation>
    </message>
    <message>
        <source>For taking part</source>
        <translation>Atas penyertaan</translation>
    </message>
</context>
<context>
    <name>ProgressFile</name>
    <message>
        <source>The file of your progress in lessons and puzzles was damaged. It is kept as %1.</source>
        <translation>Fail kemajuan pelajaran dan teka-teki anda rosak. Fail itu disimpan sebagai %1.</translation>
    </message>
    <message>
        <source>%1 is from a newer Sowstone and is left as it is, so new progress is not saved.</source>
        <translation>%1 berasal daripada Sowstone yang lebih baharu dan tidak diusik, jadi kemajuan baharu tidak disimpan.</translation>
    </message>
    <message>
        <source>%1 cannot be opened for writing, so new progress is not saved.</source>
        <translation>%1 tidak dapat dibuka untuk ditulis, jadi kemajuan baharu tidak disimpan.</translation>
    </message>
</context>
<context>
    <name>ProgressView</name>
    <message>
        <source>Progress</source>
        <translation>Kemajuan</translation>
    </message>
    <message>
        <source>Who is playing</source>
        <translation>Siapa yang bermain</translation>
    </message>
    <message>
        <source>Everything grows from one seed</source>
        <translation>Semuanya tumbuh daripada sebiji benih</translation>
    </message>
    <message>
        <source>Try another game</source>
        <translation>Cuba permainan lain</translation>
    </message>
    <message>
        <source>You have beaten the best in %1.</source>
        <translation>Anda telah mengalahkan yang terhebat dalam %1.</translation>
    </message>
    <message>
        <source>Your stars in %1</source>
        <extracomment>%1 is a game</extracomment>
        <translation>Bintang anda dalam %1</translation>
    </message>
    <message>
        <source>Badges</source>
        <translation>Lencana</translation>
    </message>
    <message>
        <source>Games that you have visited</source>
        <translation>Permainan yang pernah anda cuba</translation>
    </message>
    <message>
        <source>Your stars and badges will gather here, from your first game on.</source>
        <translation>Bintang dan lencana anda akan terkumpul di sini, bermula dari permainan pertama.</translation>
    </message>
    <message>
        <source>Go on with %1</source>
        <translation>Teruskan dengan %1</translation>
    </message>
    <message>
        <source>A win earns one star. A win without help earns two. Three wins without help earn all three.</source>
        <translation>Menang dapat satu bintang. Menang tanpa bantuan dapat dua. Tiga kali menang tanpa bantuan dapat ketiga-tiganya.</translation>
    </message>
    <message>
        <source>Finish a game to add it here.</source>
        <translation>Tamatkan permainan untuk menambahkannya di sini.</translation>
    </message>
</context>
<context>
    <name>ProjectorBracket</name>
    <message>
        <source>Board %1</source>
        <translation>Papan %1</translation>
    </message>
</context>
<context>
    <name>ProjectorPodium</name>
    <message>
        <source>Points: %1</source>
        <translation>Mata: %1</translation>
    </message>
</context>
<context>
    <name>ProjectorRows</name>
    <message>
        <source>Board</source>
        <extracomment>One of the numbered places at which a round&apos;s games are played</extracomment>
        <translation>Papan</translation>
    </message>
    <message>
        <source>South starts</source>
        <translation>Selatan mula</translation>
    </message>
    <message>
        <source>North</source>
        <translation>Utara</translation>
    </message>
</context>
<context>
    <name>ProjectorScreen</name>
    <message>
        <source>Time is up</source>
        <translation>Masa tamat</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Kembali</translation>
    </message>
    <message>
        <source>Projector</source>
        <translation>Projektor</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Seterusnya</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Jeda</translation>
    </message>
    <message>
        <source>Start the timer</source>
        <translation>Mulakan pemasa</translation>
    </message>
    <message>
        <source>Minutes</source>
        <translation>Minit</translation>
    </message>
    <message>
        <source>Reset the timer</source>
        <translation>Set semula pemasa</translation>
    </message>
</context>
<context>
    <name>PuzzleListView</name>
    <message>
        <source>Puzzles: %1</source>
        <translation>Teka-teki: %1</translation>
    </message>
    <message>
        <source>Next unsolved</source>
        <translation>Yang belum selesai</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 daripada %2</translation>
    </message>
    <message>
        <source>Puzzle %1</source>
        <translation>Teka-teki %1</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>Simpan sebagai PDF…</translation>
    </message>
</context>
<context>
    <name>PuzzleSheet</name>
    <message>
        <source>Answers</source>
        <translation>Jawapan</translation>
    </message>
</context>
<context>
    <name>PuzzleView</name>
    <message>
        <source>Show solution</source>
        <translation>Lihat jawapan</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Cuba lagi</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Seterusnya</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Petunjuk</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Selesai</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>Berjaya!</translation>
    </message>
</context>
<context>
    <name>PuzzleWords</name>
    <message numerus="yes">
        <source>Capture %n stone(s) this turn.</source>
        <translation>
            <numerusform>Tembak %n biji buah dalam giliran ini.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Set a trap and capture %n stone(s).</source>
        <translation>
            <numerusform>Pasang perangkap dan tembak %n biji buah.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Add %n stone(s) to your store this turn.</source>
        <translation>
            <numerusform>Tambah %n biji buah ke rumah anda dalam giliran ini.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Earn %n extra turn(s) in a row.</source>
        <translation>
            <numerusform>Dapatkan %n giliran tambahan berturut-turut.</numerusform>
        </translation>
    </message>
    <message>
        <source>Set a trap and claim a tuzdyk.</source>
        <translation>Pasang perangkap dan dapatkan tuzdyk.</translation>
    </message>
    <message numerus="yes">
        <source>Claim %n pit(s) this turn.</source>
        <translation>
            <numerusform>Kuasai %n lubang pada giliran ini.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Set a trap and claim %n pit(s).</source>
        <translation>
            <numerusform>Pasang perangkap dan kuasai %n lubang.</numerusform>
        </translation>
    </message>
    <message>
        <source>Find the only winning move.</source>
        <translation>Cari satu-satunya langkah untuk menang.</translation>
    </message>
    <message>
        <source>Find the best move.</source>
        <translation>Cari langkah terbaik.</translation>
    </message>
    <message>
        <source>You play the pits that glow.</source>
        <translation>Anda main lubang yang bercahaya.</translation>
    </message>
    <message numerus="yes">
        <source>In your game you played %1, which cost %n stone(s).</source>
        <translation>
            <numerusform>Dalam permainan anda, anda memainkan %1 dan rugi %n biji buah.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In your game you played %1, which cost about %n stone(s). That is an estimate, and so is the solution.</source>
        <translation>
            <numerusform>Dalam permainan anda, anda memainkan %1 dan rugi kira-kira %n biji buah. Itu anggaran, begitu juga jawapannya.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You have %n turn(s), and your opponent will try to stop you.</source>
        <translation>
            <numerusform>Anda ada %n giliran, dan lawan akan cuba menghalang anda.</numerusform>
        </translation>
    </message>
    <message>
        <source>Extra turns count as part of your turn.</source>
        <translation>Giliran tambahan dikira sebagai sebahagian daripada giliran anda.</translation>
    </message>
    <message>
        <source>Proven</source>
        <translation>Terbukti</translation>
    </message>
    <message>
        <source>Estimated</source>
        <translation>Anggaran</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Mudah</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Sederhana</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Sukar</translation>
    </message>
    <message>
        <source>That is the move from your game. Look for another.</source>
        <translation>Itu langkah daripada permainan anda. Cari yang lain.</translation>
    </message>
    <message>
        <source>There is a better move.</source>
        <translation>Ada langkah yang lebih baik.</translation>
    </message>
    <message>
        <source>There seems to be a better move.</source>
        <translation>Nampaknya ada langkah yang lebih baik.</translation>
    </message>
    <message>
        <source>After that move your opponent can stop you from winning.</source>
        <translation>Selepas langkah itu, lawan boleh menghalang anda daripada menang.</translation>
    </message>
    <message>
        <source>Not that way. Try another pit.</source>
        <translation>Bukan begitu. Cuba lubang lain.</translation>
    </message>
    <message>
        <source>That way gets you %1, but you need %2.</source>
        <translation>Cara itu memberi anda %1, tetapi anda perlukan %2.</translation>
    </message>
    <message>
        <source>That way you earn only %1 of the %2 extra turns.</source>
        <translation>Cara itu hanya memberi anda %1 daripada %2 giliran tambahan.</translation>
    </message>
    <message>
        <source>The game went on with %1, but there is a better move.</source>
        <extracomment>%1 is a move</extracomment>
        <translation>Permainan diteruskan dengan %1, tetapi ada langkah yang lebih baik.</translation>
    </message>
    <message>
        <source>That is an estimate.</source>
        <translation>Itu anggaran.</translation>
    </message>
    <message>
        <source>That is the move from the game. Look for another.</source>
        <translation>Itu langkah dalam permainan tadi. Cari yang lain.</translation>
    </message>
</context>
<context>
    <name>Questions</name>
    <message>
        <source>How many pits are in a row?</source>
        <translation>Berapa lubang dalam satu baris?</translation>
    </message>
    <message>
        <source>How many stones start in each pit?</source>
        <translation>Berapa biji buah dalam setiap lubang pada mulanya?</translation>
    </message>
    <message>
        <source>How many rows are there?</source>
        <translation>Ada berapa baris?</translation>
    </message>
    <message>
        <source>Which board do you play on?</source>
        <translation>Papan mana yang anda gunakan?</translation>
    </message>
    <message>
        <source>Plank</source>
        <translation>Kepingan kayu</translation>
    </message>
    <message>
        <source>Carved</source>
        <translation>Berukir</translation>
    </message>
    <message>
        <source>Boat</source>
        <translation>Perahu</translation>
    </message>
    <message>
        <source>Slots</source>
        <translation>Beralur</translation>
    </message>
    <message>
        <source>Inlaid</source>
        <translation>Bertatah</translation>
    </message>
    <message>
        <source>Folding</source>
        <translation>Boleh lipat</translation>
    </message>
    <message>
        <source>Earth</source>
        <translation>Tanah</translation>
    </message>
    <message>
        <source>Sand</source>
        <translation>Pasir</translation>
    </message>
    <message>
        <source>What do you play with?</source>
        <translation>Anda bermain dengan apa?</translation>
    </message>
    <message>
        <source>Glass</source>
        <translation>Kaca</translation>
    </message>
    <message>
        <source>Nuts</source>
        <translation>Kekacang</translation>
    </message>
    <message>
        <source>Shells</source>
        <translation>Kulit siput</translation>
    </message>
    <message>
        <source>Balls</source>
        <translation>Bebola</translation>
    </message>
    <message>
        <source>Marbles</source>
        <translation>Guli</translation>
    </message>
    <message>
        <source>Seeds</source>
        <translation>Biji benih</translation>
    </message>
    <message>
        <source>Tamarind</source>
        <translation>Biji asam jawa</translation>
    </message>
    <message>
        <source>Pebbles</source>
        <translation>Batu kerikil</translation>
    </message>
    <message>
        <source>Which way do you sow?</source>
        <translation>Ke arah mana anda menyemai?</translation>
    </message>
    <message>
        <source>Counter-clockwise</source>
        <translation>Melawan arah jam</translation>
    </message>
    <message>
        <source>Clockwise</source>
        <translation>Mengikut arah jam</translation>
    </message>
    <message>
        <source>Either way</source>
        <translation>Mana-mana arah</translation>
    </message>
    <message>
        <source>Do you sow into your store?</source>
        <translation>Adakah anda menyemai ke dalam rumah anda?</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Tidak</translation>
    </message>
    <message>
        <source>Yes</source>
        <extracomment>Agrees to have the endings of a game worked out</extracomment>
        <translation>Ya</translation>
    </message>
    <message>
        <source>Yes, and ending there earns a move</source>
        <translation>Ya, dan jika berhenti di situ main lagi</translation>
    </message>
    <message>
        <source>What if your last stone lands among others?</source>
        <translation>Bagaimana jika buah terakhir anda jatuh di lubang berisi?</translation>
    </message>
    <message>
        <source>The move ends</source>
        <translation>Langkah tamat</translation>
    </message>
    <message>
        <source>Lift them and sow on</source>
        <translation>Ambil dan terus menyemai</translation>
    </message>
    <message>
        <source>Lift them and turn round</source>
        <translation>Ambil dan berpatah balik</translation>
    </message>
    <message>
        <source>Always go on from the next pit</source>
        <translation>Sentiasa sambung dari lubang seterusnya</translation>
    </message>
    <message>
        <source>Where does the first stone go?</source>
        <translation>Ke mana buah pertama disemai?</translation>
    </message>
    <message>
        <source>Into the next pit</source>
        <translation>Ke lubang seterusnya</translation>
    </message>
    <message>
        <source>Back into its own pit</source>
        <translation>Kembali ke lubang asal</translation>
    </message>
    <message>
        <source>On a full lap, do you skip the pit you started from?</source>
        <translation>Jika cukup satu keliling, adakah lubang asal dilangkau?</translation>
    </message>
    <message>
        <source>May you play a single stone?</source>
        <translation>Bolehkah anda memainkan buah tunggal?</translation>
    </message>
    <message>
        <source>Only if you have nothing else</source>
        <translation>Hanya jika tiada yang lain</translation>
    </message>
    <message>
        <source>How does the game begin?</source>
        <translation>Bagaimana permainan bermula?</translation>
    </message>
    <message>
        <source>In turns</source>
        <translation>Bergilir</translation>
    </message>
    <message>
        <source>The second player may swap sides</source>
        <translation>Pemain kedua boleh bertukar sisi</translation>
    </message>
    <message>
        <source>Both sow at once</source>
        <translation>Menyemai serentak</translation>
    </message>
    <message>
        <source>How do you capture?</source>
        <translation>Bagaimana anda menembak?</translation>
    </message>
    <message>
        <source>Not at all</source>
        <translation>Tiada tembakan</translation>
    </message>
    <message>
        <source>From an empty pit, the pit opposite</source>
        <translation>Dari lubang kosong, lubang bertentangan</translation>
    </message>
    <message>
        <source>By making a number</source>
        <translation>Dengan mencapai bilangan tertentu</translation>
    </message>
    <message>
        <source>The pit after your last stone</source>
        <translation>Lubang selepas buah terakhir anda</translation>
    </message>
    <message>
        <source>Across an empty pit</source>
        <translation>Melangkau lubang kosong</translation>
    </message>
    <message>
        <source>How many stones must that pit hold?</source>
        <translation>Berapa biji buah mesti ada dalam lubang itu?</translation>
    </message>
    <message>
        <source>Any number</source>
        <translation>Berapa pun</translation>
    </message>
    <message>
        <source>On which side must it be?</source>
        <translation>Lubang itu mesti di sisi mana?</translation>
    </message>
    <message>
        <source>Either side</source>
        <translation>Mana-mana sisi</translation>
    </message>
    <message>
        <source>Your opponent&apos;s</source>
        <translation>Sisi lawan</translation>
    </message>
    <message>
        <source>Do you take your last stone too?</source>
        <translation>Adakah buah terakhir anda turut diambil?</translation>
    </message>
    <message>
        <source>Even with nothing opposite</source>
        <translation>Walaupun seberangnya kosong</translation>
    </message>
    <message>
        <source>Must you pass your store first?</source>
        <translation>Mestikah melalui rumah anda dahulu?</translation>
    </message>
    <message>
        <source>Can one capture take a run of pits?</source>
        <translation>Bolehkah satu tembakan mengambil sederet lubang?</translation>
    </message>
    <message>
        <source>Backwards</source>
        <translation>Ke belakang</translation>
    </message>
    <message>
        <source>Onwards</source>
        <translation>Ke hadapan</translation>
    </message>
    <message>
        <source>What follows a capture?</source>
        <translation>Apa yang berlaku selepas menembak?</translation>
    </message>
    <message>
        <source>Another move</source>
        <translation>Satu langkah lagi</translation>
    </message>
    <message>
        <source>Sow on from your last stone</source>
        <translation>Terus menyemai dari buah terakhir anda</translation>
    </message>
    <message>
        <source>Sow on beyond the capture</source>
        <translation>Terus menyemai dari lubang selepas tembakan</translation>
    </message>
    <message>
        <source>Sow the captured stones</source>
        <translation>Semai buah yang ditembak</translation>
    </message>
    <message>
        <source>May you capture all your opponent&apos;s stones?</source>
        <translation>Bolehkah anda menembak semua buah lawan?</translation>
    </message>
    <message>
        <source>That move captures nothing</source>
        <translation>Langkah itu tidak menembak apa-apa</translation>
    </message>
    <message>
        <source>That move is forbidden</source>
        <translation>Langkah itu dilarang</translation>
    </message>
    <message>
        <source>Is a pit taken on the way when it reaches a number?</source>
        <translation>Adakah isi lubang diambil di pertengahan jalan apabila mencapai bilangan tertentu?</translation>
    </message>
    <message>
        <source>Who takes it?</source>
        <translation>Siapa yang mengambilnya?</translation>
    </message>
    <message>
        <source>The pit&apos;s owner</source>
        <translation>Pemilik lubang</translation>
    </message>
    <message>
        <source>The sower</source>
        <translation>Penyemai</translation>
    </message>
    <message>
        <source>Can you claim a pit for good by making a number in it?</source>
        <translation>Bolehkah anda menguasai lubang hingga tamat dengan mencukupkan bilangan tertentu di dalamnya?</translation>
    </message>
    <message>
        <source>On which side can you claim?</source>
        <translation>Di sisi mana lubang boleh dikuasai?</translation>
    </message>
    <message>
        <source>Who wins?</source>
        <translation>Siapa yang menang?</translation>
    </message>
    <message>
        <source>Whoever has more stones</source>
        <translation>Yang buahnya lebih banyak</translation>
    </message>
    <message>
        <source>Whoever can still move</source>
        <translation>Yang masih ada langkah</translation>
    </message>
    <message>
        <source>Can the game end early?</source>
        <translation>Bolehkah permainan tamat awal?</translation>
    </message>
    <message>
        <source>When someone has more than half</source>
        <translation>Apabila ada yang mendapat lebih separuh</translation>
    </message>
    <message>
        <source>When a row is empty</source>
        <translation>Apabila satu baris kosong</translation>
    </message>
    <message>
        <source>What if you cannot move?</source>
        <translation>Bagaimana jika anda tiada langkah?</translation>
    </message>
    <message>
        <source>The game ends</source>
        <translation>Permainan tamat</translation>
    </message>
    <message>
        <source>You pass</source>
        <translation>Lepas giliran</translation>
    </message>
    <message>
        <source>Must you give stones to an opponent who has none?</source>
        <translation>Mestikah anda memberikan buah kepada lawan yang kehabisan?</translation>
    </message>
    <message>
        <source>If you can</source>
        <translation>Jika boleh</translation>
    </message>
    <message>
        <source>Yes, or the game ends</source>
        <translation>Ya, atau permainan tamat</translation>
    </message>
    <message>
        <source>Who gets the stones that are left?</source>
        <translation>Siapa yang mendapat baki buah?</translation>
    </message>
    <message>
        <source>Each takes their own</source>
        <translation>Ambil milik masing-masing</translation>
    </message>
    <message>
        <source>Whoever ran out</source>
        <translation>Yang kehabisan</translation>
    </message>
    <message>
        <source>Whoever moved last</source>
        <translation>Yang terakhir bermain</translation>
    </message>
    <message>
        <source>They are shared</source>
        <translation>Dibahagi</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>Tiada sesiapa</translation>
    </message>
    <message>
        <source>How many rounds do you play?</source>
        <translation>Berapa pusingan yang dimainkan?</translation>
    </message>
    <message>
        <source>How does the next round start?</source>
        <translation>Bagaimana pusingan seterusnya bermula?</translation>
    </message>
    <message>
        <source>Each refills from their first pit</source>
        <translation>Isi semula dari lubang pertama masing-masing</translation>
    </message>
    <message>
        <source>Each refills from their last pit</source>
        <translation>Isi semula dari lubang terakhir masing-masing</translation>
    </message>
    <message>
        <source>The winner takes over pits</source>
        <translation>Pemenang menawan lubang</translation>
    </message>
    <message>
        <source>Afresh</source>
        <translation>Dari awal</translation>
    </message>
    <message>
        <source>Who opens it?</source>
        <translation>Siapa yang memulakannya?</translation>
    </message>
    <message>
        <source>The loser</source>
        <translation>Yang tewas</translation>
    </message>
    <message>
        <source>The winner</source>
        <translation>Yang menang</translation>
    </message>
    <message>
        <source>That does not go with an answer under %1: %2</source>
        <extracomment>%1 is a group of questions, and %2 one of them</extracomment>
        <translation>Itu tidak serasi dengan jawapan di bahagian %1: %2</translation>
    </message>
    <message>
        <source>That does not go with this game&apos;s special rules. Start from a simpler game.</source>
        <translation>Itu tidak serasi dengan peraturan khas permainan ini. Mulakan dengan permainan yang lebih mudah.</translation>
    </message>
    <message>
        <source>The game would be over before its first move.</source>
        <translation>Permainan akan tamat sebelum langkah pertama.</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>Peraturan sendiri</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Papan</translation>
    </message>
    <message>
        <source>Sowing</source>
        <translation>Menyemai</translation>
    </message>
    <message>
        <source>Capturing</source>
        <translation>Menembak</translation>
    </message>
    <message>
        <source>The end</source>
        <translation>Penamat</translation>
    </message>
    <message>
        <source>Your own side</source>
        <translation>Sisi sendiri</translation>
    </message>
</context>
<context>
    <name>QuitGuard</name>
    <message>
        <source>Every move is saved now.</source>
        <translation>Semua langkah kini sudah disimpan.</translation>
    </message>
    <message>
        <source>Quit and lose moves?</source>
        <translation>Keluar dan hilang langkah?</translation>
    </message>
    <message>
        <source>If you stay, Sowstone goes on trying. You can also save the game as a file, with Ctrl+S.</source>
        <translation>Jika anda tidak keluar, Sowstone akan terus mencuba. Anda juga boleh menyimpan permainan sebagai fail dengan Ctrl+S.</translation>
    </message>
    <message>
        <source>Stay</source>
        <translation>Jangan keluar</translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <translation>Keluar juga</translation>
    </message>
</context>
<context>
    <name>ReasonWords</name>
    <message numerus="yes">
        <source>This move lets %1 capture %n stone(s).</source>
        <extracomment>%1 is the other player</extracomment>
        <translation>
            <numerusform>Langkah ini membolehkan %1 menembak %n biji buah.</numerusform>
        </translation>
    </message>
    <message>
        <source>That comes later on.</source>
        <translation>Itu berlaku kemudian.</translation>
    </message>
    <message>
        <source>The capture is made by a pile that goes all round the board.</source>
        <translation>Tembakan itu datang daripada longgokan yang mengelilingi seluruh papan.</translation>
    </message>
    <message>
        <source>%1 makes a tuzdyk.</source>
        <extracomment>%1 is a player, here and in the sentences like this one</extracomment>
        <translation>%1 mendapat tuzdyk.</translation>
    </message>
    <message>
        <source>%1 wins a pit for good.</source>
        <translation>%1 mendapat satu lubang untuk selamanya.</translation>
    </message>
    <message>
        <source>%1 loses the house.</source>
        <translation>%1 kehilangan nyumba.</translation>
    </message>
    <message>
        <source>%1 is left with nothing to play.</source>
        <translation>%1 tiada apa-apa lagi untuk dimainkan.</translation>
    </message>
    <message>
        <source>%1 gets more of the stones that are left at the end.</source>
        <translation>%1 mendapat lebih banyak buah yang tinggal pada akhirnya.</translation>
    </message>
    <message>
        <source>%1 gets more extra turns.</source>
        <translation>%1 mendapat lebih banyak giliran tambahan.</translation>
    </message>
    <message>
        <source>%1 gets more stones into the store.</source>
        <translation>%1 memasukkan lebih banyak buah ke rumah.</translation>
    </message>
    <message>
        <source>%1 has more moves in reserve.</source>
        <extracomment>Moves that give nothing away, and so let the player wait</extracomment>
        <translation>%1 mempunyai lebih banyak langkah simpanan.</translation>
    </message>
    <message>
        <source>%1 captures more: %2 in all, instead of %3.</source>
        <extracomment>%2 and %3 are numbers of stones, in this line of play and in the other</extracomment>
        <translation>%1 menembak lebih banyak: %2 semuanya, bukan %3.</translation>
    </message>
    <message>
        <source>This move means that %1</source>
        <extracomment>%1 is a whole sentence on what follows, such as &quot;Ada makes a tuzdyk.&quot;, here and in those like this one</extracomment>
        <translation>Selepas langkah ini: %1</translation>
    </message>
    <message>
        <source>With the better move, %1</source>
        <translation>Dengan langkah yang lebih baik: %1</translation>
    </message>
    <message>
        <source>With the next best move, %1</source>
        <translation>Dengan langkah kedua terbaik: %1</translation>
    </message>
    <message>
        <source>With a weaker move, %1</source>
        <translation>Dengan langkah yang lebih lemah: %1</translation>
    </message>
    <message>
        <source>Compared with the next best move, %1</source>
        <translation>Berbanding langkah kedua terbaik: %1</translation>
    </message>
    <message>
        <source>Compared with a weaker move, %1</source>
        <translation>Berbanding langkah yang lebih lemah: %1</translation>
    </message>
</context>
<context>
    <name>RecordActions</name>
    <message>
        <source>Game records (*.ogn *.pgn *.txt)</source>
        <translation>Rekod permainan (*.ogn *.pgn *.txt)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Semua fail (*)</translation>
    </message>
    <message>
        <source>Game records (*.ogn)</source>
        <translation>Rekod permainan (*.ogn)</translation>
    </message>
    <message>
        <source>Game records (*.pgn)</source>
        <translation>Rekod permainan (*.pgn)</translation>
    </message>
    <message>
        <source>Open a game</source>
        <translation>Buka permainan</translation>
    </message>
    <message>
        <source>Save the game</source>
        <translation>Simpan permainan</translation>
    </message>
    <message>
        <source>Drop to open</source>
        <translation>Lepaskan untuk membuka</translation>
    </message>
</context>
<context>
    <name>RepertoireDialog</name>
    <message>
        <source>Add to the repertoire of %1</source>
        <translation>Tambah ke repertoir %1</translation>
    </message>
    <message>
        <source>The moves up to here are added. You will be asked for those of your side, less often as you learn them.</source>
        <translation>Langkah hingga ke sini ditambah. Langkah pihak anda akan ditanya, semakin jarang apabila anda mahir.</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Tambah</translation>
    </message>
    <message>
        <source>Your side</source>
        <translation>Pihak anda</translation>
    </message>
    <message>
        <source>As South</source>
        <translation>Selatan</translation>
    </message>
    <message>
        <source>As North</source>
        <translation>Utara</translation>
    </message>
    <message>
        <source>Also the moves and variations that follow</source>
        <translation>Juga langkah dan variasi seterusnya</translation>
    </message>
    <message>
        <source>Added to your repertoire. Positions in it: %L1</source>
        <translation>Ditambah ke repertoir anda. Kedudukan di dalamnya: %L1</translation>
    </message>
</context>
<context>
    <name>RepertoireView</name>
    <message>
        <source>Drill</source>
        <extracomment>A verb: be asked the moves of a repertoire</extracomment>
        <translation>Latih tubi</translation>
    </message>
    <message>
        <source>Drill all anyway</source>
        <translation>Latih semua juga</translation>
    </message>
    <message>
        <source>Remove this line</source>
        <translation>Buang laluan ini</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Buang</translation>
    </message>
</context>
<context>
    <name>ResultPanel</name>
    <message>
        <source>Review</source>
        <translation>Ulasan</translation>
    </message>
    <message>
        <source>Show the board</source>
        <translation>Lihat papan</translation>
    </message>
    <message>
        <source>What is your name?</source>
        <translation>Siapakah nama anda?</translation>
    </message>
    <message>
        <source>Take on %1</source>
        <extracomment>%1 is the character on the next level</extracomment>
        <translation>Cabar %1</translation>
    </message>
    <message>
        <source>An easier game with %1</source>
        <extracomment>%1 is the character on the level below</extracomment>
        <translation>Main lebih mudah dengan %1</translation>
    </message>
    <message>
        <source>Try with a head start</source>
        <translation>Cuba dengan kelebihan awal</translation>
    </message>
</context>
<context>
    <name>ResultWords</name>
    <message>
        <source>It&apos;s a draw!</source>
        <translation>Seri!</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>Anda menang!</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>%1 menang!</translation>
    </message>
    <message numerus="yes">
        <source>So close! You were only %n stone(s) behind.</source>
        <translation>
            <numerusform>Sikit lagi! Anda hanya ketinggalan %n biji buah.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your best move captured %n stone(s).</source>
        <translation>
            <numerusform>Langkah terbaik anda menembak %n biji buah.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You earned %n extra turn(s).</source>
        <translation>
            <numerusform>Anda mendapat %n giliran tambahan.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You have won %n game(s) each.</source>
        <translation>
            <numerusform>Masing-masing sudah menang %n permainan.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You lead by %n game(s) to %1.</source>
        <extracomment>As in &quot;You lead by 3 games to 1.&quot;</extracomment>
        <translation>
            <numerusform>Anda mendahului %n lawan %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 leads by %n game(s) to %2.</source>
        <extracomment>As in &quot;Ada leads by 3 games to 1.&quot;</extracomment>
        <translation>
            <numerusform>%1 mendahului %n lawan %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 wins this time.</source>
        <translation>Kali ini %1 menang.</translation>
    </message>
    <message numerus="yes">
        <source>The %n stone(s) left on the board went to %1.</source>
        <translation>
            <numerusform>Baki %n biji buah di papan menjadi milik %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Well done for playing to the very end.</source>
        <translation>Syabas kerana bermain hingga ke akhirnya.</translation>
    </message>
    <message>
        <source>You have no stones left to sow.</source>
        <translation>Anda tiada buah lagi untuk disemai.</translation>
    </message>
    <message>
        <source>You have more than half of the stones.</source>
        <translation>Anda memiliki lebih daripada separuh jumlah buah.</translation>
    </message>
    <message>
        <source>You cannot feed the empty row.</source>
        <translation>Anda tidak dapat memberikan buah kepada baris yang kosong.</translation>
    </message>
    <message>
        <source>You cannot move.</source>
        <translation>Anda tiada langkah lagi.</translation>
    </message>
    <message>
        <source>Your front row is empty.</source>
        <translation>Baris depan anda kosong.</translation>
    </message>
    <message>
        <source>You have captured at both ends in one move.</source>
        <translation>Anda menembak di kedua-dua hujung dalam satu langkah.</translation>
    </message>
    <message numerus="yes">
        <source>You have %n stone(s) or more.</source>
        <translation>
            <numerusform>Anda memiliki %n biji buah atau lebih.</numerusform>
        </translation>
    </message>
    <message>
        <source>You have no stones to fill your pits with.</source>
        <translation>Anda tiada buah untuk mengisi lubang anda.</translation>
    </message>
    <message>
        <source>You take the last stones.</source>
        <translation>Anda mengambil baki buah yang terakhir.</translation>
    </message>
    <message>
        <source>You resigned.</source>
        <translation>Anda mengaku kalah.</translation>
    </message>
    <message>
        <source>You ran out of time.</source>
        <translation>Anda kehabisan masa.</translation>
    </message>
    <message numerus="yes">
        <source>The %n stone(s) left on the board went to you.</source>
        <translation>
            <numerusform>Baki %n biji buah di papan menjadi milik anda.</numerusform>
        </translation>
    </message>
    <message>
        <source>Of the stones that were left, you got %1, and %2 got %3.</source>
        <extracomment>%1 and %3 are numbers, and %2 is a player</extracomment>
        <translation>Daripada baki buah, anda mendapat %1, dan %2 mendapat %3.</translation>
    </message>
    <message>
        <source>Of the stones that were left, %1 got %2, and %3 got %4.</source>
        <extracomment>%1 and %3 are players, and %2 and %4 numbers</extracomment>
        <translation>Daripada baki buah, %1 mendapat %2, dan %3 mendapat %4.</translation>
    </message>
    <message numerus="yes">
        <source>You have won %n set(s) each.</source>
        <translation>
            <numerusform>Masing-masing sudah menang %n set.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You lead by %n set(s) to %1.</source>
        <extracomment>As in &quot;You lead by 2 sets to 1.&quot;</extracomment>
        <translation>
            <numerusform>Anda mendahului %n set lawan %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 leads by %n set(s) to %2.</source>
        <extracomment>As in &quot;Ada leads by 2 sets to 1.&quot;</extracomment>
        <translation>
            <numerusform>%1 mendahului %n set lawan %2.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ReviewGraph</name>
    <message>
        <source>The value over the game</source>
        <translation>Nilai sepanjang permainan</translation>
    </message>
    <message>
        <source>Solid: proven</source>
        <translation>Padu: terbukti</translation>
    </message>
    <message>
        <source>Hollow, ≈: estimate</source>
        <translation>Berongga, ≈: anggaran</translation>
    </message>
</context>
<context>
    <name>ReviewMoments</name>
    <message>
        <source>Looking through the game… %1%</source>
        <translation>Meneliti permainan… %1%</translation>
    </message>
</context>
<context>
    <name>ReviewPanel</name>
    <message>
        <source>Try again</source>
        <translation>Cuba lagi</translation>
    </message>
    <message>
        <source>Back to the review</source>
        <translation>Kembali ke ulasan</translation>
    </message>
    <message>
        <source>Play from here</source>
        <translation>Main dari sini</translation>
    </message>
    <message>
        <source>Details</source>
        <extracomment>Shows the notation of moves, and which values are proven</extracomment>
        <translation>Butiran</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>Langkah sebelumnya</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>Langkah seterusnya</translation>
    </message>
    <message>
        <source>Write into the game</source>
        <extracomment>Turns a review into comments, marks and variations</extracomment>
        <translation>Tulis ke dalam permainan</translation>
    </message>
    <message>
        <source>Show why</source>
        <extracomment>Plays out on the board what follows a mistake</extracomment>
        <translation>Tunjukkan sebabnya</translation>
    </message>
    <message>
        <source>The move played</source>
        <translation>Langkah tadi</translation>
    </message>
    <message>
        <source>The better move</source>
        <translation>Yang lebih baik</translation>
    </message>
</context>
<context>
    <name>Rewards</name>
    <message>
        <source>A new badge!</source>
        <translation>Lencana baharu!</translation>
    </message>
    <message>
        <source>For the second star, win without the coach, hints or undos.</source>
        <translation>Untuk bintang kedua, menang tanpa jurulatih, petunjuk atau undur.</translation>
    </message>
    <message>
        <source>Win three times without help for the third star.</source>
        <translation>Menang tiga kali tanpa bantuan untuk bintang ketiga.</translation>
    </message>
    <message>
        <source>New for %1</source>
        <extracomment>%1 is who has earned a badge</extracomment>
        <translation>Baharu untuk %1</translation>
    </message>
</context>
<context>
    <name>RoundPanel</name>
    <message>
        <source>Next round</source>
        <translation>Pusingan baharu</translation>
    </message>
    <message>
        <source>Next set</source>
        <translation>Set seterusnya</translation>
    </message>
</context>
<context>
    <name>RuleSelectionView</name>
    <message>
        <source>All files (*)</source>
        <translation>Semua fail (*)</translation>
    </message>
    <message>
        <source>Open a rules file…</source>
        <translation>Buka fail peraturan…</translation>
    </message>
    <message>
        <source>These rules cannot be played</source>
        <translation>Peraturan ini tidak boleh dimainkan</translation>
    </message>
    <message>
        <source>Rules files (*.sowgame *.toml)</source>
        <translation>Fail peraturan (*.sowgame *.toml)</translation>
    </message>
    <message>
        <source>Choose a game</source>
        <translation>Pilih permainan</translation>
    </message>
    <message>
        <source>Great games</source>
        <translation>Pilihan utama</translation>
    </message>
    <message>
        <source>Atlas</source>
        <translation>Atlas</translation>
    </message>
    <message>
        <source>Your own games</source>
        <translation>Permainan ciptaan anda</translation>
    </message>
    <message>
        <source>Find a game by any of its names</source>
        <translation>Cari dengan mana-mana nama</translation>
    </message>
    <message>
        <source>No game has such a name. You can make it with “Make my own rules”.</source>
        <translation>Tiada permainan dengan nama itu. Anda boleh menciptanya melalui “Cipta peraturan saya”.</translation>
    </message>
    <message>
        <source>Games that you make, or open from a file, are kept here.</source>
        <translation>Permainan yang anda cipta, atau buka daripada fail, disimpan di sini.</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n permainan</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RulesFile</name>
    <message>
        <source>Could not read %1: %2</source>
        <translation>Tidak dapat membaca %1: %2</translation>
    </message>
    <message>
        <source>%1 is not in UTF-8. Save it again with that encoding.</source>
        <translation>%1 bukan dalam UTF-8. Simpan semula dengan pengekodan itu.</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <extracomment>%1 is a file, and %3 a sentence</extracomment>
        <translation>%1, baris %2: %3</translation>
    </message>
</context>
<context>
    <name>RulesText</name>
    <message>
        <source>Feeding</source>
        <translation>Memberi buah</translation>
    </message>
    <message>
        <source>Passing</source>
        <translation>Lepas giliran</translation>
    </message>
    <message>
        <source>The end</source>
        <translation>Penamat</translation>
    </message>
    <message>
        <source>Extra turn</source>
        <translation>Giliran tambahan</translation>
    </message>
    <message>
        <source>If your last stone lands in your own store, you move again.</source>
        <translation>Jika buah terakhir anda jatuh di rumah sendiri, anda jalan sekali lagi.</translation>
    </message>
    <message>
        <source>No captures</source>
        <translation>Tiada tembakan</translation>
    </message>
    <message>
        <source>Nothing is ever captured: you fill your store by sowing.</source>
        <translation>Tiada buah yang ditembak: anda mengisi rumah dengan menyemai.</translation>
    </message>
    <message>
        <source>While your opponent&apos;s row is empty, you must play a move that sows into it.</source>
        <translation>Selagi baris lawan kosong, anda mesti memainkan langkah yang menyemai buah ke baris itu.</translation>
    </message>
    <message>
        <source>If your row is empty you pass, and you play again once stones reach it.</source>
        <translation>Jika baris anda kosong, anda melepaskan giliran, dan bermain semula apabila ada buah yang sampai.</translation>
    </message>
    <message>
        <source>Another Ayo?</source>
        <translation>Ayo yang lain?</translation>
    </message>
    <message>
        <source>Several games are called Ayo. If you know it as the game where you capture twos and threes, choose Oware.</source>
        <translation>Ada beberapa permainan bernama Ayo. Jika Ayo yang anda kenal ialah yang menembak dua dan tiga biji, pilih Oware.</translation>
    </message>
    <message numerus="yes">
        <source>You own the row of %n pit(s) on your side, and the store on your left.</source>
        <translation>
            <numerusform>Baris %n lubang di sebelah anda dan rumah di kiri anda ialah milik anda.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You own the row of %n pit(s) on your side, and the store on your right.</source>
        <translation>
            <numerusform>Baris %n lubang di sebelah anda dan rumah di kanan anda ialah milik anda.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every pit starts with %n stone(s).</source>
        <extracomment>Two lists of numbers</extracomment>
        <translation>
            <numerusform>Setiap lubang bermula dengan %n biji buah.</numerusform>
        </translation>
    </message>
    <message>
        <source>Gather more stones in your store than your opponent does.</source>
        <translation>Kumpulkan lebih banyak buah di rumah anda berbanding lawan.</translation>
    </message>
    <message>
        <source>The aim</source>
        <translation>Matlamat</translation>
    </message>
    <message>
        <source>Lift all the stones from one of your pits and drop them one by one, clockwise.</source>
        <translation>Ambil semua buah dari salah satu lubang anda dan semaikan sebiji demi sebiji, mengikut arah jam.</translation>
    </message>
    <message>
        <source>Lift all the stones from one of your pits and drop them one by one, counter-clockwise.</source>
        <translation>Ambil semua buah dari salah satu lubang anda dan semaikan sebiji demi sebiji, melawan arah jam.</translation>
    </message>
    <message>
        <source>Sow into your own store as you pass it, but never into your opponent&apos;s.</source>
        <translation>Semai ke dalam rumah sendiri apabila melaluinya, tetapi jangan ke dalam rumah lawan.</translation>
    </message>
    <message>
        <source>The stores are not sown.</source>
        <translation>Buah tidak disemai ke dalam rumah.</translation>
    </message>
    <message>
        <source>On a full lap, the pit you started from is sown too.</source>
        <translation>Jika cukup satu keliling, lubang tempat anda bermula turut disemai.</translation>
    </message>
    <message>
        <source>The pit you started from is skipped for the whole move.</source>
        <translation>Lubang tempat anda bermula dilangkau sepanjang langkah itu.</translation>
    </message>
    <message>
        <source>Sowing</source>
        <translation>Menyemai</translation>
    </message>
    <message>
        <source>If your last stone lands in a pit that already holds stones, on either side, lift that pit and sow on, until a last stone lands in an empty pit.</source>
        <translation>Jika buah terakhir anda jatuh di lubang yang sudah berisi, di mana-mana baris, ambil isinya dan sambung menyemai, sehingga buah terakhir jatuh di lubang kosong.</translation>
    </message>
    <message>
        <source>A last stone in your store ends your turn.</source>
        <translation>Jika buah terakhir jatuh di rumah anda, giliran anda tamat.</translation>
    </message>
    <message>
        <source>Relays</source>
        <translation>Sambungan</translation>
    </message>
    <message>
        <source>Capturing from an empty pit</source>
        <translation>Menembak dari lubang kosong</translation>
    </message>
    <message>
        <source>If your move ends in an empty pit of yours, you capture the stones opposite. Your own stone stays.</source>
        <translation>Jika langkah anda berakhir di lubang kosong milik anda, anda menembak buah di lubang bertentangan. Buah anda sendiri kekal di situ.</translation>
    </message>
    <message>
        <source>If your last stone lands in an empty pit of yours and there are stones opposite, you capture them and your stone too.</source>
        <translation>Jika buah terakhir anda jatuh di lubang kosong milik anda dan lubang bertentangan berisi, anda menembak isinya dan mengambil buah anda sekali.</translation>
    </message>
    <message>
        <source>Empty capture</source>
        <translation>Tembak kosong</translation>
    </message>
    <message>
        <source>Even with nothing opposite, that last stone goes to your store.</source>
        <translation>Walaupun lubang bertentangan kosong, buah terakhir itu tetap masuk ke rumah anda.</translation>
    </message>
    <message>
        <source>Capturing twos and threes</source>
        <translation>Menembak dua dan tiga biji</translation>
    </message>
    <message>
        <source>Grand slam</source>
        <translation>Sapu bersih</translation>
    </message>
    <message>
        <source>A move that would capture all your opponent&apos;s stones is forbidden. If you have no other move you play it, and it captures nothing.</source>
        <translation>Langkah yang akan menembak semua buah lawan adalah dilarang. Jika tiada langkah lain, anda memainkannya juga, tetapi tiada buah ditembak.</translation>
    </message>
    <message>
        <source>A move that would capture all your opponent&apos;s stones is allowed, but it captures nothing.</source>
        <translation>Langkah yang akan menembak semua buah lawan dibenarkan, tetapi tiada buah ditembak.</translation>
    </message>
    <message>
        <source>Capturing even pits</source>
        <translation>Menembak lubang genap</translation>
    </message>
    <message>
        <source>If your last stone makes a pit of your opponent&apos;s even, you capture that pit.</source>
        <translation>Jika buah terakhir anda menjadikan isi lubang lawan genap, anda menembak lubang itu.</translation>
    </message>
    <message>
        <source>The tuzdyk</source>
        <translation>Tuzdyk</translation>
    </message>
    <message>
        <source>If your last stone makes exactly three in a pit of your opponent&apos;s, you capture them and the pit becomes your tuzdyk: every stone sown there goes to your store. You can have only one. It cannot be the last pit of the row, nor have the same number as your opponent&apos;s tuzdyk; in those cases nothing is captured.</source>
        <translation>Jika buah terakhir anda menjadikan isi lubang lawan tepat tiga biji, anda menembaknya dan lubang itu menjadi tuzdyk anda: setiap buah yang disemai di situ masuk ke rumah anda. Anda hanya boleh memiliki satu tuzdyk. Ia tidak boleh lubang terakhir dalam baris, atau sama nombor dengan tuzdyk lawan; dalam keadaan itu tiada buah ditembak.</translation>
    </message>
    <message>
        <source>The game ends as soon as either row is empty.</source>
        <translation>Permainan tamat sebaik sahaja salah satu baris kosong.</translation>
    </message>
    <message>
        <source>The game ends when every pit is empty.</source>
        <translation>Permainan tamat apabila semua lubang kosong.</translation>
    </message>
    <message>
        <source>The game ends when a store holds more than half of all the stones, when the player to move has no legal move, or when a position occurs for the second time.</source>
        <translation>Permainan tamat apabila satu rumah berisi lebih daripada separuh jumlah buah, apabila pemain yang mendapat giliran tiada langkah yang sah, atau apabila posisi yang sama muncul kali kedua.</translation>
    </message>
    <message>
        <source>The owner of the empty row takes all the stones that are left.</source>
        <translation>Pemilik baris yang kosong mengambil semua baki buah.</translation>
    </message>
    <message>
        <source>The stones left in each row go to that row&apos;s owner.</source>
        <translation>Baki buah di setiap baris menjadi hak pemilik baris itu.</translation>
    </message>
    <message>
        <source>The larger store wins, and equal stores draw.</source>
        <translation>Rumah yang lebih banyak buahnya menang; jika sama banyak, keputusannya seri.</translation>
    </message>
    <message>
        <source>The pie rule</source>
        <translation>Peraturan tukar sisi</translation>
    </message>
    <message>
        <source>When the first player&apos;s first turn is over, the second may swap instead of sowing: the two rows and the two stores change sides, and the first player moves again. So it pays to open with a fair move, and not with the best.</source>
        <translation>Selepas giliran pertama pemain pertama tamat, pemain kedua boleh bertukar sisi sebagai ganti menyemai: kedua-dua baris dan kedua-dua rumah bertukar tempat, dan pemain pertama jalan lagi. Jadi, lebih baik mulakan dengan langkah yang seimbang, bukan yang terbaik.</translation>
    </message>
    <message>
        <source>Sets</source>
        <translation>Set</translation>
    </message>
    <message numerus="yes">
        <source>A match has up to %n set(s), which the players open in turn. Whoever wins more of them wins the match, and it stops as soon as the other cannot catch up.</source>
        <translation>
            <numerusform>Satu perlawanan mempunyai sehingga %n set, yang dimulakan oleh pemain secara bergilir. Sesiapa yang memenangi lebih banyak set memenangi perlawanan, dan perlawanan tamat sebaik sahaja lawannya tidak dapat mengejar lagi.</numerusform>
        </translation>
    </message>
    <message>
        <source>Rounds and burnt pits</source>
        <translation>Pusingan dan lubang terbakar</translation>
    </message>
    <message>
        <source>After a round you refill your pits from your store, beginning next to it. Pits that you cannot fill are burnt: they are passed over for that round, and nothing is captured opposite them. The player with the smaller store opens.</source>
        <translation>Selepas satu pusingan, anda mengisi semula lubang dengan buah dari rumah anda, bermula di sebelahnya. Lubang yang tidak dapat diisi dikira terbakar: ia dilangkau sepanjang pusingan itu, dan tiada tembakan di lubang yang bertentangan dengannya. Pemain yang isi rumahnya lebih sedikit jalan dahulu.</translation>
    </message>
    <message>
        <source>The end pits of a front row are its kichwa, and the pits next to those its kimbi.</source>
        <translation>Lubang di kedua-dua hujung baris depan dipanggil kichwa, dan lubang di sebelahnya dipanggil kimbi.</translation>
    </message>
    <message>
        <source>The square pit is your nyumba, or house.</source>
        <translation>Lubang segi empat ialah nyumba anda.</translation>
    </message>
    <message numerus="yes">
        <source>You begin with %n stone(s) in hand.</source>
        <translation>
            <numerusform>Anda bermula dengan %n biji buah di tangan.</numerusform>
        </translation>
    </message>
    <message>
        <source>Namua: bringing stones in</source>
        <translation>Namua: memasukkan buah</translation>
    </message>
    <message>
        <source>While you have stones in hand, each move begins by adding one to a front pit of yours that holds stones. If you cannot capture, lift that pit and sow it either way. Such a move is a takasa, and never captures.</source>
        <translation>Selagi ada buah di tangan, setiap langkah bermula dengan menambah sebiji ke lubang depan anda yang berisi. Jika tidak dapat menembak, ambil isi lubang itu dan semai ke kiri atau kanan. Langkah begini dipanggil takasa, dan tidak sekali-kali menembak.</translation>
    </message>
    <message>
        <source>Capturing in namua</source>
        <translation>Menembak dalam namua</translation>
    </message>
    <message>
        <source>If a front pit of yours and the pit that it faces both hold stones, you must add your stone to such a pit, and you capture the stones opposite. Sow them along your own front row, beginning in a kichwa. After a capture at a kichwa or a kimbi they enter on that side; otherwise you choose.</source>
        <translation>Jika lubang depan anda dan lubang yang bertentangan dengannya sama-sama berisi, anda mesti menambah buah anda ke lubang seperti itu, lalu menembak buah di lubang bertentangan. Semaikannya di sepanjang baris depan anda, bermula di kichwa. Selepas tembakan di kichwa atau kimbi, buah masuk dari sebelah itu; jika tidak, anda yang memilih.</translation>
    </message>
    <message>
        <source>If your last stone lands in a pit that already holds stones and captures nothing, lift that pit and sow on the same way, until a last stone lands in an empty pit.</source>
        <translation>Jika buah terakhir anda jatuh di lubang yang sudah berisi dan tidak menembak apa-apa, ambil isinya dan sambung menyemai ke arah yang sama, sehingga buah terakhir jatuh di lubang kosong.</translation>
    </message>
    <message>
        <source>Mtaji: capturing by sowing</source>
        <translation>Mtaji: menembak dengan menyemai</translation>
    </message>
    <message>
        <source>Capturing again</source>
        <translation>Menembak lagi</translation>
    </message>
    <message>
        <source>Once a move has captured, every last stone in an occupied front pit that faces stones captures again. The stones enter at the kichwa that keeps the direction, but after a capture at a kichwa or a kimbi always on that side.</source>
        <translation>Setelah sesuatu langkah menembak, setiap buah terakhir yang jatuh di lubang depan berisi yang bertentangan dengan lubang berisi akan menembak lagi. Buah masuk melalui kichwa yang mengekalkan arah, tetapi selepas tembakan di kichwa atau kimbi, sentiasa dari sebelah itu.</translation>
    </message>
    <message>
        <source>The house and the safari</source>
        <translation>Nyumba dan safari</translation>
    </message>
    <message>
        <source>In namua, a move that ends in your house with six or more stones stops there. If it has captured, you may instead go on safari: lift the house and sow on. You lose the house for good when it is lifted or captured, or when you capture in mtaji.</source>
        <translation>Dalam namua, langkah yang berakhir di nyumba anda yang berisi enam biji atau lebih berhenti di situ. Jika langkah itu sudah menembak, anda boleh memilih untuk bersafari: ambil isi nyumba dan sambung menyemai. Nyumba anda hilang terus apabila isinya diambil atau ditembak, atau apabila anda menembak dalam mtaji.</translation>
    </message>
    <message>
        <source>Limits on a takasa</source>
        <translation>Had takasa</translation>
    </message>
    <message>
        <source>In namua, a house of six or more can start a takasa only as your last occupied front pit, and then just two stones leave it. Once the house is lost, a single stone can start one only if no front pit has more. A kichwa that is your only occupied front pit must be sown along the front row.</source>
        <translation>Dalam namua, nyumba yang berisi enam biji atau lebih boleh memulakan takasa hanya jika ia satu-satunya lubang depan anda yang berisi, dan ketika itu dua biji sahaja dikeluarkan. Setelah nyumba hilang, buah tunggal boleh memulakan takasa hanya jika tiada lubang depan yang lebih banyak isinya. Kichwa yang menjadi satu-satunya lubang depan anda yang berisi mesti disemai di sepanjang baris depan.</translation>
    </message>
    <message>
        <source>Takasia</source>
        <translation>Takasia</translation>
    </message>
    <message>
        <source>If your takasa in mtaji leaves your opponent no capture, and threatens exactly one pit, that pit is under takasia for one move: they cannot start from it, and a relay stops in it. A house is exempt, and so is their only occupied front pit, or their only one with two or more.</source>
        <translation>Jika takasa anda dalam mtaji menyebabkan lawan tidak dapat menembak, dan mengancam tepat satu lubang, lubang itu dikenakan takasia untuk satu langkah: lawan tidak boleh bermula dari situ, dan sambungan berhenti di situ. Nyumba dikecualikan, begitu juga satu-satunya lubang depan lawan yang berisi, atau satu-satunya yang berisi dua biji atau lebih.</translation>
    </message>
    <message>
        <source>Writing moves</source>
        <translation>Menulis langkah</translation>
    </message>
    <message>
        <source>A is South&apos;s front row and B its back row, with small letters for North, and pits count from their owner&apos;s left. A7L sows A7 to the left; for a capture in namua, L or R is the kichwa that the stones enter. A star marks a takasa, two stars a takasia, and &gt; a safari.</source>
        <translation>A ialah baris depan Selatan dan B baris belakangnya, dengan huruf kecil untuk Utara, dan lubang dikira dari kiri pemiliknya. A7L menyemai A7 ke kiri; bagi tembakan dalam namua, L atau R ialah kichwa tempat buah masuk. Satu bintang menandakan takasa, dua bintang takasia, dan &gt; safari.</translation>
    </message>
    <message>
        <source>Which capture?</source>
        <translation>Tembakan yang mana?</translation>
    </message>
    <message>
        <source>Of these ways to capture, only the first that applies is used.</source>
        <translation>Antara cara menembak ini, hanya cara pertama yang memenuhi syarat digunakan.</translation>
    </message>
    <message>
        <source>Your last stone must land on your own side.</source>
        <translation>Buah terakhir anda mesti jatuh di sebelah anda sendiri.</translation>
    </message>
    <message>
        <source>Your last stone must land on your opponent&apos;s side.</source>
        <translation>Buah terakhir anda mesti jatuh di sebelah lawan.</translation>
    </message>
    <message>
        <source>Only pits on your own side are taken.</source>
        <translation>Hanya lubang di sebelah anda sendiri yang diambil isinya.</translation>
    </message>
    <message>
        <source>Only pits on your opponent&apos;s side are taken.</source>
        <translation>Hanya lubang di sebelah lawan yang diambil isinya.</translation>
    </message>
    <message>
        <source>Whenever a stone makes exactly four in a pit, the owner of that pit takes those four at once.</source>
        <translation>Setiap kali sebiji buah menjadikan isi lubang tepat empat, pemilik lubang itu terus mengambil keempat-empatnya.</translation>
    </message>
    <message>
        <source>Whenever a stone makes exactly four in a pit, the sower takes those four at once.</source>
        <translation>Setiap kali sebiji buah menjadikan isi lubang tepat empat, penyemai terus mengambil keempat-empatnya.</translation>
    </message>
    <message>
        <source>If any other stone makes four in a pit, the owner of that pit takes them at once, whoever is sowing.</source>
        <translation>Jika buah lain mencukupkan empat biji di sesuatu lubang, pemilik lubang itu terus mengambilnya, tidak kira siapa yang menyemai.</translation>
    </message>
    <message>
        <source>Whenever a stone makes exactly %1 in a pit, the owner of that pit takes those stones at once, whoever is sowing.</source>
        <translation>Setiap kali sebiji buah menjadikan isi lubang tepat %1 biji, pemilik lubang itu terus mengambil isinya, tidak kira siapa yang menyemai.</translation>
    </message>
    <message>
        <source>Whenever a stone makes exactly %1 in a pit, the sower takes those stones at once.</source>
        <translation>Setiap kali sebiji buah menjadikan isi lubang tepat %1 biji, penyemai terus mengambil isinya.</translation>
    </message>
    <message>
        <source>The last stone of a sowing does not do this.</source>
        <translation>Ini tidak terpakai bagi buah terakhir sesuatu semaian.</translation>
    </message>
    <message>
        <source>Pasu: the cow</source>
        <translation>Pasu: si lembu</translation>
    </message>
    <message>
        <source>Four on the way</source>
        <translation>Empat di pertengahan jalan</translation>
    </message>
    <message>
        <source>Taking on the way</source>
        <translation>Mengambil di pertengahan jalan</translation>
    </message>
    <message>
        <source>If your last stone lands in an empty pit, and the pit that faces it holds exactly %1, you claim both.</source>
        <translation>Jika buah terakhir anda jatuh di lubang kosong, dan lubang bertentangan berisi tepat %1 biji, anda menguasai kedua-dua lubang itu.</translation>
    </message>
    <message>
        <source>If your last stone makes exactly %1 in a pit, you claim that pit.</source>
        <translation>Jika buah terakhir anda menjadikan isi sesuatu lubang tepat %1 biji, anda menguasai lubang itu.</translation>
    </message>
    <message>
        <source>If that pit and the one before it hold %1 and %2, in either order, you claim both.</source>
        <translation>Jika lubang itu dan lubang sebelumnya berisi %1 dan %2 biji, atau sebaliknya, anda menguasai kedua-duanya.</translation>
    </message>
    <message>
        <source>A claimed pit is never lifted or captured, and every stone in it counts for whoever claimed it.</source>
        <translation>Lubang yang sudah dikuasai tidak boleh diambil isinya atau ditembak, dan setiap buah di dalamnya dikira untuk pemain yang menguasainya.</translation>
    </message>
    <message>
        <source>Claiming a pit</source>
        <translation>Menguasai lubang</translation>
    </message>
    <message>
        <source>Raiding</source>
        <translation>Merampas</translation>
    </message>
    <message numerus="yes">
        <source>If your last stone lands in a pit that your opponent has claimed, you take up to %n stone(s) from it.</source>
        <translation>
            <numerusform>Jika buah terakhir anda jatuh di lubang yang dikuasai lawan, anda mengambil sehingga %n biji buah dari situ.</numerusform>
        </translation>
    </message>
    <message>
        <source>South can claim only %1, and North only %2.</source>
        <extracomment>Two lists of pits, by their names</extracomment>
        <translation>Selatan hanya boleh menguasai %1, dan Utara hanya %2.</translation>
    </message>
    <message>
        <source>The last pit of a row cannot be claimed.</source>
        <translation>Lubang terakhir dalam baris tidak boleh dikuasai.</translation>
    </message>
    <message numerus="yes">
        <source>Once you have claimed %n pit(s), you claim no more.</source>
        <translation>
            <numerusform>Setelah menguasai %n lubang, anda tidak boleh menguasai lubang lain lagi.</numerusform>
        </translation>
    </message>
    <message>
        <source>You cannot claim a pit that faces a claimed one.</source>
        <translation>Anda tidak boleh menguasai lubang yang bertentangan dengan lubang yang sudah dikuasai.</translation>
    </message>
    <message>
        <source>You cannot claim a pit if that of the same number in the other row is claimed.</source>
        <translation>Anda tidak boleh menguasai sesuatu lubang jika lubang yang sama nombor di baris yang satu lagi sudah dikuasai.</translation>
    </message>
    <message>
        <source>Capturing twos, threes and fours</source>
        <translation>Menembak dua, tiga dan empat</translation>
    </message>
    <message>
        <source>If your last stone makes two, three or four in a pit of your opponent&apos;s other than their first, you capture that pit, and the unbroken run of such pits behind it.</source>
        <translation>Jika buah terakhir anda menjadikan isi lubang lawan, selain lubang pertamanya, dua, tiga atau empat biji, anda menembak lubang itu serta deretan lubang serupa yang tidak terputus di belakangnya.</translation>
    </message>
    <message>
        <source>Four with the last stone</source>
        <translation>Empat dengan buah terakhir</translation>
    </message>
    <message>
        <source>If your last stone makes four in any pit, you capture those four, and your move ends.</source>
        <translation>Jika buah terakhir anda mencukupkan empat biji di mana-mana lubang, anda menembak keempat-empatnya, dan langkah anda tamat.</translation>
    </message>
    <message>
        <source>Capturing across a gap</source>
        <translation>Menembak melangkau ruang</translation>
    </message>
    <message>
        <source>If the next pit is empty, you capture the pit beyond it, in either row, and your move ends.</source>
        <translation>Jika lubang seterusnya kosong, anda menembak lubang selepasnya, di mana-mana baris, dan langkah anda tamat.</translation>
    </message>
    <message>
        <source>Capturing in a chain</source>
        <translation>Tembakan berantai</translation>
    </message>
    <message>
        <source>Capturing a column</source>
        <translation>Menembak satu lajur</translation>
    </message>
    <message>
        <source>If your last stone lands in an occupied front pit, and both of your opponent&apos;s pits in that column hold stones, you capture both. Sow them as if you had lifted them from the pit where that sowing began.</source>
        <translation>Jika buah terakhir anda jatuh di lubang depan yang berisi, dan kedua-dua lubang lawan di lajur itu berisi, anda menembak kedua-duanya. Semaikan buahnya seolah-olah diambil dari lubang tempat semaian itu bermula.</translation>
    </message>
    <message>
        <source>If your last stone makes %1 in a pit, you capture that pit.</source>
        <extracomment>%1 is such as &quot;2 or 3&quot;</extracomment>
        <translation>Jika buah terakhir anda menjadikan isi sesuatu lubang %1 biji, anda menembak lubang itu.</translation>
    </message>
    <message>
        <source>You capture the pit in which your last stone lands.</source>
        <translation>Anda menembak lubang tempat buah terakhir anda jatuh.</translation>
    </message>
    <message>
        <source>You capture the pit that faces your last stone.</source>
        <translation>Anda menembak lubang yang bertentangan dengan buah terakhir anda.</translation>
    </message>
    <message>
        <source>You capture the pit after your last stone.</source>
        <translation>Anda menembak lubang selepas buah terakhir anda.</translation>
    </message>
    <message>
        <source>If the pit after your last stone is empty, you capture the pit beyond it.</source>
        <translation>Jika lubang selepas buah terakhir anda kosong, anda menembak lubang selepasnya.</translation>
    </message>
    <message>
        <source>That pit must hold %1.</source>
        <extracomment>%1 is such as &quot;2 or 3&quot;</extracomment>
        <translation>Lubang yang ditembak mesti berisi %1 biji.</translation>
    </message>
    <message>
        <source>Capturing</source>
        <translation>Menembak</translation>
    </message>
    <message>
        <source>Your last stone must land in an empty pit.</source>
        <translation>Buah terakhir anda mesti jatuh di lubang kosong.</translation>
    </message>
    <message>
        <source>Your last stone must land in a pit that already holds stones.</source>
        <translation>Buah terakhir anda mesti jatuh di lubang yang sudah berisi.</translation>
    </message>
    <message>
        <source>The sowing must have had at least two stones.</source>
        <translation>Semaian itu mesti mempunyai sekurang-kurangnya dua biji buah.</translation>
    </message>
    <message>
        <source>You need a claimed pit before you can capture.</source>
        <translation>Anda mesti menguasai satu lubang dahulu sebelum boleh menembak.</translation>
    </message>
    <message>
        <source>A pit that has not been played yet cannot be captured.</source>
        <translation>Lubang yang belum dimainkan tidak boleh ditembak.</translation>
    </message>
    <message>
        <source>If the move has not changed your opponent&apos;s row, you capture nothing, and move again instead.</source>
        <translation>Jika langkah itu tidak mengubah baris lawan, anda tidak menembak apa-apa, sebaliknya jalan sekali lagi.</translation>
    </message>
    <message>
        <source>Both of your opponent&apos;s pits in that column must hold stones.</source>
        <translation>Kedua-dua lubang lawan di lajur itu mesti berisi.</translation>
    </message>
    <message>
        <source>Your last stone must not land in your opponent&apos;s first pit.</source>
        <translation>Buah terakhir anda tidak boleh jatuh di lubang pertama lawan.</translation>
    </message>
    <message>
        <source>Then look further back in the same way, and so on for as long as you capture.</source>
        <translation>Kemudian lihat lebih ke belakang dengan cara yang sama, dan begitulah seterusnya selagi anda dapat menembak.</translation>
    </message>
    <message>
        <source>Then look further on in the same way, and so on for as long as you capture.</source>
        <translation>Kemudian lihat lebih ke hadapan dengan cara yang sama, dan begitulah seterusnya selagi anda dapat menembak.</translation>
    </message>
    <message numerus="yes">
        <source>Such a run takes at most %n pit(s).</source>
        <translation>
            <numerusform>Deretan begitu mengambil paling banyak %n lubang.</numerusform>
        </translation>
    </message>
    <message>
        <source>You capture the pit of your last stone too.</source>
        <translation>Anda juga menembak lubang tempat buah terakhir anda jatuh.</translation>
    </message>
    <message>
        <source>You capture the pit of your last stone too, even if you capture nothing else.</source>
        <translation>Anda juga menembak lubang tempat buah terakhir anda jatuh, walaupun tiada tembakan lain.</translation>
    </message>
    <message>
        <source>You also capture the pit that faces each one taken.</source>
        <translation>Anda juga menembak lubang yang bertentangan dengan setiap lubang yang ditembak.</translation>
    </message>
    <message>
        <source>You also capture every other such pit of your opponent&apos;s.</source>
        <translation>Anda juga menembak semua lubang lawan yang lain yang seperti itu.</translation>
    </message>
    <message>
        <source>After a capture</source>
        <translation>Selepas menembak</translation>
    </message>
    <message>
        <source>A capture earns another move.</source>
        <translation>Tembakan memberikan giliran tambahan.</translation>
    </message>
    <message>
        <source>A capture earns another move, but never two in a row.</source>
        <translation>Tembakan memberikan giliran tambahan, tetapi tidak dua kali berturut-turut.</translation>
    </message>
    <message>
        <source>After a capture, lift the pit of your last stone and sow on. If it is empty, lift the next pit; if that is empty too, your move ends.</source>
        <translation>Selepas menembak, ambil isi lubang tempat buah terakhir anda jatuh dan sambung menyemai. Jika kosong, ambil isi lubang seterusnya; jika itu pun kosong, langkah anda tamat.</translation>
    </message>
    <message>
        <source>Captured stones are not stored. You sow them on from the pit of your last stone.</source>
        <translation>Buah tembakan tidak masuk ke rumah. Anda sambung menyemainya dari lubang tempat buah terakhir anda jatuh.</translation>
    </message>
    <message>
        <source>Captured stones are not stored. You sow them from the pit where that sowing began.</source>
        <translation>Buah tembakan tidak masuk ke rumah. Anda menyemainya dari lubang tempat semaian itu bermula.</translation>
    </message>
    <message>
        <source>Reversing</source>
        <translation>Berpatah balik</translation>
    </message>
    <message>
        <source>A sowing from one of the first %1 pits of your two rows may go the other way, if it then captures. That holds for the first sowing, for a relay and for captured stones. You never have to.</source>
        <translation>Semaian dari salah satu daripada %1 lubang pertama di kedua-dua baris anda boleh berpatah balik, asalkan ia terus menembak. Ini terpakai bagi semaian pertama, sambungan dan buah tembakan. Anda tidak wajib berbuat begitu.</translation>
    </message>
    <message>
        <source>A sowing from one of your four leftmost pits may go clockwise, if it then captures. That holds for the first sowing, for a relay and for captured stones. You never have to.</source>
        <translation>Semaian dari salah satu daripada empat lubang paling kiri anda boleh mengikut arah jam, asalkan ia terus menembak. Ini terpakai bagi semaian pertama, sambungan dan buah tembakan. Anda tidak wajib berbuat begitu.</translation>
    </message>
    <message>
        <source>Emitwe ebiri: both ends</source>
        <translation>Emitwe ebiri: kedua-dua hujung</translation>
    </message>
    <message>
        <source>If you capture at both ends of the board in one move, you win at once.</source>
        <translation>Jika anda menembak di kedua-dua hujung papan dalam satu langkah, anda terus menang.</translation>
    </message>
    <message>
        <source>You may capture all your opponent&apos;s stones, and then you move again.</source>
        <translation>Anda boleh menembak semua buah lawan, dan selepas itu anda jalan lagi.</translation>
    </message>
    <message>
        <source>You may capture all your opponent&apos;s stones. You then move again, and must sow into their row.</source>
        <translation>Anda boleh menembak semua buah lawan. Selepas itu anda jalan lagi, dan mesti menyemai ke barisnya.</translation>
    </message>
    <message>
        <source>A move that would capture all your opponent&apos;s stones is forbidden.</source>
        <translation>Langkah yang akan menembak semua buah lawan adalah dilarang.</translation>
    </message>
    <message>
        <source>The mandarins</source>
        <translation>Pembesar</translation>
    </message>
    <message>
        <source>A young mandarin (quan non), whose square holds fewer than %1, cannot be captured.</source>
        <translation>Pembesar muda (quan non), yang petaknya berisi kurang daripada %1 biji buah, tidak boleh ditembak.</translation>
    </message>
    <message>
        <source>Seeding</source>
        <translation>Isi semula</translation>
    </message>
    <message numerus="yes">
        <source>While your opponent&apos;s row is empty, you must sow at least %n stone(s) into it, or else as many as you can.</source>
        <translation>
            <numerusform>Selagi baris lawan kosong, anda mesti menyemai sekurang-kurangnya %n biji ke situ, atau sebanyak yang boleh.</numerusform>
        </translation>
    </message>
    <message>
        <source>While your opponent&apos;s row is empty, you must play a move that leaves a stone in it.</source>
        <translation>Selagi baris lawan kosong, anda mesti memainkan langkah yang meninggalkan buah di situ.</translation>
    </message>
    <message>
        <source>If you cannot, you may play any move.</source>
        <translation>Jika tidak dapat, anda boleh memainkan mana-mana langkah.</translation>
    </message>
    <message>
        <source>If you cannot, your opponent takes all the stones that are left.</source>
        <translation>Jika tidak dapat, lawan mengambil semua baki buah.</translation>
    </message>
    <message>
        <source>If you have no legal move, you pass.</source>
        <translation>Jika tiada langkah yang sah, anda melepaskan giliran.</translation>
    </message>
    <message numerus="yes">
        <source>A match has up to %n set(s), and whoever wins more of them wins the match.</source>
        <translation>
            <numerusform>Satu perlawanan mempunyai sehingga %n set, dan sesiapa yang memenangi lebih banyak set memenangi perlawanan.</numerusform>
        </translation>
    </message>
    <message>
        <source>Winning pits</source>
        <translation>Menawan lubang</translation>
    </message>
    <message>
        <source>In the next round, the winner owns a pit for every four stones won, and for three that are over, reaching on into the other row. Every pit is filled with four again, and the players open in turn.</source>
        <translation>Pada pusingan seterusnya, pemenang memiliki satu lubang bagi setiap empat biji yang dimenangi, dan satu lagi jika berbaki tiga, bersambung hingga ke baris lawan. Setiap lubang diisi semula dengan empat biji, dan pemain bergilir memulakan pusingan.</translation>
    </message>
    <message>
        <source>In the next round every pit is filled again. The winner owns a pit for each pitful of stones won, reaching on into the other row.</source>
        <translation>Pada pusingan seterusnya, setiap lubang diisi semula. Pemenang memiliki seberapa banyak lubang yang dapat dipenuhi dengan buah yang dimenanginya, bersambung hingga ke baris lawan.</translation>
    </message>
    <message>
        <source>More than half a pitful counts as one.</source>
        <translation>Lebih daripada separuh isi satu lubang dikira satu lubang.</translation>
    </message>
    <message>
        <source>Closed pits</source>
        <translation>Lubang yang ditutup</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Pusingan</translation>
    </message>
    <message>
        <source>After a round you refill your pits from your store, beginning with your last pit.</source>
        <translation>Selepas satu pusingan, anda mengisi semula lubang dengan buah dari rumah anda, bermula dengan lubang terakhir anda.</translation>
    </message>
    <message>
        <source>After a round you refill your pits from your store, beginning with your first pit.</source>
        <translation>Selepas satu pusingan, anda mengisi semula lubang dengan buah dari rumah anda, bermula dengan lubang pertama anda.</translation>
    </message>
    <message>
        <source>Pits that you cannot fill are closed, and are passed over for that round.</source>
        <translation>Lubang yang tidak dapat diisi ditutup, dan dilangkau sepanjang pusingan itu.</translation>
    </message>
    <message>
        <source>The loser opens the next round.</source>
        <translation>Pemain yang tewas memulakan pusingan seterusnya.</translation>
    </message>
    <message>
        <source>The winner opens the next round.</source>
        <translation>Pemenang memulakan pusingan seterusnya.</translation>
    </message>
    <message>
        <source>Whoever moved last opens the next round.</source>
        <translation>Pemain yang jalan terakhir memulakan pusingan seterusnya.</translation>
    </message>
    <message>
        <source>The players open in turn.</source>
        <translation>Pemain bergilir memulakan pusingan.</translation>
    </message>
    <message>
        <source>Whoever takes the last four but one takes the last four too.</source>
        <translation>Sesiapa yang mengambil empat biji yang kedua terakhir turut mengambil empat biji terakhir.</translation>
    </message>
    <message>
        <source>When a capture leaves only %1 or fewer in play, whoever made it takes those too.</source>
        <translation>Apabila selepas tembakan hanya tinggal %1 biji atau kurang yang masih dimainkan, pemain yang menembak turut mengambilnya.</translation>
    </message>
    <message>
        <source>When only %1 or fewer are left in play, whoever has just moved takes them.</source>
        <translation>Apabila hanya tinggal %1 biji atau kurang yang masih dimainkan, pemain yang baru jalan mengambilnya.</translation>
    </message>
    <message>
        <source>When only %1 or fewer are left in play, whoever opened takes them.</source>
        <translation>Apabila hanya tinggal %1 biji atau kurang yang masih dimainkan, pemain yang membuat langkah pertama mengambilnya.</translation>
    </message>
    <message>
        <source>The game ends when a store holds 40 stones, when fewer than ten are in play, when the player to move has no legal move, or when a position occurs for the second time.</source>
        <translation>Permainan tamat apabila satu rumah berisi 40 biji buah, apabila kurang daripada sepuluh biji masih dimainkan, apabila pemain yang mendapat giliran tiada langkah yang sah, atau apabila posisi yang sama muncul kali kedua.</translation>
    </message>
    <message>
        <source>A round ends when the player to move has no legal move, or when a position occurs for the second time.</source>
        <translation>Pusingan tamat apabila pemain yang mendapat giliran tiada langkah yang sah, atau apabila posisi yang sama muncul kali kedua.</translation>
    </message>
    <message>
        <source>Play ends when both mandarin squares are empty.</source>
        <translation>Permainan tamat apabila kedua-dua petak pembesar kosong.</translation>
    </message>
    <message>
        <source>Play ends when a player has won more than half of all the stones.</source>
        <translation>Permainan tamat apabila seorang pemain memperoleh lebih daripada separuh jumlah buah.</translation>
    </message>
    <message>
        <source>Play ends when a player has won %1 or more.</source>
        <translation>Permainan tamat apabila seorang pemain memperoleh %1 biji buah atau lebih.</translation>
    </message>
    <message>
        <source>Play ends when the pits hold %1 or fewer in all.</source>
        <translation>Permainan tamat apabila jumlah isi semua lubang tinggal %1 biji atau kurang.</translation>
    </message>
    <message>
        <source>Play ends when either row is empty.</source>
        <translation>Permainan tamat apabila salah satu baris kosong.</translation>
    </message>
    <message>
        <source>Play ends when neither player has a legal move.</source>
        <translation>Permainan tamat apabila kedua-dua pemain tiada langkah yang sah.</translation>
    </message>
    <message>
        <source>Play ends when the player to move has no legal move.</source>
        <translation>Permainan tamat apabila pemain yang mendapat giliran tiada langkah yang sah.</translation>
    </message>
    <message>
        <source>It also ends when neither player has a legal move.</source>
        <translation>Ia juga tamat apabila kedua-dua pemain tiada langkah yang sah.</translation>
    </message>
    <message>
        <source>It also ends when the player to move has no legal move.</source>
        <translation>Ia juga tamat apabila pemain yang mendapat giliran tiada langkah yang sah.</translation>
    </message>
    <message>
        <source>A position that occurs for the second time ends it too.</source>
        <translation>Posisi yang muncul kali kedua juga menamatkannya.</translation>
    </message>
    <message>
        <source>A position that occurs for the third time ends it too.</source>
        <translation>Posisi yang muncul kali ketiga juga menamatkannya.</translation>
    </message>
    <message>
        <source>The stones that are left count for nobody.</source>
        <translation>Baki buah tidak dikira untuk sesiapa.</translation>
    </message>
    <message>
        <source>Whoever moved last takes the stones that are left.</source>
        <translation>Pemain yang jalan terakhir mengambil baki buah.</translation>
    </message>
    <message>
        <source>The players share the stones that are left.</source>
        <translation>Baki buah dibahagi dua antara pemain.</translation>
    </message>
    <message>
        <source>It takes a lead of %1 to win, and anything closer is a draw.</source>
        <translation>Perlu mendahului sekurang-kurangnya %1 untuk menang; jika bezanya lebih kecil, keputusannya seri.</translation>
    </message>
    <message numerus="yes">
        <source>The game ends after %n round(s), or sooner if a player is left without a pit. The larger store at the end of the last round wins.</source>
        <translation>
            <numerusform>Permainan tamat selepas %n pusingan, atau lebih awal jika seorang pemain tiada lubang lagi. Rumah yang lebih banyak isinya pada akhir pusingan terakhir menang.</numerusform>
        </translation>
    </message>
    <message>
        <source>It takes 40 stones to win, and anything closer is a draw.</source>
        <translation>Perlu 40 biji buah untuk menang; jika tiada yang mencapainya, keputusannya seri.</translation>
    </message>
    <message>
        <source>When a move leaves a row empty, the owner of that row wins.</source>
        <translation>Apabila sesuatu langkah mengosongkan satu baris, pemilik baris itu menang.</translation>
    </message>
    <message>
        <source>When a move leaves a row empty, the owner of that row loses.</source>
        <translation>Apabila sesuatu langkah mengosongkan satu baris, pemilik baris itu tewas.</translation>
    </message>
    <message>
        <source>You lose when your front row is empty, or when you have no legal move.</source>
        <translation>Anda tewas apabila baris depan anda kosong, atau apabila anda tiada langkah yang sah.</translation>
    </message>
    <message>
        <source>If neither player has a legal move, the one whose turn it is loses.</source>
        <translation>Jika kedua-dua pemain tiada langkah yang sah, pemain yang mendapat giliran tewas.</translation>
    </message>
    <message>
        <source>You lose when you have no legal move.</source>
        <translation>Anda tewas apabila tiada langkah yang sah.</translation>
    </message>
    <message>
        <source>A position that occurs for the second time is a draw.</source>
        <translation>Posisi yang muncul kali kedua dikira seri.</translation>
    </message>
    <message>
        <source>A position that occurs for the third time is a draw.</source>
        <translation>Posisi yang muncul kali ketiga dikira seri.</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <extracomment>Numbers of stones, as in &quot;2, 3 or 4&quot;</extracomment>
        <translation>%1 atau %2</translation>
    </message>
    <message>
        <source>A move that would never stop is not allowed.</source>
        <translation>Langkah yang tidak akan berhenti tidak dibenarkan.</translation>
    </message>
    <message>
        <source>You own the two rows on your side, with %1 stones, and sow only round those. Capture until your opponent has no move. Players may first arrange their own stones as they like; such a game is not rated.</source>
        <translation>Dua baris di sebelah anda, dengan %1 biji buah, milik anda, dan anda hanya menyemai mengelilingi dua baris itu. Tembak sehingga lawan tiada langkah. Pemain boleh menyusun buah sendiri sesuka hati terlebih dahulu; permainan begitu tidak dinilai.</translation>
    </message>
    <message>
        <source>The two rows on your side are yours, and you sow only round those.</source>
        <translation>Dua baris di sisi anda milik anda, dan anda menyemai mengelilingi dua baris itu sahaja.</translation>
    </message>
    <message numerus="yes">
        <source>You own the row of %n pit(s) on your side.</source>
        <translation>
            <numerusform>Baris %n lubang di sebelah anda ialah milik anda.</numerusform>
        </translation>
    </message>
    <message>
        <source>At the start, South&apos;s pits hold %1, and North&apos;s %2.</source>
        <translation>Pada mulanya, lubang-lubang Selatan berisi %1, dan lubang-lubang Utara berisi %2.</translation>
    </message>
    <message>
        <source>The two half-moons are the mandarin squares, and belong to nobody. Gather more than your opponent does: a stone (dân) counts one, and a mandarin (quan) %1.</source>
        <translation>Dua separuh bulatan itu ialah petak pembesar, dan bukan milik sesiapa. Kumpul lebih banyak daripada lawan: sebiji buah (dân) bernilai satu, dan pembesar (quan) bernilai %1.</translation>
    </message>
    <message>
        <source>Be the first to empty your own row.</source>
        <translation>Jadilah yang pertama mengosongkan baris anda sendiri.</translation>
    </message>
    <message>
        <source>Leave your opponent without a move.</source>
        <translation>Biarkan lawan tanpa langkah.</translation>
    </message>
    <message>
        <source>Lift all the stones from one of your pits and drop them one by one, whichever way you choose.</source>
        <translation>Ambil semua buah dari salah satu lubang anda dan semaikan sebiji demi sebiji, ke arah yang anda pilih.</translation>
    </message>
    <message>
        <source>Lift all the stones from one of your pits and drop them one by one, towards the nearer end of your row. A middle pit goes either way.</source>
        <translation>Ambil semua buah dari salah satu lubang anda dan semaikan sebiji demi sebiji, ke arah hujung baris anda yang lebih dekat. Lubang tengah boleh ke mana-mana arah.</translation>
    </message>
    <message>
        <source>The mandarin squares are sown too.</source>
        <translation>Petak pembesar turut disemai.</translation>
    </message>
    <message>
        <source>A long sowing</source>
        <translation>Semaian panjang</translation>
    </message>
    <message>
        <source>The first %1 stones go round the board, and any more go only along your opponent&apos;s row. If the last of those lands in their first pit, you capture just that stone.</source>
        <translation>%1 biji buah yang pertama disemai mengelilingi papan, dan selebihnya hanya di sepanjang baris lawan. Jika yang terakhir daripada lebihan itu jatuh di lubang pertama lawan, anda menembak buah itu sahaja.</translation>
    </message>
    <message>
        <source>The first stone goes back into the pit you lifted.</source>
        <translation>Buah pertama dimasukkan semula ke lubang asalnya.</translation>
    </message>
    <message>
        <source>Each sowing passes over the pit that it came from.</source>
        <translation>Setiap semaian melangkau lubang asalnya.</translation>
    </message>
    <message>
        <source>A pit of your opponent&apos;s that holds two is passed over, except in the first move.</source>
        <translation>Lubang lawan yang berisi dua biji dilangkau, kecuali pada langkah pertama.</translation>
    </message>
    <message>
        <source>Pits that your opponent has claimed are passed over.</source>
        <translation>Lubang yang dikuasai lawan dilangkau.</translation>
    </message>
    <message>
        <source>Either player may lift any pit.</source>
        <translation>Kedua-dua pemain boleh mengambil isi mana-mana lubang.</translation>
    </message>
    <message numerus="yes">
        <source>A pit needs at least %n stone(s) to be played.</source>
        <translation>
            <numerusform>Lubang mesti berisi sekurang-kurangnya %n biji buah untuk dimainkan.</numerusform>
        </translation>
    </message>
    <message>
        <source>A single stone may be played only when you have no pit of two or more.</source>
        <translation>Buah tunggal boleh dimainkan hanya apabila anda tiada lubang yang berisi dua biji atau lebih.</translation>
    </message>
    <message>
        <source>A pit that holds exactly %1 may be played only when you have no other.</source>
        <translation>Lubang yang berisi tepat %1 biji boleh dimainkan hanya apabila anda tiada pilihan lain.</translation>
    </message>
    <message>
        <source>A single stone may be played only into an empty pit.</source>
        <translation>Buah tunggal hanya boleh dimainkan ke lubang kosong.</translation>
    </message>
    <message>
        <source>A sowing that stays on your side must end in an empty pit.</source>
        <translation>Semaian yang tidak keluar dari sebelah anda mesti berakhir di lubang kosong.</translation>
    </message>
    <message>
        <source>Your last pit cannot be played while it holds %1 or fewer, unless you have no other move; those stones then go to your opponent&apos;s store.</source>
        <translation>Lubang terakhir anda tidak boleh dimainkan selagi berisi %1 biji atau kurang, kecuali jika tiada langkah lain; buah itu kemudian masuk ke rumah lawan.</translation>
    </message>
    <message>
        <source>A single stone that has just been played into an empty pit of the other row cannot be lifted on the next move.</source>
        <translation>Buah tunggal yang baru dimainkan ke lubang kosong di baris yang satu lagi tidak boleh diambil pada langkah seterusnya.</translation>
    </message>
    <message>
        <source>You must play each of your pits once before you play any of them again.</source>
        <translation>Anda mesti memainkan setiap lubang anda sekali sebelum memainkan mana-mana lubang sekali lagi.</translation>
    </message>
    <message>
        <source>The first move sows nothing. The chosen pit keeps its stones, and going on from it the other pits lose one and gain one by turns. The pit that faces it gains the last.</source>
        <translation>Langkah pertama tidak menyemai apa-apa. Buah di lubang yang dipilih kekal di situ, dan bermula dari lubang selepasnya, lubang-lubang lain berselang-seli kurang sebiji dan tambah sebiji. Lubang yang bertentangan dengannya mendapat buah yang terakhir.</translation>
    </message>
    <message numerus="yes">
        <source>The first move must be from the last %n pit(s) of the row.</source>
        <translation>
            <numerusform>Langkah pertama mesti dari %n lubang terakhir dalam baris.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Nothing is captured in the first %n move(s), counting those of both players.</source>
        <translation>
            <numerusform>Tiada tembakan dalam %n langkah pertama, termasuk langkah kedua-dua pemain.</numerusform>
        </translation>
    </message>
    <message>
        <source>The opening</source>
        <translation>Pembukaan</translation>
    </message>
    <message>
        <source>After your last stone, look at the next pit. If it holds stones, lift it and sow on.</source>
        <translation>Selepas buah terakhir anda jatuh, lihat lubang seterusnya. Jika berisi, ambil isinya dan sambung menyemai.</translation>
    </message>
    <message>
        <source>If it is an occupied mandarin square, your move ends.</source>
        <translation>Jika ia petak pembesar yang berisi, langkah anda tamat.</translation>
    </message>
    <message>
        <source>If your last stone lands in a pit that already holds stones and captures nothing, lift that pit and sow it the other way, until a last stone lands in an empty pit.</source>
        <translation>Jika buah terakhir anda jatuh di lubang yang sudah berisi dan tidak menembak apa-apa, ambil isinya dan semai ke arah sebaliknya, sehingga buah terakhir jatuh di lubang kosong.</translation>
    </message>
    <message>
        <source>You sow on only if your last stone makes %1.</source>
        <extracomment>%1 is such as &quot;2 or 4&quot;</extracomment>
        <translation>Anda sambung menyemai hanya jika buah terakhir anda menjadikan isi lubang %1 biji.</translation>
    </message>
    <message>
        <source>A is South&apos;s front row and B its back row, with small letters for North, and pits count from their owner&apos;s left. A2r1 plays A2, and reverses the first sowing of the move.</source>
        <translation>A ialah baris depan Selatan dan B baris belakangnya, dengan huruf kecil untuk Utara, dan lubang dikira dari kiri pemiliknya. A2r1 memainkan A2, dan menterbalikkan arah semaian pertama langkah itu.</translation>
    </message>
    <message>
        <source>A is South&apos;s front row and B its back row, with small letters for North, and pits count from their owner&apos;s left.</source>
        <translation>A ialah baris depan Selatan dan B baris belakangnya, dengan huruf kecil untuk Utara, dan lubang dikira dari kiri pemiliknya.</translation>
    </message>
    <message>
        <source>Your last stone must land in your front row.</source>
        <translation>Buah terakhir anda mesti jatuh di baris depan anda.</translation>
    </message>
    <message>
        <source>You also capture your opponent&apos;s back pit in that column.</source>
        <translation>Anda juga menembak lubang belakang lawan di lajur itu.</translation>
    </message>
    <message>
        <source>The stones in a claimed pit go to whoever claimed it.</source>
        <translation>Buah di dalam lubang yang sudah dikuasai menjadi milik pemain yang menguasainya.</translation>
    </message>
    <message>
        <source>Writing directions</source>
        <extracomment>%1 and %2 are the letters R and L</extracomment>
        <translation>Menulis arah</translation>
    </message>
    <message>
        <source>Where a pit can go either way, its name is followed by %1 for counter-clockwise or %2 for clockwise.</source>
        <translation>Jika sesuatu lubang boleh disemai ke dua-dua arah, namanya diikuti %1 untuk melawan arah jam atau %2 untuk mengikut arah jam.</translation>
    </message>
    <message>
        <source>You capture only after a lap: the move must have passed your store.</source>
        <translation>Anda hanya boleh menembak selepas satu keliling: langkah itu mesti sudah melalui rumah anda.</translation>
    </message>
    <message>
        <source>After a capture, lift the pit after the captured one, and sow on. If that is empty, your move ends.</source>
        <translation>Selepas menembak, ambil isi lubang selepas lubang yang ditembak, dan terus menyemai. Jika lubang itu kosong, langkah anda tamat.</translation>
    </message>
    <message>
        <source>A move stops at an empty square, and captures nothing beyond it.</source>
        <translation>Langkah berhenti di petak kosong, dan tidak menembak apa-apa selepas petak itu.</translation>
    </message>
    <message>
        <source>While your opponent&apos;s row is empty, you must play your fullest pit that reaches it.</source>
        <translation>Semasa baris lawan kosong, anda mesti memainkan lubang anda yang paling penuh antara yang buahnya sampai ke sana.</translation>
    </message>
    <message>
        <source>The next round begins with both players sowing at once.</source>
        <translation>Pusingan seterusnya bermula dengan kedua-dua pemain menyemai serentak.</translation>
    </message>
    <message>
        <source>Your last pit cannot be played while it holds %1 or fewer, unless you have no other move; those stones then go to your own store.</source>
        <translation>Lubang terakhir anda tidak boleh dimainkan selagi berisi %1 biji atau kurang, kecuali jika anda tiada langkah lain; buah itu kemudian masuk ke rumah anda sendiri.</translation>
    </message>
    <message>
        <source>It may always be played to capture.</source>
        <translation>Lubang itu sentiasa boleh dimainkan untuk menembak.</translation>
    </message>
    <message>
        <source>Opening together</source>
        <translation>Pembukaan serentak</translation>
    </message>
    <message>
        <source>To begin, both players choose a pit in secret, and then sow at the same time, stone for stone. If just one ends in their store, they go on alone. If neither does, whoever stopped first moves next. If both do, or both stop at once, they choose again.</source>
        <translation>Untuk bermula, kedua-dua pemain memilih lubang secara rahsia, kemudian menyemai serentak, sebiji demi sebiji. Jika hanya seorang berhenti di rumahnya, dia meneruskan seorang diri. Jika tiada, yang berhenti dahulu mendapat giliran seterusnya. Jika kedua-duanya berhenti di rumah, atau berhenti serentak, mereka memilih semula.</translation>
    </message>
    <message>
        <source>The first part of the game is called namua.</source>
        <translation>Bahagian pertama permainan dipanggil namua.</translation>
    </message>
    <message>
        <source>The rest of the game is called mtaji.</source>
        <translation>Bahagian permainan yang selebihnya dipanggil mtaji.</translation>
    </message>
    <message>
        <source>With no stones in hand, lift a pit of two or more and sow it either way. If the last stone lands in an occupied front pit that faces stones, you capture those, and sow them from a kichwa. A pit of more than %1 stones cannot capture. You must capture if you can. Otherwise play a takasa, from the front row if possible, which never captures.</source>
        <translation>Apabila buah di tangan habis, ambil isi lubang yang berisi dua biji atau lebih dan semai ke kiri atau kanan. Jika buah terakhir jatuh di lubang depan berisi yang bertentangan dengan lubang berisi, anda menembak buah di lubang bertentangan itu dan menyemainya dari kichwa. Langkah dari lubang yang berisi lebih daripada %1 biji tidak boleh menembak. Anda mesti menembak jika boleh. Jika tidak, mainkan takasa, dari baris depan jika boleh; takasa tidak sekali-kali menembak.</translation>
    </message>
    <message numerus="yes">
        <source>You own the row of %n pit(s) on your side, and the nearer of the two long stores in the middle.</source>
        <translation>
            <numerusform>Baris %n lubang di sebelah anda ialah milik anda, begitu juga yang lebih dekat antara dua rumah panjang di tengah.</numerusform>
        </translation>
    </message>
    <message>
        <source>Each move adds one stone from your hand to a front pit. If that captures nothing, you pick up the pit and sow it.</source>
        <translation>Setiap langkah menambah sebiji buah dari tangan anda ke lubang depan. Jika tiada tembakan, anda mengambil isi lubang itu dan menyemainya.</translation>
    </message>
    <message>
        <source>Add your stone to a pit that faces other stones, and you capture them. They are sown into your front row, from one end.</source>
        <translation>Tambah buah anda ke lubang yang bertentangan dengan buah lain, dan anda menembak buah itu. Semuanya disemai di baris depan anda, dari satu hujung.</translation>
    </message>
    <message>
        <source>When the last stone joins others, pick them all up and keep sowing. Stop when it lands in an empty pit.</source>
        <translation>Apabila buah terakhir jatuh di lubang berisi, ambil semuanya dan terus menyemai. Berhenti apabila ia jatuh di lubang kosong.</translation>
    </message>
    <message>
        <source>Sow a pit of two or more. If the last stone joins others in your front row, you capture the stones that face it.</source>
        <translation>Semai dari lubang yang berisi dua biji atau lebih. Jika buah terakhir jatuh di lubang berisi di baris depan anda, anda menembak buah yang bertentangan dengannya.</translation>
    </message>
    <message>
        <source>A move that has captured can capture again, each time its last stone joins a front pit that faces stones.</source>
        <translation>Langkah yang sudah menembak boleh menembak lagi, setiap kali buah terakhirnya jatuh di lubang depan berisi yang bertentangan dengan buah lain.</translation>
    </message>
    <message>
        <source>A move that has captured may stop in your square pit, the house. Or it may pick up the house and go on.</source>
        <translation>Langkah yang sudah menembak boleh berhenti di lubang segi empat anda, iaitu nyumba. Atau, ambil isi nyumba dan teruskan.</translation>
    </message>
    <message>
        <source>One pit is about to be captured, and its owner may not move its stones away this turn.</source>
        <translation>Satu lubang bakal ditembak, dan pemiliknya tidak boleh mengalihkan buahnya pada giliran ini.</translation>
    </message>
    <message>
        <source>If your last stone makes two or three in a pit on your opponent&apos;s side, you capture them. If the pit before it has two or three, you take those too, and so on along that row.</source>
        <translation>Jika buah terakhir anda menjadikan isi lubang lawan dua atau tiga biji, anda menembaknya. Jika lubang sebelumnya berisi dua atau tiga, anda mengambilnya juga, dan begitulah seterusnya di baris itu.</translation>
    </message>
    <message>
        <source>If your last stone makes two or three in a pit of your opponent&apos;s, you capture that pit, and the unbroken run of twos and threes behind it in that row.</source>
        <translation>Jika buah terakhir anda menjadikan isi lubang lawan dua atau tiga biji, anda menembak lubang itu, serta deretan lubang sebelumnya di baris itu yang berisi dua atau tiga biji tanpa putus.</translation>
    </message>
    <message>
        <source>You own the two rows on your side. You win by emptying your opponent&apos;s front row, or by leaving them without a move.</source>
        <translation>Dua baris di sebelah anda ialah milik anda. Anda menang apabila baris depan lawan kosong, atau apabila lawan tiada langkah lagi.</translation>
    </message>
    <message>
        <source>Your front row is the one nearer your opponent. To sow is to drop stones one by one round your own two rows, in either direction.</source>
        <translation>Baris depan anda ialah baris yang lebih dekat dengan lawan. Menyemai bermaksud menjatuhkan buah sebiji demi sebiji mengelilingi dua baris anda, ke mana-mana arah.</translation>
    </message>
    <message>
        <source>When your last stone lands on your opponent&apos;s side, count that pit. If it holds 2, 4, 6 or another even number, you take them all.</source>
        <translation>Apabila buah terakhir anda jatuh di sebelah lawan, kira isi lubang itu. Jika ada 2, 4, 6 atau nombor genap lain, anda mengambil semuanya.</translation>
    </message>
    <message>
        <source>If the pit after your last stone is empty, you capture all that is in the pit beyond it.</source>
        <translation>Jika lubang selepas buah terakhir anda kosong, anda menembak semua isi lubang selepasnya.</translation>
    </message>
    <message>
        <source>If another empty pit follows the one that you captured, you capture the pit beyond that too, and so on.</source>
        <translation>Jika ada satu lagi lubang kosong selepas lubang yang anda tembak, anda menembak lubang selepasnya juga, dan begitulah seterusnya.</translation>
    </message>
    <message>
        <source>If all your pits are empty on your turn, each gets a stone from your store. What you lack you borrow, up to 25, and your store shows the debt.</source>
        <translation>Jika semua lubang anda kosong pada giliran anda, setiap satu diisi sebiji buah dari rumah anda. Yang tidak cukup dipinjam, sehingga 25 biji, dan rumah anda menunjukkan hutang itu.</translation>
    </message>
    <message numerus="yes">
        <source>You own the %n pit(s) on your side.</source>
        <translation>
            <numerusform>Anda memiliki %n lubang di sebelah anda.</numerusform>
        </translation>
    </message>
    <message>
        <source>The big stone at each end is a mandarin, and is worth %1. You capture it just as you would the small ones.</source>
        <translation>Buah besar di setiap hujung ialah pembesar, dan bernilai %1. Anda menembaknya sama seperti buah kecil.</translation>
    </message>
    <message>
        <source>The first stone goes back into the pit that it came from. If that pit had only one, it moves to the next pit.</source>
        <translation>Buah pertama dimasukkan semula ke lubang asalnya. Jika lubang itu berisi sebiji sahaja, buah itu berpindah ke lubang seterusnya.</translation>
    </message>
    <message>
        <source>Pick up the stones in one of your pits and sow them either way round the board, into the two half-moons too. If the pit after your last stone holds stones, pick those up and sow on. If a half-moon with something in it comes next, your move ends.</source>
        <translation>Ambil buah dari salah satu lubang anda dan semai mengelilingi papan ke mana-mana arah, termasuk ke dalam dua separuh bulatan itu. Jika lubang selepas buah terakhir anda berisi buah, ambil dan terus menyemai. Jika yang seterusnya ialah separuh bulatan yang berisi, langkah anda tamat.</translation>
    </message>
    <message>
        <source>If your opponent&apos;s row is empty, you must play a move that gives them stones.</source>
        <translation>Jika baris lawan kosong, anda mesti memainkan langkah yang memberinya buah.</translation>
    </message>
    <message>
        <source>If you cannot move, you pass.</source>
        <translation>Jika tiada langkah, anda melepaskan giliran.</translation>
    </message>
    <message>
        <source>For the next round, the winner fills as many pits as they can with the stones they won. Those pits are theirs, even in the other row. The other player gets the rest.</source>
        <translation>Untuk pusingan seterusnya, pemenang mengisi seberapa banyak lubang yang boleh dengan buah yang dimenanginya. Lubang itu menjadi miliknya, walaupun di baris lawan. Pemain yang seorang lagi mendapat selebihnya.</translation>
    </message>
    <message>
        <source>Get more than half of all the stones into your store, and you win. The game also ends if a player cannot move, or if play goes round in a circle and comes back to where it was before.</source>
        <translation>Kumpulkan lebih daripada separuh jumlah buah di rumah anda, dan anda menang. Permainan juga tamat jika seorang pemain tiada langkah, atau jika permainan hanya berpusing-pusing dan kembali ke keadaan sebelumnya.</translation>
    </message>
    <message>
        <source>The game ends when a store holds 40 stones, or when fewer than ten are in play. It also ends if a player cannot move, or if play goes round in a circle and comes back to where it was before.</source>
        <translation>Permainan tamat apabila satu rumah berisi 40 biji buah, atau apabila kurang daripada sepuluh biji masih dimainkan. Ia juga tamat jika seorang pemain tiada langkah, atau jika permainan hanya berpusing-pusing dan kembali ke keadaan sebelumnya.</translation>
    </message>
    <message>
        <source>A round ends if a player cannot move, or if play goes round in a circle and comes back to where it was before.</source>
        <translation>Pusingan tamat jika seorang pemain tiada langkah, atau jika permainan hanya berpusing-pusing dan kembali ke keadaan sebelumnya.</translation>
    </message>
    <message>
        <source>Play ends when neither player can move.</source>
        <translation>Permainan tamat apabila kedua-dua pemain tiada langkah.</translation>
    </message>
    <message>
        <source>Play ends when a player cannot move.</source>
        <translation>Permainan tamat apabila seorang pemain tiada langkah.</translation>
    </message>
    <message>
        <source>It also ends when neither player can move.</source>
        <translation>Ia juga tamat apabila kedua-dua pemain tiada langkah.</translation>
    </message>
    <message>
        <source>It also ends when a player cannot move.</source>
        <translation>Ia juga tamat apabila seorang pemain tiada langkah.</translation>
    </message>
    <message>
        <source>It ends too if play goes round in a circle and comes back to where it was before.</source>
        <translation>Ia turut tamat jika permainan hanya berpusing-pusing dan kembali ke keadaan sebelumnya.</translation>
    </message>
    <message>
        <source>Each player then takes the stones that are left in their own row.</source>
        <translation>Kemudian setiap pemain mengambil baki buah di baris sendiri.</translation>
    </message>
    <message>
        <source>Whoever has more stones wins. If you have the same number, it is a draw.</source>
        <translation>Sesiapa yang memiliki lebih banyak buah menang. Jika sama banyak, keputusannya seri.</translation>
    </message>
    <message>
        <source>You lose when your front row is empty, or when you cannot move.</source>
        <translation>Anda tewas apabila baris depan anda kosong, atau apabila anda tiada langkah.</translation>
    </message>
    <message>
        <source>If neither player can move, the one whose turn it is loses.</source>
        <translation>Jika kedua-dua pemain tiada langkah, pemain yang mendapat giliran tewas.</translation>
    </message>
    <message>
        <source>You lose when you cannot move.</source>
        <translation>Anda tewas apabila tiada langkah.</translation>
    </message>
    <message>
        <source>If play goes round in a circle and comes back to where it was before, it is a draw.</source>
        <translation>Jika permainan hanya berpusing-pusing dan kembali ke keadaan sebelumnya, keputusannya seri.</translation>
    </message>
    <message>
        <source>If your last stone joins other stones and captures nothing, pick them all up and keep sowing. Stop when your last stone lands in an empty pit.</source>
        <translation>Jika buah terakhir anda jatuh di lubang berisi dan tidak menembak apa-apa, ambil semuanya dan terus menyemai. Berhenti apabila buah terakhir anda jatuh di lubang kosong.</translation>
    </message>
    <message>
        <source>Pick up all the stones in one of your pits, and drop them one by one into the next pits, clockwise. That is called sowing.</source>
        <translation>Ambil semua buah dari salah satu lubang anda, dan masukkan sebiji demi sebiji ke lubang-lubang seterusnya, mengikut arah jam. Itu dipanggil menyemai.</translation>
    </message>
    <message>
        <source>Pick up all the stones in one of your pits, and drop them one by one into the next pits, counter-clockwise. That is called sowing.</source>
        <translation>Ambil semua buah dari salah satu lubang anda, dan masukkan sebiji demi sebiji ke lubang-lubang seterusnya, melawan arah jam. Itu dipanggil menyemai.</translation>
    </message>
    <message>
        <source>Skip the stores.</source>
        <translation>Langkau kedua-dua rumah.</translation>
    </message>
    <message>
        <source>If you get all the way round, the pit you started from gets a stone too.</source>
        <translation>Jika cukup satu keliling, lubang tempat anda bermula turut mendapat sebiji buah.</translation>
    </message>
    <message>
        <source>If you get all the way round, skip the pit you started from.</source>
        <translation>Jika cukup satu keliling, langkau lubang tempat anda bermula.</translation>
    </message>
    <message>
        <source>If your last stone joins other stones, on either side, pick them all up and keep sowing. Stop when your last stone lands in an empty pit.</source>
        <translation>Jika buah terakhir anda jatuh di lubang berisi, di sebelah mana pun, ambil semuanya dan terus menyemai. Berhenti apabila buah terakhir anda jatuh di lubang kosong.</translation>
    </message>
    <message>
        <source>A pit that is more than half filled counts as a whole one.</source>
        <translation>Lebih daripada separuh isi satu lubang dikira satu lubang.</translation>
    </message>
</context>
<context>
    <name>RulesView</name>
    <message>
        <source>Rules of %1</source>
        <translation>Peraturan %1</translation>
    </message>
</context>
<context>
    <name>SelectionBar</name>
    <message>
        <source>Selected: %L1</source>
        <extracomment>How many games are ticked</extracomment>
        <translation>Dipilih: %L1</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>Pilih semua</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Eksport</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Permainan</translation>
    </message>
    <message>
        <source>Game records (*.ogn *.pgn *.txt)</source>
        <translation>Rekod permainan (*.ogn *.pgn *.txt)</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Padam</translation>
    </message>
    <message>
        <source>Select the last import</source>
        <translation>Pilih import terakhir</translation>
    </message>
</context>
<context>
    <name>SettingsFile</name>
    <message>
        <source>Settings cannot be written to %1, so they last only until you quit.</source>
        <translation>Tetapan tidak dapat ditulis ke %1, jadi hanya kekal sehingga anda keluar.</translation>
    </message>
    <message>
        <source>The file of your settings had lines that Sowstone cannot use. It is kept as %1.</source>
        <translation>Fail tetapan anda mengandungi baris yang tidak dapat digunakan oleh Sowstone. Ia disimpan sebagai %1.</translation>
    </message>
</context>
<context>
    <name>SettingsView</name>
    <message>
        <source>Settings</source>
        <translation>Tetapan</translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation>Rupa</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Tema</translation>
    </message>
    <message>
        <source>Dark wood</source>
        <translation>Kayu gelap</translation>
    </message>
    <message>
        <source>Light</source>
        <comment>a theme</comment>
        <translation>Cerah</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Kontras tinggi</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>Saiz teks</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Skrin penuh</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Papan</translation>
    </message>
    <message>
        <source>Animation speed</source>
        <translation>Kelajuan animasi</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Perlahan</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Biasa</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Laju</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Tiada</translation>
    </message>
    <message>
        <source>Reduce motion</source>
        <translation>Kurangkan gerakan</translation>
    </message>
    <message>
        <source>Stones change places without travelling. Captures are still pointed out.</source>
        <translation>Buah terus bertukar tempat tanpa animasi. Tembakan tetap ditunjukkan.</translation>
    </message>
    <message>
        <source>Show the counts</source>
        <translation>Tunjukkan bilangan</translation>
    </message>
    <message>
        <source>Without them you count by eye, as on a real board.</source>
        <translation>Tanpanya, anda mengira sendiri seperti di papan sebenar.</translation>
    </message>
    <message>
        <source>Preview moves</source>
        <translation>Pratonton langkah</translation>
    </message>
    <message>
        <source>Pointing at a pit shows where its stones would go. It needs the counts.</source>
        <translation>Halakan penuding pada lubang untuk melihat ke mana buahnya pergi. Bilangan perlu ditunjukkan.</translation>
    </message>
    <message>
        <source>Turn the board</source>
        <translation>Pusingkan papan</translation>
    </message>
    <message>
        <source>When two people play, whoever is to move has the bottom row.</source>
        <translation>Apabila dua orang bermain, baris pemain yang mendapat giliran berada di bawah.</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Bunyi</translation>
    </message>
    <message>
        <source>Play sounds</source>
        <translation>Mainkan bunyi</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Kelantangan</translation>
    </message>
    <message>
        <source>Default rules</source>
        <translation>Peraturan lalai</translation>
    </message>
    <message>
        <source>%1%</source>
        <extracomment>A percentage</extracomment>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Name the pits</source>
        <translation>Tunjukkan nama lubang</translation>
    </message>
    <message>
        <source>Otherwise their letters show only when they are needed.</source>
        <translation>Jika tidak, hurufnya hanya muncul apabila diperlukan.</translation>
    </message>
</context>
<context>
    <name>ShareButton</name>
    <message>
        <source>Share and print</source>
        <translation>Kongsi dan cetak</translation>
    </message>
    <message>
        <source>Copy the position as %1</source>
        <extracomment>%1 is a kind of file, such as PNG</extracomment>
        <translation>Salin posisi sebagai %1</translation>
    </message>
    <message>
        <source>The position has been copied.</source>
        <translation>Posisi telah disalin.</translation>
    </message>
    <message>
        <source>Save the position as %1…</source>
        <extracomment>%1 is a kind of file, such as PNG</extracomment>
        <translation>Simpan posisi sebagai %1…</translation>
    </message>
    <message>
        <source>Save the game as PDF…</source>
        <translation>Simpan permainan sebagai PDF…</translation>
    </message>
</context>
<context>
    <name>Shell</name>
    <message>
        <source>Sound is off.</source>
        <translation>Bunyi dimatikan.</translation>
    </message>
    <message>
        <source>Sound is on.</source>
        <translation>Bunyi dihidupkan.</translation>
    </message>
    <message>
        <source>Your moves are kept in memory, and saved as soon as they can be.</source>
        <translation>Langkah anda ada dalam memori, dan akan disimpan sebaik sahaja boleh.</translation>
    </message>
    <message>
        <source>Your offer was declined.</source>
        <translation>Tawaran anda ditolak.</translation>
    </message>
    <message>
        <source>That game could not be opened.</source>
        <translation>Permainan itu tidak dapat dibuka.</translation>
    </message>
    <message>
        <source>You are no longer typing in a field. Press Esc to use letters as shortcuts.</source>
        <extracomment>Typing went on after a text field had lost the keyboard</extracomment>
        <translation>Anda tidak lagi menaip dalam medan. Tekan Esc untuk menggunakan huruf sebagai pintasan.</translation>
    </message>
    <message>
        <source>Your games are being upgraded or rescued. You can play meanwhile.</source>
        <translation>Permainan anda sedang dinaik taraf atau diselamatkan. Anda boleh bermain sementara itu.</translation>
    </message>
</context>
<context>
    <name>SideButton</name>
    <message>
        <source>The player&apos;s side</source>
        <extracomment>South or North</extracomment>
        <translation>Pihak pemain</translation>
    </message>
    <message>
        <source>Either side</source>
        <translation>Mana-mana pihak</translation>
    </message>
</context>
<context>
    <name>StandingHeadings</name>
    <message>
        <source>Rank</source>
        <translation>Tempat</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nama</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Rating</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Main</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Menang</translation>
    </message>
    <message>
        <source>Draws</source>
        <translation>Seri</translation>
    </message>
    <message>
        <source>Losses</source>
        <translation>Tewas</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Terbaik</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>Rentetan</translation>
    </message>
    <message>
        <source>Sorted from the largest</source>
        <translation>Diisih dari yang terbesar</translation>
    </message>
    <message>
        <source>Sorted from the smallest</source>
        <translation>Diisih dari yang terkecil</translation>
    </message>
</context>
<context>
    <name>StandingRow</name>
    <message>
        <source>Rank %1. Rating %2. Games: %3. Wins: %4. Draws: %5. Losses: %6. Best score: %7. Streak: %8.</source>
        <translation>Tempat %1. Rating %2. Permainan: %3. Menang: %4. Seri: %5. Tewas: %6. Skor terbaik: %7. Rentetan: %8.</translation>
    </message>
</context>
<context>
    <name>Stars</name>
    <message numerus="yes">
        <source>%n star(s) of three</source>
        <translation>
            <numerusform>%n daripada tiga bintang</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>StartPosition</name>
    <message>
        <source>%1 from this position, with the bottom row to move. It will not be rated.</source>
        <translation>%1 dari posisi ini, dengan baris bawah jalan dahulu. Permainan ini tidak dinilai.</translation>
    </message>
    <message>
        <source>%1 from this position, with the top row to move. It will not be rated.</source>
        <translation>%1 dari posisi ini, dengan baris atas jalan dahulu. Permainan ini tidak dinilai.</translation>
    </message>
    <message>
        <source>South</source>
        <translation>Selatan</translation>
    </message>
    <message>
        <source>North</source>
        <translation>Utara</translation>
    </message>
    <message>
        <source>Use the usual start</source>
        <translation>Mula seperti biasa</translation>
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
        <translation>Papan %1</translation>
    </message>
    <message>
        <source>Stones</source>
        <translation>Buah</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Keputusan</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>%1 menang</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Seri</translation>
    </message>
</context>
<context>
    <name>StudyBoard</name>
    <message>
        <source>Go to another pit for an arrow, or stay for a mark, and press D again.</source>
        <translation>Pergi ke lubang lain untuk anak panah, atau kekal untuk tanda, lalu tekan D lagi.</translation>
    </message>
</context>
<context>
    <name>StudyDesk</name>
    <message>
        <source>Drag from pit to pit for an arrow, or click a pit to mark it. Once more removes it.</source>
        <translation>Seret dari lubang ke lubang untuk anak panah, atau klik lubang untuk menandanya. Ulang untuk membuang.</translation>
    </message>
    <message>
        <source>Keep these moves</source>
        <extracomment>Adds moves that were only looked at to the game</extracomment>
        <translation>Simpan langkah ini</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>Komen</translation>
    </message>
</context>
<context>
    <name>StudySteps</name>
    <message>
        <source>Start of the game</source>
        <translation>Permulaan permainan</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>Langkah sebelumnya</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>Langkah seterusnya</translation>
    </message>
    <message>
        <source>Latest move</source>
        <translation>Langkah terkini</translation>
    </message>
</context>
<context>
    <name>StudyTools</name>
    <message>
        <source>Mark this move</source>
        <extracomment>A sign such as ! or ?</extracomment>
        <translation>Tandakan langkah ini</translation>
    </message>
    <message>
        <source>Brilliant</source>
        <translation>Cemerlang</translation>
    </message>
    <message>
        <source>Good move</source>
        <translation>Langkah baik</translation>
    </message>
    <message>
        <source>Interesting</source>
        <translation>Menarik</translation>
    </message>
    <message>
        <source>Doubtful</source>
        <translation>Meragukan</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>Kesilapan</translation>
    </message>
    <message>
        <source>Blunder</source>
        <translation>Kesilapan besar</translation>
    </message>
    <message>
        <source>No mark</source>
        <translation>Tiada tanda</translation>
    </message>
    <message>
        <source>Draw arrows and marks</source>
        <translation>Lukis anak panah dan tanda</translation>
    </message>
    <message>
        <source>Edit the game</source>
        <translation>Sunting permainan</translation>
    </message>
    <message>
        <source>Delete the variation that is not legal</source>
        <translation>Padam variasi yang tidak sah</translation>
    </message>
    <message>
        <source>Print no diagram here</source>
        <translation>Jangan cetak rajah di sini</translation>
    </message>
    <message>
        <source>Print a diagram here</source>
        <translation>Cetak rajah di sini</translation>
    </message>
    <message>
        <source>About this game</source>
        <translation>Perihal permainan ini</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Buat asal</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Buat semula</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Main terus</translation>
    </message>
    <message>
        <source>Play from here</source>
        <translation>Main dari sini</translation>
    </message>
</context>
<context>
    <name>StudyView</name>
    <message>
        <source>Moves</source>
        <translation>Langkah</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Ulasan</translation>
    </message>
    <message>
        <source>Analysis</source>
        <translation>Analisis</translation>
    </message>
    <message>
        <source>Explorer</source>
        <translation>Penjelajah</translation>
    </message>
    <message>
        <source>Study</source>
        <extracomment>A noun: the page with the board, the moves, the engine and the explorer</extracomment>
        <translation>Kajian</translation>
    </message>
</context>
<context>
    <name>TablesOffer</name>
    <message>
        <source>No, thanks</source>
        <translation>Tak apalah</translation>
    </message>
</context>
<context>
    <name>TagsDialog</name>
    <message>
        <source>About this game</source>
        <translation>Perihal permainan ini</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Simpan</translation>
    </message>
    <message>
        <source>Another tag</source>
        <extracomment>The name of a further fact about a game</extracomment>
        <translation>Tag lain</translation>
    </message>
    <message>
        <source>Its text</source>
        <extracomment>Of a tag</extracomment>
        <translation>Teksnya</translation>
    </message>
</context>
<context>
    <name>TallyList</name>
    <message>
        <source>won – drawn – lost</source>
        <translation>menang – seri – tewas</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 lawan %2</translation>
    </message>
    <message>
        <source>Wins: %1. Draws: %2. Losses: %3.</source>
        <translation>Menang: %1. Seri: %2. Tewas: %3.</translation>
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
        <translation>%1 menolak tawaran seri.</translation>
    </message>
    <message>
        <source>The last moves could not be saved. Here is the game, for &quot;sowstone-cli import&quot;:</source>
        <translation>Langkah-langkah terakhir tidak dapat disimpan. Ini permainannya, untuk &quot;sowstone-cli import&quot;:</translation>
    </message>
    <message>
        <source>The game so far is kept.</source>
        <translation>Permainan setakat ini disimpan.</translation>
    </message>
    <message>
        <source>Clocks: %1, %2</source>
        <extracomment>Each player&apos;s name and time</extracomment>
        <translation>Jam: %1, %2</translation>
    </message>
    <message>
        <source>%1, choose a pit (%2-%3):</source>
        <translation>%1, pilih lubang (%2-%3):</translation>
    </message>
    <message>
        <source>Type one pit, or q to quit.</source>
        <extracomment>The words undo, hint, draw and resign are commands, and stay in English</extracomment>
        <translation>Taip satu lubang, atau q untuk keluar.</translation>
    </message>
    <message>
        <source>You can also type undo, hint, draw or resign.</source>
        <translation>Anda juga boleh menaip undo (undur), hint (petunjuk), draw (seri) atau resign (mengaku kalah).</translation>
    </message>
    <message>
        <source>There is no move to take back.</source>
        <translation>Tiada langkah untuk diundur.</translation>
    </message>
    <message>
        <source>Hint: pit %1 (%2).</source>
        <extracomment>%1 is the pit&apos;s number, %2 the move as it is written</extracomment>
        <translation>Petunjuk: lubang %1 (%2).</translation>
    </message>
    <message>
        <source>%1, do you accept a draw? (y/n)</source>
        <extracomment>The letters y and n are typed in any language</extracomment>
        <translation>%1, anda terima tawaran seri? (y/n)</translation>
    </message>
    <message>
        <source>The game is still kept, but it will not count on the leaderboard.</source>
        <translation>Permainan tetap disimpan, tetapi tidak dikira dalam carta pemain.</translation>
    </message>
    <message>
        <source>The last moves are not saved yet. Sowstone goes on trying; press Enter to quit without them.</source>
        <translation>Langkah-langkah terakhir belum disimpan. Sowstone masih mencuba; tekan Enter untuk keluar tanpa menyimpannya.</translation>
    </message>
    <message>
        <source>Every move is saved now.</source>
        <translation>Semua langkah kini sudah disimpan.</translation>
    </message>
    <message>
        <source>%2, store: %1</source>
        <translation>%2, rumah: %1</translation>
    </message>
    <message>
        <source>%1, choose a move (%2):</source>
        <extracomment>%2 lists the legal moves</extracomment>
        <translation>%1, pilih langkah (%2):</translation>
    </message>
    <message>
        <source>%2, in hand: %1</source>
        <translation>%2, di tangan: %1</translation>
    </message>
    <message>
        <source>Your offer was declined.</source>
        <translation>Tawaran anda ditolak.</translation>
    </message>
    <message>
        <source>%1 asks to take a move back. Do you agree? (y/n)</source>
        <extracomment>The letters y and n are typed in any language</extracomment>
        <translation>%1 meminta untuk menarik balik langkah. Setuju? (y/n)</translation>
    </message>
    <message>
        <source>The coach is off during a game with another machine.</source>
        <translation>Jurulatih dimatikan semasa permainan dengan komputer lain.</translation>
    </message>
    <message>
        <source>You have offered %1 a draw.</source>
        <translation>Anda telah menawarkan seri kepada %1.</translation>
    </message>
    <message>
        <source>%1 has been away for a minute. Type claim to win the game, or go on waiting.</source>
        <extracomment>The word claim is a command, and stays in English</extracomment>
        <translation>%1 sudah seminit tiada. Taip claim untuk menang, atau terus menunggu.</translation>
    </message>
    <message>
        <source>Waiting half a minute, in case %1 comes back for the result.</source>
        <translation>Menunggu setengah minit, kalau-kalau %1 kembali untuk keputusannya.</translation>
    </message>
    <message>
        <source>It is your opponent&apos;s turn.</source>
        <translation>Sekarang giliran lawan anda.</translation>
    </message>
    <message>
        <source>You have asked %1 to let you take a move back.</source>
        <translation>Anda telah meminta izin %1 untuk menarik balik langkah.</translation>
    </message>
    <message>
        <source>If %1 stays away for a minute, you can claim the game.</source>
        <translation>Jika %1 tiada selama seminit, anda boleh menuntut kemenangan.</translation>
    </message>
</context>
<context>
    <name>TerminalSetup</name>
    <message>
        <source>Choose the rules (1-%1):</source>
        <translation>Pilih peraturan (1-%1):</translation>
    </message>
    <message>
        <source>Type a number from 1 to %1.</source>
        <translation>Taip nombor dari 1 hingga %1.</translation>
    </message>
    <message>
        <source>Name of the bottom player (or cpu:1 to cpu:8):</source>
        <translation>Nama pemain bawah (atau cpu:1 hingga cpu:8):</translation>
    </message>
    <message>
        <source>Name of the top player (or cpu:1 to cpu:8):</source>
        <translation>Nama pemain atas (atau cpu:1 hingga cpu:8):</translation>
    </message>
</context>
<context>
    <name>TextFile</name>
    <message>
        <source>Could not read %1: %2.</source>
        <translation>Tidak dapat membaca %1: %2.</translation>
    </message>
    <message>
        <source>%1 is larger than %2 MB.</source>
        <translation>%1 lebih besar daripada %2 MB.</translation>
    </message>
    <message>
        <source>%1 is not a text file. Save it as text in UTF-8, or from a spreadsheet as CSV.</source>
        <translation>%1 bukan fail teks. Simpan sebagai teks UTF-8, atau dari hamparan sebagai CSV.</translation>
    </message>
</context>
<context>
    <name>TieBreakNames</name>
    <message>
        <source>Direct</source>
        <extracomment>The games between players who are tied</extracomment>
        <translation>Langsung</translation>
    </message>
    <message>
        <source>Direct encounter: the games between those tied</source>
        <translation>Pertemuan langsung: permainan antara yang seri</translation>
    </message>
    <message>
        <source>Buchholz without the weakest opponent</source>
        <translation>Buchholz tanpa lawan terlemah</translation>
    </message>
    <message>
        <source>Buchholz: the opponents&apos; points</source>
        <translation>Buchholz: mata para lawan</translation>
    </message>
    <message>
        <source>Buchholz without the strongest and the weakest</source>
        <translation>Buchholz tanpa yang terkuat dan terlemah</translation>
    </message>
    <message>
        <source>Sonneborn-Berger: the points of those beaten</source>
        <translation>Sonneborn-Berger: mata lawan yang ditewaskan</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Menang</translation>
    </message>
    <message>
        <source>Games won at the board</source>
        <translation>Kemenangan di papan</translation>
    </message>
    <message>
        <source>Wins, forfeits and byes included</source>
        <translation>Kemenangan, termasuk tanpa bertanding</translation>
    </message>
    <message>
        <source>The scores after each round, added up</source>
        <translation>Jumlah skor selepas setiap pusingan</translation>
    </message>
    <message>
        <source>North</source>
        <translation>Utara</translation>
    </message>
    <message>
        <source>Games played as North</source>
        <translation>Permainan sebagai Utara</translation>
    </message>
    <message>
        <source>Stones</source>
        <translation>Buah</translation>
    </message>
    <message>
        <source>The stones of all games, added up</source>
        <translation>Jumlah buah semua permainan</translation>
    </message>
</context>
<context>
    <name>TieBreakOrder</name>
    <message>
        <source>With equal points, these decide in turn:</source>
        <translation>Jika mata sama, ini menentukan mengikut urutan:</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Naikkan</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Buang</translation>
    </message>
    <message>
        <source>Add a tie-break</source>
        <translation>Tambah pemutus seri</translation>
    </message>
</context>
<context>
    <name>Tournament</name>
    <message>
        <source>A tournament takes from %1 to %2 players.</source>
        <translation>Kejohanan disertai %1 hingga %2 pemain.</translation>
    </message>
    <message>
        <source>That would change who played a later game. Clear that game&apos;s result first.</source>
        <translation>Itu akan mengubah siapa yang bermain dalam permainan kemudian. Kosongkan keputusannya dahulu.</translation>
    </message>
    <message>
        <source>The tournament is over.</source>
        <translation>Kejohanan sudah tamat.</translation>
    </message>
    <message>
        <source>The bracket has no free place left.</source>
        <translation>Tiada lagi tempat kosong dalam carta.</translation>
    </message>
    <message>
        <source>A person and the computer cannot take each other&apos;s place.</source>
        <translation>Orang dan komputer tidak boleh saling menggantikan.</translation>
    </message>
    <message>
        <source>%1 is in the tournament already.</source>
        <translation>%1 sudah berada dalam kejohanan.</translation>
    </message>
    <message>
        <source>The game of %1 in that round has begun or has a result. Clear it first.</source>
        <translation>Permainan %1 pada pusingan itu sudah bermula atau ada keputusan. Padamkan dahulu.</translation>
    </message>
    <message>
        <source>Fewer than two players are there for this round.</source>
        <translation>Kurang daripada dua pemain hadir untuk pusingan ini.</translation>
    </message>
    <message>
        <source>A name can have at most %1 characters.</source>
        <translation>Nama tidak boleh melebihi %1 aksara.</translation>
    </message>
</context>
<context>
    <name>TournamentDialogs</name>
    <message>
        <source>Add a latecomer</source>
        <translation>Tambah pemain lewat</translation>
    </message>
    <message>
        <source>A latecomer plays whoever is free in this round, or else joins in the next.</source>
        <translation>Pemain lewat melawan sesiapa yang lapang pada pusingan ini, atau menyertai yang seterusnya.</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Tambah</translation>
    </message>
    <message>
        <source>Mark an absence…</source>
        <translation>Tanda tidak hadir…</translation>
    </message>
    <message>
        <source>Bring back</source>
        <translation>Kembalikan</translation>
    </message>
    <message>
        <source>Withdraw</source>
        <translation>Tarik diri</translation>
    </message>
    <message>
        <source>A player who withdraws loses the games that are paired but not played, and is not paired again.</source>
        <translation>Pemain yang menarik diri kalah dalam permainan yang sudah dipadankan tetapi belum dimainkan, dan tidak dipadankan lagi.</translation>
    </message>
    <message>
        <source>Rounds and tie-breaks</source>
        <translation>Pusingan dan pemutus seri</translation>
    </message>
    <message>
        <source>The tournament is over. Other tie-breaks may change its winner.</source>
        <translation>Kejohanan sudah tamat. Pemutus seri lain boleh mengubah pemenangnya.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nama</translation>
    </message>
    <message>
        <source>Delete this tournament</source>
        <translation>Padam kejohanan ini</translation>
    </message>
    <message>
        <source>Its pairings are lost, and the results that were entered leave the leaderboard. The games that were played here stay under Saved games.</source>
        <translation>Padanannya hilang, dan keputusan yang diisi keluar dari carta pemain. Yang dimainkan di sini kekal dalam Permainan tersimpan.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Padam</translation>
    </message>
</context>
<context>
    <name>TournamentHistory</name>
    <message>
        <source>The tournament has changed in another way since, so that cannot be undone.</source>
        <translation>Kejohanan sudah berubah dengan cara lain, jadi itu tidak boleh dibuat asal.</translation>
    </message>
</context>
<context>
    <name>TournamentOptions</name>
    <message>
        <source>Rounds</source>
        <translation>Pusingan</translation>
    </message>
    <message>
        <source>Keep team-mates apart</source>
        <translation>Asingkan rakan sepasukan</translation>
    </message>
    <message>
        <source>Players who count for a group</source>
        <extracomment>So many of the best players of a school or a team</extracomment>
        <translation>Pemain yang dikira bagi kumpulan</translation>
    </message>
</context>
<context>
    <name>TournamentPapers</name>
    <message>
        <source>Round %1</source>
        <translation>Pusingan %1</translation>
    </message>
    <message>
        <source>Print or save</source>
        <translation>Cetak atau simpan</translation>
    </message>
    <message>
        <source>This round&apos;s pairings as PDF…</source>
        <translation>Padanan pusingan ini sebagai PDF…</translation>
    </message>
    <message>
        <source>This round&apos;s result slips as PDF…</source>
        <translation>Slip keputusan pusingan ini sebagai PDF…</translation>
    </message>
    <message>
        <source>Result slips</source>
        <translation>Slip keputusan</translation>
    </message>
    <message>
        <source>Certificates as PDF…</source>
        <translation>Sijil sebagai PDF…</translation>
    </message>
    <message>
        <source>Certificates</source>
        <translation>Sijil</translation>
    </message>
    <message>
        <source>All tables as PDF…</source>
        <translation>Semua jadual sebagai PDF…</translation>
    </message>
    <message>
        <source>Save this table as CSV…</source>
        <translation>Simpan jadual ini sebagai CSV…</translation>
    </message>
    <message>
        <source>Save as TRF…</source>
        <translation>Simpan sebagai TRF…</translation>
    </message>
    <message>
        <source>Save all its games…</source>
        <translation>Simpan semua permainannya…</translation>
    </message>
    <message>
        <source>Game records (*.ogn)</source>
        <translation>Rekod permainan (*.ogn)</translation>
    </message>
</context>
<context>
    <name>TournamentStore</name>
    <message>
        <source>That tournament has been deleted in another window.</source>
        <translation>Kejohanan itu telah dipadam dalam tetingkap lain.</translation>
    </message>
</context>
<context>
    <name>TournamentTables</name>
    <message>
        <source>Points</source>
        <translation>Mata</translation>
    </message>
    <message>
        <source>%1 (withdrawn)</source>
        <extracomment>A player who has left a tournament</extracomment>
        <translation>%1 (tarik diri)</translation>
    </message>
    <message>
        <source>Pairings</source>
        <translation>Padanan</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Pusingan</translation>
    </message>
    <message>
        <source>Bye</source>
        <extracomment>A round without an opponent</extracomment>
        <translation>Rehat</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Kedudukan</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nama</translation>
    </message>
    <message>
        <source>Cross-table</source>
        <translation>Jadual silang</translation>
    </message>
    <message>
        <source>Round robin</source>
        <translation>Liga</translation>
    </message>
    <message>
        <source>Knock-out</source>
        <translation>Kalah mati</translation>
    </message>
    <message>
        <source>Swiss</source>
        <extracomment>The Swiss system of pairing</extracomment>
        <translation>Sistem Swiss</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Tamat</translation>
    </message>
    <message>
        <source>Round %1 of %2</source>
        <translation>Pusingan %1/%2</translation>
    </message>
    <message>
        <source>Board</source>
        <extracomment>One of the numbered places at which a round&apos;s games are played</extracomment>
        <translation>Papan</translation>
    </message>
    <message>
        <source>Groups</source>
        <extracomment>Schools, classes or teams</extracomment>
        <translation>Kumpulan</translation>
    </message>
    <message>
        <source>Rank</source>
        <extracomment>A player&apos;s rank among all players</extracomment>
        <translation>Tempat</translation>
    </message>
    <message>
        <source>Not paired</source>
        <translation>Tidak dipadankan</translation>
    </message>
    <message>
        <source>Absent, ½ point</source>
        <translation>Tidak hadir, ½ mata</translation>
    </message>
    <message>
        <source>Absent</source>
        <translation>Tidak hadir</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Pusingan %1</translation>
    </message>
    <message>
        <source>South starts</source>
        <extracomment>The side that makes the first move</extracomment>
        <translation>Selatan mula</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Pusingan</translation>
    </message>
</context>
<context>
    <name>TournamentView</name>
    <message>
        <source>Pairings</source>
        <translation>Padanan</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Kedudukan</translation>
    </message>
    <message>
        <source>Cross-table</source>
        <translation>Jadual silang</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menu</translation>
    </message>
    <message>
        <source>Take back the last pairings</source>
        <translation>Batalkan padanan terakhir</translation>
    </message>
    <message>
        <source>Delete this tournament</source>
        <translation>Padam kejohanan ini</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Pusingan</translation>
    </message>
    <message>
        <source>Pair the next round</source>
        <translation>Padankan pusingan seterusnya</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>Kumpulan</translation>
    </message>
    <message>
        <source>Projector</source>
        <translation>Projektor</translation>
    </message>
    <message>
        <source>Add a latecomer…</source>
        <translation>Tambah pemain lewat…</translation>
    </message>
    <message>
        <source>Mark an absence…</source>
        <translation>Tanda tidak hadir…</translation>
    </message>
    <message>
        <source>Correct or withdraw a player</source>
        <translation>Betulkan atau tarik pemain</translation>
    </message>
    <message>
        <source>Rounds and tie-breaks</source>
        <translation>Pusingan dan pemutus seri</translation>
    </message>
    <message>
        <source>Pair this round again</source>
        <translation>Padankan semula pusingan ini</translation>
    </message>
    <message>
        <source>Projector in a second window</source>
        <translation>Projektor dalam tetingkap kedua</translation>
    </message>
    <message>
        <source>Choose a game, or type its result: 1 if South wins, 0 if North wins, = for a draw, S for the stones.</source>
        <translation>Pilih permainan atau taip keputusannya: 1 jika Selatan menang, 0 jika Utara, = jika seri, S untuk buah.</translation>
    </message>
    <message>
        <source>Choose a player to correct a name, mark an absence or withdraw them.</source>
        <translation>Pilih pemain untuk membetulkan nama, menanda tidak hadir atau menarik diri.</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Pusingan %1</translation>
    </message>
    <message>
        <source>Winners</source>
        <translation>Pemenang</translation>
    </message>
</context>
<context>
    <name>TournamentsView</name>
    <message>
        <source>Tournaments</source>
        <translation>Kejohanan</translation>
    </message>
    <message>
        <source>New tournament</source>
        <translation>Kejohanan baharu</translation>
    </message>
    <message>
        <source>Run a competition for a family, a class or a club. Its games are played here or on wooden boards.</source>
        <translation>Anjurkan pertandingan untuk keluarga, kelas atau kelab. Main di sini atau pada papan kayu.</translation>
    </message>
    <message>
        <source>Who will be champion?</source>
        <translation>Siapa bakal jadi juara?</translation>
    </message>
    <message>
        <source>Open a TRF file…</source>
        <translation>Buka fail TRF…</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Semua fail (*)</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Tambah</translation>
    </message>
    <message>
        <source>The library has this tournament already.</source>
        <translation>Kejohanan ini sudah ada dalam pustaka.</translation>
    </message>
    <message>
        <source>Choose a game</source>
        <translation>Pilih permainan</translation>
    </message>
</context>
<context>
    <name>TrainButton</name>
    <message>
        <source>Train</source>
        <extracomment>A verb: practise</extracomment>
        <translation>Berlatih</translation>
    </message>
    <message>
        <source>Guess the moves of %1</source>
        <extracomment>%1 is a player</extracomment>
        <translation>Teka langkah %1</translation>
    </message>
    <message>
        <source>Play it out against the computer…</source>
        <translation>Teruskan melawan komputer…</translation>
    </message>
    <message>
        <source>Win it against the best defence</source>
        <translation>Menangi menentang pertahanan terbaik</translation>
    </message>
    <message>
        <source>Add to my repertoire…</source>
        <extracomment>The openings that a player has prepared</extracomment>
        <translation>Tambah ke repertoir saya…</translation>
    </message>
    <message>
        <source>My training</source>
        <translation>Latihan saya</translation>
    </message>
    <message>
        <source>Puzzles from reviewed games</source>
        <translation>Teka-teki daripada permainan diulas</translation>
    </message>
</context>
<context>
    <name>TrainingCards</name>
    <message>
        <source>Build a repertoire</source>
        <translation>Bina repertoir</translation>
    </message>
    <message>
        <source>Play your opening on the board, and choose Train to add it.</source>
        <translation>Mainkan pembukaan anda di papan, lalu pilih Berlatih untuk menambahnya.</translation>
    </message>
    <message>
        <source>Won endings</source>
        <translation>Babak akhir menang</translation>
    </message>
    <message>
        <source>%1: turn a won position into a win, against the best defence.</source>
        <extracomment>%1 is a game, such as Oware</extracomment>
        <translation>%1: menangi kedudukan menang menentang pertahanan terbaik.</translation>
    </message>
    <message>
        <source>Guess the moves</source>
        <translation>Teka langkah</translation>
    </message>
    <message>
        <source>Open a saved or imported game, and choose Train.</source>
        <translation>Buka permainan tersimpan atau diimport, lalu pilih Berlatih.</translation>
    </message>
</context>
<context>
    <name>TrainingView</name>
    <message>
        <source>Show the move</source>
        <translation>Tunjukkan langkah</translation>
    </message>
</context>
<context>
    <name>TreeBranch</name>
    <message>
        <source>Best move</source>
        <translation>Langkah terbaik</translation>
    </message>
</context>
<context>
    <name>TreePane</name>
    <message>
        <source>Depth</source>
        <translation>Kedalaman</translation>
    </message>
</context>
<context>
    <name>Trf</name>
    <message>
        <source>The rating, points and rank are not in their columns.</source>
        <translation>Rating, mata dan tempat tiada dalam lajurnya.</translation>
    </message>
    <message>
        <source>Round %1 is not an opponent, a side and a result: &quot;%2&quot;.</source>
        <translation>Pusingan %1 bukan lawan, pihak dan keputusan: “%2”.</translation>
    </message>
    <message>
        <source>The starting number is missing, or is another player&apos;s.</source>
        <translation>Nombor mula tiada, atau milik pemain lain.</translation>
    </message>
    <message>
        <source>The tie-break %1 is not known, and is left out.</source>
        <translation>Pemutus seri %1 tidak dikenali, jadi diabaikan.</translation>
    </message>
    <message>
        <source>These rules are not known.</source>
        <translation>Peraturan ini tidak dikenali.</translation>
    </message>
    <message>
        <source>It announces %1 players, but the file has %2.</source>
        <translation>Dinyatakan %1 pemain, tetapi fail ada %2.</translation>
    </message>
    <message>
        <source>It is not a tournament report: no line begins with 001.</source>
        <translation>Ini bukan laporan kejohanan: tiada baris bermula dengan 001.</translation>
    </message>
    <message>
        <source>Two players are called %1. The second is now %2.</source>
        <translation>Dua pemain bernama %1. Yang kedua kini %2.</translation>
    </message>
    <message>
        <source>In round %1 the opponent is number %2, who is no other player.</source>
        <translation>Pada pusingan %1 lawannya nombor %2, yang bukan mana-mana pemain lain.</translation>
    </message>
    <message>
        <source>Round %1 does not agree with the opponent&apos;s line %2.</source>
        <translation>Pusingan %1 tidak sepadan dengan baris lawan, baris %2.</translation>
    </message>
    <message>
        <source>It gives %1 points, but its results add up to %2, with 1 for a win or a bye.</source>
        <translation>Tertulis %1 mata, tetapi keputusannya berjumlah %2, dengan 1 untuk menang atau rehat.</translation>
    </message>
    <message>
        <source>Its games do not fit a seeded bracket, so it is ranked by points.</source>
        <translation>Permainannya tidak sepadan dengan carta pilihan, jadi disusun mengikut mata.</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <extracomment>%1 is a file, and %3 a sentence</extracomment>
        <translation>%1, baris %2: %3</translation>
    </message>
</context>
<context>
    <name>View</name>
    <message>
        <source>Back</source>
        <translation>Kembali</translation>
    </message>
</context>
<context>
    <name>VisitedGame</name>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n bintang</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>WhoPlaysDialog</name>
    <message>
        <source>Who plays from here?</source>
        <translation>Siapa bermain dari sini?</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Main</translation>
    </message>
    <message>
        <source>Your side</source>
        <translation>Pihak anda</translation>
    </message>
    <message>
        <source>As South</source>
        <translation>Selatan</translation>
    </message>
    <message>
        <source>As North</source>
        <translation>Utara</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Lawan</translation>
    </message>
    <message>
        <source>Against the computer</source>
        <translation>Lawan komputer</translation>
    </message>
    <message>
        <source>Against a person</source>
        <translation>Lawan orang</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Tahap</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Pemain</translation>
    </message>
</context>
<context>
    <name>WorkshopBench</name>
    <message>
        <source>Show it again</source>
        <translation>Tunjukkan lagi</translation>
    </message>
    <message>
        <source>After your last answer:</source>
        <translation>Selepas jawapan terakhir anda:</translation>
    </message>
</context>
<context>
    <name>WorkshopButton</name>
    <message>
        <source>Change the rules</source>
        <translation>Ubah peraturan</translation>
    </message>
</context>
<context>
    <name>WorkshopView</name>
    <message>
        <source>Make my own rules</source>
        <translation>Cipta peraturan saya</translation>
    </message>
    <message>
        <source>Share…</source>
        <translation>Kongsi…</translation>
    </message>
    <message>
        <source>Rules files (*.sowgame *.toml)</source>
        <translation>Fail peraturan (*.sowgame *.toml)</translation>
    </message>
    <message>
        <source>Play it</source>
        <translation>Main</translation>
    </message>
    <message>
        <source>Use these rules</source>
        <translation>Guna peraturan ini</translation>
    </message>
    <message>
        <source>Give your game a name</source>
        <translation>Namakan permainan anda</translation>
    </message>
    <message>
        <source>Teach it to the computer</source>
        <translation>Ajarkan kepada komputer</translation>
    </message>
    <message>
        <source>The computer knows this game</source>
        <translation>Komputer sudah tahu permainan ini</translation>
    </message>
    <message>
        <source>This game has no house rules of its own. The other pages change any rule.</source>
        <translation>Permainan ini tiada pilihan peraturan sendiri. Mana-mana peraturan boleh diubah di halaman lain.</translation>
    </message>
    <message>
        <source>Use these rules?</source>
        <translation>Guna peraturan ini?</translation>
    </message>
    <message>
        <source>Drop the changes</source>
        <translation>Buang perubahan</translation>
    </message>
</context>
<context>
    <name>sowstone::Analysis</name>
    <message>
        <source>Best turn: %1.</source>
        <translation>Urutan terbaik: %1.</translation>
    </message>
    <message>
        <source>Best turn: %1. Then: %2.</source>
        <translation>Urutan terbaik: %1. Kemudian: %2.</translation>
    </message>
    <message>
        <source>The analysis has stopped.</source>
        <translation>Analisis telah terhenti.</translation>
    </message>
</context>
<context>
    <name>sowstone::App</name>
    <message>
        <source>System language</source>
        <translation>Bahasa sistem</translation>
    </message>
    <message>
        <source>Another copy of Sowstone has restored or rescued your games.</source>
        <translation>Salinan Sowstone yang lain telah memulihkan atau menyelamatkan permainan anda.</translation>
    </message>
    <message>
        <source>The computer has learned this game.</source>
        <translation>Komputer telah mempelajari permainan ini.</translation>
    </message>
</context>
<context>
    <name>sowstone::BoardModel</name>
    <message>
        <source>%1 is to move.</source>
        <translation>Giliran %1.</translation>
    </message>
</context>
<context>
    <name>sowstone::CollectionList</name>
    <message>
        <source>Collection: %1.</source>
        <extracomment>Where games have just been put</extracomment>
        <translation>Koleksi: %1.</translation>
    </message>
</context>
<context>
    <name>sowstone::Commentary</name>
    <message>
        <source>Choose a pit in your row.</source>
        <translation>Pilih lubang di baris anda.</translation>
    </message>
    <message>
        <source>Proven: with best play this is a draw.</source>
        <translation>Terbukti: dengan langkah terbaik, keputusannya seri.</translation>
    </message>
    <message numerus="yes">
        <source>Proven: the computer wins by at least %n.</source>
        <translation>
            <numerusform>Terbukti: komputer menang dengan beza sekurang-kurangnya %n.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Proven: with best play you win by %n.</source>
        <translation>
            <numerusform>Terbukti: dengan langkah terbaik, anda menang dengan beza %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>Looking at move %1 of %2.</source>
        <translation>Melihat langkah %1 daripada %2.</translation>
    </message>
    <message>
        <source>Click a pit, or press Enter, to skip ahead.</source>
        <translation>Klik lubang, atau tekan Enter, untuk melangkau.</translation>
    </message>
    <message>
        <source>Choose a pit of yours, and then a direction.</source>
        <translation>Pilih lubang anda, kemudian arahnya.</translation>
    </message>
    <message>
        <source>Choose a pit in your two rows.</source>
        <translation>Pilih lubang di dua baris anda.</translation>
    </message>
    <message>
        <source>Proven: the computer wins.</source>
        <translation>Terbukti: komputer menang.</translation>
    </message>
    <message>
        <source>Proven: with best play you win.</source>
        <translation>Terbukti: dengan langkah terbaik, anda menang.</translation>
    </message>
    <message>
        <source>It is your opponent&apos;s turn.</source>
        <translation>Sekarang giliran lawan anda.</translation>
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
        <translation>%1, giliran anda.</translation>
    </message>
    <message>
        <source>Your turn.</source>
        <translation>Giliran anda.</translation>
    </message>
    <message>
        <source>Wait for %1 to move.</source>
        <translation>Tunggu %1 bermain.</translation>
    </message>
    <message>
        <source>Your guest</source>
        <extracomment>On the empty seat of a hosted game</extracomment>
        <translation>Tetamu anda</translation>
    </message>
    <message>
        <source>Then move the pointer off the board, to keep it secret.</source>
        <translation>Kemudian alihkan penuding keluar dari papan, supaya pilihan anda kekal rahsia.</translation>
    </message>
    <message>
        <source>That pit belongs to %1.</source>
        <translation>Lubang itu milik %1.</translation>
    </message>
</context>
<context>
    <name>sowstone::EndgameTables</name>
    <message>
        <source>The endgame tables in %1 could not be changed: %2. Play goes on without them.</source>
        <translation>Jadual penamat dalam %1 tidak dapat diubah: %2. Permainan diteruskan tanpanya.</translation>
    </message>
    <message>
        <source>There is not enough memory to build the endgame tables. Play goes on without them.</source>
        <translation>Memori tidak mencukupi untuk membina jadual penamat. Permainan diteruskan tanpanya.</translation>
    </message>
    <message>
        <source>The endgame tables could not be built.</source>
        <translation>Jadual penamat tidak dapat dibina.</translation>
    </message>
    <message>
        <source>The endgame tables could not be removed.</source>
        <translation>Jadual penamat tidak dapat dibuang.</translation>
    </message>
    <message>
        <source>Shall the computer study the endings of %1, to play and advise better? That takes up to a quarter of an hour and 800 MB of memory, once, and %2 of disk. You can play meanwhile.</source>
        <extracomment>%1 is a game, and %2 a size such as &quot;274 MB&quot;</extracomment>
        <translation>Mahu komputer mengkaji penamat %1, supaya dapat bermain dan memberi nasihat dengan lebih baik? Ini mengambil hingga suku jam dan 800 MB memori, sekali sahaja, serta %2 ruang cakera. Anda boleh bermain sementara itu.</translation>
    </message>
    <message>
        <source>Shall the computer study the endings of %1, to play and advise better? That takes about a minute, once, and %2 of disk. You can play meanwhile.</source>
        <extracomment>%1 is a game, and %2 a size such as &quot;274 MB&quot;</extracomment>
        <translation>Mahu komputer mengkaji penamat %1, supaya dapat bermain dan memberi nasihat dengan lebih baik? Ini mengambil kira-kira seminit, sekali sahaja, dan %2 ruang cakera. Anda boleh bermain sementara itu.</translation>
    </message>
    <message>
        <source>Shall the computer study the endings of %1, to play and advise perfectly? That takes about a minute, once, and %2 of disk. It then uses up to 600 MB of memory while it thinks.</source>
        <extracomment>%1 is a game, and %2 a size such as &quot;274 MB&quot;</extracomment>
        <translation>Mahu komputer mengkaji penamat %1, supaya dapat bermain dan memberi nasihat dengan sempurna? Ini mengambil kira-kira seminit, sekali sahaja, dan %2 ruang cakera. Selepas itu ia menggunakan hingga 600 MB memori semasa berfikir.</translation>
    </message>
</context>
<context>
    <name>sowstone::EndingPractice</name>
    <message>
        <source>Looking for a won ending…</source>
        <translation>Mencari babak akhir yang menang…</translation>
    </message>
    <message>
        <source>No won ending was found for these rules.</source>
        <translation>Tiada babak akhir menang ditemui bagi peraturan ini.</translation>
    </message>
    <message>
        <source>Let me see…</source>
        <translation>Biar saya lihat…</translation>
    </message>
    <message>
        <source>This is won for you. Win it against the best defence.</source>
        <translation>Kedudukan ini menang untuk anda. Menangi menentang pertahanan terbaik.</translation>
    </message>
    <message>
        <source>%1 keeps the win.</source>
        <translation>%1 mengekalkan kemenangan.</translation>
    </message>
    <message>
        <source>%1 lets the win slip. Try another move.</source>
        <translation>%1 melepaskan kemenangan. Cuba langkah lain.</translation>
    </message>
    <message>
        <source>After %1 no win can be proved. Try another move.</source>
        <translation>Selepas %1, kemenangan tidak terbukti. Cuba langkah lain.</translation>
    </message>
    <message>
        <source>You have won it. Well done!</source>
        <translation>Anda menang. Syabas!</translation>
    </message>
    <message>
        <source>Misses: %L1</source>
        <extracomment>How many answers were wrong or given away</extracomment>
        <translation>Tersasar: %L1</translation>
    </message>
    <message>
        <source>No win can be proved here. Try a later position.</source>
        <translation>Di sini kemenangan tidak terbukti. Cuba kedudukan yang lebih lewat.</translation>
    </message>
    <message>
        <source>Yes, %1 kept the win.</source>
        <translation>Ya, %1 tadi mengekalkan kemenangan.</translation>
    </message>
</context>
<context>
    <name>sowstone::EngineEditor</name>
    <message>
        <source>There is already an engine called %1.</source>
        <translation>Enjin bernama %1 sudah ada.</translation>
    </message>
</context>
<context>
    <name>sowstone::EntrantRoster</name>
    <message>
        <source>There are no names in that list.</source>
        <translation>Tiada nama dalam senarai itu.</translation>
    </message>
    <message>
        <source>%1 is in the tournament already.</source>
        <translation>%1 sudah berada dalam kejohanan.</translation>
    </message>
    <message>
        <source>There are two players called %1. If this is another person, give a name that tells them apart.</source>
        <translation>Ada dua pemain bernama %1. Jika ini orang lain, beri nama yang membezakannya.</translation>
    </message>
    <message>
        <source>Several players called %1 have played here: %2. Give the name of this one.</source>
        <translation>Beberapa pemain bernama %1 pernah bermain di sini: %2. Tulis nama yang ini.</translation>
    </message>
</context>
<context>
    <name>sowstone::Explorer</name>
    <message>
        <source>won %1, drawn %2, lost %3</source>
        <extracomment>The games of one player</extracomment>
        <translation>menang %1, seri %2, tewas %3</translation>
    </message>
</context>
<context>
    <name>sowstone::FileImport</name>
    <message>
        <source>Games taken out again: %L1.</source>
        <translation>Permainan yang dikeluarkan semula: %L1.</translation>
    </message>
    <message>
        <source>Kept for their notes: %L1.</source>
        <translation>Dikekalkan kerana notanya: %L1.</translation>
    </message>
    <message numerus="yes">
        <source>Added %Ln game(s) to your games.</source>
        <translation>
            <numerusform>%Ln permainan ditambah ke senarai permainan anda.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) had been added before.</source>
        <translation>
            <numerusform>%Ln permainan sudah ditambah sebelum ini.</numerusform>
        </translation>
    </message>
    <message>
        <source>Games whose names are now mended: %L1.</source>
        <translation>Permainan yang namanya telah dibetulkan: %L1.</translation>
    </message>
    <message>
        <source>Left out as doubtful: %L1.</source>
        <translation>Ditinggalkan kerana diragui: %L1.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) could not be opened.</source>
        <translation>
            <numerusform>%Ln permainan tidak dapat dibuka.</numerusform>
        </translation>
    </message>
    <message>
        <source>Known, but with other notes: %L1.</source>
        <extracomment>Games of a file that the library has already, with other comments or variations</extracomment>
        <translation>Sudah ada, tetapi dengan nota lain: %L1.</translation>
    </message>
    <message>
        <source>Games whose notes were taken: %L1.</source>
        <translation>Permainan yang notanya diambil: %L1.</translation>
    </message>
    <message>
        <source>Games whose notes are as before: %L1.</source>
        <translation>Permainan yang notanya dipulihkan: %L1.</translation>
    </message>
</context>
<context>
    <name>sowstone::Gallery</name>
    <message>
        <source>Also called %1</source>
        <translation>Juga dipanggil %1</translation>
    </message>
</context>
<context>
    <name>sowstone::GameController</name>
    <message>
        <source>with the coach</source>
        <extracomment>Follows the name of a game, as in &quot;Kalah · with the coach&quot;</extracomment>
        <translation>dengan jurulatih</translation>
    </message>
    <message>
        <source>family game</source>
        <extracomment>Follows the name of a game, as in &quot;Kalah · family game&quot;</extracomment>
        <translation>main sekeluarga</translation>
    </message>
    <message>
        <source>tournament game</source>
        <extracomment>Follows the name of a game, as in &quot;Kalah · tournament game&quot;</extracomment>
        <translation>permainan kejohanan</translation>
    </message>
    <message>
        <source>rated</source>
        <extracomment>Follows the name of a game whose result will move a rating, as in &quot;Kalah · rated&quot;</extracomment>
        <translation>dinilai</translation>
    </message>
    <message>
        <source>The coach is off during a game with another machine.</source>
        <translation>Jurulatih dimatikan semasa permainan dengan komputer lain.</translation>
    </message>
    <message>
        <source>The coach is off during a tournament game.</source>
        <translation>Jurulatih dimatikan semasa permainan kejohanan.</translation>
    </message>
</context>
<context>
    <name>sowstone::GameCriteria</name>
    <message>
        <source>Name the player whose wins or losses you want.</source>
        <translation>Namakan pemain yang kemenangan atau kekalahannya anda cari.</translation>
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
        <translation>Permainan sesingkat ini tidak dikira dalam carta pemain.</translation>
    </message>
    <message>
        <source>%1 has a rating of about %2.</source>
        <translation>Rating %1 kira-kira %2.</translation>
    </message>
    <message>
        <source>Your rating is about %1.</source>
        <translation>Rating anda kira-kira %1.</translation>
    </message>
    <message>
        <source>Your rating is %1 (%2).</source>
        <extracomment>A rating and its change: &quot;Your rating is 1540 (+12).&quot;</extracomment>
        <translation>Rating anda %1 (%2).</translation>
    </message>
</context>
<context>
    <name>sowstone::GameFileList</name>
    <message>
        <source>Pasted games</source>
        <translation>Permainan yang ditampal</translation>
    </message>
    <message>
        <source>%1 is not a file on this computer. Save it first, and open it from there.</source>
        <translation>%1 bukan fail dalam komputer ini. Simpan dahulu, kemudian buka dari situ.</translation>
    </message>
</context>
<context>
    <name>sowstone::GameLearner</name>
    <message>
        <source>The computer could not learn this game.</source>
        <translation>Komputer tidak dapat mempelajari permainan ini.</translation>
    </message>
</context>
<context>
    <name>sowstone::GameList</name>
    <message>
        <source>That game has been finished or deleted in another window.</source>
        <translation>Permainan itu telah ditamatkan atau dipadam dalam tetingkap lain.</translation>
    </message>
    <message>
        <source>All rules</source>
        <translation>Semua peraturan</translation>
    </message>
</context>
<context>
    <name>sowstone::GameProfile</name>
    <message>
        <source>These rules are the MancalaGames collection&apos;s reading of that source, which we have not consulted.</source>
        <translation>Peraturan ini ialah tafsiran koleksi MancalaGames terhadap sumber itu. Kami tidak merujuk sumber itu sendiri.</translation>
    </message>
    <message>
        <source>No player has confirmed the rules. The people and the other names were supplied by a language model, and are unchecked.</source>
        <translation>Belum ada pemain yang mengesahkan peraturan ini. Nama masyarakat dan nama-nama lain diberikan oleh model bahasa, dan belum disemak.</translation>
    </message>
    <message>
        <source>How it differs from %1</source>
        <extracomment>%1 is a game that the player knows</extracomment>
        <translation>Bezanya dengan %1</translation>
    </message>
    <message>
        <source>It is played just the same.</source>
        <translation>Cara bermainnya sama sahaja.</translation>
    </message>
    <message>
        <source>Other names</source>
        <translation>Nama lain</translation>
    </message>
    <message>
        <source>People</source>
        <extracomment>Who plays a game</extracomment>
        <translation>Masyarakat</translation>
    </message>
    <message>
        <source>Region</source>
        <translation>Rantau</translation>
    </message>
    <message>
        <source>Source</source>
        <extracomment>The book that a game&apos;s rules are from</extracomment>
        <translation>Sumber</translation>
    </message>
    <message>
        <source>Left out here</source>
        <extracomment>Parts of a game that Sowstone does not play</extracomment>
        <translation>Tidak disertakan</translation>
    </message>
    <message>
        <source>These rules rest on several written descriptions.</source>
        <translation>Peraturan ini berdasarkan beberapa huraian bertulis.</translation>
    </message>
</context>
<context>
    <name>sowstone::GameReview</name>
    <message>
        <source>Accuracy: %1</source>
        <translation>Ketepatan: %1</translation>
    </message>
    <message>
        <source>Turning point: move %1</source>
        <translation>Titik perubahan: langkah %1</translation>
    </message>
    <message>
        <source>Well played: move %1</source>
        <translation>Syabas: langkah %1</translation>
    </message>
    <message>
        <source>No puzzles could be made from this game.</source>
        <translation>Teka-teki tidak dapat dibuat daripada permainan ini.</translation>
    </message>
    <message>
        <source>The review could not be finished.</source>
        <translation>Ulasan tidak dapat diselesaikan.</translation>
    </message>
    <message>
        <source>%2% for %1</source>
        <extracomment>A player and a percentage</extracomment>
        <translation>%2% untuk %1</translation>
    </message>
    <message>
        <source>Before this move: %1</source>
        <extracomment>%1 is a sentence on who stands better</extracomment>
        <translation>Sebelum langkah ini: %1</translation>
    </message>
</context>
<context>
    <name>sowstone::GameRowsModel</name>
    <message>
        <source>%1 against %2</source>
        <translation>%1 lawan %2</translation>
    </message>
    <message>
        <source>Cannot be opened</source>
        <translation>Tidak dapat dibuka</translation>
    </message>
    <message>
        <source>Unnamed</source>
        <extracomment>A person who gave no name, or whose name was deleted</extracomment>
        <translation>Tanpa nama</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <extracomment>A date, in the format of https://doc.qt.io/qt-6/qdate.html#toString</extracomment>
        <translation>d MMM yyyy</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Belum tamat</translation>
    </message>
    <message>
        <source>By resignation</source>
        <translation>Mengaku kalah</translation>
    </message>
    <message>
        <source>On time</source>
        <extracomment>The game was won because the other player&apos;s time ran out</extracomment>
        <translation>Kehabisan masa</translation>
    </message>
    <message>
        <source>By agreement</source>
        <translation>Atas persetujuan</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>Diimport</translation>
    </message>
    <message>
        <source>Unrated</source>
        <translation>Tidak dinilai</translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>%Ln langkah</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (remote)</source>
        <extracomment>A player at another machine</extracomment>
        <translation>%1 (rangkaian)</translation>
    </message>
    <message>
        <source>Abandoned</source>
        <extracomment>The game ended because a player at another machine stayed away</extracomment>
        <translation>Ditinggalkan</translation>
    </message>
    <message>
        <source>Too short to count</source>
        <translation>Terlalu singkat untuk dikira</translation>
    </message>
</context>
<context>
    <name>sowstone::GameSelection</name>
    <message>
        <source>Games that were finished here, or are rated and under way, are not deleted.</source>
        <translation>Permainan yang tamat di sini, atau yang dinilai dan masih berjalan, tidak dipadam.</translation>
    </message>
</context>
<context>
    <name>sowstone::HintController</name>
    <message>
        <source>Play the pit with the bulb.</source>
        <translation>Main lubang bertanda mentol.</translation>
    </message>
    <message>
        <source>Play pit %1.</source>
        <translation>Main lubang %1.</translation>
    </message>
    <message>
        <source>Swap sides.</source>
        <translation>Tukar sisi.</translation>
    </message>
    <message>
        <source>Looking deeper…</source>
        <translation>Meneliti lagi…</translation>
    </message>
    <message>
        <source>The search for a hint has stopped.</source>
        <translation>Carian petunjuk telah terhenti.</translation>
    </message>
    <message>
        <source>Play the pit with the bulb, and then the arrow with the bulb.</source>
        <extracomment>A light bulb marks the pit on the board, and then one of the two buttons that ask which way to sow</extracomment>
        <translation>Main lubang bertanda mentol, kemudian pilih anak panah bertanda mentol.</translation>
    </message>
    <message>
        <source>I have found a better move.</source>
        <translation>Saya sudah jumpa langkah yang lebih baik.</translation>
    </message>
    <message>
        <source>Let me think…</source>
        <translation>Biar saya fikir dulu…</translation>
    </message>
</context>
<context>
    <name>sowstone::LastGame</name>
    <message>
        <source>%1 against %2</source>
        <translation>%1 lawan %2</translation>
    </message>
    <message numerus="yes">
        <source>%1, after %n move(s)</source>
        <translation>
            <numerusform>%1, selepas %n langkah</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sowstone::Learning</name>
    <message>
        <source>From your games</source>
        <translation>Daripada permainan anda</translation>
    </message>
    <message>
        <source>Review any saved game, and its costly moves come back here.</source>
        <translation>Ulas permainan tersimpan, dan langkah yang merugikan akan muncul di sini.</translation>
    </message>
</context>
<context>
    <name>sowstone::LessonExercise</name>
    <message>
        <source>Point at a pit to see where its stones would go.</source>
        <translation>Halakan penuding pada lubang untuk melihat ke mana buahnya pergi.</translation>
    </message>
    <message>
        <source>You win by %1 to %2, and you are ready for a real game.</source>
        <translation>Anda menang %1 berbalas %2, dan sudah bersedia untuk permainan sebenar.</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>Syabas!</translation>
    </message>
    <message>
        <source>Close! That would take every stone, so it captures nothing.</source>
        <translation>Sedikit lagi! Langkah itu akan mengambil semua buah, jadi tiada buah ditembak.</translation>
    </message>
    <message>
        <source>A good capture, but not the one we are after.</source>
        <translation>Tembakan yang bagus, tetapi bukan yang kita cari.</translation>
    </message>
    <message>
        <source>Not quite: your last stone landed in your store.</source>
        <translation>Belum tepat: buah terakhir anda jatuh di rumah anda.</translation>
    </message>
    <message>
        <source>You win, and you are ready for a real game.</source>
        <translation>Anda menang, dan sudah bersedia untuk permainan sebenar.</translation>
    </message>
    <message>
        <source>Not quite.</source>
        <translation>Belum tepat.</translation>
    </message>
    <message>
        <source>Not quite: your opponent can still capture, from the marked pit.</source>
        <translation>Belum tepat: lawan masih boleh menembak, dari lubang yang bertanda.</translation>
    </message>
    <message numerus="yes">
        <source>Not quite: your last stone landed in the marked pit, which now holds %n.</source>
        <translation>
            <numerusform>Belum tepat: buah terakhir anda jatuh di lubang yang bertanda, yang kini berisi %n biji.</numerusform>
        </translation>
    </message>
    <message>
        <source>The next steps show you how.</source>
        <translation>Bahagian seterusnya menunjukkan caranya.</translation>
    </message>
    <message>
        <source>Read this rule, and go on.</source>
        <translation>Baca peraturan ini, kemudian teruskan.</translation>
    </message>
    <message>
        <source>Now try it yourself.</source>
        <translation>Sekarang cuba sendiri.</translation>
    </message>
</context>
<context>
    <name>sowstone::MoveGuessing</name>
    <message>
        <source>What did %1 play here?</source>
        <translation>Apakah langkah %1 di sini?</translation>
    </message>
    <message>
        <source>The game ends here.</source>
        <translation>Permainan tamat di sini.</translation>
    </message>
    <message>
        <source>Let me see…</source>
        <translation>Biar saya lihat…</translation>
    </message>
    <message>
        <source>Yes, %1 played %2.</source>
        <translation>Ya, %1 memainkan %2.</translation>
    </message>
    <message>
        <source>Your %1 is no worse.</source>
        <translation>Langkah anda %1 tidak lebih lemah.</translation>
    </message>
    <message>
        <source>Your %1 is weaker.</source>
        <extracomment>%1 is the move that was guessed</extracomment>
        <translation>Langkah anda %1 lebih lemah.</translation>
    </message>
    <message>
        <source>Points: %1 of %2.</source>
        <translation>Mata: %1 daripada %2.</translation>
    </message>
    <message>
        <source>Score: %1 of %2 · Same move: %3 of %4</source>
        <extracomment>The sum so far, and how many guesses were the very move of the game</extracomment>
        <translation>Jumlah: %1 daripada %2 · Langkah sama: %3 daripada %4</translation>
    </message>
    <message>
        <source>Your %1 is even better.</source>
        <translation>Langkah anda %1 lebih baik lagi.</translation>
    </message>
</context>
<context>
    <name>sowstone::MovePicker</name>
    <message>
        <source>To the left</source>
        <translation>Ke kiri</translation>
    </message>
    <message>
        <source>To the right</source>
        <translation>Ke kanan</translation>
    </message>
    <message>
        <source>Sow on</source>
        <translation>Teruskan</translation>
    </message>
    <message>
        <source>Reverse</source>
        <translation>Patah balik</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Berhenti</translation>
    </message>
    <message>
        <source>Safari</source>
        <translation>Safari</translation>
    </message>
    <message>
        <source>Left: %1. Right: %2.</source>
        <extracomment>The two answers to a question, each with its arrow key</extracomment>
        <translation>Kiri: %1. Kanan: %2.</translation>
    </message>
    <message>
        <source>This move can turn back at %1, and capture.</source>
        <extracomment>%1 is a pit</extracomment>
        <translation>Langkah ini boleh berpatah balik di %1, lalu menembak.</translation>
    </message>
    <message>
        <source>Which way? Choose an arrow.</source>
        <translation>Ke arah mana? Pilih anak panah.</translation>
    </message>
    <message>
        <source>You may turn back here, and capture. Which way?</source>
        <translation>Anda boleh berpatah balik di sini, dan menembak. Ke arah mana?</translation>
    </message>
    <message>
        <source>You end in your house. Stop there, or go on safari?</source>
        <translation>Anda sampai di nyumba anda. Berhenti di situ, atau pergi bersafari?</translation>
    </message>
</context>
<context>
    <name>sowstone::MoveRetry</name>
    <message>
        <source>Find the best move.</source>
        <translation>Cari langkah terbaik.</translation>
    </message>
    <message>
        <source>Let me see…</source>
        <translation>Biar saya lihat…</translation>
    </message>
    <message>
        <source>Yes, that is a best move!</source>
        <translation>Ya, itu langkah terbaik!</translation>
    </message>
    <message>
        <source>That is the move from the game. Look for another.</source>
        <translation>Itu langkah dalam permainan tadi. Cari yang lain.</translation>
    </message>
    <message>
        <source>Better than in the game, but there is a better move still.</source>
        <translation>Lebih baik daripada dalam permainan tadi, tetapi ada langkah yang lebih baik lagi.</translation>
    </message>
    <message>
        <source>That is no better than the move in the game.</source>
        <translation>Itu tidak lebih baik daripada langkah dalam permainan tadi.</translation>
    </message>
    <message>
        <source>That move could not be judged.</source>
        <translation>Langkah itu tidak dapat dinilai.</translation>
    </message>
</context>
<context>
    <name>sowstone::OpponentLadder</name>
    <message>
        <source>Matches your skill</source>
        <extracomment>The computer plays as well as the person does</extracomment>
        <translation>Setara dengan anda</translation>
    </message>
</context>
<context>
    <name>sowstone::OwnGames</name>
    <message numerus="yes">
        <source>This game is not kept: there is room for %n of your own. Remove one first.</source>
        <translation>
            <numerusform>Permainan ini tidak disimpan: hanya ada ruang untuk %n permainan ciptaan anda. Buang satu dahulu.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sowstone::PlateText</name>
    <message numerus="yes">
        <source>%n stone(s) in hand</source>
        <extracomment>Bao&apos;s stones that are still to be brought in</extracomment>
        <translation>
            <numerusform>%n biji buah di tangan</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n stone(s)</source>
        <translation>
            <numerusform>%n biji buah</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n set(s) won</source>
        <translation>
            <numerusform>Menang %n set</numerusform>
        </translation>
    </message>
    <message>
        <source>About level %1</source>
        <extracomment>How well the computer plays</extracomment>
        <translation>Kira-kira tahap %1</translation>
    </message>
    <message>
        <source>sowing</source>
        <translation>menyemai</translation>
    </message>
    <message>
        <source>to move</source>
        <translation>gilirannya</translation>
    </message>
    <message>
        <source>your turn</source>
        <translation>giliran anda</translation>
    </message>
    <message>
        <source>thinking…</source>
        <translation>berfikir…</translation>
    </message>
</context>
<context>
    <name>sowstone::PlayerPage</name>
    <message numerus="yes">
        <source>%1 after %Ln rated game(s). The highest was %2.</source>
        <translation>
            <numerusform>%1 selepas %Ln permainan yang dinilai. Yang tertinggi ialah %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Rating</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>Tempat</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Menang</translation>
    </message>
    <message>
        <source>Draws</source>
        <translation>Seri</translation>
    </message>
    <message>
        <source>Losses</source>
        <translation>Tewas</translation>
    </message>
    <message>
        <source>Best score</source>
        <translation>Skor terbaik</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>Rentetan</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Main</translation>
    </message>
</context>
<context>
    <name>sowstone::PositionEditor</name>
    <message>
        <source>Choose a pit by the middle of the board first.</source>
        <translation>Pilih dahulu lubang berhampiran tengah papan.</translation>
    </message>
</context>
<context>
    <name>sowstone::Profiles</name>
    <message>
        <source>%1 is here already. Choose them from the list, or type another name.</source>
        <translation>%1 sudah ada. Pilih daripada senarai, atau taip nama lain.</translation>
    </message>
</context>
<context>
    <name>sowstone::ProgressPage</name>
    <message>
        <source>Days in a row</source>
        <translation>Hari berturut-turut</translation>
    </message>
    <message>
        <source>Longest run of days</source>
        <translation>Rentetan hari terpanjang</translation>
    </message>
    <message>
        <source>Puzzle rating</source>
        <translation>Rating teka-teki</translation>
    </message>
    <message>
        <source>Puzzles solved at the first try</source>
        <translation>Teka-teki selesai sekali cuba</translation>
    </message>
    <message>
        <source>Games won</source>
        <translation>Kemenangan</translation>
    </message>
</context>
<context>
    <name>sowstone::Projector</name>
    <message>
        <source>Bye</source>
        <extracomment>A round without an opponent</extracomment>
        <translation>Rehat</translation>
    </message>
    <message>
        <source>Bracket</source>
        <extracomment>The tree of a knock-out&apos;s matches</extracomment>
        <translation>Carta</translation>
    </message>
    <message>
        <source>Pairings</source>
        <translation>Padanan</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Kedudukan</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>Kumpulan</translation>
    </message>
    <message>
        <source>Winners</source>
        <translation>Pemenang</translation>
    </message>
    <message>
        <source>Winner</source>
        <translation>Juara</translation>
    </message>
    <message>
        <source>Best group: %1</source>
        <extracomment>A school, a class or a team</extracomment>
        <translation>Kumpulan terbaik: %1</translation>
    </message>
</context>
<context>
    <name>sowstone::PuzzleExercise</name>
    <message>
        <source>%1 · %2 of %3</source>
        <extracomment>A puzzle&apos;s grade and its number in the group: &quot;Easy · 3 of 36&quot;</extracomment>
        <translation>%1 · %2 daripada %3</translation>
    </message>
    <message>
        <source>Good: %1 of %2 so far.</source>
        <translation>Bagus: %1 daripada %2 setakat ini.</translation>
    </message>
    <message>
        <source>Good, keep going.</source>
        <translation>Bagus, teruskan.</translation>
    </message>
    <message>
        <source>Solution: %1.</source>
        <translation>Jawapan: %1.</translation>
    </message>
    <message>
        <source>Today&apos;s puzzle</source>
        <translation>Teka-teki hari ini</translation>
    </message>
    <message>
        <source>Try pit %1, which has the bulb.</source>
        <translation>Cuba lubang %1, yang bertanda mentol.</translation>
    </message>
    <message>
        <source>Your opponent played pit %1.</source>
        <translation>Lawan memainkan lubang %1.</translation>
    </message>
    <message numerus="yes">
        <source>With best play you now win by %n.</source>
        <translation>
            <numerusform>Dengan langkah terbaik, kini anda menang dengan beza %n.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That makes %n day(s) in a row.</source>
        <translation>
            <numerusform>Sudah %n hari berturut-turut.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your puzzle rating is %1.</source>
        <translation>Rating teka-teki anda ialah %1.</translation>
    </message>
    <message>
        <source>Looking for puzzles in this game…</source>
        <translation>Mencari teka-teki dalam permainan ini…</translation>
    </message>
    <message>
        <source>No puzzle turned up in this game.</source>
        <translation>Tiada teka-teki ditemui dalam permainan ini.</translation>
    </message>
    <message>
        <source>Not this one. See how it goes on.</source>
        <translation>Bukan yang ini. Lihat apa yang berlaku seterusnya.</translation>
    </message>
    <message>
        <source>The numbers in the green circles show the order of the moves.</source>
        <translation>Nombor dalam bulatan hijau menunjukkan urutan langkah.</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>Syabas!</translation>
    </message>
    <message>
        <source>You found it all by yourself.</source>
        <translation>Anda berjaya menemukannya sendiri.</translation>
    </message>
</context>
<context>
    <name>sowstone::RecordTransfer</name>
    <message>
        <source>There is nothing to paste. Copy a position or a game first.</source>
        <translation>Tiada apa-apa untuk ditampal. Salin posisi atau permainan dahulu.</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Disimpan sebagai %1.</translation>
    </message>
    <message>
        <source>The position has been copied.</source>
        <translation>Posisi telah disalin.</translation>
    </message>
    <message>
        <source>The game has been copied.</source>
        <translation>Permainan telah disalin.</translation>
    </message>
    <message>
        <source>The position is played as %1.</source>
        <translation>Posisi ini dimainkan sebagai %1.</translation>
    </message>
</context>
<context>
    <name>sowstone::RemotePlay</name>
    <message>
        <source>Send this invitation to your friend, who enters it under Join a game.</source>
        <translation>Hantar jemputan ini kepada rakan anda, yang memasukkannya di “Sertai permainan”.</translation>
    </message>
    <message>
        <source>Asking your router…</source>
        <translation>Bertanya kepada penghala…</translation>
    </message>
    <message>
        <source>Other addresses of this machine: %1</source>
        <translation>Alamat lain komputer ini: %1</translation>
    </message>
    <message>
        <source>%1 has been away for a minute. You can claim the game, or go on waiting.</source>
        <translation>%1 sudah seminit tiada. Anda boleh menuntut kemenangan, atau terus menunggu.</translation>
    </message>
    <message>
        <source>If %1 stays away for a minute, you can claim the game.</source>
        <translation>Jika %1 tiada selama seminit, anda boleh menuntut kemenangan.</translation>
    </message>
    <message>
        <source>%1 has left.</source>
        <translation>%1 telah pergi.</translation>
    </message>
    <message>
        <source>The connection to %1 is poor.</source>
        <translation>Sambungan ke %1 lemah.</translation>
    </message>
    <message>
        <source>You have offered %1 a draw.</source>
        <translation>Anda telah menawarkan seri kepada %1.</translation>
    </message>
    <message>
        <source>%1 offers a draw.</source>
        <translation>%1 menawarkan seri.</translation>
    </message>
    <message>
        <source>You have asked %1 to let you take a move back.</source>
        <translation>Anda telah meminta izin %1 untuk menarik balik langkah.</translation>
    </message>
    <message>
        <source>%1 asks to take a move back.</source>
        <translation>%1 meminta untuk menarik balik langkah.</translation>
    </message>
    <message>
        <source>You have offered %1 a rematch.</source>
        <translation>Anda telah menawarkan lawan semula kepada %1.</translation>
    </message>
    <message>
        <source>%1 offers a rematch.</source>
        <translation>%1 menawarkan lawan semula.</translation>
    </message>
    <message>
        <source>You have offered %1 another game: %2.</source>
        <extracomment>%2 is a game, such as Oware</extracomment>
        <translation>Anda telah menawarkan permainan lain kepada %1: %2.</translation>
    </message>
    <message>
        <source>%1 offers another game: %2.</source>
        <translation>%1 menawarkan permainan lain: %2.</translation>
    </message>
    <message>
        <source>It has no clock.</source>
        <translation>Tanpa jam.</translation>
    </message>
    <message>
        <source>It does not begin from the usual start.</source>
        <translation>Ia tidak bermula dari kedudukan biasa.</translation>
    </message>
    <message>
        <source>You start.</source>
        <translation>Anda mula dahulu.</translation>
    </message>
    <message>
        <source>%1 starts.</source>
        <translation>%1 mula dahulu.</translation>
    </message>
    <message>
        <source>On this network, your guest chooses Join a game, picks yours and types this code.</source>
        <translation>Dalam rangkaian ini, tetamu anda memilih “Sertai permainan”, memilih permainan anda dan menaip kod ini.</translation>
    </message>
    <message>
        <source>If it is not listed, they type %1</source>
        <extracomment>%1 is an address with the code</extracomment>
        <translation>Jika tiada dalam senarai, tetamu anda menaip %1</translation>
    </message>
</context>
<context>
    <name>sowstone::RepertoireDrill</name>
    <message>
        <source>What do you play here?</source>
        <translation>Apakah langkah anda di sini?</translation>
    </message>
    <message>
        <source>That was the last position. Well done!</source>
        <translation>Itu kedudukan terakhir. Syabas!</translation>
    </message>
    <message>
        <source>Yes, %1 is your move.</source>
        <translation>Ya, %1 ialah langkah anda.</translation>
    </message>
    <message>
        <source>Your repertoire has %1 here. Play it to go on.</source>
        <translation>Repertoir anda ada %1 di sini. Mainkan untuk meneruskan.</translation>
    </message>
    <message>
        <source>Positions left: %L1</source>
        <translation>Baki kedudukan: %L1</translation>
    </message>
    <message>
        <source>Misses: %L1</source>
        <translation>Tersasar: %L1</translation>
    </message>
    <message>
        <source>Another position.</source>
        <translation>Kedudukan lain.</translation>
    </message>
    <message>
        <source>You will be asked that one again.</source>
        <translation>Kedudukan tadi akan ditanya lagi.</translation>
    </message>
</context>
<context>
    <name>sowstone::RepertoireList</name>
    <message>
        <source>That side has no choice in these moves. Go on to one of its moves first.</source>
        <translation>Pihak itu tiada pilihan dalam langkah ini. Pergi ke salah satu langkahnya dahulu.</translation>
    </message>
    <message>
        <source>A repertoire holds up to %1 lines. Remove some first.</source>
        <translation>Repertoir memuatkan sehingga %1 laluan. Buang beberapa dahulu.</translation>
    </message>
    <message>
        <source>As South</source>
        <translation>Selatan</translation>
    </message>
    <message>
        <source>As North</source>
        <translation>Utara</translation>
    </message>
    <message>
        <source>Positions: %L1</source>
        <extracomment>Of a repertoire, whose positions are asked again after some days</extracomment>
        <translation>Kedudukan: %L1</translation>
    </message>
    <message>
        <source>Due today: %L1</source>
        <translation>Untuk hari ini: %L1</translation>
    </message>
    <message>
        <source>Next due: %1</source>
        <translation>Jadual seterusnya: %1</translation>
    </message>
</context>
<context>
    <name>sowstone::ResultSheet</name>
    <message>
        <source>Give both players&apos; stones, as whole numbers up to %1.</source>
        <translation>Isi buah kedua-dua pemain dengan nombor bulat hingga %1.</translation>
    </message>
    <message>
        <source>The game has only %1. Correct them, or confirm once more.</source>
        <translation>Permainan ini hanya ada %1. Betulkan, atau sahkan sekali lagi.</translation>
    </message>
</context>
<context>
    <name>sowstone::RuleGuide</name>
    <message>
        <source>New to %1?</source>
        <extracomment>%1 is a game, such as Oware</extracomment>
        <translation>Baru mengenali %1?</translation>
    </message>
    <message>
        <source>Pick a glowing pit, and I will explain as we go.</source>
        <translation>Pilih lubang yang bercahaya, dan saya akan terangkan sambil kita bermain.</translation>
    </message>
    <message>
        <source>Play pit %1.</source>
        <translation>Main lubang %1.</translation>
    </message>
    <message>
        <source>You can do that too.</source>
        <translation>Anda pun boleh buat begitu.</translation>
    </message>
    <message>
        <source>Your opponent captures in the same way.</source>
        <translation>Lawan anda menembak dengan cara yang sama.</translation>
    </message>
    <message>
        <source>The stones go round the board.</source>
        <translation>Buah bergerak mengelilingi papan.</translation>
    </message>
</context>
<context>
    <name>sowstone::RulesVerdict</name>
    <message>
        <source>Trying these rules out…</source>
        <translation>Mencuba peraturan ini…</translation>
    </message>
    <message>
        <source>Some games hardly ever end. Give this one a way to win stones, or an earlier end.</source>
        <translation>Ada permainan yang hampir tidak pernah tamat. Berikan permainan ini cara untuk mendapat buah, atau penamat yang lebih awal.</translation>
    </message>
    <message numerus="yes">
        <source>A game ends after about %n move(s).</source>
        <translation>
            <numerusform>Permainan tamat selepas kira-kira %n langkah.</numerusform>
        </translation>
    </message>
    <message>
        <source>It seems fair to both.</source>
        <translation>Nampaknya adil bagi kedua-dua pemain.</translation>
    </message>
    <message>
        <source>It favours whoever starts.</source>
        <translation>Pemain yang mula dahulu mendapat kelebihan.</translation>
    </message>
    <message>
        <source>It favours the second player.</source>
        <translation>Pemain kedua mendapat kelebihan.</translation>
    </message>
    <message>
        <source>In trial games the first player won %1, drew %2 and lost %3.</source>
        <extracomment>Games of the computer against itself</extracomment>
        <translation>Dalam permainan percubaan, pemain pertama menang %1, seri %2 dan tewas %3.</translation>
    </message>
    <message>
        <source>That is too one-sided for a good game.</source>
        <translation>Itu terlalu berat sebelah untuk permainan yang baik.</translation>
    </message>
</context>
<context>
    <name>sowstone::Scoreline</name>
    <message>
        <source>This set is a draw</source>
        <translation>Set ini seri</translation>
    </message>
    <message>
        <source>This round is a draw</source>
        <translation>Pusingan ini seri</translation>
    </message>
    <message>
        <source>%1 wins this set</source>
        <translation>%1 memenangi set ini</translation>
    </message>
    <message>
        <source>%1 wins this round</source>
        <translation>%1 memenangi pusingan ini</translation>
    </message>
    <message>
        <source>You win this set!</source>
        <translation>Anda memenangi set ini!</translation>
    </message>
    <message>
        <source>You win this round!</source>
        <translation>Anda memenangi pusingan ini!</translation>
    </message>
</context>
<context>
    <name>sowstone::StoneArranger</name>
    <message>
        <source>These stones stay on their own side.</source>
        <translation>Buah ini mesti kekal di sisinya sendiri.</translation>
    </message>
    <message numerus="yes">
        <source>%n stone(s) in hand. Choose a pit to drop one there.</source>
        <translation>
            <numerusform>%n biji buah di tangan. Pilih lubang untuk meletakkan sebiji di situ.</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose a pit to pick up its stones, and then drop them where you like.</source>
        <translation>Pilih lubang untuk mengambil buahnya, kemudian letakkan di mana-mana yang anda suka.</translation>
    </message>
    <message>
        <source>Each side needs a pit that it can play.</source>
        <translation>Setiap pihak perlu ada lubang yang boleh dimainkan.</translation>
    </message>
    <message>
        <source>As usual</source>
        <translation>Seperti biasa</translation>
    </message>
    <message>
        <source>Front row</source>
        <extracomment>These three are ways to lay out one&apos;s stones</extracomment>
        <translation>Baris depan</translation>
    </message>
    <message>
        <source>Zigzag</source>
        <translation>Zigzag</translation>
    </message>
    <message>
        <source>Big pit</source>
        <translation>Lubang besar</translation>
    </message>
</context>
<context>
    <name>sowstone::Study</name>
    <message>
        <source>A game cannot hold more moves or deeper variations than this.</source>
        <translation>Permainan tidak dapat memuatkan lebih banyak langkah atau variasi yang lebih dalam.</translation>
    </message>
    <message>
        <source>Other moves here: %1.</source>
        <translation>Langkah lain di sini: %1.</translation>
    </message>
    <message>
        <source>the store of %1</source>
        <translation>rumah %1</translation>
    </message>
    <message>
        <source>Marked: %1.</source>
        <translation>Ditanda: %1.</translation>
    </message>
    <message>
        <source>An arrow from %1 to %2.</source>
        <translation>Anak panah dari %1 ke %2.</translation>
    </message>
</context>
<context>
    <name>sowstone::StudyEditor</name>
    <message>
        <source>Result</source>
        <translation>Keputusan</translation>
    </message>
    <message>
        <source>Event</source>
        <extracomment>The tournament or occasion at which a game was played</extracomment>
        <translation>Acara</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Tempat</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Tarikh</translation>
    </message>
    <message>
        <source>Round</source>
        <extracomment>Of a tournament</extracomment>
        <translation>Pusingan</translation>
    </message>
    <message>
        <source>Write a result as 1-0, 0-1, 1/2-1/2 or the two scores, such as 26-22.</source>
        <translation>Tulis keputusan sebagai 1-0, 0-1, 1/2-1/2 atau kedua-dua skor, seperti 26-22.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be the name of a tag. Choose another word, in Latin letters.</source>
        <translation>&quot;%1&quot; tidak boleh menjadi nama tag. Pilih perkataan lain, dalam huruf Rumi.</translation>
    </message>
</context>
<context>
    <name>sowstone::StudyStore</name>
    <message>
        <source>The game in the library stays as it is. Your version is saved as a copy, under Saved games.</source>
        <translation>Permainan yang disimpan kekal seperti asal. Versi anda disimpan sebagai salinan di Permainan tersimpan.</translation>
    </message>
    <message>
        <source>This is saved under Saved games as you go.</source>
        <translation>Ini sentiasa disimpan di Permainan tersimpan.</translation>
    </message>
</context>
<context>
    <name>sowstone::TournamentController</name>
    <message>
        <source>%1 then has the bye.</source>
        <translation>%1 kemudian berehat.</translation>
    </message>
    <message>
        <source>%1 then plays %2.</source>
        <translation>%1 kemudian melawan %2.</translation>
    </message>
    <message>
        <source>%1 and %2 have met before.</source>
        <translation>%1 dan %2 sudah pernah bertemu.</translation>
    </message>
    <message>
        <source>%1 has joined.</source>
        <translation>%1 telah menyertai.</translation>
    </message>
    <message>
        <source>Board %1</source>
        <translation>Papan %1</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 lawan %2</translation>
    </message>
</context>
<context>
    <name>sowstone::TournamentImport</name>
    <message>
        <source>Players: %1</source>
        <translation>Pemain: %1</translation>
    </message>
</context>
<context>
    <name>sowstone::Training</name>
    <message>
        <source>Opponent</source>
        <translation>Lawan</translation>
    </message>
    <message>
        <source>The analysis has stopped.</source>
        <translation>Analisis telah terhenti.</translation>
    </message>
</context>
<context>
    <name>sowstone::UciClient</name>
    <message>
        <source>The engine %1 could not be started: %2</source>
        <translation>Enjin %1 tidak dapat dimulakan: %2</translation>
    </message>
    <message>
        <source>The engine %1 has crashed.</source>
        <translation>Enjin %1 telah ranap.</translation>
    </message>
    <message>
        <source>The engine %1 has quit, with the exit status %2.</source>
        <translation>Enjin %1 telah berhenti, dengan status keluar %2.</translation>
    </message>
    <message>
        <source>The engine %1 played &quot;%2&quot;, which is illegal here. Does it play %3?</source>
        <translation>Enjin %1 memainkan &quot;%2&quot;, yang tidak sah di sini. Adakah ia boleh bermain %3?</translation>
    </message>
    <message>
        <source>The engine %1 does not answer. Is it a UCI engine?</source>
        <translation>Enjin %1 tidak menjawab. Adakah ia enjin UCI?</translation>
    </message>
    <message>
        <source>The engine %1 has stopped answering.</source>
        <translation>Enjin %1 tidak lagi menjawab.</translation>
    </message>
    <message>
        <source>The engine %1 wrote a line of more than a megabyte. Is it a UCI engine?</source>
        <translation>Enjin %1 menulis baris melebihi satu megabait. Adakah ia enjin UCI?</translation>
    </message>
</context>
<context>
    <name>sowstone::UserData</name>
    <message>
        <source>Backed up to %1.</source>
        <translation>Disandarkan ke %1.</translation>
    </message>
    <message>
        <source>The backup has been restored. What was here before is kept as %1.</source>
        <translation>Sandaran telah dipulihkan. Data yang ada sebelum ini disimpan sebagai %1.</translation>
    </message>
    <message>
        <source>The library is sound, and there is nothing more to rescue.</source>
        <translation>Pustaka dalam keadaan baik, dan tiada apa-apa lagi untuk diselamatkan.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) rescued.</source>
        <translation>
            <numerusform>%Ln permainan diselamatkan.</numerusform>
        </translation>
    </message>
    <message>
        <source>Tournaments rescued: %L1.</source>
        <translation>Kejohanan yang diselamatkan: %L1.</translation>
    </message>
</context>
<context>
    <name>sowstone::WeakSpotList</name>
    <message>
        <source>Looking for mistakes… %1%</source>
        <translation>Mencari kesilapan… %1%</translation>
    </message>
    <message>
        <source>No mistake was found. Games looked at: %L1</source>
        <extracomment>%L1 is a number</extracomment>
        <translation>Tiada kesilapan ditemui. Permainan disemak: %L1</translation>
    </message>
    <message>
        <source>The costliest mistakes. Games looked at: %L1</source>
        <translation>Kesilapan terberat. Permainan disemak: %L1</translation>
    </message>
    <message>
        <source>%1 (%2), better: %3</source>
        <extracomment>%1 and %3 are moves, and %2 is what the first cost, such as −5</extracomment>
        <translation>%1 (%2), lebih baik: %3</translation>
    </message>
    <message>
        <source>Games: %L1</source>
        <translation>Permainan: %L1</translation>
    </message>
</context>
<context>
    <name>sowstone::Workshop</name>
    <message>
        <source>These rules already have a name: %1.</source>
        <translation>Peraturan ini sudah ada nama: %1.</translation>
    </message>
    <message>
        <source>My %1</source>
        <extracomment>The name of a player&apos;s own game, until they give it one. %1 is the game that it was made from.</extracomment>
        <translation>%1 saya</translation>
    </message>
</context>
<context>
    <name>sowstone::network::HostListener</name>
    <message>
        <source>Could not open port %1 for a guest: %2.</source>
        <translation>Tidak dapat membuka port %1 untuk tetamu: %2.</translation>
    </message>
</context>
<context>
    <name>sowstone::network::NetworkGame</name>
    <message>
        <source>To go on with this game, ask %1 for the invitation, and join with it.</source>
        <translation>Untuk meneruskan permainan ini, minta jemputan daripada %1, dan sertai dengannya.</translation>
    </message>
    <message>
        <source>Waiting for a guest.</source>
        <translation>Menunggu tetamu.</translation>
    </message>
    <message>
        <source>The game is over. Its result is kept once %1 has it too, or after a minute.</source>
        <translation>Permainan tamat. Keputusannya disimpan sebaik sahaja %1 turut menerimanya, atau selepas seminit.</translation>
    </message>
    <message>
        <source>To go on with this game, %1 joins with the new invitation.</source>
        <translation>Untuk meneruskan permainan ini, %1 menyertai dengan jemputan baharu.</translation>
    </message>
    <message>
        <source>%1 has left the game, and may come back to it.</source>
        <translation>%1 telah meninggalkan permainan, dan mungkin kembali.</translation>
    </message>
    <message>
        <source>Waiting for the connection to %1.</source>
        <translation>Menunggu sambungan ke %1.</translation>
    </message>
</context>
</TS>
