<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_BR">
<context>
    <name>AboutView</name>
    <message>
        <source>About Sowstone</source>
        <translation>Sobre o Sowstone</translation>
    </message>
    <message>
        <source>The translations were made by a language model and have not been reviewed. Corrections are welcome.</source>
        <translation>As traduções foram feitas por um modelo de linguagem e não foram revisadas. Correções são bem-vindas.</translation>
    </message>
    <message>
        <source>Your games are kept in %1</source>
        <translation>Suas partidas ficam guardadas em %1</translation>
    </message>
    <message>
        <source>Sowstone is free software under the MIT licence. It is built with Qt %1, SQLite, ICU, uchardet, libsodium, MiniUPnPc, spdlog, fmt, CLI11, toml++ and tl::expected.</source>
        <translation>O Sowstone é software livre sob a licença MIT. É feito com Qt %1, SQLite, ICU, uchardet, libsodium, MiniUPnPc, spdlog, fmt, CLI11, toml++ e tl::expected.</translation>
    </message>
    <message>
        <source>A hundred mancala games from around the world, with an opponent for every age and a coach. It uses the network only when you host or join a game.</source>
        <translation>Cem jogos de mancala do mundo todo, com um adversário para cada idade e um treinador. Só usa a rede quando você hospeda uma partida ou entra em uma.</translation>
    </message>
</context>
<context>
    <name>AbsenceDialog</name>
    <message>
        <source>Absence</source>
        <translation>Ausência</translation>
    </message>
    <message>
        <source>An absent player is not paired in that round. An opponent who is paired already gets another, or the bye.</source>
        <translation>Quem falta não é emparelhado nessa rodada. O adversário já definido recebe outro ou fica de folga.</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Rodada %1</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Jogador</translation>
    </message>
    <message>
        <source>Choose a player</source>
        <translation>Escolha um jogador</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Rodada</translation>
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
        <translation>Ausente, ½ ponto</translation>
    </message>
</context>
<context>
    <name>AdviceWords</name>
    <message>
        <source>It is the only move.</source>
        <translation>É a única jogada.</translation>
    </message>
    <message numerus="yes">
        <source>It captures %n stone(s).</source>
        <extracomment>&quot;It&quot; is a move, here and in the sentences like this one</extracomment>
        <translation>
            <numerusform>Essa jogada captura %n semente.</numerusform>
            <numerusform>Essa jogada captura %n sementes.</numerusform>
        </translation>
    </message>
    <message>
        <source>It earns an extra turn.</source>
        <translation>Isso rende uma jogada extra.</translation>
    </message>
    <message numerus="yes">
        <source>It starts a run of extra turns that wins %n stone(s).</source>
        <translation>
            <numerusform>Isso inicia uma sequência de jogadas extras que rende %n semente.</numerusform>
            <numerusform>Isso inicia uma sequência de jogadas extras que rende %n sementes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It saves %n stone(s) from capture.</source>
        <translation>
            <numerusform>Essa jogada salva %n semente da captura.</numerusform>
            <numerusform>Essa jogada salva %n sementes da captura.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It prepares a capture of %n stone(s).</source>
        <translation>
            <numerusform>Essa jogada prepara a captura de %n semente.</numerusform>
            <numerusform>Essa jogada prepara a captura de %n sementes.</numerusform>
        </translation>
    </message>
    <message>
        <source>It leaves the stones better placed for later.</source>
        <translation>Essa jogada deixa as sementes mais bem posicionadas para depois.</translation>
    </message>
    <message>
        <source>The other side of the board stands better.</source>
        <translation>O outro lado do tabuleiro está melhor.</translation>
    </message>
    <message>
        <source>Swapping was better.</source>
        <extracomment>A light bulb marks the better pit on the board</extracomment>
        <translation>Era melhor trocar de lado.</translation>
    </message>
    <message>
        <source>The pit with the bulb was better.</source>
        <translation>A cova com a lâmpada era melhor.</translation>
    </message>
    <message>
        <source>%1 found a best move.</source>
        <translation>%1 achou uma jogada ideal.</translation>
    </message>
    <message>
        <source>%1 missed a win.</source>
        <translation>%1 deixou escapar uma vitória.</translation>
    </message>
    <message>
        <source>This move cost %1 the game.</source>
        <translation>Com essa jogada, %1 perdeu a partida.</translation>
    </message>
    <message>
        <source>With best play from here, it is a draw.</source>
        <translation>Com jogo perfeito daqui em diante, dá empate.</translation>
    </message>
    <message>
        <source>The game is about even here.</source>
        <translation>Aqui a partida está mais ou menos equilibrada.</translation>
    </message>
    <message>
        <source>With best play from here, %1 wins.</source>
        <translation>Com jogo perfeito daqui em diante, %1 vence.</translation>
    </message>
    <message numerus="yes">
        <source>With best play from here, %1 wins by %n stone(s).</source>
        <translation>
            <numerusform>Com jogo perfeito daqui em diante, %1 vence por %n semente.</numerusform>
            <numerusform>Com jogo perfeito daqui em diante, %1 vence por %n sementes.</numerusform>
        </translation>
    </message>
    <message>
        <source>You can capture now. Can you find the pit?</source>
        <translation>Você pode capturar agora. Consegue achar a cova?</translation>
    </message>
    <message>
        <source>You can earn an extra turn. Can you find the pit?</source>
        <translation>Você pode ganhar uma jogada extra. Consegue achar a cova?</translation>
    </message>
    <message>
        <source>The other direction was better.</source>
        <translation>O outro sentido era melhor.</translation>
    </message>
    <message>
        <source>Nobody knows the other&apos;s choice, and it is a sound guess.</source>
        <translation>Ninguém sabe a escolha do outro, e esse é um bom palpite.</translation>
    </message>
    <message>
        <source>The pit with the bulb was the sounder guess.</source>
        <translation>A cova com a lâmpada era um palpite melhor.</translation>
    </message>
    <message>
        <source>%1 liked your side of the board better.</source>
        <extracomment>Why the computer&apos;s character %1 made its move, here and in the sentences like this one</extracomment>
        <translation>%1 gostou mais do seu lado do tabuleiro.</translation>
    </message>
    <message>
        <source>%1 had no other move.</source>
        <translation>%1 não tinha outra jogada.</translation>
    </message>
    <message>
        <source>%1 could not know your choice, and guessed.</source>
        <translation>%1 não tinha como saber sua escolha e deu um palpite.</translation>
    </message>
    <message numerus="yes">
        <source>%1 saw %n stone(s) to capture.</source>
        <translation>
            <numerusform>%1 viu %n semente para capturar.</numerusform>
            <numerusform>%1 viu %n sementes para capturar.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 wanted an extra turn.</source>
        <translation>%1 queria uma jogada extra.</translation>
    </message>
    <message numerus="yes">
        <source>%1 saved %n stone(s) that you could have captured.</source>
        <translation>
            <numerusform>%1 salvou %n semente que você poderia capturar.</numerusform>
            <numerusform>%1 salvou %n sementes que você poderia capturar.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 is getting ready to capture %n stone(s).</source>
        <translation>
            <numerusform>%1 está se preparando para capturar %n semente.</numerusform>
            <numerusform>%1 está se preparando para capturar %n sementes.</numerusform>
        </translation>
    </message>
    <message>
        <source>That looks like a slip: %1 had a better move.</source>
        <translation>Parece um descuido: %1 tinha uma jogada melhor.</translation>
    </message>
    <message>
        <source>%1 made a quiet move, to be better placed later.</source>
        <translation>%1 fez uma jogada tranquila, para ficar melhor depois.</translation>
    </message>
    <message numerus="yes">
        <source>Careful! Your opponent could capture %n stone(s). Can you stop that?</source>
        <translation>
            <numerusform>Cuidado! Seu adversário pode capturar %n semente. Você consegue impedir?</numerusform>
            <numerusform>Cuidado! Seu adversário pode capturar %n sementes. Você consegue impedir?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Look: the pit with the bulb captures %n stone(s).</source>
        <translation>
            <numerusform>Olhe: a cova com a lâmpada captura %n semente.</numerusform>
            <numerusform>Olhe: a cova com a lâmpada captura %n sementes.</numerusform>
        </translation>
    </message>
    <message>
        <source>Look: play the pit with the bulb, and you go again.</source>
        <translation>Olhe: jogue a cova com a lâmpada e você joga de novo.</translation>
    </message>
    <message>
        <source>Look: the pit with the bulb spoils your opponent&apos;s capture.</source>
        <translation>Olhe: a cova com a lâmpada impede a captura do adversário.</translation>
    </message>
    <message>
        <source>Yes, that was the capture!</source>
        <translation>Isso, era essa a captura!</translation>
    </message>
    <message>
        <source>Yes, you found it! That is how you go again.</source>
        <translation>Isso, você achou! É assim que se joga de novo.</translation>
    </message>
    <message>
        <source>Yes, that spoiled the capture!</source>
        <translation>Isso, você impediu a captura!</translation>
    </message>
    <message>
        <source>You saw that capture all by yourself. Well done!</source>
        <translation>Você viu essa captura sem ajuda. Muito bem!</translation>
    </message>
    <message>
        <source>You found that extra turn all by yourself. Well done!</source>
        <translation>Você achou essa jogada extra sem ajuda. Muito bem!</translation>
    </message>
    <message>
        <source>You saw the danger all by yourself. Well done!</source>
        <translation>Você viu o perigo sem ajuda. Muito bem!</translation>
    </message>
    <message numerus="yes">
        <source>%1 could have ended %n stone(s) better off.</source>
        <translation>
            <numerusform>%1 poderia ter terminado com %n semente a mais de saldo.</numerusform>
            <numerusform>%1 poderia ter terminado com %n sementes a mais de saldo.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 could have ended about %n stone(s) better off.</source>
        <translation>
            <numerusform>%1 poderia ter terminado com cerca de %n semente a mais de saldo.</numerusform>
            <numerusform>%1 poderia ter terminado com cerca de %n sementes a mais de saldo.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You are on course to win by about %n stone(s).</source>
        <translation>
            <numerusform>Você está a caminho de vencer por cerca de %n semente.</numerusform>
            <numerusform>Você está a caminho de vencer por cerca de %n sementes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 is on course to win by about %n stone(s).</source>
        <translation>
            <numerusform>%1 está a caminho de vencer por cerca de %n semente.</numerusform>
            <numerusform>%1 está a caminho de vencer por cerca de %n sementes.</numerusform>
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
        <translation>Cancelar</translation>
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
        <translation>Barra de rolagem</translation>
    </message>
</context>
<context>
    <name>ArrangementView</name>
    <message>
        <source>Arrange the stones</source>
        <translation>Arrumar as sementes</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Pronto</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Adversário</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Jogador</translation>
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
            <numerusform>%n jogo</numerusform>
            <numerusform>%n jogos</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>AtlasWords</name>
    <message>
        <source>Anuak, Ethiopia and South Sudan</source>
        <translation>Anuaques, Etiópia e Sudão do Sul</translation>
    </message>
    <message>
        <source>Assam, India</source>
        <translation>Assam, Índia</translation>
    </message>
    <message>
        <source>Beja, Sudan</source>
        <translation>Bejas, Sudão</translation>
    </message>
    <message>
        <source>Cambodia</source>
        <translation>Camboja</translation>
    </message>
    <message>
        <source>Cameroon</source>
        <translation>Camarões</translation>
    </message>
    <message>
        <source>DR Congo</source>
        <translation>RD Congo</translation>
    </message>
    <message>
        <source>Dominican Republic</source>
        <translation>República Dominicana</translation>
    </message>
    <message>
        <source>Duala, Cameroon</source>
        <translation>Dualas, Camarões</translation>
    </message>
    <message>
        <source>Efik, Nigeria</source>
        <translation>Efiques, Nigéria</translation>
    </message>
    <message>
        <source>Eritrea</source>
        <translation>Eritreia</translation>
    </message>
    <message>
        <source>Ethiopia</source>
        <translation>Etiópia</translation>
    </message>
    <message>
        <source>Ethiopia and Sudan</source>
        <translation>Etiópia e Sudão</translation>
    </message>
    <message>
        <source>Ewe, Ghana</source>
        <translation>Ewes, Gana</translation>
    </message>
    <message>
        <source>Gabon</source>
        <translation>Gabão</translation>
    </message>
    <message>
        <source>Germany and the Baltic</source>
        <translation>Alemanha e Báltico</translation>
    </message>
    <message>
        <source>Ghana</source>
        <translation>Gana</translation>
    </message>
    <message>
        <source>Hydra, Greece</source>
        <translation>Hidra, Grécia</translation>
    </message>
    <message>
        <source>Ijaw, Nigeria</source>
        <translation>Ijós, Nigéria</translation>
    </message>
    <message>
        <source>Java</source>
        <translation>Java</translation>
    </message>
    <message>
        <source>Karnataka, India</source>
        <translation>Karnataka, Índia</translation>
    </message>
    <message>
        <source>Kazakhs of western Mongolia</source>
        <translation>Cazaques do oeste da Mongólia</translation>
    </message>
    <message>
        <source>Kikuyu, Kenya</source>
        <translation>Quicuios, Quênia</translation>
    </message>
    <message>
        <source>Konso, Ethiopia</source>
        <translation>Konsos, Etiópia</translation>
    </message>
    <message>
        <source>Maasai, Kenya and Tanzania</source>
        <translation>Massais, Quênia e Tanzânia</translation>
    </message>
    <message>
        <source>Malaysia</source>
        <translation>Malásia</translation>
    </message>
    <message>
        <source>Maldives</source>
        <translation>Maldivas</translation>
    </message>
    <message>
        <source>Mesopotamia</source>
        <translation>Mesopotâmia</translation>
    </message>
    <message>
        <source>Mizo, India</source>
        <translation>Mizos, Índia</translation>
    </message>
    <message>
        <source>Mozambique</source>
        <translation>Moçambique</translation>
    </message>
    <message>
        <source>Namibia</source>
        <translation>Namíbia</translation>
    </message>
    <message>
        <source>Palestine</source>
        <translation>Palestina</translation>
    </message>
    <message>
        <source>Penihing, Borneo</source>
        <translation>Penihing, Bornéu</translation>
    </message>
    <message>
        <source>Saramaka, Suriname</source>
        <translation>Saramacas, Suriname</translation>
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
        <translation>Tâmeis</translation>
    </message>
    <message>
        <source>Urhobo, Nigeria</source>
        <translation>Urhobos, Nigéria</translation>
    </message>
    <message>
        <source>Western Sahara and Mauritania</source>
        <translation>Saara Ocidental e Mauritânia</translation>
    </message>
    <message>
        <source>Yoruba, Nigeria</source>
        <translation>Iorubás, Nigéria</translation>
    </message>
    <message>
        <source>choosing the pits between rounds</source>
        <translation>a escolha das covas entre as rodadas</translation>
    </message>
    <message>
        <source>drawing lots for a half-won pit</source>
        <translation>o sorteio de uma cova ganha pela metade</translation>
    </message>
    <message>
        <source>drawing lots for the last four stones</source>
        <translation>o sorteio das últimas quatro sementes</translation>
    </message>
    <message>
        <source>later rounds</source>
        <translation>as rodadas seguintes</translation>
    </message>
    <message>
        <source>One sowing a move.</source>
        <translation>Uma semeadura por jogada.</translation>
    </message>
    <message>
        <source>Sow on from the next pit.</source>
        <translation>Continue a partir da cova seguinte.</translation>
    </message>
    <message>
        <source>Sow on in relays.</source>
        <translation>Emende as semeaduras.</translation>
    </message>
    <message>
        <source>Capture the pit opposite.</source>
        <translation>Capture a cova em frente.</translation>
    </message>
    <message>
        <source>Capture the next pit.</source>
        <translation>Capture a cova seguinte.</translation>
    </message>
    <message>
        <source>Capture across a gap.</source>
        <translation>Capture pulando um vazio.</translation>
    </message>
    <message>
        <source>Capture by making %1.</source>
        <extracomment>%1 is such as &quot;2 or 3&quot;</extracomment>
        <translation>Capture ao completar %1.</translation>
    </message>
    <message>
        <source>Capture where you land.</source>
        <translation>Capture onde você parar.</translation>
    </message>
    <message>
        <source>The Americas</source>
        <translation>Américas</translation>
    </message>
    <message>
        <source>Europe</source>
        <translation>Europa</translation>
    </message>
    <message>
        <source>North Africa</source>
        <translation>Norte da África</translation>
    </message>
    <message>
        <source>West Africa</source>
        <translation>África Ocidental</translation>
    </message>
    <message>
        <source>Central Africa</source>
        <translation>África Central</translation>
    </message>
    <message>
        <source>East Africa</source>
        <translation>África Oriental</translation>
    </message>
    <message>
        <source>Southern Africa</source>
        <translation>África Austral</translation>
    </message>
    <message>
        <source>West Asia</source>
        <translation>Ásia Ocidental</translation>
    </message>
    <message>
        <source>Central Asia</source>
        <translation>Ásia Central</translation>
    </message>
    <message>
        <source>South Asia</source>
        <translation>Sul da Ásia</translation>
    </message>
    <message>
        <source>East and Southeast Asia</source>
        <translation>Leste e Sudeste Asiático</translation>
    </message>
    <message numerus="yes">
        <source>%1 rows of %n pit(s).</source>
        <translation>
            <numerusform>%1 fileiras de %n cova.</numerusform>
            <numerusform>%1 fileiras de %n covas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Claim pits for good.</source>
        <translation>Conquiste covas de vez.</translation>
    </message>
    <message>
        <source>Take every %1 on the way.</source>
        <translation>Leve cada grupo de %1 pelo caminho.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>The heading of a rule, and what it says</extracomment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Not in this game: %1.</source>
        <extracomment>%1 lists headings of another game&apos;s rules</extracomment>
        <translation>Não há neste jogo: %1.</translation>
    </message>
    <message>
        <source>Akan</source>
        <translation>Acãs</translation>
    </message>
    <message>
        <source>Baganda</source>
        <translation>Bagandas</translation>
    </message>
    <message>
        <source>Ewondo, Fang</source>
        <translation>Ewondos, fangues</translation>
    </message>
    <message>
        <source>Kazakh</source>
        <translation>Cazaques</translation>
    </message>
    <message>
        <source>Kazakh, Kyrgyz</source>
        <translation>Cazaques, quirguizes</translation>
    </message>
    <message>
        <source>Kinh</source>
        <translation>Kinh</translation>
    </message>
    <message>
        <source>Malay, Filipino</source>
        <translation>Malaios, filipinos</translation>
    </message>
    <message>
        <source>Swahili</source>
        <translation>Suaílis</translation>
    </message>
</context>
<context>
    <name>BackgroundTask</name>
    <message>
        <source>There is not enough memory.</source>
        <translation>Não há memória suficiente.</translation>
    </message>
    <message>
        <source>Something went wrong in Sowstone.</source>
        <translation>Algo deu errado no Sowstone.</translation>
    </message>
</context>
<context>
    <name>BackgroundWork</name>
    <message>
        <source>Building endgame tables: %1%</source>
        <translation>Gerando tabelas de finais: %1%</translation>
    </message>
</context>
<context>
    <name>Backup</name>
    <message>
        <source>A backup cannot take the place of %1. Choose another name.</source>
        <translation>Um backup não pode substituir %1. Escolha outro nome.</translation>
    </message>
    <message>
        <source>%1 is from a newer version of Sowstone. Nothing has been changed.</source>
        <translation>%1 é de uma versão mais nova do Sowstone. Nada foi alterado.</translation>
    </message>
    <message>
        <source>%1 is not a backup of Sowstone, or it is damaged. Nothing has been changed.</source>
        <translation>%1 não é um backup do Sowstone ou está danificado. Nada foi alterado.</translation>
    </message>
</context>
<context>
    <name>Badges</name>
    <message>
        <source>First win</source>
        <extracomment>The names of badges, each with what it takes and what was done</extracomment>
        <translation>Primeira vitória</translation>
    </message>
    <message>
        <source>Win a game.</source>
        <translation>Vença uma partida.</translation>
    </message>
    <message>
        <source>Quick learner</source>
        <translation>Aprende rápido</translation>
    </message>
    <message>
        <source>Finish a lesson.</source>
        <translation>Termine uma lição.</translation>
    </message>
    <message>
        <source>Good company</source>
        <translation>Boa companhia</translation>
    </message>
    <message>
        <source>Finish a game with another person.</source>
        <translation>Termine uma partida com outra pessoa.</translation>
    </message>
    <message>
        <source>Sharp eye</source>
        <translation>Olho vivo</translation>
    </message>
    <message>
        <source>Solve ten puzzles at the first try.</source>
        <translation>Resolva dez desafios de primeira.</translation>
    </message>
    <message>
        <source>Traveller</source>
        <translation>Viajante</translation>
    </message>
    <message>
        <source>Finish five different games.</source>
        <translation>Termine cinco jogos diferentes.</translation>
    </message>
    <message>
        <source>Seven suns</source>
        <translation>Sete sóis</translation>
    </message>
    <message>
        <source>Solve the day&apos;s puzzle seven days in a row.</source>
        <translation>Resolva o desafio do dia por sete dias seguidos.</translation>
    </message>
    <message>
        <source>Mountaineer</source>
        <translation>Alpinista</translation>
    </message>
    <message>
        <source>Beat %1, or someone stronger, without help.</source>
        <translation>Vença %1, ou alguém mais forte, sem ajuda.</translation>
    </message>
    <message>
        <source>Still to earn: %1</source>
        <translation>Falta ganhar: %1</translation>
    </message>
    <message>
        <source>You won a game.</source>
        <translation>Você venceu uma partida.</translation>
    </message>
    <message>
        <source>You finished a lesson.</source>
        <translation>Você terminou uma lição.</translation>
    </message>
    <message>
        <source>You played a game with another person.</source>
        <translation>Você jogou uma partida com outra pessoa.</translation>
    </message>
    <message>
        <source>You solved ten puzzles at the first try.</source>
        <translation>Você resolveu dez desafios de primeira.</translation>
    </message>
    <message>
        <source>You finished five different games.</source>
        <translation>Você terminou cinco jogos diferentes.</translation>
    </message>
    <message>
        <source>You solved the day&apos;s puzzle seven days in a row.</source>
        <translation>Você resolveu o desafio do dia por sete dias seguidos.</translation>
    </message>
    <message>
        <source>You beat %1, or someone stronger, without help.</source>
        <translation>Você venceu %1, ou alguém mais forte, sem ajuda.</translation>
    </message>
</context>
<context>
    <name>BoardCommands</name>
    <message>
        <source>The preview of moves is on.</source>
        <translation>A prévia das jogadas está ligada.</translation>
    </message>
    <message>
        <source>The preview of moves is off.</source>
        <translation>A prévia das jogadas está desligada.</translation>
    </message>
    <message>
        <source>Start this game again?</source>
        <translation>Recomeçar esta partida?</translation>
    </message>
    <message>
        <source>The game so far is kept under Saved games.</source>
        <translation>O que já foi jogado fica guardado em Partidas salvas.</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Recomeçar</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>Continuar jogando</translation>
    </message>
</context>
<context>
    <name>BoardView</name>
    <message>
        <source>Take a hint?</source>
        <translation>Pedir uma dica?</translation>
    </message>
    <message>
        <source>Show the hint</source>
        <translation>Ver a dica</translation>
    </message>
    <message>
        <source>Ask the coach?</source>
        <translation>Consultar o treinador?</translation>
    </message>
    <message>
        <source>Ask the coach</source>
        <translation>Consultar</translation>
    </message>
    <message>
        <source>Take back a move?</source>
        <translation>Voltar uma jogada?</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>Voltar jogada</translation>
    </message>
    <message>
        <source>%1 has %2 left.</source>
        <translation>%1 ainda tem %2.</translation>
    </message>
    <message>
        <source>%1 · not saved</source>
        <translation>%1 · não salva</translation>
    </message>
    <message>
        <source>Back to the tournament</source>
        <translation>Voltar ao torneio</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Revanche</translation>
    </message>
    <message>
        <source>Change the game</source>
        <translation>Trocar de jogo</translation>
    </message>
    <message>
        <source>The coach waits until both have chosen.</source>
        <translation>O treinador espera até que os dois tenham escolhido.</translation>
    </message>
</context>
<context>
    <name>BoardWords</name>
    <message numerus="yes">
        <source>%1: %2; %n in the store.</source>
        <extracomment>One side of the board, read aloud. %1 is a player, and %2 is such as &quot;A 4, B 0, C 5&quot;</extracomment>
        <translation>
            <numerusform>%1: %2; %n no depósito.</numerusform>
            <numerusform>%1: %2; %n no depósito.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %2; %n in hand.</source>
        <translation>
            <numerusform>%1: %2; %n na mão.</numerusform>
            <numerusform>%1: %2; %n na mão.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message numerus="yes">
        <source>%1: %2; a debt of %n.</source>
        <translation>
            <numerusform>%1: %2; uma dívida de %n.</numerusform>
            <numerusform>%1: %2; uma dívida de %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>Tuzdyk</source>
        <translation>Tuzdyk</translation>
    </message>
    <message>
        <source>Closed</source>
        <extracomment>A pit that is out of play for a round</extracomment>
        <translation>Fechada</translation>
    </message>
    <message>
        <source>Mandarin</source>
        <translation>Mandarim</translation>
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
        <translation>Cova ganha</translation>
    </message>
    <message>
        <source>The square after %3: %1. The square after %4: %2.</source>
        <extracomment>What the two mandarin squares hold. %3 and %4 are the fields before them</extracomment>
        <translation>A cova do mandarim depois de %3: %1. A cova do mandarim depois de %4: %2.</translation>
    </message>
    <message>
        <source>Claimed by South</source>
        <translation>Conquistada pelo Sul</translation>
    </message>
    <message>
        <source>Claimed by North</source>
        <translation>Conquistada pelo Norte</translation>
    </message>
    <message>
        <source>Barred</source>
        <extracomment>A pit that cannot be played on this move</extracomment>
        <translation>Bloqueada</translation>
    </message>
    <message>
        <source>Not yet played</source>
        <translation>Ainda não jogada</translation>
    </message>
    <message>
        <source>pit %1: %2</source>
        <extracomment>A pit&apos;s number and what it holds, which would run together without a word</extracomment>
        <translation>cova %1: %2</translation>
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
        <translation>Lições</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Desafios</translation>
    </message>
    <message>
        <source>New to mancala? Begin with Kalah. Each lesson takes a few moves, and you make them all.</source>
        <translation>Nunca jogou mancala? Comece pelo Kalah. Cada lição leva poucas jogadas, e é você quem faz todas.</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Treino</translation>
    </message>
</context>
<context>
    <name>ClockView</name>
    <message numerus="yes">
        <source>%n minute(s) each</source>
        <translation>
            <numerusform>%n minuto para cada</numerusform>
            <numerusform>%n minutos para cada</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, plus %n second(s) a move</source>
        <extracomment>As in &quot;5 minutes each, plus 3 seconds a move&quot;</extracomment>
        <translation>
            <numerusform>%1, mais %n segundo por jogada</numerusform>
            <numerusform>%1, mais %n segundos por jogada</numerusform>
        </translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>Relógio</translation>
    </message>
    <message>
        <source>No clock</source>
        <translation>Sem relógio</translation>
    </message>
    <message>
        <source>Think for as long as you like.</source>
        <translation>Pense o tempo que quiser.</translation>
    </message>
    <message>
        <source>Your own</source>
        <translation>Personalizado</translation>
    </message>
    <message>
        <source>Minutes for each player</source>
        <translation>Minutos por jogador</translation>
    </message>
    <message>
        <source>Seconds added for each move</source>
        <translation>Segundos extras por jogada</translation>
    </message>
    <message>
        <source>Use %1</source>
        <extracomment>%1 is a clock, such as 20+5</extracomment>
        <translation>Usar %1</translation>
    </message>
    <message>
        <source>Whoever runs out of time loses. The clocks stop during sowing and, in a game at one screen, while you are away from the board.</source>
        <translation>Perde quem ficar sem tempo. Os relógios param durante a semeadura e, numa partida em uma só tela, enquanto você está fora do tabuleiro.</translation>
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
        <translation>equilibrado</translation>
    </message>
    <message>
        <source>wins by %1</source>
        <translation>vence por %1</translation>
    </message>
    <message>
        <source>loses by %1</source>
        <translation>perde por %1</translation>
    </message>
    <message>
        <source>about %1 ahead</source>
        <translation>aprox. %1 à frente</translation>
    </message>
    <message>
        <source>about %1 behind</source>
        <translation>aprox. %1 atrás</translation>
    </message>
    <message>
        <source>Proven: a draw with best play.</source>
        <translation>Comprovado: empate com jogo perfeito.</translation>
    </message>
    <message>
        <source>Estimate: about even.</source>
        <translation>Estimativa: jogo equilibrado.</translation>
    </message>
    <message numerus="yes">
        <source>Proven: %1 wins by %n stone(s) with best play.</source>
        <translation>
            <numerusform>Comprovado: %1 vence por %n semente com jogo perfeito.</numerusform>
            <numerusform>Comprovado: %1 vence por %n sementes com jogo perfeito.</numerusform>
        </translation>
    </message>
    <message>
        <source>Play %1: it is your only move.</source>
        <translation>Jogue %1: é sua única jogada.</translation>
    </message>
    <message numerus="yes">
        <source>Play %1: it captures %n stone(s).</source>
        <translation>
            <numerusform>Jogue %1: captura %n semente.</numerusform>
            <numerusform>Jogue %1: captura %n sementes.</numerusform>
        </translation>
    </message>
    <message>
        <source>Play %1: it gives you an extra turn.</source>
        <translation>Jogue %1: você ganha uma jogada extra.</translation>
    </message>
    <message numerus="yes">
        <source>Play %1 for an extra turn: %2 in a row banks %n stone(s).</source>
        <translation>
            <numerusform>Jogue %1 para ganhar uma jogada extra: a sequência %2 rende %n semente.</numerusform>
            <numerusform>Jogue %1 para ganhar uma jogada extra: a sequência %2 rende %n sementes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Play %1: it stops %2 from capturing %n stone(s).</source>
        <extracomment>%1 is a move, and %2 the opponent&apos;s move or moves</extracomment>
        <translation>
            <numerusform>Jogue %1: isso impede que %2 capture %n semente.</numerusform>
            <numerusform>Jogue %1: isso impede que %2 capture %n sementes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Play %1 to prepare a capture: after %2, %3 takes %n stone(s).</source>
        <translation>
            <numerusform>Jogue %1 para preparar uma captura: depois de %2, %3 leva %n semente.</numerusform>
            <numerusform>Jogue %1 para preparar uma captura: depois de %2, %3 leva %n sementes.</numerusform>
        </translation>
    </message>
    <message>
        <source>Play %1. The best line is %2.</source>
        <translation>Jogue %1. A melhor sequência é %2.</translation>
    </message>
    <message>
        <source>gives %1</source>
        <extracomment>Stones that a move puts in the opponent&apos;s store</extracomment>
        <translation>cede %1</translation>
    </message>
    <message>
        <source>again</source>
        <extracomment>The move earns an extra turn</extracomment>
        <translation>de novo</translation>
    </message>
    <message>
        <source>end</source>
        <extracomment>The move ends the game</extracomment>
        <translation>fim</translation>
    </message>
    <message>
        <source>%1 played %2, a best move.</source>
        <translation>%1 jogou %2, uma jogada ideal.</translation>
    </message>
    <message>
        <source>%1 played %2, which looks as good as any.</source>
        <translation>%1 jogou %2, e não parece haver jogada melhor.</translation>
    </message>
    <message numerus="yes">
        <source>%1 played %2 and lost %n stone(s). %3 was best.</source>
        <translation>
            <numerusform>%1 jogou %2 e perdeu %n semente. A melhor jogada era %3.</numerusform>
            <numerusform>%1 jogou %2 e perdeu %n sementes. A melhor jogada era %3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 played %2 and lost about %n stone(s). %3 looks better.</source>
        <translation>
            <numerusform>%1 jogou %2 e perdeu cerca de %n semente. A jogada %3 parece melhor.</numerusform>
            <numerusform>%1 jogou %2 e perdeu cerca de %n sementes. A jogada %3 parece melhor.</numerusform>
        </translation>
    </message>
    <message>
        <source>Win</source>
        <extracomment>The value of a move, on a small badge</extracomment>
        <translation>Vence</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>Perde</translation>
    </message>
    <message>
        <source>wins</source>
        <extracomment>What a move does</extracomment>
        <translation>vence</translation>
    </message>
    <message>
        <source>loses</source>
        <translation>perde</translation>
    </message>
    <message>
        <source>Proven: %1 wins with best play.</source>
        <translation>Comprovado: %1 vence com jogo perfeito.</translation>
    </message>
    <message>
        <source>Swap: your opponent&apos;s opening is better than your side of it.</source>
        <translation>Troque: depois dessa abertura, o lado do adversário é melhor que o seu.</translation>
    </message>
    <message>
        <source>%1 played %2, and missed a win with %3.</source>
        <translation>%1 jogou %2 e deixou escapar a vitória com %3.</translation>
    </message>
    <message>
        <source>%1 played %2, which loses the game. %3 was better.</source>
        <translation>%1 jogou %2, o que perde a partida. A jogada %3 era melhor.</translation>
    </message>
    <message>
        <source>Play %1: it is a sound guess.</source>
        <translation>Jogue %1: é um bom palpite.</translation>
    </message>
    <message>
        <source>Estimate: %1</source>
        <extracomment>%1 is a sentence on who will win</extracomment>
        <translation>Estimativa: %1</translation>
    </message>
</context>
<context>
    <name>CollectButton</name>
    <message>
        <source>New collection</source>
        <translation>Nova coleção</translation>
    </message>
    <message>
        <source>Collection</source>
        <extracomment>A named set of saved games</extracomment>
        <translation>Coleção</translation>
    </message>
    <message>
        <source>Take out of this collection</source>
        <translation>Tirar desta coleção</translation>
    </message>
    <message>
        <source>Add to %1</source>
        <extracomment>%1 is the name of a collection</extracomment>
        <translation>Adicionar a “%1”</translation>
    </message>
</context>
<context>
    <name>CollectionButton</name>
    <message>
        <source>Collections</source>
        <extracomment>Named sets of saved games</extracomment>
        <translation>Coleções</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>Todas as partidas</translation>
    </message>
</context>
<context>
    <name>CollectionEditor</name>
    <message>
        <source>Rename</source>
        <translation>Renomear</translation>
    </message>
    <message>
        <source>Remove %1?</source>
        <translation>Remover %1?</translation>
    </message>
    <message>
        <source>Its games are kept.</source>
        <extracomment>Of a collection that is removed</extracomment>
        <translation>As partidas dela são mantidas.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Remover</translation>
    </message>
    <message>
        <source>Edit collection</source>
        <translation>Editar coleção</translation>
    </message>
</context>
<context>
    <name>Collections</name>
    <message>
        <source>There is already a collection called &quot;%1&quot;.</source>
        <translation>Já existe uma coleção chamada “%1”.</translation>
    </message>
    <message>
        <source>There is no collection called &quot;%1&quot;.</source>
        <translation>Não há nenhuma coleção chamada “%1”.</translation>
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
        <translation>Jogar uma cova, contando no sentido da semeadura</translation>
    </message>
    <message>
        <source>On a long board, type both digits. For pit 1, type 1 and press Enter</source>
        <translation>Em um tabuleiro longo, digite os dois algarismos. Para a cova 1, digite 1 e pressione Enter</translation>
    </message>
    <message>
        <source>Choose a pit, and see what it would do</source>
        <translation>Escolher uma cova e ver o que ela faria</translation>
    </message>
    <message>
        <source>Play the chosen pit</source>
        <translation>Jogar a cova escolhida</translation>
    </message>
    <message>
        <source>After a pit: choose its direction, a safari or a reversal</source>
        <translation>Depois de uma cova: escolher o sentido, um safari ou uma inversão</translation>
    </message>
    <message>
        <source>On four rows: go to your back row, and play a pit there</source>
        <translation>Com quatro fileiras: ir para a fileira de trás e jogar uma cova dela</translation>
    </message>
    <message>
        <source>Swap sides, under the pie rule</source>
        <translation>Trocar de lado, com a regra da troca</translation>
    </message>
    <message>
        <source>Read out the whole board</source>
        <translation>Ler o tabuleiro inteiro em voz alta</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Dica</translation>
    </message>
    <message>
        <source>Analysis</source>
        <translation>Análise</translation>
    </message>
    <message>
        <source>Review this game</source>
        <translation>Revisar esta partida</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Jogadas</translation>
    </message>
    <message>
        <source>Show or hide the moves</source>
        <translation>Mostrar ou ocultar as jogadas</translation>
    </message>
    <message>
        <source>Look at the previous or the next move</source>
        <translation>Ver a jogada anterior ou a próxima</translation>
    </message>
    <message>
        <source>The same in a replay; with Shift in a game that goes on</source>
        <translation>O mesmo ao rever; com Shift em uma partida em andamento</translation>
    </message>
    <message>
        <source>Look at the start, or at the latest move</source>
        <translation>Ver o início ou a última jogada</translation>
    </message>
    <message>
        <source>Pause a game between two computers, or let it go on</source>
        <translation>Pausar ou continuar uma partida entre dois computadores</translation>
    </message>
    <message>
        <source>Flip the board</source>
        <translation>Inverter o tabuleiro</translation>
    </message>
    <message>
        <source>Turn the preview of moves off or on</source>
        <translation>Desligar ou ligar a prévia das jogadas</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Desfazer</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Refazer</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Recomeçar</translation>
    </message>
    <message>
        <source>Offer a draw</source>
        <translation>Propor empate</translation>
    </message>
    <message>
        <source>Resign…</source>
        <translation>Desistir…</translation>
    </message>
    <message>
        <source>Play on</source>
        <extracomment>Goes on with a game that ended early, as a new game</extracomment>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Leaderboard</source>
        <translation>Ranking</translation>
    </message>
    <message>
        <source>Turn the sound off or on</source>
        <translation>Desligar ou ligar o som</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Sair</translation>
    </message>
    <message>
        <source>In the gallery: go to the game whose name you type</source>
        <translation>Na galeria: ir ao jogo cujo nome você digitar</translation>
    </message>
    <message>
        <source>Open a game…</source>
        <translation>Abrir uma partida…</translation>
    </message>
    <message>
        <source>Open a game</source>
        <translation>Abrir uma partida</translation>
    </message>
    <message>
        <source>Save this game…</source>
        <translation>Salvar esta partida…</translation>
    </message>
    <message>
        <source>Save the game</source>
        <translation>Salvar a partida</translation>
    </message>
    <message>
        <source>Save as PGN…</source>
        <translation>Salvar como PGN…</translation>
    </message>
    <message>
        <source>Copy the position</source>
        <translation>Copiar a posição</translation>
    </message>
    <message>
        <source>Copy the game</source>
        <translation>Copiar a partida</translation>
    </message>
    <message>
        <source>Paste a position or game</source>
        <translation>Colar posição ou partida</translation>
    </message>
    <message>
        <source>Position editor</source>
        <translation>Editor de posição</translation>
    </message>
    <message>
        <source>Show another move that was tried here</source>
        <translation>Mostrar outra jogada tentada aqui</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>Comentário</translation>
    </message>
    <message>
        <source>Leave the comment</source>
        <translation>Sair do comentário</translation>
    </message>
    <message>
        <source>Promote this variation</source>
        <extracomment>Puts it in the place of the line that it branches from</extracomment>
        <translation>Promover esta variante</translation>
    </message>
    <message>
        <source>Delete from this move on</source>
        <translation>Excluir a partir desta jogada</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>Selecionar tudo</translation>
    </message>
    <message>
        <source>Set the stones of the chosen pit</source>
        <translation>Definir as sementes da cova escolhida</translation>
    </message>
    <message>
        <source>Go on to the next pit</source>
        <translation>Passar para a próxima cova</translation>
    </message>
    <message>
        <source>Mark the pit: a tuzdyk, a house or the like</source>
        <translation>Marcar a cova: tuzdyk, casa ou algo assim</translation>
    </message>
    <message>
        <source>Go to the next or the previous control</source>
        <translation>Ir para o próximo controle ou o anterior</translation>
    </message>
    <message>
        <source>Press the control</source>
        <translation>Acionar o controle</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Voltar</translation>
    </message>
    <message>
        <source>Home</source>
        <extracomment>The first view of the program</extracomment>
        <translation>Início</translation>
    </message>
    <message>
        <source>Delete the chosen game in a list</source>
        <translation>Excluir a partida escolhida em uma lista</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progresso</translation>
    </message>
    <message>
        <source>Saved games</source>
        <extracomment>The list of games that were played or imported</extracomment>
        <translation>Partidas salvas</translation>
    </message>
    <message>
        <source>Name and picture…</source>
        <translation>Nome e imagem…</translation>
    </message>
    <message>
        <source>My results</source>
        <extracomment>Opens the page with a person&apos;s games and ratings</extracomment>
        <translation>Meus resultados</translation>
    </message>
    <message>
        <source>Join a game</source>
        <translation>Entrar em uma partida</translation>
    </message>
    <message>
        <source>Tournaments</source>
        <translation>Torneios</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Configurações</translation>
    </message>
    <message>
        <source>Leave full screen</source>
        <translation>Sair da tela cheia</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Tela cheia</translation>
    </message>
    <message>
        <source>Keys</source>
        <extracomment>The keys of the keyboard</extracomment>
        <translation>Atalhos</translation>
    </message>
    <message>
        <source>Show these keys</source>
        <translation>Mostrar estes atalhos</translation>
    </message>
    <message>
        <source>About Sowstone</source>
        <translation>Sobre o Sowstone</translation>
    </message>
    <message>
        <source>Begin or end an arrow or a mark. The right mouse button draws too</source>
        <translation>Começar ou terminar uma seta ou marca. O botão direito também desenha</translation>
    </message>
    <message>
        <source>Remove the arrows and marks</source>
        <translation>Remover as setas e marcas</translation>
    </message>
    <message>
        <source>South wins, North wins, or a draw</source>
        <translation>Sul vence, Norte vence ou empate</translation>
    </message>
    <message>
        <source>South wins or loses by forfeit</source>
        <translation>Sul vence ou perde por W.O.</translation>
    </message>
    <message>
        <source>Enter the stones…</source>
        <translation>Informar as sementes…</translation>
    </message>
    <message>
        <source>Clear the result</source>
        <translation>Limpar o resultado</translation>
    </message>
    <message>
        <source>Move a player up or down</source>
        <extracomment>In the list of a tournament&apos;s players</extracomment>
        <translation>Subir ou descer um jogador</translation>
    </message>
</context>
<context>
    <name>ComputerSettings</name>
    <message>
        <source>The computer</source>
        <translation>O computador</translation>
    </message>
    <message>
        <source>Learn new rules</source>
        <translation>Aprender regras novas</translation>
    </message>
    <message>
        <source>With house rules or a game of your own, the computer practises in the background for up to a minute, once.</source>
        <translation>Com regras da casa ou um jogo seu, o computador treina em segundo plano por até um minuto, uma única vez.</translation>
    </message>
    <message>
        <source>Build endgame tables</source>
        <translation>Gerar tabelas de finais</translation>
    </message>
    <message>
        <source>They let the top level and the coach prove their moves in most games on two rows. They are built in the background when needed, and take up to a few hundred megabytes for each game.</source>
        <translation>Com elas, o nível mais alto e o treinador comprovam suas jogadas na maioria dos jogos de duas fileiras. São geradas em segundo plano quando preciso e ocupam até algumas centenas de megabytes por jogo.</translation>
    </message>
    <message>
        <source>Most disk to use</source>
        <translation>Espaço máximo em disco</translation>
    </message>
    <message>
        <source>For all games together. With less room, the tables cover fewer stones.</source>
        <translation>Para todos os jogos juntos. Com menos espaço, as tabelas cobrem menos pedras.</translation>
    </message>
    <message>
        <source>None on disk</source>
        <translation>Nenhuma no disco</translation>
    </message>
    <message>
        <source>%1 on disk</source>
        <translation>%1 no disco</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Remover</translation>
    </message>
</context>
<context>
    <name>Concessions</name>
    <message>
        <source>%1 declines the draw.</source>
        <translation>%1 recusa o empate.</translation>
    </message>
    <message>
        <source>Resign this game?</source>
        <translation>Desistir desta partida?</translation>
    </message>
    <message>
        <source>%1 loses, and %2 wins.</source>
        <translation>%1 perde e %2 vence.</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>Desistir</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>Continuar jogando</translation>
    </message>
    <message>
        <source>%1 offers a draw</source>
        <translation>%1 propõe empate</translation>
    </message>
    <message>
        <source>%1, do you accept?</source>
        <translation>%1, você aceita?</translation>
    </message>
    <message>
        <source>Accept the draw</source>
        <translation>Aceitar empate</translation>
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
        <translation>O computador não conseguiu escolher uma jogada.</translation>
    </message>
</context>
<context>
    <name>DataSetting</name>
    <message>
        <source>Sowstone backups (*.sowstone)</source>
        <translation>Backups do Sowstone (*.sowstone)</translation>
    </message>
    <message>
        <source>Your data</source>
        <translation>Seus dados</translation>
    </message>
    <message>
        <source>Backup</source>
        <translation>Backup</translation>
    </message>
    <message>
        <source>Your games, ratings, settings and progress, in one file.</source>
        <translation>Suas partidas, ratings, configurações e progresso, em um só arquivo.</translation>
    </message>
    <message>
        <source>Back up…</source>
        <translation>Fazer backup…</translation>
    </message>
    <message>
        <source>Save a backup</source>
        <translation>Salvar um backup</translation>
    </message>
    <message>
        <source>Restore…</source>
        <translation>Restaurar…</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Todos os arquivos (*)</translation>
    </message>
    <message>
        <source>Restore a backup</source>
        <translation>Restaurar um backup</translation>
    </message>
    <message>
        <source>Restore %1?</source>
        <translation>Restaurar %1?</translation>
    </message>
    <message>
        <source>It replaces your games, ratings, settings and progress. Those that you have now are first set aside as a backup of their own.</source>
        <translation>Isso substitui suas partidas, ratings, configurações e progresso. Antes, os dados atuais são guardados em um backup à parte.</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Restaurar</translation>
    </message>
    <message>
        <source>Damaged games</source>
        <translation>Partidas danificadas</translation>
    </message>
    <message>
        <source>Checks your library, and brings back the games that can still be read in a damaged one.</source>
        <translation>Verifica sua biblioteca e recupera as partidas ainda legíveis de uma biblioteca danificada.</translation>
    </message>
    <message>
        <source>Check and rescue</source>
        <translation>Verificar e recuperar</translation>
    </message>
    <message>
        <source>Undo the last restore</source>
        <translation>Desfazer a última restauração</translation>
    </message>
    <message>
        <source>Brings back what was here before it.</source>
        <translation>Traz de volta o que havia antes.</translation>
    </message>
    <message>
        <source>Undo…</source>
        <translation>Desfazer…</translation>
    </message>
</context>
<context>
    <name>Database</name>
    <message>
        <source>The game library was damaged, so a new one has been started. The old one is kept as %1.</source>
        <translation>A biblioteca de partidas estava danificada, então uma nova foi criada. A antiga ficou guardada como %1.</translation>
    </message>
    <message>
        <source>The disk is full, so games cannot be saved in %1.</source>
        <translation>O disco está cheio, então não é possível salvar partidas em %1.</translation>
    </message>
    <message>
        <source>Games cannot be saved, because %1 or its folder is read-only or out of reach.</source>
        <translation>Não é possível salvar partidas, porque %1 ou sua pasta é somente leitura ou está inacessível.</translation>
    </message>
    <message>
        <source>Another program has locked %1. Games cannot be saved until it lets go.</source>
        <translation>Outro programa bloqueou %1. Não será possível salvar partidas até que ele libere o arquivo.</translation>
    </message>
    <message>
        <source>The game library %1 is from a newer version of Sowstone. It is left untouched, and games will not be saved until you upgrade.</source>
        <translation>A biblioteca de partidas %1 é de uma versão mais nova do Sowstone. Ela fica intacta, e as partidas não serão salvas até você atualizar o jogo.</translation>
    </message>
    <message>
        <source>Games cannot be saved in %1: %2.</source>
        <translation>Não é possível salvar partidas em %1: %2.</translation>
    </message>
    <message>
        <source>The game library is empty because a damaged one was set aside as %1. Restore a backup, or delete that file.</source>
        <translation>A biblioteca de partidas está vazia porque uma danificada foi posta de lado como %1. Restaure um backup ou exclua esse arquivo.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) could be rescued from it.</source>
        <translation>
            <numerusform>Foi possível recuperar %Ln partida dela.</numerusform>
            <numerusform>Foi possível recuperar %Ln partidas dela.</numerusform>
        </translation>
    </message>
    <message>
        <source>The game library %1 is damaged, so no copy of it was made. Restore a backup, or run &quot;sowstone-cli rescue&quot; to keep what can still be read.</source>
        <translation>A biblioteca de partidas %1 está danificada, então não foi copiada. Restaure um backup ou execute “sowstone-cli rescue” para manter o que ainda pode ser lido.</translation>
    </message>
    <message>
        <source>A temporary file could not be written: %1.</source>
        <translation>Não foi possível gravar um arquivo temporário: %1.</translation>
    </message>
    <message>
        <source>The game library %1 is damaged, and its rescue could not be finished. It is left as it is, and the rescue will be tried again.</source>
        <translation>A biblioteca de partidas %1 está danificada, e não foi possível concluir a recuperação. Ela fica como está, e a recuperação será tentada de novo.</translation>
    </message>
    <message>
        <source>The game library was restored or rescued meanwhile, so this has not been done. Try it again.</source>
        <translation>A biblioteca de partidas foi restaurada ou recuperada nesse meio-tempo, então isto não foi feito. Tente de novo.</translation>
    </message>
</context>
<context>
    <name>DifficultyView</name>
    <message numerus="yes">
        <source>Look ahead %n move(s)</source>
        <translation>
            <numerusform>Prever %n jogada</numerusform>
            <numerusform>Prever %n jogadas</numerusform>
        </translation>
    </message>
    <message>
        <source>Moves ahead</source>
        <translation>Jogadas à frente</translation>
    </message>
    <message>
        <source>An outside engine from your settings. These games are not rated.</source>
        <translation>Um motor externo das suas configurações. Essas partidas não são ranqueadas.</translation>
    </message>
    <message>
        <source>The computer has not learned these rules yet, so games against it are not rated. Learning takes up to a minute, and you can play meanwhile.</source>
        <translation>O computador ainda não aprendeu estas regras, por isso as partidas contra ele não são ranqueadas. Aprender leva até um minuto, e você pode jogar enquanto isso.</translation>
    </message>
    <message>
        <source>Levels that are no stronger in this game are left out.</source>
        <translation>Os níveis que não são mais fortes neste jogo ficam de fora.</translation>
    </message>
    <message>
        <source>Choose your opponent</source>
        <translation>Escolha seu adversário</translation>
    </message>
    <message>
        <source>It thinks for ten seconds at most, and these games are not rated.</source>
        <translation>Ele pensa por no máximo dez segundos, e estas partidas não são ranqueadas.</translation>
    </message>
    <message>
        <source>Let it learn now</source>
        <translation>Deixar aprender agora</translation>
    </message>
</context>
<context>
    <name>DrillView</name>
    <message>
        <source>Repertoire</source>
        <translation>Repertório</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Recomeçar</translation>
    </message>
</context>
<context>
    <name>EditorBoard</name>
    <message>
        <source>South</source>
        <translation>Sul</translation>
    </message>
    <message>
        <source>North</source>
        <translation>Norte</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Tabuleiro</translation>
    </message>
</context>
<context>
    <name>EditorView</name>
    <message>
        <source>Position editor</source>
        <translation>Editor de posição</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regras</translation>
    </message>
    <message>
        <source>Play from here</source>
        <translation>Jogar daqui</translation>
    </message>
    <message>
        <source>Analyse</source>
        <translation>Analisar</translation>
    </message>
    <message>
        <source>The game would already be over in this position.</source>
        <translation>Nesta posição, a partida já teria terminado.</translation>
    </message>
    <message numerus="yes">
        <source>%n stone(s) in all.</source>
        <translation>
            <numerusform>%n semente no total.</numerusform>
            <numerusform>%n sementes no total.</numerusform>
        </translation>
    </message>
    <message>
        <source>Click to add a stone and right-click to remove one, or type each number and press Space.</source>
        <translation>Clique para pôr uma semente e use o botão direito para tirar, ou digite cada número e pressione Espaço.</translation>
    </message>
    <message>
        <source>Stones</source>
        <translation>Sementes</translation>
    </message>
    <message>
        <source>Side to move</source>
        <translation>Quem joga</translation>
    </message>
    <message>
        <source>Bottom moves</source>
        <translation>Vez de baixo</translation>
    </message>
    <message>
        <source>Top moves</source>
        <translation>Vez de cima</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Posição</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Limpar</translation>
    </message>
    <message>
        <source>Starting position</source>
        <translation>Posição inicial</translation>
    </message>
    <message>
        <source>Choose a game</source>
        <translation>Escolher um jogo</translation>
    </message>
</context>
<context>
    <name>EmptyState</name>
    <message>
        <source>Play a game</source>
        <translation>Jogar uma partida</translation>
    </message>
</context>
<context>
    <name>Encoding</name>
    <message>
        <source>Western European (Windows-1252)</source>
        <translation>Europeu ocidental (Windows-1252)</translation>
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
        <translation>Centro-europeu (Windows-1250)</translation>
    </message>
    <message>
        <source>Central European (ISO-8859-2)</source>
        <translation>Centro-europeu (ISO-8859-2)</translation>
    </message>
    <message>
        <source>Baltic (Windows-1257)</source>
        <translation>Báltico (Windows-1257)</translation>
    </message>
    <message>
        <source>Greek (Windows-1253)</source>
        <translation>Grego (Windows-1253)</translation>
    </message>
    <message>
        <source>Arabic (Windows-1256)</source>
        <translation>Árabe (Windows-1256)</translation>
    </message>
    <message>
        <source>Hebrew (Windows-1255)</source>
        <translation>Hebraico (Windows-1255)</translation>
    </message>
    <message>
        <source>Vietnamese (Windows-1258)</source>
        <translation>Vietnamita (Windows-1258)</translation>
    </message>
    <message>
        <source>Simplified Chinese (GB18030)</source>
        <translation>Chinês simplificado (GB18030)</translation>
    </message>
    <message>
        <source>Japanese (Shift JIS)</source>
        <translation>Japonês (Shift JIS)</translation>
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
        <translation>Este arquivo não diz como suas letras estão codificadas. Se estas parecerem erradas, escolha outra codificação: %1</translation>
    </message>
    <message>
        <source>Encoding: %1</source>
        <translation>Codificação: %1</translation>
    </message>
</context>
<context>
    <name>EndingView</name>
    <message>
        <source>Won endings</source>
        <translation>Finais ganhos</translation>
    </message>
    <message>
        <source>Another ending</source>
        <translation>Outro final</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Recomeçar</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Voltar</translation>
    </message>
</context>
<context>
    <name>EngineLines</name>
    <message>
        <source>Best lines</source>
        <translation>Melhores linhas</translation>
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
        <translation>Aprofundando…</translation>
    </message>
    <message>
        <source>Values on the board</source>
        <translation>Valores no tabuleiro</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>Árvore</translation>
    </message>
</context>
<context>
    <name>EngineSeat</name>
    <message>
        <source>The engine %1 is missing or off. To go on, add or allow it in Settings, under Outside engines.</source>
        <translation>O motor %1 está ausente ou desativado. Para continuar, adicione-o ou permita-o nas Configurações, em Motores externos.</translation>
    </message>
</context>
<context>
    <name>Engines</name>
    <message>
        <source>The backup&apos;s settings cannot be checked, since %1 cannot be written.</source>
        <translation>Não é possível verificar as configurações do backup, pois não é possível gravar %1.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln engine(s) are off until you allow them in Settings.</source>
        <translation>
            <numerusform>%Ln motor fica desativado até você permiti-lo nas Configurações.</numerusform>
            <numerusform>%Ln motores ficam desativados até você permiti-los nas Configurações.</numerusform>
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
        <translation>Remover %1</translation>
    </message>
    <message>
        <source>Play against another program</source>
        <translation>Jogar contra outro programa</translation>
    </message>
    <message>
        <source>Any engine that speaks UCI will do. It then stands among the computer&apos;s levels. Add only programs that you trust.</source>
        <translation>Serve qualquer motor compatível com UCI. Ele passa a aparecer entre os níveis do computador. Adicione só programas em que você confia.</translation>
    </message>
    <message>
        <source>Add an engine…</source>
        <translation>Adicionar motor…</translation>
    </message>
    <message>
        <source>Add an engine</source>
        <translation>Adicionar um motor</translation>
    </message>
    <message>
        <source>Put quotes around a path with spaces. {rules} in the command stands for the rules of the game.</source>
        <extracomment>{rules} stays as it is</extracomment>
        <translation>Ponha entre aspas os caminhos com espaços. No comando, {rules} representa as regras do jogo.</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Adicionar</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Comando</translation>
    </message>
    <message>
        <source>Choose the program</source>
        <translation>Escolher o programa</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Todos os arquivos (*)</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nome</translation>
    </message>
    <message>
        <source>%1 is allowed.</source>
        <translation>%1 foi permitido.</translation>
    </message>
    <message>
        <source>%1 is removed.</source>
        <translation>%1 foi removido.</translation>
    </message>
    <message>
        <source>These engines came with a backup, and are off. An engine can do anything on this computer that you can, so allow only a command that you know.</source>
        <translation>Estes motores vieram com um backup e estão desativados. Um motor pode fazer neste computador tudo o que você pode, então só permita comandos que você conhece.</translation>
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
        <translation>Ele veio com um backup e executaria este comando: %1</translation>
    </message>
</context>
<context>
    <name>Entrant</name>
    <message>
        <source>A name cannot be empty.</source>
        <translation>O nome não pode ficar vazio.</translation>
    </message>
    <message>
        <source>A rating is a whole number up to %1.</source>
        <translation>O rating é um número inteiro até %1.</translation>
    </message>
    <message>
        <source>A name can have at most %1 characters.</source>
        <translation>Um nome pode ter no máximo %1 caracteres.</translation>
    </message>
</context>
<context>
    <name>EntrantDialog</name>
    <message>
        <source>Name</source>
        <translation>Nome</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Rating</translation>
    </message>
    <message>
        <source>School or team</source>
        <translation>Escola ou equipe</translation>
    </message>
</context>
<context>
    <name>EntrantList</name>
    <message>
        <source>Name</source>
        <translation>Nome</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Jogador</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Rating</translation>
    </message>
    <message>
        <source>School</source>
        <translation>Escola</translation>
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
        <translation>Remover</translation>
    </message>
</context>
<context>
    <name>EntrantsPanel</name>
    <message>
        <source>All files (*)</source>
        <translation>Todos os arquivos (*)</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Players, the strongest first</source>
        <translation>Jogadores, os mais fortes primeiro</translation>
    </message>
    <message>
        <source>Type a name, or paste a list</source>
        <translation>Digite um nome ou cole uma lista</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Adicionar</translation>
    </message>
    <message>
        <source>More ways to add players</source>
        <translation>Mais formas de adicionar jogadores</translation>
    </message>
    <message>
        <source>Open a list…</source>
        <translation>Abrir uma lista…</translation>
    </message>
    <message>
        <source>Paste a list</source>
        <translation>Colar uma lista</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Computador</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Nível %1</translation>
    </message>
    <message>
        <source>Order</source>
        <extracomment>Of the players of a tournament</extracomment>
        <translation>Ordem</translation>
    </message>
    <message>
        <source>Order by rating</source>
        <translation>Ordenar por rating</translation>
    </message>
    <message>
        <source>Draw lots</source>
        <extracomment>Puts the players in a random order</extracomment>
        <translation>Sortear</translation>
    </message>
    <message>
        <source>Start afresh</source>
        <extracomment>Empties the form of a new tournament</extracomment>
        <translation>Começar do zero</translation>
    </message>
    <message>
        <source>Last time&apos;s players</source>
        <translation>Jogadores da última vez</translation>
    </message>
    <message>
        <source>New tournament</source>
        <translation>Novo torneio</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Jogador</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>Deixar de fora</translation>
    </message>
    <message>
        <source>Seed</source>
        <extracomment>A player&apos;s number in the list, by strength</extracomment>
        <translation>Número inicial</translation>
    </message>
    <message>
        <source>Remove all the players from this list?</source>
        <translation>Remover todos os jogadores desta lista?</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Remover</translation>
    </message>
    <message>
        <source>Leave out all %1</source>
        <translation>Deixar os %1 de fora</translation>
    </message>
</context>
<context>
    <name>ErrorWords</name>
    <message>
        <source>Unknown game &quot;%1&quot;. The games are: %2.</source>
        <translation>Jogo desconhecido: “%1”. Os jogos são: %2.</translation>
    </message>
    <message>
        <source>The option &quot;%1&quot; has no value. Write options as name=value.</source>
        <translation>A opção “%1” está sem valor. Escreva as opções como nome=valor.</translation>
    </message>
    <message>
        <source>Unknown option &quot;%1&quot;. The options of %2 are: %3.</source>
        <translation>Opção desconhecida: “%1”. As opções de %2 são: %3.</translation>
    </message>
    <message>
        <source>The option &quot;%1&quot; does not apply to %2, whose options are: %3.</source>
        <translation>A opção “%1” não se aplica a %2, cujas opções são: %3.</translation>
    </message>
    <message>
        <source>The option &quot;%1&quot; is given twice.</source>
        <translation>A opção “%1” aparece duas vezes.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a value of the option &quot;%2&quot;. Its values are: %3.</source>
        <translation>“%1” não é um valor da opção “%2”. Os valores são: %3.</translation>
    </message>
    <message>
        <source>A position for these rules has %1 fields joined by &quot;-&quot; (the pits, both stores, and S or N), but this one has %2.</source>
        <translation>Com estas regras, uma posição tem %1 campos separados por “-” (as covas, os dois depósitos e S ou N), mas esta tem %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; in the position is not a number of stones.</source>
        <translation>Na posição, “%1” não é um número de sementes.</translation>
    </message>
    <message>
        <source>A position ends with the side to move, S or N, not &quot;%1&quot;.</source>
        <translation>Uma posição termina com o lado que joga, S ou N, e não com “%1”.</translation>
    </message>
    <message>
        <source>A position can hold at most %1 stones in all.</source>
        <translation>Uma posição pode ter no máximo %1 sementes no total.</translation>
    </message>
    <message>
        <source>The position has a tuzdyk (X), but this game has none.</source>
        <translation>A posição tem um tuzdyk (X), mas neste jogo não há tuzdyk.</translation>
    </message>
    <message>
        <source>A row of the position has more than one tuzdyk (X).</source>
        <translation>Uma fileira da posição tem mais de um tuzdyk (X).</translation>
    </message>
    <message>
        <source>The last pit of a row cannot be a tuzdyk (X).</source>
        <translation>A última cova de uma fileira não pode ser um tuzdyk (X).</translation>
    </message>
    <message>
        <source>The two tuzdyks (X) cannot have the same number within their rows.</source>
        <translation>Os dois tuzdyks (X) não podem ter o mesmo número em suas fileiras.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is out of range: the pits are 1-%2, or A-%3 and a-%4.</source>
        <translation>“%1” está fora do intervalo: as covas são 1-%2, ou A-%3 e a-%4.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a move: the pits are 1-%2, or A-%3 and a-%4.</source>
        <translation>“%1” não é uma jogada: as covas são 1-%2, ou A-%3 e a-%4.</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>A partida terminou.</translation>
    </message>
    <message>
        <source>Pit %1 is out of range: this board has no such pit.</source>
        <translation>A cova %1 está fora do intervalo: ela não existe neste tabuleiro.</translation>
    </message>
    <message>
        <source>Pit %1 is your opponent&apos;s tuzdyk, and never holds stones.</source>
        <translation>A cova %1 é o tuzdyk do adversário e nunca guarda sementes.</translation>
    </message>
    <message>
        <source>You must feed your opponent&apos;s empty row, and pit %1 does not reach it.</source>
        <translation>Você precisa alimentar a fileira vazia do adversário, e a cova %1 não chega até lá.</translation>
    </message>
    <message>
        <source>Pit %1 would capture all your opponent&apos;s stones, and a grand slam is forbidden.</source>
        <translation>A cova %1 capturaria todas as sementes do adversário, e o grand slam é proibido.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a clock. Give the minutes for each player, up to %2, and the seconds added for each move, up to %3, as in 5+3.</source>
        <translation>“%1” não é um controle de tempo. Informe os minutos por jogador, até %2, e os segundos extras por jogada, até %3, como em 5+3.</translation>
    </message>
    <message>
        <source>%1 has no options, so &quot;%2&quot; does not apply.</source>
        <translation>%1 não tem opções, então “%2” não se aplica.</translation>
    </message>
    <message>
        <source>The position has &quot;%1&quot;, which these rules do not know.</source>
        <translation>A posição contém “%1”, que estas regras não conhecem.</translation>
    </message>
    <message>
        <source>Under these rules a position also needs a field such as &quot;%1&quot;, after the side to move.</source>
        <translation>Com estas regras, uma posição também precisa de um campo como “%1”, depois do lado que joga.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a round of this game. Write r, the round&apos;s number, and S or N for who opened it.</source>
        <translation>“%1” não é uma rodada deste jogo. Escreva r, o número da rodada e S ou N para quem a abriu.</translation>
    </message>
    <message>
        <source>Write the sets won as in m1:0. Together they cannot be more than the sets that are over.</source>
        <translation>Escreva os sets vencidos como em m1:0. Somados, não podem passar dos sets já encerrados.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not say how many pits South owns. Each player must own at least one.</source>
        <translation>“%1” não diz quantas covas o Sul tem. Cada jogador precisa ter pelo menos uma.</translation>
    </message>
    <message>
        <source>A house (H) is the fifth pit of a front row, and must hold stones.</source>
        <translation>Uma casa (H) é a quinta cova de uma fileira da frente e precisa ter sementes.</translation>
    </message>
    <message>
        <source>Only one pit can be under takasia (T): an occupied front pit of the side to move, once both hands are empty.</source>
        <translation>Só uma cova pode estar sob takasia (T): uma cova da frente ocupada do lado que joga, quando as duas mãos estão vazias.</translation>
    </message>
    <message>
        <source>A mandarin (Q) can only be in a mandarin square.</source>
        <translation>Um mandarim (Q) só pode ficar em uma cova do mandarim.</translation>
    </message>
    <message>
        <source>Each row needs a pit that is not closed (C).</source>
        <translation>Cada fileira precisa de uma cova que não esteja fechada (C).</translation>
    </message>
    <message>
        <source>This game has no stones in hand, so both hands must be 0.</source>
        <translation>Este jogo não tem sementes na mão, então as duas mãos precisam ser 0.</translation>
    </message>
    <message>
        <source>A debt can be at most 25.</source>
        <translation>Uma dívida pode ser de no máximo 25.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a move. The pits are %2 to %3, in small letters for North, and moves are written like %4 or %5.</source>
        <extracomment>%2 and %3 are the names of South&apos;s first and last pit, and %4 and %5 are moves</extracomment>
        <translation>“%1” não é uma jogada. As covas vão de %2 a %3, em minúsculas para o Norte, e as jogadas são escritas como %4 ou %5.</translation>
    </message>
    <message>
        <source>Pit %1 is closed for this round.</source>
        <translation>A cova %1 está fechada nesta rodada.</translation>
    </message>
    <message>
        <source>The relays from %1 would never stop, and an endless move is not allowed.</source>
        <translation>As emendas a partir de %1 nunca parariam, e uma jogada sem fim não é permitida.</translation>
    </message>
    <message>
        <source>Pit %1 can be played either way. Add L or R for the direction.</source>
        <translation>A cova %1 pode ser jogada nos dois sentidos. Acrescente L ou R para indicar qual.</translation>
    </message>
    <message>
        <source>Pit %1 holds a single stone, and must wait while you have a fuller pit to play.</source>
        <translation>A cova %1 tem uma só semente e precisa esperar enquanto você tiver uma cova mais cheia para jogar.</translation>
    </message>
    <message>
        <source>Only North can swap, and only in place of its first move.</source>
        <translation>Só o Norte pode trocar de lado, e só no lugar da sua primeira jogada.</translation>
    </message>
    <message>
        <source>Pit %1 holds a single stone. A move needs two or more.</source>
        <translation>A cova %1 tem uma só semente. Uma jogada precisa de duas ou mais.</translation>
    </message>
    <message>
        <source>You must capture when you can, and that move from %1 does not.</source>
        <translation>Você precisa capturar quando pode, e essa jogada a partir de %1 não captura.</translation>
    </message>
    <message>
        <source>Pit %1 is in your back row, and this move must start in the front row.</source>
        <translation>A cova %1 está na sua fileira de trás, e esta jogada precisa começar na da frente.</translation>
    </message>
    <message>
        <source>Stones captured from %1 must enter at the kichwa on that side.</source>
        <translation>As sementes capturadas a partir de %1 precisam entrar pela kichwa daquele lado.</translation>
    </message>
    <message>
        <source>Pit %1 is under takasia, so a takasa cannot start from it.</source>
        <translation>A cova %1 está sob takasia, então uma takasa não pode começar nela.</translation>
    </message>
    <message>
        <source>The kichwa %1 is your only front pit with stones, so it must be sown along the front row.</source>
        <translation>A kichwa %1 é sua única cova da frente com sementes, então precisa ser semeada pela fileira da frente.</translation>
    </message>
    <message>
        <source>The move from %1 offers no safari: that takes a namua capture which ends in your working house.</source>
        <translation>A jogada a partir de %1 não permite safari: para isso, é preciso uma captura na namua que termine na sua casa ativa.</translation>
    </message>
    <message numerus="yes">
        <source>In this game a head start can be at most %n stone(s).</source>
        <translation>
            <numerusform>Neste jogo, a vantagem pode ser de no máximo %n semente.</numerusform>
            <numerusform>Neste jogo, a vantagem pode ser de no máximo %n sementes.</numerusform>
        </translation>
    </message>
    <message>
        <source>Pit %1 has been claimed, and is never lifted.</source>
        <translation>A cova %1 foi conquistada e nunca é esvaziada.</translation>
    </message>
    <message>
        <source>Pit %1 holds too few stones. A move needs %2 or more.</source>
        <translation>A cova %1 tem poucas sementes. Uma jogada precisa de %2 ou mais.</translation>
    </message>
    <message>
        <source>The stone in pit %1 has just been played there, and must stay for this move.</source>
        <translation>A semente da cova %1 acabou de ser jogada ali e precisa ficar nela nesta jogada.</translation>
    </message>
    <message>
        <source>Pit %1 has been played already. First play those that have not.</source>
        <translation>A cova %1 já foi jogada. Jogue primeiro as que ainda não foram.</translation>
    </message>
    <message>
        <source>Pit %1 must wait while you have a pit with another number of stones.</source>
        <translation>A cova %1 precisa esperar enquanto você tiver uma cova com outro número de sementes.</translation>
    </message>
    <message>
        <source>The move from %1 would have to end in an empty pit.</source>
        <translation>A jogada a partir de %1 teria que terminar em uma cova vazia.</translation>
    </message>
    <message>
        <source>You must feed the empty row a stone for each pit, or as many as you can, and pit %1 gives too few.</source>
        <translation>Você precisa alimentar a fileira vazia com uma semente para cada cova, ou com quantas puder, e a cova %1 não dá o bastante.</translation>
    </message>
    <message>
        <source>Your last pit, %1, cannot be played with so few stones while you have another move.</source>
        <translation>Sua última cova, %1, não pode ser jogada com tão poucas sementes enquanto você tiver outra jogada.</translation>
    </message>
    <message>
        <source>The move from %1 cannot reverse there: a sowing may turn round only from your first pits, and only to capture.</source>
        <translation>A jogada a partir de %1 não pode inverter ali: uma semeadura só pode mudar de sentido a partir das suas primeiras covas, e só para capturar.</translation>
    </message>
    <message>
        <source>A rules file can have at most %L1 bytes.</source>
        <translation>Um arquivo de regras pode ter no máximo %L1 bytes.</translation>
    </message>
    <message>
        <source>This is not valid TOML (%1). Text goes in straight quotes, as in name = &quot;Mine&quot;.</source>
        <extracomment>%1 is the reason, in English</extracomment>
        <translation>Isto não é TOML válido (%1). O texto vai entre aspas retas, como em name = &quot;Mine&quot;.</translation>
    </message>
    <message>
        <source>A rules file holds one game, and begins with its id in brackets, as in [mine].</source>
        <translation>Um arquivo de regras contém um só jogo e começa com o identificador dele entre colchetes, como [mine].</translation>
    </message>
    <message>
        <source>The id in brackets must have 1 to %1 bytes, and no colon or equals sign.</source>
        <translation>O identificador entre colchetes precisa ter de 1 a %1 bytes, sem dois-pontos nem sinal de igual.</translation>
    </message>
    <message>
        <source>Unknown key &quot;%1&quot;. The keys here are: %2.</source>
        <translation>Chave desconhecida: “%1”. Aqui as chaves são: %2.</translation>
    </message>
    <message>
        <source>%1 cannot be %2. It can be: %3.</source>
        <extracomment>%1 is a key of a rules file, %2 its value, and %3 a list</extracomment>
        <translation>%1 não pode ser %2. Pode ser: %3.</translation>
    </message>
    <message>
        <source>%1 does not go together with %2.</source>
        <extracomment>Each of these is a key with its value, such as board.rows = 4</extracomment>
        <translation>%1 não é compatível com %2.</translation>
    </message>
    <message>
        <source>%1 does not go together with %2. It needs %3.</source>
        <translation>%1 não é compatível com %2. Precisa de %3.</translation>
    </message>
    <message>
        <source>The stones of this game would number %1. It must have from 1 to %2.</source>
        <translation>O número de sementes deste jogo seria %1. Ele precisa ter de 1 a %2.</translation>
    </message>
    <message>
        <source>This game has no random start.</source>
        <translation>Este jogo não tem início aleatório.</translation>
    </message>
    <message>
        <source>The id in brackets is one word, as in [our-game]. The title goes in name.</source>
        <translation>O identificador entre colchetes é uma só palavra, como [our-game]. O título vai na chave name.</translation>
    </message>
    <message>
        <source>Write %1 in place of %2.</source>
        <translation>Escreva %1 no lugar de %2.</translation>
    </message>
    <message>
        <source>You must feed the empty row from your fullest pit, and that is not pit %1.</source>
        <translation>Você precisa alimentar a fileira vazia a partir da sua cova mais cheia, e ela não é a cova %1.</translation>
    </message>
    <message numerus="yes">
        <source>&quot;sowstone-cli rules&quot; lists %n more.</source>
        <translation>
            <numerusform>“sowstone-cli rules” lista mais %n.</numerusform>
            <numerusform>“sowstone-cli rules” lista mais %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose one in your own row.</source>
        <extracomment>&quot;One&quot; is a pit, here and in the sentences like this one</extracomment>
        <translation>Escolha uma da sua fileira.</translation>
    </message>
    <message>
        <source>Choose one with stones.</source>
        <translation>Escolha uma com sementes.</translation>
    </message>
    <message>
        <source>Choose one of your pits.</source>
        <translation>Escolha uma das suas covas.</translation>
    </message>
    <message>
        <source>Choose one nearer the end of your row.</source>
        <translation>Escolha uma mais perto do fim da sua fileira.</translation>
    </message>
    <message>
        <source>Choose another front pit.</source>
        <translation>Escolha outra cova da frente.</translation>
    </message>
    <message>
        <source>Pit %1 is your opponent&apos;s.</source>
        <translation>A cova %1 é do adversário.</translation>
    </message>
    <message>
        <source>Pit %1 is empty.</source>
        <translation>A cova %1 está vazia.</translation>
    </message>
    <message>
        <source>A mandarin square belongs to nobody.</source>
        <translation>A cova do mandarim não é de ninguém.</translation>
    </message>
    <message>
        <source>The first move cannot be from pit %1.</source>
        <translation>A primeira jogada não pode sair da cova %1.</translation>
    </message>
    <message>
        <source>You may start from your house, %1, only to capture.</source>
        <translation>Você só pode começar na sua casa, %1, para capturar.</translation>
    </message>
</context>
<context>
    <name>ExerciseView</name>
    <message>
        <source>Opponent</source>
        <translation>Adversário</translation>
    </message>
</context>
<context>
    <name>ExploredMove</name>
    <message>
        <source>Games: %1. South won %2, drawn %3, North won %4.</source>
        <translation>Partidas: %1. Sul venceu %2, empates %3, Norte venceu %4.</translation>
    </message>
</context>
<context>
    <name>ExplorerPane</name>
    <message>
        <source>Move, games, and the mover&apos;s score</source>
        <translation>Jogada, partidas e aproveitamento de quem joga</translation>
    </message>
    <message>
        <source>None of your games has a move from here.</source>
        <translation>Nenhuma das suas partidas tem uma jogada a partir daqui.</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Jogadas</translation>
    </message>
    <message>
        <source>Which player do you mean?</source>
        <translation>De qual jogador você fala?</translation>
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
        <translation>Jogador</translation>
    </message>
    <message>
        <source>Their mistakes</source>
        <extracomment>Lists the positions in which the chosen player has played badly</extracomment>
        <translation>Seus erros</translation>
    </message>
    <message>
        <source>Search these games</source>
        <translation>Buscar nestas partidas</translation>
    </message>
</context>
<context>
    <name>FamilyGame</name>
    <message>
        <source>Family game</source>
        <translation>Jogo em família</translation>
    </message>
    <message>
        <source>Hints and undos are free, and nobody is rated.</source>
        <translation>Peça dicas e desfaça jogadas à vontade: não vale rating.</translation>
    </message>
    <message>
        <source>Head start</source>
        <translation>Vantagem</translation>
    </message>
    <message>
        <source>A child or a beginner starts with this many of the other player&apos;s stones.</source>
        <translation>Uma criança ou um iniciante começa com esta quantidade de sementes do outro jogador.</translation>
    </message>
    <message>
        <source>For</source>
        <extracomment>Who gets a head start</extracomment>
        <translation>Para</translation>
    </message>
    <message>
        <source>The coach helps you. Hints and undos are free, and nobody is rated.</source>
        <translation>O treinador ajuda você. Peça dicas e desfaça jogadas à vontade: não vale rating.</translation>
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
        <translation>Salvar</translation>
    </message>
    <message>
        <source>Replace %1?</source>
        <translation>Substituir %1?</translation>
    </message>
    <message>
        <source>There is already a file of this name, and what it holds would be lost.</source>
        <translation>Já existe um arquivo com esse nome, e o conteúdo dele seria perdido.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Substituir</translation>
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
        <translation>Não foi possível gravar %1: %2.</translation>
    </message>
</context>
<context>
    <name>GalleryView</name>
    <message>
        <source>Choose a game</source>
        <translation>Escolher um jogo</translation>
    </message>
    <message>
        <source>Make my own rules</source>
        <translation>Criar minhas regras</translation>
    </message>
</context>
<context>
    <name>GameCard</name>
    <message numerus="yes">
        <source>%n more</source>
        <extracomment>Games that are like this one</extracomment>
        <translation>
            <numerusform>Mais %n</numerusform>
            <numerusform>Mais %n</numerusform>
        </translation>
    </message>
    <message>
        <source>Games like %1</source>
        <translation>Jogos parecidos com %1</translation>
    </message>
    <message>
        <source>About %1</source>
        <translation>Sobre %1</translation>
    </message>
</context>
<context>
    <name>GameChooserView</name>
    <message numerus="yes">
        <source>%Ln game(s). Choose one to open.</source>
        <translation>
            <numerusform>%Ln partida. Selecione-a para abrir.</numerusform>
            <numerusform>%Ln partidas. Escolha uma para abrir.</numerusform>
        </translation>
    </message>
    <message>
        <source>Add to my games</source>
        <translation>Guardar em Partidas</translation>
    </message>
    <message>
        <source>Only the doubtful ones</source>
        <translation>Só as duvidosas</translation>
    </message>
    <message>
        <source>Add those too</source>
        <translation>Guardar essas também</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Desfazer</translation>
    </message>
    <message>
        <source>Take their notes</source>
        <extracomment>Merges the comments and variations of a file&apos;s games into the same games in the library</extracomment>
        <translation>Usar as anotações</translation>
    </message>
    <message>
        <source>Add as separate games</source>
        <translation>Guardar como partidas separadas</translation>
    </message>
</context>
<context>
    <name>GameFile</name>
    <message>
        <source>%1 is a folder, not a game record.</source>
        <translation>%1 é uma pasta, não um registro de partida.</translation>
    </message>
    <message>
        <source>Could not read %1: %2.</source>
        <translation>Não foi possível ler %1: %2.</translation>
    </message>
    <message>
        <source>%1 holds no game record.</source>
        <translation>%1 não contém nenhuma partida.</translation>
    </message>
    <message>
        <source>The text holds no game record.</source>
        <translation>O texto não contém nenhuma partida.</translation>
    </message>
    <message>
        <source>Game %1, line %2: %3</source>
        <translation>Partida %1, linha %2: %3</translation>
    </message>
    <message>
        <source>Game %1, from line %2: %3</source>
        <translation>Partida %1, a partir da linha %2: %3</translation>
    </message>
    <message>
        <source>Move %1 (%2) is illegal in %4, which was assumed for want of a Variant tag. %3</source>
        <translation>A jogada %1 (%2) é ilegal em %4, jogo presumido por falta da tag Variant. %3</translation>
    </message>
    <message>
        <source>Move %1 (%2) is illegal in %4. %3</source>
        <translation>A jogada %1 (%2) é ilegal em %4. %3</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a move. A record has a letter for each, capital for South and small for North.</source>
        <translation>“%1” não é uma jogada. No registro, cada jogada é uma letra: maiúscula para o Sul e minúscula para o Norte.</translation>
    </message>
    <message>
        <source>A comment begins with &quot;{&quot; and is never closed.</source>
        <translation>Um comentário começa com “{” e não é fechado.</translation>
    </message>
    <message>
        <source>A variation begins with &quot;(&quot; and is never closed.</source>
        <translation>Uma variante começa com “(” e não é fechada.</translation>
    </message>
    <message>
        <source>A game can have at most %L1 moves.</source>
        <translation>Uma partida pode ter no máximo %L1 jogadas.</translation>
    </message>
    <message>
        <source>Variations can be nested at most %1 deep.</source>
        <translation>As variantes podem ser aninhadas em até %1 níveis.</translation>
    </message>
    <message>
        <source>%1 is too large for this computer&apos;s memory. Split it into smaller files.</source>
        <translation>%1 é grande demais para a memória deste computador. Divida-o em arquivos menores.</translation>
    </message>
    <message>
        <source>Move %1 (%2) does not fit the board: in %4 its last stone lands in pit %3 of its row. This move or an earlier one is written wrongly.</source>
        <extracomment>%3 is a pit&apos;s number, %4 the rules</extracomment>
        <translation>A jogada %1 (%2) não confere com o tabuleiro: em %4, sua última semente cai na cova %3 da respectiva fileira. Esta jogada ou uma anterior foi anotada errado.</translation>
    </message>
    <message>
        <source>The record does not say which game it is, and &quot;%1&quot; is a first move of neither Toguz Kumalak nor Oware. Add a Variant tag, or correct the move.</source>
        <translation>O registro não diz qual é o jogo, e “%1” não é uma primeira jogada de Toguz Kumalak nem de Oware. Adicione uma tag Variant ou corrija a jogada.</translation>
    </message>
    <message>
        <source>The moves begin at &quot;%1&quot;, so the start of the game is missing or could not be read.</source>
        <translation>As jogadas começam em “%1”, então o início da partida está faltando ou não pôde ser lido.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a known encoding.</source>
        <translation>“%1” não é uma codificação conhecida.</translation>
    </message>
    <message>
        <source>%1 is not a text file, or is UTF-16 without a byte-order mark. If it holds a game record, save it as UTF-8.</source>
        <translation>%1 não é um arquivo de texto, ou é UTF-16 sem marca de ordem de bytes. Se contiver uma partida, salve-o como UTF-8.</translation>
    </message>
    <message>
        <source>What follows &quot;;&quot; looks like moves, but was taken as a comment, as PGN has it. If they are moves, remove the &quot;;&quot;.</source>
        <translation>O que vem depois de “;” parece ser jogadas, mas foi lido como comentário, como manda o PGN. Se forem jogadas, remova o “;”.</translation>
    </message>
    <message>
        <source>It has no names, no tags and only a few moves, so it may be a line quoted in a text and not a game.</source>
        <translation>Não tem nomes nem etiquetas e tem poucas jogadas, então pode ser uma variante citada em um texto, e não uma partida.</translation>
    </message>
</context>
<context>
    <name>GameFilters</name>
    <message>
        <source>Player</source>
        <translation>Jogador</translation>
    </message>
    <message>
        <source>Event</source>
        <extracomment>The tournament or occasion at which a game was played</extracomment>
        <translation>Evento</translation>
    </message>
    <message>
        <source>From</source>
        <extracomment>The earliest date</extracomment>
        <translation>De</translation>
    </message>
    <message>
        <source>Until</source>
        <extracomment>The latest date</extracomment>
        <translation>Até</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Posição</translation>
    </message>
    <message>
        <source>All rules</source>
        <translation>Todas as regras</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Any result</source>
        <translation>Qualquer resultado</translation>
    </message>
    <message>
        <source>South won</source>
        <translation>Sul venceu</translation>
    </message>
    <message>
        <source>North won</source>
        <translation>Norte venceu</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Empate</translation>
    </message>
    <message>
        <source>The player won</source>
        <translation>O jogador venceu</translation>
    </message>
    <message>
        <source>The player lost</source>
        <translation>O jogador perdeu</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Em andamento</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Ordem</translation>
    </message>
    <message>
        <source>By last save</source>
        <translation>Pelo último salvamento</translation>
    </message>
    <message>
        <source>By date of play</source>
        <translation>Pela data da partida</translation>
    </message>
    <message>
        <source>By South&apos;s name</source>
        <translation>Pelo nome do Sul</translation>
    </message>
    <message>
        <source>By North&apos;s name</source>
        <translation>Pelo nome do Norte</translation>
    </message>
    <message>
        <source>By length</source>
        <translation>Pela duração</translation>
    </message>
    <message>
        <source>Reverse order</source>
        <extracomment>Of a list</extracomment>
        <translation>Ordem inversa</translation>
    </message>
    <message>
        <source>Clear the search</source>
        <translation>Limpar a busca</translation>
    </message>
</context>
<context>
    <name>GameProfileView</name>
    <message>
        <source>Choose this game</source>
        <translation>Escolher este jogo</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lição</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Desafios</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Como jogar</translation>
    </message>
    <message>
        <source>Change the rules</source>
        <translation>Mudar as regras</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Remover</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Remove %1?</source>
        <translation>Remover %1?</translation>
    </message>
    <message>
        <source>Games that were played by these rules are kept, and so is any file of them.</source>
        <translation>As partidas jogadas com estas regras são mantidas, assim como qualquer arquivo com as regras.</translation>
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
        <translation>Excluir esta partida</translation>
    </message>
    <message>
        <source>Rating %1</source>
        <translation>Rating %1</translation>
    </message>
    <message>
        <source>Annotated</source>
        <extracomment>A game that has comments, marks or variations</extracomment>
        <translation>Com anotações</translation>
    </message>
</context>
<context>
    <name>GameSearch</name>
    <message>
        <source>&quot;%1&quot; is not a date. Write it as 2024, 2024-03 or 2024-03-09.</source>
        <translation>&quot;%1&quot; não é uma data. Escreva 2024, 2024-03 ou 2024-03-09.</translation>
    </message>
</context>
<context>
    <name>GameToolbar</name>
    <message>
        <source>Rules</source>
        <translation>Regras</translation>
    </message>
    <message>
        <source>Why?</source>
        <extracomment>Asks why the computer made its last move</extracomment>
        <translation>Por quê?</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Tentar de novo</translation>
    </message>
    <message>
        <source>Go on</source>
        <extracomment>Lets two computer players go on, or stops them</extracomment>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausar</translation>
    </message>
    <message>
        <source>One move</source>
        <translation>Uma jogada</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Voltar</translation>
    </message>
</context>
<context>
    <name>GameVoice</name>
    <message>
        <source>Type the second digit, or press Enter for pit %1.</source>
        <translation>Digite o segundo algarismo ou pressione Enter para a cova %1.</translation>
    </message>
    <message>
        <source>Take the lesson</source>
        <translation>Fazer a lição</translation>
    </message>
    <message>
        <source>Show me more</source>
        <translation>Ver mais</translation>
    </message>
    <message>
        <source>Got it</source>
        <translation>Entendi</translation>
    </message>
    <message>
        <source>More</source>
        <extracomment>Opens the tree of moves that the computer looked at</extracomment>
        <translation>Mais</translation>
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
        <translation>Termine no seu depósito para jogar de novo, ou em cova vazia para capturar.</translation>
    </message>
    <message>
        <source>Ayo</source>
        <translation>Ayo</translation>
    </message>
    <message>
        <source>Nigeria</source>
        <translation>Nigéria</translation>
    </message>
    <message>
        <source>Sow on in relays until you reach an empty pit. No extra turns.</source>
        <translation>Emende as semeaduras até chegar a uma cova vazia. Sem jogadas extras.</translation>
    </message>
    <message>
        <source>Oware</source>
        <translation>Oware</translation>
    </message>
    <message>
        <source>Ghana</source>
        <translation>Gana</translation>
    </message>
    <message>
        <source>Capture twos and threes, and never starve your opponent.</source>
        <translation>Capture duplas e trios, sem nunca deixar o adversário com fome.</translation>
    </message>
    <message>
        <source>Avalanche</source>
        <translation>Avalanche</translation>
    </message>
    <message>
        <source>Modern</source>
        <translation>Moderno</translation>
    </message>
    <message>
        <source>Long relays and extra turns, with no captures at all.</source>
        <translation>Longas emendas e jogadas extras, sem nenhuma captura.</translation>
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
        <translation>Turquia</translation>
    </message>
    <message>
        <source>Capture even pits, and empty your row first to take the rest.</source>
        <translation>Capture covas pares e esvazie sua fileira primeiro para levar o resto.</translation>
    </message>
    <message>
        <source>Toguz Kumalak</source>
        <translation>Toguz Kumalak</translation>
    </message>
    <message>
        <source>Central Asia</source>
        <translation>Ásia Central</translation>
    </message>
    <message>
        <source>Nine pits. Capture even pits and claim one for good.</source>
        <translation>Nove covas. Capture as pares e conquiste uma de vez.</translation>
    </message>
    <message>
        <source>Kalah, empty capture</source>
        <translation>Kalah, captura no vazio</translation>
    </message>
    <message>
        <source>Your last stone is captured even with nothing opposite.</source>
        <translation>Sua última semente é capturada mesmo sem nada em frente.</translation>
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
        <translation>África Oriental</translation>
    </message>
    <message>
        <source>The masters&apos; game: four rows, a house, and captures that are sown again.</source>
        <translation>O jogo dos mestres: quatro fileiras, uma casa e capturas semeadas de novo.</translation>
    </message>
    <message>
        <source>Bao for beginners</source>
        <translation>Bao para iniciantes</translation>
    </message>
    <message>
        <source>Bao with two stones in every pit, and no house or stones in hand.</source>
        <translation>Bao com duas sementes em cada cova, sem casa nem sementes na mão.</translation>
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
        <translation>Quatro fileiras. Capture colunas inteiras e dê meia-volta para atacar.</translation>
    </message>
    <message>
        <source>Ayoayo</source>
        <translation>Ayoayo</translation>
    </message>
    <message>
        <source>Relays that capture from an empty pit. The stores are never sown.</source>
        <translation>Emendas que capturam de uma cova vazia. Não se semeia nos depósitos.</translation>
    </message>
    <message>
        <source>Nam-nam</source>
        <translation>Nam-nam</translation>
    </message>
    <message>
        <source>Make fours, and win your opponent&apos;s pits for the next round.</source>
        <translation>Forme quadras e ganhe covas do adversário para a próxima rodada.</translation>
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
        <translation>Oware em que sementes sozinhas esperam e o grand slam captura.</translation>
    </message>
    <message>
        <source>Songo</source>
        <translation>Songo</translation>
    </message>
    <message>
        <source>Cameroon</source>
        <translation>Camarões</translation>
    </message>
    <message>
        <source>Capture twos, threes and fours. It takes 40 stones to win.</source>
        <translation>Capture duplas, trios e quadras. São necessárias 40 sementes para vencer.</translation>
    </message>
    <message>
        <source>Ô ăn quan</source>
        <translation>Ô ăn quan</translation>
    </message>
    <message>
        <source>Vietnam</source>
        <translation>Vietnã</translation>
    </message>
    <message>
        <source>Sow either way, and jump a gap to capture the mandarins.</source>
        <translation>Semeie em qualquer sentido e pule um vazio para capturar os mandarins.</translation>
    </message>
    <message>
        <source>Pallanguzhi</source>
        <translation>Pallanguzhi</translation>
    </message>
    <message>
        <source>South India</source>
        <translation>Sul da Índia</translation>
    </message>
    <message>
        <source>Sow on from the next pit, and capture beyond an empty one.</source>
        <translation>Continue a partir da cova seguinte e capture depois de uma vazia.</translation>
    </message>
    <message>
        <source>Bestemshe</source>
        <translation>Bestemshe</translation>
    </message>
    <message>
        <source>Kazakhstan</source>
        <translation>Cazaquistão</translation>
    </message>
    <message>
        <source>Toguz Kumalak on five pits, with no tuzdyk.</source>
        <translation>Toguz Kumalak com cinco covas, sem tuzdyk.</translation>
    </message>
    <message>
        <source>Congkak in rounds</source>
        <translation>Congkak em rodadas</translation>
    </message>
    <message>
        <source>Pits that you cannot refill are burnt for the next round.</source>
        <translation>As covas que você não conseguir encher ficam queimadas na rodada seguinte.</translation>
    </message>
    <message>
        <source>Mangala match</source>
        <translation>Mangala em sets</translation>
    </message>
    <message>
        <source>Five sets, as in tournaments.</source>
        <translation>Cinco sets, como nos torneios.</translation>
    </message>
    <message>
        <source>Kalah, pie rule</source>
        <translation>Kalah com troca</translation>
    </message>
    <message>
        <source>The second player may take over the first one&apos;s opening.</source>
        <translation>O segundo jogador pode ficar com a abertura do primeiro.</translation>
    </message>
    <message>
        <source>Set %1 of %2 (%3 – %4)</source>
        <extracomment>%3 and %4 are the sets that South and North have won</extracomment>
        <translation>Set %1 de %2 (%3 – %4)</translation>
    </message>
    <message>
        <source>Round %1 of %2</source>
        <translation>Rodada %1 de %2</translation>
    </message>
    <message>
        <source>Easy to learn</source>
        <translation>Fácil de aprender</translation>
    </message>
    <message>
        <source>Takes a game or two to learn</source>
        <translation>Aprende-se em uma ou duas partidas</translation>
    </message>
    <message>
        <source>Takes time to learn</source>
        <translation>Leva tempo para aprender</translation>
    </message>
    <message>
        <source>Your own game</source>
        <translation>Seu próprio jogo</translation>
    </message>
    <message>
        <source>Malaysian Congkak</source>
        <translation>Congkak da Malásia</translation>
    </message>
    <message>
        <source>Malaysia</source>
        <translation>Malásia</translation>
    </message>
    <message>
        <source>Both begin at the same time. Capture only after a lap.</source>
        <translation>Os dois começam ao mesmo tempo. Só se captura após uma volta.</translation>
    </message>
    <message>
        <source>Malaysian Congkak in rounds</source>
        <translation>Congkak da Malásia em rodadas</translation>
    </message>
    <message>
        <source>Pits are burnt between rounds, and the winner opens the next.</source>
        <translation>Covas são queimadas entre as rodadas, e quem vence abre a seguinte.</translation>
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
        <translation>Os dois começam ao mesmo tempo, e qualquer jogada pode capturar.</translation>
    </message>
    <message>
        <source>Songo, illustrated rules</source>
        <translation>Songo, regras ilustradas</translation>
    </message>
    <message>
        <source>Feed from your fullest pit. Two stones in your last pit may capture.</source>
        <translation>Alimente com a cova mais cheia. Duas sementes na sua última cova podem capturar.</translation>
    </message>
    <message>
        <source>Songo of Gabon</source>
        <translation>Songo do Gabão</translation>
    </message>
    <message>
        <source>Gabon</source>
        <translation>Gabão</translation>
    </message>
    <message>
        <source>36 stones win, and a lone stone in your last pit is yours.</source>
        <translation>36 sementes vencem, e uma semente sozinha na sua última cova é sua.</translation>
    </message>
    <message>
        <source>Pallanguzhi with five stones</source>
        <translation>Pallanguzhi com cinco sementes</translation>
    </message>
    <message>
        <source>Five stones to a pit, in place of six.</source>
        <translation>Cinco sementes por cova, em vez de seis.</translation>
    </message>
    <message>
        <source>Pallanguzhi, sowing on</source>
        <translation>Pallanguzhi contínuo</translation>
    </message>
    <message>
        <source>A capture does not end your move.</source>
        <translation>Uma captura não encerra sua jogada.</translation>
    </message>
    <message>
        <source>Ô ăn quan, stopping at squares</source>
        <translation>Ô ăn quan com paradas</translation>
    </message>
    <message>
        <source>No capture across an empty mandarin square.</source>
        <translation>Não se captura pulando uma cova do mandarim vazia.</translation>
    </message>
    <message>
        <source>Clockwise on seven pits, with relays, captures and extra turns.</source>
        <translation>Sete covas em sentido horário, com emendas, capturas e jogadas extras.</translation>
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
        <translation>Quais partidas</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Todas</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Em andamento</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>Abrir arquivo…</translation>
    </message>
    <message>
        <source>Nothing left unfinished</source>
        <translation>Nenhuma partida em andamento</translation>
    </message>
    <message>
        <source>No games yet</source>
        <translation>Nenhuma partida ainda</translation>
    </message>
    <message>
        <source>Every move is saved as you play, so you can leave a game and come back to it, or replay it later.</source>
        <translation>Cada jogada é salva na hora: você pode sair de uma partida e voltar a ela, ou revê-la depois.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Excluir</translation>
    </message>
    <message>
        <source>Give this game up?</source>
        <translation>Desistir desta partida?</translation>
    </message>
    <message>
        <source>This rated game is under way, so it cannot be deleted. Giving it up counts as a loss for %1.</source>
        <translation>Esta partida ranqueada está em andamento e não pode ser excluída. Desistir conta como derrota para %1.</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>Desistir</translation>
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
        <translation>Selecionar</translation>
    </message>
    <message>
        <source>Games deleted: %L1</source>
        <translation>Partidas excluídas: %L1</translation>
    </message>
    <message>
        <source>Games found: %L1</source>
        <translation>Partidas encontradas: %L1</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Desfazer</translation>
    </message>
    <message>
        <source>Delete this game</source>
        <translation>Excluir esta partida</translation>
    </message>
    <message>
        <source>No game fits. Try fewer words, or fewer filters.</source>
        <translation>Nenhum jogo encontrado. Tente menos palavras ou menos filtros.</translation>
    </message>
</context>
<context>
    <name>GuessingView</name>
    <message>
        <source>Guess the moves</source>
        <translation>Adivinhe as jogadas</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Recomeçar</translation>
    </message>
</context>
<context>
    <name>HandPairingDialog</name>
    <message>
        <source>Change the pairing</source>
        <translation>Alterar o confronto</translation>
    </message>
    <message>
        <source>South starts</source>
        <translation>Sul começa</translation>
    </message>
    <message>
        <source>North</source>
        <translation>Norte</translation>
    </message>
    <message>
        <source>Bye</source>
        <translation>Folga</translation>
    </message>
    <message>
        <source>Give a bye instead</source>
        <translation>Dar folga em vez disso</translation>
    </message>
</context>
<context>
    <name>HelpGate</name>
    <message>
        <source>Keep playing</source>
        <translation>Continuar jogando</translation>
    </message>
    <message>
        <source>That&apos;s fine! This game just won&apos;t count on the leaderboard.</source>
        <translation>Tudo bem! Esta partida só não vai contar para o ranking.</translation>
    </message>
    <message>
        <source>A win with help earns one star.</source>
        <translation>Uma vitória com ajuda vale uma estrela.</translation>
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
        <translation>Contra o computador</translation>
    </message>
    <message>
        <source>Play a friend</source>
        <translation>Com um amigo</translation>
    </message>
    <message>
        <source>New to mancala?</source>
        <translation>Nunca jogou mancala?</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Aprender</translation>
    </message>
    <message>
        <source>Learn in a few moves.</source>
        <translation>Aprenda em poucas jogadas.</translation>
    </message>
    <message>
        <source>Today&apos;s puzzle</source>
        <translation>Desafio do dia</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>%n dia seguido</numerusform>
            <numerusform>%n dias seguidos</numerusform>
        </translation>
    </message>
    <message>
        <source>A new one every day.</source>
        <translation>Um novo a cada dia.</translation>
    </message>
    <message>
        <source>Set up a game</source>
        <translation>Criar partida</translation>
    </message>
    <message>
        <source>Opponent, house rules and clock</source>
        <translation>Adversário, regras da casa e relógio</translation>
    </message>
    <message>
        <source>At this screen, or on two machines.</source>
        <translation>Nesta tela ou em duas máquinas.</translation>
    </message>
    <message>
        <source>Who is playing</source>
        <translation>Quem está jogando</translation>
    </message>
    <message>
        <source>Choose a game</source>
        <translation>Escolher um jogo</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Como jogar</translation>
    </message>
    <message>
        <source>You have solved one today.</source>
        <translation>Você já resolveu um hoje.</translation>
    </message>
    <message>
        <source>Lessons, puzzles and training.</source>
        <translation>Lições, desafios e treino.</translation>
    </message>
</context>
<context>
    <name>IndexProgress</name>
    <message>
        <source>%1% of your games are indexed. Words and positions are found only in those.</source>
        <translation>%1% das suas partidas estão indexadas. Palavras e posições só são encontradas nelas.</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausar</translation>
    </message>
</context>
<context>
    <name>Invitation</name>
    <message>
        <source>That is not an invitation. One looks like %1.</source>
        <translation>Isso não é um convite. Um convite é assim: %1.</translation>
    </message>
    <message>
        <source>The invitation needs its code of eight letters and digits, as in %1.</source>
        <translation>O convite precisa do seu código de oito letras e algarismos, como em %1.</translation>
    </message>
    <message>
        <source>Put an IPv6 address in square brackets, as in %1.</source>
        <translation>Ponha um endereço IPv6 entre colchetes, como em %1.</translation>
    </message>
</context>
<context>
    <name>InvitationStrip</name>
    <message>
        <source>Copy the invitation</source>
        <translation>Copiar o convite</translation>
    </message>
    <message>
        <source>The invitation has been copied.</source>
        <translation>O convite foi copiado.</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>Invite over the internet</source>
        <translation>Convidar pela internet</translation>
    </message>
</context>
<context>
    <name>JoinView</name>
    <message>
        <source>Join a game</source>
        <translation>Entrar em uma partida</translation>
    </message>
    <message>
        <source>Invitation</source>
        <translation>Convite</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Entrar</translation>
    </message>
    <message>
        <source>Waiting for the host…</source>
        <translation>Aguardando o anfitrião…</translation>
    </message>
    <message>
        <source>Games on this network</source>
        <translation>Partidas nesta rede</translation>
    </message>
    <message>
        <source>None found yet. One appears here when someone nearby hosts it.</source>
        <translation>Nenhuma ainda. Ela aparece aqui quando alguém por perto a hospeda.</translation>
    </message>
    <message>
        <source>Now type the code that the host sees after the slash, and choose Join.</source>
        <translation>Agora digite o código que o anfitrião vê depois da barra e escolha “Entrar”.</translation>
    </message>
    <message>
        <source>Who is playing</source>
        <translation>Quem está jogando</translation>
    </message>
    <message>
        <source>For example: %1</source>
        <extracomment>%1 is an invitation</extracomment>
        <translation>Por exemplo: %1</translation>
    </message>
</context>
<context>
    <name>KeysView</name>
    <message>
        <source>Keys</source>
        <translation>Atalhos</translation>
    </message>
    <message>
        <source>On the board</source>
        <extracomment>Where these keys work. Home is the first view</extracomment>
        <translation>No tabuleiro</translation>
    </message>
    <message>
        <source>Games and positions</source>
        <translation>Partidas e posições</translation>
    </message>
    <message>
        <source>Position editor</source>
        <translation>Editor de posição</translation>
    </message>
    <message>
        <source>Everywhere</source>
        <translation>Em qualquer tela</translation>
    </message>
    <message>
        <source>Studying games</source>
        <translation>Estudar partidas</translation>
    </message>
    <message>
        <source>On Home and at a board</source>
        <translation>No início e no tabuleiro</translation>
    </message>
    <message>
        <source>Tournaments</source>
        <translation>Torneios</translation>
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
        <translation>O ranking foi exportado.</translation>
    </message>
    <message>
        <source>Leaderboard</source>
        <translation>Ranking</translation>
    </message>
    <message>
        <source>Rules: %1</source>
        <translation>Regras: %1</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Jogadores</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>For a spreadsheet (CSV)…</source>
        <translation>Para planilha (CSV)…</translation>
    </message>
    <message>
        <source>Spreadsheets (*.csv)</source>
        <translation>Planilhas (*.csv)</translation>
    </message>
    <message>
        <source>As plain text…</source>
        <translation>Como texto simples…</translation>
    </message>
    <message>
        <source>Text files (*.txt)</source>
        <translation>Arquivos de texto (*.txt)</translation>
    </message>
    <message>
        <source>Export the leaderboard</source>
        <translation>Exportar o ranking</translation>
    </message>
    <message>
        <source>First place is open</source>
        <translation>O primeiro lugar está vago</translation>
    </message>
    <message>
        <source>Finish a game of %1 under your name, without an undo or a hint, and it is yours.</source>
        <translation>Termine uma partida de %1 com seu nome, sem desfazer jogadas nem pedir dicas, e ele é seu.</translation>
    </message>
    <message>
        <source>Family games, and games with help</source>
        <translation>Jogos em família e partidas com ajuda</translation>
    </message>
    <message>
        <source>Head to head, in all games</source>
        <translation>Confronto direto, em todos os jogos</translation>
    </message>
    <message>
        <source>A rating with “≈” is still settling. Games with an undo or a hint do not count.</source>
        <translation>Um rating com “≈” ainda está se ajustando. Partidas com jogada desfeita ou dica não contam.</translation>
    </message>
</context>
<context>
    <name>LearningProgress</name>
    <message>
        <source>Stop learning</source>
        <translation>Parar de aprender</translation>
    </message>
    <message>
        <source>The computer is practising this game: %1%</source>
        <translation>O computador está treinando este jogo: %1%</translation>
    </message>
</context>
<context>
    <name>LeaveGate</name>
    <message>
        <source>Leave this game?</source>
        <translation>Sair desta partida?</translation>
    </message>
    <message>
        <source>Continue brings you back to it. %1 can claim it if you stay away for a minute.</source>
        <translation>“Continuar” traz você de volta. %1 pode reivindicar a vitória se você ficar fora por um minuto.</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>Continuar jogando</translation>
    </message>
    <message>
        <source>Leave</source>
        <extracomment>Goes away from a game with another machine</extracomment>
        <translation>Sair</translation>
    </message>
    <message>
        <source>Your game is saved. You can continue it from Home.</source>
        <translation>Sua partida está salva. Você pode continuá-la na tela Início.</translation>
    </message>
</context>
<context>
    <name>LessonFinale</name>
    <message>
        <source>You can play %1!</source>
        <extracomment>%1 is a game, such as Oware</extracomment>
        <translation>Você já sabe jogar %1!</translation>
    </message>
    <message>
        <source>Every step is done, and you are ready for a real game.</source>
        <translation>Você concluiu todas as etapas e já pode jogar uma partida de verdade.</translation>
    </message>
</context>
<context>
    <name>LessonView</name>
    <message>
        <source>Step %1</source>
        <translation>Etapa %1</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Tentar de novo</translation>
    </message>
    <message>
        <source>Next</source>
        <extracomment>Goes on without doing a step of a lesson</extracomment>
        <translation>Avançar</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Desafios</translation>
    </message>
    <message>
        <source>Play with the coach</source>
        <translation>Jogar com o treinador</translation>
    </message>
    <message>
        <source>The step before</source>
        <translation>Etapa anterior</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Mostrar</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Pular</translation>
    </message>
    <message>
        <source>Back to step %1</source>
        <extracomment>A step of a lesson that was skipped</extracomment>
        <translation>Voltar à etapa %1</translation>
    </message>
</context>
<context>
    <name>LessonWords</name>
    <message>
        <source>Point at each of your pits, and watch where the move would end.</source>
        <translation>Aponte para cada uma das suas covas e veja onde a jogada terminaria.</translation>
    </message>
    <message>
        <source>Look for an occupied front pit of yours that faces stones.</source>
        <translation>Procure na sua fileira da frente uma cova ocupada que encare outra com sementes.</translation>
    </message>
    <message>
        <source>Start a relay.</source>
        <translation>Comece uma emenda.</translation>
    </message>
    <message>
        <source>Capture some stones.</source>
        <translation>Capture algumas sementes.</translation>
    </message>
    <message>
        <source>Capture several pits with one move.</source>
        <translation>Capture várias covas em uma só jogada.</translation>
    </message>
    <message>
        <source>Capture twice in one move.</source>
        <translation>Capture duas vezes em uma só jogada.</translation>
    </message>
    <message>
        <source>Make a four in a pit of your own.</source>
        <translation>Forme uma quadra em uma cova sua.</translation>
    </message>
    <message>
        <source>Sow past a pit of yours that holds three.</source>
        <translation>Semeie passando por uma cova sua que tenha três sementes.</translation>
    </message>
    <message>
        <source>Capture a mandarin.</source>
        <translation>Capture um mandarim.</translation>
    </message>
    <message>
        <source>Make a long sowing.</source>
        <translation>Faça uma semeadura longa.</translation>
    </message>
    <message>
        <source>Choose the pit with the most stones.</source>
        <translation>Escolha a cova com mais sementes.</translation>
    </message>
    <message>
        <source>Capture all your opponent&apos;s stones.</source>
        <translation>Capture todas as sementes do adversário.</translation>
    </message>
    <message>
        <source>Bring in a stone, and sow it either way.</source>
        <translation>Ponha uma semente em jogo e semeie em qualquer sentido.</translation>
    </message>
    <message>
        <source>Capture, reach your house, and go on safari.</source>
        <translation>Capture, chegue à sua casa e saia em safari.</translation>
    </message>
    <message>
        <source>Send the captured stones in from the side that ends in your house.</source>
        <translation>Faça as sementes capturadas entrarem pelo lado que termina na sua casa.</translation>
    </message>
    <message>
        <source>Capture by reversing.</source>
        <translation>Capture invertendo o sentido.</translation>
    </message>
    <message>
        <source>Try one of your four leftmost pits.</source>
        <translation>Tente uma das suas quatro covas mais à esquerda.</translation>
    </message>
    <message>
        <source>Win the game with this move.</source>
        <translation>Vença a partida com esta jogada.</translation>
    </message>
    <message>
        <source>Try a pit with more stones, or one further along the row.</source>
        <translation>Tente uma cova com mais sementes, ou uma mais adiante na fileira.</translation>
    </message>
    <message>
        <source>Look for a move that leaves a row empty.</source>
        <translation>Procure uma jogada que deixe uma fileira vazia.</translation>
    </message>
    <message>
        <source>Sow a stone into your store.</source>
        <translation>Faça uma semente cair no seu depósito.</translation>
    </message>
    <message>
        <source>Sow into your opponent&apos;s row.</source>
        <translation>Semeie na fileira do adversário.</translation>
    </message>
    <message>
        <source>Earn an extra turn.</source>
        <translation>Ganhe uma jogada extra.</translation>
    </message>
    <message>
        <source>Find the pit whose stones reach exactly to your store.</source>
        <translation>Ache a cova cujas sementes chegam exatamente até o seu depósito.</translation>
    </message>
    <message>
        <source>Aim for a pit that already holds stones.</source>
        <translation>Mire em uma cova que já tenha sementes.</translation>
    </message>
    <message>
        <source>Relaying home</source>
        <translation>Emenda até o depósito</translation>
    </message>
    <message>
        <source>A relay that ends in your store earns an extra turn too.</source>
        <translation>Uma emenda que termina no seu depósito também dá uma jogada extra.</translation>
    </message>
    <message>
        <source>End a relay in your store.</source>
        <translation>Termine uma emenda no seu depósito.</translation>
    </message>
    <message>
        <source>Aim for a pit that is one stone short of your store.</source>
        <translation>Mire em uma cova que só precise de mais uma semente para alcançar seu depósito.</translation>
    </message>
    <message>
        <source>Aim for an empty pit of yours that faces stones.</source>
        <translation>Mire em uma cova vazia sua que tenha sementes em frente.</translation>
    </message>
    <message>
        <source>Aim for a pit of your opponent&apos;s with one or two stones.</source>
        <translation>Mire em uma cova do adversário com uma ou duas sementes.</translation>
    </message>
    <message>
        <source>Capturing a run</source>
        <translation>Captura em série</translation>
    </message>
    <message>
        <source>Aim for a pit of your opponent&apos;s with an odd number of stones.</source>
        <translation>Mire em uma cova do adversário com um número ímpar de sementes.</translation>
    </message>
    <message>
        <source>Take one pit and leave the other.</source>
        <translation>Capture uma cova e deixe a outra.</translation>
    </message>
    <message>
        <source>Claim a tuzdyk.</source>
        <translation>Conquiste um tuzdyk.</translation>
    </message>
    <message>
        <source>Aim for a pit of your opponent&apos;s with two stones.</source>
        <translation>Mire em uma cova do adversário com duas sementes.</translation>
    </message>
    <message>
        <source>Using your tuzdyk</source>
        <translation>Como usar seu tuzdyk</translation>
    </message>
    <message>
        <source>The flag marks your tuzdyk. Whoever sows a stone there, it goes to your store.</source>
        <translation>A bandeira marca seu tuzdyk. Toda semente que cai ali vai para o seu depósito, não importa quem semeou.</translation>
    </message>
    <message>
        <source>Sow a stone into your tuzdyk.</source>
        <translation>Faça uma semente cair no seu tuzdyk.</translation>
    </message>
    <message>
        <source>Defending</source>
        <translation>Defesa</translation>
    </message>
    <message>
        <source>Your opponent captures in the same way. Watch for a full pit of yours that faces an empty one.</source>
        <translation>O adversário captura do mesmo jeito. Cuidado quando uma cova cheia sua estiver em frente a uma vazia.</translation>
    </message>
    <message>
        <source>End your turn so that nothing can be captured.</source>
        <translation>Termine seu turno sem deixar nada para o adversário capturar.</translation>
    </message>
    <message>
        <source>Move the stones that are in danger.</source>
        <translation>Mova as sementes que estão em perigo.</translation>
    </message>
    <message>
        <source>Make your opponent pass.</source>
        <translation>Faça o adversário passar a vez.</translation>
    </message>
    <message>
        <source>Look for a capture that takes your store past half of the stones.</source>
        <translation>Procure uma captura que deixe seu depósito com mais da metade das sementes.</translation>
    </message>
    <message>
        <source>Choose a pit on your side. Its stones are dropped one by one, the way the arrows point.</source>
        <translation>Escolha uma cova do seu lado. As sementes dela caem uma a uma, no sentido das setas.</translation>
    </message>
    <message>
        <source>Your opponent now has nothing to capture.</source>
        <translation>Agora o adversário não tem nada para capturar.</translation>
    </message>
    <message>
        <source>That pit is yours for the rest of the game.</source>
        <translation>Essa cova é sua até o fim da partida.</translation>
    </message>
    <message numerus="yes">
        <source>Your move ended in just the right pit, and you captured %n stone(s).</source>
        <translation>
            <numerusform>Sua jogada terminou bem na cova certa, e você capturou %n semente.</numerusform>
            <numerusform>Sua jogada terminou bem na cova certa, e você capturou %n sementes.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your last stone landed in your store, so you move again.</source>
        <translation>Sua última semente caiu no seu depósito, então você joga de novo.</translation>
    </message>
    <message numerus="yes">
        <source>The sowing met more stones, and went on with them %n time(s).</source>
        <translation>
            <numerusform>A semeadura encontrou mais sementes e continuou com elas %n vez.</numerusform>
            <numerusform>A semeadura encontrou mais sementes e continuou com elas %n vezes.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your opponent has no stones to sow, so you move again.</source>
        <translation>O adversário não tem sementes para semear, então você joga de novo.</translation>
    </message>
    <message>
        <source>A stone in your store is yours for good.</source>
        <translation>Uma semente no seu depósito é sua de vez.</translation>
    </message>
    <message>
        <source>One stone fell into each pit along the way.</source>
        <translation>Caiu uma semente em cada cova do caminho.</translation>
    </message>
    <message>
        <source>After a capture, look at the pit before it. If that can be captured too, you take it, and so on back along your opponent&apos;s row.</source>
        <translation>Depois de capturar, olhe a cova anterior. Se ela também puder ser capturada, você a leva, e assim por diante, voltando pela fileira do adversário.</translation>
    </message>
    <message numerus="yes">
        <source>You won %n stone(s) on the way.</source>
        <translation>
            <numerusform>Você ganhou %n semente pelo caminho.</numerusform>
            <numerusform>Você ganhou %n sementes pelo caminho.</numerusform>
        </translation>
    </message>
    <message>
        <source>Claim a pit.</source>
        <translation>Conquiste uma cova.</translation>
    </message>
    <message>
        <source>Raid your opponent&apos;s claimed pit.</source>
        <translation>Saqueie a cova conquistada pelo adversário.</translation>
    </message>
    <message>
        <source>Try to capture all your opponent&apos;s stones.</source>
        <translation>Tente capturar todas as sementes do adversário.</translation>
    </message>
    <message>
        <source>End in an empty pit that faces no stones.</source>
        <translation>Termine em uma cova vazia sem sementes em frente.</translation>
    </message>
    <message>
        <source>Put a pit under takasia.</source>
        <translation>Ponha uma cova sob takasia.</translation>
    </message>
    <message>
        <source>Win stones on the way.</source>
        <translation>Ganhe sementes pelo caminho.</translation>
    </message>
    <message>
        <source>Both of you sowed at the same time.</source>
        <translation>Vocês dois semearam ao mesmo tempo.</translation>
    </message>
    <message>
        <source>Your opponent has chosen. Now choose any pit of yours.</source>
        <translation>O adversário já escolheu. Agora escolha qualquer uma das suas covas.</translation>
    </message>
    <message>
        <source>Leave all your opponent&apos;s pits empty.</source>
        <translation>Deixe vazias todas as covas do adversário.</translation>
    </message>
    <message>
        <source>End your sowing so that one empty pit lies before the square.</source>
        <translation>Termine a semeadura de modo que fique uma cova vazia antes da cova do mandarim.</translation>
    </message>
    <message>
        <source>Get more than half of all the stones into your store, and you win.</source>
        <translation>Junte mais da metade de todas as sementes no seu depósito e você vence.</translation>
    </message>
    <message>
        <source>Look for small pits side by side, and end in the last of them.</source>
        <translation>Procure covas vizinhas com poucas sementes e termine na última delas.</translation>
    </message>
</context>
<context>
    <name>ListColumns</name>
    <message>
        <source>Columns of the list</source>
        <translation>Colunas da lista</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nome</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Rating</translation>
    </message>
    <message>
        <source>School or team</source>
        <translation>Escola ou equipe</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>Deixar de fora</translation>
    </message>
</context>
<context>
    <name>Loading</name>
    <message>
        <source>Reading your games…</source>
        <translation>Lendo suas partidas…</translation>
    </message>
</context>
<context>
    <name>MoveChip</name>
    <message>
        <source>Move %1: %2</source>
        <translation>Jogada %1: %2</translation>
    </message>
</context>
<context>
    <name>MoveDiagram</name>
    <message>
        <source>Yours</source>
        <extracomment>Marks the pit that the player has claimed as a tuzdyk</extracomment>
        <translation>Você</translation>
    </message>
</context>
<context>
    <name>MoveList</name>
    <message>
        <source>Start of the game</source>
        <translation>Início da partida</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>Jogada anterior</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>Próxima jogada</translation>
    </message>
    <message>
        <source>Latest move</source>
        <translation>Última jogada</translation>
    </message>
    <message>
        <source>Replay this move</source>
        <translation>Rever esta jogada</translation>
    </message>
</context>
<context>
    <name>MoveQuestion</name>
    <message>
        <source>Hint</source>
        <translation>Dica</translation>
    </message>
</context>
<context>
    <name>MoveStrip</name>
    <message>
        <source>No moves yet.</source>
        <translation>Nenhuma jogada ainda.</translation>
    </message>
</context>
<context>
    <name>MoveTree</name>
    <message>
        <source>Move tree</source>
        <translation>Árvore de jogadas</translation>
    </message>
</context>
<context>
    <name>MoveWords</name>
    <message numerus="yes">
        <source>%1: %n stone(s).</source>
        <translation>
            <numerusform>%1: %n semente.</numerusform>
            <numerusform>%1: %n sementes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Ends in the store after %n relay(s).</source>
        <translation>
            <numerusform>Termina no depósito após %n emenda.</numerusform>
            <numerusform>Termina no depósito após %n emendas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Ends in %1 after %n relay(s).</source>
        <translation>
            <numerusform>Termina na cova %1 após %n emenda.</numerusform>
            <numerusform>Termina na cova %1 após %n emendas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %n stone(s), the last lands in the store.</source>
        <translation>
            <numerusform>%1: %n semente, que cai no depósito.</numerusform>
            <numerusform>%1: %n sementes, a última cai no depósito.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %n stone(s), the last lands in %2.</source>
        <translation>
            <numerusform>%1: %n semente, que cai na cova %2.</numerusform>
            <numerusform>%1: %n sementes, a última cai na cova %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>A grand slam, so it captures nothing.</source>
        <translation>É um grand slam, então não captura nada.</translation>
    </message>
    <message>
        <source>Ends the game.</source>
        <translation>Encerra a partida.</translation>
    </message>
    <message>
        <source>%1 played %2.</source>
        <translation>%1 jogou %2.</translation>
    </message>
    <message numerus="yes">
        <source>Relays %n time(s).</source>
        <translation>
            <numerusform>Faz %n emenda.</numerusform>
            <numerusform>Faz %n emendas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Captures %n stone(s).</source>
        <translation>
            <numerusform>Captura %n semente.</numerusform>
            <numerusform>Captura %n sementes.</numerusform>
        </translation>
    </message>
    <message>
        <source>Claims %1 as a tuzdyk.</source>
        <translation>Conquista a cova %1 como tuzdyk.</translation>
    </message>
    <message>
        <source>Extra turn.</source>
        <translation>Jogada extra.</translation>
    </message>
    <message>
        <source>Grand slam: %1 would have taken every stone, and so captures nothing.</source>
        <extracomment>%1 is a player</extracomment>
        <translation>Grand slam: %1 levaria todas as sementes e, por isso, não captura nada.</translation>
    </message>
    <message>
        <source>%1 must feed %2, whose row is empty.</source>
        <translation>%1 precisa alimentar %2, cuja fileira está vazia.</translation>
    </message>
    <message>
        <source>%1 has no stones left to sow.</source>
        <translation>%1 não tem mais sementes para semear.</translation>
    </message>
    <message>
        <source>Every pit is empty.</source>
        <translation>Todas as covas estão vazias.</translation>
    </message>
    <message>
        <source>%1 has more than half of the stones.</source>
        <translation>%1 tem mais da metade das sementes.</translation>
    </message>
    <message>
        <source>%1 cannot feed the empty row.</source>
        <translation>%1 não consegue alimentar a fileira vazia.</translation>
    </message>
    <message>
        <source>The position has repeated, so each side takes its own row.</source>
        <translation>A posição se repetiu, então cada lado fica com as sementes da própria fileira.</translation>
    </message>
    <message>
        <source>Relay</source>
        <translation>Emenda</translation>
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
        <translation>Grand slam: sem captura</translation>
    </message>
    <message>
        <source>Extra turn</source>
        <translation>Jogada extra</translation>
    </message>
    <message numerus="yes">
        <source>%n leftover stone(s)</source>
        <translation>
            <numerusform>%n semente restante</numerusform>
            <numerusform>%n sementes restantes</numerusform>
        </translation>
    </message>
    <message>
        <source>Swap: you take over your opponent&apos;s row and store, and they move next.</source>
        <translation>Troca: você fica com a fileira e o depósito do adversário, que joga em seguida.</translation>
    </message>
    <message>
        <source>Ends the round.</source>
        <translation>Encerra a rodada.</translation>
    </message>
    <message>
        <source>%1 is not sown.</source>
        <translation>A cova %1 não é semeada.</translation>
    </message>
    <message>
        <source>a mandarin square</source>
        <extracomment>Where a move ends, as in &quot;the last lands in a mandarin square&quot;</extracomment>
        <translation>do mandarim</translation>
    </message>
    <message>
        <source>%1: a stone from the hand.</source>
        <translation>%1: uma semente da mão.</translation>
    </message>
    <message>
        <source>Ends in %1.</source>
        <translation>Termina na cova %1.</translation>
    </message>
    <message>
        <source>%1 swapped: the rows and the stores have changed sides.</source>
        <translation>%1 fez a troca: as fileiras e os depósitos mudaram de lado.</translation>
    </message>
    <message>
        <source>Sows clockwise.</source>
        <translation>Semeia no sentido horário.</translation>
    </message>
    <message>
        <source>Sows counter-clockwise.</source>
        <translation>Semeia no sentido anti-horário.</translation>
    </message>
    <message>
        <source>Only two stones leave the house.</source>
        <translation>Só duas sementes saem da casa.</translation>
    </message>
    <message>
        <source>Goes on safari from the house.</source>
        <translation>Sai da casa em safari.</translation>
    </message>
    <message>
        <source>Gives up the house.</source>
        <translation>Abre mão da casa.</translation>
    </message>
    <message numerus="yes">
        <source>Reverses %n time(s).</source>
        <translation>
            <numerusform>Inverte o sentido %n vez.</numerusform>
            <numerusform>Inverte o sentido %n vezes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Captures %n mandarin(s).</source>
        <translation>
            <numerusform>Captura %n mandarim.</numerusform>
            <numerusform>Captura %n mandarins.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Gives the opponent %n stone(s).</source>
        <translation>
            <numerusform>Dá %n semente ao adversário.</numerusform>
            <numerusform>Dá %n sementes ao adversário.</numerusform>
        </translation>
    </message>
    <message>
        <source>Puts %1 under takasia.</source>
        <translation>Põe a cova %1 sob takasia.</translation>
    </message>
    <message>
        <source>The round ends %1, and %2 opens the next.</source>
        <extracomment>The two stores, and the player who opens the next round or set</extracomment>
        <translation>A rodada termina em %1, e %2 abre a próxima.</translation>
    </message>
    <message>
        <source>%1 may swap sides instead of sowing.</source>
        <translation>%1 pode trocar de lado em vez de semear.</translation>
    </message>
    <message>
        <source>%1 has no legal move.</source>
        <translation>%1 não tem jogada válida.</translation>
    </message>
    <message>
        <source>The front row of %1 is empty.</source>
        <translation>%1 ficou com a fileira da frente vazia.</translation>
    </message>
    <message>
        <source>%1 has captured at both ends in one move.</source>
        <translation>%1 capturou nas duas pontas em uma só jogada.</translation>
    </message>
    <message>
        <source>Both mandarin squares are empty.</source>
        <translation>As duas covas do mandarim estão vazias.</translation>
    </message>
    <message>
        <source>The position has repeated.</source>
        <translation>A posição se repetiu.</translation>
    </message>
    <message>
        <source>Takasia</source>
        <translation>Takasia</translation>
    </message>
    <message>
        <source>Four</source>
        <extracomment>A pit has reached four stones, and is taken</extracomment>
        <translation>Quadra</translation>
    </message>
    <message>
        <source>Mandarin</source>
        <translation>Mandarim</translation>
    </message>
    <message>
        <source>To the opponent</source>
        <translation>Para o adversário</translation>
    </message>
    <message>
        <source>Seeding</source>
        <translation>Reposição</translation>
    </message>
    <message>
        <source>Two from the house</source>
        <translation>Duas da casa</translation>
    </message>
    <message>
        <source>Safari</source>
        <translation>Safari</translation>
    </message>
    <message>
        <source>Reverse</source>
        <translation>Inversão</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>Troca</translation>
    </message>
    <message>
        <source>Next round</source>
        <translation>Nova rodada</translation>
    </message>
    <message>
        <source>Claims %1.</source>
        <extracomment>%1 is a pit</extracomment>
        <translation>Conquista a cova %1.</translation>
    </message>
    <message>
        <source>%1 cannot move, and passes.</source>
        <translation>%1 não pode jogar e passa a vez.</translation>
    </message>
    <message numerus="yes">
        <source>%1 has %n stone(s) or more.</source>
        <translation>
            <numerusform>%1 tem %n semente ou mais.</numerusform>
            <numerusform>%1 tem %n sementes ou mais.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No more than %n stone(s) are left in play.</source>
        <translation>
            <numerusform>Resta no máximo %n semente em jogo.</numerusform>
            <numerusform>Restam no máximo %n sementes em jogo.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 takes the last stones.</source>
        <translation>%1 leva as últimas sementes.</translation>
    </message>
    <message>
        <source>Claimed</source>
        <extracomment>A pit has just been claimed</extracomment>
        <translation>Conquistada</translation>
    </message>
    <message>
        <source>No move: pass</source>
        <translation>Sem jogada: passa</translation>
    </message>
    <message numerus="yes">
        <source>Takes %n stone(s) in a raid.</source>
        <translation>
            <numerusform>Leva %n semente em um saque.</numerusform>
            <numerusform>Leva %n sementes em um saque.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has chosen a pit, in secret.</source>
        <translation>%1 escolheu uma cova, em segredo.</translation>
    </message>
    <message>
        <source>%1 sowed %2 while %3 sowed %4.</source>
        <extracomment>Two players and their pits</extracomment>
        <translation>%1 semeou %2 enquanto %3 semeava %4.</translation>
    </message>
    <message numerus="yes">
        <source>%1 captured %n stone(s).</source>
        <translation>
            <numerusform>%1 capturou %n semente.</numerusform>
            <numerusform>%1 capturou %n sementes.</numerusform>
        </translation>
    </message>
    <message>
        <source>Now you take turns, and %1 begins.</source>
        <translation>Agora joga um de cada vez, e %1 começa.</translation>
    </message>
    <message>
        <source>Both choose a pit in secret, and then sow at the same time.</source>
        <translation>Os dois escolhem uma cova em segredo e depois semeiam ao mesmo tempo.</translation>
    </message>
    <message>
        <source>%1 chooses first, while %2 looks away.</source>
        <translation>%1 escolhe primeiro, enquanto %2 olha para o outro lado.</translation>
    </message>
    <message>
        <source>To the store</source>
        <translation>Para o depósito</translation>
    </message>
    <message>
        <source>Together!</source>
        <extracomment>Both players sow at the same time</extracomment>
        <translation>Juntos!</translation>
    </message>
    <message>
        <source>Both choose again</source>
        <translation>Os dois escolhem de novo</translation>
    </message>
    <message>
        <source>%1 chooses first.</source>
        <translation>%1 escolhe primeiro.</translation>
    </message>
    <message>
        <source>%1 has only empty pits, and seeds them from the store.</source>
        <translation>%1 só tem covas vazias e as reabastece com o depósito.</translation>
    </message>
    <message>
        <source>%1 has no stones to seed the pits with.</source>
        <translation>%1 não tem sementes para reabastecer as covas.</translation>
    </message>
    <message>
        <source>Neither finished first, so both choose again.</source>
        <translation>Ninguém terminou primeiro, então os dois escolhem de novo.</translation>
    </message>
</context>
<context>
    <name>NameField</name>
    <message>
        <source>Known players</source>
        <translation>Jogadores conhecidos</translation>
    </message>
</context>
<context>
    <name>Navigator</name>
    <message>
        <source>Leave the game with the other machine first.</source>
        <translation>Saia primeiro da partida com a outra máquina.</translation>
    </message>
</context>
<context>
    <name>NetworkBar</name>
    <message>
        <source>It is your turn.</source>
        <translation>É a sua vez.</translation>
    </message>
    <message>
        <source>It is your opponent&apos;s turn.</source>
        <translation>É a vez do seu adversário.</translation>
    </message>
    <message>
        <source>%1 has %2 left.</source>
        <translation>%1 ainda tem %2.</translation>
    </message>
    <message>
        <source>Change the game</source>
        <translation>Trocar de jogo</translation>
    </message>
    <message>
        <source>Enter an invitation</source>
        <translation>Digitar um convite</translation>
    </message>
    <message>
        <source>Invitation</source>
        <translation>Convite</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Aceitar</translation>
    </message>
    <message>
        <source>Decline</source>
        <translation>Recusar</translation>
    </message>
    <message>
        <source>Claim the game</source>
        <extracomment>Takes the win from a player who stays away</extracomment>
        <translation>Reivindicar a vitória</translation>
    </message>
    <message>
        <source>Back to the board</source>
        <translation>Voltar ao tabuleiro</translation>
    </message>
</context>
<context>
    <name>NetworkWords</name>
    <message>
        <source>The two machines have versions of Sowstone that cannot play each other. Update both.</source>
        <translation>As duas máquinas têm versões do Sowstone que não jogam entre si. Atualize as duas.</translation>
    </message>
    <message>
        <source>The code is wrong. Check the invitation.</source>
        <translation>O código está errado. Confira o convite.</translation>
    </message>
    <message>
        <source>The machine at the host&apos;s address does not know this game. Ask the host for the invitation, and join with it.</source>
        <translation>O computador no endereço do anfitrião não conhece esta partida. Peça o convite ao anfitrião e entre com ele.</translation>
    </message>
    <message>
        <source>There were too many wrong tries. Wait a minute, and try again.</source>
        <translation>Houve tentativas erradas demais. Espere um minuto e tente de novo.</translation>
    </message>
    <message>
        <source>Someone else has taken the seat in that game.</source>
        <translation>Outra pessoa já ocupou o lugar nessa partida.</translation>
    </message>
    <message>
        <source>The host is busy with someone else. Try again in a moment.</source>
        <translation>O anfitrião está ocupado com outra pessoa. Tente de novo em instantes.</translation>
    </message>
    <message>
        <source>The guest&apos;s Sowstone does not have this game. Update it, or choose another game.</source>
        <translation>O Sowstone do convidado não tem este jogo. Atualize-o ou escolha outro jogo.</translation>
    </message>
    <message>
        <source>The connection was closed, because a message could not be accepted.</source>
        <translation>A conexão foi fechada porque uma mensagem não pôde ser aceita.</translation>
    </message>
    <message>
        <source>The connection was closed, because a move or a claim broke the rules.</source>
        <translation>A conexão foi fechada porque uma jogada ou reivindicação violou as regras.</translation>
    </message>
    <message>
        <source>One machine has an older copy of this game. To go on, the guest joins with the invitation that the host now sees.</source>
        <translation>Um computador tem uma cópia mais antiga desta partida. Para continuar, o convidado entra com o convite que o anfitrião vê agora.</translation>
    </message>
    <message>
        <source>Nobody is hosting a game at %1. Check the invitation, and that the host&apos;s firewall lets its port through.</source>
        <translation>Ninguém hospeda uma partida em %1. Confira o convite e se o firewall do anfitrião libera a porta.</translation>
    </message>
    <message>
        <source>%1 does not answer. Check the address, that both machines are on one network, and that no firewall blocks the port.</source>
        <translation>%1 não responde. Confira o endereço, se as duas máquinas estão na mesma rede e se nenhum firewall bloqueia a porta.</translation>
    </message>
    <message>
        <source>Your router has no address of its own on the internet, so no guest can reach it.</source>
        <translation>Seu roteador não tem endereço próprio na internet, então nenhum convidado consegue alcançá-lo.</translation>
    </message>
    <message>
        <source>Your router did not answer.</source>
        <translation>Seu roteador não respondeu.</translation>
    </message>
    <message>
        <source>Your router would not open a port.</source>
        <translation>Seu roteador não quis abrir uma porta.</translation>
    </message>
    <message>
        <source>In its settings, switch on UPnP or forward TCP port %1 to this machine.</source>
        <translation>Nas configurações dele, ative o UPnP ou encaminhe a porta TCP %1 para este computador.</translation>
    </message>
    <message>
        <source>Your friend can host instead, or you can share a VPN.</source>
        <translation>Seu amigo pode ser o anfitrião, ou vocês podem compartilhar uma VPN.</translation>
    </message>
</context>
<context>
    <name>NewGameView</name>
    <message>
        <source>Who starts</source>
        <translation>Quem começa</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jogar</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>Relógio</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nova partida</translation>
    </message>
    <message>
        <source>Choose a game</source>
        <translation>Escolher um jogo</translation>
    </message>
    <message>
        <source>Random start</source>
        <translation>Início aleatório</translation>
    </message>
    <message>
        <source>Arrange the stones</source>
        <translation>Arrumar as sementes</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Jogador</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Adversário</translation>
    </message>
    <message>
        <source>Host this game</source>
        <extracomment>For a guest at another machine</extracomment>
        <translation>Hospedar esta partida</translation>
    </message>
    <message>
        <source>Join a game</source>
        <translation>Entrar em uma partida</translation>
    </message>
    <message>
        <source>Tournaments</source>
        <translation>Torneios</translation>
    </message>
    <message>
        <source>Change the game</source>
        <translation>Trocar de jogo</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Você</translation>
    </message>
    <message>
        <source>Offer this game</source>
        <extracomment>Proposes the game that has been set up to the player at the other machine</extracomment>
        <translation>Propor este jogo</translation>
    </message>
    <message>
        <source>A new start each time, alike on both sides. Not rated.</source>
        <translation>Um começo novo a cada vez, igual nos dois lados. Não vale rating.</translation>
    </message>
</context>
<context>
    <name>NewTournamentView</name>
    <message>
        <source>New tournament</source>
        <translation>Novo torneio</translation>
    </message>
    <message>
        <source>Begin</source>
        <extracomment>Begins a tournament</extracomment>
        <translation>Começar</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nome</translation>
    </message>
    <message>
        <source>Choose a game</source>
        <translation>Escolher um jogo</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>Relógio</translation>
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
        <translation>Jogadas e comentários</translation>
    </message>
    <message>
        <source>No moves yet.</source>
        <translation>Nenhuma jogada ainda.</translation>
    </message>
</context>
<context>
    <name>NotationWords</name>
    <message>
        <source>%1 (own row)</source>
        <extracomment>A pit&apos;s number and its row, as in &quot;the last lands in 6 (own row)&quot;</extracomment>
        <translation>%1 (própria fileira)</translation>
    </message>
    <message>
        <source>%1 (opponent&apos;s row)</source>
        <translation>%1 (fileira do adversário)</translation>
    </message>
</context>
<context>
    <name>NoticeBar</name>
    <message>
        <source>Dismiss</source>
        <translation>Fechar</translation>
    </message>
</context>
<context>
    <name>NumberButton</name>
    <message>
        <source>Done</source>
        <extracomment>A step or a puzzle has been completed</extracomment>
        <translation>Pronto</translation>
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
        <translation>Ploc, ploc, ploc! Eu adoro semear.</translation>
    </message>
    <message>
        <source>Kirpi</source>
        <extracomment>The name of a hedgehog</extracomment>
        <translation>Kirpi</translation>
    </message>
    <message>
        <source>I grab whatever is under my nose.</source>
        <translation>Eu pego tudo o que aparece debaixo do meu nariz.</translation>
    </message>
    <message>
        <source>Kiko</source>
        <extracomment>The name of a monkey</extracomment>
        <translation>Kiko</translation>
    </message>
    <message>
        <source>I see your tricks. Well, most of them.</source>
        <translation>Eu vejo os seus truques. Bom, quase todos.</translation>
    </message>
    <message>
        <source>Twiga</source>
        <extracomment>The name of a giraffe</extracomment>
        <translation>Twiga</translation>
    </message>
    <message>
        <source>From up here I can see a few moves ahead.</source>
        <translation>Daqui de cima eu vejo algumas jogadas à frente.</translation>
    </message>
    <message>
        <source>Bota</source>
        <extracomment>The name of a camel</extracomment>
        <translation>Bota</translation>
    </message>
    <message>
        <source>I am patient, and I seldom slip.</source>
        <translation>Tenho paciência e quase nunca tropeço.</translation>
    </message>
    <message>
        <source>Puli</source>
        <extracomment>The name of a tiger</extracomment>
        <translation>Puli</translation>
    </message>
    <message>
        <source>One careless move, and I pounce.</source>
        <translation>Um descuido, e eu dou o bote.</translation>
    </message>
    <message>
        <source>Anansi</source>
        <extracomment>The name of a spider</extracomment>
        <translation>Anansi</translation>
    </message>
    <message>
        <source>Every move of mine is a thread in my web.</source>
        <translation>Cada jogada minha é um fio da minha teia.</translation>
    </message>
    <message>
        <source>Mzee</source>
        <extracomment>The name of an old tortoise</extracomment>
        <translation>Mzee</translation>
    </message>
    <message>
        <source>Take your time. I have seen how this ends.</source>
        <translation>Não tenha pressa. Eu já vi como isso termina.</translation>
    </message>
    <message>
        <source>Echo</source>
        <extracomment>The name of a parrot</extracomment>
        <translation>Eco</translation>
    </message>
    <message>
        <source>I play as well as you do, and I grow with you.</source>
        <translation>Jogo tão bem quanto você e cresço com você.</translation>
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
        <translation>Não ranqueado</translation>
    </message>
</context>
<context>
    <name>OptionWords</name>
    <message>
        <source>Pits</source>
        <translation>Covas</translation>
    </message>
    <message>
        <source>How many pits each player has.</source>
        <translation>Quantas covas cada jogador tem.</translation>
    </message>
    <message>
        <source>Stones</source>
        <translation>Sementes</translation>
    </message>
    <message>
        <source>How many stones each pit starts with.</source>
        <translation>Com quantas sementes cada cova começa.</translation>
    </message>
    <message>
        <source>Capture</source>
        <translation>Captura</translation>
    </message>
    <message>
        <source>What happens when your last stone lands in an empty pit of yours. Usually it captures only if there are stones opposite.</source>
        <translation>O que acontece quando sua última semente cai em uma cova sua vazia. Normalmente, ela só captura se houver sementes em frente.</translation>
    </message>
    <message>
        <source>Leftovers</source>
        <translation>Sobras</translation>
    </message>
    <message>
        <source>Who gets the stones that are still on the board at the end.</source>
        <translation>Quem fica com as sementes que sobram no tabuleiro no fim.</translation>
    </message>
    <message>
        <source>Grand slam</source>
        <translation>Grand slam</translation>
    </message>
    <message>
        <source>A grand slam is a move that would capture all your opponent&apos;s stones.</source>
        <translation>Um grand slam é uma jogada que capturaria todas as sementes do adversário.</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Rodadas</translation>
    </message>
    <message>
        <source>What you win in one round, you play the next with.</source>
        <translation>Você joga a próxima rodada com o que ganhou na anterior.</translation>
    </message>
    <message>
        <source>Sets</source>
        <translation>Sets</translation>
    </message>
    <message>
        <source>Each set is a whole game, and whoever wins more of them wins the match.</source>
        <translation>Cada set é uma partida inteira, e quem vencer mais sets vence o confronto.</translation>
    </message>
    <message>
        <source>Pie rule</source>
        <translation>Regra da troca</translation>
    </message>
    <message>
        <source>The second player may take over the first one&apos;s opening.</source>
        <translation>O segundo jogador pode ficar com a abertura do primeiro.</translation>
    </message>
    <message>
        <source>A mandarin is worth</source>
        <translation>Um mandarim vale</translation>
    </message>
    <message>
        <source>How many stones a captured mandarin counts as.</source>
        <translation>Quantas sementes vale um mandarim capturado.</translation>
    </message>
    <message>
        <source>Young mandarin</source>
        <translation>Mandarim jovem</translation>
    </message>
    <message>
        <source>A mandarin is young while its square holds fewer than five stones.</source>
        <translation>Um mandarim é jovem enquanto sua cova tem menos de cinco sementes.</translation>
    </message>
    <message>
        <source>An empty square</source>
        <translation>Cova do mandarim vazia</translation>
    </message>
    <message>
        <source>Whether you can capture across a mandarin square that has been emptied.</source>
        <translation>Se é possível capturar pulando uma cova do mandarim que foi esvaziada.</translation>
    </message>
    <message>
        <source>Fours go to</source>
        <translation>Quadras vão para</translation>
    </message>
    <message>
        <source>A pit that reaches four stones is taken at once.</source>
        <translation>Uma cova que chega a quatro sementes é levada na hora.</translation>
    </message>
    <message>
        <source>After a capture</source>
        <translation>Depois de uma captura</translation>
    </message>
    <message>
        <source>Whether a capture ends your move.</source>
        <translation>Se uma captura encerra sua jogada.</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>Abertura</translation>
    </message>
    <message>
        <source>Together, both choose in secret and sow at the same time, so that nobody is first.</source>
        <translation>Juntos, os dois escolhem em segredo e semeiam ao mesmo tempo, para que ninguém seja o primeiro.</translation>
    </message>
    <message>
        <source>A lap first</source>
        <translation>Uma volta antes</translation>
    </message>
    <message>
        <source>A move captures only once it has passed your store.</source>
        <translation>Uma jogada só captura depois de passar pelo seu depósito.</translation>
    </message>
    <message>
        <source>Next round opened by</source>
        <translation>Quem abre a próxima rodada</translation>
    </message>
    <message>
        <source>Who begins each round after the first.</source>
        <translation>Quem começa cada rodada depois da primeira.</translation>
    </message>
    <message>
        <source>Stones to win</source>
        <translation>Sementes para vencer</translation>
    </message>
    <message>
        <source>With 40, a close game is a draw. With 36, more than half is enough.</source>
        <translation>Com 40, uma partida apertada dá empate. Com 36, basta mais da metade.</translation>
    </message>
    <message>
        <source>Feeding</source>
        <translation>Alimentar o adversário</translation>
    </message>
    <message>
        <source>Which move you must play while your opponent&apos;s row is empty.</source>
        <translation>Que jogada você precisa fazer enquanto a fileira do adversário está vazia.</translation>
    </message>
    <message>
        <source>Opponent&apos;s first pit</source>
        <translation>Primeira cova do adversário</translation>
    </message>
    <message>
        <source>Whether a move that ends there can capture it.</source>
        <translation>Se uma jogada que termina nela pode capturá-la.</translation>
    </message>
    <message>
        <source>Your last pit</source>
        <translation>Sua última cova</translation>
    </message>
    <message>
        <source>With very few stones it cannot be sown. If you have no other move, they go to a store.</source>
        <translation>Com pouquíssimas sementes, ela não pode ser semeada. Se você não tiver outra jogada, elas vão para um depósito.</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>Padrão</translation>
    </message>
    <message>
        <source>Empty too</source>
        <translation>Até no vazio</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Nenhuma</translation>
    </message>
    <message>
        <source>To their owner</source>
        <translation>Para o dono</translation>
    </message>
    <message>
        <source>To the empty row</source>
        <translation>Para a fileira vazia</translation>
    </message>
    <message>
        <source>Captures nothing</source>
        <translation>Não captura</translation>
    </message>
    <message>
        <source>Forbidden</source>
        <translation>Proibido</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Desligada</translation>
    </message>
    <message>
        <source>On</source>
        <translation>Sim</translation>
    </message>
    <message>
        <source>Can be captured</source>
        <translation>Capturável</translation>
    </message>
    <message>
        <source>Protected</source>
        <translation>Protegido</translation>
    </message>
    <message>
        <source>Is a gap</source>
        <translation>Pode ser pulada</translation>
    </message>
    <message>
        <source>Stops the move</source>
        <translation>Encerra a jogada</translation>
    </message>
    <message>
        <source>The pit&apos;s owner</source>
        <translation>O dono da cova</translation>
    </message>
    <message>
        <source>The sower</source>
        <translation>Quem semeia</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Parar</translation>
    </message>
    <message>
        <source>Sow on</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>In turns</source>
        <translation>Um de cada vez</translation>
    </message>
    <message>
        <source>Together</source>
        <translation>Juntos</translation>
    </message>
    <message>
        <source>The loser</source>
        <translation>Quem perdeu</translation>
    </message>
    <message>
        <source>The winner</source>
        <translation>Quem venceu</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>Os dois</translation>
    </message>
    <message>
        <source>As much as you can</source>
        <translation>O máximo possível</translation>
    </message>
    <message>
        <source>From the fullest pit</source>
        <translation>Da cova mais cheia</translation>
    </message>
    <message>
        <source>Any that reaches</source>
        <translation>Qualquer uma que alcance</translation>
    </message>
    <message>
        <source>Given up</source>
        <translation>São cedidas</translation>
    </message>
    <message>
        <source>May capture</source>
        <translation>Podem capturar</translation>
    </message>
    <message>
        <source>Kept</source>
        <translation>Ficam com você</translation>
    </message>
</context>
<context>
    <name>PairingList</name>
    <message>
        <source>Board</source>
        <extracomment>One of the numbered places at which a round&apos;s games are played</extracomment>
        <translation>Tabuleiro</translation>
    </message>
    <message>
        <source>South starts</source>
        <translation>Sul começa</translation>
    </message>
    <message>
        <source>North</source>
        <translation>Norte</translation>
    </message>
    <message>
        <source>Pairings</source>
        <translation>Confrontos</translation>
    </message>
</context>
<context>
    <name>PairingMenu</name>
    <message>
        <source>Look at the game</source>
        <translation>Ver a partida</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Play it here</source>
        <translation>Jogar aqui</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>%1 venceu</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Empate</translation>
    </message>
    <message>
        <source>%1 did not come</source>
        <extracomment>A game of a tournament is lost by forfeit</extracomment>
        <translation>%1 não compareceu</translation>
    </message>
    <message>
        <source>Neither came</source>
        <translation>Ninguém compareceu</translation>
    </message>
    <message>
        <source>Swap sides</source>
        <translation>Trocar de lado</translation>
    </message>
    <message>
        <source>Change the pairing…</source>
        <translation>Alterar o confronto…</translation>
    </message>
    <message>
        <source>Mark an absence…</source>
        <translation>Marcar uma ausência…</translation>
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
        <translation>Tabuleiro %1</translation>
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
        <translation>O nome não pode ficar vazio.</translation>
    </message>
    <message>
        <source>There is already a player called &quot;%1&quot;. Merge the two if they are one person.</source>
        <translation>Já existe um jogador chamado “%1”. Junte os dois se forem a mesma pessoa.</translation>
    </message>
    <message>
        <source>Another player in the same tournament is called &quot;%1&quot;.</source>
        <translation>Outro jogador do mesmo torneio se chama “%1”.</translation>
    </message>
    <message>
        <source>Choose two different players to merge.</source>
        <translation>Escolha dois jogadores diferentes para juntar.</translation>
    </message>
    <message>
        <source>There is no player called &quot;%1&quot;.</source>
        <translation>Não há nenhum jogador chamado “%1”.</translation>
    </message>
    <message>
        <source>These two are in the same tournament, so they cannot be one person.</source>
        <translation>Os dois estão no mesmo torneio, então não podem ser a mesma pessoa.</translation>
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
        <translation>Adicionar uma pessoa…</translation>
    </message>
</context>
<context>
    <name>PersonDialog</name>
    <message>
        <source>What is your name?</source>
        <translation>Qual é o seu nome?</translation>
    </message>
    <message>
        <source>Add a person</source>
        <translation>Adicionar uma pessoa</translation>
    </message>
    <message>
        <source>Name and picture</source>
        <translation>Nome e imagem</translation>
    </message>
    <message>
        <source>Your games and progress are kept under it, on this computer only.</source>
        <translation>Suas partidas e seu progresso ficam guardados com esse nome, só neste computador.</translation>
    </message>
    <message>
        <source>Not now</source>
        <extracomment>Leaves a question unanswered</extracomment>
        <translation>Agora não</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Adicionar</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Salvar</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nome</translation>
    </message>
    <message>
        <source>Fox</source>
        <translation>Raposa</translation>
    </message>
    <message>
        <source>Frog</source>
        <translation>Sapo</translation>
    </message>
    <message>
        <source>Panda</source>
        <translation>Panda</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>Coruja</translation>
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
        <translation>Coelho</translation>
    </message>
    <message>
        <source>Penguin</source>
        <translation>Pinguim</translation>
    </message>
    <message>
        <source>Lion</source>
        <translation>Leão</translation>
    </message>
    <message>
        <source>Koala</source>
        <translation>Coala</translation>
    </message>
    <message>
        <source>Bear</source>
        <translation>Urso</translation>
    </message>
    <message>
        <source>Chick</source>
        <translation>Pintinho</translation>
    </message>
</context>
<context>
    <name>PieceWords</name>
    <message>
        <source>seed seeds</source>
        <translation>semente sementes</translation>
    </message>
    <message>
        <source>shell shells</source>
        <translation>concha conchas</translation>
    </message>
    <message>
        <source>ball balls</source>
        <translation>bolinha bolinhas</translation>
    </message>
    <message>
        <source>marble marbles</source>
        <translation>bolinha bolinhas</translation>
    </message>
    <message>
        <source>stone stones</source>
        <extracomment>Every form that your other messages have of their word for a playing piece, with spaces between. The four other lists give the same forms in the same order, and replace these word for word. Repeat this list there if your word suits any piece, or if no word of the same gender does.</extracomment>
        <translation>semente sementes</translation>
    </message>
</context>
<context>
    <name>PitButton</name>
    <message numerus="yes">
        <source>%1, store: %n stone(s)</source>
        <extracomment>For a screen reader. %1 is a player</extracomment>
        <translation>
            <numerusform>%1, depósito: %n semente</numerusform>
            <numerusform>%1, depósito: %n sementes</numerusform>
        </translation>
    </message>
    <message>
        <source>%2, pit %1: tuzdyk of %3</source>
        <extracomment>For a screen reader: a pit&apos;s name, its row&apos;s owner, and the player who claimed it</extracomment>
        <translation>%2, cova %1: tuzdyk de %3</translation>
    </message>
    <message numerus="yes">
        <source>%2, pit %1: %n stone(s)</source>
        <extracomment>A pit, for a screen reader: its owner, its name and its stones</extracomment>
        <translation>
            <numerusform>%2, cova %1: %n semente</numerusform>
            <numerusform>%2, cova %1: %n sementes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, in hand: %n stone(s)</source>
        <extracomment>For a screen reader. %1 is a player</extracomment>
        <translation>
            <numerusform>%1, na mão: %n semente</numerusform>
            <numerusform>%1, na mão: %n sementes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Mandarin square: the mandarin and %n stone(s)</source>
        <extracomment>For a screen reader</extracomment>
        <translation>
            <numerusform>Cova do mandarim: o mandarim e %n semente</numerusform>
            <numerusform>Cova do mandarim: o mandarim e %n sementes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Mandarin square: %n stone(s)</source>
        <translation>
            <numerusform>Cova do mandarim: %n semente</numerusform>
            <numerusform>Cova do mandarim: %n sementes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, store: a debt of %n</source>
        <extracomment>For a screen reader. %1 is a player</extracomment>
        <translation>
            <numerusform>%1, depósito: uma dívida de %n</numerusform>
            <numerusform>%1, depósito: uma dívida de %n</numerusform>
        </translation>
    </message>
    <message>
        <source>%2, pit %1: closed</source>
        <extracomment>For a screen reader: a pit&apos;s name and its owner</extracomment>
        <translation>%2, cova %1: fechada</translation>
    </message>
    <message>
        <source>%1, the house</source>
        <extracomment>For a screen reader. %1 is a pit with its stones</extracomment>
        <translation>%1, a casa</translation>
    </message>
    <message>
        <source>%1, under takasia</source>
        <translation>%1, sob takasia</translation>
    </message>
    <message>
        <source>%1, claimed by %2</source>
        <extracomment>For a screen reader. %1 is a pit with its stones, and %2 a player</extracomment>
        <translation>%1, cova conquistada por %2</translation>
    </message>
    <message>
        <source>%1, barred for this move</source>
        <extracomment>For a screen reader. %1 is a pit with its stones</extracomment>
        <translation>%1, cova bloqueada nesta jogada</translation>
    </message>
    <message>
        <source>%1, not yet played</source>
        <translation>%1, ainda não jogada</translation>
    </message>
</context>
<context>
    <name>PitValue</name>
    <message>
        <source>Best move</source>
        <translation>Melhor jogada</translation>
    </message>
</context>
<context>
    <name>PlayWords</name>
    <message>
        <source>This pit is not sown.</source>
        <translation>Esta cova não é semeada.</translation>
    </message>
    <message numerus="yes">
        <source>You pick up and sow again %n time(s).</source>
        <extracomment>The sowing goes on from other pits</extracomment>
        <translation>
            <numerusform>Você pega e semeia de novo %n vez.</numerusform>
            <numerusform>Você pega e semeia de novo %n vezes.</numerusform>
        </translation>
    </message>
    <message>
        <source>You end in your store.</source>
        <translation>Você termina no seu depósito.</translation>
    </message>
    <message numerus="yes">
        <source>You capture %n stone(s).</source>
        <translation>
            <numerusform>Você captura %n semente.</numerusform>
            <numerusform>Você captura %n sementes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You capture %n mandarin(s).</source>
        <translation>
            <numerusform>Você captura %n mandarim.</numerusform>
            <numerusform>Você captura %n mandarins.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your opponent gets %n stone(s).</source>
        <translation>
            <numerusform>Seu adversário ganha %n semente.</numerusform>
            <numerusform>Seu adversário ganha %n sementes.</numerusform>
        </translation>
    </message>
    <message>
        <source>You claim a pit.</source>
        <translation>Você conquista uma cova.</translation>
    </message>
    <message>
        <source>A pit of your opponent&apos;s comes under takasia.</source>
        <translation>Uma cova do adversário fica sob takasia.</translation>
    </message>
    <message>
        <source>You go again.</source>
        <translation>Você joga de novo.</translation>
    </message>
    <message numerus="yes">
        <source>You got %n stone(s).</source>
        <translation>
            <numerusform>Você ganhou %n semente.</numerusform>
            <numerusform>Você ganhou %n sementes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 got %n stone(s).</source>
        <translation>
            <numerusform>%1 ganhou %n semente.</numerusform>
            <numerusform>%1 ganhou %n sementes.</numerusform>
        </translation>
    </message>
    <message>
        <source>The pit with the lock is under takasia.</source>
        <translation>A cova com o cadeado está sob takasia.</translation>
    </message>
    <message numerus="yes">
        <source>You captured %n stone(s)!</source>
        <translation>
            <numerusform>Você capturou %n semente!</numerusform>
            <numerusform>Você capturou %n sementes!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You captured %n mandarin(s)!</source>
        <translation>
            <numerusform>Você capturou %n mandarim!</numerusform>
            <numerusform>Você capturou %n mandarins!</numerusform>
        </translation>
    </message>
    <message>
        <source>You claimed a pit!</source>
        <translation>Você conquistou uma cova!</translation>
    </message>
    <message>
        <source>Extra turn!</source>
        <translation>Jogada extra!</translation>
    </message>
    <message numerus="yes">
        <source>%1 captured %n mandarin(s).</source>
        <translation>
            <numerusform>%1 capturou %n mandarim.</numerusform>
            <numerusform>%1 capturou %n mandarins.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 claimed a pit.</source>
        <translation>%1 conquistou uma cova.</translation>
    </message>
    <message>
        <source>%1 goes again.</source>
        <translation>%1 joga de novo.</translation>
    </message>
    <message>
        <source>You may not take them all, so you capture nothing.</source>
        <translation>Você não pode levar todas, então não captura nada.</translation>
    </message>
    <message>
        <source>That ends the game.</source>
        <translation>Isso encerra a partida.</translation>
    </message>
    <message>
        <source>That ends the round.</source>
        <translation>Isso encerra a rodada.</translation>
    </message>
    <message>
        <source>A new set begins.</source>
        <translation>Começa um novo set.</translation>
    </message>
    <message>
        <source>A new round begins.</source>
        <translation>Começa uma nova rodada.</translation>
    </message>
    <message>
        <source>You bring in a stone.</source>
        <translation>Você põe uma semente em jogo.</translation>
    </message>
    <message numerus="yes">
        <source>From this pit you sow %n stone(s).</source>
        <translation>
            <numerusform>Desta cova, você semeia %n semente.</numerusform>
            <numerusform>Desta cova, você semeia %n sementes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>And %n mandarin(s)!</source>
        <translation>
            <numerusform>E %n mandarim!</numerusform>
            <numerusform>E %n mandarins!</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 had an extra turn.</source>
        <translation>%1 teve uma jogada extra.</translation>
    </message>
    <message numerus="yes">
        <source>%1 had %n turn(s) in a row.</source>
        <translation>
            <numerusform>%1 jogou %n vez seguida.</numerusform>
            <numerusform>%1 jogou %n vezes seguidas.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PlayableBoard</name>
    <message>
        <source>Board</source>
        <translation>Tabuleiro</translation>
    </message>
    <message>
        <source>Swap sides</source>
        <translation>Trocar de lado</translation>
    </message>
</context>
<context>
    <name>Player</name>
    <message>
        <source>&quot;%2&quot;: the level must be from 1 to %1.</source>
        <translation>“%2”: o nível deve ser de 1 a %1.</translation>
    </message>
    <message>
        <source>&quot;%2&quot;: the depth must be from 1 to %1.</source>
        <translation>“%2”: a profundidade deve ser de 1 a %1.</translation>
    </message>
    <message>
        <source>A name can have at most %1 characters.</source>
        <translation>Um nome pode ter no máximo %1 caracteres.</translation>
    </message>
    <message>
        <source>A name cannot begin with &quot;cpu:&quot;, which marks the computer.</source>
        <translation>Um nome não pode começar com “cpu:”, que indica o computador.</translation>
    </message>
    <message>
        <source>Give the command that starts the engine.</source>
        <translation>Informe o comando que inicia o motor.</translation>
    </message>
    <message>
        <source>&quot;%3&quot;: the rating must be from %1 to %2.</source>
        <translation>“%3”: o rating deve ser de %1 a %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a computer player. Use cpu:1 to cpu:8, cpu:rating=N, cpu:depth=N or cpu:random.</source>
        <translation>“%1” não é um jogador do computador. Use de cpu:1 a cpu:8, cpu:rating=N, cpu:depth=N ou cpu:random.</translation>
    </message>
</context>
<context>
    <name>PlayerEditor</name>
    <message>
        <source>Edit player</source>
        <translation>Editar jogador</translation>
    </message>
    <message>
        <source>Merge into another player…</source>
        <translation>Juntar a outro jogador…</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Excluir…</translation>
    </message>
    <message>
        <source>Merge %1 into another player</source>
        <translation>Juntar %1 a outro jogador</translation>
    </message>
    <message>
        <source>All the games go to the player you choose, and ratings are worked out again. This cannot be undone.</source>
        <translation>Todas as partidas passam para o jogador escolhido, e os ratings são recalculados. Não é possível desfazer.</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Juntar</translation>
    </message>
    <message>
        <source>Choose a player</source>
        <translation>Escolha um jogador</translation>
    </message>
    <message>
        <source>Delete %1?</source>
        <translation>Excluir %1?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Excluir</translation>
    </message>
    <message>
        <source>%1 leaves the leaderboard and any running tournament, and loses all progress in lessons and puzzles. Other players keep their games, without this name. This cannot be undone.</source>
        <translation>%1 sai do ranking e de qualquer torneio em andamento, e perde todo o progresso nas lições e nos desafios. Os outros jogadores mantêm suas partidas, sem este nome. Não é possível desfazer.</translation>
    </message>
</context>
<context>
    <name>PlayerPicker</name>
    <message>
        <source>Person</source>
        <translation>Pessoa</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Computador</translation>
    </message>
</context>
<context>
    <name>PlayerView</name>
    <message>
        <source>Rules: %1</source>
        <translation>Regras: %1</translation>
    </message>
    <message>
        <source>Rating over time</source>
        <translation>Evolução do rating</translation>
    </message>
    <message>
        <source>Head to head</source>
        <translation>Confronto direto</translation>
    </message>
    <message>
        <source>The line is drawn once the rating has settled, after some games against the computer or another named player.</source>
        <translation>A linha aparece quando o rating se estabiliza, após algumas partidas contra o computador ou outro jogador com nome.</translation>
    </message>
    <message>
        <source>On the leaderboard</source>
        <translation>No ranking</translation>
    </message>
    <message>
        <source>Results, with or without help</source>
        <translation>Resultados, com ou sem ajuda</translation>
    </message>
    <message>
        <source>Past games, under any rules</source>
        <translation>Partidas anteriores, com quaisquer regras</translation>
    </message>
</context>
<context>
    <name>PlayerWords</name>
    <message>
        <source>First steps</source>
        <translation>Primeiros passos</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>Iniciante</translation>
    </message>
    <message>
        <source>Casual</source>
        <translation>Casual</translation>
    </message>
    <message>
        <source>Keen</source>
        <translation>Dedicado</translation>
    </message>
    <message>
        <source>Club player</source>
        <translation>Jogador de clube</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Especialista</translation>
    </message>
    <message>
        <source>Master</source>
        <translation>Mestre</translation>
    </message>
    <message>
        <source>Champion</source>
        <translation>Campeão</translation>
    </message>
    <message>
        <source>Level %1 · %2</source>
        <extracomment>A level&apos;s number and name</extracomment>
        <translation>Nível %1 · %2</translation>
    </message>
    <message numerus="yes">
        <source>Looks %n move(s) ahead</source>
        <translation>
            <numerusform>Prevê %n jogada</numerusform>
            <numerusform>Prevê %n jogadas</numerusform>
        </translation>
    </message>
    <message>
        <source>Random moves</source>
        <translation>Jogadas ao acaso</translation>
    </message>
    <message>
        <source>South</source>
        <translation>Sul</translation>
    </message>
    <message>
        <source>North</source>
        <translation>Norte</translation>
    </message>
    <message>
        <source>Player 1</source>
        <translation>Jogador 1</translation>
    </message>
    <message>
        <source>Player 2</source>
        <translation>Jogador 2</translation>
    </message>
    <message>
        <source>Computer (%1)</source>
        <extracomment>%1 is South or North</extracomment>
        <translation>Computador (%1)</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Computador</translation>
    </message>
    <message>
        <source>%1 – %2</source>
        <extracomment>The two stores, in the order of the players&apos; names</extracomment>
        <translation>%1 – %2</translation>
    </message>
    <message>
        <source>The two players need different names.</source>
        <translation>Os dois jogadores precisam ter nomes diferentes.</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>%1 venceu</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Empate</translation>
    </message>
    <message>
        <source>Game over: %3, %1-%2.</source>
        <extracomment>The result, such as &quot;Ada wins&quot;, and the two stores</extracomment>
        <translation>Fim da partida: %3, %1-%2.</translation>
    </message>
    <message>
        <source>%1 resigned.</source>
        <translation>%1 desistiu.</translation>
    </message>
    <message>
        <source>%1 ran out of time.</source>
        <translation>%1 ficou sem tempo.</translation>
    </message>
    <message>
        <source>The players agreed to a draw.</source>
        <translation>Os jogadores concordaram com o empate.</translation>
    </message>
    <message>
        <source>This is the result in the record.</source>
        <translation>Este é o resultado que consta no registro.</translation>
    </message>
    <message>
        <source>Game over: %1.</source>
        <extracomment>The result, such as &quot;Ada wins&quot;</extracomment>
        <translation>Fim da partida: %1.</translation>
    </message>
    <message>
        <source>Rating %1</source>
        <translation>Rating %1</translation>
    </message>
    <message>
        <source>%1 was away for too long.</source>
        <translation>%1 ficou ausente por tempo demais.</translation>
    </message>
    <message>
        <source>The connection was lost, and both players claimed the game.</source>
        <translation>A conexão caiu, e os dois jogadores reivindicaram a vitória.</translation>
    </message>
    <message>
        <source>%1 (level %2)</source>
        <extracomment>One of the computer&apos;s characters</extracomment>
        <translation>%1 (nível %2)</translation>
    </message>
</context>
<context>
    <name>PrintedTournament</name>
    <message>
        <source>Board %1</source>
        <translation>Tabuleiro %1</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Pontos</translation>
    </message>
    <message>
        <source>Stones</source>
        <translation>Sementes</translation>
    </message>
    <message>
        <source>Signature</source>
        <translation>Assinatura</translation>
    </message>
    <message>
        <source>Certificate</source>
        <translation>Certificado</translation>
    </message>
    <message>
        <source>Place %1 of %2</source>
        <translation>%1º lugar entre %2</translation>
    </message>
    <message>
        <source>Points: %1</source>
        <translation>Pontos: %1</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Data</translation>
    </message>
    <message>
        <source>For taking part</source>
        <translation>Pela participação</translation>
    </message>
</context>
<context>
    <name>ProgressFile</name>
    <message>
        <source>The file of your progress in lessons and puzzles was damaged. It is kept as %1.</source>
        <translation>O arquivo do seu progresso nas lições e nos desafios estava danificado. Ele ficou guardado como %1.</translation>
    </message>
    <message>
        <source>%1 is from a newer Sowstone and is left as it is, so new progress is not saved.</source>
        <translation>%1 é de uma versão mais nova do Sowstone e fica como está, então seu novo progresso não será salvo.</translation>
    </message>
    <message>
        <source>%1 cannot be opened for writing, so new progress is not saved.</source>
        <translation>Não é possível abrir %1 para gravação, então seu novo progresso não será salvo.</translation>
    </message>
</context>
<context>
    <name>ProgressView</name>
    <message>
        <source>Progress</source>
        <translation>Progresso</translation>
    </message>
    <message>
        <source>Who is playing</source>
        <translation>Quem está jogando</translation>
    </message>
    <message>
        <source>Everything grows from one seed</source>
        <translation>Tudo nasce de uma semente</translation>
    </message>
    <message>
        <source>Try another game</source>
        <translation>Tentar outro jogo</translation>
    </message>
    <message>
        <source>You have beaten the best in %1.</source>
        <translation>Você venceu os melhores em %1.</translation>
    </message>
    <message>
        <source>Your stars in %1</source>
        <extracomment>%1 is a game</extracomment>
        <translation>Suas estrelas em %1</translation>
    </message>
    <message>
        <source>Badges</source>
        <translation>Medalhas</translation>
    </message>
    <message>
        <source>Games that you have visited</source>
        <translation>Jogos que você visitou</translation>
    </message>
    <message>
        <source>Your stars and badges will gather here, from your first game on.</source>
        <translation>Suas estrelas e medalhas vão se juntar aqui, desde a primeira partida.</translation>
    </message>
    <message>
        <source>Go on with %1</source>
        <translation>Continuar com %1</translation>
    </message>
    <message>
        <source>A win earns one star. A win without help earns two. Three wins without help earn all three.</source>
        <translation>Uma vitória vale uma estrela. Uma vitória sem ajuda vale duas. Três vitórias sem ajuda valem as três.</translation>
    </message>
    <message>
        <source>Finish a game to add it here.</source>
        <translation>Termine uma partida para ela aparecer aqui.</translation>
    </message>
</context>
<context>
    <name>ProjectorBracket</name>
    <message>
        <source>Board %1</source>
        <translation>Tabuleiro %1</translation>
    </message>
</context>
<context>
    <name>ProjectorPodium</name>
    <message>
        <source>Points: %1</source>
        <translation>Pontos: %1</translation>
    </message>
</context>
<context>
    <name>ProjectorRows</name>
    <message>
        <source>Board</source>
        <extracomment>One of the numbered places at which a round&apos;s games are played</extracomment>
        <translation>Tabuleiro</translation>
    </message>
    <message>
        <source>South starts</source>
        <translation>Sul começa</translation>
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
        <translation>Tempo esgotado</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Voltar</translation>
    </message>
    <message>
        <source>Projector</source>
        <translation>Projetor</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Avançar</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausar</translation>
    </message>
    <message>
        <source>Start the timer</source>
        <translation>Iniciar o cronômetro</translation>
    </message>
    <message>
        <source>Minutes</source>
        <translation>Minutos</translation>
    </message>
    <message>
        <source>Reset the timer</source>
        <translation>Zerar o cronômetro</translation>
    </message>
</context>
<context>
    <name>PuzzleListView</name>
    <message>
        <source>Puzzles: %1</source>
        <translation>Desafios: %1</translation>
    </message>
    <message>
        <source>Next unsolved</source>
        <translation>Próximo a resolver</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>Puzzle %1</source>
        <translation>Desafio %1</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>Salvar como PDF…</translation>
    </message>
</context>
<context>
    <name>PuzzleSheet</name>
    <message>
        <source>Answers</source>
        <translation>Respostas</translation>
    </message>
</context>
<context>
    <name>PuzzleView</name>
    <message>
        <source>Show solution</source>
        <translation>Ver solução</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Tentar de novo</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Avançar</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Dica</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Pronto</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>Resolvido!</translation>
    </message>
</context>
<context>
    <name>PuzzleWords</name>
    <message numerus="yes">
        <source>Capture %n stone(s) this turn.</source>
        <translation>
            <numerusform>Capture %n semente neste turno.</numerusform>
            <numerusform>Capture %n sementes neste turno.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Set a trap and capture %n stone(s).</source>
        <translation>
            <numerusform>Monte uma armadilha e capture %n semente.</numerusform>
            <numerusform>Monte uma armadilha e capture %n sementes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Add %n stone(s) to your store this turn.</source>
        <translation>
            <numerusform>Ponha mais %n semente no seu depósito neste turno.</numerusform>
            <numerusform>Ponha mais %n sementes no seu depósito neste turno.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Earn %n extra turn(s) in a row.</source>
        <translation>
            <numerusform>Ganhe %n jogada extra.</numerusform>
            <numerusform>Ganhe %n jogadas extras seguidas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Set a trap and claim a tuzdyk.</source>
        <translation>Monte uma armadilha e conquiste um tuzdyk.</translation>
    </message>
    <message numerus="yes">
        <source>Claim %n pit(s) this turn.</source>
        <translation>
            <numerusform>Conquiste %n cova nesta vez.</numerusform>
            <numerusform>Conquiste %n covas nesta vez.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Set a trap and claim %n pit(s).</source>
        <translation>
            <numerusform>Monte uma armadilha e conquiste %n cova.</numerusform>
            <numerusform>Monte uma armadilha e conquiste %n covas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Find the only winning move.</source>
        <translation>Ache a única jogada que vence.</translation>
    </message>
    <message>
        <source>Find the best move.</source>
        <translation>Ache a melhor jogada.</translation>
    </message>
    <message>
        <source>You play the pits that glow.</source>
        <translation>Você joga com as covas que brilham.</translation>
    </message>
    <message numerus="yes">
        <source>In your game you played %1, which cost %n stone(s).</source>
        <translation>
            <numerusform>Na sua partida, você jogou %1, o que custou %n semente.</numerusform>
            <numerusform>Na sua partida, você jogou %1, o que custou %n sementes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In your game you played %1, which cost about %n stone(s). That is an estimate, and so is the solution.</source>
        <translation>
            <numerusform>Na sua partida, você jogou %1, o que custou cerca de %n semente. É uma estimativa, assim como a solução.</numerusform>
            <numerusform>Na sua partida, você jogou %1, o que custou cerca de %n sementes. É uma estimativa, assim como a solução.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You have %n turn(s), and your opponent will try to stop you.</source>
        <translation>
            <numerusform>Você tem %n turno, e o adversário vai tentar atrapalhar.</numerusform>
            <numerusform>Você tem %n turnos, e o adversário vai tentar atrapalhar.</numerusform>
        </translation>
    </message>
    <message>
        <source>Extra turns count as part of your turn.</source>
        <translation>As jogadas extras fazem parte do seu turno.</translation>
    </message>
    <message>
        <source>Proven</source>
        <translation>Comprovado</translation>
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
        <translation>Médio</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difícil</translation>
    </message>
    <message>
        <source>That is the move from your game. Look for another.</source>
        <translation>Essa foi a jogada da sua partida. Procure outra.</translation>
    </message>
    <message>
        <source>There is a better move.</source>
        <translation>Há uma jogada melhor.</translation>
    </message>
    <message>
        <source>There seems to be a better move.</source>
        <translation>Parece haver uma jogada melhor.</translation>
    </message>
    <message>
        <source>After that move your opponent can stop you from winning.</source>
        <translation>Depois dessa jogada, o adversário pode impedir sua vitória.</translation>
    </message>
    <message>
        <source>Not that way. Try another pit.</source>
        <translation>Por aí não. Tente outra cova.</translation>
    </message>
    <message>
        <source>That way gets you %1, but you need %2.</source>
        <translation>Assim você consegue %1, mas precisa de %2.</translation>
    </message>
    <message>
        <source>That way you earn only %1 of the %2 extra turns.</source>
        <translation>Assim você ganha só %1 das %2 jogadas extras.</translation>
    </message>
    <message>
        <source>The game went on with %1, but there is a better move.</source>
        <extracomment>%1 is a move</extracomment>
        <translation>A partida seguiu com %1, mas há uma jogada melhor.</translation>
    </message>
    <message>
        <source>That is an estimate.</source>
        <translation>É uma estimativa.</translation>
    </message>
    <message>
        <source>That is the move from the game. Look for another.</source>
        <translation>Essa é a jogada da partida. Procure outra.</translation>
    </message>
</context>
<context>
    <name>Questions</name>
    <message>
        <source>How many pits are in a row?</source>
        <translation>Quantas covas há em cada fileira?</translation>
    </message>
    <message>
        <source>How many stones start in each pit?</source>
        <translation>Com quantas sementes cada cova começa?</translation>
    </message>
    <message>
        <source>How many rows are there?</source>
        <translation>Quantas fileiras há?</translation>
    </message>
    <message>
        <source>Which board do you play on?</source>
        <translation>Em que tabuleiro você joga?</translation>
    </message>
    <message>
        <source>Plank</source>
        <translation>Tábua</translation>
    </message>
    <message>
        <source>Carved</source>
        <translation>Entalhado</translation>
    </message>
    <message>
        <source>Boat</source>
        <translation>Barco</translation>
    </message>
    <message>
        <source>Slots</source>
        <translation>Canaletas</translation>
    </message>
    <message>
        <source>Inlaid</source>
        <translation>Marchetado</translation>
    </message>
    <message>
        <source>Folding</source>
        <translation>Dobrável</translation>
    </message>
    <message>
        <source>Earth</source>
        <translation>Terra</translation>
    </message>
    <message>
        <source>Sand</source>
        <translation>Areia</translation>
    </message>
    <message>
        <source>What do you play with?</source>
        <translation>Com o que você joga?</translation>
    </message>
    <message>
        <source>Glass</source>
        <translation>Vidro</translation>
    </message>
    <message>
        <source>Nuts</source>
        <translation>Nozes</translation>
    </message>
    <message>
        <source>Shells</source>
        <translation>Conchas</translation>
    </message>
    <message>
        <source>Balls</source>
        <translation>Bolinhas</translation>
    </message>
    <message>
        <source>Marbles</source>
        <translation>Bolas de gude</translation>
    </message>
    <message>
        <source>Seeds</source>
        <translation>Sementes</translation>
    </message>
    <message>
        <source>Tamarind</source>
        <translation>Tamarindo</translation>
    </message>
    <message>
        <source>Pebbles</source>
        <translation>Pedrinhas</translation>
    </message>
    <message>
        <source>Which way do you sow?</source>
        <translation>Em que sentido você semeia?</translation>
    </message>
    <message>
        <source>Counter-clockwise</source>
        <translation>Anti-horário</translation>
    </message>
    <message>
        <source>Clockwise</source>
        <translation>Horário</translation>
    </message>
    <message>
        <source>Either way</source>
        <translation>Qualquer um</translation>
    </message>
    <message>
        <source>Do you sow into your store?</source>
        <translation>Você semeia no seu depósito?</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Não</translation>
    </message>
    <message>
        <source>Yes</source>
        <extracomment>Agrees to have the endings of a game worked out</extracomment>
        <translation>Sim</translation>
    </message>
    <message>
        <source>Yes, and ending there earns a move</source>
        <translation>Sim, e terminar nele dá outra jogada</translation>
    </message>
    <message>
        <source>What if your last stone lands among others?</source>
        <translation>E se sua última semente cair junto de outras?</translation>
    </message>
    <message>
        <source>The move ends</source>
        <translation>A jogada termina</translation>
    </message>
    <message>
        <source>Lift them and sow on</source>
        <translation>Pegar todas e continuar</translation>
    </message>
    <message>
        <source>Lift them and turn round</source>
        <translation>Pegar todas e dar meia-volta</translation>
    </message>
    <message>
        <source>Always go on from the next pit</source>
        <translation>Sempre continuar da cova seguinte</translation>
    </message>
    <message>
        <source>Where does the first stone go?</source>
        <translation>Para onde vai a primeira semente?</translation>
    </message>
    <message>
        <source>Into the next pit</source>
        <translation>Para a cova seguinte</translation>
    </message>
    <message>
        <source>Back into its own pit</source>
        <translation>De volta à própria cova</translation>
    </message>
    <message>
        <source>On a full lap, do you skip the pit you started from?</source>
        <translation>Em uma volta completa, você pula a cova de onde saiu?</translation>
    </message>
    <message>
        <source>May you play a single stone?</source>
        <translation>Você pode jogar uma semente sozinha?</translation>
    </message>
    <message>
        <source>Only if you have nothing else</source>
        <translation>Só se não houver outra opção</translation>
    </message>
    <message>
        <source>How does the game begin?</source>
        <translation>Como a partida começa?</translation>
    </message>
    <message>
        <source>In turns</source>
        <translation>Um de cada vez</translation>
    </message>
    <message>
        <source>The second player may swap sides</source>
        <translation>O segundo jogador pode trocar de lado</translation>
    </message>
    <message>
        <source>Both sow at once</source>
        <translation>Os dois semeiam juntos</translation>
    </message>
    <message>
        <source>How do you capture?</source>
        <translation>Como você captura?</translation>
    </message>
    <message>
        <source>Not at all</source>
        <translation>Não há captura</translation>
    </message>
    <message>
        <source>From an empty pit, the pit opposite</source>
        <translation>De uma cova vazia, a cova em frente</translation>
    </message>
    <message>
        <source>By making a number</source>
        <translation>Completando um número</translation>
    </message>
    <message>
        <source>The pit after your last stone</source>
        <translation>A cova após sua última semente</translation>
    </message>
    <message>
        <source>Across an empty pit</source>
        <translation>Pulando uma cova vazia</translation>
    </message>
    <message>
        <source>How many stones must that pit hold?</source>
        <translation>Quantas sementes essa cova precisa ter?</translation>
    </message>
    <message>
        <source>Any number</source>
        <translation>Qualquer número</translation>
    </message>
    <message>
        <source>On which side must it be?</source>
        <translation>De que lado ela precisa estar?</translation>
    </message>
    <message>
        <source>Either side</source>
        <translation>Qualquer lado</translation>
    </message>
    <message>
        <source>Your opponent&apos;s</source>
        <translation>Do adversário</translation>
    </message>
    <message>
        <source>Do you take your last stone too?</source>
        <translation>Você leva também sua última semente?</translation>
    </message>
    <message>
        <source>Even with nothing opposite</source>
        <translation>Mesmo sem nada em frente</translation>
    </message>
    <message>
        <source>Must you pass your store first?</source>
        <translation>É preciso passar antes pelo seu depósito?</translation>
    </message>
    <message>
        <source>Can one capture take a run of pits?</source>
        <translation>Uma captura pode levar uma série de covas?</translation>
    </message>
    <message>
        <source>Backwards</source>
        <translation>Para trás</translation>
    </message>
    <message>
        <source>Onwards</source>
        <translation>Para a frente</translation>
    </message>
    <message>
        <source>What follows a capture?</source>
        <translation>O que vem depois de uma captura?</translation>
    </message>
    <message>
        <source>Another move</source>
        <translation>Outra jogada</translation>
    </message>
    <message>
        <source>Sow on from your last stone</source>
        <translation>Continuar da sua última semente</translation>
    </message>
    <message>
        <source>Sow on beyond the capture</source>
        <translation>Continuar da cova após a captura</translation>
    </message>
    <message>
        <source>Sow the captured stones</source>
        <translation>Semear as sementes capturadas</translation>
    </message>
    <message>
        <source>May you capture all your opponent&apos;s stones?</source>
        <translation>Você pode capturar todas as sementes do adversário?</translation>
    </message>
    <message>
        <source>That move captures nothing</source>
        <translation>Essa jogada não captura nada</translation>
    </message>
    <message>
        <source>That move is forbidden</source>
        <translation>Essa jogada é proibida</translation>
    </message>
    <message>
        <source>Is a pit taken on the way when it reaches a number?</source>
        <translation>Uma cova é levada pelo caminho quando chega a certo número?</translation>
    </message>
    <message>
        <source>Who takes it?</source>
        <translation>Quem leva?</translation>
    </message>
    <message>
        <source>The pit&apos;s owner</source>
        <translation>O dono da cova</translation>
    </message>
    <message>
        <source>The sower</source>
        <translation>Quem semeia</translation>
    </message>
    <message>
        <source>Can you claim a pit for good by making a number in it?</source>
        <translation>Você pode conquistar uma cova de vez completando um número nela?</translation>
    </message>
    <message>
        <source>On which side can you claim?</source>
        <translation>De que lado você pode conquistar?</translation>
    </message>
    <message>
        <source>Who wins?</source>
        <translation>Quem vence?</translation>
    </message>
    <message>
        <source>Whoever has more stones</source>
        <translation>Quem tiver mais sementes</translation>
    </message>
    <message>
        <source>Whoever can still move</source>
        <translation>Quem ainda puder jogar</translation>
    </message>
    <message>
        <source>Can the game end early?</source>
        <translation>A partida pode terminar antes?</translation>
    </message>
    <message>
        <source>When someone has more than half</source>
        <translation>Quando alguém tem mais da metade</translation>
    </message>
    <message>
        <source>When a row is empty</source>
        <translation>Quando uma fileira fica vazia</translation>
    </message>
    <message>
        <source>What if you cannot move?</source>
        <translation>E se você não puder jogar?</translation>
    </message>
    <message>
        <source>The game ends</source>
        <translation>A partida termina</translation>
    </message>
    <message>
        <source>You pass</source>
        <translation>Você passa a vez</translation>
    </message>
    <message>
        <source>Must you give stones to an opponent who has none?</source>
        <translation>É preciso dar sementes ao adversário que ficou sem nenhuma?</translation>
    </message>
    <message>
        <source>If you can</source>
        <translation>Se for possível</translation>
    </message>
    <message>
        <source>Yes, or the game ends</source>
        <translation>Sim, ou a partida termina</translation>
    </message>
    <message>
        <source>Who gets the stones that are left?</source>
        <translation>Quem fica com as sementes que sobram?</translation>
    </message>
    <message>
        <source>Each takes their own</source>
        <translation>Cada um leva as suas</translation>
    </message>
    <message>
        <source>Whoever ran out</source>
        <translation>Quem ficou sem</translation>
    </message>
    <message>
        <source>Whoever moved last</source>
        <translation>Quem jogou por último</translation>
    </message>
    <message>
        <source>They are shared</source>
        <translation>São divididas</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>Ninguém</translation>
    </message>
    <message>
        <source>How many rounds do you play?</source>
        <translation>Quantas rodadas você joga?</translation>
    </message>
    <message>
        <source>How does the next round start?</source>
        <translation>Como começa a rodada seguinte?</translation>
    </message>
    <message>
        <source>Each refills from their first pit</source>
        <translation>Cada um enche a partir da primeira cova</translation>
    </message>
    <message>
        <source>Each refills from their last pit</source>
        <translation>Cada um enche a partir da última cova</translation>
    </message>
    <message>
        <source>The winner takes over pits</source>
        <translation>Quem venceu toma covas</translation>
    </message>
    <message>
        <source>Afresh</source>
        <translation>Do zero</translation>
    </message>
    <message>
        <source>Who opens it?</source>
        <translation>Quem abre a rodada?</translation>
    </message>
    <message>
        <source>The loser</source>
        <translation>Quem perdeu</translation>
    </message>
    <message>
        <source>The winner</source>
        <translation>Quem venceu</translation>
    </message>
    <message>
        <source>That does not go with an answer under %1: %2</source>
        <extracomment>%1 is a group of questions, and %2 one of them</extracomment>
        <translation>Isso não combina com uma resposta em “%1”: %2</translation>
    </message>
    <message>
        <source>That does not go with this game&apos;s special rules. Start from a simpler game.</source>
        <translation>Isso não combina com as regras especiais deste jogo. Comece de um jogo mais simples.</translation>
    </message>
    <message>
        <source>The game would be over before its first move.</source>
        <translation>A partida acabaria antes da primeira jogada.</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>Regras da casa</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Tabuleiro</translation>
    </message>
    <message>
        <source>Sowing</source>
        <translation>Semeadura</translation>
    </message>
    <message>
        <source>Capturing</source>
        <translation>Captura</translation>
    </message>
    <message>
        <source>The end</source>
        <translation>Fim da partida</translation>
    </message>
    <message>
        <source>Your own side</source>
        <translation>Do seu lado</translation>
    </message>
</context>
<context>
    <name>QuitGuard</name>
    <message>
        <source>Every move is saved now.</source>
        <translation>Agora todas as jogadas estão salvas.</translation>
    </message>
    <message>
        <source>Quit and lose moves?</source>
        <translation>Sair e perder jogadas?</translation>
    </message>
    <message>
        <source>If you stay, Sowstone goes on trying. You can also save the game as a file, with Ctrl+S.</source>
        <translation>Se você ficar, o Sowstone continua tentando. Você também pode salvar a partida em um arquivo com Ctrl+S.</translation>
    </message>
    <message>
        <source>Stay</source>
        <translation>Ficar</translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <translation>Sair mesmo assim</translation>
    </message>
</context>
<context>
    <name>ReasonWords</name>
    <message numerus="yes">
        <source>This move lets %1 capture %n stone(s).</source>
        <extracomment>%1 is the other player</extracomment>
        <translation>
            <numerusform>Essa jogada permite que %1 capture %n semente.</numerusform>
            <numerusform>Essa jogada permite que %1 capture %n sementes.</numerusform>
        </translation>
    </message>
    <message>
        <source>That comes later on.</source>
        <translation>Isso acontece mais adiante.</translation>
    </message>
    <message>
        <source>The capture is made by a pile that goes all round the board.</source>
        <translation>A captura vem de um monte que dá a volta inteira no tabuleiro.</translation>
    </message>
    <message>
        <source>%1 makes a tuzdyk.</source>
        <extracomment>%1 is a player, here and in the sentences like this one</extracomment>
        <translation>%1 conquista um tuzdyk.</translation>
    </message>
    <message>
        <source>%1 wins a pit for good.</source>
        <translation>%1 conquista uma cova de vez.</translation>
    </message>
    <message>
        <source>%1 loses the house.</source>
        <translation>%1 perde a casa.</translation>
    </message>
    <message>
        <source>%1 is left with nothing to play.</source>
        <translation>%1 fica sem nada para jogar.</translation>
    </message>
    <message>
        <source>%1 gets more of the stones that are left at the end.</source>
        <translation>%1 fica com mais das sementes que sobram no fim.</translation>
    </message>
    <message>
        <source>%1 gets more extra turns.</source>
        <translation>%1 ganha mais jogadas extras.</translation>
    </message>
    <message>
        <source>%1 gets more stones into the store.</source>
        <translation>%1 põe mais sementes no depósito.</translation>
    </message>
    <message>
        <source>%1 has more moves in reserve.</source>
        <extracomment>Moves that give nothing away, and so let the player wait</extracomment>
        <translation>%1 tem mais jogadas de reserva.</translation>
    </message>
    <message>
        <source>%1 captures more: %2 in all, instead of %3.</source>
        <extracomment>%2 and %3 are numbers of stones, in this line of play and in the other</extracomment>
        <translation>%1 captura mais: %2 ao todo, em vez de %3.</translation>
    </message>
    <message>
        <source>This move means that %1</source>
        <extracomment>%1 is a whole sentence on what follows, such as &quot;Ada makes a tuzdyk.&quot;, here and in those like this one</extracomment>
        <translation>Depois desta jogada: %1</translation>
    </message>
    <message>
        <source>With the better move, %1</source>
        <translation>Com a jogada melhor: %1</translation>
    </message>
    <message>
        <source>With the next best move, %1</source>
        <translation>Com a segunda melhor jogada: %1</translation>
    </message>
    <message>
        <source>With a weaker move, %1</source>
        <translation>Com uma jogada mais fraca: %1</translation>
    </message>
    <message>
        <source>Compared with the next best move, %1</source>
        <translation>Em comparação com a segunda melhor jogada: %1</translation>
    </message>
    <message>
        <source>Compared with a weaker move, %1</source>
        <translation>Em comparação com uma jogada mais fraca: %1</translation>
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
        <translation>Todos os arquivos (*)</translation>
    </message>
    <message>
        <source>Game records (*.ogn)</source>
        <translation>Registros de partidas (*.ogn)</translation>
    </message>
    <message>
        <source>Open a game</source>
        <translation>Abrir uma partida</translation>
    </message>
    <message>
        <source>Save the game</source>
        <translation>Salvar a partida</translation>
    </message>
    <message>
        <source>Drop to open</source>
        <translation>Solte para abrir</translation>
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
        <translation>Adicionar ao repertório de %1</translation>
    </message>
    <message>
        <source>The moves up to here are added. You will be asked for those of your side, less often as you learn them.</source>
        <translation>As jogadas até aqui são adicionadas. As do seu lado serão perguntadas, cada vez menos conforme você aprende.</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Adicionar</translation>
    </message>
    <message>
        <source>Your side</source>
        <translation>Seu lado</translation>
    </message>
    <message>
        <source>As South</source>
        <translation>Como Sul</translation>
    </message>
    <message>
        <source>As North</source>
        <translation>Como Norte</translation>
    </message>
    <message>
        <source>Also the moves and variations that follow</source>
        <translation>Também as jogadas e variantes seguintes</translation>
    </message>
    <message>
        <source>Added to your repertoire. Positions in it: %L1</source>
        <translation>Adicionado ao seu repertório. Posições nele: %L1</translation>
    </message>
</context>
<context>
    <name>RepertoireView</name>
    <message>
        <source>Drill</source>
        <extracomment>A verb: be asked the moves of a repertoire</extracomment>
        <translation>Praticar</translation>
    </message>
    <message>
        <source>Drill all anyway</source>
        <translation>Praticar tudo mesmo assim</translation>
    </message>
    <message>
        <source>Remove this line</source>
        <translation>Remover esta linha</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Remover</translation>
    </message>
</context>
<context>
    <name>ResultPanel</name>
    <message>
        <source>Review</source>
        <translation>Revisão</translation>
    </message>
    <message>
        <source>Show the board</source>
        <translation>Ver o tabuleiro</translation>
    </message>
    <message>
        <source>What is your name?</source>
        <translation>Qual é o seu nome?</translation>
    </message>
    <message>
        <source>Take on %1</source>
        <extracomment>%1 is the character on the next level</extracomment>
        <translation>Desafiar %1</translation>
    </message>
    <message>
        <source>An easier game with %1</source>
        <extracomment>%1 is the character on the level below</extracomment>
        <translation>Mais fácil: com %1</translation>
    </message>
    <message>
        <source>Try with a head start</source>
        <translation>Tentar com vantagem</translation>
    </message>
</context>
<context>
    <name>ResultWords</name>
    <message>
        <source>It&apos;s a draw!</source>
        <translation>Deu empate!</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>Você venceu!</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>%1 venceu!</translation>
    </message>
    <message numerus="yes">
        <source>So close! You were only %n stone(s) behind.</source>
        <translation>
            <numerusform>Foi por pouco! Você ficou só %n semente atrás.</numerusform>
            <numerusform>Foi por pouco! Você ficou só %n sementes atrás.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your best move captured %n stone(s).</source>
        <translation>
            <numerusform>Sua melhor jogada capturou %n semente.</numerusform>
            <numerusform>Sua melhor jogada capturou %n sementes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You earned %n extra turn(s).</source>
        <translation>
            <numerusform>Você ganhou %n jogada extra.</numerusform>
            <numerusform>Você ganhou %n jogadas extras.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You have won %n game(s) each.</source>
        <translation>
            <numerusform>Cada um venceu %n partida.</numerusform>
            <numerusform>Cada um venceu %n partidas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You lead by %n game(s) to %1.</source>
        <extracomment>As in &quot;You lead by 3 games to 1.&quot;</extracomment>
        <translation>
            <numerusform>Você lidera por %n partida a %1.</numerusform>
            <numerusform>Você lidera por %n partidas a %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 leads by %n game(s) to %2.</source>
        <extracomment>As in &quot;Ada leads by 3 games to 1.&quot;</extracomment>
        <translation>
            <numerusform>%1 lidera por %n partida a %2.</numerusform>
            <numerusform>%1 lidera por %n partidas a %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 wins this time.</source>
        <translation>Desta vez, %1 venceu.</translation>
    </message>
    <message numerus="yes">
        <source>The %n stone(s) left on the board went to %1.</source>
        <translation>
            <numerusform>%1 ficou com %n semente que sobrou no tabuleiro.</numerusform>
            <numerusform>%1 ficou com as %n sementes que sobraram no tabuleiro.</numerusform>
        </translation>
    </message>
    <message>
        <source>Well done for playing to the very end.</source>
        <translation>Parabéns por jogar até o fim.</translation>
    </message>
    <message>
        <source>You have no stones left to sow.</source>
        <translation>Você não tem mais sementes para semear.</translation>
    </message>
    <message>
        <source>You have more than half of the stones.</source>
        <translation>Você tem mais da metade das sementes.</translation>
    </message>
    <message>
        <source>You cannot feed the empty row.</source>
        <translation>Você não consegue alimentar a fileira vazia.</translation>
    </message>
    <message>
        <source>You cannot move.</source>
        <translation>Você não tem como jogar.</translation>
    </message>
    <message>
        <source>Your front row is empty.</source>
        <translation>Sua fileira da frente está vazia.</translation>
    </message>
    <message>
        <source>You have captured at both ends in one move.</source>
        <translation>Você capturou nas duas pontas em uma só jogada.</translation>
    </message>
    <message numerus="yes">
        <source>You have %n stone(s) or more.</source>
        <translation>
            <numerusform>Você tem %n semente ou mais.</numerusform>
            <numerusform>Você tem %n sementes ou mais.</numerusform>
        </translation>
    </message>
    <message>
        <source>You have no stones to fill your pits with.</source>
        <translation>Você não tem sementes para encher suas covas.</translation>
    </message>
    <message>
        <source>You take the last stones.</source>
        <translation>Você leva as últimas sementes.</translation>
    </message>
    <message>
        <source>You resigned.</source>
        <translation>Você desistiu.</translation>
    </message>
    <message>
        <source>You ran out of time.</source>
        <translation>Seu tempo acabou.</translation>
    </message>
    <message numerus="yes">
        <source>The %n stone(s) left on the board went to you.</source>
        <translation>
            <numerusform>Você ficou com %n semente que sobrou no tabuleiro.</numerusform>
            <numerusform>Você ficou com as %n sementes que sobraram no tabuleiro.</numerusform>
        </translation>
    </message>
    <message>
        <source>Of the stones that were left, you got %1, and %2 got %3.</source>
        <extracomment>%1 and %3 are numbers, and %2 is a player</extracomment>
        <translation>Das sementes que sobraram, você ficou com %1, e %2 ficou com %3.</translation>
    </message>
    <message>
        <source>Of the stones that were left, %1 got %2, and %3 got %4.</source>
        <extracomment>%1 and %3 are players, and %2 and %4 numbers</extracomment>
        <translation>Das sementes que sobraram, %1 ficou com %2, e %3 ficou com %4.</translation>
    </message>
    <message numerus="yes">
        <source>You have won %n set(s) each.</source>
        <translation>
            <numerusform>Cada um venceu %n set.</numerusform>
            <numerusform>Cada um venceu %n sets.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You lead by %n set(s) to %1.</source>
        <extracomment>As in &quot;You lead by 2 sets to 1.&quot;</extracomment>
        <translation>
            <numerusform>Você lidera por %n set a %1.</numerusform>
            <numerusform>Você lidera por %n sets a %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 leads by %n set(s) to %2.</source>
        <extracomment>As in &quot;Ada leads by 2 sets to 1.&quot;</extracomment>
        <translation>
            <numerusform>%1 lidera por %n set a %2.</numerusform>
            <numerusform>%1 lidera por %n sets a %2.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ReviewGraph</name>
    <message>
        <source>The value over the game</source>
        <translation>A avaliação ao longo da partida</translation>
    </message>
    <message>
        <source>Solid: proven</source>
        <translation>Cheio: comprovado</translation>
    </message>
    <message>
        <source>Hollow, ≈: estimate</source>
        <translation>Vazado, ≈: estimativa</translation>
    </message>
</context>
<context>
    <name>ReviewMoments</name>
    <message>
        <source>Looking through the game… %1%</source>
        <translation>Revendo a partida… %1%</translation>
    </message>
</context>
<context>
    <name>ReviewPanel</name>
    <message>
        <source>Try again</source>
        <translation>Tentar de novo</translation>
    </message>
    <message>
        <source>Back to the review</source>
        <translation>Voltar à revisão</translation>
    </message>
    <message>
        <source>Play from here</source>
        <translation>Jogar daqui</translation>
    </message>
    <message>
        <source>Details</source>
        <extracomment>Shows the notation of moves, and which values are proven</extracomment>
        <translation>Detalhes</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>Jogada anterior</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>Próxima jogada</translation>
    </message>
    <message>
        <source>Write into the game</source>
        <extracomment>Turns a review into comments, marks and variations</extracomment>
        <translation>Anotar na partida</translation>
    </message>
    <message>
        <source>Show why</source>
        <extracomment>Plays out on the board what follows a mistake</extracomment>
        <translation>Ver por quê</translation>
    </message>
    <message>
        <source>The move played</source>
        <translation>A jogada feita</translation>
    </message>
    <message>
        <source>The better move</source>
        <translation>A jogada melhor</translation>
    </message>
</context>
<context>
    <name>Rewards</name>
    <message>
        <source>A new badge!</source>
        <translation>Uma nova medalha!</translation>
    </message>
    <message>
        <source>For the second star, win without the coach, hints or undos.</source>
        <translation>Para a segunda estrela, vença sem treinador, sem dicas e sem desfazer jogadas.</translation>
    </message>
    <message>
        <source>Win three times without help for the third star.</source>
        <translation>Vença três vezes sem ajuda para ganhar a terceira estrela.</translation>
    </message>
    <message>
        <source>New for %1</source>
        <extracomment>%1 is who has earned a badge</extracomment>
        <translation>Novidade para %1</translation>
    </message>
</context>
<context>
    <name>RoundPanel</name>
    <message>
        <source>Next round</source>
        <translation>Nova rodada</translation>
    </message>
    <message>
        <source>Next set</source>
        <translation>Próximo set</translation>
    </message>
</context>
<context>
    <name>RuleSelectionView</name>
    <message>
        <source>All files (*)</source>
        <translation>Todos os arquivos (*)</translation>
    </message>
    <message>
        <source>Open a rules file…</source>
        <translation>Abrir arquivo de regras…</translation>
    </message>
    <message>
        <source>These rules cannot be played</source>
        <translation>Não é possível jogar com estas regras</translation>
    </message>
    <message>
        <source>Rules files (*.sowgame *.toml)</source>
        <translation>Arquivos de regras (*.sowgame *.toml)</translation>
    </message>
    <message>
        <source>Choose a game</source>
        <translation>Escolher um jogo</translation>
    </message>
    <message>
        <source>Great games</source>
        <translation>Grandes jogos</translation>
    </message>
    <message>
        <source>Atlas</source>
        <translation>Atlas</translation>
    </message>
    <message>
        <source>Your own games</source>
        <translation>Seus próprios jogos</translation>
    </message>
    <message>
        <source>Find a game by any of its names</source>
        <translation>Busque um jogo por qualquer nome dele</translation>
    </message>
    <message>
        <source>No game has such a name. You can make it with “Make my own rules”.</source>
        <translation>Nenhum jogo tem esse nome. Você pode criá-lo em “Criar minhas regras”.</translation>
    </message>
    <message>
        <source>Games that you make, or open from a file, are kept here.</source>
        <translation>Os jogos que você cria ou abre de um arquivo ficam guardados aqui.</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n jogo</numerusform>
            <numerusform>%n jogos</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RulesFile</name>
    <message>
        <source>Could not read %1: %2</source>
        <translation>Não foi possível ler %1: %2</translation>
    </message>
    <message>
        <source>%1 is not in UTF-8. Save it again with that encoding.</source>
        <translation>%1 não está em UTF-8. Salve o arquivo de novo com essa codificação.</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <extracomment>%1 is a file, and %3 a sentence</extracomment>
        <translation>%1, linha %2: %3</translation>
    </message>
</context>
<context>
    <name>RulesText</name>
    <message>
        <source>Feeding</source>
        <translation>Alimentar o adversário</translation>
    </message>
    <message>
        <source>Passing</source>
        <translation>Passar a vez</translation>
    </message>
    <message>
        <source>The end</source>
        <translation>Fim da partida</translation>
    </message>
    <message>
        <source>Extra turn</source>
        <translation>Jogada extra</translation>
    </message>
    <message>
        <source>If your last stone lands in your own store, you move again.</source>
        <translation>Se sua última semente cair no seu depósito, você joga de novo.</translation>
    </message>
    <message>
        <source>No captures</source>
        <translation>Sem capturas</translation>
    </message>
    <message>
        <source>Nothing is ever captured: you fill your store by sowing.</source>
        <translation>Nada é capturado: é semeando que você enche seu depósito.</translation>
    </message>
    <message>
        <source>While your opponent&apos;s row is empty, you must play a move that sows into it.</source>
        <translation>Enquanto a fileira do adversário estiver vazia, você deve fazer uma jogada que semeie nela.</translation>
    </message>
    <message>
        <source>If your row is empty you pass, and you play again once stones reach it.</source>
        <translation>Se sua fileira estiver vazia, você passa a vez e volta a jogar quando chegarem sementes a ela.</translation>
    </message>
    <message>
        <source>Another Ayo?</source>
        <translation>Outro Ayo?</translation>
    </message>
    <message>
        <source>Several games are called Ayo. If you know it as the game where you capture twos and threes, choose Oware.</source>
        <translation>Vários jogos se chamam Ayo. Se o que você conhece é o de capturar duplas e trios, escolha Oware.</translation>
    </message>
    <message numerus="yes">
        <source>You own the row of %n pit(s) on your side, and the store on your left.</source>
        <translation>
            <numerusform>A fileira de %n cova do seu lado é sua, assim como o depósito à sua esquerda.</numerusform>
            <numerusform>A fileira de %n covas do seu lado é sua, assim como o depósito à sua esquerda.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You own the row of %n pit(s) on your side, and the store on your right.</source>
        <translation>
            <numerusform>A fileira de %n cova do seu lado é sua, assim como o depósito à sua direita.</numerusform>
            <numerusform>A fileira de %n covas do seu lado é sua, assim como o depósito à sua direita.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every pit starts with %n stone(s).</source>
        <extracomment>Two lists of numbers</extracomment>
        <translation>
            <numerusform>Cada cova começa com %n semente.</numerusform>
            <numerusform>Cada cova começa com %n sementes.</numerusform>
        </translation>
    </message>
    <message>
        <source>Gather more stones in your store than your opponent does.</source>
        <translation>Junte no seu depósito mais sementes do que o adversário no dele.</translation>
    </message>
    <message>
        <source>The aim</source>
        <translation>Objetivo</translation>
    </message>
    <message>
        <source>Lift all the stones from one of your pits and drop them one by one, clockwise.</source>
        <translation>Pegue todas as sementes de uma das suas covas e distribua uma a uma, no sentido horário.</translation>
    </message>
    <message>
        <source>Lift all the stones from one of your pits and drop them one by one, counter-clockwise.</source>
        <translation>Pegue todas as sementes de uma das suas covas e distribua uma a uma, no sentido anti-horário.</translation>
    </message>
    <message>
        <source>Sow into your own store as you pass it, but never into your opponent&apos;s.</source>
        <translation>Semeie no seu depósito ao passar por ele, mas nunca no do adversário.</translation>
    </message>
    <message>
        <source>The stores are not sown.</source>
        <translation>Não se semeia nos depósitos.</translation>
    </message>
    <message>
        <source>On a full lap, the pit you started from is sown too.</source>
        <translation>Em uma volta completa, a cova de onde você saiu também recebe semente.</translation>
    </message>
    <message>
        <source>The pit you started from is skipped for the whole move.</source>
        <translation>A cova de onde você saiu é pulada durante toda a jogada.</translation>
    </message>
    <message>
        <source>Sowing</source>
        <translation>Semeadura</translation>
    </message>
    <message>
        <source>If your last stone lands in a pit that already holds stones, on either side, lift that pit and sow on, until a last stone lands in an empty pit.</source>
        <translation>Se sua última semente cair em uma cova que já tem sementes, de qualquer lado, pegue todas e continue semeando, até que uma última semente caia em uma cova vazia.</translation>
    </message>
    <message>
        <source>A last stone in your store ends your turn.</source>
        <translation>Se a última semente cair no seu depósito, seu turno termina.</translation>
    </message>
    <message>
        <source>Relays</source>
        <translation>Emendas</translation>
    </message>
    <message>
        <source>Capturing from an empty pit</source>
        <translation>Captura a partir de cova vazia</translation>
    </message>
    <message>
        <source>If your move ends in an empty pit of yours, you capture the stones opposite. Your own stone stays.</source>
        <translation>Se sua jogada terminar em uma cova vazia sua, você captura as sementes da cova em frente. Sua semente fica onde caiu.</translation>
    </message>
    <message>
        <source>If your last stone lands in an empty pit of yours and there are stones opposite, you capture them and your stone too.</source>
        <translation>Se sua última semente cair em uma cova vazia sua e houver sementes na cova em frente, você captura essas sementes e também a sua.</translation>
    </message>
    <message>
        <source>Empty capture</source>
        <translation>Captura no vazio</translation>
    </message>
    <message>
        <source>Even with nothing opposite, that last stone goes to your store.</source>
        <translation>Mesmo sem nada em frente, essa última semente vai para o seu depósito.</translation>
    </message>
    <message>
        <source>Capturing twos and threes</source>
        <translation>Captura de duplas e trios</translation>
    </message>
    <message>
        <source>Grand slam</source>
        <translation>Grand slam</translation>
    </message>
    <message>
        <source>A move that would capture all your opponent&apos;s stones is forbidden. If you have no other move you play it, and it captures nothing.</source>
        <translation>É proibida a jogada que capturaria todas as sementes do adversário. Se não houver outra, você a faz, e ela não captura nada.</translation>
    </message>
    <message>
        <source>A move that would capture all your opponent&apos;s stones is allowed, but it captures nothing.</source>
        <translation>A jogada que capturaria todas as sementes do adversário é permitida, mas não captura nada.</translation>
    </message>
    <message>
        <source>Capturing even pits</source>
        <translation>Captura de covas pares</translation>
    </message>
    <message>
        <source>If your last stone makes a pit of your opponent&apos;s even, you capture that pit.</source>
        <translation>Se sua última semente deixar uma cova do adversário com um número par de sementes, você captura todas elas.</translation>
    </message>
    <message>
        <source>The tuzdyk</source>
        <translation>O tuzdyk</translation>
    </message>
    <message>
        <source>If your last stone makes exactly three in a pit of your opponent&apos;s, you capture them and the pit becomes your tuzdyk: every stone sown there goes to your store. You can have only one. It cannot be the last pit of the row, nor have the same number as your opponent&apos;s tuzdyk; in those cases nothing is captured.</source>
        <translation>Se sua última semente deixar uma cova do adversário com exatamente três, você as captura e a cova vira seu tuzdyk: toda semente que cair ali vai para o seu depósito. Você só pode ter um. Ele não pode ser a última cova da fileira nem ter o mesmo número do tuzdyk do adversário; nesses casos, nada é capturado.</translation>
    </message>
    <message>
        <source>The game ends as soon as either row is empty.</source>
        <translation>A partida termina assim que uma das fileiras fica vazia.</translation>
    </message>
    <message>
        <source>The game ends when every pit is empty.</source>
        <translation>A partida termina quando todas as covas ficam vazias.</translation>
    </message>
    <message>
        <source>The game ends when a store holds more than half of all the stones, when the player to move has no legal move, or when a position occurs for the second time.</source>
        <translation>A partida termina quando um depósito tem mais da metade de todas as sementes, quando o jogador da vez não tem jogada válida ou quando uma posição aparece pela segunda vez.</translation>
    </message>
    <message>
        <source>The owner of the empty row takes all the stones that are left.</source>
        <translation>O dono da fileira vazia leva todas as sementes que sobraram.</translation>
    </message>
    <message>
        <source>The stones left in each row go to that row&apos;s owner.</source>
        <translation>As sementes que sobram em cada fileira vão para o dono dela.</translation>
    </message>
    <message>
        <source>The larger store wins, and equal stores draw.</source>
        <translation>Vence o depósito mais cheio; se estiverem iguais, dá empate.</translation>
    </message>
    <message>
        <source>The pie rule</source>
        <translation>A regra da troca</translation>
    </message>
    <message>
        <source>When the first player&apos;s first turn is over, the second may swap instead of sowing: the two rows and the two stores change sides, and the first player moves again. So it pays to open with a fair move, and not with the best.</source>
        <translation>Quando o primeiro jogador termina sua primeira vez, o segundo pode trocar em vez de semear: as duas fileiras e os dois depósitos mudam de lado, e o primeiro joga de novo. Por isso, compensa abrir com uma jogada equilibrada, e não com a melhor.</translation>
    </message>
    <message>
        <source>Sets</source>
        <translation>Sets</translation>
    </message>
    <message numerus="yes">
        <source>A match has up to %n set(s), which the players open in turn. Whoever wins more of them wins the match, and it stops as soon as the other cannot catch up.</source>
        <translation>
            <numerusform>Uma série tem até %n set, e os jogadores se alternam na abertura. Quem vencer mais sets vence a série, que termina assim que o outro não puder mais alcançar.</numerusform>
            <numerusform>Uma série tem até %n sets, e os jogadores se alternam na abertura. Quem vencer mais sets vence a série, que termina assim que o outro não puder mais alcançar.</numerusform>
        </translation>
    </message>
    <message>
        <source>Rounds and burnt pits</source>
        <translation>Rodadas e covas queimadas</translation>
    </message>
    <message>
        <source>After a round you refill your pits from your store, beginning next to it. Pits that you cannot fill are burnt: they are passed over for that round, and nothing is captured opposite them. The player with the smaller store opens.</source>
        <translation>Depois de uma rodada, você enche suas covas com o seu depósito, começando ao lado dele. As covas que não conseguir encher ficam queimadas: são puladas nessa rodada, e nada é capturado em frente a elas. Abre quem tinha menos no depósito.</translation>
    </message>
    <message>
        <source>The end pits of a front row are its kichwa, and the pits next to those its kimbi.</source>
        <translation>As covas das pontas de uma fileira da frente são as kichwa, e as vizinhas delas, as kimbi.</translation>
    </message>
    <message>
        <source>The square pit is your nyumba, or house.</source>
        <translation>A cova quadrada é a sua nyumba, ou casa.</translation>
    </message>
    <message numerus="yes">
        <source>You begin with %n stone(s) in hand.</source>
        <translation>
            <numerusform>Você começa com %n semente na mão.</numerusform>
            <numerusform>Você começa com %n sementes na mão.</numerusform>
        </translation>
    </message>
    <message>
        <source>Namua: bringing stones in</source>
        <translation>Namua: pôr sementes em jogo</translation>
    </message>
    <message>
        <source>While you have stones in hand, each move begins by adding one to a front pit of yours that holds stones. If you cannot capture, lift that pit and sow it either way. Such a move is a takasa, and never captures.</source>
        <translation>Enquanto tiver sementes na mão, você começa cada jogada pondo uma delas em uma cova da frente sua que tenha sementes. Se não puder capturar, esvazie essa cova e semeie em qualquer sentido. Essa jogada é uma takasa e nunca captura.</translation>
    </message>
    <message>
        <source>Capturing in namua</source>
        <translation>Captura na namua</translation>
    </message>
    <message>
        <source>If a front pit of yours and the pit that it faces both hold stones, you must add your stone to such a pit, and you capture the stones opposite. Sow them along your own front row, beginning in a kichwa. After a capture at a kichwa or a kimbi they enter on that side; otherwise you choose.</source>
        <translation>Se uma cova da frente sua e a cova oposta tiverem sementes, você precisa pôr sua semente em uma cova assim, e captura as sementes da oposta. Semeie-as pela sua fileira da frente, começando em uma kichwa. Depois de uma captura em uma kichwa ou kimbi, elas entram por aquele lado; nos outros casos, você escolhe.</translation>
    </message>
    <message>
        <source>If your last stone lands in a pit that already holds stones and captures nothing, lift that pit and sow on the same way, until a last stone lands in an empty pit.</source>
        <translation>Se sua última semente cair em uma cova que já tem sementes e não capturar nada, esvazie essa cova e continue semeando no mesmo sentido, até uma última semente cair em uma cova vazia.</translation>
    </message>
    <message>
        <source>Mtaji: capturing by sowing</source>
        <translation>Mtaji: capturar semeando</translation>
    </message>
    <message>
        <source>Capturing again</source>
        <translation>Capturar de novo</translation>
    </message>
    <message>
        <source>Once a move has captured, every last stone in an occupied front pit that faces stones captures again. The stones enter at the kichwa that keeps the direction, but after a capture at a kichwa or a kimbi always on that side.</source>
        <translation>Depois que uma jogada captura, toda última semente que cai em uma cova da frente ocupada, com sementes na oposta, captura de novo. As sementes entram pela kichwa que mantém o sentido, mas, depois de uma captura em uma kichwa ou kimbi, sempre por aquele lado.</translation>
    </message>
    <message>
        <source>The house and the safari</source>
        <translation>A casa e o safari</translation>
    </message>
    <message>
        <source>In namua, a move that ends in your house with six or more stones stops there. If it has captured, you may instead go on safari: lift the house and sow on. You lose the house for good when it is lifted or captured, or when you capture in mtaji.</source>
        <translation>Na namua, uma jogada que termina na sua casa para ali, se a casa tiver seis sementes ou mais. Se a jogada capturou, você pode preferir sair em safari: esvazie a casa e continue semeando. Você perde a casa de vez quando ela é esvaziada ou capturada, ou quando você captura na mtaji.</translation>
    </message>
    <message>
        <source>Limits on a takasa</source>
        <translation>Limites da takasa</translation>
    </message>
    <message>
        <source>In namua, a house of six or more can start a takasa only as your last occupied front pit, and then just two stones leave it. Once the house is lost, a single stone can start one only if no front pit has more. A kichwa that is your only occupied front pit must be sown along the front row.</source>
        <translation>Na namua, uma casa com seis ou mais só pode começar uma takasa se for sua última cova da frente ocupada, e então só duas sementes saem dela. Perdida a casa, uma semente sozinha só pode começar uma takasa se nenhuma cova da frente tiver mais. Uma kichwa que seja sua única cova da frente ocupada precisa ser semeada pela fileira da frente.</translation>
    </message>
    <message>
        <source>Takasia</source>
        <translation>Takasia</translation>
    </message>
    <message>
        <source>If your takasa in mtaji leaves your opponent no capture, and threatens exactly one pit, that pit is under takasia for one move: they cannot start from it, and a relay stops in it. A house is exempt, and so is their only occupied front pit, or their only one with two or more.</source>
        <translation>Se a sua takasa na mtaji deixar o adversário sem captura e ameaçar exatamente uma cova, essa cova fica sob takasia por uma jogada: ele não pode começar por ela, e uma emenda para ao chegar nela. Ficam isentas a casa, a única cova da frente ocupada dele ou a única com duas ou mais.</translation>
    </message>
    <message>
        <source>Writing moves</source>
        <translation>Como anotar as jogadas</translation>
    </message>
    <message>
        <source>A is South&apos;s front row and B its back row, with small letters for North, and pits count from their owner&apos;s left. A7L sows A7 to the left; for a capture in namua, L or R is the kichwa that the stones enter. A star marks a takasa, two stars a takasia, and &gt; a safari.</source>
        <translation>A é a fileira da frente do Sul e B é a de trás, com minúsculas para o Norte, e as covas são contadas a partir da esquerda do dono. A7L semeia A7 para a esquerda; em uma captura na namua, L ou R é a kichwa por onde as sementes entram. Um asterisco marca uma takasa; dois, uma takasia; e &gt;, um safari.</translation>
    </message>
    <message>
        <source>Which capture?</source>
        <translation>Qual captura?</translation>
    </message>
    <message>
        <source>Of these ways to capture, only the first that applies is used.</source>
        <translation>Destas formas de capturar, só vale a primeira que se aplicar.</translation>
    </message>
    <message>
        <source>Your last stone must land on your own side.</source>
        <translation>Sua última semente precisa cair do seu lado.</translation>
    </message>
    <message>
        <source>Your last stone must land on your opponent&apos;s side.</source>
        <translation>Sua última semente precisa cair do lado do adversário.</translation>
    </message>
    <message>
        <source>Only pits on your own side are taken.</source>
        <translation>Só se levam sementes das covas do seu lado.</translation>
    </message>
    <message>
        <source>Only pits on your opponent&apos;s side are taken.</source>
        <translation>Só se levam sementes das covas do lado do adversário.</translation>
    </message>
    <message>
        <source>Whenever a stone makes exactly four in a pit, the owner of that pit takes those four at once.</source>
        <translation>Sempre que uma semente completa exatamente quatro em uma cova, o dono da cova leva essas quatro na hora.</translation>
    </message>
    <message>
        <source>Whenever a stone makes exactly four in a pit, the sower takes those four at once.</source>
        <translation>Sempre que uma semente completa exatamente quatro em uma cova, quem semeia leva essas quatro na hora.</translation>
    </message>
    <message>
        <source>If any other stone makes four in a pit, the owner of that pit takes them at once, whoever is sowing.</source>
        <translation>Se qualquer outra semente completar quatro em uma cova, o dono da cova as leva na hora, não importa quem esteja semeando.</translation>
    </message>
    <message>
        <source>Whenever a stone makes exactly %1 in a pit, the owner of that pit takes those stones at once, whoever is sowing.</source>
        <translation>Sempre que uma semente completa exatamente %1 em uma cova, o dono da cova leva essas sementes na hora, não importa quem esteja semeando.</translation>
    </message>
    <message>
        <source>Whenever a stone makes exactly %1 in a pit, the sower takes those stones at once.</source>
        <translation>Sempre que uma semente completa exatamente %1 em uma cova, quem semeia leva essas sementes na hora.</translation>
    </message>
    <message>
        <source>The last stone of a sowing does not do this.</source>
        <translation>Isso não vale para a última semente de uma semeadura.</translation>
    </message>
    <message>
        <source>Pasu: the cow</source>
        <translation>Pasu: a vaca</translation>
    </message>
    <message>
        <source>Four on the way</source>
        <translation>Quadra no caminho</translation>
    </message>
    <message>
        <source>Taking on the way</source>
        <translation>Recolher no caminho</translation>
    </message>
    <message>
        <source>If your last stone lands in an empty pit, and the pit that faces it holds exactly %1, you claim both.</source>
        <translation>Se sua última semente cair em uma cova vazia e a cova em frente tiver exatamente %1, você conquista as duas covas.</translation>
    </message>
    <message>
        <source>If your last stone makes exactly %1 in a pit, you claim that pit.</source>
        <translation>Se sua última semente completar exatamente %1 em uma cova, você conquista essa cova.</translation>
    </message>
    <message>
        <source>If that pit and the one before it hold %1 and %2, in either order, you claim both.</source>
        <translation>Se essa cova e a anterior tiverem %1 e %2, em qualquer ordem, você conquista as duas.</translation>
    </message>
    <message>
        <source>A claimed pit is never lifted or captured, and every stone in it counts for whoever claimed it.</source>
        <translation>Uma cova conquistada nunca é esvaziada nem capturada, e toda semente nela conta para quem a conquistou.</translation>
    </message>
    <message>
        <source>Claiming a pit</source>
        <translation>Conquistar uma cova</translation>
    </message>
    <message>
        <source>Raiding</source>
        <translation>Saque</translation>
    </message>
    <message numerus="yes">
        <source>If your last stone lands in a pit that your opponent has claimed, you take up to %n stone(s) from it.</source>
        <translation>
            <numerusform>Se sua última semente cair em uma cova conquistada pelo adversário, você leva dela até %n semente.</numerusform>
            <numerusform>Se sua última semente cair em uma cova conquistada pelo adversário, você leva dela até %n sementes.</numerusform>
        </translation>
    </message>
    <message>
        <source>South can claim only %1, and North only %2.</source>
        <extracomment>Two lists of pits, by their names</extracomment>
        <translation>O Sul só pode conquistar %1, e o Norte, só %2.</translation>
    </message>
    <message>
        <source>The last pit of a row cannot be claimed.</source>
        <translation>A última cova de uma fileira não pode ser conquistada.</translation>
    </message>
    <message numerus="yes">
        <source>Once you have claimed %n pit(s), you claim no more.</source>
        <translation>
            <numerusform>Depois de conquistar %n cova, você não conquista mais nenhuma.</numerusform>
            <numerusform>Depois de conquistar %n covas, você não conquista mais nenhuma.</numerusform>
        </translation>
    </message>
    <message>
        <source>You cannot claim a pit that faces a claimed one.</source>
        <translation>Você não pode conquistar uma cova em frente a outra já conquistada.</translation>
    </message>
    <message>
        <source>You cannot claim a pit if that of the same number in the other row is claimed.</source>
        <translation>Você não pode conquistar uma cova se a de mesmo número na outra fileira já foi conquistada.</translation>
    </message>
    <message>
        <source>Capturing twos, threes and fours</source>
        <translation>Capturar duplas, trios e quadras</translation>
    </message>
    <message>
        <source>If your last stone makes two, three or four in a pit of your opponent&apos;s other than their first, you capture that pit, and the unbroken run of such pits behind it.</source>
        <translation>Se sua última semente completar duas, três ou quatro em uma cova do adversário que não seja a primeira, você captura essa cova e a sequência contínua de covas assim antes dela.</translation>
    </message>
    <message>
        <source>Four with the last stone</source>
        <translation>Quadra com a última semente</translation>
    </message>
    <message>
        <source>If your last stone makes four in any pit, you capture those four, and your move ends.</source>
        <translation>Se sua última semente completar quatro em qualquer cova, você captura essas quatro, e sua jogada termina.</translation>
    </message>
    <message>
        <source>Capturing across a gap</source>
        <translation>Capturar pulando um vazio</translation>
    </message>
    <message>
        <source>If the next pit is empty, you capture the pit beyond it, in either row, and your move ends.</source>
        <translation>Se a cova seguinte estiver vazia, você captura a que vem depois, em qualquer fileira, e sua jogada termina.</translation>
    </message>
    <message>
        <source>Capturing in a chain</source>
        <translation>Captura em cadeia</translation>
    </message>
    <message>
        <source>Capturing a column</source>
        <translation>Capturar uma coluna</translation>
    </message>
    <message>
        <source>If your last stone lands in an occupied front pit, and both of your opponent&apos;s pits in that column hold stones, you capture both. Sow them as if you had lifted them from the pit where that sowing began.</source>
        <translation>Se sua última semente cair em uma cova da frente ocupada, e as duas covas do adversário nessa coluna tiverem sementes, você captura as duas. Semeie essas sementes como se as tivesse tirado da cova onde essa semeadura começou.</translation>
    </message>
    <message>
        <source>If your last stone makes %1 in a pit, you capture that pit.</source>
        <extracomment>%1 is such as &quot;2 or 3&quot;</extracomment>
        <translation>Se sua última semente completar %1 em uma cova, você captura essa cova.</translation>
    </message>
    <message>
        <source>You capture the pit in which your last stone lands.</source>
        <translation>Você captura a cova em que sua última semente cai.</translation>
    </message>
    <message>
        <source>You capture the pit that faces your last stone.</source>
        <translation>Você captura a cova em frente à sua última semente.</translation>
    </message>
    <message>
        <source>You capture the pit after your last stone.</source>
        <translation>Você captura a cova seguinte à da sua última semente.</translation>
    </message>
    <message>
        <source>If the pit after your last stone is empty, you capture the pit beyond it.</source>
        <translation>Se a cova seguinte à da sua última semente estiver vazia, você captura a que vem depois.</translation>
    </message>
    <message>
        <source>That pit must hold %1.</source>
        <extracomment>%1 is such as &quot;2 or 3&quot;</extracomment>
        <translation>O número de sementes nessa cova precisa ser %1.</translation>
    </message>
    <message>
        <source>Capturing</source>
        <translation>Captura</translation>
    </message>
    <message>
        <source>Your last stone must land in an empty pit.</source>
        <translation>Sua última semente precisa cair em uma cova vazia.</translation>
    </message>
    <message>
        <source>Your last stone must land in a pit that already holds stones.</source>
        <translation>Sua última semente precisa cair em uma cova que já tenha sementes.</translation>
    </message>
    <message>
        <source>The sowing must have had at least two stones.</source>
        <translation>A semeadura precisa ter tido pelo menos duas sementes.</translation>
    </message>
    <message>
        <source>You need a claimed pit before you can capture.</source>
        <translation>Você precisa ter uma cova conquistada para poder capturar.</translation>
    </message>
    <message>
        <source>A pit that has not been played yet cannot be captured.</source>
        <translation>Uma cova que ainda não foi jogada não pode ser capturada.</translation>
    </message>
    <message>
        <source>If the move has not changed your opponent&apos;s row, you capture nothing, and move again instead.</source>
        <translation>Se a jogada não mudou a fileira do adversário, você não captura nada, mas joga de novo.</translation>
    </message>
    <message>
        <source>Both of your opponent&apos;s pits in that column must hold stones.</source>
        <translation>As duas covas do adversário nessa coluna precisam ter sementes.</translation>
    </message>
    <message>
        <source>Your last stone must not land in your opponent&apos;s first pit.</source>
        <translation>Sua última semente não pode cair na primeira cova do adversário.</translation>
    </message>
    <message>
        <source>Then look further back in the same way, and so on for as long as you capture.</source>
        <translation>Depois, olhe mais para trás do mesmo jeito, e assim por diante enquanto capturar.</translation>
    </message>
    <message>
        <source>Then look further on in the same way, and so on for as long as you capture.</source>
        <translation>Depois, olhe mais adiante do mesmo jeito, e continue assim enquanto capturar.</translation>
    </message>
    <message numerus="yes">
        <source>Such a run takes at most %n pit(s).</source>
        <translation>
            <numerusform>Uma sequência assim captura no máximo %n cova.</numerusform>
            <numerusform>Uma sequência assim captura no máximo %n covas.</numerusform>
        </translation>
    </message>
    <message>
        <source>You capture the pit of your last stone too.</source>
        <translation>Você também captura a cova da sua última semente.</translation>
    </message>
    <message>
        <source>You capture the pit of your last stone too, even if you capture nothing else.</source>
        <translation>Você também captura a cova da sua última semente, mesmo que não capture mais nada.</translation>
    </message>
    <message>
        <source>You also capture the pit that faces each one taken.</source>
        <translation>Você também captura a cova em frente a cada cova capturada.</translation>
    </message>
    <message>
        <source>You also capture every other such pit of your opponent&apos;s.</source>
        <translation>Você também captura todas as outras covas assim do adversário.</translation>
    </message>
    <message>
        <source>After a capture</source>
        <translation>Depois de uma captura</translation>
    </message>
    <message>
        <source>A capture earns another move.</source>
        <translation>Uma captura dá outra jogada.</translation>
    </message>
    <message>
        <source>A capture earns another move, but never two in a row.</source>
        <translation>Uma captura dá outra jogada, mas nunca duas seguidas.</translation>
    </message>
    <message>
        <source>After a capture, lift the pit of your last stone and sow on. If it is empty, lift the next pit; if that is empty too, your move ends.</source>
        <translation>Depois de uma captura, esvazie a cova da sua última semente e continue semeando. Se ela estiver vazia, use a seguinte; se essa também estiver vazia, sua jogada termina.</translation>
    </message>
    <message>
        <source>Captured stones are not stored. You sow them on from the pit of your last stone.</source>
        <translation>As sementes capturadas não vão para o depósito. Você as semeia a partir da cova da sua última semente.</translation>
    </message>
    <message>
        <source>Captured stones are not stored. You sow them from the pit where that sowing began.</source>
        <translation>As sementes capturadas não vão para o depósito. Você as semeia a partir da cova onde essa semeadura começou.</translation>
    </message>
    <message>
        <source>Reversing</source>
        <translation>Inverter o sentido</translation>
    </message>
    <message>
        <source>A sowing from one of the first %1 pits of your two rows may go the other way, if it then captures. That holds for the first sowing, for a relay and for captured stones. You never have to.</source>
        <translation>Uma semeadura que parte de uma das primeiras covas das suas duas fileiras (%1 ao todo) pode ir no sentido contrário, se assim capturar. Isso vale para a primeira semeadura, para uma emenda e para sementes capturadas. Nunca é obrigatório.</translation>
    </message>
    <message>
        <source>A sowing from one of your four leftmost pits may go clockwise, if it then captures. That holds for the first sowing, for a relay and for captured stones. You never have to.</source>
        <translation>Uma semeadura que parte de uma das suas quatro covas mais à esquerda pode ir no sentido horário, se assim capturar. Isso vale para a primeira semeadura, para uma emenda e para sementes capturadas. Nunca é obrigatório.</translation>
    </message>
    <message>
        <source>Emitwe ebiri: both ends</source>
        <translation>Emitwe ebiri: as duas pontas</translation>
    </message>
    <message>
        <source>If you capture at both ends of the board in one move, you win at once.</source>
        <translation>Se você capturar nas duas pontas do tabuleiro em uma só jogada, vence na hora.</translation>
    </message>
    <message>
        <source>You may capture all your opponent&apos;s stones, and then you move again.</source>
        <translation>Você pode capturar todas as sementes do adversário e, nesse caso, joga de novo.</translation>
    </message>
    <message>
        <source>You may capture all your opponent&apos;s stones. You then move again, and must sow into their row.</source>
        <translation>Você pode capturar todas as sementes do adversário. Depois, joga de novo e precisa semear na fileira dele.</translation>
    </message>
    <message>
        <source>A move that would capture all your opponent&apos;s stones is forbidden.</source>
        <translation>É proibida a jogada que capturaria todas as sementes do adversário.</translation>
    </message>
    <message>
        <source>The mandarins</source>
        <translation>Os mandarins</translation>
    </message>
    <message>
        <source>A young mandarin (quan non), whose square holds fewer than %1, cannot be captured.</source>
        <translation>Um mandarim jovem (quan non), cuja cova tem menos de %1, não pode ser capturado.</translation>
    </message>
    <message>
        <source>Seeding</source>
        <translation>Reposição</translation>
    </message>
    <message numerus="yes">
        <source>While your opponent&apos;s row is empty, you must sow at least %n stone(s) into it, or else as many as you can.</source>
        <translation>
            <numerusform>Enquanto a fileira do adversário estiver vazia, você precisa semear nela pelo menos %n semente ou, se não der, quantas puder.</numerusform>
            <numerusform>Enquanto a fileira do adversário estiver vazia, você precisa semear nela pelo menos %n sementes ou, se não der, quantas puder.</numerusform>
        </translation>
    </message>
    <message>
        <source>While your opponent&apos;s row is empty, you must play a move that leaves a stone in it.</source>
        <translation>Enquanto a fileira do adversário estiver vazia, você precisa fazer uma jogada que deixe uma semente nela.</translation>
    </message>
    <message>
        <source>If you cannot, you may play any move.</source>
        <translation>Se não puder, vale qualquer jogada.</translation>
    </message>
    <message>
        <source>If you cannot, your opponent takes all the stones that are left.</source>
        <translation>Se não puder, o adversário leva todas as sementes que sobraram.</translation>
    </message>
    <message>
        <source>If you have no legal move, you pass.</source>
        <translation>Se não tiver jogada válida, você passa a vez.</translation>
    </message>
    <message numerus="yes">
        <source>A match has up to %n set(s), and whoever wins more of them wins the match.</source>
        <translation>
            <numerusform>Uma série tem até %n set, e quem vencer mais sets vence a série.</numerusform>
            <numerusform>Uma série tem até %n sets, e quem vencer mais sets vence a série.</numerusform>
        </translation>
    </message>
    <message>
        <source>Winning pits</source>
        <translation>Ganhar covas</translation>
    </message>
    <message>
        <source>In the next round, the winner owns a pit for every four stones won, and for three that are over, reaching on into the other row. Every pit is filled with four again, and the players open in turn.</source>
        <translation>Na rodada seguinte, o vencedor fica com uma cova para cada quatro sementes ganhas, e mais uma se sobrarem três, avançando pela outra fileira. Cada cova recebe quatro de novo, e os jogadores se alternam na abertura.</translation>
    </message>
    <message>
        <source>In the next round every pit is filled again. The winner owns a pit for each pitful of stones won, reaching on into the other row.</source>
        <translation>Na rodada seguinte, todas as covas são enchidas de novo. O vencedor fica com tantas covas quantas puder encher com as sementes ganhas, avançando pela outra fileira.</translation>
    </message>
    <message>
        <source>More than half a pitful counts as one.</source>
        <translation>Mais de meia cova conta como uma inteira.</translation>
    </message>
    <message>
        <source>Closed pits</source>
        <translation>Covas fechadas</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Rodadas</translation>
    </message>
    <message>
        <source>After a round you refill your pits from your store, beginning with your last pit.</source>
        <translation>Depois de uma rodada, você enche suas covas com o seu depósito, começando pela última cova.</translation>
    </message>
    <message>
        <source>After a round you refill your pits from your store, beginning with your first pit.</source>
        <translation>Depois de uma rodada, você enche suas covas com o seu depósito, começando pela primeira cova.</translation>
    </message>
    <message>
        <source>Pits that you cannot fill are closed, and are passed over for that round.</source>
        <translation>As covas que você não conseguir encher ficam fechadas e são puladas nessa rodada.</translation>
    </message>
    <message>
        <source>The loser opens the next round.</source>
        <translation>Quem perde abre a rodada seguinte.</translation>
    </message>
    <message>
        <source>The winner opens the next round.</source>
        <translation>Quem vence abre a rodada seguinte.</translation>
    </message>
    <message>
        <source>Whoever moved last opens the next round.</source>
        <translation>Quem jogou por último abre a rodada seguinte.</translation>
    </message>
    <message>
        <source>The players open in turn.</source>
        <translation>Os jogadores se alternam na abertura.</translation>
    </message>
    <message>
        <source>Whoever takes the last four but one takes the last four too.</source>
        <translation>Quem leva a penúltima quadra leva também a última.</translation>
    </message>
    <message>
        <source>When a capture leaves only %1 or fewer in play, whoever made it takes those too.</source>
        <translation>Quando, após uma captura, as sementes em jogo são só %1 ou menos, quem capturou leva essas também.</translation>
    </message>
    <message>
        <source>When only %1 or fewer are left in play, whoever has just moved takes them.</source>
        <translation>Quando as sementes em jogo são só %1 ou menos, quem acabou de jogar fica com elas.</translation>
    </message>
    <message>
        <source>When only %1 or fewer are left in play, whoever opened takes them.</source>
        <translation>Quando as sementes em jogo são só %1 ou menos, quem fez a abertura fica com elas.</translation>
    </message>
    <message>
        <source>The game ends when a store holds 40 stones, when fewer than ten are in play, when the player to move has no legal move, or when a position occurs for the second time.</source>
        <translation>A partida termina quando um depósito tem 40 sementes, quando restam menos de dez em jogo, quando o jogador da vez não tem jogada válida ou quando uma posição aparece pela segunda vez.</translation>
    </message>
    <message>
        <source>A round ends when the player to move has no legal move, or when a position occurs for the second time.</source>
        <translation>Uma rodada termina quando o jogador da vez não tem jogada válida ou quando uma posição aparece pela segunda vez.</translation>
    </message>
    <message>
        <source>Play ends when both mandarin squares are empty.</source>
        <translation>O jogo termina quando as duas covas do mandarim estão vazias.</translation>
    </message>
    <message>
        <source>Play ends when a player has won more than half of all the stones.</source>
        <translation>O jogo termina quando um jogador ganha mais da metade de todas as sementes.</translation>
    </message>
    <message>
        <source>Play ends when a player has won %1 or more.</source>
        <translation>O jogo termina quando as sementes ganhas por um jogador chegam a %1 ou mais.</translation>
    </message>
    <message>
        <source>Play ends when the pits hold %1 or fewer in all.</source>
        <translation>O jogo termina quando as sementes de todas as covas somam %1 ou menos.</translation>
    </message>
    <message>
        <source>Play ends when either row is empty.</source>
        <translation>O jogo termina quando uma das fileiras fica vazia.</translation>
    </message>
    <message>
        <source>Play ends when neither player has a legal move.</source>
        <translation>O jogo termina quando nenhum jogador tem jogada válida.</translation>
    </message>
    <message>
        <source>Play ends when the player to move has no legal move.</source>
        <translation>O jogo termina quando o jogador da vez não tem jogada válida.</translation>
    </message>
    <message>
        <source>It also ends when neither player has a legal move.</source>
        <translation>Também termina quando nenhum jogador tem jogada válida.</translation>
    </message>
    <message>
        <source>It also ends when the player to move has no legal move.</source>
        <translation>Também termina quando o jogador da vez não tem jogada válida.</translation>
    </message>
    <message>
        <source>A position that occurs for the second time ends it too.</source>
        <translation>Se uma posição aparecer pela segunda vez, ele também termina.</translation>
    </message>
    <message>
        <source>A position that occurs for the third time ends it too.</source>
        <translation>Se uma posição aparecer pela terceira vez, ele também termina.</translation>
    </message>
    <message>
        <source>The stones that are left count for nobody.</source>
        <translation>As sementes que sobram não contam para ninguém.</translation>
    </message>
    <message>
        <source>Whoever moved last takes the stones that are left.</source>
        <translation>Quem jogou por último leva as sementes que sobraram.</translation>
    </message>
    <message>
        <source>The players share the stones that are left.</source>
        <translation>Os jogadores dividem as sementes que sobraram.</translation>
    </message>
    <message>
        <source>It takes a lead of %1 to win, and anything closer is a draw.</source>
        <translation>É preciso uma vantagem de %1 para vencer, e qualquer placar mais apertado é empate.</translation>
    </message>
    <message numerus="yes">
        <source>The game ends after %n round(s), or sooner if a player is left without a pit. The larger store at the end of the last round wins.</source>
        <translation>
            <numerusform>A partida termina após %n rodada, ou antes, se um jogador ficar sem covas. Vence o depósito mais cheio ao fim da última rodada.</numerusform>
            <numerusform>A partida termina após %n rodadas, ou antes, se um jogador ficar sem covas. Vence o depósito mais cheio ao fim da última rodada.</numerusform>
        </translation>
    </message>
    <message>
        <source>It takes 40 stones to win, and anything closer is a draw.</source>
        <translation>São necessárias 40 sementes para vencer, e qualquer placar mais apertado é empate.</translation>
    </message>
    <message>
        <source>When a move leaves a row empty, the owner of that row wins.</source>
        <translation>Quando uma jogada deixa uma fileira vazia, o dono dessa fileira vence.</translation>
    </message>
    <message>
        <source>When a move leaves a row empty, the owner of that row loses.</source>
        <translation>Quando uma jogada deixa uma fileira vazia, o dono dessa fileira perde.</translation>
    </message>
    <message>
        <source>You lose when your front row is empty, or when you have no legal move.</source>
        <translation>Você perde quando sua fileira da frente fica vazia ou quando não tem jogada válida.</translation>
    </message>
    <message>
        <source>If neither player has a legal move, the one whose turn it is loses.</source>
        <translation>Se nenhum jogador tiver jogada válida, perde o jogador da vez.</translation>
    </message>
    <message>
        <source>You lose when you have no legal move.</source>
        <translation>Você perde quando não tem jogada válida.</translation>
    </message>
    <message>
        <source>A position that occurs for the second time is a draw.</source>
        <translation>Se uma posição aparecer pela segunda vez, dá empate.</translation>
    </message>
    <message>
        <source>A position that occurs for the third time is a draw.</source>
        <translation>Se uma posição aparecer pela terceira vez, dá empate.</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <extracomment>Numbers of stones, as in &quot;2, 3 or 4&quot;</extracomment>
        <translation>%1 ou %2</translation>
    </message>
    <message>
        <source>A move that would never stop is not allowed.</source>
        <translation>Uma jogada que nunca pararia não é permitida.</translation>
    </message>
    <message>
        <source>You own the two rows on your side, with %1 stones, and sow only round those. Capture until your opponent has no move. Players may first arrange their own stones as they like; such a game is not rated.</source>
        <translation>As duas fileiras do seu lado são suas, com %1 sementes, e você só semeia nelas. Capture até o adversário ficar sem jogada. Antes, cada jogador pode arrumar suas sementes como quiser; uma partida assim não é ranqueada.</translation>
    </message>
    <message>
        <source>The two rows on your side are yours, and you sow only round those.</source>
        <translation>As duas fileiras do seu lado são suas, e você só semeia dando a volta por elas.</translation>
    </message>
    <message numerus="yes">
        <source>You own the row of %n pit(s) on your side.</source>
        <translation>
            <numerusform>A fileira de %n cova do seu lado é sua.</numerusform>
            <numerusform>A fileira de %n covas do seu lado é sua.</numerusform>
        </translation>
    </message>
    <message>
        <source>At the start, South&apos;s pits hold %1, and North&apos;s %2.</source>
        <translation>No início, as covas do Sul têm %1, e as do Norte, %2.</translation>
    </message>
    <message>
        <source>The two half-moons are the mandarin squares, and belong to nobody. Gather more than your opponent does: a stone (dân) counts one, and a mandarin (quan) %1.</source>
        <translation>As duas meias-luas são as covas do mandarim e não são de ninguém. Junte mais que o adversário: uma semente (dân) vale um, e um mandarim (quan), %1.</translation>
    </message>
    <message>
        <source>Be the first to empty your own row.</source>
        <translation>Esvazie sua fileira antes que o adversário esvazie a dele.</translation>
    </message>
    <message>
        <source>Leave your opponent without a move.</source>
        <translation>Deixe o adversário sem jogada.</translation>
    </message>
    <message>
        <source>Lift all the stones from one of your pits and drop them one by one, whichever way you choose.</source>
        <translation>Pegue todas as sementes de uma das suas covas e distribua uma a uma, no sentido que quiser.</translation>
    </message>
    <message>
        <source>Lift all the stones from one of your pits and drop them one by one, towards the nearer end of your row. A middle pit goes either way.</source>
        <translation>Pegue todas as sementes de uma das suas covas e distribua uma a uma, em direção à ponta mais próxima da sua fileira. A cova do meio vai em qualquer sentido.</translation>
    </message>
    <message>
        <source>The mandarin squares are sown too.</source>
        <translation>Também se semeia nas covas do mandarim.</translation>
    </message>
    <message>
        <source>A long sowing</source>
        <translation>Semeadura longa</translation>
    </message>
    <message>
        <source>The first %1 stones go round the board, and any more go only along your opponent&apos;s row. If the last of those lands in their first pit, you capture just that stone.</source>
        <translation>As primeiras %1 sementes dão a volta no tabuleiro, e as demais vão só pela fileira do adversário. Se a última delas cair na primeira cova dele, você captura apenas essa semente.</translation>
    </message>
    <message>
        <source>The first stone goes back into the pit you lifted.</source>
        <translation>A primeira semente volta para a cova que você esvaziou.</translation>
    </message>
    <message>
        <source>Each sowing passes over the pit that it came from.</source>
        <translation>Cada semeadura pula a cova de onde saiu.</translation>
    </message>
    <message>
        <source>A pit of your opponent&apos;s that holds two is passed over, except in the first move.</source>
        <translation>Uma cova do adversário com duas sementes é pulada, exceto na primeira jogada.</translation>
    </message>
    <message>
        <source>Pits that your opponent has claimed are passed over.</source>
        <translation>As covas conquistadas pelo adversário são puladas.</translation>
    </message>
    <message>
        <source>Either player may lift any pit.</source>
        <translation>Os dois jogadores podem jogar qualquer cova.</translation>
    </message>
    <message numerus="yes">
        <source>A pit needs at least %n stone(s) to be played.</source>
        <translation>
            <numerusform>Uma cova precisa de pelo menos %n semente para ser jogada.</numerusform>
            <numerusform>Uma cova precisa de pelo menos %n sementes para ser jogada.</numerusform>
        </translation>
    </message>
    <message>
        <source>A single stone may be played only when you have no pit of two or more.</source>
        <translation>Uma semente sozinha só pode ser jogada quando você não tem nenhuma cova com duas ou mais.</translation>
    </message>
    <message>
        <source>A pit that holds exactly %1 may be played only when you have no other.</source>
        <translation>Uma cova com exatamente %1 só pode ser jogada quando você não tem outra.</translation>
    </message>
    <message>
        <source>A single stone may be played only into an empty pit.</source>
        <translation>Uma semente sozinha só pode ser jogada para uma cova vazia.</translation>
    </message>
    <message>
        <source>A sowing that stays on your side must end in an empty pit.</source>
        <translation>Uma semeadura que não sai do seu lado precisa terminar em uma cova vazia.</translation>
    </message>
    <message>
        <source>Your last pit cannot be played while it holds %1 or fewer, unless you have no other move; those stones then go to your opponent&apos;s store.</source>
        <translation>Sua última cova não pode ser jogada enquanto tiver %1 ou menos, a não ser que você não tenha outra jogada; nesse caso, essas sementes vão para o depósito do adversário.</translation>
    </message>
    <message>
        <source>A single stone that has just been played into an empty pit of the other row cannot be lifted on the next move.</source>
        <translation>Uma semente sozinha que acabou de ser jogada para uma cova vazia da outra fileira não pode ser movida na jogada seguinte.</translation>
    </message>
    <message>
        <source>You must play each of your pits once before you play any of them again.</source>
        <translation>Você precisa jogar cada uma das suas covas uma vez antes de repetir alguma.</translation>
    </message>
    <message>
        <source>The first move sows nothing. The chosen pit keeps its stones, and going on from it the other pits lose one and gain one by turns. The pit that faces it gains the last.</source>
        <translation>A primeira jogada não semeia nada. A cova escolhida mantém suas sementes e, a partir dela, as outras se alternam: uma perde uma semente e a seguinte ganha uma. A cova em frente ganha a última.</translation>
    </message>
    <message numerus="yes">
        <source>The first move must be from the last %n pit(s) of the row.</source>
        <translation>
            <numerusform>A primeira jogada precisa sair do fim da fileira: só vale %n cova.</numerusform>
            <numerusform>A primeira jogada precisa sair de uma das últimas %n covas da fileira.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Nothing is captured in the first %n move(s), counting those of both players.</source>
        <translation>
            <numerusform>Nada é capturado no início durante %n jogada, contando as dos dois jogadores.</numerusform>
            <numerusform>Nada é capturado nas primeiras %n jogadas, contando as dos dois jogadores.</numerusform>
        </translation>
    </message>
    <message>
        <source>The opening</source>
        <translation>Abertura</translation>
    </message>
    <message>
        <source>After your last stone, look at the next pit. If it holds stones, lift it and sow on.</source>
        <translation>Depois da sua última semente, olhe a cova seguinte. Se ela tiver sementes, esvazie-a e continue semeando.</translation>
    </message>
    <message>
        <source>If it is an occupied mandarin square, your move ends.</source>
        <translation>Se for uma cova do mandarim ocupada, sua jogada termina.</translation>
    </message>
    <message>
        <source>If your last stone lands in a pit that already holds stones and captures nothing, lift that pit and sow it the other way, until a last stone lands in an empty pit.</source>
        <translation>Se sua última semente cair em uma cova que já tem sementes e não capturar nada, esvazie essa cova e semeie no sentido contrário, até uma última semente cair em uma cova vazia.</translation>
    </message>
    <message>
        <source>You sow on only if your last stone makes %1.</source>
        <extracomment>%1 is such as &quot;2 or 4&quot;</extracomment>
        <translation>Você só continua semeando se sua última semente completar %1 na cova.</translation>
    </message>
    <message>
        <source>A is South&apos;s front row and B its back row, with small letters for North, and pits count from their owner&apos;s left. A2r1 plays A2, and reverses the first sowing of the move.</source>
        <translation>A é a fileira da frente do Sul e B é a de trás, com minúsculas para o Norte, e as covas são contadas a partir da esquerda do dono. A2r1 joga A2 e inverte a primeira semeadura da jogada.</translation>
    </message>
    <message>
        <source>A is South&apos;s front row and B its back row, with small letters for North, and pits count from their owner&apos;s left.</source>
        <translation>A é a fileira da frente do Sul e B é a de trás, com minúsculas para o Norte, e as covas são contadas a partir da esquerda do dono.</translation>
    </message>
    <message>
        <source>Your last stone must land in your front row.</source>
        <translation>Sua última semente precisa cair na sua fileira da frente.</translation>
    </message>
    <message>
        <source>You also capture your opponent&apos;s back pit in that column.</source>
        <translation>Você também captura a cova de trás do adversário nessa coluna.</translation>
    </message>
    <message>
        <source>The stones in a claimed pit go to whoever claimed it.</source>
        <translation>As sementes de uma cova conquistada ficam com quem a conquistou.</translation>
    </message>
    <message>
        <source>Writing directions</source>
        <extracomment>%1 and %2 are the letters R and L</extracomment>
        <translation>Como anotar o sentido</translation>
    </message>
    <message>
        <source>Where a pit can go either way, its name is followed by %1 for counter-clockwise or %2 for clockwise.</source>
        <translation>Quando uma cova pode ser semeada nos dois sentidos, o nome dela é seguido de %1 para o sentido anti-horário ou de %2 para o horário.</translation>
    </message>
    <message>
        <source>You capture only after a lap: the move must have passed your store.</source>
        <translation>Você só captura após uma volta: a jogada precisa ter passado pelo seu depósito.</translation>
    </message>
    <message>
        <source>After a capture, lift the pit after the captured one, and sow on. If that is empty, your move ends.</source>
        <translation>Depois de uma captura, pegue as sementes da cova seguinte à capturada e continue semeando. Se ela estiver vazia, sua jogada termina.</translation>
    </message>
    <message>
        <source>A move stops at an empty square, and captures nothing beyond it.</source>
        <translation>A jogada para em uma cova do mandarim vazia e não captura nada depois dela.</translation>
    </message>
    <message>
        <source>While your opponent&apos;s row is empty, you must play your fullest pit that reaches it.</source>
        <translation>Enquanto a fileira do adversário estiver vazia, você precisa jogar sua cova mais cheia que chegue até ela.</translation>
    </message>
    <message>
        <source>The next round begins with both players sowing at once.</source>
        <translation>A rodada seguinte começa com os dois jogadores semeando ao mesmo tempo.</translation>
    </message>
    <message>
        <source>Your last pit cannot be played while it holds %1 or fewer, unless you have no other move; those stones then go to your own store.</source>
        <translation>Sua última cova não pode ser jogada enquanto tiver %1 ou menos, a não ser que você não tenha outra jogada; nesse caso, essas sementes vão para o seu depósito.</translation>
    </message>
    <message>
        <source>It may always be played to capture.</source>
        <translation>Para capturar, ela sempre pode ser jogada.</translation>
    </message>
    <message>
        <source>Opening together</source>
        <translation>Abertura simultânea</translation>
    </message>
    <message>
        <source>To begin, both players choose a pit in secret, and then sow at the same time, stone for stone. If just one ends in their store, they go on alone. If neither does, whoever stopped first moves next. If both do, or both stop at once, they choose again.</source>
        <translation>Para começar, os dois jogadores escolhem uma cova em segredo e depois semeiam ao mesmo tempo, semente por semente. Se só um terminar no próprio depósito, ele continua sozinho. Se nenhum terminar ali, quem parou primeiro joga em seguida. Se os dois terminarem ali, ou pararem ao mesmo tempo, escolhem de novo.</translation>
    </message>
    <message>
        <source>The first part of the game is called namua.</source>
        <translation>A primeira parte da partida se chama namua.</translation>
    </message>
    <message>
        <source>The rest of the game is called mtaji.</source>
        <translation>O resto da partida se chama mtaji.</translation>
    </message>
    <message>
        <source>With no stones in hand, lift a pit of two or more and sow it either way. If the last stone lands in an occupied front pit that faces stones, you capture those, and sow them from a kichwa. A pit of more than %1 stones cannot capture. You must capture if you can. Otherwise play a takasa, from the front row if possible, which never captures.</source>
        <translation>Sem sementes na mão, esvazie uma cova com duas ou mais e semeie em qualquer sentido. Se a última semente cair em uma cova da frente ocupada, e a oposta tiver sementes, você as captura e as semeia a partir de uma kichwa. Uma cova com mais de %1 sementes não pode capturar. É obrigatório capturar quando possível. Caso contrário, jogue uma takasa, da fileira da frente se puder; ela nunca captura.</translation>
    </message>
    <message numerus="yes">
        <source>You own the row of %n pit(s) on your side, and the nearer of the two long stores in the middle.</source>
        <translation>
            <numerusform>A fileira de %n cova do seu lado é sua, assim como o mais próximo dos dois depósitos compridos do meio.</numerusform>
            <numerusform>A fileira de %n covas do seu lado é sua, assim como o mais próximo dos dois depósitos compridos do meio.</numerusform>
        </translation>
    </message>
    <message>
        <source>Each move adds one stone from your hand to a front pit. If that captures nothing, you pick up the pit and sow it.</source>
        <translation>Cada jogada põe uma semente da sua mão em uma cova da frente. Se isso não capturar nada, você pega as sementes da cova e as semeia.</translation>
    </message>
    <message>
        <source>Add your stone to a pit that faces other stones, and you capture them. They are sown into your front row, from one end.</source>
        <translation>Ponha sua semente em uma cova de frente para outras sementes, e você as captura. Elas são semeadas na sua fileira da frente, a partir de uma ponta.</translation>
    </message>
    <message>
        <source>When the last stone joins others, pick them all up and keep sowing. Stop when it lands in an empty pit.</source>
        <translation>Quando a última semente se juntar a outras, pegue todas e continue semeando. Pare quando ela cair em uma cova vazia.</translation>
    </message>
    <message>
        <source>Sow a pit of two or more. If the last stone joins others in your front row, you capture the stones that face it.</source>
        <translation>Semeie a partir de uma cova com duas ou mais. Se a última semente se juntar a outras na sua fileira da frente, você captura as sementes da cova oposta.</translation>
    </message>
    <message>
        <source>A move that has captured can capture again, each time its last stone joins a front pit that faces stones.</source>
        <translation>Uma jogada que já capturou pode capturar de novo, sempre que a última semente se juntar a outras em uma cova da frente e a oposta tiver sementes.</translation>
    </message>
    <message>
        <source>A move that has captured may stop in your square pit, the house. Or it may pick up the house and go on.</source>
        <translation>Uma jogada que já capturou pode parar na sua cova quadrada, a casa. Ou pode esvaziar a casa e seguir em frente.</translation>
    </message>
    <message>
        <source>One pit is about to be captured, and its owner may not move its stones away this turn.</source>
        <translation>Uma cova está prestes a ser capturada, e o dono não pode tirar as sementes dela nesta vez.</translation>
    </message>
    <message>
        <source>If your last stone makes two or three in a pit on your opponent&apos;s side, you capture them. If the pit before it has two or three, you take those too, and so on along that row.</source>
        <translation>Se sua última semente deixar uma cova do adversário com duas ou três, você as captura. Se a cova anterior tiver duas ou três, você também as leva, e assim por diante nessa fileira.</translation>
    </message>
    <message>
        <source>If your last stone makes two or three in a pit of your opponent&apos;s, you capture that pit, and the unbroken run of twos and threes behind it in that row.</source>
        <translation>Se sua última semente deixar uma cova do adversário com duas ou três, você captura as sementes dela e as da série ininterrupta de covas com duas ou três logo antes dela, na mesma fileira.</translation>
    </message>
    <message>
        <source>You own the two rows on your side. You win by emptying your opponent&apos;s front row, or by leaving them without a move.</source>
        <translation>As duas fileiras do seu lado são suas. Você vence se esvaziar a fileira da frente do adversário ou se o deixar sem jogada.</translation>
    </message>
    <message>
        <source>Your front row is the one nearer your opponent. To sow is to drop stones one by one round your own two rows, in either direction.</source>
        <translation>Sua fileira da frente é a mais próxima do adversário. Semear é deixar as sementes uma a uma ao redor das suas duas fileiras, em qualquer sentido.</translation>
    </message>
    <message>
        <source>When your last stone lands on your opponent&apos;s side, count that pit. If it holds 2, 4, 6 or another even number, you take them all.</source>
        <translation>Quando sua última semente cair do lado do adversário, conte as sementes dessa cova. Se der 2, 4, 6 ou outro número par, você leva todas.</translation>
    </message>
    <message>
        <source>If the pit after your last stone is empty, you capture all that is in the pit beyond it.</source>
        <translation>Se a cova seguinte à da sua última semente estiver vazia, você captura tudo o que há na que vem depois.</translation>
    </message>
    <message>
        <source>If another empty pit follows the one that you captured, you capture the pit beyond that too, and so on.</source>
        <translation>Se outra cova vazia vier após a que você capturou, você captura também a que vem depois, e assim por diante.</translation>
    </message>
    <message>
        <source>If all your pits are empty on your turn, each gets a stone from your store. What you lack you borrow, up to 25, and your store shows the debt.</source>
        <translation>Se todas as suas covas estiverem vazias na sua vez, cada uma recebe uma semente do seu depósito. O que faltar você pega emprestado, até 25, e seu depósito mostra a dívida.</translation>
    </message>
    <message numerus="yes">
        <source>You own the %n pit(s) on your side.</source>
        <translation>
            <numerusform>Você tem %n cova do seu lado.</numerusform>
            <numerusform>Você tem %n covas do seu lado.</numerusform>
        </translation>
    </message>
    <message>
        <source>The big stone at each end is a mandarin, and is worth %1. You capture it just as you would the small ones.</source>
        <translation>A semente grande em cada ponta é um mandarim e vale %1. Você a captura do mesmo jeito que as pequenas.</translation>
    </message>
    <message>
        <source>The first stone goes back into the pit that it came from. If that pit had only one, it moves to the next pit.</source>
        <translation>A primeira semente volta para a cova de onde saiu. Se essa cova tinha só uma, ela vai para a cova seguinte.</translation>
    </message>
    <message>
        <source>Pick up the stones in one of your pits and sow them either way round the board, into the two half-moons too. If the pit after your last stone holds stones, pick those up and sow on. If a half-moon with something in it comes next, your move ends.</source>
        <translation>Pegue as sementes de uma das suas covas e semeie ao redor do tabuleiro, em qualquer sentido, também nas duas meias-luas. Se a cova depois da sua última semente tiver sementes, pegue-as e continue semeando. Se vier uma meia-lua com algo dentro, sua jogada termina.</translation>
    </message>
    <message>
        <source>If your opponent&apos;s row is empty, you must play a move that gives them stones.</source>
        <translation>Se a fileira do adversário estiver vazia, você precisa fazer uma jogada que dê sementes a ele.</translation>
    </message>
    <message>
        <source>If you cannot move, you pass.</source>
        <translation>Se não tiver como jogar, você passa a vez.</translation>
    </message>
    <message>
        <source>For the next round, the winner fills as many pits as they can with the stones they won. Those pits are theirs, even in the other row. The other player gets the rest.</source>
        <translation>Para a rodada seguinte, quem venceu enche todas as covas que puder com as sementes que ganhou. Essas covas são de quem venceu, mesmo na outra fileira. O outro jogador fica com as demais.</translation>
    </message>
    <message>
        <source>Get more than half of all the stones into your store, and you win. The game also ends if a player cannot move, or if play goes round in a circle and comes back to where it was before.</source>
        <translation>Junte mais da metade de todas as sementes no seu depósito e você vence. A partida também termina se um jogador não tiver como jogar, ou se o jogo andar em círculos e tudo voltar a ficar como antes.</translation>
    </message>
    <message>
        <source>The game ends when a store holds 40 stones, or when fewer than ten are in play. It also ends if a player cannot move, or if play goes round in a circle and comes back to where it was before.</source>
        <translation>A partida termina quando um depósito tem 40 sementes ou quando restam menos de dez em jogo. Também termina se um jogador não tiver como jogar, ou se o jogo andar em círculos e tudo voltar a ficar como antes.</translation>
    </message>
    <message>
        <source>A round ends if a player cannot move, or if play goes round in a circle and comes back to where it was before.</source>
        <translation>Uma rodada termina se um jogador não tiver como jogar, ou se o jogo andar em círculos e tudo voltar a ficar como antes.</translation>
    </message>
    <message>
        <source>Play ends when neither player can move.</source>
        <translation>O jogo termina quando nenhum dos dois tem como jogar.</translation>
    </message>
    <message>
        <source>Play ends when a player cannot move.</source>
        <translation>O jogo termina quando um jogador não tem como jogar.</translation>
    </message>
    <message>
        <source>It also ends when neither player can move.</source>
        <translation>Também termina quando nenhum dos dois tem como jogar.</translation>
    </message>
    <message>
        <source>It also ends when a player cannot move.</source>
        <translation>Também termina quando um jogador não tem como jogar.</translation>
    </message>
    <message>
        <source>It ends too if play goes round in a circle and comes back to where it was before.</source>
        <translation>Além disso, o jogo termina se andar em círculos e tudo voltar a ficar como antes.</translation>
    </message>
    <message>
        <source>Each player then takes the stones that are left in their own row.</source>
        <translation>Então cada jogador leva as sementes que sobraram na própria fileira.</translation>
    </message>
    <message>
        <source>Whoever has more stones wins. If you have the same number, it is a draw.</source>
        <translation>Vence quem tiver mais sementes. Se vocês tiverem a mesma quantidade, dá empate.</translation>
    </message>
    <message>
        <source>You lose when your front row is empty, or when you cannot move.</source>
        <translation>Você perde quando sua fileira da frente fica vazia ou quando não tem como jogar.</translation>
    </message>
    <message>
        <source>If neither player can move, the one whose turn it is loses.</source>
        <translation>Se nenhum dos dois tiver como jogar, perde o jogador da vez.</translation>
    </message>
    <message>
        <source>You lose when you cannot move.</source>
        <translation>Você perde quando não tem como jogar.</translation>
    </message>
    <message>
        <source>If play goes round in a circle and comes back to where it was before, it is a draw.</source>
        <translation>Se o jogo andar em círculos e tudo voltar a ficar como antes, dá empate.</translation>
    </message>
    <message>
        <source>If your last stone joins other stones and captures nothing, pick them all up and keep sowing. Stop when your last stone lands in an empty pit.</source>
        <translation>Se sua última semente se juntar a outras e não capturar nada, pegue todas e continue semeando. Pare quando sua última semente cair em uma cova vazia.</translation>
    </message>
    <message>
        <source>Pick up all the stones in one of your pits, and drop them one by one into the next pits, clockwise. That is called sowing.</source>
        <translation>Pegue todas as sementes de uma das suas covas e distribua uma a uma nas covas seguintes, no sentido horário. Isso se chama semear.</translation>
    </message>
    <message>
        <source>Pick up all the stones in one of your pits, and drop them one by one into the next pits, counter-clockwise. That is called sowing.</source>
        <translation>Pegue todas as sementes de uma das suas covas e distribua uma a uma nas covas seguintes, no sentido anti-horário. Isso se chama semear.</translation>
    </message>
    <message>
        <source>Skip the stores.</source>
        <translation>Pule os depósitos.</translation>
    </message>
    <message>
        <source>If you get all the way round, the pit you started from gets a stone too.</source>
        <translation>Se você der a volta inteira, a cova de onde saiu também recebe uma semente.</translation>
    </message>
    <message>
        <source>If you get all the way round, skip the pit you started from.</source>
        <translation>Se você der a volta inteira, pule a cova de onde saiu.</translation>
    </message>
    <message>
        <source>If your last stone joins other stones, on either side, pick them all up and keep sowing. Stop when your last stone lands in an empty pit.</source>
        <translation>Se sua última semente se juntar a outras, de qualquer lado, pegue todas e continue semeando. Pare quando sua última semente cair em uma cova vazia.</translation>
    </message>
    <message>
        <source>A pit that is more than half filled counts as a whole one.</source>
        <translation>Mais de meia cova conta como uma inteira.</translation>
    </message>
</context>
<context>
    <name>RulesView</name>
    <message>
        <source>Rules of %1</source>
        <translation>Regras de %1</translation>
    </message>
</context>
<context>
    <name>SelectionBar</name>
    <message>
        <source>Selected: %L1</source>
        <extracomment>How many games are ticked</extracomment>
        <translation>Selecionadas: %L1</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>Selecionar tudo</translation>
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
        <translation>Excluir</translation>
    </message>
    <message>
        <source>Select the last import</source>
        <translation>Marcar última importação</translation>
    </message>
</context>
<context>
    <name>SettingsFile</name>
    <message>
        <source>Settings cannot be written to %1, so they last only until you quit.</source>
        <translation>Não é possível gravar as configurações em %1, então elas só valem até você sair.</translation>
    </message>
    <message>
        <source>The file of your settings had lines that Sowstone cannot use. It is kept as %1.</source>
        <translation>Seu arquivo de configurações tinha linhas que o Sowstone não consegue usar. Ele ficou guardado como %1.</translation>
    </message>
</context>
<context>
    <name>SettingsView</name>
    <message>
        <source>Settings</source>
        <translation>Configurações</translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation>Aparência</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Tema</translation>
    </message>
    <message>
        <source>Dark wood</source>
        <translation>Madeira escura</translation>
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
        <translation>Tamanho do texto</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Tela cheia</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Tabuleiro</translation>
    </message>
    <message>
        <source>Animation speed</source>
        <translation>Velocidade da animação</translation>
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
        <translation>Desligada</translation>
    </message>
    <message>
        <source>Reduce motion</source>
        <translation>Reduzir movimento</translation>
    </message>
    <message>
        <source>Stones change places without travelling. Captures are still pointed out.</source>
        <translation>As sementes mudam de lugar sem percorrer o caminho. As capturas continuam destacadas.</translation>
    </message>
    <message>
        <source>Show the counts</source>
        <translation>Mostrar as quantidades</translation>
    </message>
    <message>
        <source>Without them you count by eye, as on a real board.</source>
        <translation>Sem elas, você conta no olho, como em um tabuleiro de verdade.</translation>
    </message>
    <message>
        <source>Turn the board</source>
        <translation>Girar o tabuleiro</translation>
    </message>
    <message>
        <source>When two people play, whoever is to move has the bottom row.</source>
        <translation>Quando duas pessoas jogam, quem está na vez fica com a fileira de baixo.</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Som</translation>
    </message>
    <message>
        <source>Play sounds</source>
        <translation>Tocar sons</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Volume</translation>
    </message>
    <message>
        <source>Default rules</source>
        <translation>Regras padrão</translation>
    </message>
    <message>
        <source>Preview moves</source>
        <translation>Prévia das jogadas</translation>
    </message>
    <message>
        <source>Pointing at a pit shows where its stones would go. It needs the counts.</source>
        <translation>Apontar para uma cova mostra aonde suas sementes iriam. É preciso mostrar as quantidades.</translation>
    </message>
    <message>
        <source>%1%</source>
        <extracomment>A percentage</extracomment>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Name the pits</source>
        <translation>Nomear as covas</translation>
    </message>
    <message>
        <source>Otherwise their letters show only when they are needed.</source>
        <translation>Senão, as letras só aparecem quando são necessárias.</translation>
    </message>
</context>
<context>
    <name>ShareButton</name>
    <message>
        <source>Share and print</source>
        <translation>Compartilhar e imprimir</translation>
    </message>
    <message>
        <source>Copy the position as %1</source>
        <extracomment>%1 is a kind of file, such as PNG</extracomment>
        <translation>Copiar a posição como %1</translation>
    </message>
    <message>
        <source>The position has been copied.</source>
        <translation>A posição foi copiada.</translation>
    </message>
    <message>
        <source>Save the position as %1…</source>
        <extracomment>%1 is a kind of file, such as PNG</extracomment>
        <translation>Salvar a posição como %1…</translation>
    </message>
    <message>
        <source>Save the game as PDF…</source>
        <translation>Salvar a partida como PDF…</translation>
    </message>
</context>
<context>
    <name>Shell</name>
    <message>
        <source>Sound is off.</source>
        <translation>Som desligado.</translation>
    </message>
    <message>
        <source>Sound is on.</source>
        <translation>Som ligado.</translation>
    </message>
    <message>
        <source>Your moves are kept in memory, and saved as soon as they can be.</source>
        <translation>Suas jogadas ficam na memória e serão salvas assim que possível.</translation>
    </message>
    <message>
        <source>Your offer was declined.</source>
        <translation>Sua proposta foi recusada.</translation>
    </message>
    <message>
        <source>That game could not be opened.</source>
        <translation>Não foi possível abrir essa partida.</translation>
    </message>
    <message>
        <source>You are no longer typing in a field. Press Esc to use letters as shortcuts.</source>
        <extracomment>Typing went on after a text field had lost the keyboard</extracomment>
        <translation>Você não está mais digitando em um campo. Pressione Esc para usar as letras como atalhos.</translation>
    </message>
    <message>
        <source>Your games are being upgraded or rescued. You can play meanwhile.</source>
        <translation>Suas partidas estão sendo atualizadas ou recuperadas. Enquanto isso, você pode jogar.</translation>
    </message>
</context>
<context>
    <name>SideButton</name>
    <message>
        <source>The player&apos;s side</source>
        <extracomment>South or North</extracomment>
        <translation>Lado do jogador</translation>
    </message>
    <message>
        <source>Either side</source>
        <translation>Qualquer lado</translation>
    </message>
</context>
<context>
    <name>StandingHeadings</name>
    <message>
        <source>Rank</source>
        <translation>Pos.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nome</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Rating</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Vitórias</translation>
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
        <translation>Recorde</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>Série</translation>
    </message>
    <message>
        <source>Sorted from the largest</source>
        <translation>Em ordem decrescente</translation>
    </message>
    <message>
        <source>Sorted from the smallest</source>
        <translation>Em ordem crescente</translation>
    </message>
</context>
<context>
    <name>StandingRow</name>
    <message>
        <source>Rank %1. Rating %2. Games: %3. Wins: %4. Draws: %5. Losses: %6. Best score: %7. Streak: %8.</source>
        <translation>Posição %1. Rating %2. Partidas: %3. Vitórias: %4. Empates: %5. Derrotas: %6. Recorde: %7. Série: %8.</translation>
    </message>
</context>
<context>
    <name>Stars</name>
    <message numerus="yes">
        <source>%n star(s) of three</source>
        <translation>
            <numerusform>%n estrela de três</numerusform>
            <numerusform>%n estrelas de três</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>StartPosition</name>
    <message>
        <source>%1 from this position, with the bottom row to move. It will not be rated.</source>
        <translation>%1 a partir desta posição, com a vez da fileira de baixo. A partida não será ranqueada.</translation>
    </message>
    <message>
        <source>%1 from this position, with the top row to move. It will not be rated.</source>
        <translation>%1 a partir desta posição, com a vez da fileira de cima. A partida não será ranqueada.</translation>
    </message>
    <message>
        <source>South</source>
        <translation>Sul</translation>
    </message>
    <message>
        <source>North</source>
        <translation>Norte</translation>
    </message>
    <message>
        <source>Use the usual start</source>
        <translation>Usar o início normal</translation>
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
        <translation>Tabuleiro %1</translation>
    </message>
    <message>
        <source>Stones</source>
        <translation>Sementes</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>%1 venceu</translation>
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
        <translation>Vá a outra cova para uma seta, ou fique para uma marca, e pressione D de novo.</translation>
    </message>
</context>
<context>
    <name>StudyDesk</name>
    <message>
        <source>Drag from pit to pit for an arrow, or click a pit to mark it. Once more removes it.</source>
        <translation>Arraste de uma cova a outra para uma seta, ou clique numa cova para marcá-la. Repetir remove.</translation>
    </message>
    <message>
        <source>Keep these moves</source>
        <extracomment>Adds moves that were only looked at to the game</extracomment>
        <translation>Manter estas jogadas</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>Comentário</translation>
    </message>
</context>
<context>
    <name>StudySteps</name>
    <message>
        <source>Start of the game</source>
        <translation>Início da partida</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>Jogada anterior</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>Próxima jogada</translation>
    </message>
    <message>
        <source>Latest move</source>
        <translation>Última jogada</translation>
    </message>
</context>
<context>
    <name>StudyTools</name>
    <message>
        <source>Mark this move</source>
        <extracomment>A sign such as ! or ?</extracomment>
        <translation>Marcar esta jogada</translation>
    </message>
    <message>
        <source>Brilliant</source>
        <translation>Brilhante</translation>
    </message>
    <message>
        <source>Good move</source>
        <translation>Boa jogada</translation>
    </message>
    <message>
        <source>Interesting</source>
        <translation>Interessante</translation>
    </message>
    <message>
        <source>Doubtful</source>
        <translation>Duvidosa</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>Erro</translation>
    </message>
    <message>
        <source>Blunder</source>
        <translation>Erro grave</translation>
    </message>
    <message>
        <source>No mark</source>
        <translation>Sem marca</translation>
    </message>
    <message>
        <source>Draw arrows and marks</source>
        <translation>Desenhar setas e marcas</translation>
    </message>
    <message>
        <source>Edit the game</source>
        <translation>Editar a partida</translation>
    </message>
    <message>
        <source>Delete the variation that is not legal</source>
        <translation>Excluir a variante ilegal</translation>
    </message>
    <message>
        <source>Print no diagram here</source>
        <translation>Não imprimir diagrama aqui</translation>
    </message>
    <message>
        <source>Print a diagram here</source>
        <translation>Imprimir um diagrama aqui</translation>
    </message>
    <message>
        <source>About this game</source>
        <translation>Dados da partida</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Desfazer</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Refazer</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Play from here</source>
        <translation>Jogar daqui</translation>
    </message>
</context>
<context>
    <name>StudyView</name>
    <message>
        <source>Moves</source>
        <translation>Jogadas</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Revisão</translation>
    </message>
    <message>
        <source>Analysis</source>
        <translation>Análise</translation>
    </message>
    <message>
        <source>Explorer</source>
        <translation>Explorador</translation>
    </message>
    <message>
        <source>Study</source>
        <extracomment>A noun: the page with the board, the moves, the engine and the explorer</extracomment>
        <translation>Estudo</translation>
    </message>
</context>
<context>
    <name>TablesOffer</name>
    <message>
        <source>No, thanks</source>
        <translation>Não precisa</translation>
    </message>
</context>
<context>
    <name>TagsDialog</name>
    <message>
        <source>About this game</source>
        <translation>Dados da partida</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Salvar</translation>
    </message>
    <message>
        <source>Another tag</source>
        <extracomment>The name of a further fact about a game</extracomment>
        <translation>Outra etiqueta</translation>
    </message>
    <message>
        <source>Its text</source>
        <extracomment>Of a tag</extracomment>
        <translation>Seu texto</translation>
    </message>
</context>
<context>
    <name>TallyList</name>
    <message>
        <source>won – drawn – lost</source>
        <translation>vitórias – empates – derrotas</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 contra %2</translation>
    </message>
    <message>
        <source>Wins: %1. Draws: %2. Losses: %3.</source>
        <translation>Vitórias: %1. Empates: %2. Derrotas: %3.</translation>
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
        <translation>%1, escolha uma cova (%2-%3):</translation>
    </message>
    <message>
        <source>Type one pit, or q to quit.</source>
        <extracomment>The words undo, hint, draw and resign are commands, and stay in English</extracomment>
        <translation>Digite uma só cova, ou q para sair.</translation>
    </message>
    <message>
        <source>%2, store: %1</source>
        <translation>%2, depósito: %1</translation>
    </message>
    <message>
        <source>%1 declines the draw.</source>
        <translation>%1 recusa o empate.</translation>
    </message>
    <message>
        <source>The last moves could not be saved. Here is the game, for &quot;sowstone-cli import&quot;:</source>
        <translation>Não foi possível salvar as últimas jogadas. Aqui está a partida, para “sowstone-cli import”:</translation>
    </message>
    <message>
        <source>The game so far is kept.</source>
        <translation>A partida até aqui fica salva.</translation>
    </message>
    <message>
        <source>Clocks: %1, %2</source>
        <extracomment>Each player&apos;s name and time</extracomment>
        <translation>Relógios: %1, %2</translation>
    </message>
    <message>
        <source>You can also type undo, hint, draw or resign.</source>
        <translation>Você também pode digitar undo, hint, draw ou resign.</translation>
    </message>
    <message>
        <source>There is no move to take back.</source>
        <translation>Não há jogada para voltar.</translation>
    </message>
    <message>
        <source>Hint: pit %1 (%2).</source>
        <extracomment>%1 is the pit&apos;s number, %2 the move as it is written</extracomment>
        <translation>Dica: cova %1 (%2).</translation>
    </message>
    <message>
        <source>%1, do you accept a draw? (y/n)</source>
        <extracomment>The letters y and n are typed in any language</extracomment>
        <translation>%1, você aceita o empate? (y/n)</translation>
    </message>
    <message>
        <source>The game is still kept, but it will not count on the leaderboard.</source>
        <translation>A partida continua salva, mas não vai contar para o ranking.</translation>
    </message>
    <message>
        <source>The last moves are not saved yet. Sowstone goes on trying; press Enter to quit without them.</source>
        <translation>As últimas jogadas ainda não foram salvas. O Sowstone continua tentando; pressione Enter para sair sem elas.</translation>
    </message>
    <message>
        <source>Every move is saved now.</source>
        <translation>Agora todas as jogadas estão salvas.</translation>
    </message>
    <message>
        <source>%1, choose a move (%2):</source>
        <extracomment>%2 lists the legal moves</extracomment>
        <translation>%1, escolha uma jogada (%2):</translation>
    </message>
    <message>
        <source>%2, in hand: %1</source>
        <translation>%2, na mão: %1</translation>
    </message>
    <message>
        <source>Your offer was declined.</source>
        <translation>Sua proposta foi recusada.</translation>
    </message>
    <message>
        <source>%1 asks to take a move back. Do you agree? (y/n)</source>
        <extracomment>The letters y and n are typed in any language</extracomment>
        <translation>%1 pede para voltar uma jogada. Você concorda? (y/n)</translation>
    </message>
    <message>
        <source>The coach is off during a game with another machine.</source>
        <translation>O treinador fica desligado durante uma partida com outra máquina.</translation>
    </message>
    <message>
        <source>You have offered %1 a draw.</source>
        <translation>Você propôs empate a %1.</translation>
    </message>
    <message>
        <source>%1 has been away for a minute. Type claim to win the game, or go on waiting.</source>
        <extracomment>The word claim is a command, and stays in English</extracomment>
        <translation>%1 está ausente há um minuto. Digite claim para vencer a partida ou continue esperando.</translation>
    </message>
    <message>
        <source>Waiting half a minute, in case %1 comes back for the result.</source>
        <translation>Aguardando meio minuto, caso %1 volte para ver o resultado.</translation>
    </message>
    <message>
        <source>It is your opponent&apos;s turn.</source>
        <translation>É a vez do seu adversário.</translation>
    </message>
    <message>
        <source>You have asked %1 to let you take a move back.</source>
        <translation>Você pediu a %1 para voltar uma jogada.</translation>
    </message>
    <message>
        <source>If %1 stays away for a minute, you can claim the game.</source>
        <translation>Se %1 ficar ausente por um minuto, você poderá reivindicar a vitória.</translation>
    </message>
</context>
<context>
    <name>TerminalSetup</name>
    <message>
        <source>Choose the rules (1-%1):</source>
        <translation>Escolha as regras (1-%1):</translation>
    </message>
    <message>
        <source>Type a number from 1 to %1.</source>
        <translation>Digite um número de 1 a %1.</translation>
    </message>
    <message>
        <source>Name of the bottom player (or cpu:1 to cpu:8):</source>
        <translation>Nome do jogador de baixo (ou de cpu:1 a cpu:8):</translation>
    </message>
    <message>
        <source>Name of the top player (or cpu:1 to cpu:8):</source>
        <translation>Nome do jogador de cima (ou de cpu:1 a cpu:8):</translation>
    </message>
</context>
<context>
    <name>TextFile</name>
    <message>
        <source>Could not read %1: %2.</source>
        <translation>Não foi possível ler %1: %2.</translation>
    </message>
    <message>
        <source>%1 is larger than %2 MB.</source>
        <translation>%1 tem mais de %2 MB.</translation>
    </message>
    <message>
        <source>%1 is not a text file. Save it as text in UTF-8, or from a spreadsheet as CSV.</source>
        <translation>%1 não é um arquivo de texto. Salve-o como texto em UTF-8 ou, de uma planilha, como CSV.</translation>
    </message>
</context>
<context>
    <name>TieBreakNames</name>
    <message>
        <source>Direct</source>
        <extracomment>The games between players who are tied</extracomment>
        <translation>Direto</translation>
    </message>
    <message>
        <source>Direct encounter: the games between those tied</source>
        <translation>Confronto direto: as partidas entre os empatados</translation>
    </message>
    <message>
        <source>Buchholz without the weakest opponent</source>
        <translation>Buchholz sem o adversário mais fraco</translation>
    </message>
    <message>
        <source>Buchholz: the opponents&apos; points</source>
        <translation>Buchholz: os pontos dos adversários</translation>
    </message>
    <message>
        <source>Buchholz without the strongest and the weakest</source>
        <translation>Buchholz sem o mais forte e o mais fraco</translation>
    </message>
    <message>
        <source>Sonneborn-Berger: the points of those beaten</source>
        <translation>Sonneborn-Berger: os pontos dos vencidos</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Vitórias</translation>
    </message>
    <message>
        <source>Games won at the board</source>
        <translation>Partidas vencidas no tabuleiro</translation>
    </message>
    <message>
        <source>Wins, forfeits and byes included</source>
        <translation>Vitórias, incluindo W.O. e folgas</translation>
    </message>
    <message>
        <source>The scores after each round, added up</source>
        <translation>A soma dos pontos após cada rodada</translation>
    </message>
    <message>
        <source>North</source>
        <translation>Norte</translation>
    </message>
    <message>
        <source>Games played as North</source>
        <translation>Partidas jogadas como Norte</translation>
    </message>
    <message>
        <source>Stones</source>
        <translation>Sementes</translation>
    </message>
    <message>
        <source>The stones of all games, added up</source>
        <translation>A soma das sementes de todas as partidas</translation>
    </message>
</context>
<context>
    <name>TieBreakOrder</name>
    <message>
        <source>With equal points, these decide in turn:</source>
        <translation>Com pontos iguais, decidem nesta ordem:</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Subir</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Remover</translation>
    </message>
    <message>
        <source>Add a tie-break</source>
        <translation>Adicionar um desempate</translation>
    </message>
</context>
<context>
    <name>Tournament</name>
    <message>
        <source>A tournament takes from %1 to %2 players.</source>
        <translation>Um torneio tem de %1 a %2 jogadores.</translation>
    </message>
    <message>
        <source>That would change who played a later game. Clear that game&apos;s result first.</source>
        <translation>Isso mudaria quem jogou uma partida posterior. Limpe antes o resultado dela.</translation>
    </message>
    <message>
        <source>The tournament is over.</source>
        <translation>O torneio terminou.</translation>
    </message>
    <message>
        <source>The bracket has no free place left.</source>
        <translation>Não há mais vaga na chave.</translation>
    </message>
    <message>
        <source>A person and the computer cannot take each other&apos;s place.</source>
        <translation>Uma pessoa e o computador não podem trocar de lugar.</translation>
    </message>
    <message>
        <source>%1 is in the tournament already.</source>
        <translation>%1 já está no torneio.</translation>
    </message>
    <message>
        <source>The game of %1 in that round has begun or has a result. Clear it first.</source>
        <translation>A partida de %1 nessa rodada já começou ou tem resultado. Apague-o primeiro.</translation>
    </message>
    <message>
        <source>Fewer than two players are there for this round.</source>
        <translation>Há menos de dois jogadores nesta rodada.</translation>
    </message>
    <message>
        <source>A name can have at most %1 characters.</source>
        <translation>Um nome pode ter no máximo %1 caracteres.</translation>
    </message>
</context>
<context>
    <name>TournamentDialogs</name>
    <message>
        <source>Add a latecomer</source>
        <translation>Adicionar quem chegou tarde</translation>
    </message>
    <message>
        <source>A latecomer plays whoever is free in this round, or else joins in the next.</source>
        <translation>Quem chega atrasado joga com quem estiver livre nesta rodada ou entra na próxima.</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Adicionar</translation>
    </message>
    <message>
        <source>Mark an absence…</source>
        <translation>Marcar uma ausência…</translation>
    </message>
    <message>
        <source>Bring back</source>
        <translation>Trazer de volta</translation>
    </message>
    <message>
        <source>Withdraw</source>
        <translation>Retirar</translation>
    </message>
    <message>
        <source>A player who withdraws loses the games that are paired but not played, and is not paired again.</source>
        <translation>Quem desiste perde as partidas marcadas e não jogadas, e não é mais emparelhado.</translation>
    </message>
    <message>
        <source>Rounds and tie-breaks</source>
        <translation>Rodadas e desempates</translation>
    </message>
    <message>
        <source>The tournament is over. Other tie-breaks may change its winner.</source>
        <translation>O torneio terminou. Outros desempates podem mudar o vencedor.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nome</translation>
    </message>
    <message>
        <source>Delete this tournament</source>
        <translation>Excluir este torneio</translation>
    </message>
    <message>
        <source>Its pairings are lost, and the results that were entered leave the leaderboard. The games that were played here stay under Saved games.</source>
        <translation>Os confrontos serão perdidos e os resultados informados saem do ranking. As partidas jogadas aqui continuam em Partidas salvas.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Excluir</translation>
    </message>
</context>
<context>
    <name>TournamentHistory</name>
    <message>
        <source>The tournament has changed in another way since, so that cannot be undone.</source>
        <translation>O torneio mudou de outra forma desde então, por isso não é possível desfazer.</translation>
    </message>
</context>
<context>
    <name>TournamentOptions</name>
    <message>
        <source>Rounds</source>
        <translation>Rodadas</translation>
    </message>
    <message>
        <source>Keep team-mates apart</source>
        <translation>Não emparelhar colegas de equipe</translation>
    </message>
    <message>
        <source>Players who count for a group</source>
        <extracomment>So many of the best players of a school or a team</extracomment>
        <translation>Jogadores que pontuam por grupo</translation>
    </message>
</context>
<context>
    <name>TournamentPapers</name>
    <message>
        <source>Round %1</source>
        <translation>Rodada %1</translation>
    </message>
    <message>
        <source>Print or save</source>
        <translation>Imprimir ou salvar</translation>
    </message>
    <message>
        <source>This round&apos;s pairings as PDF…</source>
        <translation>Confrontos desta rodada em PDF…</translation>
    </message>
    <message>
        <source>This round&apos;s result slips as PDF…</source>
        <translation>Súmulas desta rodada em PDF…</translation>
    </message>
    <message>
        <source>Result slips</source>
        <translation>Súmulas</translation>
    </message>
    <message>
        <source>Certificates as PDF…</source>
        <translation>Certificados em PDF…</translation>
    </message>
    <message>
        <source>Certificates</source>
        <translation>Certificados</translation>
    </message>
    <message>
        <source>All tables as PDF…</source>
        <translation>Todas as tabelas em PDF…</translation>
    </message>
    <message>
        <source>Save this table as CSV…</source>
        <translation>Salvar esta tabela como CSV…</translation>
    </message>
    <message>
        <source>Save as TRF…</source>
        <translation>Salvar como TRF…</translation>
    </message>
    <message>
        <source>Save all its games…</source>
        <translation>Salvar todas as partidas…</translation>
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
        <translation>Esse torneio foi excluído em outra janela.</translation>
    </message>
</context>
<context>
    <name>TournamentTables</name>
    <message>
        <source>Points</source>
        <translation>Pontos</translation>
    </message>
    <message>
        <source>%1 (withdrawn)</source>
        <extracomment>A player who has left a tournament</extracomment>
        <translation>%1 (desistiu)</translation>
    </message>
    <message>
        <source>Pairings</source>
        <translation>Confrontos</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Rodada</translation>
    </message>
    <message>
        <source>Bye</source>
        <extracomment>A round without an opponent</extracomment>
        <translation>Folga</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Classificação</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nome</translation>
    </message>
    <message>
        <source>Cross-table</source>
        <translation>Tabela cruzada</translation>
    </message>
    <message>
        <source>Round robin</source>
        <translation>Todos contra todos</translation>
    </message>
    <message>
        <source>Knock-out</source>
        <translation>Mata-mata</translation>
    </message>
    <message>
        <source>Swiss</source>
        <extracomment>The Swiss system of pairing</extracomment>
        <translation>Suíço</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Encerrado</translation>
    </message>
    <message>
        <source>Round %1 of %2</source>
        <translation>Rodada %1 de %2</translation>
    </message>
    <message>
        <source>Board</source>
        <extracomment>One of the numbered places at which a round&apos;s games are played</extracomment>
        <translation>Tabuleiro</translation>
    </message>
    <message>
        <source>Groups</source>
        <extracomment>Schools, classes or teams</extracomment>
        <translation>Grupos</translation>
    </message>
    <message>
        <source>Rank</source>
        <extracomment>A player&apos;s rank among all players</extracomment>
        <translation>Pos.</translation>
    </message>
    <message>
        <source>Not paired</source>
        <translation>Sem confronto</translation>
    </message>
    <message>
        <source>Absent, ½ point</source>
        <translation>Ausente, ½ ponto</translation>
    </message>
    <message>
        <source>Absent</source>
        <translation>Ausente</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Rodada %1</translation>
    </message>
    <message>
        <source>South starts</source>
        <extracomment>The side that makes the first move</extracomment>
        <translation>Sul começa</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Rodadas</translation>
    </message>
</context>
<context>
    <name>TournamentView</name>
    <message>
        <source>Pairings</source>
        <translation>Confrontos</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Classificação</translation>
    </message>
    <message>
        <source>Cross-table</source>
        <translation>Tabela cruzada</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menu</translation>
    </message>
    <message>
        <source>Take back the last pairings</source>
        <translation>Desfazer os últimos confrontos</translation>
    </message>
    <message>
        <source>Delete this tournament</source>
        <translation>Excluir este torneio</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Rodada</translation>
    </message>
    <message>
        <source>Pair the next round</source>
        <translation>Emparelhar a próxima rodada</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>Grupos</translation>
    </message>
    <message>
        <source>Projector</source>
        <translation>Projetor</translation>
    </message>
    <message>
        <source>Add a latecomer…</source>
        <translation>Adicionar quem chegou tarde…</translation>
    </message>
    <message>
        <source>Mark an absence…</source>
        <translation>Marcar uma ausência…</translation>
    </message>
    <message>
        <source>Correct or withdraw a player</source>
        <translation>Corrigir ou retirar alguém</translation>
    </message>
    <message>
        <source>Rounds and tie-breaks</source>
        <translation>Rodadas e desempates</translation>
    </message>
    <message>
        <source>Pair this round again</source>
        <translation>Emparelhar esta rodada de novo</translation>
    </message>
    <message>
        <source>Projector in a second window</source>
        <translation>Projetor em outra janela</translation>
    </message>
    <message>
        <source>Choose a game, or type its result: 1 if South wins, 0 if North wins, = for a draw, S for the stones.</source>
        <translation>Escolha uma partida ou digite o resultado: 1 se o Sul vence, 0 se o Norte vence, = para empate, S para as sementes.</translation>
    </message>
    <message>
        <source>Choose a player to correct a name, mark an absence or withdraw them.</source>
        <translation>Escolha alguém para corrigir o nome, marcar uma ausência ou retirar do torneio.</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Rodada %1</translation>
    </message>
    <message>
        <source>Winners</source>
        <translation>Vencedores</translation>
    </message>
</context>
<context>
    <name>TournamentsView</name>
    <message>
        <source>Tournaments</source>
        <translation>Torneios</translation>
    </message>
    <message>
        <source>New tournament</source>
        <translation>Novo torneio</translation>
    </message>
    <message>
        <source>Run a competition for a family, a class or a club. Its games are played here or on wooden boards.</source>
        <translation>Organize um torneio para a família, a turma ou o clube. Joga-se aqui ou em tabuleiros de madeira.</translation>
    </message>
    <message>
        <source>Who will be champion?</source>
        <translation>Quem será o campeão?</translation>
    </message>
    <message>
        <source>Open a TRF file…</source>
        <translation>Abrir um arquivo TRF…</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Todos os arquivos (*)</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Adicionar</translation>
    </message>
    <message>
        <source>The library has this tournament already.</source>
        <translation>Este torneio já está na biblioteca.</translation>
    </message>
    <message>
        <source>Choose a game</source>
        <translation>Escolher um jogo</translation>
    </message>
</context>
<context>
    <name>TrainButton</name>
    <message>
        <source>Train</source>
        <extracomment>A verb: practise</extracomment>
        <translation>Treinar</translation>
    </message>
    <message>
        <source>Guess the moves of %1</source>
        <extracomment>%1 is a player</extracomment>
        <translation>Adivinhar as jogadas de %1</translation>
    </message>
    <message>
        <source>Play it out against the computer…</source>
        <translation>Jogar contra o computador…</translation>
    </message>
    <message>
        <source>Win it against the best defence</source>
        <translation>Vencer contra a melhor defesa</translation>
    </message>
    <message>
        <source>Add to my repertoire…</source>
        <extracomment>The openings that a player has prepared</extracomment>
        <translation>Adicionar ao meu repertório…</translation>
    </message>
    <message>
        <source>My training</source>
        <translation>Meu treino</translation>
    </message>
    <message>
        <source>Puzzles from reviewed games</source>
        <translation>Desafios de partidas revisadas</translation>
    </message>
</context>
<context>
    <name>TrainingCards</name>
    <message>
        <source>Build a repertoire</source>
        <translation>Montar um repertório</translation>
    </message>
    <message>
        <source>Play your opening on the board, and choose Train to add it.</source>
        <translation>Jogue sua abertura no tabuleiro e escolha Treinar para adicioná-la.</translation>
    </message>
    <message>
        <source>Won endings</source>
        <translation>Finais ganhos</translation>
    </message>
    <message>
        <source>%1: turn a won position into a win, against the best defence.</source>
        <extracomment>%1 is a game, such as Oware</extracomment>
        <translation>%1: vença uma posição ganha contra a melhor defesa.</translation>
    </message>
    <message>
        <source>Guess the moves</source>
        <translation>Adivinhe as jogadas</translation>
    </message>
    <message>
        <source>Open a saved or imported game, and choose Train.</source>
        <translation>Abra uma partida salva ou importada e escolha Treinar.</translation>
    </message>
</context>
<context>
    <name>TrainingView</name>
    <message>
        <source>Show the move</source>
        <translation>Mostrar a jogada</translation>
    </message>
</context>
<context>
    <name>TreeBranch</name>
    <message>
        <source>Best move</source>
        <translation>Melhor jogada</translation>
    </message>
</context>
<context>
    <name>TreePane</name>
    <message>
        <source>Depth</source>
        <translation>Profundidade</translation>
    </message>
</context>
<context>
    <name>Trf</name>
    <message>
        <source>The rating, points and rank are not in their columns.</source>
        <translation>O rating, os pontos e a posição não estão em suas colunas.</translation>
    </message>
    <message>
        <source>Round %1 is not an opponent, a side and a result: &quot;%2&quot;.</source>
        <translation>A rodada %1 não é um adversário, um lado e um resultado: “%2”.</translation>
    </message>
    <message>
        <source>The starting number is missing, or is another player&apos;s.</source>
        <translation>O número inicial falta ou é de outro jogador.</translation>
    </message>
    <message>
        <source>The tie-break %1 is not known, and is left out.</source>
        <translation>O desempate %1 é desconhecido e fica de fora.</translation>
    </message>
    <message>
        <source>These rules are not known.</source>
        <translation>Estas regras são desconhecidas.</translation>
    </message>
    <message>
        <source>It announces %1 players, but the file has %2.</source>
        <translation>Ela anuncia %1 jogadores, mas o arquivo tem %2.</translation>
    </message>
    <message>
        <source>It is not a tournament report: no line begins with 001.</source>
        <translation>Não é um relatório de torneio: nenhuma linha começa com 001.</translation>
    </message>
    <message>
        <source>Two players are called %1. The second is now %2.</source>
        <translation>Dois jogadores se chamam %1. O segundo agora é %2.</translation>
    </message>
    <message>
        <source>In round %1 the opponent is number %2, who is no other player.</source>
        <translation>Na rodada %1 o adversário é o número %2, que não é de nenhum outro jogador.</translation>
    </message>
    <message>
        <source>Round %1 does not agree with the opponent&apos;s line %2.</source>
        <translation>A rodada %1 não confere com a linha %2 do adversário.</translation>
    </message>
    <message>
        <source>It gives %1 points, but its results add up to %2, with 1 for a win or a bye.</source>
        <translation>Ela dá %1 pontos, mas os resultados somam %2, com 1 por vitória ou folga.</translation>
    </message>
    <message>
        <source>Its games do not fit a seeded bracket, so it is ranked by points.</source>
        <translation>As partidas não cabem em uma chave com cabeças de chave, então a ordem é por pontos.</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <extracomment>%1 is a file, and %3 a sentence</extracomment>
        <translation>%1, linha %2: %3</translation>
    </message>
</context>
<context>
    <name>View</name>
    <message>
        <source>Back</source>
        <translation>Voltar</translation>
    </message>
</context>
<context>
    <name>VisitedGame</name>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n estrela</numerusform>
            <numerusform>%n estrelas</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>WhoPlaysDialog</name>
    <message>
        <source>Who plays from here?</source>
        <translation>Quem joga a partir daqui?</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jogar</translation>
    </message>
    <message>
        <source>Your side</source>
        <translation>Seu lado</translation>
    </message>
    <message>
        <source>As South</source>
        <translation>Como Sul</translation>
    </message>
    <message>
        <source>As North</source>
        <translation>Como Norte</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Adversário</translation>
    </message>
    <message>
        <source>Against the computer</source>
        <translation>Contra o computador</translation>
    </message>
    <message>
        <source>Against a person</source>
        <translation>Contra uma pessoa</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Nível</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Jogador</translation>
    </message>
</context>
<context>
    <name>WorkshopBench</name>
    <message>
        <source>Show it again</source>
        <translation>Mostrar de novo</translation>
    </message>
    <message>
        <source>After your last answer:</source>
        <translation>Depois da sua última resposta:</translation>
    </message>
</context>
<context>
    <name>WorkshopButton</name>
    <message>
        <source>Change the rules</source>
        <translation>Mudar as regras</translation>
    </message>
</context>
<context>
    <name>WorkshopView</name>
    <message>
        <source>Make my own rules</source>
        <translation>Criar minhas regras</translation>
    </message>
    <message>
        <source>Share…</source>
        <translation>Compartilhar…</translation>
    </message>
    <message>
        <source>Rules files (*.sowgame *.toml)</source>
        <translation>Arquivos de regras (*.sowgame *.toml)</translation>
    </message>
    <message>
        <source>Play it</source>
        <translation>Jogar</translation>
    </message>
    <message>
        <source>Use these rules</source>
        <translation>Usar estas regras</translation>
    </message>
    <message>
        <source>Give your game a name</source>
        <translation>Dê um nome ao seu jogo</translation>
    </message>
    <message>
        <source>Teach it to the computer</source>
        <translation>Ensinar ao computador</translation>
    </message>
    <message>
        <source>The computer knows this game</source>
        <translation>O computador conhece este jogo</translation>
    </message>
    <message>
        <source>This game has no house rules of its own. The other pages change any rule.</source>
        <translation>Este jogo não tem regras da casa próprias. Nas outras páginas você muda qualquer regra.</translation>
    </message>
    <message>
        <source>Use these rules?</source>
        <translation>Usar estas regras?</translation>
    </message>
    <message>
        <source>Drop the changes</source>
        <translation>Descartar mudanças</translation>
    </message>
</context>
<context>
    <name>sowstone::Analysis</name>
    <message>
        <source>Best turn: %1.</source>
        <translation>Melhor turno: %1.</translation>
    </message>
    <message>
        <source>Best turn: %1. Then: %2.</source>
        <translation>Melhor turno: %1. Depois: %2.</translation>
    </message>
    <message>
        <source>The analysis has stopped.</source>
        <translation>A análise parou.</translation>
    </message>
</context>
<context>
    <name>sowstone::App</name>
    <message>
        <source>System language</source>
        <translation>Idioma do sistema</translation>
    </message>
    <message>
        <source>Another copy of Sowstone has restored or rescued your games.</source>
        <translation>Outra instância do Sowstone restaurou ou recuperou suas partidas.</translation>
    </message>
    <message>
        <source>The computer has learned this game.</source>
        <translation>O computador aprendeu este jogo.</translation>
    </message>
</context>
<context>
    <name>sowstone::BoardModel</name>
    <message>
        <source>%1 is to move.</source>
        <translation>%1 joga agora.</translation>
    </message>
</context>
<context>
    <name>sowstone::CollectionList</name>
    <message>
        <source>Collection: %1.</source>
        <extracomment>Where games have just been put</extracomment>
        <translation>Coleção: %1.</translation>
    </message>
</context>
<context>
    <name>sowstone::Commentary</name>
    <message>
        <source>Choose a pit in your row.</source>
        <translation>Escolha uma cova da sua fileira.</translation>
    </message>
    <message>
        <source>Proven: with best play this is a draw.</source>
        <translation>Comprovado: com jogo perfeito, dá empate.</translation>
    </message>
    <message numerus="yes">
        <source>Proven: the computer wins by at least %n.</source>
        <translation>
            <numerusform>Comprovado: o computador vence por pelo menos %n semente.</numerusform>
            <numerusform>Comprovado: o computador vence por pelo menos %n sementes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Proven: with best play you win by %n.</source>
        <translation>
            <numerusform>Comprovado: com jogo perfeito, você vence por %n semente.</numerusform>
            <numerusform>Comprovado: com jogo perfeito, você vence por %n sementes.</numerusform>
        </translation>
    </message>
    <message>
        <source>Looking at move %1 of %2.</source>
        <translation>Vendo a jogada %1 de %2.</translation>
    </message>
    <message>
        <source>Click a pit, or press Enter, to skip ahead.</source>
        <translation>Clique em uma cova ou pressione Enter para adiantar.</translation>
    </message>
    <message>
        <source>Choose a pit of yours, and then a direction.</source>
        <translation>Escolha uma cova sua e depois um sentido.</translation>
    </message>
    <message>
        <source>Choose a pit in your two rows.</source>
        <translation>Escolha uma cova das suas duas fileiras.</translation>
    </message>
    <message>
        <source>Proven: the computer wins.</source>
        <translation>Comprovado: o computador vence.</translation>
    </message>
    <message>
        <source>Proven: with best play you win.</source>
        <translation>Comprovado: com jogo perfeito, você vence.</translation>
    </message>
    <message>
        <source>It is your opponent&apos;s turn.</source>
        <translation>É a vez do seu adversário.</translation>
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
        <translation>%1, é a sua vez.</translation>
    </message>
    <message>
        <source>Your turn.</source>
        <translation>Sua vez.</translation>
    </message>
    <message>
        <source>Wait for %1 to move.</source>
        <translation>Espere %1 jogar.</translation>
    </message>
    <message>
        <source>Your guest</source>
        <extracomment>On the empty seat of a hosted game</extracomment>
        <translation>Seu convidado</translation>
    </message>
    <message>
        <source>Then move the pointer off the board, to keep it secret.</source>
        <translation>Depois, tire o ponteiro do tabuleiro, para manter o segredo.</translation>
    </message>
    <message>
        <source>That pit belongs to %1.</source>
        <translation>Essa cova é de %1.</translation>
    </message>
</context>
<context>
    <name>sowstone::EndgameTables</name>
    <message>
        <source>The endgame tables in %1 could not be changed: %2. Play goes on without them.</source>
        <translation>Não foi possível alterar as tabelas de finais em %1: %2. O jogo continua sem elas.</translation>
    </message>
    <message>
        <source>There is not enough memory to build the endgame tables. Play goes on without them.</source>
        <translation>Não há memória suficiente para gerar as tabelas de finais. O jogo continua sem elas.</translation>
    </message>
    <message>
        <source>The endgame tables could not be built.</source>
        <translation>Não foi possível gerar as tabelas de finais.</translation>
    </message>
    <message>
        <source>The endgame tables could not be removed.</source>
        <translation>Não foi possível remover as tabelas de finais.</translation>
    </message>
    <message>
        <source>Shall the computer study the endings of %1, to play and advise better? That takes up to a quarter of an hour and 800 MB of memory, once, and %2 of disk. You can play meanwhile.</source>
        <extracomment>%1 is a game, and %2 a size such as &quot;274 MB&quot;</extracomment>
        <translation>Quer que o computador estude os finais de %1, para jogar e aconselhar melhor? Isso leva até quinze minutos e usa 800 MB de memória, uma só vez, e ocupa %2 em disco. Enquanto isso, você pode jogar.</translation>
    </message>
    <message>
        <source>Shall the computer study the endings of %1, to play and advise better? That takes about a minute, once, and %2 of disk. You can play meanwhile.</source>
        <extracomment>%1 is a game, and %2 a size such as &quot;274 MB&quot;</extracomment>
        <translation>Quer que o computador estude os finais de %1, para jogar e aconselhar melhor? Isso leva cerca de um minuto, uma só vez, e ocupa %2 em disco. Enquanto isso, você pode jogar.</translation>
    </message>
    <message>
        <source>Shall the computer study the endings of %1, to play and advise perfectly? That takes about a minute, once, and %2 of disk. It then uses up to 600 MB of memory while it thinks.</source>
        <extracomment>%1 is a game, and %2 a size such as &quot;274 MB&quot;</extracomment>
        <translation>Quer que o computador estude os finais de %1, para jogar e aconselhar com perfeição? Isso leva cerca de um minuto, uma só vez, e ocupa %2 em disco. Depois, ele usa até 600 MB de memória enquanto pensa.</translation>
    </message>
</context>
<context>
    <name>sowstone::EndingPractice</name>
    <message>
        <source>Looking for a won ending…</source>
        <translation>Procurando um final ganho…</translation>
    </message>
    <message>
        <source>No won ending was found for these rules.</source>
        <translation>Nenhum final ganho foi encontrado para estas regras.</translation>
    </message>
    <message>
        <source>Let me see…</source>
        <translation>Vamos ver…</translation>
    </message>
    <message>
        <source>This is won for you. Win it against the best defence.</source>
        <translation>Está ganho para você. Vença contra a melhor defesa.</translation>
    </message>
    <message>
        <source>%1 keeps the win.</source>
        <translation>%1 mantém a vitória.</translation>
    </message>
    <message>
        <source>%1 lets the win slip. Try another move.</source>
        <translation>%1 deixa a vitória escapar. Tente outra jogada.</translation>
    </message>
    <message>
        <source>After %1 no win can be proved. Try another move.</source>
        <translation>Depois de %1 não se comprova a vitória. Tente outra jogada.</translation>
    </message>
    <message>
        <source>You have won it. Well done!</source>
        <translation>Você venceu. Muito bem!</translation>
    </message>
    <message>
        <source>Misses: %L1</source>
        <extracomment>How many answers were wrong or given away</extracomment>
        <translation>Erros: %L1</translation>
    </message>
    <message>
        <source>No win can be proved here. Try a later position.</source>
        <translation>Aqui não se comprova vitória. Tente uma posição posterior.</translation>
    </message>
    <message>
        <source>Yes, %1 kept the win.</source>
        <translation>Sim, %1 manteve a vitória.</translation>
    </message>
</context>
<context>
    <name>sowstone::EngineEditor</name>
    <message>
        <source>There is already an engine called %1.</source>
        <translation>Já existe um motor chamado %1.</translation>
    </message>
</context>
<context>
    <name>sowstone::EntrantRoster</name>
    <message>
        <source>There are no names in that list.</source>
        <translation>Não há nomes nessa lista.</translation>
    </message>
    <message>
        <source>%1 is in the tournament already.</source>
        <translation>%1 já está no torneio.</translation>
    </message>
    <message>
        <source>There are two players called %1. If this is another person, give a name that tells them apart.</source>
        <translation>Há dois jogadores chamados %1. Se for outra pessoa, dê um nome que os diferencie.</translation>
    </message>
    <message>
        <source>Several players called %1 have played here: %2. Give the name of this one.</source>
        <translation>Vários jogadores chamados %1 já jogaram aqui: %2. Informe o nome deste.</translation>
    </message>
</context>
<context>
    <name>sowstone::Explorer</name>
    <message>
        <source>won %1, drawn %2, lost %3</source>
        <extracomment>The games of one player</extracomment>
        <translation>vitórias %1, empates %2, derrotas %3</translation>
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
        <translation>Mantidas por terem anotações: %L1.</translation>
    </message>
    <message numerus="yes">
        <source>Added %Ln game(s) to your games.</source>
        <translation>
            <numerusform>%Ln partida adicionada às suas partidas.</numerusform>
            <numerusform>%Ln partidas adicionadas às suas partidas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) had been added before.</source>
        <translation>
            <numerusform>%Ln partida já tinha sido adicionada.</numerusform>
            <numerusform>%Ln partidas já tinham sido adicionadas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Games whose names are now mended: %L1.</source>
        <translation>Partidas com os nomes agora corrigidos: %L1.</translation>
    </message>
    <message>
        <source>Left out as doubtful: %L1.</source>
        <translation>Deixadas de fora por serem duvidosas: %L1.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) could not be opened.</source>
        <translation>
            <numerusform>Não foi possível abrir %Ln partida.</numerusform>
            <numerusform>Não foi possível abrir %Ln partidas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Known, but with other notes: %L1.</source>
        <extracomment>Games of a file that the library has already, with other comments or variations</extracomment>
        <translation>Já guardadas, mas com outras anotações: %L1.</translation>
    </message>
    <message>
        <source>Games whose notes were taken: %L1.</source>
        <translation>Partidas cujas anotações foram usadas: %L1.</translation>
    </message>
    <message>
        <source>Games whose notes are as before: %L1.</source>
        <translation>Partidas com as notas de antes: %L1.</translation>
    </message>
</context>
<context>
    <name>sowstone::Gallery</name>
    <message>
        <source>Also called %1</source>
        <translation>Também chamado de %1</translation>
    </message>
</context>
<context>
    <name>sowstone::GameController</name>
    <message>
        <source>with the coach</source>
        <extracomment>Follows the name of a game, as in &quot;Kalah · with the coach&quot;</extracomment>
        <translation>com o treinador</translation>
    </message>
    <message>
        <source>family game</source>
        <extracomment>Follows the name of a game, as in &quot;Kalah · family game&quot;</extracomment>
        <translation>jogo em família</translation>
    </message>
    <message>
        <source>tournament game</source>
        <extracomment>Follows the name of a game, as in &quot;Kalah · tournament game&quot;</extracomment>
        <translation>partida de torneio</translation>
    </message>
    <message>
        <source>rated</source>
        <extracomment>Follows the name of a game whose result will move a rating, as in &quot;Kalah · rated&quot;</extracomment>
        <translation>ranqueada</translation>
    </message>
    <message>
        <source>The coach is off during a game with another machine.</source>
        <translation>O treinador fica desligado durante uma partida com outra máquina.</translation>
    </message>
    <message>
        <source>The coach is off during a tournament game.</source>
        <translation>O treinador fica desligado durante uma partida de torneio.</translation>
    </message>
</context>
<context>
    <name>sowstone::GameCriteria</name>
    <message>
        <source>Name the player whose wins or losses you want.</source>
        <translation>Informe o jogador cujas vitórias ou derrotas você procura.</translation>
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
        <translation>Uma partida tão curta não conta para o ranking.</translation>
    </message>
    <message>
        <source>%1 has a rating of about %2.</source>
        <translation>%1 tem um rating de cerca de %2.</translation>
    </message>
    <message>
        <source>Your rating is about %1.</source>
        <translation>Seu rating é de cerca de %1.</translation>
    </message>
    <message>
        <source>Your rating is %1 (%2).</source>
        <extracomment>A rating and its change: &quot;Your rating is 1540 (+12).&quot;</extracomment>
        <translation>Seu rating é %1 (%2).</translation>
    </message>
</context>
<context>
    <name>sowstone::GameFileList</name>
    <message>
        <source>Pasted games</source>
        <translation>Partidas coladas</translation>
    </message>
    <message>
        <source>%1 is not a file on this computer. Save it first, and open it from there.</source>
        <translation>%1 não é um arquivo deste computador. Salve-o primeiro e depois abra a cópia salva.</translation>
    </message>
</context>
<context>
    <name>sowstone::GameLearner</name>
    <message>
        <source>The computer could not learn this game.</source>
        <translation>O computador não conseguiu aprender este jogo.</translation>
    </message>
</context>
<context>
    <name>sowstone::GameList</name>
    <message>
        <source>That game has been finished or deleted in another window.</source>
        <translation>Essa partida foi concluída ou excluída em outra janela.</translation>
    </message>
    <message>
        <source>All rules</source>
        <translation>Todas as regras</translation>
    </message>
</context>
<context>
    <name>sowstone::GameProfile</name>
    <message>
        <source>These rules are the MancalaGames collection&apos;s reading of that source, which we have not consulted.</source>
        <translation>Estas regras são a interpretação que a coleção MancalaGames faz dessa fonte, que nós não consultamos.</translation>
    </message>
    <message>
        <source>No player has confirmed the rules. The people and the other names were supplied by a language model, and are unchecked.</source>
        <translation>Nenhum jogador confirmou as regras. O povo e os outros nomes foram indicados por um modelo de linguagem e não foram conferidos.</translation>
    </message>
    <message>
        <source>How it differs from %1</source>
        <extracomment>%1 is a game that the player knows</extracomment>
        <translation>O que muda em relação a %1</translation>
    </message>
    <message>
        <source>It is played just the same.</source>
        <translation>Joga-se exatamente do mesmo jeito.</translation>
    </message>
    <message>
        <source>Other names</source>
        <translation>Outros nomes</translation>
    </message>
    <message>
        <source>People</source>
        <extracomment>Who plays a game</extracomment>
        <translation>Povo</translation>
    </message>
    <message>
        <source>Region</source>
        <translation>Região</translation>
    </message>
    <message>
        <source>Source</source>
        <extracomment>The book that a game&apos;s rules are from</extracomment>
        <translation>Fonte</translation>
    </message>
    <message>
        <source>Left out here</source>
        <extracomment>Parts of a game that Sowstone does not play</extracomment>
        <translation>Ficou de fora</translation>
    </message>
    <message>
        <source>These rules rest on several written descriptions.</source>
        <translation>Estas regras se baseiam em várias descrições escritas.</translation>
    </message>
</context>
<context>
    <name>sowstone::GameReview</name>
    <message>
        <source>Accuracy: %1</source>
        <translation>Precisão: %1</translation>
    </message>
    <message>
        <source>Turning point: move %1</source>
        <translation>Virada: jogada %1</translation>
    </message>
    <message>
        <source>Well played: move %1</source>
        <translation>Mandou bem: jogada %1</translation>
    </message>
    <message>
        <source>No puzzles could be made from this game.</source>
        <translation>Não foi possível criar desafios a partir desta partida.</translation>
    </message>
    <message>
        <source>The review could not be finished.</source>
        <translation>Não foi possível concluir a revisão.</translation>
    </message>
    <message>
        <source>%2% for %1</source>
        <extracomment>A player and a percentage</extracomment>
        <translation>%2% para %1</translation>
    </message>
    <message>
        <source>Before this move: %1</source>
        <extracomment>%1 is a sentence on who stands better</extracomment>
        <translation>Antes desta jogada: %1</translation>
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
        <translation>Não pode ser aberta</translation>
    </message>
    <message>
        <source>Unnamed</source>
        <extracomment>A person who gave no name, or whose name was deleted</extracomment>
        <translation>Sem nome</translation>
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
        <translation>Em andamento</translation>
    </message>
    <message>
        <source>Unrated</source>
        <translation>Não ranqueada</translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>%Ln jogada</numerusform>
            <numerusform>%Ln jogadas</numerusform>
        </translation>
    </message>
    <message>
        <source>By resignation</source>
        <translation>Por desistência</translation>
    </message>
    <message>
        <source>On time</source>
        <extracomment>The game was won because the other player&apos;s time ran out</extracomment>
        <translation>Por tempo</translation>
    </message>
    <message>
        <source>By agreement</source>
        <translation>Por acordo</translation>
    </message>
    <message>
        <source>%1 (remote)</source>
        <extracomment>A player at another machine</extracomment>
        <translation>%1 (em rede)</translation>
    </message>
    <message>
        <source>Abandoned</source>
        <extracomment>The game ended because a player at another machine stayed away</extracomment>
        <translation>Por ausência</translation>
    </message>
    <message>
        <source>Too short to count</source>
        <translation>Curta demais para contar</translation>
    </message>
</context>
<context>
    <name>sowstone::GameSelection</name>
    <message>
        <source>Games that were finished here, or are rated and under way, are not deleted.</source>
        <translation>Partidas terminadas aqui, ou valendo pontos e em andamento, não são excluídas.</translation>
    </message>
</context>
<context>
    <name>sowstone::HintController</name>
    <message>
        <source>Play the pit with the bulb.</source>
        <translation>Jogue a cova com a lâmpada.</translation>
    </message>
    <message>
        <source>Play pit %1.</source>
        <translation>Jogue a cova %1.</translation>
    </message>
    <message>
        <source>Swap sides.</source>
        <translation>Troque de lado.</translation>
    </message>
    <message>
        <source>Looking deeper…</source>
        <translation>Aprofundando…</translation>
    </message>
    <message>
        <source>The search for a hint has stopped.</source>
        <translation>A busca por uma dica parou.</translation>
    </message>
    <message>
        <source>Play the pit with the bulb, and then the arrow with the bulb.</source>
        <extracomment>A light bulb marks the pit on the board, and then one of the two buttons that ask which way to sow</extracomment>
        <translation>Jogue a cova com a lâmpada e depois escolha a seta com a lâmpada.</translation>
    </message>
    <message>
        <source>I have found a better move.</source>
        <translation>Achei uma jogada melhor.</translation>
    </message>
    <message>
        <source>Let me think…</source>
        <translation>Deixe-me pensar…</translation>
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
            <numerusform>%1, após %n jogada</numerusform>
            <numerusform>%1, após %n jogadas</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sowstone::Learning</name>
    <message>
        <source>From your games</source>
        <translation>Das suas partidas</translation>
    </message>
    <message>
        <source>Review any saved game, and its costly moves come back here.</source>
        <translation>Revise qualquer partida salva, e as jogadas que custaram caro voltam aqui.</translation>
    </message>
</context>
<context>
    <name>sowstone::LessonExercise</name>
    <message>
        <source>Point at a pit to see where its stones would go.</source>
        <translation>Aponte para uma cova e veja aonde as sementes dela iriam.</translation>
    </message>
    <message>
        <source>You win by %1 to %2, and you are ready for a real game.</source>
        <translation>Você venceu por %1 a %2 e já pode jogar uma partida de verdade.</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>Muito bem!</translation>
    </message>
    <message>
        <source>Close! That would take every stone, so it captures nothing.</source>
        <translation>Quase! Essa jogada levaria todas as sementes, então não captura nada.</translation>
    </message>
    <message>
        <source>A good capture, but not the one we are after.</source>
        <translation>Boa captura, mas não é a que procuramos.</translation>
    </message>
    <message>
        <source>Not quite: your last stone landed in your store.</source>
        <translation>Ainda não: sua última semente caiu no seu depósito.</translation>
    </message>
    <message>
        <source>You win, and you are ready for a real game.</source>
        <translation>Você venceu e já pode jogar uma partida de verdade.</translation>
    </message>
    <message>
        <source>Not quite.</source>
        <translation>Ainda não.</translation>
    </message>
    <message>
        <source>Not quite: your opponent can still capture, from the marked pit.</source>
        <translation>Ainda não: o adversário continua podendo capturar, a partir da cova marcada.</translation>
    </message>
    <message numerus="yes">
        <source>Not quite: your last stone landed in the marked pit, which now holds %n.</source>
        <translation>
            <numerusform>Ainda não: sua última semente caiu na cova marcada, que agora tem %n.</numerusform>
            <numerusform>Ainda não: sua última semente caiu na cova marcada, que agora tem %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>The next steps show you how.</source>
        <translation>As próximas etapas mostram como.</translation>
    </message>
    <message>
        <source>Read this rule, and go on.</source>
        <translation>Leia esta regra e continue.</translation>
    </message>
    <message>
        <source>Now try it yourself.</source>
        <translation>Agora é sua vez de tentar.</translation>
    </message>
</context>
<context>
    <name>sowstone::MoveGuessing</name>
    <message>
        <source>What did %1 play here?</source>
        <translation>O que %1 jogou aqui?</translation>
    </message>
    <message>
        <source>The game ends here.</source>
        <translation>A partida termina aqui.</translation>
    </message>
    <message>
        <source>Let me see…</source>
        <translation>Vamos ver…</translation>
    </message>
    <message>
        <source>Yes, %1 played %2.</source>
        <translation>Sim, %1 jogou %2.</translation>
    </message>
    <message>
        <source>Your %1 is no worse.</source>
        <translation>Seu %1 não é pior.</translation>
    </message>
    <message>
        <source>Your %1 is weaker.</source>
        <extracomment>%1 is the move that was guessed</extracomment>
        <translation>Seu %1 é mais fraco.</translation>
    </message>
    <message>
        <source>Points: %1 of %2.</source>
        <translation>Pontos: %1 de %2.</translation>
    </message>
    <message>
        <source>Score: %1 of %2 · Same move: %3 of %4</source>
        <extracomment>The sum so far, and how many guesses were the very move of the game</extracomment>
        <translation>Total: %1 de %2 · Mesma jogada: %3 de %4</translation>
    </message>
    <message>
        <source>Your %1 is even better.</source>
        <translation>Seu %1 é ainda melhor.</translation>
    </message>
</context>
<context>
    <name>sowstone::MovePicker</name>
    <message>
        <source>To the left</source>
        <translation>À esquerda</translation>
    </message>
    <message>
        <source>To the right</source>
        <translation>À direita</translation>
    </message>
    <message>
        <source>Sow on</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Reverse</source>
        <translation>Inverter</translation>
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
        <translation>Esquerda: %1. Direita: %2.</translation>
    </message>
    <message>
        <source>This move can turn back at %1, and capture.</source>
        <extracomment>%1 is a pit</extracomment>
        <translation>Esta jogada pode dar meia-volta em %1 e capturar.</translation>
    </message>
    <message>
        <source>Which way? Choose an arrow.</source>
        <translation>Para que lado? Escolha uma seta.</translation>
    </message>
    <message>
        <source>You may turn back here, and capture. Which way?</source>
        <translation>Aqui você pode dar meia-volta e capturar. Para que lado?</translation>
    </message>
    <message>
        <source>You end in your house. Stop there, or go on safari?</source>
        <translation>Você termina na sua casa. Parar aí ou sair em safari?</translation>
    </message>
</context>
<context>
    <name>sowstone::MoveRetry</name>
    <message>
        <source>Find the best move.</source>
        <translation>Ache a melhor jogada.</translation>
    </message>
    <message>
        <source>Let me see…</source>
        <translation>Vamos ver…</translation>
    </message>
    <message>
        <source>Yes, that is a best move!</source>
        <translation>Sim, essa é uma jogada ideal!</translation>
    </message>
    <message>
        <source>That is the move from the game. Look for another.</source>
        <translation>Essa é a jogada da partida. Procure outra.</translation>
    </message>
    <message>
        <source>Better than in the game, but there is a better move still.</source>
        <translation>Melhor que na partida, mas existe uma jogada melhor ainda.</translation>
    </message>
    <message>
        <source>That is no better than the move in the game.</source>
        <translation>Essa não é melhor que a jogada da partida.</translation>
    </message>
    <message>
        <source>That move could not be judged.</source>
        <translation>Não foi possível avaliar essa jogada.</translation>
    </message>
</context>
<context>
    <name>sowstone::OpponentLadder</name>
    <message>
        <source>Matches your skill</source>
        <extracomment>The computer plays as well as the person does</extracomment>
        <translation>No seu nível</translation>
    </message>
</context>
<context>
    <name>sowstone::OwnGames</name>
    <message numerus="yes">
        <source>This game is not kept: there is room for %n of your own. Remove one first.</source>
        <translation>
            <numerusform>Este jogo não foi guardado: só há espaço para %n jogo seu. Remova um antes.</numerusform>
            <numerusform>Este jogo não foi guardado: só há espaço para %n jogos seus. Remova um antes.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sowstone::PlateText</name>
    <message numerus="yes">
        <source>%n stone(s) in hand</source>
        <extracomment>Bao&apos;s stones that are still to be brought in</extracomment>
        <translation>
            <numerusform>%n semente na mão</numerusform>
            <numerusform>%n sementes na mão</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n stone(s)</source>
        <translation>
            <numerusform>%n semente</numerusform>
            <numerusform>%n sementes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n set(s) won</source>
        <translation>
            <numerusform>%n set vencido</numerusform>
            <numerusform>%n sets vencidos</numerusform>
        </translation>
    </message>
    <message>
        <source>About level %1</source>
        <extracomment>How well the computer plays</extracomment>
        <translation>Perto do nível %1</translation>
    </message>
    <message>
        <source>sowing</source>
        <translation>semeando</translation>
    </message>
    <message>
        <source>to move</source>
        <translation>joga agora</translation>
    </message>
    <message>
        <source>your turn</source>
        <translation>sua vez</translation>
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
            <numerusform>%1 após %Ln partida ranqueada. O mais alto foi %2.</numerusform>
            <numerusform>%1 após %Ln partidas ranqueadas. O mais alto foi %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Rating</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>Pos.</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Vitórias</translation>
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
        <translation>Recorde</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>Série</translation>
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
        <translation>Primeiro escolha uma cova junto à linha central do tabuleiro.</translation>
    </message>
</context>
<context>
    <name>sowstone::Profiles</name>
    <message>
        <source>%1 is here already. Choose them from the list, or type another name.</source>
        <translation>%1 já está aqui. Escolha essa pessoa na lista ou digite outro nome.</translation>
    </message>
</context>
<context>
    <name>sowstone::ProgressPage</name>
    <message>
        <source>Days in a row</source>
        <translation>Dias seguidos</translation>
    </message>
    <message>
        <source>Longest run of days</source>
        <translation>Maior série de dias</translation>
    </message>
    <message>
        <source>Puzzle rating</source>
        <translation>Rating de desafios</translation>
    </message>
    <message>
        <source>Puzzles solved at the first try</source>
        <translation>Desafios resolvidos de primeira</translation>
    </message>
    <message>
        <source>Games won</source>
        <translation>Partidas vencidas</translation>
    </message>
</context>
<context>
    <name>sowstone::Projector</name>
    <message>
        <source>Bye</source>
        <extracomment>A round without an opponent</extracomment>
        <translation>Folga</translation>
    </message>
    <message>
        <source>Bracket</source>
        <extracomment>The tree of a knock-out&apos;s matches</extracomment>
        <translation>Chave</translation>
    </message>
    <message>
        <source>Pairings</source>
        <translation>Confrontos</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Classificação</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>Grupos</translation>
    </message>
    <message>
        <source>Winners</source>
        <translation>Vencedores</translation>
    </message>
    <message>
        <source>Winner</source>
        <translation>Vencedor</translation>
    </message>
    <message>
        <source>Best group: %1</source>
        <extracomment>A school, a class or a team</extracomment>
        <translation>Melhor grupo: %1</translation>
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
        <translation>Boa: %1 de %2 até agora.</translation>
    </message>
    <message>
        <source>Good, keep going.</source>
        <translation>Boa, continue.</translation>
    </message>
    <message>
        <source>Solution: %1.</source>
        <translation>Solução: %1.</translation>
    </message>
    <message>
        <source>Today&apos;s puzzle</source>
        <translation>Desafio do dia</translation>
    </message>
    <message>
        <source>Try pit %1, which has the bulb.</source>
        <translation>Tente a cova %1, a que tem a lâmpada.</translation>
    </message>
    <message>
        <source>Your opponent played pit %1.</source>
        <translation>O adversário jogou a cova %1.</translation>
    </message>
    <message numerus="yes">
        <source>With best play you now win by %n.</source>
        <translation>
            <numerusform>Com jogo perfeito, você agora vence por %n semente.</numerusform>
            <numerusform>Com jogo perfeito, você agora vence por %n sementes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That makes %n day(s) in a row.</source>
        <translation>
            <numerusform>Já é %n dia.</numerusform>
            <numerusform>Já são %n dias seguidos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your puzzle rating is %1.</source>
        <translation>Seu rating de desafios é %1.</translation>
    </message>
    <message>
        <source>Looking for puzzles in this game…</source>
        <translation>Procurando desafios neste jogo…</translation>
    </message>
    <message>
        <source>No puzzle turned up in this game.</source>
        <translation>Nenhum desafio foi encontrado neste jogo.</translation>
    </message>
    <message>
        <source>Not this one. See how it goes on.</source>
        <translation>Não é essa. Veja como continua.</translation>
    </message>
    <message>
        <source>The numbers in the green circles show the order of the moves.</source>
        <translation>Os números nos círculos verdes mostram a ordem das jogadas.</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>Muito bem!</translation>
    </message>
    <message>
        <source>You found it all by yourself.</source>
        <translation>Você descobriu sem nenhuma ajuda.</translation>
    </message>
</context>
<context>
    <name>sowstone::RecordTransfer</name>
    <message>
        <source>There is nothing to paste. Copy a position or a game first.</source>
        <translation>Não há nada para colar. Copie antes uma posição ou partida.</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Partida salva como %1.</translation>
    </message>
    <message>
        <source>The position has been copied.</source>
        <translation>A posição foi copiada.</translation>
    </message>
    <message>
        <source>The game has been copied.</source>
        <translation>A partida foi copiada.</translation>
    </message>
    <message>
        <source>The position is played as %1.</source>
        <translation>A posição será jogada com as regras de %1.</translation>
    </message>
</context>
<context>
    <name>sowstone::RemotePlay</name>
    <message>
        <source>Send this invitation to your friend, who enters it under Join a game.</source>
        <translation>Envie este convite ao seu amigo, que o digita em “Entrar em uma partida”.</translation>
    </message>
    <message>
        <source>Asking your router…</source>
        <translation>Consultando o roteador…</translation>
    </message>
    <message>
        <source>Other addresses of this machine: %1</source>
        <translation>Outros endereços desta máquina: %1</translation>
    </message>
    <message>
        <source>%1 has been away for a minute. You can claim the game, or go on waiting.</source>
        <translation>%1 está ausente há um minuto. Você pode reivindicar a vitória ou continuar esperando.</translation>
    </message>
    <message>
        <source>If %1 stays away for a minute, you can claim the game.</source>
        <translation>Se %1 ficar ausente por um minuto, você poderá reivindicar a vitória.</translation>
    </message>
    <message>
        <source>%1 has left.</source>
        <translation>%1 saiu.</translation>
    </message>
    <message>
        <source>The connection to %1 is poor.</source>
        <translation>A conexão com %1 está ruim.</translation>
    </message>
    <message>
        <source>You have offered %1 a draw.</source>
        <translation>Você propôs empate a %1.</translation>
    </message>
    <message>
        <source>%1 offers a draw.</source>
        <translation>%1 propõe empate.</translation>
    </message>
    <message>
        <source>You have asked %1 to let you take a move back.</source>
        <translation>Você pediu a %1 para voltar uma jogada.</translation>
    </message>
    <message>
        <source>%1 asks to take a move back.</source>
        <translation>%1 pede para voltar uma jogada.</translation>
    </message>
    <message>
        <source>You have offered %1 a rematch.</source>
        <translation>Você propôs uma revanche a %1.</translation>
    </message>
    <message>
        <source>%1 offers a rematch.</source>
        <translation>%1 propõe uma revanche.</translation>
    </message>
    <message>
        <source>You have offered %1 another game: %2.</source>
        <extracomment>%2 is a game, such as Oware</extracomment>
        <translation>Você propôs outro jogo a %1: %2.</translation>
    </message>
    <message>
        <source>%1 offers another game: %2.</source>
        <translation>%1 propõe outro jogo: %2.</translation>
    </message>
    <message>
        <source>It has no clock.</source>
        <translation>É sem relógio.</translation>
    </message>
    <message>
        <source>It does not begin from the usual start.</source>
        <translation>Não parte da posição habitual.</translation>
    </message>
    <message>
        <source>You start.</source>
        <translation>Você começa.</translation>
    </message>
    <message>
        <source>%1 starts.</source>
        <translation>%1 começa.</translation>
    </message>
    <message>
        <source>On this network, your guest chooses Join a game, picks yours and types this code.</source>
        <translation>Nesta rede, seu convidado escolhe “Entrar em uma partida”, seleciona a sua e digita este código.</translation>
    </message>
    <message>
        <source>If it is not listed, they type %1</source>
        <extracomment>%1 is an address with the code</extracomment>
        <translation>Se ela não aparecer na lista, seu convidado digita %1</translation>
    </message>
</context>
<context>
    <name>sowstone::RepertoireDrill</name>
    <message>
        <source>What do you play here?</source>
        <translation>O que você joga aqui?</translation>
    </message>
    <message>
        <source>That was the last position. Well done!</source>
        <translation>Essa foi a última posição. Muito bem!</translation>
    </message>
    <message>
        <source>Yes, %1 is your move.</source>
        <translation>Sim, %1 é a sua jogada.</translation>
    </message>
    <message>
        <source>Your repertoire has %1 here. Play it to go on.</source>
        <translation>Seu repertório tem %1 aqui. Jogue para continuar.</translation>
    </message>
    <message>
        <source>Positions left: %L1</source>
        <translation>Posições restantes: %L1</translation>
    </message>
    <message>
        <source>Misses: %L1</source>
        <translation>Erros: %L1</translation>
    </message>
    <message>
        <source>Another position.</source>
        <translation>Outra posição.</translation>
    </message>
    <message>
        <source>You will be asked that one again.</source>
        <translation>A anterior será perguntada de novo.</translation>
    </message>
</context>
<context>
    <name>sowstone::RepertoireList</name>
    <message>
        <source>That side has no choice in these moves. Go on to one of its moves first.</source>
        <translation>Esse lado não tem escolha nestas jogadas. Avance primeiro até uma jogada dele.</translation>
    </message>
    <message>
        <source>A repertoire holds up to %1 lines. Remove some first.</source>
        <translation>Um repertório comporta até %1 linhas. Remova algumas antes.</translation>
    </message>
    <message>
        <source>As South</source>
        <translation>Como Sul</translation>
    </message>
    <message>
        <source>As North</source>
        <translation>Como Norte</translation>
    </message>
    <message>
        <source>Positions: %L1</source>
        <extracomment>Of a repertoire, whose positions are asked again after some days</extracomment>
        <translation>Posições: %L1</translation>
    </message>
    <message>
        <source>Due today: %L1</source>
        <translation>Para hoje: %L1</translation>
    </message>
    <message>
        <source>Next due: %1</source>
        <translation>Próxima revisão: %1</translation>
    </message>
</context>
<context>
    <name>sowstone::ResultSheet</name>
    <message>
        <source>Give both players&apos; stones, as whole numbers up to %1.</source>
        <translation>Informe as sementes dos dois, em números inteiros até %1.</translation>
    </message>
    <message>
        <source>The game has only %1. Correct them, or confirm once more.</source>
        <translation>O jogo só tem %1. Corrija os números ou confirme de novo.</translation>
    </message>
</context>
<context>
    <name>sowstone::RuleGuide</name>
    <message>
        <source>New to %1?</source>
        <extracomment>%1 is a game, such as Oware</extracomment>
        <translation>Primeira vez jogando %1?</translation>
    </message>
    <message>
        <source>Pick a glowing pit, and I will explain as we go.</source>
        <translation>Escolha uma cova que brilha, e eu vou explicando.</translation>
    </message>
    <message>
        <source>Play pit %1.</source>
        <translation>Jogue a cova %1.</translation>
    </message>
    <message>
        <source>You can do that too.</source>
        <translation>Você também pode fazer isso.</translation>
    </message>
    <message>
        <source>Your opponent captures in the same way.</source>
        <translation>O adversário captura do mesmo jeito.</translation>
    </message>
    <message>
        <source>The stones go round the board.</source>
        <translation>As sementes dão a volta no tabuleiro.</translation>
    </message>
</context>
<context>
    <name>sowstone::RulesVerdict</name>
    <message>
        <source>Trying these rules out…</source>
        <translation>Testando estas regras…</translation>
    </message>
    <message>
        <source>Some games hardly ever end. Give this one a way to win stones, or an earlier end.</source>
        <translation>Algumas partidas quase nunca terminam. Dê a este jogo um jeito de ganhar sementes ou um fim mais cedo.</translation>
    </message>
    <message numerus="yes">
        <source>A game ends after about %n move(s).</source>
        <translation>
            <numerusform>Uma partida termina após cerca de %n jogada.</numerusform>
            <numerusform>Uma partida termina após cerca de %n jogadas.</numerusform>
        </translation>
    </message>
    <message>
        <source>It seems fair to both.</source>
        <translation>Parece justo para os dois.</translation>
    </message>
    <message>
        <source>It favours whoever starts.</source>
        <translation>Favorece quem começa.</translation>
    </message>
    <message>
        <source>It favours the second player.</source>
        <translation>Favorece o segundo jogador.</translation>
    </message>
    <message>
        <source>In trial games the first player won %1, drew %2 and lost %3.</source>
        <extracomment>Games of the computer against itself</extracomment>
        <translation>Nas partidas de teste, o primeiro jogador venceu %1, empatou %2 e perdeu %3.</translation>
    </message>
    <message>
        <source>That is too one-sided for a good game.</source>
        <translation>É desequilibrado demais para um bom jogo.</translation>
    </message>
</context>
<context>
    <name>sowstone::Scoreline</name>
    <message>
        <source>This set is a draw</source>
        <translation>Este set empatou</translation>
    </message>
    <message>
        <source>This round is a draw</source>
        <translation>Esta rodada empatou</translation>
    </message>
    <message>
        <source>%1 wins this set</source>
        <translation>%1 venceu este set</translation>
    </message>
    <message>
        <source>%1 wins this round</source>
        <translation>%1 venceu esta rodada</translation>
    </message>
    <message>
        <source>You win this set!</source>
        <translation>Você venceu este set!</translation>
    </message>
    <message>
        <source>You win this round!</source>
        <translation>Você venceu esta rodada!</translation>
    </message>
</context>
<context>
    <name>sowstone::StoneArranger</name>
    <message>
        <source>These stones stay on their own side.</source>
        <translation>Estas sementes ficam do lado delas.</translation>
    </message>
    <message numerus="yes">
        <source>%n stone(s) in hand. Choose a pit to drop one there.</source>
        <translation>
            <numerusform>%n semente na mão. Escolha uma cova para deixá-la.</numerusform>
            <numerusform>%n sementes na mão. Escolha uma cova para deixar uma.</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose a pit to pick up its stones, and then drop them where you like.</source>
        <translation>Escolha uma cova para pegar as sementes dela e depois deixe-as onde quiser.</translation>
    </message>
    <message>
        <source>Each side needs a pit that it can play.</source>
        <translation>Cada lado precisa de uma cova que possa jogar.</translation>
    </message>
    <message>
        <source>As usual</source>
        <translation>Como sempre</translation>
    </message>
    <message>
        <source>Front row</source>
        <extracomment>These three are ways to lay out one&apos;s stones</extracomment>
        <translation>Fileira da frente</translation>
    </message>
    <message>
        <source>Zigzag</source>
        <translation>Zigue-zague</translation>
    </message>
    <message>
        <source>Big pit</source>
        <translation>Cova grande</translation>
    </message>
</context>
<context>
    <name>sowstone::Study</name>
    <message>
        <source>A game cannot hold more moves or deeper variations than this.</source>
        <translation>Uma partida não comporta mais jogadas nem variantes mais profundas.</translation>
    </message>
    <message>
        <source>Other moves here: %1.</source>
        <translation>Outras jogadas aqui: %1.</translation>
    </message>
    <message>
        <source>the store of %1</source>
        <translation>depósito de %1</translation>
    </message>
    <message>
        <source>Marked: %1.</source>
        <translation>Marcado: %1.</translation>
    </message>
    <message>
        <source>An arrow from %1 to %2.</source>
        <translation>Uma seta de %1 para %2.</translation>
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
        <translation>Local</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Data</translation>
    </message>
    <message>
        <source>Round</source>
        <extracomment>Of a tournament</extracomment>
        <translation>Rodada</translation>
    </message>
    <message>
        <source>Write a result as 1-0, 0-1, 1/2-1/2 or the two scores, such as 26-22.</source>
        <translation>Escreva o resultado como 1-0, 0-1, 1/2-1/2 ou com os dois placares, como 26-22.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be the name of a tag. Choose another word, in Latin letters.</source>
        <translation>&quot;%1&quot; não pode ser o nome de uma etiqueta. Escolha outra palavra, em letras latinas.</translation>
    </message>
</context>
<context>
    <name>sowstone::StudyStore</name>
    <message>
        <source>The game in the library stays as it is. Your version is saved as a copy, under Saved games.</source>
        <translation>A partida salva continua como está. Sua versão fica como cópia, em Partidas salvas.</translation>
    </message>
    <message>
        <source>This is saved under Saved games as you go.</source>
        <translation>Isto vai sendo guardado em Partidas salvas.</translation>
    </message>
</context>
<context>
    <name>sowstone::TournamentController</name>
    <message>
        <source>%1 then has the bye.</source>
        <translation>Então %1 fica de folga.</translation>
    </message>
    <message>
        <source>%1 then plays %2.</source>
        <translation>Então %1 joga contra %2.</translation>
    </message>
    <message>
        <source>%1 and %2 have met before.</source>
        <translation>%1 e %2 já se enfrentaram.</translation>
    </message>
    <message>
        <source>%1 has joined.</source>
        <translation>%1 entrou no torneio.</translation>
    </message>
    <message>
        <source>Board %1</source>
        <translation>Tabuleiro %1</translation>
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
        <translation>Jogadores: %1</translation>
    </message>
</context>
<context>
    <name>sowstone::Training</name>
    <message>
        <source>Opponent</source>
        <translation>Adversário</translation>
    </message>
    <message>
        <source>The analysis has stopped.</source>
        <translation>A análise parou.</translation>
    </message>
</context>
<context>
    <name>sowstone::UciClient</name>
    <message>
        <source>The engine %1 could not be started: %2</source>
        <translation>Não foi possível iniciar o motor %1: %2</translation>
    </message>
    <message>
        <source>The engine %1 has crashed.</source>
        <translation>O motor %1 fechou por causa de uma falha.</translation>
    </message>
    <message>
        <source>The engine %1 has quit, with the exit status %2.</source>
        <translation>O motor %1 encerrou com o código de saída %2.</translation>
    </message>
    <message>
        <source>The engine %1 played &quot;%2&quot;, which is illegal here. Does it play %3?</source>
        <translation>O motor %1 jogou “%2”, o que é ilegal aqui. Ele sabe jogar %3?</translation>
    </message>
    <message>
        <source>The engine %1 does not answer. Is it a UCI engine?</source>
        <translation>O motor %1 não responde. Ele é um motor UCI?</translation>
    </message>
    <message>
        <source>The engine %1 has stopped answering.</source>
        <translation>O motor %1 parou de responder.</translation>
    </message>
    <message>
        <source>The engine %1 wrote a line of more than a megabyte. Is it a UCI engine?</source>
        <translation>O motor %1 escreveu uma linha de mais de um megabyte. Ele é um motor UCI?</translation>
    </message>
</context>
<context>
    <name>sowstone::UserData</name>
    <message>
        <source>Backed up to %1.</source>
        <translation>Backup salvo em %1.</translation>
    </message>
    <message>
        <source>The backup has been restored. What was here before is kept as %1.</source>
        <translation>O backup foi restaurado. O que havia antes ficou guardado como %1.</translation>
    </message>
    <message>
        <source>The library is sound, and there is nothing more to rescue.</source>
        <translation>A biblioteca está em ordem, e não há mais nada a recuperar.</translation>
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
        <translation>Torneios recuperados: %L1.</translation>
    </message>
</context>
<context>
    <name>sowstone::WeakSpotList</name>
    <message>
        <source>Looking for mistakes… %1%</source>
        <translation>Procurando erros… %1%</translation>
    </message>
    <message>
        <source>No mistake was found. Games looked at: %L1</source>
        <extracomment>%L1 is a number</extracomment>
        <translation>Nenhum erro encontrado. Partidas examinadas: %L1</translation>
    </message>
    <message>
        <source>The costliest mistakes. Games looked at: %L1</source>
        <translation>Os erros mais caros. Partidas examinadas: %L1</translation>
    </message>
    <message>
        <source>%1 (%2), better: %3</source>
        <extracomment>%1 and %3 are moves, and %2 is what the first cost, such as −5</extracomment>
        <translation>%1 (%2), melhor: %3</translation>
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
        <translation>Estas regras já têm nome: %1.</translation>
    </message>
    <message>
        <source>My %1</source>
        <extracomment>The name of a player&apos;s own game, until they give it one. %1 is the game that it was made from.</extracomment>
        <translation>Meu %1</translation>
    </message>
</context>
<context>
    <name>sowstone::network::HostListener</name>
    <message>
        <source>Could not open port %1 for a guest: %2.</source>
        <translation>Não foi possível abrir a porta %1 para um convidado: %2.</translation>
    </message>
</context>
<context>
    <name>sowstone::network::NetworkGame</name>
    <message>
        <source>To go on with this game, ask %1 for the invitation, and join with it.</source>
        <translation>Para continuar esta partida, peça o convite a %1 e entre com ele.</translation>
    </message>
    <message>
        <source>Waiting for a guest.</source>
        <translation>Aguardando um convidado.</translation>
    </message>
    <message>
        <source>The game is over. Its result is kept once %1 has it too, or after a minute.</source>
        <translation>A partida acabou. O resultado é guardado assim que %1 também o tiver, ou depois de um minuto.</translation>
    </message>
    <message>
        <source>To go on with this game, %1 joins with the new invitation.</source>
        <translation>Para continuar esta partida, %1 entra com o novo convite.</translation>
    </message>
    <message>
        <source>%1 has left the game, and may come back to it.</source>
        <translation>%1 saiu da partida e pode voltar a ela.</translation>
    </message>
    <message>
        <source>Waiting for the connection to %1.</source>
        <translation>Aguardando a conexão com %1.</translation>
    </message>
</context>
</TS>
