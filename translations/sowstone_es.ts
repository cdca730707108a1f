<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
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
    <name>BoardView</name>
    <message>
        <source>%1 · rated</source>
        <translation>%1 · puntuable</translation>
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
        <source>Moves</source>
        <translation>Jugadas</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nueva partida</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Reiniciar</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menú</translation>
    </message>
    <message>
        <source>Start this game again?</source>
        <translation>¿Empezar de nuevo esta partida?</translation>
    </message>
    <message>
        <source>The game so far is kept under Games.</source>
        <translation>Lo jugado hasta ahora queda guardado en Partidas.</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>Seguir jugando</translation>
    </message>
    <message>
        <source>Take back a move?</source>
        <translation>¿Retirar una jugada?</translation>
    </message>
    <message>
        <source>The game is still kept, but it will not count on the leaderboard.</source>
        <translation>La partida se guardará, pero no contará para la clasificación.</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>Retirar</translation>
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
        <source>The game library %1 is damaged and could not be set aside. It is left as it is, and games will not be saved.</source>
        <translation>La biblioteca de partidas %1 está dañada y no se ha podido apartar. Se deja como está y no se guardarán partidas.</translation>
    </message>
    <message>
        <source>The game library %1 is from a newer version of Sowstone. It is left untouched, and games will not be saved until you upgrade.</source>
        <translation>La biblioteca de partidas %1 es de una versión más reciente de Sowstone. Se deja intacta y no se guardarán partidas hasta que actualices.</translation>
    </message>
    <message>
        <source>Games cannot be saved in %1: %2.</source>
        <translation>No se pueden guardar partidas en %1: %2.</translation>
    </message>
</context>
<context>
    <name>DifficultyView</name>
    <message>
        <source>AI difficulty</source>
        <translation>Dificultad de la IA</translation>
    </message>
    <message>
        <source>Rating %1</source>
        <translation>Puntuación %1</translation>
    </message>
    <message numerus="yes">
        <source>Look ahead %n move(s)</source>
        <translation>
            <numerusform>Prever %n jugada</numerusform>
            <numerusform>Prever %n jugadas</numerusform>
        </translation>
    </message>
    <message>
        <source>Set the depth of the search yourself. It thinks for ten seconds at most, and these games are not rated.</source>
        <translation>Elige tú la profundidad de la búsqueda. Piensa diez segundos como mucho y estas partidas no puntúan.</translation>
    </message>
    <message>
        <source>Moves ahead</source>
        <translation>Jugadas previstas</translation>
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
        <source>Pit %1 is your opponent&apos;s. Choose one in your own row.</source>
        <translation>El hoyo %1 es de tu rival. Elige uno de tu fila.</translation>
    </message>
    <message>
        <source>Pit %1 is empty. Choose one with stones.</source>
        <translation>El hoyo %1 está vacío. Elige uno con piedras.</translation>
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
</context>
<context>
    <name>Files</name>
    <message>
        <source>Could not write %1: %2.</source>
        <translation>No se ha podido escribir %1: %2.</translation>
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
        <source>%2 is too large: a file can have at most %1 MiB.</source>
        <translation>%2 es demasiado grande: un archivo puede tener como mucho %1 MiB.</translation>
    </message>
    <message>
        <source>%1 is not a text file, so it holds no game record.</source>
        <translation>%1 no es un archivo de texto, así que no contiene ninguna partida.</translation>
    </message>
    <message>
        <source>%1 holds no game record.</source>
        <translation>%1 no contiene ninguna partida.</translation>
    </message>
    <message>
        <source>The text is too long: it can have at most %1 MiB.</source>
        <translation>El texto es demasiado largo: puede tener como mucho %1 MiB.</translation>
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
        <source>Clockwise on seven pits, with relays, captures and extra turns.</source>
        <translation>Siete hoyos en sentido horario, con relevos, capturas y turnos extra.</translation>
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
        <source>Pits</source>
        <translation>Hoyos</translation>
    </message>
    <message>
        <source>Stones</source>
        <translation>Piedras</translation>
    </message>
    <message>
        <source>Capture</source>
        <translation>Captura</translation>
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
        <source>Leftovers</source>
        <translation>Sobrantes</translation>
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
        <source>Grand slam</source>
        <translation>Gran slam</translation>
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
        <source>%1: %2</source>
        <extracomment>A house rule and its value, as in &quot;Pits: 4&quot;</extracomment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <extracomment>A game and its house rules</extracomment>
        <translation>%1 (%2)</translation>
    </message>
</context>
<context>
    <name>Leaderboard</name>
    <message>
        <source>There is no player called &quot;%1&quot;.</source>
        <translation>No hay nadie con el nombre «%1».</translation>
    </message>
    <message>
        <source>A name cannot be empty.</source>
        <translation>El nombre no puede estar vacío.</translation>
    </message>
    <message>
        <source>There is already a player called &quot;%1&quot;. Merge the two if they are one person.</source>
        <translation>Ya hay alguien con el nombre «%1». Fusiónalos si son la misma persona.</translation>
    </message>
    <message>
        <source>Choose two different players to merge.</source>
        <translation>Elige dos jugadores distintos para fusionarlos.</translation>
    </message>
</context>
<context>
    <name>MoveDiagram</name>
    <message>
        <source>Yours</source>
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
        <source>Move %1: %2</source>
        <translation>Jugada %1: %2</translation>
    </message>
    <message>
        <source>No moves yet.</source>
        <translation>Aún no hay jugadas.</translation>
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
        <translation>Gran slam: %1 se habría llevado todas las piedras, así que no captura nada.</translation>
    </message>
    <message>
        <source>%1 has no stones and passes.</source>
        <translation>%1 no tiene piedras y pasa.</translation>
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
    <message>
        <source>No stones: pass</source>
        <translation>Sin piedras: pasa</translation>
    </message>
    <message numerus="yes">
        <source>%n leftover stone(s)</source>
        <translation>
            <numerusform>%n piedra sobrante</numerusform>
            <numerusform>%n piedras sobrantes</numerusform>
        </translation>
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
    <name>NewGameView</name>
    <message>
        <source>Leaderboard</source>
        <translation>Clasificación</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menú</translation>
    </message>
    <message>
        <source>Top row</source>
        <translation>Fila de arriba</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>Jugador %1</translation>
    </message>
    <message>
        <source>Bottom row</source>
        <translation>Fila de abajo</translation>
    </message>
    <message>
        <source>Who starts</source>
        <translation>Quién empieza</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>Abajo</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>Arriba</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Cómo se juega</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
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
    <name>PitButton</name>
    <message numerus="yes">
        <source>%2, pit %1: %n stone(s)</source>
        <extracomment>A pit, for a screen reader: its owner, its letter and its stones</extracomment>
        <translation>
            <numerusform>%2, hoyo %1: %n piedra</numerusform>
            <numerusform>%2, hoyo %1: %n piedras</numerusform>
        </translation>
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
        <source>&quot;%1&quot; is not a computer player. Use cpu:1 to cpu:8, cpu:depth=N or cpu:random.</source>
        <translation>«%1» no es un jugador de la máquina. Usa de cpu:1 a cpu:8, cpu:depth=N o cpu:random.</translation>
    </message>
    <message>
        <source>A name can have at most %1 characters.</source>
        <translation>Un nombre puede tener como mucho %1 caracteres.</translation>
    </message>
    <message>
        <source>A name cannot begin with &quot;cpu:&quot;, which marks the computer.</source>
        <translation>Un nombre no puede empezar por «cpu:», que designa a la máquina.</translation>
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
    <message>
        <source>%1: name</source>
        <translation>%1: nombre</translation>
    </message>
    <message>
        <source>AI difficulty</source>
        <translation>Dificultad de la IA</translation>
    </message>
</context>
<context>
    <name>PlayerWords</name>
    <message>
        <source>First steps</source>
        <translation>Primeros pasos</translation>
    </message>
    <message>
        <source>Plays for the fun of sowing. A match for a young child.</source>
        <translation>Juega por el gusto de sembrar. Ideal para los más pequeños.</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>Principiante</translation>
    </message>
    <message>
        <source>Takes what is in front of it, and overlooks your reply.</source>
        <translation>Toma lo que tiene delante y no ve tu respuesta.</translation>
    </message>
    <message>
        <source>Casual</source>
        <translation>Informal</translation>
    </message>
    <message>
        <source>Sees simple threats, but walks into traps.</source>
        <translation>Ve las amenazas sencillas, pero cae en las trampas.</translation>
    </message>
    <message>
        <source>Keen</source>
        <translation>Aficionado</translation>
    </message>
    <message>
        <source>Plans a little, and punishes careless moves.</source>
        <translation>Planea un poco y castiga los descuidos.</translation>
    </message>
    <message>
        <source>Club player</source>
        <translation>De club</translation>
    </message>
    <message>
        <source>Sets traps of its own and seldom slips.</source>
        <translation>Tiende sus propias trampas y rara vez se equivoca.</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Experto</translation>
    </message>
    <message>
        <source>Counts far ahead. You will need a plan.</source>
        <translation>Calcula muy lejos. Necesitarás un plan.</translation>
    </message>
    <message>
        <source>Master</source>
        <translation>Maestro</translation>
    </message>
    <message>
        <source>Deep and exact, from the opening to the last stone.</source>
        <translation>Profundo y preciso, de la apertura a la última piedra.</translation>
    </message>
    <message>
        <source>Champion</source>
        <translation>Campeón</translation>
    </message>
    <message>
        <source>Full strength. Plays solved lines in Kalah, Ayo and Avalanche.</source>
        <translation>Toda su fuerza. Juega líneas resueltas en Kalah, Ayo y Avalancha.</translation>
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
        <source>Player %1</source>
        <translation>Jugador %1</translation>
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
</context>
<context>
    <name>ResultPanel</name>
    <message>
        <source>Rematch</source>
        <translation>Revancha</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nueva partida</translation>
    </message>
    <message>
        <source>Show the board</source>
        <translation>Ver el tablero</translation>
    </message>
</context>
<context>
    <name>ResumeCard</name>
    <message>
        <source>Continue</source>
        <translation>Continuar</translation>
    </message>
</context>
<context>
    <name>RuleSelectionView</name>
    <message>
        <source>House rules</source>
        <translation>Reglas de la casa</translation>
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
    <message>
        <source>One round</source>
        <translation>Una sola ronda</translation>
    </message>
    <message>
        <source>This game is also called Sungka. Here it is one round, played in turns: there is no simultaneous opening and no pit is burnt.</source>
        <translation>Este juego también se llama Sungka. Aquí es una sola ronda, por turnos: no hay apertura simultánea ni hoyos quemados.</translation>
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
        <source>The first stone goes back into the pit you lifted, except that a lone stone just moves on.</source>
        <translation>La primera piedra vuelve al hoyo que has vaciado, salvo si es la única: entonces avanza sin más.</translation>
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
        <source>If your last stone makes two or three in a pit of your opponent&apos;s, you capture that pit, and the unbroken run of twos and threes behind it in that row.</source>
        <translation>Si tu última piedra deja dos o tres en un hoyo de tu rival, capturas ese hoyo y la serie ininterrumpida de doses y treses que lo precede en esa fila.</translation>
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
</context>
<context>
    <name>RulesView</name>
    <message>
        <source>Rules of %1</source>
        <translation>Reglas de %1</translation>
    </message>
</context>
<context>
    <name>SettingsView</name>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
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
</context>
<context>
    <name>Shell</name>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Salir</translation>
    </message>
</context>
<context>
    <name>Stepper</name>
    <message>
        <source>%1: fewer</source>
        <extracomment>%1 names a number that can be changed, such as &quot;Pits&quot;</extracomment>
        <translation>%1: menos</translation>
    </message>
    <message>
        <source>%1: more</source>
        <extracomment>%1 names a number that can be changed, such as &quot;Pits&quot;</extracomment>
        <translation>%1: más</translation>
    </message>
</context>
<context>
    <name>TerminalGame</name>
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
        <translation>Nombre de quien juega abajo (o de cpu:1 a cpu:8):</translation>
    </message>
    <message>
        <source>Name of the top player (or cpu:1 to cpu:8):</source>
        <translation>Nombre de quien juega arriba (o de cpu:1 a cpu:8):</translation>
    </message>
    <message>
        <source>Game over: %3, %1-%2.</source>
        <extracomment>The result, such as &quot;Ada wins&quot;, and the two stores</extracomment>
        <translation>Fin de la partida: %3, %1-%2.</translation>
    </message>
    <message>
        <source>%1, choose a pit (%2-%3):</source>
        <translation>%1, elige un hoyo (%2-%3):</translation>
    </message>
    <message>
        <source>Type one pit, or q to quit.</source>
        <translation>Escribe un solo hoyo, o q para salir.</translation>
    </message>
    <message>
        <source>%2, store: %1</source>
        <translation>%2, granero: %1</translation>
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
    <name>sowstone::App</name>
    <message>
        <source>System language</source>
        <translation>Idioma del sistema</translation>
    </message>
</context>
<context>
    <name>sowstone::Commentary</name>
    <message>
        <source>sowing</source>
        <translation>sembrando</translation>
    </message>
    <message>
        <source>to move</source>
        <translation>juega</translation>
    </message>
    <message>
        <source>thinking…</source>
        <translation>pensando…</translation>
    </message>
    <message>
        <source>your turn</source>
        <translation>tu turno</translation>
    </message>
    <message>
        <source>Looking at move %1 of %2.</source>
        <translation>Viendo la jugada %1 de %2.</translation>
    </message>
    <message>
        <source>Choose a pit in your row.</source>
        <translation>Elige un hoyo de tu fila.</translation>
    </message>
    <message>
        <source>It is the computer&apos;s turn.</source>
        <translation>Es el turno de la máquina.</translation>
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
    <name>sowstone::Settings</name>
    <message>
        <source>Settings cannot be written to %1, so they last only until you quit.</source>
        <translation>No se pueden guardar los ajustes en %1, así que solo durarán hasta que salgas.</translation>
    </message>
</context>
</TS>
