<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
<context>
    <name>AboutView</name>
    <message>
        <source>About Sowstone</source>
        <translation>Acerca de Sowstone</translation>
    </message>
    <message>
        <source>The translations were made by a language model and have not been reviewed. Corrections are welcome.</source>
        <translation>Las traducciones las ha hecho un modelo de lenguaje y no se han revisado. Se agradecen las correcciones.</translation>
    </message>
    <message>
        <source>Your games are kept in %1</source>
        <translation>Tus partidas se guardan en %1</translation>
    </message>
    <message>
        <source>Sowstone is free software under the MIT licence. It is built with Qt %1, SQLite, ICU, uchardet, libsodium, MiniUPnPc, spdlog, fmt, CLI11, toml++ and tl::expected.</source>
        <translation>Sowstone es software libre con licencia MIT. Está hecho con Qt %1, SQLite, ICU, uchardet, libsodium, MiniUPnPc, spdlog, fmt, CLI11, toml++ y tl::expected.</translation>
    </message>
    <message>
        <source>A hundred mancala games from around the world, with an opponent for every age and a coach. It uses the network only when you host or join a game.</source>
        <translation>Cien juegos de mancala de todo el mundo, con un rival para cada edad y un entrenador. Solo usa la red cuando creas una partida en red o te unes a una.</translation>
    </message>
</context>
<context>
    <name>AbsenceDialog</name>
    <message>
        <source>Absence</source>
        <translation>Ausencia</translation>
    </message>
    <message>
        <source>An absent player is not paired in that round. An opponent who is paired already gets another, or the bye.</source>
        <translation>Quien falta no se empareja en esa ronda. Su rival, si ya lo tenía, recibe otro o descansa.</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Ronda %1</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Jugador</translation>
    </message>
    <message>
        <source>Choose a player</source>
        <translation>Elige un jugador</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Ronda</translation>
    </message>
    <message>
        <source>Present</source>
        <extracomment>A player is there for a round</extracomment>
        <translation>Presente</translation>
    </message>
    <message>
        <source>Absent</source>
        <translation>Ausente</translation>
    </message>
    <message>
        <source>Absent, ½ point</source>
        <translation>Ausente, ½ punto</translation>
    </message>
</context>
<context>
    <name>AdviceWords</name>
    <message>
        <source>It is the only move.</source>
        <translation>Es la única jugada.</translation>
    </message>
    <message numerus="yes">
        <source>It captures %n stone(s).</source>
        <extracomment>&quot;It&quot; is a move, here and in the sentences like this one</extracomment>
        <translation>
            <numerusform>Esta jugada captura %n piedra.</numerusform>
            <numerusform>Esta jugada captura %n piedras.</numerusform>
        </translation>
    </message>
    <message>
        <source>It earns an extra turn.</source>
        <translation>Esta jugada da un turno extra.</translation>
    </message>
    <message numerus="yes">
        <source>It starts a run of extra turns that wins %n stone(s).</source>
        <translation>
            <numerusform>Esta jugada inicia una serie de turnos extra que suma %n piedra.</numerusform>
            <numerusform>Esta jugada inicia una serie de turnos extra que suma %n piedras.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It saves %n stone(s) from capture.</source>
        <translation>
            <numerusform>Esta jugada salva %n piedra de la captura.</numerusform>
            <numerusform>Esta jugada salva %n piedras de la captura.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It prepares a capture of %n stone(s).</source>
        <translation>
            <numerusform>Esta jugada prepara la captura de %n piedra.</numerusform>
            <numerusform>Esta jugada prepara la captura de %n piedras.</numerusform>
        </translation>
    </message>
    <message>
        <source>It leaves the stones better placed for later.</source>
        <translation>Esta jugada deja las piedras mejor colocadas para después.</translation>
    </message>
    <message>
        <source>The other side of the board stands better.</source>
        <translation>El otro lado del tablero está mejor.</translation>
    </message>
    <message>
        <source>Swapping was better.</source>
        <extracomment>A light bulb marks the better pit on the board</extracomment>
        <translation>Era mejor cambiar de lado.</translation>
    </message>
    <message>
        <source>The pit with the bulb was better.</source>
        <translation>Era mejor el hoyo de la bombilla.</translation>
    </message>
    <message>
        <source>%1 found a best move.</source>
        <translation>%1 encontró una jugada óptima.</translation>
    </message>
    <message>
        <source>%1 missed a win.</source>
        <translation>%1 dejó escapar una victoria.</translation>
    </message>
    <message>
        <source>This move cost %1 the game.</source>
        <translation>Esta jugada le costó la partida a %1.</translation>
    </message>
    <message>
        <source>With best play from here, it is a draw.</source>
        <translation>Con el mejor juego desde aquí, es empate.</translation>
    </message>
    <message>
        <source>The game is about even here.</source>
        <translation>Aquí la partida está más o menos igualada.</translation>
    </message>
    <message>
        <source>With best play from here, %1 wins.</source>
        <translation>Con el mejor juego desde aquí, gana %1.</translation>
    </message>
    <message numerus="yes">
        <source>With best play from here, %1 wins by %n stone(s).</source>
        <translation>
            <numerusform>Con el mejor juego desde aquí, %1 gana por %n piedra.</numerusform>
            <numerusform>Con el mejor juego desde aquí, %1 gana por %n piedras.</numerusform>
        </translation>
    </message>
    <message>
        <source>You can capture now. Can you find the pit?</source>
        <translation>Ahora puedes capturar. ¿Encuentras el hoyo?</translation>
    </message>
    <message>
        <source>You can earn an extra turn. Can you find the pit?</source>
        <translation>Puedes ganar un turno extra. ¿Encuentras el hoyo?</translation>
    </message>
    <message>
        <source>The other direction was better.</source>
        <translation>El otro sentido era mejor.</translation>
    </message>
    <message>
        <source>Nobody knows the other&apos;s choice, and it is a sound guess.</source>
        <translation>Nadie sabe qué elige el otro, y es una buena apuesta.</translation>
    </message>
    <message>
        <source>The pit with the bulb was the sounder guess.</source>
        <translation>El hoyo de la bombilla era mejor apuesta.</translation>
    </message>
    <message>
        <source>%1 liked your side of the board better.</source>
        <extracomment>Why the computer&apos;s character %1 made its move, here and in the sentences like this one</extracomment>
        <translation>A %1 le gustó más tu lado del tablero.</translation>
    </message>
    <message>
        <source>%1 had no other move.</source>
        <translation>%1 no tenía otra jugada.</translation>
    </message>
    <message>
        <source>%1 could not know your choice, and guessed.</source>
        <translation>%1 no podía saber qué elegirías y probó suerte.</translation>
    </message>
    <message numerus="yes">
        <source>%1 saw %n stone(s) to capture.</source>
        <translation>
            <numerusform>%1 vio que podía capturar %n piedra.</numerusform>
            <numerusform>%1 vio que podía capturar %n piedras.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 wanted an extra turn.</source>
        <translation>%1 quería un turno extra.</translation>
    </message>
    <message numerus="yes">
        <source>%1 saved %n stone(s) that you could have captured.</source>
        <translation>
            <numerusform>%1 salvó %n piedra que podías haber capturado.</numerusform>
            <numerusform>%1 salvó %n piedras que podías haber capturado.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 is getting ready to capture %n stone(s).</source>
        <translation>
            <numerusform>%1 se prepara para capturar %n piedra.</numerusform>
            <numerusform>%1 se prepara para capturar %n piedras.</numerusform>
        </translation>
    </message>
    <message>
        <source>That looks like a slip: %1 had a better move.</source>
        <translation>Parece un despiste: %1 tenía una jugada mejor.</translation>
    </message>
    <message>
        <source>%1 made a quiet move, to be better placed later.</source>
        <translation>%1 hizo una jugada tranquila para estar mejor después.</translation>
    </message>
    <message numerus="yes">
        <source>Careful! Your opponent could capture %n stone(s). Can you stop that?</source>
        <translation>
            <numerusform>¡Cuidado! Tu rival podría capturar %n piedra. ¿Puedes evitarlo?</numerusform>
            <numerusform>¡Cuidado! Tu rival podría capturar %n piedras. ¿Puedes evitarlo?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Look: the pit with the bulb captures %n stone(s).</source>
        <translation>
            <numerusform>Mira: el hoyo de la bombilla captura %n piedra.</numerusform>
            <numerusform>Mira: el hoyo de la bombilla captura %n piedras.</numerusform>
        </translation>
    </message>
    <message>
        <source>Look: play the pit with the bulb, and you go again.</source>
        <translation>Mira: juega el hoyo de la bombilla y repites turno.</translation>
    </message>
    <message>
        <source>Look: the pit with the bulb spoils your opponent&apos;s capture.</source>
        <translation>Mira: el hoyo de la bombilla evita la captura de tu rival.</translation>
    </message>
    <message>
        <source>Yes, that was the capture!</source>
        <translation>¡Sí, esa era la captura!</translation>
    </message>
    <message>
        <source>Yes, you found it! That is how you go again.</source>
        <translation>¡Sí, lo encontraste! Así se repite turno.</translation>
    </message>
    <message>
        <source>Yes, that spoiled the capture!</source>
        <translation>¡Sí, evitaste la captura!</translation>
    </message>
    <message>
        <source>You saw that capture all by yourself. Well done!</source>
        <translation>Viste esa captura sin ayuda. ¡Muy bien!</translation>
    </message>
    <message>
        <source>You found that extra turn all by yourself. Well done!</source>
        <translation>Encontraste ese turno extra sin ayuda. ¡Muy bien!</translation>
    </message>
    <message>
        <source>You saw the danger all by yourself. Well done!</source>
        <translation>Viste el peligro sin ayuda. ¡Muy bien!</translation>
    </message>
    <message numerus="yes">
        <source>%1 could have ended %n stone(s) better off.</source>
        <translation>
            <numerusform>%1 podría haber acabado con %n piedra más a su favor.</numerusform>
            <numerusform>%1 podría haber acabado con %n piedras más a su favor.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 could have ended about %n stone(s) better off.</source>
        <translation>
            <numerusform>%1 podría haber acabado con cerca de %n piedra más a su favor.</numerusform>
            <numerusform>%1 podría haber acabado con cerca de %n piedras más a su favor.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You are on course to win by about %n stone(s).</source>
        <translation>
            <numerusform>Vas camino de ganar por cerca de %n piedra.</numerusform>
            <numerusform>Vas camino de ganar por cerca de %n piedras.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 is on course to win by about %n stone(s).</source>
        <translation>
            <numerusform>%1 va camino de ganar por cerca de %n piedra.</numerusform>
            <numerusform>%1 va camino de ganar por cerca de %n piedras.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>AppDialog</name>
    <message>
        <source>OK</source>
        <translation>Aceptar</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
</context>
<context>
    <name>AppMenu</name>
    <message>
        <source>Menu</source>
        <translation>Menú</translation>
    </message>
</context>
<context>
    <name>AppScrollBar</name>
    <message>
        <source>Scroll bar</source>
        <translation>Barra de desplazamiento</translation>
    </message>
</context>
<context>
    <name>ArrangementView</name>
    <message>
        <source>Arrange the stones</source>
        <translation>Colocar las piedras</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Hecho</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Rival</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Jugador</translation>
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
            <numerusform>%n juego</numerusform>
            <numerusform>%n juegos</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>AtlasWords</name>
    <message>
        <source>Anuak, Ethiopia and South Sudan</source>
        <translation>Anuak, Etiopía y Sudán del Sur</translation>
    </message>
    <message>
        <source>Assam, India</source>
        <translation>Assam, India</translation>
    </message>
    <message>
        <source>Beja, Sudan</source>
        <translation>Beja, Sudán</translation>
    </message>
    <message>
        <source>Cambodia</source>
        <translation>Camboya</translation>
    </message>
    <message>
        <source>Cameroon</source>
        <translation>Camerún</translation>
    </message>
    <message>
        <source>DR Congo</source>
        <translation>RD del Congo</translation>
    </message>
    <message>
        <source>Dominican Republic</source>
        <translation>República Dominicana</translation>
    </message>
    <message>
        <source>Duala, Cameroon</source>
        <translation>Duala, Camerún</translation>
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
        <translation>Etiopía</translation>
    </message>
    <message>
        <source>Ethiopia and Sudan</source>
        <translation>Etiopía y Sudán</translation>
    </message>
    <message>
        <source>Ewe, Ghana</source>
        <translation>Ewe, Ghana</translation>
    </message>
    <message>
        <source>Gabon</source>
        <translation>Gabón</translation>
    </message>
    <message>
        <source>Germany and the Baltic</source>
        <translation>Alemania y el Báltico</translation>
    </message>
    <message>
        <source>Ghana</source>
        <translation>Ghana</translation>
    </message>
    <message>
        <source>Hydra, Greece</source>
        <translation>Hidra, Grecia</translation>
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
        <translation>Kazajos del oeste de Mongolia</translation>
    </message>
    <message>
        <source>Kikuyu, Kenya</source>
        <translation>Kikuyu, Kenia</translation>
    </message>
    <message>
        <source>Konso, Ethiopia</source>
        <translation>Konso, Etiopía</translation>
    </message>
    <message>
        <source>Maasai, Kenya and Tanzania</source>
        <translation>Masái, Kenia y Tanzania</translation>
    </message>
    <message>
        <source>Malaysia</source>
        <translation>Malasia</translation>
    </message>
    <message>
        <source>Maldives</source>
        <translation>Maldivas</translation>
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
        <translation>Saramaka, Surinam</translation>
    </message>
    <message>
        <source>Somali</source>
        <translation>Somalíes</translation>
    </message>
    <message>
        <source>Sri Lanka</source>
        <translation>Sri Lanka</translation>
    </message>
    <message>
        <source>Tamil</source>
        <translation>Tamiles</translation>
    </message>
    <message>
        <source>Urhobo, Nigeria</source>
        <translation>Urhobo, Nigeria</translation>
    </message>
    <message>
        <source>Western Sahara and Mauritania</source>
        <translation>Sáhara Occidental y Mauritania</translation>
    </message>
    <message>
        <source>Yoruba, Nigeria</source>
        <translation>Yoruba, Nigeria</translation>
    </message>
    <message>
        <source>choosing the pits between rounds</source>
        <translation>la elección de hoyos entre rondas</translation>
    </message>
    <message>
        <source>drawing lots for a half-won pit</source>
        <translation>el sorteo de un hoyo ganado a medias</translation>
    </message>
    <message>
        <source>drawing lots for the last four stones</source>
        <translation>el sorteo de las últimas cuatro piedras</translation>
    </message>
    <message>
        <source>later rounds</source>
        <translation>las rondas siguientes</translation>
    </message>
    <message>
        <source>One sowing a move.</source>
        <translation>Una siembra por jugada.</translation>
    </message>
    <message>
        <source>Sow on from the next pit.</source>
        <translation>Sigue sembrando desde el hoyo siguiente.</translation>
    </message>
    <message>
        <source>Sow on in relays.</source>
        <translation>Siembra por relevos.</translation>
    </message>
    <message>
        <source>Capture the pit opposite.</source>
        <translation>Captura el hoyo de enfrente.</translation>
    </message>
    <message>
        <source>Capture the next pit.</source>
        <translation>Captura el hoyo siguiente.</translation>
    </message>
    <message>
        <source>Capture across a gap.</source>
        <translation>Captura saltando un hueco.</translation>
    </message>
    <message>
        <source>Capture by making %1.</source>
        <extracomment>%1 is such as &quot;2 or 3&quot;</extracomment>
        <translation>Captura al sumar %1.</translation>
    </message>
    <message>
        <source>Capture where you land.</source>
        <translation>Captura donde acabes.</translation>
    </message>
    <message>
        <source>The Americas</source>
        <translation>América</translation>
    </message>
    <message>
        <source>Europe</source>
        <translation>Europa</translation>
    </message>
    <message>
        <source>North Africa</source>
        <translation>Norte de África</translation>
    </message>
    <message>
        <source>West Africa</source>
        <translation>África occidental</translation>
    </message>
    <message>
        <source>Central Africa</source>
        <translation>África central</translation>
    </message>
    <message>
        <source>East Africa</source>
        <translation>África oriental</translation>
    </message>
    <message>
        <source>Southern Africa</source>
        <translation>África austral</translation>
    </message>
    <message>
        <source>West Asia</source>
        <translation>Asia occidental</translation>
    </message>
    <message>
        <source>Central Asia</source>
        <translation>Asia Central</translation>
    </message>
    <message>
        <source>South Asia</source>
        <translation>Asia del Sur</translation>
    </message>
    <message>
        <source>East and Southeast Asia</source>
        <translation>Este y Sudeste de Asia</translation>
    </message>
    <message numerus="yes">
        <source>%1 rows of %n pit(s).</source>
        <translation>
            <numerusform>%1 filas de %n hoyo.</numerusform>
            <numerusform>%1 filas de %n hoyos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Claim pits for good.</source>
        <translation>Conquista hoyos para siempre.</translation>
    </message>
    <message>
        <source>Take every %1 on the way.</source>
        <translation>Llévate por el camino cada grupo de %1.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>The heading of a rule, and what it says</extracomment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Not in this game: %1.</source>
        <extracomment>%1 lists headings of another game&apos;s rules</extracomment>
        <translation>No hay en este juego: %1.</translation>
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
        <translation>Ewondo, fang</translation>
    </message>
    <message>
        <source>Kazakh</source>
        <translation>Kazajos</translation>
    </message>
    <message>
        <source>Kazakh, Kyrgyz</source>
        <translation>Kazajos, kirguises</translation>
    </message>
    <message>
        <source>Kinh</source>
        <translation>Kinh</translation>
    </message>
    <message>
        <source>Malay, Filipino</source>
        <translation>Malayos, filipinos</translation>
    </message>
    <message>
        <source>Swahili</source>
        <translation>Suajilis</translation>
    </message>
</context>
<context>
    <name>BackgroundTask</name>
    <message>
        <source>There is not enough memory.</source>
        <translation>No hay memoria suficiente.</translation>
    </message>
    <message>
        <source>Something went wrong in Sowstone.</source>
        <translation>Algo ha fallado en Sowstone.</translation>
    </message>
</context>
<context>
    <name>BackgroundWork</name>
    <message>
        <source>Building endgame tables: %1%</source>
        <translation>Creando tablas de finales: %1 %</translation>
    </message>
</context>
<context>
    <name>Backup</name>
    <message>
        <source>A backup cannot take the place of %1. Choose another name.</source>
        <translation>Una copia de seguridad no puede sustituir a %1. Elige otro nombre.</translation>
    </message>
    <message>
        <source>%1 is from a newer version of Sowstone. Nothing has been changed.</source>
        <translation>%1 es de una versión más reciente de Sowstone. No se ha cambiado nada.</translation>
    </message>
    <message>
        <source>%1 is not a backup of Sowstone, or it is damaged. Nothing has been changed.</source>
        <translation>%1 no es una copia de seguridad de Sowstone, o el archivo está dañado. No se ha cambiado nada.</translation>
    </message>
</context>
<context>
    <name>Badges</name>
    <message>
        <source>First win</source>
        <extracomment>The names of badges, each with what it takes and what was done</extracomment>
        <translation>Primera victoria</translation>
    </message>
    <message>
        <source>Win a game.</source>
        <translation>Gana una partida.</translation>
    </message>
    <message>
        <source>Quick learner</source>
        <translation>Mente ágil</translation>
    </message>
    <message>
        <source>Finish a lesson.</source>
        <translation>Termina una lección.</translation>
    </message>
    <message>
        <source>Good company</source>
        <translation>Buena compañía</translation>
    </message>
    <message>
        <source>Finish a game with another person.</source>
        <translation>Termina una partida con otra persona.</translation>
    </message>
    <message>
        <source>Sharp eye</source>
        <translation>Ojo de lince</translation>
    </message>
    <message>
        <source>Solve ten puzzles at the first try.</source>
        <translation>Resuelve diez problemas al primer intento.</translation>
    </message>
    <message>
        <source>Traveller</source>
        <translation>Trotamundos</translation>
    </message>
    <message>
        <source>Finish five different games.</source>
        <translation>Termina cinco juegos distintos.</translation>
    </message>
    <message>
        <source>Seven suns</source>
        <translation>Siete soles</translation>
    </message>
    <message>
        <source>Solve the day&apos;s puzzle seven days in a row.</source>
        <translation>Resuelve el problema del día siete días seguidos.</translation>
    </message>
    <message>
        <source>Mountaineer</source>
        <translation>Alpinista</translation>
    </message>
    <message>
        <source>Beat %1, or someone stronger, without help.</source>
        <translation>Gana sin ayuda a %1 o a alguien más fuerte.</translation>
    </message>
    <message>
        <source>Still to earn: %1</source>
        <translation>Por conseguir: %1</translation>
    </message>
    <message>
        <source>You won a game.</source>
        <translation>Ganaste una partida.</translation>
    </message>
    <message>
        <source>You finished a lesson.</source>
        <translation>Terminaste una lección.</translation>
    </message>
    <message>
        <source>You played a game with another person.</source>
        <translation>Jugaste una partida con otra persona.</translation>
    </message>
    <message>
        <source>You solved ten puzzles at the first try.</source>
        <translation>Resolviste diez problemas al primer intento.</translation>
    </message>
    <message>
        <source>You finished five different games.</source>
        <translation>Terminaste cinco juegos distintos.</translation>
    </message>
    <message>
        <source>You solved the day&apos;s puzzle seven days in a row.</source>
        <translation>Resolviste el problema del día siete días seguidos.</translation>
    </message>
    <message>
        <source>You beat %1, or someone stronger, without help.</source>
        <translation>Ganaste sin ayuda a %1 o a alguien más fuerte.</translation>
    </message>
</context>
<context>
    <name>BoardCommands</name>
    <message>
        <source>The preview of moves is on.</source>
        <translation>Vista previa de jugadas activada.</translation>
    </message>
    <message>
        <source>The preview of moves is off.</source>
        <translation>Vista previa de jugadas desactivada.</translation>
    </message>
    <message>
        <source>Start this game again?</source>
        <translation>¿Empezar de nuevo esta partida?</translation>
    </message>
    <message>
        <source>The game so far is kept under Saved games.</source>
        <translation>Lo jugado hasta ahora queda en Partidas guardadas.</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Reiniciar</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>Seguir jugando</translation>
    </message>
</context>
<context>
    <name>BoardView</name>
    <message>
        <source>Take back a move?</source>
        <translation>¿Retirar una jugada?</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>Retirar</translation>
    </message>
    <message>
        <source>Take a hint?</source>
        <translation>¿Pedir una pista?</translation>
    </message>
    <message>
        <source>Show the hint</source>
        <translation>Ver la pista</translation>
    </message>
    <message>
        <source>Ask the coach?</source>
        <translation>¿Consultar al entrenador?</translation>
    </message>
    <message>
        <source>Ask the coach</source>
        <translation>Consultar</translation>
    </message>
    <message>
        <source>%1 has %2 left.</source>
        <translation>A %1 le quedan %2.</translation>
    </message>
    <message>
        <source>%1 · not saved</source>
        <translation>%1 · sin guardar</translation>
    </message>
    <message>
        <source>Back to the tournament</source>
        <translation>Volver al torneo</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Revancha</translation>
    </message>
    <message>
        <source>Change the game</source>
        <translation>Cambiar de juego</translation>
    </message>
    <message>
        <source>The coach waits until both have chosen.</source>
        <translation>El entrenador espera a que ambos hayan elegido.</translation>
    </message>
</context>
<context>
    <name>BoardWords</name>
    <message numerus="yes">
        <source>%1: %2; %n in the store.</source>
        <extracomment>One side of the board, read aloud. %1 is a player, and %2 is such as &quot;A 4, B 0, C 5&quot;</extracomment>
        <translation>
            <numerusform>%1: %2; %n en el granero.</numerusform>
            <numerusform>%1: %2; %n en el granero.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %2; %n in hand.</source>
        <translation>
            <numerusform>%1: %2; %n en la mano.</numerusform>
            <numerusform>%1: %2; %n en la mano.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message numerus="yes">
        <source>%1: %2; a debt of %n.</source>
        <translation>
            <numerusform>%1: %2; una deuda de %n.</numerusform>
            <numerusform>%1: %2; una deuda de %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>Tuzdyk</source>
        <translation>Tuzdyk</translation>
    </message>
    <message>
        <source>Closed</source>
        <extracomment>A pit that is out of play for a round</extracomment>
        <translation>Cerrado</translation>
    </message>
    <message>
        <source>Mandarin</source>
        <translation>Mandarín</translation>
    </message>
    <message>
        <source>House</source>
        <extracomment>The nyumba of Bao</extracomment>
        <translation>Casa</translation>
    </message>
    <message>
        <source>Takasia</source>
        <translation>Takasia</translation>
    </message>
    <message>
        <source>Won pit</source>
        <extracomment>A pit that the other side owns for a round</extracomment>
        <translation>Hoyo ganado</translation>
    </message>
    <message>
        <source>The square after %3: %1. The square after %4: %2.</source>
        <extracomment>What the two mandarin squares hold. %3 and %4 are the fields before them</extracomment>
        <translation>La casilla después de %3: %1. La casilla después de %4: %2.</translation>
    </message>
    <message>
        <source>Claimed by South</source>
        <translation>Conquistado por Sur</translation>
    </message>
    <message>
        <source>Claimed by North</source>
        <translation>Conquistado por Norte</translation>
    </message>
    <message>
        <source>Barred</source>
        <extracomment>A pit that cannot be played on this move</extracomment>
        <translation>Bloqueado</translation>
    </message>
    <message>
        <source>Not yet played</source>
        <translation>Aún sin jugar</translation>
    </message>
    <message>
        <source>pit %1: %2</source>
        <extracomment>A pit&apos;s number and what it holds, which would run together without a word</extracomment>
        <translation>hoyo %1: %2</translation>
    </message>
</context>
<context>
    <name>CatalogueView</name>
    <message>
        <source>Learn</source>
        <translation>Aprender</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Lecciones</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Problemas</translation>
    </message>
    <message>
        <source>New to mancala? Begin with Kalah. Each lesson takes a few moves, and you make them all.</source>
        <translation>¿Es tu primer mancala? Empieza por Kalah. Cada lección dura unas pocas jugadas, y las haces todas tú.</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Entrenar</translation>
    </message>
</context>
<context>
    <name>ClockView</name>
    <message numerus="yes">
        <source>%n minute(s) each</source>
        <translation>
            <numerusform>%n minuto por jugador</numerusform>
            <numerusform>%n minutos por jugador</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, plus %n second(s) a move</source>
        <extracomment>As in &quot;5 minutes each, plus 3 seconds a move&quot;</extracomment>
        <translation>
            <numerusform>%1, más %n segundo por jugada</numerusform>
            <numerusform>%1, más %n segundos por jugada</numerusform>
        </translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>Reloj</translation>
    </message>
    <message>
        <source>No clock</source>
        <translation>Sin reloj</translation>
    </message>
    <message>
        <source>Think for as long as you like.</source>
        <translation>Piensa todo el tiempo que quieras.</translation>
    </message>
    <message>
        <source>Your own</source>
        <translation>A tu medida</translation>
    </message>
    <message>
        <source>Minutes for each player</source>
        <translation>Minutos por jugador</translation>
    </message>
    <message>
        <source>Seconds added for each move</source>
        <translation>Segundos extra por jugada</translation>
    </message>
    <message>
        <source>Use %1</source>
        <extracomment>%1 is a clock, such as 20+5</extracomment>
        <translation>Usar %1</translation>
    </message>
    <message>
        <source>Whoever runs out of time loses. The clocks stop during sowing and, in a game at one screen, while you are away from the board.</source>
        <translation>Pierde quien se queda sin tiempo. Los relojes se paran durante la siembra y, en una partida en una sola pantalla, mientras no estás en el tablero.</translation>
    </message>
</context>
<context>
    <name>CoachWords</name>
    <message>
        <source>draws</source>
        <translation>empata</translation>
    </message>
    <message>
        <source>about even</source>
        <translation>más o menos igual</translation>
    </message>
    <message>
        <source>wins by %1</source>
        <translation>gana por %1</translation>
    </message>
    <message>
        <source>loses by %1</source>
        <translation>pierde por %1</translation>
    </message>
    <message>
        <source>about %1 ahead</source>
        <translation>aprox. %1 a favor</translation>
    </message>
    <message>
        <source>about %1 behind</source>
        <translation>aprox. %1 en contra</translation>
    </message>
    <message>
        <source>Proven: a draw with best play.</source>
        <translation>Demostrado: empate con el mejor juego.</translation>
    </message>
    <message>
        <source>Estimate: about even.</source>
        <translation>Estimación: más o menos igualados.</translation>
    </message>
    <message numerus="yes">
        <source>Proven: %1 wins by %n stone(s) with best play.</source>
        <translation>
            <numerusform>Demostrado: %1 gana por %n piedra con el mejor juego.</numerusform>
            <numerusform>Demostrado: %1 gana por %n piedras con el mejor juego.</numerusform>
        </translation>
    </message>
    <message>
        <source>Play %1: it is your only move.</source>
        <translation>Juega %1: es tu única jugada.</translation>
    </message>
    <message numerus="yes">
        <source>Play %1: it captures %n stone(s).</source>
        <translation>
            <numerusform>Juega %1: captura %n piedra.</numerusform>
            <numerusform>Juega %1: captura %n piedras.</numerusform>
        </translation>
    </message>
    <message>
        <source>Play %1: it gives you an extra turn.</source>
        <translation>Juega %1: te da un turno extra.</translation>
    </message>
    <message numerus="yes">
        <source>Play %1 for an extra turn: %2 in a row banks %n stone(s).</source>
        <translation>
            <numerusform>Juega %1 para repetir turno: la serie %2 suma %n piedra.</numerusform>
            <numerusform>Juega %1 para repetir turno: la serie %2 suma %n piedras.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Play %1: it stops %2 from capturing %n stone(s).</source>
        <extracomment>%1 is a move, and %2 the opponent&apos;s move or moves</extracomment>
        <translation>
            <numerusform>Juega %1: impide que %2 capture %n piedra.</numerusform>
            <numerusform>Juega %1: impide que %2 capture %n piedras.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Play %1 to prepare a capture: after %2, %3 takes %n stone(s).</source>
        <translation>
            <numerusform>Juega %1 para preparar una captura: tras %2, %3 se lleva %n piedra.</numerusform>
            <numerusform>Juega %1 para preparar una captura: tras %2, %3 se lleva %n piedras.</numerusform>
        </translation>
    </message>
    <message>
        <source>Play %1. The best line is %2.</source>
        <translation>Juega %1. La mejor línea es %2.</translation>
    </message>
    <message>
        <source>gives %1</source>
        <extracomment>Stones that a move puts in the opponent&apos;s store</extracomment>
        <translation>cede %1</translation>
    </message>
    <message>
        <source>again</source>
        <extracomment>The move earns an extra turn</extracomment>
        <translation>repite</translation>
    </message>
    <message>
        <source>end</source>
        <extracomment>The move ends the game</extracomment>
        <translation>fin</translation>
    </message>
    <message>
        <source>%1 played %2, a best move.</source>
        <translation>%1 jugó %2, una jugada óptima.</translation>
    </message>
    <message>
        <source>%1 played %2, which looks as good as any.</source>
        <translation>%1 jugó %2, que parece tan buena como cualquier otra.</translation>
    </message>
    <message numerus="yes">
        <source>%1 played %2 and lost %n stone(s). %3 was best.</source>
        <translation>
            <numerusform>%1 jugó %2 y perdió %n piedra. Lo mejor era %3.</numerusform>
            <numerusform>%1 jugó %2 y perdió %n piedras. Lo mejor era %3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 played %2 and lost about %n stone(s). %3 looks better.</source>
        <translation>
            <numerusform>%1 jugó %2 y perdió aproximadamente %n piedra. Parece mejor %3.</numerusform>
            <numerusform>%1 jugó %2 y perdió aproximadamente %n piedras. Parece mejor %3.</numerusform>
        </translation>
    </message>
    <message>
        <source>Win</source>
        <extracomment>The value of a move, on a small badge</extracomment>
        <translation>Gana</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>Pierde</translation>
    </message>
    <message>
        <source>wins</source>
        <extracomment>What a move does</extracomment>
        <translation>gana</translation>
    </message>
    <message>
        <source>loses</source>
        <translation>pierde</translation>
    </message>
    <message>
        <source>Proven: %1 wins with best play.</source>
        <translation>Demostrado: %1 gana con el mejor juego.</translation>
    </message>
    <message>
        <source>Swap: your opponent&apos;s opening is better than your side of it.</source>
        <translation>Cambia de lado: tras esta apertura, el de tu rival es mejor que el tuyo.</translation>
    </message>
    <message>
        <source>%1 played %2, and missed a win with %3.</source>
        <translation>%1 jugó %2 y dejó escapar la victoria con %3.</translation>
    </message>
    <message>
        <source>%1 played %2, which loses the game. %3 was better.</source>
        <translation>%1 jugó %2, que pierde la partida. Era mejor %3.</translation>
    </message>
    <message>
        <source>Play %1: it is a sound guess.</source>
        <translation>Juega %1: es una buena apuesta.</translation>
    </message>
    <message>
        <source>Estimate: %1</source>
        <extracomment>%1 is a sentence on who will win</extracomment>
        <translation>Estimación: %1</translation>
    </message>
</context>
<context>
    <name>CollectButton</name>
    <message>
        <source>New collection</source>
        <translation>Nueva colección</translation>
    </message>
    <message>
        <source>Collection</source>
        <extracomment>A named set of saved games</extracomment>
        <translation>Colección</translation>
    </message>
    <message>
        <source>Take out of this collection</source>
        <translation>Quitar de esta colección</translation>
    </message>
    <message>
        <source>Add to %1</source>
        <extracomment>%1 is the name of a collection</extracomment>
        <translation>Añadir a «%1»</translation>
    </message>
</context>
<context>
    <name>CollectionButton</name>
    <message>
        <source>Collections</source>
        <extracomment>Named sets of saved games</extracomment>
        <translation>Colecciones</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>Todas las partidas</translation>
    </message>
</context>
<context>
    <name>CollectionEditor</name>
    <message>
        <source>Rename</source>
        <translation>Cambiar el nombre</translation>
    </message>
    <message>
        <source>Remove %1?</source>
        <translation>¿Quitar %1?</translation>
    </message>
    <message>
        <source>Its games are kept.</source>
        <extracomment>Of a collection that is removed</extracomment>
        <translation>Sus partidas se conservan.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Edit collection</source>
        <translation>Editar colección</translation>
    </message>
</context>
<context>
    <name>Collections</name>
    <message>
        <source>There is already a collection called &quot;%1&quot;.</source>
        <translation>Ya hay una colección llamada «%1».</translation>
    </message>
    <message>
        <source>There is no collection called &quot;%1&quot;.</source>
        <translation>No hay ninguna colección llamada «%1».</translation>
    </message>
</context>
<context>
    <name>CommandMenuButton</name>
    <message>
        <source>Menu</source>
        <translation>Menú</translation>
    </message>
</context>
<context>
    <name>Commands</name>
    <message>
        <source>Play a pit, counting in the direction of sowing</source>
        <translation>Jugar un hoyo, contando en el sentido de la siembra</translation>
    </message>
    <message>
        <source>On a long board, type both digits. For pit 1, type 1 and press Enter</source>
        <translation>En un tablero largo, escribe las dos cifras. Para el hoyo 1, escribe 1 y pulsa Enter</translation>
    </message>
    <message>
        <source>Choose a pit, and see what it would do</source>
        <translation>Elegir un hoyo y ver qué haría</translation>
    </message>
    <message>
        <source>Play the chosen pit</source>
        <translation>Jugar el hoyo elegido</translation>
    </message>
    <message>
        <source>After a pit: choose its direction, a safari or a reversal</source>
        <translation>Tras un hoyo: elegir el sentido, un safari o una inversión</translation>
    </message>
    <message>
        <source>On four rows: go to your back row, and play a pit there</source>
        <translation>Con cuatro filas: ir a tu fila trasera y jugar allí un hoyo</translation>
    </message>
    <message>
        <source>Swap sides, under the pie rule</source>
        <translation>Cambiar de lado, con la regla del cambio</translation>
    </message>
    <message>
        <source>Read out the whole board</source>
        <translation>Leer en voz alta todo el tablero</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>Analysis</source>
        <translation>Análisis</translation>
    </message>
    <message>
        <source>Review this game</source>
        <translation>Revisar esta partida</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Jugadas</translation>
    </message>
    <message>
        <source>Show or hide the moves</source>
        <translation>Mostrar u ocultar las jugadas</translation>
    </message>
    <message>
        <source>Look at the previous or the next move</source>
        <translation>Ver la jugada anterior o la siguiente</translation>
    </message>
    <message>
        <source>The same in a replay; with Shift in a game that goes on</source>
        <translation>Lo mismo al repasar; con Shift en una partida en curso</translation>
    </message>
    <message>
        <source>Look at the start, or at the latest move</source>
        <translation>Ver el inicio o la última jugada</translation>
    </message>
    <message>
        <source>Pause a game between two computers, or let it go on</source>
        <translation>Pausar o reanudar una partida entre dos máquinas</translation>
    </message>
    <message>
        <source>Flip the board</source>
        <translation>Invertir el tablero</translation>
    </message>
    <message>
        <source>Turn the preview of moves off or on</source>
        <translation>Activar o desactivar la vista previa de jugadas</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rehacer</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Reiniciar</translation>
    </message>
    <message>
        <source>Offer a draw</source>
        <translation>Ofrecer empate</translation>
    </message>
    <message>
        <source>Resign…</source>
        <translation>Rendirse…</translation>
    </message>
    <message>
        <source>Play on</source>
        <extracomment>Goes on with a game that ended early, as a new game</extracomment>
        <translation>Seguir jugando</translation>
    </message>
    <message>
        <source>Leaderboard</source>
        <translation>Clasificación</translation>
    </message>
    <message>
        <source>Turn the sound off or on</source>
        <translation>Activar o desactivar el sonido</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Salir</translation>
    </message>
    <message>
        <source>In the gallery: go to the game whose name you type</source>
        <translation>En la galería: ir al juego cuyo nombre escribas</translation>
    </message>
    <message>
        <source>Open a game…</source>
        <translation>Abrir una partida…</translation>
    </message>
    <message>
        <source>Open a game</source>
        <translation>Abrir una partida</translation>
    </message>
    <message>
        <source>Save this game…</source>
        <translation>Guardar esta partida…</translation>
    </message>
    <message>
        <source>Save the game</source>
        <translation>Guardar la partida</translation>
    </message>
    <message>
        <source>Save as PGN…</source>
        <translation>Guardar como PGN…</translation>
    </message>
    <message>
        <source>Copy the position</source>
        <translation>Copiar la posición</translation>
    </message>
    <message>
        <source>Copy the game</source>
        <translation>Copiar la partida</translation>
    </message>
    <message>
        <source>Paste a position or game</source>
        <translation>Pegar posición o partida</translation>
    </message>
    <message>
        <source>Position editor</source>
        <translation>Editor de posiciones</translation>
    </message>
    <message>
        <source>Show another move that was tried here</source>
        <translation>Mostrar otra jugada probada aquí</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>Comentario</translation>
    </message>
    <message>
        <source>Leave the comment</source>
        <translation>Salir del comentario</translation>
    </message>
    <message>
        <source>Promote this variation</source>
        <extracomment>Puts it in the place of the line that it branches from</extracomment>
        <translation>Promover esta variante</translation>
    </message>
    <message>
        <source>Delete from this move on</source>
        <translation>Eliminar desde esta jugada</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>Seleccionar todo</translation>
    </message>
    <message>
        <source>Set the stones of the chosen pit</source>
        <translation>Fijar las piedras del hoyo elegido</translation>
    </message>
    <message>
        <source>Go on to the next pit</source>
        <translation>Ir al hoyo siguiente</translation>
    </message>
    <message>
        <source>Mark the pit: a tuzdyk, a house or the like</source>
        <translation>Marcar el hoyo: tuzdyk, casa o similar</translation>
    </message>
    <message>
        <source>Go to the next or the previous control</source>
        <translation>Ir al control siguiente o al anterior</translation>
    </message>
    <message>
        <source>Press the control</source>
        <translation>Pulsar el control</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>Home</source>
        <extracomment>The first view of the program</extracomment>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>Delete the chosen game in a list</source>
        <translation>Eliminar la partida elegida en una lista</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progreso</translation>
    </message>
    <message>
        <source>Saved games</source>
        <extracomment>The list of games that were played or imported</extracomment>
        <translation>Partidas guardadas</translation>
    </message>
    <message>
        <source>Name and picture…</source>
        <translation>Nombre e imagen…</translation>
    </message>
    <message>
        <source>My results</source>
        <extracomment>Opens the page with a person&apos;s games and ratings</extracomment>
        <translation>Mis resultados</translation>
    </message>
    <message>
        <source>Join a game</source>
        <translation>Unirse a una partida</translation>
    </message>
    <message>
        <source>Tournaments</source>
        <translation>Torneos</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>Leave full screen</source>
        <translation>Salir de pantalla completa</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Pantalla completa</translation>
    </message>
    <message>
        <source>Keys</source>
        <extracomment>The keys of the keyboard</extracomment>
        <translation>Teclas</translation>
    </message>
    <message>
        <source>Show these keys</source>
        <translation>Mostrar estas teclas</translation>
    </message>
    <message>
        <source>About Sowstone</source>
        <translation>Acerca de Sowstone</translation>
    </message>
    <message>
        <source>Begin or end an arrow or a mark. The right mouse button draws too</source>
        <translation>Empezar o terminar una flecha o marca. El botón derecho también dibuja</translation>
    </message>
    <message>
        <source>Remove the arrows and marks</source>
        <translation>Quitar las flechas y marcas</translation>
    </message>
    <message>
        <source>South wins, North wins, or a draw</source>
        <translation>Gana Sur, gana Norte o empate</translation>
    </message>
    <message>
        <source>South wins or loses by forfeit</source>
        <translation>Sur gana o pierde por incomparecencia</translation>
    </message>
    <message>
        <source>Enter the stones…</source>
        <translation>Anotar las piedras…</translation>
    </message>
    <message>
        <source>Clear the result</source>
        <translation>Borrar el resultado</translation>
    </message>
    <message>
        <source>Move a player up or down</source>
        <extracomment>In the list of a tournament&apos;s players</extracomment>
        <translation>Subir o bajar a un jugador</translation>
    </message>
</context>
<context>
    <name>ComputerSettings</name>
    <message>
        <source>The computer</source>
        <translation>La máquina</translation>
    </message>
    <message>
        <source>Learn new rules</source>
        <translation>Aprender reglas nuevas</translation>
    </message>
    <message>
        <source>With house rules or a game of your own, the computer practises in the background for up to a minute, once.</source>
        <translation>Con reglas de la casa o un juego propio, la máquina practica en segundo plano hasta un minuto, una sola vez.</translation>
    </message>
    <message>
        <source>Build endgame tables</source>
        <translation>Crear tablas de finales</translation>
    </message>
    <message>
        <source>They let the top level and the coach prove their moves in most games on two rows. They are built in the background when needed, and take up to a few hundred megabytes for each game.</source>
        <translation>Permiten al nivel máximo y al entrenador demostrar sus jugadas en casi todos los juegos de dos filas. Se crean en segundo plano cuando hacen falta y ocupan hasta unos cientos de megabytes por juego.</translation>
    </message>
    <message>
        <source>Most disk to use</source>
        <translation>Espacio máximo en disco</translation>
    </message>
    <message>
        <source>For all games together. With less room, the tables cover fewer stones.</source>
        <translation>Para todos los juegos juntos. Con menos espacio, las tablas abarcan menos piedras.</translation>
    </message>
    <message>
        <source>None on disk</source>
        <translation>Ninguna en disco</translation>
    </message>
    <message>
        <source>%1 on disk</source>
        <translation>%1 en disco</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
</context>
<context>
    <name>Concessions</name>
    <message>
        <source>%1 declines the draw.</source>
        <translation>%1 rechaza el empate.</translation>
    </message>
    <message>
        <source>Resign this game?</source>
        <translation>¿Rendirse en esta partida?</translation>
    </message>
    <message>
        <source>%1 loses, and %2 wins.</source>
        <translation>Pierde %1 y gana %2.</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>Rendirse</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>Seguir jugando</translation>
    </message>
    <message>
        <source>%1 offers a draw</source>
        <translation>%1 ofrece un empate</translation>
    </message>
    <message>
        <source>%1, do you accept?</source>
        <translation>%1, ¿aceptas?</translation>
    </message>
    <message>
        <source>Accept the draw</source>
        <translation>Aceptar empate</translation>
    </message>
</context>
<context>
    <name>CourseCard</name>
    <message>
        <source>%1 of %2</source>
        <extracomment>Steps of a lesson done, or puzzles solved</extracomment>
        <translation>%1 de %2</translation>
    </message>
</context>
<context>
    <name>CpuSeat</name>
    <message>
        <source>The computer could not choose a move.</source>
        <translation>La máquina no ha podido elegir una jugada.</translation>
    </message>
</context>
<context>
    <name>DataSetting</name>
    <message>
        <source>Sowstone backups (*.sowstone)</source>
        <translation>Copias de seguridad de Sowstone (*.sowstone)</translation>
    </message>
    <message>
        <source>Your data</source>
        <translation>Tus datos</translation>
    </message>
    <message>
        <source>Backup</source>
        <translation>Copia de seguridad</translation>
    </message>
    <message>
        <source>Your games, ratings, settings and progress, in one file.</source>
        <translation>Tus partidas, puntuaciones, ajustes y progreso, en un solo archivo.</translation>
    </message>
    <message>
        <source>Back up…</source>
        <translation>Crear copia…</translation>
    </message>
    <message>
        <source>Save a backup</source>
        <translation>Guardar una copia de seguridad</translation>
    </message>
    <message>
        <source>Restore…</source>
        <translation>Restaurar…</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Restore a backup</source>
        <translation>Restaurar una copia de seguridad</translation>
    </message>
    <message>
        <source>Restore %1?</source>
        <translation>¿Restaurar %1?</translation>
    </message>
    <message>
        <source>It replaces your games, ratings, settings and progress. Those that you have now are first set aside as a backup of their own.</source>
        <translation>Sustituye tus partidas, puntuaciones, ajustes y progreso. Antes, los datos actuales se guardan en una copia aparte.</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Restaurar</translation>
    </message>
    <message>
        <source>Damaged games</source>
        <translation>Partidas dañadas</translation>
    </message>
    <message>
        <source>Checks your library, and brings back the games that can still be read in a damaged one.</source>
        <translation>Revisa tu biblioteca y recupera de una dañada las partidas que aún se pueden leer.</translation>
    </message>
    <message>
        <source>Check and rescue</source>
        <translation>Revisar y recuperar</translation>
    </message>
    <message>
        <source>Undo the last restore</source>
        <translation>Deshacer la última restauración</translation>
    </message>
    <message>
        <source>Brings back what was here before it.</source>
        <translation>Recupera lo que había antes.</translation>
    </message>
    <message>
        <source>Undo…</source>
        <translation>Deshacer…</translation>
    </message>
</context>
<context>
    <name>Database</name>
    <message>
        <source>The game library was damaged, so a new one has been started. The old one is kept as %1.</source>
        <translation>La biblioteca de partidas estaba dañada y se ha creado una nueva. La anterior se conserva como %1.</translation>
    </message>
    <message>
        <source>The disk is full, so games cannot be saved in %1.</source>
        <translation>El disco está lleno y no se pueden guardar partidas en %1.</translation>
    </message>
    <message>
        <source>Games cannot be saved, because %1 or its folder is read-only or out of reach.</source>
        <translation>No se pueden guardar partidas porque %1 o su carpeta es de solo lectura o inaccesible.</translation>
    </message>
    <message>
        <source>Another program has locked %1. Games cannot be saved until it lets go.</source>
        <translation>Otro programa ha bloqueado %1. No se guardarán partidas hasta que lo libere.</translation>
    </message>
    <message>
        <source>The game library %1 is from a newer version of Sowstone. It is left untouched, and games will not be saved until you upgrade.</source>
        <translation>La biblioteca de partidas %1 es de una versión más reciente de Sowstone. Se deja intacta y no se guardarán partidas hasta que actualices.</translation>
    </message>
    <message>
        <source>Games cannot be saved in %1: %2.</source>
        <translation>No se pueden guardar partidas en %1: %2.</translation>
    </message>
    <message>
        <source>The game library is empty because a damaged one was set aside as %1. Restore a backup, or delete that file.</source>
        <translation>La biblioteca de partidas está vacía porque se apartó una dañada como %1. Restaura una copia de seguridad o elimina ese archivo.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) could be rescued from it.</source>
        <translation>
            <numerusform>Se ha podido recuperar de ella %Ln partida.</numerusform>
            <numerusform>Se han podido recuperar de ella %Ln partidas.</numerusform>
        </translation>
    </message>
    <message>
        <source>The game library %1 is damaged, so no copy of it was made. Restore a backup, or run &quot;sowstone-cli rescue&quot; to keep what can still be read.</source>
        <translation>La biblioteca de partidas %1 está dañada, así que no se ha copiado. Restaura una copia de seguridad o ejecuta «sowstone-cli rescue» para conservar lo que aún se pueda leer.</translation>
    </message>
    <message>
        <source>A temporary file could not be written: %1.</source>
        <translation>No se ha podido escribir un archivo temporal: %1.</translation>
    </message>
    <message>
        <source>The game library %1 is damaged, and its rescue could not be finished. It is left as it is, and the rescue will be tried again.</source>
        <translation>La biblioteca de partidas %1 está dañada y no se ha podido terminar de recuperar. Se deja como está y se volverá a intentar la recuperación.</translation>
    </message>
    <message>
        <source>The game library was restored or rescued meanwhile, so this has not been done. Try it again.</source>
        <translation>La biblioteca de partidas se ha restaurado o recuperado entretanto, así que esto no se ha hecho. Inténtalo de nuevo.</translation>
    </message>
</context>
<context>
    <name>DifficultyView</name>
    <message numerus="yes">
        <source>Look ahead %n move(s)</source>
        <translation>
            <numerusform>Prever %n jugada</numerusform>
            <numerusform>Prever %n jugadas</numerusform>
        </translation>
    </message>
    <message>
        <source>Moves ahead</source>
        <translation>Jugadas previstas</translation>
    </message>
    <message>
        <source>An outside engine from your settings. These games are not rated.</source>
        <translation>Un motor externo de tus ajustes. Estas partidas no puntúan.</translation>
    </message>
    <message>
        <source>The computer has not learned these rules yet, so games against it are not rated. Learning takes up to a minute, and you can play meanwhile.</source>
        <translation>La máquina aún no ha aprendido estas reglas, así que las partidas contra ella no puntúan. Aprenderlas le lleva hasta un minuto, y puedes jugar mientras tanto.</translation>
    </message>
    <message>
        <source>Levels that are no stronger in this game are left out.</source>
        <translation>Se omiten los niveles que no son más fuertes en este juego.</translation>
    </message>
    <message>
        <source>Choose your opponent</source>
        <translation>Elige a tu rival</translation>
    </message>
    <message>
        <source>It thinks for ten seconds at most, and these games are not rated.</source>
        <translation>Piensa diez segundos como mucho, y estas partidas no puntúan.</translation>
    </message>
    <message>
        <source>Let it learn now</source>
        <translation>Que aprenda ahora</translation>
    </message>
</context>
<context>
    <name>DrillView</name>
    <message>
        <source>Repertoire</source>
        <translation>Repertorio</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Empezar de nuevo</translation>
    </message>
</context>
<context>
    <name>EditorBoard</name>
    <message>
        <source>South</source>
        <translation>Sur</translation>
    </message>
    <message>
        <source>North</source>
        <translation>Norte</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Tablero</translation>
    </message>
</context>
<context>
    <name>EditorView</name>
    <message>
        <source>Position editor</source>
        <translation>Editor de posiciones</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
    <message>
        <source>Play from here</source>
        <translation>Jugar desde aquí</translation>
    </message>
    <message>
        <source>Analyse</source>
        <translation>Analizar</translation>
    </message>
    <message>
        <source>The game would already be over in this position.</source>
        <translation>En esta posición la partida ya habría terminado.</translation>
    </message>
    <message numerus="yes">
        <source>%n stone(s) in all.</source>
        <translation>
            <numerusform>%n piedra en total.</numerusform>
            <numerusform>%n piedras en total.</numerusform>
        </translation>
    </message>
    <message>
        <source>Click to add a stone and right-click to remove one, or type each number and press Space.</source>
        <translation>Haz clic para añadir una piedra y clic derecho para quitarla, o escribe cada número y pulsa Espacio.</translation>
    </message>
    <message>
        <source>Stones</source>
        <translation>Piedras</translation>
    </message>
    <message>
        <source>Side to move</source>
        <translation>Lado que juega</translation>
    </message>
    <message>
        <source>Bottom moves</source>
        <translation>Juega abajo</translation>
    </message>
    <message>
        <source>Top moves</source>
        <translation>Juega arriba</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Posición</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Vaciar</translation>
    </message>
    <message>
        <source>Starting position</source>
        <translation>Posición inicial</translation>
    </message>
    <message>
        <source>Choose a game</source>
        <translation>Elegir un juego</translation>
    </message>
</context>
<context>
    <name>EmptyState</name>
    <message>
        <source>Play a game</source>
        <translation>Jugar una partida</translation>
    </message>
</context>
<context>
    <name>Encoding</name>
    <message>
        <source>Western European (Windows-1252)</source>
        <translation>Europeo occidental (Windows-1252)</translation>
    </message>
    <message>
        <source>Cyrillic (Windows-1251)</source>
        <translation>Cirílico (Windows-1251)</translation>
    </message>
    <message>
        <source>Cyrillic (KOI8-R)</source>
        <translation>Cirílico (KOI8-R)</translation>
    </message>
    <message>
        <source>Turkish (Windows-1254)</source>
        <translation>Turco (Windows-1254)</translation>
    </message>
    <message>
        <source>Turkish (ISO-8859-9)</source>
        <translation>Turco (ISO-8859-9)</translation>
    </message>
    <message>
        <source>Central European (Windows-1250)</source>
        <translation>Centroeuropeo (Windows-1250)</translation>
    </message>
    <message>
        <source>Central European (ISO-8859-2)</source>
        <translation>Centroeuropeo (ISO-8859-2)</translation>
    </message>
    <message>
        <source>Baltic (Windows-1257)</source>
        <translation>Báltico (Windows-1257)</translation>
    </message>
    <message>
        <source>Greek (Windows-1253)</source>
        <translation>Griego (Windows-1253)</translation>
    </message>
    <message>
        <source>Arabic (Windows-1256)</source>
        <translation>Árabe (Windows-1256)</translation>
    </message>
    <message>
        <source>Hebrew (Windows-1255)</source>
        <translation>Hebreo (Windows-1255)</translation>
    </message>
    <message>
        <source>Vietnamese (Windows-1258)</source>
        <translation>Vietnamita (Windows-1258)</translation>
    </message>
    <message>
        <source>Simplified Chinese (GB18030)</source>
        <translation>Chino simplificado (GB18030)</translation>
    </message>
    <message>
        <source>Japanese (Shift JIS)</source>
        <translation>Japonés (Shift JIS)</translation>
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
        <translation>Este archivo no indica cómo están codificadas sus letras. Si estas se ven mal, elige otra codificación: %1</translation>
    </message>
    <message>
        <source>Encoding: %1</source>
        <translation>Codificación: %1</translation>
    </message>
</context>
<context>
    <name>EndingView</name>
    <message>
        <source>Won endings</source>
        <translation>Finales ganados</translation>
    </message>
    <message>
        <source>Another ending</source>
        <translation>Otro final</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Empezar de nuevo</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
</context>
<context>
    <name>EngineLines</name>
    <message>
        <source>Best lines</source>
        <translation>Mejores líneas</translation>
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
        <translation>Profundizando…</translation>
    </message>
    <message>
        <source>Values on the board</source>
        <translation>Valores en el tablero</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>Árbol</translation>
    </message>
</context>
<context>
    <name>EngineSeat</name>
    <message>
        <source>The engine %1 is missing or off. To go on, add or allow it in Settings, under Outside engines.</source>
        <translation>El motor %1 falta o está desactivado. Para seguir, añádelo o permítelo en Ajustes, en Motores externos.</translation>
    </message>
</context>
<context>
    <name>Engines</name>
    <message>
        <source>The backup&apos;s settings cannot be checked, since %1 cannot be written.</source>
        <translation>No se pueden comprobar los ajustes de la copia de seguridad porque no se puede escribir %1.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln engine(s) are off until you allow them in Settings.</source>
        <translation>
            <numerusform>%Ln motor está desactivado hasta que lo permitas en Ajustes.</numerusform>
            <numerusform>%Ln motores están desactivados hasta que los permitas en Ajustes.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>EnginesSetting</name>
    <message>
        <source>Outside engines</source>
        <translation>Motores externos</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>Quitar %1</translation>
    </message>
    <message>
        <source>Play against another program</source>
        <translation>Jugar contra otro programa</translation>
    </message>
    <message>
        <source>Any engine that speaks UCI will do. It then stands among the computer&apos;s levels. Add only programs that you trust.</source>
        <translation>Sirve cualquier motor compatible con UCI. Aparecerá entre los niveles de la máquina. Añade solo programas de confianza.</translation>
    </message>
    <message>
        <source>Add an engine…</source>
        <translation>Añadir motor…</translation>
    </message>
    <message>
        <source>Add an engine</source>
        <translation>Añadir un motor</translation>
    </message>
    <message>
        <source>Put quotes around a path with spaces. {rules} in the command stands for the rules of the game.</source>
        <extracomment>{rules} stays as it is</extracomment>
        <translation>Pon entre comillas las rutas con espacios. En el comando, {rules} representa las reglas del juego.</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Añadir</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Comando</translation>
    </message>
    <message>
        <source>Choose the program</source>
        <translation>Elegir el programa</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>%1 is allowed.</source>
        <translation>Se ha permitido %1.</translation>
    </message>
    <message>
        <source>%1 is removed.</source>
        <translation>Se ha quitado %1.</translation>
    </message>
    <message>
        <source>These engines came with a backup, and are off. An engine can do anything on this computer that you can, so allow only a command that you know.</source>
        <translation>Estos motores venían en una copia de seguridad y están desactivados. Un motor puede hacer en este equipo todo lo que tú puedes, así que permite solo comandos que conozcas.</translation>
    </message>
    <message>
        <source>Allow</source>
        <translation>Permitir</translation>
    </message>
    <message>
        <source>Allow %1</source>
        <translation>Permitir %1</translation>
    </message>
    <message>
        <source>It came with a backup, and would run this command: %1</source>
        <translation>Venía en una copia de seguridad y ejecutaría este comando: %1</translation>
    </message>
</context>
<context>
    <name>Entrant</name>
    <message>
        <source>A name cannot be empty.</source>
        <translation>El nombre no puede estar vacío.</translation>
    </message>
    <message>
        <source>A rating is a whole number up to %1.</source>
        <translation>La puntuación es un número entero de hasta %1.</translation>
    </message>
    <message>
        <source>A name can have at most %1 characters.</source>
        <translation>Un nombre puede tener como mucho %1 caracteres.</translation>
    </message>
</context>
<context>
    <name>EntrantDialog</name>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>School or team</source>
        <translation>Colegio o equipo</translation>
    </message>
</context>
<context>
    <name>EntrantList</name>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Jugador</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>School</source>
        <translation>Colegio</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Grupo</translation>
    </message>
</context>
<context>
    <name>EntrantRow</name>
    <message>
        <source>Move up</source>
        <translation>Subir</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
</context>
<context>
    <name>EntrantsPanel</name>
    <message>
        <source>All files (*)</source>
        <translation>Todos los archivos (*)</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Players, the strongest first</source>
        <translation>Jugadores, los más fuertes primero</translation>
    </message>
    <message>
        <source>Type a name, or paste a list</source>
        <translation>Escribe un nombre o pega una lista</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Añadir</translation>
    </message>
    <message>
        <source>More ways to add players</source>
        <translation>Más formas de añadir jugadores</translation>
    </message>
    <message>
        <source>Open a list…</source>
        <translation>Abrir una lista…</translation>
    </message>
    <message>
        <source>Paste a list</source>
        <translation>Pegar una lista</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Máquina</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Nivel %1</translation>
    </message>
    <message>
        <source>Order</source>
        <extracomment>Of the players of a tournament</extracomment>
        <translation>Orden</translation>
    </message>
    <message>
        <source>Order by rating</source>
        <translation>Ordenar por puntuación</translation>
    </message>
    <message>
        <source>Draw lots</source>
        <extracomment>Puts the players in a random order</extracomment>
        <translation>Sortear</translation>
    </message>
    <message>
        <source>Start afresh</source>
        <extracomment>Empties the form of a new tournament</extracomment>
        <translation>Empezar de cero</translation>
    </message>
    <message>
        <source>Last time&apos;s players</source>
        <translation>Jugadores de la última vez</translation>
    </message>
    <message>
        <source>New tournament</source>
        <translation>Nuevo torneo</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Jugador</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>Omitir</translation>
    </message>
    <message>
        <source>Seed</source>
        <extracomment>A player&apos;s number in the list, by strength</extracomment>
        <translation>Número inicial</translation>
    </message>
    <message>
        <source>Remove all the players from this list?</source>
        <translation>¿Quitar a todos los jugadores de esta lista?</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Leave out all %1</source>
        <translation>Omitir los %1</translation>
    </message>
</context>
<context>
    <name>ErrorWords</name>
    <message>
        <source>Unknown game &quot;%1&quot;. The games are: %2.</source>
        <translation>Juego desconocido: «%1». Los juegos son: %2.</translation>
    </message>
    <message>
        <source>The option &quot;%1&quot; has no value. Write options as name=value.</source>
        <translation>La opción «%1» no tiene valor. Escribe las opciones como nombre=valor.</translation>
    </message>
    <message>
        <source>Unknown option &quot;%1&quot;. The options of %2 are: %3.</source>
        <translation>Opción desconocida: «%1». Las opciones de %2 son: %3.</translation>
    </message>
    <message>
        <source>The option &quot;%1&quot; does not apply to %2, whose options are: %3.</source>
        <translation>La opción «%1» no se aplica a %2, cuyas opciones son: %3.</translation>
    </message>
    <message>
        <source>The option &quot;%1&quot; is given twice.</source>
        <translation>La opción «%1» aparece dos veces.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a value of the option &quot;%2&quot;. Its values are: %3.</source>
        <translation>«%1» no es un valor de la opción «%2». Sus valores son: %3.</translation>
    </message>
    <message>
        <source>A position for these rules has %1 fields joined by &quot;-&quot; (the pits, both stores, and S or N), but this one has %2.</source>
        <translation>Con estas reglas una posición tiene %1 campos unidos por «-» (los hoyos, los dos graneros y S o N), pero esta tiene %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; in the position is not a number of stones.</source>
        <translation>En la posición, «%1» no es un número de piedras.</translation>
    </message>
    <message>
        <source>A position ends with the side to move, S or N, not &quot;%1&quot;.</source>
        <translation>Una posición termina con el lado que juega, S o N, no con «%1».</translation>
    </message>
    <message>
        <source>A position can hold at most %1 stones in all.</source>
        <translation>Una posición puede tener como mucho %1 piedras en total.</translation>
    </message>
    <message>
        <source>The position has a tuzdyk (X), but this game has none.</source>
        <translation>La posición tiene un tuzdyk (X), pero en este juego no los hay.</translation>
    </message>
    <message>
        <source>A row of the position has more than one tuzdyk (X).</source>
        <translation>Una fila de la posición tiene más de un tuzdyk (X).</translation>
    </message>
    <message>
        <source>The last pit of a row cannot be a tuzdyk (X).</source>
        <translation>El último hoyo de una fila no puede ser un tuzdyk (X).</translation>
    </message>
    <message>
        <source>The two tuzdyks (X) cannot have the same number within their rows.</source>
        <translation>Los dos tuzdyks (X) no pueden tener el mismo número en sus filas.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is out of range: the pits are 1-%2, or A-%3 and a-%4.</source>
        <translation>«%1» está fuera de rango: los hoyos son 1-%2, o A-%3 y a-%4.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a move: the pits are 1-%2, or A-%3 and a-%4.</source>
        <translation>«%1» no es una jugada: los hoyos son 1-%2, o A-%3 y a-%4.</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>La partida ha terminado.</translation>
    </message>
    <message>
        <source>Pit %1 is out of range: this board has no such pit.</source>
        <translation>El hoyo %1 está fuera de rango: no existe en este tablero.</translation>
    </message>
    <message>
        <source>Pit %1 is your opponent&apos;s tuzdyk, and never holds stones.</source>
        <translation>El hoyo %1 es el tuzdyk de tu rival y nunca tiene piedras.</translation>
    </message>
    <message>
        <source>You must feed your opponent&apos;s empty row, and pit %1 does not reach it.</source>
        <translation>Debes alimentar la fila vacía de tu rival, y el hoyo %1 no llega hasta ella.</translation>
    </message>
    <message>
        <source>Pit %1 would capture all your opponent&apos;s stones, and a grand slam is forbidden.</source>
        <translation>El hoyo %1 capturaría todas las piedras de tu rival, y el gran slam está prohibido.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a clock. Give the minutes for each player, up to %2, and the seconds added for each move, up to %3, as in 5+3.</source>
        <translation>«%1» no es un control de tiempo. Indica los minutos por jugador, hasta %2, y los segundos extra por jugada, hasta %3, como en 5+3.</translation>
    </message>
    <message>
        <source>%1 has no options, so &quot;%2&quot; does not apply.</source>
        <translation>%1 no tiene opciones, así que «%2» no se aplica.</translation>
    </message>
    <message>
        <source>The position has &quot;%1&quot;, which these rules do not know.</source>
        <translation>La posición contiene «%1», que estas reglas no conocen.</translation>
    </message>
    <message>
        <source>Under these rules a position also needs a field such as &quot;%1&quot;, after the side to move.</source>
        <translation>Con estas reglas, una posición necesita además un campo como «%1» tras el lado que juega.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a round of this game. Write r, the round&apos;s number, and S or N for who opened it.</source>
        <translation>«%1» no es una ronda de este juego. Escribe r, el número de la ronda y S o N según quién la abrió.</translation>
    </message>
    <message>
        <source>Write the sets won as in m1:0. Together they cannot be more than the sets that are over.</source>
        <translation>Escribe los sets ganados como en m1:0. Juntos no pueden superar los sets ya terminados.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not say how many pits South owns. Each player must own at least one.</source>
        <translation>«%1» no indica cuántos hoyos tiene Sur. Cada jugador debe tener al menos uno.</translation>
    </message>
    <message>
        <source>A house (H) is the fifth pit of a front row, and must hold stones.</source>
        <translation>Una casa (H) es el quinto hoyo de una fila delantera y debe tener piedras.</translation>
    </message>
    <message>
        <source>Only one pit can be under takasia (T): an occupied front pit of the side to move, once both hands are empty.</source>
        <translation>Solo un hoyo puede estar bajo takasia (T): uno delantero y ocupado del lado que juega, cuando las dos manos están vacías.</translation>
    </message>
    <message>
        <source>A mandarin (Q) can only be in a mandarin square.</source>
        <translation>Un mandarín (Q) solo puede estar en una casilla de mandarín.</translation>
    </message>
    <message>
        <source>Each row needs a pit that is not closed (C).</source>
        <translation>Cada fila necesita un hoyo que no esté cerrado (C).</translation>
    </message>
    <message>
        <source>This game has no stones in hand, so both hands must be 0.</source>
        <translation>En este juego no hay piedras en la mano, así que las dos manos deben ser 0.</translation>
    </message>
    <message>
        <source>A debt can be at most 25.</source>
        <translation>Una deuda puede ser de 25 como máximo.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a move. The pits are %2 to %3, in small letters for North, and moves are written like %4 or %5.</source>
        <extracomment>%2 and %3 are the names of South&apos;s first and last pit, and %4 and %5 are moves</extracomment>
        <translation>«%1» no es una jugada. Los hoyos van de %2 a %3, en minúsculas para Norte, y las jugadas se escriben como %4 o %5.</translation>
    </message>
    <message>
        <source>Pit %1 is closed for this round.</source>
        <translation>El hoyo %1 está cerrado en esta ronda.</translation>
    </message>
    <message>
        <source>The relays from %1 would never stop, and an endless move is not allowed.</source>
        <translation>Los relevos desde %1 no acabarían nunca, y no se permite una jugada sin fin.</translation>
    </message>
    <message>
        <source>Pit %1 can be played either way. Add L or R for the direction.</source>
        <translation>El hoyo %1 se puede jugar en los dos sentidos. Añade L o R para indicar cuál.</translation>
    </message>
    <message>
        <source>Pit %1 holds a single stone, and must wait while you have a fuller pit to play.</source>
        <translation>El hoyo %1 tiene una sola piedra y debe esperar mientras puedas jugar uno más lleno.</translation>
    </message>
    <message>
        <source>Only North can swap, and only in place of its first move.</source>
        <translation>Solo Norte puede cambiar de lado, y solo en lugar de su primera jugada.</translation>
    </message>
    <message>
        <source>Pit %1 holds a single stone. A move needs two or more.</source>
        <translation>El hoyo %1 tiene una sola piedra. Para jugar hacen falta dos o más.</translation>
    </message>
    <message>
        <source>You must capture when you can, and that move from %1 does not.</source>
        <translation>Debes capturar cuando puedas, y esa jugada desde %1 no captura.</translation>
    </message>
    <message>
        <source>Pit %1 is in your back row, and this move must start in the front row.</source>
        <translation>El hoyo %1 está en tu fila trasera, y esta jugada debe empezar en la delantera.</translation>
    </message>
    <message>
        <source>Stones captured from %1 must enter at the kichwa on that side.</source>
        <translation>Las piedras capturadas desde %1 deben entrar por el kichwa de ese lado.</translation>
    </message>
    <message>
        <source>Pit %1 is under takasia, so a takasa cannot start from it.</source>
        <translation>El hoyo %1 está bajo takasia, así que una takasa no puede empezar en él.</translation>
    </message>
    <message>
        <source>The kichwa %1 is your only front pit with stones, so it must be sown along the front row.</source>
        <translation>El kichwa %1 es tu único hoyo delantero con piedras, así que debe sembrarse por la fila delantera.</translation>
    </message>
    <message>
        <source>The move from %1 offers no safari: that takes a namua capture which ends in your working house.</source>
        <translation>La jugada desde %1 no permite safari: hace falta una captura en namua que acabe en tu casa activa.</translation>
    </message>
    <message numerus="yes">
        <source>In this game a head start can be at most %n stone(s).</source>
        <translation>
            <numerusform>En este juego la ventaja puede ser de %n piedra como máximo.</numerusform>
            <numerusform>En este juego la ventaja puede ser de %n piedras como máximo.</numerusform>
        </translation>
    </message>
    <message>
        <source>Pit %1 has been claimed, and is never lifted.</source>
        <translation>El hoyo %1 está conquistado y nunca se vacía.</translation>
    </message>
    <message>
        <source>Pit %1 holds too few stones. A move needs %2 or more.</source>
        <translation>El hoyo %1 tiene muy pocas piedras. Para jugar hacen falta %2 o más.</translation>
    </message>
    <message>
        <source>The stone in pit %1 has just been played there, and must stay for this move.</source>
        <translation>La piedra del hoyo %1 acaba de llegar ahí y debe quedarse durante esta jugada.</translation>
    </message>
    <message>
        <source>Pit %1 has been played already. First play those that have not.</source>
        <translation>El hoyo %1 ya se ha jugado. Juega primero los que faltan.</translation>
    </message>
    <message>
        <source>Pit %1 must wait while you have a pit with another number of stones.</source>
        <translation>El hoyo %1 debe esperar mientras tengas un hoyo con otro número de piedras.</translation>
    </message>
    <message>
        <source>The move from %1 would have to end in an empty pit.</source>
        <translation>La jugada desde %1 tendría que acabar en un hoyo vacío.</translation>
    </message>
    <message>
        <source>You must feed the empty row a stone for each pit, or as many as you can, and pit %1 gives too few.</source>
        <translation>Debes alimentar la fila vacía con tantas piedras como hoyos tiene, o con todas las que puedas, y el hoyo %1 no da suficientes.</translation>
    </message>
    <message>
        <source>Your last pit, %1, cannot be played with so few stones while you have another move.</source>
        <translation>Tu último hoyo, %1, no se puede jugar con tan pocas piedras mientras tengas otra jugada.</translation>
    </message>
    <message>
        <source>The move from %1 cannot reverse there: a sowing may turn round only from your first pits, and only to capture.</source>
        <translation>La jugada desde %1 no puede invertirse ahí: una siembra solo puede cambiar de sentido desde tus primeros hoyos, y solo para capturar.</translation>
    </message>
    <message>
        <source>A rules file can have at most %L1 bytes.</source>
        <translation>Un archivo de reglas puede tener %L1 bytes como máximo.</translation>
    </message>
    <message>
        <source>This is not valid TOML (%1). Text goes in straight quotes, as in name = &quot;Mine&quot;.</source>
        <extracomment>%1 is the reason, in English</extracomment>
        <translation>Esto no es TOML válido (%1). El texto va entre comillas rectas, como en name = &quot;Mine&quot;.</translation>
    </message>
    <message>
        <source>A rules file holds one game, and begins with its id in brackets, as in [mine].</source>
        <translation>Un archivo de reglas contiene un solo juego y empieza con su identificador entre corchetes, como [mine].</translation>
    </message>
    <message>
        <source>The id in brackets must have 1 to %1 bytes, and no colon or equals sign.</source>
        <translation>El identificador entre corchetes debe tener de 1 a %1 bytes, sin dos puntos ni signo igual.</translation>
    </message>
    <message>
        <source>Unknown key &quot;%1&quot;. The keys here are: %2.</source>
        <translation>Clave desconocida: «%1». Aquí las claves son: %2.</translation>
    </message>
    <message>
        <source>%1 cannot be %2. It can be: %3.</source>
        <extracomment>%1 is a key of a rules file, %2 its value, and %3 a list</extracomment>
        <translation>%1 no puede ser %2. Puede ser: %3.</translation>
    </message>
    <message>
        <source>%1 does not go together with %2.</source>
        <extracomment>Each of these is a key with its value, such as board.rows = 4</extracomment>
        <translation>%1 no es compatible con %2.</translation>
    </message>
    <message>
        <source>%1 does not go together with %2. It needs %3.</source>
        <translation>%1 no es compatible con %2. Necesita %3.</translation>
    </message>
    <message>
        <source>The stones of this game would number %1. It must have from 1 to %2.</source>
        <translation>Este juego tendría %1 piedras. Debe tener de 1 a %2.</translation>
    </message>
    <message>
        <source>This game has no random start.</source>
        <translation>Este juego no tiene inicio al azar.</translation>
    </message>
    <message>
        <source>The id in brackets is one word, as in [our-game]. The title goes in name.</source>
        <translation>El identificador entre corchetes es una sola palabra, como [our-game]. El título va en la clave name.</translation>
    </message>
    <message>
        <source>Write %1 in place of %2.</source>
        <translation>Escribe %1 en lugar de %2.</translation>
    </message>
    <message>
        <source>You must feed the empty row from your fullest pit, and that is not pit %1.</source>
        <translation>Debes alimentar la fila vacía desde tu hoyo más lleno, y no es el hoyo %1.</translation>
    </message>
    <message numerus="yes">
        <source>&quot;sowstone-cli rules&quot; lists %n more.</source>
        <translation>
            <numerusform>«sowstone-cli rules» muestra %n más.</numerusform>
            <numerusform>«sowstone-cli rules» muestra %n más.</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose one in your own row.</source>
        <extracomment>&quot;One&quot; is a pit, here and in the sentences like this one</extracomment>
        <translation>Elige uno de tu fila.</translation>
    </message>
    <message>
        <source>Choose one with stones.</source>
        <translation>Elige uno con piedras.</translation>
    </message>
    <message>
        <source>Choose one of your pits.</source>
        <translation>Elige uno de tus hoyos.</translation>
    </message>
    <message>
        <source>Choose one nearer the end of your row.</source>
        <translation>Elige uno más cerca del final de tu fila.</translation>
    </message>
    <message>
        <source>Choose another front pit.</source>
        <translation>Elige otro hoyo delantero.</translation>
    </message>
    <message>
        <source>Pit %1 is your opponent&apos;s.</source>
        <translation>El hoyo %1 es de tu rival.</translation>
    </message>
    <message>
        <source>Pit %1 is empty.</source>
        <translation>El hoyo %1 está vacío.</translation>
    </message>
    <message>
        <source>A mandarin square belongs to nobody.</source>
        <translation>Una casilla de mandarín no es de nadie.</translation>
    </message>
    <message>
        <source>The first move cannot be from pit %1.</source>
        <translation>La primera jugada no puede salir del hoyo %1.</translation>
    </message>
    <message>
        <source>You may start from your house, %1, only to capture.</source>
        <translation>Solo puedes empezar en tu casa, %1, para capturar.</translation>
    </message>
</context>
<context>
    <name>ExerciseView</name>
    <message>
        <source>Opponent</source>
        <translation>Rival</translation>
    </message>
</context>
<context>
    <name>ExploredMove</name>
    <message>
        <source>Games: %1. South won %2, drawn %3, North won %4.</source>
        <translation>Partidas: %1. Sur ganó %2, empates %3, Norte ganó %4.</translation>
    </message>
</context>
<context>
    <name>ExplorerPane</name>
    <message>
        <source>Move, games, and the mover&apos;s score</source>
        <translation>Jugada, partidas y puntuación de quien mueve</translation>
    </message>
    <message>
        <source>None of your games has a move from here.</source>
        <translation>Ninguna de tus partidas tiene una jugada desde aquí.</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Jugadas</translation>
    </message>
    <message>
        <source>Which player do you mean?</source>
        <translation>¿A qué jugador te refieres?</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>Games found: %L1</source>
        <translation>Partidas encontradas: %L1</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Jugador</translation>
    </message>
    <message>
        <source>Their mistakes</source>
        <extracomment>Lists the positions in which the chosen player has played badly</extracomment>
        <translation>Sus errores</translation>
    </message>
    <message>
        <source>Search these games</source>
        <translation>Buscar en estas partidas</translation>
    </message>
</context>
<context>
    <name>FamilyGame</name>
    <message>
        <source>Family game</source>
        <translation>Partida familiar</translation>
    </message>
    <message>
        <source>Hints and undos are free, and nobody is rated.</source>
        <translation>Pide pistas y deshaz jugadas sin límite: nadie puntúa.</translation>
    </message>
    <message>
        <source>Head start</source>
        <translation>Ventaja</translation>
    </message>
    <message>
        <source>A child or a beginner starts with this many of the other player&apos;s stones.</source>
        <translation>Un niño o un principiante empieza con esta cantidad de piedras del otro jugador.</translation>
    </message>
    <message>
        <source>For</source>
        <extracomment>Who gets a head start</extracomment>
        <translation>Para</translation>
    </message>
    <message>
        <source>The coach helps you. Hints and undos are free, and nobody is rated.</source>
        <translation>El entrenador te ayuda. Pide pistas y deshaz jugadas sin límite: nadie puntúa.</translation>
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
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Replace %1?</source>
        <translation>¿Reemplazar %1?</translation>
    </message>
    <message>
        <source>There is already a file of this name, and what it holds would be lost.</source>
        <translation>Ya existe un archivo con este nombre, y su contenido se perdería.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Reemplazar</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>Could not write %1: %2.</source>
        <translation>No se ha podido escribir %1: %2.</translation>
    </message>
</context>
<context>
    <name>GalleryView</name>
    <message>
        <source>Choose a game</source>
        <translation>Elegir un juego</translation>
    </message>
    <message>
        <source>Make my own rules</source>
        <translation>Crear mis reglas</translation>
    </message>
</context>
<context>
    <name>GameCard</name>
    <message numerus="yes">
        <source>%n more</source>
        <extracomment>Games that are like this one</extracomment>
        <translation>
            <numerusform>%n más</numerusform>
            <numerusform>%n más</numerusform>
        </translation>
    </message>
    <message>
        <source>Games like %1</source>
        <translation>Juegos como %1</translation>
    </message>
    <message>
        <source>About %1</source>
        <translation>Acerca de %1</translation>
    </message>
</context>
<context>
    <name>GameChooserView</name>
    <message numerus="yes">
        <source>%Ln game(s). Choose one to open.</source>
        <translation>
            <numerusform>%Ln partida. Elige cuál abrir.</numerusform>
            <numerusform>%Ln partidas. Elige cuál abrir.</numerusform>
        </translation>
    </message>
    <message>
        <source>Add to my games</source>
        <translation>Añadir a mis partidas</translation>
    </message>
    <message>
        <source>Only the doubtful ones</source>
        <translation>Solo las dudosas</translation>
    </message>
    <message>
        <source>Add those too</source>
        <translation>Añadirlas también</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Take their notes</source>
        <extracomment>Merges the comments and variations of a file&apos;s games into the same games in the library</extracomment>
        <translation>Tomar sus notas</translation>
    </message>
    <message>
        <source>Add as separate games</source>
        <translation>Añadir como partidas aparte</translation>
    </message>
</context>
<context>
    <name>GameFile</name>
    <message>
        <source>%1 is a folder, not a game record.</source>
        <translation>%1 es una carpeta, no el registro de una partida.</translation>
    </message>
    <message>
        <source>Could not read %1: %2.</source>
        <translation>No se ha podido leer %1: %2.</translation>
    </message>
    <message>
        <source>%1 holds no game record.</source>
        <translation>%1 no contiene ninguna partida.</translation>
    </message>
    <message>
        <source>The text holds no game record.</source>
        <translation>El texto no contiene ninguna partida.</translation>
    </message>
    <message>
        <source>Game %1, line %2: %3</source>
        <translation>Partida %1, línea %2: %3</translation>
    </message>
    <message>
        <source>Game %1, from line %2: %3</source>
        <translation>Partida %1, desde la línea %2: %3</translation>
    </message>
    <message>
        <source>Move %1 (%2) is illegal in %4, which was assumed for want of a Variant tag. %3</source>
        <translation>La jugada %1 (%2) es ilegal en %4, que se ha supuesto a falta de la etiqueta Variant. %3</translation>
    </message>
    <message>
        <source>Move %1 (%2) is illegal in %4. %3</source>
        <translation>La jugada %1 (%2) es ilegal en %4. %3</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a move. A record has a letter for each, capital for South and small for North.</source>
        <translation>«%1» no es una jugada. Un registro tiene una letra por jugada: mayúscula para Sur y minúscula para Norte.</translation>
    </message>
    <message>
        <source>A comment begins with &quot;{&quot; and is never closed.</source>
        <translation>Un comentario empieza con «{» y no se cierra.</translation>
    </message>
    <message>
        <source>A variation begins with &quot;(&quot; and is never closed.</source>
        <translation>Una variante empieza con «(» y no se cierra.</translation>
    </message>
    <message>
        <source>A game can have at most %L1 moves.</source>
        <translation>Una partida puede tener como mucho %L1 jugadas.</translation>
    </message>
    <message>
        <source>Variations can be nested at most %1 deep.</source>
        <translation>Las variantes pueden anidarse hasta %1 niveles.</translation>
    </message>
    <message>
        <source>%1 is too large for this computer&apos;s memory. Split it into smaller files.</source>
        <translation>%1 es demasiado grande para la memoria de este equipo. Divídelo en archivos más pequeños.</translation>
    </message>
    <message>
        <source>Move %1 (%2) does not fit the board: in %4 its last stone lands in pit %3 of its row. This move or an earlier one is written wrongly.</source>
        <extracomment>%3 is a pit&apos;s number, %4 the rules</extracomment>
        <translation>La jugada %1 (%2) no cuadra con el tablero: en %4 su última piedra cae en el hoyo %3 de su fila. Esta jugada o una anterior está mal anotada.</translation>
    </message>
    <message>
        <source>The record does not say which game it is, and &quot;%1&quot; is a first move of neither Toguz Kumalak nor Oware. Add a Variant tag, or correct the move.</source>
        <translation>El registro no dice de qué juego es, y «%1» no es una primera jugada de Toguz Kumalak ni de Oware. Añade una etiqueta Variant o corrige la jugada.</translation>
    </message>
    <message>
        <source>The moves begin at &quot;%1&quot;, so the start of the game is missing or could not be read.</source>
        <translation>Las jugadas empiezan en «%1», así que falta el principio de la partida o no se ha podido leer.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a known encoding.</source>
        <translation>«%1» no es una codificación conocida.</translation>
    </message>
    <message>
        <source>%1 is not a text file, or is UTF-16 without a byte-order mark. If it holds a game record, save it as UTF-8.</source>
        <translation>%1 no es un archivo de texto, o es UTF-16 sin marca de orden de bytes. Si contiene una partida, guárdalo como UTF-8.</translation>
    </message>
    <message>
        <source>What follows &quot;;&quot; looks like moves, but was taken as a comment, as PGN has it. If they are moves, remove the &quot;;&quot;.</source>
        <translation>Lo que sigue a «;» parecen jugadas, pero se ha tomado como comentario, según PGN. Si son jugadas, quita el «;».</translation>
    </message>
    <message>
        <source>It has no names, no tags and only a few moves, so it may be a line quoted in a text and not a game.</source>
        <translation>No tiene nombres ni etiquetas y solo unas pocas jugadas, así que puede ser una variante citada en un texto y no una partida.</translation>
    </message>
</context>
<context>
    <name>GameFilters</name>
    <message>
        <source>Player</source>
        <translation>Jugador</translation>
    </message>
    <message>
        <source>Event</source>
        <extracomment>The tournament or occasion at which a game was played</extracomment>
        <translation>Evento</translation>
    </message>
    <message>
        <source>From</source>
        <extracomment>The earliest date</extracomment>
        <translation>Desde</translation>
    </message>
    <message>
        <source>Until</source>
        <extracomment>The latest date</extracomment>
        <translation>Hasta</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Posición</translation>
    </message>
    <message>
        <source>All rules</source>
        <translation>Todas las reglas</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Any result</source>
        <translation>Cualquier resultado</translation>
    </message>
    <message>
        <source>South won</source>
        <translation>Ganó Sur</translation>
    </message>
    <message>
        <source>North won</source>
        <translation>Ganó Norte</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Empate</translation>
    </message>
    <message>
        <source>The player won</source>
        <translation>El jugador ganó</translation>
    </message>
    <message>
        <source>The player lost</source>
        <translation>El jugador perdió</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Sin terminar</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Orden</translation>
    </message>
    <message>
        <source>By last save</source>
        <translation>Por último guardado</translation>
    </message>
    <message>
        <source>By date of play</source>
        <translation>Por fecha de juego</translation>
    </message>
    <message>
        <source>By South&apos;s name</source>
        <translation>Por nombre de Sur</translation>
    </message>
    <message>
        <source>By North&apos;s name</source>
        <translation>Por nombre de Norte</translation>
    </message>
    <message>
        <source>By length</source>
        <translation>Por duración</translation>
    </message>
    <message>
        <source>Reverse order</source>
        <extracomment>Of a list</extracomment>
        <translation>Orden inverso</translation>
    </message>
    <message>
        <source>Clear the search</source>
        <translation>Borrar la búsqueda</translation>
    </message>
</context>
<context>
    <name>GameProfileView</name>
    <message>
        <source>Choose this game</source>
        <translation>Elegir este juego</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lección</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Problemas</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Cómo jugar</translation>
    </message>
    <message>
        <source>Change the rules</source>
        <translation>Cambiar las reglas</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Remove %1?</source>
        <translation>¿Quitar %1?</translation>
    </message>
    <message>
        <source>Games that were played by these rules are kept, and so is any file of them.</source>
        <translation>Se conservan las partidas jugadas con estas reglas, y también cualquier archivo que las contenga.</translation>
    </message>
</context>
<context>
    <name>GameRow</name>
    <message>
        <source>vs</source>
        <extracomment>Between the names of two players</extracomment>
        <translation>contra</translation>
    </message>
    <message>
        <source>Delete this game</source>
        <translation>Eliminar esta partida</translation>
    </message>
    <message>
        <source>Rating %1</source>
        <translation>Puntuación %1</translation>
    </message>
    <message>
        <source>Annotated</source>
        <extracomment>A game that has comments, marks or variations</extracomment>
        <translation>Con notas</translation>
    </message>
</context>
<context>
    <name>GameSearch</name>
    <message>
        <source>&quot;%1&quot; is not a date. Write it as 2024, 2024-03 or 2024-03-09.</source>
        <translation>«%1» no es una fecha. Escríbela como 2024, 2024-03 o 2024-03-09.</translation>
    </message>
</context>
<context>
    <name>GameToolbar</name>
    <message>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
    <message>
        <source>Why?</source>
        <extracomment>Asks why the computer made its last move</extracomment>
        <translation>¿Por qué?</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>Go on</source>
        <extracomment>Lets two computer players go on, or stops them</extracomment>
        <translation>Seguir</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>One move</source>
        <translation>Una jugada</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
</context>
<context>
    <name>GameVoice</name>
    <message>
        <source>Type the second digit, or press Enter for pit %1.</source>
        <translation>Escribe la segunda cifra o pulsa Enter para el hoyo %1.</translation>
    </message>
    <message>
        <source>Take the lesson</source>
        <translation>Hacer la lección</translation>
    </message>
    <message>
        <source>Show me more</source>
        <translation>Ver más</translation>
    </message>
    <message>
        <source>Got it</source>
        <translation>Entendido</translation>
    </message>
    <message>
        <source>More</source>
        <extracomment>Opens the tree of moves that the computer looked at</extracomment>
        <translation>Más</translation>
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
        <translation>Acaba en tu granero para repetir, o en un hoyo vacío para capturar.</translation>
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
        <translation>Siembra en relevos hasta llegar a un hoyo vacío. Sin turnos extra.</translation>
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
        <translation>Captura doses y treses, sin dejar nunca a tu rival sin piedras.</translation>
    </message>
    <message>
        <source>Avalanche</source>
        <translation>Avalancha</translation>
    </message>
    <message>
        <source>Modern</source>
        <translation>Moderno</translation>
    </message>
    <message>
        <source>Long relays and extra turns, with no captures at all.</source>
        <translation>Largos relevos y turnos extra, sin ninguna captura.</translation>
    </message>
    <message>
        <source>Congkak</source>
        <translation>Congkak</translation>
    </message>
    <message>
        <source>Southeast Asia</source>
        <translation>Sudeste Asiático</translation>
    </message>
    <message>
        <source>Mangala</source>
        <translation>Mangala</translation>
    </message>
    <message>
        <source>Türkiye</source>
        <translation>Turquía</translation>
    </message>
    <message>
        <source>Capture even pits, and empty your row first to take the rest.</source>
        <translation>Captura hoyos pares y vacía antes tu fila para llevarte el resto.</translation>
    </message>
    <message>
        <source>Toguz Kumalak</source>
        <translation>Toguz Kumalak</translation>
    </message>
    <message>
        <source>Central Asia</source>
        <translation>Asia Central</translation>
    </message>
    <message>
        <source>Nine pits. Capture even pits and claim one for good.</source>
        <translation>Nueve hoyos. Captura hoyos pares y quédate uno para siempre.</translation>
    </message>
    <message>
        <source>Kalah, empty capture</source>
        <translation>Kalah, captura en vacío</translation>
    </message>
    <message>
        <source>Your last stone is captured even with nothing opposite.</source>
        <translation>Capturas tu última piedra aunque no haya nada enfrente.</translation>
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
        <translation>África oriental</translation>
    </message>
    <message>
        <source>The masters&apos; game: four rows, a house, and captures that are sown again.</source>
        <translation>El juego de los maestros: cuatro filas, una casa y capturas que se resiembran.</translation>
    </message>
    <message>
        <source>Bao for beginners</source>
        <translation>Bao de iniciación</translation>
    </message>
    <message>
        <source>Bao with two stones in every pit, and no house or stones in hand.</source>
        <translation>Bao con dos piedras en cada hoyo, sin casa ni piedras en la mano.</translation>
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
        <translation>Cuatro filas. Captura columnas enteras y da la vuelta para atacar.</translation>
    </message>
    <message>
        <source>Ayoayo</source>
        <translation>Ayoayo</translation>
    </message>
    <message>
        <source>Relays that capture from an empty pit. The stores are never sown.</source>
        <translation>Relevos que capturan desde un hoyo vacío. No se siembra en los graneros.</translation>
    </message>
    <message>
        <source>Nam-nam</source>
        <translation>Nam-nam</translation>
    </message>
    <message>
        <source>Make fours, and win your opponent&apos;s pits for the next round.</source>
        <translation>Forma cuatros y gana hoyos de tu rival para la ronda siguiente.</translation>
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
        <translation>Un Oware donde las piedras sueltas esperan y el gran slam sí captura.</translation>
    </message>
    <message>
        <source>Songo</source>
        <translation>Songo</translation>
    </message>
    <message>
        <source>Cameroon</source>
        <translation>Camerún</translation>
    </message>
    <message>
        <source>Capture twos, threes and fours. It takes 40 stones to win.</source>
        <translation>Captura doses, treses y cuatros. Hacen falta 40 piedras para ganar.</translation>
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
        <translation>Siembra en cualquier sentido y salta un hueco para capturar mandarines.</translation>
    </message>
    <message>
        <source>Pallanguzhi</source>
        <translation>Pallanguzhi</translation>
    </message>
    <message>
        <source>South India</source>
        <translation>Sur de la India</translation>
    </message>
    <message>
        <source>Sow on from the next pit, and capture beyond an empty one.</source>
        <translation>Sigue sembrando desde el hoyo siguiente y captura tras uno vacío.</translation>
    </message>
    <message>
        <source>Bestemshe</source>
        <translation>Bestemshe</translation>
    </message>
    <message>
        <source>Kazakhstan</source>
        <translation>Kazajistán</translation>
    </message>
    <message>
        <source>Toguz Kumalak on five pits, with no tuzdyk.</source>
        <translation>Toguz Kumalak con cinco hoyos y sin tuzdyk.</translation>
    </message>
    <message>
        <source>Congkak in rounds</source>
        <translation>Congkak por rondas</translation>
    </message>
    <message>
        <source>Pits that you cannot refill are burnt for the next round.</source>
        <translation>Los hoyos que no puedas rellenar se queman para la ronda siguiente.</translation>
    </message>
    <message>
        <source>Mangala match</source>
        <translation>Mangala por sets</translation>
    </message>
    <message>
        <source>Five sets, as in tournaments.</source>
        <translation>Cinco sets, como en los torneos.</translation>
    </message>
    <message>
        <source>Kalah, pie rule</source>
        <translation>Kalah con cambio</translation>
    </message>
    <message>
        <source>The second player may take over the first one&apos;s opening.</source>
        <translation>El segundo jugador puede quedarse con la apertura del primero.</translation>
    </message>
    <message>
        <source>Set %1 of %2 (%3 – %4)</source>
        <extracomment>%3 and %4 are the sets that South and North have won</extracomment>
        <translation>Set %1 de %2 (%3 – %4)</translation>
    </message>
    <message>
        <source>Round %1 of %2</source>
        <translation>Ronda %1 de %2</translation>
    </message>
    <message>
        <source>Easy to learn</source>
        <translation>Fácil de aprender</translation>
    </message>
    <message>
        <source>Takes a game or two to learn</source>
        <translation>Se aprende en una o dos partidas</translation>
    </message>
    <message>
        <source>Takes time to learn</source>
        <translation>Se aprende con tiempo</translation>
    </message>
    <message>
        <source>Your own game</source>
        <translation>Tu propio juego</translation>
    </message>
    <message>
        <source>Malaysian Congkak</source>
        <translation>Congkak malasio</translation>
    </message>
    <message>
        <source>Malaysia</source>
        <translation>Malasia</translation>
    </message>
    <message>
        <source>Both begin at the same time. Capture only after a lap.</source>
        <translation>Ambos empiezan a la vez. Solo se captura tras una vuelta.</translation>
    </message>
    <message>
        <source>Malaysian Congkak in rounds</source>
        <translation>Congkak malasio por rondas</translation>
    </message>
    <message>
        <source>Pits are burnt between rounds, and the winner opens the next.</source>
        <translation>Entre rondas se queman hoyos, y quien gana abre la siguiente.</translation>
    </message>
    <message>
        <source>Sungka</source>
        <translation>Sungka</translation>
    </message>
    <message>
        <source>Philippines</source>
        <translation>Filipinas</translation>
    </message>
    <message>
        <source>Both begin at the same time, and any move can capture.</source>
        <translation>Ambos empiezan a la vez, y cualquier jugada puede capturar.</translation>
    </message>
    <message>
        <source>Songo, illustrated rules</source>
        <translation>Songo, reglas ilustradas</translation>
    </message>
    <message>
        <source>Feed from your fullest pit. Two stones in your last pit may capture.</source>
        <translation>Alimenta desde tu hoyo más lleno. Dos piedras en tu último hoyo pueden capturar.</translation>
    </message>
    <message>
        <source>Songo of Gabon</source>
        <translation>Songo de Gabón</translation>
    </message>
    <message>
        <source>Gabon</source>
        <translation>Gabón</translation>
    </message>
    <message>
        <source>36 stones win, and a lone stone in your last pit is yours.</source>
        <translation>Se gana con 36 piedras, y una piedra sola en tu último hoyo es tuya.</translation>
    </message>
    <message>
        <source>Pallanguzhi with five stones</source>
        <translation>Pallanguzhi con cinco piedras</translation>
    </message>
    <message>
        <source>Five stones to a pit, in place of six.</source>
        <translation>Cinco piedras por hoyo, en vez de seis.</translation>
    </message>
    <message>
        <source>Pallanguzhi, sowing on</source>
        <translation>Pallanguzhi, siembra continua</translation>
    </message>
    <message>
        <source>A capture does not end your move.</source>
        <translation>Una captura no acaba tu jugada.</translation>
    </message>
    <message>
        <source>Ô ăn quan, stopping at squares</source>
        <translation>Ô ăn quan, parada en casillas</translation>
    </message>
    <message>
        <source>No capture across an empty mandarin square.</source>
        <translation>No se captura saltando una casilla de mandarín vacía.</translation>
    </message>
    <message>
        <source>Clockwise on seven pits, with relays, captures and extra turns.</source>
        <translation>Siete hoyos en sentido horario, con relevos, capturas y turnos extra.</translation>
    </message>
    <message>
        <source>Set %1 of %2</source>
        <translation>Set %1 de %2</translation>
    </message>
</context>
<context>
    <name>GamesView</name>
    <message>
        <source>Which games</source>
        <translation>Qué partidas</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Todas</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Sin terminar</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>Abrir un archivo…</translation>
    </message>
    <message>
        <source>Nothing left unfinished</source>
        <translation>No queda nada sin terminar</translation>
    </message>
    <message>
        <source>No games yet</source>
        <translation>Aún no hay partidas</translation>
    </message>
    <message>
        <source>Every move is saved as you play, so you can leave a game and come back to it, or replay it later.</source>
        <translation>Cada jugada se guarda al momento, así que puedes dejar una partida y retomarla, o repasarla más tarde.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>Give this game up?</source>
        <translation>¿Rendirse en esta partida?</translation>
    </message>
    <message>
        <source>This rated game is under way, so it cannot be deleted. Giving it up counts as a loss for %1.</source>
        <translation>Esta partida puntuable está en curso y no se puede eliminar. Rendirse cuenta como derrota para %1.</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>Rendirse</translation>
    </message>
    <message>
        <source>Explorer</source>
        <extracomment>The opening explorer: which moves the library&apos;s games made in a position</extracomment>
        <translation>Explorador</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Filters</source>
        <translation>Filtros</translation>
    </message>
    <message>
        <source>Select</source>
        <extracomment>Lets games of a list be ticked</extracomment>
        <translation>Seleccionar</translation>
    </message>
    <message>
        <source>Games deleted: %L1</source>
        <translation>Partidas eliminadas: %L1</translation>
    </message>
    <message>
        <source>Games found: %L1</source>
        <translation>Partidas encontradas: %L1</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Delete this game</source>
        <translation>Eliminar esta partida</translation>
    </message>
    <message>
        <source>No game fits. Try fewer words, or fewer filters.</source>
        <translation>Ningún juego coincide. Prueba con menos palabras o menos filtros.</translation>
    </message>
</context>
<context>
    <name>GuessingView</name>
    <message>
        <source>Guess the moves</source>
        <translation>Adivina las jugadas</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Empezar de nuevo</translation>
    </message>
</context>
<context>
    <name>HandPairingDialog</name>
    <message>
        <source>Change the pairing</source>
        <translation>Cambiar el emparejamiento</translation>
    </message>
    <message>
        <source>South starts</source>
        <translation>Sur empieza</translation>
    </message>
    <message>
        <source>North</source>
        <translation>Norte</translation>
    </message>
    <message>
        <source>Bye</source>
        <translation>Descansa</translation>
    </message>
    <message>
        <source>Give a bye instead</source>
        <translation>Dar descanso en su lugar</translation>
    </message>
</context>
<context>
    <name>HelpGate</name>
    <message>
        <source>Keep playing</source>
        <translation>Seguir jugando</translation>
    </message>
    <message>
        <source>That&apos;s fine! This game just won&apos;t count on the leaderboard.</source>
        <translation>¡No pasa nada! Solo que esta partida no contará en la clasificación.</translation>
    </message>
    <message>
        <source>A win with help earns one star.</source>
        <translation>Una victoria con ayuda da una estrella.</translation>
    </message>
</context>
<context>
    <name>HomeView</name>
    <message>
        <source>Continue</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Play the computer</source>
        <translation>Contra la máquina</translation>
    </message>
    <message>
        <source>Play a friend</source>
        <translation>Con un amigo</translation>
    </message>
    <message>
        <source>New to mancala?</source>
        <translation>¿Tu primer mancala?</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Aprender</translation>
    </message>
    <message>
        <source>Learn in a few moves.</source>
        <translation>Aprende en pocas jugadas.</translation>
    </message>
    <message>
        <source>Today&apos;s puzzle</source>
        <translation>Problema del día</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>%n día seguido</numerusform>
            <numerusform>%n días seguidos</numerusform>
        </translation>
    </message>
    <message>
        <source>A new one every day.</source>
        <translation>Uno nuevo cada día.</translation>
    </message>
    <message>
        <source>Set up a game</source>
        <translation>Crear partida</translation>
    </message>
    <message>
        <source>Opponent, house rules and clock</source>
        <translation>Rival, reglas de la casa y reloj</translation>
    </message>
    <message>
        <source>At this screen, or on two machines.</source>
        <translation>En esta pantalla o en dos equipos.</translation>
    </message>
    <message>
        <source>Who is playing</source>
        <translation>Quién juega</translation>
    </message>
    <message>
        <source>Choose a game</source>
        <translation>Elegir un juego</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Cómo jugar</translation>
    </message>
    <message>
        <source>You have solved one today.</source>
        <translation>Hoy ya has resuelto uno.</translation>
    </message>
    <message>
        <source>Lessons, puzzles and training.</source>
        <translation>Lecciones, problemas y práctica.</translation>
    </message>
</context>
<context>
    <name>IndexProgress</name>
    <message>
        <source>%1% of your games are indexed. Words and positions are found only in those.</source>
        <translation>El %1 % de tus partidas está indexado. Las palabras y posiciones solo se buscan en ellas.</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Seguir</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
</context>
<context>
    <name>Invitation</name>
    <message>
        <source>That is not an invitation. One looks like %1.</source>
        <translation>Eso no es una invitación. Una tiene esta forma: %1.</translation>
    </message>
    <message>
        <source>The invitation needs its code of eight letters and digits, as in %1.</source>
        <translation>La invitación necesita su código de ocho letras y cifras, como en %1.</translation>
    </message>
    <message>
        <source>Put an IPv6 address in square brackets, as in %1.</source>
        <translation>Pon una dirección IPv6 entre corchetes, como en %1.</translation>
    </message>
</context>
<context>
    <name>InvitationStrip</name>
    <message>
        <source>Copy the invitation</source>
        <translation>Copiar la invitación</translation>
    </message>
    <message>
        <source>The invitation has been copied.</source>
        <translation>Se ha copiado la invitación.</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>Invite over the internet</source>
        <translation>Invitar por internet</translation>
    </message>
</context>
<context>
    <name>JoinView</name>
    <message>
        <source>Join a game</source>
        <translation>Unirse a una partida</translation>
    </message>
    <message>
        <source>Invitation</source>
        <translation>Invitación</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Unirse</translation>
    </message>
    <message>
        <source>Waiting for the host…</source>
        <translation>Esperando al anfitrión…</translation>
    </message>
    <message>
        <source>Games on this network</source>
        <translation>Partidas en esta red</translation>
    </message>
    <message>
        <source>None found yet. One appears here when someone nearby hosts it.</source>
        <translation>Aún no hay ninguna. Aparecerá aquí cuando alguien cercano la cree.</translation>
    </message>
    <message>
        <source>Now type the code that the host sees after the slash, and choose Join.</source>
        <translation>Ahora escribe el código que el anfitrión ve tras la barra y elige «Unirse».</translation>
    </message>
    <message>
        <source>Who is playing</source>
        <translation>Quién juega</translation>
    </message>
    <message>
        <source>For example: %1</source>
        <extracomment>%1 is an invitation</extracomment>
        <translation>Por ejemplo: %1</translation>
    </message>
</context>
<context>
    <name>KeysView</name>
    <message>
        <source>Keys</source>
        <translation>Teclas</translation>
    </message>
    <message>
        <source>On the board</source>
        <extracomment>Where these keys work. Home is the first view</extracomment>
        <translation>En el tablero</translation>
    </message>
    <message>
        <source>Games and positions</source>
        <translation>Partidas y posiciones</translation>
    </message>
    <message>
        <source>Position editor</source>
        <translation>Editor de posiciones</translation>
    </message>
    <message>
        <source>Everywhere</source>
        <translation>En todas partes</translation>
    </message>
    <message>
        <source>Studying games</source>
        <translation>Estudiar partidas</translation>
    </message>
    <message>
        <source>On Home and at a board</source>
        <translation>En el inicio y ante un tablero</translation>
    </message>
    <message>
        <source>Tournaments</source>
        <translation>Torneos</translation>
    </message>
</context>
<context>
    <name>LanguageRow</name>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
</context>
<context>
    <name>LeaderboardView</name>
    <message>
        <source>The leaderboard has been exported.</source>
        <translation>Se ha exportado la clasificación.</translation>
    </message>
    <message>
        <source>Leaderboard</source>
        <translation>Clasificación</translation>
    </message>
    <message>
        <source>Rules: %1</source>
        <translation>Reglas: %1</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Jugadores</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>For a spreadsheet (CSV)…</source>
        <translation>Para una hoja de cálculo (CSV)…</translation>
    </message>
    <message>
        <source>As plain text…</source>
        <translation>Como texto…</translation>
    </message>
    <message>
        <source>First place is open</source>
        <translation>El primer puesto está libre</translation>
    </message>
    <message>
        <source>Finish a game of %1 under your name, without an undo or a hint, and it is yours.</source>
        <translation>Termina una partida de %1 con tu nombre, sin deshacer ni pedir pistas, y será tuyo.</translation>
    </message>
    <message>
        <source>Spreadsheets (*.csv)</source>
        <translation>Hojas de cálculo (*.csv)</translation>
    </message>
    <message>
        <source>Text files (*.txt)</source>
        <translation>Archivos de texto (*.txt)</translation>
    </message>
    <message>
        <source>Export the leaderboard</source>
        <translation>Exportar la clasificación</translation>
    </message>
    <message>
        <source>Family games, and games with help</source>
        <translation>Partidas familiares y con ayuda</translation>
    </message>
    <message>
        <source>Head to head, in all games</source>
        <translation>Cara a cara, en todos los juegos</translation>
    </message>
    <message>
        <source>A rating with “≈” is still settling. Games with an undo or a hint do not count.</source>
        <translation>Una puntuación con «≈» aún se está ajustando. Las partidas con jugadas deshechas o pistas no cuentan.</translation>
    </message>
</context>
<context>
    <name>LearningProgress</name>
    <message>
        <source>Stop learning</source>
        <translation>Dejar de aprender</translation>
    </message>
    <message>
        <source>The computer is practising this game: %1%</source>
        <translation>La máquina está practicando este juego: %1&#xa0;%</translation>
    </message>
</context>
<context>
    <name>LeaveGate</name>
    <message>
        <source>Leave this game?</source>
        <translation>¿Salir de esta partida?</translation>
    </message>
    <message>
        <source>Continue brings you back to it. %1 can claim it if you stay away for a minute.</source>
        <translation>Con «Continuar» vuelves a ella. %1 puede reclamar la victoria si te ausentas un minuto.</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>Seguir jugando</translation>
    </message>
    <message>
        <source>Leave</source>
        <extracomment>Goes away from a game with another machine</extracomment>
        <translation>Salir</translation>
    </message>
    <message>
        <source>Your game is saved. You can continue it from Home.</source>
        <translation>Tu partida está guardada. Puedes continuarla desde Inicio.</translation>
    </message>
</context>
<context>
    <name>LessonFinale</name>
    <message>
        <source>You can play %1!</source>
        <extracomment>%1 is a game, such as Oware</extracomment>
        <translation>¡Ya sabes jugar a %1!</translation>
    </message>
    <message>
        <source>Every step is done, and you are ready for a real game.</source>
        <translation>Has completado todos los pasos y ya puedes jugar una partida de verdad.</translation>
    </message>
</context>
<context>
    <name>LessonView</name>
    <message>
        <source>Step %1</source>
        <translation>Paso %1</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>Next</source>
        <extracomment>Goes on without doing a step of a lesson</extracomment>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Problemas</translation>
    </message>
    <message>
        <source>Play with the coach</source>
        <translation>Jugar con entrenador</translation>
    </message>
    <message>
        <source>The step before</source>
        <translation>Paso anterior</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Muéstrame</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Saltar</translation>
    </message>
    <message>
        <source>Back to step %1</source>
        <extracomment>A step of a lesson that was skipped</extracomment>
        <translation>Volver al paso %1</translation>
    </message>
</context>
<context>
    <name>LessonWords</name>
    <message>
        <source>Point at each of your pits, and watch where the move would end.</source>
        <translation>Señala cada uno de tus hoyos y mira dónde acabaría la jugada.</translation>
    </message>
    <message>
        <source>Look for an occupied front pit of yours that faces stones.</source>
        <translation>Busca un hoyo delantero tuyo que esté ocupado y tenga piedras enfrente.</translation>
    </message>
    <message>
        <source>Start a relay.</source>
        <translation>Inicia un relevo.</translation>
    </message>
    <message>
        <source>Capture some stones.</source>
        <translation>Captura algunas piedras.</translation>
    </message>
    <message>
        <source>Capture several pits with one move.</source>
        <translation>Captura varios hoyos en una jugada.</translation>
    </message>
    <message>
        <source>Capture twice in one move.</source>
        <translation>Captura dos veces en una jugada.</translation>
    </message>
    <message>
        <source>Make a four in a pit of your own.</source>
        <translation>Forma un cuatro en un hoyo tuyo.</translation>
    </message>
    <message>
        <source>Sow past a pit of yours that holds three.</source>
        <translation>Siembra más allá de un hoyo tuyo que tenga tres.</translation>
    </message>
    <message>
        <source>Capture a mandarin.</source>
        <translation>Captura un mandarín.</translation>
    </message>
    <message>
        <source>Make a long sowing.</source>
        <translation>Haz una siembra larga.</translation>
    </message>
    <message>
        <source>Choose the pit with the most stones.</source>
        <translation>Elige el hoyo con más piedras.</translation>
    </message>
    <message>
        <source>Capture all your opponent&apos;s stones.</source>
        <translation>Captura todas las piedras de tu rival.</translation>
    </message>
    <message>
        <source>Bring in a stone, and sow it either way.</source>
        <translation>Introduce una piedra y siembra en cualquier sentido.</translation>
    </message>
    <message>
        <source>Capture, reach your house, and go on safari.</source>
        <translation>Captura, llega a tu casa y sal de safari.</translation>
    </message>
    <message>
        <source>Send the captured stones in from the side that ends in your house.</source>
        <translation>Haz entrar las piedras capturadas por el lado que las lleve hasta tu casa.</translation>
    </message>
    <message>
        <source>Capture by reversing.</source>
        <translation>Captura invirtiendo el sentido.</translation>
    </message>
    <message>
        <source>Try one of your four leftmost pits.</source>
        <translation>Prueba uno de tus cuatro hoyos más a la izquierda.</translation>
    </message>
    <message>
        <source>Win the game with this move.</source>
        <translation>Gana la partida con esta jugada.</translation>
    </message>
    <message>
        <source>Try a pit with more stones, or one further along the row.</source>
        <translation>Prueba un hoyo con más piedras, o uno más adelantado en la fila.</translation>
    </message>
    <message>
        <source>Look for a move that leaves a row empty.</source>
        <translation>Busca una jugada que deje una fila vacía.</translation>
    </message>
    <message>
        <source>Sow a stone into your store.</source>
        <translation>Siembra una piedra en tu granero.</translation>
    </message>
    <message>
        <source>Sow into your opponent&apos;s row.</source>
        <translation>Siembra en la fila de tu rival.</translation>
    </message>
    <message>
        <source>Earn an extra turn.</source>
        <translation>Consigue un turno extra.</translation>
    </message>
    <message>
        <source>Find the pit whose stones reach exactly to your store.</source>
        <translation>Busca el hoyo cuyas piedras llegan justo a tu granero.</translation>
    </message>
    <message>
        <source>Aim for a pit that already holds stones.</source>
        <translation>Apunta a un hoyo que ya tenga piedras.</translation>
    </message>
    <message>
        <source>Relaying home</source>
        <translation>Relevo al granero</translation>
    </message>
    <message>
        <source>A relay that ends in your store earns an extra turn too.</source>
        <translation>Un relevo que acaba en tu granero también da un turno extra.</translation>
    </message>
    <message>
        <source>End a relay in your store.</source>
        <translation>Acaba un relevo en tu granero.</translation>
    </message>
    <message>
        <source>Aim for a pit that is one stone short of your store.</source>
        <translation>Apunta a un hoyo al que le falte una piedra para llegar a tu granero.</translation>
    </message>
    <message>
        <source>Aim for an empty pit of yours that faces stones.</source>
        <translation>Apunta a un hoyo tuyo vacío que tenga piedras enfrente.</translation>
    </message>
    <message>
        <source>Aim for a pit of your opponent&apos;s with one or two stones.</source>
        <translation>Apunta a un hoyo de tu rival con una o dos piedras.</translation>
    </message>
    <message>
        <source>Capturing a run</source>
        <translation>Capturar una serie</translation>
    </message>
    <message>
        <source>Aim for a pit of your opponent&apos;s with an odd number of stones.</source>
        <translation>Apunta a un hoyo de tu rival con un número impar de piedras.</translation>
    </message>
    <message>
        <source>Take one pit and leave the other.</source>
        <translation>Llévate un hoyo y deja el otro.</translation>
    </message>
    <message>
        <source>Claim a tuzdyk.</source>
        <translation>Consigue un tuzdyk.</translation>
    </message>
    <message>
        <source>Aim for a pit of your opponent&apos;s with two stones.</source>
        <translation>Apunta a un hoyo de tu rival con dos piedras.</translation>
    </message>
    <message>
        <source>Using your tuzdyk</source>
        <translation>Usar tu tuzdyk</translation>
    </message>
    <message>
        <source>The flag marks your tuzdyk. Whoever sows a stone there, it goes to your store.</source>
        <translation>La bandera marca tu tuzdyk. La siembre quien la siembre, toda piedra que cae allí va a tu granero.</translation>
    </message>
    <message>
        <source>Sow a stone into your tuzdyk.</source>
        <translation>Siembra una piedra en tu tuzdyk.</translation>
    </message>
    <message>
        <source>Defending</source>
        <translation>Defenderse</translation>
    </message>
    <message>
        <source>Your opponent captures in the same way. Watch for a full pit of yours that faces an empty one.</source>
        <translation>Tu rival captura igual que tú. Vigila tus hoyos llenos que tengan enfrente uno vacío.</translation>
    </message>
    <message>
        <source>End your turn so that nothing can be captured.</source>
        <translation>Acaba tu turno sin que se te pueda capturar nada.</translation>
    </message>
    <message>
        <source>Move the stones that are in danger.</source>
        <translation>Mueve las piedras que están en peligro.</translation>
    </message>
    <message>
        <source>Make your opponent pass.</source>
        <translation>Obliga a tu rival a pasar.</translation>
    </message>
    <message>
        <source>Look for a capture that takes your store past half of the stones.</source>
        <translation>Busca una captura que lleve tu granero a más de la mitad de las piedras.</translation>
    </message>
    <message>
        <source>Choose a pit on your side. Its stones are dropped one by one, the way the arrows point.</source>
        <translation>Elige un hoyo de tu lado. Sus piedras se reparten una a una, en el sentido de las flechas.</translation>
    </message>
    <message>
        <source>Your opponent now has nothing to capture.</source>
        <translation>Ahora tu rival no tiene nada que capturar.</translation>
    </message>
    <message>
        <source>That pit is yours for the rest of the game.</source>
        <translation>Ese hoyo es tuyo para el resto de la partida.</translation>
    </message>
    <message numerus="yes">
        <source>Your move ended in just the right pit, and you captured %n stone(s).</source>
        <translation>
            <numerusform>Tu jugada acabó justo en el hoyo adecuado y capturaste %n piedra.</numerusform>
            <numerusform>Tu jugada acabó justo en el hoyo adecuado y capturaste %n piedras.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your last stone landed in your store, so you move again.</source>
        <translation>Tu última piedra ha caído en tu granero, así que vuelves a jugar.</translation>
    </message>
    <message numerus="yes">
        <source>The sowing met more stones, and went on with them %n time(s).</source>
        <translation>
            <numerusform>La siembra encontró más piedras y siguió con ellas %n vez.</numerusform>
            <numerusform>La siembra encontró más piedras y siguió con ellas %n veces.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your opponent has no stones to sow, so you move again.</source>
        <translation>Tu rival no tiene piedras que sembrar, así que vuelves a jugar.</translation>
    </message>
    <message>
        <source>A stone in your store is yours for good.</source>
        <translation>Una piedra en tu granero es tuya para siempre.</translation>
    </message>
    <message>
        <source>One stone fell into each pit along the way.</source>
        <translation>Cayó una piedra en cada hoyo del camino.</translation>
    </message>
    <message>
        <source>After a capture, look at the pit before it. If that can be captured too, you take it, and so on back along your opponent&apos;s row.</source>
        <translation>Tras una captura, mira el hoyo anterior. Si también se puede capturar, te lo llevas, y así hacia atrás por la fila de tu rival.</translation>
    </message>
    <message numerus="yes">
        <source>You won %n stone(s) on the way.</source>
        <translation>
            <numerusform>Has ganado %n piedra por el camino.</numerusform>
            <numerusform>Has ganado %n piedras por el camino.</numerusform>
        </translation>
    </message>
    <message>
        <source>Claim a pit.</source>
        <translation>Conquista un hoyo.</translation>
    </message>
    <message>
        <source>Raid your opponent&apos;s claimed pit.</source>
        <translation>Saquea el hoyo conquistado por tu rival.</translation>
    </message>
    <message>
        <source>Try to capture all your opponent&apos;s stones.</source>
        <translation>Intenta capturar todas las piedras de tu rival.</translation>
    </message>
    <message>
        <source>End in an empty pit that faces no stones.</source>
        <translation>Acaba en un hoyo vacío sin piedras enfrente.</translation>
    </message>
    <message>
        <source>Put a pit under takasia.</source>
        <translation>Pon un hoyo bajo takasia.</translation>
    </message>
    <message>
        <source>Win stones on the way.</source>
        <translation>Gana piedras por el camino.</translation>
    </message>
    <message>
        <source>Both of you sowed at the same time.</source>
        <translation>Ambos han sembrado a la vez.</translation>
    </message>
    <message>
        <source>Your opponent has chosen. Now choose any pit of yours.</source>
        <translation>Tu rival ya ha elegido. Ahora elige cualquiera de tus hoyos.</translation>
    </message>
    <message>
        <source>Leave all your opponent&apos;s pits empty.</source>
        <translation>Deja vacíos todos los hoyos de tu rival.</translation>
    </message>
    <message>
        <source>End your sowing so that one empty pit lies before the square.</source>
        <translation>Acaba la siembra de modo que quede un hoyo vacío antes de la casilla del mandarín.</translation>
    </message>
    <message>
        <source>Get more than half of all the stones into your store, and you win.</source>
        <translation>Reúne en tu granero más de la mitad de todas las piedras y ganas.</translation>
    </message>
    <message>
        <source>Look for small pits side by side, and end in the last of them.</source>
        <translation>Busca hoyos seguidos con pocas piedras y termina en el último de ellos.</translation>
    </message>
</context>
<context>
    <name>ListColumns</name>
    <message>
        <source>Columns of the list</source>
        <translation>Columnas de la lista</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>School or team</source>
        <translation>Colegio o equipo</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>Omitir</translation>
    </message>
</context>
<context>
    <name>Loading</name>
    <message>
        <source>Reading your games…</source>
        <translation>Leyendo tus partidas…</translation>
    </message>
</context>
<context>
    <name>MoveChip</name>
    <message>
        <source>Move %1: %2</source>
        <translation>Jugada %1: %2</translation>
    </message>
</context>
<context>
    <name>MoveDiagram</name>
    <message>
        <source>Yours</source>
        <extracomment>Marks the pit that the player has claimed as a tuzdyk</extracomment>
        <translation>Tuyo</translation>
    </message>
</context>
<context>
    <name>MoveList</name>
    <message>
        <source>Start of the game</source>
        <translation>Inicio de la partida</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>Jugada anterior</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>Jugada siguiente</translation>
    </message>
    <message>
        <source>Latest move</source>
        <translation>Última jugada</translation>
    </message>
    <message>
        <source>Replay this move</source>
        <translation>Repetir esta jugada</translation>
    </message>
</context>
<context>
    <name>MoveQuestion</name>
    <message>
        <source>Hint</source>
        <translation>Pista</translation>
    </message>
</context>
<context>
    <name>MoveStrip</name>
    <message>
        <source>No moves yet.</source>
        <translation>Aún no hay jugadas.</translation>
    </message>
</context>
<context>
    <name>MoveTree</name>
    <message>
        <source>Move tree</source>
        <translation>Árbol de jugadas</translation>
    </message>
</context>
<context>
    <name>MoveWords</name>
    <message numerus="yes">
        <source>%1: %n stone(s).</source>
        <translation>
            <numerusform>%1: %n piedra.</numerusform>
            <numerusform>%1: %n piedras.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Ends in the store after %n relay(s).</source>
        <translation>
            <numerusform>Acaba en el granero tras %n relevo.</numerusform>
            <numerusform>Acaba en el granero tras %n relevos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Ends in %1 after %n relay(s).</source>
        <translation>
            <numerusform>Acaba en %1 tras %n relevo.</numerusform>
            <numerusform>Acaba en %1 tras %n relevos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %n stone(s), the last lands in the store.</source>
        <translation>
            <numerusform>%1: %n piedra, que cae en el granero.</numerusform>
            <numerusform>%1: %n piedras; la última cae en el granero.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %n stone(s), the last lands in %2.</source>
        <translation>
            <numerusform>%1: %n piedra, que cae en %2.</numerusform>
            <numerusform>%1: %n piedras; la última cae en %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>A grand slam, so it captures nothing.</source>
        <translation>Es un gran slam, así que no captura nada.</translation>
    </message>
    <message>
        <source>Ends the game.</source>
        <translation>Termina la partida.</translation>
    </message>
    <message>
        <source>%1 played %2.</source>
        <translation>%1 jugó %2.</translation>
    </message>
    <message numerus="yes">
        <source>Relays %n time(s).</source>
        <translation>
            <numerusform>Hace %n relevo.</numerusform>
            <numerusform>Hace %n relevos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Captures %n stone(s).</source>
        <translation>
            <numerusform>Captura %n piedra.</numerusform>
            <numerusform>Captura %n piedras.</numerusform>
        </translation>
    </message>
    <message>
        <source>Claims %1 as a tuzdyk.</source>
        <translation>Hace de %1 su tuzdyk.</translation>
    </message>
    <message>
        <source>Extra turn.</source>
        <translation>Turno extra.</translation>
    </message>
    <message>
        <source>Grand slam: %1 would have taken every stone, and so captures nothing.</source>
        <extracomment>%1 is a player</extracomment>
        <translation>Gran slam: %1 se habría llevado todas las piedras, así que no captura nada.</translation>
    </message>
    <message>
        <source>%1 must feed %2, whose row is empty.</source>
        <translation>%1 debe alimentar a %2, cuya fila está vacía.</translation>
    </message>
    <message>
        <source>%1 has no stones left to sow.</source>
        <translation>%1 no tiene más piedras que sembrar.</translation>
    </message>
    <message>
        <source>Every pit is empty.</source>
        <translation>Todos los hoyos están vacíos.</translation>
    </message>
    <message>
        <source>%1 has more than half of the stones.</source>
        <translation>%1 tiene más de la mitad de las piedras.</translation>
    </message>
    <message>
        <source>%1 cannot feed the empty row.</source>
        <translation>%1 no puede alimentar la fila vacía.</translation>
    </message>
    <message>
        <source>The position has repeated, so each side takes its own row.</source>
        <translation>La posición se ha repetido, así que cada lado se lleva su fila.</translation>
    </message>
    <message>
        <source>Relay</source>
        <translation>Relevo</translation>
    </message>
    <message numerus="yes">
        <source>Captures %n</source>
        <translation>
            <numerusform>Captura %n</numerusform>
            <numerusform>Captura %n</numerusform>
        </translation>
    </message>
    <message>
        <source>Tuzdyk</source>
        <translation>Tuzdyk</translation>
    </message>
    <message>
        <source>Grand slam: no capture</source>
        <translation>Gran slam: sin captura</translation>
    </message>
    <message>
        <source>Extra turn</source>
        <translation>Turno extra</translation>
    </message>
    <message numerus="yes">
        <source>%n leftover stone(s)</source>
        <translation>
            <numerusform>%n piedra sobrante</numerusform>
            <numerusform>%n piedras sobrantes</numerusform>
        </translation>
    </message>
    <message>
        <source>Swap: you take over your opponent&apos;s row and store, and they move next.</source>
        <translation>Cambio: te quedas con la fila y el granero de tu rival, que juega a continuación.</translation>
    </message>
    <message>
        <source>Ends the round.</source>
        <translation>Termina la ronda.</translation>
    </message>
    <message>
        <source>%1 is not sown.</source>
        <translation>%1 no se siembra.</translation>
    </message>
    <message>
        <source>a mandarin square</source>
        <extracomment>Where a move ends, as in &quot;the last lands in a mandarin square&quot;</extracomment>
        <translation>una casilla de mandarín</translation>
    </message>
    <message>
        <source>%1: a stone from the hand.</source>
        <translation>%1: una piedra de la mano.</translation>
    </message>
    <message>
        <source>Ends in %1.</source>
        <translation>Acaba en %1.</translation>
    </message>
    <message>
        <source>%1 swapped: the rows and the stores have changed sides.</source>
        <translation>%1 hizo el cambio: las filas y los graneros han cambiado de lado.</translation>
    </message>
    <message>
        <source>Sows clockwise.</source>
        <translation>Siembra en sentido horario.</translation>
    </message>
    <message>
        <source>Sows counter-clockwise.</source>
        <translation>Siembra en sentido antihorario.</translation>
    </message>
    <message>
        <source>Only two stones leave the house.</source>
        <translation>Solo salen dos piedras de la casa.</translation>
    </message>
    <message>
        <source>Goes on safari from the house.</source>
        <translation>Sale de safari desde la casa.</translation>
    </message>
    <message>
        <source>Gives up the house.</source>
        <translation>Renuncia a la casa.</translation>
    </message>
    <message numerus="yes">
        <source>Reverses %n time(s).</source>
        <translation>
            <numerusform>Invierte el sentido %n vez.</numerusform>
            <numerusform>Invierte el sentido %n veces.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Captures %n mandarin(s).</source>
        <translation>
            <numerusform>Captura %n mandarín.</numerusform>
            <numerusform>Captura %n mandarines.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Gives the opponent %n stone(s).</source>
        <translation>
            <numerusform>Da %n piedra al rival.</numerusform>
            <numerusform>Da %n piedras al rival.</numerusform>
        </translation>
    </message>
    <message>
        <source>Puts %1 under takasia.</source>
        <translation>Pone %1 bajo takasia.</translation>
    </message>
    <message>
        <source>The round ends %1, and %2 opens the next.</source>
        <extracomment>The two stores, and the player who opens the next round or set</extracomment>
        <translation>La ronda acaba %1 y %2 abre la siguiente.</translation>
    </message>
    <message>
        <source>%1 may swap sides instead of sowing.</source>
        <translation>%1 puede cambiar de lado en vez de sembrar.</translation>
    </message>
    <message>
        <source>%1 has no legal move.</source>
        <translation>%1 no tiene jugada legal.</translation>
    </message>
    <message>
        <source>The front row of %1 is empty.</source>
        <translation>La fila delantera de %1 está vacía.</translation>
    </message>
    <message>
        <source>%1 has captured at both ends in one move.</source>
        <translation>%1 ha capturado en los dos extremos en una jugada.</translation>
    </message>
    <message>
        <source>Both mandarin squares are empty.</source>
        <translation>Las dos casillas de mandarín están vacías.</translation>
    </message>
    <message>
        <source>The position has repeated.</source>
        <translation>La posición se ha repetido.</translation>
    </message>
    <message>
        <source>Takasia</source>
        <translation>Takasia</translation>
    </message>
    <message>
        <source>Four</source>
        <extracomment>A pit has reached four stones, and is taken</extracomment>
        <translation>Cuatro</translation>
    </message>
    <message>
        <source>Mandarin</source>
        <translation>Mandarín</translation>
    </message>
    <message>
        <source>To the opponent</source>
        <translation>Para el rival</translation>
    </message>
    <message>
        <source>Seeding</source>
        <translation>Reposición</translation>
    </message>
    <message>
        <source>Two from the house</source>
        <translation>Dos de la casa</translation>
    </message>
    <message>
        <source>Safari</source>
        <translation>Safari</translation>
    </message>
    <message>
        <source>Reverse</source>
        <translation>Inversión</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>Cambio</translation>
    </message>
    <message>
        <source>Next round</source>
        <translation>Nueva ronda</translation>
    </message>
    <message>
        <source>Claims %1.</source>
        <extracomment>%1 is a pit</extracomment>
        <translation>Conquista %1.</translation>
    </message>
    <message>
        <source>%1 cannot move, and passes.</source>
        <translation>%1 no puede jugar y pasa.</translation>
    </message>
    <message numerus="yes">
        <source>%1 has %n stone(s) or more.</source>
        <translation>
            <numerusform>%1 tiene %n piedra o más.</numerusform>
            <numerusform>%1 tiene %n piedras o más.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No more than %n stone(s) are left in play.</source>
        <translation>
            <numerusform>Queda como mucho %n piedra en juego.</numerusform>
            <numerusform>Quedan como mucho %n piedras en juego.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 takes the last stones.</source>
        <translation>%1 se lleva las últimas piedras.</translation>
    </message>
    <message>
        <source>Claimed</source>
        <extracomment>A pit has just been claimed</extracomment>
        <translation>Conquistado</translation>
    </message>
    <message>
        <source>No move: pass</source>
        <translation>Sin jugada: pasa</translation>
    </message>
    <message numerus="yes">
        <source>Takes %n stone(s) in a raid.</source>
        <translation>
            <numerusform>Se lleva %n piedra en un saqueo.</numerusform>
            <numerusform>Se lleva %n piedras en un saqueo.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has chosen a pit, in secret.</source>
        <translation>%1 ha elegido un hoyo en secreto.</translation>
    </message>
    <message>
        <source>%1 sowed %2 while %3 sowed %4.</source>
        <extracomment>Two players and their pits</extracomment>
        <translation>%1 sembró %2 mientras %3 sembraba %4.</translation>
    </message>
    <message numerus="yes">
        <source>%1 captured %n stone(s).</source>
        <translation>
            <numerusform>%1 capturó %n piedra.</numerusform>
            <numerusform>%1 capturó %n piedras.</numerusform>
        </translation>
    </message>
    <message>
        <source>Now you take turns, and %1 begins.</source>
        <translation>Ahora se juega por turnos, y empieza %1.</translation>
    </message>
    <message>
        <source>Both choose a pit in secret, and then sow at the same time.</source>
        <translation>Ambos eligen un hoyo en secreto y luego siembran a la vez.</translation>
    </message>
    <message>
        <source>%1 chooses first, while %2 looks away.</source>
        <translation>%1 elige primero, mientras %2 no mira.</translation>
    </message>
    <message>
        <source>To the store</source>
        <translation>Al granero</translation>
    </message>
    <message>
        <source>Together!</source>
        <extracomment>Both players sow at the same time</extracomment>
        <translation>¡A la vez!</translation>
    </message>
    <message>
        <source>Both choose again</source>
        <translation>Ambos eligen de nuevo</translation>
    </message>
    <message>
        <source>%1 chooses first.</source>
        <translation>%1 elige primero.</translation>
    </message>
    <message>
        <source>%1 has only empty pits, and seeds them from the store.</source>
        <translation>%1 solo tiene hoyos vacíos y los repone con su granero.</translation>
    </message>
    <message>
        <source>%1 has no stones to seed the pits with.</source>
        <translation>%1 no tiene piedras para reponer los hoyos.</translation>
    </message>
    <message>
        <source>Neither finished first, so both choose again.</source>
        <translation>Nadie ha terminado primero, así que ambos eligen de nuevo.</translation>
    </message>
</context>
<context>
    <name>NameField</name>
    <message>
        <source>Known players</source>
        <translation>Jugadores conocidos</translation>
    </message>
</context>
<context>
    <name>Navigator</name>
    <message>
        <source>Leave the game with the other machine first.</source>
        <translation>Sal primero de la partida con el otro equipo.</translation>
    </message>
</context>
<context>
    <name>NetworkBar</name>
    <message>
        <source>It is your turn.</source>
        <translation>Te toca.</translation>
    </message>
    <message>
        <source>It is your opponent&apos;s turn.</source>
        <translation>Es el turno de tu rival.</translation>
    </message>
    <message>
        <source>%1 has %2 left.</source>
        <translation>A %1 le quedan %2.</translation>
    </message>
    <message>
        <source>Change the game</source>
        <translation>Cambiar de juego</translation>
    </message>
    <message>
        <source>Enter an invitation</source>
        <translation>Introducir una invitación</translation>
    </message>
    <message>
        <source>Invitation</source>
        <translation>Invitación</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Aceptar</translation>
    </message>
    <message>
        <source>Decline</source>
        <translation>Rechazar</translation>
    </message>
    <message>
        <source>Claim the game</source>
        <extracomment>Takes the win from a player who stays away</extracomment>
        <translation>Reclamar la victoria</translation>
    </message>
    <message>
        <source>Back to the board</source>
        <translation>Volver al tablero</translation>
    </message>
</context>
<context>
    <name>NetworkWords</name>
    <message>
        <source>The two machines have versions of Sowstone that cannot play each other. Update both.</source>
        <translation>Los dos equipos tienen versiones de Sowstone que no pueden jugar entre sí. Actualiza ambos.</translation>
    </message>
    <message>
        <source>The code is wrong. Check the invitation.</source>
        <translation>El código es incorrecto. Revisa la invitación.</translation>
    </message>
    <message>
        <source>The machine at the host&apos;s address does not know this game. Ask the host for the invitation, and join with it.</source>
        <translation>El equipo que está en la dirección del anfitrión no conoce esta partida. Pide la invitación al anfitrión y únete con ella.</translation>
    </message>
    <message>
        <source>There were too many wrong tries. Wait a minute, and try again.</source>
        <translation>Hubo demasiados intentos fallidos. Espera un minuto y vuelve a intentarlo.</translation>
    </message>
    <message>
        <source>Someone else has taken the seat in that game.</source>
        <translation>Otra persona ya ocupa el puesto en esa partida.</translation>
    </message>
    <message>
        <source>The host is busy with someone else. Try again in a moment.</source>
        <translation>El anfitrión está ocupado con otra persona. Inténtalo en un momento.</translation>
    </message>
    <message>
        <source>The guest&apos;s Sowstone does not have this game. Update it, or choose another game.</source>
        <translation>El Sowstone del invitado no tiene este juego. Actualízalo o elige otro juego.</translation>
    </message>
    <message>
        <source>The connection was closed, because a message could not be accepted.</source>
        <translation>Se cerró la conexión porque no se pudo aceptar un mensaje.</translation>
    </message>
    <message>
        <source>The connection was closed, because a move or a claim broke the rules.</source>
        <translation>Se cerró la conexión porque una jugada o una reclamación infringió las reglas.</translation>
    </message>
    <message>
        <source>One machine has an older copy of this game. To go on, the guest joins with the invitation that the host now sees.</source>
        <translation>Un equipo tiene una copia más antigua de esta partida. Para seguir, el invitado se une con la invitación que ve ahora el anfitrión.</translation>
    </message>
    <message>
        <source>Nobody is hosting a game at %1. Check the invitation, and that the host&apos;s firewall lets its port through.</source>
        <translation>Nadie ofrece una partida en %1. Revisa la invitación y que el cortafuegos del anfitrión deje pasar su puerto.</translation>
    </message>
    <message>
        <source>%1 does not answer. Check the address, that both machines are on one network, and that no firewall blocks the port.</source>
        <translation>%1 no responde. Revisa la dirección, que ambos equipos estén en la misma red y que ningún cortafuegos bloquee el puerto.</translation>
    </message>
    <message>
        <source>Your router has no address of its own on the internet, so no guest can reach it.</source>
        <translation>Tu router no tiene dirección propia en internet, así que ningún invitado puede llegar a él.</translation>
    </message>
    <message>
        <source>Your router did not answer.</source>
        <translation>Tu router no respondió.</translation>
    </message>
    <message>
        <source>Your router would not open a port.</source>
        <translation>Tu router no quiso abrir un puerto.</translation>
    </message>
    <message>
        <source>In its settings, switch on UPnP or forward TCP port %1 to this machine.</source>
        <translation>En sus ajustes, activa UPnP o redirige el puerto TCP %1 a este equipo.</translation>
    </message>
    <message>
        <source>Your friend can host instead, or you can share a VPN.</source>
        <translation>Tu amigo puede ser el anfitrión, o se puede compartir una VPN.</translation>
    </message>
</context>
<context>
    <name>NewGameView</name>
    <message>
        <source>Who starts</source>
        <translation>Quién empieza</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>Reloj</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nueva partida</translation>
    </message>
    <message>
        <source>Choose a game</source>
        <translation>Elegir un juego</translation>
    </message>
    <message>
        <source>Random start</source>
        <translation>Inicio al azar</translation>
    </message>
    <message>
        <source>Arrange the stones</source>
        <translation>Colocar las piedras</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Jugador</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Rival</translation>
    </message>
    <message>
        <source>Host this game</source>
        <extracomment>For a guest at another machine</extracomment>
        <translation>Invitar a esta partida</translation>
    </message>
    <message>
        <source>Join a game</source>
        <translation>Unirse a una partida</translation>
    </message>
    <message>
        <source>Tournaments</source>
        <translation>Torneos</translation>
    </message>
    <message>
        <source>Change the game</source>
        <translation>Cambiar de juego</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Tú</translation>
    </message>
    <message>
        <source>Offer this game</source>
        <extracomment>Proposes the game that has been set up to the player at the other machine</extracomment>
        <translation>Ofrecer este juego</translation>
    </message>
    <message>
        <source>A new start each time, alike on both sides. Not rated.</source>
        <translation>Un inicio nuevo cada vez, igual en los dos lados. No puntúa.</translation>
    </message>
</context>
<context>
    <name>NewTournamentView</name>
    <message>
        <source>New tournament</source>
        <translation>Nuevo torneo</translation>
    </message>
    <message>
        <source>Begin</source>
        <extracomment>Begins a tournament</extracomment>
        <translation>Empezar</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Choose a game</source>
        <translation>Elegir un juego</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>Reloj</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Tie-breaks</source>
        <translation>Desempates</translation>
    </message>
</context>
<context>
    <name>Notation</name>
    <message>
        <source>Moves and comments</source>
        <translation>Jugadas y comentarios</translation>
    </message>
    <message>
        <source>No moves yet.</source>
        <translation>Aún no hay jugadas.</translation>
    </message>
</context>
<context>
    <name>NotationWords</name>
    <message>
        <source>%1 (own row)</source>
        <extracomment>A pit&apos;s number and its row, as in &quot;the last lands in 6 (own row)&quot;</extracomment>
        <translation>%1 (fila propia)</translation>
    </message>
    <message>
        <source>%1 (opponent&apos;s row)</source>
        <translation>%1 (fila del rival)</translation>
    </message>
</context>
<context>
    <name>NoticeBar</name>
    <message>
        <source>Dismiss</source>
        <translation>Cerrar</translation>
    </message>
</context>
<context>
    <name>NumberButton</name>
    <message>
        <source>Done</source>
        <extracomment>A step or a puzzle has been completed</extracomment>
        <translation>Hecho</translation>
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
        <translation>¡Plop, plop, plop! Me encanta sembrar.</translation>
    </message>
    <message>
        <source>Kirpi</source>
        <extracomment>The name of a hedgehog</extracomment>
        <translation>Kirpi</translation>
    </message>
    <message>
        <source>I grab whatever is under my nose.</source>
        <translation>Atrapo todo lo que tengo delante de la nariz.</translation>
    </message>
    <message>
        <source>Kiko</source>
        <extracomment>The name of a monkey</extracomment>
        <translation>Kiko</translation>
    </message>
    <message>
        <source>I see your tricks. Well, most of them.</source>
        <translation>Veo todos tus trucos. Bueno, casi todos.</translation>
    </message>
    <message>
        <source>Twiga</source>
        <extracomment>The name of a giraffe</extracomment>
        <translation>Twiga</translation>
    </message>
    <message>
        <source>From up here I can see a few moves ahead.</source>
        <translation>Desde aquí arriba veo venir varias jugadas.</translation>
    </message>
    <message>
        <source>Bota</source>
        <extracomment>The name of a camel</extracomment>
        <translation>Bota</translation>
    </message>
    <message>
        <source>I am patient, and I seldom slip.</source>
        <translation>Tengo paciencia y rara vez tropiezo.</translation>
    </message>
    <message>
        <source>Puli</source>
        <extracomment>The name of a tiger</extracomment>
        <translation>Puli</translation>
    </message>
    <message>
        <source>One careless move, and I pounce.</source>
        <translation>Un descuido y… ¡zas!, salto.</translation>
    </message>
    <message>
        <source>Anansi</source>
        <extracomment>The name of a spider</extracomment>
        <translation>Anansi</translation>
    </message>
    <message>
        <source>Every move of mine is a thread in my web.</source>
        <translation>Cada jugada mía es un hilo de mi telaraña.</translation>
    </message>
    <message>
        <source>Mzee</source>
        <extracomment>The name of an old tortoise</extracomment>
        <translation>Mzee</translation>
    </message>
    <message>
        <source>Take your time. I have seen how this ends.</source>
        <translation>Tómate tu tiempo. Ya he visto cómo acaba esto.</translation>
    </message>
    <message>
        <source>Echo</source>
        <extracomment>The name of a parrot</extracomment>
        <translation>Eco</translation>
    </message>
    <message>
        <source>I play as well as you do, and I grow with you.</source>
        <translation>Juego tan bien como tú y crezco contigo.</translation>
    </message>
</context>
<context>
    <name>OpponentCard</name>
    <message>
        <source>Rating %1</source>
        <translation>Puntuación %1</translation>
    </message>
    <message>
        <source>Not rated</source>
        <translation>No puntúa</translation>
    </message>
</context>
<context>
    <name>OptionWords</name>
    <message>
        <source>Pits</source>
        <translation>Hoyos</translation>
    </message>
    <message>
        <source>How many pits each player has.</source>
        <translation>Cuántos hoyos tiene cada jugador.</translation>
    </message>
    <message>
        <source>Stones</source>
        <translation>Piedras</translation>
    </message>
    <message>
        <source>How many stones each pit starts with.</source>
        <translation>Con cuántas piedras empieza cada hoyo.</translation>
    </message>
    <message>
        <source>Capture</source>
        <translation>Captura</translation>
    </message>
    <message>
        <source>What happens when your last stone lands in an empty pit of yours. Usually it captures only if there are stones opposite.</source>
        <translation>Qué pasa cuando tu última piedra cae en un hoyo tuyo vacío. Normalmente solo captura si hay piedras enfrente.</translation>
    </message>
    <message>
        <source>Leftovers</source>
        <translation>Sobrantes</translation>
    </message>
    <message>
        <source>Who gets the stones that are still on the board at the end.</source>
        <translation>Quién se lleva las piedras que quedan en el tablero al final.</translation>
    </message>
    <message>
        <source>Grand slam</source>
        <translation>Gran slam</translation>
    </message>
    <message>
        <source>A grand slam is a move that would capture all your opponent&apos;s stones.</source>
        <translation>Un gran slam es una jugada que capturaría todas las piedras de tu rival.</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Rondas</translation>
    </message>
    <message>
        <source>What you win in one round, you play the next with.</source>
        <translation>Con lo que ganas en una ronda juegas la siguiente.</translation>
    </message>
    <message>
        <source>Sets</source>
        <translation>Los sets</translation>
    </message>
    <message>
        <source>Each set is a whole game, and whoever wins more of them wins the match.</source>
        <translation>Cada set es una partida entera, y quien gana más sets gana la serie.</translation>
    </message>
    <message>
        <source>Pie rule</source>
        <translation>Regla del cambio</translation>
    </message>
    <message>
        <source>The second player may take over the first one&apos;s opening.</source>
        <translation>El segundo jugador puede quedarse con la apertura del primero.</translation>
    </message>
    <message>
        <source>A mandarin is worth</source>
        <translation>Un mandarín vale</translation>
    </message>
    <message>
        <source>How many stones a captured mandarin counts as.</source>
        <translation>Cuántas piedras vale un mandarín capturado.</translation>
    </message>
    <message>
        <source>Young mandarin</source>
        <translation>Mandarín joven</translation>
    </message>
    <message>
        <source>A mandarin is young while its square holds fewer than five stones.</source>
        <translation>Un mandarín es joven mientras su casilla tiene menos de cinco piedras.</translation>
    </message>
    <message>
        <source>An empty square</source>
        <translation>Una casilla vacía</translation>
    </message>
    <message>
        <source>Whether you can capture across a mandarin square that has been emptied.</source>
        <translation>Si puedes capturar saltando una casilla de mandarín que se ha vaciado.</translation>
    </message>
    <message>
        <source>Fours go to</source>
        <translation>Los cuatros van</translation>
    </message>
    <message>
        <source>A pit that reaches four stones is taken at once.</source>
        <translation>Un hoyo que llega a cuatro piedras se recoge al instante.</translation>
    </message>
    <message>
        <source>After a capture</source>
        <translation>Tras una captura</translation>
    </message>
    <message>
        <source>Whether a capture ends your move.</source>
        <translation>Si una captura acaba tu jugada.</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>Apertura</translation>
    </message>
    <message>
        <source>Together, both choose in secret and sow at the same time, so that nobody is first.</source>
        <translation>Con «A la vez», ambos eligen en secreto y siembran al mismo tiempo, así nadie va primero.</translation>
    </message>
    <message>
        <source>A lap first</source>
        <translation>Antes, una vuelta</translation>
    </message>
    <message>
        <source>A move captures only once it has passed your store.</source>
        <translation>Una jugada solo captura después de pasar por tu granero.</translation>
    </message>
    <message>
        <source>Next round opened by</source>
        <translation>Quién abre otra ronda</translation>
    </message>
    <message>
        <source>Who begins each round after the first.</source>
        <translation>Quién empieza cada ronda después de la primera.</translation>
    </message>
    <message>
        <source>Stones to win</source>
        <translation>Piedras para ganar</translation>
    </message>
    <message>
        <source>With 40, a close game is a draw. With 36, more than half is enough.</source>
        <translation>Con 40, una partida reñida es empate. Con 36, basta más de la mitad.</translation>
    </message>
    <message>
        <source>Feeding</source>
        <translation>Alimentar</translation>
    </message>
    <message>
        <source>Which move you must play while your opponent&apos;s row is empty.</source>
        <translation>Qué jugada debes hacer mientras la fila de tu rival está vacía.</translation>
    </message>
    <message>
        <source>Opponent&apos;s first pit</source>
        <translation>Primer hoyo del rival</translation>
    </message>
    <message>
        <source>Whether a move that ends there can capture it.</source>
        <translation>Si una jugada que acaba ahí puede capturarlo.</translation>
    </message>
    <message>
        <source>Your last pit</source>
        <translation>Tu último hoyo</translation>
    </message>
    <message>
        <source>With very few stones it cannot be sown. If you have no other move, they go to a store.</source>
        <translation>Con muy pocas piedras no se puede sembrar. Si no tienes otra jugada, van a un granero.</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Empty too</source>
        <translation>En vacío</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguna</translation>
    </message>
    <message>
        <source>To their owner</source>
        <translation>A su dueño</translation>
    </message>
    <message>
        <source>To the empty row</source>
        <translation>A la fila vacía</translation>
    </message>
    <message>
        <source>Captures nothing</source>
        <translation>No captura</translation>
    </message>
    <message>
        <source>Forbidden</source>
        <translation>Prohibido</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Sin animación</translation>
    </message>
    <message>
        <source>On</source>
        <translation>Sí</translation>
    </message>
    <message>
        <source>Can be captured</source>
        <translation>Capturable</translation>
    </message>
    <message>
        <source>Protected</source>
        <translation>Protegido</translation>
    </message>
    <message>
        <source>Is a gap</source>
        <translation>Es un hueco</translation>
    </message>
    <message>
        <source>Stops the move</source>
        <translation>Para la jugada</translation>
    </message>
    <message>
        <source>The pit&apos;s owner</source>
        <translation>Al dueño del hoyo</translation>
    </message>
    <message>
        <source>The sower</source>
        <translation>A quien siembra</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Parar</translation>
    </message>
    <message>
        <source>Sow on</source>
        <translation>Seguir</translation>
    </message>
    <message>
        <source>In turns</source>
        <translation>Por turnos</translation>
    </message>
    <message>
        <source>Together</source>
        <translation>A la vez</translation>
    </message>
    <message>
        <source>The loser</source>
        <translation>Quien pierde</translation>
    </message>
    <message>
        <source>The winner</source>
        <translation>Quien gana</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>Ambos</translation>
    </message>
    <message>
        <source>As much as you can</source>
        <translation>Todo lo posible</translation>
    </message>
    <message>
        <source>From the fullest pit</source>
        <translation>Del hoyo más lleno</translation>
    </message>
    <message>
        <source>Any that reaches</source>
        <translation>Cualquiera que llegue</translation>
    </message>
    <message>
        <source>Given up</source>
        <translation>Se cede</translation>
    </message>
    <message>
        <source>May capture</source>
        <translation>Puede capturar</translation>
    </message>
    <message>
        <source>Kept</source>
        <translation>Se conserva</translation>
    </message>
</context>
<context>
    <name>PairingList</name>
    <message>
        <source>Board</source>
        <extracomment>One of the numbered places at which a round&apos;s games are played</extracomment>
        <translation>Tablero</translation>
    </message>
    <message>
        <source>South starts</source>
        <translation>Sur empieza</translation>
    </message>
    <message>
        <source>North</source>
        <translation>Norte</translation>
    </message>
    <message>
        <source>Pairings</source>
        <translation>Emparejamientos</translation>
    </message>
</context>
<context>
    <name>PairingMenu</name>
    <message>
        <source>Look at the game</source>
        <translation>Ver la partida</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Play it here</source>
        <translation>Jugarla aquí</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>Gana %1</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Empate</translation>
    </message>
    <message>
        <source>%1 did not come</source>
        <extracomment>A game of a tournament is lost by forfeit</extracomment>
        <translation>%1 no se presentó</translation>
    </message>
    <message>
        <source>Neither came</source>
        <translation>Nadie se presentó</translation>
    </message>
    <message>
        <source>Swap sides</source>
        <translation>Cambiar lados</translation>
    </message>
    <message>
        <source>Change the pairing…</source>
        <translation>Cambiar el emparejamiento…</translation>
    </message>
    <message>
        <source>Mark an absence…</source>
        <translation>Anotar una ausencia…</translation>
    </message>
</context>
<context>
    <name>PairingRow</name>
    <message>
        <source>%1 against %2</source>
        <translation>%1 contra %2</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Board %1</source>
        <translation>Tablero %1</translation>
    </message>
</context>
<context>
    <name>Passage</name>
    <message>
        <source>Not legal: %1</source>
        <translation>Ilegal: %1</translation>
    </message>
</context>
<context>
    <name>People</name>
    <message>
        <source>A name cannot be empty.</source>
        <translation>El nombre no puede estar vacío.</translation>
    </message>
    <message>
        <source>There is already a player called &quot;%1&quot;. Merge the two if they are one person.</source>
        <translation>Ya hay alguien con el nombre «%1». Fusiónalos si son la misma persona.</translation>
    </message>
    <message>
        <source>Another player in the same tournament is called &quot;%1&quot;.</source>
        <translation>Otra persona del mismo torneo se llama «%1».</translation>
    </message>
    <message>
        <source>Choose two different players to merge.</source>
        <translation>Elige dos jugadores distintos para fusionarlos.</translation>
    </message>
    <message>
        <source>There is no player called &quot;%1&quot;.</source>
        <translation>No hay nadie con el nombre «%1».</translation>
    </message>
    <message>
        <source>These two are in the same tournament, so they cannot be one person.</source>
        <translation>Los dos están en el mismo torneo, así que no pueden ser la misma persona.</translation>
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
        <translation>Añadir una persona…</translation>
    </message>
</context>
<context>
    <name>PersonDialog</name>
    <message>
        <source>What is your name?</source>
        <translation>¿Cómo te llamas?</translation>
    </message>
    <message>
        <source>Add a person</source>
        <translation>Añadir una persona</translation>
    </message>
    <message>
        <source>Name and picture</source>
        <translation>Nombre e imagen</translation>
    </message>
    <message>
        <source>Your games and progress are kept under it, on this computer only.</source>
        <translation>Tus partidas y tu progreso se guardan con ese nombre, solo en este equipo.</translation>
    </message>
    <message>
        <source>Not now</source>
        <extracomment>Leaves a question unanswered</extracomment>
        <translation>Ahora no</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Añadir</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Fox</source>
        <translation>Zorro</translation>
    </message>
    <message>
        <source>Frog</source>
        <translation>Rana</translation>
    </message>
    <message>
        <source>Panda</source>
        <translation>Panda</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>Búho</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>Gato</translation>
    </message>
    <message>
        <source>Elephant</source>
        <translation>Elefante</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation>Conejo</translation>
    </message>
    <message>
        <source>Penguin</source>
        <translation>Pingüino</translation>
    </message>
    <message>
        <source>Lion</source>
        <translation>León</translation>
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
        <translation>Pollito</translation>
    </message>
</context>
<context>
    <name>PieceWords</name>
    <message>
        <source>seed seeds</source>
        <translation>semilla semillas</translation>
    </message>
    <message>
        <source>shell shells</source>
        <translation>concha conchas</translation>
    </message>
    <message>
        <source>ball balls</source>
        <translation>bola bolas</translation>
    </message>
    <message>
        <source>marble marbles</source>
        <translation>canica canicas</translation>
    </message>
    <message>
        <source>stone stones</source>
        <extracomment>Every form that your other messages have of their word for a playing piece, with spaces between. The four other lists give the same forms in the same order, and replace these word for word. Repeat this list there if your word suits any piece, or if no word of the same gender does.</extracomment>
        <translation>piedra piedras</translation>
    </message>
</context>
<context>
    <name>PitButton</name>
    <message numerus="yes">
        <source>%2, pit %1: %n stone(s)</source>
        <extracomment>A pit, for a screen reader: its owner, its name and its stones</extracomment>
        <translation>
            <numerusform>%2, hoyo %1: %n piedra</numerusform>
            <numerusform>%2, hoyo %1: %n piedras</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, store: %n stone(s)</source>
        <extracomment>For a screen reader. %1 is a player</extracomment>
        <translation>
            <numerusform>%1, granero: %n piedra</numerusform>
            <numerusform>%1, granero: %n piedras</numerusform>
        </translation>
    </message>
    <message>
        <source>%2, pit %1: tuzdyk of %3</source>
        <extracomment>For a screen reader: a pit&apos;s name, its row&apos;s owner, and the player who claimed it</extracomment>
        <translation>%2, hoyo %1: tuzdyk de %3</translation>
    </message>
    <message numerus="yes">
        <source>%1, in hand: %n stone(s)</source>
        <extracomment>For a screen reader. %1 is a player</extracomment>
        <translation>
            <numerusform>%1, en la mano: %n piedra</numerusform>
            <numerusform>%1, en la mano: %n piedras</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Mandarin square: the mandarin and %n stone(s)</source>
        <extracomment>For a screen reader</extracomment>
        <translation>
            <numerusform>Casilla de mandarín: el mandarín y %n piedra</numerusform>
            <numerusform>Casilla de mandarín: el mandarín y %n piedras</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Mandarin square: %n stone(s)</source>
        <translation>
            <numerusform>Casilla de mandarín: %n piedra</numerusform>
            <numerusform>Casilla de mandarín: %n piedras</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, store: a debt of %n</source>
        <extracomment>For a screen reader. %1 is a player</extracomment>
        <translation>
            <numerusform>%1, granero: una deuda de %n</numerusform>
            <numerusform>%1, granero: una deuda de %n</numerusform>
        </translation>
    </message>
    <message>
        <source>%2, pit %1: closed</source>
        <extracomment>For a screen reader: a pit&apos;s name and its owner</extracomment>
        <translation>%2, hoyo %1: cerrado</translation>
    </message>
    <message>
        <source>%1, the house</source>
        <extracomment>For a screen reader. %1 is a pit with its stones</extracomment>
        <translation>%1, la casa</translation>
    </message>
    <message>
        <source>%1, under takasia</source>
        <translation>%1, bajo takasia</translation>
    </message>
    <message>
        <source>%1, claimed by %2</source>
        <extracomment>For a screen reader. %1 is a pit with its stones, and %2 a player</extracomment>
        <translation>%1, conquistado por %2</translation>
    </message>
    <message>
        <source>%1, barred for this move</source>
        <extracomment>For a screen reader. %1 is a pit with its stones</extracomment>
        <translation>%1, bloqueado en esta jugada</translation>
    </message>
    <message>
        <source>%1, not yet played</source>
        <translation>%1, aún sin jugar</translation>
    </message>
</context>
<context>
    <name>PitValue</name>
    <message>
        <source>Best move</source>
        <translation>Mejor jugada</translation>
    </message>
</context>
<context>
    <name>PlayWords</name>
    <message>
        <source>This pit is not sown.</source>
        <translation>Este hoyo no se siembra.</translation>
    </message>
    <message numerus="yes">
        <source>You pick up and sow again %n time(s).</source>
        <extracomment>The sowing goes on from other pits</extracomment>
        <translation>
            <numerusform>Recoges y vuelves a sembrar %n vez.</numerusform>
            <numerusform>Recoges y vuelves a sembrar %n veces.</numerusform>
        </translation>
    </message>
    <message>
        <source>You end in your store.</source>
        <translation>Acabas en tu granero.</translation>
    </message>
    <message numerus="yes">
        <source>You capture %n stone(s).</source>
        <translation>
            <numerusform>Capturas %n piedra.</numerusform>
            <numerusform>Capturas %n piedras.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You capture %n mandarin(s).</source>
        <translation>
            <numerusform>Capturas %n mandarín.</numerusform>
            <numerusform>Capturas %n mandarines.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your opponent gets %n stone(s).</source>
        <translation>
            <numerusform>Tu rival se lleva %n piedra.</numerusform>
            <numerusform>Tu rival se lleva %n piedras.</numerusform>
        </translation>
    </message>
    <message>
        <source>You claim a pit.</source>
        <translation>Conquistas un hoyo.</translation>
    </message>
    <message>
        <source>A pit of your opponent&apos;s comes under takasia.</source>
        <translation>Un hoyo de tu rival queda bajo takasia.</translation>
    </message>
    <message>
        <source>You go again.</source>
        <translation>Repites turno.</translation>
    </message>
    <message numerus="yes">
        <source>You got %n stone(s).</source>
        <translation>
            <numerusform>Conseguiste %n piedra.</numerusform>
            <numerusform>Conseguiste %n piedras.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 got %n stone(s).</source>
        <translation>
            <numerusform>%1 consiguió %n piedra.</numerusform>
            <numerusform>%1 consiguió %n piedras.</numerusform>
        </translation>
    </message>
    <message>
        <source>The pit with the lock is under takasia.</source>
        <translation>El hoyo del candado está bajo takasia.</translation>
    </message>
    <message numerus="yes">
        <source>You captured %n stone(s)!</source>
        <translation>
            <numerusform>¡Capturaste %n piedra!</numerusform>
            <numerusform>¡Capturaste %n piedras!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You captured %n mandarin(s)!</source>
        <translation>
            <numerusform>¡Capturaste %n mandarín!</numerusform>
            <numerusform>¡Capturaste %n mandarines!</numerusform>
        </translation>
    </message>
    <message>
        <source>You claimed a pit!</source>
        <translation>¡Conquistaste un hoyo!</translation>
    </message>
    <message>
        <source>Extra turn!</source>
        <translation>¡Turno extra!</translation>
    </message>
    <message numerus="yes">
        <source>%1 captured %n mandarin(s).</source>
        <translation>
            <numerusform>%1 capturó %n mandarín.</numerusform>
            <numerusform>%1 capturó %n mandarines.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 claimed a pit.</source>
        <translation>%1 conquistó un hoyo.</translation>
    </message>
    <message>
        <source>%1 goes again.</source>
        <translation>%1 repite turno.</translation>
    </message>
    <message>
        <source>You may not take them all, so you capture nothing.</source>
        <translation>No puedes llevártelas todas, así que no capturas nada.</translation>
    </message>
    <message>
        <source>That ends the game.</source>
        <translation>Así termina la partida.</translation>
    </message>
    <message>
        <source>That ends the round.</source>
        <translation>Así termina la ronda.</translation>
    </message>
    <message>
        <source>A new set begins.</source>
        <translation>Empieza un nuevo set.</translation>
    </message>
    <message>
        <source>A new round begins.</source>
        <translation>Empieza una nueva ronda.</translation>
    </message>
    <message>
        <source>You bring in a stone.</source>
        <translation>Introduces una piedra.</translation>
    </message>
    <message numerus="yes">
        <source>From this pit you sow %n stone(s).</source>
        <translation>
            <numerusform>Desde este hoyo siembras %n piedra.</numerusform>
            <numerusform>Desde este hoyo siembras %n piedras.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>And %n mandarin(s)!</source>
        <translation>
            <numerusform>¡Y %n mandarín!</numerusform>
            <numerusform>¡Y %n mandarines!</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 had an extra turn.</source>
        <translation>%1 tuvo un turno extra.</translation>
    </message>
    <message numerus="yes">
        <source>%1 had %n turn(s) in a row.</source>
        <translation>
            <numerusform>%1 jugó %n turno seguido.</numerusform>
            <numerusform>%1 jugó %n turnos seguidos.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PlayableBoard</name>
    <message>
        <source>Board</source>
        <translation>Tablero</translation>
    </message>
    <message>
        <source>Swap sides</source>
        <translation>Cambiar lados</translation>
    </message>
</context>
<context>
    <name>Player</name>
    <message>
        <source>&quot;%2&quot;: the level must be from 1 to %1.</source>
        <translation>«%2»: el nivel debe estar entre 1 y %1.</translation>
    </message>
    <message>
        <source>&quot;%2&quot;: the depth must be from 1 to %1.</source>
        <translation>«%2»: la profundidad debe estar entre 1 y %1.</translation>
    </message>
    <message>
        <source>A name can have at most %1 characters.</source>
        <translation>Un nombre puede tener como mucho %1 caracteres.</translation>
    </message>
    <message>
        <source>A name cannot begin with &quot;cpu:&quot;, which marks the computer.</source>
        <translation>Un nombre no puede empezar por «cpu:», que designa a la máquina.</translation>
    </message>
    <message>
        <source>Give the command that starts the engine.</source>
        <translation>Indica el comando que inicia el motor.</translation>
    </message>
    <message>
        <source>&quot;%3&quot;: the rating must be from %1 to %2.</source>
        <translation>«%3»: la puntuación debe estar entre %1 y %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a computer player. Use cpu:1 to cpu:8, cpu:rating=N, cpu:depth=N or cpu:random.</source>
        <translation>«%1» no es un jugador de la máquina. Usa de cpu:1 a cpu:8, cpu:rating=N, cpu:depth=N o cpu:random.</translation>
    </message>
</context>
<context>
    <name>PlayerEditor</name>
    <message>
        <source>Edit player</source>
        <translation>Editar jugador</translation>
    </message>
    <message>
        <source>Merge into another player…</source>
        <translation>Fusionar con otro jugador…</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Eliminar…</translation>
    </message>
    <message>
        <source>Merge %1 into another player</source>
        <translation>Fusionar a %1 con otro jugador</translation>
    </message>
    <message>
        <source>All the games go to the player you choose, and ratings are worked out again. This cannot be undone.</source>
        <translation>Todas las partidas pasan al jugador que elijas y se recalculan las puntuaciones. No se puede deshacer.</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Fusionar</translation>
    </message>
    <message>
        <source>Choose a player</source>
        <translation>Elige un jugador</translation>
    </message>
    <message>
        <source>Delete %1?</source>
        <translation>¿Eliminar a %1?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>%1 leaves the leaderboard and any running tournament, and loses all progress in lessons and puzzles. Other players keep their games, without this name. This cannot be undone.</source>
        <translation>%1 sale de la clasificación y de cualquier torneo en curso, y pierde todo su progreso en lecciones y problemas. Los demás jugadores conservan sus partidas, sin este nombre. No se puede deshacer.</translation>
    </message>
</context>
<context>
    <name>PlayerPicker</name>
    <message>
        <source>Person</source>
        <translation>Persona</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Máquina</translation>
    </message>
</context>
<context>
    <name>PlayerView</name>
    <message>
        <source>Rules: %1</source>
        <translation>Reglas: %1</translation>
    </message>
    <message>
        <source>Rating over time</source>
        <translation>Evolución de la puntuación</translation>
    </message>
    <message>
        <source>Head to head</source>
        <translation>Cara a cara</translation>
    </message>
    <message>
        <source>The line is drawn once the rating has settled, after some games against the computer or another named player.</source>
        <translation>La línea aparece cuando la puntuación se estabiliza, tras unas partidas contra la máquina u otro jugador con nombre.</translation>
    </message>
    <message>
        <source>On the leaderboard</source>
        <translation>En la clasificación</translation>
    </message>
    <message>
        <source>Results, with or without help</source>
        <translation>Resultados, con o sin ayuda</translation>
    </message>
    <message>
        <source>Past games, under any rules</source>
        <translation>Partidas anteriores, todas las reglas</translation>
    </message>
</context>
<context>
    <name>PlayerWords</name>
    <message>
        <source>First steps</source>
        <translation>Primeros pasos</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>Principiante</translation>
    </message>
    <message>
        <source>Casual</source>
        <translation>Informal</translation>
    </message>
    <message>
        <source>Keen</source>
        <translation>Aficionado</translation>
    </message>
    <message>
        <source>Club player</source>
        <translation>De club</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Experto</translation>
    </message>
    <message>
        <source>Master</source>
        <translation>Maestro</translation>
    </message>
    <message>
        <source>Champion</source>
        <translation>Campeón</translation>
    </message>
    <message>
        <source>Level %1 · %2</source>
        <extracomment>A level&apos;s number and name</extracomment>
        <translation>Nivel %1 · %2</translation>
    </message>
    <message numerus="yes">
        <source>Looks %n move(s) ahead</source>
        <translation>
            <numerusform>Prevé %n jugada</numerusform>
            <numerusform>Prevé %n jugadas</numerusform>
        </translation>
    </message>
    <message>
        <source>Random moves</source>
        <translation>Jugadas al azar</translation>
    </message>
    <message>
        <source>South</source>
        <translation>Sur</translation>
    </message>
    <message>
        <source>North</source>
        <translation>Norte</translation>
    </message>
    <message>
        <source>Computer (%1)</source>
        <extracomment>%1 is South or North</extracomment>
        <translation>Máquina (%1)</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Máquina</translation>
    </message>
    <message>
        <source>The two players need different names.</source>
        <translation>Los dos jugadores necesitan nombres distintos.</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>Gana %1</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Empate</translation>
    </message>
    <message>
        <source>Player 1</source>
        <translation>Jugador 1</translation>
    </message>
    <message>
        <source>Player 2</source>
        <translation>Jugador 2</translation>
    </message>
    <message>
        <source>%1 – %2</source>
        <extracomment>The two stores, in the order of the players&apos; names</extracomment>
        <translation>%1 – %2</translation>
    </message>
    <message>
        <source>Game over: %3, %1-%2.</source>
        <extracomment>The result, such as &quot;Ada wins&quot;, and the two stores</extracomment>
        <translation>Fin de la partida: %3, %1-%2.</translation>
    </message>
    <message>
        <source>%1 resigned.</source>
        <translation>%1 se ha rendido.</translation>
    </message>
    <message>
        <source>%1 ran out of time.</source>
        <translation>%1 se ha quedado sin tiempo.</translation>
    </message>
    <message>
        <source>The players agreed to a draw.</source>
        <translation>Los jugadores han acordado un empate.</translation>
    </message>
    <message>
        <source>This is the result in the record.</source>
        <translation>Es el resultado que consta en el registro.</translation>
    </message>
    <message>
        <source>Game over: %1.</source>
        <extracomment>The result, such as &quot;Ada wins&quot;</extracomment>
        <translation>Fin de la partida: %1.</translation>
    </message>
    <message>
        <source>Rating %1</source>
        <translation>Puntuación %1</translation>
    </message>
    <message>
        <source>%1 was away for too long.</source>
        <translation>%1 se ausentó demasiado tiempo.</translation>
    </message>
    <message>
        <source>The connection was lost, and both players claimed the game.</source>
        <translation>Se perdió la conexión y ambos jugadores reclamaron la victoria.</translation>
    </message>
    <message>
        <source>%1 (level %2)</source>
        <extracomment>One of the computer&apos;s characters</extracomment>
        <translation>%1 (nivel %2)</translation>
    </message>
</context>
<context>
    <name>PrintedTournament</name>
    <message>
        <source>Board %1</source>
        <translation>Tablero %1</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>Stones</source>
        <translation>Piedras</translation>
    </message>
    <message>
        <source>Signature</source>
        <translation>Firma</translation>
    </message>
    <message>
        <source>Certificate</source>
        <translation>Diploma</translation>
    </message>
    <message>
        <source>Place %1 of %2</source>
        <translation>Puesto %1 de %2</translation>
    </message>
    <message>
        <source>Points: %1</source>
        <translation>Puntos: %1</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Fecha</translation>
    </message>
    <message>
        <source>For taking part</source>
        <translation>Por su participación</translation>
    </message>
</context>
<context>
    <name>ProgressFile</name>
    <message>
        <source>The file of your progress in lessons and puzzles was damaged. It is kept as %1.</source>
        <translation>El archivo con tu progreso en lecciones y problemas estaba dañado. Se conserva como %1.</translation>
    </message>
    <message>
        <source>%1 is from a newer Sowstone and is left as it is, so new progress is not saved.</source>
        <translation>%1 es de un Sowstone más reciente y se deja como está, así que no se guarda el nuevo progreso.</translation>
    </message>
    <message>
        <source>%1 cannot be opened for writing, so new progress is not saved.</source>
        <translation>No se puede escribir en %1, así que no se guarda el nuevo progreso.</translation>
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
        <translation>Quién juega</translation>
    </message>
    <message>
        <source>Everything grows from one seed</source>
        <translation>Todo crece de una semilla</translation>
    </message>
    <message>
        <source>Try another game</source>
        <translation>Probar otro juego</translation>
    </message>
    <message>
        <source>You have beaten the best in %1.</source>
        <translation>Has ganado a los mejores en %1.</translation>
    </message>
    <message>
        <source>Your stars in %1</source>
        <extracomment>%1 is a game</extracomment>
        <translation>Tus estrellas en %1</translation>
    </message>
    <message>
        <source>Badges</source>
        <translation>Insignias</translation>
    </message>
    <message>
        <source>Games that you have visited</source>
        <translation>Juegos que has visitado</translation>
    </message>
    <message>
        <source>Your stars and badges will gather here, from your first game on.</source>
        <translation>Aquí se reunirán tus estrellas e insignias desde tu primera partida.</translation>
    </message>
    <message>
        <source>Go on with %1</source>
        <translation>Seguir con %1</translation>
    </message>
    <message>
        <source>A win earns one star. A win without help earns two. Three wins without help earn all three.</source>
        <translation>Una victoria da una estrella. Una victoria sin ayuda da dos. Tres victorias sin ayuda dan las tres.</translation>
    </message>
    <message>
        <source>Finish a game to add it here.</source>
        <translation>Termina una partida para que aparezca aquí.</translation>
    </message>
</context>
<context>
    <name>ProjectorBracket</name>
    <message>
        <source>Board %1</source>
        <translation>Tablero %1</translation>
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
        <translation>Tablero</translation>
    </message>
    <message>
        <source>South starts</source>
        <translation>Sur empieza</translation>
    </message>
    <message>
        <source>North</source>
        <translation>Norte</translation>
    </message>
</context>
<context>
    <name>ProjectorScreen</name>
    <message>
        <source>Time is up</source>
        <translation>Se acabó el tiempo</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>Projector</source>
        <translation>Proyector</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Start the timer</source>
        <translation>Iniciar el tiempo</translation>
    </message>
    <message>
        <source>Minutes</source>
        <translation>Minutos</translation>
    </message>
    <message>
        <source>Reset the timer</source>
        <translation>Reiniciar el tiempo</translation>
    </message>
</context>
<context>
    <name>PuzzleListView</name>
    <message>
        <source>Puzzles: %1</source>
        <translation>Problemas: %1</translation>
    </message>
    <message>
        <source>Next unsolved</source>
        <translation>Siguiente sin resolver</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>Puzzle %1</source>
        <translation>Problema %1</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>Guardar como PDF…</translation>
    </message>
</context>
<context>
    <name>PuzzleSheet</name>
    <message>
        <source>Answers</source>
        <translation>Soluciones</translation>
    </message>
</context>
<context>
    <name>PuzzleView</name>
    <message>
        <source>Show solution</source>
        <translation>Ver la solución</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Hecho</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>¡Resuelto!</translation>
    </message>
</context>
<context>
    <name>PuzzleWords</name>
    <message numerus="yes">
        <source>Capture %n stone(s) this turn.</source>
        <translation>
            <numerusform>Captura %n piedra en este turno.</numerusform>
            <numerusform>Captura %n piedras en este turno.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Set a trap and capture %n stone(s).</source>
        <translation>
            <numerusform>Tiende una trampa y captura %n piedra.</numerusform>
            <numerusform>Tiende una trampa y captura %n piedras.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Add %n stone(s) to your store this turn.</source>
        <translation>
            <numerusform>Suma %n piedra a tu granero en este turno.</numerusform>
            <numerusform>Suma %n piedras a tu granero en este turno.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Earn %n extra turn(s) in a row.</source>
        <translation>
            <numerusform>Encadena %n turno extra.</numerusform>
            <numerusform>Encadena %n turnos extra.</numerusform>
        </translation>
    </message>
    <message>
        <source>Set a trap and claim a tuzdyk.</source>
        <translation>Tiende una trampa y consigue un tuzdyk.</translation>
    </message>
    <message numerus="yes">
        <source>Claim %n pit(s) this turn.</source>
        <translation>
            <numerusform>Conquista %n hoyo en este turno.</numerusform>
            <numerusform>Conquista %n hoyos en este turno.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Set a trap and claim %n pit(s).</source>
        <translation>
            <numerusform>Tiende una trampa y conquista %n hoyo.</numerusform>
            <numerusform>Tiende una trampa y conquista %n hoyos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Find the only winning move.</source>
        <translation>Encuentra la única jugada ganadora.</translation>
    </message>
    <message>
        <source>Find the best move.</source>
        <translation>Encuentra la mejor jugada.</translation>
    </message>
    <message>
        <source>You play the pits that glow.</source>
        <translation>Juegas con los hoyos que brillan.</translation>
    </message>
    <message numerus="yes">
        <source>In your game you played %1, which cost %n stone(s).</source>
        <translation>
            <numerusform>En tu partida jugaste %1, que costó %n piedra.</numerusform>
            <numerusform>En tu partida jugaste %1, que costó %n piedras.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In your game you played %1, which cost about %n stone(s). That is an estimate, and so is the solution.</source>
        <translation>
            <numerusform>En tu partida jugaste %1, que costó aproximadamente %n piedra. Es una estimación, igual que la solución.</numerusform>
            <numerusform>En tu partida jugaste %1, que costó aproximadamente %n piedras. Es una estimación, igual que la solución.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You have %n turn(s), and your opponent will try to stop you.</source>
        <translation>
            <numerusform>Tienes %n turno, y tu rival intentará impedirlo.</numerusform>
            <numerusform>Tienes %n turnos, y tu rival intentará impedirlo.</numerusform>
        </translation>
    </message>
    <message>
        <source>Extra turns count as part of your turn.</source>
        <translation>Los turnos extra cuentan como parte de tu turno.</translation>
    </message>
    <message>
        <source>Proven</source>
        <translation>Demostrado</translation>
    </message>
    <message>
        <source>Estimated</source>
        <translation>Estimado</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Fácil</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Medio</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difícil</translation>
    </message>
    <message>
        <source>That is the move from your game. Look for another.</source>
        <translation>Esa es la jugada de tu partida. Busca otra.</translation>
    </message>
    <message>
        <source>There is a better move.</source>
        <translation>Hay una jugada mejor.</translation>
    </message>
    <message>
        <source>There seems to be a better move.</source>
        <translation>Parece que hay una jugada mejor.</translation>
    </message>
    <message>
        <source>After that move your opponent can stop you from winning.</source>
        <translation>Tras esa jugada tu rival puede impedir que ganes.</translation>
    </message>
    <message>
        <source>Not that way. Try another pit.</source>
        <translation>Por ahí no. Prueba con otro hoyo.</translation>
    </message>
    <message>
        <source>That way gets you %1, but you need %2.</source>
        <translation>Así llegas a %1, pero necesitas %2.</translation>
    </message>
    <message>
        <source>That way you earn only %1 of the %2 extra turns.</source>
        <translation>Así solo consigues %1 de los %2 turnos extra.</translation>
    </message>
    <message>
        <source>The game went on with %1, but there is a better move.</source>
        <extracomment>%1 is a move</extracomment>
        <translation>La partida siguió con %1, pero hay una jugada mejor.</translation>
    </message>
    <message>
        <source>That is an estimate.</source>
        <translation>Es una estimación.</translation>
    </message>
    <message>
        <source>That is the move from the game. Look for another.</source>
        <translation>Esa es la jugada de la partida. Busca otra.</translation>
    </message>
</context>
<context>
    <name>Questions</name>
    <message>
        <source>How many pits are in a row?</source>
        <translation>¿Cuántos hoyos hay en una fila?</translation>
    </message>
    <message>
        <source>How many stones start in each pit?</source>
        <translation>¿Con cuántas piedras empieza cada hoyo?</translation>
    </message>
    <message>
        <source>How many rows are there?</source>
        <translation>¿Cuántas filas hay?</translation>
    </message>
    <message>
        <source>Which board do you play on?</source>
        <translation>¿En qué tablero juegas?</translation>
    </message>
    <message>
        <source>Plank</source>
        <translation>Tabla</translation>
    </message>
    <message>
        <source>Carved</source>
        <translation>Tallado</translation>
    </message>
    <message>
        <source>Boat</source>
        <translation>Barca</translation>
    </message>
    <message>
        <source>Slots</source>
        <translation>Ranuras</translation>
    </message>
    <message>
        <source>Inlaid</source>
        <translation>Taracea</translation>
    </message>
    <message>
        <source>Folding</source>
        <translation>Plegable</translation>
    </message>
    <message>
        <source>Earth</source>
        <translation>Tierra</translation>
    </message>
    <message>
        <source>Sand</source>
        <translation>Arena</translation>
    </message>
    <message>
        <source>What do you play with?</source>
        <translation>¿Con qué juegas?</translation>
    </message>
    <message>
        <source>Glass</source>
        <translation>Vidrio</translation>
    </message>
    <message>
        <source>Nuts</source>
        <translation>Nueces</translation>
    </message>
    <message>
        <source>Shells</source>
        <translation>Conchas</translation>
    </message>
    <message>
        <source>Balls</source>
        <translation>Bolas</translation>
    </message>
    <message>
        <source>Marbles</source>
        <translation>Canicas</translation>
    </message>
    <message>
        <source>Seeds</source>
        <translation>Semillas</translation>
    </message>
    <message>
        <source>Tamarind</source>
        <translation>Tamarindo</translation>
    </message>
    <message>
        <source>Pebbles</source>
        <translation>Guijarros</translation>
    </message>
    <message>
        <source>Which way do you sow?</source>
        <translation>¿En qué sentido siembras?</translation>
    </message>
    <message>
        <source>Counter-clockwise</source>
        <translation>Antihorario</translation>
    </message>
    <message>
        <source>Clockwise</source>
        <translation>Horario</translation>
    </message>
    <message>
        <source>Either way</source>
        <translation>En cualquiera</translation>
    </message>
    <message>
        <source>Do you sow into your store?</source>
        <translation>¿Siembras en tu granero?</translation>
    </message>
    <message>
        <source>No</source>
        <translation>No</translation>
    </message>
    <message>
        <source>Yes</source>
        <extracomment>Agrees to have the endings of a game worked out</extracomment>
        <translation>Sí</translation>
    </message>
    <message>
        <source>Yes, and ending there earns a move</source>
        <translation>Sí, y acabar ahí da otra jugada</translation>
    </message>
    <message>
        <source>What if your last stone lands among others?</source>
        <translation>¿Y si tu última piedra cae entre otras?</translation>
    </message>
    <message>
        <source>The move ends</source>
        <translation>La jugada acaba</translation>
    </message>
    <message>
        <source>Lift them and sow on</source>
        <translation>Tomarlas y seguir</translation>
    </message>
    <message>
        <source>Lift them and turn round</source>
        <translation>Tomarlas y cambiar de sentido</translation>
    </message>
    <message>
        <source>Always go on from the next pit</source>
        <translation>Seguir siempre del hoyo siguiente</translation>
    </message>
    <message>
        <source>Where does the first stone go?</source>
        <translation>¿Adónde va la primera piedra?</translation>
    </message>
    <message>
        <source>Into the next pit</source>
        <translation>Al hoyo siguiente</translation>
    </message>
    <message>
        <source>Back into its own pit</source>
        <translation>A su propio hoyo</translation>
    </message>
    <message>
        <source>On a full lap, do you skip the pit you started from?</source>
        <translation>En una vuelta completa, ¿te saltas el hoyo de partida?</translation>
    </message>
    <message>
        <source>May you play a single stone?</source>
        <translation>¿Puedes jugar una piedra sola?</translation>
    </message>
    <message>
        <source>Only if you have nothing else</source>
        <translation>Solo si no tienes otra cosa</translation>
    </message>
    <message>
        <source>How does the game begin?</source>
        <translation>¿Cómo empieza la partida?</translation>
    </message>
    <message>
        <source>In turns</source>
        <translation>Por turnos</translation>
    </message>
    <message>
        <source>The second player may swap sides</source>
        <translation>El segundo puede cambiar de lado</translation>
    </message>
    <message>
        <source>Both sow at once</source>
        <translation>Ambos siembran a la vez</translation>
    </message>
    <message>
        <source>How do you capture?</source>
        <translation>¿Cómo capturas?</translation>
    </message>
    <message>
        <source>Not at all</source>
        <translation>No se captura</translation>
    </message>
    <message>
        <source>From an empty pit, the pit opposite</source>
        <translation>Desde un hoyo vacío, el de enfrente</translation>
    </message>
    <message>
        <source>By making a number</source>
        <translation>Al sumar un número</translation>
    </message>
    <message>
        <source>The pit after your last stone</source>
        <translation>El hoyo tras tu última piedra</translation>
    </message>
    <message>
        <source>Across an empty pit</source>
        <translation>Saltando un hoyo vacío</translation>
    </message>
    <message>
        <source>How many stones must that pit hold?</source>
        <translation>¿Cuántas piedras debe tener ese hoyo?</translation>
    </message>
    <message>
        <source>Any number</source>
        <translation>Las que sean</translation>
    </message>
    <message>
        <source>On which side must it be?</source>
        <translation>¿En qué lado debe estar?</translation>
    </message>
    <message>
        <source>Either side</source>
        <translation>En cualquiera</translation>
    </message>
    <message>
        <source>Your opponent&apos;s</source>
        <translation>En el del rival</translation>
    </message>
    <message>
        <source>Do you take your last stone too?</source>
        <translation>¿Te llevas también tu última piedra?</translation>
    </message>
    <message>
        <source>Even with nothing opposite</source>
        <translation>Aun sin nada enfrente</translation>
    </message>
    <message>
        <source>Must you pass your store first?</source>
        <translation>¿Debes pasar antes por tu granero?</translation>
    </message>
    <message>
        <source>Can one capture take a run of pits?</source>
        <translation>¿Puede una captura llevarse varios hoyos seguidos?</translation>
    </message>
    <message>
        <source>Backwards</source>
        <translation>Hacia atrás</translation>
    </message>
    <message>
        <source>Onwards</source>
        <translation>Hacia delante</translation>
    </message>
    <message>
        <source>What follows a capture?</source>
        <translation>¿Qué pasa tras una captura?</translation>
    </message>
    <message>
        <source>Another move</source>
        <translation>Otra jugada</translation>
    </message>
    <message>
        <source>Sow on from your last stone</source>
        <translation>Seguir desde tu última piedra</translation>
    </message>
    <message>
        <source>Sow on beyond the capture</source>
        <translation>Seguir más allá de la captura</translation>
    </message>
    <message>
        <source>Sow the captured stones</source>
        <translation>Sembrar lo capturado</translation>
    </message>
    <message>
        <source>May you capture all your opponent&apos;s stones?</source>
        <translation>¿Puedes capturar todas las piedras de tu rival?</translation>
    </message>
    <message>
        <source>That move captures nothing</source>
        <translation>Esa jugada no captura nada</translation>
    </message>
    <message>
        <source>That move is forbidden</source>
        <translation>Esa jugada está prohibida</translation>
    </message>
    <message>
        <source>Is a pit taken on the way when it reaches a number?</source>
        <translation>¿Se recoge un hoyo por el camino cuando llega a cierto número?</translation>
    </message>
    <message>
        <source>Who takes it?</source>
        <translation>¿Quién se lo lleva?</translation>
    </message>
    <message>
        <source>The pit&apos;s owner</source>
        <translation>Al dueño del hoyo</translation>
    </message>
    <message>
        <source>The sower</source>
        <translation>A quien siembra</translation>
    </message>
    <message>
        <source>Can you claim a pit for good by making a number in it?</source>
        <translation>¿Puedes conquistar un hoyo para siempre al sumar en él cierto número?</translation>
    </message>
    <message>
        <source>On which side can you claim?</source>
        <translation>¿En qué lado puedes conquistar?</translation>
    </message>
    <message>
        <source>Who wins?</source>
        <translation>¿Quién gana?</translation>
    </message>
    <message>
        <source>Whoever has more stones</source>
        <translation>Quien tenga más piedras</translation>
    </message>
    <message>
        <source>Whoever can still move</source>
        <translation>Quien aún pueda jugar</translation>
    </message>
    <message>
        <source>Can the game end early?</source>
        <translation>¿Puede acabar antes la partida?</translation>
    </message>
    <message>
        <source>When someone has more than half</source>
        <translation>Si alguien tiene más de la mitad</translation>
    </message>
    <message>
        <source>When a row is empty</source>
        <translation>Si una fila queda vacía</translation>
    </message>
    <message>
        <source>What if you cannot move?</source>
        <translation>¿Y si no puedes jugar?</translation>
    </message>
    <message>
        <source>The game ends</source>
        <translation>La partida acaba</translation>
    </message>
    <message>
        <source>You pass</source>
        <translation>Pasas</translation>
    </message>
    <message>
        <source>Must you give stones to an opponent who has none?</source>
        <translation>¿Debes dar piedras a un rival que no tiene?</translation>
    </message>
    <message>
        <source>If you can</source>
        <translation>Si puedes</translation>
    </message>
    <message>
        <source>Yes, or the game ends</source>
        <translation>Sí, o la partida acaba</translation>
    </message>
    <message>
        <source>Who gets the stones that are left?</source>
        <translation>¿Quién se lleva las piedras que quedan?</translation>
    </message>
    <message>
        <source>Each takes their own</source>
        <translation>Cada cual las suyas</translation>
    </message>
    <message>
        <source>Whoever ran out</source>
        <translation>Quien se quedó sin ellas</translation>
    </message>
    <message>
        <source>Whoever moved last</source>
        <translation>Quien hizo la última jugada</translation>
    </message>
    <message>
        <source>They are shared</source>
        <translation>Se reparten</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>Nadie</translation>
    </message>
    <message>
        <source>How many rounds do you play?</source>
        <translation>¿Cuántas rondas juegas?</translation>
    </message>
    <message>
        <source>How does the next round start?</source>
        <translation>¿Cómo empieza la ronda siguiente?</translation>
    </message>
    <message>
        <source>Each refills from their first pit</source>
        <translation>Cada cual rellena desde su primer hoyo</translation>
    </message>
    <message>
        <source>Each refills from their last pit</source>
        <translation>Cada cual rellena desde su último hoyo</translation>
    </message>
    <message>
        <source>The winner takes over pits</source>
        <translation>Quien gana se queda con hoyos</translation>
    </message>
    <message>
        <source>Afresh</source>
        <translation>Desde cero</translation>
    </message>
    <message>
        <source>Who opens it?</source>
        <translation>¿Quién la abre?</translation>
    </message>
    <message>
        <source>The loser</source>
        <translation>Quien pierde</translation>
    </message>
    <message>
        <source>The winner</source>
        <translation>Quien gana</translation>
    </message>
    <message>
        <source>That does not go with an answer under %1: %2</source>
        <extracomment>%1 is a group of questions, and %2 one of them</extracomment>
        <translation>Eso no encaja con una respuesta de «%1»: %2</translation>
    </message>
    <message>
        <source>That does not go with this game&apos;s special rules. Start from a simpler game.</source>
        <translation>Eso no encaja con las reglas especiales de este juego. Parte de un juego más sencillo.</translation>
    </message>
    <message>
        <source>The game would be over before its first move.</source>
        <translation>La partida acabaría antes de la primera jugada.</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>Reglas de la casa</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Tablero</translation>
    </message>
    <message>
        <source>Sowing</source>
        <translation>La siembra</translation>
    </message>
    <message>
        <source>Capturing</source>
        <translation>La captura</translation>
    </message>
    <message>
        <source>The end</source>
        <translation>El final</translation>
    </message>
    <message>
        <source>Your own side</source>
        <translation>En el tuyo</translation>
    </message>
</context>
<context>
    <name>QuitGuard</name>
    <message>
        <source>Every move is saved now.</source>
        <translation>Ya están guardadas todas las jugadas.</translation>
    </message>
    <message>
        <source>Quit and lose moves?</source>
        <translation>¿Salir y perder jugadas?</translation>
    </message>
    <message>
        <source>If you stay, Sowstone goes on trying. You can also save the game as a file, with Ctrl+S.</source>
        <translation>Si te quedas, Sowstone seguirá intentándolo. También puedes guardar la partida en un archivo con Ctrl+S.</translation>
    </message>
    <message>
        <source>Stay</source>
        <translation>Quedarme</translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <translation>Salir igualmente</translation>
    </message>
</context>
<context>
    <name>ReasonWords</name>
    <message numerus="yes">
        <source>This move lets %1 capture %n stone(s).</source>
        <extracomment>%1 is the other player</extracomment>
        <translation>
            <numerusform>Esta jugada permite que %1 capture %n piedra.</numerusform>
            <numerusform>Esta jugada permite que %1 capture %n piedras.</numerusform>
        </translation>
    </message>
    <message>
        <source>That comes later on.</source>
        <translation>Eso ocurre más adelante.</translation>
    </message>
    <message>
        <source>The capture is made by a pile that goes all round the board.</source>
        <translation>La captura la hace un montón que da toda la vuelta al tablero.</translation>
    </message>
    <message>
        <source>%1 makes a tuzdyk.</source>
        <extracomment>%1 is a player, here and in the sentences like this one</extracomment>
        <translation>%1 consigue un tuzdyk.</translation>
    </message>
    <message>
        <source>%1 wins a pit for good.</source>
        <translation>%1 se queda con un hoyo para siempre.</translation>
    </message>
    <message>
        <source>%1 loses the house.</source>
        <translation>%1 pierde la casa.</translation>
    </message>
    <message>
        <source>%1 is left with nothing to play.</source>
        <translation>%1 se queda sin nada que jugar.</translation>
    </message>
    <message>
        <source>%1 gets more of the stones that are left at the end.</source>
        <translation>%1 se lleva más de las piedras que quedan al final.</translation>
    </message>
    <message>
        <source>%1 gets more extra turns.</source>
        <translation>%1 consigue más turnos extra.</translation>
    </message>
    <message>
        <source>%1 gets more stones into the store.</source>
        <translation>%1 mete más piedras en su granero.</translation>
    </message>
    <message>
        <source>%1 has more moves in reserve.</source>
        <extracomment>Moves that give nothing away, and so let the player wait</extracomment>
        <translation>%1 tiene más jugadas en reserva.</translation>
    </message>
    <message>
        <source>%1 captures more: %2 in all, instead of %3.</source>
        <extracomment>%2 and %3 are numbers of stones, in this line of play and in the other</extracomment>
        <translation>%1 captura más: %2 en total, en vez de %3.</translation>
    </message>
    <message>
        <source>This move means that %1</source>
        <extracomment>%1 is a whole sentence on what follows, such as &quot;Ada makes a tuzdyk.&quot;, here and in those like this one</extracomment>
        <translation>Tras esta jugada: %1</translation>
    </message>
    <message>
        <source>With the better move, %1</source>
        <translation>Con la jugada mejor: %1</translation>
    </message>
    <message>
        <source>With the next best move, %1</source>
        <translation>Con la segunda mejor jugada: %1</translation>
    </message>
    <message>
        <source>With a weaker move, %1</source>
        <translation>Con una jugada más débil: %1</translation>
    </message>
    <message>
        <source>Compared with the next best move, %1</source>
        <translation>Frente a la segunda mejor jugada: %1</translation>
    </message>
    <message>
        <source>Compared with a weaker move, %1</source>
        <translation>Frente a una jugada más débil: %1</translation>
    </message>
</context>
<context>
    <name>RecordActions</name>
    <message>
        <source>Game records (*.ogn *.pgn *.txt)</source>
        <translation>Registros de partidas (*.ogn *.pgn *.txt)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Game records (*.ogn)</source>
        <translation>Registros de partidas (*.ogn)</translation>
    </message>
    <message>
        <source>Open a game</source>
        <translation>Abrir una partida</translation>
    </message>
    <message>
        <source>Save the game</source>
        <translation>Guardar la partida</translation>
    </message>
    <message>
        <source>Drop to open</source>
        <translation>Suelta para abrir</translation>
    </message>
    <message>
        <source>Game records (*.pgn)</source>
        <translation>Registros de partidas (*.pgn)</translation>
    </message>
</context>
<context>
    <name>RepertoireDialog</name>
    <message>
        <source>Add to the repertoire of %1</source>
        <translation>Añadir al repertorio de %1</translation>
    </message>
    <message>
        <source>The moves up to here are added. You will be asked for those of your side, less often as you learn them.</source>
        <translation>Se añaden las jugadas hasta aquí. Se te preguntarán las de tu bando, cada vez menos según las aprendas.</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Añadir</translation>
    </message>
    <message>
        <source>Your side</source>
        <translation>Tu lado</translation>
    </message>
    <message>
        <source>As South</source>
        <translation>Como Sur</translation>
    </message>
    <message>
        <source>As North</source>
        <translation>Como Norte</translation>
    </message>
    <message>
        <source>Also the moves and variations that follow</source>
        <translation>También las jugadas y variantes que siguen</translation>
    </message>
    <message>
        <source>Added to your repertoire. Positions in it: %L1</source>
        <translation>Añadido a tu repertorio. Posiciones en él: %L1</translation>
    </message>
</context>
<context>
    <name>RepertoireView</name>
    <message>
        <source>Drill</source>
        <extracomment>A verb: be asked the moves of a repertoire</extracomment>
        <translation>Repasar</translation>
    </message>
    <message>
        <source>Drill all anyway</source>
        <translation>Repasar todo igualmente</translation>
    </message>
    <message>
        <source>Remove this line</source>
        <translation>Quitar esta línea</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
</context>
<context>
    <name>ResultPanel</name>
    <message>
        <source>Show the board</source>
        <translation>Ver el tablero</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Revisión</translation>
    </message>
    <message>
        <source>What is your name?</source>
        <translation>¿Cómo te llamas?</translation>
    </message>
    <message>
        <source>Take on %1</source>
        <extracomment>%1 is the character on the next level</extracomment>
        <translation>Retar a %1</translation>
    </message>
    <message>
        <source>An easier game with %1</source>
        <extracomment>%1 is the character on the level below</extracomment>
        <translation>Más fácil: con %1</translation>
    </message>
    <message>
        <source>Try with a head start</source>
        <translation>Probar con ventaja</translation>
    </message>
</context>
<context>
    <name>ResultWords</name>
    <message>
        <source>It&apos;s a draw!</source>
        <translation>¡Empate!</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>¡Has ganado!</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>¡Gana %1!</translation>
    </message>
    <message numerus="yes">
        <source>So close! You were only %n stone(s) behind.</source>
        <translation>
            <numerusform>¡Por poco! Te quedaste a solo %n piedra.</numerusform>
            <numerusform>¡Por poco! Te quedaste a solo %n piedras.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your best move captured %n stone(s).</source>
        <translation>
            <numerusform>Tu mejor jugada capturó %n piedra.</numerusform>
            <numerusform>Tu mejor jugada capturó %n piedras.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You earned %n extra turn(s).</source>
        <translation>
            <numerusform>Conseguiste %n turno extra.</numerusform>
            <numerusform>Conseguiste %n turnos extra.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You have won %n game(s) each.</source>
        <translation>
            <numerusform>Hay empate a %n partida.</numerusform>
            <numerusform>Hay empate a %n partidas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You lead by %n game(s) to %1.</source>
        <extracomment>As in &quot;You lead by 3 games to 1.&quot;</extracomment>
        <translation>
            <numerusform>Vas ganando por %n partida a %1.</numerusform>
            <numerusform>Vas ganando por %n partidas a %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 leads by %n game(s) to %2.</source>
        <extracomment>As in &quot;Ada leads by 3 games to 1.&quot;</extracomment>
        <translation>
            <numerusform>%1 va ganando por %n partida a %2.</numerusform>
            <numerusform>%1 va ganando por %n partidas a %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 wins this time.</source>
        <translation>Esta vez gana %1.</translation>
    </message>
    <message numerus="yes">
        <source>The %n stone(s) left on the board went to %1.</source>
        <translation>
            <numerusform>%1 se llevó %n piedra que quedaba en el tablero.</numerusform>
            <numerusform>%1 se llevó las %n piedras que quedaban en el tablero.</numerusform>
        </translation>
    </message>
    <message>
        <source>Well done for playing to the very end.</source>
        <translation>¡Muy bien por jugar hasta el final!</translation>
    </message>
    <message>
        <source>You have no stones left to sow.</source>
        <translation>No te quedan piedras que sembrar.</translation>
    </message>
    <message>
        <source>You have more than half of the stones.</source>
        <translation>Tienes más de la mitad de las piedras.</translation>
    </message>
    <message>
        <source>You cannot feed the empty row.</source>
        <translation>No puedes alimentar la fila vacía.</translation>
    </message>
    <message>
        <source>You cannot move.</source>
        <translation>No puedes mover.</translation>
    </message>
    <message>
        <source>Your front row is empty.</source>
        <translation>Tu fila delantera está vacía.</translation>
    </message>
    <message>
        <source>You have captured at both ends in one move.</source>
        <translation>Has capturado en los dos extremos en una jugada.</translation>
    </message>
    <message numerus="yes">
        <source>You have %n stone(s) or more.</source>
        <translation>
            <numerusform>Tienes %n piedra o más.</numerusform>
            <numerusform>Tienes %n piedras o más.</numerusform>
        </translation>
    </message>
    <message>
        <source>You have no stones to fill your pits with.</source>
        <translation>No tienes piedras para llenar tus hoyos.</translation>
    </message>
    <message>
        <source>You take the last stones.</source>
        <translation>Te llevas las últimas piedras.</translation>
    </message>
    <message>
        <source>You resigned.</source>
        <translation>Te has rendido.</translation>
    </message>
    <message>
        <source>You ran out of time.</source>
        <translation>Te has quedado sin tiempo.</translation>
    </message>
    <message numerus="yes">
        <source>The %n stone(s) left on the board went to you.</source>
        <translation>
            <numerusform>Te llevaste %n piedra que quedaba en el tablero.</numerusform>
            <numerusform>Te llevaste las %n piedras que quedaban en el tablero.</numerusform>
        </translation>
    </message>
    <message>
        <source>Of the stones that were left, you got %1, and %2 got %3.</source>
        <extracomment>%1 and %3 are numbers, and %2 is a player</extracomment>
        <translation>De las piedras que quedaban, tú te llevaste %1 y %2 se llevó %3.</translation>
    </message>
    <message>
        <source>Of the stones that were left, %1 got %2, and %3 got %4.</source>
        <extracomment>%1 and %3 are players, and %2 and %4 numbers</extracomment>
        <translation>De las piedras que quedaban, %1 se llevó %2 y %3 se llevó %4.</translation>
    </message>
    <message numerus="yes">
        <source>You have won %n set(s) each.</source>
        <translation>
            <numerusform>Hay empate a %n set.</numerusform>
            <numerusform>Hay empate a %n sets.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You lead by %n set(s) to %1.</source>
        <extracomment>As in &quot;You lead by 2 sets to 1.&quot;</extracomment>
        <translation>
            <numerusform>Vas ganando por %n set a %1.</numerusform>
            <numerusform>Vas ganando por %n sets a %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 leads by %n set(s) to %2.</source>
        <extracomment>As in &quot;Ada leads by 2 sets to 1.&quot;</extracomment>
        <translation>
            <numerusform>%1 va ganando por %n set a %2.</numerusform>
            <numerusform>%1 va ganando por %n sets a %2.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ReviewGraph</name>
    <message>
        <source>The value over the game</source>
        <translation>El valor a lo largo de la partida</translation>
    </message>
    <message>
        <source>Solid: proven</source>
        <translation>Relleno: demostrado</translation>
    </message>
    <message>
        <source>Hollow, ≈: estimate</source>
        <translation>Hueco, ≈: estimado</translation>
    </message>
</context>
<context>
    <name>ReviewMoments</name>
    <message>
        <source>Looking through the game… %1%</source>
        <translation>Revisando la partida… %1&#xa0;%</translation>
    </message>
</context>
<context>
    <name>ReviewPanel</name>
    <message>
        <source>Try again</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>Back to the review</source>
        <translation>Volver a la revisión</translation>
    </message>
    <message>
        <source>Play from here</source>
        <translation>Jugar desde aquí</translation>
    </message>
    <message>
        <source>Details</source>
        <extracomment>Shows the notation of moves, and which values are proven</extracomment>
        <translation>Detalles</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>Jugada anterior</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>Jugada siguiente</translation>
    </message>
    <message>
        <source>Write into the game</source>
        <extracomment>Turns a review into comments, marks and variations</extracomment>
        <translation>Anotar en la partida</translation>
    </message>
    <message>
        <source>Show why</source>
        <extracomment>Plays out on the board what follows a mistake</extracomment>
        <translation>Ver por qué</translation>
    </message>
    <message>
        <source>The move played</source>
        <translation>La jugada hecha</translation>
    </message>
    <message>
        <source>The better move</source>
        <translation>La jugada mejor</translation>
    </message>
</context>
<context>
    <name>Rewards</name>
    <message>
        <source>A new badge!</source>
        <translation>¡Una insignia nueva!</translation>
    </message>
    <message>
        <source>For the second star, win without the coach, hints or undos.</source>
        <translation>Para la segunda estrella, gana sin entrenador, sin pistas y sin deshacer.</translation>
    </message>
    <message>
        <source>Win three times without help for the third star.</source>
        <translation>Gana tres veces sin ayuda para la tercera estrella.</translation>
    </message>
    <message>
        <source>New for %1</source>
        <extracomment>%1 is who has earned a badge</extracomment>
        <translation>Novedad para %1</translation>
    </message>
</context>
<context>
    <name>RoundPanel</name>
    <message>
        <source>Next round</source>
        <translation>Nueva ronda</translation>
    </message>
    <message>
        <source>Next set</source>
        <translation>Siguiente set</translation>
    </message>
</context>
<context>
    <name>RuleSelectionView</name>
    <message>
        <source>All files (*)</source>
        <translation>Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Open a rules file…</source>
        <translation>Abrir un archivo de reglas…</translation>
    </message>
    <message>
        <source>These rules cannot be played</source>
        <translation>No se puede jugar con estas reglas</translation>
    </message>
    <message>
        <source>Rules files (*.sowgame *.toml)</source>
        <translation>Archivos de reglas (*.sowgame *.toml)</translation>
    </message>
    <message>
        <source>Choose a game</source>
        <translation>Elegir un juego</translation>
    </message>
    <message>
        <source>Great games</source>
        <translation>Grandes juegos</translation>
    </message>
    <message>
        <source>Atlas</source>
        <translation>Atlas</translation>
    </message>
    <message>
        <source>Your own games</source>
        <translation>Tus propios juegos</translation>
    </message>
    <message>
        <source>Find a game by any of its names</source>
        <translation>Busca un juego por cualquier nombre</translation>
    </message>
    <message>
        <source>No game has such a name. You can make it with “Make my own rules”.</source>
        <translation>Ningún juego se llama así. Puedes crearlo con «Crear mis reglas».</translation>
    </message>
    <message>
        <source>Games that you make, or open from a file, are kept here.</source>
        <translation>Aquí se guardan los juegos que creas o abres desde un archivo.</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n juego</numerusform>
            <numerusform>%n juegos</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RulesFile</name>
    <message>
        <source>Could not read %1: %2</source>
        <translation>No se pudo leer %1: %2</translation>
    </message>
    <message>
        <source>%1 is not in UTF-8. Save it again with that encoding.</source>
        <translation>%1 no está en UTF-8. Vuelve a guardarlo con esa codificación.</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <extracomment>%1 is a file, and %3 a sentence</extracomment>
        <translation>%1, línea %2: %3</translation>
    </message>
</context>
<context>
    <name>RulesText</name>
    <message>
        <source>Extra turn</source>
        <translation>Turno extra</translation>
    </message>
    <message>
        <source>If your last stone lands in your own store, you move again.</source>
        <translation>Si tu última piedra cae en tu granero, vuelves a jugar.</translation>
    </message>
    <message>
        <source>No captures</source>
        <translation>Sin capturas</translation>
    </message>
    <message>
        <source>Nothing is ever captured: you fill your store by sowing.</source>
        <translation>Nunca se captura nada: llenas tu granero sembrando.</translation>
    </message>
    <message>
        <source>Feeding</source>
        <translation>Alimentar</translation>
    </message>
    <message>
        <source>While your opponent&apos;s row is empty, you must play a move that sows into it.</source>
        <translation>Mientras la fila de tu rival esté vacía, debes hacer una jugada que siembre en ella.</translation>
    </message>
    <message>
        <source>Passing</source>
        <translation>Pasar</translation>
    </message>
    <message>
        <source>If your row is empty you pass, and you play again once stones reach it.</source>
        <translation>Si tu fila está vacía pasas, y vuelves a jugar cuando le lleguen piedras.</translation>
    </message>
    <message>
        <source>Another Ayo?</source>
        <translation>¿Otro Ayo?</translation>
    </message>
    <message>
        <source>Several games are called Ayo. If you know it as the game where you capture twos and threes, choose Oware.</source>
        <translation>Varios juegos se llaman Ayo. Si lo conoces como el juego de capturar doses y treses, elige Oware.</translation>
    </message>
    <message numerus="yes">
        <source>You own the row of %n pit(s) on your side, and the store on your left.</source>
        <translation>
            <numerusform>Son tuyos la fila de %n hoyo de tu lado y el granero de tu izquierda.</numerusform>
            <numerusform>Son tuyos la fila de %n hoyos de tu lado y el granero de tu izquierda.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You own the row of %n pit(s) on your side, and the store on your right.</source>
        <translation>
            <numerusform>Son tuyos la fila de %n hoyo de tu lado y el granero de tu derecha.</numerusform>
            <numerusform>Son tuyos la fila de %n hoyos de tu lado y el granero de tu derecha.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every pit starts with %n stone(s).</source>
        <extracomment>Two lists of numbers</extracomment>
        <translation>
            <numerusform>Cada hoyo empieza con %n piedra.</numerusform>
            <numerusform>Cada hoyo empieza con %n piedras.</numerusform>
        </translation>
    </message>
    <message>
        <source>Gather more stones in your store than your opponent does.</source>
        <translation>Reúne en tu granero más piedras que tu rival.</translation>
    </message>
    <message>
        <source>The aim</source>
        <translation>El objetivo</translation>
    </message>
    <message>
        <source>Lift all the stones from one of your pits and drop them one by one, clockwise.</source>
        <translation>Toma todas las piedras de uno de tus hoyos y déjalas una a una, en sentido horario.</translation>
    </message>
    <message>
        <source>Lift all the stones from one of your pits and drop them one by one, counter-clockwise.</source>
        <translation>Toma todas las piedras de uno de tus hoyos y déjalas una a una, en sentido antihorario.</translation>
    </message>
    <message>
        <source>Sow into your own store as you pass it, but never into your opponent&apos;s.</source>
        <translation>Siembra en tu granero al pasar, pero nunca en el de tu rival.</translation>
    </message>
    <message>
        <source>The stores are not sown.</source>
        <translation>En los graneros no se siembra.</translation>
    </message>
    <message>
        <source>On a full lap, the pit you started from is sown too.</source>
        <translation>Al dar una vuelta completa, también se siembra el hoyo de partida.</translation>
    </message>
    <message>
        <source>The pit you started from is skipped for the whole move.</source>
        <translation>El hoyo de partida se salta durante toda la jugada.</translation>
    </message>
    <message>
        <source>Sowing</source>
        <translation>La siembra</translation>
    </message>
    <message>
        <source>If your last stone lands in a pit that already holds stones, on either side, lift that pit and sow on, until a last stone lands in an empty pit.</source>
        <translation>Si tu última piedra cae en un hoyo que ya tiene piedras, de cualquier lado, tómalas y sigue sembrando, hasta que una última piedra caiga en un hoyo vacío.</translation>
    </message>
    <message>
        <source>A last stone in your store ends your turn.</source>
        <translation>Si la última piedra cae en tu granero, tu turno termina.</translation>
    </message>
    <message>
        <source>Relays</source>
        <translation>Los relevos</translation>
    </message>
    <message>
        <source>Capturing from an empty pit</source>
        <translation>Capturar desde un hoyo vacío</translation>
    </message>
    <message>
        <source>If your move ends in an empty pit of yours, you capture the stones opposite. Your own stone stays.</source>
        <translation>Si tu jugada acaba en un hoyo tuyo vacío, capturas las piedras de enfrente. Tu piedra se queda.</translation>
    </message>
    <message>
        <source>If your last stone lands in an empty pit of yours and there are stones opposite, you capture them and your stone too.</source>
        <translation>Si tu última piedra cae en un hoyo tuyo vacío y hay piedras enfrente, las capturas junto con la tuya.</translation>
    </message>
    <message>
        <source>Empty capture</source>
        <translation>Captura en vacío</translation>
    </message>
    <message>
        <source>Even with nothing opposite, that last stone goes to your store.</source>
        <translation>Aunque no haya nada enfrente, esa última piedra va a tu granero.</translation>
    </message>
    <message>
        <source>Capturing twos and threes</source>
        <translation>Capturar doses y treses</translation>
    </message>
    <message>
        <source>Grand slam</source>
        <translation>Gran slam</translation>
    </message>
    <message>
        <source>A move that would capture all your opponent&apos;s stones is forbidden. If you have no other move you play it, and it captures nothing.</source>
        <translation>Está prohibida la jugada que capturaría todas las piedras de tu rival. Si no tienes otra, la haces y no captura nada.</translation>
    </message>
    <message>
        <source>A move that would capture all your opponent&apos;s stones is allowed, but it captures nothing.</source>
        <translation>Se permite la jugada que capturaría todas las piedras de tu rival, pero no captura nada.</translation>
    </message>
    <message>
        <source>Capturing even pits</source>
        <translation>Capturar hoyos pares</translation>
    </message>
    <message>
        <source>If your last stone makes a pit of your opponent&apos;s even, you capture that pit.</source>
        <translation>Si tu última piedra deja un número par en un hoyo de tu rival, capturas ese hoyo.</translation>
    </message>
    <message>
        <source>The tuzdyk</source>
        <translation>El tuzdyk</translation>
    </message>
    <message>
        <source>If your last stone makes exactly three in a pit of your opponent&apos;s, you capture them and the pit becomes your tuzdyk: every stone sown there goes to your store. You can have only one. It cannot be the last pit of the row, nor have the same number as your opponent&apos;s tuzdyk; in those cases nothing is captured.</source>
        <translation>Si tu última piedra deja exactamente tres en un hoyo de tu rival, las capturas y el hoyo pasa a ser tu tuzdyk: toda piedra sembrada allí va a tu granero. Solo puedes tener uno. No puede ser el último hoyo de la fila ni tener el mismo número que el tuzdyk de tu rival; en esos casos no se captura nada.</translation>
    </message>
    <message>
        <source>The game ends as soon as either row is empty.</source>
        <translation>La partida termina en cuanto una de las filas queda vacía.</translation>
    </message>
    <message>
        <source>The game ends when every pit is empty.</source>
        <translation>La partida termina cuando todos los hoyos están vacíos.</translation>
    </message>
    <message>
        <source>The game ends when a store holds more than half of all the stones, when the player to move has no legal move, or when a position occurs for the second time.</source>
        <translation>La partida termina cuando un granero tiene más de la mitad de las piedras, cuando quien debe jugar no tiene jugada legal o cuando una posición se da por segunda vez.</translation>
    </message>
    <message>
        <source>The owner of the empty row takes all the stones that are left.</source>
        <translation>El dueño de la fila vacía se lleva todas las piedras que quedan.</translation>
    </message>
    <message>
        <source>The stones left in each row go to that row&apos;s owner.</source>
        <translation>Las piedras que quedan en cada fila son para su dueño.</translation>
    </message>
    <message>
        <source>The larger store wins, and equal stores draw.</source>
        <translation>Gana el granero más lleno; si son iguales, hay empate.</translation>
    </message>
    <message>
        <source>The end</source>
        <translation>El final</translation>
    </message>
    <message>
        <source>The pie rule</source>
        <translation>La regla del cambio</translation>
    </message>
    <message>
        <source>When the first player&apos;s first turn is over, the second may swap instead of sowing: the two rows and the two stores change sides, and the first player moves again. So it pays to open with a fair move, and not with the best.</source>
        <translation>Cuando el primer jugador acaba su primer turno, el segundo puede cambiar en vez de sembrar: las dos filas y los dos graneros cambian de lado, y el primero vuelve a jugar. Por eso conviene abrir con una jugada equilibrada, y no con la mejor.</translation>
    </message>
    <message>
        <source>Sets</source>
        <translation>Los sets</translation>
    </message>
    <message numerus="yes">
        <source>A match has up to %n set(s), which the players open in turn. Whoever wins more of them wins the match, and it stops as soon as the other cannot catch up.</source>
        <translation>
            <numerusform>Una serie tiene hasta %n set, y los jugadores abren por turnos. Quien gana más sets gana la serie, que termina en cuanto su rival ya no puede darle alcance.</numerusform>
            <numerusform>Una serie tiene hasta %n sets, que los jugadores abren por turnos. Quien gana más sets gana la serie, que termina en cuanto su rival ya no puede darle alcance.</numerusform>
        </translation>
    </message>
    <message>
        <source>Rounds and burnt pits</source>
        <translation>Rondas y hoyos quemados</translation>
    </message>
    <message>
        <source>After a round you refill your pits from your store, beginning next to it. Pits that you cannot fill are burnt: they are passed over for that round, and nothing is captured opposite them. The player with the smaller store opens.</source>
        <translation>Tras una ronda rellenas tus hoyos con tu granero, empezando junto a él. Los hoyos que no puedas llenar se queman: se saltan durante esa ronda y no se captura nada frente a ellos. Abre quien tenía menos en el granero.</translation>
    </message>
    <message>
        <source>The end pits of a front row are its kichwa, and the pits next to those its kimbi.</source>
        <translation>Los hoyos de los extremos de una fila delantera son sus kichwa, y los de al lado, sus kimbi.</translation>
    </message>
    <message>
        <source>The square pit is your nyumba, or house.</source>
        <translation>El hoyo cuadrado es tu nyumba, o casa.</translation>
    </message>
    <message numerus="yes">
        <source>You begin with %n stone(s) in hand.</source>
        <translation>
            <numerusform>Empiezas con %n piedra en la mano.</numerusform>
            <numerusform>Empiezas con %n piedras en la mano.</numerusform>
        </translation>
    </message>
    <message>
        <source>Namua: bringing stones in</source>
        <translation>Namua: introducir piedras</translation>
    </message>
    <message>
        <source>While you have stones in hand, each move begins by adding one to a front pit of yours that holds stones. If you cannot capture, lift that pit and sow it either way. Such a move is a takasa, and never captures.</source>
        <translation>Mientras tengas piedras en la mano, cada jugada empieza añadiendo una a un hoyo delantero tuyo que tenga piedras. Si no puedes capturar, vacía ese hoyo y siembra en cualquier sentido. Esa jugada es una takasa y nunca captura.</translation>
    </message>
    <message>
        <source>Capturing in namua</source>
        <translation>Capturar en namua</translation>
    </message>
    <message>
        <source>If a front pit of yours and the pit that it faces both hold stones, you must add your stone to such a pit, and you capture the stones opposite. Sow them along your own front row, beginning in a kichwa. After a capture at a kichwa or a kimbi they enter on that side; otherwise you choose.</source>
        <translation>Si un hoyo delantero tuyo y el de enfrente tienen piedras, debes añadir tu piedra a un hoyo así, y capturas las piedras de enfrente. Siémbralas por tu fila delantera, empezando en un kichwa. Tras una captura en un kichwa o un kimbi entran por ese lado; si no, eliges tú.</translation>
    </message>
    <message>
        <source>If your last stone lands in a pit that already holds stones and captures nothing, lift that pit and sow on the same way, until a last stone lands in an empty pit.</source>
        <translation>Si tu última piedra cae en un hoyo que ya tiene piedras y no captura nada, vacía ese hoyo y sigue sembrando en el mismo sentido, hasta que una última piedra caiga en un hoyo vacío.</translation>
    </message>
    <message>
        <source>Mtaji: capturing by sowing</source>
        <translation>Mtaji: capturar sembrando</translation>
    </message>
    <message>
        <source>Capturing again</source>
        <translation>Volver a capturar</translation>
    </message>
    <message>
        <source>Once a move has captured, every last stone in an occupied front pit that faces stones captures again. The stones enter at the kichwa that keeps the direction, but after a capture at a kichwa or a kimbi always on that side.</source>
        <translation>Cuando una jugada ya ha capturado, cada última piedra que cae en un hoyo delantero ocupado con piedras enfrente vuelve a capturar. Las piedras entran por el kichwa que mantiene el sentido, pero tras una captura en un kichwa o un kimbi, siempre por ese lado.</translation>
    </message>
    <message>
        <source>The house and the safari</source>
        <translation>La casa y el safari</translation>
    </message>
    <message>
        <source>In namua, a move that ends in your house with six or more stones stops there. If it has captured, you may instead go on safari: lift the house and sow on. You lose the house for good when it is lifted or captured, or when you capture in mtaji.</source>
        <translation>En namua, una jugada que acaba en tu casa se detiene ahí si la casa tiene seis piedras o más. Si ha capturado, puedes optar por salir de safari: vacía la casa y sigue sembrando. Pierdes la casa para siempre cuando se vacía o la capturan, o cuando capturas en mtaji.</translation>
    </message>
    <message>
        <source>Limits on a takasa</source>
        <translation>Límites de la takasa</translation>
    </message>
    <message>
        <source>In namua, a house of six or more can start a takasa only as your last occupied front pit, and then just two stones leave it. Once the house is lost, a single stone can start one only if no front pit has more. A kichwa that is your only occupied front pit must be sown along the front row.</source>
        <translation>En namua, una casa con seis o más solo puede iniciar una takasa si es tu último hoyo delantero ocupado, y entonces solo salen de ella dos piedras. Perdida la casa, una piedra suelta solo puede iniciarla si ningún hoyo delantero tiene más. Un kichwa que sea tu único hoyo delantero ocupado debe sembrarse por la fila delantera.</translation>
    </message>
    <message>
        <source>Takasia</source>
        <translation>Takasia</translation>
    </message>
    <message>
        <source>If your takasa in mtaji leaves your opponent no capture, and threatens exactly one pit, that pit is under takasia for one move: they cannot start from it, and a relay stops in it. A house is exempt, and so is their only occupied front pit, or their only one with two or more.</source>
        <translation>Si tu takasa en mtaji deja a tu rival sin capturas y amenaza exactamente un hoyo, ese hoyo queda bajo takasia durante una jugada: tu rival no puede empezar en él, y un relevo se detiene ahí. Quedan exentos la casa, su único hoyo delantero ocupado o el único con dos o más.</translation>
    </message>
    <message>
        <source>Writing moves</source>
        <translation>Anotar las jugadas</translation>
    </message>
    <message>
        <source>A is South&apos;s front row and B its back row, with small letters for North, and pits count from their owner&apos;s left. A7L sows A7 to the left; for a capture in namua, L or R is the kichwa that the stones enter. A star marks a takasa, two stars a takasia, and &gt; a safari.</source>
        <translation>A es la fila delantera de Sur y B la trasera, con minúsculas para Norte, y los hoyos se cuentan desde la izquierda de su dueño. A7L siembra A7 hacia la izquierda; en una captura en namua, L o R es el kichwa por el que entran las piedras. Un asterisco marca una takasa; dos, una takasia, y &gt;, un safari.</translation>
    </message>
    <message>
        <source>Which capture?</source>
        <translation>¿Qué captura?</translation>
    </message>
    <message>
        <source>Of these ways to capture, only the first that applies is used.</source>
        <translation>De estas formas de capturar, solo se usa la primera que se cumpla.</translation>
    </message>
    <message>
        <source>Your last stone must land on your own side.</source>
        <translation>Tu última piedra debe caer en tu lado.</translation>
    </message>
    <message>
        <source>Your last stone must land on your opponent&apos;s side.</source>
        <translation>Tu última piedra debe caer en el lado de tu rival.</translation>
    </message>
    <message>
        <source>Only pits on your own side are taken.</source>
        <translation>Solo se toman piedras de los hoyos de tu lado.</translation>
    </message>
    <message>
        <source>Only pits on your opponent&apos;s side are taken.</source>
        <translation>Solo se toman piedras de los hoyos del lado de tu rival.</translation>
    </message>
    <message>
        <source>Whenever a stone makes exactly four in a pit, the owner of that pit takes those four at once.</source>
        <translation>Cada vez que una piedra suma exactamente cuatro en un hoyo, el dueño de ese hoyo se lleva esas cuatro al instante.</translation>
    </message>
    <message>
        <source>Whenever a stone makes exactly four in a pit, the sower takes those four at once.</source>
        <translation>Cada vez que una piedra suma exactamente cuatro en un hoyo, quien siembra se lleva esas cuatro al instante.</translation>
    </message>
    <message>
        <source>If any other stone makes four in a pit, the owner of that pit takes them at once, whoever is sowing.</source>
        <translation>Si cualquier otra piedra suma cuatro en un hoyo, el dueño de ese hoyo se las lleva al instante, siembre quien siembre.</translation>
    </message>
    <message>
        <source>Whenever a stone makes exactly %1 in a pit, the owner of that pit takes those stones at once, whoever is sowing.</source>
        <translation>Cada vez que una piedra suma exactamente %1 en un hoyo, el dueño de ese hoyo se lleva esas piedras al instante, siembre quien siembre.</translation>
    </message>
    <message>
        <source>Whenever a stone makes exactly %1 in a pit, the sower takes those stones at once.</source>
        <translation>Cada vez que una piedra suma exactamente %1 en un hoyo, quien siembra se lleva esas piedras al instante.</translation>
    </message>
    <message>
        <source>The last stone of a sowing does not do this.</source>
        <translation>Esto no vale para la última piedra de una siembra.</translation>
    </message>
    <message>
        <source>Pasu: the cow</source>
        <translation>Pasu: la vaca</translation>
    </message>
    <message>
        <source>Four on the way</source>
        <translation>Cuatro por el camino</translation>
    </message>
    <message>
        <source>Taking on the way</source>
        <translation>Recoger por el camino</translation>
    </message>
    <message>
        <source>If your last stone lands in an empty pit, and the pit that faces it holds exactly %1, you claim both.</source>
        <translation>Si tu última piedra cae en un hoyo vacío y el de enfrente tiene exactamente %1, conquistas los dos.</translation>
    </message>
    <message>
        <source>If your last stone makes exactly %1 in a pit, you claim that pit.</source>
        <translation>Si tu última piedra suma exactamente %1 en un hoyo, conquistas ese hoyo.</translation>
    </message>
    <message>
        <source>If that pit and the one before it hold %1 and %2, in either order, you claim both.</source>
        <translation>Si ese hoyo y el anterior tienen %1 y %2, en cualquier orden, conquistas los dos.</translation>
    </message>
    <message>
        <source>A claimed pit is never lifted or captured, and every stone in it counts for whoever claimed it.</source>
        <translation>Un hoyo conquistado nunca se vacía ni se captura, y todas sus piedras cuentan para quien lo conquistó.</translation>
    </message>
    <message>
        <source>Claiming a pit</source>
        <translation>Conquistar un hoyo</translation>
    </message>
    <message>
        <source>Raiding</source>
        <translation>El saqueo</translation>
    </message>
    <message numerus="yes">
        <source>If your last stone lands in a pit that your opponent has claimed, you take up to %n stone(s) from it.</source>
        <translation>
            <numerusform>Si tu última piedra cae en un hoyo conquistado por tu rival, te llevas de él hasta %n piedra.</numerusform>
            <numerusform>Si tu última piedra cae en un hoyo conquistado por tu rival, te llevas de él hasta %n piedras.</numerusform>
        </translation>
    </message>
    <message>
        <source>South can claim only %1, and North only %2.</source>
        <extracomment>Two lists of pits, by their names</extracomment>
        <translation>Sur solo puede conquistar %1, y Norte, solo %2.</translation>
    </message>
    <message>
        <source>The last pit of a row cannot be claimed.</source>
        <translation>El último hoyo de una fila no se puede conquistar.</translation>
    </message>
    <message numerus="yes">
        <source>Once you have claimed %n pit(s), you claim no more.</source>
        <translation>
            <numerusform>Cuando hayas conquistado %n hoyo, ya no conquistas más.</numerusform>
            <numerusform>Cuando hayas conquistado %n hoyos, ya no conquistas más.</numerusform>
        </translation>
    </message>
    <message>
        <source>You cannot claim a pit that faces a claimed one.</source>
        <translation>No puedes conquistar un hoyo que esté frente a uno conquistado.</translation>
    </message>
    <message>
        <source>You cannot claim a pit if that of the same number in the other row is claimed.</source>
        <translation>No puedes conquistar un hoyo si el del mismo número en la otra fila está conquistado.</translation>
    </message>
    <message>
        <source>Capturing twos, threes and fours</source>
        <translation>Capturar doses, treses y cuatros</translation>
    </message>
    <message>
        <source>If your last stone makes two, three or four in a pit of your opponent&apos;s other than their first, you capture that pit, and the unbroken run of such pits behind it.</source>
        <translation>Si tu última piedra suma dos, tres o cuatro en un hoyo de tu rival que no sea el primero, capturas ese hoyo y la cadena ininterrumpida de hoyos así que lo preceden.</translation>
    </message>
    <message>
        <source>Four with the last stone</source>
        <translation>Cuatro con la última piedra</translation>
    </message>
    <message>
        <source>If your last stone makes four in any pit, you capture those four, and your move ends.</source>
        <translation>Si tu última piedra suma cuatro en cualquier hoyo, capturas esas cuatro y tu jugada termina.</translation>
    </message>
    <message>
        <source>Capturing across a gap</source>
        <translation>Capturar saltando un hueco</translation>
    </message>
    <message>
        <source>If the next pit is empty, you capture the pit beyond it, in either row, and your move ends.</source>
        <translation>Si el hoyo siguiente está vacío, capturas el que viene después, sea de la fila que sea, y tu jugada termina.</translation>
    </message>
    <message>
        <source>Capturing in a chain</source>
        <translation>Capturar en cadena</translation>
    </message>
    <message>
        <source>Capturing a column</source>
        <translation>Capturar una columna</translation>
    </message>
    <message>
        <source>If your last stone lands in an occupied front pit, and both of your opponent&apos;s pits in that column hold stones, you capture both. Sow them as if you had lifted them from the pit where that sowing began.</source>
        <translation>Si tu última piedra cae en un hoyo delantero ocupado y los dos hoyos de tu rival en esa columna tienen piedras, capturas los dos. Siembra esas piedras como si las hubieras tomado del hoyo donde empezó esa siembra.</translation>
    </message>
    <message>
        <source>If your last stone makes %1 in a pit, you capture that pit.</source>
        <extracomment>%1 is such as &quot;2 or 3&quot;</extracomment>
        <translation>Si tu última piedra suma %1 en un hoyo, capturas ese hoyo.</translation>
    </message>
    <message>
        <source>You capture the pit in which your last stone lands.</source>
        <translation>Capturas el hoyo en el que cae tu última piedra.</translation>
    </message>
    <message>
        <source>You capture the pit that faces your last stone.</source>
        <translation>Capturas el hoyo que está frente a tu última piedra.</translation>
    </message>
    <message>
        <source>You capture the pit after your last stone.</source>
        <translation>Capturas el hoyo que sigue a tu última piedra.</translation>
    </message>
    <message>
        <source>If the pit after your last stone is empty, you capture the pit beyond it.</source>
        <translation>Si el hoyo que sigue a tu última piedra está vacío, capturas el que viene después.</translation>
    </message>
    <message>
        <source>That pit must hold %1.</source>
        <extracomment>%1 is such as &quot;2 or 3&quot;</extracomment>
        <translation>El número de piedras de ese hoyo debe ser %1.</translation>
    </message>
    <message>
        <source>Capturing</source>
        <translation>La captura</translation>
    </message>
    <message>
        <source>Your last stone must land in an empty pit.</source>
        <translation>Tu última piedra debe caer en un hoyo vacío.</translation>
    </message>
    <message>
        <source>Your last stone must land in a pit that already holds stones.</source>
        <translation>Tu última piedra debe caer en un hoyo que ya tenga piedras.</translation>
    </message>
    <message>
        <source>The sowing must have had at least two stones.</source>
        <translation>La siembra debe haber sido de al menos dos piedras.</translation>
    </message>
    <message>
        <source>You need a claimed pit before you can capture.</source>
        <translation>Necesitas un hoyo conquistado para poder capturar.</translation>
    </message>
    <message>
        <source>A pit that has not been played yet cannot be captured.</source>
        <translation>Un hoyo que aún no se ha jugado no se puede capturar.</translation>
    </message>
    <message>
        <source>If the move has not changed your opponent&apos;s row, you capture nothing, and move again instead.</source>
        <translation>Si la jugada no ha cambiado la fila de tu rival, no capturas nada, pero vuelves a jugar.</translation>
    </message>
    <message>
        <source>Both of your opponent&apos;s pits in that column must hold stones.</source>
        <translation>Los dos hoyos de tu rival en esa columna deben tener piedras.</translation>
    </message>
    <message>
        <source>Your last stone must not land in your opponent&apos;s first pit.</source>
        <translation>Tu última piedra no debe caer en el primer hoyo de tu rival.</translation>
    </message>
    <message>
        <source>Then look further back in the same way, and so on for as long as you capture.</source>
        <translation>Luego mira más atrás de la misma forma, y sigue así mientras captures.</translation>
    </message>
    <message>
        <source>Then look further on in the same way, and so on for as long as you capture.</source>
        <translation>Luego mira más adelante de la misma forma, y sigue así mientras captures.</translation>
    </message>
    <message numerus="yes">
        <source>Such a run takes at most %n pit(s).</source>
        <translation>
            <numerusform>Una cadena así captura como máximo %n hoyo.</numerusform>
            <numerusform>Una cadena así captura como máximo %n hoyos.</numerusform>
        </translation>
    </message>
    <message>
        <source>You capture the pit of your last stone too.</source>
        <translation>También capturas el hoyo de tu última piedra.</translation>
    </message>
    <message>
        <source>You capture the pit of your last stone too, even if you capture nothing else.</source>
        <translation>También capturas el hoyo de tu última piedra, aunque no captures nada más.</translation>
    </message>
    <message>
        <source>You also capture the pit that faces each one taken.</source>
        <translation>También capturas el hoyo que está frente a cada hoyo capturado.</translation>
    </message>
    <message>
        <source>You also capture every other such pit of your opponent&apos;s.</source>
        <translation>También capturas todos los demás hoyos así de tu rival.</translation>
    </message>
    <message>
        <source>After a capture</source>
        <translation>Tras una captura</translation>
    </message>
    <message>
        <source>A capture earns another move.</source>
        <translation>Una captura da otra jugada.</translation>
    </message>
    <message>
        <source>A capture earns another move, but never two in a row.</source>
        <translation>Una captura da otra jugada, pero nunca dos seguidas.</translation>
    </message>
    <message>
        <source>After a capture, lift the pit of your last stone and sow on. If it is empty, lift the next pit; if that is empty too, your move ends.</source>
        <translation>Tras una captura, vacía el hoyo de tu última piedra y sigue sembrando. Si está vacío, toma las piedras del siguiente; si también está vacío, tu jugada termina.</translation>
    </message>
    <message>
        <source>Captured stones are not stored. You sow them on from the pit of your last stone.</source>
        <translation>Las piedras capturadas no van al granero. Sigues sembrándolas desde el hoyo de tu última piedra.</translation>
    </message>
    <message>
        <source>Captured stones are not stored. You sow them from the pit where that sowing began.</source>
        <translation>Las piedras capturadas no van al granero. Las siembras desde el hoyo donde empezó esa siembra.</translation>
    </message>
    <message>
        <source>Reversing</source>
        <translation>Invertir el sentido</translation>
    </message>
    <message>
        <source>A sowing from one of the first %1 pits of your two rows may go the other way, if it then captures. That holds for the first sowing, for a relay and for captured stones. You never have to.</source>
        <translation>Una siembra desde uno de los primeros hoyos de tus dos filas (%1 en total) puede ir en sentido contrario, si así captura. Vale para la primera siembra, para un relevo y para las piedras capturadas. Nunca es obligatorio.</translation>
    </message>
    <message>
        <source>A sowing from one of your four leftmost pits may go clockwise, if it then captures. That holds for the first sowing, for a relay and for captured stones. You never have to.</source>
        <translation>Una siembra desde uno de tus cuatro hoyos más a la izquierda puede ir en sentido horario, si así captura. Vale para la primera siembra, para un relevo y para las piedras capturadas. Nunca es obligatorio.</translation>
    </message>
    <message>
        <source>Emitwe ebiri: both ends</source>
        <translation>Emitwe ebiri: los dos extremos</translation>
    </message>
    <message>
        <source>If you capture at both ends of the board in one move, you win at once.</source>
        <translation>Si capturas en los dos extremos del tablero en una jugada, ganas al instante.</translation>
    </message>
    <message>
        <source>You may capture all your opponent&apos;s stones, and then you move again.</source>
        <translation>Puedes capturar todas las piedras de tu rival, y entonces vuelves a jugar.</translation>
    </message>
    <message>
        <source>You may capture all your opponent&apos;s stones. You then move again, and must sow into their row.</source>
        <translation>Puedes capturar todas las piedras de tu rival. Entonces vuelves a jugar y debes sembrar en su fila.</translation>
    </message>
    <message>
        <source>A move that would capture all your opponent&apos;s stones is forbidden.</source>
        <translation>Está prohibida la jugada que capturaría todas las piedras de tu rival.</translation>
    </message>
    <message>
        <source>The mandarins</source>
        <translation>Los mandarines</translation>
    </message>
    <message>
        <source>A young mandarin (quan non), whose square holds fewer than %1, cannot be captured.</source>
        <translation>Un mandarín joven (quan non), cuya casilla tiene menos de %1, no se puede capturar.</translation>
    </message>
    <message>
        <source>Seeding</source>
        <translation>La reposición</translation>
    </message>
    <message numerus="yes">
        <source>While your opponent&apos;s row is empty, you must sow at least %n stone(s) into it, or else as many as you can.</source>
        <translation>
            <numerusform>Mientras la fila de tu rival esté vacía, debes sembrar en ella al menos %n piedra o, si no, todas las que puedas.</numerusform>
            <numerusform>Mientras la fila de tu rival esté vacía, debes sembrar en ella al menos %n piedras o, si no, todas las que puedas.</numerusform>
        </translation>
    </message>
    <message>
        <source>While your opponent&apos;s row is empty, you must play a move that leaves a stone in it.</source>
        <translation>Mientras la fila de tu rival esté vacía, debes hacer una jugada que deje una piedra en ella.</translation>
    </message>
    <message>
        <source>If you cannot, you may play any move.</source>
        <translation>Si no puedes, vale cualquier jugada.</translation>
    </message>
    <message>
        <source>If you cannot, your opponent takes all the stones that are left.</source>
        <translation>Si no puedes, tu rival se lleva todas las piedras que quedan.</translation>
    </message>
    <message>
        <source>If you have no legal move, you pass.</source>
        <translation>Si no tienes jugada legal, pasas.</translation>
    </message>
    <message numerus="yes">
        <source>A match has up to %n set(s), and whoever wins more of them wins the match.</source>
        <translation>
            <numerusform>Una serie tiene hasta %n set, y quien gana más sets gana la serie.</numerusform>
            <numerusform>Una serie tiene hasta %n sets, y quien gana más sets gana la serie.</numerusform>
        </translation>
    </message>
    <message>
        <source>Winning pits</source>
        <translation>Ganar hoyos</translation>
    </message>
    <message>
        <source>In the next round, the winner owns a pit for every four stones won, and for three that are over, reaching on into the other row. Every pit is filled with four again, and the players open in turn.</source>
        <translation>En la ronda siguiente, el ganador tiene un hoyo por cada cuatro piedras ganadas, y otro si le sobran tres, extendiéndose por la otra fila. Cada hoyo vuelve a llenarse con cuatro, y los jugadores abren por turnos.</translation>
    </message>
    <message>
        <source>In the next round every pit is filled again. The winner owns a pit for each pitful of stones won, reaching on into the other row.</source>
        <translation>En la ronda siguiente se vuelven a llenar todos los hoyos. El ganador tiene tantos hoyos como pueda llenar con las piedras ganadas, extendiéndose por la otra fila.</translation>
    </message>
    <message>
        <source>More than half a pitful counts as one.</source>
        <translation>Más de medio hoyo cuenta como uno entero.</translation>
    </message>
    <message>
        <source>Closed pits</source>
        <translation>Hoyos cerrados</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Rondas</translation>
    </message>
    <message>
        <source>After a round you refill your pits from your store, beginning with your last pit.</source>
        <translation>Tras una ronda rellenas tus hoyos con tu granero, empezando por tu último hoyo.</translation>
    </message>
    <message>
        <source>After a round you refill your pits from your store, beginning with your first pit.</source>
        <translation>Tras una ronda rellenas tus hoyos con tu granero, empezando por tu primer hoyo.</translation>
    </message>
    <message>
        <source>Pits that you cannot fill are closed, and are passed over for that round.</source>
        <translation>Los hoyos que no puedas llenar quedan cerrados y se saltan durante esa ronda.</translation>
    </message>
    <message>
        <source>The loser opens the next round.</source>
        <translation>Quien pierde abre la ronda siguiente.</translation>
    </message>
    <message>
        <source>The winner opens the next round.</source>
        <translation>Quien gana abre la ronda siguiente.</translation>
    </message>
    <message>
        <source>Whoever moved last opens the next round.</source>
        <translation>Quien hizo la última jugada abre la ronda siguiente.</translation>
    </message>
    <message>
        <source>The players open in turn.</source>
        <translation>Los jugadores abren por turnos.</translation>
    </message>
    <message>
        <source>Whoever takes the last four but one takes the last four too.</source>
        <translation>Quien se lleva las cuatro penúltimas se lleva también las cuatro últimas.</translation>
    </message>
    <message>
        <source>When a capture leaves only %1 or fewer in play, whoever made it takes those too.</source>
        <translation>Cuando tras una captura las piedras en juego son solo %1 o menos, quien la hizo se las lleva también.</translation>
    </message>
    <message>
        <source>When only %1 or fewer are left in play, whoever has just moved takes them.</source>
        <translation>Cuando las piedras en juego son solo %1 o menos, se las lleva quien acaba de jugar.</translation>
    </message>
    <message>
        <source>When only %1 or fewer are left in play, whoever opened takes them.</source>
        <translation>Cuando las piedras en juego son solo %1 o menos, se las lleva quien abrió.</translation>
    </message>
    <message>
        <source>The game ends when a store holds 40 stones, when fewer than ten are in play, when the player to move has no legal move, or when a position occurs for the second time.</source>
        <translation>La partida termina cuando un granero tiene 40 piedras, cuando quedan menos de diez en juego, cuando quien debe jugar no tiene jugada legal o cuando una posición se da por segunda vez.</translation>
    </message>
    <message>
        <source>A round ends when the player to move has no legal move, or when a position occurs for the second time.</source>
        <translation>Una ronda termina cuando quien debe jugar no tiene jugada legal o cuando una posición se da por segunda vez.</translation>
    </message>
    <message>
        <source>Play ends when both mandarin squares are empty.</source>
        <translation>El juego termina cuando las dos casillas de mandarín están vacías.</translation>
    </message>
    <message>
        <source>Play ends when a player has won more than half of all the stones.</source>
        <translation>El juego termina cuando un jugador ha ganado más de la mitad de todas las piedras.</translation>
    </message>
    <message>
        <source>Play ends when a player has won %1 or more.</source>
        <translation>El juego termina cuando las piedras ganadas por un jugador son %1 o más.</translation>
    </message>
    <message>
        <source>Play ends when the pits hold %1 or fewer in all.</source>
        <translation>El juego termina cuando las piedras de todos los hoyos suman %1 o menos.</translation>
    </message>
    <message>
        <source>Play ends when either row is empty.</source>
        <translation>El juego termina cuando una de las filas queda vacía.</translation>
    </message>
    <message>
        <source>Play ends when neither player has a legal move.</source>
        <translation>El juego termina cuando ningún jugador tiene jugada legal.</translation>
    </message>
    <message>
        <source>Play ends when the player to move has no legal move.</source>
        <translation>El juego termina cuando quien debe jugar no tiene jugada legal.</translation>
    </message>
    <message>
        <source>It also ends when neither player has a legal move.</source>
        <translation>También termina cuando ningún jugador tiene jugada legal.</translation>
    </message>
    <message>
        <source>It also ends when the player to move has no legal move.</source>
        <translation>También termina cuando quien debe jugar no tiene jugada legal.</translation>
    </message>
    <message>
        <source>A position that occurs for the second time ends it too.</source>
        <translation>Si una posición se da por segunda vez, también termina.</translation>
    </message>
    <message>
        <source>A position that occurs for the third time ends it too.</source>
        <translation>Si una posición se da por tercera vez, también termina.</translation>
    </message>
    <message>
        <source>The stones that are left count for nobody.</source>
        <translation>Las piedras que quedan no cuentan para nadie.</translation>
    </message>
    <message>
        <source>Whoever moved last takes the stones that are left.</source>
        <translation>Quien hizo la última jugada se lleva las piedras que quedan.</translation>
    </message>
    <message>
        <source>The players share the stones that are left.</source>
        <translation>Los jugadores se reparten las piedras que quedan.</translation>
    </message>
    <message>
        <source>It takes a lead of %1 to win, and anything closer is a draw.</source>
        <translation>Hace falta una ventaja de %1 para ganar, y cualquier resultado más ajustado es empate.</translation>
    </message>
    <message numerus="yes">
        <source>The game ends after %n round(s), or sooner if a player is left without a pit. The larger store at the end of the last round wins.</source>
        <translation>
            <numerusform>La partida termina tras %n ronda, o antes si un jugador se queda sin hoyos. Gana el granero más lleno al final de la última ronda.</numerusform>
            <numerusform>La partida termina tras %n rondas, o antes si un jugador se queda sin hoyos. Gana el granero más lleno al final de la última ronda.</numerusform>
        </translation>
    </message>
    <message>
        <source>It takes 40 stones to win, and anything closer is a draw.</source>
        <translation>Hacen falta 40 piedras para ganar, y cualquier resultado más ajustado es empate.</translation>
    </message>
    <message>
        <source>When a move leaves a row empty, the owner of that row wins.</source>
        <translation>Cuando una jugada deja una fila vacía, gana el dueño de esa fila.</translation>
    </message>
    <message>
        <source>When a move leaves a row empty, the owner of that row loses.</source>
        <translation>Cuando una jugada deja una fila vacía, pierde el dueño de esa fila.</translation>
    </message>
    <message>
        <source>You lose when your front row is empty, or when you have no legal move.</source>
        <translation>Pierdes cuando tu fila delantera está vacía o cuando no tienes jugada legal.</translation>
    </message>
    <message>
        <source>If neither player has a legal move, the one whose turn it is loses.</source>
        <translation>Si ningún jugador tiene jugada legal, pierde aquel a quien le toca.</translation>
    </message>
    <message>
        <source>You lose when you have no legal move.</source>
        <translation>Pierdes cuando no tienes jugada legal.</translation>
    </message>
    <message>
        <source>A position that occurs for the second time is a draw.</source>
        <translation>Si una posición se da por segunda vez, es empate.</translation>
    </message>
    <message>
        <source>A position that occurs for the third time is a draw.</source>
        <translation>Si una posición se da por tercera vez, es empate.</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <extracomment>Numbers of stones, as in &quot;2, 3 or 4&quot;</extracomment>
        <translation>%1 o %2</translation>
    </message>
    <message>
        <source>A move that would never stop is not allowed.</source>
        <translation>No se permite una jugada que no acabaría nunca.</translation>
    </message>
    <message>
        <source>You own the two rows on your side, with %1 stones, and sow only round those. Capture until your opponent has no move. Players may first arrange their own stones as they like; such a game is not rated.</source>
        <translation>Son tuyas las dos filas de tu lado, con %1 piedras, y solo siembras por ellas. Captura hasta dejar a tu rival sin jugadas. Antes, cada jugador puede colocar sus piedras como quiera; esa partida no puntúa.</translation>
    </message>
    <message>
        <source>The two rows on your side are yours, and you sow only round those.</source>
        <translation>Las dos filas de tu lado son tuyas, y solo siembras dando la vuelta por ellas.</translation>
    </message>
    <message numerus="yes">
        <source>You own the row of %n pit(s) on your side.</source>
        <translation>
            <numerusform>Es tuya la fila de %n hoyo de tu lado.</numerusform>
            <numerusform>Es tuya la fila de %n hoyos de tu lado.</numerusform>
        </translation>
    </message>
    <message>
        <source>At the start, South&apos;s pits hold %1, and North&apos;s %2.</source>
        <translation>Al empezar, los hoyos de Sur tienen %1, y los de Norte, %2.</translation>
    </message>
    <message>
        <source>The two half-moons are the mandarin squares, and belong to nobody. Gather more than your opponent does: a stone (dân) counts one, and a mandarin (quan) %1.</source>
        <translation>Las dos medias lunas son las casillas de mandarín y no son de nadie. Reúne más que tu rival: una piedra (dân) vale uno, y un mandarín (quan), %1.</translation>
    </message>
    <message>
        <source>Be the first to empty your own row.</source>
        <translation>Vacía tu fila antes de que tu rival vacíe la suya.</translation>
    </message>
    <message>
        <source>Leave your opponent without a move.</source>
        <translation>Deja a tu rival sin jugadas.</translation>
    </message>
    <message>
        <source>Lift all the stones from one of your pits and drop them one by one, whichever way you choose.</source>
        <translation>Toma todas las piedras de uno de tus hoyos y déjalas una a una, en el sentido que elijas.</translation>
    </message>
    <message>
        <source>Lift all the stones from one of your pits and drop them one by one, towards the nearer end of your row. A middle pit goes either way.</source>
        <translation>Toma todas las piedras de uno de tus hoyos y déjalas una a una, hacia el extremo más cercano de tu fila. El hoyo central se juega en cualquier sentido.</translation>
    </message>
    <message>
        <source>The mandarin squares are sown too.</source>
        <translation>También se siembra en las casillas de mandarín.</translation>
    </message>
    <message>
        <source>A long sowing</source>
        <translation>Una siembra larga</translation>
    </message>
    <message>
        <source>The first %1 stones go round the board, and any more go only along your opponent&apos;s row. If the last of those lands in their first pit, you capture just that stone.</source>
        <translation>Las primeras %1 piedras dan la vuelta al tablero, y las demás van solo por la fila de tu rival. Si la última de estas cae en su primer hoyo, capturas solo esa piedra.</translation>
    </message>
    <message>
        <source>The first stone goes back into the pit you lifted.</source>
        <translation>La primera piedra vuelve al hoyo que has vaciado.</translation>
    </message>
    <message>
        <source>Each sowing passes over the pit that it came from.</source>
        <translation>Cada siembra se salta el hoyo del que salió.</translation>
    </message>
    <message>
        <source>A pit of your opponent&apos;s that holds two is passed over, except in the first move.</source>
        <translation>Los hoyos de tu rival que tienen dos piedras se saltan, salvo en la primera jugada.</translation>
    </message>
    <message>
        <source>Pits that your opponent has claimed are passed over.</source>
        <translation>Los hoyos conquistados por tu rival se saltan.</translation>
    </message>
    <message>
        <source>Either player may lift any pit.</source>
        <translation>Los dos jugadores pueden jugar cualquier hoyo.</translation>
    </message>
    <message numerus="yes">
        <source>A pit needs at least %n stone(s) to be played.</source>
        <translation>
            <numerusform>Un hoyo necesita al menos %n piedra para poder jugarse.</numerusform>
            <numerusform>Un hoyo necesita al menos %n piedras para poder jugarse.</numerusform>
        </translation>
    </message>
    <message>
        <source>A single stone may be played only when you have no pit of two or more.</source>
        <translation>Solo puedes jugar una piedra suelta si no tienes ningún hoyo con dos o más.</translation>
    </message>
    <message>
        <source>A pit that holds exactly %1 may be played only when you have no other.</source>
        <translation>Un hoyo que tiene exactamente %1 solo se puede jugar si no tienes otro.</translation>
    </message>
    <message>
        <source>A single stone may be played only into an empty pit.</source>
        <translation>Una piedra suelta solo se puede jugar hacia un hoyo vacío.</translation>
    </message>
    <message>
        <source>A sowing that stays on your side must end in an empty pit.</source>
        <translation>Una siembra que no sale de tu lado debe acabar en un hoyo vacío.</translation>
    </message>
    <message>
        <source>Your last pit cannot be played while it holds %1 or fewer, unless you have no other move; those stones then go to your opponent&apos;s store.</source>
        <translation>Tu último hoyo no se puede jugar mientras tenga %1 o menos, salvo que no tengas otra jugada; entonces esas piedras van al granero de tu rival.</translation>
    </message>
    <message>
        <source>A single stone that has just been played into an empty pit of the other row cannot be lifted on the next move.</source>
        <translation>Una piedra suelta que acaba de jugarse a un hoyo vacío de la otra fila no se puede mover en la jugada siguiente.</translation>
    </message>
    <message>
        <source>You must play each of your pits once before you play any of them again.</source>
        <translation>Debes jugar una vez cada uno de tus hoyos antes de repetir alguno.</translation>
    </message>
    <message>
        <source>The first move sows nothing. The chosen pit keeps its stones, and going on from it the other pits lose one and gain one by turns. The pit that faces it gains the last.</source>
        <translation>La primera jugada no siembra nada. El hoyo elegido conserva sus piedras y, a partir de él, los demás se alternan: uno pierde una y el siguiente gana una. El hoyo de enfrente gana la última.</translation>
    </message>
    <message numerus="yes">
        <source>The first move must be from the last %n pit(s) of the row.</source>
        <translation>
            <numerusform>La primera jugada debe salir del final de la fila: solo vale %n hoyo.</numerusform>
            <numerusform>La primera jugada debe salir de uno de los últimos %n hoyos de la fila.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Nothing is captured in the first %n move(s), counting those of both players.</source>
        <translation>
            <numerusform>No se captura nada al principio durante %n jugada, contando las de ambos jugadores.</numerusform>
            <numerusform>No se captura nada en las primeras %n jugadas, contando las de ambos jugadores.</numerusform>
        </translation>
    </message>
    <message>
        <source>The opening</source>
        <translation>La apertura</translation>
    </message>
    <message>
        <source>After your last stone, look at the next pit. If it holds stones, lift it and sow on.</source>
        <translation>Tras tu última piedra, mira el hoyo siguiente. Si tiene piedras, vacíalo y sigue sembrando.</translation>
    </message>
    <message>
        <source>If it is an occupied mandarin square, your move ends.</source>
        <translation>Si es una casilla de mandarín ocupada, tu jugada termina.</translation>
    </message>
    <message>
        <source>If your last stone lands in a pit that already holds stones and captures nothing, lift that pit and sow it the other way, until a last stone lands in an empty pit.</source>
        <translation>Si tu última piedra cae en un hoyo que ya tiene piedras y no captura nada, vacía ese hoyo y siembra en sentido contrario, hasta que una última piedra caiga en un hoyo vacío.</translation>
    </message>
    <message>
        <source>You sow on only if your last stone makes %1.</source>
        <extracomment>%1 is such as &quot;2 or 4&quot;</extracomment>
        <translation>Solo sigues sembrando si tu última piedra suma %1 en el hoyo.</translation>
    </message>
    <message>
        <source>A is South&apos;s front row and B its back row, with small letters for North, and pits count from their owner&apos;s left. A2r1 plays A2, and reverses the first sowing of the move.</source>
        <translation>A es la fila delantera de Sur y B la trasera, con minúsculas para Norte, y los hoyos se cuentan desde la izquierda de su dueño. A2r1 juega A2 e invierte la primera siembra de la jugada.</translation>
    </message>
    <message>
        <source>A is South&apos;s front row and B its back row, with small letters for North, and pits count from their owner&apos;s left.</source>
        <translation>A es la fila delantera de Sur y B la trasera, con minúsculas para Norte, y los hoyos se cuentan desde la izquierda de su dueño.</translation>
    </message>
    <message>
        <source>Your last stone must land in your front row.</source>
        <translation>Tu última piedra debe caer en tu fila delantera.</translation>
    </message>
    <message>
        <source>You also capture your opponent&apos;s back pit in that column.</source>
        <translation>También capturas el hoyo trasero de tu rival en esa columna.</translation>
    </message>
    <message>
        <source>The stones in a claimed pit go to whoever claimed it.</source>
        <translation>Las piedras de un hoyo conquistado son para quien lo conquistó.</translation>
    </message>
    <message>
        <source>Writing directions</source>
        <extracomment>%1 and %2 are the letters R and L</extracomment>
        <translation>Anotar el sentido</translation>
    </message>
    <message>
        <source>Where a pit can go either way, its name is followed by %1 for counter-clockwise or %2 for clockwise.</source>
        <translation>Cuando un hoyo puede sembrarse en ambos sentidos, su nombre va seguido de %1 para el sentido antihorario o de %2 para el horario.</translation>
    </message>
    <message>
        <source>You capture only after a lap: the move must have passed your store.</source>
        <translation>Solo capturas tras una vuelta: la jugada debe haber pasado por tu granero.</translation>
    </message>
    <message>
        <source>After a capture, lift the pit after the captured one, and sow on. If that is empty, your move ends.</source>
        <translation>Tras una captura, toma las piedras del hoyo que sigue al capturado y sigue sembrando. Si está vacío, tu jugada acaba.</translation>
    </message>
    <message>
        <source>A move stops at an empty square, and captures nothing beyond it.</source>
        <translation>Una jugada se detiene en una casilla vacía y no captura nada más allá.</translation>
    </message>
    <message>
        <source>While your opponent&apos;s row is empty, you must play your fullest pit that reaches it.</source>
        <translation>Mientras la fila de tu rival esté vacía, debes jugar el más lleno de tus hoyos que lleguen a ella.</translation>
    </message>
    <message>
        <source>The next round begins with both players sowing at once.</source>
        <translation>La ronda siguiente empieza con ambos sembrando a la vez.</translation>
    </message>
    <message>
        <source>Your last pit cannot be played while it holds %1 or fewer, unless you have no other move; those stones then go to your own store.</source>
        <translation>Tu último hoyo no se puede jugar mientras tenga %1 o menos, salvo que no tengas otra jugada; entonces esas piedras van a tu propio granero.</translation>
    </message>
    <message>
        <source>It may always be played to capture.</source>
        <translation>Siempre se puede jugar para capturar.</translation>
    </message>
    <message>
        <source>Opening together</source>
        <translation>Abrir a la vez</translation>
    </message>
    <message>
        <source>To begin, both players choose a pit in secret, and then sow at the same time, stone for stone. If just one ends in their store, they go on alone. If neither does, whoever stopped first moves next. If both do, or both stop at once, they choose again.</source>
        <translation>Para empezar, ambos eligen un hoyo en secreto y luego siembran a la vez, piedra a piedra. Si solo uno acaba en su granero, sigue él solo. Si ninguno lo hace, juega quien paró primero. Si lo hacen los dos, o paran a la vez, eligen de nuevo.</translation>
    </message>
    <message>
        <source>The first part of the game is called namua.</source>
        <translation>La primera parte de la partida se llama namua.</translation>
    </message>
    <message>
        <source>The rest of the game is called mtaji.</source>
        <translation>El resto de la partida se llama mtaji.</translation>
    </message>
    <message>
        <source>With no stones in hand, lift a pit of two or more and sow it either way. If the last stone lands in an occupied front pit that faces stones, you capture those, and sow them from a kichwa. A pit of more than %1 stones cannot capture. You must capture if you can. Otherwise play a takasa, from the front row if possible, which never captures.</source>
        <translation>Sin piedras en la mano, vacía un hoyo con dos o más y siembra en cualquier sentido. Si la última piedra cae en un hoyo delantero ocupado que tiene piedras enfrente, las capturas y las siembras desde un kichwa. Un hoyo con más de %1 piedras no puede capturar. Debes capturar si puedes. Si no, juega una takasa, desde la fila delantera si es posible; nunca captura.</translation>
    </message>
    <message numerus="yes">
        <source>You own the row of %n pit(s) on your side, and the nearer of the two long stores in the middle.</source>
        <translation>
            <numerusform>Son tuyos la fila de %n hoyo de tu lado y el más cercano de los dos graneros largos del centro.</numerusform>
            <numerusform>Son tuyos la fila de %n hoyos de tu lado y el más cercano de los dos graneros largos del centro.</numerusform>
        </translation>
    </message>
    <message>
        <source>Each move adds one stone from your hand to a front pit. If that captures nothing, you pick up the pit and sow it.</source>
        <translation>En cada jugada añades una piedra de tu mano a un hoyo delantero. Si así no capturas nada, vacías ese hoyo y siembras sus piedras.</translation>
    </message>
    <message>
        <source>Add your stone to a pit that faces other stones, and you capture them. They are sown into your front row, from one end.</source>
        <translation>Si añades tu piedra a un hoyo que tiene otras piedras enfrente, las capturas. Se siembran en tu fila delantera, desde un extremo.</translation>
    </message>
    <message>
        <source>When the last stone joins others, pick them all up and keep sowing. Stop when it lands in an empty pit.</source>
        <translation>Cuando la última piedra cae junto a otras, tómalas todas y sigue sembrando. Detente cuando caiga en un hoyo vacío.</translation>
    </message>
    <message>
        <source>Sow a pit of two or more. If the last stone joins others in your front row, you capture the stones that face it.</source>
        <translation>Siembra desde un hoyo con dos o más. Si la última piedra cae junto a otras en tu fila delantera, capturas las piedras de enfrente.</translation>
    </message>
    <message>
        <source>A move that has captured can capture again, each time its last stone joins a front pit that faces stones.</source>
        <translation>Una jugada que ha capturado puede volver a capturar cada vez que su última piedra cae en un hoyo delantero ocupado que tiene piedras enfrente.</translation>
    </message>
    <message>
        <source>A move that has captured may stop in your square pit, the house. Or it may pick up the house and go on.</source>
        <translation>Una jugada que ha capturado puede detenerse en tu hoyo cuadrado, la casa. O puede vaciar la casa y seguir.</translation>
    </message>
    <message>
        <source>One pit is about to be captured, and its owner may not move its stones away this turn.</source>
        <translation>Un hoyo está a punto de ser capturado, y su dueño no puede sacar sus piedras en este turno.</translation>
    </message>
    <message>
        <source>If your last stone makes two or three in a pit on your opponent&apos;s side, you capture them. If the pit before it has two or three, you take those too, and so on along that row.</source>
        <translation>Si tu última piedra deja dos o tres en un hoyo del lado de tu rival, las capturas. Si el hoyo anterior tiene dos o tres, también te las llevas, y así sucesivamente por esa fila.</translation>
    </message>
    <message>
        <source>If your last stone makes two or three in a pit of your opponent&apos;s, you capture that pit, and the unbroken run of twos and threes behind it in that row.</source>
        <translation>Si tu última piedra deja dos o tres en un hoyo de tu rival, capturas ese hoyo y la serie ininterrumpida de doses y treses que lo precede en esa fila.</translation>
    </message>
    <message>
        <source>You own the two rows on your side. You win by emptying your opponent&apos;s front row, or by leaving them without a move.</source>
        <translation>Son tuyas las dos filas de tu lado. Ganas si vacías la fila delantera de tu rival o si lo dejas sin jugadas.</translation>
    </message>
    <message>
        <source>Your front row is the one nearer your opponent. To sow is to drop stones one by one round your own two rows, in either direction.</source>
        <translation>Tu fila delantera es la más cercana a tu rival. Sembrar es dejar las piedras una a una dando la vuelta por tus dos filas, en cualquier sentido.</translation>
    </message>
    <message>
        <source>When your last stone lands on your opponent&apos;s side, count that pit. If it holds 2, 4, 6 or another even number, you take them all.</source>
        <translation>Cuando tu última piedra caiga en el lado de tu rival, cuenta las de ese hoyo. Si hay 2, 4, 6 u otro número par, te las llevas todas.</translation>
    </message>
    <message>
        <source>If the pit after your last stone is empty, you capture all that is in the pit beyond it.</source>
        <translation>Si el hoyo que sigue a tu última piedra está vacío, capturas todo lo que hay en el que viene después.</translation>
    </message>
    <message>
        <source>If another empty pit follows the one that you captured, you capture the pit beyond that too, and so on.</source>
        <translation>Si al hoyo que has capturado le sigue otro vacío, capturas también el que viene después, y así sucesivamente.</translation>
    </message>
    <message>
        <source>If all your pits are empty on your turn, each gets a stone from your store. What you lack you borrow, up to 25, and your store shows the debt.</source>
        <translation>Si todos tus hoyos están vacíos en tu turno, cada uno recibe una piedra de tu granero. Lo que te falte lo tomas prestado, hasta 25, y tu granero muestra la deuda.</translation>
    </message>
    <message numerus="yes">
        <source>You own the %n pit(s) on your side.</source>
        <translation>
            <numerusform>Es tuyo %n hoyo de tu lado.</numerusform>
            <numerusform>Son tuyos los %n hoyos de tu lado.</numerusform>
        </translation>
    </message>
    <message>
        <source>The big stone at each end is a mandarin, and is worth %1. You capture it just as you would the small ones.</source>
        <translation>La piedra grande de cada extremo es un mandarín y vale %1. La capturas igual que las pequeñas.</translation>
    </message>
    <message>
        <source>The first stone goes back into the pit that it came from. If that pit had only one, it moves to the next pit.</source>
        <translation>La primera piedra vuelve al hoyo del que salió. Si era la única de ese hoyo, pasa al siguiente.</translation>
    </message>
    <message>
        <source>Pick up the stones in one of your pits and sow them either way round the board, into the two half-moons too. If the pit after your last stone holds stones, pick those up and sow on. If a half-moon with something in it comes next, your move ends.</source>
        <translation>Toma las piedras de uno de tus hoyos y siémbralas alrededor del tablero en cualquier sentido, también en las dos medias lunas. Si el hoyo que sigue a tu última piedra tiene piedras, tómalas y sigue sembrando. Si lo que sigue es una media luna con algo dentro, tu jugada acaba.</translation>
    </message>
    <message>
        <source>If your opponent&apos;s row is empty, you must play a move that gives them stones.</source>
        <translation>Si la fila de tu rival está vacía, debes hacer una jugada que le dé piedras.</translation>
    </message>
    <message>
        <source>If you cannot move, you pass.</source>
        <translation>Si no puedes mover, pasas.</translation>
    </message>
    <message>
        <source>For the next round, the winner fills as many pits as they can with the stones they won. Those pits are theirs, even in the other row. The other player gets the rest.</source>
        <translation>Para la ronda siguiente, quien gana llena todos los hoyos que pueda con las piedras que ganó. Esos hoyos son suyos, aunque estén en la otra fila. Los demás son para el otro jugador.</translation>
    </message>
    <message>
        <source>Get more than half of all the stones into your store, and you win. The game also ends if a player cannot move, or if play goes round in a circle and comes back to where it was before.</source>
        <translation>Reúne en tu granero más de la mitad de todas las piedras y ganarás. La partida también termina si un jugador no puede mover, o si el juego da vueltas y todo vuelve a quedar como antes.</translation>
    </message>
    <message>
        <source>The game ends when a store holds 40 stones, or when fewer than ten are in play. It also ends if a player cannot move, or if play goes round in a circle and comes back to where it was before.</source>
        <translation>La partida termina cuando un granero tiene 40 piedras o cuando quedan menos de diez en juego. También termina si un jugador no puede mover, o si el juego da vueltas y todo vuelve a quedar como antes.</translation>
    </message>
    <message>
        <source>A round ends if a player cannot move, or if play goes round in a circle and comes back to where it was before.</source>
        <translation>Una ronda termina si un jugador no puede mover, o si el juego da vueltas y todo vuelve a quedar como antes.</translation>
    </message>
    <message>
        <source>Play ends when neither player can move.</source>
        <translation>El juego termina cuando ninguno de los dos puede mover.</translation>
    </message>
    <message>
        <source>Play ends when a player cannot move.</source>
        <translation>El juego termina cuando un jugador no puede mover.</translation>
    </message>
    <message>
        <source>It also ends when neither player can move.</source>
        <translation>También termina cuando ninguno de los dos puede mover.</translation>
    </message>
    <message>
        <source>It also ends when a player cannot move.</source>
        <translation>También termina cuando un jugador no puede mover.</translation>
    </message>
    <message>
        <source>It ends too if play goes round in a circle and comes back to where it was before.</source>
        <translation>Además, el juego termina si da vueltas y todo vuelve a quedar como antes.</translation>
    </message>
    <message>
        <source>Each player then takes the stones that are left in their own row.</source>
        <translation>Entonces cada jugador se lleva las piedras que quedan en su fila.</translation>
    </message>
    <message>
        <source>Whoever has more stones wins. If you have the same number, it is a draw.</source>
        <translation>Gana quien tenga más piedras. Si los dos tienen las mismas, es empate.</translation>
    </message>
    <message>
        <source>You lose when your front row is empty, or when you cannot move.</source>
        <translation>Pierdes cuando tu fila delantera está vacía o cuando no puedes mover.</translation>
    </message>
    <message>
        <source>If neither player can move, the one whose turn it is loses.</source>
        <translation>Si ninguno de los dos puede mover, pierde aquel a quien le toca.</translation>
    </message>
    <message>
        <source>You lose when you cannot move.</source>
        <translation>Pierdes cuando no puedes mover.</translation>
    </message>
    <message>
        <source>If play goes round in a circle and comes back to where it was before, it is a draw.</source>
        <translation>Si el juego da vueltas y todo vuelve a quedar como antes, es empate.</translation>
    </message>
    <message>
        <source>If your last stone joins other stones and captures nothing, pick them all up and keep sowing. Stop when your last stone lands in an empty pit.</source>
        <translation>Si tu última piedra cae en un hoyo con otras piedras y no captura nada, tómalas todas y sigue sembrando. Detente cuando tu última piedra caiga en un hoyo vacío.</translation>
    </message>
    <message>
        <source>Pick up all the stones in one of your pits, and drop them one by one into the next pits, clockwise. That is called sowing.</source>
        <translation>Toma todas las piedras de uno de tus hoyos y déjalas una a una en los hoyos siguientes, en el sentido de las agujas del reloj. Eso se llama sembrar.</translation>
    </message>
    <message>
        <source>Pick up all the stones in one of your pits, and drop them one by one into the next pits, counter-clockwise. That is called sowing.</source>
        <translation>Toma todas las piedras de uno de tus hoyos y déjalas una a una en los hoyos siguientes, en sentido contrario a las agujas del reloj. Eso se llama sembrar.</translation>
    </message>
    <message>
        <source>Skip the stores.</source>
        <translation>Sáltate los graneros.</translation>
    </message>
    <message>
        <source>If you get all the way round, the pit you started from gets a stone too.</source>
        <translation>Si das toda la vuelta, el hoyo donde empezaste también recibe una piedra.</translation>
    </message>
    <message>
        <source>If you get all the way round, skip the pit you started from.</source>
        <translation>Si das toda la vuelta, sáltate el hoyo donde empezaste.</translation>
    </message>
    <message>
        <source>If your last stone joins other stones, on either side, pick them all up and keep sowing. Stop when your last stone lands in an empty pit.</source>
        <translation>Si tu última piedra cae en un hoyo con otras piedras, en cualquiera de los dos lados, tómalas todas y sigue sembrando. Detente cuando tu última piedra caiga en un hoyo vacío.</translation>
    </message>
    <message>
        <source>A pit that is more than half filled counts as a whole one.</source>
        <translation>Más de medio hoyo cuenta como uno entero.</translation>
    </message>
</context>
<context>
    <name>RulesView</name>
    <message>
        <source>Rules of %1</source>
        <translation>Reglas de %1</translation>
    </message>
</context>
<context>
    <name>SelectionBar</name>
    <message>
        <source>Selected: %L1</source>
        <extracomment>How many games are ticked</extracomment>
        <translation>Seleccionadas: %L1</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>Seleccionar todo</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>Game records (*.ogn *.pgn *.txt)</source>
        <translation>Registros de partidas (*.ogn *.pgn *.txt)</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>Select the last import</source>
        <translation>Elegir última importación</translation>
    </message>
</context>
<context>
    <name>SettingsFile</name>
    <message>
        <source>Settings cannot be written to %1, so they last only until you quit.</source>
        <translation>No se pueden guardar los ajustes en %1, así que solo durarán hasta que salgas.</translation>
    </message>
    <message>
        <source>The file of your settings had lines that Sowstone cannot use. It is kept as %1.</source>
        <translation>Tu archivo de ajustes tenía líneas que Sowstone no puede usar. Se conserva como %1.</translation>
    </message>
</context>
<context>
    <name>SettingsView</name>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>Animation speed</source>
        <translation>Velocidad de la animación</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Lenta</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Rápida</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Sin animación</translation>
    </message>
    <message>
        <source>Default rules</source>
        <translation>Reglas predeterminadas</translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation>Apariencia</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Tema</translation>
    </message>
    <message>
        <source>Dark wood</source>
        <translation>Madera oscura</translation>
    </message>
    <message>
        <source>Light</source>
        <comment>a theme</comment>
        <translation>Claro</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Alto contraste</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>Tamaño del texto</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Pantalla completa</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Tablero</translation>
    </message>
    <message>
        <source>Reduce motion</source>
        <translation>Reducir el movimiento</translation>
    </message>
    <message>
        <source>Stones change places without travelling. Captures are still pointed out.</source>
        <translation>Las piedras cambian de sitio sin desplazarse. Las capturas se siguen señalando.</translation>
    </message>
    <message>
        <source>Show the counts</source>
        <translation>Mostrar las cantidades</translation>
    </message>
    <message>
        <source>Without them you count by eye, as on a real board.</source>
        <translation>Sin ellas cuentas a ojo, como en un tablero de verdad.</translation>
    </message>
    <message>
        <source>Turn the board</source>
        <translation>Girar el tablero</translation>
    </message>
    <message>
        <source>When two people play, whoever is to move has the bottom row.</source>
        <translation>Cuando juegan dos personas, quien tiene el turno ocupa la fila de abajo.</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Sonido</translation>
    </message>
    <message>
        <source>Play sounds</source>
        <translation>Reproducir sonidos</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Volumen</translation>
    </message>
    <message>
        <source>Preview moves</source>
        <translation>Vista previa de jugadas</translation>
    </message>
    <message>
        <source>Pointing at a pit shows where its stones would go. It needs the counts.</source>
        <translation>Al señalar un hoyo se ve adónde irían sus piedras. Requiere mostrar las cantidades.</translation>
    </message>
    <message>
        <source>%1%</source>
        <extracomment>A percentage</extracomment>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>Name the pits</source>
        <translation>Nombrar los hoyos</translation>
    </message>
    <message>
        <source>Otherwise their letters show only when they are needed.</source>
        <translation>Si no, sus letras solo se ven cuando hacen falta.</translation>
    </message>
</context>
<context>
    <name>ShareButton</name>
    <message>
        <source>Share and print</source>
        <translation>Compartir e imprimir</translation>
    </message>
    <message>
        <source>Copy the position as %1</source>
        <extracomment>%1 is a kind of file, such as PNG</extracomment>
        <translation>Copiar la posición como %1</translation>
    </message>
    <message>
        <source>The position has been copied.</source>
        <translation>Se ha copiado la posición.</translation>
    </message>
    <message>
        <source>Save the position as %1…</source>
        <extracomment>%1 is a kind of file, such as PNG</extracomment>
        <translation>Guardar la posición como %1…</translation>
    </message>
    <message>
        <source>Save the game as PDF…</source>
        <translation>Guardar la partida como PDF…</translation>
    </message>
</context>
<context>
    <name>Shell</name>
    <message>
        <source>Sound is off.</source>
        <translation>Sonido desactivado.</translation>
    </message>
    <message>
        <source>Sound is on.</source>
        <translation>Sonido activado.</translation>
    </message>
    <message>
        <source>Your moves are kept in memory, and saved as soon as they can be.</source>
        <translation>Tus jugadas se conservan en memoria y se guardarán en cuanto sea posible.</translation>
    </message>
    <message>
        <source>Your offer was declined.</source>
        <translation>Tu oferta fue rechazada.</translation>
    </message>
    <message>
        <source>That game could not be opened.</source>
        <translation>No se ha podido abrir esa partida.</translation>
    </message>
    <message>
        <source>You are no longer typing in a field. Press Esc to use letters as shortcuts.</source>
        <extracomment>Typing went on after a text field had lost the keyboard</extracomment>
        <translation>Ya no estás escribiendo en un campo. Pulsa Esc para usar las letras como atajos.</translation>
    </message>
    <message>
        <source>Your games are being upgraded or rescued. You can play meanwhile.</source>
        <translation>Tus partidas se están actualizando o recuperando. Mientras tanto puedes jugar.</translation>
    </message>
</context>
<context>
    <name>SideButton</name>
    <message>
        <source>The player&apos;s side</source>
        <extracomment>South or North</extracomment>
        <translation>Lado del jugador</translation>
    </message>
    <message>
        <source>Either side</source>
        <translation>Cualquier lado</translation>
    </message>
</context>
<context>
    <name>StandingHeadings</name>
    <message>
        <source>Rank</source>
        <translation>Puesto</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Victorias</translation>
    </message>
    <message>
        <source>Draws</source>
        <translation>Empates</translation>
    </message>
    <message>
        <source>Losses</source>
        <translation>Derrotas</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Récord</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>Racha</translation>
    </message>
    <message>
        <source>Sorted from the largest</source>
        <translation>De mayor a menor</translation>
    </message>
    <message>
        <source>Sorted from the smallest</source>
        <translation>De menor a mayor</translation>
    </message>
</context>
<context>
    <name>StandingRow</name>
    <message>
        <source>Rank %1. Rating %2. Games: %3. Wins: %4. Draws: %5. Losses: %6. Best score: %7. Streak: %8.</source>
        <translation>Puesto %1. Puntuación %2. Partidas: %3. Victorias: %4. Empates: %5. Derrotas: %6. Récord: %7. Racha: %8.</translation>
    </message>
</context>
<context>
    <name>Stars</name>
    <message numerus="yes">
        <source>%n star(s) of three</source>
        <translation>
            <numerusform>%n estrella de tres</numerusform>
            <numerusform>%n estrellas de tres</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>StartPosition</name>
    <message>
        <source>%1 from this position, with the bottom row to move. It will not be rated.</source>
        <translation>%1 desde esta posición; juega la fila de abajo. No puntuará.</translation>
    </message>
    <message>
        <source>%1 from this position, with the top row to move. It will not be rated.</source>
        <translation>%1 desde esta posición; juega la fila de arriba. No puntuará.</translation>
    </message>
    <message>
        <source>South</source>
        <translation>Sur</translation>
    </message>
    <message>
        <source>North</source>
        <translation>Norte</translation>
    </message>
    <message>
        <source>Use the usual start</source>
        <translation>Usar el inicio habitual</translation>
    </message>
</context>
<context>
    <name>Stepper</name>
    <message>
        <source>%1%</source>
        <extracomment>A percentage</extracomment>
        <translation>%1 %</translation>
    </message>
</context>
<context>
    <name>StonesDialog</name>
    <message>
        <source>Board %1</source>
        <translation>Tablero %1</translation>
    </message>
    <message>
        <source>Stones</source>
        <translation>Piedras</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>Gana %1</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Empate</translation>
    </message>
</context>
<context>
    <name>StudyBoard</name>
    <message>
        <source>Go to another pit for an arrow, or stay for a mark, and press D again.</source>
        <translation>Ve a otro hoyo para una flecha, o quédate para una marca, y pulsa D otra vez.</translation>
    </message>
</context>
<context>
    <name>StudyDesk</name>
    <message>
        <source>Drag from pit to pit for an arrow, or click a pit to mark it. Once more removes it.</source>
        <translation>Arrastra de un hoyo a otro para una flecha, o haz clic en uno para marcarlo. Repetirlo lo quita.</translation>
    </message>
    <message>
        <source>Keep these moves</source>
        <extracomment>Adds moves that were only looked at to the game</extracomment>
        <translation>Conservar estas jugadas</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>Comentario</translation>
    </message>
</context>
<context>
    <name>StudySteps</name>
    <message>
        <source>Start of the game</source>
        <translation>Inicio de la partida</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>Jugada anterior</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>Jugada siguiente</translation>
    </message>
    <message>
        <source>Latest move</source>
        <translation>Última jugada</translation>
    </message>
</context>
<context>
    <name>StudyTools</name>
    <message>
        <source>Mark this move</source>
        <extracomment>A sign such as ! or ?</extracomment>
        <translation>Calificar esta jugada</translation>
    </message>
    <message>
        <source>Brilliant</source>
        <translation>Brillante</translation>
    </message>
    <message>
        <source>Good move</source>
        <translation>Buena jugada</translation>
    </message>
    <message>
        <source>Interesting</source>
        <translation>Interesante</translation>
    </message>
    <message>
        <source>Doubtful</source>
        <translation>Dudosa</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>Error</translation>
    </message>
    <message>
        <source>Blunder</source>
        <translation>Error grave</translation>
    </message>
    <message>
        <source>No mark</source>
        <translation>Sin signo</translation>
    </message>
    <message>
        <source>Draw arrows and marks</source>
        <translation>Dibujar flechas y marcas</translation>
    </message>
    <message>
        <source>Edit the game</source>
        <translation>Editar la partida</translation>
    </message>
    <message>
        <source>Delete the variation that is not legal</source>
        <translation>Eliminar la variante ilegal</translation>
    </message>
    <message>
        <source>Print no diagram here</source>
        <translation>No imprimir un diagrama aquí</translation>
    </message>
    <message>
        <source>Print a diagram here</source>
        <translation>Imprimir un diagrama aquí</translation>
    </message>
    <message>
        <source>About this game</source>
        <translation>Datos de la partida</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rehacer</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Seguir jugando</translation>
    </message>
    <message>
        <source>Play from here</source>
        <translation>Jugar desde aquí</translation>
    </message>
</context>
<context>
    <name>StudyView</name>
    <message>
        <source>Moves</source>
        <translation>Jugadas</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Revisión</translation>
    </message>
    <message>
        <source>Analysis</source>
        <translation>Análisis</translation>
    </message>
    <message>
        <source>Explorer</source>
        <translation>Explorador</translation>
    </message>
    <message>
        <source>Study</source>
        <extracomment>A noun: the page with the board, the moves, the engine and the explorer</extracomment>
        <translation>Estudio</translation>
    </message>
</context>
<context>
    <name>TablesOffer</name>
    <message>
        <source>No, thanks</source>
        <translation>No, gracias</translation>
    </message>
</context>
<context>
    <name>TagsDialog</name>
    <message>
        <source>About this game</source>
        <translation>Datos de la partida</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Another tag</source>
        <extracomment>The name of a further fact about a game</extracomment>
        <translation>Otra etiqueta</translation>
    </message>
    <message>
        <source>Its text</source>
        <extracomment>Of a tag</extracomment>
        <translation>Su texto</translation>
    </message>
</context>
<context>
    <name>TallyList</name>
    <message>
        <source>won – drawn – lost</source>
        <translation>ganadas – empates – perdidas</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 contra %2</translation>
    </message>
    <message>
        <source>Wins: %1. Draws: %2. Losses: %3.</source>
        <translation>Victorias: %1. Empates: %2. Derrotas: %3.</translation>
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
        <translation>%1, elige un hoyo (%2-%3):</translation>
    </message>
    <message>
        <source>Type one pit, or q to quit.</source>
        <extracomment>The words undo, hint, draw and resign are commands, and stay in English</extracomment>
        <translation>Escribe un solo hoyo, o q para salir.</translation>
    </message>
    <message>
        <source>%2, store: %1</source>
        <translation>%2, granero: %1</translation>
    </message>
    <message>
        <source>%1 declines the draw.</source>
        <translation>%1 rechaza el empate.</translation>
    </message>
    <message>
        <source>The last moves could not be saved. Here is the game, for &quot;sowstone-cli import&quot;:</source>
        <translation>No se han podido guardar las últimas jugadas. Aquí tienes la partida, para «sowstone-cli import»:</translation>
    </message>
    <message>
        <source>The game so far is kept.</source>
        <translation>Lo jugado hasta ahora queda guardado.</translation>
    </message>
    <message>
        <source>Clocks: %1, %2</source>
        <extracomment>Each player&apos;s name and time</extracomment>
        <translation>Relojes: %1, %2</translation>
    </message>
    <message>
        <source>You can also type undo, hint, draw or resign.</source>
        <translation>También puedes escribir undo, hint, draw o resign.</translation>
    </message>
    <message>
        <source>There is no move to take back.</source>
        <translation>No hay ninguna jugada que retirar.</translation>
    </message>
    <message>
        <source>Hint: pit %1 (%2).</source>
        <extracomment>%1 is the pit&apos;s number, %2 the move as it is written</extracomment>
        <translation>Pista: hoyo %1 (%2).</translation>
    </message>
    <message>
        <source>%1, do you accept a draw? (y/n)</source>
        <extracomment>The letters y and n are typed in any language</extracomment>
        <translation>%1, ¿aceptas el empate? (y/n)</translation>
    </message>
    <message>
        <source>The game is still kept, but it will not count on the leaderboard.</source>
        <translation>La partida se guardará, pero no contará para la clasificación.</translation>
    </message>
    <message>
        <source>The last moves are not saved yet. Sowstone goes on trying; press Enter to quit without them.</source>
        <translation>Las últimas jugadas aún no se han guardado. Sowstone sigue intentándolo; pulsa Enter para salir sin ellas.</translation>
    </message>
    <message>
        <source>Every move is saved now.</source>
        <translation>Ya están guardadas todas las jugadas.</translation>
    </message>
    <message>
        <source>%1, choose a move (%2):</source>
        <extracomment>%2 lists the legal moves</extracomment>
        <translation>%1, elige una jugada (%2):</translation>
    </message>
    <message>
        <source>%2, in hand: %1</source>
        <translation>%2, en la mano: %1</translation>
    </message>
    <message>
        <source>Your offer was declined.</source>
        <translation>Tu oferta fue rechazada.</translation>
    </message>
    <message>
        <source>%1 asks to take a move back. Do you agree? (y/n)</source>
        <extracomment>The letters y and n are typed in any language</extracomment>
        <translation>%1 pide deshacer una jugada. ¿Aceptas? (y/n)</translation>
    </message>
    <message>
        <source>The coach is off during a game with another machine.</source>
        <translation>El entrenador está desactivado durante una partida con otro equipo.</translation>
    </message>
    <message>
        <source>You have offered %1 a draw.</source>
        <translation>Has ofrecido un empate a %1.</translation>
    </message>
    <message>
        <source>%1 has been away for a minute. Type claim to win the game, or go on waiting.</source>
        <extracomment>The word claim is a command, and stays in English</extracomment>
        <translation>%1 lleva un minuto ausente. Escribe claim para ganar la partida o sigue esperando.</translation>
    </message>
    <message>
        <source>Waiting half a minute, in case %1 comes back for the result.</source>
        <translation>Esperando medio minuto, por si %1 vuelve por el resultado.</translation>
    </message>
    <message>
        <source>It is your opponent&apos;s turn.</source>
        <translation>Es el turno de tu rival.</translation>
    </message>
    <message>
        <source>You have asked %1 to let you take a move back.</source>
        <translation>Has pedido a %1 que te deje deshacer una jugada.</translation>
    </message>
    <message>
        <source>If %1 stays away for a minute, you can claim the game.</source>
        <translation>Si %1 se ausenta un minuto, podrás reclamar la victoria.</translation>
    </message>
</context>
<context>
    <name>TerminalSetup</name>
    <message>
        <source>Choose the rules (1-%1):</source>
        <translation>Elige las reglas (1-%1):</translation>
    </message>
    <message>
        <source>Type a number from 1 to %1.</source>
        <translation>Escribe un número del 1 al %1.</translation>
    </message>
    <message>
        <source>Name of the bottom player (or cpu:1 to cpu:8):</source>
        <translation>Nombre del jugador de abajo (o de cpu:1 a cpu:8):</translation>
    </message>
    <message>
        <source>Name of the top player (or cpu:1 to cpu:8):</source>
        <translation>Nombre del jugador de arriba (o de cpu:1 a cpu:8):</translation>
    </message>
</context>
<context>
    <name>TextFile</name>
    <message>
        <source>Could not read %1: %2.</source>
        <translation>No se ha podido leer %1: %2.</translation>
    </message>
    <message>
        <source>%1 is larger than %2 MB.</source>
        <translation>%1 ocupa más de %2 MB.</translation>
    </message>
    <message>
        <source>%1 is not a text file. Save it as text in UTF-8, or from a spreadsheet as CSV.</source>
        <translation>%1 no es un archivo de texto. Guárdalo como texto en UTF-8 o, desde una hoja de cálculo, como CSV.</translation>
    </message>
</context>
<context>
    <name>TieBreakNames</name>
    <message>
        <source>Direct</source>
        <extracomment>The games between players who are tied</extracomment>
        <translation>Directo</translation>
    </message>
    <message>
        <source>Direct encounter: the games between those tied</source>
        <translation>Resultado particular: las partidas entre los empatados</translation>
    </message>
    <message>
        <source>Buchholz without the weakest opponent</source>
        <translation>Buchholz sin el peor rival</translation>
    </message>
    <message>
        <source>Buchholz: the opponents&apos; points</source>
        <translation>Buchholz: los puntos de los rivales</translation>
    </message>
    <message>
        <source>Buchholz without the strongest and the weakest</source>
        <translation>Buchholz sin el mejor ni el peor rival</translation>
    </message>
    <message>
        <source>Sonneborn-Berger: the points of those beaten</source>
        <translation>Sonneborn-Berger: los puntos de los vencidos</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Victorias</translation>
    </message>
    <message>
        <source>Games won at the board</source>
        <translation>Partidas ganadas en el tablero</translation>
    </message>
    <message>
        <source>Wins, forfeits and byes included</source>
        <translation>Victorias, con incomparecencias y descansos</translation>
    </message>
    <message>
        <source>The scores after each round, added up</source>
        <translation>La suma de los puntos tras cada ronda</translation>
    </message>
    <message>
        <source>North</source>
        <translation>Norte</translation>
    </message>
    <message>
        <source>Games played as North</source>
        <translation>Partidas jugadas como Norte</translation>
    </message>
    <message>
        <source>Stones</source>
        <translation>Piedras</translation>
    </message>
    <message>
        <source>The stones of all games, added up</source>
        <translation>La suma de las piedras de todas las partidas</translation>
    </message>
</context>
<context>
    <name>TieBreakOrder</name>
    <message>
        <source>With equal points, these decide in turn:</source>
        <translation>A igualdad de puntos deciden, por orden:</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Subir</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Add a tie-break</source>
        <translation>Añadir un desempate</translation>
    </message>
</context>
<context>
    <name>Tournament</name>
    <message>
        <source>A tournament takes from %1 to %2 players.</source>
        <translation>Un torneo admite de %1 a %2 jugadores.</translation>
    </message>
    <message>
        <source>That would change who played a later game. Clear that game&apos;s result first.</source>
        <translation>Eso cambiaría quién jugó una partida posterior. Borra antes su resultado.</translation>
    </message>
    <message>
        <source>The tournament is over.</source>
        <translation>El torneo ha terminado.</translation>
    </message>
    <message>
        <source>The bracket has no free place left.</source>
        <translation>No queda ningún hueco libre en el cuadro.</translation>
    </message>
    <message>
        <source>A person and the computer cannot take each other&apos;s place.</source>
        <translation>Una persona y el ordenador no pueden sustituirse entre sí.</translation>
    </message>
    <message>
        <source>%1 is in the tournament already.</source>
        <translation>%1 ya está en el torneo.</translation>
    </message>
    <message>
        <source>The game of %1 in that round has begun or has a result. Clear it first.</source>
        <translation>La partida de %1 en esa ronda ha empezado o tiene resultado. Bórralo primero.</translation>
    </message>
    <message>
        <source>Fewer than two players are there for this round.</source>
        <translation>Hay menos de dos jugadores para esta ronda.</translation>
    </message>
    <message>
        <source>A name can have at most %1 characters.</source>
        <translation>Un nombre puede tener como mucho %1 caracteres.</translation>
    </message>
</context>
<context>
    <name>TournamentDialogs</name>
    <message>
        <source>Add a latecomer</source>
        <translation>Añadir a quien llega tarde</translation>
    </message>
    <message>
        <source>A latecomer plays whoever is free in this round, or else joins in the next.</source>
        <translation>Quien llega tarde juega con quien esté libre en esta ronda o, si no, entra en la siguiente.</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Añadir</translation>
    </message>
    <message>
        <source>Mark an absence…</source>
        <translation>Anotar una ausencia…</translation>
    </message>
    <message>
        <source>Bring back</source>
        <translation>Readmitir</translation>
    </message>
    <message>
        <source>Withdraw</source>
        <translation>Retirar</translation>
    </message>
    <message>
        <source>A player who withdraws loses the games that are paired but not played, and is not paired again.</source>
        <translation>Quien se retira pierde las partidas emparejadas y no jugadas, y no vuelve a ser emparejado.</translation>
    </message>
    <message>
        <source>Rounds and tie-breaks</source>
        <translation>Rondas y desempates</translation>
    </message>
    <message>
        <source>The tournament is over. Other tie-breaks may change its winner.</source>
        <translation>El torneo ha terminado. Otros desempates pueden cambiar el ganador.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Delete this tournament</source>
        <translation>Eliminar este torneo</translation>
    </message>
    <message>
        <source>Its pairings are lost, and the results that were entered leave the leaderboard. The games that were played here stay under Saved games.</source>
        <translation>Se pierden sus emparejamientos y los resultados anotados salen de la clasificación. Las partidas jugadas aquí siguen en Partidas guardadas.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
</context>
<context>
    <name>TournamentHistory</name>
    <message>
        <source>The tournament has changed in another way since, so that cannot be undone.</source>
        <translation>El torneo ha cambiado de otro modo desde entonces, así que no se puede deshacer.</translation>
    </message>
</context>
<context>
    <name>TournamentOptions</name>
    <message>
        <source>Rounds</source>
        <translation>Rondas</translation>
    </message>
    <message>
        <source>Keep team-mates apart</source>
        <translation>No enfrentar a compañeros</translation>
    </message>
    <message>
        <source>Players who count for a group</source>
        <extracomment>So many of the best players of a school or a team</extracomment>
        <translation>Jugadores que puntúan por grupo</translation>
    </message>
</context>
<context>
    <name>TournamentPapers</name>
    <message>
        <source>Round %1</source>
        <translation>Ronda %1</translation>
    </message>
    <message>
        <source>Print or save</source>
        <translation>Imprimir o guardar</translation>
    </message>
    <message>
        <source>This round&apos;s pairings as PDF…</source>
        <translation>Emparejamientos de esta ronda en PDF…</translation>
    </message>
    <message>
        <source>This round&apos;s result slips as PDF…</source>
        <translation>Hojas de resultados de esta ronda en PDF…</translation>
    </message>
    <message>
        <source>Result slips</source>
        <translation>Hojas de resultados</translation>
    </message>
    <message>
        <source>Certificates as PDF…</source>
        <translation>Diplomas en PDF…</translation>
    </message>
    <message>
        <source>Certificates</source>
        <translation>Diplomas</translation>
    </message>
    <message>
        <source>All tables as PDF…</source>
        <translation>Todas las tablas en PDF…</translation>
    </message>
    <message>
        <source>Save this table as CSV…</source>
        <translation>Guardar esta tabla como CSV…</translation>
    </message>
    <message>
        <source>Save as TRF…</source>
        <translation>Guardar como TRF…</translation>
    </message>
    <message>
        <source>Save all its games…</source>
        <translation>Guardar todas sus partidas…</translation>
    </message>
    <message>
        <source>Game records (*.ogn)</source>
        <translation>Registros de partidas (*.ogn)</translation>
    </message>
</context>
<context>
    <name>TournamentStore</name>
    <message>
        <source>That tournament has been deleted in another window.</source>
        <translation>Ese torneo se ha eliminado en otra ventana.</translation>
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
        <translation>%1 (se retiró)</translation>
    </message>
    <message>
        <source>Pairings</source>
        <translation>Emparejamientos</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Ronda</translation>
    </message>
    <message>
        <source>Bye</source>
        <extracomment>A round without an opponent</extracomment>
        <translation>Descansa</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Clasificación</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Cross-table</source>
        <translation>Tabla cruzada</translation>
    </message>
    <message>
        <source>Round robin</source>
        <translation>Liga</translation>
    </message>
    <message>
        <source>Knock-out</source>
        <translation>Eliminatoria</translation>
    </message>
    <message>
        <source>Swiss</source>
        <extracomment>The Swiss system of pairing</extracomment>
        <translation>Suizo</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Terminado</translation>
    </message>
    <message>
        <source>Round %1 of %2</source>
        <translation>Ronda %1 de %2</translation>
    </message>
    <message>
        <source>Board</source>
        <extracomment>One of the numbered places at which a round&apos;s games are played</extracomment>
        <translation>Tablero</translation>
    </message>
    <message>
        <source>Groups</source>
        <extracomment>Schools, classes or teams</extracomment>
        <translation>Grupos</translation>
    </message>
    <message>
        <source>Rank</source>
        <extracomment>A player&apos;s rank among all players</extracomment>
        <translation>Puesto</translation>
    </message>
    <message>
        <source>Not paired</source>
        <translation>Sin emparejar</translation>
    </message>
    <message>
        <source>Absent, ½ point</source>
        <translation>Ausente, ½ punto</translation>
    </message>
    <message>
        <source>Absent</source>
        <translation>Ausente</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Ronda %1</translation>
    </message>
    <message>
        <source>South starts</source>
        <extracomment>The side that makes the first move</extracomment>
        <translation>Sur empieza</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Rondas</translation>
    </message>
</context>
<context>
    <name>TournamentView</name>
    <message>
        <source>Pairings</source>
        <translation>Emparejamientos</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Clasificación</translation>
    </message>
    <message>
        <source>Cross-table</source>
        <translation>Tabla cruzada</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menú</translation>
    </message>
    <message>
        <source>Take back the last pairings</source>
        <translation>Anular los últimos emparejamientos</translation>
    </message>
    <message>
        <source>Delete this tournament</source>
        <translation>Eliminar este torneo</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Ronda</translation>
    </message>
    <message>
        <source>Pair the next round</source>
        <translation>Emparejar la siguiente ronda</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>Grupos</translation>
    </message>
    <message>
        <source>Projector</source>
        <translation>Proyector</translation>
    </message>
    <message>
        <source>Add a latecomer…</source>
        <translation>Añadir a quien llega tarde…</translation>
    </message>
    <message>
        <source>Mark an absence…</source>
        <translation>Anotar una ausencia…</translation>
    </message>
    <message>
        <source>Correct or withdraw a player</source>
        <translation>Corregir o retirar a alguien</translation>
    </message>
    <message>
        <source>Rounds and tie-breaks</source>
        <translation>Rondas y desempates</translation>
    </message>
    <message>
        <source>Pair this round again</source>
        <translation>Volver a emparejar esta ronda</translation>
    </message>
    <message>
        <source>Projector in a second window</source>
        <translation>Proyector en otra ventana</translation>
    </message>
    <message>
        <source>Choose a game, or type its result: 1 if South wins, 0 if North wins, = for a draw, S for the stones.</source>
        <translation>Elige una partida o teclea su resultado: 1 si gana Sur, 0 si gana Norte, = si empatan, S para las piedras.</translation>
    </message>
    <message>
        <source>Choose a player to correct a name, mark an absence or withdraw them.</source>
        <translation>Elige a alguien para corregir su nombre, anotar una ausencia o retirarlo.</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Ronda %1</translation>
    </message>
    <message>
        <source>Winners</source>
        <translation>Ganadores</translation>
    </message>
</context>
<context>
    <name>TournamentsView</name>
    <message>
        <source>Tournaments</source>
        <translation>Torneos</translation>
    </message>
    <message>
        <source>New tournament</source>
        <translation>Nuevo torneo</translation>
    </message>
    <message>
        <source>Run a competition for a family, a class or a club. Its games are played here or on wooden boards.</source>
        <translation>Organiza un torneo para una familia, una clase o un club. Se juega aquí o en tableros de madera.</translation>
    </message>
    <message>
        <source>Who will be champion?</source>
        <translation>¿Quién será el campeón?</translation>
    </message>
    <message>
        <source>Open a TRF file…</source>
        <translation>Abrir un archivo TRF…</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Añadir</translation>
    </message>
    <message>
        <source>The library has this tournament already.</source>
        <translation>Este torneo ya está en la biblioteca.</translation>
    </message>
    <message>
        <source>Choose a game</source>
        <translation>Elegir un juego</translation>
    </message>
</context>
<context>
    <name>TrainButton</name>
    <message>
        <source>Train</source>
        <extracomment>A verb: practise</extracomment>
        <translation>Entrenar</translation>
    </message>
    <message>
        <source>Guess the moves of %1</source>
        <extracomment>%1 is a player</extracomment>
        <translation>Adivinar las jugadas de %1</translation>
    </message>
    <message>
        <source>Play it out against the computer…</source>
        <translation>Jugarla contra la máquina…</translation>
    </message>
    <message>
        <source>Win it against the best defence</source>
        <translation>Ganarla contra la mejor defensa</translation>
    </message>
    <message>
        <source>Add to my repertoire…</source>
        <extracomment>The openings that a player has prepared</extracomment>
        <translation>Añadir a mi repertorio…</translation>
    </message>
    <message>
        <source>My training</source>
        <translation>Mi entrenamiento</translation>
    </message>
    <message>
        <source>Puzzles from reviewed games</source>
        <translation>Problemas de partidas revisadas</translation>
    </message>
</context>
<context>
    <name>TrainingCards</name>
    <message>
        <source>Build a repertoire</source>
        <translation>Crear un repertorio</translation>
    </message>
    <message>
        <source>Play your opening on the board, and choose Train to add it.</source>
        <translation>Juega tu apertura en el tablero y elige Entrenar para añadirla.</translation>
    </message>
    <message>
        <source>Won endings</source>
        <translation>Finales ganados</translation>
    </message>
    <message>
        <source>%1: turn a won position into a win, against the best defence.</source>
        <extracomment>%1 is a game, such as Oware</extracomment>
        <translation>%1: gana una posición ganada contra la mejor defensa.</translation>
    </message>
    <message>
        <source>Guess the moves</source>
        <translation>Adivina las jugadas</translation>
    </message>
    <message>
        <source>Open a saved or imported game, and choose Train.</source>
        <translation>Abre una partida guardada o importada y elige Entrenar.</translation>
    </message>
</context>
<context>
    <name>TrainingView</name>
    <message>
        <source>Show the move</source>
        <translation>Mostrar la jugada</translation>
    </message>
</context>
<context>
    <name>TreeBranch</name>
    <message>
        <source>Best move</source>
        <translation>Mejor jugada</translation>
    </message>
</context>
<context>
    <name>TreePane</name>
    <message>
        <source>Depth</source>
        <translation>Profundidad</translation>
    </message>
</context>
<context>
    <name>Trf</name>
    <message>
        <source>The rating, points and rank are not in their columns.</source>
        <translation>La puntuación, los puntos y el puesto no están en sus columnas.</translation>
    </message>
    <message>
        <source>Round %1 is not an opponent, a side and a result: &quot;%2&quot;.</source>
        <translation>La ronda %1 no es un rival, un lado y un resultado: «%2».</translation>
    </message>
    <message>
        <source>The starting number is missing, or is another player&apos;s.</source>
        <translation>Falta el número inicial o es de otro jugador.</translation>
    </message>
    <message>
        <source>The tie-break %1 is not known, and is left out.</source>
        <translation>El desempate %1 no se conoce y se omite.</translation>
    </message>
    <message>
        <source>These rules are not known.</source>
        <translation>Estas reglas no se conocen.</translation>
    </message>
    <message>
        <source>It announces %1 players, but the file has %2.</source>
        <translation>Anuncia %1 jugadores, pero el archivo tiene %2.</translation>
    </message>
    <message>
        <source>It is not a tournament report: no line begins with 001.</source>
        <translation>No es un informe de torneo: ninguna línea empieza por 001.</translation>
    </message>
    <message>
        <source>Two players are called %1. The second is now %2.</source>
        <translation>Dos jugadores se llaman %1. El segundo es ahora %2.</translation>
    </message>
    <message>
        <source>In round %1 the opponent is number %2, who is no other player.</source>
        <translation>En la ronda %1 el rival es el número %2, que no es de ningún otro jugador.</translation>
    </message>
    <message>
        <source>Round %1 does not agree with the opponent&apos;s line %2.</source>
        <translation>La ronda %1 no concuerda con la línea %2 del rival.</translation>
    </message>
    <message>
        <source>It gives %1 points, but its results add up to %2, with 1 for a win or a bye.</source>
        <translation>Indica %1 puntos, pero sus resultados suman %2, con 1 por victoria o descanso.</translation>
    </message>
    <message>
        <source>Its games do not fit a seeded bracket, so it is ranked by points.</source>
        <translation>Sus partidas no encajan en un cuadro con cabezas de serie, así que se ordena por puntos.</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <extracomment>%1 is a file, and %3 a sentence</extracomment>
        <translation>%1, línea %2: %3</translation>
    </message>
</context>
<context>
    <name>View</name>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
</context>
<context>
    <name>VisitedGame</name>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n estrella</numerusform>
            <numerusform>%n estrellas</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>WhoPlaysDialog</name>
    <message>
        <source>Who plays from here?</source>
        <translation>¿Quién juega desde aquí?</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Your side</source>
        <translation>Tu lado</translation>
    </message>
    <message>
        <source>As South</source>
        <translation>Como Sur</translation>
    </message>
    <message>
        <source>As North</source>
        <translation>Como Norte</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Rival</translation>
    </message>
    <message>
        <source>Against the computer</source>
        <translation>Contra la máquina</translation>
    </message>
    <message>
        <source>Against a person</source>
        <translation>Contra una persona</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Nivel</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Jugador</translation>
    </message>
</context>
<context>
    <name>WorkshopBench</name>
    <message>
        <source>Show it again</source>
        <translation>Ver de nuevo</translation>
    </message>
    <message>
        <source>After your last answer:</source>
        <translation>Tras tu última respuesta:</translation>
    </message>
</context>
<context>
    <name>WorkshopButton</name>
    <message>
        <source>Change the rules</source>
        <translation>Cambiar las reglas</translation>
    </message>
</context>
<context>
    <name>WorkshopView</name>
    <message>
        <source>Make my own rules</source>
        <translation>Crear mis reglas</translation>
    </message>
    <message>
        <source>Share…</source>
        <translation>Compartir…</translation>
    </message>
    <message>
        <source>Rules files (*.sowgame *.toml)</source>
        <translation>Archivos de reglas (*.sowgame *.toml)</translation>
    </message>
    <message>
        <source>Play it</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Use these rules</source>
        <translation>Usar estas reglas</translation>
    </message>
    <message>
        <source>Give your game a name</source>
        <translation>Ponle nombre a tu juego</translation>
    </message>
    <message>
        <source>Teach it to the computer</source>
        <translation>Enseñarlo a la máquina</translation>
    </message>
    <message>
        <source>The computer knows this game</source>
        <translation>La máquina conoce este juego</translation>
    </message>
    <message>
        <source>This game has no house rules of its own. The other pages change any rule.</source>
        <translation>Este juego no tiene reglas de la casa propias. En las otras páginas puedes cambiar cualquier regla.</translation>
    </message>
    <message>
        <source>Use these rules?</source>
        <translation>¿Usar estas reglas?</translation>
    </message>
    <message>
        <source>Drop the changes</source>
        <translation>Descartar cambios</translation>
    </message>
</context>
<context>
    <name>sowstone::Analysis</name>
    <message>
        <source>Best turn: %1.</source>
        <translation>Mejor turno: %1.</translation>
    </message>
    <message>
        <source>Best turn: %1. Then: %2.</source>
        <translation>Mejor turno: %1. Después: %2.</translation>
    </message>
    <message>
        <source>The analysis has stopped.</source>
        <translation>El análisis se ha detenido.</translation>
    </message>
</context>
<context>
    <name>sowstone::App</name>
    <message>
        <source>System language</source>
        <translation>Idioma del sistema</translation>
    </message>
    <message>
        <source>Another copy of Sowstone has restored or rescued your games.</source>
        <translation>Otra instancia de Sowstone ha restaurado o recuperado tus partidas.</translation>
    </message>
    <message>
        <source>The computer has learned this game.</source>
        <translation>La máquina ha aprendido este juego.</translation>
    </message>
</context>
<context>
    <name>sowstone::BoardModel</name>
    <message>
        <source>%1 is to move.</source>
        <translation>Juega %1.</translation>
    </message>
</context>
<context>
    <name>sowstone::CollectionList</name>
    <message>
        <source>Collection: %1.</source>
        <extracomment>Where games have just been put</extracomment>
        <translation>Colección: %1.</translation>
    </message>
</context>
<context>
    <name>sowstone::Commentary</name>
    <message>
        <source>Looking at move %1 of %2.</source>
        <translation>Viendo la jugada %1 de %2.</translation>
    </message>
    <message>
        <source>Choose a pit in your row.</source>
        <translation>Elige un hoyo de tu fila.</translation>
    </message>
    <message>
        <source>Proven: with best play this is a draw.</source>
        <translation>Demostrado: con el mejor juego es empate.</translation>
    </message>
    <message numerus="yes">
        <source>Proven: the computer wins by at least %n.</source>
        <translation>
            <numerusform>Demostrado: la máquina gana por %n como mínimo.</numerusform>
            <numerusform>Demostrado: la máquina gana por %n como mínimo.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Proven: with best play you win by %n.</source>
        <translation>
            <numerusform>Demostrado: con el mejor juego ganas por %n.</numerusform>
            <numerusform>Demostrado: con el mejor juego ganas por %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>Click a pit, or press Enter, to skip ahead.</source>
        <translation>Haz clic en un hoyo o pulsa Enter para adelantar.</translation>
    </message>
    <message>
        <source>Choose a pit of yours, and then a direction.</source>
        <translation>Elige un hoyo tuyo y luego un sentido.</translation>
    </message>
    <message>
        <source>Choose a pit in your two rows.</source>
        <translation>Elige un hoyo de tus dos filas.</translation>
    </message>
    <message>
        <source>Proven: the computer wins.</source>
        <translation>Demostrado: gana la máquina.</translation>
    </message>
    <message>
        <source>Proven: with best play you win.</source>
        <translation>Demostrado: con el mejor juego ganas.</translation>
    </message>
    <message>
        <source>It is your opponent&apos;s turn.</source>
        <translation>Es el turno de tu rival.</translation>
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
        <translation>%1, te toca.</translation>
    </message>
    <message>
        <source>Your turn.</source>
        <translation>Te toca.</translation>
    </message>
    <message>
        <source>Wait for %1 to move.</source>
        <translation>Espera a que juegue %1.</translation>
    </message>
    <message>
        <source>Your guest</source>
        <extracomment>On the empty seat of a hosted game</extracomment>
        <translation>Tu invitado</translation>
    </message>
    <message>
        <source>Then move the pointer off the board, to keep it secret.</source>
        <translation>Después, saca el puntero del tablero para guardar el secreto.</translation>
    </message>
    <message>
        <source>That pit belongs to %1.</source>
        <translation>Ese hoyo es de %1.</translation>
    </message>
</context>
<context>
    <name>sowstone::EndgameTables</name>
    <message>
        <source>The endgame tables in %1 could not be changed: %2. Play goes on without them.</source>
        <translation>No se han podido modificar las tablas de finales de %1: %2. Se sigue jugando sin ellas.</translation>
    </message>
    <message>
        <source>There is not enough memory to build the endgame tables. Play goes on without them.</source>
        <translation>No hay memoria suficiente para crear las tablas de finales. Se sigue jugando sin ellas.</translation>
    </message>
    <message>
        <source>The endgame tables could not be built.</source>
        <translation>No se han podido generar las tablas de finales.</translation>
    </message>
    <message>
        <source>The endgame tables could not be removed.</source>
        <translation>No se han podido quitar las tablas de finales.</translation>
    </message>
    <message>
        <source>Shall the computer study the endings of %1, to play and advise better? That takes up to a quarter of an hour and 800 MB of memory, once, and %2 of disk. You can play meanwhile.</source>
        <extracomment>%1 is a game, and %2 a size such as &quot;274 MB&quot;</extracomment>
        <translation>¿Quieres que la máquina estudie los finales de %1 para jugar y aconsejar mejor? Requiere hasta un cuarto de hora y 800 MB de memoria, una sola vez, y ocupa %2 de disco. Mientras tanto puedes jugar.</translation>
    </message>
    <message>
        <source>Shall the computer study the endings of %1, to play and advise better? That takes about a minute, once, and %2 of disk. You can play meanwhile.</source>
        <extracomment>%1 is a game, and %2 a size such as &quot;274 MB&quot;</extracomment>
        <translation>¿Quieres que la máquina estudie los finales de %1 para jugar y aconsejar mejor? Tarda cerca de un minuto, una sola vez, y ocupa %2 de disco. Mientras tanto puedes jugar.</translation>
    </message>
    <message>
        <source>Shall the computer study the endings of %1, to play and advise perfectly? That takes about a minute, once, and %2 of disk. It then uses up to 600 MB of memory while it thinks.</source>
        <extracomment>%1 is a game, and %2 a size such as &quot;274 MB&quot;</extracomment>
        <translation>¿Quieres que la máquina estudie los finales de %1 para jugar y aconsejar a la perfección? Tarda cerca de un minuto, una sola vez, y ocupa %2 de disco. Después usa hasta 600 MB de memoria mientras piensa.</translation>
    </message>
</context>
<context>
    <name>sowstone::EndingPractice</name>
    <message>
        <source>Looking for a won ending…</source>
        <translation>Buscando un final ganado…</translation>
    </message>
    <message>
        <source>No won ending was found for these rules.</source>
        <translation>No se halló ningún final ganado con estas reglas.</translation>
    </message>
    <message>
        <source>Let me see…</source>
        <translation>A ver…</translation>
    </message>
    <message>
        <source>This is won for you. Win it against the best defence.</source>
        <translation>Lo tienes ganado. Gánalo contra la mejor defensa.</translation>
    </message>
    <message>
        <source>%1 keeps the win.</source>
        <translation>%1 conserva la victoria.</translation>
    </message>
    <message>
        <source>%1 lets the win slip. Try another move.</source>
        <translation>%1 deja escapar la victoria. Prueba otra jugada.</translation>
    </message>
    <message>
        <source>After %1 no win can be proved. Try another move.</source>
        <translation>Tras %1 no se puede demostrar la victoria. Prueba otra jugada.</translation>
    </message>
    <message>
        <source>You have won it. Well done!</source>
        <translation>Lo has ganado. ¡Bien hecho!</translation>
    </message>
    <message>
        <source>Misses: %L1</source>
        <extracomment>How many answers were wrong or given away</extracomment>
        <translation>Fallos: %L1</translation>
    </message>
    <message>
        <source>No win can be proved here. Try a later position.</source>
        <translation>Aquí no se puede demostrar una victoria. Prueba una posición posterior.</translation>
    </message>
    <message>
        <source>Yes, %1 kept the win.</source>
        <translation>Sí, %1 conservó la victoria.</translation>
    </message>
</context>
<context>
    <name>sowstone::EngineEditor</name>
    <message>
        <source>There is already an engine called %1.</source>
        <translation>Ya hay un motor llamado %1.</translation>
    </message>
</context>
<context>
    <name>sowstone::EntrantRoster</name>
    <message>
        <source>There are no names in that list.</source>
        <translation>No hay nombres en esa lista.</translation>
    </message>
    <message>
        <source>%1 is in the tournament already.</source>
        <translation>%1 ya está en el torneo.</translation>
    </message>
    <message>
        <source>There are two players called %1. If this is another person, give a name that tells them apart.</source>
        <translation>Hay dos jugadores llamados %1. Si es otra persona, pon un nombre que los distinga.</translation>
    </message>
    <message>
        <source>Several players called %1 have played here: %2. Give the name of this one.</source>
        <translation>Aquí han jugado varias personas llamadas %1: %2. Indica el nombre de esta.</translation>
    </message>
</context>
<context>
    <name>sowstone::Explorer</name>
    <message>
        <source>won %1, drawn %2, lost %3</source>
        <extracomment>The games of one player</extracomment>
        <translation>ganadas %1, empatadas %2, perdidas %3</translation>
    </message>
</context>
<context>
    <name>sowstone::FileImport</name>
    <message>
        <source>Games taken out again: %L1.</source>
        <translation>Partidas retiradas: %L1.</translation>
    </message>
    <message>
        <source>Kept for their notes: %L1.</source>
        <translation>Conservadas por sus notas: %L1.</translation>
    </message>
    <message numerus="yes">
        <source>Added %Ln game(s) to your games.</source>
        <translation>
            <numerusform>Se ha añadido %Ln partida a las tuyas.</numerusform>
            <numerusform>Se han añadido %Ln partidas a las tuyas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) had been added before.</source>
        <translation>
            <numerusform>%Ln partida ya estaba añadida.</numerusform>
            <numerusform>%Ln partidas ya estaban añadidas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Games whose names are now mended: %L1.</source>
        <translation>Partidas con los nombres ya corregidos: %L1.</translation>
    </message>
    <message>
        <source>Left out as doubtful: %L1.</source>
        <translation>Omitidas por dudosas: %L1.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) could not be opened.</source>
        <translation>
            <numerusform>No se ha podido abrir %Ln partida.</numerusform>
            <numerusform>No se han podido abrir %Ln partidas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Known, but with other notes: %L1.</source>
        <extracomment>Games of a file that the library has already, with other comments or variations</extracomment>
        <translation>Ya añadidas, pero con otras notas: %L1.</translation>
    </message>
    <message>
        <source>Games whose notes were taken: %L1.</source>
        <translation>Partidas cuyas notas se tomaron: %L1.</translation>
    </message>
    <message>
        <source>Games whose notes are as before: %L1.</source>
        <translation>Partidas con las notas de antes: %L1.</translation>
    </message>
</context>
<context>
    <name>sowstone::Gallery</name>
    <message>
        <source>Also called %1</source>
        <translation>También se llama %1</translation>
    </message>
</context>
<context>
    <name>sowstone::GameController</name>
    <message>
        <source>with the coach</source>
        <extracomment>Follows the name of a game, as in &quot;Kalah · with the coach&quot;</extracomment>
        <translation>con el entrenador</translation>
    </message>
    <message>
        <source>family game</source>
        <extracomment>Follows the name of a game, as in &quot;Kalah · family game&quot;</extracomment>
        <translation>partida familiar</translation>
    </message>
    <message>
        <source>tournament game</source>
        <extracomment>Follows the name of a game, as in &quot;Kalah · tournament game&quot;</extracomment>
        <translation>partida de torneo</translation>
    </message>
    <message>
        <source>rated</source>
        <extracomment>Follows the name of a game whose result will move a rating, as in &quot;Kalah · rated&quot;</extracomment>
        <translation>puntuable</translation>
    </message>
    <message>
        <source>The coach is off during a game with another machine.</source>
        <translation>El entrenador está desactivado durante una partida con otro equipo.</translation>
    </message>
    <message>
        <source>The coach is off during a tournament game.</source>
        <translation>El entrenador está desactivado durante una partida de torneo.</translation>
    </message>
</context>
<context>
    <name>sowstone::GameCriteria</name>
    <message>
        <source>Name the player whose wins or losses you want.</source>
        <translation>Indica el jugador cuyas victorias o derrotas buscas.</translation>
    </message>
</context>
<context>
    <name>sowstone::GameEnding</name>
    <message>
        <source>%1: rating %2 (%3)</source>
        <extracomment>A player, their rating and its change: &quot;Ada: rating 1540 (+12)&quot;</extracomment>
        <translation>%1: puntuación %2 (%3)</translation>
    </message>
    <message>
        <source>A game this short does not count on the leaderboard.</source>
        <translation>Una partida tan corta no cuenta para la clasificación.</translation>
    </message>
    <message>
        <source>%1 has a rating of about %2.</source>
        <translation>%1 tiene una puntuación aproximada de %2.</translation>
    </message>
    <message>
        <source>Your rating is about %1.</source>
        <translation>Tu puntuación aproximada es %1.</translation>
    </message>
    <message>
        <source>Your rating is %1 (%2).</source>
        <extracomment>A rating and its change: &quot;Your rating is 1540 (+12).&quot;</extracomment>
        <translation>Tu puntuación es %1 (%2).</translation>
    </message>
</context>
<context>
    <name>sowstone::GameFileList</name>
    <message>
        <source>Pasted games</source>
        <translation>Partidas pegadas</translation>
    </message>
    <message>
        <source>%1 is not a file on this computer. Save it first, and open it from there.</source>
        <translation>%1 no es un archivo de este equipo. Guárdalo primero y ábrelo desde allí.</translation>
    </message>
</context>
<context>
    <name>sowstone::GameLearner</name>
    <message>
        <source>The computer could not learn this game.</source>
        <translation>La máquina no ha podido aprender este juego.</translation>
    </message>
</context>
<context>
    <name>sowstone::GameList</name>
    <message>
        <source>That game has been finished or deleted in another window.</source>
        <translation>Esa partida se ha terminado o eliminado en otra ventana.</translation>
    </message>
    <message>
        <source>All rules</source>
        <translation>Todas las reglas</translation>
    </message>
</context>
<context>
    <name>sowstone::GameProfile</name>
    <message>
        <source>These rules are the MancalaGames collection&apos;s reading of that source, which we have not consulted.</source>
        <translation>Estas reglas son la interpretación que hace la colección MancalaGames de esa fuente, que no hemos consultado.</translation>
    </message>
    <message>
        <source>No player has confirmed the rules. The people and the other names were supplied by a language model, and are unchecked.</source>
        <translation>Ningún jugador ha confirmado las reglas. El pueblo y los otros nombres los ha aportado un modelo de lenguaje y no se han comprobado.</translation>
    </message>
    <message>
        <source>How it differs from %1</source>
        <extracomment>%1 is a game that the player knows</extracomment>
        <translation>En qué se diferencia de %1</translation>
    </message>
    <message>
        <source>It is played just the same.</source>
        <translation>Se juega exactamente igual.</translation>
    </message>
    <message>
        <source>Other names</source>
        <translation>Otros nombres</translation>
    </message>
    <message>
        <source>People</source>
        <extracomment>Who plays a game</extracomment>
        <translation>Pueblo</translation>
    </message>
    <message>
        <source>Region</source>
        <translation>Región</translation>
    </message>
    <message>
        <source>Source</source>
        <extracomment>The book that a game&apos;s rules are from</extracomment>
        <translation>Fuente</translation>
    </message>
    <message>
        <source>Left out here</source>
        <extracomment>Parts of a game that Sowstone does not play</extracomment>
        <translation>Aquí se omite</translation>
    </message>
    <message>
        <source>These rules rest on several written descriptions.</source>
        <translation>Estas reglas se basan en varias descripciones escritas.</translation>
    </message>
</context>
<context>
    <name>sowstone::GameReview</name>
    <message>
        <source>Accuracy: %1</source>
        <translation>Precisión: %1</translation>
    </message>
    <message>
        <source>Turning point: move %1</source>
        <translation>Punto clave: jugada %1</translation>
    </message>
    <message>
        <source>Well played: move %1</source>
        <translation>Bien hecho: jugada %1</translation>
    </message>
    <message>
        <source>No puzzles could be made from this game.</source>
        <translation>No se han podido crear problemas a partir de esta partida.</translation>
    </message>
    <message>
        <source>The review could not be finished.</source>
        <translation>No se ha podido terminar la revisión.</translation>
    </message>
    <message>
        <source>%2% for %1</source>
        <extracomment>A player and a percentage</extracomment>
        <translation>%2&#xa0;% para %1</translation>
    </message>
    <message>
        <source>Before this move: %1</source>
        <extracomment>%1 is a sentence on who stands better</extracomment>
        <translation>Antes de esta jugada: %1</translation>
    </message>
</context>
<context>
    <name>sowstone::GameRowsModel</name>
    <message>
        <source>%1 against %2</source>
        <translation>%1 contra %2</translation>
    </message>
    <message>
        <source>Cannot be opened</source>
        <translation>No se puede abrir</translation>
    </message>
    <message>
        <source>Unnamed</source>
        <extracomment>A person who gave no name, or whose name was deleted</extracomment>
        <translation>Sin nombre</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <extracomment>A date, in the format of https://doc.qt.io/qt-6/qdate.html#toString</extracomment>
        <translation>d MMM yyyy</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>Importada</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Sin terminar</translation>
    </message>
    <message>
        <source>Unrated</source>
        <translation>No puntuable</translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>%Ln jugada</numerusform>
            <numerusform>%Ln jugadas</numerusform>
        </translation>
    </message>
    <message>
        <source>By resignation</source>
        <translation>Por rendición</translation>
    </message>
    <message>
        <source>On time</source>
        <extracomment>The game was won because the other player&apos;s time ran out</extracomment>
        <translation>Por tiempo</translation>
    </message>
    <message>
        <source>By agreement</source>
        <translation>Por acuerdo</translation>
    </message>
    <message>
        <source>%1 (remote)</source>
        <extracomment>A player at another machine</extracomment>
        <translation>%1 (en red)</translation>
    </message>
    <message>
        <source>Abandoned</source>
        <extracomment>The game ended because a player at another machine stayed away</extracomment>
        <translation>Por ausencia</translation>
    </message>
    <message>
        <source>Too short to count</source>
        <translation>Muy corta, no cuenta</translation>
    </message>
</context>
<context>
    <name>sowstone::GameSelection</name>
    <message>
        <source>Games that were finished here, or are rated and under way, are not deleted.</source>
        <translation>No se eliminan las partidas terminadas aquí ni las puntuadas que están en curso.</translation>
    </message>
</context>
<context>
    <name>sowstone::HintController</name>
    <message>
        <source>Play the pit with the bulb.</source>
        <translation>Juega el hoyo de la bombilla.</translation>
    </message>
    <message>
        <source>Play pit %1.</source>
        <translation>Juega el hoyo %1.</translation>
    </message>
    <message>
        <source>Swap sides.</source>
        <translation>Cambia de lado.</translation>
    </message>
    <message>
        <source>Looking deeper…</source>
        <translation>Profundizando…</translation>
    </message>
    <message>
        <source>The search for a hint has stopped.</source>
        <translation>La búsqueda de una pista se ha detenido.</translation>
    </message>
    <message>
        <source>Play the pit with the bulb, and then the arrow with the bulb.</source>
        <extracomment>A light bulb marks the pit on the board, and then one of the two buttons that ask which way to sow</extracomment>
        <translation>Juega el hoyo de la bombilla y luego elige la flecha de la bombilla.</translation>
    </message>
    <message>
        <source>I have found a better move.</source>
        <translation>He encontrado una jugada mejor.</translation>
    </message>
    <message>
        <source>Let me think…</source>
        <translation>Déjame pensar…</translation>
    </message>
</context>
<context>
    <name>sowstone::LastGame</name>
    <message>
        <source>%1 against %2</source>
        <translation>%1 contra %2</translation>
    </message>
    <message numerus="yes">
        <source>%1, after %n move(s)</source>
        <translation>
            <numerusform>%1, tras %n jugada</numerusform>
            <numerusform>%1, tras %n jugadas</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sowstone::Learning</name>
    <message>
        <source>From your games</source>
        <translation>De tus partidas</translation>
    </message>
    <message>
        <source>Review any saved game, and its costly moves come back here.</source>
        <translation>Revisa cualquier partida guardada y sus jugadas más caras volverán aquí.</translation>
    </message>
</context>
<context>
    <name>sowstone::LessonExercise</name>
    <message>
        <source>Point at a pit to see where its stones would go.</source>
        <translation>Señala un hoyo para ver adónde irían sus piedras.</translation>
    </message>
    <message>
        <source>You win by %1 to %2, and you are ready for a real game.</source>
        <translation>Ganas por %1 a %2 y ya puedes jugar una partida de verdad.</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>¡Muy bien!</translation>
    </message>
    <message>
        <source>Close! That would take every stone, so it captures nothing.</source>
        <translation>¡Casi! Eso se llevaría todas las piedras, así que no captura nada.</translation>
    </message>
    <message>
        <source>A good capture, but not the one we are after.</source>
        <translation>Buena captura, pero no es la que buscamos.</translation>
    </message>
    <message>
        <source>Not quite: your last stone landed in your store.</source>
        <translation>Casi: tu última piedra ha caído en tu granero.</translation>
    </message>
    <message>
        <source>You win, and you are ready for a real game.</source>
        <translation>Ganas y ya puedes jugar una partida de verdad.</translation>
    </message>
    <message>
        <source>Not quite.</source>
        <translation>Casi.</translation>
    </message>
    <message>
        <source>Not quite: your opponent can still capture, from the marked pit.</source>
        <translation>Casi: tu rival aún puede capturar desde el hoyo marcado.</translation>
    </message>
    <message numerus="yes">
        <source>Not quite: your last stone landed in the marked pit, which now holds %n.</source>
        <translation>
            <numerusform>Casi: tu última piedra ha caído en el hoyo marcado, que ahora tiene %n.</numerusform>
            <numerusform>Casi: tu última piedra ha caído en el hoyo marcado, que ahora tiene %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>The next steps show you how.</source>
        <translation>Los pasos siguientes te muestran cómo.</translation>
    </message>
    <message>
        <source>Read this rule, and go on.</source>
        <translation>Lee esta regla y continúa.</translation>
    </message>
    <message>
        <source>Now try it yourself.</source>
        <translation>Ahora inténtalo tú.</translation>
    </message>
</context>
<context>
    <name>sowstone::MoveGuessing</name>
    <message>
        <source>What did %1 play here?</source>
        <translation>¿Qué jugó %1 aquí?</translation>
    </message>
    <message>
        <source>The game ends here.</source>
        <translation>Aquí termina la partida.</translation>
    </message>
    <message>
        <source>Let me see…</source>
        <translation>A ver…</translation>
    </message>
    <message>
        <source>Yes, %1 played %2.</source>
        <translation>Sí, %1 jugó %2.</translation>
    </message>
    <message>
        <source>Your %1 is no worse.</source>
        <translation>Tu %1 no es peor.</translation>
    </message>
    <message>
        <source>Your %1 is weaker.</source>
        <extracomment>%1 is the move that was guessed</extracomment>
        <translation>Tu %1 es más floja.</translation>
    </message>
    <message>
        <source>Points: %1 of %2.</source>
        <translation>Puntos: %1 de %2.</translation>
    </message>
    <message>
        <source>Score: %1 of %2 · Same move: %3 of %4</source>
        <extracomment>The sum so far, and how many guesses were the very move of the game</extracomment>
        <translation>Total: %1 de %2 · Misma jugada: %3 de %4</translation>
    </message>
    <message>
        <source>Your %1 is even better.</source>
        <translation>Tu %1 es aún mejor.</translation>
    </message>
</context>
<context>
    <name>sowstone::MovePicker</name>
    <message>
        <source>To the left</source>
        <translation>A la izquierda</translation>
    </message>
    <message>
        <source>To the right</source>
        <translation>A la derecha</translation>
    </message>
    <message>
        <source>Sow on</source>
        <translation>Seguir</translation>
    </message>
    <message>
        <source>Reverse</source>
        <translation>Invertir</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Parar</translation>
    </message>
    <message>
        <source>Safari</source>
        <translation>Safari</translation>
    </message>
    <message>
        <source>Left: %1. Right: %2.</source>
        <extracomment>The two answers to a question, each with its arrow key</extracomment>
        <translation>Izquierda: %1. Derecha: %2.</translation>
    </message>
    <message>
        <source>This move can turn back at %1, and capture.</source>
        <extracomment>%1 is a pit</extracomment>
        <translation>Esta jugada puede cambiar de sentido en %1 y capturar.</translation>
    </message>
    <message>
        <source>Which way? Choose an arrow.</source>
        <translation>¿Hacia dónde? Elige una flecha.</translation>
    </message>
    <message>
        <source>You may turn back here, and capture. Which way?</source>
        <translation>Aquí puedes dar la vuelta y capturar. ¿Hacia dónde?</translation>
    </message>
    <message>
        <source>You end in your house. Stop there, or go on safari?</source>
        <translation>Acabas en tu casa. ¿Te quedas o te vas de safari?</translation>
    </message>
</context>
<context>
    <name>sowstone::MoveRetry</name>
    <message>
        <source>Find the best move.</source>
        <translation>Encuentra la mejor jugada.</translation>
    </message>
    <message>
        <source>Let me see…</source>
        <translation>A ver…</translation>
    </message>
    <message>
        <source>Yes, that is a best move!</source>
        <translation>¡Sí, es una jugada óptima!</translation>
    </message>
    <message>
        <source>That is the move from the game. Look for another.</source>
        <translation>Esa es la jugada de la partida. Busca otra.</translation>
    </message>
    <message>
        <source>Better than in the game, but there is a better move still.</source>
        <translation>Mejor que en la partida, pero hay una jugada aún mejor.</translation>
    </message>
    <message>
        <source>That is no better than the move in the game.</source>
        <translation>Esa no es mejor que la jugada de la partida.</translation>
    </message>
    <message>
        <source>That move could not be judged.</source>
        <translation>No se ha podido evaluar esa jugada.</translation>
    </message>
</context>
<context>
    <name>sowstone::OpponentLadder</name>
    <message>
        <source>Matches your skill</source>
        <extracomment>The computer plays as well as the person does</extracomment>
        <translation>A tu nivel</translation>
    </message>
</context>
<context>
    <name>sowstone::OwnGames</name>
    <message numerus="yes">
        <source>This game is not kept: there is room for %n of your own. Remove one first.</source>
        <translation>
            <numerusform>Este juego no se guarda: hay sitio para %n juego tuyo. Quita uno antes.</numerusform>
            <numerusform>Este juego no se guarda: hay sitio para %n juegos tuyos. Quita uno antes.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sowstone::PlateText</name>
    <message numerus="yes">
        <source>%n stone(s) in hand</source>
        <extracomment>Bao&apos;s stones that are still to be brought in</extracomment>
        <translation>
            <numerusform>%n piedra en la mano</numerusform>
            <numerusform>%n piedras en la mano</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n stone(s)</source>
        <translation>
            <numerusform>%n piedra</numerusform>
            <numerusform>%n piedras</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n set(s) won</source>
        <translation>
            <numerusform>%n set ganado</numerusform>
            <numerusform>%n sets ganados</numerusform>
        </translation>
    </message>
    <message>
        <source>About level %1</source>
        <extracomment>How well the computer plays</extracomment>
        <translation>Nivel %1, más o menos</translation>
    </message>
    <message>
        <source>sowing</source>
        <translation>sembrando</translation>
    </message>
    <message>
        <source>to move</source>
        <translation>juega</translation>
    </message>
    <message>
        <source>your turn</source>
        <translation>tu turno</translation>
    </message>
    <message>
        <source>thinking…</source>
        <translation>pensando…</translation>
    </message>
</context>
<context>
    <name>sowstone::PlayerPage</name>
    <message numerus="yes">
        <source>%1 after %Ln rated game(s). The highest was %2.</source>
        <translation>
            <numerusform>%1 tras %Ln partida puntuable. La máxima fue %2.</numerusform>
            <numerusform>%1 tras %Ln partidas puntuables. La máxima fue %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>Puesto</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Victorias</translation>
    </message>
    <message>
        <source>Draws</source>
        <translation>Empates</translation>
    </message>
    <message>
        <source>Losses</source>
        <translation>Derrotas</translation>
    </message>
    <message>
        <source>Best score</source>
        <translation>Récord</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>Racha</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Partidas</translation>
    </message>
</context>
<context>
    <name>sowstone::PositionEditor</name>
    <message>
        <source>Choose a pit by the middle of the board first.</source>
        <translation>Elige primero un hoyo junto a la línea central del tablero.</translation>
    </message>
</context>
<context>
    <name>sowstone::Profiles</name>
    <message>
        <source>%1 is here already. Choose them from the list, or type another name.</source>
        <translation>%1 ya está aquí. Elige a esa persona en la lista o escribe otro nombre.</translation>
    </message>
</context>
<context>
    <name>sowstone::ProgressPage</name>
    <message>
        <source>Days in a row</source>
        <translation>Días seguidos</translation>
    </message>
    <message>
        <source>Longest run of days</source>
        <translation>Mejor racha de días</translation>
    </message>
    <message>
        <source>Puzzle rating</source>
        <translation>Puntos en problemas</translation>
    </message>
    <message>
        <source>Puzzles solved at the first try</source>
        <translation>Problemas resueltos a la primera</translation>
    </message>
    <message>
        <source>Games won</source>
        <translation>Partidas ganadas</translation>
    </message>
</context>
<context>
    <name>sowstone::Projector</name>
    <message>
        <source>Bye</source>
        <extracomment>A round without an opponent</extracomment>
        <translation>Descansa</translation>
    </message>
    <message>
        <source>Bracket</source>
        <extracomment>The tree of a knock-out&apos;s matches</extracomment>
        <translation>Cuadro</translation>
    </message>
    <message>
        <source>Pairings</source>
        <translation>Emparejamientos</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Clasificación</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>Grupos</translation>
    </message>
    <message>
        <source>Winners</source>
        <translation>Ganadores</translation>
    </message>
    <message>
        <source>Winner</source>
        <translation>Ganador</translation>
    </message>
    <message>
        <source>Best group: %1</source>
        <extracomment>A school, a class or a team</extracomment>
        <translation>Mejor grupo: %1</translation>
    </message>
</context>
<context>
    <name>sowstone::PuzzleExercise</name>
    <message>
        <source>%1 · %2 of %3</source>
        <extracomment>A puzzle&apos;s grade and its number in the group: &quot;Easy · 3 of 36&quot;</extracomment>
        <translation>%1 · %2 de %3</translation>
    </message>
    <message>
        <source>Good: %1 of %2 so far.</source>
        <translation>Bien: llevas %1 de %2.</translation>
    </message>
    <message>
        <source>Good, keep going.</source>
        <translation>Bien, sigue.</translation>
    </message>
    <message>
        <source>Solution: %1.</source>
        <translation>Solución: %1.</translation>
    </message>
    <message>
        <source>Today&apos;s puzzle</source>
        <translation>Problema del día</translation>
    </message>
    <message>
        <source>Try pit %1, which has the bulb.</source>
        <translation>Prueba el hoyo %1, el de la bombilla.</translation>
    </message>
    <message>
        <source>Your opponent played pit %1.</source>
        <translation>Tu rival jugó el hoyo %1.</translation>
    </message>
    <message numerus="yes">
        <source>With best play you now win by %n.</source>
        <translation>
            <numerusform>Con el mejor juego, ahora ganas por %n.</numerusform>
            <numerusform>Con el mejor juego, ahora ganas por %n.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That makes %n day(s) in a row.</source>
        <translation>
            <numerusform>Ya llevas %n día.</numerusform>
            <numerusform>Ya llevas %n días seguidos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your puzzle rating is %1.</source>
        <translation>Tu puntuación en problemas es %1.</translation>
    </message>
    <message>
        <source>Looking for puzzles in this game…</source>
        <translation>Buscando problemas en este juego…</translation>
    </message>
    <message>
        <source>No puzzle turned up in this game.</source>
        <translation>No se ha encontrado ningún problema en este juego.</translation>
    </message>
    <message>
        <source>Not this one. See how it goes on.</source>
        <translation>Esta no. Mira cómo sigue.</translation>
    </message>
    <message>
        <source>The numbers in the green circles show the order of the moves.</source>
        <translation>Los números de los círculos verdes indican el orden de las jugadas.</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>¡Muy bien!</translation>
    </message>
    <message>
        <source>You found it all by yourself.</source>
        <translation>Encontraste la solución sin ayuda.</translation>
    </message>
</context>
<context>
    <name>sowstone::RecordTransfer</name>
    <message>
        <source>There is nothing to paste. Copy a position or a game first.</source>
        <translation>No hay nada que pegar. Copia antes una posición o una partida.</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Guardada como %1.</translation>
    </message>
    <message>
        <source>The position has been copied.</source>
        <translation>Se ha copiado la posición.</translation>
    </message>
    <message>
        <source>The game has been copied.</source>
        <translation>Se ha copiado la partida.</translation>
    </message>
    <message>
        <source>The position is played as %1.</source>
        <translation>La posición se juega como %1.</translation>
    </message>
</context>
<context>
    <name>sowstone::RemotePlay</name>
    <message>
        <source>Send this invitation to your friend, who enters it under Join a game.</source>
        <translation>Envía esta invitación a tu amigo, que la introduce en «Unirse a una partida».</translation>
    </message>
    <message>
        <source>Asking your router…</source>
        <translation>Consultando al router…</translation>
    </message>
    <message>
        <source>Other addresses of this machine: %1</source>
        <translation>Otras direcciones de este equipo: %1</translation>
    </message>
    <message>
        <source>%1 has been away for a minute. You can claim the game, or go on waiting.</source>
        <translation>%1 lleva un minuto ausente. Puedes reclamar la victoria o seguir esperando.</translation>
    </message>
    <message>
        <source>If %1 stays away for a minute, you can claim the game.</source>
        <translation>Si %1 se ausenta un minuto, podrás reclamar la victoria.</translation>
    </message>
    <message>
        <source>%1 has left.</source>
        <translation>%1 se ha ido.</translation>
    </message>
    <message>
        <source>The connection to %1 is poor.</source>
        <translation>La conexión con %1 es mala.</translation>
    </message>
    <message>
        <source>You have offered %1 a draw.</source>
        <translation>Has ofrecido un empate a %1.</translation>
    </message>
    <message>
        <source>%1 offers a draw.</source>
        <translation>%1 ofrece un empate.</translation>
    </message>
    <message>
        <source>You have asked %1 to let you take a move back.</source>
        <translation>Has pedido a %1 que te deje deshacer una jugada.</translation>
    </message>
    <message>
        <source>%1 asks to take a move back.</source>
        <translation>%1 pide deshacer una jugada.</translation>
    </message>
    <message>
        <source>You have offered %1 a rematch.</source>
        <translation>Has ofrecido la revancha a %1.</translation>
    </message>
    <message>
        <source>%1 offers a rematch.</source>
        <translation>%1 ofrece la revancha.</translation>
    </message>
    <message>
        <source>You have offered %1 another game: %2.</source>
        <extracomment>%2 is a game, such as Oware</extracomment>
        <translation>Has ofrecido otro juego a %1: %2.</translation>
    </message>
    <message>
        <source>%1 offers another game: %2.</source>
        <translation>%1 ofrece otro juego: %2.</translation>
    </message>
    <message>
        <source>It has no clock.</source>
        <translation>Es sin reloj.</translation>
    </message>
    <message>
        <source>It does not begin from the usual start.</source>
        <translation>No parte de la posición habitual.</translation>
    </message>
    <message>
        <source>You start.</source>
        <translation>Empiezas tú.</translation>
    </message>
    <message>
        <source>%1 starts.</source>
        <translation>Empieza %1.</translation>
    </message>
    <message>
        <source>On this network, your guest chooses Join a game, picks yours and types this code.</source>
        <translation>En esta red, tu invitado elige «Unirse a una partida», escoge la tuya y escribe este código.</translation>
    </message>
    <message>
        <source>If it is not listed, they type %1</source>
        <extracomment>%1 is an address with the code</extracomment>
        <translation>Si no aparece en la lista, debe escribir %1</translation>
    </message>
</context>
<context>
    <name>sowstone::RepertoireDrill</name>
    <message>
        <source>What do you play here?</source>
        <translation>¿Qué juegas aquí?</translation>
    </message>
    <message>
        <source>That was the last position. Well done!</source>
        <translation>Era la última posición. ¡Bien hecho!</translation>
    </message>
    <message>
        <source>Yes, %1 is your move.</source>
        <translation>Sí, %1 es tu jugada.</translation>
    </message>
    <message>
        <source>Your repertoire has %1 here. Play it to go on.</source>
        <translation>Tu repertorio tiene %1 aquí. Juégala para seguir.</translation>
    </message>
    <message>
        <source>Positions left: %L1</source>
        <translation>Posiciones restantes: %L1</translation>
    </message>
    <message>
        <source>Misses: %L1</source>
        <translation>Fallos: %L1</translation>
    </message>
    <message>
        <source>Another position.</source>
        <translation>Otra posición.</translation>
    </message>
    <message>
        <source>You will be asked that one again.</source>
        <translation>La anterior se te volverá a preguntar.</translation>
    </message>
</context>
<context>
    <name>sowstone::RepertoireList</name>
    <message>
        <source>That side has no choice in these moves. Go on to one of its moves first.</source>
        <translation>Ese bando no elige nada en estas jugadas. Avanza primero hasta una suya.</translation>
    </message>
    <message>
        <source>A repertoire holds up to %1 lines. Remove some first.</source>
        <translation>Un repertorio admite hasta %1 líneas. Quita algunas primero.</translation>
    </message>
    <message>
        <source>As South</source>
        <translation>Como Sur</translation>
    </message>
    <message>
        <source>As North</source>
        <translation>Como Norte</translation>
    </message>
    <message>
        <source>Positions: %L1</source>
        <extracomment>Of a repertoire, whose positions are asked again after some days</extracomment>
        <translation>Posiciones: %L1</translation>
    </message>
    <message>
        <source>Due today: %L1</source>
        <translation>Para hoy: %L1</translation>
    </message>
    <message>
        <source>Next due: %1</source>
        <translation>Próximo repaso: %1</translation>
    </message>
</context>
<context>
    <name>sowstone::ResultSheet</name>
    <message>
        <source>Give both players&apos; stones, as whole numbers up to %1.</source>
        <translation>Indica las piedras de ambos, con números enteros de hasta %1.</translation>
    </message>
    <message>
        <source>The game has only %1. Correct them, or confirm once more.</source>
        <translation>El juego solo tiene %1. Corrige los números o confirma otra vez.</translation>
    </message>
</context>
<context>
    <name>sowstone::RuleGuide</name>
    <message>
        <source>New to %1?</source>
        <extracomment>%1 is a game, such as Oware</extracomment>
        <translation>¿Primera vez con %1?</translation>
    </message>
    <message>
        <source>Pick a glowing pit, and I will explain as we go.</source>
        <translation>Elige un hoyo que brille y te lo iré explicando.</translation>
    </message>
    <message>
        <source>Play pit %1.</source>
        <translation>Juega el hoyo %1.</translation>
    </message>
    <message>
        <source>You can do that too.</source>
        <translation>Tú también puedes hacerlo.</translation>
    </message>
    <message>
        <source>Your opponent captures in the same way.</source>
        <translation>Tu rival captura de la misma manera.</translation>
    </message>
    <message>
        <source>The stones go round the board.</source>
        <translation>Las piedras dan la vuelta al tablero.</translation>
    </message>
</context>
<context>
    <name>sowstone::RulesVerdict</name>
    <message>
        <source>Trying these rules out…</source>
        <translation>Probando estas reglas…</translation>
    </message>
    <message>
        <source>Some games hardly ever end. Give this one a way to win stones, or an earlier end.</source>
        <translation>Algunas partidas casi nunca acaban. Dale a este juego una forma de ganar piedras, o un final más temprano.</translation>
    </message>
    <message numerus="yes">
        <source>A game ends after about %n move(s).</source>
        <translation>
            <numerusform>Una partida dura cerca de %n jugada.</numerusform>
            <numerusform>Una partida dura unas %n jugadas.</numerusform>
        </translation>
    </message>
    <message>
        <source>It seems fair to both.</source>
        <translation>Parece justo para ambos.</translation>
    </message>
    <message>
        <source>It favours whoever starts.</source>
        <translation>Favorece a quien empieza.</translation>
    </message>
    <message>
        <source>It favours the second player.</source>
        <translation>Favorece al segundo jugador.</translation>
    </message>
    <message>
        <source>In trial games the first player won %1, drew %2 and lost %3.</source>
        <extracomment>Games of the computer against itself</extracomment>
        <translation>En las partidas de prueba, el primer jugador ganó %1, empató %2 y perdió %3.</translation>
    </message>
    <message>
        <source>That is too one-sided for a good game.</source>
        <translation>Es demasiada ventaja para un buen juego.</translation>
    </message>
</context>
<context>
    <name>sowstone::Scoreline</name>
    <message>
        <source>This set is a draw</source>
        <translation>Empate en este set</translation>
    </message>
    <message>
        <source>This round is a draw</source>
        <translation>Empate en esta ronda</translation>
    </message>
    <message>
        <source>%1 wins this set</source>
        <translation>%1 gana este set</translation>
    </message>
    <message>
        <source>%1 wins this round</source>
        <translation>%1 gana esta ronda</translation>
    </message>
    <message>
        <source>You win this set!</source>
        <translation>¡Has ganado este set!</translation>
    </message>
    <message>
        <source>You win this round!</source>
        <translation>¡Has ganado esta ronda!</translation>
    </message>
</context>
<context>
    <name>sowstone::StoneArranger</name>
    <message>
        <source>These stones stay on their own side.</source>
        <translation>Estas piedras se quedan en su lado.</translation>
    </message>
    <message numerus="yes">
        <source>%n stone(s) in hand. Choose a pit to drop one there.</source>
        <translation>
            <numerusform>%n piedra en la mano. Elige un hoyo para dejarla.</numerusform>
            <numerusform>%n piedras en la mano. Elige un hoyo para dejar una.</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose a pit to pick up its stones, and then drop them where you like.</source>
        <translation>Elige un hoyo para tomar sus piedras y luego déjalas donde quieras.</translation>
    </message>
    <message>
        <source>Each side needs a pit that it can play.</source>
        <translation>Cada lado necesita un hoyo que pueda jugar.</translation>
    </message>
    <message>
        <source>As usual</source>
        <translation>Como siempre</translation>
    </message>
    <message>
        <source>Front row</source>
        <extracomment>These three are ways to lay out one&apos;s stones</extracomment>
        <translation>Fila delantera</translation>
    </message>
    <message>
        <source>Zigzag</source>
        <translation>Zigzag</translation>
    </message>
    <message>
        <source>Big pit</source>
        <translation>Hoyo grande</translation>
    </message>
</context>
<context>
    <name>sowstone::Study</name>
    <message>
        <source>A game cannot hold more moves or deeper variations than this.</source>
        <translation>Una partida no admite más jugadas ni variantes más profundas.</translation>
    </message>
    <message>
        <source>Other moves here: %1.</source>
        <translation>Otras jugadas aquí: %1.</translation>
    </message>
    <message>
        <source>the store of %1</source>
        <translation>el granero de %1</translation>
    </message>
    <message>
        <source>Marked: %1.</source>
        <translation>Marcado: %1.</translation>
    </message>
    <message>
        <source>An arrow from %1 to %2.</source>
        <translation>Una flecha de %1 a %2.</translation>
    </message>
</context>
<context>
    <name>sowstone::StudyEditor</name>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Event</source>
        <extracomment>The tournament or occasion at which a game was played</extracomment>
        <translation>Evento</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Lugar</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Fecha</translation>
    </message>
    <message>
        <source>Round</source>
        <extracomment>Of a tournament</extracomment>
        <translation>Ronda</translation>
    </message>
    <message>
        <source>Write a result as 1-0, 0-1, 1/2-1/2 or the two scores, such as 26-22.</source>
        <translation>Escribe el resultado como 1-0, 0-1, 1/2-1/2 o con las dos puntuaciones, como 26-22.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be the name of a tag. Choose another word, in Latin letters.</source>
        <translation>«%1» no puede ser el nombre de una etiqueta. Elige otra palabra, en letras latinas.</translation>
    </message>
</context>
<context>
    <name>sowstone::StudyStore</name>
    <message>
        <source>The game in the library stays as it is. Your version is saved as a copy, under Saved games.</source>
        <translation>La partida guardada queda como está. Tu versión queda como copia en Partidas guardadas.</translation>
    </message>
    <message>
        <source>This is saved under Saved games as you go.</source>
        <translation>Esto se va guardando en Partidas guardadas.</translation>
    </message>
</context>
<context>
    <name>sowstone::TournamentController</name>
    <message>
        <source>%1 then has the bye.</source>
        <translation>Entonces descansa %1.</translation>
    </message>
    <message>
        <source>%1 then plays %2.</source>
        <translation>Entonces %1 juega contra %2.</translation>
    </message>
    <message>
        <source>%1 and %2 have met before.</source>
        <translation>%1 y %2 ya se han enfrentado.</translation>
    </message>
    <message>
        <source>%1 has joined.</source>
        <translation>%1 se ha incorporado.</translation>
    </message>
    <message>
        <source>Board %1</source>
        <translation>Tablero %1</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 contra %2</translation>
    </message>
</context>
<context>
    <name>sowstone::TournamentImport</name>
    <message>
        <source>Players: %1</source>
        <translation>Jugadores: %1</translation>
    </message>
</context>
<context>
    <name>sowstone::Training</name>
    <message>
        <source>Opponent</source>
        <translation>Rival</translation>
    </message>
    <message>
        <source>The analysis has stopped.</source>
        <translation>El análisis se ha detenido.</translation>
    </message>
</context>
<context>
    <name>sowstone::UciClient</name>
    <message>
        <source>The engine %1 could not be started: %2</source>
        <translation>No se ha podido iniciar el motor %1: %2</translation>
    </message>
    <message>
        <source>The engine %1 has crashed.</source>
        <translation>El motor %1 se ha cerrado por un fallo.</translation>
    </message>
    <message>
        <source>The engine %1 has quit, with the exit status %2.</source>
        <translation>El motor %1 se ha cerrado con el código de salida %2.</translation>
    </message>
    <message>
        <source>The engine %1 played &quot;%2&quot;, which is illegal here. Does it play %3?</source>
        <translation>El motor %1 ha jugado «%2», que aquí es ilegal. ¿Sabe jugar a %3?</translation>
    </message>
    <message>
        <source>The engine %1 does not answer. Is it a UCI engine?</source>
        <translation>El motor %1 no responde. ¿Es un motor UCI?</translation>
    </message>
    <message>
        <source>The engine %1 has stopped answering.</source>
        <translation>El motor %1 ha dejado de responder.</translation>
    </message>
    <message>
        <source>The engine %1 wrote a line of more than a megabyte. Is it a UCI engine?</source>
        <translation>El motor %1 ha escrito una línea de más de un megabyte. ¿Es un motor UCI?</translation>
    </message>
</context>
<context>
    <name>sowstone::UserData</name>
    <message>
        <source>Backed up to %1.</source>
        <translation>Copia de seguridad guardada en %1.</translation>
    </message>
    <message>
        <source>The backup has been restored. What was here before is kept as %1.</source>
        <translation>Se ha restaurado la copia de seguridad. Lo que había antes se conserva como %1.</translation>
    </message>
    <message>
        <source>The library is sound, and there is nothing more to rescue.</source>
        <translation>La biblioteca está en buen estado y no queda nada por recuperar.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) rescued.</source>
        <translation>
            <numerusform>%Ln partida recuperada.</numerusform>
            <numerusform>%Ln partidas recuperadas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Tournaments rescued: %L1.</source>
        <translation>Torneos recuperados: %L1.</translation>
    </message>
</context>
<context>
    <name>sowstone::WeakSpotList</name>
    <message>
        <source>Looking for mistakes… %1%</source>
        <translation>Buscando errores… %1&#xa0;%</translation>
    </message>
    <message>
        <source>No mistake was found. Games looked at: %L1</source>
        <extracomment>%L1 is a number</extracomment>
        <translation>No se halló ningún error. Partidas examinadas: %L1</translation>
    </message>
    <message>
        <source>The costliest mistakes. Games looked at: %L1</source>
        <translation>Los errores más caros. Partidas examinadas: %L1</translation>
    </message>
    <message>
        <source>%1 (%2), better: %3</source>
        <extracomment>%1 and %3 are moves, and %2 is what the first cost, such as −5</extracomment>
        <translation>%1 (%2), mejor: %3</translation>
    </message>
    <message>
        <source>Games: %L1</source>
        <translation>Partidas: %L1</translation>
    </message>
</context>
<context>
    <name>sowstone::Workshop</name>
    <message>
        <source>These rules already have a name: %1.</source>
        <translation>Estas reglas ya tienen nombre: %1.</translation>
    </message>
    <message>
        <source>My %1</source>
        <extracomment>The name of a player&apos;s own game, until they give it one. %1 is the game that it was made from.</extracomment>
        <translation>Mi %1</translation>
    </message>
</context>
<context>
    <name>sowstone::network::HostListener</name>
    <message>
        <source>Could not open port %1 for a guest: %2.</source>
        <translation>No se pudo abrir el puerto %1 para un invitado: %2.</translation>
    </message>
</context>
<context>
    <name>sowstone::network::NetworkGame</name>
    <message>
        <source>To go on with this game, ask %1 for the invitation, and join with it.</source>
        <translation>Para seguir con esta partida, pide la invitación a %1 y únete con ella.</translation>
    </message>
    <message>
        <source>Waiting for a guest.</source>
        <translation>Esperando a un invitado.</translation>
    </message>
    <message>
        <source>The game is over. Its result is kept once %1 has it too, or after a minute.</source>
        <translation>La partida ha terminado. El resultado se guarda cuando %1 también lo tenga, o al cabo de un minuto.</translation>
    </message>
    <message>
        <source>To go on with this game, %1 joins with the new invitation.</source>
        <translation>Para seguir con esta partida, %1 se une con la nueva invitación.</translation>
    </message>
    <message>
        <source>%1 has left the game, and may come back to it.</source>
        <translation>%1 ha salido de la partida y puede volver a ella.</translation>
    </message>
    <message>
        <source>Waiting for the connection to %1.</source>
        <translation>Esperando la conexión con %1.</translation>
    </message>
</context>
</TS>
