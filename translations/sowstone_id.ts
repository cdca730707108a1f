<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="id">
<context>
    <name>AboutView</name>
    <message>
        <source>About Sowstone</source>
        <translation>Tentang Sowstone</translation>
    </message>
    <message>
        <source>The translations were made by a language model and have not been reviewed. Corrections are welcome.</source>
        <translation>Terjemahan dibuat oleh model bahasa dan belum ditinjau. Koreksi kami terima dengan senang hati.</translation>
    </message>
    <message>
        <source>Your games are kept in %1</source>
        <translation>Permainanmu disimpan di %1</translation>
    </message>
    <message>
        <source>Sowstone is free software under the MIT licence. It is built with Qt %1, SQLite, ICU, uchardet, libsodium, MiniUPnPc, spdlog, fmt, CLI11, toml++ and tl::expected.</source>
        <translation>Sowstone adalah perangkat lunak bebas berlisensi MIT. Dibuat dengan Qt %1, SQLite, ICU, uchardet, libsodium, MiniUPnPc, spdlog, fmt, CLI11, toml++, dan tl::expected.</translation>
    </message>
    <message>
        <source>A hundred mancala games from around the world, with an opponent for every age and a coach. It uses the network only when you host or join a game.</source>
        <translation>Seratus permainan mancala dari seluruh dunia, dengan lawan untuk segala usia dan seorang pelatih. Jaringan hanya dipakai saat kamu menjadi tuan rumah atau bergabung ke permainan.</translation>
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
        <translation>Pemain yang absen tidak dipasangkan di babak itu. Lawannya mendapat lawan lain atau bebas tanding.</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Babak %1</translation>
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
        <translation>Babak</translation>
    </message>
    <message>
        <source>Present</source>
        <extracomment>A player is there for a round</extracomment>
        <translation>Hadir</translation>
    </message>
    <message>
        <source>Absent</source>
        <translation>Absen</translation>
    </message>
    <message>
        <source>Absent, ½ point</source>
        <translation>Absen, ½ poin</translation>
    </message>
</context>
<context>
    <name>AdviceWords</name>
    <message>
        <source>It is the only move.</source>
        <translation>Ini satu-satunya langkah.</translation>
    </message>
    <message numerus="yes">
        <source>It captures %n stone(s).</source>
        <extracomment>&quot;It&quot; is a move, here and in the sentences like this one</extracomment>
        <translation>
            <numerusform>Langkah ini menangkap %n biji.</numerusform>
        </translation>
    </message>
    <message>
        <source>It earns an extra turn.</source>
        <translation>Langkah ini memberi giliran tambahan.</translation>
    </message>
    <message numerus="yes">
        <source>It starts a run of extra turns that wins %n stone(s).</source>
        <translation>
            <numerusform>Langkah ini memulai rentetan giliran tambahan yang menghasilkan %n biji.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It saves %n stone(s) from capture.</source>
        <translation>
            <numerusform>Langkah ini menyelamatkan %n biji dari tangkapan.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It prepares a capture of %n stone(s).</source>
        <translation>
            <numerusform>Langkah ini menyiapkan tangkapan %n biji.</numerusform>
        </translation>
    </message>
    <message>
        <source>It leaves the stones better placed for later.</source>
        <translation>Langkah ini membuat susunan biji lebih baik untuk nanti.</translation>
    </message>
    <message>
        <source>The other side of the board stands better.</source>
        <translation>Sisi seberang papan lebih unggul.</translation>
    </message>
    <message>
        <source>Swapping was better.</source>
        <extracomment>A light bulb marks the better pit on the board</extracomment>
        <translation>Tadi lebih baik tukar sisi.</translation>
    </message>
    <message>
        <source>The pit with the bulb was better.</source>
        <translation>Lubang bertanda bohlam lebih baik.</translation>
    </message>
    <message>
        <source>%1 found a best move.</source>
        <translation>%1 menemukan langkah terbaik.</translation>
    </message>
    <message>
        <source>%1 missed a win.</source>
        <translation>%1 melewatkan peluang menang.</translation>
    </message>
    <message>
        <source>This move cost %1 the game.</source>
        <translation>Langkah ini membuat %1 kalah.</translation>
    </message>
    <message>
        <source>With best play from here, it is a draw.</source>
        <translation>Jika bermain sempurna dari sini, hasilnya seri.</translation>
    </message>
    <message>
        <source>The game is about even here.</source>
        <translation>Di sini permainan hampir imbang.</translation>
    </message>
    <message>
        <source>With best play from here, %1 wins.</source>
        <translation>Jika bermain sempurna dari sini, %1 menang.</translation>
    </message>
    <message numerus="yes">
        <source>With best play from here, %1 wins by %n stone(s).</source>
        <translation>
            <numerusform>Jika bermain sempurna dari sini, %1 menang dengan selisih %n biji.</numerusform>
        </translation>
    </message>
    <message>
        <source>You can capture now. Can you find the pit?</source>
        <translation>Sekarang kamu bisa menangkap. Bisa temukan lubangnya?</translation>
    </message>
    <message>
        <source>You can earn an extra turn. Can you find the pit?</source>
        <translation>Kamu bisa mendapat giliran tambahan. Bisa temukan lubangnya?</translation>
    </message>
    <message>
        <source>The other direction was better.</source>
        <translation>Arah sebaliknya lebih baik.</translation>
    </message>
    <message>
        <source>Nobody knows the other&apos;s choice, and it is a sound guess.</source>
        <translation>Tak ada yang tahu pilihan lawannya, dan ini tebakan yang bagus.</translation>
    </message>
    <message>
        <source>The pit with the bulb was the sounder guess.</source>
        <translation>Lubang bertanda bohlam adalah tebakan yang lebih baik.</translation>
    </message>
    <message>
        <source>%1 liked your side of the board better.</source>
        <extracomment>Why the computer&apos;s character %1 made its move, here and in the sentences like this one</extracomment>
        <translation>%1 lebih suka sisi papanmu.</translation>
    </message>
    <message>
        <source>%1 had no other move.</source>
        <translation>%1 tidak punya langkah lain.</translation>
    </message>
    <message>
        <source>%1 could not know your choice, and guessed.</source>
        <translation>%1 tidak tahu pilihanmu, jadi menebak saja.</translation>
    </message>
    <message numerus="yes">
        <source>%1 saw %n stone(s) to capture.</source>
        <translation>
            <numerusform>%1 melihat %n biji yang bisa ditangkap.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 wanted an extra turn.</source>
        <translation>%1 ingin giliran tambahan.</translation>
    </message>
    <message numerus="yes">
        <source>%1 saved %n stone(s) that you could have captured.</source>
        <translation>
            <numerusform>%1 menyelamatkan %n biji yang tadinya bisa kamu tangkap.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 is getting ready to capture %n stone(s).</source>
        <translation>
            <numerusform>%1 bersiap menangkap %n biji.</numerusform>
        </translation>
    </message>
    <message>
        <source>That looks like a slip: %1 had a better move.</source>
        <translation>Sepertinya keliru: %1 punya langkah yang lebih baik.</translation>
    </message>
    <message>
        <source>%1 made a quiet move, to be better placed later.</source>
        <translation>%1 melangkah tenang, agar posisinya lebih baik nanti.</translation>
    </message>
    <message numerus="yes">
        <source>Careful! Your opponent could capture %n stone(s). Can you stop that?</source>
        <translation>
            <numerusform>Awas! Lawanmu bisa menangkap %n biji. Bisakah kamu mencegahnya?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Look: the pit with the bulb captures %n stone(s).</source>
        <translation>
            <numerusform>Lihat: lubang bertanda bohlam menangkap %n biji.</numerusform>
        </translation>
    </message>
    <message>
        <source>Look: play the pit with the bulb, and you go again.</source>
        <translation>Lihat: mainkan lubang bertanda bohlam, dan kamu jalan lagi.</translation>
    </message>
    <message>
        <source>Look: the pit with the bulb spoils your opponent&apos;s capture.</source>
        <translation>Lihat: lubang bertanda bohlam menggagalkan tangkapan lawan.</translation>
    </message>
    <message>
        <source>Yes, that was the capture!</source>
        <translation>Ya, itu dia tangkapannya!</translation>
    </message>
    <message>
        <source>Yes, you found it! That is how you go again.</source>
        <translation>Ya, ketemu! Begitulah caranya jalan lagi.</translation>
    </message>
    <message>
        <source>Yes, that spoiled the capture!</source>
        <translation>Ya, tangkapannya jadi gagal!</translation>
    </message>
    <message>
        <source>You saw that capture all by yourself. Well done!</source>
        <translation>Kamu melihat tangkapan itu sendiri. Hebat!</translation>
    </message>
    <message>
        <source>You found that extra turn all by yourself. Well done!</source>
        <translation>Kamu menemukan giliran tambahan itu sendiri. Hebat!</translation>
    </message>
    <message>
        <source>You saw the danger all by yourself. Well done!</source>
        <translation>Kamu melihat bahaya itu sendiri. Hebat!</translation>
    </message>
    <message numerus="yes">
        <source>%1 could have ended %n stone(s) better off.</source>
        <translation>
            <numerusform>Hasil akhir %1 sebenarnya bisa lebih baik %n biji.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 could have ended about %n stone(s) better off.</source>
        <translation>
            <numerusform>Hasil akhir %1 sebenarnya bisa lebih baik sekitar %n biji.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You are on course to win by about %n stone(s).</source>
        <translation>
            <numerusform>Kamu tampaknya akan menang dengan selisih sekitar %n biji.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 is on course to win by about %n stone(s).</source>
        <translation>
            <numerusform>%1 tampaknya akan menang dengan selisih sekitar %n biji.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>AppDialog</name>
    <message>
        <source>OK</source>
        <translation>Oke</translation>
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
        <translation>Bilah gulir</translation>
    </message>
</context>
<context>
    <name>ArrangementView</name>
    <message>
        <source>Arrange the stones</source>
        <translation>Susun biji</translation>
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
        <translation>Anuak, Etiopia dan Sudan Selatan</translation>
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
        <translation>Kamboja</translation>
    </message>
    <message>
        <source>Cameroon</source>
        <translation>Kamerun</translation>
    </message>
    <message>
        <source>DR Congo</source>
        <translation>RD Kongo</translation>
    </message>
    <message>
        <source>Dominican Republic</source>
        <translation>Republik Dominika</translation>
    </message>
    <message>
        <source>Duala, Cameroon</source>
        <translation>Duala, Kamerun</translation>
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
        <translation>Etiopia</translation>
    </message>
    <message>
        <source>Ethiopia and Sudan</source>
        <translation>Etiopia dan Sudan</translation>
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
        <translation>Jerman dan kawasan Baltik</translation>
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
        <translation>Orang Kazakh di Mongolia barat</translation>
    </message>
    <message>
        <source>Kikuyu, Kenya</source>
        <translation>Kikuyu, Kenya</translation>
    </message>
    <message>
        <source>Konso, Ethiopia</source>
        <translation>Konso, Etiopia</translation>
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
        <translation>Maladewa</translation>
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
        <translation>Mozambik</translation>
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
        <translation>Penihing, Kalimantan</translation>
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
        <translation>pemilihan lubang di antara babak</translation>
    </message>
    <message>
        <source>drawing lots for a half-won pit</source>
        <translation>undian untuk lubang yang baru separuh direbut</translation>
    </message>
    <message>
        <source>drawing lots for the last four stones</source>
        <translation>undian untuk empat biji terakhir</translation>
    </message>
    <message>
        <source>later rounds</source>
        <translation>babak-babak selanjutnya</translation>
    </message>
    <message>
        <source>One sowing a move.</source>
        <translation>Satu sebaran tiap langkah.</translation>
    </message>
    <message>
        <source>Sow on from the next pit.</source>
        <translation>Lanjut menyebar dari lubang berikutnya.</translation>
    </message>
    <message>
        <source>Sow on in relays.</source>
        <translation>Terus menyebar secara estafet.</translation>
    </message>
    <message>
        <source>Capture the pit opposite.</source>
        <translation>Tangkap lubang di seberang.</translation>
    </message>
    <message>
        <source>Capture the next pit.</source>
        <translation>Tangkap lubang berikutnya.</translation>
    </message>
    <message>
        <source>Capture across a gap.</source>
        <translation>Tangkap dengan melompati celah.</translation>
    </message>
    <message>
        <source>Capture by making %1.</source>
        <extracomment>%1 is such as &quot;2 or 3&quot;</extracomment>
        <translation>Tangkap saat isinya jadi %1.</translation>
    </message>
    <message>
        <source>Capture where you land.</source>
        <translation>Tangkap di tempatmu berhenti.</translation>
    </message>
    <message>
        <source>The Americas</source>
        <translation>Benua Amerika</translation>
    </message>
    <message>
        <source>Europe</source>
        <translation>Eropa</translation>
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
        <translation>Afrika bagian selatan</translation>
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
            <numerusform>%1 baris, masing-masing %n lubang.</numerusform>
        </translation>
    </message>
    <message>
        <source>Claim pits for good.</source>
        <translation>Kuasai lubang untuk seterusnya.</translation>
    </message>
    <message>
        <source>Take every %1 on the way.</source>
        <translation>Ambil tiap lubang yang jadi %1 di tengah jalan.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>The heading of a rule, and what it says</extracomment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Not in this game: %1.</source>
        <extracomment>%1 lists headings of another game&apos;s rules</extracomment>
        <translation>Tidak ada di permainan ini: %1.</translation>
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
        <translation>Kazakh, Kirgiz</translation>
    </message>
    <message>
        <source>Kinh</source>
        <translation>Kinh</translation>
    </message>
    <message>
        <source>Malay, Filipino</source>
        <translation>Melayu, Filipina</translation>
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
        <translation>Memori tidak cukup.</translation>
    </message>
    <message>
        <source>Something went wrong in Sowstone.</source>
        <translation>Terjadi kesalahan di Sowstone.</translation>
    </message>
</context>
<context>
    <name>BackgroundWork</name>
    <message>
        <source>Building endgame tables: %1%</source>
        <translation>Menyusun tabel babak akhir: %1%</translation>
    </message>
</context>
<context>
    <name>Backup</name>
    <message>
        <source>A backup cannot take the place of %1. Choose another name.</source>
        <translation>Cadangan tidak boleh menimpa %1. Pilih nama lain.</translation>
    </message>
    <message>
        <source>%1 is from a newer version of Sowstone. Nothing has been changed.</source>
        <translation>%1 berasal dari versi Sowstone yang lebih baru. Tidak ada yang diubah.</translation>
    </message>
    <message>
        <source>%1 is not a backup of Sowstone, or it is damaged. Nothing has been changed.</source>
        <translation>%1 bukan cadangan Sowstone, atau sudah rusak. Tidak ada yang diubah.</translation>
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
        <translation>Menangkan satu permainan.</translation>
    </message>
    <message>
        <source>Quick learner</source>
        <translation>Cepat belajar</translation>
    </message>
    <message>
        <source>Finish a lesson.</source>
        <translation>Selesaikan satu pelajaran.</translation>
    </message>
    <message>
        <source>Good company</source>
        <translation>Teman main</translation>
    </message>
    <message>
        <source>Finish a game with another person.</source>
        <translation>Selesaikan permainan bersama orang lain.</translation>
    </message>
    <message>
        <source>Sharp eye</source>
        <translation>Mata jeli</translation>
    </message>
    <message>
        <source>Solve ten puzzles at the first try.</source>
        <translation>Pecahkan sepuluh teka-teki dalam sekali coba.</translation>
    </message>
    <message>
        <source>Traveller</source>
        <translation>Penjelajah</translation>
    </message>
    <message>
        <source>Finish five different games.</source>
        <translation>Selesaikan lima jenis permainan.</translation>
    </message>
    <message>
        <source>Seven suns</source>
        <translation>Tujuh matahari</translation>
    </message>
    <message>
        <source>Solve the day&apos;s puzzle seven days in a row.</source>
        <translation>Pecahkan teka-teki harian tujuh hari berturut-turut.</translation>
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
        <translation>Kamu sudah memenangkan satu permainan.</translation>
    </message>
    <message>
        <source>You finished a lesson.</source>
        <translation>Kamu sudah menyelesaikan satu pelajaran.</translation>
    </message>
    <message>
        <source>You played a game with another person.</source>
        <translation>Kamu sudah bermain bersama orang lain.</translation>
    </message>
    <message>
        <source>You solved ten puzzles at the first try.</source>
        <translation>Kamu sudah memecahkan sepuluh teka-teki dalam sekali coba.</translation>
    </message>
    <message>
        <source>You finished five different games.</source>
        <translation>Kamu sudah menyelesaikan lima jenis permainan.</translation>
    </message>
    <message>
        <source>You solved the day&apos;s puzzle seven days in a row.</source>
        <translation>Kamu sudah memecahkan teka-teki harian tujuh hari berturut-turut.</translation>
    </message>
    <message>
        <source>You beat %1, or someone stronger, without help.</source>
        <translation>Kamu sudah mengalahkan %1, atau yang lebih kuat, tanpa bantuan.</translation>
    </message>
</context>
<context>
    <name>BoardCommands</name>
    <message>
        <source>The preview of moves is on.</source>
        <translation>Pratinjau langkah aktif.</translation>
    </message>
    <message>
        <source>The preview of moves is off.</source>
        <translation>Pratinjau langkah nonaktif.</translation>
    </message>
    <message>
        <source>Start this game again?</source>
        <translation>Mulai ulang permainan ini?</translation>
    </message>
    <message>
        <source>The game so far is kept under Saved games.</source>
        <translation>Permainan sejauh ini ada di Permainan tersimpan.</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Mulai ulang</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>Lanjut main</translation>
    </message>
</context>
<context>
    <name>BoardView</name>
    <message>
        <source>Take a hint?</source>
        <translation>Pakai petunjuk?</translation>
    </message>
    <message>
        <source>Show the hint</source>
        <translation>Lihat petunjuk</translation>
    </message>
    <message>
        <source>Ask the coach?</source>
        <translation>Tanya pelatih?</translation>
    </message>
    <message>
        <source>Ask the coach</source>
        <translation>Tanya pelatih</translation>
    </message>
    <message>
        <source>Take back a move?</source>
        <translation>Urungkan langkah?</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>Urungkan</translation>
    </message>
    <message>
        <source>%1 has %2 left.</source>
        <translation>Waktu %1 tersisa %2.</translation>
    </message>
    <message>
        <source>%1 · not saved</source>
        <translation>%1 · belum disimpan</translation>
    </message>
    <message>
        <source>Back to the tournament</source>
        <translation>Kembali ke turnamen</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Tanding ulang</translation>
    </message>
    <message>
        <source>Change the game</source>
        <translation>Ganti permainan</translation>
    </message>
    <message>
        <source>The coach waits until both have chosen.</source>
        <translation>Pelatih menunggu sampai keduanya selesai memilih.</translation>
    </message>
</context>
<context>
    <name>BoardWords</name>
    <message numerus="yes">
        <source>%1: %2; %n in the store.</source>
        <extracomment>One side of the board, read aloud. %1 is a player, and %2 is such as &quot;A 4, B 0, C 5&quot;</extracomment>
        <translation>
            <numerusform>%1: %2; %n di lumbung.</numerusform>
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
            <numerusform>%1: %2; utang %n.</numerusform>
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
        <translation>Mandarin</translation>
    </message>
    <message>
        <source>House</source>
        <extracomment>The nyumba of Bao</extracomment>
        <translation>Rumah</translation>
    </message>
    <message>
        <source>Takasia</source>
        <translation>Takasia</translation>
    </message>
    <message>
        <source>Won pit</source>
        <extracomment>A pit that the other side owns for a round</extracomment>
        <translation>Direbut</translation>
    </message>
    <message>
        <source>The square after %3: %1. The square after %4: %2.</source>
        <extracomment>What the two mandarin squares hold. %3 and %4 are the fields before them</extracomment>
        <translation>Petak setelah %3: %1. Petak setelah %4: %2.</translation>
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
        <translation>Dilarang</translation>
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
        <translation>Baru kenal mancala? Mulailah dari Kalah. Tiap pelajaran hanya beberapa langkah, dan semuanya kamu mainkan sendiri.</translation>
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
            <numerusform>%n menit per pemain</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, plus %n second(s) a move</source>
        <extracomment>As in &quot;5 minutes each, plus 3 seconds a move&quot;</extracomment>
        <translation>
            <numerusform>%1, tambah %n detik per langkah</numerusform>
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
        <translation>Berpikirlah selama yang kamu mau.</translation>
    </message>
    <message>
        <source>Your own</source>
        <translation>Atur sendiri</translation>
    </message>
    <message>
        <source>Minutes for each player</source>
        <translation>Menit per pemain</translation>
    </message>
    <message>
        <source>Seconds added for each move</source>
        <translation>Tambahan detik per langkah</translation>
    </message>
    <message>
        <source>Use %1</source>
        <extracomment>%1 is a clock, such as 20+5</extracomment>
        <translation>Pakai %1</translation>
    </message>
    <message>
        <source>Whoever runs out of time loses. The clocks stop during sowing and, in a game at one screen, while you are away from the board.</source>
        <translation>Yang kehabisan waktu kalah. Jam berhenti selagi pemain menyebar dan, dalam permainan di satu layar, selagi kamu meninggalkan papan.</translation>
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
        <translation>hampir imbang</translation>
    </message>
    <message>
        <source>wins by %1</source>
        <translation>menang selisih %1</translation>
    </message>
    <message>
        <source>loses by %1</source>
        <translation>kalah selisih %1</translation>
    </message>
    <message>
        <source>about %1 ahead</source>
        <translation>unggul ±%1</translation>
    </message>
    <message>
        <source>about %1 behind</source>
        <translation>tertinggal ±%1</translation>
    </message>
    <message>
        <source>Proven: a draw with best play.</source>
        <translation>Terbukti: seri jika bermain sempurna.</translation>
    </message>
    <message>
        <source>Estimate: about even.</source>
        <translation>Perkiraan: hampir imbang.</translation>
    </message>
    <message numerus="yes">
        <source>Proven: %1 wins by %n stone(s) with best play.</source>
        <translation>
            <numerusform>Terbukti: %1 menang dengan selisih %n biji jika bermain sempurna.</numerusform>
        </translation>
    </message>
    <message>
        <source>Play %1: it is your only move.</source>
        <translation>Mainkan %1: itu satu-satunya langkahmu.</translation>
    </message>
    <message numerus="yes">
        <source>Play %1: it captures %n stone(s).</source>
        <translation>
            <numerusform>Mainkan %1: kamu menangkap %n biji.</numerusform>
        </translation>
    </message>
    <message>
        <source>Play %1: it gives you an extra turn.</source>
        <translation>Mainkan %1: kamu dapat giliran tambahan.</translation>
    </message>
    <message numerus="yes">
        <source>Play %1 for an extra turn: %2 in a row banks %n stone(s).</source>
        <translation>
            <numerusform>Mainkan %1 untuk giliran tambahan: urutan %2 memasukkan %n biji ke lumbung.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Play %1: it stops %2 from capturing %n stone(s).</source>
        <extracomment>%1 is a move, and %2 the opponent&apos;s move or moves</extracomment>
        <translation>
            <numerusform>Mainkan %1: ini mencegah %2 menangkap %n biji.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Play %1 to prepare a capture: after %2, %3 takes %n stone(s).</source>
        <translation>
            <numerusform>Mainkan %1 untuk menyiapkan tangkapan: setelah %2, %3 menangkap %n biji.</numerusform>
        </translation>
    </message>
    <message>
        <source>Play %1. The best line is %2.</source>
        <translation>Mainkan %1. Urutan terbaiknya %2.</translation>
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
        <translation>usai</translation>
    </message>
    <message>
        <source>%1 played %2, a best move.</source>
        <translation>%1 memainkan %2, langkah terbaik.</translation>
    </message>
    <message>
        <source>%1 played %2, which looks as good as any.</source>
        <translation>%1 memainkan %2, yang tampaknya tak kalah dari langkah lain.</translation>
    </message>
    <message numerus="yes">
        <source>%1 played %2 and lost %n stone(s). %3 was best.</source>
        <translation>
            <numerusform>%1 memainkan %2 dan rugi %n biji. Yang terbaik adalah %3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 played %2 and lost about %n stone(s). %3 looks better.</source>
        <translation>
            <numerusform>%1 memainkan %2 dan rugi sekitar %n biji. %3 tampaknya lebih baik.</numerusform>
        </translation>
    </message>
    <message>
        <source>Win</source>
        <extracomment>The value of a move, on a small badge</extracomment>
        <translation>Menang</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>Kalah</translation>
    </message>
    <message>
        <source>wins</source>
        <extracomment>What a move does</extracomment>
        <translation>menang</translation>
    </message>
    <message>
        <source>loses</source>
        <translation>kalah</translation>
    </message>
    <message>
        <source>Proven: %1 wins with best play.</source>
        <translation>Terbukti: %1 menang jika bermain sempurna.</translation>
    </message>
    <message>
        <source>Swap: your opponent&apos;s opening is better than your side of it.</source>
        <translation>Tukar sisi: setelah pembukaan ini, sisi lawan lebih baik daripada sisimu.</translation>
    </message>
    <message>
        <source>%1 played %2, and missed a win with %3.</source>
        <translation>%1 memainkan %2, dan melewatkan kemenangan dengan %3.</translation>
    </message>
    <message>
        <source>%1 played %2, which loses the game. %3 was better.</source>
        <translation>%1 memainkan %2, yang berujung kekalahan. %3 lebih baik.</translation>
    </message>
    <message>
        <source>Play %1: it is a sound guess.</source>
        <translation>Mainkan %1: ini tebakan yang bagus.</translation>
    </message>
    <message>
        <source>Estimate: %1</source>
        <extracomment>%1 is a sentence on who will win</extracomment>
        <translation>Perkiraan: %1</translation>
    </message>
</context>
<context>
    <name>CollectButton</name>
    <message>
        <source>New collection</source>
        <translation>Koleksi baru</translation>
    </message>
    <message>
        <source>Collection</source>
        <extracomment>A named set of saved games</extracomment>
        <translation>Koleksi</translation>
    </message>
    <message>
        <source>Take out of this collection</source>
        <translation>Keluarkan dari koleksi ini</translation>
    </message>
    <message>
        <source>Add to %1</source>
        <extracomment>%1 is the name of a collection</extracomment>
        <translation>Tambahkan ke %1</translation>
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
        <translation>Ganti nama</translation>
    </message>
    <message>
        <source>Remove %1?</source>
        <translation>Hapus %1?</translation>
    </message>
    <message>
        <source>Its games are kept.</source>
        <extracomment>Of a collection that is removed</extracomment>
        <translation>Permainannya tetap tersimpan.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Hapus</translation>
    </message>
    <message>
        <source>Edit collection</source>
        <translation>Ubah koleksi</translation>
    </message>
</context>
<context>
    <name>Collections</name>
    <message>
        <source>There is already a collection called &quot;%1&quot;.</source>
        <translation>Sudah ada koleksi bernama “%1”.</translation>
    </message>
    <message>
        <source>There is no collection called &quot;%1&quot;.</source>
        <translation>Tidak ada koleksi bernama “%1”.</translation>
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
        <translation>Mainkan lubang, dihitung searah sebaran</translation>
    </message>
    <message>
        <source>On a long board, type both digits. For pit 1, type 1 and press Enter</source>
        <translation>Di papan panjang, ketik kedua angkanya. Untuk lubang 1, ketik 1 lalu tekan Enter</translation>
    </message>
    <message>
        <source>Choose a pit, and see what it would do</source>
        <translation>Pilih lubang dan lihat hasilnya</translation>
    </message>
    <message>
        <source>Play the chosen pit</source>
        <translation>Mainkan lubang terpilih</translation>
    </message>
    <message>
        <source>After a pit: choose its direction, a safari or a reversal</source>
        <translation>Setelah memilih lubang: pilih arah, safari, atau berbalik</translation>
    </message>
    <message>
        <source>On four rows: go to your back row, and play a pit there</source>
        <translation>Di papan empat baris: ke baris belakangmu, dan mainkan lubang di sana</translation>
    </message>
    <message>
        <source>Swap sides, under the pie rule</source>
        <translation>Tukar sisi, dengan aturan tukar</translation>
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
        <translation>Tampilkan atau sembunyikan langkah</translation>
    </message>
    <message>
        <source>Look at the previous or the next move</source>
        <translation>Lihat langkah sebelumnya atau berikutnya</translation>
    </message>
    <message>
        <source>The same in a replay; with Shift in a game that goes on</source>
        <translation>Sama, saat putar ulang; dengan Shift saat permainan berlangsung</translation>
    </message>
    <message>
        <source>Look at the start, or at the latest move</source>
        <translation>Lihat awal permainan atau langkah terakhir</translation>
    </message>
    <message>
        <source>Pause a game between two computers, or let it go on</source>
        <translation>Jeda atau lanjutkan permainan antara dua komputer</translation>
    </message>
    <message>
        <source>Flip the board</source>
        <translation>Balik papan</translation>
    </message>
    <message>
        <source>Turn the preview of moves off or on</source>
        <translation>Matikan atau nyalakan pratinjau langkah</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Urungkan</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Ulangi</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Mulai ulang</translation>
    </message>
    <message>
        <source>Offer a draw</source>
        <translation>Tawarkan seri</translation>
    </message>
    <message>
        <source>Resign…</source>
        <translation>Menyerah…</translation>
    </message>
    <message>
        <source>Play on</source>
        <extracomment>Goes on with a game that ended early, as a new game</extracomment>
        <translation>Main terus</translation>
    </message>
    <message>
        <source>Leaderboard</source>
        <translation>Papan peringkat</translation>
    </message>
    <message>
        <source>Turn the sound off or on</source>
        <translation>Matikan atau nyalakan suara</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Keluar</translation>
    </message>
    <message>
        <source>In the gallery: go to the game whose name you type</source>
        <translation>Di galeri: ke permainan yang namanya kamu ketik</translation>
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
        <translation>Tempel posisi atau permainan</translation>
    </message>
    <message>
        <source>Position editor</source>
        <translation>Editor posisi</translation>
    </message>
    <message>
        <source>Show another move that was tried here</source>
        <translation>Tampilkan langkah lain yang dicoba di sini</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>Komentar</translation>
    </message>
    <message>
        <source>Leave the comment</source>
        <translation>Keluar dari komentar</translation>
    </message>
    <message>
        <source>Promote this variation</source>
        <extracomment>Puts it in the place of the line that it branches from</extracomment>
        <translation>Naikkan variasi ini</translation>
    </message>
    <message>
        <source>Delete from this move on</source>
        <translation>Hapus mulai langkah ini</translation>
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
        <translation>Atur jumlah biji di lubang terpilih</translation>
    </message>
    <message>
        <source>Go on to the next pit</source>
        <translation>Lanjut ke lubang berikutnya</translation>
    </message>
    <message>
        <source>Mark the pit: a tuzdyk, a house or the like</source>
        <translation>Tandai lubang: tuzdyk, rumah, atau sejenisnya</translation>
    </message>
    <message>
        <source>Go to the next or the previous control</source>
        <translation>Pindah ke kontrol berikutnya atau sebelumnya</translation>
    </message>
    <message>
        <source>Press the control</source>
        <translation>Tekan kontrol</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Kembali</translation>
    </message>
    <message>
        <source>Home</source>
        <extracomment>The first view of the program</extracomment>
        <translation>Beranda</translation>
    </message>
    <message>
        <source>Delete the chosen game in a list</source>
        <translation>Hapus permainan terpilih dalam daftar</translation>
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
        <translation>Hasilku</translation>
    </message>
    <message>
        <source>Join a game</source>
        <translation>Gabung permainan</translation>
    </message>
    <message>
        <source>Tournaments</source>
        <translation>Turnamen</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Pengaturan</translation>
    </message>
    <message>
        <source>Leave full screen</source>
        <translation>Keluar dari layar penuh</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Layar penuh</translation>
    </message>
    <message>
        <source>Keys</source>
        <extracomment>The keys of the keyboard</extracomment>
        <translation>Tombol</translation>
    </message>
    <message>
        <source>Show these keys</source>
        <translation>Tampilkan daftar tombol ini</translation>
    </message>
    <message>
        <source>About Sowstone</source>
        <translation>Tentang Sowstone</translation>
    </message>
    <message>
        <source>Begin or end an arrow or a mark. The right mouse button draws too</source>
        <translation>Mulai atau akhiri panah atau tanda. Tombol kanan tetikus juga menggambar</translation>
    </message>
    <message>
        <source>Remove the arrows and marks</source>
        <translation>Hapus panah dan tanda</translation>
    </message>
    <message>
        <source>South wins, North wins, or a draw</source>
        <translation>Selatan menang, Utara menang, atau seri</translation>
    </message>
    <message>
        <source>South wins or loses by forfeit</source>
        <translation>Selatan menang atau kalah tanpa bertanding</translation>
    </message>
    <message>
        <source>Enter the stones…</source>
        <translation>Isi jumlah biji…</translation>
    </message>
    <message>
        <source>Clear the result</source>
        <translation>Hapus hasil</translation>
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
        <translation>Pelajari aturan baru</translation>
    </message>
    <message>
        <source>With house rules or a game of your own, the computer practises in the background for up to a minute, once.</source>
        <translation>Dengan aturan sendiri atau permainan buatanmu, komputer berlatih di latar belakang paling lama semenit, satu kali saja.</translation>
    </message>
    <message>
        <source>Build endgame tables</source>
        <translation>Susun tabel babak akhir</translation>
    </message>
    <message>
        <source>They let the top level and the coach prove their moves in most games on two rows. They are built in the background when needed, and take up to a few hundred megabytes for each game.</source>
        <translation>Dengan tabel ini, level tertinggi dan pelatih bisa membuktikan langkahnya di sebagian besar permainan dua baris. Tabel disusun di latar belakang bila perlu dan memakai hingga beberapa ratus megabita untuk tiap jenis permainan.</translation>
    </message>
    <message>
        <source>Most disk to use</source>
        <translation>Batas ruang disk</translation>
    </message>
    <message>
        <source>For all games together. With less room, the tables cover fewer stones.</source>
        <translation>Untuk semua permainan sekaligus. Dengan ruang lebih kecil, tabel mencakup lebih sedikit biji.</translation>
    </message>
    <message>
        <source>None on disk</source>
        <translation>Tidak ada di disk</translation>
    </message>
    <message>
        <source>%1 on disk</source>
        <translation>%1 di disk</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Hapus</translation>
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
        <translation>Menyerah dalam permainan ini?</translation>
    </message>
    <message>
        <source>%1 loses, and %2 wins.</source>
        <translation>%1 kalah, dan %2 menang.</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>Menyerah</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>Lanjut main</translation>
    </message>
    <message>
        <source>%1 offers a draw</source>
        <translation>%1 menawarkan seri</translation>
    </message>
    <message>
        <source>%1, do you accept?</source>
        <translation>%1, kamu terima?</translation>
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
        <translation>%1 dari %2</translation>
    </message>
</context>
<context>
    <name>CpuSeat</name>
    <message>
        <source>The computer could not choose a move.</source>
        <translation>Komputer tidak bisa memilih langkah.</translation>
    </message>
</context>
<context>
    <name>DataSetting</name>
    <message>
        <source>Sowstone backups (*.sowstone)</source>
        <translation>Cadangan Sowstone (*.sowstone)</translation>
    </message>
    <message>
        <source>Your data</source>
        <translation>Datamu</translation>
    </message>
    <message>
        <source>Backup</source>
        <translation>Cadangan</translation>
    </message>
    <message>
        <source>Your games, ratings, settings and progress, in one file.</source>
        <translation>Permainan, rating, pengaturan, dan kemajuanmu dalam satu berkas.</translation>
    </message>
    <message>
        <source>Back up…</source>
        <translation>Cadangkan…</translation>
    </message>
    <message>
        <source>Save a backup</source>
        <translation>Simpan cadangan</translation>
    </message>
    <message>
        <source>Restore…</source>
        <translation>Pulihkan…</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Semua berkas (*)</translation>
    </message>
    <message>
        <source>Restore a backup</source>
        <translation>Pulihkan cadangan</translation>
    </message>
    <message>
        <source>Restore %1?</source>
        <translation>Pulihkan %1?</translation>
    </message>
    <message>
        <source>It replaces your games, ratings, settings and progress. Those that you have now are first set aside as a backup of their own.</source>
        <translation>Ini menggantikan permainan, rating, pengaturan, dan kemajuanmu. Data yang sekarang disisihkan dulu sebagai cadangan tersendiri.</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Pulihkan</translation>
    </message>
    <message>
        <source>Damaged games</source>
        <translation>Permainan yang rusak</translation>
    </message>
    <message>
        <source>Checks your library, and brings back the games that can still be read in a damaged one.</source>
        <translation>Memeriksa koleksimu, dan mengembalikan permainan yang masih terbaca dari koleksi yang rusak.</translation>
    </message>
    <message>
        <source>Check and rescue</source>
        <translation>Periksa, selamatkan</translation>
    </message>
    <message>
        <source>Undo the last restore</source>
        <translation>Urungkan pemulihan terakhir</translation>
    </message>
    <message>
        <source>Brings back what was here before it.</source>
        <translation>Mengembalikan yang ada di sini sebelumnya.</translation>
    </message>
    <message>
        <source>Undo…</source>
        <translation>Urungkan…</translation>
    </message>
</context>
<context>
    <name>Database</name>
    <message>
        <source>The game library was damaged, so a new one has been started. The old one is kept as %1.</source>
        <translation>Koleksi permainan rusak, jadi koleksi baru telah dibuat. Yang lama disimpan sebagai %1.</translation>
    </message>
    <message>
        <source>The disk is full, so games cannot be saved in %1.</source>
        <translation>Disk penuh, jadi permainan tidak bisa disimpan di %1.</translation>
    </message>
    <message>
        <source>Games cannot be saved, because %1 or its folder is read-only or out of reach.</source>
        <translation>Permainan tidak bisa disimpan karena %1 atau foldernya hanya bisa dibaca atau tidak dapat diakses.</translation>
    </message>
    <message>
        <source>Another program has locked %1. Games cannot be saved until it lets go.</source>
        <translation>Program lain mengunci %1. Permainan tidak bisa disimpan sampai kuncinya dilepas.</translation>
    </message>
    <message>
        <source>The game library %1 is from a newer version of Sowstone. It is left untouched, and games will not be saved until you upgrade.</source>
        <translation>Koleksi permainan %1 berasal dari Sowstone versi lebih baru. Koleksi itu tidak diubah, dan permainan tidak akan disimpan sampai kamu memperbarui Sowstone.</translation>
    </message>
    <message>
        <source>Games cannot be saved in %1: %2.</source>
        <translation>Permainan tidak bisa disimpan di %1: %2.</translation>
    </message>
    <message>
        <source>The game library is empty because a damaged one was set aside as %1. Restore a backup, or delete that file.</source>
        <translation>Koleksi permainan kosong karena koleksi yang rusak disisihkan sebagai %1. Pulihkan cadangan, atau hapus berkas itu.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) could be rescued from it.</source>
        <translation>
            <numerusform>%Ln permainan berhasil diselamatkan darinya.</numerusform>
        </translation>
    </message>
    <message>
        <source>The game library %1 is damaged, so no copy of it was made. Restore a backup, or run &quot;sowstone-cli rescue&quot; to keep what can still be read.</source>
        <translation>Koleksi permainan %1 rusak, jadi salinannya tidak dibuat. Pulihkan cadangan, atau jalankan “sowstone-cli rescue” untuk menyimpan yang masih terbaca.</translation>
    </message>
    <message>
        <source>A temporary file could not be written: %1.</source>
        <translation>Berkas sementara tidak bisa ditulis: %1.</translation>
    </message>
    <message>
        <source>The game library %1 is damaged, and its rescue could not be finished. It is left as it is, and the rescue will be tried again.</source>
        <translation>Koleksi permainan %1 rusak, dan penyelamatannya tidak bisa diselesaikan. Koleksi itu dibiarkan apa adanya, dan penyelamatan akan dicoba lagi.</translation>
    </message>
    <message>
        <source>The game library was restored or rescued meanwhile, so this has not been done. Try it again.</source>
        <translation>Koleksi permainan baru saja dipulihkan atau diselamatkan, jadi ini belum dilakukan. Coba lagi.</translation>
    </message>
</context>
<context>
    <name>DifficultyView</name>
    <message numerus="yes">
        <source>Look ahead %n move(s)</source>
        <translation>
            <numerusform>Hitung %n langkah ke depan</numerusform>
        </translation>
    </message>
    <message>
        <source>Moves ahead</source>
        <translation>Langkah ke depan</translation>
    </message>
    <message>
        <source>An outside engine from your settings. These games are not rated.</source>
        <translation>Mesin eksternal dari pengaturanmu. Permainan ini tidak memengaruhi rating.</translation>
    </message>
    <message>
        <source>The computer has not learned these rules yet, so games against it are not rated. Learning takes up to a minute, and you can play meanwhile.</source>
        <translation>Komputer belum mempelajari aturan ini, jadi permainan melawannya tanpa rating. Belajarnya paling lama semenit, dan kamu bisa bermain sambil menunggu.</translation>
    </message>
    <message>
        <source>Levels that are no stronger in this game are left out.</source>
        <translation>Level yang tidak lebih kuat dalam permainan ini tidak ditampilkan.</translation>
    </message>
    <message>
        <source>Choose your opponent</source>
        <translation>Pilih lawanmu</translation>
    </message>
    <message>
        <source>It thinks for ten seconds at most, and these games are not rated.</source>
        <translation>Ia berpikir paling lama sepuluh detik, dan permainan ini tanpa rating.</translation>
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
        <translation>Repertoar</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Mulai lagi</translation>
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
        <translation>Editor posisi</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Aturan</translation>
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
        <translation>Pada posisi ini permainan sudah berakhir.</translation>
    </message>
    <message numerus="yes">
        <source>%n stone(s) in all.</source>
        <translation>
            <numerusform>Total %n biji.</numerusform>
        </translation>
    </message>
    <message>
        <source>Click to add a stone and right-click to remove one, or type each number and press Space.</source>
        <translation>Klik untuk menambah biji dan klik kanan untuk menguranginya, atau ketik tiap angka lalu tekan Spasi.</translation>
    </message>
    <message>
        <source>Stones</source>
        <translation>Biji</translation>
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
        <translation>Posisi awal</translation>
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
        <translation>Ayo main</translation>
    </message>
</context>
<context>
    <name>Encoding</name>
    <message>
        <source>Western European (Windows-1252)</source>
        <translation>Eropa Barat (Windows-1252)</translation>
    </message>
    <message>
        <source>Cyrillic (Windows-1251)</source>
        <translation>Sirilik (Windows-1251)</translation>
    </message>
    <message>
        <source>Cyrillic (KOI8-R)</source>
        <translation>Sirilik (KOI8-R)</translation>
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
        <translation>Eropa Tengah (Windows-1250)</translation>
    </message>
    <message>
        <source>Central European (ISO-8859-2)</source>
        <translation>Eropa Tengah (ISO-8859-2)</translation>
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
        <translation>Tionghoa Sederhana (GB18030)</translation>
    </message>
    <message>
        <source>Japanese (Shift JIS)</source>
        <translation>Jepang (Shift JIS)</translation>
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
        <translation>Berkas ini tidak menyebutkan pengodean hurufnya. Jika ini tampak salah, pilih pengodean lain: %1</translation>
    </message>
    <message>
        <source>Encoding: %1</source>
        <translation>Pengodean: %1</translation>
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
        <translation>Mulai lagi</translation>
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
        <translation>Jalur terbaik</translation>
    </message>
</context>
<context>
    <name>EnginePane</name>
    <message>
        <source>Engine</source>
        <extracomment>The part of the program that works out moves</extracomment>
        <translation>Mesin</translation>
    </message>
    <message>
        <source>Looking deeper…</source>
        <translation>Mencari lebih dalam…</translation>
    </message>
    <message>
        <source>Values on the board</source>
        <translation>Nilai di papan</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>Pohon</translation>
    </message>
</context>
<context>
    <name>EngineSeat</name>
    <message>
        <source>The engine %1 is missing or off. To go on, add or allow it in Settings, under Outside engines.</source>
        <translation>Mesin %1 tidak ada atau nonaktif. Untuk melanjutkan, tambahkan atau izinkan di Pengaturan, bagian Mesin eksternal.</translation>
    </message>
</context>
<context>
    <name>Engines</name>
    <message>
        <source>The backup&apos;s settings cannot be checked, since %1 cannot be written.</source>
        <translation>Pengaturan dalam cadangan tidak bisa diperiksa karena %1 tidak bisa ditulis.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln engine(s) are off until you allow them in Settings.</source>
        <translation>
            <numerusform>%Ln mesin nonaktif sampai kamu mengizinkannya di Pengaturan.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>EnginesSetting</name>
    <message>
        <source>Outside engines</source>
        <translation>Mesin eksternal</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>Hapus %1</translation>
    </message>
    <message>
        <source>Play against another program</source>
        <translation>Main melawan program lain</translation>
    </message>
    <message>
        <source>Any engine that speaks UCI will do. It then stands among the computer&apos;s levels. Add only programs that you trust.</source>
        <translation>Mesin apa pun yang mendukung UCI bisa dipakai, dan akan muncul di antara level komputer. Tambahkan hanya program yang kamu percayai.</translation>
    </message>
    <message>
        <source>Add an engine…</source>
        <translation>Tambah mesin…</translation>
    </message>
    <message>
        <source>Add an engine</source>
        <translation>Tambah mesin</translation>
    </message>
    <message>
        <source>Put quotes around a path with spaces. {rules} in the command stands for the rules of the game.</source>
        <extracomment>{rules} stays as it is</extracomment>
        <translation>Apit jalur yang berspasi dengan tanda kutip. {rules} dalam perintah mewakili aturan permainan.</translation>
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
        <translation>Semua berkas (*)</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nama</translation>
    </message>
    <message>
        <source>%1 is allowed.</source>
        <translation>%1 diizinkan.</translation>
    </message>
    <message>
        <source>%1 is removed.</source>
        <translation>%1 dihapus.</translation>
    </message>
    <message>
        <source>These engines came with a backup, and are off. An engine can do anything on this computer that you can, so allow only a command that you know.</source>
        <translation>Mesin-mesin ini berasal dari cadangan dan nonaktif. Mesin bisa melakukan apa pun yang bisa kamu lakukan di komputer ini, jadi izinkan hanya perintah yang kamu kenal.</translation>
    </message>
    <message>
        <source>Allow</source>
        <translation>Izinkan</translation>
    </message>
    <message>
        <source>Allow %1</source>
        <translation>Izinkan %1</translation>
    </message>
    <message>
        <source>It came with a backup, and would run this command: %1</source>
        <translation>Mesin ini berasal dari cadangan dan akan menjalankan perintah ini: %1</translation>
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
        <translation>Rating adalah bilangan bulat sampai %1.</translation>
    </message>
    <message>
        <source>A name can have at most %1 characters.</source>
        <translation>Nama maksimal %1 karakter.</translation>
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
        <translation>Sekolah atau tim</translation>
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
        <translation>Kelompok</translation>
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
        <translation>Hapus</translation>
    </message>
</context>
<context>
    <name>EntrantsPanel</name>
    <message>
        <source>All files (*)</source>
        <translation>Semua berkas (*)</translation>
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
        <translation>Ketik nama atau tempel daftar</translation>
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
        <translation>Buka daftar…</translation>
    </message>
    <message>
        <source>Paste a list</source>
        <translation>Tempel daftar</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Komputer</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Level %1</translation>
    </message>
    <message>
        <source>Order</source>
        <extracomment>Of the players of a tournament</extracomment>
        <translation>Urutan</translation>
    </message>
    <message>
        <source>Order by rating</source>
        <translation>Urutkan menurut rating</translation>
    </message>
    <message>
        <source>Draw lots</source>
        <extracomment>Puts the players in a random order</extracomment>
        <translation>Undi</translation>
    </message>
    <message>
        <source>Start afresh</source>
        <extracomment>Empties the form of a new tournament</extracomment>
        <translation>Mulai dari awal</translation>
    </message>
    <message>
        <source>Last time&apos;s players</source>
        <translation>Pemain sebelumnya</translation>
    </message>
    <message>
        <source>New tournament</source>
        <translation>Turnamen baru</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Pemain</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>Lewati</translation>
    </message>
    <message>
        <source>Seed</source>
        <extracomment>A player&apos;s number in the list, by strength</extracomment>
        <translation>Unggulan</translation>
    </message>
    <message>
        <source>Remove all the players from this list?</source>
        <translation>Hapus semua pemain dari daftar ini?</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Hapus</translation>
    </message>
    <message>
        <source>Leave out all %1</source>
        <translation>Lewati semua (%1)</translation>
    </message>
</context>
<context>
    <name>ErrorWords</name>
    <message>
        <source>Unknown game &quot;%1&quot;. The games are: %2.</source>
        <translation>Permainan “%1” tidak dikenal. Pilihannya: %2.</translation>
    </message>
    <message>
        <source>The option &quot;%1&quot; has no value. Write options as name=value.</source>
        <translation>Opsi “%1” tidak punya nilai. Tulis opsi sebagai nama=nilai.</translation>
    </message>
    <message>
        <source>Unknown option &quot;%1&quot;. The options of %2 are: %3.</source>
        <translation>Opsi “%1” tidak dikenal. Opsi untuk %2 adalah: %3.</translation>
    </message>
    <message>
        <source>The option &quot;%1&quot; does not apply to %2, whose options are: %3.</source>
        <translation>Opsi “%1” tidak berlaku untuk %2. Opsinya adalah: %3.</translation>
    </message>
    <message>
        <source>The option &quot;%1&quot; is given twice.</source>
        <translation>Opsi “%1” ditulis dua kali.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a value of the option &quot;%2&quot;. Its values are: %3.</source>
        <translation>“%1” bukan nilai untuk opsi “%2”. Nilainya adalah: %3.</translation>
    </message>
    <message>
        <source>A position for these rules has %1 fields joined by &quot;-&quot; (the pits, both stores, and S or N), but this one has %2.</source>
        <translation>Posisi untuk aturan ini terdiri atas %1 bagian yang dihubungkan dengan “-” (lubang, kedua lumbung, dan S atau N), tetapi posisi ini punya %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; in the position is not a number of stones.</source>
        <translation>“%1” pada posisi itu bukan jumlah biji.</translation>
    </message>
    <message>
        <source>A position ends with the side to move, S or N, not &quot;%1&quot;.</source>
        <translation>Posisi diakhiri dengan pihak yang mendapat giliran, S atau N, bukan “%1”.</translation>
    </message>
    <message>
        <source>A position can hold at most %1 stones in all.</source>
        <translation>Satu posisi memuat paling banyak %1 biji.</translation>
    </message>
    <message>
        <source>The position has a tuzdyk (X), but this game has none.</source>
        <translation>Posisi itu punya tuzdyk (X), padahal permainan ini tidak memakainya.</translation>
    </message>
    <message>
        <source>A row of the position has more than one tuzdyk (X).</source>
        <translation>Salah satu baris pada posisi itu punya lebih dari satu tuzdyk (X).</translation>
    </message>
    <message>
        <source>The last pit of a row cannot be a tuzdyk (X).</source>
        <translation>Lubang terakhir suatu baris tidak bisa menjadi tuzdyk (X).</translation>
    </message>
    <message>
        <source>The two tuzdyks (X) cannot have the same number within their rows.</source>
        <translation>Kedua tuzdyk (X) tidak boleh bernomor sama di baris masing-masing.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is out of range: the pits are 1-%2, or A-%3 and a-%4.</source>
        <translation>“%1” di luar rentang: lubangnya 1-%2, atau A-%3 dan a-%4.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a move: the pits are 1-%2, or A-%3 and a-%4.</source>
        <translation>“%1” bukan langkah: lubangnya 1-%2, atau A-%3 dan a-%4.</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>Permainan sudah berakhir.</translation>
    </message>
    <message>
        <source>Pit %1 is out of range: this board has no such pit.</source>
        <translation>Lubang %1 di luar rentang: lubang itu tidak ada di papan ini.</translation>
    </message>
    <message>
        <source>Pit %1 is your opponent&apos;s tuzdyk, and never holds stones.</source>
        <translation>Lubang %1 adalah tuzdyk lawan dan tidak pernah berisi biji.</translation>
    </message>
    <message>
        <source>You must feed your opponent&apos;s empty row, and pit %1 does not reach it.</source>
        <translation>Kamu harus mengisi baris lawan yang kosong, dan biji dari lubang %1 tidak sampai ke sana.</translation>
    </message>
    <message>
        <source>Pit %1 would capture all your opponent&apos;s stones, and a grand slam is forbidden.</source>
        <translation>Lubang %1 akan menangkap semua biji lawan, padahal sapu bersih dilarang.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a clock. Give the minutes for each player, up to %2, and the seconds added for each move, up to %3, as in 5+3.</source>
        <translation>“%1” bukan setelan jam. Tulis menit per pemain, paling banyak %2, dan tambahan detik per langkah, paling banyak %3, seperti 5+3.</translation>
    </message>
    <message>
        <source>%1 has no options, so &quot;%2&quot; does not apply.</source>
        <translation>%1 tidak punya opsi, jadi “%2” tidak berlaku.</translation>
    </message>
    <message>
        <source>The position has &quot;%1&quot;, which these rules do not know.</source>
        <translation>Posisi ini memuat “%1”, yang tidak dikenal dalam aturan ini.</translation>
    </message>
    <message>
        <source>Under these rules a position also needs a field such as &quot;%1&quot;, after the side to move.</source>
        <translation>Dalam aturan ini, posisi juga memerlukan bagian seperti “%1”, setelah tanda giliran.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a round of this game. Write r, the round&apos;s number, and S or N for who opened it.</source>
        <translation>“%1” bukan babak dalam permainan ini. Tulis r, nomor babak, lalu S atau N untuk pemain yang membukanya.</translation>
    </message>
    <message>
        <source>Write the sets won as in m1:0. Together they cannot be more than the sets that are over.</source>
        <translation>Tulis set yang dimenangkan seperti m1:0. Jumlahnya tidak boleh melebihi set yang sudah selesai.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not say how many pits South owns. Each player must own at least one.</source>
        <translation>“%1” tidak menyebut berapa lubang milik Selatan. Tiap pemain harus punya setidaknya satu.</translation>
    </message>
    <message>
        <source>A house (H) is the fifth pit of a front row, and must hold stones.</source>
        <translation>Rumah (H) adalah lubang kelima di baris depan, dan harus berisi biji.</translation>
    </message>
    <message>
        <source>Only one pit can be under takasia (T): an occupied front pit of the side to move, once both hands are empty.</source>
        <translation>Hanya satu lubang yang bisa terkena takasia (T): lubang depan yang berisi milik pemain yang mendapat giliran, setelah tangan kedua pemain kosong.</translation>
    </message>
    <message>
        <source>A mandarin (Q) can only be in a mandarin square.</source>
        <translation>Mandarin (Q) hanya bisa berada di petak mandarin.</translation>
    </message>
    <message>
        <source>Each row needs a pit that is not closed (C).</source>
        <translation>Tiap baris harus punya lubang yang tidak ditutup (C).</translation>
    </message>
    <message>
        <source>This game has no stones in hand, so both hands must be 0.</source>
        <translation>Permainan ini tidak memakai biji di tangan, jadi kedua tangan harus 0.</translation>
    </message>
    <message>
        <source>A debt can be at most 25.</source>
        <translation>Utang paling banyak 25.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a move. The pits are %2 to %3, in small letters for North, and moves are written like %4 or %5.</source>
        <extracomment>%2 and %3 are the names of South&apos;s first and last pit, and %4 and %5 are moves</extracomment>
        <translation>“%1” bukan langkah. Lubangnya %2 sampai %3, dengan huruf kecil untuk Utara, dan langkah ditulis seperti %4 atau %5.</translation>
    </message>
    <message>
        <source>Pit %1 is closed for this round.</source>
        <translation>Lubang %1 ditutup selama babak ini.</translation>
    </message>
    <message>
        <source>The relays from %1 would never stop, and an endless move is not allowed.</source>
        <translation>Estafet dari %1 tidak akan pernah berhenti, dan langkah tanpa akhir tidak diperbolehkan.</translation>
    </message>
    <message>
        <source>Pit %1 can be played either way. Add L or R for the direction.</source>
        <translation>Lubang %1 bisa dimainkan ke dua arah. Tambahkan L atau R untuk arahnya.</translation>
    </message>
    <message>
        <source>Pit %1 holds a single stone, and must wait while you have a fuller pit to play.</source>
        <translation>Lubang %1 hanya berisi satu biji, dan harus menunggu selama kamu punya lubang yang isinya lebih banyak.</translation>
    </message>
    <message>
        <source>Only North can swap, and only in place of its first move.</source>
        <translation>Hanya Utara yang boleh bertukar sisi, dan hanya sebagai ganti langkah pertamanya.</translation>
    </message>
    <message>
        <source>Pit %1 holds a single stone. A move needs two or more.</source>
        <translation>Lubang %1 hanya berisi satu biji. Untuk melangkah, perlu dua atau lebih.</translation>
    </message>
    <message>
        <source>You must capture when you can, and that move from %1 does not.</source>
        <translation>Kamu harus menangkap jika bisa, dan langkah dari %1 itu tidak menangkap.</translation>
    </message>
    <message>
        <source>Pit %1 is in your back row, and this move must start in the front row.</source>
        <translation>Lubang %1 ada di baris belakangmu, padahal langkah ini harus dimulai dari baris depan.</translation>
    </message>
    <message>
        <source>Stones captured from %1 must enter at the kichwa on that side.</source>
        <translation>Biji yang ditangkap dari %1 harus masuk lewat kichwa di sisi itu.</translation>
    </message>
    <message>
        <source>Pit %1 is under takasia, so a takasa cannot start from it.</source>
        <translation>Lubang %1 terkena takasia, jadi takasa tidak bisa dimulai dari sana.</translation>
    </message>
    <message>
        <source>The kichwa %1 is your only front pit with stones, so it must be sown along the front row.</source>
        <translation>Kichwa %1 adalah satu-satunya lubang depanmu yang berisi, jadi harus disebar di sepanjang baris depan.</translation>
    </message>
    <message>
        <source>The move from %1 offers no safari: that takes a namua capture which ends in your working house.</source>
        <translation>Langkah dari %1 tidak memberi pilihan safari: untuk itu perlu tangkapan namua yang berakhir di rumahmu yang masih aktif.</translation>
    </message>
    <message numerus="yes">
        <source>In this game a head start can be at most %n stone(s).</source>
        <translation>
            <numerusform>Dalam permainan ini, voor paling banyak %n biji.</numerusform>
        </translation>
    </message>
    <message>
        <source>Pit %1 has been claimed, and is never lifted.</source>
        <translation>Lubang %1 sudah dikuasai, dan isinya tidak pernah boleh diambil.</translation>
    </message>
    <message>
        <source>Pit %1 holds too few stones. A move needs %2 or more.</source>
        <translation>Biji di lubang %1 terlalu sedikit. Untuk melangkah, perlu %2 atau lebih.</translation>
    </message>
    <message>
        <source>The stone in pit %1 has just been played there, and must stay for this move.</source>
        <translation>Biji di lubang %1 baru saja dimainkan ke sana, dan harus tetap di tempat pada langkah ini.</translation>
    </message>
    <message>
        <source>Pit %1 has been played already. First play those that have not.</source>
        <translation>Lubang %1 sudah pernah dimainkan. Mainkan dulu yang belum.</translation>
    </message>
    <message>
        <source>Pit %1 must wait while you have a pit with another number of stones.</source>
        <translation>Lubang %1 harus menunggu selama kamu punya lubang dengan jumlah biji yang berbeda.</translation>
    </message>
    <message>
        <source>The move from %1 would have to end in an empty pit.</source>
        <translation>Langkah dari %1 hanya boleh jika berakhir di lubang kosong.</translation>
    </message>
    <message>
        <source>You must feed the empty row a stone for each pit, or as many as you can, and pit %1 gives too few.</source>
        <translation>Kamu harus memberi baris yang kosong biji sebanyak jumlah lubangnya, atau sebanyak yang kamu bisa, dan lubang %1 memberi terlalu sedikit.</translation>
    </message>
    <message>
        <source>Your last pit, %1, cannot be played with so few stones while you have another move.</source>
        <translation>Lubang terakhirmu, %1, tidak bisa dimainkan dengan biji sesedikit itu selama masih ada langkah lain.</translation>
    </message>
    <message>
        <source>The move from %1 cannot reverse there: a sowing may turn round only from your first pits, and only to capture.</source>
        <translation>Langkah dari %1 tidak bisa berbalik di sana: sebaran boleh berbalik arah hanya dari lubang-lubang pertamamu, dan hanya untuk menangkap.</translation>
    </message>
    <message>
        <source>A rules file can have at most %L1 bytes.</source>
        <translation>Ukuran berkas aturan paling besar %L1 bita.</translation>
    </message>
    <message>
        <source>This is not valid TOML (%1). Text goes in straight quotes, as in name = &quot;Mine&quot;.</source>
        <extracomment>%1 is the reason, in English</extracomment>
        <translation>Ini bukan TOML yang sah (%1). Teks ditulis di antara tanda kutip lurus, seperti name = &quot;Mine&quot;.</translation>
    </message>
    <message>
        <source>A rules file holds one game, and begins with its id in brackets, as in [mine].</source>
        <translation>Berkas aturan berisi satu permainan, dan diawali id-nya dalam kurung siku, seperti [mine].</translation>
    </message>
    <message>
        <source>The id in brackets must have 1 to %1 bytes, and no colon or equals sign.</source>
        <translation>Id dalam kurung siku harus sepanjang 1 sampai %1 bita, tanpa titik dua atau tanda sama dengan.</translation>
    </message>
    <message>
        <source>Unknown key &quot;%1&quot;. The keys here are: %2.</source>
        <translation>Kunci “%1” tidak dikenal. Kunci yang ada di sini: %2.</translation>
    </message>
    <message>
        <source>%1 cannot be %2. It can be: %3.</source>
        <extracomment>%1 is a key of a rules file, %2 its value, and %3 a list</extracomment>
        <translation>%1 tidak boleh bernilai %2. Yang boleh: %3.</translation>
    </message>
    <message>
        <source>%1 does not go together with %2.</source>
        <extracomment>Each of these is a key with its value, such as board.rows = 4</extracomment>
        <translation>%1 tidak bisa dipakai bersama %2.</translation>
    </message>
    <message>
        <source>%1 does not go together with %2. It needs %3.</source>
        <translation>%1 tidak bisa dipakai bersama %2. Yang diperlukan: %3.</translation>
    </message>
    <message>
        <source>The stones of this game would number %1. It must have from 1 to %2.</source>
        <translation>Biji permainan ini akan berjumlah %1. Jumlahnya harus dari 1 sampai %2.</translation>
    </message>
    <message>
        <source>This game has no random start.</source>
        <translation>Permainan ini tidak punya awal acak.</translation>
    </message>
    <message>
        <source>The id in brackets is one word, as in [our-game]. The title goes in name.</source>
        <translation>Id dalam kurung siku berupa satu kata, seperti [our-game]. Judulnya ditulis di kunci name.</translation>
    </message>
    <message>
        <source>Write %1 in place of %2.</source>
        <translation>Tulis %1 sebagai pengganti %2.</translation>
    </message>
    <message>
        <source>You must feed the empty row from your fullest pit, and that is not pit %1.</source>
        <translation>Kamu harus mengisi baris yang kosong dari lubangmu yang paling penuh, dan itu bukan lubang %1.</translation>
    </message>
    <message numerus="yes">
        <source>&quot;sowstone-cli rules&quot; lists %n more.</source>
        <translation>
            <numerusform>&quot;sowstone-cli rules&quot; menampilkan %n lagi.</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose one in your own row.</source>
        <extracomment>&quot;One&quot; is a pit, here and in the sentences like this one</extracomment>
        <translation>Pilih lubang di barismu sendiri.</translation>
    </message>
    <message>
        <source>Choose one with stones.</source>
        <translation>Pilih yang berisi biji.</translation>
    </message>
    <message>
        <source>Choose one of your pits.</source>
        <translation>Pilih salah satu lubangmu.</translation>
    </message>
    <message>
        <source>Choose one nearer the end of your row.</source>
        <translation>Pilih yang lebih dekat ke akhir barismu.</translation>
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
        <translation>Petak mandarin bukan milik siapa pun.</translation>
    </message>
    <message>
        <source>The first move cannot be from pit %1.</source>
        <translation>Langkah pertama tidak boleh dari lubang %1.</translation>
    </message>
    <message>
        <source>You may start from your house, %1, only to capture.</source>
        <translation>Kamu boleh mulai dari rumahmu, %1, hanya untuk menangkap.</translation>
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
        <translation>Langkah, permainan, dan skor pihak yang melangkah</translation>
    </message>
    <message>
        <source>None of your games has a move from here.</source>
        <translation>Tidak ada permainanmu yang memiliki langkah dari sini.</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Langkah</translation>
    </message>
    <message>
        <source>Which player do you mean?</source>
        <translation>Pemain mana yang kamu maksud?</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Permainan</translation>
    </message>
    <message>
        <source>Games found: %L1</source>
        <translation>Permainan ditemukan: %L1</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Pemain</translation>
    </message>
    <message>
        <source>Their mistakes</source>
        <extracomment>Lists the positions in which the chosen player has played badly</extracomment>
        <translation>Kesalahannya</translation>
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
        <translation>Main keluarga</translation>
    </message>
    <message>
        <source>Hints and undos are free, and nobody is rated.</source>
        <translation>Bebas pakai petunjuk dan urungkan langkah, tanpa rating.</translation>
    </message>
    <message>
        <source>Head start</source>
        <translation>Voor</translation>
    </message>
    <message>
        <source>A child or a beginner starts with this many of the other player&apos;s stones.</source>
        <translation>Anak-anak atau pemula memulai dengan tambahan biji sebanyak ini dari pemain lain.</translation>
    </message>
    <message>
        <source>For</source>
        <extracomment>Who gets a head start</extracomment>
        <translation>Untuk</translation>
    </message>
    <message>
        <source>The coach helps you. Hints and undos are free, and nobody is rated.</source>
        <translation>Pelatih membantumu. Bebas pakai petunjuk dan urungkan langkah, tanpa rating.</translation>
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
        <translation>Timpa %1?</translation>
    </message>
    <message>
        <source>There is already a file of this name, and what it holds would be lost.</source>
        <translation>Sudah ada berkas dengan nama ini, dan isinya akan hilang.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Timpa</translation>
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
        <translation>Tidak bisa menulis %1: %2.</translation>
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
        <translation>Buat aturanku sendiri</translation>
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
        <translation>Permainan mirip %1</translation>
    </message>
    <message>
        <source>About %1</source>
        <translation>Tentang %1</translation>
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
        <translation>Tambah ke permainanku</translation>
    </message>
    <message>
        <source>Only the doubtful ones</source>
        <translation>Hanya yang meragukan</translation>
    </message>
    <message>
        <source>Add those too</source>
        <translation>Tambahkan juga</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Urungkan</translation>
    </message>
    <message>
        <source>Take their notes</source>
        <extracomment>Merges the comments and variations of a file&apos;s games into the same games in the library</extracomment>
        <translation>Ambil catatannya</translation>
    </message>
    <message>
        <source>Add as separate games</source>
        <translation>Tambahkan secara terpisah</translation>
    </message>
</context>
<context>
    <name>GameFile</name>
    <message>
        <source>%1 is a folder, not a game record.</source>
        <translation>%1 adalah folder, bukan catatan permainan.</translation>
    </message>
    <message>
        <source>Could not read %1: %2.</source>
        <translation>Tidak bisa membaca %1: %2.</translation>
    </message>
    <message>
        <source>%1 holds no game record.</source>
        <translation>%1 tidak berisi catatan permainan.</translation>
    </message>
    <message>
        <source>The text holds no game record.</source>
        <translation>Teks itu tidak berisi catatan permainan.</translation>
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
        <translation>Langkah %1 (%2) tidak sah dalam %4, yang dipakai karena tidak ada tag Variant. %3</translation>
    </message>
    <message>
        <source>Move %1 (%2) is illegal in %4. %3</source>
        <translation>Langkah %1 (%2) tidak sah dalam %4. %3</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a move. A record has a letter for each, capital for South and small for North.</source>
        <translation>“%1” bukan langkah. Tiap langkah dicatat dengan satu huruf: huruf besar untuk Selatan dan huruf kecil untuk Utara.</translation>
    </message>
    <message>
        <source>A comment begins with &quot;{&quot; and is never closed.</source>
        <translation>Ada komentar yang dibuka dengan “{” tetapi tidak ditutup.</translation>
    </message>
    <message>
        <source>A variation begins with &quot;(&quot; and is never closed.</source>
        <translation>Ada variasi yang dibuka dengan “(” tetapi tidak ditutup.</translation>
    </message>
    <message>
        <source>A game can have at most %L1 moves.</source>
        <translation>Satu permainan memuat paling banyak %L1 langkah.</translation>
    </message>
    <message>
        <source>Variations can be nested at most %1 deep.</source>
        <translation>Variasi bisa bersarang paling dalam %1 tingkat.</translation>
    </message>
    <message>
        <source>%1 is too large for this computer&apos;s memory. Split it into smaller files.</source>
        <translation>%1 terlalu besar untuk memori komputer ini. Pecah menjadi berkas yang lebih kecil.</translation>
    </message>
    <message>
        <source>Move %1 (%2) does not fit the board: in %4 its last stone lands in pit %3 of its row. This move or an earlier one is written wrongly.</source>
        <extracomment>%3 is a pit&apos;s number, %4 the rules</extracomment>
        <translation>Langkah %1 (%2) tidak cocok dengan papan: dalam %4, biji terakhirnya jatuh di lubang %3 pada barisnya. Langkah ini atau salah satu langkah sebelumnya salah tulis.</translation>
    </message>
    <message>
        <source>The record does not say which game it is, and &quot;%1&quot; is a first move of neither Toguz Kumalak nor Oware. Add a Variant tag, or correct the move.</source>
        <translation>Catatan ini tidak menyebut jenis permainannya, dan “%1” bukan langkah pertama Toguz Kumalak maupun Oware. Tambahkan tag Variant, atau perbaiki langkahnya.</translation>
    </message>
    <message>
        <source>The moves begin at &quot;%1&quot;, so the start of the game is missing or could not be read.</source>
        <translation>Langkahnya dimulai dari “%1”, jadi awal permainan hilang atau tidak terbaca.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a known encoding.</source>
        <translation>“%1” bukan pengodean yang dikenal.</translation>
    </message>
    <message>
        <source>%1 is not a text file, or is UTF-16 without a byte-order mark. If it holds a game record, save it as UTF-8.</source>
        <translation>%1 bukan berkas teks, atau berupa UTF-16 tanpa tanda urutan bita. Jika berisi catatan permainan, simpan sebagai UTF-8.</translation>
    </message>
    <message>
        <source>What follows &quot;;&quot; looks like moves, but was taken as a comment, as PGN has it. If they are moves, remove the &quot;;&quot;.</source>
        <translation>Teks setelah “;” tampak seperti langkah, tetapi dianggap komentar, sesuai PGN. Jika itu langkah, hapus “;”.</translation>
    </message>
    <message>
        <source>It has no names, no tags and only a few moves, so it may be a line quoted in a text and not a game.</source>
        <translation>Tidak ada nama atau tag, dan langkahnya sedikit, jadi mungkin ini variasi yang dikutip dalam teks, bukan permainan.</translation>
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
        <translation>Sampai</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Posisi</translation>
    </message>
    <message>
        <source>All rules</source>
        <translation>Semua aturan</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Hasil</translation>
    </message>
    <message>
        <source>Any result</source>
        <translation>Semua hasil</translation>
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
        <translation>Belum selesai</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Urutan</translation>
    </message>
    <message>
        <source>By last save</source>
        <translation>Menurut simpanan terakhir</translation>
    </message>
    <message>
        <source>By date of play</source>
        <translation>Menurut tanggal main</translation>
    </message>
    <message>
        <source>By South&apos;s name</source>
        <translation>Menurut nama Selatan</translation>
    </message>
    <message>
        <source>By North&apos;s name</source>
        <translation>Menurut nama Utara</translation>
    </message>
    <message>
        <source>By length</source>
        <translation>Menurut panjang</translation>
    </message>
    <message>
        <source>Reverse order</source>
        <extracomment>Of a list</extracomment>
        <translation>Balik urutan</translation>
    </message>
    <message>
        <source>Clear the search</source>
        <translation>Hapus pencarian</translation>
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
        <translation>Cara main</translation>
    </message>
    <message>
        <source>Change the rules</source>
        <translation>Ubah aturan</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Hapus</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Remove %1?</source>
        <translation>Hapus %1?</translation>
    </message>
    <message>
        <source>Games that were played by these rules are kept, and so is any file of them.</source>
        <translation>Permainan yang sudah dimainkan dengan aturan ini tetap tersimpan, begitu juga berkas aturannya.</translation>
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
        <translation>Hapus permainan ini</translation>
    </message>
    <message>
        <source>Rating %1</source>
        <translation>Rating %1</translation>
    </message>
    <message>
        <source>Annotated</source>
        <extracomment>A game that has comments, marks or variations</extracomment>
        <translation>Dengan catatan</translation>
    </message>
</context>
<context>
    <name>GameSearch</name>
    <message>
        <source>&quot;%1&quot; is not a date. Write it as 2024, 2024-03 or 2024-03-09.</source>
        <translation>&quot;%1&quot; bukan tanggal. Tulis sebagai 2024, 2024-03, atau 2024-03-09.</translation>
    </message>
</context>
<context>
    <name>GameToolbar</name>
    <message>
        <source>Rules</source>
        <translation>Aturan</translation>
    </message>
    <message>
        <source>Why?</source>
        <extracomment>Asks why the computer made its last move</extracomment>
        <translation>Kenapa?</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Coba lagi</translation>
    </message>
    <message>
        <source>Go on</source>
        <extracomment>Lets two computer players go on, or stops them</extracomment>
        <translation>Lanjutkan</translation>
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
        <source>Back</source>
        <translation>Kembali</translation>
    </message>
</context>
<context>
    <name>GameVoice</name>
    <message>
        <source>Type the second digit, or press Enter for pit %1.</source>
        <translation>Ketik angka kedua, atau tekan Enter untuk lubang %1.</translation>
    </message>
    <message>
        <source>Take the lesson</source>
        <translation>Ikuti pelajaran</translation>
    </message>
    <message>
        <source>Show me more</source>
        <translation>Selengkapnya</translation>
    </message>
    <message>
        <source>Got it</source>
        <translation>Paham</translation>
    </message>
    <message>
        <source>More</source>
        <extracomment>Opens the tree of moves that the computer looked at</extracomment>
        <translation>Lainnya</translation>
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
        <translation>Amerika Serikat</translation>
    </message>
    <message>
        <source>End in your store to go again, or in an empty pit to capture.</source>
        <translation>Berhenti di lumbungmu untuk jalan lagi, atau di lubang kosong untuk menangkap.</translation>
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
        <translation>Terus menyebar secara estafet sampai tiba di lubang kosong. Tanpa giliran tambahan.</translation>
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
        <translation>Tangkap lubang berisi dua atau tiga, dan jangan biarkan lawan kehabisan biji.</translation>
    </message>
    <message>
        <source>Avalanche</source>
        <translation>Longsor</translation>
    </message>
    <message>
        <source>Modern</source>
        <translation>Modern</translation>
    </message>
    <message>
        <source>Long relays and extra turns, with no captures at all.</source>
        <translation>Estafet panjang dan giliran tambahan, tanpa tangkapan sama sekali.</translation>
    </message>
    <message>
        <source>Congkak</source>
        <translation>Congklak</translation>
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
        <translation>Turki</translation>
    </message>
    <message>
        <source>Capture even pits, and empty your row first to take the rest.</source>
        <translation>Tangkap lubang genap, dan kosongkan barismu lebih dulu untuk mengambil sisanya.</translation>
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
        <translation>Sembilan lubang. Tangkap lubang genap dan kuasai satu untuk seterusnya.</translation>
    </message>
    <message>
        <source>Kalah, empty capture</source>
        <translation>Kalah, tangkap kosong</translation>
    </message>
    <message>
        <source>Your last stone is captured even with nothing opposite.</source>
        <translation>Biji terakhirmu tetap ditangkap meski lubang seberang kosong.</translation>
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
        <translation>Permainan para master: empat baris, rumah, dan tangkapan yang disebar lagi.</translation>
    </message>
    <message>
        <source>Bao for beginners</source>
        <translation>Bao untuk pemula</translation>
    </message>
    <message>
        <source>Bao with two stones in every pit, and no house or stones in hand.</source>
        <translation>Bao dengan dua biji di tiap lubang, tanpa rumah atau biji di tangan.</translation>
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
        <translation>Empat baris. Tangkap satu kolom penuh, dan berbalik untuk menyerang.</translation>
    </message>
    <message>
        <source>Ayoayo</source>
        <translation>Ayoayo</translation>
    </message>
    <message>
        <source>Relays that capture from an empty pit. The stores are never sown.</source>
        <translation>Estafet yang menangkap dari lubang kosong. Lumbung selalu dilewati.</translation>
    </message>
    <message>
        <source>Nam-nam</source>
        <translation>Nam-nam</translation>
    </message>
    <message>
        <source>Make fours, and win your opponent&apos;s pits for the next round.</source>
        <translation>Buat empat, dan rebut lubang lawan untuk babak berikutnya.</translation>
    </message>
    <message>
        <source>Ouril</source>
        <translation>Ouril</translation>
    </message>
    <message>
        <source>Cape Verde</source>
        <translation>Tanjung Verde</translation>
    </message>
    <message>
        <source>Oware where single stones wait, and a grand slam does capture.</source>
        <translation>Oware dengan biji tunggal menunggu, dan sapu bersih tetap menangkap.</translation>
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
        <translation>Tangkap dua, tiga, dan empat. Perlu 40 biji untuk menang.</translation>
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
        <translation>Sebar ke kiri atau kanan, dan lompati celah untuk menangkap mandarin.</translation>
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
        <translation>Terus sebar dari lubang berikutnya, dan tangkap di balik lubang kosong.</translation>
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
        <translation>Congklak berbabak</translation>
    </message>
    <message>
        <source>Pits that you cannot refill are burnt for the next round.</source>
        <translation>Lubang yang tak bisa kamu isi lagi hangus di babak berikutnya.</translation>
    </message>
    <message>
        <source>Mangala match</source>
        <translation>Laga Mangala</translation>
    </message>
    <message>
        <source>Five sets, as in tournaments.</source>
        <translation>Lima set, seperti di turnamen.</translation>
    </message>
    <message>
        <source>Kalah, pie rule</source>
        <translation>Kalah, aturan tukar</translation>
    </message>
    <message>
        <source>The second player may take over the first one&apos;s opening.</source>
        <translation>Pemain kedua boleh mengambil alih pembukaan pemain pertama.</translation>
    </message>
    <message>
        <source>Set %1 of %2 (%3 – %4)</source>
        <extracomment>%3 and %4 are the sets that South and North have won</extracomment>
        <translation>Set %1 dari %2 (%3 – %4)</translation>
    </message>
    <message>
        <source>Round %1 of %2</source>
        <translation>Babak %1 dari %2</translation>
    </message>
    <message>
        <source>Easy to learn</source>
        <translation>Mudah dipelajari</translation>
    </message>
    <message>
        <source>Takes a game or two to learn</source>
        <translation>Paham setelah 1–2 kali main</translation>
    </message>
    <message>
        <source>Takes time to learn</source>
        <translation>Perlu waktu belajar</translation>
    </message>
    <message>
        <source>Your own game</source>
        <translation>Permainan buatanmu</translation>
    </message>
    <message>
        <source>Malaysian Congkak</source>
        <translation>Congklak Malaysia</translation>
    </message>
    <message>
        <source>Malaysia</source>
        <translation>Malaysia</translation>
    </message>
    <message>
        <source>Both begin at the same time. Capture only after a lap.</source>
        <translation>Keduanya mulai serentak. Menangkap hanya setelah satu putaran.</translation>
    </message>
    <message>
        <source>Malaysian Congkak in rounds</source>
        <translation>Congklak Malaysia berbabak</translation>
    </message>
    <message>
        <source>Pits are burnt between rounds, and the winner opens the next.</source>
        <translation>Lubang hangus di antara babak, dan pemenang membuka babak berikutnya.</translation>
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
        <translation>Keduanya mulai serentak, dan langkah mana pun bisa menangkap.</translation>
    </message>
    <message>
        <source>Songo, illustrated rules</source>
        <translation>Songo, aturan bergambar</translation>
    </message>
    <message>
        <source>Feed from your fullest pit. Two stones in your last pit may capture.</source>
        <translation>Beri biji dari lubang terpenuh. Dua biji di lubang terakhirmu boleh menangkap.</translation>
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
        <translation>Menang dengan 36 biji, dan biji tunggal di lubang terakhirmu jadi milikmu.</translation>
    </message>
    <message>
        <source>Pallanguzhi with five stones</source>
        <translation>Pallanguzhi lima biji</translation>
    </message>
    <message>
        <source>Five stones to a pit, in place of six.</source>
        <translation>Lima biji per lubang, bukan enam.</translation>
    </message>
    <message>
        <source>Pallanguzhi, sowing on</source>
        <translation>Pallanguzhi, terus menyebar</translation>
    </message>
    <message>
        <source>A capture does not end your move.</source>
        <translation>Tangkapan tidak mengakhiri langkahmu.</translation>
    </message>
    <message>
        <source>Ô ăn quan, stopping at squares</source>
        <translation>Ô ăn quan, berhenti di petak</translation>
    </message>
    <message>
        <source>No capture across an empty mandarin square.</source>
        <translation>Tidak bisa menangkap melompati petak mandarin yang kosong.</translation>
    </message>
    <message>
        <source>Clockwise on seven pits, with relays, captures and extra turns.</source>
        <translation>Tujuh lubang searah jarum jam, dengan estafet, tangkapan, dan giliran tambahan.</translation>
    </message>
    <message>
        <source>Set %1 of %2</source>
        <translation>Set %1 dari %2</translation>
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
        <translation>Belum selesai</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>Buka berkas…</translation>
    </message>
    <message>
        <source>Nothing left unfinished</source>
        <translation>Semua sudah selesai</translation>
    </message>
    <message>
        <source>No games yet</source>
        <translation>Belum ada permainan</translation>
    </message>
    <message>
        <source>Every move is saved as you play, so you can leave a game and come back to it, or replay it later.</source>
        <translation>Tiap langkah tersimpan selagi kamu bermain, jadi permainan bisa ditinggal lalu dilanjutkan, atau diputar ulang nanti.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Hapus</translation>
    </message>
    <message>
        <source>Give this game up?</source>
        <translation>Menyerah dalam permainan ini?</translation>
    </message>
    <message>
        <source>This rated game is under way, so it cannot be deleted. Giving it up counts as a loss for %1.</source>
        <translation>Permainan dengan rating ini masih berlangsung, jadi tidak bisa dihapus. Menyerah dihitung sebagai kekalahan bagi %1.</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>Menyerah</translation>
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
        <translation>Filter</translation>
    </message>
    <message>
        <source>Select</source>
        <extracomment>Lets games of a list be ticked</extracomment>
        <translation>Pilih</translation>
    </message>
    <message>
        <source>Games deleted: %L1</source>
        <translation>Permainan dihapus: %L1</translation>
    </message>
    <message>
        <source>Games found: %L1</source>
        <translation>Permainan ditemukan: %L1</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Urungkan</translation>
    </message>
    <message>
        <source>Delete this game</source>
        <translation>Hapus permainan ini</translation>
    </message>
    <message>
        <source>No game fits. Try fewer words, or fewer filters.</source>
        <translation>Tidak ada permainan yang cocok. Coba kurangi kata atau filter.</translation>
    </message>
</context>
<context>
    <name>GuessingView</name>
    <message>
        <source>Guess the moves</source>
        <translation>Tebak langkah</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Mulai lagi</translation>
    </message>
</context>
<context>
    <name>HandPairingDialog</name>
    <message>
        <source>Change the pairing</source>
        <translation>Ubah pasangan</translation>
    </message>
    <message>
        <source>South starts</source>
        <translation>Selatan mulai</translation>
    </message>
    <message>
        <source>North</source>
        <translation>Utara</translation>
    </message>
    <message>
        <source>Bye</source>
        <translation>Bebas tanding</translation>
    </message>
    <message>
        <source>Give a bye instead</source>
        <translation>Beri bebas tanding saja</translation>
    </message>
</context>
<context>
    <name>HelpGate</name>
    <message>
        <source>Keep playing</source>
        <translation>Lanjut main</translation>
    </message>
    <message>
        <source>That&apos;s fine! This game just won&apos;t count on the leaderboard.</source>
        <translation>Tidak apa-apa! Permainan ini hanya tidak dihitung di papan peringkat.</translation>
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
        <translation>Lanjutkan</translation>
    </message>
    <message>
        <source>Play the computer</source>
        <translation>Lawan komputer</translation>
    </message>
    <message>
        <source>Play a friend</source>
        <translation>Lawan teman</translation>
    </message>
    <message>
        <source>New to mancala?</source>
        <translation>Baru kenal mancala?</translation>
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
            <numerusform>%n hari beruntun</numerusform>
        </translation>
    </message>
    <message>
        <source>A new one every day.</source>
        <translation>Ada yang baru tiap hari.</translation>
    </message>
    <message>
        <source>Set up a game</source>
        <translation>Atur permainan</translation>
    </message>
    <message>
        <source>Opponent, house rules and clock</source>
        <translation>Lawan, aturan sendiri, dan jam</translation>
    </message>
    <message>
        <source>At this screen, or on two machines.</source>
        <translation>Di layar ini, atau di dua komputer.</translation>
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
        <translation>Cara main</translation>
    </message>
    <message>
        <source>You have solved one today.</source>
        <translation>Hari ini kamu sudah memecahkan satu.</translation>
    </message>
    <message>
        <source>Lessons, puzzles and training.</source>
        <translation>Pelajaran, teka-teki, dan latihan.</translation>
    </message>
</context>
<context>
    <name>IndexProgress</name>
    <message>
        <source>%1% of your games are indexed. Words and positions are found only in those.</source>
        <translation>%1% permainanmu sudah diindeks. Kata dan posisi hanya ditemukan di sana.</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Lanjutkan</translation>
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
        <translation>Itu bukan undangan. Bentuknya seperti %1.</translation>
    </message>
    <message>
        <source>The invitation needs its code of eight letters and digits, as in %1.</source>
        <translation>Undangan memerlukan kodenya yang terdiri atas delapan huruf dan angka, seperti %1.</translation>
    </message>
    <message>
        <source>Put an IPv6 address in square brackets, as in %1.</source>
        <translation>Tulis alamat IPv6 dalam kurung siku, seperti %1.</translation>
    </message>
</context>
<context>
    <name>InvitationStrip</name>
    <message>
        <source>Copy the invitation</source>
        <translation>Salin undangan</translation>
    </message>
    <message>
        <source>The invitation has been copied.</source>
        <translation>Undangan telah disalin.</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Salin</translation>
    </message>
    <message>
        <source>Invite over the internet</source>
        <translation>Undang lewat internet</translation>
    </message>
</context>
<context>
    <name>JoinView</name>
    <message>
        <source>Join a game</source>
        <translation>Gabung permainan</translation>
    </message>
    <message>
        <source>Invitation</source>
        <translation>Undangan</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Batal</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Gabung</translation>
    </message>
    <message>
        <source>Waiting for the host…</source>
        <translation>Menunggu tuan rumah…</translation>
    </message>
    <message>
        <source>Games on this network</source>
        <translation>Permainan di jaringan ini</translation>
    </message>
    <message>
        <source>None found yet. One appears here when someone nearby hosts it.</source>
        <translation>Belum ada. Permainan muncul di sini saat seseorang di dekatmu membukanya.</translation>
    </message>
    <message>
        <source>Now type the code that the host sees after the slash, and choose Join.</source>
        <translation>Sekarang ketik kode yang dilihat tuan rumah setelah garis miring, lalu pilih “Gabung”.</translation>
    </message>
    <message>
        <source>Who is playing</source>
        <translation>Siapa yang bermain</translation>
    </message>
    <message>
        <source>For example: %1</source>
        <extracomment>%1 is an invitation</extracomment>
        <translation>Contoh: %1</translation>
    </message>
</context>
<context>
    <name>KeysView</name>
    <message>
        <source>Keys</source>
        <translation>Tombol</translation>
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
        <translation>Editor posisi</translation>
    </message>
    <message>
        <source>Everywhere</source>
        <translation>Di mana saja</translation>
    </message>
    <message>
        <source>Studying games</source>
        <translation>Mempelajari permainan</translation>
    </message>
    <message>
        <source>On Home and at a board</source>
        <translation>Di Beranda dan di papan</translation>
    </message>
    <message>
        <source>Tournaments</source>
        <translation>Turnamen</translation>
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
        <translation>Papan peringkat telah diekspor.</translation>
    </message>
    <message>
        <source>Leaderboard</source>
        <translation>Papan peringkat</translation>
    </message>
    <message>
        <source>Rules: %1</source>
        <translation>Aturan: %1</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Pemain</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Ekspor</translation>
    </message>
    <message>
        <source>For a spreadsheet (CSV)…</source>
        <translation>Untuk lembar kerja (CSV)…</translation>
    </message>
    <message>
        <source>Spreadsheets (*.csv)</source>
        <translation>Lembar kerja (*.csv)</translation>
    </message>
    <message>
        <source>As plain text…</source>
        <translation>Sebagai teks biasa…</translation>
    </message>
    <message>
        <source>Text files (*.txt)</source>
        <translation>Berkas teks (*.txt)</translation>
    </message>
    <message>
        <source>Export the leaderboard</source>
        <translation>Ekspor papan peringkat</translation>
    </message>
    <message>
        <source>First place is open</source>
        <translation>Peringkat pertama masih kosong</translation>
    </message>
    <message>
        <source>Finish a game of %1 under your name, without an undo or a hint, and it is yours.</source>
        <translation>Selesaikan satu permainan %1 dengan namamu, tanpa Urungkan atau Petunjuk, dan tempat itu jadi milikmu.</translation>
    </message>
    <message>
        <source>Family games, and games with help</source>
        <translation>Main keluarga dan permainan dengan bantuan</translation>
    </message>
    <message>
        <source>Head to head, in all games</source>
        <translation>Rekor pertemuan, di semua permainan</translation>
    </message>
    <message>
        <source>A rating with “≈” is still settling. Games with an undo or a hint do not count.</source>
        <translation>Rating bertanda “≈” belum stabil. Permainan yang memakai urungkan atau petunjuk tidak dihitung.</translation>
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
        <translation>“Lanjutkan” membawamu kembali. %1 dapat mengklaim kemenangan jika kamu pergi selama satu menit.</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>Lanjut main</translation>
    </message>
    <message>
        <source>Leave</source>
        <extracomment>Goes away from a game with another machine</extracomment>
        <translation>Tinggalkan</translation>
    </message>
    <message>
        <source>Your game is saved. You can continue it from Home.</source>
        <translation>Permainanmu sudah disimpan. Kamu bisa melanjutkannya dari Beranda.</translation>
    </message>
</context>
<context>
    <name>LessonFinale</name>
    <message>
        <source>You can play %1!</source>
        <extracomment>%1 is a game, such as Oware</extracomment>
        <translation>Kamu sudah bisa main %1!</translation>
    </message>
    <message>
        <source>Every step is done, and you are ready for a real game.</source>
        <translation>Semua tahap selesai, dan kamu siap untuk permainan sungguhan.</translation>
    </message>
</context>
<context>
    <name>LessonView</name>
    <message>
        <source>Step %1</source>
        <translation>Tahap %1</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Coba lagi</translation>
    </message>
    <message>
        <source>Next</source>
        <extracomment>Goes on without doing a step of a lesson</extracomment>
        <translation>Lanjut</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Teka-teki</translation>
    </message>
    <message>
        <source>Play with the coach</source>
        <translation>Main dengan pelatih</translation>
    </message>
    <message>
        <source>The step before</source>
        <translation>Tahap sebelumnya</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 dari %2</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Tunjukkan</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Lewati</translation>
    </message>
    <message>
        <source>Back to step %1</source>
        <extracomment>A step of a lesson that was skipped</extracomment>
        <translation>Kembali ke tahap %1</translation>
    </message>
</context>
<context>
    <name>LessonWords</name>
    <message>
        <source>Point at each of your pits, and watch where the move would end.</source>
        <translation>Tunjuk tiap lubangmu, dan lihat di mana langkahnya akan berakhir.</translation>
    </message>
    <message>
        <source>Look for an occupied front pit of yours that faces stones.</source>
        <translation>Cari lubang depanmu yang berisi dan seberangnya juga berisi biji.</translation>
    </message>
    <message>
        <source>Start a relay.</source>
        <translation>Mulai sebuah estafet.</translation>
    </message>
    <message>
        <source>Capture some stones.</source>
        <translation>Tangkap beberapa biji.</translation>
    </message>
    <message>
        <source>Capture several pits with one move.</source>
        <translation>Tangkap beberapa lubang dalam satu langkah.</translation>
    </message>
    <message>
        <source>Capture twice in one move.</source>
        <translation>Tangkap dua kali dalam satu langkah.</translation>
    </message>
    <message>
        <source>Make a four in a pit of your own.</source>
        <translation>Buat empat di lubangmu sendiri.</translation>
    </message>
    <message>
        <source>Sow past a pit of yours that holds three.</source>
        <translation>Sebar melalui lubangmu yang berisi tiga biji.</translation>
    </message>
    <message>
        <source>Capture a mandarin.</source>
        <translation>Tangkap satu mandarin.</translation>
    </message>
    <message>
        <source>Make a long sowing.</source>
        <translation>Buat sebaran panjang.</translation>
    </message>
    <message>
        <source>Choose the pit with the most stones.</source>
        <translation>Pilih lubang yang bijinya paling banyak.</translation>
    </message>
    <message>
        <source>Capture all your opponent&apos;s stones.</source>
        <translation>Tangkap semua biji lawan.</translation>
    </message>
    <message>
        <source>Bring in a stone, and sow it either way.</source>
        <translation>Masukkan satu biji, lalu sebar ke kiri atau kanan.</translation>
    </message>
    <message>
        <source>Capture, reach your house, and go on safari.</source>
        <translation>Tangkap, capai rumahmu, lalu pergi bersafari.</translation>
    </message>
    <message>
        <source>Send the captured stones in from the side that ends in your house.</source>
        <translation>Masukkan biji tangkapan dari sisi yang membuatnya berakhir di rumahmu.</translation>
    </message>
    <message>
        <source>Capture by reversing.</source>
        <translation>Tangkap dengan berbalik arah.</translation>
    </message>
    <message>
        <source>Try one of your four leftmost pits.</source>
        <translation>Coba salah satu dari empat lubang paling kirimu.</translation>
    </message>
    <message>
        <source>Win the game with this move.</source>
        <translation>Menangkan permainan dengan langkah ini.</translation>
    </message>
    <message>
        <source>Try a pit with more stones, or one further along the row.</source>
        <translation>Coba lubang yang bijinya lebih banyak, atau yang lebih dekat ke ujung baris.</translation>
    </message>
    <message>
        <source>Look for a move that leaves a row empty.</source>
        <translation>Cari langkah yang membuat satu baris kosong.</translation>
    </message>
    <message>
        <source>Sow a stone into your store.</source>
        <translation>Sebar satu biji ke lumbungmu.</translation>
    </message>
    <message>
        <source>Sow into your opponent&apos;s row.</source>
        <translation>Sebar biji ke baris lawan.</translation>
    </message>
    <message>
        <source>Earn an extra turn.</source>
        <translation>Dapatkan giliran tambahan.</translation>
    </message>
    <message>
        <source>Find the pit whose stones reach exactly to your store.</source>
        <translation>Cari lubang yang biji terakhirnya jatuh tepat di lumbungmu.</translation>
    </message>
    <message>
        <source>Aim for a pit that already holds stones.</source>
        <translation>Incar lubang yang sudah berisi biji.</translation>
    </message>
    <message>
        <source>Relaying home</source>
        <translation>Estafet ke lumbung</translation>
    </message>
    <message>
        <source>A relay that ends in your store earns an extra turn too.</source>
        <translation>Estafet yang berakhir di lumbungmu juga memberi giliran tambahan.</translation>
    </message>
    <message>
        <source>End a relay in your store.</source>
        <translation>Akhiri estafet di lumbungmu.</translation>
    </message>
    <message>
        <source>Aim for a pit that is one stone short of your store.</source>
        <translation>Incar lubang yang kurang satu biji untuk sampai ke lumbungmu.</translation>
    </message>
    <message>
        <source>Aim for an empty pit of yours that faces stones.</source>
        <translation>Incar lubangmu yang kosong dan seberangnya berisi biji.</translation>
    </message>
    <message>
        <source>Aim for a pit of your opponent&apos;s with one or two stones.</source>
        <translation>Incar lubang lawan yang berisi satu atau dua biji.</translation>
    </message>
    <message>
        <source>Capturing a run</source>
        <translation>Menangkap sederet</translation>
    </message>
    <message>
        <source>Aim for a pit of your opponent&apos;s with an odd number of stones.</source>
        <translation>Incar lubang lawan yang jumlah bijinya ganjil.</translation>
    </message>
    <message>
        <source>Take one pit and leave the other.</source>
        <translation>Ambil satu lubang dan sisakan yang lain.</translation>
    </message>
    <message>
        <source>Claim a tuzdyk.</source>
        <translation>Dapatkan tuzdyk.</translation>
    </message>
    <message>
        <source>Aim for a pit of your opponent&apos;s with two stones.</source>
        <translation>Incar lubang lawan yang berisi dua biji.</translation>
    </message>
    <message>
        <source>Using your tuzdyk</source>
        <translation>Memakai tuzdykmu</translation>
    </message>
    <message>
        <source>The flag marks your tuzdyk. Whoever sows a stone there, it goes to your store.</source>
        <translation>Bendera menandai tuzdykmu. Siapa pun yang menyebar biji ke sana, biji itu masuk ke lumbungmu.</translation>
    </message>
    <message>
        <source>Sow a stone into your tuzdyk.</source>
        <translation>Sebar satu biji ke tuzdykmu.</translation>
    </message>
    <message>
        <source>Defending</source>
        <translation>Bertahan</translation>
    </message>
    <message>
        <source>Your opponent captures in the same way. Watch for a full pit of yours that faces an empty one.</source>
        <translation>Lawan menangkap dengan cara yang sama. Awasi lubangmu yang berisi dan berseberangan dengan lubang kosong.</translation>
    </message>
    <message>
        <source>End your turn so that nothing can be captured.</source>
        <translation>Akhiri giliranmu tanpa ada biji yang bisa ditangkap.</translation>
    </message>
    <message>
        <source>Move the stones that are in danger.</source>
        <translation>Pindahkan biji yang terancam.</translation>
    </message>
    <message>
        <source>Make your opponent pass.</source>
        <translation>Buat lawan melewatkan giliran.</translation>
    </message>
    <message>
        <source>Look for a capture that takes your store past half of the stones.</source>
        <translation>Cari tangkapan yang membuat lumbungmu berisi lebih dari separuh biji.</translation>
    </message>
    <message>
        <source>Choose a pit on your side. Its stones are dropped one by one, the way the arrows point.</source>
        <translation>Pilih lubang di sisimu. Bijinya dijatuhkan satu per satu, mengikuti arah panah.</translation>
    </message>
    <message>
        <source>Your opponent now has nothing to capture.</source>
        <translation>Sekarang tidak ada yang bisa ditangkap lawan.</translation>
    </message>
    <message>
        <source>That pit is yours for the rest of the game.</source>
        <translation>Lubang itu jadi milikmu sampai permainan berakhir.</translation>
    </message>
    <message numerus="yes">
        <source>Your move ended in just the right pit, and you captured %n stone(s).</source>
        <translation>
            <numerusform>Langkahmu berakhir di lubang yang tepat, dan kamu menangkap %n biji.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your last stone landed in your store, so you move again.</source>
        <translation>Biji terakhirmu jatuh di lumbungmu, jadi kamu jalan lagi.</translation>
    </message>
    <message numerus="yes">
        <source>The sowing met more stones, and went on with them %n time(s).</source>
        <translation>
            <numerusform>Sebaran bertemu biji lain, dan berlanjut dengan biji itu %n kali.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your opponent has no stones to sow, so you move again.</source>
        <translation>Lawan tidak punya biji untuk disebar, jadi kamu jalan lagi.</translation>
    </message>
    <message>
        <source>A stone in your store is yours for good.</source>
        <translation>Biji di lumbungmu jadi milikmu untuk seterusnya.</translation>
    </message>
    <message>
        <source>One stone fell into each pit along the way.</source>
        <translation>Satu biji jatuh di tiap lubang yang dilewati.</translation>
    </message>
    <message>
        <source>After a capture, look at the pit before it. If that can be captured too, you take it, and so on back along your opponent&apos;s row.</source>
        <translation>Setelah menangkap, lihat lubang sebelumnya. Jika itu juga bisa ditangkap, ambil isinya, dan begitu seterusnya mundur di sepanjang baris lawan.</translation>
    </message>
    <message numerus="yes">
        <source>You won %n stone(s) on the way.</source>
        <translation>
            <numerusform>Kamu mendapat %n biji di tengah jalan.</numerusform>
        </translation>
    </message>
    <message>
        <source>Claim a pit.</source>
        <translation>Kuasai satu lubang.</translation>
    </message>
    <message>
        <source>Raid your opponent&apos;s claimed pit.</source>
        <translation>Rampas biji dari lubang yang dikuasai lawan.</translation>
    </message>
    <message>
        <source>Try to capture all your opponent&apos;s stones.</source>
        <translation>Coba tangkap semua biji lawan.</translation>
    </message>
    <message>
        <source>End in an empty pit that faces no stones.</source>
        <translation>Berhentilah di lubang kosong yang seberangnya juga kosong.</translation>
    </message>
    <message>
        <source>Put a pit under takasia.</source>
        <translation>Buat satu lubang terkena takasia.</translation>
    </message>
    <message>
        <source>Win stones on the way.</source>
        <translation>Dapatkan biji di tengah jalan.</translation>
    </message>
    <message>
        <source>Both of you sowed at the same time.</source>
        <translation>Kalian berdua menyebar serentak.</translation>
    </message>
    <message>
        <source>Your opponent has chosen. Now choose any pit of yours.</source>
        <translation>Lawan sudah memilih. Sekarang pilih lubangmu yang mana saja.</translation>
    </message>
    <message>
        <source>Leave all your opponent&apos;s pits empty.</source>
        <translation>Buat semua lubang lawan kosong.</translation>
    </message>
    <message>
        <source>End your sowing so that one empty pit lies before the square.</source>
        <translation>Akhiri sebaranmu sehingga ada satu lubang kosong sebelum petak mandarin.</translation>
    </message>
    <message>
        <source>Get more than half of all the stones into your store, and you win.</source>
        <translation>Kumpulkan lebih dari separuh semua biji di lumbungmu, dan kamu menang.</translation>
    </message>
    <message>
        <source>Look for small pits side by side, and end in the last of them.</source>
        <translation>Cari deretan lubang yang berisi sedikit, lalu akhiri langkahmu di lubang terakhirnya.</translation>
    </message>
</context>
<context>
    <name>ListColumns</name>
    <message>
        <source>Columns of the list</source>
        <translation>Kolom daftar</translation>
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
        <translation>Sekolah atau tim</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>Lewati</translation>
    </message>
</context>
<context>
    <name>Loading</name>
    <message>
        <source>Reading your games…</source>
        <translation>Membaca permainanmu…</translation>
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
        <translation>Milikmu</translation>
    </message>
</context>
<context>
    <name>MoveList</name>
    <message>
        <source>Start of the game</source>
        <translation>Awal permainan</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>Langkah sebelumnya</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>Langkah berikutnya</translation>
    </message>
    <message>
        <source>Latest move</source>
        <translation>Langkah terakhir</translation>
    </message>
    <message>
        <source>Replay this move</source>
        <translation>Putar ulang langkah ini</translation>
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
        <translation>Pohon langkah</translation>
    </message>
</context>
<context>
    <name>MoveWords</name>
    <message numerus="yes">
        <source>%1: %n stone(s).</source>
        <translation>
            <numerusform>%1: %n biji.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Ends in the store after %n relay(s).</source>
        <translation>
            <numerusform>Berhenti di lumbung setelah %n estafet.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Ends in %1 after %n relay(s).</source>
        <translation>
            <numerusform>Berhenti di %1 setelah %n estafet.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %n stone(s), the last lands in the store.</source>
        <translation>
            <numerusform>%1: %n biji, yang terakhir jatuh di lumbung.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %n stone(s), the last lands in %2.</source>
        <translation>
            <numerusform>%1: %n biji, yang terakhir jatuh di %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>A grand slam, so it captures nothing.</source>
        <translation>Sapu bersih, jadi tidak menangkap apa pun.</translation>
    </message>
    <message>
        <source>Ends the game.</source>
        <translation>Mengakhiri permainan.</translation>
    </message>
    <message>
        <source>%1 played %2.</source>
        <translation>%1 memainkan %2.</translation>
    </message>
    <message numerus="yes">
        <source>Relays %n time(s).</source>
        <translation>
            <numerusform>Estafet %n kali.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Captures %n stone(s).</source>
        <translation>
            <numerusform>Menangkap %n biji.</numerusform>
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
        <translation>Sapu bersih: langkah %1 akan mengambil semua biji, jadi tidak ada yang ditangkap.</translation>
    </message>
    <message>
        <source>%1 must feed %2, whose row is empty.</source>
        <translation>%1 harus memberi biji kepada %2, yang barisnya kosong.</translation>
    </message>
    <message>
        <source>%1 has no stones left to sow.</source>
        <translation>%1 tidak punya biji lagi untuk disebar.</translation>
    </message>
    <message>
        <source>Every pit is empty.</source>
        <translation>Semua lubang kosong.</translation>
    </message>
    <message>
        <source>%1 has more than half of the stones.</source>
        <translation>%1 punya lebih dari separuh biji.</translation>
    </message>
    <message>
        <source>%1 cannot feed the empty row.</source>
        <translation>%1 tidak bisa mengisi baris yang kosong.</translation>
    </message>
    <message>
        <source>The position has repeated, so each side takes its own row.</source>
        <translation>Posisi berulang, jadi tiap pihak mengambil biji di barisnya sendiri.</translation>
    </message>
    <message>
        <source>Relay</source>
        <translation>Estafet</translation>
    </message>
    <message numerus="yes">
        <source>Captures %n</source>
        <translation>
            <numerusform>Tangkap %n</numerusform>
        </translation>
    </message>
    <message>
        <source>Tuzdyk</source>
        <translation>Tuzdyk</translation>
    </message>
    <message>
        <source>Grand slam: no capture</source>
        <translation>Sapu bersih: tanpa tangkapan</translation>
    </message>
    <message>
        <source>Extra turn</source>
        <translation>Giliran tambahan</translation>
    </message>
    <message numerus="yes">
        <source>%n leftover stone(s)</source>
        <translation>
            <numerusform>%n biji sisa</numerusform>
        </translation>
    </message>
    <message>
        <source>Swap: you take over your opponent&apos;s row and store, and they move next.</source>
        <translation>Tukar sisi: kamu mengambil alih baris dan lumbung lawan, lalu lawan yang melangkah.</translation>
    </message>
    <message>
        <source>Ends the round.</source>
        <translation>Mengakhiri babak.</translation>
    </message>
    <message>
        <source>%1 is not sown.</source>
        <translation>%1 tidak disebar.</translation>
    </message>
    <message>
        <source>a mandarin square</source>
        <extracomment>Where a move ends, as in &quot;the last lands in a mandarin square&quot;</extracomment>
        <translation>petak mandarin</translation>
    </message>
    <message>
        <source>%1: a stone from the hand.</source>
        <translation>%1: satu biji dari tangan.</translation>
    </message>
    <message>
        <source>Ends in %1.</source>
        <translation>Berhenti di %1.</translation>
    </message>
    <message>
        <source>%1 swapped: the rows and the stores have changed sides.</source>
        <translation>%1 bertukar sisi: baris dan lumbung sudah ditukar.</translation>
    </message>
    <message>
        <source>Sows clockwise.</source>
        <translation>Menyebar searah jarum jam.</translation>
    </message>
    <message>
        <source>Sows counter-clockwise.</source>
        <translation>Menyebar berlawanan arah jarum jam.</translation>
    </message>
    <message>
        <source>Only two stones leave the house.</source>
        <translation>Hanya dua biji yang keluar dari rumah.</translation>
    </message>
    <message>
        <source>Goes on safari from the house.</source>
        <translation>Bersafari dari rumah.</translation>
    </message>
    <message>
        <source>Gives up the house.</source>
        <translation>Melepaskan rumah.</translation>
    </message>
    <message numerus="yes">
        <source>Reverses %n time(s).</source>
        <translation>
            <numerusform>Berbalik %n kali.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Captures %n mandarin(s).</source>
        <translation>
            <numerusform>Menangkap %n mandarin.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Gives the opponent %n stone(s).</source>
        <translation>
            <numerusform>Memberi lawan %n biji.</numerusform>
        </translation>
    </message>
    <message>
        <source>Puts %1 under takasia.</source>
        <translation>Membuat %1 terkena takasia.</translation>
    </message>
    <message>
        <source>The round ends %1, and %2 opens the next.</source>
        <extracomment>The two stores, and the player who opens the next round or set</extracomment>
        <translation>Babak berakhir %1, dan %2 membuka babak berikutnya.</translation>
    </message>
    <message>
        <source>%1 may swap sides instead of sowing.</source>
        <translation>%1 boleh bertukar sisi alih-alih menyebar.</translation>
    </message>
    <message>
        <source>%1 has no legal move.</source>
        <translation>%1 tidak punya langkah sah.</translation>
    </message>
    <message>
        <source>The front row of %1 is empty.</source>
        <translation>Baris depan %1 kosong.</translation>
    </message>
    <message>
        <source>%1 has captured at both ends in one move.</source>
        <translation>%1 menangkap di kedua ujung dalam satu langkah.</translation>
    </message>
    <message>
        <source>Both mandarin squares are empty.</source>
        <translation>Kedua petak mandarin kosong.</translation>
    </message>
    <message>
        <source>The position has repeated.</source>
        <translation>Posisi berulang.</translation>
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
        <translation>Mandarin</translation>
    </message>
    <message>
        <source>To the opponent</source>
        <translation>Untuk lawan</translation>
    </message>
    <message>
        <source>Seeding</source>
        <translation>Isi ulang</translation>
    </message>
    <message>
        <source>Two from the house</source>
        <translation>Dua dari rumah</translation>
    </message>
    <message>
        <source>Safari</source>
        <translation>Safari</translation>
    </message>
    <message>
        <source>Reverse</source>
        <translation>Berbalik</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>Tukar</translation>
    </message>
    <message>
        <source>Next round</source>
        <translation>Babak berikutnya</translation>
    </message>
    <message>
        <source>Claims %1.</source>
        <extracomment>%1 is a pit</extracomment>
        <translation>Menguasai %1.</translation>
    </message>
    <message>
        <source>%1 cannot move, and passes.</source>
        <translation>%1 tidak bisa melangkah dan melewatkan giliran.</translation>
    </message>
    <message numerus="yes">
        <source>%1 has %n stone(s) or more.</source>
        <translation>
            <numerusform>%1 punya %n biji atau lebih.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No more than %n stone(s) are left in play.</source>
        <translation>
            <numerusform>Biji yang masih dimainkan tidak lebih dari %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 takes the last stones.</source>
        <translation>%1 mengambil biji-biji terakhir.</translation>
    </message>
    <message>
        <source>Claimed</source>
        <extracomment>A pit has just been claimed</extracomment>
        <translation>Dikuasai</translation>
    </message>
    <message>
        <source>No move: pass</source>
        <translation>Tak ada langkah: lewat</translation>
    </message>
    <message numerus="yes">
        <source>Takes %n stone(s) in a raid.</source>
        <translation>
            <numerusform>Merampas %n biji.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has chosen a pit, in secret.</source>
        <translation>%1 sudah memilih lubang secara rahasia.</translation>
    </message>
    <message>
        <source>%1 sowed %2 while %3 sowed %4.</source>
        <extracomment>Two players and their pits</extracomment>
        <translation>%1 menyebar dari %2, sementara %3 menyebar dari %4.</translation>
    </message>
    <message numerus="yes">
        <source>%1 captured %n stone(s).</source>
        <translation>
            <numerusform>%1 menangkap %n biji.</numerusform>
        </translation>
    </message>
    <message>
        <source>Now you take turns, and %1 begins.</source>
        <translation>Sekarang bergiliran, dan %1 yang mulai.</translation>
    </message>
    <message>
        <source>Both choose a pit in secret, and then sow at the same time.</source>
        <translation>Keduanya memilih lubang secara rahasia, lalu menyebar serentak.</translation>
    </message>
    <message>
        <source>%1 chooses first, while %2 looks away.</source>
        <translation>%1 memilih dulu, sementara %2 melihat ke arah lain.</translation>
    </message>
    <message>
        <source>To the store</source>
        <translation>Ke lumbung</translation>
    </message>
    <message>
        <source>Together!</source>
        <extracomment>Both players sow at the same time</extracomment>
        <translation>Serentak!</translation>
    </message>
    <message>
        <source>Both choose again</source>
        <translation>Keduanya pilih lagi</translation>
    </message>
    <message>
        <source>%1 chooses first.</source>
        <translation>%1 memilih dulu.</translation>
    </message>
    <message>
        <source>%1 has only empty pits, and seeds them from the store.</source>
        <translation>Semua lubang %1 kosong, lalu diisi lagi dari lumbung.</translation>
    </message>
    <message>
        <source>%1 has no stones to seed the pits with.</source>
        <translation>%1 tidak punya biji untuk mengisi lubang.</translation>
    </message>
    <message>
        <source>Neither finished first, so both choose again.</source>
        <translation>Tidak ada yang selesai lebih dulu, jadi keduanya memilih lagi.</translation>
    </message>
</context>
<context>
    <name>NameField</name>
    <message>
        <source>Known players</source>
        <translation>Pemain tersimpan</translation>
    </message>
</context>
<context>
    <name>Navigator</name>
    <message>
        <source>Leave the game with the other machine first.</source>
        <translation>Tinggalkan dulu permainan dengan komputer lain itu.</translation>
    </message>
</context>
<context>
    <name>NetworkBar</name>
    <message>
        <source>It is your turn.</source>
        <translation>Giliranmu.</translation>
    </message>
    <message>
        <source>It is your opponent&apos;s turn.</source>
        <translation>Sekarang giliran lawanmu.</translation>
    </message>
    <message>
        <source>%1 has %2 left.</source>
        <translation>Waktu %1 tersisa %2.</translation>
    </message>
    <message>
        <source>Change the game</source>
        <translation>Ganti permainan</translation>
    </message>
    <message>
        <source>Enter an invitation</source>
        <translation>Masukkan undangan</translation>
    </message>
    <message>
        <source>Invitation</source>
        <translation>Undangan</translation>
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
        <translation>Klaim kemenangan</translation>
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
        <translation>Versi Sowstone di kedua komputer tidak dapat saling bermain. Perbarui keduanya.</translation>
    </message>
    <message>
        <source>The code is wrong. Check the invitation.</source>
        <translation>Kodenya salah. Periksa undangannya.</translation>
    </message>
    <message>
        <source>The machine at the host&apos;s address does not know this game. Ask the host for the invitation, and join with it.</source>
        <translation>Komputer di alamat tuan rumah tidak mengenal permainan ini. Minta undangan kepada tuan rumah, lalu gabung dengannya.</translation>
    </message>
    <message>
        <source>There were too many wrong tries. Wait a minute, and try again.</source>
        <translation>Terlalu banyak percobaan yang salah. Tunggu semenit, lalu coba lagi.</translation>
    </message>
    <message>
        <source>Someone else has taken the seat in that game.</source>
        <translation>Orang lain sudah mengisi tempat di permainan itu.</translation>
    </message>
    <message>
        <source>The host is busy with someone else. Try again in a moment.</source>
        <translation>Tuan rumah sedang sibuk dengan orang lain. Coba lagi sebentar lagi.</translation>
    </message>
    <message>
        <source>The guest&apos;s Sowstone does not have this game. Update it, or choose another game.</source>
        <translation>Sowstone milik tamu tidak punya permainan ini. Perbarui, atau pilih permainan lain.</translation>
    </message>
    <message>
        <source>The connection was closed, because a message could not be accepted.</source>
        <translation>Sambungan ditutup karena sebuah pesan tidak dapat diterima.</translation>
    </message>
    <message>
        <source>The connection was closed, because a move or a claim broke the rules.</source>
        <translation>Sambungan ditutup karena sebuah langkah atau klaim melanggar aturan.</translation>
    </message>
    <message>
        <source>One machine has an older copy of this game. To go on, the guest joins with the invitation that the host now sees.</source>
        <translation>Salah satu komputer memiliki salinan lama permainan ini. Untuk melanjutkan, tamu bergabung dengan undangan yang kini dilihat tuan rumah.</translation>
    </message>
    <message>
        <source>Nobody is hosting a game at %1. Check the invitation, and that the host&apos;s firewall lets its port through.</source>
        <translation>Tidak ada yang membuka permainan di %1. Periksa undangannya, dan pastikan firewall tuan rumah mengizinkan portnya.</translation>
    </message>
    <message>
        <source>%1 does not answer. Check the address, that both machines are on one network, and that no firewall blocks the port.</source>
        <translation>%1 tidak menjawab. Periksa alamatnya, pastikan kedua komputer berada di satu jaringan dan tidak ada firewall yang memblokir port.</translation>
    </message>
    <message>
        <source>Your router has no address of its own on the internet, so no guest can reach it.</source>
        <translation>Routermu tidak punya alamat sendiri di internet, jadi tamu tidak dapat menjangkaunya.</translation>
    </message>
    <message>
        <source>Your router did not answer.</source>
        <translation>Routermu tidak menjawab.</translation>
    </message>
    <message>
        <source>Your router would not open a port.</source>
        <translation>Routermu menolak membuka port.</translation>
    </message>
    <message>
        <source>In its settings, switch on UPnP or forward TCP port %1 to this machine.</source>
        <translation>Di pengaturannya, nyalakan UPnP atau teruskan port TCP %1 ke komputer ini.</translation>
    </message>
    <message>
        <source>Your friend can host instead, or you can share a VPN.</source>
        <translation>Temanmu bisa menjadi tuan rumah, atau kalian bisa memakai VPN yang sama.</translation>
    </message>
</context>
<context>
    <name>NewGameView</name>
    <message>
        <source>Who starts</source>
        <translation>Yang mulai</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Main</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>Jam</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Permainan baru</translation>
    </message>
    <message>
        <source>Choose a game</source>
        <translation>Pilih permainan</translation>
    </message>
    <message>
        <source>Random start</source>
        <translation>Awal acak</translation>
    </message>
    <message>
        <source>Arrange the stones</source>
        <translation>Susun biji</translation>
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
        <translation>Jadi tuan rumah</translation>
    </message>
    <message>
        <source>Join a game</source>
        <translation>Gabung permainan</translation>
    </message>
    <message>
        <source>Tournaments</source>
        <translation>Turnamen</translation>
    </message>
    <message>
        <source>Change the game</source>
        <translation>Ganti permainan</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Kamu</translation>
    </message>
    <message>
        <source>Offer this game</source>
        <extracomment>Proposes the game that has been set up to the player at the other machine</extracomment>
        <translation>Tawarkan permainan ini</translation>
    </message>
    <message>
        <source>A new start each time, alike on both sides. Not rated.</source>
        <translation>Awal baru tiap kali main, sama di kedua sisi. Tanpa rating.</translation>
    </message>
</context>
<context>
    <name>NewTournamentView</name>
    <message>
        <source>New tournament</source>
        <translation>Turnamen baru</translation>
    </message>
    <message>
        <source>Begin</source>
        <extracomment>Begins a tournament</extracomment>
        <translation>Mulai</translation>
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
        <translation>Penentu seri</translation>
    </message>
</context>
<context>
    <name>Notation</name>
    <message>
        <source>Moves and comments</source>
        <translation>Langkah dan komentar</translation>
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
        <translation>Pluk, pluk, pluk! Aku suka sekali menyebar biji.</translation>
    </message>
    <message>
        <source>Kirpi</source>
        <extracomment>The name of a hedgehog</extracomment>
        <translation>Kirpi</translation>
    </message>
    <message>
        <source>I grab whatever is under my nose.</source>
        <translation>Apa pun yang ada di depan hidungku, kusambar!</translation>
    </message>
    <message>
        <source>Kiko</source>
        <extracomment>The name of a monkey</extracomment>
        <translation>Kiko</translation>
    </message>
    <message>
        <source>I see your tricks. Well, most of them.</source>
        <translation>Aku tahu semua trikmu. Yah, hampir semua.</translation>
    </message>
    <message>
        <source>Twiga</source>
        <extracomment>The name of a giraffe</extracomment>
        <translation>Twiga</translation>
    </message>
    <message>
        <source>From up here I can see a few moves ahead.</source>
        <translation>Dari atas sini, aku bisa melihat beberapa langkah ke depan.</translation>
    </message>
    <message>
        <source>Bota</source>
        <extracomment>The name of a camel</extracomment>
        <translation>Bota</translation>
    </message>
    <message>
        <source>I am patient, and I seldom slip.</source>
        <translation>Aku sabar, dan jarang keliru.</translation>
    </message>
    <message>
        <source>Puli</source>
        <extracomment>The name of a tiger</extracomment>
        <translation>Puli</translation>
    </message>
    <message>
        <source>One careless move, and I pounce.</source>
        <translation>Sekali kamu lengah, aku menerkam.</translation>
    </message>
    <message>
        <source>Anansi</source>
        <extracomment>The name of a spider</extracomment>
        <translation>Anansi</translation>
    </message>
    <message>
        <source>Every move of mine is a thread in my web.</source>
        <translation>Setiap langkahku adalah benang di jaringku.</translation>
    </message>
    <message>
        <source>Mzee</source>
        <extracomment>The name of an old tortoise</extracomment>
        <translation>Mzee</translation>
    </message>
    <message>
        <source>Take your time. I have seen how this ends.</source>
        <translation>Pelan-pelan saja. Aku sudah tahu akhirnya.</translation>
    </message>
    <message>
        <source>Echo</source>
        <extracomment>The name of a parrot</extracomment>
        <translation>Gema</translation>
    </message>
    <message>
        <source>I play as well as you do, and I grow with you.</source>
        <translation>Aku main sepandai kamu, dan tumbuh bersamamu.</translation>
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
        <translation>Tanpa rating</translation>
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
        <translation>Jumlah lubang tiap pemain.</translation>
    </message>
    <message>
        <source>Stones</source>
        <translation>Biji</translation>
    </message>
    <message>
        <source>How many stones each pit starts with.</source>
        <translation>Jumlah biji di tiap lubang pada awalnya.</translation>
    </message>
    <message>
        <source>Capture</source>
        <translation>Tangkapan</translation>
    </message>
    <message>
        <source>What happens when your last stone lands in an empty pit of yours. Usually it captures only if there are stones opposite.</source>
        <translation>Apa yang terjadi jika biji terakhirmu jatuh di lubangmu yang kosong. Biasanya hanya menangkap jika ada biji di seberangnya.</translation>
    </message>
    <message>
        <source>Leftovers</source>
        <translation>Sisa biji</translation>
    </message>
    <message>
        <source>Who gets the stones that are still on the board at the end.</source>
        <translation>Siapa yang mendapat biji yang masih ada di papan pada akhir permainan.</translation>
    </message>
    <message>
        <source>Grand slam</source>
        <translation>Sapu bersih</translation>
    </message>
    <message>
        <source>A grand slam is a move that would capture all your opponent&apos;s stones.</source>
        <translation>Sapu bersih adalah langkah yang akan menangkap semua biji lawan.</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Babak</translation>
    </message>
    <message>
        <source>What you win in one round, you play the next with.</source>
        <translation>Biji yang kamu dapat di satu babak dipakai untuk babak berikutnya.</translation>
    </message>
    <message>
        <source>Sets</source>
        <translation>Set</translation>
    </message>
    <message>
        <source>Each set is a whole game, and whoever wins more of them wins the match.</source>
        <translation>Tiap set adalah satu permainan utuh, dan yang memenangkan lebih banyak set menjadi pemenang laga.</translation>
    </message>
    <message>
        <source>Pie rule</source>
        <translation>Aturan tukar</translation>
    </message>
    <message>
        <source>The second player may take over the first one&apos;s opening.</source>
        <translation>Pemain kedua boleh mengambil alih pembukaan pemain pertama.</translation>
    </message>
    <message>
        <source>A mandarin is worth</source>
        <translation>Nilai mandarin</translation>
    </message>
    <message>
        <source>How many stones a captured mandarin counts as.</source>
        <translation>Berapa biji nilai satu mandarin yang ditangkap.</translation>
    </message>
    <message>
        <source>Young mandarin</source>
        <translation>Mandarin muda</translation>
    </message>
    <message>
        <source>A mandarin is young while its square holds fewer than five stones.</source>
        <translation>Mandarin masih muda selama petaknya berisi kurang dari lima biji.</translation>
    </message>
    <message>
        <source>An empty square</source>
        <translation>Petak kosong</translation>
    </message>
    <message>
        <source>Whether you can capture across a mandarin square that has been emptied.</source>
        <translation>Apakah kamu bisa menangkap melompati petak mandarin yang sudah kosong.</translation>
    </message>
    <message>
        <source>Fours go to</source>
        <translation>Empat biji untuk</translation>
    </message>
    <message>
        <source>A pit that reaches four stones is taken at once.</source>
        <translation>Lubang yang isinya mencapai empat biji langsung diambil.</translation>
    </message>
    <message>
        <source>After a capture</source>
        <translation>Setelah menangkap</translation>
    </message>
    <message>
        <source>Whether a capture ends your move.</source>
        <translation>Apakah tangkapan mengakhiri langkahmu.</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>Pembukaan</translation>
    </message>
    <message>
        <source>Together, both choose in secret and sow at the same time, so that nobody is first.</source>
        <translation>Jika serentak, keduanya memilih secara rahasia dan menyebar bersamaan, jadi tidak ada yang lebih dulu.</translation>
    </message>
    <message>
        <source>A lap first</source>
        <translation>Satu putaran dulu</translation>
    </message>
    <message>
        <source>A move captures only once it has passed your store.</source>
        <translation>Langkah baru bisa menangkap setelah melewati lumbungmu.</translation>
    </message>
    <message>
        <source>Next round opened by</source>
        <translation>Pembuka babak berikutnya</translation>
    </message>
    <message>
        <source>Who begins each round after the first.</source>
        <translation>Siapa yang memulai tiap babak setelah babak pertama.</translation>
    </message>
    <message>
        <source>Stones to win</source>
        <translation>Biji untuk menang</translation>
    </message>
    <message>
        <source>With 40, a close game is a draw. With 36, more than half is enough.</source>
        <translation>Dengan 40, selisih tipis berarti seri. Dengan 36, lebih dari separuh sudah cukup.</translation>
    </message>
    <message>
        <source>Feeding</source>
        <translation>Memberi biji</translation>
    </message>
    <message>
        <source>Which move you must play while your opponent&apos;s row is empty.</source>
        <translation>Langkah mana yang harus kamu mainkan selama baris lawan kosong.</translation>
    </message>
    <message>
        <source>Opponent&apos;s first pit</source>
        <translation>Lubang pertama lawan</translation>
    </message>
    <message>
        <source>Whether a move that ends there can capture it.</source>
        <translation>Apakah langkah yang berakhir di sana bisa menangkapnya.</translation>
    </message>
    <message>
        <source>Your last pit</source>
        <translation>Lubang terakhirmu</translation>
    </message>
    <message>
        <source>With very few stones it cannot be sown. If you have no other move, they go to a store.</source>
        <translation>Jika bijinya sangat sedikit, lubang ini tidak bisa disebar. Jika kamu tak punya langkah lain, bijinya masuk ke salah satu lumbung.</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>Standar</translation>
    </message>
    <message>
        <source>Empty too</source>
        <translation>Kosong juga</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Tidak ada</translation>
    </message>
    <message>
        <source>To their owner</source>
        <translation>Ke pemiliknya</translation>
    </message>
    <message>
        <source>To the empty row</source>
        <translation>Ke baris kosong</translation>
    </message>
    <message>
        <source>Captures nothing</source>
        <translation>Tanpa tangkapan</translation>
    </message>
    <message>
        <source>Forbidden</source>
        <translation>Dilarang</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Mati</translation>
    </message>
    <message>
        <source>On</source>
        <translation>Nyala</translation>
    </message>
    <message>
        <source>Can be captured</source>
        <translation>Bisa ditangkap</translation>
    </message>
    <message>
        <source>Protected</source>
        <translation>Dilindungi</translation>
    </message>
    <message>
        <source>Is a gap</source>
        <translation>Jadi celah</translation>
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
        <translation>Penyebar</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Berhenti</translation>
    </message>
    <message>
        <source>Sow on</source>
        <translation>Terus</translation>
    </message>
    <message>
        <source>In turns</source>
        <translation>Bergiliran</translation>
    </message>
    <message>
        <source>Together</source>
        <translation>Serentak</translation>
    </message>
    <message>
        <source>The loser</source>
        <translation>Yang kalah</translation>
    </message>
    <message>
        <source>The winner</source>
        <translation>Yang menang</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>Keduanya</translation>
    </message>
    <message>
        <source>As much as you can</source>
        <translation>Sebanyak mungkin</translation>
    </message>
    <message>
        <source>From the fullest pit</source>
        <translation>Dari lubang terpenuh</translation>
    </message>
    <message>
        <source>Any that reaches</source>
        <translation>Asal sampai</translation>
    </message>
    <message>
        <source>Given up</source>
        <translation>Diserahkan</translation>
    </message>
    <message>
        <source>May capture</source>
        <translation>Boleh menangkap</translation>
    </message>
    <message>
        <source>Kept</source>
        <translation>Tetap milikmu</translation>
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
        <translation>Selatan mulai</translation>
    </message>
    <message>
        <source>North</source>
        <translation>Utara</translation>
    </message>
    <message>
        <source>Pairings</source>
        <translation>Pasangan</translation>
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
        <translation>Lanjutkan</translation>
    </message>
    <message>
        <source>Play it here</source>
        <translation>Mainkan di sini</translation>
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
        <translation>Keduanya tidak hadir</translation>
    </message>
    <message>
        <source>Swap sides</source>
        <translation>Tukar sisi</translation>
    </message>
    <message>
        <source>Change the pairing…</source>
        <translation>Ubah pasangan…</translation>
    </message>
    <message>
        <source>Mark an absence…</source>
        <translation>Tandai absen…</translation>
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
        <translation>Lanjutkan</translation>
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
        <translation>Sudah ada pemain bernama “%1”. Gabungkan keduanya jika orangnya sama.</translation>
    </message>
    <message>
        <source>Another player in the same tournament is called &quot;%1&quot;.</source>
        <translation>Pemain lain di turnamen yang sama bernama “%1”.</translation>
    </message>
    <message>
        <source>Choose two different players to merge.</source>
        <translation>Pilih dua pemain yang berbeda untuk digabungkan.</translation>
    </message>
    <message>
        <source>There is no player called &quot;%1&quot;.</source>
        <translation>Tidak ada pemain bernama “%1”.</translation>
    </message>
    <message>
        <source>These two are in the same tournament, so they cannot be one person.</source>
        <translation>Keduanya ada di turnamen yang sama, jadi tidak mungkin satu orang.</translation>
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
        <translation>Siapa namamu?</translation>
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
        <translation>Permainan dan kemajuanmu disimpan dengan nama ini, hanya di komputer ini.</translation>
    </message>
    <message>
        <source>Not now</source>
        <extracomment>Leaves a question unanswered</extracomment>
        <translation>Nanti saja</translation>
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
        <translation>Kelinci</translation>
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
        <translation>biji bijinya bijimu biji-biji</translation>
    </message>
    <message>
        <source>shell shells</source>
        <translation>biji bijinya bijimu biji-biji</translation>
    </message>
    <message>
        <source>ball balls</source>
        <translation>biji bijinya bijimu biji-biji</translation>
    </message>
    <message>
        <source>marble marbles</source>
        <translation>biji bijinya bijimu biji-biji</translation>
    </message>
    <message>
        <source>stone stones</source>
        <extracomment>Every form that your other messages have of their word for a playing piece, with spaces between. The four other lists give the same forms in the same order, and replace these word for word. Repeat this list there if your word suits any piece, or if no word of the same gender does.</extracomment>
        <translation>biji bijinya bijimu biji-biji</translation>
    </message>
</context>
<context>
    <name>PitButton</name>
    <message numerus="yes">
        <source>%1, store: %n stone(s)</source>
        <extracomment>For a screen reader. %1 is a player</extracomment>
        <translation>
            <numerusform>%1, lumbung: %n biji</numerusform>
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
            <numerusform>%2, lubang %1: %n biji</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, in hand: %n stone(s)</source>
        <extracomment>For a screen reader. %1 is a player</extracomment>
        <translation>
            <numerusform>%1, di tangan: %n biji</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Mandarin square: the mandarin and %n stone(s)</source>
        <extracomment>For a screen reader</extracomment>
        <translation>
            <numerusform>Petak mandarin: mandarin dan %n biji</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Mandarin square: %n stone(s)</source>
        <translation>
            <numerusform>Petak mandarin: %n biji</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, store: a debt of %n</source>
        <extracomment>For a screen reader. %1 is a player</extracomment>
        <translation>
            <numerusform>%1, lumbung: utang %n</numerusform>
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
        <translation>%1, rumah</translation>
    </message>
    <message>
        <source>%1, under takasia</source>
        <translation>%1, terkena takasia</translation>
    </message>
    <message>
        <source>%1, claimed by %2</source>
        <extracomment>For a screen reader. %1 is a pit with its stones, and %2 a player</extracomment>
        <translation>%1, dikuasai %2</translation>
    </message>
    <message>
        <source>%1, barred for this move</source>
        <extracomment>For a screen reader. %1 is a pit with its stones</extracomment>
        <translation>%1, dilarang pada langkah ini</translation>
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
        <translation>Lubang ini tidak disebar.</translation>
    </message>
    <message numerus="yes">
        <source>You pick up and sow again %n time(s).</source>
        <extracomment>The sowing goes on from other pits</extracomment>
        <translation>
            <numerusform>Kamu mengambil dan menyebar lagi %n kali.</numerusform>
        </translation>
    </message>
    <message>
        <source>You end in your store.</source>
        <translation>Kamu berhenti di lumbungmu.</translation>
    </message>
    <message numerus="yes">
        <source>You capture %n stone(s).</source>
        <translation>
            <numerusform>Kamu menangkap %n biji.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You capture %n mandarin(s).</source>
        <translation>
            <numerusform>Kamu menangkap %n mandarin.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your opponent gets %n stone(s).</source>
        <translation>
            <numerusform>Lawanmu mendapat %n biji.</numerusform>
        </translation>
    </message>
    <message>
        <source>You claim a pit.</source>
        <translation>Kamu menguasai satu lubang.</translation>
    </message>
    <message>
        <source>A pit of your opponent&apos;s comes under takasia.</source>
        <translation>Satu lubang lawan terkena takasia.</translation>
    </message>
    <message>
        <source>You go again.</source>
        <translation>Kamu jalan lagi.</translation>
    </message>
    <message numerus="yes">
        <source>You got %n stone(s).</source>
        <translation>
            <numerusform>Kamu mendapat %n biji.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 got %n stone(s).</source>
        <translation>
            <numerusform>%1 mendapat %n biji.</numerusform>
        </translation>
    </message>
    <message>
        <source>The pit with the lock is under takasia.</source>
        <translation>Lubang bertanda gembok terkena takasia.</translation>
    </message>
    <message numerus="yes">
        <source>You captured %n stone(s)!</source>
        <translation>
            <numerusform>Kamu menangkap %n biji!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You captured %n mandarin(s)!</source>
        <translation>
            <numerusform>Kamu menangkap %n mandarin!</numerusform>
        </translation>
    </message>
    <message>
        <source>You claimed a pit!</source>
        <translation>Kamu menguasai satu lubang!</translation>
    </message>
    <message>
        <source>Extra turn!</source>
        <translation>Giliran tambahan!</translation>
    </message>
    <message numerus="yes">
        <source>%1 captured %n mandarin(s).</source>
        <translation>
            <numerusform>%1 menangkap %n mandarin.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 claimed a pit.</source>
        <translation>%1 menguasai satu lubang.</translation>
    </message>
    <message>
        <source>%1 goes again.</source>
        <translation>%1 jalan lagi.</translation>
    </message>
    <message>
        <source>You may not take them all, so you capture nothing.</source>
        <translation>Kamu tidak boleh mengambil semuanya, jadi tidak ada yang ditangkap.</translation>
    </message>
    <message>
        <source>That ends the game.</source>
        <translation>Dengan itu, permainan berakhir.</translation>
    </message>
    <message>
        <source>That ends the round.</source>
        <translation>Dengan itu, babak ini berakhir.</translation>
    </message>
    <message>
        <source>A new set begins.</source>
        <translation>Set baru dimulai.</translation>
    </message>
    <message>
        <source>A new round begins.</source>
        <translation>Babak baru dimulai.</translation>
    </message>
    <message>
        <source>You bring in a stone.</source>
        <translation>Kamu akan memasukkan satu biji.</translation>
    </message>
    <message numerus="yes">
        <source>From this pit you sow %n stone(s).</source>
        <translation>
            <numerusform>Dari lubang ini kamu akan menyebar %n biji.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>And %n mandarin(s)!</source>
        <translation>
            <numerusform>Dan %n mandarin!</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 had an extra turn.</source>
        <translation>%1 tadi mendapat giliran tambahan.</translation>
    </message>
    <message numerus="yes">
        <source>%1 had %n turn(s) in a row.</source>
        <translation>
            <numerusform>%1 tadi jalan %n kali berturut-turut.</numerusform>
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
        <translation>“%2”: level harus dari 1 sampai %1.</translation>
    </message>
    <message>
        <source>&quot;%2&quot;: the depth must be from 1 to %1.</source>
        <translation>“%2”: kedalaman harus dari 1 sampai %1.</translation>
    </message>
    <message>
        <source>A name can have at most %1 characters.</source>
        <translation>Nama maksimal %1 karakter.</translation>
    </message>
    <message>
        <source>A name cannot begin with &quot;cpu:&quot;, which marks the computer.</source>
        <translation>Nama tidak boleh diawali “cpu:”, karena itu penanda komputer.</translation>
    </message>
    <message>
        <source>Give the command that starts the engine.</source>
        <translation>Tulis perintah untuk menjalankan mesin.</translation>
    </message>
    <message>
        <source>&quot;%3&quot;: the rating must be from %1 to %2.</source>
        <translation>“%3”: rating harus dari %1 sampai %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a computer player. Use cpu:1 to cpu:8, cpu:rating=N, cpu:depth=N or cpu:random.</source>
        <translation>“%1” bukan pemain komputer. Gunakan cpu:1 sampai cpu:8, cpu:rating=N, cpu:depth=N, atau cpu:random.</translation>
    </message>
</context>
<context>
    <name>PlayerEditor</name>
    <message>
        <source>Edit player</source>
        <translation>Ubah pemain</translation>
    </message>
    <message>
        <source>Merge into another player…</source>
        <translation>Gabungkan ke pemain lain…</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Hapus…</translation>
    </message>
    <message>
        <source>Merge %1 into another player</source>
        <translation>Gabungkan %1 ke pemain lain</translation>
    </message>
    <message>
        <source>All the games go to the player you choose, and ratings are worked out again. This cannot be undone.</source>
        <translation>Semua permainan pindah ke pemain yang kamu pilih, dan rating dihitung ulang. Ini tidak bisa diurungkan.</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Gabungkan</translation>
    </message>
    <message>
        <source>Choose a player</source>
        <translation>Pilih pemain</translation>
    </message>
    <message>
        <source>Delete %1?</source>
        <translation>Hapus %1?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Hapus</translation>
    </message>
    <message>
        <source>%1 leaves the leaderboard and any running tournament, and loses all progress in lessons and puzzles. Other players keep their games, without this name. This cannot be undone.</source>
        <translation>%1 keluar dari papan peringkat dan semua turnamen yang sedang berjalan, serta kehilangan seluruh kemajuan dalam pelajaran dan teka-teki. Permainan pemain lain tetap tersimpan, tanpa nama ini. Ini tidak bisa diurungkan.</translation>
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
        <translation>Aturan: %1</translation>
    </message>
    <message>
        <source>Rating over time</source>
        <translation>Perkembangan rating</translation>
    </message>
    <message>
        <source>Head to head</source>
        <translation>Rekor pertemuan</translation>
    </message>
    <message>
        <source>The line is drawn once the rating has settled, after some games against the computer or another named player.</source>
        <translation>Grafik muncul begitu rating stabil, setelah beberapa permainan melawan komputer atau pemain lain yang punya nama.</translation>
    </message>
    <message>
        <source>On the leaderboard</source>
        <translation>Di papan peringkat</translation>
    </message>
    <message>
        <source>Results, with or without help</source>
        <translation>Hasil, dengan atau tanpa bantuan</translation>
    </message>
    <message>
        <source>Past games, under any rules</source>
        <translation>Riwayat permainan, semua aturan</translation>
    </message>
</context>
<context>
    <name>PlayerWords</name>
    <message>
        <source>First steps</source>
        <translation>Baru mulai</translation>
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
        <translation>Penggemar</translation>
    </message>
    <message>
        <source>Club player</source>
        <translation>Pemain klub</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Ahli</translation>
    </message>
    <message>
        <source>Master</source>
        <translation>Master</translation>
    </message>
    <message>
        <source>Champion</source>
        <translation>Juara</translation>
    </message>
    <message>
        <source>Level %1 · %2</source>
        <extracomment>A level&apos;s number and name</extracomment>
        <translation>Level %1 · %2</translation>
    </message>
    <message numerus="yes">
        <source>Looks %n move(s) ahead</source>
        <translation>
            <numerusform>Menghitung %n langkah ke depan</numerusform>
        </translation>
    </message>
    <message>
        <source>Random moves</source>
        <translation>Langkah acak</translation>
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
        <translation>Nama kedua pemain harus berbeda.</translation>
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
        <source>Game over: %3, %1-%2.</source>
        <extracomment>The result, such as &quot;Ada wins&quot;, and the two stores</extracomment>
        <translation>Permainan selesai: %3, %1-%2.</translation>
    </message>
    <message>
        <source>%1 resigned.</source>
        <translation>%1 menyerah.</translation>
    </message>
    <message>
        <source>%1 ran out of time.</source>
        <translation>%1 kehabisan waktu.</translation>
    </message>
    <message>
        <source>The players agreed to a draw.</source>
        <translation>Kedua pemain sepakat seri.</translation>
    </message>
    <message>
        <source>This is the result in the record.</source>
        <translation>Ini hasil yang tertulis di catatan.</translation>
    </message>
    <message>
        <source>Game over: %1.</source>
        <extracomment>The result, such as &quot;Ada wins&quot;</extracomment>
        <translation>Permainan selesai: %1.</translation>
    </message>
    <message>
        <source>Rating %1</source>
        <translation>Rating %1</translation>
    </message>
    <message>
        <source>%1 was away for too long.</source>
        <translation>%1 pergi terlalu lama.</translation>
    </message>
    <message>
        <source>The connection was lost, and both players claimed the game.</source>
        <translation>Sambungan terputus, dan kedua pemain mengklaim kemenangan.</translation>
    </message>
    <message>
        <source>%1 (level %2)</source>
        <extracomment>One of the computer&apos;s characters</extracomment>
        <translation>%1 (level %2)</translation>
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
        <translation>Poin</translation>
    </message>
    <message>
        <source>Stones</source>
        <translation>Biji</translation>
    </message>
    <message>
        <source>Signature</source>
        <translation>Tanda tangan</translation>
    </message>
    <message>
        <source>Certificate</source>
        <translation>Piagam</translation>
    </message>
    <message>
        <source>Place %1 of %2</source>
        <translation>Peringkat %1 dari %2</translation>
    </message>
    <message>
        <source>Points: %1</source>
        <translation>Poin: %1</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Tanggal</translation>
    </message>
    <message>
        <source>For taking part</source>
        <translation>Atas keikutsertaannya</translation>
    </message>
</context>
<context>
    <name>ProgressFile</name>
    <message>
        <source>The file of your progress in lessons and puzzles was damaged. It is kept as %1.</source>
        <translation>Berkas kemajuan pelajaran dan teka-tekimu rusak. Berkas itu disimpan sebagai %1.</translation>
    </message>
    <message>
        <source>%1 is from a newer Sowstone and is left as it is, so new progress is not saved.</source>
        <translation>%1 berasal dari Sowstone yang lebih baru dan dibiarkan apa adanya, jadi kemajuan baru tidak disimpan.</translation>
    </message>
    <message>
        <source>%1 cannot be opened for writing, so new progress is not saved.</source>
        <translation>%1 tidak bisa dibuka untuk ditulisi, jadi kemajuan baru tidak disimpan.</translation>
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
        <translation>Semua tumbuh dari satu benih</translation>
    </message>
    <message>
        <source>Try another game</source>
        <translation>Coba permainan lain</translation>
    </message>
    <message>
        <source>You have beaten the best in %1.</source>
        <translation>Kamu sudah mengalahkan yang terbaik di %1.</translation>
    </message>
    <message>
        <source>Your stars in %1</source>
        <extracomment>%1 is a game</extracomment>
        <translation>Bintangmu di %1</translation>
    </message>
    <message>
        <source>Badges</source>
        <translation>Lencana</translation>
    </message>
    <message>
        <source>Games that you have visited</source>
        <translation>Permainan yang pernah kamu coba</translation>
    </message>
    <message>
        <source>Your stars and badges will gather here, from your first game on.</source>
        <translation>Bintang dan lencanamu akan terkumpul di sini, mulai dari permainan pertamamu.</translation>
    </message>
    <message>
        <source>Go on with %1</source>
        <translation>Lanjutkan dengan %1</translation>
    </message>
    <message>
        <source>A win earns one star. A win without help earns two. Three wins without help earn all three.</source>
        <translation>Menang dapat satu bintang. Menang tanpa bantuan dapat dua. Tiga kali menang tanpa bantuan dapat ketiganya.</translation>
    </message>
    <message>
        <source>Finish a game to add it here.</source>
        <translation>Selesaikan permainan agar muncul di sini.</translation>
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
        <translation>Poin: %1</translation>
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
        <translation>Selatan mulai</translation>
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
        <translation>Waktu habis</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Kembali</translation>
    </message>
    <message>
        <source>Projector</source>
        <translation>Proyektor</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Lanjut</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Jeda</translation>
    </message>
    <message>
        <source>Start the timer</source>
        <translation>Mulai waktu</translation>
    </message>
    <message>
        <source>Minutes</source>
        <translation>Menit</translation>
    </message>
    <message>
        <source>Reset the timer</source>
        <translation>Atur ulang waktu</translation>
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
        <translation>Teka-teki berikutnya</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 dari %2</translation>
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
        <translation>Jawaban</translation>
    </message>
</context>
<context>
    <name>PuzzleView</name>
    <message>
        <source>Show solution</source>
        <translation>Lihat jawaban</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Coba lagi</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Lanjut</translation>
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
        <translation>Terpecahkan!</translation>
    </message>
</context>
<context>
    <name>PuzzleWords</name>
    <message numerus="yes">
        <source>Capture %n stone(s) this turn.</source>
        <translation>
            <numerusform>Tangkap %n biji pada giliran ini.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Set a trap and capture %n stone(s).</source>
        <translation>
            <numerusform>Pasang jebakan dan tangkap %n biji.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Add %n stone(s) to your store this turn.</source>
        <translation>
            <numerusform>Tambahkan %n biji ke lumbungmu pada giliran ini.</numerusform>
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
        <translation>Pasang jebakan dan dapatkan tuzdyk.</translation>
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
            <numerusform>Pasang jebakan dan kuasai %n lubang.</numerusform>
        </translation>
    </message>
    <message>
        <source>Find the only winning move.</source>
        <translation>Temukan satu-satunya langkah untuk menang.</translation>
    </message>
    <message>
        <source>Find the best move.</source>
        <translation>Temukan langkah terbaik.</translation>
    </message>
    <message>
        <source>You play the pits that glow.</source>
        <translation>Kamu memainkan lubang yang menyala.</translation>
    </message>
    <message numerus="yes">
        <source>In your game you played %1, which cost %n stone(s).</source>
        <translation>
            <numerusform>Dalam permainanmu, kamu memainkan %1 dan rugi %n biji.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In your game you played %1, which cost about %n stone(s). That is an estimate, and so is the solution.</source>
        <translation>
            <numerusform>Dalam permainanmu, kamu memainkan %1 dan rugi sekitar %n biji. Itu perkiraan, begitu pula jawabannya.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You have %n turn(s), and your opponent will try to stop you.</source>
        <translation>
            <numerusform>Kamu punya %n giliran, dan lawan akan berusaha menghalangimu.</numerusform>
        </translation>
    </message>
    <message>
        <source>Extra turns count as part of your turn.</source>
        <translation>Giliran tambahan dihitung sebagai bagian dari giliranmu.</translation>
    </message>
    <message>
        <source>Proven</source>
        <translation>Terbukti</translation>
    </message>
    <message>
        <source>Estimated</source>
        <translation>Perkiraan</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Mudah</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Sedang</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Sulit</translation>
    </message>
    <message>
        <source>That is the move from your game. Look for another.</source>
        <translation>Itu langkah dari permainanmu. Cari yang lain.</translation>
    </message>
    <message>
        <source>There is a better move.</source>
        <translation>Ada langkah yang lebih baik.</translation>
    </message>
    <message>
        <source>There seems to be a better move.</source>
        <translation>Sepertinya ada langkah yang lebih baik.</translation>
    </message>
    <message>
        <source>After that move your opponent can stop you from winning.</source>
        <translation>Setelah langkah itu, lawan bisa mencegahmu menang.</translation>
    </message>
    <message>
        <source>Not that way. Try another pit.</source>
        <translation>Bukan begitu. Coba lubang lain.</translation>
    </message>
    <message>
        <source>That way gets you %1, but you need %2.</source>
        <translation>Cara itu menghasilkan %1, padahal kamu perlu %2.</translation>
    </message>
    <message>
        <source>That way you earn only %1 of the %2 extra turns.</source>
        <translation>Cara itu hanya memberi %1 dari %2 giliran tambahan.</translation>
    </message>
    <message>
        <source>The game went on with %1, but there is a better move.</source>
        <extracomment>%1 is a move</extracomment>
        <translation>Permainan berlanjut dengan %1, tetapi ada langkah yang lebih baik.</translation>
    </message>
    <message>
        <source>That is an estimate.</source>
        <translation>Itu perkiraan.</translation>
    </message>
    <message>
        <source>That is the move from the game. Look for another.</source>
        <translation>Itu langkah yang dimainkan tadi. Cari yang lain.</translation>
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
        <translation>Berapa biji di tiap lubang pada awalnya?</translation>
    </message>
    <message>
        <source>How many rows are there?</source>
        <translation>Ada berapa baris?</translation>
    </message>
    <message>
        <source>Which board do you play on?</source>
        <translation>Papan mana yang kamu pakai?</translation>
    </message>
    <message>
        <source>Plank</source>
        <translation>Bilah kayu</translation>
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
        <translation>Lipat</translation>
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
        <translation>Kamu bermain dengan apa?</translation>
    </message>
    <message>
        <source>Glass</source>
        <translation>Kaca</translation>
    </message>
    <message>
        <source>Nuts</source>
        <translation>Kacang</translation>
    </message>
    <message>
        <source>Shells</source>
        <translation>Kerang</translation>
    </message>
    <message>
        <source>Balls</source>
        <translation>Bola</translation>
    </message>
    <message>
        <source>Marbles</source>
        <translation>Kelereng</translation>
    </message>
    <message>
        <source>Seeds</source>
        <translation>Biji-bijian</translation>
    </message>
    <message>
        <source>Tamarind</source>
        <translation>Biji asam</translation>
    </message>
    <message>
        <source>Pebbles</source>
        <translation>Kerikil</translation>
    </message>
    <message>
        <source>Which way do you sow?</source>
        <translation>Ke arah mana kamu menyebar?</translation>
    </message>
    <message>
        <source>Counter-clockwise</source>
        <translation>Berlawanan jarum jam</translation>
    </message>
    <message>
        <source>Clockwise</source>
        <translation>Searah jarum jam</translation>
    </message>
    <message>
        <source>Either way</source>
        <translation>Arah mana saja</translation>
    </message>
    <message>
        <source>Do you sow into your store?</source>
        <translation>Apakah lumbungmu ikut diisi?</translation>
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
        <translation>Ya, dan jika berhenti di sana main lagi</translation>
    </message>
    <message>
        <source>What if your last stone lands among others?</source>
        <translation>Bagaimana jika biji terakhirmu jatuh di lubang berisi?</translation>
    </message>
    <message>
        <source>The move ends</source>
        <translation>Langkah berakhir</translation>
    </message>
    <message>
        <source>Lift them and sow on</source>
        <translation>Ambil dan terus menyebar</translation>
    </message>
    <message>
        <source>Lift them and turn round</source>
        <translation>Ambil dan berbalik arah</translation>
    </message>
    <message>
        <source>Always go on from the next pit</source>
        <translation>Selalu lanjut dari lubang berikutnya</translation>
    </message>
    <message>
        <source>Where does the first stone go?</source>
        <translation>Ke mana biji pertama jatuh?</translation>
    </message>
    <message>
        <source>Into the next pit</source>
        <translation>Ke lubang berikutnya</translation>
    </message>
    <message>
        <source>Back into its own pit</source>
        <translation>Kembali ke lubang asal</translation>
    </message>
    <message>
        <source>On a full lap, do you skip the pit you started from?</source>
        <translation>Jika sampai satu putaran penuh, apakah lubang asal dilewati?</translation>
    </message>
    <message>
        <source>May you play a single stone?</source>
        <translation>Bolehkah memainkan biji tunggal?</translation>
    </message>
    <message>
        <source>Only if you have nothing else</source>
        <translation>Hanya jika tak ada yang lain</translation>
    </message>
    <message>
        <source>How does the game begin?</source>
        <translation>Bagaimana permainan dimulai?</translation>
    </message>
    <message>
        <source>In turns</source>
        <translation>Bergiliran</translation>
    </message>
    <message>
        <source>The second player may swap sides</source>
        <translation>Pemain kedua boleh tukar sisi</translation>
    </message>
    <message>
        <source>Both sow at once</source>
        <translation>Keduanya menyebar serentak</translation>
    </message>
    <message>
        <source>How do you capture?</source>
        <translation>Bagaimana cara menangkap?</translation>
    </message>
    <message>
        <source>Not at all</source>
        <translation>Tanpa tangkapan</translation>
    </message>
    <message>
        <source>From an empty pit, the pit opposite</source>
        <translation>Dari lubang kosong, lubang di seberang</translation>
    </message>
    <message>
        <source>By making a number</source>
        <translation>Dengan mencapai jumlah tertentu</translation>
    </message>
    <message>
        <source>The pit after your last stone</source>
        <translation>Lubang setelah biji terakhirmu</translation>
    </message>
    <message>
        <source>Across an empty pit</source>
        <translation>Melompati lubang kosong</translation>
    </message>
    <message>
        <source>How many stones must that pit hold?</source>
        <translation>Lubang itu harus berisi berapa biji?</translation>
    </message>
    <message>
        <source>Any number</source>
        <translation>Berapa saja</translation>
    </message>
    <message>
        <source>On which side must it be?</source>
        <translation>Lubang itu harus di sisi mana?</translation>
    </message>
    <message>
        <source>Either side</source>
        <translation>Sisi mana saja</translation>
    </message>
    <message>
        <source>Your opponent&apos;s</source>
        <translation>Sisi lawan</translation>
    </message>
    <message>
        <source>Do you take your last stone too?</source>
        <translation>Apakah biji terakhirmu ikut diambil?</translation>
    </message>
    <message>
        <source>Even with nothing opposite</source>
        <translation>Meski seberangnya kosong</translation>
    </message>
    <message>
        <source>Must you pass your store first?</source>
        <translation>Haruskah melewati lumbungmu dulu?</translation>
    </message>
    <message>
        <source>Can one capture take a run of pits?</source>
        <translation>Bisakah sekali tangkap mengambil sederet lubang?</translation>
    </message>
    <message>
        <source>Backwards</source>
        <translation>Ke belakang</translation>
    </message>
    <message>
        <source>Onwards</source>
        <translation>Ke depan</translation>
    </message>
    <message>
        <source>What follows a capture?</source>
        <translation>Apa yang terjadi setelah menangkap?</translation>
    </message>
    <message>
        <source>Another move</source>
        <translation>Melangkah lagi</translation>
    </message>
    <message>
        <source>Sow on from your last stone</source>
        <translation>Terus menyebar dari biji terakhirmu</translation>
    </message>
    <message>
        <source>Sow on beyond the capture</source>
        <translation>Terus menyebar dari lubang setelah tangkapan</translation>
    </message>
    <message>
        <source>Sow the captured stones</source>
        <translation>Sebar biji yang ditangkap</translation>
    </message>
    <message>
        <source>May you capture all your opponent&apos;s stones?</source>
        <translation>Bolehkah menangkap semua biji lawan?</translation>
    </message>
    <message>
        <source>That move captures nothing</source>
        <translation>Langkah itu tak menangkap apa pun</translation>
    </message>
    <message>
        <source>That move is forbidden</source>
        <translation>Langkah itu dilarang</translation>
    </message>
    <message>
        <source>Is a pit taken on the way when it reaches a number?</source>
        <translation>Apakah isi lubang diambil di tengah jalan saat mencapai jumlah tertentu?</translation>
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
        <translation>Penyebar</translation>
    </message>
    <message>
        <source>Can you claim a pit for good by making a number in it?</source>
        <translation>Bisakah menguasai lubang untuk seterusnya dengan membuat isinya mencapai jumlah tertentu?</translation>
    </message>
    <message>
        <source>On which side can you claim?</source>
        <translation>Di sisi mana lubang bisa dikuasai?</translation>
    </message>
    <message>
        <source>Who wins?</source>
        <translation>Siapa yang menang?</translation>
    </message>
    <message>
        <source>Whoever has more stones</source>
        <translation>Yang bijinya lebih banyak</translation>
    </message>
    <message>
        <source>Whoever can still move</source>
        <translation>Yang masih bisa melangkah</translation>
    </message>
    <message>
        <source>Can the game end early?</source>
        <translation>Bisakah permainan berakhir lebih awal?</translation>
    </message>
    <message>
        <source>When someone has more than half</source>
        <translation>Saat ada yang dapat lebih dari separuh</translation>
    </message>
    <message>
        <source>When a row is empty</source>
        <translation>Saat satu baris kosong</translation>
    </message>
    <message>
        <source>What if you cannot move?</source>
        <translation>Bagaimana jika kamu tidak bisa melangkah?</translation>
    </message>
    <message>
        <source>The game ends</source>
        <translation>Permainan berakhir</translation>
    </message>
    <message>
        <source>You pass</source>
        <translation>Giliranmu dilewati</translation>
    </message>
    <message>
        <source>Must you give stones to an opponent who has none?</source>
        <translation>Haruskah memberi biji kepada lawan yang kehabisan?</translation>
    </message>
    <message>
        <source>If you can</source>
        <translation>Jika bisa</translation>
    </message>
    <message>
        <source>Yes, or the game ends</source>
        <translation>Ya, atau permainan berakhir</translation>
    </message>
    <message>
        <source>Who gets the stones that are left?</source>
        <translation>Siapa yang mendapat sisa biji?</translation>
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
        <translation>Yang terakhir melangkah</translation>
    </message>
    <message>
        <source>They are shared</source>
        <translation>Dibagi</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>Tidak ada</translation>
    </message>
    <message>
        <source>How many rounds do you play?</source>
        <translation>Berapa babak yang dimainkan?</translation>
    </message>
    <message>
        <source>How does the next round start?</source>
        <translation>Bagaimana babak berikutnya dimulai?</translation>
    </message>
    <message>
        <source>Each refills from their first pit</source>
        <translation>Isi ulang dari lubang pertama masing-masing</translation>
    </message>
    <message>
        <source>Each refills from their last pit</source>
        <translation>Isi ulang dari lubang terakhir masing-masing</translation>
    </message>
    <message>
        <source>The winner takes over pits</source>
        <translation>Pemenang merebut lubang</translation>
    </message>
    <message>
        <source>Afresh</source>
        <translation>Dari awal</translation>
    </message>
    <message>
        <source>Who opens it?</source>
        <translation>Siapa yang memulainya?</translation>
    </message>
    <message>
        <source>The loser</source>
        <translation>Yang kalah</translation>
    </message>
    <message>
        <source>The winner</source>
        <translation>Yang menang</translation>
    </message>
    <message>
        <source>That does not go with an answer under %1: %2</source>
        <extracomment>%1 is a group of questions, and %2 one of them</extracomment>
        <translation>Itu tidak cocok dengan jawaban di bagian %1: %2</translation>
    </message>
    <message>
        <source>That does not go with this game&apos;s special rules. Start from a simpler game.</source>
        <translation>Itu tidak cocok dengan aturan khusus permainan ini. Mulailah dari permainan yang lebih sederhana.</translation>
    </message>
    <message>
        <source>The game would be over before its first move.</source>
        <translation>Permainan akan berakhir sebelum langkah pertama.</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>Aturan sendiri</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Papan</translation>
    </message>
    <message>
        <source>Sowing</source>
        <translation>Menyebar biji</translation>
    </message>
    <message>
        <source>Capturing</source>
        <translation>Menangkap</translation>
    </message>
    <message>
        <source>The end</source>
        <translation>Akhir permainan</translation>
    </message>
    <message>
        <source>Your own side</source>
        <translation>Sisimu sendiri</translation>
    </message>
</context>
<context>
    <name>QuitGuard</name>
    <message>
        <source>Every move is saved now.</source>
        <translation>Semua langkah kini tersimpan.</translation>
    </message>
    <message>
        <source>Quit and lose moves?</source>
        <translation>Keluar dan kehilangan langkah?</translation>
    </message>
    <message>
        <source>If you stay, Sowstone goes on trying. You can also save the game as a file, with Ctrl+S.</source>
        <translation>Jika kamu tetap di sini, Sowstone akan terus mencoba. Kamu juga bisa menyimpan permainan sebagai berkas dengan Ctrl+S.</translation>
    </message>
    <message>
        <source>Stay</source>
        <translation>Tetap di sini</translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <translation>Tetap keluar</translation>
    </message>
</context>
<context>
    <name>ReasonWords</name>
    <message numerus="yes">
        <source>This move lets %1 capture %n stone(s).</source>
        <extracomment>%1 is the other player</extracomment>
        <translation>
            <numerusform>Langkah ini membuat %1 bisa menangkap %n biji.</numerusform>
        </translation>
    </message>
    <message>
        <source>That comes later on.</source>
        <translation>Itu terjadi kemudian.</translation>
    </message>
    <message>
        <source>The capture is made by a pile that goes all round the board.</source>
        <translation>Tangkapan itu berasal dari tumpukan yang mengelilingi seluruh papan.</translation>
    </message>
    <message>
        <source>%1 makes a tuzdyk.</source>
        <extracomment>%1 is a player, here and in the sentences like this one</extracomment>
        <translation>%1 mendapat tuzdyk.</translation>
    </message>
    <message>
        <source>%1 wins a pit for good.</source>
        <translation>%1 mendapat satu lubang untuk seterusnya.</translation>
    </message>
    <message>
        <source>%1 loses the house.</source>
        <translation>%1 kehilangan rumah.</translation>
    </message>
    <message>
        <source>%1 is left with nothing to play.</source>
        <translation>%1 tidak punya apa-apa lagi untuk dimainkan.</translation>
    </message>
    <message>
        <source>%1 gets more of the stones that are left at the end.</source>
        <translation>%1 mendapat lebih banyak biji yang tersisa di akhir.</translation>
    </message>
    <message>
        <source>%1 gets more extra turns.</source>
        <translation>%1 mendapat lebih banyak giliran tambahan.</translation>
    </message>
    <message>
        <source>%1 gets more stones into the store.</source>
        <translation>%1 memasukkan lebih banyak biji ke lumbung.</translation>
    </message>
    <message>
        <source>%1 has more moves in reserve.</source>
        <extracomment>Moves that give nothing away, and so let the player wait</extracomment>
        <translation>%1 punya lebih banyak langkah cadangan.</translation>
    </message>
    <message>
        <source>%1 captures more: %2 in all, instead of %3.</source>
        <extracomment>%2 and %3 are numbers of stones, in this line of play and in the other</extracomment>
        <translation>%1 menangkap lebih banyak: %2 semuanya, bukan %3.</translation>
    </message>
    <message>
        <source>This move means that %1</source>
        <extracomment>%1 is a whole sentence on what follows, such as &quot;Ada makes a tuzdyk.&quot;, here and in those like this one</extracomment>
        <translation>Setelah langkah ini: %1</translation>
    </message>
    <message>
        <source>With the better move, %1</source>
        <translation>Dengan langkah yang lebih baik: %1</translation>
    </message>
    <message>
        <source>With the next best move, %1</source>
        <translation>Dengan langkah terbaik kedua: %1</translation>
    </message>
    <message>
        <source>With a weaker move, %1</source>
        <translation>Dengan langkah yang lebih lemah: %1</translation>
    </message>
    <message>
        <source>Compared with the next best move, %1</source>
        <translation>Dibandingkan langkah terbaik kedua: %1</translation>
    </message>
    <message>
        <source>Compared with a weaker move, %1</source>
        <translation>Dibandingkan langkah yang lebih lemah: %1</translation>
    </message>
</context>
<context>
    <name>RecordActions</name>
    <message>
        <source>Game records (*.ogn *.pgn *.txt)</source>
        <translation>Catatan permainan (*.ogn *.pgn *.txt)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Semua berkas (*)</translation>
    </message>
    <message>
        <source>Game records (*.ogn)</source>
        <translation>Catatan permainan (*.ogn)</translation>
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
        <translation>Lepas untuk membuka</translation>
    </message>
    <message>
        <source>Game records (*.pgn)</source>
        <translation>Catatan permainan (*.pgn)</translation>
    </message>
</context>
<context>
    <name>RepertoireDialog</name>
    <message>
        <source>Add to the repertoire of %1</source>
        <translation>Tambahkan ke repertoar %1</translation>
    </message>
    <message>
        <source>The moves up to here are added. You will be asked for those of your side, less often as you learn them.</source>
        <translation>Langkah sampai di sini ditambahkan. Langkah pihakmu akan ditanyakan, makin jarang setelah kamu hafal.</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Tambah</translation>
    </message>
    <message>
        <source>Your side</source>
        <translation>Sisimu</translation>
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
        <translation>Juga langkah dan variasi berikutnya</translation>
    </message>
    <message>
        <source>Added to your repertoire. Positions in it: %L1</source>
        <translation>Ditambahkan ke repertoarmu. Posisi di dalamnya: %L1</translation>
    </message>
</context>
<context>
    <name>RepertoireView</name>
    <message>
        <source>Drill</source>
        <extracomment>A verb: be asked the moves of a repertoire</extracomment>
        <translation>Latih</translation>
    </message>
    <message>
        <source>Drill all anyway</source>
        <translation>Tetap latih semua</translation>
    </message>
    <message>
        <source>Remove this line</source>
        <translation>Hapus jalur ini</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Hapus</translation>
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
        <translation>Siapa namamu?</translation>
    </message>
    <message>
        <source>Take on %1</source>
        <extracomment>%1 is the character on the next level</extracomment>
        <translation>Tantang %1</translation>
    </message>
    <message>
        <source>An easier game with %1</source>
        <extracomment>%1 is the character on the level below</extracomment>
        <translation>Main lebih mudah dengan %1</translation>
    </message>
    <message>
        <source>Try with a head start</source>
        <translation>Coba dengan voor</translation>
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
        <translation>Kamu menang!</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>%1 menang!</translation>
    </message>
    <message numerus="yes">
        <source>So close! You were only %n stone(s) behind.</source>
        <translation>
            <numerusform>Nyaris! Kamu hanya tertinggal %n biji.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your best move captured %n stone(s).</source>
        <translation>
            <numerusform>Langkah terbaikmu menangkap %n biji.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You earned %n extra turn(s).</source>
        <translation>
            <numerusform>Kamu mendapat %n giliran tambahan.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You have won %n game(s) each.</source>
        <translation>
            <numerusform>Kalian sama-sama menang %n kali.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You lead by %n game(s) to %1.</source>
        <extracomment>As in &quot;You lead by 3 games to 1.&quot;</extracomment>
        <translation>
            <numerusform>Kamu unggul %n lawan %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 leads by %n game(s) to %2.</source>
        <extracomment>As in &quot;Ada leads by 3 games to 1.&quot;</extracomment>
        <translation>
            <numerusform>%1 unggul %n lawan %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 wins this time.</source>
        <translation>Kali ini %1 menang.</translation>
    </message>
    <message numerus="yes">
        <source>The %n stone(s) left on the board went to %1.</source>
        <translation>
            <numerusform>Sisa %n biji di papan menjadi milik %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Well done for playing to the very end.</source>
        <translation>Hebat, kamu bermain sampai selesai.</translation>
    </message>
    <message>
        <source>You have no stones left to sow.</source>
        <translation>Kamu tidak punya biji lagi untuk disebar.</translation>
    </message>
    <message>
        <source>You have more than half of the stones.</source>
        <translation>Kamu punya lebih dari separuh seluruh biji.</translation>
    </message>
    <message>
        <source>You cannot feed the empty row.</source>
        <translation>Kamu tidak bisa mengisi baris yang kosong.</translation>
    </message>
    <message>
        <source>You cannot move.</source>
        <translation>Kamu tidak bisa jalan.</translation>
    </message>
    <message>
        <source>Your front row is empty.</source>
        <translation>Baris depanmu kosong.</translation>
    </message>
    <message>
        <source>You have captured at both ends in one move.</source>
        <translation>Kamu menangkap di kedua ujung dalam satu langkah.</translation>
    </message>
    <message numerus="yes">
        <source>You have %n stone(s) or more.</source>
        <translation>
            <numerusform>Kamu punya %n biji atau lebih.</numerusform>
        </translation>
    </message>
    <message>
        <source>You have no stones to fill your pits with.</source>
        <translation>Kamu tidak punya biji untuk mengisi lubang-lubangmu.</translation>
    </message>
    <message>
        <source>You take the last stones.</source>
        <translation>Kamu mengambil biji-biji terakhir.</translation>
    </message>
    <message>
        <source>You resigned.</source>
        <translation>Kamu menyerah.</translation>
    </message>
    <message>
        <source>You ran out of time.</source>
        <translation>Kamu kehabisan waktu.</translation>
    </message>
    <message numerus="yes">
        <source>The %n stone(s) left on the board went to you.</source>
        <translation>
            <numerusform>Sisa %n biji di papan menjadi milikmu.</numerusform>
        </translation>
    </message>
    <message>
        <source>Of the stones that were left, you got %1, and %2 got %3.</source>
        <extracomment>%1 and %3 are numbers, and %2 is a player</extracomment>
        <translation>Dari biji yang tersisa, kamu mendapat %1, dan %2 mendapat %3.</translation>
    </message>
    <message>
        <source>Of the stones that were left, %1 got %2, and %3 got %4.</source>
        <extracomment>%1 and %3 are players, and %2 and %4 numbers</extracomment>
        <translation>Dari biji yang tersisa, %1 mendapat %2, dan %3 mendapat %4.</translation>
    </message>
    <message numerus="yes">
        <source>You have won %n set(s) each.</source>
        <translation>
            <numerusform>Kalian sama-sama menang %n set.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You lead by %n set(s) to %1.</source>
        <extracomment>As in &quot;You lead by 2 sets to 1.&quot;</extracomment>
        <translation>
            <numerusform>Kamu unggul %n set lawan %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 leads by %n set(s) to %2.</source>
        <extracomment>As in &quot;Ada leads by 2 sets to 1.&quot;</extracomment>
        <translation>
            <numerusform>%1 unggul %n set lawan %2.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ReviewGraph</name>
    <message>
        <source>The value over the game</source>
        <translation>Nilai posisi sepanjang permainan</translation>
    </message>
    <message>
        <source>Solid: proven</source>
        <translation>Penuh: terbukti</translation>
    </message>
    <message>
        <source>Hollow, ≈: estimate</source>
        <translation>Kosong, ≈: perkiraan</translation>
    </message>
</context>
<context>
    <name>ReviewMoments</name>
    <message>
        <source>Looking through the game… %1%</source>
        <translation>Menelaah permainan… %1%</translation>
    </message>
</context>
<context>
    <name>ReviewPanel</name>
    <message>
        <source>Try again</source>
        <translation>Coba lagi</translation>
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
        <translation>Rincian</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>Langkah sebelumnya</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>Langkah berikutnya</translation>
    </message>
    <message>
        <source>Write into the game</source>
        <extracomment>Turns a review into comments, marks and variations</extracomment>
        <translation>Tulis ke permainan</translation>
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
        <translation>Lencana baru!</translation>
    </message>
    <message>
        <source>For the second star, win without the coach, hints or undos.</source>
        <translation>Untuk bintang kedua, menanglah tanpa pelatih, petunjuk, atau urungkan langkah.</translation>
    </message>
    <message>
        <source>Win three times without help for the third star.</source>
        <translation>Menanglah tiga kali tanpa bantuan untuk bintang ketiga.</translation>
    </message>
    <message>
        <source>New for %1</source>
        <extracomment>%1 is who has earned a badge</extracomment>
        <translation>Baru untuk %1</translation>
    </message>
</context>
<context>
    <name>RoundPanel</name>
    <message>
        <source>Next round</source>
        <translation>Babak berikutnya</translation>
    </message>
    <message>
        <source>Next set</source>
        <translation>Set berikutnya</translation>
    </message>
</context>
<context>
    <name>RuleSelectionView</name>
    <message>
        <source>All files (*)</source>
        <translation>Semua berkas (*)</translation>
    </message>
    <message>
        <source>Open a rules file…</source>
        <translation>Buka berkas aturan…</translation>
    </message>
    <message>
        <source>These rules cannot be played</source>
        <translation>Aturan ini tidak bisa dimainkan</translation>
    </message>
    <message>
        <source>Rules files (*.sowgame *.toml)</source>
        <translation>Berkas aturan (*.sowgame *.toml)</translation>
    </message>
    <message>
        <source>Choose a game</source>
        <translation>Pilih permainan</translation>
    </message>
    <message>
        <source>Great games</source>
        <translation>Unggulan</translation>
    </message>
    <message>
        <source>Atlas</source>
        <translation>Atlas</translation>
    </message>
    <message>
        <source>Your own games</source>
        <translation>Permainan buatanmu</translation>
    </message>
    <message>
        <source>Find a game by any of its names</source>
        <translation>Cari permainan dengan salah satu namanya</translation>
    </message>
    <message>
        <source>No game has such a name. You can make it with “Make my own rules”.</source>
        <translation>Tidak ada permainan dengan nama itu. Kamu bisa membuatnya lewat “Buat aturanku sendiri”.</translation>
    </message>
    <message>
        <source>Games that you make, or open from a file, are kept here.</source>
        <translation>Permainan yang kamu buat, atau buka dari berkas, disimpan di sini.</translation>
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
        <translation>Tidak bisa membaca %1: %2</translation>
    </message>
    <message>
        <source>%1 is not in UTF-8. Save it again with that encoding.</source>
        <translation>%1 tidak memakai UTF-8. Simpan lagi dengan pengodean itu.</translation>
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
        <translation>Memberi biji</translation>
    </message>
    <message>
        <source>Passing</source>
        <translation>Melewatkan giliran</translation>
    </message>
    <message>
        <source>The end</source>
        <translation>Akhir permainan</translation>
    </message>
    <message>
        <source>Extra turn</source>
        <translation>Giliran tambahan</translation>
    </message>
    <message>
        <source>If your last stone lands in your own store, you move again.</source>
        <translation>Jika biji terakhirmu jatuh di lumbungmu sendiri, kamu jalan lagi.</translation>
    </message>
    <message>
        <source>No captures</source>
        <translation>Tanpa tangkapan</translation>
    </message>
    <message>
        <source>Nothing is ever captured: you fill your store by sowing.</source>
        <translation>Tidak ada biji yang ditangkap: lumbungmu diisi dengan menyebar biji.</translation>
    </message>
    <message>
        <source>While your opponent&apos;s row is empty, you must play a move that sows into it.</source>
        <translation>Selama baris lawan kosong, kamu harus memilih langkah yang menyebar biji ke sana.</translation>
    </message>
    <message>
        <source>If your row is empty you pass, and you play again once stones reach it.</source>
        <translation>Jika barismu kosong, giliranmu dilewati. Kamu bermain lagi begitu ada biji masuk ke barismu.</translation>
    </message>
    <message>
        <source>Another Ayo?</source>
        <translation>Ayo yang lain?</translation>
    </message>
    <message>
        <source>Several games are called Ayo. If you know it as the game where you capture twos and threes, choose Oware.</source>
        <translation>Ada beberapa permainan bernama Ayo. Jika Ayo yang kamu kenal menangkap lubang berisi dua atau tiga, pilih Oware.</translation>
    </message>
    <message numerus="yes">
        <source>You own the row of %n pit(s) on your side, and the store on your left.</source>
        <translation>
            <numerusform>Baris berisi %n lubang di sisimu dan lumbung di sebelah kirimu adalah milikmu.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You own the row of %n pit(s) on your side, and the store on your right.</source>
        <translation>
            <numerusform>Baris berisi %n lubang di sisimu dan lumbung di sebelah kananmu adalah milikmu.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every pit starts with %n stone(s).</source>
        <extracomment>Two lists of numbers</extracomment>
        <translation>
            <numerusform>Tiap lubang mula-mula berisi %n biji.</numerusform>
        </translation>
    </message>
    <message>
        <source>Gather more stones in your store than your opponent does.</source>
        <translation>Kumpulkan biji di lumbungmu lebih banyak daripada lawan.</translation>
    </message>
    <message>
        <source>The aim</source>
        <translation>Tujuan</translation>
    </message>
    <message>
        <source>Lift all the stones from one of your pits and drop them one by one, clockwise.</source>
        <translation>Ambil semua biji dari salah satu lubangmu, lalu jatuhkan satu per satu searah jarum jam.</translation>
    </message>
    <message>
        <source>Lift all the stones from one of your pits and drop them one by one, counter-clockwise.</source>
        <translation>Ambil semua biji dari salah satu lubangmu, lalu jatuhkan satu per satu berlawanan arah jarum jam.</translation>
    </message>
    <message>
        <source>Sow into your own store as you pass it, but never into your opponent&apos;s.</source>
        <translation>Isi lumbungmu sendiri saat melewatinya, tetapi jangan pernah mengisi lumbung lawan.</translation>
    </message>
    <message>
        <source>The stores are not sown.</source>
        <translation>Biji tidak disebar ke lumbung.</translation>
    </message>
    <message>
        <source>On a full lap, the pit you started from is sown too.</source>
        <translation>Jika sampai satu putaran penuh, lubang asal juga diisi.</translation>
    </message>
    <message>
        <source>The pit you started from is skipped for the whole move.</source>
        <translation>Lubang asal dilewati sepanjang langkah itu.</translation>
    </message>
    <message>
        <source>Sowing</source>
        <translation>Menyebar biji</translation>
    </message>
    <message>
        <source>If your last stone lands in a pit that already holds stones, on either side, lift that pit and sow on, until a last stone lands in an empty pit.</source>
        <translation>Jika biji terakhirmu jatuh di lubang yang sudah berisi, di sisi mana pun, ambil isi lubang itu dan terus sebar, sampai biji terakhir jatuh di lubang kosong.</translation>
    </message>
    <message>
        <source>A last stone in your store ends your turn.</source>
        <translation>Jika biji terakhir jatuh di lumbungmu, giliranmu berakhir.</translation>
    </message>
    <message>
        <source>Relays</source>
        <translation>Estafet</translation>
    </message>
    <message>
        <source>Capturing from an empty pit</source>
        <translation>Menangkap dari lubang kosong</translation>
    </message>
    <message>
        <source>If your move ends in an empty pit of yours, you capture the stones opposite. Your own stone stays.</source>
        <translation>Jika langkahmu berakhir di lubangmu yang kosong, kamu menangkap biji di seberangnya. Bijimu sendiri tetap di tempat.</translation>
    </message>
    <message>
        <source>If your last stone lands in an empty pit of yours and there are stones opposite, you capture them and your stone too.</source>
        <translation>Jika biji terakhirmu jatuh di lubangmu yang kosong dan di seberangnya ada biji, kamu menangkap semuanya beserta bijimu itu.</translation>
    </message>
    <message>
        <source>Empty capture</source>
        <translation>Tangkap kosong</translation>
    </message>
    <message>
        <source>Even with nothing opposite, that last stone goes to your store.</source>
        <translation>Meski lubang seberang kosong, biji terakhir itu tetap masuk ke lumbungmu.</translation>
    </message>
    <message>
        <source>Capturing twos and threes</source>
        <translation>Menangkap dua dan tiga</translation>
    </message>
    <message>
        <source>Grand slam</source>
        <translation>Sapu bersih</translation>
    </message>
    <message>
        <source>A move that would capture all your opponent&apos;s stones is forbidden. If you have no other move you play it, and it captures nothing.</source>
        <translation>Langkah yang akan menangkap semua biji lawan dilarang. Jika tidak ada langkah lain, kamu tetap memainkannya, tetapi tidak menangkap apa pun.</translation>
    </message>
    <message>
        <source>A move that would capture all your opponent&apos;s stones is allowed, but it captures nothing.</source>
        <translation>Langkah yang akan menangkap semua biji lawan diperbolehkan, tetapi tidak menangkap apa pun.</translation>
    </message>
    <message>
        <source>Capturing even pits</source>
        <translation>Menangkap lubang genap</translation>
    </message>
    <message>
        <source>If your last stone makes a pit of your opponent&apos;s even, you capture that pit.</source>
        <translation>Jika biji terakhirmu membuat isi lubang lawan menjadi genap, kamu menangkap isi lubang itu.</translation>
    </message>
    <message>
        <source>The tuzdyk</source>
        <translation>Tuzdyk</translation>
    </message>
    <message>
        <source>If your last stone makes exactly three in a pit of your opponent&apos;s, you capture them and the pit becomes your tuzdyk: every stone sown there goes to your store. You can have only one. It cannot be the last pit of the row, nor have the same number as your opponent&apos;s tuzdyk; in those cases nothing is captured.</source>
        <translation>Jika biji terakhirmu membuat isi lubang lawan menjadi tepat tiga, kamu menangkap ketiganya dan lubang itu menjadi tuzdykmu: setiap biji yang disebar ke sana masuk ke lumbungmu. Kamu hanya boleh punya satu. Tuzdyk tidak boleh berada di lubang terakhir baris atau bernomor sama dengan tuzdyk lawan; dalam semua keadaan itu tidak ada yang ditangkap.</translation>
    </message>
    <message>
        <source>The game ends as soon as either row is empty.</source>
        <translation>Permainan berakhir begitu salah satu baris kosong.</translation>
    </message>
    <message>
        <source>The game ends when every pit is empty.</source>
        <translation>Permainan berakhir saat semua lubang kosong.</translation>
    </message>
    <message>
        <source>The game ends when a store holds more than half of all the stones, when the player to move has no legal move, or when a position occurs for the second time.</source>
        <translation>Permainan berakhir saat satu lumbung berisi lebih dari separuh seluruh biji, saat pemain yang mendapat giliran tidak punya langkah sah, atau saat suatu posisi muncul untuk kedua kalinya.</translation>
    </message>
    <message>
        <source>The owner of the empty row takes all the stones that are left.</source>
        <translation>Pemilik baris yang kosong mengambil semua biji yang tersisa.</translation>
    </message>
    <message>
        <source>The stones left in each row go to that row&apos;s owner.</source>
        <translation>Biji yang tersisa di tiap baris menjadi milik pemilik baris itu.</translation>
    </message>
    <message>
        <source>The larger store wins, and equal stores draw.</source>
        <translation>Lumbung yang isinya lebih banyak menang; jika sama, hasilnya seri.</translation>
    </message>
    <message>
        <source>The pie rule</source>
        <translation>Aturan tukar</translation>
    </message>
    <message>
        <source>When the first player&apos;s first turn is over, the second may swap instead of sowing: the two rows and the two stores change sides, and the first player moves again. So it pays to open with a fair move, and not with the best.</source>
        <translation>Setelah giliran pertama pemain pertama selesai, pemain kedua boleh bertukar sisi alih-alih menyebar: kedua baris dan kedua lumbung ditukar, lalu pemain pertama melangkah lagi. Jadi, sebaiknya buka dengan langkah yang seimbang, bukan yang terbaik.</translation>
    </message>
    <message>
        <source>Sets</source>
        <translation>Set</translation>
    </message>
    <message numerus="yes">
        <source>A match has up to %n set(s), which the players open in turn. Whoever wins more of them wins the match, and it stops as soon as the other cannot catch up.</source>
        <translation>
            <numerusform>Satu laga terdiri atas paling banyak %n set, yang dibuka para pemain secara bergantian. Yang memenangkan lebih banyak set menjadi pemenang, dan laga berhenti begitu lawannya tidak bisa lagi mengejar.</numerusform>
        </translation>
    </message>
    <message>
        <source>Rounds and burnt pits</source>
        <translation>Babak dan lubang hangus</translation>
    </message>
    <message>
        <source>After a round you refill your pits from your store, beginning next to it. Pits that you cannot fill are burnt: they are passed over for that round, and nothing is captured opposite them. The player with the smaller store opens.</source>
        <translation>Setelah satu babak, kamu mengisi lagi lubangmu dari lumbung, mulai dari yang terdekat. Lubang yang tidak bisa kamu isi menjadi hangus: lubang itu dilewati selama babak itu, dan tidak ada tangkapan di seberangnya. Pemain yang isi lumbungnya lebih sedikit mulai lebih dulu.</translation>
    </message>
    <message>
        <source>The end pits of a front row are its kichwa, and the pits next to those its kimbi.</source>
        <translation>Lubang di kedua ujung baris depan disebut kichwa, dan lubang di sebelahnya disebut kimbi.</translation>
    </message>
    <message>
        <source>The square pit is your nyumba, or house.</source>
        <translation>Lubang persegi adalah nyumba, atau rumahmu.</translation>
    </message>
    <message numerus="yes">
        <source>You begin with %n stone(s) in hand.</source>
        <translation>
            <numerusform>Kamu memulai dengan %n biji di tangan.</numerusform>
        </translation>
    </message>
    <message>
        <source>Namua: bringing stones in</source>
        <translation>Namua: memasukkan biji</translation>
    </message>
    <message>
        <source>While you have stones in hand, each move begins by adding one to a front pit of yours that holds stones. If you cannot capture, lift that pit and sow it either way. Such a move is a takasa, and never captures.</source>
        <translation>Selama masih ada biji di tanganmu, tiap langkah dimulai dengan menambahkan satu biji ke lubang depanmu yang berisi. Jika tidak bisa menangkap, ambil isi lubang itu dan sebar ke kiri atau kanan. Langkah seperti ini disebut takasa, dan tidak pernah menangkap.</translation>
    </message>
    <message>
        <source>Capturing in namua</source>
        <translation>Menangkap dalam namua</translation>
    </message>
    <message>
        <source>If a front pit of yours and the pit that it faces both hold stones, you must add your stone to such a pit, and you capture the stones opposite. Sow them along your own front row, beginning in a kichwa. After a capture at a kichwa or a kimbi they enter on that side; otherwise you choose.</source>
        <translation>Jika lubang depanmu dan lubang di seberangnya sama-sama berisi, kamu harus menambahkan bijimu ke lubang seperti itu, lalu menangkap biji di seberang. Sebar biji itu di sepanjang baris depanmu, mulai dari kichwa. Setelah tangkapan di kichwa atau kimbi, biji masuk dari sisi itu; selain itu, kamu yang memilih.</translation>
    </message>
    <message>
        <source>If your last stone lands in a pit that already holds stones and captures nothing, lift that pit and sow on the same way, until a last stone lands in an empty pit.</source>
        <translation>Jika biji terakhirmu jatuh di lubang yang sudah berisi dan tidak menangkap apa pun, ambil isi lubang itu dan terus sebar ke arah yang sama, sampai biji terakhir jatuh di lubang kosong.</translation>
    </message>
    <message>
        <source>Mtaji: capturing by sowing</source>
        <translation>Mtaji: menangkap dengan menyebar</translation>
    </message>
    <message>
        <source>Capturing again</source>
        <translation>Menangkap lagi</translation>
    </message>
    <message>
        <source>Once a move has captured, every last stone in an occupied front pit that faces stones captures again. The stones enter at the kichwa that keeps the direction, but after a capture at a kichwa or a kimbi always on that side.</source>
        <translation>Setelah sebuah langkah menangkap, tiap biji terakhir yang jatuh di lubang depan yang berisi dan seberangnya juga berisi akan menangkap lagi. Biji masuk lewat kichwa yang mempertahankan arah, tetapi setelah tangkapan di kichwa atau kimbi, selalu dari sisi itu.</translation>
    </message>
    <message>
        <source>The house and the safari</source>
        <translation>Rumah dan safari</translation>
    </message>
    <message>
        <source>In namua, a move that ends in your house with six or more stones stops there. If it has captured, you may instead go on safari: lift the house and sow on. You lose the house for good when it is lifted or captured, or when you capture in mtaji.</source>
        <translation>Dalam namua, langkah yang berakhir di rumahmu yang berisi enam biji atau lebih berhenti di sana. Jika langkah itu sudah menangkap, kamu boleh memilih bersafari: ambil isi rumah dan terus sebar. Rumahmu hilang untuk seterusnya jika isinya diambil atau ditangkap, atau jika kamu menangkap dalam mtaji.</translation>
    </message>
    <message>
        <source>Limits on a takasa</source>
        <translation>Batasan takasa</translation>
    </message>
    <message>
        <source>In namua, a house of six or more can start a takasa only as your last occupied front pit, and then just two stones leave it. Once the house is lost, a single stone can start one only if no front pit has more. A kichwa that is your only occupied front pit must be sown along the front row.</source>
        <translation>Dalam namua, rumah berisi enam biji atau lebih hanya bisa memulai takasa jika menjadi satu-satunya lubang depanmu yang berisi, dan saat itu hanya dua biji yang keluar. Setelah rumah hilang, biji tunggal hanya bisa memulai takasa jika tidak ada lubang depan yang isinya lebih banyak. Kichwa yang menjadi satu-satunya lubang depanmu yang berisi harus disebar di sepanjang baris depan.</translation>
    </message>
    <message>
        <source>Takasia</source>
        <translation>Takasia</translation>
    </message>
    <message>
        <source>If your takasa in mtaji leaves your opponent no capture, and threatens exactly one pit, that pit is under takasia for one move: they cannot start from it, and a relay stops in it. A house is exempt, and so is their only occupied front pit, or their only one with two or more.</source>
        <translation>Jika takasamu dalam mtaji membuat lawan tidak bisa menangkap, dan mengancam tepat satu lubang, lubang itu terkena takasia selama satu langkah: lawan tidak bisa memulai dari sana, dan estafet berhenti di situ. Rumah dikecualikan, begitu pula satu-satunya lubang depan lawan yang berisi, atau satu-satunya yang berisi dua biji atau lebih.</translation>
    </message>
    <message>
        <source>Writing moves</source>
        <translation>Menulis langkah</translation>
    </message>
    <message>
        <source>A is South&apos;s front row and B its back row, with small letters for North, and pits count from their owner&apos;s left. A7L sows A7 to the left; for a capture in namua, L or R is the kichwa that the stones enter. A star marks a takasa, two stars a takasia, and &gt; a safari.</source>
        <translation>A adalah baris depan Selatan dan B baris belakangnya, dengan huruf kecil untuk Utara, dan lubang dihitung dari kiri pemiliknya. A7L menyebar A7 ke kiri; untuk tangkapan dalam namua, L atau R adalah kichwa tempat biji masuk. Satu bintang menandai takasa, dua bintang takasia, dan &gt; safari.</translation>
    </message>
    <message>
        <source>Which capture?</source>
        <translation>Tangkapan yang mana?</translation>
    </message>
    <message>
        <source>Of these ways to capture, only the first that applies is used.</source>
        <translation>Dari cara-cara menangkap ini, hanya cara pertama yang memenuhi syarat yang dipakai.</translation>
    </message>
    <message>
        <source>Your last stone must land on your own side.</source>
        <translation>Biji terakhirmu harus jatuh di sisimu sendiri.</translation>
    </message>
    <message>
        <source>Your last stone must land on your opponent&apos;s side.</source>
        <translation>Biji terakhirmu harus jatuh di sisi lawan.</translation>
    </message>
    <message>
        <source>Only pits on your own side are taken.</source>
        <translation>Hanya lubang di sisimu sendiri yang diambil isinya.</translation>
    </message>
    <message>
        <source>Only pits on your opponent&apos;s side are taken.</source>
        <translation>Hanya lubang di sisi lawan yang diambil isinya.</translation>
    </message>
    <message>
        <source>Whenever a stone makes exactly four in a pit, the owner of that pit takes those four at once.</source>
        <translation>Setiap kali sebuah biji membuat isi lubang tepat empat, pemilik lubang itu langsung mengambil keempatnya.</translation>
    </message>
    <message>
        <source>Whenever a stone makes exactly four in a pit, the sower takes those four at once.</source>
        <translation>Setiap kali sebuah biji membuat isi lubang tepat empat, penyebar langsung mengambil keempatnya.</translation>
    </message>
    <message>
        <source>If any other stone makes four in a pit, the owner of that pit takes them at once, whoever is sowing.</source>
        <translation>Jika biji lain membuat isi suatu lubang menjadi empat, pemilik lubang itu langsung mengambilnya, siapa pun yang sedang menyebar.</translation>
    </message>
    <message>
        <source>Whenever a stone makes exactly %1 in a pit, the owner of that pit takes those stones at once, whoever is sowing.</source>
        <translation>Setiap kali sebuah biji membuat isi lubang tepat %1, pemilik lubang itu langsung mengambil isinya, siapa pun yang sedang menyebar.</translation>
    </message>
    <message>
        <source>Whenever a stone makes exactly %1 in a pit, the sower takes those stones at once.</source>
        <translation>Setiap kali sebuah biji membuat isi lubang tepat %1, penyebar langsung mengambil isinya.</translation>
    </message>
    <message>
        <source>The last stone of a sowing does not do this.</source>
        <translation>Ini tidak berlaku untuk biji terakhir suatu sebaran.</translation>
    </message>
    <message>
        <source>Pasu: the cow</source>
        <translation>Pasu: si sapi</translation>
    </message>
    <message>
        <source>Four on the way</source>
        <translation>Empat di tengah jalan</translation>
    </message>
    <message>
        <source>Taking on the way</source>
        <translation>Mengambil di tengah jalan</translation>
    </message>
    <message>
        <source>If your last stone lands in an empty pit, and the pit that faces it holds exactly %1, you claim both.</source>
        <translation>Jika biji terakhirmu jatuh di lubang kosong, dan lubang di seberangnya berisi tepat %1 biji, kamu menguasai kedua lubang itu.</translation>
    </message>
    <message>
        <source>If your last stone makes exactly %1 in a pit, you claim that pit.</source>
        <translation>Jika biji terakhirmu membuat isi suatu lubang tepat %1, kamu menguasai lubang itu.</translation>
    </message>
    <message>
        <source>If that pit and the one before it hold %1 and %2, in either order, you claim both.</source>
        <translation>Jika lubang itu dan lubang sebelumnya berisi %1 dan %2 biji, atau sebaliknya, kamu menguasai keduanya.</translation>
    </message>
    <message>
        <source>A claimed pit is never lifted or captured, and every stone in it counts for whoever claimed it.</source>
        <translation>Lubang yang sudah dikuasai tidak pernah diambil isinya atau ditangkap, dan semua biji di dalamnya dihitung untuk pemain yang menguasainya.</translation>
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
            <numerusform>Jika biji terakhirmu jatuh di lubang yang dikuasai lawan, kamu mengambil paling banyak %n biji dari sana.</numerusform>
        </translation>
    </message>
    <message>
        <source>South can claim only %1, and North only %2.</source>
        <extracomment>Two lists of pits, by their names</extracomment>
        <translation>Selatan hanya bisa menguasai %1, dan Utara hanya %2.</translation>
    </message>
    <message>
        <source>The last pit of a row cannot be claimed.</source>
        <translation>Lubang terakhir suatu baris tidak bisa dikuasai.</translation>
    </message>
    <message numerus="yes">
        <source>Once you have claimed %n pit(s), you claim no more.</source>
        <translation>
            <numerusform>Setelah menguasai %n lubang, kamu tidak bisa menguasai lubang lain lagi.</numerusform>
        </translation>
    </message>
    <message>
        <source>You cannot claim a pit that faces a claimed one.</source>
        <translation>Kamu tidak bisa menguasai lubang yang berseberangan dengan lubang yang sudah dikuasai.</translation>
    </message>
    <message>
        <source>You cannot claim a pit if that of the same number in the other row is claimed.</source>
        <translation>Kamu tidak bisa menguasai suatu lubang jika lubang bernomor sama di baris lain sudah dikuasai.</translation>
    </message>
    <message>
        <source>Capturing twos, threes and fours</source>
        <translation>Menangkap dua, tiga, dan empat</translation>
    </message>
    <message>
        <source>If your last stone makes two, three or four in a pit of your opponent&apos;s other than their first, you capture that pit, and the unbroken run of such pits behind it.</source>
        <translation>Jika biji terakhirmu membuat isi lubang lawan, selain lubang pertamanya, menjadi dua, tiga, atau empat, kamu menangkap lubang itu beserta deretan lubang serupa yang tak terputus di belakangnya.</translation>
    </message>
    <message>
        <source>Four with the last stone</source>
        <translation>Empat dengan biji terakhir</translation>
    </message>
    <message>
        <source>If your last stone makes four in any pit, you capture those four, and your move ends.</source>
        <translation>Jika biji terakhirmu membuat isi lubang mana pun menjadi empat, kamu menangkap keempatnya, dan langkahmu berakhir.</translation>
    </message>
    <message>
        <source>Capturing across a gap</source>
        <translation>Menangkap melompati celah</translation>
    </message>
    <message>
        <source>If the next pit is empty, you capture the pit beyond it, in either row, and your move ends.</source>
        <translation>Jika lubang berikutnya kosong, kamu menangkap lubang sesudahnya, di baris mana pun, dan langkahmu berakhir.</translation>
    </message>
    <message>
        <source>Capturing in a chain</source>
        <translation>Menangkap berantai</translation>
    </message>
    <message>
        <source>Capturing a column</source>
        <translation>Menangkap satu kolom</translation>
    </message>
    <message>
        <source>If your last stone lands in an occupied front pit, and both of your opponent&apos;s pits in that column hold stones, you capture both. Sow them as if you had lifted them from the pit where that sowing began.</source>
        <translation>Jika biji terakhirmu jatuh di lubang depan yang berisi, dan kedua lubang lawan di kolom itu juga berisi, kamu menangkap keduanya. Sebar bijinya seolah-olah diambil dari lubang tempat sebaran itu dimulai.</translation>
    </message>
    <message>
        <source>If your last stone makes %1 in a pit, you capture that pit.</source>
        <extracomment>%1 is such as &quot;2 or 3&quot;</extracomment>
        <translation>Jika biji terakhirmu membuat isi suatu lubang menjadi %1, kamu menangkap isi lubang itu.</translation>
    </message>
    <message>
        <source>You capture the pit in which your last stone lands.</source>
        <translation>Kamu menangkap isi lubang tempat biji terakhirmu jatuh.</translation>
    </message>
    <message>
        <source>You capture the pit that faces your last stone.</source>
        <translation>Kamu menangkap isi lubang di seberang biji terakhirmu.</translation>
    </message>
    <message>
        <source>You capture the pit after your last stone.</source>
        <translation>Kamu menangkap isi lubang setelah biji terakhirmu.</translation>
    </message>
    <message>
        <source>If the pit after your last stone is empty, you capture the pit beyond it.</source>
        <translation>Jika lubang setelah biji terakhirmu kosong, kamu menangkap isi lubang sesudahnya.</translation>
    </message>
    <message>
        <source>That pit must hold %1.</source>
        <extracomment>%1 is such as &quot;2 or 3&quot;</extracomment>
        <translation>Lubang yang ditangkap harus berisi %1 biji.</translation>
    </message>
    <message>
        <source>Capturing</source>
        <translation>Menangkap</translation>
    </message>
    <message>
        <source>Your last stone must land in an empty pit.</source>
        <translation>Biji terakhirmu harus jatuh di lubang kosong.</translation>
    </message>
    <message>
        <source>Your last stone must land in a pit that already holds stones.</source>
        <translation>Biji terakhirmu harus jatuh di lubang yang sudah berisi.</translation>
    </message>
    <message>
        <source>The sowing must have had at least two stones.</source>
        <translation>Sebaran itu harus terdiri atas setidaknya dua biji.</translation>
    </message>
    <message>
        <source>You need a claimed pit before you can capture.</source>
        <translation>Kamu harus menguasai sebuah lubang dulu sebelum bisa menangkap.</translation>
    </message>
    <message>
        <source>A pit that has not been played yet cannot be captured.</source>
        <translation>Lubang yang belum pernah dimainkan tidak bisa ditangkap.</translation>
    </message>
    <message>
        <source>If the move has not changed your opponent&apos;s row, you capture nothing, and move again instead.</source>
        <translation>Jika langkah itu tidak mengubah baris lawan, kamu tidak menangkap apa pun, dan sebagai gantinya melangkah lagi.</translation>
    </message>
    <message>
        <source>Both of your opponent&apos;s pits in that column must hold stones.</source>
        <translation>Kedua lubang lawan di kolom itu harus berisi.</translation>
    </message>
    <message>
        <source>Your last stone must not land in your opponent&apos;s first pit.</source>
        <translation>Biji terakhirmu tidak boleh jatuh di lubang pertama lawan.</translation>
    </message>
    <message>
        <source>Then look further back in the same way, and so on for as long as you capture.</source>
        <translation>Lalu lihat lebih ke belakang dengan cara yang sama, dan begitu seterusnya selama kamu masih menangkap.</translation>
    </message>
    <message>
        <source>Then look further on in the same way, and so on for as long as you capture.</source>
        <translation>Lalu lihat lebih ke depan dengan cara yang sama, dan begitu seterusnya selama kamu masih menangkap.</translation>
    </message>
    <message numerus="yes">
        <source>Such a run takes at most %n pit(s).</source>
        <translation>
            <numerusform>Deretan seperti itu mengambil paling banyak %n lubang.</numerusform>
        </translation>
    </message>
    <message>
        <source>You capture the pit of your last stone too.</source>
        <translation>Kamu juga menangkap isi lubang tempat biji terakhirmu jatuh.</translation>
    </message>
    <message>
        <source>You capture the pit of your last stone too, even if you capture nothing else.</source>
        <translation>Kamu juga menangkap isi lubang tempat biji terakhirmu jatuh, meski tidak ada tangkapan lain.</translation>
    </message>
    <message>
        <source>You also capture the pit that faces each one taken.</source>
        <translation>Kamu juga menangkap lubang di seberang tiap lubang yang ditangkap.</translation>
    </message>
    <message>
        <source>You also capture every other such pit of your opponent&apos;s.</source>
        <translation>Kamu juga menangkap semua lubang lawan lainnya yang seperti itu.</translation>
    </message>
    <message>
        <source>After a capture</source>
        <translation>Setelah menangkap</translation>
    </message>
    <message>
        <source>A capture earns another move.</source>
        <translation>Tangkapan memberi giliran tambahan.</translation>
    </message>
    <message>
        <source>A capture earns another move, but never two in a row.</source>
        <translation>Tangkapan memberi giliran tambahan, tetapi tidak pernah dua kali berturut-turut.</translation>
    </message>
    <message>
        <source>After a capture, lift the pit of your last stone and sow on. If it is empty, lift the next pit; if that is empty too, your move ends.</source>
        <translation>Setelah menangkap, ambil isi lubang tempat biji terakhirmu jatuh dan terus sebar. Jika kosong, ambil isi lubang berikutnya; jika itu juga kosong, langkahmu berakhir.</translation>
    </message>
    <message>
        <source>Captured stones are not stored. You sow them on from the pit of your last stone.</source>
        <translation>Biji tangkapan tidak masuk ke lumbung. Kamu terus menyebarnya dari lubang tempat biji terakhirmu jatuh.</translation>
    </message>
    <message>
        <source>Captured stones are not stored. You sow them from the pit where that sowing began.</source>
        <translation>Biji tangkapan tidak masuk ke lumbung. Kamu menyebarnya dari lubang tempat sebaran itu dimulai.</translation>
    </message>
    <message>
        <source>Reversing</source>
        <translation>Berbalik arah</translation>
    </message>
    <message>
        <source>A sowing from one of the first %1 pits of your two rows may go the other way, if it then captures. That holds for the first sowing, for a relay and for captured stones. You never have to.</source>
        <translation>Sebaran dari salah satu dari %1 lubang pertama di kedua barismu boleh berbalik arah, asalkan langsung menangkap. Ini berlaku untuk sebaran pertama, estafet, dan biji tangkapan. Kamu tidak pernah wajib melakukannya.</translation>
    </message>
    <message>
        <source>A sowing from one of your four leftmost pits may go clockwise, if it then captures. That holds for the first sowing, for a relay and for captured stones. You never have to.</source>
        <translation>Sebaran dari salah satu dari empat lubang paling kirimu boleh searah jarum jam, asalkan langsung menangkap. Ini berlaku untuk sebaran pertama, estafet, dan biji tangkapan. Kamu tidak pernah wajib melakukannya.</translation>
    </message>
    <message>
        <source>Emitwe ebiri: both ends</source>
        <translation>Emitwe ebiri: kedua ujung</translation>
    </message>
    <message>
        <source>If you capture at both ends of the board in one move, you win at once.</source>
        <translation>Jika kamu menangkap di kedua ujung papan dalam satu langkah, kamu langsung menang.</translation>
    </message>
    <message>
        <source>You may capture all your opponent&apos;s stones, and then you move again.</source>
        <translation>Kamu boleh menangkap semua biji lawan, dan setelah itu kamu melangkah lagi.</translation>
    </message>
    <message>
        <source>You may capture all your opponent&apos;s stones. You then move again, and must sow into their row.</source>
        <translation>Kamu boleh menangkap semua biji lawan. Setelah itu kamu melangkah lagi, dan harus menyebar ke barisnya.</translation>
    </message>
    <message>
        <source>A move that would capture all your opponent&apos;s stones is forbidden.</source>
        <translation>Langkah yang akan menangkap semua biji lawan dilarang.</translation>
    </message>
    <message>
        <source>The mandarins</source>
        <translation>Mandarin</translation>
    </message>
    <message>
        <source>A young mandarin (quan non), whose square holds fewer than %1, cannot be captured.</source>
        <translation>Mandarin muda (quan non), yang petaknya berisi kurang dari %1 biji, tidak bisa ditangkap.</translation>
    </message>
    <message>
        <source>Seeding</source>
        <translation>Isi ulang</translation>
    </message>
    <message numerus="yes">
        <source>While your opponent&apos;s row is empty, you must sow at least %n stone(s) into it, or else as many as you can.</source>
        <translation>
            <numerusform>Selama baris lawan kosong, kamu harus menyebar setidaknya %n biji ke sana, atau sebanyak yang kamu bisa.</numerusform>
        </translation>
    </message>
    <message>
        <source>While your opponent&apos;s row is empty, you must play a move that leaves a stone in it.</source>
        <translation>Selama baris lawan kosong, kamu harus memainkan langkah yang meninggalkan biji di sana.</translation>
    </message>
    <message>
        <source>If you cannot, you may play any move.</source>
        <translation>Jika tidak bisa, kamu boleh memainkan langkah apa saja.</translation>
    </message>
    <message>
        <source>If you cannot, your opponent takes all the stones that are left.</source>
        <translation>Jika tidak bisa, lawan mengambil semua biji yang tersisa.</translation>
    </message>
    <message>
        <source>If you have no legal move, you pass.</source>
        <translation>Jika tidak punya langkah sah, giliranmu dilewati.</translation>
    </message>
    <message numerus="yes">
        <source>A match has up to %n set(s), and whoever wins more of them wins the match.</source>
        <translation>
            <numerusform>Satu laga terdiri atas paling banyak %n set, dan yang memenangkan lebih banyak set menjadi pemenang laga.</numerusform>
        </translation>
    </message>
    <message>
        <source>Winning pits</source>
        <translation>Merebut lubang</translation>
    </message>
    <message>
        <source>In the next round, the winner owns a pit for every four stones won, and for three that are over, reaching on into the other row. Every pit is filled with four again, and the players open in turn.</source>
        <translation>Di babak berikutnya, pemenang memiliki satu lubang untuk tiap empat biji yang diraih, dan satu lagi jika tersisa tiga, berlanjut sampai ke baris lawan. Tiap lubang diisi empat biji lagi, dan pemain membuka babak secara bergantian.</translation>
    </message>
    <message>
        <source>In the next round every pit is filled again. The winner owns a pit for each pitful of stones won, reaching on into the other row.</source>
        <translation>Di babak berikutnya semua lubang diisi lagi. Pemenang memiliki lubang sebanyak yang bisa diisi penuh dengan biji yang diraihnya, berlanjut sampai ke baris lawan.</translation>
    </message>
    <message>
        <source>More than half a pitful counts as one.</source>
        <translation>Lebih dari separuh isi satu lubang dihitung satu lubang.</translation>
    </message>
    <message>
        <source>Closed pits</source>
        <translation>Lubang yang ditutup</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Babak</translation>
    </message>
    <message>
        <source>After a round you refill your pits from your store, beginning with your last pit.</source>
        <translation>Setelah satu babak, kamu mengisi lagi lubangmu dari lumbung, mulai dari lubang terakhirmu.</translation>
    </message>
    <message>
        <source>After a round you refill your pits from your store, beginning with your first pit.</source>
        <translation>Setelah satu babak, kamu mengisi lagi lubangmu dari lumbung, mulai dari lubang pertamamu.</translation>
    </message>
    <message>
        <source>Pits that you cannot fill are closed, and are passed over for that round.</source>
        <translation>Lubang yang tidak bisa kamu isi ditutup, dan dilewati selama babak itu.</translation>
    </message>
    <message>
        <source>The loser opens the next round.</source>
        <translation>Yang kalah membuka babak berikutnya.</translation>
    </message>
    <message>
        <source>The winner opens the next round.</source>
        <translation>Yang menang membuka babak berikutnya.</translation>
    </message>
    <message>
        <source>Whoever moved last opens the next round.</source>
        <translation>Yang terakhir melangkah membuka babak berikutnya.</translation>
    </message>
    <message>
        <source>The players open in turn.</source>
        <translation>Pemain membuka babak secara bergantian.</translation>
    </message>
    <message>
        <source>Whoever takes the last four but one takes the last four too.</source>
        <translation>Yang mengambil empat biji kedua dari akhir juga mendapat empat biji terakhir.</translation>
    </message>
    <message>
        <source>When a capture leaves only %1 or fewer in play, whoever made it takes those too.</source>
        <translation>Jika setelah tangkapan hanya tersisa %1 biji atau kurang yang masih dimainkan, pemain yang menangkap mengambil biji itu juga.</translation>
    </message>
    <message>
        <source>When only %1 or fewer are left in play, whoever has just moved takes them.</source>
        <translation>Jika hanya tersisa %1 biji atau kurang yang masih dimainkan, pemain yang baru melangkah mengambilnya.</translation>
    </message>
    <message>
        <source>When only %1 or fewer are left in play, whoever opened takes them.</source>
        <translation>Jika hanya tersisa %1 biji atau kurang yang masih dimainkan, pemain yang melangkah pertama mengambilnya.</translation>
    </message>
    <message>
        <source>The game ends when a store holds 40 stones, when fewer than ten are in play, when the player to move has no legal move, or when a position occurs for the second time.</source>
        <translation>Permainan berakhir saat satu lumbung berisi 40 biji, saat biji yang masih dimainkan kurang dari sepuluh, saat pemain yang mendapat giliran tidak punya langkah sah, atau saat suatu posisi muncul untuk kedua kalinya.</translation>
    </message>
    <message>
        <source>A round ends when the player to move has no legal move, or when a position occurs for the second time.</source>
        <translation>Babak berakhir saat pemain yang mendapat giliran tidak punya langkah sah, atau saat suatu posisi muncul untuk kedua kalinya.</translation>
    </message>
    <message>
        <source>Play ends when both mandarin squares are empty.</source>
        <translation>Permainan berakhir saat kedua petak mandarin kosong.</translation>
    </message>
    <message>
        <source>Play ends when a player has won more than half of all the stones.</source>
        <translation>Permainan berakhir saat seorang pemain meraih lebih dari separuh seluruh biji.</translation>
    </message>
    <message>
        <source>Play ends when a player has won %1 or more.</source>
        <translation>Permainan berakhir saat seorang pemain meraih %1 biji atau lebih.</translation>
    </message>
    <message>
        <source>Play ends when the pits hold %1 or fewer in all.</source>
        <translation>Permainan berakhir saat isi semua lubang berjumlah %1 biji atau kurang.</translation>
    </message>
    <message>
        <source>Play ends when either row is empty.</source>
        <translation>Permainan berakhir saat salah satu baris kosong.</translation>
    </message>
    <message>
        <source>Play ends when neither player has a legal move.</source>
        <translation>Permainan berakhir saat kedua pemain tidak punya langkah sah.</translation>
    </message>
    <message>
        <source>Play ends when the player to move has no legal move.</source>
        <translation>Permainan berakhir saat pemain yang mendapat giliran tidak punya langkah sah.</translation>
    </message>
    <message>
        <source>It also ends when neither player has a legal move.</source>
        <translation>Permainan juga berakhir saat kedua pemain tidak punya langkah sah.</translation>
    </message>
    <message>
        <source>It also ends when the player to move has no legal move.</source>
        <translation>Permainan juga berakhir saat pemain yang mendapat giliran tidak punya langkah sah.</translation>
    </message>
    <message>
        <source>A position that occurs for the second time ends it too.</source>
        <translation>Posisi yang muncul untuk kedua kalinya juga mengakhirinya.</translation>
    </message>
    <message>
        <source>A position that occurs for the third time ends it too.</source>
        <translation>Posisi yang muncul untuk ketiga kalinya juga mengakhirinya.</translation>
    </message>
    <message>
        <source>The stones that are left count for nobody.</source>
        <translation>Biji yang tersisa tidak dihitung untuk siapa pun.</translation>
    </message>
    <message>
        <source>Whoever moved last takes the stones that are left.</source>
        <translation>Yang terakhir melangkah mengambil biji yang tersisa.</translation>
    </message>
    <message>
        <source>The players share the stones that are left.</source>
        <translation>Biji yang tersisa dibagi dua di antara para pemain.</translation>
    </message>
    <message>
        <source>It takes a lead of %1 to win, and anything closer is a draw.</source>
        <translation>Perlu unggul setidaknya %1 untuk menang; jika selisihnya lebih kecil, hasilnya seri.</translation>
    </message>
    <message numerus="yes">
        <source>The game ends after %n round(s), or sooner if a player is left without a pit. The larger store at the end of the last round wins.</source>
        <translation>
            <numerusform>Permainan berakhir setelah %n babak, atau lebih cepat jika ada pemain yang tidak punya lubang lagi. Lumbung yang isinya lebih banyak di akhir babak terakhir menang.</numerusform>
        </translation>
    </message>
    <message>
        <source>It takes 40 stones to win, and anything closer is a draw.</source>
        <translation>Perlu 40 biji untuk menang; jika tidak ada yang mencapainya, hasilnya seri.</translation>
    </message>
    <message>
        <source>When a move leaves a row empty, the owner of that row wins.</source>
        <translation>Jika suatu langkah membuat sebuah baris kosong, pemilik baris itu menang.</translation>
    </message>
    <message>
        <source>When a move leaves a row empty, the owner of that row loses.</source>
        <translation>Jika suatu langkah membuat sebuah baris kosong, pemilik baris itu kalah.</translation>
    </message>
    <message>
        <source>You lose when your front row is empty, or when you have no legal move.</source>
        <translation>Kamu kalah jika baris depanmu kosong, atau jika tidak punya langkah sah.</translation>
    </message>
    <message>
        <source>If neither player has a legal move, the one whose turn it is loses.</source>
        <translation>Jika kedua pemain tidak punya langkah sah, yang sedang mendapat giliran kalah.</translation>
    </message>
    <message>
        <source>You lose when you have no legal move.</source>
        <translation>Kamu kalah jika tidak punya langkah sah.</translation>
    </message>
    <message>
        <source>A position that occurs for the second time is a draw.</source>
        <translation>Posisi yang muncul untuk kedua kalinya berarti seri.</translation>
    </message>
    <message>
        <source>A position that occurs for the third time is a draw.</source>
        <translation>Posisi yang muncul untuk ketiga kalinya berarti seri.</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <extracomment>Numbers of stones, as in &quot;2, 3 or 4&quot;</extracomment>
        <translation>%1 atau %2</translation>
    </message>
    <message>
        <source>A move that would never stop is not allowed.</source>
        <translation>Langkah yang tidak akan pernah berhenti tidak diperbolehkan.</translation>
    </message>
    <message>
        <source>You own the two rows on your side, with %1 stones, and sow only round those. Capture until your opponent has no move. Players may first arrange their own stones as they like; such a game is not rated.</source>
        <translation>Dua baris di sisimu, dengan %1 biji, adalah milikmu, dan kamu hanya menyebar mengelilingi keduanya. Tangkap terus sampai lawan tidak bisa melangkah. Pemain boleh menyusun bijinya sesuka hati lebih dulu; permainan seperti itu tidak memengaruhi rating.</translation>
    </message>
    <message>
        <source>The two rows on your side are yours, and you sow only round those.</source>
        <translation>Dua baris di sisimu adalah milikmu, dan kamu hanya menyebar mengitari keduanya.</translation>
    </message>
    <message numerus="yes">
        <source>You own the row of %n pit(s) on your side.</source>
        <translation>
            <numerusform>Baris berisi %n lubang di sisimu adalah milikmu.</numerusform>
        </translation>
    </message>
    <message>
        <source>At the start, South&apos;s pits hold %1, and North&apos;s %2.</source>
        <translation>Mula-mula, lubang-lubang Selatan berisi %1, dan lubang-lubang Utara berisi %2.</translation>
    </message>
    <message>
        <source>The two half-moons are the mandarin squares, and belong to nobody. Gather more than your opponent does: a stone (dân) counts one, and a mandarin (quan) %1.</source>
        <translation>Dua setengah lingkaran adalah petak mandarin, dan bukan milik siapa pun. Kumpulkan lebih banyak daripada lawan: satu biji (dân) bernilai satu, dan satu mandarin (quan) bernilai %1.</translation>
    </message>
    <message>
        <source>Be the first to empty your own row.</source>
        <translation>Jadilah yang pertama mengosongkan barismu sendiri.</translation>
    </message>
    <message>
        <source>Leave your opponent without a move.</source>
        <translation>Buat lawan tidak bisa melangkah.</translation>
    </message>
    <message>
        <source>Lift all the stones from one of your pits and drop them one by one, whichever way you choose.</source>
        <translation>Ambil semua biji dari salah satu lubangmu, lalu jatuhkan satu per satu ke arah yang kamu pilih.</translation>
    </message>
    <message>
        <source>Lift all the stones from one of your pits and drop them one by one, towards the nearer end of your row. A middle pit goes either way.</source>
        <translation>Ambil semua biji dari salah satu lubangmu, lalu jatuhkan satu per satu ke arah ujung barismu yang lebih dekat. Lubang tengah boleh ke arah mana pun.</translation>
    </message>
    <message>
        <source>The mandarin squares are sown too.</source>
        <translation>Petak mandarin juga diisi saat menyebar.</translation>
    </message>
    <message>
        <source>A long sowing</source>
        <translation>Sebaran panjang</translation>
    </message>
    <message>
        <source>The first %1 stones go round the board, and any more go only along your opponent&apos;s row. If the last of those lands in their first pit, you capture just that stone.</source>
        <translation>%1 biji pertama disebar mengelilingi papan, dan selebihnya hanya di sepanjang baris lawan. Jika yang terakhir dari kelebihan itu jatuh di lubang pertama lawan, kamu menangkap biji itu saja.</translation>
    </message>
    <message>
        <source>The first stone goes back into the pit you lifted.</source>
        <translation>Biji pertama kembali ke lubang asal.</translation>
    </message>
    <message>
        <source>Each sowing passes over the pit that it came from.</source>
        <translation>Tiap sebaran melewati lubang asalnya tanpa mengisinya.</translation>
    </message>
    <message>
        <source>A pit of your opponent&apos;s that holds two is passed over, except in the first move.</source>
        <translation>Lubang lawan yang berisi dua biji dilewati, kecuali pada langkah pertama.</translation>
    </message>
    <message>
        <source>Pits that your opponent has claimed are passed over.</source>
        <translation>Lubang yang dikuasai lawan dilewati.</translation>
    </message>
    <message>
        <source>Either player may lift any pit.</source>
        <translation>Kedua pemain boleh mengambil isi lubang mana pun.</translation>
    </message>
    <message numerus="yes">
        <source>A pit needs at least %n stone(s) to be played.</source>
        <translation>
            <numerusform>Lubang harus berisi setidaknya %n biji agar bisa dimainkan.</numerusform>
        </translation>
    </message>
    <message>
        <source>A single stone may be played only when you have no pit of two or more.</source>
        <translation>Biji tunggal hanya boleh dimainkan jika kamu tidak punya lubang berisi dua biji atau lebih.</translation>
    </message>
    <message>
        <source>A pit that holds exactly %1 may be played only when you have no other.</source>
        <translation>Lubang yang berisi tepat %1 biji hanya boleh dimainkan jika kamu tidak punya pilihan lain.</translation>
    </message>
    <message>
        <source>A single stone may be played only into an empty pit.</source>
        <translation>Biji tunggal hanya boleh dimainkan ke lubang kosong.</translation>
    </message>
    <message>
        <source>A sowing that stays on your side must end in an empty pit.</source>
        <translation>Sebaran yang tidak keluar dari sisimu harus berakhir di lubang kosong.</translation>
    </message>
    <message>
        <source>Your last pit cannot be played while it holds %1 or fewer, unless you have no other move; those stones then go to your opponent&apos;s store.</source>
        <translation>Lubang terakhirmu tidak bisa dimainkan selama berisi %1 biji atau kurang, kecuali jika tidak ada langkah lain; biji itu lalu masuk ke lumbung lawan.</translation>
    </message>
    <message>
        <source>A single stone that has just been played into an empty pit of the other row cannot be lifted on the next move.</source>
        <translation>Biji tunggal yang baru saja dimainkan ke lubang kosong di baris lain tidak boleh diambil pada langkah berikutnya.</translation>
    </message>
    <message>
        <source>You must play each of your pits once before you play any of them again.</source>
        <translation>Kamu harus memainkan tiap lubangmu satu kali sebelum boleh memainkan salah satunya lagi.</translation>
    </message>
    <message>
        <source>The first move sows nothing. The chosen pit keeps its stones, and going on from it the other pits lose one and gain one by turns. The pit that faces it gains the last.</source>
        <translation>Langkah pertama tidak menyebar apa pun. Biji di lubang yang dipilih tetap di sana, dan mulai dari lubang sesudahnya, lubang-lubang lain bergantian berkurang satu dan bertambah satu. Lubang di seberangnya mendapat biji yang terakhir.</translation>
    </message>
    <message numerus="yes">
        <source>The first move must be from the last %n pit(s) of the row.</source>
        <translation>
            <numerusform>Langkah pertama harus dari %n lubang terakhir di baris itu.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Nothing is captured in the first %n move(s), counting those of both players.</source>
        <translation>
            <numerusform>Tidak ada tangkapan dalam %n langkah pertama, dihitung dari langkah kedua belah pihak.</numerusform>
        </translation>
    </message>
    <message>
        <source>The opening</source>
        <translation>Pembukaan</translation>
    </message>
    <message>
        <source>After your last stone, look at the next pit. If it holds stones, lift it and sow on.</source>
        <translation>Setelah biji terakhirmu jatuh, lihat lubang berikutnya. Jika berisi, ambil isinya dan terus sebar.</translation>
    </message>
    <message>
        <source>If it is an occupied mandarin square, your move ends.</source>
        <translation>Jika itu petak mandarin yang berisi, langkahmu berakhir.</translation>
    </message>
    <message>
        <source>If your last stone lands in a pit that already holds stones and captures nothing, lift that pit and sow it the other way, until a last stone lands in an empty pit.</source>
        <translation>Jika biji terakhirmu jatuh di lubang yang sudah berisi dan tidak menangkap apa pun, ambil isi lubang itu dan sebar ke arah sebaliknya, sampai biji terakhir jatuh di lubang kosong.</translation>
    </message>
    <message>
        <source>You sow on only if your last stone makes %1.</source>
        <extracomment>%1 is such as &quot;2 or 4&quot;</extracomment>
        <translation>Kamu terus menyebar hanya jika biji terakhirmu membuat isi lubang menjadi %1.</translation>
    </message>
    <message>
        <source>A is South&apos;s front row and B its back row, with small letters for North, and pits count from their owner&apos;s left. A2r1 plays A2, and reverses the first sowing of the move.</source>
        <translation>A adalah baris depan Selatan dan B baris belakangnya, dengan huruf kecil untuk Utara, dan lubang dihitung dari kiri pemiliknya. A2r1 memainkan A2, dan membalik arah sebaran pertama langkah itu.</translation>
    </message>
    <message>
        <source>A is South&apos;s front row and B its back row, with small letters for North, and pits count from their owner&apos;s left.</source>
        <translation>A adalah baris depan Selatan dan B baris belakangnya, dengan huruf kecil untuk Utara, dan lubang dihitung dari kiri pemiliknya.</translation>
    </message>
    <message>
        <source>Your last stone must land in your front row.</source>
        <translation>Biji terakhirmu harus jatuh di baris depanmu.</translation>
    </message>
    <message>
        <source>You also capture your opponent&apos;s back pit in that column.</source>
        <translation>Kamu juga menangkap lubang belakang lawan di kolom itu.</translation>
    </message>
    <message>
        <source>The stones in a claimed pit go to whoever claimed it.</source>
        <translation>Biji di lubang yang sudah dikuasai menjadi milik pemain yang menguasainya.</translation>
    </message>
    <message>
        <source>Writing directions</source>
        <extracomment>%1 and %2 are the letters R and L</extracomment>
        <translation>Menulis arah</translation>
    </message>
    <message>
        <source>Where a pit can go either way, its name is followed by %1 for counter-clockwise or %2 for clockwise.</source>
        <translation>Jika sebuah lubang bisa disebar ke dua arah, namanya diikuti %1 untuk berlawanan arah jarum jam atau %2 untuk searah jarum jam.</translation>
    </message>
    <message>
        <source>You capture only after a lap: the move must have passed your store.</source>
        <translation>Kamu hanya bisa menangkap setelah satu putaran: langkah itu harus sudah melewati lumbungmu.</translation>
    </message>
    <message>
        <source>After a capture, lift the pit after the captured one, and sow on. If that is empty, your move ends.</source>
        <translation>Setelah menangkap, ambil isi lubang setelah lubang yang ditangkap, lalu terus menyebar. Jika lubang itu kosong, langkahmu berakhir.</translation>
    </message>
    <message>
        <source>A move stops at an empty square, and captures nothing beyond it.</source>
        <translation>Langkah berhenti di petak kosong, dan tidak menangkap apa pun di baliknya.</translation>
    </message>
    <message>
        <source>While your opponent&apos;s row is empty, you must play your fullest pit that reaches it.</source>
        <translation>Selama baris lawan kosong, kamu harus memainkan lubang terpenuhmu yang bijinya sampai ke sana.</translation>
    </message>
    <message>
        <source>The next round begins with both players sowing at once.</source>
        <translation>Babak berikutnya dimulai dengan kedua pemain menyebar serentak.</translation>
    </message>
    <message>
        <source>Your last pit cannot be played while it holds %1 or fewer, unless you have no other move; those stones then go to your own store.</source>
        <translation>Lubang terakhirmu tidak bisa dimainkan selama berisi %1 biji atau kurang, kecuali jika kamu tak punya langkah lain; biji itu lalu masuk ke lumbungmu sendiri.</translation>
    </message>
    <message>
        <source>It may always be played to capture.</source>
        <translation>Lubang itu selalu boleh dimainkan untuk menangkap.</translation>
    </message>
    <message>
        <source>Opening together</source>
        <translation>Pembukaan serentak</translation>
    </message>
    <message>
        <source>To begin, both players choose a pit in secret, and then sow at the same time, stone for stone. If just one ends in their store, they go on alone. If neither does, whoever stopped first moves next. If both do, or both stop at once, they choose again.</source>
        <translation>Untuk memulai, kedua pemain memilih lubang secara rahasia, lalu menyebar serentak, biji demi biji. Jika hanya satu yang berhenti di lumbungnya, ia lanjut sendiri. Jika tidak ada, yang berhenti lebih dulu mendapat giliran berikutnya. Jika keduanya berhenti di lumbung, atau berhenti bersamaan, mereka memilih lagi.</translation>
    </message>
    <message>
        <source>The first part of the game is called namua.</source>
        <translation>Bagian pertama permainan disebut namua.</translation>
    </message>
    <message>
        <source>The rest of the game is called mtaji.</source>
        <translation>Bagian selanjutnya hingga akhir permainan disebut mtaji.</translation>
    </message>
    <message>
        <source>With no stones in hand, lift a pit of two or more and sow it either way. If the last stone lands in an occupied front pit that faces stones, you capture those, and sow them from a kichwa. A pit of more than %1 stones cannot capture. You must capture if you can. Otherwise play a takasa, from the front row if possible, which never captures.</source>
        <translation>Setelah biji di tangan habis, ambil isi lubang yang berisi dua biji atau lebih dan sebar ke kiri atau kanan. Jika biji terakhir jatuh di lubang depan yang berisi dan seberangnya juga berisi, kamu menangkap biji di seberang itu dan menyebarnya dari kichwa. Langkah dari lubang berisi lebih dari %1 biji tidak bisa menangkap. Kamu harus menangkap jika bisa. Jika tidak, mainkan takasa, sebisa mungkin dari baris depan; takasa tidak pernah menangkap.</translation>
    </message>
    <message numerus="yes">
        <source>You own the row of %n pit(s) on your side, and the nearer of the two long stores in the middle.</source>
        <translation>
            <numerusform>Baris berisi %n lubang di sisimu adalah milikmu, begitu juga yang lebih dekat dari dua lumbung panjang di tengah.</numerusform>
        </translation>
    </message>
    <message>
        <source>Each move adds one stone from your hand to a front pit. If that captures nothing, you pick up the pit and sow it.</source>
        <translation>Tiap langkah menambahkan satu biji dari tanganmu ke lubang depan. Jika tidak ada yang tertangkap, kamu mengambil isi lubang itu dan menyebarnya.</translation>
    </message>
    <message>
        <source>Add your stone to a pit that faces other stones, and you capture them. They are sown into your front row, from one end.</source>
        <translation>Tambahkan bijimu ke lubang yang berhadapan dengan biji lain, dan kamu menangkapnya. Hasil tangkapan disebar ke baris depanmu, dari salah satu ujung.</translation>
    </message>
    <message>
        <source>When the last stone joins others, pick them all up and keep sowing. Stop when it lands in an empty pit.</source>
        <translation>Jika biji terakhir jatuh di lubang berisi, ambil semuanya dan terus sebar. Berhentilah saat biji terakhir jatuh di lubang kosong.</translation>
    </message>
    <message>
        <source>Sow a pit of two or more. If the last stone joins others in your front row, you capture the stones that face it.</source>
        <translation>Sebar lubang berisi dua biji atau lebih. Jika biji terakhir jatuh di lubang berisi di baris depanmu, kamu menangkap biji di seberangnya.</translation>
    </message>
    <message>
        <source>A move that has captured can capture again, each time its last stone joins a front pit that faces stones.</source>
        <translation>Langkah yang sudah menangkap bisa menangkap lagi, tiap kali biji terakhirnya jatuh di lubang depan yang berisi dan berhadapan dengan biji lain.</translation>
    </message>
    <message>
        <source>A move that has captured may stop in your square pit, the house. Or it may pick up the house and go on.</source>
        <translation>Langkah yang sudah menangkap boleh berhenti di lubang persegimu, yaitu rumah. Boleh juga mengambil isi rumah dan terus berjalan.</translation>
    </message>
    <message>
        <source>One pit is about to be captured, and its owner may not move its stones away this turn.</source>
        <translation>Satu lubang akan segera ditangkap, dan pemiliknya tidak boleh memindahkan bijinya pada giliran ini.</translation>
    </message>
    <message>
        <source>If your last stone makes two or three in a pit on your opponent&apos;s side, you capture them. If the pit before it has two or three, you take those too, and so on along that row.</source>
        <translation>Jika biji terakhirmu membuat isi lubang di sisi lawan menjadi dua atau tiga, kamu menangkapnya. Jika lubang sebelumnya berisi dua atau tiga, kamu mengambilnya juga, dan begitu seterusnya di baris itu.</translation>
    </message>
    <message>
        <source>If your last stone makes two or three in a pit of your opponent&apos;s, you capture that pit, and the unbroken run of twos and threes behind it in that row.</source>
        <translation>Jika biji terakhirmu membuat isi lubang lawan menjadi dua atau tiga, kamu menangkap isi lubang itu, beserta deretan tak terputus lubang berisi dua atau tiga di belakangnya pada baris itu.</translation>
    </message>
    <message>
        <source>You own the two rows on your side. You win by emptying your opponent&apos;s front row, or by leaving them without a move.</source>
        <translation>Dua baris di sisimu adalah milikmu. Kamu menang jika mengosongkan baris depan lawan, atau membuat lawan tidak bisa melangkah.</translation>
    </message>
    <message>
        <source>Your front row is the one nearer your opponent. To sow is to drop stones one by one round your own two rows, in either direction.</source>
        <translation>Baris depanmu adalah baris yang lebih dekat ke lawan. Menyebar berarti menjatuhkan biji satu per satu mengelilingi kedua barismu, ke arah mana pun.</translation>
    </message>
    <message>
        <source>When your last stone lands on your opponent&apos;s side, count that pit. If it holds 2, 4, 6 or another even number, you take them all.</source>
        <translation>Saat biji terakhirmu jatuh di sisi lawan, hitung isi lubang itu. Jika isinya 2, 4, 6, atau bilangan genap lain, kamu mengambil semuanya.</translation>
    </message>
    <message>
        <source>If the pit after your last stone is empty, you capture all that is in the pit beyond it.</source>
        <translation>Jika lubang setelah biji terakhirmu kosong, kamu menangkap semua isi lubang sesudahnya.</translation>
    </message>
    <message>
        <source>If another empty pit follows the one that you captured, you capture the pit beyond that too, and so on.</source>
        <translation>Jika setelah lubang yang kamu tangkap ada lubang kosong lagi, kamu juga menangkap isi lubang sesudahnya, dan begitu seterusnya.</translation>
    </message>
    <message>
        <source>If all your pits are empty on your turn, each gets a stone from your store. What you lack you borrow, up to 25, and your store shows the debt.</source>
        <translation>Jika semua lubangmu kosong saat giliranmu, masing-masing diisi satu biji dari lumbungmu. Kekurangannya kamu pinjam, paling banyak 25, dan utangnya tampak di lumbungmu.</translation>
    </message>
    <message numerus="yes">
        <source>You own the %n pit(s) on your side.</source>
        <translation>
            <numerusform>Kamu punya %n lubang di sisimu.</numerusform>
        </translation>
    </message>
    <message>
        <source>The big stone at each end is a mandarin, and is worth %1. You capture it just as you would the small ones.</source>
        <translation>Biji besar di tiap ujung adalah mandarin, dan bernilai %1. Kamu menangkapnya sama seperti biji kecil.</translation>
    </message>
    <message>
        <source>The first stone goes back into the pit that it came from. If that pit had only one, it moves to the next pit.</source>
        <translation>Biji pertama kembali ke lubang asalnya. Jika lubang itu hanya berisi satu, bijinya pindah ke lubang berikutnya.</translation>
    </message>
    <message>
        <source>Pick up the stones in one of your pits and sow them either way round the board, into the two half-moons too. If the pit after your last stone holds stones, pick those up and sow on. If a half-moon with something in it comes next, your move ends.</source>
        <translation>Ambil biji dari salah satu lubangmu dan sebar mengelilingi papan ke arah mana saja, termasuk ke dua setengah lingkaran. Jika lubang setelah biji terakhirmu berisi biji, ambil dan lanjutkan menyebar. Jika berikutnya adalah setengah lingkaran yang berisi, langkahmu berakhir.</translation>
    </message>
    <message>
        <source>If your opponent&apos;s row is empty, you must play a move that gives them stones.</source>
        <translation>Jika baris lawan kosong, kamu harus memainkan langkah yang memberinya biji.</translation>
    </message>
    <message>
        <source>If you cannot move, you pass.</source>
        <translation>Jika kamu tidak bisa jalan, giliranmu dilewati.</translation>
    </message>
    <message>
        <source>For the next round, the winner fills as many pits as they can with the stones they won. Those pits are theirs, even in the other row. The other player gets the rest.</source>
        <translation>Untuk babak berikutnya, pemenang mengisi sebanyak mungkin lubang dengan biji yang diraihnya. Lubang-lubang itu menjadi miliknya, walaupun ada di baris lawan. Sisanya untuk pemain yang lain.</translation>
    </message>
    <message>
        <source>Get more than half of all the stones into your store, and you win. The game also ends if a player cannot move, or if play goes round in a circle and comes back to where it was before.</source>
        <translation>Kumpulkan lebih dari separuh seluruh biji di lumbungmu, dan kamu menang. Permainan juga berakhir jika seorang pemain tidak bisa jalan, atau jika permainan hanya berputar-putar dan kembali ke keadaan sebelumnya.</translation>
    </message>
    <message>
        <source>The game ends when a store holds 40 stones, or when fewer than ten are in play. It also ends if a player cannot move, or if play goes round in a circle and comes back to where it was before.</source>
        <translation>Permainan berakhir saat satu lumbung berisi 40 biji, atau saat biji yang masih dimainkan kurang dari sepuluh. Permainan juga berakhir jika seorang pemain tidak bisa jalan, atau jika permainan hanya berputar-putar dan kembali ke keadaan sebelumnya.</translation>
    </message>
    <message>
        <source>A round ends if a player cannot move, or if play goes round in a circle and comes back to where it was before.</source>
        <translation>Babak berakhir jika seorang pemain tidak bisa jalan, atau jika permainan hanya berputar-putar dan kembali ke keadaan sebelumnya.</translation>
    </message>
    <message>
        <source>Play ends when neither player can move.</source>
        <translation>Permainan berakhir saat kedua pemain tidak bisa jalan.</translation>
    </message>
    <message>
        <source>Play ends when a player cannot move.</source>
        <translation>Permainan berakhir saat seorang pemain tidak bisa jalan.</translation>
    </message>
    <message>
        <source>It also ends when neither player can move.</source>
        <translation>Permainan juga berakhir saat kedua pemain tidak bisa jalan.</translation>
    </message>
    <message>
        <source>It also ends when a player cannot move.</source>
        <translation>Permainan juga berakhir saat seorang pemain tidak bisa jalan.</translation>
    </message>
    <message>
        <source>It ends too if play goes round in a circle and comes back to where it was before.</source>
        <translation>Permainan pun berakhir jika hanya berputar-putar dan kembali ke keadaan sebelumnya.</translation>
    </message>
    <message>
        <source>Each player then takes the stones that are left in their own row.</source>
        <translation>Lalu tiap pemain mengambil biji yang tersisa di barisnya sendiri.</translation>
    </message>
    <message>
        <source>Whoever has more stones wins. If you have the same number, it is a draw.</source>
        <translation>Yang punya biji lebih banyak menang. Jika jumlahnya sama, hasilnya seri.</translation>
    </message>
    <message>
        <source>You lose when your front row is empty, or when you cannot move.</source>
        <translation>Kamu kalah jika baris depanmu kosong, atau jika kamu tidak bisa jalan.</translation>
    </message>
    <message>
        <source>If neither player can move, the one whose turn it is loses.</source>
        <translation>Jika kedua pemain tidak bisa jalan, yang sedang mendapat giliran kalah.</translation>
    </message>
    <message>
        <source>You lose when you cannot move.</source>
        <translation>Kamu kalah jika tidak bisa jalan.</translation>
    </message>
    <message>
        <source>If play goes round in a circle and comes back to where it was before, it is a draw.</source>
        <translation>Jika permainan hanya berputar-putar dan kembali ke keadaan sebelumnya, hasilnya seri.</translation>
    </message>
    <message>
        <source>If your last stone joins other stones and captures nothing, pick them all up and keep sowing. Stop when your last stone lands in an empty pit.</source>
        <translation>Jika biji terakhirmu jatuh di lubang berisi dan tidak menangkap apa-apa, ambil semuanya dan terus sebar. Berhentilah saat biji terakhirmu jatuh di lubang kosong.</translation>
    </message>
    <message>
        <source>Pick up all the stones in one of your pits, and drop them one by one into the next pits, clockwise. That is called sowing.</source>
        <translation>Ambil semua biji dari salah satu lubangmu, lalu jatuhkan satu per satu ke lubang-lubang berikutnya, searah jarum jam. Itu namanya menyebar.</translation>
    </message>
    <message>
        <source>Pick up all the stones in one of your pits, and drop them one by one into the next pits, counter-clockwise. That is called sowing.</source>
        <translation>Ambil semua biji dari salah satu lubangmu, lalu jatuhkan satu per satu ke lubang-lubang berikutnya, berlawanan arah jarum jam. Itu namanya menyebar.</translation>
    </message>
    <message>
        <source>Skip the stores.</source>
        <translation>Lewati kedua lumbung.</translation>
    </message>
    <message>
        <source>If you get all the way round, the pit you started from gets a stone too.</source>
        <translation>Jika sampai satu putaran penuh, lubang tempat kamu mulai juga mendapat satu biji.</translation>
    </message>
    <message>
        <source>If you get all the way round, skip the pit you started from.</source>
        <translation>Jika sampai satu putaran penuh, lompati lubang tempat kamu mulai.</translation>
    </message>
    <message>
        <source>If your last stone joins other stones, on either side, pick them all up and keep sowing. Stop when your last stone lands in an empty pit.</source>
        <translation>Jika biji terakhirmu jatuh di lubang berisi, di sisi mana pun, ambil semuanya dan terus sebar. Berhentilah saat biji terakhirmu jatuh di lubang kosong.</translation>
    </message>
    <message>
        <source>A pit that is more than half filled counts as a whole one.</source>
        <translation>Lebih dari separuh isi satu lubang dihitung satu lubang.</translation>
    </message>
</context>
<context>
    <name>RulesView</name>
    <message>
        <source>Rules of %1</source>
        <translation>Aturan %1</translation>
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
        <translation>Ekspor</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Permainan</translation>
    </message>
    <message>
        <source>Game records (*.ogn *.pgn *.txt)</source>
        <translation>Catatan permainan (*.ogn *.pgn *.txt)</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Hapus</translation>
    </message>
    <message>
        <source>Select the last import</source>
        <translation>Pilih impor terakhir</translation>
    </message>
</context>
<context>
    <name>SettingsFile</name>
    <message>
        <source>Settings cannot be written to %1, so they last only until you quit.</source>
        <translation>Pengaturan tidak bisa ditulis ke %1, jadi hanya berlaku sampai kamu keluar.</translation>
    </message>
    <message>
        <source>The file of your settings had lines that Sowstone cannot use. It is kept as %1.</source>
        <translation>Berkas pengaturanmu berisi baris yang tidak bisa dipakai Sowstone. Berkas itu disimpan sebagai %1.</translation>
    </message>
</context>
<context>
    <name>SettingsView</name>
    <message>
        <source>Settings</source>
        <translation>Pengaturan</translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation>Tampilan</translation>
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
        <translation>Terang</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Kontras tinggi</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>Ukuran teks</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Layar penuh</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Papan</translation>
    </message>
    <message>
        <source>Animation speed</source>
        <translation>Kecepatan animasi</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Lambat</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Cepat</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Mati</translation>
    </message>
    <message>
        <source>Reduce motion</source>
        <translation>Kurangi gerakan</translation>
    </message>
    <message>
        <source>Stones change places without travelling. Captures are still pointed out.</source>
        <translation>Biji berpindah tanpa animasi. Tangkapan tetap ditandai.</translation>
    </message>
    <message>
        <source>Show the counts</source>
        <translation>Tampilkan jumlah biji</translation>
    </message>
    <message>
        <source>Without them you count by eye, as on a real board.</source>
        <translation>Tanpa angka, kamu menghitung sendiri seperti di papan sungguhan.</translation>
    </message>
    <message>
        <source>Turn the board</source>
        <translation>Putar papan</translation>
    </message>
    <message>
        <source>When two people play, whoever is to move has the bottom row.</source>
        <translation>Saat dua orang bermain, yang mendapat giliran ada di baris bawah.</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Suara</translation>
    </message>
    <message>
        <source>Play sounds</source>
        <translation>Bunyikan suara</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Volume</translation>
    </message>
    <message>
        <source>Default rules</source>
        <translation>Aturan bawaan</translation>
    </message>
    <message>
        <source>Preview moves</source>
        <translation>Pratinjau langkah</translation>
    </message>
    <message>
        <source>Pointing at a pit shows where its stones would go. It needs the counts.</source>
        <translation>Menunjuk lubang akan memperlihatkan ke mana bijinya jatuh. Jumlah biji harus ditampilkan.</translation>
    </message>
    <message>
        <source>%1%</source>
        <extracomment>A percentage</extracomment>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Name the pits</source>
        <translation>Tampilkan nama lubang</translation>
    </message>
    <message>
        <source>Otherwise their letters show only when they are needed.</source>
        <translation>Jika tidak, hurufnya hanya muncul saat diperlukan.</translation>
    </message>
</context>
<context>
    <name>ShareButton</name>
    <message>
        <source>Share and print</source>
        <translation>Bagikan dan cetak</translation>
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
        <translation>Suara mati.</translation>
    </message>
    <message>
        <source>Sound is on.</source>
        <translation>Suara nyala.</translation>
    </message>
    <message>
        <source>Your moves are kept in memory, and saved as soon as they can be.</source>
        <translation>Langkahmu ditampung di memori, dan akan disimpan begitu memungkinkan.</translation>
    </message>
    <message>
        <source>Your offer was declined.</source>
        <translation>Tawaranmu ditolak.</translation>
    </message>
    <message>
        <source>That game could not be opened.</source>
        <translation>Permainan itu tidak bisa dibuka.</translation>
    </message>
    <message>
        <source>You are no longer typing in a field. Press Esc to use letters as shortcuts.</source>
        <extracomment>Typing went on after a text field had lost the keyboard</extracomment>
        <translation>Kamu tidak lagi mengetik di kolom. Tekan Esc untuk memakai huruf sebagai pintasan.</translation>
    </message>
    <message>
        <source>Your games are being upgraded or rescued. You can play meanwhile.</source>
        <translation>Permainanmu sedang diperbarui atau diselamatkan. Sementara itu kamu bisa bermain.</translation>
    </message>
</context>
<context>
    <name>SideButton</name>
    <message>
        <source>The player&apos;s side</source>
        <extracomment>South or North</extracomment>
        <translation>Sisi pemain</translation>
    </message>
    <message>
        <source>Either side</source>
        <translation>Sisi mana pun</translation>
    </message>
</context>
<context>
    <name>StandingHeadings</name>
    <message>
        <source>Rank</source>
        <translation>Urutan</translation>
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
        <translation>Permainan</translation>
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
        <translation>Kalah</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Terbaik</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>Beruntun</translation>
    </message>
    <message>
        <source>Sorted from the largest</source>
        <translation>Diurutkan dari yang terbesar</translation>
    </message>
    <message>
        <source>Sorted from the smallest</source>
        <translation>Diurutkan dari yang terkecil</translation>
    </message>
</context>
<context>
    <name>StandingRow</name>
    <message>
        <source>Rank %1. Rating %2. Games: %3. Wins: %4. Draws: %5. Losses: %6. Best score: %7. Streak: %8.</source>
        <translation>Urutan %1. Rating %2. Permainan: %3. Menang: %4. Seri: %5. Kalah: %6. Skor terbaik: %7. Beruntun: %8.</translation>
    </message>
</context>
<context>
    <name>Stars</name>
    <message numerus="yes">
        <source>%n star(s) of three</source>
        <translation>
            <numerusform>%n dari tiga bintang</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>StartPosition</name>
    <message>
        <source>%1 from this position, with the bottom row to move. It will not be rated.</source>
        <translation>%1 dari posisi ini, giliran baris bawah. Tidak memengaruhi rating.</translation>
    </message>
    <message>
        <source>%1 from this position, with the top row to move. It will not be rated.</source>
        <translation>%1 dari posisi ini, giliran baris atas. Tidak memengaruhi rating.</translation>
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
        <translation>Pakai posisi awal biasa</translation>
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
        <translation>Biji</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Hasil</translation>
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
        <translation>Pindah ke lubang lain untuk panah, atau tetap di sini untuk tanda, lalu tekan D lagi.</translation>
    </message>
</context>
<context>
    <name>StudyDesk</name>
    <message>
        <source>Drag from pit to pit for an arrow, or click a pit to mark it. Once more removes it.</source>
        <translation>Seret dari lubang ke lubang untuk panah, atau klik lubang untuk menandainya. Ulangi untuk menghapus.</translation>
    </message>
    <message>
        <source>Keep these moves</source>
        <extracomment>Adds moves that were only looked at to the game</extracomment>
        <translation>Simpan langkah ini</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>Komentar</translation>
    </message>
</context>
<context>
    <name>StudySteps</name>
    <message>
        <source>Start of the game</source>
        <translation>Awal permainan</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>Langkah sebelumnya</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>Langkah berikutnya</translation>
    </message>
    <message>
        <source>Latest move</source>
        <translation>Langkah terakhir</translation>
    </message>
</context>
<context>
    <name>StudyTools</name>
    <message>
        <source>Mark this move</source>
        <extracomment>A sign such as ! or ?</extracomment>
        <translation>Tandai langkah ini</translation>
    </message>
    <message>
        <source>Brilliant</source>
        <translation>Cemerlang</translation>
    </message>
    <message>
        <source>Good move</source>
        <translation>Langkah bagus</translation>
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
        <translation>Kesalahan</translation>
    </message>
    <message>
        <source>Blunder</source>
        <translation>Kesalahan besar</translation>
    </message>
    <message>
        <source>No mark</source>
        <translation>Tanpa tanda</translation>
    </message>
    <message>
        <source>Draw arrows and marks</source>
        <translation>Gambar panah dan tanda</translation>
    </message>
    <message>
        <source>Edit the game</source>
        <translation>Sunting permainan</translation>
    </message>
    <message>
        <source>Delete the variation that is not legal</source>
        <translation>Hapus variasi yang tidak sah</translation>
    </message>
    <message>
        <source>Print no diagram here</source>
        <translation>Jangan cetak diagram di sini</translation>
    </message>
    <message>
        <source>Print a diagram here</source>
        <translation>Cetak diagram di sini</translation>
    </message>
    <message>
        <source>About this game</source>
        <translation>Tentang permainan ini</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Urungkan</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Ulangi</translation>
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
        <translation>Studi</translation>
    </message>
</context>
<context>
    <name>TablesOffer</name>
    <message>
        <source>No, thanks</source>
        <translation>Tidak, terima kasih</translation>
    </message>
</context>
<context>
    <name>TagsDialog</name>
    <message>
        <source>About this game</source>
        <translation>Tentang permainan ini</translation>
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
        <translation>menang – seri – kalah</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 lawan %2</translation>
    </message>
    <message>
        <source>Wins: %1. Draws: %2. Losses: %3.</source>
        <translation>Menang: %1. Seri: %2. Kalah: %3.</translation>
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
        <translation>%1, pilih lubang (%2-%3):</translation>
    </message>
    <message>
        <source>Type one pit, or q to quit.</source>
        <extracomment>The words undo, hint, draw and resign are commands, and stay in English</extracomment>
        <translation>Ketik satu lubang, atau q untuk keluar.</translation>
    </message>
    <message>
        <source>%2, store: %1</source>
        <translation>%2, lumbung: %1</translation>
    </message>
    <message>
        <source>%1 declines the draw.</source>
        <translation>%1 menolak tawaran seri.</translation>
    </message>
    <message>
        <source>The last moves could not be saved. Here is the game, for &quot;sowstone-cli import&quot;:</source>
        <translation>Langkah-langkah terakhir tidak bisa disimpan. Ini permainannya, untuk “sowstone-cli import”:</translation>
    </message>
    <message>
        <source>The game so far is kept.</source>
        <translation>Permainan sejauh ini tersimpan.</translation>
    </message>
    <message>
        <source>Clocks: %1, %2</source>
        <extracomment>Each player&apos;s name and time</extracomment>
        <translation>Jam: %1, %2</translation>
    </message>
    <message>
        <source>You can also type undo, hint, draw or resign.</source>
        <translation>Kamu juga bisa mengetik undo, hint, draw, atau resign.</translation>
    </message>
    <message>
        <source>There is no move to take back.</source>
        <translation>Tidak ada langkah untuk diurungkan.</translation>
    </message>
    <message>
        <source>Hint: pit %1 (%2).</source>
        <extracomment>%1 is the pit&apos;s number, %2 the move as it is written</extracomment>
        <translation>Petunjuk: lubang %1 (%2).</translation>
    </message>
    <message>
        <source>%1, do you accept a draw? (y/n)</source>
        <extracomment>The letters y and n are typed in any language</extracomment>
        <translation>%1, kamu terima tawaran seri? (y/n)</translation>
    </message>
    <message>
        <source>The game is still kept, but it will not count on the leaderboard.</source>
        <translation>Permainan tetap disimpan, tetapi tidak dihitung di papan peringkat.</translation>
    </message>
    <message>
        <source>The last moves are not saved yet. Sowstone goes on trying; press Enter to quit without them.</source>
        <translation>Langkah-langkah terakhir belum tersimpan. Sowstone terus mencoba; tekan Enter untuk keluar tanpa menyimpannya.</translation>
    </message>
    <message>
        <source>Every move is saved now.</source>
        <translation>Semua langkah kini tersimpan.</translation>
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
        <translation>Tawaranmu ditolak.</translation>
    </message>
    <message>
        <source>%1 asks to take a move back. Do you agree? (y/n)</source>
        <extracomment>The letters y and n are typed in any language</extracomment>
        <translation>%1 meminta membatalkan langkah. Setuju? (y/n)</translation>
    </message>
    <message>
        <source>The coach is off during a game with another machine.</source>
        <translation>Pelatih nonaktif selama permainan dengan komputer lain.</translation>
    </message>
    <message>
        <source>You have offered %1 a draw.</source>
        <translation>Kamu menawarkan seri kepada %1.</translation>
    </message>
    <message>
        <source>%1 has been away for a minute. Type claim to win the game, or go on waiting.</source>
        <extracomment>The word claim is a command, and stays in English</extracomment>
        <translation>%1 sudah pergi selama satu menit. Ketik claim untuk menang, atau terus menunggu.</translation>
    </message>
    <message>
        <source>Waiting half a minute, in case %1 comes back for the result.</source>
        <translation>Menunggu setengah menit, kalau-kalau %1 kembali untuk hasilnya.</translation>
    </message>
    <message>
        <source>It is your opponent&apos;s turn.</source>
        <translation>Sekarang giliran lawanmu.</translation>
    </message>
    <message>
        <source>You have asked %1 to let you take a move back.</source>
        <translation>Kamu meminta izin kepada %1 untuk membatalkan langkah.</translation>
    </message>
    <message>
        <source>If %1 stays away for a minute, you can claim the game.</source>
        <translation>Jika %1 pergi selama satu menit, kamu dapat mengklaim kemenangan.</translation>
    </message>
</context>
<context>
    <name>TerminalSetup</name>
    <message>
        <source>Choose the rules (1-%1):</source>
        <translation>Pilih aturan (1-%1):</translation>
    </message>
    <message>
        <source>Type a number from 1 to %1.</source>
        <translation>Ketik angka dari 1 sampai %1.</translation>
    </message>
    <message>
        <source>Name of the bottom player (or cpu:1 to cpu:8):</source>
        <translation>Nama pemain bawah (atau cpu:1 sampai cpu:8):</translation>
    </message>
    <message>
        <source>Name of the top player (or cpu:1 to cpu:8):</source>
        <translation>Nama pemain atas (atau cpu:1 sampai cpu:8):</translation>
    </message>
</context>
<context>
    <name>TextFile</name>
    <message>
        <source>Could not read %1: %2.</source>
        <translation>Tidak bisa membaca %1: %2.</translation>
    </message>
    <message>
        <source>%1 is larger than %2 MB.</source>
        <translation>%1 lebih besar dari %2 MB.</translation>
    </message>
    <message>
        <source>%1 is not a text file. Save it as text in UTF-8, or from a spreadsheet as CSV.</source>
        <translation>%1 bukan berkas teks. Simpan sebagai teks UTF-8, atau dari lembar kerja sebagai CSV.</translation>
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
        <translation>Buchholz: poin para lawan</translation>
    </message>
    <message>
        <source>Buchholz without the strongest and the weakest</source>
        <translation>Buchholz tanpa yang terkuat dan terlemah</translation>
    </message>
    <message>
        <source>Sonneborn-Berger: the points of those beaten</source>
        <translation>Sonneborn-Berger: poin lawan yang dikalahkan</translation>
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
        <translation>Jumlah skor setelah tiap babak</translation>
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
        <translation>Biji</translation>
    </message>
    <message>
        <source>The stones of all games, added up</source>
        <translation>Jumlah biji dari semua permainan</translation>
    </message>
</context>
<context>
    <name>TieBreakOrder</name>
    <message>
        <source>With equal points, these decide in turn:</source>
        <translation>Jika poin sama, ini menentukan secara berurutan:</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Naikkan</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Hapus</translation>
    </message>
    <message>
        <source>Add a tie-break</source>
        <translation>Tambah penentu seri</translation>
    </message>
</context>
<context>
    <name>Tournament</name>
    <message>
        <source>A tournament takes from %1 to %2 players.</source>
        <translation>Turnamen diikuti %1 sampai %2 pemain.</translation>
    </message>
    <message>
        <source>That would change who played a later game. Clear that game&apos;s result first.</source>
        <translation>Itu akan mengubah siapa yang bermain di permainan berikutnya. Hapus dahulu hasil permainan itu.</translation>
    </message>
    <message>
        <source>The tournament is over.</source>
        <translation>Turnamen sudah selesai.</translation>
    </message>
    <message>
        <source>The bracket has no free place left.</source>
        <translation>Tidak ada tempat kosong lagi di bagan.</translation>
    </message>
    <message>
        <source>A person and the computer cannot take each other&apos;s place.</source>
        <translation>Orang dan komputer tidak dapat saling menggantikan.</translation>
    </message>
    <message>
        <source>%1 is in the tournament already.</source>
        <translation>%1 sudah ada di turnamen.</translation>
    </message>
    <message>
        <source>The game of %1 in that round has begun or has a result. Clear it first.</source>
        <translation>Permainan %1 di babak itu sudah dimulai atau punya hasil. Hapus dulu.</translation>
    </message>
    <message>
        <source>Fewer than two players are there for this round.</source>
        <translation>Kurang dari dua pemain hadir di babak ini.</translation>
    </message>
    <message>
        <source>A name can have at most %1 characters.</source>
        <translation>Nama maksimal %1 karakter.</translation>
    </message>
</context>
<context>
    <name>TournamentDialogs</name>
    <message>
        <source>Add a latecomer</source>
        <translation>Tambah pemain susulan</translation>
    </message>
    <message>
        <source>A latecomer plays whoever is free in this round, or else joins in the next.</source>
        <translation>Pemain susulan melawan siapa pun yang bebas di babak ini, atau ikut di babak berikutnya.</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Tambah</translation>
    </message>
    <message>
        <source>Mark an absence…</source>
        <translation>Tandai absen…</translation>
    </message>
    <message>
        <source>Bring back</source>
        <translation>Kembalikan</translation>
    </message>
    <message>
        <source>Withdraw</source>
        <translation>Mundurkan</translation>
    </message>
    <message>
        <source>A player who withdraws loses the games that are paired but not played, and is not paired again.</source>
        <translation>Pemain yang mundur kalah dalam permainan yang sudah dipasangkan tetapi belum dimainkan, dan tidak dipasangkan lagi.</translation>
    </message>
    <message>
        <source>Rounds and tie-breaks</source>
        <translation>Babak dan penentu seri</translation>
    </message>
    <message>
        <source>The tournament is over. Other tie-breaks may change its winner.</source>
        <translation>Turnamen sudah selesai. Penentu seri lain dapat mengubah pemenangnya.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nama</translation>
    </message>
    <message>
        <source>Delete this tournament</source>
        <translation>Hapus turnamen ini</translation>
    </message>
    <message>
        <source>Its pairings are lost, and the results that were entered leave the leaderboard. The games that were played here stay under Saved games.</source>
        <translation>Pasangannya hilang, dan hasil yang diisi keluar dari papan peringkat. Yang dimainkan di sini tetap ada di Permainan tersimpan.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Hapus</translation>
    </message>
</context>
<context>
    <name>TournamentHistory</name>
    <message>
        <source>The tournament has changed in another way since, so that cannot be undone.</source>
        <translation>Turnamen sudah berubah dengan cara lain, jadi itu tidak dapat diurungkan.</translation>
    </message>
</context>
<context>
    <name>TournamentOptions</name>
    <message>
        <source>Rounds</source>
        <translation>Babak</translation>
    </message>
    <message>
        <source>Keep team-mates apart</source>
        <translation>Pisahkan rekan setim</translation>
    </message>
    <message>
        <source>Players who count for a group</source>
        <extracomment>So many of the best players of a school or a team</extracomment>
        <translation>Pemain yang dihitung per kelompok</translation>
    </message>
</context>
<context>
    <name>TournamentPapers</name>
    <message>
        <source>Round %1</source>
        <translation>Babak %1</translation>
    </message>
    <message>
        <source>Print or save</source>
        <translation>Cetak atau simpan</translation>
    </message>
    <message>
        <source>This round&apos;s pairings as PDF…</source>
        <translation>Pasangan babak ini sebagai PDF…</translation>
    </message>
    <message>
        <source>This round&apos;s result slips as PDF…</source>
        <translation>Slip hasil babak ini sebagai PDF…</translation>
    </message>
    <message>
        <source>Result slips</source>
        <translation>Slip hasil</translation>
    </message>
    <message>
        <source>Certificates as PDF…</source>
        <translation>Piagam sebagai PDF…</translation>
    </message>
    <message>
        <source>Certificates</source>
        <translation>Piagam</translation>
    </message>
    <message>
        <source>All tables as PDF…</source>
        <translation>Semua tabel sebagai PDF…</translation>
    </message>
    <message>
        <source>Save this table as CSV…</source>
        <translation>Simpan tabel ini sebagai CSV…</translation>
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
        <translation>Catatan permainan (*.ogn)</translation>
    </message>
</context>
<context>
    <name>TournamentStore</name>
    <message>
        <source>That tournament has been deleted in another window.</source>
        <translation>Turnamen itu telah dihapus di jendela lain.</translation>
    </message>
</context>
<context>
    <name>TournamentTables</name>
    <message>
        <source>Points</source>
        <translation>Poin</translation>
    </message>
    <message>
        <source>%1 (withdrawn)</source>
        <extracomment>A player who has left a tournament</extracomment>
        <translation>%1 (mundur)</translation>
    </message>
    <message>
        <source>Pairings</source>
        <translation>Pasangan</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Babak</translation>
    </message>
    <message>
        <source>Bye</source>
        <extracomment>A round without an opponent</extracomment>
        <translation>Bebas tanding</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Klasemen</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nama</translation>
    </message>
    <message>
        <source>Cross-table</source>
        <translation>Tabel silang</translation>
    </message>
    <message>
        <source>Round robin</source>
        <translation>Semua bertemu</translation>
    </message>
    <message>
        <source>Knock-out</source>
        <translation>Sistem gugur</translation>
    </message>
    <message>
        <source>Swiss</source>
        <extracomment>The Swiss system of pairing</extracomment>
        <translation>Sistem Swiss</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Selesai</translation>
    </message>
    <message>
        <source>Round %1 of %2</source>
        <translation>Babak %1 dari %2</translation>
    </message>
    <message>
        <source>Board</source>
        <extracomment>One of the numbered places at which a round&apos;s games are played</extracomment>
        <translation>Papan</translation>
    </message>
    <message>
        <source>Groups</source>
        <extracomment>Schools, classes or teams</extracomment>
        <translation>Kelompok</translation>
    </message>
    <message>
        <source>Rank</source>
        <extracomment>A player&apos;s rank among all players</extracomment>
        <translation>Urutan</translation>
    </message>
    <message>
        <source>Not paired</source>
        <translation>Tidak dipasangkan</translation>
    </message>
    <message>
        <source>Absent, ½ point</source>
        <translation>Absen, ½ poin</translation>
    </message>
    <message>
        <source>Absent</source>
        <translation>Absen</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Babak %1</translation>
    </message>
    <message>
        <source>South starts</source>
        <extracomment>The side that makes the first move</extracomment>
        <translation>Selatan mulai</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Babak</translation>
    </message>
</context>
<context>
    <name>TournamentView</name>
    <message>
        <source>Pairings</source>
        <translation>Pasangan</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Klasemen</translation>
    </message>
    <message>
        <source>Cross-table</source>
        <translation>Tabel silang</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menu</translation>
    </message>
    <message>
        <source>Take back the last pairings</source>
        <translation>Batalkan pasangan terakhir</translation>
    </message>
    <message>
        <source>Delete this tournament</source>
        <translation>Hapus turnamen ini</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Babak</translation>
    </message>
    <message>
        <source>Pair the next round</source>
        <translation>Pasangkan babak berikutnya</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>Kelompok</translation>
    </message>
    <message>
        <source>Projector</source>
        <translation>Proyektor</translation>
    </message>
    <message>
        <source>Add a latecomer…</source>
        <translation>Tambah pemain susulan…</translation>
    </message>
    <message>
        <source>Mark an absence…</source>
        <translation>Tandai absen…</translation>
    </message>
    <message>
        <source>Correct or withdraw a player</source>
        <translation>Betulkan atau mundurkan pemain</translation>
    </message>
    <message>
        <source>Rounds and tie-breaks</source>
        <translation>Babak dan penentu seri</translation>
    </message>
    <message>
        <source>Pair this round again</source>
        <translation>Pasangkan ulang babak ini</translation>
    </message>
    <message>
        <source>Projector in a second window</source>
        <translation>Proyektor di jendela kedua</translation>
    </message>
    <message>
        <source>Choose a game, or type its result: 1 if South wins, 0 if North wins, = for a draw, S for the stones.</source>
        <translation>Pilih permainan atau ketik hasilnya: 1 jika Selatan menang, 0 jika Utara, = jika seri, S untuk biji.</translation>
    </message>
    <message>
        <source>Choose a player to correct a name, mark an absence or withdraw them.</source>
        <translation>Pilih pemain untuk membetulkan nama, menandai absen, atau memundurkannya.</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Babak %1</translation>
    </message>
    <message>
        <source>Winners</source>
        <translation>Para juara</translation>
    </message>
</context>
<context>
    <name>TournamentsView</name>
    <message>
        <source>Tournaments</source>
        <translation>Turnamen</translation>
    </message>
    <message>
        <source>New tournament</source>
        <translation>Turnamen baru</translation>
    </message>
    <message>
        <source>Run a competition for a family, a class or a club. Its games are played here or on wooden boards.</source>
        <translation>Adakan pertandingan untuk keluarga, kelas, atau klub. Mainkan di sini atau di papan kayu.</translation>
    </message>
    <message>
        <source>Who will be champion?</source>
        <translation>Siapa yang akan jadi juara?</translation>
    </message>
    <message>
        <source>Open a TRF file…</source>
        <translation>Buka berkas TRF…</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Semua berkas (*)</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Tambah</translation>
    </message>
    <message>
        <source>The library has this tournament already.</source>
        <translation>Turnamen ini sudah ada di pustaka.</translation>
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
        <translation>Tebak langkah %1</translation>
    </message>
    <message>
        <source>Play it out against the computer…</source>
        <translation>Lanjutkan melawan komputer…</translation>
    </message>
    <message>
        <source>Win it against the best defence</source>
        <translation>Menangkan melawan pertahanan terbaik</translation>
    </message>
    <message>
        <source>Add to my repertoire…</source>
        <extracomment>The openings that a player has prepared</extracomment>
        <translation>Tambahkan ke repertoarku…</translation>
    </message>
    <message>
        <source>My training</source>
        <translation>Latihanku</translation>
    </message>
    <message>
        <source>Puzzles from reviewed games</source>
        <translation>Teka-teki dari permainan yang diulas</translation>
    </message>
</context>
<context>
    <name>TrainingCards</name>
    <message>
        <source>Build a repertoire</source>
        <translation>Susun repertoar</translation>
    </message>
    <message>
        <source>Play your opening on the board, and choose Train to add it.</source>
        <translation>Mainkan pembukaanmu di papan, lalu pilih Berlatih untuk menambahkannya.</translation>
    </message>
    <message>
        <source>Won endings</source>
        <translation>Babak akhir menang</translation>
    </message>
    <message>
        <source>%1: turn a won position into a win, against the best defence.</source>
        <extracomment>%1 is a game, such as Oware</extracomment>
        <translation>%1: menangkan posisi unggul melawan pertahanan terbaik.</translation>
    </message>
    <message>
        <source>Guess the moves</source>
        <translation>Tebak langkah</translation>
    </message>
    <message>
        <source>Open a saved or imported game, and choose Train.</source>
        <translation>Buka permainan tersimpan atau impor, lalu pilih Berlatih.</translation>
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
        <translation>Rating, poin, dan urutan tidak berada di kolomnya.</translation>
    </message>
    <message>
        <source>Round %1 is not an opponent, a side and a result: &quot;%2&quot;.</source>
        <translation>Babak %1 bukan lawan, sisi, dan hasil: “%2”.</translation>
    </message>
    <message>
        <source>The starting number is missing, or is another player&apos;s.</source>
        <translation>Nomor awal tidak ada, atau milik pemain lain.</translation>
    </message>
    <message>
        <source>The tie-break %1 is not known, and is left out.</source>
        <translation>Penentu seri %1 tidak dikenal, jadi dilewati.</translation>
    </message>
    <message>
        <source>These rules are not known.</source>
        <translation>Aturan ini tidak dikenal.</translation>
    </message>
    <message>
        <source>It announces %1 players, but the file has %2.</source>
        <translation>Disebutkan %1 pemain, tetapi berkas berisi %2.</translation>
    </message>
    <message>
        <source>It is not a tournament report: no line begins with 001.</source>
        <translation>Ini bukan laporan turnamen: tidak ada baris yang diawali 001.</translation>
    </message>
    <message>
        <source>Two players are called %1. The second is now %2.</source>
        <translation>Dua pemain bernama %1. Yang kedua kini %2.</translation>
    </message>
    <message>
        <source>In round %1 the opponent is number %2, who is no other player.</source>
        <translation>Di babak %1 lawannya nomor %2, yang bukan pemain lain mana pun.</translation>
    </message>
    <message>
        <source>Round %1 does not agree with the opponent&apos;s line %2.</source>
        <translation>Babak %1 tidak sesuai dengan baris lawan, baris %2.</translation>
    </message>
    <message>
        <source>It gives %1 points, but its results add up to %2, with 1 for a win or a bye.</source>
        <translation>Tertulis %1 poin, tetapi hasilnya berjumlah %2, dengan 1 untuk menang atau bebas tanding.</translation>
    </message>
    <message>
        <source>Its games do not fit a seeded bracket, so it is ranked by points.</source>
        <translation>Permainannya tidak cocok dengan bagan unggulan, jadi diurutkan menurut poin.</translation>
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
        <translation>Siapa yang main dari sini?</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Main</translation>
    </message>
    <message>
        <source>Your side</source>
        <translation>Sisimu</translation>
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
        <translation>Level</translation>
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
        <translation>Setelah jawaban terakhirmu:</translation>
    </message>
</context>
<context>
    <name>WorkshopButton</name>
    <message>
        <source>Change the rules</source>
        <translation>Ubah aturan</translation>
    </message>
</context>
<context>
    <name>WorkshopView</name>
    <message>
        <source>Make my own rules</source>
        <translation>Buat aturanku sendiri</translation>
    </message>
    <message>
        <source>Share…</source>
        <translation>Bagikan…</translation>
    </message>
    <message>
        <source>Rules files (*.sowgame *.toml)</source>
        <translation>Berkas aturan (*.sowgame *.toml)</translation>
    </message>
    <message>
        <source>Play it</source>
        <translation>Mainkan</translation>
    </message>
    <message>
        <source>Use these rules</source>
        <translation>Pakai aturan ini</translation>
    </message>
    <message>
        <source>Give your game a name</source>
        <translation>Beri nama permainanmu</translation>
    </message>
    <message>
        <source>Teach it to the computer</source>
        <translation>Ajarkan ke komputer</translation>
    </message>
    <message>
        <source>The computer knows this game</source>
        <translation>Komputer sudah paham permainan ini</translation>
    </message>
    <message>
        <source>This game has no house rules of its own. The other pages change any rule.</source>
        <translation>Permainan ini tidak punya pilihan aturan sendiri. Aturan apa pun bisa diubah di halaman lain.</translation>
    </message>
    <message>
        <source>Use these rules?</source>
        <translation>Pakai aturan ini?</translation>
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
        <translation>Giliran terbaik: %1.</translation>
    </message>
    <message>
        <source>Best turn: %1. Then: %2.</source>
        <translation>Giliran terbaik: %1. Lalu: %2.</translation>
    </message>
    <message>
        <source>The analysis has stopped.</source>
        <translation>Analisis terhenti.</translation>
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
        <translation>Sowstone lain yang berjalan telah memulihkan atau menyelamatkan permainanmu.</translation>
    </message>
    <message>
        <source>The computer has learned this game.</source>
        <translation>Komputer sudah mempelajari permainan ini.</translation>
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
        <translation>Pilih lubang di barismu.</translation>
    </message>
    <message>
        <source>Proven: with best play this is a draw.</source>
        <translation>Terbukti: jika kedua pihak bermain sempurna, hasilnya seri.</translation>
    </message>
    <message numerus="yes">
        <source>Proven: the computer wins by at least %n.</source>
        <translation>
            <numerusform>Terbukti: komputer menang dengan selisih minimal %n.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Proven: with best play you win by %n.</source>
        <translation>
            <numerusform>Terbukti: jika bermain sempurna, kamu menang dengan selisih %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>Looking at move %1 of %2.</source>
        <translation>Melihat langkah %1 dari %2.</translation>
    </message>
    <message>
        <source>Click a pit, or press Enter, to skip ahead.</source>
        <translation>Klik lubang, atau tekan Enter, untuk mempercepat.</translation>
    </message>
    <message>
        <source>Choose a pit of yours, and then a direction.</source>
        <translation>Pilih lubangmu, lalu arahnya.</translation>
    </message>
    <message>
        <source>Choose a pit in your two rows.</source>
        <translation>Pilih lubang di kedua barismu.</translation>
    </message>
    <message>
        <source>Proven: the computer wins.</source>
        <translation>Terbukti: komputer menang.</translation>
    </message>
    <message>
        <source>Proven: with best play you win.</source>
        <translation>Terbukti: jika bermain sempurna, kamu menang.</translation>
    </message>
    <message>
        <source>It is your opponent&apos;s turn.</source>
        <translation>Sekarang giliran lawanmu.</translation>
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
        <translation>%1, sekarang giliranmu.</translation>
    </message>
    <message>
        <source>Your turn.</source>
        <translation>Giliranmu.</translation>
    </message>
    <message>
        <source>Wait for %1 to move.</source>
        <translation>Tunggu %1 melangkah.</translation>
    </message>
    <message>
        <source>Your guest</source>
        <extracomment>On the empty seat of a hosted game</extracomment>
        <translation>Tamumu</translation>
    </message>
    <message>
        <source>Then move the pointer off the board, to keep it secret.</source>
        <translation>Lalu jauhkan penunjuk mouse dari papan, agar pilihanmu tetap rahasia.</translation>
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
        <translation>Tabel babak akhir di %1 tidak bisa diubah: %2. Permainan berlanjut tanpanya.</translation>
    </message>
    <message>
        <source>There is not enough memory to build the endgame tables. Play goes on without them.</source>
        <translation>Memori tidak cukup untuk menyusun tabel babak akhir. Permainan berlanjut tanpanya.</translation>
    </message>
    <message>
        <source>The endgame tables could not be built.</source>
        <translation>Tabel babak akhir tidak bisa dibuat.</translation>
    </message>
    <message>
        <source>The endgame tables could not be removed.</source>
        <translation>Tabel babak akhir tidak bisa dihapus.</translation>
    </message>
    <message>
        <source>Shall the computer study the endings of %1, to play and advise better? That takes up to a quarter of an hour and 800 MB of memory, once, and %2 of disk. You can play meanwhile.</source>
        <extracomment>%1 is a game, and %2 a size such as &quot;274 MB&quot;</extracomment>
        <translation>Mau komputer mempelajari babak akhir %1, agar bisa bermain dan memberi saran dengan lebih baik? Ini perlu hingga seperempat jam dan memori 800 MB, sekali saja, serta %2 ruang disk. Sementara itu kamu tetap bisa bermain.</translation>
    </message>
    <message>
        <source>Shall the computer study the endings of %1, to play and advise better? That takes about a minute, once, and %2 of disk. You can play meanwhile.</source>
        <extracomment>%1 is a game, and %2 a size such as &quot;274 MB&quot;</extracomment>
        <translation>Mau komputer mempelajari babak akhir %1, agar bisa bermain dan memberi saran dengan lebih baik? Ini perlu sekitar satu menit, sekali saja, dan %2 ruang disk. Sementara itu kamu tetap bisa bermain.</translation>
    </message>
    <message>
        <source>Shall the computer study the endings of %1, to play and advise perfectly? That takes about a minute, once, and %2 of disk. It then uses up to 600 MB of memory while it thinks.</source>
        <extracomment>%1 is a game, and %2 a size such as &quot;274 MB&quot;</extracomment>
        <translation>Mau komputer mempelajari babak akhir %1, agar bisa bermain dan memberi saran dengan sempurna? Ini perlu sekitar satu menit, sekali saja, dan %2 ruang disk. Setelah itu, memori hingga 600 MB dipakai selagi berpikir.</translation>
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
        <translation>Tidak ditemukan babak akhir yang menang untuk aturan ini.</translation>
    </message>
    <message>
        <source>Let me see…</source>
        <translation>Coba kulihat…</translation>
    </message>
    <message>
        <source>This is won for you. Win it against the best defence.</source>
        <translation>Posisi ini menang untukmu. Menangkan melawan pertahanan terbaik.</translation>
    </message>
    <message>
        <source>%1 keeps the win.</source>
        <translation>%1 menjaga kemenangan.</translation>
    </message>
    <message>
        <source>%1 lets the win slip. Try another move.</source>
        <translation>%1 melepas kemenangan. Coba langkah lain.</translation>
    </message>
    <message>
        <source>After %1 no win can be proved. Try another move.</source>
        <translation>Setelah %1, kemenangan tidak terbukti. Coba langkah lain.</translation>
    </message>
    <message>
        <source>You have won it. Well done!</source>
        <translation>Kamu menang. Bagus!</translation>
    </message>
    <message>
        <source>Misses: %L1</source>
        <extracomment>How many answers were wrong or given away</extracomment>
        <translation>Meleset: %L1</translation>
    </message>
    <message>
        <source>No win can be proved here. Try a later position.</source>
        <translation>Di sini kemenangan tidak terbukti. Coba posisi yang lebih akhir.</translation>
    </message>
    <message>
        <source>Yes, %1 kept the win.</source>
        <translation>Ya, %1 tadi menjaga kemenangan.</translation>
    </message>
</context>
<context>
    <name>sowstone::EngineEditor</name>
    <message>
        <source>There is already an engine called %1.</source>
        <translation>Sudah ada mesin bernama %1.</translation>
    </message>
</context>
<context>
    <name>sowstone::EntrantRoster</name>
    <message>
        <source>There are no names in that list.</source>
        <translation>Tidak ada nama dalam daftar itu.</translation>
    </message>
    <message>
        <source>%1 is in the tournament already.</source>
        <translation>%1 sudah ada di turnamen.</translation>
    </message>
    <message>
        <source>There are two players called %1. If this is another person, give a name that tells them apart.</source>
        <translation>Ada dua pemain bernama %1. Jika ini orang lain, beri nama yang membedakannya.</translation>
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
        <translation>menang %1, seri %2, kalah %3</translation>
    </message>
</context>
<context>
    <name>sowstone::FileImport</name>
    <message>
        <source>Games taken out again: %L1.</source>
        <translation>Permainan yang dikeluarkan lagi: %L1.</translation>
    </message>
    <message>
        <source>Kept for their notes: %L1.</source>
        <translation>Dipertahankan karena catatannya: %L1.</translation>
    </message>
    <message numerus="yes">
        <source>Added %Ln game(s) to your games.</source>
        <translation>
            <numerusform>%Ln permainan ditambahkan ke koleksimu.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) had been added before.</source>
        <translation>
            <numerusform>%Ln permainan sudah pernah ditambahkan.</numerusform>
        </translation>
    </message>
    <message>
        <source>Games whose names are now mended: %L1.</source>
        <translation>Permainan yang namanya sudah diperbaiki: %L1.</translation>
    </message>
    <message>
        <source>Left out as doubtful: %L1.</source>
        <translation>Dilewati karena meragukan: %L1.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) could not be opened.</source>
        <translation>
            <numerusform>%Ln permainan tidak bisa dibuka.</numerusform>
        </translation>
    </message>
    <message>
        <source>Known, but with other notes: %L1.</source>
        <extracomment>Games of a file that the library has already, with other comments or variations</extracomment>
        <translation>Sudah ada, tetapi dengan catatan lain: %L1.</translation>
    </message>
    <message>
        <source>Games whose notes were taken: %L1.</source>
        <translation>Permainan yang catatannya diambil: %L1.</translation>
    </message>
    <message>
        <source>Games whose notes are as before: %L1.</source>
        <translation>Permainan yang catatannya dipulihkan: %L1.</translation>
    </message>
</context>
<context>
    <name>sowstone::Gallery</name>
    <message>
        <source>Also called %1</source>
        <translation>Disebut juga %1</translation>
    </message>
</context>
<context>
    <name>sowstone::GameController</name>
    <message>
        <source>with the coach</source>
        <extracomment>Follows the name of a game, as in &quot;Kalah · with the coach&quot;</extracomment>
        <translation>dengan pelatih</translation>
    </message>
    <message>
        <source>family game</source>
        <extracomment>Follows the name of a game, as in &quot;Kalah · family game&quot;</extracomment>
        <translation>main keluarga</translation>
    </message>
    <message>
        <source>tournament game</source>
        <extracomment>Follows the name of a game, as in &quot;Kalah · tournament game&quot;</extracomment>
        <translation>permainan turnamen</translation>
    </message>
    <message>
        <source>rated</source>
        <extracomment>Follows the name of a game whose result will move a rating, as in &quot;Kalah · rated&quot;</extracomment>
        <translation>dengan rating</translation>
    </message>
    <message>
        <source>The coach is off during a game with another machine.</source>
        <translation>Pelatih nonaktif selama permainan dengan komputer lain.</translation>
    </message>
    <message>
        <source>The coach is off during a tournament game.</source>
        <translation>Pelatih nonaktif selama permainan turnamen.</translation>
    </message>
</context>
<context>
    <name>sowstone::GameCriteria</name>
    <message>
        <source>Name the player whose wins or losses you want.</source>
        <translation>Sebutkan pemain yang kemenangan atau kekalahannya kamu cari.</translation>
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
        <translation>Permainan sesingkat ini tidak dihitung di papan peringkat.</translation>
    </message>
    <message>
        <source>%1 has a rating of about %2.</source>
        <translation>Rating %1 sekitar %2.</translation>
    </message>
    <message>
        <source>Your rating is about %1.</source>
        <translation>Ratingmu sekitar %1.</translation>
    </message>
    <message>
        <source>Your rating is %1 (%2).</source>
        <extracomment>A rating and its change: &quot;Your rating is 1540 (+12).&quot;</extracomment>
        <translation>Ratingmu %1 (%2).</translation>
    </message>
</context>
<context>
    <name>sowstone::GameFileList</name>
    <message>
        <source>Pasted games</source>
        <translation>Permainan yang ditempel</translation>
    </message>
    <message>
        <source>%1 is not a file on this computer. Save it first, and open it from there.</source>
        <translation>%1 bukan berkas di komputer ini. Simpan dulu, lalu buka dari sana.</translation>
    </message>
</context>
<context>
    <name>sowstone::GameLearner</name>
    <message>
        <source>The computer could not learn this game.</source>
        <translation>Komputer tidak bisa mempelajari permainan ini.</translation>
    </message>
</context>
<context>
    <name>sowstone::GameList</name>
    <message>
        <source>That game has been finished or deleted in another window.</source>
        <translation>Permainan itu sudah diselesaikan atau dihapus di jendela lain.</translation>
    </message>
    <message>
        <source>All rules</source>
        <translation>Semua aturan</translation>
    </message>
</context>
<context>
    <name>sowstone::GameProfile</name>
    <message>
        <source>These rules are the MancalaGames collection&apos;s reading of that source, which we have not consulted.</source>
        <translation>Aturan ini adalah tafsiran koleksi MancalaGames atas sumber itu. Kami tidak memeriksa sumbernya sendiri.</translation>
    </message>
    <message>
        <source>No player has confirmed the rules. The people and the other names were supplied by a language model, and are unchecked.</source>
        <translation>Belum ada pemain yang memastikan aturan ini. Nama masyarakat dan nama-nama lainnya diberikan oleh model bahasa, dan belum diperiksa.</translation>
    </message>
    <message>
        <source>How it differs from %1</source>
        <extracomment>%1 is a game that the player knows</extracomment>
        <translation>Bedanya dengan %1</translation>
    </message>
    <message>
        <source>It is played just the same.</source>
        <translation>Cara mainnya sama persis.</translation>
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
        <translation>Wilayah</translation>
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
        <translation>Aturan ini bersumber dari beberapa uraian tertulis.</translation>
    </message>
</context>
<context>
    <name>sowstone::GameReview</name>
    <message>
        <source>Accuracy: %1</source>
        <translation>Akurasi: %1</translation>
    </message>
    <message>
        <source>Turning point: move %1</source>
        <translation>Titik balik: langkah %1</translation>
    </message>
    <message>
        <source>Well played: move %1</source>
        <translation>Bagus: langkah %1</translation>
    </message>
    <message>
        <source>No puzzles could be made from this game.</source>
        <translation>Teka-teki tidak bisa dibuat dari permainan ini.</translation>
    </message>
    <message>
        <source>The review could not be finished.</source>
        <translation>Ulasan tidak bisa diselesaikan.</translation>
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
        <translation>Tidak bisa dibuka</translation>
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
        <source>Imported</source>
        <translation>Diimpor</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Belum selesai</translation>
    </message>
    <message>
        <source>Unrated</source>
        <translation>Tanpa rating</translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>%Ln langkah</numerusform>
        </translation>
    </message>
    <message>
        <source>By resignation</source>
        <translation>Karena menyerah</translation>
    </message>
    <message>
        <source>On time</source>
        <extracomment>The game was won because the other player&apos;s time ran out</extracomment>
        <translation>Waktu habis</translation>
    </message>
    <message>
        <source>By agreement</source>
        <translation>Atas kesepakatan</translation>
    </message>
    <message>
        <source>%1 (remote)</source>
        <extracomment>A player at another machine</extracomment>
        <translation>%1 (jaringan)</translation>
    </message>
    <message>
        <source>Abandoned</source>
        <extracomment>The game ended because a player at another machine stayed away</extracomment>
        <translation>Ditinggalkan</translation>
    </message>
    <message>
        <source>Too short to count</source>
        <translation>Terlalu singkat, tak dihitung</translation>
    </message>
</context>
<context>
    <name>sowstone::GameSelection</name>
    <message>
        <source>Games that were finished here, or are rated and under way, are not deleted.</source>
        <translation>Permainan yang selesai di sini, atau yang berperingkat dan masih berjalan, tidak dihapus.</translation>
    </message>
</context>
<context>
    <name>sowstone::HintController</name>
    <message>
        <source>Play the pit with the bulb.</source>
        <translation>Mainkan lubang bertanda bohlam.</translation>
    </message>
    <message>
        <source>Play pit %1.</source>
        <translation>Mainkan lubang %1.</translation>
    </message>
    <message>
        <source>Swap sides.</source>
        <translation>Tukar sisi.</translation>
    </message>
    <message>
        <source>Looking deeper…</source>
        <translation>Mencari lebih dalam…</translation>
    </message>
    <message>
        <source>The search for a hint has stopped.</source>
        <translation>Pencarian petunjuk terhenti.</translation>
    </message>
    <message>
        <source>Play the pit with the bulb, and then the arrow with the bulb.</source>
        <extracomment>A light bulb marks the pit on the board, and then one of the two buttons that ask which way to sow</extracomment>
        <translation>Mainkan lubang bertanda bohlam, lalu pilih panah bertanda bohlam.</translation>
    </message>
    <message>
        <source>I have found a better move.</source>
        <translation>Aku menemukan langkah yang lebih baik.</translation>
    </message>
    <message>
        <source>Let me think…</source>
        <translation>Sebentar, kupikirkan dulu…</translation>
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
            <numerusform>%1, setelah %n langkah</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sowstone::Learning</name>
    <message>
        <source>From your games</source>
        <translation>Dari permainanmu</translation>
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
        <translation>Tunjuk sebuah lubang untuk melihat ke mana bijinya akan jatuh.</translation>
    </message>
    <message>
        <source>You win by %1 to %2, and you are ready for a real game.</source>
        <translation>Kamu menang %1 lawan %2, dan siap untuk permainan sungguhan.</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>Bagus sekali!</translation>
    </message>
    <message>
        <source>Close! That would take every stone, so it captures nothing.</source>
        <translation>Hampir! Langkah itu akan mengambil semua biji, jadi tidak menangkap apa pun.</translation>
    </message>
    <message>
        <source>A good capture, but not the one we are after.</source>
        <translation>Tangkapan bagus, tetapi bukan itu yang kita cari.</translation>
    </message>
    <message>
        <source>Not quite: your last stone landed in your store.</source>
        <translation>Belum tepat: biji terakhirmu jatuh di lumbungmu.</translation>
    </message>
    <message>
        <source>You win, and you are ready for a real game.</source>
        <translation>Kamu menang, dan siap untuk permainan sungguhan.</translation>
    </message>
    <message>
        <source>Not quite.</source>
        <translation>Belum tepat.</translation>
    </message>
    <message>
        <source>Not quite: your opponent can still capture, from the marked pit.</source>
        <translation>Belum tepat: lawan masih bisa menangkap, dari lubang yang ditandai.</translation>
    </message>
    <message numerus="yes">
        <source>Not quite: your last stone landed in the marked pit, which now holds %n.</source>
        <translation>
            <numerusform>Belum tepat: biji terakhirmu jatuh di lubang yang ditandai, yang kini berisi %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>The next steps show you how.</source>
        <translation>Tahap berikutnya menunjukkan caranya.</translation>
    </message>
    <message>
        <source>Read this rule, and go on.</source>
        <translation>Baca aturan ini, lalu lanjutkan.</translation>
    </message>
    <message>
        <source>Now try it yourself.</source>
        <translation>Sekarang coba sendiri.</translation>
    </message>
</context>
<context>
    <name>sowstone::MoveGuessing</name>
    <message>
        <source>What did %1 play here?</source>
        <translation>Apa langkah %1 di sini?</translation>
    </message>
    <message>
        <source>The game ends here.</source>
        <translation>Permainan berakhir di sini.</translation>
    </message>
    <message>
        <source>Let me see…</source>
        <translation>Coba kulihat…</translation>
    </message>
    <message>
        <source>Yes, %1 played %2.</source>
        <translation>Ya, %1 memainkan %2.</translation>
    </message>
    <message>
        <source>Your %1 is no worse.</source>
        <translation>Langkahmu %1 tidak lebih buruk.</translation>
    </message>
    <message>
        <source>Your %1 is weaker.</source>
        <extracomment>%1 is the move that was guessed</extracomment>
        <translation>Langkahmu %1 lebih lemah.</translation>
    </message>
    <message>
        <source>Points: %1 of %2.</source>
        <translation>Poin: %1 dari %2.</translation>
    </message>
    <message>
        <source>Score: %1 of %2 · Same move: %3 of %4</source>
        <extracomment>The sum so far, and how many guesses were the very move of the game</extracomment>
        <translation>Total: %1 dari %2 · Langkah sama: %3 dari %4</translation>
    </message>
    <message>
        <source>Your %1 is even better.</source>
        <translation>Langkahmu %1 malah lebih baik.</translation>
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
        <translation>Terus</translation>
    </message>
    <message>
        <source>Reverse</source>
        <translation>Berbalik</translation>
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
        <translation>Langkah ini bisa berbalik arah di %1, lalu menangkap.</translation>
    </message>
    <message>
        <source>Which way? Choose an arrow.</source>
        <translation>Ke arah mana? Pilih panah.</translation>
    </message>
    <message>
        <source>You may turn back here, and capture. Which way?</source>
        <translation>Kamu boleh berbalik di sini, lalu menangkap. Ke arah mana?</translation>
    </message>
    <message>
        <source>You end in your house. Stop there, or go on safari?</source>
        <translation>Kamu sampai di rumahmu. Berhenti di situ, atau pergi bersafari?</translation>
    </message>
</context>
<context>
    <name>sowstone::MoveRetry</name>
    <message>
        <source>Find the best move.</source>
        <translation>Temukan langkah terbaik.</translation>
    </message>
    <message>
        <source>Let me see…</source>
        <translation>Coba kulihat…</translation>
    </message>
    <message>
        <source>Yes, that is a best move!</source>
        <translation>Ya, itu langkah terbaik!</translation>
    </message>
    <message>
        <source>That is the move from the game. Look for another.</source>
        <translation>Itu langkah yang dimainkan tadi. Cari yang lain.</translation>
    </message>
    <message>
        <source>Better than in the game, but there is a better move still.</source>
        <translation>Lebih baik daripada di permainan tadi, tetapi masih ada yang lebih baik lagi.</translation>
    </message>
    <message>
        <source>That is no better than the move in the game.</source>
        <translation>Itu tidak lebih baik daripada langkah di permainan tadi.</translation>
    </message>
    <message>
        <source>That move could not be judged.</source>
        <translation>Langkah itu tidak bisa dinilai.</translation>
    </message>
</context>
<context>
    <name>sowstone::OpponentLadder</name>
    <message>
        <source>Matches your skill</source>
        <extracomment>The computer plays as well as the person does</extracomment>
        <translation>Setara denganmu</translation>
    </message>
</context>
<context>
    <name>sowstone::OwnGames</name>
    <message numerus="yes">
        <source>This game is not kept: there is room for %n of your own. Remove one first.</source>
        <translation>
            <numerusform>Permainan ini tidak disimpan: hanya ada tempat untuk %n permainan buatanmu. Hapus satu dulu.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sowstone::PlateText</name>
    <message numerus="yes">
        <source>%n stone(s) in hand</source>
        <extracomment>Bao&apos;s stones that are still to be brought in</extracomment>
        <translation>
            <numerusform>%n biji di tangan</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n stone(s)</source>
        <translation>
            <numerusform>%n biji</numerusform>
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
        <translation>Sekitar level %1</translation>
    </message>
    <message>
        <source>sowing</source>
        <translation>menyebar</translation>
    </message>
    <message>
        <source>to move</source>
        <translation>giliran</translation>
    </message>
    <message>
        <source>your turn</source>
        <translation>giliranmu</translation>
    </message>
    <message>
        <source>thinking…</source>
        <translation>berpikir…</translation>
    </message>
</context>
<context>
    <name>sowstone::PlayerPage</name>
    <message numerus="yes">
        <source>%1 after %Ln rated game(s). The highest was %2.</source>
        <translation>
            <numerusform>%1 setelah %Ln permainan dengan rating. Yang tertinggi %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Rating</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>Urutan</translation>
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
        <translation>Kalah</translation>
    </message>
    <message>
        <source>Best score</source>
        <translation>Skor terbaik</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>Beruntun</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Permainan</translation>
    </message>
</context>
<context>
    <name>sowstone::PositionEditor</name>
    <message>
        <source>Choose a pit by the middle of the board first.</source>
        <translation>Pilih dulu lubang di dekat tengah papan.</translation>
    </message>
</context>
<context>
    <name>sowstone::Profiles</name>
    <message>
        <source>%1 is here already. Choose them from the list, or type another name.</source>
        <translation>%1 sudah ada. Pilih dari daftar, atau ketik nama lain.</translation>
    </message>
</context>
<context>
    <name>sowstone::ProgressPage</name>
    <message>
        <source>Days in a row</source>
        <translation>Hari beruntun</translation>
    </message>
    <message>
        <source>Longest run of days</source>
        <translation>Hari beruntun terbanyak</translation>
    </message>
    <message>
        <source>Puzzle rating</source>
        <translation>Rating teka-teki</translation>
    </message>
    <message>
        <source>Puzzles solved at the first try</source>
        <translation>Teka-teki terpecahkan sekali coba</translation>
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
        <translation>Bebas tanding</translation>
    </message>
    <message>
        <source>Bracket</source>
        <extracomment>The tree of a knock-out&apos;s matches</extracomment>
        <translation>Bagan</translation>
    </message>
    <message>
        <source>Pairings</source>
        <translation>Pasangan</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Klasemen</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>Kelompok</translation>
    </message>
    <message>
        <source>Winners</source>
        <translation>Para juara</translation>
    </message>
    <message>
        <source>Winner</source>
        <translation>Juara</translation>
    </message>
    <message>
        <source>Best group: %1</source>
        <extracomment>A school, a class or a team</extracomment>
        <translation>Kelompok terbaik: %1</translation>
    </message>
</context>
<context>
    <name>sowstone::PuzzleExercise</name>
    <message>
        <source>%1 · %2 of %3</source>
        <extracomment>A puzzle&apos;s grade and its number in the group: &quot;Easy · 3 of 36&quot;</extracomment>
        <translation>%1 · %2 dari %3</translation>
    </message>
    <message>
        <source>Good: %1 of %2 so far.</source>
        <translation>Bagus: sudah %1 dari %2.</translation>
    </message>
    <message>
        <source>Good, keep going.</source>
        <translation>Bagus, teruskan.</translation>
    </message>
    <message>
        <source>Solution: %1.</source>
        <translation>Jawaban: %1.</translation>
    </message>
    <message>
        <source>Today&apos;s puzzle</source>
        <translation>Teka-teki hari ini</translation>
    </message>
    <message>
        <source>Try pit %1, which has the bulb.</source>
        <translation>Coba lubang %1, yang bertanda bohlam.</translation>
    </message>
    <message>
        <source>Your opponent played pit %1.</source>
        <translation>Lawan memainkan lubang %1.</translation>
    </message>
    <message numerus="yes">
        <source>With best play you now win by %n.</source>
        <translation>
            <numerusform>Jika bermain sempurna, kini kamu menang dengan selisih %n.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That makes %n day(s) in a row.</source>
        <translation>
            <numerusform>Sudah %n hari beruntun.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your puzzle rating is %1.</source>
        <translation>Rating teka-tekimu %1.</translation>
    </message>
    <message>
        <source>Looking for puzzles in this game…</source>
        <translation>Mencari teka-teki dalam permainan ini…</translation>
    </message>
    <message>
        <source>No puzzle turned up in this game.</source>
        <translation>Tidak ditemukan teka-teki dalam permainan ini.</translation>
    </message>
    <message>
        <source>Not this one. See how it goes on.</source>
        <translation>Bukan yang ini. Lihat kelanjutannya.</translation>
    </message>
    <message>
        <source>The numbers in the green circles show the order of the moves.</source>
        <translation>Angka dalam lingkaran hijau menunjukkan urutan langkah.</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>Bagus sekali!</translation>
    </message>
    <message>
        <source>You found it all by yourself.</source>
        <translation>Kamu berhasil menemukannya sendiri.</translation>
    </message>
</context>
<context>
    <name>sowstone::RecordTransfer</name>
    <message>
        <source>There is nothing to paste. Copy a position or a game first.</source>
        <translation>Tidak ada yang bisa ditempel. Salin posisi atau permainan dulu.</translation>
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
        <translation>Posisi dimainkan dengan aturan %1.</translation>
    </message>
</context>
<context>
    <name>sowstone::RemotePlay</name>
    <message>
        <source>Send this invitation to your friend, who enters it under Join a game.</source>
        <translation>Kirim undangan ini kepada temanmu, yang memasukkannya di “Gabung permainan”.</translation>
    </message>
    <message>
        <source>Asking your router…</source>
        <translation>Menanyai router…</translation>
    </message>
    <message>
        <source>Other addresses of this machine: %1</source>
        <translation>Alamat lain komputer ini: %1</translation>
    </message>
    <message>
        <source>%1 has been away for a minute. You can claim the game, or go on waiting.</source>
        <translation>%1 sudah pergi selama satu menit. Kamu dapat mengklaim kemenangan, atau terus menunggu.</translation>
    </message>
    <message>
        <source>If %1 stays away for a minute, you can claim the game.</source>
        <translation>Jika %1 pergi selama satu menit, kamu dapat mengklaim kemenangan.</translation>
    </message>
    <message>
        <source>%1 has left.</source>
        <translation>%1 sudah pergi.</translation>
    </message>
    <message>
        <source>The connection to %1 is poor.</source>
        <translation>Sambungan ke %1 buruk.</translation>
    </message>
    <message>
        <source>You have offered %1 a draw.</source>
        <translation>Kamu menawarkan seri kepada %1.</translation>
    </message>
    <message>
        <source>%1 offers a draw.</source>
        <translation>%1 menawarkan seri.</translation>
    </message>
    <message>
        <source>You have asked %1 to let you take a move back.</source>
        <translation>Kamu meminta izin kepada %1 untuk membatalkan langkah.</translation>
    </message>
    <message>
        <source>%1 asks to take a move back.</source>
        <translation>%1 meminta membatalkan langkah.</translation>
    </message>
    <message>
        <source>You have offered %1 a rematch.</source>
        <translation>Kamu menawarkan tanding ulang kepada %1.</translation>
    </message>
    <message>
        <source>%1 offers a rematch.</source>
        <translation>%1 menawarkan tanding ulang.</translation>
    </message>
    <message>
        <source>You have offered %1 another game: %2.</source>
        <extracomment>%2 is a game, such as Oware</extracomment>
        <translation>Kamu menawarkan permainan lain kepada %1: %2.</translation>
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
        <translation>Tidak dimulai dari posisi biasa.</translation>
    </message>
    <message>
        <source>You start.</source>
        <translation>Kamu yang mulai.</translation>
    </message>
    <message>
        <source>%1 starts.</source>
        <translation>%1 yang mulai.</translation>
    </message>
    <message>
        <source>On this network, your guest chooses Join a game, picks yours and types this code.</source>
        <translation>Di jaringan ini, tamumu memilih “Gabung permainan”, memilih permainanmu, lalu mengetik kode ini.</translation>
    </message>
    <message>
        <source>If it is not listed, they type %1</source>
        <extracomment>%1 is an address with the code</extracomment>
        <translation>Jika tidak ada di daftar, tamumu mengetik %1</translation>
    </message>
</context>
<context>
    <name>sowstone::RepertoireDrill</name>
    <message>
        <source>What do you play here?</source>
        <translation>Apa langkahmu di sini?</translation>
    </message>
    <message>
        <source>That was the last position. Well done!</source>
        <translation>Itu posisi terakhir. Bagus!</translation>
    </message>
    <message>
        <source>Yes, %1 is your move.</source>
        <translation>Ya, %1 adalah langkahmu.</translation>
    </message>
    <message>
        <source>Your repertoire has %1 here. Play it to go on.</source>
        <translation>Repertoarmu berisi %1 di sini. Mainkan untuk lanjut.</translation>
    </message>
    <message>
        <source>Positions left: %L1</source>
        <translation>Sisa posisi: %L1</translation>
    </message>
    <message>
        <source>Misses: %L1</source>
        <translation>Meleset: %L1</translation>
    </message>
    <message>
        <source>Another position.</source>
        <translation>Posisi lain.</translation>
    </message>
    <message>
        <source>You will be asked that one again.</source>
        <translation>Posisi tadi akan ditanyakan lagi.</translation>
    </message>
</context>
<context>
    <name>sowstone::RepertoireList</name>
    <message>
        <source>That side has no choice in these moves. Go on to one of its moves first.</source>
        <translation>Pihak itu tidak punya pilihan dalam langkah ini. Maju dulu ke salah satu langkahnya.</translation>
    </message>
    <message>
        <source>A repertoire holds up to %1 lines. Remove some first.</source>
        <translation>Repertoar memuat paling banyak %1 jalur. Hapus beberapa dulu.</translation>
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
        <translation>Posisi: %L1</translation>
    </message>
    <message>
        <source>Due today: %L1</source>
        <translation>Untuk hari ini: %L1</translation>
    </message>
    <message>
        <source>Next due: %1</source>
        <translation>Jadwal berikutnya: %1</translation>
    </message>
</context>
<context>
    <name>sowstone::ResultSheet</name>
    <message>
        <source>Give both players&apos; stones, as whole numbers up to %1.</source>
        <translation>Isi biji kedua pemain dengan bilangan bulat sampai %1.</translation>
    </message>
    <message>
        <source>The game has only %1. Correct them, or confirm once more.</source>
        <translation>Permainan ini hanya punya %1. Betulkan, atau konfirmasi sekali lagi.</translation>
    </message>
</context>
<context>
    <name>sowstone::RuleGuide</name>
    <message>
        <source>New to %1?</source>
        <extracomment>%1 is a game, such as Oware</extracomment>
        <translation>Baru kenal %1?</translation>
    </message>
    <message>
        <source>Pick a glowing pit, and I will explain as we go.</source>
        <translation>Pilih lubang yang menyala, nanti kujelaskan sambil bermain.</translation>
    </message>
    <message>
        <source>Play pit %1.</source>
        <translation>Mainkan lubang %1.</translation>
    </message>
    <message>
        <source>You can do that too.</source>
        <translation>Kamu juga bisa begitu.</translation>
    </message>
    <message>
        <source>Your opponent captures in the same way.</source>
        <translation>Lawanmu menangkap dengan cara yang sama.</translation>
    </message>
    <message>
        <source>The stones go round the board.</source>
        <translation>Biji berjalan mengelilingi papan.</translation>
    </message>
</context>
<context>
    <name>sowstone::RulesVerdict</name>
    <message>
        <source>Trying these rules out…</source>
        <translation>Mencoba aturan ini…</translation>
    </message>
    <message>
        <source>Some games hardly ever end. Give this one a way to win stones, or an earlier end.</source>
        <translation>Ada permainan yang nyaris tak pernah berakhir. Beri permainan ini cara untuk mendapat biji, atau akhir yang lebih cepat.</translation>
    </message>
    <message numerus="yes">
        <source>A game ends after about %n move(s).</source>
        <translation>
            <numerusform>Permainan berakhir setelah sekitar %n langkah.</numerusform>
        </translation>
    </message>
    <message>
        <source>It seems fair to both.</source>
        <translation>Tampaknya adil bagi keduanya.</translation>
    </message>
    <message>
        <source>It favours whoever starts.</source>
        <translation>Pemain yang mulai lebih diuntungkan.</translation>
    </message>
    <message>
        <source>It favours the second player.</source>
        <translation>Pemain kedua lebih diuntungkan.</translation>
    </message>
    <message>
        <source>In trial games the first player won %1, drew %2 and lost %3.</source>
        <extracomment>Games of the computer against itself</extracomment>
        <translation>Dalam permainan uji coba, pemain pertama menang %1, seri %2, dan kalah %3.</translation>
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
        <translation>Babak ini seri</translation>
    </message>
    <message>
        <source>%1 wins this set</source>
        <translation>%1 memenangkan set ini</translation>
    </message>
    <message>
        <source>%1 wins this round</source>
        <translation>%1 memenangkan babak ini</translation>
    </message>
    <message>
        <source>You win this set!</source>
        <translation>Kamu memenangkan set ini!</translation>
    </message>
    <message>
        <source>You win this round!</source>
        <translation>Kamu memenangkan babak ini!</translation>
    </message>
</context>
<context>
    <name>sowstone::StoneArranger</name>
    <message>
        <source>These stones stay on their own side.</source>
        <translation>Biji-biji ini harus tetap di sisinya sendiri.</translation>
    </message>
    <message numerus="yes">
        <source>%n stone(s) in hand. Choose a pit to drop one there.</source>
        <translation>
            <numerusform>%n biji di tangan. Pilih lubang untuk menaruh satu biji di sana.</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose a pit to pick up its stones, and then drop them where you like.</source>
        <translation>Pilih lubang untuk mengambil bijinya, lalu taruh di mana pun kamu suka.</translation>
    </message>
    <message>
        <source>Each side needs a pit that it can play.</source>
        <translation>Tiap sisi perlu lubang yang bisa dimainkan.</translation>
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
        <translation>Permainan tidak dapat memuat lebih banyak langkah atau variasi yang lebih dalam.</translation>
    </message>
    <message>
        <source>Other moves here: %1.</source>
        <translation>Langkah lain di sini: %1.</translation>
    </message>
    <message>
        <source>the store of %1</source>
        <translation>lumbung %1</translation>
    </message>
    <message>
        <source>Marked: %1.</source>
        <translation>Ditandai: %1.</translation>
    </message>
    <message>
        <source>An arrow from %1 to %2.</source>
        <translation>Panah dari %1 ke %2.</translation>
    </message>
</context>
<context>
    <name>sowstone::StudyEditor</name>
    <message>
        <source>Result</source>
        <translation>Hasil</translation>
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
        <translation>Tanggal</translation>
    </message>
    <message>
        <source>Round</source>
        <extracomment>Of a tournament</extracomment>
        <translation>Babak</translation>
    </message>
    <message>
        <source>Write a result as 1-0, 0-1, 1/2-1/2 or the two scores, such as 26-22.</source>
        <translation>Tulis hasil sebagai 1-0, 0-1, 1/2-1/2, atau kedua skor, misalnya 26-22.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be the name of a tag. Choose another word, in Latin letters.</source>
        <translation>&quot;%1&quot; tidak bisa menjadi nama tag. Pilih kata lain, dengan huruf Latin.</translation>
    </message>
</context>
<context>
    <name>sowstone::StudyStore</name>
    <message>
        <source>The game in the library stays as it is. Your version is saved as a copy, under Saved games.</source>
        <translation>Permainan yang tersimpan tetap seperti semula. Versimu disimpan sebagai salinan di Permainan tersimpan.</translation>
    </message>
    <message>
        <source>This is saved under Saved games as you go.</source>
        <translation>Ini terus disimpan di Permainan tersimpan.</translation>
    </message>
</context>
<context>
    <name>sowstone::TournamentController</name>
    <message>
        <source>%1 then has the bye.</source>
        <translation>%1 lalu bebas tanding.</translation>
    </message>
    <message>
        <source>%1 then plays %2.</source>
        <translation>%1 lalu melawan %2.</translation>
    </message>
    <message>
        <source>%1 and %2 have met before.</source>
        <translation>%1 dan %2 sudah pernah bertemu.</translation>
    </message>
    <message>
        <source>%1 has joined.</source>
        <translation>%1 telah bergabung.</translation>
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
        <translation>Analisis terhenti.</translation>
    </message>
</context>
<context>
    <name>sowstone::UciClient</name>
    <message>
        <source>The engine %1 could not be started: %2</source>
        <translation>Mesin %1 tidak bisa dijalankan: %2</translation>
    </message>
    <message>
        <source>The engine %1 has crashed.</source>
        <translation>Mesin %1 berhenti mendadak.</translation>
    </message>
    <message>
        <source>The engine %1 has quit, with the exit status %2.</source>
        <translation>Mesin %1 telah berhenti, dengan status keluar %2.</translation>
    </message>
    <message>
        <source>The engine %1 played &quot;%2&quot;, which is illegal here. Does it play %3?</source>
        <translation>Mesin %1 memainkan “%2”, yang tidak sah di sini. Apakah mesin itu mendukung %3?</translation>
    </message>
    <message>
        <source>The engine %1 does not answer. Is it a UCI engine?</source>
        <translation>Mesin %1 tidak menjawab. Apakah itu mesin UCI?</translation>
    </message>
    <message>
        <source>The engine %1 has stopped answering.</source>
        <translation>Mesin %1 berhenti menjawab.</translation>
    </message>
    <message>
        <source>The engine %1 wrote a line of more than a megabyte. Is it a UCI engine?</source>
        <translation>Mesin %1 menulis baris lebih dari satu megabita. Apakah itu mesin UCI?</translation>
    </message>
</context>
<context>
    <name>sowstone::UserData</name>
    <message>
        <source>Backed up to %1.</source>
        <translation>Dicadangkan ke %1.</translation>
    </message>
    <message>
        <source>The backup has been restored. What was here before is kept as %1.</source>
        <translation>Cadangan telah dipulihkan. Data sebelumnya disimpan sebagai %1.</translation>
    </message>
    <message>
        <source>The library is sound, and there is nothing more to rescue.</source>
        <translation>Koleksi dalam keadaan baik, dan tidak ada lagi yang perlu diselamatkan.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) rescued.</source>
        <translation>
            <numerusform>%Ln permainan diselamatkan.</numerusform>
        </translation>
    </message>
    <message>
        <source>Tournaments rescued: %L1.</source>
        <translation>Turnamen yang diselamatkan: %L1.</translation>
    </message>
</context>
<context>
    <name>sowstone::WeakSpotList</name>
    <message>
        <source>Looking for mistakes… %1%</source>
        <translation>Mencari kesalahan… %1%</translation>
    </message>
    <message>
        <source>No mistake was found. Games looked at: %L1</source>
        <extracomment>%L1 is a number</extracomment>
        <translation>Tidak ada kesalahan. Permainan diperiksa: %L1</translation>
    </message>
    <message>
        <source>The costliest mistakes. Games looked at: %L1</source>
        <translation>Kesalahan terberat. Permainan diperiksa: %L1</translation>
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
        <translation>Aturan ini sudah punya nama: %1.</translation>
    </message>
    <message>
        <source>My %1</source>
        <extracomment>The name of a player&apos;s own game, until they give it one. %1 is the game that it was made from.</extracomment>
        <translation>%1 versiku</translation>
    </message>
</context>
<context>
    <name>sowstone::network::HostListener</name>
    <message>
        <source>Could not open port %1 for a guest: %2.</source>
        <translation>Tidak dapat membuka port %1 untuk tamu: %2.</translation>
    </message>
</context>
<context>
    <name>sowstone::network::NetworkGame</name>
    <message>
        <source>To go on with this game, ask %1 for the invitation, and join with it.</source>
        <translation>Untuk melanjutkan permainan ini, minta undangan kepada %1, lalu gabung dengannya.</translation>
    </message>
    <message>
        <source>Waiting for a guest.</source>
        <translation>Menunggu tamu.</translation>
    </message>
    <message>
        <source>The game is over. Its result is kept once %1 has it too, or after a minute.</source>
        <translation>Permainan selesai. Hasilnya disimpan begitu %1 juga menerimanya, atau setelah satu menit.</translation>
    </message>
    <message>
        <source>To go on with this game, %1 joins with the new invitation.</source>
        <translation>Untuk melanjutkan permainan ini, %1 bergabung dengan undangan baru.</translation>
    </message>
    <message>
        <source>%1 has left the game, and may come back to it.</source>
        <translation>%1 meninggalkan permainan, dan mungkin kembali.</translation>
    </message>
    <message>
        <source>Waiting for the connection to %1.</source>
        <translation>Menunggu sambungan ke %1.</translation>
    </message>
</context>
</TS>
