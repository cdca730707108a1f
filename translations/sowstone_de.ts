<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de">
<context>
    <name>AboutView</name>
    <message>
        <source>About Sowstone</source>
        <translation>Über Sowstone</translation>
    </message>
    <message>
        <source>The translations were made by a language model and have not been reviewed. Corrections are welcome.</source>
        <translation>Die Übersetzungen stammen von einem Sprachmodell und wurden nicht geprüft. Korrekturen sind willkommen.</translation>
    </message>
    <message>
        <source>Your games are kept in %1</source>
        <translation>Deine Partien liegen in %1</translation>
    </message>
    <message>
        <source>Sowstone is free software under the MIT licence. It is built with Qt %1, SQLite, ICU, uchardet, libsodium, MiniUPnPc, spdlog, fmt, CLI11, toml++ and tl::expected.</source>
        <translation>Sowstone ist freie Software unter der MIT-Lizenz. Es verwendet Qt %1, SQLite, ICU, uchardet, libsodium, MiniUPnPc, spdlog, fmt, CLI11, toml++ und tl::expected.</translation>
    </message>
    <message>
        <source>A hundred mancala games from around the world, with an opponent for every age and a coach. It uses the network only when you host or join a game.</source>
        <translation>Hundert Mancala-Spiele aus aller Welt, mit einem Gegner für jedes Alter und einem Trainer. Das Netzwerk wird nur genutzt, wenn du zu einer Partie einlädst oder einer beitrittst.</translation>
    </message>
</context>
<context>
    <name>AbsenceDialog</name>
    <message>
        <source>Absence</source>
        <translation>Abwesenheit</translation>
    </message>
    <message>
        <source>An absent player is not paired in that round. An opponent who is paired already gets another, or the bye.</source>
        <translation>Wer fehlt, wird in dieser Runde nicht gepaart. Ein schon zugeloster Gegner bekommt einen anderen oder das Freilos.</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Runde %1</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Choose a player</source>
        <translation>Spieler wählen</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Runde</translation>
    </message>
    <message>
        <source>Present</source>
        <extracomment>A player is there for a round</extracomment>
        <translation>Anwesend</translation>
    </message>
    <message>
        <source>Absent</source>
        <translation>Abwesend</translation>
    </message>
    <message>
        <source>Absent, ½ point</source>
        <translation>Abwesend, ½ Punkt</translation>
    </message>
</context>
<context>
    <name>AdviceWords</name>
    <message>
        <source>It is the only move.</source>
        <translation>Das ist der einzige Zug.</translation>
    </message>
    <message numerus="yes">
        <source>It captures %n stone(s).</source>
        <extracomment>&quot;It&quot; is a move, here and in the sentences like this one</extracomment>
        <translation>
            <numerusform>Der Zug fängt %n Stein.</numerusform>
            <numerusform>Der Zug fängt %n Steine.</numerusform>
        </translation>
    </message>
    <message>
        <source>It earns an extra turn.</source>
        <translation>Der Zug bringt einen Extrazug.</translation>
    </message>
    <message numerus="yes">
        <source>It starts a run of extra turns that wins %n stone(s).</source>
        <translation>
            <numerusform>Der Zug startet eine Folge von Extrazügen, die %n Stein einbringt.</numerusform>
            <numerusform>Der Zug startet eine Folge von Extrazügen, die %n Steine einbringt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It saves %n stone(s) from capture.</source>
        <translation>
            <numerusform>Der Zug rettet %n Stein vor dem Fang.</numerusform>
            <numerusform>Der Zug rettet %n Steine vor dem Fang.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It prepares a capture of %n stone(s).</source>
        <translation>
            <numerusform>Der Zug bereitet den Fang von %n Stein vor.</numerusform>
            <numerusform>Der Zug bereitet den Fang von %n Steinen vor.</numerusform>
        </translation>
    </message>
    <message>
        <source>It leaves the stones better placed for later.</source>
        <translation>Danach liegen die Steine für später besser.</translation>
    </message>
    <message>
        <source>The other side of the board stands better.</source>
        <translation>Die andere Seite des Bretts steht besser.</translation>
    </message>
    <message>
        <source>Swapping was better.</source>
        <extracomment>A light bulb marks the better pit on the board</extracomment>
        <translation>Tauschen wäre besser gewesen.</translation>
    </message>
    <message>
        <source>The pit with the bulb was better.</source>
        <translation>Die Mulde mit der Glühbirne wäre besser gewesen.</translation>
    </message>
    <message>
        <source>%1 found a best move.</source>
        <translation>%1 hat einen optimalen Zug gefunden.</translation>
    </message>
    <message>
        <source>%1 missed a win.</source>
        <translation>%1 hat einen Sieg verpasst.</translation>
    </message>
    <message>
        <source>This move cost %1 the game.</source>
        <translation>Dieser Zug hat %1 die Partie gekostet.</translation>
    </message>
    <message>
        <source>With best play from here, it is a draw.</source>
        <translation>Bei bestem Spiel ab hier endet die Partie remis.</translation>
    </message>
    <message>
        <source>The game is about even here.</source>
        <translation>Die Partie ist hier etwa ausgeglichen.</translation>
    </message>
    <message>
        <source>With best play from here, %1 wins.</source>
        <translation>Bei bestem Spiel ab hier gewinnt %1.</translation>
    </message>
    <message numerus="yes">
        <source>With best play from here, %1 wins by %n stone(s).</source>
        <translation>
            <numerusform>Bei bestem Spiel ab hier gewinnt %1 mit %n Stein Vorsprung.</numerusform>
            <numerusform>Bei bestem Spiel ab hier gewinnt %1 mit %n Steinen Vorsprung.</numerusform>
        </translation>
    </message>
    <message>
        <source>You can capture now. Can you find the pit?</source>
        <translation>Du kannst jetzt fangen. Findest du die Mulde?</translation>
    </message>
    <message>
        <source>You can earn an extra turn. Can you find the pit?</source>
        <translation>Du kannst dir einen Extrazug holen. Findest du die Mulde?</translation>
    </message>
    <message>
        <source>The other direction was better.</source>
        <translation>Die andere Richtung war besser.</translation>
    </message>
    <message>
        <source>Nobody knows the other&apos;s choice, and it is a sound guess.</source>
        <translation>Niemand kennt die Wahl des anderen, und dies ist ein guter Versuch.</translation>
    </message>
    <message>
        <source>The pit with the bulb was the sounder guess.</source>
        <translation>Die Mulde mit der Glühbirne wäre der bessere Versuch gewesen.</translation>
    </message>
    <message>
        <source>%1 liked your side of the board better.</source>
        <extracomment>Why the computer&apos;s character %1 made its move, here and in the sentences like this one</extracomment>
        <translation>%1 fand deine Seite des Bretts besser.</translation>
    </message>
    <message>
        <source>%1 had no other move.</source>
        <translation>%1 hatte keinen anderen Zug.</translation>
    </message>
    <message>
        <source>%1 could not know your choice, and guessed.</source>
        <translation>%1 konnte deine Wahl nicht kennen und hat geraten.</translation>
    </message>
    <message numerus="yes">
        <source>%1 saw %n stone(s) to capture.</source>
        <translation>
            <numerusform>%1 hat %n Stein zum Fangen entdeckt.</numerusform>
            <numerusform>%1 hat %n Steine zum Fangen entdeckt.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 wanted an extra turn.</source>
        <translation>%1 wollte einen Extrazug.</translation>
    </message>
    <message numerus="yes">
        <source>%1 saved %n stone(s) that you could have captured.</source>
        <translation>
            <numerusform>%1 hat %n Stein gerettet, den du hättest fangen können.</numerusform>
            <numerusform>%1 hat %n Steine gerettet, die du hättest fangen können.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 is getting ready to capture %n stone(s).</source>
        <translation>
            <numerusform>%1 macht sich bereit, %n Stein zu fangen.</numerusform>
            <numerusform>%1 macht sich bereit, %n Steine zu fangen.</numerusform>
        </translation>
    </message>
    <message>
        <source>That looks like a slip: %1 had a better move.</source>
        <translation>Das war wohl ein Versehen: %1 hatte einen besseren Zug.</translation>
    </message>
    <message>
        <source>%1 made a quiet move, to be better placed later.</source>
        <translation>%1 hat einen ruhigen Zug gemacht, um später besser zu stehen.</translation>
    </message>
    <message numerus="yes">
        <source>Careful! Your opponent could capture %n stone(s). Can you stop that?</source>
        <translation>
            <numerusform>Vorsicht! Dein Gegner könnte %n Stein fangen. Kannst du das verhindern?</numerusform>
            <numerusform>Vorsicht! Dein Gegner könnte %n Steine fangen. Kannst du das verhindern?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Look: the pit with the bulb captures %n stone(s).</source>
        <translation>
            <numerusform>Schau: Die Mulde mit der Glühbirne fängt %n Stein.</numerusform>
            <numerusform>Schau: Die Mulde mit der Glühbirne fängt %n Steine.</numerusform>
        </translation>
    </message>
    <message>
        <source>Look: play the pit with the bulb, and you go again.</source>
        <translation>Schau: Spiel die Mulde mit der Glühbirne, dann bist du noch mal dran.</translation>
    </message>
    <message>
        <source>Look: the pit with the bulb spoils your opponent&apos;s capture.</source>
        <translation>Schau: Die Mulde mit der Glühbirne verhindert den Fang deines Gegners.</translation>
    </message>
    <message>
        <source>Yes, that was the capture!</source>
        <translation>Ja, das war der Fang!</translation>
    </message>
    <message>
        <source>Yes, you found it! That is how you go again.</source>
        <translation>Ja, gefunden! So bist du noch mal dran.</translation>
    </message>
    <message>
        <source>Yes, that spoiled the capture!</source>
        <translation>Ja, das hat den Fang verhindert!</translation>
    </message>
    <message>
        <source>You saw that capture all by yourself. Well done!</source>
        <translation>Diesen Fang hast du ganz allein entdeckt. Gut gemacht!</translation>
    </message>
    <message>
        <source>You found that extra turn all by yourself. Well done!</source>
        <translation>Diesen Extrazug hast du ganz allein gefunden. Gut gemacht!</translation>
    </message>
    <message>
        <source>You saw the danger all by yourself. Well done!</source>
        <translation>Die Gefahr hast du ganz allein erkannt. Gut gemacht!</translation>
    </message>
    <message numerus="yes">
        <source>%1 could have ended %n stone(s) better off.</source>
        <translation>
            <numerusform>%1 hätte am Ende um %n Stein besser dastehen können.</numerusform>
            <numerusform>%1 hätte am Ende um %n Steine besser dastehen können.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 could have ended about %n stone(s) better off.</source>
        <translation>
            <numerusform>%1 hätte am Ende um etwa %n Stein besser dastehen können.</numerusform>
            <numerusform>%1 hätte am Ende um etwa %n Steine besser dastehen können.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You are on course to win by about %n stone(s).</source>
        <translation>
            <numerusform>Du steuerst auf einen Sieg mit etwa %n Stein Vorsprung zu.</numerusform>
            <numerusform>Du steuerst auf einen Sieg mit etwa %n Steinen Vorsprung zu.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 is on course to win by about %n stone(s).</source>
        <translation>
            <numerusform>%1 steuert auf einen Sieg mit etwa %n Stein Vorsprung zu.</numerusform>
            <numerusform>%1 steuert auf einen Sieg mit etwa %n Steinen Vorsprung zu.</numerusform>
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
        <translation>Abbrechen</translation>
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
        <translation>Bildlaufleiste</translation>
    </message>
</context>
<context>
    <name>ArrangementView</name>
    <message>
        <source>Arrange the stones</source>
        <translation>Steine verteilen</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Gegner</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Spieler</translation>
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
            <numerusform>%n Spiel</numerusform>
            <numerusform>%n Spiele</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>AtlasWords</name>
    <message>
        <source>Anuak, Ethiopia and South Sudan</source>
        <translation>Anuak, Äthiopien und Südsudan</translation>
    </message>
    <message>
        <source>Assam, India</source>
        <translation>Assam, Indien</translation>
    </message>
    <message>
        <source>Beja, Sudan</source>
        <translation>Bedscha, Sudan</translation>
    </message>
    <message>
        <source>Cambodia</source>
        <translation>Kambodscha</translation>
    </message>
    <message>
        <source>Cameroon</source>
        <translation>Kamerun</translation>
    </message>
    <message>
        <source>DR Congo</source>
        <translation>DR Kongo</translation>
    </message>
    <message>
        <source>Dominican Republic</source>
        <translation>Dominikanische Republik</translation>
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
        <translation>Äthiopien</translation>
    </message>
    <message>
        <source>Ethiopia and Sudan</source>
        <translation>Äthiopien und Sudan</translation>
    </message>
    <message>
        <source>Ewe, Ghana</source>
        <translation>Ewe, Ghana</translation>
    </message>
    <message>
        <source>Gabon</source>
        <translation>Gabun</translation>
    </message>
    <message>
        <source>Germany and the Baltic</source>
        <translation>Deutschland und Baltikum</translation>
    </message>
    <message>
        <source>Ghana</source>
        <translation>Ghana</translation>
    </message>
    <message>
        <source>Hydra, Greece</source>
        <translation>Hydra, Griechenland</translation>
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
        <translation>Karnataka, Indien</translation>
    </message>
    <message>
        <source>Kazakhs of western Mongolia</source>
        <translation>Kasachen der Westmongolei</translation>
    </message>
    <message>
        <source>Kikuyu, Kenya</source>
        <translation>Kikuyu, Kenia</translation>
    </message>
    <message>
        <source>Konso, Ethiopia</source>
        <translation>Konso, Äthiopien</translation>
    </message>
    <message>
        <source>Maasai, Kenya and Tanzania</source>
        <translation>Massai, Kenia und Tansania</translation>
    </message>
    <message>
        <source>Malaysia</source>
        <translation>Malaysia</translation>
    </message>
    <message>
        <source>Maldives</source>
        <translation>Malediven</translation>
    </message>
    <message>
        <source>Mesopotamia</source>
        <translation>Mesopotamien</translation>
    </message>
    <message>
        <source>Mizo, India</source>
        <translation>Mizo, Indien</translation>
    </message>
    <message>
        <source>Mozambique</source>
        <translation>Mosambik</translation>
    </message>
    <message>
        <source>Namibia</source>
        <translation>Namibia</translation>
    </message>
    <message>
        <source>Palestine</source>
        <translation>Palästina</translation>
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
        <translation>Somali</translation>
    </message>
    <message>
        <source>Sri Lanka</source>
        <translation>Sri Lanka</translation>
    </message>
    <message>
        <source>Tamil</source>
        <translation>Tamilen</translation>
    </message>
    <message>
        <source>Urhobo, Nigeria</source>
        <translation>Urhobo, Nigeria</translation>
    </message>
    <message>
        <source>Western Sahara and Mauritania</source>
        <translation>Westsahara und Mauretanien</translation>
    </message>
    <message>
        <source>Yoruba, Nigeria</source>
        <translation>Yoruba, Nigeria</translation>
    </message>
    <message>
        <source>choosing the pits between rounds</source>
        <translation>die Wahl der Mulden zwischen den Durchgängen</translation>
    </message>
    <message>
        <source>drawing lots for a half-won pit</source>
        <translation>das Losen um eine halb gewonnene Mulde</translation>
    </message>
    <message>
        <source>drawing lots for the last four stones</source>
        <translation>das Losen um die letzten vier Steine</translation>
    </message>
    <message>
        <source>later rounds</source>
        <translation>spätere Durchgänge</translation>
    </message>
    <message>
        <source>One sowing a move.</source>
        <translation>Eine Aussaat pro Zug.</translation>
    </message>
    <message>
        <source>Sow on from the next pit.</source>
        <translation>Säe aus der nächsten Mulde weiter.</translation>
    </message>
    <message>
        <source>Sow on in relays.</source>
        <translation>Säe in Staffeln weiter.</translation>
    </message>
    <message>
        <source>Capture the pit opposite.</source>
        <translation>Fange die Mulde gegenüber.</translation>
    </message>
    <message>
        <source>Capture the next pit.</source>
        <translation>Fange die nächste Mulde.</translation>
    </message>
    <message>
        <source>Capture across a gap.</source>
        <translation>Fange über eine Lücke hinweg.</translation>
    </message>
    <message>
        <source>Capture by making %1.</source>
        <extracomment>%1 is such as &quot;2 or 3&quot;</extracomment>
        <translation>Fülle auf %1 auf, um zu fangen.</translation>
    </message>
    <message>
        <source>Capture where you land.</source>
        <translation>Fange, wo du landest.</translation>
    </message>
    <message>
        <source>The Americas</source>
        <translation>Amerika</translation>
    </message>
    <message>
        <source>Europe</source>
        <translation>Europa</translation>
    </message>
    <message>
        <source>North Africa</source>
        <translation>Nordafrika</translation>
    </message>
    <message>
        <source>West Africa</source>
        <translation>Westafrika</translation>
    </message>
    <message>
        <source>Central Africa</source>
        <translation>Zentralafrika</translation>
    </message>
    <message>
        <source>East Africa</source>
        <translation>Ostafrika</translation>
    </message>
    <message>
        <source>Southern Africa</source>
        <translation>Südliches Afrika</translation>
    </message>
    <message>
        <source>West Asia</source>
        <translation>Westasien</translation>
    </message>
    <message>
        <source>Central Asia</source>
        <translation>Zentralasien</translation>
    </message>
    <message>
        <source>South Asia</source>
        <translation>Südasien</translation>
    </message>
    <message>
        <source>East and Southeast Asia</source>
        <translation>Ost- und Südostasien</translation>
    </message>
    <message numerus="yes">
        <source>%1 rows of %n pit(s).</source>
        <translation>
            <numerusform>%1 Reihen mit je %n Mulde.</numerusform>
            <numerusform>%1 Reihen mit je %n Mulden.</numerusform>
        </translation>
    </message>
    <message>
        <source>Claim pits for good.</source>
        <translation>Erobere Mulden für immer.</translation>
    </message>
    <message>
        <source>Take every %1 on the way.</source>
        <translation>Nimm unterwegs jede Mulde mit %1.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>The heading of a rule, and what it says</extracomment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Not in this game: %1.</source>
        <extracomment>%1 lists headings of another game&apos;s rules</extracomment>
        <translation>Nicht in diesem Spiel: %1.</translation>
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
        <translation>Kasachen</translation>
    </message>
    <message>
        <source>Kazakh, Kyrgyz</source>
        <translation>Kasachen, Kirgisen</translation>
    </message>
    <message>
        <source>Kinh</source>
        <translation>Kinh</translation>
    </message>
    <message>
        <source>Malay, Filipino</source>
        <translation>Malaien, Filipinos</translation>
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
        <translation>Der Arbeitsspeicher reicht nicht aus.</translation>
    </message>
    <message>
        <source>Something went wrong in Sowstone.</source>
        <translation>In Sowstone ist etwas schiefgegangen.</translation>
    </message>
</context>
<context>
    <name>BackgroundWork</name>
    <message>
        <source>Building endgame tables: %1%</source>
        <translation>Erstelle Endspieltabellen: %1&#xa0;%</translation>
    </message>
</context>
<context>
    <name>Backup</name>
    <message>
        <source>A backup cannot take the place of %1. Choose another name.</source>
        <translation>Eine Sicherung darf %1 nicht ersetzen. Wähle einen anderen Namen.</translation>
    </message>
    <message>
        <source>%1 is from a newer version of Sowstone. Nothing has been changed.</source>
        <translation>%1 stammt aus einer neueren Version von Sowstone. Es wurde nichts geändert.</translation>
    </message>
    <message>
        <source>%1 is not a backup of Sowstone, or it is damaged. Nothing has been changed.</source>
        <translation>%1 ist keine Sowstone-Sicherung oder ist beschädigt. Es wurde nichts geändert.</translation>
    </message>
</context>
<context>
    <name>Badges</name>
    <message>
        <source>First win</source>
        <extracomment>The names of badges, each with what it takes and what was done</extracomment>
        <translation>Erster Sieg</translation>
    </message>
    <message>
        <source>Win a game.</source>
        <translation>Gewinne eine Partie.</translation>
    </message>
    <message>
        <source>Quick learner</source>
        <translation>Schlaukopf</translation>
    </message>
    <message>
        <source>Finish a lesson.</source>
        <translation>Schließe eine Lektion ab.</translation>
    </message>
    <message>
        <source>Good company</source>
        <translation>Gute Gesellschaft</translation>
    </message>
    <message>
        <source>Finish a game with another person.</source>
        <translation>Spiele eine Partie mit einem anderen Menschen zu Ende.</translation>
    </message>
    <message>
        <source>Sharp eye</source>
        <translation>Adlerauge</translation>
    </message>
    <message>
        <source>Solve ten puzzles at the first try.</source>
        <translation>Löse zehn Rätsel beim ersten Versuch.</translation>
    </message>
    <message>
        <source>Traveller</source>
        <translation>Auf Weltreise</translation>
    </message>
    <message>
        <source>Finish five different games.</source>
        <translation>Spiele fünf verschiedene Spiele zu Ende.</translation>
    </message>
    <message>
        <source>Seven suns</source>
        <translation>Sieben Sonnen</translation>
    </message>
    <message>
        <source>Solve the day&apos;s puzzle seven days in a row.</source>
        <translation>Löse das Rätsel des Tages an sieben Tagen in Folge.</translation>
    </message>
    <message>
        <source>Mountaineer</source>
        <translation>Gipfelstürmer</translation>
    </message>
    <message>
        <source>Beat %1, or someone stronger, without help.</source>
        <translation>Besiege %1 oder jemand Stärkeren ohne Hilfe.</translation>
    </message>
    <message>
        <source>Still to earn: %1</source>
        <translation>Noch zu holen: %1</translation>
    </message>
    <message>
        <source>You won a game.</source>
        <translation>Du hast eine Partie gewonnen.</translation>
    </message>
    <message>
        <source>You finished a lesson.</source>
        <translation>Du hast eine Lektion abgeschlossen.</translation>
    </message>
    <message>
        <source>You played a game with another person.</source>
        <translation>Du hast eine Partie mit einem anderen Menschen gespielt.</translation>
    </message>
    <message>
        <source>You solved ten puzzles at the first try.</source>
        <translation>Du hast zehn Rätsel beim ersten Versuch gelöst.</translation>
    </message>
    <message>
        <source>You finished five different games.</source>
        <translation>Du hast fünf verschiedene Spiele zu Ende gespielt.</translation>
    </message>
    <message>
        <source>You solved the day&apos;s puzzle seven days in a row.</source>
        <translation>Du hast das Rätsel des Tages an sieben Tagen in Folge gelöst.</translation>
    </message>
    <message>
        <source>You beat %1, or someone stronger, without help.</source>
        <translation>Du hast %1 oder jemand Stärkeren ohne Hilfe besiegt.</translation>
    </message>
</context>
<context>
    <name>BoardCommands</name>
    <message>
        <source>The preview of moves is on.</source>
        <translation>Die Zugvorschau ist an.</translation>
    </message>
    <message>
        <source>The preview of moves is off.</source>
        <translation>Die Zugvorschau ist aus.</translation>
    </message>
    <message>
        <source>Start this game again?</source>
        <translation>Diese Partie neu beginnen?</translation>
    </message>
    <message>
        <source>The game so far is kept under Saved games.</source>
        <translation>Der bisherige Verlauf bleibt unter „Gespeicherte Partien“ erhalten.</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Neu beginnen</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>Weiterspielen</translation>
    </message>
</context>
<context>
    <name>BoardView</name>
    <message>
        <source>Take a hint?</source>
        <translation>Einen Tipp holen?</translation>
    </message>
    <message>
        <source>Show the hint</source>
        <translation>Tipp zeigen</translation>
    </message>
    <message>
        <source>Ask the coach?</source>
        <translation>Den Trainer fragen?</translation>
    </message>
    <message>
        <source>Ask the coach</source>
        <translation>Trainer fragen</translation>
    </message>
    <message>
        <source>Take back a move?</source>
        <translation>Einen Zug zurücknehmen?</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>Zurücknehmen</translation>
    </message>
    <message>
        <source>%1 has %2 left.</source>
        <translation>%1 hat noch %2.</translation>
    </message>
    <message>
        <source>%1 · not saved</source>
        <translation>%1 · nicht gespeichert</translation>
    </message>
    <message>
        <source>Back to the tournament</source>
        <translation>Zurück zum Turnier</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Revanche</translation>
    </message>
    <message>
        <source>Change the game</source>
        <translation>Spiel wechseln</translation>
    </message>
    <message>
        <source>The coach waits until both have chosen.</source>
        <translation>Der Trainer wartet, bis beide gewählt haben.</translation>
    </message>
</context>
<context>
    <name>BoardWords</name>
    <message numerus="yes">
        <source>%1: %2; %n in the store.</source>
        <extracomment>One side of the board, read aloud. %1 is a player, and %2 is such as &quot;A 4, B 0, C 5&quot;</extracomment>
        <translation>
            <numerusform>%1: %2; %n in der Gewinnmulde.</numerusform>
            <numerusform>%1: %2; %n in der Gewinnmulde.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %2; %n in hand.</source>
        <translation>
            <numerusform>%1: %2; %n in der Hand.</numerusform>
            <numerusform>%1: %2; %n in der Hand.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message numerus="yes">
        <source>%1: %2; a debt of %n.</source>
        <translation>
            <numerusform>%1: %2; %n Stein Schulden.</numerusform>
            <numerusform>%1: %2; %n Steine Schulden.</numerusform>
        </translation>
    </message>
    <message>
        <source>Tuzdyk</source>
        <translation>Tuzdyk</translation>
    </message>
    <message>
        <source>Closed</source>
        <extracomment>A pit that is out of play for a round</extracomment>
        <translation>Gesperrt</translation>
    </message>
    <message>
        <source>Mandarin</source>
        <translation>Mandarin</translation>
    </message>
    <message>
        <source>House</source>
        <extracomment>The nyumba of Bao</extracomment>
        <translation>Haus</translation>
    </message>
    <message>
        <source>Takasia</source>
        <translation>Takasia</translation>
    </message>
    <message>
        <source>Won pit</source>
        <extracomment>A pit that the other side owns for a round</extracomment>
        <translation>Erobert</translation>
    </message>
    <message>
        <source>The square after %3: %1. The square after %4: %2.</source>
        <extracomment>What the two mandarin squares hold. %3 and %4 are the fields before them</extracomment>
        <translation>Das Mandarinfeld nach %3: %1. Das Mandarinfeld nach %4: %2.</translation>
    </message>
    <message>
        <source>Claimed by South</source>
        <translation>Von Süd erobert</translation>
    </message>
    <message>
        <source>Claimed by North</source>
        <translation>Von Nord erobert</translation>
    </message>
    <message>
        <source>Barred</source>
        <extracomment>A pit that cannot be played on this move</extracomment>
        <translation>Blockiert</translation>
    </message>
    <message>
        <source>Not yet played</source>
        <translation>Noch nicht gespielt</translation>
    </message>
    <message>
        <source>pit %1: %2</source>
        <extracomment>A pit&apos;s number and what it holds, which would run together without a word</extracomment>
        <translation>Mulde %1: %2</translation>
    </message>
</context>
<context>
    <name>CatalogueView</name>
    <message>
        <source>Learn</source>
        <translation>Lernen</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Lektionen</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Rätsel</translation>
    </message>
    <message>
        <source>New to mancala? Begin with Kalah. Each lesson takes a few moves, and you make them all.</source>
        <translation>Neu bei Mancala? Beginne mit Kalah. Jede Lektion dauert nur ein paar Züge, und du machst sie alle selbst.</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Training</translation>
    </message>
</context>
<context>
    <name>ClockView</name>
    <message numerus="yes">
        <source>%n minute(s) each</source>
        <translation>
            <numerusform>Je %n Minute</numerusform>
            <numerusform>Je %n Minuten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, plus %n second(s) a move</source>
        <extracomment>As in &quot;5 minutes each, plus 3 seconds a move&quot;</extracomment>
        <translation>
            <numerusform>%1, plus %n Sekunde pro Zug</numerusform>
            <numerusform>%1, plus %n Sekunden pro Zug</numerusform>
        </translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>Uhr</translation>
    </message>
    <message>
        <source>No clock</source>
        <translation>Ohne Uhr</translation>
    </message>
    <message>
        <source>Think for as long as you like.</source>
        <translation>Überlege, so lange du willst.</translation>
    </message>
    <message>
        <source>Your own</source>
        <translation>Eigene Zeit</translation>
    </message>
    <message>
        <source>Minutes for each player</source>
        <translation>Minuten pro Spieler</translation>
    </message>
    <message>
        <source>Seconds added for each move</source>
        <translation>Zusatzsekunden pro Zug</translation>
    </message>
    <message>
        <source>Use %1</source>
        <extracomment>%1 is a clock, such as 20+5</extracomment>
        <translation>%1 wählen</translation>
    </message>
    <message>
        <source>Whoever runs out of time loses. The clocks stop during sowing and, in a game at one screen, while you are away from the board.</source>
        <translation>Wessen Zeit abläuft, der verliert. Die Uhren halten an, während gesät wird, und in einer Partie an einem Bildschirm auch, solange du nicht am Brett bist.</translation>
    </message>
</context>
<context>
    <name>CoachWords</name>
    <message>
        <source>draws</source>
        <translation>remis</translation>
    </message>
    <message>
        <source>about even</source>
        <translation>etwa gleich</translation>
    </message>
    <message>
        <source>wins by %1</source>
        <translation>gewinnt um %1</translation>
    </message>
    <message>
        <source>loses by %1</source>
        <translation>verliert um %1</translation>
    </message>
    <message>
        <source>about %1 ahead</source>
        <translation>etwa %1 vorn</translation>
    </message>
    <message>
        <source>about %1 behind</source>
        <translation>etwa %1 hinten</translation>
    </message>
    <message>
        <source>Proven: a draw with best play.</source>
        <translation>Bewiesen: Remis bei bestem Spiel.</translation>
    </message>
    <message>
        <source>Estimate: about even.</source>
        <translation>Schätzung: etwa ausgeglichen.</translation>
    </message>
    <message numerus="yes">
        <source>Proven: %1 wins by %n stone(s) with best play.</source>
        <translation>
            <numerusform>Bewiesen: %1 gewinnt bei bestem Spiel mit %n Stein Vorsprung.</numerusform>
            <numerusform>Bewiesen: %1 gewinnt bei bestem Spiel mit %n Steinen Vorsprung.</numerusform>
        </translation>
    </message>
    <message>
        <source>Play %1: it is your only move.</source>
        <translation>Spiele %1: Das ist dein einziger Zug.</translation>
    </message>
    <message numerus="yes">
        <source>Play %1: it captures %n stone(s).</source>
        <translation>
            <numerusform>Spiele %1: Das fängt %n Stein.</numerusform>
            <numerusform>Spiele %1: Das fängt %n Steine.</numerusform>
        </translation>
    </message>
    <message>
        <source>Play %1: it gives you an extra turn.</source>
        <translation>Spiele %1: Das bringt dir einen Extrazug.</translation>
    </message>
    <message numerus="yes">
        <source>Play %1 for an extra turn: %2 in a row banks %n stone(s).</source>
        <translation>
            <numerusform>Spiele %1 für einen Extrazug: Die Folge %2 bringt %n Stein ein.</numerusform>
            <numerusform>Spiele %1 für einen Extrazug: Die Folge %2 bringt %n Steine ein.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Play %1: it stops %2 from capturing %n stone(s).</source>
        <extracomment>%1 is a move, and %2 the opponent&apos;s move or moves</extracomment>
        <translation>
            <numerusform>Spiele %1: Das verhindert, dass %2 dir %n Stein wegfängt.</numerusform>
            <numerusform>Spiele %1: Das verhindert, dass %2 dir %n Steine wegfängt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Play %1 to prepare a capture: after %2, %3 takes %n stone(s).</source>
        <translation>
            <numerusform>Spiele %1, um einen Fang vorzubereiten: Nach %2 holt %3 dann %n Stein.</numerusform>
            <numerusform>Spiele %1, um einen Fang vorzubereiten: Nach %2 holt %3 dann %n Steine.</numerusform>
        </translation>
    </message>
    <message>
        <source>Play %1. The best line is %2.</source>
        <translation>Spiele %1. Die beste Variante ist %2.</translation>
    </message>
    <message>
        <source>gives %1</source>
        <extracomment>Stones that a move puts in the opponent&apos;s store</extracomment>
        <translation>gibt %1 ab</translation>
    </message>
    <message>
        <source>again</source>
        <extracomment>The move earns an extra turn</extracomment>
        <translation>nochmal</translation>
    </message>
    <message>
        <source>end</source>
        <extracomment>The move ends the game</extracomment>
        <translation>Ende</translation>
    </message>
    <message>
        <source>%1 played %2, a best move.</source>
        <translation>%1 spielte %2, einen optimalen Zug.</translation>
    </message>
    <message>
        <source>%1 played %2, which looks as good as any.</source>
        <translation>%1 spielte %2, und kein Zug sieht besser aus.</translation>
    </message>
    <message numerus="yes">
        <source>%1 played %2 and lost %n stone(s). %3 was best.</source>
        <translation>
            <numerusform>%1 spielte %2 und verlor %n Stein. Am besten war %3.</numerusform>
            <numerusform>%1 spielte %2 und verlor %n Steine. Am besten war %3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 played %2 and lost about %n stone(s). %3 looks better.</source>
        <translation>
            <numerusform>%1 spielte %2 und verlor etwa %n Stein. %3 sieht besser aus.</numerusform>
            <numerusform>%1 spielte %2 und verlor etwa %n Steine. %3 sieht besser aus.</numerusform>
        </translation>
    </message>
    <message>
        <source>Win</source>
        <extracomment>The value of a move, on a small badge</extracomment>
        <translation>Sieg</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>Verlust</translation>
    </message>
    <message>
        <source>wins</source>
        <extracomment>What a move does</extracomment>
        <translation>gewinnt</translation>
    </message>
    <message>
        <source>loses</source>
        <translation>verliert</translation>
    </message>
    <message>
        <source>Proven: %1 wins with best play.</source>
        <translation>Bewiesen: %1 gewinnt bei bestem Spiel.</translation>
    </message>
    <message>
        <source>Swap: your opponent&apos;s opening is better than your side of it.</source>
        <translation>Tausche: Nach dieser Eröffnung steht dein Gegner besser als du.</translation>
    </message>
    <message>
        <source>%1 played %2, and missed a win with %3.</source>
        <translation>%1 spielte %2 und verpasste den Sieg mit %3.</translation>
    </message>
    <message>
        <source>%1 played %2, which loses the game. %3 was better.</source>
        <translation>%1 spielte %2, was die Partie verliert. Besser war %3.</translation>
    </message>
    <message>
        <source>Play %1: it is a sound guess.</source>
        <translation>Spiele %1: Das ist ein guter Versuch.</translation>
    </message>
    <message>
        <source>Estimate: %1</source>
        <extracomment>%1 is a sentence on who will win</extracomment>
        <translation>Schätzung: %1</translation>
    </message>
</context>
<context>
    <name>CollectButton</name>
    <message>
        <source>New collection</source>
        <translation>Neue Sammlung</translation>
    </message>
    <message>
        <source>Collection</source>
        <extracomment>A named set of saved games</extracomment>
        <translation>Sammlung</translation>
    </message>
    <message>
        <source>Take out of this collection</source>
        <translation>Aus dieser Sammlung nehmen</translation>
    </message>
    <message>
        <source>Add to %1</source>
        <extracomment>%1 is the name of a collection</extracomment>
        <translation>Zu „%1“ hinzufügen</translation>
    </message>
</context>
<context>
    <name>CollectionButton</name>
    <message>
        <source>Collections</source>
        <extracomment>Named sets of saved games</extracomment>
        <translation>Sammlungen</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>Alle Partien</translation>
    </message>
</context>
<context>
    <name>CollectionEditor</name>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>Remove %1?</source>
        <translation>%1 entfernen?</translation>
    </message>
    <message>
        <source>Its games are kept.</source>
        <extracomment>Of a collection that is removed</extracomment>
        <translation>Ihre Partien bleiben erhalten.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Edit collection</source>
        <translation>Sammlung bearbeiten</translation>
    </message>
</context>
<context>
    <name>Collections</name>
    <message>
        <source>There is already a collection called &quot;%1&quot;.</source>
        <translation>Es gibt schon eine Sammlung namens „%1“.</translation>
    </message>
    <message>
        <source>There is no collection called &quot;%1&quot;.</source>
        <translation>Es gibt keine Sammlung namens „%1“.</translation>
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
        <translation>Mulde spielen, in Särichtung gezählt</translation>
    </message>
    <message>
        <source>On a long board, type both digits. For pit 1, type 1 and press Enter</source>
        <translation>Gib auf einem langen Brett beide Ziffern ein. Für Mulde 1 gib 1 ein und drücke Enter</translation>
    </message>
    <message>
        <source>Choose a pit, and see what it would do</source>
        <translation>Mulde wählen und sehen, was der Zug bewirkt</translation>
    </message>
    <message>
        <source>Play the chosen pit</source>
        <translation>Gewählte Mulde spielen</translation>
    </message>
    <message>
        <source>After a pit: choose its direction, a safari or a reversal</source>
        <translation>Nach einer Mulde: Richtung, Safari oder Umkehr wählen</translation>
    </message>
    <message>
        <source>On four rows: go to your back row, and play a pit there</source>
        <translation>Bei vier Reihen: zur hinteren Reihe gehen und dort eine Mulde spielen</translation>
    </message>
    <message>
        <source>Swap sides, under the pie rule</source>
        <translation>Seiten tauschen, nach der Tauschregel</translation>
    </message>
    <message>
        <source>Read out the whole board</source>
        <translation>Ganzes Brett vorlesen</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>Analysis</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>Review this game</source>
        <translation>Rückblick auf die Partie</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Züge</translation>
    </message>
    <message>
        <source>Show or hide the moves</source>
        <translation>Züge ein- oder ausblenden</translation>
    </message>
    <message>
        <source>Look at the previous or the next move</source>
        <translation>Vorigen oder nächsten Zug ansehen</translation>
    </message>
    <message>
        <source>The same in a replay; with Shift in a game that goes on</source>
        <translation>Dasselbe beim Nachspielen; in einer laufenden Partie mit Shift</translation>
    </message>
    <message>
        <source>Look at the start, or at the latest move</source>
        <translation>Anfang oder letzten Zug ansehen</translation>
    </message>
    <message>
        <source>Pause a game between two computers, or let it go on</source>
        <translation>Partie zweier Computer anhalten oder fortsetzen</translation>
    </message>
    <message>
        <source>Flip the board</source>
        <translation>Brett umdrehen</translation>
    </message>
    <message>
        <source>Turn the preview of moves off or on</source>
        <translation>Zugvorschau aus- oder einschalten</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Neu beginnen</translation>
    </message>
    <message>
        <source>Offer a draw</source>
        <translation>Remis anbieten</translation>
    </message>
    <message>
        <source>Resign…</source>
        <translation>Aufgeben&#xa0;…</translation>
    </message>
    <message>
        <source>Play on</source>
        <extracomment>Goes on with a game that ended early, as a new game</extracomment>
        <translation>Weiterspielen</translation>
    </message>
    <message>
        <source>Leaderboard</source>
        <translation>Rangliste</translation>
    </message>
    <message>
        <source>Turn the sound off or on</source>
        <translation>Ton aus- oder einschalten</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>In the gallery: go to the game whose name you type</source>
        <translation>In der Galerie: zum Spiel springen, dessen Namen du tippst</translation>
    </message>
    <message>
        <source>Open a game…</source>
        <translation>Partie öffnen&#xa0;…</translation>
    </message>
    <message>
        <source>Open a game</source>
        <translation>Partie öffnen</translation>
    </message>
    <message>
        <source>Save this game…</source>
        <translation>Partie speichern&#xa0;…</translation>
    </message>
    <message>
        <source>Save the game</source>
        <translation>Partie speichern</translation>
    </message>
    <message>
        <source>Save as PGN…</source>
        <translation>Als PGN speichern&#xa0;…</translation>
    </message>
    <message>
        <source>Copy the position</source>
        <translation>Stellung kopieren</translation>
    </message>
    <message>
        <source>Copy the game</source>
        <translation>Partie kopieren</translation>
    </message>
    <message>
        <source>Paste a position or game</source>
        <translation>Stellung oder Partie einfügen</translation>
    </message>
    <message>
        <source>Position editor</source>
        <translation>Stellungseditor</translation>
    </message>
    <message>
        <source>Show another move that was tried here</source>
        <translation>Einen anderen hier versuchten Zug zeigen</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>Kommentar</translation>
    </message>
    <message>
        <source>Leave the comment</source>
        <translation>Kommentar verlassen</translation>
    </message>
    <message>
        <source>Promote this variation</source>
        <extracomment>Puts it in the place of the line that it branches from</extracomment>
        <translation>Diese Variante aufwerten</translation>
    </message>
    <message>
        <source>Delete from this move on</source>
        <translation>Ab diesem Zug löschen</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>Alle auswählen</translation>
    </message>
    <message>
        <source>Set the stones of the chosen pit</source>
        <translation>Steine der gewählten Mulde festlegen</translation>
    </message>
    <message>
        <source>Go on to the next pit</source>
        <translation>Zur nächsten Mulde gehen</translation>
    </message>
    <message>
        <source>Mark the pit: a tuzdyk, a house or the like</source>
        <translation>Mulde markieren: als Tuzdyk, Haus oder Ähnliches</translation>
    </message>
    <message>
        <source>Go to the next or the previous control</source>
        <translation>Zum nächsten oder vorigen Bedienelement</translation>
    </message>
    <message>
        <source>Press the control</source>
        <translation>Bedienelement auslösen</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Home</source>
        <extracomment>The first view of the program</extracomment>
        <translation>Startseite</translation>
    </message>
    <message>
        <source>Delete the chosen game in a list</source>
        <translation>Gewählte Partie in einer Liste löschen</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Saved games</source>
        <extracomment>The list of games that were played or imported</extracomment>
        <translation>Gespeicherte Partien</translation>
    </message>
    <message>
        <source>Name and picture…</source>
        <translation>Name und Bild…</translation>
    </message>
    <message>
        <source>My results</source>
        <extracomment>Opens the page with a person&apos;s games and ratings</extracomment>
        <translation>Meine Ergebnisse</translation>
    </message>
    <message>
        <source>Join a game</source>
        <translation>Einer Partie beitreten</translation>
    </message>
    <message>
        <source>Tournaments</source>
        <translation>Turniere</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Leave full screen</source>
        <translation>Vollbild verlassen</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Vollbild</translation>
    </message>
    <message>
        <source>Keys</source>
        <extracomment>The keys of the keyboard</extracomment>
        <translation>Tasten</translation>
    </message>
    <message>
        <source>Show these keys</source>
        <translation>Diese Tasten zeigen</translation>
    </message>
    <message>
        <source>About Sowstone</source>
        <translation>Über Sowstone</translation>
    </message>
    <message>
        <source>Begin or end an arrow or a mark. The right mouse button draws too</source>
        <translation>Pfeil oder Markierung beginnen oder beenden. Auch die rechte Maustaste zeichnet</translation>
    </message>
    <message>
        <source>Remove the arrows and marks</source>
        <translation>Pfeile und Markierungen entfernen</translation>
    </message>
    <message>
        <source>South wins, North wins, or a draw</source>
        <translation>Süd gewinnt, Nord gewinnt oder Remis</translation>
    </message>
    <message>
        <source>South wins or loses by forfeit</source>
        <translation>Süd gewinnt oder verliert kampflos</translation>
    </message>
    <message>
        <source>Enter the stones…</source>
        <translation>Steine eintragen…</translation>
    </message>
    <message>
        <source>Clear the result</source>
        <translation>Ergebnis löschen</translation>
    </message>
    <message>
        <source>Move a player up or down</source>
        <extracomment>In the list of a tournament&apos;s players</extracomment>
        <translation>Spieler nach oben oder unten schieben</translation>
    </message>
</context>
<context>
    <name>ComputerSettings</name>
    <message>
        <source>The computer</source>
        <translation>Der Computer</translation>
    </message>
    <message>
        <source>Learn new rules</source>
        <translation>Neue Regeln lernen</translation>
    </message>
    <message>
        <source>With house rules or a game of your own, the computer practises in the background for up to a minute, once.</source>
        <translation>Mit Hausregeln oder einem eigenen Spiel übt der Computer einmalig bis zu einer Minute im Hintergrund.</translation>
    </message>
    <message>
        <source>Build endgame tables</source>
        <translation>Endspieltabellen erstellen</translation>
    </message>
    <message>
        <source>They let the top level and the coach prove their moves in most games on two rows. They are built in the background when needed, and take up to a few hundred megabytes for each game.</source>
        <translation>Mit ihnen können die höchste Stufe und der Trainer ihre Züge in den meisten Spielen mit zwei Reihen beweisen. Sie entstehen bei Bedarf im Hintergrund und belegen je Spiel bis zu einige hundert Megabyte.</translation>
    </message>
    <message>
        <source>Most disk to use</source>
        <translation>Höchstens belegen</translation>
    </message>
    <message>
        <source>For all games together. With less room, the tables cover fewer stones.</source>
        <translation>Für alle Spiele zusammen. Mit weniger Platz decken die Tabellen weniger Steine ab.</translation>
    </message>
    <message>
        <source>None on disk</source>
        <translation>Keine gespeichert</translation>
    </message>
    <message>
        <source>%1 on disk</source>
        <translation>%1 belegt</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
</context>
<context>
    <name>Concessions</name>
    <message>
        <source>%1 declines the draw.</source>
        <translation>%1 lehnt das Remis ab.</translation>
    </message>
    <message>
        <source>Resign this game?</source>
        <translation>Diese Partie aufgeben?</translation>
    </message>
    <message>
        <source>%1 loses, and %2 wins.</source>
        <translation>%1 verliert und %2 gewinnt.</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>Aufgeben</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>Weiterspielen</translation>
    </message>
    <message>
        <source>%1 offers a draw</source>
        <translation>%1 bietet Remis an</translation>
    </message>
    <message>
        <source>%1, do you accept?</source>
        <translation>%1, nimmst du an?</translation>
    </message>
    <message>
        <source>Accept the draw</source>
        <translation>Remis annehmen</translation>
    </message>
</context>
<context>
    <name>CourseCard</name>
    <message>
        <source>%1 of %2</source>
        <extracomment>Steps of a lesson done, or puzzles solved</extracomment>
        <translation>%1 von %2</translation>
    </message>
</context>
<context>
    <name>CpuSeat</name>
    <message>
        <source>The computer could not choose a move.</source>
        <translation>Der Computer konnte keinen Zug wählen.</translation>
    </message>
</context>
<context>
    <name>DataSetting</name>
    <message>
        <source>Sowstone backups (*.sowstone)</source>
        <translation>Sowstone-Sicherungen (*.sowstone)</translation>
    </message>
    <message>
        <source>Your data</source>
        <translation>Deine Daten</translation>
    </message>
    <message>
        <source>Backup</source>
        <translation>Sicherung</translation>
    </message>
    <message>
        <source>Your games, ratings, settings and progress, in one file.</source>
        <translation>Deine Partien, Wertungen, Einstellungen und Fortschritte in einer Datei.</translation>
    </message>
    <message>
        <source>Back up…</source>
        <translation>Sichern&#xa0;…</translation>
    </message>
    <message>
        <source>Save a backup</source>
        <translation>Sicherung speichern</translation>
    </message>
    <message>
        <source>Restore…</source>
        <translation>Einspielen&#xa0;…</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Restore a backup</source>
        <translation>Sicherung einspielen</translation>
    </message>
    <message>
        <source>Restore %1?</source>
        <translation>%1 einspielen?</translation>
    </message>
    <message>
        <source>It replaces your games, ratings, settings and progress. Those that you have now are first set aside as a backup of their own.</source>
        <translation>Das ersetzt deine Partien, Wertungen, Einstellungen und Fortschritte. Der jetzige Stand wird vorher als eigene Sicherung abgelegt.</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Einspielen</translation>
    </message>
    <message>
        <source>Damaged games</source>
        <translation>Beschädigte Partien</translation>
    </message>
    <message>
        <source>Checks your library, and brings back the games that can still be read in a damaged one.</source>
        <translation>Prüft dein Partiearchiv und holt aus einem beschädigten die noch lesbaren Partien zurück.</translation>
    </message>
    <message>
        <source>Check and rescue</source>
        <translation>Prüfen und retten</translation>
    </message>
    <message>
        <source>Undo the last restore</source>
        <translation>Letzte Wiederherstellung zurücknehmen</translation>
    </message>
    <message>
        <source>Brings back what was here before it.</source>
        <translation>Holt zurück, was vorher hier war.</translation>
    </message>
    <message>
        <source>Undo…</source>
        <translation>Zurücknehmen…</translation>
    </message>
</context>
<context>
    <name>Database</name>
    <message>
        <source>The game library was damaged, so a new one has been started. The old one is kept as %1.</source>
        <translation>Das Partiearchiv war beschädigt, daher wurde ein neues angelegt. Das alte bleibt als %1 erhalten.</translation>
    </message>
    <message>
        <source>The disk is full, so games cannot be saved in %1.</source>
        <translation>Der Datenträger ist voll, daher können in %1 keine Partien gespeichert werden.</translation>
    </message>
    <message>
        <source>Games cannot be saved, because %1 or its folder is read-only or out of reach.</source>
        <translation>Partien können nicht gespeichert werden, weil %1 oder der zugehörige Ordner schreibgeschützt oder nicht erreichbar ist.</translation>
    </message>
    <message>
        <source>Another program has locked %1. Games cannot be saved until it lets go.</source>
        <translation>Ein anderes Programm hat %1 gesperrt. Bis zur Freigabe können keine Partien gespeichert werden.</translation>
    </message>
    <message>
        <source>The game library %1 is from a newer version of Sowstone. It is left untouched, and games will not be saved until you upgrade.</source>
        <translation>Das Partiearchiv %1 stammt aus einer neueren Version von Sowstone. Es bleibt unverändert, und bis zu einem Update werden keine Partien gespeichert.</translation>
    </message>
    <message>
        <source>Games cannot be saved in %1: %2.</source>
        <translation>Partien können nicht in %1 gespeichert werden: %2.</translation>
    </message>
    <message>
        <source>The game library is empty because a damaged one was set aside as %1. Restore a backup, or delete that file.</source>
        <translation>Das Partiearchiv ist leer, weil ein beschädigtes als %1 beiseitegelegt wurde. Spiele eine Sicherung ein oder lösche diese Datei.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) could be rescued from it.</source>
        <translation>
            <numerusform>%Ln Partie konnte daraus gerettet werden.</numerusform>
            <numerusform>%Ln Partien konnten daraus gerettet werden.</numerusform>
        </translation>
    </message>
    <message>
        <source>The game library %1 is damaged, so no copy of it was made. Restore a backup, or run &quot;sowstone-cli rescue&quot; to keep what can still be read.</source>
        <translation>Das Partiearchiv %1 ist beschädigt und wurde daher nicht kopiert. Spiele eine Sicherung ein oder führe „sowstone-cli rescue“ aus, um zu retten, was noch lesbar ist.</translation>
    </message>
    <message>
        <source>A temporary file could not be written: %1.</source>
        <translation>Eine temporäre Datei ließ sich nicht schreiben: %1.</translation>
    </message>
    <message>
        <source>The game library %1 is damaged, and its rescue could not be finished. It is left as it is, and the rescue will be tried again.</source>
        <translation>Das Partiearchiv %1 ist beschädigt, und seine Rettung ließ sich nicht abschließen. Es bleibt, wie es ist, und die Rettung wird erneut versucht.</translation>
    </message>
    <message>
        <source>The game library was restored or rescued meanwhile, so this has not been done. Try it again.</source>
        <translation>Das Partiearchiv wurde inzwischen wiederhergestellt oder gerettet, daher wurde dies nicht ausgeführt. Versuche es noch einmal.</translation>
    </message>
</context>
<context>
    <name>DifficultyView</name>
    <message numerus="yes">
        <source>Look ahead %n move(s)</source>
        <translation>
            <numerusform>%n Zug vorausdenken</numerusform>
            <numerusform>%n Züge vorausdenken</numerusform>
        </translation>
    </message>
    <message>
        <source>Moves ahead</source>
        <translation>Züge voraus</translation>
    </message>
    <message>
        <source>An outside engine from your settings. These games are not rated.</source>
        <translation>Eine externe Engine aus deinen Einstellungen. Diese Partien werden nicht gewertet.</translation>
    </message>
    <message>
        <source>The computer has not learned these rules yet, so games against it are not rated. Learning takes up to a minute, and you can play meanwhile.</source>
        <translation>Der Computer hat diese Regeln noch nicht gelernt, daher werden Partien gegen ihn nicht gewertet. Das Lernen dauert bis zu einer Minute, und du kannst währenddessen spielen.</translation>
    </message>
    <message>
        <source>Levels that are no stronger in this game are left out.</source>
        <translation>Stufen, die in diesem Spiel nicht stärker sind, werden ausgelassen.</translation>
    </message>
    <message>
        <source>Choose your opponent</source>
        <translation>Wähle deinen Gegner</translation>
    </message>
    <message>
        <source>It thinks for ten seconds at most, and these games are not rated.</source>
        <translation>Er denkt höchstens zehn Sekunden nach, und diese Partien werden nicht gewertet.</translation>
    </message>
    <message>
        <source>Let it learn now</source>
        <translation>Jetzt lernen lassen</translation>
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
        <translation>Von vorn</translation>
    </message>
</context>
<context>
    <name>EditorBoard</name>
    <message>
        <source>South</source>
        <translation>Süd</translation>
    </message>
    <message>
        <source>North</source>
        <translation>Nord</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Brett</translation>
    </message>
</context>
<context>
    <name>EditorView</name>
    <message>
        <source>Position editor</source>
        <translation>Stellungseditor</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Play from here</source>
        <translation>Ab hier spielen</translation>
    </message>
    <message>
        <source>Analyse</source>
        <translation>Analysieren</translation>
    </message>
    <message>
        <source>The game would already be over in this position.</source>
        <translation>In dieser Stellung wäre die Partie schon vorbei.</translation>
    </message>
    <message numerus="yes">
        <source>%n stone(s) in all.</source>
        <translation>
            <numerusform>Insgesamt %n Stein.</numerusform>
            <numerusform>Insgesamt %n Steine.</numerusform>
        </translation>
    </message>
    <message>
        <source>Click to add a stone and right-click to remove one, or type each number and press Space.</source>
        <translation>Ein Klick legt einen Stein dazu, ein Rechtsklick nimmt einen weg. Oder gib jede Zahl ein und drücke die Leertaste.</translation>
    </message>
    <message>
        <source>Stones</source>
        <translation>Steine</translation>
    </message>
    <message>
        <source>Side to move</source>
        <translation>Am Zug</translation>
    </message>
    <message>
        <source>Bottom moves</source>
        <translation>Unten zieht</translation>
    </message>
    <message>
        <source>Top moves</source>
        <translation>Oben zieht</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Stellung</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Leeren</translation>
    </message>
    <message>
        <source>Starting position</source>
        <translation>Grundstellung</translation>
    </message>
    <message>
        <source>Choose a game</source>
        <translation>Spiel wählen</translation>
    </message>
</context>
<context>
    <name>EmptyState</name>
    <message>
        <source>Play a game</source>
        <translation>Partie spielen</translation>
    </message>
</context>
<context>
    <name>Encoding</name>
    <message>
        <source>Western European (Windows-1252)</source>
        <translation>Westeuropäisch (Windows-1252)</translation>
    </message>
    <message>
        <source>Cyrillic (Windows-1251)</source>
        <translation>Kyrillisch (Windows-1251)</translation>
    </message>
    <message>
        <source>Cyrillic (KOI8-R)</source>
        <translation>Kyrillisch (KOI8-R)</translation>
    </message>
    <message>
        <source>Turkish (Windows-1254)</source>
        <translation>Türkisch (Windows-1254)</translation>
    </message>
    <message>
        <source>Turkish (ISO-8859-9)</source>
        <translation>Türkisch (ISO-8859-9)</translation>
    </message>
    <message>
        <source>Central European (Windows-1250)</source>
        <translation>Mitteleuropäisch (Windows-1250)</translation>
    </message>
    <message>
        <source>Central European (ISO-8859-2)</source>
        <translation>Mitteleuropäisch (ISO-8859-2)</translation>
    </message>
    <message>
        <source>Baltic (Windows-1257)</source>
        <translation>Baltisch (Windows-1257)</translation>
    </message>
    <message>
        <source>Greek (Windows-1253)</source>
        <translation>Griechisch (Windows-1253)</translation>
    </message>
    <message>
        <source>Arabic (Windows-1256)</source>
        <translation>Arabisch (Windows-1256)</translation>
    </message>
    <message>
        <source>Hebrew (Windows-1255)</source>
        <translation>Hebräisch (Windows-1255)</translation>
    </message>
    <message>
        <source>Vietnamese (Windows-1258)</source>
        <translation>Vietnamesisch (Windows-1258)</translation>
    </message>
    <message>
        <source>Simplified Chinese (GB18030)</source>
        <translation>Vereinfachtes Chinesisch (GB18030)</translation>
    </message>
    <message>
        <source>Japanese (Shift JIS)</source>
        <translation>Japanisch (Shift JIS)</translation>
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
        <translation>Diese Datei gibt ihre Zeichenkodierung nicht an. Wenn dies falsch aussieht, wähle eine andere Kodierung: %1</translation>
    </message>
    <message>
        <source>Encoding: %1</source>
        <translation>Kodierung: %1</translation>
    </message>
</context>
<context>
    <name>EndingView</name>
    <message>
        <source>Won endings</source>
        <translation>Gewonnene Endspiele</translation>
    </message>
    <message>
        <source>Another ending</source>
        <translation>Noch ein Endspiel</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Von vorn</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
</context>
<context>
    <name>EngineLines</name>
    <message>
        <source>Best lines</source>
        <translation>Beste Varianten</translation>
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
        <translation>Rechnet tiefer&#xa0;…</translation>
    </message>
    <message>
        <source>Values on the board</source>
        <translation>Werte auf dem Brett</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>Baum</translation>
    </message>
</context>
<context>
    <name>EngineSeat</name>
    <message>
        <source>The engine %1 is missing or off. To go on, add or allow it in Settings, under Outside engines.</source>
        <translation>Die Engine %1 fehlt oder ist aus. Um fortzufahren, füge sie in den Einstellungen unter „Externe Engines“ hinzu oder erlaube sie dort.</translation>
    </message>
</context>
<context>
    <name>Engines</name>
    <message>
        <source>The backup&apos;s settings cannot be checked, since %1 cannot be written.</source>
        <translation>Die Einstellungen der Sicherung lassen sich nicht prüfen, da sich %1 nicht schreiben lässt.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln engine(s) are off until you allow them in Settings.</source>
        <translation>
            <numerusform>%Ln Engine ist aus, bis du sie in den Einstellungen erlaubst.</numerusform>
            <numerusform>%Ln Engines sind aus, bis du sie in den Einstellungen erlaubst.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>EnginesSetting</name>
    <message>
        <source>Outside engines</source>
        <translation>Externe Engines</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>%1 entfernen</translation>
    </message>
    <message>
        <source>Play against another program</source>
        <translation>Gegen ein anderes Programm spielen</translation>
    </message>
    <message>
        <source>Any engine that speaks UCI will do. It then stands among the computer&apos;s levels. Add only programs that you trust.</source>
        <translation>Jede Engine, die UCI spricht, ist geeignet. Sie erscheint dann bei den Stufen des Computers. Füge nur Programme hinzu, denen du vertraust.</translation>
    </message>
    <message>
        <source>Add an engine…</source>
        <translation>Engine hinzufügen&#xa0;…</translation>
    </message>
    <message>
        <source>Add an engine</source>
        <translation>Engine hinzufügen</translation>
    </message>
    <message>
        <source>Put quotes around a path with spaces. {rules} in the command stands for the rules of the game.</source>
        <extracomment>{rules} stays as it is</extracomment>
        <translation>Setze Pfade mit Leerzeichen in Anführungszeichen. {rules} steht im Befehl für die Spielregeln.</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Befehl</translation>
    </message>
    <message>
        <source>Choose the program</source>
        <translation>Programm wählen</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>%1 is allowed.</source>
        <translation>%1 ist erlaubt.</translation>
    </message>
    <message>
        <source>%1 is removed.</source>
        <translation>%1 wurde entfernt.</translation>
    </message>
    <message>
        <source>These engines came with a backup, and are off. An engine can do anything on this computer that you can, so allow only a command that you know.</source>
        <translation>Diese Engines stammen aus einer Sicherung und sind aus. Eine Engine kann auf diesem Computer alles tun, was du kannst. Erlaube daher nur Befehle, die du kennst.</translation>
    </message>
    <message>
        <source>Allow</source>
        <translation>Erlauben</translation>
    </message>
    <message>
        <source>Allow %1</source>
        <translation>%1 erlauben</translation>
    </message>
    <message>
        <source>It came with a backup, and would run this command: %1</source>
        <translation>Sie stammt aus einer Sicherung und würde diesen Befehl ausführen: %1</translation>
    </message>
</context>
<context>
    <name>Entrant</name>
    <message>
        <source>A name cannot be empty.</source>
        <translation>Der Name darf nicht leer sein.</translation>
    </message>
    <message>
        <source>A rating is a whole number up to %1.</source>
        <translation>Eine Wertung ist eine ganze Zahl bis %1.</translation>
    </message>
    <message>
        <source>A name can have at most %1 characters.</source>
        <translation>Ein Name darf höchstens %1 Zeichen haben.</translation>
    </message>
</context>
<context>
    <name>EntrantDialog</name>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Wertung</translation>
    </message>
    <message>
        <source>School or team</source>
        <translation>Schule oder Team</translation>
    </message>
</context>
<context>
    <name>EntrantList</name>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Wertung</translation>
    </message>
    <message>
        <source>School</source>
        <translation>Schule</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Gruppe</translation>
    </message>
</context>
<context>
    <name>EntrantRow</name>
    <message>
        <source>Move up</source>
        <translation>Nach oben</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
</context>
<context>
    <name>EntrantsPanel</name>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Players, the strongest first</source>
        <translation>Spieler, die stärksten zuerst</translation>
    </message>
    <message>
        <source>Type a name, or paste a list</source>
        <translation>Name oder Liste</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>More ways to add players</source>
        <translation>Spieler anders hinzufügen</translation>
    </message>
    <message>
        <source>Open a list…</source>
        <translation>Liste öffnen…</translation>
    </message>
    <message>
        <source>Paste a list</source>
        <translation>Liste einfügen</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Computer</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Stufe %1</translation>
    </message>
    <message>
        <source>Order</source>
        <extracomment>Of the players of a tournament</extracomment>
        <translation>Reihenfolge</translation>
    </message>
    <message>
        <source>Order by rating</source>
        <translation>Nach Wertung ordnen</translation>
    </message>
    <message>
        <source>Draw lots</source>
        <extracomment>Puts the players in a random order</extracomment>
        <translation>Auslosen</translation>
    </message>
    <message>
        <source>Start afresh</source>
        <extracomment>Empties the form of a new tournament</extracomment>
        <translation>Neu anfangen</translation>
    </message>
    <message>
        <source>Last time&apos;s players</source>
        <translation>Spieler vom letzten Mal</translation>
    </message>
    <message>
        <source>New tournament</source>
        <translation>Neues Turnier</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>Weglassen</translation>
    </message>
    <message>
        <source>Seed</source>
        <extracomment>A player&apos;s number in the list, by strength</extracomment>
        <translation>Setzplatz</translation>
    </message>
    <message>
        <source>Remove all the players from this list?</source>
        <translation>Alle Spieler aus dieser Liste entfernen?</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Leave out all %1</source>
        <translation>Alle %1 weglassen</translation>
    </message>
</context>
<context>
    <name>ErrorWords</name>
    <message>
        <source>Unknown game &quot;%1&quot;. The games are: %2.</source>
        <translation>Unbekanntes Spiel „%1“. Es gibt diese Spiele: %2.</translation>
    </message>
    <message>
        <source>The option &quot;%1&quot; has no value. Write options as name=value.</source>
        <translation>Die Option „%1“ hat keinen Wert. Schreibe Optionen als Name=Wert.</translation>
    </message>
    <message>
        <source>Unknown option &quot;%1&quot;. The options of %2 are: %3.</source>
        <translation>Unbekannte Option „%1“. %2 hat diese Optionen: %3.</translation>
    </message>
    <message>
        <source>The option &quot;%1&quot; does not apply to %2, whose options are: %3.</source>
        <translation>Die Option „%1“ gilt nicht für %2. Dort gibt es diese Optionen: %3.</translation>
    </message>
    <message>
        <source>The option &quot;%1&quot; is given twice.</source>
        <translation>Die Option „%1“ ist doppelt angegeben.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a value of the option &quot;%2&quot;. Its values are: %3.</source>
        <translation>„%1“ ist kein Wert der Option „%2“. Mögliche Werte: %3.</translation>
    </message>
    <message>
        <source>A position for these rules has %1 fields joined by &quot;-&quot; (the pits, both stores, and S or N), but this one has %2.</source>
        <translation>Bei diesen Regeln hat eine Stellung %1 durch „-“ verbundene Felder (die Mulden, beide Gewinnmulden und S oder N), diese hat aber %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; in the position is not a number of stones.</source>
        <translation>„%1“ in der Stellung ist keine Anzahl von Steinen.</translation>
    </message>
    <message>
        <source>A position ends with the side to move, S or N, not &quot;%1&quot;.</source>
        <translation>Eine Stellung endet mit der Seite am Zug, S oder N, nicht mit „%1“.</translation>
    </message>
    <message>
        <source>A position can hold at most %1 stones in all.</source>
        <translation>Eine Stellung kann insgesamt höchstens %1 Steine enthalten.</translation>
    </message>
    <message>
        <source>The position has a tuzdyk (X), but this game has none.</source>
        <translation>Die Stellung enthält einen Tuzdyk (X), doch in diesem Spiel gibt es keinen.</translation>
    </message>
    <message>
        <source>A row of the position has more than one tuzdyk (X).</source>
        <translation>Eine Reihe der Stellung hat mehr als einen Tuzdyk (X).</translation>
    </message>
    <message>
        <source>The last pit of a row cannot be a tuzdyk (X).</source>
        <translation>Die letzte Mulde einer Reihe kann kein Tuzdyk (X) sein.</translation>
    </message>
    <message>
        <source>The two tuzdyks (X) cannot have the same number within their rows.</source>
        <translation>Die beiden Tuzdyks (X) dürfen in ihren Reihen nicht dieselbe Nummer haben.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is out of range: the pits are 1-%2, or A-%3 and a-%4.</source>
        <translation>„%1“ liegt außerhalb des Bereichs: Die Mulden sind 1–%2 oder A–%3 und a–%4.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a move: the pits are 1-%2, or A-%3 and a-%4.</source>
        <translation>„%1“ ist kein Zug: Die Mulden sind 1–%2 oder A–%3 und a–%4.</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>Die Partie ist vorbei.</translation>
    </message>
    <message>
        <source>Pit %1 is out of range: this board has no such pit.</source>
        <translation>Mulde %1 gibt es auf diesem Brett nicht.</translation>
    </message>
    <message>
        <source>Pit %1 is your opponent&apos;s tuzdyk, and never holds stones.</source>
        <translation>Mulde %1 ist der Tuzdyk deines Gegners und enthält nie Steine.</translation>
    </message>
    <message>
        <source>You must feed your opponent&apos;s empty row, and pit %1 does not reach it.</source>
        <translation>Du musst die leere Reihe deines Gegners füttern, und Mulde %1 reicht nicht bis dorthin.</translation>
    </message>
    <message>
        <source>Pit %1 would capture all your opponent&apos;s stones, and a grand slam is forbidden.</source>
        <translation>Mulde %1 würde alle Steine deines Gegners fangen, und ein Grand Slam ist verboten.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a clock. Give the minutes for each player, up to %2, and the seconds added for each move, up to %3, as in 5+3.</source>
        <translation>„%1“ ist keine Bedenkzeit. Gib die Minuten pro Spieler (bis %2) und die Zusatzsekunden pro Zug (bis %3) an, etwa 5+3.</translation>
    </message>
    <message>
        <source>%1 has no options, so &quot;%2&quot; does not apply.</source>
        <translation>%1 hat keine Optionen, daher gilt „%2“ nicht.</translation>
    </message>
    <message>
        <source>The position has &quot;%1&quot;, which these rules do not know.</source>
        <translation>Die Stellung enthält „%1“, was diese Regeln nicht kennen.</translation>
    </message>
    <message>
        <source>Under these rules a position also needs a field such as &quot;%1&quot;, after the side to move.</source>
        <translation>Bei diesen Regeln braucht eine Stellung nach der Seite am Zug noch ein Feld wie „%1“.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a round of this game. Write r, the round&apos;s number, and S or N for who opened it.</source>
        <translation>„%1“ ist kein Durchgang dieses Spiels. Schreibe r, die Nummer des Durchgangs und S oder N für die Seite, die ihn eröffnet hat.</translation>
    </message>
    <message>
        <source>Write the sets won as in m1:0. Together they cannot be more than the sets that are over.</source>
        <translation>Schreibe die gewonnenen Sätze wie in m1:0. Zusammen dürfen es nicht mehr sein, als schon gespielt sind.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not say how many pits South owns. Each player must own at least one.</source>
        <translation>„%1“ gibt nicht an, wie viele Mulden Süd gehören. Jede Seite muss mindestens eine besitzen.</translation>
    </message>
    <message>
        <source>A house (H) is the fifth pit of a front row, and must hold stones.</source>
        <translation>Ein Haus (H) ist die fünfte Mulde einer vorderen Reihe und muss Steine enthalten.</translation>
    </message>
    <message>
        <source>Only one pit can be under takasia (T): an occupied front pit of the side to move, once both hands are empty.</source>
        <translation>Nur eine Mulde kann unter Takasia (T) stehen: eine besetzte vordere Mulde der Seite am Zug, sobald beide Hände leer sind.</translation>
    </message>
    <message>
        <source>A mandarin (Q) can only be in a mandarin square.</source>
        <translation>Ein Mandarin (Q) kann nur in einem Mandarinfeld liegen.</translation>
    </message>
    <message>
        <source>Each row needs a pit that is not closed (C).</source>
        <translation>Jede Reihe braucht eine Mulde, die nicht gesperrt (C) ist.</translation>
    </message>
    <message>
        <source>This game has no stones in hand, so both hands must be 0.</source>
        <translation>In diesem Spiel gibt es keine Steine in der Hand, daher müssen beide Hände 0 sein.</translation>
    </message>
    <message>
        <source>A debt can be at most 25.</source>
        <translation>Die Schulden dürfen höchstens 25 betragen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a move. The pits are %2 to %3, in small letters for North, and moves are written like %4 or %5.</source>
        <extracomment>%2 and %3 are the names of South&apos;s first and last pit, and %4 and %5 are moves</extracomment>
        <translation>„%1“ ist kein Zug. Die Mulden heißen %2 bis %3, für Nord in Kleinbuchstaben, und Züge schreibt man wie %4 oder %5.</translation>
    </message>
    <message>
        <source>Pit %1 is closed for this round.</source>
        <translation>Mulde %1 ist in diesem Durchgang gesperrt.</translation>
    </message>
    <message>
        <source>The relays from %1 would never stop, and an endless move is not allowed.</source>
        <translation>Die Staffeln ab %1 würden nie aufhören, und ein endloser Zug ist nicht erlaubt.</translation>
    </message>
    <message>
        <source>Pit %1 can be played either way. Add L or R for the direction.</source>
        <translation>Mulde %1 lässt sich in beide Richtungen spielen. Ergänze L oder R für die Richtung.</translation>
    </message>
    <message>
        <source>Pit %1 holds a single stone, and must wait while you have a fuller pit to play.</source>
        <translation>Mulde %1 enthält nur einen Stein und muss warten, solange du eine vollere Mulde spielen kannst.</translation>
    </message>
    <message>
        <source>Only North can swap, and only in place of its first move.</source>
        <translation>Nur Nord darf tauschen, und nur anstelle des ersten Zuges.</translation>
    </message>
    <message>
        <source>Pit %1 holds a single stone. A move needs two or more.</source>
        <translation>Mulde %1 enthält nur einen Stein. Für einen Zug brauchst du mindestens zwei.</translation>
    </message>
    <message>
        <source>You must capture when you can, and that move from %1 does not.</source>
        <translation>Du musst fangen, wenn du kannst, und dieser Zug aus %1 fängt nichts.</translation>
    </message>
    <message>
        <source>Pit %1 is in your back row, and this move must start in the front row.</source>
        <translation>Mulde %1 liegt in deiner hinteren Reihe, und dieser Zug muss in der vorderen beginnen.</translation>
    </message>
    <message>
        <source>Stones captured from %1 must enter at the kichwa on that side.</source>
        <translation>Steine, die du bei %1 fängst, müssen über die Kichwa auf dieser Seite ins Spiel kommen.</translation>
    </message>
    <message>
        <source>Pit %1 is under takasia, so a takasa cannot start from it.</source>
        <translation>Mulde %1 steht unter Takasia, daher darf dort kein Takasa beginnen.</translation>
    </message>
    <message>
        <source>The kichwa %1 is your only front pit with stones, so it must be sown along the front row.</source>
        <translation>Die Kichwa %1 ist deine einzige vordere Mulde mit Steinen, daher musst du sie entlang der vorderen Reihe säen.</translation>
    </message>
    <message>
        <source>The move from %1 offers no safari: that takes a namua capture which ends in your working house.</source>
        <translation>Der Zug aus %1 erlaubt keine Safari: Dazu braucht es einen Fangzug im Namua, der in deinem aktiven Haus endet.</translation>
    </message>
    <message numerus="yes">
        <source>In this game a head start can be at most %n stone(s).</source>
        <translation>
            <numerusform>In diesem Spiel darf der Vorsprung höchstens %n Stein betragen.</numerusform>
            <numerusform>In diesem Spiel darf der Vorsprung höchstens %n Steine betragen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Pit %1 has been claimed, and is never lifted.</source>
        <translation>Mulde %1 ist erobert und wird nie aufgenommen.</translation>
    </message>
    <message>
        <source>Pit %1 holds too few stones. A move needs %2 or more.</source>
        <translation>Mulde %1 enthält zu wenige Steine. Für einen Zug brauchst du mindestens %2.</translation>
    </message>
    <message>
        <source>The stone in pit %1 has just been played there, and must stay for this move.</source>
        <translation>Der Stein in Mulde %1 wurde gerade dorthin gespielt und muss in diesem Zug liegen bleiben.</translation>
    </message>
    <message>
        <source>Pit %1 has been played already. First play those that have not.</source>
        <translation>Mulde %1 wurde schon gespielt. Spiele zuerst die, die noch nicht dran waren.</translation>
    </message>
    <message>
        <source>Pit %1 must wait while you have a pit with another number of stones.</source>
        <translation>Mulde %1 muss warten, solange du eine Mulde mit einer anderen Anzahl Steine hast.</translation>
    </message>
    <message>
        <source>The move from %1 would have to end in an empty pit.</source>
        <translation>Der Zug aus %1 müsste in einer leeren Mulde enden.</translation>
    </message>
    <message>
        <source>You must feed the empty row a stone for each pit, or as many as you can, and pit %1 gives too few.</source>
        <translation>Du musst die leere Reihe mit so vielen Steinen füttern, wie sie Mulden hat, oder mit so vielen wie möglich, und Mulde %1 gibt zu wenige ab.</translation>
    </message>
    <message>
        <source>Your last pit, %1, cannot be played with so few stones while you have another move.</source>
        <translation>Deine letzte Mulde, %1, darfst du mit so wenigen Steinen nicht spielen, solange du einen anderen Zug hast.</translation>
    </message>
    <message>
        <source>The move from %1 cannot reverse there: a sowing may turn round only from your first pits, and only to capture.</source>
        <translation>Der Zug aus %1 kann dort nicht umkehren: Eine Aussaat darf nur aus deinen ersten Mulden umkehren, und nur, um zu fangen.</translation>
    </message>
    <message>
        <source>A rules file can have at most %L1 bytes.</source>
        <translation>Eine Regeldatei darf höchstens %L1 Bytes groß sein.</translation>
    </message>
    <message>
        <source>This is not valid TOML (%1). Text goes in straight quotes, as in name = &quot;Mine&quot;.</source>
        <extracomment>%1 is the reason, in English</extracomment>
        <translation>Das ist kein gültiges TOML (%1). Text steht in geraden Anführungszeichen, wie in name = &quot;Mine&quot;.</translation>
    </message>
    <message>
        <source>A rules file holds one game, and begins with its id in brackets, as in [mine].</source>
        <translation>Eine Regeldatei enthält ein einziges Spiel und beginnt mit seiner Kennung in eckigen Klammern, wie in [mine].</translation>
    </message>
    <message>
        <source>The id in brackets must have 1 to %1 bytes, and no colon or equals sign.</source>
        <translation>Die Kennung in eckigen Klammern muss 1 bis %1 Bytes lang sein und darf weder Doppelpunkt noch Gleichheitszeichen enthalten.</translation>
    </message>
    <message>
        <source>Unknown key &quot;%1&quot;. The keys here are: %2.</source>
        <translation>Unbekannter Schlüssel „%1“. Hier gibt es diese Schlüssel: %2.</translation>
    </message>
    <message>
        <source>%1 cannot be %2. It can be: %3.</source>
        <extracomment>%1 is a key of a rules file, %2 its value, and %3 a list</extracomment>
        <translation>%1 kann nicht %2 sein. Möglich ist: %3.</translation>
    </message>
    <message>
        <source>%1 does not go together with %2.</source>
        <extracomment>Each of these is a key with its value, such as board.rows = 4</extracomment>
        <translation>%1 passt nicht zu %2.</translation>
    </message>
    <message>
        <source>%1 does not go together with %2. It needs %3.</source>
        <translation>%1 passt nicht zu %2. Nötig ist %3.</translation>
    </message>
    <message>
        <source>The stones of this game would number %1. It must have from 1 to %2.</source>
        <translation>Die Zahl der Steine in diesem Spiel wäre %1. Sie muss zwischen 1 und %2 liegen.</translation>
    </message>
    <message>
        <source>This game has no random start.</source>
        <translation>Dieses Spiel hat keinen Zufallsstart.</translation>
    </message>
    <message>
        <source>The id in brackets is one word, as in [our-game]. The title goes in name.</source>
        <translation>Die Kennung in eckigen Klammern ist ein einziges Wort, wie in [our-game]. Der Titel gehört in den Schlüssel name.</translation>
    </message>
    <message>
        <source>Write %1 in place of %2.</source>
        <translation>Schreibe %1 statt %2.</translation>
    </message>
    <message>
        <source>You must feed the empty row from your fullest pit, and that is not pit %1.</source>
        <translation>Du musst die leere Reihe aus deiner vollsten Mulde füttern, und das ist nicht Mulde %1.</translation>
    </message>
    <message numerus="yes">
        <source>&quot;sowstone-cli rules&quot; lists %n more.</source>
        <translation>
            <numerusform>„sowstone-cli rules“ zeigt noch %n weiteres.</numerusform>
            <numerusform>„sowstone-cli rules“ zeigt noch %n weitere.</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose one in your own row.</source>
        <extracomment>&quot;One&quot; is a pit, here and in the sentences like this one</extracomment>
        <translation>Wähle eine in deiner Reihe.</translation>
    </message>
    <message>
        <source>Choose one with stones.</source>
        <translation>Wähle eine mit Steinen.</translation>
    </message>
    <message>
        <source>Choose one of your pits.</source>
        <translation>Wähle eine deiner Mulden.</translation>
    </message>
    <message>
        <source>Choose one nearer the end of your row.</source>
        <translation>Wähle eine, die näher am Ende deiner Reihe liegt.</translation>
    </message>
    <message>
        <source>Choose another front pit.</source>
        <translation>Wähle eine andere vordere Mulde.</translation>
    </message>
    <message>
        <source>Pit %1 is your opponent&apos;s.</source>
        <translation>Mulde %1 gehört deinem Gegner.</translation>
    </message>
    <message>
        <source>Pit %1 is empty.</source>
        <translation>Mulde %1 ist leer.</translation>
    </message>
    <message>
        <source>A mandarin square belongs to nobody.</source>
        <translation>Ein Mandarinfeld gehört niemandem.</translation>
    </message>
    <message>
        <source>The first move cannot be from pit %1.</source>
        <translation>Der erste Zug darf nicht in Mulde %1 beginnen.</translation>
    </message>
    <message>
        <source>You may start from your house, %1, only to capture.</source>
        <translation>In deinem Haus, %1, darfst du nur beginnen, um zu fangen.</translation>
    </message>
</context>
<context>
    <name>ExerciseView</name>
    <message>
        <source>Opponent</source>
        <translation>Gegner</translation>
    </message>
</context>
<context>
    <name>ExploredMove</name>
    <message>
        <source>Games: %1. South won %2, drawn %3, North won %4.</source>
        <translation>Partien: %1. Süd gewann %2, remis %3, Nord gewann %4.</translation>
    </message>
</context>
<context>
    <name>ExplorerPane</name>
    <message>
        <source>Move, games, and the mover&apos;s score</source>
        <translation>Zug, Partien und Erfolg der ziehenden Seite</translation>
    </message>
    <message>
        <source>None of your games has a move from here.</source>
        <translation>In keiner deiner Partien wurde hier gezogen.</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Züge</translation>
    </message>
    <message>
        <source>Which player do you mean?</source>
        <translation>Wen meinst du?</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Partien</translation>
    </message>
    <message>
        <source>Games found: %L1</source>
        <translation>Gefundene Partien: %L1</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Their mistakes</source>
        <extracomment>Lists the positions in which the chosen player has played badly</extracomment>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Search these games</source>
        <translation>In diesen Partien suchen</translation>
    </message>
</context>
<context>
    <name>FamilyGame</name>
    <message>
        <source>Family game</source>
        <translation>Familienpartie</translation>
    </message>
    <message>
        <source>Hints and undos are free, and nobody is rated.</source>
        <translation>Tipps und Zugrücknahmen sind frei, und niemand wird gewertet.</translation>
    </message>
    <message>
        <source>Head start</source>
        <translation>Vorsprung</translation>
    </message>
    <message>
        <source>A child or a beginner starts with this many of the other player&apos;s stones.</source>
        <translation>Ein Kind oder ein Anfänger bekommt zu Beginn so viele Steine der Gegenseite.</translation>
    </message>
    <message>
        <source>For</source>
        <extracomment>Who gets a head start</extracomment>
        <translation>Für</translation>
    </message>
    <message>
        <source>The coach helps you. Hints and undos are free, and nobody is rated.</source>
        <translation>Der Trainer hilft dir. Tipps und Zugrücknahmen sind frei, und niemand wird gewertet.</translation>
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
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Replace %1?</source>
        <translation>%1 ersetzen?</translation>
    </message>
    <message>
        <source>There is already a file of this name, and what it holds would be lost.</source>
        <translation>Es gibt schon eine Datei mit diesem Namen. Ihr Inhalt ginge verloren.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>Could not write %1: %2.</source>
        <translation>%1 konnte nicht geschrieben werden: %2.</translation>
    </message>
</context>
<context>
    <name>GalleryView</name>
    <message>
        <source>Choose a game</source>
        <translation>Spiel wählen</translation>
    </message>
    <message>
        <source>Make my own rules</source>
        <translation>Eigene Regeln</translation>
    </message>
</context>
<context>
    <name>GameCard</name>
    <message numerus="yes">
        <source>%n more</source>
        <extracomment>Games that are like this one</extracomment>
        <translation>
            <numerusform>%n weiteres</numerusform>
            <numerusform>%n weitere</numerusform>
        </translation>
    </message>
    <message>
        <source>Games like %1</source>
        <translation>Spiele wie %1</translation>
    </message>
    <message>
        <source>About %1</source>
        <translation>Über %1</translation>
    </message>
</context>
<context>
    <name>GameChooserView</name>
    <message numerus="yes">
        <source>%Ln game(s). Choose one to open.</source>
        <translation>
            <numerusform>%Ln Partie. Wähle sie zum Öffnen aus.</numerusform>
            <numerusform>%Ln Partien. Wähle eine zum Öffnen aus.</numerusform>
        </translation>
    </message>
    <message>
        <source>Add to my games</source>
        <translation>Zu meinen Partien</translation>
    </message>
    <message>
        <source>Only the doubtful ones</source>
        <translation>Nur zweifelhafte</translation>
    </message>
    <message>
        <source>Add those too</source>
        <translation>Auch diese hinzufügen</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Take their notes</source>
        <extracomment>Merges the comments and variations of a file&apos;s games into the same games in the library</extracomment>
        <translation>Anmerkungen übernehmen</translation>
    </message>
    <message>
        <source>Add as separate games</source>
        <translation>Als eigene Partien hinzufügen</translation>
    </message>
</context>
<context>
    <name>GameFile</name>
    <message>
        <source>%1 is a folder, not a game record.</source>
        <translation>%1 ist ein Ordner, keine Partiedatei.</translation>
    </message>
    <message>
        <source>Could not read %1: %2.</source>
        <translation>%1 konnte nicht gelesen werden: %2.</translation>
    </message>
    <message>
        <source>%1 holds no game record.</source>
        <translation>%1 enthält keine Partie.</translation>
    </message>
    <message>
        <source>The text holds no game record.</source>
        <translation>Der Text enthält keine Partie.</translation>
    </message>
    <message>
        <source>Game %1, line %2: %3</source>
        <translation>Partie %1, Zeile %2: %3</translation>
    </message>
    <message>
        <source>Game %1, from line %2: %3</source>
        <translation>Partie %1, ab Zeile %2: %3</translation>
    </message>
    <message>
        <source>Move %1 (%2) is illegal in %4, which was assumed for want of a Variant tag. %3</source>
        <translation>Zug %1 (%2) ist in %4 nicht erlaubt. Dieses Spiel wurde angenommen, weil das Tag „Variant“ fehlt. %3</translation>
    </message>
    <message>
        <source>Move %1 (%2) is illegal in %4. %3</source>
        <translation>Zug %1 (%2) ist in %4 nicht erlaubt. %3</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a move. A record has a letter for each, capital for South and small for North.</source>
        <translation>„%1“ ist kein Zug. In der Notation ist jeder Zug ein Buchstabe: groß für Süd, klein für Nord.</translation>
    </message>
    <message>
        <source>A comment begins with &quot;{&quot; and is never closed.</source>
        <translation>Ein Kommentar beginnt mit „{“ und wird nicht geschlossen.</translation>
    </message>
    <message>
        <source>A variation begins with &quot;(&quot; and is never closed.</source>
        <translation>Eine Variante beginnt mit „(“ und wird nicht geschlossen.</translation>
    </message>
    <message>
        <source>A game can have at most %L1 moves.</source>
        <translation>Eine Partie kann höchstens %L1 Züge haben.</translation>
    </message>
    <message>
        <source>Variations can be nested at most %1 deep.</source>
        <translation>Varianten können höchstens %1 Ebenen tief verschachtelt sein.</translation>
    </message>
    <message>
        <source>%1 is too large for this computer&apos;s memory. Split it into smaller files.</source>
        <translation>%1 ist zu groß für den Arbeitsspeicher dieses Computers. Teile die Datei in kleinere auf.</translation>
    </message>
    <message>
        <source>Move %1 (%2) does not fit the board: in %4 its last stone lands in pit %3 of its row. This move or an earlier one is written wrongly.</source>
        <extracomment>%3 is a pit&apos;s number, %4 the rules</extracomment>
        <translation>Zug %1 (%2) passt nicht zum Brett: In %4 landet sein letzter Stein in Mulde %3 der betreffenden Reihe. Dieser oder ein früherer Zug ist falsch notiert.</translation>
    </message>
    <message>
        <source>The record does not say which game it is, and &quot;%1&quot; is a first move of neither Toguz Kumalak nor Oware. Add a Variant tag, or correct the move.</source>
        <translation>Die Notation nennt das Spiel nicht, und „%1“ ist weder in Toguz Kumalak noch in Oware ein erster Zug. Ergänze das Tag „Variant“ oder korrigiere den Zug.</translation>
    </message>
    <message>
        <source>The moves begin at &quot;%1&quot;, so the start of the game is missing or could not be read.</source>
        <translation>Die Züge beginnen bei „%1“. Der Anfang der Partie fehlt also oder war nicht lesbar.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a known encoding.</source>
        <translation>„%1“ ist keine bekannte Kodierung.</translation>
    </message>
    <message>
        <source>%1 is not a text file, or is UTF-16 without a byte-order mark. If it holds a game record, save it as UTF-8.</source>
        <translation>%1 ist keine Textdatei oder ist UTF-16 ohne Byte-Order-Mark. Wenn sie eine Partie enthält, speichere sie als UTF-8.</translation>
    </message>
    <message>
        <source>What follows &quot;;&quot; looks like moves, but was taken as a comment, as PGN has it. If they are moves, remove the &quot;;&quot;.</source>
        <translation>Was auf „;“ folgt, sieht nach Zügen aus, wurde aber wie in PGN als Kommentar gelesen. Wenn es Züge sind, entferne das „;“.</translation>
    </message>
    <message>
        <source>It has no names, no tags and only a few moves, so it may be a line quoted in a text and not a game.</source>
        <translation>Sie hat keine Namen, keine Angaben und nur wenige Züge, ist also vielleicht eine in einem Text zitierte Variante und keine Partie.</translation>
    </message>
</context>
<context>
    <name>GameFilters</name>
    <message>
        <source>Player</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Event</source>
        <extracomment>The tournament or occasion at which a game was played</extracomment>
        <translation>Veranstaltung</translation>
    </message>
    <message>
        <source>From</source>
        <extracomment>The earliest date</extracomment>
        <translation>Von</translation>
    </message>
    <message>
        <source>Until</source>
        <extracomment>The latest date</extracomment>
        <translation>Bis</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Stellung</translation>
    </message>
    <message>
        <source>All rules</source>
        <translation>Alle Regeln</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Any result</source>
        <translation>Jedes Ergebnis</translation>
    </message>
    <message>
        <source>South won</source>
        <translation>Süd gewann</translation>
    </message>
    <message>
        <source>North won</source>
        <translation>Nord gewann</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Remis</translation>
    </message>
    <message>
        <source>The player won</source>
        <translation>Sieg des Spielers</translation>
    </message>
    <message>
        <source>The player lost</source>
        <translation>Niederlage des Spielers</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Unbeendet</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Reihenfolge</translation>
    </message>
    <message>
        <source>By last save</source>
        <translation>Nach letzter Speicherung</translation>
    </message>
    <message>
        <source>By date of play</source>
        <translation>Nach Spieldatum</translation>
    </message>
    <message>
        <source>By South&apos;s name</source>
        <translation>Nach Name von Süd</translation>
    </message>
    <message>
        <source>By North&apos;s name</source>
        <translation>Nach Name von Nord</translation>
    </message>
    <message>
        <source>By length</source>
        <translation>Nach Länge</translation>
    </message>
    <message>
        <source>Reverse order</source>
        <extracomment>Of a list</extracomment>
        <translation>Umgekehrt</translation>
    </message>
    <message>
        <source>Clear the search</source>
        <translation>Suche leeren</translation>
    </message>
</context>
<context>
    <name>GameProfileView</name>
    <message>
        <source>Choose this game</source>
        <translation>Dieses Spiel wählen</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lektion</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Rätsel</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>So geht’s</translation>
    </message>
    <message>
        <source>Change the rules</source>
        <translation>Regeln ändern</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Remove %1?</source>
        <translation>%1 entfernen?</translation>
    </message>
    <message>
        <source>Games that were played by these rules are kept, and so is any file of them.</source>
        <translation>Partien, die nach diesen Regeln gespielt wurden, bleiben erhalten, ebenso jede Datei mit den Regeln.</translation>
    </message>
</context>
<context>
    <name>GameRow</name>
    <message>
        <source>vs</source>
        <extracomment>Between the names of two players</extracomment>
        <translation>gegen</translation>
    </message>
    <message>
        <source>Delete this game</source>
        <translation>Diese Partie löschen</translation>
    </message>
    <message>
        <source>Rating %1</source>
        <translation>Wertung %1</translation>
    </message>
    <message>
        <source>Annotated</source>
        <extracomment>A game that has comments, marks or variations</extracomment>
        <translation>Mit Anmerkungen</translation>
    </message>
</context>
<context>
    <name>GameSearch</name>
    <message>
        <source>&quot;%1&quot; is not a date. Write it as 2024, 2024-03 or 2024-03-09.</source>
        <translation>„%1“ ist kein Datum. Schreibe es als 2024, 2024-03 oder 2024-03-09.</translation>
    </message>
</context>
<context>
    <name>GameToolbar</name>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Why?</source>
        <extracomment>Asks why the computer made its last move</extracomment>
        <translation>Warum?</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Noch einmal</translation>
    </message>
    <message>
        <source>Go on</source>
        <extracomment>Lets two computer players go on, or stops them</extracomment>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>One move</source>
        <translation>Ein Zug</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
</context>
<context>
    <name>GameVoice</name>
    <message>
        <source>Type the second digit, or press Enter for pit %1.</source>
        <translation>Gib die zweite Ziffer ein oder drücke Enter für Mulde %1.</translation>
    </message>
    <message>
        <source>Take the lesson</source>
        <translation>Zur Lektion</translation>
    </message>
    <message>
        <source>Show me more</source>
        <translation>Zeig mir mehr</translation>
    </message>
    <message>
        <source>Got it</source>
        <translation>Alles klar</translation>
    </message>
    <message>
        <source>More</source>
        <extracomment>Opens the tree of moves that the computer looked at</extracomment>
        <translation>Mehr</translation>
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
        <translation>USA</translation>
    </message>
    <message>
        <source>End in your store to go again, or in an empty pit to capture.</source>
        <translation>Triff deine Gewinnmulde für einen Extrazug, eine leere Mulde zum Fangen.</translation>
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
        <translation>Säe in Staffeln weiter bis zu einer leeren Mulde. Keine Extrazüge.</translation>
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
        <translation>Fange Zweier und Dreier, und lass deinen Gegner nie hungern.</translation>
    </message>
    <message>
        <source>Avalanche</source>
        <translation>Lawine</translation>
    </message>
    <message>
        <source>Modern</source>
        <translation>Modern</translation>
    </message>
    <message>
        <source>Long relays and extra turns, with no captures at all.</source>
        <translation>Lange Staffeln und Extrazüge, ganz ohne Fangen.</translation>
    </message>
    <message>
        <source>Congkak</source>
        <translation>Congkak</translation>
    </message>
    <message>
        <source>Southeast Asia</source>
        <translation>Südostasien</translation>
    </message>
    <message>
        <source>Mangala</source>
        <translation>Mangala</translation>
    </message>
    <message>
        <source>Türkiye</source>
        <translation>Türkei</translation>
    </message>
    <message>
        <source>Capture even pits, and empty your row first to take the rest.</source>
        <translation>Fange bei gerader Zahl. Leere deine Reihe zuerst und nimm den Rest.</translation>
    </message>
    <message>
        <source>Toguz Kumalak</source>
        <translation>Toguz Kumalak</translation>
    </message>
    <message>
        <source>Central Asia</source>
        <translation>Zentralasien</translation>
    </message>
    <message>
        <source>Nine pits. Capture even pits and claim one for good.</source>
        <translation>Neun Mulden. Fange bei gerader Zahl und erobere eine für immer.</translation>
    </message>
    <message>
        <source>Kalah, empty capture</source>
        <translation>Kalah mit Leerfang</translation>
    </message>
    <message>
        <source>Your last stone is captured even with nothing opposite.</source>
        <translation>Du fängst deinen letzten Stein, auch wenn gegenüber nichts liegt.</translation>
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
        <translation>Ostafrika</translation>
    </message>
    <message>
        <source>The masters&apos; game: four rows, a house, and captures that are sown again.</source>
        <translation>Das Spiel der Meister: vier Reihen, ein Haus, und Gefangenes wird neu gesät.</translation>
    </message>
    <message>
        <source>Bao for beginners</source>
        <translation>Bao für Anfänger</translation>
    </message>
    <message>
        <source>Bao with two stones in every pit, and no house or stones in hand.</source>
        <translation>Bao mit zwei Steinen je Mulde, ohne Haus und ohne Steine in der Hand.</translation>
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
        <translation>Vier Reihen. Fange ganze Spalten und kehre um, um zuzuschlagen.</translation>
    </message>
    <message>
        <source>Ayoayo</source>
        <translation>Ayoayo</translation>
    </message>
    <message>
        <source>Relays that capture from an empty pit. The stores are never sown.</source>
        <translation>Staffeln, die aus leeren Mulden fangen. In Gewinnmulden wird nie gesät.</translation>
    </message>
    <message>
        <source>Nam-nam</source>
        <translation>Nam-nam</translation>
    </message>
    <message>
        <source>Make fours, and win your opponent&apos;s pits for the next round.</source>
        <translation>Bilde Vierer und erobere Mulden des Gegners für den nächsten Durchgang.</translation>
    </message>
    <message>
        <source>Ouril</source>
        <translation>Ouril</translation>
    </message>
    <message>
        <source>Cape Verde</source>
        <translation>Kap Verde</translation>
    </message>
    <message>
        <source>Oware where single stones wait, and a grand slam does capture.</source>
        <translation>Oware, bei dem einzelne Steine warten und ein Grand Slam fängt.</translation>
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
        <translation>Fange Zweier, Dreier und Vierer. Zum Sieg brauchst du 40 Steine.</translation>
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
        <translation>Säe nach links oder rechts und fange die Mandarine über eine Lücke.</translation>
    </message>
    <message>
        <source>Pallanguzhi</source>
        <translation>Pallanguzhi</translation>
    </message>
    <message>
        <source>South India</source>
        <translation>Südindien</translation>
    </message>
    <message>
        <source>Sow on from the next pit, and capture beyond an empty one.</source>
        <translation>Säe aus der nächsten Mulde weiter und fange hinter einer leeren.</translation>
    </message>
    <message>
        <source>Bestemshe</source>
        <translation>Bestemshe</translation>
    </message>
    <message>
        <source>Kazakhstan</source>
        <translation>Kasachstan</translation>
    </message>
    <message>
        <source>Toguz Kumalak on five pits, with no tuzdyk.</source>
        <translation>Toguz Kumalak mit fünf Mulden, ohne Tuzdyk.</translation>
    </message>
    <message>
        <source>Congkak in rounds</source>
        <translation>Congkak in Durchgängen</translation>
    </message>
    <message>
        <source>Pits that you cannot refill are burnt for the next round.</source>
        <translation>Mulden, die du nicht füllen kannst, sind im nächsten Durchgang verbrannt.</translation>
    </message>
    <message>
        <source>Mangala match</source>
        <translation>Mangala-Match</translation>
    </message>
    <message>
        <source>Five sets, as in tournaments.</source>
        <translation>Fünf Sätze, wie im Turnier.</translation>
    </message>
    <message>
        <source>Kalah, pie rule</source>
        <translation>Kalah, Tauschregel</translation>
    </message>
    <message>
        <source>The second player may take over the first one&apos;s opening.</source>
        <translation>Wer als Zweiter zieht, darf die Eröffnung des Ersten übernehmen.</translation>
    </message>
    <message>
        <source>Set %1 of %2 (%3 – %4)</source>
        <extracomment>%3 and %4 are the sets that South and North have won</extracomment>
        <translation>Satz %1 von %2 (%3 – %4)</translation>
    </message>
    <message>
        <source>Round %1 of %2</source>
        <translation>Durchgang %1 von %2</translation>
    </message>
    <message>
        <source>Easy to learn</source>
        <translation>Leicht zu lernen</translation>
    </message>
    <message>
        <source>Takes a game or two to learn</source>
        <translation>In ein, zwei Partien gelernt</translation>
    </message>
    <message>
        <source>Takes time to learn</source>
        <translation>Braucht Zeit zum Lernen</translation>
    </message>
    <message>
        <source>Your own game</source>
        <translation>Dein eigenes Spiel</translation>
    </message>
    <message>
        <source>Malaysian Congkak</source>
        <translation>Malaysisches Congkak</translation>
    </message>
    <message>
        <source>Malaysia</source>
        <translation>Malaysia</translation>
    </message>
    <message>
        <source>Both begin at the same time. Capture only after a lap.</source>
        <translation>Beide beginnen gleichzeitig. Gefangen wird erst nach einer Umrundung.</translation>
    </message>
    <message>
        <source>Malaysian Congkak in rounds</source>
        <translation>Malaysisches Congkak in Durchgängen</translation>
    </message>
    <message>
        <source>Pits are burnt between rounds, and the winner opens the next.</source>
        <translation>Zwischen den Durchgängen verbrennen Mulden, und wer gewinnt, eröffnet den nächsten.</translation>
    </message>
    <message>
        <source>Sungka</source>
        <translation>Sungka</translation>
    </message>
    <message>
        <source>Philippines</source>
        <translation>Philippinen</translation>
    </message>
    <message>
        <source>Both begin at the same time, and any move can capture.</source>
        <translation>Beide beginnen gleichzeitig, und jeder Zug kann fangen.</translation>
    </message>
    <message>
        <source>Songo, illustrated rules</source>
        <translation>Songo, bebilderte Regeln</translation>
    </message>
    <message>
        <source>Feed from your fullest pit. Two stones in your last pit may capture.</source>
        <translation>Füttere aus deiner vollsten Mulde. Zwei Steine in deiner letzten Mulde dürfen fangen.</translation>
    </message>
    <message>
        <source>Songo of Gabon</source>
        <translation>Songo aus Gabun</translation>
    </message>
    <message>
        <source>Gabon</source>
        <translation>Gabun</translation>
    </message>
    <message>
        <source>36 stones win, and a lone stone in your last pit is yours.</source>
        <translation>36 Steine gewinnen, und ein einzelner Stein in deiner letzten Mulde gehört dir.</translation>
    </message>
    <message>
        <source>Pallanguzhi with five stones</source>
        <translation>Pallanguzhi mit fünf Steinen</translation>
    </message>
    <message>
        <source>Five stones to a pit, in place of six.</source>
        <translation>Fünf Steine pro Mulde statt sechs.</translation>
    </message>
    <message>
        <source>Pallanguzhi, sowing on</source>
        <translation>Pallanguzhi mit Weitersäen</translation>
    </message>
    <message>
        <source>A capture does not end your move.</source>
        <translation>Ein Fang beendet deinen Zug nicht.</translation>
    </message>
    <message>
        <source>Ô ăn quan, stopping at squares</source>
        <translation>Ô ăn quan, Halt am Mandarinfeld</translation>
    </message>
    <message>
        <source>No capture across an empty mandarin square.</source>
        <translation>Kein Fang über ein leeres Mandarinfeld hinweg.</translation>
    </message>
    <message>
        <source>Clockwise on seven pits, with relays, captures and extra turns.</source>
        <translation>Sieben Mulden im Uhrzeigersinn, mit Staffeln, Fängen und Extrazügen.</translation>
    </message>
    <message>
        <source>Set %1 of %2</source>
        <translation>Satz %1 von %2</translation>
    </message>
</context>
<context>
    <name>GamesView</name>
    <message>
        <source>Which games</source>
        <translation>Welche Partien</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Unbeendet</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>Datei öffnen&#xa0;…</translation>
    </message>
    <message>
        <source>Nothing left unfinished</source>
        <translation>Alles zu Ende gespielt</translation>
    </message>
    <message>
        <source>No games yet</source>
        <translation>Noch keine Partien</translation>
    </message>
    <message>
        <source>Every move is saved as you play, so you can leave a game and come back to it, or replay it later.</source>
        <translation>Jeder Zug wird sofort gespeichert. So kannst du eine Partie verlassen und wieder aufnehmen oder später nachspielen.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Give this game up?</source>
        <translation>Diese Partie aufgeben?</translation>
    </message>
    <message>
        <source>This rated game is under way, so it cannot be deleted. Giving it up counts as a loss for %1.</source>
        <translation>Diese gewertete Partie läuft noch und kann daher nicht gelöscht werden. Aufgeben zählt als Niederlage für %1.</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>Aufgeben</translation>
    </message>
    <message>
        <source>Explorer</source>
        <extracomment>The opening explorer: which moves the library&apos;s games made in a position</extracomment>
        <translation>Eröffnungen</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Filters</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>Select</source>
        <extracomment>Lets games of a list be ticked</extracomment>
        <translation>Auswählen</translation>
    </message>
    <message>
        <source>Games deleted: %L1</source>
        <translation>Gelöschte Partien: %L1</translation>
    </message>
    <message>
        <source>Games found: %L1</source>
        <translation>Gefundene Partien: %L1</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Delete this game</source>
        <translation>Diese Partie löschen</translation>
    </message>
    <message>
        <source>No game fits. Try fewer words, or fewer filters.</source>
        <translation>Kein Spiel passt. Versuch es mit weniger Wörtern oder Filtern.</translation>
    </message>
</context>
<context>
    <name>GuessingView</name>
    <message>
        <source>Guess the moves</source>
        <translation>Züge erraten</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Von vorn</translation>
    </message>
</context>
<context>
    <name>HandPairingDialog</name>
    <message>
        <source>Change the pairing</source>
        <translation>Paarung ändern</translation>
    </message>
    <message>
        <source>South starts</source>
        <translation>Süd beginnt</translation>
    </message>
    <message>
        <source>North</source>
        <translation>Nord</translation>
    </message>
    <message>
        <source>Bye</source>
        <translation>Freilos</translation>
    </message>
    <message>
        <source>Give a bye instead</source>
        <translation>Stattdessen Freilos geben</translation>
    </message>
</context>
<context>
    <name>HelpGate</name>
    <message>
        <source>Keep playing</source>
        <translation>Weiterspielen</translation>
    </message>
    <message>
        <source>That&apos;s fine! This game just won&apos;t count on the leaderboard.</source>
        <translation>Kein Problem! Diese Partie zählt dann nur nicht für die Rangliste.</translation>
    </message>
    <message>
        <source>A win with help earns one star.</source>
        <translation>Ein Sieg mit Hilfe bringt einen Stern.</translation>
    </message>
</context>
<context>
    <name>HomeView</name>
    <message>
        <source>Continue</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>Play the computer</source>
        <translation>Gegen den Computer</translation>
    </message>
    <message>
        <source>Play a friend</source>
        <translation>Zu zweit spielen</translation>
    </message>
    <message>
        <source>New to mancala?</source>
        <translation>Neu bei Mancala?</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Lernen</translation>
    </message>
    <message>
        <source>Learn in a few moves.</source>
        <translation>In wenigen Zügen gelernt.</translation>
    </message>
    <message>
        <source>Today&apos;s puzzle</source>
        <translation>Rätsel des Tages</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>%n Tag in Folge</numerusform>
            <numerusform>%n Tage in Folge</numerusform>
        </translation>
    </message>
    <message>
        <source>A new one every day.</source>
        <translation>Jeden Tag ein neues.</translation>
    </message>
    <message>
        <source>Set up a game</source>
        <translation>Partie einrichten</translation>
    </message>
    <message>
        <source>Opponent, house rules and clock</source>
        <translation>Gegner, Hausregeln und Uhr</translation>
    </message>
    <message>
        <source>At this screen, or on two machines.</source>
        <translation>An diesem Bildschirm oder an zwei Rechnern.</translation>
    </message>
    <message>
        <source>Who is playing</source>
        <translation>Wer spielt</translation>
    </message>
    <message>
        <source>Choose a game</source>
        <translation>Spiel wählen</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>So geht’s</translation>
    </message>
    <message>
        <source>You have solved one today.</source>
        <translation>Heute hast du schon eines gelöst.</translation>
    </message>
    <message>
        <source>Lessons, puzzles and training.</source>
        <translation>Lektionen, Rätsel und Training.</translation>
    </message>
</context>
<context>
    <name>IndexProgress</name>
    <message>
        <source>%1% of your games are indexed. Words and positions are found only in those.</source>
        <translation>%1 % deiner Partien sind indiziert. Wörter und Stellungen werden nur in diesen gefunden.</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
</context>
<context>
    <name>Invitation</name>
    <message>
        <source>That is not an invitation. One looks like %1.</source>
        <translation>Das ist keine Einladung. Eine sieht so aus: %1.</translation>
    </message>
    <message>
        <source>The invitation needs its code of eight letters and digits, as in %1.</source>
        <translation>Zur Einladung gehört ihr Code aus acht Buchstaben und Ziffern, wie in %1.</translation>
    </message>
    <message>
        <source>Put an IPv6 address in square brackets, as in %1.</source>
        <translation>Setze eine IPv6-Adresse in eckige Klammern, wie in %1.</translation>
    </message>
</context>
<context>
    <name>InvitationStrip</name>
    <message>
        <source>Copy the invitation</source>
        <translation>Einladung kopieren</translation>
    </message>
    <message>
        <source>The invitation has been copied.</source>
        <translation>Die Einladung wurde kopiert.</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Invite over the internet</source>
        <translation>Über das Internet einladen</translation>
    </message>
</context>
<context>
    <name>JoinView</name>
    <message>
        <source>Join a game</source>
        <translation>Einer Partie beitreten</translation>
    </message>
    <message>
        <source>Invitation</source>
        <translation>Einladung</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Beitreten</translation>
    </message>
    <message>
        <source>Waiting for the host…</source>
        <translation>Warte auf den Gastgeber…</translation>
    </message>
    <message>
        <source>Games on this network</source>
        <translation>Partien in diesem Netzwerk</translation>
    </message>
    <message>
        <source>None found yet. One appears here when someone nearby hosts it.</source>
        <translation>Noch keine gefunden. Sie erscheint hier, sobald jemand in der Nähe einlädt.</translation>
    </message>
    <message>
        <source>Now type the code that the host sees after the slash, and choose Join.</source>
        <translation>Gib jetzt den Code ein, den der Gastgeber hinter dem Schrägstrich sieht, und wähle „Beitreten“.</translation>
    </message>
    <message>
        <source>Who is playing</source>
        <translation>Wer spielt</translation>
    </message>
    <message>
        <source>For example: %1</source>
        <extracomment>%1 is an invitation</extracomment>
        <translation>Zum Beispiel: %1</translation>
    </message>
</context>
<context>
    <name>KeysView</name>
    <message>
        <source>Keys</source>
        <translation>Tasten</translation>
    </message>
    <message>
        <source>On the board</source>
        <extracomment>Where these keys work. Home is the first view</extracomment>
        <translation>Am Brett</translation>
    </message>
    <message>
        <source>Games and positions</source>
        <translation>Partien und Stellungen</translation>
    </message>
    <message>
        <source>Position editor</source>
        <translation>Stellungseditor</translation>
    </message>
    <message>
        <source>Everywhere</source>
        <translation>Überall</translation>
    </message>
    <message>
        <source>Studying games</source>
        <translation>Partien studieren</translation>
    </message>
    <message>
        <source>On Home and at a board</source>
        <translation>Auf der Startseite und am Brett</translation>
    </message>
    <message>
        <source>Tournaments</source>
        <translation>Turniere</translation>
    </message>
</context>
<context>
    <name>LanguageRow</name>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
</context>
<context>
    <name>LeaderboardView</name>
    <message>
        <source>The leaderboard has been exported.</source>
        <translation>Die Rangliste wurde exportiert.</translation>
    </message>
    <message>
        <source>Leaderboard</source>
        <translation>Rangliste</translation>
    </message>
    <message>
        <source>Rules: %1</source>
        <translation>Regeln: %1</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>For a spreadsheet (CSV)…</source>
        <translation>Als Tabelle (CSV)&#xa0;…</translation>
    </message>
    <message>
        <source>Spreadsheets (*.csv)</source>
        <translation>Tabellen (*.csv)</translation>
    </message>
    <message>
        <source>As plain text…</source>
        <translation>Als reinen Text&#xa0;…</translation>
    </message>
    <message>
        <source>Text files (*.txt)</source>
        <translation>Textdateien (*.txt)</translation>
    </message>
    <message>
        <source>Export the leaderboard</source>
        <translation>Rangliste exportieren</translation>
    </message>
    <message>
        <source>First place is open</source>
        <translation>Platz eins ist noch frei</translation>
    </message>
    <message>
        <source>Finish a game of %1 under your name, without an undo or a hint, and it is yours.</source>
        <translation>Spiele unter deinem Namen eine Partie %1 zu Ende, ohne Zugrücknahme und Tipp, und er gehört dir.</translation>
    </message>
    <message>
        <source>Family games, and games with help</source>
        <translation>Familienpartien und Partien mit Hilfe</translation>
    </message>
    <message>
        <source>Head to head, in all games</source>
        <translation>Direkter Vergleich, alle Spiele</translation>
    </message>
    <message>
        <source>A rating with “≈” is still settling. Games with an undo or a hint do not count.</source>
        <translation>Eine Wertung mit „≈“ pendelt sich noch ein. Partien mit Zurücknehmen oder Tipp zählen nicht.</translation>
    </message>
</context>
<context>
    <name>LearningProgress</name>
    <message>
        <source>Stop learning</source>
        <translation>Lernen beenden</translation>
    </message>
    <message>
        <source>The computer is practising this game: %1%</source>
        <translation>Der Computer übt dieses Spiel: %1&#xa0;%</translation>
    </message>
</context>
<context>
    <name>LeaveGate</name>
    <message>
        <source>Leave this game?</source>
        <translation>Diese Partie verlassen?</translation>
    </message>
    <message>
        <source>Continue brings you back to it. %1 can claim it if you stay away for a minute.</source>
        <translation>Mit „Fortsetzen“ kommst du zurück. %1 kann den Sieg beanspruchen, wenn du eine Minute wegbleibst.</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>Weiterspielen</translation>
    </message>
    <message>
        <source>Leave</source>
        <extracomment>Goes away from a game with another machine</extracomment>
        <translation>Verlassen</translation>
    </message>
    <message>
        <source>Your game is saved. You can continue it from Home.</source>
        <translation>Deine Partie ist gespeichert. Du kannst sie auf der Startseite fortsetzen.</translation>
    </message>
</context>
<context>
    <name>LessonFinale</name>
    <message>
        <source>You can play %1!</source>
        <extracomment>%1 is a game, such as Oware</extracomment>
        <translation>Du kannst jetzt %1 spielen!</translation>
    </message>
    <message>
        <source>Every step is done, and you are ready for a real game.</source>
        <translation>Alle Schritte sind geschafft, und du bist bereit für eine echte Partie.</translation>
    </message>
</context>
<context>
    <name>LessonView</name>
    <message>
        <source>Step %1</source>
        <translation>Schritt %1</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Noch einmal</translation>
    </message>
    <message>
        <source>Next</source>
        <extracomment>Goes on without doing a step of a lesson</extracomment>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Rätsel</translation>
    </message>
    <message>
        <source>Play with the coach</source>
        <translation>Mit Trainer spielen</translation>
    </message>
    <message>
        <source>The step before</source>
        <translation>Schritt zurück</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Zeig es mir</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Überspringen</translation>
    </message>
    <message>
        <source>Back to step %1</source>
        <extracomment>A step of a lesson that was skipped</extracomment>
        <translation>Zurück zu Schritt %1</translation>
    </message>
</context>
<context>
    <name>LessonWords</name>
    <message>
        <source>Point at each of your pits, and watch where the move would end.</source>
        <translation>Zeige auf jede deiner Mulden und sieh, wo der Zug enden würde.</translation>
    </message>
    <message>
        <source>Look for an occupied front pit of yours that faces stones.</source>
        <translation>Suche in deiner vorderen Reihe eine besetzte Mulde, der Steine gegenüberliegen.</translation>
    </message>
    <message>
        <source>Start a relay.</source>
        <translation>Starte eine Staffel.</translation>
    </message>
    <message>
        <source>Capture some stones.</source>
        <translation>Fange ein paar Steine.</translation>
    </message>
    <message>
        <source>Capture several pits with one move.</source>
        <translation>Fange mit einem Zug die Steine mehrerer Mulden.</translation>
    </message>
    <message>
        <source>Capture twice in one move.</source>
        <translation>Fange zweimal in einem Zug.</translation>
    </message>
    <message>
        <source>Make a four in a pit of your own.</source>
        <translation>Bilde einen Vierer in einer eigenen Mulde.</translation>
    </message>
    <message>
        <source>Sow past a pit of yours that holds three.</source>
        <translation>Säe über eine deiner Mulden mit drei Steinen hinaus.</translation>
    </message>
    <message>
        <source>Capture a mandarin.</source>
        <translation>Fange einen Mandarin.</translation>
    </message>
    <message>
        <source>Make a long sowing.</source>
        <translation>Mache eine lange Aussaat.</translation>
    </message>
    <message>
        <source>Choose the pit with the most stones.</source>
        <translation>Wähle die Mulde mit den meisten Steinen.</translation>
    </message>
    <message>
        <source>Capture all your opponent&apos;s stones.</source>
        <translation>Fange alle Steine deines Gegners.</translation>
    </message>
    <message>
        <source>Bring in a stone, and sow it either way.</source>
        <translation>Setze einen Stein ein und säe nach links oder rechts.</translation>
    </message>
    <message>
        <source>Capture, reach your house, and go on safari.</source>
        <translation>Fange, erreiche dein Haus und geh auf Safari.</translation>
    </message>
    <message>
        <source>Send the captured stones in from the side that ends in your house.</source>
        <translation>Säe die gefangenen Steine von der Seite ein, von der aus sie in deinem Haus enden.</translation>
    </message>
    <message>
        <source>Capture by reversing.</source>
        <translation>Fange durch Umkehren.</translation>
    </message>
    <message>
        <source>Try one of your four leftmost pits.</source>
        <translation>Versuche eine deiner vier Mulden ganz links.</translation>
    </message>
    <message>
        <source>Win the game with this move.</source>
        <translation>Gewinne die Partie mit diesem Zug.</translation>
    </message>
    <message>
        <source>Try a pit with more stones, or one further along the row.</source>
        <translation>Versuche eine Mulde mit mehr Steinen oder eine, die näher am Ende der Reihe liegt.</translation>
    </message>
    <message>
        <source>Look for a move that leaves a row empty.</source>
        <translation>Suche einen Zug, nach dem eine Reihe leer ist.</translation>
    </message>
    <message>
        <source>Sow a stone into your store.</source>
        <translation>Säe einen Stein in deine Gewinnmulde.</translation>
    </message>
    <message>
        <source>Sow into your opponent&apos;s row.</source>
        <translation>Säe in die Reihe deines Gegners.</translation>
    </message>
    <message>
        <source>Earn an extra turn.</source>
        <translation>Hol dir einen Extrazug.</translation>
    </message>
    <message>
        <source>Find the pit whose stones reach exactly to your store.</source>
        <translation>Finde die Mulde, deren Steine genau bis in deine Gewinnmulde reichen.</translation>
    </message>
    <message>
        <source>Aim for a pit that already holds stones.</source>
        <translation>Ziele auf eine Mulde, in der schon Steine liegen.</translation>
    </message>
    <message>
        <source>Relaying home</source>
        <translation>Staffel ins Ziel</translation>
    </message>
    <message>
        <source>A relay that ends in your store earns an extra turn too.</source>
        <translation>Auch eine Staffel, die in deiner Gewinnmulde endet, bringt einen Extrazug.</translation>
    </message>
    <message>
        <source>End a relay in your store.</source>
        <translation>Beende eine Staffel in deiner Gewinnmulde.</translation>
    </message>
    <message>
        <source>Aim for a pit that is one stone short of your store.</source>
        <translation>Ziele auf eine Mulde, der ein Stein fehlt, um deine Gewinnmulde zu erreichen.</translation>
    </message>
    <message>
        <source>Aim for an empty pit of yours that faces stones.</source>
        <translation>Ziele auf eine leere Mulde deiner Reihe, der Steine gegenüberliegen.</translation>
    </message>
    <message>
        <source>Aim for a pit of your opponent&apos;s with one or two stones.</source>
        <translation>Ziele auf eine gegnerische Mulde mit einem oder zwei Steinen.</translation>
    </message>
    <message>
        <source>Capturing a run</source>
        <translation>Eine Kette fangen</translation>
    </message>
    <message>
        <source>Aim for a pit of your opponent&apos;s with an odd number of stones.</source>
        <translation>Ziele auf eine gegnerische Mulde mit einer ungeraden Zahl von Steinen.</translation>
    </message>
    <message>
        <source>Take one pit and leave the other.</source>
        <translation>Leere eine Mulde und verschone die andere.</translation>
    </message>
    <message>
        <source>Claim a tuzdyk.</source>
        <translation>Erobere einen Tuzdyk.</translation>
    </message>
    <message>
        <source>Aim for a pit of your opponent&apos;s with two stones.</source>
        <translation>Ziele auf eine gegnerische Mulde mit zwei Steinen.</translation>
    </message>
    <message>
        <source>Using your tuzdyk</source>
        <translation>Den Tuzdyk nutzen</translation>
    </message>
    <message>
        <source>The flag marks your tuzdyk. Whoever sows a stone there, it goes to your store.</source>
        <translation>Die Fahne markiert deinen Tuzdyk. Jeder Stein, der dort landet, kommt in deine Gewinnmulde, egal wer ihn sät.</translation>
    </message>
    <message>
        <source>Sow a stone into your tuzdyk.</source>
        <translation>Säe einen Stein in deinen Tuzdyk.</translation>
    </message>
    <message>
        <source>Defending</source>
        <translation>Verteidigen</translation>
    </message>
    <message>
        <source>Your opponent captures in the same way. Watch for a full pit of yours that faces an empty one.</source>
        <translation>Dein Gegner fängt genauso. Achte auf volle Mulden in deiner Reihe, denen eine leere gegenüberliegt.</translation>
    </message>
    <message>
        <source>End your turn so that nothing can be captured.</source>
        <translation>Beende deine Runde so, dass nichts gefangen werden kann.</translation>
    </message>
    <message>
        <source>Move the stones that are in danger.</source>
        <translation>Ziehe die Steine weg, die in Gefahr sind.</translation>
    </message>
    <message>
        <source>Make your opponent pass.</source>
        <translation>Zwinge deinen Gegner zum Aussetzen.</translation>
    </message>
    <message>
        <source>Look for a capture that takes your store past half of the stones.</source>
        <translation>Suche einen Fang, nach dem mehr als die Hälfte der Steine in deiner Gewinnmulde liegt.</translation>
    </message>
    <message>
        <source>Choose a pit on your side. Its stones are dropped one by one, the way the arrows point.</source>
        <translation>Wähle eine Mulde auf deiner Seite. Ihre Steine werden einzeln in Pfeilrichtung verteilt.</translation>
    </message>
    <message>
        <source>Your opponent now has nothing to capture.</source>
        <translation>Dein Gegner hat jetzt nichts zu fangen.</translation>
    </message>
    <message>
        <source>That pit is yours for the rest of the game.</source>
        <translation>Diese Mulde gehört für den Rest der Partie dir.</translation>
    </message>
    <message numerus="yes">
        <source>Your move ended in just the right pit, and you captured %n stone(s).</source>
        <translation>
            <numerusform>Dein Zug endete genau in der richtigen Mulde, und du hast %n Stein gefangen.</numerusform>
            <numerusform>Dein Zug endete genau in der richtigen Mulde, und du hast %n Steine gefangen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your last stone landed in your store, so you move again.</source>
        <translation>Dein letzter Stein ist in deiner Gewinnmulde gelandet, also ziehst du noch einmal.</translation>
    </message>
    <message numerus="yes">
        <source>The sowing met more stones, and went on with them %n time(s).</source>
        <translation>
            <numerusform>Das Säen traf auf weitere Steine und ging mit ihnen %n-mal weiter.</numerusform>
            <numerusform>Das Säen traf auf weitere Steine und ging mit ihnen %n-mal weiter.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your opponent has no stones to sow, so you move again.</source>
        <translation>Dein Gegner hat keine Steine zum Säen, also ziehst du noch einmal.</translation>
    </message>
    <message>
        <source>A stone in your store is yours for good.</source>
        <translation>Ein Stein in deiner Gewinnmulde gehört für immer dir.</translation>
    </message>
    <message>
        <source>One stone fell into each pit along the way.</source>
        <translation>In jede Mulde auf dem Weg ist ein Stein gefallen.</translation>
    </message>
    <message>
        <source>After a capture, look at the pit before it. If that can be captured too, you take it, and so on back along your opponent&apos;s row.</source>
        <translation>Sieh dir nach einem Fang die vorige Mulde an. Lässt auch sie sich fangen, nimmst du sie, und so weiter rückwärts durch die Reihe deines Gegners.</translation>
    </message>
    <message numerus="yes">
        <source>You won %n stone(s) on the way.</source>
        <translation>
            <numerusform>Du hast unterwegs %n Stein gewonnen.</numerusform>
            <numerusform>Du hast unterwegs %n Steine gewonnen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Claim a pit.</source>
        <translation>Erobere eine Mulde.</translation>
    </message>
    <message>
        <source>Raid your opponent&apos;s claimed pit.</source>
        <translation>Plündere die eroberte Mulde deines Gegners.</translation>
    </message>
    <message>
        <source>Try to capture all your opponent&apos;s stones.</source>
        <translation>Versuche, alle Steine deines Gegners zu fangen.</translation>
    </message>
    <message>
        <source>End in an empty pit that faces no stones.</source>
        <translation>Ende in einer leeren Mulde, der keine Steine gegenüberliegen.</translation>
    </message>
    <message>
        <source>Put a pit under takasia.</source>
        <translation>Stelle eine Mulde unter Takasia.</translation>
    </message>
    <message>
        <source>Win stones on the way.</source>
        <translation>Gewinne unterwegs Steine.</translation>
    </message>
    <message>
        <source>Both of you sowed at the same time.</source>
        <translation>Ihr habt beide gleichzeitig gesät.</translation>
    </message>
    <message>
        <source>Your opponent has chosen. Now choose any pit of yours.</source>
        <translation>Dein Gegner hat gewählt. Wähle jetzt eine beliebige deiner Mulden.</translation>
    </message>
    <message>
        <source>Leave all your opponent&apos;s pits empty.</source>
        <translation>Sorge dafür, dass alle Mulden deines Gegners leer sind.</translation>
    </message>
    <message>
        <source>End your sowing so that one empty pit lies before the square.</source>
        <translation>Beende deine Aussaat so, dass vor dem Mandarinfeld eine leere Mulde liegt.</translation>
    </message>
    <message>
        <source>Get more than half of all the stones into your store, and you win.</source>
        <translation>Bring mehr als die Hälfte aller Steine in deine Gewinnmulde, dann gewinnst du.</translation>
    </message>
    <message>
        <source>Look for small pits side by side, and end in the last of them.</source>
        <translation>Suche Mulden mit wenigen Steinen, die nebeneinanderliegen, und lande in der letzten davon.</translation>
    </message>
</context>
<context>
    <name>ListColumns</name>
    <message>
        <source>Columns of the list</source>
        <translation>Spalten der Liste</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Wertung</translation>
    </message>
    <message>
        <source>School or team</source>
        <translation>Schule oder Team</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>Weglassen</translation>
    </message>
</context>
<context>
    <name>Loading</name>
    <message>
        <source>Reading your games…</source>
        <translation>Deine Partien werden gelesen…</translation>
    </message>
</context>
<context>
    <name>MoveChip</name>
    <message>
        <source>Move %1: %2</source>
        <translation>Zug %1: %2</translation>
    </message>
</context>
<context>
    <name>MoveDiagram</name>
    <message>
        <source>Yours</source>
        <extracomment>Marks the pit that the player has claimed as a tuzdyk</extracomment>
        <translation>Deine</translation>
    </message>
</context>
<context>
    <name>MoveList</name>
    <message>
        <source>Start of the game</source>
        <translation>Partieanfang</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>Voriger Zug</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>Nächster Zug</translation>
    </message>
    <message>
        <source>Latest move</source>
        <translation>Letzter Zug</translation>
    </message>
    <message>
        <source>Replay this move</source>
        <translation>Zug erneut abspielen</translation>
    </message>
</context>
<context>
    <name>MoveQuestion</name>
    <message>
        <source>Hint</source>
        <translation>Tipp</translation>
    </message>
</context>
<context>
    <name>MoveStrip</name>
    <message>
        <source>No moves yet.</source>
        <translation>Noch keine Züge.</translation>
    </message>
</context>
<context>
    <name>MoveTree</name>
    <message>
        <source>Move tree</source>
        <translation>Zugbaum</translation>
    </message>
</context>
<context>
    <name>MoveWords</name>
    <message numerus="yes">
        <source>%1: %n stone(s).</source>
        <translation>
            <numerusform>%1: %n Stein.</numerusform>
            <numerusform>%1: %n Steine.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Ends in the store after %n relay(s).</source>
        <translation>
            <numerusform>Endet nach %n Staffel in der Gewinnmulde.</numerusform>
            <numerusform>Endet nach %n Staffeln in der Gewinnmulde.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Ends in %1 after %n relay(s).</source>
        <translation>
            <numerusform>Endet nach %n Staffel in %1.</numerusform>
            <numerusform>Endet nach %n Staffeln in %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %n stone(s), the last lands in the store.</source>
        <translation>
            <numerusform>%1: %n Stein, er landet in der Gewinnmulde.</numerusform>
            <numerusform>%1: %n Steine, der letzte landet in der Gewinnmulde.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %n stone(s), the last lands in %2.</source>
        <translation>
            <numerusform>%1: %n Stein, er landet in %2.</numerusform>
            <numerusform>%1: %n Steine, der letzte landet in %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>A grand slam, so it captures nothing.</source>
        <translation>Ein Grand Slam, daher wird nichts gefangen.</translation>
    </message>
    <message>
        <source>Ends the game.</source>
        <translation>Beendet die Partie.</translation>
    </message>
    <message>
        <source>%1 played %2.</source>
        <translation>%1 spielte %2.</translation>
    </message>
    <message numerus="yes">
        <source>Relays %n time(s).</source>
        <translation>
            <numerusform>Sät %n-mal weiter.</numerusform>
            <numerusform>Sät %n-mal weiter.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Captures %n stone(s).</source>
        <translation>
            <numerusform>Fängt %n Stein.</numerusform>
            <numerusform>Fängt %n Steine.</numerusform>
        </translation>
    </message>
    <message>
        <source>Claims %1 as a tuzdyk.</source>
        <translation>Erobert %1 als Tuzdyk.</translation>
    </message>
    <message>
        <source>Extra turn.</source>
        <translation>Extrazug.</translation>
    </message>
    <message>
        <source>Grand slam: %1 would have taken every stone, and so captures nothing.</source>
        <extracomment>%1 is a player</extracomment>
        <translation>Grand Slam: %1 hätte alle Steine genommen und fängt daher nichts.</translation>
    </message>
    <message>
        <source>%1 must feed %2, whose row is empty.</source>
        <translation>%2 hat eine leere Reihe: %1 muss füttern.</translation>
    </message>
    <message>
        <source>%1 has no stones left to sow.</source>
        <translation>%1 hat keine Steine mehr zum Säen.</translation>
    </message>
    <message>
        <source>Every pit is empty.</source>
        <translation>Alle Mulden sind leer.</translation>
    </message>
    <message>
        <source>%1 has more than half of the stones.</source>
        <translation>%1 hat mehr als die Hälfte der Steine.</translation>
    </message>
    <message>
        <source>%1 cannot feed the empty row.</source>
        <translation>%1 kann die leere Reihe nicht füttern.</translation>
    </message>
    <message>
        <source>The position has repeated, so each side takes its own row.</source>
        <translation>Die Stellung hat sich wiederholt, daher nimmt jede Seite ihre eigene Reihe.</translation>
    </message>
    <message>
        <source>Relay</source>
        <translation>Staffel</translation>
    </message>
    <message numerus="yes">
        <source>Captures %n</source>
        <translation>
            <numerusform>Fängt %n</numerusform>
            <numerusform>Fängt %n</numerusform>
        </translation>
    </message>
    <message>
        <source>Tuzdyk</source>
        <translation>Tuzdyk</translation>
    </message>
    <message>
        <source>Grand slam: no capture</source>
        <translation>Grand Slam: kein Fang</translation>
    </message>
    <message>
        <source>Extra turn</source>
        <translation>Extrazug</translation>
    </message>
    <message numerus="yes">
        <source>%n leftover stone(s)</source>
        <translation>
            <numerusform>%n Reststein</numerusform>
            <numerusform>%n Reststeine</numerusform>
        </translation>
    </message>
    <message>
        <source>Swap: you take over your opponent&apos;s row and store, and they move next.</source>
        <translation>Tausch: Du übernimmst Reihe und Gewinnmulde deines Gegners, und dann ist er am Zug.</translation>
    </message>
    <message>
        <source>Ends the round.</source>
        <translation>Beendet den Durchgang.</translation>
    </message>
    <message>
        <source>%1 is not sown.</source>
        <translation>%1 wird nicht gesät.</translation>
    </message>
    <message>
        <source>a mandarin square</source>
        <extracomment>Where a move ends, as in &quot;the last lands in a mandarin square&quot;</extracomment>
        <translation>einem Mandarinfeld</translation>
    </message>
    <message>
        <source>%1: a stone from the hand.</source>
        <translation>%1: ein Stein aus der Hand.</translation>
    </message>
    <message>
        <source>Ends in %1.</source>
        <translation>Endet in %1.</translation>
    </message>
    <message>
        <source>%1 swapped: the rows and the stores have changed sides.</source>
        <translation>%1 hat getauscht: Reihen und Gewinnmulden haben die Seiten gewechselt.</translation>
    </message>
    <message>
        <source>Sows clockwise.</source>
        <translation>Sät im Uhrzeigersinn.</translation>
    </message>
    <message>
        <source>Sows counter-clockwise.</source>
        <translation>Sät gegen den Uhrzeigersinn.</translation>
    </message>
    <message>
        <source>Only two stones leave the house.</source>
        <translation>Nur zwei Steine verlassen das Haus.</translation>
    </message>
    <message>
        <source>Goes on safari from the house.</source>
        <translation>Geht vom Haus aus auf Safari.</translation>
    </message>
    <message>
        <source>Gives up the house.</source>
        <translation>Gibt das Haus auf.</translation>
    </message>
    <message numerus="yes">
        <source>Reverses %n time(s).</source>
        <translation>
            <numerusform>Kehrt %n-mal um.</numerusform>
            <numerusform>Kehrt %n-mal um.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Captures %n mandarin(s).</source>
        <translation>
            <numerusform>Fängt %n Mandarin.</numerusform>
            <numerusform>Fängt %n Mandarine.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Gives the opponent %n stone(s).</source>
        <translation>
            <numerusform>Gibt dem Gegner %n Stein.</numerusform>
            <numerusform>Gibt dem Gegner %n Steine.</numerusform>
        </translation>
    </message>
    <message>
        <source>Puts %1 under takasia.</source>
        <translation>Stellt %1 unter Takasia.</translation>
    </message>
    <message>
        <source>The round ends %1, and %2 opens the next.</source>
        <extracomment>The two stores, and the player who opens the next round or set</extracomment>
        <translation>Der Durchgang endet %1, und %2 eröffnet den nächsten.</translation>
    </message>
    <message>
        <source>%1 may swap sides instead of sowing.</source>
        <translation>%1 darf die Seiten tauschen, statt zu säen.</translation>
    </message>
    <message>
        <source>%1 has no legal move.</source>
        <translation>%1 hat keinen erlaubten Zug.</translation>
    </message>
    <message>
        <source>The front row of %1 is empty.</source>
        <translation>Die vordere Reihe von %1 ist leer.</translation>
    </message>
    <message>
        <source>%1 has captured at both ends in one move.</source>
        <translation>%1 hat in einem Zug an beiden Enden gefangen.</translation>
    </message>
    <message>
        <source>Both mandarin squares are empty.</source>
        <translation>Beide Mandarinfelder sind leer.</translation>
    </message>
    <message>
        <source>The position has repeated.</source>
        <translation>Die Stellung hat sich wiederholt.</translation>
    </message>
    <message>
        <source>Takasia</source>
        <translation>Takasia</translation>
    </message>
    <message>
        <source>Four</source>
        <extracomment>A pit has reached four stones, and is taken</extracomment>
        <translation>Vierer</translation>
    </message>
    <message>
        <source>Mandarin</source>
        <translation>Mandarin</translation>
    </message>
    <message>
        <source>To the opponent</source>
        <translation>An den Gegner</translation>
    </message>
    <message>
        <source>Seeding</source>
        <translation>Bestücken</translation>
    </message>
    <message>
        <source>Two from the house</source>
        <translation>Zwei aus dem Haus</translation>
    </message>
    <message>
        <source>Safari</source>
        <translation>Safari</translation>
    </message>
    <message>
        <source>Reverse</source>
        <translation>Umkehr</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>Tausch</translation>
    </message>
    <message>
        <source>Next round</source>
        <translation>Neuer Durchgang</translation>
    </message>
    <message>
        <source>Claims %1.</source>
        <extracomment>%1 is a pit</extracomment>
        <translation>Erobert %1.</translation>
    </message>
    <message>
        <source>%1 cannot move, and passes.</source>
        <translation>%1 kann nicht ziehen und setzt aus.</translation>
    </message>
    <message numerus="yes">
        <source>%1 has %n stone(s) or more.</source>
        <translation>
            <numerusform>%1 hat mindestens %n Stein.</numerusform>
            <numerusform>%1 hat mindestens %n Steine.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No more than %n stone(s) are left in play.</source>
        <translation>
            <numerusform>Es ist höchstens noch %n Stein im Spiel.</numerusform>
            <numerusform>Es sind höchstens noch %n Steine im Spiel.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 takes the last stones.</source>
        <translation>%1 nimmt die letzten Steine.</translation>
    </message>
    <message>
        <source>Claimed</source>
        <extracomment>A pit has just been claimed</extracomment>
        <translation>Erobert</translation>
    </message>
    <message>
        <source>No move: pass</source>
        <translation>Kein Zug: aussetzen</translation>
    </message>
    <message numerus="yes">
        <source>Takes %n stone(s) in a raid.</source>
        <translation>
            <numerusform>Plündert %n Stein.</numerusform>
            <numerusform>Plündert %n Steine.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has chosen a pit, in secret.</source>
        <translation>%1 hat geheim eine Mulde gewählt.</translation>
    </message>
    <message>
        <source>%1 sowed %2 while %3 sowed %4.</source>
        <extracomment>Two players and their pits</extracomment>
        <translation>%1 hat aus %2 gesät, %3 gleichzeitig aus %4.</translation>
    </message>
    <message numerus="yes">
        <source>%1 captured %n stone(s).</source>
        <translation>
            <numerusform>%1 hat %n Stein gefangen.</numerusform>
            <numerusform>%1 hat %n Steine gefangen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Now you take turns, and %1 begins.</source>
        <translation>Jetzt zieht ihr abwechselnd, und %1 beginnt.</translation>
    </message>
    <message>
        <source>Both choose a pit in secret, and then sow at the same time.</source>
        <translation>Beide wählen geheim eine Mulde und säen dann gleichzeitig.</translation>
    </message>
    <message>
        <source>%1 chooses first, while %2 looks away.</source>
        <translation>%1 wählt zuerst, während %2 wegschaut.</translation>
    </message>
    <message>
        <source>To the store</source>
        <translation>Zur Gewinnmulde</translation>
    </message>
    <message>
        <source>Together!</source>
        <extracomment>Both players sow at the same time</extracomment>
        <translation>Gleichzeitig!</translation>
    </message>
    <message>
        <source>Both choose again</source>
        <translation>Beide wählen neu</translation>
    </message>
    <message>
        <source>%1 chooses first.</source>
        <translation>%1 wählt zuerst.</translation>
    </message>
    <message>
        <source>%1 has only empty pits, and seeds them from the store.</source>
        <translation>%1 hat nur leere Mulden und bestückt sie aus der Gewinnmulde.</translation>
    </message>
    <message>
        <source>%1 has no stones to seed the pits with.</source>
        <translation>%1 hat keine Steine, um die Mulden zu bestücken.</translation>
    </message>
    <message>
        <source>Neither finished first, so both choose again.</source>
        <translation>Niemand war zuerst fertig, also wählen beide noch einmal.</translation>
    </message>
</context>
<context>
    <name>NameField</name>
    <message>
        <source>Known players</source>
        <translation>Bekannte Spieler</translation>
    </message>
</context>
<context>
    <name>Navigator</name>
    <message>
        <source>Leave the game with the other machine first.</source>
        <translation>Verlasse zuerst die Partie mit dem anderen Rechner.</translation>
    </message>
</context>
<context>
    <name>NetworkBar</name>
    <message>
        <source>It is your turn.</source>
        <translation>Du bist am Zug.</translation>
    </message>
    <message>
        <source>It is your opponent&apos;s turn.</source>
        <translation>Dein Gegner ist am Zug.</translation>
    </message>
    <message>
        <source>%1 has %2 left.</source>
        <translation>%1 hat noch %2.</translation>
    </message>
    <message>
        <source>Change the game</source>
        <translation>Spiel wechseln</translation>
    </message>
    <message>
        <source>Enter an invitation</source>
        <translation>Einladung eingeben</translation>
    </message>
    <message>
        <source>Invitation</source>
        <translation>Einladung</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Annehmen</translation>
    </message>
    <message>
        <source>Decline</source>
        <translation>Ablehnen</translation>
    </message>
    <message>
        <source>Claim the game</source>
        <extracomment>Takes the win from a player who stays away</extracomment>
        <translation>Sieg beanspruchen</translation>
    </message>
    <message>
        <source>Back to the board</source>
        <translation>Zurück zum Brett</translation>
    </message>
</context>
<context>
    <name>NetworkWords</name>
    <message>
        <source>The two machines have versions of Sowstone that cannot play each other. Update both.</source>
        <translation>Die Sowstone-Versionen der beiden Rechner können nicht miteinander spielen. Aktualisiert beide.</translation>
    </message>
    <message>
        <source>The code is wrong. Check the invitation.</source>
        <translation>Der Code ist falsch. Prüfe die Einladung.</translation>
    </message>
    <message>
        <source>The machine at the host&apos;s address does not know this game. Ask the host for the invitation, and join with it.</source>
        <translation>Der Rechner an der Adresse des Gastgebers kennt diese Partie nicht. Bitte den Gastgeber um die Einladung und tritt damit bei.</translation>
    </message>
    <message>
        <source>There were too many wrong tries. Wait a minute, and try again.</source>
        <translation>Zu viele Fehlversuche. Warte eine Minute und versuche es erneut.</translation>
    </message>
    <message>
        <source>Someone else has taken the seat in that game.</source>
        <translation>Jemand anderes hat den Platz in dieser Partie schon.</translation>
    </message>
    <message>
        <source>The host is busy with someone else. Try again in a moment.</source>
        <translation>Der Gastgeber ist mit jemand anderem beschäftigt. Versuche es gleich noch einmal.</translation>
    </message>
    <message>
        <source>The guest&apos;s Sowstone does not have this game. Update it, or choose another game.</source>
        <translation>Das Sowstone des Gastes kennt dieses Spiel nicht. Aktualisiert es oder wählt ein anderes Spiel.</translation>
    </message>
    <message>
        <source>The connection was closed, because a message could not be accepted.</source>
        <translation>Die Verbindung wurde getrennt, weil eine Nachricht nicht angenommen werden konnte.</translation>
    </message>
    <message>
        <source>The connection was closed, because a move or a claim broke the rules.</source>
        <translation>Die Verbindung wurde getrennt, weil ein Zug oder ein Anspruch gegen die Regeln verstieß.</translation>
    </message>
    <message>
        <source>One machine has an older copy of this game. To go on, the guest joins with the invitation that the host now sees.</source>
        <translation>Ein Rechner hat einen älteren Stand dieser Partie. Zum Weiterspielen tritt der Gast mit der Einladung bei, die der Gastgeber jetzt sieht.</translation>
    </message>
    <message>
        <source>Nobody is hosting a game at %1. Check the invitation, and that the host&apos;s firewall lets its port through.</source>
        <translation>Unter %1 lädt niemand zu einer Partie ein. Prüfe die Einladung und ob die Firewall des Gastgebers den Port durchlässt.</translation>
    </message>
    <message>
        <source>%1 does not answer. Check the address, that both machines are on one network, and that no firewall blocks the port.</source>
        <translation>%1 antwortet nicht. Prüfe die Adresse, ob beide Rechner im selben Netzwerk sind und ob keine Firewall den Port sperrt.</translation>
    </message>
    <message>
        <source>Your router has no address of its own on the internet, so no guest can reach it.</source>
        <translation>Dein Router hat keine eigene Adresse im Internet, daher kann ihn kein Gast erreichen.</translation>
    </message>
    <message>
        <source>Your router did not answer.</source>
        <translation>Dein Router hat nicht geantwortet.</translation>
    </message>
    <message>
        <source>Your router would not open a port.</source>
        <translation>Dein Router wollte keinen Port öffnen.</translation>
    </message>
    <message>
        <source>In its settings, switch on UPnP or forward TCP port %1 to this machine.</source>
        <translation>Schalte in seinen Einstellungen UPnP ein oder leite den TCP-Port %1 an diesen Rechner weiter.</translation>
    </message>
    <message>
        <source>Your friend can host instead, or you can share a VPN.</source>
        <translation>Stattdessen kann dein Gegenüber einladen, oder ihr nutzt ein gemeinsames VPN.</translation>
    </message>
</context>
<context>
    <name>NewGameView</name>
    <message>
        <source>Who starts</source>
        <translation>Wer beginnt</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>Uhr</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Neue Partie</translation>
    </message>
    <message>
        <source>Choose a game</source>
        <translation>Spiel wählen</translation>
    </message>
    <message>
        <source>Random start</source>
        <translation>Zufallsstart</translation>
    </message>
    <message>
        <source>Arrange the stones</source>
        <translation>Steine verteilen</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Gegner</translation>
    </message>
    <message>
        <source>Host this game</source>
        <extracomment>For a guest at another machine</extracomment>
        <translation>Zu dieser Partie einladen</translation>
    </message>
    <message>
        <source>Join a game</source>
        <translation>Einer Partie beitreten</translation>
    </message>
    <message>
        <source>Tournaments</source>
        <translation>Turniere</translation>
    </message>
    <message>
        <source>Change the game</source>
        <translation>Spiel wechseln</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Du</translation>
    </message>
    <message>
        <source>Offer this game</source>
        <extracomment>Proposes the game that has been set up to the player at the other machine</extracomment>
        <translation>Dieses Spiel anbieten</translation>
    </message>
    <message>
        <source>A new start each time, alike on both sides. Not rated.</source>
        <translation>Jedes Mal ein neuer Start, auf beiden Seiten gleich. Nicht gewertet.</translation>
    </message>
</context>
<context>
    <name>NewTournamentView</name>
    <message>
        <source>New tournament</source>
        <translation>Neues Turnier</translation>
    </message>
    <message>
        <source>Begin</source>
        <extracomment>Begins a tournament</extracomment>
        <translation>Beginnen</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Choose a game</source>
        <translation>Spiel wählen</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>Uhr</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Tie-breaks</source>
        <translation>Feinwertung</translation>
    </message>
</context>
<context>
    <name>Notation</name>
    <message>
        <source>Moves and comments</source>
        <translation>Züge und Kommentare</translation>
    </message>
    <message>
        <source>No moves yet.</source>
        <translation>Noch keine Züge.</translation>
    </message>
</context>
<context>
    <name>NotationWords</name>
    <message>
        <source>%1 (own row)</source>
        <extracomment>A pit&apos;s number and its row, as in &quot;the last lands in 6 (own row)&quot;</extracomment>
        <translation>%1 (eigene Reihe)</translation>
    </message>
    <message>
        <source>%1 (opponent&apos;s row)</source>
        <translation>%1 (gegnerische Reihe)</translation>
    </message>
</context>
<context>
    <name>NoticeBar</name>
    <message>
        <source>Dismiss</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>NumberButton</name>
    <message>
        <source>Done</source>
        <extracomment>A step or a puzzle has been completed</extracomment>
        <translation>Geschafft</translation>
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
        <translation>Plopp, plopp, plopp! Ich säe für mein Leben gern.</translation>
    </message>
    <message>
        <source>Kirpi</source>
        <extracomment>The name of a hedgehog</extracomment>
        <translation>Kirpi</translation>
    </message>
    <message>
        <source>I grab whatever is under my nose.</source>
        <translation>Ich schnappe mir alles, was mir vor die Nase kommt.</translation>
    </message>
    <message>
        <source>Kiko</source>
        <extracomment>The name of a monkey</extracomment>
        <translation>Kiko</translation>
    </message>
    <message>
        <source>I see your tricks. Well, most of them.</source>
        <translation>Ich durchschaue deine Tricks. Na ja, die meisten.</translation>
    </message>
    <message>
        <source>Twiga</source>
        <extracomment>The name of a giraffe</extracomment>
        <translation>Twiga</translation>
    </message>
    <message>
        <source>From up here I can see a few moves ahead.</source>
        <translation>Von hier oben sehe ich ein paar Züge voraus.</translation>
    </message>
    <message>
        <source>Bota</source>
        <extracomment>The name of a camel</extracomment>
        <translation>Bota</translation>
    </message>
    <message>
        <source>I am patient, and I seldom slip.</source>
        <translation>Ich habe Geduld und stolpere selten.</translation>
    </message>
    <message>
        <source>Puli</source>
        <extracomment>The name of a tiger</extracomment>
        <translation>Puli</translation>
    </message>
    <message>
        <source>One careless move, and I pounce.</source>
        <translation>Ein unachtsamer Zug, und ich springe los.</translation>
    </message>
    <message>
        <source>Anansi</source>
        <extracomment>The name of a spider</extracomment>
        <translation>Anansi</translation>
    </message>
    <message>
        <source>Every move of mine is a thread in my web.</source>
        <translation>Jeder meiner Züge ist ein Faden in meinem Netz.</translation>
    </message>
    <message>
        <source>Mzee</source>
        <extracomment>The name of an old tortoise</extracomment>
        <translation>Mzee</translation>
    </message>
    <message>
        <source>Take your time. I have seen how this ends.</source>
        <translation>Lass dir Zeit. Ich weiß schon, wie das ausgeht.</translation>
    </message>
    <message>
        <source>Echo</source>
        <extracomment>The name of a parrot</extracomment>
        <translation>Echo</translation>
    </message>
    <message>
        <source>I play as well as you do, and I grow with you.</source>
        <translation>Ich spiele so gut wie du und wachse mit dir.</translation>
    </message>
</context>
<context>
    <name>OpponentCard</name>
    <message>
        <source>Rating %1</source>
        <translation>Wertung %1</translation>
    </message>
    <message>
        <source>Not rated</source>
        <translation>Nicht gewertet</translation>
    </message>
</context>
<context>
    <name>OptionWords</name>
    <message>
        <source>Pits</source>
        <translation>Mulden</translation>
    </message>
    <message>
        <source>How many pits each player has.</source>
        <translation>Wie viele Mulden jede Seite hat.</translation>
    </message>
    <message>
        <source>Stones</source>
        <translation>Steine</translation>
    </message>
    <message>
        <source>How many stones each pit starts with.</source>
        <translation>Wie viele Steine anfangs in jeder Mulde liegen.</translation>
    </message>
    <message>
        <source>Capture</source>
        <translation>Fangen</translation>
    </message>
    <message>
        <source>What happens when your last stone lands in an empty pit of yours. Usually it captures only if there are stones opposite.</source>
        <translation>Was passiert, wenn dein letzter Stein in einer leeren Mulde deiner Reihe landet. Meist fängt er nur, wenn gegenüber Steine liegen.</translation>
    </message>
    <message>
        <source>Leftovers</source>
        <translation>Reststeine</translation>
    </message>
    <message>
        <source>Who gets the stones that are still on the board at the end.</source>
        <translation>Wer die Steine bekommt, die am Ende noch auf dem Brett liegen.</translation>
    </message>
    <message>
        <source>Grand slam</source>
        <translation>Grand Slam</translation>
    </message>
    <message>
        <source>A grand slam is a move that would capture all your opponent&apos;s stones.</source>
        <translation>Ein Grand Slam ist ein Zug, der alle Steine deines Gegners fangen würde.</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Durchgänge</translation>
    </message>
    <message>
        <source>What you win in one round, you play the next with.</source>
        <translation>Mit dem, was du in einem Durchgang gewinnst, spielst du den nächsten.</translation>
    </message>
    <message>
        <source>Sets</source>
        <translation>Sätze</translation>
    </message>
    <message>
        <source>Each set is a whole game, and whoever wins more of them wins the match.</source>
        <translation>Jeder Satz ist eine ganze Partie. Wer mehr Sätze gewinnt, gewinnt das Match.</translation>
    </message>
    <message>
        <source>Pie rule</source>
        <translation>Tauschregel</translation>
    </message>
    <message>
        <source>The second player may take over the first one&apos;s opening.</source>
        <translation>Wer als Zweiter zieht, darf die Eröffnung des Ersten übernehmen.</translation>
    </message>
    <message>
        <source>A mandarin is worth</source>
        <translation>Ein Mandarin zählt</translation>
    </message>
    <message>
        <source>How many stones a captured mandarin counts as.</source>
        <translation>Wie viele Steine ein gefangener Mandarin wert ist.</translation>
    </message>
    <message>
        <source>Young mandarin</source>
        <translation>Junger Mandarin</translation>
    </message>
    <message>
        <source>A mandarin is young while its square holds fewer than five stones.</source>
        <translation>Ein Mandarin ist jung, solange sein Feld weniger als fünf Steine enthält.</translation>
    </message>
    <message>
        <source>An empty square</source>
        <translation>Leeres Mandarinfeld</translation>
    </message>
    <message>
        <source>Whether you can capture across a mandarin square that has been emptied.</source>
        <translation>Ob du über ein geleertes Mandarinfeld hinweg fangen kannst.</translation>
    </message>
    <message>
        <source>Fours go to</source>
        <translation>Vierer bekommt</translation>
    </message>
    <message>
        <source>A pit that reaches four stones is taken at once.</source>
        <translation>Eine Mulde, die vier Steine erreicht, wird sofort genommen.</translation>
    </message>
    <message>
        <source>After a capture</source>
        <translation>Nach einem Fang</translation>
    </message>
    <message>
        <source>Whether a capture ends your move.</source>
        <translation>Ob ein Fang deinen Zug beendet.</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>Eröffnung</translation>
    </message>
    <message>
        <source>Together, both choose in secret and sow at the same time, so that nobody is first.</source>
        <translation>Bei „Gleichzeitig“ wählen beide geheim und säen zur selben Zeit, sodass niemand zuerst dran ist.</translation>
    </message>
    <message>
        <source>A lap first</source>
        <translation>Erst umrunden</translation>
    </message>
    <message>
        <source>A move captures only once it has passed your store.</source>
        <translation>Ein Zug fängt erst, wenn er an deiner Gewinnmulde vorbeigekommen ist.</translation>
    </message>
    <message>
        <source>Next round opened by</source>
        <translation>Wer danach eröffnet</translation>
    </message>
    <message>
        <source>Who begins each round after the first.</source>
        <translation>Wer jeden Durchgang nach dem ersten beginnt.</translation>
    </message>
    <message>
        <source>Stones to win</source>
        <translation>Steine zum Sieg</translation>
    </message>
    <message>
        <source>With 40, a close game is a draw. With 36, more than half is enough.</source>
        <translation>Bei 40 endet eine knappe Partie remis. Bei 36 reicht mehr als die Hälfte.</translation>
    </message>
    <message>
        <source>Feeding</source>
        <translation>Füttern</translation>
    </message>
    <message>
        <source>Which move you must play while your opponent&apos;s row is empty.</source>
        <translation>Welchen Zug du spielen musst, solange die Reihe deines Gegners leer ist.</translation>
    </message>
    <message>
        <source>Opponent&apos;s first pit</source>
        <translation>Erste Mulde des Gegners</translation>
    </message>
    <message>
        <source>Whether a move that ends there can capture it.</source>
        <translation>Ob ein Zug, der dort endet, sie fangen kann.</translation>
    </message>
    <message>
        <source>Your last pit</source>
        <translation>Deine letzte Mulde</translation>
    </message>
    <message>
        <source>With very few stones it cannot be sown. If you have no other move, they go to a store.</source>
        <translation>Mit sehr wenigen Steinen darf sie nicht gespielt werden. Hast du keinen anderen Zug, kommen die Steine in eine Gewinnmulde.</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>Empty too</source>
        <translation>Auch leer</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Nie</translation>
    </message>
    <message>
        <source>To their owner</source>
        <translation>Zum Besitzer</translation>
    </message>
    <message>
        <source>To the empty row</source>
        <translation>Zur leeren Reihe</translation>
    </message>
    <message>
        <source>Captures nothing</source>
        <translation>Fängt nichts</translation>
    </message>
    <message>
        <source>Forbidden</source>
        <translation>Verboten</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Aus</translation>
    </message>
    <message>
        <source>On</source>
        <translation>An</translation>
    </message>
    <message>
        <source>Can be captured</source>
        <translation>Fangbar</translation>
    </message>
    <message>
        <source>Protected</source>
        <translation>Geschützt</translation>
    </message>
    <message>
        <source>Is a gap</source>
        <translation>Ist eine Lücke</translation>
    </message>
    <message>
        <source>Stops the move</source>
        <translation>Stoppt den Zug</translation>
    </message>
    <message>
        <source>The pit&apos;s owner</source>
        <translation>Muldenbesitzer</translation>
    </message>
    <message>
        <source>The sower</source>
        <translation>Wer sät</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Anhalten</translation>
    </message>
    <message>
        <source>Sow on</source>
        <translation>Weitersäen</translation>
    </message>
    <message>
        <source>In turns</source>
        <translation>Abwechselnd</translation>
    </message>
    <message>
        <source>Together</source>
        <translation>Gleichzeitig</translation>
    </message>
    <message>
        <source>The loser</source>
        <translation>Der Verlierer</translation>
    </message>
    <message>
        <source>The winner</source>
        <translation>Der Gewinner</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>Beide</translation>
    </message>
    <message>
        <source>As much as you can</source>
        <translation>So viel wie möglich</translation>
    </message>
    <message>
        <source>From the fullest pit</source>
        <translation>Aus der vollsten Mulde</translation>
    </message>
    <message>
        <source>Any that reaches</source>
        <translation>Jeder, der hinreicht</translation>
    </message>
    <message>
        <source>Given up</source>
        <translation>Abgeben</translation>
    </message>
    <message>
        <source>May capture</source>
        <translation>Darf fangen</translation>
    </message>
    <message>
        <source>Kept</source>
        <translation>Behalten</translation>
    </message>
</context>
<context>
    <name>PairingList</name>
    <message>
        <source>Board</source>
        <extracomment>One of the numbered places at which a round&apos;s games are played</extracomment>
        <translation>Brett</translation>
    </message>
    <message>
        <source>South starts</source>
        <translation>Süd beginnt</translation>
    </message>
    <message>
        <source>North</source>
        <translation>Nord</translation>
    </message>
    <message>
        <source>Pairings</source>
        <translation>Paarungen</translation>
    </message>
</context>
<context>
    <name>PairingMenu</name>
    <message>
        <source>Look at the game</source>
        <translation>Partie ansehen</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>Play it here</source>
        <translation>Hier spielen</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>%1 gewinnt</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Remis</translation>
    </message>
    <message>
        <source>%1 did not come</source>
        <extracomment>A game of a tournament is lost by forfeit</extracomment>
        <translation>%1 ist nicht angetreten</translation>
    </message>
    <message>
        <source>Neither came</source>
        <translation>Beide nicht angetreten</translation>
    </message>
    <message>
        <source>Swap sides</source>
        <translation>Tauschen</translation>
    </message>
    <message>
        <source>Change the pairing…</source>
        <translation>Paarung ändern…</translation>
    </message>
    <message>
        <source>Mark an absence…</source>
        <translation>Abwesenheit eintragen…</translation>
    </message>
</context>
<context>
    <name>PairingRow</name>
    <message>
        <source>%1 against %2</source>
        <translation>%1 gegen %2</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>Board %1</source>
        <translation>Brett %1</translation>
    </message>
</context>
<context>
    <name>Passage</name>
    <message>
        <source>Not legal: %1</source>
        <translation>Regelwidrig: %1</translation>
    </message>
</context>
<context>
    <name>People</name>
    <message>
        <source>A name cannot be empty.</source>
        <translation>Der Name darf nicht leer sein.</translation>
    </message>
    <message>
        <source>There is already a player called &quot;%1&quot;. Merge the two if they are one person.</source>
        <translation>Den Namen „%1“ gibt es schon. Führe beide zusammen, wenn es dieselbe Person ist.</translation>
    </message>
    <message>
        <source>Another player in the same tournament is called &quot;%1&quot;.</source>
        <translation>Im selben Turnier heißt schon jemand „%1“.</translation>
    </message>
    <message>
        <source>Choose two different players to merge.</source>
        <translation>Wähle zum Zusammenführen zwei verschiedene Spieler.</translation>
    </message>
    <message>
        <source>There is no player called &quot;%1&quot;.</source>
        <translation>Es gibt niemanden mit dem Namen „%1“.</translation>
    </message>
    <message>
        <source>These two are in the same tournament, so they cannot be one person.</source>
        <translation>Die beiden spielen im selben Turnier und können daher nicht eine Person sein.</translation>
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
        <translation>Person hinzufügen…</translation>
    </message>
</context>
<context>
    <name>PersonDialog</name>
    <message>
        <source>What is your name?</source>
        <translation>Wie heißt du?</translation>
    </message>
    <message>
        <source>Add a person</source>
        <translation>Person hinzufügen</translation>
    </message>
    <message>
        <source>Name and picture</source>
        <translation>Name und Bild</translation>
    </message>
    <message>
        <source>Your games and progress are kept under it, on this computer only.</source>
        <translation>Deine Partien und dein Fortschritt werden darunter gespeichert, nur auf diesem Rechner.</translation>
    </message>
    <message>
        <source>Not now</source>
        <extracomment>Leaves a question unanswered</extracomment>
        <translation>Jetzt nicht</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Fox</source>
        <translation>Fuchs</translation>
    </message>
    <message>
        <source>Frog</source>
        <translation>Frosch</translation>
    </message>
    <message>
        <source>Panda</source>
        <translation>Panda</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>Eule</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>Katze</translation>
    </message>
    <message>
        <source>Elephant</source>
        <translation>Elefant</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation>Hase</translation>
    </message>
    <message>
        <source>Penguin</source>
        <translation>Pinguin</translation>
    </message>
    <message>
        <source>Lion</source>
        <translation>Löwe</translation>
    </message>
    <message>
        <source>Koala</source>
        <translation>Koala</translation>
    </message>
    <message>
        <source>Bear</source>
        <translation>Bär</translation>
    </message>
    <message>
        <source>Chick</source>
        <translation>Küken</translation>
    </message>
</context>
<context>
    <name>PieceWords</name>
    <message>
        <source>seed seeds</source>
        <translation>Samen Samen Samen Samens</translation>
    </message>
    <message>
        <source>shell shells</source>
        <translation>Kauri Kauris Kauris Kauris</translation>
    </message>
    <message>
        <source>ball balls</source>
        <translation>Ball Bälle Bällen Balls</translation>
    </message>
    <message>
        <source>marble marbles</source>
        <translation>Stein Steine Steinen Steins</translation>
    </message>
    <message>
        <source>stone stones</source>
        <extracomment>Every form that your other messages have of their word for a playing piece, with spaces between. The four other lists give the same forms in the same order, and replace these word for word. Repeat this list there if your word suits any piece, or if no word of the same gender does.</extracomment>
        <translation>Stein Steine Steinen Steins</translation>
    </message>
</context>
<context>
    <name>PitButton</name>
    <message numerus="yes">
        <source>%1, store: %n stone(s)</source>
        <extracomment>For a screen reader. %1 is a player</extracomment>
        <translation>
            <numerusform>%1, Gewinnmulde: %n Stein</numerusform>
            <numerusform>%1, Gewinnmulde: %n Steine</numerusform>
        </translation>
    </message>
    <message>
        <source>%2, pit %1: tuzdyk of %3</source>
        <extracomment>For a screen reader: a pit&apos;s name, its row&apos;s owner, and the player who claimed it</extracomment>
        <translation>%2, Mulde %1: Tuzdyk, Besitzer: %3</translation>
    </message>
    <message numerus="yes">
        <source>%2, pit %1: %n stone(s)</source>
        <extracomment>A pit, for a screen reader: its owner, its name and its stones</extracomment>
        <translation>
            <numerusform>%2, Mulde %1: %n Stein</numerusform>
            <numerusform>%2, Mulde %1: %n Steine</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, in hand: %n stone(s)</source>
        <extracomment>For a screen reader. %1 is a player</extracomment>
        <translation>
            <numerusform>%1, in der Hand: %n Stein</numerusform>
            <numerusform>%1, in der Hand: %n Steine</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Mandarin square: the mandarin and %n stone(s)</source>
        <extracomment>For a screen reader</extracomment>
        <translation>
            <numerusform>Mandarinfeld: der Mandarin und %n Stein</numerusform>
            <numerusform>Mandarinfeld: der Mandarin und %n Steine</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Mandarin square: %n stone(s)</source>
        <translation>
            <numerusform>Mandarinfeld: %n Stein</numerusform>
            <numerusform>Mandarinfeld: %n Steine</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, store: a debt of %n</source>
        <extracomment>For a screen reader. %1 is a player</extracomment>
        <translation>
            <numerusform>%1, Gewinnmulde: %n Stein Schulden</numerusform>
            <numerusform>%1, Gewinnmulde: %n Steine Schulden</numerusform>
        </translation>
    </message>
    <message>
        <source>%2, pit %1: closed</source>
        <extracomment>For a screen reader: a pit&apos;s name and its owner</extracomment>
        <translation>%2, Mulde %1: gesperrt</translation>
    </message>
    <message>
        <source>%1, the house</source>
        <extracomment>For a screen reader. %1 is a pit with its stones</extracomment>
        <translation>%1, das Haus</translation>
    </message>
    <message>
        <source>%1, under takasia</source>
        <translation>%1, unter Takasia</translation>
    </message>
    <message>
        <source>%1, claimed by %2</source>
        <extracomment>For a screen reader. %1 is a pit with its stones, and %2 a player</extracomment>
        <translation>%1, erobert von %2</translation>
    </message>
    <message>
        <source>%1, barred for this move</source>
        <extracomment>For a screen reader. %1 is a pit with its stones</extracomment>
        <translation>%1, für diesen Zug blockiert</translation>
    </message>
    <message>
        <source>%1, not yet played</source>
        <translation>%1, noch nicht gespielt</translation>
    </message>
</context>
<context>
    <name>PitValue</name>
    <message>
        <source>Best move</source>
        <translation>Bester Zug</translation>
    </message>
</context>
<context>
    <name>PlayWords</name>
    <message>
        <source>This pit is not sown.</source>
        <translation>Diese Mulde wird nicht ausgesät.</translation>
    </message>
    <message numerus="yes">
        <source>You pick up and sow again %n time(s).</source>
        <extracomment>The sowing goes on from other pits</extracomment>
        <translation>
            <numerusform>Du nimmst noch %n-mal auf und säst weiter.</numerusform>
            <numerusform>Du nimmst noch %n-mal auf und säst weiter.</numerusform>
        </translation>
    </message>
    <message>
        <source>You end in your store.</source>
        <translation>Du endest in deiner Gewinnmulde.</translation>
    </message>
    <message numerus="yes">
        <source>You capture %n stone(s).</source>
        <translation>
            <numerusform>Du fängst %n Stein.</numerusform>
            <numerusform>Du fängst %n Steine.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You capture %n mandarin(s).</source>
        <translation>
            <numerusform>Du fängst %n Mandarin.</numerusform>
            <numerusform>Du fängst %n Mandarine.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your opponent gets %n stone(s).</source>
        <translation>
            <numerusform>Dein Gegner bekommt %n Stein.</numerusform>
            <numerusform>Dein Gegner bekommt %n Steine.</numerusform>
        </translation>
    </message>
    <message>
        <source>You claim a pit.</source>
        <translation>Du eroberst eine Mulde.</translation>
    </message>
    <message>
        <source>A pit of your opponent&apos;s comes under takasia.</source>
        <translation>Eine Mulde deines Gegners kommt unter Takasia.</translation>
    </message>
    <message>
        <source>You go again.</source>
        <translation>Du bist noch mal dran.</translation>
    </message>
    <message numerus="yes">
        <source>You got %n stone(s).</source>
        <translation>
            <numerusform>Du hast %n Stein bekommen.</numerusform>
            <numerusform>Du hast %n Steine bekommen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 got %n stone(s).</source>
        <translation>
            <numerusform>%1 hat %n Stein bekommen.</numerusform>
            <numerusform>%1 hat %n Steine bekommen.</numerusform>
        </translation>
    </message>
    <message>
        <source>The pit with the lock is under takasia.</source>
        <translation>Die Mulde mit dem Schloss steht unter Takasia.</translation>
    </message>
    <message numerus="yes">
        <source>You captured %n stone(s)!</source>
        <translation>
            <numerusform>Du hast %n Stein gefangen!</numerusform>
            <numerusform>Du hast %n Steine gefangen!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You captured %n mandarin(s)!</source>
        <translation>
            <numerusform>Du hast %n Mandarin gefangen!</numerusform>
            <numerusform>Du hast %n Mandarine gefangen!</numerusform>
        </translation>
    </message>
    <message>
        <source>You claimed a pit!</source>
        <translation>Du hast eine Mulde erobert!</translation>
    </message>
    <message>
        <source>Extra turn!</source>
        <translation>Extrazug!</translation>
    </message>
    <message numerus="yes">
        <source>%1 captured %n mandarin(s).</source>
        <translation>
            <numerusform>%1 hat %n Mandarin gefangen.</numerusform>
            <numerusform>%1 hat %n Mandarine gefangen.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 claimed a pit.</source>
        <translation>%1 hat eine Mulde erobert.</translation>
    </message>
    <message>
        <source>%1 goes again.</source>
        <translation>%1 ist noch mal dran.</translation>
    </message>
    <message>
        <source>You may not take them all, so you capture nothing.</source>
        <translation>Du darfst nicht alle nehmen, also fängst du nichts.</translation>
    </message>
    <message>
        <source>That ends the game.</source>
        <translation>Damit endet die Partie.</translation>
    </message>
    <message>
        <source>That ends the round.</source>
        <translation>Damit endet der Durchgang.</translation>
    </message>
    <message>
        <source>A new set begins.</source>
        <translation>Ein neuer Satz beginnt.</translation>
    </message>
    <message>
        <source>A new round begins.</source>
        <translation>Ein neuer Durchgang beginnt.</translation>
    </message>
    <message>
        <source>You bring in a stone.</source>
        <translation>Du setzt einen Stein ein.</translation>
    </message>
    <message numerus="yes">
        <source>From this pit you sow %n stone(s).</source>
        <translation>
            <numerusform>Aus dieser Mulde säst du %n Stein.</numerusform>
            <numerusform>Aus dieser Mulde säst du %n Steine.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>And %n mandarin(s)!</source>
        <translation>
            <numerusform>Und %n Mandarin!</numerusform>
            <numerusform>Und %n Mandarine!</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 had an extra turn.</source>
        <translation>%1 hatte einen Extrazug.</translation>
    </message>
    <message numerus="yes">
        <source>%1 had %n turn(s) in a row.</source>
        <translation>
            <numerusform>%1 war %n-mal hintereinander dran.</numerusform>
            <numerusform>%1 war %n-mal hintereinander dran.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PlayableBoard</name>
    <message>
        <source>Board</source>
        <translation>Brett</translation>
    </message>
    <message>
        <source>Swap sides</source>
        <translation>Tauschen</translation>
    </message>
</context>
<context>
    <name>Player</name>
    <message>
        <source>&quot;%2&quot;: the level must be from 1 to %1.</source>
        <translation>„%2“: Die Stufe muss zwischen 1 und %1 liegen.</translation>
    </message>
    <message>
        <source>&quot;%2&quot;: the depth must be from 1 to %1.</source>
        <translation>„%2“: Die Tiefe muss zwischen 1 und %1 liegen.</translation>
    </message>
    <message>
        <source>A name can have at most %1 characters.</source>
        <translation>Ein Name darf höchstens %1 Zeichen haben.</translation>
    </message>
    <message>
        <source>A name cannot begin with &quot;cpu:&quot;, which marks the computer.</source>
        <translation>Ein Name darf nicht mit „cpu:“ beginnen, denn das steht für den Computer.</translation>
    </message>
    <message>
        <source>Give the command that starts the engine.</source>
        <translation>Gib den Befehl an, der die Engine startet.</translation>
    </message>
    <message>
        <source>&quot;%3&quot;: the rating must be from %1 to %2.</source>
        <translation>„%3“: Die Wertung muss zwischen %1 und %2 liegen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a computer player. Use cpu:1 to cpu:8, cpu:rating=N, cpu:depth=N or cpu:random.</source>
        <translation>„%1“ ist kein Computerspieler. Verwende cpu:1 bis cpu:8, cpu:rating=N, cpu:depth=N oder cpu:random.</translation>
    </message>
</context>
<context>
    <name>PlayerEditor</name>
    <message>
        <source>Edit player</source>
        <translation>Spieler bearbeiten</translation>
    </message>
    <message>
        <source>Merge into another player…</source>
        <translation>Zusammenführen mit&#xa0;…</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Löschen&#xa0;…</translation>
    </message>
    <message>
        <source>Merge %1 into another player</source>
        <translation>%1 mit anderem Spieler zusammenführen</translation>
    </message>
    <message>
        <source>All the games go to the player you choose, and ratings are worked out again. This cannot be undone.</source>
        <translation>Alle Partien gehen an den gewählten Spieler, und die Wertungen werden neu berechnet. Das lässt sich nicht rückgängig machen.</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Zusammenführen</translation>
    </message>
    <message>
        <source>Choose a player</source>
        <translation>Spieler wählen</translation>
    </message>
    <message>
        <source>Delete %1?</source>
        <translation>%1 löschen?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>%1 leaves the leaderboard and any running tournament, and loses all progress in lessons and puzzles. Other players keep their games, without this name. This cannot be undone.</source>
        <translation>%1 verlässt die Rangliste und alle laufenden Turniere und verliert den ganzen Fortschritt in Lektionen und Rätseln. Die anderen behalten ihre Partien, ohne diesen Namen. Das lässt sich nicht rückgängig machen.</translation>
    </message>
</context>
<context>
    <name>PlayerPicker</name>
    <message>
        <source>Person</source>
        <translation>Mensch</translation>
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
        <translation>Regeln: %1</translation>
    </message>
    <message>
        <source>Rating over time</source>
        <translation>Wertungsverlauf</translation>
    </message>
    <message>
        <source>Head to head</source>
        <translation>Direkter Vergleich</translation>
    </message>
    <message>
        <source>The line is drawn once the rating has settled, after some games against the computer or another named player.</source>
        <translation>Die Kurve erscheint, sobald sich die Wertung eingependelt hat: nach einigen Partien gegen den Computer oder einen anderen Spieler mit Namen.</translation>
    </message>
    <message>
        <source>On the leaderboard</source>
        <translation>In der Rangliste</translation>
    </message>
    <message>
        <source>Results, with or without help</source>
        <translation>Ergebnisse, mit und ohne Hilfe</translation>
    </message>
    <message>
        <source>Past games, under any rules</source>
        <translation>Frühere Partien, alle Regeln</translation>
    </message>
</context>
<context>
    <name>PlayerWords</name>
    <message>
        <source>First steps</source>
        <translation>Erste Schritte</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>Anfänger</translation>
    </message>
    <message>
        <source>Casual</source>
        <translation>Hobbyspieler</translation>
    </message>
    <message>
        <source>Keen</source>
        <translation>Kenner</translation>
    </message>
    <message>
        <source>Club player</source>
        <translation>Vereinsspieler</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Experte</translation>
    </message>
    <message>
        <source>Master</source>
        <translation>Meister</translation>
    </message>
    <message>
        <source>Champion</source>
        <translation>Champion</translation>
    </message>
    <message>
        <source>Level %1 · %2</source>
        <extracomment>A level&apos;s number and name</extracomment>
        <translation>Stufe %1 · %2</translation>
    </message>
    <message numerus="yes">
        <source>Looks %n move(s) ahead</source>
        <translation>
            <numerusform>Denkt %n Zug voraus</numerusform>
            <numerusform>Denkt %n Züge voraus</numerusform>
        </translation>
    </message>
    <message>
        <source>Random moves</source>
        <translation>Zufallszüge</translation>
    </message>
    <message>
        <source>South</source>
        <translation>Süd</translation>
    </message>
    <message>
        <source>North</source>
        <translation>Nord</translation>
    </message>
    <message>
        <source>Player 1</source>
        <translation>Spieler 1</translation>
    </message>
    <message>
        <source>Player 2</source>
        <translation>Spieler 2</translation>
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
        <translation>%1 : %2</translation>
    </message>
    <message>
        <source>The two players need different names.</source>
        <translation>Die beiden Spieler brauchen verschiedene Namen.</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>%1 gewinnt</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Remis</translation>
    </message>
    <message>
        <source>Game over: %3, %1-%2.</source>
        <extracomment>The result, such as &quot;Ada wins&quot;, and the two stores</extracomment>
        <translation>Partie beendet: %3, %1:%2.</translation>
    </message>
    <message>
        <source>%1 resigned.</source>
        <translation>%1 hat aufgegeben.</translation>
    </message>
    <message>
        <source>%1 ran out of time.</source>
        <translation>%1 hat die Zeit überschritten.</translation>
    </message>
    <message>
        <source>The players agreed to a draw.</source>
        <translation>Die Spieler haben sich auf Remis geeinigt.</translation>
    </message>
    <message>
        <source>This is the result in the record.</source>
        <translation>So steht das Ergebnis in der Notation.</translation>
    </message>
    <message>
        <source>Game over: %1.</source>
        <extracomment>The result, such as &quot;Ada wins&quot;</extracomment>
        <translation>Partie beendet: %1.</translation>
    </message>
    <message>
        <source>Rating %1</source>
        <translation>Wertung %1</translation>
    </message>
    <message>
        <source>%1 was away for too long.</source>
        <translation>%1 war zu lange weg.</translation>
    </message>
    <message>
        <source>The connection was lost, and both players claimed the game.</source>
        <translation>Die Verbindung ist abgerissen, und beide haben den Sieg beansprucht.</translation>
    </message>
    <message>
        <source>%1 (level %2)</source>
        <extracomment>One of the computer&apos;s characters</extracomment>
        <translation>%1 (Stufe %2)</translation>
    </message>
</context>
<context>
    <name>PrintedTournament</name>
    <message>
        <source>Board %1</source>
        <translation>Brett %1</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Stones</source>
        <translation>Steine</translation>
    </message>
    <message>
        <source>Signature</source>
        <translation>Unterschrift</translation>
    </message>
    <message>
        <source>Certificate</source>
        <translation>Urkunde</translation>
    </message>
    <message>
        <source>Place %1 of %2</source>
        <translation>Platz %1 von %2</translation>
    </message>
    <message>
        <source>Points: %1</source>
        <translation>Punkte: %1</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>For taking part</source>
        <translation>Für die Teilnahme</translation>
    </message>
</context>
<context>
    <name>ProgressFile</name>
    <message>
        <source>The file of your progress in lessons and puzzles was damaged. It is kept as %1.</source>
        <translation>Die Datei mit deinem Fortschritt in Lektionen und Rätseln war beschädigt. Sie bleibt als %1 erhalten.</translation>
    </message>
    <message>
        <source>%1 is from a newer Sowstone and is left as it is, so new progress is not saved.</source>
        <translation>%1 stammt aus einer neueren Sowstone-Version und bleibt unverändert. Neuer Fortschritt wird daher nicht gespeichert.</translation>
    </message>
    <message>
        <source>%1 cannot be opened for writing, so new progress is not saved.</source>
        <translation>%1 lässt sich nicht zum Schreiben öffnen. Neuer Fortschritt wird daher nicht gespeichert.</translation>
    </message>
</context>
<context>
    <name>ProgressView</name>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Who is playing</source>
        <translation>Wer spielt</translation>
    </message>
    <message>
        <source>Everything grows from one seed</source>
        <translation>Alles wächst aus einem Samenkorn</translation>
    </message>
    <message>
        <source>Try another game</source>
        <translation>Anderes Spiel probieren</translation>
    </message>
    <message>
        <source>You have beaten the best in %1.</source>
        <translation>Du hast in %1 die Besten besiegt.</translation>
    </message>
    <message>
        <source>Your stars in %1</source>
        <extracomment>%1 is a game</extracomment>
        <translation>Deine Sterne in %1</translation>
    </message>
    <message>
        <source>Badges</source>
        <translation>Abzeichen</translation>
    </message>
    <message>
        <source>Games that you have visited</source>
        <translation>Spiele, die du besucht hast</translation>
    </message>
    <message>
        <source>Your stars and badges will gather here, from your first game on.</source>
        <translation>Hier sammeln sich deine Sterne und Abzeichen, von der ersten Partie an.</translation>
    </message>
    <message>
        <source>Go on with %1</source>
        <translation>Weiter gegen %1</translation>
    </message>
    <message>
        <source>A win earns one star. A win without help earns two. Three wins without help earn all three.</source>
        <translation>Ein Sieg bringt einen Stern. Ein Sieg ohne Hilfe bringt zwei. Drei Siege ohne Hilfe bringen alle drei.</translation>
    </message>
    <message>
        <source>Finish a game to add it here.</source>
        <translation>Spiele eine Partie zu Ende, dann erscheint sie hier.</translation>
    </message>
</context>
<context>
    <name>ProjectorBracket</name>
    <message>
        <source>Board %1</source>
        <translation>Brett %1</translation>
    </message>
</context>
<context>
    <name>ProjectorPodium</name>
    <message>
        <source>Points: %1</source>
        <translation>Punkte: %1</translation>
    </message>
</context>
<context>
    <name>ProjectorRows</name>
    <message>
        <source>Board</source>
        <extracomment>One of the numbered places at which a round&apos;s games are played</extracomment>
        <translation>Brett</translation>
    </message>
    <message>
        <source>South starts</source>
        <translation>Süd beginnt</translation>
    </message>
    <message>
        <source>North</source>
        <translation>Nord</translation>
    </message>
</context>
<context>
    <name>ProjectorScreen</name>
    <message>
        <source>Time is up</source>
        <translation>Die Zeit ist um</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Projector</source>
        <translation>Beamer</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Start the timer</source>
        <translation>Zeit starten</translation>
    </message>
    <message>
        <source>Minutes</source>
        <translation>Minuten</translation>
    </message>
    <message>
        <source>Reset the timer</source>
        <translation>Zeit zurücksetzen</translation>
    </message>
</context>
<context>
    <name>PuzzleListView</name>
    <message>
        <source>Puzzles: %1</source>
        <translation>Rätsel: %1</translation>
    </message>
    <message>
        <source>Next unsolved</source>
        <translation>Nächstes ungelöstes</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>Puzzle %1</source>
        <translation>Rätsel %1</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>Als PDF speichern…</translation>
    </message>
</context>
<context>
    <name>PuzzleSheet</name>
    <message>
        <source>Answers</source>
        <translation>Lösungen</translation>
    </message>
</context>
<context>
    <name>PuzzleView</name>
    <message>
        <source>Show solution</source>
        <translation>Lösung zeigen</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Noch einmal</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>Gelöst!</translation>
    </message>
</context>
<context>
    <name>PuzzleWords</name>
    <message numerus="yes">
        <source>Capture %n stone(s) this turn.</source>
        <translation>
            <numerusform>Fange in dieser Runde %n Stein.</numerusform>
            <numerusform>Fange in dieser Runde %n Steine.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Set a trap and capture %n stone(s).</source>
        <translation>
            <numerusform>Stelle eine Falle und fange %n Stein.</numerusform>
            <numerusform>Stelle eine Falle und fange %n Steine.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Add %n stone(s) to your store this turn.</source>
        <translation>
            <numerusform>Bringe in dieser Runde %n Stein in deine Gewinnmulde.</numerusform>
            <numerusform>Bringe in dieser Runde %n Steine in deine Gewinnmulde.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Earn %n extra turn(s) in a row.</source>
        <translation>
            <numerusform>Hol dir %n Extrazug.</numerusform>
            <numerusform>Hol dir %n Extrazüge in Folge.</numerusform>
        </translation>
    </message>
    <message>
        <source>Set a trap and claim a tuzdyk.</source>
        <translation>Stelle eine Falle und erobere einen Tuzdyk.</translation>
    </message>
    <message numerus="yes">
        <source>Claim %n pit(s) this turn.</source>
        <translation>
            <numerusform>Erobere in diesem Zug %n Mulde.</numerusform>
            <numerusform>Erobere in diesem Zug %n Mulden.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Set a trap and claim %n pit(s).</source>
        <translation>
            <numerusform>Stelle eine Falle und erobere %n Mulde.</numerusform>
            <numerusform>Stelle eine Falle und erobere %n Mulden.</numerusform>
        </translation>
    </message>
    <message>
        <source>Find the only winning move.</source>
        <translation>Finde den einzigen Gewinnzug.</translation>
    </message>
    <message>
        <source>Find the best move.</source>
        <translation>Finde den besten Zug.</translation>
    </message>
    <message>
        <source>You play the pits that glow.</source>
        <translation>Du spielst die leuchtenden Mulden.</translation>
    </message>
    <message numerus="yes">
        <source>In your game you played %1, which cost %n stone(s).</source>
        <translation>
            <numerusform>In deiner Partie hast du %1 gespielt, was %n Stein gekostet hat.</numerusform>
            <numerusform>In deiner Partie hast du %1 gespielt, was %n Steine gekostet hat.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In your game you played %1, which cost about %n stone(s). That is an estimate, and so is the solution.</source>
        <translation>
            <numerusform>In deiner Partie hast du %1 gespielt, was etwa %n Stein gekostet hat. Das ist eine Schätzung, ebenso wie die Lösung.</numerusform>
            <numerusform>In deiner Partie hast du %1 gespielt, was etwa %n Steine gekostet hat. Das ist eine Schätzung, ebenso wie die Lösung.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You have %n turn(s), and your opponent will try to stop you.</source>
        <translation>
            <numerusform>Du hast %n Runde, und dein Gegner wird versuchen, dich aufzuhalten.</numerusform>
            <numerusform>Du hast %n Runden, und dein Gegner wird versuchen, dich aufzuhalten.</numerusform>
        </translation>
    </message>
    <message>
        <source>Extra turns count as part of your turn.</source>
        <translation>Extrazüge zählen zur selben Runde.</translation>
    </message>
    <message>
        <source>Proven</source>
        <translation>Bewiesen</translation>
    </message>
    <message>
        <source>Estimated</source>
        <translation>Geschätzt</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Leicht</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Schwer</translation>
    </message>
    <message>
        <source>That is the move from your game. Look for another.</source>
        <translation>Das ist der Zug aus deiner Partie. Suche einen anderen.</translation>
    </message>
    <message>
        <source>There is a better move.</source>
        <translation>Es gibt einen besseren Zug.</translation>
    </message>
    <message>
        <source>There seems to be a better move.</source>
        <translation>Es scheint einen besseren Zug zu geben.</translation>
    </message>
    <message>
        <source>After that move your opponent can stop you from winning.</source>
        <translation>Nach diesem Zug kann dein Gegner deinen Sieg verhindern.</translation>
    </message>
    <message>
        <source>Not that way. Try another pit.</source>
        <translation>So geht es nicht. Probiere eine andere Mulde.</translation>
    </message>
    <message>
        <source>That way gets you %1, but you need %2.</source>
        <translation>So kommst du auf %1, du brauchst aber %2.</translation>
    </message>
    <message>
        <source>That way you earn only %1 of the %2 extra turns.</source>
        <translation>So holst du nur %1 von %2 Extrazügen.</translation>
    </message>
    <message>
        <source>The game went on with %1, but there is a better move.</source>
        <extracomment>%1 is a move</extracomment>
        <translation>In der Partie folgte %1, aber es gibt einen besseren Zug.</translation>
    </message>
    <message>
        <source>That is an estimate.</source>
        <translation>Das ist eine Schätzung.</translation>
    </message>
    <message>
        <source>That is the move from the game. Look for another.</source>
        <translation>Das ist der Zug aus der Partie. Suche einen anderen.</translation>
    </message>
</context>
<context>
    <name>Questions</name>
    <message>
        <source>How many pits are in a row?</source>
        <translation>Wie viele Mulden hat eine Reihe?</translation>
    </message>
    <message>
        <source>How many stones start in each pit?</source>
        <translation>Wie viele Steine liegen anfangs in jeder Mulde?</translation>
    </message>
    <message>
        <source>How many rows are there?</source>
        <translation>Wie viele Reihen gibt es?</translation>
    </message>
    <message>
        <source>Which board do you play on?</source>
        <translation>Auf welchem Brett spielst du?</translation>
    </message>
    <message>
        <source>Plank</source>
        <translation>Planke</translation>
    </message>
    <message>
        <source>Carved</source>
        <translation>Geschnitzt</translation>
    </message>
    <message>
        <source>Boat</source>
        <translation>Boot</translation>
    </message>
    <message>
        <source>Slots</source>
        <translation>Rinnen</translation>
    </message>
    <message>
        <source>Inlaid</source>
        <translation>Intarsien</translation>
    </message>
    <message>
        <source>Folding</source>
        <translation>Klappbar</translation>
    </message>
    <message>
        <source>Earth</source>
        <translation>Erde</translation>
    </message>
    <message>
        <source>Sand</source>
        <translation>Sand</translation>
    </message>
    <message>
        <source>What do you play with?</source>
        <translation>Womit spielst du?</translation>
    </message>
    <message>
        <source>Glass</source>
        <translation>Glas</translation>
    </message>
    <message>
        <source>Nuts</source>
        <translation>Nüsse</translation>
    </message>
    <message>
        <source>Shells</source>
        <translation>Muscheln</translation>
    </message>
    <message>
        <source>Balls</source>
        <translation>Kugeln</translation>
    </message>
    <message>
        <source>Marbles</source>
        <translation>Murmeln</translation>
    </message>
    <message>
        <source>Seeds</source>
        <translation>Samen</translation>
    </message>
    <message>
        <source>Tamarind</source>
        <translation>Tamarinde</translation>
    </message>
    <message>
        <source>Pebbles</source>
        <translation>Kiesel</translation>
    </message>
    <message>
        <source>Which way do you sow?</source>
        <translation>In welche Richtung säst du?</translation>
    </message>
    <message>
        <source>Counter-clockwise</source>
        <translation>Gegen den Uhrzeigersinn</translation>
    </message>
    <message>
        <source>Clockwise</source>
        <translation>Im Uhrzeigersinn</translation>
    </message>
    <message>
        <source>Either way</source>
        <translation>In beide</translation>
    </message>
    <message>
        <source>Do you sow into your store?</source>
        <translation>Säst du in deine Gewinnmulde?</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nein</translation>
    </message>
    <message>
        <source>Yes</source>
        <extracomment>Agrees to have the endings of a game worked out</extracomment>
        <translation>Ja</translation>
    </message>
    <message>
        <source>Yes, and ending there earns a move</source>
        <translation>Ja, und dort zu enden bringt einen Extrazug</translation>
    </message>
    <message>
        <source>What if your last stone lands among others?</source>
        <translation>Was, wenn dein letzter Stein bei anderen landet?</translation>
    </message>
    <message>
        <source>The move ends</source>
        <translation>Der Zug endet</translation>
    </message>
    <message>
        <source>Lift them and sow on</source>
        <translation>Aufnehmen und weitersäen</translation>
    </message>
    <message>
        <source>Lift them and turn round</source>
        <translation>Aufnehmen und umkehren</translation>
    </message>
    <message>
        <source>Always go on from the next pit</source>
        <translation>Immer ab der nächsten Mulde weiter</translation>
    </message>
    <message>
        <source>Where does the first stone go?</source>
        <translation>Wohin kommt der erste Stein?</translation>
    </message>
    <message>
        <source>Into the next pit</source>
        <translation>In die nächste Mulde</translation>
    </message>
    <message>
        <source>Back into its own pit</source>
        <translation>Zurück in seine Mulde</translation>
    </message>
    <message>
        <source>On a full lap, do you skip the pit you started from?</source>
        <translation>Überspringst du bei einer vollen Umrundung die Startmulde?</translation>
    </message>
    <message>
        <source>May you play a single stone?</source>
        <translation>Darfst du einen einzelnen Stein spielen?</translation>
    </message>
    <message>
        <source>Only if you have nothing else</source>
        <translation>Nur wenn nichts anderes geht</translation>
    </message>
    <message>
        <source>How does the game begin?</source>
        <translation>Wie beginnt die Partie?</translation>
    </message>
    <message>
        <source>In turns</source>
        <translation>Abwechselnd</translation>
    </message>
    <message>
        <source>The second player may swap sides</source>
        <translation>Der Zweite darf die Seiten tauschen</translation>
    </message>
    <message>
        <source>Both sow at once</source>
        <translation>Beide säen zugleich</translation>
    </message>
    <message>
        <source>How do you capture?</source>
        <translation>Wie fängst du?</translation>
    </message>
    <message>
        <source>Not at all</source>
        <translation>Gar nicht</translation>
    </message>
    <message>
        <source>From an empty pit, the pit opposite</source>
        <translation>Aus leerer Mulde die Mulde gegenüber</translation>
    </message>
    <message>
        <source>By making a number</source>
        <translation>Durch Auffüllen auf eine Zahl</translation>
    </message>
    <message>
        <source>The pit after your last stone</source>
        <translation>Die Mulde nach deinem letzten Stein</translation>
    </message>
    <message>
        <source>Across an empty pit</source>
        <translation>Über eine leere Mulde hinweg</translation>
    </message>
    <message>
        <source>How many stones must that pit hold?</source>
        <translation>Wie viele Steine müssen in dieser Mulde liegen?</translation>
    </message>
    <message>
        <source>Any number</source>
        <translation>Beliebig viele</translation>
    </message>
    <message>
        <source>On which side must it be?</source>
        <translation>Auf welcher Seite muss sie liegen?</translation>
    </message>
    <message>
        <source>Either side</source>
        <translation>Auf jeder Seite</translation>
    </message>
    <message>
        <source>Your opponent&apos;s</source>
        <translation>Beim Gegner</translation>
    </message>
    <message>
        <source>Do you take your last stone too?</source>
        <translation>Nimmst du auch deinen letzten Stein?</translation>
    </message>
    <message>
        <source>Even with nothing opposite</source>
        <translation>Auch wenn gegenüber nichts liegt</translation>
    </message>
    <message>
        <source>Must you pass your store first?</source>
        <translation>Musst du erst an deiner Gewinnmulde vorbei?</translation>
    </message>
    <message>
        <source>Can one capture take a run of pits?</source>
        <translation>Kann ein Fang mehrere Mulden in Folge leeren?</translation>
    </message>
    <message>
        <source>Backwards</source>
        <translation>Rückwärts</translation>
    </message>
    <message>
        <source>Onwards</source>
        <translation>Vorwärts</translation>
    </message>
    <message>
        <source>What follows a capture?</source>
        <translation>Was folgt auf einen Fang?</translation>
    </message>
    <message>
        <source>Another move</source>
        <translation>Ein Extrazug</translation>
    </message>
    <message>
        <source>Sow on from your last stone</source>
        <translation>Ab dem letzten Stein weitersäen</translation>
    </message>
    <message>
        <source>Sow on beyond the capture</source>
        <translation>Hinter dem Fang weitersäen</translation>
    </message>
    <message>
        <source>Sow the captured stones</source>
        <translation>Die gefangenen Steine säen</translation>
    </message>
    <message>
        <source>May you capture all your opponent&apos;s stones?</source>
        <translation>Darfst du alle Steine deines Gegners fangen?</translation>
    </message>
    <message>
        <source>That move captures nothing</source>
        <translation>Dieser Zug fängt nichts</translation>
    </message>
    <message>
        <source>That move is forbidden</source>
        <translation>Dieser Zug ist verboten</translation>
    </message>
    <message>
        <source>Is a pit taken on the way when it reaches a number?</source>
        <translation>Wird eine Mulde unterwegs genommen, wenn sie eine bestimmte Zahl erreicht?</translation>
    </message>
    <message>
        <source>Who takes it?</source>
        <translation>Wer nimmt sie?</translation>
    </message>
    <message>
        <source>The pit&apos;s owner</source>
        <translation>Muldenbesitzer</translation>
    </message>
    <message>
        <source>The sower</source>
        <translation>Wer sät</translation>
    </message>
    <message>
        <source>Can you claim a pit for good by making a number in it?</source>
        <translation>Kannst du eine Mulde für immer erobern, indem du sie auf eine bestimmte Zahl auffüllst?</translation>
    </message>
    <message>
        <source>On which side can you claim?</source>
        <translation>Auf welcher Seite kannst du erobern?</translation>
    </message>
    <message>
        <source>Who wins?</source>
        <translation>Wer gewinnt?</translation>
    </message>
    <message>
        <source>Whoever has more stones</source>
        <translation>Wer mehr Steine hat</translation>
    </message>
    <message>
        <source>Whoever can still move</source>
        <translation>Wer noch ziehen kann</translation>
    </message>
    <message>
        <source>Can the game end early?</source>
        <translation>Kann die Partie vorzeitig enden?</translation>
    </message>
    <message>
        <source>When someone has more than half</source>
        <translation>Wenn jemand mehr als die Hälfte hat</translation>
    </message>
    <message>
        <source>When a row is empty</source>
        <translation>Wenn eine Reihe leer ist</translation>
    </message>
    <message>
        <source>What if you cannot move?</source>
        <translation>Was, wenn du nicht ziehen kannst?</translation>
    </message>
    <message>
        <source>The game ends</source>
        <translation>Die Partie endet</translation>
    </message>
    <message>
        <source>You pass</source>
        <translation>Du setzt aus</translation>
    </message>
    <message>
        <source>Must you give stones to an opponent who has none?</source>
        <translation>Musst du einem Gegner Steine geben, der keine hat?</translation>
    </message>
    <message>
        <source>If you can</source>
        <translation>Wenn du kannst</translation>
    </message>
    <message>
        <source>Yes, or the game ends</source>
        <translation>Ja, sonst endet die Partie</translation>
    </message>
    <message>
        <source>Who gets the stones that are left?</source>
        <translation>Wer bekommt die übrigen Steine?</translation>
    </message>
    <message>
        <source>Each takes their own</source>
        <translation>Jeder seine eigenen</translation>
    </message>
    <message>
        <source>Whoever ran out</source>
        <translation>Wer keine mehr hat</translation>
    </message>
    <message>
        <source>Whoever moved last</source>
        <translation>Wer zuletzt zog</translation>
    </message>
    <message>
        <source>They are shared</source>
        <translation>Sie werden geteilt</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>Niemand</translation>
    </message>
    <message>
        <source>How many rounds do you play?</source>
        <translation>Wie viele Durchgänge spielst du?</translation>
    </message>
    <message>
        <source>How does the next round start?</source>
        <translation>Wie beginnt der nächste Durchgang?</translation>
    </message>
    <message>
        <source>Each refills from their first pit</source>
        <translation>Jeder füllt ab seiner ersten Mulde auf</translation>
    </message>
    <message>
        <source>Each refills from their last pit</source>
        <translation>Jeder füllt ab seiner letzten Mulde auf</translation>
    </message>
    <message>
        <source>The winner takes over pits</source>
        <translation>Der Gewinner übernimmt Mulden</translation>
    </message>
    <message>
        <source>Afresh</source>
        <translation>Von vorn</translation>
    </message>
    <message>
        <source>Who opens it?</source>
        <translation>Wer eröffnet ihn?</translation>
    </message>
    <message>
        <source>The loser</source>
        <translation>Der Verlierer</translation>
    </message>
    <message>
        <source>The winner</source>
        <translation>Der Gewinner</translation>
    </message>
    <message>
        <source>That does not go with an answer under %1: %2</source>
        <extracomment>%1 is a group of questions, and %2 one of them</extracomment>
        <translation>Das passt nicht zu einer Antwort unter „%1“: %2</translation>
    </message>
    <message>
        <source>That does not go with this game&apos;s special rules. Start from a simpler game.</source>
        <translation>Das passt nicht zu den Sonderregeln dieses Spiels. Beginne mit einem einfacheren Spiel.</translation>
    </message>
    <message>
        <source>The game would be over before its first move.</source>
        <translation>Die Partie wäre vor dem ersten Zug zu Ende.</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>Hausregeln</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Brett</translation>
    </message>
    <message>
        <source>Sowing</source>
        <translation>Aussaat</translation>
    </message>
    <message>
        <source>Capturing</source>
        <translation>Fangen</translation>
    </message>
    <message>
        <source>The end</source>
        <translation>Das Ende</translation>
    </message>
    <message>
        <source>Your own side</source>
        <translation>Auf deiner Seite</translation>
    </message>
</context>
<context>
    <name>QuitGuard</name>
    <message>
        <source>Every move is saved now.</source>
        <translation>Jetzt sind alle Züge gespeichert.</translation>
    </message>
    <message>
        <source>Quit and lose moves?</source>
        <translation>Beenden und Züge verlieren?</translation>
    </message>
    <message>
        <source>If you stay, Sowstone goes on trying. You can also save the game as a file, with Ctrl+S.</source>
        <translation>Wenn du bleibst, versucht Sowstone es weiter. Mit Ctrl+S kannst du die Partie auch als Datei speichern.</translation>
    </message>
    <message>
        <source>Stay</source>
        <translation>Bleiben</translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <translation>Trotzdem beenden</translation>
    </message>
</context>
<context>
    <name>ReasonWords</name>
    <message numerus="yes">
        <source>This move lets %1 capture %n stone(s).</source>
        <extracomment>%1 is the other player</extracomment>
        <translation>
            <numerusform>Danach kann %1 %n Stein fangen.</numerusform>
            <numerusform>Danach kann %1 %n Steine fangen.</numerusform>
        </translation>
    </message>
    <message>
        <source>That comes later on.</source>
        <translation>Das geschieht erst später.</translation>
    </message>
    <message>
        <source>The capture is made by a pile that goes all round the board.</source>
        <translation>Den Fang macht ein Haufen, der einmal ganz ums Brett reicht.</translation>
    </message>
    <message>
        <source>%1 makes a tuzdyk.</source>
        <extracomment>%1 is a player, here and in the sentences like this one</extracomment>
        <translation>%1 erobert einen Tuzdyk.</translation>
    </message>
    <message>
        <source>%1 wins a pit for good.</source>
        <translation>%1 erobert eine Mulde für immer.</translation>
    </message>
    <message>
        <source>%1 loses the house.</source>
        <translation>%1 verliert das Haus.</translation>
    </message>
    <message>
        <source>%1 is left with nothing to play.</source>
        <translation>%1 hat dann nichts mehr zum Spielen.</translation>
    </message>
    <message>
        <source>%1 gets more of the stones that are left at the end.</source>
        <translation>%1 bekommt mehr von den Steinen, die am Ende übrig sind.</translation>
    </message>
    <message>
        <source>%1 gets more extra turns.</source>
        <translation>%1 bekommt mehr Extrazüge.</translation>
    </message>
    <message>
        <source>%1 gets more stones into the store.</source>
        <translation>%1 bekommt mehr Steine in die Gewinnmulde.</translation>
    </message>
    <message>
        <source>%1 has more moves in reserve.</source>
        <extracomment>Moves that give nothing away, and so let the player wait</extracomment>
        <translation>%1 hat mehr Züge in Reserve.</translation>
    </message>
    <message>
        <source>%1 captures more: %2 in all, instead of %3.</source>
        <extracomment>%2 and %3 are numbers of stones, in this line of play and in the other</extracomment>
        <translation>%1 fängt mehr: insgesamt %2 statt %3.</translation>
    </message>
    <message>
        <source>This move means that %1</source>
        <extracomment>%1 is a whole sentence on what follows, such as &quot;Ada makes a tuzdyk.&quot;, here and in those like this one</extracomment>
        <translation>Nach diesem Zug: %1</translation>
    </message>
    <message>
        <source>With the better move, %1</source>
        <translation>Mit dem besseren Zug: %1</translation>
    </message>
    <message>
        <source>With the next best move, %1</source>
        <translation>Mit dem zweitbesten Zug: %1</translation>
    </message>
    <message>
        <source>With a weaker move, %1</source>
        <translation>Mit einem schwächeren Zug: %1</translation>
    </message>
    <message>
        <source>Compared with the next best move, %1</source>
        <translation>Im Vergleich zum zweitbesten Zug: %1</translation>
    </message>
    <message>
        <source>Compared with a weaker move, %1</source>
        <translation>Im Vergleich zu einem schwächeren Zug: %1</translation>
    </message>
</context>
<context>
    <name>RecordActions</name>
    <message>
        <source>Game records (*.ogn *.pgn *.txt)</source>
        <translation>Partiedateien (*.ogn *.pgn *.txt)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Game records (*.ogn)</source>
        <translation>Partiedateien (*.ogn)</translation>
    </message>
    <message>
        <source>Open a game</source>
        <translation>Partie öffnen</translation>
    </message>
    <message>
        <source>Save the game</source>
        <translation>Partie speichern</translation>
    </message>
    <message>
        <source>Drop to open</source>
        <translation>Zum Öffnen ablegen</translation>
    </message>
    <message>
        <source>Game records (*.pgn)</source>
        <translation>Partiedateien (*.pgn)</translation>
    </message>
</context>
<context>
    <name>RepertoireDialog</name>
    <message>
        <source>Add to the repertoire of %1</source>
        <translation>In das Repertoire von %1 aufnehmen</translation>
    </message>
    <message>
        <source>The moves up to here are added. You will be asked for those of your side, less often as you learn them.</source>
        <translation>Die Züge bis hierher werden aufgenommen. Die deiner Seite werden abgefragt, und seltener, je besser du sie kannst.</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Your side</source>
        <translation>Deine Seite</translation>
    </message>
    <message>
        <source>As South</source>
        <translation>Als Süd</translation>
    </message>
    <message>
        <source>As North</source>
        <translation>Als Nord</translation>
    </message>
    <message>
        <source>Also the moves and variations that follow</source>
        <translation>Auch die folgenden Züge und Varianten</translation>
    </message>
    <message>
        <source>Added to your repertoire. Positions in it: %L1</source>
        <translation>In dein Repertoire aufgenommen. Stellungen darin: %L1</translation>
    </message>
</context>
<context>
    <name>RepertoireView</name>
    <message>
        <source>Drill</source>
        <extracomment>A verb: be asked the moves of a repertoire</extracomment>
        <translation>Abfragen</translation>
    </message>
    <message>
        <source>Drill all anyway</source>
        <translation>Trotzdem alles abfragen</translation>
    </message>
    <message>
        <source>Remove this line</source>
        <translation>Diese Variante entfernen</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
</context>
<context>
    <name>ResultPanel</name>
    <message>
        <source>Review</source>
        <translation>Rückblick</translation>
    </message>
    <message>
        <source>Show the board</source>
        <translation>Brett zeigen</translation>
    </message>
    <message>
        <source>What is your name?</source>
        <translation>Wie heißt du?</translation>
    </message>
    <message>
        <source>Take on %1</source>
        <extracomment>%1 is the character on the next level</extracomment>
        <translation>%1 herausfordern</translation>
    </message>
    <message>
        <source>An easier game with %1</source>
        <extracomment>%1 is the character on the level below</extracomment>
        <translation>Leichter: gegen %1</translation>
    </message>
    <message>
        <source>Try with a head start</source>
        <translation>Mit Vorsprung versuchen</translation>
    </message>
</context>
<context>
    <name>ResultWords</name>
    <message>
        <source>It&apos;s a draw!</source>
        <translation>Unentschieden!</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>Du gewinnst!</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>%1 gewinnt!</translation>
    </message>
    <message numerus="yes">
        <source>So close! You were only %n stone(s) behind.</source>
        <translation>
            <numerusform>So knapp! Du lagst nur %n Stein zurück.</numerusform>
            <numerusform>So knapp! Du lagst nur %n Steine zurück.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your best move captured %n stone(s).</source>
        <translation>
            <numerusform>Dein bester Zug hat %n Stein gefangen.</numerusform>
            <numerusform>Dein bester Zug hat %n Steine gefangen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You earned %n extra turn(s).</source>
        <translation>
            <numerusform>Du hast dir %n Extrazug geholt.</numerusform>
            <numerusform>Du hast dir %n Extrazüge geholt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You have won %n game(s) each.</source>
        <translation>
            <numerusform>Ihr habt je %n Partie gewonnen.</numerusform>
            <numerusform>Ihr habt je %n Partien gewonnen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You lead by %n game(s) to %1.</source>
        <extracomment>As in &quot;You lead by 3 games to 1.&quot;</extracomment>
        <translation>
            <numerusform>Du führst nach Partien mit %n zu %1.</numerusform>
            <numerusform>Du führst nach Partien mit %n zu %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 leads by %n game(s) to %2.</source>
        <extracomment>As in &quot;Ada leads by 3 games to 1.&quot;</extracomment>
        <translation>
            <numerusform>%1 führt nach Partien mit %n zu %2.</numerusform>
            <numerusform>%1 führt nach Partien mit %n zu %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 wins this time.</source>
        <translation>Diesmal gewinnt %1.</translation>
    </message>
    <message numerus="yes">
        <source>The %n stone(s) left on the board went to %1.</source>
        <translation>
            <numerusform>%n übriger Stein ging an %1.</numerusform>
            <numerusform>Die %n übrigen Steine gingen an %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Well done for playing to the very end.</source>
        <translation>Toll, dass du bis ganz zum Schluss gespielt hast.</translation>
    </message>
    <message>
        <source>You have no stones left to sow.</source>
        <translation>Du hast keine Steine mehr zum Säen.</translation>
    </message>
    <message>
        <source>You have more than half of the stones.</source>
        <translation>Du hast mehr als die Hälfte der Steine.</translation>
    </message>
    <message>
        <source>You cannot feed the empty row.</source>
        <translation>Du kannst die leere Reihe nicht füttern.</translation>
    </message>
    <message>
        <source>You cannot move.</source>
        <translation>Du kannst nicht ziehen.</translation>
    </message>
    <message>
        <source>Your front row is empty.</source>
        <translation>Deine vordere Reihe ist leer.</translation>
    </message>
    <message>
        <source>You have captured at both ends in one move.</source>
        <translation>Du hast in einem Zug an beiden Enden gefangen.</translation>
    </message>
    <message numerus="yes">
        <source>You have %n stone(s) or more.</source>
        <translation>
            <numerusform>Du hast mindestens %n Stein.</numerusform>
            <numerusform>Du hast mindestens %n Steine.</numerusform>
        </translation>
    </message>
    <message>
        <source>You have no stones to fill your pits with.</source>
        <translation>Du hast keine Steine, um deine Mulden zu füllen.</translation>
    </message>
    <message>
        <source>You take the last stones.</source>
        <translation>Du nimmst die letzten Steine.</translation>
    </message>
    <message>
        <source>You resigned.</source>
        <translation>Du hast aufgegeben.</translation>
    </message>
    <message>
        <source>You ran out of time.</source>
        <translation>Deine Zeit ist abgelaufen.</translation>
    </message>
    <message numerus="yes">
        <source>The %n stone(s) left on the board went to you.</source>
        <translation>
            <numerusform>%n übriger Stein ging an dich.</numerusform>
            <numerusform>Die %n übrigen Steine gingen an dich.</numerusform>
        </translation>
    </message>
    <message>
        <source>Of the stones that were left, you got %1, and %2 got %3.</source>
        <extracomment>%1 and %3 are numbers, and %2 is a player</extracomment>
        <translation>Von den übrigen Steinen hast du %1 bekommen, und %2 bekam %3.</translation>
    </message>
    <message>
        <source>Of the stones that were left, %1 got %2, and %3 got %4.</source>
        <extracomment>%1 and %3 are players, and %2 and %4 numbers</extracomment>
        <translation>Die übrigen Steine wurden verteilt: %1 bekam %2, und %3 bekam %4.</translation>
    </message>
    <message numerus="yes">
        <source>You have won %n set(s) each.</source>
        <translation>
            <numerusform>Ihr habt je %n Satz gewonnen.</numerusform>
            <numerusform>Ihr habt je %n Sätze gewonnen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You lead by %n set(s) to %1.</source>
        <extracomment>As in &quot;You lead by 2 sets to 1.&quot;</extracomment>
        <translation>
            <numerusform>Du führst nach Sätzen mit %n zu %1.</numerusform>
            <numerusform>Du führst nach Sätzen mit %n zu %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 leads by %n set(s) to %2.</source>
        <extracomment>As in &quot;Ada leads by 2 sets to 1.&quot;</extracomment>
        <translation>
            <numerusform>%1 führt nach Sätzen mit %n zu %2.</numerusform>
            <numerusform>%1 führt nach Sätzen mit %n zu %2.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ReviewGraph</name>
    <message>
        <source>The value over the game</source>
        <translation>Bewertung im Partieverlauf</translation>
    </message>
    <message>
        <source>Solid: proven</source>
        <translation>Gefüllt: bewiesen</translation>
    </message>
    <message>
        <source>Hollow, ≈: estimate</source>
        <translation>Hohl, ≈: geschätzt</translation>
    </message>
</context>
<context>
    <name>ReviewMoments</name>
    <message>
        <source>Looking through the game… %1%</source>
        <translation>Die Partie wird durchgesehen&#xa0;… %1&#xa0;%</translation>
    </message>
</context>
<context>
    <name>ReviewPanel</name>
    <message>
        <source>Try again</source>
        <translation>Noch einmal</translation>
    </message>
    <message>
        <source>Back to the review</source>
        <translation>Zurück zum Rückblick</translation>
    </message>
    <message>
        <source>Play from here</source>
        <translation>Ab hier spielen</translation>
    </message>
    <message>
        <source>Details</source>
        <extracomment>Shows the notation of moves, and which values are proven</extracomment>
        <translation>Details</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>Voriger Zug</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>Nächster Zug</translation>
    </message>
    <message>
        <source>Write into the game</source>
        <extracomment>Turns a review into comments, marks and variations</extracomment>
        <translation>In die Partie schreiben</translation>
    </message>
    <message>
        <source>Show why</source>
        <extracomment>Plays out on the board what follows a mistake</extracomment>
        <translation>Zeig, warum</translation>
    </message>
    <message>
        <source>The move played</source>
        <translation>Gespielter Zug</translation>
    </message>
    <message>
        <source>The better move</source>
        <translation>Besserer Zug</translation>
    </message>
</context>
<context>
    <name>Rewards</name>
    <message>
        <source>A new badge!</source>
        <translation>Ein neues Abzeichen!</translation>
    </message>
    <message>
        <source>For the second star, win without the coach, hints or undos.</source>
        <translation>Den zweiten Stern gibt es, wenn du ohne Trainer und Tipps gewinnst und keinen Zug zurücknimmst.</translation>
    </message>
    <message>
        <source>Win three times without help for the third star.</source>
        <translation>Gewinne dreimal ohne Hilfe für den dritten Stern.</translation>
    </message>
    <message>
        <source>New for %1</source>
        <extracomment>%1 is who has earned a badge</extracomment>
        <translation>Neu für %1</translation>
    </message>
</context>
<context>
    <name>RoundPanel</name>
    <message>
        <source>Next round</source>
        <translation>Neuer Durchgang</translation>
    </message>
    <message>
        <source>Next set</source>
        <translation>Nächster Satz</translation>
    </message>
</context>
<context>
    <name>RuleSelectionView</name>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Open a rules file…</source>
        <translation>Regeldatei öffnen …</translation>
    </message>
    <message>
        <source>These rules cannot be played</source>
        <translation>Diese Regeln sind nicht spielbar</translation>
    </message>
    <message>
        <source>Rules files (*.sowgame *.toml)</source>
        <translation>Regeldateien (*.sowgame *.toml)</translation>
    </message>
    <message>
        <source>Choose a game</source>
        <translation>Spiel wählen</translation>
    </message>
    <message>
        <source>Great games</source>
        <translation>Große Spiele</translation>
    </message>
    <message>
        <source>Atlas</source>
        <translation>Atlas</translation>
    </message>
    <message>
        <source>Your own games</source>
        <translation>Deine eigenen Spiele</translation>
    </message>
    <message>
        <source>Find a game by any of its names</source>
        <translation>Spiel unter jedem seiner Namen finden</translation>
    </message>
    <message>
        <source>No game has such a name. You can make it with “Make my own rules”.</source>
        <translation>Kein Spiel heißt so. Mit „Eigene Regeln“ kannst du es erstellen.</translation>
    </message>
    <message>
        <source>Games that you make, or open from a file, are kept here.</source>
        <translation>Spiele, die du erstellst oder aus einer Datei öffnest, werden hier aufbewahrt.</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n Spiel</numerusform>
            <numerusform>%n Spiele</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RulesFile</name>
    <message>
        <source>Could not read %1: %2</source>
        <translation>%1 konnte nicht gelesen werden: %2</translation>
    </message>
    <message>
        <source>%1 is not in UTF-8. Save it again with that encoding.</source>
        <translation>%1 ist nicht in UTF-8 gespeichert. Speichere die Datei noch einmal in dieser Kodierung.</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <extracomment>%1 is a file, and %3 a sentence</extracomment>
        <translation>%1, Zeile %2: %3</translation>
    </message>
</context>
<context>
    <name>RulesText</name>
    <message>
        <source>Feeding</source>
        <translation>Füttern</translation>
    </message>
    <message>
        <source>Passing</source>
        <translation>Aussetzen</translation>
    </message>
    <message>
        <source>The end</source>
        <translation>Das Ende</translation>
    </message>
    <message>
        <source>Extra turn</source>
        <translation>Extrazug</translation>
    </message>
    <message>
        <source>If your last stone lands in your own store, you move again.</source>
        <translation>Landet dein letzter Stein in deiner eigenen Gewinnmulde, ziehst du noch einmal.</translation>
    </message>
    <message>
        <source>No captures</source>
        <translation>Kein Fangen</translation>
    </message>
    <message>
        <source>Nothing is ever captured: you fill your store by sowing.</source>
        <translation>Gefangen wird nie: Du füllst deine Gewinnmulde durch Säen.</translation>
    </message>
    <message>
        <source>While your opponent&apos;s row is empty, you must play a move that sows into it.</source>
        <translation>Solange die Reihe deines Gegners leer ist, musst du einen Zug spielen, der in sie sät.</translation>
    </message>
    <message>
        <source>If your row is empty you pass, and you play again once stones reach it.</source>
        <translation>Ist deine Reihe leer, setzt du aus. Sobald Steine hineingelangen, spielst du wieder mit.</translation>
    </message>
    <message>
        <source>Another Ayo?</source>
        <translation>Ein anderes Ayo?</translation>
    </message>
    <message>
        <source>Several games are called Ayo. If you know it as the game where you capture twos and threes, choose Oware.</source>
        <translation>Mehrere Spiele heißen Ayo. Kennst du es als das Spiel, in dem man Zweier und Dreier fängt, wähle Oware.</translation>
    </message>
    <message numerus="yes">
        <source>You own the row of %n pit(s) on your side, and the store on your left.</source>
        <translation>
            <numerusform>Dir gehören die Reihe mit %n Mulde auf deiner Seite und die Gewinnmulde links von dir.</numerusform>
            <numerusform>Dir gehören die Reihe mit %n Mulden auf deiner Seite und die Gewinnmulde links von dir.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You own the row of %n pit(s) on your side, and the store on your right.</source>
        <translation>
            <numerusform>Dir gehören die Reihe mit %n Mulde auf deiner Seite und die Gewinnmulde rechts von dir.</numerusform>
            <numerusform>Dir gehören die Reihe mit %n Mulden auf deiner Seite und die Gewinnmulde rechts von dir.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every pit starts with %n stone(s).</source>
        <extracomment>Two lists of numbers</extracomment>
        <translation>
            <numerusform>Zu Beginn liegt in jeder Mulde %n Stein.</numerusform>
            <numerusform>Zu Beginn liegen in jeder Mulde %n Steine.</numerusform>
        </translation>
    </message>
    <message>
        <source>Gather more stones in your store than your opponent does.</source>
        <translation>Sammle in deiner Gewinnmulde mehr Steine als dein Gegner.</translation>
    </message>
    <message>
        <source>The aim</source>
        <translation>Das Ziel</translation>
    </message>
    <message>
        <source>Lift all the stones from one of your pits and drop them one by one, clockwise.</source>
        <translation>Nimm alle Steine aus einer deiner Mulden und verteile sie einzeln im Uhrzeigersinn.</translation>
    </message>
    <message>
        <source>Lift all the stones from one of your pits and drop them one by one, counter-clockwise.</source>
        <translation>Nimm alle Steine aus einer deiner Mulden und verteile sie einzeln gegen den Uhrzeigersinn.</translation>
    </message>
    <message>
        <source>Sow into your own store as you pass it, but never into your opponent&apos;s.</source>
        <translation>Säe unterwegs auch in deine eigene Gewinnmulde, aber nie in die deines Gegners.</translation>
    </message>
    <message>
        <source>The stores are not sown.</source>
        <translation>In die Gewinnmulden wird nicht gesät.</translation>
    </message>
    <message>
        <source>On a full lap, the pit you started from is sown too.</source>
        <translation>Bei einer vollen Umrundung wird auch in die Startmulde gesät.</translation>
    </message>
    <message>
        <source>The pit you started from is skipped for the whole move.</source>
        <translation>Die Startmulde wird während des ganzen Zugs übersprungen.</translation>
    </message>
    <message>
        <source>Sowing</source>
        <translation>Aussaat</translation>
    </message>
    <message>
        <source>If your last stone lands in a pit that already holds stones, on either side, lift that pit and sow on, until a last stone lands in an empty pit.</source>
        <translation>Landet dein letzter Stein in einer Mulde, in der schon Steine liegen, egal auf welcher Seite, nimmst du alle heraus und säst weiter, bis ein letzter Stein in einer leeren Mulde landet.</translation>
    </message>
    <message>
        <source>A last stone in your store ends your turn.</source>
        <translation>Landet der letzte Stein in deiner Gewinnmulde, ist dein Zug zu Ende.</translation>
    </message>
    <message>
        <source>Relays</source>
        <translation>Staffeln</translation>
    </message>
    <message>
        <source>Capturing from an empty pit</source>
        <translation>Fangen aus leerer Mulde</translation>
    </message>
    <message>
        <source>If your move ends in an empty pit of yours, you capture the stones opposite. Your own stone stays.</source>
        <translation>Endet dein Zug in einer leeren Mulde deiner Reihe, fängst du die Steine gegenüber. Dein eigener Stein bleibt liegen.</translation>
    </message>
    <message>
        <source>If your last stone lands in an empty pit of yours and there are stones opposite, you capture them and your stone too.</source>
        <translation>Landet dein letzter Stein in einer leeren Mulde deiner Reihe und liegen gegenüber Steine, fängst du sie und deinen Stein dazu.</translation>
    </message>
    <message>
        <source>Empty capture</source>
        <translation>Leerfang</translation>
    </message>
    <message>
        <source>Even with nothing opposite, that last stone goes to your store.</source>
        <translation>Auch wenn gegenüber nichts liegt, kommt dieser letzte Stein in deine Gewinnmulde.</translation>
    </message>
    <message>
        <source>Capturing twos and threes</source>
        <translation>Zweier und Dreier fangen</translation>
    </message>
    <message>
        <source>Grand slam</source>
        <translation>Grand Slam</translation>
    </message>
    <message>
        <source>A move that would capture all your opponent&apos;s stones is forbidden. If you have no other move you play it, and it captures nothing.</source>
        <translation>Ein Zug, der alle Steine deines Gegners fangen würde, ist verboten. Hast du keinen anderen, spielst du ihn, und er fängt nichts.</translation>
    </message>
    <message>
        <source>A move that would capture all your opponent&apos;s stones is allowed, but it captures nothing.</source>
        <translation>Ein Zug, der alle Steine deines Gegners fangen würde, ist erlaubt, fängt aber nichts.</translation>
    </message>
    <message>
        <source>Capturing even pits</source>
        <translation>Fangen bei gerader Zahl</translation>
    </message>
    <message>
        <source>If your last stone makes a pit of your opponent&apos;s even, you capture that pit.</source>
        <translation>Bringt dein letzter Stein eine gegnerische Mulde auf eine gerade Zahl, fängst du alle Steine darin.</translation>
    </message>
    <message>
        <source>The tuzdyk</source>
        <translation>Der Tuzdyk</translation>
    </message>
    <message>
        <source>If your last stone makes exactly three in a pit of your opponent&apos;s, you capture them and the pit becomes your tuzdyk: every stone sown there goes to your store. You can have only one. It cannot be the last pit of the row, nor have the same number as your opponent&apos;s tuzdyk; in those cases nothing is captured.</source>
        <translation>Bringt dein letzter Stein eine gegnerische Mulde auf genau drei Steine, fängst du sie, und die Mulde wird dein Tuzdyk: Jeder Stein, der dort gesät wird, kommt in deine Gewinnmulde. Du kannst nur einen haben. Er darf weder die letzte Mulde der Reihe sein noch dieselbe Nummer haben wie der Tuzdyk deines Gegners; in all diesen Fällen wird nichts gefangen.</translation>
    </message>
    <message>
        <source>The game ends as soon as either row is empty.</source>
        <translation>Die Partie endet, sobald eine der beiden Reihen leer ist.</translation>
    </message>
    <message>
        <source>The game ends when every pit is empty.</source>
        <translation>Die Partie endet, wenn alle Mulden leer sind.</translation>
    </message>
    <message>
        <source>The game ends when a store holds more than half of all the stones, when the player to move has no legal move, or when a position occurs for the second time.</source>
        <translation>Die Partie endet, wenn in einer Gewinnmulde mehr als die Hälfte aller Steine liegt, wenn die Seite am Zug keinen erlaubten Zug hat oder wenn eine Stellung zum zweiten Mal auftritt.</translation>
    </message>
    <message>
        <source>The owner of the empty row takes all the stones that are left.</source>
        <translation>Wem die leere Reihe gehört, der bekommt alle übrigen Steine.</translation>
    </message>
    <message>
        <source>The stones left in each row go to that row&apos;s owner.</source>
        <translation>Die übrigen Steine jeder Reihe gehen an deren Besitzer.</translation>
    </message>
    <message>
        <source>The larger store wins, and equal stores draw.</source>
        <translation>Die vollere Gewinnmulde gewinnt, bei Gleichstand endet die Partie remis.</translation>
    </message>
    <message>
        <source>The pie rule</source>
        <translation>Die Tauschregel</translation>
    </message>
    <message>
        <source>When the first player&apos;s first turn is over, the second may swap instead of sowing: the two rows and the two stores change sides, and the first player moves again. So it pays to open with a fair move, and not with the best.</source>
        <translation>Nach dem ersten Zug des Startspielers samt Extrazügen darf der andere tauschen, statt zu säen: Die beiden Reihen und die beiden Gewinnmulden wechseln die Seiten, und der Startspieler zieht erneut. Es lohnt sich also, mit einem ausgeglichenen Zug zu eröffnen und nicht mit dem besten.</translation>
    </message>
    <message>
        <source>Sets</source>
        <translation>Sätze</translation>
    </message>
    <message numerus="yes">
        <source>A match has up to %n set(s), which the players open in turn. Whoever wins more of them wins the match, and it stops as soon as the other cannot catch up.</source>
        <translation>
            <numerusform>Ein Match hat bis zu %n Satz, und eröffnet wird abwechselnd. Wer mehr Sätze gewinnt, gewinnt das Match. Es endet, sobald die andere Seite nicht mehr aufholen kann.</numerusform>
            <numerusform>Ein Match hat bis zu %n Sätze, die abwechselnd eröffnet werden. Wer mehr davon gewinnt, gewinnt das Match. Es endet, sobald die andere Seite nicht mehr aufholen kann.</numerusform>
        </translation>
    </message>
    <message>
        <source>Rounds and burnt pits</source>
        <translation>Durchgänge und verbrannte Mulden</translation>
    </message>
    <message>
        <source>After a round you refill your pits from your store, beginning next to it. Pits that you cannot fill are burnt: they are passed over for that round, and nothing is captured opposite them. The player with the smaller store opens.</source>
        <translation>Nach einem Durchgang füllst du deine Mulden aus deiner Gewinnmulde auf und beginnst direkt neben ihr. Mulden, die du nicht füllen kannst, sind verbrannt: Sie werden in diesem Durchgang übersprungen, und ihnen gegenüber wird nichts gefangen. Es eröffnet, wer weniger in der Gewinnmulde hatte.</translation>
    </message>
    <message>
        <source>The end pits of a front row are its kichwa, and the pits next to those its kimbi.</source>
        <translation>Die äußeren Mulden einer vorderen Reihe heißen Kichwa, die Mulden daneben Kimbi.</translation>
    </message>
    <message>
        <source>The square pit is your nyumba, or house.</source>
        <translation>Die eckige Mulde ist deine Nyumba, dein Haus.</translation>
    </message>
    <message numerus="yes">
        <source>You begin with %n stone(s) in hand.</source>
        <translation>
            <numerusform>Du beginnst mit %n Stein in der Hand.</numerusform>
            <numerusform>Du beginnst mit %n Steinen in der Hand.</numerusform>
        </translation>
    </message>
    <message>
        <source>Namua: bringing stones in</source>
        <translation>Namua: Steine einsetzen</translation>
    </message>
    <message>
        <source>While you have stones in hand, each move begins by adding one to a front pit of yours that holds stones. If you cannot capture, lift that pit and sow it either way. Such a move is a takasa, and never captures.</source>
        <translation>Solange du Steine in der Hand hast, legst du zu Beginn jedes Zuges einen davon in eine deiner vorderen Mulden, die Steine enthält. Kannst du nicht fangen, nimm diese Mulde auf und säe nach links oder rechts. Ein solcher Zug heißt Takasa und fängt nie.</translation>
    </message>
    <message>
        <source>Capturing in namua</source>
        <translation>Fangen im Namua</translation>
    </message>
    <message>
        <source>If a front pit of yours and the pit that it faces both hold stones, you must add your stone to such a pit, and you capture the stones opposite. Sow them along your own front row, beginning in a kichwa. After a capture at a kichwa or a kimbi they enter on that side; otherwise you choose.</source>
        <translation>Liegen in einer deiner vorderen Mulden und in der Mulde gegenüber Steine, musst du deinen Stein in eine solche Mulde legen und fängst die Steine gegenüber. Säe sie entlang deiner vorderen Reihe und beginne in einer Kichwa. Nach einem Fang an einer Kichwa oder Kimbi kommen sie auf dieser Seite ins Spiel; sonst hast du die Wahl.</translation>
    </message>
    <message>
        <source>If your last stone lands in a pit that already holds stones and captures nothing, lift that pit and sow on the same way, until a last stone lands in an empty pit.</source>
        <translation>Landet dein letzter Stein in einer Mulde, in der schon Steine liegen, und fängt nichts, nimm diese Mulde auf und säe in derselben Richtung weiter, bis ein letzter Stein in einer leeren Mulde landet.</translation>
    </message>
    <message>
        <source>Mtaji: capturing by sowing</source>
        <translation>Mtaji: Fangen durch Säen</translation>
    </message>
    <message>
        <source>Capturing again</source>
        <translation>Erneut fangen</translation>
    </message>
    <message>
        <source>Once a move has captured, every last stone in an occupied front pit that faces stones captures again. The stones enter at the kichwa that keeps the direction, but after a capture at a kichwa or a kimbi always on that side.</source>
        <translation>Hat ein Zug einmal gefangen, fängt jeder letzte Stein erneut, der in einer besetzten vorderen Mulde landet, der Steine gegenüberliegen. Die Steine kommen über die Kichwa ins Spiel, bei der die Richtung gleich bleibt, nach einem Fang an einer Kichwa oder Kimbi aber immer auf dieser Seite.</translation>
    </message>
    <message>
        <source>The house and the safari</source>
        <translation>Das Haus und die Safari</translation>
    </message>
    <message>
        <source>In namua, a move that ends in your house with six or more stones stops there. If it has captured, you may instead go on safari: lift the house and sow on. You lose the house for good when it is lifted or captured, or when you capture in mtaji.</source>
        <translation>Im Namua hält ein Zug an, wenn er in deinem Haus endet und dort mindestens sechs Steine liegen. Hat er gefangen, darfst du stattdessen auf Safari gehen: Nimm das Haus auf und säe weiter. Du verlierst das Haus für immer, wenn es aufgenommen oder gefangen wird oder wenn du im Mtaji fängst.</translation>
    </message>
    <message>
        <source>Limits on a takasa</source>
        <translation>Grenzen des Takasa</translation>
    </message>
    <message>
        <source>In namua, a house of six or more can start a takasa only as your last occupied front pit, and then just two stones leave it. Once the house is lost, a single stone can start one only if no front pit has more. A kichwa that is your only occupied front pit must be sown along the front row.</source>
        <translation>Im Namua darf ein Takasa nur dann in einem Haus mit mindestens sechs Steinen beginnen, wenn es deine letzte besetzte vordere Mulde ist, und dann verlassen es nur zwei Steine. Ist das Haus verloren, darf ein einzelner Stein nur dann eines beginnen, wenn keine vordere Mulde mehr als einen enthält. Ist eine Kichwa deine einzige besetzte vordere Mulde, musst du sie entlang der vorderen Reihe säen.</translation>
    </message>
    <message>
        <source>Takasia</source>
        <translation>Takasia</translation>
    </message>
    <message>
        <source>If your takasa in mtaji leaves your opponent no capture, and threatens exactly one pit, that pit is under takasia for one move: they cannot start from it, and a relay stops in it. A house is exempt, and so is their only occupied front pit, or their only one with two or more.</source>
        <translation>Lässt dein Takasa im Mtaji deinem Gegner keinen Fang und bedroht genau eine Mulde, steht sie für einen Zug unter Takasia: Er darf dort nicht beginnen, und eine Staffel hält dort an. Ausgenommen sind ein Haus, seine einzige besetzte vordere Mulde und seine einzige vordere mit mindestens zwei Steinen.</translation>
    </message>
    <message>
        <source>Writing moves</source>
        <translation>Züge notieren</translation>
    </message>
    <message>
        <source>A is South&apos;s front row and B its back row, with small letters for North, and pits count from their owner&apos;s left. A7L sows A7 to the left; for a capture in namua, L or R is the kichwa that the stones enter. A star marks a takasa, two stars a takasia, and &gt; a safari.</source>
        <translation>A ist die vordere Reihe von Süd und B die hintere, für Nord gelten Kleinbuchstaben. Jede Seite zählt ihre Mulden von links. A7L sät A7 nach links; bei einem Fang im Namua nennt L oder R die Kichwa, über die die Steine ins Spiel kommen. Ein Stern steht für ein Takasa, zwei Sterne für Takasia und &gt; für eine Safari.</translation>
    </message>
    <message>
        <source>Which capture?</source>
        <translation>Welcher Fang?</translation>
    </message>
    <message>
        <source>Of these ways to capture, only the first that applies is used.</source>
        <translation>Von diesen Arten zu fangen gilt nur die erste, die passt.</translation>
    </message>
    <message>
        <source>Your last stone must land on your own side.</source>
        <translation>Dein letzter Stein muss auf deiner eigenen Seite landen.</translation>
    </message>
    <message>
        <source>Your last stone must land on your opponent&apos;s side.</source>
        <translation>Dein letzter Stein muss auf der Seite deines Gegners landen.</translation>
    </message>
    <message>
        <source>Only pits on your own side are taken.</source>
        <translation>Genommen wird nur aus Mulden auf deiner eigenen Seite.</translation>
    </message>
    <message>
        <source>Only pits on your opponent&apos;s side are taken.</source>
        <translation>Genommen wird nur aus Mulden auf der Seite deines Gegners.</translation>
    </message>
    <message>
        <source>Whenever a stone makes exactly four in a pit, the owner of that pit takes those four at once.</source>
        <translation>Bringt ein Stein eine Mulde auf genau vier, bekommt ihr Besitzer diese vier sofort.</translation>
    </message>
    <message>
        <source>Whenever a stone makes exactly four in a pit, the sower takes those four at once.</source>
        <translation>Bringt ein Stein eine Mulde auf genau vier, gehen diese vier sofort an die Seite, die sät.</translation>
    </message>
    <message>
        <source>If any other stone makes four in a pit, the owner of that pit takes them at once, whoever is sowing.</source>
        <translation>Bringt ein anderer Stein eine Mulde auf vier, bekommt ihr Besitzer die vier sofort, egal, wer sät.</translation>
    </message>
    <message>
        <source>Whenever a stone makes exactly %1 in a pit, the owner of that pit takes those stones at once, whoever is sowing.</source>
        <translation>Bringt ein Stein eine Mulde auf genau %1, bekommt ihr Besitzer diese Steine sofort, egal, wer sät.</translation>
    </message>
    <message>
        <source>Whenever a stone makes exactly %1 in a pit, the sower takes those stones at once.</source>
        <translation>Bringt ein Stein eine Mulde auf genau %1, gehen diese Steine sofort an die Seite, die sät.</translation>
    </message>
    <message>
        <source>The last stone of a sowing does not do this.</source>
        <translation>Für den letzten Stein einer Aussaat gilt das nicht.</translation>
    </message>
    <message>
        <source>Pasu: the cow</source>
        <translation>Pasu: die Kuh</translation>
    </message>
    <message>
        <source>Four on the way</source>
        <translation>Vierer unterwegs</translation>
    </message>
    <message>
        <source>Taking on the way</source>
        <translation>Unterwegs nehmen</translation>
    </message>
    <message>
        <source>If your last stone lands in an empty pit, and the pit that faces it holds exactly %1, you claim both.</source>
        <translation>Landet dein letzter Stein in einer leeren Mulde und enthält die Mulde gegenüber genau %1, eroberst du beide.</translation>
    </message>
    <message>
        <source>If your last stone makes exactly %1 in a pit, you claim that pit.</source>
        <translation>Bringt dein letzter Stein eine Mulde auf genau %1, eroberst du diese Mulde.</translation>
    </message>
    <message>
        <source>If that pit and the one before it hold %1 and %2, in either order, you claim both.</source>
        <translation>Enthalten diese Mulde und die vorige %1 und %2, egal in welcher Reihenfolge, eroberst du beide.</translation>
    </message>
    <message>
        <source>A claimed pit is never lifted or captured, and every stone in it counts for whoever claimed it.</source>
        <translation>Eine eroberte Mulde wird nie aufgenommen oder gefangen, und jeder Stein darin zählt für die Seite, die sie erobert hat.</translation>
    </message>
    <message>
        <source>Claiming a pit</source>
        <translation>Eine Mulde erobern</translation>
    </message>
    <message>
        <source>Raiding</source>
        <translation>Plündern</translation>
    </message>
    <message numerus="yes">
        <source>If your last stone lands in a pit that your opponent has claimed, you take up to %n stone(s) from it.</source>
        <translation>
            <numerusform>Landet dein letzter Stein in einer Mulde, die dein Gegner erobert hat, nimmst du bis zu %n Stein heraus.</numerusform>
            <numerusform>Landet dein letzter Stein in einer Mulde, die dein Gegner erobert hat, nimmst du bis zu %n Steine heraus.</numerusform>
        </translation>
    </message>
    <message>
        <source>South can claim only %1, and North only %2.</source>
        <extracomment>Two lists of pits, by their names</extracomment>
        <translation>Süd kann nur %1 erobern, Nord nur %2.</translation>
    </message>
    <message>
        <source>The last pit of a row cannot be claimed.</source>
        <translation>Die letzte Mulde einer Reihe kann nicht erobert werden.</translation>
    </message>
    <message numerus="yes">
        <source>Once you have claimed %n pit(s), you claim no more.</source>
        <translation>
            <numerusform>Hast du %n Mulde erobert, eroberst du keine weitere.</numerusform>
            <numerusform>Hast du %n Mulden erobert, eroberst du keine weitere.</numerusform>
        </translation>
    </message>
    <message>
        <source>You cannot claim a pit that faces a claimed one.</source>
        <translation>Eine Mulde, die einer eroberten gegenüberliegt, kannst du nicht erobern.</translation>
    </message>
    <message>
        <source>You cannot claim a pit if that of the same number in the other row is claimed.</source>
        <translation>Du kannst eine Mulde nicht erobern, wenn die mit derselben Nummer in der anderen Reihe erobert ist.</translation>
    </message>
    <message>
        <source>Capturing twos, threes and fours</source>
        <translation>Zweier, Dreier und Vierer fangen</translation>
    </message>
    <message>
        <source>If your last stone makes two, three or four in a pit of your opponent&apos;s other than their first, you capture that pit, and the unbroken run of such pits behind it.</source>
        <translation>Bringt dein letzter Stein eine gegnerische Mulde außer der ersten auf zwei, drei oder vier, fängst du sie und die lückenlose Kette solcher Mulden davor.</translation>
    </message>
    <message>
        <source>Four with the last stone</source>
        <translation>Vierer mit dem letzten Stein</translation>
    </message>
    <message>
        <source>If your last stone makes four in any pit, you capture those four, and your move ends.</source>
        <translation>Bringt dein letzter Stein irgendeine Mulde auf vier, fängst du diese vier, und dein Zug endet.</translation>
    </message>
    <message>
        <source>Capturing across a gap</source>
        <translation>Fangen über eine Lücke</translation>
    </message>
    <message>
        <source>If the next pit is empty, you capture the pit beyond it, in either row, and your move ends.</source>
        <translation>Ist die nächste Mulde leer, fängst du die Mulde dahinter, egal in welcher Reihe, und dein Zug endet.</translation>
    </message>
    <message>
        <source>Capturing in a chain</source>
        <translation>Kettenfang</translation>
    </message>
    <message>
        <source>Capturing a column</source>
        <translation>Eine Spalte fangen</translation>
    </message>
    <message>
        <source>If your last stone lands in an occupied front pit, and both of your opponent&apos;s pits in that column hold stones, you capture both. Sow them as if you had lifted them from the pit where that sowing began.</source>
        <translation>Landet dein letzter Stein in einer besetzten vorderen Mulde, und liegen in beiden gegnerischen Mulden dieser Spalte Steine, fängst du beide. Säe die Steine so, als hättest du sie aus der Mulde genommen, in der diese Aussaat begann.</translation>
    </message>
    <message>
        <source>If your last stone makes %1 in a pit, you capture that pit.</source>
        <extracomment>%1 is such as &quot;2 or 3&quot;</extracomment>
        <translation>Bringt dein letzter Stein eine Mulde auf %1, fängst du diese Mulde.</translation>
    </message>
    <message>
        <source>You capture the pit in which your last stone lands.</source>
        <translation>Du fängst die Mulde, in der dein letzter Stein landet.</translation>
    </message>
    <message>
        <source>You capture the pit that faces your last stone.</source>
        <translation>Du fängst die Mulde gegenüber deinem letzten Stein.</translation>
    </message>
    <message>
        <source>You capture the pit after your last stone.</source>
        <translation>Du fängst die Mulde nach deinem letzten Stein.</translation>
    </message>
    <message>
        <source>If the pit after your last stone is empty, you capture the pit beyond it.</source>
        <translation>Ist die Mulde nach deinem letzten Stein leer, fängst du die Mulde dahinter.</translation>
    </message>
    <message>
        <source>That pit must hold %1.</source>
        <extracomment>%1 is such as &quot;2 or 3&quot;</extracomment>
        <translation>Die Zahl der Steine in dieser Mulde muss %1 sein.</translation>
    </message>
    <message>
        <source>Capturing</source>
        <translation>Fangen</translation>
    </message>
    <message>
        <source>Your last stone must land in an empty pit.</source>
        <translation>Dein letzter Stein muss in einer leeren Mulde landen.</translation>
    </message>
    <message>
        <source>Your last stone must land in a pit that already holds stones.</source>
        <translation>Dein letzter Stein muss in einer Mulde landen, in der schon Steine liegen.</translation>
    </message>
    <message>
        <source>The sowing must have had at least two stones.</source>
        <translation>Die Aussaat muss aus mindestens zwei Steinen bestanden haben.</translation>
    </message>
    <message>
        <source>You need a claimed pit before you can capture.</source>
        <translation>Du kannst erst fangen, wenn du eine Mulde erobert hast.</translation>
    </message>
    <message>
        <source>A pit that has not been played yet cannot be captured.</source>
        <translation>Eine Mulde, die noch nicht gespielt wurde, kann nicht gefangen werden.</translation>
    </message>
    <message>
        <source>If the move has not changed your opponent&apos;s row, you capture nothing, and move again instead.</source>
        <translation>Hat der Zug die Reihe deines Gegners nicht verändert, fängst du nichts und ziehst stattdessen noch einmal.</translation>
    </message>
    <message>
        <source>Both of your opponent&apos;s pits in that column must hold stones.</source>
        <translation>In beiden gegnerischen Mulden dieser Spalte müssen Steine liegen.</translation>
    </message>
    <message>
        <source>Your last stone must not land in your opponent&apos;s first pit.</source>
        <translation>Dein letzter Stein darf nicht in der ersten Mulde deines Gegners landen.</translation>
    </message>
    <message>
        <source>Then look further back in the same way, and so on for as long as you capture.</source>
        <translation>Sieh dann auf dieselbe Weise weiter hinten nach, und so fort, solange du fängst.</translation>
    </message>
    <message>
        <source>Then look further on in the same way, and so on for as long as you capture.</source>
        <translation>Sieh dann auf dieselbe Weise weiter vorn nach, und so fort, solange du fängst.</translation>
    </message>
    <message numerus="yes">
        <source>Such a run takes at most %n pit(s).</source>
        <translation>
            <numerusform>Eine solche Kette fängt höchstens %n Mulde.</numerusform>
            <numerusform>Eine solche Kette fängt höchstens %n Mulden.</numerusform>
        </translation>
    </message>
    <message>
        <source>You capture the pit of your last stone too.</source>
        <translation>Du fängst auch die Mulde deines letzten Steins.</translation>
    </message>
    <message>
        <source>You capture the pit of your last stone too, even if you capture nothing else.</source>
        <translation>Du fängst auch die Mulde deines letzten Steins, selbst wenn du sonst nichts fängst.</translation>
    </message>
    <message>
        <source>You also capture the pit that faces each one taken.</source>
        <translation>Zu jeder gefangenen Mulde fängst du auch die Mulde gegenüber.</translation>
    </message>
    <message>
        <source>You also capture every other such pit of your opponent&apos;s.</source>
        <translation>Du fängst auch alle anderen solchen Mulden deines Gegners.</translation>
    </message>
    <message>
        <source>After a capture</source>
        <translation>Nach einem Fang</translation>
    </message>
    <message>
        <source>A capture earns another move.</source>
        <translation>Ein Fang bringt einen Extrazug.</translation>
    </message>
    <message>
        <source>A capture earns another move, but never two in a row.</source>
        <translation>Ein Fang bringt einen Extrazug, aber nie zwei hintereinander.</translation>
    </message>
    <message>
        <source>After a capture, lift the pit of your last stone and sow on. If it is empty, lift the next pit; if that is empty too, your move ends.</source>
        <translation>Nimm nach einem Fang die Mulde deines letzten Steins auf und säe weiter. Ist sie leer, nimm die nächste Mulde auf; ist auch die leer, endet dein Zug.</translation>
    </message>
    <message>
        <source>Captured stones are not stored. You sow them on from the pit of your last stone.</source>
        <translation>Gefangene Steine kommen nicht in die Gewinnmulde. Du säst sie von der Mulde deines letzten Steins aus weiter.</translation>
    </message>
    <message>
        <source>Captured stones are not stored. You sow them from the pit where that sowing began.</source>
        <translation>Gefangene Steine kommen nicht in die Gewinnmulde. Du säst sie von der Mulde aus, in der diese Aussaat begann.</translation>
    </message>
    <message>
        <source>Reversing</source>
        <translation>Umkehren</translation>
    </message>
    <message>
        <source>A sowing from one of the first %1 pits of your two rows may go the other way, if it then captures. That holds for the first sowing, for a relay and for captured stones. You never have to.</source>
        <translation>Eine Aussaat aus einer der ersten Mulden deiner beiden Reihen (zusammen %1) darf andersherum laufen, wenn sie dann fängt. Das gilt für die erste Aussaat, für eine Staffel und für gefangene Steine. Pflicht ist es nie.</translation>
    </message>
    <message>
        <source>A sowing from one of your four leftmost pits may go clockwise, if it then captures. That holds for the first sowing, for a relay and for captured stones. You never have to.</source>
        <translation>Eine Aussaat aus einer deiner vier Mulden ganz links darf im Uhrzeigersinn laufen, wenn sie dann fängt. Das gilt für die erste Aussaat, für eine Staffel und für gefangene Steine. Pflicht ist es nie.</translation>
    </message>
    <message>
        <source>Emitwe ebiri: both ends</source>
        <translation>Emitwe ebiri: beide Enden</translation>
    </message>
    <message>
        <source>If you capture at both ends of the board in one move, you win at once.</source>
        <translation>Fängst du in einem Zug an beiden Enden des Bretts, gewinnst du sofort.</translation>
    </message>
    <message>
        <source>You may capture all your opponent&apos;s stones, and then you move again.</source>
        <translation>Du darfst alle Steine deines Gegners fangen und ziehst dann noch einmal.</translation>
    </message>
    <message>
        <source>You may capture all your opponent&apos;s stones. You then move again, and must sow into their row.</source>
        <translation>Du darfst alle Steine deines Gegners fangen. Dann ziehst du noch einmal und musst in seine Reihe säen.</translation>
    </message>
    <message>
        <source>A move that would capture all your opponent&apos;s stones is forbidden.</source>
        <translation>Ein Zug, der alle Steine deines Gegners fangen würde, ist verboten.</translation>
    </message>
    <message>
        <source>The mandarins</source>
        <translation>Die Mandarine</translation>
    </message>
    <message>
        <source>A young mandarin (quan non), whose square holds fewer than %1, cannot be captured.</source>
        <translation>Ein junger Mandarin (Quan non), dessen Feld weniger als %1 Steine enthält, kann nicht gefangen werden.</translation>
    </message>
    <message>
        <source>Seeding</source>
        <translation>Bestücken</translation>
    </message>
    <message numerus="yes">
        <source>While your opponent&apos;s row is empty, you must sow at least %n stone(s) into it, or else as many as you can.</source>
        <translation>
            <numerusform>Solange die Reihe deines Gegners leer ist, musst du mindestens %n Stein hineinsäen, oder sonst so viele wie möglich.</numerusform>
            <numerusform>Solange die Reihe deines Gegners leer ist, musst du mindestens %n Steine hineinsäen, oder sonst so viele wie möglich.</numerusform>
        </translation>
    </message>
    <message>
        <source>While your opponent&apos;s row is empty, you must play a move that leaves a stone in it.</source>
        <translation>Solange die Reihe deines Gegners leer ist, musst du einen Zug spielen, der dort einen Stein hinterlässt.</translation>
    </message>
    <message>
        <source>If you cannot, you may play any move.</source>
        <translation>Geht das nicht, darfst du jeden Zug spielen.</translation>
    </message>
    <message>
        <source>If you cannot, your opponent takes all the stones that are left.</source>
        <translation>Geht das nicht, bekommt dein Gegner alle übrigen Steine.</translation>
    </message>
    <message>
        <source>If you have no legal move, you pass.</source>
        <translation>Hast du keinen erlaubten Zug, setzt du aus.</translation>
    </message>
    <message numerus="yes">
        <source>A match has up to %n set(s), and whoever wins more of them wins the match.</source>
        <translation>
            <numerusform>Ein Match hat bis zu %n Satz. Wer mehr Sätze gewinnt, gewinnt das Match.</numerusform>
            <numerusform>Ein Match hat bis zu %n Sätze. Wer mehr Sätze gewinnt, gewinnt das Match.</numerusform>
        </translation>
    </message>
    <message>
        <source>Winning pits</source>
        <translation>Mulden erobern</translation>
    </message>
    <message>
        <source>In the next round, the winner owns a pit for every four stones won, and for three that are over, reaching on into the other row. Every pit is filled with four again, and the players open in turn.</source>
        <translation>Im nächsten Durchgang gehört dem Sieger eine Mulde für je vier gewonnene Steine und eine für einen Rest von drei, bis in die andere Reihe hinein. Jede Mulde wird wieder mit vier gefüllt, und eröffnet wird abwechselnd.</translation>
    </message>
    <message>
        <source>In the next round every pit is filled again. The winner owns a pit for each pitful of stones won, reaching on into the other row.</source>
        <translation>Im nächsten Durchgang wird jede Mulde wieder gefüllt. Dem Sieger gehören so viele Mulden, wie er mit seinen gewonnenen Steinen füllen kann, bis in die andere Reihe hinein.</translation>
    </message>
    <message>
        <source>More than half a pitful counts as one.</source>
        <translation>Eine mehr als halb gefüllte Mulde zählt als ganze.</translation>
    </message>
    <message>
        <source>Closed pits</source>
        <translation>Gesperrte Mulden</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Durchgänge</translation>
    </message>
    <message>
        <source>After a round you refill your pits from your store, beginning with your last pit.</source>
        <translation>Nach einem Durchgang füllst du deine Mulden aus deiner Gewinnmulde auf und beginnst mit deiner letzten Mulde.</translation>
    </message>
    <message>
        <source>After a round you refill your pits from your store, beginning with your first pit.</source>
        <translation>Nach einem Durchgang füllst du deine Mulden aus deiner Gewinnmulde auf und beginnst mit deiner ersten Mulde.</translation>
    </message>
    <message>
        <source>Pits that you cannot fill are closed, and are passed over for that round.</source>
        <translation>Mulden, die du nicht füllen kannst, sind gesperrt und werden in diesem Durchgang übersprungen.</translation>
    </message>
    <message>
        <source>The loser opens the next round.</source>
        <translation>Der Verlierer eröffnet den nächsten Durchgang.</translation>
    </message>
    <message>
        <source>The winner opens the next round.</source>
        <translation>Der Sieger eröffnet den nächsten Durchgang.</translation>
    </message>
    <message>
        <source>Whoever moved last opens the next round.</source>
        <translation>Wer zuletzt gezogen hat, eröffnet den nächsten Durchgang.</translation>
    </message>
    <message>
        <source>The players open in turn.</source>
        <translation>Eröffnet wird abwechselnd.</translation>
    </message>
    <message>
        <source>Whoever takes the last four but one takes the last four too.</source>
        <translation>Wer die vorletzten vier nimmt, bekommt auch die letzten vier.</translation>
    </message>
    <message>
        <source>When a capture leaves only %1 or fewer in play, whoever made it takes those too.</source>
        <translation>Bleiben nach einem Fang nur noch %1 oder weniger Steine im Spiel, gehen auch sie an die Seite, die gefangen hat.</translation>
    </message>
    <message>
        <source>When only %1 or fewer are left in play, whoever has just moved takes them.</source>
        <translation>Sind nur noch %1 oder weniger Steine im Spiel, bekommt sie, wer gerade gezogen hat.</translation>
    </message>
    <message>
        <source>When only %1 or fewer are left in play, whoever opened takes them.</source>
        <translation>Sind nur noch %1 oder weniger Steine im Spiel, bekommt sie, wer eröffnet hat.</translation>
    </message>
    <message>
        <source>The game ends when a store holds 40 stones, when fewer than ten are in play, when the player to move has no legal move, or when a position occurs for the second time.</source>
        <translation>Die Partie endet, wenn in einer Gewinnmulde 40 Steine liegen, wenn weniger als zehn im Spiel sind, wenn die Seite am Zug keinen erlaubten Zug hat oder wenn eine Stellung zum zweiten Mal vorkommt.</translation>
    </message>
    <message>
        <source>A round ends when the player to move has no legal move, or when a position occurs for the second time.</source>
        <translation>Ein Durchgang endet, wenn die Seite am Zug keinen erlaubten Zug hat oder wenn eine Stellung zum zweiten Mal vorkommt.</translation>
    </message>
    <message>
        <source>Play ends when both mandarin squares are empty.</source>
        <translation>Das Spiel endet, wenn beide Mandarinfelder leer sind.</translation>
    </message>
    <message>
        <source>Play ends when a player has won more than half of all the stones.</source>
        <translation>Das Spiel endet, wenn eine Seite mehr als die Hälfte aller Steine gewonnen hat.</translation>
    </message>
    <message>
        <source>Play ends when a player has won %1 or more.</source>
        <translation>Das Spiel endet, wenn eine Seite %1 oder mehr Steine gewonnen hat.</translation>
    </message>
    <message>
        <source>Play ends when the pits hold %1 or fewer in all.</source>
        <translation>Das Spiel endet, wenn in den Mulden zusammen %1 oder weniger Steine liegen.</translation>
    </message>
    <message>
        <source>Play ends when either row is empty.</source>
        <translation>Das Spiel endet, wenn eine der beiden Reihen leer ist.</translation>
    </message>
    <message>
        <source>Play ends when neither player has a legal move.</source>
        <translation>Das Spiel endet, wenn keine Seite einen erlaubten Zug hat.</translation>
    </message>
    <message>
        <source>Play ends when the player to move has no legal move.</source>
        <translation>Das Spiel endet, wenn die Seite am Zug keinen erlaubten Zug hat.</translation>
    </message>
    <message>
        <source>It also ends when neither player has a legal move.</source>
        <translation>Es endet auch, wenn keine Seite einen erlaubten Zug hat.</translation>
    </message>
    <message>
        <source>It also ends when the player to move has no legal move.</source>
        <translation>Es endet auch, wenn die Seite am Zug keinen erlaubten Zug hat.</translation>
    </message>
    <message>
        <source>A position that occurs for the second time ends it too.</source>
        <translation>Kommt eine Stellung zum zweiten Mal vor, endet es ebenfalls.</translation>
    </message>
    <message>
        <source>A position that occurs for the third time ends it too.</source>
        <translation>Kommt eine Stellung zum dritten Mal vor, endet es ebenfalls.</translation>
    </message>
    <message>
        <source>The stones that are left count for nobody.</source>
        <translation>Die übrigen Steine zählen für niemanden.</translation>
    </message>
    <message>
        <source>Whoever moved last takes the stones that are left.</source>
        <translation>Wer zuletzt gezogen hat, bekommt die übrigen Steine.</translation>
    </message>
    <message>
        <source>The players share the stones that are left.</source>
        <translation>Beide Seiten teilen sich die übrigen Steine.</translation>
    </message>
    <message>
        <source>It takes a lead of %1 to win, and anything closer is a draw.</source>
        <translation>Zum Sieg braucht es einen Vorsprung von %1, jedes knappere Ergebnis ist remis.</translation>
    </message>
    <message numerus="yes">
        <source>The game ends after %n round(s), or sooner if a player is left without a pit. The larger store at the end of the last round wins.</source>
        <translation>
            <numerusform>Die Partie endet nach %n Durchgang, oder früher, wenn eine Seite keine Mulde mehr hat. Es gewinnt die vollere Gewinnmulde am Ende des letzten Durchgangs.</numerusform>
            <numerusform>Die Partie endet nach %n Durchgängen, oder früher, wenn eine Seite keine Mulde mehr hat. Es gewinnt die vollere Gewinnmulde am Ende des letzten Durchgangs.</numerusform>
        </translation>
    </message>
    <message>
        <source>It takes 40 stones to win, and anything closer is a draw.</source>
        <translation>Zum Sieg braucht es 40 Steine, jedes knappere Ergebnis ist remis.</translation>
    </message>
    <message>
        <source>When a move leaves a row empty, the owner of that row wins.</source>
        <translation>Ist nach einem Zug eine Reihe leer, gewinnt ihr Besitzer.</translation>
    </message>
    <message>
        <source>When a move leaves a row empty, the owner of that row loses.</source>
        <translation>Ist nach einem Zug eine Reihe leer, verliert ihr Besitzer.</translation>
    </message>
    <message>
        <source>You lose when your front row is empty, or when you have no legal move.</source>
        <translation>Du verlierst, wenn deine vordere Reihe leer ist oder du keinen erlaubten Zug hast.</translation>
    </message>
    <message>
        <source>If neither player has a legal move, the one whose turn it is loses.</source>
        <translation>Hat keine Seite einen erlaubten Zug, verliert die, die am Zug ist.</translation>
    </message>
    <message>
        <source>You lose when you have no legal move.</source>
        <translation>Du verlierst, wenn du keinen erlaubten Zug hast.</translation>
    </message>
    <message>
        <source>A position that occurs for the second time is a draw.</source>
        <translation>Kommt eine Stellung zum zweiten Mal vor, endet die Partie remis.</translation>
    </message>
    <message>
        <source>A position that occurs for the third time is a draw.</source>
        <translation>Kommt eine Stellung zum dritten Mal vor, endet die Partie remis.</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <extracomment>Numbers of stones, as in &quot;2, 3 or 4&quot;</extracomment>
        <translation>%1 oder %2</translation>
    </message>
    <message>
        <source>A move that would never stop is not allowed.</source>
        <translation>Ein Zug, der nie aufhören würde, ist nicht erlaubt.</translation>
    </message>
    <message>
        <source>You own the two rows on your side, with %1 stones, and sow only round those. Capture until your opponent has no move. Players may first arrange their own stones as they like; such a game is not rated.</source>
        <translation>Dir gehören die beiden Reihen auf deiner Seite mit %1 Steinen, und du säst nur in ihnen herum. Fange, bis dein Gegner keinen Zug mehr hat. Beide dürfen ihre Steine vorher nach Belieben verteilen; eine solche Partie wird nicht gewertet.</translation>
    </message>
    <message>
        <source>The two rows on your side are yours, and you sow only round those.</source>
        <translation>Die beiden Reihen auf deiner Seite gehören dir, und nur dort säst du im Kreis.</translation>
    </message>
    <message numerus="yes">
        <source>You own the row of %n pit(s) on your side.</source>
        <translation>
            <numerusform>Dir gehört die Reihe mit %n Mulde auf deiner Seite.</numerusform>
            <numerusform>Dir gehört die Reihe mit %n Mulden auf deiner Seite.</numerusform>
        </translation>
    </message>
    <message>
        <source>At the start, South&apos;s pits hold %1, and North&apos;s %2.</source>
        <translation>Zu Beginn enthalten die Mulden von Süd %1 und die von Nord %2.</translation>
    </message>
    <message>
        <source>The two half-moons are the mandarin squares, and belong to nobody. Gather more than your opponent does: a stone (dân) counts one, and a mandarin (quan) %1.</source>
        <translation>Die beiden Halbmonde sind die Mandarinfelder und gehören niemandem. Sammle mehr als dein Gegner: Ein Stein (Dân) zählt eins, ein Mandarin (Quan) %1.</translation>
    </message>
    <message>
        <source>Be the first to empty your own row.</source>
        <translation>Leere deine eigene Reihe, bevor dein Gegner seine leert.</translation>
    </message>
    <message>
        <source>Leave your opponent without a move.</source>
        <translation>Lass deinem Gegner keinen Zug mehr.</translation>
    </message>
    <message>
        <source>Lift all the stones from one of your pits and drop them one by one, whichever way you choose.</source>
        <translation>Nimm alle Steine aus einer deiner Mulden und verteile sie einzeln in der Richtung deiner Wahl.</translation>
    </message>
    <message>
        <source>Lift all the stones from one of your pits and drop them one by one, towards the nearer end of your row. A middle pit goes either way.</source>
        <translation>Nimm alle Steine aus einer deiner Mulden und verteile sie einzeln zum näheren Ende deiner Reihe hin. Aus der mittleren Mulde geht es in beide Richtungen.</translation>
    </message>
    <message>
        <source>The mandarin squares are sown too.</source>
        <translation>Auch in die Mandarinfelder wird gesät.</translation>
    </message>
    <message>
        <source>A long sowing</source>
        <translation>Eine lange Aussaat</translation>
    </message>
    <message>
        <source>The first %1 stones go round the board, and any more go only along your opponent&apos;s row. If the last of those lands in their first pit, you capture just that stone.</source>
        <translation>Die ersten %1 Steine gehen rund ums Brett, alle weiteren nur durch die Reihe deines Gegners. Landet der letzte davon in seiner ersten Mulde, fängst du nur diesen Stein.</translation>
    </message>
    <message>
        <source>The first stone goes back into the pit you lifted.</source>
        <translation>Der erste Stein kommt zurück in die Mulde, die du geleert hast.</translation>
    </message>
    <message>
        <source>Each sowing passes over the pit that it came from.</source>
        <translation>Jede Aussaat überspringt die Mulde, aus der sie kam.</translation>
    </message>
    <message>
        <source>A pit of your opponent&apos;s that holds two is passed over, except in the first move.</source>
        <translation>Eine gegnerische Mulde mit zwei Steinen wird übersprungen, außer im ersten Zug.</translation>
    </message>
    <message>
        <source>Pits that your opponent has claimed are passed over.</source>
        <translation>Mulden, die dein Gegner erobert hat, werden übersprungen.</translation>
    </message>
    <message>
        <source>Either player may lift any pit.</source>
        <translation>Beide Seiten dürfen jede Mulde aufnehmen.</translation>
    </message>
    <message numerus="yes">
        <source>A pit needs at least %n stone(s) to be played.</source>
        <translation>
            <numerusform>Eine Mulde braucht mindestens %n Stein, damit du sie spielen darfst.</numerusform>
            <numerusform>Eine Mulde braucht mindestens %n Steine, damit du sie spielen darfst.</numerusform>
        </translation>
    </message>
    <message>
        <source>A single stone may be played only when you have no pit of two or more.</source>
        <translation>Einen einzelnen Stein darfst du nur spielen, wenn du keine Mulde mit zwei oder mehr hast.</translation>
    </message>
    <message>
        <source>A pit that holds exactly %1 may be played only when you have no other.</source>
        <translation>Eine Mulde, die genau %1 enthält, darfst du nur spielen, wenn du keine andere hast.</translation>
    </message>
    <message>
        <source>A single stone may be played only into an empty pit.</source>
        <translation>Einen einzelnen Stein darfst du nur in eine leere Mulde spielen.</translation>
    </message>
    <message>
        <source>A sowing that stays on your side must end in an empty pit.</source>
        <translation>Eine Aussaat, die auf deiner Seite bleibt, muss in einer leeren Mulde enden.</translation>
    </message>
    <message>
        <source>Your last pit cannot be played while it holds %1 or fewer, unless you have no other move; those stones then go to your opponent&apos;s store.</source>
        <translation>Enthält deine letzte Mulde %1 oder weniger Steine, darfst du sie nur spielen, wenn du keinen anderen Zug hast; diese Steine kommen dann in die Gewinnmulde deines Gegners.</translation>
    </message>
    <message>
        <source>A single stone that has just been played into an empty pit of the other row cannot be lifted on the next move.</source>
        <translation>Ein einzelner Stein, der gerade in eine leere Mulde der anderen Reihe gespielt wurde, darf im nächsten Zug nicht aufgenommen werden.</translation>
    </message>
    <message>
        <source>You must play each of your pits once before you play any of them again.</source>
        <translation>Du musst jede deiner Mulden einmal spielen, bevor du eine zum zweiten Mal spielst.</translation>
    </message>
    <message>
        <source>The first move sows nothing. The chosen pit keeps its stones, and going on from it the other pits lose one and gain one by turns. The pit that faces it gains the last.</source>
        <translation>Der erste Zug sät nichts. Die gewählte Mulde behält ihre Steine, und die folgenden Mulden verlieren und erhalten abwechselnd einen Stein. Die Mulde gegenüber erhält den letzten.</translation>
    </message>
    <message numerus="yes">
        <source>The first move must be from the last %n pit(s) of the row.</source>
        <translation>
            <numerusform>Der erste Zug muss am Ende der Reihe beginnen; zur Wahl steht nur %n Mulde.</numerusform>
            <numerusform>Der erste Zug muss in einer der letzten %n Mulden der Reihe beginnen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Nothing is captured in the first %n move(s), counting those of both players.</source>
        <translation>
            <numerusform>Zu Beginn wird %n Zug lang nichts gefangen; die Züge beider Seiten zählen mit.</numerusform>
            <numerusform>In den ersten %n Zügen wird nichts gefangen; die Züge beider Seiten zählen mit.</numerusform>
        </translation>
    </message>
    <message>
        <source>The opening</source>
        <translation>Die Eröffnung</translation>
    </message>
    <message>
        <source>After your last stone, look at the next pit. If it holds stones, lift it and sow on.</source>
        <translation>Sieh dir nach deinem letzten Stein die nächste Mulde an. Liegen dort Steine, nimm sie auf und säe weiter.</translation>
    </message>
    <message>
        <source>If it is an occupied mandarin square, your move ends.</source>
        <translation>Ist es ein besetztes Mandarinfeld, endet dein Zug.</translation>
    </message>
    <message>
        <source>If your last stone lands in a pit that already holds stones and captures nothing, lift that pit and sow it the other way, until a last stone lands in an empty pit.</source>
        <translation>Landet dein letzter Stein in einer Mulde, in der schon Steine liegen, und fängt nichts, nimm diese Mulde auf und säe in der Gegenrichtung weiter, bis ein letzter Stein in einer leeren Mulde landet.</translation>
    </message>
    <message>
        <source>You sow on only if your last stone makes %1.</source>
        <extracomment>%1 is such as &quot;2 or 4&quot;</extracomment>
        <translation>Du säst nur weiter, wenn dein letzter Stein die Mulde auf %1 bringt.</translation>
    </message>
    <message>
        <source>A is South&apos;s front row and B its back row, with small letters for North, and pits count from their owner&apos;s left. A2r1 plays A2, and reverses the first sowing of the move.</source>
        <translation>A ist die vordere Reihe von Süd und B die hintere, für Nord gelten Kleinbuchstaben. Jede Seite zählt ihre Mulden von links. A2r1 spielt A2 und kehrt die erste Aussaat des Zuges um.</translation>
    </message>
    <message>
        <source>A is South&apos;s front row and B its back row, with small letters for North, and pits count from their owner&apos;s left.</source>
        <translation>A ist die vordere Reihe von Süd und B die hintere, für Nord gelten Kleinbuchstaben. Jede Seite zählt ihre Mulden von links.</translation>
    </message>
    <message>
        <source>Your last stone must land in your front row.</source>
        <translation>Dein letzter Stein muss in deiner vorderen Reihe landen.</translation>
    </message>
    <message>
        <source>You also capture your opponent&apos;s back pit in that column.</source>
        <translation>Du fängst auch die hintere gegnerische Mulde dieser Spalte.</translation>
    </message>
    <message>
        <source>The stones in a claimed pit go to whoever claimed it.</source>
        <translation>Die Steine in einer eroberten Mulde gehen an die Seite, die sie erobert hat.</translation>
    </message>
    <message>
        <source>Writing directions</source>
        <extracomment>%1 and %2 are the letters R and L</extracomment>
        <translation>Richtungen notieren</translation>
    </message>
    <message>
        <source>Where a pit can go either way, its name is followed by %1 for counter-clockwise or %2 for clockwise.</source>
        <translation>Kann aus einer Mulde in beide Richtungen gesät werden, folgt auf ihren Namen %1 (gegen den Uhrzeigersinn) oder %2 (im Uhrzeigersinn).</translation>
    </message>
    <message>
        <source>You capture only after a lap: the move must have passed your store.</source>
        <translation>Du fängst erst nach einer Umrundung: Der Zug muss an deiner Gewinnmulde vorbeigekommen sein.</translation>
    </message>
    <message>
        <source>After a capture, lift the pit after the captured one, and sow on. If that is empty, your move ends.</source>
        <translation>Nimm nach einem Fang die Steine aus der Mulde hinter der gefangenen und säe weiter. Ist sie leer, endet dein Zug.</translation>
    </message>
    <message>
        <source>A move stops at an empty square, and captures nothing beyond it.</source>
        <translation>Ein Zug endet an einem leeren Mandarinfeld und fängt dahinter nichts.</translation>
    </message>
    <message>
        <source>While your opponent&apos;s row is empty, you must play your fullest pit that reaches it.</source>
        <translation>Solange die Reihe deines Gegners leer ist, musst du deine vollste Mulde spielen, die bis dorthin reicht.</translation>
    </message>
    <message>
        <source>The next round begins with both players sowing at once.</source>
        <translation>Zu Beginn des nächsten Durchgangs säen beide gleichzeitig.</translation>
    </message>
    <message>
        <source>Your last pit cannot be played while it holds %1 or fewer, unless you have no other move; those stones then go to your own store.</source>
        <translation>Deine letzte Mulde darf nicht gespielt werden, solange sie %1 oder weniger enthält, außer du hast keinen anderen Zug; diese Steine kommen dann in deine eigene Gewinnmulde.</translation>
    </message>
    <message>
        <source>It may always be played to capture.</source>
        <translation>Zum Fangen darf sie immer gespielt werden.</translation>
    </message>
    <message>
        <source>Opening together</source>
        <translation>Gleichzeitig eröffnen</translation>
    </message>
    <message>
        <source>To begin, both players choose a pit in secret, and then sow at the same time, stone for stone. If just one ends in their store, they go on alone. If neither does, whoever stopped first moves next. If both do, or both stop at once, they choose again.</source>
        <translation>Zu Beginn wählen beide geheim eine Mulde und säen dann gleichzeitig, Stein für Stein. Endet nur einer in seiner Gewinnmulde, macht er allein weiter. Endet keiner dort, zieht als Nächstes, wer zuerst fertig war. Enden beide dort oder sind beide gleichzeitig fertig, wählen sie noch einmal.</translation>
    </message>
    <message>
        <source>The first part of the game is called namua.</source>
        <translation>Der erste Teil der Partie heißt Namua.</translation>
    </message>
    <message>
        <source>The rest of the game is called mtaji.</source>
        <translation>Der Rest der Partie heißt Mtaji.</translation>
    </message>
    <message>
        <source>With no stones in hand, lift a pit of two or more and sow it either way. If the last stone lands in an occupied front pit that faces stones, you capture those, and sow them from a kichwa. A pit of more than %1 stones cannot capture. You must capture if you can. Otherwise play a takasa, from the front row if possible, which never captures.</source>
        <translation>Hast du keine Steine mehr in der Hand, nimm eine Mulde mit mindestens zwei auf und säe nach links oder rechts. Landet der letzte Stein in einer besetzten vorderen Mulde, der Steine gegenüberliegen, fängst du diese und säst sie von einer Kichwa aus. Ein Zug aus einer Mulde mit mehr als %1 Steinen kann nicht fangen. Du musst fangen, wenn du kannst. Sonst spielst du ein Takasa, wenn möglich aus der vorderen Reihe; es fängt nie.</translation>
    </message>
    <message numerus="yes">
        <source>You own the row of %n pit(s) on your side, and the nearer of the two long stores in the middle.</source>
        <translation>
            <numerusform>Dir gehören die Reihe mit %n Mulde auf deiner Seite und die nähere der beiden langen Gewinnmulden in der Mitte.</numerusform>
            <numerusform>Dir gehören die Reihe mit %n Mulden auf deiner Seite und die nähere der beiden langen Gewinnmulden in der Mitte.</numerusform>
        </translation>
    </message>
    <message>
        <source>Each move adds one stone from your hand to a front pit. If that captures nothing, you pick up the pit and sow it.</source>
        <translation>Bei jedem Zug legst du einen Stein aus deiner Hand in eine vordere Mulde. Fängst du damit nichts, nimmst du die Mulde auf und säst sie aus.</translation>
    </message>
    <message>
        <source>Add your stone to a pit that faces other stones, and you capture them. They are sown into your front row, from one end.</source>
        <translation>Legst du deinen Stein in eine Mulde, der andere Steine gegenüberliegen, fängst du diese. Sie werden von einem Ende her in deine vordere Reihe gesät.</translation>
    </message>
    <message>
        <source>When the last stone joins others, pick them all up and keep sowing. Stop when it lands in an empty pit.</source>
        <translation>Landet der letzte Stein bei anderen, nimm alle auf und säe weiter. Hör auf, wenn er in einer leeren Mulde landet.</translation>
    </message>
    <message>
        <source>Sow a pit of two or more. If the last stone joins others in your front row, you capture the stones that face it.</source>
        <translation>Säe eine Mulde mit mindestens zwei Steinen aus. Landet der letzte Stein bei anderen in deiner vorderen Reihe, fängst du die Steine gegenüber.</translation>
    </message>
    <message>
        <source>A move that has captured can capture again, each time its last stone joins a front pit that faces stones.</source>
        <translation>Ein Zug, der gefangen hat, kann wieder fangen: immer wenn sein letzter Stein in einer gefüllten vorderen Mulde landet, der Steine gegenüberliegen.</translation>
    </message>
    <message>
        <source>A move that has captured may stop in your square pit, the house. Or it may pick up the house and go on.</source>
        <translation>Ein Zug, der gefangen hat, darf in deiner eckigen Mulde, dem Haus, anhalten. Oder er nimmt das Haus auf und geht weiter.</translation>
    </message>
    <message>
        <source>One pit is about to be captured, and its owner may not move its stones away this turn.</source>
        <translation>Eine Mulde wird gleich gefangen. Wem sie gehört, darf ihre Steine in diesem Zug nicht wegziehen.</translation>
    </message>
    <message>
        <source>If your last stone makes two or three in a pit on your opponent&apos;s side, you capture them. If the pit before it has two or three, you take those too, and so on along that row.</source>
        <translation>Bringt dein letzter Stein eine gegnerische Mulde auf zwei oder drei Steine, fängst du sie. Liegen in der Mulde davor zwei oder drei, nimmst du auch diese, und so weiter in dieser Reihe.</translation>
    </message>
    <message>
        <source>If your last stone makes two or three in a pit of your opponent&apos;s, you capture that pit, and the unbroken run of twos and threes behind it in that row.</source>
        <translation>Bringt dein letzter Stein eine gegnerische Mulde auf zwei oder drei Steine, fängst du ihren Inhalt, dazu die lückenlose Kette von Zweiern und Dreiern, die ihr in dieser Reihe vorangeht.</translation>
    </message>
    <message>
        <source>You own the two rows on your side. You win by emptying your opponent&apos;s front row, or by leaving them without a move.</source>
        <translation>Dir gehören die beiden Reihen auf deiner Seite. Du gewinnst, wenn du die vordere Reihe deines Gegners leerst oder ihm keinen Zug mehr lässt.</translation>
    </message>
    <message>
        <source>Your front row is the one nearer your opponent. To sow is to drop stones one by one round your own two rows, in either direction.</source>
        <translation>Deine vordere Reihe ist die, die näher bei deinem Gegner liegt. Säen heißt, Steine einzeln ringsum in deine beiden Reihen zu legen, in beliebiger Richtung.</translation>
    </message>
    <message>
        <source>When your last stone lands on your opponent&apos;s side, count that pit. If it holds 2, 4, 6 or another even number, you take them all.</source>
        <translation>Landet dein letzter Stein auf der Seite deines Gegners, zähle in dieser Mulde nach. Sind es 2, 4, 6 oder eine andere gerade Zahl, nimmst du alle.</translation>
    </message>
    <message>
        <source>If the pit after your last stone is empty, you capture all that is in the pit beyond it.</source>
        <translation>Ist die Mulde nach deinem letzten Stein leer, fängst du alles in der Mulde dahinter.</translation>
    </message>
    <message>
        <source>If another empty pit follows the one that you captured, you capture the pit beyond that too, and so on.</source>
        <translation>Folgt auf die gefangene Mulde wieder eine leere, fängst du auch die Mulde dahinter, und so weiter.</translation>
    </message>
    <message>
        <source>If all your pits are empty on your turn, each gets a stone from your store. What you lack you borrow, up to 25, and your store shows the debt.</source>
        <translation>Sind alle deine Mulden leer, wenn du am Zug bist, bekommt jede einen Stein aus deiner Gewinnmulde. Was dir fehlt, leihst du dir, bis zu 25, und deine Gewinnmulde zeigt die Schulden.</translation>
    </message>
    <message numerus="yes">
        <source>You own the %n pit(s) on your side.</source>
        <translation>
            <numerusform>Dir gehört %n Mulde auf deiner Seite.</numerusform>
            <numerusform>Dir gehören die %n Mulden auf deiner Seite.</numerusform>
        </translation>
    </message>
    <message>
        <source>The big stone at each end is a mandarin, and is worth %1. You capture it just as you would the small ones.</source>
        <translation>Der große Stein an jedem Ende ist ein Mandarin und zählt %1. Du fängst ihn genauso wie die kleinen.</translation>
    </message>
    <message>
        <source>The first stone goes back into the pit that it came from. If that pit had only one, it moves to the next pit.</source>
        <translation>Der erste Stein kommt zurück in die Mulde, aus der er stammt. Lag dort nur einer, wandert er in die nächste Mulde.</translation>
    </message>
    <message>
        <source>Pick up the stones in one of your pits and sow them either way round the board, into the two half-moons too. If the pit after your last stone holds stones, pick those up and sow on. If a half-moon with something in it comes next, your move ends.</source>
        <translation>Nimm die Steine aus einer deiner Mulden und säe sie in beliebiger Richtung ums Brett, auch in die beiden Halbmonde. Liegen in der Mulde nach deinem letzten Stein Steine, nimm sie und säe weiter. Folgt ein Halbmond, in dem etwas liegt, endet dein Zug.</translation>
    </message>
    <message>
        <source>If your opponent&apos;s row is empty, you must play a move that gives them stones.</source>
        <translation>Ist die Reihe deines Gegners leer, musst du so ziehen, dass er Steine bekommt.</translation>
    </message>
    <message>
        <source>If you cannot move, you pass.</source>
        <translation>Kannst du nicht ziehen, setzt du aus.</translation>
    </message>
    <message>
        <source>For the next round, the winner fills as many pits as they can with the stones they won. Those pits are theirs, even in the other row. The other player gets the rest.</source>
        <translation>Für den nächsten Durchgang füllt der Sieger mit seinen gewonnenen Steinen so viele Mulden, wie er kann. Diese Mulden gehören ihm, auch in der anderen Reihe. Die übrigen Mulden bekommt sein Gegner.</translation>
    </message>
    <message>
        <source>Get more than half of all the stones into your store, and you win. The game also ends if a player cannot move, or if play goes round in a circle and comes back to where it was before.</source>
        <translation>Sammle mehr als die Hälfte aller Steine in deiner Gewinnmulde, dann gewinnst du. Die Partie endet auch, wenn jemand nicht ziehen kann oder wenn sich das Spiel im Kreis dreht und alles wieder so liegt wie schon einmal.</translation>
    </message>
    <message>
        <source>The game ends when a store holds 40 stones, or when fewer than ten are in play. It also ends if a player cannot move, or if play goes round in a circle and comes back to where it was before.</source>
        <translation>Die Partie endet, wenn in einer Gewinnmulde 40 Steine liegen oder weniger als zehn im Spiel sind. Sie endet auch, wenn jemand nicht ziehen kann oder wenn sich das Spiel im Kreis dreht und alles wieder so liegt wie schon einmal.</translation>
    </message>
    <message>
        <source>A round ends if a player cannot move, or if play goes round in a circle and comes back to where it was before.</source>
        <translation>Ein Durchgang endet, wenn jemand nicht ziehen kann oder wenn sich das Spiel im Kreis dreht und alles wieder so liegt wie schon einmal.</translation>
    </message>
    <message>
        <source>Play ends when neither player can move.</source>
        <translation>Das Spiel endet, wenn keiner von beiden ziehen kann.</translation>
    </message>
    <message>
        <source>Play ends when a player cannot move.</source>
        <translation>Das Spiel endet, wenn jemand nicht ziehen kann.</translation>
    </message>
    <message>
        <source>It also ends when neither player can move.</source>
        <translation>Es endet auch, wenn keiner von beiden ziehen kann.</translation>
    </message>
    <message>
        <source>It also ends when a player cannot move.</source>
        <translation>Es endet auch, wenn jemand nicht ziehen kann.</translation>
    </message>
    <message>
        <source>It ends too if play goes round in a circle and comes back to where it was before.</source>
        <translation>Das Spiel endet ebenfalls, wenn es sich im Kreis dreht und alles wieder so liegt wie schon einmal.</translation>
    </message>
    <message>
        <source>Each player then takes the stones that are left in their own row.</source>
        <translation>Dann nimmt jeder die Steine, die noch in seiner Reihe liegen.</translation>
    </message>
    <message>
        <source>Whoever has more stones wins. If you have the same number, it is a draw.</source>
        <translation>Wer mehr Steine hat, gewinnt. Habt ihr gleich viele, ist es unentschieden.</translation>
    </message>
    <message>
        <source>You lose when your front row is empty, or when you cannot move.</source>
        <translation>Du verlierst, wenn deine vordere Reihe leer ist oder du nicht ziehen kannst.</translation>
    </message>
    <message>
        <source>If neither player can move, the one whose turn it is loses.</source>
        <translation>Kann keiner von beiden ziehen, verliert, wer gerade dran ist.</translation>
    </message>
    <message>
        <source>You lose when you cannot move.</source>
        <translation>Du verlierst, wenn du nicht ziehen kannst.</translation>
    </message>
    <message>
        <source>If play goes round in a circle and comes back to where it was before, it is a draw.</source>
        <translation>Dreht sich das Spiel im Kreis und alles liegt wieder so wie schon einmal, ist es unentschieden.</translation>
    </message>
    <message>
        <source>If your last stone joins other stones and captures nothing, pick them all up and keep sowing. Stop when your last stone lands in an empty pit.</source>
        <translation>Landet dein letzter Stein bei anderen Steinen und fängt nichts, nimm alle auf und säe weiter. Hör auf, wenn dein letzter Stein in einer leeren Mulde landet.</translation>
    </message>
    <message>
        <source>Pick up all the stones in one of your pits, and drop them one by one into the next pits, clockwise. That is called sowing.</source>
        <translation>Nimm alle Steine aus einer deiner Mulden und verteile sie einzeln im Uhrzeigersinn auf die nächsten Mulden. Das nennt man Säen.</translation>
    </message>
    <message>
        <source>Pick up all the stones in one of your pits, and drop them one by one into the next pits, counter-clockwise. That is called sowing.</source>
        <translation>Nimm alle Steine aus einer deiner Mulden und verteile sie einzeln gegen den Uhrzeigersinn auf die nächsten Mulden. Das nennt man Säen.</translation>
    </message>
    <message>
        <source>Skip the stores.</source>
        <translation>Lass die Gewinnmulden aus.</translation>
    </message>
    <message>
        <source>If you get all the way round, the pit you started from gets a stone too.</source>
        <translation>Kommst du einmal ganz herum, bekommt auch die Startmulde einen Stein.</translation>
    </message>
    <message>
        <source>If you get all the way round, skip the pit you started from.</source>
        <translation>Kommst du einmal ganz herum, überspringe die Startmulde.</translation>
    </message>
    <message>
        <source>If your last stone joins other stones, on either side, pick them all up and keep sowing. Stop when your last stone lands in an empty pit.</source>
        <translation>Landet dein letzter Stein bei anderen Steinen, egal auf welcher Seite, nimm alle auf und säe weiter. Hör auf, wenn dein letzter Stein in einer leeren Mulde landet.</translation>
    </message>
    <message>
        <source>A pit that is more than half filled counts as a whole one.</source>
        <translation>Eine mehr als halb gefüllte Mulde zählt als ganze.</translation>
    </message>
</context>
<context>
    <name>RulesView</name>
    <message>
        <source>Rules of %1</source>
        <translation>Regeln für %1</translation>
    </message>
</context>
<context>
    <name>SelectionBar</name>
    <message>
        <source>Selected: %L1</source>
        <extracomment>How many games are ticked</extracomment>
        <translation>Ausgewählt: %L1</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>Alle auswählen</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Partien</translation>
    </message>
    <message>
        <source>Game records (*.ogn *.pgn *.txt)</source>
        <translation>Partiedateien (*.ogn *.pgn *.txt)</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Select the last import</source>
        <translation>Letzten Import wählen</translation>
    </message>
</context>
<context>
    <name>SettingsFile</name>
    <message>
        <source>Settings cannot be written to %1, so they last only until you quit.</source>
        <translation>Die Einstellungen lassen sich nicht in %1 speichern und gelten daher nur bis zum Beenden.</translation>
    </message>
    <message>
        <source>The file of your settings had lines that Sowstone cannot use. It is kept as %1.</source>
        <translation>Deine Einstellungsdatei enthielt Zeilen, die Sowstone nicht verwenden kann. Sie bleibt als %1 erhalten.</translation>
    </message>
</context>
<context>
    <name>SettingsView</name>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation>Darstellung</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Design</translation>
    </message>
    <message>
        <source>Dark wood</source>
        <translation>Dunkles Holz</translation>
    </message>
    <message>
        <source>Light</source>
        <comment>a theme</comment>
        <translation>Hell</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Hoher Kontrast</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>Textgröße</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Vollbild</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Brett</translation>
    </message>
    <message>
        <source>Animation speed</source>
        <translation>Animationstempo</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Langsam</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Schnell</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Aus</translation>
    </message>
    <message>
        <source>Reduce motion</source>
        <translation>Bewegung reduzieren</translation>
    </message>
    <message>
        <source>Stones change places without travelling. Captures are still pointed out.</source>
        <translation>Steine wechseln den Platz, ohne zu wandern. Fänge werden weiterhin hervorgehoben.</translation>
    </message>
    <message>
        <source>Show the counts</source>
        <translation>Steinzahlen zeigen</translation>
    </message>
    <message>
        <source>Without them you count by eye, as on a real board.</source>
        <translation>Ohne sie zählst du mit dem Auge, wie an einem echten Brett.</translation>
    </message>
    <message>
        <source>Turn the board</source>
        <translation>Brett drehen</translation>
    </message>
    <message>
        <source>When two people play, whoever is to move has the bottom row.</source>
        <translation>Spielen zwei Personen, hat die untere Reihe, wer am Zug ist.</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Ton</translation>
    </message>
    <message>
        <source>Play sounds</source>
        <translation>Töne abspielen</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Lautstärke</translation>
    </message>
    <message>
        <source>Default rules</source>
        <translation>Standardregeln</translation>
    </message>
    <message>
        <source>Preview moves</source>
        <translation>Zugvorschau</translation>
    </message>
    <message>
        <source>Pointing at a pit shows where its stones would go. It needs the counts.</source>
        <translation>Zeigst du auf eine Mulde, siehst du, wohin ihre Steine kämen. Dazu müssen die Steinzahlen sichtbar sein.</translation>
    </message>
    <message>
        <source>%1%</source>
        <extracomment>A percentage</extracomment>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>Name the pits</source>
        <translation>Mulden beschriften</translation>
    </message>
    <message>
        <source>Otherwise their letters show only when they are needed.</source>
        <translation>Sonst erscheinen ihre Buchstaben nur, wenn sie gebraucht werden.</translation>
    </message>
</context>
<context>
    <name>ShareButton</name>
    <message>
        <source>Share and print</source>
        <translation>Teilen und drucken</translation>
    </message>
    <message>
        <source>Copy the position as %1</source>
        <extracomment>%1 is a kind of file, such as PNG</extracomment>
        <translation>Stellung als %1 kopieren</translation>
    </message>
    <message>
        <source>The position has been copied.</source>
        <translation>Die Stellung wurde kopiert.</translation>
    </message>
    <message>
        <source>Save the position as %1…</source>
        <extracomment>%1 is a kind of file, such as PNG</extracomment>
        <translation>Stellung als %1 speichern…</translation>
    </message>
    <message>
        <source>Save the game as PDF…</source>
        <translation>Partie als PDF speichern…</translation>
    </message>
</context>
<context>
    <name>Shell</name>
    <message>
        <source>Sound is off.</source>
        <translation>Der Ton ist aus.</translation>
    </message>
    <message>
        <source>Sound is on.</source>
        <translation>Der Ton ist an.</translation>
    </message>
    <message>
        <source>Your moves are kept in memory, and saved as soon as they can be.</source>
        <translation>Deine Züge bleiben im Arbeitsspeicher und werden gespeichert, sobald es geht.</translation>
    </message>
    <message>
        <source>Your offer was declined.</source>
        <translation>Dein Angebot wurde abgelehnt.</translation>
    </message>
    <message>
        <source>That game could not be opened.</source>
        <translation>Diese Partie ließ sich nicht öffnen.</translation>
    </message>
    <message>
        <source>You are no longer typing in a field. Press Esc to use letters as shortcuts.</source>
        <extracomment>Typing went on after a text field had lost the keyboard</extracomment>
        <translation>Du tippst nicht mehr in einem Feld. Drücke Esc, um Buchstaben als Tastenkürzel zu nutzen.</translation>
    </message>
    <message>
        <source>Your games are being upgraded or rescued. You can play meanwhile.</source>
        <translation>Deine Partien werden aktualisiert oder gerettet. Du kannst inzwischen spielen.</translation>
    </message>
</context>
<context>
    <name>SideButton</name>
    <message>
        <source>The player&apos;s side</source>
        <extracomment>South or North</extracomment>
        <translation>Seite des Spielers</translation>
    </message>
    <message>
        <source>Either side</source>
        <translation>Beide Seiten</translation>
    </message>
</context>
<context>
    <name>StandingHeadings</name>
    <message>
        <source>Rank</source>
        <translation>Platz</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Wertung</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Partien</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Siege</translation>
    </message>
    <message>
        <source>Draws</source>
        <translation>Remis</translation>
    </message>
    <message>
        <source>Losses</source>
        <translation>Niederlagen</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Rekord</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>Serie</translation>
    </message>
    <message>
        <source>Sorted from the largest</source>
        <translation>Absteigend sortiert</translation>
    </message>
    <message>
        <source>Sorted from the smallest</source>
        <translation>Aufsteigend sortiert</translation>
    </message>
</context>
<context>
    <name>StandingRow</name>
    <message>
        <source>Rank %1. Rating %2. Games: %3. Wins: %4. Draws: %5. Losses: %6. Best score: %7. Streak: %8.</source>
        <translation>Platz %1. Wertung %2. Partien: %3. Siege: %4. Remis: %5. Niederlagen: %6. Rekord: %7. Serie: %8.</translation>
    </message>
</context>
<context>
    <name>Stars</name>
    <message numerus="yes">
        <source>%n star(s) of three</source>
        <translation>
            <numerusform>%n Stern von drei</numerusform>
            <numerusform>%n Sterne von drei</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>StartPosition</name>
    <message>
        <source>%1 from this position, with the bottom row to move. It will not be rated.</source>
        <translation>%1 ab dieser Stellung, die untere Reihe ist am Zug. Die Partie wird nicht gewertet.</translation>
    </message>
    <message>
        <source>%1 from this position, with the top row to move. It will not be rated.</source>
        <translation>%1 ab dieser Stellung, die obere Reihe ist am Zug. Die Partie wird nicht gewertet.</translation>
    </message>
    <message>
        <source>South</source>
        <translation>Süd</translation>
    </message>
    <message>
        <source>North</source>
        <translation>Nord</translation>
    </message>
    <message>
        <source>Use the usual start</source>
        <translation>Normal beginnen</translation>
    </message>
</context>
<context>
    <name>Stepper</name>
    <message>
        <source>%1%</source>
        <extracomment>A percentage</extracomment>
        <translation>%1&#xa0;%</translation>
    </message>
</context>
<context>
    <name>StonesDialog</name>
    <message>
        <source>Board %1</source>
        <translation>Brett %1</translation>
    </message>
    <message>
        <source>Stones</source>
        <translation>Steine</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>%1 gewinnt</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Remis</translation>
    </message>
</context>
<context>
    <name>StudyBoard</name>
    <message>
        <source>Go to another pit for an arrow, or stay for a mark, and press D again.</source>
        <translation>Geh für einen Pfeil zu einer anderen Mulde oder bleib für eine Markierung, und drück noch einmal D.</translation>
    </message>
</context>
<context>
    <name>StudyDesk</name>
    <message>
        <source>Drag from pit to pit for an arrow, or click a pit to mark it. Once more removes it.</source>
        <translation>Zieh von Mulde zu Mulde für einen Pfeil, oder klick eine Mulde an, um sie zu markieren. Noch einmal entfernt es.</translation>
    </message>
    <message>
        <source>Keep these moves</source>
        <extracomment>Adds moves that were only looked at to the game</extracomment>
        <translation>Diese Züge behalten</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>Kommentar</translation>
    </message>
</context>
<context>
    <name>StudySteps</name>
    <message>
        <source>Start of the game</source>
        <translation>Partieanfang</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>Voriger Zug</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>Nächster Zug</translation>
    </message>
    <message>
        <source>Latest move</source>
        <translation>Letzter Zug</translation>
    </message>
</context>
<context>
    <name>StudyTools</name>
    <message>
        <source>Mark this move</source>
        <extracomment>A sign such as ! or ?</extracomment>
        <translation>Diesen Zug bewerten</translation>
    </message>
    <message>
        <source>Brilliant</source>
        <translation>Glänzend</translation>
    </message>
    <message>
        <source>Good move</source>
        <translation>Guter Zug</translation>
    </message>
    <message>
        <source>Interesting</source>
        <translation>Interessant</translation>
    </message>
    <message>
        <source>Doubtful</source>
        <translation>Zweifelhaft</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Blunder</source>
        <translation>Grober Fehler</translation>
    </message>
    <message>
        <source>No mark</source>
        <translation>Keine Bewertung</translation>
    </message>
    <message>
        <source>Draw arrows and marks</source>
        <translation>Pfeile und Markierungen zeichnen</translation>
    </message>
    <message>
        <source>Edit the game</source>
        <translation>Partie bearbeiten</translation>
    </message>
    <message>
        <source>Delete the variation that is not legal</source>
        <translation>Regelwidrige Variante löschen</translation>
    </message>
    <message>
        <source>Print no diagram here</source>
        <translation>Hier kein Diagramm drucken</translation>
    </message>
    <message>
        <source>Print a diagram here</source>
        <translation>Hier ein Diagramm drucken</translation>
    </message>
    <message>
        <source>About this game</source>
        <translation>Angaben zur Partie</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Weiterspielen</translation>
    </message>
    <message>
        <source>Play from here</source>
        <translation>Ab hier spielen</translation>
    </message>
</context>
<context>
    <name>StudyView</name>
    <message>
        <source>Moves</source>
        <translation>Züge</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Rückblick</translation>
    </message>
    <message>
        <source>Analysis</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>Explorer</source>
        <translation>Eröffnungen</translation>
    </message>
    <message>
        <source>Study</source>
        <extracomment>A noun: the page with the board, the moves, the engine and the explorer</extracomment>
        <translation>Studie</translation>
    </message>
</context>
<context>
    <name>TablesOffer</name>
    <message>
        <source>No, thanks</source>
        <translation>Nein, danke</translation>
    </message>
</context>
<context>
    <name>TagsDialog</name>
    <message>
        <source>About this game</source>
        <translation>Angaben zur Partie</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Another tag</source>
        <extracomment>The name of a further fact about a game</extracomment>
        <translation>Weitere Angabe</translation>
    </message>
    <message>
        <source>Its text</source>
        <extracomment>Of a tag</extracomment>
        <translation>Ihr Text</translation>
    </message>
</context>
<context>
    <name>TallyList</name>
    <message>
        <source>won – drawn – lost</source>
        <translation>Siege – Remis – Niederlagen</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 gegen %2</translation>
    </message>
    <message>
        <source>Wins: %1. Draws: %2. Losses: %3.</source>
        <translation>Siege: %1. Remis: %2. Niederlagen: %3.</translation>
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
        <translation>%1, wähle eine Mulde (%2–%3):</translation>
    </message>
    <message>
        <source>Type one pit, or q to quit.</source>
        <extracomment>The words undo, hint, draw and resign are commands, and stay in English</extracomment>
        <translation>Gib eine einzelne Mulde ein oder q zum Beenden.</translation>
    </message>
    <message>
        <source>%2, store: %1</source>
        <translation>%2, Gewinnmulde: %1</translation>
    </message>
    <message>
        <source>%1 declines the draw.</source>
        <translation>%1 lehnt das Remis ab.</translation>
    </message>
    <message>
        <source>The last moves could not be saved. Here is the game, for &quot;sowstone-cli import&quot;:</source>
        <translation>Die letzten Züge konnten nicht gespeichert werden. Hier ist die Partie für „sowstone-cli import“:</translation>
    </message>
    <message>
        <source>The game so far is kept.</source>
        <translation>Die bisherige Partie bleibt gespeichert.</translation>
    </message>
    <message>
        <source>Clocks: %1, %2</source>
        <extracomment>Each player&apos;s name and time</extracomment>
        <translation>Uhren: %1, %2</translation>
    </message>
    <message>
        <source>You can also type undo, hint, draw or resign.</source>
        <translation>Du kannst auch undo, hint, draw oder resign eingeben.</translation>
    </message>
    <message>
        <source>There is no move to take back.</source>
        <translation>Es gibt keinen Zug zum Zurücknehmen.</translation>
    </message>
    <message>
        <source>Hint: pit %1 (%2).</source>
        <extracomment>%1 is the pit&apos;s number, %2 the move as it is written</extracomment>
        <translation>Tipp: Mulde %1 (%2).</translation>
    </message>
    <message>
        <source>%1, do you accept a draw? (y/n)</source>
        <extracomment>The letters y and n are typed in any language</extracomment>
        <translation>%1, nimmst du das Remis an? (y/n)</translation>
    </message>
    <message>
        <source>The game is still kept, but it will not count on the leaderboard.</source>
        <translation>Die Partie wird trotzdem gespeichert, zählt aber nicht für die Rangliste.</translation>
    </message>
    <message>
        <source>The last moves are not saved yet. Sowstone goes on trying; press Enter to quit without them.</source>
        <translation>Die letzten Züge sind noch nicht gespeichert. Sowstone versucht es weiter; drücke Enter, um ohne sie zu beenden.</translation>
    </message>
    <message>
        <source>Every move is saved now.</source>
        <translation>Jetzt sind alle Züge gespeichert.</translation>
    </message>
    <message>
        <source>%1, choose a move (%2):</source>
        <extracomment>%2 lists the legal moves</extracomment>
        <translation>%1, wähle einen Zug (%2):</translation>
    </message>
    <message>
        <source>%2, in hand: %1</source>
        <translation>%2, in der Hand: %1</translation>
    </message>
    <message>
        <source>Your offer was declined.</source>
        <translation>Dein Angebot wurde abgelehnt.</translation>
    </message>
    <message>
        <source>%1 asks to take a move back. Do you agree? (y/n)</source>
        <extracomment>The letters y and n are typed in any language</extracomment>
        <translation>%1 möchte einen Zug zurücknehmen. Einverstanden? (y/n)</translation>
    </message>
    <message>
        <source>The coach is off during a game with another machine.</source>
        <translation>Während einer Partie mit einem anderen Rechner ist der Trainer aus.</translation>
    </message>
    <message>
        <source>You have offered %1 a draw.</source>
        <translation>Du hast %1 Remis angeboten.</translation>
    </message>
    <message>
        <source>%1 has been away for a minute. Type claim to win the game, or go on waiting.</source>
        <extracomment>The word claim is a command, and stays in English</extracomment>
        <translation>%1 ist seit einer Minute weg. Gib claim ein, um die Partie zu gewinnen, oder warte weiter.</translation>
    </message>
    <message>
        <source>Waiting half a minute, in case %1 comes back for the result.</source>
        <translation>Warte eine halbe Minute, falls %1 für das Ergebnis zurückkommt.</translation>
    </message>
    <message>
        <source>It is your opponent&apos;s turn.</source>
        <translation>Dein Gegner ist am Zug.</translation>
    </message>
    <message>
        <source>You have asked %1 to let you take a move back.</source>
        <translation>Du hast %1 gebeten, einen Zug zurücknehmen zu dürfen.</translation>
    </message>
    <message>
        <source>If %1 stays away for a minute, you can claim the game.</source>
        <translation>Wenn %1 eine Minute wegbleibt, kannst du den Sieg beanspruchen.</translation>
    </message>
</context>
<context>
    <name>TerminalSetup</name>
    <message>
        <source>Choose the rules (1-%1):</source>
        <translation>Wähle die Regeln (1-%1):</translation>
    </message>
    <message>
        <source>Type a number from 1 to %1.</source>
        <translation>Gib eine Zahl von 1 bis %1 ein.</translation>
    </message>
    <message>
        <source>Name of the bottom player (or cpu:1 to cpu:8):</source>
        <translation>Name des unteren Spielers (oder cpu:1 bis cpu:8):</translation>
    </message>
    <message>
        <source>Name of the top player (or cpu:1 to cpu:8):</source>
        <translation>Name des oberen Spielers (oder cpu:1 bis cpu:8):</translation>
    </message>
</context>
<context>
    <name>TextFile</name>
    <message>
        <source>Could not read %1: %2.</source>
        <translation>%1 konnte nicht gelesen werden: %2.</translation>
    </message>
    <message>
        <source>%1 is larger than %2 MB.</source>
        <translation>%1 ist größer als %2 MB.</translation>
    </message>
    <message>
        <source>%1 is not a text file. Save it as text in UTF-8, or from a spreadsheet as CSV.</source>
        <translation>%1 ist keine Textdatei. Speichere sie als Text in UTF-8 oder aus der Tabellenkalkulation als CSV.</translation>
    </message>
</context>
<context>
    <name>TieBreakNames</name>
    <message>
        <source>Direct</source>
        <extracomment>The games between players who are tied</extracomment>
        <translation>Direkt</translation>
    </message>
    <message>
        <source>Direct encounter: the games between those tied</source>
        <translation>Direkter Vergleich: die Partien der Punktgleichen</translation>
    </message>
    <message>
        <source>Buchholz without the weakest opponent</source>
        <translation>Buchholz ohne den schwächsten Gegner</translation>
    </message>
    <message>
        <source>Buchholz: the opponents&apos; points</source>
        <translation>Buchholz: die Punkte der Gegner</translation>
    </message>
    <message>
        <source>Buchholz without the strongest and the weakest</source>
        <translation>Buchholz ohne den stärksten und den schwächsten Gegner</translation>
    </message>
    <message>
        <source>Sonneborn-Berger: the points of those beaten</source>
        <translation>Sonneborn-Berger: die Punkte der Besiegten</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Siege</translation>
    </message>
    <message>
        <source>Games won at the board</source>
        <translation>Am Brett gewonnene Partien</translation>
    </message>
    <message>
        <source>Wins, forfeits and byes included</source>
        <translation>Siege, auch kampflose und Freilose</translation>
    </message>
    <message>
        <source>The scores after each round, added up</source>
        <translation>Die Summe der Punktstände nach jeder Runde</translation>
    </message>
    <message>
        <source>North</source>
        <translation>Nord</translation>
    </message>
    <message>
        <source>Games played as North</source>
        <translation>Partien als Nord</translation>
    </message>
    <message>
        <source>Stones</source>
        <translation>Steine</translation>
    </message>
    <message>
        <source>The stones of all games, added up</source>
        <translation>Die Summe der Steine aller Partien</translation>
    </message>
</context>
<context>
    <name>TieBreakOrder</name>
    <message>
        <source>With equal points, these decide in turn:</source>
        <translation>Bei gleichen Punkten entscheiden der Reihe nach:</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Nach oben</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Add a tie-break</source>
        <translation>Feinwertung hinzufügen</translation>
    </message>
</context>
<context>
    <name>Tournament</name>
    <message>
        <source>A tournament takes from %1 to %2 players.</source>
        <translation>Ein Turnier hat %1 bis %2 Spieler.</translation>
    </message>
    <message>
        <source>That would change who played a later game. Clear that game&apos;s result first.</source>
        <translation>Das würde ändern, wer eine spätere Partie gespielt hat. Lösche zuerst deren Ergebnis.</translation>
    </message>
    <message>
        <source>The tournament is over.</source>
        <translation>Das Turnier ist beendet.</translation>
    </message>
    <message>
        <source>The bracket has no free place left.</source>
        <translation>Im Turnierbaum ist kein Platz mehr frei.</translation>
    </message>
    <message>
        <source>A person and the computer cannot take each other&apos;s place.</source>
        <translation>Mensch und Computer können nicht den Platz tauschen.</translation>
    </message>
    <message>
        <source>%1 is in the tournament already.</source>
        <translation>%1 ist schon im Turnier.</translation>
    </message>
    <message>
        <source>The game of %1 in that round has begun or has a result. Clear it first.</source>
        <translation>Die Partie von %1 in dieser Runde hat begonnen oder ein Ergebnis. Lösche es zuerst.</translation>
    </message>
    <message>
        <source>Fewer than two players are there for this round.</source>
        <translation>Für diese Runde sind weniger als zwei Spieler da.</translation>
    </message>
    <message>
        <source>A name can have at most %1 characters.</source>
        <translation>Ein Name darf höchstens %1 Zeichen haben.</translation>
    </message>
</context>
<context>
    <name>TournamentDialogs</name>
    <message>
        <source>Add a latecomer</source>
        <translation>Nachzügler hinzufügen</translation>
    </message>
    <message>
        <source>A latecomer plays whoever is free in this round, or else joins in the next.</source>
        <translation>Wer nachkommt, spielt gegen jemanden, der in dieser Runde frei ist, sonst ab der nächsten.</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Mark an absence…</source>
        <translation>Abwesenheit eintragen…</translation>
    </message>
    <message>
        <source>Bring back</source>
        <translation>Zurückholen</translation>
    </message>
    <message>
        <source>Withdraw</source>
        <translation>Abmelden</translation>
    </message>
    <message>
        <source>A player who withdraws loses the games that are paired but not played, and is not paired again.</source>
        <translation>Wer zurücktritt, verliert die angesetzten, noch nicht gespielten Partien und wird nicht mehr gepaart.</translation>
    </message>
    <message>
        <source>Rounds and tie-breaks</source>
        <translation>Runden und Feinwertung</translation>
    </message>
    <message>
        <source>The tournament is over. Other tie-breaks may change its winner.</source>
        <translation>Das Turnier ist beendet. Eine andere Feinwertung kann den Sieger ändern.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Delete this tournament</source>
        <translation>Dieses Turnier löschen</translation>
    </message>
    <message>
        <source>Its pairings are lost, and the results that were entered leave the leaderboard. The games that were played here stay under Saved games.</source>
        <translation>Die Paarungen gehen verloren, und die eingetragenen Ergebnisse verlassen die Rangliste. Die hier gespielten Partien bleiben unter „Gespeicherte Partien“.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
</context>
<context>
    <name>TournamentHistory</name>
    <message>
        <source>The tournament has changed in another way since, so that cannot be undone.</source>
        <translation>Das Turnier hat sich seitdem anders geändert, daher lässt sich das nicht rückgängig machen.</translation>
    </message>
</context>
<context>
    <name>TournamentOptions</name>
    <message>
        <source>Rounds</source>
        <translation>Runden</translation>
    </message>
    <message>
        <source>Keep team-mates apart</source>
        <translation>Teamkollegen nicht paaren</translation>
    </message>
    <message>
        <source>Players who count for a group</source>
        <extracomment>So many of the best players of a school or a team</extracomment>
        <translation>Gewertete Spieler je Gruppe</translation>
    </message>
</context>
<context>
    <name>TournamentPapers</name>
    <message>
        <source>Round %1</source>
        <translation>Runde %1</translation>
    </message>
    <message>
        <source>Print or save</source>
        <translation>Drucken oder speichern</translation>
    </message>
    <message>
        <source>This round&apos;s pairings as PDF…</source>
        <translation>Paarungen dieser Runde als PDF…</translation>
    </message>
    <message>
        <source>This round&apos;s result slips as PDF…</source>
        <translation>Ergebniszettel dieser Runde als PDF…</translation>
    </message>
    <message>
        <source>Result slips</source>
        <translation>Ergebniszettel</translation>
    </message>
    <message>
        <source>Certificates as PDF…</source>
        <translation>Urkunden als PDF…</translation>
    </message>
    <message>
        <source>Certificates</source>
        <translation>Urkunden</translation>
    </message>
    <message>
        <source>All tables as PDF…</source>
        <translation>Alle Tabellen als PDF…</translation>
    </message>
    <message>
        <source>Save this table as CSV…</source>
        <translation>Diese Tabelle als CSV speichern…</translation>
    </message>
    <message>
        <source>Save as TRF…</source>
        <translation>Als TRF speichern…</translation>
    </message>
    <message>
        <source>Save all its games…</source>
        <translation>Alle Partien speichern…</translation>
    </message>
    <message>
        <source>Game records (*.ogn)</source>
        <translation>Partiedateien (*.ogn)</translation>
    </message>
</context>
<context>
    <name>TournamentStore</name>
    <message>
        <source>That tournament has been deleted in another window.</source>
        <translation>Dieses Turnier wurde in einem anderen Fenster gelöscht.</translation>
    </message>
</context>
<context>
    <name>TournamentTables</name>
    <message>
        <source>Points</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>%1 (withdrawn)</source>
        <extracomment>A player who has left a tournament</extracomment>
        <translation>%1 (zurückgetreten)</translation>
    </message>
    <message>
        <source>Pairings</source>
        <translation>Paarungen</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Runde</translation>
    </message>
    <message>
        <source>Bye</source>
        <extracomment>A round without an opponent</extracomment>
        <translation>Freilos</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Rangliste</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Cross-table</source>
        <translation>Kreuztabelle</translation>
    </message>
    <message>
        <source>Round robin</source>
        <translation>Jeder gegen jeden</translation>
    </message>
    <message>
        <source>Knock-out</source>
        <translation>K.-o.-System</translation>
    </message>
    <message>
        <source>Swiss</source>
        <extracomment>The Swiss system of pairing</extracomment>
        <translation>Schweizer System</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Beendet</translation>
    </message>
    <message>
        <source>Round %1 of %2</source>
        <translation>Runde %1 von %2</translation>
    </message>
    <message>
        <source>Board</source>
        <extracomment>One of the numbered places at which a round&apos;s games are played</extracomment>
        <translation>Brett</translation>
    </message>
    <message>
        <source>Groups</source>
        <extracomment>Schools, classes or teams</extracomment>
        <translation>Gruppen</translation>
    </message>
    <message>
        <source>Rank</source>
        <extracomment>A player&apos;s rank among all players</extracomment>
        <translation>Platz</translation>
    </message>
    <message>
        <source>Not paired</source>
        <translation>Nicht gepaart</translation>
    </message>
    <message>
        <source>Absent, ½ point</source>
        <translation>Abwesend, ½ Punkt</translation>
    </message>
    <message>
        <source>Absent</source>
        <translation>Abwesend</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Runde %1</translation>
    </message>
    <message>
        <source>South starts</source>
        <extracomment>The side that makes the first move</extracomment>
        <translation>Süd beginnt</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Runden</translation>
    </message>
</context>
<context>
    <name>TournamentView</name>
    <message>
        <source>Pairings</source>
        <translation>Paarungen</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Rangliste</translation>
    </message>
    <message>
        <source>Cross-table</source>
        <translation>Kreuztabelle</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menü</translation>
    </message>
    <message>
        <source>Take back the last pairings</source>
        <translation>Letzte Paarungen zurücknehmen</translation>
    </message>
    <message>
        <source>Delete this tournament</source>
        <translation>Dieses Turnier löschen</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Runde</translation>
    </message>
    <message>
        <source>Pair the next round</source>
        <translation>Nächste Runde auslosen</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>Gruppen</translation>
    </message>
    <message>
        <source>Projector</source>
        <translation>Beamer</translation>
    </message>
    <message>
        <source>Add a latecomer…</source>
        <translation>Nachzügler hinzufügen…</translation>
    </message>
    <message>
        <source>Mark an absence…</source>
        <translation>Abwesenheit eintragen…</translation>
    </message>
    <message>
        <source>Correct or withdraw a player</source>
        <translation>Spieler berichtigen oder abmelden</translation>
    </message>
    <message>
        <source>Rounds and tie-breaks</source>
        <translation>Runden und Feinwertung</translation>
    </message>
    <message>
        <source>Pair this round again</source>
        <translation>Diese Runde neu auslosen</translation>
    </message>
    <message>
        <source>Projector in a second window</source>
        <translation>Beamer in zweitem Fenster</translation>
    </message>
    <message>
        <source>Choose a game, or type its result: 1 if South wins, 0 if North wins, = for a draw, S for the stones.</source>
        <translation>Wähle eine Partie oder tippe ihr Ergebnis: 1 für Süd, 0 für Nord, = für Remis, S für die Steine.</translation>
    </message>
    <message>
        <source>Choose a player to correct a name, mark an absence or withdraw them.</source>
        <translation>Wähle jemanden, um den Namen zu berichtigen, eine Abwesenheit einzutragen oder die Person abzumelden.</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Runde %1</translation>
    </message>
    <message>
        <source>Winners</source>
        <translation>Sieger</translation>
    </message>
</context>
<context>
    <name>TournamentsView</name>
    <message>
        <source>Tournaments</source>
        <translation>Turniere</translation>
    </message>
    <message>
        <source>New tournament</source>
        <translation>Neues Turnier</translation>
    </message>
    <message>
        <source>Run a competition for a family, a class or a club. Its games are played here or on wooden boards.</source>
        <translation>Veranstalte ein Turnier für Familie, Klasse oder Verein. Gespielt wird hier oder auf Holzbrettern.</translation>
    </message>
    <message>
        <source>Who will be champion?</source>
        <translation>Wer wird Champion?</translation>
    </message>
    <message>
        <source>Open a TRF file…</source>
        <translation>TRF-Datei öffnen…</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>The library has this tournament already.</source>
        <translation>Dieses Turnier ist schon in der Bibliothek.</translation>
    </message>
    <message>
        <source>Choose a game</source>
        <translation>Spiel wählen</translation>
    </message>
</context>
<context>
    <name>TrainButton</name>
    <message>
        <source>Train</source>
        <extracomment>A verb: practise</extracomment>
        <translation>Trainieren</translation>
    </message>
    <message>
        <source>Guess the moves of %1</source>
        <extracomment>%1 is a player</extracomment>
        <translation>Die Züge von %1 erraten</translation>
    </message>
    <message>
        <source>Play it out against the computer…</source>
        <translation>Gegen den Computer ausspielen…</translation>
    </message>
    <message>
        <source>Win it against the best defence</source>
        <translation>Gegen die beste Verteidigung gewinnen</translation>
    </message>
    <message>
        <source>Add to my repertoire…</source>
        <extracomment>The openings that a player has prepared</extracomment>
        <translation>In mein Repertoire aufnehmen…</translation>
    </message>
    <message>
        <source>My training</source>
        <translation>Mein Training</translation>
    </message>
    <message>
        <source>Puzzles from reviewed games</source>
        <translation>Rätsel aus Rückblicken</translation>
    </message>
</context>
<context>
    <name>TrainingCards</name>
    <message>
        <source>Build a repertoire</source>
        <translation>Repertoire aufbauen</translation>
    </message>
    <message>
        <source>Play your opening on the board, and choose Train to add it.</source>
        <translation>Spiel deine Eröffnung auf dem Brett und nimm sie über „Trainieren“ auf.</translation>
    </message>
    <message>
        <source>Won endings</source>
        <translation>Gewonnene Endspiele</translation>
    </message>
    <message>
        <source>%1: turn a won position into a win, against the best defence.</source>
        <extracomment>%1 is a game, such as Oware</extracomment>
        <translation>%1: Verwandle eine Gewinnstellung gegen die beste Verteidigung.</translation>
    </message>
    <message>
        <source>Guess the moves</source>
        <translation>Züge erraten</translation>
    </message>
    <message>
        <source>Open a saved or imported game, and choose Train.</source>
        <translation>Öffne eine gespeicherte oder importierte Partie und wähle „Trainieren“.</translation>
    </message>
</context>
<context>
    <name>TrainingView</name>
    <message>
        <source>Show the move</source>
        <translation>Zug zeigen</translation>
    </message>
</context>
<context>
    <name>TreeBranch</name>
    <message>
        <source>Best move</source>
        <translation>Bester Zug</translation>
    </message>
</context>
<context>
    <name>TreePane</name>
    <message>
        <source>Depth</source>
        <translation>Tiefe</translation>
    </message>
</context>
<context>
    <name>Trf</name>
    <message>
        <source>The rating, points and rank are not in their columns.</source>
        <translation>Wertung, Punkte und Platz stehen nicht in ihren Spalten.</translation>
    </message>
    <message>
        <source>Round %1 is not an opponent, a side and a result: &quot;%2&quot;.</source>
        <translation>Runde %1 besteht nicht aus Gegner, Seite und Ergebnis: „%2“.</translation>
    </message>
    <message>
        <source>The starting number is missing, or is another player&apos;s.</source>
        <translation>Die Startnummer fehlt oder gehört einem anderen Spieler.</translation>
    </message>
    <message>
        <source>The tie-break %1 is not known, and is left out.</source>
        <translation>Die Feinwertung %1 ist unbekannt und entfällt.</translation>
    </message>
    <message>
        <source>These rules are not known.</source>
        <translation>Diese Regeln sind unbekannt.</translation>
    </message>
    <message>
        <source>It announces %1 players, but the file has %2.</source>
        <translation>Angekündigt sind %1 Spieler, die Datei hat aber %2.</translation>
    </message>
    <message>
        <source>It is not a tournament report: no line begins with 001.</source>
        <translation>Das ist kein Turnierbericht: Keine Zeile beginnt mit 001.</translation>
    </message>
    <message>
        <source>Two players are called %1. The second is now %2.</source>
        <translation>Zwei Spieler heißen %1. Der zweite heißt jetzt %2.</translation>
    </message>
    <message>
        <source>In round %1 the opponent is number %2, who is no other player.</source>
        <translation>In Runde %1 ist der Gegner Nummer %2, die kein anderer Spieler hat.</translation>
    </message>
    <message>
        <source>Round %1 does not agree with the opponent&apos;s line %2.</source>
        <translation>Runde %1 widerspricht der Zeile %2 des Gegners.</translation>
    </message>
    <message>
        <source>It gives %1 points, but its results add up to %2, with 1 for a win or a bye.</source>
        <translation>Angegeben sind %1 Punkte, die Ergebnisse ergeben aber %2, mit 1 für Sieg oder Freilos.</translation>
    </message>
    <message>
        <source>Its games do not fit a seeded bracket, so it is ranked by points.</source>
        <translation>Die Partien passen in keinen gesetzten Turnierbaum, daher zählen die Punkte.</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <extracomment>%1 is a file, and %3 a sentence</extracomment>
        <translation>%1, Zeile %2: %3</translation>
    </message>
</context>
<context>
    <name>View</name>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
</context>
<context>
    <name>VisitedGame</name>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n Stern</numerusform>
            <numerusform>%n Sterne</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>WhoPlaysDialog</name>
    <message>
        <source>Who plays from here?</source>
        <translation>Wer spielt ab hier?</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Your side</source>
        <translation>Deine Seite</translation>
    </message>
    <message>
        <source>As South</source>
        <translation>Als Süd</translation>
    </message>
    <message>
        <source>As North</source>
        <translation>Als Nord</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Gegner</translation>
    </message>
    <message>
        <source>Against the computer</source>
        <translation>Gegen den Computer</translation>
    </message>
    <message>
        <source>Against a person</source>
        <translation>Gegen einen Menschen</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Stufe</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Spieler</translation>
    </message>
</context>
<context>
    <name>WorkshopBench</name>
    <message>
        <source>Show it again</source>
        <translation>Nochmal zeigen</translation>
    </message>
    <message>
        <source>After your last answer:</source>
        <translation>Nach deiner letzten Antwort:</translation>
    </message>
</context>
<context>
    <name>WorkshopButton</name>
    <message>
        <source>Change the rules</source>
        <translation>Regeln ändern</translation>
    </message>
</context>
<context>
    <name>WorkshopView</name>
    <message>
        <source>Make my own rules</source>
        <translation>Eigene Regeln</translation>
    </message>
    <message>
        <source>Share…</source>
        <translation>Teilen …</translation>
    </message>
    <message>
        <source>Rules files (*.sowgame *.toml)</source>
        <translation>Regeldateien (*.sowgame *.toml)</translation>
    </message>
    <message>
        <source>Play it</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Use these rules</source>
        <translation>Regeln verwenden</translation>
    </message>
    <message>
        <source>Give your game a name</source>
        <translation>Gib deinem Spiel einen Namen</translation>
    </message>
    <message>
        <source>Teach it to the computer</source>
        <translation>Dem Computer beibringen</translation>
    </message>
    <message>
        <source>The computer knows this game</source>
        <translation>Der Computer kennt dieses Spiel</translation>
    </message>
    <message>
        <source>This game has no house rules of its own. The other pages change any rule.</source>
        <translation>Dieses Spiel hat keine eigenen Hausregeln. Auf den anderen Seiten kannst du jede Regel ändern.</translation>
    </message>
    <message>
        <source>Use these rules?</source>
        <translation>Diese Regeln verwenden?</translation>
    </message>
    <message>
        <source>Drop the changes</source>
        <translation>Änderungen verwerfen</translation>
    </message>
</context>
<context>
    <name>sowstone::Analysis</name>
    <message>
        <source>Best turn: %1.</source>
        <translation>Beste Zugfolge: %1.</translation>
    </message>
    <message>
        <source>Best turn: %1. Then: %2.</source>
        <translation>Beste Zugfolge: %1. Danach: %2.</translation>
    </message>
    <message>
        <source>The analysis has stopped.</source>
        <translation>Die Analyse wurde abgebrochen.</translation>
    </message>
</context>
<context>
    <name>sowstone::App</name>
    <message>
        <source>System language</source>
        <translation>Systemsprache</translation>
    </message>
    <message>
        <source>Another copy of Sowstone has restored or rescued your games.</source>
        <translation>Eine andere Instanz von Sowstone hat deine Partien wiederhergestellt oder gerettet.</translation>
    </message>
    <message>
        <source>The computer has learned this game.</source>
        <translation>Der Computer hat dieses Spiel gelernt.</translation>
    </message>
</context>
<context>
    <name>sowstone::BoardModel</name>
    <message>
        <source>%1 is to move.</source>
        <translation>%1 ist am Zug.</translation>
    </message>
</context>
<context>
    <name>sowstone::CollectionList</name>
    <message>
        <source>Collection: %1.</source>
        <extracomment>Where games have just been put</extracomment>
        <translation>Sammlung: %1.</translation>
    </message>
</context>
<context>
    <name>sowstone::Commentary</name>
    <message>
        <source>Choose a pit in your row.</source>
        <translation>Wähle eine Mulde in deiner Reihe.</translation>
    </message>
    <message>
        <source>Proven: with best play this is a draw.</source>
        <translation>Bewiesen: Bei bestem Spiel endet die Partie remis.</translation>
    </message>
    <message numerus="yes">
        <source>Proven: the computer wins by at least %n.</source>
        <translation>
            <numerusform>Bewiesen: Der Computer gewinnt mit mindestens %n Stein Vorsprung.</numerusform>
            <numerusform>Bewiesen: Der Computer gewinnt mit mindestens %n Steinen Vorsprung.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Proven: with best play you win by %n.</source>
        <translation>
            <numerusform>Bewiesen: Bei bestem Spiel gewinnst du mit %n Stein Vorsprung.</numerusform>
            <numerusform>Bewiesen: Bei bestem Spiel gewinnst du mit %n Steinen Vorsprung.</numerusform>
        </translation>
    </message>
    <message>
        <source>Looking at move %1 of %2.</source>
        <translation>Du siehst Zug %1 von %2.</translation>
    </message>
    <message>
        <source>Click a pit, or press Enter, to skip ahead.</source>
        <translation>Klicke auf eine Mulde oder drücke Enter, um vorzuspringen.</translation>
    </message>
    <message>
        <source>Choose a pit of yours, and then a direction.</source>
        <translation>Wähle eine deiner Mulden und dann eine Richtung.</translation>
    </message>
    <message>
        <source>Choose a pit in your two rows.</source>
        <translation>Wähle eine Mulde in deinen beiden Reihen.</translation>
    </message>
    <message>
        <source>Proven: the computer wins.</source>
        <translation>Bewiesen: Der Computer gewinnt.</translation>
    </message>
    <message>
        <source>Proven: with best play you win.</source>
        <translation>Bewiesen: Bei bestem Spiel gewinnst du.</translation>
    </message>
    <message>
        <source>It is your opponent&apos;s turn.</source>
        <translation>Dein Gegner ist am Zug.</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <extracomment>A game, and its round</extracomment>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>%1: “%2”</source>
        <extracomment>What a character says, after its name</extracomment>
        <translation>%1: „%2“</translation>
    </message>
    <message>
        <source>%1, it&apos;s your turn.</source>
        <translation>%1, du bist dran.</translation>
    </message>
    <message>
        <source>Your turn.</source>
        <translation>Du bist dran.</translation>
    </message>
    <message>
        <source>Wait for %1 to move.</source>
        <translation>Warte, bis %1 gezogen hat.</translation>
    </message>
    <message>
        <source>Your guest</source>
        <extracomment>On the empty seat of a hosted game</extracomment>
        <translation>Dein Gast</translation>
    </message>
    <message>
        <source>Then move the pointer off the board, to keep it secret.</source>
        <translation>Bewege danach den Mauszeiger vom Brett weg, damit die Wahl geheim bleibt.</translation>
    </message>
    <message>
        <source>That pit belongs to %1.</source>
        <translation>Diese Mulde gehört %1.</translation>
    </message>
</context>
<context>
    <name>sowstone::EndgameTables</name>
    <message>
        <source>The endgame tables in %1 could not be changed: %2. Play goes on without them.</source>
        <translation>Die Endspieltabellen in %1 ließen sich nicht ändern: %2. Es geht ohne sie weiter.</translation>
    </message>
    <message>
        <source>There is not enough memory to build the endgame tables. Play goes on without them.</source>
        <translation>Der Arbeitsspeicher reicht nicht, um die Endspieltabellen zu erstellen. Es geht ohne sie weiter.</translation>
    </message>
    <message>
        <source>The endgame tables could not be built.</source>
        <translation>Die Endspieltabellen ließen sich nicht erstellen.</translation>
    </message>
    <message>
        <source>The endgame tables could not be removed.</source>
        <translation>Die Endspieltabellen ließen sich nicht entfernen.</translation>
    </message>
    <message>
        <source>Shall the computer study the endings of %1, to play and advise better? That takes up to a quarter of an hour and 800 MB of memory, once, and %2 of disk. You can play meanwhile.</source>
        <extracomment>%1 is a game, and %2 a size such as &quot;274 MB&quot;</extracomment>
        <translation>Soll der Computer die Endspiele von %1 studieren, um besser zu spielen und zu beraten? Das braucht einmalig bis zu einer Viertelstunde und 800 MB Arbeitsspeicher und belegt %2 auf dem Datenträger. Du kannst derweil spielen.</translation>
    </message>
    <message>
        <source>Shall the computer study the endings of %1, to play and advise better? That takes about a minute, once, and %2 of disk. You can play meanwhile.</source>
        <extracomment>%1 is a game, and %2 a size such as &quot;274 MB&quot;</extracomment>
        <translation>Soll der Computer die Endspiele von %1 studieren, um besser zu spielen und zu beraten? Das dauert einmalig etwa eine Minute und belegt %2 auf dem Datenträger. Du kannst derweil spielen.</translation>
    </message>
    <message>
        <source>Shall the computer study the endings of %1, to play and advise perfectly? That takes about a minute, once, and %2 of disk. It then uses up to 600 MB of memory while it thinks.</source>
        <extracomment>%1 is a game, and %2 a size such as &quot;274 MB&quot;</extracomment>
        <translation>Soll der Computer die Endspiele von %1 studieren, um perfekt zu spielen und zu beraten? Das dauert einmalig etwa eine Minute und belegt %2 auf dem Datenträger. Beim Nachdenken braucht er dann bis zu 600 MB Arbeitsspeicher.</translation>
    </message>
</context>
<context>
    <name>sowstone::EndingPractice</name>
    <message>
        <source>Looking for a won ending…</source>
        <translation>Suche ein gewonnenes Endspiel…</translation>
    </message>
    <message>
        <source>No won ending was found for these rules.</source>
        <translation>Für diese Regeln wurde kein gewonnenes Endspiel gefunden.</translation>
    </message>
    <message>
        <source>Let me see…</source>
        <translation>Mal sehen&#xa0;…</translation>
    </message>
    <message>
        <source>This is won for you. Win it against the best defence.</source>
        <translation>Das ist für dich gewonnen. Gewinne gegen die beste Verteidigung.</translation>
    </message>
    <message>
        <source>%1 keeps the win.</source>
        <translation>%1 hält den Gewinn fest.</translation>
    </message>
    <message>
        <source>%1 lets the win slip. Try another move.</source>
        <translation>%1 vergibt den Gewinn. Versuch einen anderen Zug.</translation>
    </message>
    <message>
        <source>After %1 no win can be proved. Try another move.</source>
        <translation>Nach %1 lässt sich kein Gewinn beweisen. Versuch einen anderen Zug.</translation>
    </message>
    <message>
        <source>You have won it. Well done!</source>
        <translation>Du hast gewonnen. Gut gemacht!</translation>
    </message>
    <message>
        <source>Misses: %L1</source>
        <extracomment>How many answers were wrong or given away</extracomment>
        <translation>Fehlversuche: %L1</translation>
    </message>
    <message>
        <source>No win can be proved here. Try a later position.</source>
        <translation>Hier lässt sich kein Gewinn beweisen. Versuch eine spätere Stellung.</translation>
    </message>
    <message>
        <source>Yes, %1 kept the win.</source>
        <translation>Ja, %1 hat den Gewinn festgehalten.</translation>
    </message>
</context>
<context>
    <name>sowstone::EngineEditor</name>
    <message>
        <source>There is already an engine called %1.</source>
        <translation>Es gibt schon eine Engine namens %1.</translation>
    </message>
</context>
<context>
    <name>sowstone::EntrantRoster</name>
    <message>
        <source>There are no names in that list.</source>
        <translation>In dieser Liste stehen keine Namen.</translation>
    </message>
    <message>
        <source>%1 is in the tournament already.</source>
        <translation>%1 ist schon im Turnier.</translation>
    </message>
    <message>
        <source>There are two players called %1. If this is another person, give a name that tells them apart.</source>
        <translation>Zwei Spieler heißen %1. Wenn dies eine andere Person ist, gib einen Namen an, der sie unterscheidet.</translation>
    </message>
    <message>
        <source>Several players called %1 have played here: %2. Give the name of this one.</source>
        <translation>Hier haben mehrere namens %1 gespielt: %2. Gib den Namen dieser Person an.</translation>
    </message>
</context>
<context>
    <name>sowstone::Explorer</name>
    <message>
        <source>won %1, drawn %2, lost %3</source>
        <extracomment>The games of one player</extracomment>
        <translation>gewonnen %1, remis %2, verloren %3</translation>
    </message>
</context>
<context>
    <name>sowstone::FileImport</name>
    <message>
        <source>Games taken out again: %L1.</source>
        <translation>Wieder entfernte Partien: %L1.</translation>
    </message>
    <message>
        <source>Kept for their notes: %L1.</source>
        <translation>Wegen ihrer Anmerkungen behalten: %L1.</translation>
    </message>
    <message numerus="yes">
        <source>Added %Ln game(s) to your games.</source>
        <translation>
            <numerusform>%Ln Partie zu deinen Partien hinzugefügt.</numerusform>
            <numerusform>%Ln Partien zu deinen Partien hinzugefügt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) had been added before.</source>
        <translation>
            <numerusform>%Ln Partie war schon vorhanden.</numerusform>
            <numerusform>%Ln Partien waren schon vorhanden.</numerusform>
        </translation>
    </message>
    <message>
        <source>Games whose names are now mended: %L1.</source>
        <translation>Partien mit nun berichtigten Namen: %L1.</translation>
    </message>
    <message>
        <source>Left out as doubtful: %L1.</source>
        <translation>Als zweifelhaft ausgelassen: %L1.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) could not be opened.</source>
        <translation>
            <numerusform>%Ln Partie ließ sich nicht öffnen.</numerusform>
            <numerusform>%Ln Partien ließen sich nicht öffnen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Known, but with other notes: %L1.</source>
        <extracomment>Games of a file that the library has already, with other comments or variations</extracomment>
        <translation>Schon vorhanden, aber mit anderen Anmerkungen: %L1.</translation>
    </message>
    <message>
        <source>Games whose notes were taken: %L1.</source>
        <translation>Partien, deren Anmerkungen übernommen wurden: %L1.</translation>
    </message>
    <message>
        <source>Games whose notes are as before: %L1.</source>
        <translation>Partien mit den Anmerkungen von vorher: %L1.</translation>
    </message>
</context>
<context>
    <name>sowstone::Gallery</name>
    <message>
        <source>Also called %1</source>
        <translation>Auch bekannt als %1</translation>
    </message>
</context>
<context>
    <name>sowstone::GameController</name>
    <message>
        <source>with the coach</source>
        <extracomment>Follows the name of a game, as in &quot;Kalah · with the coach&quot;</extracomment>
        <translation>mit dem Trainer</translation>
    </message>
    <message>
        <source>family game</source>
        <extracomment>Follows the name of a game, as in &quot;Kalah · family game&quot;</extracomment>
        <translation>Familienpartie</translation>
    </message>
    <message>
        <source>tournament game</source>
        <extracomment>Follows the name of a game, as in &quot;Kalah · tournament game&quot;</extracomment>
        <translation>Turnierpartie</translation>
    </message>
    <message>
        <source>rated</source>
        <extracomment>Follows the name of a game whose result will move a rating, as in &quot;Kalah · rated&quot;</extracomment>
        <translation>gewertet</translation>
    </message>
    <message>
        <source>The coach is off during a game with another machine.</source>
        <translation>Während einer Partie mit einem anderen Rechner ist der Trainer aus.</translation>
    </message>
    <message>
        <source>The coach is off during a tournament game.</source>
        <translation>Während einer Turnierpartie ist der Trainer aus.</translation>
    </message>
</context>
<context>
    <name>sowstone::GameCriteria</name>
    <message>
        <source>Name the player whose wins or losses you want.</source>
        <translation>Nenne den Spieler, dessen Siege oder Niederlagen du suchst.</translation>
    </message>
</context>
<context>
    <name>sowstone::GameEnding</name>
    <message>
        <source>%1: rating %2 (%3)</source>
        <extracomment>A player, their rating and its change: &quot;Ada: rating 1540 (+12)&quot;</extracomment>
        <translation>%1: Wertung %2 (%3)</translation>
    </message>
    <message>
        <source>A game this short does not count on the leaderboard.</source>
        <translation>Eine so kurze Partie zählt nicht für die Rangliste.</translation>
    </message>
    <message>
        <source>%1 has a rating of about %2.</source>
        <translation>%1 hat eine Wertung von etwa %2.</translation>
    </message>
    <message>
        <source>Your rating is about %1.</source>
        <translation>Deine Wertung liegt bei etwa %1.</translation>
    </message>
    <message>
        <source>Your rating is %1 (%2).</source>
        <extracomment>A rating and its change: &quot;Your rating is 1540 (+12).&quot;</extracomment>
        <translation>Deine Wertung ist %1 (%2).</translation>
    </message>
</context>
<context>
    <name>sowstone::GameFileList</name>
    <message>
        <source>Pasted games</source>
        <translation>Eingefügte Partien</translation>
    </message>
    <message>
        <source>%1 is not a file on this computer. Save it first, and open it from there.</source>
        <translation>%1 ist keine Datei auf diesem Computer. Speichere sie zuerst und öffne sie dann von dort.</translation>
    </message>
</context>
<context>
    <name>sowstone::GameLearner</name>
    <message>
        <source>The computer could not learn this game.</source>
        <translation>Der Computer konnte dieses Spiel nicht lernen.</translation>
    </message>
</context>
<context>
    <name>sowstone::GameList</name>
    <message>
        <source>That game has been finished or deleted in another window.</source>
        <translation>Diese Partie wurde in einem anderen Fenster beendet oder gelöscht.</translation>
    </message>
    <message>
        <source>All rules</source>
        <translation>Alle Regeln</translation>
    </message>
</context>
<context>
    <name>sowstone::GameProfile</name>
    <message>
        <source>These rules are the MancalaGames collection&apos;s reading of that source, which we have not consulted.</source>
        <translation>Diese Regeln geben wieder, wie die Sammlung MancalaGames diese Quelle versteht. Wir haben die Quelle nicht eingesehen.</translation>
    </message>
    <message>
        <source>No player has confirmed the rules. The people and the other names were supplied by a language model, and are unchecked.</source>
        <translation>Niemand, der das Spiel spielt, hat die Regeln bestätigt. Das Volk und die anderen Namen stammen von einem Sprachmodell und sind ungeprüft.</translation>
    </message>
    <message>
        <source>How it differs from %1</source>
        <extracomment>%1 is a game that the player knows</extracomment>
        <translation>Unterschiede zu %1</translation>
    </message>
    <message>
        <source>It is played just the same.</source>
        <translation>Es wird genauso gespielt.</translation>
    </message>
    <message>
        <source>Other names</source>
        <translation>Andere Namen</translation>
    </message>
    <message>
        <source>People</source>
        <extracomment>Who plays a game</extracomment>
        <translation>Volk</translation>
    </message>
    <message>
        <source>Region</source>
        <translation>Region</translation>
    </message>
    <message>
        <source>Source</source>
        <extracomment>The book that a game&apos;s rules are from</extracomment>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>Left out here</source>
        <extracomment>Parts of a game that Sowstone does not play</extracomment>
        <translation>Hier weggelassen</translation>
    </message>
    <message>
        <source>These rules rest on several written descriptions.</source>
        <translation>Diese Regeln beruhen auf mehreren schriftlichen Beschreibungen.</translation>
    </message>
</context>
<context>
    <name>sowstone::GameReview</name>
    <message>
        <source>Accuracy: %1</source>
        <translation>Genauigkeit: %1</translation>
    </message>
    <message>
        <source>Turning point: move %1</source>
        <translation>Wendepunkt: Zug %1</translation>
    </message>
    <message>
        <source>Well played: move %1</source>
        <translation>Gut gespielt: Zug %1</translation>
    </message>
    <message>
        <source>No puzzles could be made from this game.</source>
        <translation>Aus dieser Partie ließen sich keine Rätsel erstellen.</translation>
    </message>
    <message>
        <source>The review could not be finished.</source>
        <translation>Der Rückblick ließ sich nicht abschließen.</translation>
    </message>
    <message>
        <source>%2% for %1</source>
        <extracomment>A player and a percentage</extracomment>
        <translation>%2&#xa0;% für %1</translation>
    </message>
    <message>
        <source>Before this move: %1</source>
        <extracomment>%1 is a sentence on who stands better</extracomment>
        <translation>Vor diesem Zug: %1</translation>
    </message>
</context>
<context>
    <name>sowstone::GameRowsModel</name>
    <message>
        <source>%1 against %2</source>
        <translation>%1 gegen %2</translation>
    </message>
    <message>
        <source>Cannot be opened</source>
        <translation>Nicht zu öffnen</translation>
    </message>
    <message>
        <source>Unnamed</source>
        <extracomment>A person who gave no name, or whose name was deleted</extracomment>
        <translation>Ohne Namen</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <extracomment>A date, in the format of https://doc.qt.io/qt-6/qdate.html#toString</extracomment>
        <translation>d. MMM yyyy</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>Importiert</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Unbeendet</translation>
    </message>
    <message>
        <source>Unrated</source>
        <translation>Ungewertet</translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>%Ln Zug</numerusform>
            <numerusform>%Ln Züge</numerusform>
        </translation>
    </message>
    <message>
        <source>By resignation</source>
        <translation>Durch Aufgabe</translation>
    </message>
    <message>
        <source>On time</source>
        <extracomment>The game was won because the other player&apos;s time ran out</extracomment>
        <translation>Auf Zeit</translation>
    </message>
    <message>
        <source>By agreement</source>
        <translation>Durch Einigung</translation>
    </message>
    <message>
        <source>%1 (remote)</source>
        <extracomment>A player at another machine</extracomment>
        <translation>%1 (Netzwerk)</translation>
    </message>
    <message>
        <source>Abandoned</source>
        <extracomment>The game ended because a player at another machine stayed away</extracomment>
        <translation>Verlassen</translation>
    </message>
    <message>
        <source>Too short to count</source>
        <translation>Zu kurz, zählt nicht</translation>
    </message>
</context>
<context>
    <name>sowstone::GameSelection</name>
    <message>
        <source>Games that were finished here, or are rated and under way, are not deleted.</source>
        <translation>Partien, die hier beendet wurden oder gewertet sind und noch laufen, werden nicht gelöscht.</translation>
    </message>
</context>
<context>
    <name>sowstone::HintController</name>
    <message>
        <source>Play the pit with the bulb.</source>
        <translation>Spiele die Mulde mit der Glühbirne.</translation>
    </message>
    <message>
        <source>Play pit %1.</source>
        <translation>Spiele Mulde %1.</translation>
    </message>
    <message>
        <source>Swap sides.</source>
        <translation>Tausche die Seiten.</translation>
    </message>
    <message>
        <source>Looking deeper…</source>
        <translation>Rechnet tiefer&#xa0;…</translation>
    </message>
    <message>
        <source>The search for a hint has stopped.</source>
        <translation>Die Suche nach einem Tipp wurde abgebrochen.</translation>
    </message>
    <message>
        <source>Play the pit with the bulb, and then the arrow with the bulb.</source>
        <extracomment>A light bulb marks the pit on the board, and then one of the two buttons that ask which way to sow</extracomment>
        <translation>Spiele die Mulde mit der Glühbirne und wähle dann den Pfeil mit der Glühbirne.</translation>
    </message>
    <message>
        <source>I have found a better move.</source>
        <translation>Ich habe einen besseren Zug gefunden.</translation>
    </message>
    <message>
        <source>Let me think…</source>
        <translation>Lass mich überlegen …</translation>
    </message>
</context>
<context>
    <name>sowstone::LastGame</name>
    <message>
        <source>%1 against %2</source>
        <translation>%1 gegen %2</translation>
    </message>
    <message numerus="yes">
        <source>%1, after %n move(s)</source>
        <translation>
            <numerusform>%1, nach %n Zug</numerusform>
            <numerusform>%1, nach %n Zügen</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sowstone::Learning</name>
    <message>
        <source>From your games</source>
        <translation>Aus deinen Partien</translation>
    </message>
    <message>
        <source>Review any saved game, and its costly moves come back here.</source>
        <translation>Sieh dir eine gespeicherte Partie im Rückblick an, dann tauchen ihre teuren Züge hier auf.</translation>
    </message>
</context>
<context>
    <name>sowstone::LessonExercise</name>
    <message>
        <source>Point at a pit to see where its stones would go.</source>
        <translation>Zeige auf eine Mulde, um zu sehen, wohin ihre Steine kämen.</translation>
    </message>
    <message>
        <source>You win by %1 to %2, and you are ready for a real game.</source>
        <translation>Du gewinnst mit %1 zu %2 und bist bereit für eine echte Partie.</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>Gut gemacht!</translation>
    </message>
    <message>
        <source>Close! That would take every stone, so it captures nothing.</source>
        <translation>Knapp! Dieser Zug würde alle Steine nehmen und fängt daher nichts.</translation>
    </message>
    <message>
        <source>A good capture, but not the one we are after.</source>
        <translation>Ein guter Fang, aber nicht der gesuchte.</translation>
    </message>
    <message>
        <source>Not quite: your last stone landed in your store.</source>
        <translation>Nicht ganz: Dein letzter Stein ist in deiner Gewinnmulde gelandet.</translation>
    </message>
    <message>
        <source>You win, and you are ready for a real game.</source>
        <translation>Du gewinnst und bist bereit für eine echte Partie.</translation>
    </message>
    <message>
        <source>Not quite.</source>
        <translation>Nicht ganz.</translation>
    </message>
    <message>
        <source>Not quite: your opponent can still capture, from the marked pit.</source>
        <translation>Nicht ganz: Dein Gegner kann immer noch fangen, aus der markierten Mulde.</translation>
    </message>
    <message numerus="yes">
        <source>Not quite: your last stone landed in the marked pit, which now holds %n.</source>
        <translation>
            <numerusform>Nicht ganz: Dein letzter Stein ist in der markierten Mulde gelandet, die jetzt %n Stein enthält.</numerusform>
            <numerusform>Nicht ganz: Dein letzter Stein ist in der markierten Mulde gelandet, die jetzt %n Steine enthält.</numerusform>
        </translation>
    </message>
    <message>
        <source>The next steps show you how.</source>
        <translation>Die nächsten Schritte zeigen dir, wie es geht.</translation>
    </message>
    <message>
        <source>Read this rule, and go on.</source>
        <translation>Lies diese Regel und mach dann weiter.</translation>
    </message>
    <message>
        <source>Now try it yourself.</source>
        <translation>Jetzt versuche es selbst.</translation>
    </message>
</context>
<context>
    <name>sowstone::MoveGuessing</name>
    <message>
        <source>What did %1 play here?</source>
        <translation>Was spielte %1 hier?</translation>
    </message>
    <message>
        <source>The game ends here.</source>
        <translation>Hier endet die Partie.</translation>
    </message>
    <message>
        <source>Let me see…</source>
        <translation>Mal sehen&#xa0;…</translation>
    </message>
    <message>
        <source>Yes, %1 played %2.</source>
        <translation>Ja, %1 spielte %2.</translation>
    </message>
    <message>
        <source>Your %1 is no worse.</source>
        <translation>Dein Zug %1 ist nicht schlechter.</translation>
    </message>
    <message>
        <source>Your %1 is weaker.</source>
        <extracomment>%1 is the move that was guessed</extracomment>
        <translation>Dein Zug %1 ist schwächer.</translation>
    </message>
    <message>
        <source>Points: %1 of %2.</source>
        <translation>Punkte: %1 von %2.</translation>
    </message>
    <message>
        <source>Score: %1 of %2 · Same move: %3 of %4</source>
        <extracomment>The sum so far, and how many guesses were the very move of the game</extracomment>
        <translation>Gesamt: %1 von %2 · Gleicher Zug: %3 von %4</translation>
    </message>
    <message>
        <source>Your %1 is even better.</source>
        <translation>Dein Zug %1 ist sogar besser.</translation>
    </message>
</context>
<context>
    <name>sowstone::MovePicker</name>
    <message>
        <source>To the left</source>
        <translation>Nach links</translation>
    </message>
    <message>
        <source>To the right</source>
        <translation>Nach rechts</translation>
    </message>
    <message>
        <source>Sow on</source>
        <translation>Weitersäen</translation>
    </message>
    <message>
        <source>Reverse</source>
        <translation>Umkehren</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Anhalten</translation>
    </message>
    <message>
        <source>Safari</source>
        <translation>Safari</translation>
    </message>
    <message>
        <source>Left: %1. Right: %2.</source>
        <extracomment>The two answers to a question, each with its arrow key</extracomment>
        <translation>Links: %1. Rechts: %2.</translation>
    </message>
    <message>
        <source>This move can turn back at %1, and capture.</source>
        <extracomment>%1 is a pit</extracomment>
        <translation>Dieser Zug kann bei %1 umkehren und fangen.</translation>
    </message>
    <message>
        <source>Which way? Choose an arrow.</source>
        <translation>Wohin? Wähle einen Pfeil.</translation>
    </message>
    <message>
        <source>You may turn back here, and capture. Which way?</source>
        <translation>Hier darfst du umkehren und fangen. Wohin?</translation>
    </message>
    <message>
        <source>You end in your house. Stop there, or go on safari?</source>
        <translation>Du endest in deinem Haus. Dort bleiben oder auf Safari gehen?</translation>
    </message>
</context>
<context>
    <name>sowstone::MoveRetry</name>
    <message>
        <source>Find the best move.</source>
        <translation>Finde den besten Zug.</translation>
    </message>
    <message>
        <source>Let me see…</source>
        <translation>Mal sehen&#xa0;…</translation>
    </message>
    <message>
        <source>Yes, that is a best move!</source>
        <translation>Ja, das ist ein optimaler Zug!</translation>
    </message>
    <message>
        <source>That is the move from the game. Look for another.</source>
        <translation>Das ist der Zug aus der Partie. Suche einen anderen.</translation>
    </message>
    <message>
        <source>Better than in the game, but there is a better move still.</source>
        <translation>Besser als in der Partie, aber es gibt einen noch besseren Zug.</translation>
    </message>
    <message>
        <source>That is no better than the move in the game.</source>
        <translation>Das ist nicht besser als der Zug in der Partie.</translation>
    </message>
    <message>
        <source>That move could not be judged.</source>
        <translation>Dieser Zug ließ sich nicht bewerten.</translation>
    </message>
</context>
<context>
    <name>sowstone::OpponentLadder</name>
    <message>
        <source>Matches your skill</source>
        <extracomment>The computer plays as well as the person does</extracomment>
        <translation>So stark wie du</translation>
    </message>
</context>
<context>
    <name>sowstone::OwnGames</name>
    <message numerus="yes">
        <source>This game is not kept: there is room for %n of your own. Remove one first.</source>
        <translation>
            <numerusform>Dieses Spiel wird nicht aufbewahrt: Es ist Platz für %n eigenes Spiel. Entferne zuerst eines.</numerusform>
            <numerusform>Dieses Spiel wird nicht aufbewahrt: Es ist Platz für %n eigene Spiele. Entferne zuerst eines.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sowstone::PlateText</name>
    <message numerus="yes">
        <source>%n stone(s) in hand</source>
        <extracomment>Bao&apos;s stones that are still to be brought in</extracomment>
        <translation>
            <numerusform>%n Stein in der Hand</numerusform>
            <numerusform>%n Steine in der Hand</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n stone(s)</source>
        <translation>
            <numerusform>%n Stein</numerusform>
            <numerusform>%n Steine</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n set(s) won</source>
        <translation>
            <numerusform>%n Satz gewonnen</numerusform>
            <numerusform>%n Sätze gewonnen</numerusform>
        </translation>
    </message>
    <message>
        <source>About level %1</source>
        <extracomment>How well the computer plays</extracomment>
        <translation>Etwa Stufe %1</translation>
    </message>
    <message>
        <source>sowing</source>
        <translation>sät</translation>
    </message>
    <message>
        <source>to move</source>
        <translation>am Zug</translation>
    </message>
    <message>
        <source>your turn</source>
        <translation>du bist dran</translation>
    </message>
    <message>
        <source>thinking…</source>
        <translation>denkt nach&#xa0;…</translation>
    </message>
</context>
<context>
    <name>sowstone::PlayerPage</name>
    <message numerus="yes">
        <source>%1 after %Ln rated game(s). The highest was %2.</source>
        <translation>
            <numerusform>%1 nach %Ln gewerteter Partie. Der Höchstwert war %2.</numerusform>
            <numerusform>%1 nach %Ln gewerteten Partien. Der Höchstwert war %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Wertung</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>Platz</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Siege</translation>
    </message>
    <message>
        <source>Draws</source>
        <translation>Remis</translation>
    </message>
    <message>
        <source>Losses</source>
        <translation>Niederlagen</translation>
    </message>
    <message>
        <source>Best score</source>
        <translation>Rekord</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>Serie</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Partien</translation>
    </message>
</context>
<context>
    <name>sowstone::PositionEditor</name>
    <message>
        <source>Choose a pit by the middle of the board first.</source>
        <translation>Wähle zuerst eine Mulde an der Mittellinie des Bretts.</translation>
    </message>
</context>
<context>
    <name>sowstone::Profiles</name>
    <message>
        <source>%1 is here already. Choose them from the list, or type another name.</source>
        <translation>%1 gibt es hier schon. Wähle die Person aus der Liste oder gib einen anderen Namen ein.</translation>
    </message>
</context>
<context>
    <name>sowstone::ProgressPage</name>
    <message>
        <source>Days in a row</source>
        <translation>Tage in Folge</translation>
    </message>
    <message>
        <source>Longest run of days</source>
        <translation>Längste Tagesserie</translation>
    </message>
    <message>
        <source>Puzzle rating</source>
        <translation>Rätselwertung</translation>
    </message>
    <message>
        <source>Puzzles solved at the first try</source>
        <translation>Auf Anhieb gelöste Rätsel</translation>
    </message>
    <message>
        <source>Games won</source>
        <translation>Gewonnene Partien</translation>
    </message>
</context>
<context>
    <name>sowstone::Projector</name>
    <message>
        <source>Bye</source>
        <extracomment>A round without an opponent</extracomment>
        <translation>Freilos</translation>
    </message>
    <message>
        <source>Bracket</source>
        <extracomment>The tree of a knock-out&apos;s matches</extracomment>
        <translation>Turnierbaum</translation>
    </message>
    <message>
        <source>Pairings</source>
        <translation>Paarungen</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Rangliste</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>Gruppen</translation>
    </message>
    <message>
        <source>Winners</source>
        <translation>Sieger</translation>
    </message>
    <message>
        <source>Winner</source>
        <translation>Sieger</translation>
    </message>
    <message>
        <source>Best group: %1</source>
        <extracomment>A school, a class or a team</extracomment>
        <translation>Beste Gruppe: %1</translation>
    </message>
</context>
<context>
    <name>sowstone::PuzzleExercise</name>
    <message>
        <source>%1 · %2 of %3</source>
        <extracomment>A puzzle&apos;s grade and its number in the group: &quot;Easy · 3 of 36&quot;</extracomment>
        <translation>%1 · %2 von %3</translation>
    </message>
    <message>
        <source>Good: %1 of %2 so far.</source>
        <translation>Gut: bisher %1 von %2.</translation>
    </message>
    <message>
        <source>Good, keep going.</source>
        <translation>Gut, weiter so.</translation>
    </message>
    <message>
        <source>Solution: %1.</source>
        <translation>Lösung: %1.</translation>
    </message>
    <message>
        <source>Today&apos;s puzzle</source>
        <translation>Rätsel des Tages</translation>
    </message>
    <message>
        <source>Try pit %1, which has the bulb.</source>
        <translation>Versuche Mulde %1, die mit der Glühbirne.</translation>
    </message>
    <message>
        <source>Your opponent played pit %1.</source>
        <translation>Dein Gegner hat Mulde %1 gespielt.</translation>
    </message>
    <message numerus="yes">
        <source>With best play you now win by %n.</source>
        <translation>
            <numerusform>Bei bestem Spiel gewinnst du jetzt mit %n Stein Vorsprung.</numerusform>
            <numerusform>Bei bestem Spiel gewinnst du jetzt mit %n Steinen Vorsprung.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That makes %n day(s) in a row.</source>
        <translation>
            <numerusform>Das macht %n Tag in Folge.</numerusform>
            <numerusform>Das macht %n Tage in Folge.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your puzzle rating is %1.</source>
        <translation>Deine Rätselwertung ist %1.</translation>
    </message>
    <message>
        <source>Looking for puzzles in this game…</source>
        <translation>Rätsel für dieses Spiel werden gesucht …</translation>
    </message>
    <message>
        <source>No puzzle turned up in this game.</source>
        <translation>Für dieses Spiel wurde kein Rätsel gefunden.</translation>
    </message>
    <message>
        <source>Not this one. See how it goes on.</source>
        <translation>Dieser nicht. Sieh, wie es weitergeht.</translation>
    </message>
    <message>
        <source>The numbers in the green circles show the order of the moves.</source>
        <translation>Die Zahlen in den grünen Kreisen zeigen die Reihenfolge der Züge.</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>Gut gemacht!</translation>
    </message>
    <message>
        <source>You found it all by yourself.</source>
        <translation>Das hast du ganz allein herausgefunden.</translation>
    </message>
</context>
<context>
    <name>sowstone::RecordTransfer</name>
    <message>
        <source>There is nothing to paste. Copy a position or a game first.</source>
        <translation>Es gibt nichts einzufügen. Kopiere zuerst eine Stellung oder eine Partie.</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Gespeichert als %1.</translation>
    </message>
    <message>
        <source>The position has been copied.</source>
        <translation>Die Stellung wurde kopiert.</translation>
    </message>
    <message>
        <source>The game has been copied.</source>
        <translation>Die Partie wurde kopiert.</translation>
    </message>
    <message>
        <source>The position is played as %1.</source>
        <translation>Die Stellung wird nach den Regeln von %1 gespielt.</translation>
    </message>
</context>
<context>
    <name>sowstone::RemotePlay</name>
    <message>
        <source>Send this invitation to your friend, who enters it under Join a game.</source>
        <translation>Schicke diese Einladung deinem Gast. Er gibt sie unter „Einer Partie beitreten“ ein.</translation>
    </message>
    <message>
        <source>Asking your router…</source>
        <translation>Frage deinen Router…</translation>
    </message>
    <message>
        <source>Other addresses of this machine: %1</source>
        <translation>Weitere Adressen dieses Rechners: %1</translation>
    </message>
    <message>
        <source>%1 has been away for a minute. You can claim the game, or go on waiting.</source>
        <translation>%1 ist seit einer Minute weg. Du kannst den Sieg beanspruchen oder weiter warten.</translation>
    </message>
    <message>
        <source>If %1 stays away for a minute, you can claim the game.</source>
        <translation>Wenn %1 eine Minute wegbleibt, kannst du den Sieg beanspruchen.</translation>
    </message>
    <message>
        <source>%1 has left.</source>
        <translation>%1 ist gegangen.</translation>
    </message>
    <message>
        <source>The connection to %1 is poor.</source>
        <translation>Die Verbindung zu %1 ist schlecht.</translation>
    </message>
    <message>
        <source>You have offered %1 a draw.</source>
        <translation>Du hast %1 Remis angeboten.</translation>
    </message>
    <message>
        <source>%1 offers a draw.</source>
        <translation>%1 bietet Remis an.</translation>
    </message>
    <message>
        <source>You have asked %1 to let you take a move back.</source>
        <translation>Du hast %1 gebeten, einen Zug zurücknehmen zu dürfen.</translation>
    </message>
    <message>
        <source>%1 asks to take a move back.</source>
        <translation>%1 möchte einen Zug zurücknehmen.</translation>
    </message>
    <message>
        <source>You have offered %1 a rematch.</source>
        <translation>Du hast %1 eine Revanche angeboten.</translation>
    </message>
    <message>
        <source>%1 offers a rematch.</source>
        <translation>%1 bietet eine Revanche an.</translation>
    </message>
    <message>
        <source>You have offered %1 another game: %2.</source>
        <extracomment>%2 is a game, such as Oware</extracomment>
        <translation>Du hast %1 ein anderes Spiel angeboten: %2.</translation>
    </message>
    <message>
        <source>%1 offers another game: %2.</source>
        <translation>%1 bietet ein anderes Spiel an: %2.</translation>
    </message>
    <message>
        <source>It has no clock.</source>
        <translation>Es hat keine Uhr.</translation>
    </message>
    <message>
        <source>It does not begin from the usual start.</source>
        <translation>Es beginnt nicht mit der üblichen Aufstellung.</translation>
    </message>
    <message>
        <source>You start.</source>
        <translation>Du beginnst.</translation>
    </message>
    <message>
        <source>%1 starts.</source>
        <translation>%1 beginnt.</translation>
    </message>
    <message>
        <source>On this network, your guest chooses Join a game, picks yours and types this code.</source>
        <translation>In diesem Netzwerk wählt dein Gast „Einer Partie beitreten“, dann deine Partie, und gibt diesen Code ein.</translation>
    </message>
    <message>
        <source>If it is not listed, they type %1</source>
        <extracomment>%1 is an address with the code</extracomment>
        <translation>Steht sie nicht in der Liste, gibt dein Gast dies ein: %1</translation>
    </message>
</context>
<context>
    <name>sowstone::RepertoireDrill</name>
    <message>
        <source>What do you play here?</source>
        <translation>Was spielst du hier?</translation>
    </message>
    <message>
        <source>That was the last position. Well done!</source>
        <translation>Das war die letzte Stellung. Gut gemacht!</translation>
    </message>
    <message>
        <source>Yes, %1 is your move.</source>
        <translation>Ja, %1 ist dein Zug.</translation>
    </message>
    <message>
        <source>Your repertoire has %1 here. Play it to go on.</source>
        <translation>Dein Repertoire hat hier %1. Spiel den Zug, um weiterzumachen.</translation>
    </message>
    <message>
        <source>Positions left: %L1</source>
        <translation>Verbleibende Stellungen: %L1</translation>
    </message>
    <message>
        <source>Misses: %L1</source>
        <translation>Fehlversuche: %L1</translation>
    </message>
    <message>
        <source>Another position.</source>
        <translation>Eine andere Stellung.</translation>
    </message>
    <message>
        <source>You will be asked that one again.</source>
        <translation>Die vorige Stellung wird noch einmal abgefragt.</translation>
    </message>
</context>
<context>
    <name>sowstone::RepertoireList</name>
    <message>
        <source>That side has no choice in these moves. Go on to one of its moves first.</source>
        <translation>Diese Seite hat in diesen Zügen keine Wahl. Geh zuerst zu einem ihrer Züge weiter.</translation>
    </message>
    <message>
        <source>A repertoire holds up to %1 lines. Remove some first.</source>
        <translation>Ein Repertoire fasst bis zu %1 Varianten. Entferne zuerst einige.</translation>
    </message>
    <message>
        <source>As South</source>
        <translation>Als Süd</translation>
    </message>
    <message>
        <source>As North</source>
        <translation>Als Nord</translation>
    </message>
    <message>
        <source>Positions: %L1</source>
        <extracomment>Of a repertoire, whose positions are asked again after some days</extracomment>
        <translation>Stellungen: %L1</translation>
    </message>
    <message>
        <source>Due today: %L1</source>
        <translation>Heute fällig: %L1</translation>
    </message>
    <message>
        <source>Next due: %1</source>
        <translation>Wieder fällig: %1</translation>
    </message>
</context>
<context>
    <name>sowstone::ResultSheet</name>
    <message>
        <source>Give both players&apos; stones, as whole numbers up to %1.</source>
        <translation>Gib die Steine beider Spieler als ganze Zahlen bis %1 an.</translation>
    </message>
    <message>
        <source>The game has only %1. Correct them, or confirm once more.</source>
        <translation>Das Spiel hat nur %1. Berichtige die Zahlen oder bestätige noch einmal.</translation>
    </message>
</context>
<context>
    <name>sowstone::RuleGuide</name>
    <message>
        <source>New to %1?</source>
        <extracomment>%1 is a game, such as Oware</extracomment>
        <translation>%1 ist neu für dich?</translation>
    </message>
    <message>
        <source>Pick a glowing pit, and I will explain as we go.</source>
        <translation>Wähle eine leuchtende Mulde, ich erkläre dir alles beim Spielen.</translation>
    </message>
    <message>
        <source>Play pit %1.</source>
        <translation>Spiele Mulde %1.</translation>
    </message>
    <message>
        <source>You can do that too.</source>
        <translation>Das kannst du auch.</translation>
    </message>
    <message>
        <source>Your opponent captures in the same way.</source>
        <translation>Dein Gegner fängt auf dieselbe Weise.</translation>
    </message>
    <message>
        <source>The stones go round the board.</source>
        <translation>Die Steine wandern rund ums Brett.</translation>
    </message>
</context>
<context>
    <name>sowstone::RulesVerdict</name>
    <message>
        <source>Trying these rules out…</source>
        <translation>Diese Regeln werden ausprobiert …</translation>
    </message>
    <message>
        <source>Some games hardly ever end. Give this one a way to win stones, or an earlier end.</source>
        <translation>Manche Partien finden kaum ein Ende. Gib diesem Spiel eine Möglichkeit, Steine zu gewinnen, oder ein früheres Ende.</translation>
    </message>
    <message numerus="yes">
        <source>A game ends after about %n move(s).</source>
        <translation>
            <numerusform>Eine Partie endet nach etwa %n Zug.</numerusform>
            <numerusform>Eine Partie endet nach etwa %n Zügen.</numerusform>
        </translation>
    </message>
    <message>
        <source>It seems fair to both.</source>
        <translation>Das Spiel scheint für beide fair.</translation>
    </message>
    <message>
        <source>It favours whoever starts.</source>
        <translation>Wer beginnt, ist im Vorteil.</translation>
    </message>
    <message>
        <source>It favours the second player.</source>
        <translation>Wer als Zweiter zieht, ist im Vorteil.</translation>
    </message>
    <message>
        <source>In trial games the first player won %1, drew %2 and lost %3.</source>
        <extracomment>Games of the computer against itself</extracomment>
        <translation>In Probepartien hat der erste Spieler %1 gewonnen, %2 remis gespielt und %3 verloren.</translation>
    </message>
    <message>
        <source>That is too one-sided for a good game.</source>
        <translation>Das ist zu einseitig für ein gutes Spiel.</translation>
    </message>
</context>
<context>
    <name>sowstone::Scoreline</name>
    <message>
        <source>This set is a draw</source>
        <translation>Dieser Satz endet remis</translation>
    </message>
    <message>
        <source>This round is a draw</source>
        <translation>Dieser Durchgang endet remis</translation>
    </message>
    <message>
        <source>%1 wins this set</source>
        <translation>%1 gewinnt diesen Satz</translation>
    </message>
    <message>
        <source>%1 wins this round</source>
        <translation>%1 gewinnt diesen Durchgang</translation>
    </message>
    <message>
        <source>You win this set!</source>
        <translation>Du gewinnst diesen Satz!</translation>
    </message>
    <message>
        <source>You win this round!</source>
        <translation>Du gewinnst diesen Durchgang!</translation>
    </message>
</context>
<context>
    <name>sowstone::StoneArranger</name>
    <message>
        <source>These stones stay on their own side.</source>
        <translation>Diese Steine bleiben auf ihrer Seite.</translation>
    </message>
    <message numerus="yes">
        <source>%n stone(s) in hand. Choose a pit to drop one there.</source>
        <translation>
            <numerusform>%n Stein in der Hand. Wähle eine Mulde, um ihn dort abzulegen.</numerusform>
            <numerusform>%n Steine in der Hand. Wähle eine Mulde, um dort einen abzulegen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose a pit to pick up its stones, and then drop them where you like.</source>
        <translation>Wähle eine Mulde, um ihre Steine aufzunehmen, und lege sie dann ab, wo du willst.</translation>
    </message>
    <message>
        <source>Each side needs a pit that it can play.</source>
        <translation>Jede Seite braucht eine Mulde, die sie spielen kann.</translation>
    </message>
    <message>
        <source>As usual</source>
        <translation>Wie üblich</translation>
    </message>
    <message>
        <source>Front row</source>
        <extracomment>These three are ways to lay out one&apos;s stones</extracomment>
        <translation>Vordere Reihe</translation>
    </message>
    <message>
        <source>Zigzag</source>
        <translation>Zickzack</translation>
    </message>
    <message>
        <source>Big pit</source>
        <translation>Große Mulde</translation>
    </message>
</context>
<context>
    <name>sowstone::Study</name>
    <message>
        <source>A game cannot hold more moves or deeper variations than this.</source>
        <translation>Mehr Züge oder tiefere Varianten kann eine Partie nicht aufnehmen.</translation>
    </message>
    <message>
        <source>Other moves here: %1.</source>
        <translation>Andere Züge hier: %1.</translation>
    </message>
    <message>
        <source>the store of %1</source>
        <translation>Gewinnmulde von %1</translation>
    </message>
    <message>
        <source>Marked: %1.</source>
        <translation>Markiert: %1.</translation>
    </message>
    <message>
        <source>An arrow from %1 to %2.</source>
        <translation>Ein Pfeil von %1 nach %2.</translation>
    </message>
</context>
<context>
    <name>sowstone::StudyEditor</name>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Event</source>
        <extracomment>The tournament or occasion at which a game was played</extracomment>
        <translation>Veranstaltung</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Ort</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>Round</source>
        <extracomment>Of a tournament</extracomment>
        <translation>Runde</translation>
    </message>
    <message>
        <source>Write a result as 1-0, 0-1, 1/2-1/2 or the two scores, such as 26-22.</source>
        <translation>Schreibe ein Ergebnis als 1-0, 0-1, 1/2-1/2 oder mit beiden Punktzahlen, etwa 26-22.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be the name of a tag. Choose another word, in Latin letters.</source>
        <translation>„%1“ kann nicht der Name einer Angabe sein. Wähle ein anderes Wort in lateinischen Buchstaben.</translation>
    </message>
</context>
<context>
    <name>sowstone::StudyStore</name>
    <message>
        <source>The game in the library stays as it is. Your version is saved as a copy, under Saved games.</source>
        <translation>Die gespeicherte Partie bleibt, wie sie ist. Deine Fassung liegt als Kopie unter „Gespeicherte Partien“.</translation>
    </message>
    <message>
        <source>This is saved under Saved games as you go.</source>
        <translation>Dies wird laufend unter „Gespeicherte Partien“ abgelegt.</translation>
    </message>
</context>
<context>
    <name>sowstone::TournamentController</name>
    <message>
        <source>%1 then has the bye.</source>
        <translation>%1 hat dann das Freilos.</translation>
    </message>
    <message>
        <source>%1 then plays %2.</source>
        <translation>%1 spielt dann gegen %2.</translation>
    </message>
    <message>
        <source>%1 and %2 have met before.</source>
        <translation>%1 und %2 haben schon gegeneinander gespielt.</translation>
    </message>
    <message>
        <source>%1 has joined.</source>
        <translation>%1 ist jetzt dabei.</translation>
    </message>
    <message>
        <source>Board %1</source>
        <translation>Brett %1</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 gegen %2</translation>
    </message>
</context>
<context>
    <name>sowstone::TournamentImport</name>
    <message>
        <source>Players: %1</source>
        <translation>Spieler: %1</translation>
    </message>
</context>
<context>
    <name>sowstone::Training</name>
    <message>
        <source>Opponent</source>
        <translation>Gegner</translation>
    </message>
    <message>
        <source>The analysis has stopped.</source>
        <translation>Die Analyse wurde abgebrochen.</translation>
    </message>
</context>
<context>
    <name>sowstone::UciClient</name>
    <message>
        <source>The engine %1 could not be started: %2</source>
        <translation>Die Engine %1 ließ sich nicht starten: %2</translation>
    </message>
    <message>
        <source>The engine %1 has crashed.</source>
        <translation>Die Engine %1 ist abgestürzt.</translation>
    </message>
    <message>
        <source>The engine %1 has quit, with the exit status %2.</source>
        <translation>Die Engine %1 hat sich mit dem Status %2 beendet.</translation>
    </message>
    <message>
        <source>The engine %1 played &quot;%2&quot;, which is illegal here. Does it play %3?</source>
        <translation>Die Engine %1 hat „%2“ gespielt, was hier nicht erlaubt ist. Beherrscht sie %3?</translation>
    </message>
    <message>
        <source>The engine %1 does not answer. Is it a UCI engine?</source>
        <translation>Die Engine %1 antwortet nicht. Ist es eine UCI-Engine?</translation>
    </message>
    <message>
        <source>The engine %1 has stopped answering.</source>
        <translation>Die Engine %1 antwortet nicht mehr.</translation>
    </message>
    <message>
        <source>The engine %1 wrote a line of more than a megabyte. Is it a UCI engine?</source>
        <translation>Die Engine %1 hat eine Zeile von mehr als einem Megabyte ausgegeben. Ist sie eine UCI-Engine?</translation>
    </message>
</context>
<context>
    <name>sowstone::UserData</name>
    <message>
        <source>Backed up to %1.</source>
        <translation>Gesichert als %1.</translation>
    </message>
    <message>
        <source>The backup has been restored. What was here before is kept as %1.</source>
        <translation>Die Sicherung wurde eingespielt. Der vorige Stand bleibt als %1 erhalten.</translation>
    </message>
    <message>
        <source>The library is sound, and there is nothing more to rescue.</source>
        <translation>Das Partiearchiv ist in Ordnung, und es gibt nichts mehr zu retten.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) rescued.</source>
        <translation>
            <numerusform>%Ln Partie gerettet.</numerusform>
            <numerusform>%Ln Partien gerettet.</numerusform>
        </translation>
    </message>
    <message>
        <source>Tournaments rescued: %L1.</source>
        <translation>Gerettete Turniere: %L1.</translation>
    </message>
</context>
<context>
    <name>sowstone::WeakSpotList</name>
    <message>
        <source>Looking for mistakes… %1%</source>
        <translation>Suche Fehler… %1&#xa0;%</translation>
    </message>
    <message>
        <source>No mistake was found. Games looked at: %L1</source>
        <extracomment>%L1 is a number</extracomment>
        <translation>Kein Fehler gefunden. Geprüfte Partien: %L1</translation>
    </message>
    <message>
        <source>The costliest mistakes. Games looked at: %L1</source>
        <translation>Die teuersten Fehler. Geprüfte Partien: %L1</translation>
    </message>
    <message>
        <source>%1 (%2), better: %3</source>
        <extracomment>%1 and %3 are moves, and %2 is what the first cost, such as −5</extracomment>
        <translation>%1 (%2), besser: %3</translation>
    </message>
    <message>
        <source>Games: %L1</source>
        <translation>Partien: %L1</translation>
    </message>
</context>
<context>
    <name>sowstone::Workshop</name>
    <message>
        <source>These rules already have a name: %1.</source>
        <translation>Diese Regeln haben schon einen Namen: %1.</translation>
    </message>
    <message>
        <source>My %1</source>
        <extracomment>The name of a player&apos;s own game, until they give it one. %1 is the game that it was made from.</extracomment>
        <translation>Mein %1</translation>
    </message>
</context>
<context>
    <name>sowstone::network::HostListener</name>
    <message>
        <source>Could not open port %1 for a guest: %2.</source>
        <translation>Port %1 konnte nicht für einen Gast geöffnet werden: %2.</translation>
    </message>
</context>
<context>
    <name>sowstone::network::NetworkGame</name>
    <message>
        <source>To go on with this game, ask %1 for the invitation, and join with it.</source>
        <translation>Um diese Partie fortzusetzen, bitte %1 um die Einladung und tritt damit bei.</translation>
    </message>
    <message>
        <source>Waiting for a guest.</source>
        <translation>Warte auf einen Gast.</translation>
    </message>
    <message>
        <source>The game is over. Its result is kept once %1 has it too, or after a minute.</source>
        <translation>Die Partie ist zu Ende. Das Ergebnis wird gespeichert, sobald %1 es auch hat, oder nach einer Minute.</translation>
    </message>
    <message>
        <source>To go on with this game, %1 joins with the new invitation.</source>
        <translation>Um diese Partie fortzusetzen, tritt %1 mit der neuen Einladung bei.</translation>
    </message>
    <message>
        <source>%1 has left the game, and may come back to it.</source>
        <translation>%1 hat die Partie verlassen und kommt vielleicht zurück.</translation>
    </message>
    <message>
        <source>Waiting for the connection to %1.</source>
        <translation>Warte auf die Verbindung zu %1.</translation>
    </message>
</context>
</TS>
