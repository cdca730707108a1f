<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr">
<context>
    <name>AboutView</name>
    <message>
        <source>About Sowstone</source>
        <translation>À propos de Sowstone</translation>
    </message>
    <message>
        <source>The translations were made by a language model and have not been reviewed. Corrections are welcome.</source>
        <translation>Les traductions ont été faites par un modèle de langage et n’ont pas été relues. Vos corrections sont les bienvenues.</translation>
    </message>
    <message>
        <source>Your games are kept in %1</source>
        <translation>Vos parties sont conservées dans %1</translation>
    </message>
    <message>
        <source>Sowstone is free software under the MIT licence. It is built with Qt %1, SQLite, ICU, uchardet, libsodium, MiniUPnPc, spdlog, fmt, CLI11, toml++ and tl::expected.</source>
        <translation>Sowstone est un logiciel libre sous licence MIT. Il utilise Qt %1, SQLite, ICU, uchardet, libsodium, MiniUPnPc, spdlog, fmt, CLI11, toml++ et tl::expected.</translation>
    </message>
    <message>
        <source>A hundred mancala games from around the world, with an opponent for every age and a coach. It uses the network only when you host or join a game.</source>
        <translation>Cent jeux de mancala du monde entier, avec un adversaire pour chaque âge et un coach. Le réseau ne sert que si vous hébergez ou rejoignez une partie.</translation>
    </message>
</context>
<context>
    <name>AbsenceDialog</name>
    <message>
        <source>Absence</source>
        <translation>Absence</translation>
    </message>
    <message>
        <source>An absent player is not paired in that round. An opponent who is paired already gets another, or the bye.</source>
        <translation>Un absent n’est pas apparié à cette ronde. Son adversaire déjà désigné en reçoit un autre, ou est exempt.</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Ronde %1</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Joueur</translation>
    </message>
    <message>
        <source>Choose a player</source>
        <translation>Choisir un joueur</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Ronde</translation>
    </message>
    <message>
        <source>Present</source>
        <extracomment>A player is there for a round</extracomment>
        <translation>Présent</translation>
    </message>
    <message>
        <source>Absent</source>
        <translation>Absent</translation>
    </message>
    <message>
        <source>Absent, ½ point</source>
        <translation>Absent, ½ point</translation>
    </message>
</context>
<context>
    <name>AdviceWords</name>
    <message>
        <source>It is the only move.</source>
        <translation>C’est le seul coup possible.</translation>
    </message>
    <message numerus="yes">
        <source>It captures %n stone(s).</source>
        <extracomment>&quot;It&quot; is a move, here and in the sentences like this one</extracomment>
        <translation>
            <numerusform>Ce coup capture %n graine.</numerusform>
            <numerusform>Ce coup capture %n graines.</numerusform>
        </translation>
    </message>
    <message>
        <source>It earns an extra turn.</source>
        <translation>Ce coup donne un tour bonus.</translation>
    </message>
    <message numerus="yes">
        <source>It starts a run of extra turns that wins %n stone(s).</source>
        <translation>
            <numerusform>Ce coup lance une série de tours bonus qui rapporte %n graine.</numerusform>
            <numerusform>Ce coup lance une série de tours bonus qui rapporte %n graines.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It saves %n stone(s) from capture.</source>
        <translation>
            <numerusform>Ce coup sauve %n graine de la capture.</numerusform>
            <numerusform>Ce coup sauve %n graines de la capture.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It prepares a capture of %n stone(s).</source>
        <translation>
            <numerusform>Ce coup prépare la capture de %n graine.</numerusform>
            <numerusform>Ce coup prépare la capture de %n graines.</numerusform>
        </translation>
    </message>
    <message>
        <source>It leaves the stones better placed for later.</source>
        <translation>Ce coup place mieux les graines pour la suite.</translation>
    </message>
    <message>
        <source>The other side of the board stands better.</source>
        <translation>L’autre côté du plateau est en meilleure position.</translation>
    </message>
    <message>
        <source>Swapping was better.</source>
        <extracomment>A light bulb marks the better pit on the board</extracomment>
        <translation>Il valait mieux échanger.</translation>
    </message>
    <message>
        <source>The pit with the bulb was better.</source>
        <translation>Il valait mieux jouer le trou marqué d’une ampoule.</translation>
    </message>
    <message>
        <source>%1 found a best move.</source>
        <translation>%1 a trouvé un coup optimal.</translation>
    </message>
    <message>
        <source>%1 missed a win.</source>
        <translation>%1 a laissé passer une victoire.</translation>
    </message>
    <message>
        <source>This move cost %1 the game.</source>
        <translation>Ce coup a coûté la partie à %1.</translation>
    </message>
    <message>
        <source>With best play from here, it is a draw.</source>
        <translation>Avec un jeu parfait à partir d’ici, la partie est nulle.</translation>
    </message>
    <message>
        <source>The game is about even here.</source>
        <translation>Ici, la partie est à peu près équilibrée.</translation>
    </message>
    <message>
        <source>With best play from here, %1 wins.</source>
        <translation>Avec un jeu parfait à partir d’ici, %1 gagne.</translation>
    </message>
    <message numerus="yes">
        <source>With best play from here, %1 wins by %n stone(s).</source>
        <translation>
            <numerusform>Avec un jeu parfait à partir d’ici, %1 gagne de %n graine.</numerusform>
            <numerusform>Avec un jeu parfait à partir d’ici, %1 gagne de %n graines.</numerusform>
        </translation>
    </message>
    <message>
        <source>You can capture now. Can you find the pit?</source>
        <translation>Vous pouvez capturer. Trouverez-vous le bon trou&#xa0;?</translation>
    </message>
    <message>
        <source>You can earn an extra turn. Can you find the pit?</source>
        <translation>Vous pouvez obtenir un tour bonus. Trouverez-vous le bon trou&#xa0;?</translation>
    </message>
    <message>
        <source>The other direction was better.</source>
        <translation>L’autre sens était meilleur.</translation>
    </message>
    <message>
        <source>Nobody knows the other&apos;s choice, and it is a sound guess.</source>
        <translation>Personne ne connaît le choix de l’autre, et c’est un bon pari.</translation>
    </message>
    <message>
        <source>The pit with the bulb was the sounder guess.</source>
        <translation>Le trou marqué d’une ampoule était un meilleur pari.</translation>
    </message>
    <message>
        <source>%1 liked your side of the board better.</source>
        <extracomment>Why the computer&apos;s character %1 made its move, here and in the sentences like this one</extracomment>
        <translation>%1 a préféré votre côté du plateau.</translation>
    </message>
    <message>
        <source>%1 had no other move.</source>
        <translation>%1 n’avait pas d’autre coup.</translation>
    </message>
    <message>
        <source>%1 could not know your choice, and guessed.</source>
        <translation>%1 ne pouvait pas connaître votre choix et a tenté sa chance.</translation>
    </message>
    <message numerus="yes">
        <source>%1 saw %n stone(s) to capture.</source>
        <translation>
            <numerusform>%1 a vu %n graine à capturer.</numerusform>
            <numerusform>%1 a vu %n graines à capturer.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 wanted an extra turn.</source>
        <translation>%1 voulait un tour bonus.</translation>
    </message>
    <message numerus="yes">
        <source>%1 saved %n stone(s) that you could have captured.</source>
        <translation>
            <numerusform>%1 a sauvé %n graine que vous auriez pu capturer.</numerusform>
            <numerusform>%1 a sauvé %n graines que vous auriez pu capturer.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 is getting ready to capture %n stone(s).</source>
        <translation>
            <numerusform>%1 se prépare à capturer %n graine.</numerusform>
            <numerusform>%1 se prépare à capturer %n graines.</numerusform>
        </translation>
    </message>
    <message>
        <source>That looks like a slip: %1 had a better move.</source>
        <translation>On dirait une étourderie&#xa0;: %1 avait un meilleur coup.</translation>
    </message>
    <message>
        <source>%1 made a quiet move, to be better placed later.</source>
        <translation>%1 a joué un coup tranquille pour préparer la suite.</translation>
    </message>
    <message numerus="yes">
        <source>Careful! Your opponent could capture %n stone(s). Can you stop that?</source>
        <translation>
            <numerusform>Attention&#xa0;! Votre adversaire pourrait capturer %n graine. Pouvez-vous l’en empêcher&#xa0;?</numerusform>
            <numerusform>Attention&#xa0;! Votre adversaire pourrait capturer %n graines. Pouvez-vous l’en empêcher&#xa0;?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Look: the pit with the bulb captures %n stone(s).</source>
        <translation>
            <numerusform>Regardez&#xa0;: le trou avec l’ampoule capture %n graine.</numerusform>
            <numerusform>Regardez&#xa0;: le trou avec l’ampoule capture %n graines.</numerusform>
        </translation>
    </message>
    <message>
        <source>Look: play the pit with the bulb, and you go again.</source>
        <translation>Regardez&#xa0;: jouez le trou avec l’ampoule, et vous rejouez.</translation>
    </message>
    <message>
        <source>Look: the pit with the bulb spoils your opponent&apos;s capture.</source>
        <translation>Regardez&#xa0;: le trou avec l’ampoule empêche votre adversaire de capturer.</translation>
    </message>
    <message>
        <source>Yes, that was the capture!</source>
        <translation>Oui, c’était bien cette capture&#xa0;!</translation>
    </message>
    <message>
        <source>Yes, you found it! That is how you go again.</source>
        <translation>Oui, vous avez trouvé&#xa0;! C’est comme ça qu’on rejoue.</translation>
    </message>
    <message>
        <source>Yes, that spoiled the capture!</source>
        <translation>Oui, la capture est déjouée&#xa0;!</translation>
    </message>
    <message>
        <source>You saw that capture all by yourself. Well done!</source>
        <translation>Vous avez vu cette capture sans aide. Bravo&#xa0;!</translation>
    </message>
    <message>
        <source>You found that extra turn all by yourself. Well done!</source>
        <translation>Vous avez trouvé ce tour bonus sans aide. Bravo&#xa0;!</translation>
    </message>
    <message>
        <source>You saw the danger all by yourself. Well done!</source>
        <translation>Vous avez vu le danger sans aide. Bravo&#xa0;!</translation>
    </message>
    <message numerus="yes">
        <source>%1 could have ended %n stone(s) better off.</source>
        <translation>
            <numerusform>%1 aurait pu finir avec %n graine de mieux.</numerusform>
            <numerusform>%1 aurait pu finir avec %n graines de mieux.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 could have ended about %n stone(s) better off.</source>
        <translation>
            <numerusform>%1 aurait pu finir avec environ %n graine de mieux.</numerusform>
            <numerusform>%1 aurait pu finir avec environ %n graines de mieux.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You are on course to win by about %n stone(s).</source>
        <translation>
            <numerusform>Vous êtes en voie de gagner avec environ %n graine d’avance.</numerusform>
            <numerusform>Vous êtes en voie de gagner avec environ %n graines d’avance.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 is on course to win by about %n stone(s).</source>
        <translation>
            <numerusform>%1 est en voie de gagner avec environ %n graine d’avance.</numerusform>
            <numerusform>%1 est en voie de gagner avec environ %n graines d’avance.</numerusform>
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
        <translation>Annuler</translation>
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
        <translation>Barre de défilement</translation>
    </message>
</context>
<context>
    <name>ArrangementView</name>
    <message>
        <source>Arrange the stones</source>
        <translation>Placer les graines</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Terminé</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Adversaire</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Joueur</translation>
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
            <numerusform>%n jeu</numerusform>
            <numerusform>%n jeux</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>AtlasWords</name>
    <message>
        <source>Anuak, Ethiopia and South Sudan</source>
        <translation>Anuak, Éthiopie et Soudan du Sud</translation>
    </message>
    <message>
        <source>Assam, India</source>
        <translation>Assam, Inde</translation>
    </message>
    <message>
        <source>Beja, Sudan</source>
        <translation>Bedja, Soudan</translation>
    </message>
    <message>
        <source>Cambodia</source>
        <translation>Cambodge</translation>
    </message>
    <message>
        <source>Cameroon</source>
        <translation>Cameroun</translation>
    </message>
    <message>
        <source>DR Congo</source>
        <translation>RD Congo</translation>
    </message>
    <message>
        <source>Dominican Republic</source>
        <translation>République dominicaine</translation>
    </message>
    <message>
        <source>Duala, Cameroon</source>
        <translation>Douala, Cameroun</translation>
    </message>
    <message>
        <source>Efik, Nigeria</source>
        <translation>Efik, Nigeria</translation>
    </message>
    <message>
        <source>Eritrea</source>
        <translation>Érythrée</translation>
    </message>
    <message>
        <source>Ethiopia</source>
        <translation>Éthiopie</translation>
    </message>
    <message>
        <source>Ethiopia and Sudan</source>
        <translation>Éthiopie et Soudan</translation>
    </message>
    <message>
        <source>Ewe, Ghana</source>
        <translation>Éwé, Ghana</translation>
    </message>
    <message>
        <source>Gabon</source>
        <translation>Gabon</translation>
    </message>
    <message>
        <source>Germany and the Baltic</source>
        <translation>Allemagne et pays baltes</translation>
    </message>
    <message>
        <source>Ghana</source>
        <translation>Ghana</translation>
    </message>
    <message>
        <source>Hydra, Greece</source>
        <translation>Hydra, Grèce</translation>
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
        <translation>Karnataka, Inde</translation>
    </message>
    <message>
        <source>Kazakhs of western Mongolia</source>
        <translation>Kazakhs de Mongolie occidentale</translation>
    </message>
    <message>
        <source>Kikuyu, Kenya</source>
        <translation>Kikuyu, Kenya</translation>
    </message>
    <message>
        <source>Konso, Ethiopia</source>
        <translation>Konso, Éthiopie</translation>
    </message>
    <message>
        <source>Maasai, Kenya and Tanzania</source>
        <translation>Massaï, Kenya et Tanzanie</translation>
    </message>
    <message>
        <source>Malaysia</source>
        <translation>Malaisie</translation>
    </message>
    <message>
        <source>Maldives</source>
        <translation>Maldives</translation>
    </message>
    <message>
        <source>Mesopotamia</source>
        <translation>Mésopotamie</translation>
    </message>
    <message>
        <source>Mizo, India</source>
        <translation>Mizo, Inde</translation>
    </message>
    <message>
        <source>Mozambique</source>
        <translation>Mozambique</translation>
    </message>
    <message>
        <source>Namibia</source>
        <translation>Namibie</translation>
    </message>
    <message>
        <source>Palestine</source>
        <translation>Palestine</translation>
    </message>
    <message>
        <source>Penihing, Borneo</source>
        <translation>Penihing, Bornéo</translation>
    </message>
    <message>
        <source>Saramaka, Suriname</source>
        <translation>Saramaka, Suriname</translation>
    </message>
    <message>
        <source>Somali</source>
        <translation>Somalis</translation>
    </message>
    <message>
        <source>Sri Lanka</source>
        <translation>Sri Lanka</translation>
    </message>
    <message>
        <source>Tamil</source>
        <translation>Tamouls</translation>
    </message>
    <message>
        <source>Urhobo, Nigeria</source>
        <translation>Urhobo, Nigeria</translation>
    </message>
    <message>
        <source>Western Sahara and Mauritania</source>
        <translation>Sahara occidental et Mauritanie</translation>
    </message>
    <message>
        <source>Yoruba, Nigeria</source>
        <translation>Yoruba, Nigeria</translation>
    </message>
    <message>
        <source>choosing the pits between rounds</source>
        <translation>le choix des trous entre les manches</translation>
    </message>
    <message>
        <source>drawing lots for a half-won pit</source>
        <translation>le tirage au sort d’un trou à moitié gagné</translation>
    </message>
    <message>
        <source>drawing lots for the last four stones</source>
        <translation>le tirage au sort des quatre dernières graines</translation>
    </message>
    <message>
        <source>later rounds</source>
        <translation>les manches suivantes</translation>
    </message>
    <message>
        <source>One sowing a move.</source>
        <translation>Un semis par coup.</translation>
    </message>
    <message>
        <source>Sow on from the next pit.</source>
        <translation>Repartez du trou suivant.</translation>
    </message>
    <message>
        <source>Sow on in relays.</source>
        <translation>Semez en relais.</translation>
    </message>
    <message>
        <source>Capture the pit opposite.</source>
        <translation>Capturez le trou d’en face.</translation>
    </message>
    <message>
        <source>Capture the next pit.</source>
        <translation>Capturez le trou suivant.</translation>
    </message>
    <message>
        <source>Capture across a gap.</source>
        <translation>Capturez par-dessus un vide.</translation>
    </message>
    <message>
        <source>Capture by making %1.</source>
        <extracomment>%1 is such as &quot;2 or 3&quot;</extracomment>
        <translation>Capturez en arrivant à %1.</translation>
    </message>
    <message>
        <source>Capture where you land.</source>
        <translation>Capturez là où vous finissez.</translation>
    </message>
    <message>
        <source>The Americas</source>
        <translation>Amériques</translation>
    </message>
    <message>
        <source>Europe</source>
        <translation>Europe</translation>
    </message>
    <message>
        <source>North Africa</source>
        <translation>Afrique du Nord</translation>
    </message>
    <message>
        <source>West Africa</source>
        <translation>Afrique de l’Ouest</translation>
    </message>
    <message>
        <source>Central Africa</source>
        <translation>Afrique centrale</translation>
    </message>
    <message>
        <source>East Africa</source>
        <translation>Afrique de l’Est</translation>
    </message>
    <message>
        <source>Southern Africa</source>
        <translation>Afrique australe</translation>
    </message>
    <message>
        <source>West Asia</source>
        <translation>Asie de l’Ouest</translation>
    </message>
    <message>
        <source>Central Asia</source>
        <translation>Asie centrale</translation>
    </message>
    <message>
        <source>South Asia</source>
        <translation>Asie du Sud</translation>
    </message>
    <message>
        <source>East and Southeast Asia</source>
        <translation>Asie de l’Est et du Sud-Est</translation>
    </message>
    <message numerus="yes">
        <source>%1 rows of %n pit(s).</source>
        <translation>
            <numerusform>%1 rangées de %n trou.</numerusform>
            <numerusform>%1 rangées de %n trous.</numerusform>
        </translation>
    </message>
    <message>
        <source>Claim pits for good.</source>
        <translation>Conquérez des trous pour de bon.</translation>
    </message>
    <message>
        <source>Take every %1 on the way.</source>
        <translation>Prenez en chemin chaque groupe de %1.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>The heading of a rule, and what it says</extracomment>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Not in this game: %1.</source>
        <extracomment>%1 lists headings of another game&apos;s rules</extracomment>
        <translation>Pas dans ce jeu&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Akan</source>
        <translation>Akans</translation>
    </message>
    <message>
        <source>Baganda</source>
        <translation>Bagandas</translation>
    </message>
    <message>
        <source>Ewondo, Fang</source>
        <translation>Ewondos, Fangs</translation>
    </message>
    <message>
        <source>Kazakh</source>
        <translation>Kazakhs</translation>
    </message>
    <message>
        <source>Kazakh, Kyrgyz</source>
        <translation>Kazakhs, Kirghizes</translation>
    </message>
    <message>
        <source>Kinh</source>
        <translation>Kinh</translation>
    </message>
    <message>
        <source>Malay, Filipino</source>
        <translation>Malais, Philippins</translation>
    </message>
    <message>
        <source>Swahili</source>
        <translation>Swahilis</translation>
    </message>
</context>
<context>
    <name>BackgroundTask</name>
    <message>
        <source>There is not enough memory.</source>
        <translation>La mémoire est insuffisante.</translation>
    </message>
    <message>
        <source>Something went wrong in Sowstone.</source>
        <translation>Une erreur s’est produite dans Sowstone.</translation>
    </message>
</context>
<context>
    <name>BackgroundWork</name>
    <message>
        <source>Building endgame tables: %1%</source>
        <translation>Création des tables de finales&#xa0;: %1&#xa0;%</translation>
    </message>
</context>
<context>
    <name>Backup</name>
    <message>
        <source>A backup cannot take the place of %1. Choose another name.</source>
        <translation>Une sauvegarde ne peut pas remplacer %1. Choisissez un autre nom.</translation>
    </message>
    <message>
        <source>%1 is from a newer version of Sowstone. Nothing has been changed.</source>
        <translation>%1 vient d’une version plus récente de Sowstone. Rien n’a été modifié.</translation>
    </message>
    <message>
        <source>%1 is not a backup of Sowstone, or it is damaged. Nothing has been changed.</source>
        <translation>Le fichier %1 n’est pas une sauvegarde de Sowstone, ou il est endommagé. Rien n’a été modifié.</translation>
    </message>
</context>
<context>
    <name>Badges</name>
    <message>
        <source>First win</source>
        <extracomment>The names of badges, each with what it takes and what was done</extracomment>
        <translation>Première victoire</translation>
    </message>
    <message>
        <source>Win a game.</source>
        <translation>Gagnez une partie.</translation>
    </message>
    <message>
        <source>Quick learner</source>
        <translation>Esprit vif</translation>
    </message>
    <message>
        <source>Finish a lesson.</source>
        <translation>Terminez une leçon.</translation>
    </message>
    <message>
        <source>Good company</source>
        <translation>Bonne compagnie</translation>
    </message>
    <message>
        <source>Finish a game with another person.</source>
        <translation>Terminez une partie avec une autre personne.</translation>
    </message>
    <message>
        <source>Sharp eye</source>
        <translation>Œil de lynx</translation>
    </message>
    <message>
        <source>Solve ten puzzles at the first try.</source>
        <translation>Résolvez dix problèmes du premier coup.</translation>
    </message>
    <message>
        <source>Traveller</source>
        <translation>Globe-trotteur</translation>
    </message>
    <message>
        <source>Finish five different games.</source>
        <translation>Terminez cinq jeux différents.</translation>
    </message>
    <message>
        <source>Seven suns</source>
        <translation>Sept soleils</translation>
    </message>
    <message>
        <source>Solve the day&apos;s puzzle seven days in a row.</source>
        <translation>Résolvez le problème du jour sept jours de suite.</translation>
    </message>
    <message>
        <source>Mountaineer</source>
        <translation>Alpiniste</translation>
    </message>
    <message>
        <source>Beat %1, or someone stronger, without help.</source>
        <translation>Battez %1, ou quelqu’un de plus fort, sans aide.</translation>
    </message>
    <message>
        <source>Still to earn: %1</source>
        <translation>Encore à gagner&#xa0;: %1</translation>
    </message>
    <message>
        <source>You won a game.</source>
        <translation>Vous avez gagné une partie.</translation>
    </message>
    <message>
        <source>You finished a lesson.</source>
        <translation>Vous avez terminé une leçon.</translation>
    </message>
    <message>
        <source>You played a game with another person.</source>
        <translation>Vous avez joué une partie avec une autre personne.</translation>
    </message>
    <message>
        <source>You solved ten puzzles at the first try.</source>
        <translation>Vous avez résolu dix problèmes du premier coup.</translation>
    </message>
    <message>
        <source>You finished five different games.</source>
        <translation>Vous avez terminé cinq jeux différents.</translation>
    </message>
    <message>
        <source>You solved the day&apos;s puzzle seven days in a row.</source>
        <translation>Vous avez résolu le problème du jour sept jours de suite.</translation>
    </message>
    <message>
        <source>You beat %1, or someone stronger, without help.</source>
        <translation>Vous avez battu %1, ou quelqu’un de plus fort, sans aide.</translation>
    </message>
</context>
<context>
    <name>BoardCommands</name>
    <message>
        <source>The preview of moves is on.</source>
        <translation>L’aperçu des coups est activé.</translation>
    </message>
    <message>
        <source>The preview of moves is off.</source>
        <translation>L’aperçu des coups est désactivé.</translation>
    </message>
    <message>
        <source>Start this game again?</source>
        <translation>Recommencer cette partie&#xa0;?</translation>
    </message>
    <message>
        <source>The game so far is kept under Saved games.</source>
        <translation>La partie en cours est conservée dans Parties enregistrées.</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Recommencer</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>Continuer à jouer</translation>
    </message>
</context>
<context>
    <name>BoardView</name>
    <message>
        <source>Take a hint?</source>
        <translation>Demander un indice&#xa0;?</translation>
    </message>
    <message>
        <source>Show the hint</source>
        <translation>Voir l’indice</translation>
    </message>
    <message>
        <source>Ask the coach?</source>
        <translation>Consulter le coach&#xa0;?</translation>
    </message>
    <message>
        <source>Ask the coach</source>
        <translation>Consulter</translation>
    </message>
    <message>
        <source>Take back a move?</source>
        <translation>Reprendre un coup&#xa0;?</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>Reprendre le coup</translation>
    </message>
    <message>
        <source>%1 has %2 left.</source>
        <translation>Il reste %2 à %1.</translation>
    </message>
    <message>
        <source>%1 · not saved</source>
        <translation>%1 · non enregistrée</translation>
    </message>
    <message>
        <source>Back to the tournament</source>
        <translation>Retour au tournoi</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Revanche</translation>
    </message>
    <message>
        <source>Change the game</source>
        <translation>Changer de jeu</translation>
    </message>
    <message>
        <source>The coach waits until both have chosen.</source>
        <translation>Le coach attend que les deux aient choisi.</translation>
    </message>
</context>
<context>
    <name>BoardWords</name>
    <message numerus="yes">
        <source>%1: %2; %n in the store.</source>
        <extracomment>One side of the board, read aloud. %1 is a player, and %2 is such as &quot;A 4, B 0, C 5&quot;</extracomment>
        <translation>
            <numerusform>%1&#xa0;: %2&#xa0;; %n dans le grenier.</numerusform>
            <numerusform>%1&#xa0;: %2&#xa0;; %n dans le grenier.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %2; %n in hand.</source>
        <translation>
            <numerusform>%1&#xa0;: %2&#xa0;; %n en main.</numerusform>
            <numerusform>%1&#xa0;: %2&#xa0;; %n en main.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1&#xa0;: %2.</translation>
    </message>
    <message numerus="yes">
        <source>%1: %2; a debt of %n.</source>
        <translation>
            <numerusform>%1&#xa0;: %2&#xa0;; une dette de %n.</numerusform>
            <numerusform>%1&#xa0;: %2&#xa0;; une dette de %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>Tuzdyk</source>
        <translation>Tuzdyk</translation>
    </message>
    <message>
        <source>Closed</source>
        <extracomment>A pit that is out of play for a round</extracomment>
        <translation>Fermé</translation>
    </message>
    <message>
        <source>Mandarin</source>
        <translation>Mandarin</translation>
    </message>
    <message>
        <source>House</source>
        <extracomment>The nyumba of Bao</extracomment>
        <translation>Maison</translation>
    </message>
    <message>
        <source>Takasia</source>
        <translation>Takasia</translation>
    </message>
    <message>
        <source>Won pit</source>
        <extracomment>A pit that the other side owns for a round</extracomment>
        <translation>Trou gagné</translation>
    </message>
    <message>
        <source>The square after %3: %1. The square after %4: %2.</source>
        <extracomment>What the two mandarin squares hold. %3 and %4 are the fields before them</extracomment>
        <translation>La case après %3&#xa0;: %1. La case après %4&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Claimed by South</source>
        <translation>Conquis par Sud</translation>
    </message>
    <message>
        <source>Claimed by North</source>
        <translation>Conquis par Nord</translation>
    </message>
    <message>
        <source>Barred</source>
        <extracomment>A pit that cannot be played on this move</extracomment>
        <translation>Bloqué</translation>
    </message>
    <message>
        <source>Not yet played</source>
        <translation>Pas encore joué</translation>
    </message>
    <message>
        <source>pit %1: %2</source>
        <extracomment>A pit&apos;s number and what it holds, which would run together without a word</extracomment>
        <translation>trou %1&#xa0;: %2</translation>
    </message>
</context>
<context>
    <name>CatalogueView</name>
    <message>
        <source>Learn</source>
        <translation>Apprendre</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Leçons</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Problèmes</translation>
    </message>
    <message>
        <source>New to mancala? Begin with Kalah. Each lesson takes a few moves, and you make them all.</source>
        <translation>Vous découvrez le mancala&#xa0;? Commencez par le Kalah. Chaque leçon tient en quelques coups, et c’est vous qui les jouez.</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Entraînement</translation>
    </message>
</context>
<context>
    <name>ClockView</name>
    <message numerus="yes">
        <source>%n minute(s) each</source>
        <translation>
            <numerusform>%n minute chacun</numerusform>
            <numerusform>%n minutes chacun</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, plus %n second(s) a move</source>
        <extracomment>As in &quot;5 minutes each, plus 3 seconds a move&quot;</extracomment>
        <translation>
            <numerusform>%1, plus %n seconde par coup</numerusform>
            <numerusform>%1, plus %n secondes par coup</numerusform>
        </translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>Pendule</translation>
    </message>
    <message>
        <source>No clock</source>
        <translation>Sans pendule</translation>
    </message>
    <message>
        <source>Think for as long as you like.</source>
        <translation>Réfléchissez aussi longtemps que vous voulez.</translation>
    </message>
    <message>
        <source>Your own</source>
        <translation>Sur mesure</translation>
    </message>
    <message>
        <source>Minutes for each player</source>
        <translation>Minutes par joueur</translation>
    </message>
    <message>
        <source>Seconds added for each move</source>
        <translation>Secondes ajoutées par coup</translation>
    </message>
    <message>
        <source>Use %1</source>
        <extracomment>%1 is a clock, such as 20+5</extracomment>
        <translation>Utiliser %1</translation>
    </message>
    <message>
        <source>Whoever runs out of time loses. The clocks stop during sowing and, in a game at one screen, while you are away from the board.</source>
        <translation>Le joueur dont le temps est écoulé perd. Les pendules s’arrêtent pendant les semailles et, sur un seul écran, quand vous quittez le plateau.</translation>
    </message>
</context>
<context>
    <name>CoachWords</name>
    <message>
        <source>draws</source>
        <translation>fait nulle</translation>
    </message>
    <message>
        <source>about even</source>
        <translation>jeu équilibré</translation>
    </message>
    <message>
        <source>wins by %1</source>
        <translation>gagne de %1</translation>
    </message>
    <message>
        <source>loses by %1</source>
        <translation>perd de %1</translation>
    </message>
    <message>
        <source>about %1 ahead</source>
        <translation>env. %1 d’avance</translation>
    </message>
    <message>
        <source>about %1 behind</source>
        <translation>env. %1 de retard</translation>
    </message>
    <message>
        <source>Proven: a draw with best play.</source>
        <translation>Prouvé&#xa0;: partie nulle avec un jeu parfait.</translation>
    </message>
    <message>
        <source>Estimate: about even.</source>
        <translation>Estimation&#xa0;: jeu à peu près égal.</translation>
    </message>
    <message numerus="yes">
        <source>Proven: %1 wins by %n stone(s) with best play.</source>
        <translation>
            <numerusform>Prouvé&#xa0;: %1 gagne de %n graine avec un jeu parfait.</numerusform>
            <numerusform>Prouvé&#xa0;: %1 gagne de %n graines avec un jeu parfait.</numerusform>
        </translation>
    </message>
    <message>
        <source>Play %1: it is your only move.</source>
        <translation>Jouez %1&#xa0;: c’est votre seul coup.</translation>
    </message>
    <message numerus="yes">
        <source>Play %1: it captures %n stone(s).</source>
        <translation>
            <numerusform>Jouez %1&#xa0;: ce coup capture %n graine.</numerusform>
            <numerusform>Jouez %1&#xa0;: ce coup capture %n graines.</numerusform>
        </translation>
    </message>
    <message>
        <source>Play %1: it gives you an extra turn.</source>
        <translation>Jouez %1&#xa0;: ce coup vous donne un tour bonus.</translation>
    </message>
    <message numerus="yes">
        <source>Play %1 for an extra turn: %2 in a row banks %n stone(s).</source>
        <translation>
            <numerusform>Jouez %1 pour un tour bonus&#xa0;: la suite %2 engrange %n graine.</numerusform>
            <numerusform>Jouez %1 pour un tour bonus&#xa0;: la suite %2 engrange %n graines.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Play %1: it stops %2 from capturing %n stone(s).</source>
        <extracomment>%1 is a move, and %2 the opponent&apos;s move or moves</extracomment>
        <translation>
            <numerusform>Jouez %1&#xa0;: ce coup empêche %2 de capturer %n graine.</numerusform>
            <numerusform>Jouez %1&#xa0;: ce coup empêche %2 de capturer %n graines.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Play %1 to prepare a capture: after %2, %3 takes %n stone(s).</source>
        <translation>
            <numerusform>Jouez %1 pour préparer une capture&#xa0;: après %2, %3 prend %n graine.</numerusform>
            <numerusform>Jouez %1 pour préparer une capture&#xa0;: après %2, %3 prend %n graines.</numerusform>
        </translation>
    </message>
    <message>
        <source>Play %1. The best line is %2.</source>
        <translation>Jouez %1. La meilleure suite est %2.</translation>
    </message>
    <message>
        <source>gives %1</source>
        <extracomment>Stones that a move puts in the opponent&apos;s store</extracomment>
        <translation>donne %1</translation>
    </message>
    <message>
        <source>again</source>
        <extracomment>The move earns an extra turn</extracomment>
        <translation>rejoue</translation>
    </message>
    <message>
        <source>end</source>
        <extracomment>The move ends the game</extracomment>
        <translation>fin</translation>
    </message>
    <message>
        <source>%1 played %2, a best move.</source>
        <translation>%1 a joué %2, un coup optimal.</translation>
    </message>
    <message>
        <source>%1 played %2, which looks as good as any.</source>
        <translation>%1 a joué %2, qui semble valoir tout autre coup.</translation>
    </message>
    <message numerus="yes">
        <source>%1 played %2 and lost %n stone(s). %3 was best.</source>
        <translation>
            <numerusform>%1 a joué %2 et perdu %n graine. Le meilleur coup était %3.</numerusform>
            <numerusform>%1 a joué %2 et perdu %n graines. Le meilleur coup était %3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 played %2 and lost about %n stone(s). %3 looks better.</source>
        <translation>
            <numerusform>%1 a joué %2 et perdu environ %n graine. Le coup %3 semble meilleur.</numerusform>
            <numerusform>%1 a joué %2 et perdu environ %n graines. Le coup %3 semble meilleur.</numerusform>
        </translation>
    </message>
    <message>
        <source>Win</source>
        <extracomment>The value of a move, on a small badge</extracomment>
        <translation>Gain</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>Perte</translation>
    </message>
    <message>
        <source>wins</source>
        <extracomment>What a move does</extracomment>
        <translation>gagne</translation>
    </message>
    <message>
        <source>loses</source>
        <translation>perd</translation>
    </message>
    <message>
        <source>Proven: %1 wins with best play.</source>
        <translation>Prouvé&#xa0;: %1 gagne avec un jeu parfait.</translation>
    </message>
    <message>
        <source>Swap: your opponent&apos;s opening is better than your side of it.</source>
        <translation>Échangez&#xa0;: après cette ouverture, le côté adverse vaut mieux que le vôtre.</translation>
    </message>
    <message>
        <source>%1 played %2, and missed a win with %3.</source>
        <translation>%1 a joué %2 et manqué la victoire avec %3.</translation>
    </message>
    <message>
        <source>%1 played %2, which loses the game. %3 was better.</source>
        <translation>%1 a joué %2, un coup perdant. Le coup %3 était meilleur.</translation>
    </message>
    <message>
        <source>Play %1: it is a sound guess.</source>
        <translation>Jouez %1&#xa0;: c’est un bon pari.</translation>
    </message>
    <message>
        <source>Estimate: %1</source>
        <extracomment>%1 is a sentence on who will win</extracomment>
        <translation>Estimation&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>CollectButton</name>
    <message>
        <source>New collection</source>
        <translation>Nouvelle collection</translation>
    </message>
    <message>
        <source>Collection</source>
        <extracomment>A named set of saved games</extracomment>
        <translation>Collection</translation>
    </message>
    <message>
        <source>Take out of this collection</source>
        <translation>Retirer de cette collection</translation>
    </message>
    <message>
        <source>Add to %1</source>
        <extracomment>%1 is the name of a collection</extracomment>
        <translation>Ajouter à «&#xa0;%1&#xa0;»</translation>
    </message>
</context>
<context>
    <name>CollectionButton</name>
    <message>
        <source>Collections</source>
        <extracomment>Named sets of saved games</extracomment>
        <translation>Collections</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>Toutes les parties</translation>
    </message>
</context>
<context>
    <name>CollectionEditor</name>
    <message>
        <source>Rename</source>
        <translation>Renommer</translation>
    </message>
    <message>
        <source>Remove %1?</source>
        <translation>Supprimer %1&#xa0;?</translation>
    </message>
    <message>
        <source>Its games are kept.</source>
        <extracomment>Of a collection that is removed</extracomment>
        <translation>Ses parties sont conservées.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>Edit collection</source>
        <translation>Modifier la collection</translation>
    </message>
</context>
<context>
    <name>Collections</name>
    <message>
        <source>There is already a collection called &quot;%1&quot;.</source>
        <translation>Une collection s’appelle déjà «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>There is no collection called &quot;%1&quot;.</source>
        <translation>Aucune collection ne s’appelle «&#xa0;%1&#xa0;».</translation>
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
        <translation>Jouer un trou, en comptant dans le sens des semailles</translation>
    </message>
    <message>
        <source>On a long board, type both digits. For pit 1, type 1 and press Enter</source>
        <translation>Sur un long plateau, tapez les deux chiffres. Pour le trou 1, tapez 1 puis appuyez sur Enter</translation>
    </message>
    <message>
        <source>Choose a pit, and see what it would do</source>
        <translation>Choisir un trou et voir ce qu’il donnerait</translation>
    </message>
    <message>
        <source>Play the chosen pit</source>
        <translation>Jouer le trou choisi</translation>
    </message>
    <message>
        <source>After a pit: choose its direction, a safari or a reversal</source>
        <translation>Après un trou&#xa0;: choisir le sens, un safari ou un demi-tour</translation>
    </message>
    <message>
        <source>On four rows: go to your back row, and play a pit there</source>
        <translation>Sur quatre rangées&#xa0;: passer à la rangée arrière et y jouer un trou</translation>
    </message>
    <message>
        <source>Swap sides, under the pie rule</source>
        <translation>Changer de côté, avec la règle d’échange</translation>
    </message>
    <message>
        <source>Read out the whole board</source>
        <translation>Lire tout le plateau à voix haute</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Indice</translation>
    </message>
    <message>
        <source>Analysis</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>Review this game</source>
        <translation>Bilan de la partie</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Coups</translation>
    </message>
    <message>
        <source>Show or hide the moves</source>
        <translation>Afficher ou masquer les coups</translation>
    </message>
    <message>
        <source>Look at the previous or the next move</source>
        <translation>Voir le coup précédent ou suivant</translation>
    </message>
    <message>
        <source>The same in a replay; with Shift in a game that goes on</source>
        <translation>De même en revoyant une partie&#xa0;; avec Shift dans une partie en cours</translation>
    </message>
    <message>
        <source>Look at the start, or at the latest move</source>
        <translation>Voir le début ou le dernier coup</translation>
    </message>
    <message>
        <source>Pause a game between two computers, or let it go on</source>
        <translation>Suspendre ou reprendre une partie entre deux ordinateurs</translation>
    </message>
    <message>
        <source>Flip the board</source>
        <translation>Retourner le plateau</translation>
    </message>
    <message>
        <source>Turn the preview of moves off or on</source>
        <translation>Désactiver ou activer l’aperçu des coups</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rétablir</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Recommencer</translation>
    </message>
    <message>
        <source>Offer a draw</source>
        <translation>Proposer la nulle</translation>
    </message>
    <message>
        <source>Resign…</source>
        <translation>Abandonner…</translation>
    </message>
    <message>
        <source>Play on</source>
        <extracomment>Goes on with a game that ended early, as a new game</extracomment>
        <translation>Poursuivre</translation>
    </message>
    <message>
        <source>Leaderboard</source>
        <translation>Classement</translation>
    </message>
    <message>
        <source>Turn the sound off or on</source>
        <translation>Couper ou activer le son</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Quitter</translation>
    </message>
    <message>
        <source>In the gallery: go to the game whose name you type</source>
        <translation>Dans la galerie&#xa0;: aller au jeu dont vous tapez le nom</translation>
    </message>
    <message>
        <source>Open a game…</source>
        <translation>Ouvrir une partie…</translation>
    </message>
    <message>
        <source>Open a game</source>
        <translation>Ouvrir une partie</translation>
    </message>
    <message>
        <source>Save this game…</source>
        <translation>Enregistrer cette partie…</translation>
    </message>
    <message>
        <source>Save the game</source>
        <translation>Enregistrer la partie</translation>
    </message>
    <message>
        <source>Save as PGN…</source>
        <translation>Enregistrer en PGN…</translation>
    </message>
    <message>
        <source>Copy the position</source>
        <translation>Copier la position</translation>
    </message>
    <message>
        <source>Copy the game</source>
        <translation>Copier la partie</translation>
    </message>
    <message>
        <source>Paste a position or game</source>
        <translation>Coller une position ou une partie</translation>
    </message>
    <message>
        <source>Position editor</source>
        <translation>Éditeur de position</translation>
    </message>
    <message>
        <source>Show another move that was tried here</source>
        <translation>Montrer un autre coup essayé ici</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>Commentaire</translation>
    </message>
    <message>
        <source>Leave the comment</source>
        <translation>Quitter le commentaire</translation>
    </message>
    <message>
        <source>Promote this variation</source>
        <extracomment>Puts it in the place of the line that it branches from</extracomment>
        <translation>Promouvoir cette variante</translation>
    </message>
    <message>
        <source>Delete from this move on</source>
        <translation>Supprimer à partir de ce coup</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Rechercher</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>Tout sélectionner</translation>
    </message>
    <message>
        <source>Set the stones of the chosen pit</source>
        <translation>Fixer le nombre de graines du trou choisi</translation>
    </message>
    <message>
        <source>Go on to the next pit</source>
        <translation>Passer au trou suivant</translation>
    </message>
    <message>
        <source>Mark the pit: a tuzdyk, a house or the like</source>
        <translation>Marquer le trou&#xa0;: tuzdyk, maison, etc.</translation>
    </message>
    <message>
        <source>Go to the next or the previous control</source>
        <translation>Aller à l’élément suivant ou précédent</translation>
    </message>
    <message>
        <source>Press the control</source>
        <translation>Activer l’élément</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>Home</source>
        <extracomment>The first view of the program</extracomment>
        <translation>Accueil</translation>
    </message>
    <message>
        <source>Delete the chosen game in a list</source>
        <translation>Supprimer la partie choisie dans une liste</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progrès</translation>
    </message>
    <message>
        <source>Saved games</source>
        <extracomment>The list of games that were played or imported</extracomment>
        <translation>Parties enregistrées</translation>
    </message>
    <message>
        <source>Name and picture…</source>
        <translation>Nom et image…</translation>
    </message>
    <message>
        <source>My results</source>
        <extracomment>Opens the page with a person&apos;s games and ratings</extracomment>
        <translation>Mes résultats</translation>
    </message>
    <message>
        <source>Join a game</source>
        <translation>Rejoindre une partie</translation>
    </message>
    <message>
        <source>Tournaments</source>
        <translation>Tournois</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Réglages</translation>
    </message>
    <message>
        <source>Leave full screen</source>
        <translation>Quitter le plein écran</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Plein écran</translation>
    </message>
    <message>
        <source>Keys</source>
        <extracomment>The keys of the keyboard</extracomment>
        <translation>Raccourcis</translation>
    </message>
    <message>
        <source>Show these keys</source>
        <translation>Afficher ces raccourcis</translation>
    </message>
    <message>
        <source>About Sowstone</source>
        <translation>À propos de Sowstone</translation>
    </message>
    <message>
        <source>Begin or end an arrow or a mark. The right mouse button draws too</source>
        <translation>Commencer ou finir une flèche ou une marque. Le bouton droit dessine aussi</translation>
    </message>
    <message>
        <source>Remove the arrows and marks</source>
        <translation>Effacer les flèches et les marques</translation>
    </message>
    <message>
        <source>South wins, North wins, or a draw</source>
        <translation>Sud gagne, Nord gagne ou partie nulle</translation>
    </message>
    <message>
        <source>South wins or loses by forfeit</source>
        <translation>Sud gagne ou perd par forfait</translation>
    </message>
    <message>
        <source>Enter the stones…</source>
        <translation>Saisir les graines…</translation>
    </message>
    <message>
        <source>Clear the result</source>
        <translation>Effacer le résultat</translation>
    </message>
    <message>
        <source>Move a player up or down</source>
        <extracomment>In the list of a tournament&apos;s players</extracomment>
        <translation>Monter ou descendre un joueur</translation>
    </message>
</context>
<context>
    <name>ComputerSettings</name>
    <message>
        <source>The computer</source>
        <translation>L’ordinateur</translation>
    </message>
    <message>
        <source>Learn new rules</source>
        <translation>Apprendre les nouvelles règles</translation>
    </message>
    <message>
        <source>With house rules or a game of your own, the computer practises in the background for up to a minute, once.</source>
        <translation>Avec des règles maison ou votre propre jeu, l’ordinateur s’entraîne en arrière-plan pendant une minute au plus, une seule fois.</translation>
    </message>
    <message>
        <source>Build endgame tables</source>
        <translation>Créer les tables de finales</translation>
    </message>
    <message>
        <source>They let the top level and the coach prove their moves in most games on two rows. They are built in the background when needed, and take up to a few hundred megabytes for each game.</source>
        <translation>Elles permettent au plus haut niveau et au coach de prouver leurs coups dans la plupart des jeux à deux rangées. Elles sont créées en arrière-plan au besoin et occupent jusqu’à quelques centaines de mégaoctets par jeu.</translation>
    </message>
    <message>
        <source>Most disk to use</source>
        <translation>Espace disque maximal</translation>
    </message>
    <message>
        <source>For all games together. With less room, the tables cover fewer stones.</source>
        <translation>Pour l’ensemble des jeux. Avec moins de place, les tables couvrent moins de pierres.</translation>
    </message>
    <message>
        <source>None on disk</source>
        <translation>Aucune sur le disque</translation>
    </message>
    <message>
        <source>%1 on disk</source>
        <translation>%1 sur le disque</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Supprimer</translation>
    </message>
</context>
<context>
    <name>Concessions</name>
    <message>
        <source>%1 declines the draw.</source>
        <translation>%1 refuse la nulle.</translation>
    </message>
    <message>
        <source>Resign this game?</source>
        <translation>Abandonner cette partie&#xa0;?</translation>
    </message>
    <message>
        <source>%1 loses, and %2 wins.</source>
        <translation>%1 perd et %2 gagne.</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>Abandonner</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>Continuer à jouer</translation>
    </message>
    <message>
        <source>%1 offers a draw</source>
        <translation>%1 propose la nulle</translation>
    </message>
    <message>
        <source>%1, do you accept?</source>
        <translation>%1, acceptez-vous&#xa0;?</translation>
    </message>
    <message>
        <source>Accept the draw</source>
        <translation>Accepter la nulle</translation>
    </message>
</context>
<context>
    <name>CourseCard</name>
    <message>
        <source>%1 of %2</source>
        <extracomment>Steps of a lesson done, or puzzles solved</extracomment>
        <translation>%1 sur %2</translation>
    </message>
</context>
<context>
    <name>CpuSeat</name>
    <message>
        <source>The computer could not choose a move.</source>
        <translation>L’ordinateur n’a pas pu choisir de coup.</translation>
    </message>
</context>
<context>
    <name>DataSetting</name>
    <message>
        <source>Sowstone backups (*.sowstone)</source>
        <translation>Sauvegardes Sowstone (*.sowstone)</translation>
    </message>
    <message>
        <source>Your data</source>
        <translation>Vos données</translation>
    </message>
    <message>
        <source>Backup</source>
        <translation>Sauvegarde</translation>
    </message>
    <message>
        <source>Your games, ratings, settings and progress, in one file.</source>
        <translation>Vos parties, cotes, réglages et progrès, dans un seul fichier.</translation>
    </message>
    <message>
        <source>Back up…</source>
        <translation>Sauvegarder…</translation>
    </message>
    <message>
        <source>Save a backup</source>
        <translation>Enregistrer une sauvegarde</translation>
    </message>
    <message>
        <source>Restore…</source>
        <translation>Restaurer…</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>Restore a backup</source>
        <translation>Restaurer une sauvegarde</translation>
    </message>
    <message>
        <source>Restore %1?</source>
        <translation>Restaurer %1&#xa0;?</translation>
    </message>
    <message>
        <source>It replaces your games, ratings, settings and progress. Those that you have now are first set aside as a backup of their own.</source>
        <translation>Vos parties, cotes, réglages et progrès seront remplacés. Les données actuelles seront d’abord conservées dans une sauvegarde à part.</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Restaurer</translation>
    </message>
    <message>
        <source>Damaged games</source>
        <translation>Parties endommagées</translation>
    </message>
    <message>
        <source>Checks your library, and brings back the games that can still be read in a damaged one.</source>
        <translation>Vérifie votre bibliothèque et récupère les parties encore lisibles d’une bibliothèque endommagée.</translation>
    </message>
    <message>
        <source>Check and rescue</source>
        <translation>Vérifier et récupérer</translation>
    </message>
    <message>
        <source>Undo the last restore</source>
        <translation>Annuler la dernière restauration</translation>
    </message>
    <message>
        <source>Brings back what was here before it.</source>
        <translation>Rétablit ce qu’il y avait avant.</translation>
    </message>
    <message>
        <source>Undo…</source>
        <translation>Annuler…</translation>
    </message>
</context>
<context>
    <name>Database</name>
    <message>
        <source>The game library was damaged, so a new one has been started. The old one is kept as %1.</source>
        <translation>La bibliothèque de parties était endommagée&#xa0;: une nouvelle a été créée. L’ancienne est conservée sous le nom %1.</translation>
    </message>
    <message>
        <source>The disk is full, so games cannot be saved in %1.</source>
        <translation>Le disque est plein&#xa0;: impossible d’enregistrer les parties dans %1.</translation>
    </message>
    <message>
        <source>Games cannot be saved, because %1 or its folder is read-only or out of reach.</source>
        <translation>Impossible d’enregistrer les parties, car %1 ou son dossier est en lecture seule ou inaccessible.</translation>
    </message>
    <message>
        <source>Another program has locked %1. Games cannot be saved until it lets go.</source>
        <translation>Un autre programme a verrouillé %1. Impossible d’enregistrer les parties tant qu’il ne l’a pas libéré.</translation>
    </message>
    <message>
        <source>The game library %1 is from a newer version of Sowstone. It is left untouched, and games will not be saved until you upgrade.</source>
        <translation>La bibliothèque de parties %1 vient d’une version plus récente de Sowstone. Elle reste intacte, et les parties ne seront pas enregistrées tant que vous n’aurez pas fait la mise à jour.</translation>
    </message>
    <message>
        <source>Games cannot be saved in %1: %2.</source>
        <translation>Impossible d’enregistrer les parties dans %1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>The game library is empty because a damaged one was set aside as %1. Restore a backup, or delete that file.</source>
        <translation>La bibliothèque de parties est vide, car une bibliothèque endommagée a été mise de côté sous le nom %1. Restaurez une sauvegarde ou supprimez ce fichier.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) could be rescued from it.</source>
        <translation>
            <numerusform>%Ln partie a pu y être récupérée.</numerusform>
            <numerusform>%Ln parties ont pu y être récupérées.</numerusform>
        </translation>
    </message>
    <message>
        <source>The game library %1 is damaged, so no copy of it was made. Restore a backup, or run &quot;sowstone-cli rescue&quot; to keep what can still be read.</source>
        <translation>La bibliothèque de parties %1 est endommagée et n’a donc pas été copiée. Restaurez une sauvegarde, ou lancez «&#xa0;sowstone-cli rescue&#xa0;» pour conserver ce qui est encore lisible.</translation>
    </message>
    <message>
        <source>A temporary file could not be written: %1.</source>
        <translation>Un fichier temporaire n’a pas pu être écrit&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The game library %1 is damaged, and its rescue could not be finished. It is left as it is, and the rescue will be tried again.</source>
        <translation>La bibliothèque de parties %1 est endommagée, et sa récupération n’a pas pu aboutir. Elle reste telle quelle, et la récupération sera retentée.</translation>
    </message>
    <message>
        <source>The game library was restored or rescued meanwhile, so this has not been done. Try it again.</source>
        <translation>La bibliothèque de parties a été restaurée ou récupérée entre-temps&#xa0;; cette action n’a donc pas été faite. Réessayez.</translation>
    </message>
</context>
<context>
    <name>DifficultyView</name>
    <message numerus="yes">
        <source>Look ahead %n move(s)</source>
        <translation>
            <numerusform>Prévoir %n coup</numerusform>
            <numerusform>Prévoir %n coups</numerusform>
        </translation>
    </message>
    <message>
        <source>Moves ahead</source>
        <translation>Coups d’avance</translation>
    </message>
    <message>
        <source>An outside engine from your settings. These games are not rated.</source>
        <translation>Un moteur externe défini dans vos réglages. Ces parties ne sont pas classées.</translation>
    </message>
    <message>
        <source>The computer has not learned these rules yet, so games against it are not rated. Learning takes up to a minute, and you can play meanwhile.</source>
        <translation>L’ordinateur n’a pas encore appris ces règles&#xa0;: les parties contre lui ne sont donc pas classées. L’apprentissage dure une minute au plus, et vous pouvez jouer en attendant.</translation>
    </message>
    <message>
        <source>Levels that are no stronger in this game are left out.</source>
        <translation>Les niveaux qui ne sont pas plus forts dans ce jeu sont omis.</translation>
    </message>
    <message>
        <source>Choose your opponent</source>
        <translation>Choisissez votre adversaire</translation>
    </message>
    <message>
        <source>It thinks for ten seconds at most, and these games are not rated.</source>
        <translation>Il réfléchit dix secondes au plus, et ces parties ne sont pas classées.</translation>
    </message>
    <message>
        <source>Let it learn now</source>
        <translation>Le laisser apprendre</translation>
    </message>
</context>
<context>
    <name>DrillView</name>
    <message>
        <source>Repertoire</source>
        <translation>Répertoire</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Recommencer</translation>
    </message>
</context>
<context>
    <name>EditorBoard</name>
    <message>
        <source>South</source>
        <translation>Sud</translation>
    </message>
    <message>
        <source>North</source>
        <translation>Nord</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Plateau</translation>
    </message>
</context>
<context>
    <name>EditorView</name>
    <message>
        <source>Position editor</source>
        <translation>Éditeur de position</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Règles</translation>
    </message>
    <message>
        <source>Play from here</source>
        <translation>Jouer d’ici</translation>
    </message>
    <message>
        <source>Analyse</source>
        <translation>Analyser</translation>
    </message>
    <message>
        <source>The game would already be over in this position.</source>
        <translation>Dans cette position, la partie serait déjà terminée.</translation>
    </message>
    <message numerus="yes">
        <source>%n stone(s) in all.</source>
        <translation>
            <numerusform>%n graine en tout.</numerusform>
            <numerusform>%n graines en tout.</numerusform>
        </translation>
    </message>
    <message>
        <source>Click to add a stone and right-click to remove one, or type each number and press Space.</source>
        <translation>Un clic ajoute une graine, un clic droit en retire une. Vous pouvez aussi taper chaque nombre, puis Espace.</translation>
    </message>
    <message>
        <source>Stones</source>
        <translation>Graines</translation>
    </message>
    <message>
        <source>Side to move</source>
        <translation>Camp au trait</translation>
    </message>
    <message>
        <source>Bottom moves</source>
        <translation>Le bas joue</translation>
    </message>
    <message>
        <source>Top moves</source>
        <translation>Le haut joue</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Vider</translation>
    </message>
    <message>
        <source>Starting position</source>
        <translation>Position initiale</translation>
    </message>
    <message>
        <source>Choose a game</source>
        <translation>Choisir un jeu</translation>
    </message>
</context>
<context>
    <name>EmptyState</name>
    <message>
        <source>Play a game</source>
        <translation>Jouer une partie</translation>
    </message>
</context>
<context>
    <name>Encoding</name>
    <message>
        <source>Western European (Windows-1252)</source>
        <translation>Europe occidentale (Windows-1252)</translation>
    </message>
    <message>
        <source>Cyrillic (Windows-1251)</source>
        <translation>Cyrillique (Windows-1251)</translation>
    </message>
    <message>
        <source>Cyrillic (KOI8-R)</source>
        <translation>Cyrillique (KOI8-R)</translation>
    </message>
    <message>
        <source>Turkish (Windows-1254)</source>
        <translation>Turc (Windows-1254)</translation>
    </message>
    <message>
        <source>Turkish (ISO-8859-9)</source>
        <translation>Turc (ISO-8859-9)</translation>
    </message>
    <message>
        <source>Central European (Windows-1250)</source>
        <translation>Europe centrale (Windows-1250)</translation>
    </message>
    <message>
        <source>Central European (ISO-8859-2)</source>
        <translation>Europe centrale (ISO-8859-2)</translation>
    </message>
    <message>
        <source>Baltic (Windows-1257)</source>
        <translation>Balte (Windows-1257)</translation>
    </message>
    <message>
        <source>Greek (Windows-1253)</source>
        <translation>Grec (Windows-1253)</translation>
    </message>
    <message>
        <source>Arabic (Windows-1256)</source>
        <translation>Arabe (Windows-1256)</translation>
    </message>
    <message>
        <source>Hebrew (Windows-1255)</source>
        <translation>Hébreu (Windows-1255)</translation>
    </message>
    <message>
        <source>Vietnamese (Windows-1258)</source>
        <translation>Vietnamien (Windows-1258)</translation>
    </message>
    <message>
        <source>Simplified Chinese (GB18030)</source>
        <translation>Chinois simplifié (GB18030)</translation>
    </message>
    <message>
        <source>Japanese (Shift JIS)</source>
        <translation>Japonais (Shift JIS)</translation>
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
        <translation>Ce fichier n’indique pas l’encodage de ses lettres. Si celles-ci semblent fausses, choisissez un autre encodage&#xa0;: %1</translation>
    </message>
    <message>
        <source>Encoding: %1</source>
        <translation>Encodage&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>EndingView</name>
    <message>
        <source>Won endings</source>
        <translation>Finales gagnantes</translation>
    </message>
    <message>
        <source>Another ending</source>
        <translation>Une autre finale</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Recommencer</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
</context>
<context>
    <name>EngineLines</name>
    <message>
        <source>Best lines</source>
        <translation>Meilleures lignes</translation>
    </message>
</context>
<context>
    <name>EnginePane</name>
    <message>
        <source>Engine</source>
        <extracomment>The part of the program that works out moves</extracomment>
        <translation>Moteur</translation>
    </message>
    <message>
        <source>Looking deeper…</source>
        <translation>Analyse en cours…</translation>
    </message>
    <message>
        <source>Values on the board</source>
        <translation>Valeurs sur le plateau</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>Arbre</translation>
    </message>
</context>
<context>
    <name>EngineSeat</name>
    <message>
        <source>The engine %1 is missing or off. To go on, add or allow it in Settings, under Outside engines.</source>
        <translation>Le moteur %1 est absent ou désactivé. Pour continuer, ajoutez-le ou autorisez-le dans les Réglages, sous Moteurs externes.</translation>
    </message>
</context>
<context>
    <name>Engines</name>
    <message>
        <source>The backup&apos;s settings cannot be checked, since %1 cannot be written.</source>
        <translation>Les réglages de la sauvegarde ne peuvent pas être vérifiés, car il est impossible d’écrire %1.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln engine(s) are off until you allow them in Settings.</source>
        <translation>
            <numerusform>%Ln moteur est désactivé tant que vous ne l’autorisez pas dans les Réglages.</numerusform>
            <numerusform>%Ln moteurs sont désactivés tant que vous ne les autorisez pas dans les Réglages.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>EnginesSetting</name>
    <message>
        <source>Outside engines</source>
        <translation>Moteurs externes</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>Supprimer %1</translation>
    </message>
    <message>
        <source>Play against another program</source>
        <translation>Jouer contre un autre programme</translation>
    </message>
    <message>
        <source>Any engine that speaks UCI will do. It then stands among the computer&apos;s levels. Add only programs that you trust.</source>
        <translation>Tout moteur compatible UCI convient. Il figure ensuite parmi les niveaux de l’ordinateur. N’ajoutez que des programmes de confiance.</translation>
    </message>
    <message>
        <source>Add an engine…</source>
        <translation>Ajouter un moteur…</translation>
    </message>
    <message>
        <source>Add an engine</source>
        <translation>Ajouter un moteur</translation>
    </message>
    <message>
        <source>Put quotes around a path with spaces. {rules} in the command stands for the rules of the game.</source>
        <extracomment>{rules} stays as it is</extracomment>
        <translation>Mettez entre guillemets un chemin contenant des espaces. Dans la commande, {rules} représente les règles du jeu.</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Ajouter</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Commande</translation>
    </message>
    <message>
        <source>Choose the program</source>
        <translation>Choisir le programme</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>%1 is allowed.</source>
        <translation>%1 est autorisé.</translation>
    </message>
    <message>
        <source>%1 is removed.</source>
        <translation>%1 est supprimé.</translation>
    </message>
    <message>
        <source>These engines came with a backup, and are off. An engine can do anything on this computer that you can, so allow only a command that you know.</source>
        <translation>Ces moteurs proviennent d’une sauvegarde et sont désactivés. Un moteur peut faire sur cet ordinateur tout ce que vous pouvez y faire&#xa0;: n’autorisez qu’une commande que vous connaissez.</translation>
    </message>
    <message>
        <source>Allow</source>
        <translation>Autoriser</translation>
    </message>
    <message>
        <source>Allow %1</source>
        <translation>Autoriser %1</translation>
    </message>
    <message>
        <source>It came with a backup, and would run this command: %1</source>
        <translation>Il provient d’une sauvegarde et lancerait cette commande&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>Entrant</name>
    <message>
        <source>A name cannot be empty.</source>
        <translation>Le nom ne peut pas être vide.</translation>
    </message>
    <message>
        <source>A rating is a whole number up to %1.</source>
        <translation>Une cote est un nombre entier jusqu’à %1.</translation>
    </message>
    <message>
        <source>A name can have at most %1 characters.</source>
        <translation>Un nom peut compter au plus %1 caractères.</translation>
    </message>
</context>
<context>
    <name>EntrantDialog</name>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Cote</translation>
    </message>
    <message>
        <source>School or team</source>
        <translation>École ou équipe</translation>
    </message>
</context>
<context>
    <name>EntrantList</name>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Joueur</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Cote</translation>
    </message>
    <message>
        <source>School</source>
        <translation>École</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Groupe</translation>
    </message>
</context>
<context>
    <name>EntrantRow</name>
    <message>
        <source>Move up</source>
        <translation>Monter</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Supprimer</translation>
    </message>
</context>
<context>
    <name>EntrantsPanel</name>
    <message>
        <source>All files (*)</source>
        <translation>Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Players, the strongest first</source>
        <translation>Joueurs, les plus forts d’abord</translation>
    </message>
    <message>
        <source>Type a name, or paste a list</source>
        <translation>Un nom, ou une liste à coller</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Ajouter</translation>
    </message>
    <message>
        <source>More ways to add players</source>
        <translation>Autres façons d’ajouter des joueurs</translation>
    </message>
    <message>
        <source>Open a list…</source>
        <translation>Ouvrir une liste…</translation>
    </message>
    <message>
        <source>Paste a list</source>
        <translation>Coller une liste</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Ordinateur</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Niveau %1</translation>
    </message>
    <message>
        <source>Order</source>
        <extracomment>Of the players of a tournament</extracomment>
        <translation>Ordre</translation>
    </message>
    <message>
        <source>Order by rating</source>
        <translation>Trier par cote</translation>
    </message>
    <message>
        <source>Draw lots</source>
        <extracomment>Puts the players in a random order</extracomment>
        <translation>Tirer au sort</translation>
    </message>
    <message>
        <source>Start afresh</source>
        <extracomment>Empties the form of a new tournament</extracomment>
        <translation>Tout recommencer</translation>
    </message>
    <message>
        <source>Last time&apos;s players</source>
        <translation>Joueurs de la dernière fois</translation>
    </message>
    <message>
        <source>New tournament</source>
        <translation>Nouveau tournoi</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Joueur</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>Ignorer</translation>
    </message>
    <message>
        <source>Seed</source>
        <extracomment>A player&apos;s number in the list, by strength</extracomment>
        <translation>Numéro de départ</translation>
    </message>
    <message>
        <source>Remove all the players from this list?</source>
        <translation>Retirer tous les joueurs de cette liste&#xa0;?</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>Leave out all %1</source>
        <translation>Ignorer les %1</translation>
    </message>
</context>
<context>
    <name>ErrorWords</name>
    <message>
        <source>Unknown game &quot;%1&quot;. The games are: %2.</source>
        <translation>Jeu «&#xa0;%1&#xa0;» inconnu. Les jeux sont&#xa0;: %2.</translation>
    </message>
    <message>
        <source>The option &quot;%1&quot; has no value. Write options as name=value.</source>
        <translation>L’option «&#xa0;%1&#xa0;» n’a pas de valeur. Écrivez les options sous la forme nom=valeur.</translation>
    </message>
    <message>
        <source>Unknown option &quot;%1&quot;. The options of %2 are: %3.</source>
        <translation>Option «&#xa0;%1&#xa0;» inconnue. Les options du jeu %2 sont&#xa0;: %3.</translation>
    </message>
    <message>
        <source>The option &quot;%1&quot; does not apply to %2, whose options are: %3.</source>
        <translation>L’option «&#xa0;%1&#xa0;» ne s’applique pas au jeu %2, dont les options sont&#xa0;: %3.</translation>
    </message>
    <message>
        <source>The option &quot;%1&quot; is given twice.</source>
        <translation>L’option «&#xa0;%1&#xa0;» est indiquée deux fois.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a value of the option &quot;%2&quot;. Its values are: %3.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une valeur de l’option «&#xa0;%2&#xa0;». Ses valeurs sont&#xa0;: %3.</translation>
    </message>
    <message>
        <source>A position for these rules has %1 fields joined by &quot;-&quot; (the pits, both stores, and S or N), but this one has %2.</source>
        <translation>Avec ces règles, une position compte %1 champs séparés par «&#xa0;-&#xa0;» (les trous, les deux greniers, puis S ou N), mais celle-ci en a %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; in the position is not a number of stones.</source>
        <translation>Dans la position, «&#xa0;%1&#xa0;» n’est pas un nombre de graines.</translation>
    </message>
    <message>
        <source>A position ends with the side to move, S or N, not &quot;%1&quot;.</source>
        <translation>Une position se termine par le camp au trait, S ou N, et non par «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>A position can hold at most %1 stones in all.</source>
        <translation>Une position peut contenir au plus %1 graines en tout.</translation>
    </message>
    <message>
        <source>The position has a tuzdyk (X), but this game has none.</source>
        <translation>La position contient un tuzdyk (X), mais ce jeu n’en a pas.</translation>
    </message>
    <message>
        <source>A row of the position has more than one tuzdyk (X).</source>
        <translation>Une rangée de la position contient plus d’un tuzdyk (X).</translation>
    </message>
    <message>
        <source>The last pit of a row cannot be a tuzdyk (X).</source>
        <translation>Le dernier trou d’une rangée ne peut pas être un tuzdyk (X).</translation>
    </message>
    <message>
        <source>The two tuzdyks (X) cannot have the same number within their rows.</source>
        <translation>Les deux tuzdyks (X) ne peuvent pas porter le même numéro dans leur rangée.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is out of range: the pits are 1-%2, or A-%3 and a-%4.</source>
        <translation>«&#xa0;%1&#xa0;» est hors limites&#xa0;: les trous sont 1-%2, ou A-%3 et a-%4.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a move: the pits are 1-%2, or A-%3 and a-%4.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un coup&#xa0;: les trous sont 1-%2, ou A-%3 et a-%4.</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>La partie est terminée.</translation>
    </message>
    <message>
        <source>Pit %1 is out of range: this board has no such pit.</source>
        <translation>Le trou %1 est hors limites&#xa0;: il n’existe pas sur ce plateau.</translation>
    </message>
    <message>
        <source>Pit %1 is your opponent&apos;s tuzdyk, and never holds stones.</source>
        <translation>Le trou %1 est le tuzdyk de votre adversaire&#xa0;: il ne contient jamais de graines.</translation>
    </message>
    <message>
        <source>You must feed your opponent&apos;s empty row, and pit %1 does not reach it.</source>
        <translation>Vous devez nourrir la rangée vide de votre adversaire, et le trou %1 ne l’atteint pas.</translation>
    </message>
    <message>
        <source>Pit %1 would capture all your opponent&apos;s stones, and a grand slam is forbidden.</source>
        <translation>Le trou %1 capturerait toutes les graines de votre adversaire, et le grand chelem est interdit.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a clock. Give the minutes for each player, up to %2, and the seconds added for each move, up to %3, as in 5+3.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une cadence. Indiquez les minutes par joueur, jusqu’à %2, et les secondes ajoutées par coup, jusqu’à %3, comme dans 5+3.</translation>
    </message>
    <message>
        <source>%1 has no options, so &quot;%2&quot; does not apply.</source>
        <translation>Le jeu %1 n’a pas d’options, donc «&#xa0;%2&#xa0;» ne s’applique pas.</translation>
    </message>
    <message>
        <source>The position has &quot;%1&quot;, which these rules do not know.</source>
        <translation>La position contient «&#xa0;%1&#xa0;», que ces règles ne connaissent pas.</translation>
    </message>
    <message>
        <source>Under these rules a position also needs a field such as &quot;%1&quot;, after the side to move.</source>
        <translation>Avec ces règles, une position doit aussi avoir un champ tel que «&#xa0;%1&#xa0;», après le camp au trait.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a round of this game. Write r, the round&apos;s number, and S or N for who opened it.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une manche de ce jeu. Écrivez r, le numéro de la manche, puis S ou N pour le camp qui l’a ouverte.</translation>
    </message>
    <message>
        <source>Write the sets won as in m1:0. Together they cannot be more than the sets that are over.</source>
        <translation>Écrivez les sets gagnés sous la forme m1:0. Leur total ne peut pas dépasser le nombre de sets terminés.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not say how many pits South owns. Each player must own at least one.</source>
        <translation>«&#xa0;%1&#xa0;» n’indique pas combien de trous Sud possède. Chaque joueur doit en posséder au moins un.</translation>
    </message>
    <message>
        <source>A house (H) is the fifth pit of a front row, and must hold stones.</source>
        <translation>Une maison (H) est le cinquième trou d’une rangée avant, et doit contenir des graines.</translation>
    </message>
    <message>
        <source>Only one pit can be under takasia (T): an occupied front pit of the side to move, once both hands are empty.</source>
        <translation>Un seul trou peut être sous takasia (T)&#xa0;: un trou avant occupé du camp au trait, une fois les deux mains vides.</translation>
    </message>
    <message>
        <source>A mandarin (Q) can only be in a mandarin square.</source>
        <translation>Un mandarin (Q) ne peut se trouver que dans une case de mandarin.</translation>
    </message>
    <message>
        <source>Each row needs a pit that is not closed (C).</source>
        <translation>Chaque rangée doit avoir un trou qui n’est pas fermé (C).</translation>
    </message>
    <message>
        <source>This game has no stones in hand, so both hands must be 0.</source>
        <translation>Ce jeu n’a pas de graines en main&#xa0;: les deux mains doivent donc être à 0.</translation>
    </message>
    <message>
        <source>A debt can be at most 25.</source>
        <translation>Une dette ne peut pas dépasser 25.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a move. The pits are %2 to %3, in small letters for North, and moves are written like %4 or %5.</source>
        <extracomment>%2 and %3 are the names of South&apos;s first and last pit, and %4 and %5 are moves</extracomment>
        <translation>«&#xa0;%1&#xa0;» n’est pas un coup. Les trous vont de %2 à %3, en minuscules pour Nord, et les coups s’écrivent comme %4 ou %5.</translation>
    </message>
    <message>
        <source>Pit %1 is closed for this round.</source>
        <translation>Le trou %1 est fermé pour cette manche.</translation>
    </message>
    <message>
        <source>The relays from %1 would never stop, and an endless move is not allowed.</source>
        <translation>Les relais partant du trou %1 ne s’arrêteraient jamais, et un coup sans fin est interdit.</translation>
    </message>
    <message>
        <source>Pit %1 can be played either way. Add L or R for the direction.</source>
        <translation>Le trou %1 peut se jouer dans les deux sens. Ajoutez L ou R pour indiquer le sens.</translation>
    </message>
    <message>
        <source>Pit %1 holds a single stone, and must wait while you have a fuller pit to play.</source>
        <translation>Le trou %1 n’a qu’une graine&#xa0;: il doit attendre tant que vous avez un trou plus garni à jouer.</translation>
    </message>
    <message>
        <source>Only North can swap, and only in place of its first move.</source>
        <translation>Seul Nord peut échanger, et seulement à la place de son premier coup.</translation>
    </message>
    <message>
        <source>Pit %1 holds a single stone. A move needs two or more.</source>
        <translation>Le trou %1 n’a qu’une graine. Il en faut au moins deux pour jouer.</translation>
    </message>
    <message>
        <source>You must capture when you can, and that move from %1 does not.</source>
        <translation>Vous devez capturer quand c’est possible, et ce coup depuis %1 ne capture rien.</translation>
    </message>
    <message>
        <source>Pit %1 is in your back row, and this move must start in the front row.</source>
        <translation>Le trou %1 est dans votre rangée arrière, et ce coup doit partir de la rangée avant.</translation>
    </message>
    <message>
        <source>Stones captured from %1 must enter at the kichwa on that side.</source>
        <translation>Les graines capturées depuis %1 doivent entrer par le kichwa de ce côté.</translation>
    </message>
    <message>
        <source>Pit %1 is under takasia, so a takasa cannot start from it.</source>
        <translation>Le trou %1 est sous takasia&#xa0;: un takasa ne peut donc pas en partir.</translation>
    </message>
    <message>
        <source>The kichwa %1 is your only front pit with stones, so it must be sown along the front row.</source>
        <translation>Le kichwa %1 est votre seul trou avant occupé&#xa0;: il faut donc le semer le long de la rangée avant.</translation>
    </message>
    <message>
        <source>The move from %1 offers no safari: that takes a namua capture which ends in your working house.</source>
        <translation>Le coup depuis %1 ne permet pas de safari&#xa0;: il faut pour cela une capture en namua qui finit dans votre maison active.</translation>
    </message>
    <message numerus="yes">
        <source>In this game a head start can be at most %n stone(s).</source>
        <translation>
            <numerusform>Dans ce jeu, l’avance ne peut pas dépasser %n graine.</numerusform>
            <numerusform>Dans ce jeu, l’avance ne peut pas dépasser %n graines.</numerusform>
        </translation>
    </message>
    <message>
        <source>Pit %1 has been claimed, and is never lifted.</source>
        <translation>Le trou %1 a été conquis&#xa0;: on ne le vide jamais.</translation>
    </message>
    <message>
        <source>Pit %1 holds too few stones. A move needs %2 or more.</source>
        <translation>Le trou %1 a trop peu de graines. Il en faut au moins %2 pour jouer.</translation>
    </message>
    <message>
        <source>The stone in pit %1 has just been played there, and must stay for this move.</source>
        <translation>La graine du trou %1 vient d’y être jouée et doit y rester pour ce coup.</translation>
    </message>
    <message>
        <source>Pit %1 has been played already. First play those that have not.</source>
        <translation>Le trou %1 a déjà été joué. Jouez d’abord ceux qui ne l’ont pas été.</translation>
    </message>
    <message>
        <source>Pit %1 must wait while you have a pit with another number of stones.</source>
        <translation>Le trou %1 doit attendre tant que vous avez un trou avec un autre nombre de graines.</translation>
    </message>
    <message>
        <source>The move from %1 would have to end in an empty pit.</source>
        <translation>Le coup depuis %1 n’est permis que s’il finit dans un trou vide.</translation>
    </message>
    <message>
        <source>You must feed the empty row a stone for each pit, or as many as you can, and pit %1 gives too few.</source>
        <translation>Vous devez donner à la rangée vide autant de graines qu’elle a de trous, ou autant que possible, et le trou %1 en donne trop peu.</translation>
    </message>
    <message>
        <source>Your last pit, %1, cannot be played with so few stones while you have another move.</source>
        <translation>Votre dernier trou, %1, ne peut pas être joué avec si peu de graines tant que vous avez un autre coup.</translation>
    </message>
    <message>
        <source>The move from %1 cannot reverse there: a sowing may turn round only from your first pits, and only to capture.</source>
        <translation>Le coup depuis %1 ne peut pas faire demi-tour ici&#xa0;: un semis ne peut faire demi-tour que depuis vos premiers trous, et seulement pour capturer.</translation>
    </message>
    <message>
        <source>A rules file can have at most %L1 bytes.</source>
        <translation>Un fichier de règles ne peut pas dépasser %L1 octets.</translation>
    </message>
    <message>
        <source>This is not valid TOML (%1). Text goes in straight quotes, as in name = &quot;Mine&quot;.</source>
        <extracomment>%1 is the reason, in English</extracomment>
        <translation>Ce n’est pas du TOML valide (%1). Le texte se met entre guillemets droits, comme dans name = &quot;Mine&quot;.</translation>
    </message>
    <message>
        <source>A rules file holds one game, and begins with its id in brackets, as in [mine].</source>
        <translation>Un fichier de règles contient un seul jeu et commence par son identifiant entre crochets, comme [mine].</translation>
    </message>
    <message>
        <source>The id in brackets must have 1 to %1 bytes, and no colon or equals sign.</source>
        <translation>L’identifiant entre crochets doit compter de 1 à %1 octets, sans deux-points ni signe égal.</translation>
    </message>
    <message>
        <source>Unknown key &quot;%1&quot;. The keys here are: %2.</source>
        <translation>Clé «&#xa0;%1&#xa0;» inconnue. Les clés possibles ici sont&#xa0;: %2.</translation>
    </message>
    <message>
        <source>%1 cannot be %2. It can be: %3.</source>
        <extracomment>%1 is a key of a rules file, %2 its value, and %3 a list</extracomment>
        <translation>%1 ne peut pas valoir %2. Valeurs possibles&#xa0;: %3.</translation>
    </message>
    <message>
        <source>%1 does not go together with %2.</source>
        <extracomment>Each of these is a key with its value, such as board.rows = 4</extracomment>
        <translation>%1 n’est pas compatible avec %2.</translation>
    </message>
    <message>
        <source>%1 does not go together with %2. It needs %3.</source>
        <translation>%1 n’est pas compatible avec %2. Il faut %3.</translation>
    </message>
    <message>
        <source>The stones of this game would number %1. It must have from 1 to %2.</source>
        <translation>Le nombre de graines de ce jeu serait de %1. Il en faut de 1 à %2.</translation>
    </message>
    <message>
        <source>This game has no random start.</source>
        <translation>Ce jeu n’a pas de départ aléatoire.</translation>
    </message>
    <message>
        <source>The id in brackets is one word, as in [our-game]. The title goes in name.</source>
        <translation>L’identifiant entre crochets s’écrit en un seul mot, comme [our-game]. Le titre va dans la clé name.</translation>
    </message>
    <message>
        <source>Write %1 in place of %2.</source>
        <translation>Écrivez %1 à la place de %2.</translation>
    </message>
    <message>
        <source>You must feed the empty row from your fullest pit, and that is not pit %1.</source>
        <translation>Vous devez nourrir la rangée vide depuis votre trou le plus rempli, et ce n’est pas le trou %1.</translation>
    </message>
    <message numerus="yes">
        <source>&quot;sowstone-cli rules&quot; lists %n more.</source>
        <translation>
            <numerusform>«&#xa0;sowstone-cli rules&#xa0;» en affiche %n autre.</numerusform>
            <numerusform>«&#xa0;sowstone-cli rules&#xa0;» en affiche %n autres.</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose one in your own row.</source>
        <extracomment>&quot;One&quot; is a pit, here and in the sentences like this one</extracomment>
        <translation>Choisissez-en un dans votre rangée.</translation>
    </message>
    <message>
        <source>Choose one with stones.</source>
        <translation>Choisissez-en un qui contient des graines.</translation>
    </message>
    <message>
        <source>Choose one of your pits.</source>
        <translation>Choisissez un de vos trous.</translation>
    </message>
    <message>
        <source>Choose one nearer the end of your row.</source>
        <translation>Choisissez-en un plus près de la fin de votre rangée.</translation>
    </message>
    <message>
        <source>Choose another front pit.</source>
        <translation>Choisissez un autre trou de la rangée avant.</translation>
    </message>
    <message>
        <source>Pit %1 is your opponent&apos;s.</source>
        <translation>Le trou %1 est à votre adversaire.</translation>
    </message>
    <message>
        <source>Pit %1 is empty.</source>
        <translation>Le trou %1 est vide.</translation>
    </message>
    <message>
        <source>A mandarin square belongs to nobody.</source>
        <translation>Une case de mandarin n’appartient à personne.</translation>
    </message>
    <message>
        <source>The first move cannot be from pit %1.</source>
        <translation>Le premier coup ne peut pas partir du trou %1.</translation>
    </message>
    <message>
        <source>You may start from your house, %1, only to capture.</source>
        <translation>Vous ne pouvez partir de votre maison, %1, que pour capturer.</translation>
    </message>
</context>
<context>
    <name>ExerciseView</name>
    <message>
        <source>Opponent</source>
        <translation>Adversaire</translation>
    </message>
</context>
<context>
    <name>ExploredMove</name>
    <message>
        <source>Games: %1. South won %2, drawn %3, North won %4.</source>
        <translation>Parties : %1. Victoires de Sud : %2, nulles : %3, victoires de Nord : %4.</translation>
    </message>
</context>
<context>
    <name>ExplorerPane</name>
    <message>
        <source>Move, games, and the mover&apos;s score</source>
        <translation>Coup, parties et score du camp au trait</translation>
    </message>
    <message>
        <source>None of your games has a move from here.</source>
        <translation>Aucune de vos parties n’a de coup à partir d’ici.</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Coups</translation>
    </message>
    <message>
        <source>Which player do you mean?</source>
        <translation>De quel joueur s’agit-il&#xa0;?</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Parties</translation>
    </message>
    <message>
        <source>Games found: %L1</source>
        <translation>Parties trouvées : %L1</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Joueur</translation>
    </message>
    <message>
        <source>Their mistakes</source>
        <extracomment>Lists the positions in which the chosen player has played badly</extracomment>
        <translation>Ses erreurs</translation>
    </message>
    <message>
        <source>Search these games</source>
        <translation>Chercher dans ces parties</translation>
    </message>
</context>
<context>
    <name>FamilyGame</name>
    <message>
        <source>Family game</source>
        <translation>Partie en famille</translation>
    </message>
    <message>
        <source>Hints and undos are free, and nobody is rated.</source>
        <translation>Indices et annulations à volonté, et personne n’est classé.</translation>
    </message>
    <message>
        <source>Head start</source>
        <translation>Avance</translation>
    </message>
    <message>
        <source>A child or a beginner starts with this many of the other player&apos;s stones.</source>
        <translation>Un enfant ou un débutant commence avec ce nombre de graines prises à l’autre joueur.</translation>
    </message>
    <message>
        <source>For</source>
        <extracomment>Who gets a head start</extracomment>
        <translation>Pour</translation>
    </message>
    <message>
        <source>The coach helps you. Hints and undos are free, and nobody is rated.</source>
        <translation>Le coach vous aide. Indices et annulations à volonté, et personne n’est classé.</translation>
    </message>
</context>
<context>
    <name>FigureTiles</name>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
</context>
<context>
    <name>FilePrompt</name>
    <message>
        <source>Save</source>
        <translation>Enregistrer</translation>
    </message>
    <message>
        <source>Replace %1?</source>
        <translation>Remplacer %1&#xa0;?</translation>
    </message>
    <message>
        <source>There is already a file of this name, and what it holds would be lost.</source>
        <translation>Un fichier porte déjà ce nom, et son contenu serait perdu.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Remplacer</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Ouvrir</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>Could not write %1: %2.</source>
        <translation>Impossible d’écrire %1&#xa0;: %2.</translation>
    </message>
</context>
<context>
    <name>GalleryView</name>
    <message>
        <source>Choose a game</source>
        <translation>Choisir un jeu</translation>
    </message>
    <message>
        <source>Make my own rules</source>
        <translation>Créer mes règles</translation>
    </message>
</context>
<context>
    <name>GameCard</name>
    <message numerus="yes">
        <source>%n more</source>
        <extracomment>Games that are like this one</extracomment>
        <translation>
            <numerusform>%n autre</numerusform>
            <numerusform>%n autres</numerusform>
        </translation>
    </message>
    <message>
        <source>Games like %1</source>
        <translation>Jeux similaires&#xa0;: %1</translation>
    </message>
    <message>
        <source>About %1</source>
        <translation>À propos&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>GameChooserView</name>
    <message numerus="yes">
        <source>%Ln game(s). Choose one to open.</source>
        <translation>
            <numerusform>%Ln partie. Choisissez-la pour l’ouvrir.</numerusform>
            <numerusform>%Ln parties. Choisissez celle à ouvrir.</numerusform>
        </translation>
    </message>
    <message>
        <source>Add to my games</source>
        <translation>Ajouter à mes parties</translation>
    </message>
    <message>
        <source>Only the doubtful ones</source>
        <translation>Douteuses seulement</translation>
    </message>
    <message>
        <source>Add those too</source>
        <translation>Les ajouter aussi</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Take their notes</source>
        <extracomment>Merges the comments and variations of a file&apos;s games into the same games in the library</extracomment>
        <translation>Reprendre leurs notes</translation>
    </message>
    <message>
        <source>Add as separate games</source>
        <translation>Ajouter comme parties distinctes</translation>
    </message>
</context>
<context>
    <name>GameFile</name>
    <message>
        <source>%1 is a folder, not a game record.</source>
        <translation>%1 est un dossier, pas un fichier de partie.</translation>
    </message>
    <message>
        <source>Could not read %1: %2.</source>
        <translation>Impossible de lire %1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>%1 holds no game record.</source>
        <translation>%1 ne contient aucune partie.</translation>
    </message>
    <message>
        <source>The text holds no game record.</source>
        <translation>Le texte ne contient aucune partie.</translation>
    </message>
    <message>
        <source>Game %1, line %2: %3</source>
        <translation>Partie %1, ligne %2&#xa0;: %3</translation>
    </message>
    <message>
        <source>Game %1, from line %2: %3</source>
        <translation>Partie %1, à partir de la ligne %2&#xa0;: %3</translation>
    </message>
    <message>
        <source>Move %1 (%2) is illegal in %4, which was assumed for want of a Variant tag. %3</source>
        <translation>Le coup %1 (%2) est illégal dans le jeu %4, retenu faute de balise Variant. %3</translation>
    </message>
    <message>
        <source>Move %1 (%2) is illegal in %4. %3</source>
        <translation>Le coup %1 (%2) est illégal dans le jeu %4. %3</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a move. A record has a letter for each, capital for South and small for North.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un coup. Chaque coup se note par une lettre, majuscule pour Sud et minuscule pour Nord.</translation>
    </message>
    <message>
        <source>A comment begins with &quot;{&quot; and is never closed.</source>
        <translation>Un commentaire commence par «&#xa0;{&#xa0;» et n’est jamais refermé.</translation>
    </message>
    <message>
        <source>A variation begins with &quot;(&quot; and is never closed.</source>
        <translation>Une variante commence par «&#xa0;(&#xa0;» et n’est jamais refermée.</translation>
    </message>
    <message>
        <source>A game can have at most %L1 moves.</source>
        <translation>Une partie peut compter au plus %L1 coups.</translation>
    </message>
    <message>
        <source>Variations can be nested at most %1 deep.</source>
        <translation>Les variantes peuvent s’imbriquer sur %1 niveaux au plus.</translation>
    </message>
    <message>
        <source>%1 is too large for this computer&apos;s memory. Split it into smaller files.</source>
        <translation>%1 est trop volumineux pour la mémoire de cet ordinateur. Divisez-le en fichiers plus petits.</translation>
    </message>
    <message>
        <source>Move %1 (%2) does not fit the board: in %4 its last stone lands in pit %3 of its row. This move or an earlier one is written wrongly.</source>
        <extracomment>%3 is a pit&apos;s number, %4 the rules</extracomment>
        <translation>Le coup %1 (%2) ne correspond pas au plateau&#xa0;: dans le jeu %4, sa dernière graine tombe dans le trou %3 de sa rangée. Ce coup ou un coup précédent est mal noté.</translation>
    </message>
    <message>
        <source>The record does not say which game it is, and &quot;%1&quot; is a first move of neither Toguz Kumalak nor Oware. Add a Variant tag, or correct the move.</source>
        <translation>La notation ne précise pas le jeu, et «&#xa0;%1&#xa0;» n’est un premier coup ni au Toguz Kumalak ni à l’Awalé. Ajoutez une balise Variant ou corrigez le coup.</translation>
    </message>
    <message>
        <source>The moves begin at &quot;%1&quot;, so the start of the game is missing or could not be read.</source>
        <translation>Les coups commencent à «&#xa0;%1&#xa0;»&#xa0;: le début de la partie manque ou n’a pas pu être lu.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a known encoding.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un encodage connu.</translation>
    </message>
    <message>
        <source>%1 is not a text file, or is UTF-16 without a byte-order mark. If it holds a game record, save it as UTF-8.</source>
        <translation>%1 n’est pas un fichier texte, ou est en UTF-16 sans indicateur d’ordre des octets. S’il contient une partie, enregistrez-le en UTF-8.</translation>
    </message>
    <message>
        <source>What follows &quot;;&quot; looks like moves, but was taken as a comment, as PGN has it. If they are moves, remove the &quot;;&quot;.</source>
        <translation>Ce qui suit «&#xa0;;&#xa0;» ressemble à des coups, mais a été lu comme un commentaire, comme le veut le PGN. Si ce sont des coups, supprimez le «&#xa0;;&#xa0;».</translation>
    </message>
    <message>
        <source>It has no names, no tags and only a few moves, so it may be a line quoted in a text and not a game.</source>
        <translation>Elle n’a ni noms ni étiquettes, et seulement quelques coups&#xa0;: c’est peut-être une variante citée dans un texte, et non une partie.</translation>
    </message>
</context>
<context>
    <name>GameFilters</name>
    <message>
        <source>Player</source>
        <translation>Joueur</translation>
    </message>
    <message>
        <source>Event</source>
        <extracomment>The tournament or occasion at which a game was played</extracomment>
        <translation>Événement</translation>
    </message>
    <message>
        <source>From</source>
        <extracomment>The earliest date</extracomment>
        <translation>Depuis</translation>
    </message>
    <message>
        <source>Until</source>
        <extracomment>The latest date</extracomment>
        <translation>Jusqu’à</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>All rules</source>
        <translation>Toutes les règles</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Résultat</translation>
    </message>
    <message>
        <source>Any result</source>
        <translation>Tout résultat</translation>
    </message>
    <message>
        <source>South won</source>
        <translation>Sud a gagné</translation>
    </message>
    <message>
        <source>North won</source>
        <translation>Nord a gagné</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Partie nulle</translation>
    </message>
    <message>
        <source>The player won</source>
        <translation>Le joueur a gagné</translation>
    </message>
    <message>
        <source>The player lost</source>
        <translation>Le joueur a perdu</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>En cours</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Ordre</translation>
    </message>
    <message>
        <source>By last save</source>
        <translation>Par dernier enregistrement</translation>
    </message>
    <message>
        <source>By date of play</source>
        <translation>Par date de jeu</translation>
    </message>
    <message>
        <source>By South&apos;s name</source>
        <translation>Par nom de Sud</translation>
    </message>
    <message>
        <source>By North&apos;s name</source>
        <translation>Par nom de Nord</translation>
    </message>
    <message>
        <source>By length</source>
        <translation>Par longueur</translation>
    </message>
    <message>
        <source>Reverse order</source>
        <extracomment>Of a list</extracomment>
        <translation>Ordre inverse</translation>
    </message>
    <message>
        <source>Clear the search</source>
        <translation>Effacer la recherche</translation>
    </message>
</context>
<context>
    <name>GameProfileView</name>
    <message>
        <source>Choose this game</source>
        <translation>Choisir ce jeu</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Leçon</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Problèmes</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Comment jouer</translation>
    </message>
    <message>
        <source>Change the rules</source>
        <translation>Changer les règles</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Remove %1?</source>
        <translation>Supprimer %1&#xa0;?</translation>
    </message>
    <message>
        <source>Games that were played by these rules are kept, and so is any file of them.</source>
        <translation>Les parties jouées avec ces règles sont conservées, ainsi que tout fichier qui les contient.</translation>
    </message>
</context>
<context>
    <name>GameRow</name>
    <message>
        <source>vs</source>
        <extracomment>Between the names of two players</extracomment>
        <translation>contre</translation>
    </message>
    <message>
        <source>Delete this game</source>
        <translation>Supprimer cette partie</translation>
    </message>
    <message>
        <source>Rating %1</source>
        <translation>Cote %1</translation>
    </message>
    <message>
        <source>Annotated</source>
        <extracomment>A game that has comments, marks or variations</extracomment>
        <translation>Annotée</translation>
    </message>
</context>
<context>
    <name>GameSearch</name>
    <message>
        <source>&quot;%1&quot; is not a date. Write it as 2024, 2024-03 or 2024-03-09.</source>
        <translation>« %1 » n’est pas une date. Écrivez 2024, 2024-03 ou 2024-03-09.</translation>
    </message>
</context>
<context>
    <name>GameToolbar</name>
    <message>
        <source>Rules</source>
        <translation>Règles</translation>
    </message>
    <message>
        <source>Why?</source>
        <extracomment>Asks why the computer made its last move</extracomment>
        <translation>Pourquoi&#xa0;?</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Réessayer</translation>
    </message>
    <message>
        <source>Go on</source>
        <extracomment>Lets two computer players go on, or stops them</extracomment>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>One move</source>
        <translation>Un coup</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
</context>
<context>
    <name>GameVoice</name>
    <message>
        <source>Type the second digit, or press Enter for pit %1.</source>
        <translation>Tapez le second chiffre, ou appuyez sur Enter pour le trou %1.</translation>
    </message>
    <message>
        <source>Take the lesson</source>
        <translation>Suivre la leçon</translation>
    </message>
    <message>
        <source>Show me more</source>
        <translation>En voir plus</translation>
    </message>
    <message>
        <source>Got it</source>
        <translation>Compris</translation>
    </message>
    <message>
        <source>More</source>
        <extracomment>Opens the tree of moves that the computer looked at</extracomment>
        <translation>Plus</translation>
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
        <translation>États-Unis</translation>
    </message>
    <message>
        <source>End in your store to go again, or in an empty pit to capture.</source>
        <translation>Finissez dans votre grenier pour rejouer, dans un trou vide pour capturer.</translation>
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
        <translation>Semez en relais jusqu’à un trou vide. Pas de tour bonus.</translation>
    </message>
    <message>
        <source>Oware</source>
        <translation>Awalé</translation>
    </message>
    <message>
        <source>Ghana</source>
        <translation>Ghana</translation>
    </message>
    <message>
        <source>Capture twos and threes, and never starve your opponent.</source>
        <translation>Capturez par deux ou trois, sans jamais affamer l’adversaire.</translation>
    </message>
    <message>
        <source>Avalanche</source>
        <translation>Avalanche</translation>
    </message>
    <message>
        <source>Modern</source>
        <translation>Moderne</translation>
    </message>
    <message>
        <source>Long relays and extra turns, with no captures at all.</source>
        <translation>De longs relais et des tours bonus, sans aucune capture.</translation>
    </message>
    <message>
        <source>Congkak</source>
        <translation>Congkak</translation>
    </message>
    <message>
        <source>Southeast Asia</source>
        <translation>Asie du Sud-Est</translation>
    </message>
    <message>
        <source>Mangala</source>
        <translation>Mangala</translation>
    </message>
    <message>
        <source>Türkiye</source>
        <translation>Turquie</translation>
    </message>
    <message>
        <source>Capture even pits, and empty your row first to take the rest.</source>
        <translation>Capturez les trous pairs et videz votre rangée en premier pour rafler le reste.</translation>
    </message>
    <message>
        <source>Toguz Kumalak</source>
        <translation>Toguz Kumalak</translation>
    </message>
    <message>
        <source>Central Asia</source>
        <translation>Asie centrale</translation>
    </message>
    <message>
        <source>Nine pits. Capture even pits and claim one for good.</source>
        <translation>Neuf trous. Capturez les trous pairs et prenez-en un pour de bon.</translation>
    </message>
    <message>
        <source>Kalah, empty capture</source>
        <translation>Kalah, capture à vide</translation>
    </message>
    <message>
        <source>Your last stone is captured even with nothing opposite.</source>
        <translation>Votre dernière graine est capturée même sans rien en face.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>A house rule and its value, as in &quot;Pits: 4&quot;</extracomment>
        <translation>%1&#xa0;: %2</translation>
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
        <translation>Afrique de l’Est</translation>
    </message>
    <message>
        <source>The masters&apos; game: four rows, a house, and captures that are sown again.</source>
        <translation>Le jeu des maîtres&#xa0;: quatre rangées, une maison et des prises ressemées.</translation>
    </message>
    <message>
        <source>Bao for beginners</source>
        <translation>Bao pour débutants</translation>
    </message>
    <message>
        <source>Bao with two stones in every pit, and no house or stones in hand.</source>
        <translation>Le Bao avec deux graines par trou, sans maison ni graines en main.</translation>
    </message>
    <message>
        <source>Omweso</source>
        <translation>Omweso</translation>
    </message>
    <message>
        <source>Uganda</source>
        <translation>Ouganda</translation>
    </message>
    <message>
        <source>Four rows. Capture whole columns, and turn back to strike.</source>
        <translation>Quatre rangées. Capturez des colonnes, et faites demi-tour pour frapper.</translation>
    </message>
    <message>
        <source>Ayoayo</source>
        <translation>Ayoayo</translation>
    </message>
    <message>
        <source>Relays that capture from an empty pit. The stores are never sown.</source>
        <translation>Des relais qui capturent depuis un trou vide. Pas de semis dans les greniers.</translation>
    </message>
    <message>
        <source>Nam-nam</source>
        <translation>Nam-nam</translation>
    </message>
    <message>
        <source>Make fours, and win your opponent&apos;s pits for the next round.</source>
        <translation>Formez des quatre et gagnez des trous adverses pour la manche suivante.</translation>
    </message>
    <message>
        <source>Ouril</source>
        <translation>Ouril</translation>
    </message>
    <message>
        <source>Cape Verde</source>
        <translation>Cap-Vert</translation>
    </message>
    <message>
        <source>Oware where single stones wait, and a grand slam does capture.</source>
        <translation>Un Awalé où les graines seules attendent et où le grand chelem capture.</translation>
    </message>
    <message>
        <source>Songo</source>
        <translation>Songo</translation>
    </message>
    <message>
        <source>Cameroon</source>
        <translation>Cameroun</translation>
    </message>
    <message>
        <source>Capture twos, threes and fours. It takes 40 stones to win.</source>
        <translation>Capturez par deux, trois ou quatre. Il faut 40 graines pour gagner.</translation>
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
        <translation>Semez dans les deux sens et sautez un vide pour capturer les mandarins.</translation>
    </message>
    <message>
        <source>Pallanguzhi</source>
        <translation>Pallanguzhi</translation>
    </message>
    <message>
        <source>South India</source>
        <translation>Inde du Sud</translation>
    </message>
    <message>
        <source>Sow on from the next pit, and capture beyond an empty one.</source>
        <translation>Repartez du trou suivant et capturez au-delà d’un trou vide.</translation>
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
        <translation>Le Toguz Kumalak sur cinq trous, sans tuzdyk.</translation>
    </message>
    <message>
        <source>Congkak in rounds</source>
        <translation>Congkak en manches</translation>
    </message>
    <message>
        <source>Pits that you cannot refill are burnt for the next round.</source>
        <translation>Les trous que vous ne pouvez remplir sont brûlés pour la manche suivante.</translation>
    </message>
    <message>
        <source>Mangala match</source>
        <translation>Match de Mangala</translation>
    </message>
    <message>
        <source>Five sets, as in tournaments.</source>
        <translation>Cinq sets, comme en tournoi.</translation>
    </message>
    <message>
        <source>Kalah, pie rule</source>
        <translation>Kalah avec échange</translation>
    </message>
    <message>
        <source>The second player may take over the first one&apos;s opening.</source>
        <translation>Le second joueur peut reprendre à son compte l’ouverture du premier.</translation>
    </message>
    <message>
        <source>Set %1 of %2 (%3 – %4)</source>
        <extracomment>%3 and %4 are the sets that South and North have won</extracomment>
        <translation>Set %1 sur %2 (%3 – %4)</translation>
    </message>
    <message>
        <source>Round %1 of %2</source>
        <translation>Manche %1 sur %2</translation>
    </message>
    <message>
        <source>Easy to learn</source>
        <translation>Facile à apprendre</translation>
    </message>
    <message>
        <source>Takes a game or two to learn</source>
        <translation>S’apprend en une ou deux parties</translation>
    </message>
    <message>
        <source>Takes time to learn</source>
        <translation>S’apprend avec le temps</translation>
    </message>
    <message>
        <source>Your own game</source>
        <translation>Votre propre jeu</translation>
    </message>
    <message>
        <source>Malaysian Congkak</source>
        <translation>Congkak malaisien</translation>
    </message>
    <message>
        <source>Malaysia</source>
        <translation>Malaisie</translation>
    </message>
    <message>
        <source>Both begin at the same time. Capture only after a lap.</source>
        <translation>Les deux commencent en même temps. On ne capture qu’après un tour du plateau.</translation>
    </message>
    <message>
        <source>Malaysian Congkak in rounds</source>
        <translation>Congkak malaisien en manches</translation>
    </message>
    <message>
        <source>Pits are burnt between rounds, and the winner opens the next.</source>
        <translation>Des trous sont brûlés entre les manches, et le gagnant ouvre la suivante.</translation>
    </message>
    <message>
        <source>Sungka</source>
        <translation>Sungka</translation>
    </message>
    <message>
        <source>Philippines</source>
        <translation>Philippines</translation>
    </message>
    <message>
        <source>Both begin at the same time, and any move can capture.</source>
        <translation>Les deux commencent en même temps, et tout coup peut capturer.</translation>
    </message>
    <message>
        <source>Songo, illustrated rules</source>
        <translation>Songo, règles illustrées</translation>
    </message>
    <message>
        <source>Feed from your fullest pit. Two stones in your last pit may capture.</source>
        <translation>Nourrissez depuis votre trou le plus rempli. Deux graines dans votre dernier trou peuvent capturer.</translation>
    </message>
    <message>
        <source>Songo of Gabon</source>
        <translation>Songo du Gabon</translation>
    </message>
    <message>
        <source>Gabon</source>
        <translation>Gabon</translation>
    </message>
    <message>
        <source>36 stones win, and a lone stone in your last pit is yours.</source>
        <translation>On gagne avec 36 graines, et une graine seule dans votre dernier trou est à vous.</translation>
    </message>
    <message>
        <source>Pallanguzhi with five stones</source>
        <translation>Pallanguzhi à cinq graines</translation>
    </message>
    <message>
        <source>Five stones to a pit, in place of six.</source>
        <translation>Cinq graines par trou au lieu de six.</translation>
    </message>
    <message>
        <source>Pallanguzhi, sowing on</source>
        <translation>Pallanguzhi, semis continu</translation>
    </message>
    <message>
        <source>A capture does not end your move.</source>
        <translation>Une capture ne termine pas votre coup.</translation>
    </message>
    <message>
        <source>Ô ăn quan, stopping at squares</source>
        <translation>Ô ăn quan, arrêt aux cases</translation>
    </message>
    <message>
        <source>No capture across an empty mandarin square.</source>
        <translation>Pas de capture par-dessus une case de mandarin vide.</translation>
    </message>
    <message>
        <source>Clockwise on seven pits, with relays, captures and extra turns.</source>
        <translation>Sept trous en sens horaire, avec relais, captures et tours bonus.</translation>
    </message>
    <message>
        <source>Set %1 of %2</source>
        <translation>Set %1 sur %2</translation>
    </message>
</context>
<context>
    <name>GamesView</name>
    <message>
        <source>Which games</source>
        <translation>Parties à afficher</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Toutes</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>En cours</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>Ouvrir un fichier…</translation>
    </message>
    <message>
        <source>Nothing left unfinished</source>
        <translation>Aucune partie en cours</translation>
    </message>
    <message>
        <source>No games yet</source>
        <translation>Pas encore de parties</translation>
    </message>
    <message>
        <source>Every move is saved as you play, so you can leave a game and come back to it, or replay it later.</source>
        <translation>Chaque coup est enregistré au fil du jeu&#xa0;: vous pouvez quitter une partie et y revenir, ou la revoir plus tard.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>Give this game up?</source>
        <translation>Abandonner cette partie&#xa0;?</translation>
    </message>
    <message>
        <source>This rated game is under way, so it cannot be deleted. Giving it up counts as a loss for %1.</source>
        <translation>Cette partie classée est en cours et ne peut pas être supprimée. L’abandon compte comme une défaite pour %1.</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>Abandonner</translation>
    </message>
    <message>
        <source>Explorer</source>
        <extracomment>The opening explorer: which moves the library&apos;s games made in a position</extracomment>
        <translation>Ouvertures</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Rechercher</translation>
    </message>
    <message>
        <source>Filters</source>
        <translation>Filtres</translation>
    </message>
    <message>
        <source>Select</source>
        <extracomment>Lets games of a list be ticked</extracomment>
        <translation>Sélectionner</translation>
    </message>
    <message>
        <source>Games deleted: %L1</source>
        <translation>Parties supprimées : %L1</translation>
    </message>
    <message>
        <source>Games found: %L1</source>
        <translation>Parties trouvées : %L1</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Delete this game</source>
        <translation>Supprimer cette partie</translation>
    </message>
    <message>
        <source>No game fits. Try fewer words, or fewer filters.</source>
        <translation>Aucun jeu ne correspond. Essayez avec moins de mots ou de filtres.</translation>
    </message>
</context>
<context>
    <name>GuessingView</name>
    <message>
        <source>Guess the moves</source>
        <translation>Deviner les coups</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Recommencer</translation>
    </message>
</context>
<context>
    <name>HandPairingDialog</name>
    <message>
        <source>Change the pairing</source>
        <translation>Modifier l’appariement</translation>
    </message>
    <message>
        <source>South starts</source>
        <translation>Sud commence</translation>
    </message>
    <message>
        <source>North</source>
        <translation>Nord</translation>
    </message>
    <message>
        <source>Bye</source>
        <translation>Exempt</translation>
    </message>
    <message>
        <source>Give a bye instead</source>
        <translation>Exempter à la place</translation>
    </message>
</context>
<context>
    <name>HelpGate</name>
    <message>
        <source>Keep playing</source>
        <translation>Continuer à jouer</translation>
    </message>
    <message>
        <source>That&apos;s fine! This game just won&apos;t count on the leaderboard.</source>
        <translation>Pas de souci&#xa0;! Cette partie ne comptera juste pas au classement.</translation>
    </message>
    <message>
        <source>A win with help earns one star.</source>
        <translation>Une victoire avec de l’aide donne une étoile.</translation>
    </message>
</context>
<context>
    <name>HomeView</name>
    <message>
        <source>Continue</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>Play the computer</source>
        <translation>Contre l’ordinateur</translation>
    </message>
    <message>
        <source>Play a friend</source>
        <translation>Jouer à deux</translation>
    </message>
    <message>
        <source>New to mancala?</source>
        <translation>Votre premier mancala&#xa0;?</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Apprendre</translation>
    </message>
    <message>
        <source>Learn in a few moves.</source>
        <translation>Apprenez en quelques coups.</translation>
    </message>
    <message>
        <source>Today&apos;s puzzle</source>
        <translation>Problème du jour</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>%n jour de suite</numerusform>
            <numerusform>%n jours de suite</numerusform>
        </translation>
    </message>
    <message>
        <source>A new one every day.</source>
        <translation>Un nouveau chaque jour.</translation>
    </message>
    <message>
        <source>Set up a game</source>
        <translation>Créer une partie</translation>
    </message>
    <message>
        <source>Opponent, house rules and clock</source>
        <translation>Adversaire, règles maison et pendule</translation>
    </message>
    <message>
        <source>At this screen, or on two machines.</source>
        <translation>Sur cet écran, ou sur deux machines.</translation>
    </message>
    <message>
        <source>Who is playing</source>
        <translation>Qui joue</translation>
    </message>
    <message>
        <source>Choose a game</source>
        <translation>Choisir un jeu</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Comment jouer</translation>
    </message>
    <message>
        <source>You have solved one today.</source>
        <translation>Vous en avez résolu un aujourd’hui.</translation>
    </message>
    <message>
        <source>Lessons, puzzles and training.</source>
        <translation>Leçons, problèmes, entraînement.</translation>
    </message>
</context>
<context>
    <name>IndexProgress</name>
    <message>
        <source>%1% of your games are indexed. Words and positions are found only in those.</source>
        <translation>%1 % de vos parties sont indexées. Les mots et les positions ne sont trouvés que dans celles-ci.</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Continuer</translation>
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
        <translation>Ce n’est pas une invitation. Elle ressemble à %1.</translation>
    </message>
    <message>
        <source>The invitation needs its code of eight letters and digits, as in %1.</source>
        <translation>Il faut à l’invitation son code de huit lettres et chiffres, comme dans %1.</translation>
    </message>
    <message>
        <source>Put an IPv6 address in square brackets, as in %1.</source>
        <translation>Mettez une adresse IPv6 entre crochets, comme dans %1.</translation>
    </message>
</context>
<context>
    <name>InvitationStrip</name>
    <message>
        <source>Copy the invitation</source>
        <translation>Copier l’invitation</translation>
    </message>
    <message>
        <source>The invitation has been copied.</source>
        <translation>L’invitation a été copiée.</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copier</translation>
    </message>
    <message>
        <source>Invite over the internet</source>
        <translation>Inviter par Internet</translation>
    </message>
</context>
<context>
    <name>JoinView</name>
    <message>
        <source>Join a game</source>
        <translation>Rejoindre une partie</translation>
    </message>
    <message>
        <source>Invitation</source>
        <translation>Invitation</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Rejoindre</translation>
    </message>
    <message>
        <source>Waiting for the host…</source>
        <translation>En attente de l’hôte…</translation>
    </message>
    <message>
        <source>Games on this network</source>
        <translation>Parties sur ce réseau</translation>
    </message>
    <message>
        <source>None found yet. One appears here when someone nearby hosts it.</source>
        <translation>Aucune pour l’instant. Elle apparaît ici quand quelqu’un l’héberge à proximité.</translation>
    </message>
    <message>
        <source>Now type the code that the host sees after the slash, and choose Join.</source>
        <translation>Saisissez maintenant le code que l’hôte voit après la barre oblique, puis choisissez « Rejoindre ».</translation>
    </message>
    <message>
        <source>Who is playing</source>
        <translation>Qui joue</translation>
    </message>
    <message>
        <source>For example: %1</source>
        <extracomment>%1 is an invitation</extracomment>
        <translation>Par exemple&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>KeysView</name>
    <message>
        <source>Keys</source>
        <translation>Raccourcis</translation>
    </message>
    <message>
        <source>On the board</source>
        <extracomment>Where these keys work. Home is the first view</extracomment>
        <translation>Sur le plateau</translation>
    </message>
    <message>
        <source>Games and positions</source>
        <translation>Parties et positions</translation>
    </message>
    <message>
        <source>Position editor</source>
        <translation>Éditeur de position</translation>
    </message>
    <message>
        <source>Everywhere</source>
        <translation>Partout</translation>
    </message>
    <message>
        <source>Studying games</source>
        <translation>Étudier des parties</translation>
    </message>
    <message>
        <source>On Home and at a board</source>
        <translation>À l’accueil et devant un plateau</translation>
    </message>
    <message>
        <source>Tournaments</source>
        <translation>Tournois</translation>
    </message>
</context>
<context>
    <name>LanguageRow</name>
    <message>
        <source>Language</source>
        <translation>Langue</translation>
    </message>
</context>
<context>
    <name>LeaderboardView</name>
    <message>
        <source>The leaderboard has been exported.</source>
        <translation>Le classement a été exporté.</translation>
    </message>
    <message>
        <source>Leaderboard</source>
        <translation>Classement</translation>
    </message>
    <message>
        <source>Rules: %1</source>
        <translation>Règles&#xa0;: %1</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Joueurs</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exporter</translation>
    </message>
    <message>
        <source>For a spreadsheet (CSV)…</source>
        <translation>Pour un tableur (CSV)…</translation>
    </message>
    <message>
        <source>Spreadsheets (*.csv)</source>
        <translation>Feuilles de calcul (*.csv)</translation>
    </message>
    <message>
        <source>As plain text…</source>
        <translation>En texte brut…</translation>
    </message>
    <message>
        <source>Text files (*.txt)</source>
        <translation>Fichiers texte (*.txt)</translation>
    </message>
    <message>
        <source>Export the leaderboard</source>
        <translation>Exporter le classement</translation>
    </message>
    <message>
        <source>First place is open</source>
        <translation>La première place est à prendre</translation>
    </message>
    <message>
        <source>Finish a game of %1 under your name, without an undo or a hint, and it is yours.</source>
        <translation>Terminez une partie (%1) sous votre nom, sans coup annulé ni indice, et la place est à vous.</translation>
    </message>
    <message>
        <source>Family games, and games with help</source>
        <translation>Parties en famille et parties avec aide</translation>
    </message>
    <message>
        <source>Head to head, in all games</source>
        <translation>Face-à-face, tous jeux confondus</translation>
    </message>
    <message>
        <source>A rating with “≈” is still settling. Games with an undo or a hint do not count.</source>
        <translation>Une cote avec «&#xa0;≈&#xa0;» n’est pas encore stable. Les parties avec un coup repris ou un indice ne comptent pas.</translation>
    </message>
</context>
<context>
    <name>LearningProgress</name>
    <message>
        <source>Stop learning</source>
        <translation>Arrêter l’apprentissage</translation>
    </message>
    <message>
        <source>The computer is practising this game: %1%</source>
        <translation>L’ordinateur s’entraîne à ce jeu&#xa0;: %1&#xa0;%</translation>
    </message>
</context>
<context>
    <name>LeaveGate</name>
    <message>
        <source>Leave this game?</source>
        <translation>Quitter cette partie ?</translation>
    </message>
    <message>
        <source>Continue brings you back to it. %1 can claim it if you stay away for a minute.</source>
        <translation>« Continuer » vous y ramène. %1 peut réclamer la victoire si votre absence dure une minute.</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>Continuer à jouer</translation>
    </message>
    <message>
        <source>Leave</source>
        <extracomment>Goes away from a game with another machine</extracomment>
        <translation>Quitter</translation>
    </message>
    <message>
        <source>Your game is saved. You can continue it from Home.</source>
        <translation>Votre partie est enregistrée. Vous pouvez la continuer depuis l’accueil.</translation>
    </message>
</context>
<context>
    <name>LessonFinale</name>
    <message>
        <source>You can play %1!</source>
        <extracomment>%1 is a game, such as Oware</extracomment>
        <translation>%1&#xa0;: vous savez y jouer&#xa0;!</translation>
    </message>
    <message>
        <source>Every step is done, and you are ready for a real game.</source>
        <translation>Toutes les étapes sont terminées. Place à une vraie partie&#xa0;!</translation>
    </message>
</context>
<context>
    <name>LessonView</name>
    <message>
        <source>Step %1</source>
        <translation>Étape %1</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Réessayer</translation>
    </message>
    <message>
        <source>Next</source>
        <extracomment>Goes on without doing a step of a lesson</extracomment>
        <translation>Suivant</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Problèmes</translation>
    </message>
    <message>
        <source>Play with the coach</source>
        <translation>Jouer avec le coach</translation>
    </message>
    <message>
        <source>The step before</source>
        <translation>Étape précédente</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 sur %2</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Montrez-moi</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Passer</translation>
    </message>
    <message>
        <source>Back to step %1</source>
        <extracomment>A step of a lesson that was skipped</extracomment>
        <translation>Retour à l’étape %1</translation>
    </message>
</context>
<context>
    <name>LessonWords</name>
    <message>
        <source>Point at each of your pits, and watch where the move would end.</source>
        <translation>Pointez chacun de vos trous et regardez où le coup finirait.</translation>
    </message>
    <message>
        <source>Look for an occupied front pit of yours that faces stones.</source>
        <translation>Cherchez dans votre rangée avant un trou occupé qui fait face à des graines.</translation>
    </message>
    <message>
        <source>Start a relay.</source>
        <translation>Lancez un relais.</translation>
    </message>
    <message>
        <source>Capture some stones.</source>
        <translation>Capturez des graines.</translation>
    </message>
    <message>
        <source>Capture several pits with one move.</source>
        <translation>Capturez plusieurs trous en un seul coup.</translation>
    </message>
    <message>
        <source>Capture twice in one move.</source>
        <translation>Capturez deux fois en un coup.</translation>
    </message>
    <message>
        <source>Make a four in a pit of your own.</source>
        <translation>Portez un de vos trous à quatre graines.</translation>
    </message>
    <message>
        <source>Sow past a pit of yours that holds three.</source>
        <translation>Semez au-delà d’un de vos trous qui contient trois graines.</translation>
    </message>
    <message>
        <source>Capture a mandarin.</source>
        <translation>Capturez un mandarin.</translation>
    </message>
    <message>
        <source>Make a long sowing.</source>
        <translation>Faites un long semis.</translation>
    </message>
    <message>
        <source>Choose the pit with the most stones.</source>
        <translation>Choisissez le trou qui a le plus de graines.</translation>
    </message>
    <message>
        <source>Capture all your opponent&apos;s stones.</source>
        <translation>Capturez toutes les graines de votre adversaire.</translation>
    </message>
    <message>
        <source>Bring in a stone, and sow it either way.</source>
        <translation>Faites entrer une graine, et semez dans un sens ou dans l’autre.</translation>
    </message>
    <message>
        <source>Capture, reach your house, and go on safari.</source>
        <translation>Capturez, atteignez votre maison et partez en safari.</translation>
    </message>
    <message>
        <source>Send the captured stones in from the side that ends in your house.</source>
        <translation>Faites entrer les graines capturées par le côté qui mène à votre maison.</translation>
    </message>
    <message>
        <source>Capture by reversing.</source>
        <translation>Capturez en faisant demi-tour.</translation>
    </message>
    <message>
        <source>Try one of your four leftmost pits.</source>
        <translation>Essayez un de vos quatre trous les plus à gauche.</translation>
    </message>
    <message>
        <source>Win the game with this move.</source>
        <translation>Gagnez la partie sur ce coup.</translation>
    </message>
    <message>
        <source>Try a pit with more stones, or one further along the row.</source>
        <translation>Essayez un trou plus garni, ou situé plus loin dans la rangée.</translation>
    </message>
    <message>
        <source>Look for a move that leaves a row empty.</source>
        <translation>Cherchez un coup qui laisse une rangée vide.</translation>
    </message>
    <message>
        <source>Sow a stone into your store.</source>
        <translation>Semez une graine dans votre grenier.</translation>
    </message>
    <message>
        <source>Sow into your opponent&apos;s row.</source>
        <translation>Semez dans la rangée adverse.</translation>
    </message>
    <message>
        <source>Earn an extra turn.</source>
        <translation>Obtenez un tour bonus.</translation>
    </message>
    <message>
        <source>Find the pit whose stones reach exactly to your store.</source>
        <translation>Trouvez le trou dont les graines arrivent pile à votre grenier.</translation>
    </message>
    <message>
        <source>Aim for a pit that already holds stones.</source>
        <translation>Visez un trou qui contient déjà des graines.</translation>
    </message>
    <message>
        <source>Relaying home</source>
        <translation>Relais vers le grenier</translation>
    </message>
    <message>
        <source>A relay that ends in your store earns an extra turn too.</source>
        <translation>Un relais qui finit dans votre grenier donne aussi un tour bonus.</translation>
    </message>
    <message>
        <source>End a relay in your store.</source>
        <translation>Finissez un relais dans votre grenier.</translation>
    </message>
    <message>
        <source>Aim for a pit that is one stone short of your store.</source>
        <translation>Visez un trou auquel il manque une graine pour atteindre votre grenier.</translation>
    </message>
    <message>
        <source>Aim for an empty pit of yours that faces stones.</source>
        <translation>Visez un de vos trous vides qui a des graines en face.</translation>
    </message>
    <message>
        <source>Aim for a pit of your opponent&apos;s with one or two stones.</source>
        <translation>Visez un trou adverse qui contient une ou deux graines.</translation>
    </message>
    <message>
        <source>Capturing a run</source>
        <translation>Capturer en série</translation>
    </message>
    <message>
        <source>Aim for a pit of your opponent&apos;s with an odd number of stones.</source>
        <translation>Visez un trou adverse qui contient un nombre impair de graines.</translation>
    </message>
    <message>
        <source>Take one pit and leave the other.</source>
        <translation>Prenez un trou et laissez l’autre.</translation>
    </message>
    <message>
        <source>Claim a tuzdyk.</source>
        <translation>Obtenez un tuzdyk.</translation>
    </message>
    <message>
        <source>Aim for a pit of your opponent&apos;s with two stones.</source>
        <translation>Visez un trou adverse qui contient deux graines.</translation>
    </message>
    <message>
        <source>Using your tuzdyk</source>
        <translation>Utiliser votre tuzdyk</translation>
    </message>
    <message>
        <source>The flag marks your tuzdyk. Whoever sows a stone there, it goes to your store.</source>
        <translation>Le drapeau marque votre tuzdyk. Toute graine qui y tombe va dans votre grenier, peu importe qui la sème.</translation>
    </message>
    <message>
        <source>Sow a stone into your tuzdyk.</source>
        <translation>Semez une graine dans votre tuzdyk.</translation>
    </message>
    <message>
        <source>Defending</source>
        <translation>Se défendre</translation>
    </message>
    <message>
        <source>Your opponent captures in the same way. Watch for a full pit of yours that faces an empty one.</source>
        <translation>Votre adversaire capture de la même façon. Méfiez-vous quand un de vos trous garnis fait face à un trou vide.</translation>
    </message>
    <message>
        <source>End your turn so that nothing can be captured.</source>
        <translation>Finissez votre tour sans rien laisser à capturer.</translation>
    </message>
    <message>
        <source>Move the stones that are in danger.</source>
        <translation>Déplacez les graines menacées.</translation>
    </message>
    <message>
        <source>Make your opponent pass.</source>
        <translation>Forcez votre adversaire à passer.</translation>
    </message>
    <message>
        <source>Look for a capture that takes your store past half of the stones.</source>
        <translation>Cherchez une capture qui porte votre grenier à plus de la moitié des graines.</translation>
    </message>
    <message>
        <source>Choose a pit on your side. Its stones are dropped one by one, the way the arrows point.</source>
        <translation>Choisissez un trou de votre côté. Ses graines sont semées une à une, dans le sens des flèches.</translation>
    </message>
    <message>
        <source>Your opponent now has nothing to capture.</source>
        <translation>Votre adversaire n’a plus rien à capturer.</translation>
    </message>
    <message>
        <source>That pit is yours for the rest of the game.</source>
        <translation>Ce trou est à vous jusqu’à la fin de la partie.</translation>
    </message>
    <message numerus="yes">
        <source>Your move ended in just the right pit, and you captured %n stone(s).</source>
        <translation>
            <numerusform>Votre coup s’est terminé pile dans le bon trou, et vous avez capturé %n graine.</numerusform>
            <numerusform>Votre coup s’est terminé pile dans le bon trou, et vous avez capturé %n graines.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your last stone landed in your store, so you move again.</source>
        <translation>Votre dernière graine est tombée dans votre grenier&#xa0;: vous rejouez.</translation>
    </message>
    <message numerus="yes">
        <source>The sowing met more stones, and went on with them %n time(s).</source>
        <translation>
            <numerusform>Les semailles ont rencontré d’autres graines et ont continué avec elles %n fois.</numerusform>
            <numerusform>Les semailles ont rencontré d’autres graines et ont continué avec elles %n fois.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your opponent has no stones to sow, so you move again.</source>
        <translation>Votre adversaire n’a pas de graines à semer&#xa0;: vous rejouez.</translation>
    </message>
    <message>
        <source>A stone in your store is yours for good.</source>
        <translation>Une graine dans votre grenier est à vous pour de bon.</translation>
    </message>
    <message>
        <source>One stone fell into each pit along the way.</source>
        <translation>Une graine est tombée dans chaque trou du parcours.</translation>
    </message>
    <message>
        <source>After a capture, look at the pit before it. If that can be captured too, you take it, and so on back along your opponent&apos;s row.</source>
        <translation>Après une capture, regardez le trou précédent. S’il peut être capturé lui aussi, vous le prenez, et ainsi de suite en remontant la rangée adverse.</translation>
    </message>
    <message numerus="yes">
        <source>You won %n stone(s) on the way.</source>
        <translation>
            <numerusform>Vous avez gagné %n graine en chemin.</numerusform>
            <numerusform>Vous avez gagné %n graines en chemin.</numerusform>
        </translation>
    </message>
    <message>
        <source>Claim a pit.</source>
        <translation>Conquérez un trou.</translation>
    </message>
    <message>
        <source>Raid your opponent&apos;s claimed pit.</source>
        <translation>Pillez le trou conquis par votre adversaire.</translation>
    </message>
    <message>
        <source>Try to capture all your opponent&apos;s stones.</source>
        <translation>Essayez de capturer toutes les graines adverses.</translation>
    </message>
    <message>
        <source>End in an empty pit that faces no stones.</source>
        <translation>Finissez dans un trou vide sans graines en face.</translation>
    </message>
    <message>
        <source>Put a pit under takasia.</source>
        <translation>Mettez un trou sous takasia.</translation>
    </message>
    <message>
        <source>Win stones on the way.</source>
        <translation>Gagnez des graines en chemin.</translation>
    </message>
    <message>
        <source>Both of you sowed at the same time.</source>
        <translation>Vous avez semé tous les deux en même temps.</translation>
    </message>
    <message>
        <source>Your opponent has chosen. Now choose any pit of yours.</source>
        <translation>Votre adversaire a choisi. Choisissez maintenant n’importe lequel de vos trous.</translation>
    </message>
    <message>
        <source>Leave all your opponent&apos;s pits empty.</source>
        <translation>Laissez vides tous les trous de votre adversaire.</translation>
    </message>
    <message>
        <source>End your sowing so that one empty pit lies before the square.</source>
        <translation>Finissez de semer en laissant un trou vide avant la case du mandarin.</translation>
    </message>
    <message>
        <source>Get more than half of all the stones into your store, and you win.</source>
        <translation>Amassez plus de la moitié de toutes les graines dans votre grenier, et vous gagnez.</translation>
    </message>
    <message>
        <source>Look for small pits side by side, and end in the last of them.</source>
        <translation>Cherchez des trous peu garnis côte à côte, et terminez dans le dernier.</translation>
    </message>
</context>
<context>
    <name>ListColumns</name>
    <message>
        <source>Columns of the list</source>
        <translation>Colonnes de la liste</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Cote</translation>
    </message>
    <message>
        <source>School or team</source>
        <translation>École ou équipe</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>Ignorer</translation>
    </message>
</context>
<context>
    <name>Loading</name>
    <message>
        <source>Reading your games…</source>
        <translation>Lecture de vos parties…</translation>
    </message>
</context>
<context>
    <name>MoveChip</name>
    <message>
        <source>Move %1: %2</source>
        <translation>Coup %1&#xa0;: %2</translation>
    </message>
</context>
<context>
    <name>MoveDiagram</name>
    <message>
        <source>Yours</source>
        <extracomment>Marks the pit that the player has claimed as a tuzdyk</extracomment>
        <translation>Vous</translation>
    </message>
</context>
<context>
    <name>MoveList</name>
    <message>
        <source>Start of the game</source>
        <translation>Début de la partie</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>Coup précédent</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>Coup suivant</translation>
    </message>
    <message>
        <source>Latest move</source>
        <translation>Dernier coup</translation>
    </message>
    <message>
        <source>Replay this move</source>
        <translation>Revoir ce coup</translation>
    </message>
</context>
<context>
    <name>MoveQuestion</name>
    <message>
        <source>Hint</source>
        <translation>Indice</translation>
    </message>
</context>
<context>
    <name>MoveStrip</name>
    <message>
        <source>No moves yet.</source>
        <translation>Aucun coup pour l’instant.</translation>
    </message>
</context>
<context>
    <name>MoveTree</name>
    <message>
        <source>Move tree</source>
        <translation>Arbre des coups</translation>
    </message>
</context>
<context>
    <name>MoveWords</name>
    <message numerus="yes">
        <source>%1: %n stone(s).</source>
        <translation>
            <numerusform>%1&#xa0;: %n graine.</numerusform>
            <numerusform>%1&#xa0;: %n graines.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Ends in the store after %n relay(s).</source>
        <translation>
            <numerusform>Finit dans le grenier après %n relais.</numerusform>
            <numerusform>Finit dans le grenier après %n relais.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Ends in %1 after %n relay(s).</source>
        <translation>
            <numerusform>Finit en %1 après %n relais.</numerusform>
            <numerusform>Finit en %1 après %n relais.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %n stone(s), the last lands in the store.</source>
        <translation>
            <numerusform>%1&#xa0;: %n graine, qui tombe dans le grenier.</numerusform>
            <numerusform>%1&#xa0;: %n graines, la dernière tombe dans le grenier.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %n stone(s), the last lands in %2.</source>
        <translation>
            <numerusform>%1&#xa0;: %n graine, qui tombe en %2.</numerusform>
            <numerusform>%1&#xa0;: %n graines, la dernière tombe en %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>A grand slam, so it captures nothing.</source>
        <translation>Grand chelem&#xa0;: ce coup ne capture donc rien.</translation>
    </message>
    <message>
        <source>Ends the game.</source>
        <translation>Met fin à la partie.</translation>
    </message>
    <message>
        <source>%1 played %2.</source>
        <translation>%1 a joué %2.</translation>
    </message>
    <message numerus="yes">
        <source>Relays %n time(s).</source>
        <translation>
            <numerusform>Fait %n relais.</numerusform>
            <numerusform>Fait %n relais.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Captures %n stone(s).</source>
        <translation>
            <numerusform>Capture %n graine.</numerusform>
            <numerusform>Capture %n graines.</numerusform>
        </translation>
    </message>
    <message>
        <source>Claims %1 as a tuzdyk.</source>
        <translation>Fait du trou %1 son tuzdyk.</translation>
    </message>
    <message>
        <source>Extra turn.</source>
        <translation>Tour bonus.</translation>
    </message>
    <message>
        <source>Grand slam: %1 would have taken every stone, and so captures nothing.</source>
        <extracomment>%1 is a player</extracomment>
        <translation>Grand chelem&#xa0;: %1 aurait pris toutes les graines, et ne capture donc rien.</translation>
    </message>
    <message>
        <source>%1 must feed %2, whose row is empty.</source>
        <translation>%1 doit nourrir %2, dont la rangée est vide.</translation>
    </message>
    <message>
        <source>%1 has no stones left to sow.</source>
        <translation>%1 n’a plus de graines à semer.</translation>
    </message>
    <message>
        <source>Every pit is empty.</source>
        <translation>Tous les trous sont vides.</translation>
    </message>
    <message>
        <source>%1 has more than half of the stones.</source>
        <translation>%1 a plus de la moitié des graines.</translation>
    </message>
    <message>
        <source>%1 cannot feed the empty row.</source>
        <translation>%1 ne peut pas nourrir la rangée vide.</translation>
    </message>
    <message>
        <source>The position has repeated, so each side takes its own row.</source>
        <translation>La position s’est répétée&#xa0;: chaque camp prend les graines de sa rangée.</translation>
    </message>
    <message>
        <source>Relay</source>
        <translation>Relais</translation>
    </message>
    <message numerus="yes">
        <source>Captures %n</source>
        <translation>
            <numerusform>Capture %n</numerusform>
            <numerusform>Capture %n</numerusform>
        </translation>
    </message>
    <message>
        <source>Tuzdyk</source>
        <translation>Tuzdyk</translation>
    </message>
    <message>
        <source>Grand slam: no capture</source>
        <translation>Grand chelem&#xa0;: sans capture</translation>
    </message>
    <message>
        <source>Extra turn</source>
        <translation>Tour bonus</translation>
    </message>
    <message numerus="yes">
        <source>%n leftover stone(s)</source>
        <translation>
            <numerusform>%n graine restante</numerusform>
            <numerusform>%n graines restantes</numerusform>
        </translation>
    </message>
    <message>
        <source>Swap: you take over your opponent&apos;s row and store, and they move next.</source>
        <translation>Échange&#xa0;: vous prenez la rangée et le grenier de votre adversaire, qui joue ensuite.</translation>
    </message>
    <message>
        <source>Ends the round.</source>
        <translation>Met fin à la manche.</translation>
    </message>
    <message>
        <source>%1 is not sown.</source>
        <translation>Le trou %1 n’est pas semé.</translation>
    </message>
    <message>
        <source>a mandarin square</source>
        <extracomment>Where a move ends, as in &quot;the last lands in a mandarin square&quot;</extracomment>
        <translation>case de mandarin</translation>
    </message>
    <message>
        <source>%1: a stone from the hand.</source>
        <translation>%1&#xa0;: une graine de la main.</translation>
    </message>
    <message>
        <source>Ends in %1.</source>
        <translation>Finit en %1.</translation>
    </message>
    <message>
        <source>%1 swapped: the rows and the stores have changed sides.</source>
        <translation>%1 a échangé&#xa0;: les rangées et les greniers ont changé de côté.</translation>
    </message>
    <message>
        <source>Sows clockwise.</source>
        <translation>Sème en sens horaire.</translation>
    </message>
    <message>
        <source>Sows counter-clockwise.</source>
        <translation>Sème en sens antihoraire.</translation>
    </message>
    <message>
        <source>Only two stones leave the house.</source>
        <translation>Seules deux graines quittent la maison.</translation>
    </message>
    <message>
        <source>Goes on safari from the house.</source>
        <translation>Part en safari depuis la maison.</translation>
    </message>
    <message>
        <source>Gives up the house.</source>
        <translation>Abandonne la maison.</translation>
    </message>
    <message numerus="yes">
        <source>Reverses %n time(s).</source>
        <translation>
            <numerusform>Fait %n demi-tour.</numerusform>
            <numerusform>Fait %n demi-tours.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Captures %n mandarin(s).</source>
        <translation>
            <numerusform>Capture %n mandarin.</numerusform>
            <numerusform>Capture %n mandarins.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Gives the opponent %n stone(s).</source>
        <translation>
            <numerusform>Donne %n graine à l’adversaire.</numerusform>
            <numerusform>Donne %n graines à l’adversaire.</numerusform>
        </translation>
    </message>
    <message>
        <source>Puts %1 under takasia.</source>
        <translation>Met le trou %1 sous takasia.</translation>
    </message>
    <message>
        <source>The round ends %1, and %2 opens the next.</source>
        <extracomment>The two stores, and the player who opens the next round or set</extracomment>
        <translation>La manche se termine sur le score de %1, et %2 ouvre la suivante.</translation>
    </message>
    <message>
        <source>%1 may swap sides instead of sowing.</source>
        <translation>%1 peut changer de côté au lieu de semer.</translation>
    </message>
    <message>
        <source>%1 has no legal move.</source>
        <translation>%1 n’a aucun coup permis.</translation>
    </message>
    <message>
        <source>The front row of %1 is empty.</source>
        <translation>%1 n’a plus de graines dans sa rangée avant.</translation>
    </message>
    <message>
        <source>%1 has captured at both ends in one move.</source>
        <translation>%1 a capturé aux deux bouts en un seul coup.</translation>
    </message>
    <message>
        <source>Both mandarin squares are empty.</source>
        <translation>Les deux cases de mandarin sont vides.</translation>
    </message>
    <message>
        <source>The position has repeated.</source>
        <translation>La position s’est répétée.</translation>
    </message>
    <message>
        <source>Takasia</source>
        <translation>Takasia</translation>
    </message>
    <message>
        <source>Four</source>
        <extracomment>A pit has reached four stones, and is taken</extracomment>
        <translation>Quatre</translation>
    </message>
    <message>
        <source>Mandarin</source>
        <translation>Mandarin</translation>
    </message>
    <message>
        <source>To the opponent</source>
        <translation>À l’adversaire</translation>
    </message>
    <message>
        <source>Seeding</source>
        <translation>Regarnissage</translation>
    </message>
    <message>
        <source>Two from the house</source>
        <translation>Deux de la maison</translation>
    </message>
    <message>
        <source>Safari</source>
        <translation>Safari</translation>
    </message>
    <message>
        <source>Reverse</source>
        <translation>Demi-tour</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>Échange</translation>
    </message>
    <message>
        <source>Next round</source>
        <translation>Manche suivante</translation>
    </message>
    <message>
        <source>Claims %1.</source>
        <extracomment>%1 is a pit</extracomment>
        <translation>Conquiert le trou %1.</translation>
    </message>
    <message>
        <source>%1 cannot move, and passes.</source>
        <translation>%1 ne peut pas jouer et passe.</translation>
    </message>
    <message numerus="yes">
        <source>%1 has %n stone(s) or more.</source>
        <translation>
            <numerusform>%1 a au moins %n graine.</numerusform>
            <numerusform>%1 a au moins %n graines.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No more than %n stone(s) are left in play.</source>
        <translation>
            <numerusform>Il reste au plus %n graine en jeu.</numerusform>
            <numerusform>Il reste au plus %n graines en jeu.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 takes the last stones.</source>
        <translation>%1 prend les dernières graines.</translation>
    </message>
    <message>
        <source>Claimed</source>
        <extracomment>A pit has just been claimed</extracomment>
        <translation>Conquis</translation>
    </message>
    <message>
        <source>No move: pass</source>
        <translation>Aucun coup&#xa0;: passe</translation>
    </message>
    <message numerus="yes">
        <source>Takes %n stone(s) in a raid.</source>
        <translation>
            <numerusform>Prend %n graine par pillage.</numerusform>
            <numerusform>Prend %n graines par pillage.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has chosen a pit, in secret.</source>
        <translation>%1 a choisi un trou en secret.</translation>
    </message>
    <message>
        <source>%1 sowed %2 while %3 sowed %4.</source>
        <extracomment>Two players and their pits</extracomment>
        <translation>%1 a semé depuis %2 et, en même temps, %3 depuis %4.</translation>
    </message>
    <message numerus="yes">
        <source>%1 captured %n stone(s).</source>
        <translation>
            <numerusform>%1 a capturé %n graine.</numerusform>
            <numerusform>%1 a capturé %n graines.</numerusform>
        </translation>
    </message>
    <message>
        <source>Now you take turns, and %1 begins.</source>
        <translation>On joue maintenant chacun son tour, et %1 commence.</translation>
    </message>
    <message>
        <source>Both choose a pit in secret, and then sow at the same time.</source>
        <translation>Les deux choisissent un trou en secret, puis sèment en même temps.</translation>
    </message>
    <message>
        <source>%1 chooses first, while %2 looks away.</source>
        <translation>%1 choisit d’abord, et %2 regarde ailleurs.</translation>
    </message>
    <message>
        <source>To the store</source>
        <translation>Au grenier</translation>
    </message>
    <message>
        <source>Together!</source>
        <extracomment>Both players sow at the same time</extracomment>
        <translation>Ensemble&#xa0;!</translation>
    </message>
    <message>
        <source>Both choose again</source>
        <translation>Les deux rechoisissent</translation>
    </message>
    <message>
        <source>%1 chooses first.</source>
        <translation>%1 choisit d’abord.</translation>
    </message>
    <message>
        <source>%1 has only empty pits, and seeds them from the store.</source>
        <translation>%1 n’a que des trous vides et les regarnit avec son grenier.</translation>
    </message>
    <message>
        <source>%1 has no stones to seed the pits with.</source>
        <translation>%1 n’a pas de graines pour regarnir ses trous.</translation>
    </message>
    <message>
        <source>Neither finished first, so both choose again.</source>
        <translation>Personne n’a fini en premier : les deux choisissent à nouveau.</translation>
    </message>
</context>
<context>
    <name>NameField</name>
    <message>
        <source>Known players</source>
        <translation>Joueurs connus</translation>
    </message>
</context>
<context>
    <name>Navigator</name>
    <message>
        <source>Leave the game with the other machine first.</source>
        <translation>Quittez d’abord la partie avec l’autre machine.</translation>
    </message>
</context>
<context>
    <name>NetworkBar</name>
    <message>
        <source>It is your turn.</source>
        <translation>C’est à vous de jouer.</translation>
    </message>
    <message>
        <source>It is your opponent&apos;s turn.</source>
        <translation>C’est à votre adversaire de jouer.</translation>
    </message>
    <message>
        <source>%1 has %2 left.</source>
        <translation>Il reste %2 à %1.</translation>
    </message>
    <message>
        <source>Change the game</source>
        <translation>Changer de jeu</translation>
    </message>
    <message>
        <source>Enter an invitation</source>
        <translation>Saisir une invitation</translation>
    </message>
    <message>
        <source>Invitation</source>
        <translation>Invitation</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Accepter</translation>
    </message>
    <message>
        <source>Decline</source>
        <translation>Refuser</translation>
    </message>
    <message>
        <source>Claim the game</source>
        <extracomment>Takes the win from a player who stays away</extracomment>
        <translation>Réclamer la victoire</translation>
    </message>
    <message>
        <source>Back to the board</source>
        <translation>Retour au plateau</translation>
    </message>
</context>
<context>
    <name>NetworkWords</name>
    <message>
        <source>The two machines have versions of Sowstone that cannot play each other. Update both.</source>
        <translation>Les deux machines ont des versions de Sowstone qui ne peuvent pas jouer ensemble. Mettez les deux à jour.</translation>
    </message>
    <message>
        <source>The code is wrong. Check the invitation.</source>
        <translation>Le code est faux. Vérifiez l’invitation.</translation>
    </message>
    <message>
        <source>The machine at the host&apos;s address does not know this game. Ask the host for the invitation, and join with it.</source>
        <translation>La machine à l’adresse de l’hôte ne connaît pas cette partie. Demandez l’invitation à l’hôte et utilisez-la pour rejoindre la partie.</translation>
    </message>
    <message>
        <source>There were too many wrong tries. Wait a minute, and try again.</source>
        <translation>Il y a eu trop d’essais erronés. Attendez une minute et réessayez.</translation>
    </message>
    <message>
        <source>Someone else has taken the seat in that game.</source>
        <translation>Quelqu’un d’autre a pris la place dans cette partie.</translation>
    </message>
    <message>
        <source>The host is busy with someone else. Try again in a moment.</source>
        <translation>L’hôte est occupé avec quelqu’un d’autre. Réessayez dans un instant.</translation>
    </message>
    <message>
        <source>The guest&apos;s Sowstone does not have this game. Update it, or choose another game.</source>
        <translation>Le Sowstone de l’invité n’a pas ce jeu. Mettez-le à jour ou choisissez un autre jeu.</translation>
    </message>
    <message>
        <source>The connection was closed, because a message could not be accepted.</source>
        <translation>La connexion a été fermée, car un message n’a pas pu être accepté.</translation>
    </message>
    <message>
        <source>The connection was closed, because a move or a claim broke the rules.</source>
        <translation>La connexion a été fermée, car un coup ou une réclamation enfreignait les règles.</translation>
    </message>
    <message>
        <source>One machine has an older copy of this game. To go on, the guest joins with the invitation that the host now sees.</source>
        <translation>Une machine a une copie plus ancienne de cette partie. Pour continuer, l’invité la rejoint avec l’invitation que l’hôte voit à présent.</translation>
    </message>
    <message>
        <source>Nobody is hosting a game at %1. Check the invitation, and that the host&apos;s firewall lets its port through.</source>
        <translation>Personne n’héberge de partie à %1. Vérifiez l’invitation, et que le pare-feu de l’hôte laisse passer son port.</translation>
    </message>
    <message>
        <source>%1 does not answer. Check the address, that both machines are on one network, and that no firewall blocks the port.</source>
        <translation>%1 ne répond pas. Vérifiez l’adresse, que les deux machines sont sur le même réseau et qu’aucun pare-feu ne bloque le port.</translation>
    </message>
    <message>
        <source>Your router has no address of its own on the internet, so no guest can reach it.</source>
        <translation>Votre routeur n’a pas d’adresse propre sur Internet : aucun invité ne peut donc l’atteindre.</translation>
    </message>
    <message>
        <source>Your router did not answer.</source>
        <translation>Votre routeur n’a pas répondu.</translation>
    </message>
    <message>
        <source>Your router would not open a port.</source>
        <translation>Votre routeur a refusé d’ouvrir un port.</translation>
    </message>
    <message>
        <source>In its settings, switch on UPnP or forward TCP port %1 to this machine.</source>
        <translation>Dans ses réglages, activez UPnP ou redirigez le port TCP %1 vers cette machine.</translation>
    </message>
    <message>
        <source>Your friend can host instead, or you can share a VPN.</source>
        <translation>Votre ami peut héberger la partie à votre place, ou vous pouvez partager un VPN.</translation>
    </message>
</context>
<context>
    <name>NewGameView</name>
    <message>
        <source>Who starts</source>
        <translation>Qui commence</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>Pendule</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nouvelle partie</translation>
    </message>
    <message>
        <source>Choose a game</source>
        <translation>Choisir un jeu</translation>
    </message>
    <message>
        <source>Random start</source>
        <translation>Départ aléatoire</translation>
    </message>
    <message>
        <source>Arrange the stones</source>
        <translation>Placer les graines</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Joueur</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Adversaire</translation>
    </message>
    <message>
        <source>Host this game</source>
        <extracomment>For a guest at another machine</extracomment>
        <translation>Héberger cette partie</translation>
    </message>
    <message>
        <source>Join a game</source>
        <translation>Rejoindre une partie</translation>
    </message>
    <message>
        <source>Tournaments</source>
        <translation>Tournois</translation>
    </message>
    <message>
        <source>Change the game</source>
        <translation>Changer de jeu</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Vous</translation>
    </message>
    <message>
        <source>Offer this game</source>
        <extracomment>Proposes the game that has been set up to the player at the other machine</extracomment>
        <translation>Proposer ce jeu</translation>
    </message>
    <message>
        <source>A new start each time, alike on both sides. Not rated.</source>
        <translation>Un nouveau départ à chaque fois, identique des deux côtés. Non classé.</translation>
    </message>
</context>
<context>
    <name>NewTournamentView</name>
    <message>
        <source>New tournament</source>
        <translation>Nouveau tournoi</translation>
    </message>
    <message>
        <source>Begin</source>
        <extracomment>Begins a tournament</extracomment>
        <translation>Commencer</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Choose a game</source>
        <translation>Choisir un jeu</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>Pendule</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Tie-breaks</source>
        <translation>Départages</translation>
    </message>
</context>
<context>
    <name>Notation</name>
    <message>
        <source>Moves and comments</source>
        <translation>Coups et commentaires</translation>
    </message>
    <message>
        <source>No moves yet.</source>
        <translation>Aucun coup pour l’instant.</translation>
    </message>
</context>
<context>
    <name>NotationWords</name>
    <message>
        <source>%1 (own row)</source>
        <extracomment>A pit&apos;s number and its row, as in &quot;the last lands in 6 (own row)&quot;</extracomment>
        <translation>%1 (sa rangée)</translation>
    </message>
    <message>
        <source>%1 (opponent&apos;s row)</source>
        <translation>%1 (rangée adverse)</translation>
    </message>
</context>
<context>
    <name>NoticeBar</name>
    <message>
        <source>Dismiss</source>
        <translation>Fermer</translation>
    </message>
</context>
<context>
    <name>NumberButton</name>
    <message>
        <source>Done</source>
        <extracomment>A step or a puzzle has been completed</extracomment>
        <translation>Terminé</translation>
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
        <translation>Ploc, ploc, ploc&#xa0;! J’adore semer.</translation>
    </message>
    <message>
        <source>Kirpi</source>
        <extracomment>The name of a hedgehog</extracomment>
        <translation>Kirpi</translation>
    </message>
    <message>
        <source>I grab whatever is under my nose.</source>
        <translation>J’attrape tout ce qui me passe sous le nez.</translation>
    </message>
    <message>
        <source>Kiko</source>
        <extracomment>The name of a monkey</extracomment>
        <translation>Kiko</translation>
    </message>
    <message>
        <source>I see your tricks. Well, most of them.</source>
        <translation>Je vois toutes vos ruses. Enfin, presque.</translation>
    </message>
    <message>
        <source>Twiga</source>
        <extracomment>The name of a giraffe</extracomment>
        <translation>Twiga</translation>
    </message>
    <message>
        <source>From up here I can see a few moves ahead.</source>
        <translation>De là-haut, je vois quelques coups à l’avance.</translation>
    </message>
    <message>
        <source>Bota</source>
        <extracomment>The name of a camel</extracomment>
        <translation>Bota</translation>
    </message>
    <message>
        <source>I am patient, and I seldom slip.</source>
        <translation>J’ai de la patience, et je fais peu de faux pas.</translation>
    </message>
    <message>
        <source>Puli</source>
        <extracomment>The name of a tiger</extracomment>
        <translation>Puli</translation>
    </message>
    <message>
        <source>One careless move, and I pounce.</source>
        <translation>Un coup distrait, et je bondis.</translation>
    </message>
    <message>
        <source>Anansi</source>
        <extracomment>The name of a spider</extracomment>
        <translation>Anansi</translation>
    </message>
    <message>
        <source>Every move of mine is a thread in my web.</source>
        <translation>Chacun de mes coups est un fil de ma toile.</translation>
    </message>
    <message>
        <source>Mzee</source>
        <extracomment>The name of an old tortoise</extracomment>
        <translation>Mzee</translation>
    </message>
    <message>
        <source>Take your time. I have seen how this ends.</source>
        <translation>Prenez votre temps. Je connais déjà la fin.</translation>
    </message>
    <message>
        <source>Echo</source>
        <extracomment>The name of a parrot</extracomment>
        <translation>Écho</translation>
    </message>
    <message>
        <source>I play as well as you do, and I grow with you.</source>
        <translation>Je joue aussi bien que vous, et je grandis avec vous.</translation>
    </message>
</context>
<context>
    <name>OpponentCard</name>
    <message>
        <source>Rating %1</source>
        <translation>Cote %1</translation>
    </message>
    <message>
        <source>Not rated</source>
        <translation>Non classé</translation>
    </message>
</context>
<context>
    <name>OptionWords</name>
    <message>
        <source>Pits</source>
        <translation>Trous</translation>
    </message>
    <message>
        <source>How many pits each player has.</source>
        <translation>Le nombre de trous de chaque joueur.</translation>
    </message>
    <message>
        <source>Stones</source>
        <translation>Graines</translation>
    </message>
    <message>
        <source>How many stones each pit starts with.</source>
        <translation>Le nombre de graines par trou au départ.</translation>
    </message>
    <message>
        <source>Capture</source>
        <translation>Capture</translation>
    </message>
    <message>
        <source>What happens when your last stone lands in an empty pit of yours. Usually it captures only if there are stones opposite.</source>
        <translation>Ce qui se passe quand votre dernière graine tombe dans un de vos trous vides. D’habitude, elle ne capture que s’il y a des graines en face.</translation>
    </message>
    <message>
        <source>Leftovers</source>
        <translation>Reste</translation>
    </message>
    <message>
        <source>Who gets the stones that are still on the board at the end.</source>
        <translation>Qui reçoit les graines encore sur le plateau à la fin.</translation>
    </message>
    <message>
        <source>Grand slam</source>
        <translation>Grand chelem</translation>
    </message>
    <message>
        <source>A grand slam is a move that would capture all your opponent&apos;s stones.</source>
        <translation>Un grand chelem est un coup qui capturerait toutes les graines adverses.</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Manches</translation>
    </message>
    <message>
        <source>What you win in one round, you play the next with.</source>
        <translation>Ce que vous gagnez dans une manche sert à jouer la suivante.</translation>
    </message>
    <message>
        <source>Sets</source>
        <translation>Les sets</translation>
    </message>
    <message>
        <source>Each set is a whole game, and whoever wins more of them wins the match.</source>
        <translation>Chaque set est une partie entière, et qui en gagne le plus remporte le match.</translation>
    </message>
    <message>
        <source>Pie rule</source>
        <translation>Règle d’échange</translation>
    </message>
    <message>
        <source>The second player may take over the first one&apos;s opening.</source>
        <translation>Le second joueur peut reprendre à son compte l’ouverture du premier.</translation>
    </message>
    <message>
        <source>A mandarin is worth</source>
        <translation>Un mandarin vaut</translation>
    </message>
    <message>
        <source>How many stones a captured mandarin counts as.</source>
        <translation>Combien de graines vaut un mandarin capturé.</translation>
    </message>
    <message>
        <source>Young mandarin</source>
        <translation>Jeune mandarin</translation>
    </message>
    <message>
        <source>A mandarin is young while its square holds fewer than five stones.</source>
        <translation>Un mandarin est jeune tant que sa case contient moins de cinq graines.</translation>
    </message>
    <message>
        <source>An empty square</source>
        <translation>Une case vide</translation>
    </message>
    <message>
        <source>Whether you can capture across a mandarin square that has been emptied.</source>
        <translation>Si vous pouvez capturer par-dessus une case de mandarin qui a été vidée.</translation>
    </message>
    <message>
        <source>Fours go to</source>
        <translation>Les quatre vont</translation>
    </message>
    <message>
        <source>A pit that reaches four stones is taken at once.</source>
        <translation>Un trou qui atteint quatre graines est pris aussitôt.</translation>
    </message>
    <message>
        <source>After a capture</source>
        <translation>Après une capture</translation>
    </message>
    <message>
        <source>Whether a capture ends your move.</source>
        <translation>Si une capture termine votre coup.</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>Ouverture</translation>
    </message>
    <message>
        <source>Together, both choose in secret and sow at the same time, so that nobody is first.</source>
        <translation>Avec «&#xa0;Ensemble&#xa0;», les deux choisissent en secret et sèment en même temps&#xa0;: personne ne joue en premier.</translation>
    </message>
    <message>
        <source>A lap first</source>
        <translation>Un tour d’abord</translation>
    </message>
    <message>
        <source>A move captures only once it has passed your store.</source>
        <translation>Un coup ne capture qu’après être passé par votre grenier.</translation>
    </message>
    <message>
        <source>Next round opened by</source>
        <translation>Qui ouvre ensuite</translation>
    </message>
    <message>
        <source>Who begins each round after the first.</source>
        <translation>Qui commence chaque manche après la première.</translation>
    </message>
    <message>
        <source>Stones to win</source>
        <translation>Graines pour gagner</translation>
    </message>
    <message>
        <source>With 40, a close game is a draw. With 36, more than half is enough.</source>
        <translation>À 40, une partie serrée est nulle. À 36, plus de la moitié suffit.</translation>
    </message>
    <message>
        <source>Feeding</source>
        <translation>Nourrir l’adversaire</translation>
    </message>
    <message>
        <source>Which move you must play while your opponent&apos;s row is empty.</source>
        <translation>Le coup que vous devez jouer tant que la rangée adverse est vide.</translation>
    </message>
    <message>
        <source>Opponent&apos;s first pit</source>
        <translation>Premier trou adverse</translation>
    </message>
    <message>
        <source>Whether a move that ends there can capture it.</source>
        <translation>Si un coup qui y finit peut le capturer.</translation>
    </message>
    <message>
        <source>Your last pit</source>
        <translation>Votre dernier trou</translation>
    </message>
    <message>
        <source>With very few stones it cannot be sown. If you have no other move, they go to a store.</source>
        <translation>Avec très peu de graines, il ne peut pas être joué. Si vous n’avez pas d’autre coup, elles vont dans un grenier.</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>Normale</translation>
    </message>
    <message>
        <source>Empty too</source>
        <translation>Même à vide</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Aucune</translation>
    </message>
    <message>
        <source>To their owner</source>
        <translation>Chacun le sien</translation>
    </message>
    <message>
        <source>To the empty row</source>
        <translation>À la rangée vide</translation>
    </message>
    <message>
        <source>Captures nothing</source>
        <translation>Ne capture rien</translation>
    </message>
    <message>
        <source>Forbidden</source>
        <translation>Interdit</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Aucune</translation>
    </message>
    <message>
        <source>On</source>
        <translation>Oui</translation>
    </message>
    <message>
        <source>Can be captured</source>
        <translation>Capturable</translation>
    </message>
    <message>
        <source>Protected</source>
        <translation>Protégé</translation>
    </message>
    <message>
        <source>Is a gap</source>
        <translation>Est un vide</translation>
    </message>
    <message>
        <source>Stops the move</source>
        <translation>Arrête le coup</translation>
    </message>
    <message>
        <source>The pit&apos;s owner</source>
        <translation>Au propriétaire</translation>
    </message>
    <message>
        <source>The sower</source>
        <translation>Au semeur</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>S’arrêter</translation>
    </message>
    <message>
        <source>Sow on</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>In turns</source>
        <translation>Tour à tour</translation>
    </message>
    <message>
        <source>Together</source>
        <translation>Ensemble</translation>
    </message>
    <message>
        <source>The loser</source>
        <translation>Le perdant</translation>
    </message>
    <message>
        <source>The winner</source>
        <translation>Le gagnant</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>Les deux</translation>
    </message>
    <message>
        <source>As much as you can</source>
        <translation>Le plus possible</translation>
    </message>
    <message>
        <source>From the fullest pit</source>
        <translation>Du trou le plus rempli</translation>
    </message>
    <message>
        <source>Any that reaches</source>
        <translation>Tout coup qui nourrit</translation>
    </message>
    <message>
        <source>Given up</source>
        <translation>Cédé</translation>
    </message>
    <message>
        <source>May capture</source>
        <translation>Peut capturer</translation>
    </message>
    <message>
        <source>Kept</source>
        <translation>Gardé</translation>
    </message>
</context>
<context>
    <name>PairingList</name>
    <message>
        <source>Board</source>
        <extracomment>One of the numbered places at which a round&apos;s games are played</extracomment>
        <translation>Plateau</translation>
    </message>
    <message>
        <source>South starts</source>
        <translation>Sud commence</translation>
    </message>
    <message>
        <source>North</source>
        <translation>Nord</translation>
    </message>
    <message>
        <source>Pairings</source>
        <translation>Appariements</translation>
    </message>
</context>
<context>
    <name>PairingMenu</name>
    <message>
        <source>Look at the game</source>
        <translation>Voir la partie</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>Play it here</source>
        <translation>La jouer ici</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>%1 gagne</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Partie nulle</translation>
    </message>
    <message>
        <source>%1 did not come</source>
        <extracomment>A game of a tournament is lost by forfeit</extracomment>
        <translation>%1 a fait forfait</translation>
    </message>
    <message>
        <source>Neither came</source>
        <translation>Double forfait</translation>
    </message>
    <message>
        <source>Swap sides</source>
        <translation>Échanger</translation>
    </message>
    <message>
        <source>Change the pairing…</source>
        <translation>Modifier l’appariement…</translation>
    </message>
    <message>
        <source>Mark an absence…</source>
        <translation>Noter une absence…</translation>
    </message>
</context>
<context>
    <name>PairingRow</name>
    <message>
        <source>%1 against %2</source>
        <translation>%1 contre %2</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>Board %1</source>
        <translation>Plateau %1</translation>
    </message>
</context>
<context>
    <name>Passage</name>
    <message>
        <source>Not legal: %1</source>
        <translation>Illégal : %1</translation>
    </message>
</context>
<context>
    <name>People</name>
    <message>
        <source>A name cannot be empty.</source>
        <translation>Le nom ne peut pas être vide.</translation>
    </message>
    <message>
        <source>There is already a player called &quot;%1&quot;. Merge the two if they are one person.</source>
        <translation>Un joueur s’appelle déjà «&#xa0;%1&#xa0;». Fusionnez les deux s’il s’agit de la même personne.</translation>
    </message>
    <message>
        <source>Another player in the same tournament is called &quot;%1&quot;.</source>
        <translation>Un autre joueur du même tournoi s’appelle «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Choose two different players to merge.</source>
        <translation>Choisissez deux joueurs différents à fusionner.</translation>
    </message>
    <message>
        <source>There is no player called &quot;%1&quot;.</source>
        <translation>Aucun joueur ne s’appelle «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>These two are in the same tournament, so they cannot be one person.</source>
        <translation>Ces deux joueurs sont dans le même tournoi : ils ne peuvent pas être une seule personne.</translation>
    </message>
</context>
<context>
    <name>PersonButton</name>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Add a person…</source>
        <translation>Ajouter une personne…</translation>
    </message>
</context>
<context>
    <name>PersonDialog</name>
    <message>
        <source>What is your name?</source>
        <translation>Quel est votre nom&#xa0;?</translation>
    </message>
    <message>
        <source>Add a person</source>
        <translation>Ajouter une personne</translation>
    </message>
    <message>
        <source>Name and picture</source>
        <translation>Nom et image</translation>
    </message>
    <message>
        <source>Your games and progress are kept under it, on this computer only.</source>
        <translation>Vos parties et vos progrès sont conservés sous ce nom, sur cet ordinateur uniquement.</translation>
    </message>
    <message>
        <source>Not now</source>
        <extracomment>Leaves a question unanswered</extracomment>
        <translation>Pas maintenant</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Ajouter</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Enregistrer</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Fox</source>
        <translation>Renard</translation>
    </message>
    <message>
        <source>Frog</source>
        <translation>Grenouille</translation>
    </message>
    <message>
        <source>Panda</source>
        <translation>Panda</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>Hibou</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>Chat</translation>
    </message>
    <message>
        <source>Elephant</source>
        <translation>Éléphant</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation>Lapin</translation>
    </message>
    <message>
        <source>Penguin</source>
        <translation>Manchot</translation>
    </message>
    <message>
        <source>Lion</source>
        <translation>Lion</translation>
    </message>
    <message>
        <source>Koala</source>
        <translation>Koala</translation>
    </message>
    <message>
        <source>Bear</source>
        <translation>Ours</translation>
    </message>
    <message>
        <source>Chick</source>
        <translation>Poussin</translation>
    </message>
</context>
<context>
    <name>PieceWords</name>
    <message>
        <source>seed seeds</source>
        <translation>graine graines</translation>
    </message>
    <message>
        <source>shell shells</source>
        <translation>coquille coquilles</translation>
    </message>
    <message>
        <source>ball balls</source>
        <translation>boule boules</translation>
    </message>
    <message>
        <source>marble marbles</source>
        <translation>bille billes</translation>
    </message>
    <message>
        <source>stone stones</source>
        <extracomment>Every form that your other messages have of their word for a playing piece, with spaces between. The four other lists give the same forms in the same order, and replace these word for word. Repeat this list there if your word suits any piece, or if no word of the same gender does.</extracomment>
        <translation>graine graines</translation>
    </message>
</context>
<context>
    <name>PitButton</name>
    <message numerus="yes">
        <source>%1, store: %n stone(s)</source>
        <extracomment>For a screen reader. %1 is a player</extracomment>
        <translation>
            <numerusform>%1, grenier&#xa0;: %n graine</numerusform>
            <numerusform>%1, grenier&#xa0;: %n graines</numerusform>
        </translation>
    </message>
    <message>
        <source>%2, pit %1: tuzdyk of %3</source>
        <extracomment>For a screen reader: a pit&apos;s name, its row&apos;s owner, and the player who claimed it</extracomment>
        <translation>%2, trou %1&#xa0;: tuzdyk appartenant à %3</translation>
    </message>
    <message numerus="yes">
        <source>%2, pit %1: %n stone(s)</source>
        <extracomment>A pit, for a screen reader: its owner, its name and its stones</extracomment>
        <translation>
            <numerusform>%2, trou %1&#xa0;: %n graine</numerusform>
            <numerusform>%2, trou %1&#xa0;: %n graines</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, in hand: %n stone(s)</source>
        <extracomment>For a screen reader. %1 is a player</extracomment>
        <translation>
            <numerusform>%1, en main&#xa0;: %n graine</numerusform>
            <numerusform>%1, en main&#xa0;: %n graines</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Mandarin square: the mandarin and %n stone(s)</source>
        <extracomment>For a screen reader</extracomment>
        <translation>
            <numerusform>Case de mandarin&#xa0;: le mandarin et %n graine</numerusform>
            <numerusform>Case de mandarin&#xa0;: le mandarin et %n graines</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Mandarin square: %n stone(s)</source>
        <translation>
            <numerusform>Case de mandarin&#xa0;: %n graine</numerusform>
            <numerusform>Case de mandarin&#xa0;: %n graines</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, store: a debt of %n</source>
        <extracomment>For a screen reader. %1 is a player</extracomment>
        <translation>
            <numerusform>%1, grenier&#xa0;: une dette de %n</numerusform>
            <numerusform>%1, grenier&#xa0;: une dette de %n</numerusform>
        </translation>
    </message>
    <message>
        <source>%2, pit %1: closed</source>
        <extracomment>For a screen reader: a pit&apos;s name and its owner</extracomment>
        <translation>%2, trou %1&#xa0;: fermé</translation>
    </message>
    <message>
        <source>%1, the house</source>
        <extracomment>For a screen reader. %1 is a pit with its stones</extracomment>
        <translation>%1, la maison</translation>
    </message>
    <message>
        <source>%1, under takasia</source>
        <translation>%1, sous takasia</translation>
    </message>
    <message>
        <source>%1, claimed by %2</source>
        <extracomment>For a screen reader. %1 is a pit with its stones, and %2 a player</extracomment>
        <translation>%1, trou conquis par %2</translation>
    </message>
    <message>
        <source>%1, barred for this move</source>
        <extracomment>For a screen reader. %1 is a pit with its stones</extracomment>
        <translation>%1, trou bloqué pour ce coup</translation>
    </message>
    <message>
        <source>%1, not yet played</source>
        <translation>%1, pas encore joué</translation>
    </message>
</context>
<context>
    <name>PitValue</name>
    <message>
        <source>Best move</source>
        <translation>Meilleur coup</translation>
    </message>
</context>
<context>
    <name>PlayWords</name>
    <message>
        <source>This pit is not sown.</source>
        <translation>Ce trou n’est pas semé.</translation>
    </message>
    <message numerus="yes">
        <source>You pick up and sow again %n time(s).</source>
        <extracomment>The sowing goes on from other pits</extracomment>
        <translation>
            <numerusform>Vous ramassez et semez encore %n fois.</numerusform>
            <numerusform>Vous ramassez et semez encore %n fois.</numerusform>
        </translation>
    </message>
    <message>
        <source>You end in your store.</source>
        <translation>Vous finissez dans votre grenier.</translation>
    </message>
    <message numerus="yes">
        <source>You capture %n stone(s).</source>
        <translation>
            <numerusform>Vous capturez %n graine.</numerusform>
            <numerusform>Vous capturez %n graines.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You capture %n mandarin(s).</source>
        <translation>
            <numerusform>Vous capturez %n mandarin.</numerusform>
            <numerusform>Vous capturez %n mandarins.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your opponent gets %n stone(s).</source>
        <translation>
            <numerusform>Votre adversaire reçoit %n graine.</numerusform>
            <numerusform>Votre adversaire reçoit %n graines.</numerusform>
        </translation>
    </message>
    <message>
        <source>You claim a pit.</source>
        <translation>Vous conquérez un trou.</translation>
    </message>
    <message>
        <source>A pit of your opponent&apos;s comes under takasia.</source>
        <translation>Un trou adverse passe sous takasia.</translation>
    </message>
    <message>
        <source>You go again.</source>
        <translation>Vous rejouez.</translation>
    </message>
    <message numerus="yes">
        <source>You got %n stone(s).</source>
        <translation>
            <numerusform>Vous avez gagné %n graine.</numerusform>
            <numerusform>Vous avez gagné %n graines.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 got %n stone(s).</source>
        <translation>
            <numerusform>%1 a gagné %n graine.</numerusform>
            <numerusform>%1 a gagné %n graines.</numerusform>
        </translation>
    </message>
    <message>
        <source>The pit with the lock is under takasia.</source>
        <translation>Le trou avec le cadenas est sous takasia.</translation>
    </message>
    <message numerus="yes">
        <source>You captured %n stone(s)!</source>
        <translation>
            <numerusform>Vous avez capturé %n graine&#xa0;!</numerusform>
            <numerusform>Vous avez capturé %n graines&#xa0;!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You captured %n mandarin(s)!</source>
        <translation>
            <numerusform>Vous avez capturé %n mandarin&#xa0;!</numerusform>
            <numerusform>Vous avez capturé %n mandarins&#xa0;!</numerusform>
        </translation>
    </message>
    <message>
        <source>You claimed a pit!</source>
        <translation>Vous avez conquis un trou&#xa0;!</translation>
    </message>
    <message>
        <source>Extra turn!</source>
        <translation>Tour bonus&#xa0;!</translation>
    </message>
    <message numerus="yes">
        <source>%1 captured %n mandarin(s).</source>
        <translation>
            <numerusform>%1 a capturé %n mandarin.</numerusform>
            <numerusform>%1 a capturé %n mandarins.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 claimed a pit.</source>
        <translation>%1 a conquis un trou.</translation>
    </message>
    <message>
        <source>%1 goes again.</source>
        <translation>%1 rejoue.</translation>
    </message>
    <message>
        <source>You may not take them all, so you capture nothing.</source>
        <translation>Vous ne pouvez pas tout prendre, donc vous ne capturez rien.</translation>
    </message>
    <message>
        <source>That ends the game.</source>
        <translation>Cela termine la partie.</translation>
    </message>
    <message>
        <source>That ends the round.</source>
        <translation>Cela termine la manche.</translation>
    </message>
    <message>
        <source>A new set begins.</source>
        <translation>Un nouveau set commence.</translation>
    </message>
    <message>
        <source>A new round begins.</source>
        <translation>Une nouvelle manche commence.</translation>
    </message>
    <message>
        <source>You bring in a stone.</source>
        <translation>Vous faites entrer une graine.</translation>
    </message>
    <message numerus="yes">
        <source>From this pit you sow %n stone(s).</source>
        <translation>
            <numerusform>Depuis ce trou, vous semez %n graine.</numerusform>
            <numerusform>Depuis ce trou, vous semez %n graines.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>And %n mandarin(s)!</source>
        <translation>
            <numerusform>Et %n mandarin&#xa0;!</numerusform>
            <numerusform>Et %n mandarins&#xa0;!</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 had an extra turn.</source>
        <translation>%1 a eu un tour bonus.</translation>
    </message>
    <message numerus="yes">
        <source>%1 had %n turn(s) in a row.</source>
        <translation>
            <numerusform>%1 a joué %n fois de suite.</numerusform>
            <numerusform>%1 a joué %n fois de suite.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PlayableBoard</name>
    <message>
        <source>Board</source>
        <translation>Plateau</translation>
    </message>
    <message>
        <source>Swap sides</source>
        <translation>Échanger</translation>
    </message>
</context>
<context>
    <name>Player</name>
    <message>
        <source>&quot;%2&quot;: the level must be from 1 to %1.</source>
        <translation>«&#xa0;%2&#xa0;»&#xa0;: le niveau doit être compris entre 1 et %1.</translation>
    </message>
    <message>
        <source>&quot;%2&quot;: the depth must be from 1 to %1.</source>
        <translation>«&#xa0;%2&#xa0;»&#xa0;: la profondeur doit être comprise entre 1 et %1.</translation>
    </message>
    <message>
        <source>A name can have at most %1 characters.</source>
        <translation>Un nom peut compter au plus %1 caractères.</translation>
    </message>
    <message>
        <source>A name cannot begin with &quot;cpu:&quot;, which marks the computer.</source>
        <translation>Un nom ne peut pas commencer par «&#xa0;cpu:&#xa0;», qui désigne l’ordinateur.</translation>
    </message>
    <message>
        <source>Give the command that starts the engine.</source>
        <translation>Indiquez la commande qui lance le moteur.</translation>
    </message>
    <message>
        <source>&quot;%3&quot;: the rating must be from %1 to %2.</source>
        <translation>«&#xa0;%3&#xa0;»&#xa0;: la cote doit être comprise entre %1 et %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a computer player. Use cpu:1 to cpu:8, cpu:rating=N, cpu:depth=N or cpu:random.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un joueur de l’ordinateur. Utilisez cpu:1 à cpu:8, cpu:rating=N, cpu:depth=N ou cpu:random.</translation>
    </message>
</context>
<context>
    <name>PlayerEditor</name>
    <message>
        <source>Edit player</source>
        <translation>Modifier le joueur</translation>
    </message>
    <message>
        <source>Merge into another player…</source>
        <translation>Fusionner avec un autre joueur…</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Supprimer…</translation>
    </message>
    <message>
        <source>Merge %1 into another player</source>
        <translation>Fusionner %1 avec un autre joueur</translation>
    </message>
    <message>
        <source>All the games go to the player you choose, and ratings are worked out again. This cannot be undone.</source>
        <translation>Toutes les parties passent au joueur choisi, et les cotes sont recalculées. Cette action est irréversible.</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Fusionner</translation>
    </message>
    <message>
        <source>Choose a player</source>
        <translation>Choisir un joueur</translation>
    </message>
    <message>
        <source>Delete %1?</source>
        <translation>Supprimer %1&#xa0;?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>%1 leaves the leaderboard and any running tournament, and loses all progress in lessons and puzzles. Other players keep their games, without this name. This cannot be undone.</source>
        <translation>%1 quitte le classement et tout tournoi en cours, et perd tous ses progrès dans les leçons et les problèmes. Les autres joueurs gardent leurs parties, sans ce nom. Cette action est irréversible.</translation>
    </message>
</context>
<context>
    <name>PlayerPicker</name>
    <message>
        <source>Person</source>
        <translation>Humain</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Ordinateur</translation>
    </message>
</context>
<context>
    <name>PlayerView</name>
    <message>
        <source>Rules: %1</source>
        <translation>Règles&#xa0;: %1</translation>
    </message>
    <message>
        <source>Rating over time</source>
        <translation>Évolution de la cote</translation>
    </message>
    <message>
        <source>Head to head</source>
        <translation>Face-à-face</translation>
    </message>
    <message>
        <source>The line is drawn once the rating has settled, after some games against the computer or another named player.</source>
        <translation>La courbe apparaît une fois la cote stabilisée, après quelques parties contre l’ordinateur ou un autre joueur ayant un nom.</translation>
    </message>
    <message>
        <source>On the leaderboard</source>
        <translation>Au classement</translation>
    </message>
    <message>
        <source>Results, with or without help</source>
        <translation>Résultats, avec ou sans aide</translation>
    </message>
    <message>
        <source>Past games, under any rules</source>
        <translation>Parties passées, toutes règles</translation>
    </message>
</context>
<context>
    <name>PlayerWords</name>
    <message>
        <source>First steps</source>
        <translation>Premiers pas</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>Débutant</translation>
    </message>
    <message>
        <source>Casual</source>
        <translation>Amateur</translation>
    </message>
    <message>
        <source>Keen</source>
        <translation>Passionné</translation>
    </message>
    <message>
        <source>Club player</source>
        <translation>Joueur de club</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Expert</translation>
    </message>
    <message>
        <source>Master</source>
        <translation>Maître</translation>
    </message>
    <message>
        <source>Champion</source>
        <translation>Champion</translation>
    </message>
    <message>
        <source>Level %1 · %2</source>
        <extracomment>A level&apos;s number and name</extracomment>
        <translation>Niveau %1 · %2</translation>
    </message>
    <message numerus="yes">
        <source>Looks %n move(s) ahead</source>
        <translation>
            <numerusform>Prévoit %n coup</numerusform>
            <numerusform>Prévoit %n coups</numerusform>
        </translation>
    </message>
    <message>
        <source>Random moves</source>
        <translation>Coups au hasard</translation>
    </message>
    <message>
        <source>South</source>
        <translation>Sud</translation>
    </message>
    <message>
        <source>North</source>
        <translation>Nord</translation>
    </message>
    <message>
        <source>Player 1</source>
        <translation>Joueur 1</translation>
    </message>
    <message>
        <source>Player 2</source>
        <translation>Joueur 2</translation>
    </message>
    <message>
        <source>Computer (%1)</source>
        <extracomment>%1 is South or North</extracomment>
        <translation>Ordinateur (%1)</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Ordinateur</translation>
    </message>
    <message>
        <source>%1 – %2</source>
        <extracomment>The two stores, in the order of the players&apos; names</extracomment>
        <translation>%1 – %2</translation>
    </message>
    <message>
        <source>The two players need different names.</source>
        <translation>Les deux joueurs doivent avoir des noms différents.</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>%1 gagne</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Partie nulle</translation>
    </message>
    <message>
        <source>Game over: %3, %1-%2.</source>
        <extracomment>The result, such as &quot;Ada wins&quot;, and the two stores</extracomment>
        <translation>Fin de la partie&#xa0;: %3, %1-%2.</translation>
    </message>
    <message>
        <source>%1 resigned.</source>
        <translation>%1 a abandonné.</translation>
    </message>
    <message>
        <source>%1 ran out of time.</source>
        <translation>%1 a épuisé son temps.</translation>
    </message>
    <message>
        <source>The players agreed to a draw.</source>
        <translation>Les joueurs ont convenu de la nulle.</translation>
    </message>
    <message>
        <source>This is the result in the record.</source>
        <translation>C’est le résultat indiqué dans la notation.</translation>
    </message>
    <message>
        <source>Game over: %1.</source>
        <extracomment>The result, such as &quot;Ada wins&quot;</extracomment>
        <translation>Fin de la partie&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Rating %1</source>
        <translation>Cote %1</translation>
    </message>
    <message>
        <source>%1 was away for too long.</source>
        <translation>L’absence de %1 a duré trop longtemps.</translation>
    </message>
    <message>
        <source>The connection was lost, and both players claimed the game.</source>
        <translation>La connexion a été perdue, et les deux joueurs ont réclamé la victoire.</translation>
    </message>
    <message>
        <source>%1 (level %2)</source>
        <extracomment>One of the computer&apos;s characters</extracomment>
        <translation>%1 (niveau %2)</translation>
    </message>
</context>
<context>
    <name>PrintedTournament</name>
    <message>
        <source>Board %1</source>
        <translation>Plateau %1</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Points</translation>
    </message>
    <message>
        <source>Stones</source>
        <translation>Graines</translation>
    </message>
    <message>
        <source>Signature</source>
        <translation>Signature</translation>
    </message>
    <message>
        <source>Certificate</source>
        <translation>Diplôme</translation>
    </message>
    <message>
        <source>Place %1 of %2</source>
        <translation>Place %1 sur %2</translation>
    </message>
    <message>
        <source>Points: %1</source>
        <translation>Points&#xa0;: %1</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Date</translation>
    </message>
    <message>
        <source>For taking part</source>
        <translation>Pour sa participation</translation>
    </message>
</context>
<context>
    <name>ProgressFile</name>
    <message>
        <source>The file of your progress in lessons and puzzles was damaged. It is kept as %1.</source>
        <translation>Le fichier de votre progression dans les leçons et les problèmes était endommagé. Il est conservé sous le nom %1.</translation>
    </message>
    <message>
        <source>%1 is from a newer Sowstone and is left as it is, so new progress is not saved.</source>
        <translation>%1 vient d’une version plus récente de Sowstone et reste tel quel&#xa0;: vos nouveaux progrès ne sont pas enregistrés.</translation>
    </message>
    <message>
        <source>%1 cannot be opened for writing, so new progress is not saved.</source>
        <translation>Impossible d’ouvrir %1 en écriture&#xa0;: vos nouveaux progrès ne sont pas enregistrés.</translation>
    </message>
</context>
<context>
    <name>ProgressView</name>
    <message>
        <source>Progress</source>
        <translation>Progrès</translation>
    </message>
    <message>
        <source>Who is playing</source>
        <translation>Qui joue</translation>
    </message>
    <message>
        <source>Everything grows from one seed</source>
        <translation>Tout naît d’une graine</translation>
    </message>
    <message>
        <source>Try another game</source>
        <translation>Essayer un autre jeu</translation>
    </message>
    <message>
        <source>You have beaten the best in %1.</source>
        <translation>%1&#xa0;: vous avez battu les meilleurs.</translation>
    </message>
    <message>
        <source>Your stars in %1</source>
        <extracomment>%1 is a game</extracomment>
        <translation>%1&#xa0;: vos étoiles</translation>
    </message>
    <message>
        <source>Badges</source>
        <translation>Badges</translation>
    </message>
    <message>
        <source>Games that you have visited</source>
        <translation>Les jeux que vous avez visités</translation>
    </message>
    <message>
        <source>Your stars and badges will gather here, from your first game on.</source>
        <translation>Vos étoiles et vos badges se retrouveront ici, dès votre première partie.</translation>
    </message>
    <message>
        <source>Go on with %1</source>
        <translation>Continuer avec %1</translation>
    </message>
    <message>
        <source>A win earns one star. A win without help earns two. Three wins without help earn all three.</source>
        <translation>Une victoire donne une étoile. Une victoire sans aide en donne deux. Trois victoires sans aide donnent les trois.</translation>
    </message>
    <message>
        <source>Finish a game to add it here.</source>
        <translation>Terminez une partie pour l’ajouter ici.</translation>
    </message>
</context>
<context>
    <name>ProjectorBracket</name>
    <message>
        <source>Board %1</source>
        <translation>Plateau %1</translation>
    </message>
</context>
<context>
    <name>ProjectorPodium</name>
    <message>
        <source>Points: %1</source>
        <translation>Points&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>ProjectorRows</name>
    <message>
        <source>Board</source>
        <extracomment>One of the numbered places at which a round&apos;s games are played</extracomment>
        <translation>Plateau</translation>
    </message>
    <message>
        <source>South starts</source>
        <translation>Sud commence</translation>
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
        <translation>Temps écoulé</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>Projector</source>
        <translation>Projecteur</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Suivant</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Start the timer</source>
        <translation>Lancer le minuteur</translation>
    </message>
    <message>
        <source>Minutes</source>
        <translation>Minutes</translation>
    </message>
    <message>
        <source>Reset the timer</source>
        <translation>Remettre le minuteur à zéro</translation>
    </message>
</context>
<context>
    <name>PuzzleListView</name>
    <message>
        <source>Puzzles: %1</source>
        <translation>Problèmes&#xa0;: %1</translation>
    </message>
    <message>
        <source>Next unsolved</source>
        <translation>Prochain à résoudre</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 sur %2</translation>
    </message>
    <message>
        <source>Puzzle %1</source>
        <translation>Problème %1</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>Enregistrer en PDF…</translation>
    </message>
</context>
<context>
    <name>PuzzleSheet</name>
    <message>
        <source>Answers</source>
        <translation>Solutions</translation>
    </message>
</context>
<context>
    <name>PuzzleView</name>
    <message>
        <source>Show solution</source>
        <translation>Voir la solution</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Réessayer</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Suivant</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Indice</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Terminé</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>Résolu&#xa0;!</translation>
    </message>
</context>
<context>
    <name>PuzzleWords</name>
    <message numerus="yes">
        <source>Capture %n stone(s) this turn.</source>
        <translation>
            <numerusform>Capturez %n graine pendant ce tour.</numerusform>
            <numerusform>Capturez %n graines pendant ce tour.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Set a trap and capture %n stone(s).</source>
        <translation>
            <numerusform>Tendez un piège et capturez %n graine.</numerusform>
            <numerusform>Tendez un piège et capturez %n graines.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Add %n stone(s) to your store this turn.</source>
        <translation>
            <numerusform>Ajoutez %n graine à votre grenier pendant ce tour.</numerusform>
            <numerusform>Ajoutez %n graines à votre grenier pendant ce tour.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Earn %n extra turn(s) in a row.</source>
        <translation>
            <numerusform>Obtenez %n tour bonus.</numerusform>
            <numerusform>Enchaînez %n tours bonus.</numerusform>
        </translation>
    </message>
    <message>
        <source>Set a trap and claim a tuzdyk.</source>
        <translation>Tendez un piège et obtenez un tuzdyk.</translation>
    </message>
    <message numerus="yes">
        <source>Claim %n pit(s) this turn.</source>
        <translation>
            <numerusform>Conquérez %n trou à ce tour.</numerusform>
            <numerusform>Conquérez %n trous à ce tour.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Set a trap and claim %n pit(s).</source>
        <translation>
            <numerusform>Tendez un piège et conquérez %n trou.</numerusform>
            <numerusform>Tendez un piège et conquérez %n trous.</numerusform>
        </translation>
    </message>
    <message>
        <source>Find the only winning move.</source>
        <translation>Trouvez le seul coup gagnant.</translation>
    </message>
    <message>
        <source>Find the best move.</source>
        <translation>Trouvez le meilleur coup.</translation>
    </message>
    <message>
        <source>You play the pits that glow.</source>
        <translation>Vous jouez les trous qui brillent.</translation>
    </message>
    <message numerus="yes">
        <source>In your game you played %1, which cost %n stone(s).</source>
        <translation>
            <numerusform>Dans votre partie, vous avez joué %1, ce qui a coûté %n graine.</numerusform>
            <numerusform>Dans votre partie, vous avez joué %1, ce qui a coûté %n graines.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In your game you played %1, which cost about %n stone(s). That is an estimate, and so is the solution.</source>
        <translation>
            <numerusform>Dans votre partie, vous avez joué %1, ce qui a coûté environ %n graine. C’est une estimation, tout comme la solution.</numerusform>
            <numerusform>Dans votre partie, vous avez joué %1, ce qui a coûté environ %n graines. C’est une estimation, tout comme la solution.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You have %n turn(s), and your opponent will try to stop you.</source>
        <translation>
            <numerusform>Vous avez %n tour, et votre adversaire tentera de vous contrer.</numerusform>
            <numerusform>Vous avez %n tours, et votre adversaire tentera de vous contrer.</numerusform>
        </translation>
    </message>
    <message>
        <source>Extra turns count as part of your turn.</source>
        <translation>Les tours bonus font partie de votre tour.</translation>
    </message>
    <message>
        <source>Proven</source>
        <translation>Prouvé</translation>
    </message>
    <message>
        <source>Estimated</source>
        <translation>Estimé</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Facile</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Moyen</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difficile</translation>
    </message>
    <message>
        <source>That is the move from your game. Look for another.</source>
        <translation>C’est le coup de votre partie. Cherchez-en un autre.</translation>
    </message>
    <message>
        <source>There is a better move.</source>
        <translation>Il y a un meilleur coup.</translation>
    </message>
    <message>
        <source>There seems to be a better move.</source>
        <translation>Il semble y avoir un meilleur coup.</translation>
    </message>
    <message>
        <source>After that move your opponent can stop you from winning.</source>
        <translation>Après ce coup, votre adversaire peut vous empêcher de gagner.</translation>
    </message>
    <message>
        <source>Not that way. Try another pit.</source>
        <translation>Pas par là. Essayez un autre trou.</translation>
    </message>
    <message>
        <source>That way gets you %1, but you need %2.</source>
        <translation>Ainsi, vous obtenez %1, mais il vous en faut %2.</translation>
    </message>
    <message>
        <source>That way you earn only %1 of the %2 extra turns.</source>
        <translation>Ainsi, vous n’obtenez que %1 des %2 tours bonus.</translation>
    </message>
    <message>
        <source>The game went on with %1, but there is a better move.</source>
        <extracomment>%1 is a move</extracomment>
        <translation>La partie a continué par %1, mais il y a mieux.</translation>
    </message>
    <message>
        <source>That is an estimate.</source>
        <translation>C’est une estimation.</translation>
    </message>
    <message>
        <source>That is the move from the game. Look for another.</source>
        <translation>C’est le coup de la partie. Cherchez-en un autre.</translation>
    </message>
</context>
<context>
    <name>Questions</name>
    <message>
        <source>How many pits are in a row?</source>
        <translation>Combien de trous par rangée&#xa0;?</translation>
    </message>
    <message>
        <source>How many stones start in each pit?</source>
        <translation>Combien de graines par trou au départ&#xa0;?</translation>
    </message>
    <message>
        <source>How many rows are there?</source>
        <translation>Combien y a-t-il de rangées&#xa0;?</translation>
    </message>
    <message>
        <source>Which board do you play on?</source>
        <translation>Sur quel plateau jouez-vous&#xa0;?</translation>
    </message>
    <message>
        <source>Plank</source>
        <translation>Planche</translation>
    </message>
    <message>
        <source>Carved</source>
        <translation>Sculpté</translation>
    </message>
    <message>
        <source>Boat</source>
        <translation>Barque</translation>
    </message>
    <message>
        <source>Slots</source>
        <translation>Rainures</translation>
    </message>
    <message>
        <source>Inlaid</source>
        <translation>Marqueté</translation>
    </message>
    <message>
        <source>Folding</source>
        <translation>Pliant</translation>
    </message>
    <message>
        <source>Earth</source>
        <translation>Terre</translation>
    </message>
    <message>
        <source>Sand</source>
        <translation>Sable</translation>
    </message>
    <message>
        <source>What do you play with?</source>
        <translation>Avec quoi jouez-vous&#xa0;?</translation>
    </message>
    <message>
        <source>Glass</source>
        <translation>Verre</translation>
    </message>
    <message>
        <source>Nuts</source>
        <translation>Noix</translation>
    </message>
    <message>
        <source>Shells</source>
        <translation>Coquillages</translation>
    </message>
    <message>
        <source>Balls</source>
        <translation>Boules</translation>
    </message>
    <message>
        <source>Marbles</source>
        <translation>Billes</translation>
    </message>
    <message>
        <source>Seeds</source>
        <translation>Graines</translation>
    </message>
    <message>
        <source>Tamarind</source>
        <translation>Tamarin</translation>
    </message>
    <message>
        <source>Pebbles</source>
        <translation>Cailloux</translation>
    </message>
    <message>
        <source>Which way do you sow?</source>
        <translation>Dans quel sens semez-vous&#xa0;?</translation>
    </message>
    <message>
        <source>Counter-clockwise</source>
        <translation>Antihoraire</translation>
    </message>
    <message>
        <source>Clockwise</source>
        <translation>Horaire</translation>
    </message>
    <message>
        <source>Either way</source>
        <translation>Au choix</translation>
    </message>
    <message>
        <source>Do you sow into your store?</source>
        <translation>Semez-vous dans votre grenier&#xa0;?</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Non</translation>
    </message>
    <message>
        <source>Yes</source>
        <extracomment>Agrees to have the endings of a game worked out</extracomment>
        <translation>Oui</translation>
    </message>
    <message>
        <source>Yes, and ending there earns a move</source>
        <translation>Oui, et y finir permet de rejouer</translation>
    </message>
    <message>
        <source>What if your last stone lands among others?</source>
        <translation>Et si votre dernière graine en rejoint d’autres&#xa0;?</translation>
    </message>
    <message>
        <source>The move ends</source>
        <translation>Le coup s’arrête</translation>
    </message>
    <message>
        <source>Lift them and sow on</source>
        <translation>Les prendre et continuer</translation>
    </message>
    <message>
        <source>Lift them and turn round</source>
        <translation>Les prendre et faire demi-tour</translation>
    </message>
    <message>
        <source>Always go on from the next pit</source>
        <translation>Toujours repartir du trou suivant</translation>
    </message>
    <message>
        <source>Where does the first stone go?</source>
        <translation>Où va la première graine&#xa0;?</translation>
    </message>
    <message>
        <source>Into the next pit</source>
        <translation>Dans le trou suivant</translation>
    </message>
    <message>
        <source>Back into its own pit</source>
        <translation>Dans son propre trou</translation>
    </message>
    <message>
        <source>On a full lap, do you skip the pit you started from?</source>
        <translation>Sur un tour complet, sautez-vous le trou de départ&#xa0;?</translation>
    </message>
    <message>
        <source>May you play a single stone?</source>
        <translation>Pouvez-vous jouer une graine seule&#xa0;?</translation>
    </message>
    <message>
        <source>Only if you have nothing else</source>
        <translation>Seulement faute d’autre coup</translation>
    </message>
    <message>
        <source>How does the game begin?</source>
        <translation>Comment la partie commence-t-elle&#xa0;?</translation>
    </message>
    <message>
        <source>In turns</source>
        <translation>Tour à tour</translation>
    </message>
    <message>
        <source>The second player may swap sides</source>
        <translation>Le second peut changer de côté</translation>
    </message>
    <message>
        <source>Both sow at once</source>
        <translation>Les deux sèment ensemble</translation>
    </message>
    <message>
        <source>How do you capture?</source>
        <translation>Comment capturez-vous&#xa0;?</translation>
    </message>
    <message>
        <source>Not at all</source>
        <translation>Pas du tout</translation>
    </message>
    <message>
        <source>From an empty pit, the pit opposite</source>
        <translation>D’un trou vide, celui d’en face</translation>
    </message>
    <message>
        <source>By making a number</source>
        <translation>En arrivant à un nombre</translation>
    </message>
    <message>
        <source>The pit after your last stone</source>
        <translation>Le trou après votre dernière graine</translation>
    </message>
    <message>
        <source>Across an empty pit</source>
        <translation>Par-dessus un trou vide</translation>
    </message>
    <message>
        <source>How many stones must that pit hold?</source>
        <translation>Combien de graines ce trou doit-il contenir&#xa0;?</translation>
    </message>
    <message>
        <source>Any number</source>
        <translation>Peu importe</translation>
    </message>
    <message>
        <source>On which side must it be?</source>
        <translation>De quel côté doit-il être&#xa0;?</translation>
    </message>
    <message>
        <source>Either side</source>
        <translation>Des deux côtés</translation>
    </message>
    <message>
        <source>Your opponent&apos;s</source>
        <translation>Côté adverse</translation>
    </message>
    <message>
        <source>Do you take your last stone too?</source>
        <translation>Prenez-vous aussi votre dernière graine&#xa0;?</translation>
    </message>
    <message>
        <source>Even with nothing opposite</source>
        <translation>Même sans rien en face</translation>
    </message>
    <message>
        <source>Must you pass your store first?</source>
        <translation>Devez-vous d’abord passer par votre grenier&#xa0;?</translation>
    </message>
    <message>
        <source>Can one capture take a run of pits?</source>
        <translation>Une capture peut-elle prendre plusieurs trous de suite&#xa0;?</translation>
    </message>
    <message>
        <source>Backwards</source>
        <translation>En arrière</translation>
    </message>
    <message>
        <source>Onwards</source>
        <translation>En avant</translation>
    </message>
    <message>
        <source>What follows a capture?</source>
        <translation>Que se passe-t-il après une capture&#xa0;?</translation>
    </message>
    <message>
        <source>Another move</source>
        <translation>On rejoue</translation>
    </message>
    <message>
        <source>Sow on from your last stone</source>
        <translation>Repartir de la dernière graine</translation>
    </message>
    <message>
        <source>Sow on beyond the capture</source>
        <translation>Semer au-delà de la capture</translation>
    </message>
    <message>
        <source>Sow the captured stones</source>
        <translation>Semer les graines capturées</translation>
    </message>
    <message>
        <source>May you capture all your opponent&apos;s stones?</source>
        <translation>Pouvez-vous capturer toutes les graines adverses&#xa0;?</translation>
    </message>
    <message>
        <source>That move captures nothing</source>
        <translation>Ce coup ne capture rien</translation>
    </message>
    <message>
        <source>That move is forbidden</source>
        <translation>Ce coup est interdit</translation>
    </message>
    <message>
        <source>Is a pit taken on the way when it reaches a number?</source>
        <translation>Un trou est-il pris en chemin quand il atteint un certain nombre&#xa0;?</translation>
    </message>
    <message>
        <source>Who takes it?</source>
        <translation>Qui le prend&#xa0;?</translation>
    </message>
    <message>
        <source>The pit&apos;s owner</source>
        <translation>Au propriétaire</translation>
    </message>
    <message>
        <source>The sower</source>
        <translation>Au semeur</translation>
    </message>
    <message>
        <source>Can you claim a pit for good by making a number in it?</source>
        <translation>Pouvez-vous conquérir un trou pour de bon en y atteignant un certain nombre&#xa0;?</translation>
    </message>
    <message>
        <source>On which side can you claim?</source>
        <translation>De quel côté pouvez-vous conquérir&#xa0;?</translation>
    </message>
    <message>
        <source>Who wins?</source>
        <translation>Qui gagne&#xa0;?</translation>
    </message>
    <message>
        <source>Whoever has more stones</source>
        <translation>Qui a le plus de graines</translation>
    </message>
    <message>
        <source>Whoever can still move</source>
        <translation>Qui peut encore jouer</translation>
    </message>
    <message>
        <source>Can the game end early?</source>
        <translation>La partie peut-elle finir plus tôt&#xa0;?</translation>
    </message>
    <message>
        <source>When someone has more than half</source>
        <translation>Si quelqu’un a plus de la moitié</translation>
    </message>
    <message>
        <source>When a row is empty</source>
        <translation>Si une rangée est vide</translation>
    </message>
    <message>
        <source>What if you cannot move?</source>
        <translation>Et si vous ne pouvez pas jouer&#xa0;?</translation>
    </message>
    <message>
        <source>The game ends</source>
        <translation>La partie s’arrête</translation>
    </message>
    <message>
        <source>You pass</source>
        <translation>Vous passez</translation>
    </message>
    <message>
        <source>Must you give stones to an opponent who has none?</source>
        <translation>Devez-vous donner des graines à un adversaire qui n’en a pas&#xa0;?</translation>
    </message>
    <message>
        <source>If you can</source>
        <translation>Si possible</translation>
    </message>
    <message>
        <source>Yes, or the game ends</source>
        <translation>Oui, sinon la partie s’arrête</translation>
    </message>
    <message>
        <source>Who gets the stones that are left?</source>
        <translation>Qui reçoit les graines restantes&#xa0;?</translation>
    </message>
    <message>
        <source>Each takes their own</source>
        <translation>Chacun les siennes</translation>
    </message>
    <message>
        <source>Whoever ran out</source>
        <translation>Qui n’en a plus</translation>
    </message>
    <message>
        <source>Whoever moved last</source>
        <translation>Qui a joué en dernier</translation>
    </message>
    <message>
        <source>They are shared</source>
        <translation>On les partage</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>Personne</translation>
    </message>
    <message>
        <source>How many rounds do you play?</source>
        <translation>Combien de manches jouez-vous&#xa0;?</translation>
    </message>
    <message>
        <source>How does the next round start?</source>
        <translation>Comment commence la manche suivante&#xa0;?</translation>
    </message>
    <message>
        <source>Each refills from their first pit</source>
        <translation>Chacun remplit depuis son premier trou</translation>
    </message>
    <message>
        <source>Each refills from their last pit</source>
        <translation>Chacun remplit depuis son dernier trou</translation>
    </message>
    <message>
        <source>The winner takes over pits</source>
        <translation>Le gagnant s’empare de trous</translation>
    </message>
    <message>
        <source>Afresh</source>
        <translation>À zéro</translation>
    </message>
    <message>
        <source>Who opens it?</source>
        <translation>Qui l’ouvre&#xa0;?</translation>
    </message>
    <message>
        <source>The loser</source>
        <translation>Le perdant</translation>
    </message>
    <message>
        <source>The winner</source>
        <translation>Le gagnant</translation>
    </message>
    <message>
        <source>That does not go with an answer under %1: %2</source>
        <extracomment>%1 is a group of questions, and %2 one of them</extracomment>
        <translation>Cela ne va pas avec une réponse dans «&#xa0;%1&#xa0;»&#xa0;: %2</translation>
    </message>
    <message>
        <source>That does not go with this game&apos;s special rules. Start from a simpler game.</source>
        <translation>Cela ne va pas avec les règles spéciales de ce jeu. Partez d’un jeu plus simple.</translation>
    </message>
    <message>
        <source>The game would be over before its first move.</source>
        <translation>La partie serait finie avant le premier coup.</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>Règles maison</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Plateau</translation>
    </message>
    <message>
        <source>Sowing</source>
        <translation>Les semailles</translation>
    </message>
    <message>
        <source>Capturing</source>
        <translation>La capture</translation>
    </message>
    <message>
        <source>The end</source>
        <translation>Fin de la partie</translation>
    </message>
    <message>
        <source>Your own side</source>
        <translation>De votre côté</translation>
    </message>
</context>
<context>
    <name>QuitGuard</name>
    <message>
        <source>Every move is saved now.</source>
        <translation>Tous les coups sont maintenant enregistrés.</translation>
    </message>
    <message>
        <source>Quit and lose moves?</source>
        <translation>Quitter et perdre des coups&#xa0;?</translation>
    </message>
    <message>
        <source>If you stay, Sowstone goes on trying. You can also save the game as a file, with Ctrl+S.</source>
        <translation>Si vous restez, Sowstone continue d’essayer. Vous pouvez aussi enregistrer la partie dans un fichier avec Ctrl+S.</translation>
    </message>
    <message>
        <source>Stay</source>
        <translation>Rester</translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <translation>Quitter quand même</translation>
    </message>
</context>
<context>
    <name>ReasonWords</name>
    <message numerus="yes">
        <source>This move lets %1 capture %n stone(s).</source>
        <extracomment>%1 is the other player</extracomment>
        <translation>
            <numerusform>Ce coup permet à %1 de capturer %n graine.</numerusform>
            <numerusform>Ce coup permet à %1 de capturer %n graines.</numerusform>
        </translation>
    </message>
    <message>
        <source>That comes later on.</source>
        <translation>Cela arrive plus tard.</translation>
    </message>
    <message>
        <source>The capture is made by a pile that goes all round the board.</source>
        <translation>La capture vient d’un tas qui fait tout le tour du plateau.</translation>
    </message>
    <message>
        <source>%1 makes a tuzdyk.</source>
        <extracomment>%1 is a player, here and in the sentences like this one</extracomment>
        <translation>%1 obtient un tuzdyk.</translation>
    </message>
    <message>
        <source>%1 wins a pit for good.</source>
        <translation>%1 gagne un trou pour de bon.</translation>
    </message>
    <message>
        <source>%1 loses the house.</source>
        <translation>%1 perd la maison.</translation>
    </message>
    <message>
        <source>%1 is left with nothing to play.</source>
        <translation>%1 n’a plus rien à jouer.</translation>
    </message>
    <message>
        <source>%1 gets more of the stones that are left at the end.</source>
        <translation>%1 récolte davantage des graines qui restent à la fin.</translation>
    </message>
    <message>
        <source>%1 gets more extra turns.</source>
        <translation>%1 obtient plus de tours bonus.</translation>
    </message>
    <message>
        <source>%1 gets more stones into the store.</source>
        <translation>%1 met plus de graines dans son grenier.</translation>
    </message>
    <message>
        <source>%1 has more moves in reserve.</source>
        <extracomment>Moves that give nothing away, and so let the player wait</extracomment>
        <translation>%1 a plus de coups en réserve.</translation>
    </message>
    <message>
        <source>%1 captures more: %2 in all, instead of %3.</source>
        <extracomment>%2 and %3 are numbers of stones, in this line of play and in the other</extracomment>
        <translation>%1 capture davantage&#xa0;: %2 en tout, au lieu de %3.</translation>
    </message>
    <message>
        <source>This move means that %1</source>
        <extracomment>%1 is a whole sentence on what follows, such as &quot;Ada makes a tuzdyk.&quot;, here and in those like this one</extracomment>
        <translation>Après ce coup&#xa0;: %1</translation>
    </message>
    <message>
        <source>With the better move, %1</source>
        <translation>Avec le meilleur coup&#xa0;: %1</translation>
    </message>
    <message>
        <source>With the next best move, %1</source>
        <translation>Avec le deuxième meilleur coup&#xa0;: %1</translation>
    </message>
    <message>
        <source>With a weaker move, %1</source>
        <translation>Avec un coup plus faible&#xa0;: %1</translation>
    </message>
    <message>
        <source>Compared with the next best move, %1</source>
        <translation>Par rapport au deuxième meilleur coup&#xa0;: %1</translation>
    </message>
    <message>
        <source>Compared with a weaker move, %1</source>
        <translation>Par rapport à un coup plus faible&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>RecordActions</name>
    <message>
        <source>Game records (*.ogn *.pgn *.txt)</source>
        <translation>Fichiers de parties (*.ogn *.pgn *.txt)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>Game records (*.ogn)</source>
        <translation>Fichiers de parties (*.ogn)</translation>
    </message>
    <message>
        <source>Open a game</source>
        <translation>Ouvrir une partie</translation>
    </message>
    <message>
        <source>Save the game</source>
        <translation>Enregistrer la partie</translation>
    </message>
    <message>
        <source>Drop to open</source>
        <translation>Déposez pour ouvrir</translation>
    </message>
    <message>
        <source>Game records (*.pgn)</source>
        <translation>Fichiers de parties (*.pgn)</translation>
    </message>
</context>
<context>
    <name>RepertoireDialog</name>
    <message>
        <source>Add to the repertoire of %1</source>
        <translation>Ajouter au répertoire de %1</translation>
    </message>
    <message>
        <source>The moves up to here are added. You will be asked for those of your side, less often as you learn them.</source>
        <translation>Les coups jusqu’ici sont ajoutés. Ceux de votre camp vous seront demandés, de moins en moins souvent.</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Ajouter</translation>
    </message>
    <message>
        <source>Your side</source>
        <translation>Votre camp</translation>
    </message>
    <message>
        <source>As South</source>
        <translation>Avec Sud</translation>
    </message>
    <message>
        <source>As North</source>
        <translation>Avec Nord</translation>
    </message>
    <message>
        <source>Also the moves and variations that follow</source>
        <translation>Aussi les coups et variantes qui suivent</translation>
    </message>
    <message>
        <source>Added to your repertoire. Positions in it: %L1</source>
        <translation>Ajouté à votre répertoire. Positions&#xa0;: %L1</translation>
    </message>
</context>
<context>
    <name>RepertoireView</name>
    <message>
        <source>Drill</source>
        <extracomment>A verb: be asked the moves of a repertoire</extracomment>
        <translation>Réviser</translation>
    </message>
    <message>
        <source>Drill all anyway</source>
        <translation>Tout réviser quand même</translation>
    </message>
    <message>
        <source>Remove this line</source>
        <translation>Supprimer cette ligne</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Supprimer</translation>
    </message>
</context>
<context>
    <name>ResultPanel</name>
    <message>
        <source>Review</source>
        <translation>Bilan</translation>
    </message>
    <message>
        <source>Show the board</source>
        <translation>Voir le plateau</translation>
    </message>
    <message>
        <source>What is your name?</source>
        <translation>Quel est votre nom&#xa0;?</translation>
    </message>
    <message>
        <source>Take on %1</source>
        <extracomment>%1 is the character on the next level</extracomment>
        <translation>Défier %1</translation>
    </message>
    <message>
        <source>An easier game with %1</source>
        <extracomment>%1 is the character on the level below</extracomment>
        <translation>Plus facile&#xa0;: avec %1</translation>
    </message>
    <message>
        <source>Try with a head start</source>
        <translation>Essayer avec de l’avance</translation>
    </message>
</context>
<context>
    <name>ResultWords</name>
    <message>
        <source>It&apos;s a draw!</source>
        <translation>Partie nulle&#xa0;!</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>Vous avez gagné&#xa0;!</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>%1 gagne&#xa0;!</translation>
    </message>
    <message numerus="yes">
        <source>So close! You were only %n stone(s) behind.</source>
        <translation>
            <numerusform>C’était serré&#xa0;! Vous n’aviez que %n graine de retard.</numerusform>
            <numerusform>C’était serré&#xa0;! Vous n’aviez que %n graines de retard.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your best move captured %n stone(s).</source>
        <translation>
            <numerusform>Votre meilleur coup a capturé %n graine.</numerusform>
            <numerusform>Votre meilleur coup a capturé %n graines.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You earned %n extra turn(s).</source>
        <translation>
            <numerusform>Vous avez obtenu %n tour bonus.</numerusform>
            <numerusform>Vous avez obtenu %n tours bonus.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You have won %n game(s) each.</source>
        <translation>
            <numerusform>Vous avez gagné %n partie de chaque côté.</numerusform>
            <numerusform>Vous avez gagné %n parties de chaque côté.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You lead by %n game(s) to %1.</source>
        <extracomment>As in &quot;You lead by 3 games to 1.&quot;</extracomment>
        <translation>
            <numerusform>Vous menez par %n partie à %1.</numerusform>
            <numerusform>Vous menez par %n parties à %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 leads by %n game(s) to %2.</source>
        <extracomment>As in &quot;Ada leads by 3 games to 1.&quot;</extracomment>
        <translation>
            <numerusform>%1 mène par %n partie à %2.</numerusform>
            <numerusform>%1 mène par %n parties à %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 wins this time.</source>
        <translation>Cette fois, c’est %1 qui gagne.</translation>
    </message>
    <message numerus="yes">
        <source>The %n stone(s) left on the board went to %1.</source>
        <translation>
            <numerusform>%1 a reçu %n graine restée sur le plateau.</numerusform>
            <numerusform>%1 a reçu les %n graines restées sur le plateau.</numerusform>
        </translation>
    </message>
    <message>
        <source>Well done for playing to the very end.</source>
        <translation>Bravo d’avoir joué jusqu’au bout.</translation>
    </message>
    <message>
        <source>You have no stones left to sow.</source>
        <translation>Vous n’avez plus de graines à semer.</translation>
    </message>
    <message>
        <source>You have more than half of the stones.</source>
        <translation>Vous avez plus de la moitié des graines.</translation>
    </message>
    <message>
        <source>You cannot feed the empty row.</source>
        <translation>Vous ne pouvez pas nourrir la rangée vide.</translation>
    </message>
    <message>
        <source>You cannot move.</source>
        <translation>Vous ne pouvez pas jouer.</translation>
    </message>
    <message>
        <source>Your front row is empty.</source>
        <translation>Votre rangée avant est vide.</translation>
    </message>
    <message>
        <source>You have captured at both ends in one move.</source>
        <translation>Vous avez capturé aux deux bouts en un seul coup.</translation>
    </message>
    <message numerus="yes">
        <source>You have %n stone(s) or more.</source>
        <translation>
            <numerusform>Vous avez %n graine ou plus.</numerusform>
            <numerusform>Vous avez %n graines ou plus.</numerusform>
        </translation>
    </message>
    <message>
        <source>You have no stones to fill your pits with.</source>
        <translation>Vous n’avez pas de graines pour remplir vos trous.</translation>
    </message>
    <message>
        <source>You take the last stones.</source>
        <translation>Vous prenez les dernières graines.</translation>
    </message>
    <message>
        <source>You resigned.</source>
        <translation>Vous avez abandonné.</translation>
    </message>
    <message>
        <source>You ran out of time.</source>
        <translation>Votre temps est écoulé.</translation>
    </message>
    <message numerus="yes">
        <source>The %n stone(s) left on the board went to you.</source>
        <translation>
            <numerusform>Vous avez reçu %n graine restée sur le plateau.</numerusform>
            <numerusform>Vous avez reçu les %n graines restées sur le plateau.</numerusform>
        </translation>
    </message>
    <message>
        <source>Of the stones that were left, you got %1, and %2 got %3.</source>
        <extracomment>%1 and %3 are numbers, and %2 is a player</extracomment>
        <translation>Sur les graines restantes, vous en avez reçu %1 et %2 en a reçu %3.</translation>
    </message>
    <message>
        <source>Of the stones that were left, %1 got %2, and %3 got %4.</source>
        <extracomment>%1 and %3 are players, and %2 and %4 numbers</extracomment>
        <translation>Sur les graines restantes, %1 en a reçu %2 et %3 en a reçu %4.</translation>
    </message>
    <message numerus="yes">
        <source>You have won %n set(s) each.</source>
        <translation>
            <numerusform>Vous avez gagné %n set de chaque côté.</numerusform>
            <numerusform>Vous avez gagné %n sets de chaque côté.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You lead by %n set(s) to %1.</source>
        <extracomment>As in &quot;You lead by 2 sets to 1.&quot;</extracomment>
        <translation>
            <numerusform>Vous menez par %n set à %1.</numerusform>
            <numerusform>Vous menez par %n sets à %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 leads by %n set(s) to %2.</source>
        <extracomment>As in &quot;Ada leads by 2 sets to 1.&quot;</extracomment>
        <translation>
            <numerusform>%1 mène par %n set à %2.</numerusform>
            <numerusform>%1 mène par %n sets à %2.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ReviewGraph</name>
    <message>
        <source>The value over the game</source>
        <translation>L’évaluation au fil de la partie</translation>
    </message>
    <message>
        <source>Solid: proven</source>
        <translation>Plein&#xa0;: prouvé</translation>
    </message>
    <message>
        <source>Hollow, ≈: estimate</source>
        <translation>Creux, ≈&#xa0;: estimé</translation>
    </message>
</context>
<context>
    <name>ReviewMoments</name>
    <message>
        <source>Looking through the game… %1%</source>
        <translation>Examen de la partie… %1&#xa0;%</translation>
    </message>
</context>
<context>
    <name>ReviewPanel</name>
    <message>
        <source>Try again</source>
        <translation>Réessayer</translation>
    </message>
    <message>
        <source>Back to the review</source>
        <translation>Retour au bilan</translation>
    </message>
    <message>
        <source>Play from here</source>
        <translation>Jouer d’ici</translation>
    </message>
    <message>
        <source>Details</source>
        <extracomment>Shows the notation of moves, and which values are proven</extracomment>
        <translation>Détails</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>Coup précédent</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>Coup suivant</translation>
    </message>
    <message>
        <source>Write into the game</source>
        <extracomment>Turns a review into comments, marks and variations</extracomment>
        <translation>Inscrire dans la partie</translation>
    </message>
    <message>
        <source>Show why</source>
        <extracomment>Plays out on the board what follows a mistake</extracomment>
        <translation>Voir pourquoi</translation>
    </message>
    <message>
        <source>The move played</source>
        <translation>Le coup joué</translation>
    </message>
    <message>
        <source>The better move</source>
        <translation>Le meilleur coup</translation>
    </message>
</context>
<context>
    <name>Rewards</name>
    <message>
        <source>A new badge!</source>
        <translation>Un nouveau badge&#xa0;!</translation>
    </message>
    <message>
        <source>For the second star, win without the coach, hints or undos.</source>
        <translation>Pour la deuxième étoile, gagnez sans coach, sans indice et sans annuler.</translation>
    </message>
    <message>
        <source>Win three times without help for the third star.</source>
        <translation>Gagnez trois fois sans aide pour la troisième étoile.</translation>
    </message>
    <message>
        <source>New for %1</source>
        <extracomment>%1 is who has earned a badge</extracomment>
        <translation>Nouveau pour %1</translation>
    </message>
</context>
<context>
    <name>RoundPanel</name>
    <message>
        <source>Next round</source>
        <translation>Manche suivante</translation>
    </message>
    <message>
        <source>Next set</source>
        <translation>Set suivant</translation>
    </message>
</context>
<context>
    <name>RuleSelectionView</name>
    <message>
        <source>All files (*)</source>
        <translation>Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>Open a rules file…</source>
        <translation>Ouvrir un fichier de règles…</translation>
    </message>
    <message>
        <source>These rules cannot be played</source>
        <translation>Ces règles ne sont pas jouables</translation>
    </message>
    <message>
        <source>Rules files (*.sowgame *.toml)</source>
        <translation>Fichiers de règles (*.sowgame *.toml)</translation>
    </message>
    <message>
        <source>Choose a game</source>
        <translation>Choisir un jeu</translation>
    </message>
    <message>
        <source>Great games</source>
        <translation>Grands jeux</translation>
    </message>
    <message>
        <source>Atlas</source>
        <translation>Atlas</translation>
    </message>
    <message>
        <source>Your own games</source>
        <translation>Vos propres jeux</translation>
    </message>
    <message>
        <source>Find a game by any of its names</source>
        <translation>Chercher un jeu par un de ses noms</translation>
    </message>
    <message>
        <source>No game has such a name. You can make it with “Make my own rules”.</source>
        <translation>Aucun jeu ne porte ce nom. Vous pouvez le créer avec «&#xa0;Créer mes règles&#xa0;».</translation>
    </message>
    <message>
        <source>Games that you make, or open from a file, are kept here.</source>
        <translation>Les jeux que vous créez ou ouvrez depuis un fichier sont gardés ici.</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n jeu</numerusform>
            <numerusform>%n jeux</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RulesFile</name>
    <message>
        <source>Could not read %1: %2</source>
        <translation>Impossible de lire %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1 is not in UTF-8. Save it again with that encoding.</source>
        <translation>%1 n’est pas en UTF-8. Enregistrez de nouveau le fichier avec cet encodage.</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <extracomment>%1 is a file, and %3 a sentence</extracomment>
        <translation>%1, ligne %2&#xa0;: %3</translation>
    </message>
</context>
<context>
    <name>RulesText</name>
    <message>
        <source>Feeding</source>
        <translation>Nourrir l’adversaire</translation>
    </message>
    <message>
        <source>Passing</source>
        <translation>Passer son tour</translation>
    </message>
    <message>
        <source>The end</source>
        <translation>Fin de la partie</translation>
    </message>
    <message>
        <source>Extra turn</source>
        <translation>Tour bonus</translation>
    </message>
    <message>
        <source>If your last stone lands in your own store, you move again.</source>
        <translation>Si votre dernière graine tombe dans votre grenier, vous rejouez.</translation>
    </message>
    <message>
        <source>No captures</source>
        <translation>Pas de captures</translation>
    </message>
    <message>
        <source>Nothing is ever captured: you fill your store by sowing.</source>
        <translation>Rien n’est jamais capturé&#xa0;: c’est en semant que vous remplissez votre grenier.</translation>
    </message>
    <message>
        <source>While your opponent&apos;s row is empty, you must play a move that sows into it.</source>
        <translation>Tant que la rangée adverse est vide, vous devez jouer un coup qui y sème des graines.</translation>
    </message>
    <message>
        <source>If your row is empty you pass, and you play again once stones reach it.</source>
        <translation>Si votre rangée est vide, vous passez, et vous rejouez dès que des graines y arrivent.</translation>
    </message>
    <message>
        <source>Another Ayo?</source>
        <translation>Un autre Ayo&#xa0;?</translation>
    </message>
    <message>
        <source>Several games are called Ayo. If you know it as the game where you capture twos and threes, choose Oware.</source>
        <translation>Plusieurs jeux s’appellent Ayo. Si le vôtre est celui où l’on capture par deux ou trois, choisissez l’Awalé.</translation>
    </message>
    <message numerus="yes">
        <source>You own the row of %n pit(s) on your side, and the store on your left.</source>
        <translation>
            <numerusform>La rangée de %n trou de votre côté est à vous, ainsi que le grenier à votre gauche.</numerusform>
            <numerusform>La rangée de %n trous de votre côté est à vous, ainsi que le grenier à votre gauche.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You own the row of %n pit(s) on your side, and the store on your right.</source>
        <translation>
            <numerusform>La rangée de %n trou de votre côté est à vous, ainsi que le grenier à votre droite.</numerusform>
            <numerusform>La rangée de %n trous de votre côté est à vous, ainsi que le grenier à votre droite.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every pit starts with %n stone(s).</source>
        <extracomment>Two lists of numbers</extracomment>
        <translation>
            <numerusform>Au départ, chaque trou contient %n graine.</numerusform>
            <numerusform>Au départ, chaque trou contient %n graines.</numerusform>
        </translation>
    </message>
    <message>
        <source>Gather more stones in your store than your opponent does.</source>
        <translation>Amassez dans votre grenier plus de graines que votre adversaire dans le sien.</translation>
    </message>
    <message>
        <source>The aim</source>
        <translation>But du jeu</translation>
    </message>
    <message>
        <source>Lift all the stones from one of your pits and drop them one by one, clockwise.</source>
        <translation>Prenez toutes les graines d’un de vos trous et semez-les une à une, dans le sens des aiguilles d’une montre.</translation>
    </message>
    <message>
        <source>Lift all the stones from one of your pits and drop them one by one, counter-clockwise.</source>
        <translation>Prenez toutes les graines d’un de vos trous et semez-les une à une, dans le sens inverse des aiguilles d’une montre.</translation>
    </message>
    <message>
        <source>Sow into your own store as you pass it, but never into your opponent&apos;s.</source>
        <translation>Semez au passage dans votre grenier, mais jamais dans celui de votre adversaire.</translation>
    </message>
    <message>
        <source>The stores are not sown.</source>
        <translation>On ne sème pas dans les greniers.</translation>
    </message>
    <message>
        <source>On a full lap, the pit you started from is sown too.</source>
        <translation>Si vous faites le tour du plateau, vous semez aussi dans le trou de départ.</translation>
    </message>
    <message>
        <source>The pit you started from is skipped for the whole move.</source>
        <translation>Le trou de départ est sauté pendant tout le coup.</translation>
    </message>
    <message>
        <source>Sowing</source>
        <translation>Les semailles</translation>
    </message>
    <message>
        <source>If your last stone lands in a pit that already holds stones, on either side, lift that pit and sow on, until a last stone lands in an empty pit.</source>
        <translation>Si votre dernière graine tombe dans un trou déjà garni, d’un côté ou de l’autre, prenez tout son contenu et continuez à semer, jusqu’à ce qu’une dernière graine tombe dans un trou vide.</translation>
    </message>
    <message>
        <source>A last stone in your store ends your turn.</source>
        <translation>Une dernière graine dans votre grenier met fin à votre tour.</translation>
    </message>
    <message>
        <source>Relays</source>
        <translation>Les relais</translation>
    </message>
    <message>
        <source>Capturing from an empty pit</source>
        <translation>Capturer depuis un trou vide</translation>
    </message>
    <message>
        <source>If your move ends in an empty pit of yours, you capture the stones opposite. Your own stone stays.</source>
        <translation>Si votre coup finit dans un de vos trous vides, vous capturez les graines d’en face. Votre graine reste en place.</translation>
    </message>
    <message>
        <source>If your last stone lands in an empty pit of yours and there are stones opposite, you capture them and your stone too.</source>
        <translation>Si votre dernière graine tombe dans un de vos trous vides et qu’il y a des graines en face, vous les capturez, ainsi que la vôtre.</translation>
    </message>
    <message>
        <source>Empty capture</source>
        <translation>Capture à vide</translation>
    </message>
    <message>
        <source>Even with nothing opposite, that last stone goes to your store.</source>
        <translation>Même sans rien en face, cette dernière graine va dans votre grenier.</translation>
    </message>
    <message>
        <source>Capturing twos and threes</source>
        <translation>Capturer par deux ou trois</translation>
    </message>
    <message>
        <source>Grand slam</source>
        <translation>Grand chelem</translation>
    </message>
    <message>
        <source>A move that would capture all your opponent&apos;s stones is forbidden. If you have no other move you play it, and it captures nothing.</source>
        <translation>Un coup qui capturerait toutes les graines de votre adversaire est interdit. Si vous n’en avez pas d’autre, vous le jouez, et il ne capture rien.</translation>
    </message>
    <message>
        <source>A move that would capture all your opponent&apos;s stones is allowed, but it captures nothing.</source>
        <translation>Un coup qui capturerait toutes les graines de votre adversaire est permis, mais il ne capture rien.</translation>
    </message>
    <message>
        <source>Capturing even pits</source>
        <translation>Capturer les trous pairs</translation>
    </message>
    <message>
        <source>If your last stone makes a pit of your opponent&apos;s even, you capture that pit.</source>
        <translation>Si votre dernière graine porte un trou adverse à un nombre pair de graines, vous les capturez toutes.</translation>
    </message>
    <message>
        <source>The tuzdyk</source>
        <translation>Le tuzdyk</translation>
    </message>
    <message>
        <source>If your last stone makes exactly three in a pit of your opponent&apos;s, you capture them and the pit becomes your tuzdyk: every stone sown there goes to your store. You can have only one. It cannot be the last pit of the row, nor have the same number as your opponent&apos;s tuzdyk; in those cases nothing is captured.</source>
        <translation>Si votre dernière graine porte un trou adverse à exactement trois graines, vous les capturez et ce trou devient votre tuzdyk&#xa0;: toute graine qui y est semée va dans votre grenier. Vous ne pouvez en avoir qu’un. Il ne peut ni être le dernier trou de la rangée, ni porter le même numéro que le tuzdyk adverse&#xa0;; dans tous ces cas, rien n’est capturé.</translation>
    </message>
    <message>
        <source>The game ends as soon as either row is empty.</source>
        <translation>La partie s’arrête dès qu’une des deux rangées est vide.</translation>
    </message>
    <message>
        <source>The game ends when every pit is empty.</source>
        <translation>La partie s’arrête quand tous les trous sont vides.</translation>
    </message>
    <message>
        <source>The game ends when a store holds more than half of all the stones, when the player to move has no legal move, or when a position occurs for the second time.</source>
        <translation>La partie s’arrête quand un grenier contient plus de la moitié de toutes les graines, quand le joueur qui doit jouer n’a aucun coup permis, ou quand une position se présente pour la deuxième fois.</translation>
    </message>
    <message>
        <source>The owner of the empty row takes all the stones that are left.</source>
        <translation>Le joueur dont la rangée est vide prend toutes les graines restantes.</translation>
    </message>
    <message>
        <source>The stones left in each row go to that row&apos;s owner.</source>
        <translation>Chaque joueur prend les graines qui restent dans sa rangée.</translation>
    </message>
    <message>
        <source>The larger store wins, and equal stores draw.</source>
        <translation>Le grenier le plus rempli l’emporte&#xa0;; à égalité, la partie est nulle.</translation>
    </message>
    <message>
        <source>The pie rule</source>
        <translation>La règle d’échange</translation>
    </message>
    <message>
        <source>When the first player&apos;s first turn is over, the second may swap instead of sowing: the two rows and the two stores change sides, and the first player moves again. So it pays to open with a fair move, and not with the best.</source>
        <translation>À la fin du premier tour du premier joueur, le second peut échanger au lieu de semer&#xa0;: les deux rangées et les deux greniers changent de côté, et le premier joueur rejoue. Mieux vaut donc ouvrir par un coup équilibré que par le meilleur.</translation>
    </message>
    <message>
        <source>Sets</source>
        <translation>Les sets</translation>
    </message>
    <message numerus="yes">
        <source>A match has up to %n set(s), which the players open in turn. Whoever wins more of them wins the match, and it stops as soon as the other cannot catch up.</source>
        <translation>
            <numerusform>Un match compte jusqu’à %n set, et les joueurs ouvrent à tour de rôle. Qui gagne le plus de sets remporte le match, qui s’arrête dès que l’autre ne peut plus revenir au score.</numerusform>
            <numerusform>Un match compte jusqu’à %n sets, que les joueurs ouvrent à tour de rôle. Qui en gagne le plus remporte le match, qui s’arrête dès que l’autre ne peut plus revenir au score.</numerusform>
        </translation>
    </message>
    <message>
        <source>Rounds and burnt pits</source>
        <translation>Manches et trous brûlés</translation>
    </message>
    <message>
        <source>After a round you refill your pits from your store, beginning next to it. Pits that you cannot fill are burnt: they are passed over for that round, and nothing is captured opposite them. The player with the smaller store opens.</source>
        <translation>Après une manche, vous remplissez vos trous avec votre grenier, en commençant à côté de lui. Les trous que vous ne pouvez pas remplir sont brûlés&#xa0;: on les saute pendant cette manche, et rien n’est capturé en face d’eux. Le joueur au grenier le moins rempli ouvre.</translation>
    </message>
    <message>
        <source>The end pits of a front row are its kichwa, and the pits next to those its kimbi.</source>
        <translation>Les trous aux deux bouts d’une rangée avant sont ses kichwa, et leurs voisins ses kimbi.</translation>
    </message>
    <message>
        <source>The square pit is your nyumba, or house.</source>
        <translation>Le trou carré est votre nyumba, ou maison.</translation>
    </message>
    <message numerus="yes">
        <source>You begin with %n stone(s) in hand.</source>
        <translation>
            <numerusform>Vous commencez avec %n graine en main.</numerusform>
            <numerusform>Vous commencez avec %n graines en main.</numerusform>
        </translation>
    </message>
    <message>
        <source>Namua: bringing stones in</source>
        <translation>Namua&#xa0;: faire entrer les graines</translation>
    </message>
    <message>
        <source>While you have stones in hand, each move begins by adding one to a front pit of yours that holds stones. If you cannot capture, lift that pit and sow it either way. Such a move is a takasa, and never captures.</source>
        <translation>Tant que vous avez des graines en main, chaque coup commence par en ajouter une à un de vos trous avant occupés. Si vous ne pouvez pas capturer, videz ce trou et semez dans un sens ou dans l’autre. Un tel coup est un takasa, et ne capture jamais.</translation>
    </message>
    <message>
        <source>Capturing in namua</source>
        <translation>Capturer en namua</translation>
    </message>
    <message>
        <source>If a front pit of yours and the pit that it faces both hold stones, you must add your stone to such a pit, and you capture the stones opposite. Sow them along your own front row, beginning in a kichwa. After a capture at a kichwa or a kimbi they enter on that side; otherwise you choose.</source>
        <translation>Si un de vos trous avant et le trou d’en face contiennent tous deux des graines, vous devez ajouter votre graine à un tel trou, et vous capturez les graines d’en face. Semez-les le long de votre rangée avant, en commençant par un kichwa. Après une capture à un kichwa ou à un kimbi, elles entrent de ce côté&#xa0;; sinon, vous choisissez.</translation>
    </message>
    <message>
        <source>If your last stone lands in a pit that already holds stones and captures nothing, lift that pit and sow on the same way, until a last stone lands in an empty pit.</source>
        <translation>Si votre dernière graine tombe dans un trou déjà occupé sans rien capturer, videz ce trou et continuez à semer dans le même sens, jusqu’à ce qu’une dernière graine tombe dans un trou vide.</translation>
    </message>
    <message>
        <source>Mtaji: capturing by sowing</source>
        <translation>Mtaji&#xa0;: capturer en semant</translation>
    </message>
    <message>
        <source>Capturing again</source>
        <translation>Capturer à nouveau</translation>
    </message>
    <message>
        <source>Once a move has captured, every last stone in an occupied front pit that faces stones captures again. The stones enter at the kichwa that keeps the direction, but after a capture at a kichwa or a kimbi always on that side.</source>
        <translation>Dès qu’un coup a capturé, chaque dernière graine qui tombe dans un trou avant occupé faisant face à des graines capture à nouveau. Les graines entrent par le kichwa qui conserve le sens, mais après une capture à un kichwa ou à un kimbi, toujours de ce côté.</translation>
    </message>
    <message>
        <source>The house and the safari</source>
        <translation>La maison et le safari</translation>
    </message>
    <message>
        <source>In namua, a move that ends in your house with six or more stones stops there. If it has captured, you may instead go on safari: lift the house and sow on. You lose the house for good when it is lifted or captured, or when you capture in mtaji.</source>
        <translation>En namua, un coup qui finit dans votre maison s’y arrête si elle compte au moins six graines. S’il a capturé, vous pouvez préférer partir en safari&#xa0;: videz la maison et continuez à semer. Vous perdez la maison pour de bon quand elle est vidée ou capturée, ou quand vous capturez en mtaji.</translation>
    </message>
    <message>
        <source>Limits on a takasa</source>
        <translation>Les limites du takasa</translation>
    </message>
    <message>
        <source>In namua, a house of six or more can start a takasa only as your last occupied front pit, and then just two stones leave it. Once the house is lost, a single stone can start one only if no front pit has more. A kichwa that is your only occupied front pit must be sown along the front row.</source>
        <translation>En namua, un takasa ne peut partir d’une maison d’au moins six graines que si c’est votre dernier trou avant occupé, et seules deux graines la quittent alors. Une fois la maison perdue, il ne peut partir d’une graine seule que si aucun trou avant n’en a davantage. Un kichwa qui est votre seul trou avant occupé doit être semé le long de la rangée avant.</translation>
    </message>
    <message>
        <source>Takasia</source>
        <translation>Takasia</translation>
    </message>
    <message>
        <source>If your takasa in mtaji leaves your opponent no capture, and threatens exactly one pit, that pit is under takasia for one move: they cannot start from it, and a relay stops in it. A house is exempt, and so is their only occupied front pit, or their only one with two or more.</source>
        <translation>Si votre takasa en mtaji ne laisse aucune capture à votre adversaire et menace exactement un trou, ce trou est sous takasia pour un coup&#xa0;: votre adversaire ne peut pas en partir, et un relais s’y arrête. Une maison y échappe, tout comme son seul trou avant occupé, ou le seul à avoir au moins deux graines.</translation>
    </message>
    <message>
        <source>Writing moves</source>
        <translation>Noter les coups</translation>
    </message>
    <message>
        <source>A is South&apos;s front row and B its back row, with small letters for North, and pits count from their owner&apos;s left. A7L sows A7 to the left; for a capture in namua, L or R is the kichwa that the stones enter. A star marks a takasa, two stars a takasia, and &gt; a safari.</source>
        <translation>A est la rangée avant de Sud et B sa rangée arrière, en minuscules pour Nord, et les trous se comptent depuis la gauche de leur propriétaire. A7L sème A7 vers la gauche&#xa0;; pour une capture en namua, L ou R désigne le kichwa par où entrent les graines. Une étoile marque un takasa, deux étoiles un takasia, et &gt; un safari.</translation>
    </message>
    <message>
        <source>Which capture?</source>
        <translation>Quelle capture&#xa0;?</translation>
    </message>
    <message>
        <source>Of these ways to capture, only the first that applies is used.</source>
        <translation>De ces façons de capturer, seule la première qui s’applique est utilisée.</translation>
    </message>
    <message>
        <source>Your last stone must land on your own side.</source>
        <translation>Votre dernière graine doit tomber de votre côté.</translation>
    </message>
    <message>
        <source>Your last stone must land on your opponent&apos;s side.</source>
        <translation>Votre dernière graine doit tomber du côté adverse.</translation>
    </message>
    <message>
        <source>Only pits on your own side are taken.</source>
        <translation>Seuls les trous de votre côté peuvent être pris.</translation>
    </message>
    <message>
        <source>Only pits on your opponent&apos;s side are taken.</source>
        <translation>Seuls les trous du côté adverse peuvent être pris.</translation>
    </message>
    <message>
        <source>Whenever a stone makes exactly four in a pit, the owner of that pit takes those four at once.</source>
        <translation>Chaque fois qu’une graine porte un trou à exactement quatre, le propriétaire de ce trou prend aussitôt ces quatre graines.</translation>
    </message>
    <message>
        <source>Whenever a stone makes exactly four in a pit, the sower takes those four at once.</source>
        <translation>Chaque fois qu’une graine porte un trou à exactement quatre, le semeur prend aussitôt ces quatre graines.</translation>
    </message>
    <message>
        <source>If any other stone makes four in a pit, the owner of that pit takes them at once, whoever is sowing.</source>
        <translation>Si une autre graine porte un trou à quatre, le propriétaire de ce trou les prend aussitôt, peu importe qui sème.</translation>
    </message>
    <message>
        <source>Whenever a stone makes exactly %1 in a pit, the owner of that pit takes those stones at once, whoever is sowing.</source>
        <translation>Chaque fois qu’une graine porte un trou à exactement %1, le propriétaire de ce trou prend aussitôt ces graines, peu importe qui sème.</translation>
    </message>
    <message>
        <source>Whenever a stone makes exactly %1 in a pit, the sower takes those stones at once.</source>
        <translation>Chaque fois qu’une graine porte un trou à exactement %1, le semeur prend aussitôt ces graines.</translation>
    </message>
    <message>
        <source>The last stone of a sowing does not do this.</source>
        <translation>Cela ne vaut pas pour la dernière graine d’un semis.</translation>
    </message>
    <message>
        <source>Pasu: the cow</source>
        <translation>Pasu&#xa0;: la vache</translation>
    </message>
    <message>
        <source>Four on the way</source>
        <translation>Quatre en chemin</translation>
    </message>
    <message>
        <source>Taking on the way</source>
        <translation>Prendre en chemin</translation>
    </message>
    <message>
        <source>If your last stone lands in an empty pit, and the pit that faces it holds exactly %1, you claim both.</source>
        <translation>Si votre dernière graine tombe dans un trou vide et que le trou d’en face en contient exactement %1, vous conquérez les deux trous.</translation>
    </message>
    <message>
        <source>If your last stone makes exactly %1 in a pit, you claim that pit.</source>
        <translation>Si votre dernière graine porte un trou à exactement %1, vous conquérez ce trou.</translation>
    </message>
    <message>
        <source>If that pit and the one before it hold %1 and %2, in either order, you claim both.</source>
        <translation>Si ce trou et le précédent en contiennent %1 et %2, dans un ordre ou dans l’autre, vous conquérez les deux.</translation>
    </message>
    <message>
        <source>A claimed pit is never lifted or captured, and every stone in it counts for whoever claimed it.</source>
        <translation>Un trou conquis n’est jamais vidé ni capturé, et chacune de ses graines compte pour le joueur qui l’a conquis.</translation>
    </message>
    <message>
        <source>Claiming a pit</source>
        <translation>Conquérir un trou</translation>
    </message>
    <message>
        <source>Raiding</source>
        <translation>Le pillage</translation>
    </message>
    <message numerus="yes">
        <source>If your last stone lands in a pit that your opponent has claimed, you take up to %n stone(s) from it.</source>
        <translation>
            <numerusform>Si votre dernière graine tombe dans un trou conquis par votre adversaire, vous y prenez jusqu’à %n graine.</numerusform>
            <numerusform>Si votre dernière graine tombe dans un trou conquis par votre adversaire, vous y prenez jusqu’à %n graines.</numerusform>
        </translation>
    </message>
    <message>
        <source>South can claim only %1, and North only %2.</source>
        <extracomment>Two lists of pits, by their names</extracomment>
        <translation>Sud ne peut conquérir que %1, et Nord que %2.</translation>
    </message>
    <message>
        <source>The last pit of a row cannot be claimed.</source>
        <translation>Le dernier trou d’une rangée ne peut pas être conquis.</translation>
    </message>
    <message numerus="yes">
        <source>Once you have claimed %n pit(s), you claim no more.</source>
        <translation>
            <numerusform>Après avoir conquis %n trou, vous n’en conquérez plus.</numerusform>
            <numerusform>Après avoir conquis %n trous, vous n’en conquérez plus.</numerusform>
        </translation>
    </message>
    <message>
        <source>You cannot claim a pit that faces a claimed one.</source>
        <translation>Vous ne pouvez pas conquérir un trou qui fait face à un trou conquis.</translation>
    </message>
    <message>
        <source>You cannot claim a pit if that of the same number in the other row is claimed.</source>
        <translation>Vous ne pouvez pas conquérir un trou si celui qui porte le même numéro dans l’autre rangée est conquis.</translation>
    </message>
    <message>
        <source>Capturing twos, threes and fours</source>
        <translation>Capturer par deux, trois ou quatre</translation>
    </message>
    <message>
        <source>If your last stone makes two, three or four in a pit of your opponent&apos;s other than their first, you capture that pit, and the unbroken run of such pits behind it.</source>
        <translation>Si votre dernière graine porte à deux, trois ou quatre un trou adverse autre que le premier, vous capturez ce trou, ainsi que la suite ininterrompue de tels trous qui le précède.</translation>
    </message>
    <message>
        <source>Four with the last stone</source>
        <translation>Quatre avec la dernière graine</translation>
    </message>
    <message>
        <source>If your last stone makes four in any pit, you capture those four, and your move ends.</source>
        <translation>Si votre dernière graine porte n’importe quel trou à quatre, vous capturez ces quatre graines, et votre coup s’arrête.</translation>
    </message>
    <message>
        <source>Capturing across a gap</source>
        <translation>Capturer par-dessus un vide</translation>
    </message>
    <message>
        <source>If the next pit is empty, you capture the pit beyond it, in either row, and your move ends.</source>
        <translation>Si le trou suivant est vide, vous capturez celui d’après, quelle que soit sa rangée, et votre coup s’arrête.</translation>
    </message>
    <message>
        <source>Capturing in a chain</source>
        <translation>Capturer en chaîne</translation>
    </message>
    <message>
        <source>Capturing a column</source>
        <translation>Capturer une colonne</translation>
    </message>
    <message>
        <source>If your last stone lands in an occupied front pit, and both of your opponent&apos;s pits in that column hold stones, you capture both. Sow them as if you had lifted them from the pit where that sowing began.</source>
        <translation>Si votre dernière graine tombe dans un trou avant occupé et que les deux trous adverses de cette colonne contiennent des graines, vous capturez les deux. Semez ces graines comme si vous les aviez prises dans le trou d’où ce semis est parti.</translation>
    </message>
    <message>
        <source>If your last stone makes %1 in a pit, you capture that pit.</source>
        <extracomment>%1 is such as &quot;2 or 3&quot;</extracomment>
        <translation>Si votre dernière graine porte un trou à %1, vous capturez ce trou.</translation>
    </message>
    <message>
        <source>You capture the pit in which your last stone lands.</source>
        <translation>Vous capturez le trou où tombe votre dernière graine.</translation>
    </message>
    <message>
        <source>You capture the pit that faces your last stone.</source>
        <translation>Vous capturez le trou qui fait face à votre dernière graine.</translation>
    </message>
    <message>
        <source>You capture the pit after your last stone.</source>
        <translation>Vous capturez le trou qui suit votre dernière graine.</translation>
    </message>
    <message>
        <source>If the pit after your last stone is empty, you capture the pit beyond it.</source>
        <translation>Si le trou qui suit votre dernière graine est vide, vous capturez celui d’après.</translation>
    </message>
    <message>
        <source>That pit must hold %1.</source>
        <extracomment>%1 is such as &quot;2 or 3&quot;</extracomment>
        <translation>Le nombre de graines dans ce trou doit être %1.</translation>
    </message>
    <message>
        <source>Capturing</source>
        <translation>La capture</translation>
    </message>
    <message>
        <source>Your last stone must land in an empty pit.</source>
        <translation>Votre dernière graine doit tomber dans un trou vide.</translation>
    </message>
    <message>
        <source>Your last stone must land in a pit that already holds stones.</source>
        <translation>Votre dernière graine doit tomber dans un trou déjà occupé.</translation>
    </message>
    <message>
        <source>The sowing must have had at least two stones.</source>
        <translation>Le semis doit avoir compté au moins deux graines.</translation>
    </message>
    <message>
        <source>You need a claimed pit before you can capture.</source>
        <translation>Il vous faut un trou conquis pour pouvoir capturer.</translation>
    </message>
    <message>
        <source>A pit that has not been played yet cannot be captured.</source>
        <translation>Un trou qui n’a pas encore été joué ne peut pas être capturé.</translation>
    </message>
    <message>
        <source>If the move has not changed your opponent&apos;s row, you capture nothing, and move again instead.</source>
        <translation>Si le coup n’a rien changé à la rangée adverse, vous ne capturez rien, mais vous rejouez.</translation>
    </message>
    <message>
        <source>Both of your opponent&apos;s pits in that column must hold stones.</source>
        <translation>Les deux trous adverses de cette colonne doivent contenir des graines.</translation>
    </message>
    <message>
        <source>Your last stone must not land in your opponent&apos;s first pit.</source>
        <translation>Votre dernière graine ne doit pas tomber dans le premier trou adverse.</translation>
    </message>
    <message>
        <source>Then look further back in the same way, and so on for as long as you capture.</source>
        <translation>Regardez ensuite plus en arrière de la même façon, et ainsi de suite tant que vous capturez.</translation>
    </message>
    <message>
        <source>Then look further on in the same way, and so on for as long as you capture.</source>
        <translation>Regardez ensuite plus loin de la même façon, et ainsi de suite tant que vous capturez.</translation>
    </message>
    <message numerus="yes">
        <source>Such a run takes at most %n pit(s).</source>
        <translation>
            <numerusform>Une telle suite prend au plus %n trou.</numerusform>
            <numerusform>Une telle suite prend au plus %n trous.</numerusform>
        </translation>
    </message>
    <message>
        <source>You capture the pit of your last stone too.</source>
        <translation>Vous capturez aussi le trou de votre dernière graine.</translation>
    </message>
    <message>
        <source>You capture the pit of your last stone too, even if you capture nothing else.</source>
        <translation>Vous capturez aussi le trou de votre dernière graine, même si vous ne capturez rien d’autre.</translation>
    </message>
    <message>
        <source>You also capture the pit that faces each one taken.</source>
        <translation>Vous capturez aussi le trou qui fait face à chaque trou pris.</translation>
    </message>
    <message>
        <source>You also capture every other such pit of your opponent&apos;s.</source>
        <translation>Vous capturez aussi tous les autres trous adverses de ce genre.</translation>
    </message>
    <message>
        <source>After a capture</source>
        <translation>Après une capture</translation>
    </message>
    <message>
        <source>A capture earns another move.</source>
        <translation>Une capture permet de rejouer.</translation>
    </message>
    <message>
        <source>A capture earns another move, but never two in a row.</source>
        <translation>Une capture permet de rejouer, mais jamais deux fois de suite.</translation>
    </message>
    <message>
        <source>After a capture, lift the pit of your last stone and sow on. If it is empty, lift the next pit; if that is empty too, your move ends.</source>
        <translation>Après une capture, videz le trou de votre dernière graine et continuez à semer. S’il est vide, prenez le trou suivant&#xa0;; s’il est vide lui aussi, votre coup s’arrête.</translation>
    </message>
    <message>
        <source>Captured stones are not stored. You sow them on from the pit of your last stone.</source>
        <translation>Les graines capturées ne vont pas au grenier. Vous les semez à partir du trou de votre dernière graine.</translation>
    </message>
    <message>
        <source>Captured stones are not stored. You sow them from the pit where that sowing began.</source>
        <translation>Les graines capturées ne vont pas au grenier. Vous les semez à partir du trou d’où ce semis est parti.</translation>
    </message>
    <message>
        <source>Reversing</source>
        <translation>Le demi-tour</translation>
    </message>
    <message>
        <source>A sowing from one of the first %1 pits of your two rows may go the other way, if it then captures. That holds for the first sowing, for a relay and for captured stones. You never have to.</source>
        <translation>Un semis qui part d’un des premiers trous de vos deux rangées (%1 en tout) peut aller dans l’autre sens, s’il capture ainsi. Cela vaut pour le premier semis, pour un relais et pour les graines capturées. Ce n’est jamais obligatoire.</translation>
    </message>
    <message>
        <source>A sowing from one of your four leftmost pits may go clockwise, if it then captures. That holds for the first sowing, for a relay and for captured stones. You never have to.</source>
        <translation>Un semis qui part d’un de vos quatre trous les plus à gauche peut aller en sens horaire, s’il capture ainsi. Cela vaut pour le premier semis, pour un relais et pour les graines capturées. Ce n’est jamais obligatoire.</translation>
    </message>
    <message>
        <source>Emitwe ebiri: both ends</source>
        <translation>Emitwe ebiri&#xa0;: les deux bouts</translation>
    </message>
    <message>
        <source>If you capture at both ends of the board in one move, you win at once.</source>
        <translation>Si vous capturez aux deux bouts du plateau en un seul coup, vous gagnez aussitôt.</translation>
    </message>
    <message>
        <source>You may capture all your opponent&apos;s stones, and then you move again.</source>
        <translation>Vous pouvez capturer toutes les graines de votre adversaire, et vous rejouez alors.</translation>
    </message>
    <message>
        <source>You may capture all your opponent&apos;s stones. You then move again, and must sow into their row.</source>
        <translation>Vous pouvez capturer toutes les graines de votre adversaire. Vous rejouez alors, et devez semer dans sa rangée.</translation>
    </message>
    <message>
        <source>A move that would capture all your opponent&apos;s stones is forbidden.</source>
        <translation>Un coup qui capturerait toutes les graines de votre adversaire est interdit.</translation>
    </message>
    <message>
        <source>The mandarins</source>
        <translation>Les mandarins</translation>
    </message>
    <message>
        <source>A young mandarin (quan non), whose square holds fewer than %1, cannot be captured.</source>
        <translation>Un jeune mandarin (quan non), dont la case contient un nombre de graines inférieur à %1, ne peut pas être capturé.</translation>
    </message>
    <message>
        <source>Seeding</source>
        <translation>Regarnir les champs</translation>
    </message>
    <message numerus="yes">
        <source>While your opponent&apos;s row is empty, you must sow at least %n stone(s) into it, or else as many as you can.</source>
        <translation>
            <numerusform>Tant que la rangée adverse est vide, vous devez y semer au moins %n graine, ou à défaut autant que possible.</numerusform>
            <numerusform>Tant que la rangée adverse est vide, vous devez y semer au moins %n graines, ou à défaut autant que possible.</numerusform>
        </translation>
    </message>
    <message>
        <source>While your opponent&apos;s row is empty, you must play a move that leaves a stone in it.</source>
        <translation>Tant que la rangée adverse est vide, vous devez jouer un coup qui y laisse une graine.</translation>
    </message>
    <message>
        <source>If you cannot, you may play any move.</source>
        <translation>Si c’est impossible, vous pouvez jouer n’importe quel coup.</translation>
    </message>
    <message>
        <source>If you cannot, your opponent takes all the stones that are left.</source>
        <translation>Si c’est impossible, votre adversaire prend toutes les graines restantes.</translation>
    </message>
    <message>
        <source>If you have no legal move, you pass.</source>
        <translation>Si vous n’avez aucun coup permis, vous passez.</translation>
    </message>
    <message numerus="yes">
        <source>A match has up to %n set(s), and whoever wins more of them wins the match.</source>
        <translation>
            <numerusform>Un match compte jusqu’à %n set, et qui gagne le plus de sets remporte le match.</numerusform>
            <numerusform>Un match compte jusqu’à %n sets, et qui gagne le plus de sets remporte le match.</numerusform>
        </translation>
    </message>
    <message>
        <source>Winning pits</source>
        <translation>Gagner des trous</translation>
    </message>
    <message>
        <source>In the next round, the winner owns a pit for every four stones won, and for three that are over, reaching on into the other row. Every pit is filled with four again, and the players open in turn.</source>
        <translation>À la manche suivante, le vainqueur possède un trou par groupe de quatre graines gagnées, et un de plus s’il en reste trois, en débordant sur l’autre rangée. Chaque trou reçoit de nouveau quatre graines, et les joueurs ouvrent à tour de rôle.</translation>
    </message>
    <message>
        <source>In the next round every pit is filled again. The winner owns a pit for each pitful of stones won, reaching on into the other row.</source>
        <translation>À la manche suivante, chaque trou est de nouveau rempli. Le vainqueur possède autant de trous que ses graines gagnées peuvent en remplir, en débordant sur l’autre rangée.</translation>
    </message>
    <message>
        <source>More than half a pitful counts as one.</source>
        <translation>Un trou rempli plus qu’à moitié compte pour un trou entier.</translation>
    </message>
    <message>
        <source>Closed pits</source>
        <translation>Les trous fermés</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Manches</translation>
    </message>
    <message>
        <source>After a round you refill your pits from your store, beginning with your last pit.</source>
        <translation>Après une manche, vous remplissez vos trous avec votre grenier, en commençant par votre dernier trou.</translation>
    </message>
    <message>
        <source>After a round you refill your pits from your store, beginning with your first pit.</source>
        <translation>Après une manche, vous remplissez vos trous avec votre grenier, en commençant par votre premier trou.</translation>
    </message>
    <message>
        <source>Pits that you cannot fill are closed, and are passed over for that round.</source>
        <translation>Les trous que vous ne pouvez pas remplir sont fermés, et on les saute pendant cette manche.</translation>
    </message>
    <message>
        <source>The loser opens the next round.</source>
        <translation>Le perdant ouvre la manche suivante.</translation>
    </message>
    <message>
        <source>The winner opens the next round.</source>
        <translation>Le vainqueur ouvre la manche suivante.</translation>
    </message>
    <message>
        <source>Whoever moved last opens the next round.</source>
        <translation>Qui a joué en dernier ouvre la manche suivante.</translation>
    </message>
    <message>
        <source>The players open in turn.</source>
        <translation>Les joueurs ouvrent à tour de rôle.</translation>
    </message>
    <message>
        <source>Whoever takes the last four but one takes the last four too.</source>
        <translation>Qui prend l’avant-dernier groupe de quatre prend aussi le dernier.</translation>
    </message>
    <message>
        <source>When a capture leaves only %1 or fewer in play, whoever made it takes those too.</source>
        <translation>Quand une capture fait tomber le nombre de graines en jeu à %1 ou moins, son auteur les prend aussi.</translation>
    </message>
    <message>
        <source>When only %1 or fewer are left in play, whoever has just moved takes them.</source>
        <translation>Quand le nombre de graines en jeu tombe à %1 ou moins, le joueur qui vient de jouer les prend.</translation>
    </message>
    <message>
        <source>When only %1 or fewer are left in play, whoever opened takes them.</source>
        <translation>Quand le nombre de graines en jeu tombe à %1 ou moins, le joueur qui a ouvert les prend.</translation>
    </message>
    <message>
        <source>The game ends when a store holds 40 stones, when fewer than ten are in play, when the player to move has no legal move, or when a position occurs for the second time.</source>
        <translation>La partie s’arrête quand un grenier contient 40 graines, quand il en reste moins de dix en jeu, quand le joueur qui doit jouer n’a aucun coup permis, ou quand une position se présente pour la deuxième fois.</translation>
    </message>
    <message>
        <source>A round ends when the player to move has no legal move, or when a position occurs for the second time.</source>
        <translation>Une manche s’arrête quand le joueur qui doit jouer n’a aucun coup permis, ou quand une position se présente pour la deuxième fois.</translation>
    </message>
    <message>
        <source>Play ends when both mandarin squares are empty.</source>
        <translation>Le jeu s’arrête quand les deux cases de mandarin sont vides.</translation>
    </message>
    <message>
        <source>Play ends when a player has won more than half of all the stones.</source>
        <translation>Le jeu s’arrête quand un joueur a gagné plus de la moitié de toutes les graines.</translation>
    </message>
    <message>
        <source>Play ends when a player has won %1 or more.</source>
        <translation>Le jeu s’arrête quand le nombre de graines gagnées par un joueur atteint %1 ou plus.</translation>
    </message>
    <message>
        <source>Play ends when the pits hold %1 or fewer in all.</source>
        <translation>Le jeu s’arrête quand le total des graines dans les trous tombe à %1 ou moins.</translation>
    </message>
    <message>
        <source>Play ends when either row is empty.</source>
        <translation>Le jeu s’arrête quand une des deux rangées est vide.</translation>
    </message>
    <message>
        <source>Play ends when neither player has a legal move.</source>
        <translation>Le jeu s’arrête quand aucun des deux joueurs n’a de coup permis.</translation>
    </message>
    <message>
        <source>Play ends when the player to move has no legal move.</source>
        <translation>Le jeu s’arrête quand le joueur qui doit jouer n’a aucun coup permis.</translation>
    </message>
    <message>
        <source>It also ends when neither player has a legal move.</source>
        <translation>Il s’arrête aussi quand aucun des deux joueurs n’a de coup permis.</translation>
    </message>
    <message>
        <source>It also ends when the player to move has no legal move.</source>
        <translation>Il s’arrête aussi quand le joueur qui doit jouer n’a aucun coup permis.</translation>
    </message>
    <message>
        <source>A position that occurs for the second time ends it too.</source>
        <translation>Une position qui se présente pour la deuxième fois y met fin également.</translation>
    </message>
    <message>
        <source>A position that occurs for the third time ends it too.</source>
        <translation>Une position qui se présente pour la troisième fois y met fin également.</translation>
    </message>
    <message>
        <source>The stones that are left count for nobody.</source>
        <translation>Les graines restantes ne comptent pour personne.</translation>
    </message>
    <message>
        <source>Whoever moved last takes the stones that are left.</source>
        <translation>Qui a joué en dernier prend les graines restantes.</translation>
    </message>
    <message>
        <source>The players share the stones that are left.</source>
        <translation>Les joueurs se partagent les graines restantes.</translation>
    </message>
    <message>
        <source>It takes a lead of %1 to win, and anything closer is a draw.</source>
        <translation>Il faut une avance de %1 pour gagner, et tout score plus serré donne une partie nulle.</translation>
    </message>
    <message numerus="yes">
        <source>The game ends after %n round(s), or sooner if a player is left without a pit. The larger store at the end of the last round wins.</source>
        <translation>
            <numerusform>La partie s’arrête après %n manche, ou plus tôt si un joueur n’a plus de trou. Le grenier le plus rempli à la fin de la dernière manche l’emporte.</numerusform>
            <numerusform>La partie s’arrête après %n manches, ou plus tôt si un joueur n’a plus de trou. Le grenier le plus rempli à la fin de la dernière manche l’emporte.</numerusform>
        </translation>
    </message>
    <message>
        <source>It takes 40 stones to win, and anything closer is a draw.</source>
        <translation>Il faut 40 graines pour gagner, et tout score plus serré donne une partie nulle.</translation>
    </message>
    <message>
        <source>When a move leaves a row empty, the owner of that row wins.</source>
        <translation>Quand un coup laisse une rangée vide, le propriétaire de cette rangée gagne.</translation>
    </message>
    <message>
        <source>When a move leaves a row empty, the owner of that row loses.</source>
        <translation>Quand un coup laisse une rangée vide, le propriétaire de cette rangée perd.</translation>
    </message>
    <message>
        <source>You lose when your front row is empty, or when you have no legal move.</source>
        <translation>Vous perdez quand votre rangée avant est vide, ou quand vous n’avez aucun coup permis.</translation>
    </message>
    <message>
        <source>If neither player has a legal move, the one whose turn it is loses.</source>
        <translation>Si aucun des deux joueurs n’a de coup permis, celui dont c’est le tour perd.</translation>
    </message>
    <message>
        <source>You lose when you have no legal move.</source>
        <translation>Vous perdez quand vous n’avez aucun coup permis.</translation>
    </message>
    <message>
        <source>A position that occurs for the second time is a draw.</source>
        <translation>Si une position se présente pour la deuxième fois, la partie est nulle.</translation>
    </message>
    <message>
        <source>A position that occurs for the third time is a draw.</source>
        <translation>Si une position se présente pour la troisième fois, la partie est nulle.</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <extracomment>Numbers of stones, as in &quot;2, 3 or 4&quot;</extracomment>
        <translation>%1 ou %2</translation>
    </message>
    <message>
        <source>A move that would never stop is not allowed.</source>
        <translation>Un coup qui ne s’arrêterait jamais est interdit.</translation>
    </message>
    <message>
        <source>You own the two rows on your side, with %1 stones, and sow only round those. Capture until your opponent has no move. Players may first arrange their own stones as they like; such a game is not rated.</source>
        <translation>Les deux rangées de votre côté sont à vous, avec %1 graines, et vous ne semez qu’autour d’elles. Capturez jusqu’à ce que votre adversaire n’ait plus de coup. Chacun peut d’abord placer ses graines à sa guise&#xa0;; la partie n’est alors pas classée.</translation>
    </message>
    <message>
        <source>The two rows on your side are yours, and you sow only round those.</source>
        <translation>Les deux rangées de votre côté sont à vous, et vous ne semez que dans celles-ci, en boucle.</translation>
    </message>
    <message numerus="yes">
        <source>You own the row of %n pit(s) on your side.</source>
        <translation>
            <numerusform>La rangée de %n trou de votre côté est à vous.</numerusform>
            <numerusform>La rangée de %n trous de votre côté est à vous.</numerusform>
        </translation>
    </message>
    <message>
        <source>At the start, South&apos;s pits hold %1, and North&apos;s %2.</source>
        <translation>Au départ, les trous de Sud contiennent %1, et ceux de Nord %2.</translation>
    </message>
    <message>
        <source>The two half-moons are the mandarin squares, and belong to nobody. Gather more than your opponent does: a stone (dân) counts one, and a mandarin (quan) %1.</source>
        <translation>Les deux demi-lunes sont les cases de mandarin, et n’appartiennent à personne. Récoltez plus que votre adversaire&#xa0;: une graine (dân) vaut un, et un mandarin (quan) %1.</translation>
    </message>
    <message>
        <source>Be the first to empty your own row.</source>
        <translation>Videz votre rangée avant que votre adversaire ne vide la sienne.</translation>
    </message>
    <message>
        <source>Leave your opponent without a move.</source>
        <translation>Ne laissez aucun coup à votre adversaire.</translation>
    </message>
    <message>
        <source>Lift all the stones from one of your pits and drop them one by one, whichever way you choose.</source>
        <translation>Prenez toutes les graines d’un de vos trous et semez-les une à une, dans le sens de votre choix.</translation>
    </message>
    <message>
        <source>Lift all the stones from one of your pits and drop them one by one, towards the nearer end of your row. A middle pit goes either way.</source>
        <translation>Prenez toutes les graines d’un de vos trous et semez-les une à une, vers le bout le plus proche de votre rangée. Le trou du milieu se joue dans un sens ou dans l’autre.</translation>
    </message>
    <message>
        <source>The mandarin squares are sown too.</source>
        <translation>On sème aussi dans les cases de mandarin.</translation>
    </message>
    <message>
        <source>A long sowing</source>
        <translation>Un long semis</translation>
    </message>
    <message>
        <source>The first %1 stones go round the board, and any more go only along your opponent&apos;s row. If the last of those lands in their first pit, you capture just that stone.</source>
        <translation>Les %1 premières graines font le tour du plateau, et les suivantes ne vont que dans la rangée adverse. Si la dernière de celles-ci tombe dans le premier trou adverse, vous ne capturez que cette graine.</translation>
    </message>
    <message>
        <source>The first stone goes back into the pit you lifted.</source>
        <translation>La première graine retourne dans le trou que vous venez de vider.</translation>
    </message>
    <message>
        <source>Each sowing passes over the pit that it came from.</source>
        <translation>Chaque semis saute le trou d’où il est parti.</translation>
    </message>
    <message>
        <source>A pit of your opponent&apos;s that holds two is passed over, except in the first move.</source>
        <translation>On saute tout trou adverse qui contient deux graines, sauf au premier coup.</translation>
    </message>
    <message>
        <source>Pits that your opponent has claimed are passed over.</source>
        <translation>On saute les trous conquis par votre adversaire.</translation>
    </message>
    <message>
        <source>Either player may lift any pit.</source>
        <translation>Chaque joueur peut jouer n’importe quel trou.</translation>
    </message>
    <message numerus="yes">
        <source>A pit needs at least %n stone(s) to be played.</source>
        <translation>
            <numerusform>Un trou doit contenir au moins %n graine pour être joué.</numerusform>
            <numerusform>Un trou doit contenir au moins %n graines pour être joué.</numerusform>
        </translation>
    </message>
    <message>
        <source>A single stone may be played only when you have no pit of two or more.</source>
        <translation>Une graine seule ne peut être jouée que si aucun de vos trous n’en a deux ou plus.</translation>
    </message>
    <message>
        <source>A pit that holds exactly %1 may be played only when you have no other.</source>
        <translation>Un trou dont le nombre de graines est exactement %1 ne peut être joué que si vous n’en avez pas d’autre.</translation>
    </message>
    <message>
        <source>A single stone may be played only into an empty pit.</source>
        <translation>Une graine seule ne peut être jouée que vers un trou vide.</translation>
    </message>
    <message>
        <source>A sowing that stays on your side must end in an empty pit.</source>
        <translation>Un semis qui reste de votre côté doit finir dans un trou vide.</translation>
    </message>
    <message>
        <source>Your last pit cannot be played while it holds %1 or fewer, unless you have no other move; those stones then go to your opponent&apos;s store.</source>
        <translation>Votre dernier trou ne peut pas être joué tant que son nombre de graines est de %1 ou moins, sauf si vous n’avez pas d’autre coup&#xa0;; ces graines vont alors dans le grenier adverse.</translation>
    </message>
    <message>
        <source>A single stone that has just been played into an empty pit of the other row cannot be lifted on the next move.</source>
        <translation>Une graine seule qui vient d’être jouée dans un trou vide de l’autre rangée ne peut pas être rejouée au coup suivant.</translation>
    </message>
    <message>
        <source>You must play each of your pits once before you play any of them again.</source>
        <translation>Vous devez jouer une fois chacun de vos trous avant d’en rejouer un.</translation>
    </message>
    <message>
        <source>The first move sows nothing. The chosen pit keeps its stones, and going on from it the other pits lose one and gain one by turns. The pit that faces it gains the last.</source>
        <translation>Le premier coup ne sème rien. Le trou choisi garde ses graines et, à partir de lui, les autres trous perdent et gagnent une graine en alternance. Le trou d’en face gagne la dernière.</translation>
    </message>
    <message numerus="yes">
        <source>The first move must be from the last %n pit(s) of the row.</source>
        <translation>
            <numerusform>Le premier coup doit partir de la fin de la rangée&#xa0;: %n seul trou est permis.</numerusform>
            <numerusform>Le premier coup doit partir d’un des %n derniers trous de la rangée.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Nothing is captured in the first %n move(s), counting those of both players.</source>
        <translation>
            <numerusform>Rien n’est capturé au début pendant %n coup, en comptant ceux des deux joueurs.</numerusform>
            <numerusform>Rien n’est capturé pendant les %n premiers coups, en comptant ceux des deux joueurs.</numerusform>
        </translation>
    </message>
    <message>
        <source>The opening</source>
        <translation>L’ouverture</translation>
    </message>
    <message>
        <source>After your last stone, look at the next pit. If it holds stones, lift it and sow on.</source>
        <translation>Après votre dernière graine, regardez le trou suivant. S’il contient des graines, videz-le et continuez à semer.</translation>
    </message>
    <message>
        <source>If it is an occupied mandarin square, your move ends.</source>
        <translation>Si c’est une case de mandarin occupée, votre coup s’arrête.</translation>
    </message>
    <message>
        <source>If your last stone lands in a pit that already holds stones and captures nothing, lift that pit and sow it the other way, until a last stone lands in an empty pit.</source>
        <translation>Si votre dernière graine tombe dans un trou déjà occupé sans rien capturer, videz ce trou et semez dans l’autre sens, jusqu’à ce qu’une dernière graine tombe dans un trou vide.</translation>
    </message>
    <message>
        <source>You sow on only if your last stone makes %1.</source>
        <extracomment>%1 is such as &quot;2 or 4&quot;</extracomment>
        <translation>Vous ne continuez à semer que si votre dernière graine porte le trou à %1.</translation>
    </message>
    <message>
        <source>A is South&apos;s front row and B its back row, with small letters for North, and pits count from their owner&apos;s left. A2r1 plays A2, and reverses the first sowing of the move.</source>
        <translation>A est la rangée avant de Sud et B sa rangée arrière, en minuscules pour Nord, et les trous se comptent depuis la gauche de leur propriétaire. A2r1 joue A2, avec un demi-tour au premier semis du coup.</translation>
    </message>
    <message>
        <source>A is South&apos;s front row and B its back row, with small letters for North, and pits count from their owner&apos;s left.</source>
        <translation>A est la rangée avant de Sud et B sa rangée arrière, en minuscules pour Nord, et les trous se comptent depuis la gauche de leur propriétaire.</translation>
    </message>
    <message>
        <source>Your last stone must land in your front row.</source>
        <translation>Votre dernière graine doit tomber dans votre rangée avant.</translation>
    </message>
    <message>
        <source>You also capture your opponent&apos;s back pit in that column.</source>
        <translation>Vous capturez aussi le trou arrière adverse de cette colonne.</translation>
    </message>
    <message>
        <source>The stones in a claimed pit go to whoever claimed it.</source>
        <translation>Les graines d’un trou conquis reviennent au joueur qui l’a conquis.</translation>
    </message>
    <message>
        <source>Writing directions</source>
        <extracomment>%1 and %2 are the letters R and L</extracomment>
        <translation>Noter le sens</translation>
    </message>
    <message>
        <source>Where a pit can go either way, its name is followed by %1 for counter-clockwise or %2 for clockwise.</source>
        <translation>Quand un trou peut se jouer dans les deux sens, son nom est suivi de %1 pour le sens antihoraire ou de %2 pour le sens horaire.</translation>
    </message>
    <message>
        <source>You capture only after a lap: the move must have passed your store.</source>
        <translation>Vous ne capturez qu’après un tour du plateau&#xa0;: le coup doit être passé par votre grenier.</translation>
    </message>
    <message>
        <source>After a capture, lift the pit after the captured one, and sow on. If that is empty, your move ends.</source>
        <translation>Après une capture, prenez les graines du trou qui suit le trou capturé et continuez à semer. S’il est vide, votre coup s’arrête.</translation>
    </message>
    <message>
        <source>A move stops at an empty square, and captures nothing beyond it.</source>
        <translation>Un coup s’arrête à une case vide et ne capture rien au-delà.</translation>
    </message>
    <message>
        <source>While your opponent&apos;s row is empty, you must play your fullest pit that reaches it.</source>
        <translation>Tant que la rangée adverse est vide, vous devez jouer le plus rempli de vos trous qui l’atteignent.</translation>
    </message>
    <message>
        <source>The next round begins with both players sowing at once.</source>
        <translation>Au début de la manche suivante, les deux joueurs sèment en même temps.</translation>
    </message>
    <message>
        <source>Your last pit cannot be played while it holds %1 or fewer, unless you have no other move; those stones then go to your own store.</source>
        <translation>Votre dernier trou ne peut pas être joué tant que son nombre de graines est de %1 ou moins, sauf si vous n’avez pas d’autre coup&#xa0;; ces graines vont alors dans votre propre grenier.</translation>
    </message>
    <message>
        <source>It may always be played to capture.</source>
        <translation>Il peut toujours être joué pour capturer.</translation>
    </message>
    <message>
        <source>Opening together</source>
        <translation>Ouvrir ensemble</translation>
    </message>
    <message>
        <source>To begin, both players choose a pit in secret, and then sow at the same time, stone for stone. If just one ends in their store, they go on alone. If neither does, whoever stopped first moves next. If both do, or both stop at once, they choose again.</source>
        <translation>Pour commencer, les deux joueurs choisissent un trou en secret, puis sèment en même temps, graine par graine. Si un seul finit dans son grenier, il continue seul. Si aucun n’y finit, le premier à s’être arrêté joue ensuite. Si les deux y finissent, ou s’arrêtent en même temps, ils choisissent à nouveau.</translation>
    </message>
    <message>
        <source>The first part of the game is called namua.</source>
        <translation>La première phase de la partie s’appelle namua.</translation>
    </message>
    <message>
        <source>The rest of the game is called mtaji.</source>
        <translation>Le reste de la partie s’appelle mtaji.</translation>
    </message>
    <message>
        <source>With no stones in hand, lift a pit of two or more and sow it either way. If the last stone lands in an occupied front pit that faces stones, you capture those, and sow them from a kichwa. A pit of more than %1 stones cannot capture. You must capture if you can. Otherwise play a takasa, from the front row if possible, which never captures.</source>
        <translation>Sans graines en main, videz un trou d’au moins deux graines et semez dans un sens ou dans l’autre. Si la dernière graine tombe dans un trou avant occupé qui fait face à des graines, vous capturez celles-ci et les semez à partir d’un kichwa. Un trou de plus de %1 graines ne permet pas de capturer. Vous devez capturer si vous le pouvez. Sinon, jouez un takasa, si possible depuis la rangée avant ; il ne capture jamais.</translation>
    </message>
    <message numerus="yes">
        <source>You own the row of %n pit(s) on your side, and the nearer of the two long stores in the middle.</source>
        <translation>
            <numerusform>La rangée de %n trou de votre côté est à vous, ainsi que le plus proche des deux longs greniers du milieu.</numerusform>
            <numerusform>La rangée de %n trous de votre côté est à vous, ainsi que le plus proche des deux longs greniers du milieu.</numerusform>
        </translation>
    </message>
    <message>
        <source>Each move adds one stone from your hand to a front pit. If that captures nothing, you pick up the pit and sow it.</source>
        <translation>À chaque coup, vous ajoutez une graine de votre main à un trou avant. Si cela ne capture rien, vous videz ce trou et semez ses graines.</translation>
    </message>
    <message>
        <source>Add your stone to a pit that faces other stones, and you capture them. They are sown into your front row, from one end.</source>
        <translation>Ajoutez votre graine à un trou qui fait face à d’autres graines, et vous les capturez. Elles sont semées dans votre rangée avant, à partir d’un bout.</translation>
    </message>
    <message>
        <source>When the last stone joins others, pick them all up and keep sowing. Stop when it lands in an empty pit.</source>
        <translation>Quand la dernière graine en rejoint d’autres, prenez-les toutes et continuez à semer. Arrêtez-vous quand elle tombe dans un trou vide.</translation>
    </message>
    <message>
        <source>Sow a pit of two or more. If the last stone joins others in your front row, you capture the stones that face it.</source>
        <translation>Semez un trou d’au moins deux graines. Si la dernière en rejoint d’autres dans votre rangée avant, vous capturez les graines d’en face.</translation>
    </message>
    <message>
        <source>A move that has captured can capture again, each time its last stone joins a front pit that faces stones.</source>
        <translation>Un coup qui a capturé peut capturer encore, chaque fois que sa dernière graine tombe dans un trou avant occupé qui fait face à des graines.</translation>
    </message>
    <message>
        <source>A move that has captured may stop in your square pit, the house. Or it may pick up the house and go on.</source>
        <translation>Un coup qui a capturé peut s’arrêter dans votre trou carré, la maison. Il peut aussi vider la maison et continuer.</translation>
    </message>
    <message>
        <source>One pit is about to be captured, and its owner may not move its stones away this turn.</source>
        <translation>Un trou va être capturé, et son propriétaire ne peut pas en retirer les graines à ce tour.</translation>
    </message>
    <message>
        <source>If your last stone makes two or three in a pit on your opponent&apos;s side, you capture them. If the pit before it has two or three, you take those too, and so on along that row.</source>
        <translation>Si votre dernière graine porte un trou adverse à deux ou trois graines, vous les capturez. Si le trou précédent en a deux ou trois, vous les prenez aussi, et ainsi de suite dans cette rangée.</translation>
    </message>
    <message>
        <source>If your last stone makes two or three in a pit of your opponent&apos;s, you capture that pit, and the unbroken run of twos and threes behind it in that row.</source>
        <translation>Si votre dernière graine porte un trou adverse à deux ou trois graines, vous le capturez, ainsi que la suite ininterrompue de trous à deux ou trois graines qui le précèdent dans cette rangée.</translation>
    </message>
    <message>
        <source>You own the two rows on your side. You win by emptying your opponent&apos;s front row, or by leaving them without a move.</source>
        <translation>Les deux rangées de votre côté sont à vous. Vous gagnez en vidant la rangée avant de votre adversaire, ou en ne lui laissant aucun coup.</translation>
    </message>
    <message>
        <source>Your front row is the one nearer your opponent. To sow is to drop stones one by one round your own two rows, in either direction.</source>
        <translation>Votre rangée avant est la plus proche de votre adversaire. Semer, c’est déposer les graines une à une en faisant le tour de vos deux rangées, dans un sens ou dans l’autre.</translation>
    </message>
    <message>
        <source>When your last stone lands on your opponent&apos;s side, count that pit. If it holds 2, 4, 6 or another even number, you take them all.</source>
        <translation>Quand votre dernière graine tombe du côté adverse, comptez les graines de ce trou. S’il y en a 2, 4, 6 ou un autre nombre pair, vous les prenez toutes.</translation>
    </message>
    <message>
        <source>If the pit after your last stone is empty, you capture all that is in the pit beyond it.</source>
        <translation>Si le trou qui suit votre dernière graine est vide, vous capturez tout ce que contient celui d’après.</translation>
    </message>
    <message>
        <source>If another empty pit follows the one that you captured, you capture the pit beyond that too, and so on.</source>
        <translation>Si un autre trou vide suit celui que vous avez capturé, vous capturez aussi celui d’après, et ainsi de suite.</translation>
    </message>
    <message>
        <source>If all your pits are empty on your turn, each gets a stone from your store. What you lack you borrow, up to 25, and your store shows the debt.</source>
        <translation>Si tous vos trous sont vides à votre tour, chacun reçoit une graine de votre grenier. Vous empruntez ce qui vous manque, jusqu’à 25, et votre grenier affiche la dette.</translation>
    </message>
    <message numerus="yes">
        <source>You own the %n pit(s) on your side.</source>
        <translation>
            <numerusform>%n trou de votre côté est à vous.</numerusform>
            <numerusform>Les %n trous de votre côté sont à vous.</numerusform>
        </translation>
    </message>
    <message>
        <source>The big stone at each end is a mandarin, and is worth %1. You capture it just as you would the small ones.</source>
        <translation>La grosse graine à chaque bout est un mandarin, et vaut %1. Vous la capturez tout comme les petites.</translation>
    </message>
    <message>
        <source>The first stone goes back into the pit that it came from. If that pit had only one, it moves to the next pit.</source>
        <translation>La première graine retourne dans le trou d’où elle vient. Si elle y était seule, elle passe au trou suivant.</translation>
    </message>
    <message>
        <source>Pick up the stones in one of your pits and sow them either way round the board, into the two half-moons too. If the pit after your last stone holds stones, pick those up and sow on. If a half-moon with something in it comes next, your move ends.</source>
        <translation>Prenez les graines d’un de vos trous et semez-les autour du plateau, dans un sens ou dans l’autre, y compris dans les deux demi-lunes. Si le trou qui suit votre dernière graine contient des graines, prenez-les et continuez à semer. Si c’est une demi-lune non vide qui suit, votre coup s’arrête.</translation>
    </message>
    <message>
        <source>If your opponent&apos;s row is empty, you must play a move that gives them stones.</source>
        <translation>Si la rangée de votre adversaire est vide, vous devez jouer un coup qui lui donne des graines.</translation>
    </message>
    <message>
        <source>If you cannot move, you pass.</source>
        <translation>Si vous ne pouvez pas jouer, vous passez votre tour.</translation>
    </message>
    <message>
        <source>For the next round, the winner fills as many pits as they can with the stones they won. Those pits are theirs, even in the other row. The other player gets the rest.</source>
        <translation>Pour la manche suivante, le vainqueur remplit autant de trous qu’il peut avec les graines gagnées. Ces trous sont à lui, même dans l’autre rangée. L’autre joueur a les trous qui restent.</translation>
    </message>
    <message>
        <source>Get more than half of all the stones into your store, and you win. The game also ends if a player cannot move, or if play goes round in a circle and comes back to where it was before.</source>
        <translation>Mettez plus de la moitié de toutes les graines dans votre grenier, et vous gagnez. La partie s’arrête aussi si un joueur ne peut pas jouer, ou si le jeu tourne en rond et que tout redevient comme avant.</translation>
    </message>
    <message>
        <source>The game ends when a store holds 40 stones, or when fewer than ten are in play. It also ends if a player cannot move, or if play goes round in a circle and comes back to where it was before.</source>
        <translation>La partie s’arrête quand un grenier contient 40 graines, ou quand il en reste moins de dix en jeu. Elle s’arrête aussi si un joueur ne peut pas jouer, ou si le jeu tourne en rond et que tout redevient comme avant.</translation>
    </message>
    <message>
        <source>A round ends if a player cannot move, or if play goes round in a circle and comes back to where it was before.</source>
        <translation>Une manche s’arrête si un joueur ne peut pas jouer, ou si le jeu tourne en rond et que tout redevient comme avant.</translation>
    </message>
    <message>
        <source>Play ends when neither player can move.</source>
        <translation>Le jeu s’arrête quand aucun des deux joueurs ne peut jouer.</translation>
    </message>
    <message>
        <source>Play ends when a player cannot move.</source>
        <translation>Le jeu s’arrête quand un joueur ne peut pas jouer.</translation>
    </message>
    <message>
        <source>It also ends when neither player can move.</source>
        <translation>Il s’arrête aussi quand aucun des deux joueurs ne peut jouer.</translation>
    </message>
    <message>
        <source>It also ends when a player cannot move.</source>
        <translation>Il s’arrête aussi quand un joueur ne peut pas jouer.</translation>
    </message>
    <message>
        <source>It ends too if play goes round in a circle and comes back to where it was before.</source>
        <translation>Le jeu s’arrête également s’il tourne en rond et que tout redevient comme avant.</translation>
    </message>
    <message>
        <source>Each player then takes the stones that are left in their own row.</source>
        <translation>Chaque joueur prend alors les graines qui restent dans sa rangée.</translation>
    </message>
    <message>
        <source>Whoever has more stones wins. If you have the same number, it is a draw.</source>
        <translation>Celui qui a le plus de graines gagne. Si vous en avez autant l’un que l’autre, la partie est nulle.</translation>
    </message>
    <message>
        <source>You lose when your front row is empty, or when you cannot move.</source>
        <translation>Vous perdez quand votre rangée avant est vide, ou quand vous ne pouvez pas jouer.</translation>
    </message>
    <message>
        <source>If neither player can move, the one whose turn it is loses.</source>
        <translation>Si aucun des deux joueurs ne peut jouer, celui dont c’est le tour perd.</translation>
    </message>
    <message>
        <source>You lose when you cannot move.</source>
        <translation>Vous perdez quand vous ne pouvez pas jouer.</translation>
    </message>
    <message>
        <source>If play goes round in a circle and comes back to where it was before, it is a draw.</source>
        <translation>Si le jeu tourne en rond et que tout redevient comme avant, la partie est nulle.</translation>
    </message>
    <message>
        <source>If your last stone joins other stones and captures nothing, pick them all up and keep sowing. Stop when your last stone lands in an empty pit.</source>
        <translation>Si votre dernière graine en rejoint d’autres sans rien capturer, prenez-les toutes et continuez à semer. Arrêtez-vous quand votre dernière graine tombe dans un trou vide.</translation>
    </message>
    <message>
        <source>Pick up all the stones in one of your pits, and drop them one by one into the next pits, clockwise. That is called sowing.</source>
        <translation>Prenez toutes les graines d’un de vos trous et déposez-les une à une dans les trous suivants, dans le sens des aiguilles d’une montre. Cela s’appelle semer.</translation>
    </message>
    <message>
        <source>Pick up all the stones in one of your pits, and drop them one by one into the next pits, counter-clockwise. That is called sowing.</source>
        <translation>Prenez toutes les graines d’un de vos trous et déposez-les une à une dans les trous suivants, dans le sens inverse des aiguilles d’une montre. Cela s’appelle semer.</translation>
    </message>
    <message>
        <source>Skip the stores.</source>
        <translation>Sautez les greniers.</translation>
    </message>
    <message>
        <source>If you get all the way round, the pit you started from gets a stone too.</source>
        <translation>Si vous faites tout le tour, le trou de départ reçoit aussi une graine.</translation>
    </message>
    <message>
        <source>If you get all the way round, skip the pit you started from.</source>
        <translation>Si vous faites tout le tour, sautez le trou de départ.</translation>
    </message>
    <message>
        <source>If your last stone joins other stones, on either side, pick them all up and keep sowing. Stop when your last stone lands in an empty pit.</source>
        <translation>Si votre dernière graine en rejoint d’autres, d’un côté ou de l’autre, prenez-les toutes et continuez à semer. Arrêtez-vous quand votre dernière graine tombe dans un trou vide.</translation>
    </message>
    <message>
        <source>A pit that is more than half filled counts as a whole one.</source>
        <translation>Un trou rempli plus qu’à moitié compte pour un trou entier.</translation>
    </message>
</context>
<context>
    <name>RulesView</name>
    <message>
        <source>Rules of %1</source>
        <translation>%1&#xa0;: les règles</translation>
    </message>
</context>
<context>
    <name>SelectionBar</name>
    <message>
        <source>Selected: %L1</source>
        <extracomment>How many games are ticked</extracomment>
        <translation>Sélection : %L1</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>Tout sélectionner</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exporter</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Parties</translation>
    </message>
    <message>
        <source>Game records (*.ogn *.pgn *.txt)</source>
        <translation>Fichiers de parties (*.ogn *.pgn *.txt)</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>Select the last import</source>
        <translation>Choisir le dernier import</translation>
    </message>
</context>
<context>
    <name>SettingsFile</name>
    <message>
        <source>Settings cannot be written to %1, so they last only until you quit.</source>
        <translation>Impossible d’écrire les réglages dans %1&#xa0;: ils seront perdus à la fermeture.</translation>
    </message>
    <message>
        <source>The file of your settings had lines that Sowstone cannot use. It is kept as %1.</source>
        <translation>Votre fichier de réglages contenait des lignes que Sowstone ne peut pas utiliser. Il est conservé sous le nom %1.</translation>
    </message>
</context>
<context>
    <name>SettingsView</name>
    <message>
        <source>Settings</source>
        <translation>Réglages</translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation>Apparence</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Thème</translation>
    </message>
    <message>
        <source>Dark wood</source>
        <translation>Bois sombre</translation>
    </message>
    <message>
        <source>Light</source>
        <comment>a theme</comment>
        <translation>Clair</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Contraste élevé</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>Taille du texte</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Plein écran</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Plateau</translation>
    </message>
    <message>
        <source>Animation speed</source>
        <translation>Vitesse d’animation</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Lente</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normale</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Rapide</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Aucune</translation>
    </message>
    <message>
        <source>Reduce motion</source>
        <translation>Réduire les animations</translation>
    </message>
    <message>
        <source>Stones change places without travelling. Captures are still pointed out.</source>
        <translation>Les graines changent de place sans trajet animé. Les captures restent signalées.</translation>
    </message>
    <message>
        <source>Show the counts</source>
        <translation>Afficher les nombres</translation>
    </message>
    <message>
        <source>Without them you count by eye, as on a real board.</source>
        <translation>Sans eux, vous comptez à l’œil, comme sur un vrai plateau.</translation>
    </message>
    <message>
        <source>Turn the board</source>
        <translation>Tourner le plateau</translation>
    </message>
    <message>
        <source>When two people play, whoever is to move has the bottom row.</source>
        <translation>À deux, la personne qui doit jouer a la rangée du bas.</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Son</translation>
    </message>
    <message>
        <source>Play sounds</source>
        <translation>Activer les sons</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Volume</translation>
    </message>
    <message>
        <source>Default rules</source>
        <translation>Règles par défaut</translation>
    </message>
    <message>
        <source>Preview moves</source>
        <translation>Aperçu des coups</translation>
    </message>
    <message>
        <source>Pointing at a pit shows where its stones would go. It needs the counts.</source>
        <translation>Pointer un trou montre où iraient ses graines. Les nombres doivent être affichés.</translation>
    </message>
    <message>
        <source>%1%</source>
        <extracomment>A percentage</extracomment>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>Name the pits</source>
        <translation>Nommer les trous</translation>
    </message>
    <message>
        <source>Otherwise their letters show only when they are needed.</source>
        <translation>Sinon, leurs lettres n’apparaissent qu’en cas de besoin.</translation>
    </message>
</context>
<context>
    <name>ShareButton</name>
    <message>
        <source>Share and print</source>
        <translation>Partager et imprimer</translation>
    </message>
    <message>
        <source>Copy the position as %1</source>
        <extracomment>%1 is a kind of file, such as PNG</extracomment>
        <translation>Copier la position en %1</translation>
    </message>
    <message>
        <source>The position has been copied.</source>
        <translation>La position a été copiée.</translation>
    </message>
    <message>
        <source>Save the position as %1…</source>
        <extracomment>%1 is a kind of file, such as PNG</extracomment>
        <translation>Enregistrer la position en %1…</translation>
    </message>
    <message>
        <source>Save the game as PDF…</source>
        <translation>Enregistrer la partie en PDF…</translation>
    </message>
</context>
<context>
    <name>Shell</name>
    <message>
        <source>Sound is off.</source>
        <translation>Son coupé.</translation>
    </message>
    <message>
        <source>Sound is on.</source>
        <translation>Son activé.</translation>
    </message>
    <message>
        <source>Your moves are kept in memory, and saved as soon as they can be.</source>
        <translation>Vos coups sont gardés en mémoire et seront enregistrés dès que possible.</translation>
    </message>
    <message>
        <source>Your offer was declined.</source>
        <translation>Votre proposition a été refusée.</translation>
    </message>
    <message>
        <source>That game could not be opened.</source>
        <translation>Impossible d’ouvrir cette partie.</translation>
    </message>
    <message>
        <source>You are no longer typing in a field. Press Esc to use letters as shortcuts.</source>
        <extracomment>Typing went on after a text field had lost the keyboard</extracomment>
        <translation>Vous n’écrivez plus dans un champ. Appuyez sur Esc pour utiliser les lettres comme raccourcis.</translation>
    </message>
    <message>
        <source>Your games are being upgraded or rescued. You can play meanwhile.</source>
        <translation>Vos parties sont en cours de mise à niveau ou de récupération. Vous pouvez jouer en attendant.</translation>
    </message>
</context>
<context>
    <name>SideButton</name>
    <message>
        <source>The player&apos;s side</source>
        <extracomment>South or North</extracomment>
        <translation>Camp du joueur</translation>
    </message>
    <message>
        <source>Either side</source>
        <translation>Les deux camps</translation>
    </message>
</context>
<context>
    <name>StandingHeadings</name>
    <message>
        <source>Rank</source>
        <translation>Rang</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Cote</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Parties</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Victoires</translation>
    </message>
    <message>
        <source>Draws</source>
        <translation>Nulles</translation>
    </message>
    <message>
        <source>Losses</source>
        <translation>Défaites</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Record</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>Série</translation>
    </message>
    <message>
        <source>Sorted from the largest</source>
        <translation>Tri décroissant</translation>
    </message>
    <message>
        <source>Sorted from the smallest</source>
        <translation>Tri croissant</translation>
    </message>
</context>
<context>
    <name>StandingRow</name>
    <message>
        <source>Rank %1. Rating %2. Games: %3. Wins: %4. Draws: %5. Losses: %6. Best score: %7. Streak: %8.</source>
        <translation>Rang %1. Cote %2. Parties&#xa0;: %3. Victoires&#xa0;: %4. Nulles&#xa0;: %5. Défaites&#xa0;: %6. Meilleur score&#xa0;: %7. Série&#xa0;: %8.</translation>
    </message>
</context>
<context>
    <name>Stars</name>
    <message numerus="yes">
        <source>%n star(s) of three</source>
        <translation>
            <numerusform>%n étoile sur trois</numerusform>
            <numerusform>%n étoiles sur trois</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>StartPosition</name>
    <message>
        <source>%1 from this position, with the bottom row to move. It will not be rated.</source>
        <translation>%1 à partir de cette position, trait à la rangée du bas. La partie ne sera pas classée.</translation>
    </message>
    <message>
        <source>%1 from this position, with the top row to move. It will not be rated.</source>
        <translation>%1 à partir de cette position, trait à la rangée du haut. La partie ne sera pas classée.</translation>
    </message>
    <message>
        <source>South</source>
        <translation>Sud</translation>
    </message>
    <message>
        <source>North</source>
        <translation>Nord</translation>
    </message>
    <message>
        <source>Use the usual start</source>
        <translation>Départ habituel</translation>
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
        <translation>Plateau %1</translation>
    </message>
    <message>
        <source>Stones</source>
        <translation>Graines</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Résultat</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>%1 gagne</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Partie nulle</translation>
    </message>
</context>
<context>
    <name>StudyBoard</name>
    <message>
        <source>Go to another pit for an arrow, or stay for a mark, and press D again.</source>
        <translation>Allez à un autre trou pour une flèche, ou restez pour une marque, et appuyez de nouveau sur D.</translation>
    </message>
</context>
<context>
    <name>StudyDesk</name>
    <message>
        <source>Drag from pit to pit for an arrow, or click a pit to mark it. Once more removes it.</source>
        <translation>Glissez d’un trou à l’autre pour une flèche, ou cliquez sur un trou pour le marquer. Recommencez pour l’effacer.</translation>
    </message>
    <message>
        <source>Keep these moves</source>
        <extracomment>Adds moves that were only looked at to the game</extracomment>
        <translation>Garder ces coups</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>Commentaire</translation>
    </message>
</context>
<context>
    <name>StudySteps</name>
    <message>
        <source>Start of the game</source>
        <translation>Début de la partie</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>Coup précédent</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>Coup suivant</translation>
    </message>
    <message>
        <source>Latest move</source>
        <translation>Dernier coup</translation>
    </message>
</context>
<context>
    <name>StudyTools</name>
    <message>
        <source>Mark this move</source>
        <extracomment>A sign such as ! or ?</extracomment>
        <translation>Annoter ce coup</translation>
    </message>
    <message>
        <source>Brilliant</source>
        <translation>Brillant</translation>
    </message>
    <message>
        <source>Good move</source>
        <translation>Bon coup</translation>
    </message>
    <message>
        <source>Interesting</source>
        <translation>Intéressant</translation>
    </message>
    <message>
        <source>Doubtful</source>
        <translation>Douteux</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>Erreur</translation>
    </message>
    <message>
        <source>Blunder</source>
        <translation>Gaffe</translation>
    </message>
    <message>
        <source>No mark</source>
        <translation>Aucun signe</translation>
    </message>
    <message>
        <source>Draw arrows and marks</source>
        <translation>Dessiner des flèches et des marques</translation>
    </message>
    <message>
        <source>Edit the game</source>
        <translation>Modifier la partie</translation>
    </message>
    <message>
        <source>Delete the variation that is not legal</source>
        <translation>Supprimer la variante illégale</translation>
    </message>
    <message>
        <source>Print no diagram here</source>
        <translation>Ne pas imprimer de diagramme ici</translation>
    </message>
    <message>
        <source>Print a diagram here</source>
        <translation>Imprimer un diagramme ici</translation>
    </message>
    <message>
        <source>About this game</source>
        <translation>Détails de la partie</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rétablir</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Poursuivre</translation>
    </message>
    <message>
        <source>Play from here</source>
        <translation>Jouer d’ici</translation>
    </message>
</context>
<context>
    <name>StudyView</name>
    <message>
        <source>Moves</source>
        <translation>Coups</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Bilan</translation>
    </message>
    <message>
        <source>Analysis</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>Explorer</source>
        <translation>Ouvertures</translation>
    </message>
    <message>
        <source>Study</source>
        <extracomment>A noun: the page with the board, the moves, the engine and the explorer</extracomment>
        <translation>Étude</translation>
    </message>
</context>
<context>
    <name>TablesOffer</name>
    <message>
        <source>No, thanks</source>
        <translation>Non merci</translation>
    </message>
</context>
<context>
    <name>TagsDialog</name>
    <message>
        <source>About this game</source>
        <translation>Détails de la partie</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Enregistrer</translation>
    </message>
    <message>
        <source>Another tag</source>
        <extracomment>The name of a further fact about a game</extracomment>
        <translation>Autre étiquette</translation>
    </message>
    <message>
        <source>Its text</source>
        <extracomment>Of a tag</extracomment>
        <translation>Son texte</translation>
    </message>
</context>
<context>
    <name>TallyList</name>
    <message>
        <source>won – drawn – lost</source>
        <translation>victoires – nulles – défaites</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 contre %2</translation>
    </message>
    <message>
        <source>Wins: %1. Draws: %2. Losses: %3.</source>
        <translation>Victoires&#xa0;: %1. Nulles&#xa0;: %2. Défaites&#xa0;: %3.</translation>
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
        <translation>%1, choisissez un trou (%2-%3)&#xa0;:</translation>
    </message>
    <message>
        <source>Type one pit, or q to quit.</source>
        <extracomment>The words undo, hint, draw and resign are commands, and stay in English</extracomment>
        <translation>Tapez un seul trou, ou q pour quitter.</translation>
    </message>
    <message>
        <source>%2, store: %1</source>
        <translation>%2, grenier&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1 declines the draw.</source>
        <translation>%1 refuse la nulle.</translation>
    </message>
    <message>
        <source>The last moves could not be saved. Here is the game, for &quot;sowstone-cli import&quot;:</source>
        <translation>Les derniers coups n’ont pas pu être enregistrés. Voici la partie, pour «&#xa0;sowstone-cli import&#xa0;»&#xa0;:</translation>
    </message>
    <message>
        <source>The game so far is kept.</source>
        <translation>La partie jouée jusqu’ici est conservée.</translation>
    </message>
    <message>
        <source>Clocks: %1, %2</source>
        <extracomment>Each player&apos;s name and time</extracomment>
        <translation>Pendules&#xa0;: %1, %2</translation>
    </message>
    <message>
        <source>You can also type undo, hint, draw or resign.</source>
        <translation>Vous pouvez aussi taper undo, hint, draw ou resign.</translation>
    </message>
    <message>
        <source>There is no move to take back.</source>
        <translation>Il n’y a aucun coup à reprendre.</translation>
    </message>
    <message>
        <source>Hint: pit %1 (%2).</source>
        <extracomment>%1 is the pit&apos;s number, %2 the move as it is written</extracomment>
        <translation>Indice&#xa0;: trou %1 (%2).</translation>
    </message>
    <message>
        <source>%1, do you accept a draw? (y/n)</source>
        <extracomment>The letters y and n are typed in any language</extracomment>
        <translation>%1, acceptez-vous la nulle&#xa0;? (y/n)</translation>
    </message>
    <message>
        <source>The game is still kept, but it will not count on the leaderboard.</source>
        <translation>La partie sera conservée, mais ne comptera pas pour le classement.</translation>
    </message>
    <message>
        <source>The last moves are not saved yet. Sowstone goes on trying; press Enter to quit without them.</source>
        <translation>Les derniers coups ne sont pas encore enregistrés. Sowstone continue d’essayer&#xa0;; appuyez sur Enter pour quitter sans eux.</translation>
    </message>
    <message>
        <source>Every move is saved now.</source>
        <translation>Tous les coups sont maintenant enregistrés.</translation>
    </message>
    <message>
        <source>%1, choose a move (%2):</source>
        <extracomment>%2 lists the legal moves</extracomment>
        <translation>%1, choisissez un coup (%2)&#xa0;:</translation>
    </message>
    <message>
        <source>%2, in hand: %1</source>
        <translation>%2, en main&#xa0;: %1</translation>
    </message>
    <message>
        <source>Your offer was declined.</source>
        <translation>Votre proposition a été refusée.</translation>
    </message>
    <message>
        <source>%1 asks to take a move back. Do you agree? (y/n)</source>
        <extracomment>The letters y and n are typed in any language</extracomment>
        <translation>%1 demande à reprendre un coup. Acceptez-vous ? (y/n)</translation>
    </message>
    <message>
        <source>The coach is off during a game with another machine.</source>
        <translation>L’entraîneur est désactivé pendant une partie avec une autre machine.</translation>
    </message>
    <message>
        <source>You have offered %1 a draw.</source>
        <translation>Vous avez proposé la nulle à %1.</translation>
    </message>
    <message>
        <source>%1 has been away for a minute. Type claim to win the game, or go on waiting.</source>
        <extracomment>The word claim is a command, and stays in English</extracomment>
        <translation>%1 n’est plus là depuis une minute. Tapez claim pour gagner la partie, ou attendez encore.</translation>
    </message>
    <message>
        <source>Waiting half a minute, in case %1 comes back for the result.</source>
        <translation>Attente d’une demi-minute, au cas où %1 reviendrait pour le résultat.</translation>
    </message>
    <message>
        <source>It is your opponent&apos;s turn.</source>
        <translation>C’est à votre adversaire de jouer.</translation>
    </message>
    <message>
        <source>You have asked %1 to let you take a move back.</source>
        <translation>Vous avez demandé à %1 de pouvoir reprendre un coup.</translation>
    </message>
    <message>
        <source>If %1 stays away for a minute, you can claim the game.</source>
        <translation>Si %1 ne revient pas d’ici une minute, vous pourrez réclamer la victoire.</translation>
    </message>
</context>
<context>
    <name>TerminalSetup</name>
    <message>
        <source>Choose the rules (1-%1):</source>
        <translation>Choisissez les règles (1-%1)&#xa0;:</translation>
    </message>
    <message>
        <source>Type a number from 1 to %1.</source>
        <translation>Tapez un nombre de 1 à %1.</translation>
    </message>
    <message>
        <source>Name of the bottom player (or cpu:1 to cpu:8):</source>
        <translation>Nom du joueur du bas (ou cpu:1 à cpu:8)&#xa0;:</translation>
    </message>
    <message>
        <source>Name of the top player (or cpu:1 to cpu:8):</source>
        <translation>Nom du joueur du haut (ou cpu:1 à cpu:8)&#xa0;:</translation>
    </message>
</context>
<context>
    <name>TextFile</name>
    <message>
        <source>Could not read %1: %2.</source>
        <translation>Impossible de lire %1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>%1 is larger than %2 MB.</source>
        <translation>%1 dépasse %2 Mo.</translation>
    </message>
    <message>
        <source>%1 is not a text file. Save it as text in UTF-8, or from a spreadsheet as CSV.</source>
        <translation>%1 n’est pas un fichier texte. Enregistrez-le en texte UTF-8 ou, depuis un tableur, en CSV.</translation>
    </message>
</context>
<context>
    <name>TieBreakNames</name>
    <message>
        <source>Direct</source>
        <extracomment>The games between players who are tied</extracomment>
        <translation>Direct</translation>
    </message>
    <message>
        <source>Direct encounter: the games between those tied</source>
        <translation>Confrontation directe&#xa0;: les parties entre ex æquo</translation>
    </message>
    <message>
        <source>Buchholz without the weakest opponent</source>
        <translation>Buchholz sans le plus faible adversaire</translation>
    </message>
    <message>
        <source>Buchholz: the opponents&apos; points</source>
        <translation>Buchholz&#xa0;: les points des adversaires</translation>
    </message>
    <message>
        <source>Buchholz without the strongest and the weakest</source>
        <translation>Buchholz sans le plus fort ni le plus faible</translation>
    </message>
    <message>
        <source>Sonneborn-Berger: the points of those beaten</source>
        <translation>Sonneborn-Berger&#xa0;: les points des battus</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Victoires</translation>
    </message>
    <message>
        <source>Games won at the board</source>
        <translation>Parties gagnées sur le plateau</translation>
    </message>
    <message>
        <source>Wins, forfeits and byes included</source>
        <translation>Victoires, forfaits et exemptions compris</translation>
    </message>
    <message>
        <source>The scores after each round, added up</source>
        <translation>La somme des scores après chaque ronde</translation>
    </message>
    <message>
        <source>North</source>
        <translation>Nord</translation>
    </message>
    <message>
        <source>Games played as North</source>
        <translation>Parties jouées avec Nord</translation>
    </message>
    <message>
        <source>Stones</source>
        <translation>Graines</translation>
    </message>
    <message>
        <source>The stones of all games, added up</source>
        <translation>La somme des graines de toutes les parties</translation>
    </message>
</context>
<context>
    <name>TieBreakOrder</name>
    <message>
        <source>With equal points, these decide in turn:</source>
        <translation>À égalité de points, ceux-ci décident dans l’ordre&#xa0;:</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Monter</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>Add a tie-break</source>
        <translation>Ajouter un départage</translation>
    </message>
</context>
<context>
    <name>Tournament</name>
    <message>
        <source>A tournament takes from %1 to %2 players.</source>
        <translation>Un tournoi compte de %1 à %2 joueurs.</translation>
    </message>
    <message>
        <source>That would change who played a later game. Clear that game&apos;s result first.</source>
        <translation>Cela changerait les joueurs d’une partie ultérieure. Effacez d’abord son résultat.</translation>
    </message>
    <message>
        <source>The tournament is over.</source>
        <translation>Le tournoi est terminé.</translation>
    </message>
    <message>
        <source>The bracket has no free place left.</source>
        <translation>Il ne reste aucune place libre dans le tableau.</translation>
    </message>
    <message>
        <source>A person and the computer cannot take each other&apos;s place.</source>
        <translation>Une personne et l’ordinateur ne peuvent pas se remplacer.</translation>
    </message>
    <message>
        <source>%1 is in the tournament already.</source>
        <translation>%1 participe déjà au tournoi.</translation>
    </message>
    <message>
        <source>The game of %1 in that round has begun or has a result. Clear it first.</source>
        <translation>La partie de %1 à cette ronde a commencé ou a un résultat. Effacez-le d’abord.</translation>
    </message>
    <message>
        <source>Fewer than two players are there for this round.</source>
        <translation>Moins de deux joueurs sont présents à cette ronde.</translation>
    </message>
    <message>
        <source>A name can have at most %1 characters.</source>
        <translation>Un nom peut compter au plus %1 caractères.</translation>
    </message>
</context>
<context>
    <name>TournamentDialogs</name>
    <message>
        <source>Add a latecomer</source>
        <translation>Ajouter un retardataire</translation>
    </message>
    <message>
        <source>A latecomer plays whoever is free in this round, or else joins in the next.</source>
        <translation>Un retardataire joue contre qui est libre à cette ronde, sinon il entre à la suivante.</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Ajouter</translation>
    </message>
    <message>
        <source>Mark an absence…</source>
        <translation>Noter une absence…</translation>
    </message>
    <message>
        <source>Bring back</source>
        <translation>Réintégrer</translation>
    </message>
    <message>
        <source>Withdraw</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>A player who withdraws loses the games that are paired but not played, and is not paired again.</source>
        <translation>Un joueur qui se retire perd les parties appariées non jouées, et n’est plus apparié.</translation>
    </message>
    <message>
        <source>Rounds and tie-breaks</source>
        <translation>Rondes et départages</translation>
    </message>
    <message>
        <source>The tournament is over. Other tie-breaks may change its winner.</source>
        <translation>Le tournoi est terminé. D’autres départages peuvent changer son vainqueur.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Delete this tournament</source>
        <translation>Supprimer ce tournoi</translation>
    </message>
    <message>
        <source>Its pairings are lost, and the results that were entered leave the leaderboard. The games that were played here stay under Saved games.</source>
        <translation>Ses appariements seront perdus et les résultats saisis quitteront le classement. Les parties jouées ici restent dans Parties enregistrées.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
</context>
<context>
    <name>TournamentHistory</name>
    <message>
        <source>The tournament has changed in another way since, so that cannot be undone.</source>
        <translation>Le tournoi a changé autrement depuis, donc cela ne peut pas être annulé.</translation>
    </message>
</context>
<context>
    <name>TournamentOptions</name>
    <message>
        <source>Rounds</source>
        <translation>Rondes</translation>
    </message>
    <message>
        <source>Keep team-mates apart</source>
        <translation>Séparer les coéquipiers</translation>
    </message>
    <message>
        <source>Players who count for a group</source>
        <extracomment>So many of the best players of a school or a team</extracomment>
        <translation>Joueurs comptés par groupe</translation>
    </message>
</context>
<context>
    <name>TournamentPapers</name>
    <message>
        <source>Round %1</source>
        <translation>Ronde %1</translation>
    </message>
    <message>
        <source>Print or save</source>
        <translation>Imprimer ou enregistrer</translation>
    </message>
    <message>
        <source>This round&apos;s pairings as PDF…</source>
        <translation>Appariements de cette ronde en PDF…</translation>
    </message>
    <message>
        <source>This round&apos;s result slips as PDF…</source>
        <translation>Fiches de résultat de cette ronde en PDF…</translation>
    </message>
    <message>
        <source>Result slips</source>
        <translation>Fiches de résultat</translation>
    </message>
    <message>
        <source>Certificates as PDF…</source>
        <translation>Diplômes en PDF…</translation>
    </message>
    <message>
        <source>Certificates</source>
        <translation>Diplômes</translation>
    </message>
    <message>
        <source>All tables as PDF…</source>
        <translation>Tous les tableaux en PDF…</translation>
    </message>
    <message>
        <source>Save this table as CSV…</source>
        <translation>Enregistrer ce tableau en CSV…</translation>
    </message>
    <message>
        <source>Save as TRF…</source>
        <translation>Enregistrer en TRF…</translation>
    </message>
    <message>
        <source>Save all its games…</source>
        <translation>Enregistrer toutes ses parties…</translation>
    </message>
    <message>
        <source>Game records (*.ogn)</source>
        <translation>Fichiers de parties (*.ogn)</translation>
    </message>
</context>
<context>
    <name>TournamentStore</name>
    <message>
        <source>That tournament has been deleted in another window.</source>
        <translation>Ce tournoi a été supprimé dans une autre fenêtre.</translation>
    </message>
</context>
<context>
    <name>TournamentTables</name>
    <message>
        <source>Points</source>
        <translation>Points</translation>
    </message>
    <message>
        <source>%1 (withdrawn)</source>
        <extracomment>A player who has left a tournament</extracomment>
        <translation>%1 (abandon)</translation>
    </message>
    <message>
        <source>Pairings</source>
        <translation>Appariements</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Ronde</translation>
    </message>
    <message>
        <source>Bye</source>
        <extracomment>A round without an opponent</extracomment>
        <translation>Exempt</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Classement</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Cross-table</source>
        <translation>Grille</translation>
    </message>
    <message>
        <source>Round robin</source>
        <translation>Toutes rondes</translation>
    </message>
    <message>
        <source>Knock-out</source>
        <translation>Élimination</translation>
    </message>
    <message>
        <source>Swiss</source>
        <extracomment>The Swiss system of pairing</extracomment>
        <translation>Suisse</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Terminé</translation>
    </message>
    <message>
        <source>Round %1 of %2</source>
        <translation>Ronde %1 sur %2</translation>
    </message>
    <message>
        <source>Board</source>
        <extracomment>One of the numbered places at which a round&apos;s games are played</extracomment>
        <translation>Plateau</translation>
    </message>
    <message>
        <source>Groups</source>
        <extracomment>Schools, classes or teams</extracomment>
        <translation>Groupes</translation>
    </message>
    <message>
        <source>Rank</source>
        <extracomment>A player&apos;s rank among all players</extracomment>
        <translation>Rang</translation>
    </message>
    <message>
        <source>Not paired</source>
        <translation>Non apparié</translation>
    </message>
    <message>
        <source>Absent, ½ point</source>
        <translation>Absent, ½ point</translation>
    </message>
    <message>
        <source>Absent</source>
        <translation>Absent</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Ronde %1</translation>
    </message>
    <message>
        <source>South starts</source>
        <extracomment>The side that makes the first move</extracomment>
        <translation>Sud commence</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Rondes</translation>
    </message>
</context>
<context>
    <name>TournamentView</name>
    <message>
        <source>Pairings</source>
        <translation>Appariements</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Classement</translation>
    </message>
    <message>
        <source>Cross-table</source>
        <translation>Grille</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menu</translation>
    </message>
    <message>
        <source>Take back the last pairings</source>
        <translation>Annuler les derniers appariements</translation>
    </message>
    <message>
        <source>Delete this tournament</source>
        <translation>Supprimer ce tournoi</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Ronde</translation>
    </message>
    <message>
        <source>Pair the next round</source>
        <translation>Apparier la ronde suivante</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>Groupes</translation>
    </message>
    <message>
        <source>Projector</source>
        <translation>Projecteur</translation>
    </message>
    <message>
        <source>Add a latecomer…</source>
        <translation>Ajouter un retardataire…</translation>
    </message>
    <message>
        <source>Mark an absence…</source>
        <translation>Noter une absence…</translation>
    </message>
    <message>
        <source>Correct or withdraw a player</source>
        <translation>Corriger ou retirer un joueur</translation>
    </message>
    <message>
        <source>Rounds and tie-breaks</source>
        <translation>Rondes et départages</translation>
    </message>
    <message>
        <source>Pair this round again</source>
        <translation>Réapparier cette ronde</translation>
    </message>
    <message>
        <source>Projector in a second window</source>
        <translation>Projecteur dans une autre fenêtre</translation>
    </message>
    <message>
        <source>Choose a game, or type its result: 1 if South wins, 0 if North wins, = for a draw, S for the stones.</source>
        <translation>Choisissez une partie ou tapez son résultat&#xa0;: 1 si Sud gagne, 0 si Nord gagne, = pour une nulle, S pour les graines.</translation>
    </message>
    <message>
        <source>Choose a player to correct a name, mark an absence or withdraw them.</source>
        <translation>Choisissez un joueur pour corriger son nom, noter une absence ou le retirer.</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Ronde %1</translation>
    </message>
    <message>
        <source>Winners</source>
        <translation>Vainqueurs</translation>
    </message>
</context>
<context>
    <name>TournamentsView</name>
    <message>
        <source>Tournaments</source>
        <translation>Tournois</translation>
    </message>
    <message>
        <source>New tournament</source>
        <translation>Nouveau tournoi</translation>
    </message>
    <message>
        <source>Run a competition for a family, a class or a club. Its games are played here or on wooden boards.</source>
        <translation>Organisez un tournoi pour une famille, une classe ou un club. On y joue ici ou sur des plateaux en bois.</translation>
    </message>
    <message>
        <source>Who will be champion?</source>
        <translation>Qui sera champion&#xa0;?</translation>
    </message>
    <message>
        <source>Open a TRF file…</source>
        <translation>Ouvrir un fichier TRF…</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Ajouter</translation>
    </message>
    <message>
        <source>The library has this tournament already.</source>
        <translation>Ce tournoi est déjà dans la bibliothèque.</translation>
    </message>
    <message>
        <source>Choose a game</source>
        <translation>Choisir un jeu</translation>
    </message>
</context>
<context>
    <name>TrainButton</name>
    <message>
        <source>Train</source>
        <extracomment>A verb: practise</extracomment>
        <translation>S’entraîner</translation>
    </message>
    <message>
        <source>Guess the moves of %1</source>
        <extracomment>%1 is a player</extracomment>
        <translation>Deviner les coups de %1</translation>
    </message>
    <message>
        <source>Play it out against the computer…</source>
        <translation>La jouer contre l’ordinateur…</translation>
    </message>
    <message>
        <source>Win it against the best defence</source>
        <translation>La gagner contre la meilleure défense</translation>
    </message>
    <message>
        <source>Add to my repertoire…</source>
        <extracomment>The openings that a player has prepared</extracomment>
        <translation>Ajouter à mon répertoire…</translation>
    </message>
    <message>
        <source>My training</source>
        <translation>Mon entraînement</translation>
    </message>
    <message>
        <source>Puzzles from reviewed games</source>
        <translation>Problèmes tirés des bilans</translation>
    </message>
</context>
<context>
    <name>TrainingCards</name>
    <message>
        <source>Build a repertoire</source>
        <translation>Bâtir un répertoire</translation>
    </message>
    <message>
        <source>Play your opening on the board, and choose Train to add it.</source>
        <translation>Jouez votre ouverture sur le plateau, et choisissez S’entraîner pour l’ajouter.</translation>
    </message>
    <message>
        <source>Won endings</source>
        <translation>Finales gagnantes</translation>
    </message>
    <message>
        <source>%1: turn a won position into a win, against the best defence.</source>
        <extracomment>%1 is a game, such as Oware</extracomment>
        <translation>%1&#xa0;: concrétisez une position gagnante contre la meilleure défense.</translation>
    </message>
    <message>
        <source>Guess the moves</source>
        <translation>Deviner les coups</translation>
    </message>
    <message>
        <source>Open a saved or imported game, and choose Train.</source>
        <translation>Ouvrez une partie enregistrée ou importée, et choisissez S’entraîner.</translation>
    </message>
</context>
<context>
    <name>TrainingView</name>
    <message>
        <source>Show the move</source>
        <translation>Montrer le coup</translation>
    </message>
</context>
<context>
    <name>TreeBranch</name>
    <message>
        <source>Best move</source>
        <translation>Meilleur coup</translation>
    </message>
</context>
<context>
    <name>TreePane</name>
    <message>
        <source>Depth</source>
        <translation>Profondeur</translation>
    </message>
</context>
<context>
    <name>Trf</name>
    <message>
        <source>The rating, points and rank are not in their columns.</source>
        <translation>La cote, les points et le rang ne sont pas dans leurs colonnes.</translation>
    </message>
    <message>
        <source>Round %1 is not an opponent, a side and a result: &quot;%2&quot;.</source>
        <translation>La ronde %1 n’est pas un adversaire, un camp et un résultat&#xa0;: «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>The starting number is missing, or is another player&apos;s.</source>
        <translation>Le numéro de départ manque ou est celui d’un autre joueur.</translation>
    </message>
    <message>
        <source>The tie-break %1 is not known, and is left out.</source>
        <translation>Le départage %1 est inconnu et ignoré.</translation>
    </message>
    <message>
        <source>These rules are not known.</source>
        <translation>Ces règles sont inconnues.</translation>
    </message>
    <message>
        <source>It announces %1 players, but the file has %2.</source>
        <translation>Elle annonce %1 joueurs, mais le fichier en a %2.</translation>
    </message>
    <message>
        <source>It is not a tournament report: no line begins with 001.</source>
        <translation>Ce n’est pas un rapport de tournoi&#xa0;: aucune ligne ne commence par 001.</translation>
    </message>
    <message>
        <source>Two players are called %1. The second is now %2.</source>
        <translation>Deux joueurs s’appellent %1. Le second devient %2.</translation>
    </message>
    <message>
        <source>In round %1 the opponent is number %2, who is no other player.</source>
        <translation>À la ronde %1, l’adversaire est le numéro %2, qui n’est celui d’aucun autre joueur.</translation>
    </message>
    <message>
        <source>Round %1 does not agree with the opponent&apos;s line %2.</source>
        <translation>La ronde %1 contredit la ligne %2 de l’adversaire.</translation>
    </message>
    <message>
        <source>It gives %1 points, but its results add up to %2, with 1 for a win or a bye.</source>
        <translation>Elle donne %1 points, mais ses résultats en font %2, à 1 par victoire ou exemption.</translation>
    </message>
    <message>
        <source>Its games do not fit a seeded bracket, so it is ranked by points.</source>
        <translation>Ses parties n’entrent pas dans un tableau à têtes de série, donc le classement se fait aux points.</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <extracomment>%1 is a file, and %3 a sentence</extracomment>
        <translation>%1, ligne %2&#xa0;: %3</translation>
    </message>
</context>
<context>
    <name>View</name>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
</context>
<context>
    <name>VisitedGame</name>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n étoile</numerusform>
            <numerusform>%n étoiles</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>WhoPlaysDialog</name>
    <message>
        <source>Who plays from here?</source>
        <translation>Qui joue à partir d’ici&#xa0;?</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>Your side</source>
        <translation>Votre camp</translation>
    </message>
    <message>
        <source>As South</source>
        <translation>Avec Sud</translation>
    </message>
    <message>
        <source>As North</source>
        <translation>Avec Nord</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Adversaire</translation>
    </message>
    <message>
        <source>Against the computer</source>
        <translation>Contre l’ordinateur</translation>
    </message>
    <message>
        <source>Against a person</source>
        <translation>Contre un humain</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Niveau</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Joueur</translation>
    </message>
</context>
<context>
    <name>WorkshopBench</name>
    <message>
        <source>Show it again</source>
        <translation>Revoir</translation>
    </message>
    <message>
        <source>After your last answer:</source>
        <translation>Après votre dernière réponse :</translation>
    </message>
</context>
<context>
    <name>WorkshopButton</name>
    <message>
        <source>Change the rules</source>
        <translation>Changer les règles</translation>
    </message>
</context>
<context>
    <name>WorkshopView</name>
    <message>
        <source>Make my own rules</source>
        <translation>Créer mes règles</translation>
    </message>
    <message>
        <source>Share…</source>
        <translation>Partager…</translation>
    </message>
    <message>
        <source>Rules files (*.sowgame *.toml)</source>
        <translation>Fichiers de règles (*.sowgame *.toml)</translation>
    </message>
    <message>
        <source>Play it</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>Use these rules</source>
        <translation>Utiliser ces règles</translation>
    </message>
    <message>
        <source>Give your game a name</source>
        <translation>Nommez votre jeu</translation>
    </message>
    <message>
        <source>Teach it to the computer</source>
        <translation>L’apprendre à l’ordinateur</translation>
    </message>
    <message>
        <source>The computer knows this game</source>
        <translation>L’ordinateur connaît ce jeu</translation>
    </message>
    <message>
        <source>This game has no house rules of its own. The other pages change any rule.</source>
        <translation>Ce jeu n’a pas ses propres règles maison. Les autres pages permettent de changer toute règle.</translation>
    </message>
    <message>
        <source>Use these rules?</source>
        <translation>Utiliser ces règles&#xa0;?</translation>
    </message>
    <message>
        <source>Drop the changes</source>
        <translation>Annuler les changements</translation>
    </message>
</context>
<context>
    <name>sowstone::Analysis</name>
    <message>
        <source>Best turn: %1.</source>
        <translation>Meilleur tour&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Best turn: %1. Then: %2.</source>
        <translation>Meilleur tour&#xa0;: %1. Ensuite&#xa0;: %2.</translation>
    </message>
    <message>
        <source>The analysis has stopped.</source>
        <translation>L’analyse s’est arrêtée.</translation>
    </message>
</context>
<context>
    <name>sowstone::App</name>
    <message>
        <source>System language</source>
        <translation>Langue du système</translation>
    </message>
    <message>
        <source>Another copy of Sowstone has restored or rescued your games.</source>
        <translation>Une autre instance de Sowstone a restauré ou récupéré vos parties.</translation>
    </message>
    <message>
        <source>The computer has learned this game.</source>
        <translation>L’ordinateur a appris ce jeu.</translation>
    </message>
</context>
<context>
    <name>sowstone::BoardModel</name>
    <message>
        <source>%1 is to move.</source>
        <translation>C’est à %1 de jouer.</translation>
    </message>
</context>
<context>
    <name>sowstone::CollectionList</name>
    <message>
        <source>Collection: %1.</source>
        <extracomment>Where games have just been put</extracomment>
        <translation>Collection&#xa0;: %1.</translation>
    </message>
</context>
<context>
    <name>sowstone::Commentary</name>
    <message>
        <source>Choose a pit in your row.</source>
        <translation>Choisissez un trou de votre rangée.</translation>
    </message>
    <message>
        <source>Proven: with best play this is a draw.</source>
        <translation>Prouvé&#xa0;: avec un jeu parfait, la partie est nulle.</translation>
    </message>
    <message numerus="yes">
        <source>Proven: the computer wins by at least %n.</source>
        <translation>
            <numerusform>Prouvé&#xa0;: l’ordinateur gagne d’au moins %n graine.</numerusform>
            <numerusform>Prouvé&#xa0;: l’ordinateur gagne d’au moins %n graines.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Proven: with best play you win by %n.</source>
        <translation>
            <numerusform>Prouvé&#xa0;: avec un jeu parfait, vous gagnez de %n graine.</numerusform>
            <numerusform>Prouvé&#xa0;: avec un jeu parfait, vous gagnez de %n graines.</numerusform>
        </translation>
    </message>
    <message>
        <source>Looking at move %1 of %2.</source>
        <translation>Vous regardez le coup %1 sur %2.</translation>
    </message>
    <message>
        <source>Click a pit, or press Enter, to skip ahead.</source>
        <translation>Cliquez sur un trou ou appuyez sur Enter pour passer à la suite.</translation>
    </message>
    <message>
        <source>Choose a pit of yours, and then a direction.</source>
        <translation>Choisissez un de vos trous, puis un sens.</translation>
    </message>
    <message>
        <source>Choose a pit in your two rows.</source>
        <translation>Choisissez un trou dans vos deux rangées.</translation>
    </message>
    <message>
        <source>Proven: the computer wins.</source>
        <translation>Prouvé&#xa0;: l’ordinateur gagne.</translation>
    </message>
    <message>
        <source>Proven: with best play you win.</source>
        <translation>Prouvé&#xa0;: avec un jeu parfait, vous gagnez.</translation>
    </message>
    <message>
        <source>It is your opponent&apos;s turn.</source>
        <translation>C’est à votre adversaire de jouer.</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <extracomment>A game, and its round</extracomment>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>%1: “%2”</source>
        <extracomment>What a character says, after its name</extracomment>
        <translation>%1&#xa0;: «&#xa0;%2&#xa0;»</translation>
    </message>
    <message>
        <source>%1, it&apos;s your turn.</source>
        <translation>%1, c’est à vous.</translation>
    </message>
    <message>
        <source>Your turn.</source>
        <translation>À vous de jouer.</translation>
    </message>
    <message>
        <source>Wait for %1 to move.</source>
        <translation>Attendez, %1 va jouer.</translation>
    </message>
    <message>
        <source>Your guest</source>
        <extracomment>On the empty seat of a hosted game</extracomment>
        <translation>Votre invité</translation>
    </message>
    <message>
        <source>Then move the pointer off the board, to keep it secret.</source>
        <translation>Sortez ensuite le pointeur du plateau, pour garder le secret.</translation>
    </message>
    <message>
        <source>That pit belongs to %1.</source>
        <translation>Ce trou appartient à %1.</translation>
    </message>
</context>
<context>
    <name>sowstone::EndgameTables</name>
    <message>
        <source>The endgame tables in %1 could not be changed: %2. Play goes on without them.</source>
        <translation>Impossible de modifier les tables de finales dans %1&#xa0;: %2. Le jeu continue sans elles.</translation>
    </message>
    <message>
        <source>There is not enough memory to build the endgame tables. Play goes on without them.</source>
        <translation>La mémoire est insuffisante pour créer les tables de finales. Le jeu continue sans elles.</translation>
    </message>
    <message>
        <source>The endgame tables could not be built.</source>
        <translation>Les tables de finales n’ont pas pu être générées.</translation>
    </message>
    <message>
        <source>The endgame tables could not be removed.</source>
        <translation>Les tables de finales n’ont pas pu être supprimées.</translation>
    </message>
    <message>
        <source>Shall the computer study the endings of %1, to play and advise better? That takes up to a quarter of an hour and 800 MB of memory, once, and %2 of disk. You can play meanwhile.</source>
        <extracomment>%1 is a game, and %2 a size such as &quot;274 MB&quot;</extracomment>
        <translation>L’ordinateur doit-il étudier les finales du jeu %1, pour mieux jouer et conseiller&#xa0;? Cela prend jusqu’à un quart d’heure et 800 Mo de mémoire, une seule fois, et %2 sur le disque. Vous pouvez jouer pendant ce temps.</translation>
    </message>
    <message>
        <source>Shall the computer study the endings of %1, to play and advise better? That takes about a minute, once, and %2 of disk. You can play meanwhile.</source>
        <extracomment>%1 is a game, and %2 a size such as &quot;274 MB&quot;</extracomment>
        <translation>L’ordinateur doit-il étudier les finales du jeu %1, pour mieux jouer et conseiller&#xa0;? Cela prend environ une minute, une seule fois, et %2 sur le disque. Vous pouvez jouer pendant ce temps.</translation>
    </message>
    <message>
        <source>Shall the computer study the endings of %1, to play and advise perfectly? That takes about a minute, once, and %2 of disk. It then uses up to 600 MB of memory while it thinks.</source>
        <extracomment>%1 is a game, and %2 a size such as &quot;274 MB&quot;</extracomment>
        <translation>L’ordinateur doit-il étudier les finales du jeu %1, pour jouer et conseiller à la perfection&#xa0;? Cela prend environ une minute, une seule fois, et %2 sur le disque. Il utilise ensuite jusqu’à 600 Mo de mémoire pour réfléchir.</translation>
    </message>
</context>
<context>
    <name>sowstone::EndingPractice</name>
    <message>
        <source>Looking for a won ending…</source>
        <translation>Recherche d’une finale gagnante…</translation>
    </message>
    <message>
        <source>No won ending was found for these rules.</source>
        <translation>Aucune finale gagnante n’a été trouvée pour ces règles.</translation>
    </message>
    <message>
        <source>Let me see…</source>
        <translation>Voyons…</translation>
    </message>
    <message>
        <source>This is won for you. Win it against the best defence.</source>
        <translation>C’est gagné pour vous. Gagnez contre la meilleure défense.</translation>
    </message>
    <message>
        <source>%1 keeps the win.</source>
        <translation>%1 conserve le gain.</translation>
    </message>
    <message>
        <source>%1 lets the win slip. Try another move.</source>
        <translation>%1 laisse échapper le gain. Essayez un autre coup.</translation>
    </message>
    <message>
        <source>After %1 no win can be proved. Try another move.</source>
        <translation>Après %1, aucun gain ne peut être prouvé. Essayez un autre coup.</translation>
    </message>
    <message>
        <source>You have won it. Well done!</source>
        <translation>Vous avez gagné. Bravo&#xa0;!</translation>
    </message>
    <message>
        <source>Misses: %L1</source>
        <extracomment>How many answers were wrong or given away</extracomment>
        <translation>Erreurs&#xa0;: %L1</translation>
    </message>
    <message>
        <source>No win can be proved here. Try a later position.</source>
        <translation>Aucun gain ne peut être prouvé ici. Essayez une position plus tardive.</translation>
    </message>
    <message>
        <source>Yes, %1 kept the win.</source>
        <translation>Oui, %1 a conservé le gain.</translation>
    </message>
</context>
<context>
    <name>sowstone::EngineEditor</name>
    <message>
        <source>There is already an engine called %1.</source>
        <translation>Il existe déjà un moteur nommé %1.</translation>
    </message>
</context>
<context>
    <name>sowstone::EntrantRoster</name>
    <message>
        <source>There are no names in that list.</source>
        <translation>Cette liste ne contient aucun nom.</translation>
    </message>
    <message>
        <source>%1 is in the tournament already.</source>
        <translation>%1 participe déjà au tournoi.</translation>
    </message>
    <message>
        <source>There are two players called %1. If this is another person, give a name that tells them apart.</source>
        <translation>Deux joueurs s’appellent %1. S’il s’agit d’une autre personne, donnez un nom qui les distingue.</translation>
    </message>
    <message>
        <source>Several players called %1 have played here: %2. Give the name of this one.</source>
        <translation>Plusieurs joueurs nommés %1 ont joué ici&#xa0;: %2. Donnez le nom de celui-ci.</translation>
    </message>
</context>
<context>
    <name>sowstone::Explorer</name>
    <message>
        <source>won %1, drawn %2, lost %3</source>
        <extracomment>The games of one player</extracomment>
        <translation>gagnées %1, nulles %2, perdues %3</translation>
    </message>
</context>
<context>
    <name>sowstone::FileImport</name>
    <message>
        <source>Games taken out again: %L1.</source>
        <translation>Parties retirées&#xa0;: %L1.</translation>
    </message>
    <message>
        <source>Kept for their notes: %L1.</source>
        <translation>Conservées pour leurs notes&#xa0;: %L1.</translation>
    </message>
    <message numerus="yes">
        <source>Added %Ln game(s) to your games.</source>
        <translation>
            <numerusform>%Ln partie ajoutée à vos parties.</numerusform>
            <numerusform>%Ln parties ajoutées à vos parties.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) had been added before.</source>
        <translation>
            <numerusform>%Ln partie avait déjà été ajoutée.</numerusform>
            <numerusform>%Ln parties avaient déjà été ajoutées.</numerusform>
        </translation>
    </message>
    <message>
        <source>Games whose names are now mended: %L1.</source>
        <translation>Parties dont les noms sont corrigés&#xa0;: %L1.</translation>
    </message>
    <message>
        <source>Left out as doubtful: %L1.</source>
        <translation>Écartées car douteuses&#xa0;: %L1.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) could not be opened.</source>
        <translation>
            <numerusform>Impossible d’ouvrir %Ln partie.</numerusform>
            <numerusform>Impossible d’ouvrir %Ln parties.</numerusform>
        </translation>
    </message>
    <message>
        <source>Known, but with other notes: %L1.</source>
        <extracomment>Games of a file that the library has already, with other comments or variations</extracomment>
        <translation>Déjà présentes, mais avec d’autres notes&#xa0;: %L1.</translation>
    </message>
    <message>
        <source>Games whose notes were taken: %L1.</source>
        <translation>Parties dont les notes ont été reprises&#xa0;: %L1.</translation>
    </message>
    <message>
        <source>Games whose notes are as before: %L1.</source>
        <translation>Parties dont les notes sont rétablies&#xa0;: %L1.</translation>
    </message>
</context>
<context>
    <name>sowstone::Gallery</name>
    <message>
        <source>Also called %1</source>
        <translation>Aussi appelé %1</translation>
    </message>
</context>
<context>
    <name>sowstone::GameController</name>
    <message>
        <source>with the coach</source>
        <extracomment>Follows the name of a game, as in &quot;Kalah · with the coach&quot;</extracomment>
        <translation>avec l’entraîneur</translation>
    </message>
    <message>
        <source>family game</source>
        <extracomment>Follows the name of a game, as in &quot;Kalah · family game&quot;</extracomment>
        <translation>partie en famille</translation>
    </message>
    <message>
        <source>tournament game</source>
        <extracomment>Follows the name of a game, as in &quot;Kalah · tournament game&quot;</extracomment>
        <translation>partie de tournoi</translation>
    </message>
    <message>
        <source>rated</source>
        <extracomment>Follows the name of a game whose result will move a rating, as in &quot;Kalah · rated&quot;</extracomment>
        <translation>partie classée</translation>
    </message>
    <message>
        <source>The coach is off during a game with another machine.</source>
        <translation>L’entraîneur est désactivé pendant une partie avec une autre machine.</translation>
    </message>
    <message>
        <source>The coach is off during a tournament game.</source>
        <translation>L’entraîneur est désactivé pendant une partie de tournoi.</translation>
    </message>
</context>
<context>
    <name>sowstone::GameCriteria</name>
    <message>
        <source>Name the player whose wins or losses you want.</source>
        <translation>Indiquez le joueur dont vous cherchez les victoires ou les défaites.</translation>
    </message>
</context>
<context>
    <name>sowstone::GameEnding</name>
    <message>
        <source>%1: rating %2 (%3)</source>
        <extracomment>A player, their rating and its change: &quot;Ada: rating 1540 (+12)&quot;</extracomment>
        <translation>%1&#xa0;: cote %2 (%3)</translation>
    </message>
    <message>
        <source>A game this short does not count on the leaderboard.</source>
        <translation>Une partie aussi courte ne compte pas au classement.</translation>
    </message>
    <message>
        <source>%1 has a rating of about %2.</source>
        <translation>%1 a une cote d’environ %2.</translation>
    </message>
    <message>
        <source>Your rating is about %1.</source>
        <translation>Votre cote est d’environ %1.</translation>
    </message>
    <message>
        <source>Your rating is %1 (%2).</source>
        <extracomment>A rating and its change: &quot;Your rating is 1540 (+12).&quot;</extracomment>
        <translation>Votre cote est de %1 (%2).</translation>
    </message>
</context>
<context>
    <name>sowstone::GameFileList</name>
    <message>
        <source>Pasted games</source>
        <translation>Parties collées</translation>
    </message>
    <message>
        <source>%1 is not a file on this computer. Save it first, and open it from there.</source>
        <translation>%1 n’est pas un fichier de cet ordinateur. Enregistrez-le d’abord, puis ouvrez cette copie.</translation>
    </message>
</context>
<context>
    <name>sowstone::GameLearner</name>
    <message>
        <source>The computer could not learn this game.</source>
        <translation>L’ordinateur n’a pas pu apprendre ce jeu.</translation>
    </message>
</context>
<context>
    <name>sowstone::GameList</name>
    <message>
        <source>That game has been finished or deleted in another window.</source>
        <translation>Cette partie a été terminée ou supprimée dans une autre fenêtre.</translation>
    </message>
    <message>
        <source>All rules</source>
        <translation>Toutes les règles</translation>
    </message>
</context>
<context>
    <name>sowstone::GameProfile</name>
    <message>
        <source>These rules are the MancalaGames collection&apos;s reading of that source, which we have not consulted.</source>
        <translation>Ces règles sont l’interprétation que fait la collection MancalaGames de cette source, que nous n’avons pas consultée.</translation>
    </message>
    <message>
        <source>No player has confirmed the rules. The people and the other names were supplied by a language model, and are unchecked.</source>
        <translation>Aucun joueur n’a confirmé les règles. Le peuple et les autres noms ont été fournis par un modèle de langage et n’ont pas été vérifiés.</translation>
    </message>
    <message>
        <source>How it differs from %1</source>
        <extracomment>%1 is a game that the player knows</extracomment>
        <translation>Différences avec %1</translation>
    </message>
    <message>
        <source>It is played just the same.</source>
        <translation>Il se joue exactement pareil.</translation>
    </message>
    <message>
        <source>Other names</source>
        <translation>Autres noms</translation>
    </message>
    <message>
        <source>People</source>
        <extracomment>Who plays a game</extracomment>
        <translation>Peuple</translation>
    </message>
    <message>
        <source>Region</source>
        <translation>Région</translation>
    </message>
    <message>
        <source>Source</source>
        <extracomment>The book that a game&apos;s rules are from</extracomment>
        <translation>Source</translation>
    </message>
    <message>
        <source>Left out here</source>
        <extracomment>Parts of a game that Sowstone does not play</extracomment>
        <translation>Omis ici</translation>
    </message>
    <message>
        <source>These rules rest on several written descriptions.</source>
        <translation>Ces règles reposent sur plusieurs descriptions écrites.</translation>
    </message>
</context>
<context>
    <name>sowstone::GameReview</name>
    <message>
        <source>Accuracy: %1</source>
        <translation>Précision&#xa0;: %1</translation>
    </message>
    <message>
        <source>Turning point: move %1</source>
        <translation>Tournant&#xa0;: coup %1</translation>
    </message>
    <message>
        <source>Well played: move %1</source>
        <translation>Bien joué&#xa0;: coup %1</translation>
    </message>
    <message>
        <source>No puzzles could be made from this game.</source>
        <translation>Aucun problème n’a pu être tiré de cette partie.</translation>
    </message>
    <message>
        <source>The review could not be finished.</source>
        <translation>Le bilan n’a pas pu être terminé.</translation>
    </message>
    <message>
        <source>%2% for %1</source>
        <extracomment>A player and a percentage</extracomment>
        <translation>%2&#xa0;% pour %1</translation>
    </message>
    <message>
        <source>Before this move: %1</source>
        <extracomment>%1 is a sentence on who stands better</extracomment>
        <translation>Avant ce coup&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>sowstone::GameRowsModel</name>
    <message>
        <source>%1 against %2</source>
        <translation>%1 contre %2</translation>
    </message>
    <message>
        <source>Cannot be opened</source>
        <translation>Ouverture impossible</translation>
    </message>
    <message>
        <source>Unnamed</source>
        <extracomment>A person who gave no name, or whose name was deleted</extracomment>
        <translation>Anonyme</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <extracomment>A date, in the format of https://doc.qt.io/qt-6/qdate.html#toString</extracomment>
        <translation>d MMM yyyy</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>Importée</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>En cours</translation>
    </message>
    <message>
        <source>Unrated</source>
        <translation>Non classée</translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>%Ln coup</numerusform>
            <numerusform>%Ln coups</numerusform>
        </translation>
    </message>
    <message>
        <source>By resignation</source>
        <translation>Par abandon</translation>
    </message>
    <message>
        <source>On time</source>
        <extracomment>The game was won because the other player&apos;s time ran out</extracomment>
        <translation>Au temps</translation>
    </message>
    <message>
        <source>By agreement</source>
        <translation>Par accord</translation>
    </message>
    <message>
        <source>%1 (remote)</source>
        <extracomment>A player at another machine</extracomment>
        <translation>%1 (en réseau)</translation>
    </message>
    <message>
        <source>Abandoned</source>
        <extracomment>The game ended because a player at another machine stayed away</extracomment>
        <translation>Par forfait</translation>
    </message>
    <message>
        <source>Too short to count</source>
        <translation>Trop courte pour compter</translation>
    </message>
</context>
<context>
    <name>sowstone::GameSelection</name>
    <message>
        <source>Games that were finished here, or are rated and under way, are not deleted.</source>
        <translation>Les parties terminées ici, ou classées et en cours, ne sont pas supprimées.</translation>
    </message>
</context>
<context>
    <name>sowstone::HintController</name>
    <message>
        <source>Play the pit with the bulb.</source>
        <translation>Jouez le trou marqué d’une ampoule.</translation>
    </message>
    <message>
        <source>Play pit %1.</source>
        <translation>Jouez le trou %1.</translation>
    </message>
    <message>
        <source>Swap sides.</source>
        <translation>Changez de côté.</translation>
    </message>
    <message>
        <source>Looking deeper…</source>
        <translation>Analyse en cours…</translation>
    </message>
    <message>
        <source>The search for a hint has stopped.</source>
        <translation>La recherche d’un indice s’est arrêtée.</translation>
    </message>
    <message>
        <source>Play the pit with the bulb, and then the arrow with the bulb.</source>
        <extracomment>A light bulb marks the pit on the board, and then one of the two buttons that ask which way to sow</extracomment>
        <translation>Jouez le trou marqué d’une ampoule, puis choisissez la flèche avec l’ampoule.</translation>
    </message>
    <message>
        <source>I have found a better move.</source>
        <translation>J’ai trouvé un meilleur coup.</translation>
    </message>
    <message>
        <source>Let me think…</source>
        <translation>Je réfléchis…</translation>
    </message>
</context>
<context>
    <name>sowstone::LastGame</name>
    <message>
        <source>%1 against %2</source>
        <translation>%1 contre %2</translation>
    </message>
    <message numerus="yes">
        <source>%1, after %n move(s)</source>
        <translation>
            <numerusform>%1, après %n coup</numerusform>
            <numerusform>%1, après %n coups</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sowstone::Learning</name>
    <message>
        <source>From your games</source>
        <translation>Tirés de vos parties</translation>
    </message>
    <message>
        <source>Review any saved game, and its costly moves come back here.</source>
        <translation>Faites le bilan d’une partie enregistrée, et ses coups coûteux reviendront ici.</translation>
    </message>
</context>
<context>
    <name>sowstone::LessonExercise</name>
    <message>
        <source>Point at a pit to see where its stones would go.</source>
        <translation>Pointez un trou pour voir où iraient ses graines.</translation>
    </message>
    <message>
        <source>You win by %1 to %2, and you are ready for a real game.</source>
        <translation>Vous gagnez %1 à %2. Place à une vraie partie&#xa0;!</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>Bravo&#xa0;!</translation>
    </message>
    <message>
        <source>Close! That would take every stone, so it captures nothing.</source>
        <translation>Presque&#xa0;! Ce coup prendrait toutes les graines, il ne capture donc rien.</translation>
    </message>
    <message>
        <source>A good capture, but not the one we are after.</source>
        <translation>Belle capture, mais ce n’est pas celle que nous cherchons.</translation>
    </message>
    <message>
        <source>Not quite: your last stone landed in your store.</source>
        <translation>Pas tout à fait&#xa0;: votre dernière graine est tombée dans votre grenier.</translation>
    </message>
    <message>
        <source>You win, and you are ready for a real game.</source>
        <translation>Vous gagnez. Place à une vraie partie&#xa0;!</translation>
    </message>
    <message>
        <source>Not quite.</source>
        <translation>Pas tout à fait.</translation>
    </message>
    <message>
        <source>Not quite: your opponent can still capture, from the marked pit.</source>
        <translation>Pas tout à fait&#xa0;: votre adversaire peut encore capturer, depuis le trou marqué.</translation>
    </message>
    <message numerus="yes">
        <source>Not quite: your last stone landed in the marked pit, which now holds %n.</source>
        <translation>
            <numerusform>Pas tout à fait&#xa0;: votre dernière graine est tombée dans le trou marqué, qui en contient maintenant %n.</numerusform>
            <numerusform>Pas tout à fait&#xa0;: votre dernière graine est tombée dans le trou marqué, qui en contient maintenant %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>The next steps show you how.</source>
        <translation>Les étapes suivantes vous montrent comment faire.</translation>
    </message>
    <message>
        <source>Read this rule, and go on.</source>
        <translation>Lisez cette règle, puis continuez.</translation>
    </message>
    <message>
        <source>Now try it yourself.</source>
        <translation>À vous d’essayer.</translation>
    </message>
</context>
<context>
    <name>sowstone::MoveGuessing</name>
    <message>
        <source>What did %1 play here?</source>
        <translation>Qu’a joué %1 ici&#xa0;?</translation>
    </message>
    <message>
        <source>The game ends here.</source>
        <translation>La partie s’arrête ici.</translation>
    </message>
    <message>
        <source>Let me see…</source>
        <translation>Voyons…</translation>
    </message>
    <message>
        <source>Yes, %1 played %2.</source>
        <translation>Oui, %1 a joué %2.</translation>
    </message>
    <message>
        <source>Your %1 is no worse.</source>
        <translation>Votre %1 n’est pas moins bon.</translation>
    </message>
    <message>
        <source>Your %1 is weaker.</source>
        <extracomment>%1 is the move that was guessed</extracomment>
        <translation>Votre %1 est plus faible.</translation>
    </message>
    <message>
        <source>Points: %1 of %2.</source>
        <translation>Points&#xa0;: %1 sur %2.</translation>
    </message>
    <message>
        <source>Score: %1 of %2 · Same move: %3 of %4</source>
        <extracomment>The sum so far, and how many guesses were the very move of the game</extracomment>
        <translation>Total&#xa0;: %1 sur %2 · Même coup&#xa0;: %3 sur %4</translation>
    </message>
    <message>
        <source>Your %1 is even better.</source>
        <translation>Votre %1 est encore meilleur.</translation>
    </message>
</context>
<context>
    <name>sowstone::MovePicker</name>
    <message>
        <source>To the left</source>
        <translation>À gauche</translation>
    </message>
    <message>
        <source>To the right</source>
        <translation>À droite</translation>
    </message>
    <message>
        <source>Sow on</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>Reverse</source>
        <translation>Demi-tour</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>S’arrêter</translation>
    </message>
    <message>
        <source>Safari</source>
        <translation>Safari</translation>
    </message>
    <message>
        <source>Left: %1. Right: %2.</source>
        <extracomment>The two answers to a question, each with its arrow key</extracomment>
        <translation>Gauche&#xa0;: %1. Droite&#xa0;: %2.</translation>
    </message>
    <message>
        <source>This move can turn back at %1, and capture.</source>
        <extracomment>%1 is a pit</extracomment>
        <translation>Ce coup peut faire demi-tour en %1 et capturer.</translation>
    </message>
    <message>
        <source>Which way? Choose an arrow.</source>
        <translation>Dans quel sens&#xa0;? Choisissez une flèche.</translation>
    </message>
    <message>
        <source>You may turn back here, and capture. Which way?</source>
        <translation>Ici, vous pouvez faire demi-tour et capturer. Dans quel sens&#xa0;?</translation>
    </message>
    <message>
        <source>You end in your house. Stop there, or go on safari?</source>
        <translation>Vous finissez dans votre maison. Y rester, ou partir en safari&#xa0;?</translation>
    </message>
</context>
<context>
    <name>sowstone::MoveRetry</name>
    <message>
        <source>Find the best move.</source>
        <translation>Trouvez le meilleur coup.</translation>
    </message>
    <message>
        <source>Let me see…</source>
        <translation>Voyons…</translation>
    </message>
    <message>
        <source>Yes, that is a best move!</source>
        <translation>Oui, c’est un coup optimal&#xa0;!</translation>
    </message>
    <message>
        <source>That is the move from the game. Look for another.</source>
        <translation>C’est le coup de la partie. Cherchez-en un autre.</translation>
    </message>
    <message>
        <source>Better than in the game, but there is a better move still.</source>
        <translation>C’est mieux que dans la partie, mais il y a encore mieux.</translation>
    </message>
    <message>
        <source>That is no better than the move in the game.</source>
        <translation>Ce n’est pas mieux que le coup de la partie.</translation>
    </message>
    <message>
        <source>That move could not be judged.</source>
        <translation>Ce coup n’a pas pu être évalué.</translation>
    </message>
</context>
<context>
    <name>sowstone::OpponentLadder</name>
    <message>
        <source>Matches your skill</source>
        <extracomment>The computer plays as well as the person does</extracomment>
        <translation>À votre niveau</translation>
    </message>
</context>
<context>
    <name>sowstone::OwnGames</name>
    <message numerus="yes">
        <source>This game is not kept: there is room for %n of your own. Remove one first.</source>
        <translation>
            <numerusform>Ce jeu n’est pas gardé&#xa0;: il y a de la place pour %n jeu à vous. Supprimez-en un d’abord.</numerusform>
            <numerusform>Ce jeu n’est pas gardé&#xa0;: il y a de la place pour %n jeux à vous. Supprimez-en un d’abord.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sowstone::PlateText</name>
    <message numerus="yes">
        <source>%n stone(s) in hand</source>
        <extracomment>Bao&apos;s stones that are still to be brought in</extracomment>
        <translation>
            <numerusform>%n graine en main</numerusform>
            <numerusform>%n graines en main</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n stone(s)</source>
        <translation>
            <numerusform>%n graine</numerusform>
            <numerusform>%n graines</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n set(s) won</source>
        <translation>
            <numerusform>%n set gagné</numerusform>
            <numerusform>%n sets gagnés</numerusform>
        </translation>
    </message>
    <message>
        <source>About level %1</source>
        <extracomment>How well the computer plays</extracomment>
        <translation>Niveau %1 environ</translation>
    </message>
    <message>
        <source>sowing</source>
        <translation>sème</translation>
    </message>
    <message>
        <source>to move</source>
        <translation>a le trait</translation>
    </message>
    <message>
        <source>your turn</source>
        <translation>à vous</translation>
    </message>
    <message>
        <source>thinking…</source>
        <translation>réfléchit…</translation>
    </message>
</context>
<context>
    <name>sowstone::PlayerPage</name>
    <message numerus="yes">
        <source>%1 after %Ln rated game(s). The highest was %2.</source>
        <translation>
            <numerusform>%1 après %Ln partie classée. Meilleure cote&#xa0;: %2.</numerusform>
            <numerusform>%1 après %Ln parties classées. Meilleure cote&#xa0;: %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Cote</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>Rang</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Victoires</translation>
    </message>
    <message>
        <source>Draws</source>
        <translation>Nulles</translation>
    </message>
    <message>
        <source>Losses</source>
        <translation>Défaites</translation>
    </message>
    <message>
        <source>Best score</source>
        <translation>Meilleur score</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>Série</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Parties</translation>
    </message>
</context>
<context>
    <name>sowstone::PositionEditor</name>
    <message>
        <source>Choose a pit by the middle of the board first.</source>
        <translation>Choisissez d’abord un trou le long du milieu du plateau.</translation>
    </message>
</context>
<context>
    <name>sowstone::Profiles</name>
    <message>
        <source>%1 is here already. Choose them from the list, or type another name.</source>
        <translation>%1 est déjà là. Choisissez cette personne dans la liste, ou saisissez un autre nom.</translation>
    </message>
</context>
<context>
    <name>sowstone::ProgressPage</name>
    <message>
        <source>Days in a row</source>
        <translation>Jours de suite</translation>
    </message>
    <message>
        <source>Longest run of days</source>
        <translation>Record de jours de suite</translation>
    </message>
    <message>
        <source>Puzzle rating</source>
        <translation>Cote problèmes</translation>
    </message>
    <message>
        <source>Puzzles solved at the first try</source>
        <translation>Problèmes résolus du premier coup</translation>
    </message>
    <message>
        <source>Games won</source>
        <translation>Parties gagnées</translation>
    </message>
</context>
<context>
    <name>sowstone::Projector</name>
    <message>
        <source>Bye</source>
        <extracomment>A round without an opponent</extracomment>
        <translation>Exempt</translation>
    </message>
    <message>
        <source>Bracket</source>
        <extracomment>The tree of a knock-out&apos;s matches</extracomment>
        <translation>Tableau</translation>
    </message>
    <message>
        <source>Pairings</source>
        <translation>Appariements</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Classement</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>Groupes</translation>
    </message>
    <message>
        <source>Winners</source>
        <translation>Vainqueurs</translation>
    </message>
    <message>
        <source>Winner</source>
        <translation>Vainqueur</translation>
    </message>
    <message>
        <source>Best group: %1</source>
        <extracomment>A school, a class or a team</extracomment>
        <translation>Meilleur groupe&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>sowstone::PuzzleExercise</name>
    <message>
        <source>%1 · %2 of %3</source>
        <extracomment>A puzzle&apos;s grade and its number in the group: &quot;Easy · 3 of 36&quot;</extracomment>
        <translation>%1 · %2 sur %3</translation>
    </message>
    <message>
        <source>Good: %1 of %2 so far.</source>
        <translation>Bien&#xa0;: %1 sur %2 pour l’instant.</translation>
    </message>
    <message>
        <source>Good, keep going.</source>
        <translation>Bien, continuez.</translation>
    </message>
    <message>
        <source>Solution: %1.</source>
        <translation>Solution&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Today&apos;s puzzle</source>
        <translation>Problème du jour</translation>
    </message>
    <message>
        <source>Try pit %1, which has the bulb.</source>
        <translation>Essayez le trou %1, marqué d’une ampoule.</translation>
    </message>
    <message>
        <source>Your opponent played pit %1.</source>
        <translation>Votre adversaire a joué le trou %1.</translation>
    </message>
    <message numerus="yes">
        <source>With best play you now win by %n.</source>
        <translation>
            <numerusform>Avec un jeu parfait, vous gagnez maintenant de %n graine.</numerusform>
            <numerusform>Avec un jeu parfait, vous gagnez maintenant de %n graines.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That makes %n day(s) in a row.</source>
        <translation>
            <numerusform>Cela fait %n jour de suite.</numerusform>
            <numerusform>Cela fait %n jours de suite.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your puzzle rating is %1.</source>
        <translation>Votre cote en problèmes est de %1.</translation>
    </message>
    <message>
        <source>Looking for puzzles in this game…</source>
        <translation>Recherche de problèmes dans ce jeu…</translation>
    </message>
    <message>
        <source>No puzzle turned up in this game.</source>
        <translation>Aucun problème trouvé dans ce jeu.</translation>
    </message>
    <message>
        <source>Not this one. See how it goes on.</source>
        <translation>Pas celui-ci. Regardez la suite.</translation>
    </message>
    <message>
        <source>The numbers in the green circles show the order of the moves.</source>
        <translation>Les chiffres dans les ronds verts indiquent l’ordre des coups.</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>Bravo&#xa0;!</translation>
    </message>
    <message>
        <source>You found it all by yourself.</source>
        <translation>Vous avez trouvé sans aucune aide.</translation>
    </message>
</context>
<context>
    <name>sowstone::RecordTransfer</name>
    <message>
        <source>There is nothing to paste. Copy a position or a game first.</source>
        <translation>Rien à coller. Copiez d’abord une position ou une partie.</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Partie enregistrée sous %1.</translation>
    </message>
    <message>
        <source>The position has been copied.</source>
        <translation>La position a été copiée.</translation>
    </message>
    <message>
        <source>The game has been copied.</source>
        <translation>La partie a été copiée.</translation>
    </message>
    <message>
        <source>The position is played as %1.</source>
        <translation>La position se joue avec ces règles&#xa0;: %1.</translation>
    </message>
</context>
<context>
    <name>sowstone::RemotePlay</name>
    <message>
        <source>Send this invitation to your friend, who enters it under Join a game.</source>
        <translation>Envoyez cette invitation à votre ami, qui la saisit dans « Rejoindre une partie ».</translation>
    </message>
    <message>
        <source>Asking your router…</source>
        <translation>Demande au routeur…</translation>
    </message>
    <message>
        <source>Other addresses of this machine: %1</source>
        <translation>Autres adresses de cette machine : %1</translation>
    </message>
    <message>
        <source>%1 has been away for a minute. You can claim the game, or go on waiting.</source>
        <translation>%1 n’est plus là depuis une minute. Vous pouvez réclamer la victoire ou attendre encore.</translation>
    </message>
    <message>
        <source>If %1 stays away for a minute, you can claim the game.</source>
        <translation>Si %1 ne revient pas d’ici une minute, vous pourrez réclamer la victoire.</translation>
    </message>
    <message>
        <source>%1 has left.</source>
        <translation>%1 n’est plus là.</translation>
    </message>
    <message>
        <source>The connection to %1 is poor.</source>
        <translation>La connexion avec %1 est mauvaise.</translation>
    </message>
    <message>
        <source>You have offered %1 a draw.</source>
        <translation>Vous avez proposé la nulle à %1.</translation>
    </message>
    <message>
        <source>%1 offers a draw.</source>
        <translation>%1 propose la nulle.</translation>
    </message>
    <message>
        <source>You have asked %1 to let you take a move back.</source>
        <translation>Vous avez demandé à %1 de pouvoir reprendre un coup.</translation>
    </message>
    <message>
        <source>%1 asks to take a move back.</source>
        <translation>%1 demande à reprendre un coup.</translation>
    </message>
    <message>
        <source>You have offered %1 a rematch.</source>
        <translation>Vous avez proposé une revanche à %1.</translation>
    </message>
    <message>
        <source>%1 offers a rematch.</source>
        <translation>%1 propose une revanche.</translation>
    </message>
    <message>
        <source>You have offered %1 another game: %2.</source>
        <extracomment>%2 is a game, such as Oware</extracomment>
        <translation>Vous avez proposé un autre jeu à %1 : %2.</translation>
    </message>
    <message>
        <source>%1 offers another game: %2.</source>
        <translation>%1 propose un autre jeu : %2.</translation>
    </message>
    <message>
        <source>It has no clock.</source>
        <translation>Il se joue sans pendule.</translation>
    </message>
    <message>
        <source>It does not begin from the usual start.</source>
        <translation>Il ne part pas de la position habituelle.</translation>
    </message>
    <message>
        <source>You start.</source>
        <translation>Vous commencez.</translation>
    </message>
    <message>
        <source>%1 starts.</source>
        <translation>%1 commence.</translation>
    </message>
    <message>
        <source>On this network, your guest chooses Join a game, picks yours and types this code.</source>
        <translation>Sur ce réseau, votre invité choisit «&#xa0;Rejoindre une partie&#xa0;», puis la vôtre, et saisit ce code.</translation>
    </message>
    <message>
        <source>If it is not listed, they type %1</source>
        <extracomment>%1 is an address with the code</extracomment>
        <translation>Si elle n’est pas dans la liste, votre invité saisit %1</translation>
    </message>
</context>
<context>
    <name>sowstone::RepertoireDrill</name>
    <message>
        <source>What do you play here?</source>
        <translation>Que jouez-vous ici&#xa0;?</translation>
    </message>
    <message>
        <source>That was the last position. Well done!</source>
        <translation>C’était la dernière position. Bravo&#xa0;!</translation>
    </message>
    <message>
        <source>Yes, %1 is your move.</source>
        <translation>Oui, %1 est votre coup.</translation>
    </message>
    <message>
        <source>Your repertoire has %1 here. Play it to go on.</source>
        <translation>Votre répertoire donne %1 ici. Jouez-le pour continuer.</translation>
    </message>
    <message>
        <source>Positions left: %L1</source>
        <translation>Positions restantes&#xa0;: %L1</translation>
    </message>
    <message>
        <source>Misses: %L1</source>
        <translation>Erreurs&#xa0;: %L1</translation>
    </message>
    <message>
        <source>Another position.</source>
        <translation>Une autre position.</translation>
    </message>
    <message>
        <source>You will be asked that one again.</source>
        <translation>La précédente vous sera redemandée.</translation>
    </message>
</context>
<context>
    <name>sowstone::RepertoireList</name>
    <message>
        <source>That side has no choice in these moves. Go on to one of its moves first.</source>
        <translation>Ce camp n’a aucun choix dans ces coups. Avancez d’abord jusqu’à l’un des siens.</translation>
    </message>
    <message>
        <source>A repertoire holds up to %1 lines. Remove some first.</source>
        <translation>Un répertoire contient au plus %1 lignes. Supprimez-en d’abord.</translation>
    </message>
    <message>
        <source>As South</source>
        <translation>Avec Sud</translation>
    </message>
    <message>
        <source>As North</source>
        <translation>Avec Nord</translation>
    </message>
    <message>
        <source>Positions: %L1</source>
        <extracomment>Of a repertoire, whose positions are asked again after some days</extracomment>
        <translation>Positions&#xa0;: %L1</translation>
    </message>
    <message>
        <source>Due today: %L1</source>
        <translation>À réviser aujourd’hui&#xa0;: %L1</translation>
    </message>
    <message>
        <source>Next due: %1</source>
        <translation>Prochaine révision&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>sowstone::ResultSheet</name>
    <message>
        <source>Give both players&apos; stones, as whole numbers up to %1.</source>
        <translation>Donnez les graines des deux joueurs, en nombres entiers jusqu’à %1.</translation>
    </message>
    <message>
        <source>The game has only %1. Correct them, or confirm once more.</source>
        <translation>Le jeu n’en a que %1. Corrigez-les ou confirmez à nouveau.</translation>
    </message>
</context>
<context>
    <name>sowstone::RuleGuide</name>
    <message>
        <source>New to %1?</source>
        <extracomment>%1 is a game, such as Oware</extracomment>
        <translation>%1&#xa0;: vous débutez&#xa0;?</translation>
    </message>
    <message>
        <source>Pick a glowing pit, and I will explain as we go.</source>
        <translation>Choisissez un trou qui brille, je vous explique en jouant.</translation>
    </message>
    <message>
        <source>Play pit %1.</source>
        <translation>Jouez le trou %1.</translation>
    </message>
    <message>
        <source>You can do that too.</source>
        <translation>Vous pouvez le faire aussi.</translation>
    </message>
    <message>
        <source>Your opponent captures in the same way.</source>
        <translation>Votre adversaire capture de la même façon.</translation>
    </message>
    <message>
        <source>The stones go round the board.</source>
        <translation>Les graines font le tour du plateau.</translation>
    </message>
</context>
<context>
    <name>sowstone::RulesVerdict</name>
    <message>
        <source>Trying these rules out…</source>
        <translation>Essai de ces règles…</translation>
    </message>
    <message>
        <source>Some games hardly ever end. Give this one a way to win stones, or an earlier end.</source>
        <translation>Certaines parties n’en finissent pas. Donnez à ce jeu un moyen de gagner des graines, ou une fin plus rapide.</translation>
    </message>
    <message numerus="yes">
        <source>A game ends after about %n move(s).</source>
        <translation>
            <numerusform>Une partie dure environ %n coup.</numerusform>
            <numerusform>Une partie dure environ %n coups.</numerusform>
        </translation>
    </message>
    <message>
        <source>It seems fair to both.</source>
        <translation>Le jeu semble équitable.</translation>
    </message>
    <message>
        <source>It favours whoever starts.</source>
        <translation>Le jeu favorise celui qui commence.</translation>
    </message>
    <message>
        <source>It favours the second player.</source>
        <translation>Le jeu favorise le second joueur.</translation>
    </message>
    <message>
        <source>In trial games the first player won %1, drew %2 and lost %3.</source>
        <extracomment>Games of the computer against itself</extracomment>
        <translation>Sur les parties d’essai, le premier joueur en a gagné %1, perdu %3 et fini %2 à égalité.</translation>
    </message>
    <message>
        <source>That is too one-sided for a good game.</source>
        <translation>C’est trop déséquilibré pour faire un bon jeu.</translation>
    </message>
</context>
<context>
    <name>sowstone::Scoreline</name>
    <message>
        <source>This set is a draw</source>
        <translation>Égalité dans ce set</translation>
    </message>
    <message>
        <source>This round is a draw</source>
        <translation>Égalité dans cette manche</translation>
    </message>
    <message>
        <source>%1 wins this set</source>
        <translation>%1 gagne ce set</translation>
    </message>
    <message>
        <source>%1 wins this round</source>
        <translation>%1 gagne cette manche</translation>
    </message>
    <message>
        <source>You win this set!</source>
        <translation>Vous gagnez ce set&#xa0;!</translation>
    </message>
    <message>
        <source>You win this round!</source>
        <translation>Vous gagnez cette manche&#xa0;!</translation>
    </message>
</context>
<context>
    <name>sowstone::StoneArranger</name>
    <message>
        <source>These stones stay on their own side.</source>
        <translation>Ces graines restent de leur côté.</translation>
    </message>
    <message numerus="yes">
        <source>%n stone(s) in hand. Choose a pit to drop one there.</source>
        <translation>
            <numerusform>%n graine en main. Choisissez un trou pour l’y déposer.</numerusform>
            <numerusform>%n graines en main. Choisissez un trou pour y en déposer une.</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose a pit to pick up its stones, and then drop them where you like.</source>
        <translation>Choisissez un trou pour prendre ses graines, puis déposez-les où vous voulez.</translation>
    </message>
    <message>
        <source>Each side needs a pit that it can play.</source>
        <translation>Chaque côté doit avoir un trou jouable.</translation>
    </message>
    <message>
        <source>As usual</source>
        <translation>Classique</translation>
    </message>
    <message>
        <source>Front row</source>
        <extracomment>These three are ways to lay out one&apos;s stones</extracomment>
        <translation>Rangée avant</translation>
    </message>
    <message>
        <source>Zigzag</source>
        <translation>Zigzag</translation>
    </message>
    <message>
        <source>Big pit</source>
        <translation>Gros trou</translation>
    </message>
</context>
<context>
    <name>sowstone::Study</name>
    <message>
        <source>A game cannot hold more moves or deeper variations than this.</source>
        <translation>Une partie ne peut contenir plus de coups ni de variantes plus profondes.</translation>
    </message>
    <message>
        <source>Other moves here: %1.</source>
        <translation>Autres coups ici : %1.</translation>
    </message>
    <message>
        <source>the store of %1</source>
        <translation>grenier de %1</translation>
    </message>
    <message>
        <source>Marked: %1.</source>
        <translation>Marqué&#xa0;: %1.</translation>
    </message>
    <message>
        <source>An arrow from %1 to %2.</source>
        <translation>Une flèche de %1 vers %2.</translation>
    </message>
</context>
<context>
    <name>sowstone::StudyEditor</name>
    <message>
        <source>Result</source>
        <translation>Résultat</translation>
    </message>
    <message>
        <source>Event</source>
        <extracomment>The tournament or occasion at which a game was played</extracomment>
        <translation>Événement</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Lieu</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Date</translation>
    </message>
    <message>
        <source>Round</source>
        <extracomment>Of a tournament</extracomment>
        <translation>Ronde</translation>
    </message>
    <message>
        <source>Write a result as 1-0, 0-1, 1/2-1/2 or the two scores, such as 26-22.</source>
        <translation>Écrivez le résultat 1-0, 0-1, 1/2-1/2 ou les deux scores, par exemple 26-22.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be the name of a tag. Choose another word, in Latin letters.</source>
        <translation>« %1 » ne peut pas être le nom d’une étiquette. Choisissez un autre mot, en lettres latines.</translation>
    </message>
</context>
<context>
    <name>sowstone::StudyStore</name>
    <message>
        <source>The game in the library stays as it is. Your version is saved as a copy, under Saved games.</source>
        <translation>La partie enregistrée reste telle quelle. Votre version est une copie, dans Parties enregistrées.</translation>
    </message>
    <message>
        <source>This is saved under Saved games as you go.</source>
        <translation>Ceci est conservé au fur et à mesure dans Parties enregistrées.</translation>
    </message>
</context>
<context>
    <name>sowstone::TournamentController</name>
    <message>
        <source>%1 then has the bye.</source>
        <translation>%1 est alors exempt.</translation>
    </message>
    <message>
        <source>%1 then plays %2.</source>
        <translation>%1 joue alors contre %2.</translation>
    </message>
    <message>
        <source>%1 and %2 have met before.</source>
        <translation>%1 et %2 se sont déjà rencontrés.</translation>
    </message>
    <message>
        <source>%1 has joined.</source>
        <translation>%1 a rejoint le tournoi.</translation>
    </message>
    <message>
        <source>Board %1</source>
        <translation>Plateau %1</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 contre %2</translation>
    </message>
</context>
<context>
    <name>sowstone::TournamentImport</name>
    <message>
        <source>Players: %1</source>
        <translation>Joueurs&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>sowstone::Training</name>
    <message>
        <source>Opponent</source>
        <translation>Adversaire</translation>
    </message>
    <message>
        <source>The analysis has stopped.</source>
        <translation>L’analyse s’est arrêtée.</translation>
    </message>
</context>
<context>
    <name>sowstone::UciClient</name>
    <message>
        <source>The engine %1 could not be started: %2</source>
        <translation>Impossible de lancer le moteur %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>The engine %1 has crashed.</source>
        <translation>Le moteur %1 a planté.</translation>
    </message>
    <message>
        <source>The engine %1 has quit, with the exit status %2.</source>
        <translation>Le moteur %1 s’est arrêté avec le code de sortie %2.</translation>
    </message>
    <message>
        <source>The engine %1 played &quot;%2&quot;, which is illegal here. Does it play %3?</source>
        <translation>Le moteur %1 a joué «&#xa0;%2&#xa0;», un coup illégal ici. Connaît-il le jeu %3&#xa0;?</translation>
    </message>
    <message>
        <source>The engine %1 does not answer. Is it a UCI engine?</source>
        <translation>Le moteur %1 ne répond pas. Est-ce bien un moteur UCI&#xa0;?</translation>
    </message>
    <message>
        <source>The engine %1 has stopped answering.</source>
        <translation>Le moteur %1 ne répond plus.</translation>
    </message>
    <message>
        <source>The engine %1 wrote a line of more than a megabyte. Is it a UCI engine?</source>
        <translation>Le moteur %1 a écrit une ligne de plus d’un mégaoctet. Est-ce bien un moteur UCI&#xa0;?</translation>
    </message>
</context>
<context>
    <name>sowstone::UserData</name>
    <message>
        <source>Backed up to %1.</source>
        <translation>Sauvegarde enregistrée sous %1.</translation>
    </message>
    <message>
        <source>The backup has been restored. What was here before is kept as %1.</source>
        <translation>La sauvegarde a été restaurée. Les données précédentes sont conservées sous le nom %1.</translation>
    </message>
    <message>
        <source>The library is sound, and there is nothing more to rescue.</source>
        <translation>La bibliothèque est en bon état, et il n’y a plus rien à récupérer.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) rescued.</source>
        <translation>
            <numerusform>%Ln partie récupérée.</numerusform>
            <numerusform>%Ln parties récupérées.</numerusform>
        </translation>
    </message>
    <message>
        <source>Tournaments rescued: %L1.</source>
        <translation>Tournois récupérés&#xa0;: %L1.</translation>
    </message>
</context>
<context>
    <name>sowstone::WeakSpotList</name>
    <message>
        <source>Looking for mistakes… %1%</source>
        <translation>Recherche des erreurs… %1&#xa0;%</translation>
    </message>
    <message>
        <source>No mistake was found. Games looked at: %L1</source>
        <extracomment>%L1 is a number</extracomment>
        <translation>Aucune erreur trouvée. Parties examinées&#xa0;: %L1</translation>
    </message>
    <message>
        <source>The costliest mistakes. Games looked at: %L1</source>
        <translation>Les pires erreurs. Parties examinées&#xa0;: %L1</translation>
    </message>
    <message>
        <source>%1 (%2), better: %3</source>
        <extracomment>%1 and %3 are moves, and %2 is what the first cost, such as −5</extracomment>
        <translation>%1 (%2), mieux&#xa0;: %3</translation>
    </message>
    <message>
        <source>Games: %L1</source>
        <translation>Parties&#xa0;: %L1</translation>
    </message>
</context>
<context>
    <name>sowstone::Workshop</name>
    <message>
        <source>These rules already have a name: %1.</source>
        <translation>Ces règles ont déjà un nom&#xa0;: %1.</translation>
    </message>
    <message>
        <source>My %1</source>
        <extracomment>The name of a player&apos;s own game, until they give it one. %1 is the game that it was made from.</extracomment>
        <translation>%1 à ma façon</translation>
    </message>
</context>
<context>
    <name>sowstone::network::HostListener</name>
    <message>
        <source>Could not open port %1 for a guest: %2.</source>
        <translation>Impossible d’ouvrir le port %1 pour un invité : %2.</translation>
    </message>
</context>
<context>
    <name>sowstone::network::NetworkGame</name>
    <message>
        <source>To go on with this game, ask %1 for the invitation, and join with it.</source>
        <translation>Pour continuer cette partie, demandez l’invitation à %1 et utilisez-la pour la rejoindre.</translation>
    </message>
    <message>
        <source>Waiting for a guest.</source>
        <translation>En attente d’un invité.</translation>
    </message>
    <message>
        <source>The game is over. Its result is kept once %1 has it too, or after a minute.</source>
        <translation>La partie est finie. Son résultat sera gardé dès que %1 l’aura aussi, ou dans une minute.</translation>
    </message>
    <message>
        <source>To go on with this game, %1 joins with the new invitation.</source>
        <translation>Pour continuer cette partie, %1 la rejoint avec la nouvelle invitation.</translation>
    </message>
    <message>
        <source>%1 has left the game, and may come back to it.</source>
        <translation>%1 a quitté la partie et peut y revenir.</translation>
    </message>
    <message>
        <source>Waiting for the connection to %1.</source>
        <translation>En attente de la connexion avec %1.</translation>
    </message>
</context>
</TS>
