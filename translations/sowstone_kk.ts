<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="kk">
<context>
    <name>AboutView</name>
    <message>
        <source>About Sowstone</source>
        <translation>Sowstone туралы</translation>
    </message>
    <message>
        <source>The translations were made by a language model and have not been reviewed. Corrections are welcome.</source>
        <translation>Аудармаларды тілдік модель жасаған, олар тексерілмеген. Түзетулеріңізді қуана қабылдаймыз.</translation>
    </message>
    <message>
        <source>Your games are kept in %1</source>
        <translation>Ойындарыңыз мына жерде сақталады: %1</translation>
    </message>
    <message>
        <source>Sowstone is free software under the MIT licence. It is built with Qt %1, SQLite, ICU, uchardet, libsodium, MiniUPnPc, spdlog, fmt, CLI11, toml++ and tl::expected.</source>
        <translation>Sowstone — MIT лицензиясымен таралатын еркін бағдарлама. Ол Qt %1, SQLite, ICU, uchardet, libsodium, MiniUPnPc, spdlog, fmt, CLI11, toml++ және tl::expected көмегімен жасалған.</translation>
    </message>
    <message>
        <source>A hundred mancala games from around the world, with an opponent for every age and a coach. It uses the network only when you host or join a game.</source>
        <translation>Әлемнің жүз манкала ойыны, кез келген жасқа лайық қарсылас және бапкер. Желі тек ойын ашқанда немесе ойынға қосылғанда пайдаланылады.</translation>
    </message>
</context>
<context>
    <name>AbsenceDialog</name>
    <message>
        <source>Absence</source>
        <translation>Қатыспау</translation>
    </message>
    <message>
        <source>An absent player is not paired in that round. An opponent who is paired already gets another, or the bye.</source>
        <translation>Жоқ ойыншы сол турда жұпталмайды. Оның қарсыласы басқамен ойнайды не демалады.</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>%1-тур</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Ойыншы</translation>
    </message>
    <message>
        <source>Choose a player</source>
        <translation>Ойыншыны таңдаңыз</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Тур</translation>
    </message>
    <message>
        <source>Present</source>
        <extracomment>A player is there for a round</extracomment>
        <translation>Бар</translation>
    </message>
    <message>
        <source>Absent</source>
        <translation>Жоқ</translation>
    </message>
    <message>
        <source>Absent, ½ point</source>
        <translation>Жоқ, ½ ұпай</translation>
    </message>
</context>
<context>
    <name>AdviceWords</name>
    <message>
        <source>It is the only move.</source>
        <translation>Бұдан басқа жүріс жоқ.</translation>
    </message>
    <message numerus="yes">
        <source>It captures %n stone(s).</source>
        <extracomment>&quot;It&quot; is a move, here and in the sentences like this one</extracomment>
        <translation>
            <numerusform>Бұл жүріс %n құмалақ ұтып алады.</numerusform>
            <numerusform>Бұл жүріс %n құмалақ ұтып алады.</numerusform>
        </translation>
    </message>
    <message>
        <source>It earns an extra turn.</source>
        <translation>Бұл қосымша жүріс береді.</translation>
    </message>
    <message numerus="yes">
        <source>It starts a run of extra turns that wins %n stone(s).</source>
        <translation>
            <numerusform>Бұл %n құмалақ әкелетін қосымша жүрістер тізбегін бастайды.</numerusform>
            <numerusform>Бұл %n құмалақ әкелетін қосымша жүрістер тізбегін бастайды.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It saves %n stone(s) from capture.</source>
        <translation>
            <numerusform>Бұл жүріс %n құмалақты ұтылудан сақтайды.</numerusform>
            <numerusform>Бұл жүріс %n құмалақты ұтылудан сақтайды.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It prepares a capture of %n stone(s).</source>
        <translation>
            <numerusform>Бұл жүріс %n құмалақ ұтып алуға жол ашады.</numerusform>
            <numerusform>Бұл жүріс %n құмалақ ұтып алуға жол ашады.</numerusform>
        </translation>
    </message>
    <message>
        <source>It leaves the stones better placed for later.</source>
        <translation>Бұл жүрістен кейін құмалақтар алдағы ойынға қолайлырақ орналасады.</translation>
    </message>
    <message>
        <source>The other side of the board stands better.</source>
        <translation>Тақтаның арғы жағының жағдайы жақсырақ.</translation>
    </message>
    <message>
        <source>Swapping was better.</source>
        <extracomment>A light bulb marks the better pit on the board</extracomment>
        <translation>Орын алмасқан дұрыс еді.</translation>
    </message>
    <message>
        <source>The pit with the bulb was better.</source>
        <translation>Шам белгісі бар отау жақсырақ еді.</translation>
    </message>
    <message>
        <source>%1 found a best move.</source>
        <translation>%1 үздік жүрісті тапты.</translation>
    </message>
    <message>
        <source>%1 missed a win.</source>
        <translation>%1 жеңісті жіберіп алды.</translation>
    </message>
    <message>
        <source>This move cost %1 the game.</source>
        <translation>Осы жүрістің кесірінен %1 ойында жеңілді.</translation>
    </message>
    <message>
        <source>With best play from here, it is a draw.</source>
        <translation>Әрі қарай мінсіз ойында тең түседі.</translation>
    </message>
    <message>
        <source>The game is about even here.</source>
        <translation>Бұл жерде ойын шамамен тең.</translation>
    </message>
    <message>
        <source>With best play from here, %1 wins.</source>
        <translation>Әрі қарай мінсіз ойында %1 жеңеді.</translation>
    </message>
    <message numerus="yes">
        <source>With best play from here, %1 wins by %n stone(s).</source>
        <translation>
            <numerusform>Әрі қарай мінсіз ойында %1 %n құмалақ артықпен жеңеді.</numerusform>
            <numerusform>Әрі қарай мінсіз ойында %1 %n құмалақ артықпен жеңеді.</numerusform>
        </translation>
    </message>
    <message>
        <source>You can capture now. Can you find the pit?</source>
        <translation>Қазір ұтып ала аласыз. Қай отау екенін табасыз ба?</translation>
    </message>
    <message>
        <source>You can earn an extra turn. Can you find the pit?</source>
        <translation>Қосымша жүріс ала аласыз. Қай отау екенін табасыз ба?</translation>
    </message>
    <message>
        <source>The other direction was better.</source>
        <translation>Екінші бағыт жақсырақ еді.</translation>
    </message>
    <message>
        <source>Nobody knows the other&apos;s choice, and it is a sound guess.</source>
        <translation>Бір-бірінің таңдауын ешкім білмейді, ал бұл — орынды таңдау.</translation>
    </message>
    <message>
        <source>The pit with the bulb was the sounder guess.</source>
        <translation>Шам белгісі бар отауды таңдаған орындырақ еді.</translation>
    </message>
    <message>
        <source>%1 liked your side of the board better.</source>
        <extracomment>Why the computer&apos;s character %1 made its move, here and in the sentences like this one</extracomment>
        <translation>%1 тақтаның сіз жағын көбірек ұнатты.</translation>
    </message>
    <message>
        <source>%1 had no other move.</source>
        <translation>%1 басқаша жүре алмады.</translation>
    </message>
    <message>
        <source>%1 could not know your choice, and guessed.</source>
        <translation>%1 таңдауыңызды біле алмай, жорамалдап жүрді.</translation>
    </message>
    <message numerus="yes">
        <source>%1 saw %n stone(s) to capture.</source>
        <translation>
            <numerusform>%1 ұтып алатын %n құмалақ көрді.</numerusform>
            <numerusform>%1 ұтып алатын %n құмалақ көрді.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 wanted an extra turn.</source>
        <translation>%1 қосымша жүріс алғысы келді.</translation>
    </message>
    <message numerus="yes">
        <source>%1 saved %n stone(s) that you could have captured.</source>
        <translation>
            <numerusform>%1 сіз ұтып ала алатын %n құмалақты сақтап қалды.</numerusform>
            <numerusform>%1 сіз ұтып ала алатын %n құмалақты сақтап қалды.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 is getting ready to capture %n stone(s).</source>
        <translation>
            <numerusform>%1 енді %n құмалақ ұтып алуға дайындалып жатыр.</numerusform>
            <numerusform>%1 енді %n құмалақ ұтып алуға дайындалып жатыр.</numerusform>
        </translation>
    </message>
    <message>
        <source>That looks like a slip: %1 had a better move.</source>
        <translation>Мүлт кеткен сияқты: %1 бұдан жақсырақ жүре алар еді.</translation>
    </message>
    <message>
        <source>%1 made a quiet move, to be better placed later.</source>
        <translation>%1 кейін ыңғайлы болсын деп, жай жүріс жасады.</translation>
    </message>
    <message numerus="yes">
        <source>Careful! Your opponent could capture %n stone(s). Can you stop that?</source>
        <translation>
            <numerusform>Абайлаңыз! Қарсылас %n құмалақ ұтып алуы мүмкін. Тоқтата аласыз ба?</numerusform>
            <numerusform>Абайлаңыз! Қарсылас %n құмалақ ұтып алуы мүмкін. Тоқтата аласыз ба?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Look: the pit with the bulb captures %n stone(s).</source>
        <translation>
            <numerusform>Қараңыз: шамы бар отау %n құмалақ ұтып алады.</numerusform>
            <numerusform>Қараңыз: шамы бар отау %n құмалақ ұтып алады.</numerusform>
        </translation>
    </message>
    <message>
        <source>Look: play the pit with the bulb, and you go again.</source>
        <translation>Қараңыз: шамы бар отаудан жүрсеңіз, тағы жүресіз.</translation>
    </message>
    <message>
        <source>Look: the pit with the bulb spoils your opponent&apos;s capture.</source>
        <translation>Қараңыз: шамы бар отау қарсыластың ұтып алуына жол бермейді.</translation>
    </message>
    <message>
        <source>Yes, that was the capture!</source>
        <translation>Иә, дәл осылай ұтып алады!</translation>
    </message>
    <message>
        <source>Yes, you found it! That is how you go again.</source>
        <translation>Иә, таптыңыз! Осылай тағы жүресіз.</translation>
    </message>
    <message>
        <source>Yes, that spoiled the capture!</source>
        <translation>Иә, ұтып алуға жол бермедіңіз!</translation>
    </message>
    <message>
        <source>You saw that capture all by yourself. Well done!</source>
        <translation>Ұтып алу жолын өзіңіз таптыңыз. Жарайсыз!</translation>
    </message>
    <message>
        <source>You found that extra turn all by yourself. Well done!</source>
        <translation>Қосымша жүрісті өзіңіз таптыңыз. Жарайсыз!</translation>
    </message>
    <message>
        <source>You saw the danger all by yourself. Well done!</source>
        <translation>Қауіпті өзіңіз байқадыңыз. Жарайсыз!</translation>
    </message>
    <message numerus="yes">
        <source>%1 could have ended %n stone(s) better off.</source>
        <translation>
            <numerusform>%1 ойынды %n құмалаққа жақсырақ аяқтай алар еді.</numerusform>
            <numerusform>%1 ойынды %n құмалаққа жақсырақ аяқтай алар еді.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 could have ended about %n stone(s) better off.</source>
        <translation>
            <numerusform>%1 ойынды шамамен %n құмалаққа жақсырақ аяқтай алар еді.</numerusform>
            <numerusform>%1 ойынды шамамен %n құмалаққа жақсырақ аяқтай алар еді.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You are on course to win by about %n stone(s).</source>
        <translation>
            <numerusform>Осы бетпен шамамен %n құмалақ айырмамен жеңесіз.</numerusform>
            <numerusform>Осы бетпен шамамен %n құмалақ айырмамен жеңесіз.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 is on course to win by about %n stone(s).</source>
        <translation>
            <numerusform>%1 осы бетпен шамамен %n құмалақ айырмамен жеңеді.</numerusform>
            <numerusform>%1 осы бетпен шамамен %n құмалақ айырмамен жеңеді.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>AppDialog</name>
    <message>
        <source>OK</source>
        <translation>Жарайды</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Бас тарту</translation>
    </message>
</context>
<context>
    <name>AppMenu</name>
    <message>
        <source>Menu</source>
        <translation>Мәзір</translation>
    </message>
</context>
<context>
    <name>AppScrollBar</name>
    <message>
        <source>Scroll bar</source>
        <translation>Айналдыру жолағы</translation>
    </message>
</context>
<context>
    <name>ArrangementView</name>
    <message>
        <source>Arrange the stones</source>
        <translation>Құмалақ орналастыру</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Дайын</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Қарсылас</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Ойыншы</translation>
    </message>
</context>
<context>
    <name>AtlasMap</name>
    <message>
        <source>Atlas</source>
        <translation>Атлас</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n ойын</numerusform>
            <numerusform>%n ойын</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>AtlasWords</name>
    <message>
        <source>Anuak, Ethiopia and South Sudan</source>
        <translation>Ануактар, Эфиопия және Оңтүстік Судан</translation>
    </message>
    <message>
        <source>Assam, India</source>
        <translation>Ассам, Үндістан</translation>
    </message>
    <message>
        <source>Beja, Sudan</source>
        <translation>Беджа, Судан</translation>
    </message>
    <message>
        <source>Cambodia</source>
        <translation>Камбоджа</translation>
    </message>
    <message>
        <source>Cameroon</source>
        <translation>Камерун</translation>
    </message>
    <message>
        <source>DR Congo</source>
        <translation>Конго ДР</translation>
    </message>
    <message>
        <source>Dominican Republic</source>
        <translation>Доминикан Республикасы</translation>
    </message>
    <message>
        <source>Duala, Cameroon</source>
        <translation>Дуала, Камерун</translation>
    </message>
    <message>
        <source>Efik, Nigeria</source>
        <translation>Эфик, Нигерия</translation>
    </message>
    <message>
        <source>Eritrea</source>
        <translation>Эритрея</translation>
    </message>
    <message>
        <source>Ethiopia</source>
        <translation>Эфиопия</translation>
    </message>
    <message>
        <source>Ethiopia and Sudan</source>
        <translation>Эфиопия және Судан</translation>
    </message>
    <message>
        <source>Ewe, Ghana</source>
        <translation>Эве, Гана</translation>
    </message>
    <message>
        <source>Gabon</source>
        <translation>Габон</translation>
    </message>
    <message>
        <source>Germany and the Baltic</source>
        <translation>Германия және Балтық жағалауы</translation>
    </message>
    <message>
        <source>Ghana</source>
        <translation>Гана</translation>
    </message>
    <message>
        <source>Hydra, Greece</source>
        <translation>Идра, Грекия</translation>
    </message>
    <message>
        <source>Ijaw, Nigeria</source>
        <translation>Иджо, Нигерия</translation>
    </message>
    <message>
        <source>Java</source>
        <translation>Ява</translation>
    </message>
    <message>
        <source>Karnataka, India</source>
        <translation>Карнатака, Үндістан</translation>
    </message>
    <message>
        <source>Kazakhs of western Mongolia</source>
        <translation>Батыс Моңғолия қазақтары</translation>
    </message>
    <message>
        <source>Kikuyu, Kenya</source>
        <translation>Кикуйю, Кения</translation>
    </message>
    <message>
        <source>Konso, Ethiopia</source>
        <translation>Консо, Эфиопия</translation>
    </message>
    <message>
        <source>Maasai, Kenya and Tanzania</source>
        <translation>Масайлар, Кения және Танзания</translation>
    </message>
    <message>
        <source>Malaysia</source>
        <translation>Малайзия</translation>
    </message>
    <message>
        <source>Maldives</source>
        <translation>Мальдив аралдары</translation>
    </message>
    <message>
        <source>Mesopotamia</source>
        <translation>Месопотамия</translation>
    </message>
    <message>
        <source>Mizo, India</source>
        <translation>Мизо, Үндістан</translation>
    </message>
    <message>
        <source>Mozambique</source>
        <translation>Мозамбик</translation>
    </message>
    <message>
        <source>Namibia</source>
        <translation>Намибия</translation>
    </message>
    <message>
        <source>Palestine</source>
        <translation>Палестина</translation>
    </message>
    <message>
        <source>Penihing, Borneo</source>
        <translation>Пенихинг, Борнео</translation>
    </message>
    <message>
        <source>Saramaka, Suriname</source>
        <translation>Сарамакка, Суринам</translation>
    </message>
    <message>
        <source>Somali</source>
        <translation>Сомалилер</translation>
    </message>
    <message>
        <source>Sri Lanka</source>
        <translation>Шри-Ланка</translation>
    </message>
    <message>
        <source>Tamil</source>
        <translation>Тамилдер</translation>
    </message>
    <message>
        <source>Urhobo, Nigeria</source>
        <translation>Урхобо, Нигерия</translation>
    </message>
    <message>
        <source>Western Sahara and Mauritania</source>
        <translation>Батыс Сахара және Мавритания</translation>
    </message>
    <message>
        <source>Yoruba, Nigeria</source>
        <translation>Йоруба, Нигерия</translation>
    </message>
    <message>
        <source>choosing the pits between rounds</source>
        <translation>айналымдар арасында отау таңдау</translation>
    </message>
    <message>
        <source>drawing lots for a half-won pit</source>
        <translation>жартылай ұтылған отау үшін жеребе тарту</translation>
    </message>
    <message>
        <source>drawing lots for the last four stones</source>
        <translation>соңғы төрт құмалақ үшін жеребе тарту</translation>
    </message>
    <message>
        <source>later rounds</source>
        <translation>кейінгі айналымдар</translation>
    </message>
    <message>
        <source>One sowing a move.</source>
        <translation>Бір жүрісте бір тарату.</translation>
    </message>
    <message>
        <source>Sow on from the next pit.</source>
        <translation>Келесі отаудан жалғаңыз.</translation>
    </message>
    <message>
        <source>Sow on in relays.</source>
        <translation>Жалғай таратыңыз.</translation>
    </message>
    <message>
        <source>Capture the pit opposite.</source>
        <translation>Қарсы отауды ұтып алыңыз.</translation>
    </message>
    <message>
        <source>Capture the next pit.</source>
        <translation>Келесі отауды ұтып алыңыз.</translation>
    </message>
    <message>
        <source>Capture across a gap.</source>
        <translation>Бос отаудан аттап ұтыңыз.</translation>
    </message>
    <message>
        <source>Capture by making %1.</source>
        <extracomment>%1 is such as &quot;2 or 3&quot;</extracomment>
        <translation>Санын %1 етіп, ұтып алыңыз.</translation>
    </message>
    <message>
        <source>Capture where you land.</source>
        <translation>Тоқтаған жерден ұтып алыңыз.</translation>
    </message>
    <message>
        <source>The Americas</source>
        <translation>Америка</translation>
    </message>
    <message>
        <source>Europe</source>
        <translation>Еуропа</translation>
    </message>
    <message>
        <source>North Africa</source>
        <translation>Солтүстік Африка</translation>
    </message>
    <message>
        <source>West Africa</source>
        <translation>Батыс Африка</translation>
    </message>
    <message>
        <source>Central Africa</source>
        <translation>Орталық Африка</translation>
    </message>
    <message>
        <source>East Africa</source>
        <translation>Шығыс Африка</translation>
    </message>
    <message>
        <source>Southern Africa</source>
        <translation>Африканың оңтүстігі</translation>
    </message>
    <message>
        <source>West Asia</source>
        <translation>Батыс Азия</translation>
    </message>
    <message>
        <source>Central Asia</source>
        <translation>Орталық Азия</translation>
    </message>
    <message>
        <source>South Asia</source>
        <translation>Оңтүстік Азия</translation>
    </message>
    <message>
        <source>East and Southeast Asia</source>
        <translation>Шығыс және Оңтүстік-Шығыс Азия</translation>
    </message>
    <message numerus="yes">
        <source>%1 rows of %n pit(s).</source>
        <translation>
            <numerusform>%n отаулы %1 қатар.</numerusform>
            <numerusform>%n отаулы %1 қатар.</numerusform>
        </translation>
    </message>
    <message>
        <source>Claim pits for good.</source>
        <translation>Отауларды біржола иеленіңіз.</translation>
    </message>
    <message>
        <source>Take every %1 on the way.</source>
        <translation>Жолай саны %1 болғанның бәрін алыңыз.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>The heading of a rule, and what it says</extracomment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Not in this game: %1.</source>
        <extracomment>%1 lists headings of another game&apos;s rules</extracomment>
        <translation>Бұл ойында жоқ: %1.</translation>
    </message>
    <message>
        <source>Akan</source>
        <translation>Акандар</translation>
    </message>
    <message>
        <source>Baganda</source>
        <translation>Багандалар</translation>
    </message>
    <message>
        <source>Ewondo, Fang</source>
        <translation>Эвондо, фанг</translation>
    </message>
    <message>
        <source>Kazakh</source>
        <translation>Қазақтар</translation>
    </message>
    <message>
        <source>Kazakh, Kyrgyz</source>
        <translation>Қазақтар, қырғыздар</translation>
    </message>
    <message>
        <source>Kinh</source>
        <translation>Кинь</translation>
    </message>
    <message>
        <source>Malay, Filipino</source>
        <translation>Малайлар, филиппиндіктер</translation>
    </message>
    <message>
        <source>Swahili</source>
        <translation>Суахили</translation>
    </message>
</context>
<context>
    <name>BackgroundTask</name>
    <message>
        <source>There is not enough memory.</source>
        <translation>Жад жеткіліксіз.</translation>
    </message>
    <message>
        <source>Something went wrong in Sowstone.</source>
        <translation>Sowstone ішінде ақау шықты.</translation>
    </message>
</context>
<context>
    <name>BackgroundWork</name>
    <message>
        <source>Building endgame tables: %1%</source>
        <translation>Эндшпиль кестелері құрылуда: %1%</translation>
    </message>
</context>
<context>
    <name>Backup</name>
    <message>
        <source>A backup cannot take the place of %1. Choose another name.</source>
        <translation>Сақтық көшірмені %1 орнына жазуға болмайды. Басқа атау таңдаңыз.</translation>
    </message>
    <message>
        <source>%1 is from a newer version of Sowstone. Nothing has been changed.</source>
        <translation>%1 файлы Sowstone бағдарламасының жаңарақ нұсқасында жасалған. Ештеңе өзгертілмеді.</translation>
    </message>
    <message>
        <source>%1 is not a backup of Sowstone, or it is damaged. Nothing has been changed.</source>
        <translation>%1 — Sowstone сақтық көшірмесі емес немесе бүлінген. Ештеңе өзгертілмеді.</translation>
    </message>
</context>
<context>
    <name>Badges</name>
    <message>
        <source>First win</source>
        <extracomment>The names of badges, each with what it takes and what was done</extracomment>
        <translation>Алғашқы жеңіс</translation>
    </message>
    <message>
        <source>Win a game.</source>
        <translation>Бір ойында жеңіңіз.</translation>
    </message>
    <message>
        <source>Quick learner</source>
        <translation>Зерек шәкірт</translation>
    </message>
    <message>
        <source>Finish a lesson.</source>
        <translation>Бір сабақты аяқтаңыз.</translation>
    </message>
    <message>
        <source>Good company</source>
        <translation>Жақсы серік</translation>
    </message>
    <message>
        <source>Finish a game with another person.</source>
        <translation>Басқа адаммен бір ойынды аяқтаңыз.</translation>
    </message>
    <message>
        <source>Sharp eye</source>
        <translation>Қырағы көз</translation>
    </message>
    <message>
        <source>Solve ten puzzles at the first try.</source>
        <translation>Он есепті бірден шешіңіз.</translation>
    </message>
    <message>
        <source>Traveller</source>
        <translation>Саяхатшы</translation>
    </message>
    <message>
        <source>Finish five different games.</source>
        <translation>Бес түрлі ойынды аяқтаңыз.</translation>
    </message>
    <message>
        <source>Seven suns</source>
        <translation>Жеті күн</translation>
    </message>
    <message>
        <source>Solve the day&apos;s puzzle seven days in a row.</source>
        <translation>Күн есебін жеті күн қатарынан шешіңіз.</translation>
    </message>
    <message>
        <source>Mountaineer</source>
        <translation>Шыңға шығушы</translation>
    </message>
    <message>
        <source>Beat %1, or someone stronger, without help.</source>
        <translation>%1 не одан да мықты қарсыласпен ойнап, көмексіз жеңіңіз.</translation>
    </message>
    <message>
        <source>Still to earn: %1</source>
        <translation>Алу үшін: %1</translation>
    </message>
    <message>
        <source>You won a game.</source>
        <translation>Сіз бір ойында жеңдіңіз.</translation>
    </message>
    <message>
        <source>You finished a lesson.</source>
        <translation>Сіз бір сабақты аяқтадыңыз.</translation>
    </message>
    <message>
        <source>You played a game with another person.</source>
        <translation>Сіз басқа адаммен бір ойын ойнадыңыз.</translation>
    </message>
    <message>
        <source>You solved ten puzzles at the first try.</source>
        <translation>Сіз он есепті бірден шештіңіз.</translation>
    </message>
    <message>
        <source>You finished five different games.</source>
        <translation>Сіз бес түрлі ойынды аяқтадыңыз.</translation>
    </message>
    <message>
        <source>You solved the day&apos;s puzzle seven days in a row.</source>
        <translation>Сіз күн есебін жеті күн қатарынан шештіңіз.</translation>
    </message>
    <message>
        <source>You beat %1, or someone stronger, without help.</source>
        <translation>Сіз %1 не одан да мықты қарсыласпен ойнап, көмексіз жеңдіңіз.</translation>
    </message>
</context>
<context>
    <name>BoardCommands</name>
    <message>
        <source>The preview of moves is on.</source>
        <translation>Жүрісті алдын ала көру қосулы.</translation>
    </message>
    <message>
        <source>The preview of moves is off.</source>
        <translation>Жүрісті алдын ала көру өшірулі.</translation>
    </message>
    <message>
        <source>Start this game again?</source>
        <translation>Ойынды қайта бастайсыз ба?</translation>
    </message>
    <message>
        <source>The game so far is kept under Saved games.</source>
        <translation>Осыған дейінгі ойын «Сақталған ойындар» бөлімінде қалады.</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Басынан</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>Ойнай беру</translation>
    </message>
</context>
<context>
    <name>BoardView</name>
    <message>
        <source>Take a hint?</source>
        <translation>Кеңес аласыз ба?</translation>
    </message>
    <message>
        <source>Show the hint</source>
        <translation>Кеңесті көрсету</translation>
    </message>
    <message>
        <source>Ask the coach?</source>
        <translation>Бапкерден сұрайсыз ба?</translation>
    </message>
    <message>
        <source>Ask the coach</source>
        <translation>Бапкерден сұрау</translation>
    </message>
    <message>
        <source>Take back a move?</source>
        <translation>Жүрісті қайтарасыз ба?</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>Қайтару</translation>
    </message>
    <message>
        <source>%1 has %2 left.</source>
        <translation>%1: %2 қалды.</translation>
    </message>
    <message>
        <source>%1 · not saved</source>
        <translation>%1 · сақталмаған</translation>
    </message>
    <message>
        <source>Back to the tournament</source>
        <translation>Турнирге оралу</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Реванш</translation>
    </message>
    <message>
        <source>Change the game</source>
        <translation>Ойынды ауыстыру</translation>
    </message>
    <message>
        <source>The coach waits until both have chosen.</source>
        <translation>Бапкер екеуі де таңдап болғанша күтеді.</translation>
    </message>
</context>
<context>
    <name>BoardWords</name>
    <message numerus="yes">
        <source>%1: %2; %n in the store.</source>
        <extracomment>One side of the board, read aloud. %1 is a player, and %2 is such as &quot;A 4, B 0, C 5&quot;</extracomment>
        <translation>
            <numerusform>%1: %2; қазанда %n.</numerusform>
            <numerusform>%1: %2; қазанда %n.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %2; %n in hand.</source>
        <translation>
            <numerusform>%1: %2; қолда %n.</numerusform>
            <numerusform>%1: %2; қолда %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message numerus="yes">
        <source>%1: %2; a debt of %n.</source>
        <translation>
            <numerusform>%1: %2; қарызы %n.</numerusform>
            <numerusform>%1: %2; қарызы %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>Tuzdyk</source>
        <translation>Тұздық</translation>
    </message>
    <message>
        <source>Closed</source>
        <extracomment>A pit that is out of play for a round</extracomment>
        <translation>Жабық</translation>
    </message>
    <message>
        <source>Mandarin</source>
        <translation>Мандарин</translation>
    </message>
    <message>
        <source>House</source>
        <extracomment>The nyumba of Bao</extracomment>
        <translation>Үй</translation>
    </message>
    <message>
        <source>Takasia</source>
        <translation>Такасия</translation>
    </message>
    <message>
        <source>Won pit</source>
        <extracomment>A pit that the other side owns for a round</extracomment>
        <translation>Ұтқан отау</translation>
    </message>
    <message>
        <source>The square after %3: %1. The square after %4: %2.</source>
        <extracomment>What the two mandarin squares hold. %3 and %4 are the fields before them</extracomment>
        <translation>%3 алқабынан кейінгі мандарин отауы: %1. %4 алқабынан кейінгісі: %2.</translation>
    </message>
    <message>
        <source>Claimed by South</source>
        <translation>Оңтүстік иеленген</translation>
    </message>
    <message>
        <source>Claimed by North</source>
        <translation>Солтүстік иеленген</translation>
    </message>
    <message>
        <source>Barred</source>
        <extracomment>A pit that cannot be played on this move</extracomment>
        <translation>Тыйым салынған</translation>
    </message>
    <message>
        <source>Not yet played</source>
        <translation>Әлі жүрілмеген</translation>
    </message>
    <message>
        <source>pit %1: %2</source>
        <extracomment>A pit&apos;s number and what it holds, which would run together without a word</extracomment>
        <translation>%1-отау: %2</translation>
    </message>
</context>
<context>
    <name>CatalogueView</name>
    <message>
        <source>Learn</source>
        <translation>Үйрену</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Сабақтар</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Есептер</translation>
    </message>
    <message>
        <source>New to mancala? Begin with Kalah. Each lesson takes a few moves, and you make them all.</source>
        <translation>Манкаланы алғаш ойнайсыз ба? Калахтан бастаңыз. Әр сабақ бірнеше жүрістен тұрады, бәрін өзіңіз жүресіз.</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Жаттығу</translation>
    </message>
</context>
<context>
    <name>ClockView</name>
    <message numerus="yes">
        <source>%n minute(s) each</source>
        <translation>
            <numerusform>Әрқайсысына %n минут</numerusform>
            <numerusform>Әрқайсысына %n минут</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, plus %n second(s) a move</source>
        <extracomment>As in &quot;5 minutes each, plus 3 seconds a move&quot;</extracomment>
        <translation>
            <numerusform>%1, әр жүріске тағы %n секунд</numerusform>
            <numerusform>%1, әр жүріске тағы %n секунд</numerusform>
        </translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>Сағат</translation>
    </message>
    <message>
        <source>No clock</source>
        <translation>Сағатсыз</translation>
    </message>
    <message>
        <source>Think for as long as you like.</source>
        <translation>Қалағаныңызша ойланыңыз.</translation>
    </message>
    <message>
        <source>Your own</source>
        <translation>Өзіңізше</translation>
    </message>
    <message>
        <source>Minutes for each player</source>
        <translation>Әр ойыншыға минут</translation>
    </message>
    <message>
        <source>Seconds added for each move</source>
        <translation>Әр жүріске қосылатын секунд</translation>
    </message>
    <message>
        <source>Use %1</source>
        <extracomment>%1 is a clock, such as 20+5</extracomment>
        <translation>%1 таңдау</translation>
    </message>
    <message>
        <source>Whoever runs out of time loses. The clocks stop during sowing and, in a game at one screen, while you are away from the board.</source>
        <translation>Уақыты біткен ойыншы жеңіледі. Сағат тарату кезінде, ал бір экрандағы ойында сіз тақтадан кеткенде де тоқтап тұрады.</translation>
    </message>
</context>
<context>
    <name>CoachWords</name>
    <message>
        <source>draws</source>
        <translation>тең ойын</translation>
    </message>
    <message>
        <source>about even</source>
        <translation>шамамен тең</translation>
    </message>
    <message>
        <source>wins by %1</source>
        <translation>%1 артықпен жеңеді</translation>
    </message>
    <message>
        <source>loses by %1</source>
        <translation>%1 кеммен жеңіледі</translation>
    </message>
    <message>
        <source>about %1 ahead</source>
        <translation>шамамен %1 артық</translation>
    </message>
    <message>
        <source>about %1 behind</source>
        <translation>шамамен %1 кем</translation>
    </message>
    <message>
        <source>Proven: a draw with best play.</source>
        <translation>Дәлелденген: мінсіз ойында тең түседі.</translation>
    </message>
    <message>
        <source>Estimate: about even.</source>
        <translation>Болжам: шамамен тең.</translation>
    </message>
    <message numerus="yes">
        <source>Proven: %1 wins by %n stone(s) with best play.</source>
        <translation>
            <numerusform>Дәлелденген: мінсіз ойында %1 %n құмалақ артықпен жеңеді.</numerusform>
            <numerusform>Дәлелденген: мінсіз ойында %1 %n құмалақ артықпен жеңеді.</numerusform>
        </translation>
    </message>
    <message>
        <source>Play %1: it is your only move.</source>
        <translation>%1 жүріңіз: басқа жүрісіңіз жоқ.</translation>
    </message>
    <message numerus="yes">
        <source>Play %1: it captures %n stone(s).</source>
        <translation>
            <numerusform>%1 жүріңіз: %n құмалақ ұтып аласыз.</numerusform>
            <numerusform>%1 жүріңіз: %n құмалақ ұтып аласыз.</numerusform>
        </translation>
    </message>
    <message>
        <source>Play %1: it gives you an extra turn.</source>
        <translation>%1 жүріңіз: қосымша жүріс аласыз.</translation>
    </message>
    <message numerus="yes">
        <source>Play %1 for an extra turn: %2 in a row banks %n stone(s).</source>
        <translation>
            <numerusform>Қосымша жүріс үшін %1 жүріңіз: қатарынан %2 жүрсеңіз, қазанға %n құмалақ түседі.</numerusform>
            <numerusform>Қосымша жүріс үшін %1 жүріңіз: қатарынан %2 жүрсеңіз, қазанға %n құмалақ түседі.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Play %1: it stops %2 from capturing %n stone(s).</source>
        <extracomment>%1 is a move, and %2 the opponent&apos;s move or moves</extracomment>
        <translation>
            <numerusform>%1 жүріңіз: сонда қарсылас %2 жүріп, %n құмалақ ұтып ала алмайды.</numerusform>
            <numerusform>%1 жүріңіз: сонда қарсылас %2 жүріп, %n құмалақ ұтып ала алмайды.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Play %1 to prepare a capture: after %2, %3 takes %n stone(s).</source>
        <translation>
            <numerusform>Ұтып алуға дайындық үшін %1 жүріңіз: %2 жүрілген соң, %3 жүрісі %n құмалақ әкеледі.</numerusform>
            <numerusform>Ұтып алуға дайындық үшін %1 жүріңіз: %2 жүрілген соң, %3 жүрісі %n құмалақ әкеледі.</numerusform>
        </translation>
    </message>
    <message>
        <source>Play %1. The best line is %2.</source>
        <translation>%1 жүріңіз. Үздік нұсқа: %2.</translation>
    </message>
    <message>
        <source>gives %1</source>
        <extracomment>Stones that a move puts in the opponent&apos;s store</extracomment>
        <translation>%1 береді</translation>
    </message>
    <message>
        <source>again</source>
        <extracomment>The move earns an extra turn</extracomment>
        <translation>тағы</translation>
    </message>
    <message>
        <source>end</source>
        <extracomment>The move ends the game</extracomment>
        <translation>соңы</translation>
    </message>
    <message>
        <source>%1 played %2, a best move.</source>
        <translation>%1 %2 жүрді, бұл — үздік жүріс.</translation>
    </message>
    <message>
        <source>%1 played %2, which looks as good as any.</source>
        <translation>%1 %2 жүрді, бұл басқа жүрістерден кем емес сияқты.</translation>
    </message>
    <message numerus="yes">
        <source>%1 played %2 and lost %n stone(s). %3 was best.</source>
        <translation>
            <numerusform>%1 %2 жүріп, %n құмалақ жоғалтты. Үздігі %3 еді.</numerusform>
            <numerusform>%1 %2 жүріп, %n құмалақ жоғалтты. Үздігі %3 еді.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 played %2 and lost about %n stone(s). %3 looks better.</source>
        <translation>
            <numerusform>%1 %2 жүріп, шамамен %n құмалақ жоғалтты. %3 жақсырақ сияқты.</numerusform>
            <numerusform>%1 %2 жүріп, шамамен %n құмалақ жоғалтты. %3 жақсырақ сияқты.</numerusform>
        </translation>
    </message>
    <message>
        <source>Win</source>
        <extracomment>The value of a move, on a small badge</extracomment>
        <translation>Жеңіс</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>Жеңіліс</translation>
    </message>
    <message>
        <source>wins</source>
        <extracomment>What a move does</extracomment>
        <translation>жеңеді</translation>
    </message>
    <message>
        <source>loses</source>
        <translation>жеңіледі</translation>
    </message>
    <message>
        <source>Proven: %1 wins with best play.</source>
        <translation>Дәлелденген: мінсіз ойында %1 жеңеді.</translation>
    </message>
    <message>
        <source>Swap: your opponent&apos;s opening is better than your side of it.</source>
        <translation>Орын алмасыңыз: алғашқы жүрістен кейін қарсыластың жағдайы сіздікінен жақсы.</translation>
    </message>
    <message>
        <source>%1 played %2, and missed a win with %3.</source>
        <translation>%1 %2 жүріп, жеңіс әкелетін %3 жүрісін жіберіп алды.</translation>
    </message>
    <message>
        <source>%1 played %2, which loses the game. %3 was better.</source>
        <translation>%1 %2 жүрді, бұл жеңіліске апарады. %3 жақсырақ еді.</translation>
    </message>
    <message>
        <source>Play %1: it is a sound guess.</source>
        <translation>%1 жүріңіз: бұл — орынды таңдау.</translation>
    </message>
    <message>
        <source>Estimate: %1</source>
        <extracomment>%1 is a sentence on who will win</extracomment>
        <translation>Болжам: %1</translation>
    </message>
</context>
<context>
    <name>CollectButton</name>
    <message>
        <source>New collection</source>
        <translation>Жаңа жинақ</translation>
    </message>
    <message>
        <source>Collection</source>
        <extracomment>A named set of saved games</extracomment>
        <translation>Жинақ</translation>
    </message>
    <message>
        <source>Take out of this collection</source>
        <translation>Осы жинақтан шығару</translation>
    </message>
    <message>
        <source>Add to %1</source>
        <extracomment>%1 is the name of a collection</extracomment>
        <translation>«%1» жинағына қосу</translation>
    </message>
</context>
<context>
    <name>CollectionButton</name>
    <message>
        <source>Collections</source>
        <extracomment>Named sets of saved games</extracomment>
        <translation>Жинақтар</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>Барлық ойын</translation>
    </message>
</context>
<context>
    <name>CollectionEditor</name>
    <message>
        <source>Rename</source>
        <translation>Атын өзгерту</translation>
    </message>
    <message>
        <source>Remove %1?</source>
        <translation>%1 жойылсын ба?</translation>
    </message>
    <message>
        <source>Its games are kept.</source>
        <extracomment>Of a collection that is removed</extracomment>
        <translation>Ондағы ойындар сақталады.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Жою</translation>
    </message>
    <message>
        <source>Edit collection</source>
        <translation>Жинақты өңдеу</translation>
    </message>
</context>
<context>
    <name>Collections</name>
    <message>
        <source>There is already a collection called &quot;%1&quot;.</source>
        <translation>«%1» атты жинақ бұрыннан бар.</translation>
    </message>
    <message>
        <source>There is no collection called &quot;%1&quot;.</source>
        <translation>«%1» атты жинақ жоқ.</translation>
    </message>
</context>
<context>
    <name>CommandMenuButton</name>
    <message>
        <source>Menu</source>
        <translation>Мәзір</translation>
    </message>
</context>
<context>
    <name>Commands</name>
    <message>
        <source>Play a pit, counting in the direction of sowing</source>
        <translation>Тарату бағытымен санағандағы отаудан жүру</translation>
    </message>
    <message>
        <source>On a long board, type both digits. For pit 1, type 1 and press Enter</source>
        <translation>Ұзын тақтада екі цифрды да теріңіз. 1-отау үшін 1 деп теріп, Enter пернесін басыңыз</translation>
    </message>
    <message>
        <source>Choose a pit, and see what it would do</source>
        <translation>Отауды таңдап, не болатынын көру</translation>
    </message>
    <message>
        <source>Play the chosen pit</source>
        <translation>Таңдалған отаудан жүру</translation>
    </message>
    <message>
        <source>After a pit: choose its direction, a safari or a reversal</source>
        <translation>Отаудан кейін: бағытты, сафариді не кері бұрылуды таңдау</translation>
    </message>
    <message>
        <source>On four rows: go to your back row, and play a pit there</source>
        <translation>Төрт қатарда: артқы қатарға өтіп, сондағы отаудан жүру</translation>
    </message>
    <message>
        <source>Swap sides, under the pie rule</source>
        <translation>Алмасу ережесімен орын алмасу</translation>
    </message>
    <message>
        <source>Read out the whole board</source>
        <translation>Бүкіл тақтаны дауыстап оқу</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Кеңес</translation>
    </message>
    <message>
        <source>Analysis</source>
        <translation>Талдау</translation>
    </message>
    <message>
        <source>Review this game</source>
        <translation>Ойынға шолу</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Жүрістер</translation>
    </message>
    <message>
        <source>Show or hide the moves</source>
        <translation>Жүрістерді көрсету не жасыру</translation>
    </message>
    <message>
        <source>Look at the previous or the next move</source>
        <translation>Алдыңғы не келесі жүрісті көру</translation>
    </message>
    <message>
        <source>The same in a replay; with Shift in a game that goes on</source>
        <translation>Қайта көргенде де солай; жүріп жатқан ойында Shift пернесімен</translation>
    </message>
    <message>
        <source>Look at the start, or at the latest move</source>
        <translation>Ойын басын не соңғы жүрісті көру</translation>
    </message>
    <message>
        <source>Pause a game between two computers, or let it go on</source>
        <translation>Екі компьютердің ойынын кідірту не жалғастыру</translation>
    </message>
    <message>
        <source>Flip the board</source>
        <translation>Тақтаны аудару</translation>
    </message>
    <message>
        <source>Turn the preview of moves off or on</source>
        <translation>Жүрісті алдын ала көруді өшіру не қосу</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Қайтару</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Алға</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Басынан</translation>
    </message>
    <message>
        <source>Offer a draw</source>
        <translation>Тең ойын ұсыну</translation>
    </message>
    <message>
        <source>Resign…</source>
        <translation>Берілу…</translation>
    </message>
    <message>
        <source>Play on</source>
        <extracomment>Goes on with a game that ended early, as a new game</extracomment>
        <translation>Әрі қарай ойнау</translation>
    </message>
    <message>
        <source>Leaderboard</source>
        <translation>Көшбасшылар</translation>
    </message>
    <message>
        <source>Turn the sound off or on</source>
        <translation>Дыбысты өшіру не қосу</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Шығу</translation>
    </message>
    <message>
        <source>In the gallery: go to the game whose name you type</source>
        <translation>Галереяда: атауы терілген ойынға өту</translation>
    </message>
    <message>
        <source>Open a game…</source>
        <translation>Ойынды ашу…</translation>
    </message>
    <message>
        <source>Open a game</source>
        <translation>Ойынды ашу</translation>
    </message>
    <message>
        <source>Save this game…</source>
        <translation>Ойынды сақтау…</translation>
    </message>
    <message>
        <source>Save the game</source>
        <translation>Ойынды сақтау</translation>
    </message>
    <message>
        <source>Save as PGN…</source>
        <translation>PGN түрінде сақтау…</translation>
    </message>
    <message>
        <source>Copy the position</source>
        <translation>Позицияны көшіру</translation>
    </message>
    <message>
        <source>Copy the game</source>
        <translation>Ойынды көшіру</translation>
    </message>
    <message>
        <source>Paste a position or game</source>
        <translation>Позиция не ойын қою</translation>
    </message>
    <message>
        <source>Position editor</source>
        <translation>Позиция өңдегіші</translation>
    </message>
    <message>
        <source>Show another move that was tried here</source>
        <translation>Осы жерде қаралған басқа жүрісті көрсету</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>Түсініктеме</translation>
    </message>
    <message>
        <source>Leave the comment</source>
        <translation>Түсініктемеден шығу</translation>
    </message>
    <message>
        <source>Promote this variation</source>
        <extracomment>Puts it in the place of the line that it branches from</extracomment>
        <translation>Осы нұсқаны жоғарылату</translation>
    </message>
    <message>
        <source>Delete from this move on</source>
        <translation>Осы жүрістен бастап жою</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Іздеу</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>Барлығын таңдау</translation>
    </message>
    <message>
        <source>Set the stones of the chosen pit</source>
        <translation>Таңдалған отаудың құмалақ санын белгілеу</translation>
    </message>
    <message>
        <source>Go on to the next pit</source>
        <translation>Келесі отауға өту</translation>
    </message>
    <message>
        <source>Mark the pit: a tuzdyk, a house or the like</source>
        <translation>Отауды белгілеу: тұздық, үй, т.б.</translation>
    </message>
    <message>
        <source>Go to the next or the previous control</source>
        <translation>Келесі не алдыңғы элементке өту</translation>
    </message>
    <message>
        <source>Press the control</source>
        <translation>Элементті басу</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Артқа</translation>
    </message>
    <message>
        <source>Home</source>
        <extracomment>The first view of the program</extracomment>
        <translation>Басты бет</translation>
    </message>
    <message>
        <source>Delete the chosen game in a list</source>
        <translation>Тізімде таңдалған ойынды жою</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Жетістік</translation>
    </message>
    <message>
        <source>Saved games</source>
        <extracomment>The list of games that were played or imported</extracomment>
        <translation>Сақталған ойындар</translation>
    </message>
    <message>
        <source>Name and picture…</source>
        <translation>Есім мен сурет…</translation>
    </message>
    <message>
        <source>My results</source>
        <extracomment>Opens the page with a person&apos;s games and ratings</extracomment>
        <translation>Менің нәтижелерім</translation>
    </message>
    <message>
        <source>Join a game</source>
        <translation>Ойынға қосылу</translation>
    </message>
    <message>
        <source>Tournaments</source>
        <translation>Турнирлер</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Баптаулар</translation>
    </message>
    <message>
        <source>Leave full screen</source>
        <translation>Толық экраннан шығу</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Толық экран</translation>
    </message>
    <message>
        <source>Keys</source>
        <extracomment>The keys of the keyboard</extracomment>
        <translation>Пернелер</translation>
    </message>
    <message>
        <source>Show these keys</source>
        <translation>Осы пернелерді көрсету</translation>
    </message>
    <message>
        <source>About Sowstone</source>
        <translation>Sowstone туралы</translation>
    </message>
    <message>
        <source>Begin or end an arrow or a mark. The right mouse button draws too</source>
        <translation>Көрсеткіні не белгіні бастау немесе аяқтау. Тінтуірдің оң батырмасы да сызады</translation>
    </message>
    <message>
        <source>Remove the arrows and marks</source>
        <translation>Көрсеткілер мен белгілерді жою</translation>
    </message>
    <message>
        <source>South wins, North wins, or a draw</source>
        <translation>Оңтүстік жеңді, Солтүстік жеңді не тең ойын</translation>
    </message>
    <message>
        <source>South wins or loses by forfeit</source>
        <translation>Оңтүстік ойынсыз жеңді не жеңілді</translation>
    </message>
    <message>
        <source>Enter the stones…</source>
        <translation>Құмалақ санын енгізу…</translation>
    </message>
    <message>
        <source>Clear the result</source>
        <translation>Нәтижені өшіру</translation>
    </message>
    <message>
        <source>Move a player up or down</source>
        <extracomment>In the list of a tournament&apos;s players</extracomment>
        <translation>Ойыншыны жоғары не төмен жылжыту</translation>
    </message>
</context>
<context>
    <name>ComputerSettings</name>
    <message>
        <source>The computer</source>
        <translation>Компьютер</translation>
    </message>
    <message>
        <source>Learn new rules</source>
        <translation>Жаңа ережелерді үйрену</translation>
    </message>
    <message>
        <source>With house rules or a game of your own, the computer practises in the background for up to a minute, once.</source>
        <translation>Өз ережеңізбен не өз ойыныңызда компьютер фонда бір рет, бір минутқа дейін жаттығады.</translation>
    </message>
    <message>
        <source>Build endgame tables</source>
        <translation>Эндшпиль кестелерін құру</translation>
    </message>
    <message>
        <source>They let the top level and the coach prove their moves in most games on two rows. They are built in the background when needed, and take up to a few hundred megabytes for each game.</source>
        <translation>Олар ең жоғары деңгей мен бапкерге екі қатарлы ойындардың көбінде жүрістерін дәлелдеуге мүмкіндік береді. Кестелер қажет кезде фонда құрылады және әр ойынға бірнеше жүз мегабайтқа дейін орын алады.</translation>
    </message>
    <message>
        <source>Most disk to use</source>
        <translation>Дискідегі ең көп орын</translation>
    </message>
    <message>
        <source>For all games together. With less room, the tables cover fewer stones.</source>
        <translation>Барлық ойынға ортақ. Орын аз болса, кестелер азырақ тасты қамтиды.</translation>
    </message>
    <message>
        <source>None on disk</source>
        <translation>Дискіде жоқ</translation>
    </message>
    <message>
        <source>%1 on disk</source>
        <translation>Дискіде: %1</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Жою</translation>
    </message>
</context>
<context>
    <name>Concessions</name>
    <message>
        <source>%1 declines the draw.</source>
        <translation>%1 тең ойынға келіспеді.</translation>
    </message>
    <message>
        <source>Resign this game?</source>
        <translation>Берілесіз бе?</translation>
    </message>
    <message>
        <source>%1 loses, and %2 wins.</source>
        <translation>%1 жеңіледі, %2 жеңеді.</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>Берілу</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>Ойнай беру</translation>
    </message>
    <message>
        <source>%1 offers a draw</source>
        <translation>%1 тең ойын ұсынады</translation>
    </message>
    <message>
        <source>%1, do you accept?</source>
        <translation>%1, келісесіз бе?</translation>
    </message>
    <message>
        <source>Accept the draw</source>
        <translation>Келісу</translation>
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
        <translation>Компьютер жүріс таңдай алмады.</translation>
    </message>
</context>
<context>
    <name>DataSetting</name>
    <message>
        <source>Sowstone backups (*.sowstone)</source>
        <translation>Sowstone сақтық көшірмелері (*.sowstone)</translation>
    </message>
    <message>
        <source>Your data</source>
        <translation>Деректеріңіз</translation>
    </message>
    <message>
        <source>Backup</source>
        <translation>Сақтық көшірме</translation>
    </message>
    <message>
        <source>Your games, ratings, settings and progress, in one file.</source>
        <translation>Ойындарыңыз, рейтингтеріңіз, баптауларыңыз бен жетістіктеріңіз бір файлда.</translation>
    </message>
    <message>
        <source>Back up…</source>
        <translation>Сақтау…</translation>
    </message>
    <message>
        <source>Save a backup</source>
        <translation>Сақтық көшірме жасау</translation>
    </message>
    <message>
        <source>Restore…</source>
        <translation>Қалпына келтіру…</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Барлық файлдар (*)</translation>
    </message>
    <message>
        <source>Restore a backup</source>
        <translation>Сақтық көшірмеден қалпына келтіру</translation>
    </message>
    <message>
        <source>Restore %1?</source>
        <translation>%1 қалпына келтірілсін бе?</translation>
    </message>
    <message>
        <source>It replaces your games, ratings, settings and progress. Those that you have now are first set aside as a backup of their own.</source>
        <translation>Ол ойындарыңызды, рейтингтеріңізді, баптауларыңыз бен жетістіктеріңізді ауыстырады. Қазіргілері алдымен бөлек сақтық көшірмеге сақталады.</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Қалпына келтіру</translation>
    </message>
    <message>
        <source>Damaged games</source>
        <translation>Бүлінген ойындар</translation>
    </message>
    <message>
        <source>Checks your library, and brings back the games that can still be read in a damaged one.</source>
        <translation>Ойын қорын тексереді, бүлінген қордан әлі оқуға болатын ойындарды қайтарады.</translation>
    </message>
    <message>
        <source>Check and rescue</source>
        <translation>Тексеріп, құтқару</translation>
    </message>
    <message>
        <source>Undo the last restore</source>
        <translation>Соңғы қалпына келтіруді болдырмау</translation>
    </message>
    <message>
        <source>Brings back what was here before it.</source>
        <translation>Оған дейін мұнда болғанды қайтарады.</translation>
    </message>
    <message>
        <source>Undo…</source>
        <translation>Болдырмау…</translation>
    </message>
</context>
<context>
    <name>Database</name>
    <message>
        <source>The game library is empty because a damaged one was set aside as %1. Restore a backup, or delete that file.</source>
        <translation>Ойын қоры бос, себебі бүлінген қор %1 атауымен бөлек сақталды. Сақтық көшірмеден қалпына келтіріңіз немесе сол файлды жойыңыз.</translation>
    </message>
    <message>
        <source>The game library was damaged, so a new one has been started. The old one is kept as %1.</source>
        <translation>Ойын қоры бүлінгендіктен, жаңасы ашылды. Ескісі %1 атауымен сақталды.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) could be rescued from it.</source>
        <translation>
            <numerusform>Одан %Ln ойын құтқарылды.</numerusform>
            <numerusform>Одан %Ln ойын құтқарылды.</numerusform>
        </translation>
    </message>
    <message>
        <source>The disk is full, so games cannot be saved in %1.</source>
        <translation>Диск толы, сондықтан ойындарды %1 ішіне сақтау мүмкін емес.</translation>
    </message>
    <message>
        <source>Games cannot be saved, because %1 or its folder is read-only or out of reach.</source>
        <translation>Ойындарды сақтау мүмкін емес: %1 немесе оның қалтасы тек оқуға арналған не қолжетімсіз.</translation>
    </message>
    <message>
        <source>Another program has locked %1. Games cannot be saved until it lets go.</source>
        <translation>%1 файлын басқа бағдарлама құлыптап қойды. Ол босатқанша ойындар сақталмайды.</translation>
    </message>
    <message>
        <source>The game library %1 is damaged, so no copy of it was made. Restore a backup, or run &quot;sowstone-cli rescue&quot; to keep what can still be read.</source>
        <translation>%1 ойын қоры бүлінген, сондықтан көшірмесі жасалмады. Сақтық көшірмеден қалпына келтіріңіз немесе әлі оқылатын бөлігін сақтап қалу үшін «sowstone-cli rescue» пәрменін орындаңыз.</translation>
    </message>
    <message>
        <source>The game library %1 is from a newer version of Sowstone. It is left untouched, and games will not be saved until you upgrade.</source>
        <translation>%1 ойын қоры Sowstone бағдарламасының жаңарақ нұсқасында жасалған. Ол өзгеріссіз қалды, бағдарламаны жаңартқанша ойындар сақталмайды.</translation>
    </message>
    <message>
        <source>Games cannot be saved in %1: %2.</source>
        <translation>Ойындарды %1 ішіне сақтау мүмкін емес: %2.</translation>
    </message>
    <message>
        <source>A temporary file could not be written: %1.</source>
        <translation>Уақытша файлды жазу мүмкін болмады: %1.</translation>
    </message>
    <message>
        <source>The game library %1 is damaged, and its rescue could not be finished. It is left as it is, and the rescue will be tried again.</source>
        <translation>%1 ойын қоры бүлінген, оны құтқаруды аяқтау мүмкін болмады. Ол сол күйінде қалды, құтқару әрекеті қайталанады.</translation>
    </message>
    <message>
        <source>The game library was restored or rescued meanwhile, so this has not been done. Try it again.</source>
        <translation>Осы аралықта ойын қоры қалпына келтірілді немесе құтқарылды, сондықтан бұл орындалмады. Қайталап көріңіз.</translation>
    </message>
</context>
<context>
    <name>DifficultyView</name>
    <message numerus="yes">
        <source>Look ahead %n move(s)</source>
        <translation>
            <numerusform>%n жүріс алға есептеу</numerusform>
            <numerusform>%n жүріс алға есептеу</numerusform>
        </translation>
    </message>
    <message>
        <source>Moves ahead</source>
        <translation>Неше жүріс алға</translation>
    </message>
    <message>
        <source>An outside engine from your settings. These games are not rated.</source>
        <translation>Баптауларыңыздағы сыртқы қозғалтқыш. Бұл ойындар рейтингке кірмейді.</translation>
    </message>
    <message>
        <source>The computer has not learned these rules yet, so games against it are not rated. Learning takes up to a minute, and you can play meanwhile.</source>
        <translation>Компьютер бұл ережелерді әлі үйренген жоқ, сондықтан онымен ойындар рейтингке есептелмейді. Үйрену бір минутқа дейін созылады, ол кезде ойнай беруге болады.</translation>
    </message>
    <message>
        <source>Levels that are no stronger in this game are left out.</source>
        <translation>Бұл ойында күштірек болмайтын деңгейлер көрсетілмейді.</translation>
    </message>
    <message>
        <source>Choose your opponent</source>
        <translation>Қарсылас таңдаңыз</translation>
    </message>
    <message>
        <source>It thinks for ten seconds at most, and these games are not rated.</source>
        <translation>Ол ең көбі он секунд ойланады, бұл ойындар рейтингке кірмейді.</translation>
    </message>
    <message>
        <source>Let it learn now</source>
        <translation>Қазір үйренсін</translation>
    </message>
</context>
<context>
    <name>DrillView</name>
    <message>
        <source>Repertoire</source>
        <translation>Репертуар</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Қайта бастау</translation>
    </message>
</context>
<context>
    <name>EditorBoard</name>
    <message>
        <source>South</source>
        <translation>Оңтүстік</translation>
    </message>
    <message>
        <source>North</source>
        <translation>Солтүстік</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Тақта</translation>
    </message>
</context>
<context>
    <name>EditorView</name>
    <message>
        <source>Position editor</source>
        <translation>Позиция өңдегіші</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Ереже</translation>
    </message>
    <message>
        <source>Play from here</source>
        <translation>Осы жерден ойнау</translation>
    </message>
    <message>
        <source>Analyse</source>
        <translation>Талдау</translation>
    </message>
    <message>
        <source>The game would already be over in this position.</source>
        <translation>Бұл позицияда ойын аяқталып қояр еді.</translation>
    </message>
    <message numerus="yes">
        <source>%n stone(s) in all.</source>
        <translation>
            <numerusform>Барлығы %n құмалақ.</numerusform>
            <numerusform>Барлығы %n құмалақ.</numerusform>
        </translation>
    </message>
    <message>
        <source>Click to add a stone and right-click to remove one, or type each number and press Space.</source>
        <translation>Құмалақ қосу үшін тінтуірдің сол батырмасын, алу үшін оң батырмасын басыңыз немесе әр санды теріп, Space пернесін басыңыз.</translation>
    </message>
    <message>
        <source>Stones</source>
        <translation>Құмалақ</translation>
    </message>
    <message>
        <source>Side to move</source>
        <translation>Кім жүреді</translation>
    </message>
    <message>
        <source>Bottom moves</source>
        <translation>Төменгі жүреді</translation>
    </message>
    <message>
        <source>Top moves</source>
        <translation>Жоғарғы жүреді</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Позиция</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Тазалау</translation>
    </message>
    <message>
        <source>Starting position</source>
        <translation>Бастапқы позиция</translation>
    </message>
    <message>
        <source>Choose a game</source>
        <translation>Ойын таңдау</translation>
    </message>
</context>
<context>
    <name>EmptyState</name>
    <message>
        <source>Play a game</source>
        <translation>Ойын бастау</translation>
    </message>
</context>
<context>
    <name>Encoding</name>
    <message>
        <source>Western European (Windows-1252)</source>
        <translation>Батыс еуропалық (Windows-1252)</translation>
    </message>
    <message>
        <source>Cyrillic (Windows-1251)</source>
        <translation>Кириллица (Windows-1251)</translation>
    </message>
    <message>
        <source>Cyrillic (KOI8-R)</source>
        <translation>Кириллица (KOI8-R)</translation>
    </message>
    <message>
        <source>Turkish (Windows-1254)</source>
        <translation>Түрік (Windows-1254)</translation>
    </message>
    <message>
        <source>Turkish (ISO-8859-9)</source>
        <translation>Түрік (ISO-8859-9)</translation>
    </message>
    <message>
        <source>Central European (Windows-1250)</source>
        <translation>Орталық еуропалық (Windows-1250)</translation>
    </message>
    <message>
        <source>Central European (ISO-8859-2)</source>
        <translation>Орталық еуропалық (ISO-8859-2)</translation>
    </message>
    <message>
        <source>Baltic (Windows-1257)</source>
        <translation>Балтық (Windows-1257)</translation>
    </message>
    <message>
        <source>Greek (Windows-1253)</source>
        <translation>Грек (Windows-1253)</translation>
    </message>
    <message>
        <source>Arabic (Windows-1256)</source>
        <translation>Араб (Windows-1256)</translation>
    </message>
    <message>
        <source>Hebrew (Windows-1255)</source>
        <translation>Иврит (Windows-1255)</translation>
    </message>
    <message>
        <source>Vietnamese (Windows-1258)</source>
        <translation>Вьетнам (Windows-1258)</translation>
    </message>
    <message>
        <source>Simplified Chinese (GB18030)</source>
        <translation>Жеңілдетілген қытай (GB18030)</translation>
    </message>
    <message>
        <source>Japanese (Shift JIS)</source>
        <translation>Жапон (Shift JIS)</translation>
    </message>
    <message>
        <source>Unicode (UTF-8)</source>
        <translation>Юникод (UTF-8)</translation>
    </message>
</context>
<context>
    <name>EncodingChoice</name>
    <message>
        <source>This file does not say how its letters are encoded. If these look wrong, choose another encoding: %1</source>
        <translation>Бұл файлда әріптердің кодтауы көрсетілмеген. Мыналар қате көрінсе, басқа кодтауды таңдаңыз: %1</translation>
    </message>
    <message>
        <source>Encoding: %1</source>
        <translation>Кодтау: %1</translation>
    </message>
</context>
<context>
    <name>EndingView</name>
    <message>
        <source>Won endings</source>
        <translation>Ұтымды эндшпильдер</translation>
    </message>
    <message>
        <source>Another ending</source>
        <translation>Басқа эндшпиль</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Қайта бастау</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Артқа</translation>
    </message>
</context>
<context>
    <name>EngineLines</name>
    <message>
        <source>Best lines</source>
        <translation>Үздік жалғастар</translation>
    </message>
</context>
<context>
    <name>EnginePane</name>
    <message>
        <source>Engine</source>
        <extracomment>The part of the program that works out moves</extracomment>
        <translation>Қозғалтқыш</translation>
    </message>
    <message>
        <source>Looking deeper…</source>
        <translation>Тереңірек іздеуде…</translation>
    </message>
    <message>
        <source>Values on the board</source>
        <translation>Тақтадағы бағалар</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>Ағаш</translation>
    </message>
</context>
<context>
    <name>EngineSeat</name>
    <message>
        <source>The engine %1 is missing or off. To go on, add or allow it in Settings, under Outside engines.</source>
        <translation>%1 қозғалтқышы жоқ немесе өшірулі. Жалғастыру үшін Баптаулардағы «Сыртқы қозғалтқыштар» бөлімінде оны қосыңыз немесе рұқсат етіңіз.</translation>
    </message>
</context>
<context>
    <name>Engines</name>
    <message>
        <source>The backup&apos;s settings cannot be checked, since %1 cannot be written.</source>
        <translation>Сақтық көшірменің баптауларын тексеру мүмкін емес, себебі %1 жазылмайды.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln engine(s) are off until you allow them in Settings.</source>
        <translation>
            <numerusform>Баптауларда рұқсат еткеніңізше %Ln қозғалтқыш өшірулі тұрады.</numerusform>
            <numerusform>Баптауларда рұқсат еткеніңізше %Ln қозғалтқыш өшірулі тұрады.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>EnginesSetting</name>
    <message>
        <source>Outside engines</source>
        <translation>Сыртқы қозғалтқыштар</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>Алып тастау: %1</translation>
    </message>
    <message>
        <source>Play against another program</source>
        <translation>Басқа бағдарламаға қарсы ойнау</translation>
    </message>
    <message>
        <source>Any engine that speaks UCI will do. It then stands among the computer&apos;s levels. Add only programs that you trust.</source>
        <translation>UCI хаттамасын қолдайтын кез келген қозғалтқыш жарайды. Ол компьютер деңгейлерінің қатарында шығады. Тек сенімді бағдарламаларды қосыңыз.</translation>
    </message>
    <message>
        <source>Add an engine…</source>
        <translation>Қозғалтқыш қосу…</translation>
    </message>
    <message>
        <source>Add an engine</source>
        <translation>Қозғалтқыш қосу</translation>
    </message>
    <message>
        <source>Put quotes around a path with spaces. {rules} in the command stands for the rules of the game.</source>
        <extracomment>{rules} stays as it is</extracomment>
        <translation>Бос орны бар жолды тырнақшаға алыңыз. Пәрмендегі {rules} орнына ойын ережесі қойылады.</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Қосу</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Пәрмен</translation>
    </message>
    <message>
        <source>Choose the program</source>
        <translation>Бағдарламаны таңдау</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Барлық файлдар (*)</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Атауы</translation>
    </message>
    <message>
        <source>%1 is allowed.</source>
        <translation>%1 қозғалтқышына рұқсат етілді.</translation>
    </message>
    <message>
        <source>%1 is removed.</source>
        <translation>%1 жойылды.</translation>
    </message>
    <message>
        <source>These engines came with a backup, and are off. An engine can do anything on this computer that you can, so allow only a command that you know.</source>
        <translation>Бұл қозғалтқыштар сақтық көшірмемен келген және өшірулі. Қозғалтқыш бұл компьютерде сіз істей алатынның бәрін істей алады, сондықтан тек өзіңіз білетін пәрменге рұқсат етіңіз.</translation>
    </message>
    <message>
        <source>Allow</source>
        <translation>Рұқсат ету</translation>
    </message>
    <message>
        <source>Allow %1</source>
        <translation>Рұқсат ету: %1</translation>
    </message>
    <message>
        <source>It came with a backup, and would run this command: %1</source>
        <translation>Ол сақтық көшірмемен келген және мына пәрменді іске қосар еді: %1</translation>
    </message>
</context>
<context>
    <name>Entrant</name>
    <message>
        <source>A name cannot be empty.</source>
        <translation>Есім бос болмауы керек.</translation>
    </message>
    <message>
        <source>A rating is a whole number up to %1.</source>
        <translation>Рейтинг — бүтін сан, ең көбі %1.</translation>
    </message>
    <message>
        <source>A name can have at most %1 characters.</source>
        <translation>Есімде ең көбі %1 таңба бола алады.</translation>
    </message>
</context>
<context>
    <name>EntrantDialog</name>
    <message>
        <source>Name</source>
        <translation>Атауы</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Рейтинг</translation>
    </message>
    <message>
        <source>School or team</source>
        <translation>Мектеп не команда</translation>
    </message>
</context>
<context>
    <name>EntrantList</name>
    <message>
        <source>Name</source>
        <translation>Атауы</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Ойыншы</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Рейтинг</translation>
    </message>
    <message>
        <source>School</source>
        <translation>Мектеп</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Топ</translation>
    </message>
</context>
<context>
    <name>EntrantRow</name>
    <message>
        <source>Move up</source>
        <translation>Жоғарылату</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Жою</translation>
    </message>
</context>
<context>
    <name>EntrantsPanel</name>
    <message>
        <source>All files (*)</source>
        <translation>Барлық файлдар (*)</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Players, the strongest first</source>
        <translation>Ойыншылар, күштісінен бастап</translation>
    </message>
    <message>
        <source>Type a name, or paste a list</source>
        <translation>Есім теріңіз не тізім қойыңыз</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Қосу</translation>
    </message>
    <message>
        <source>More ways to add players</source>
        <translation>Ойыншы қосудың басқа жолдары</translation>
    </message>
    <message>
        <source>Open a list…</source>
        <translation>Тізімді ашу…</translation>
    </message>
    <message>
        <source>Paste a list</source>
        <translation>Тізімді қою</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Компьютер</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>%1-деңгей</translation>
    </message>
    <message>
        <source>Order</source>
        <extracomment>Of the players of a tournament</extracomment>
        <translation>Реті</translation>
    </message>
    <message>
        <source>Order by rating</source>
        <translation>Рейтинг бойынша реттеу</translation>
    </message>
    <message>
        <source>Draw lots</source>
        <extracomment>Puts the players in a random order</extracomment>
        <translation>Жеребе тарту</translation>
    </message>
    <message>
        <source>Start afresh</source>
        <extracomment>Empties the form of a new tournament</extracomment>
        <translation>Қайта бастау</translation>
    </message>
    <message>
        <source>Last time&apos;s players</source>
        <translation>Өткен жолғы ойыншылар</translation>
    </message>
    <message>
        <source>New tournament</source>
        <translation>Жаңа турнир</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Ойыншы</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>Қоспау</translation>
    </message>
    <message>
        <source>Seed</source>
        <extracomment>A player&apos;s number in the list, by strength</extracomment>
        <translation>Бастапқы нөмір</translation>
    </message>
    <message>
        <source>Remove all the players from this list?</source>
        <translation>Тізімнен барлық ойыншыны алып тастайсыз ба?</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Жою</translation>
    </message>
    <message>
        <source>Leave out all %1</source>
        <translation>Ешқайсысын қоспау (%1)</translation>
    </message>
</context>
<context>
    <name>ErrorWords</name>
    <message>
        <source>Unknown game &quot;%1&quot;. The games are: %2.</source>
        <translation>«%1» деген ойын жоқ. Бар ойындар: %2.</translation>
    </message>
    <message>
        <source>The option &quot;%1&quot; has no value. Write options as name=value.</source>
        <translation>«%1» параметрінің мәні жоқ. Параметрлерді атау=мән түрінде жазыңыз.</translation>
    </message>
    <message>
        <source>Unknown option &quot;%1&quot;. The options of %2 are: %3.</source>
        <translation>«%1» деген параметр жоқ. %2 ойынының параметрлері: %3.</translation>
    </message>
    <message>
        <source>The option &quot;%1&quot; does not apply to %2, whose options are: %3.</source>
        <translation>«%1» параметрі %2 ойынында қолданылмайды. Оның параметрлері: %3.</translation>
    </message>
    <message>
        <source>The option &quot;%1&quot; is given twice.</source>
        <translation>«%1» параметрі екі рет берілген.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a value of the option &quot;%2&quot;. Its values are: %3.</source>
        <translation>«%2» параметрінде «%1» деген мән жоқ. Оның мәндері: %3.</translation>
    </message>
    <message>
        <source>A position for these rules has %1 fields joined by &quot;-&quot; (the pits, both stores, and S or N), but this one has %2.</source>
        <translation>Бұл ережеде позиция «-» белгісімен қосылған %1 өрістен тұрады (отаулар, екі қазан және S не N), ал мұнда %2 өріс бар.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; in the position is not a number of stones.</source>
        <translation>Позициядағы «%1» — құмалақ саны емес.</translation>
    </message>
    <message>
        <source>A position ends with the side to move, S or N, not &quot;%1&quot;.</source>
        <translation>Позиция соңында «%1» емес, жүретін жақ (S не N) тұруы керек.</translation>
    </message>
    <message>
        <source>A position can hold at most %1 stones in all.</source>
        <translation>Позицияда барлығы ең көбі %1 құмалақ бола алады.</translation>
    </message>
    <message>
        <source>The position has a tuzdyk (X), but this game has none.</source>
        <translation>Позицияда тұздық (X) бар, бірақ бұл ойында тұздық болмайды.</translation>
    </message>
    <message>
        <source>A row of the position has more than one tuzdyk (X).</source>
        <translation>Позицияның бір қатарында бірнеше тұздық (X) бар.</translation>
    </message>
    <message>
        <source>The last pit of a row cannot be a tuzdyk (X).</source>
        <translation>Қатардың соңғы отауы тұздық (X) бола алмайды.</translation>
    </message>
    <message>
        <source>The two tuzdyks (X) cannot have the same number within their rows.</source>
        <translation>Екі тұздық (X) аттас отауларда бола алмайды.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is out of range: the pits are 1-%2, or A-%3 and a-%4.</source>
        <translation>«%1» ауқымнан тыс: отаулар 1-%2 немесе A-%3 және a-%4.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a move: the pits are 1-%2, or A-%3 and a-%4.</source>
        <translation>«%1» жүріс емес: отаулар 1-%2 немесе A-%3 және a-%4.</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>Ойын аяқталды.</translation>
    </message>
    <message>
        <source>Pit %1 is out of range: this board has no such pit.</source>
        <translation>%1 отауы ауқымнан тыс: бұл тақтада ондай отау жоқ.</translation>
    </message>
    <message>
        <source>Pit %1 is your opponent&apos;s tuzdyk, and never holds stones.</source>
        <translation>%1 отауы — қарсыластың тұздығы, онда құмалақ тұрмайды.</translation>
    </message>
    <message>
        <source>You must feed your opponent&apos;s empty row, and pit %1 does not reach it.</source>
        <translation>Қарсыластың бос қатарына құмалақ беруіңіз керек, ал %1 отауы оған жетпейді.</translation>
    </message>
    <message>
        <source>Pit %1 would capture all your opponent&apos;s stones, and a grand slam is forbidden.</source>
        <translation>%1 отауынан жүрсеңіз, қарсыластың бар құмалағын ұтып аласыз, ал жаппай ұтуға тыйым салынған.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a clock. Give the minutes for each player, up to %2, and the seconds added for each move, up to %3, as in 5+3.</source>
        <translation>«%1» — сағат мәні емес. Әр ойыншының минутын (ең көбі %2) және әр жүріске қосылатын секундты (ең көбі %3) көрсетіңіз, мысалы: 5+3.</translation>
    </message>
    <message>
        <source>%1 has no options, so &quot;%2&quot; does not apply.</source>
        <translation>%1 ойынында параметр жоқ, сондықтан «%2» қолданылмайды.</translation>
    </message>
    <message>
        <source>The position has &quot;%1&quot;, which these rules do not know.</source>
        <translation>Позицияда «%1» бар, бұл ережеде ондай белгі жоқ.</translation>
    </message>
    <message>
        <source>Under these rules a position also needs a field such as &quot;%1&quot;, after the side to move.</source>
        <translation>Бұл ережеде позицияға кім жүретінінен кейін «%1» сияқты тағы бір өріс керек.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a round of this game. Write r, the round&apos;s number, and S or N for who opened it.</source>
        <translation>«%1» бұл ойынның айналымы емес. r әрпін, айналым нөмірін және оны кім бастағанын (S не N) жазыңыз.</translation>
    </message>
    <message>
        <source>Write the sets won as in m1:0. Together they cannot be more than the sets that are over.</source>
        <translation>Ұтқан сеттерді m1:0 үлгісімен жазыңыз. Олардың қосындысы аяқталған сеттер санынан аспауы керек.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not say how many pits South owns. Each player must own at least one.</source>
        <translation>«%1» Оңтүстікте неше отау бар екенін көрсетпейді. Әр ойыншыда кемінде бір отау болуы керек.</translation>
    </message>
    <message>
        <source>A house (H) is the fifth pit of a front row, and must hold stones.</source>
        <translation>Үй (H) — алдыңғы қатардың бесінші отауы, онда құмалақ болуы керек.</translation>
    </message>
    <message>
        <source>Only one pit can be under takasia (T): an occupied front pit of the side to move, once both hands are empty.</source>
        <translation>Такасияда (T) бір ғана отау бола алады: кезегі келген жақтың құмалағы бар алдыңғы отауы, онда да екі қол да бос болғанда.</translation>
    </message>
    <message>
        <source>A mandarin (Q) can only be in a mandarin square.</source>
        <translation>Мандарин (Q) тек мандарин отауында тұра алады.</translation>
    </message>
    <message>
        <source>Each row needs a pit that is not closed (C).</source>
        <translation>Әр қатарда кемінде бір отау жабық (C) болмауы керек.</translation>
    </message>
    <message>
        <source>This game has no stones in hand, so both hands must be 0.</source>
        <translation>Бұл ойында қолда құмалақ болмайды, сондықтан екі қол да 0 болуы керек.</translation>
    </message>
    <message>
        <source>A debt can be at most 25.</source>
        <translation>Қарыз 25-тен аспауы керек.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a move. The pits are %2 to %3, in small letters for North, and moves are written like %4 or %5.</source>
        <extracomment>%2 and %3 are the names of South&apos;s first and last pit, and %4 and %5 are moves</extracomment>
        <translation>«%1» жүріс емес. Отаулар: %2 – %3 (Солтүстікке кіші әріппен), ал жүрістер %4 немесе %5 түрінде жазылады.</translation>
    </message>
    <message>
        <source>Pit %1 is closed for this round.</source>
        <translation>%1 отауы бұл айналымда жабық.</translation>
    </message>
    <message>
        <source>The relays from %1 would never stop, and an endless move is not allowed.</source>
        <translation>%1 отауынан жалғай тарату ешқашан тоқтамас еді, ал шексіз жүріске болмайды.</translation>
    </message>
    <message>
        <source>Pit %1 can be played either way. Add L or R for the direction.</source>
        <translation>%1 отауынан екі бағытқа да жүруге болады. Бағытын L не R әрпімен көрсетіңіз.</translation>
    </message>
    <message>
        <source>Pit %1 holds a single stone, and must wait while you have a fuller pit to play.</source>
        <translation>%1 отауында жалғыз құмалақ бар. Құмалағы көбірек отауыңыз тұрғанда, одан жүруге болмайды.</translation>
    </message>
    <message>
        <source>Only North can swap, and only in place of its first move.</source>
        <translation>Тек Солтүстік, онда да алғашқы жүрісінің орнына ғана орын алмаса алады.</translation>
    </message>
    <message>
        <source>Pit %1 holds a single stone. A move needs two or more.</source>
        <translation>%1 отауында жалғыз құмалақ бар. Жүру үшін кемінде екеу керек.</translation>
    </message>
    <message>
        <source>You must capture when you can, and that move from %1 does not.</source>
        <translation>Мүмкіндік болса, ұтып алу міндетті, ал %1 отауынан бұл жүріс ештеңе алмайды.</translation>
    </message>
    <message>
        <source>Pit %1 is in your back row, and this move must start in the front row.</source>
        <translation>%1 отауы артқы қатарыңызда, ал бұл жүріс алдыңғы қатардан басталуы керек.</translation>
    </message>
    <message>
        <source>Stones captured from %1 must enter at the kichwa on that side.</source>
        <translation>%1 отауынан ұтып алынған құмалақтар өзіне жақын шеттегі кичвадан кіруі керек.</translation>
    </message>
    <message>
        <source>Pit %1 is under takasia, so a takasa cannot start from it.</source>
        <translation>%1 отауы такасияда, сондықтан одан такаса бастауға болмайды.</translation>
    </message>
    <message>
        <source>The kichwa %1 is your only front pit with stones, so it must be sown along the front row.</source>
        <translation>%1 кичвасы — құмалағы бар жалғыз алдыңғы отауыңыз, сондықтан оны алдыңғы қатар бойымен тарату керек.</translation>
    </message>
    <message>
        <source>The move from %1 offers no safari: that takes a namua capture which ends in your working house.</source>
        <translation>%1 отауынан жүргенде сафари жоқ: ол үшін намуада ұтып алған жүріс күші бар үйіңізде бітуі керек.</translation>
    </message>
    <message numerus="yes">
        <source>In this game a head start can be at most %n stone(s).</source>
        <translation>
            <numerusform>Бұл ойында фора ең көбі %n құмалақ болады.</numerusform>
            <numerusform>Бұл ойында фора ең көбі %n құмалақ болады.</numerusform>
        </translation>
    </message>
    <message>
        <source>Pit %1 has been claimed, and is never lifted.</source>
        <translation>%1 отауы иеленілген, одан ешқашан жүруге болмайды.</translation>
    </message>
    <message>
        <source>Pit %1 holds too few stones. A move needs %2 or more.</source>
        <translation>%1 отауында құмалақ тым аз. Жүру үшін кемінде %2 құмалақ керек.</translation>
    </message>
    <message>
        <source>The stone in pit %1 has just been played there, and must stay for this move.</source>
        <translation>%1 отауындағы құмалақ оған жаңа ғана түсті, бұл жүрісте орнында қалуы керек.</translation>
    </message>
    <message>
        <source>Pit %1 has been played already. First play those that have not.</source>
        <translation>%1 отауынан жүріп қойдыңыз. Алдымен әлі жүрілмеген отаулардан жүріңіз.</translation>
    </message>
    <message>
        <source>Pit %1 must wait while you have a pit with another number of stones.</source>
        <translation>Құмалақ саны басқа отауыңыз тұрғанда, %1 отауынан жүруге болмайды.</translation>
    </message>
    <message>
        <source>The move from %1 would have to end in an empty pit.</source>
        <translation>%1 отауынан басталған жүріс бос отауда бітуі керек еді.</translation>
    </message>
    <message>
        <source>You must feed the empty row a stone for each pit, or as many as you can, and pit %1 gives too few.</source>
        <translation>Бос қатарға әр отауы үшін бір құмалақ не мүмкіндігінше көп беруіңіз керек, ал %1 отауы тым аз береді.</translation>
    </message>
    <message>
        <source>Your last pit, %1, cannot be played with so few stones while you have another move.</source>
        <translation>Басқа жүрісіңіз барда, соңғы отауыңыздан (%1) осынша аз құмалақпен жүруге болмайды.</translation>
    </message>
    <message>
        <source>The move from %1 cannot reverse there: a sowing may turn round only from your first pits, and only to capture.</source>
        <translation>%1 отауынан басталған жүріс ол жерде кері бұрыла алмайды: тек алғашқы отауларыңыздан және тек ұтып алу үшін кері таратуға болады.</translation>
    </message>
    <message>
        <source>A rules file can have at most %L1 bytes.</source>
        <translation>Ереже файлының көлемі ең көбі %L1 байт бола алады.</translation>
    </message>
    <message>
        <source>This is not valid TOML (%1). Text goes in straight quotes, as in name = &quot;Mine&quot;.</source>
        <extracomment>%1 is the reason, in English</extracomment>
        <translation>Бұл жарамды TOML емес (%1). Мәтін тік тырнақшаға алынады, мысалы: name = &quot;Mine&quot;.</translation>
    </message>
    <message>
        <source>A rules file holds one game, and begins with its id in brackets, as in [mine].</source>
        <translation>Ереже файлында бір ойын болады, файл оның тік жақшадағы идентификаторынан басталады, мысалы: [mine].</translation>
    </message>
    <message>
        <source>The id in brackets must have 1 to %1 bytes, and no colon or equals sign.</source>
        <translation>Тік жақшадағы идентификатор 1–%1 байт болуы керек, онда қос нүкте мен теңдік белгісі болмауы тиіс.</translation>
    </message>
    <message>
        <source>Unknown key &quot;%1&quot;. The keys here are: %2.</source>
        <translation>Белгісіз кілт: &quot;%1&quot;. Мұндағы кілттер: %2.</translation>
    </message>
    <message>
        <source>%1 cannot be %2. It can be: %3.</source>
        <extracomment>%1 is a key of a rules file, %2 its value, and %3 a list</extracomment>
        <translation>%1 мәні %2 бола алмайды. Мүмкін мәндер: %3.</translation>
    </message>
    <message>
        <source>%1 does not go together with %2.</source>
        <extracomment>Each of these is a key with its value, such as board.rows = 4</extracomment>
        <translation>%1 және %2 бірге қолданылмайды.</translation>
    </message>
    <message>
        <source>%1 does not go together with %2. It needs %3.</source>
        <translation>%1 және %2 бірге қолданылмайды. Ол үшін %3 керек.</translation>
    </message>
    <message>
        <source>The stones of this game would number %1. It must have from 1 to %2.</source>
        <translation>Бұл ойында %1 құмалақ болар еді. Олардың саны 1–%2 аралығында болуы керек.</translation>
    </message>
    <message>
        <source>This game has no random start.</source>
        <translation>Бұл ойында кездейсоқ бастау жоқ.</translation>
    </message>
    <message>
        <source>The id in brackets is one word, as in [our-game]. The title goes in name.</source>
        <translation>Тік жақшадағы идентификатор бір сөзден тұрады, мысалы: [our-game]. Атауы name кілтіне жазылады.</translation>
    </message>
    <message>
        <source>Write %1 in place of %2.</source>
        <translation>%2 орнына %1 деп жазыңыз.</translation>
    </message>
    <message>
        <source>You must feed the empty row from your fullest pit, and that is not pit %1.</source>
        <translation>Бос қатарға құмалағы ең көп отауыңыздан беруіңіз керек, ал ол %1 отауы емес.</translation>
    </message>
    <message numerus="yes">
        <source>&quot;sowstone-cli rules&quot; lists %n more.</source>
        <translation>
            <numerusform>«sowstone-cli rules» тағы %n ойынды көрсетеді.</numerusform>
            <numerusform>«sowstone-cli rules» тағы %n ойынды көрсетеді.</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose one in your own row.</source>
        <extracomment>&quot;One&quot; is a pit, here and in the sentences like this one</extracomment>
        <translation>Өз қатарыңыздан таңдаңыз.</translation>
    </message>
    <message>
        <source>Choose one with stones.</source>
        <translation>Құмалағы бар отауды таңдаңыз.</translation>
    </message>
    <message>
        <source>Choose one of your pits.</source>
        <translation>Өз отауларыңыздың бірін таңдаңыз.</translation>
    </message>
    <message>
        <source>Choose one nearer the end of your row.</source>
        <translation>Қатарыңыздың соңына жақынырақ отауды таңдаңыз.</translation>
    </message>
    <message>
        <source>Choose another front pit.</source>
        <translation>Басқа алдыңғы отауды таңдаңыз.</translation>
    </message>
    <message>
        <source>Pit %1 is your opponent&apos;s.</source>
        <translation>%1 отауы — қарсыластікі.</translation>
    </message>
    <message>
        <source>Pit %1 is empty.</source>
        <translation>%1 отауы бос.</translation>
    </message>
    <message>
        <source>A mandarin square belongs to nobody.</source>
        <translation>Мандарин отауы ешкімдікі емес.</translation>
    </message>
    <message>
        <source>The first move cannot be from pit %1.</source>
        <translation>Алғашқы жүрісті %1 отауынан жасауға болмайды.</translation>
    </message>
    <message>
        <source>You may start from your house, %1, only to capture.</source>
        <translation>Үйіңізден (%1) тек ұтып алу үшін ғана бастауға болады.</translation>
    </message>
</context>
<context>
    <name>ExerciseView</name>
    <message>
        <source>Opponent</source>
        <translation>Қарсылас</translation>
    </message>
</context>
<context>
    <name>ExploredMove</name>
    <message>
        <source>Games: %1. South won %2, drawn %3, North won %4.</source>
        <translation>Ойын: %1. Оңтүстік жеңді: %2, тең: %3, Солтүстік жеңді: %4.</translation>
    </message>
</context>
<context>
    <name>ExplorerPane</name>
    <message>
        <source>Move, games, and the mover&apos;s score</source>
        <translation>Жүріс, ойын саны және жүрушінің ұпайы</translation>
    </message>
    <message>
        <source>None of your games has a move from here.</source>
        <translation>Ойындарыңыздың ешбірінде осы жерден жүріс жоқ.</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Жүрістер</translation>
    </message>
    <message>
        <source>Which player do you mean?</source>
        <translation>Қай ойыншыны айтып тұрсыз?</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Ойындар</translation>
    </message>
    <message>
        <source>Games found: %L1</source>
        <translation>Табылған ойын: %L1</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Ойыншы</translation>
    </message>
    <message>
        <source>Their mistakes</source>
        <extracomment>Lists the positions in which the chosen player has played badly</extracomment>
        <translation>Қателері</translation>
    </message>
    <message>
        <source>Search these games</source>
        <translation>Осы ойындардан іздеу</translation>
    </message>
</context>
<context>
    <name>FamilyGame</name>
    <message>
        <source>Family game</source>
        <translation>Отбасылық ойын</translation>
    </message>
    <message>
        <source>Hints and undos are free, and nobody is rated.</source>
        <translation>Кеңес алу мен жүрісті қайтару шектеусіз, рейтинг есептелмейді.</translation>
    </message>
    <message>
        <source>Head start</source>
        <translation>Фора</translation>
    </message>
    <message>
        <source>A child or a beginner starts with this many of the other player&apos;s stones.</source>
        <translation>Бала не үйренуші ойын басында қарсыласының осынша құмалағын алады.</translation>
    </message>
    <message>
        <source>For</source>
        <extracomment>Who gets a head start</extracomment>
        <translation>Кімге</translation>
    </message>
    <message>
        <source>The coach helps you. Hints and undos are free, and nobody is rated.</source>
        <translation>Бапкер сізге көмектеседі. Кеңес алу мен жүрісті қайтару шектеусіз, рейтинг есептелмейді.</translation>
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
        <translation>Сақтау</translation>
    </message>
    <message>
        <source>Replace %1?</source>
        <translation>%1 ауыстырылсын ба?</translation>
    </message>
    <message>
        <source>There is already a file of this name, and what it holds would be lost.</source>
        <translation>Осындай атаулы файл бар, оның ішіндегісі жойылады.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ауыстыру</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Ашу</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Бас тарту</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>Could not write %1: %2.</source>
        <translation>%1 файлын жазу мүмкін болмады: %2.</translation>
    </message>
</context>
<context>
    <name>GalleryView</name>
    <message>
        <source>Choose a game</source>
        <translation>Ойын таңдаңыз</translation>
    </message>
    <message>
        <source>Make my own rules</source>
        <translation>Өз ережемді жасау</translation>
    </message>
</context>
<context>
    <name>GameCard</name>
    <message numerus="yes">
        <source>%n more</source>
        <extracomment>Games that are like this one</extracomment>
        <translation>
            <numerusform>Тағы %n</numerusform>
            <numerusform>Тағы %n</numerusform>
        </translation>
    </message>
    <message>
        <source>Games like %1</source>
        <translation>%1 сияқты ойындар</translation>
    </message>
    <message>
        <source>About %1</source>
        <translation>%1 туралы</translation>
    </message>
</context>
<context>
    <name>GameChooserView</name>
    <message numerus="yes">
        <source>%Ln game(s). Choose one to open.</source>
        <translation>
            <numerusform>%Ln ойын. Ашатынын таңдаңыз.</numerusform>
            <numerusform>%Ln ойын. Ашатынын таңдаңыз.</numerusform>
        </translation>
    </message>
    <message>
        <source>Add to my games</source>
        <translation>Ойындарыма қосу</translation>
    </message>
    <message>
        <source>Only the doubtful ones</source>
        <translation>Тек күмәнділері</translation>
    </message>
    <message>
        <source>Add those too</source>
        <translation>Оларды да қосу</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Қайтару</translation>
    </message>
    <message>
        <source>Take their notes</source>
        <extracomment>Merges the comments and variations of a file&apos;s games into the same games in the library</extracomment>
        <translation>Жазбаларын алу</translation>
    </message>
    <message>
        <source>Add as separate games</source>
        <translation>Бөлек ойын етіп қосу</translation>
    </message>
</context>
<context>
    <name>GameFile</name>
    <message>
        <source>Could not read %1: %2.</source>
        <translation>%1 файлын оқу мүмкін болмады: %2.</translation>
    </message>
    <message>
        <source>%1 is a folder, not a game record.</source>
        <translation>%1 — ойын жазбасы емес, қалта.</translation>
    </message>
    <message>
        <source>%1 holds no game record.</source>
        <translation>%1 ішінде ойын жазбасы жоқ.</translation>
    </message>
    <message>
        <source>%1 is too large for this computer&apos;s memory. Split it into smaller files.</source>
        <translation>%1 бұл компьютердің жадына сыймайды. Оны кішірек файлдарға бөліңіз.</translation>
    </message>
    <message>
        <source>The text holds no game record.</source>
        <translation>Мәтінде ойын жазбасы жоқ.</translation>
    </message>
    <message>
        <source>Game %1, line %2: %3</source>
        <translation>%1-ойын, %2-жол: %3</translation>
    </message>
    <message>
        <source>Game %1, from line %2: %3</source>
        <translation>%1-ойын, %2-жолдан бастап: %3</translation>
    </message>
    <message>
        <source>Move %1 (%2) is illegal in %4, which was assumed for want of a Variant tag. %3</source>
        <translation>%1-жүріс (%2) %4 ережесіне қайшы (Variant тегі болмағандықтан, осы ереже алынды). %3</translation>
    </message>
    <message>
        <source>Move %1 (%2) is illegal in %4. %3</source>
        <translation>%1-жүріс (%2) %4 ережесіне қайшы. %3</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a move. A record has a letter for each, capital for South and small for North.</source>
        <translation>«%1» жүріс емес. Жазбада әр жүріс бір әріппен белгіленеді: Оңтүстікке бас әріп, Солтүстікке кіші әріп.</translation>
    </message>
    <message>
        <source>A comment begins with &quot;{&quot; and is never closed.</source>
        <translation>Түсініктеме «{» белгісімен басталып, жабылмаған.</translation>
    </message>
    <message>
        <source>A variation begins with &quot;(&quot; and is never closed.</source>
        <translation>Нұсқа «(» белгісімен басталып, жабылмаған.</translation>
    </message>
    <message>
        <source>A game can have at most %L1 moves.</source>
        <translation>Бір ойында ең көбі %L1 жүріс бола алады.</translation>
    </message>
    <message>
        <source>Move %1 (%2) does not fit the board: in %4 its last stone lands in pit %3 of its row. This move or an earlier one is written wrongly.</source>
        <extracomment>%3 is a pit&apos;s number, %4 the rules</extracomment>
        <translation>%1-жүріс (%2) тақтаға сәйкес келмейді: %4 ережесі бойынша оның соңғы құмалағы қатардың %3-отауына түседі. Осы жүріс не алдыңғылардың бірі қате жазылған.</translation>
    </message>
    <message>
        <source>The record does not say which game it is, and &quot;%1&quot; is a first move of neither Toguz Kumalak nor Oware. Add a Variant tag, or correct the move.</source>
        <translation>Жазбада қай ойын екені көрсетілмеген, ал «%1» Тоғызқұмалақта да, Овареде де бірінші жүріс бола алмайды. Variant тегін қосыңыз немесе жүрісті түзетіңіз.</translation>
    </message>
    <message>
        <source>The moves begin at &quot;%1&quot;, so the start of the game is missing or could not be read.</source>
        <translation>Жүрістер «%1» дегеннен басталады, демек ойынның басы жоқ немесе оқылмады.</translation>
    </message>
    <message>
        <source>Variations can be nested at most %1 deep.</source>
        <translation>Нұсқалар бір-бірінің ішіне ең көбі %1 деңгейге дейін салынады.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a known encoding.</source>
        <translation>«%1» кодтауы белгісіз.</translation>
    </message>
    <message>
        <source>%1 is not a text file, or is UTF-16 without a byte-order mark. If it holds a game record, save it as UTF-8.</source>
        <translation>%1 мәтіндік файл емес немесе байт реті белгісі жоқ UTF-16 файлы. Онда ойын жазбасы болса, UTF-8 түрінде сақтаңыз.</translation>
    </message>
    <message>
        <source>What follows &quot;;&quot; looks like moves, but was taken as a comment, as PGN has it. If they are moves, remove the &quot;;&quot;.</source>
        <translation>«;» таңбасынан кейінгі мәтін жүрістерге ұқсайды, бірақ PGN бойынша түсініктеме деп оқылды. Олар жүрістер болса, «;» таңбасын алып тастаңыз.</translation>
    </message>
    <message>
        <source>It has no names, no tags and only a few moves, so it may be a line quoted in a text and not a game.</source>
        <translation>Онда есімдер де, тегтер де жоқ, жүрістері аз, сондықтан бұл ойын емес, мәтінде келтірілген нұсқа болуы мүмкін.</translation>
    </message>
</context>
<context>
    <name>GameFilters</name>
    <message>
        <source>Player</source>
        <translation>Ойыншы</translation>
    </message>
    <message>
        <source>Event</source>
        <extracomment>The tournament or occasion at which a game was played</extracomment>
        <translation>Жарыс</translation>
    </message>
    <message>
        <source>From</source>
        <extracomment>The earliest date</extracomment>
        <translation>Бастап</translation>
    </message>
    <message>
        <source>Until</source>
        <extracomment>The latest date</extracomment>
        <translation>Дейін</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Позиция</translation>
    </message>
    <message>
        <source>All rules</source>
        <translation>Барлық ереже</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Нәтиже</translation>
    </message>
    <message>
        <source>Any result</source>
        <translation>Кез келген нәтиже</translation>
    </message>
    <message>
        <source>South won</source>
        <translation>Оңтүстік жеңді</translation>
    </message>
    <message>
        <source>North won</source>
        <translation>Солтүстік жеңді</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Тең ойын</translation>
    </message>
    <message>
        <source>The player won</source>
        <translation>Ойыншы жеңді</translation>
    </message>
    <message>
        <source>The player lost</source>
        <translation>Ойыншы жеңілді</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Аяқталмаған</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Реті</translation>
    </message>
    <message>
        <source>By last save</source>
        <translation>Соңғы сақталуы бойынша</translation>
    </message>
    <message>
        <source>By date of play</source>
        <translation>Ойналған күні бойынша</translation>
    </message>
    <message>
        <source>By South&apos;s name</source>
        <translation>Оңтүстік аты бойынша</translation>
    </message>
    <message>
        <source>By North&apos;s name</source>
        <translation>Солтүстік аты бойынша</translation>
    </message>
    <message>
        <source>By length</source>
        <translation>Ұзақтығы бойынша</translation>
    </message>
    <message>
        <source>Reverse order</source>
        <extracomment>Of a list</extracomment>
        <translation>Кері рет</translation>
    </message>
    <message>
        <source>Clear the search</source>
        <translation>Іздеуді тазалау</translation>
    </message>
</context>
<context>
    <name>GameProfileView</name>
    <message>
        <source>Choose this game</source>
        <translation>Осы ойынды таңдау</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Сабақ</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Есептер</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Қалай ойнайды</translation>
    </message>
    <message>
        <source>Change the rules</source>
        <translation>Ережені өзгерту</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Жою</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Remove %1?</source>
        <translation>%1 жойылсын ба?</translation>
    </message>
    <message>
        <source>Games that were played by these rules are kept, and so is any file of them.</source>
        <translation>Осы ережемен ойналған ойындар да, ереженің файлдары да сақталады.</translation>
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
        <translation>Бұл ойынды жою</translation>
    </message>
    <message>
        <source>Rating %1</source>
        <translation>Рейтинг %1</translation>
    </message>
    <message>
        <source>Annotated</source>
        <extracomment>A game that has comments, marks or variations</extracomment>
        <translation>Жазбалары бар</translation>
    </message>
</context>
<context>
    <name>GameSearch</name>
    <message>
        <source>&quot;%1&quot; is not a date. Write it as 2024, 2024-03 or 2024-03-09.</source>
        <translation>«%1» күн емес. Оны 2024, 2024-03 немесе 2024-03-09 түрінде жазыңыз.</translation>
    </message>
</context>
<context>
    <name>GameToolbar</name>
    <message>
        <source>Try again</source>
        <translation>Қайталау</translation>
    </message>
    <message>
        <source>Go on</source>
        <extracomment>Lets two computer players go on, or stops them</extracomment>
        <translation>Жалғастыру</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Кідірту</translation>
    </message>
    <message>
        <source>One move</source>
        <translation>Бір жүріс</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Ереже</translation>
    </message>
    <message>
        <source>Why?</source>
        <extracomment>Asks why the computer made its last move</extracomment>
        <translation>Неге?</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Артқа</translation>
    </message>
</context>
<context>
    <name>GameVoice</name>
    <message>
        <source>Type the second digit, or press Enter for pit %1.</source>
        <translation>Екінші цифрды теріңіз немесе %1-отау үшін Enter пернесін басыңыз.</translation>
    </message>
    <message>
        <source>Take the lesson</source>
        <translation>Сабақты өту</translation>
    </message>
    <message>
        <source>Show me more</source>
        <translation>Толығырақ</translation>
    </message>
    <message>
        <source>Got it</source>
        <translation>Түсінікті</translation>
    </message>
    <message>
        <source>More</source>
        <extracomment>Opens the tree of moves that the computer looked at</extracomment>
        <translation>Толығырақ</translation>
    </message>
</context>
<context>
    <name>GameWords</name>
    <message>
        <source>Kalah</source>
        <translation>Калах</translation>
    </message>
    <message>
        <source>United States</source>
        <translation>АҚШ</translation>
    </message>
    <message>
        <source>End in your store to go again, or in an empty pit to capture.</source>
        <translation>Қазанда бітсе, тағы жүресіз, бос отауда бітсе, ұтып аласыз.</translation>
    </message>
    <message>
        <source>Ayo</source>
        <translation>Айо</translation>
    </message>
    <message>
        <source>Nigeria</source>
        <translation>Нигерия</translation>
    </message>
    <message>
        <source>Sow on in relays until you reach an empty pit. No extra turns.</source>
        <translation>Бос отауға жеткенше жалғай таратыңыз. Қосымша жүріс жоқ.</translation>
    </message>
    <message>
        <source>Oware</source>
        <translation>Оваре</translation>
    </message>
    <message>
        <source>Ghana</source>
        <translation>Гана</translation>
    </message>
    <message>
        <source>Capture twos and threes, and never starve your opponent.</source>
        <translation>Екі мен үшті ұтып алыңыз, қарсыласты құмалақсыз қалдырмаңыз.</translation>
    </message>
    <message>
        <source>Avalanche</source>
        <translation>Көшкін</translation>
    </message>
    <message>
        <source>Modern</source>
        <translation>Заманауи</translation>
    </message>
    <message>
        <source>Long relays and extra turns, with no captures at all.</source>
        <translation>Ұзақ жалғай тарату, қосымша жүрістер. Ұтып алу мүлде жоқ.</translation>
    </message>
    <message>
        <source>Congkak</source>
        <translation>Чонгкак</translation>
    </message>
    <message>
        <source>Southeast Asia</source>
        <translation>Оңтүстік-Шығыс Азия</translation>
    </message>
    <message>
        <source>Mangala</source>
        <translation>Мангала</translation>
    </message>
    <message>
        <source>Türkiye</source>
        <translation>Түркия</translation>
    </message>
    <message>
        <source>Capture even pits, and empty your row first to take the rest.</source>
        <translation>Жұп отауды ұтып алыңыз, қатарыңыз бұрын босаса, қалғаны сіздікі.</translation>
    </message>
    <message>
        <source>Toguz Kumalak</source>
        <translation>Тоғызқұмалақ</translation>
    </message>
    <message>
        <source>Central Asia</source>
        <translation>Орталық Азия</translation>
    </message>
    <message>
        <source>Nine pits. Capture even pits and claim one for good.</source>
        <translation>Тоғыз отау. Жұп отауды ұтып алыңыз, біреуін тұздық етіңіз.</translation>
    </message>
    <message>
        <source>Kalah, empty capture</source>
        <translation>Калах, бостан ұту</translation>
    </message>
    <message>
        <source>Your last stone is captured even with nothing opposite.</source>
        <translation>Қарсы отау бос болса да, соңғы құмалағыңызды ұтып аласыз.</translation>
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
        <translation>Бао</translation>
    </message>
    <message>
        <source>East Africa</source>
        <translation>Шығыс Африка</translation>
    </message>
    <message>
        <source>The masters&apos; game: four rows, a house, and captures that are sown again.</source>
        <translation>Шеберлер ойыны: төрт қатар, үй, ұтқаныңыз қайта таратылады.</translation>
    </message>
    <message>
        <source>Bao for beginners</source>
        <translation>Үйренушіге Бао</translation>
    </message>
    <message>
        <source>Bao with two stones in every pit, and no house or stones in hand.</source>
        <translation>Әр отауда екі құмалағы бар Бао: үй де, қолда құмалақ та жоқ.</translation>
    </message>
    <message>
        <source>Omweso</source>
        <translation>Омвесо</translation>
    </message>
    <message>
        <source>Uganda</source>
        <translation>Уганда</translation>
    </message>
    <message>
        <source>Four rows. Capture whole columns, and turn back to strike.</source>
        <translation>Төрт қатар. Тұтас бағанды алыңыз, кері бұрылып соққы беріңіз.</translation>
    </message>
    <message>
        <source>Ayoayo</source>
        <translation>Айоайо</translation>
    </message>
    <message>
        <source>Relays that capture from an empty pit. The stores are never sown.</source>
        <translation>Жалғай таратып, бос отаудан ұту. Қазанға таратылмайды.</translation>
    </message>
    <message>
        <source>Nam-nam</source>
        <translation>Нам-нам</translation>
    </message>
    <message>
        <source>Make fours, and win your opponent&apos;s pits for the next round.</source>
        <translation>Төрттік жинап, келесі айналымға қарсыластың отауын ұтыңыз.</translation>
    </message>
    <message>
        <source>Ouril</source>
        <translation>Оурил</translation>
    </message>
    <message>
        <source>Cape Verde</source>
        <translation>Кабо-Верде</translation>
    </message>
    <message>
        <source>Oware where single stones wait, and a grand slam does capture.</source>
        <translation>Жалғыз құмалақ күтетін, жаппай ұтуға болатын Оваре.</translation>
    </message>
    <message>
        <source>Songo</source>
        <translation>Сонго</translation>
    </message>
    <message>
        <source>Cameroon</source>
        <translation>Камерун</translation>
    </message>
    <message>
        <source>Capture twos, threes and fours. It takes 40 stones to win.</source>
        <translation>Екі, үш, төртті ұтып алыңыз. Жеңіске 40 құмалақ керек.</translation>
    </message>
    <message>
        <source>Ô ăn quan</source>
        <translation>О ан куан</translation>
    </message>
    <message>
        <source>Vietnam</source>
        <translation>Вьетнам</translation>
    </message>
    <message>
        <source>Sow either way, and jump a gap to capture the mandarins.</source>
        <translation>Екі бағытқа таратып, бос отаудан аттап мандаринді алыңыз.</translation>
    </message>
    <message>
        <source>Pallanguzhi</source>
        <translation>Паллангужи</translation>
    </message>
    <message>
        <source>South India</source>
        <translation>Оңтүстік Үндістан</translation>
    </message>
    <message>
        <source>Sow on from the next pit, and capture beyond an empty one.</source>
        <translation>Келесі отаудан жалғап, бос отаудың арғысын ұтып алыңыз.</translation>
    </message>
    <message>
        <source>Bestemshe</source>
        <translation>Бестемше</translation>
    </message>
    <message>
        <source>Kazakhstan</source>
        <translation>Қазақстан</translation>
    </message>
    <message>
        <source>Toguz Kumalak on five pits, with no tuzdyk.</source>
        <translation>Бес отаулы, тұздықсыз Тоғызқұмалақ.</translation>
    </message>
    <message>
        <source>Congkak in rounds</source>
        <translation>Айналымды Чонгкак</translation>
    </message>
    <message>
        <source>Pits that you cannot refill are burnt for the next round.</source>
        <translation>Толтыра алмаған отауларыңыз келесі айналымда күйеді.</translation>
    </message>
    <message>
        <source>Mangala match</source>
        <translation>Мангала матчы</translation>
    </message>
    <message>
        <source>Five sets, as in tournaments.</source>
        <translation>Жарыстағыдай бес сет.</translation>
    </message>
    <message>
        <source>Kalah, pie rule</source>
        <translation>Калах, алмасумен</translation>
    </message>
    <message>
        <source>The second player may take over the first one&apos;s opening.</source>
        <translation>Екінші ойыншы біріншінің бастамасын өзіне ала алады.</translation>
    </message>
    <message>
        <source>Set %1 of %2 (%3 – %4)</source>
        <extracomment>%3 and %4 are the sets that South and North have won</extracomment>
        <translation>Сет: %1 / %2 (%3 – %4)</translation>
    </message>
    <message>
        <source>Round %1 of %2</source>
        <translation>Айналым: %1 / %2</translation>
    </message>
    <message>
        <source>Easy to learn</source>
        <translation>Үйрену оңай</translation>
    </message>
    <message>
        <source>Takes a game or two to learn</source>
        <translation>Бір-екі ойында үйренесіз</translation>
    </message>
    <message>
        <source>Takes time to learn</source>
        <translation>Үйренуге уақыт керек</translation>
    </message>
    <message>
        <source>Your own game</source>
        <translation>Өз ойыныңыз</translation>
    </message>
    <message>
        <source>Malaysian Congkak</source>
        <translation>Малайзия Чонгкагы</translation>
    </message>
    <message>
        <source>Malaysia</source>
        <translation>Малайзия</translation>
    </message>
    <message>
        <source>Both begin at the same time. Capture only after a lap.</source>
        <translation>Екеуі қатар бастайды. Бір айналып шыққан соң ғана ұтып аласыз.</translation>
    </message>
    <message>
        <source>Malaysian Congkak in rounds</source>
        <translation>Айналымды Малайзия Чонгкагы</translation>
    </message>
    <message>
        <source>Pits are burnt between rounds, and the winner opens the next.</source>
        <translation>Айналым арасында отаулар күйеді, келесісін жеңген бастайды.</translation>
    </message>
    <message>
        <source>Sungka</source>
        <translation>Сунгка</translation>
    </message>
    <message>
        <source>Philippines</source>
        <translation>Филиппин</translation>
    </message>
    <message>
        <source>Both begin at the same time, and any move can capture.</source>
        <translation>Екеуі қатар бастайды, кез келген жүрісте ұтып алуға болады.</translation>
    </message>
    <message>
        <source>Songo, illustrated rules</source>
        <translation>Сонго, суретті ереже</translation>
    </message>
    <message>
        <source>Feed from your fullest pit. Two stones in your last pit may capture.</source>
        <translation>Ең толы отаудан беріңіз. Соңғы отауыңыздағы екі құмалақ ұта алады.</translation>
    </message>
    <message>
        <source>Songo of Gabon</source>
        <translation>Габон Сонгосы</translation>
    </message>
    <message>
        <source>Gabon</source>
        <translation>Габон</translation>
    </message>
    <message>
        <source>36 stones win, and a lone stone in your last pit is yours.</source>
        <translation>Жеңіске 36 құмалақ керек, соңғы отауыңыздағы жалғыз құмалақ — сіздікі.</translation>
    </message>
    <message>
        <source>Pallanguzhi with five stones</source>
        <translation>Бес құмалақты Паллангужи</translation>
    </message>
    <message>
        <source>Five stones to a pit, in place of six.</source>
        <translation>Әр отауда алты емес, бес құмалақ.</translation>
    </message>
    <message>
        <source>Pallanguzhi, sowing on</source>
        <translation>Паллангужи, жалғаумен</translation>
    </message>
    <message>
        <source>A capture does not end your move.</source>
        <translation>Ұтып алғанда жүрісіңіз бітпейді.</translation>
    </message>
    <message>
        <source>Ô ăn quan, stopping at squares</source>
        <translation>О ан куан, тоқтаумен</translation>
    </message>
    <message>
        <source>No capture across an empty mandarin square.</source>
        <translation>Бос мандарин отауынан аттап ұтуға болмайды.</translation>
    </message>
    <message>
        <source>Clockwise on seven pits, with relays, captures and extra turns.</source>
        <translation>Сағат тілімен жеті отау: жалғай тарату, ұтып алу, қосымша жүріс.</translation>
    </message>
    <message>
        <source>Set %1 of %2</source>
        <translation>Сет: %1 / %2</translation>
    </message>
</context>
<context>
    <name>GamesView</name>
    <message>
        <source>Which games</source>
        <translation>Қай ойындар</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Бәрі</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Аяқталмаған</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>Файл ашу…</translation>
    </message>
    <message>
        <source>Nothing left unfinished</source>
        <translation>Аяқталмаған ойын жоқ</translation>
    </message>
    <message>
        <source>No games yet</source>
        <translation>Әзірге ойын жоқ</translation>
    </message>
    <message>
        <source>Every move is saved as you play, so you can leave a game and come back to it, or replay it later.</source>
        <translation>Әр жүріс бірден сақталады, сондықтан ойыннан шығып, кейін оралуға немесе оны қайта көруге болады.</translation>
    </message>
    <message>
        <source>Give this game up?</source>
        <translation>Бұл ойында берілесіз бе?</translation>
    </message>
    <message>
        <source>This rated game is under way, so it cannot be deleted. Giving it up counts as a loss for %1.</source>
        <translation>Бұл рейтингтік ойын әлі жүріп жатыр, сондықтан оны жоюға болмайды. Берілсеңіз, %1 жеңілген болып саналады.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Жою</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>Берілу</translation>
    </message>
    <message>
        <source>Explorer</source>
        <extracomment>The opening explorer: which moves the library&apos;s games made in a position</extracomment>
        <translation>Дебюттер</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Іздеу</translation>
    </message>
    <message>
        <source>Filters</source>
        <translation>Сүзгілер</translation>
    </message>
    <message>
        <source>Select</source>
        <extracomment>Lets games of a list be ticked</extracomment>
        <translation>Таңдау</translation>
    </message>
    <message>
        <source>Games deleted: %L1</source>
        <translation>Жойылған ойын: %L1</translation>
    </message>
    <message>
        <source>Games found: %L1</source>
        <translation>Табылған ойын: %L1</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Қайтару</translation>
    </message>
    <message>
        <source>Delete this game</source>
        <translation>Бұл ойынды жою</translation>
    </message>
    <message>
        <source>No game fits. Try fewer words, or fewer filters.</source>
        <translation>Сәйкес ойын жоқ. Сөздерді не сүзгілерді азайтып көріңіз.</translation>
    </message>
</context>
<context>
    <name>GuessingView</name>
    <message>
        <source>Guess the moves</source>
        <translation>Жүрісті тап</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Қайта бастау</translation>
    </message>
</context>
<context>
    <name>HandPairingDialog</name>
    <message>
        <source>Change the pairing</source>
        <translation>Жұпты өзгерту</translation>
    </message>
    <message>
        <source>South starts</source>
        <translation>Оңтүстік бастайды</translation>
    </message>
    <message>
        <source>North</source>
        <translation>Солтүстік</translation>
    </message>
    <message>
        <source>Bye</source>
        <translation>Демалыс</translation>
    </message>
    <message>
        <source>Give a bye instead</source>
        <translation>Орнына демалыс беру</translation>
    </message>
</context>
<context>
    <name>HelpGate</name>
    <message>
        <source>Keep playing</source>
        <translation>Ойнай беру</translation>
    </message>
    <message>
        <source>That&apos;s fine! This game just won&apos;t count on the leaderboard.</source>
        <translation>Ештеңе етпейді! Тек бұл ойын көшбасшылар кестесінде есептелмейді.</translation>
    </message>
    <message>
        <source>A win with help earns one star.</source>
        <translation>Көмекпен келген жеңіс бір жұлдыз береді.</translation>
    </message>
</context>
<context>
    <name>HomeView</name>
    <message>
        <source>Continue</source>
        <translation>Жалғастыру</translation>
    </message>
    <message>
        <source>Play the computer</source>
        <translation>Компьютермен ойнау</translation>
    </message>
    <message>
        <source>Play a friend</source>
        <translation>Доспен ойнау</translation>
    </message>
    <message>
        <source>New to mancala?</source>
        <translation>Манкаланы алғаш ойнайсыз ба?</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Үйрену</translation>
    </message>
    <message>
        <source>Learn in a few moves.</source>
        <translation>Бірер жүрісте үйреніңіз.</translation>
    </message>
    <message>
        <source>Today&apos;s puzzle</source>
        <translation>Бүгінгі есеп</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>Қатарынан %n күн</numerusform>
            <numerusform>Қатарынан %n күн</numerusform>
        </translation>
    </message>
    <message>
        <source>A new one every day.</source>
        <translation>Күн сайын жаңасы.</translation>
    </message>
    <message>
        <source>Set up a game</source>
        <translation>Ойынды баптау</translation>
    </message>
    <message>
        <source>Opponent, house rules and clock</source>
        <translation>Қарсылас, өз ережеңіз және сағат</translation>
    </message>
    <message>
        <source>At this screen, or on two machines.</source>
        <translation>Осы экранда немесе екі компьютерде.</translation>
    </message>
    <message>
        <source>Who is playing</source>
        <translation>Кім ойнайды</translation>
    </message>
    <message>
        <source>Choose a game</source>
        <translation>Ойын таңдау</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Қалай ойнайды</translation>
    </message>
    <message>
        <source>You have solved one today.</source>
        <translation>Бүгін біреуін шештіңіз.</translation>
    </message>
    <message>
        <source>Lessons, puzzles and training.</source>
        <translation>Сабақ, есеп және жаттығу.</translation>
    </message>
</context>
<context>
    <name>IndexProgress</name>
    <message>
        <source>%1% of your games are indexed. Words and positions are found only in those.</source>
        <translation>Ойындарыңыздың %1% индекстелді. Сөздер мен позициялар тек солардан табылады.</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Жалғастыру</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Кідірту</translation>
    </message>
</context>
<context>
    <name>Invitation</name>
    <message>
        <source>That is not an invitation. One looks like %1.</source>
        <translation>Бұл шақыру емес. Шақыру мынадай болады: %1.</translation>
    </message>
    <message>
        <source>The invitation needs its code of eight letters and digits, as in %1.</source>
        <translation>Шақыруда сегіз әріп пен цифрдан тұратын код болуы керек, мысалы: %1.</translation>
    </message>
    <message>
        <source>Put an IPv6 address in square brackets, as in %1.</source>
        <translation>IPv6 мекенжайын тік жақшаға алыңыз, мысалы: %1.</translation>
    </message>
</context>
<context>
    <name>InvitationStrip</name>
    <message>
        <source>Copy the invitation</source>
        <translation>Шақыруды көшіру</translation>
    </message>
    <message>
        <source>The invitation has been copied.</source>
        <translation>Шақыру көшірілді.</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Көшіру</translation>
    </message>
    <message>
        <source>Invite over the internet</source>
        <translation>Интернет арқылы шақыру</translation>
    </message>
</context>
<context>
    <name>JoinView</name>
    <message>
        <source>Join a game</source>
        <translation>Ойынға қосылу</translation>
    </message>
    <message>
        <source>Invitation</source>
        <translation>Шақыру</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Бас тарту</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Қосылу</translation>
    </message>
    <message>
        <source>Waiting for the host…</source>
        <translation>Ойын иесін күтудеміз…</translation>
    </message>
    <message>
        <source>Games on this network</source>
        <translation>Осы желідегі ойындар</translation>
    </message>
    <message>
        <source>None found yet. One appears here when someone nearby hosts it.</source>
        <translation>Әзірге табылмады. Жақын маңда біреу ойын ашса, осында көрінеді.</translation>
    </message>
    <message>
        <source>Now type the code that the host sees after the slash, and choose Join.</source>
        <translation>Енді ойын иесі қиғаш сызықтан кейін көретін кодты теріп, «Қосылу» түймесін басыңыз.</translation>
    </message>
    <message>
        <source>Who is playing</source>
        <translation>Кім ойнайды</translation>
    </message>
    <message>
        <source>For example: %1</source>
        <extracomment>%1 is an invitation</extracomment>
        <translation>Мысалы: %1</translation>
    </message>
</context>
<context>
    <name>KeysView</name>
    <message>
        <source>Keys</source>
        <translation>Пернелер</translation>
    </message>
    <message>
        <source>On the board</source>
        <extracomment>Where these keys work. Home is the first view</extracomment>
        <translation>Тақтада</translation>
    </message>
    <message>
        <source>Games and positions</source>
        <translation>Ойындар мен позициялар</translation>
    </message>
    <message>
        <source>Position editor</source>
        <translation>Позиция өңдегіші</translation>
    </message>
    <message>
        <source>Everywhere</source>
        <translation>Барлық жерде</translation>
    </message>
    <message>
        <source>Studying games</source>
        <translation>Ойындарды зерттеу</translation>
    </message>
    <message>
        <source>On Home and at a board</source>
        <translation>Басты бетте және тақта алдында</translation>
    </message>
    <message>
        <source>Tournaments</source>
        <translation>Турнирлер</translation>
    </message>
</context>
<context>
    <name>LanguageRow</name>
    <message>
        <source>Language</source>
        <translation>Тіл</translation>
    </message>
</context>
<context>
    <name>LeaderboardView</name>
    <message>
        <source>The leaderboard has been exported.</source>
        <translation>Көшбасшылар кестесі экспортталды.</translation>
    </message>
    <message>
        <source>Leaderboard</source>
        <translation>Көшбасшылар</translation>
    </message>
    <message>
        <source>Rules: %1</source>
        <translation>Ереже: %1</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Ойыншылар</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Экспорт</translation>
    </message>
    <message>
        <source>For a spreadsheet (CSV)…</source>
        <translation>Кесте түрінде (CSV)…</translation>
    </message>
    <message>
        <source>Spreadsheets (*.csv)</source>
        <translation>Электрондық кестелер (*.csv)</translation>
    </message>
    <message>
        <source>As plain text…</source>
        <translation>Мәтін түрінде…</translation>
    </message>
    <message>
        <source>Text files (*.txt)</source>
        <translation>Мәтіндік файлдар (*.txt)</translation>
    </message>
    <message>
        <source>Export the leaderboard</source>
        <translation>Көшбасшылар кестесін экспорттау</translation>
    </message>
    <message>
        <source>First place is open</source>
        <translation>Бірінші орын бос</translation>
    </message>
    <message>
        <source>Finish a game of %1 under your name, without an undo or a hint, and it is yours.</source>
        <translation>%1 ойынын өз есіміңізбен, жүріс қайтармай, кеңес алмай аяқтасаңыз, бұл орын сіздікі.</translation>
    </message>
    <message>
        <source>Family games, and games with help</source>
        <translation>Отбасылық және көмекпен ойналған ойындар</translation>
    </message>
    <message>
        <source>Head to head, in all games</source>
        <translation>Жекпе-жек, барлық ойындарда</translation>
    </message>
    <message>
        <source>A rating with “≈” is still settling. Games with an undo or a hint do not count.</source>
        <translation>«≈» белгісі бар рейтинг әлі тұрақталмаған. Жүріс қайтарылған не кеңес алынған ойындар есептелмейді.</translation>
    </message>
</context>
<context>
    <name>LearningProgress</name>
    <message>
        <source>Stop learning</source>
        <translation>Үйренуді тоқтату</translation>
    </message>
    <message>
        <source>The computer is practising this game: %1%</source>
        <translation>Компьютер осы ойынға жаттығып жатыр: %1%</translation>
    </message>
</context>
<context>
    <name>LeaveGate</name>
    <message>
        <source>Leave this game?</source>
        <translation>Бұл ойыннан шығасыз ба?</translation>
    </message>
    <message>
        <source>Continue brings you back to it. %1 can claim it if you stay away for a minute.</source>
        <translation>«Жалғастыру» сізді ойынға қайтарады. Бір минут болмасаңыз, %1 жеңісті талап ете алады.</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>Ойнай беру</translation>
    </message>
    <message>
        <source>Leave</source>
        <extracomment>Goes away from a game with another machine</extracomment>
        <translation>Шығу</translation>
    </message>
    <message>
        <source>Your game is saved. You can continue it from Home.</source>
        <translation>Ойыныңыз сақталды. Оны басты беттен жалғастыра аласыз.</translation>
    </message>
</context>
<context>
    <name>LessonFinale</name>
    <message>
        <source>You can play %1!</source>
        <extracomment>%1 is a game, such as Oware</extracomment>
        <translation>Енді %1 ойнай аласыз!</translation>
    </message>
    <message>
        <source>Every step is done, and you are ready for a real game.</source>
        <translation>Барлық қадам орындалды, енді нағыз ойынға дайынсыз.</translation>
    </message>
</context>
<context>
    <name>LessonView</name>
    <message>
        <source>Step %1</source>
        <translation>%1-қадам</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Қайталау</translation>
    </message>
    <message>
        <source>Next</source>
        <extracomment>Goes on without doing a step of a lesson</extracomment>
        <translation>Келесі</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Есептер</translation>
    </message>
    <message>
        <source>Play with the coach</source>
        <translation>Бапкермен ойнау</translation>
    </message>
    <message>
        <source>The step before</source>
        <translation>Алдыңғы қадам</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Көрсету</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Өткізу</translation>
    </message>
    <message>
        <source>Back to step %1</source>
        <extracomment>A step of a lesson that was skipped</extracomment>
        <translation>%1-қадамға оралу</translation>
    </message>
</context>
<context>
    <name>LessonWords</name>
    <message>
        <source>Point at each of your pits, and watch where the move would end.</source>
        <translation>Меңзерді әр отауыңызға апарып, жүріс қайда бітетінін қараңыз.</translation>
    </message>
    <message>
        <source>Look for an occupied front pit of yours that faces stones.</source>
        <translation>Өзінде де, қарсысында да құмалақ бар алдыңғы отауыңызды іздеңіз.</translation>
    </message>
    <message>
        <source>Start a relay.</source>
        <translation>Жалғай таратуды бастаңыз.</translation>
    </message>
    <message>
        <source>Capture some stones.</source>
        <translation>Құмалақ ұтып алыңыз.</translation>
    </message>
    <message>
        <source>Capture several pits with one move.</source>
        <translation>Бір жүріспен бірнеше отауды ұтып алыңыз.</translation>
    </message>
    <message>
        <source>Capture twice in one move.</source>
        <translation>Бір жүрісте екі рет ұтып алыңыз.</translation>
    </message>
    <message>
        <source>Make a four in a pit of your own.</source>
        <translation>Өз отауыңызда төрттік жасаңыз.</translation>
    </message>
    <message>
        <source>Sow past a pit of yours that holds three.</source>
        <translation>Үш құмалағы бар отауыңыздан асыра таратыңыз.</translation>
    </message>
    <message>
        <source>Capture a mandarin.</source>
        <translation>Мандаринді ұтып алыңыз.</translation>
    </message>
    <message>
        <source>Make a long sowing.</source>
        <translation>Ұзақ тарату жасаңыз.</translation>
    </message>
    <message>
        <source>Choose the pit with the most stones.</source>
        <translation>Құмалағы ең көп отауды таңдаңыз.</translation>
    </message>
    <message>
        <source>Capture all your opponent&apos;s stones.</source>
        <translation>Қарсыластың бар құмалағын ұтып алыңыз.</translation>
    </message>
    <message>
        <source>Bring in a stone, and sow it either way.</source>
        <translation>Қолдан бір құмалақ қосып, қалаған бағытқа таратыңыз.</translation>
    </message>
    <message>
        <source>Capture, reach your house, and go on safari.</source>
        <translation>Ұтып алып, үйіңізге жетіңіз де, сафариге шығыңыз.</translation>
    </message>
    <message>
        <source>Send the captured stones in from the side that ends in your house.</source>
        <translation>Ұтқан құмалақтарды тарату үйіңізде бітетін жақтан кіргізіңіз.</translation>
    </message>
    <message>
        <source>Capture by reversing.</source>
        <translation>Кері бұрылып ұтып алыңыз.</translation>
    </message>
    <message>
        <source>Try one of your four leftmost pits.</source>
        <translation>Сол жақ шеттегі төрт отауыңыздың бірін байқап көріңіз.</translation>
    </message>
    <message>
        <source>Win the game with this move.</source>
        <translation>Осы жүріспен жеңіңіз.</translation>
    </message>
    <message>
        <source>Try a pit with more stones, or one further along the row.</source>
        <translation>Құмалағы көбірек не қатарда әрірек тұрған отаудан жүріп көріңіз.</translation>
    </message>
    <message>
        <source>Look for a move that leaves a row empty.</source>
        <translation>Бір қатарды босататын жүрісті іздеңіз.</translation>
    </message>
    <message>
        <source>Sow a stone into your store.</source>
        <translation>Қазаныңызға бір құмалақ түсіріңіз.</translation>
    </message>
    <message>
        <source>Sow into your opponent&apos;s row.</source>
        <translation>Қарсыластың қатарына құмалақ таратыңыз.</translation>
    </message>
    <message>
        <source>Earn an extra turn.</source>
        <translation>Қосымша жүріс алыңыз.</translation>
    </message>
    <message>
        <source>Find the pit whose stones reach exactly to your store.</source>
        <translation>Құмалағы қазаныңызға дәл жететін отауды табыңыз.</translation>
    </message>
    <message>
        <source>Aim for a pit that already holds stones.</source>
        <translation>Құмалағы бар отауды көздеңіз.</translation>
    </message>
    <message>
        <source>Relaying home</source>
        <translation>Қазанға дейін жалғау</translation>
    </message>
    <message>
        <source>A relay that ends in your store earns an extra turn too.</source>
        <translation>Жалғай тарату қазаныңызда бітсе де, қосымша жүріс аласыз.</translation>
    </message>
    <message>
        <source>End a relay in your store.</source>
        <translation>Жалғай таратуды қазаныңызда аяқтаңыз.</translation>
    </message>
    <message>
        <source>Aim for a pit that is one stone short of your store.</source>
        <translation>Қазаныңызға жетуіне бір құмалақ кем отауды көздеңіз.</translation>
    </message>
    <message>
        <source>Aim for an empty pit of yours that faces stones.</source>
        <translation>Қарсысында құмалақ бар бос отауыңызды көздеңіз.</translation>
    </message>
    <message>
        <source>Aim for a pit of your opponent&apos;s with one or two stones.</source>
        <translation>Қарсыластың бір не екі құмалағы бар отауын көздеңіз.</translation>
    </message>
    <message>
        <source>Capturing a run</source>
        <translation>Тізбектеп ұтып алу</translation>
    </message>
    <message>
        <source>Aim for a pit of your opponent&apos;s with an odd number of stones.</source>
        <translation>Қарсыластың құмалақ саны тақ отауын көздеңіз.</translation>
    </message>
    <message>
        <source>Take one pit and leave the other.</source>
        <translation>Бір отауды алып, екіншісін қалдырыңыз.</translation>
    </message>
    <message>
        <source>Claim a tuzdyk.</source>
        <translation>Тұздық алыңыз.</translation>
    </message>
    <message>
        <source>Aim for a pit of your opponent&apos;s with two stones.</source>
        <translation>Қарсыластың екі құмалағы бар отауын көздеңіз.</translation>
    </message>
    <message>
        <source>Using your tuzdyk</source>
        <translation>Тұздықты пайдалану</translation>
    </message>
    <message>
        <source>The flag marks your tuzdyk. Whoever sows a stone there, it goes to your store.</source>
        <translation>Жалауша тұздығыңызды белгілейді. Оған кім құмалақ салса да, ол сіздің қазаныңызға түседі.</translation>
    </message>
    <message>
        <source>Sow a stone into your tuzdyk.</source>
        <translation>Тұздығыңызға бір құмалақ түсіріңіз.</translation>
    </message>
    <message>
        <source>Defending</source>
        <translation>Қорғаныс</translation>
    </message>
    <message>
        <source>Your opponent captures in the same way. Watch for a full pit of yours that faces an empty one.</source>
        <translation>Қарсылас та дәл осылай ұтып алады. Бос отауға қарсы тұрған толы отауыңызға сақ болыңыз.</translation>
    </message>
    <message>
        <source>End your turn so that nothing can be captured.</source>
        <translation>Кезегіңізді қарсылас ештеңе ұтып ала алмайтындай аяқтаңыз.</translation>
    </message>
    <message>
        <source>Move the stones that are in danger.</source>
        <translation>Қауіп төнген құмалақтарды жүріңіз.</translation>
    </message>
    <message>
        <source>Make your opponent pass.</source>
        <translation>Қарсыласты кезегін өткізуге мәжбүрлеңіз.</translation>
    </message>
    <message>
        <source>Look for a capture that takes your store past half of the stones.</source>
        <translation>Қазаныңыздағы құмалақты жартысынан асыратындай ұтып алудың жолын іздеңіз.</translation>
    </message>
    <message>
        <source>Choose a pit on your side. Its stones are dropped one by one, the way the arrows point.</source>
        <translation>Өз жағыңыздан отау таңдаңыз. Оның құмалақтары көрсеткілер бағытымен бір-бірден таратылады.</translation>
    </message>
    <message>
        <source>Your opponent now has nothing to capture.</source>
        <translation>Енді қарсылас ештеңе ұтып ала алмайды.</translation>
    </message>
    <message>
        <source>That pit is yours for the rest of the game.</source>
        <translation>Бұл отау ойын соңына дейін сіздікі.</translation>
    </message>
    <message numerus="yes">
        <source>Your move ended in just the right pit, and you captured %n stone(s).</source>
        <translation>
            <numerusform>Жүрісіңіз дәл керек отауда бітіп, %n құмалақ ұтып алдыңыз.</numerusform>
            <numerusform>Жүрісіңіз дәл керек отауда бітіп, %n құмалақ ұтып алдыңыз.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your last stone landed in your store, so you move again.</source>
        <translation>Соңғы құмалағыңыз қазаныңызға түсті, сондықтан тағы жүресіз.</translation>
    </message>
    <message numerus="yes">
        <source>The sowing met more stones, and went on with them %n time(s).</source>
        <translation>
            <numerusform>Тарату басқа құмалақтарға жетіп, солармен %n рет жалғасты.</numerusform>
            <numerusform>Тарату басқа құмалақтарға жетіп, солармен %n рет жалғасты.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your opponent has no stones to sow, so you move again.</source>
        <translation>Қарсыластың тарататын құмалағы жоқ, сондықтан тағы жүресіз.</translation>
    </message>
    <message>
        <source>A stone in your store is yours for good.</source>
        <translation>Қазаныңызға түскен құмалақ біржола сіздікі.</translation>
    </message>
    <message>
        <source>One stone fell into each pit along the way.</source>
        <translation>Жолдағы әр отауға бір құмалақтан түсті.</translation>
    </message>
    <message>
        <source>After a capture, look at the pit before it. If that can be captured too, you take it, and so on back along your opponent&apos;s row.</source>
        <translation>Ұтып алған соң, алдыңғы отауға қараңыз. Оны да ұтып алуға болса, аласыз, осылай қарсыластың қатарымен кері жүре бересіз.</translation>
    </message>
    <message numerus="yes">
        <source>You won %n stone(s) on the way.</source>
        <translation>
            <numerusform>Жолай %n құмалақ ұтып алдыңыз.</numerusform>
            <numerusform>Жолай %n құмалақ ұтып алдыңыз.</numerusform>
        </translation>
    </message>
    <message>
        <source>Claim a pit.</source>
        <translation>Бір отауды иеленіңіз.</translation>
    </message>
    <message>
        <source>Raid your opponent&apos;s claimed pit.</source>
        <translation>Қарсылас иеленген отауды барымталаңыз.</translation>
    </message>
    <message>
        <source>Try to capture all your opponent&apos;s stones.</source>
        <translation>Қарсыластың барлық құмалағын ұтып алып көріңіз.</translation>
    </message>
    <message>
        <source>End in an empty pit that faces no stones.</source>
        <translation>Қарсысында құмалақ жоқ бос отауда аяқтаңыз.</translation>
    </message>
    <message>
        <source>Put a pit under takasia.</source>
        <translation>Бір отауды такасияға қойыңыз.</translation>
    </message>
    <message>
        <source>Win stones on the way.</source>
        <translation>Жолай құмалақ ұтып алыңыз.</translation>
    </message>
    <message>
        <source>Both of you sowed at the same time.</source>
        <translation>Екеуіңіз бір мезгілде тараттыңыздар.</translation>
    </message>
    <message>
        <source>Your opponent has chosen. Now choose any pit of yours.</source>
        <translation>Қарсылас таңдап қойды. Енді кез келген отауыңызды таңдаңыз.</translation>
    </message>
    <message>
        <source>Leave all your opponent&apos;s pits empty.</source>
        <translation>Қарсыластың барлық отауын бос қалдырыңыз.</translation>
    </message>
    <message>
        <source>End your sowing so that one empty pit lies before the square.</source>
        <translation>Таратуды мандарин отауының алдында бір бос отау қалатындай бітіріңіз.</translation>
    </message>
    <message>
        <source>Get more than half of all the stones into your store, and you win.</source>
        <translation>Барлық құмалақтың жартысынан көбін қазаныңызға жинасаңыз, жеңесіз.</translation>
    </message>
    <message>
        <source>Look for small pits side by side, and end in the last of them.</source>
        <translation>Қатар тұрған, құмалағы аз отауларды тауып, жүрісті солардың соңғысында аяқтаңыз.</translation>
    </message>
</context>
<context>
    <name>ListColumns</name>
    <message>
        <source>Columns of the list</source>
        <translation>Тізім бағандары</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Атауы</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Рейтинг</translation>
    </message>
    <message>
        <source>School or team</source>
        <translation>Мектеп не команда</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>Қоспау</translation>
    </message>
</context>
<context>
    <name>Loading</name>
    <message>
        <source>Reading your games…</source>
        <translation>Ойындарыңыз оқылуда…</translation>
    </message>
</context>
<context>
    <name>MoveChip</name>
    <message>
        <source>Move %1: %2</source>
        <translation>%1-жүріс: %2</translation>
    </message>
</context>
<context>
    <name>MoveDiagram</name>
    <message>
        <source>Yours</source>
        <extracomment>Marks the pit that the player has claimed as a tuzdyk</extracomment>
        <translation>Сіздікі</translation>
    </message>
</context>
<context>
    <name>MoveList</name>
    <message>
        <source>Start of the game</source>
        <translation>Ойын басы</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>Алдыңғы жүріс</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>Келесі жүріс</translation>
    </message>
    <message>
        <source>Latest move</source>
        <translation>Соңғы жүріс</translation>
    </message>
    <message>
        <source>Replay this move</source>
        <translation>Жүрісті қайта көру</translation>
    </message>
</context>
<context>
    <name>MoveQuestion</name>
    <message>
        <source>Hint</source>
        <translation>Кеңес</translation>
    </message>
</context>
<context>
    <name>MoveStrip</name>
    <message>
        <source>No moves yet.</source>
        <translation>Әзірге жүріс жоқ.</translation>
    </message>
</context>
<context>
    <name>MoveTree</name>
    <message>
        <source>Move tree</source>
        <translation>Жүрістер ағашы</translation>
    </message>
</context>
<context>
    <name>MoveWords</name>
    <message numerus="yes">
        <source>%1: %n stone(s).</source>
        <translation>
            <numerusform>%1: %n құмалақ.</numerusform>
            <numerusform>%1: %n құмалақ.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Ends in the store after %n relay(s).</source>
        <translation>
            <numerusform>%n рет жалғай таратып, қазанда бітеді.</numerusform>
            <numerusform>%n рет жалғай таратып, қазанда бітеді.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Ends in %1 after %n relay(s).</source>
        <translation>
            <numerusform>%n рет жалғай таратып, %1 отауында бітеді.</numerusform>
            <numerusform>%n рет жалғай таратып, %1 отауында бітеді.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %n stone(s), the last lands in the store.</source>
        <translation>
            <numerusform>%1: %n құмалақ, соңғысы қазанға түседі.</numerusform>
            <numerusform>%1: %n құмалақ, соңғысы қазанға түседі.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %n stone(s), the last lands in %2.</source>
        <translation>
            <numerusform>%1: %n құмалақ, соңғысы %2 отауына түседі.</numerusform>
            <numerusform>%1: %n құмалақ, соңғысы %2 отауына түседі.</numerusform>
        </translation>
    </message>
    <message>
        <source>A grand slam, so it captures nothing.</source>
        <translation>Бұл — жаппай ұту, сондықтан ештеңе алынбайды.</translation>
    </message>
    <message>
        <source>Ends the game.</source>
        <translation>Ойынды аяқтайды.</translation>
    </message>
    <message>
        <source>%1 played %2.</source>
        <translation>%1 %2 жүрді.</translation>
    </message>
    <message numerus="yes">
        <source>Relays %n time(s).</source>
        <translation>
            <numerusform>%n рет жалғай таратады.</numerusform>
            <numerusform>%n рет жалғай таратады.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Captures %n stone(s).</source>
        <translation>
            <numerusform>%n құмалақ ұтып алады.</numerusform>
            <numerusform>%n құмалақ ұтып алады.</numerusform>
        </translation>
    </message>
    <message>
        <source>Claims %1 as a tuzdyk.</source>
        <translation>%1 отауынан тұздық алады.</translation>
    </message>
    <message>
        <source>Extra turn.</source>
        <translation>Қосымша жүріс.</translation>
    </message>
    <message>
        <source>Grand slam: %1 would have taken every stone, and so captures nothing.</source>
        <extracomment>%1 is a player</extracomment>
        <translation>Жаппай ұту: %1 бар құмалақты алып қояр еді, сондықтан ештеңе алмайды.</translation>
    </message>
    <message>
        <source>%1 must feed %2, whose row is empty.</source>
        <translation>%2 құмалақсыз қалды, %1 оған құмалақ беруі керек.</translation>
    </message>
    <message>
        <source>%1 has no stones left to sow.</source>
        <translation>%1: тарататын құмалақ қалмады.</translation>
    </message>
    <message>
        <source>Every pit is empty.</source>
        <translation>Барлық отау бос.</translation>
    </message>
    <message>
        <source>%1 has more than half of the stones.</source>
        <translation>%1 құмалақтың жартысынан көбін жинады.</translation>
    </message>
    <message>
        <source>%1 cannot feed the empty row.</source>
        <translation>%1 бос қатарға құмалақ бере алмайды.</translation>
    </message>
    <message>
        <source>The position has repeated, so each side takes its own row.</source>
        <translation>Позиция қайталанды, сондықтан әр жақ өз қатарындағы құмалақты алады.</translation>
    </message>
    <message>
        <source>Relay</source>
        <translation>Жалғай тарату</translation>
    </message>
    <message numerus="yes">
        <source>Captures %n</source>
        <translation>
            <numerusform>%n ұтып алды</numerusform>
            <numerusform>%n ұтып алды</numerusform>
        </translation>
    </message>
    <message>
        <source>Tuzdyk</source>
        <translation>Тұздық</translation>
    </message>
    <message>
        <source>Grand slam: no capture</source>
        <translation>Жаппай ұту: алынбайды</translation>
    </message>
    <message>
        <source>Extra turn</source>
        <translation>Қосымша жүріс</translation>
    </message>
    <message numerus="yes">
        <source>%n leftover stone(s)</source>
        <translation>
            <numerusform>Қалған %n құмалақ</numerusform>
            <numerusform>Қалған %n құмалақ</numerusform>
        </translation>
    </message>
    <message>
        <source>Swap: you take over your opponent&apos;s row and store, and they move next.</source>
        <translation>Алмасу: қарсыластың қатары мен қазаны сізге өтеді, келесі жүріс — онікі.</translation>
    </message>
    <message>
        <source>Ends the round.</source>
        <translation>Айналымды аяқтайды.</translation>
    </message>
    <message>
        <source>%1 is not sown.</source>
        <translation>%1 отауы таратылмайды.</translation>
    </message>
    <message>
        <source>a mandarin square</source>
        <extracomment>Where a move ends, as in &quot;the last lands in a mandarin square&quot;</extracomment>
        <translation>мандарин</translation>
    </message>
    <message>
        <source>%1: a stone from the hand.</source>
        <translation>%1: қолдан бір құмалақ.</translation>
    </message>
    <message>
        <source>Ends in %1.</source>
        <translation>%1 отауында бітеді.</translation>
    </message>
    <message>
        <source>%1 swapped: the rows and the stores have changed sides.</source>
        <translation>%1 орын алмасты: қатарлар мен қазандар ауысты.</translation>
    </message>
    <message>
        <source>Sows clockwise.</source>
        <translation>Сағат тілімен таратады.</translation>
    </message>
    <message>
        <source>Sows counter-clockwise.</source>
        <translation>Сағат тіліне қарсы таратады.</translation>
    </message>
    <message>
        <source>Only two stones leave the house.</source>
        <translation>Үйден екі құмалақ қана шығады.</translation>
    </message>
    <message>
        <source>Goes on safari from the house.</source>
        <translation>Үйден сафариге шығады.</translation>
    </message>
    <message>
        <source>Gives up the house.</source>
        <translation>Үйден айырылады.</translation>
    </message>
    <message numerus="yes">
        <source>Reverses %n time(s).</source>
        <translation>
            <numerusform>%n рет кері бұрылады.</numerusform>
            <numerusform>%n рет кері бұрылады.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Captures %n mandarin(s).</source>
        <translation>
            <numerusform>%n мандарин ұтып алады.</numerusform>
            <numerusform>%n мандарин ұтып алады.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Gives the opponent %n stone(s).</source>
        <translation>
            <numerusform>Қарсыласқа %n құмалақ береді.</numerusform>
            <numerusform>Қарсыласқа %n құмалақ береді.</numerusform>
        </translation>
    </message>
    <message>
        <source>Puts %1 under takasia.</source>
        <translation>%1 отауын такасияға қояды.</translation>
    </message>
    <message>
        <source>The round ends %1, and %2 opens the next.</source>
        <extracomment>The two stores, and the player who opens the next round or set</extracomment>
        <translation>Айналым %1 есебімен аяқталады, келесісін %2 бастайды.</translation>
    </message>
    <message>
        <source>%1 may swap sides instead of sowing.</source>
        <translation>%1 таратудың орнына орын алмаса алады.</translation>
    </message>
    <message>
        <source>%1 has no legal move.</source>
        <translation>%1: ережеге сай жүріс қалмады.</translation>
    </message>
    <message>
        <source>The front row of %1 is empty.</source>
        <translation>%1: алдыңғы қатар бос.</translation>
    </message>
    <message>
        <source>%1 has captured at both ends in one move.</source>
        <translation>%1 бір жүрісте екі шеттен де ұтып алды.</translation>
    </message>
    <message>
        <source>Both mandarin squares are empty.</source>
        <translation>Екі мандарин отауы да бос.</translation>
    </message>
    <message>
        <source>The position has repeated.</source>
        <translation>Позиция қайталанды.</translation>
    </message>
    <message>
        <source>Takasia</source>
        <translation>Такасия</translation>
    </message>
    <message>
        <source>Four</source>
        <extracomment>A pit has reached four stones, and is taken</extracomment>
        <translation>Төрттік</translation>
    </message>
    <message>
        <source>Mandarin</source>
        <translation>Мандарин</translation>
    </message>
    <message>
        <source>To the opponent</source>
        <translation>Қарсыласқа</translation>
    </message>
    <message>
        <source>Seeding</source>
        <translation>Себу</translation>
    </message>
    <message>
        <source>Two from the house</source>
        <translation>Үйден екеу</translation>
    </message>
    <message>
        <source>Safari</source>
        <translation>Сафари</translation>
    </message>
    <message>
        <source>Reverse</source>
        <translation>Кері бұрылу</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>Алмасу</translation>
    </message>
    <message>
        <source>Next round</source>
        <translation>Келесі айналым</translation>
    </message>
    <message>
        <source>Claims %1.</source>
        <extracomment>%1 is a pit</extracomment>
        <translation>%1 отауын иеленеді.</translation>
    </message>
    <message>
        <source>%1 cannot move, and passes.</source>
        <translation>%1 жүре алмағандықтан, кезегін өткізеді.</translation>
    </message>
    <message numerus="yes">
        <source>%1 has %n stone(s) or more.</source>
        <translation>
            <numerusform>%1 кемінде %n құмалақ жинады.</numerusform>
            <numerusform>%1 кемінде %n құмалақ жинады.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No more than %n stone(s) are left in play.</source>
        <translation>
            <numerusform>Ойында ең көбі %n құмалақ қалды.</numerusform>
            <numerusform>Ойында ең көбі %n құмалақ қалды.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 takes the last stones.</source>
        <translation>%1 соңғы құмалақтарды алады.</translation>
    </message>
    <message>
        <source>Claimed</source>
        <extracomment>A pit has just been claimed</extracomment>
        <translation>Иеленілді</translation>
    </message>
    <message>
        <source>No move: pass</source>
        <translation>Жүріс жоқ: кезек өтеді</translation>
    </message>
    <message numerus="yes">
        <source>Takes %n stone(s) in a raid.</source>
        <translation>
            <numerusform>Барымтамен %n құмалақ алады.</numerusform>
            <numerusform>Барымтамен %n құмалақ алады.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has chosen a pit, in secret.</source>
        <translation>%1 отауды жасырын таңдады.</translation>
    </message>
    <message>
        <source>%1 sowed %2 while %3 sowed %4.</source>
        <extracomment>Two players and their pits</extracomment>
        <translation>%1 %2 отауын, ал %3 сол сәтте %4 отауын таратты.</translation>
    </message>
    <message numerus="yes">
        <source>%1 captured %n stone(s).</source>
        <translation>
            <numerusform>%1 %n құмалақ ұтып алды.</numerusform>
            <numerusform>%1 %n құмалақ ұтып алды.</numerusform>
        </translation>
    </message>
    <message>
        <source>Now you take turns, and %1 begins.</source>
        <translation>Енді кезекпен жүресіздер, %1 бастайды.</translation>
    </message>
    <message>
        <source>Both choose a pit in secret, and then sow at the same time.</source>
        <translation>Екеуі де отауды жасырын таңдап, содан соң бір мезгілде таратады.</translation>
    </message>
    <message>
        <source>%1 chooses first, while %2 looks away.</source>
        <translation>Алдымен %1 таңдайды, ал %2 теріс қарап тұрады.</translation>
    </message>
    <message>
        <source>To the store</source>
        <translation>Қазанға</translation>
    </message>
    <message>
        <source>Together!</source>
        <extracomment>Both players sow at the same time</extracomment>
        <translation>Бірге!</translation>
    </message>
    <message>
        <source>Both choose again</source>
        <translation>Екеуі қайта таңдайды</translation>
    </message>
    <message>
        <source>%1 chooses first.</source>
        <translation>Алдымен %1 таңдайды.</translation>
    </message>
    <message>
        <source>%1 has only empty pits, and seeds them from the store.</source>
        <translation>%1 түгел бос қалған отауларына қазаннан құмалақ себеді.</translation>
    </message>
    <message>
        <source>%1 has no stones to seed the pits with.</source>
        <translation>%1: отауларға себетін құмалақ жоқ.</translation>
    </message>
    <message>
        <source>Neither finished first, so both choose again.</source>
        <translation>Ешкім бірінші бітірген жоқ, сондықтан екеуі де қайта таңдайды.</translation>
    </message>
</context>
<context>
    <name>NameField</name>
    <message>
        <source>Known players</source>
        <translation>Таныс ойыншылар</translation>
    </message>
</context>
<context>
    <name>Navigator</name>
    <message>
        <source>Leave the game with the other machine first.</source>
        <translation>Алдымен басқа компьютермен ойыннан шығыңыз.</translation>
    </message>
</context>
<context>
    <name>NetworkBar</name>
    <message>
        <source>It is your turn.</source>
        <translation>Сіздің кезегіңіз.</translation>
    </message>
    <message>
        <source>It is your opponent&apos;s turn.</source>
        <translation>Қарсыласыңыздың кезегі.</translation>
    </message>
    <message>
        <source>%1 has %2 left.</source>
        <translation>%1: %2 қалды.</translation>
    </message>
    <message>
        <source>Change the game</source>
        <translation>Ойынды ауыстыру</translation>
    </message>
    <message>
        <source>Enter an invitation</source>
        <translation>Шақыруды енгізу</translation>
    </message>
    <message>
        <source>Invitation</source>
        <translation>Шақыру</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Қабылдау</translation>
    </message>
    <message>
        <source>Decline</source>
        <translation>Бас тарту</translation>
    </message>
    <message>
        <source>Claim the game</source>
        <extracomment>Takes the win from a player who stays away</extracomment>
        <translation>Жеңісті талап ету</translation>
    </message>
    <message>
        <source>Back to the board</source>
        <translation>Тақтаға оралу</translation>
    </message>
</context>
<context>
    <name>NetworkWords</name>
    <message>
        <source>The two machines have versions of Sowstone that cannot play each other. Update both.</source>
        <translation>Екі компьютердегі Sowstone нұсқалары бірге ойнай алмайды. Екеуін де жаңартыңыз.</translation>
    </message>
    <message>
        <source>The code is wrong. Check the invitation.</source>
        <translation>Код қате. Шақыруды тексеріңіз.</translation>
    </message>
    <message>
        <source>The machine at the host&apos;s address does not know this game. Ask the host for the invitation, and join with it.</source>
        <translation>Ойын иесінің мекенжайындағы компьютер бұл ойынды білмейді. Ойын иесінен шақыруды сұрап, сол арқылы қосылыңыз.</translation>
    </message>
    <message>
        <source>There were too many wrong tries. Wait a minute, and try again.</source>
        <translation>Қате әрекет тым көп болды. Бір минут күтіп, қайталаңыз.</translation>
    </message>
    <message>
        <source>Someone else has taken the seat in that game.</source>
        <translation>Ол ойындағы орынды басқа біреу алды.</translation>
    </message>
    <message>
        <source>The host is busy with someone else. Try again in a moment.</source>
        <translation>Ойын иесі басқа біреумен әуре. Сәлден соң қайталаңыз.</translation>
    </message>
    <message>
        <source>The guest&apos;s Sowstone does not have this game. Update it, or choose another game.</source>
        <translation>Қонақтың Sowstone нұсқасында бұл ойын жоқ. Оны жаңартыңыз немесе басқа ойын таңдаңыз.</translation>
    </message>
    <message>
        <source>The connection was closed, because a message could not be accepted.</source>
        <translation>Хабарды қабылдау мүмкін болмағандықтан, байланыс жабылды.</translation>
    </message>
    <message>
        <source>The connection was closed, because a move or a claim broke the rules.</source>
        <translation>Жүріс не талап ережені бұзғандықтан, байланыс жабылды.</translation>
    </message>
    <message>
        <source>One machine has an older copy of this game. To go on, the guest joins with the invitation that the host now sees.</source>
        <translation>Бір компьютерде бұл ойынның ескілеу көшірмесі бар. Жалғастыру үшін қонақ ойын иесі қазір көріп тұрған шақырумен қосылады.</translation>
    </message>
    <message>
        <source>Nobody is hosting a game at %1. Check the invitation, and that the host&apos;s firewall lets its port through.</source>
        <translation>%1 мекенжайында ешкім ойын ашқан жоқ. Шақыруды және ойын иесінің брандмауэрі портты өткізетінін тексеріңіз.</translation>
    </message>
    <message>
        <source>%1 does not answer. Check the address, that both machines are on one network, and that no firewall blocks the port.</source>
        <translation>%1 жауап бермейді. Мекенжайды, екі компьютердің бір желіде екенін және брандмауэр портты бөгемейтінін тексеріңіз.</translation>
    </message>
    <message>
        <source>Your router has no address of its own on the internet, so no guest can reach it.</source>
        <translation>Роутеріңіздің интернетте өз мекенжайы жоқ, сондықтан қонақ оған жете алмайды.</translation>
    </message>
    <message>
        <source>Your router did not answer.</source>
        <translation>Роутеріңіз жауап бермеді.</translation>
    </message>
    <message>
        <source>Your router would not open a port.</source>
        <translation>Роутеріңіз порт ашудан бас тартты.</translation>
    </message>
    <message>
        <source>In its settings, switch on UPnP or forward TCP port %1 to this machine.</source>
        <translation>Оның баптауларында UPnP қосыңыз немесе %1 TCP портын осы компьютерге бағыттаңыз.</translation>
    </message>
    <message>
        <source>Your friend can host instead, or you can share a VPN.</source>
        <translation>Оның орнына досыңыз ойын аша алады немесе ортақ VPN қолданыңыздар.</translation>
    </message>
</context>
<context>
    <name>NewGameView</name>
    <message>
        <source>Who starts</source>
        <translation>Кім бастайды</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>Сағат</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Ойнау</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Жаңа ойын</translation>
    </message>
    <message>
        <source>Choose a game</source>
        <translation>Ойын таңдау</translation>
    </message>
    <message>
        <source>Random start</source>
        <translation>Кездейсоқ бастау</translation>
    </message>
    <message>
        <source>Arrange the stones</source>
        <translation>Құмалақ орналастыру</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Ойыншы</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Қарсылас</translation>
    </message>
    <message>
        <source>Host this game</source>
        <extracomment>For a guest at another machine</extracomment>
        <translation>Осы ойынға шақыру</translation>
    </message>
    <message>
        <source>Join a game</source>
        <translation>Ойынға қосылу</translation>
    </message>
    <message>
        <source>Tournaments</source>
        <translation>Турнирлер</translation>
    </message>
    <message>
        <source>Change the game</source>
        <translation>Ойынды ауыстыру</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Сіз</translation>
    </message>
    <message>
        <source>Offer this game</source>
        <extracomment>Proposes the game that has been set up to the player at the other machine</extracomment>
        <translation>Осы ойынды ұсыну</translation>
    </message>
    <message>
        <source>A new start each time, alike on both sides. Not rated.</source>
        <translation>Әр жолы жаңаша басталады, екі жақта бірдей. Рейтингсіз.</translation>
    </message>
</context>
<context>
    <name>NewTournamentView</name>
    <message>
        <source>New tournament</source>
        <translation>Жаңа турнир</translation>
    </message>
    <message>
        <source>Begin</source>
        <extracomment>Begins a tournament</extracomment>
        <translation>Бастау</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Есім</translation>
    </message>
    <message>
        <source>Choose a game</source>
        <translation>Ойын таңдау</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>Сағат</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Tie-breaks</source>
        <translation>Қосымша көрсеткіштер</translation>
    </message>
</context>
<context>
    <name>Notation</name>
    <message>
        <source>Moves and comments</source>
        <translation>Жүрістер мен түсініктемелер</translation>
    </message>
    <message>
        <source>No moves yet.</source>
        <translation>Әзірге жүріс жоқ.</translation>
    </message>
</context>
<context>
    <name>NotationWords</name>
    <message>
        <source>%1 (own row)</source>
        <extracomment>A pit&apos;s number and its row, as in &quot;the last lands in 6 (own row)&quot;</extracomment>
        <translation>%1 (өз қатары)</translation>
    </message>
    <message>
        <source>%1 (opponent&apos;s row)</source>
        <translation>%1 (қарсылас қатары)</translation>
    </message>
</context>
<context>
    <name>NoticeBar</name>
    <message>
        <source>Dismiss</source>
        <translation>Жабу</translation>
    </message>
</context>
<context>
    <name>NumberButton</name>
    <message>
        <source>Done</source>
        <extracomment>A step or a puzzle has been completed</extracomment>
        <translation>Орындалды</translation>
    </message>
</context>
<context>
    <name>Opponent</name>
    <message>
        <source>Pip</source>
        <extracomment>The name of a mouse. Keep these names, and spell them in your script</extracomment>
        <translation>Пип</translation>
    </message>
    <message>
        <source>Plop, plop, plop! I just love to sow.</source>
        <translation>Тық, тық, тық! Таратқанды сондай жақсы көремін.</translation>
    </message>
    <message>
        <source>Kirpi</source>
        <extracomment>The name of a hedgehog</extracomment>
        <translation>Кірпі</translation>
    </message>
    <message>
        <source>I grab whatever is under my nose.</source>
        <translation>Тұмсығымның астындағыны іліп әкетемін.</translation>
    </message>
    <message>
        <source>Kiko</source>
        <extracomment>The name of a monkey</extracomment>
        <translation>Кико</translation>
    </message>
    <message>
        <source>I see your tricks. Well, most of them.</source>
        <translation>Айлаңыздың бәрін көріп тұрмын. Жарайды, көбін.</translation>
    </message>
    <message>
        <source>Twiga</source>
        <extracomment>The name of a giraffe</extracomment>
        <translation>Твига</translation>
    </message>
    <message>
        <source>From up here I can see a few moves ahead.</source>
        <translation>Осы биіктен бірнеше жүрісті алдын ала көремін.</translation>
    </message>
    <message>
        <source>Bota</source>
        <extracomment>The name of a camel</extracomment>
        <translation>Бота</translation>
    </message>
    <message>
        <source>I am patient, and I seldom slip.</source>
        <translation>Мен сабырлымын, сирек сүрінемін.</translation>
    </message>
    <message>
        <source>Puli</source>
        <extracomment>The name of a tiger</extracomment>
        <translation>Пули</translation>
    </message>
    <message>
        <source>One careless move, and I pounce.</source>
        <translation>Бір қапы жүрсеңіз, бас саламын.</translation>
    </message>
    <message>
        <source>Anansi</source>
        <extracomment>The name of a spider</extracomment>
        <translation>Ананси</translation>
    </message>
    <message>
        <source>Every move of mine is a thread in my web.</source>
        <translation>Әр жүрісім — өрмегімнің бір жібі.</translation>
    </message>
    <message>
        <source>Mzee</source>
        <extracomment>The name of an old tortoise</extracomment>
        <translation>Мзее</translation>
    </message>
    <message>
        <source>Take your time. I have seen how this ends.</source>
        <translation>Асықпаңыз. Мұның немен бітетінін көргенмін.</translation>
    </message>
    <message>
        <source>Echo</source>
        <extracomment>The name of a parrot</extracomment>
        <translation>Жаңғырық</translation>
    </message>
    <message>
        <source>I play as well as you do, and I grow with you.</source>
        <translation>Мен сізбен тең ойнаймын, сізбен бірге өсемін.</translation>
    </message>
</context>
<context>
    <name>OpponentCard</name>
    <message>
        <source>Rating %1</source>
        <translation>Рейтинг %1</translation>
    </message>
    <message>
        <source>Not rated</source>
        <translation>Рейтингсіз</translation>
    </message>
</context>
<context>
    <name>OptionWords</name>
    <message>
        <source>Pits</source>
        <translation>Отау</translation>
    </message>
    <message>
        <source>How many pits each player has.</source>
        <translation>Әр ойыншыда неше отау бар.</translation>
    </message>
    <message>
        <source>Stones</source>
        <translation>Құмалақ</translation>
    </message>
    <message>
        <source>How many stones each pit starts with.</source>
        <translation>Басында әр отауда неше құмалақ болады.</translation>
    </message>
    <message>
        <source>Capture</source>
        <translation>Ұтып алу</translation>
    </message>
    <message>
        <source>What happens when your last stone lands in an empty pit of yours. Usually it captures only if there are stones opposite.</source>
        <translation>Соңғы құмалағыңыз өз бос отауыңызға түскенде не болады. Әдетте қарсы отауда құмалақ болса ғана ұтып аласыз.</translation>
    </message>
    <message>
        <source>Leftovers</source>
        <translation>Қалғаны</translation>
    </message>
    <message>
        <source>Who gets the stones that are still on the board at the end.</source>
        <translation>Соңында тақтада қалған құмалақ кімге тиеді.</translation>
    </message>
    <message>
        <source>Grand slam</source>
        <translation>Жаппай ұту</translation>
    </message>
    <message>
        <source>A grand slam is a move that would capture all your opponent&apos;s stones.</source>
        <translation>Жаппай ұту — қарсыластың барлық құмалағын ұтып алатын жүріс.</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Айналым</translation>
    </message>
    <message>
        <source>What you win in one round, you play the next with.</source>
        <translation>Бір айналымда ұтқаныңызбен келесісін ойнайсыз.</translation>
    </message>
    <message>
        <source>Sets</source>
        <translation>Сеттер</translation>
    </message>
    <message>
        <source>Each set is a whole game, and whoever wins more of them wins the match.</source>
        <translation>Әр сет — толық ойын. Кім көп сетте жеңсе, матчты сол ұтады.</translation>
    </message>
    <message>
        <source>Pie rule</source>
        <translation>Алмасу ережесі</translation>
    </message>
    <message>
        <source>The second player may take over the first one&apos;s opening.</source>
        <translation>Екінші ойыншы біріншінің бастамасын өзіне ала алады.</translation>
    </message>
    <message>
        <source>A mandarin is worth</source>
        <translation>Мандарин құны</translation>
    </message>
    <message>
        <source>How many stones a captured mandarin counts as.</source>
        <translation>Ұтып алынған мандарин неше құмалаққа саналады.</translation>
    </message>
    <message>
        <source>Young mandarin</source>
        <translation>Жас мандарин</translation>
    </message>
    <message>
        <source>A mandarin is young while its square holds fewer than five stones.</source>
        <translation>Отауындағы құмалақ бестен аз болса, мандарин жас саналады.</translation>
    </message>
    <message>
        <source>An empty square</source>
        <translation>Бос мандарин отауы</translation>
    </message>
    <message>
        <source>Whether you can capture across a mandarin square that has been emptied.</source>
        <translation>Босап қалған мандарин отауынан аттап ұтуға бола ма.</translation>
    </message>
    <message>
        <source>Fours go to</source>
        <translation>Төрттік кімге</translation>
    </message>
    <message>
        <source>A pit that reaches four stones is taken at once.</source>
        <translation>Отаудағы құмалақ төртке жетсе, бірден алынады.</translation>
    </message>
    <message>
        <source>After a capture</source>
        <translation>Ұтып алғаннан кейін</translation>
    </message>
    <message>
        <source>Whether a capture ends your move.</source>
        <translation>Ұтып алғанда жүрісіңіз біте ме.</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>Бастау</translation>
    </message>
    <message>
        <source>Together, both choose in secret and sow at the same time, so that nobody is first.</source>
        <translation>Бірге бастағанда екеуі жасырын таңдап, бір мезгілде таратады, сонда ешкім бірінші болмайды.</translation>
    </message>
    <message>
        <source>A lap first</source>
        <translation>Алдымен айналып шығу</translation>
    </message>
    <message>
        <source>A move captures only once it has passed your store.</source>
        <translation>Жүріс қазаныңыздан өткен соң ғана ұтып алады.</translation>
    </message>
    <message>
        <source>Next round opened by</source>
        <translation>Келесі айналымды бастайтын</translation>
    </message>
    <message>
        <source>Who begins each round after the first.</source>
        <translation>Біріншіден кейінгі әр айналымды кім бастайды.</translation>
    </message>
    <message>
        <source>Stones to win</source>
        <translation>Жеңіске керек құмалақ</translation>
    </message>
    <message>
        <source>With 40, a close game is a draw. With 36, more than half is enough.</source>
        <translation>40 болса, есебі жақын ойын тең бітеді. 36 болса, жартысынан көбі жеткілікті.</translation>
    </message>
    <message>
        <source>Feeding</source>
        <translation>Құмалақ беру</translation>
    </message>
    <message>
        <source>Which move you must play while your opponent&apos;s row is empty.</source>
        <translation>Қарсыластың қатары бос кезде қай жүрісті жасауыңыз керек.</translation>
    </message>
    <message>
        <source>Opponent&apos;s first pit</source>
        <translation>Қарсыластың бірінші отауы</translation>
    </message>
    <message>
        <source>Whether a move that ends there can capture it.</source>
        <translation>Сол жерде біткен жүріс оны ұтып ала ала ма.</translation>
    </message>
    <message>
        <source>Your last pit</source>
        <translation>Соңғы отауыңыз</translation>
    </message>
    <message>
        <source>With very few stones it cannot be sown. If you have no other move, they go to a store.</source>
        <translation>Құмалағы тым аз болса, оны таратуға болмайды. Басқа жүрісіңіз болмаса, олар қазанға түседі.</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>Әдеттегі</translation>
    </message>
    <message>
        <source>Empty too</source>
        <translation>Бостан да</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Жоқ</translation>
    </message>
    <message>
        <source>To their owner</source>
        <translation>Иесіне</translation>
    </message>
    <message>
        <source>To the empty row</source>
        <translation>Бос қатарға</translation>
    </message>
    <message>
        <source>Captures nothing</source>
        <translation>Ештеңе алмайды</translation>
    </message>
    <message>
        <source>Forbidden</source>
        <translation>Болмайды</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Өшірулі</translation>
    </message>
    <message>
        <source>On</source>
        <translation>Қосулы</translation>
    </message>
    <message>
        <source>Can be captured</source>
        <translation>Алуға болады</translation>
    </message>
    <message>
        <source>Protected</source>
        <translation>Қорғалған</translation>
    </message>
    <message>
        <source>Is a gap</source>
        <translation>Аттауға болады</translation>
    </message>
    <message>
        <source>Stops the move</source>
        <translation>Жүрісті тоқтатады</translation>
    </message>
    <message>
        <source>The pit&apos;s owner</source>
        <translation>Отау иесіне</translation>
    </message>
    <message>
        <source>The sower</source>
        <translation>Таратушыға</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Тоқтау</translation>
    </message>
    <message>
        <source>Sow on</source>
        <translation>Жалғау</translation>
    </message>
    <message>
        <source>In turns</source>
        <translation>Кезекпен</translation>
    </message>
    <message>
        <source>Together</source>
        <translation>Бірге</translation>
    </message>
    <message>
        <source>The loser</source>
        <translation>Жеңілген</translation>
    </message>
    <message>
        <source>The winner</source>
        <translation>Жеңген</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>Екеуі де</translation>
    </message>
    <message>
        <source>As much as you can</source>
        <translation>Мүмкіндігінше көп</translation>
    </message>
    <message>
        <source>From the fullest pit</source>
        <translation>Ең толы отаудан</translation>
    </message>
    <message>
        <source>Any that reaches</source>
        <translation>Жететін кез келгені</translation>
    </message>
    <message>
        <source>Given up</source>
        <translation>Беріледі</translation>
    </message>
    <message>
        <source>May capture</source>
        <translation>Ұта алады</translation>
    </message>
    <message>
        <source>Kept</source>
        <translation>Өзіңізге қалады</translation>
    </message>
</context>
<context>
    <name>PairingList</name>
    <message>
        <source>Board</source>
        <extracomment>One of the numbered places at which a round&apos;s games are played</extracomment>
        <translation>Тақта</translation>
    </message>
    <message>
        <source>South starts</source>
        <translation>Оңтүстік бастайды</translation>
    </message>
    <message>
        <source>North</source>
        <translation>Солтүстік</translation>
    </message>
    <message>
        <source>Pairings</source>
        <translation>Жұптар</translation>
    </message>
</context>
<context>
    <name>PairingMenu</name>
    <message>
        <source>Look at the game</source>
        <translation>Ойынды қарау</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Жалғастыру</translation>
    </message>
    <message>
        <source>Play it here</source>
        <translation>Осында ойнау</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>%1 жеңді</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Тең ойын</translation>
    </message>
    <message>
        <source>%1 did not come</source>
        <extracomment>A game of a tournament is lost by forfeit</extracomment>
        <translation>%1 келмеді</translation>
    </message>
    <message>
        <source>Neither came</source>
        <translation>Екеуі де келмеді</translation>
    </message>
    <message>
        <source>Swap sides</source>
        <translation>Орын алмасу</translation>
    </message>
    <message>
        <source>Change the pairing…</source>
        <translation>Жұпты өзгерту…</translation>
    </message>
    <message>
        <source>Mark an absence…</source>
        <translation>Жоқ деп белгілеу…</translation>
    </message>
</context>
<context>
    <name>PairingRow</name>
    <message>
        <source>%1 against %2</source>
        <translation>%1 – %2</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Жалғастыру</translation>
    </message>
    <message>
        <source>Board %1</source>
        <translation>%1-тақта</translation>
    </message>
</context>
<context>
    <name>Passage</name>
    <message>
        <source>Not legal: %1</source>
        <translation>Ережеге қайшы: %1</translation>
    </message>
</context>
<context>
    <name>People</name>
    <message>
        <source>A name cannot be empty.</source>
        <translation>Есім бос болмауы керек.</translation>
    </message>
    <message>
        <source>There is already a player called &quot;%1&quot;. Merge the two if they are one person.</source>
        <translation>«%1» атты ойыншы бұрыннан бар. Екеуі бір адам болса, біріктіріңіз.</translation>
    </message>
    <message>
        <source>Another player in the same tournament is called &quot;%1&quot;.</source>
        <translation>Сол турнирде «%1» атты басқа ойыншы бар.</translation>
    </message>
    <message>
        <source>Choose two different players to merge.</source>
        <translation>Біріктіру үшін екі бөлек ойыншыны таңдаңыз.</translation>
    </message>
    <message>
        <source>There is no player called &quot;%1&quot;.</source>
        <translation>«%1» атты ойыншы жоқ.</translation>
    </message>
    <message>
        <source>These two are in the same tournament, so they cannot be one person.</source>
        <translation>Бұл екеуі бір турнирде ойнайды, сондықтан бір адам бола алмайды.</translation>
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
        <translation>Адам қосу…</translation>
    </message>
</context>
<context>
    <name>PersonDialog</name>
    <message>
        <source>What is your name?</source>
        <translation>Есіміңіз кім?</translation>
    </message>
    <message>
        <source>Add a person</source>
        <translation>Адам қосу</translation>
    </message>
    <message>
        <source>Name and picture</source>
        <translation>Есім мен сурет</translation>
    </message>
    <message>
        <source>Your games and progress are kept under it, on this computer only.</source>
        <translation>Ойындарыңыз бен жетістігіңіз осы есіммен, тек осы компьютерде сақталады.</translation>
    </message>
    <message>
        <source>Not now</source>
        <extracomment>Leaves a question unanswered</extracomment>
        <translation>Қазір емес</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Бас тарту</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Қосу</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Сақтау</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Атауы</translation>
    </message>
    <message>
        <source>Fox</source>
        <translation>Түлкі</translation>
    </message>
    <message>
        <source>Frog</source>
        <translation>Бақа</translation>
    </message>
    <message>
        <source>Panda</source>
        <translation>Панда</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>Үкі</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>Мысық</translation>
    </message>
    <message>
        <source>Elephant</source>
        <translation>Піл</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation>Қоян</translation>
    </message>
    <message>
        <source>Penguin</source>
        <translation>Пингвин</translation>
    </message>
    <message>
        <source>Lion</source>
        <translation>Арыстан</translation>
    </message>
    <message>
        <source>Koala</source>
        <translation>Коала</translation>
    </message>
    <message>
        <source>Bear</source>
        <translation>Аю</translation>
    </message>
    <message>
        <source>Chick</source>
        <translation>Балапан</translation>
    </message>
</context>
<context>
    <name>PieceWords</name>
    <message>
        <source>seed seeds</source>
        <translation>құмалақ құмалағы құмалағын құмалақты құмалаққа құмалағына құмалақпен құмалақсыз құмалақтан құмалақтар құмалақтың құмалағыңыз құмалақтары құмалақтарды құмалақтарын құмалақтарға құмалағыңызды құмалағыңызға құмалағыңызбен құмалағыңыздан</translation>
    </message>
    <message>
        <source>shell shells</source>
        <translation>құмалақ құмалағы құмалағын құмалақты құмалаққа құмалағына құмалақпен құмалақсыз құмалақтан құмалақтар құмалақтың құмалағыңыз құмалақтары құмалақтарды құмалақтарын құмалақтарға құмалағыңызды құмалағыңызға құмалағыңызбен құмалағыңыздан</translation>
    </message>
    <message>
        <source>ball balls</source>
        <translation>құмалақ құмалағы құмалағын құмалақты құмалаққа құмалағына құмалақпен құмалақсыз құмалақтан құмалақтар құмалақтың құмалағыңыз құмалақтары құмалақтарды құмалақтарын құмалақтарға құмалағыңызды құмалағыңызға құмалағыңызбен құмалағыңыздан</translation>
    </message>
    <message>
        <source>marble marbles</source>
        <translation>құмалақ құмалағы құмалағын құмалақты құмалаққа құмалағына құмалақпен құмалақсыз құмалақтан құмалақтар құмалақтың құмалағыңыз құмалақтары құмалақтарды құмалақтарын құмалақтарға құмалағыңызды құмалағыңызға құмалағыңызбен құмалағыңыздан</translation>
    </message>
    <message>
        <source>stone stones</source>
        <extracomment>Every form that your other messages have of their word for a playing piece, with spaces between. The four other lists give the same forms in the same order, and replace these word for word. Repeat this list there if your word suits any piece, or if no word of the same gender does.</extracomment>
        <translation>құмалақ құмалағы құмалағын құмалақты құмалаққа құмалағына құмалақпен құмалақсыз құмалақтан құмалақтар құмалақтың құмалағыңыз құмалақтары құмалақтарды құмалақтарын құмалақтарға құмалағыңызды құмалағыңызға құмалағыңызбен құмалағыңыздан</translation>
    </message>
</context>
<context>
    <name>PitButton</name>
    <message numerus="yes">
        <source>%1, store: %n stone(s)</source>
        <extracomment>For a screen reader. %1 is a player</extracomment>
        <translation>
            <numerusform>%1, қазан: %n құмалақ</numerusform>
            <numerusform>%1, қазан: %n құмалақ</numerusform>
        </translation>
    </message>
    <message>
        <source>%2, pit %1: tuzdyk of %3</source>
        <extracomment>For a screen reader: a pit&apos;s name, its row&apos;s owner, and the player who claimed it</extracomment>
        <translation>%2, %1 отауы: тұздық, иесі — %3</translation>
    </message>
    <message numerus="yes">
        <source>%2, pit %1: %n stone(s)</source>
        <extracomment>A pit, for a screen reader: its owner, its name and its stones</extracomment>
        <translation>
            <numerusform>%2, %1 отауы: %n құмалақ</numerusform>
            <numerusform>%2, %1 отауы: %n құмалақ</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, in hand: %n stone(s)</source>
        <extracomment>For a screen reader. %1 is a player</extracomment>
        <translation>
            <numerusform>%1, қолда: %n құмалақ</numerusform>
            <numerusform>%1, қолда: %n құмалақ</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Mandarin square: the mandarin and %n stone(s)</source>
        <extracomment>For a screen reader</extracomment>
        <translation>
            <numerusform>Мандарин отауы: мандарин және %n құмалақ</numerusform>
            <numerusform>Мандарин отауы: мандарин және %n құмалақ</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Mandarin square: %n stone(s)</source>
        <translation>
            <numerusform>Мандарин отауы: %n құмалақ</numerusform>
            <numerusform>Мандарин отауы: %n құмалақ</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, store: a debt of %n</source>
        <extracomment>For a screen reader. %1 is a player</extracomment>
        <translation>
            <numerusform>%1, қазан: қарызы %n</numerusform>
            <numerusform>%1, қазан: қарызы %n</numerusform>
        </translation>
    </message>
    <message>
        <source>%2, pit %1: closed</source>
        <extracomment>For a screen reader: a pit&apos;s name and its owner</extracomment>
        <translation>%2, %1 отауы: жабық</translation>
    </message>
    <message>
        <source>%1, the house</source>
        <extracomment>For a screen reader. %1 is a pit with its stones</extracomment>
        <translation>%1, үй</translation>
    </message>
    <message>
        <source>%1, under takasia</source>
        <translation>%1, такасияда</translation>
    </message>
    <message>
        <source>%1, claimed by %2</source>
        <extracomment>For a screen reader. %1 is a pit with its stones, and %2 a player</extracomment>
        <translation>%1, иеленген — %2</translation>
    </message>
    <message>
        <source>%1, barred for this move</source>
        <extracomment>For a screen reader. %1 is a pit with its stones</extracomment>
        <translation>%1, бұл жүрісте тыйым салынған</translation>
    </message>
    <message>
        <source>%1, not yet played</source>
        <translation>%1, әлі жүрілмеген</translation>
    </message>
</context>
<context>
    <name>PitValue</name>
    <message>
        <source>Best move</source>
        <translation>Үздік жүріс</translation>
    </message>
</context>
<context>
    <name>PlayWords</name>
    <message>
        <source>This pit is not sown.</source>
        <translation>Бұл отау таратылмайды.</translation>
    </message>
    <message numerus="yes">
        <source>You pick up and sow again %n time(s).</source>
        <extracomment>The sowing goes on from other pits</extracomment>
        <translation>
            <numerusform>Тағы %n рет алып таратасыз.</numerusform>
            <numerusform>Тағы %n рет алып таратасыз.</numerusform>
        </translation>
    </message>
    <message>
        <source>You end in your store.</source>
        <translation>Өз қазаныңызда аяқтайсыз.</translation>
    </message>
    <message numerus="yes">
        <source>You capture %n stone(s).</source>
        <translation>
            <numerusform>%n құмалақ ұтып аласыз.</numerusform>
            <numerusform>%n құмалақ ұтып аласыз.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You capture %n mandarin(s).</source>
        <translation>
            <numerusform>%n мандарин ұтып аласыз.</numerusform>
            <numerusform>%n мандарин ұтып аласыз.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your opponent gets %n stone(s).</source>
        <translation>
            <numerusform>Қарсылас %n құмалақ алады.</numerusform>
            <numerusform>Қарсылас %n құмалақ алады.</numerusform>
        </translation>
    </message>
    <message>
        <source>You claim a pit.</source>
        <translation>Бір отауды иеленесіз.</translation>
    </message>
    <message>
        <source>A pit of your opponent&apos;s comes under takasia.</source>
        <translation>Қарсыластың бір отауы такасияға түседі.</translation>
    </message>
    <message>
        <source>You go again.</source>
        <translation>Тағы жүресіз.</translation>
    </message>
    <message numerus="yes">
        <source>You got %n stone(s).</source>
        <translation>
            <numerusform>Сіз %n құмалақ алдыңыз.</numerusform>
            <numerusform>Сіз %n құмалақ алдыңыз.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 got %n stone(s).</source>
        <translation>
            <numerusform>%1 өзіне %n құмалақ алды.</numerusform>
            <numerusform>%1 өзіне %n құмалақ алды.</numerusform>
        </translation>
    </message>
    <message>
        <source>The pit with the lock is under takasia.</source>
        <translation>Құлпы бар отау такасияда тұр.</translation>
    </message>
    <message numerus="yes">
        <source>You captured %n stone(s)!</source>
        <translation>
            <numerusform>Сіз %n құмалақ ұтып алдыңыз!</numerusform>
            <numerusform>Сіз %n құмалақ ұтып алдыңыз!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You captured %n mandarin(s)!</source>
        <translation>
            <numerusform>Сіз %n мандарин ұтып алдыңыз!</numerusform>
            <numerusform>Сіз %n мандарин ұтып алдыңыз!</numerusform>
        </translation>
    </message>
    <message>
        <source>You claimed a pit!</source>
        <translation>Сіз отау иелендіңіз!</translation>
    </message>
    <message>
        <source>Extra turn!</source>
        <translation>Қосымша жүріс!</translation>
    </message>
    <message numerus="yes">
        <source>%1 captured %n mandarin(s).</source>
        <translation>
            <numerusform>%1 бұл жолы %n мандарин ұтып алды.</numerusform>
            <numerusform>%1 бұл жолы %n мандарин ұтып алды.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 claimed a pit.</source>
        <translation>%1 отау иеленді.</translation>
    </message>
    <message>
        <source>%1 goes again.</source>
        <translation>%1 тағы жүреді.</translation>
    </message>
    <message>
        <source>You may not take them all, so you capture nothing.</source>
        <translation>Бәрін алуға болмайды, сондықтан ештеңе ұтып алмайсыз.</translation>
    </message>
    <message>
        <source>That ends the game.</source>
        <translation>Осымен ойын аяқталады.</translation>
    </message>
    <message>
        <source>That ends the round.</source>
        <translation>Осымен айналым аяқталады.</translation>
    </message>
    <message>
        <source>A new set begins.</source>
        <translation>Жаңа сет басталды.</translation>
    </message>
    <message>
        <source>A new round begins.</source>
        <translation>Жаңа айналым басталды.</translation>
    </message>
    <message>
        <source>You bring in a stone.</source>
        <translation>Бір құмалақ кіргізесіз.</translation>
    </message>
    <message numerus="yes">
        <source>From this pit you sow %n stone(s).</source>
        <translation>
            <numerusform>Бұл отаудан %n құмалақ таратасыз.</numerusform>
            <numerusform>Бұл отаудан %n құмалақ таратасыз.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>And %n mandarin(s)!</source>
        <translation>
            <numerusform>Оған қоса %n мандарин!</numerusform>
            <numerusform>Оған қоса %n мандарин!</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 had an extra turn.</source>
        <translation>%1 қосымша жүріс жасады.</translation>
    </message>
    <message numerus="yes">
        <source>%1 had %n turn(s) in a row.</source>
        <translation>
            <numerusform>%1 қатарынан %n рет жүрді.</numerusform>
            <numerusform>%1 қатарынан %n рет жүрді.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PlayableBoard</name>
    <message>
        <source>Board</source>
        <translation>Тақта</translation>
    </message>
    <message>
        <source>Swap sides</source>
        <translation>Орын алмасу</translation>
    </message>
</context>
<context>
    <name>Player</name>
    <message>
        <source>&quot;%2&quot;: the level must be from 1 to %1.</source>
        <translation>«%2»: деңгей 1–%1 аралығында болуы керек.</translation>
    </message>
    <message>
        <source>&quot;%2&quot;: the depth must be from 1 to %1.</source>
        <translation>«%2»: тереңдік 1–%1 аралығында болуы керек.</translation>
    </message>
    <message>
        <source>A name can have at most %1 characters.</source>
        <translation>Есімде ең көбі %1 таңба бола алады.</translation>
    </message>
    <message>
        <source>A name cannot begin with &quot;cpu:&quot;, which marks the computer.</source>
        <translation>Есім «cpu:» деп басталмауы керек, бұл — компьютердің белгісі.</translation>
    </message>
    <message>
        <source>Give the command that starts the engine.</source>
        <translation>Қозғалтқышты іске қосатын пәрменді көрсетіңіз.</translation>
    </message>
    <message>
        <source>&quot;%3&quot;: the rating must be from %1 to %2.</source>
        <translation>«%3»: рейтинг %1–%2 аралығында болуы керек.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a computer player. Use cpu:1 to cpu:8, cpu:rating=N, cpu:depth=N or cpu:random.</source>
        <translation>«%1» — компьютер ойыншысы емес. cpu:1–cpu:8, cpu:rating=N, cpu:depth=N немесе cpu:random деп жазыңыз.</translation>
    </message>
</context>
<context>
    <name>PlayerEditor</name>
    <message>
        <source>Edit player</source>
        <translation>Ойыншыны өңдеу</translation>
    </message>
    <message>
        <source>Merge into another player…</source>
        <translation>Басқа ойыншымен біріктіру…</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Жою…</translation>
    </message>
    <message>
        <source>Merge %1 into another player</source>
        <translation>%1: басқа ойыншымен біріктіру</translation>
    </message>
    <message>
        <source>All the games go to the player you choose, and ratings are worked out again. This cannot be undone.</source>
        <translation>Барлық ойын сіз таңдаған ойыншыға өтеді, рейтингтер қайта есептеледі. Мұны кері қайтару мүмкін емес.</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Біріктіру</translation>
    </message>
    <message>
        <source>Choose a player</source>
        <translation>Ойыншыны таңдаңыз</translation>
    </message>
    <message>
        <source>Delete %1?</source>
        <translation>%1 жойылсын ба?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Жою</translation>
    </message>
    <message>
        <source>%1 leaves the leaderboard and any running tournament, and loses all progress in lessons and puzzles. Other players keep their games, without this name. This cannot be undone.</source>
        <translation>%1 көшбасшылар кестесінен және өтіп жатқан турнирлерден шығады, сабақтар мен есептердегі бар жетістігінен айырылады. Басқа ойыншылардың ойындары бұл есімсіз сақталады. Мұны кері қайтару мүмкін емес.</translation>
    </message>
</context>
<context>
    <name>PlayerPicker</name>
    <message>
        <source>Person</source>
        <translation>Адам</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Компьютер</translation>
    </message>
</context>
<context>
    <name>PlayerView</name>
    <message>
        <source>Rules: %1</source>
        <translation>Ереже: %1</translation>
    </message>
    <message>
        <source>Rating over time</source>
        <translation>Рейтингтің өзгеруі</translation>
    </message>
    <message>
        <source>Head to head</source>
        <translation>Жекпе-жек</translation>
    </message>
    <message>
        <source>The line is drawn once the rating has settled, after some games against the computer or another named player.</source>
        <translation>Сызық рейтинг тұрақталғанда, компьютермен не есімі бар басқа ойыншымен бірнеше ойыннан кейін сызылады.</translation>
    </message>
    <message>
        <source>On the leaderboard</source>
        <translation>Көшбасшылар кестесінде</translation>
    </message>
    <message>
        <source>Results, with or without help</source>
        <translation>Нәтижелер: көмекпен және көмексіз</translation>
    </message>
    <message>
        <source>Past games, under any rules</source>
        <translation>Өткен ойындар, барлық ереже бойынша</translation>
    </message>
</context>
<context>
    <name>PlayerWords</name>
    <message>
        <source>First steps</source>
        <translation>Алғашқы қадам</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>Үйренуші</translation>
    </message>
    <message>
        <source>Casual</source>
        <translation>Әуесқой</translation>
    </message>
    <message>
        <source>Keen</source>
        <translation>Талапты</translation>
    </message>
    <message>
        <source>Club player</source>
        <translation>Клуб ойыншысы</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Білгір</translation>
    </message>
    <message>
        <source>Master</source>
        <translation>Шебер</translation>
    </message>
    <message>
        <source>Champion</source>
        <translation>Чемпион</translation>
    </message>
    <message>
        <source>Level %1 · %2</source>
        <extracomment>A level&apos;s number and name</extracomment>
        <translation>%1-деңгей · %2</translation>
    </message>
    <message numerus="yes">
        <source>Looks %n move(s) ahead</source>
        <translation>
            <numerusform>%n жүріс алға есептейді</numerusform>
            <numerusform>%n жүріс алға есептейді</numerusform>
        </translation>
    </message>
    <message>
        <source>Random moves</source>
        <translation>Кездейсоқ жүрістер</translation>
    </message>
    <message>
        <source>South</source>
        <translation>Оңтүстік</translation>
    </message>
    <message>
        <source>North</source>
        <translation>Солтүстік</translation>
    </message>
    <message>
        <source>Player 1</source>
        <translation>1-ойыншы</translation>
    </message>
    <message>
        <source>Player 2</source>
        <translation>2-ойыншы</translation>
    </message>
    <message>
        <source>Computer (%1)</source>
        <extracomment>%1 is South or North</extracomment>
        <translation>Компьютер (%1)</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Компьютер</translation>
    </message>
    <message>
        <source>%1 – %2</source>
        <extracomment>The two stores, in the order of the players&apos; names</extracomment>
        <translation>%1 – %2</translation>
    </message>
    <message>
        <source>The two players need different names.</source>
        <translation>Екі ойыншының есімі әртүрлі болуы керек.</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>%1 жеңді</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Тең ойын</translation>
    </message>
    <message>
        <source>%1 resigned.</source>
        <translation>%1 берілді.</translation>
    </message>
    <message>
        <source>%1 ran out of time.</source>
        <translation>%1 уақытын тауысты.</translation>
    </message>
    <message>
        <source>The players agreed to a draw.</source>
        <translation>Ойыншылар тең ойынға келісті.</translation>
    </message>
    <message>
        <source>This is the result in the record.</source>
        <translation>Бұл — жазбадағы нәтиже.</translation>
    </message>
    <message>
        <source>Game over: %1.</source>
        <extracomment>The result, such as &quot;Ada wins&quot;</extracomment>
        <translation>Ойын аяқталды: %1.</translation>
    </message>
    <message>
        <source>Game over: %3, %1-%2.</source>
        <extracomment>The result, such as &quot;Ada wins&quot;, and the two stores</extracomment>
        <translation>Ойын аяқталды: %3, %1-%2.</translation>
    </message>
    <message>
        <source>Rating %1</source>
        <translation>Рейтинг %1</translation>
    </message>
    <message>
        <source>%1 was away for too long.</source>
        <translation>%1 тым ұзақ болмады.</translation>
    </message>
    <message>
        <source>The connection was lost, and both players claimed the game.</source>
        <translation>Байланыс үзіліп, екі ойыншы да жеңісті талап етті.</translation>
    </message>
    <message>
        <source>%1 (level %2)</source>
        <extracomment>One of the computer&apos;s characters</extracomment>
        <translation>%1 (%2-деңгей)</translation>
    </message>
</context>
<context>
    <name>PrintedTournament</name>
    <message>
        <source>Board %1</source>
        <translation>%1-тақта</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Ұпай</translation>
    </message>
    <message>
        <source>Stones</source>
        <translation>Құмалақ</translation>
    </message>
    <message>
        <source>Signature</source>
        <translation>Қолы</translation>
    </message>
    <message>
        <source>Certificate</source>
        <translation>Диплом</translation>
    </message>
    <message>
        <source>Place %1 of %2</source>
        <translation>%1-орын, барлығы %2</translation>
    </message>
    <message>
        <source>Points: %1</source>
        <translation>Ұпай: %1</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Күні</translation>
    </message>
    <message>
        <source>For taking part</source>
        <translation>Қатысқаны үшін</translation>
    </message>
</context>
<context>
    <name>ProgressFile</name>
    <message>
        <source>The file of your progress in lessons and puzzles was damaged. It is kept as %1.</source>
        <translation>Сабақтар мен есептердегі жетістіктеріңіздің файлы бүлінген. Ол %1 атауымен сақталды.</translation>
    </message>
    <message>
        <source>%1 is from a newer Sowstone and is left as it is, so new progress is not saved.</source>
        <translation>%1 Sowstone бағдарламасының жаңарақ нұсқасында жасалған және өзгеріссіз қалады, сондықтан жаңа жетістіктер сақталмайды.</translation>
    </message>
    <message>
        <source>%1 cannot be opened for writing, so new progress is not saved.</source>
        <translation>%1 жазу үшін ашылмайды, сондықтан жаңа жетістіктер сақталмайды.</translation>
    </message>
</context>
<context>
    <name>ProgressView</name>
    <message>
        <source>Progress</source>
        <translation>Жетістік</translation>
    </message>
    <message>
        <source>Who is playing</source>
        <translation>Кім ойнайды</translation>
    </message>
    <message>
        <source>Everything grows from one seed</source>
        <translation>Бәрі бір дәннен өседі</translation>
    </message>
    <message>
        <source>Try another game</source>
        <translation>Басқа ойын ойнау</translation>
    </message>
    <message>
        <source>You have beaten the best in %1.</source>
        <translation>%1 ойынында ең мықтыны жеңдіңіз.</translation>
    </message>
    <message>
        <source>Your stars in %1</source>
        <extracomment>%1 is a game</extracomment>
        <translation>Жұлдыздарыңыз: %1</translation>
    </message>
    <message>
        <source>Badges</source>
        <translation>Төсбелгілер</translation>
    </message>
    <message>
        <source>Games that you have visited</source>
        <translation>Ойнап көрген ойындарыңыз</translation>
    </message>
    <message>
        <source>Your stars and badges will gather here, from your first game on.</source>
        <translation>Алғашқы ойыннан бастап жұлдыздарыңыз бен төсбелгілеріңіз осында жиналады.</translation>
    </message>
    <message>
        <source>Go on with %1</source>
        <translation>Жалғастыру: %1</translation>
    </message>
    <message>
        <source>A win earns one star. A win without help earns two. Three wins without help earn all three.</source>
        <translation>Жеңіс бір жұлдыз береді. Көмексіз жеңіс екеуін береді. Көмексіз үш жеңіс үшеуін де береді.</translation>
    </message>
    <message>
        <source>Finish a game to add it here.</source>
        <translation>Ойынды аяқтасаңыз, ол осында қосылады.</translation>
    </message>
</context>
<context>
    <name>ProjectorBracket</name>
    <message>
        <source>Board %1</source>
        <translation>%1-тақта</translation>
    </message>
</context>
<context>
    <name>ProjectorPodium</name>
    <message>
        <source>Points: %1</source>
        <translation>Ұпай: %1</translation>
    </message>
</context>
<context>
    <name>ProjectorRows</name>
    <message>
        <source>Board</source>
        <extracomment>One of the numbered places at which a round&apos;s games are played</extracomment>
        <translation>Тақта</translation>
    </message>
    <message>
        <source>South starts</source>
        <translation>Оңтүстік бастайды</translation>
    </message>
    <message>
        <source>North</source>
        <translation>Солтүстік</translation>
    </message>
</context>
<context>
    <name>ProjectorScreen</name>
    <message>
        <source>Time is up</source>
        <translation>Уақыт бітті</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Артқа</translation>
    </message>
    <message>
        <source>Projector</source>
        <translation>Проектор</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Келесі</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Кідірту</translation>
    </message>
    <message>
        <source>Start the timer</source>
        <translation>Таймерді қосу</translation>
    </message>
    <message>
        <source>Minutes</source>
        <translation>Минут</translation>
    </message>
    <message>
        <source>Reset the timer</source>
        <translation>Таймерді қалпына келтіру</translation>
    </message>
</context>
<context>
    <name>PuzzleListView</name>
    <message>
        <source>Puzzles: %1</source>
        <translation>Есептер: %1</translation>
    </message>
    <message>
        <source>Next unsolved</source>
        <translation>Келесі шешілмегені</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Puzzle %1</source>
        <translation>%1-есеп</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>PDF етіп сақтау…</translation>
    </message>
</context>
<context>
    <name>PuzzleSheet</name>
    <message>
        <source>Answers</source>
        <translation>Жауаптар</translation>
    </message>
</context>
<context>
    <name>PuzzleView</name>
    <message>
        <source>Show solution</source>
        <translation>Шешімін көру</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Қайталау</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Келесі</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Кеңес</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Дайын</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>Шешілді!</translation>
    </message>
</context>
<context>
    <name>PuzzleWords</name>
    <message numerus="yes">
        <source>Capture %n stone(s) this turn.</source>
        <translation>
            <numerusform>Осы кезекте %n құмалақ ұтып алыңыз.</numerusform>
            <numerusform>Осы кезекте %n құмалақ ұтып алыңыз.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Set a trap and capture %n stone(s).</source>
        <translation>
            <numerusform>Тұзақ құрып, %n құмалақ ұтып алыңыз.</numerusform>
            <numerusform>Тұзақ құрып, %n құмалақ ұтып алыңыз.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Add %n stone(s) to your store this turn.</source>
        <translation>
            <numerusform>Осы кезекте қазаныңызға %n құмалақ қосыңыз.</numerusform>
            <numerusform>Осы кезекте қазаныңызға %n құмалақ қосыңыз.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Earn %n extra turn(s) in a row.</source>
        <translation>
            <numerusform>Қатарынан %n қосымша жүріс алыңыз.</numerusform>
            <numerusform>Қатарынан %n қосымша жүріс алыңыз.</numerusform>
        </translation>
    </message>
    <message>
        <source>Set a trap and claim a tuzdyk.</source>
        <translation>Тұзақ құрып, тұздық алыңыз.</translation>
    </message>
    <message numerus="yes">
        <source>Claim %n pit(s) this turn.</source>
        <translation>
            <numerusform>Осы кезекте %n отау иеленіңіз.</numerusform>
            <numerusform>Осы кезекте %n отау иеленіңіз.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Set a trap and claim %n pit(s).</source>
        <translation>
            <numerusform>Тұзақ құрып, %n отау иеленіңіз.</numerusform>
            <numerusform>Тұзақ құрып, %n отау иеленіңіз.</numerusform>
        </translation>
    </message>
    <message>
        <source>Find the only winning move.</source>
        <translation>Жеңіске жеткізетін жалғыз жүрісті табыңыз.</translation>
    </message>
    <message>
        <source>Find the best move.</source>
        <translation>Үздік жүрісті табыңыз.</translation>
    </message>
    <message>
        <source>You play the pits that glow.</source>
        <translation>Сіз жарқырап тұрған отаулармен ойнайсыз.</translation>
    </message>
    <message numerus="yes">
        <source>In your game you played %1, which cost %n stone(s).</source>
        <translation>
            <numerusform>Ойында %1 жүріп, %n құмалақ жоғалттыңыз.</numerusform>
            <numerusform>Ойында %1 жүріп, %n құмалақ жоғалттыңыз.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In your game you played %1, which cost about %n stone(s). That is an estimate, and so is the solution.</source>
        <translation>
            <numerusform>Ойында %1 жүріп, шамамен %n құмалақ жоғалттыңыз. Бұл — болжам, шешімі де солай.</numerusform>
            <numerusform>Ойында %1 жүріп, шамамен %n құмалақ жоғалттыңыз. Бұл — болжам, шешімі де солай.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You have %n turn(s), and your opponent will try to stop you.</source>
        <translation>
            <numerusform>Сізде %n кезек бар, қарсылас кедергі жасауға тырысады.</numerusform>
            <numerusform>Сізде %n кезек бар, қарсылас кедергі жасауға тырысады.</numerusform>
        </translation>
    </message>
    <message>
        <source>Extra turns count as part of your turn.</source>
        <translation>Қосымша жүрістер сол кезегіңізге кіреді.</translation>
    </message>
    <message>
        <source>Proven</source>
        <translation>Дәлелденген</translation>
    </message>
    <message>
        <source>Estimated</source>
        <translation>Болжамды</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Оңай</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Орташа</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Қиын</translation>
    </message>
    <message>
        <source>That is the move from your game. Look for another.</source>
        <translation>Ойында дәл осылай жүргенсіз. Басқасын іздеңіз.</translation>
    </message>
    <message>
        <source>There is a better move.</source>
        <translation>Бұдан жақсы жүріс бар.</translation>
    </message>
    <message>
        <source>There seems to be a better move.</source>
        <translation>Бұдан жақсы жүріс бар сияқты.</translation>
    </message>
    <message>
        <source>After that move your opponent can stop you from winning.</source>
        <translation>Бұл жүрістен кейін қарсылас жеңісіңізге жол бермей қоя алады.</translation>
    </message>
    <message>
        <source>Not that way. Try another pit.</source>
        <translation>Бұлай емес. Басқа отауды байқап көріңіз.</translation>
    </message>
    <message>
        <source>That way gets you %1, but you need %2.</source>
        <translation>Бұлай %1 шығады, ал сізге %2 керек.</translation>
    </message>
    <message>
        <source>That way you earn only %1 of the %2 extra turns.</source>
        <translation>Бұлай %2 қосымша жүрістің тек %1 жүрісін аласыз.</translation>
    </message>
    <message>
        <source>The game went on with %1, but there is a better move.</source>
        <extracomment>%1 is a move</extracomment>
        <translation>Ойында %1 жүрілді, бірақ одан жақсы жүріс бар.</translation>
    </message>
    <message>
        <source>That is an estimate.</source>
        <translation>Бұл болжам.</translation>
    </message>
    <message>
        <source>That is the move from the game. Look for another.</source>
        <translation>Ойында дәл осылай жүрілген. Басқасын іздеңіз.</translation>
    </message>
</context>
<context>
    <name>Questions</name>
    <message>
        <source>How many pits are in a row?</source>
        <translation>Бір қатарда неше отау бар?</translation>
    </message>
    <message>
        <source>How many stones start in each pit?</source>
        <translation>Басында әр отауда неше құмалақ болады?</translation>
    </message>
    <message>
        <source>How many rows are there?</source>
        <translation>Неше қатар бар?</translation>
    </message>
    <message>
        <source>Which board do you play on?</source>
        <translation>Қандай тақтада ойнайсыз?</translation>
    </message>
    <message>
        <source>Plank</source>
        <translation>Тақтай</translation>
    </message>
    <message>
        <source>Carved</source>
        <translation>Оюлы</translation>
    </message>
    <message>
        <source>Boat</source>
        <translation>Қайық</translation>
    </message>
    <message>
        <source>Slots</source>
        <translation>Ұзын ойықты</translation>
    </message>
    <message>
        <source>Inlaid</source>
        <translation>Өрнекті</translation>
    </message>
    <message>
        <source>Folding</source>
        <translation>Бүктемелі</translation>
    </message>
    <message>
        <source>Earth</source>
        <translation>Жер</translation>
    </message>
    <message>
        <source>Sand</source>
        <translation>Құм</translation>
    </message>
    <message>
        <source>What do you play with?</source>
        <translation>Немен ойнайсыз?</translation>
    </message>
    <message>
        <source>Glass</source>
        <translation>Шыны</translation>
    </message>
    <message>
        <source>Nuts</source>
        <translation>Жаңғақ</translation>
    </message>
    <message>
        <source>Shells</source>
        <translation>Бақалшақ</translation>
    </message>
    <message>
        <source>Balls</source>
        <translation>Шар</translation>
    </message>
    <message>
        <source>Marbles</source>
        <translation>Шыны шар</translation>
    </message>
    <message>
        <source>Seeds</source>
        <translation>Дән</translation>
    </message>
    <message>
        <source>Tamarind</source>
        <translation>Тамаринд</translation>
    </message>
    <message>
        <source>Pebbles</source>
        <translation>Малтатас</translation>
    </message>
    <message>
        <source>Which way do you sow?</source>
        <translation>Қай бағытта таратасыз?</translation>
    </message>
    <message>
        <source>Counter-clockwise</source>
        <translation>Сағат тіліне қарсы</translation>
    </message>
    <message>
        <source>Clockwise</source>
        <translation>Сағат тілімен</translation>
    </message>
    <message>
        <source>Either way</source>
        <translation>Екі бағытта да</translation>
    </message>
    <message>
        <source>Do you sow into your store?</source>
        <translation>Өз қазаныңызға таратасыз ба?</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Жоқ</translation>
    </message>
    <message>
        <source>Yes</source>
        <extracomment>Agrees to have the endings of a game worked out</extracomment>
        <translation>Иә</translation>
    </message>
    <message>
        <source>Yes, and ending there earns a move</source>
        <translation>Иә, онда бітсе, тағы жүресіз</translation>
    </message>
    <message>
        <source>What if your last stone lands among others?</source>
        <translation>Соңғы құмалақ бос емес отауға түссе ше?</translation>
    </message>
    <message>
        <source>The move ends</source>
        <translation>Жүріс бітеді</translation>
    </message>
    <message>
        <source>Lift them and sow on</source>
        <translation>Алып, жалғай тарату</translation>
    </message>
    <message>
        <source>Lift them and turn round</source>
        <translation>Алып, кері бұрылу</translation>
    </message>
    <message>
        <source>Always go on from the next pit</source>
        <translation>Әрқашан келесі отаудан жалғау</translation>
    </message>
    <message>
        <source>Where does the first stone go?</source>
        <translation>Бірінші құмалақ қайда түседі?</translation>
    </message>
    <message>
        <source>Into the next pit</source>
        <translation>Келесі отауға</translation>
    </message>
    <message>
        <source>Back into its own pit</source>
        <translation>Өз отауына қайта</translation>
    </message>
    <message>
        <source>On a full lap, do you skip the pit you started from?</source>
        <translation>Толық айналғанда бастаған отауды аттап өтесіз бе?</translation>
    </message>
    <message>
        <source>May you play a single stone?</source>
        <translation>Жалғыз құмалақпен жүруге бола ма?</translation>
    </message>
    <message>
        <source>Only if you have nothing else</source>
        <translation>Басқа жүріс болмаса ғана</translation>
    </message>
    <message>
        <source>How does the game begin?</source>
        <translation>Ойын қалай басталады?</translation>
    </message>
    <message>
        <source>In turns</source>
        <translation>Кезекпен</translation>
    </message>
    <message>
        <source>The second player may swap sides</source>
        <translation>Екінші ойыншы орын алмаса алады</translation>
    </message>
    <message>
        <source>Both sow at once</source>
        <translation>Екеуі қатар таратады</translation>
    </message>
    <message>
        <source>How do you capture?</source>
        <translation>Қалай ұтып аласыз?</translation>
    </message>
    <message>
        <source>Not at all</source>
        <translation>Ұтып алу жоқ</translation>
    </message>
    <message>
        <source>From an empty pit, the pit opposite</source>
        <translation>Бос отау арқылы қарсы отауды</translation>
    </message>
    <message>
        <source>By making a number</source>
        <translation>Белгілі санға жеткізіп</translation>
    </message>
    <message>
        <source>The pit after your last stone</source>
        <translation>Соңғы құмалақтан кейінгі отауды</translation>
    </message>
    <message>
        <source>Across an empty pit</source>
        <translation>Бос отаудан аттап</translation>
    </message>
    <message>
        <source>How many stones must that pit hold?</source>
        <translation>Ол отауда неше құмалақ болуы керек?</translation>
    </message>
    <message>
        <source>Any number</source>
        <translation>Кез келген сан</translation>
    </message>
    <message>
        <source>On which side must it be?</source>
        <translation>Ол қай жақта болуы керек?</translation>
    </message>
    <message>
        <source>Either side</source>
        <translation>Кез келген жақта</translation>
    </message>
    <message>
        <source>Your opponent&apos;s</source>
        <translation>Қарсылас жағында</translation>
    </message>
    <message>
        <source>Do you take your last stone too?</source>
        <translation>Соңғы құмалағыңызды да аласыз ба?</translation>
    </message>
    <message>
        <source>Even with nothing opposite</source>
        <translation>Қарсы отау бос болса да</translation>
    </message>
    <message>
        <source>Must you pass your store first?</source>
        <translation>Алдымен қазаныңыздан өту керек пе?</translation>
    </message>
    <message>
        <source>Can one capture take a run of pits?</source>
        <translation>Бірнеше отауды тізбектеп ұтуға бола ма?</translation>
    </message>
    <message>
        <source>Backwards</source>
        <translation>Артқа қарай</translation>
    </message>
    <message>
        <source>Onwards</source>
        <translation>Алға қарай</translation>
    </message>
    <message>
        <source>What follows a capture?</source>
        <translation>Ұтып алғаннан кейін не болады?</translation>
    </message>
    <message>
        <source>Another move</source>
        <translation>Тағы бір жүріс</translation>
    </message>
    <message>
        <source>Sow on from your last stone</source>
        <translation>Соңғы құмалақтан жалғау</translation>
    </message>
    <message>
        <source>Sow on beyond the capture</source>
        <translation>Ұтқан отаудың арғысынан жалғау</translation>
    </message>
    <message>
        <source>Sow the captured stones</source>
        <translation>Ұтқан құмалақты тарату</translation>
    </message>
    <message>
        <source>May you capture all your opponent&apos;s stones?</source>
        <translation>Қарсыластың барлық құмалағын ұтуға бола ма?</translation>
    </message>
    <message>
        <source>That move captures nothing</source>
        <translation>Ол жүріс ештеңе ұтпайды</translation>
    </message>
    <message>
        <source>That move is forbidden</source>
        <translation>Олай жүруге болмайды</translation>
    </message>
    <message>
        <source>Is a pit taken on the way when it reaches a number?</source>
        <translation>Белгілі санға жеткен отау жолай алына ма?</translation>
    </message>
    <message>
        <source>Who takes it?</source>
        <translation>Ол кімге тиеді?</translation>
    </message>
    <message>
        <source>The pit&apos;s owner</source>
        <translation>Отау иесіне</translation>
    </message>
    <message>
        <source>The sower</source>
        <translation>Таратушыға</translation>
    </message>
    <message>
        <source>Can you claim a pit for good by making a number in it?</source>
        <translation>Отауды белгілі санға жеткізіп, біржола иеленуге бола ма?</translation>
    </message>
    <message>
        <source>On which side can you claim?</source>
        <translation>Қай жақта иеленуге болады?</translation>
    </message>
    <message>
        <source>Who wins?</source>
        <translation>Кім жеңеді?</translation>
    </message>
    <message>
        <source>Whoever has more stones</source>
        <translation>Құмалағы көп ойыншы</translation>
    </message>
    <message>
        <source>Whoever can still move</source>
        <translation>Әлі жүре алатын ойыншы</translation>
    </message>
    <message>
        <source>Can the game end early?</source>
        <translation>Ойын ерте аяқтала ала ма?</translation>
    </message>
    <message>
        <source>When someone has more than half</source>
        <translation>Біреу жартысынан көбін жинаса</translation>
    </message>
    <message>
        <source>When a row is empty</source>
        <translation>Бір қатар босаса</translation>
    </message>
    <message>
        <source>What if you cannot move?</source>
        <translation>Жүре алмасаңыз ше?</translation>
    </message>
    <message>
        <source>The game ends</source>
        <translation>Ойын аяқталады</translation>
    </message>
    <message>
        <source>You pass</source>
        <translation>Кезекті өткізесіз</translation>
    </message>
    <message>
        <source>Must you give stones to an opponent who has none?</source>
        <translation>Құмалақсыз қалған қарсыласқа құмалақ беру керек пе?</translation>
    </message>
    <message>
        <source>If you can</source>
        <translation>Мүмкін болса</translation>
    </message>
    <message>
        <source>Yes, or the game ends</source>
        <translation>Иә, әйтпесе ойын бітеді</translation>
    </message>
    <message>
        <source>Who gets the stones that are left?</source>
        <translation>Қалған құмалақ кімге тиеді?</translation>
    </message>
    <message>
        <source>Each takes their own</source>
        <translation>Әркім өзінікін алады</translation>
    </message>
    <message>
        <source>Whoever ran out</source>
        <translation>Құмалағы таусылғанға</translation>
    </message>
    <message>
        <source>Whoever moved last</source>
        <translation>Соңғы жүргенге</translation>
    </message>
    <message>
        <source>They are shared</source>
        <translation>Тең бөлінеді</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>Ешкімге</translation>
    </message>
    <message>
        <source>How many rounds do you play?</source>
        <translation>Неше айналым ойнайсыз?</translation>
    </message>
    <message>
        <source>How does the next round start?</source>
        <translation>Келесі айналым қалай басталады?</translation>
    </message>
    <message>
        <source>Each refills from their first pit</source>
        <translation>Әркім бірінші отауынан толтырады</translation>
    </message>
    <message>
        <source>Each refills from their last pit</source>
        <translation>Әркім соңғы отауынан толтырады</translation>
    </message>
    <message>
        <source>The winner takes over pits</source>
        <translation>Жеңген отауларды өзіне алады</translation>
    </message>
    <message>
        <source>Afresh</source>
        <translation>Басынан</translation>
    </message>
    <message>
        <source>Who opens it?</source>
        <translation>Оны кім бастайды?</translation>
    </message>
    <message>
        <source>The loser</source>
        <translation>Жеңілген</translation>
    </message>
    <message>
        <source>The winner</source>
        <translation>Жеңген</translation>
    </message>
    <message>
        <source>That does not go with an answer under %1: %2</source>
        <extracomment>%1 is a group of questions, and %2 one of them</extracomment>
        <translation>Бұл «%1» бөліміндегі жауапқа сай келмейді: %2</translation>
    </message>
    <message>
        <source>That does not go with this game&apos;s special rules. Start from a simpler game.</source>
        <translation>Бұл осы ойынның ерекше ережелеріне сай келмейді. Қарапайымырақ ойыннан бастаңыз.</translation>
    </message>
    <message>
        <source>The game would be over before its first move.</source>
        <translation>Ойын алғашқы жүріске жетпей-ақ бітіп қалар еді.</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>Өз ережеңіз</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Тақта</translation>
    </message>
    <message>
        <source>Sowing</source>
        <translation>Тарату</translation>
    </message>
    <message>
        <source>Capturing</source>
        <translation>Ұтып алу</translation>
    </message>
    <message>
        <source>The end</source>
        <translation>Ойын соңы</translation>
    </message>
    <message>
        <source>Your own side</source>
        <translation>Өз жағыңызда</translation>
    </message>
</context>
<context>
    <name>QuitGuard</name>
    <message>
        <source>Every move is saved now.</source>
        <translation>Енді барлық жүріс сақталды.</translation>
    </message>
    <message>
        <source>Quit and lose moves?</source>
        <translation>Жүрістерді сақтамай шығасыз ба?</translation>
    </message>
    <message>
        <source>If you stay, Sowstone goes on trying. You can also save the game as a file, with Ctrl+S.</source>
        <translation>Қалсаңыз, Sowstone сақтауға әрекет жасай береді. Ойынды Ctrl+S арқылы файлға да сақтай аласыз.</translation>
    </message>
    <message>
        <source>Stay</source>
        <translation>Қалу</translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <translation>Бәрібір шығу</translation>
    </message>
</context>
<context>
    <name>ReasonWords</name>
    <message numerus="yes">
        <source>This move lets %1 capture %n stone(s).</source>
        <extracomment>%1 is the other player</extracomment>
        <translation>
            <numerusform>Бұл жүрістен кейін %1 %n құмалақ ұтып ала алады.</numerusform>
            <numerusform>Бұл жүрістен кейін %1 %n құмалақ ұтып ала алады.</numerusform>
        </translation>
    </message>
    <message>
        <source>That comes later on.</source>
        <translation>Бұл кейінірек болады.</translation>
    </message>
    <message>
        <source>The capture is made by a pile that goes all round the board.</source>
        <translation>Ұтысты тақтаны толық айналатын үйінді әкеледі.</translation>
    </message>
    <message>
        <source>%1 makes a tuzdyk.</source>
        <extracomment>%1 is a player, here and in the sentences like this one</extracomment>
        <translation>%1 тұздық алады.</translation>
    </message>
    <message>
        <source>%1 wins a pit for good.</source>
        <translation>%1 бір отауды біржола иеленеді.</translation>
    </message>
    <message>
        <source>%1 loses the house.</source>
        <translation>%1 үйден айырылады.</translation>
    </message>
    <message>
        <source>%1 is left with nothing to play.</source>
        <translation>%1 жүріссіз қалады.</translation>
    </message>
    <message>
        <source>%1 gets more of the stones that are left at the end.</source>
        <translation>%1 соңында қалған құмалақтың көбірегін алады.</translation>
    </message>
    <message>
        <source>%1 gets more extra turns.</source>
        <translation>%1 көбірек қосымша жүріс алады.</translation>
    </message>
    <message>
        <source>%1 gets more stones into the store.</source>
        <translation>%1 қазанына көбірек құмалақ жинайды.</translation>
    </message>
    <message>
        <source>%1 has more moves in reserve.</source>
        <extracomment>Moves that give nothing away, and so let the player wait</extracomment>
        <translation>%1 қорда көбірек жүріс сақтайды.</translation>
    </message>
    <message>
        <source>%1 captures more: %2 in all, instead of %3.</source>
        <extracomment>%2 and %3 are numbers of stones, in this line of play and in the other</extracomment>
        <translation>%1 көбірек ұтып алады: %3 емес, барлығы %2.</translation>
    </message>
    <message>
        <source>This move means that %1</source>
        <extracomment>%1 is a whole sentence on what follows, such as &quot;Ada makes a tuzdyk.&quot;, here and in those like this one</extracomment>
        <translation>Осы жүрістен кейін: %1</translation>
    </message>
    <message>
        <source>With the better move, %1</source>
        <translation>Жақсырақ жүрісте: %1</translation>
    </message>
    <message>
        <source>With the next best move, %1</source>
        <translation>Екінші үздік жүрісте: %1</translation>
    </message>
    <message>
        <source>With a weaker move, %1</source>
        <translation>Әлсіздеу жүрісте: %1</translation>
    </message>
    <message>
        <source>Compared with the next best move, %1</source>
        <translation>Екінші үздік жүріспен салыстырғанда: %1</translation>
    </message>
    <message>
        <source>Compared with a weaker move, %1</source>
        <translation>Әлсіздеу жүріспен салыстырғанда: %1</translation>
    </message>
</context>
<context>
    <name>RecordActions</name>
    <message>
        <source>Game records (*.ogn *.pgn *.txt)</source>
        <translation>Ойын жазбалары (*.ogn *.pgn *.txt)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Барлық файлдар (*)</translation>
    </message>
    <message>
        <source>Game records (*.ogn)</source>
        <translation>Ойын жазбалары (*.ogn)</translation>
    </message>
    <message>
        <source>Game records (*.pgn)</source>
        <translation>Ойын жазбалары (*.pgn)</translation>
    </message>
    <message>
        <source>Open a game</source>
        <translation>Ойынды ашу</translation>
    </message>
    <message>
        <source>Save the game</source>
        <translation>Ойынды сақтау</translation>
    </message>
    <message>
        <source>Drop to open</source>
        <translation>Ашу үшін осында тастаңыз</translation>
    </message>
</context>
<context>
    <name>RepertoireDialog</name>
    <message>
        <source>Add to the repertoire of %1</source>
        <translation>Репертуарға қосу: %1</translation>
    </message>
    <message>
        <source>The moves up to here are added. You will be asked for those of your side, less often as you learn them.</source>
        <translation>Осы жерге дейінгі жүрістер қосылады. Өз жағыңыздың жүрістері сұралады, үйренген сайын сирейді.</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Қосу</translation>
    </message>
    <message>
        <source>Your side</source>
        <translation>Сіздің жағыңыз</translation>
    </message>
    <message>
        <source>As South</source>
        <translation>Оңтүстік</translation>
    </message>
    <message>
        <source>As North</source>
        <translation>Солтүстік</translation>
    </message>
    <message>
        <source>Also the moves and variations that follow</source>
        <translation>Кейінгі жүрістер мен нұсқаларды да</translation>
    </message>
    <message>
        <source>Added to your repertoire. Positions in it: %L1</source>
        <translation>Репертуарыңызға қосылды. Ондағы позиция: %L1</translation>
    </message>
</context>
<context>
    <name>RepertoireView</name>
    <message>
        <source>Drill</source>
        <extracomment>A verb: be asked the moves of a repertoire</extracomment>
        <translation>Қайталау</translation>
    </message>
    <message>
        <source>Drill all anyway</source>
        <translation>Бәрібір бәрін қайталау</translation>
    </message>
    <message>
        <source>Remove this line</source>
        <translation>Осы нұсқаны жою</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Жою</translation>
    </message>
</context>
<context>
    <name>ResultPanel</name>
    <message>
        <source>Review</source>
        <translation>Шолу</translation>
    </message>
    <message>
        <source>Show the board</source>
        <translation>Тақтаны көру</translation>
    </message>
    <message>
        <source>What is your name?</source>
        <translation>Есіміңіз кім?</translation>
    </message>
    <message>
        <source>Take on %1</source>
        <extracomment>%1 is the character on the next level</extracomment>
        <translation>Келесі қарсылас: %1</translation>
    </message>
    <message>
        <source>An easier game with %1</source>
        <extracomment>%1 is the character on the level below</extracomment>
        <translation>Жеңілірек ойын: %1</translation>
    </message>
    <message>
        <source>Try with a head start</source>
        <translation>Форамен ойнап көру</translation>
    </message>
</context>
<context>
    <name>ResultWords</name>
    <message>
        <source>It&apos;s a draw!</source>
        <translation>Тең ойын!</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>Сіз жеңдіңіз!</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>%1 жеңді!</translation>
    </message>
    <message numerus="yes">
        <source>So close! You were only %n stone(s) behind.</source>
        <translation>
            <numerusform>Сәл ғана жетпеді! Небәрі %n құмалаққа қалып қойдыңыз.</numerusform>
            <numerusform>Сәл ғана жетпеді! Небәрі %n құмалаққа қалып қойдыңыз.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your best move captured %n stone(s).</source>
        <translation>
            <numerusform>Ең жақсы жүрісіңізде %n құмалақ ұтып алдыңыз.</numerusform>
            <numerusform>Ең жақсы жүрісіңізде %n құмалақ ұтып алдыңыз.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You earned %n extra turn(s).</source>
        <translation>
            <numerusform>Сіз %n қосымша жүріс алдыңыз.</numerusform>
            <numerusform>Сіз %n қосымша жүріс алдыңыз.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You have won %n game(s) each.</source>
        <translation>
            <numerusform>Әрқайсыңыз %n ойыннан жеңдіңіздер.</numerusform>
            <numerusform>Әрқайсыңыз %n ойыннан жеңдіңіздер.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You lead by %n game(s) to %1.</source>
        <extracomment>As in &quot;You lead by 3 games to 1.&quot;</extracomment>
        <translation>
            <numerusform>Сіз %n:%1 есебімен алдасыз.</numerusform>
            <numerusform>Сіз %n:%1 есебімен алдасыз.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 leads by %n game(s) to %2.</source>
        <extracomment>As in &quot;Ada leads by 3 games to 1.&quot;</extracomment>
        <translation>
            <numerusform>%1 алда, есеп — %n:%2.</numerusform>
            <numerusform>%1 алда, есеп — %n:%2.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 wins this time.</source>
        <translation>Бұл жолы %1 жеңді.</translation>
    </message>
    <message numerus="yes">
        <source>The %n stone(s) left on the board went to %1.</source>
        <translation>
            <numerusform>Тақтада қалған %n құмалақты %1 алды.</numerusform>
            <numerusform>Тақтада қалған %n құмалақты %1 алды.</numerusform>
        </translation>
    </message>
    <message>
        <source>Well done for playing to the very end.</source>
        <translation>Соңына дейін ойнадыңыз, жарайсыз!</translation>
    </message>
    <message>
        <source>You have no stones left to sow.</source>
        <translation>Сізде тарататын құмалақ қалмады.</translation>
    </message>
    <message>
        <source>You have more than half of the stones.</source>
        <translation>Құмалақтың жартысынан көбі сізде.</translation>
    </message>
    <message>
        <source>You cannot feed the empty row.</source>
        <translation>Сіз бос қатарға құмалақ бере алмайсыз.</translation>
    </message>
    <message>
        <source>You cannot move.</source>
        <translation>Сіз жүре алмайсыз.</translation>
    </message>
    <message>
        <source>Your front row is empty.</source>
        <translation>Алдыңғы қатарыңыз бос.</translation>
    </message>
    <message>
        <source>You have captured at both ends in one move.</source>
        <translation>Сіз бір жүрісте екі шеттен де ұтып алдыңыз.</translation>
    </message>
    <message numerus="yes">
        <source>You have %n stone(s) or more.</source>
        <translation>
            <numerusform>Сізде кемінде %n құмалақ бар.</numerusform>
            <numerusform>Сізде кемінде %n құмалақ бар.</numerusform>
        </translation>
    </message>
    <message>
        <source>You have no stones to fill your pits with.</source>
        <translation>Отауларыңызды толтыратын құмалағыңыз жоқ.</translation>
    </message>
    <message>
        <source>You take the last stones.</source>
        <translation>Соңғы құмалақтарды сіз аласыз.</translation>
    </message>
    <message>
        <source>You resigned.</source>
        <translation>Сіз берілдіңіз.</translation>
    </message>
    <message>
        <source>You ran out of time.</source>
        <translation>Уақытыңыз таусылды.</translation>
    </message>
    <message numerus="yes">
        <source>The %n stone(s) left on the board went to you.</source>
        <translation>
            <numerusform>Тақтада қалған %n құмалақты сіз алдыңыз.</numerusform>
            <numerusform>Тақтада қалған %n құмалақты сіз алдыңыз.</numerusform>
        </translation>
    </message>
    <message>
        <source>Of the stones that were left, you got %1, and %2 got %3.</source>
        <extracomment>%1 and %3 are numbers, and %2 is a player</extracomment>
        <translation>Қалған құмалақтан сіздің алғаныңыз — %1, ал %2 алғаны — %3.</translation>
    </message>
    <message>
        <source>Of the stones that were left, %1 got %2, and %3 got %4.</source>
        <extracomment>%1 and %3 are players, and %2 and %4 numbers</extracomment>
        <translation>Қалған құмалақтан %1 алғаны — %2, ал %3 алғаны — %4.</translation>
    </message>
    <message numerus="yes">
        <source>You have won %n set(s) each.</source>
        <translation>
            <numerusform>Әрқайсыңыз %n сеттен жеңдіңіздер.</numerusform>
            <numerusform>Әрқайсыңыз %n сеттен жеңдіңіздер.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You lead by %n set(s) to %1.</source>
        <extracomment>As in &quot;You lead by 2 sets to 1.&quot;</extracomment>
        <translation>
            <numerusform>Сет бойынша сіз %n:%1 есебімен алдасыз.</numerusform>
            <numerusform>Сет бойынша сіз %n:%1 есебімен алдасыз.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 leads by %n set(s) to %2.</source>
        <extracomment>As in &quot;Ada leads by 2 sets to 1.&quot;</extracomment>
        <translation>
            <numerusform>Сет бойынша %1 алда, есеп — %n:%2.</numerusform>
            <numerusform>Сет бойынша %1 алда, есеп — %n:%2.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ReviewGraph</name>
    <message>
        <source>The value over the game</source>
        <translation>Ойын барысындағы баға</translation>
    </message>
    <message>
        <source>Solid: proven</source>
        <translation>Боялған: дәлелденген</translation>
    </message>
    <message>
        <source>Hollow, ≈: estimate</source>
        <translation>Боялмаған, ≈: болжам</translation>
    </message>
</context>
<context>
    <name>ReviewMoments</name>
    <message>
        <source>Looking through the game… %1%</source>
        <translation>Ойын қаралып жатыр… %1%</translation>
    </message>
</context>
<context>
    <name>ReviewPanel</name>
    <message>
        <source>Try again</source>
        <translation>Қайталау</translation>
    </message>
    <message>
        <source>Back to the review</source>
        <translation>Шолуға оралу</translation>
    </message>
    <message>
        <source>Play from here</source>
        <translation>Осы жерден ойнау</translation>
    </message>
    <message>
        <source>Details</source>
        <extracomment>Shows the notation of moves, and which values are proven</extracomment>
        <translation>Толығырақ</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>Алдыңғы жүріс</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>Келесі жүріс</translation>
    </message>
    <message>
        <source>Write into the game</source>
        <extracomment>Turns a review into comments, marks and variations</extracomment>
        <translation>Ойынға жазу</translation>
    </message>
    <message>
        <source>Show why</source>
        <extracomment>Plays out on the board what follows a mistake</extracomment>
        <translation>Себебін көрсету</translation>
    </message>
    <message>
        <source>The move played</source>
        <translation>Жасалған жүріс</translation>
    </message>
    <message>
        <source>The better move</source>
        <translation>Жақсырақ жүріс</translation>
    </message>
</context>
<context>
    <name>Rewards</name>
    <message>
        <source>A new badge!</source>
        <translation>Жаңа төсбелгі!</translation>
    </message>
    <message>
        <source>For the second star, win without the coach, hints or undos.</source>
        <translation>Екінші жұлдыз үшін бапкерсіз, кеңессіз және жүрісті қайтармай жеңіңіз.</translation>
    </message>
    <message>
        <source>Win three times without help for the third star.</source>
        <translation>Үшінші жұлдыз үшін үш рет көмексіз жеңіңіз.</translation>
    </message>
    <message>
        <source>New for %1</source>
        <extracomment>%1 is who has earned a badge</extracomment>
        <translation>%1 үшін жаңа</translation>
    </message>
</context>
<context>
    <name>RoundPanel</name>
    <message>
        <source>Next round</source>
        <translation>Келесі айналым</translation>
    </message>
    <message>
        <source>Next set</source>
        <translation>Келесі сет</translation>
    </message>
</context>
<context>
    <name>RuleSelectionView</name>
    <message>
        <source>All files (*)</source>
        <translation>Барлық файлдар (*)</translation>
    </message>
    <message>
        <source>Open a rules file…</source>
        <translation>Ереже файлын ашу…</translation>
    </message>
    <message>
        <source>These rules cannot be played</source>
        <translation>Бұл ережемен ойнау мүмкін емес</translation>
    </message>
    <message>
        <source>Rules files (*.sowgame *.toml)</source>
        <translation>Ереже файлдары (*.sowgame *.toml)</translation>
    </message>
    <message>
        <source>Choose a game</source>
        <translation>Ойын таңдау</translation>
    </message>
    <message>
        <source>Great games</source>
        <translation>Таңдаулы ойындар</translation>
    </message>
    <message>
        <source>Atlas</source>
        <translation>Атлас</translation>
    </message>
    <message>
        <source>Your own games</source>
        <translation>Өз ойындарыңыз</translation>
    </message>
    <message>
        <source>Find a game by any of its names</source>
        <translation>Ойынды кез келген атауымен іздеу</translation>
    </message>
    <message>
        <source>No game has such a name. You can make it with “Make my own rules”.</source>
        <translation>Мұндай атаулы ойын жоқ. Оны «Өз ережемді жасау» арқылы жасай аласыз.</translation>
    </message>
    <message>
        <source>Games that you make, or open from a file, are kept here.</source>
        <translation>Өзіңіз жасаған не файлдан ашқан ойындар осында сақталады.</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n ойын</numerusform>
            <numerusform>%n ойын</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RulesFile</name>
    <message>
        <source>Could not read %1: %2</source>
        <translation>%1 файлын оқу мүмкін болмады: %2</translation>
    </message>
    <message>
        <source>%1 is not in UTF-8. Save it again with that encoding.</source>
        <translation>%1 файлы UTF-8 кодтауында емес. Оны осы кодтаумен қайта сақтаңыз.</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <extracomment>%1 is a file, and %3 a sentence</extracomment>
        <translation>%1, %2-жол: %3</translation>
    </message>
</context>
<context>
    <name>RulesText</name>
    <message>
        <source>Feeding</source>
        <translation>Құмалақ беру</translation>
    </message>
    <message>
        <source>Passing</source>
        <translation>Кезек өткізу</translation>
    </message>
    <message>
        <source>The end</source>
        <translation>Ойын соңы</translation>
    </message>
    <message>
        <source>Extra turn</source>
        <translation>Қосымша жүріс</translation>
    </message>
    <message>
        <source>If your last stone lands in your own store, you move again.</source>
        <translation>Соңғы құмалағыңыз өз қазаныңызға түссе, тағы жүресіз.</translation>
    </message>
    <message>
        <source>No captures</source>
        <translation>Ұтып алу жоқ</translation>
    </message>
    <message>
        <source>Nothing is ever captured: you fill your store by sowing.</source>
        <translation>Ештеңе ұтып алынбайды: қазаныңызды тек тарату арқылы толтырасыз.</translation>
    </message>
    <message>
        <source>While your opponent&apos;s row is empty, you must play a move that sows into it.</source>
        <translation>Қарсыластың қатары бос болса, оған құмалақ түсетіндей жүруіңіз керек.</translation>
    </message>
    <message>
        <source>If your row is empty you pass, and you play again once stones reach it.</source>
        <translation>Қатарыңыз бос болса, кезегіңізді өткізесіз, оған құмалақ түскенде қайта жүресіз.</translation>
    </message>
    <message>
        <source>Another Ayo?</source>
        <translation>Басқа Айо ма?</translation>
    </message>
    <message>
        <source>Several games are called Ayo. If you know it as the game where you capture twos and threes, choose Oware.</source>
        <translation>Айо деп бірнеше ойын аталады. Сіз білетін ойында екі мен үш ұтып алынса, Овареді таңдаңыз.</translation>
    </message>
    <message numerus="yes">
        <source>You own the row of %n pit(s) on your side, and the store on your left.</source>
        <translation>
            <numerusform>Өз жағыңыздағы %n отаулы қатар мен сол жағыңыздағы қазан — сіздікі.</numerusform>
            <numerusform>Өз жағыңыздағы %n отаулы қатар мен сол жағыңыздағы қазан — сіздікі.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You own the row of %n pit(s) on your side, and the store on your right.</source>
        <translation>
            <numerusform>Өз жағыңыздағы %n отаулы қатар мен оң жағыңыздағы қазан — сіздікі.</numerusform>
            <numerusform>Өз жағыңыздағы %n отаулы қатар мен оң жағыңыздағы қазан — сіздікі.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every pit starts with %n stone(s).</source>
        <extracomment>Two lists of numbers</extracomment>
        <translation>
            <numerusform>Басында әр отауда %n құмалақ болады.</numerusform>
            <numerusform>Басында әр отауда %n құмалақ болады.</numerusform>
        </translation>
    </message>
    <message>
        <source>Gather more stones in your store than your opponent does.</source>
        <translation>Қазаныңызға қарсыластан көп құмалақ жинаңыз.</translation>
    </message>
    <message>
        <source>The aim</source>
        <translation>Мақсат</translation>
    </message>
    <message>
        <source>Lift all the stones from one of your pits and drop them one by one, clockwise.</source>
        <translation>Бір отауыңыздағы бар құмалақты алып, сағат тілі бағытымен бір-бірлеп таратыңыз.</translation>
    </message>
    <message>
        <source>Lift all the stones from one of your pits and drop them one by one, counter-clockwise.</source>
        <translation>Бір отауыңыздағы бар құмалақты алып, сағат тіліне қарсы бір-бірлеп таратыңыз.</translation>
    </message>
    <message>
        <source>Sow into your own store as you pass it, but never into your opponent&apos;s.</source>
        <translation>Жолай өз қазаныңызға құмалақ салыңыз, ал қарсыластың қазанына салмаңыз.</translation>
    </message>
    <message>
        <source>The stores are not sown.</source>
        <translation>Қазандарға құмалақ таратылмайды.</translation>
    </message>
    <message>
        <source>On a full lap, the pit you started from is sown too.</source>
        <translation>Толық айналып шыққанда, бастаған отауыңызға да құмалақ салынады.</translation>
    </message>
    <message>
        <source>The pit you started from is skipped for the whole move.</source>
        <translation>Бастаған отауыңызға сол жүріс бойы құмалақ салынбайды.</translation>
    </message>
    <message>
        <source>Sowing</source>
        <translation>Тарату</translation>
    </message>
    <message>
        <source>If your last stone lands in a pit that already holds stones, on either side, lift that pit and sow on, until a last stone lands in an empty pit.</source>
        <translation>Соңғы құмалағыңыз қай жақта болсын құмалағы бар отауға түссе, сол отаудағының бәрін алып, соңғы құмалақ бос отауға түскенше жалғай таратыңыз.</translation>
    </message>
    <message>
        <source>A last stone in your store ends your turn.</source>
        <translation>Соңғы құмалақ қазаныңызға түссе, кезегіңіз аяқталады.</translation>
    </message>
    <message>
        <source>Relays</source>
        <translation>Жалғай тарату</translation>
    </message>
    <message>
        <source>Capturing from an empty pit</source>
        <translation>Бос отау арқылы ұтып алу</translation>
    </message>
    <message>
        <source>If your move ends in an empty pit of yours, you capture the stones opposite. Your own stone stays.</source>
        <translation>Жүрісіңіз өзіңіздің бос отауыңызда бітсе, қарсы отаудағы құмалақтарды ұтып аласыз. Өз құмалағыңыз орнында қалады.</translation>
    </message>
    <message>
        <source>If your last stone lands in an empty pit of yours and there are stones opposite, you capture them and your stone too.</source>
        <translation>Соңғы құмалағыңыз өзіңіздің бос отауыңызға түссе және қарсы отауда құмалақ болса, оларды өз құмалағыңызбен қоса ұтып аласыз.</translation>
    </message>
    <message>
        <source>Empty capture</source>
        <translation>Бостан ұту</translation>
    </message>
    <message>
        <source>Even with nothing opposite, that last stone goes to your store.</source>
        <translation>Қарсы отау бос болса да, сол соңғы құмалақ қазаныңызға түседі.</translation>
    </message>
    <message>
        <source>Capturing twos and threes</source>
        <translation>Екі мен үшті ұтып алу</translation>
    </message>
    <message>
        <source>Grand slam</source>
        <translation>Жаппай ұту</translation>
    </message>
    <message>
        <source>A move that would capture all your opponent&apos;s stones is forbidden. If you have no other move you play it, and it captures nothing.</source>
        <translation>Қарсыластың бар құмалағын ұтып алатын жүріске тыйым салынады. Басқа жүрісіңіз болмаса, солай жүресіз, бірақ ештеңе алмайсыз.</translation>
    </message>
    <message>
        <source>A move that would capture all your opponent&apos;s stones is allowed, but it captures nothing.</source>
        <translation>Қарсыластың бар құмалағын ұтып алатындай жүруге болады, бірақ онда ештеңе алмайсыз.</translation>
    </message>
    <message>
        <source>Capturing even pits</source>
        <translation>Жұп отауды ұтып алу</translation>
    </message>
    <message>
        <source>If your last stone makes a pit of your opponent&apos;s even, you capture that pit.</source>
        <translation>Соңғы құмалағыңыз қарсыластың отауындағы санды жұп етсе, сол отаудағы құмалақтарды ұтып аласыз.</translation>
    </message>
    <message>
        <source>The tuzdyk</source>
        <translation>Тұздық</translation>
    </message>
    <message>
        <source>If your last stone makes exactly three in a pit of your opponent&apos;s, you capture them and the pit becomes your tuzdyk: every stone sown there goes to your store. You can have only one. It cannot be the last pit of the row, nor have the same number as your opponent&apos;s tuzdyk; in those cases nothing is captured.</source>
        <translation>Соңғы құмалағыңыз қарсыластың отауындағы санды тура үш етсе, оларды ұтып аласыз, ал отау сіздің тұздығыңыз болады: оған түскен әр құмалақ қазаныңызға салынады. Тұздық бір-ақ рет алынады. Қатардың соңғы отауынан және қарсыластың тұздығымен аттас отаудан тұздық алынбайды; ондайда ештеңе ұтып алмайсыз.</translation>
    </message>
    <message>
        <source>The game ends as soon as either row is empty.</source>
        <translation>Қатарлардың бірі босаған сәтте ойын аяқталады.</translation>
    </message>
    <message>
        <source>The game ends when every pit is empty.</source>
        <translation>Барлық отау босағанда ойын аяқталады.</translation>
    </message>
    <message>
        <source>The game ends when a store holds more than half of all the stones, when the player to move has no legal move, or when a position occurs for the second time.</source>
        <translation>Бір қазанға бар құмалақтың жартысынан көбі жиналғанда, кезегі келген ойыншының ережеге сай жүрісі қалмағанда немесе позиция екінші рет кездескенде ойын аяқталады.</translation>
    </message>
    <message>
        <source>The owner of the empty row takes all the stones that are left.</source>
        <translation>Қалған құмалақтың бәрін бос қатардың иесі алады.</translation>
    </message>
    <message>
        <source>The stones left in each row go to that row&apos;s owner.</source>
        <translation>Әр қатарда қалған құмалақ сол қатардың иесіне тиеді.</translation>
    </message>
    <message>
        <source>The larger store wins, and equal stores draw.</source>
        <translation>Қазанында құмалағы көп ойыншы жеңеді, бірдей болса — тең ойын.</translation>
    </message>
    <message>
        <source>The pie rule</source>
        <translation>Алмасу ережесі</translation>
    </message>
    <message>
        <source>When the first player&apos;s first turn is over, the second may swap instead of sowing: the two rows and the two stores change sides, and the first player moves again. So it pays to open with a fair move, and not with the best.</source>
        <translation>Бірінші ойыншының алғашқы кезегі біткенде, екіншісі таратудың орнына орын алмаса алады: екі қатар мен екі қазан ауысады да, бірінші ойыншы қайта жүреді. Сондықтан ең үздік жүріспен емес, тең түсетін жүріспен бастаған тиімді.</translation>
    </message>
    <message>
        <source>Sets</source>
        <translation>Сеттер</translation>
    </message>
    <message numerus="yes">
        <source>A match has up to %n set(s), which the players open in turn. Whoever wins more of them wins the match, and it stops as soon as the other cannot catch up.</source>
        <translation>
            <numerusform>Матчта ең көбі %n сет болады, оларды ойыншылар кезекпен бастайды. Көбірек сет ұтқан ойыншы жеңеді; қарсыласы қуып жете алмайтын болған сәтте матч тоқтайды.</numerusform>
            <numerusform>Матчта ең көбі %n сет болады, оларды ойыншылар кезекпен бастайды. Көбірек сет ұтқан ойыншы жеңеді; қарсыласы қуып жете алмайтын болған сәтте матч тоқтайды.</numerusform>
        </translation>
    </message>
    <message>
        <source>Rounds and burnt pits</source>
        <translation>Айналымдар мен күйген отаулар</translation>
    </message>
    <message>
        <source>After a round you refill your pits from your store, beginning next to it. Pits that you cannot fill are burnt: they are passed over for that round, and nothing is captured opposite them. The player with the smaller store opens.</source>
        <translation>Айналымнан кейін отауларыңызды қазаныңыздан, оған ең жақынынан бастап толтырасыз. Толмай қалған отаулар күйеді: сол айналымда олар аттап өтіледі, қарсысынан ештеңе ұтып алынбайды. Қазанында құмалағы аз болған ойыншы бастайды.</translation>
    </message>
    <message>
        <source>The end pits of a front row are its kichwa, and the pits next to those its kimbi.</source>
        <translation>Алдыңғы қатардың шеткі отаулары кичва, олардың жанындағылары кимби деп аталады.</translation>
    </message>
    <message>
        <source>The square pit is your nyumba, or house.</source>
        <translation>Шаршы отау — ньюмба, яғни үйіңіз.</translation>
    </message>
    <message numerus="yes">
        <source>You begin with %n stone(s) in hand.</source>
        <translation>
            <numerusform>Ойын басында қолыңызда %n құмалақ болады.</numerusform>
            <numerusform>Ойын басында қолыңызда %n құмалақ болады.</numerusform>
        </translation>
    </message>
    <message>
        <source>Namua: bringing stones in</source>
        <translation>Намуа: құмалақ кіргізу</translation>
    </message>
    <message>
        <source>While you have stones in hand, each move begins by adding one to a front pit of yours that holds stones. If you cannot capture, lift that pit and sow it either way. Such a move is a takasa, and never captures.</source>
        <translation>Қолыңызда құмалақ барда, әр жүріс оның біреуін құмалағы бар алдыңғы отауыңызға қосудан басталады. Ұтып ала алмасаңыз, сол отаудағының бәрін алып, қалаған бағытқа таратыңыз. Мұндай жүріс такаса деп аталады, онда ештеңе ұтып алынбайды.</translation>
    </message>
    <message>
        <source>Capturing in namua</source>
        <translation>Намуада ұтып алу</translation>
    </message>
    <message>
        <source>If a front pit of yours and the pit that it faces both hold stones, you must add your stone to such a pit, and you capture the stones opposite. Sow them along your own front row, beginning in a kichwa. After a capture at a kichwa or a kimbi they enter on that side; otherwise you choose.</source>
        <translation>Алдыңғы отауыңызда да, оған қарсы отауда да құмалақ болса, құмалағыңызды сондай отауға қосуға міндеттісіз, сонда қарсыдағы құмалақтарды ұтып аласыз. Оларды кичвадан бастап өз алдыңғы қатарыңызға таратыңыз. Кичвадан не кимбиден ұтып алсаңыз, олар жақын шеттен кіреді; басқа кезде өзіңіз таңдайсыз.</translation>
    </message>
    <message>
        <source>If your last stone lands in a pit that already holds stones and captures nothing, lift that pit and sow on the same way, until a last stone lands in an empty pit.</source>
        <translation>Соңғы құмалағыңыз құмалағы бар отауға түсіп, ештеңе ұтып алмаса, сол отаудағының бәрін алып, соңғы құмалақ бос отауға түскенше бағытты өзгертпей жалғай таратыңыз.</translation>
    </message>
    <message>
        <source>Mtaji: capturing by sowing</source>
        <translation>Мтаджи: таратып ұтып алу</translation>
    </message>
    <message>
        <source>Capturing again</source>
        <translation>Қайта ұтып алу</translation>
    </message>
    <message>
        <source>Once a move has captured, every last stone in an occupied front pit that faces stones captures again. The stones enter at the kichwa that keeps the direction, but after a capture at a kichwa or a kimbi always on that side.</source>
        <translation>Жүріс бір рет ұтып алған соң, өзінде де, қарсысында да құмалақ бар алдыңғы отауға түскен әр соңғы құмалақ тағы ұтып алады. Құмалақтар бағытты сақтайтын кичвадан кіреді, ал кичвадан не кимбиден ұтып алынса, әрдайым жақын шеттен кіреді.</translation>
    </message>
    <message>
        <source>The house and the safari</source>
        <translation>Үй және сафари</translation>
    </message>
    <message>
        <source>In namua, a move that ends in your house with six or more stones stops there. If it has captured, you may instead go on safari: lift the house and sow on. You lose the house for good when it is lifted or captured, or when you capture in mtaji.</source>
        <translation>Намуада кемінде алты құмалағы бар үйіңізде біткен жүріс сонда тоқтайды. Ол ұтып алған болса, тоқтамай сафариге шыға аласыз: үйдегінің бәрін алып, жалғай таратасыз. Үй түгел таратылса не ұтып алынса, немесе мтаджиде өзіңіз ұтып алсаңыз, үйден біржола айырыласыз.</translation>
    </message>
    <message>
        <source>Limits on a takasa</source>
        <translation>Такаса шектеулері</translation>
    </message>
    <message>
        <source>In namua, a house of six or more can start a takasa only as your last occupied front pit, and then just two stones leave it. Once the house is lost, a single stone can start one only if no front pit has more. A kichwa that is your only occupied front pit must be sown along the front row.</source>
        <translation>Намуада кемінде алты құмалағы бар үйден такасаны ол құмалағы бар соңғы алдыңғы отауыңыз болса ғана бастай аласыз, сонда одан екі құмалақ қана шығады. Үйден айырылған соң, жалғыз құмалақтан такасаны ешбір алдыңғы отауда одан көп болмаса ғана бастауға болады. Кичва құмалағы бар жалғыз алдыңғы отауыңыз болса, оны алдыңғы қатар бойымен тарату керек.</translation>
    </message>
    <message>
        <source>Takasia</source>
        <translation>Такасия</translation>
    </message>
    <message>
        <source>If your takasa in mtaji leaves your opponent no capture, and threatens exactly one pit, that pit is under takasia for one move: they cannot start from it, and a relay stops in it. A house is exempt, and so is their only occupied front pit, or their only one with two or more.</source>
        <translation>Мтаджидегі такасаңыз қарсыласқа ұтып алуға мүмкіндік қалдырмай, дәл бір отауға қауіп төндірсе, сол отау бір жүріске такасияға түседі: қарсылас одан бастай алмайды, жалғай тарату сонда тоқтайды. Бұл үйге, қарсыластың құмалағы бар жалғыз алдыңғы отауына және кемінде екі құмалағы бар жалғыз алдыңғы отауына қолданылмайды.</translation>
    </message>
    <message>
        <source>Writing moves</source>
        <translation>Жүрістерді жазу</translation>
    </message>
    <message>
        <source>A is South&apos;s front row and B its back row, with small letters for North, and pits count from their owner&apos;s left. A7L sows A7 to the left; for a capture in namua, L or R is the kichwa that the stones enter. A star marks a takasa, two stars a takasia, and &gt; a safari.</source>
        <translation>A — Оңтүстіктің алдыңғы қатары, B — артқы қатары; Солтүстікке кіші әріп қолданылады, отаулар иесінің сол жағынан саналады. A7L — A7 отауын солға тарату; намуада ұтып алғанда L не R құмалақ кіретін кичваны білдіреді. Бір жұлдызша — такаса, екі жұлдызша — такасия, &gt; — сафари.</translation>
    </message>
    <message>
        <source>Which capture?</source>
        <translation>Қай тәсілмен ұтып алу?</translation>
    </message>
    <message>
        <source>Of these ways to capture, only the first that applies is used.</source>
        <translation>Ұтып алудың осы тәсілдерінің ішінен сәйкес келген біріншісі ғана қолданылады.</translation>
    </message>
    <message>
        <source>Your last stone must land on your own side.</source>
        <translation>Соңғы құмалағыңыз өз жағыңызға түсуі керек.</translation>
    </message>
    <message>
        <source>Your last stone must land on your opponent&apos;s side.</source>
        <translation>Соңғы құмалағыңыз қарсыластың жағына түсуі керек.</translation>
    </message>
    <message>
        <source>Only pits on your own side are taken.</source>
        <translation>Құмалақ тек өз жағыңыздағы отаулардан алынады.</translation>
    </message>
    <message>
        <source>Only pits on your opponent&apos;s side are taken.</source>
        <translation>Құмалақ тек қарсыластың жағындағы отаулардан алынады.</translation>
    </message>
    <message>
        <source>Whenever a stone makes exactly four in a pit, the owner of that pit takes those four at once.</source>
        <translation>Отауда дәл төрт құмалақ болған сәтте, оларды отау иесі бірден алады.</translation>
    </message>
    <message>
        <source>Whenever a stone makes exactly four in a pit, the sower takes those four at once.</source>
        <translation>Отауда дәл төрт құмалақ болған сәтте, оларды таратушы бірден алады.</translation>
    </message>
    <message>
        <source>If any other stone makes four in a pit, the owner of that pit takes them at once, whoever is sowing.</source>
        <translation>Отауда төрттікті басқа құмалақ жасаса, кім таратып жатса да, оны отау иесі бірден алады.</translation>
    </message>
    <message>
        <source>Whenever a stone makes exactly %1 in a pit, the owner of that pit takes those stones at once, whoever is sowing.</source>
        <translation>Түскен құмалақ отаудағы санды дәл %1 етсе, кім таратып жатса да, ол құмалақтарды отау иесі бірден алады.</translation>
    </message>
    <message>
        <source>Whenever a stone makes exactly %1 in a pit, the sower takes those stones at once.</source>
        <translation>Түскен құмалақ отаудағы санды дәл %1 етсе, ол құмалақтарды таратушы бірден алады.</translation>
    </message>
    <message>
        <source>The last stone of a sowing does not do this.</source>
        <translation>Бұл таратудың соңғы құмалағына қолданылмайды.</translation>
    </message>
    <message>
        <source>Pasu: the cow</source>
        <translation>Пасу: сиыр</translation>
    </message>
    <message>
        <source>Four on the way</source>
        <translation>Жолдағы төрттік</translation>
    </message>
    <message>
        <source>Taking on the way</source>
        <translation>Жолай алу</translation>
    </message>
    <message>
        <source>If your last stone lands in an empty pit, and the pit that faces it holds exactly %1, you claim both.</source>
        <translation>Соңғы құмалағыңыз бос отауға түссе және қарсы отауда дәл %1 құмалақ болса, екі отауды да иеленесіз.</translation>
    </message>
    <message>
        <source>If your last stone makes exactly %1 in a pit, you claim that pit.</source>
        <translation>Соңғы құмалағыңыз отаудағы санды дәл %1 етсе, сол отауды иеленесіз.</translation>
    </message>
    <message>
        <source>If that pit and the one before it hold %1 and %2, in either order, you claim both.</source>
        <translation>Сол отау мен оның алдындағы отаудың бірінде %1, екіншісінде %2 құмалақ болса, екеуін де иеленесіз.</translation>
    </message>
    <message>
        <source>A claimed pit is never lifted or captured, and every stone in it counts for whoever claimed it.</source>
        <translation>Иеленілген отаудан ешқашан жүруге де, ұтып алуға да болмайды; ондағы әр құмалақ оны иеленген ойыншыға есептеледі.</translation>
    </message>
    <message>
        <source>Claiming a pit</source>
        <translation>Отауды иелену</translation>
    </message>
    <message>
        <source>Raiding</source>
        <translation>Барымта</translation>
    </message>
    <message numerus="yes">
        <source>If your last stone lands in a pit that your opponent has claimed, you take up to %n stone(s) from it.</source>
        <translation>
            <numerusform>Соңғы құмалағыңыз қарсылас иеленген отауға түссе, одан ең көбі %n құмалақ аласыз.</numerusform>
            <numerusform>Соңғы құмалағыңыз қарсылас иеленген отауға түссе, одан ең көбі %n құмалақ аласыз.</numerusform>
        </translation>
    </message>
    <message>
        <source>South can claim only %1, and North only %2.</source>
        <extracomment>Two lists of pits, by their names</extracomment>
        <translation>Оңтүстік тек мыналарды иелене алады: %1. Солтүстік тек мыналарды: %2.</translation>
    </message>
    <message>
        <source>The last pit of a row cannot be claimed.</source>
        <translation>Қатардың соңғы отауын иеленуге болмайды.</translation>
    </message>
    <message numerus="yes">
        <source>Once you have claimed %n pit(s), you claim no more.</source>
        <translation>
            <numerusform>%n отау иеленген соң, басқа отау иелене алмайсыз.</numerusform>
            <numerusform>%n отау иеленген соң, басқа отау иелене алмайсыз.</numerusform>
        </translation>
    </message>
    <message>
        <source>You cannot claim a pit that faces a claimed one.</source>
        <translation>Иеленілген отауға қарсы тұрған отауды иелене алмайсыз.</translation>
    </message>
    <message>
        <source>You cannot claim a pit if that of the same number in the other row is claimed.</source>
        <translation>Екінші қатардағы нөмірі бірдей отау иеленілген болса, бұл отауды иелене алмайсыз.</translation>
    </message>
    <message>
        <source>Capturing twos, threes and fours</source>
        <translation>Екі, үш, төртті ұтып алу</translation>
    </message>
    <message>
        <source>If your last stone makes two, three or four in a pit of your opponent&apos;s other than their first, you capture that pit, and the unbroken run of such pits behind it.</source>
        <translation>Соңғы құмалағыңыз қарсыластың біріншісінен басқа отауында екі, үш не төрт құмалақ жасаса, сол отауды және оның артындағы осындай отаулардың үзілмеген тізбегін ұтып аласыз.</translation>
    </message>
    <message>
        <source>Four with the last stone</source>
        <translation>Соңғы құмалақпен төрттік</translation>
    </message>
    <message>
        <source>If your last stone makes four in any pit, you capture those four, and your move ends.</source>
        <translation>Соңғы құмалағыңыз кез келген отауда төрттік жасаса, сол төртеуін ұтып аласыз да, жүрісіңіз бітеді.</translation>
    </message>
    <message>
        <source>Capturing across a gap</source>
        <translation>Бос отаудан аттап ұту</translation>
    </message>
    <message>
        <source>If the next pit is empty, you capture the pit beyond it, in either row, and your move ends.</source>
        <translation>Келесі отау бос болса, қай қатарда болсын, оның арғысындағы отауды ұтып аласыз да, жүрісіңіз бітеді.</translation>
    </message>
    <message>
        <source>Capturing in a chain</source>
        <translation>Жалғай ұтып алу</translation>
    </message>
    <message>
        <source>Capturing a column</source>
        <translation>Бағанды ұтып алу</translation>
    </message>
    <message>
        <source>If your last stone lands in an occupied front pit, and both of your opponent&apos;s pits in that column hold stones, you capture both. Sow them as if you had lifted them from the pit where that sowing began.</source>
        <translation>Соңғы құмалағыңыз құмалағы бар алдыңғы отауға түссе және қарсыластың сол бағандағы екі отауында да құмалақ болса, екеуін де ұтып аласыз. Оларды осы тарату басталған отаудан алғандай таратыңыз.</translation>
    </message>
    <message>
        <source>If your last stone makes %1 in a pit, you capture that pit.</source>
        <extracomment>%1 is such as &quot;2 or 3&quot;</extracomment>
        <translation>Соңғы құмалағыңыз отаудағы санды %1 етсе, сол отаудағы құмалақтарды ұтып аласыз.</translation>
    </message>
    <message>
        <source>You capture the pit in which your last stone lands.</source>
        <translation>Соңғы құмалағыңыз түскен отаудағы құмалақтарды ұтып аласыз.</translation>
    </message>
    <message>
        <source>You capture the pit that faces your last stone.</source>
        <translation>Соңғы құмалағыңызға қарсы отаудағы құмалақтарды ұтып аласыз.</translation>
    </message>
    <message>
        <source>You capture the pit after your last stone.</source>
        <translation>Соңғы құмалағыңыздан кейінгі отаудағы құмалақтарды ұтып аласыз.</translation>
    </message>
    <message>
        <source>If the pit after your last stone is empty, you capture the pit beyond it.</source>
        <translation>Соңғы құмалағыңыздан кейінгі отау бос болса, оның арғы жағындағы отауды ұтып аласыз.</translation>
    </message>
    <message>
        <source>That pit must hold %1.</source>
        <extracomment>%1 is such as &quot;2 or 3&quot;</extracomment>
        <translation>Ол отауда %1 құмалақ болуы керек.</translation>
    </message>
    <message>
        <source>Capturing</source>
        <translation>Ұтып алу</translation>
    </message>
    <message>
        <source>Your last stone must land in an empty pit.</source>
        <translation>Соңғы құмалағыңыз бос отауға түсуі керек.</translation>
    </message>
    <message>
        <source>Your last stone must land in a pit that already holds stones.</source>
        <translation>Соңғы құмалағыңыз құмалағы бар отауға түсуі керек.</translation>
    </message>
    <message>
        <source>The sowing must have had at least two stones.</source>
        <translation>Сол таратуда кемінде екі құмалақ болуы керек.</translation>
    </message>
    <message>
        <source>You need a claimed pit before you can capture.</source>
        <translation>Ұтып алу үшін алдымен бір отауды иеленуіңіз керек.</translation>
    </message>
    <message>
        <source>A pit that has not been played yet cannot be captured.</source>
        <translation>Әлі жүрілмеген отауды ұтып алуға болмайды.</translation>
    </message>
    <message>
        <source>If the move has not changed your opponent&apos;s row, you capture nothing, and move again instead.</source>
        <translation>Жүріс қарсыластың қатарын өзгертпесе, ештеңе ұтып алмайсыз, оның орнына тағы жүресіз.</translation>
    </message>
    <message>
        <source>Both of your opponent&apos;s pits in that column must hold stones.</source>
        <translation>Қарсыластың сол бағандағы екі отауында да құмалақ болуы керек.</translation>
    </message>
    <message>
        <source>Your last stone must not land in your opponent&apos;s first pit.</source>
        <translation>Соңғы құмалағыңыз қарсыластың бірінші отауына түспеуі керек.</translation>
    </message>
    <message>
        <source>Then look further back in the same way, and so on for as long as you capture.</source>
        <translation>Сосын дәл солай артқа қарай қараңыз; ұтып алу үзілгенше осылай жалғаса береді.</translation>
    </message>
    <message>
        <source>Then look further on in the same way, and so on for as long as you capture.</source>
        <translation>Сосын дәл солай әрі қарай қараңыз; ұтып алу үзілгенше осылай жалғаса береді.</translation>
    </message>
    <message numerus="yes">
        <source>Such a run takes at most %n pit(s).</source>
        <translation>
            <numerusform>Мұндай тізбекте ең көбі %n отау алынады.</numerusform>
            <numerusform>Мұндай тізбекте ең көбі %n отау алынады.</numerusform>
        </translation>
    </message>
    <message>
        <source>You capture the pit of your last stone too.</source>
        <translation>Соңғы құмалағыңыз түскен отауды да ұтып аласыз.</translation>
    </message>
    <message>
        <source>You capture the pit of your last stone too, even if you capture nothing else.</source>
        <translation>Басқа ештеңе алмасаңыз да, соңғы құмалағыңыз түскен отауды ұтып аласыз.</translation>
    </message>
    <message>
        <source>You also capture the pit that faces each one taken.</source>
        <translation>Алынған әр отауға қарсы отауды да ұтып аласыз.</translation>
    </message>
    <message>
        <source>You also capture every other such pit of your opponent&apos;s.</source>
        <translation>Қарсыластың осындай басқа отауларының бәрін де ұтып аласыз.</translation>
    </message>
    <message>
        <source>After a capture</source>
        <translation>Ұтып алғаннан кейін</translation>
    </message>
    <message>
        <source>A capture earns another move.</source>
        <translation>Ұтып алсаңыз, тағы жүресіз.</translation>
    </message>
    <message>
        <source>A capture earns another move, but never two in a row.</source>
        <translation>Ұтып алсаңыз, тағы жүресіз, бірақ қосымша жүріс қатарынан екі рет берілмейді.</translation>
    </message>
    <message>
        <source>After a capture, lift the pit of your last stone and sow on. If it is empty, lift the next pit; if that is empty too, your move ends.</source>
        <translation>Ұтып алған соң, соңғы құмалағыңыз түскен отаудағының бәрін алып, жалғай таратыңыз. Ол бос болса, келесі отаудағыны алыңыз; ол да бос болса, жүрісіңіз бітеді.</translation>
    </message>
    <message>
        <source>Captured stones are not stored. You sow them on from the pit of your last stone.</source>
        <translation>Ұтып алынған құмалақтар қазанға салынбайды. Оларды соңғы құмалағыңыз түскен отаудан әрі қарай таратасыз.</translation>
    </message>
    <message>
        <source>Captured stones are not stored. You sow them from the pit where that sowing began.</source>
        <translation>Ұтып алынған құмалақтар қазанға салынбайды. Оларды осы тарату басталған отаудан таратасыз.</translation>
    </message>
    <message>
        <source>Reversing</source>
        <translation>Кері бұрылу</translation>
    </message>
    <message>
        <source>A sowing from one of the first %1 pits of your two rows may go the other way, if it then captures. That holds for the first sowing, for a relay and for captured stones. You never have to.</source>
        <translation>Ұтып алуға әкелсе, екі қатарыңыздағы алғашқы %1 отаудың бірінен кері бағытта таратуға болады. Бұл алғашқы таратуға да, жалғай таратуға да, ұтып алынған құмалақтарға да қатысты. Бұл ешқашан міндетті емес.</translation>
    </message>
    <message>
        <source>A sowing from one of your four leftmost pits may go clockwise, if it then captures. That holds for the first sowing, for a relay and for captured stones. You never have to.</source>
        <translation>Ұтып алуға әкелсе, сол жақ шеттегі төрт отауыңыздың бірінен сағат тілімен таратуға болады. Бұл алғашқы таратуға да, жалғай таратуға да, ұтып алынған құмалақтарға да қатысты. Бұл ешқашан міндетті емес.</translation>
    </message>
    <message>
        <source>Emitwe ebiri: both ends</source>
        <translation>Эмитве эбири: екі шет</translation>
    </message>
    <message>
        <source>If you capture at both ends of the board in one move, you win at once.</source>
        <translation>Бір жүрісте тақтаның екі шетінен де ұтып алсаңыз, бірден жеңесіз.</translation>
    </message>
    <message>
        <source>You may capture all your opponent&apos;s stones, and then you move again.</source>
        <translation>Қарсыластың бар құмалағын ұтып алуға болады, сонда тағы жүресіз.</translation>
    </message>
    <message>
        <source>You may capture all your opponent&apos;s stones. You then move again, and must sow into their row.</source>
        <translation>Қарсыластың бар құмалағын ұтып алуға болады. Сонда тағы жүресіз және оның қатарына құмалақ таратуға міндеттісіз.</translation>
    </message>
    <message>
        <source>A move that would capture all your opponent&apos;s stones is forbidden.</source>
        <translation>Қарсыластың бар құмалағын ұтып алатын жүріске тыйым салынады.</translation>
    </message>
    <message>
        <source>The mandarins</source>
        <translation>Мандариндер</translation>
    </message>
    <message>
        <source>A young mandarin (quan non), whose square holds fewer than %1, cannot be captured.</source>
        <translation>Отауында %1 құмалақтан азы бар жас мандаринді (куан нон) ұтып алуға болмайды.</translation>
    </message>
    <message>
        <source>Seeding</source>
        <translation>Себу</translation>
    </message>
    <message numerus="yes">
        <source>While your opponent&apos;s row is empty, you must sow at least %n stone(s) into it, or else as many as you can.</source>
        <translation>
            <numerusform>Қарсыластың қатары бос болса, оған кемінде %n құмалақ, ол болмаса, мүмкіндігінше көп таратуыңыз керек.</numerusform>
            <numerusform>Қарсыластың қатары бос болса, оған кемінде %n құмалақ, ол болмаса, мүмкіндігінше көп таратуыңыз керек.</numerusform>
        </translation>
    </message>
    <message>
        <source>While your opponent&apos;s row is empty, you must play a move that leaves a stone in it.</source>
        <translation>Қарсыластың қатары бос болса, онда құмалақ қалатындай жүруіңіз керек.</translation>
    </message>
    <message>
        <source>If you cannot, you may play any move.</source>
        <translation>Бұл мүмкін болмаса, кез келген жүрісті жасай аласыз.</translation>
    </message>
    <message>
        <source>If you cannot, your opponent takes all the stones that are left.</source>
        <translation>Бұл мүмкін болмаса, қалған құмалақтың бәрін қарсылас алады.</translation>
    </message>
    <message>
        <source>If you have no legal move, you pass.</source>
        <translation>Ережеге сай жүрісіңіз болмаса, кезегіңізді өткізесіз.</translation>
    </message>
    <message numerus="yes">
        <source>A match has up to %n set(s), and whoever wins more of them wins the match.</source>
        <translation>
            <numerusform>Матчта ең көбі %n сет болады, көбірек сет ұтқан ойыншы матчта жеңеді.</numerusform>
            <numerusform>Матчта ең көбі %n сет болады, көбірек сет ұтқан ойыншы матчта жеңеді.</numerusform>
        </translation>
    </message>
    <message>
        <source>Winning pits</source>
        <translation>Отау ұту</translation>
    </message>
    <message>
        <source>In the next round, the winner owns a pit for every four stones won, and for three that are over, reaching on into the other row. Every pit is filled with four again, and the players open in turn.</source>
        <translation>Келесі айналымда жеңімпаз ұтқан әр төрт құмалағы үшін бір отау, үшеуі артылса, тағы бір отау алып, қарсы қатарға да өтеді. Әр отауға қайтадан төрттен салынады, ойыншылар кезекпен бастайды.</translation>
    </message>
    <message>
        <source>In the next round every pit is filled again. The winner owns a pit for each pitful of stones won, reaching on into the other row.</source>
        <translation>Келесі айналымда әр отау қайта толтырылады. Жеңімпаз ұтқан құмалағы неше отауды толтырса, сонша отау алып, қарсы қатарға да өтеді.</translation>
    </message>
    <message>
        <source>More than half a pitful counts as one.</source>
        <translation>Отаудың жартысынан көбін толтыратын құмалақ та бір отау болып есептеледі.</translation>
    </message>
    <message>
        <source>Closed pits</source>
        <translation>Жабық отаулар</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Айналым</translation>
    </message>
    <message>
        <source>After a round you refill your pits from your store, beginning with your last pit.</source>
        <translation>Айналымнан кейін отауларыңызды қазаныңыздан, соңғы отауыңыздан бастап толтырасыз.</translation>
    </message>
    <message>
        <source>After a round you refill your pits from your store, beginning with your first pit.</source>
        <translation>Айналымнан кейін отауларыңызды қазаныңыздан, бірінші отауыңыздан бастап толтырасыз.</translation>
    </message>
    <message>
        <source>Pits that you cannot fill are closed, and are passed over for that round.</source>
        <translation>Толмай қалған отаулар жабылады, сол айналымда олар аттап өтіледі.</translation>
    </message>
    <message>
        <source>The loser opens the next round.</source>
        <translation>Келесі айналымды жеңілген ойыншы бастайды.</translation>
    </message>
    <message>
        <source>The winner opens the next round.</source>
        <translation>Келесі айналымды жеңімпаз бастайды.</translation>
    </message>
    <message>
        <source>Whoever moved last opens the next round.</source>
        <translation>Келесі айналымды соңғы жүрген ойыншы бастайды.</translation>
    </message>
    <message>
        <source>The players open in turn.</source>
        <translation>Ойыншылар кезекпен бастайды.</translation>
    </message>
    <message>
        <source>Whoever takes the last four but one takes the last four too.</source>
        <translation>Соңғының алдындағы төрттікті алған ойыншы соңғы төрттікті де алады.</translation>
    </message>
    <message>
        <source>When a capture leaves only %1 or fewer in play, whoever made it takes those too.</source>
        <translation>Ұтып алудан кейін ойында %1 не одан аз құмалақ қалса, ұтып алған ойыншы оларды да алады.</translation>
    </message>
    <message>
        <source>When only %1 or fewer are left in play, whoever has just moved takes them.</source>
        <translation>Ойында %1 не одан аз құмалақ қалғанда, оларды жаңа ғана жүрген ойыншы алады.</translation>
    </message>
    <message>
        <source>When only %1 or fewer are left in play, whoever opened takes them.</source>
        <translation>Ойында %1 не одан аз құмалақ қалғанда, оларды алғашқы жүрісті жасаған ойыншы алады.</translation>
    </message>
    <message>
        <source>The game ends when a store holds 40 stones, when fewer than ten are in play, when the player to move has no legal move, or when a position occurs for the second time.</source>
        <translation>Бір қазанға 40 құмалақ жиналғанда, ойында оннан аз құмалақ қалғанда, кезегі келген ойыншының ережеге сай жүрісі қалмағанда немесе позиция екінші рет кездескенде ойын аяқталады.</translation>
    </message>
    <message>
        <source>A round ends when the player to move has no legal move, or when a position occurs for the second time.</source>
        <translation>Кезегі келген ойыншының ережеге сай жүрісі қалмағанда немесе позиция екінші рет кездескенде айналым аяқталады.</translation>
    </message>
    <message>
        <source>Play ends when both mandarin squares are empty.</source>
        <translation>Екі мандарин отауы да босағанда ойын аяқталады.</translation>
    </message>
    <message>
        <source>Play ends when a player has won more than half of all the stones.</source>
        <translation>Бір ойыншы бар құмалақтың жартысынан көбін жинағанда ойын аяқталады.</translation>
    </message>
    <message>
        <source>Play ends when a player has won %1 or more.</source>
        <translation>Бір ойыншы кемінде %1 құмалақ жинағанда ойын аяқталады.</translation>
    </message>
    <message>
        <source>Play ends when the pits hold %1 or fewer in all.</source>
        <translation>Отауларда барлығы %1 не одан аз құмалақ қалғанда ойын аяқталады.</translation>
    </message>
    <message>
        <source>Play ends when either row is empty.</source>
        <translation>Қатарлардың бірі босағанда ойын аяқталады.</translation>
    </message>
    <message>
        <source>Play ends when neither player has a legal move.</source>
        <translation>Екі ойыншының да ережеге сай жүрісі қалмағанда ойын аяқталады.</translation>
    </message>
    <message>
        <source>Play ends when the player to move has no legal move.</source>
        <translation>Кезегі келген ойыншының ережеге сай жүрісі қалмағанда ойын аяқталады.</translation>
    </message>
    <message>
        <source>It also ends when neither player has a legal move.</source>
        <translation>Екі ойыншының да ережеге сай жүрісі қалмағанда да ойын аяқталады.</translation>
    </message>
    <message>
        <source>It also ends when the player to move has no legal move.</source>
        <translation>Кезегі келген ойыншының ережеге сай жүрісі қалмағанда да ойын аяқталады.</translation>
    </message>
    <message>
        <source>A position that occurs for the second time ends it too.</source>
        <translation>Позиция екінші рет кездескенде де ойын аяқталады.</translation>
    </message>
    <message>
        <source>A position that occurs for the third time ends it too.</source>
        <translation>Позиция үшінші рет кездескенде де ойын аяқталады.</translation>
    </message>
    <message>
        <source>The stones that are left count for nobody.</source>
        <translation>Қалған құмалақ ешкімге есептелмейді.</translation>
    </message>
    <message>
        <source>Whoever moved last takes the stones that are left.</source>
        <translation>Қалған құмалақты соңғы жүрген ойыншы алады.</translation>
    </message>
    <message>
        <source>The players share the stones that are left.</source>
        <translation>Қалған құмалақты ойыншылар бөліп алады.</translation>
    </message>
    <message>
        <source>It takes a lead of %1 to win, and anything closer is a draw.</source>
        <translation>Жеңу үшін кемінде %1 құмалаққа озу керек; айырма одан аз болса, ойын тең аяқталады.</translation>
    </message>
    <message numerus="yes">
        <source>The game ends after %n round(s), or sooner if a player is left without a pit. The larger store at the end of the last round wins.</source>
        <translation>
            <numerusform>Ойын %n айналымнан кейін, ал ойыншы отаусыз қалса, одан ерте аяқталады. Соңғы айналым біткенде қазанында құмалағы көп ойыншы жеңеді.</numerusform>
            <numerusform>Ойын %n айналымнан кейін, ал ойыншы отаусыз қалса, одан ерте аяқталады. Соңғы айналым біткенде қазанында құмалағы көп ойыншы жеңеді.</numerusform>
        </translation>
    </message>
    <message>
        <source>It takes 40 stones to win, and anything closer is a draw.</source>
        <translation>Жеңіске 40 құмалақ керек; оған ешкім жетпесе, ойын тең аяқталады.</translation>
    </message>
    <message>
        <source>When a move leaves a row empty, the owner of that row wins.</source>
        <translation>Жүрістен кейін бір қатар бос қалса, сол қатардың иесі жеңеді.</translation>
    </message>
    <message>
        <source>When a move leaves a row empty, the owner of that row loses.</source>
        <translation>Жүрістен кейін бір қатар бос қалса, сол қатардың иесі жеңіледі.</translation>
    </message>
    <message>
        <source>You lose when your front row is empty, or when you have no legal move.</source>
        <translation>Алдыңғы қатарыңыз босаса немесе ережеге сай жүрісіңіз қалмаса, жеңілесіз.</translation>
    </message>
    <message>
        <source>If neither player has a legal move, the one whose turn it is loses.</source>
        <translation>Екі ойыншының да ережеге сай жүрісі болмаса, кезегі келген ойыншы жеңіледі.</translation>
    </message>
    <message>
        <source>You lose when you have no legal move.</source>
        <translation>Ережеге сай жүрісіңіз қалмаса, жеңілесіз.</translation>
    </message>
    <message>
        <source>A position that occurs for the second time is a draw.</source>
        <translation>Позиция екінші рет кездессе, ойын тең аяқталады.</translation>
    </message>
    <message>
        <source>A position that occurs for the third time is a draw.</source>
        <translation>Позиция үшінші рет кездессе, ойын тең аяқталады.</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <extracomment>Numbers of stones, as in &quot;2, 3 or 4&quot;</extracomment>
        <translation>%1 не %2</translation>
    </message>
    <message>
        <source>A move that would never stop is not allowed.</source>
        <translation>Ешқашан тоқтамайтын жүріс жасауға болмайды.</translation>
    </message>
    <message>
        <source>You own the two rows on your side, with %1 stones, and sow only round those. Capture until your opponent has no move. Players may first arrange their own stones as they like; such a game is not rated.</source>
        <translation>Өз жағыңыздағы %1 құмалағы бар екі қатар — сіздікі, тек соларды айналдыра таратасыз. Қарсыластың жүрісі қалмағанша ұтып алыңыз. Ойыншылар алдымен өз құмалақтарын қалауынша орналастыра алады; ондай ойын рейтингке кірмейді.</translation>
    </message>
    <message>
        <source>The two rows on your side are yours, and you sow only round those.</source>
        <translation>Өз жағыңыздағы екі қатар — сіздікі, тек соларды айнала таратасыз.</translation>
    </message>
    <message numerus="yes">
        <source>You own the row of %n pit(s) on your side.</source>
        <translation>
            <numerusform>Өз жағыңыздағы %n отаулы қатар — сіздікі.</numerusform>
            <numerusform>Өз жағыңыздағы %n отаулы қатар — сіздікі.</numerusform>
        </translation>
    </message>
    <message>
        <source>At the start, South&apos;s pits hold %1, and North&apos;s %2.</source>
        <translation>Басында Оңтүстіктің отауларында %1, ал Солтүстіктің отауларында %2 құмалақ болады.</translation>
    </message>
    <message>
        <source>The two half-moons are the mandarin squares, and belong to nobody. Gather more than your opponent does: a stone (dân) counts one, and a mandarin (quan) %1.</source>
        <translation>Екі жарты шеңбер — мандарин отаулары, олар ешкімдікі емес. Қарсыластан көп жинаңыз: құмалақ (дан) — бір ұпай, мандарин (куан) — %1 ұпай.</translation>
    </message>
    <message>
        <source>Be the first to empty your own row.</source>
        <translation>Өз қатарыңызды бірінші болып босатыңыз.</translation>
    </message>
    <message>
        <source>Leave your opponent without a move.</source>
        <translation>Қарсыласты жүріссіз қалдырыңыз.</translation>
    </message>
    <message>
        <source>Lift all the stones from one of your pits and drop them one by one, whichever way you choose.</source>
        <translation>Бір отауыңыздағы бар құмалақты алып, қалаған бағытқа бір-бірлеп таратыңыз.</translation>
    </message>
    <message>
        <source>Lift all the stones from one of your pits and drop them one by one, towards the nearer end of your row. A middle pit goes either way.</source>
        <translation>Бір отауыңыздағы бар құмалақты алып, қатарыңыздың жақын шетіне қарай бір-бірлеп таратыңыз. Қақ ортадағы отаудан екі бағытқа да жүруге болады.</translation>
    </message>
    <message>
        <source>The mandarin squares are sown too.</source>
        <translation>Мандарин отауларына да құмалақ салынады.</translation>
    </message>
    <message>
        <source>A long sowing</source>
        <translation>Ұзақ тарату</translation>
    </message>
    <message>
        <source>The first %1 stones go round the board, and any more go only along your opponent&apos;s row. If the last of those lands in their first pit, you capture just that stone.</source>
        <translation>Алғашқы %1 құмалақ тақтаны айналып шығады, қалғаны тек қарсыластың қатарына таратылады. Олардың соңғысы оның бірінші отауына түссе, сол құмалақты ғана ұтып аласыз.</translation>
    </message>
    <message>
        <source>The first stone goes back into the pit you lifted.</source>
        <translation>Бірінші құмалақ алған отауыңызға қайта салынады.</translation>
    </message>
    <message>
        <source>Each sowing passes over the pit that it came from.</source>
        <translation>Әр тарату өзі басталған отауды аттап өтеді.</translation>
    </message>
    <message>
        <source>A pit of your opponent&apos;s that holds two is passed over, except in the first move.</source>
        <translation>Алғашқы жүрістен басқа кезде қарсыластың екі құмалағы бар отауы аттап өтіледі.</translation>
    </message>
    <message>
        <source>Pits that your opponent has claimed are passed over.</source>
        <translation>Қарсылас иеленген отаулар аттап өтіледі.</translation>
    </message>
    <message>
        <source>Either player may lift any pit.</source>
        <translation>Екі ойыншы да кез келген отаудан жүре алады.</translation>
    </message>
    <message numerus="yes">
        <source>A pit needs at least %n stone(s) to be played.</source>
        <translation>
            <numerusform>Отаудан жүру үшін онда кемінде %n құмалақ болуы керек.</numerusform>
            <numerusform>Отаудан жүру үшін онда кемінде %n құмалақ болуы керек.</numerusform>
        </translation>
    </message>
    <message>
        <source>A single stone may be played only when you have no pit of two or more.</source>
        <translation>Жалғыз құмалақпен кемінде екі құмалағы бар отауыңыз болмағанда ғана жүруге болады.</translation>
    </message>
    <message>
        <source>A pit that holds exactly %1 may be played only when you have no other.</source>
        <translation>Дәл %1 құмалағы бар отаудан басқа жүретін отауыңыз болмағанда ғана жүруге болады.</translation>
    </message>
    <message>
        <source>A single stone may be played only into an empty pit.</source>
        <translation>Жалғыз құмалақпен тек бос отауға жүруге болады.</translation>
    </message>
    <message>
        <source>A sowing that stays on your side must end in an empty pit.</source>
        <translation>Өз жағыңыздан шықпайтын тарату бос отауда бітуі керек.</translation>
    </message>
    <message>
        <source>Your last pit cannot be played while it holds %1 or fewer, unless you have no other move; those stones then go to your opponent&apos;s store.</source>
        <translation>Басқа жүрісіңіз барда, соңғы отауыңыздан %1 не одан аз құмалақпен жүруге болмайды. Басқа жүріс болмаса, ол құмалақтар қарсыластың қазанына кетеді.</translation>
    </message>
    <message>
        <source>A single stone that has just been played into an empty pit of the other row cannot be lifted on the next move.</source>
        <translation>Қарсы қатардың бос отауына жаңа ғана жүрілген жалғыз құмалақты келесі жүрісте алып жүруге болмайды.</translation>
    </message>
    <message>
        <source>You must play each of your pits once before you play any of them again.</source>
        <translation>Бір отаудан қайта жүрмес бұрын, әр отауыңыздан бір реттен жүріп шығуыңыз керек.</translation>
    </message>
    <message>
        <source>The first move sows nothing. The chosen pit keeps its stones, and going on from it the other pits lose one and gain one by turns. The pit that faces it gains the last.</source>
        <translation>Алғашқы жүрісте ештеңе таратылмайды. Таңдалған отаудың құмалақтары орнында қалады, ал одан кейінгі отаулар кезекпен бірі бір құмалақ береді, келесісі бір құмалақ алады. Соңғы құмалақ таңдалған отауға қарсы отауға түседі.</translation>
    </message>
    <message numerus="yes">
        <source>The first move must be from the last %n pit(s) of the row.</source>
        <translation>
            <numerusform>Алғашқы жүріс қатардың соңғы %n отауынан жасалуы керек.</numerusform>
            <numerusform>Алғашқы жүріс қатардың соңғы %n отауынан жасалуы керек.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Nothing is captured in the first %n move(s), counting those of both players.</source>
        <translation>
            <numerusform>Екі ойыншының жүрісін қоса санағанда, алғашқы %n жүрісте ештеңе ұтып алынбайды.</numerusform>
            <numerusform>Екі ойыншының жүрісін қоса санағанда, алғашқы %n жүрісте ештеңе ұтып алынбайды.</numerusform>
        </translation>
    </message>
    <message>
        <source>The opening</source>
        <translation>Ойын басы</translation>
    </message>
    <message>
        <source>After your last stone, look at the next pit. If it holds stones, lift it and sow on.</source>
        <translation>Соңғы құмалағыңызды салған соң, келесі отауға қараңыз. Онда құмалақ болса, оны алып, жалғай таратыңыз.</translation>
    </message>
    <message>
        <source>If it is an occupied mandarin square, your move ends.</source>
        <translation>Ол бос емес мандарин отауы болса, жүрісіңіз бітеді.</translation>
    </message>
    <message>
        <source>If your last stone lands in a pit that already holds stones and captures nothing, lift that pit and sow it the other way, until a last stone lands in an empty pit.</source>
        <translation>Соңғы құмалағыңыз құмалағы бар отауға түсіп, ештеңе ұтып алмаса, сол отаудағының бәрін алып, кері бағытта таратыңыз. Соңғы құмалақ бос отауға түскенше осылай жалғасады.</translation>
    </message>
    <message>
        <source>You sow on only if your last stone makes %1.</source>
        <extracomment>%1 is such as &quot;2 or 4&quot;</extracomment>
        <translation>Соңғы құмалағыңыз отаудағы санды %1 етсе ғана жалғай таратасыз.</translation>
    </message>
    <message>
        <source>A is South&apos;s front row and B its back row, with small letters for North, and pits count from their owner&apos;s left. A2r1 plays A2, and reverses the first sowing of the move.</source>
        <translation>A — Оңтүстіктің алдыңғы қатары, B — артқы қатары; Солтүстікке кіші әріп қолданылады, отаулар иесінің сол жағынан саналады. A2r1 — A2 отауынан жүріп, алғашқы таратуды кері бұру.</translation>
    </message>
    <message>
        <source>A is South&apos;s front row and B its back row, with small letters for North, and pits count from their owner&apos;s left.</source>
        <translation>A — Оңтүстіктің алдыңғы қатары, B — артқы қатары; Солтүстікке кіші әріп қолданылады, отаулар иесінің сол жағынан саналады.</translation>
    </message>
    <message>
        <source>Your last stone must land in your front row.</source>
        <translation>Соңғы құмалағыңыз алдыңғы қатарыңызға түсуі керек.</translation>
    </message>
    <message>
        <source>You also capture your opponent&apos;s back pit in that column.</source>
        <translation>Қарсыластың сол бағандағы артқы отауын да ұтып аласыз.</translation>
    </message>
    <message>
        <source>The stones in a claimed pit go to whoever claimed it.</source>
        <translation>Иеленілген отаудағы құмалақтар оны иеленген ойыншыға тиеді.</translation>
    </message>
    <message>
        <source>Writing directions</source>
        <extracomment>%1 and %2 are the letters R and L</extracomment>
        <translation>Бағыттарды жазу</translation>
    </message>
    <message>
        <source>Where a pit can go either way, its name is followed by %1 for counter-clockwise or %2 for clockwise.</source>
        <translation>Отаудан екі бағытқа да таратуға болса, оның атауынан кейін %1 (сағат тіліне қарсы) немесе %2 (сағат тілімен) жазылады.</translation>
    </message>
    <message>
        <source>You capture only after a lap: the move must have passed your store.</source>
        <translation>Бір айналып шыққан соң ғана ұтып аласыз: жүріс қазаныңыздан өтуі керек.</translation>
    </message>
    <message>
        <source>After a capture, lift the pit after the captured one, and sow on. If that is empty, your move ends.</source>
        <translation>Ұтып алған соң, ұтылған отаудан кейінгі отаудың құмалағын алып, жалғай таратыңыз. Ол бос болса, жүрісіңіз бітеді.</translation>
    </message>
    <message>
        <source>A move stops at an empty square, and captures nothing beyond it.</source>
        <translation>Жүріс бос мандарин отауында тоқтайды да, оның арғы жағынан ештеңе ұтпайды.</translation>
    </message>
    <message>
        <source>While your opponent&apos;s row is empty, you must play your fullest pit that reaches it.</source>
        <translation>Қарсыластың қатары бос кезде оған жететін отауларыңыздың ең толысынан жүруіңіз керек.</translation>
    </message>
    <message>
        <source>The next round begins with both players sowing at once.</source>
        <translation>Келесі айналымды екі ойыншы бір мезгілде таратып бастайды.</translation>
    </message>
    <message>
        <source>Your last pit cannot be played while it holds %1 or fewer, unless you have no other move; those stones then go to your own store.</source>
        <translation>Соңғы отауыңызда %1 не одан аз құмалақ болса, одан тек басқа жүрісіңіз қалмағанда жүре аласыз; ондайда бұл құмалақтар өз қазаныңызға түседі.</translation>
    </message>
    <message>
        <source>It may always be played to capture.</source>
        <translation>Ұтып алу үшін одан әрқашан жүруге болады.</translation>
    </message>
    <message>
        <source>Opening together</source>
        <translation>Бірге бастау</translation>
    </message>
    <message>
        <source>To begin, both players choose a pit in secret, and then sow at the same time, stone for stone. If just one ends in their store, they go on alone. If neither does, whoever stopped first moves next. If both do, or both stop at once, they choose again.</source>
        <translation>Басында екі ойыншы да отауды жасырын таңдап, бір мезгілде бір-бір құмалақтан таратады. Тек біреуі өз қазанында бітірсе, ол жалғыз жалғастырады. Ешқайсысы қазанда бітірмесе, бұрын тоқтағаны жүреді. Екеуі де қазанда бітірсе не қатар тоқтаса, қайта таңдайды.</translation>
    </message>
    <message>
        <source>The first part of the game is called namua.</source>
        <translation>Ойынның бірінші бөлігі намуа деп аталады.</translation>
    </message>
    <message>
        <source>The rest of the game is called mtaji.</source>
        <translation>Ойынның қалған бөлігі мтаджи деп аталады.</translation>
    </message>
    <message>
        <source>With no stones in hand, lift a pit of two or more and sow it either way. If the last stone lands in an occupied front pit that faces stones, you capture those, and sow them from a kichwa. A pit of more than %1 stones cannot capture. You must capture if you can. Otherwise play a takasa, from the front row if possible, which never captures.</source>
        <translation>Қолда құмалақ қалмағанда, кемінде екі құмалағы бар отауды алып, қалаған бағытқа таратыңыз. Соңғы құмалақ өзінде де, қарсысында да құмалақ бар алдыңғы отауға түссе, қарсыдағыларды ұтып алып, кичвадан бастап таратасыз. %1 құмалақтан көп жиналған отаудан жүргенде ұтып алуға болмайды. Мүмкіндік болса, ұтып алу міндетті. Әйтпесе такаса жүріңіз, мүмкін болса, алдыңғы қатардан; онда ештеңе ұтып алынбайды.</translation>
    </message>
    <message numerus="yes">
        <source>You own the row of %n pit(s) on your side, and the nearer of the two long stores in the middle.</source>
        <translation>
            <numerusform>Өз жағыңыздағы %n отаулы қатар және ортадағы екі ұзын қазанның жақыны — сіздікі.</numerusform>
            <numerusform>Өз жағыңыздағы %n отаулы қатар және ортадағы екі ұзын қазанның жақыны — сіздікі.</numerusform>
        </translation>
    </message>
    <message>
        <source>Each move adds one stone from your hand to a front pit. If that captures nothing, you pick up the pit and sow it.</source>
        <translation>Әр жүрісте қолыңыздағы бір құмалақты алдыңғы отауға қосасыз. Ештеңе ұтып алмасаңыз, сол отаудағының бәрін алып, таратасыз.</translation>
    </message>
    <message>
        <source>Add your stone to a pit that faces other stones, and you capture them. They are sown into your front row, from one end.</source>
        <translation>Құмалағыңызды қарсысында құмалақ бар отауға қоссаңыз, қарсыдағыларды ұтып аласыз. Олар алдыңғы қатарыңызға бір шетінен бастап таратылады.</translation>
    </message>
    <message>
        <source>When the last stone joins others, pick them all up and keep sowing. Stop when it lands in an empty pit.</source>
        <translation>Соңғы құмалақ басқаларға қосылса, бәрін алып, әрі қарай таратыңыз. Ол бос отауға түскенде тоқтаңыз.</translation>
    </message>
    <message>
        <source>Sow a pit of two or more. If the last stone joins others in your front row, you capture the stones that face it.</source>
        <translation>Кемінде екі құмалағы бар отауды таратыңыз. Соңғы құмалақ алдыңғы қатарыңызда басқаларға қосылса, қарсысындағы құмалақтарды ұтып аласыз.</translation>
    </message>
    <message>
        <source>A move that has captured can capture again, each time its last stone joins a front pit that faces stones.</source>
        <translation>Ұтып алған жүрістің соңғы құмалағы қарсысында құмалақ бар, бос емес алдыңғы отауға түскен сайын тағы ұтып алуға болады.</translation>
    </message>
    <message>
        <source>A move that has captured may stop in your square pit, the house. Or it may pick up the house and go on.</source>
        <translation>Ұтып алған жүріс шаршы отауыңызда, яғни үйде тоқтай алады. Немесе үйдегінің бәрін алып, әрі қарай жалғаса алады.</translation>
    </message>
    <message>
        <source>One pit is about to be captured, and its owner may not move its stones away this turn.</source>
        <translation>Бір отау ұтылғалы тұр, иесі бұл кезекте ондағы құмалақтарды алып кете алмайды.</translation>
    </message>
    <message>
        <source>If your last stone makes two or three in a pit on your opponent&apos;s side, you capture them. If the pit before it has two or three, you take those too, and so on along that row.</source>
        <translation>Соңғы құмалағыңыз қарсыластың отауындағы санды екі не үш етсе, оларды ұтып аласыз. Оның алдындағы отауда екеу не үшеу болса, оларды да аласыз, сол қатар бойымен осылай жалғаса береді.</translation>
    </message>
    <message>
        <source>If your last stone makes two or three in a pit of your opponent&apos;s, you capture that pit, and the unbroken run of twos and threes behind it in that row.</source>
        <translation>Соңғы құмалағыңыз қарсыластың отауындағы санды екі не үш етсе, сол отауды және сол қатарда оның алдында үзіліссіз тұрған екі не үш құмалақты отауларды ұтып аласыз.</translation>
    </message>
    <message>
        <source>You own the two rows on your side. You win by emptying your opponent&apos;s front row, or by leaving them without a move.</source>
        <translation>Өз жағыңыздағы екі қатар — сіздікі. Қарсыластың алдыңғы қатарын босатсаңыз немесе оны жүріссіз қалдырсаңыз, жеңесіз.</translation>
    </message>
    <message>
        <source>Your front row is the one nearer your opponent. To sow is to drop stones one by one round your own two rows, in either direction.</source>
        <translation>Алдыңғы қатарыңыз — қарсыласқа жақынырақ қатар. Тарату — құмалақтарды өз екі қатарыңызды айналдыра, кез келген бағытта бір-бірлеп салу.</translation>
    </message>
    <message>
        <source>When your last stone lands on your opponent&apos;s side, count that pit. If it holds 2, 4, 6 or another even number, you take them all.</source>
        <translation>Соңғы құмалағыңыз қарсыластың жағына түссе, сол отаудағыны санаңыз. 2, 4, 6 не басқа жұп сан шықса, бәрін аласыз.</translation>
    </message>
    <message>
        <source>If the pit after your last stone is empty, you capture all that is in the pit beyond it.</source>
        <translation>Соңғы құмалағыңыздан кейінгі отау бос болса, оның арғы жағындағы отауда бардың бәрін ұтып аласыз.</translation>
    </message>
    <message>
        <source>If another empty pit follows the one that you captured, you capture the pit beyond that too, and so on.</source>
        <translation>Ұтып алған отауыңыздан кейін тағы бос отау тұрса, оның арғысын да ұтып аласыз, осылай жалғаса береді.</translation>
    </message>
    <message>
        <source>If all your pits are empty on your turn, each gets a stone from your store. What you lack you borrow, up to 25, and your store shows the debt.</source>
        <translation>Кезегіңізде барлық отауыңыз бос болса, әрқайсысына қазаныңыздан бір құмалақ салынады. Жетпегенін қарызға аласыз (25-ке дейін), қарыз қазаныңызда көрсетіледі.</translation>
    </message>
    <message numerus="yes">
        <source>You own the %n pit(s) on your side.</source>
        <translation>
            <numerusform>Өз жағыңыздағы %n отау — сіздікі.</numerusform>
            <numerusform>Өз жағыңыздағы %n отау — сіздікі.</numerusform>
        </translation>
    </message>
    <message>
        <source>The big stone at each end is a mandarin, and is worth %1. You capture it just as you would the small ones.</source>
        <translation>Әр шеттегі үлкен құмалақ — мандарин, оның құны — %1 ұпай. Оны да кіші құмалақтар сияқты ұтып аласыз.</translation>
    </message>
    <message>
        <source>The first stone goes back into the pit that it came from. If that pit had only one, it moves to the next pit.</source>
        <translation>Бірінші құмалақ алынған отауына қайта салынады. Отауда жалғыз құмалақ болса, ол келесі отауға көшеді.</translation>
    </message>
    <message>
        <source>Pick up the stones in one of your pits and sow them either way round the board, into the two half-moons too. If the pit after your last stone holds stones, pick those up and sow on. If a half-moon with something in it comes next, your move ends.</source>
        <translation>Отауларыңыздың біріндегі құмалақтарды алып, тақтаны айналдыра кез келген бағытта таратыңыз, екі жарты шеңберге де салыңыз. Соңғы құмалағыңыздан кейінгі отауда құмалақ болса, оны алып, әрі қарай таратыңыз. Келесі кезекте бос емес жарты шеңбер тұрса, жүрісіңіз аяқталады.</translation>
    </message>
    <message>
        <source>If your opponent&apos;s row is empty, you must play a move that gives them stones.</source>
        <translation>Қарсыластың қатары бос болса, оған құмалақ беретіндей жүруіңіз керек.</translation>
    </message>
    <message>
        <source>If you cannot move, you pass.</source>
        <translation>Жүре алмасаңыз, кезегіңізді өткізесіз.</translation>
    </message>
    <message>
        <source>For the next round, the winner fills as many pits as they can with the stones they won. Those pits are theirs, even in the other row. The other player gets the rest.</source>
        <translation>Келесі айналымға жеңімпаз ұтқан құмалағы қанша отауға жетсе, сонша отауды толтырады. Ол отаулар қарсы қатарда болса да, соныкі болады. Қалғанын екінші ойыншы алады.</translation>
    </message>
    <message>
        <source>Get more than half of all the stones into your store, and you win. The game also ends if a player cannot move, or if play goes round in a circle and comes back to where it was before.</source>
        <translation>Қазаныңызға бар құмалақтың жартысынан көбін жинасаңыз, жеңесіз. Бір ойыншы жүре алмаса немесе жүрістер қайталанып, тақта бұрынғы қалпына келсе де, ойын аяқталады.</translation>
    </message>
    <message>
        <source>The game ends when a store holds 40 stones, or when fewer than ten are in play. It also ends if a player cannot move, or if play goes round in a circle and comes back to where it was before.</source>
        <translation>Бір қазанға 40 құмалақ жиналғанда немесе ойында оннан аз құмалақ қалғанда ойын аяқталады. Бір ойыншы жүре алмаса немесе жүрістер қайталанып, тақта бұрынғы қалпына келсе де, ойын аяқталады.</translation>
    </message>
    <message>
        <source>A round ends if a player cannot move, or if play goes round in a circle and comes back to where it was before.</source>
        <translation>Бір ойыншы жүре алмаса немесе жүрістер қайталанып, тақта бұрынғы қалпына келсе, айналым аяқталады.</translation>
    </message>
    <message>
        <source>Play ends when neither player can move.</source>
        <translation>Екі ойыншы да жүре алмаса, ойын аяқталады.</translation>
    </message>
    <message>
        <source>Play ends when a player cannot move.</source>
        <translation>Бір ойыншы жүре алмаса, ойын аяқталады.</translation>
    </message>
    <message>
        <source>It also ends when neither player can move.</source>
        <translation>Екі ойыншы да жүре алмай қалғанда да ойын аяқталады.</translation>
    </message>
    <message>
        <source>It also ends when a player cannot move.</source>
        <translation>Бір ойыншы жүре алмай қалғанда да ойын аяқталады.</translation>
    </message>
    <message>
        <source>It ends too if play goes round in a circle and comes back to where it was before.</source>
        <translation>Жүрістер қайталанып, тақта бұрынғы қалпына келгенде де ойын аяқталады.</translation>
    </message>
    <message>
        <source>Each player then takes the stones that are left in their own row.</source>
        <translation>Сонда әр ойыншы өз қатарында қалған құмалақты алады.</translation>
    </message>
    <message>
        <source>Whoever has more stones wins. If you have the same number, it is a draw.</source>
        <translation>Кімнің құмалағы көп болса, сол жеңеді. Саны бірдей болса, ойын тең аяқталады.</translation>
    </message>
    <message>
        <source>You lose when your front row is empty, or when you cannot move.</source>
        <translation>Алдыңғы қатарыңыз босаса немесе жүре алмасаңыз, жеңілесіз.</translation>
    </message>
    <message>
        <source>If neither player can move, the one whose turn it is loses.</source>
        <translation>Екі ойыншы да жүре алмаса, кезегі келген ойыншы жеңіледі.</translation>
    </message>
    <message>
        <source>You lose when you cannot move.</source>
        <translation>Жүре алмасаңыз, жеңілесіз.</translation>
    </message>
    <message>
        <source>If play goes round in a circle and comes back to where it was before, it is a draw.</source>
        <translation>Жүрістер қайталанып, тақта бұрынғы қалпына келсе, ойын тең аяқталады.</translation>
    </message>
    <message>
        <source>If your last stone joins other stones and captures nothing, pick them all up and keep sowing. Stop when your last stone lands in an empty pit.</source>
        <translation>Соңғы құмалағыңыз басқа құмалақтарға қосылып, ештеңе ұтып алмаса, бәрін алып, әрі қарай таратыңыз. Соңғы құмалағыңыз бос отауға түскенде тоқтаңыз.</translation>
    </message>
    <message>
        <source>Pick up all the stones in one of your pits, and drop them one by one into the next pits, clockwise. That is called sowing.</source>
        <translation>Бір отауыңыздағы бар құмалақты алып, сағат тілі бағытымен келесі отауларға бір-бірлеп салыңыз. Бұл тарату деп аталады.</translation>
    </message>
    <message>
        <source>Pick up all the stones in one of your pits, and drop them one by one into the next pits, counter-clockwise. That is called sowing.</source>
        <translation>Бір отауыңыздағы бар құмалақты алып, сағат тіліне қарсы бағытпен келесі отауларға бір-бірлеп салыңыз. Бұл тарату деп аталады.</translation>
    </message>
    <message>
        <source>Skip the stores.</source>
        <translation>Қазандарды аттап өтіңіз.</translation>
    </message>
    <message>
        <source>If you get all the way round, the pit you started from gets a stone too.</source>
        <translation>Толық айналып шықсаңыз, бастаған отауыңызға да бір құмалақ салынады.</translation>
    </message>
    <message>
        <source>If you get all the way round, skip the pit you started from.</source>
        <translation>Толық айналып шықсаңыз, бастаған отауыңызды аттап өтіңіз.</translation>
    </message>
    <message>
        <source>If your last stone joins other stones, on either side, pick them all up and keep sowing. Stop when your last stone lands in an empty pit.</source>
        <translation>Соңғы құмалағыңыз қай жақта болсын басқа құмалақтарға қосылса, бәрін алып, әрі қарай таратыңыз. Соңғы құмалағыңыз бос отауға түскенде тоқтаңыз.</translation>
    </message>
    <message>
        <source>A pit that is more than half filled counts as a whole one.</source>
        <translation>Отаудың жартысынан көбін толтыратын құмалақ та бір отау болып есептеледі.</translation>
    </message>
</context>
<context>
    <name>RulesView</name>
    <message>
        <source>Rules of %1</source>
        <translation>%1 ережесі</translation>
    </message>
</context>
<context>
    <name>SelectionBar</name>
    <message>
        <source>Selected: %L1</source>
        <extracomment>How many games are ticked</extracomment>
        <translation>Таңдалды: %L1</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>Барлығын таңдау</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Экспорт</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Ойындар</translation>
    </message>
    <message>
        <source>Game records (*.ogn *.pgn *.txt)</source>
        <translation>Ойын жазбалары (*.ogn *.pgn *.txt)</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Жою</translation>
    </message>
    <message>
        <source>Select the last import</source>
        <translation>Соңғы импортты таңдау</translation>
    </message>
</context>
<context>
    <name>SettingsFile</name>
    <message>
        <source>Settings cannot be written to %1, so they last only until you quit.</source>
        <translation>Баптауларды %1 ішіне жазу мүмкін емес, сондықтан олар бағдарламадан шыққанша ғана сақталады.</translation>
    </message>
    <message>
        <source>The file of your settings had lines that Sowstone cannot use. It is kept as %1.</source>
        <translation>Баптаулар файлында Sowstone қолдана алмайтын жолдар болды. Ол %1 атауымен сақталды.</translation>
    </message>
</context>
<context>
    <name>SettingsView</name>
    <message>
        <source>Settings</source>
        <translation>Баптаулар</translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation>Көрініс</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Тақырып</translation>
    </message>
    <message>
        <source>Dark wood</source>
        <translation>Қоңыр ағаш</translation>
    </message>
    <message>
        <source>Light</source>
        <comment>a theme</comment>
        <translation>Ашық</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Контрастты</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>Мәтін өлшемі</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Толық экран</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Тақта</translation>
    </message>
    <message>
        <source>Animation speed</source>
        <translation>Анимация жылдамдығы</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Баяу</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Қалыпты</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Жылдам</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Өшірулі</translation>
    </message>
    <message>
        <source>Reduce motion</source>
        <translation>Қозғалысты азайту</translation>
    </message>
    <message>
        <source>Stones change places without travelling. Captures are still pointed out.</source>
        <translation>Құмалақтар жылжымай, бірден орын ауыстырады. Ұтып алу бәрібір көрсетіледі.</translation>
    </message>
    <message>
        <source>Show the counts</source>
        <translation>Сандарды көрсету</translation>
    </message>
    <message>
        <source>Without them you count by eye, as on a real board.</source>
        <translation>Оларсыз нағыз тақтадағыдай көзбен санайсыз.</translation>
    </message>
    <message>
        <source>Preview moves</source>
        <translation>Жүрісті алдын ала көру</translation>
    </message>
    <message>
        <source>Pointing at a pit shows where its stones would go. It needs the counts.</source>
        <translation>Отауды меңзесеңіз, құмалақтары қайда түсетіні көрінеді. Ол үшін сандар көрсетілуі керек.</translation>
    </message>
    <message>
        <source>Turn the board</source>
        <translation>Тақтаны бұру</translation>
    </message>
    <message>
        <source>When two people play, whoever is to move has the bottom row.</source>
        <translation>Екі адам ойнағанда, кезегі келген ойыншының қатары төменде тұрады.</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Дыбыс</translation>
    </message>
    <message>
        <source>Play sounds</source>
        <translation>Дыбыс шығару</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Дыбыс деңгейі</translation>
    </message>
    <message>
        <source>Default rules</source>
        <translation>Әдепкі ереже</translation>
    </message>
    <message>
        <source>%1%</source>
        <extracomment>A percentage</extracomment>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Name the pits</source>
        <translation>Отау атауларын көрсету</translation>
    </message>
    <message>
        <source>Otherwise their letters show only when they are needed.</source>
        <translation>Әйтпесе олардың әріптері тек қажет болғанда көрінеді.</translation>
    </message>
</context>
<context>
    <name>ShareButton</name>
    <message>
        <source>Share and print</source>
        <translation>Бөлісу және басып шығару</translation>
    </message>
    <message>
        <source>Copy the position as %1</source>
        <extracomment>%1 is a kind of file, such as PNG</extracomment>
        <translation>Позицияны %1 етіп көшіру</translation>
    </message>
    <message>
        <source>The position has been copied.</source>
        <translation>Позиция көшірілді.</translation>
    </message>
    <message>
        <source>Save the position as %1…</source>
        <extracomment>%1 is a kind of file, such as PNG</extracomment>
        <translation>Позицияны %1 етіп сақтау…</translation>
    </message>
    <message>
        <source>Save the game as PDF…</source>
        <translation>Ойынды PDF етіп сақтау…</translation>
    </message>
</context>
<context>
    <name>Shell</name>
    <message>
        <source>Sound is off.</source>
        <translation>Дыбыс өшірулі.</translation>
    </message>
    <message>
        <source>Sound is on.</source>
        <translation>Дыбыс қосулы.</translation>
    </message>
    <message>
        <source>Your moves are kept in memory, and saved as soon as they can be.</source>
        <translation>Жүрістеріңіз жадта тұр, мүмкіндік туған бойда сақталады.</translation>
    </message>
    <message>
        <source>Your offer was declined.</source>
        <translation>Ұсынысыңыз қабылданбады.</translation>
    </message>
    <message>
        <source>That game could not be opened.</source>
        <translation>Ол ойынды ашу мүмкін болмады.</translation>
    </message>
    <message>
        <source>You are no longer typing in a field. Press Esc to use letters as shortcuts.</source>
        <extracomment>Typing went on after a text field had lost the keyboard</extracomment>
        <translation>Сіз енді өріске теріп жатқан жоқсыз. Әріптерді жылдам перне ретінде қолдану үшін Esc басыңыз.</translation>
    </message>
    <message>
        <source>Your games are being upgraded or rescued. You can play meanwhile.</source>
        <translation>Ойындарыңыз жаңартылып немесе құтқарылып жатыр. Әзірге ойнай беруге болады.</translation>
    </message>
</context>
<context>
    <name>SideButton</name>
    <message>
        <source>The player&apos;s side</source>
        <extracomment>South or North</extracomment>
        <translation>Ойыншының жағы</translation>
    </message>
    <message>
        <source>Either side</source>
        <translation>Кез келген жақ</translation>
    </message>
</context>
<context>
    <name>StandingHeadings</name>
    <message>
        <source>Rank</source>
        <translation>Орын</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Есім</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Рейтинг</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Ойын</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Жеңіс</translation>
    </message>
    <message>
        <source>Draws</source>
        <translation>Тең</translation>
    </message>
    <message>
        <source>Losses</source>
        <translation>Жеңіліс</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Рекорд</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>Серия</translation>
    </message>
    <message>
        <source>Sorted from the largest</source>
        <translation>Кему ретімен сұрыпталған</translation>
    </message>
    <message>
        <source>Sorted from the smallest</source>
        <translation>Өсу ретімен сұрыпталған</translation>
    </message>
</context>
<context>
    <name>StandingRow</name>
    <message>
        <source>Rank %1. Rating %2. Games: %3. Wins: %4. Draws: %5. Losses: %6. Best score: %7. Streak: %8.</source>
        <translation>%1-орын. Рейтинг %2. Ойын: %3. Жеңіс: %4. Тең ойын: %5. Жеңіліс: %6. Рекорд: %7. Серия: %8.</translation>
    </message>
</context>
<context>
    <name>Stars</name>
    <message numerus="yes">
        <source>%n star(s) of three</source>
        <translation>
            <numerusform>Үштен %n жұлдыз</numerusform>
            <numerusform>Үштен %n жұлдыз</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>StartPosition</name>
    <message>
        <source>%1 from this position, with the bottom row to move. It will not be rated.</source>
        <translation>%1: осы позициядан, төменгі қатар жүреді. Ойын рейтингке кірмейді.</translation>
    </message>
    <message>
        <source>%1 from this position, with the top row to move. It will not be rated.</source>
        <translation>%1: осы позициядан, жоғарғы қатар жүреді. Ойын рейтингке кірмейді.</translation>
    </message>
    <message>
        <source>South</source>
        <translation>Оңтүстік</translation>
    </message>
    <message>
        <source>North</source>
        <translation>Солтүстік</translation>
    </message>
    <message>
        <source>Use the usual start</source>
        <translation>Әдеттегідей бастау</translation>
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
        <translation>%1-тақта</translation>
    </message>
    <message>
        <source>Stones</source>
        <translation>Құмалақ</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Нәтиже</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>%1 жеңді</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Тең ойын</translation>
    </message>
</context>
<context>
    <name>StudyBoard</name>
    <message>
        <source>Go to another pit for an arrow, or stay for a mark, and press D again.</source>
        <translation>Көрсеткі үшін басқа отауға өтіңіз не белгі үшін осында қалыңыз да, D пернесін қайта басыңыз.</translation>
    </message>
</context>
<context>
    <name>StudyDesk</name>
    <message>
        <source>Drag from pit to pit for an arrow, or click a pit to mark it. Once more removes it.</source>
        <translation>Көрсеткі үшін отаудан отауға сүйреңіз, белгі үшін отауды басыңыз. Қайталасаңыз, өшеді.</translation>
    </message>
    <message>
        <source>Keep these moves</source>
        <extracomment>Adds moves that were only looked at to the game</extracomment>
        <translation>Осы жүрістерді сақтау</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>Түсініктеме</translation>
    </message>
</context>
<context>
    <name>StudySteps</name>
    <message>
        <source>Start of the game</source>
        <translation>Ойын басы</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>Алдыңғы жүріс</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>Келесі жүріс</translation>
    </message>
    <message>
        <source>Latest move</source>
        <translation>Соңғы жүріс</translation>
    </message>
</context>
<context>
    <name>StudyTools</name>
    <message>
        <source>Mark this move</source>
        <extracomment>A sign such as ! or ?</extracomment>
        <translation>Осы жүрісті бағалау</translation>
    </message>
    <message>
        <source>Brilliant</source>
        <translation>Тамаша</translation>
    </message>
    <message>
        <source>Good move</source>
        <translation>Жақсы жүріс</translation>
    </message>
    <message>
        <source>Interesting</source>
        <translation>Қызықты</translation>
    </message>
    <message>
        <source>Doubtful</source>
        <translation>Күмәнді</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>Қате</translation>
    </message>
    <message>
        <source>Blunder</source>
        <translation>Өрескел қате</translation>
    </message>
    <message>
        <source>No mark</source>
        <translation>Белгісіз қалдыру</translation>
    </message>
    <message>
        <source>Draw arrows and marks</source>
        <translation>Көрсеткі мен белгі салу</translation>
    </message>
    <message>
        <source>Edit the game</source>
        <translation>Ойынды өңдеу</translation>
    </message>
    <message>
        <source>Delete the variation that is not legal</source>
        <translation>Ережеге қайшы нұсқаны жою</translation>
    </message>
    <message>
        <source>Print no diagram here</source>
        <translation>Осы жерде диаграмма баспау</translation>
    </message>
    <message>
        <source>Print a diagram here</source>
        <translation>Осы жерде диаграмма басу</translation>
    </message>
    <message>
        <source>About this game</source>
        <translation>Ойын туралы</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Қайтару</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Алға</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Әрі қарай ойнау</translation>
    </message>
    <message>
        <source>Play from here</source>
        <translation>Осы жерден ойнау</translation>
    </message>
</context>
<context>
    <name>StudyView</name>
    <message>
        <source>Moves</source>
        <translation>Жүрістер</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Шолу</translation>
    </message>
    <message>
        <source>Analysis</source>
        <translation>Талдау</translation>
    </message>
    <message>
        <source>Explorer</source>
        <translation>Дебюттер</translation>
    </message>
    <message>
        <source>Study</source>
        <extracomment>A noun: the page with the board, the moves, the engine and the explorer</extracomment>
        <translation>Зерттеу</translation>
    </message>
</context>
<context>
    <name>TablesOffer</name>
    <message>
        <source>No, thanks</source>
        <translation>Жоқ, рақмет</translation>
    </message>
</context>
<context>
    <name>TagsDialog</name>
    <message>
        <source>About this game</source>
        <translation>Ойын туралы</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Сақтау</translation>
    </message>
    <message>
        <source>Another tag</source>
        <extracomment>The name of a further fact about a game</extracomment>
        <translation>Басқа тег</translation>
    </message>
    <message>
        <source>Its text</source>
        <extracomment>Of a tag</extracomment>
        <translation>Оның мәтіні</translation>
    </message>
</context>
<context>
    <name>TallyList</name>
    <message>
        <source>won – drawn – lost</source>
        <translation>жеңіс – тең – жеңіліс</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 – %2</translation>
    </message>
    <message>
        <source>Wins: %1. Draws: %2. Losses: %3.</source>
        <translation>Жеңіс: %1. Тең ойын: %2. Жеңіліс: %3.</translation>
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
        <translation>%1 тең ойынға келіспеді.</translation>
    </message>
    <message>
        <source>The last moves could not be saved. Here is the game, for &quot;sowstone-cli import&quot;:</source>
        <translation>Соңғы жүрістерді сақтау мүмкін болмады. «sowstone-cli import» үшін ойын жазбасы:</translation>
    </message>
    <message>
        <source>The game so far is kept.</source>
        <translation>Осыған дейінгі ойын сақталды.</translation>
    </message>
    <message>
        <source>Clocks: %1, %2</source>
        <extracomment>Each player&apos;s name and time</extracomment>
        <translation>Сағат: %1, %2</translation>
    </message>
    <message>
        <source>%1, choose a pit (%2-%3):</source>
        <translation>%1, отауды таңдаңыз (%2-%3):</translation>
    </message>
    <message>
        <source>Type one pit, or q to quit.</source>
        <extracomment>The words undo, hint, draw and resign are commands, and stay in English</extracomment>
        <translation>Бір отауды немесе шығу үшін q теріңіз.</translation>
    </message>
    <message>
        <source>You can also type undo, hint, draw or resign.</source>
        <translation>Сондай-ақ undo, hint, draw немесе resign деп теруге болады.</translation>
    </message>
    <message>
        <source>There is no move to take back.</source>
        <translation>Қайтаратын жүріс жоқ.</translation>
    </message>
    <message>
        <source>Hint: pit %1 (%2).</source>
        <extracomment>%1 is the pit&apos;s number, %2 the move as it is written</extracomment>
        <translation>Кеңес: %1-отау (%2).</translation>
    </message>
    <message>
        <source>%1, do you accept a draw? (y/n)</source>
        <extracomment>The letters y and n are typed in any language</extracomment>
        <translation>%1, тең ойынға келісесіз бе? (y/n)</translation>
    </message>
    <message>
        <source>The game is still kept, but it will not count on the leaderboard.</source>
        <translation>Ойын сақталады, бірақ көшбасшылар кестесінде есептелмейді.</translation>
    </message>
    <message>
        <source>The last moves are not saved yet. Sowstone goes on trying; press Enter to quit without them.</source>
        <translation>Соңғы жүрістер әлі сақталмады. Sowstone әрекет жасай береді; оларды сақтамай шығу үшін Enter пернесін басыңыз.</translation>
    </message>
    <message>
        <source>Every move is saved now.</source>
        <translation>Енді барлық жүріс сақталды.</translation>
    </message>
    <message>
        <source>%2, store: %1</source>
        <translation>%2, қазан: %1</translation>
    </message>
    <message>
        <source>%1, choose a move (%2):</source>
        <extracomment>%2 lists the legal moves</extracomment>
        <translation>%1, жүрісті таңдаңыз (%2):</translation>
    </message>
    <message>
        <source>%2, in hand: %1</source>
        <translation>%2, қолда: %1</translation>
    </message>
    <message>
        <source>Your offer was declined.</source>
        <translation>Ұсынысыңыз қабылданбады.</translation>
    </message>
    <message>
        <source>%1 asks to take a move back. Do you agree? (y/n)</source>
        <extracomment>The letters y and n are typed in any language</extracomment>
        <translation>%1 жүрісті қайтаруды сұрайды. Келісесіз бе? (y/n)</translation>
    </message>
    <message>
        <source>The coach is off during a game with another machine.</source>
        <translation>Басқа компьютермен ойын кезінде жаттықтырушы өшірулі.</translation>
    </message>
    <message>
        <source>You have offered %1 a draw.</source>
        <translation>Сіз %1 деген ойыншыға тең ойын ұсындыңыз.</translation>
    </message>
    <message>
        <source>%1 has been away for a minute. Type claim to win the game, or go on waiting.</source>
        <extracomment>The word claim is a command, and stays in English</extracomment>
        <translation>%1 бір минуттан бері жоқ. Жеңу үшін claim деп теріңіз немесе күте беріңіз.</translation>
    </message>
    <message>
        <source>Waiting half a minute, in case %1 comes back for the result.</source>
        <translation>%1 нәтиже үшін оралып қалар деп жарты минут күтеміз.</translation>
    </message>
    <message>
        <source>It is your opponent&apos;s turn.</source>
        <translation>Қарсыласыңыздың кезегі.</translation>
    </message>
    <message>
        <source>You have asked %1 to let you take a move back.</source>
        <translation>Сіз %1 деген ойыншыдан жүрісті қайтаруға рұқсат сұрадыңыз.</translation>
    </message>
    <message>
        <source>If %1 stays away for a minute, you can claim the game.</source>
        <translation>%1 бір минут болмаса, жеңісті талап ете аласыз.</translation>
    </message>
</context>
<context>
    <name>TerminalSetup</name>
    <message>
        <source>Choose the rules (1-%1):</source>
        <translation>Ережені таңдаңыз (1-%1):</translation>
    </message>
    <message>
        <source>Type a number from 1 to %1.</source>
        <translation>1–%1 аралығындағы санды теріңіз.</translation>
    </message>
    <message>
        <source>Name of the bottom player (or cpu:1 to cpu:8):</source>
        <translation>Төменгі ойыншының есімі (немесе cpu:1 – cpu:8):</translation>
    </message>
    <message>
        <source>Name of the top player (or cpu:1 to cpu:8):</source>
        <translation>Жоғарғы ойыншының есімі (немесе cpu:1 – cpu:8):</translation>
    </message>
</context>
<context>
    <name>TextFile</name>
    <message>
        <source>Could not read %1: %2.</source>
        <translation>%1 файлын оқу мүмкін болмады: %2.</translation>
    </message>
    <message>
        <source>%1 is larger than %2 MB.</source>
        <translation>%1 көлемі %2 МБ-тан асады.</translation>
    </message>
    <message>
        <source>%1 is not a text file. Save it as text in UTF-8, or from a spreadsheet as CSV.</source>
        <translation>%1 мәтіндік файл емес. Оны UTF-8 мәтіні не кестеден CSV етіп сақтаңыз.</translation>
    </message>
</context>
<context>
    <name>TieBreakNames</name>
    <message>
        <source>Direct</source>
        <extracomment>The games between players who are tied</extracomment>
        <translation>Өзара</translation>
    </message>
    <message>
        <source>Direct encounter: the games between those tied</source>
        <translation>Өзара кездесу: ұпайы теңдердің ойындары</translation>
    </message>
    <message>
        <source>Buchholz without the weakest opponent</source>
        <translation>Ең әлсіз қарсылассыз Бухгольц</translation>
    </message>
    <message>
        <source>Buchholz: the opponents&apos; points</source>
        <translation>Бухгольц: қарсыластардың ұпайы</translation>
    </message>
    <message>
        <source>Buchholz without the strongest and the weakest</source>
        <translation>Ең күшті және ең әлсіз қарсылассыз Бухгольц</translation>
    </message>
    <message>
        <source>Sonneborn-Berger: the points of those beaten</source>
        <translation>Бергер: жеңілген қарсыластардың ұпайы</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Жеңіс</translation>
    </message>
    <message>
        <source>Games won at the board</source>
        <translation>Тақтада ұтқан ойындар</translation>
    </message>
    <message>
        <source>Wins, forfeits and byes included</source>
        <translation>Жеңістер, ойынсыз жеңістерді қоса</translation>
    </message>
    <message>
        <source>The scores after each round, added up</source>
        <translation>Әр турдан кейінгі ұпайлар қосындысы</translation>
    </message>
    <message>
        <source>North</source>
        <translation>Солтүстік</translation>
    </message>
    <message>
        <source>Games played as North</source>
        <translation>Солтүстік болып ойнаған ойындар</translation>
    </message>
    <message>
        <source>Stones</source>
        <translation>Құмалақ</translation>
    </message>
    <message>
        <source>The stones of all games, added up</source>
        <translation>Барлық ойындағы құмалақ қосындысы</translation>
    </message>
</context>
<context>
    <name>TieBreakOrder</name>
    <message>
        <source>With equal points, these decide in turn:</source>
        <translation>Ұпай тең болса, ретімен мыналар шешеді:</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Жоғарылату</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Жою</translation>
    </message>
    <message>
        <source>Add a tie-break</source>
        <translation>Қосымша көрсеткіш қосу</translation>
    </message>
</context>
<context>
    <name>Tournament</name>
    <message>
        <source>A tournament takes from %1 to %2 players.</source>
        <translation>Турнирге %1–%2 ойыншы қатысады.</translation>
    </message>
    <message>
        <source>That would change who played a later game. Clear that game&apos;s result first.</source>
        <translation>Бұл кейінгі ойынды кім ойнағанын өзгертеді. Алдымен сол ойынның нәтижесін өшіріңіз.</translation>
    </message>
    <message>
        <source>The tournament is over.</source>
        <translation>Турнир аяқталды.</translation>
    </message>
    <message>
        <source>The bracket has no free place left.</source>
        <translation>Торда бос орын қалмады.</translation>
    </message>
    <message>
        <source>A person and the computer cannot take each other&apos;s place.</source>
        <translation>Адам мен компьютер бірін-бірі алмастыра алмайды.</translation>
    </message>
    <message>
        <source>%1 is in the tournament already.</source>
        <translation>%1 турнирде бар.</translation>
    </message>
    <message>
        <source>The game of %1 in that round has begun or has a result. Clear it first.</source>
        <translation>Сол турда %1 ойыны басталған не нәтижесі бар. Алдымен оны өшіріңіз.</translation>
    </message>
    <message>
        <source>Fewer than two players are there for this round.</source>
        <translation>Бұл турда ойыншы екеуден аз.</translation>
    </message>
    <message>
        <source>A name can have at most %1 characters.</source>
        <translation>Есімде ең көбі %1 таңба бола алады.</translation>
    </message>
</context>
<context>
    <name>TournamentDialogs</name>
    <message>
        <source>Add a latecomer</source>
        <translation>Кешіккен ойыншыны қосу</translation>
    </message>
    <message>
        <source>A latecomer plays whoever is free in this round, or else joins in the next.</source>
        <translation>Кешіккен ойыншы осы турда бос адаммен ойнайды не келесі турдан қосылады.</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Қосу</translation>
    </message>
    <message>
        <source>Mark an absence…</source>
        <translation>Жоқ деп белгілеу…</translation>
    </message>
    <message>
        <source>Bring back</source>
        <translation>Қайтару</translation>
    </message>
    <message>
        <source>Withdraw</source>
        <translation>Шығару</translation>
    </message>
    <message>
        <source>A player who withdraws loses the games that are paired but not played, and is not paired again.</source>
        <translation>Шыққан ойыншы жұпталып, ойналмаған ойындарда жеңіледі және қайта жұпталмайды.</translation>
    </message>
    <message>
        <source>Rounds and tie-breaks</source>
        <translation>Турлар мен көрсеткіштер</translation>
    </message>
    <message>
        <source>The tournament is over. Other tie-breaks may change its winner.</source>
        <translation>Турнир аяқталды. Басқа көрсеткіштер жеңімпазды өзгертуі мүмкін.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Атауы</translation>
    </message>
    <message>
        <source>Delete this tournament</source>
        <translation>Осы турнирді жою</translation>
    </message>
    <message>
        <source>Its pairings are lost, and the results that were entered leave the leaderboard. The games that were played here stay under Saved games.</source>
        <translation>Жұптары жоғалады, енгізілген нәтижелер көшбасшылар кестесінен алынады. Осында ойналған ойындар «Сақталған ойындар» бөлімінде қалады.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Жою</translation>
    </message>
</context>
<context>
    <name>TournamentHistory</name>
    <message>
        <source>The tournament has changed in another way since, so that cannot be undone.</source>
        <translation>Содан бері турнир басқаша өзгерді, сондықтан оны қайтару мүмкін емес.</translation>
    </message>
</context>
<context>
    <name>TournamentOptions</name>
    <message>
        <source>Rounds</source>
        <translation>Турлар</translation>
    </message>
    <message>
        <source>Keep team-mates apart</source>
        <translation>Командаластарды жұптамау</translation>
    </message>
    <message>
        <source>Players who count for a group</source>
        <extracomment>So many of the best players of a school or a team</extracomment>
        <translation>Топ есебіне кіретін ойыншылар</translation>
    </message>
</context>
<context>
    <name>TournamentPapers</name>
    <message>
        <source>Round %1</source>
        <translation>%1-тур</translation>
    </message>
    <message>
        <source>Print or save</source>
        <translation>Басып шығару не сақтау</translation>
    </message>
    <message>
        <source>This round&apos;s pairings as PDF…</source>
        <translation>Осы турдың жұптары, PDF…</translation>
    </message>
    <message>
        <source>This round&apos;s result slips as PDF…</source>
        <translation>Осы турдың нәтиже парақтары, PDF…</translation>
    </message>
    <message>
        <source>Result slips</source>
        <translation>Нәтиже парақтары</translation>
    </message>
    <message>
        <source>Certificates as PDF…</source>
        <translation>Дипломдар, PDF…</translation>
    </message>
    <message>
        <source>Certificates</source>
        <translation>Дипломдар</translation>
    </message>
    <message>
        <source>All tables as PDF…</source>
        <translation>Барлық кесте, PDF…</translation>
    </message>
    <message>
        <source>Save this table as CSV…</source>
        <translation>Кестені CSV етіп сақтау…</translation>
    </message>
    <message>
        <source>Save as TRF…</source>
        <translation>TRF етіп сақтау…</translation>
    </message>
    <message>
        <source>Save all its games…</source>
        <translation>Барлық ойынын сақтау…</translation>
    </message>
    <message>
        <source>Game records (*.ogn)</source>
        <translation>Ойын жазбалары (*.ogn)</translation>
    </message>
</context>
<context>
    <name>TournamentStore</name>
    <message>
        <source>That tournament has been deleted in another window.</source>
        <translation>Ол турнир басқа терезеде жойылды.</translation>
    </message>
</context>
<context>
    <name>TournamentTables</name>
    <message>
        <source>Points</source>
        <translation>Ұпай</translation>
    </message>
    <message>
        <source>%1 (withdrawn)</source>
        <extracomment>A player who has left a tournament</extracomment>
        <translation>%1 (шықты)</translation>
    </message>
    <message>
        <source>Pairings</source>
        <translation>Жұптар</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Тур</translation>
    </message>
    <message>
        <source>Bye</source>
        <extracomment>A round without an opponent</extracomment>
        <translation>Демалыс</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Орындар</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Есім</translation>
    </message>
    <message>
        <source>Cross-table</source>
        <translation>Кесте</translation>
    </message>
    <message>
        <source>Round robin</source>
        <translation>Айналма</translation>
    </message>
    <message>
        <source>Knock-out</source>
        <translation>Олимпиадалық</translation>
    </message>
    <message>
        <source>Swiss</source>
        <extracomment>The Swiss system of pairing</extracomment>
        <translation>Швейцариялық</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Аяқталды</translation>
    </message>
    <message>
        <source>Round %1 of %2</source>
        <translation>Тур: %1 / %2</translation>
    </message>
    <message>
        <source>Board</source>
        <extracomment>One of the numbered places at which a round&apos;s games are played</extracomment>
        <translation>Тақта</translation>
    </message>
    <message>
        <source>Groups</source>
        <extracomment>Schools, classes or teams</extracomment>
        <translation>Топтар</translation>
    </message>
    <message>
        <source>Rank</source>
        <extracomment>A player&apos;s rank among all players</extracomment>
        <translation>Орын</translation>
    </message>
    <message>
        <source>Not paired</source>
        <translation>Жұбы жоқ</translation>
    </message>
    <message>
        <source>Absent, ½ point</source>
        <translation>Жоқ, ½ ұпай</translation>
    </message>
    <message>
        <source>Absent</source>
        <translation>Жоқ</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>%1-тур</translation>
    </message>
    <message>
        <source>South starts</source>
        <extracomment>The side that makes the first move</extracomment>
        <translation>Оңтүстік бастайды</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Турлар</translation>
    </message>
</context>
<context>
    <name>TournamentView</name>
    <message>
        <source>Pairings</source>
        <translation>Жұптар</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Орындар</translation>
    </message>
    <message>
        <source>Cross-table</source>
        <translation>Кесте</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Мәзір</translation>
    </message>
    <message>
        <source>Take back the last pairings</source>
        <translation>Соңғы жұптауды қайтару</translation>
    </message>
    <message>
        <source>Delete this tournament</source>
        <translation>Осы турнирді жою</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Тур</translation>
    </message>
    <message>
        <source>Pair the next round</source>
        <translation>Келесі турды жұптау</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>Топтар</translation>
    </message>
    <message>
        <source>Projector</source>
        <translation>Проектор</translation>
    </message>
    <message>
        <source>Add a latecomer…</source>
        <translation>Кешіккен ойыншыны қосу…</translation>
    </message>
    <message>
        <source>Mark an absence…</source>
        <translation>Жоқ деп белгілеу…</translation>
    </message>
    <message>
        <source>Correct or withdraw a player</source>
        <translation>Ойыншыны түзету не шығару</translation>
    </message>
    <message>
        <source>Rounds and tie-breaks</source>
        <translation>Турлар мен көрсеткіштер</translation>
    </message>
    <message>
        <source>Pair this round again</source>
        <translation>Бұл турды қайта жұптау</translation>
    </message>
    <message>
        <source>Projector in a second window</source>
        <translation>Проектор бөлек терезеде</translation>
    </message>
    <message>
        <source>Choose a game, or type its result: 1 if South wins, 0 if North wins, = for a draw, S for the stones.</source>
        <translation>Ойынды таңдаңыз не нәтижесін теріңіз: 1 — Оңтүстік жеңді, 0 — Солтүстік жеңді, = — тең, S — құмалақ.</translation>
    </message>
    <message>
        <source>Choose a player to correct a name, mark an absence or withdraw them.</source>
        <translation>Атын түзету, жоқ деп белгілеу не шығару үшін ойыншыны таңдаңыз.</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>%1-тур</translation>
    </message>
    <message>
        <source>Winners</source>
        <translation>Жеңімпаздар</translation>
    </message>
</context>
<context>
    <name>TournamentsView</name>
    <message>
        <source>Tournaments</source>
        <translation>Турнирлер</translation>
    </message>
    <message>
        <source>New tournament</source>
        <translation>Жаңа турнир</translation>
    </message>
    <message>
        <source>Run a competition for a family, a class or a club. Its games are played here or on wooden boards.</source>
        <translation>Отбасыға, сыныпқа не клубқа жарыс өткізіңіз. Ойындар осында немесе ағаш тақтада ойналады.</translation>
    </message>
    <message>
        <source>Who will be champion?</source>
        <translation>Кім чемпион болады?</translation>
    </message>
    <message>
        <source>Open a TRF file…</source>
        <translation>TRF файлын ашу…</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Барлық файлдар (*)</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Қосу</translation>
    </message>
    <message>
        <source>The library has this tournament already.</source>
        <translation>Бұл турнир кітапханада бар.</translation>
    </message>
    <message>
        <source>Choose a game</source>
        <translation>Ойын таңдау</translation>
    </message>
</context>
<context>
    <name>TrainButton</name>
    <message>
        <source>Train</source>
        <extracomment>A verb: practise</extracomment>
        <translation>Жаттығу</translation>
    </message>
    <message>
        <source>Guess the moves of %1</source>
        <extracomment>%1 is a player</extracomment>
        <translation>Жүрістерін табу: %1</translation>
    </message>
    <message>
        <source>Play it out against the computer…</source>
        <translation>Компьютерге қарсы ойнап шығу…</translation>
    </message>
    <message>
        <source>Win it against the best defence</source>
        <translation>Ең мықты қорғанысқа қарсы жеңу</translation>
    </message>
    <message>
        <source>Add to my repertoire…</source>
        <extracomment>The openings that a player has prepared</extracomment>
        <translation>Репертуарыма қосу…</translation>
    </message>
    <message>
        <source>My training</source>
        <translation>Менің жаттығуым</translation>
    </message>
    <message>
        <source>Puzzles from reviewed games</source>
        <translation>Шолынған ойындардың есептері</translation>
    </message>
</context>
<context>
    <name>TrainingCards</name>
    <message>
        <source>Build a repertoire</source>
        <translation>Репертуар құру</translation>
    </message>
    <message>
        <source>Play your opening on the board, and choose Train to add it.</source>
        <translation>Дебютіңізді тақтада ойнап, қосу үшін «Жаттығу» түймесін басыңыз.</translation>
    </message>
    <message>
        <source>Won endings</source>
        <translation>Ұтымды эндшпильдер</translation>
    </message>
    <message>
        <source>%1: turn a won position into a win, against the best defence.</source>
        <extracomment>%1 is a game, such as Oware</extracomment>
        <translation>%1: ұтымды позицияны ең мықты қорғанысқа қарсы жеңіске жеткізіңіз.</translation>
    </message>
    <message>
        <source>Guess the moves</source>
        <translation>Жүрісті тап</translation>
    </message>
    <message>
        <source>Open a saved or imported game, and choose Train.</source>
        <translation>Сақталған не импортталған ойынды ашып, «Жаттығу» түймесін басыңыз.</translation>
    </message>
</context>
<context>
    <name>TrainingView</name>
    <message>
        <source>Show the move</source>
        <translation>Жүрісті көрсету</translation>
    </message>
</context>
<context>
    <name>TreeBranch</name>
    <message>
        <source>Best move</source>
        <translation>Үздік жүріс</translation>
    </message>
</context>
<context>
    <name>TreePane</name>
    <message>
        <source>Depth</source>
        <translation>Тереңдік</translation>
    </message>
</context>
<context>
    <name>Trf</name>
    <message>
        <source>The rating, points and rank are not in their columns.</source>
        <translation>Рейтинг, ұпай және орын өз бағандарында емес.</translation>
    </message>
    <message>
        <source>Round %1 is not an opponent, a side and a result: &quot;%2&quot;.</source>
        <translation>%1-тур қарсылас, жақ және нәтиже түрінде емес: «%2».</translation>
    </message>
    <message>
        <source>The starting number is missing, or is another player&apos;s.</source>
        <translation>Бастапқы нөмір жоқ не басқа ойыншыға тиесілі.</translation>
    </message>
    <message>
        <source>The tie-break %1 is not known, and is left out.</source>
        <translation>%1 көрсеткіші белгісіз, сондықтан ескерілмейді.</translation>
    </message>
    <message>
        <source>These rules are not known.</source>
        <translation>Бұл ережелер белгісіз.</translation>
    </message>
    <message>
        <source>It announces %1 players, but the file has %2.</source>
        <translation>%1 ойыншы деп жазылған, ал файлда %2.</translation>
    </message>
    <message>
        <source>It is not a tournament report: no line begins with 001.</source>
        <translation>Бұл турнир есебі емес: 001 деп басталатын жол жоқ.</translation>
    </message>
    <message>
        <source>Two players are called %1. The second is now %2.</source>
        <translation>Екі ойыншының есімі %1. Екіншісі енді %2.</translation>
    </message>
    <message>
        <source>In round %1 the opponent is number %2, who is no other player.</source>
        <translation>%1-турда қарсылас нөмірі %2, бірақ ондай басқа ойыншы жоқ.</translation>
    </message>
    <message>
        <source>Round %1 does not agree with the opponent&apos;s line %2.</source>
        <translation>%1-тур қарсыластың %2-жолына сәйкес емес.</translation>
    </message>
    <message>
        <source>It gives %1 points, but its results add up to %2, with 1 for a win or a bye.</source>
        <translation>%1 ұпай жазылған, ал жеңіс не демалыс 1 болса, нәтижелер қосындысы %2.</translation>
    </message>
    <message>
        <source>Its games do not fit a seeded bracket, so it is ranked by points.</source>
        <translation>Ойындары іріктелген торға сәйкес емес, сондықтан орындар ұпаймен анықталады.</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <extracomment>%1 is a file, and %3 a sentence</extracomment>
        <translation>%1, %2-жол: %3</translation>
    </message>
</context>
<context>
    <name>View</name>
    <message>
        <source>Back</source>
        <translation>Артқа</translation>
    </message>
</context>
<context>
    <name>VisitedGame</name>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n жұлдыз</numerusform>
            <numerusform>%n жұлдыз</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>WhoPlaysDialog</name>
    <message>
        <source>Who plays from here?</source>
        <translation>Осы жерден кім ойнайды?</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Ойнау</translation>
    </message>
    <message>
        <source>Your side</source>
        <translation>Сіздің жағыңыз</translation>
    </message>
    <message>
        <source>As South</source>
        <translation>Оңтүстік</translation>
    </message>
    <message>
        <source>As North</source>
        <translation>Солтүстік</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Қарсылас</translation>
    </message>
    <message>
        <source>Against the computer</source>
        <translation>Компьютерге қарсы</translation>
    </message>
    <message>
        <source>Against a person</source>
        <translation>Адамға қарсы</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Деңгей</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Ойыншы</translation>
    </message>
</context>
<context>
    <name>WorkshopBench</name>
    <message>
        <source>Show it again</source>
        <translation>Қайта көрсету</translation>
    </message>
    <message>
        <source>After your last answer:</source>
        <translation>Соңғы жауабыңыздан кейін:</translation>
    </message>
</context>
<context>
    <name>WorkshopButton</name>
    <message>
        <source>Change the rules</source>
        <translation>Ережені өзгерту</translation>
    </message>
</context>
<context>
    <name>WorkshopView</name>
    <message>
        <source>Make my own rules</source>
        <translation>Өз ережемді жасау</translation>
    </message>
    <message>
        <source>Share…</source>
        <translation>Бөлісу…</translation>
    </message>
    <message>
        <source>Rules files (*.sowgame *.toml)</source>
        <translation>Ереже файлдары (*.sowgame *.toml)</translation>
    </message>
    <message>
        <source>Play it</source>
        <translation>Ойнау</translation>
    </message>
    <message>
        <source>Use these rules</source>
        <translation>Ережені қолдану</translation>
    </message>
    <message>
        <source>Give your game a name</source>
        <translation>Ойыныңызға ат қойыңыз</translation>
    </message>
    <message>
        <source>Teach it to the computer</source>
        <translation>Компьютерге үйрету</translation>
    </message>
    <message>
        <source>The computer knows this game</source>
        <translation>Компьютер бұл ойынды біледі</translation>
    </message>
    <message>
        <source>This game has no house rules of its own. The other pages change any rule.</source>
        <translation>Бұл ойынның дайын ереже нұсқалары жоқ. Кез келген ережені басқа беттерде өзгертуге болады.</translation>
    </message>
    <message>
        <source>Use these rules?</source>
        <translation>Осы ережені қолданасыз ба?</translation>
    </message>
    <message>
        <source>Drop the changes</source>
        <translation>Өзгерістен бас тарту</translation>
    </message>
</context>
<context>
    <name>sowstone::Analysis</name>
    <message>
        <source>Best turn: %1.</source>
        <translation>Үздік жүріс: %1.</translation>
    </message>
    <message>
        <source>Best turn: %1. Then: %2.</source>
        <translation>Үздік жүріс: %1. Одан кейін: %2.</translation>
    </message>
    <message>
        <source>The analysis has stopped.</source>
        <translation>Талдау тоқтады.</translation>
    </message>
</context>
<context>
    <name>sowstone::App</name>
    <message>
        <source>System language</source>
        <translation>Жүйе тілі</translation>
    </message>
    <message>
        <source>Another copy of Sowstone has restored or rescued your games.</source>
        <translation>Sowstone бағдарламасының басқа данасы ойындарыңызды қалпына келтірді немесе құтқарды.</translation>
    </message>
    <message>
        <source>The computer has learned this game.</source>
        <translation>Компьютер бұл ойынды үйренді.</translation>
    </message>
</context>
<context>
    <name>sowstone::BoardModel</name>
    <message>
        <source>%1 is to move.</source>
        <translation>%1 жүреді.</translation>
    </message>
</context>
<context>
    <name>sowstone::CollectionList</name>
    <message>
        <source>Collection: %1.</source>
        <extracomment>Where games have just been put</extracomment>
        <translation>Жинақ: %1.</translation>
    </message>
</context>
<context>
    <name>sowstone::Commentary</name>
    <message>
        <source>Choose a pit in your row.</source>
        <translation>Өз қатарыңыздан отау таңдаңыз.</translation>
    </message>
    <message>
        <source>Proven: with best play this is a draw.</source>
        <translation>Дәлелденген: мінсіз ойында тең түседі.</translation>
    </message>
    <message numerus="yes">
        <source>Proven: the computer wins by at least %n.</source>
        <translation>
            <numerusform>Дәлелденген: компьютер кемінде %n құмалақ артықпен жеңеді.</numerusform>
            <numerusform>Дәлелденген: компьютер кемінде %n құмалақ артықпен жеңеді.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Proven: with best play you win by %n.</source>
        <translation>
            <numerusform>Дәлелденген: мінсіз ойында %n құмалақ артықпен жеңесіз.</numerusform>
            <numerusform>Дәлелденген: мінсіз ойында %n құмалақ артықпен жеңесіз.</numerusform>
        </translation>
    </message>
    <message>
        <source>Looking at move %1 of %2.</source>
        <translation>Қаралып жатқан жүріс: %1 / %2.</translation>
    </message>
    <message>
        <source>Click a pit, or press Enter, to skip ahead.</source>
        <translation>Өткізіп жіберу үшін отауды не Enter пернесін басыңыз.</translation>
    </message>
    <message>
        <source>Choose a pit of yours, and then a direction.</source>
        <translation>Өз отауыңызды, сосын бағытты таңдаңыз.</translation>
    </message>
    <message>
        <source>Choose a pit in your two rows.</source>
        <translation>Өзіңіздің екі қатарыңыздан отау таңдаңыз.</translation>
    </message>
    <message>
        <source>Proven: the computer wins.</source>
        <translation>Дәлелденген: компьютер жеңеді.</translation>
    </message>
    <message>
        <source>Proven: with best play you win.</source>
        <translation>Дәлелденген: мінсіз ойында жеңесіз.</translation>
    </message>
    <message>
        <source>It is your opponent&apos;s turn.</source>
        <translation>Қарсыласыңыздың кезегі.</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <extracomment>A game, and its round</extracomment>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>%1: “%2”</source>
        <extracomment>What a character says, after its name</extracomment>
        <translation>%1: «%2»</translation>
    </message>
    <message>
        <source>%1, it&apos;s your turn.</source>
        <translation>%1, кезек сізде.</translation>
    </message>
    <message>
        <source>Your turn.</source>
        <translation>Кезек сізде.</translation>
    </message>
    <message>
        <source>Wait for %1 to move.</source>
        <translation>%1 жүргенше күтіңіз.</translation>
    </message>
    <message>
        <source>Your guest</source>
        <extracomment>On the empty seat of a hosted game</extracomment>
        <translation>Қонағыңыз</translation>
    </message>
    <message>
        <source>Then move the pointer off the board, to keep it secret.</source>
        <translation>Содан соң таңдауыңыз құпия қалуы үшін меңзерді тақтадан әкетіңіз.</translation>
    </message>
    <message>
        <source>That pit belongs to %1.</source>
        <translation>Бұл отаудың иесі — %1.</translation>
    </message>
</context>
<context>
    <name>sowstone::EndgameTables</name>
    <message>
        <source>The endgame tables in %1 could not be changed: %2. Play goes on without them.</source>
        <translation>%1 ішіндегі эндшпиль кестелерін өзгерту мүмкін болмады: %2. Ойын оларсыз жалғасады.</translation>
    </message>
    <message>
        <source>There is not enough memory to build the endgame tables. Play goes on without them.</source>
        <translation>Эндшпиль кестелерін құруға жад жеткіліксіз. Ойын оларсыз жалғасады.</translation>
    </message>
    <message>
        <source>The endgame tables could not be built.</source>
        <translation>Эндшпиль кестелерін құру мүмкін болмады.</translation>
    </message>
    <message>
        <source>The endgame tables could not be removed.</source>
        <translation>Эндшпиль кестелерін жою мүмкін болмады.</translation>
    </message>
    <message>
        <source>Shall the computer study the endings of %1, to play and advise better? That takes up to a quarter of an hour and 800 MB of memory, once, and %2 of disk. You can play meanwhile.</source>
        <extracomment>%1 is a game, and %2 a size such as &quot;274 MB&quot;</extracomment>
        <translation>Жақсырақ ойнап, жақсырақ кеңес беруі үшін компьютер %1 ойынының эндшпильдерін зерттесін бе? Бұған бір-ақ рет он бес минутқа дейін уақыт, 800 МБ жад және дискіден %2 орын кетеді. Бұл кезде ойнай беруге болады.</translation>
    </message>
    <message>
        <source>Shall the computer study the endings of %1, to play and advise better? That takes about a minute, once, and %2 of disk. You can play meanwhile.</source>
        <extracomment>%1 is a game, and %2 a size such as &quot;274 MB&quot;</extracomment>
        <translation>Жақсырақ ойнап, жақсырақ кеңес беруі үшін компьютер %1 ойынының эндшпильдерін зерттесін бе? Бұған бір-ақ рет шамамен бір минут және дискіден %2 орын кетеді. Бұл кезде ойнай беруге болады.</translation>
    </message>
    <message>
        <source>Shall the computer study the endings of %1, to play and advise perfectly? That takes about a minute, once, and %2 of disk. It then uses up to 600 MB of memory while it thinks.</source>
        <extracomment>%1 is a game, and %2 a size such as &quot;274 MB&quot;</extracomment>
        <translation>Мінсіз ойнап, мінсіз кеңес беруі үшін компьютер %1 ойынының эндшпильдерін зерттесін бе? Бұған бір-ақ рет шамамен бір минут және дискіден %2 орын кетеді. Кейін ойланған кезде 600 МБ-қа дейін жад пайдаланады.</translation>
    </message>
</context>
<context>
    <name>sowstone::EndingPractice</name>
    <message>
        <source>Looking for a won ending…</source>
        <translation>Ұтымды эндшпиль ізделуде…</translation>
    </message>
    <message>
        <source>No won ending was found for these rules.</source>
        <translation>Бұл ереже үшін ұтымды эндшпиль табылмады.</translation>
    </message>
    <message>
        <source>Let me see…</source>
        <translation>Қарап көрейін…</translation>
    </message>
    <message>
        <source>This is won for you. Win it against the best defence.</source>
        <translation>Бұл сіз үшін ұтымды. Ең мықты қорғанысқа қарсы жеңіңіз.</translation>
    </message>
    <message>
        <source>%1 keeps the win.</source>
        <translation>%1 жеңісті сақтайды.</translation>
    </message>
    <message>
        <source>%1 lets the win slip. Try another move.</source>
        <translation>%1 жеңістен айырады. Басқа жүріс жасап көріңіз.</translation>
    </message>
    <message>
        <source>After %1 no win can be proved. Try another move.</source>
        <translation>%1 жүрісінен кейін жеңіс дәлелденбейді. Басқа жүріс жасап көріңіз.</translation>
    </message>
    <message>
        <source>You have won it. Well done!</source>
        <translation>Жеңдіңіз. Жарайсыз!</translation>
    </message>
    <message>
        <source>Misses: %L1</source>
        <extracomment>How many answers were wrong or given away</extracomment>
        <translation>Қате: %L1</translation>
    </message>
    <message>
        <source>No win can be proved here. Try a later position.</source>
        <translation>Мұнда жеңіс дәлелденбейді. Кейінірек позицияны алып көріңіз.</translation>
    </message>
    <message>
        <source>Yes, %1 kept the win.</source>
        <translation>Иә, %1 жеңісті сақтады.</translation>
    </message>
</context>
<context>
    <name>sowstone::EngineEditor</name>
    <message>
        <source>There is already an engine called %1.</source>
        <translation>%1 атты қозғалтқыш бұрыннан бар.</translation>
    </message>
</context>
<context>
    <name>sowstone::EntrantRoster</name>
    <message>
        <source>There are no names in that list.</source>
        <translation>Бұл тізімде есімдер жоқ.</translation>
    </message>
    <message>
        <source>%1 is in the tournament already.</source>
        <translation>%1 турнирде бар.</translation>
    </message>
    <message>
        <source>There are two players called %1. If this is another person, give a name that tells them apart.</source>
        <translation>%1 есімді екі ойыншы бар. Бұл басқа адам болса, ажырататын есім беріңіз.</translation>
    </message>
    <message>
        <source>Several players called %1 have played here: %2. Give the name of this one.</source>
        <translation>Мұнда %1 есімді бірнеше ойыншы ойнаған: %2. Осының есімін жазыңыз.</translation>
    </message>
</context>
<context>
    <name>sowstone::Explorer</name>
    <message>
        <source>won %1, drawn %2, lost %3</source>
        <extracomment>The games of one player</extracomment>
        <translation>жеңіс %1, тең %2, жеңіліс %3</translation>
    </message>
</context>
<context>
    <name>sowstone::FileImport</name>
    <message>
        <source>Games taken out again: %L1.</source>
        <translation>Қайта алынған ойындар: %L1.</translation>
    </message>
    <message>
        <source>Kept for their notes: %L1.</source>
        <translation>Жазбалары үшін қалдырылғаны: %L1.</translation>
    </message>
    <message numerus="yes">
        <source>Added %Ln game(s) to your games.</source>
        <translation>
            <numerusform>Ойындарыңызға %Ln ойын қосылды.</numerusform>
            <numerusform>Ойындарыңызға %Ln ойын қосылды.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) had been added before.</source>
        <translation>
            <numerusform>%Ln ойын бұрын қосылған.</numerusform>
            <numerusform>%Ln ойын бұрын қосылған.</numerusform>
        </translation>
    </message>
    <message>
        <source>Games whose names are now mended: %L1.</source>
        <translation>Есімдері түзетілген ойындар: %L1.</translation>
    </message>
    <message>
        <source>Left out as doubtful: %L1.</source>
        <translation>Күмәнді деп қосылмағаны: %L1.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) could not be opened.</source>
        <translation>
            <numerusform>%Ln ойынды ашу мүмкін болмады.</numerusform>
            <numerusform>%Ln ойынды ашу мүмкін болмады.</numerusform>
        </translation>
    </message>
    <message>
        <source>Known, but with other notes: %L1.</source>
        <extracomment>Games of a file that the library has already, with other comments or variations</extracomment>
        <translation>Бұрыннан бар, бірақ жазбалары басқа: %L1.</translation>
    </message>
    <message>
        <source>Games whose notes were taken: %L1.</source>
        <translation>Жазбалары алынған ойындар: %L1.</translation>
    </message>
    <message>
        <source>Games whose notes are as before: %L1.</source>
        <translation>Жазбалары қалпына келген ойын: %L1.</translation>
    </message>
</context>
<context>
    <name>sowstone::Gallery</name>
    <message>
        <source>Also called %1</source>
        <translation>Басқаша атауы: %1</translation>
    </message>
</context>
<context>
    <name>sowstone::GameController</name>
    <message>
        <source>with the coach</source>
        <extracomment>Follows the name of a game, as in &quot;Kalah · with the coach&quot;</extracomment>
        <translation>бапкермен</translation>
    </message>
    <message>
        <source>family game</source>
        <extracomment>Follows the name of a game, as in &quot;Kalah · family game&quot;</extracomment>
        <translation>отбасылық ойын</translation>
    </message>
    <message>
        <source>tournament game</source>
        <extracomment>Follows the name of a game, as in &quot;Kalah · tournament game&quot;</extracomment>
        <translation>турнир ойыны</translation>
    </message>
    <message>
        <source>rated</source>
        <extracomment>Follows the name of a game whose result will move a rating, as in &quot;Kalah · rated&quot;</extracomment>
        <translation>рейтингтік</translation>
    </message>
    <message>
        <source>The coach is off during a game with another machine.</source>
        <translation>Басқа компьютермен ойын кезінде жаттықтырушы өшірулі.</translation>
    </message>
    <message>
        <source>The coach is off during a tournament game.</source>
        <translation>Турнир ойыны кезінде бапкер өшірулі.</translation>
    </message>
</context>
<context>
    <name>sowstone::GameCriteria</name>
    <message>
        <source>Name the player whose wins or losses you want.</source>
        <translation>Жеңістері не жеңілістері керек ойыншыны атаңыз.</translation>
    </message>
</context>
<context>
    <name>sowstone::GameEnding</name>
    <message>
        <source>%1: rating %2 (%3)</source>
        <extracomment>A player, their rating and its change: &quot;Ada: rating 1540 (+12)&quot;</extracomment>
        <translation>%1: рейтинг %2 (%3)</translation>
    </message>
    <message>
        <source>A game this short does not count on the leaderboard.</source>
        <translation>Мұндай қысқа ойын көшбасшылар кестесінде есептелмейді.</translation>
    </message>
    <message>
        <source>%1 has a rating of about %2.</source>
        <translation>%1: рейтингі шамамен %2.</translation>
    </message>
    <message>
        <source>Your rating is about %1.</source>
        <translation>Рейтингіңіз — шамамен %1.</translation>
    </message>
    <message>
        <source>Your rating is %1 (%2).</source>
        <extracomment>A rating and its change: &quot;Your rating is 1540 (+12).&quot;</extracomment>
        <translation>Рейтингіңіз — %1 (%2).</translation>
    </message>
</context>
<context>
    <name>sowstone::GameFileList</name>
    <message>
        <source>Pasted games</source>
        <translation>Қойылған ойындар</translation>
    </message>
    <message>
        <source>%1 is not a file on this computer. Save it first, and open it from there.</source>
        <translation>%1 — бұл компьютердегі файл емес. Алдымен оны сақтап, сол жерден ашыңыз.</translation>
    </message>
</context>
<context>
    <name>sowstone::GameLearner</name>
    <message>
        <source>The computer could not learn this game.</source>
        <translation>Компьютер бұл ойынды үйрене алмады.</translation>
    </message>
</context>
<context>
    <name>sowstone::GameList</name>
    <message>
        <source>That game has been finished or deleted in another window.</source>
        <translation>Ол ойын басқа терезеде аяқталған немесе жойылған.</translation>
    </message>
    <message>
        <source>All rules</source>
        <translation>Барлық ереже</translation>
    </message>
</context>
<context>
    <name>sowstone::GameProfile</name>
    <message>
        <source>These rules are the MancalaGames collection&apos;s reading of that source, which we have not consulted.</source>
        <translation>Бұл ереже — сол дереккөздің MancalaGames жинағындағы түсіндірмесі; дереккөздің өзін біз қарамадық.</translation>
    </message>
    <message>
        <source>No player has confirmed the rules. The people and the other names were supplied by a language model, and are unchecked.</source>
        <translation>Ережені ешбір ойыншы растаған жоқ. Халық пен басқа атауларды тілдік модель ұсынған, олар тексерілмеген.</translation>
    </message>
    <message>
        <source>How it differs from %1</source>
        <extracomment>%1 is a game that the player knows</extracomment>
        <translation>%1 ойынынан айырмашылығы</translation>
    </message>
    <message>
        <source>It is played just the same.</source>
        <translation>Дәл солай ойналады.</translation>
    </message>
    <message>
        <source>Other names</source>
        <translation>Басқа атаулары</translation>
    </message>
    <message>
        <source>People</source>
        <extracomment>Who plays a game</extracomment>
        <translation>Халық</translation>
    </message>
    <message>
        <source>Region</source>
        <translation>Аймақ</translation>
    </message>
    <message>
        <source>Source</source>
        <extracomment>The book that a game&apos;s rules are from</extracomment>
        <translation>Дереккөз</translation>
    </message>
    <message>
        <source>Left out here</source>
        <extracomment>Parts of a game that Sowstone does not play</extracomment>
        <translation>Мұнда кірмегені</translation>
    </message>
    <message>
        <source>These rules rest on several written descriptions.</source>
        <translation>Бұл ережелер бірнеше жазбаша сипаттамаға негізделген.</translation>
    </message>
</context>
<context>
    <name>sowstone::GameReview</name>
    <message>
        <source>Accuracy: %1</source>
        <translation>Дәлдік: %1</translation>
    </message>
    <message>
        <source>Turning point: move %1</source>
        <translation>Бетбұрыс: %1-жүріс</translation>
    </message>
    <message>
        <source>Well played: move %1</source>
        <translation>Жарайсыз: %1-жүріс</translation>
    </message>
    <message>
        <source>No puzzles could be made from this game.</source>
        <translation>Бұл ойыннан есептер құру мүмкін болмады.</translation>
    </message>
    <message>
        <source>The review could not be finished.</source>
        <translation>Шолуды аяқтау мүмкін болмады.</translation>
    </message>
    <message>
        <source>%2% for %1</source>
        <extracomment>A player and a percentage</extracomment>
        <translation>%1 үшін %2%</translation>
    </message>
    <message>
        <source>Before this move: %1</source>
        <extracomment>%1 is a sentence on who stands better</extracomment>
        <translation>Осы жүріске дейін: %1</translation>
    </message>
</context>
<context>
    <name>sowstone::GameRowsModel</name>
    <message>
        <source>%1 against %2</source>
        <translation>%1 – %2</translation>
    </message>
    <message>
        <source>Cannot be opened</source>
        <translation>Ашылмайды</translation>
    </message>
    <message>
        <source>Unnamed</source>
        <extracomment>A person who gave no name, or whose name was deleted</extracomment>
        <translation>Есімсіз</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <extracomment>A date, in the format of https://doc.qt.io/qt-6/qdate.html#toString</extracomment>
        <translation>d MMM yyyy</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Аяқталмаған</translation>
    </message>
    <message>
        <source>By resignation</source>
        <translation>Берілді</translation>
    </message>
    <message>
        <source>On time</source>
        <extracomment>The game was won because the other player&apos;s time ran out</extracomment>
        <translation>Уақыт бітті</translation>
    </message>
    <message>
        <source>By agreement</source>
        <translation>Келісіммен</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>Импортталған</translation>
    </message>
    <message>
        <source>Unrated</source>
        <translation>Рейтингсіз</translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>%Ln жүріс</numerusform>
            <numerusform>%Ln жүріс</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (remote)</source>
        <extracomment>A player at another machine</extracomment>
        <translation>%1 (желіде)</translation>
    </message>
    <message>
        <source>Abandoned</source>
        <extracomment>The game ended because a player at another machine stayed away</extracomment>
        <translation>Қарсылас кетті</translation>
    </message>
    <message>
        <source>Too short to count</source>
        <translation>Тым қысқа, есептелмейді</translation>
    </message>
</context>
<context>
    <name>sowstone::GameSelection</name>
    <message>
        <source>Games that were finished here, or are rated and under way, are not deleted.</source>
        <translation>Осында аяқталған немесе жүріп жатқан рейтингтік ойындар жойылмайды.</translation>
    </message>
</context>
<context>
    <name>sowstone::HintController</name>
    <message>
        <source>Play the pit with the bulb.</source>
        <translation>Шам белгісі бар отаудан жүріңіз.</translation>
    </message>
    <message>
        <source>Play pit %1.</source>
        <translation>%1 отауынан жүріңіз.</translation>
    </message>
    <message>
        <source>Swap sides.</source>
        <translation>Орын алмасыңыз.</translation>
    </message>
    <message>
        <source>Looking deeper…</source>
        <translation>Тереңірек іздеуде…</translation>
    </message>
    <message>
        <source>The search for a hint has stopped.</source>
        <translation>Кеңес іздеу тоқтады.</translation>
    </message>
    <message>
        <source>Play the pit with the bulb, and then the arrow with the bulb.</source>
        <extracomment>A light bulb marks the pit on the board, and then one of the two buttons that ask which way to sow</extracomment>
        <translation>Шам белгісі бар отаудан жүріңіз, сосын шамы бар көрсеткіні таңдаңыз.</translation>
    </message>
    <message>
        <source>I have found a better move.</source>
        <translation>Мен жақсырақ жүріс таптым.</translation>
    </message>
    <message>
        <source>Let me think…</source>
        <translation>Ойланып көрейін…</translation>
    </message>
</context>
<context>
    <name>sowstone::LastGame</name>
    <message>
        <source>%1 against %2</source>
        <translation>%1 – %2</translation>
    </message>
    <message numerus="yes">
        <source>%1, after %n move(s)</source>
        <translation>
            <numerusform>%1, %n жүрістен кейін</numerusform>
            <numerusform>%1, %n жүрістен кейін</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sowstone::Learning</name>
    <message>
        <source>From your games</source>
        <translation>Өз ойындарыңыздан</translation>
    </message>
    <message>
        <source>Review any saved game, and its costly moves come back here.</source>
        <translation>Сақталған ойынға шолу жасасаңыз, оның қате жүрістері осында жиналады.</translation>
    </message>
</context>
<context>
    <name>sowstone::LessonExercise</name>
    <message>
        <source>Point at a pit to see where its stones would go.</source>
        <translation>Құмалақтары қайда түсетінін көру үшін отауды меңзеңіз.</translation>
    </message>
    <message>
        <source>You win by %1 to %2, and you are ready for a real game.</source>
        <translation>%1:%2 есебімен жеңдіңіз, енді нағыз ойынға дайынсыз.</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>Жарайсыз!</translation>
    </message>
    <message>
        <source>Close! That would take every stone, so it captures nothing.</source>
        <translation>Сәл қалды! Бұл жүріс бар құмалақты алып қояр еді, сондықтан ештеңе алынбайды.</translation>
    </message>
    <message>
        <source>A good capture, but not the one we are after.</source>
        <translation>Жақсы ұтып алдыңыз, бірақ бізге басқасы керек.</translation>
    </message>
    <message>
        <source>Not quite: your last stone landed in your store.</source>
        <translation>Сәл келмеді: соңғы құмалағыңыз қазаныңызға түсті.</translation>
    </message>
    <message>
        <source>You win, and you are ready for a real game.</source>
        <translation>Жеңдіңіз, енді нағыз ойынға дайынсыз.</translation>
    </message>
    <message>
        <source>Not quite.</source>
        <translation>Сәл келмеді.</translation>
    </message>
    <message>
        <source>Not quite: your opponent can still capture, from the marked pit.</source>
        <translation>Сәл келмеді: қарсылас белгіленген отаудан жүріп, әлі де ұтып ала алады.</translation>
    </message>
    <message numerus="yes">
        <source>Not quite: your last stone landed in the marked pit, which now holds %n.</source>
        <translation>
            <numerusform>Сәл келмеді: соңғы құмалағыңыз белгіленген отауға түсті, енді онда %n құмалақ бар.</numerusform>
            <numerusform>Сәл келмеді: соңғы құмалағыңыз белгіленген отауға түсті, енді онда %n құмалақ бар.</numerusform>
        </translation>
    </message>
    <message>
        <source>The next steps show you how.</source>
        <translation>Қалай екенін келесі қадамдар көрсетеді.</translation>
    </message>
    <message>
        <source>Read this rule, and go on.</source>
        <translation>Осы ережені оқып, жалғастырыңыз.</translation>
    </message>
    <message>
        <source>Now try it yourself.</source>
        <translation>Енді өзіңіз жасап көріңіз.</translation>
    </message>
</context>
<context>
    <name>sowstone::MoveGuessing</name>
    <message>
        <source>What did %1 play here?</source>
        <translation>%1 мұнда қалай жүрді?</translation>
    </message>
    <message>
        <source>The game ends here.</source>
        <translation>Ойын осымен аяқталады.</translation>
    </message>
    <message>
        <source>Let me see…</source>
        <translation>Қарап көрейін…</translation>
    </message>
    <message>
        <source>Yes, %1 played %2.</source>
        <translation>Иә, %1 %2 жүрді.</translation>
    </message>
    <message>
        <source>Your %1 is no worse.</source>
        <translation>Сіздің %1 жүрісіңіз кем емес.</translation>
    </message>
    <message>
        <source>Your %1 is weaker.</source>
        <extracomment>%1 is the move that was guessed</extracomment>
        <translation>Сіздің %1 жүрісіңіз әлсіздеу.</translation>
    </message>
    <message>
        <source>Points: %1 of %2.</source>
        <translation>Ұпай: %1 / %2.</translation>
    </message>
    <message>
        <source>Score: %1 of %2 · Same move: %3 of %4</source>
        <extracomment>The sum so far, and how many guesses were the very move of the game</extracomment>
        <translation>Барлығы: %1 / %2 · Дәл сол жүріс: %3 / %4</translation>
    </message>
    <message>
        <source>Your %1 is even better.</source>
        <translation>Сіздің %1 жүрісіңіз одан да жақсы.</translation>
    </message>
</context>
<context>
    <name>sowstone::MovePicker</name>
    <message>
        <source>To the left</source>
        <translation>Солға</translation>
    </message>
    <message>
        <source>To the right</source>
        <translation>Оңға</translation>
    </message>
    <message>
        <source>Sow on</source>
        <translation>Жалғау</translation>
    </message>
    <message>
        <source>Reverse</source>
        <translation>Бұрылу</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Тоқтау</translation>
    </message>
    <message>
        <source>Safari</source>
        <translation>Сафари</translation>
    </message>
    <message>
        <source>Left: %1. Right: %2.</source>
        <extracomment>The two answers to a question, each with its arrow key</extracomment>
        <translation>Солға: %1. Оңға: %2.</translation>
    </message>
    <message>
        <source>This move can turn back at %1, and capture.</source>
        <extracomment>%1 is a pit</extracomment>
        <translation>Бұл жүріс %1 отауында кері бұрылып, ұтып ала алады.</translation>
    </message>
    <message>
        <source>Which way? Choose an arrow.</source>
        <translation>Қай бағытқа? Көрсеткіні таңдаңыз.</translation>
    </message>
    <message>
        <source>You may turn back here, and capture. Which way?</source>
        <translation>Осы жерден кері бұрылып, ұтып ала аласыз. Қай бағытқа?</translation>
    </message>
    <message>
        <source>You end in your house. Stop there, or go on safari?</source>
        <translation>Өз үйіңізде аяқтайсыз. Тоқтайсыз ба, әлде сафариге шығасыз ба?</translation>
    </message>
</context>
<context>
    <name>sowstone::MoveRetry</name>
    <message>
        <source>Find the best move.</source>
        <translation>Үздік жүрісті табыңыз.</translation>
    </message>
    <message>
        <source>Let me see…</source>
        <translation>Қарап көрейін…</translation>
    </message>
    <message>
        <source>Yes, that is a best move!</source>
        <translation>Иә, бұл — үздік жүріс!</translation>
    </message>
    <message>
        <source>That is the move from the game. Look for another.</source>
        <translation>Ойында дәл осылай жүрілген. Басқасын іздеңіз.</translation>
    </message>
    <message>
        <source>Better than in the game, but there is a better move still.</source>
        <translation>Ойындағыдан жақсы, бірақ бұдан да жақсы жүріс бар.</translation>
    </message>
    <message>
        <source>That is no better than the move in the game.</source>
        <translation>Бұл ойындағы жүрістен артық емес.</translation>
    </message>
    <message>
        <source>That move could not be judged.</source>
        <translation>Бұл жүрісті бағалау мүмкін болмады.</translation>
    </message>
</context>
<context>
    <name>sowstone::OpponentLadder</name>
    <message>
        <source>Matches your skill</source>
        <extracomment>The computer plays as well as the person does</extracomment>
        <translation>Деңгейіңізге сай</translation>
    </message>
</context>
<context>
    <name>sowstone::OwnGames</name>
    <message numerus="yes">
        <source>This game is not kept: there is room for %n of your own. Remove one first.</source>
        <translation>
            <numerusform>Бұл ойын сақталмады: өзіңіздің %n ойыныңызға ғана орын бар. Алдымен біреуін жойыңыз.</numerusform>
            <numerusform>Бұл ойын сақталмады: өзіңіздің %n ойыныңызға ғана орын бар. Алдымен біреуін жойыңыз.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sowstone::PlateText</name>
    <message numerus="yes">
        <source>%n stone(s) in hand</source>
        <extracomment>Bao&apos;s stones that are still to be brought in</extracomment>
        <translation>
            <numerusform>Қолда %n құмалақ</numerusform>
            <numerusform>Қолда %n құмалақ</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n stone(s)</source>
        <translation>
            <numerusform>%n құмалақ</numerusform>
            <numerusform>%n құмалақ</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n set(s) won</source>
        <translation>
            <numerusform>%n сетте жеңіс</numerusform>
            <numerusform>%n сетте жеңіс</numerusform>
        </translation>
    </message>
    <message>
        <source>About level %1</source>
        <extracomment>How well the computer plays</extracomment>
        <translation>Шамамен %1-деңгей</translation>
    </message>
    <message>
        <source>sowing</source>
        <translation>таратуда</translation>
    </message>
    <message>
        <source>to move</source>
        <translation>жүреді</translation>
    </message>
    <message>
        <source>your turn</source>
        <translation>кезек сізде</translation>
    </message>
    <message>
        <source>thinking…</source>
        <translation>ойлануда…</translation>
    </message>
</context>
<context>
    <name>sowstone::PlayerPage</name>
    <message numerus="yes">
        <source>%1 after %Ln rated game(s). The highest was %2.</source>
        <translation>
            <numerusform>%Ln рейтингтік ойыннан кейін: %1. Ең жоғарысы %2 болды.</numerusform>
            <numerusform>%Ln рейтингтік ойыннан кейін: %1. Ең жоғарысы %2 болды.</numerusform>
        </translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Рейтинг</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>Орын</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Жеңіс</translation>
    </message>
    <message>
        <source>Draws</source>
        <translation>Тең</translation>
    </message>
    <message>
        <source>Losses</source>
        <translation>Жеңіліс</translation>
    </message>
    <message>
        <source>Best score</source>
        <translation>Рекорд</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>Серия</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Ойын</translation>
    </message>
</context>
<context>
    <name>sowstone::PositionEditor</name>
    <message>
        <source>Choose a pit by the middle of the board first.</source>
        <translation>Алдымен тақтаның ортасына жақын отауды таңдаңыз.</translation>
    </message>
</context>
<context>
    <name>sowstone::Profiles</name>
    <message>
        <source>%1 is here already. Choose them from the list, or type another name.</source>
        <translation>%1 бұрыннан бар. Оны тізімнен таңдаңыз немесе басқа есім жазыңыз.</translation>
    </message>
</context>
<context>
    <name>sowstone::ProgressPage</name>
    <message>
        <source>Days in a row</source>
        <translation>Қатарынан күн саны</translation>
    </message>
    <message>
        <source>Longest run of days</source>
        <translation>Ең ұзақ күн тізбегі</translation>
    </message>
    <message>
        <source>Puzzle rating</source>
        <translation>Есеп рейтингі</translation>
    </message>
    <message>
        <source>Puzzles solved at the first try</source>
        <translation>Бірден шешілген есептер</translation>
    </message>
    <message>
        <source>Games won</source>
        <translation>Жеңген ойындар</translation>
    </message>
</context>
<context>
    <name>sowstone::Projector</name>
    <message>
        <source>Bye</source>
        <extracomment>A round without an opponent</extracomment>
        <translation>Демалыс</translation>
    </message>
    <message>
        <source>Bracket</source>
        <extracomment>The tree of a knock-out&apos;s matches</extracomment>
        <translation>Тор</translation>
    </message>
    <message>
        <source>Pairings</source>
        <translation>Жұптар</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Орындар</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>Топтар</translation>
    </message>
    <message>
        <source>Winners</source>
        <translation>Жеңімпаздар</translation>
    </message>
    <message>
        <source>Winner</source>
        <translation>Жеңімпаз</translation>
    </message>
    <message>
        <source>Best group: %1</source>
        <extracomment>A school, a class or a team</extracomment>
        <translation>Үздік топ: %1</translation>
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
        <translation>Жақсы: әзірге %1 / %2.</translation>
    </message>
    <message>
        <source>Good, keep going.</source>
        <translation>Жақсы, жалғастырыңыз.</translation>
    </message>
    <message>
        <source>Solution: %1.</source>
        <translation>Шешімі: %1.</translation>
    </message>
    <message>
        <source>Today&apos;s puzzle</source>
        <translation>Бүгінгі есеп</translation>
    </message>
    <message>
        <source>Try pit %1, which has the bulb.</source>
        <translation>Шам белгісі бар %1 отауынан жүріп көріңіз.</translation>
    </message>
    <message>
        <source>Your opponent played pit %1.</source>
        <translation>Қарсылас %1 отауынан жүрді.</translation>
    </message>
    <message numerus="yes">
        <source>With best play you now win by %n.</source>
        <translation>
            <numerusform>Енді мінсіз ойында %n құмалақ артықпен жеңесіз.</numerusform>
            <numerusform>Енді мінсіз ойында %n құмалақ артықпен жеңесіз.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That makes %n day(s) in a row.</source>
        <translation>
            <numerusform>Осымен қатарынан %n күн болды.</numerusform>
            <numerusform>Осымен қатарынан %n күн болды.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your puzzle rating is %1.</source>
        <translation>Есеп рейтингіңіз: %1.</translation>
    </message>
    <message>
        <source>Looking for puzzles in this game…</source>
        <translation>Бұл ойыннан есептер ізделуде…</translation>
    </message>
    <message>
        <source>No puzzle turned up in this game.</source>
        <translation>Бұл ойыннан есеп табылмады.</translation>
    </message>
    <message>
        <source>Not this one. See how it goes on.</source>
        <translation>Бұл емес. Әрі қарай не болатынын көріңіз.</translation>
    </message>
    <message>
        <source>The numbers in the green circles show the order of the moves.</source>
        <translation>Жасыл дөңгелектердегі сандар жүрістердің ретін көрсетеді.</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>Жарайсыз!</translation>
    </message>
    <message>
        <source>You found it all by yourself.</source>
        <translation>Шешімін өзіңіз таптыңыз.</translation>
    </message>
</context>
<context>
    <name>sowstone::RecordTransfer</name>
    <message>
        <source>There is nothing to paste. Copy a position or a game first.</source>
        <translation>Қоятын ештеңе жоқ. Алдымен позицияны не ойынды көшіріңіз.</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>%1 атауымен сақталды.</translation>
    </message>
    <message>
        <source>The position has been copied.</source>
        <translation>Позиция көшірілді.</translation>
    </message>
    <message>
        <source>The game has been copied.</source>
        <translation>Ойын көшірілді.</translation>
    </message>
    <message>
        <source>The position is played as %1.</source>
        <translation>Позиция %1 ережесімен ойналады.</translation>
    </message>
</context>
<context>
    <name>sowstone::RemotePlay</name>
    <message>
        <source>Send this invitation to your friend, who enters it under Join a game.</source>
        <translation>Бұл шақыруды досыңызға жіберіңіз, ол оны «Ойынға қосылу» бөлімінде енгізеді.</translation>
    </message>
    <message>
        <source>Asking your router…</source>
        <translation>Роутерден сұралуда…</translation>
    </message>
    <message>
        <source>Other addresses of this machine: %1</source>
        <translation>Бұл компьютердің басқа мекенжайлары: %1</translation>
    </message>
    <message>
        <source>%1 has been away for a minute. You can claim the game, or go on waiting.</source>
        <translation>%1 бір минуттан бері жоқ. Жеңісті талап ете аласыз немесе күте беріңіз.</translation>
    </message>
    <message>
        <source>If %1 stays away for a minute, you can claim the game.</source>
        <translation>%1 бір минут болмаса, жеңісті талап ете аласыз.</translation>
    </message>
    <message>
        <source>%1 has left.</source>
        <translation>%1 кетті.</translation>
    </message>
    <message>
        <source>The connection to %1 is poor.</source>
        <translation>%1 деген ойыншымен байланыс нашар.</translation>
    </message>
    <message>
        <source>You have offered %1 a draw.</source>
        <translation>Сіз %1 деген ойыншыға тең ойын ұсындыңыз.</translation>
    </message>
    <message>
        <source>%1 offers a draw.</source>
        <translation>%1 тең ойын ұсынады.</translation>
    </message>
    <message>
        <source>You have asked %1 to let you take a move back.</source>
        <translation>Сіз %1 деген ойыншыдан жүрісті қайтаруға рұқсат сұрадыңыз.</translation>
    </message>
    <message>
        <source>%1 asks to take a move back.</source>
        <translation>%1 жүрісті қайтаруды сұрайды.</translation>
    </message>
    <message>
        <source>You have offered %1 a rematch.</source>
        <translation>Сіз %1 деген ойыншыға реванш ұсындыңыз.</translation>
    </message>
    <message>
        <source>%1 offers a rematch.</source>
        <translation>%1 реванш ұсынады.</translation>
    </message>
    <message>
        <source>You have offered %1 another game: %2.</source>
        <extracomment>%2 is a game, such as Oware</extracomment>
        <translation>Сіз %1 деген ойыншыға басқа ойын ұсындыңыз: %2.</translation>
    </message>
    <message>
        <source>%1 offers another game: %2.</source>
        <translation>%1 басқа ойын ұсынады: %2.</translation>
    </message>
    <message>
        <source>It has no clock.</source>
        <translation>Ол сағатсыз ойналады.</translation>
    </message>
    <message>
        <source>It does not begin from the usual start.</source>
        <translation>Ол әдеттегі позициядан басталмайды.</translation>
    </message>
    <message>
        <source>You start.</source>
        <translation>Сіз бастайсыз.</translation>
    </message>
    <message>
        <source>%1 starts.</source>
        <translation>%1 бастайды.</translation>
    </message>
    <message>
        <source>On this network, your guest chooses Join a game, picks yours and types this code.</source>
        <translation>Осы желіде қонағыңыз «Ойынға қосылу» бөлімін ашып, сіздің ойыныңызды таңдайды да, осы кодты тереді.</translation>
    </message>
    <message>
        <source>If it is not listed, they type %1</source>
        <extracomment>%1 is an address with the code</extracomment>
        <translation>Ойын тізімде болмаса, қонағыңыз мынаны тереді: %1</translation>
    </message>
</context>
<context>
    <name>sowstone::RepertoireDrill</name>
    <message>
        <source>What do you play here?</source>
        <translation>Мұнда қалай жүресіз?</translation>
    </message>
    <message>
        <source>That was the last position. Well done!</source>
        <translation>Бұл соңғы позиция еді. Жарайсыз!</translation>
    </message>
    <message>
        <source>Yes, %1 is your move.</source>
        <translation>Иә, сіздің жүрісіңіз: %1.</translation>
    </message>
    <message>
        <source>Your repertoire has %1 here. Play it to go on.</source>
        <translation>Репертуарыңызда мұнда %1. Жалғастыру үшін соны жүріңіз.</translation>
    </message>
    <message>
        <source>Positions left: %L1</source>
        <translation>Қалған позиция: %L1</translation>
    </message>
    <message>
        <source>Misses: %L1</source>
        <translation>Қате: %L1</translation>
    </message>
    <message>
        <source>Another position.</source>
        <translation>Басқа позиция.</translation>
    </message>
    <message>
        <source>You will be asked that one again.</source>
        <translation>Алдыңғы позиция қайта сұралады.</translation>
    </message>
</context>
<context>
    <name>sowstone::RepertoireList</name>
    <message>
        <source>That side has no choice in these moves. Go on to one of its moves first.</source>
        <translation>Бұл жүрістерде ол жақтың таңдауы жоқ. Алдымен оның бір жүрісіне өтіңіз.</translation>
    </message>
    <message>
        <source>A repertoire holds up to %1 lines. Remove some first.</source>
        <translation>Репертуарға ең көбі %1 нұсқа сыяды. Алдымен бірнешеуін жойыңыз.</translation>
    </message>
    <message>
        <source>As South</source>
        <translation>Оңтүстік</translation>
    </message>
    <message>
        <source>As North</source>
        <translation>Солтүстік</translation>
    </message>
    <message>
        <source>Positions: %L1</source>
        <extracomment>Of a repertoire, whose positions are asked again after some days</extracomment>
        <translation>Позиция: %L1</translation>
    </message>
    <message>
        <source>Due today: %L1</source>
        <translation>Бүгінге: %L1</translation>
    </message>
    <message>
        <source>Next due: %1</source>
        <translation>Келесі қайталау: %1</translation>
    </message>
</context>
<context>
    <name>sowstone::ResultSheet</name>
    <message>
        <source>Give both players&apos; stones, as whole numbers up to %1.</source>
        <translation>Екі ойыншының құмалағын бүтін санмен жазыңыз, ең көбі %1.</translation>
    </message>
    <message>
        <source>The game has only %1. Correct them, or confirm once more.</source>
        <translation>Ойында бар болғаны %1. Түзетіңіз не тағы растаңыз.</translation>
    </message>
</context>
<context>
    <name>sowstone::RuleGuide</name>
    <message>
        <source>New to %1?</source>
        <extracomment>%1 is a game, such as Oware</extracomment>
        <translation>%1 сізге таныс емес пе?</translation>
    </message>
    <message>
        <source>Pick a glowing pit, and I will explain as we go.</source>
        <translation>Жарқыраған отауды таңдаңыз, ойын барысында түсіндіремін.</translation>
    </message>
    <message>
        <source>Play pit %1.</source>
        <translation>%1 отауынан жүріңіз.</translation>
    </message>
    <message>
        <source>You can do that too.</source>
        <translation>Сіз де солай жасай аласыз.</translation>
    </message>
    <message>
        <source>Your opponent captures in the same way.</source>
        <translation>Қарсыласыңыз да дәл осылай ұтып алады.</translation>
    </message>
    <message>
        <source>The stones go round the board.</source>
        <translation>Құмалақтар тақтаны айнала жүреді.</translation>
    </message>
</context>
<context>
    <name>sowstone::RulesVerdict</name>
    <message>
        <source>Trying these rules out…</source>
        <translation>Ереже сыналып жатыр…</translation>
    </message>
    <message>
        <source>Some games hardly ever end. Give this one a way to win stones, or an earlier end.</source>
        <translation>Кейбір ойындар бітпей созылады. Құмалақ ұту жолын қосыңыз не ойынды ертерек бітетін етіңіз.</translation>
    </message>
    <message numerus="yes">
        <source>A game ends after about %n move(s).</source>
        <translation>
            <numerusform>Ойын шамамен %n жүрісте бітеді.</numerusform>
            <numerusform>Ойын шамамен %n жүрісте бітеді.</numerusform>
        </translation>
    </message>
    <message>
        <source>It seems fair to both.</source>
        <translation>Екеуіне де әділ сияқты.</translation>
    </message>
    <message>
        <source>It favours whoever starts.</source>
        <translation>Бастаған ойыншыға тиімді.</translation>
    </message>
    <message>
        <source>It favours the second player.</source>
        <translation>Екінші ойыншыға тиімді.</translation>
    </message>
    <message>
        <source>In trial games the first player won %1, drew %2 and lost %3.</source>
        <extracomment>Games of the computer against itself</extracomment>
        <translation>Сынақ ойындарында бірінші ойыншы %1 рет жеңді, %2 рет тең түсті, %3 рет жеңілді.</translation>
    </message>
    <message>
        <source>That is too one-sided for a good game.</source>
        <translation>Жақсы ойын үшін бұл басымдық тым үлкен.</translation>
    </message>
</context>
<context>
    <name>sowstone::Scoreline</name>
    <message>
        <source>This set is a draw</source>
        <translation>Бұл сет тең аяқталды</translation>
    </message>
    <message>
        <source>This round is a draw</source>
        <translation>Бұл айналым тең аяқталды</translation>
    </message>
    <message>
        <source>%1 wins this set</source>
        <translation>Бұл сетте %1 жеңді</translation>
    </message>
    <message>
        <source>%1 wins this round</source>
        <translation>Бұл айналымда %1 жеңді</translation>
    </message>
    <message>
        <source>You win this set!</source>
        <translation>Бұл сетте сіз жеңдіңіз!</translation>
    </message>
    <message>
        <source>You win this round!</source>
        <translation>Бұл айналымда сіз жеңдіңіз!</translation>
    </message>
</context>
<context>
    <name>sowstone::StoneArranger</name>
    <message>
        <source>These stones stay on their own side.</source>
        <translation>Бұл құмалақтар өз жағында қалады.</translation>
    </message>
    <message numerus="yes">
        <source>%n stone(s) in hand. Choose a pit to drop one there.</source>
        <translation>
            <numerusform>Қолда %n құмалақ бар. Біреуін салу үшін отауды таңдаңыз.</numerusform>
            <numerusform>Қолда %n құмалақ бар. Біреуін салу үшін отауды таңдаңыз.</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose a pit to pick up its stones, and then drop them where you like.</source>
        <translation>Құмалағын алу үшін отауды таңдаңыз да, оларды қалаған жеріңізге салыңыз.</translation>
    </message>
    <message>
        <source>Each side needs a pit that it can play.</source>
        <translation>Әр жақта жүруге болатын отау болуы керек.</translation>
    </message>
    <message>
        <source>As usual</source>
        <translation>Әдеттегідей</translation>
    </message>
    <message>
        <source>Front row</source>
        <extracomment>These three are ways to lay out one&apos;s stones</extracomment>
        <translation>Алдыңғы қатар</translation>
    </message>
    <message>
        <source>Zigzag</source>
        <translation>Ирек</translation>
    </message>
    <message>
        <source>Big pit</source>
        <translation>Үлкен отау</translation>
    </message>
</context>
<context>
    <name>sowstone::Study</name>
    <message>
        <source>A game cannot hold more moves or deeper variations than this.</source>
        <translation>Ойынға бұдан көп жүріс не тереңірек нұсқа сыймайды.</translation>
    </message>
    <message>
        <source>Other moves here: %1.</source>
        <translation>Осы жердегі басқа жүрістер: %1.</translation>
    </message>
    <message>
        <source>the store of %1</source>
        <translation>қазан (%1)</translation>
    </message>
    <message>
        <source>Marked: %1.</source>
        <translation>Белгіленген: %1.</translation>
    </message>
    <message>
        <source>An arrow from %1 to %2.</source>
        <translation>Көрсеткі: басы %1, ұшы %2.</translation>
    </message>
</context>
<context>
    <name>sowstone::StudyEditor</name>
    <message>
        <source>Result</source>
        <translation>Нәтиже</translation>
    </message>
    <message>
        <source>Event</source>
        <extracomment>The tournament or occasion at which a game was played</extracomment>
        <translation>Жарыс</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Орны</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Күні</translation>
    </message>
    <message>
        <source>Round</source>
        <extracomment>Of a tournament</extracomment>
        <translation>Тур</translation>
    </message>
    <message>
        <source>Write a result as 1-0, 0-1, 1/2-1/2 or the two scores, such as 26-22.</source>
        <translation>Нәтижені 1-0, 0-1, 1/2-1/2 немесе 26-22 сияқты есеппен жазыңыз.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be the name of a tag. Choose another word, in Latin letters.</source>
        <translation>«%1» тег атауы бола алмайды. Латын әріптерімен басқа сөз таңдаңыз.</translation>
    </message>
</context>
<context>
    <name>sowstone::StudyStore</name>
    <message>
        <source>The game in the library stays as it is. Your version is saved as a copy, under Saved games.</source>
        <translation>Сақталған ойын өзгермейді. Сіздің нұсқаңыз «Сақталған ойындар» бөліміне көшірме болып жазылады.</translation>
    </message>
    <message>
        <source>This is saved under Saved games as you go.</source>
        <translation>Бұл «Сақталған ойындар» бөліміне үнемі жазылып отырады.</translation>
    </message>
</context>
<context>
    <name>sowstone::TournamentController</name>
    <message>
        <source>%1 then has the bye.</source>
        <translation>Сонда %1 демалады.</translation>
    </message>
    <message>
        <source>%1 then plays %2.</source>
        <translation>Сонда %1 және %2 ойнайды.</translation>
    </message>
    <message>
        <source>%1 and %2 have met before.</source>
        <translation>%1 және %2 бұрын кездескен.</translation>
    </message>
    <message>
        <source>%1 has joined.</source>
        <translation>%1 қосылды.</translation>
    </message>
    <message>
        <source>Board %1</source>
        <translation>%1-тақта</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 – %2</translation>
    </message>
</context>
<context>
    <name>sowstone::TournamentImport</name>
    <message>
        <source>Players: %1</source>
        <translation>Ойыншылар: %1</translation>
    </message>
</context>
<context>
    <name>sowstone::Training</name>
    <message>
        <source>Opponent</source>
        <translation>Қарсылас</translation>
    </message>
    <message>
        <source>The analysis has stopped.</source>
        <translation>Талдау тоқтады.</translation>
    </message>
</context>
<context>
    <name>sowstone::UciClient</name>
    <message>
        <source>The engine %1 could not be started: %2</source>
        <translation>%1 қозғалтқышын іске қосу мүмкін болмады: %2</translation>
    </message>
    <message>
        <source>The engine %1 has crashed.</source>
        <translation>%1 қозғалтқышы істен шықты.</translation>
    </message>
    <message>
        <source>The engine %1 has quit, with the exit status %2.</source>
        <translation>%1 қозғалтқышы жұмысын аяқтады, шығу коды: %2.</translation>
    </message>
    <message>
        <source>The engine %1 played &quot;%2&quot;, which is illegal here. Does it play %3?</source>
        <translation>%1 қозғалтқышы «%2» жүрді, бұл ережеге қайшы. Ол %3 ойнай ала ма?</translation>
    </message>
    <message>
        <source>The engine %1 does not answer. Is it a UCI engine?</source>
        <translation>%1 қозғалтқышы жауап бермейді. Ол UCI қозғалтқышы ма?</translation>
    </message>
    <message>
        <source>The engine %1 has stopped answering.</source>
        <translation>%1 қозғалтқышы жауап бермей қалды.</translation>
    </message>
    <message>
        <source>The engine %1 wrote a line of more than a megabyte. Is it a UCI engine?</source>
        <translation>%1 қозғалтқышы бір мегабайттан ұзын жол жазды. Ол UCI қозғалтқышы ма?</translation>
    </message>
</context>
<context>
    <name>sowstone::UserData</name>
    <message>
        <source>Backed up to %1.</source>
        <translation>Сақтық көшірме жасалды: %1.</translation>
    </message>
    <message>
        <source>The backup has been restored. What was here before is kept as %1.</source>
        <translation>Сақтық көшірме қалпына келтірілді. Бұрынғы деректер %1 атауымен сақталды.</translation>
    </message>
    <message>
        <source>The library is sound, and there is nothing more to rescue.</source>
        <translation>Ойын қоры бүтін, құтқаратын басқа ештеңе жоқ.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) rescued.</source>
        <translation>
            <numerusform>%Ln ойын құтқарылды.</numerusform>
            <numerusform>%Ln ойын құтқарылды.</numerusform>
        </translation>
    </message>
    <message>
        <source>Tournaments rescued: %L1.</source>
        <translation>Құтқарылған турнирлер: %L1.</translation>
    </message>
</context>
<context>
    <name>sowstone::WeakSpotList</name>
    <message>
        <source>Looking for mistakes… %1%</source>
        <translation>Қателер ізделуде… %1%</translation>
    </message>
    <message>
        <source>No mistake was found. Games looked at: %L1</source>
        <extracomment>%L1 is a number</extracomment>
        <translation>Қате табылмады. Қаралған ойын: %L1</translation>
    </message>
    <message>
        <source>The costliest mistakes. Games looked at: %L1</source>
        <translation>Ең ауыр қателер. Қаралған ойын: %L1</translation>
    </message>
    <message>
        <source>%1 (%2), better: %3</source>
        <extracomment>%1 and %3 are moves, and %2 is what the first cost, such as −5</extracomment>
        <translation>%1 (%2), жақсысы: %3</translation>
    </message>
    <message>
        <source>Games: %L1</source>
        <translation>Ойын: %L1</translation>
    </message>
</context>
<context>
    <name>sowstone::Workshop</name>
    <message>
        <source>These rules already have a name: %1.</source>
        <translation>Бұл ереженің атауы бар: %1.</translation>
    </message>
    <message>
        <source>My %1</source>
        <extracomment>The name of a player&apos;s own game, until they give it one. %1 is the game that it was made from.</extracomment>
        <translation>%1 (менің нұсқам)</translation>
    </message>
</context>
<context>
    <name>sowstone::network::HostListener</name>
    <message>
        <source>Could not open port %1 for a guest: %2.</source>
        <translation>Қонақ үшін %1 портын ашу мүмкін болмады: %2.</translation>
    </message>
</context>
<context>
    <name>sowstone::network::NetworkGame</name>
    <message>
        <source>To go on with this game, ask %1 for the invitation, and join with it.</source>
        <translation>Бұл ойынды жалғастыру үшін %1 деген ойыншыдан шақыруды сұрап, сол арқылы қосылыңыз.</translation>
    </message>
    <message>
        <source>Waiting for a guest.</source>
        <translation>Қонақты күтудеміз.</translation>
    </message>
    <message>
        <source>The game is over. Its result is kept once %1 has it too, or after a minute.</source>
        <translation>Ойын аяқталды. Нәтиже %1 де оны алғанда немесе бір минуттан кейін сақталады.</translation>
    </message>
    <message>
        <source>To go on with this game, %1 joins with the new invitation.</source>
        <translation>Бұл ойынды жалғастыру үшін %1 жаңа шақырумен қосылады.</translation>
    </message>
    <message>
        <source>%1 has left the game, and may come back to it.</source>
        <translation>%1 ойыннан шықты, бірақ қайта оралуы мүмкін.</translation>
    </message>
    <message>
        <source>Waiting for the connection to %1.</source>
        <translation>Байланысты күтудеміз: %1.</translation>
    </message>
</context>
</TS>
