<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru">
<context>
    <name>AboutView</name>
    <message>
        <source>About Sowstone</source>
        <translation>О Sowstone</translation>
    </message>
    <message>
        <source>The translations were made by a language model and have not been reviewed. Corrections are welcome.</source>
        <translation>Переводы сделаны языковой моделью и не проверялись. Будем рады исправлениям.</translation>
    </message>
    <message>
        <source>Your games are kept in %1</source>
        <translation>Ваши партии хранятся в %1</translation>
    </message>
    <message>
        <source>Sowstone is free software under the MIT licence. It is built with Qt %1, SQLite, ICU, uchardet, libsodium, MiniUPnPc, spdlog, fmt, CLI11, toml++ and tl::expected.</source>
        <translation>Sowstone — свободная программа под лицензией MIT. В ней используются Qt %1, SQLite, ICU, uchardet, libsodium, MiniUPnPc, spdlog, fmt, CLI11, toml++ и tl::expected.</translation>
    </message>
    <message>
        <source>A hundred mancala games from around the world, with an opponent for every age and a coach. It uses the network only when you host or join a game.</source>
        <translation>Сто игр манкала со всего света, с тренером и соперником для любого возраста. Сеть используется, только когда вы создаёте партию по сети или входите в неё.</translation>
    </message>
</context>
<context>
    <name>AbsenceDialog</name>
    <message>
        <source>Absence</source>
        <translation>Пропуск тура</translation>
    </message>
    <message>
        <source>An absent player is not paired in that round. An opponent who is paired already gets another, or the bye.</source>
        <translation>Отсутствующий не получает пары в этом туре. Его соперник получает другого или отдыхает.</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Тур %1</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Игрок</translation>
    </message>
    <message>
        <source>Choose a player</source>
        <translation>Выберите игрока</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Тур</translation>
    </message>
    <message>
        <source>Present</source>
        <extracomment>A player is there for a round</extracomment>
        <translation>Играет</translation>
    </message>
    <message>
        <source>Absent</source>
        <translation>Пропуск</translation>
    </message>
    <message>
        <source>Absent, ½ point</source>
        <translation>Пропуск, ½ очка</translation>
    </message>
</context>
<context>
    <name>AdviceWords</name>
    <message>
        <source>It is the only move.</source>
        <translation>Это единственный ход.</translation>
    </message>
    <message numerus="yes">
        <source>It captures %n stone(s).</source>
        <extracomment>&quot;It&quot; is a move, here and in the sentences like this one</extracomment>
        <translation>
            <numerusform>Этот ход захватывает %n камень.</numerusform>
            <numerusform>Этот ход захватывает %n камня.</numerusform>
            <numerusform>Этот ход захватывает %n камней.</numerusform>
        </translation>
    </message>
    <message>
        <source>It earns an extra turn.</source>
        <translation>Это даёт дополнительный ход.</translation>
    </message>
    <message numerus="yes">
        <source>It starts a run of extra turns that wins %n stone(s).</source>
        <translation>
            <numerusform>Это начало серии дополнительных ходов, которая принесёт %n камень.</numerusform>
            <numerusform>Это начало серии дополнительных ходов, которая принесёт %n камня.</numerusform>
            <numerusform>Это начало серии дополнительных ходов, которая принесёт %n камней.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It saves %n stone(s) from capture.</source>
        <translation>
            <numerusform>Этот ход спасает от захвата %n камень.</numerusform>
            <numerusform>Этот ход спасает от захвата %n камня.</numerusform>
            <numerusform>Этот ход спасает от захвата %n камней.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It prepares a capture of %n stone(s).</source>
        <translation>
            <numerusform>Этот ход готовит захват %n камня.</numerusform>
            <numerusform>Этот ход готовит захват %n камней.</numerusform>
            <numerusform>Этот ход готовит захват %n камней.</numerusform>
        </translation>
    </message>
    <message>
        <source>It leaves the stones better placed for later.</source>
        <translation>После этого хода камни лежат удачнее для дальнейшей игры.</translation>
    </message>
    <message>
        <source>The other side of the board stands better.</source>
        <translation>На другой стороне доски позиция лучше.</translation>
    </message>
    <message>
        <source>Swapping was better.</source>
        <extracomment>A light bulb marks the better pit on the board</extracomment>
        <translation>Лучше было поменяться сторонами.</translation>
    </message>
    <message>
        <source>The pit with the bulb was better.</source>
        <translation>Лучше было пойти из лунки с лампочкой.</translation>
    </message>
    <message>
        <source>%1 found a best move.</source>
        <translation>%1 находит лучший ход.</translation>
    </message>
    <message>
        <source>%1 missed a win.</source>
        <translation>%1 упускает победу.</translation>
    </message>
    <message>
        <source>This move cost %1 the game.</source>
        <translation>Из-за этого хода %1 проигрывает партию.</translation>
    </message>
    <message>
        <source>With best play from here, it is a draw.</source>
        <translation>При лучшей игре дальше будет ничья.</translation>
    </message>
    <message>
        <source>The game is about even here.</source>
        <translation>Здесь игра примерно равная.</translation>
    </message>
    <message>
        <source>With best play from here, %1 wins.</source>
        <translation>При лучшей игре дальше побеждает %1.</translation>
    </message>
    <message numerus="yes">
        <source>With best play from here, %1 wins by %n stone(s).</source>
        <translation>
            <numerusform>При лучшей игре дальше %1 побеждает с перевесом в %n камень.</numerusform>
            <numerusform>При лучшей игре дальше %1 побеждает с перевесом в %n камня.</numerusform>
            <numerusform>При лучшей игре дальше %1 побеждает с перевесом в %n камней.</numerusform>
        </translation>
    </message>
    <message>
        <source>You can capture now. Can you find the pit?</source>
        <translation>Сейчас возможен захват. Найдёте нужную лунку?</translation>
    </message>
    <message>
        <source>You can earn an extra turn. Can you find the pit?</source>
        <translation>Можно получить дополнительный ход. Найдёте нужную лунку?</translation>
    </message>
    <message>
        <source>The other direction was better.</source>
        <translation>Лучше было сеять в другую сторону.</translation>
    </message>
    <message>
        <source>Nobody knows the other&apos;s choice, and it is a sound guess.</source>
        <translation>Никто не знает, что выбрал другой, так что это разумный выбор.</translation>
    </message>
    <message>
        <source>The pit with the bulb was the sounder guess.</source>
        <translation>Разумнее было выбрать лунку с лампочкой.</translation>
    </message>
    <message>
        <source>%1 liked your side of the board better.</source>
        <extracomment>Why the computer&apos;s character %1 made its move, here and in the sentences like this one</extracomment>
        <translation>%1 считает, что ваша сторона доски лучше.</translation>
    </message>
    <message>
        <source>%1 had no other move.</source>
        <translation>%1 ходит так, потому что других ходов нет.</translation>
    </message>
    <message>
        <source>%1 could not know your choice, and guessed.</source>
        <translation>%1 не знает вашего выбора и ходит наугад.</translation>
    </message>
    <message numerus="yes">
        <source>%1 saw %n stone(s) to capture.</source>
        <translation>
            <numerusform>%1 видит, что можно захватить %n камень.</numerusform>
            <numerusform>%1 видит, что можно захватить %n камня.</numerusform>
            <numerusform>%1 видит, что можно захватить %n камней.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 wanted an extra turn.</source>
        <translation>%1 хочет получить ещё один ход.</translation>
    </message>
    <message numerus="yes">
        <source>%1 saved %n stone(s) that you could have captured.</source>
        <translation>
            <numerusform>%1 спасает от вашего захвата %n камень.</numerusform>
            <numerusform>%1 спасает от вашего захвата %n камня.</numerusform>
            <numerusform>%1 спасает от вашего захвата %n камней.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 is getting ready to capture %n stone(s).</source>
        <translation>
            <numerusform>%1 готовится захватить %n камень.</numerusform>
            <numerusform>%1 готовится захватить %n камня.</numerusform>
            <numerusform>%1 готовится захватить %n камней.</numerusform>
        </translation>
    </message>
    <message>
        <source>That looks like a slip: %1 had a better move.</source>
        <translation>Похоже, %1 ошибается: был ход получше.</translation>
    </message>
    <message>
        <source>%1 made a quiet move, to be better placed later.</source>
        <translation>%1 делает тихий ход, чтобы потом играть было легче.</translation>
    </message>
    <message numerus="yes">
        <source>Careful! Your opponent could capture %n stone(s). Can you stop that?</source>
        <translation>
            <numerusform>Осторожно! Соперник может захватить %n камень. Сумеете помешать?</numerusform>
            <numerusform>Осторожно! Соперник может захватить %n камня. Сумеете помешать?</numerusform>
            <numerusform>Осторожно! Соперник может захватить %n камней. Сумеете помешать?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Look: the pit with the bulb captures %n stone(s).</source>
        <translation>
            <numerusform>Смотрите: ход из лунки с лампочкой захватит %n камень.</numerusform>
            <numerusform>Смотрите: ход из лунки с лампочкой захватит %n камня.</numerusform>
            <numerusform>Смотрите: ход из лунки с лампочкой захватит %n камней.</numerusform>
        </translation>
    </message>
    <message>
        <source>Look: play the pit with the bulb, and you go again.</source>
        <translation>Смотрите: начните с лунки с лампочкой — и получите ещё ход.</translation>
    </message>
    <message>
        <source>Look: the pit with the bulb spoils your opponent&apos;s capture.</source>
        <translation>Смотрите: ход из лунки с лампочкой сорвёт захват соперника.</translation>
    </message>
    <message>
        <source>Yes, that was the capture!</source>
        <translation>Да, это тот самый захват!</translation>
    </message>
    <message>
        <source>Yes, you found it! That is how you go again.</source>
        <translation>Да, вы нашли! Вот так и получают ещё ход.</translation>
    </message>
    <message>
        <source>Yes, that spoiled the capture!</source>
        <translation>Да, захват сорван!</translation>
    </message>
    <message>
        <source>You saw that capture all by yourself. Well done!</source>
        <translation>Вы сами заметили этот захват. Молодец!</translation>
    </message>
    <message>
        <source>You found that extra turn all by yourself. Well done!</source>
        <translation>Вы сами нашли дополнительный ход. Молодец!</translation>
    </message>
    <message>
        <source>You saw the danger all by yourself. Well done!</source>
        <translation>Вы сами заметили опасность. Молодец!</translation>
    </message>
    <message numerus="yes">
        <source>%1 could have ended %n stone(s) better off.</source>
        <translation>
            <numerusform>%1: итог мог быть лучше на %n камень.</numerusform>
            <numerusform>%1: итог мог быть лучше на %n камня.</numerusform>
            <numerusform>%1: итог мог быть лучше на %n камней.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 could have ended about %n stone(s) better off.</source>
        <translation>
            <numerusform>%1: итог мог быть лучше примерно на %n камень.</numerusform>
            <numerusform>%1: итог мог быть лучше примерно на %n камня.</numerusform>
            <numerusform>%1: итог мог быть лучше примерно на %n камней.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You are on course to win by about %n stone(s).</source>
        <translation>
            <numerusform>Вы идёте к победе с перевесом примерно в %n камень.</numerusform>
            <numerusform>Вы идёте к победе с перевесом примерно в %n камня.</numerusform>
            <numerusform>Вы идёте к победе с перевесом примерно в %n камней.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 is on course to win by about %n stone(s).</source>
        <translation>
            <numerusform>%1 идёт к победе с перевесом примерно в %n камень.</numerusform>
            <numerusform>%1 идёт к победе с перевесом примерно в %n камня.</numerusform>
            <numerusform>%1 идёт к победе с перевесом примерно в %n камней.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>AppDialog</name>
    <message>
        <source>OK</source>
        <translation>ОК</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
</context>
<context>
    <name>AppMenu</name>
    <message>
        <source>Menu</source>
        <translation>Меню</translation>
    </message>
</context>
<context>
    <name>AppScrollBar</name>
    <message>
        <source>Scroll bar</source>
        <translation>Полоса прокрутки</translation>
    </message>
</context>
<context>
    <name>ArrangementView</name>
    <message>
        <source>Arrange the stones</source>
        <translation>Расставить камни</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Готово</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Соперник</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Игрок</translation>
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
            <numerusform>%n игра</numerusform>
            <numerusform>%n игры</numerusform>
            <numerusform>%n игр</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>AtlasWords</name>
    <message>
        <source>Anuak, Ethiopia and South Sudan</source>
        <translation>Ануаки, Эфиопия и Южный Судан</translation>
    </message>
    <message>
        <source>Assam, India</source>
        <translation>Ассам, Индия</translation>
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
        <translation>ДР Конго</translation>
    </message>
    <message>
        <source>Dominican Republic</source>
        <translation>Доминиканская Республика</translation>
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
        <translation>Эфиопия и Судан</translation>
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
        <translation>Германия и Прибалтика</translation>
    </message>
    <message>
        <source>Ghana</source>
        <translation>Гана</translation>
    </message>
    <message>
        <source>Hydra, Greece</source>
        <translation>Идра, Греция</translation>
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
        <translation>Карнатака, Индия</translation>
    </message>
    <message>
        <source>Kazakhs of western Mongolia</source>
        <translation>Казахи Западной Монголии</translation>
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
        <translation>Масаи, Кения и Танзания</translation>
    </message>
    <message>
        <source>Malaysia</source>
        <translation>Малайзия</translation>
    </message>
    <message>
        <source>Maldives</source>
        <translation>Мальдивы</translation>
    </message>
    <message>
        <source>Mesopotamia</source>
        <translation>Месопотамия</translation>
    </message>
    <message>
        <source>Mizo, India</source>
        <translation>Мизо, Индия</translation>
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
        <translation>Сомалийцы</translation>
    </message>
    <message>
        <source>Sri Lanka</source>
        <translation>Шри-Ланка</translation>
    </message>
    <message>
        <source>Tamil</source>
        <translation>Тамилы</translation>
    </message>
    <message>
        <source>Urhobo, Nigeria</source>
        <translation>Урхобо, Нигерия</translation>
    </message>
    <message>
        <source>Western Sahara and Mauritania</source>
        <translation>Западная Сахара и Мавритания</translation>
    </message>
    <message>
        <source>Yoruba, Nigeria</source>
        <translation>Йоруба, Нигерия</translation>
    </message>
    <message>
        <source>choosing the pits between rounds</source>
        <translation>выбор лунок между раундами</translation>
    </message>
    <message>
        <source>drawing lots for a half-won pit</source>
        <translation>жеребьёвка за лунку, выигранную наполовину</translation>
    </message>
    <message>
        <source>drawing lots for the last four stones</source>
        <translation>жеребьёвка за последние четыре камня</translation>
    </message>
    <message>
        <source>later rounds</source>
        <translation>следующие раунды</translation>
    </message>
    <message>
        <source>One sowing a move.</source>
        <translation>Один посев за ход.</translation>
    </message>
    <message>
        <source>Sow on from the next pit.</source>
        <translation>Сейте дальше из следующей лунки.</translation>
    </message>
    <message>
        <source>Sow on in relays.</source>
        <translation>Сейте с пересевами.</translation>
    </message>
    <message>
        <source>Capture the pit opposite.</source>
        <translation>Захватывайте лунку напротив.</translation>
    </message>
    <message>
        <source>Capture the next pit.</source>
        <translation>Захватывайте следующую лунку.</translation>
    </message>
    <message>
        <source>Capture across a gap.</source>
        <translation>Захватывайте через пустую лунку.</translation>
    </message>
    <message>
        <source>Capture by making %1.</source>
        <extracomment>%1 is such as &quot;2 or 3&quot;</extracomment>
        <translation>Захват, когда в лунке станет %1.</translation>
    </message>
    <message>
        <source>Capture where you land.</source>
        <translation>Захватывайте там, где закончили.</translation>
    </message>
    <message>
        <source>The Americas</source>
        <translation>Америка</translation>
    </message>
    <message>
        <source>Europe</source>
        <translation>Европа</translation>
    </message>
    <message>
        <source>North Africa</source>
        <translation>Северная Африка</translation>
    </message>
    <message>
        <source>West Africa</source>
        <translation>Западная Африка</translation>
    </message>
    <message>
        <source>Central Africa</source>
        <translation>Центральная Африка</translation>
    </message>
    <message>
        <source>East Africa</source>
        <translation>Вост. Африка</translation>
    </message>
    <message>
        <source>Southern Africa</source>
        <translation>Юг Африки</translation>
    </message>
    <message>
        <source>West Asia</source>
        <translation>Западная Азия</translation>
    </message>
    <message>
        <source>Central Asia</source>
        <translation>Центральная Азия</translation>
    </message>
    <message>
        <source>South Asia</source>
        <translation>Южная Азия</translation>
    </message>
    <message>
        <source>East and Southeast Asia</source>
        <translation>Вост. и Юго-Вост. Азия</translation>
    </message>
    <message numerus="yes">
        <source>%1 rows of %n pit(s).</source>
        <translation>
            <numerusform>%1 ряда по %n лунке.</numerusform>
            <numerusform>%1 ряда по %n лунки.</numerusform>
            <numerusform>%1 ряда по %n лунок.</numerusform>
        </translation>
    </message>
    <message>
        <source>Claim pits for good.</source>
        <translation>Присваивайте лунки насовсем.</translation>
    </message>
    <message>
        <source>Take every %1 on the way.</source>
        <translation>Забирайте по пути кучки по %1.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>The heading of a rule, and what it says</extracomment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Not in this game: %1.</source>
        <extracomment>%1 lists headings of another game&apos;s rules</extracomment>
        <translation>Чего нет в этой игре: %1.</translation>
    </message>
    <message>
        <source>Akan</source>
        <translation>Аканы</translation>
    </message>
    <message>
        <source>Baganda</source>
        <translation>Баганда</translation>
    </message>
    <message>
        <source>Ewondo, Fang</source>
        <translation>Эвондо, фанг</translation>
    </message>
    <message>
        <source>Kazakh</source>
        <translation>Казахи</translation>
    </message>
    <message>
        <source>Kazakh, Kyrgyz</source>
        <translation>Казахи, киргизы</translation>
    </message>
    <message>
        <source>Kinh</source>
        <translation>Кинь</translation>
    </message>
    <message>
        <source>Malay, Filipino</source>
        <translation>Малайцы, филиппинцы</translation>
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
        <translation>Недостаточно памяти.</translation>
    </message>
    <message>
        <source>Something went wrong in Sowstone.</source>
        <translation>В Sowstone что-то пошло не так.</translation>
    </message>
</context>
<context>
    <name>BackgroundWork</name>
    <message>
        <source>Building endgame tables: %1%</source>
        <translation>Расчёт таблиц окончаний: %1%</translation>
    </message>
</context>
<context>
    <name>Backup</name>
    <message>
        <source>A backup cannot take the place of %1. Choose another name.</source>
        <translation>Резервную копию нельзя записать вместо %1. Выберите другое имя.</translation>
    </message>
    <message>
        <source>%1 is from a newer version of Sowstone. Nothing has been changed.</source>
        <translation>Файл %1 создан более новой версией Sowstone. Ничего не изменено.</translation>
    </message>
    <message>
        <source>%1 is not a backup of Sowstone, or it is damaged. Nothing has been changed.</source>
        <translation>Файл %1 повреждён или не является резервной копией Sowstone. Ничего не изменено.</translation>
    </message>
</context>
<context>
    <name>Badges</name>
    <message>
        <source>First win</source>
        <extracomment>The names of badges, each with what it takes and what was done</extracomment>
        <translation>Первая победа</translation>
    </message>
    <message>
        <source>Win a game.</source>
        <translation>Выиграйте партию.</translation>
    </message>
    <message>
        <source>Quick learner</source>
        <translation>Всё на лету</translation>
    </message>
    <message>
        <source>Finish a lesson.</source>
        <translation>Пройдите урок.</translation>
    </message>
    <message>
        <source>Good company</source>
        <translation>Хорошая компания</translation>
    </message>
    <message>
        <source>Finish a game with another person.</source>
        <translation>Доиграйте партию с другим человеком.</translation>
    </message>
    <message>
        <source>Sharp eye</source>
        <translation>Зоркий глаз</translation>
    </message>
    <message>
        <source>Solve ten puzzles at the first try.</source>
        <translation>Решите десять задач с первой попытки.</translation>
    </message>
    <message>
        <source>Traveller</source>
        <translation>Путешественник</translation>
    </message>
    <message>
        <source>Finish five different games.</source>
        <translation>Сыграйте до конца в пять разных игр.</translation>
    </message>
    <message>
        <source>Seven suns</source>
        <translation>Семь солнц</translation>
    </message>
    <message>
        <source>Solve the day&apos;s puzzle seven days in a row.</source>
        <translation>Решайте задачу дня семь дней подряд.</translation>
    </message>
    <message>
        <source>Mountaineer</source>
        <translation>Альпинист</translation>
    </message>
    <message>
        <source>Beat %1, or someone stronger, without help.</source>
        <translation>Победите без помощи, когда ваш соперник — %1 или кто-то сильнее.</translation>
    </message>
    <message>
        <source>Still to earn: %1</source>
        <translation>Ещё впереди: %1</translation>
    </message>
    <message>
        <source>You won a game.</source>
        <translation>Вы выиграли партию.</translation>
    </message>
    <message>
        <source>You finished a lesson.</source>
        <translation>Вы прошли урок.</translation>
    </message>
    <message>
        <source>You played a game with another person.</source>
        <translation>Вы сыграли партию с другим человеком.</translation>
    </message>
    <message>
        <source>You solved ten puzzles at the first try.</source>
        <translation>Вы решили десять задач с первой попытки.</translation>
    </message>
    <message>
        <source>You finished five different games.</source>
        <translation>Вы сыграли до конца в пять разных игр.</translation>
    </message>
    <message>
        <source>You solved the day&apos;s puzzle seven days in a row.</source>
        <translation>Вы решали задачу дня семь дней подряд.</translation>
    </message>
    <message>
        <source>You beat %1, or someone stronger, without help.</source>
        <translation>Вы без помощи победили такого соперника, как %1, или ещё сильнее.</translation>
    </message>
</context>
<context>
    <name>BoardCommands</name>
    <message>
        <source>The preview of moves is on.</source>
        <translation>Предпросмотр ходов включён.</translation>
    </message>
    <message>
        <source>The preview of moves is off.</source>
        <translation>Предпросмотр ходов выключен.</translation>
    </message>
    <message>
        <source>Start this game again?</source>
        <translation>Начать партию заново?</translation>
    </message>
    <message>
        <source>The game so far is kept under Saved games.</source>
        <translation>Уже сыгранное останется в разделе «Сохранённые партии».</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Начать заново</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>Играть дальше</translation>
    </message>
</context>
<context>
    <name>BoardView</name>
    <message>
        <source>Take a hint?</source>
        <translation>Взять подсказку?</translation>
    </message>
    <message>
        <source>Show the hint</source>
        <translation>Подсказать</translation>
    </message>
    <message>
        <source>Ask the coach?</source>
        <translation>Спросить тренера?</translation>
    </message>
    <message>
        <source>Ask the coach</source>
        <translation>Спросить тренера</translation>
    </message>
    <message>
        <source>Take back a move?</source>
        <translation>Отменить ход?</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>Отменить ход</translation>
    </message>
    <message>
        <source>%1 has %2 left.</source>
        <translation>%1: осталось %2.</translation>
    </message>
    <message>
        <source>%1 · not saved</source>
        <translation>%1 · не сохранено</translation>
    </message>
    <message>
        <source>Back to the tournament</source>
        <translation>Назад к турниру</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Реванш</translation>
    </message>
    <message>
        <source>Change the game</source>
        <translation>Сменить игру</translation>
    </message>
    <message>
        <source>The coach waits until both have chosen.</source>
        <translation>Тренер ждёт, пока оба сделают выбор.</translation>
    </message>
</context>
<context>
    <name>BoardWords</name>
    <message numerus="yes">
        <source>%1: %2; %n in the store.</source>
        <extracomment>One side of the board, read aloud. %1 is a player, and %2 is such as &quot;A 4, B 0, C 5&quot;</extracomment>
        <translation>
            <numerusform>%1: %2; в амбаре %n.</numerusform>
            <numerusform>%1: %2; в амбаре %n.</numerusform>
            <numerusform>%1: %2; в амбаре %n.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %2; %n in hand.</source>
        <translation>
            <numerusform>%1: %2; в запасе %n.</numerusform>
            <numerusform>%1: %2; в запасе %n.</numerusform>
            <numerusform>%1: %2; в запасе %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message numerus="yes">
        <source>%1: %2; a debt of %n.</source>
        <translation>
            <numerusform>%1: %2; долг — %n.</numerusform>
            <numerusform>%1: %2; долг — %n.</numerusform>
            <numerusform>%1: %2; долг — %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>Tuzdyk</source>
        <translation>Туздык</translation>
    </message>
    <message>
        <source>Closed</source>
        <extracomment>A pit that is out of play for a round</extracomment>
        <translation>Закрыта</translation>
    </message>
    <message>
        <source>Mandarin</source>
        <translation>Мандарин</translation>
    </message>
    <message>
        <source>House</source>
        <extracomment>The nyumba of Bao</extracomment>
        <translation>Дом</translation>
    </message>
    <message>
        <source>Takasia</source>
        <translation>Такасия</translation>
    </message>
    <message>
        <source>Won pit</source>
        <extracomment>A pit that the other side owns for a round</extracomment>
        <translation>Выиграна</translation>
    </message>
    <message>
        <source>The square after %3: %1. The square after %4: %2.</source>
        <extracomment>What the two mandarin squares hold. %3 and %4 are the fields before them</extracomment>
        <translation>Лунка мандарина после %3: %1. Лунка мандарина после %4: %2.</translation>
    </message>
    <message>
        <source>Claimed by South</source>
        <translation>Присвоена Югом</translation>
    </message>
    <message>
        <source>Claimed by North</source>
        <translation>Присвоена Севером</translation>
    </message>
    <message>
        <source>Barred</source>
        <extracomment>A pit that cannot be played on this move</extracomment>
        <translation>Под запретом</translation>
    </message>
    <message>
        <source>Not yet played</source>
        <translation>Ещё не сыграна</translation>
    </message>
    <message>
        <source>pit %1: %2</source>
        <extracomment>A pit&apos;s number and what it holds, which would run together without a word</extracomment>
        <translation>лунка %1: %2</translation>
    </message>
</context>
<context>
    <name>CatalogueView</name>
    <message>
        <source>Learn</source>
        <translation>Обучение</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Уроки</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Задачи</translation>
    </message>
    <message>
        <source>New to mancala? Begin with Kalah. Each lesson takes a few moves, and you make them all.</source>
        <translation>Впервые играете в манкалу? Начните с калаха. В каждом уроке лишь несколько ходов, и все их делаете вы.</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Тренировка</translation>
    </message>
</context>
<context>
    <name>ClockView</name>
    <message numerus="yes">
        <source>%n minute(s) each</source>
        <translation>
            <numerusform>%n минута каждому</numerusform>
            <numerusform>%n минуты каждому</numerusform>
            <numerusform>%n минут каждому</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, plus %n second(s) a move</source>
        <extracomment>As in &quot;5 minutes each, plus 3 seconds a move&quot;</extracomment>
        <translation>
            <numerusform>%1, плюс %n секунда за ход</numerusform>
            <numerusform>%1, плюс %n секунды за ход</numerusform>
            <numerusform>%1, плюс %n секунд за ход</numerusform>
        </translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>Часы</translation>
    </message>
    <message>
        <source>No clock</source>
        <translation>Без часов</translation>
    </message>
    <message>
        <source>Think for as long as you like.</source>
        <translation>Думайте сколько угодно.</translation>
    </message>
    <message>
        <source>Your own</source>
        <translation>Свой вариант</translation>
    </message>
    <message>
        <source>Minutes for each player</source>
        <translation>Минут на игрока</translation>
    </message>
    <message>
        <source>Seconds added for each move</source>
        <translation>Добавка за ход, в секундах</translation>
    </message>
    <message>
        <source>Use %1</source>
        <extracomment>%1 is a clock, such as 20+5</extracomment>
        <translation>Выбрать %1</translation>
    </message>
    <message>
        <source>Whoever runs out of time loses. The clocks stop during sowing and, in a game at one screen, while you are away from the board.</source>
        <translation>У кого закончится время, тот проигрывает. Часы стоят, пока идёт посев, а в партии за одним экраном — и пока вас нет за доской.</translation>
    </message>
</context>
<context>
    <name>CoachWords</name>
    <message>
        <source>draws</source>
        <translation>ничья</translation>
    </message>
    <message>
        <source>about even</source>
        <translation>почти поровну</translation>
    </message>
    <message>
        <source>wins by %1</source>
        <translation>выигрыш на %1</translation>
    </message>
    <message>
        <source>loses by %1</source>
        <translation>проигрыш на %1</translation>
    </message>
    <message>
        <source>about %1 ahead</source>
        <translation>лучше на ≈%1</translation>
    </message>
    <message>
        <source>about %1 behind</source>
        <translation>хуже на ≈%1</translation>
    </message>
    <message>
        <source>Proven: a draw with best play.</source>
        <translation>Доказано: при лучшей игре — ничья.</translation>
    </message>
    <message>
        <source>Estimate: about even.</source>
        <translation>Оценка: примерно поровну.</translation>
    </message>
    <message numerus="yes">
        <source>Proven: %1 wins by %n stone(s) with best play.</source>
        <translation>
            <numerusform>Доказано: при лучшей игре %1 побеждает с перевесом в %n камень.</numerusform>
            <numerusform>Доказано: при лучшей игре %1 побеждает с перевесом в %n камня.</numerusform>
            <numerusform>Доказано: при лучшей игре %1 побеждает с перевесом в %n камней.</numerusform>
        </translation>
    </message>
    <message>
        <source>Play %1: it is your only move.</source>
        <translation>Сыграйте %1: это ваш единственный ход.</translation>
    </message>
    <message numerus="yes">
        <source>Play %1: it captures %n stone(s).</source>
        <translation>
            <numerusform>Сыграйте %1: этот ход захватывает %n камень.</numerusform>
            <numerusform>Сыграйте %1: этот ход захватывает %n камня.</numerusform>
            <numerusform>Сыграйте %1: этот ход захватывает %n камней.</numerusform>
        </translation>
    </message>
    <message>
        <source>Play %1: it gives you an extra turn.</source>
        <translation>Сыграйте %1: это даст дополнительный ход.</translation>
    </message>
    <message numerus="yes">
        <source>Play %1 for an extra turn: %2 in a row banks %n stone(s).</source>
        <translation>
            <numerusform>Сыграйте %1 ради дополнительного хода: серия %2 принесёт %n камень.</numerusform>
            <numerusform>Сыграйте %1 ради дополнительного хода: серия %2 принесёт %n камня.</numerusform>
            <numerusform>Сыграйте %1 ради дополнительного хода: серия %2 принесёт %n камней.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Play %1: it stops %2 from capturing %n stone(s).</source>
        <extracomment>%1 is a move, and %2 the opponent&apos;s move or moves</extracomment>
        <translation>
            <numerusform>Сыграйте %1: это не даст сопернику ответом %2 захватить %n камень.</numerusform>
            <numerusform>Сыграйте %1: это не даст сопернику ответом %2 захватить %n камня.</numerusform>
            <numerusform>Сыграйте %1: это не даст сопернику ответом %2 захватить %n камней.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Play %1 to prepare a capture: after %2, %3 takes %n stone(s).</source>
        <translation>
            <numerusform>Сыграйте %1, чтобы подготовить захват: после %2 ход %3 заберёт %n камень.</numerusform>
            <numerusform>Сыграйте %1, чтобы подготовить захват: после %2 ход %3 заберёт %n камня.</numerusform>
            <numerusform>Сыграйте %1, чтобы подготовить захват: после %2 ход %3 заберёт %n камней.</numerusform>
        </translation>
    </message>
    <message>
        <source>Play %1. The best line is %2.</source>
        <translation>Сыграйте %1. Лучший вариант: %2.</translation>
    </message>
    <message>
        <source>gives %1</source>
        <extracomment>Stones that a move puts in the opponent&apos;s store</extracomment>
        <translation>отдаёт %1</translation>
    </message>
    <message>
        <source>again</source>
        <extracomment>The move earns an extra turn</extracomment>
        <translation>ещё ход</translation>
    </message>
    <message>
        <source>end</source>
        <extracomment>The move ends the game</extracomment>
        <translation>конец</translation>
    </message>
    <message>
        <source>%1 played %2, a best move.</source>
        <translation>%1 играет %2 — лучше хода нет.</translation>
    </message>
    <message>
        <source>%1 played %2, which looks as good as any.</source>
        <translation>%1 играет %2 — похоже, ход не хуже других.</translation>
    </message>
    <message numerus="yes">
        <source>%1 played %2 and lost %n stone(s). %3 was best.</source>
        <translation>
            <numerusform>%1 играет %2 и теряет %n камень. Лучшим был ход %3.</numerusform>
            <numerusform>%1 играет %2 и теряет %n камня. Лучшим был ход %3.</numerusform>
            <numerusform>%1 играет %2 и теряет %n камней. Лучшим был ход %3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 played %2 and lost about %n stone(s). %3 looks better.</source>
        <translation>
            <numerusform>%1 играет %2 и теряет примерно %n камень. Ход %3 выглядит сильнее.</numerusform>
            <numerusform>%1 играет %2 и теряет примерно %n камня. Ход %3 выглядит сильнее.</numerusform>
            <numerusform>%1 играет %2 и теряет примерно %n камней. Ход %3 выглядит сильнее.</numerusform>
        </translation>
    </message>
    <message>
        <source>Win</source>
        <extracomment>The value of a move, on a small badge</extracomment>
        <translation>Победа</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>Проигрыш</translation>
    </message>
    <message>
        <source>wins</source>
        <extracomment>What a move does</extracomment>
        <translation>выигрыш</translation>
    </message>
    <message>
        <source>loses</source>
        <translation>проигрыш</translation>
    </message>
    <message>
        <source>Proven: %1 wins with best play.</source>
        <translation>Доказано: при лучшей игре побеждает %1.</translation>
    </message>
    <message>
        <source>Swap: your opponent&apos;s opening is better than your side of it.</source>
        <translation>Поменяйтесь сторонами: после первого хода позиция соперника лучше вашей.</translation>
    </message>
    <message>
        <source>%1 played %2, and missed a win with %3.</source>
        <translation>%1 играет %2 и упускает победу, которую давал ход %3.</translation>
    </message>
    <message>
        <source>%1 played %2, which loses the game. %3 was better.</source>
        <translation>%1 играет %2, и это ведёт к поражению. Лучше был ход %3.</translation>
    </message>
    <message>
        <source>Play %1: it is a sound guess.</source>
        <translation>Сыграйте %1: это разумный выбор.</translation>
    </message>
    <message>
        <source>Estimate: %1</source>
        <extracomment>%1 is a sentence on who will win</extracomment>
        <translation>Оценка: %1</translation>
    </message>
</context>
<context>
    <name>CollectButton</name>
    <message>
        <source>New collection</source>
        <translation>Новая подборка</translation>
    </message>
    <message>
        <source>Collection</source>
        <extracomment>A named set of saved games</extracomment>
        <translation>Подборка</translation>
    </message>
    <message>
        <source>Take out of this collection</source>
        <translation>Убрать из этой подборки</translation>
    </message>
    <message>
        <source>Add to %1</source>
        <extracomment>%1 is the name of a collection</extracomment>
        <translation>Добавить в «%1»</translation>
    </message>
</context>
<context>
    <name>CollectionButton</name>
    <message>
        <source>Collections</source>
        <extracomment>Named sets of saved games</extracomment>
        <translation>Подборки</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>Все партии</translation>
    </message>
</context>
<context>
    <name>CollectionEditor</name>
    <message>
        <source>Rename</source>
        <translation>Переименовать</translation>
    </message>
    <message>
        <source>Remove %1?</source>
        <translation>Удалить «%1»?</translation>
    </message>
    <message>
        <source>Its games are kept.</source>
        <extracomment>Of a collection that is removed</extracomment>
        <translation>Её партии сохранятся.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Удалить</translation>
    </message>
    <message>
        <source>Edit collection</source>
        <translation>Изменить подборку</translation>
    </message>
</context>
<context>
    <name>Collections</name>
    <message>
        <source>There is already a collection called &quot;%1&quot;.</source>
        <translation>Подборка с названием «%1» уже есть.</translation>
    </message>
    <message>
        <source>There is no collection called &quot;%1&quot;.</source>
        <translation>Подборки с названием «%1» нет.</translation>
    </message>
</context>
<context>
    <name>CommandMenuButton</name>
    <message>
        <source>Menu</source>
        <translation>Меню</translation>
    </message>
</context>
<context>
    <name>Commands</name>
    <message>
        <source>Play a pit, counting in the direction of sowing</source>
        <translation>Сходить из лунки, считая по ходу посева</translation>
    </message>
    <message>
        <source>On a long board, type both digits. For pit 1, type 1 and press Enter</source>
        <translation>На длинной доске вводите обе цифры. Для лунки 1 введите 1 и нажмите Enter</translation>
    </message>
    <message>
        <source>Choose a pit, and see what it would do</source>
        <translation>Выбрать лунку и увидеть, что даст ход</translation>
    </message>
    <message>
        <source>Play the chosen pit</source>
        <translation>Сходить из выбранной лунки</translation>
    </message>
    <message>
        <source>After a pit: choose its direction, a safari or a reversal</source>
        <translation>После лунки: выбрать направление, сафари или разворот</translation>
    </message>
    <message>
        <source>On four rows: go to your back row, and play a pit there</source>
        <translation>На четырёх рядах: перейти в задний ряд и сходить оттуда</translation>
    </message>
    <message>
        <source>Swap sides, under the pie rule</source>
        <translation>Поменяться сторонами по праву обмена</translation>
    </message>
    <message>
        <source>Read out the whole board</source>
        <translation>Прочитать вслух всю доску</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Подсказка</translation>
    </message>
    <message>
        <source>Analysis</source>
        <translation>Анализ</translation>
    </message>
    <message>
        <source>Review this game</source>
        <translation>Разобрать эту партию</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Ходы</translation>
    </message>
    <message>
        <source>Show or hide the moves</source>
        <translation>Показать или скрыть ходы</translation>
    </message>
    <message>
        <source>Look at the previous or the next move</source>
        <translation>Посмотреть предыдущий или следующий ход</translation>
    </message>
    <message>
        <source>The same in a replay; with Shift in a game that goes on</source>
        <translation>То же при просмотре; в идущей партии — с Shift</translation>
    </message>
    <message>
        <source>Look at the start, or at the latest move</source>
        <translation>Посмотреть начало или последний ход</translation>
    </message>
    <message>
        <source>Pause a game between two computers, or let it go on</source>
        <translation>Приостановить или продолжить партию двух компьютеров</translation>
    </message>
    <message>
        <source>Flip the board</source>
        <translation>Перевернуть доску</translation>
    </message>
    <message>
        <source>Turn the preview of moves off or on</source>
        <translation>Выключить или включить предпросмотр ходов</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Отменить</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Вернуть</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Начать заново</translation>
    </message>
    <message>
        <source>Offer a draw</source>
        <translation>Предложить ничью</translation>
    </message>
    <message>
        <source>Resign…</source>
        <translation>Сдаться…</translation>
    </message>
    <message>
        <source>Play on</source>
        <extracomment>Goes on with a game that ended early, as a new game</extracomment>
        <translation>Доиграть</translation>
    </message>
    <message>
        <source>Leaderboard</source>
        <translation>Лидеры</translation>
    </message>
    <message>
        <source>Turn the sound off or on</source>
        <translation>Выключить или включить звук</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Выйти</translation>
    </message>
    <message>
        <source>In the gallery: go to the game whose name you type</source>
        <translation>В галерее: перейти к игре, набрав её название</translation>
    </message>
    <message>
        <source>Open a game…</source>
        <translation>Открыть партию…</translation>
    </message>
    <message>
        <source>Open a game</source>
        <translation>Открыть партию</translation>
    </message>
    <message>
        <source>Save this game…</source>
        <translation>Сохранить партию…</translation>
    </message>
    <message>
        <source>Save the game</source>
        <translation>Сохранить партию</translation>
    </message>
    <message>
        <source>Save as PGN…</source>
        <translation>Сохранить в PGN…</translation>
    </message>
    <message>
        <source>Copy the position</source>
        <translation>Копировать позицию</translation>
    </message>
    <message>
        <source>Copy the game</source>
        <translation>Копировать партию</translation>
    </message>
    <message>
        <source>Paste a position or game</source>
        <translation>Вставить позицию или партию</translation>
    </message>
    <message>
        <source>Position editor</source>
        <translation>Редактор позиции</translation>
    </message>
    <message>
        <source>Show another move that was tried here</source>
        <translation>Показать другой ход, опробованный здесь</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>Комментарий</translation>
    </message>
    <message>
        <source>Leave the comment</source>
        <translation>Выйти из комментария</translation>
    </message>
    <message>
        <source>Promote this variation</source>
        <extracomment>Puts it in the place of the line that it branches from</extracomment>
        <translation>Повысить этот вариант</translation>
    </message>
    <message>
        <source>Delete from this move on</source>
        <translation>Удалить с этого хода</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Поиск</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>Выбрать все</translation>
    </message>
    <message>
        <source>Set the stones of the chosen pit</source>
        <translation>Задать число камней в выбранной лунке</translation>
    </message>
    <message>
        <source>Go on to the next pit</source>
        <translation>Перейти к следующей лунке</translation>
    </message>
    <message>
        <source>Mark the pit: a tuzdyk, a house or the like</source>
        <translation>Пометить лунку: туздык, дом и т. п.</translation>
    </message>
    <message>
        <source>Go to the next or the previous control</source>
        <translation>К следующему или предыдущему элементу</translation>
    </message>
    <message>
        <source>Press the control</source>
        <translation>Нажать выбранный элемент</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Назад</translation>
    </message>
    <message>
        <source>Home</source>
        <extracomment>The first view of the program</extracomment>
        <translation>Главная</translation>
    </message>
    <message>
        <source>Delete the chosen game in a list</source>
        <translation>Удалить выбранную в списке партию</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Успехи</translation>
    </message>
    <message>
        <source>Saved games</source>
        <extracomment>The list of games that were played or imported</extracomment>
        <translation>Сохранённые партии</translation>
    </message>
    <message>
        <source>Name and picture…</source>
        <translation>Имя и картинка…</translation>
    </message>
    <message>
        <source>My results</source>
        <extracomment>Opens the page with a person&apos;s games and ratings</extracomment>
        <translation>Мои результаты</translation>
    </message>
    <message>
        <source>Join a game</source>
        <translation>Присоединиться к партии</translation>
    </message>
    <message>
        <source>Tournaments</source>
        <translation>Турниры</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Настройки</translation>
    </message>
    <message>
        <source>Leave full screen</source>
        <translation>Вернуться в окно</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Во весь экран</translation>
    </message>
    <message>
        <source>Keys</source>
        <extracomment>The keys of the keyboard</extracomment>
        <translation>Клавиши</translation>
    </message>
    <message>
        <source>Show these keys</source>
        <translation>Показать эти клавиши</translation>
    </message>
    <message>
        <source>About Sowstone</source>
        <translation>О Sowstone</translation>
    </message>
    <message>
        <source>Begin or end an arrow or a mark. The right mouse button draws too</source>
        <translation>Начать или закончить стрелку или метку. Рисует и правая кнопка мыши</translation>
    </message>
    <message>
        <source>Remove the arrows and marks</source>
        <translation>Убрать стрелки и метки</translation>
    </message>
    <message>
        <source>South wins, North wins, or a draw</source>
        <translation>Победа Юга, победа Севера или ничья</translation>
    </message>
    <message>
        <source>South wins or loses by forfeit</source>
        <translation>Победа или поражение Юга без игры</translation>
    </message>
    <message>
        <source>Enter the stones…</source>
        <translation>Ввести камни…</translation>
    </message>
    <message>
        <source>Clear the result</source>
        <translation>Стереть результат</translation>
    </message>
    <message>
        <source>Move a player up or down</source>
        <extracomment>In the list of a tournament&apos;s players</extracomment>
        <translation>Поднять или опустить игрока</translation>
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
        <translation>Учить новые правила</translation>
    </message>
    <message>
        <source>With house rules or a game of your own, the computer practises in the background for up to a minute, once.</source>
        <translation>Со своими правилами или в вашей собственной игре компьютер один раз тренируется в фоне, не дольше минуты.</translation>
    </message>
    <message>
        <source>Build endgame tables</source>
        <translation>Создавать таблицы окончаний</translation>
    </message>
    <message>
        <source>They let the top level and the coach prove their moves in most games on two rows. They are built in the background when needed, and take up to a few hundred megabytes for each game.</source>
        <translation>С ними высший уровень и тренер могут доказывать точность своих ходов в большинстве игр с двумя рядами. Таблицы создаются в фоне по мере надобности и занимают до нескольких сотен мегабайт на каждую игру.</translation>
    </message>
    <message>
        <source>Most disk to use</source>
        <translation>Предел места на диске</translation>
    </message>
    <message>
        <source>For all games together. With less room, the tables cover fewer stones.</source>
        <translation>Для всех игр вместе. Чем меньше места, тем меньше камней охватывают таблицы.</translation>
    </message>
    <message>
        <source>None on disk</source>
        <translation>На диске нет</translation>
    </message>
    <message>
        <source>%1 on disk</source>
        <translation>%1 на диске</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Удалить</translation>
    </message>
</context>
<context>
    <name>Concessions</name>
    <message>
        <source>%1 declines the draw.</source>
        <translation>%1 отказывается от ничьей.</translation>
    </message>
    <message>
        <source>Resign this game?</source>
        <translation>Сдаться в этой партии?</translation>
    </message>
    <message>
        <source>%1 loses, and %2 wins.</source>
        <translation>%1 проигрывает, %2 побеждает.</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>Сдаться</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>Играть дальше</translation>
    </message>
    <message>
        <source>%1 offers a draw</source>
        <translation>%1 предлагает ничью</translation>
    </message>
    <message>
        <source>%1, do you accept?</source>
        <translation>%1, вы согласны?</translation>
    </message>
    <message>
        <source>Accept the draw</source>
        <translation>Принять ничью</translation>
    </message>
</context>
<context>
    <name>CourseCard</name>
    <message>
        <source>%1 of %2</source>
        <extracomment>Steps of a lesson done, or puzzles solved</extracomment>
        <translation>%1 из %2</translation>
    </message>
</context>
<context>
    <name>CpuSeat</name>
    <message>
        <source>The computer could not choose a move.</source>
        <translation>Компьютер не смог выбрать ход.</translation>
    </message>
</context>
<context>
    <name>DataSetting</name>
    <message>
        <source>Sowstone backups (*.sowstone)</source>
        <translation>Резервные копии Sowstone (*.sowstone)</translation>
    </message>
    <message>
        <source>Your data</source>
        <translation>Ваши данные</translation>
    </message>
    <message>
        <source>Backup</source>
        <translation>Резервная копия</translation>
    </message>
    <message>
        <source>Your games, ratings, settings and progress, in one file.</source>
        <translation>Ваши партии, рейтинги, настройки и прогресс в одном файле.</translation>
    </message>
    <message>
        <source>Back up…</source>
        <translation>Создать…</translation>
    </message>
    <message>
        <source>Save a backup</source>
        <translation>Сохранить резервную копию</translation>
    </message>
    <message>
        <source>Restore…</source>
        <translation>Восстановить…</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Все файлы (*)</translation>
    </message>
    <message>
        <source>Restore a backup</source>
        <translation>Восстановить из резервной копии</translation>
    </message>
    <message>
        <source>Restore %1?</source>
        <translation>Восстановить из %1?</translation>
    </message>
    <message>
        <source>It replaces your games, ratings, settings and progress. Those that you have now are first set aside as a backup of their own.</source>
        <translation>Ваши партии, рейтинги, настройки и прогресс будут заменены. Текущие данные сначала сохранятся в отдельную резервную копию.</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Восстановить</translation>
    </message>
    <message>
        <source>Damaged games</source>
        <translation>Повреждённые партии</translation>
    </message>
    <message>
        <source>Checks your library, and brings back the games that can still be read in a damaged one.</source>
        <translation>Проверяет ваш архив и возвращает из повреждённого архива партии, которые ещё можно прочитать.</translation>
    </message>
    <message>
        <source>Check and rescue</source>
        <translation>Проверить и спасти</translation>
    </message>
    <message>
        <source>Undo the last restore</source>
        <translation>Отменить последнее восстановление</translation>
    </message>
    <message>
        <source>Brings back what was here before it.</source>
        <translation>Возвращает то, что было до него.</translation>
    </message>
    <message>
        <source>Undo…</source>
        <translation>Отменить…</translation>
    </message>
</context>
<context>
    <name>Database</name>
    <message>
        <source>The game library was damaged, so a new one has been started. The old one is kept as %1.</source>
        <translation>Архив партий был повреждён, поэтому создан новый. Старый сохранён как %1.</translation>
    </message>
    <message>
        <source>The disk is full, so games cannot be saved in %1.</source>
        <translation>Диск заполнен, поэтому сохранять партии в %1 невозможно.</translation>
    </message>
    <message>
        <source>Games cannot be saved, because %1 or its folder is read-only or out of reach.</source>
        <translation>Партии не сохраняются: файл %1 или его папка недоступны либо защищены от записи.</translation>
    </message>
    <message>
        <source>Another program has locked %1. Games cannot be saved until it lets go.</source>
        <translation>Другая программа заблокировала файл %1. Пока она его не освободит, партии сохраняться не будут.</translation>
    </message>
    <message>
        <source>The game library %1 is from a newer version of Sowstone. It is left untouched, and games will not be saved until you upgrade.</source>
        <translation>Архив партий %1 создан более новой версией Sowstone. Он оставлен как есть, а партии не будут сохраняться, пока вы не обновите программу.</translation>
    </message>
    <message>
        <source>Games cannot be saved in %1: %2.</source>
        <translation>Не удаётся сохранять партии в %1: %2.</translation>
    </message>
    <message>
        <source>The game library is empty because a damaged one was set aside as %1. Restore a backup, or delete that file.</source>
        <translation>Архив партий пуст, потому что повреждённый архив перемещён в %1. Восстановите данные из резервной копии или удалите этот файл.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) could be rescued from it.</source>
        <translation>
            <numerusform>Из него удалось спасти %Ln партию.</numerusform>
            <numerusform>Из него удалось спасти %Ln партии.</numerusform>
            <numerusform>Из него удалось спасти %Ln партий.</numerusform>
        </translation>
    </message>
    <message>
        <source>The game library %1 is damaged, so no copy of it was made. Restore a backup, or run &quot;sowstone-cli rescue&quot; to keep what can still be read.</source>
        <translation>Архив партий %1 повреждён, поэтому его копия не создана. Восстановите данные из резервной копии или выполните «sowstone-cli rescue», чтобы сохранить то, что ещё читается.</translation>
    </message>
    <message>
        <source>A temporary file could not be written: %1.</source>
        <translation>Не удалось записать временный файл: %1.</translation>
    </message>
    <message>
        <source>The game library %1 is damaged, and its rescue could not be finished. It is left as it is, and the rescue will be tried again.</source>
        <translation>Архив партий %1 повреждён, и завершить его спасение не удалось. Он оставлен как есть, попытка будет повторена.</translation>
    </message>
    <message>
        <source>The game library was restored or rescued meanwhile, so this has not been done. Try it again.</source>
        <translation>Архив партий тем временем был восстановлен или спасён, поэтому действие не выполнено. Попробуйте ещё раз.</translation>
    </message>
</context>
<context>
    <name>DifficultyView</name>
    <message numerus="yes">
        <source>Look ahead %n move(s)</source>
        <translation>
            <numerusform>Считать на %n ход вперёд</numerusform>
            <numerusform>Считать на %n хода вперёд</numerusform>
            <numerusform>Считать на %n ходов вперёд</numerusform>
        </translation>
    </message>
    <message>
        <source>Moves ahead</source>
        <translation>Ходов вперёд</translation>
    </message>
    <message>
        <source>An outside engine from your settings. These games are not rated.</source>
        <translation>Внешний движок из ваших настроек. Такие партии не идут в рейтинг.</translation>
    </message>
    <message>
        <source>The computer has not learned these rules yet, so games against it are not rated. Learning takes up to a minute, and you can play meanwhile.</source>
        <translation>Компьютер ещё не выучил эти правила, поэтому партии с ним идут без рейтинга. Обучение займёт не больше минуты, а играть можно и в это время.</translation>
    </message>
    <message>
        <source>Levels that are no stronger in this game are left out.</source>
        <translation>Уровни, которые в этой игре не сильнее других, пропущены.</translation>
    </message>
    <message>
        <source>Choose your opponent</source>
        <translation>Выберите соперника</translation>
    </message>
    <message>
        <source>It thinks for ten seconds at most, and these games are not rated.</source>
        <translation>Он думает не дольше десяти секунд, и эти партии идут без рейтинга.</translation>
    </message>
    <message>
        <source>Let it learn now</source>
        <translation>Обучить сейчас</translation>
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
        <translation>Начать заново</translation>
    </message>
</context>
<context>
    <name>EditorBoard</name>
    <message>
        <source>South</source>
        <translation>Юг</translation>
    </message>
    <message>
        <source>North</source>
        <translation>Север</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Доска</translation>
    </message>
</context>
<context>
    <name>EditorView</name>
    <message>
        <source>Position editor</source>
        <translation>Редактор позиции</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Правила</translation>
    </message>
    <message>
        <source>Play from here</source>
        <translation>Играть отсюда</translation>
    </message>
    <message>
        <source>Analyse</source>
        <translation>Анализ</translation>
    </message>
    <message>
        <source>The game would already be over in this position.</source>
        <translation>В этой позиции партия была бы уже окончена.</translation>
    </message>
    <message numerus="yes">
        <source>%n stone(s) in all.</source>
        <translation>
            <numerusform>Всего %n камень.</numerusform>
            <numerusform>Всего %n камня.</numerusform>
            <numerusform>Всего %n камней.</numerusform>
        </translation>
    </message>
    <message>
        <source>Click to add a stone and right-click to remove one, or type each number and press Space.</source>
        <translation>Левая кнопка мыши добавляет камень, правая убирает. Можно и вводить числа, нажимая после каждого пробел.</translation>
    </message>
    <message>
        <source>Stones</source>
        <translation>Камни</translation>
    </message>
    <message>
        <source>Side to move</source>
        <translation>Чей ход</translation>
    </message>
    <message>
        <source>Bottom moves</source>
        <translation>Ходит низ</translation>
    </message>
    <message>
        <source>Top moves</source>
        <translation>Ходит верх</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Позиция</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Очистить</translation>
    </message>
    <message>
        <source>Starting position</source>
        <translation>Начальная позиция</translation>
    </message>
    <message>
        <source>Choose a game</source>
        <translation>Выбрать игру</translation>
    </message>
</context>
<context>
    <name>EmptyState</name>
    <message>
        <source>Play a game</source>
        <translation>Сыграть партию</translation>
    </message>
</context>
<context>
    <name>Encoding</name>
    <message>
        <source>Western European (Windows-1252)</source>
        <translation>Западноевропейская (Windows-1252)</translation>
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
        <translation>Турецкая (Windows-1254)</translation>
    </message>
    <message>
        <source>Turkish (ISO-8859-9)</source>
        <translation>Турецкая (ISO-8859-9)</translation>
    </message>
    <message>
        <source>Central European (Windows-1250)</source>
        <translation>Центральноевропейская (Windows-1250)</translation>
    </message>
    <message>
        <source>Central European (ISO-8859-2)</source>
        <translation>Центральноевропейская (ISO-8859-2)</translation>
    </message>
    <message>
        <source>Baltic (Windows-1257)</source>
        <translation>Балтийская (Windows-1257)</translation>
    </message>
    <message>
        <source>Greek (Windows-1253)</source>
        <translation>Греческая (Windows-1253)</translation>
    </message>
    <message>
        <source>Arabic (Windows-1256)</source>
        <translation>Арабская (Windows-1256)</translation>
    </message>
    <message>
        <source>Hebrew (Windows-1255)</source>
        <translation>Иврит (Windows-1255)</translation>
    </message>
    <message>
        <source>Vietnamese (Windows-1258)</source>
        <translation>Вьетнамская (Windows-1258)</translation>
    </message>
    <message>
        <source>Simplified Chinese (GB18030)</source>
        <translation>Китайская упрощённая (GB18030)</translation>
    </message>
    <message>
        <source>Japanese (Shift JIS)</source>
        <translation>Японская (Shift JIS)</translation>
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
        <translation>В файле не указана кодировка. Если эти буквы выглядят неверно, выберите другую: %1</translation>
    </message>
    <message>
        <source>Encoding: %1</source>
        <translation>Кодировка: %1</translation>
    </message>
</context>
<context>
    <name>EndingView</name>
    <message>
        <source>Won endings</source>
        <translation>Выигранные окончания</translation>
    </message>
    <message>
        <source>Another ending</source>
        <translation>Другое окончание</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Начать заново</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Назад</translation>
    </message>
</context>
<context>
    <name>EngineLines</name>
    <message>
        <source>Best lines</source>
        <translation>Лучшие варианты</translation>
    </message>
</context>
<context>
    <name>EnginePane</name>
    <message>
        <source>Engine</source>
        <extracomment>The part of the program that works out moves</extracomment>
        <translation>Движок</translation>
    </message>
    <message>
        <source>Looking deeper…</source>
        <translation>Расчёт вглубь…</translation>
    </message>
    <message>
        <source>Values on the board</source>
        <translation>Оценки на доске</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>Дерево</translation>
    </message>
</context>
<context>
    <name>EngineSeat</name>
    <message>
        <source>The engine %1 is missing or off. To go on, add or allow it in Settings, under Outside engines.</source>
        <translation>Движок «%1» отсутствует или выключен. Чтобы продолжить, добавьте или разрешите его в настройках, в разделе «Внешние движки».</translation>
    </message>
</context>
<context>
    <name>Engines</name>
    <message>
        <source>The backup&apos;s settings cannot be checked, since %1 cannot be written.</source>
        <translation>Настройки из резервной копии нельзя проверить: не удаётся записать %1.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln engine(s) are off until you allow them in Settings.</source>
        <translation>
            <numerusform>%Ln движок выключен до вашего разрешения в настройках.</numerusform>
            <numerusform>%Ln движка выключены до вашего разрешения в настройках.</numerusform>
            <numerusform>%Ln движков выключено до вашего разрешения в настройках.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>EnginesSetting</name>
    <message>
        <source>Outside engines</source>
        <translation>Внешние движки</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>Удалить «%1»</translation>
    </message>
    <message>
        <source>Play against another program</source>
        <translation>Игра против другой программы</translation>
    </message>
    <message>
        <source>Any engine that speaks UCI will do. It then stands among the computer&apos;s levels. Add only programs that you trust.</source>
        <translation>Подойдёт любой движок с поддержкой UCI. Он появится среди уровней компьютера. Добавляйте только программы, которым доверяете.</translation>
    </message>
    <message>
        <source>Add an engine…</source>
        <translation>Добавить движок…</translation>
    </message>
    <message>
        <source>Add an engine</source>
        <translation>Добавить движок</translation>
    </message>
    <message>
        <source>Put quotes around a path with spaces. {rules} in the command stands for the rules of the game.</source>
        <extracomment>{rules} stays as it is</extracomment>
        <translation>Путь с пробелами заключите в кавычки. Вместо {rules} в команду подставляются правила игры.</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Добавить</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Команда</translation>
    </message>
    <message>
        <source>Choose the program</source>
        <translation>Выбрать программу</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Все файлы (*)</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Имя</translation>
    </message>
    <message>
        <source>%1 is allowed.</source>
        <translation>Движок «%1» разрешён.</translation>
    </message>
    <message>
        <source>%1 is removed.</source>
        <translation>Движок «%1» удалён.</translation>
    </message>
    <message>
        <source>These engines came with a backup, and are off. An engine can do anything on this computer that you can, so allow only a command that you know.</source>
        <translation>Эти движки взяты из резервной копии и выключены. Движок может делать на этом компьютере всё, что можете вы, поэтому разрешайте только знакомые команды.</translation>
    </message>
    <message>
        <source>Allow</source>
        <translation>Разрешить</translation>
    </message>
    <message>
        <source>Allow %1</source>
        <translation>Разрешить «%1»</translation>
    </message>
    <message>
        <source>It came with a backup, and would run this command: %1</source>
        <translation>Он взят из резервной копии и выполнил бы эту команду: %1</translation>
    </message>
</context>
<context>
    <name>Entrant</name>
    <message>
        <source>A name cannot be empty.</source>
        <translation>Имя не может быть пустым.</translation>
    </message>
    <message>
        <source>A rating is a whole number up to %1.</source>
        <translation>Рейтинг — целое число до %1.</translation>
    </message>
    <message>
        <source>A name can have at most %1 characters.</source>
        <translation>Символов в имени может быть не больше %1.</translation>
    </message>
</context>
<context>
    <name>EntrantDialog</name>
    <message>
        <source>Name</source>
        <translation>Имя</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Рейтинг</translation>
    </message>
    <message>
        <source>School or team</source>
        <translation>Школа или команда</translation>
    </message>
</context>
<context>
    <name>EntrantList</name>
    <message>
        <source>Name</source>
        <translation>Имя</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Игрок</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Рейтинг</translation>
    </message>
    <message>
        <source>School</source>
        <translation>Школа</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Команда</translation>
    </message>
</context>
<context>
    <name>EntrantRow</name>
    <message>
        <source>Move up</source>
        <translation>Поднять</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Удалить</translation>
    </message>
</context>
<context>
    <name>EntrantsPanel</name>
    <message>
        <source>All files (*)</source>
        <translation>Все файлы (*)</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Players, the strongest first</source>
        <translation>Игроки, начиная с сильнейших</translation>
    </message>
    <message>
        <source>Type a name, or paste a list</source>
        <translation>Имя или список</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Добавить</translation>
    </message>
    <message>
        <source>More ways to add players</source>
        <translation>Другие способы добавить игроков</translation>
    </message>
    <message>
        <source>Open a list…</source>
        <translation>Открыть список…</translation>
    </message>
    <message>
        <source>Paste a list</source>
        <translation>Вставить список</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Компьютер</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Уровень %1</translation>
    </message>
    <message>
        <source>Order</source>
        <extracomment>Of the players of a tournament</extracomment>
        <translation>Порядок</translation>
    </message>
    <message>
        <source>Order by rating</source>
        <translation>Упорядочить по рейтингу</translation>
    </message>
    <message>
        <source>Draw lots</source>
        <extracomment>Puts the players in a random order</extracomment>
        <translation>Жеребьёвка</translation>
    </message>
    <message>
        <source>Start afresh</source>
        <extracomment>Empties the form of a new tournament</extracomment>
        <translation>Начать заново</translation>
    </message>
    <message>
        <source>Last time&apos;s players</source>
        <translation>Игроки прошлого турнира</translation>
    </message>
    <message>
        <source>New tournament</source>
        <translation>Новый турнир</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Игрок</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>Пропустить</translation>
    </message>
    <message>
        <source>Seed</source>
        <extracomment>A player&apos;s number in the list, by strength</extracomment>
        <translation>Стартовый номер</translation>
    </message>
    <message>
        <source>Remove all the players from this list?</source>
        <translation>Убрать всех игроков из этого списка?</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Удалить</translation>
    </message>
    <message>
        <source>Leave out all %1</source>
        <translation>Пропустить всех (%1)</translation>
    </message>
</context>
<context>
    <name>ErrorWords</name>
    <message>
        <source>Unknown game &quot;%1&quot;. The games are: %2.</source>
        <translation>Неизвестная игра «%1». Есть такие игры: %2.</translation>
    </message>
    <message>
        <source>The option &quot;%1&quot; has no value. Write options as name=value.</source>
        <translation>У параметра «%1» нет значения. Параметры пишутся так: имя=значение.</translation>
    </message>
    <message>
        <source>Unknown option &quot;%1&quot;. The options of %2 are: %3.</source>
        <translation>Неизвестный параметр «%1». Параметры игры %2: %3.</translation>
    </message>
    <message>
        <source>The option &quot;%1&quot; does not apply to %2, whose options are: %3.</source>
        <translation>Параметр «%1» не относится к игре %2. Её параметры: %3.</translation>
    </message>
    <message>
        <source>The option &quot;%1&quot; is given twice.</source>
        <translation>Параметр «%1» указан дважды.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a value of the option &quot;%2&quot;. Its values are: %3.</source>
        <translation>«%1» — недопустимое значение параметра «%2». Допустимые: %3.</translation>
    </message>
    <message>
        <source>A position for these rules has %1 fields joined by &quot;-&quot; (the pits, both stores, and S or N), but this one has %2.</source>
        <translation>При этих правилах число полей позиции, разделённых знаком «-», должно быть %1 (лунки, оба амбара и S или N), а здесь их %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; in the position is not a number of stones.</source>
        <translation>«%1» в позиции — не число камней.</translation>
    </message>
    <message>
        <source>A position ends with the side to move, S or N, not &quot;%1&quot;.</source>
        <translation>В конце позиции указывается, чей ход: S или N, а не «%1».</translation>
    </message>
    <message>
        <source>A position can hold at most %1 stones in all.</source>
        <translation>Всего камней в позиции может быть не больше %1.</translation>
    </message>
    <message>
        <source>The position has a tuzdyk (X), but this game has none.</source>
        <translation>В позиции есть туздык (X), но в этой игре туздыков нет.</translation>
    </message>
    <message>
        <source>A row of the position has more than one tuzdyk (X).</source>
        <translation>В одном из рядов позиции больше одного туздыка (X).</translation>
    </message>
    <message>
        <source>The last pit of a row cannot be a tuzdyk (X).</source>
        <translation>Последняя лунка ряда не может быть туздыком (X).</translation>
    </message>
    <message>
        <source>The two tuzdyks (X) cannot have the same number within their rows.</source>
        <translation>Два туздыка (X) не могут иметь одинаковый номер в своих рядах.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is out of range: the pits are 1-%2, or A-%3 and a-%4.</source>
        <translation>«%1» вне диапазона: лунки обозначаются 1–%2 либо A–%3 и a–%4.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a move: the pits are 1-%2, or A-%3 and a-%4.</source>
        <translation>«%1» — не ход: лунки обозначаются 1–%2 либо A–%3 и a–%4.</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>Партия окончена.</translation>
    </message>
    <message>
        <source>Pit %1 is out of range: this board has no such pit.</source>
        <translation>Лунки %1 на этой доске нет.</translation>
    </message>
    <message>
        <source>Pit %1 is your opponent&apos;s tuzdyk, and never holds stones.</source>
        <translation>Лунка %1 — туздык соперника, камней в ней не бывает.</translation>
    </message>
    <message>
        <source>You must feed your opponent&apos;s empty row, and pit %1 does not reach it.</source>
        <translation>Ряд соперника пуст, и его нужно накормить, а камни из лунки %1 до него не дойдут.</translation>
    </message>
    <message>
        <source>Pit %1 would capture all your opponent&apos;s stones, and a grand slam is forbidden.</source>
        <translation>Ход из лунки %1 захватил бы все камни соперника, а большой шлем запрещён.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a clock. Give the minutes for each player, up to %2, and the seconds added for each move, up to %3, as in 5+3.</source>
        <translation>«%1» — не контроль времени. Укажите минуты на игрока (до %2) и секунды, добавляемые за ход (до %3), например 5+3.</translation>
    </message>
    <message>
        <source>%1 has no options, so &quot;%2&quot; does not apply.</source>
        <translation>В игре %1 нет параметров, поэтому «%2» не подходит.</translation>
    </message>
    <message>
        <source>The position has &quot;%1&quot;, which these rules do not know.</source>
        <translation>В позиции есть «%1», а в этих правилах такого обозначения нет.</translation>
    </message>
    <message>
        <source>Under these rules a position also needs a field such as &quot;%1&quot;, after the side to move.</source>
        <translation>При этих правилах в позиции после очереди хода нужно ещё одно поле, например «%1».</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a round of this game. Write r, the round&apos;s number, and S or N for who opened it.</source>
        <translation>«%1» — не раунд этой игры. Напишите r, номер раунда и S или N — кто его начал.</translation>
    </message>
    <message>
        <source>Write the sets won as in m1:0. Together they cannot be more than the sets that are over.</source>
        <translation>Запишите выигранные сеты по образцу m1:0. В сумме их не может быть больше, чем сыграно.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not say how many pits South owns. Each player must own at least one.</source>
        <translation>Из «%1» неясно, сколько лунок у Юга. У каждого игрока должна быть хотя бы одна.</translation>
    </message>
    <message>
        <source>A house (H) is the fifth pit of a front row, and must hold stones.</source>
        <translation>Дом (H) — это пятая лунка переднего ряда, и в нём должны быть камни.</translation>
    </message>
    <message>
        <source>Only one pit can be under takasia (T): an occupied front pit of the side to move, once both hands are empty.</source>
        <translation>Под такасией (T) может быть только одна лунка: непустая передняя лунка того, чей ход, и лишь когда оба запаса пусты.</translation>
    </message>
    <message>
        <source>A mandarin (Q) can only be in a mandarin square.</source>
        <translation>Мандарин (Q) может стоять только в лунке мандарина.</translation>
    </message>
    <message>
        <source>Each row needs a pit that is not closed (C).</source>
        <translation>В каждом ряду нужна хотя бы одна лунка, которая не закрыта (C).</translation>
    </message>
    <message>
        <source>This game has no stones in hand, so both hands must be 0.</source>
        <translation>В этой игре нет камней в запасе, поэтому оба запаса должны быть равны 0.</translation>
    </message>
    <message>
        <source>A debt can be at most 25.</source>
        <translation>Долг не может быть больше 25.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a move. The pits are %2 to %3, in small letters for North, and moves are written like %4 or %5.</source>
        <extracomment>%2 and %3 are the names of South&apos;s first and last pit, and %4 and %5 are moves</extracomment>
        <translation>«%1» — не ход. Лунки обозначаются от %2 до %3, у Севера — строчными буквами, а ходы пишутся так: %4 или %5.</translation>
    </message>
    <message>
        <source>Pit %1 is closed for this round.</source>
        <translation>Лунка %1 закрыта на этот раунд.</translation>
    </message>
    <message>
        <source>The relays from %1 would never stop, and an endless move is not allowed.</source>
        <translation>Пересевы из лунки %1 никогда не закончатся, а бесконечный ход запрещён.</translation>
    </message>
    <message>
        <source>Pit %1 can be played either way. Add L or R for the direction.</source>
        <translation>Из лунки %1 можно сеять в обе стороны. Укажите направление: L или R.</translation>
    </message>
    <message>
        <source>Pit %1 holds a single stone, and must wait while you have a fuller pit to play.</source>
        <translation>В лунке %1 один камень: ей придётся подождать, пока у вас есть лунка полнее.</translation>
    </message>
    <message>
        <source>Only North can swap, and only in place of its first move.</source>
        <translation>Поменяться сторонами может только Север и только вместо своего первого хода.</translation>
    </message>
    <message>
        <source>Pit %1 holds a single stone. A move needs two or more.</source>
        <translation>В лунке %1 один камень. Для хода нужно не меньше двух.</translation>
    </message>
    <message>
        <source>You must capture when you can, and that move from %1 does not.</source>
        <translation>Если захват возможен, он обязателен, а этот ход из лунки %1 ничего не захватывает.</translation>
    </message>
    <message>
        <source>Pit %1 is in your back row, and this move must start in the front row.</source>
        <translation>Лунка %1 — в вашем заднем ряду, а этот ход нужно начать в переднем.</translation>
    </message>
    <message>
        <source>Stones captured from %1 must enter at the kichwa on that side.</source>
        <translation>Камни, захваченные из лунки %1, должны войти через кичву с той же стороны.</translation>
    </message>
    <message>
        <source>Pit %1 is under takasia, so a takasa cannot start from it.</source>
        <translation>Лунка %1 под такасией, поэтому начать из неё такасу нельзя.</translation>
    </message>
    <message>
        <source>The kichwa %1 is your only front pit with stones, so it must be sown along the front row.</source>
        <translation>Кичва %1 — ваша единственная передняя лунка с камнями, поэтому сеять из неё нужно по переднему ряду.</translation>
    </message>
    <message>
        <source>The move from %1 offers no safari: that takes a namua capture which ends in your working house.</source>
        <translation>Ход из лунки %1 не даёт сафари: для него нужен ход с захватом в намуа, который закончится в вашем действующем доме.</translation>
    </message>
    <message numerus="yes">
        <source>In this game a head start can be at most %n stone(s).</source>
        <translation>
            <numerusform>В этой игре наибольшая фора — %n камень.</numerusform>
            <numerusform>В этой игре наибольшая фора — %n камня.</numerusform>
            <numerusform>В этой игре наибольшая фора — %n камней.</numerusform>
        </translation>
    </message>
    <message>
        <source>Pit %1 has been claimed, and is never lifted.</source>
        <translation>Лунка %1 присвоена, и ходить из неё нельзя.</translation>
    </message>
    <message>
        <source>Pit %1 holds too few stones. A move needs %2 or more.</source>
        <translation>В лунке %1 слишком мало камней. Для хода нужно не меньше %2.</translation>
    </message>
    <message>
        <source>The stone in pit %1 has just been played there, and must stay for this move.</source>
        <translation>Камень только что попал в лунку %1 и на этот ход должен остаться в ней.</translation>
    </message>
    <message>
        <source>Pit %1 has been played already. First play those that have not.</source>
        <translation>Из лунки %1 уже ходили. Сначала сыграйте те, из которых ещё не ходили.</translation>
    </message>
    <message>
        <source>Pit %1 must wait while you have a pit with another number of stones.</source>
        <translation>Лунке %1 придётся подождать, пока у вас есть лунка с другим числом камней.</translation>
    </message>
    <message>
        <source>The move from %1 would have to end in an empty pit.</source>
        <translation>Ход из лунки %1 возможен, только если он закончится в пустой лунке.</translation>
    </message>
    <message>
        <source>You must feed the empty row a stone for each pit, or as many as you can, and pit %1 gives too few.</source>
        <translation>В пустой ряд нужно посеять столько камней, сколько в нём лунок, или сколько получится, а лунка %1 даёт слишком мало.</translation>
    </message>
    <message>
        <source>Your last pit, %1, cannot be played with so few stones while you have another move.</source>
        <translation>В вашей последней лунке, %1, слишком мало камней: из неё нельзя ходить, пока есть другой ход.</translation>
    </message>
    <message>
        <source>The move from %1 cannot reverse there: a sowing may turn round only from your first pits, and only to capture.</source>
        <translation>Ход из лунки %1 здесь развернуть нельзя: разворот возможен только из ваших первых лунок и только ради захвата.</translation>
    </message>
    <message>
        <source>A rules file can have at most %L1 bytes.</source>
        <translation>Наибольший размер файла правил в байтах — %L1.</translation>
    </message>
    <message>
        <source>This is not valid TOML (%1). Text goes in straight quotes, as in name = &quot;Mine&quot;.</source>
        <extracomment>%1 is the reason, in English</extracomment>
        <translation>Ошибка в записи TOML (%1). Текст пишут в прямых кавычках, например: name = &quot;Mine&quot;.</translation>
    </message>
    <message>
        <source>A rules file holds one game, and begins with its id in brackets, as in [mine].</source>
        <translation>Файл правил описывает одну игру и начинается с её идентификатора в квадратных скобках, например: [mine].</translation>
    </message>
    <message>
        <source>The id in brackets must have 1 to %1 bytes, and no colon or equals sign.</source>
        <translation>Длина идентификатора в скобках должна быть от 1 до %1 байт, и в нём не должно быть двоеточия или знака равенства.</translation>
    </message>
    <message>
        <source>Unknown key &quot;%1&quot;. The keys here are: %2.</source>
        <translation>Неизвестный ключ «%1». Здесь есть такие ключи: %2.</translation>
    </message>
    <message>
        <source>%1 cannot be %2. It can be: %3.</source>
        <extracomment>%1 is a key of a rules file, %2 its value, and %3 a list</extracomment>
        <translation>%1 не может иметь значение %2. Допустимо: %3.</translation>
    </message>
    <message>
        <source>%1 does not go together with %2.</source>
        <extracomment>Each of these is a key with its value, such as board.rows = 4</extracomment>
        <translation>%1 не сочетается с %2.</translation>
    </message>
    <message>
        <source>%1 does not go together with %2. It needs %3.</source>
        <translation>%1 не сочетается с %2. Требуется %3.</translation>
    </message>
    <message>
        <source>The stones of this game would number %1. It must have from 1 to %2.</source>
        <translation>Камней в этой игре получилось бы %1, а должно быть от 1 до %2.</translation>
    </message>
    <message>
        <source>This game has no random start.</source>
        <translation>В этой игре нет случайного начала.</translation>
    </message>
    <message>
        <source>The id in brackets is one word, as in [our-game]. The title goes in name.</source>
        <translation>Идентификатор в квадратных скобках — одно слово, например: [our-game]. Название указывается в ключе name.</translation>
    </message>
    <message>
        <source>Write %1 in place of %2.</source>
        <translation>Напишите %1 вместо %2.</translation>
    </message>
    <message>
        <source>You must feed the empty row from your fullest pit, and that is not pit %1.</source>
        <translation>Пустой ряд нужно накормить из вашей самой полной лунки, а это не лунка %1.</translation>
    </message>
    <message numerus="yes">
        <source>&quot;sowstone-cli rules&quot; lists %n more.</source>
        <translation>
            <numerusform>Команда «sowstone-cli rules» покажет ещё %n.</numerusform>
            <numerusform>Команда «sowstone-cli rules» покажет ещё %n.</numerusform>
            <numerusform>Команда «sowstone-cli rules» покажет ещё %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose one in your own row.</source>
        <extracomment>&quot;One&quot; is a pit, here and in the sentences like this one</extracomment>
        <translation>Выберите лунку в своём ряду.</translation>
    </message>
    <message>
        <source>Choose one with stones.</source>
        <translation>Выберите лунку с камнями.</translation>
    </message>
    <message>
        <source>Choose one of your pits.</source>
        <translation>Выберите одну из своих лунок.</translation>
    </message>
    <message>
        <source>Choose one nearer the end of your row.</source>
        <translation>Выберите лунку ближе к концу своего ряда.</translation>
    </message>
    <message>
        <source>Choose another front pit.</source>
        <translation>Выберите другую переднюю лунку.</translation>
    </message>
    <message>
        <source>Pit %1 is your opponent&apos;s.</source>
        <translation>Лунка %1 принадлежит сопернику.</translation>
    </message>
    <message>
        <source>Pit %1 is empty.</source>
        <translation>Лунка %1 пуста.</translation>
    </message>
    <message>
        <source>A mandarin square belongs to nobody.</source>
        <translation>Лунка мандарина никому не принадлежит.</translation>
    </message>
    <message>
        <source>The first move cannot be from pit %1.</source>
        <translation>Первый ход нельзя сделать из лунки %1.</translation>
    </message>
    <message>
        <source>You may start from your house, %1, only to capture.</source>
        <translation>Из вашего дома, %1, можно ходить только с захватом.</translation>
    </message>
</context>
<context>
    <name>ExerciseView</name>
    <message>
        <source>Opponent</source>
        <translation>Соперник</translation>
    </message>
</context>
<context>
    <name>ExploredMove</name>
    <message>
        <source>Games: %1. South won %2, drawn %3, North won %4.</source>
        <translation>Партий: %1. Побед Юга: %2, ничьих: %3, побед Севера: %4.</translation>
    </message>
</context>
<context>
    <name>ExplorerPane</name>
    <message>
        <source>Move, games, and the mover&apos;s score</source>
        <translation>Ход, число партий и результат ходящего</translation>
    </message>
    <message>
        <source>None of your games has a move from here.</source>
        <translation>Ни в одной из ваших партий нет хода из этой позиции.</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Ходы</translation>
    </message>
    <message>
        <source>Which player do you mean?</source>
        <translation>Какого игрока вы ищете?</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Партии</translation>
    </message>
    <message>
        <source>Games found: %L1</source>
        <translation>Найдено партий: %L1</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Игрок</translation>
    </message>
    <message>
        <source>Their mistakes</source>
        <extracomment>Lists the positions in which the chosen player has played badly</extracomment>
        <translation>Ошибки игрока</translation>
    </message>
    <message>
        <source>Search these games</source>
        <translation>Искать в этих партиях</translation>
    </message>
</context>
<context>
    <name>FamilyGame</name>
    <message>
        <source>Family game</source>
        <translation>Семейная игра</translation>
    </message>
    <message>
        <source>Hints and undos are free, and nobody is rated.</source>
        <translation>Подсказки и отмена ходов — без ограничений, рейтинг не считается.</translation>
    </message>
    <message>
        <source>Head start</source>
        <translation>Фора</translation>
    </message>
    <message>
        <source>A child or a beginner starts with this many of the other player&apos;s stones.</source>
        <translation>Столько камней соперника получает в начале ребёнок или новичок.</translation>
    </message>
    <message>
        <source>For</source>
        <extracomment>Who gets a head start</extracomment>
        <translation>Кому</translation>
    </message>
    <message>
        <source>The coach helps you. Hints and undos are free, and nobody is rated.</source>
        <translation>Вам помогает тренер. Подсказки и отмена ходов — без ограничений, рейтинг не считается.</translation>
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
        <translation>Сохранить</translation>
    </message>
    <message>
        <source>Replace %1?</source>
        <translation>Заменить %1?</translation>
    </message>
    <message>
        <source>There is already a file of this name, and what it holds would be lost.</source>
        <translation>Файл с таким именем уже есть, и его содержимое будет потеряно.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Заменить</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Открыть</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>Could not write %1: %2.</source>
        <translation>Не удалось записать %1: %2.</translation>
    </message>
</context>
<context>
    <name>GalleryView</name>
    <message>
        <source>Choose a game</source>
        <translation>Выберите игру</translation>
    </message>
    <message>
        <source>Make my own rules</source>
        <translation>Создать свои правила</translation>
    </message>
</context>
<context>
    <name>GameCard</name>
    <message numerus="yes">
        <source>%n more</source>
        <extracomment>Games that are like this one</extracomment>
        <translation>
            <numerusform>Ещё %n</numerusform>
            <numerusform>Ещё %n</numerusform>
            <numerusform>Ещё %n</numerusform>
        </translation>
    </message>
    <message>
        <source>Games like %1</source>
        <translation>Игры, похожие на «%1»</translation>
    </message>
    <message>
        <source>About %1</source>
        <translation>Об игре «%1»</translation>
    </message>
</context>
<context>
    <name>GameChooserView</name>
    <message numerus="yes">
        <source>%Ln game(s). Choose one to open.</source>
        <translation>
            <numerusform>%Ln партия. Выберите, какую открыть.</numerusform>
            <numerusform>%Ln партии. Выберите, какую открыть.</numerusform>
            <numerusform>%Ln партий. Выберите, какую открыть.</numerusform>
        </translation>
    </message>
    <message>
        <source>Add to my games</source>
        <translation>Добавить к моим</translation>
    </message>
    <message>
        <source>Only the doubtful ones</source>
        <translation>Только сомнительные</translation>
    </message>
    <message>
        <source>Add those too</source>
        <translation>Добавить и их</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Отменить</translation>
    </message>
    <message>
        <source>Take their notes</source>
        <extracomment>Merges the comments and variations of a file&apos;s games into the same games in the library</extracomment>
        <translation>Взять примечания</translation>
    </message>
    <message>
        <source>Add as separate games</source>
        <translation>Добавить отдельными партиями</translation>
    </message>
</context>
<context>
    <name>GameFile</name>
    <message>
        <source>%1 is a folder, not a game record.</source>
        <translation>%1 — это папка, а не запись партии.</translation>
    </message>
    <message>
        <source>Could not read %1: %2.</source>
        <translation>Не удалось прочитать %1: %2.</translation>
    </message>
    <message>
        <source>%1 holds no game record.</source>
        <translation>В файле %1 нет записи партии.</translation>
    </message>
    <message>
        <source>The text holds no game record.</source>
        <translation>В тексте нет записи партии.</translation>
    </message>
    <message>
        <source>Game %1, line %2: %3</source>
        <translation>Партия %1, строка %2: %3</translation>
    </message>
    <message>
        <source>Game %1, from line %2: %3</source>
        <translation>Партия %1, со строки %2: %3</translation>
    </message>
    <message>
        <source>Move %1 (%2) is illegal in %4, which was assumed for want of a Variant tag. %3</source>
        <translation>Ход %1 (%2) невозможен по правилам %4, которые выбраны из-за отсутствия тега Variant. %3</translation>
    </message>
    <message>
        <source>Move %1 (%2) is illegal in %4. %3</source>
        <translation>Ход %1 (%2) невозможен по правилам %4. %3</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a move. A record has a letter for each, capital for South and small for North.</source>
        <translation>«%1» — не ход. В записи каждый ход обозначается буквой: заглавной для Юга и строчной для Севера.</translation>
    </message>
    <message>
        <source>A comment begins with &quot;{&quot; and is never closed.</source>
        <translation>Комментарий открыт скобкой «{», но не закрыт.</translation>
    </message>
    <message>
        <source>A variation begins with &quot;(&quot; and is never closed.</source>
        <translation>Вариант открыт скобкой «(», но не закрыт.</translation>
    </message>
    <message>
        <source>A game can have at most %L1 moves.</source>
        <translation>Ходов в партии может быть не больше %L1.</translation>
    </message>
    <message>
        <source>Variations can be nested at most %1 deep.</source>
        <translation>Глубина вложенности вариантов — не больше %1.</translation>
    </message>
    <message>
        <source>%1 is too large for this computer&apos;s memory. Split it into smaller files.</source>
        <translation>Файл %1 не помещается в память этого компьютера. Разделите его на файлы поменьше.</translation>
    </message>
    <message>
        <source>Move %1 (%2) does not fit the board: in %4 its last stone lands in pit %3 of its row. This move or an earlier one is written wrongly.</source>
        <extracomment>%3 is a pit&apos;s number, %4 the rules</extracomment>
        <translation>Ход %1 (%2) не соответствует позиции: по правилам %4 последний камень попадает в лунку %3 соответствующего ряда. Этот или один из предыдущих ходов записан неверно.</translation>
    </message>
    <message>
        <source>The record does not say which game it is, and &quot;%1&quot; is a first move of neither Toguz Kumalak nor Oware. Add a Variant tag, or correct the move.</source>
        <translation>В записи не указана игра, а «%1» не может быть первым ходом ни в тогыз кумалаке, ни в овари. Добавьте тег Variant или исправьте ход.</translation>
    </message>
    <message>
        <source>The moves begin at &quot;%1&quot;, so the start of the game is missing or could not be read.</source>
        <translation>Ходы начинаются с «%1»: начало партии отсутствует или его не удалось прочитать.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a known encoding.</source>
        <translation>Кодировка «%1» неизвестна.</translation>
    </message>
    <message>
        <source>%1 is not a text file, or is UTF-16 without a byte-order mark. If it holds a game record, save it as UTF-8.</source>
        <translation>%1 — не текстовый файл или UTF-16 без метки порядка байтов. Если в нём запись партии, сохраните его в UTF-8.</translation>
    </message>
    <message>
        <source>What follows &quot;;&quot; looks like moves, but was taken as a comment, as PGN has it. If they are moves, remove the &quot;;&quot;.</source>
        <translation>Текст после «;» похож на ходы, но прочитан как комментарий, как принято в PGN. Если это ходы, уберите «;».</translation>
    </message>
    <message>
        <source>It has no names, no tags and only a few moves, so it may be a line quoted in a text and not a game.</source>
        <translation>Здесь нет ни имён, ни тегов и всего несколько ходов, так что это может быть вариант из текста, а не партия.</translation>
    </message>
</context>
<context>
    <name>GameFilters</name>
    <message>
        <source>Player</source>
        <translation>Игрок</translation>
    </message>
    <message>
        <source>Event</source>
        <extracomment>The tournament or occasion at which a game was played</extracomment>
        <translation>Турнир</translation>
    </message>
    <message>
        <source>From</source>
        <extracomment>The earliest date</extracomment>
        <translation>С</translation>
    </message>
    <message>
        <source>Until</source>
        <extracomment>The latest date</extracomment>
        <translation>По</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Позиция</translation>
    </message>
    <message>
        <source>All rules</source>
        <translation>Все правила</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Результат</translation>
    </message>
    <message>
        <source>Any result</source>
        <translation>Любой результат</translation>
    </message>
    <message>
        <source>South won</source>
        <translation>Победил Юг</translation>
    </message>
    <message>
        <source>North won</source>
        <translation>Победил Север</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Ничья</translation>
    </message>
    <message>
        <source>The player won</source>
        <translation>Победы игрока</translation>
    </message>
    <message>
        <source>The player lost</source>
        <translation>Поражения игрока</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Начатые</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Порядок</translation>
    </message>
    <message>
        <source>By last save</source>
        <translation>По времени сохранения</translation>
    </message>
    <message>
        <source>By date of play</source>
        <translation>По дате партии</translation>
    </message>
    <message>
        <source>By South&apos;s name</source>
        <translation>По имени Юга</translation>
    </message>
    <message>
        <source>By North&apos;s name</source>
        <translation>По имени Севера</translation>
    </message>
    <message>
        <source>By length</source>
        <translation>По длине</translation>
    </message>
    <message>
        <source>Reverse order</source>
        <extracomment>Of a list</extracomment>
        <translation>Обратный порядок</translation>
    </message>
    <message>
        <source>Clear the search</source>
        <translation>Сбросить поиск</translation>
    </message>
</context>
<context>
    <name>GameProfileView</name>
    <message>
        <source>Choose this game</source>
        <translation>Выбрать эту игру</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Урок</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Задачи</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Как играть</translation>
    </message>
    <message>
        <source>Change the rules</source>
        <translation>Изменить правила</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Удалить</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Remove %1?</source>
        <translation>Удалить «%1»?</translation>
    </message>
    <message>
        <source>Games that were played by these rules are kept, and so is any file of them.</source>
        <translation>Партии, сыгранные по этим правилам, сохранятся, как и файлы с этими правилами.</translation>
    </message>
</context>
<context>
    <name>GameRow</name>
    <message>
        <source>vs</source>
        <extracomment>Between the names of two players</extracomment>
        <translation>—</translation>
    </message>
    <message>
        <source>Delete this game</source>
        <translation>Удалить эту партию</translation>
    </message>
    <message>
        <source>Rating %1</source>
        <translation>Рейтинг %1</translation>
    </message>
    <message>
        <source>Annotated</source>
        <extracomment>A game that has comments, marks or variations</extracomment>
        <translation>С примечаниями</translation>
    </message>
</context>
<context>
    <name>GameSearch</name>
    <message>
        <source>&quot;%1&quot; is not a date. Write it as 2024, 2024-03 or 2024-03-09.</source>
        <translation>«%1» — не дата. Пишите 2024, 2024-03 или 2024-03-09.</translation>
    </message>
</context>
<context>
    <name>GameToolbar</name>
    <message>
        <source>Rules</source>
        <translation>Правила</translation>
    </message>
    <message>
        <source>Why?</source>
        <extracomment>Asks why the computer made its last move</extracomment>
        <translation>Почему?</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Ещё раз</translation>
    </message>
    <message>
        <source>Go on</source>
        <extracomment>Lets two computer players go on, or stops them</extracomment>
        <translation>Дальше</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Пауза</translation>
    </message>
    <message>
        <source>One move</source>
        <translation>Один ход</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Назад</translation>
    </message>
</context>
<context>
    <name>GameVoice</name>
    <message>
        <source>Type the second digit, or press Enter for pit %1.</source>
        <translation>Введите вторую цифру или нажмите Enter для лунки %1.</translation>
    </message>
    <message>
        <source>Take the lesson</source>
        <translation>Пройти урок</translation>
    </message>
    <message>
        <source>Show me more</source>
        <translation>Подробнее</translation>
    </message>
    <message>
        <source>Got it</source>
        <translation>Понятно</translation>
    </message>
    <message>
        <source>More</source>
        <extracomment>Opens the tree of moves that the computer looked at</extracomment>
        <translation>Ещё</translation>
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
        <translation>США</translation>
    </message>
    <message>
        <source>End in your store to go again, or in an empty pit to capture.</source>
        <translation>Закончите в амбаре — и ходите снова, в пустой лунке — и захватите камни.</translation>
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
        <translation>Пересевайте, пока не попадёте в пустую лунку. Без дополнительных ходов.</translation>
    </message>
    <message>
        <source>Oware</source>
        <translation>Овари</translation>
    </message>
    <message>
        <source>Ghana</source>
        <translation>Гана</translation>
    </message>
    <message>
        <source>Capture twos and threes, and never starve your opponent.</source>
        <translation>Захватывайте двойки и тройки, но не морите соперника голодом.</translation>
    </message>
    <message>
        <source>Avalanche</source>
        <translation>Лавина</translation>
    </message>
    <message>
        <source>Modern</source>
        <translation>Наши дни</translation>
    </message>
    <message>
        <source>Long relays and extra turns, with no captures at all.</source>
        <translation>Долгие пересевы, дополнительные ходы и никаких захватов.</translation>
    </message>
    <message>
        <source>Congkak</source>
        <translation>Конгкак</translation>
    </message>
    <message>
        <source>Southeast Asia</source>
        <translation>Юго-Вост. Азия</translation>
    </message>
    <message>
        <source>Mangala</source>
        <translation>Мангала</translation>
    </message>
    <message>
        <source>Türkiye</source>
        <translation>Турция</translation>
    </message>
    <message>
        <source>Capture even pits, and empty your row first to take the rest.</source>
        <translation>Чёт — захват. Кто первым опустошит свой ряд, заберёт остаток.</translation>
    </message>
    <message>
        <source>Toguz Kumalak</source>
        <translation>Тогыз кумалак</translation>
    </message>
    <message>
        <source>Central Asia</source>
        <translation>Центральная Азия</translation>
    </message>
    <message>
        <source>Nine pits. Capture even pits and claim one for good.</source>
        <translation>Девять лунок. Чёт — захват, а одну лунку можно забрать насовсем.</translation>
    </message>
    <message>
        <source>Kalah, empty capture</source>
        <translation>Калах, пустой захват</translation>
    </message>
    <message>
        <source>Your last stone is captured even with nothing opposite.</source>
        <translation>Последний камень идёт в амбар, даже если напротив пусто.</translation>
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
        <translation>Вост. Африка</translation>
    </message>
    <message>
        <source>The masters&apos; game: four rows, a house, and captures that are sown again.</source>
        <translation>Игра мастеров: четыре ряда, дом, а захваченное сеют заново.</translation>
    </message>
    <message>
        <source>Bao for beginners</source>
        <translation>Бао для новичков</translation>
    </message>
    <message>
        <source>Bao with two stones in every pit, and no house or stones in hand.</source>
        <translation>Бао с двумя камнями в каждой лунке, без дома и запаса.</translation>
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
        <translation>Четыре ряда. Захватывайте столбцы и бейте с разворота.</translation>
    </message>
    <message>
        <source>Ayoayo</source>
        <translation>Айоайо</translation>
    </message>
    <message>
        <source>Relays that capture from an empty pit. The stores are never sown.</source>
        <translation>Пересевы с захватом из пустой лунки. В амбары не сеют.</translation>
    </message>
    <message>
        <source>Nam-nam</source>
        <translation>Нам-нам</translation>
    </message>
    <message>
        <source>Make fours, and win your opponent&apos;s pits for the next round.</source>
        <translation>Собирайте четвёрки и выигрывайте лунки на следующий раунд.</translation>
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
        <translation>Овари, где одиночные камни ждут, а большой шлем даёт захват.</translation>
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
        <translation>Берите двойки, тройки и четвёрки. Для победы нужно 40 камней.</translation>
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
        <translation>Сейте в любую сторону и берите мандаринов через пустое поле.</translation>
    </message>
    <message>
        <source>Pallanguzhi</source>
        <translation>Паллангужи</translation>
    </message>
    <message>
        <source>South India</source>
        <translation>Южная Индия</translation>
    </message>
    <message>
        <source>Sow on from the next pit, and capture beyond an empty one.</source>
        <translation>Сейте дальше из следующей лунки и захватывайте за пустой.</translation>
    </message>
    <message>
        <source>Bestemshe</source>
        <translation>Бестемше</translation>
    </message>
    <message>
        <source>Kazakhstan</source>
        <translation>Казахстан</translation>
    </message>
    <message>
        <source>Toguz Kumalak on five pits, with no tuzdyk.</source>
        <translation>Тогыз кумалак на пяти лунках, без туздыка.</translation>
    </message>
    <message>
        <source>Congkak in rounds</source>
        <translation>Конгкак с раундами</translation>
    </message>
    <message>
        <source>Pits that you cannot refill are burnt for the next round.</source>
        <translation>Лунки, которые нечем наполнить, сгорают на следующий раунд.</translation>
    </message>
    <message>
        <source>Mangala match</source>
        <translation>Матч в мангалу</translation>
    </message>
    <message>
        <source>Five sets, as in tournaments.</source>
        <translation>Пять сетов, как на турнирах.</translation>
    </message>
    <message>
        <source>Kalah, pie rule</source>
        <translation>Калах с обменом</translation>
    </message>
    <message>
        <source>The second player may take over the first one&apos;s opening.</source>
        <translation>Второй игрок может забрать себе дебют первого.</translation>
    </message>
    <message>
        <source>Set %1 of %2 (%3 – %4)</source>
        <extracomment>%3 and %4 are the sets that South and North have won</extracomment>
        <translation>Сет %1 из %2 (%3 : %4)</translation>
    </message>
    <message>
        <source>Round %1 of %2</source>
        <translation>Раунд %1 из %2</translation>
    </message>
    <message>
        <source>Easy to learn</source>
        <translation>Легко освоить</translation>
    </message>
    <message>
        <source>Takes a game or two to learn</source>
        <translation>Можно освоить за пару партий</translation>
    </message>
    <message>
        <source>Takes time to learn</source>
        <translation>Освоить непросто</translation>
    </message>
    <message>
        <source>Your own game</source>
        <translation>Ваша игра</translation>
    </message>
    <message>
        <source>Malaysian Congkak</source>
        <translation>Малайзийский конгкак</translation>
    </message>
    <message>
        <source>Malaysia</source>
        <translation>Малайзия</translation>
    </message>
    <message>
        <source>Both begin at the same time. Capture only after a lap.</source>
        <translation>Оба начинают одновременно. Захват — только после круга.</translation>
    </message>
    <message>
        <source>Malaysian Congkak in rounds</source>
        <translation>Малайзийский конгкак с раундами</translation>
    </message>
    <message>
        <source>Pits are burnt between rounds, and the winner opens the next.</source>
        <translation>Между раундами лунки сгорают, а следующий начинает победитель.</translation>
    </message>
    <message>
        <source>Sungka</source>
        <translation>Сунгка</translation>
    </message>
    <message>
        <source>Philippines</source>
        <translation>Филиппины</translation>
    </message>
    <message>
        <source>Both begin at the same time, and any move can capture.</source>
        <translation>Оба начинают одновременно, а захват возможен любым ходом.</translation>
    </message>
    <message>
        <source>Songo, illustrated rules</source>
        <translation>Сонго, правила в картинках</translation>
    </message>
    <message>
        <source>Feed from your fullest pit. Two stones in your last pit may capture.</source>
        <translation>Кормите из самой полной лунки. Два камня в вашей последней лунке могут захватывать.</translation>
    </message>
    <message>
        <source>Songo of Gabon</source>
        <translation>Габонское сонго</translation>
    </message>
    <message>
        <source>Gabon</source>
        <translation>Габон</translation>
    </message>
    <message>
        <source>36 stones win, and a lone stone in your last pit is yours.</source>
        <translation>Для победы нужно 36 камней, а одиночный камень в вашей последней лунке — ваш.</translation>
    </message>
    <message>
        <source>Pallanguzhi with five stones</source>
        <translation>Паллангужи с пятью камнями</translation>
    </message>
    <message>
        <source>Five stones to a pit, in place of six.</source>
        <translation>По пять камней в лунке вместо шести.</translation>
    </message>
    <message>
        <source>Pallanguzhi, sowing on</source>
        <translation>Паллангужи с продолжением</translation>
    </message>
    <message>
        <source>A capture does not end your move.</source>
        <translation>Захват не заканчивает ваш ход.</translation>
    </message>
    <message>
        <source>Ô ăn quan, stopping at squares</source>
        <translation>О ан куан с остановками</translation>
    </message>
    <message>
        <source>No capture across an empty mandarin square.</source>
        <translation>Через пустую лунку мандарина захватывать нельзя.</translation>
    </message>
    <message>
        <source>Clockwise on seven pits, with relays, captures and extra turns.</source>
        <translation>Семь лунок по часовой стрелке: пересевы, захваты, дополнительные ходы.</translation>
    </message>
    <message>
        <source>Set %1 of %2</source>
        <translation>Сет %1 из %2</translation>
    </message>
</context>
<context>
    <name>GamesView</name>
    <message>
        <source>Which games</source>
        <translation>Какие партии</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Все</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Начатые</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>Открыть файл…</translation>
    </message>
    <message>
        <source>Nothing left unfinished</source>
        <translation>Все партии доиграны</translation>
    </message>
    <message>
        <source>No games yet</source>
        <translation>Партий пока нет</translation>
    </message>
    <message>
        <source>Every move is saved as you play, so you can leave a game and come back to it, or replay it later.</source>
        <translation>Каждый ход сразу сохраняется, так что партию можно отложить и доиграть или пересмотреть позже.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Удалить</translation>
    </message>
    <message>
        <source>Give this game up?</source>
        <translation>Сдаться в этой партии?</translation>
    </message>
    <message>
        <source>This rated game is under way, so it cannot be deleted. Giving it up counts as a loss for %1.</source>
        <translation>Эта рейтинговая партия ещё идёт, поэтому удалить её нельзя. Если сдаться, %1 получит поражение.</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>Сдаться</translation>
    </message>
    <message>
        <source>Explorer</source>
        <extracomment>The opening explorer: which moves the library&apos;s games made in a position</extracomment>
        <translation>Дебюты</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Поиск</translation>
    </message>
    <message>
        <source>Filters</source>
        <translation>Фильтры</translation>
    </message>
    <message>
        <source>Select</source>
        <extracomment>Lets games of a list be ticked</extracomment>
        <translation>Выбрать</translation>
    </message>
    <message>
        <source>Games deleted: %L1</source>
        <translation>Удалено партий: %L1</translation>
    </message>
    <message>
        <source>Games found: %L1</source>
        <translation>Найдено партий: %L1</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Отменить</translation>
    </message>
    <message>
        <source>Delete this game</source>
        <translation>Удалить эту партию</translation>
    </message>
    <message>
        <source>No game fits. Try fewer words, or fewer filters.</source>
        <translation>Подходящих игр нет. Попробуйте убрать часть слов или фильтров.</translation>
    </message>
</context>
<context>
    <name>GuessingView</name>
    <message>
        <source>Guess the moves</source>
        <translation>Угадай ход</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Начать заново</translation>
    </message>
</context>
<context>
    <name>HandPairingDialog</name>
    <message>
        <source>Change the pairing</source>
        <translation>Изменить пару</translation>
    </message>
    <message>
        <source>South starts</source>
        <translation>Юг начинает</translation>
    </message>
    <message>
        <source>North</source>
        <translation>Север</translation>
    </message>
    <message>
        <source>Bye</source>
        <translation>Отдых</translation>
    </message>
    <message>
        <source>Give a bye instead</source>
        <translation>Оставить без пары</translation>
    </message>
</context>
<context>
    <name>HelpGate</name>
    <message>
        <source>Keep playing</source>
        <translation>Играть дальше</translation>
    </message>
    <message>
        <source>That&apos;s fine! This game just won&apos;t count on the leaderboard.</source>
        <translation>Ничего страшного! Просто эта партия не попадёт в таблицу лидеров.</translation>
    </message>
    <message>
        <source>A win with help earns one star.</source>
        <translation>За победу с помощью — одна звезда.</translation>
    </message>
</context>
<context>
    <name>HomeView</name>
    <message>
        <source>Continue</source>
        <translation>Продолжить</translation>
    </message>
    <message>
        <source>Play the computer</source>
        <translation>Игра с компьютером</translation>
    </message>
    <message>
        <source>Play a friend</source>
        <translation>Игра с другом</translation>
    </message>
    <message>
        <source>New to mancala?</source>
        <translation>Впервые играете?</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Обучение</translation>
    </message>
    <message>
        <source>Learn in a few moves.</source>
        <translation>Научитесь за пару ходов.</translation>
    </message>
    <message>
        <source>Today&apos;s puzzle</source>
        <translation>Задача дня</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>%n день подряд</numerusform>
            <numerusform>%n дня подряд</numerusform>
            <numerusform>%n дней подряд</numerusform>
        </translation>
    </message>
    <message>
        <source>A new one every day.</source>
        <translation>Каждый день новая.</translation>
    </message>
    <message>
        <source>Set up a game</source>
        <translation>Настроить партию</translation>
    </message>
    <message>
        <source>Opponent, house rules and clock</source>
        <translation>Соперник, свои правила и часы</translation>
    </message>
    <message>
        <source>At this screen, or on two machines.</source>
        <translation>За этим экраном или на двух компьютерах.</translation>
    </message>
    <message>
        <source>Who is playing</source>
        <translation>Кто играет</translation>
    </message>
    <message>
        <source>Choose a game</source>
        <translation>Выбрать игру</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Как играть</translation>
    </message>
    <message>
        <source>You have solved one today.</source>
        <translation>Сегодня одна уже решена.</translation>
    </message>
    <message>
        <source>Lessons, puzzles and training.</source>
        <translation>Уроки, задачи и тренировка.</translation>
    </message>
</context>
<context>
    <name>IndexProgress</name>
    <message>
        <source>%1% of your games are indexed. Words and positions are found only in those.</source>
        <translation>Проиндексировано %1% ваших партий. Слова и позиции ищутся только в них.</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Дальше</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Пауза</translation>
    </message>
</context>
<context>
    <name>Invitation</name>
    <message>
        <source>That is not an invitation. One looks like %1.</source>
        <translation>Это не приглашение. Оно выглядит так: %1.</translation>
    </message>
    <message>
        <source>The invitation needs its code of eight letters and digits, as in %1.</source>
        <translation>В приглашении нужен код из восьми букв и цифр, как в %1.</translation>
    </message>
    <message>
        <source>Put an IPv6 address in square brackets, as in %1.</source>
        <translation>Заключите адрес IPv6 в квадратные скобки, как в %1.</translation>
    </message>
</context>
<context>
    <name>InvitationStrip</name>
    <message>
        <source>Copy the invitation</source>
        <translation>Копировать приглашение</translation>
    </message>
    <message>
        <source>The invitation has been copied.</source>
        <translation>Приглашение скопировано.</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Копировать</translation>
    </message>
    <message>
        <source>Invite over the internet</source>
        <translation>Пригласить через интернет</translation>
    </message>
</context>
<context>
    <name>JoinView</name>
    <message>
        <source>Join a game</source>
        <translation>Присоединиться к партии</translation>
    </message>
    <message>
        <source>Invitation</source>
        <translation>Приглашение</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Войти</translation>
    </message>
    <message>
        <source>Waiting for the host…</source>
        <translation>Ждём хозяина партии…</translation>
    </message>
    <message>
        <source>Games on this network</source>
        <translation>Партии в этой сети</translation>
    </message>
    <message>
        <source>None found yet. One appears here when someone nearby hosts it.</source>
        <translation>Пока ничего не найдено. Партия появится здесь, когда кто-нибудь рядом её создаст.</translation>
    </message>
    <message>
        <source>Now type the code that the host sees after the slash, and choose Join.</source>
        <translation>Теперь введите код, который хозяин видит после косой черты, и нажмите «Войти».</translation>
    </message>
    <message>
        <source>Who is playing</source>
        <translation>Кто играет</translation>
    </message>
    <message>
        <source>For example: %1</source>
        <extracomment>%1 is an invitation</extracomment>
        <translation>Например: %1</translation>
    </message>
</context>
<context>
    <name>KeysView</name>
    <message>
        <source>Keys</source>
        <translation>Клавиши</translation>
    </message>
    <message>
        <source>On the board</source>
        <extracomment>Where these keys work. Home is the first view</extracomment>
        <translation>На доске</translation>
    </message>
    <message>
        <source>Games and positions</source>
        <translation>Партии и позиции</translation>
    </message>
    <message>
        <source>Position editor</source>
        <translation>Редактор позиции</translation>
    </message>
    <message>
        <source>Everywhere</source>
        <translation>Везде</translation>
    </message>
    <message>
        <source>Studying games</source>
        <translation>Изучение партий</translation>
    </message>
    <message>
        <source>On Home and at a board</source>
        <translation>На главном экране и за доской</translation>
    </message>
    <message>
        <source>Tournaments</source>
        <translation>Турниры</translation>
    </message>
</context>
<context>
    <name>LanguageRow</name>
    <message>
        <source>Language</source>
        <translation>Язык</translation>
    </message>
</context>
<context>
    <name>LeaderboardView</name>
    <message>
        <source>The leaderboard has been exported.</source>
        <translation>Таблица лидеров экспортирована.</translation>
    </message>
    <message>
        <source>Leaderboard</source>
        <translation>Таблица лидеров</translation>
    </message>
    <message>
        <source>Rules: %1</source>
        <translation>Правила: %1</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Игроки</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Экспорт</translation>
    </message>
    <message>
        <source>For a spreadsheet (CSV)…</source>
        <translation>Как таблицу (CSV)…</translation>
    </message>
    <message>
        <source>Spreadsheets (*.csv)</source>
        <translation>Электронные таблицы (*.csv)</translation>
    </message>
    <message>
        <source>As plain text…</source>
        <translation>Как простой текст…</translation>
    </message>
    <message>
        <source>Text files (*.txt)</source>
        <translation>Текстовые файлы (*.txt)</translation>
    </message>
    <message>
        <source>Export the leaderboard</source>
        <translation>Экспорт таблицы лидеров</translation>
    </message>
    <message>
        <source>First place is open</source>
        <translation>Первое место свободно</translation>
    </message>
    <message>
        <source>Finish a game of %1 under your name, without an undo or a hint, and it is yours.</source>
        <translation>Доиграйте партию в игре «%1» под своим именем, без отмены ходов и подсказок, — и оно ваше.</translation>
    </message>
    <message>
        <source>Family games, and games with help</source>
        <translation>Семейные игры и партии с помощью</translation>
    </message>
    <message>
        <source>Head to head, in all games</source>
        <translation>Личные встречи во всех играх</translation>
    </message>
    <message>
        <source>A rating with “≈” is still settling. Games with an undo or a hint do not count.</source>
        <translation>Рейтинг со знаком «≈» ещё уточняется. Партии с отменой хода или подсказкой не учитываются.</translation>
    </message>
</context>
<context>
    <name>LearningProgress</name>
    <message>
        <source>Stop learning</source>
        <translation>Остановить обучение</translation>
    </message>
    <message>
        <source>The computer is practising this game: %1%</source>
        <translation>Компьютер тренируется в этой игре: %1%</translation>
    </message>
</context>
<context>
    <name>LeaveGate</name>
    <message>
        <source>Leave this game?</source>
        <translation>Покинуть эту партию?</translation>
    </message>
    <message>
        <source>Continue brings you back to it. %1 can claim it if you stay away for a minute.</source>
        <translation>Кнопка «Продолжить» вернёт вас к ней. %1 сможет потребовать победу, если вас не будет минуту.</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>Играть дальше</translation>
    </message>
    <message>
        <source>Leave</source>
        <extracomment>Goes away from a game with another machine</extracomment>
        <translation>Покинуть</translation>
    </message>
    <message>
        <source>Your game is saved. You can continue it from Home.</source>
        <translation>Партия сохранена. Её можно продолжить с экрана «Главная».</translation>
    </message>
</context>
<context>
    <name>LessonFinale</name>
    <message>
        <source>You can play %1!</source>
        <extracomment>%1 is a game, such as Oware</extracomment>
        <translation>Вы освоили игру «%1»!</translation>
    </message>
    <message>
        <source>Every step is done, and you are ready for a real game.</source>
        <translation>Все шаги пройдены, и вы готовы к настоящей партии.</translation>
    </message>
</context>
<context>
    <name>LessonView</name>
    <message>
        <source>Step %1</source>
        <translation>Шаг %1</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Ещё раз</translation>
    </message>
    <message>
        <source>Next</source>
        <extracomment>Goes on without doing a step of a lesson</extracomment>
        <translation>Далее</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Задачи</translation>
    </message>
    <message>
        <source>Play with the coach</source>
        <translation>Играть с тренером</translation>
    </message>
    <message>
        <source>The step before</source>
        <translation>Предыдущий шаг</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 из %2</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Показать</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Пропустить</translation>
    </message>
    <message>
        <source>Back to step %1</source>
        <extracomment>A step of a lesson that was skipped</extracomment>
        <translation>Вернуться к шагу %1</translation>
    </message>
</context>
<context>
    <name>LessonWords</name>
    <message>
        <source>Point at each of your pits, and watch where the move would end.</source>
        <translation>Наведите указатель на каждую свою лунку и посмотрите, где закончится ход.</translation>
    </message>
    <message>
        <source>Look for an occupied front pit of yours that faces stones.</source>
        <translation>Найдите свою непустую переднюю лунку, напротив которой есть камни.</translation>
    </message>
    <message>
        <source>Start a relay.</source>
        <translation>Начните пересев.</translation>
    </message>
    <message>
        <source>Capture some stones.</source>
        <translation>Захватите камни.</translation>
    </message>
    <message>
        <source>Capture several pits with one move.</source>
        <translation>Захватите камни из нескольких лунок одним ходом.</translation>
    </message>
    <message>
        <source>Capture twice in one move.</source>
        <translation>Сделайте два захвата за один ход.</translation>
    </message>
    <message>
        <source>Make a four in a pit of your own.</source>
        <translation>Соберите четвёрку в своей лунке.</translation>
    </message>
    <message>
        <source>Sow past a pit of yours that holds three.</source>
        <translation>Посейте так, чтобы пройти через свою лунку с тремя камнями.</translation>
    </message>
    <message>
        <source>Capture a mandarin.</source>
        <translation>Захватите мандарина.</translation>
    </message>
    <message>
        <source>Make a long sowing.</source>
        <translation>Сделайте длинный посев.</translation>
    </message>
    <message>
        <source>Choose the pit with the most stones.</source>
        <translation>Выберите лунку, где больше всего камней.</translation>
    </message>
    <message>
        <source>Capture all your opponent&apos;s stones.</source>
        <translation>Захватите все камни соперника.</translation>
    </message>
    <message>
        <source>Bring in a stone, and sow it either way.</source>
        <translation>Введите камень из запаса и сейте в любую сторону.</translation>
    </message>
    <message>
        <source>Capture, reach your house, and go on safari.</source>
        <translation>Сделайте захват, дойдите до дома и отправьтесь на сафари.</translation>
    </message>
    <message>
        <source>Send the captured stones in from the side that ends in your house.</source>
        <translation>Введите захваченные камни с той стороны, откуда посев закончится в вашем доме.</translation>
    </message>
    <message>
        <source>Capture by reversing.</source>
        <translation>Сделайте захват с разворота.</translation>
    </message>
    <message>
        <source>Try one of your four leftmost pits.</source>
        <translation>Попробуйте одну из четырёх своих крайних левых лунок.</translation>
    </message>
    <message>
        <source>Win the game with this move.</source>
        <translation>Выиграйте партию этим ходом.</translation>
    </message>
    <message>
        <source>Try a pit with more stones, or one further along the row.</source>
        <translation>Попробуйте лунку, где больше камней, или ту, что ближе к концу ряда.</translation>
    </message>
    <message>
        <source>Look for a move that leaves a row empty.</source>
        <translation>Ищите ход, после которого один из рядов опустеет.</translation>
    </message>
    <message>
        <source>Sow a stone into your store.</source>
        <translation>Посейте камень в свой амбар.</translation>
    </message>
    <message>
        <source>Sow into your opponent&apos;s row.</source>
        <translation>Посейте камни в ряд соперника.</translation>
    </message>
    <message>
        <source>Earn an extra turn.</source>
        <translation>Получите дополнительный ход.</translation>
    </message>
    <message>
        <source>Find the pit whose stones reach exactly to your store.</source>
        <translation>Найдите лунку, камней в которой хватит ровно до вашего амбара.</translation>
    </message>
    <message>
        <source>Aim for a pit that already holds stones.</source>
        <translation>Цельтесь в лунку, где уже есть камни.</translation>
    </message>
    <message>
        <source>Relaying home</source>
        <translation>Пересев в амбар</translation>
    </message>
    <message>
        <source>A relay that ends in your store earns an extra turn too.</source>
        <translation>Пересев, который закончился в вашем амбаре, тоже даёт дополнительный ход.</translation>
    </message>
    <message>
        <source>End a relay in your store.</source>
        <translation>Закончите пересев в своём амбаре.</translation>
    </message>
    <message>
        <source>Aim for a pit that is one stone short of your store.</source>
        <translation>Цельтесь в лунку, которой не хватает одного камня, чтобы дойти до вашего амбара.</translation>
    </message>
    <message>
        <source>Aim for an empty pit of yours that faces stones.</source>
        <translation>Цельтесь в свою пустую лунку, напротив которой есть камни.</translation>
    </message>
    <message>
        <source>Aim for a pit of your opponent&apos;s with one or two stones.</source>
        <translation>Цельтесь в лунку соперника с одним или двумя камнями.</translation>
    </message>
    <message>
        <source>Capturing a run</source>
        <translation>Захват цепочки</translation>
    </message>
    <message>
        <source>Aim for a pit of your opponent&apos;s with an odd number of stones.</source>
        <translation>Цельтесь в лунку соперника с нечётным числом камней.</translation>
    </message>
    <message>
        <source>Take one pit and leave the other.</source>
        <translation>Заберите камни из одной лунки, а другую оставьте.</translation>
    </message>
    <message>
        <source>Claim a tuzdyk.</source>
        <translation>Возьмите туздык.</translation>
    </message>
    <message>
        <source>Aim for a pit of your opponent&apos;s with two stones.</source>
        <translation>Цельтесь в лунку соперника с двумя камнями.</translation>
    </message>
    <message>
        <source>Using your tuzdyk</source>
        <translation>Туздык в деле</translation>
    </message>
    <message>
        <source>The flag marks your tuzdyk. Whoever sows a stone there, it goes to your store.</source>
        <translation>Флажком отмечен ваш туздык. Кто бы ни посеял туда камень, он пойдёт в ваш амбар.</translation>
    </message>
    <message>
        <source>Sow a stone into your tuzdyk.</source>
        <translation>Посейте камень в свой туздык.</translation>
    </message>
    <message>
        <source>Defending</source>
        <translation>Защита</translation>
    </message>
    <message>
        <source>Your opponent captures in the same way. Watch for a full pit of yours that faces an empty one.</source>
        <translation>Соперник захватывает так же. Следите за своими полными лунками, напротив которых пусто.</translation>
    </message>
    <message>
        <source>End your turn so that nothing can be captured.</source>
        <translation>Закончите ход так, чтобы у вас ничего нельзя было захватить.</translation>
    </message>
    <message>
        <source>Move the stones that are in danger.</source>
        <translation>Уведите камни из-под удара.</translation>
    </message>
    <message>
        <source>Make your opponent pass.</source>
        <translation>Заставьте соперника пропустить ход.</translation>
    </message>
    <message>
        <source>Look for a capture that takes your store past half of the stones.</source>
        <translation>Ищите захват, после которого в вашем амбаре будет больше половины камней.</translation>
    </message>
    <message>
        <source>Choose a pit on your side. Its stones are dropped one by one, the way the arrows point.</source>
        <translation>Выберите лунку на своей стороне. Её камни раскладываются по одному, куда указывают стрелки.</translation>
    </message>
    <message>
        <source>Your opponent now has nothing to capture.</source>
        <translation>Теперь сопернику нечего захватывать.</translation>
    </message>
    <message>
        <source>That pit is yours for the rest of the game.</source>
        <translation>Эта лунка — ваша до конца партии.</translation>
    </message>
    <message numerus="yes">
        <source>Your move ended in just the right pit, and you captured %n stone(s).</source>
        <translation>
            <numerusform>Ход закончился как раз в нужной лунке, и вы захватили %n камень.</numerusform>
            <numerusform>Ход закончился как раз в нужной лунке, и вы захватили %n камня.</numerusform>
            <numerusform>Ход закончился как раз в нужной лунке, и вы захватили %n камней.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your last stone landed in your store, so you move again.</source>
        <translation>Последний камень попал в ваш амбар, поэтому вы ходите снова.</translation>
    </message>
    <message numerus="yes">
        <source>The sowing met more stones, and went on with them %n time(s).</source>
        <translation>
            <numerusform>Посев дошёл до других камней и продолжился с ними %n раз.</numerusform>
            <numerusform>Посев дошёл до других камней и продолжился с ними %n раза.</numerusform>
            <numerusform>Посев дошёл до других камней и продолжился с ними %n раз.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your opponent has no stones to sow, so you move again.</source>
        <translation>Сопернику нечего сеять, поэтому вы ходите снова.</translation>
    </message>
    <message>
        <source>A stone in your store is yours for good.</source>
        <translation>Камень в вашем амбаре — ваш насовсем.</translation>
    </message>
    <message>
        <source>One stone fell into each pit along the way.</source>
        <translation>В каждую лунку на пути упало по одному камню.</translation>
    </message>
    <message>
        <source>After a capture, look at the pit before it. If that can be captured too, you take it, and so on back along your opponent&apos;s row.</source>
        <translation>После захвата посмотрите на предыдущую лунку. Если её тоже можно захватить, вы забираете и её — и так далее, назад по ряду соперника.</translation>
    </message>
    <message numerus="yes">
        <source>You won %n stone(s) on the way.</source>
        <translation>
            <numerusform>По пути вы забрали %n камень.</numerusform>
            <numerusform>По пути вы забрали %n камня.</numerusform>
            <numerusform>По пути вы забрали %n камней.</numerusform>
        </translation>
    </message>
    <message>
        <source>Claim a pit.</source>
        <translation>Присвойте лунку.</translation>
    </message>
    <message>
        <source>Raid your opponent&apos;s claimed pit.</source>
        <translation>Совершите набег на лунку, присвоенную соперником.</translation>
    </message>
    <message>
        <source>Try to capture all your opponent&apos;s stones.</source>
        <translation>Попробуйте захватить все камни соперника.</translation>
    </message>
    <message>
        <source>End in an empty pit that faces no stones.</source>
        <translation>Закончите в пустой лунке, напротив которой нет камней.</translation>
    </message>
    <message>
        <source>Put a pit under takasia.</source>
        <translation>Поставьте лунку под такасию.</translation>
    </message>
    <message>
        <source>Win stones on the way.</source>
        <translation>Заберите камни по пути.</translation>
    </message>
    <message>
        <source>Both of you sowed at the same time.</source>
        <translation>Вы оба сеяли одновременно.</translation>
    </message>
    <message>
        <source>Your opponent has chosen. Now choose any pit of yours.</source>
        <translation>Соперник сделал выбор. Теперь выберите любую свою лунку.</translation>
    </message>
    <message>
        <source>Leave all your opponent&apos;s pits empty.</source>
        <translation>Оставьте все лунки соперника пустыми.</translation>
    </message>
    <message>
        <source>End your sowing so that one empty pit lies before the square.</source>
        <translation>Закончите посев так, чтобы перед лункой мандарина осталась одна пустая лунка.</translation>
    </message>
    <message>
        <source>Get more than half of all the stones into your store, and you win.</source>
        <translation>Соберите в своём амбаре больше половины всех камней — и вы победите.</translation>
    </message>
    <message>
        <source>Look for small pits side by side, and end in the last of them.</source>
        <translation>Найдите соседние лунки, где мало камней, и закончите ход в последней из них.</translation>
    </message>
</context>
<context>
    <name>ListColumns</name>
    <message>
        <source>Columns of the list</source>
        <translation>Столбцы списка</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Имя</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Рейтинг</translation>
    </message>
    <message>
        <source>School or team</source>
        <translation>Школа или команда</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>Пропустить</translation>
    </message>
</context>
<context>
    <name>Loading</name>
    <message>
        <source>Reading your games…</source>
        <translation>Чтение ваших партий…</translation>
    </message>
</context>
<context>
    <name>MoveChip</name>
    <message>
        <source>Move %1: %2</source>
        <translation>Ход %1: %2</translation>
    </message>
</context>
<context>
    <name>MoveDiagram</name>
    <message>
        <source>Yours</source>
        <extracomment>Marks the pit that the player has claimed as a tuzdyk</extracomment>
        <translation>Ваш</translation>
    </message>
</context>
<context>
    <name>MoveList</name>
    <message>
        <source>Start of the game</source>
        <translation>Начало партии</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>Предыдущий ход</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>Следующий ход</translation>
    </message>
    <message>
        <source>Latest move</source>
        <translation>Последний ход</translation>
    </message>
    <message>
        <source>Replay this move</source>
        <translation>Показать ход ещё раз</translation>
    </message>
</context>
<context>
    <name>MoveQuestion</name>
    <message>
        <source>Hint</source>
        <translation>Подсказка</translation>
    </message>
</context>
<context>
    <name>MoveStrip</name>
    <message>
        <source>No moves yet.</source>
        <translation>Ходов пока нет.</translation>
    </message>
</context>
<context>
    <name>MoveTree</name>
    <message>
        <source>Move tree</source>
        <translation>Дерево ходов</translation>
    </message>
</context>
<context>
    <name>MoveWords</name>
    <message numerus="yes">
        <source>%1: %n stone(s).</source>
        <translation>
            <numerusform>%1: %n камень.</numerusform>
            <numerusform>%1: %n камня.</numerusform>
            <numerusform>%1: %n камней.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Ends in the store after %n relay(s).</source>
        <translation>
            <numerusform>Заканчивается в амбаре после %n пересева.</numerusform>
            <numerusform>Заканчивается в амбаре после %n пересевов.</numerusform>
            <numerusform>Заканчивается в амбаре после %n пересевов.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Ends in %1 after %n relay(s).</source>
        <translation>
            <numerusform>Заканчивается в лунке %1 после %n пересева.</numerusform>
            <numerusform>Заканчивается в лунке %1 после %n пересевов.</numerusform>
            <numerusform>Заканчивается в лунке %1 после %n пересевов.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %n stone(s), the last lands in the store.</source>
        <translation>
            <numerusform>%1: %n камень, посев закончится в амбаре.</numerusform>
            <numerusform>%1: %n камня, посев закончится в амбаре.</numerusform>
            <numerusform>%1: %n камней, посев закончится в амбаре.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %n stone(s), the last lands in %2.</source>
        <translation>
            <numerusform>%1: %n камень, посев закончится в лунке %2.</numerusform>
            <numerusform>%1: %n камня, посев закончится в лунке %2.</numerusform>
            <numerusform>%1: %n камней, посев закончится в лунке %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>A grand slam, so it captures nothing.</source>
        <translation>Это большой шлем, поэтому захвата нет.</translation>
    </message>
    <message>
        <source>Ends the game.</source>
        <translation>Завершает партию.</translation>
    </message>
    <message>
        <source>%1 played %2.</source>
        <translation>%1 играет %2.</translation>
    </message>
    <message numerus="yes">
        <source>Relays %n time(s).</source>
        <translation>
            <numerusform>Делает %n пересев.</numerusform>
            <numerusform>Делает %n пересева.</numerusform>
            <numerusform>Делает %n пересевов.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Captures %n stone(s).</source>
        <translation>
            <numerusform>Захватывает %n камень.</numerusform>
            <numerusform>Захватывает %n камня.</numerusform>
            <numerusform>Захватывает %n камней.</numerusform>
        </translation>
    </message>
    <message>
        <source>Claims %1 as a tuzdyk.</source>
        <translation>Делает лунку %1 туздыком.</translation>
    </message>
    <message>
        <source>Extra turn.</source>
        <translation>Дополнительный ход.</translation>
    </message>
    <message>
        <source>Grand slam: %1 would have taken every stone, and so captures nothing.</source>
        <extracomment>%1 is a player</extracomment>
        <translation>Большой шлем: захват всех камней не засчитывается, и %1 ничего не берёт.</translation>
    </message>
    <message>
        <source>%1 must feed %2, whose row is empty.</source>
        <translation>%1, вы обязаны накормить соперника: %2 без камней.</translation>
    </message>
    <message>
        <source>%1 has no stones left to sow.</source>
        <translation>%1 больше не может сеять: камней нет.</translation>
    </message>
    <message>
        <source>Every pit is empty.</source>
        <translation>Все лунки пусты.</translation>
    </message>
    <message>
        <source>%1 has more than half of the stones.</source>
        <translation>%1 набирает больше половины камней.</translation>
    </message>
    <message>
        <source>%1 cannot feed the empty row.</source>
        <translation>%1 не может накормить пустой ряд.</translation>
    </message>
    <message>
        <source>The position has repeated, so each side takes its own row.</source>
        <translation>Позиция повторилась, поэтому каждый забирает камни своего ряда.</translation>
    </message>
    <message>
        <source>Relay</source>
        <translation>Пересев</translation>
    </message>
    <message numerus="yes">
        <source>Captures %n</source>
        <translation>
            <numerusform>Захват: %n</numerusform>
            <numerusform>Захват: %n</numerusform>
            <numerusform>Захват: %n</numerusform>
        </translation>
    </message>
    <message>
        <source>Tuzdyk</source>
        <translation>Туздык</translation>
    </message>
    <message>
        <source>Grand slam: no capture</source>
        <translation>Большой шлем: без захвата</translation>
    </message>
    <message>
        <source>Extra turn</source>
        <translation>Ещё один ход</translation>
    </message>
    <message numerus="yes">
        <source>%n leftover stone(s)</source>
        <translation>
            <numerusform>Остаток: %n камень</numerusform>
            <numerusform>Остаток: %n камня</numerusform>
            <numerusform>Остаток: %n камней</numerusform>
        </translation>
    </message>
    <message>
        <source>Swap: you take over your opponent&apos;s row and store, and they move next.</source>
        <translation>Обмен: вы забираете ряд и амбар соперника, и ход переходит к нему.</translation>
    </message>
    <message>
        <source>Ends the round.</source>
        <translation>Завершает раунд.</translation>
    </message>
    <message>
        <source>%1 is not sown.</source>
        <translation>Камни из лунки %1 не сеются.</translation>
    </message>
    <message>
        <source>a mandarin square</source>
        <extracomment>Where a move ends, as in &quot;the last lands in a mandarin square&quot;</extracomment>
        <translation>мандарина</translation>
    </message>
    <message>
        <source>%1: a stone from the hand.</source>
        <translation>%1: камень из запаса.</translation>
    </message>
    <message>
        <source>Ends in %1.</source>
        <translation>Заканчивается в лунке %1.</translation>
    </message>
    <message>
        <source>%1 swapped: the rows and the stores have changed sides.</source>
        <translation>%1 выбирает обмен: ряды и амбары поменялись местами.</translation>
    </message>
    <message>
        <source>Sows clockwise.</source>
        <translation>Сеет по часовой стрелке.</translation>
    </message>
    <message>
        <source>Sows counter-clockwise.</source>
        <translation>Сеет против часовой стрелки.</translation>
    </message>
    <message>
        <source>Only two stones leave the house.</source>
        <translation>Из дома уходят только два камня.</translation>
    </message>
    <message>
        <source>Goes on safari from the house.</source>
        <translation>Отправляется из дома на сафари.</translation>
    </message>
    <message>
        <source>Gives up the house.</source>
        <translation>Теряет дом.</translation>
    </message>
    <message numerus="yes">
        <source>Reverses %n time(s).</source>
        <translation>
            <numerusform>Делает %n разворот.</numerusform>
            <numerusform>Делает %n разворота.</numerusform>
            <numerusform>Делает %n разворотов.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Captures %n mandarin(s).</source>
        <translation>
            <numerusform>Захватывает %n мандарина.</numerusform>
            <numerusform>Захватывает %n мандаринов.</numerusform>
            <numerusform>Захватывает %n мандаринов.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Gives the opponent %n stone(s).</source>
        <translation>
            <numerusform>Отдаёт сопернику %n камень.</numerusform>
            <numerusform>Отдаёт сопернику %n камня.</numerusform>
            <numerusform>Отдаёт сопернику %n камней.</numerusform>
        </translation>
    </message>
    <message>
        <source>Puts %1 under takasia.</source>
        <translation>Ставит лунку %1 под такасию.</translation>
    </message>
    <message>
        <source>The round ends %1, and %2 opens the next.</source>
        <extracomment>The two stores, and the player who opens the next round or set</extracomment>
        <translation>Раунд заканчивается со счётом %1, следующий начинает %2.</translation>
    </message>
    <message>
        <source>%1 may swap sides instead of sowing.</source>
        <translation>%1 может вместо посева поменяться сторонами.</translation>
    </message>
    <message>
        <source>%1 has no legal move.</source>
        <translation>%1 не может сделать ход по правилам.</translation>
    </message>
    <message>
        <source>The front row of %1 is empty.</source>
        <translation>%1: передний ряд пуст.</translation>
    </message>
    <message>
        <source>%1 has captured at both ends in one move.</source>
        <translation>%1 делает захват на обоих концах за один ход.</translation>
    </message>
    <message>
        <source>Both mandarin squares are empty.</source>
        <translation>Обе лунки мандаринов пусты.</translation>
    </message>
    <message>
        <source>The position has repeated.</source>
        <translation>Позиция повторилась.</translation>
    </message>
    <message>
        <source>Takasia</source>
        <translation>Такасия</translation>
    </message>
    <message>
        <source>Four</source>
        <extracomment>A pit has reached four stones, and is taken</extracomment>
        <translation>Четвёрка</translation>
    </message>
    <message>
        <source>Mandarin</source>
        <translation>Мандарин</translation>
    </message>
    <message>
        <source>To the opponent</source>
        <translation>Сопернику</translation>
    </message>
    <message>
        <source>Seeding</source>
        <translation>Засев</translation>
    </message>
    <message>
        <source>Two from the house</source>
        <translation>Два из дома</translation>
    </message>
    <message>
        <source>Safari</source>
        <translation>Сафари</translation>
    </message>
    <message>
        <source>Reverse</source>
        <translation>Разворот</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>Обмен</translation>
    </message>
    <message>
        <source>Next round</source>
        <translation>Новый раунд</translation>
    </message>
    <message>
        <source>Claims %1.</source>
        <extracomment>%1 is a pit</extracomment>
        <translation>Присваивает лунку %1.</translation>
    </message>
    <message>
        <source>%1 cannot move, and passes.</source>
        <translation>%1 не может ходить и пропускает ход.</translation>
    </message>
    <message numerus="yes">
        <source>%1 has %n stone(s) or more.</source>
        <translation>
            <numerusform>%1 набирает %n камень или больше.</numerusform>
            <numerusform>%1 набирает %n камня или больше.</numerusform>
            <numerusform>%1 набирает %n камней или больше.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No more than %n stone(s) are left in play.</source>
        <translation>
            <numerusform>В игре осталось не больше %n камня.</numerusform>
            <numerusform>В игре осталось не больше %n камней.</numerusform>
            <numerusform>В игре осталось не больше %n камней.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 takes the last stones.</source>
        <translation>%1 забирает последние камни.</translation>
    </message>
    <message>
        <source>Claimed</source>
        <extracomment>A pit has just been claimed</extracomment>
        <translation>Присвоена</translation>
    </message>
    <message>
        <source>No move: pass</source>
        <translation>Нет хода: пропуск</translation>
    </message>
    <message numerus="yes">
        <source>Takes %n stone(s) in a raid.</source>
        <translation>
            <numerusform>Забирает набегом %n камень.</numerusform>
            <numerusform>Забирает набегом %n камня.</numerusform>
            <numerusform>Забирает набегом %n камней.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has chosen a pit, in secret.</source>
        <translation>%1: лунка выбрана втайне.</translation>
    </message>
    <message>
        <source>%1 sowed %2 while %3 sowed %4.</source>
        <extracomment>Two players and their pits</extracomment>
        <translation>%1 сеет из лунки %2, а %3 в то же время — из лунки %4.</translation>
    </message>
    <message numerus="yes">
        <source>%1 captured %n stone(s).</source>
        <translation>
            <numerusform>%1 захватывает %n камень.</numerusform>
            <numerusform>%1 захватывает %n камня.</numerusform>
            <numerusform>%1 захватывает %n камней.</numerusform>
        </translation>
    </message>
    <message>
        <source>Now you take turns, and %1 begins.</source>
        <translation>Теперь ходите по очереди, начинает %1.</translation>
    </message>
    <message>
        <source>Both choose a pit in secret, and then sow at the same time.</source>
        <translation>Оба втайне выбирают лунку, а потом сеют одновременно.</translation>
    </message>
    <message>
        <source>%1 chooses first, while %2 looks away.</source>
        <translation>Сначала выбирает %1, а %2 не подглядывает.</translation>
    </message>
    <message>
        <source>To the store</source>
        <translation>В амбар</translation>
    </message>
    <message>
        <source>Together!</source>
        <extracomment>Both players sow at the same time</extracomment>
        <translation>Вместе!</translation>
    </message>
    <message>
        <source>Both choose again</source>
        <translation>Оба выбирают снова</translation>
    </message>
    <message>
        <source>%1 chooses first.</source>
        <translation>Сначала выбирает %1.</translation>
    </message>
    <message>
        <source>%1 has only empty pits, and seeds them from the store.</source>
        <translation>%1 засевает свои лунки из амбара: все они пусты.</translation>
    </message>
    <message>
        <source>%1 has no stones to seed the pits with.</source>
        <translation>%1 не может засеять лунки: нет камней.</translation>
    </message>
    <message>
        <source>Neither finished first, so both choose again.</source>
        <translation>Никто не закончил первым, поэтому оба выбирают снова.</translation>
    </message>
</context>
<context>
    <name>NameField</name>
    <message>
        <source>Known players</source>
        <translation>Знакомые игроки</translation>
    </message>
</context>
<context>
    <name>Navigator</name>
    <message>
        <source>Leave the game with the other machine first.</source>
        <translation>Сначала покиньте партию с другим компьютером.</translation>
    </message>
</context>
<context>
    <name>NetworkBar</name>
    <message>
        <source>It is your turn.</source>
        <translation>Ваш ход.</translation>
    </message>
    <message>
        <source>It is your opponent&apos;s turn.</source>
        <translation>Сейчас ход соперника.</translation>
    </message>
    <message>
        <source>%1 has %2 left.</source>
        <translation>%1: осталось %2.</translation>
    </message>
    <message>
        <source>Change the game</source>
        <translation>Сменить игру</translation>
    </message>
    <message>
        <source>Enter an invitation</source>
        <translation>Ввести приглашение</translation>
    </message>
    <message>
        <source>Invitation</source>
        <translation>Приглашение</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Принять</translation>
    </message>
    <message>
        <source>Decline</source>
        <translation>Отклонить</translation>
    </message>
    <message>
        <source>Claim the game</source>
        <extracomment>Takes the win from a player who stays away</extracomment>
        <translation>Потребовать победу</translation>
    </message>
    <message>
        <source>Back to the board</source>
        <translation>Назад к доске</translation>
    </message>
</context>
<context>
    <name>NetworkWords</name>
    <message>
        <source>The two machines have versions of Sowstone that cannot play each other. Update both.</source>
        <translation>Версии Sowstone на двух компьютерах не могут играть друг с другом. Обновите обе.</translation>
    </message>
    <message>
        <source>The code is wrong. Check the invitation.</source>
        <translation>Код неверен. Проверьте приглашение.</translation>
    </message>
    <message>
        <source>The machine at the host&apos;s address does not know this game. Ask the host for the invitation, and join with it.</source>
        <translation>Компьютер по адресу хозяина не знает этой партии. Попросите у хозяина приглашение и войдите с ним.</translation>
    </message>
    <message>
        <source>There were too many wrong tries. Wait a minute, and try again.</source>
        <translation>Слишком много неверных попыток. Подождите минуту и повторите.</translation>
    </message>
    <message>
        <source>Someone else has taken the seat in that game.</source>
        <translation>Место в этой партии уже занято.</translation>
    </message>
    <message>
        <source>The host is busy with someone else. Try again in a moment.</source>
        <translation>Хозяин занят кем-то другим. Повторите чуть позже.</translation>
    </message>
    <message>
        <source>The guest&apos;s Sowstone does not have this game. Update it, or choose another game.</source>
        <translation>В Sowstone гостя нет этой игры. Обновите его или выберите другую игру.</translation>
    </message>
    <message>
        <source>The connection was closed, because a message could not be accepted.</source>
        <translation>Соединение закрыто, потому что сообщение не удалось принять.</translation>
    </message>
    <message>
        <source>The connection was closed, because a move or a claim broke the rules.</source>
        <translation>Соединение закрыто, потому что ход или требование нарушили правила.</translation>
    </message>
    <message>
        <source>One machine has an older copy of this game. To go on, the guest joins with the invitation that the host now sees.</source>
        <translation>На одном компьютере более старая копия этой партии. Чтобы продолжить, гость входит с приглашением, которое сейчас видит хозяин.</translation>
    </message>
    <message>
        <source>Nobody is hosting a game at %1. Check the invitation, and that the host&apos;s firewall lets its port through.</source>
        <translation>По адресу %1 никто не ждёт гостя. Проверьте приглашение и пропускает ли брандмауэр хозяина этот порт.</translation>
    </message>
    <message>
        <source>%1 does not answer. Check the address, that both machines are on one network, and that no firewall blocks the port.</source>
        <translation>%1 не отвечает. Проверьте адрес, в одной ли сети оба компьютера и не закрыт ли порт брандмауэром.</translation>
    </message>
    <message>
        <source>Your router has no address of its own on the internet, so no guest can reach it.</source>
        <translation>У вашего роутера нет своего адреса в интернете, поэтому гость не сможет до него добраться.</translation>
    </message>
    <message>
        <source>Your router did not answer.</source>
        <translation>Ваш роутер не ответил.</translation>
    </message>
    <message>
        <source>Your router would not open a port.</source>
        <translation>Ваш роутер отказался открыть порт.</translation>
    </message>
    <message>
        <source>In its settings, switch on UPnP or forward TCP port %1 to this machine.</source>
        <translation>В его настройках включите UPnP или перенаправьте TCP-порт %1 на этот компьютер.</translation>
    </message>
    <message>
        <source>Your friend can host instead, or you can share a VPN.</source>
        <translation>Хозяином может стать ваш друг, или воспользуйтесь общей сетью VPN.</translation>
    </message>
</context>
<context>
    <name>NewGameView</name>
    <message>
        <source>Who starts</source>
        <translation>Кто начинает</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Играть</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>Часы</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Новая партия</translation>
    </message>
    <message>
        <source>Choose a game</source>
        <translation>Выбрать игру</translation>
    </message>
    <message>
        <source>Random start</source>
        <translation>Случайное начало</translation>
    </message>
    <message>
        <source>Arrange the stones</source>
        <translation>Расставить камни</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Игрок</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Соперник</translation>
    </message>
    <message>
        <source>Host this game</source>
        <extracomment>For a guest at another machine</extracomment>
        <translation>Пригласить по сети</translation>
    </message>
    <message>
        <source>Join a game</source>
        <translation>Присоединиться к партии</translation>
    </message>
    <message>
        <source>Tournaments</source>
        <translation>Турниры</translation>
    </message>
    <message>
        <source>Change the game</source>
        <translation>Сменить игру</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Вы</translation>
    </message>
    <message>
        <source>Offer this game</source>
        <extracomment>Proposes the game that has been set up to the player at the other machine</extracomment>
        <translation>Предложить эту игру</translation>
    </message>
    <message>
        <source>A new start each time, alike on both sides. Not rated.</source>
        <translation>Каждый раз новая расстановка, одинаковая с обеих сторон. Без рейтинга.</translation>
    </message>
</context>
<context>
    <name>NewTournamentView</name>
    <message>
        <source>New tournament</source>
        <translation>Новый турнир</translation>
    </message>
    <message>
        <source>Begin</source>
        <extracomment>Begins a tournament</extracomment>
        <translation>Начать</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Имя</translation>
    </message>
    <message>
        <source>Choose a game</source>
        <translation>Выбрать игру</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>Часы</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Tie-breaks</source>
        <translation>Доп. показатели</translation>
    </message>
</context>
<context>
    <name>Notation</name>
    <message>
        <source>Moves and comments</source>
        <translation>Ходы и комментарии</translation>
    </message>
    <message>
        <source>No moves yet.</source>
        <translation>Ходов пока нет.</translation>
    </message>
</context>
<context>
    <name>NotationWords</name>
    <message>
        <source>%1 (own row)</source>
        <extracomment>A pit&apos;s number and its row, as in &quot;the last lands in 6 (own row)&quot;</extracomment>
        <translation>%1 (свой ряд)</translation>
    </message>
    <message>
        <source>%1 (opponent&apos;s row)</source>
        <translation>%1 (ряд соперника)</translation>
    </message>
</context>
<context>
    <name>NoticeBar</name>
    <message>
        <source>Dismiss</source>
        <translation>Закрыть</translation>
    </message>
</context>
<context>
    <name>NumberButton</name>
    <message>
        <source>Done</source>
        <extracomment>A step or a puzzle has been completed</extracomment>
        <translation>Пройдено</translation>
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
        <translation>Тук, тук, тук! Обожаю сеять.</translation>
    </message>
    <message>
        <source>Kirpi</source>
        <extracomment>The name of a hedgehog</extracomment>
        <translation>Кирпи</translation>
    </message>
    <message>
        <source>I grab whatever is under my nose.</source>
        <translation>Хватаю всё, что под носом.</translation>
    </message>
    <message>
        <source>Kiko</source>
        <extracomment>The name of a monkey</extracomment>
        <translation>Кико</translation>
    </message>
    <message>
        <source>I see your tricks. Well, most of them.</source>
        <translation>Я вижу все ваши хитрости. Ну, почти все.</translation>
    </message>
    <message>
        <source>Twiga</source>
        <extracomment>The name of a giraffe</extracomment>
        <translation>Твига</translation>
    </message>
    <message>
        <source>From up here I can see a few moves ahead.</source>
        <translation>С моей высоты видно на несколько ходов вперёд.</translation>
    </message>
    <message>
        <source>Bota</source>
        <extracomment>The name of a camel</extracomment>
        <translation>Бота</translation>
    </message>
    <message>
        <source>I am patient, and I seldom slip.</source>
        <translation>Терпения мне хватает, и оступаюсь я редко.</translation>
    </message>
    <message>
        <source>Puli</source>
        <extracomment>The name of a tiger</extracomment>
        <translation>Пулли</translation>
    </message>
    <message>
        <source>One careless move, and I pounce.</source>
        <translation>Один неосторожный ход — и я прыгну.</translation>
    </message>
    <message>
        <source>Anansi</source>
        <extracomment>The name of a spider</extracomment>
        <translation>Ананси</translation>
    </message>
    <message>
        <source>Every move of mine is a thread in my web.</source>
        <translation>Каждый мой ход — ниточка в моей паутине.</translation>
    </message>
    <message>
        <source>Mzee</source>
        <extracomment>The name of an old tortoise</extracomment>
        <translation>Мзее</translation>
    </message>
    <message>
        <source>Take your time. I have seen how this ends.</source>
        <translation>Не спешите. Я уже знаю, чем всё кончится.</translation>
    </message>
    <message>
        <source>Echo</source>
        <extracomment>The name of a parrot</extracomment>
        <translation>Эхо</translation>
    </message>
    <message>
        <source>I play as well as you do, and I grow with you.</source>
        <translation>Я играю не хуже и не лучше вас и расту вместе с вами.</translation>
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
        <translation>Без рейтинга</translation>
    </message>
</context>
<context>
    <name>OptionWords</name>
    <message>
        <source>Pits</source>
        <translation>Лунки</translation>
    </message>
    <message>
        <source>How many pits each player has.</source>
        <translation>Сколько лунок у каждого игрока.</translation>
    </message>
    <message>
        <source>Stones</source>
        <translation>Камни</translation>
    </message>
    <message>
        <source>How many stones each pit starts with.</source>
        <translation>Сколько камней в каждой лунке в начале.</translation>
    </message>
    <message>
        <source>Capture</source>
        <translation>Захват</translation>
    </message>
    <message>
        <source>What happens when your last stone lands in an empty pit of yours. Usually it captures only if there are stones opposite.</source>
        <translation>Что будет, если последний камень попал в вашу пустую лунку. Обычно захват бывает, только если напротив есть камни.</translation>
    </message>
    <message>
        <source>Leftovers</source>
        <translation>Остаток</translation>
    </message>
    <message>
        <source>Who gets the stones that are still on the board at the end.</source>
        <translation>Кому достаются камни, оставшиеся на доске в конце.</translation>
    </message>
    <message>
        <source>Grand slam</source>
        <translation>Большой шлем</translation>
    </message>
    <message>
        <source>A grand slam is a move that would capture all your opponent&apos;s stones.</source>
        <translation>Большой шлем — это ход, который захватил бы все камни соперника.</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Раунды</translation>
    </message>
    <message>
        <source>What you win in one round, you play the next with.</source>
        <translation>Что выиграете в одном раунде, тем играете в следующем.</translation>
    </message>
    <message>
        <source>Sets</source>
        <translation>Сеты</translation>
    </message>
    <message>
        <source>Each set is a whole game, and whoever wins more of them wins the match.</source>
        <translation>Каждый сет — целая партия. Кто выиграет больше сетов, тот побеждает в матче.</translation>
    </message>
    <message>
        <source>Pie rule</source>
        <translation>Право обмена</translation>
    </message>
    <message>
        <source>The second player may take over the first one&apos;s opening.</source>
        <translation>Второй игрок может забрать себе дебют первого.</translation>
    </message>
    <message>
        <source>A mandarin is worth</source>
        <translation>Цена мандарина</translation>
    </message>
    <message>
        <source>How many stones a captured mandarin counts as.</source>
        <translation>За сколько камней считается захваченный мандарин.</translation>
    </message>
    <message>
        <source>Young mandarin</source>
        <translation>Юный мандарин</translation>
    </message>
    <message>
        <source>A mandarin is young while its square holds fewer than five stones.</source>
        <translation>Мандарин считается юным, пока в его лунке меньше пяти камней.</translation>
    </message>
    <message>
        <source>An empty square</source>
        <translation>Пустая лунка мандарина</translation>
    </message>
    <message>
        <source>Whether you can capture across a mandarin square that has been emptied.</source>
        <translation>Можно ли захватывать через опустевшую лунку мандарина.</translation>
    </message>
    <message>
        <source>Fours go to</source>
        <translation>Четвёрки берёт</translation>
    </message>
    <message>
        <source>A pit that reaches four stones is taken at once.</source>
        <translation>Как только в лунке становится четыре камня, их забирают.</translation>
    </message>
    <message>
        <source>After a capture</source>
        <translation>После захвата</translation>
    </message>
    <message>
        <source>Whether a capture ends your move.</source>
        <translation>Заканчивается ли ход после захвата.</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>Начало</translation>
    </message>
    <message>
        <source>Together, both choose in secret and sow at the same time, so that nobody is first.</source>
        <translation>«Вместе» — оба выбирают втайне и сеют одновременно, так что первого нет.</translation>
    </message>
    <message>
        <source>A lap first</source>
        <translation>Сначала круг</translation>
    </message>
    <message>
        <source>A move captures only once it has passed your store.</source>
        <translation>Захват возможен, только если ход прошёл через ваш амбар.</translation>
    </message>
    <message>
        <source>Next round opened by</source>
        <translation>Новый раунд начинает</translation>
    </message>
    <message>
        <source>Who begins each round after the first.</source>
        <translation>Кто начинает каждый раунд после первого.</translation>
    </message>
    <message>
        <source>Stones to win</source>
        <translation>Камней для победы</translation>
    </message>
    <message>
        <source>With 40, a close game is a draw. With 36, more than half is enough.</source>
        <translation>Если нужно 40, при близком счёте будет ничья. Если 36, хватит больше половины.</translation>
    </message>
    <message>
        <source>Feeding</source>
        <translation>Кормление</translation>
    </message>
    <message>
        <source>Which move you must play while your opponent&apos;s row is empty.</source>
        <translation>Какой ход вы обязаны сделать, пока ряд соперника пуст.</translation>
    </message>
    <message>
        <source>Opponent&apos;s first pit</source>
        <translation>Первая лунка соперника</translation>
    </message>
    <message>
        <source>Whether a move that ends there can capture it.</source>
        <translation>Может ли её захватить ход, который в ней закончился.</translation>
    </message>
    <message>
        <source>Your last pit</source>
        <translation>Ваша последняя лунка</translation>
    </message>
    <message>
        <source>With very few stones it cannot be sown. If you have no other move, they go to a store.</source>
        <translation>Если камней совсем мало, сеять из неё нельзя. Когда другого хода нет, они уходят в амбар.</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>Обычный</translation>
    </message>
    <message>
        <source>Empty too</source>
        <translation>И пустой</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Нет</translation>
    </message>
    <message>
        <source>To their owner</source>
        <translation>Владельцу</translation>
    </message>
    <message>
        <source>To the empty row</source>
        <translation>Пустому ряду</translation>
    </message>
    <message>
        <source>Captures nothing</source>
        <translation>Без захвата</translation>
    </message>
    <message>
        <source>Forbidden</source>
        <translation>Запрещён</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Выкл.</translation>
    </message>
    <message>
        <source>On</source>
        <translation>Вкл.</translation>
    </message>
    <message>
        <source>Can be captured</source>
        <translation>Можно брать</translation>
    </message>
    <message>
        <source>Protected</source>
        <translation>Под защитой</translation>
    </message>
    <message>
        <source>Is a gap</source>
        <translation>Как пустое поле</translation>
    </message>
    <message>
        <source>Stops the move</source>
        <translation>Завершает ход</translation>
    </message>
    <message>
        <source>The pit&apos;s owner</source>
        <translation>Владелец лунки</translation>
    </message>
    <message>
        <source>The sower</source>
        <translation>Тот, кто сеет</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Стоп</translation>
    </message>
    <message>
        <source>Sow on</source>
        <translation>Дальше</translation>
    </message>
    <message>
        <source>In turns</source>
        <translation>По очереди</translation>
    </message>
    <message>
        <source>Together</source>
        <translation>Вместе</translation>
    </message>
    <message>
        <source>The loser</source>
        <translation>Проигравший</translation>
    </message>
    <message>
        <source>The winner</source>
        <translation>Победитель</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>Оба</translation>
    </message>
    <message>
        <source>As much as you can</source>
        <translation>Как можно больше</translation>
    </message>
    <message>
        <source>From the fullest pit</source>
        <translation>Из самой полной лунки</translation>
    </message>
    <message>
        <source>Any that reaches</source>
        <translation>Любой, что дойдёт</translation>
    </message>
    <message>
        <source>Given up</source>
        <translation>Отдаются</translation>
    </message>
    <message>
        <source>May capture</source>
        <translation>Могут захватить</translation>
    </message>
    <message>
        <source>Kept</source>
        <translation>Остаются вам</translation>
    </message>
</context>
<context>
    <name>PairingList</name>
    <message>
        <source>Board</source>
        <extracomment>One of the numbered places at which a round&apos;s games are played</extracomment>
        <translation>Доска</translation>
    </message>
    <message>
        <source>South starts</source>
        <translation>Юг начинает</translation>
    </message>
    <message>
        <source>North</source>
        <translation>Север</translation>
    </message>
    <message>
        <source>Pairings</source>
        <translation>Пары</translation>
    </message>
</context>
<context>
    <name>PairingMenu</name>
    <message>
        <source>Look at the game</source>
        <translation>Посмотреть партию</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Продолжить</translation>
    </message>
    <message>
        <source>Play it here</source>
        <translation>Сыграть здесь</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>Побеждает %1</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Ничья</translation>
    </message>
    <message>
        <source>%1 did not come</source>
        <extracomment>A game of a tournament is lost by forfeit</extracomment>
        <translation>Неявка: %1</translation>
    </message>
    <message>
        <source>Neither came</source>
        <translation>Неявка обоих</translation>
    </message>
    <message>
        <source>Swap sides</source>
        <translation>Поменяться</translation>
    </message>
    <message>
        <source>Change the pairing…</source>
        <translation>Изменить пару…</translation>
    </message>
    <message>
        <source>Mark an absence…</source>
        <translation>Отметить пропуск…</translation>
    </message>
</context>
<context>
    <name>PairingRow</name>
    <message>
        <source>%1 against %2</source>
        <translation>Играют %1 и %2</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Продолжить</translation>
    </message>
    <message>
        <source>Board %1</source>
        <translation>Доска %1</translation>
    </message>
</context>
<context>
    <name>Passage</name>
    <message>
        <source>Not legal: %1</source>
        <translation>Не по правилам: %1</translation>
    </message>
</context>
<context>
    <name>People</name>
    <message>
        <source>A name cannot be empty.</source>
        <translation>Имя не может быть пустым.</translation>
    </message>
    <message>
        <source>There is already a player called &quot;%1&quot;. Merge the two if they are one person.</source>
        <translation>Игрок с именем «%1» уже есть. Если это один человек, объедините их.</translation>
    </message>
    <message>
        <source>Another player in the same tournament is called &quot;%1&quot;.</source>
        <translation>В том же турнире есть другой игрок с именем «%1».</translation>
    </message>
    <message>
        <source>Choose two different players to merge.</source>
        <translation>Для объединения выберите двух разных игроков.</translation>
    </message>
    <message>
        <source>There is no player called &quot;%1&quot;.</source>
        <translation>Игрока с именем «%1» нет.</translation>
    </message>
    <message>
        <source>These two are in the same tournament, so they cannot be one person.</source>
        <translation>Эти двое участвуют в одном турнире, поэтому не могут быть одним человеком.</translation>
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
        <translation>Добавить человека…</translation>
    </message>
</context>
<context>
    <name>PersonDialog</name>
    <message>
        <source>What is your name?</source>
        <translation>Как вас зовут?</translation>
    </message>
    <message>
        <source>Add a person</source>
        <translation>Добавить человека</translation>
    </message>
    <message>
        <source>Name and picture</source>
        <translation>Имя и картинка</translation>
    </message>
    <message>
        <source>Your games and progress are kept under it, on this computer only.</source>
        <translation>Под этим именем хранятся ваши партии и успехи, только на этом компьютере.</translation>
    </message>
    <message>
        <source>Not now</source>
        <extracomment>Leaves a question unanswered</extracomment>
        <translation>Не сейчас</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Добавить</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Сохранить</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Имя</translation>
    </message>
    <message>
        <source>Fox</source>
        <translation>Лиса</translation>
    </message>
    <message>
        <source>Frog</source>
        <translation>Лягушка</translation>
    </message>
    <message>
        <source>Panda</source>
        <translation>Панда</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>Сова</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>Кошка</translation>
    </message>
    <message>
        <source>Elephant</source>
        <translation>Слон</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation>Кролик</translation>
    </message>
    <message>
        <source>Penguin</source>
        <translation>Пингвин</translation>
    </message>
    <message>
        <source>Lion</source>
        <translation>Лев</translation>
    </message>
    <message>
        <source>Koala</source>
        <translation>Коала</translation>
    </message>
    <message>
        <source>Bear</source>
        <translation>Медведь</translation>
    </message>
    <message>
        <source>Chick</source>
        <translation>Цыплёнок</translation>
    </message>
</context>
<context>
    <name>PieceWords</name>
    <message>
        <source>seed seeds</source>
        <translation>боб боба бобу бобом бобы бобов бобами</translation>
    </message>
    <message>
        <source>shell shells</source>
        <translation>камень камня камню камнем камни камней камнями</translation>
    </message>
    <message>
        <source>ball balls</source>
        <translation>шарик шарика шарику шариком шарики шариков шариками</translation>
    </message>
    <message>
        <source>marble marbles</source>
        <translation>шарик шарика шарику шариком шарики шариков шариками</translation>
    </message>
    <message>
        <source>stone stones</source>
        <extracomment>Every form that your other messages have of their word for a playing piece, with spaces between. The four other lists give the same forms in the same order, and replace these word for word. Repeat this list there if your word suits any piece, or if no word of the same gender does.</extracomment>
        <translation>камень камня камню камнем камни камней камнями</translation>
    </message>
</context>
<context>
    <name>PitButton</name>
    <message numerus="yes">
        <source>%1, store: %n stone(s)</source>
        <extracomment>For a screen reader. %1 is a player</extracomment>
        <translation>
            <numerusform>%1, амбар: %n камень</numerusform>
            <numerusform>%1, амбар: %n камня</numerusform>
            <numerusform>%1, амбар: %n камней</numerusform>
        </translation>
    </message>
    <message>
        <source>%2, pit %1: tuzdyk of %3</source>
        <extracomment>For a screen reader: a pit&apos;s name, its row&apos;s owner, and the player who claimed it</extracomment>
        <translation>%2, лунка %1: туздык, владелец — %3</translation>
    </message>
    <message numerus="yes">
        <source>%2, pit %1: %n stone(s)</source>
        <extracomment>A pit, for a screen reader: its owner, its name and its stones</extracomment>
        <translation>
            <numerusform>%2, лунка %1: %n камень</numerusform>
            <numerusform>%2, лунка %1: %n камня</numerusform>
            <numerusform>%2, лунка %1: %n камней</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, in hand: %n stone(s)</source>
        <extracomment>For a screen reader. %1 is a player</extracomment>
        <translation>
            <numerusform>%1, в запасе: %n камень</numerusform>
            <numerusform>%1, в запасе: %n камня</numerusform>
            <numerusform>%1, в запасе: %n камней</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Mandarin square: the mandarin and %n stone(s)</source>
        <extracomment>For a screen reader</extracomment>
        <translation>
            <numerusform>Лунка мандарина: мандарин и %n камень</numerusform>
            <numerusform>Лунка мандарина: мандарин и %n камня</numerusform>
            <numerusform>Лунка мандарина: мандарин и %n камней</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Mandarin square: %n stone(s)</source>
        <translation>
            <numerusform>Лунка мандарина: %n камень</numerusform>
            <numerusform>Лунка мандарина: %n камня</numerusform>
            <numerusform>Лунка мандарина: %n камней</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, store: a debt of %n</source>
        <extracomment>For a screen reader. %1 is a player</extracomment>
        <translation>
            <numerusform>%1, амбар: долг %n</numerusform>
            <numerusform>%1, амбар: долг %n</numerusform>
            <numerusform>%1, амбар: долг %n</numerusform>
        </translation>
    </message>
    <message>
        <source>%2, pit %1: closed</source>
        <extracomment>For a screen reader: a pit&apos;s name and its owner</extracomment>
        <translation>%2, лунка %1: закрыта</translation>
    </message>
    <message>
        <source>%1, the house</source>
        <extracomment>For a screen reader. %1 is a pit with its stones</extracomment>
        <translation>%1, дом</translation>
    </message>
    <message>
        <source>%1, under takasia</source>
        <translation>%1, под такасией</translation>
    </message>
    <message>
        <source>%1, claimed by %2</source>
        <extracomment>For a screen reader. %1 is a pit with its stones, and %2 a player</extracomment>
        <translation>%1, присвоена, владелец — %2</translation>
    </message>
    <message>
        <source>%1, barred for this move</source>
        <extracomment>For a screen reader. %1 is a pit with its stones</extracomment>
        <translation>%1, под запретом на этот ход</translation>
    </message>
    <message>
        <source>%1, not yet played</source>
        <translation>%1, ещё не сыграна</translation>
    </message>
</context>
<context>
    <name>PitValue</name>
    <message>
        <source>Best move</source>
        <translation>Лучший ход</translation>
    </message>
</context>
<context>
    <name>PlayWords</name>
    <message>
        <source>This pit is not sown.</source>
        <translation>Из этой лунки не сеют.</translation>
    </message>
    <message numerus="yes">
        <source>You pick up and sow again %n time(s).</source>
        <extracomment>The sowing goes on from other pits</extracomment>
        <translation>
            <numerusform>Вы берёте камни и сеете дальше ещё %n раз.</numerusform>
            <numerusform>Вы берёте камни и сеете дальше ещё %n раза.</numerusform>
            <numerusform>Вы берёте камни и сеете дальше ещё %n раз.</numerusform>
        </translation>
    </message>
    <message>
        <source>You end in your store.</source>
        <translation>Вы заканчиваете в своём амбаре.</translation>
    </message>
    <message numerus="yes">
        <source>You capture %n stone(s).</source>
        <translation>
            <numerusform>Вы захватываете %n камень.</numerusform>
            <numerusform>Вы захватываете %n камня.</numerusform>
            <numerusform>Вы захватываете %n камней.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You capture %n mandarin(s).</source>
        <translation>
            <numerusform>Вы захватываете %n мандарина.</numerusform>
            <numerusform>Вы захватываете %n мандарина.</numerusform>
            <numerusform>Вы захватываете %n мандаринов.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your opponent gets %n stone(s).</source>
        <translation>
            <numerusform>Соперник получает %n камень.</numerusform>
            <numerusform>Соперник получает %n камня.</numerusform>
            <numerusform>Соперник получает %n камней.</numerusform>
        </translation>
    </message>
    <message>
        <source>You claim a pit.</source>
        <translation>Вы присваиваете лунку.</translation>
    </message>
    <message>
        <source>A pit of your opponent&apos;s comes under takasia.</source>
        <translation>Лунка соперника попадает под такасию.</translation>
    </message>
    <message>
        <source>You go again.</source>
        <translation>Вы ходите ещё раз.</translation>
    </message>
    <message numerus="yes">
        <source>You got %n stone(s).</source>
        <translation>
            <numerusform>Вы получили %n камень.</numerusform>
            <numerusform>Вы получили %n камня.</numerusform>
            <numerusform>Вы получили %n камней.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 got %n stone(s).</source>
        <translation>
            <numerusform>%1 получает %n камень.</numerusform>
            <numerusform>%1 получает %n камня.</numerusform>
            <numerusform>%1 получает %n камней.</numerusform>
        </translation>
    </message>
    <message>
        <source>The pit with the lock is under takasia.</source>
        <translation>Лунка с замком — под такасией.</translation>
    </message>
    <message numerus="yes">
        <source>You captured %n stone(s)!</source>
        <translation>
            <numerusform>Вы захватили %n камень!</numerusform>
            <numerusform>Вы захватили %n камня!</numerusform>
            <numerusform>Вы захватили %n камней!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You captured %n mandarin(s)!</source>
        <translation>
            <numerusform>Вы захватили %n мандарина!</numerusform>
            <numerusform>Вы захватили %n мандарина!</numerusform>
            <numerusform>Вы захватили %n мандаринов!</numerusform>
        </translation>
    </message>
    <message>
        <source>You claimed a pit!</source>
        <translation>Вы присвоили лунку!</translation>
    </message>
    <message>
        <source>Extra turn!</source>
        <translation>Ещё один ход!</translation>
    </message>
    <message numerus="yes">
        <source>%1 captured %n mandarin(s).</source>
        <translation>
            <numerusform>%1 захватывает %n мандарина.</numerusform>
            <numerusform>%1 захватывает %n мандарина.</numerusform>
            <numerusform>%1 захватывает %n мандаринов.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 claimed a pit.</source>
        <translation>%1 присваивает лунку.</translation>
    </message>
    <message>
        <source>%1 goes again.</source>
        <translation>%1 ходит ещё раз.</translation>
    </message>
    <message>
        <source>You may not take them all, so you capture nothing.</source>
        <translation>Забрать всё нельзя, поэтому вы ничего не захватываете.</translation>
    </message>
    <message>
        <source>That ends the game.</source>
        <translation>На этом партия заканчивается.</translation>
    </message>
    <message>
        <source>That ends the round.</source>
        <translation>На этом раунд заканчивается.</translation>
    </message>
    <message>
        <source>A new set begins.</source>
        <translation>Начинается новый сет.</translation>
    </message>
    <message>
        <source>A new round begins.</source>
        <translation>Начинается новый раунд.</translation>
    </message>
    <message>
        <source>You bring in a stone.</source>
        <translation>Вы вводите камень в игру.</translation>
    </message>
    <message numerus="yes">
        <source>From this pit you sow %n stone(s).</source>
        <translation>
            <numerusform>Из этой лунки вы посеете %n камень.</numerusform>
            <numerusform>Из этой лунки вы посеете %n камня.</numerusform>
            <numerusform>Из этой лунки вы посеете %n камней.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>And %n mandarin(s)!</source>
        <translation>
            <numerusform>И ещё %n мандарина!</numerusform>
            <numerusform>И ещё %n мандаринов!</numerusform>
            <numerusform>И ещё %n мандаринов!</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 had an extra turn.</source>
        <translation>%1 делает дополнительный ход.</translation>
    </message>
    <message numerus="yes">
        <source>%1 had %n turn(s) in a row.</source>
        <translation>
            <numerusform>%1 ходит %n раз подряд.</numerusform>
            <numerusform>%1 ходит %n раза подряд.</numerusform>
            <numerusform>%1 ходит %n раз подряд.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PlayableBoard</name>
    <message>
        <source>Board</source>
        <translation>Доска</translation>
    </message>
    <message>
        <source>Swap sides</source>
        <translation>Поменяться</translation>
    </message>
</context>
<context>
    <name>Player</name>
    <message>
        <source>&quot;%2&quot;: the level must be from 1 to %1.</source>
        <translation>«%2»: уровень должен быть от 1 до %1.</translation>
    </message>
    <message>
        <source>&quot;%2&quot;: the depth must be from 1 to %1.</source>
        <translation>«%2»: глубина должна быть от 1 до %1.</translation>
    </message>
    <message>
        <source>A name can have at most %1 characters.</source>
        <translation>Символов в имени может быть не больше %1.</translation>
    </message>
    <message>
        <source>A name cannot begin with &quot;cpu:&quot;, which marks the computer.</source>
        <translation>Имя не может начинаться с «cpu:» — так обозначается компьютер.</translation>
    </message>
    <message>
        <source>Give the command that starts the engine.</source>
        <translation>Укажите команду запуска движка.</translation>
    </message>
    <message>
        <source>&quot;%3&quot;: the rating must be from %1 to %2.</source>
        <translation>«%3»: рейтинг должен быть от %1 до %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a computer player. Use cpu:1 to cpu:8, cpu:rating=N, cpu:depth=N or cpu:random.</source>
        <translation>«%1» — не компьютерный игрок. Укажите от cpu:1 до cpu:8, cpu:rating=N, cpu:depth=N или cpu:random.</translation>
    </message>
</context>
<context>
    <name>PlayerEditor</name>
    <message>
        <source>Edit player</source>
        <translation>Изменить игрока</translation>
    </message>
    <message>
        <source>Merge into another player…</source>
        <translation>Объединить с другим…</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Удалить…</translation>
    </message>
    <message>
        <source>Merge %1 into another player</source>
        <translation>Объединить игрока «%1» с другим</translation>
    </message>
    <message>
        <source>All the games go to the player you choose, and ratings are worked out again. This cannot be undone.</source>
        <translation>Все партии перейдут к выбранному игроку, а рейтинги будут пересчитаны. Отменить это нельзя.</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Объединить</translation>
    </message>
    <message>
        <source>Choose a player</source>
        <translation>Выберите игрока</translation>
    </message>
    <message>
        <source>Delete %1?</source>
        <translation>Удалить игрока «%1»?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Удалить</translation>
    </message>
    <message>
        <source>%1 leaves the leaderboard and any running tournament, and loses all progress in lessons and puzzles. Other players keep their games, without this name. This cannot be undone.</source>
        <translation>%1 выбывает из таблицы лидеров и всех текущих турниров и теряет весь прогресс в уроках и задачах. У других игроков партии сохранятся, но без этого имени. Отменить это нельзя.</translation>
    </message>
</context>
<context>
    <name>PlayerPicker</name>
    <message>
        <source>Person</source>
        <translation>Человек</translation>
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
        <translation>Правила: %1</translation>
    </message>
    <message>
        <source>Rating over time</source>
        <translation>История рейтинга</translation>
    </message>
    <message>
        <source>Head to head</source>
        <translation>Личные встречи</translation>
    </message>
    <message>
        <source>The line is drawn once the rating has settled, after some games against the computer or another named player.</source>
        <translation>График появится, когда рейтинг устоится: после нескольких партий с компьютером или другим игроком с именем.</translation>
    </message>
    <message>
        <source>On the leaderboard</source>
        <translation>В таблице лидеров</translation>
    </message>
    <message>
        <source>Results, with or without help</source>
        <translation>Результаты, с помощью и без</translation>
    </message>
    <message>
        <source>Past games, under any rules</source>
        <translation>Прошлые партии по любым правилам</translation>
    </message>
</context>
<context>
    <name>PlayerWords</name>
    <message>
        <source>First steps</source>
        <translation>Первые шаги</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>Новичок</translation>
    </message>
    <message>
        <source>Casual</source>
        <translation>Любитель</translation>
    </message>
    <message>
        <source>Keen</source>
        <translation>Знаток</translation>
    </message>
    <message>
        <source>Club player</source>
        <translation>Разрядник</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Эксперт</translation>
    </message>
    <message>
        <source>Master</source>
        <translation>Мастер</translation>
    </message>
    <message>
        <source>Champion</source>
        <translation>Чемпион</translation>
    </message>
    <message>
        <source>Level %1 · %2</source>
        <extracomment>A level&apos;s number and name</extracomment>
        <translation>Уровень %1 · %2</translation>
    </message>
    <message numerus="yes">
        <source>Looks %n move(s) ahead</source>
        <translation>
            <numerusform>Считает на %n ход вперёд</numerusform>
            <numerusform>Считает на %n хода вперёд</numerusform>
            <numerusform>Считает на %n ходов вперёд</numerusform>
        </translation>
    </message>
    <message>
        <source>Random moves</source>
        <translation>Случайные ходы</translation>
    </message>
    <message>
        <source>South</source>
        <translation>Юг</translation>
    </message>
    <message>
        <source>North</source>
        <translation>Север</translation>
    </message>
    <message>
        <source>Player 1</source>
        <translation>Игрок 1</translation>
    </message>
    <message>
        <source>Player 2</source>
        <translation>Игрок 2</translation>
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
        <translation>%1 : %2</translation>
    </message>
    <message>
        <source>The two players need different names.</source>
        <translation>У игроков должны быть разные имена.</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>Побеждает %1</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Ничья</translation>
    </message>
    <message>
        <source>Game over: %3, %1-%2.</source>
        <extracomment>The result, such as &quot;Ada wins&quot;, and the two stores</extracomment>
        <translation>Партия окончена. %3, %1:%2.</translation>
    </message>
    <message>
        <source>%1 resigned.</source>
        <translation>%1 сдаётся.</translation>
    </message>
    <message>
        <source>%1 ran out of time.</source>
        <translation>%1 проигрывает по времени.</translation>
    </message>
    <message>
        <source>The players agreed to a draw.</source>
        <translation>Игроки согласились на ничью.</translation>
    </message>
    <message>
        <source>This is the result in the record.</source>
        <translation>Такой результат указан в записи.</translation>
    </message>
    <message>
        <source>Game over: %1.</source>
        <extracomment>The result, such as &quot;Ada wins&quot;</extracomment>
        <translation>Партия окончена. %1.</translation>
    </message>
    <message>
        <source>Rating %1</source>
        <translation>Рейтинг %1</translation>
    </message>
    <message>
        <source>%1 was away for too long.</source>
        <translation>%1: слишком долгое отсутствие.</translation>
    </message>
    <message>
        <source>The connection was lost, and both players claimed the game.</source>
        <translation>Связь оборвалась, и оба игрока потребовали победу.</translation>
    </message>
    <message>
        <source>%1 (level %2)</source>
        <extracomment>One of the computer&apos;s characters</extracomment>
        <translation>%1 (уровень %2)</translation>
    </message>
</context>
<context>
    <name>PrintedTournament</name>
    <message>
        <source>Board %1</source>
        <translation>Доска %1</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Очки</translation>
    </message>
    <message>
        <source>Stones</source>
        <translation>Камни</translation>
    </message>
    <message>
        <source>Signature</source>
        <translation>Подпись</translation>
    </message>
    <message>
        <source>Certificate</source>
        <translation>Диплом</translation>
    </message>
    <message>
        <source>Place %1 of %2</source>
        <translation>%1-е место из %2</translation>
    </message>
    <message>
        <source>Points: %1</source>
        <translation>Очки: %1</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Дата</translation>
    </message>
    <message>
        <source>For taking part</source>
        <translation>За участие</translation>
    </message>
</context>
<context>
    <name>ProgressFile</name>
    <message>
        <source>The file of your progress in lessons and puzzles was damaged. It is kept as %1.</source>
        <translation>Файл с вашим прогрессом в уроках и задачах был повреждён. Он сохранён как %1.</translation>
    </message>
    <message>
        <source>%1 is from a newer Sowstone and is left as it is, so new progress is not saved.</source>
        <translation>Файл %1 создан более новой версией Sowstone и оставлен как есть, поэтому новый прогресс не сохраняется.</translation>
    </message>
    <message>
        <source>%1 cannot be opened for writing, so new progress is not saved.</source>
        <translation>Файл %1 не открывается для записи, поэтому новый прогресс не сохраняется.</translation>
    </message>
</context>
<context>
    <name>ProgressView</name>
    <message>
        <source>Progress</source>
        <translation>Успехи</translation>
    </message>
    <message>
        <source>Who is playing</source>
        <translation>Кто играет</translation>
    </message>
    <message>
        <source>Everything grows from one seed</source>
        <translation>Всё растёт из одного зёрнышка</translation>
    </message>
    <message>
        <source>Try another game</source>
        <translation>Попробовать другую игру</translation>
    </message>
    <message>
        <source>You have beaten the best in %1.</source>
        <translation>В игре «%1» вы победили сильнейших.</translation>
    </message>
    <message>
        <source>Your stars in %1</source>
        <extracomment>%1 is a game</extracomment>
        <translation>Ваши звёзды в игре «%1»</translation>
    </message>
    <message>
        <source>Badges</source>
        <translation>Значки</translation>
    </message>
    <message>
        <source>Games that you have visited</source>
        <translation>Игры, в которые вы играли</translation>
    </message>
    <message>
        <source>Your stars and badges will gather here, from your first game on.</source>
        <translation>Здесь с первой же партии будут собираться ваши звёзды и значки.</translation>
    </message>
    <message>
        <source>Go on with %1</source>
        <translation>Продолжить: %1</translation>
    </message>
    <message>
        <source>A win earns one star. A win without help earns two. Three wins without help earn all three.</source>
        <translation>За победу — одна звезда. За победу без помощи — две. За три победы без помощи — все три.</translation>
    </message>
    <message>
        <source>Finish a game to add it here.</source>
        <translation>Доиграйте партию, и она появится здесь.</translation>
    </message>
</context>
<context>
    <name>ProjectorBracket</name>
    <message>
        <source>Board %1</source>
        <translation>Доска %1</translation>
    </message>
</context>
<context>
    <name>ProjectorPodium</name>
    <message>
        <source>Points: %1</source>
        <translation>Очки: %1</translation>
    </message>
</context>
<context>
    <name>ProjectorRows</name>
    <message>
        <source>Board</source>
        <extracomment>One of the numbered places at which a round&apos;s games are played</extracomment>
        <translation>Доска</translation>
    </message>
    <message>
        <source>South starts</source>
        <translation>Юг начинает</translation>
    </message>
    <message>
        <source>North</source>
        <translation>Север</translation>
    </message>
</context>
<context>
    <name>ProjectorScreen</name>
    <message>
        <source>Time is up</source>
        <translation>Время вышло</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Назад</translation>
    </message>
    <message>
        <source>Projector</source>
        <translation>Проектор</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Далее</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Пауза</translation>
    </message>
    <message>
        <source>Start the timer</source>
        <translation>Запустить таймер</translation>
    </message>
    <message>
        <source>Minutes</source>
        <translation>Минуты</translation>
    </message>
    <message>
        <source>Reset the timer</source>
        <translation>Сбросить таймер</translation>
    </message>
</context>
<context>
    <name>PuzzleListView</name>
    <message>
        <source>Puzzles: %1</source>
        <translation>Задачи: %1</translation>
    </message>
    <message>
        <source>Next unsolved</source>
        <translation>К нерешённой</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 из %2</translation>
    </message>
    <message>
        <source>Puzzle %1</source>
        <translation>Задача %1</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>Сохранить в PDF…</translation>
    </message>
</context>
<context>
    <name>PuzzleSheet</name>
    <message>
        <source>Answers</source>
        <translation>Ответы</translation>
    </message>
</context>
<context>
    <name>PuzzleView</name>
    <message>
        <source>Show solution</source>
        <translation>Показать решение</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Ещё раз</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Далее</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Подсказка</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Готово</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>Решено!</translation>
    </message>
</context>
<context>
    <name>PuzzleWords</name>
    <message numerus="yes">
        <source>Capture %n stone(s) this turn.</source>
        <translation>
            <numerusform>Захватите %n камень за этот ход.</numerusform>
            <numerusform>Захватите %n камня за этот ход.</numerusform>
            <numerusform>Захватите %n камней за этот ход.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Set a trap and capture %n stone(s).</source>
        <translation>
            <numerusform>Поставьте ловушку и захватите %n камень.</numerusform>
            <numerusform>Поставьте ловушку и захватите %n камня.</numerusform>
            <numerusform>Поставьте ловушку и захватите %n камней.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Add %n stone(s) to your store this turn.</source>
        <translation>
            <numerusform>Добавьте в свой амбар %n камень за этот ход.</numerusform>
            <numerusform>Добавьте в свой амбар %n камня за этот ход.</numerusform>
            <numerusform>Добавьте в свой амбар %n камней за этот ход.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Earn %n extra turn(s) in a row.</source>
        <translation>
            <numerusform>Получите %n дополнительный ход подряд.</numerusform>
            <numerusform>Получите %n дополнительных хода подряд.</numerusform>
            <numerusform>Получите %n дополнительных ходов подряд.</numerusform>
        </translation>
    </message>
    <message>
        <source>Set a trap and claim a tuzdyk.</source>
        <translation>Поставьте ловушку и возьмите туздык.</translation>
    </message>
    <message numerus="yes">
        <source>Claim %n pit(s) this turn.</source>
        <translation>
            <numerusform>Присвойте %n лунку за этот ход.</numerusform>
            <numerusform>Присвойте %n лунки за этот ход.</numerusform>
            <numerusform>Присвойте %n лунок за этот ход.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Set a trap and claim %n pit(s).</source>
        <translation>
            <numerusform>Поставьте ловушку и присвойте %n лунку.</numerusform>
            <numerusform>Поставьте ловушку и присвойте %n лунки.</numerusform>
            <numerusform>Поставьте ловушку и присвойте %n лунок.</numerusform>
        </translation>
    </message>
    <message>
        <source>Find the only winning move.</source>
        <translation>Найдите единственный выигрывающий ход.</translation>
    </message>
    <message>
        <source>Find the best move.</source>
        <translation>Найдите лучший ход.</translation>
    </message>
    <message>
        <source>You play the pits that glow.</source>
        <translation>Ваши лунки — те, что светятся.</translation>
    </message>
    <message numerus="yes">
        <source>In your game you played %1, which cost %n stone(s).</source>
        <translation>
            <numerusform>В партии вы сыграли %1 и потеряли на этом %n камень.</numerusform>
            <numerusform>В партии вы сыграли %1 и потеряли на этом %n камня.</numerusform>
            <numerusform>В партии вы сыграли %1 и потеряли на этом %n камней.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In your game you played %1, which cost about %n stone(s). That is an estimate, and so is the solution.</source>
        <translation>
            <numerusform>В партии вы сыграли %1 и потеряли на этом примерно %n камень. Это лишь оценка, как и решение.</numerusform>
            <numerusform>В партии вы сыграли %1 и потеряли на этом примерно %n камня. Это лишь оценка, как и решение.</numerusform>
            <numerusform>В партии вы сыграли %1 и потеряли на этом примерно %n камней. Это лишь оценка, как и решение.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You have %n turn(s), and your opponent will try to stop you.</source>
        <translation>
            <numerusform>У вас %n ход, и соперник постарается вам помешать.</numerusform>
            <numerusform>У вас %n хода, и соперник постарается вам помешать.</numerusform>
            <numerusform>У вас %n ходов, и соперник постарается вам помешать.</numerusform>
        </translation>
    </message>
    <message>
        <source>Extra turns count as part of your turn.</source>
        <translation>Дополнительные ходы считаются частью того же хода.</translation>
    </message>
    <message>
        <source>Proven</source>
        <translation>Доказано</translation>
    </message>
    <message>
        <source>Estimated</source>
        <translation>По оценке</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Легко</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Средне</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Сложно</translation>
    </message>
    <message>
        <source>That is the move from your game. Look for another.</source>
        <translation>Это ход из вашей партии. Поищите другой.</translation>
    </message>
    <message>
        <source>There is a better move.</source>
        <translation>Есть ход лучше.</translation>
    </message>
    <message>
        <source>There seems to be a better move.</source>
        <translation>Похоже, есть ход лучше.</translation>
    </message>
    <message>
        <source>After that move your opponent can stop you from winning.</source>
        <translation>После этого хода соперник может не дать вам выиграть.</translation>
    </message>
    <message>
        <source>Not that way. Try another pit.</source>
        <translation>Не так. Попробуйте другую лунку.</translation>
    </message>
    <message>
        <source>That way gets you %1, but you need %2.</source>
        <translation>Так вы получите %1, а нужно %2.</translation>
    </message>
    <message>
        <source>That way you earn only %1 of the %2 extra turns.</source>
        <translation>Так дополнительных ходов будет только %1 из %2.</translation>
    </message>
    <message>
        <source>The game went on with %1, but there is a better move.</source>
        <extracomment>%1 is a move</extracomment>
        <translation>В партии было %1, но есть ход лучше.</translation>
    </message>
    <message>
        <source>That is an estimate.</source>
        <translation>Это оценка.</translation>
    </message>
    <message>
        <source>That is the move from the game. Look for another.</source>
        <translation>Так и было сыграно в партии. Поищите другой ход.</translation>
    </message>
</context>
<context>
    <name>Questions</name>
    <message>
        <source>How many pits are in a row?</source>
        <translation>Сколько лунок в ряду?</translation>
    </message>
    <message>
        <source>How many stones start in each pit?</source>
        <translation>Сколько камней в каждой лунке в начале?</translation>
    </message>
    <message>
        <source>How many rows are there?</source>
        <translation>Сколько всего рядов?</translation>
    </message>
    <message>
        <source>Which board do you play on?</source>
        <translation>На какой доске вы играете?</translation>
    </message>
    <message>
        <source>Plank</source>
        <translation>Простая</translation>
    </message>
    <message>
        <source>Carved</source>
        <translation>Резная</translation>
    </message>
    <message>
        <source>Boat</source>
        <translation>Лодка</translation>
    </message>
    <message>
        <source>Slots</source>
        <translation>С желобками</translation>
    </message>
    <message>
        <source>Inlaid</source>
        <translation>Мозаичная</translation>
    </message>
    <message>
        <source>Folding</source>
        <translation>Складная</translation>
    </message>
    <message>
        <source>Earth</source>
        <translation>Земля</translation>
    </message>
    <message>
        <source>Sand</source>
        <translation>Песок</translation>
    </message>
    <message>
        <source>What do you play with?</source>
        <translation>Чем вы играете?</translation>
    </message>
    <message>
        <source>Glass</source>
        <translation>Стекло</translation>
    </message>
    <message>
        <source>Nuts</source>
        <translation>Орехи</translation>
    </message>
    <message>
        <source>Shells</source>
        <translation>Ракушки</translation>
    </message>
    <message>
        <source>Balls</source>
        <translation>Шарики</translation>
    </message>
    <message>
        <source>Marbles</source>
        <translation>Марблы</translation>
    </message>
    <message>
        <source>Seeds</source>
        <translation>Семена</translation>
    </message>
    <message>
        <source>Tamarind</source>
        <translation>Тамаринд</translation>
    </message>
    <message>
        <source>Pebbles</source>
        <translation>Галька</translation>
    </message>
    <message>
        <source>Which way do you sow?</source>
        <translation>В какую сторону вы сеете?</translation>
    </message>
    <message>
        <source>Counter-clockwise</source>
        <translation>Против часовой</translation>
    </message>
    <message>
        <source>Clockwise</source>
        <translation>По часовой</translation>
    </message>
    <message>
        <source>Either way</source>
        <translation>В любую</translation>
    </message>
    <message>
        <source>Do you sow into your store?</source>
        <translation>Сеете ли вы в свой амбар?</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Нет</translation>
    </message>
    <message>
        <source>Yes</source>
        <extracomment>Agrees to have the endings of a game worked out</extracomment>
        <translation>Да</translation>
    </message>
    <message>
        <source>Yes, and ending there earns a move</source>
        <translation>Да, а закончив в нём, ходите снова</translation>
    </message>
    <message>
        <source>What if your last stone lands among others?</source>
        <translation>Что, если последний камень попал к другим?</translation>
    </message>
    <message>
        <source>The move ends</source>
        <translation>Ход заканчивается</translation>
    </message>
    <message>
        <source>Lift them and sow on</source>
        <translation>Взять их и сеять дальше</translation>
    </message>
    <message>
        <source>Lift them and turn round</source>
        <translation>Взять их и развернуться</translation>
    </message>
    <message>
        <source>Always go on from the next pit</source>
        <translation>Всегда сеять из следующей лунки</translation>
    </message>
    <message>
        <source>Where does the first stone go?</source>
        <translation>Куда кладут первый камень?</translation>
    </message>
    <message>
        <source>Into the next pit</source>
        <translation>В следующую лунку</translation>
    </message>
    <message>
        <source>Back into its own pit</source>
        <translation>Обратно в ту же лунку</translation>
    </message>
    <message>
        <source>On a full lap, do you skip the pit you started from?</source>
        <translation>Пропускаете ли вы исходную лунку, сделав полный круг?</translation>
    </message>
    <message>
        <source>May you play a single stone?</source>
        <translation>Можно ли ходить одиночным камнем?</translation>
    </message>
    <message>
        <source>Only if you have nothing else</source>
        <translation>Только если больше нечем</translation>
    </message>
    <message>
        <source>How does the game begin?</source>
        <translation>Как начинается партия?</translation>
    </message>
    <message>
        <source>In turns</source>
        <translation>По очереди</translation>
    </message>
    <message>
        <source>The second player may swap sides</source>
        <translation>Второй игрок может поменяться</translation>
    </message>
    <message>
        <source>Both sow at once</source>
        <translation>Оба сеют одновременно</translation>
    </message>
    <message>
        <source>How do you capture?</source>
        <translation>Как вы захватываете камни?</translation>
    </message>
    <message>
        <source>Not at all</source>
        <translation>Никак</translation>
    </message>
    <message>
        <source>From an empty pit, the pit opposite</source>
        <translation>Из пустой лунки — ту, что напротив</translation>
    </message>
    <message>
        <source>By making a number</source>
        <translation>Собрав нужное число</translation>
    </message>
    <message>
        <source>The pit after your last stone</source>
        <translation>Лунку за последним камнем</translation>
    </message>
    <message>
        <source>Across an empty pit</source>
        <translation>Через пустую лунку</translation>
    </message>
    <message>
        <source>How many stones must that pit hold?</source>
        <translation>Сколько камней должно быть в этой лунке?</translation>
    </message>
    <message>
        <source>Any number</source>
        <translation>Сколько угодно</translation>
    </message>
    <message>
        <source>On which side must it be?</source>
        <translation>На чьей стороне она должна быть?</translation>
    </message>
    <message>
        <source>Either side</source>
        <translation>На любой</translation>
    </message>
    <message>
        <source>Your opponent&apos;s</source>
        <translation>У соперника</translation>
    </message>
    <message>
        <source>Do you take your last stone too?</source>
        <translation>Забираете ли вы и свой последний камень?</translation>
    </message>
    <message>
        <source>Even with nothing opposite</source>
        <translation>Даже если напротив пусто</translation>
    </message>
    <message>
        <source>Must you pass your store first?</source>
        <translation>Нужно ли сначала пройти свой амбар?</translation>
    </message>
    <message>
        <source>Can one capture take a run of pits?</source>
        <translation>Можно ли захватить сразу цепочку лунок?</translation>
    </message>
    <message>
        <source>Backwards</source>
        <translation>Назад</translation>
    </message>
    <message>
        <source>Onwards</source>
        <translation>Вперёд</translation>
    </message>
    <message>
        <source>What follows a capture?</source>
        <translation>Что происходит после захвата?</translation>
    </message>
    <message>
        <source>Another move</source>
        <translation>Ещё один ход</translation>
    </message>
    <message>
        <source>Sow on from your last stone</source>
        <translation>Сеять дальше с последнего камня</translation>
    </message>
    <message>
        <source>Sow on beyond the capture</source>
        <translation>Сеять дальше за местом захвата</translation>
    </message>
    <message>
        <source>Sow the captured stones</source>
        <translation>Сеять захваченные камни</translation>
    </message>
    <message>
        <source>May you capture all your opponent&apos;s stones?</source>
        <translation>Можно ли захватить все камни соперника?</translation>
    </message>
    <message>
        <source>That move captures nothing</source>
        <translation>Такой ход ничего не захватывает</translation>
    </message>
    <message>
        <source>That move is forbidden</source>
        <translation>Такой ход запрещён</translation>
    </message>
    <message>
        <source>Is a pit taken on the way when it reaches a number?</source>
        <translation>Забирают ли камни по пути, когда в лунке набирается нужное число?</translation>
    </message>
    <message>
        <source>Who takes it?</source>
        <translation>Кто их забирает?</translation>
    </message>
    <message>
        <source>The pit&apos;s owner</source>
        <translation>Владелец лунки</translation>
    </message>
    <message>
        <source>The sower</source>
        <translation>Тот, кто сеет</translation>
    </message>
    <message>
        <source>Can you claim a pit for good by making a number in it?</source>
        <translation>Можно ли присвоить лунку насовсем, собрав в ней нужное число?</translation>
    </message>
    <message>
        <source>On which side can you claim?</source>
        <translation>На чьей стороне можно присваивать?</translation>
    </message>
    <message>
        <source>Who wins?</source>
        <translation>Кто побеждает?</translation>
    </message>
    <message>
        <source>Whoever has more stones</source>
        <translation>У кого больше камней</translation>
    </message>
    <message>
        <source>Whoever can still move</source>
        <translation>Кто ещё может ходить</translation>
    </message>
    <message>
        <source>Can the game end early?</source>
        <translation>Может ли партия закончиться досрочно?</translation>
    </message>
    <message>
        <source>When someone has more than half</source>
        <translation>Когда у кого-то больше половины</translation>
    </message>
    <message>
        <source>When a row is empty</source>
        <translation>Когда один ряд пуст</translation>
    </message>
    <message>
        <source>What if you cannot move?</source>
        <translation>Что, если вы не можете ходить?</translation>
    </message>
    <message>
        <source>The game ends</source>
        <translation>Партия заканчивается</translation>
    </message>
    <message>
        <source>You pass</source>
        <translation>Вы пропускаете ход</translation>
    </message>
    <message>
        <source>Must you give stones to an opponent who has none?</source>
        <translation>Нужно ли давать камни сопернику, у которого их нет?</translation>
    </message>
    <message>
        <source>If you can</source>
        <translation>Если можете</translation>
    </message>
    <message>
        <source>Yes, or the game ends</source>
        <translation>Да, иначе конец партии</translation>
    </message>
    <message>
        <source>Who gets the stones that are left?</source>
        <translation>Кому достаются оставшиеся камни?</translation>
    </message>
    <message>
        <source>Each takes their own</source>
        <translation>Каждому свои</translation>
    </message>
    <message>
        <source>Whoever ran out</source>
        <translation>Тому, у кого кончились</translation>
    </message>
    <message>
        <source>Whoever moved last</source>
        <translation>Тому, кто ходил последним</translation>
    </message>
    <message>
        <source>They are shared</source>
        <translation>Делятся поровну</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>Никому</translation>
    </message>
    <message>
        <source>How many rounds do you play?</source>
        <translation>Сколько раундов вы играете?</translation>
    </message>
    <message>
        <source>How does the next round start?</source>
        <translation>Как начинается следующий раунд?</translation>
    </message>
    <message>
        <source>Each refills from their first pit</source>
        <translation>Каждый наполняет с первой лунки</translation>
    </message>
    <message>
        <source>Each refills from their last pit</source>
        <translation>Каждый наполняет с последней лунки</translation>
    </message>
    <message>
        <source>The winner takes over pits</source>
        <translation>Победитель забирает лунки</translation>
    </message>
    <message>
        <source>Afresh</source>
        <translation>Заново</translation>
    </message>
    <message>
        <source>Who opens it?</source>
        <translation>Кто его начинает?</translation>
    </message>
    <message>
        <source>The loser</source>
        <translation>Проигравший</translation>
    </message>
    <message>
        <source>The winner</source>
        <translation>Победитель</translation>
    </message>
    <message>
        <source>That does not go with an answer under %1: %2</source>
        <extracomment>%1 is a group of questions, and %2 one of them</extracomment>
        <translation>Это не сочетается с ответом в разделе «%1»: %2</translation>
    </message>
    <message>
        <source>That does not go with this game&apos;s special rules. Start from a simpler game.</source>
        <translation>Это не сочетается с особыми правилами этой игры. Возьмите за основу игру попроще.</translation>
    </message>
    <message>
        <source>The game would be over before its first move.</source>
        <translation>Партия закончилась бы ещё до первого хода.</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>Свои правила</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Доска</translation>
    </message>
    <message>
        <source>Sowing</source>
        <translation>Посев</translation>
    </message>
    <message>
        <source>Capturing</source>
        <translation>Захват</translation>
    </message>
    <message>
        <source>The end</source>
        <translation>Конец партии</translation>
    </message>
    <message>
        <source>Your own side</source>
        <translation>На своей</translation>
    </message>
</context>
<context>
    <name>QuitGuard</name>
    <message>
        <source>Every move is saved now.</source>
        <translation>Теперь все ходы сохранены.</translation>
    </message>
    <message>
        <source>Quit and lose moves?</source>
        <translation>Выйти и потерять ходы?</translation>
    </message>
    <message>
        <source>If you stay, Sowstone goes on trying. You can also save the game as a file, with Ctrl+S.</source>
        <translation>Если вы останетесь, Sowstone продолжит попытки. Можно также сохранить партию в файл, нажав Ctrl+S.</translation>
    </message>
    <message>
        <source>Stay</source>
        <translation>Остаться</translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <translation>Всё же выйти</translation>
    </message>
</context>
<context>
    <name>ReasonWords</name>
    <message numerus="yes">
        <source>This move lets %1 capture %n stone(s).</source>
        <extracomment>%1 is the other player</extracomment>
        <translation>
            <numerusform>После этого хода %1 может захватить %n камень.</numerusform>
            <numerusform>После этого хода %1 может захватить %n камня.</numerusform>
            <numerusform>После этого хода %1 может захватить %n камней.</numerusform>
        </translation>
    </message>
    <message>
        <source>That comes later on.</source>
        <translation>Это случится позже.</translation>
    </message>
    <message>
        <source>The capture is made by a pile that goes all round the board.</source>
        <translation>Захват делает кучка, которая обходит всю доску.</translation>
    </message>
    <message>
        <source>%1 makes a tuzdyk.</source>
        <extracomment>%1 is a player, here and in the sentences like this one</extracomment>
        <translation>%1 берёт туздык.</translation>
    </message>
    <message>
        <source>%1 wins a pit for good.</source>
        <translation>%1 забирает лунку насовсем.</translation>
    </message>
    <message>
        <source>%1 loses the house.</source>
        <translation>%1 теряет дом.</translation>
    </message>
    <message>
        <source>%1 is left with nothing to play.</source>
        <translation>%1 остаётся без ходов.</translation>
    </message>
    <message>
        <source>%1 gets more of the stones that are left at the end.</source>
        <translation>%1 получает больше камней из оставшихся в конце.</translation>
    </message>
    <message>
        <source>%1 gets more extra turns.</source>
        <translation>%1 получает больше дополнительных ходов.</translation>
    </message>
    <message>
        <source>%1 gets more stones into the store.</source>
        <translation>%1 собирает в амбар больше камней.</translation>
    </message>
    <message>
        <source>%1 has more moves in reserve.</source>
        <extracomment>Moves that give nothing away, and so let the player wait</extracomment>
        <translation>%1 сохраняет больше ходов в запасе.</translation>
    </message>
    <message>
        <source>%1 captures more: %2 in all, instead of %3.</source>
        <extracomment>%2 and %3 are numbers of stones, in this line of play and in the other</extracomment>
        <translation>%1 захватывает больше: всего %2 вместо %3.</translation>
    </message>
    <message>
        <source>This move means that %1</source>
        <extracomment>%1 is a whole sentence on what follows, such as &quot;Ada makes a tuzdyk.&quot;, here and in those like this one</extracomment>
        <translation>После этого хода: %1</translation>
    </message>
    <message>
        <source>With the better move, %1</source>
        <translation>При лучшем ходе: %1</translation>
    </message>
    <message>
        <source>With the next best move, %1</source>
        <translation>При втором по силе ходе: %1</translation>
    </message>
    <message>
        <source>With a weaker move, %1</source>
        <translation>При более слабом ходе: %1</translation>
    </message>
    <message>
        <source>Compared with the next best move, %1</source>
        <translation>По сравнению со вторым по силе ходом: %1</translation>
    </message>
    <message>
        <source>Compared with a weaker move, %1</source>
        <translation>По сравнению с более слабым ходом: %1</translation>
    </message>
</context>
<context>
    <name>RecordActions</name>
    <message>
        <source>Game records (*.ogn *.pgn *.txt)</source>
        <translation>Записи партий (*.ogn *.pgn *.txt)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Все файлы (*)</translation>
    </message>
    <message>
        <source>Game records (*.ogn)</source>
        <translation>Записи партий (*.ogn)</translation>
    </message>
    <message>
        <source>Open a game</source>
        <translation>Открыть партию</translation>
    </message>
    <message>
        <source>Save the game</source>
        <translation>Сохранить партию</translation>
    </message>
    <message>
        <source>Drop to open</source>
        <translation>Отпустите, чтобы открыть</translation>
    </message>
    <message>
        <source>Game records (*.pgn)</source>
        <translation>Записи партий (*.pgn)</translation>
    </message>
</context>
<context>
    <name>RepertoireDialog</name>
    <message>
        <source>Add to the repertoire of %1</source>
        <translation>Добавить в репертуар: %1</translation>
    </message>
    <message>
        <source>The moves up to here are added. You will be asked for those of your side, less often as you learn them.</source>
        <translation>Добавятся ходы до этого места. Ходы вашей стороны будут спрашивать, и тем реже, чем лучше вы их знаете.</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Добавить</translation>
    </message>
    <message>
        <source>Your side</source>
        <translation>Ваша сторона</translation>
    </message>
    <message>
        <source>As South</source>
        <translation>За Юг</translation>
    </message>
    <message>
        <source>As North</source>
        <translation>За Север</translation>
    </message>
    <message>
        <source>Also the moves and variations that follow</source>
        <translation>Также следующие ходы и варианты</translation>
    </message>
    <message>
        <source>Added to your repertoire. Positions in it: %L1</source>
        <translation>Добавлено в ваш репертуар. Позиций в нём: %L1</translation>
    </message>
</context>
<context>
    <name>RepertoireView</name>
    <message>
        <source>Drill</source>
        <extracomment>A verb: be asked the moves of a repertoire</extracomment>
        <translation>Повторить</translation>
    </message>
    <message>
        <source>Drill all anyway</source>
        <translation>Всё равно повторить всё</translation>
    </message>
    <message>
        <source>Remove this line</source>
        <translation>Удалить этот вариант</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Удалить</translation>
    </message>
</context>
<context>
    <name>ResultPanel</name>
    <message>
        <source>Review</source>
        <translation>Разбор</translation>
    </message>
    <message>
        <source>Show the board</source>
        <translation>Показать доску</translation>
    </message>
    <message>
        <source>What is your name?</source>
        <translation>Как вас зовут?</translation>
    </message>
    <message>
        <source>Take on %1</source>
        <extracomment>%1 is the character on the next level</extracomment>
        <translation>Дальше: %1</translation>
    </message>
    <message>
        <source>An easier game with %1</source>
        <extracomment>%1 is the character on the level below</extracomment>
        <translation>Полегче: %1</translation>
    </message>
    <message>
        <source>Try with a head start</source>
        <translation>Сыграть с форой</translation>
    </message>
</context>
<context>
    <name>ResultWords</name>
    <message>
        <source>It&apos;s a draw!</source>
        <translation>Ничья!</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>Вы победили!</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>Побеждает %1!</translation>
    </message>
    <message numerus="yes">
        <source>So close! You were only %n stone(s) behind.</source>
        <translation>
            <numerusform>Ещё бы чуть-чуть! Вы отстали всего на %n камень.</numerusform>
            <numerusform>Ещё бы чуть-чуть! Вы отстали всего на %n камня.</numerusform>
            <numerusform>Ещё бы чуть-чуть! Вы отстали всего на %n камней.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your best move captured %n stone(s).</source>
        <translation>
            <numerusform>Лучшим ходом вы захватили %n камень.</numerusform>
            <numerusform>Лучшим ходом вы захватили %n камня.</numerusform>
            <numerusform>Лучшим ходом вы захватили %n камней.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You earned %n extra turn(s).</source>
        <translation>
            <numerusform>Вы получили %n дополнительный ход.</numerusform>
            <numerusform>Вы получили %n дополнительных хода.</numerusform>
            <numerusform>Вы получили %n дополнительных ходов.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You have won %n game(s) each.</source>
        <translation>
            <numerusform>У каждого из вас %n победа.</numerusform>
            <numerusform>У каждого из вас %n победы.</numerusform>
            <numerusform>У каждого из вас %n побед.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You lead by %n game(s) to %1.</source>
        <extracomment>As in &quot;You lead by 3 games to 1.&quot;</extracomment>
        <translation>
            <numerusform>Вы ведёте по партиям со счётом %n&#xa0;:&#xa0;%1.</numerusform>
            <numerusform>Вы ведёте по партиям со счётом %n&#xa0;:&#xa0;%1.</numerusform>
            <numerusform>Вы ведёте по партиям со счётом %n&#xa0;:&#xa0;%1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 leads by %n game(s) to %2.</source>
        <extracomment>As in &quot;Ada leads by 3 games to 1.&quot;</extracomment>
        <translation>
            <numerusform>%1 ведёт по партиям со счётом %n&#xa0;:&#xa0;%2.</numerusform>
            <numerusform>%1 ведёт по партиям со счётом %n&#xa0;:&#xa0;%2.</numerusform>
            <numerusform>%1 ведёт по партиям со счётом %n&#xa0;:&#xa0;%2.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 wins this time.</source>
        <translation>На этот раз побеждает %1.</translation>
    </message>
    <message numerus="yes">
        <source>The %n stone(s) left on the board went to %1.</source>
        <translation>
            <numerusform>%1 забирает остаток с доски: %n камень.</numerusform>
            <numerusform>%1 забирает остаток с доски: %n камня.</numerusform>
            <numerusform>%1 забирает остаток с доски: %n камней.</numerusform>
        </translation>
    </message>
    <message>
        <source>Well done for playing to the very end.</source>
        <translation>Вы доиграли до самого конца — это здорово!</translation>
    </message>
    <message>
        <source>You have no stones left to sow.</source>
        <translation>У вас не осталось камней для посева.</translation>
    </message>
    <message>
        <source>You have more than half of the stones.</source>
        <translation>У вас больше половины камней.</translation>
    </message>
    <message>
        <source>You cannot feed the empty row.</source>
        <translation>Вы не можете накормить пустой ряд.</translation>
    </message>
    <message>
        <source>You cannot move.</source>
        <translation>Вам нечем ходить.</translation>
    </message>
    <message>
        <source>Your front row is empty.</source>
        <translation>Ваш передний ряд пуст.</translation>
    </message>
    <message>
        <source>You have captured at both ends in one move.</source>
        <translation>Вы сделали захват на обоих концах за один ход.</translation>
    </message>
    <message numerus="yes">
        <source>You have %n stone(s) or more.</source>
        <translation>
            <numerusform>У вас %n камень или больше.</numerusform>
            <numerusform>У вас %n камня или больше.</numerusform>
            <numerusform>У вас %n камней или больше.</numerusform>
        </translation>
    </message>
    <message>
        <source>You have no stones to fill your pits with.</source>
        <translation>У вас нет камней, чтобы наполнить свои лунки.</translation>
    </message>
    <message>
        <source>You take the last stones.</source>
        <translation>Вы забираете последние камни.</translation>
    </message>
    <message>
        <source>You resigned.</source>
        <translation>Вы сдались.</translation>
    </message>
    <message>
        <source>You ran out of time.</source>
        <translation>У вас закончилось время.</translation>
    </message>
    <message numerus="yes">
        <source>The %n stone(s) left on the board went to you.</source>
        <translation>
            <numerusform>Вы забираете остаток с доски: %n камень.</numerusform>
            <numerusform>Вы забираете остаток с доски: %n камня.</numerusform>
            <numerusform>Вы забираете остаток с доски: %n камней.</numerusform>
        </translation>
    </message>
    <message>
        <source>Of the stones that were left, you got %1, and %2 got %3.</source>
        <extracomment>%1 and %3 are numbers, and %2 is a player</extracomment>
        <translation>Из оставшихся камней вы забираете %1, а %2 забирает %3.</translation>
    </message>
    <message>
        <source>Of the stones that were left, %1 got %2, and %3 got %4.</source>
        <extracomment>%1 and %3 are players, and %2 and %4 numbers</extracomment>
        <translation>Из оставшихся камней %1 забирает %2, а %3 забирает %4.</translation>
    </message>
    <message numerus="yes">
        <source>You have won %n set(s) each.</source>
        <translation>
            <numerusform>Каждый из вас выиграл %n сет.</numerusform>
            <numerusform>Каждый из вас выиграл %n сета.</numerusform>
            <numerusform>Каждый из вас выиграл %n сетов.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You lead by %n set(s) to %1.</source>
        <extracomment>As in &quot;You lead by 2 sets to 1.&quot;</extracomment>
        <translation>
            <numerusform>Вы ведёте по сетам со счётом %n : %1.</numerusform>
            <numerusform>Вы ведёте по сетам со счётом %n : %1.</numerusform>
            <numerusform>Вы ведёте по сетам со счётом %n : %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 leads by %n set(s) to %2.</source>
        <extracomment>As in &quot;Ada leads by 2 sets to 1.&quot;</extracomment>
        <translation>
            <numerusform>%1 ведёт по сетам со счётом %n : %2.</numerusform>
            <numerusform>%1 ведёт по сетам со счётом %n : %2.</numerusform>
            <numerusform>%1 ведёт по сетам со счётом %n : %2.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ReviewGraph</name>
    <message>
        <source>The value over the game</source>
        <translation>Перевес по ходу партии</translation>
    </message>
    <message>
        <source>Solid: proven</source>
        <translation>Закрашено: доказано</translation>
    </message>
    <message>
        <source>Hollow, ≈: estimate</source>
        <translation>Контур, ≈: оценка</translation>
    </message>
</context>
<context>
    <name>ReviewMoments</name>
    <message>
        <source>Looking through the game… %1%</source>
        <translation>Разбираем партию… %1%</translation>
    </message>
</context>
<context>
    <name>ReviewPanel</name>
    <message>
        <source>Try again</source>
        <translation>Ещё раз</translation>
    </message>
    <message>
        <source>Back to the review</source>
        <translation>Назад к разбору</translation>
    </message>
    <message>
        <source>Play from here</source>
        <translation>Играть отсюда</translation>
    </message>
    <message>
        <source>Details</source>
        <extracomment>Shows the notation of moves, and which values are proven</extracomment>
        <translation>Детали</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>Предыдущий ход</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>Следующий ход</translation>
    </message>
    <message>
        <source>Write into the game</source>
        <extracomment>Turns a review into comments, marks and variations</extracomment>
        <translation>Записать в партию</translation>
    </message>
    <message>
        <source>Show why</source>
        <extracomment>Plays out on the board what follows a mistake</extracomment>
        <translation>Показать почему</translation>
    </message>
    <message>
        <source>The move played</source>
        <translation>Сделанный ход</translation>
    </message>
    <message>
        <source>The better move</source>
        <translation>Лучший ход</translation>
    </message>
</context>
<context>
    <name>Rewards</name>
    <message>
        <source>A new badge!</source>
        <translation>Новый значок!</translation>
    </message>
    <message>
        <source>For the second star, win without the coach, hints or undos.</source>
        <translation>Для второй звезды победите без тренера, подсказок и отмены ходов.</translation>
    </message>
    <message>
        <source>Win three times without help for the third star.</source>
        <translation>Победите без помощи трижды — и получите третью звезду.</translation>
    </message>
    <message>
        <source>New for %1</source>
        <extracomment>%1 is who has earned a badge</extracomment>
        <translation>%1 получает награду</translation>
    </message>
</context>
<context>
    <name>RoundPanel</name>
    <message>
        <source>Next round</source>
        <translation>Новый раунд</translation>
    </message>
    <message>
        <source>Next set</source>
        <translation>Следующий сет</translation>
    </message>
</context>
<context>
    <name>RuleSelectionView</name>
    <message>
        <source>All files (*)</source>
        <translation>Все файлы (*)</translation>
    </message>
    <message>
        <source>Open a rules file…</source>
        <translation>Открыть файл правил…</translation>
    </message>
    <message>
        <source>These rules cannot be played</source>
        <translation>По этим правилам играть нельзя</translation>
    </message>
    <message>
        <source>Rules files (*.sowgame *.toml)</source>
        <translation>Файлы правил (*.sowgame *.toml)</translation>
    </message>
    <message>
        <source>Choose a game</source>
        <translation>Выбрать игру</translation>
    </message>
    <message>
        <source>Great games</source>
        <translation>Главные игры</translation>
    </message>
    <message>
        <source>Atlas</source>
        <translation>Атлас</translation>
    </message>
    <message>
        <source>Your own games</source>
        <translation>Ваши игры</translation>
    </message>
    <message>
        <source>Find a game by any of its names</source>
        <translation>Найти игру по любому названию</translation>
    </message>
    <message>
        <source>No game has such a name. You can make it with “Make my own rules”.</source>
        <translation>Игры с таким названием нет. Её можно сделать, нажав «Создать свои правила».</translation>
    </message>
    <message>
        <source>Games that you make, or open from a file, are kept here.</source>
        <translation>Здесь хранятся игры, которые вы создали или открыли из файла.</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n игра</numerusform>
            <numerusform>%n игры</numerusform>
            <numerusform>%n игр</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RulesFile</name>
    <message>
        <source>Could not read %1: %2</source>
        <translation>Не удалось прочитать %1: %2</translation>
    </message>
    <message>
        <source>%1 is not in UTF-8. Save it again with that encoding.</source>
        <translation>Файл %1 не в UTF-8. Сохраните его заново в этой кодировке.</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <extracomment>%1 is a file, and %3 a sentence</extracomment>
        <translation>%1, строка %2: %3</translation>
    </message>
</context>
<context>
    <name>RulesText</name>
    <message>
        <source>Feeding</source>
        <translation>Кормление</translation>
    </message>
    <message>
        <source>Passing</source>
        <translation>Пропуск хода</translation>
    </message>
    <message>
        <source>The end</source>
        <translation>Конец партии</translation>
    </message>
    <message>
        <source>Extra turn</source>
        <translation>Ещё один ход</translation>
    </message>
    <message>
        <source>If your last stone lands in your own store, you move again.</source>
        <translation>Если последний камень попал в ваш амбар, вы ходите ещё раз.</translation>
    </message>
    <message>
        <source>No captures</source>
        <translation>Без захватов</translation>
    </message>
    <message>
        <source>Nothing is ever captured: you fill your store by sowing.</source>
        <translation>Захватов здесь нет: амбар пополняется посевом.</translation>
    </message>
    <message>
        <source>While your opponent&apos;s row is empty, you must play a move that sows into it.</source>
        <translation>Пока ряд соперника пуст, вы обязаны ходить так, чтобы посеять в него камни.</translation>
    </message>
    <message>
        <source>If your row is empty you pass, and you play again once stones reach it.</source>
        <translation>Если ваш ряд пуст, вы пропускаете ход и возвращаетесь в игру, как только в нём появятся камни.</translation>
    </message>
    <message>
        <source>Another Ayo?</source>
        <translation>Другое айо?</translation>
    </message>
    <message>
        <source>Several games are called Ayo. If you know it as the game where you capture twos and threes, choose Oware.</source>
        <translation>Название «айо» носят несколько игр. Если вы знаете ту, где захватывают двойки и тройки, выберите овари.</translation>
    </message>
    <message numerus="yes">
        <source>You own the row of %n pit(s) on your side, and the store on your left.</source>
        <translation>
            <numerusform>Вам принадлежат ряд из %n лунки на вашей стороне и амбар слева от вас.</numerusform>
            <numerusform>Вам принадлежат ряд из %n лунок на вашей стороне и амбар слева от вас.</numerusform>
            <numerusform>Вам принадлежат ряд из %n лунок на вашей стороне и амбар слева от вас.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You own the row of %n pit(s) on your side, and the store on your right.</source>
        <translation>
            <numerusform>Вам принадлежат ряд из %n лунки на вашей стороне и амбар справа от вас.</numerusform>
            <numerusform>Вам принадлежат ряд из %n лунок на вашей стороне и амбар справа от вас.</numerusform>
            <numerusform>Вам принадлежат ряд из %n лунок на вашей стороне и амбар справа от вас.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every pit starts with %n stone(s).</source>
        <extracomment>Two lists of numbers</extracomment>
        <translation>
            <numerusform>В начале партии в каждой лунке %n камень.</numerusform>
            <numerusform>В начале партии в каждой лунке %n камня.</numerusform>
            <numerusform>В начале партии в каждой лунке %n камней.</numerusform>
        </translation>
    </message>
    <message>
        <source>Gather more stones in your store than your opponent does.</source>
        <translation>Соберите в своём амбаре больше камней, чем соперник.</translation>
    </message>
    <message>
        <source>The aim</source>
        <translation>Цель</translation>
    </message>
    <message>
        <source>Lift all the stones from one of your pits and drop them one by one, clockwise.</source>
        <translation>Возьмите все камни из одной своей лунки и разложите их по одному по часовой стрелке.</translation>
    </message>
    <message>
        <source>Lift all the stones from one of your pits and drop them one by one, counter-clockwise.</source>
        <translation>Возьмите все камни из одной своей лунки и разложите их по одному против часовой стрелки.</translation>
    </message>
    <message>
        <source>Sow into your own store as you pass it, but never into your opponent&apos;s.</source>
        <translation>По пути кладите камень и в свой амбар, а амбар соперника всегда пропускайте.</translation>
    </message>
    <message>
        <source>The stores are not sown.</source>
        <translation>В амбары не сеют.</translation>
    </message>
    <message>
        <source>On a full lap, the pit you started from is sown too.</source>
        <translation>Если посев делает полный круг, камень кладут и в исходную лунку.</translation>
    </message>
    <message>
        <source>The pit you started from is skipped for the whole move.</source>
        <translation>Исходная лунка пропускается на протяжении всего хода.</translation>
    </message>
    <message>
        <source>Sowing</source>
        <translation>Посев</translation>
    </message>
    <message>
        <source>If your last stone lands in a pit that already holds stones, on either side, lift that pit and sow on, until a last stone lands in an empty pit.</source>
        <translation>Если последний камень попал в лунку, где уже есть камни, на любой стороне, возьмите из неё все камни и сейте дальше, пока последний камень не попадёт в пустую лунку.</translation>
    </message>
    <message>
        <source>A last stone in your store ends your turn.</source>
        <translation>Если последний камень попал в ваш амбар, ход окончен.</translation>
    </message>
    <message>
        <source>Relays</source>
        <translation>Пересевы</translation>
    </message>
    <message>
        <source>Capturing from an empty pit</source>
        <translation>Захват из пустой лунки</translation>
    </message>
    <message>
        <source>If your move ends in an empty pit of yours, you capture the stones opposite. Your own stone stays.</source>
        <translation>Если ход закончился в вашей пустой лунке, вы захватываете камни напротив. Ваш камень остаётся на месте.</translation>
    </message>
    <message>
        <source>If your last stone lands in an empty pit of yours and there are stones opposite, you capture them and your stone too.</source>
        <translation>Если последний камень попал в вашу пустую лунку, а напротив есть камни, вы захватываете их вместе со своим камнем.</translation>
    </message>
    <message>
        <source>Empty capture</source>
        <translation>Пустой захват</translation>
    </message>
    <message>
        <source>Even with nothing opposite, that last stone goes to your store.</source>
        <translation>Даже если напротив пусто, этот последний камень идёт в ваш амбар.</translation>
    </message>
    <message>
        <source>Capturing twos and threes</source>
        <translation>Захват двоек и троек</translation>
    </message>
    <message>
        <source>Grand slam</source>
        <translation>Большой шлем</translation>
    </message>
    <message>
        <source>A move that would capture all your opponent&apos;s stones is forbidden. If you have no other move you play it, and it captures nothing.</source>
        <translation>Ход, который захватил бы все камни соперника, запрещён. Если других ходов нет, вы делаете его, но ничего не захватываете.</translation>
    </message>
    <message>
        <source>A move that would capture all your opponent&apos;s stones is allowed, but it captures nothing.</source>
        <translation>Ход, который захватил бы все камни соперника, разрешён, но ничего не захватывает.</translation>
    </message>
    <message>
        <source>Capturing even pits</source>
        <translation>Захват по чёту</translation>
    </message>
    <message>
        <source>If your last stone makes a pit of your opponent&apos;s even, you capture that pit.</source>
        <translation>Если с вашим последним камнем число камней в лунке соперника стало чётным, вы захватываете их все.</translation>
    </message>
    <message>
        <source>The tuzdyk</source>
        <translation>Туздык</translation>
    </message>
    <message>
        <source>If your last stone makes exactly three in a pit of your opponent&apos;s, you capture them and the pit becomes your tuzdyk: every stone sown there goes to your store. You can have only one. It cannot be the last pit of the row, nor have the same number as your opponent&apos;s tuzdyk; in those cases nothing is captured.</source>
        <translation>Если с вашим последним камнем в лунке соперника стало ровно три камня, вы захватываете их, а лунка становится вашим туздыком: каждый посеянный в неё камень идёт в ваш амбар. Туздык у вас может быть только один. Им не может стать последняя лунка ряда или лунка с тем же номером, что у туздыка соперника; во всех этих случаях захвата нет.</translation>
    </message>
    <message>
        <source>The game ends as soon as either row is empty.</source>
        <translation>Партия заканчивается, как только опустеет любой из рядов.</translation>
    </message>
    <message>
        <source>The game ends when every pit is empty.</source>
        <translation>Партия заканчивается, когда опустеют все лунки.</translation>
    </message>
    <message>
        <source>The game ends when a store holds more than half of all the stones, when the player to move has no legal move, or when a position occurs for the second time.</source>
        <translation>Партия заканчивается, когда в одном из амбаров больше половины всех камней, когда игроку в его очередь нечем ходить по правилам или когда позиция возникает во второй раз.</translation>
    </message>
    <message>
        <source>The owner of the empty row takes all the stones that are left.</source>
        <translation>Владелец пустого ряда забирает все оставшиеся камни.</translation>
    </message>
    <message>
        <source>The stones left in each row go to that row&apos;s owner.</source>
        <translation>Камни, оставшиеся в каждом ряду, достаются владельцу этого ряда.</translation>
    </message>
    <message>
        <source>The larger store wins, and equal stores draw.</source>
        <translation>Побеждает тот, у кого в амбаре больше камней; если поровну — ничья.</translation>
    </message>
    <message>
        <source>The pie rule</source>
        <translation>Право обмена</translation>
    </message>
    <message>
        <source>When the first player&apos;s first turn is over, the second may swap instead of sowing: the two rows and the two stores change sides, and the first player moves again. So it pays to open with a fair move, and not with the best.</source>
        <translation>Когда первый игрок закончит свой первый ход, второй может вместо посева выбрать обмен: оба ряда и оба амбара меняются местами, и первый игрок ходит снова. Поэтому начинать выгодно не с лучшего хода, а с равного.</translation>
    </message>
    <message>
        <source>Sets</source>
        <translation>Сеты</translation>
    </message>
    <message numerus="yes">
        <source>A match has up to %n set(s), which the players open in turn. Whoever wins more of them wins the match, and it stops as soon as the other cannot catch up.</source>
        <translation>
            <numerusform>Матч состоит максимум из %n сета, игроки начинают по очереди. Побеждает тот, кто выиграет больше сетов; матч заканчивается, как только соперник уже не может его догнать.</numerusform>
            <numerusform>Матч состоит максимум из %n сетов, игроки начинают их по очереди. Побеждает тот, кто выиграет больше сетов; матч заканчивается, как только соперник уже не может его догнать.</numerusform>
            <numerusform>Матч состоит максимум из %n сетов, игроки начинают их по очереди. Побеждает тот, кто выиграет больше сетов; матч заканчивается, как только соперник уже не может его догнать.</numerusform>
        </translation>
    </message>
    <message>
        <source>Rounds and burnt pits</source>
        <translation>Раунды и сгоревшие лунки</translation>
    </message>
    <message>
        <source>After a round you refill your pits from your store, beginning next to it. Pits that you cannot fill are burnt: they are passed over for that round, and nothing is captured opposite them. The player with the smaller store opens.</source>
        <translation>После раунда вы наполняете свои лунки из амбара, начиная с ближайшей к нему. Лунки, которые наполнить нечем, сгорают: в этом раунде их пропускают, и захватов напротив них не бывает. Начинает тот, у кого в амбаре было меньше.</translation>
    </message>
    <message>
        <source>The end pits of a front row are its kichwa, and the pits next to those its kimbi.</source>
        <translation>Крайние лунки переднего ряда называются кичва, а соседние с ними — кимби.</translation>
    </message>
    <message>
        <source>The square pit is your nyumba, or house.</source>
        <translation>Квадратная лунка — ваша ньюмба, то есть дом.</translation>
    </message>
    <message numerus="yes">
        <source>You begin with %n stone(s) in hand.</source>
        <translation>
            <numerusform>В начале у вас %n камень в запасе.</numerusform>
            <numerusform>В начале у вас %n камня в запасе.</numerusform>
            <numerusform>В начале у вас %n камней в запасе.</numerusform>
        </translation>
    </message>
    <message>
        <source>Namua: bringing stones in</source>
        <translation>Намуа: ввод камней</translation>
    </message>
    <message>
        <source>While you have stones in hand, each move begins by adding one to a front pit of yours that holds stones. If you cannot capture, lift that pit and sow it either way. Such a move is a takasa, and never captures.</source>
        <translation>Пока у вас есть запас, в начале каждого хода вы кладёте один камень из него в свою непустую переднюю лунку. Если захват невозможен, возьмите камни из этой лунки и сейте в любую сторону. Такой ход называется такаса, и захватов в нём не бывает.</translation>
    </message>
    <message>
        <source>Capturing in namua</source>
        <translation>Захват в намуа</translation>
    </message>
    <message>
        <source>If a front pit of yours and the pit that it faces both hold stones, you must add your stone to such a pit, and you capture the stones opposite. Sow them along your own front row, beginning in a kichwa. After a capture at a kichwa or a kimbi they enter on that side; otherwise you choose.</source>
        <translation>Если камни есть и в вашей передней лунке, и в лунке напротив, вы обязаны положить камень в такую лунку и захватываете камни напротив. Посейте их по своему переднему ряду, начиная с кичвы. После захвата из кичвы или кимби они входят с той же стороны, в остальных случаях выбираете вы.</translation>
    </message>
    <message>
        <source>If your last stone lands in a pit that already holds stones and captures nothing, lift that pit and sow on the same way, until a last stone lands in an empty pit.</source>
        <translation>Если последний камень попал в лунку, где уже есть камни, и ничего не захватил, возьмите из неё все камни и сейте дальше в ту же сторону, пока последний камень не попадёт в пустую лунку.</translation>
    </message>
    <message>
        <source>Mtaji: capturing by sowing</source>
        <translation>Мтаджи: захват посевом</translation>
    </message>
    <message>
        <source>Capturing again</source>
        <translation>Повторный захват</translation>
    </message>
    <message>
        <source>Once a move has captured, every last stone in an occupied front pit that faces stones captures again. The stones enter at the kichwa that keeps the direction, but after a capture at a kichwa or a kimbi always on that side.</source>
        <translation>Если в ходе уже был захват, каждый последний камень, попавший в непустую переднюю лунку напротив камней, захватывает снова. Камни входят через ту кичву, которая сохраняет направление, но после захвата из кичвы или кимби — всегда с той же стороны.</translation>
    </message>
    <message>
        <source>The house and the safari</source>
        <translation>Дом и сафари</translation>
    </message>
    <message>
        <source>In namua, a move that ends in your house with six or more stones stops there. If it has captured, you may instead go on safari: lift the house and sow on. You lose the house for good when it is lifted or captured, or when you capture in mtaji.</source>
        <translation>В намуа ход, дошедший до вашего дома с шестью или более камнями, на этом заканчивается. Если в нём был захват, можно вместо этого отправиться на сафари: взять камни из дома и сеять дальше. Вы теряете дом насовсем, когда из него берут все камни, когда его захватывают или когда вы делаете захват в мтаджи.</translation>
    </message>
    <message>
        <source>Limits on a takasa</source>
        <translation>Ограничения такасы</translation>
    </message>
    <message>
        <source>In namua, a house of six or more can start a takasa only as your last occupied front pit, and then just two stones leave it. Once the house is lost, a single stone can start one only if no front pit has more. A kichwa that is your only occupied front pit must be sown along the front row.</source>
        <translation>В намуа начать такасу из дома с шестью или более камнями можно, только если это ваша последняя непустая передняя лунка, и тогда из него уходят лишь два камня. Когда дом потерян, начать её с одиночного камня можно, только если ни в одной передней лунке нет больше. Если кичва — ваша единственная непустая передняя лунка, сеять из неё нужно по переднему ряду.</translation>
    </message>
    <message>
        <source>Takasia</source>
        <translation>Такасия</translation>
    </message>
    <message>
        <source>If your takasa in mtaji leaves your opponent no capture, and threatens exactly one pit, that pit is under takasia for one move: they cannot start from it, and a relay stops in it. A house is exempt, and so is their only occupied front pit, or their only one with two or more.</source>
        <translation>Если ваша такаса в мтаджи оставляет соперника без захвата и угрожает ровно одной лунке, эта лунка на один ход попадает под такасию: соперник не может с неё начать, а пересев в ней останавливается. Исключения — дом, единственная непустая передняя лунка соперника и единственная передняя, где у него два камня или больше.</translation>
    </message>
    <message>
        <source>Writing moves</source>
        <translation>Запись ходов</translation>
    </message>
    <message>
        <source>A is South&apos;s front row and B its back row, with small letters for North, and pits count from their owner&apos;s left. A7L sows A7 to the left; for a capture in namua, L or R is the kichwa that the stones enter. A star marks a takasa, two stars a takasia, and &gt; a safari.</source>
        <translation>A — передний ряд Юга, B — задний; у Севера буквы строчные, а лунки считают слева от их владельца. A7L — посев из A7 влево; при захвате в намуа L или R указывает кичву, через которую входят камни. Звёздочка обозначает такасу, две звёздочки — такасию, а &gt; — сафари.</translation>
    </message>
    <message>
        <source>Which capture?</source>
        <translation>Какой захват?</translation>
    </message>
    <message>
        <source>Of these ways to capture, only the first that applies is used.</source>
        <translation>Из этих способов захвата действует только первый подходящий.</translation>
    </message>
    <message>
        <source>Your last stone must land on your own side.</source>
        <translation>Последний камень должен попасть на вашу сторону.</translation>
    </message>
    <message>
        <source>Your last stone must land on your opponent&apos;s side.</source>
        <translation>Последний камень должен попасть на сторону соперника.</translation>
    </message>
    <message>
        <source>Only pits on your own side are taken.</source>
        <translation>Камни забирают только из лунок на вашей стороне.</translation>
    </message>
    <message>
        <source>Only pits on your opponent&apos;s side are taken.</source>
        <translation>Камни забирают только из лунок на стороне соперника.</translation>
    </message>
    <message>
        <source>Whenever a stone makes exactly four in a pit, the owner of that pit takes those four at once.</source>
        <translation>Как только в лунке становится ровно четыре камня, их сразу забирает владелец этой лунки.</translation>
    </message>
    <message>
        <source>Whenever a stone makes exactly four in a pit, the sower takes those four at once.</source>
        <translation>Как только в лунке становится ровно четыре камня, их сразу забирает тот, кто сеет.</translation>
    </message>
    <message>
        <source>If any other stone makes four in a pit, the owner of that pit takes them at once, whoever is sowing.</source>
        <translation>Если четвёрку в лунке создаёт любой другой камень, её сразу забирает владелец лунки, кто бы ни сеял.</translation>
    </message>
    <message>
        <source>Whenever a stone makes exactly %1 in a pit, the owner of that pit takes those stones at once, whoever is sowing.</source>
        <translation>Как только при посеве камней в лунке становится ровно %1, их сразу забирает владелец этой лунки, кто бы ни сеял.</translation>
    </message>
    <message>
        <source>Whenever a stone makes exactly %1 in a pit, the sower takes those stones at once.</source>
        <translation>Как только при посеве камней в лунке становится ровно %1, их сразу забирает тот, кто сеет.</translation>
    </message>
    <message>
        <source>The last stone of a sowing does not do this.</source>
        <translation>К последнему камню посева это не относится.</translation>
    </message>
    <message>
        <source>Pasu: the cow</source>
        <translation>Пасу: корова</translation>
    </message>
    <message>
        <source>Four on the way</source>
        <translation>Четвёрка по пути</translation>
    </message>
    <message>
        <source>Taking on the way</source>
        <translation>Сбор по пути</translation>
    </message>
    <message>
        <source>If your last stone lands in an empty pit, and the pit that faces it holds exactly %1, you claim both.</source>
        <translation>Если последний камень попал в пустую лунку, а в лунке напротив камней ровно %1, вы присваиваете обе лунки.</translation>
    </message>
    <message>
        <source>If your last stone makes exactly %1 in a pit, you claim that pit.</source>
        <translation>Если с вашим последним камнем в лунке стало ровно %1, вы присваиваете эту лунку.</translation>
    </message>
    <message>
        <source>If that pit and the one before it hold %1 and %2, in either order, you claim both.</source>
        <translation>Если в этой лунке и в предыдущей камней %1 и %2, в любом порядке, вы присваиваете обе.</translation>
    </message>
    <message>
        <source>A claimed pit is never lifted or captured, and every stone in it counts for whoever claimed it.</source>
        <translation>Из присвоенной лунки не сеют, и захватить её нельзя, а каждый камень в ней засчитывается тому, кто её присвоил.</translation>
    </message>
    <message>
        <source>Claiming a pit</source>
        <translation>Присвоение лунки</translation>
    </message>
    <message>
        <source>Raiding</source>
        <translation>Набег</translation>
    </message>
    <message numerus="yes">
        <source>If your last stone lands in a pit that your opponent has claimed, you take up to %n stone(s) from it.</source>
        <translation>
            <numerusform>Если последний камень попал в лунку, присвоенную соперником, вы забираете из неё до %n камня.</numerusform>
            <numerusform>Если последний камень попал в лунку, присвоенную соперником, вы забираете из неё до %n камней.</numerusform>
            <numerusform>Если последний камень попал в лунку, присвоенную соперником, вы забираете из неё до %n камней.</numerusform>
        </translation>
    </message>
    <message>
        <source>South can claim only %1, and North only %2.</source>
        <extracomment>Two lists of pits, by their names</extracomment>
        <translation>Юг может присвоить только %1, а Север — только %2.</translation>
    </message>
    <message>
        <source>The last pit of a row cannot be claimed.</source>
        <translation>Последнюю лунку ряда присвоить нельзя.</translation>
    </message>
    <message numerus="yes">
        <source>Once you have claimed %n pit(s), you claim no more.</source>
        <translation>
            <numerusform>Присвоить можно не больше %n лунки.</numerusform>
            <numerusform>Присвоить можно не больше %n лунок.</numerusform>
            <numerusform>Присвоить можно не больше %n лунок.</numerusform>
        </translation>
    </message>
    <message>
        <source>You cannot claim a pit that faces a claimed one.</source>
        <translation>Нельзя присвоить лунку напротив уже присвоенной.</translation>
    </message>
    <message>
        <source>You cannot claim a pit if that of the same number in the other row is claimed.</source>
        <translation>Нельзя присвоить лунку, если лунка с тем же номером в другом ряду уже присвоена.</translation>
    </message>
    <message>
        <source>Capturing twos, threes and fours</source>
        <translation>Захват двоек, троек и четвёрок</translation>
    </message>
    <message>
        <source>If your last stone makes two, three or four in a pit of your opponent&apos;s other than their first, you capture that pit, and the unbroken run of such pits behind it.</source>
        <translation>Если с вашим последним камнем в лунке соперника, кроме его первой, стало два, три или четыре, вы захватываете её и непрерывную цепочку таких же лунок позади неё.</translation>
    </message>
    <message>
        <source>Four with the last stone</source>
        <translation>Четвёрка последним камнем</translation>
    </message>
    <message>
        <source>If your last stone makes four in any pit, you capture those four, and your move ends.</source>
        <translation>Если с вашим последним камнем в любой лунке стало четыре, вы захватываете эту четвёрку, и ход заканчивается.</translation>
    </message>
    <message>
        <source>Capturing across a gap</source>
        <translation>Захват через пустую лунку</translation>
    </message>
    <message>
        <source>If the next pit is empty, you capture the pit beyond it, in either row, and your move ends.</source>
        <translation>Если следующая лунка пуста, вы захватываете лунку за ней, в любом ряду, и ход заканчивается.</translation>
    </message>
    <message>
        <source>Capturing in a chain</source>
        <translation>Цепной захват</translation>
    </message>
    <message>
        <source>Capturing a column</source>
        <translation>Захват столбца</translation>
    </message>
    <message>
        <source>If your last stone lands in an occupied front pit, and both of your opponent&apos;s pits in that column hold stones, you capture both. Sow them as if you had lifted them from the pit where that sowing began.</source>
        <translation>Если последний камень попал в непустую переднюю лунку, а в обеих лунках соперника в этом столбце есть камни, вы захватываете обе. Посейте эти камни так, будто взяли их из лунки, с которой начался этот посев.</translation>
    </message>
    <message>
        <source>If your last stone makes %1 in a pit, you capture that pit.</source>
        <extracomment>%1 is such as &quot;2 or 3&quot;</extracomment>
        <translation>Если с вашим последним камнем в лунке стало %1, вы захватываете эту лунку.</translation>
    </message>
    <message>
        <source>You capture the pit in which your last stone lands.</source>
        <translation>Вы захватываете лунку, в которую попал последний камень.</translation>
    </message>
    <message>
        <source>You capture the pit that faces your last stone.</source>
        <translation>Вы захватываете лунку напротив последнего камня.</translation>
    </message>
    <message>
        <source>You capture the pit after your last stone.</source>
        <translation>Вы захватываете лунку, следующую за последним камнем.</translation>
    </message>
    <message>
        <source>If the pit after your last stone is empty, you capture the pit beyond it.</source>
        <translation>Если лунка после последнего камня пуста, вы захватываете лунку за ней.</translation>
    </message>
    <message>
        <source>That pit must hold %1.</source>
        <extracomment>%1 is such as &quot;2 or 3&quot;</extracomment>
        <translation>Камней в этой лунке должно быть %1.</translation>
    </message>
    <message>
        <source>Capturing</source>
        <translation>Захват</translation>
    </message>
    <message>
        <source>Your last stone must land in an empty pit.</source>
        <translation>Последний камень должен попасть в пустую лунку.</translation>
    </message>
    <message>
        <source>Your last stone must land in a pit that already holds stones.</source>
        <translation>Последний камень должен попасть в лунку, где уже есть камни.</translation>
    </message>
    <message>
        <source>The sowing must have had at least two stones.</source>
        <translation>В посеве должно быть не меньше двух камней.</translation>
    </message>
    <message>
        <source>You need a claimed pit before you can capture.</source>
        <translation>Захватывать можно, только когда у вас есть присвоенная лунка.</translation>
    </message>
    <message>
        <source>A pit that has not been played yet cannot be captured.</source>
        <translation>Лунку, из которой ещё не ходили, захватить нельзя.</translation>
    </message>
    <message>
        <source>If the move has not changed your opponent&apos;s row, you capture nothing, and move again instead.</source>
        <translation>Если ход не изменил ряд соперника, вы ничего не захватываете, зато ходите ещё раз.</translation>
    </message>
    <message>
        <source>Both of your opponent&apos;s pits in that column must hold stones.</source>
        <translation>В обеих лунках соперника в этом столбце должны быть камни.</translation>
    </message>
    <message>
        <source>Your last stone must not land in your opponent&apos;s first pit.</source>
        <translation>Последний камень не должен попасть в первую лунку соперника.</translation>
    </message>
    <message>
        <source>Then look further back in the same way, and so on for as long as you capture.</source>
        <translation>Затем так же проверяйте лунки позади, пока получается захватывать.</translation>
    </message>
    <message>
        <source>Then look further on in the same way, and so on for as long as you capture.</source>
        <translation>Затем так же проверяйте лунки впереди, пока получается захватывать.</translation>
    </message>
    <message numerus="yes">
        <source>Such a run takes at most %n pit(s).</source>
        <translation>
            <numerusform>Такая цепочка захватывает не больше %n лунки.</numerusform>
            <numerusform>Такая цепочка захватывает не больше %n лунок.</numerusform>
            <numerusform>Такая цепочка захватывает не больше %n лунок.</numerusform>
        </translation>
    </message>
    <message>
        <source>You capture the pit of your last stone too.</source>
        <translation>Вы захватываете и лунку, в которую попал последний камень.</translation>
    </message>
    <message>
        <source>You capture the pit of your last stone too, even if you capture nothing else.</source>
        <translation>Вы захватываете и лунку, в которую попал последний камень, даже если больше ничего не захватили.</translation>
    </message>
    <message>
        <source>You also capture the pit that faces each one taken.</source>
        <translation>Вы захватываете и лунку напротив каждой захваченной.</translation>
    </message>
    <message>
        <source>You also capture every other such pit of your opponent&apos;s.</source>
        <translation>Вы захватываете и все остальные такие лунки соперника.</translation>
    </message>
    <message>
        <source>After a capture</source>
        <translation>После захвата</translation>
    </message>
    <message>
        <source>A capture earns another move.</source>
        <translation>Захват даёт ещё один ход.</translation>
    </message>
    <message>
        <source>A capture earns another move, but never two in a row.</source>
        <translation>Захват даёт ещё один ход, но не два раза подряд.</translation>
    </message>
    <message>
        <source>After a capture, lift the pit of your last stone and sow on. If it is empty, lift the next pit; if that is empty too, your move ends.</source>
        <translation>После захвата возьмите камни из лунки, куда попал последний камень, и сейте дальше. Если она пуста, возьмите камни из следующей; если пуста и та, ход заканчивается.</translation>
    </message>
    <message>
        <source>Captured stones are not stored. You sow them on from the pit of your last stone.</source>
        <translation>Захваченные камни не идут в амбар. Вы сеете их дальше от лунки, куда попал последний камень.</translation>
    </message>
    <message>
        <source>Captured stones are not stored. You sow them from the pit where that sowing began.</source>
        <translation>Захваченные камни не идут в амбар. Вы сеете их от лунки, с которой начался этот посев.</translation>
    </message>
    <message>
        <source>Reversing</source>
        <translation>Разворот</translation>
    </message>
    <message>
        <source>A sowing from one of the first %1 pits of your two rows may go the other way, if it then captures. That holds for the first sowing, for a relay and for captured stones. You never have to.</source>
        <translation>Из первых лунок двух ваших рядов (всего их %1) можно сеять в обратную сторону, если такой посев даёт захват. Это касается и первого посева, и пересева, и захваченных камней. Разворот никогда не обязателен.</translation>
    </message>
    <message>
        <source>A sowing from one of your four leftmost pits may go clockwise, if it then captures. That holds for the first sowing, for a relay and for captured stones. You never have to.</source>
        <translation>Из четырёх ваших крайних левых лунок можно сеять по часовой стрелке, если такой посев даёт захват. Это касается и первого посева, и пересева, и захваченных камней. Разворот никогда не обязателен.</translation>
    </message>
    <message>
        <source>Emitwe ebiri: both ends</source>
        <translation>Эмитве эбири: оба конца</translation>
    </message>
    <message>
        <source>If you capture at both ends of the board in one move, you win at once.</source>
        <translation>Сделав за один ход захват на обоих концах доски, вы сразу побеждаете.</translation>
    </message>
    <message>
        <source>You may capture all your opponent&apos;s stones, and then you move again.</source>
        <translation>Можно захватить все камни соперника, и тогда вы ходите ещё раз.</translation>
    </message>
    <message>
        <source>You may capture all your opponent&apos;s stones. You then move again, and must sow into their row.</source>
        <translation>Можно захватить все камни соперника. Тогда вы ходите ещё раз и обязаны посеять в его ряд.</translation>
    </message>
    <message>
        <source>A move that would capture all your opponent&apos;s stones is forbidden.</source>
        <translation>Ход, который захватил бы все камни соперника, запрещён.</translation>
    </message>
    <message>
        <source>The mandarins</source>
        <translation>Мандарины</translation>
    </message>
    <message>
        <source>A young mandarin (quan non), whose square holds fewer than %1, cannot be captured.</source>
        <translation>Юного мандарина (куан нон), в лунке которого камней меньше %1, захватить нельзя.</translation>
    </message>
    <message>
        <source>Seeding</source>
        <translation>Засев</translation>
    </message>
    <message numerus="yes">
        <source>While your opponent&apos;s row is empty, you must sow at least %n stone(s) into it, or else as many as you can.</source>
        <translation>
            <numerusform>Если ряд соперника пуст, вы обязаны посеять в него не меньше %n камня, а если не выходит — как можно больше.</numerusform>
            <numerusform>Если ряд соперника пуст, вы обязаны посеять в него не меньше %n камней, а если не выходит — как можно больше.</numerusform>
            <numerusform>Если ряд соперника пуст, вы обязаны посеять в него не меньше %n камней, а если не выходит — как можно больше.</numerusform>
        </translation>
    </message>
    <message>
        <source>While your opponent&apos;s row is empty, you must play a move that leaves a stone in it.</source>
        <translation>Если ряд соперника пуст, вы обязаны сходить так, чтобы в нём остался камень.</translation>
    </message>
    <message>
        <source>If you cannot, you may play any move.</source>
        <translation>Если это невозможно, можно сделать любой ход.</translation>
    </message>
    <message>
        <source>If you cannot, your opponent takes all the stones that are left.</source>
        <translation>Если это невозможно, соперник забирает все оставшиеся камни.</translation>
    </message>
    <message>
        <source>If you have no legal move, you pass.</source>
        <translation>Если вам нечем ходить по правилам, вы пропускаете ход.</translation>
    </message>
    <message numerus="yes">
        <source>A match has up to %n set(s), and whoever wins more of them wins the match.</source>
        <translation>
            <numerusform>Матч состоит максимум из %n сета; побеждает тот, кто выиграет больше сетов.</numerusform>
            <numerusform>Матч состоит максимум из %n сетов; побеждает тот, кто выиграет больше сетов.</numerusform>
            <numerusform>Матч состоит максимум из %n сетов; побеждает тот, кто выиграет больше сетов.</numerusform>
        </translation>
    </message>
    <message>
        <source>Winning pits</source>
        <translation>Выигрыш лунок</translation>
    </message>
    <message>
        <source>In the next round, the winner owns a pit for every four stones won, and for three that are over, reaching on into the other row. Every pit is filled with four again, and the players open in turn.</source>
        <translation>В следующем раунде победитель получает по лунке за каждые четыре выигранных камня и ещё одну, если в остатке три, заходя и в чужой ряд. В каждую лунку снова кладут по четыре камня, а начинают игроки по очереди.</translation>
    </message>
    <message>
        <source>In the next round every pit is filled again. The winner owns a pit for each pitful of stones won, reaching on into the other row.</source>
        <translation>В следующем раунде все лунки наполняют заново. Победитель получает столько лунок, сколько может наполнить выигранными камнями, заходя и в чужой ряд.</translation>
    </message>
    <message>
        <source>More than half a pitful counts as one.</source>
        <translation>Лунка, наполненная больше чем наполовину, считается за целую.</translation>
    </message>
    <message>
        <source>Closed pits</source>
        <translation>Закрытые лунки</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Раунды</translation>
    </message>
    <message>
        <source>After a round you refill your pits from your store, beginning with your last pit.</source>
        <translation>После раунда вы наполняете свои лунки из амбара, начиная с последней.</translation>
    </message>
    <message>
        <source>After a round you refill your pits from your store, beginning with your first pit.</source>
        <translation>После раунда вы наполняете свои лунки из амбара, начиная с первой.</translation>
    </message>
    <message>
        <source>Pits that you cannot fill are closed, and are passed over for that round.</source>
        <translation>Лунки, которые наполнить нечем, закрываются, и в этом раунде их пропускают.</translation>
    </message>
    <message>
        <source>The loser opens the next round.</source>
        <translation>Следующий раунд начинает проигравший.</translation>
    </message>
    <message>
        <source>The winner opens the next round.</source>
        <translation>Следующий раунд начинает победитель.</translation>
    </message>
    <message>
        <source>Whoever moved last opens the next round.</source>
        <translation>Следующий раунд начинает тот, кто ходил последним.</translation>
    </message>
    <message>
        <source>The players open in turn.</source>
        <translation>Начинают игроки по очереди.</translation>
    </message>
    <message>
        <source>Whoever takes the last four but one takes the last four too.</source>
        <translation>Кто берёт предпоследнюю четвёрку, тот забирает и последнюю.</translation>
    </message>
    <message>
        <source>When a capture leaves only %1 or fewer in play, whoever made it takes those too.</source>
        <translation>Если после захвата камней в игре остаётся не больше %1, тот, кто его сделал, забирает и их.</translation>
    </message>
    <message>
        <source>When only %1 or fewer are left in play, whoever has just moved takes them.</source>
        <translation>Когда камней в игре остаётся не больше %1, их забирает тот, кто только что ходил.</translation>
    </message>
    <message>
        <source>When only %1 or fewer are left in play, whoever opened takes them.</source>
        <translation>Когда камней в игре остаётся не больше %1, их забирает тот, кто ходил первым.</translation>
    </message>
    <message>
        <source>The game ends when a store holds 40 stones, when fewer than ten are in play, when the player to move has no legal move, or when a position occurs for the second time.</source>
        <translation>Партия заканчивается, когда в одном из амбаров набирается 40 камней, когда в игре их меньше десяти, когда игроку в его очередь нечем ходить по правилам или когда позиция возникает во второй раз.</translation>
    </message>
    <message>
        <source>A round ends when the player to move has no legal move, or when a position occurs for the second time.</source>
        <translation>Раунд заканчивается, когда игроку в его очередь нечем ходить по правилам или когда позиция возникает во второй раз.</translation>
    </message>
    <message>
        <source>Play ends when both mandarin squares are empty.</source>
        <translation>Игра заканчивается, когда обе лунки мандаринов пусты.</translation>
    </message>
    <message>
        <source>Play ends when a player has won more than half of all the stones.</source>
        <translation>Игра заканчивается, когда один из игроков набирает больше половины всех камней.</translation>
    </message>
    <message>
        <source>Play ends when a player has won %1 or more.</source>
        <translation>Игра заканчивается, когда у одного из игроков выигранных камней становится %1 или больше.</translation>
    </message>
    <message>
        <source>Play ends when the pits hold %1 or fewer in all.</source>
        <translation>Игра заканчивается, когда во всех лунках вместе камней остаётся не больше %1.</translation>
    </message>
    <message>
        <source>Play ends when either row is empty.</source>
        <translation>Игра заканчивается, когда опустеет любой из рядов.</translation>
    </message>
    <message>
        <source>Play ends when neither player has a legal move.</source>
        <translation>Игра заканчивается, когда обоим игрокам нечем ходить по правилам.</translation>
    </message>
    <message>
        <source>Play ends when the player to move has no legal move.</source>
        <translation>Игра заканчивается, когда игроку в его очередь нечем ходить по правилам.</translation>
    </message>
    <message>
        <source>It also ends when neither player has a legal move.</source>
        <translation>Она заканчивается и тогда, когда обоим игрокам нечем ходить по правилам.</translation>
    </message>
    <message>
        <source>It also ends when the player to move has no legal move.</source>
        <translation>Она заканчивается и тогда, когда игроку в его очередь нечем ходить по правилам.</translation>
    </message>
    <message>
        <source>A position that occurs for the second time ends it too.</source>
        <translation>Если позиция возникает во второй раз, игра тоже заканчивается.</translation>
    </message>
    <message>
        <source>A position that occurs for the third time ends it too.</source>
        <translation>Если позиция возникает в третий раз, игра тоже заканчивается.</translation>
    </message>
    <message>
        <source>The stones that are left count for nobody.</source>
        <translation>Оставшиеся камни никому не засчитываются.</translation>
    </message>
    <message>
        <source>Whoever moved last takes the stones that are left.</source>
        <translation>Оставшиеся камни забирает тот, кто ходил последним.</translation>
    </message>
    <message>
        <source>The players share the stones that are left.</source>
        <translation>Оставшиеся камни игроки делят между собой.</translation>
    </message>
    <message>
        <source>It takes a lead of %1 to win, and anything closer is a draw.</source>
        <translation>Для победы нужен перевес не меньше %1; если он меньше, это ничья.</translation>
    </message>
    <message numerus="yes">
        <source>The game ends after %n round(s), or sooner if a player is left without a pit. The larger store at the end of the last round wins.</source>
        <translation>
            <numerusform>Партия заканчивается после %n раунда или раньше, если игрок остался без лунок. Побеждает тот, у кого в конце последнего раунда амбар полнее.</numerusform>
            <numerusform>Партия заканчивается после %n раундов или раньше, если игрок остался без лунок. Побеждает тот, у кого в конце последнего раунда амбар полнее.</numerusform>
            <numerusform>Партия заканчивается после %n раундов или раньше, если игрок остался без лунок. Побеждает тот, у кого в конце последнего раунда амбар полнее.</numerusform>
        </translation>
    </message>
    <message>
        <source>It takes 40 stones to win, and anything closer is a draw.</source>
        <translation>Для победы нужно 40 камней; если их никто не набрал, это ничья.</translation>
    </message>
    <message>
        <source>When a move leaves a row empty, the owner of that row wins.</source>
        <translation>Если после хода ряд опустел, его владелец побеждает.</translation>
    </message>
    <message>
        <source>When a move leaves a row empty, the owner of that row loses.</source>
        <translation>Если после хода ряд опустел, его владелец проигрывает.</translation>
    </message>
    <message>
        <source>You lose when your front row is empty, or when you have no legal move.</source>
        <translation>Вы проигрываете, когда ваш передний ряд пуст или вам нечем ходить по правилам.</translation>
    </message>
    <message>
        <source>If neither player has a legal move, the one whose turn it is loses.</source>
        <translation>Если обоим игрокам нечем ходить по правилам, проигрывает тот, чья очередь.</translation>
    </message>
    <message>
        <source>You lose when you have no legal move.</source>
        <translation>Вы проигрываете, когда вам нечем ходить по правилам.</translation>
    </message>
    <message>
        <source>A position that occurs for the second time is a draw.</source>
        <translation>Если позиция возникает во второй раз, это ничья.</translation>
    </message>
    <message>
        <source>A position that occurs for the third time is a draw.</source>
        <translation>Если позиция возникает в третий раз, это ничья.</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <extracomment>Numbers of stones, as in &quot;2, 3 or 4&quot;</extracomment>
        <translation>%1 или %2</translation>
    </message>
    <message>
        <source>A move that would never stop is not allowed.</source>
        <translation>Ход, который никогда бы не закончился, запрещён.</translation>
    </message>
    <message>
        <source>You own the two rows on your side, with %1 stones, and sow only round those. Capture until your opponent has no move. Players may first arrange their own stones as they like; such a game is not rated.</source>
        <translation>Вам принадлежат два ряда на вашей стороне (камней в них — %1), и сеете вы только по ним. Захватывайте камни, пока соперник не останется без хода. Перед началом игроки могут расставить свои камни как хотят; такая партия не идёт в рейтинг.</translation>
    </message>
    <message>
        <source>The two rows on your side are yours, and you sow only round those.</source>
        <translation>Два ряда на вашей стороне — ваши, и сеете вы по кругу только в них.</translation>
    </message>
    <message numerus="yes">
        <source>You own the row of %n pit(s) on your side.</source>
        <translation>
            <numerusform>Вам принадлежит ряд из %n лунки на вашей стороне.</numerusform>
            <numerusform>Вам принадлежит ряд из %n лунок на вашей стороне.</numerusform>
            <numerusform>Вам принадлежит ряд из %n лунок на вашей стороне.</numerusform>
        </translation>
    </message>
    <message>
        <source>At the start, South&apos;s pits hold %1, and North&apos;s %2.</source>
        <translation>В начале камней в лунках Юга: %1, а в лунках Севера: %2.</translation>
    </message>
    <message>
        <source>The two half-moons are the mandarin squares, and belong to nobody. Gather more than your opponent does: a stone (dân) counts one, and a mandarin (quan) %1.</source>
        <translation>Два полукруга — лунки мандаринов, они ничьи. Наберите больше соперника: камень (дан) стоит одно очко, а мандарин (куан) — %1.</translation>
    </message>
    <message>
        <source>Be the first to empty your own row.</source>
        <translation>Опустошите свой ряд раньше, чем соперник — свой.</translation>
    </message>
    <message>
        <source>Leave your opponent without a move.</source>
        <translation>Оставьте соперника без хода.</translation>
    </message>
    <message>
        <source>Lift all the stones from one of your pits and drop them one by one, whichever way you choose.</source>
        <translation>Возьмите все камни из одной своей лунки и разложите их по одному в любую сторону.</translation>
    </message>
    <message>
        <source>Lift all the stones from one of your pits and drop them one by one, towards the nearer end of your row. A middle pit goes either way.</source>
        <translation>Возьмите все камни из одной своей лунки и разложите их по одному в сторону ближнего конца своего ряда. Из средней лунки можно сеять в любую сторону.</translation>
    </message>
    <message>
        <source>The mandarin squares are sown too.</source>
        <translation>В лунки мандаринов тоже сеют.</translation>
    </message>
    <message>
        <source>A long sowing</source>
        <translation>Длинный посев</translation>
    </message>
    <message>
        <source>The first %1 stones go round the board, and any more go only along your opponent&apos;s row. If the last of those lands in their first pit, you capture just that stone.</source>
        <translation>Первые камни (их %1) обходят доску по кругу, а остальные идут только по ряду соперника. Если последний из них попал в его первую лунку, вы захватываете только этот камень.</translation>
    </message>
    <message>
        <source>The first stone goes back into the pit you lifted.</source>
        <translation>Первый камень возвращается в исходную лунку.</translation>
    </message>
    <message>
        <source>Each sowing passes over the pit that it came from.</source>
        <translation>Каждый посев пропускает лунку, с которой он начался.</translation>
    </message>
    <message>
        <source>A pit of your opponent&apos;s that holds two is passed over, except in the first move.</source>
        <translation>Лунку соперника с двумя камнями пропускают всегда, кроме первого хода.</translation>
    </message>
    <message>
        <source>Pits that your opponent has claimed are passed over.</source>
        <translation>Лунки, присвоенные соперником, пропускают.</translation>
    </message>
    <message>
        <source>Either player may lift any pit.</source>
        <translation>Каждый игрок может ходить из любой лунки.</translation>
    </message>
    <message numerus="yes">
        <source>A pit needs at least %n stone(s) to be played.</source>
        <translation>
            <numerusform>Ходить можно только из лунки, где не меньше %n камня.</numerusform>
            <numerusform>Ходить можно только из лунки, где не меньше %n камней.</numerusform>
            <numerusform>Ходить можно только из лунки, где не меньше %n камней.</numerusform>
        </translation>
    </message>
    <message>
        <source>A single stone may be played only when you have no pit of two or more.</source>
        <translation>Одиночным камнем можно ходить, только если у вас нет лунки с двумя камнями или больше.</translation>
    </message>
    <message>
        <source>A pit that holds exactly %1 may be played only when you have no other.</source>
        <translation>Из лунки, где камней ровно %1, можно ходить, только если других у вас нет.</translation>
    </message>
    <message>
        <source>A single stone may be played only into an empty pit.</source>
        <translation>Одиночным камнем можно ходить только в пустую лунку.</translation>
    </message>
    <message>
        <source>A sowing that stays on your side must end in an empty pit.</source>
        <translation>Посев, который не выходит за вашу сторону, должен закончиться в пустой лунке.</translation>
    </message>
    <message>
        <source>Your last pit cannot be played while it holds %1 or fewer, unless you have no other move; those stones then go to your opponent&apos;s store.</source>
        <translation>Пока в вашей последней лунке камней не больше %1, из неё нельзя ходить, если есть другой ход. Если его нет, эти камни уходят в амбар соперника.</translation>
    </message>
    <message>
        <source>A single stone that has just been played into an empty pit of the other row cannot be lifted on the next move.</source>
        <translation>Одиночным камнем, который только что перешёл в пустую лунку другого ряда, нельзя ходить на следующем ходу.</translation>
    </message>
    <message>
        <source>You must play each of your pits once before you play any of them again.</source>
        <translation>Нужно по разу сходить из каждой своей лунки, прежде чем ходить из какой-то повторно.</translation>
    </message>
    <message>
        <source>The first move sows nothing. The chosen pit keeps its stones, and going on from it the other pits lose one and gain one by turns. The pit that faces it gains the last.</source>
        <translation>В первый ход не сеют. Камни выбранной лунки остаются на месте, а следующие за ней лунки по очереди то теряют, то получают по камню. Последний камень получает лунка напротив.</translation>
    </message>
    <message numerus="yes">
        <source>The first move must be from the last %n pit(s) of the row.</source>
        <translation>
            <numerusform>Первый ход нужно сделать из %n последней лунки ряда.</numerusform>
            <numerusform>Первый ход нужно сделать из одной из %n последних лунок ряда.</numerusform>
            <numerusform>Первый ход нужно сделать из одной из %n последних лунок ряда.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Nothing is captured in the first %n move(s), counting those of both players.</source>
        <translation>
            <numerusform>В начале игры %n ход проходит без захватов; считаются ходы обоих игроков.</numerusform>
            <numerusform>В начале игры %n хода проходят без захватов; считаются ходы обоих игроков.</numerusform>
            <numerusform>В начале игры %n ходов проходят без захватов; считаются ходы обоих игроков.</numerusform>
        </translation>
    </message>
    <message>
        <source>The opening</source>
        <translation>Начало игры</translation>
    </message>
    <message>
        <source>After your last stone, look at the next pit. If it holds stones, lift it and sow on.</source>
        <translation>Положив последний камень, посмотрите на следующую лунку. Если в ней есть камни, возьмите их и сейте дальше.</translation>
    </message>
    <message>
        <source>If it is an occupied mandarin square, your move ends.</source>
        <translation>Если это непустая лунка мандарина, ход заканчивается.</translation>
    </message>
    <message>
        <source>If your last stone lands in a pit that already holds stones and captures nothing, lift that pit and sow it the other way, until a last stone lands in an empty pit.</source>
        <translation>Если последний камень попал в лунку, где уже есть камни, и ничего не захватил, возьмите из неё все камни и сейте в обратную сторону, пока последний камень не попадёт в пустую лунку.</translation>
    </message>
    <message>
        <source>You sow on only if your last stone makes %1.</source>
        <extracomment>%1 is such as &quot;2 or 4&quot;</extracomment>
        <translation>Вы сеете дальше, только если с вашим последним камнем в лунке стало %1.</translation>
    </message>
    <message>
        <source>A is South&apos;s front row and B its back row, with small letters for North, and pits count from their owner&apos;s left. A2r1 plays A2, and reverses the first sowing of the move.</source>
        <translation>A — передний ряд Юга, B — задний; у Севера буквы строчные, а лунки считают слева от их владельца. A2r1 — ход из A2 с разворотом первого посева.</translation>
    </message>
    <message>
        <source>A is South&apos;s front row and B its back row, with small letters for North, and pits count from their owner&apos;s left.</source>
        <translation>A — передний ряд Юга, B — задний; у Севера буквы строчные, а лунки считают слева от их владельца.</translation>
    </message>
    <message>
        <source>Your last stone must land in your front row.</source>
        <translation>Последний камень должен попасть в ваш передний ряд.</translation>
    </message>
    <message>
        <source>You also capture your opponent&apos;s back pit in that column.</source>
        <translation>Вы захватываете и заднюю лунку соперника в этом столбце.</translation>
    </message>
    <message>
        <source>The stones in a claimed pit go to whoever claimed it.</source>
        <translation>Камни в присвоенной лунке достаются тому, кто её присвоил.</translation>
    </message>
    <message>
        <source>Writing directions</source>
        <extracomment>%1 and %2 are the letters R and L</extracomment>
        <translation>Запись направлений</translation>
    </message>
    <message>
        <source>Where a pit can go either way, its name is followed by %1 for counter-clockwise or %2 for clockwise.</source>
        <translation>Если из лунки можно сеять в любую сторону, после её обозначения пишут %1 (против часовой стрелки) или %2 (по часовой стрелке).</translation>
    </message>
    <message>
        <source>You capture only after a lap: the move must have passed your store.</source>
        <translation>Захват возможен только после круга: ход должен пройти через ваш амбар.</translation>
    </message>
    <message>
        <source>After a capture, lift the pit after the captured one, and sow on. If that is empty, your move ends.</source>
        <translation>После захвата возьмите камни из лунки, следующей за захваченной, и сейте дальше. Если она пуста, ход заканчивается.</translation>
    </message>
    <message>
        <source>A move stops at an empty square, and captures nothing beyond it.</source>
        <translation>Ход останавливается у пустой лунки мандарина и ничего за ней не захватывает.</translation>
    </message>
    <message>
        <source>While your opponent&apos;s row is empty, you must play your fullest pit that reaches it.</source>
        <translation>Пока ряд соперника пуст, вы обязаны ходить из самой полной своей лунки, камни из которой до него дойдут.</translation>
    </message>
    <message>
        <source>The next round begins with both players sowing at once.</source>
        <translation>В начале следующего раунда оба игрока сеют одновременно.</translation>
    </message>
    <message>
        <source>Your last pit cannot be played while it holds %1 or fewer, unless you have no other move; those stones then go to your own store.</source>
        <translation>Из вашей последней лунки нельзя ходить, пока камней в ней %1 или меньше, если есть другой ход; если его нет, эти камни уходят в ваш амбар.</translation>
    </message>
    <message>
        <source>It may always be played to capture.</source>
        <translation>Ради захвата из неё можно ходить всегда.</translation>
    </message>
    <message>
        <source>Opening together</source>
        <translation>Одновременное начало</translation>
    </message>
    <message>
        <source>To begin, both players choose a pit in secret, and then sow at the same time, stone for stone. If just one ends in their store, they go on alone. If neither does, whoever stopped first moves next. If both do, or both stop at once, they choose again.</source>
        <translation>В начале оба игрока втайне выбирают лунку, а потом сеют одновременно, камень за камнем. Если только один закончил в своём амбаре, он продолжает один. Если никто, следующим ходит тот, кто остановился раньше. Если оба закончили в амбаре или остановились одновременно, они выбирают снова.</translation>
    </message>
    <message>
        <source>The first part of the game is called namua.</source>
        <translation>Первая часть партии называется намуа.</translation>
    </message>
    <message>
        <source>The rest of the game is called mtaji.</source>
        <translation>Остальная часть партии называется мтаджи.</translation>
    </message>
    <message>
        <source>With no stones in hand, lift a pit of two or more and sow it either way. If the last stone lands in an occupied front pit that faces stones, you capture those, and sow them from a kichwa. A pit of more than %1 stones cannot capture. You must capture if you can. Otherwise play a takasa, from the front row if possible, which never captures.</source>
        <translation>Когда запас кончился, возьмите камни из лунки, где их не меньше двух, и сейте в любую сторону. Если последний камень попал в непустую переднюю лунку, напротив которой есть камни, вы захватываете их и сеете с кичвы. Ход из лунки, где камней больше %1, не даёт захвата. Если захват возможен, он обязателен. Иначе играйте такасу, по возможности из переднего ряда; захватов в ней не бывает.</translation>
    </message>
    <message numerus="yes">
        <source>You own the row of %n pit(s) on your side, and the nearer of the two long stores in the middle.</source>
        <translation>
            <numerusform>Вам принадлежит ряд из %n лунки на вашей стороне и ближний из двух длинных амбаров посередине.</numerusform>
            <numerusform>Вам принадлежит ряд из %n лунок на вашей стороне и ближний из двух длинных амбаров посередине.</numerusform>
            <numerusform>Вам принадлежит ряд из %n лунок на вашей стороне и ближний из двух длинных амбаров посередине.</numerusform>
        </translation>
    </message>
    <message>
        <source>Each move adds one stone from your hand to a front pit. If that captures nothing, you pick up the pit and sow it.</source>
        <translation>Каждым ходом вы кладёте один камень из запаса в переднюю лунку. Если захвата нет, вы берёте камни из этой лунки и сеете их.</translation>
    </message>
    <message>
        <source>Add your stone to a pit that faces other stones, and you capture them. They are sown into your front row, from one end.</source>
        <translation>Положите камень в лунку, напротив которой есть камни, и вы захватите их. Их сеют по вашему переднему ряду, начиная с края.</translation>
    </message>
    <message>
        <source>When the last stone joins others, pick them all up and keep sowing. Stop when it lands in an empty pit.</source>
        <translation>Если последний камень попал к другим, возьмите их все и сейте дальше. Остановитесь, когда он попадёт в пустую лунку.</translation>
    </message>
    <message>
        <source>Sow a pit of two or more. If the last stone joins others in your front row, you capture the stones that face it.</source>
        <translation>Сейте из лунки, где не меньше двух камней. Если последний камень попал к другим в вашем переднем ряду, вы захватываете камни напротив.</translation>
    </message>
    <message>
        <source>A move that has captured can capture again, each time its last stone joins a front pit that faces stones.</source>
        <translation>Ход, в котором был захват, захватывает снова всякий раз, когда последний камень попадает в непустую переднюю лунку, напротив которой есть камни.</translation>
    </message>
    <message>
        <source>A move that has captured may stop in your square pit, the house. Or it may pick up the house and go on.</source>
        <translation>Ход, в котором был захват, можно закончить в вашей квадратной лунке — доме. А можно взять камни из дома и сеять дальше.</translation>
    </message>
    <message>
        <source>One pit is about to be captured, and its owner may not move its stones away this turn.</source>
        <translation>Одну лунку вот-вот захватят, и её владельцу в этот ход нельзя уводить из неё камни.</translation>
    </message>
    <message>
        <source>If your last stone makes two or three in a pit on your opponent&apos;s side, you capture them. If the pit before it has two or three, you take those too, and so on along that row.</source>
        <translation>Если с вашим последним камнем в лунке соперника стало два или три камня, вы захватываете их. Если в предыдущей лунке тоже два или три, вы берёте и их, и так далее по этому ряду.</translation>
    </message>
    <message>
        <source>If your last stone makes two or three in a pit of your opponent&apos;s, you capture that pit, and the unbroken run of twos and threes behind it in that row.</source>
        <translation>Если с вашим последним камнем в лунке соперника стало два или три камня, вы захватываете их, а также непрерывную цепочку двоек и троек, идущую перед этой лункой в том же ряду.</translation>
    </message>
    <message>
        <source>You own the two rows on your side. You win by emptying your opponent&apos;s front row, or by leaving them without a move.</source>
        <translation>Вам принадлежат два ряда на вашей стороне. Вы побеждаете, если опустошите передний ряд соперника или оставите соперника без хода.</translation>
    </message>
    <message>
        <source>Your front row is the one nearer your opponent. To sow is to drop stones one by one round your own two rows, in either direction.</source>
        <translation>Ваш передний ряд — тот, что ближе к сопернику. Сеять — значит раскладывать камни по одному по кругу в своих двух рядах, в любую сторону.</translation>
    </message>
    <message>
        <source>When your last stone lands on your opponent&apos;s side, count that pit. If it holds 2, 4, 6 or another even number, you take them all.</source>
        <translation>Когда последний камень попал на сторону соперника, сосчитайте камни в этой лунке. Если их 2, 4, 6 или другое чётное число, вы забираете их все.</translation>
    </message>
    <message>
        <source>If the pit after your last stone is empty, you capture all that is in the pit beyond it.</source>
        <translation>Если лунка после последнего камня пуста, вы захватываете всё, что лежит в лунке за ней.</translation>
    </message>
    <message>
        <source>If another empty pit follows the one that you captured, you capture the pit beyond that too, and so on.</source>
        <translation>Если за захваченной лункой снова идёт пустая, вы захватываете и лунку за ней, и так далее.</translation>
    </message>
    <message>
        <source>If all your pits are empty on your turn, each gets a stone from your store. What you lack you borrow, up to 25, and your store shows the debt.</source>
        <translation>Если в ваш ход все ваши лунки пусты, в каждую кладут по камню из вашего амбара. Недостающее вы берёте взаймы, до 25 камней, и амбар показывает долг.</translation>
    </message>
    <message numerus="yes">
        <source>You own the %n pit(s) on your side.</source>
        <translation>
            <numerusform>Вам принадлежит %n лунка на вашей стороне.</numerusform>
            <numerusform>Вам принадлежат %n лунки на вашей стороне.</numerusform>
            <numerusform>Вам принадлежат %n лунок на вашей стороне.</numerusform>
        </translation>
    </message>
    <message>
        <source>The big stone at each end is a mandarin, and is worth %1. You capture it just as you would the small ones.</source>
        <translation>Большой камень на каждом конце доски — мандарин, его цена — %1. Его захватывают так же, как маленькие.</translation>
    </message>
    <message>
        <source>The first stone goes back into the pit that it came from. If that pit had only one, it moves to the next pit.</source>
        <translation>Первый камень возвращается в лунку, из которой его взяли. Если он был там один, то переходит в следующую лунку.</translation>
    </message>
    <message>
        <source>Pick up the stones in one of your pits and sow them either way round the board, into the two half-moons too. If the pit after your last stone holds stones, pick those up and sow on. If a half-moon with something in it comes next, your move ends.</source>
        <translation>Возьмите камни из одной своей лунки и сейте их по кругу в любую сторону, в том числе в оба полукруга. Если в лунке за вашим последним камнем есть камни, возьмите их и сейте дальше. Если дальше идёт полукруг, в котором что-то лежит, ход заканчивается.</translation>
    </message>
    <message>
        <source>If your opponent&apos;s row is empty, you must play a move that gives them stones.</source>
        <translation>Если ряд соперника пуст, нужно сделать ход, который даст ему камни.</translation>
    </message>
    <message>
        <source>If you cannot move, you pass.</source>
        <translation>Если вам нечем ходить, вы пропускаете ход.</translation>
    </message>
    <message>
        <source>For the next round, the winner fills as many pits as they can with the stones they won. Those pits are theirs, even in the other row. The other player gets the rest.</source>
        <translation>Перед следующим раундом победитель наполняет выигранными камнями столько лунок, сколько сможет. Эти лунки теперь его, даже в чужом ряду. Остальные достаются другому игроку.</translation>
    </message>
    <message>
        <source>Get more than half of all the stones into your store, and you win. The game also ends if a player cannot move, or if play goes round in a circle and comes back to where it was before.</source>
        <translation>Соберите в своём амбаре больше половины всех камней — и вы победите. Партия заканчивается и тогда, когда игроку нечем ходить или когда игра идёт по кругу и на доске всё становится как раньше.</translation>
    </message>
    <message>
        <source>The game ends when a store holds 40 stones, or when fewer than ten are in play. It also ends if a player cannot move, or if play goes round in a circle and comes back to where it was before.</source>
        <translation>Партия заканчивается, когда в одном из амбаров набирается 40 камней или когда в игре их меньше десяти. Она заканчивается и тогда, когда игроку нечем ходить или когда игра идёт по кругу и на доске всё становится как раньше.</translation>
    </message>
    <message>
        <source>A round ends if a player cannot move, or if play goes round in a circle and comes back to where it was before.</source>
        <translation>Раунд заканчивается, если игроку нечем ходить или если игра идёт по кругу и на доске всё становится как раньше.</translation>
    </message>
    <message>
        <source>Play ends when neither player can move.</source>
        <translation>Игра заканчивается, когда обоим игрокам нечем ходить.</translation>
    </message>
    <message>
        <source>Play ends when a player cannot move.</source>
        <translation>Игра заканчивается, когда игроку нечем ходить.</translation>
    </message>
    <message>
        <source>It also ends when neither player can move.</source>
        <translation>Она заканчивается и тогда, когда обоим игрокам нечем ходить.</translation>
    </message>
    <message>
        <source>It also ends when a player cannot move.</source>
        <translation>Она заканчивается и тогда, когда игроку нечем ходить.</translation>
    </message>
    <message>
        <source>It ends too if play goes round in a circle and comes back to where it was before.</source>
        <translation>Если игра идёт по кругу и на доске всё становится как раньше, она тоже заканчивается.</translation>
    </message>
    <message>
        <source>Each player then takes the stones that are left in their own row.</source>
        <translation>Тогда каждый забирает камни, оставшиеся в его ряду.</translation>
    </message>
    <message>
        <source>Whoever has more stones wins. If you have the same number, it is a draw.</source>
        <translation>Побеждает тот, у кого больше камней. Если их поровну, это ничья.</translation>
    </message>
    <message>
        <source>You lose when your front row is empty, or when you cannot move.</source>
        <translation>Вы проигрываете, когда ваш передний ряд пуст или вам нечем ходить.</translation>
    </message>
    <message>
        <source>If neither player can move, the one whose turn it is loses.</source>
        <translation>Если обоим игрокам нечем ходить, проигрывает тот, чья сейчас очередь.</translation>
    </message>
    <message>
        <source>You lose when you cannot move.</source>
        <translation>Вы проигрываете, когда вам нечем ходить.</translation>
    </message>
    <message>
        <source>If play goes round in a circle and comes back to where it was before, it is a draw.</source>
        <translation>Если игра идёт по кругу и на доске всё становится как раньше, это ничья.</translation>
    </message>
    <message>
        <source>If your last stone joins other stones and captures nothing, pick them all up and keep sowing. Stop when your last stone lands in an empty pit.</source>
        <translation>Если ваш последний камень попал к другим и ничего не захватил, возьмите их все и сейте дальше. Остановитесь, когда последний камень попадёт в пустую лунку.</translation>
    </message>
    <message>
        <source>Pick up all the stones in one of your pits, and drop them one by one into the next pits, clockwise. That is called sowing.</source>
        <translation>Возьмите все камни из одной своей лунки и разложите их по одному в следующие лунки по часовой стрелке. Это называется посевом.</translation>
    </message>
    <message>
        <source>Pick up all the stones in one of your pits, and drop them one by one into the next pits, counter-clockwise. That is called sowing.</source>
        <translation>Возьмите все камни из одной своей лунки и разложите их по одному в следующие лунки против часовой стрелки. Это называется посевом.</translation>
    </message>
    <message>
        <source>Skip the stores.</source>
        <translation>Амбары пропускайте.</translation>
    </message>
    <message>
        <source>If you get all the way round, the pit you started from gets a stone too.</source>
        <translation>Если вы прошли целый круг, положите камень и в ту лунку, с которой начали.</translation>
    </message>
    <message>
        <source>If you get all the way round, skip the pit you started from.</source>
        <translation>Если вы прошли целый круг, пропустите лунку, с которой начали.</translation>
    </message>
    <message>
        <source>If your last stone joins other stones, on either side, pick them all up and keep sowing. Stop when your last stone lands in an empty pit.</source>
        <translation>Если ваш последний камень попал к другим на любой стороне доски, возьмите их все и сейте дальше. Остановитесь, когда последний камень попадёт в пустую лунку.</translation>
    </message>
    <message>
        <source>A pit that is more than half filled counts as a whole one.</source>
        <translation>Лунка, наполненная больше чем наполовину, считается за целую.</translation>
    </message>
</context>
<context>
    <name>RulesView</name>
    <message>
        <source>Rules of %1</source>
        <translation>Правила: %1</translation>
    </message>
</context>
<context>
    <name>SelectionBar</name>
    <message>
        <source>Selected: %L1</source>
        <extracomment>How many games are ticked</extracomment>
        <translation>Выбрано: %L1</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>Выбрать все</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Экспорт</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Партии</translation>
    </message>
    <message>
        <source>Game records (*.ogn *.pgn *.txt)</source>
        <translation>Записи партий (*.ogn *.pgn *.txt)</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Удалить</translation>
    </message>
    <message>
        <source>Select the last import</source>
        <translation>Выбрать последний импорт</translation>
    </message>
</context>
<context>
    <name>SettingsFile</name>
    <message>
        <source>Settings cannot be written to %1, so they last only until you quit.</source>
        <translation>Не удаётся записать настройки в %1, поэтому они действуют только до выхода из игры.</translation>
    </message>
    <message>
        <source>The file of your settings had lines that Sowstone cannot use. It is kept as %1.</source>
        <translation>В файле настроек были строки, которые Sowstone не может использовать. Он сохранён как %1.</translation>
    </message>
</context>
<context>
    <name>SettingsView</name>
    <message>
        <source>Settings</source>
        <translation>Настройки</translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation>Оформление</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Тема</translation>
    </message>
    <message>
        <source>Dark wood</source>
        <translation>Тёмное дерево</translation>
    </message>
    <message>
        <source>Light</source>
        <comment>a theme</comment>
        <translation>Светлая</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Контрастная</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>Размер текста</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Во весь экран</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Доска</translation>
    </message>
    <message>
        <source>Animation speed</source>
        <translation>Скорость анимации</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Низкая</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Обычная</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Высокая</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Выкл.</translation>
    </message>
    <message>
        <source>Reduce motion</source>
        <translation>Меньше движения</translation>
    </message>
    <message>
        <source>Stones change places without travelling. Captures are still pointed out.</source>
        <translation>Камни сразу появляются на новом месте. Захваты по-прежнему выделяются.</translation>
    </message>
    <message>
        <source>Show the counts</source>
        <translation>Показывать число камней</translation>
    </message>
    <message>
        <source>Without them you count by eye, as on a real board.</source>
        <translation>Без чисел придётся считать на глаз, как на настоящей доске.</translation>
    </message>
    <message>
        <source>Turn the board</source>
        <translation>Поворачивать доску</translation>
    </message>
    <message>
        <source>When two people play, whoever is to move has the bottom row.</source>
        <translation>При игре вдвоём внизу всегда ряд того, чей ход.</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Звук</translation>
    </message>
    <message>
        <source>Play sounds</source>
        <translation>Включить звуки</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Громкость</translation>
    </message>
    <message>
        <source>Default rules</source>
        <translation>Правила по умолчанию</translation>
    </message>
    <message>
        <source>Preview moves</source>
        <translation>Предпросмотр ходов</translation>
    </message>
    <message>
        <source>Pointing at a pit shows where its stones would go. It needs the counts.</source>
        <translation>При наведении на лунку видно, куда попадут её камни. Нужен показ числа камней.</translation>
    </message>
    <message>
        <source>%1%</source>
        <extracomment>A percentage</extracomment>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Name the pits</source>
        <translation>Подписывать лунки</translation>
    </message>
    <message>
        <source>Otherwise their letters show only when they are needed.</source>
        <translation>Иначе их буквы видны, только когда они нужны.</translation>
    </message>
</context>
<context>
    <name>ShareButton</name>
    <message>
        <source>Share and print</source>
        <translation>Поделиться и напечатать</translation>
    </message>
    <message>
        <source>Copy the position as %1</source>
        <extracomment>%1 is a kind of file, such as PNG</extracomment>
        <translation>Копировать позицию как %1</translation>
    </message>
    <message>
        <source>The position has been copied.</source>
        <translation>Позиция скопирована.</translation>
    </message>
    <message>
        <source>Save the position as %1…</source>
        <extracomment>%1 is a kind of file, such as PNG</extracomment>
        <translation>Сохранить позицию как %1…</translation>
    </message>
    <message>
        <source>Save the game as PDF…</source>
        <translation>Сохранить партию в PDF…</translation>
    </message>
</context>
<context>
    <name>Shell</name>
    <message>
        <source>Sound is off.</source>
        <translation>Звук выключен.</translation>
    </message>
    <message>
        <source>Sound is on.</source>
        <translation>Звук включён.</translation>
    </message>
    <message>
        <source>Your moves are kept in memory, and saved as soon as they can be.</source>
        <translation>Ваши ходы остаются в памяти и будут сохранены при первой возможности.</translation>
    </message>
    <message>
        <source>Your offer was declined.</source>
        <translation>Ваше предложение отклонено.</translation>
    </message>
    <message>
        <source>That game could not be opened.</source>
        <translation>Не удалось открыть эту партию.</translation>
    </message>
    <message>
        <source>You are no longer typing in a field. Press Esc to use letters as shortcuts.</source>
        <extracomment>Typing went on after a text field had lost the keyboard</extracomment>
        <translation>Вы больше не вводите текст в поле. Нажмите Esc, чтобы буквы работали как горячие клавиши.</translation>
    </message>
    <message>
        <source>Your games are being upgraded or rescued. You can play meanwhile.</source>
        <translation>Идёт обновление или спасение ваших партий. Пока можно играть.</translation>
    </message>
</context>
<context>
    <name>SideButton</name>
    <message>
        <source>The player&apos;s side</source>
        <extracomment>South or North</extracomment>
        <translation>Сторона игрока</translation>
    </message>
    <message>
        <source>Either side</source>
        <translation>Любая сторона</translation>
    </message>
</context>
<context>
    <name>StandingHeadings</name>
    <message>
        <source>Rank</source>
        <translation>Место</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Имя</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Рейтинг</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Партии</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Победы</translation>
    </message>
    <message>
        <source>Draws</source>
        <translation>Ничьи</translation>
    </message>
    <message>
        <source>Losses</source>
        <translation>Поражения</translation>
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
        <translation>По убыванию</translation>
    </message>
    <message>
        <source>Sorted from the smallest</source>
        <translation>По возрастанию</translation>
    </message>
</context>
<context>
    <name>StandingRow</name>
    <message>
        <source>Rank %1. Rating %2. Games: %3. Wins: %4. Draws: %5. Losses: %6. Best score: %7. Streak: %8.</source>
        <translation>Место %1. Рейтинг %2. Партий: %3. Побед: %4. Ничьих: %5. Поражений: %6. Рекорд: %7. Серия: %8.</translation>
    </message>
</context>
<context>
    <name>Stars</name>
    <message numerus="yes">
        <source>%n star(s) of three</source>
        <translation>
            <numerusform>%n звезда из трёх</numerusform>
            <numerusform>%n звезды из трёх</numerusform>
            <numerusform>%n звёзд из трёх</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>StartPosition</name>
    <message>
        <source>%1 from this position, with the bottom row to move. It will not be rated.</source>
        <translation>%1 с этой позиции, ходит нижний ряд. Партия не пойдёт в рейтинг.</translation>
    </message>
    <message>
        <source>%1 from this position, with the top row to move. It will not be rated.</source>
        <translation>%1 с этой позиции, ходит верхний ряд. Партия не пойдёт в рейтинг.</translation>
    </message>
    <message>
        <source>South</source>
        <translation>Юг</translation>
    </message>
    <message>
        <source>North</source>
        <translation>Север</translation>
    </message>
    <message>
        <source>Use the usual start</source>
        <translation>Начать как обычно</translation>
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
        <translation>Доска %1</translation>
    </message>
    <message>
        <source>Stones</source>
        <translation>Камни</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Результат</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>Побеждает %1</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Ничья</translation>
    </message>
</context>
<context>
    <name>StudyBoard</name>
    <message>
        <source>Go to another pit for an arrow, or stay for a mark, and press D again.</source>
        <translation>Перейдите к другой лунке для стрелки или останьтесь для метки и снова нажмите D.</translation>
    </message>
</context>
<context>
    <name>StudyDesk</name>
    <message>
        <source>Drag from pit to pit for an arrow, or click a pit to mark it. Once more removes it.</source>
        <translation>Протяните от лунки к лунке для стрелки или щёлкните лунку для метки. Повтор убирает их.</translation>
    </message>
    <message>
        <source>Keep these moves</source>
        <extracomment>Adds moves that were only looked at to the game</extracomment>
        <translation>Оставить эти ходы</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>Комментарий</translation>
    </message>
</context>
<context>
    <name>StudySteps</name>
    <message>
        <source>Start of the game</source>
        <translation>Начало партии</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>Предыдущий ход</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>Следующий ход</translation>
    </message>
    <message>
        <source>Latest move</source>
        <translation>Последний ход</translation>
    </message>
</context>
<context>
    <name>StudyTools</name>
    <message>
        <source>Mark this move</source>
        <extracomment>A sign such as ! or ?</extracomment>
        <translation>Оценить этот ход</translation>
    </message>
    <message>
        <source>Brilliant</source>
        <translation>Блестящий ход</translation>
    </message>
    <message>
        <source>Good move</source>
        <translation>Хороший ход</translation>
    </message>
    <message>
        <source>Interesting</source>
        <translation>Интересный ход</translation>
    </message>
    <message>
        <source>Doubtful</source>
        <translation>Сомнительный ход</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>Ошибка</translation>
    </message>
    <message>
        <source>Blunder</source>
        <translation>Грубая ошибка</translation>
    </message>
    <message>
        <source>No mark</source>
        <translation>Без оценки</translation>
    </message>
    <message>
        <source>Draw arrows and marks</source>
        <translation>Рисовать стрелки и метки</translation>
    </message>
    <message>
        <source>Edit the game</source>
        <translation>Изменить партию</translation>
    </message>
    <message>
        <source>Delete the variation that is not legal</source>
        <translation>Удалить невозможный вариант</translation>
    </message>
    <message>
        <source>Print no diagram here</source>
        <translation>Не печатать здесь диаграмму</translation>
    </message>
    <message>
        <source>Print a diagram here</source>
        <translation>Печатать здесь диаграмму</translation>
    </message>
    <message>
        <source>About this game</source>
        <translation>Сведения о партии</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Отменить</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Вернуть</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Доиграть</translation>
    </message>
    <message>
        <source>Play from here</source>
        <translation>Играть отсюда</translation>
    </message>
</context>
<context>
    <name>StudyView</name>
    <message>
        <source>Moves</source>
        <translation>Ходы</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Разбор</translation>
    </message>
    <message>
        <source>Analysis</source>
        <translation>Анализ</translation>
    </message>
    <message>
        <source>Explorer</source>
        <translation>Дебюты</translation>
    </message>
    <message>
        <source>Study</source>
        <extracomment>A noun: the page with the board, the moves, the engine and the explorer</extracomment>
        <translation>Изучение</translation>
    </message>
</context>
<context>
    <name>TablesOffer</name>
    <message>
        <source>No, thanks</source>
        <translation>Нет, спасибо</translation>
    </message>
</context>
<context>
    <name>TagsDialog</name>
    <message>
        <source>About this game</source>
        <translation>Сведения о партии</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Сохранить</translation>
    </message>
    <message>
        <source>Another tag</source>
        <extracomment>The name of a further fact about a game</extracomment>
        <translation>Другой тег</translation>
    </message>
    <message>
        <source>Its text</source>
        <extracomment>Of a tag</extracomment>
        <translation>Его текст</translation>
    </message>
</context>
<context>
    <name>TallyList</name>
    <message>
        <source>won – drawn – lost</source>
        <translation>победы – ничьи – поражения</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>Играют %1 и %2</translation>
    </message>
    <message>
        <source>Wins: %1. Draws: %2. Losses: %3.</source>
        <translation>Побед: %1. Ничьих: %2. Поражений: %3.</translation>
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
        <translation>%1, выберите лунку (%2–%3):</translation>
    </message>
    <message>
        <source>Type one pit, or q to quit.</source>
        <extracomment>The words undo, hint, draw and resign are commands, and stay in English</extracomment>
        <translation>Введите одну лунку или q для выхода.</translation>
    </message>
    <message>
        <source>%2, store: %1</source>
        <translation>%2, амбар: %1</translation>
    </message>
    <message>
        <source>%1 declines the draw.</source>
        <translation>%1 отказывается от ничьей.</translation>
    </message>
    <message>
        <source>The last moves could not be saved. Here is the game, for &quot;sowstone-cli import&quot;:</source>
        <translation>Последние ходы сохранить не удалось. Вот партия для «sowstone-cli import»:</translation>
    </message>
    <message>
        <source>The game so far is kept.</source>
        <translation>Сыгранная часть партии сохранена.</translation>
    </message>
    <message>
        <source>Clocks: %1, %2</source>
        <extracomment>Each player&apos;s name and time</extracomment>
        <translation>Часы: %1, %2</translation>
    </message>
    <message>
        <source>You can also type undo, hint, draw or resign.</source>
        <translation>Можно также ввести undo, hint, draw или resign.</translation>
    </message>
    <message>
        <source>There is no move to take back.</source>
        <translation>Нет хода, который можно отменить.</translation>
    </message>
    <message>
        <source>Hint: pit %1 (%2).</source>
        <extracomment>%1 is the pit&apos;s number, %2 the move as it is written</extracomment>
        <translation>Подсказка: лунка %1 (%2).</translation>
    </message>
    <message>
        <source>%1, do you accept a draw? (y/n)</source>
        <extracomment>The letters y and n are typed in any language</extracomment>
        <translation>%1, вы согласны на ничью? (y/n)</translation>
    </message>
    <message>
        <source>The game is still kept, but it will not count on the leaderboard.</source>
        <translation>Партия сохранится, но в таблице лидеров учтена не будет.</translation>
    </message>
    <message>
        <source>The last moves are not saved yet. Sowstone goes on trying; press Enter to quit without them.</source>
        <translation>Последние ходы ещё не сохранены. Sowstone продолжает попытки; нажмите Enter, чтобы выйти без них.</translation>
    </message>
    <message>
        <source>Every move is saved now.</source>
        <translation>Теперь все ходы сохранены.</translation>
    </message>
    <message>
        <source>%1, choose a move (%2):</source>
        <extracomment>%2 lists the legal moves</extracomment>
        <translation>%1, выберите ход (%2):</translation>
    </message>
    <message>
        <source>%2, in hand: %1</source>
        <translation>%2, в запасе: %1</translation>
    </message>
    <message>
        <source>Your offer was declined.</source>
        <translation>Ваше предложение отклонено.</translation>
    </message>
    <message>
        <source>%1 asks to take a move back. Do you agree? (y/n)</source>
        <extracomment>The letters y and n are typed in any language</extracomment>
        <translation>%1 просит вернуть ход. Согласны? (y/n)</translation>
    </message>
    <message>
        <source>The coach is off during a game with another machine.</source>
        <translation>Во время партии с другим компьютером тренер выключен.</translation>
    </message>
    <message>
        <source>You have offered %1 a draw.</source>
        <translation>Вы предложили ничью игроку %1.</translation>
    </message>
    <message>
        <source>%1 has been away for a minute. Type claim to win the game, or go on waiting.</source>
        <extracomment>The word claim is a command, and stays in English</extracomment>
        <translation>%1 отсутствует уже минуту. Введите claim, чтобы выиграть партию, или ждите дальше.</translation>
    </message>
    <message>
        <source>Waiting half a minute, in case %1 comes back for the result.</source>
        <translation>Ждём полминуты: возможно, %1 вернётся за результатом.</translation>
    </message>
    <message>
        <source>It is your opponent&apos;s turn.</source>
        <translation>Сейчас ход соперника.</translation>
    </message>
    <message>
        <source>You have asked %1 to let you take a move back.</source>
        <translation>Вы попросили игрока %1 разрешить вернуть ход.</translation>
    </message>
    <message>
        <source>If %1 stays away for a minute, you can claim the game.</source>
        <translation>Если %1 не вернётся за минуту, вы сможете потребовать победу.</translation>
    </message>
</context>
<context>
    <name>TerminalSetup</name>
    <message>
        <source>Choose the rules (1-%1):</source>
        <translation>Выберите правила (1-%1):</translation>
    </message>
    <message>
        <source>Type a number from 1 to %1.</source>
        <translation>Введите число от 1 до %1.</translation>
    </message>
    <message>
        <source>Name of the bottom player (or cpu:1 to cpu:8):</source>
        <translation>Имя нижнего игрока (или от cpu:1 до cpu:8):</translation>
    </message>
    <message>
        <source>Name of the top player (or cpu:1 to cpu:8):</source>
        <translation>Имя верхнего игрока (или от cpu:1 до cpu:8):</translation>
    </message>
</context>
<context>
    <name>TextFile</name>
    <message>
        <source>Could not read %1: %2.</source>
        <translation>Не удалось прочитать %1: %2.</translation>
    </message>
    <message>
        <source>%1 is larger than %2 MB.</source>
        <translation>%1 больше %2 МБ.</translation>
    </message>
    <message>
        <source>%1 is not a text file. Save it as text in UTF-8, or from a spreadsheet as CSV.</source>
        <translation>%1 — не текстовый файл. Сохраните его как текст в UTF-8 или из таблицы как CSV.</translation>
    </message>
</context>
<context>
    <name>TieBreakNames</name>
    <message>
        <source>Direct</source>
        <extracomment>The games between players who are tied</extracomment>
        <translation>Личные</translation>
    </message>
    <message>
        <source>Direct encounter: the games between those tied</source>
        <translation>Личная встреча: партии между равными</translation>
    </message>
    <message>
        <source>Buchholz without the weakest opponent</source>
        <translation>Бухгольц без слабейшего соперника</translation>
    </message>
    <message>
        <source>Buchholz: the opponents&apos; points</source>
        <translation>Бухгольц: очки соперников</translation>
    </message>
    <message>
        <source>Buchholz without the strongest and the weakest</source>
        <translation>Бухгольц без сильнейшего и слабейшего</translation>
    </message>
    <message>
        <source>Sonneborn-Berger: the points of those beaten</source>
        <translation>Бергер: очки побеждённых</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Победы</translation>
    </message>
    <message>
        <source>Games won at the board</source>
        <translation>Победы за доской</translation>
    </message>
    <message>
        <source>Wins, forfeits and byes included</source>
        <translation>Победы, включая победы без игры</translation>
    </message>
    <message>
        <source>The scores after each round, added up</source>
        <translation>Сумма очков после каждого тура</translation>
    </message>
    <message>
        <source>North</source>
        <translation>Север</translation>
    </message>
    <message>
        <source>Games played as North</source>
        <translation>Партии за Север</translation>
    </message>
    <message>
        <source>Stones</source>
        <translation>Камни</translation>
    </message>
    <message>
        <source>The stones of all games, added up</source>
        <translation>Сумма камней во всех партиях</translation>
    </message>
</context>
<context>
    <name>TieBreakOrder</name>
    <message>
        <source>With equal points, these decide in turn:</source>
        <translation>При равенстве очков по порядку решают:</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Поднять</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Удалить</translation>
    </message>
    <message>
        <source>Add a tie-break</source>
        <translation>Добавить показатель</translation>
    </message>
</context>
<context>
    <name>Tournament</name>
    <message>
        <source>A tournament takes from %1 to %2 players.</source>
        <translation>В турнире может быть от %1 до %2 игроков.</translation>
    </message>
    <message>
        <source>That would change who played a later game. Clear that game&apos;s result first.</source>
        <translation>Это изменило бы участников более поздней партии. Сначала сотрите её результат.</translation>
    </message>
    <message>
        <source>The tournament is over.</source>
        <translation>Турнир окончен.</translation>
    </message>
    <message>
        <source>The bracket has no free place left.</source>
        <translation>В сетке не осталось свободных мест.</translation>
    </message>
    <message>
        <source>A person and the computer cannot take each other&apos;s place.</source>
        <translation>Человек и компьютер не могут заменить друг друга.</translation>
    </message>
    <message>
        <source>%1 is in the tournament already.</source>
        <translation>%1 уже в турнире.</translation>
    </message>
    <message>
        <source>The game of %1 in that round has begun or has a result. Clear it first.</source>
        <translation>Партия игрока %1 в этом туре начата или имеет результат. Сначала сотрите его.</translation>
    </message>
    <message>
        <source>Fewer than two players are there for this round.</source>
        <translation>В этом туре меньше двух игроков.</translation>
    </message>
    <message>
        <source>A name can have at most %1 characters.</source>
        <translation>Символов в имени может быть не больше %1.</translation>
    </message>
</context>
<context>
    <name>TournamentDialogs</name>
    <message>
        <source>Add a latecomer</source>
        <translation>Добавить опоздавшего</translation>
    </message>
    <message>
        <source>A latecomer plays whoever is free in this round, or else joins in the next.</source>
        <translation>Опоздавший играет с тем, кто свободен в этом туре, или вступает со следующего.</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Добавить</translation>
    </message>
    <message>
        <source>Mark an absence…</source>
        <translation>Отметить пропуск…</translation>
    </message>
    <message>
        <source>Bring back</source>
        <translation>Вернуть</translation>
    </message>
    <message>
        <source>Withdraw</source>
        <translation>Снять</translation>
    </message>
    <message>
        <source>A player who withdraws loses the games that are paired but not played, and is not paired again.</source>
        <translation>Выбывший проигрывает назначенные, но не сыгранные партии и больше не получает пары.</translation>
    </message>
    <message>
        <source>Rounds and tie-breaks</source>
        <translation>Туры и показатели</translation>
    </message>
    <message>
        <source>The tournament is over. Other tie-breaks may change its winner.</source>
        <translation>Турнир окончен. Другие показатели могут изменить победителя.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Имя</translation>
    </message>
    <message>
        <source>Delete this tournament</source>
        <translation>Удалить этот турнир</translation>
    </message>
    <message>
        <source>Its pairings are lost, and the results that were entered leave the leaderboard. The games that were played here stay under Saved games.</source>
        <translation>Пары будут потеряны, а введённые результаты уйдут из таблицы лидеров. Сыгранные здесь партии останутся в разделе «Сохранённые партии».</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Удалить</translation>
    </message>
</context>
<context>
    <name>TournamentHistory</name>
    <message>
        <source>The tournament has changed in another way since, so that cannot be undone.</source>
        <translation>С тех пор турнир изменился иначе, поэтому отменить это нельзя.</translation>
    </message>
</context>
<context>
    <name>TournamentOptions</name>
    <message>
        <source>Rounds</source>
        <translation>Туры</translation>
    </message>
    <message>
        <source>Keep team-mates apart</source>
        <translation>Не сводить своих</translation>
    </message>
    <message>
        <source>Players who count for a group</source>
        <extracomment>So many of the best players of a school or a team</extracomment>
        <translation>Игроков в зачёт команды</translation>
    </message>
</context>
<context>
    <name>TournamentPapers</name>
    <message>
        <source>Round %1</source>
        <translation>Тур %1</translation>
    </message>
    <message>
        <source>Print or save</source>
        <translation>Печать и сохранение</translation>
    </message>
    <message>
        <source>This round&apos;s pairings as PDF…</source>
        <translation>Пары этого тура в PDF…</translation>
    </message>
    <message>
        <source>This round&apos;s result slips as PDF…</source>
        <translation>Бланки результатов тура в PDF…</translation>
    </message>
    <message>
        <source>Result slips</source>
        <translation>Бланки результатов</translation>
    </message>
    <message>
        <source>Certificates as PDF…</source>
        <translation>Дипломы в PDF…</translation>
    </message>
    <message>
        <source>Certificates</source>
        <translation>Дипломы</translation>
    </message>
    <message>
        <source>All tables as PDF…</source>
        <translation>Все таблицы в PDF…</translation>
    </message>
    <message>
        <source>Save this table as CSV…</source>
        <translation>Сохранить таблицу в CSV…</translation>
    </message>
    <message>
        <source>Save as TRF…</source>
        <translation>Сохранить в TRF…</translation>
    </message>
    <message>
        <source>Save all its games…</source>
        <translation>Сохранить все партии…</translation>
    </message>
    <message>
        <source>Game records (*.ogn)</source>
        <translation>Записи партий (*.ogn)</translation>
    </message>
</context>
<context>
    <name>TournamentStore</name>
    <message>
        <source>That tournament has been deleted in another window.</source>
        <translation>Этот турнир удалён в другом окне.</translation>
    </message>
</context>
<context>
    <name>TournamentTables</name>
    <message>
        <source>Points</source>
        <translation>Очки</translation>
    </message>
    <message>
        <source>%1 (withdrawn)</source>
        <extracomment>A player who has left a tournament</extracomment>
        <translation>%1 (вне турнира)</translation>
    </message>
    <message>
        <source>Pairings</source>
        <translation>Пары</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Тур</translation>
    </message>
    <message>
        <source>Bye</source>
        <extracomment>A round without an opponent</extracomment>
        <translation>Отдых</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Места</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Имя</translation>
    </message>
    <message>
        <source>Cross-table</source>
        <translation>Таблица</translation>
    </message>
    <message>
        <source>Round robin</source>
        <translation>Круговая</translation>
    </message>
    <message>
        <source>Knock-out</source>
        <translation>На выбывание</translation>
    </message>
    <message>
        <source>Swiss</source>
        <extracomment>The Swiss system of pairing</extracomment>
        <translation>Швейцарская</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Завершён</translation>
    </message>
    <message>
        <source>Round %1 of %2</source>
        <translation>Тур %1 из %2</translation>
    </message>
    <message>
        <source>Board</source>
        <extracomment>One of the numbered places at which a round&apos;s games are played</extracomment>
        <translation>Доска</translation>
    </message>
    <message>
        <source>Groups</source>
        <extracomment>Schools, classes or teams</extracomment>
        <translation>Команды</translation>
    </message>
    <message>
        <source>Rank</source>
        <extracomment>A player&apos;s rank among all players</extracomment>
        <translation>Место</translation>
    </message>
    <message>
        <source>Not paired</source>
        <translation>Без пары</translation>
    </message>
    <message>
        <source>Absent, ½ point</source>
        <translation>Пропуск, ½ очка</translation>
    </message>
    <message>
        <source>Absent</source>
        <translation>Пропуск</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Тур %1</translation>
    </message>
    <message>
        <source>South starts</source>
        <extracomment>The side that makes the first move</extracomment>
        <translation>Юг начинает</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Туры</translation>
    </message>
</context>
<context>
    <name>TournamentView</name>
    <message>
        <source>Pairings</source>
        <translation>Пары</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Места</translation>
    </message>
    <message>
        <source>Cross-table</source>
        <translation>Таблица</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Меню</translation>
    </message>
    <message>
        <source>Take back the last pairings</source>
        <translation>Отменить последние пары</translation>
    </message>
    <message>
        <source>Delete this tournament</source>
        <translation>Удалить этот турнир</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Тур</translation>
    </message>
    <message>
        <source>Pair the next round</source>
        <translation>Составить пары нового тура</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>Команды</translation>
    </message>
    <message>
        <source>Projector</source>
        <translation>Проектор</translation>
    </message>
    <message>
        <source>Add a latecomer…</source>
        <translation>Добавить опоздавшего…</translation>
    </message>
    <message>
        <source>Mark an absence…</source>
        <translation>Отметить пропуск…</translation>
    </message>
    <message>
        <source>Correct or withdraw a player</source>
        <translation>Исправить или снять игрока</translation>
    </message>
    <message>
        <source>Rounds and tie-breaks</source>
        <translation>Туры и показатели</translation>
    </message>
    <message>
        <source>Pair this round again</source>
        <translation>Составить пары тура заново</translation>
    </message>
    <message>
        <source>Projector in a second window</source>
        <translation>Проектор в отдельном окне</translation>
    </message>
    <message>
        <source>Choose a game, or type its result: 1 if South wins, 0 if North wins, = for a draw, S for the stones.</source>
        <translation>Выберите партию или введите результат: 1 — победа Юга, 0 — Севера, = — ничья, S — камни.</translation>
    </message>
    <message>
        <source>Choose a player to correct a name, mark an absence or withdraw them.</source>
        <translation>Выберите игрока, чтобы исправить имя, отметить пропуск или снять с турнира.</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Тур %1</translation>
    </message>
    <message>
        <source>Winners</source>
        <translation>Победители</translation>
    </message>
</context>
<context>
    <name>TournamentsView</name>
    <message>
        <source>Tournaments</source>
        <translation>Турниры</translation>
    </message>
    <message>
        <source>New tournament</source>
        <translation>Новый турнир</translation>
    </message>
    <message>
        <source>Run a competition for a family, a class or a club. Its games are played here or on wooden boards.</source>
        <translation>Проведите соревнование для семьи, класса или клуба. Играть можно здесь или на деревянных досках.</translation>
    </message>
    <message>
        <source>Who will be champion?</source>
        <translation>Кто станет чемпионом?</translation>
    </message>
    <message>
        <source>Open a TRF file…</source>
        <translation>Открыть файл TRF…</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Все файлы (*)</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Добавить</translation>
    </message>
    <message>
        <source>The library has this tournament already.</source>
        <translation>Этот турнир уже есть в библиотеке.</translation>
    </message>
    <message>
        <source>Choose a game</source>
        <translation>Выбрать игру</translation>
    </message>
</context>
<context>
    <name>TrainButton</name>
    <message>
        <source>Train</source>
        <extracomment>A verb: practise</extracomment>
        <translation>Тренировка</translation>
    </message>
    <message>
        <source>Guess the moves of %1</source>
        <extracomment>%1 is a player</extracomment>
        <translation>Угадывать ходы: %1</translation>
    </message>
    <message>
        <source>Play it out against the computer…</source>
        <translation>Доиграть с компьютером…</translation>
    </message>
    <message>
        <source>Win it against the best defence</source>
        <translation>Выиграть при лучшей защите</translation>
    </message>
    <message>
        <source>Add to my repertoire…</source>
        <extracomment>The openings that a player has prepared</extracomment>
        <translation>Добавить в мой репертуар…</translation>
    </message>
    <message>
        <source>My training</source>
        <translation>Мои тренировки</translation>
    </message>
    <message>
        <source>Puzzles from reviewed games</source>
        <translation>Задачи из разобранных партий</translation>
    </message>
</context>
<context>
    <name>TrainingCards</name>
    <message>
        <source>Build a repertoire</source>
        <translation>Составить репертуар</translation>
    </message>
    <message>
        <source>Play your opening on the board, and choose Train to add it.</source>
        <translation>Разыграйте свой дебют на доске и добавьте его через «Тренировка».</translation>
    </message>
    <message>
        <source>Won endings</source>
        <translation>Выигранные окончания</translation>
    </message>
    <message>
        <source>%1: turn a won position into a win, against the best defence.</source>
        <extracomment>%1 is a game, such as Oware</extracomment>
        <translation>%1: доведите выигранную позицию до победы при лучшей защите.</translation>
    </message>
    <message>
        <source>Guess the moves</source>
        <translation>Угадай ход</translation>
    </message>
    <message>
        <source>Open a saved or imported game, and choose Train.</source>
        <translation>Откройте сохранённую или импортированную партию и выберите «Тренировка».</translation>
    </message>
</context>
<context>
    <name>TrainingView</name>
    <message>
        <source>Show the move</source>
        <translation>Показать ход</translation>
    </message>
</context>
<context>
    <name>TreeBranch</name>
    <message>
        <source>Best move</source>
        <translation>Лучший ход</translation>
    </message>
</context>
<context>
    <name>TreePane</name>
    <message>
        <source>Depth</source>
        <translation>Глубина</translation>
    </message>
</context>
<context>
    <name>Trf</name>
    <message>
        <source>The rating, points and rank are not in their columns.</source>
        <translation>Рейтинг, очки и место стоят не в своих столбцах.</translation>
    </message>
    <message>
        <source>Round %1 is not an opponent, a side and a result: &quot;%2&quot;.</source>
        <translation>В туре %1 должны быть соперник, сторона и результат: «%2».</translation>
    </message>
    <message>
        <source>The starting number is missing, or is another player&apos;s.</source>
        <translation>Стартового номера нет или он занят другим игроком.</translation>
    </message>
    <message>
        <source>The tie-break %1 is not known, and is left out.</source>
        <translation>Показатель %1 неизвестен и не учитывается.</translation>
    </message>
    <message>
        <source>These rules are not known.</source>
        <translation>Эти правила неизвестны.</translation>
    </message>
    <message>
        <source>It announces %1 players, but the file has %2.</source>
        <translation>Заявлено игроков: %1, а в файле их %2.</translation>
    </message>
    <message>
        <source>It is not a tournament report: no line begins with 001.</source>
        <translation>Это не отчёт о турнире: ни одна строка не начинается с 001.</translation>
    </message>
    <message>
        <source>Two players are called %1. The second is now %2.</source>
        <translation>Двух игроков зовут %1. Второй теперь %2.</translation>
    </message>
    <message>
        <source>In round %1 the opponent is number %2, who is no other player.</source>
        <translation>В туре %1 указан соперник номер %2, но другого такого игрока нет.</translation>
    </message>
    <message>
        <source>Round %1 does not agree with the opponent&apos;s line %2.</source>
        <translation>Тур %1 не сходится со строкой соперника %2.</translation>
    </message>
    <message>
        <source>It gives %1 points, but its results add up to %2, with 1 for a win or a bye.</source>
        <translation>Указано очков: %1, а по результатам выходит %2, считая 1 за победу или отдых.</translation>
    </message>
    <message>
        <source>Its games do not fit a seeded bracket, so it is ranked by points.</source>
        <translation>Партии не укладываются в сетку с посевом, поэтому места определены по очкам.</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <extracomment>%1 is a file, and %3 a sentence</extracomment>
        <translation>%1, строка %2: %3</translation>
    </message>
</context>
<context>
    <name>View</name>
    <message>
        <source>Back</source>
        <translation>Назад</translation>
    </message>
</context>
<context>
    <name>VisitedGame</name>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n звезда</numerusform>
            <numerusform>%n звезды</numerusform>
            <numerusform>%n звёзд</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>WhoPlaysDialog</name>
    <message>
        <source>Who plays from here?</source>
        <translation>Кто играет дальше?</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Играть</translation>
    </message>
    <message>
        <source>Your side</source>
        <translation>Ваша сторона</translation>
    </message>
    <message>
        <source>As South</source>
        <translation>За Юг</translation>
    </message>
    <message>
        <source>As North</source>
        <translation>За Север</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Соперник</translation>
    </message>
    <message>
        <source>Against the computer</source>
        <translation>С компьютером</translation>
    </message>
    <message>
        <source>Against a person</source>
        <translation>С человеком</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Уровень</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Игрок</translation>
    </message>
</context>
<context>
    <name>WorkshopBench</name>
    <message>
        <source>Show it again</source>
        <translation>Показать ещё раз</translation>
    </message>
    <message>
        <source>After your last answer:</source>
        <translation>После вашего последнего ответа:</translation>
    </message>
</context>
<context>
    <name>WorkshopButton</name>
    <message>
        <source>Change the rules</source>
        <translation>Изменить правила</translation>
    </message>
</context>
<context>
    <name>WorkshopView</name>
    <message>
        <source>Make my own rules</source>
        <translation>Создать свои правила</translation>
    </message>
    <message>
        <source>Share…</source>
        <translation>Поделиться…</translation>
    </message>
    <message>
        <source>Rules files (*.sowgame *.toml)</source>
        <translation>Файлы правил (*.sowgame *.toml)</translation>
    </message>
    <message>
        <source>Play it</source>
        <translation>Играть</translation>
    </message>
    <message>
        <source>Use these rules</source>
        <translation>Применить правила</translation>
    </message>
    <message>
        <source>Give your game a name</source>
        <translation>Назовите свою игру</translation>
    </message>
    <message>
        <source>Teach it to the computer</source>
        <translation>Научить компьютер</translation>
    </message>
    <message>
        <source>The computer knows this game</source>
        <translation>Компьютер знает эту игру</translation>
    </message>
    <message>
        <source>This game has no house rules of its own. The other pages change any rule.</source>
        <translation>У этой игры нет готовых вариантов правил. Любое правило можно изменить на других страницах.</translation>
    </message>
    <message>
        <source>Use these rules?</source>
        <translation>Применить эти правила?</translation>
    </message>
    <message>
        <source>Drop the changes</source>
        <translation>Сбросить изменения</translation>
    </message>
</context>
<context>
    <name>sowstone::Analysis</name>
    <message>
        <source>Best turn: %1.</source>
        <translation>Лучший ход: %1.</translation>
    </message>
    <message>
        <source>Best turn: %1. Then: %2.</source>
        <translation>Лучший ход: %1. Затем: %2.</translation>
    </message>
    <message>
        <source>The analysis has stopped.</source>
        <translation>Анализ остановлен.</translation>
    </message>
</context>
<context>
    <name>sowstone::App</name>
    <message>
        <source>System language</source>
        <translation>Язык системы</translation>
    </message>
    <message>
        <source>Another copy of Sowstone has restored or rescued your games.</source>
        <translation>Другой экземпляр Sowstone восстановил или спас ваши партии.</translation>
    </message>
    <message>
        <source>The computer has learned this game.</source>
        <translation>Компьютер выучил эту игру.</translation>
    </message>
</context>
<context>
    <name>sowstone::BoardModel</name>
    <message>
        <source>%1 is to move.</source>
        <translation>Ходит %1.</translation>
    </message>
</context>
<context>
    <name>sowstone::CollectionList</name>
    <message>
        <source>Collection: %1.</source>
        <extracomment>Where games have just been put</extracomment>
        <translation>Подборка: %1.</translation>
    </message>
</context>
<context>
    <name>sowstone::Commentary</name>
    <message>
        <source>Choose a pit in your row.</source>
        <translation>Выберите лунку в своём ряду.</translation>
    </message>
    <message>
        <source>Proven: with best play this is a draw.</source>
        <translation>Доказано: при лучшей игре будет ничья.</translation>
    </message>
    <message numerus="yes">
        <source>Proven: the computer wins by at least %n.</source>
        <translation>
            <numerusform>Доказано: компьютер побеждает с перевесом минимум в %n камень.</numerusform>
            <numerusform>Доказано: компьютер побеждает с перевесом минимум в %n камня.</numerusform>
            <numerusform>Доказано: компьютер побеждает с перевесом минимум в %n камней.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Proven: with best play you win by %n.</source>
        <translation>
            <numerusform>Доказано: при лучшей игре вы побеждаете с перевесом в %n камень.</numerusform>
            <numerusform>Доказано: при лучшей игре вы побеждаете с перевесом в %n камня.</numerusform>
            <numerusform>Доказано: при лучшей игре вы побеждаете с перевесом в %n камней.</numerusform>
        </translation>
    </message>
    <message>
        <source>Looking at move %1 of %2.</source>
        <translation>Показан ход %1 из %2.</translation>
    </message>
    <message>
        <source>Click a pit, or press Enter, to skip ahead.</source>
        <translation>Щёлкните по лунке или нажмите Enter, чтобы пропустить.</translation>
    </message>
    <message>
        <source>Choose a pit of yours, and then a direction.</source>
        <translation>Выберите свою лунку, а затем направление.</translation>
    </message>
    <message>
        <source>Choose a pit in your two rows.</source>
        <translation>Выберите лунку в одном из двух своих рядов.</translation>
    </message>
    <message>
        <source>Proven: the computer wins.</source>
        <translation>Доказано: компьютер побеждает.</translation>
    </message>
    <message>
        <source>Proven: with best play you win.</source>
        <translation>Доказано: при лучшей игре вы побеждаете.</translation>
    </message>
    <message>
        <source>It is your opponent&apos;s turn.</source>
        <translation>Сейчас ход соперника.</translation>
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
        <translation>%1, ваш ход.</translation>
    </message>
    <message>
        <source>Your turn.</source>
        <translation>Ваш ход.</translation>
    </message>
    <message>
        <source>Wait for %1 to move.</source>
        <translation>Подождите, сейчас ходит %1.</translation>
    </message>
    <message>
        <source>Your guest</source>
        <extracomment>On the empty seat of a hosted game</extracomment>
        <translation>Ваш гость</translation>
    </message>
    <message>
        <source>Then move the pointer off the board, to keep it secret.</source>
        <translation>Затем уберите указатель с доски, чтобы не выдать секрет.</translation>
    </message>
    <message>
        <source>That pit belongs to %1.</source>
        <translation>Этой лункой владеет %1.</translation>
    </message>
</context>
<context>
    <name>sowstone::EndgameTables</name>
    <message>
        <source>The endgame tables in %1 could not be changed: %2. Play goes on without them.</source>
        <translation>Не удалось изменить таблицы окончаний в %1: %2. Игра продолжится без них.</translation>
    </message>
    <message>
        <source>There is not enough memory to build the endgame tables. Play goes on without them.</source>
        <translation>Не хватает памяти, чтобы создать таблицы окончаний. Игра продолжится без них.</translation>
    </message>
    <message>
        <source>The endgame tables could not be built.</source>
        <translation>Не удалось построить таблицы окончаний.</translation>
    </message>
    <message>
        <source>The endgame tables could not be removed.</source>
        <translation>Не удалось удалить таблицы окончаний.</translation>
    </message>
    <message>
        <source>Shall the computer study the endings of %1, to play and advise better? That takes up to a quarter of an hour and 800 MB of memory, once, and %2 of disk. You can play meanwhile.</source>
        <extracomment>%1 is a game, and %2 a size such as &quot;274 MB&quot;</extracomment>
        <translation>Хотите, чтобы компьютер изучил окончания игры «%1» и стал играть и советовать лучше? Это делается один раз и займёт до четверти часа, 800 МБ памяти и %2 на диске. Тем временем можно играть.</translation>
    </message>
    <message>
        <source>Shall the computer study the endings of %1, to play and advise better? That takes about a minute, once, and %2 of disk. You can play meanwhile.</source>
        <extracomment>%1 is a game, and %2 a size such as &quot;274 MB&quot;</extracomment>
        <translation>Хотите, чтобы компьютер изучил окончания игры «%1» и стал играть и советовать лучше? Это делается один раз и займёт около минуты и %2 на диске. Тем временем можно играть.</translation>
    </message>
    <message>
        <source>Shall the computer study the endings of %1, to play and advise perfectly? That takes about a minute, once, and %2 of disk. It then uses up to 600 MB of memory while it thinks.</source>
        <extracomment>%1 is a game, and %2 a size such as &quot;274 MB&quot;</extracomment>
        <translation>Хотите, чтобы компьютер изучил окончания игры «%1» и стал играть и советовать безошибочно? Это делается один раз и займёт около минуты и %2 на диске. Затем при обдумывании ходов потребуется до 600 МБ памяти.</translation>
    </message>
</context>
<context>
    <name>sowstone::EndingPractice</name>
    <message>
        <source>Looking for a won ending…</source>
        <translation>Поиск выигранного окончания…</translation>
    </message>
    <message>
        <source>No won ending was found for these rules.</source>
        <translation>Для этих правил выигранное окончание не найдено.</translation>
    </message>
    <message>
        <source>Let me see…</source>
        <translation>Сейчас посмотрим…</translation>
    </message>
    <message>
        <source>This is won for you. Win it against the best defence.</source>
        <translation>У вас выиграно. Победите при лучшей защите.</translation>
    </message>
    <message>
        <source>%1 keeps the win.</source>
        <translation>%1 сохраняет выигрыш.</translation>
    </message>
    <message>
        <source>%1 lets the win slip. Try another move.</source>
        <translation>%1 упускает выигрыш. Попробуйте другой ход.</translation>
    </message>
    <message>
        <source>After %1 no win can be proved. Try another move.</source>
        <translation>После %1 выигрыш доказать не удаётся. Попробуйте другой ход.</translation>
    </message>
    <message>
        <source>You have won it. Well done!</source>
        <translation>Вы выиграли. Отлично!</translation>
    </message>
    <message>
        <source>Misses: %L1</source>
        <extracomment>How many answers were wrong or given away</extracomment>
        <translation>Промахов: %L1</translation>
    </message>
    <message>
        <source>No win can be proved here. Try a later position.</source>
        <translation>Здесь выигрыш доказать не удаётся. Попробуйте более позднюю позицию.</translation>
    </message>
    <message>
        <source>Yes, %1 kept the win.</source>
        <translation>Да, ход %1 сохранил выигрыш.</translation>
    </message>
</context>
<context>
    <name>sowstone::EngineEditor</name>
    <message>
        <source>There is already an engine called %1.</source>
        <translation>Движок «%1» уже есть.</translation>
    </message>
</context>
<context>
    <name>sowstone::EntrantRoster</name>
    <message>
        <source>There are no names in that list.</source>
        <translation>В этом списке нет имён.</translation>
    </message>
    <message>
        <source>%1 is in the tournament already.</source>
        <translation>%1 уже в турнире.</translation>
    </message>
    <message>
        <source>There are two players called %1. If this is another person, give a name that tells them apart.</source>
        <translation>Двух игроков зовут %1. Если это другой человек, дайте имя, по которому их можно различить.</translation>
    </message>
    <message>
        <source>Several players called %1 have played here: %2. Give the name of this one.</source>
        <translation>Здесь играли несколько игроков с именем %1: %2. Укажите имя этого.</translation>
    </message>
</context>
<context>
    <name>sowstone::Explorer</name>
    <message>
        <source>won %1, drawn %2, lost %3</source>
        <extracomment>The games of one player</extracomment>
        <translation>побед: %1, ничьих: %2, поражений: %3</translation>
    </message>
</context>
<context>
    <name>sowstone::FileImport</name>
    <message>
        <source>Games taken out again: %L1.</source>
        <translation>Убрано партий: %L1.</translation>
    </message>
    <message>
        <source>Kept for their notes: %L1.</source>
        <translation>Оставлено из-за примечаний: %L1.</translation>
    </message>
    <message numerus="yes">
        <source>Added %Ln game(s) to your games.</source>
        <translation>
            <numerusform>К вашим партиям добавлена %Ln партия.</numerusform>
            <numerusform>К вашим партиям добавлены %Ln партии.</numerusform>
            <numerusform>К вашим партиям добавлено %Ln партий.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) had been added before.</source>
        <translation>
            <numerusform>%Ln партия была добавлена раньше.</numerusform>
            <numerusform>%Ln партии были добавлены раньше.</numerusform>
            <numerusform>%Ln партий было добавлено раньше.</numerusform>
        </translation>
    </message>
    <message>
        <source>Games whose names are now mended: %L1.</source>
        <translation>Партий с исправленными именами: %L1.</translation>
    </message>
    <message>
        <source>Left out as doubtful: %L1.</source>
        <translation>Пропущено как сомнительные: %L1.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) could not be opened.</source>
        <translation>
            <numerusform>Не удалось открыть %Ln партию.</numerusform>
            <numerusform>Не удалось открыть %Ln партии.</numerusform>
            <numerusform>Не удалось открыть %Ln партий.</numerusform>
        </translation>
    </message>
    <message>
        <source>Known, but with other notes: %L1.</source>
        <extracomment>Games of a file that the library has already, with other comments or variations</extracomment>
        <translation>Уже есть, но с другими примечаниями: %L1.</translation>
    </message>
    <message>
        <source>Games whose notes were taken: %L1.</source>
        <translation>Партий, из которых взяты примечания: %L1.</translation>
    </message>
    <message>
        <source>Games whose notes are as before: %L1.</source>
        <translation>Партий с прежними примечаниями: %L1.</translation>
    </message>
</context>
<context>
    <name>sowstone::Gallery</name>
    <message>
        <source>Also called %1</source>
        <translation>Другое название: %1</translation>
    </message>
</context>
<context>
    <name>sowstone::GameController</name>
    <message>
        <source>with the coach</source>
        <extracomment>Follows the name of a game, as in &quot;Kalah · with the coach&quot;</extracomment>
        <translation>с тренером</translation>
    </message>
    <message>
        <source>family game</source>
        <extracomment>Follows the name of a game, as in &quot;Kalah · family game&quot;</extracomment>
        <translation>семейная игра</translation>
    </message>
    <message>
        <source>tournament game</source>
        <extracomment>Follows the name of a game, as in &quot;Kalah · tournament game&quot;</extracomment>
        <translation>турнирная партия</translation>
    </message>
    <message>
        <source>rated</source>
        <extracomment>Follows the name of a game whose result will move a rating, as in &quot;Kalah · rated&quot;</extracomment>
        <translation>на рейтинг</translation>
    </message>
    <message>
        <source>The coach is off during a game with another machine.</source>
        <translation>Во время партии с другим компьютером тренер выключен.</translation>
    </message>
    <message>
        <source>The coach is off during a tournament game.</source>
        <translation>Во время турнирной партии тренер выключен.</translation>
    </message>
</context>
<context>
    <name>sowstone::GameCriteria</name>
    <message>
        <source>Name the player whose wins or losses you want.</source>
        <translation>Укажите игрока, чьи победы или поражения нужны.</translation>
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
        <translation>Такая короткая партия не учитывается в таблице лидеров.</translation>
    </message>
    <message>
        <source>%1 has a rating of about %2.</source>
        <translation>%1 имеет рейтинг около %2.</translation>
    </message>
    <message>
        <source>Your rating is about %1.</source>
        <translation>Ваш рейтинг — около %1.</translation>
    </message>
    <message>
        <source>Your rating is %1 (%2).</source>
        <extracomment>A rating and its change: &quot;Your rating is 1540 (+12).&quot;</extracomment>
        <translation>Ваш рейтинг — %1 (%2).</translation>
    </message>
</context>
<context>
    <name>sowstone::GameFileList</name>
    <message>
        <source>Pasted games</source>
        <translation>Вставленные партии</translation>
    </message>
    <message>
        <source>%1 is not a file on this computer. Save it first, and open it from there.</source>
        <translation>%1 — не файл на этом компьютере. Сначала сохраните его, а затем откройте сохранённую копию.</translation>
    </message>
</context>
<context>
    <name>sowstone::GameLearner</name>
    <message>
        <source>The computer could not learn this game.</source>
        <translation>Компьютер не смог выучить эту игру.</translation>
    </message>
</context>
<context>
    <name>sowstone::GameList</name>
    <message>
        <source>That game has been finished or deleted in another window.</source>
        <translation>Эта партия доиграна или удалена в другом окне.</translation>
    </message>
    <message>
        <source>All rules</source>
        <translation>Все правила</translation>
    </message>
</context>
<context>
    <name>sowstone::GameProfile</name>
    <message>
        <source>These rules are the MancalaGames collection&apos;s reading of that source, which we have not consulted.</source>
        <translation>Эти правила — толкование источника в коллекции MancalaGames; с самим источником мы не сверялись.</translation>
    </message>
    <message>
        <source>No player has confirmed the rules. The people and the other names were supplied by a language model, and are unchecked.</source>
        <translation>Никто из игроков не подтвердил эти правила. Народ и другие названия указаны языковой моделью и не проверены.</translation>
    </message>
    <message>
        <source>How it differs from %1</source>
        <extracomment>%1 is a game that the player knows</extracomment>
        <translation>Отличия от игры «%1»</translation>
    </message>
    <message>
        <source>It is played just the same.</source>
        <translation>В неё играют точно так же.</translation>
    </message>
    <message>
        <source>Other names</source>
        <translation>Другие названия</translation>
    </message>
    <message>
        <source>People</source>
        <extracomment>Who plays a game</extracomment>
        <translation>Народ</translation>
    </message>
    <message>
        <source>Region</source>
        <translation>Регион</translation>
    </message>
    <message>
        <source>Source</source>
        <extracomment>The book that a game&apos;s rules are from</extracomment>
        <translation>Источник</translation>
    </message>
    <message>
        <source>Left out here</source>
        <extracomment>Parts of a game that Sowstone does not play</extracomment>
        <translation>Чего здесь нет</translation>
    </message>
    <message>
        <source>These rules rest on several written descriptions.</source>
        <translation>Эти правила основаны на нескольких письменных описаниях.</translation>
    </message>
</context>
<context>
    <name>sowstone::GameReview</name>
    <message>
        <source>Accuracy: %1</source>
        <translation>Точность: %1</translation>
    </message>
    <message>
        <source>Turning point: move %1</source>
        <translation>Перелом: ход %1</translation>
    </message>
    <message>
        <source>Well played: move %1</source>
        <translation>Отлично сыграно: ход %1</translation>
    </message>
    <message>
        <source>No puzzles could be made from this game.</source>
        <translation>Не удалось составить задачи по этой партии.</translation>
    </message>
    <message>
        <source>The review could not be finished.</source>
        <translation>Не удалось завершить разбор.</translation>
    </message>
    <message>
        <source>%2% for %1</source>
        <extracomment>A player and a percentage</extracomment>
        <translation>%2% — %1</translation>
    </message>
    <message>
        <source>Before this move: %1</source>
        <extracomment>%1 is a sentence on who stands better</extracomment>
        <translation>До этого хода: %1</translation>
    </message>
</context>
<context>
    <name>sowstone::GameRowsModel</name>
    <message>
        <source>%1 against %2</source>
        <translation>Играют %1 и %2</translation>
    </message>
    <message>
        <source>Cannot be opened</source>
        <translation>Не открывается</translation>
    </message>
    <message>
        <source>Unnamed</source>
        <extracomment>A person who gave no name, or whose name was deleted</extracomment>
        <translation>Без имени</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <extracomment>A date, in the format of https://doc.qt.io/qt-6/qdate.html#toString</extracomment>
        <translation>d MMM yyyy</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>Импорт</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Начатые</translation>
    </message>
    <message>
        <source>Unrated</source>
        <translation>Без рейтинга</translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>%Ln ход</numerusform>
            <numerusform>%Ln хода</numerusform>
            <numerusform>%Ln ходов</numerusform>
        </translation>
    </message>
    <message>
        <source>By resignation</source>
        <translation>Партия сдана</translation>
    </message>
    <message>
        <source>On time</source>
        <extracomment>The game was won because the other player&apos;s time ran out</extracomment>
        <translation>По времени</translation>
    </message>
    <message>
        <source>By agreement</source>
        <translation>По соглашению</translation>
    </message>
    <message>
        <source>%1 (remote)</source>
        <extracomment>A player at another machine</extracomment>
        <translation>%1 (по сети)</translation>
    </message>
    <message>
        <source>Abandoned</source>
        <extracomment>The game ended because a player at another machine stayed away</extracomment>
        <translation>Соперник ушёл</translation>
    </message>
    <message>
        <source>Too short to count</source>
        <translation>Слишком короткая, не в счёт</translation>
    </message>
</context>
<context>
    <name>sowstone::GameSelection</name>
    <message>
        <source>Games that were finished here, or are rated and under way, are not deleted.</source>
        <translation>Партии, законченные здесь, и начатые рейтинговые не удаляются.</translation>
    </message>
</context>
<context>
    <name>sowstone::HintController</name>
    <message>
        <source>Play the pit with the bulb.</source>
        <translation>Сыграйте из лунки с лампочкой.</translation>
    </message>
    <message>
        <source>Play pit %1.</source>
        <translation>Сыграйте из лунки %1.</translation>
    </message>
    <message>
        <source>Swap sides.</source>
        <translation>Поменяйтесь сторонами.</translation>
    </message>
    <message>
        <source>Looking deeper…</source>
        <translation>Расчёт вглубь…</translation>
    </message>
    <message>
        <source>The search for a hint has stopped.</source>
        <translation>Поиск подсказки остановлен.</translation>
    </message>
    <message>
        <source>Play the pit with the bulb, and then the arrow with the bulb.</source>
        <extracomment>A light bulb marks the pit on the board, and then one of the two buttons that ask which way to sow</extracomment>
        <translation>Сыграйте из лунки с лампочкой, а потом выберите стрелку с лампочкой.</translation>
    </message>
    <message>
        <source>I have found a better move.</source>
        <translation>У меня нашёлся ход получше.</translation>
    </message>
    <message>
        <source>Let me think…</source>
        <translation>Дайте подумать…</translation>
    </message>
</context>
<context>
    <name>sowstone::LastGame</name>
    <message>
        <source>%1 against %2</source>
        <translation>Играют %1 и %2</translation>
    </message>
    <message numerus="yes">
        <source>%1, after %n move(s)</source>
        <translation>
            <numerusform>%1, после %n хода</numerusform>
            <numerusform>%1, после %n ходов</numerusform>
            <numerusform>%1, после %n ходов</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sowstone::Learning</name>
    <message>
        <source>From your games</source>
        <translation>Из ваших партий</translation>
    </message>
    <message>
        <source>Review any saved game, and its costly moves come back here.</source>
        <translation>Разберите любую сохранённую партию, и её ошибки появятся здесь.</translation>
    </message>
</context>
<context>
    <name>sowstone::LessonExercise</name>
    <message>
        <source>Point at a pit to see where its stones would go.</source>
        <translation>Наведите указатель на лунку, чтобы увидеть, куда лягут её камни.</translation>
    </message>
    <message>
        <source>You win by %1 to %2, and you are ready for a real game.</source>
        <translation>Вы победили со счётом %1:%2 и готовы к настоящей партии.</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>Отлично!</translation>
    </message>
    <message>
        <source>Close! That would take every stone, so it captures nothing.</source>
        <translation>Почти! Такой ход забрал бы все камни, поэтому он ничего не захватывает.</translation>
    </message>
    <message>
        <source>A good capture, but not the one we are after.</source>
        <translation>Хороший захват, но мы ищем другой.</translation>
    </message>
    <message>
        <source>Not quite: your last stone landed in your store.</source>
        <translation>Не совсем: последний камень попал в ваш амбар.</translation>
    </message>
    <message>
        <source>You win, and you are ready for a real game.</source>
        <translation>Вы победили и готовы к настоящей партии.</translation>
    </message>
    <message>
        <source>Not quite.</source>
        <translation>Не совсем.</translation>
    </message>
    <message>
        <source>Not quite: your opponent can still capture, from the marked pit.</source>
        <translation>Не совсем: соперник всё ещё может захватить камни ходом из отмеченной лунки.</translation>
    </message>
    <message numerus="yes">
        <source>Not quite: your last stone landed in the marked pit, which now holds %n.</source>
        <translation>
            <numerusform>Не совсем: последний камень попал в отмеченную лунку, и теперь в ней %n камень.</numerusform>
            <numerusform>Не совсем: последний камень попал в отмеченную лунку, и теперь в ней %n камня.</numerusform>
            <numerusform>Не совсем: последний камень попал в отмеченную лунку, и теперь в ней %n камней.</numerusform>
        </translation>
    </message>
    <message>
        <source>The next steps show you how.</source>
        <translation>Следующие шаги покажут, как это делать.</translation>
    </message>
    <message>
        <source>Read this rule, and go on.</source>
        <translation>Прочитайте это правило и продолжайте.</translation>
    </message>
    <message>
        <source>Now try it yourself.</source>
        <translation>Теперь попробуйте сами.</translation>
    </message>
</context>
<context>
    <name>sowstone::MoveGuessing</name>
    <message>
        <source>What did %1 play here?</source>
        <translation>Как здесь играет %1?</translation>
    </message>
    <message>
        <source>The game ends here.</source>
        <translation>На этом партия кончается.</translation>
    </message>
    <message>
        <source>Let me see…</source>
        <translation>Сейчас посмотрим…</translation>
    </message>
    <message>
        <source>Yes, %1 played %2.</source>
        <translation>Да, %1 играет %2.</translation>
    </message>
    <message>
        <source>Your %1 is no worse.</source>
        <translation>Ваш ход %1 не хуже.</translation>
    </message>
    <message>
        <source>Your %1 is weaker.</source>
        <extracomment>%1 is the move that was guessed</extracomment>
        <translation>Ваш ход %1 слабее.</translation>
    </message>
    <message>
        <source>Points: %1 of %2.</source>
        <translation>Очки: %1 из %2.</translation>
    </message>
    <message>
        <source>Score: %1 of %2 · Same move: %3 of %4</source>
        <extracomment>The sum so far, and how many guesses were the very move of the game</extracomment>
        <translation>Итого: %1 из %2 · Совпало ходов: %3 из %4</translation>
    </message>
    <message>
        <source>Your %1 is even better.</source>
        <translation>Ваш ход %1 даже лучше.</translation>
    </message>
</context>
<context>
    <name>sowstone::MovePicker</name>
    <message>
        <source>To the left</source>
        <translation>Влево</translation>
    </message>
    <message>
        <source>To the right</source>
        <translation>Вправо</translation>
    </message>
    <message>
        <source>Sow on</source>
        <translation>Дальше</translation>
    </message>
    <message>
        <source>Reverse</source>
        <translation>Разворот</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Стоп</translation>
    </message>
    <message>
        <source>Safari</source>
        <translation>Сафари</translation>
    </message>
    <message>
        <source>Left: %1. Right: %2.</source>
        <extracomment>The two answers to a question, each with its arrow key</extracomment>
        <translation>Влево: %1. Вправо: %2.</translation>
    </message>
    <message>
        <source>This move can turn back at %1, and capture.</source>
        <extracomment>%1 is a pit</extracomment>
        <translation>В лунке %1 этот ход может развернуться и сделать захват.</translation>
    </message>
    <message>
        <source>Which way? Choose an arrow.</source>
        <translation>В какую сторону? Выберите стрелку.</translation>
    </message>
    <message>
        <source>You may turn back here, and capture. Which way?</source>
        <translation>Здесь можно развернуться и сделать захват. В какую сторону?</translation>
    </message>
    <message>
        <source>You end in your house. Stop there, or go on safari?</source>
        <translation>Вы заканчиваете в своём доме. Остановиться или отправиться на сафари?</translation>
    </message>
</context>
<context>
    <name>sowstone::MoveRetry</name>
    <message>
        <source>Find the best move.</source>
        <translation>Найдите лучший ход.</translation>
    </message>
    <message>
        <source>Let me see…</source>
        <translation>Сейчас посмотрим…</translation>
    </message>
    <message>
        <source>Yes, that is a best move!</source>
        <translation>Да, лучше хода нет!</translation>
    </message>
    <message>
        <source>That is the move from the game. Look for another.</source>
        <translation>Так и было сыграно в партии. Поищите другой ход.</translation>
    </message>
    <message>
        <source>Better than in the game, but there is a better move still.</source>
        <translation>Лучше, чем в партии, но есть ход ещё сильнее.</translation>
    </message>
    <message>
        <source>That is no better than the move in the game.</source>
        <translation>Это не лучше хода, сделанного в партии.</translation>
    </message>
    <message>
        <source>That move could not be judged.</source>
        <translation>Не удалось оценить этот ход.</translation>
    </message>
</context>
<context>
    <name>sowstone::OpponentLadder</name>
    <message>
        <source>Matches your skill</source>
        <extracomment>The computer plays as well as the person does</extracomment>
        <translation>Под ваш уровень</translation>
    </message>
</context>
<context>
    <name>sowstone::OwnGames</name>
    <message numerus="yes">
        <source>This game is not kept: there is room for %n of your own. Remove one first.</source>
        <translation>
            <numerusform>Игра не сохранена: места хватает на %n вашу игру. Сначала удалите одну.</numerusform>
            <numerusform>Игра не сохранена: места хватает на %n ваши игры. Сначала удалите одну.</numerusform>
            <numerusform>Игра не сохранена: места хватает на %n ваших игр. Сначала удалите одну.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sowstone::PlateText</name>
    <message numerus="yes">
        <source>%n stone(s) in hand</source>
        <extracomment>Bao&apos;s stones that are still to be brought in</extracomment>
        <translation>
            <numerusform>%n камень в запасе</numerusform>
            <numerusform>%n камня в запасе</numerusform>
            <numerusform>%n камней в запасе</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n stone(s)</source>
        <translation>
            <numerusform>%n камень</numerusform>
            <numerusform>%n камня</numerusform>
            <numerusform>%n камней</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n set(s) won</source>
        <translation>
            <numerusform>Выигран %n сет</numerusform>
            <numerusform>Выиграно %n сета</numerusform>
            <numerusform>Выиграно %n сетов</numerusform>
        </translation>
    </message>
    <message>
        <source>About level %1</source>
        <extracomment>How well the computer plays</extracomment>
        <translation>Примерно уровень %1</translation>
    </message>
    <message>
        <source>sowing</source>
        <translation>сеет</translation>
    </message>
    <message>
        <source>to move</source>
        <translation>ходит</translation>
    </message>
    <message>
        <source>your turn</source>
        <translation>ваш ход</translation>
    </message>
    <message>
        <source>thinking…</source>
        <translation>думает…</translation>
    </message>
</context>
<context>
    <name>sowstone::PlayerPage</name>
    <message numerus="yes">
        <source>%1 after %Ln rated game(s). The highest was %2.</source>
        <translation>
            <numerusform>%1 после %Ln рейтинговой партии. Максимум — %2.</numerusform>
            <numerusform>%1 после %Ln рейтинговых партий. Максимум — %2.</numerusform>
            <numerusform>%1 после %Ln рейтинговых партий. Максимум — %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Рейтинг</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>Место</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Победы</translation>
    </message>
    <message>
        <source>Draws</source>
        <translation>Ничьи</translation>
    </message>
    <message>
        <source>Losses</source>
        <translation>Поражения</translation>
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
        <translation>Партии</translation>
    </message>
</context>
<context>
    <name>sowstone::PositionEditor</name>
    <message>
        <source>Choose a pit by the middle of the board first.</source>
        <translation>Сначала выберите лунку у середины доски.</translation>
    </message>
</context>
<context>
    <name>sowstone::Profiles</name>
    <message>
        <source>%1 is here already. Choose them from the list, or type another name.</source>
        <translation>%1 уже есть. Выберите этого человека из списка или введите другое имя.</translation>
    </message>
</context>
<context>
    <name>sowstone::ProgressPage</name>
    <message>
        <source>Days in a row</source>
        <translation>Дней подряд</translation>
    </message>
    <message>
        <source>Longest run of days</source>
        <translation>Рекорд дней подряд</translation>
    </message>
    <message>
        <source>Puzzle rating</source>
        <translation>Рейтинг в задачах</translation>
    </message>
    <message>
        <source>Puzzles solved at the first try</source>
        <translation>Решено с первой попытки</translation>
    </message>
    <message>
        <source>Games won</source>
        <translation>Выиграно партий</translation>
    </message>
</context>
<context>
    <name>sowstone::Projector</name>
    <message>
        <source>Bye</source>
        <extracomment>A round without an opponent</extracomment>
        <translation>Отдых</translation>
    </message>
    <message>
        <source>Bracket</source>
        <extracomment>The tree of a knock-out&apos;s matches</extracomment>
        <translation>Сетка</translation>
    </message>
    <message>
        <source>Pairings</source>
        <translation>Пары</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Места</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>Команды</translation>
    </message>
    <message>
        <source>Winners</source>
        <translation>Победители</translation>
    </message>
    <message>
        <source>Winner</source>
        <translation>Победитель</translation>
    </message>
    <message>
        <source>Best group: %1</source>
        <extracomment>A school, a class or a team</extracomment>
        <translation>Лучшая команда: %1</translation>
    </message>
</context>
<context>
    <name>sowstone::PuzzleExercise</name>
    <message>
        <source>%1 · %2 of %3</source>
        <extracomment>A puzzle&apos;s grade and its number in the group: &quot;Easy · 3 of 36&quot;</extracomment>
        <translation>%1 · %2 из %3</translation>
    </message>
    <message>
        <source>Good: %1 of %2 so far.</source>
        <translation>Хорошо: уже %1 из %2.</translation>
    </message>
    <message>
        <source>Good, keep going.</source>
        <translation>Хорошо, продолжайте.</translation>
    </message>
    <message>
        <source>Solution: %1.</source>
        <translation>Решение: %1.</translation>
    </message>
    <message>
        <source>Today&apos;s puzzle</source>
        <translation>Задача дня</translation>
    </message>
    <message>
        <source>Try pit %1, which has the bulb.</source>
        <translation>Попробуйте лунку %1 — ту, что с лампочкой.</translation>
    </message>
    <message>
        <source>Your opponent played pit %1.</source>
        <translation>Соперник сыграл из лунки %1.</translation>
    </message>
    <message numerus="yes">
        <source>With best play you now win by %n.</source>
        <translation>
            <numerusform>Теперь при лучшей игре вы побеждаете с перевесом в %n камень.</numerusform>
            <numerusform>Теперь при лучшей игре вы побеждаете с перевесом в %n камня.</numerusform>
            <numerusform>Теперь при лучшей игре вы побеждаете с перевесом в %n камней.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That makes %n day(s) in a row.</source>
        <translation>
            <numerusform>Это уже %n день подряд.</numerusform>
            <numerusform>Это уже %n дня подряд.</numerusform>
            <numerusform>Это уже %n дней подряд.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your puzzle rating is %1.</source>
        <translation>Ваш рейтинг в задачах — %1.</translation>
    </message>
    <message>
        <source>Looking for puzzles in this game…</source>
        <translation>Ищем задачи в этой игре…</translation>
    </message>
    <message>
        <source>No puzzle turned up in this game.</source>
        <translation>В этой игре задач не нашлось.</translation>
    </message>
    <message>
        <source>Not this one. See how it goes on.</source>
        <translation>Не этот ход. Посмотрите, что будет дальше.</translation>
    </message>
    <message>
        <source>The numbers in the green circles show the order of the moves.</source>
        <translation>Числа в зелёных кружках показывают порядок ходов.</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>Отлично!</translation>
    </message>
    <message>
        <source>You found it all by yourself.</source>
        <translation>Вы сами нашли решение.</translation>
    </message>
</context>
<context>
    <name>sowstone::RecordTransfer</name>
    <message>
        <source>There is nothing to paste. Copy a position or a game first.</source>
        <translation>Вставлять нечего. Сначала скопируйте позицию или партию.</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Сохранено как %1.</translation>
    </message>
    <message>
        <source>The position has been copied.</source>
        <translation>Позиция скопирована.</translation>
    </message>
    <message>
        <source>The game has been copied.</source>
        <translation>Партия скопирована.</translation>
    </message>
    <message>
        <source>The position is played as %1.</source>
        <translation>Позиция играется по правилам игры «%1».</translation>
    </message>
</context>
<context>
    <name>sowstone::RemotePlay</name>
    <message>
        <source>Send this invitation to your friend, who enters it under Join a game.</source>
        <translation>Отправьте это приглашение другу: он введёт его в разделе «Присоединиться к партии».</translation>
    </message>
    <message>
        <source>Asking your router…</source>
        <translation>Спрашиваем роутер…</translation>
    </message>
    <message>
        <source>Other addresses of this machine: %1</source>
        <translation>Другие адреса этого компьютера: %1</translation>
    </message>
    <message>
        <source>%1 has been away for a minute. You can claim the game, or go on waiting.</source>
        <translation>%1 отсутствует уже минуту. Можно потребовать победу или ждать дальше.</translation>
    </message>
    <message>
        <source>If %1 stays away for a minute, you can claim the game.</source>
        <translation>Если %1 не вернётся за минуту, вы сможете потребовать победу.</translation>
    </message>
    <message>
        <source>%1 has left.</source>
        <translation>%1 больше не на связи.</translation>
    </message>
    <message>
        <source>The connection to %1 is poor.</source>
        <translation>Связь с игроком %1 плохая.</translation>
    </message>
    <message>
        <source>You have offered %1 a draw.</source>
        <translation>Вы предложили ничью игроку %1.</translation>
    </message>
    <message>
        <source>%1 offers a draw.</source>
        <translation>%1 предлагает ничью.</translation>
    </message>
    <message>
        <source>You have asked %1 to let you take a move back.</source>
        <translation>Вы попросили игрока %1 разрешить вернуть ход.</translation>
    </message>
    <message>
        <source>%1 asks to take a move back.</source>
        <translation>%1 просит вернуть ход.</translation>
    </message>
    <message>
        <source>You have offered %1 a rematch.</source>
        <translation>Вы предложили реванш игроку %1.</translation>
    </message>
    <message>
        <source>%1 offers a rematch.</source>
        <translation>%1 предлагает реванш.</translation>
    </message>
    <message>
        <source>You have offered %1 another game: %2.</source>
        <extracomment>%2 is a game, such as Oware</extracomment>
        <translation>Вы предложили игроку %1 другую игру: %2.</translation>
    </message>
    <message>
        <source>%1 offers another game: %2.</source>
        <translation>%1 предлагает другую игру: %2.</translation>
    </message>
    <message>
        <source>It has no clock.</source>
        <translation>Она без часов.</translation>
    </message>
    <message>
        <source>It does not begin from the usual start.</source>
        <translation>Она начинается не с обычной позиции.</translation>
    </message>
    <message>
        <source>You start.</source>
        <translation>Начинаете вы.</translation>
    </message>
    <message>
        <source>%1 starts.</source>
        <translation>Начинает %1.</translation>
    </message>
    <message>
        <source>On this network, your guest chooses Join a game, picks yours and types this code.</source>
        <translation>В этой сети гость нажимает «Присоединиться к партии», выбирает вашу и вводит этот код.</translation>
    </message>
    <message>
        <source>If it is not listed, they type %1</source>
        <extracomment>%1 is an address with the code</extracomment>
        <translation>Если её нет в списке, гость вводит %1</translation>
    </message>
</context>
<context>
    <name>sowstone::RepertoireDrill</name>
    <message>
        <source>What do you play here?</source>
        <translation>Как вы здесь играете?</translation>
    </message>
    <message>
        <source>That was the last position. Well done!</source>
        <translation>Это была последняя позиция. Отлично!</translation>
    </message>
    <message>
        <source>Yes, %1 is your move.</source>
        <translation>Да, ваш ход: %1.</translation>
    </message>
    <message>
        <source>Your repertoire has %1 here. Play it to go on.</source>
        <translation>В вашем репертуаре здесь %1. Сделайте этот ход.</translation>
    </message>
    <message>
        <source>Positions left: %L1</source>
        <translation>Осталось позиций: %L1</translation>
    </message>
    <message>
        <source>Misses: %L1</source>
        <translation>Промахов: %L1</translation>
    </message>
    <message>
        <source>Another position.</source>
        <translation>Другая позиция.</translation>
    </message>
    <message>
        <source>You will be asked that one again.</source>
        <translation>Предыдущая позиция ещё повторится.</translation>
    </message>
</context>
<context>
    <name>sowstone::RepertoireList</name>
    <message>
        <source>That side has no choice in these moves. Go on to one of its moves first.</source>
        <translation>У этой стороны здесь нет выбора. Сначала перейдите к одному из её ходов.</translation>
    </message>
    <message>
        <source>A repertoire holds up to %1 lines. Remove some first.</source>
        <translation>Наибольшее число вариантов в репертуаре: %1. Сначала удалите часть.</translation>
    </message>
    <message>
        <source>As South</source>
        <translation>За Юг</translation>
    </message>
    <message>
        <source>As North</source>
        <translation>За Север</translation>
    </message>
    <message>
        <source>Positions: %L1</source>
        <extracomment>Of a repertoire, whose positions are asked again after some days</extracomment>
        <translation>Позиций: %L1</translation>
    </message>
    <message>
        <source>Due today: %L1</source>
        <translation>На сегодня: %L1</translation>
    </message>
    <message>
        <source>Next due: %1</source>
        <translation>Следующее повторение: %1</translation>
    </message>
</context>
<context>
    <name>sowstone::ResultSheet</name>
    <message>
        <source>Give both players&apos; stones, as whole numbers up to %1.</source>
        <translation>Укажите камни обоих игроков целыми числами до %1.</translation>
    </message>
    <message>
        <source>The game has only %1. Correct them, or confirm once more.</source>
        <translation>В игре их всего %1. Исправьте числа или подтвердите ещё раз.</translation>
    </message>
</context>
<context>
    <name>sowstone::RuleGuide</name>
    <message>
        <source>New to %1?</source>
        <extracomment>%1 is a game, such as Oware</extracomment>
        <translation>%1: играете впервые?</translation>
    </message>
    <message>
        <source>Pick a glowing pit, and I will explain as we go.</source>
        <translation>Выберите светящуюся лунку, а я всё объясню по ходу игры.</translation>
    </message>
    <message>
        <source>Play pit %1.</source>
        <translation>Сыграйте из лунки %1.</translation>
    </message>
    <message>
        <source>You can do that too.</source>
        <translation>Вы тоже так можете.</translation>
    </message>
    <message>
        <source>Your opponent captures in the same way.</source>
        <translation>Соперник захватывает точно так же.</translation>
    </message>
    <message>
        <source>The stones go round the board.</source>
        <translation>Камни идут по доске по кругу.</translation>
    </message>
</context>
<context>
    <name>sowstone::RulesVerdict</name>
    <message>
        <source>Trying these rules out…</source>
        <translation>Пробуем эти правила…</translation>
    </message>
    <message>
        <source>Some games hardly ever end. Give this one a way to win stones, or an earlier end.</source>
        <translation>Некоторые партии почти не кончаются. Добавьте способ выигрывать камни или закончить раньше.</translation>
    </message>
    <message numerus="yes">
        <source>A game ends after about %n move(s).</source>
        <translation>
            <numerusform>Партия длится примерно %n ход.</numerusform>
            <numerusform>Партия длится примерно %n хода.</numerusform>
            <numerusform>Партия длится примерно %n ходов.</numerusform>
        </translation>
    </message>
    <message>
        <source>It seems fair to both.</source>
        <translation>Похоже, шансы равны.</translation>
    </message>
    <message>
        <source>It favours whoever starts.</source>
        <translation>Преимущество у того, кто начинает.</translation>
    </message>
    <message>
        <source>It favours the second player.</source>
        <translation>Преимущество у второго игрока.</translation>
    </message>
    <message>
        <source>In trial games the first player won %1, drew %2 and lost %3.</source>
        <extracomment>Games of the computer against itself</extracomment>
        <translation>В пробных партиях у первого игрока побед: %1, ничьих: %2, поражений: %3.</translation>
    </message>
    <message>
        <source>That is too one-sided for a good game.</source>
        <translation>Для хорошей игры такой перевес слишком велик.</translation>
    </message>
</context>
<context>
    <name>sowstone::Scoreline</name>
    <message>
        <source>This set is a draw</source>
        <translation>В этом сете ничья</translation>
    </message>
    <message>
        <source>This round is a draw</source>
        <translation>В этом раунде ничья</translation>
    </message>
    <message>
        <source>%1 wins this set</source>
        <translation>%1 выигрывает этот сет</translation>
    </message>
    <message>
        <source>%1 wins this round</source>
        <translation>%1 выигрывает этот раунд</translation>
    </message>
    <message>
        <source>You win this set!</source>
        <translation>Вы выиграли этот сет!</translation>
    </message>
    <message>
        <source>You win this round!</source>
        <translation>Вы выиграли этот раунд!</translation>
    </message>
</context>
<context>
    <name>sowstone::StoneArranger</name>
    <message>
        <source>These stones stay on their own side.</source>
        <translation>Эти камни остаются на своей стороне.</translation>
    </message>
    <message numerus="yes">
        <source>%n stone(s) in hand. Choose a pit to drop one there.</source>
        <translation>
            <numerusform>В руке %n камень. Выберите лунку, чтобы положить туда один.</numerusform>
            <numerusform>В руке %n камня. Выберите лунку, чтобы положить туда один.</numerusform>
            <numerusform>В руке %n камней. Выберите лунку, чтобы положить туда один.</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose a pit to pick up its stones, and then drop them where you like.</source>
        <translation>Выберите лунку, чтобы взять из неё камни, а потом разложите их как хотите.</translation>
    </message>
    <message>
        <source>Each side needs a pit that it can play.</source>
        <translation>Каждой стороне нужна лунка, из которой можно ходить.</translation>
    </message>
    <message>
        <source>As usual</source>
        <translation>Как обычно</translation>
    </message>
    <message>
        <source>Front row</source>
        <extracomment>These three are ways to lay out one&apos;s stones</extracomment>
        <translation>Передний ряд</translation>
    </message>
    <message>
        <source>Zigzag</source>
        <translation>Зигзаг</translation>
    </message>
    <message>
        <source>Big pit</source>
        <translation>Большая лунка</translation>
    </message>
</context>
<context>
    <name>sowstone::Study</name>
    <message>
        <source>A game cannot hold more moves or deeper variations than this.</source>
        <translation>Больше ходов или более глубоких вариантов партия не вместит.</translation>
    </message>
    <message>
        <source>Other moves here: %1.</source>
        <translation>Другие ходы здесь: %1.</translation>
    </message>
    <message>
        <source>the store of %1</source>
        <translation>амбар (%1)</translation>
    </message>
    <message>
        <source>Marked: %1.</source>
        <translation>Отмечено: %1.</translation>
    </message>
    <message>
        <source>An arrow from %1 to %2.</source>
        <translation>Стрелка: начало %1, конец %2.</translation>
    </message>
</context>
<context>
    <name>sowstone::StudyEditor</name>
    <message>
        <source>Result</source>
        <translation>Результат</translation>
    </message>
    <message>
        <source>Event</source>
        <extracomment>The tournament or occasion at which a game was played</extracomment>
        <translation>Турнир</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Место</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Дата</translation>
    </message>
    <message>
        <source>Round</source>
        <extracomment>Of a tournament</extracomment>
        <translation>Тур</translation>
    </message>
    <message>
        <source>Write a result as 1-0, 0-1, 1/2-1/2 or the two scores, such as 26-22.</source>
        <translation>Пишите результат как 1-0, 0-1, 1/2-1/2 или счётом, например 26-22.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be the name of a tag. Choose another word, in Latin letters.</source>
        <translation>«%1» не может быть именем тега. Выберите другое слово, латиницей.</translation>
    </message>
</context>
<context>
    <name>sowstone::StudyStore</name>
    <message>
        <source>The game in the library stays as it is. Your version is saved as a copy, under Saved games.</source>
        <translation>Исходная партия остаётся как есть. Ваша версия лежит как копия в разделе «Сохранённые партии».</translation>
    </message>
    <message>
        <source>This is saved under Saved games as you go.</source>
        <translation>Всё это сразу записывается в раздел «Сохранённые партии».</translation>
    </message>
</context>
<context>
    <name>sowstone::TournamentController</name>
    <message>
        <source>%1 then has the bye.</source>
        <translation>Тогда %1 отдыхает.</translation>
    </message>
    <message>
        <source>%1 then plays %2.</source>
        <translation>Тогда играют %1 и %2.</translation>
    </message>
    <message>
        <source>%1 and %2 have met before.</source>
        <translation>%1 и %2 уже встречались.</translation>
    </message>
    <message>
        <source>%1 has joined.</source>
        <translation>%1 теперь в турнире.</translation>
    </message>
    <message>
        <source>Board %1</source>
        <translation>Доска %1</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>Играют %1 и %2</translation>
    </message>
</context>
<context>
    <name>sowstone::TournamentImport</name>
    <message>
        <source>Players: %1</source>
        <translation>Игроков: %1</translation>
    </message>
</context>
<context>
    <name>sowstone::Training</name>
    <message>
        <source>Opponent</source>
        <translation>Соперник</translation>
    </message>
    <message>
        <source>The analysis has stopped.</source>
        <translation>Анализ остановлен.</translation>
    </message>
</context>
<context>
    <name>sowstone::UciClient</name>
    <message>
        <source>The engine %1 could not be started: %2</source>
        <translation>Не удалось запустить движок «%1»: %2</translation>
    </message>
    <message>
        <source>The engine %1 has crashed.</source>
        <translation>Движок «%1» аварийно завершил работу.</translation>
    </message>
    <message>
        <source>The engine %1 has quit, with the exit status %2.</source>
        <translation>Движок «%1» завершил работу с кодом %2.</translation>
    </message>
    <message>
        <source>The engine %1 played &quot;%2&quot;, which is illegal here. Does it play %3?</source>
        <translation>Движок «%1» сделал ход «%2», который здесь невозможен. Он поддерживает правила %3?</translation>
    </message>
    <message>
        <source>The engine %1 does not answer. Is it a UCI engine?</source>
        <translation>Движок «%1» не отвечает. Он поддерживает UCI?</translation>
    </message>
    <message>
        <source>The engine %1 has stopped answering.</source>
        <translation>Движок «%1» перестал отвечать.</translation>
    </message>
    <message>
        <source>The engine %1 wrote a line of more than a megabyte. Is it a UCI engine?</source>
        <translation>Движок «%1» вывел строку длиннее мегабайта. Это точно движок UCI?</translation>
    </message>
</context>
<context>
    <name>sowstone::UserData</name>
    <message>
        <source>Backed up to %1.</source>
        <translation>Резервная копия сохранена в %1.</translation>
    </message>
    <message>
        <source>The backup has been restored. What was here before is kept as %1.</source>
        <translation>Данные восстановлены из резервной копии. Прежние сохранены как %1.</translation>
    </message>
    <message>
        <source>The library is sound, and there is nothing more to rescue.</source>
        <translation>Архив в порядке, и спасать больше нечего.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) rescued.</source>
        <translation>
            <numerusform>Спасена %Ln партия.</numerusform>
            <numerusform>Спасены %Ln партии.</numerusform>
            <numerusform>Спасено %Ln партий.</numerusform>
        </translation>
    </message>
    <message>
        <source>Tournaments rescued: %L1.</source>
        <translation>Спасено турниров: %L1.</translation>
    </message>
</context>
<context>
    <name>sowstone::WeakSpotList</name>
    <message>
        <source>Looking for mistakes… %1%</source>
        <translation>Поиск ошибок… %1%</translation>
    </message>
    <message>
        <source>No mistake was found. Games looked at: %L1</source>
        <extracomment>%L1 is a number</extracomment>
        <translation>Ошибок не найдено. Просмотрено партий: %L1</translation>
    </message>
    <message>
        <source>The costliest mistakes. Games looked at: %L1</source>
        <translation>Самые дорогие ошибки. Просмотрено партий: %L1</translation>
    </message>
    <message>
        <source>%1 (%2), better: %3</source>
        <extracomment>%1 and %3 are moves, and %2 is what the first cost, such as −5</extracomment>
        <translation>%1 (%2), лучше: %3</translation>
    </message>
    <message>
        <source>Games: %L1</source>
        <translation>Партий: %L1</translation>
    </message>
</context>
<context>
    <name>sowstone::Workshop</name>
    <message>
        <source>These rules already have a name: %1.</source>
        <translation>У этих правил уже есть название: %1.</translation>
    </message>
    <message>
        <source>My %1</source>
        <extracomment>The name of a player&apos;s own game, until they give it one. %1 is the game that it was made from.</extracomment>
        <translation>%1 (мой вариант)</translation>
    </message>
</context>
<context>
    <name>sowstone::network::HostListener</name>
    <message>
        <source>Could not open port %1 for a guest: %2.</source>
        <translation>Не удалось открыть порт %1 для гостя: %2.</translation>
    </message>
</context>
<context>
    <name>sowstone::network::NetworkGame</name>
    <message>
        <source>To go on with this game, ask %1 for the invitation, and join with it.</source>
        <translation>Чтобы продолжить эту партию, попросите приглашение у игрока %1 и войдите с ним.</translation>
    </message>
    <message>
        <source>Waiting for a guest.</source>
        <translation>Ждём гостя.</translation>
    </message>
    <message>
        <source>The game is over. Its result is kept once %1 has it too, or after a minute.</source>
        <translation>Партия окончена. Результат сохранится, когда %1 тоже его получит, или через минуту.</translation>
    </message>
    <message>
        <source>To go on with this game, %1 joins with the new invitation.</source>
        <translation>Чтобы продолжить эту партию, %1 входит с новым приглашением.</translation>
    </message>
    <message>
        <source>%1 has left the game, and may come back to it.</source>
        <translation>%1 сейчас не в партии, но может вернуться.</translation>
    </message>
    <message>
        <source>Waiting for the connection to %1.</source>
        <translation>Ждём соединения: %1.</translation>
    </message>
</context>
</TS>
