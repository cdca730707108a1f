<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>AboutView</name>
    <message>
        <source>About Sowstone</source>
        <translation>关于 Sowstone</translation>
    </message>
    <message>
        <source>The translations were made by a language model and have not been reviewed. Corrections are welcome.</source>
        <translation>译文由语言模型生成，未经审校，欢迎指正。</translation>
    </message>
    <message>
        <source>Your games are kept in %1</source>
        <translation>你的对局保存在 %1</translation>
    </message>
    <message>
        <source>Sowstone is free software under the MIT licence. It is built with Qt %1, SQLite, ICU, uchardet, libsodium, MiniUPnPc, spdlog, fmt, CLI11, toml++ and tl::expected.</source>
        <translation>Sowstone 是采用 MIT 许可证的自由软件，使用 Qt %1、SQLite、ICU、uchardet、libsodium、MiniUPnPc、spdlog、fmt、CLI11、toml++ 和 tl::expected 构建。</translation>
    </message>
    <message>
        <source>A hundred mancala games from around the world, with an opponent for every age and a coach. It uses the network only when you host or join a game.</source>
        <translation>来自世界各地的一百种播棋，有适合各个年龄的对手，还有一位教练。只有在你创建或加入联机对局时才会使用网络。</translation>
    </message>
</context>
<context>
    <name>AbsenceDialog</name>
    <message>
        <source>Absence</source>
        <translation>请假</translation>
    </message>
    <message>
        <source>An absent player is not paired in that round. An opponent who is paired already gets another, or the bye.</source>
        <translation>缺席者该轮不参加编排。已排定的对手将另配对手或轮空。</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>第 %1 轮</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>玩家</translation>
    </message>
    <message>
        <source>Choose a player</source>
        <translation>选择玩家</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>轮次</translation>
    </message>
    <message>
        <source>Present</source>
        <extracomment>A player is there for a round</extracomment>
        <translation>到场</translation>
    </message>
    <message>
        <source>Absent</source>
        <translation>缺席</translation>
    </message>
    <message>
        <source>Absent, ½ point</source>
        <translation>缺席，得 ½ 分</translation>
    </message>
</context>
<context>
    <name>AdviceWords</name>
    <message>
        <source>It is the only move.</source>
        <translation>只有这一步可走。</translation>
    </message>
    <message numerus="yes">
        <source>It captures %n stone(s).</source>
        <extracomment>&quot;It&quot; is a move, here and in the sentences like this one</extracomment>
        <translation>
            <numerusform>这一步能吃 %n 颗棋子。</numerusform>
        </translation>
    </message>
    <message>
        <source>It earns an extra turn.</source>
        <translation>这一步能获得额外回合。</translation>
    </message>
    <message numerus="yes">
        <source>It starts a run of extra turns that wins %n stone(s).</source>
        <translation>
            <numerusform>这一步能带来一连串额外回合，赢得 %n 颗棋子。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It saves %n stone(s) from capture.</source>
        <translation>
            <numerusform>这一步能保住 %n 颗棋子不被吃。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It prepares a capture of %n stone(s).</source>
        <translation>
            <numerusform>这一步为吃 %n 颗棋子做准备。</numerusform>
        </translation>
    </message>
    <message>
        <source>It leaves the stones better placed for later.</source>
        <translation>这一步让棋子的分布对后面更有利。</translation>
    </message>
    <message>
        <source>The other side of the board stands better.</source>
        <translation>棋盘另一方的形势更好。</translation>
    </message>
    <message>
        <source>Swapping was better.</source>
        <extracomment>A light bulb marks the better pit on the board</extracomment>
        <translation>换边会更好。</translation>
    </message>
    <message>
        <source>The pit with the bulb was better.</source>
        <translation>走有灯泡的棋洞会更好。</translation>
    </message>
    <message>
        <source>%1 found a best move.</source>
        <translation>%1 找到了最佳着法。</translation>
    </message>
    <message>
        <source>%1 missed a win.</source>
        <translation>%1 错过了胜机。</translation>
    </message>
    <message>
        <source>This move cost %1 the game.</source>
        <translation>这一步让 %1 输掉了对局。</translation>
    </message>
    <message>
        <source>With best play from here, it is a draw.</source>
        <translation>从这里起按最佳走法，是和棋。</translation>
    </message>
    <message>
        <source>The game is about even here.</source>
        <translation>此时双方大致均势。</translation>
    </message>
    <message>
        <source>With best play from here, %1 wins.</source>
        <translation>从这里起按最佳走法，%1 获胜。</translation>
    </message>
    <message numerus="yes">
        <source>With best play from here, %1 wins by %n stone(s).</source>
        <translation>
            <numerusform>从这里起按最佳走法，%1 胜 %n 子。</numerusform>
        </translation>
    </message>
    <message>
        <source>You can capture now. Can you find the pit?</source>
        <translation>你现在可以吃子。能找到是哪个棋洞吗？</translation>
    </message>
    <message>
        <source>You can earn an extra turn. Can you find the pit?</source>
        <translation>你可以获得额外回合。能找到是哪个棋洞吗？</translation>
    </message>
    <message>
        <source>The other direction was better.</source>
        <translation>朝另一个方向播更好。</translation>
    </message>
    <message>
        <source>Nobody knows the other&apos;s choice, and it is a sound guess.</source>
        <translation>谁都不知道对方怎么选，这样猜很合理。</translation>
    </message>
    <message>
        <source>The pit with the bulb was the sounder guess.</source>
        <translation>选有灯泡的棋洞更稳妥。</translation>
    </message>
    <message>
        <source>%1 liked your side of the board better.</source>
        <extracomment>Why the computer&apos;s character %1 made its move, here and in the sentences like this one</extracomment>
        <translation>%1 更喜欢你这边的棋。</translation>
    </message>
    <message>
        <source>%1 had no other move.</source>
        <translation>%1 没有别的棋可走。</translation>
    </message>
    <message>
        <source>%1 could not know your choice, and guessed.</source>
        <translation>%1 不知道你会选什么，只好猜一猜。</translation>
    </message>
    <message numerus="yes">
        <source>%1 saw %n stone(s) to capture.</source>
        <translation>
            <numerusform>%1 发现能吃 %n 颗棋子。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 wanted an extra turn.</source>
        <translation>%1 想要一个额外回合。</translation>
    </message>
    <message numerus="yes">
        <source>%1 saved %n stone(s) that you could have captured.</source>
        <translation>
            <numerusform>%1 保住了你本来能吃的 %n 颗棋子。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 is getting ready to capture %n stone(s).</source>
        <translation>
            <numerusform>%1 正准备吃 %n 颗棋子。</numerusform>
        </translation>
    </message>
    <message>
        <source>That looks like a slip: %1 had a better move.</source>
        <translation>好像失误了：%1 本来有更好的走法。</translation>
    </message>
    <message>
        <source>%1 made a quiet move, to be better placed later.</source>
        <translation>%1 稳稳地走了一步，为后面做准备。</translation>
    </message>
    <message numerus="yes">
        <source>Careful! Your opponent could capture %n stone(s). Can you stop that?</source>
        <translation>
            <numerusform>小心！对手可能吃掉 %n 颗棋子。你能拦住吗？</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Look: the pit with the bulb captures %n stone(s).</source>
        <translation>
            <numerusform>看：走有灯泡的棋洞，能吃 %n 颗棋子。</numerusform>
        </translation>
    </message>
    <message>
        <source>Look: play the pit with the bulb, and you go again.</source>
        <translation>看：走有灯泡的棋洞，就能再走一次。</translation>
    </message>
    <message>
        <source>Look: the pit with the bulb spoils your opponent&apos;s capture.</source>
        <translation>看：走有灯泡的棋洞，对手就吃不成了。</translation>
    </message>
    <message>
        <source>Yes, that was the capture!</source>
        <translation>对，就是这样吃子！</translation>
    </message>
    <message>
        <source>Yes, you found it! That is how you go again.</source>
        <translation>对，你找到了！这样就能再走一次。</translation>
    </message>
    <message>
        <source>Yes, that spoiled the capture!</source>
        <translation>对，这下对手吃不成了！</translation>
    </message>
    <message>
        <source>You saw that capture all by yourself. Well done!</source>
        <translation>你自己发现了吃子的机会，真棒！</translation>
    </message>
    <message>
        <source>You found that extra turn all by yourself. Well done!</source>
        <translation>你自己找到了额外回合，真棒！</translation>
    </message>
    <message>
        <source>You saw the danger all by yourself. Well done!</source>
        <translation>你自己发现了危险，真棒！</translation>
    </message>
    <message numerus="yes">
        <source>%1 could have ended %n stone(s) better off.</source>
        <translation>
            <numerusform>%1 到终局本可以多赚 %n 颗棋子。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 could have ended about %n stone(s) better off.</source>
        <translation>
            <numerusform>%1 到终局本可以多赚大约 %n 颗棋子。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You are on course to win by about %n stone(s).</source>
        <translation>
            <numerusform>照这样下去，你大约能赢 %n 颗棋子。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 is on course to win by about %n stone(s).</source>
        <translation>
            <numerusform>照这样下去，%1 大约能赢 %n 颗棋子。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>AppDialog</name>
    <message>
        <source>OK</source>
        <translation>确定</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
</context>
<context>
    <name>AppMenu</name>
    <message>
        <source>Menu</source>
        <translation>菜单</translation>
    </message>
</context>
<context>
    <name>AppScrollBar</name>
    <message>
        <source>Scroll bar</source>
        <translation>滚动条</translation>
    </message>
</context>
<context>
    <name>ArrangementView</name>
    <message>
        <source>Arrange the stones</source>
        <translation>摆放棋子</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>对手</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>玩家</translation>
    </message>
</context>
<context>
    <name>AtlasMap</name>
    <message>
        <source>Atlas</source>
        <translation>地图集</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n 种玩法</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>AtlasWords</name>
    <message>
        <source>Anuak, Ethiopia and South Sudan</source>
        <translation>阿努阿克人，埃塞俄比亚和南苏丹</translation>
    </message>
    <message>
        <source>Assam, India</source>
        <translation>印度阿萨姆邦</translation>
    </message>
    <message>
        <source>Beja, Sudan</source>
        <translation>贝贾人，苏丹</translation>
    </message>
    <message>
        <source>Cambodia</source>
        <translation>柬埔寨</translation>
    </message>
    <message>
        <source>Cameroon</source>
        <translation>喀麦隆</translation>
    </message>
    <message>
        <source>DR Congo</source>
        <translation>刚果（金）</translation>
    </message>
    <message>
        <source>Dominican Republic</source>
        <translation>多米尼加共和国</translation>
    </message>
    <message>
        <source>Duala, Cameroon</source>
        <translation>杜阿拉人，喀麦隆</translation>
    </message>
    <message>
        <source>Efik, Nigeria</source>
        <translation>埃菲克人，尼日利亚</translation>
    </message>
    <message>
        <source>Eritrea</source>
        <translation>厄立特里亚</translation>
    </message>
    <message>
        <source>Ethiopia</source>
        <translation>埃塞俄比亚</translation>
    </message>
    <message>
        <source>Ethiopia and Sudan</source>
        <translation>埃塞俄比亚和苏丹</translation>
    </message>
    <message>
        <source>Ewe, Ghana</source>
        <translation>埃维人，加纳</translation>
    </message>
    <message>
        <source>Gabon</source>
        <translation>加蓬</translation>
    </message>
    <message>
        <source>Germany and the Baltic</source>
        <translation>德国和波罗的海地区</translation>
    </message>
    <message>
        <source>Ghana</source>
        <translation>加纳</translation>
    </message>
    <message>
        <source>Hydra, Greece</source>
        <translation>希腊伊兹拉岛</translation>
    </message>
    <message>
        <source>Ijaw, Nigeria</source>
        <translation>伊乔人，尼日利亚</translation>
    </message>
    <message>
        <source>Java</source>
        <translation>爪哇</translation>
    </message>
    <message>
        <source>Karnataka, India</source>
        <translation>印度卡纳塔克邦</translation>
    </message>
    <message>
        <source>Kazakhs of western Mongolia</source>
        <translation>蒙古国西部的哈萨克人</translation>
    </message>
    <message>
        <source>Kikuyu, Kenya</source>
        <translation>基库尤人，肯尼亚</translation>
    </message>
    <message>
        <source>Konso, Ethiopia</source>
        <translation>孔索人，埃塞俄比亚</translation>
    </message>
    <message>
        <source>Maasai, Kenya and Tanzania</source>
        <translation>马赛人，肯尼亚和坦桑尼亚</translation>
    </message>
    <message>
        <source>Malaysia</source>
        <translation>马来西亚</translation>
    </message>
    <message>
        <source>Maldives</source>
        <translation>马尔代夫</translation>
    </message>
    <message>
        <source>Mesopotamia</source>
        <translation>美索不达米亚</translation>
    </message>
    <message>
        <source>Mizo, India</source>
        <translation>米佐人，印度</translation>
    </message>
    <message>
        <source>Mozambique</source>
        <translation>莫桑比克</translation>
    </message>
    <message>
        <source>Namibia</source>
        <translation>纳米比亚</translation>
    </message>
    <message>
        <source>Palestine</source>
        <translation>巴勒斯坦</translation>
    </message>
    <message>
        <source>Penihing, Borneo</source>
        <translation>佩尼兴人，婆罗洲</translation>
    </message>
    <message>
        <source>Saramaka, Suriname</source>
        <translation>萨拉马卡人，苏里南</translation>
    </message>
    <message>
        <source>Somali</source>
        <translation>索马里人</translation>
    </message>
    <message>
        <source>Sri Lanka</source>
        <translation>斯里兰卡</translation>
    </message>
    <message>
        <source>Tamil</source>
        <translation>泰米尔人</translation>
    </message>
    <message>
        <source>Urhobo, Nigeria</source>
        <translation>乌尔霍博人，尼日利亚</translation>
    </message>
    <message>
        <source>Western Sahara and Mauritania</source>
        <translation>西撒哈拉和毛里塔尼亚</translation>
    </message>
    <message>
        <source>Yoruba, Nigeria</source>
        <translation>约鲁巴人，尼日利亚</translation>
    </message>
    <message>
        <source>choosing the pits between rounds</source>
        <translation>两轮之间挑选棋洞</translation>
    </message>
    <message>
        <source>drawing lots for a half-won pit</source>
        <translation>抽签决定只赢得一半的棋洞归谁</translation>
    </message>
    <message>
        <source>drawing lots for the last four stones</source>
        <translation>抽签决定最后四颗棋子归谁</translation>
    </message>
    <message>
        <source>later rounds</source>
        <translation>后续各轮</translation>
    </message>
    <message>
        <source>One sowing a move.</source>
        <translation>每步只播一次。</translation>
    </message>
    <message>
        <source>Sow on from the next pit.</source>
        <translation>从下一个洞接着播。</translation>
    </message>
    <message>
        <source>Sow on in relays.</source>
        <translation>一路连播。</translation>
    </message>
    <message>
        <source>Capture the pit opposite.</source>
        <translation>吃对面的洞。</translation>
    </message>
    <message>
        <source>Capture the next pit.</source>
        <translation>吃下一个洞。</translation>
    </message>
    <message>
        <source>Capture across a gap.</source>
        <translation>隔空吃子。</translation>
    </message>
    <message>
        <source>Capture by making %1.</source>
        <extracomment>%1 is such as &quot;2 or 3&quot;</extracomment>
        <translation>凑成 %1 颗就吃。</translation>
    </message>
    <message>
        <source>Capture where you land.</source>
        <translation>落在哪里就吃哪里。</translation>
    </message>
    <message>
        <source>The Americas</source>
        <translation>美洲</translation>
    </message>
    <message>
        <source>Europe</source>
        <translation>欧洲</translation>
    </message>
    <message>
        <source>North Africa</source>
        <translation>北非</translation>
    </message>
    <message>
        <source>West Africa</source>
        <translation>西非</translation>
    </message>
    <message>
        <source>Central Africa</source>
        <translation>中部非洲</translation>
    </message>
    <message>
        <source>East Africa</source>
        <translation>东非</translation>
    </message>
    <message>
        <source>Southern Africa</source>
        <translation>南部非洲</translation>
    </message>
    <message>
        <source>West Asia</source>
        <translation>西亚</translation>
    </message>
    <message>
        <source>Central Asia</source>
        <translation>中亚</translation>
    </message>
    <message>
        <source>South Asia</source>
        <translation>南亚</translation>
    </message>
    <message>
        <source>East and Southeast Asia</source>
        <translation>东亚和东南亚</translation>
    </message>
    <message numerus="yes">
        <source>%1 rows of %n pit(s).</source>
        <translation>
            <numerusform>%1 排，每排 %n 个棋洞。</numerusform>
        </translation>
    </message>
    <message>
        <source>Claim pits for good.</source>
        <translation>永久占领棋洞。</translation>
    </message>
    <message>
        <source>Take every %1 on the way.</source>
        <translation>途中凑成 %1 颗就收走。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>The heading of a rule, and what it says</extracomment>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Not in this game: %1.</source>
        <extracomment>%1 lists headings of another game&apos;s rules</extracomment>
        <translation>这种玩法没有：%1。</translation>
    </message>
    <message>
        <source>Akan</source>
        <translation>阿坎人</translation>
    </message>
    <message>
        <source>Baganda</source>
        <translation>干达人</translation>
    </message>
    <message>
        <source>Ewondo, Fang</source>
        <translation>埃翁多人、芳人</translation>
    </message>
    <message>
        <source>Kazakh</source>
        <translation>哈萨克人</translation>
    </message>
    <message>
        <source>Kazakh, Kyrgyz</source>
        <translation>哈萨克人、吉尔吉斯人</translation>
    </message>
    <message>
        <source>Kinh</source>
        <translation>京族</translation>
    </message>
    <message>
        <source>Malay, Filipino</source>
        <translation>马来人、菲律宾人</translation>
    </message>
    <message>
        <source>Swahili</source>
        <translation>斯瓦希里人</translation>
    </message>
</context>
<context>
    <name>BackgroundTask</name>
    <message>
        <source>There is not enough memory.</source>
        <translation>内存不足。</translation>
    </message>
    <message>
        <source>Something went wrong in Sowstone.</source>
        <translation>Sowstone 出错了。</translation>
    </message>
</context>
<context>
    <name>BackgroundWork</name>
    <message>
        <source>Building endgame tables: %1%</source>
        <translation>正在生成残局库：%1%</translation>
    </message>
</context>
<context>
    <name>Backup</name>
    <message>
        <source>A backup cannot take the place of %1. Choose another name.</source>
        <translation>备份不能覆盖 %1，请换一个名称。</translation>
    </message>
    <message>
        <source>%1 is from a newer version of Sowstone. Nothing has been changed.</source>
        <translation>%1 来自更新版本的 Sowstone。未做任何更改。</translation>
    </message>
    <message>
        <source>%1 is not a backup of Sowstone, or it is damaged. Nothing has been changed.</source>
        <translation>%1 不是 Sowstone 的备份，或已损坏。未做任何更改。</translation>
    </message>
</context>
<context>
    <name>Badges</name>
    <message>
        <source>First win</source>
        <extracomment>The names of badges, each with what it takes and what was done</extracomment>
        <translation>首胜</translation>
    </message>
    <message>
        <source>Win a game.</source>
        <translation>赢一局棋。</translation>
    </message>
    <message>
        <source>Quick learner</source>
        <translation>一学就会</translation>
    </message>
    <message>
        <source>Finish a lesson.</source>
        <translation>学完一课。</translation>
    </message>
    <message>
        <source>Good company</source>
        <translation>好伙伴</translation>
    </message>
    <message>
        <source>Finish a game with another person.</source>
        <translation>和另一个人下完一局。</translation>
    </message>
    <message>
        <source>Sharp eye</source>
        <translation>火眼金睛</translation>
    </message>
    <message>
        <source>Solve ten puzzles at the first try.</source>
        <translation>解开十道谜题，每道都一次答对。</translation>
    </message>
    <message>
        <source>Traveller</source>
        <translation>旅行家</translation>
    </message>
    <message>
        <source>Finish five different games.</source>
        <translation>五种不同的玩法各下完一局。</translation>
    </message>
    <message>
        <source>Seven suns</source>
        <translation>七个太阳</translation>
    </message>
    <message>
        <source>Solve the day&apos;s puzzle seven days in a row.</source>
        <translation>连续七天解开今日谜题。</translation>
    </message>
    <message>
        <source>Mountaineer</source>
        <translation>登山家</translation>
    </message>
    <message>
        <source>Beat %1, or someone stronger, without help.</source>
        <translation>不靠帮助，战胜 %1 或更强的对手。</translation>
    </message>
    <message>
        <source>Still to earn: %1</source>
        <translation>还未获得：%1</translation>
    </message>
    <message>
        <source>You won a game.</source>
        <translation>你赢了一局棋。</translation>
    </message>
    <message>
        <source>You finished a lesson.</source>
        <translation>你学完了一课。</translation>
    </message>
    <message>
        <source>You played a game with another person.</source>
        <translation>你和另一个人下了一局。</translation>
    </message>
    <message>
        <source>You solved ten puzzles at the first try.</source>
        <translation>你解开了十道谜题，每道都一次答对。</translation>
    </message>
    <message>
        <source>You finished five different games.</source>
        <translation>你把五种不同的玩法各下完了一局。</translation>
    </message>
    <message>
        <source>You solved the day&apos;s puzzle seven days in a row.</source>
        <translation>你连续七天解开了今日谜题。</translation>
    </message>
    <message>
        <source>You beat %1, or someone stronger, without help.</source>
        <translation>你不靠帮助，战胜了 %1 或更强的对手。</translation>
    </message>
</context>
<context>
    <name>BoardCommands</name>
    <message>
        <source>The preview of moves is on.</source>
        <translation>着法预览已开启。</translation>
    </message>
    <message>
        <source>The preview of moves is off.</source>
        <translation>着法预览已关闭。</translation>
    </message>
    <message>
        <source>Start this game again?</source>
        <translation>要重新开始本局吗？</translation>
    </message>
    <message>
        <source>The game so far is kept under Saved games.</source>
        <translation>已下的部分会留在“已存对局”中。</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>重新开始</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>继续下</translation>
    </message>
</context>
<context>
    <name>BoardView</name>
    <message>
        <source>Take a hint?</source>
        <translation>要看提示吗？</translation>
    </message>
    <message>
        <source>Show the hint</source>
        <translation>显示提示</translation>
    </message>
    <message>
        <source>Ask the coach?</source>
        <translation>要请教教练吗？</translation>
    </message>
    <message>
        <source>Ask the coach</source>
        <translation>请教教练</translation>
    </message>
    <message>
        <source>Take back a move?</source>
        <translation>要悔一步棋吗？</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>悔棋</translation>
    </message>
    <message>
        <source>%1 has %2 left.</source>
        <translation>%1 还剩 %2。</translation>
    </message>
    <message>
        <source>%1 · not saved</source>
        <translation>%1 · 未保存</translation>
    </message>
    <message>
        <source>Back to the tournament</source>
        <translation>返回比赛</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>再来一局</translation>
    </message>
    <message>
        <source>Change the game</source>
        <translation>更换游戏</translation>
    </message>
    <message>
        <source>The coach waits until both have chosen.</source>
        <translation>教练会等双方都选好。</translation>
    </message>
</context>
<context>
    <name>BoardWords</name>
    <message numerus="yes">
        <source>%1: %2; %n in the store.</source>
        <extracomment>One side of the board, read aloud. %1 is a player, and %2 is such as &quot;A 4, B 0, C 5&quot;</extracomment>
        <translation>
            <numerusform>%1：%2；棋库中有 %n 颗。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %2; %n in hand.</source>
        <translation>
            <numerusform>%1：%2；手中有 %n 颗。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1：%2。</translation>
    </message>
    <message numerus="yes">
        <source>%1: %2; a debt of %n.</source>
        <translation>
            <numerusform>%1：%2；欠 %n 颗。</numerusform>
        </translation>
    </message>
    <message>
        <source>Tuzdyk</source>
        <translation>领地</translation>
    </message>
    <message>
        <source>Closed</source>
        <extracomment>A pit that is out of play for a round</extracomment>
        <translation>已封闭</translation>
    </message>
    <message>
        <source>Mandarin</source>
        <translation>官</translation>
    </message>
    <message>
        <source>House</source>
        <extracomment>The nyumba of Bao</extracomment>
        <translation>大屋</translation>
    </message>
    <message>
        <source>Takasia</source>
        <translation>塔卡西亚</translation>
    </message>
    <message>
        <source>Won pit</source>
        <extracomment>A pit that the other side owns for a round</extracomment>
        <translation>赢来的洞</translation>
    </message>
    <message>
        <source>The square after %3: %1. The square after %4: %2.</source>
        <extracomment>What the two mandarin squares hold. %3 and %4 are the fields before them</extracomment>
        <translation>%3 之后的官格：%1。%4 之后的官格：%2。</translation>
    </message>
    <message>
        <source>Claimed by South</source>
        <translation>南方已占领</translation>
    </message>
    <message>
        <source>Claimed by North</source>
        <translation>北方已占领</translation>
    </message>
    <message>
        <source>Barred</source>
        <extracomment>A pit that cannot be played on this move</extracomment>
        <translation>禁走</translation>
    </message>
    <message>
        <source>Not yet played</source>
        <translation>尚未走过</translation>
    </message>
    <message>
        <source>pit %1: %2</source>
        <extracomment>A pit&apos;s number and what it holds, which would run together without a word</extracomment>
        <translation>棋洞 %1：%2</translation>
    </message>
</context>
<context>
    <name>CatalogueView</name>
    <message>
        <source>Learn</source>
        <translation>学习</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>谜题</translation>
    </message>
    <message>
        <source>New to mancala? Begin with Kalah. Each lesson takes a few moves, and you make them all.</source>
        <translation>第一次玩播棋？从卡拉棋开始吧。每课只有几步，每一步都由你来走。</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>训练</translation>
    </message>
</context>
<context>
    <name>ClockView</name>
    <message numerus="yes">
        <source>%n minute(s) each</source>
        <translation>
            <numerusform>每方 %n 分钟</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, plus %n second(s) a move</source>
        <extracomment>As in &quot;5 minutes each, plus 3 seconds a move&quot;</extracomment>
        <translation>
            <numerusform>%1，每步加 %n 秒</numerusform>
        </translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>棋钟</translation>
    </message>
    <message>
        <source>No clock</source>
        <translation>不计时</translation>
    </message>
    <message>
        <source>Think for as long as you like.</source>
        <translation>想多久都可以。</translation>
    </message>
    <message>
        <source>Your own</source>
        <translation>自定义</translation>
    </message>
    <message>
        <source>Minutes for each player</source>
        <translation>每方分钟数</translation>
    </message>
    <message>
        <source>Seconds added for each move</source>
        <translation>每步加秒数</translation>
    </message>
    <message>
        <source>Use %1</source>
        <extracomment>%1 is a clock, such as 20+5</extracomment>
        <translation>使用 %1</translation>
    </message>
    <message>
        <source>Whoever runs out of time loses. The clocks stop during sowing and, in a game at one screen, while you are away from the board.</source>
        <translation>超时的一方判负。播子期间棋钟暂停；同屏对局时，你离开棋盘期间也会暂停。</translation>
    </message>
</context>
<context>
    <name>CoachWords</name>
    <message>
        <source>draws</source>
        <translation>和棋</translation>
    </message>
    <message>
        <source>about even</source>
        <translation>大致均势</translation>
    </message>
    <message>
        <source>wins by %1</source>
        <translation>胜 %1 子</translation>
    </message>
    <message>
        <source>loses by %1</source>
        <translation>负 %1 子</translation>
    </message>
    <message>
        <source>about %1 ahead</source>
        <translation>约领先 %1 子</translation>
    </message>
    <message>
        <source>about %1 behind</source>
        <translation>约落后 %1 子</translation>
    </message>
    <message>
        <source>Proven: a draw with best play.</source>
        <translation>已证明：按最佳走法是和棋。</translation>
    </message>
    <message>
        <source>Estimate: about even.</source>
        <translation>估计：大致均势。</translation>
    </message>
    <message numerus="yes">
        <source>Proven: %1 wins by %n stone(s) with best play.</source>
        <translation>
            <numerusform>已证明：按最佳走法，%1 胜 %n 子。</numerusform>
        </translation>
    </message>
    <message>
        <source>Play %1: it is your only move.</source>
        <translation>走 %1：你只有这一步可走。</translation>
    </message>
    <message numerus="yes">
        <source>Play %1: it captures %n stone(s).</source>
        <translation>
            <numerusform>走 %1：能吃 %n 颗棋子。</numerusform>
        </translation>
    </message>
    <message>
        <source>Play %1: it gives you an extra turn.</source>
        <translation>走 %1：能获得额外回合。</translation>
    </message>
    <message numerus="yes">
        <source>Play %1 for an extra turn: %2 in a row banks %n stone(s).</source>
        <translation>
            <numerusform>走 %1 获得额外回合：连走 %2，可让 %n 颗棋子入库。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Play %1: it stops %2 from capturing %n stone(s).</source>
        <extracomment>%1 is a move, and %2 the opponent&apos;s move or moves</extracomment>
        <translation>
            <numerusform>走 %1：能阻止对手走 %2 吃掉 %n 颗棋子。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Play %1 to prepare a capture: after %2, %3 takes %n stone(s).</source>
        <translation>
            <numerusform>走 %1 为吃子做准备：%2 之后，走 %3 可吃 %n 颗棋子。</numerusform>
        </translation>
    </message>
    <message>
        <source>Play %1. The best line is %2.</source>
        <translation>走 %1。最佳变化是 %2。</translation>
    </message>
    <message>
        <source>gives %1</source>
        <extracomment>Stones that a move puts in the opponent&apos;s store</extracomment>
        <translation>送 %1 子</translation>
    </message>
    <message>
        <source>again</source>
        <extracomment>The move earns an extra turn</extracomment>
        <translation>再走</translation>
    </message>
    <message>
        <source>end</source>
        <extracomment>The move ends the game</extracomment>
        <translation>终局</translation>
    </message>
    <message>
        <source>%1 played %2, a best move.</source>
        <translation>%1 走了 %2，是最佳着法。</translation>
    </message>
    <message>
        <source>%1 played %2, which looks as good as any.</source>
        <translation>%1 走了 %2，看起来不比其他着法差。</translation>
    </message>
    <message numerus="yes">
        <source>%1 played %2 and lost %n stone(s). %3 was best.</source>
        <translation>
            <numerusform>%1 走了 %2，亏了 %n 子。最佳着法是 %3。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 played %2 and lost about %n stone(s). %3 looks better.</source>
        <translation>
            <numerusform>%1 走了 %2，约亏 %n 子。%3 看起来更好。</numerusform>
        </translation>
    </message>
    <message>
        <source>Win</source>
        <extracomment>The value of a move, on a small badge</extracomment>
        <translation>胜</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>负</translation>
    </message>
    <message>
        <source>wins</source>
        <extracomment>What a move does</extracomment>
        <translation>获胜</translation>
    </message>
    <message>
        <source>loses</source>
        <translation>告负</translation>
    </message>
    <message>
        <source>Proven: %1 wins with best play.</source>
        <translation>已证明：按最佳走法，%1 获胜。</translation>
    </message>
    <message>
        <source>Swap: your opponent&apos;s opening is better than your side of it.</source>
        <translation>交换吧：对手开局后，那一边比你这边更有利。</translation>
    </message>
    <message>
        <source>%1 played %2, and missed a win with %3.</source>
        <translation>%1 走了 %2，错过了制胜的 %3。</translation>
    </message>
    <message>
        <source>%1 played %2, which loses the game. %3 was better.</source>
        <translation>%1 走了 %2，这会输掉对局。走 %3 更好。</translation>
    </message>
    <message>
        <source>Play %1: it is a sound guess.</source>
        <translation>走 %1：这样猜很合理。</translation>
    </message>
    <message>
        <source>Estimate: %1</source>
        <extracomment>%1 is a sentence on who will win</extracomment>
        <translation>估计：%1</translation>
    </message>
</context>
<context>
    <name>CollectButton</name>
    <message>
        <source>New collection</source>
        <translation>新建对局集</translation>
    </message>
    <message>
        <source>Collection</source>
        <extracomment>A named set of saved games</extracomment>
        <translation>对局集</translation>
    </message>
    <message>
        <source>Take out of this collection</source>
        <translation>移出此对局集</translation>
    </message>
    <message>
        <source>Add to %1</source>
        <extracomment>%1 is the name of a collection</extracomment>
        <translation>加入“%1”</translation>
    </message>
</context>
<context>
    <name>CollectionButton</name>
    <message>
        <source>Collections</source>
        <extracomment>Named sets of saved games</extracomment>
        <translation>对局集</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>所有对局</translation>
    </message>
</context>
<context>
    <name>CollectionEditor</name>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
    <message>
        <source>Remove %1?</source>
        <translation>要移除 %1 吗？</translation>
    </message>
    <message>
        <source>Its games are kept.</source>
        <extracomment>Of a collection that is removed</extracomment>
        <translation>其中的对局会保留。</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Edit collection</source>
        <translation>编辑对局集</translation>
    </message>
</context>
<context>
    <name>Collections</name>
    <message>
        <source>There is already a collection called &quot;%1&quot;.</source>
        <translation>已有名为“%1”的对局集。</translation>
    </message>
    <message>
        <source>There is no collection called &quot;%1&quot;.</source>
        <translation>没有名为“%1”的对局集。</translation>
    </message>
</context>
<context>
    <name>CommandMenuButton</name>
    <message>
        <source>Menu</source>
        <translation>菜单</translation>
    </message>
</context>
<context>
    <name>Commands</name>
    <message>
        <source>Play a pit, counting in the direction of sowing</source>
        <translation>走某个棋洞（按播子方向数）</translation>
    </message>
    <message>
        <source>On a long board, type both digits. For pit 1, type 1 and press Enter</source>
        <translation>在长棋盘上，两位数字都要输入。走棋洞 1 时，输入 1 再按 Enter</translation>
    </message>
    <message>
        <source>Choose a pit, and see what it would do</source>
        <translation>选择棋洞并预览结果</translation>
    </message>
    <message>
        <source>Play the chosen pit</source>
        <translation>走选中的棋洞</translation>
    </message>
    <message>
        <source>After a pit: choose its direction, a safari or a reversal</source>
        <translation>选洞之后：选择方向、萨法里或反播</translation>
    </message>
    <message>
        <source>On four rows: go to your back row, and play a pit there</source>
        <translation>四排棋盘：转到你的后排，走那里的棋洞</translation>
    </message>
    <message>
        <source>Swap sides, under the pie rule</source>
        <translation>按交换规则换边</translation>
    </message>
    <message>
        <source>Read out the whole board</source>
        <translation>朗读整个棋盘</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Analysis</source>
        <translation>分析</translation>
    </message>
    <message>
        <source>Review this game</source>
        <translation>复盘本局</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>着法</translation>
    </message>
    <message>
        <source>Show or hide the moves</source>
        <translation>显示或隐藏着法</translation>
    </message>
    <message>
        <source>Look at the previous or the next move</source>
        <translation>查看上一步或下一步</translation>
    </message>
    <message>
        <source>The same in a replay; with Shift in a game that goes on</source>
        <translation>回放时同上；对局进行中需同时按 Shift</translation>
    </message>
    <message>
        <source>Look at the start, or at the latest move</source>
        <translation>查看开局或最新一步</translation>
    </message>
    <message>
        <source>Pause a game between two computers, or let it go on</source>
        <translation>暂停或继续电脑之间的对局</translation>
    </message>
    <message>
        <source>Flip the board</source>
        <translation>翻转棋盘</translation>
    </message>
    <message>
        <source>Turn the preview of moves off or on</source>
        <translation>关闭或开启着法预览</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>重新开始</translation>
    </message>
    <message>
        <source>Offer a draw</source>
        <translation>提议和棋</translation>
    </message>
    <message>
        <source>Resign…</source>
        <translation>认输…</translation>
    </message>
    <message>
        <source>Play on</source>
        <extracomment>Goes on with a game that ended early, as a new game</extracomment>
        <translation>接着下</translation>
    </message>
    <message>
        <source>Leaderboard</source>
        <translation>排行榜</translation>
    </message>
    <message>
        <source>Turn the sound off or on</source>
        <translation>关闭或开启声音</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>In the gallery: go to the game whose name you type</source>
        <translation>在游戏一览中：输入名称跳到该游戏</translation>
    </message>
    <message>
        <source>Open a game…</source>
        <translation>打开对局…</translation>
    </message>
    <message>
        <source>Open a game</source>
        <translation>打开对局</translation>
    </message>
    <message>
        <source>Save this game…</source>
        <translation>保存本局…</translation>
    </message>
    <message>
        <source>Save the game</source>
        <translation>保存对局</translation>
    </message>
    <message>
        <source>Save as PGN…</source>
        <translation>另存为 PGN…</translation>
    </message>
    <message>
        <source>Copy the position</source>
        <translation>复制局面</translation>
    </message>
    <message>
        <source>Copy the game</source>
        <translation>复制对局</translation>
    </message>
    <message>
        <source>Paste a position or game</source>
        <translation>粘贴局面或对局</translation>
    </message>
    <message>
        <source>Position editor</source>
        <translation>局面编辑器</translation>
    </message>
    <message>
        <source>Show another move that was tried here</source>
        <translation>显示在此试过的另一着法</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>评注</translation>
    </message>
    <message>
        <source>Leave the comment</source>
        <translation>离开评注</translation>
    </message>
    <message>
        <source>Promote this variation</source>
        <extracomment>Puts it in the place of the line that it branches from</extracomment>
        <translation>提升此变着</translation>
    </message>
    <message>
        <source>Delete from this move on</source>
        <translation>从这一着起删除</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>全选</translation>
    </message>
    <message>
        <source>Set the stones of the chosen pit</source>
        <translation>设置选中棋洞的棋子数</translation>
    </message>
    <message>
        <source>Go on to the next pit</source>
        <translation>转到下一个棋洞</translation>
    </message>
    <message>
        <source>Mark the pit: a tuzdyk, a house or the like</source>
        <translation>标记棋洞：领地、大屋等</translation>
    </message>
    <message>
        <source>Go to the next or the previous control</source>
        <translation>转到下一个或上一个控件</translation>
    </message>
    <message>
        <source>Press the control</source>
        <translation>按下控件</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>Home</source>
        <extracomment>The first view of the program</extracomment>
        <translation>主页</translation>
    </message>
    <message>
        <source>Delete the chosen game in a list</source>
        <translation>删除列表中选中的对局</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Saved games</source>
        <extracomment>The list of games that were played or imported</extracomment>
        <translation>已存对局</translation>
    </message>
    <message>
        <source>Name and picture…</source>
        <translation>名字和头像…</translation>
    </message>
    <message>
        <source>My results</source>
        <extracomment>Opens the page with a person&apos;s games and ratings</extracomment>
        <translation>我的战绩</translation>
    </message>
    <message>
        <source>Join a game</source>
        <translation>加入对局</translation>
    </message>
    <message>
        <source>Tournaments</source>
        <translation>比赛</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Leave full screen</source>
        <translation>退出全屏</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>全屏</translation>
    </message>
    <message>
        <source>Keys</source>
        <extracomment>The keys of the keyboard</extracomment>
        <translation>快捷键</translation>
    </message>
    <message>
        <source>Show these keys</source>
        <translation>显示快捷键</translation>
    </message>
    <message>
        <source>About Sowstone</source>
        <translation>关于 Sowstone</translation>
    </message>
    <message>
        <source>Begin or end an arrow or a mark. The right mouse button draws too</source>
        <translation>开始或完成箭头或标记。鼠标右键也能画</translation>
    </message>
    <message>
        <source>Remove the arrows and marks</source>
        <translation>移除箭头和标记</translation>
    </message>
    <message>
        <source>South wins, North wins, or a draw</source>
        <translation>南方胜、北方胜或和棋</translation>
    </message>
    <message>
        <source>South wins or loses by forfeit</source>
        <translation>南方因弃权获胜或告负</translation>
    </message>
    <message>
        <source>Enter the stones…</source>
        <translation>录入棋子数…</translation>
    </message>
    <message>
        <source>Clear the result</source>
        <translation>清除结果</translation>
    </message>
    <message>
        <source>Move a player up or down</source>
        <extracomment>In the list of a tournament&apos;s players</extracomment>
        <translation>上移或下移棋手</translation>
    </message>
</context>
<context>
    <name>ComputerSettings</name>
    <message>
        <source>The computer</source>
        <translation>电脑</translation>
    </message>
    <message>
        <source>Learn new rules</source>
        <translation>学习新规则</translation>
    </message>
    <message>
        <source>With house rules or a game of your own, the computer practises in the background for up to a minute, once.</source>
        <translation>遇到自定义规则或你自创的玩法时，电脑会在后台练习一次，最多一分钟。</translation>
    </message>
    <message>
        <source>Build endgame tables</source>
        <translation>生成残局库</translation>
    </message>
    <message>
        <source>They let the top level and the coach prove their moves in most games on two rows. They are built in the background when needed, and take up to a few hundred megabytes for each game.</source>
        <translation>有了残局库，最高等级的电脑和教练就能在大多数两排的玩法中证明自己的着法。残局库在需要时于后台生成，每种玩法最多占用几百 MB。</translation>
    </message>
    <message>
        <source>Most disk to use</source>
        <translation>磁盘用量上限</translation>
    </message>
    <message>
        <source>For all games together. With less room, the tables cover fewer stones.</source>
        <translation>所有玩法合计。空间越小，残局库涵盖的棋子越少。</translation>
    </message>
    <message>
        <source>None on disk</source>
        <translation>未占用磁盘</translation>
    </message>
    <message>
        <source>%1 on disk</source>
        <translation>占用磁盘 %1</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
</context>
<context>
    <name>Concessions</name>
    <message>
        <source>%1 declines the draw.</source>
        <translation>%1 拒绝和棋。</translation>
    </message>
    <message>
        <source>Resign this game?</source>
        <translation>要认输吗？</translation>
    </message>
    <message>
        <source>%1 loses, and %2 wins.</source>
        <translation>%1 告负，%2 获胜。</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>认输</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>继续下</translation>
    </message>
    <message>
        <source>%1 offers a draw</source>
        <translation>%1 提议和棋</translation>
    </message>
    <message>
        <source>%1, do you accept?</source>
        <translation>%1，你接受吗？</translation>
    </message>
    <message>
        <source>Accept the draw</source>
        <translation>接受和棋</translation>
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
        <translation>电脑未能选出着法。</translation>
    </message>
</context>
<context>
    <name>DataSetting</name>
    <message>
        <source>Sowstone backups (*.sowstone)</source>
        <translation>Sowstone 备份 (*.sowstone)</translation>
    </message>
    <message>
        <source>Your data</source>
        <translation>你的数据</translation>
    </message>
    <message>
        <source>Backup</source>
        <translation>备份</translation>
    </message>
    <message>
        <source>Your games, ratings, settings and progress, in one file.</source>
        <translation>把你的对局、等级分、设置和进度存为一个文件。</translation>
    </message>
    <message>
        <source>Back up…</source>
        <translation>备份…</translation>
    </message>
    <message>
        <source>Save a backup</source>
        <translation>保存备份</translation>
    </message>
    <message>
        <source>Restore…</source>
        <translation>恢复…</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>Restore a backup</source>
        <translation>恢复备份</translation>
    </message>
    <message>
        <source>Restore %1?</source>
        <translation>要恢复 %1 吗？</translation>
    </message>
    <message>
        <source>It replaces your games, ratings, settings and progress. Those that you have now are first set aside as a backup of their own.</source>
        <translation>这会替换你的对局、等级分、设置和进度。现有数据会先另存为一份备份。</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Damaged games</source>
        <translation>损坏的对局</translation>
    </message>
    <message>
        <source>Checks your library, and brings back the games that can still be read in a damaged one.</source>
        <translation>检查你的对局库，并从损坏的库中找回仍可读取的对局。</translation>
    </message>
    <message>
        <source>Check and rescue</source>
        <translation>检查并找回</translation>
    </message>
    <message>
        <source>Undo the last restore</source>
        <translation>撤销上次恢复</translation>
    </message>
    <message>
        <source>Brings back what was here before it.</source>
        <translation>找回恢复之前的数据。</translation>
    </message>
    <message>
        <source>Undo…</source>
        <translation>撤销…</translation>
    </message>
</context>
<context>
    <name>Database</name>
    <message>
        <source>The game library was damaged, so a new one has been started. The old one is kept as %1.</source>
        <translation>对局库已损坏，因此新建了一个。旧库已保留为 %1。</translation>
    </message>
    <message>
        <source>The disk is full, so games cannot be saved in %1.</source>
        <translation>磁盘已满，无法将对局保存到 %1。</translation>
    </message>
    <message>
        <source>Games cannot be saved, because %1 or its folder is read-only or out of reach.</source>
        <translation>无法保存对局，因为 %1 或其所在文件夹为只读或无法访问。</translation>
    </message>
    <message>
        <source>Another program has locked %1. Games cannot be saved until it lets go.</source>
        <translation>另一个程序锁定了 %1，解除锁定前无法保存对局。</translation>
    </message>
    <message>
        <source>The game library %1 is from a newer version of Sowstone. It is left untouched, and games will not be saved until you upgrade.</source>
        <translation>对局库 %1 来自更新版本的 Sowstone。文件保持原样，升级前对局将不会保存。</translation>
    </message>
    <message>
        <source>Games cannot be saved in %1: %2.</source>
        <translation>无法将对局保存到 %1：%2。</translation>
    </message>
    <message>
        <source>The game library is empty because a damaged one was set aside as %1. Restore a backup, or delete that file.</source>
        <translation>对局库是空的，因为损坏的库已移走并保留为 %1。请恢复备份，或删除该文件。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) could be rescued from it.</source>
        <translation>
            <numerusform>已从中找回 %Ln 局。</numerusform>
        </translation>
    </message>
    <message>
        <source>The game library %1 is damaged, so no copy of it was made. Restore a backup, or run &quot;sowstone-cli rescue&quot; to keep what can still be read.</source>
        <translation>对局库 %1 已损坏，因此没有生成副本。请恢复备份，或运行“sowstone-cli rescue”以保留仍可读取的内容。</translation>
    </message>
    <message>
        <source>A temporary file could not be written: %1.</source>
        <translation>无法写入临时文件：%1。</translation>
    </message>
    <message>
        <source>The game library %1 is damaged, and its rescue could not be finished. It is left as it is, and the rescue will be tried again.</source>
        <translation>对局库 %1 已损坏，且未能完成找回。文件保持原样，之后会再次尝试找回。</translation>
    </message>
    <message>
        <source>The game library was restored or rescued meanwhile, so this has not been done. Try it again.</source>
        <translation>对局库在此期间已被恢复或找回，因此未执行此操作。请重试。</translation>
    </message>
</context>
<context>
    <name>DifficultyView</name>
    <message numerus="yes">
        <source>Look ahead %n move(s)</source>
        <translation>
            <numerusform>预判 %n 步</numerusform>
        </translation>
    </message>
    <message>
        <source>Moves ahead</source>
        <translation>预判步数</translation>
    </message>
    <message>
        <source>An outside engine from your settings. These games are not rated.</source>
        <translation>你在设置中添加的外部引擎。这类对局不计分。</translation>
    </message>
    <message>
        <source>The computer has not learned these rules yet, so games against it are not rated. Learning takes up to a minute, and you can play meanwhile.</source>
        <translation>电脑还没学过这套规则，所以与它的对局不计分。学习最多需要一分钟，期间你可以照常下棋。</translation>
    </message>
    <message>
        <source>Levels that are no stronger in this game are left out.</source>
        <translation>在这种棋里并不更强的等级已略去。</translation>
    </message>
    <message>
        <source>Choose your opponent</source>
        <translation>选择对手</translation>
    </message>
    <message>
        <source>It thinks for ten seconds at most, and these games are not rated.</source>
        <translation>它最多思考十秒，这些对局不计分。</translation>
    </message>
    <message>
        <source>Let it learn now</source>
        <translation>现在就让它学</translation>
    </message>
</context>
<context>
    <name>DrillView</name>
    <message>
        <source>Repertoire</source>
        <translation>开局库</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>重新开始</translation>
    </message>
</context>
<context>
    <name>EditorBoard</name>
    <message>
        <source>South</source>
        <translation>南方</translation>
    </message>
    <message>
        <source>North</source>
        <translation>北方</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>棋盘</translation>
    </message>
</context>
<context>
    <name>EditorView</name>
    <message>
        <source>Position editor</source>
        <translation>局面编辑器</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Play from here</source>
        <translation>从这里开始下</translation>
    </message>
    <message>
        <source>Analyse</source>
        <translation>分析</translation>
    </message>
    <message>
        <source>The game would already be over in this position.</source>
        <translation>在这个局面下，对局已经结束。</translation>
    </message>
    <message numerus="yes">
        <source>%n stone(s) in all.</source>
        <translation>
            <numerusform>共 %n 颗棋子。</numerusform>
        </translation>
    </message>
    <message>
        <source>Click to add a stone and right-click to remove one, or type each number and press Space.</source>
        <translation>单击加一颗棋子，右击减一颗；也可以逐个输入数字并按空格键。</translation>
    </message>
    <message>
        <source>Stones</source>
        <translation>棋子</translation>
    </message>
    <message>
        <source>Side to move</source>
        <translation>走棋方</translation>
    </message>
    <message>
        <source>Bottom moves</source>
        <translation>下方走</translation>
    </message>
    <message>
        <source>Top moves</source>
        <translation>上方走</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>局面</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清空</translation>
    </message>
    <message>
        <source>Starting position</source>
        <translation>初始局面</translation>
    </message>
    <message>
        <source>Choose a game</source>
        <translation>选择玩法</translation>
    </message>
</context>
<context>
    <name>EmptyState</name>
    <message>
        <source>Play a game</source>
        <translation>下一盘棋</translation>
    </message>
</context>
<context>
    <name>Encoding</name>
    <message>
        <source>Western European (Windows-1252)</source>
        <translation>西欧（Windows-1252）</translation>
    </message>
    <message>
        <source>Cyrillic (Windows-1251)</source>
        <translation>西里尔文（Windows-1251）</translation>
    </message>
    <message>
        <source>Cyrillic (KOI8-R)</source>
        <translation>西里尔文（KOI8-R）</translation>
    </message>
    <message>
        <source>Turkish (Windows-1254)</source>
        <translation>土耳其文（Windows-1254）</translation>
    </message>
    <message>
        <source>Turkish (ISO-8859-9)</source>
        <translation>土耳其文（ISO-8859-9）</translation>
    </message>
    <message>
        <source>Central European (Windows-1250)</source>
        <translation>中欧（Windows-1250）</translation>
    </message>
    <message>
        <source>Central European (ISO-8859-2)</source>
        <translation>中欧（ISO-8859-2）</translation>
    </message>
    <message>
        <source>Baltic (Windows-1257)</source>
        <translation>波罗的海文（Windows-1257）</translation>
    </message>
    <message>
        <source>Greek (Windows-1253)</source>
        <translation>希腊文（Windows-1253）</translation>
    </message>
    <message>
        <source>Arabic (Windows-1256)</source>
        <translation>阿拉伯文（Windows-1256）</translation>
    </message>
    <message>
        <source>Hebrew (Windows-1255)</source>
        <translation>希伯来文（Windows-1255）</translation>
    </message>
    <message>
        <source>Vietnamese (Windows-1258)</source>
        <translation>越南文（Windows-1258）</translation>
    </message>
    <message>
        <source>Simplified Chinese (GB18030)</source>
        <translation>简体中文（GB18030）</translation>
    </message>
    <message>
        <source>Japanese (Shift JIS)</source>
        <translation>日文（Shift JIS）</translation>
    </message>
    <message>
        <source>Unicode (UTF-8)</source>
        <translation>Unicode（UTF-8）</translation>
    </message>
</context>
<context>
    <name>EncodingChoice</name>
    <message>
        <source>This file does not say how its letters are encoded. If these look wrong, choose another encoding: %1</source>
        <translation>此文件未注明文字编码。如果这些文字显示有误，请选择其他编码：%1</translation>
    </message>
    <message>
        <source>Encoding: %1</source>
        <translation>编码：%1</translation>
    </message>
</context>
<context>
    <name>EndingView</name>
    <message>
        <source>Won endings</source>
        <translation>必胜残局</translation>
    </message>
    <message>
        <source>Another ending</source>
        <translation>下一个残局</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>重新开始</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
</context>
<context>
    <name>EngineLines</name>
    <message>
        <source>Best lines</source>
        <translation>最佳变化</translation>
    </message>
</context>
<context>
    <name>EnginePane</name>
    <message>
        <source>Engine</source>
        <extracomment>The part of the program that works out moves</extracomment>
        <translation>引擎</translation>
    </message>
    <message>
        <source>Looking deeper…</source>
        <translation>正在深入计算…</translation>
    </message>
    <message>
        <source>Values on the board</source>
        <translation>在棋盘上显示评估</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>变化树</translation>
    </message>
</context>
<context>
    <name>EngineSeat</name>
    <message>
        <source>The engine %1 is missing or off. To go on, add or allow it in Settings, under Outside engines.</source>
        <translation>引擎 %1 不存在或已停用。要继续，请在“设置”的“外部引擎”中添加或允许它。</translation>
    </message>
</context>
<context>
    <name>Engines</name>
    <message>
        <source>The backup&apos;s settings cannot be checked, since %1 cannot be written.</source>
        <translation>无法写入 %1，因此无法检查备份中的设置。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln engine(s) are off until you allow them in Settings.</source>
        <translation>
            <numerusform>%Ln 个引擎已停用，需在“设置”中允许后才能使用。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>EnginesSetting</name>
    <message>
        <source>Outside engines</source>
        <translation>外部引擎</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>移除 %1</translation>
    </message>
    <message>
        <source>Play against another program</source>
        <translation>与其他程序对弈</translation>
    </message>
    <message>
        <source>Any engine that speaks UCI will do. It then stands among the computer&apos;s levels. Add only programs that you trust.</source>
        <translation>任何支持 UCI 的引擎都可以，添加后会列在电脑的各等级之中。请只添加你信任的程序。</translation>
    </message>
    <message>
        <source>Add an engine…</source>
        <translation>添加引擎…</translation>
    </message>
    <message>
        <source>Add an engine</source>
        <translation>添加引擎</translation>
    </message>
    <message>
        <source>Put quotes around a path with spaces. {rules} in the command stands for the rules of the game.</source>
        <extracomment>{rules} stays as it is</extracomment>
        <translation>含空格的路径请加英文引号。命令中的 {rules} 代表本局的规则。</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Choose the program</source>
        <translation>选择程序</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名字</translation>
    </message>
    <message>
        <source>%1 is allowed.</source>
        <translation>已允许 %1。</translation>
    </message>
    <message>
        <source>%1 is removed.</source>
        <translation>已移除 %1。</translation>
    </message>
    <message>
        <source>These engines came with a backup, and are off. An engine can do anything on this computer that you can, so allow only a command that you know.</source>
        <translation>这些引擎来自备份，目前已停用。你在这台电脑上能做的事，引擎都能做，所以请只允许你了解的命令。</translation>
    </message>
    <message>
        <source>Allow</source>
        <translation>允许</translation>
    </message>
    <message>
        <source>Allow %1</source>
        <translation>允许 %1</translation>
    </message>
    <message>
        <source>It came with a backup, and would run this command: %1</source>
        <translation>它来自备份，将会运行此命令：%1</translation>
    </message>
</context>
<context>
    <name>Entrant</name>
    <message>
        <source>A name cannot be empty.</source>
        <translation>名字不能为空。</translation>
    </message>
    <message>
        <source>A rating is a whole number up to %1.</source>
        <translation>等级分应为不超过 %1 的整数。</translation>
    </message>
    <message>
        <source>A name can have at most %1 characters.</source>
        <translation>名字最多只能有 %1 个字符。</translation>
    </message>
</context>
<context>
    <name>EntrantDialog</name>
    <message>
        <source>Name</source>
        <translation>名字</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>等级分</translation>
    </message>
    <message>
        <source>School or team</source>
        <translation>学校或队伍</translation>
    </message>
</context>
<context>
    <name>EntrantList</name>
    <message>
        <source>Name</source>
        <translation>名字</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>玩家</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>等级分</translation>
    </message>
    <message>
        <source>School</source>
        <translation>学校</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>团体</translation>
    </message>
</context>
<context>
    <name>EntrantRow</name>
    <message>
        <source>Move up</source>
        <translation>上移</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
</context>
<context>
    <name>EntrantsPanel</name>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Players, the strongest first</source>
        <translation>棋手，强者在前</translation>
    </message>
    <message>
        <source>Type a name, or paste a list</source>
        <translation>输入姓名或粘贴名单</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>More ways to add players</source>
        <translation>添加棋手的其他方式</translation>
    </message>
    <message>
        <source>Open a list…</source>
        <translation>打开名单…</translation>
    </message>
    <message>
        <source>Paste a list</source>
        <translation>粘贴名单</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>电脑</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>%1 级</translation>
    </message>
    <message>
        <source>Order</source>
        <extracomment>Of the players of a tournament</extracomment>
        <translation>排序</translation>
    </message>
    <message>
        <source>Order by rating</source>
        <translation>按等级分排序</translation>
    </message>
    <message>
        <source>Draw lots</source>
        <extracomment>Puts the players in a random order</extracomment>
        <translation>抽签</translation>
    </message>
    <message>
        <source>Start afresh</source>
        <extracomment>Empties the form of a new tournament</extracomment>
        <translation>重新开始</translation>
    </message>
    <message>
        <source>Last time&apos;s players</source>
        <translation>上次的棋手</translation>
    </message>
    <message>
        <source>New tournament</source>
        <translation>新比赛</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>玩家</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>略过</translation>
    </message>
    <message>
        <source>Seed</source>
        <extracomment>A player&apos;s number in the list, by strength</extracomment>
        <translation>种子序号</translation>
    </message>
    <message>
        <source>Remove all the players from this list?</source>
        <translation>要从此列表中移除所有棋手吗？</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Leave out all %1</source>
        <translation>全部略过（%1）</translation>
    </message>
</context>
<context>
    <name>ErrorWords</name>
    <message>
        <source>Unknown game &quot;%1&quot;. The games are: %2.</source>
        <translation>未知玩法“%1”。可选玩法：%2。</translation>
    </message>
    <message>
        <source>The option &quot;%1&quot; has no value. Write options as name=value.</source>
        <translation>选项“%1”没有值。请按“名称=值”的格式书写。</translation>
    </message>
    <message>
        <source>Unknown option &quot;%1&quot;. The options of %2 are: %3.</source>
        <translation>未知选项“%1”。%2 的选项有：%3。</translation>
    </message>
    <message>
        <source>The option &quot;%1&quot; does not apply to %2, whose options are: %3.</source>
        <translation>选项“%1”不适用于 %2，该玩法的选项有：%3。</translation>
    </message>
    <message>
        <source>The option &quot;%1&quot; is given twice.</source>
        <translation>选项“%1”出现了两次。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a value of the option &quot;%2&quot;. Its values are: %3.</source>
        <translation>“%1”不是选项“%2”的有效值。可选值：%3。</translation>
    </message>
    <message>
        <source>A position for these rules has %1 fields joined by &quot;-&quot; (the pits, both stores, and S or N), but this one has %2.</source>
        <translation>此规则下的局面应有 %1 个以“-”连接的字段（各棋洞、两个棋库，以及 S 或 N），但这个局面有 %2 个。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; in the position is not a number of stones.</source>
        <translation>局面中的“%1”不是棋子数。</translation>
    </message>
    <message>
        <source>A position ends with the side to move, S or N, not &quot;%1&quot;.</source>
        <translation>局面应以走棋方 S 或 N 结尾，而不是“%1”。</translation>
    </message>
    <message>
        <source>A position can hold at most %1 stones in all.</source>
        <translation>一个局面总共最多只能有 %1 颗棋子。</translation>
    </message>
    <message>
        <source>The position has a tuzdyk (X), but this game has none.</source>
        <translation>局面中有领地（X），但此玩法没有领地。</translation>
    </message>
    <message>
        <source>A row of the position has more than one tuzdyk (X).</source>
        <translation>局面中有一排的领地（X）不止一个。</translation>
    </message>
    <message>
        <source>The last pit of a row cannot be a tuzdyk (X).</source>
        <translation>一排的最后一个棋洞不能是领地（X）。</translation>
    </message>
    <message>
        <source>The two tuzdyks (X) cannot have the same number within their rows.</source>
        <translation>两个领地（X）在各自一排中的序号不能相同。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is out of range: the pits are 1-%2, or A-%3 and a-%4.</source>
        <translation>“%1”超出范围：棋洞为 1-%2，或 A-%3 和 a-%4。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a move: the pits are 1-%2, or A-%3 and a-%4.</source>
        <translation>“%1”不是着法：棋洞为 1-%2，或 A-%3 和 a-%4。</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>对局已结束。</translation>
    </message>
    <message>
        <source>Pit %1 is out of range: this board has no such pit.</source>
        <translation>棋洞 %1 超出范围：棋盘上没有这个洞。</translation>
    </message>
    <message>
        <source>Pit %1 is your opponent&apos;s tuzdyk, and never holds stones.</source>
        <translation>棋洞 %1 是对手的领地，里面不会留有棋子。</translation>
    </message>
    <message>
        <source>You must feed your opponent&apos;s empty row, and pit %1 does not reach it.</source>
        <translation>对手那一排已空，你必须喂子，而棋洞 %1 播不到那里。</translation>
    </message>
    <message>
        <source>Pit %1 would capture all your opponent&apos;s stones, and a grand slam is forbidden.</source>
        <translation>走棋洞 %1 会吃光对手的棋子，而规则禁止通吃。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a clock. Give the minutes for each player, up to %2, and the seconds added for each move, up to %3, as in 5+3.</source>
        <translation>“%1”不是有效的用时。请给出每方分钟数（最多 %2）和每步加秒数（最多 %3），例如 5+3。</translation>
    </message>
    <message>
        <source>%1 has no options, so &quot;%2&quot; does not apply.</source>
        <translation>%1 没有选项，所以“%2”不适用。</translation>
    </message>
    <message>
        <source>The position has &quot;%1&quot;, which these rules do not know.</source>
        <translation>局面中有“%1”，但此规则没有这一项。</translation>
    </message>
    <message>
        <source>Under these rules a position also needs a field such as &quot;%1&quot;, after the side to move.</source>
        <translation>此规则下，局面在走棋方之后还需要一个类似“%1”的字段。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a round of this game. Write r, the round&apos;s number, and S or N for who opened it.</source>
        <translation>“%1”不是此玩法中的一轮。请依次写 r、轮次，以及表示该轮先手的 S 或 N。</translation>
    </message>
    <message>
        <source>Write the sets won as in m1:0. Together they cannot be more than the sets that are over.</source>
        <translation>获胜局数请写成 m1:0 的形式，两数之和不能超过已结束的局数。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not say how many pits South owns. Each player must own at least one.</source>
        <translation>“%1”没有说明南方拥有几个棋洞。每方至少要有一个。</translation>
    </message>
    <message>
        <source>A house (H) is the fifth pit of a front row, and must hold stones.</source>
        <translation>大屋（H）是前排的第五个洞，且必须有棋子。</translation>
    </message>
    <message>
        <source>Only one pit can be under takasia (T): an occupied front pit of the side to move, once both hands are empty.</source>
        <translation>只能有一个洞处于塔卡西亚（T）：它须是走棋方有棋子的前排洞，且双方手中都已无子。</translation>
    </message>
    <message>
        <source>A mandarin (Q) can only be in a mandarin square.</source>
        <translation>官（Q）只能在官格里。</translation>
    </message>
    <message>
        <source>Each row needs a pit that is not closed (C).</source>
        <translation>每排至少要有一个未封闭（C）的棋洞。</translation>
    </message>
    <message>
        <source>This game has no stones in hand, so both hands must be 0.</source>
        <translation>此玩法没有手中棋子，所以双方手中都必须是 0。</translation>
    </message>
    <message>
        <source>A debt can be at most 25.</source>
        <translation>最多只能欠 25 颗。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a move. The pits are %2 to %3, in small letters for North, and moves are written like %4 or %5.</source>
        <extracomment>%2 and %3 are the names of South&apos;s first and last pit, and %4 and %5 are moves</extracomment>
        <translation>“%1”不是着法。棋洞为 %2 至 %3，北方用小写字母，着法写作 %4 或 %5 的形式。</translation>
    </message>
    <message>
        <source>Pit %1 is closed for this round.</source>
        <translation>棋洞 %1 本轮已封闭。</translation>
    </message>
    <message>
        <source>The relays from %1 would never stop, and an endless move is not allowed.</source>
        <translation>从 %1 开始的连播永远停不下来，而规则不允许无休止的着法。</translation>
    </message>
    <message>
        <source>Pit %1 can be played either way. Add L or R for the direction.</source>
        <translation>棋洞 %1 两个方向都能走，请加上 L 或 R 表示方向。</translation>
    </message>
    <message>
        <source>Pit %1 holds a single stone, and must wait while you have a fuller pit to play.</source>
        <translation>棋洞 %1 只有一颗棋子；你还有棋子更多的洞可走时，不能走它。</translation>
    </message>
    <message>
        <source>Only North can swap, and only in place of its first move.</source>
        <translation>只有北方可以交换，且只能用来代替自己的第一步。</translation>
    </message>
    <message>
        <source>Pit %1 holds a single stone. A move needs two or more.</source>
        <translation>棋洞 %1 只有一颗棋子，至少要有两颗才能走。</translation>
    </message>
    <message>
        <source>You must capture when you can, and that move from %1 does not.</source>
        <translation>能吃子就必须吃，而从 %1 这样走吃不到子。</translation>
    </message>
    <message>
        <source>Pit %1 is in your back row, and this move must start in the front row.</source>
        <translation>棋洞 %1 在你的后排，而这一步必须从前排开始。</translation>
    </message>
    <message>
        <source>Stones captured from %1 must enter at the kichwa on that side.</source>
        <translation>在 %1 吃到的棋子必须从同侧的基奇瓦播入。</translation>
    </message>
    <message>
        <source>Pit %1 is under takasia, so a takasa cannot start from it.</source>
        <translation>棋洞 %1 处于塔卡西亚，不能从这里开始塔卡萨。</translation>
    </message>
    <message>
        <source>The kichwa %1 is your only front pit with stones, so it must be sown along the front row.</source>
        <translation>基奇瓦 %1 是你前排唯一有棋子的洞，所以必须沿前排播子。</translation>
    </message>
    <message>
        <source>The move from %1 offers no safari: that takes a namua capture which ends in your working house.</source>
        <translation>从 %1 走不能萨法里：须在纳穆阿阶段吃子，并结束于你仍有效的大屋。</translation>
    </message>
    <message numerus="yes">
        <source>In this game a head start can be at most %n stone(s).</source>
        <translation>
            <numerusform>此玩法最多只能让 %n 颗棋子。</numerusform>
        </translation>
    </message>
    <message>
        <source>Pit %1 has been claimed, and is never lifted.</source>
        <translation>棋洞 %1 已被占领，不能再从中取子。</translation>
    </message>
    <message>
        <source>Pit %1 holds too few stones. A move needs %2 or more.</source>
        <translation>棋洞 %1 的棋子太少，至少要有 %2 颗才能走。</translation>
    </message>
    <message>
        <source>The stone in pit %1 has just been played there, and must stay for this move.</source>
        <translation>棋洞 %1 里的棋子刚走到那里，这一步不能动。</translation>
    </message>
    <message>
        <source>Pit %1 has been played already. First play those that have not.</source>
        <translation>棋洞 %1 已经走过了，请先走还没走过的洞。</translation>
    </message>
    <message>
        <source>Pit %1 must wait while you have a pit with another number of stones.</source>
        <translation>你还有棋子数不同的洞可走时，不能走棋洞 %1。</translation>
    </message>
    <message>
        <source>The move from %1 would have to end in an empty pit.</source>
        <translation>从 %1 走的这一步，必须结束于空洞才行。</translation>
    </message>
    <message>
        <source>You must feed the empty row a stone for each pit, or as many as you can, and pit %1 gives too few.</source>
        <translation>空的一排有几个洞，你就必须喂几颗棋子，不够则尽量多喂，而棋洞 %1 喂得太少。</translation>
    </message>
    <message>
        <source>Your last pit, %1, cannot be played with so few stones while you have another move.</source>
        <translation>你的最后一个洞 %1 棋子太少，只要还有别的着法就不能走它。</translation>
    </message>
    <message>
        <source>The move from %1 cannot reverse there: a sowing may turn round only from your first pits, and only to capture.</source>
        <translation>从 %1 走的这一步不能在那里反播：只有从你的头几个洞播出且能吃子时，才可以反播。</translation>
    </message>
    <message>
        <source>A rules file can have at most %L1 bytes.</source>
        <translation>规则文件最多只能有 %L1 字节。</translation>
    </message>
    <message>
        <source>This is not valid TOML (%1). Text goes in straight quotes, as in name = &quot;Mine&quot;.</source>
        <extracomment>%1 is the reason, in English</extracomment>
        <translation>这不是有效的 TOML（%1）。文字要放在英文直引号里，例如 name = &quot;Mine&quot;。</translation>
    </message>
    <message>
        <source>A rules file holds one game, and begins with its id in brackets, as in [mine].</source>
        <translation>一个规则文件只写一种玩法，开头是放在方括号里的 id，例如 [mine]。</translation>
    </message>
    <message>
        <source>The id in brackets must have 1 to %1 bytes, and no colon or equals sign.</source>
        <translation>方括号里的 id 必须为 1 到 %1 字节，且不能含冒号或等号。</translation>
    </message>
    <message>
        <source>Unknown key &quot;%1&quot;. The keys here are: %2.</source>
        <translation>未知的键“%1”。这里可用的键有：%2。</translation>
    </message>
    <message>
        <source>%1 cannot be %2. It can be: %3.</source>
        <extracomment>%1 is a key of a rules file, %2 its value, and %3 a list</extracomment>
        <translation>%1 不能是 %2，可以是：%3。</translation>
    </message>
    <message>
        <source>%1 does not go together with %2.</source>
        <extracomment>Each of these is a key with its value, such as board.rows = 4</extracomment>
        <translation>%1 不能与 %2 同时使用。</translation>
    </message>
    <message>
        <source>%1 does not go together with %2. It needs %3.</source>
        <translation>%1 不能与 %2 同时使用，它需要 %3。</translation>
    </message>
    <message>
        <source>The stones of this game would number %1. It must have from 1 to %2.</source>
        <translation>这种玩法会有 %1 颗棋子，而棋子数必须在 1 到 %2 之间。</translation>
    </message>
    <message>
        <source>This game has no random start.</source>
        <translation>这种玩法不能随机开局。</translation>
    </message>
    <message>
        <source>The id in brackets is one word, as in [our-game]. The title goes in name.</source>
        <translation>方括号里的 id 只能是一个词，例如 [our-game]。标题写在 name 里。</translation>
    </message>
    <message>
        <source>Write %1 in place of %2.</source>
        <translation>请把 %2 改写为 %1。</translation>
    </message>
    <message>
        <source>You must feed the empty row from your fullest pit, and that is not pit %1.</source>
        <translation>你必须用棋子最多的洞给空的一排喂子，而那不是棋洞 %1。</translation>
    </message>
    <message numerus="yes">
        <source>&quot;sowstone-cli rules&quot; lists %n more.</source>
        <translation>
            <numerusform>“sowstone-cli rules”会列出另外 %n 种。</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose one in your own row.</source>
        <extracomment>&quot;One&quot; is a pit, here and in the sentences like this one</extracomment>
        <translation>请在自己这一排中选择。</translation>
    </message>
    <message>
        <source>Choose one with stones.</source>
        <translation>请选一个有棋子的洞。</translation>
    </message>
    <message>
        <source>Choose one of your pits.</source>
        <translation>请选一个你自己的棋洞。</translation>
    </message>
    <message>
        <source>Choose one nearer the end of your row.</source>
        <translation>请选一个更靠近你这一排末尾的洞。</translation>
    </message>
    <message>
        <source>Choose another front pit.</source>
        <translation>请选前排的另一个棋洞。</translation>
    </message>
    <message>
        <source>Pit %1 is your opponent&apos;s.</source>
        <translation>棋洞 %1 是对手的。</translation>
    </message>
    <message>
        <source>Pit %1 is empty.</source>
        <translation>棋洞 %1 是空的。</translation>
    </message>
    <message>
        <source>A mandarin square belongs to nobody.</source>
        <translation>官格不属于任何一方。</translation>
    </message>
    <message>
        <source>The first move cannot be from pit %1.</source>
        <translation>第一步不能从棋洞 %1 走。</translation>
    </message>
    <message>
        <source>You may start from your house, %1, only to capture.</source>
        <translation>只有能吃子时，才可以从你的大屋 %1 开始。</translation>
    </message>
</context>
<context>
    <name>ExerciseView</name>
    <message>
        <source>Opponent</source>
        <translation>对手</translation>
    </message>
</context>
<context>
    <name>ExploredMove</name>
    <message>
        <source>Games: %1. South won %2, drawn %3, North won %4.</source>
        <translation>对局：%1。南方胜 %2，和 %3，北方胜 %4。</translation>
    </message>
</context>
<context>
    <name>ExplorerPane</name>
    <message>
        <source>Move, games, and the mover&apos;s score</source>
        <translation>着法、对局数和行棋方得分率</translation>
    </message>
    <message>
        <source>None of your games has a move from here.</source>
        <translation>你的对局中没有从这里走出的着法。</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>着法</translation>
    </message>
    <message>
        <source>Which player do you mean?</source>
        <translation>你指的是哪位棋手？</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>对局</translation>
    </message>
    <message>
        <source>Games found: %L1</source>
        <translation>找到的对局：%L1</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>玩家</translation>
    </message>
    <message>
        <source>Their mistakes</source>
        <extracomment>Lists the positions in which the chosen player has played badly</extracomment>
        <translation>该棋手的错着</translation>
    </message>
    <message>
        <source>Search these games</source>
        <translation>在这些对局中搜索</translation>
    </message>
</context>
<context>
    <name>FamilyGame</name>
    <message>
        <source>Family game</source>
        <translation>家庭对局</translation>
    </message>
    <message>
        <source>Hints and undos are free, and nobody is rated.</source>
        <translation>提示和悔棋随便用，谁都不计分。</translation>
    </message>
    <message>
        <source>Head start</source>
        <translation>让子</translation>
    </message>
    <message>
        <source>A child or a beginner starts with this many of the other player&apos;s stones.</source>
        <translation>小朋友或初学者开局时，先从对方那里得到这么多颗棋子。</translation>
    </message>
    <message>
        <source>For</source>
        <extracomment>Who gets a head start</extracomment>
        <translation>让给</translation>
    </message>
    <message>
        <source>The coach helps you. Hints and undos are free, and nobody is rated.</source>
        <translation>教练会帮你。提示和悔棋随便用，谁都不计分。</translation>
    </message>
</context>
<context>
    <name>FigureTiles</name>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
</context>
<context>
    <name>FilePrompt</name>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Replace %1?</source>
        <translation>要替换 %1 吗？</translation>
    </message>
    <message>
        <source>There is already a file of this name, and what it holds would be lost.</source>
        <translation>已有同名文件，替换后原有内容将丢失。</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>Could not write %1: %2.</source>
        <translation>无法写入 %1：%2。</translation>
    </message>
</context>
<context>
    <name>GalleryView</name>
    <message>
        <source>Choose a game</source>
        <translation>选择玩法</translation>
    </message>
    <message>
        <source>Make my own rules</source>
        <translation>自创规则</translation>
    </message>
</context>
<context>
    <name>GameCard</name>
    <message numerus="yes">
        <source>%n more</source>
        <extracomment>Games that are like this one</extracomment>
        <translation>
            <numerusform>还有 %n 种</numerusform>
        </translation>
    </message>
    <message>
        <source>Games like %1</source>
        <translation>类似%1的玩法</translation>
    </message>
    <message>
        <source>About %1</source>
        <translation>关于%1</translation>
    </message>
</context>
<context>
    <name>GameChooserView</name>
    <message numerus="yes">
        <source>%Ln game(s). Choose one to open.</source>
        <translation>
            <numerusform>共 %Ln 局，请选择一局打开。</numerusform>
        </translation>
    </message>
    <message>
        <source>Add to my games</source>
        <translation>加入我的对局</translation>
    </message>
    <message>
        <source>Only the doubtful ones</source>
        <translation>只看存疑的</translation>
    </message>
    <message>
        <source>Add those too</source>
        <translation>也加入这些</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Take their notes</source>
        <extracomment>Merges the comments and variations of a file&apos;s games into the same games in the library</extracomment>
        <translation>并入其评注</translation>
    </message>
    <message>
        <source>Add as separate games</source>
        <translation>作为单独的对局加入</translation>
    </message>
</context>
<context>
    <name>GameFile</name>
    <message>
        <source>%1 is a folder, not a game record.</source>
        <translation>%1 是文件夹，不是棋谱。</translation>
    </message>
    <message>
        <source>Could not read %1: %2.</source>
        <translation>无法读取 %1：%2。</translation>
    </message>
    <message>
        <source>%1 holds no game record.</source>
        <translation>%1 中没有棋谱。</translation>
    </message>
    <message>
        <source>The text holds no game record.</source>
        <translation>文本中没有棋谱。</translation>
    </message>
    <message>
        <source>Game %1, line %2: %3</source>
        <translation>第 %1 局，第 %2 行：%3</translation>
    </message>
    <message>
        <source>Game %1, from line %2: %3</source>
        <translation>第 %1 局，自第 %2 行起：%3</translation>
    </message>
    <message>
        <source>Move %1 (%2) is illegal in %4, which was assumed for want of a Variant tag. %3</source>
        <translation>第 %1 步（%2）不符合 %4 的规则（因缺少 Variant 标签而假定为此玩法）。%3</translation>
    </message>
    <message>
        <source>Move %1 (%2) is illegal in %4. %3</source>
        <translation>第 %1 步（%2）不符合 %4 的规则。%3</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a move. A record has a letter for each, capital for South and small for North.</source>
        <translation>“%1”不是着法。棋谱中每步用一个字母表示，南方大写，北方小写。</translation>
    </message>
    <message>
        <source>A comment begins with &quot;{&quot; and is never closed.</source>
        <translation>有一条注释以“{”开头，但没有闭合。</translation>
    </message>
    <message>
        <source>A variation begins with &quot;(&quot; and is never closed.</source>
        <translation>有一个变着以“(”开头，但没有闭合。</translation>
    </message>
    <message>
        <source>A game can have at most %L1 moves.</source>
        <translation>一局最多只能有 %L1 步。</translation>
    </message>
    <message>
        <source>Variations can be nested at most %1 deep.</source>
        <translation>变着最多只能嵌套 %1 层。</translation>
    </message>
    <message>
        <source>%1 is too large for this computer&apos;s memory. Split it into smaller files.</source>
        <translation>%1 太大，这台电脑的内存装不下。请把它拆成几个较小的文件。</translation>
    </message>
    <message>
        <source>Move %1 (%2) does not fit the board: in %4 its last stone lands in pit %3 of its row. This move or an earlier one is written wrongly.</source>
        <extracomment>%3 is a pit&apos;s number, %4 the rules</extracomment>
        <translation>第 %1 步（%2）与棋盘不符：按 %4 的规则，最后一颗棋子应落在所在一排的第 %3 洞。这一步或之前某一步记错了。</translation>
    </message>
    <message>
        <source>The record does not say which game it is, and &quot;%1&quot; is a first move of neither Toguz Kumalak nor Oware. Add a Variant tag, or correct the move.</source>
        <translation>棋谱未注明玩法，而“%1”既不是托古兹库马拉克的第一步，也不是奥瓦里的第一步。请添加 Variant 标签，或更正这一步。</translation>
    </message>
    <message>
        <source>The moves begin at &quot;%1&quot;, so the start of the game is missing or could not be read.</source>
        <translation>着法从“%1”开始，对局的开头缺失或无法读取。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a known encoding.</source>
        <translation>“%1”不是已知的编码。</translation>
    </message>
    <message>
        <source>%1 is not a text file, or is UTF-16 without a byte-order mark. If it holds a game record, save it as UTF-8.</source>
        <translation>%1 不是文本文件，或是没有字节顺序标记的 UTF-16 文件。如果其中有棋谱，请另存为 UTF-8。</translation>
    </message>
    <message>
        <source>What follows &quot;;&quot; looks like moves, but was taken as a comment, as PGN has it. If they are moves, remove the &quot;;&quot;.</source>
        <translation>“;”之后的内容像是着法，但已按 PGN 的规定视为评注。如果是着法，请删除“;”。</translation>
    </message>
    <message>
        <source>It has no names, no tags and only a few moves, so it may be a line quoted in a text and not a game.</source>
        <translation>它没有姓名和标签，且只有几步，可能是文章中引用的变化，而不是对局。</translation>
    </message>
</context>
<context>
    <name>GameFilters</name>
    <message>
        <source>Player</source>
        <translation>玩家</translation>
    </message>
    <message>
        <source>Event</source>
        <extracomment>The tournament or occasion at which a game was played</extracomment>
        <translation>赛事</translation>
    </message>
    <message>
        <source>From</source>
        <extracomment>The earliest date</extracomment>
        <translation>从</translation>
    </message>
    <message>
        <source>Until</source>
        <extracomment>The latest date</extracomment>
        <translation>到</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>局面</translation>
    </message>
    <message>
        <source>All rules</source>
        <translation>所有规则</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Any result</source>
        <translation>任何结果</translation>
    </message>
    <message>
        <source>South won</source>
        <translation>南方胜</translation>
    </message>
    <message>
        <source>North won</source>
        <translation>北方胜</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>和棋</translation>
    </message>
    <message>
        <source>The player won</source>
        <translation>该棋手胜</translation>
    </message>
    <message>
        <source>The player lost</source>
        <translation>该棋手负</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>未完成</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>排序</translation>
    </message>
    <message>
        <source>By last save</source>
        <translation>按最近保存</translation>
    </message>
    <message>
        <source>By date of play</source>
        <translation>按对局日期</translation>
    </message>
    <message>
        <source>By South&apos;s name</source>
        <translation>按南方姓名</translation>
    </message>
    <message>
        <source>By North&apos;s name</source>
        <translation>按北方姓名</translation>
    </message>
    <message>
        <source>By length</source>
        <translation>按长度</translation>
    </message>
    <message>
        <source>Reverse order</source>
        <extracomment>Of a list</extracomment>
        <translation>倒序</translation>
    </message>
    <message>
        <source>Clear the search</source>
        <translation>清除搜索</translation>
    </message>
</context>
<context>
    <name>GameProfileView</name>
    <message>
        <source>Choose this game</source>
        <translation>选这种玩法</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>谜题</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>怎么玩</translation>
    </message>
    <message>
        <source>Change the rules</source>
        <translation>修改规则</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Remove %1?</source>
        <translation>要移除 %1 吗？</translation>
    </message>
    <message>
        <source>Games that were played by these rules are kept, and so is any file of them.</source>
        <translation>按这些规则下过的对局会保留，规则文件也会保留。</translation>
    </message>
</context>
<context>
    <name>GameRow</name>
    <message>
        <source>vs</source>
        <extracomment>Between the names of two players</extracomment>
        <translation>对</translation>
    </message>
    <message>
        <source>Delete this game</source>
        <translation>删除此对局</translation>
    </message>
    <message>
        <source>Rating %1</source>
        <translation>等级分 %1</translation>
    </message>
    <message>
        <source>Annotated</source>
        <extracomment>A game that has comments, marks or variations</extracomment>
        <translation>有评注</translation>
    </message>
</context>
<context>
    <name>GameSearch</name>
    <message>
        <source>&quot;%1&quot; is not a date. Write it as 2024, 2024-03 or 2024-03-09.</source>
        <translation>“%1”不是日期。请写成 2024、2024-03 或 2024-03-09。</translation>
    </message>
</context>
<context>
    <name>GameToolbar</name>
    <message>
        <source>Rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Why?</source>
        <extracomment>Asks why the computer made its last move</extracomment>
        <translation>为什么？</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>再试一次</translation>
    </message>
    <message>
        <source>Go on</source>
        <extracomment>Lets two computer players go on, or stops them</extracomment>
        <translation>继续</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>One move</source>
        <translation>走一步</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
</context>
<context>
    <name>GameVoice</name>
    <message>
        <source>Type the second digit, or press Enter for pit %1.</source>
        <translation>输入第二位数字，或按 Enter 走棋洞 %1。</translation>
    </message>
    <message>
        <source>Take the lesson</source>
        <translation>开始上课</translation>
    </message>
    <message>
        <source>Show me more</source>
        <translation>再多看看</translation>
    </message>
    <message>
        <source>Got it</source>
        <translation>知道了</translation>
    </message>
    <message>
        <source>More</source>
        <extracomment>Opens the tree of moves that the computer looked at</extracomment>
        <translation>更多</translation>
    </message>
</context>
<context>
    <name>GameWords</name>
    <message>
        <source>Kalah</source>
        <translation>卡拉棋</translation>
    </message>
    <message>
        <source>United States</source>
        <translation>美国</translation>
    </message>
    <message>
        <source>End in your store to go again, or in an empty pit to capture.</source>
        <translation>末子落入己方棋库可再走，落入空洞可吃子。</translation>
    </message>
    <message>
        <source>Ayo</source>
        <translation>阿约棋</translation>
    </message>
    <message>
        <source>Nigeria</source>
        <translation>尼日利亚</translation>
    </message>
    <message>
        <source>Sow on in relays until you reach an empty pit. No extra turns.</source>
        <translation>一路连播，直到落入空洞。没有额外回合。</translation>
    </message>
    <message>
        <source>Oware</source>
        <translation>奥瓦里</translation>
    </message>
    <message>
        <source>Ghana</source>
        <translation>加纳</translation>
    </message>
    <message>
        <source>Capture twos and threes, and never starve your opponent.</source>
        <translation>凑二凑三就吃子，但别让对手断粮。</translation>
    </message>
    <message>
        <source>Avalanche</source>
        <translation>雪崩棋</translation>
    </message>
    <message>
        <source>Modern</source>
        <translation>现代</translation>
    </message>
    <message>
        <source>Long relays and extra turns, with no captures at all.</source>
        <translation>长长的连播加上额外回合，完全不吃子。</translation>
    </message>
    <message>
        <source>Congkak</source>
        <translation>冲格棋</translation>
    </message>
    <message>
        <source>Southeast Asia</source>
        <translation>东南亚</translation>
    </message>
    <message>
        <source>Mangala</source>
        <translation>曼加拉</translation>
    </message>
    <message>
        <source>Türkiye</source>
        <translation>土耳其</translation>
    </message>
    <message>
        <source>Capture even pits, and empty your row first to take the rest.</source>
        <translation>凑成偶数就吃子，先清空己方一排可得余子。</translation>
    </message>
    <message>
        <source>Toguz Kumalak</source>
        <translation>托古兹库马拉克</translation>
    </message>
    <message>
        <source>Central Asia</source>
        <translation>中亚</translation>
    </message>
    <message>
        <source>Nine pits. Capture even pits and claim one for good.</source>
        <translation>九个棋洞。凑成偶数就吃子，还能永久占领一洞。</translation>
    </message>
    <message>
        <source>Kalah, empty capture</source>
        <translation>卡拉棋（空吃）</translation>
    </message>
    <message>
        <source>Your last stone is captured even with nothing opposite.</source>
        <translation>即使对面没有棋子，末子也能收入棋库。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>A house rule and its value, as in &quot;Pits: 4&quot;</extracomment>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <extracomment>A game and its house rules</extracomment>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Bao</source>
        <translation>巴奥棋</translation>
    </message>
    <message>
        <source>East Africa</source>
        <translation>东非</translation>
    </message>
    <message>
        <source>The masters&apos; game: four rows, a house, and captures that are sown again.</source>
        <translation>高手的游戏：四排棋洞，一座大屋，吃到的棋子还要再播。</translation>
    </message>
    <message>
        <source>Bao for beginners</source>
        <translation>巴奥棋入门</translation>
    </message>
    <message>
        <source>Bao with two stones in every pit, and no house or stones in hand.</source>
        <translation>每洞两颗棋子的巴奥棋，没有大屋，也没有手中棋子。</translation>
    </message>
    <message>
        <source>Omweso</source>
        <translation>奥姆韦索</translation>
    </message>
    <message>
        <source>Uganda</source>
        <translation>乌干达</translation>
    </message>
    <message>
        <source>Four rows. Capture whole columns, and turn back to strike.</source>
        <translation>四排棋洞。整列吃子，还能杀个回马枪。</translation>
    </message>
    <message>
        <source>Ayoayo</source>
        <translation>阿约阿约</translation>
    </message>
    <message>
        <source>Relays that capture from an empty pit. The stores are never sown.</source>
        <translation>连播到空洞即可吃子。棋库从不播子。</translation>
    </message>
    <message>
        <source>Nam-nam</source>
        <translation>纳姆纳姆</translation>
    </message>
    <message>
        <source>Make fours, and win your opponent&apos;s pits for the next round.</source>
        <translation>凑成四颗，赢下对手的棋洞留到下一轮用。</translation>
    </message>
    <message>
        <source>Ouril</source>
        <translation>奥里尔</translation>
    </message>
    <message>
        <source>Cape Verde</source>
        <translation>佛得角</translation>
    </message>
    <message>
        <source>Oware where single stones wait, and a grand slam does capture.</source>
        <translation>奥瓦里的变体：单颗棋子最后才走，通吃照样吃子。</translation>
    </message>
    <message>
        <source>Songo</source>
        <translation>松戈棋</translation>
    </message>
    <message>
        <source>Cameroon</source>
        <translation>喀麦隆</translation>
    </message>
    <message>
        <source>Capture twos, threes and fours. It takes 40 stones to win.</source>
        <translation>凑二、凑三、凑四都吃子。得 40 颗才算赢。</translation>
    </message>
    <message>
        <source>Ô ăn quan</source>
        <translation>吃官棋</translation>
    </message>
    <message>
        <source>Vietnam</source>
        <translation>越南</translation>
    </message>
    <message>
        <source>Sow either way, and jump a gap to capture the mandarins.</source>
        <translation>两个方向都能播，隔一个空格就能吃官。</translation>
    </message>
    <message>
        <source>Pallanguzhi</source>
        <translation>帕兰古里</translation>
    </message>
    <message>
        <source>South India</source>
        <translation>南印度</translation>
    </message>
    <message>
        <source>Sow on from the next pit, and capture beyond an empty one.</source>
        <translation>从下一个洞接着播，隔着空洞吃子。</translation>
    </message>
    <message>
        <source>Bestemshe</source>
        <translation>别斯捷姆舍</translation>
    </message>
    <message>
        <source>Kazakhstan</source>
        <translation>哈萨克斯坦</translation>
    </message>
    <message>
        <source>Toguz Kumalak on five pits, with no tuzdyk.</source>
        <translation>五个棋洞的托古兹库马拉克，没有领地。</translation>
    </message>
    <message>
        <source>Congkak in rounds</source>
        <translation>多轮冲格棋</translation>
    </message>
    <message>
        <source>Pits that you cannot refill are burnt for the next round.</source>
        <translation>填不满的棋洞会被烧掉，下一轮不能用。</translation>
    </message>
    <message>
        <source>Mangala match</source>
        <translation>曼加拉比赛</translation>
    </message>
    <message>
        <source>Five sets, as in tournaments.</source>
        <translation>和正式比赛一样，共下五局。</translation>
    </message>
    <message>
        <source>Kalah, pie rule</source>
        <translation>卡拉棋（可交换）</translation>
    </message>
    <message>
        <source>The second player may take over the first one&apos;s opening.</source>
        <translation>后手可以把先手的开局换过来。</translation>
    </message>
    <message>
        <source>Set %1 of %2 (%3 – %4)</source>
        <extracomment>%3 and %4 are the sets that South and North have won</extracomment>
        <translation>第 %1/%2 局（%3 – %4）</translation>
    </message>
    <message>
        <source>Round %1 of %2</source>
        <translation>第 %1/%2 轮</translation>
    </message>
    <message>
        <source>Easy to learn</source>
        <translation>容易上手</translation>
    </message>
    <message>
        <source>Takes a game or two to learn</source>
        <translation>玩一两局就能学会</translation>
    </message>
    <message>
        <source>Takes time to learn</source>
        <translation>需要花时间学</translation>
    </message>
    <message>
        <source>Your own game</source>
        <translation>你自己的玩法</translation>
    </message>
    <message>
        <source>Malaysian Congkak</source>
        <translation>马来西亚冲格棋</translation>
    </message>
    <message>
        <source>Malaysia</source>
        <translation>马来西亚</translation>
    </message>
    <message>
        <source>Both begin at the same time. Capture only after a lap.</source>
        <translation>双方同时开始。播过一圈才能吃子。</translation>
    </message>
    <message>
        <source>Malaysian Congkak in rounds</source>
        <translation>多轮马来西亚冲格棋</translation>
    </message>
    <message>
        <source>Pits are burnt between rounds, and the winner opens the next.</source>
        <translation>两轮之间会烧掉棋洞，下一轮由胜方先走。</translation>
    </message>
    <message>
        <source>Sungka</source>
        <translation>松卡棋</translation>
    </message>
    <message>
        <source>Philippines</source>
        <translation>菲律宾</translation>
    </message>
    <message>
        <source>Both begin at the same time, and any move can capture.</source>
        <translation>双方同时开始，任何一步都可以吃子。</translation>
    </message>
    <message>
        <source>Songo, illustrated rules</source>
        <translation>松戈棋（图解规则）</translation>
    </message>
    <message>
        <source>Feed from your fullest pit. Two stones in your last pit may capture.</source>
        <translation>用棋子最多的洞喂子。你最后一个洞里的两颗棋子可用来吃子。</translation>
    </message>
    <message>
        <source>Songo of Gabon</source>
        <translation>加蓬松戈棋</translation>
    </message>
    <message>
        <source>Gabon</source>
        <translation>加蓬</translation>
    </message>
    <message>
        <source>36 stones win, and a lone stone in your last pit is yours.</source>
        <translation>得 36 颗即胜，你最后一个洞里的单颗棋子归你。</translation>
    </message>
    <message>
        <source>Pallanguzhi with five stones</source>
        <translation>帕兰古里（五子）</translation>
    </message>
    <message>
        <source>Five stones to a pit, in place of six.</source>
        <translation>每洞五颗棋子，而不是六颗。</translation>
    </message>
    <message>
        <source>Pallanguzhi, sowing on</source>
        <translation>帕兰古里（接着播）</translation>
    </message>
    <message>
        <source>A capture does not end your move.</source>
        <translation>吃子后，你这一步还不结束。</translation>
    </message>
    <message>
        <source>Ô ăn quan, stopping at squares</source>
        <translation>吃官棋（遇官格停）</translation>
    </message>
    <message>
        <source>No capture across an empty mandarin square.</source>
        <translation>不能隔着空官格吃子。</translation>
    </message>
    <message>
        <source>Clockwise on seven pits, with relays, captures and extra turns.</source>
        <translation>七个棋洞顺时针播，有连播、吃子和额外回合。</translation>
    </message>
    <message>
        <source>Set %1 of %2</source>
        <translation>第 %1/%2 局</translation>
    </message>
</context>
<context>
    <name>GamesView</name>
    <message>
        <source>Which games</source>
        <translation>筛选对局</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>未完成</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>打开文件…</translation>
    </message>
    <message>
        <source>Nothing left unfinished</source>
        <translation>没有未完成的对局</translation>
    </message>
    <message>
        <source>No games yet</source>
        <translation>还没有对局</translation>
    </message>
    <message>
        <source>Every move is saved as you play, so you can leave a game and come back to it, or replay it later.</source>
        <translation>每一步都会自动保存，你可以随时离开、回来接着下，或日后回放。</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Give this game up?</source>
        <translation>要放弃此对局吗？</translation>
    </message>
    <message>
        <source>This rated game is under way, so it cannot be deleted. Giving it up counts as a loss for %1.</source>
        <translation>这盘计分对局尚在进行，无法删除。放弃将记为 %1 告负。</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>认输</translation>
    </message>
    <message>
        <source>Explorer</source>
        <extracomment>The opening explorer: which moves the library&apos;s games made in a position</extracomment>
        <translation>开局库</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Filters</source>
        <translation>筛选</translation>
    </message>
    <message>
        <source>Select</source>
        <extracomment>Lets games of a list be ticked</extracomment>
        <translation>选择</translation>
    </message>
    <message>
        <source>Games deleted: %L1</source>
        <translation>已删除的对局：%L1</translation>
    </message>
    <message>
        <source>Games found: %L1</source>
        <translation>找到的对局：%L1</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Delete this game</source>
        <translation>删除此对局</translation>
    </message>
    <message>
        <source>No game fits. Try fewer words, or fewer filters.</source>
        <translation>没有符合的玩法。试试少用几个词，或减少筛选条件。</translation>
    </message>
</context>
<context>
    <name>GuessingView</name>
    <message>
        <source>Guess the moves</source>
        <translation>猜着法</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>重新开始</translation>
    </message>
</context>
<context>
    <name>HandPairingDialog</name>
    <message>
        <source>Change the pairing</source>
        <translation>更改对阵</translation>
    </message>
    <message>
        <source>South starts</source>
        <translation>南方先行</translation>
    </message>
    <message>
        <source>North</source>
        <translation>北方</translation>
    </message>
    <message>
        <source>Bye</source>
        <translation>轮空</translation>
    </message>
    <message>
        <source>Give a bye instead</source>
        <translation>改为轮空</translation>
    </message>
</context>
<context>
    <name>HelpGate</name>
    <message>
        <source>Keep playing</source>
        <translation>继续下</translation>
    </message>
    <message>
        <source>That&apos;s fine! This game just won&apos;t count on the leaderboard.</source>
        <translation>没关系！只是这一局不计入排行榜。</translation>
    </message>
    <message>
        <source>A win with help earns one star.</source>
        <translation>靠帮助赢一局得一颗星。</translation>
    </message>
</context>
<context>
    <name>HomeView</name>
    <message>
        <source>Continue</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Play the computer</source>
        <translation>和电脑下</translation>
    </message>
    <message>
        <source>Play a friend</source>
        <translation>和朋友下</translation>
    </message>
    <message>
        <source>New to mancala?</source>
        <translation>第一次玩播棋？</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>学习</translation>
    </message>
    <message>
        <source>Learn in a few moves.</source>
        <translation>走几步就能学会。</translation>
    </message>
    <message>
        <source>Today&apos;s puzzle</source>
        <translation>今日谜题</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>连续 %n 天</numerusform>
        </translation>
    </message>
    <message>
        <source>A new one every day.</source>
        <translation>每天一道新题。</translation>
    </message>
    <message>
        <source>Set up a game</source>
        <translation>设置对局</translation>
    </message>
    <message>
        <source>Opponent, house rules and clock</source>
        <translation>对手、自定义规则和棋钟</translation>
    </message>
    <message>
        <source>At this screen, or on two machines.</source>
        <translation>同屏对弈，或用两台电脑。</translation>
    </message>
    <message>
        <source>Who is playing</source>
        <translation>谁在下棋</translation>
    </message>
    <message>
        <source>Choose a game</source>
        <translation>选择玩法</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>怎么玩</translation>
    </message>
    <message>
        <source>You have solved one today.</source>
        <translation>今天已经解开一道了。</translation>
    </message>
    <message>
        <source>Lessons, puzzles and training.</source>
        <translation>课程、谜题和训练。</translation>
    </message>
</context>
<context>
    <name>IndexProgress</name>
    <message>
        <source>%1% of your games are indexed. Words and positions are found only in those.</source>
        <translation>已为 %1% 的对局建立索引。文字和局面只能在其中找到。</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
</context>
<context>
    <name>Invitation</name>
    <message>
        <source>That is not an invitation. One looks like %1.</source>
        <translation>这不是邀请。邀请的样子是 %1。</translation>
    </message>
    <message>
        <source>The invitation needs its code of eight letters and digits, as in %1.</source>
        <translation>邀请须带有由八个字母和数字组成的邀请码，例如 %1。</translation>
    </message>
    <message>
        <source>Put an IPv6 address in square brackets, as in %1.</source>
        <translation>请把 IPv6 地址放在方括号内，例如 %1。</translation>
    </message>
</context>
<context>
    <name>InvitationStrip</name>
    <message>
        <source>Copy the invitation</source>
        <translation>复制邀请</translation>
    </message>
    <message>
        <source>The invitation has been copied.</source>
        <translation>邀请已复制。</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Invite over the internet</source>
        <translation>通过互联网邀请</translation>
    </message>
</context>
<context>
    <name>JoinView</name>
    <message>
        <source>Join a game</source>
        <translation>加入对局</translation>
    </message>
    <message>
        <source>Invitation</source>
        <translation>邀请</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>加入</translation>
    </message>
    <message>
        <source>Waiting for the host…</source>
        <translation>正在等待房主…</translation>
    </message>
    <message>
        <source>Games on this network</source>
        <translation>此网络中的对局</translation>
    </message>
    <message>
        <source>None found yet. One appears here when someone nearby hosts it.</source>
        <translation>暂未找到。附近有人创建对局后会显示在这里。</translation>
    </message>
    <message>
        <source>Now type the code that the host sees after the slash, and choose Join.</source>
        <translation>现在输入房主看到的斜杠后面的邀请码，然后点“加入”。</translation>
    </message>
    <message>
        <source>Who is playing</source>
        <translation>谁在下棋</translation>
    </message>
    <message>
        <source>For example: %1</source>
        <extracomment>%1 is an invitation</extracomment>
        <translation>例如：%1</translation>
    </message>
</context>
<context>
    <name>KeysView</name>
    <message>
        <source>Keys</source>
        <translation>快捷键</translation>
    </message>
    <message>
        <source>On the board</source>
        <extracomment>Where these keys work. Home is the first view</extracomment>
        <translation>棋盘上</translation>
    </message>
    <message>
        <source>Games and positions</source>
        <translation>对局与局面</translation>
    </message>
    <message>
        <source>Position editor</source>
        <translation>局面编辑器</translation>
    </message>
    <message>
        <source>Everywhere</source>
        <translation>通用</translation>
    </message>
    <message>
        <source>Studying games</source>
        <translation>研究对局</translation>
    </message>
    <message>
        <source>On Home and at a board</source>
        <translation>在主页和棋盘前</translation>
    </message>
    <message>
        <source>Tournaments</source>
        <translation>比赛</translation>
    </message>
</context>
<context>
    <name>LanguageRow</name>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
</context>
<context>
    <name>LeaderboardView</name>
    <message>
        <source>The leaderboard has been exported.</source>
        <translation>排行榜已导出。</translation>
    </message>
    <message>
        <source>Leaderboard</source>
        <translation>排行榜</translation>
    </message>
    <message>
        <source>Rules: %1</source>
        <translation>规则：%1</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>玩家</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>For a spreadsheet (CSV)…</source>
        <translation>电子表格（CSV）…</translation>
    </message>
    <message>
        <source>Spreadsheets (*.csv)</source>
        <translation>电子表格 (*.csv)</translation>
    </message>
    <message>
        <source>As plain text…</source>
        <translation>纯文本…</translation>
    </message>
    <message>
        <source>Text files (*.txt)</source>
        <translation>文本文件 (*.txt)</translation>
    </message>
    <message>
        <source>Export the leaderboard</source>
        <translation>导出排行榜</translation>
    </message>
    <message>
        <source>First place is open</source>
        <translation>第一名虚位以待</translation>
    </message>
    <message>
        <source>Finish a game of %1 under your name, without an undo or a hint, and it is yours.</source>
        <translation>用你的名字下完一局%1，不悔棋、不看提示，第一名就是你的。</translation>
    </message>
    <message>
        <source>Family games, and games with help</source>
        <translation>家庭对局和借助帮助的对局</translation>
    </message>
    <message>
        <source>Head to head, in all games</source>
        <translation>交手记录（所有棋种）</translation>
    </message>
    <message>
        <source>A rating with “≈” is still settling. Games with an undo or a hint do not count.</source>
        <translation>带“≈”的等级分还没稳定。悔过棋或用过提示的对局不计入。</translation>
    </message>
</context>
<context>
    <name>LearningProgress</name>
    <message>
        <source>Stop learning</source>
        <translation>停止学习</translation>
    </message>
    <message>
        <source>The computer is practising this game: %1%</source>
        <translation>电脑正在练习这种玩法：%1%</translation>
    </message>
</context>
<context>
    <name>LeaveGate</name>
    <message>
        <source>Leave this game?</source>
        <translation>要离开这局棋吗？</translation>
    </message>
    <message>
        <source>Continue brings you back to it. %1 can claim it if you stay away for a minute.</source>
        <translation>点“继续”即可回来。如果你离开满一分钟，%1 可以要求判胜。</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>继续下</translation>
    </message>
    <message>
        <source>Leave</source>
        <extracomment>Goes away from a game with another machine</extracomment>
        <translation>离开</translation>
    </message>
    <message>
        <source>Your game is saved. You can continue it from Home.</source>
        <translation>对局已保存。你可以从主页继续。</translation>
    </message>
</context>
<context>
    <name>LessonFinale</name>
    <message>
        <source>You can play %1!</source>
        <extracomment>%1 is a game, such as Oware</extracomment>
        <translation>你会下%1了！</translation>
    </message>
    <message>
        <source>Every step is done, and you are ready for a real game.</source>
        <translation>每一步都完成了，可以来一场真正的对局了。</translation>
    </message>
</context>
<context>
    <name>LessonView</name>
    <message>
        <source>Step %1</source>
        <translation>第 %1 步</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>再试一次</translation>
    </message>
    <message>
        <source>Next</source>
        <extracomment>Goes on without doing a step of a lesson</extracomment>
        <translation>继续</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>谜题</translation>
    </message>
    <message>
        <source>Play with the coach</source>
        <translation>在教练指导下玩</translation>
    </message>
    <message>
        <source>The step before</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>演示一下</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>跳过</translation>
    </message>
    <message>
        <source>Back to step %1</source>
        <extracomment>A step of a lesson that was skipped</extracomment>
        <translation>回到第 %1 步</translation>
    </message>
</context>
<context>
    <name>LessonWords</name>
    <message>
        <source>Point at each of your pits, and watch where the move would end.</source>
        <translation>逐个指向你的棋洞，看看这一步会在哪里结束。</translation>
    </message>
    <message>
        <source>Look for an occupied front pit of yours that faces stones.</source>
        <translation>在你的前排找一个有棋子、对面也有棋子的洞。</translation>
    </message>
    <message>
        <source>Start a relay.</source>
        <translation>开始一次连播。</translation>
    </message>
    <message>
        <source>Capture some stones.</source>
        <translation>吃掉一些棋子。</translation>
    </message>
    <message>
        <source>Capture several pits with one move.</source>
        <translation>一步吃掉多个棋洞。</translation>
    </message>
    <message>
        <source>Capture twice in one move.</source>
        <translation>一步吃两次子。</translation>
    </message>
    <message>
        <source>Make a four in a pit of your own.</source>
        <translation>在你自己的棋洞里凑成四颗。</translation>
    </message>
    <message>
        <source>Sow past a pit of yours that holds three.</source>
        <translation>播子时经过你那有三颗棋子的洞。</translation>
    </message>
    <message>
        <source>Capture a mandarin.</source>
        <translation>吃掉一个官。</translation>
    </message>
    <message>
        <source>Make a long sowing.</source>
        <translation>来一次长播。</translation>
    </message>
    <message>
        <source>Choose the pit with the most stones.</source>
        <translation>选棋子最多的洞。</translation>
    </message>
    <message>
        <source>Capture all your opponent&apos;s stones.</source>
        <translation>吃光对手的棋子。</translation>
    </message>
    <message>
        <source>Bring in a stone, and sow it either way.</source>
        <translation>放入一颗棋子，再朝任一方向播子。</translation>
    </message>
    <message>
        <source>Capture, reach your house, and go on safari.</source>
        <translation>吃子，走到你的大屋，再来一次萨法里。</translation>
    </message>
    <message>
        <source>Send the captured stones in from the side that ends in your house.</source>
        <translation>选好一侧播入吃到的棋子，让最后一颗落入你的大屋。</translation>
    </message>
    <message>
        <source>Capture by reversing.</source>
        <translation>用反播吃子。</translation>
    </message>
    <message>
        <source>Try one of your four leftmost pits.</source>
        <translation>试试你最左边四个洞中的一个。</translation>
    </message>
    <message>
        <source>Win the game with this move.</source>
        <translation>用这一步赢下对局。</translation>
    </message>
    <message>
        <source>Try a pit with more stones, or one further along the row.</source>
        <translation>试试棋子更多的洞，或更靠近这一排末端的洞。</translation>
    </message>
    <message>
        <source>Look for a move that leaves a row empty.</source>
        <translation>找一步能让某一排变空的棋。</translation>
    </message>
    <message>
        <source>Sow a stone into your store.</source>
        <translation>把一颗棋子播入你的棋库。</translation>
    </message>
    <message>
        <source>Sow into your opponent&apos;s row.</source>
        <translation>把棋子播到对手那一排。</translation>
    </message>
    <message>
        <source>Earn an extra turn.</source>
        <translation>获得一个额外回合。</translation>
    </message>
    <message>
        <source>Find the pit whose stones reach exactly to your store.</source>
        <translation>找出棋子恰好能播到你棋库的那个洞。</translation>
    </message>
    <message>
        <source>Aim for a pit that already holds stones.</source>
        <translation>瞄准已有棋子的棋洞。</translation>
    </message>
    <message>
        <source>Relaying home</source>
        <translation>连播入库</translation>
    </message>
    <message>
        <source>A relay that ends in your store earns an extra turn too.</source>
        <translation>连播结束于你的棋库，同样能获得额外回合。</translation>
    </message>
    <message>
        <source>End a relay in your store.</source>
        <translation>让连播结束于你的棋库。</translation>
    </message>
    <message>
        <source>Aim for a pit that is one stone short of your store.</source>
        <translation>瞄准只差一颗就能播到你棋库的洞。</translation>
    </message>
    <message>
        <source>Aim for an empty pit of yours that faces stones.</source>
        <translation>瞄准对面有棋子的己方空洞。</translation>
    </message>
    <message>
        <source>Aim for a pit of your opponent&apos;s with one or two stones.</source>
        <translation>瞄准对手有一颗或两颗棋子的洞。</translation>
    </message>
    <message>
        <source>Capturing a run</source>
        <translation>连吃</translation>
    </message>
    <message>
        <source>Aim for a pit of your opponent&apos;s with an odd number of stones.</source>
        <translation>瞄准对手棋子数为奇数的洞。</translation>
    </message>
    <message>
        <source>Take one pit and leave the other.</source>
        <translation>吃掉一个洞，留下另一个。</translation>
    </message>
    <message>
        <source>Claim a tuzdyk.</source>
        <translation>占领一个领地。</translation>
    </message>
    <message>
        <source>Aim for a pit of your opponent&apos;s with two stones.</source>
        <translation>瞄准对手有两颗棋子的洞。</translation>
    </message>
    <message>
        <source>Using your tuzdyk</source>
        <translation>利用领地</translation>
    </message>
    <message>
        <source>The flag marks your tuzdyk. Whoever sows a stone there, it goes to your store.</source>
        <translation>插着旗子的就是你的领地。不论谁把棋子播进去，都归入你的棋库。</translation>
    </message>
    <message>
        <source>Sow a stone into your tuzdyk.</source>
        <translation>把一颗棋子播入你的领地。</translation>
    </message>
    <message>
        <source>Defending</source>
        <translation>防守</translation>
    </message>
    <message>
        <source>Your opponent captures in the same way. Watch for a full pit of yours that faces an empty one.</source>
        <translation>对手也会用同样的方法吃子。当心你那些装着棋子、对面却是空洞的棋洞。</translation>
    </message>
    <message>
        <source>End your turn so that nothing can be captured.</source>
        <translation>走完本回合，让对手无子可吃。</translation>
    </message>
    <message>
        <source>Move the stones that are in danger.</source>
        <translation>把有危险的棋子移走。</translation>
    </message>
    <message>
        <source>Make your opponent pass.</source>
        <translation>迫使对手停一手。</translation>
    </message>
    <message>
        <source>Look for a capture that takes your store past half of the stones.</source>
        <translation>找一步吃子，让你棋库里的棋子超过总数的一半。</translation>
    </message>
    <message>
        <source>Choose a pit on your side. Its stones are dropped one by one, the way the arrows point.</source>
        <translation>在你这一边选一个棋洞。里面的棋子会沿箭头方向一颗一颗播下。</translation>
    </message>
    <message>
        <source>Your opponent now has nothing to capture.</source>
        <translation>对手现在无子可吃了。</translation>
    </message>
    <message>
        <source>That pit is yours for the rest of the game.</source>
        <translation>直到本局结束，那个棋洞都归你。</translation>
    </message>
    <message numerus="yes">
        <source>Your move ended in just the right pit, and you captured %n stone(s).</source>
        <translation>
            <numerusform>你这一步正好停在合适的棋洞，吃到了 %n 颗棋子。</numerusform>
        </translation>
    </message>
    <message>
        <source>Your last stone landed in your store, so you move again.</source>
        <translation>最后一颗棋子落入了你的棋库，所以你再走一步。</translation>
    </message>
    <message numerus="yes">
        <source>The sowing met more stones, and went on with them %n time(s).</source>
        <translation>
            <numerusform>播子时遇到了更多棋子，拿起它们又接着播了 %n 次。</numerusform>
        </translation>
    </message>
    <message>
        <source>Your opponent has no stones to sow, so you move again.</source>
        <translation>对手无子可播，所以你再走一步。</translation>
    </message>
    <message>
        <source>A stone in your store is yours for good.</source>
        <translation>棋子进了你的棋库，就永远归你。</translation>
    </message>
    <message>
        <source>One stone fell into each pit along the way.</source>
        <translation>沿途每个棋洞都落下了一颗棋子。</translation>
    </message>
    <message>
        <source>After a capture, look at the pit before it. If that can be captured too, you take it, and so on back along your opponent&apos;s row.</source>
        <translation>吃子后，看看刚才经过的前一个洞。如果它也能吃，就一并吃掉，就这样沿对手那一排一路往回吃。</translation>
    </message>
    <message numerus="yes">
        <source>You won %n stone(s) on the way.</source>
        <translation>
            <numerusform>你在途中得到了 %n 颗棋子。</numerusform>
        </translation>
    </message>
    <message>
        <source>Claim a pit.</source>
        <translation>占领一个棋洞。</translation>
    </message>
    <message>
        <source>Raid your opponent&apos;s claimed pit.</source>
        <translation>从对手占领的棋洞里抢子。</translation>
    </message>
    <message>
        <source>Try to capture all your opponent&apos;s stones.</source>
        <translation>试着吃光对手的棋子。</translation>
    </message>
    <message>
        <source>End in an empty pit that faces no stones.</source>
        <translation>落在一个对面没有棋子的空洞里。</translation>
    </message>
    <message>
        <source>Put a pit under takasia.</source>
        <translation>使一个棋洞处于塔卡西亚。</translation>
    </message>
    <message>
        <source>Win stones on the way.</source>
        <translation>在途中收子。</translation>
    </message>
    <message>
        <source>Both of you sowed at the same time.</source>
        <translation>你们双方同时播了子。</translation>
    </message>
    <message>
        <source>Your opponent has chosen. Now choose any pit of yours.</source>
        <translation>对手已经选好。现在任选一个你的棋洞。</translation>
    </message>
    <message>
        <source>Leave all your opponent&apos;s pits empty.</source>
        <translation>让对手的棋洞全都空着。</translation>
    </message>
    <message>
        <source>End your sowing so that one empty pit lies before the square.</source>
        <translation>让播子结束时，与官格之间正好隔一个空洞。</translation>
    </message>
    <message>
        <source>Get more than half of all the stones into your store, and you win.</source>
        <translation>把超过一半的棋子收进你的棋库，你就赢了。</translation>
    </message>
    <message>
        <source>Look for small pits side by side, and end in the last of them.</source>
        <translation>找几个挨在一起、棋子少的棋洞，让最后一颗落在其中最后一个洞里。</translation>
    </message>
</context>
<context>
    <name>ListColumns</name>
    <message>
        <source>Columns of the list</source>
        <translation>名单的列</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名字</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>等级分</translation>
    </message>
    <message>
        <source>School or team</source>
        <translation>学校或队伍</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>略过</translation>
    </message>
</context>
<context>
    <name>Loading</name>
    <message>
        <source>Reading your games…</source>
        <translation>正在读取你的对局…</translation>
    </message>
</context>
<context>
    <name>MoveChip</name>
    <message>
        <source>Move %1: %2</source>
        <translation>第 %1 步：%2</translation>
    </message>
</context>
<context>
    <name>MoveDiagram</name>
    <message>
        <source>Yours</source>
        <extracomment>Marks the pit that the player has claimed as a tuzdyk</extracomment>
        <translation>你的</translation>
    </message>
</context>
<context>
    <name>MoveList</name>
    <message>
        <source>Start of the game</source>
        <translation>对局开始</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Latest move</source>
        <translation>最新一步</translation>
    </message>
    <message>
        <source>Replay this move</source>
        <translation>回放这一步</translation>
    </message>
</context>
<context>
    <name>MoveQuestion</name>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
</context>
<context>
    <name>MoveStrip</name>
    <message>
        <source>No moves yet.</source>
        <translation>还没有走棋。</translation>
    </message>
</context>
<context>
    <name>MoveTree</name>
    <message>
        <source>Move tree</source>
        <translation>变化树</translation>
    </message>
</context>
<context>
    <name>MoveWords</name>
    <message numerus="yes">
        <source>%1: %n stone(s).</source>
        <translation>
            <numerusform>%1：%n 颗棋子。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Ends in the store after %n relay(s).</source>
        <translation>
            <numerusform>连播 %n 次后落入棋库。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Ends in %1 after %n relay(s).</source>
        <translation>
            <numerusform>连播 %n 次后落入 %1。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %n stone(s), the last lands in the store.</source>
        <translation>
            <numerusform>%1：%n 颗棋子，最后一颗落入棋库。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %n stone(s), the last lands in %2.</source>
        <translation>
            <numerusform>%1：%n 颗棋子，最后一颗落入 %2。</numerusform>
        </translation>
    </message>
    <message>
        <source>A grand slam, so it captures nothing.</source>
        <translation>构成通吃，所以不吃子。</translation>
    </message>
    <message>
        <source>Ends the game.</source>
        <translation>对局将结束。</translation>
    </message>
    <message>
        <source>%1 played %2.</source>
        <translation>%1 走了 %2。</translation>
    </message>
    <message numerus="yes">
        <source>Relays %n time(s).</source>
        <translation>
            <numerusform>连播 %n 次。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Captures %n stone(s).</source>
        <translation>
            <numerusform>吃 %n 颗棋子。</numerusform>
        </translation>
    </message>
    <message>
        <source>Claims %1 as a tuzdyk.</source>
        <translation>将 %1 占为领地。</translation>
    </message>
    <message>
        <source>Extra turn.</source>
        <translation>获得额外回合。</translation>
    </message>
    <message>
        <source>Grand slam: %1 would have taken every stone, and so captures nothing.</source>
        <extracomment>%1 is a player</extracomment>
        <translation>通吃：%1 这一步会吃光所有棋子，所以不吃子。</translation>
    </message>
    <message>
        <source>%1 must feed %2, whose row is empty.</source>
        <translation>%2 那一排已空，%1 必须喂子。</translation>
    </message>
    <message>
        <source>%1 has no stones left to sow.</source>
        <translation>%1 已无子可播。</translation>
    </message>
    <message>
        <source>Every pit is empty.</source>
        <translation>所有棋洞都空了。</translation>
    </message>
    <message>
        <source>%1 has more than half of the stones.</source>
        <translation>%1 已得到半数以上的棋子。</translation>
    </message>
    <message>
        <source>%1 cannot feed the empty row.</source>
        <translation>%1 无法给空的一排喂子。</translation>
    </message>
    <message>
        <source>The position has repeated, so each side takes its own row.</source>
        <translation>局面重复，双方各自收走己方一排的棋子。</translation>
    </message>
    <message>
        <source>Relay</source>
        <translation>连播</translation>
    </message>
    <message numerus="yes">
        <source>Captures %n</source>
        <translation>
            <numerusform>吃 %n 子</numerusform>
        </translation>
    </message>
    <message>
        <source>Tuzdyk</source>
        <translation>领地</translation>
    </message>
    <message>
        <source>Grand slam: no capture</source>
        <translation>通吃：不吃子</translation>
    </message>
    <message>
        <source>Extra turn</source>
        <translation>额外回合</translation>
    </message>
    <message numerus="yes">
        <source>%n leftover stone(s)</source>
        <translation>
            <numerusform>余子 %n 颗</numerusform>
        </translation>
    </message>
    <message>
        <source>Swap: you take over your opponent&apos;s row and store, and they move next.</source>
        <translation>交换：你接手对手的那一排和棋库，接下来由对手走。</translation>
    </message>
    <message>
        <source>Ends the round.</source>
        <translation>本轮结束。</translation>
    </message>
    <message>
        <source>%1 is not sown.</source>
        <translation>%1 的棋子不播。</translation>
    </message>
    <message>
        <source>a mandarin square</source>
        <extracomment>Where a move ends, as in &quot;the last lands in a mandarin square&quot;</extracomment>
        <translation>官格</translation>
    </message>
    <message>
        <source>%1: a stone from the hand.</source>
        <translation>%1：从手中放入一颗。</translation>
    </message>
    <message>
        <source>Ends in %1.</source>
        <translation>最后落入 %1。</translation>
    </message>
    <message>
        <source>%1 swapped: the rows and the stores have changed sides.</source>
        <translation>%1 选择了交换：双方的棋洞和棋库已对调。</translation>
    </message>
    <message>
        <source>Sows clockwise.</source>
        <translation>顺时针播子。</translation>
    </message>
    <message>
        <source>Sows counter-clockwise.</source>
        <translation>逆时针播子。</translation>
    </message>
    <message>
        <source>Only two stones leave the house.</source>
        <translation>只从大屋取出两颗棋子。</translation>
    </message>
    <message>
        <source>Goes on safari from the house.</source>
        <translation>从大屋出发萨法里。</translation>
    </message>
    <message>
        <source>Gives up the house.</source>
        <translation>放弃大屋。</translation>
    </message>
    <message numerus="yes">
        <source>Reverses %n time(s).</source>
        <translation>
            <numerusform>反播 %n 次。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Captures %n mandarin(s).</source>
        <translation>
            <numerusform>吃 %n 个官。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Gives the opponent %n stone(s).</source>
        <translation>
            <numerusform>送给对手 %n 颗棋子。</numerusform>
        </translation>
    </message>
    <message>
        <source>Puts %1 under takasia.</source>
        <translation>使 %1 处于塔卡西亚。</translation>
    </message>
    <message>
        <source>The round ends %1, and %2 opens the next.</source>
        <extracomment>The two stores, and the player who opens the next round or set</extracomment>
        <translation>本轮以 %1 结束，下一轮由 %2 先走。</translation>
    </message>
    <message>
        <source>%1 may swap sides instead of sowing.</source>
        <translation>%1 可以不播子，改为换边。</translation>
    </message>
    <message>
        <source>%1 has no legal move.</source>
        <translation>%1 没有合法着法。</translation>
    </message>
    <message>
        <source>The front row of %1 is empty.</source>
        <translation>%1 的前排空了。</translation>
    </message>
    <message>
        <source>%1 has captured at both ends in one move.</source>
        <translation>%1 一步之内在两端都吃了子。</translation>
    </message>
    <message>
        <source>Both mandarin squares are empty.</source>
        <translation>两个官格都空了。</translation>
    </message>
    <message>
        <source>The position has repeated.</source>
        <translation>局面重复了。</translation>
    </message>
    <message>
        <source>Takasia</source>
        <translation>塔卡西亚</translation>
    </message>
    <message>
        <source>Four</source>
        <extracomment>A pit has reached four stones, and is taken</extracomment>
        <translation>凑四</translation>
    </message>
    <message>
        <source>Mandarin</source>
        <translation>吃官</translation>
    </message>
    <message>
        <source>To the opponent</source>
        <translation>归对手</translation>
    </message>
    <message>
        <source>Seeding</source>
        <translation>补子</translation>
    </message>
    <message>
        <source>Two from the house</source>
        <translation>大屋取两颗</translation>
    </message>
    <message>
        <source>Safari</source>
        <translation>萨法里</translation>
    </message>
    <message>
        <source>Reverse</source>
        <translation>反播</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>交换</translation>
    </message>
    <message>
        <source>Next round</source>
        <translation>下一轮</translation>
    </message>
    <message>
        <source>Claims %1.</source>
        <extracomment>%1 is a pit</extracomment>
        <translation>占领 %1。</translation>
    </message>
    <message>
        <source>%1 cannot move, and passes.</source>
        <translation>%1 无棋可走，停一手。</translation>
    </message>
    <message numerus="yes">
        <source>%1 has %n stone(s) or more.</source>
        <translation>
            <numerusform>%1 已得到至少 %n 颗棋子。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No more than %n stone(s) are left in play.</source>
        <translation>
            <numerusform>场上剩下的棋子不超过 %n 颗。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 takes the last stones.</source>
        <translation>%1 收走最后的棋子。</translation>
    </message>
    <message>
        <source>Claimed</source>
        <extracomment>A pit has just been claimed</extracomment>
        <translation>占领</translation>
    </message>
    <message>
        <source>No move: pass</source>
        <translation>无棋可走：停一手</translation>
    </message>
    <message numerus="yes">
        <source>Takes %n stone(s) in a raid.</source>
        <translation>
            <numerusform>抢走 %n 颗棋子。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has chosen a pit, in secret.</source>
        <translation>%1 已悄悄选好一个棋洞。</translation>
    </message>
    <message>
        <source>%1 sowed %2 while %3 sowed %4.</source>
        <extracomment>Two players and their pits</extracomment>
        <translation>%1 播了 %2，同时 %3 播了 %4。</translation>
    </message>
    <message numerus="yes">
        <source>%1 captured %n stone(s).</source>
        <translation>
            <numerusform>%1 吃了 %n 颗棋子。</numerusform>
        </translation>
    </message>
    <message>
        <source>Now you take turns, and %1 begins.</source>
        <translation>现在开始轮流走，%1 先走。</translation>
    </message>
    <message>
        <source>Both choose a pit in secret, and then sow at the same time.</source>
        <translation>双方各自悄悄选一个棋洞，然后同时播子。</translation>
    </message>
    <message>
        <source>%1 chooses first, while %2 looks away.</source>
        <translation>%1 先选，%2 请不要看。</translation>
    </message>
    <message>
        <source>To the store</source>
        <translation>入库</translation>
    </message>
    <message>
        <source>Together!</source>
        <extracomment>Both players sow at the same time</extracomment>
        <translation>一起播！</translation>
    </message>
    <message>
        <source>Both choose again</source>
        <translation>双方重新选</translation>
    </message>
    <message>
        <source>%1 chooses first.</source>
        <translation>%1 先选。</translation>
    </message>
    <message>
        <source>%1 has only empty pits, and seeds them from the store.</source>
        <translation>%1 的棋洞都空了，从棋库取子补上。</translation>
    </message>
    <message>
        <source>%1 has no stones to seed the pits with.</source>
        <translation>%1 没有棋子可以补进棋洞了。</translation>
    </message>
    <message>
        <source>Neither finished first, so both choose again.</source>
        <translation>双方同时走完，所以都要重新选。</translation>
    </message>
</context>
<context>
    <name>NameField</name>
    <message>
        <source>Known players</source>
        <translation>已有玩家</translation>
    </message>
</context>
<context>
    <name>Navigator</name>
    <message>
        <source>Leave the game with the other machine first.</source>
        <translation>请先离开与另一台电脑的对局。</translation>
    </message>
</context>
<context>
    <name>NetworkBar</name>
    <message>
        <source>It is your turn.</source>
        <translation>轮到你了。</translation>
    </message>
    <message>
        <source>It is your opponent&apos;s turn.</source>
        <translation>轮到对手走棋。</translation>
    </message>
    <message>
        <source>%1 has %2 left.</source>
        <translation>%1 还剩 %2。</translation>
    </message>
    <message>
        <source>Change the game</source>
        <translation>更换游戏</translation>
    </message>
    <message>
        <source>Enter an invitation</source>
        <translation>输入邀请</translation>
    </message>
    <message>
        <source>Invitation</source>
        <translation>邀请</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>接受</translation>
    </message>
    <message>
        <source>Decline</source>
        <translation>拒绝</translation>
    </message>
    <message>
        <source>Claim the game</source>
        <extracomment>Takes the win from a player who stays away</extracomment>
        <translation>要求判胜</translation>
    </message>
    <message>
        <source>Back to the board</source>
        <translation>返回棋盘</translation>
    </message>
</context>
<context>
    <name>NetworkWords</name>
    <message>
        <source>The two machines have versions of Sowstone that cannot play each other. Update both.</source>
        <translation>两台电脑上的 Sowstone 版本无法互相对弈。请都更新。</translation>
    </message>
    <message>
        <source>The code is wrong. Check the invitation.</source>
        <translation>邀请码错误。请检查邀请。</translation>
    </message>
    <message>
        <source>The machine at the host&apos;s address does not know this game. Ask the host for the invitation, and join with it.</source>
        <translation>房主地址上的电脑不认识这局棋。请向房主索取邀请，再用它加入。</translation>
    </message>
    <message>
        <source>There were too many wrong tries. Wait a minute, and try again.</source>
        <translation>错误尝试次数过多。请等一分钟再试。</translation>
    </message>
    <message>
        <source>Someone else has taken the seat in that game.</source>
        <translation>那局的座位已被别人占了。</translation>
    </message>
    <message>
        <source>The host is busy with someone else. Try again in a moment.</source>
        <translation>房主正忙于接待别人。请稍后再试。</translation>
    </message>
    <message>
        <source>The guest&apos;s Sowstone does not have this game. Update it, or choose another game.</source>
        <translation>客人的 Sowstone 没有这种棋。请更新，或换一种棋。</translation>
    </message>
    <message>
        <source>The connection was closed, because a message could not be accepted.</source>
        <translation>有一条消息无法接受，连接已关闭。</translation>
    </message>
    <message>
        <source>The connection was closed, because a move or a claim broke the rules.</source>
        <translation>有着法或主张违反了规则，连接已关闭。</translation>
    </message>
    <message>
        <source>One machine has an older copy of this game. To go on, the guest joins with the invitation that the host now sees.</source>
        <translation>有一台电脑上的这局棋是较旧的副本。要继续，客人需用房主现在看到的邀请加入。</translation>
    </message>
    <message>
        <source>Nobody is hosting a game at %1. Check the invitation, and that the host&apos;s firewall lets its port through.</source>
        <translation>%1 上没有人创建对局。请检查邀请，并确认房主的防火墙放行该端口。</translation>
    </message>
    <message>
        <source>%1 does not answer. Check the address, that both machines are on one network, and that no firewall blocks the port.</source>
        <translation>%1 没有响应。请检查地址，确认两台电脑在同一网络，且没有防火墙拦截该端口。</translation>
    </message>
    <message>
        <source>Your router has no address of its own on the internet, so no guest can reach it.</source>
        <translation>你的路由器没有自己的互联网地址，客人无法连到它。</translation>
    </message>
    <message>
        <source>Your router did not answer.</source>
        <translation>你的路由器没有响应。</translation>
    </message>
    <message>
        <source>Your router would not open a port.</source>
        <translation>你的路由器拒绝打开端口。</translation>
    </message>
    <message>
        <source>In its settings, switch on UPnP or forward TCP port %1 to this machine.</source>
        <translation>请在它的设置中开启 UPnP，或把 TCP 端口 %1 转发到这台电脑。</translation>
    </message>
    <message>
        <source>Your friend can host instead, or you can share a VPN.</source>
        <translation>可以改由朋友当房主，或者使用同一个 VPN。</translation>
    </message>
</context>
<context>
    <name>NewGameView</name>
    <message>
        <source>Who starts</source>
        <translation>谁先走</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>棋钟</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>新对局</translation>
    </message>
    <message>
        <source>Choose a game</source>
        <translation>选择玩法</translation>
    </message>
    <message>
        <source>Random start</source>
        <translation>随机开局</translation>
    </message>
    <message>
        <source>Arrange the stones</source>
        <translation>摆放棋子</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>玩家</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>对手</translation>
    </message>
    <message>
        <source>Host this game</source>
        <extracomment>For a guest at another machine</extracomment>
        <translation>创建联机对局</translation>
    </message>
    <message>
        <source>Join a game</source>
        <translation>加入对局</translation>
    </message>
    <message>
        <source>Tournaments</source>
        <translation>比赛</translation>
    </message>
    <message>
        <source>Change the game</source>
        <translation>更换游戏</translation>
    </message>
    <message>
        <source>You</source>
        <translation>你</translation>
    </message>
    <message>
        <source>Offer this game</source>
        <extracomment>Proposes the game that has been set up to the player at the other machine</extracomment>
        <translation>提议这个游戏</translation>
    </message>
    <message>
        <source>A new start each time, alike on both sides. Not rated.</source>
        <translation>每次开局都不同，双方布局一样。不计等级分。</translation>
    </message>
</context>
<context>
    <name>NewTournamentView</name>
    <message>
        <source>New tournament</source>
        <translation>新比赛</translation>
    </message>
    <message>
        <source>Begin</source>
        <extracomment>Begins a tournament</extracomment>
        <translation>开始</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名字</translation>
    </message>
    <message>
        <source>Choose a game</source>
        <translation>选择玩法</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>棋钟</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Tie-breaks</source>
        <translation>破同分</translation>
    </message>
</context>
<context>
    <name>Notation</name>
    <message>
        <source>Moves and comments</source>
        <translation>着法和评注</translation>
    </message>
    <message>
        <source>No moves yet.</source>
        <translation>还没有走棋。</translation>
    </message>
</context>
<context>
    <name>NotationWords</name>
    <message>
        <source>%1 (own row)</source>
        <extracomment>A pit&apos;s number and its row, as in &quot;the last lands in 6 (own row)&quot;</extracomment>
        <translation>%1（己方一排）</translation>
    </message>
    <message>
        <source>%1 (opponent&apos;s row)</source>
        <translation>%1（对方一排）</translation>
    </message>
</context>
<context>
    <name>NoticeBar</name>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>NumberButton</name>
    <message>
        <source>Done</source>
        <extracomment>A step or a puzzle has been completed</extracomment>
        <translation>已完成</translation>
    </message>
</context>
<context>
    <name>Opponent</name>
    <message>
        <source>Pip</source>
        <extracomment>The name of a mouse. Keep these names, and spell them in your script</extracomment>
        <translation>皮普</translation>
    </message>
    <message>
        <source>Plop, plop, plop! I just love to sow.</source>
        <translation>啪嗒，啪嗒，啪嗒！我最爱播子啦。</translation>
    </message>
    <message>
        <source>Kirpi</source>
        <extracomment>The name of a hedgehog</extracomment>
        <translation>奇尔皮</translation>
    </message>
    <message>
        <source>I grab whatever is under my nose.</source>
        <translation>鼻子底下有什么，我就抓什么。</translation>
    </message>
    <message>
        <source>Kiko</source>
        <extracomment>The name of a monkey</extracomment>
        <translation>奇可</translation>
    </message>
    <message>
        <source>I see your tricks. Well, most of them.</source>
        <translation>你的小花招我都看得穿。嗯，差不多吧。</translation>
    </message>
    <message>
        <source>Twiga</source>
        <extracomment>The name of a giraffe</extracomment>
        <translation>特维加</translation>
    </message>
    <message>
        <source>From up here I can see a few moves ahead.</source>
        <translation>我个子高，能看到后面好几步。</translation>
    </message>
    <message>
        <source>Bota</source>
        <extracomment>The name of a camel</extracomment>
        <translation>博塔</translation>
    </message>
    <message>
        <source>I am patient, and I seldom slip.</source>
        <translation>我很有耐心，很少出错。</translation>
    </message>
    <message>
        <source>Puli</source>
        <extracomment>The name of a tiger</extracomment>
        <translation>普利</translation>
    </message>
    <message>
        <source>One careless move, and I pounce.</source>
        <translation>你一不留神，我就扑上来。</translation>
    </message>
    <message>
        <source>Anansi</source>
        <extracomment>The name of a spider</extracomment>
        <translation>阿南西</translation>
    </message>
    <message>
        <source>Every move of mine is a thread in my web.</source>
        <translation>我的每一步，都是网上的一根丝。</translation>
    </message>
    <message>
        <source>Mzee</source>
        <extracomment>The name of an old tortoise</extracomment>
        <translation>姆泽</translation>
    </message>
    <message>
        <source>Take your time. I have seen how this ends.</source>
        <translation>慢慢来。结局我早就见过啦。</translation>
    </message>
    <message>
        <source>Echo</source>
        <extracomment>The name of a parrot</extracomment>
        <translation>回声</translation>
    </message>
    <message>
        <source>I play as well as you do, and I grow with you.</source>
        <translation>我和你下得一样好，还会陪你一起进步。</translation>
    </message>
</context>
<context>
    <name>OpponentCard</name>
    <message>
        <source>Rating %1</source>
        <translation>等级分 %1</translation>
    </message>
    <message>
        <source>Not rated</source>
        <translation>不计分</translation>
    </message>
</context>
<context>
    <name>OptionWords</name>
    <message>
        <source>Pits</source>
        <translation>棋洞</translation>
    </message>
    <message>
        <source>How many pits each player has.</source>
        <translation>每方有几个棋洞。</translation>
    </message>
    <message>
        <source>Stones</source>
        <translation>棋子</translation>
    </message>
    <message>
        <source>How many stones each pit starts with.</source>
        <translation>开始时每个棋洞有几颗棋子。</translation>
    </message>
    <message>
        <source>Capture</source>
        <translation>吃子</translation>
    </message>
    <message>
        <source>What happens when your last stone lands in an empty pit of yours. Usually it captures only if there are stones opposite.</source>
        <translation>最后一颗棋子落入你的空洞时会怎样。通常只有对面有棋子才能吃。</translation>
    </message>
    <message>
        <source>Leftovers</source>
        <translation>余子</translation>
    </message>
    <message>
        <source>Who gets the stones that are still on the board at the end.</source>
        <translation>终局时留在棋盘上的棋子归谁。</translation>
    </message>
    <message>
        <source>Grand slam</source>
        <translation>通吃</translation>
    </message>
    <message>
        <source>A grand slam is a move that would capture all your opponent&apos;s stones.</source>
        <translation>通吃是指会吃光对手棋子的一步。</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>轮数</translation>
    </message>
    <message>
        <source>What you win in one round, you play the next with.</source>
        <translation>这一轮赢到的棋子，留到下一轮用。</translation>
    </message>
    <message>
        <source>Sets</source>
        <translation>多局比赛</translation>
    </message>
    <message>
        <source>Each set is a whole game, and whoever wins more of them wins the match.</source>
        <translation>每局都是一盘完整的棋，胜局多的一方赢得比赛。</translation>
    </message>
    <message>
        <source>Pie rule</source>
        <translation>交换规则</translation>
    </message>
    <message>
        <source>The second player may take over the first one&apos;s opening.</source>
        <translation>后手可以把先手的开局换过来。</translation>
    </message>
    <message>
        <source>A mandarin is worth</source>
        <translation>官的分值</translation>
    </message>
    <message>
        <source>How many stones a captured mandarin counts as.</source>
        <translation>吃到的一个官算几颗棋子。</translation>
    </message>
    <message>
        <source>Young mandarin</source>
        <translation>幼官</translation>
    </message>
    <message>
        <source>A mandarin is young while its square holds fewer than five stones.</source>
        <translation>官格里不足五颗棋子时，其中的官叫幼官。</translation>
    </message>
    <message>
        <source>An empty square</source>
        <translation>空官格</translation>
    </message>
    <message>
        <source>Whether you can capture across a mandarin square that has been emptied.</source>
        <translation>能否隔着已经空了的官格吃子。</translation>
    </message>
    <message>
        <source>Fours go to</source>
        <translation>四颗归</translation>
    </message>
    <message>
        <source>A pit that reaches four stones is taken at once.</source>
        <translation>棋洞凑满四颗就立即被收走。</translation>
    </message>
    <message>
        <source>After a capture</source>
        <translation>吃子之后</translation>
    </message>
    <message>
        <source>Whether a capture ends your move.</source>
        <translation>吃子后这一步是否结束。</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>开局</translation>
    </message>
    <message>
        <source>Together, both choose in secret and sow at the same time, so that nobody is first.</source>
        <translation>选“同时”，双方悄悄选洞并同时播子，不分先后。</translation>
    </message>
    <message>
        <source>A lap first</source>
        <translation>先播一圈</translation>
    </message>
    <message>
        <source>A move captures only once it has passed your store.</source>
        <translation>一步棋要经过你的棋库后才能吃子。</translation>
    </message>
    <message>
        <source>Next round opened by</source>
        <translation>下一轮先走方</translation>
    </message>
    <message>
        <source>Who begins each round after the first.</source>
        <translation>第一轮之后，每轮由谁先走。</translation>
    </message>
    <message>
        <source>Stones to win</source>
        <translation>获胜所需子数</translation>
    </message>
    <message>
        <source>With 40, a close game is a draw. With 36, more than half is enough.</source>
        <translation>选 40，比分接近就算和棋；选 36，过半即胜。</translation>
    </message>
    <message>
        <source>Feeding</source>
        <translation>喂子</translation>
    </message>
    <message>
        <source>Which move you must play while your opponent&apos;s row is empty.</source>
        <translation>对手那一排空了时，你必须走哪一步。</translation>
    </message>
    <message>
        <source>Opponent&apos;s first pit</source>
        <translation>对手的第一个洞</translation>
    </message>
    <message>
        <source>Whether a move that ends there can capture it.</source>
        <translation>落在那里的一步能否吃掉它。</translation>
    </message>
    <message>
        <source>Your last pit</source>
        <translation>你的最后一个洞</translation>
    </message>
    <message>
        <source>With very few stones it cannot be sown. If you have no other move, they go to a store.</source>
        <translation>棋子太少时不能播。如果你没有别的棋可走，这些棋子就进入某一方的棋库。</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>标准</translation>
    </message>
    <message>
        <source>Empty too</source>
        <translation>允许空吃</translation>
    </message>
    <message>
        <source>None</source>
        <translation>不吃子</translation>
    </message>
    <message>
        <source>To their owner</source>
        <translation>各归各方</translation>
    </message>
    <message>
        <source>To the empty row</source>
        <translation>归清空的一方</translation>
    </message>
    <message>
        <source>Captures nothing</source>
        <translation>不吃子</translation>
    </message>
    <message>
        <source>Forbidden</source>
        <translation>禁止</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>On</source>
        <translation>开启</translation>
    </message>
    <message>
        <source>Can be captured</source>
        <translation>可以吃</translation>
    </message>
    <message>
        <source>Protected</source>
        <translation>受保护</translation>
    </message>
    <message>
        <source>Is a gap</source>
        <translation>算作空洞</translation>
    </message>
    <message>
        <source>Stops the move</source>
        <translation>到此停下</translation>
    </message>
    <message>
        <source>The pit&apos;s owner</source>
        <translation>棋洞主人</translation>
    </message>
    <message>
        <source>The sower</source>
        <translation>播子方</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停下</translation>
    </message>
    <message>
        <source>Sow on</source>
        <translation>接着播</translation>
    </message>
    <message>
        <source>In turns</source>
        <translation>轮流</translation>
    </message>
    <message>
        <source>Together</source>
        <translation>同时</translation>
    </message>
    <message>
        <source>The loser</source>
        <translation>负方</translation>
    </message>
    <message>
        <source>The winner</source>
        <translation>胜方</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>双方</translation>
    </message>
    <message>
        <source>As much as you can</source>
        <translation>尽量多喂</translation>
    </message>
    <message>
        <source>From the fullest pit</source>
        <translation>用子最多的洞</translation>
    </message>
    <message>
        <source>Any that reaches</source>
        <translation>播得到就行</translation>
    </message>
    <message>
        <source>Given up</source>
        <translation>放弃</translation>
    </message>
    <message>
        <source>May capture</source>
        <translation>可用来吃子</translation>
    </message>
    <message>
        <source>Kept</source>
        <translation>归自己</translation>
    </message>
</context>
<context>
    <name>PairingList</name>
    <message>
        <source>Board</source>
        <extracomment>One of the numbered places at which a round&apos;s games are played</extracomment>
        <translation>棋盘</translation>
    </message>
    <message>
        <source>South starts</source>
        <translation>南方先行</translation>
    </message>
    <message>
        <source>North</source>
        <translation>北方</translation>
    </message>
    <message>
        <source>Pairings</source>
        <translation>对阵</translation>
    </message>
</context>
<context>
    <name>PairingMenu</name>
    <message>
        <source>Look at the game</source>
        <translation>查看对局</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Play it here</source>
        <translation>在此对弈</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>%1 获胜</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>和棋</translation>
    </message>
    <message>
        <source>%1 did not come</source>
        <extracomment>A game of a tournament is lost by forfeit</extracomment>
        <translation>%1 缺席</translation>
    </message>
    <message>
        <source>Neither came</source>
        <translation>双方缺席</translation>
    </message>
    <message>
        <source>Swap sides</source>
        <translation>换边</translation>
    </message>
    <message>
        <source>Change the pairing…</source>
        <translation>更改对阵…</translation>
    </message>
    <message>
        <source>Mark an absence…</source>
        <translation>登记缺席…</translation>
    </message>
</context>
<context>
    <name>PairingRow</name>
    <message>
        <source>%1 against %2</source>
        <translation>%1 对 %2</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Board %1</source>
        <translation>第 %1 台</translation>
    </message>
</context>
<context>
    <name>Passage</name>
    <message>
        <source>Not legal: %1</source>
        <translation>不合规则：%1</translation>
    </message>
</context>
<context>
    <name>People</name>
    <message>
        <source>A name cannot be empty.</source>
        <translation>名字不能为空。</translation>
    </message>
    <message>
        <source>There is already a player called &quot;%1&quot;. Merge the two if they are one person.</source>
        <translation>已有名为“%1”的玩家。如果是同一个人，请将两者合并。</translation>
    </message>
    <message>
        <source>Another player in the same tournament is called &quot;%1&quot;.</source>
        <translation>同一比赛中已有另一位玩家名为“%1”。</translation>
    </message>
    <message>
        <source>Choose two different players to merge.</source>
        <translation>请选择两位不同的玩家进行合并。</translation>
    </message>
    <message>
        <source>There is no player called &quot;%1&quot;.</source>
        <translation>没有名为“%1”的玩家。</translation>
    </message>
    <message>
        <source>These two are in the same tournament, so they cannot be one person.</source>
        <translation>这两人在同一场比赛中，不可能是同一个人。</translation>
    </message>
</context>
<context>
    <name>PersonButton</name>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Add a person…</source>
        <translation>添加成员…</translation>
    </message>
</context>
<context>
    <name>PersonDialog</name>
    <message>
        <source>What is your name?</source>
        <translation>你叫什么名字？</translation>
    </message>
    <message>
        <source>Add a person</source>
        <translation>添加成员</translation>
    </message>
    <message>
        <source>Name and picture</source>
        <translation>名字和头像</translation>
    </message>
    <message>
        <source>Your games and progress are kept under it, on this computer only.</source>
        <translation>你的对局和进度会记在这个名字下，只保存在这台电脑上。</translation>
    </message>
    <message>
        <source>Not now</source>
        <extracomment>Leaves a question unanswered</extracomment>
        <translation>以后再说</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名字</translation>
    </message>
    <message>
        <source>Fox</source>
        <translation>狐狸</translation>
    </message>
    <message>
        <source>Frog</source>
        <translation>青蛙</translation>
    </message>
    <message>
        <source>Panda</source>
        <translation>熊猫</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>猫头鹰</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>猫</translation>
    </message>
    <message>
        <source>Elephant</source>
        <translation>大象</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation>兔子</translation>
    </message>
    <message>
        <source>Penguin</source>
        <translation>企鹅</translation>
    </message>
    <message>
        <source>Lion</source>
        <translation>狮子</translation>
    </message>
    <message>
        <source>Koala</source>
        <translation>考拉</translation>
    </message>
    <message>
        <source>Bear</source>
        <translation>熊</translation>
    </message>
    <message>
        <source>Chick</source>
        <translation>小鸡</translation>
    </message>
</context>
<context>
    <name>PieceWords</name>
    <message>
        <source>seed seeds</source>
        <translation>棋子</translation>
    </message>
    <message>
        <source>shell shells</source>
        <translation>棋子</translation>
    </message>
    <message>
        <source>ball balls</source>
        <translation>棋子</translation>
    </message>
    <message>
        <source>marble marbles</source>
        <translation>棋子</translation>
    </message>
    <message>
        <source>stone stones</source>
        <extracomment>Every form that your other messages have of their word for a playing piece, with spaces between. The four other lists give the same forms in the same order, and replace these word for word. Repeat this list there if your word suits any piece, or if no word of the same gender does.</extracomment>
        <translation>棋子</translation>
    </message>
</context>
<context>
    <name>PitButton</name>
    <message numerus="yes">
        <source>%1, store: %n stone(s)</source>
        <extracomment>For a screen reader. %1 is a player</extracomment>
        <translation>
            <numerusform>%1，棋库：%n 颗棋子</numerusform>
        </translation>
    </message>
    <message>
        <source>%2, pit %1: tuzdyk of %3</source>
        <extracomment>For a screen reader: a pit&apos;s name, its row&apos;s owner, and the player who claimed it</extracomment>
        <translation>%2，棋洞 %1：%3 的领地</translation>
    </message>
    <message numerus="yes">
        <source>%2, pit %1: %n stone(s)</source>
        <extracomment>A pit, for a screen reader: its owner, its name and its stones</extracomment>
        <translation>
            <numerusform>%2，棋洞 %1：%n 颗棋子</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, in hand: %n stone(s)</source>
        <extracomment>For a screen reader. %1 is a player</extracomment>
        <translation>
            <numerusform>%1，手中：%n 颗棋子</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Mandarin square: the mandarin and %n stone(s)</source>
        <extracomment>For a screen reader</extracomment>
        <translation>
            <numerusform>官格：官和 %n 颗棋子</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Mandarin square: %n stone(s)</source>
        <translation>
            <numerusform>官格：%n 颗棋子</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, store: a debt of %n</source>
        <extracomment>For a screen reader. %1 is a player</extracomment>
        <translation>
            <numerusform>%1，棋库：欠 %n 颗</numerusform>
        </translation>
    </message>
    <message>
        <source>%2, pit %1: closed</source>
        <extracomment>For a screen reader: a pit&apos;s name and its owner</extracomment>
        <translation>%2，棋洞 %1：已封闭</translation>
    </message>
    <message>
        <source>%1, the house</source>
        <extracomment>For a screen reader. %1 is a pit with its stones</extracomment>
        <translation>%1，大屋</translation>
    </message>
    <message>
        <source>%1, under takasia</source>
        <translation>%1，处于塔卡西亚</translation>
    </message>
    <message>
        <source>%1, claimed by %2</source>
        <extracomment>For a screen reader. %1 is a pit with its stones, and %2 a player</extracomment>
        <translation>%1，已被 %2 占领</translation>
    </message>
    <message>
        <source>%1, barred for this move</source>
        <extracomment>For a screen reader. %1 is a pit with its stones</extracomment>
        <translation>%1，这一步禁走</translation>
    </message>
    <message>
        <source>%1, not yet played</source>
        <translation>%1，尚未走过</translation>
    </message>
</context>
<context>
    <name>PitValue</name>
    <message>
        <source>Best move</source>
        <translation>最佳着法</translation>
    </message>
</context>
<context>
    <name>PlayWords</name>
    <message>
        <source>This pit is not sown.</source>
        <translation>这个棋洞不播子。</translation>
    </message>
    <message numerus="yes">
        <source>You pick up and sow again %n time(s).</source>
        <extracomment>The sowing goes on from other pits</extracomment>
        <translation>
            <numerusform>你会拿起棋子再播 %n 次。</numerusform>
        </translation>
    </message>
    <message>
        <source>You end in your store.</source>
        <translation>最后一颗落入你的棋库。</translation>
    </message>
    <message numerus="yes">
        <source>You capture %n stone(s).</source>
        <translation>
            <numerusform>你能吃 %n 颗棋子。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You capture %n mandarin(s).</source>
        <translation>
            <numerusform>你能吃 %n 个官。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your opponent gets %n stone(s).</source>
        <translation>
            <numerusform>对手会得到 %n 颗棋子。</numerusform>
        </translation>
    </message>
    <message>
        <source>You claim a pit.</source>
        <translation>你能占领一个棋洞。</translation>
    </message>
    <message>
        <source>A pit of your opponent&apos;s comes under takasia.</source>
        <translation>对手的一个棋洞会进入塔卡西亚。</translation>
    </message>
    <message>
        <source>You go again.</source>
        <translation>你可以再走一次。</translation>
    </message>
    <message numerus="yes">
        <source>You got %n stone(s).</source>
        <translation>
            <numerusform>你得到了 %n 颗棋子。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 got %n stone(s).</source>
        <translation>
            <numerusform>%1 得到了 %n 颗棋子。</numerusform>
        </translation>
    </message>
    <message>
        <source>The pit with the lock is under takasia.</source>
        <translation>带锁的棋洞处于塔卡西亚。</translation>
    </message>
    <message numerus="yes">
        <source>You captured %n stone(s)!</source>
        <translation>
            <numerusform>你吃了 %n 颗棋子！</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You captured %n mandarin(s)!</source>
        <translation>
            <numerusform>你吃了 %n 个官！</numerusform>
        </translation>
    </message>
    <message>
        <source>You claimed a pit!</source>
        <translation>你占领了一个棋洞！</translation>
    </message>
    <message>
        <source>Extra turn!</source>
        <translation>额外回合！</translation>
    </message>
    <message numerus="yes">
        <source>%1 captured %n mandarin(s).</source>
        <translation>
            <numerusform>%1 吃了 %n 个官。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 claimed a pit.</source>
        <translation>%1 占领了一个棋洞。</translation>
    </message>
    <message>
        <source>%1 goes again.</source>
        <translation>%1 再走一次。</translation>
    </message>
    <message>
        <source>You may not take them all, so you capture nothing.</source>
        <translation>不能全部吃光，所以这次一颗也不吃。</translation>
    </message>
    <message>
        <source>That ends the game.</source>
        <translation>本局到此结束。</translation>
    </message>
    <message>
        <source>That ends the round.</source>
        <translation>本轮到此结束。</translation>
    </message>
    <message>
        <source>A new set begins.</source>
        <translation>新的一局开始了。</translation>
    </message>
    <message>
        <source>A new round begins.</source>
        <translation>新的一轮开始了。</translation>
    </message>
    <message>
        <source>You bring in a stone.</source>
        <translation>你会放入一颗棋子。</translation>
    </message>
    <message numerus="yes">
        <source>From this pit you sow %n stone(s).</source>
        <translation>
            <numerusform>从这个洞走，你会播 %n 颗棋子。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>And %n mandarin(s)!</source>
        <translation>
            <numerusform>还有 %n 个官！</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 had an extra turn.</source>
        <translation>%1 多走了一个回合。</translation>
    </message>
    <message numerus="yes">
        <source>%1 had %n turn(s) in a row.</source>
        <translation>
            <numerusform>%1 连走了 %n 次。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PlayableBoard</name>
    <message>
        <source>Board</source>
        <translation>棋盘</translation>
    </message>
    <message>
        <source>Swap sides</source>
        <translation>换边</translation>
    </message>
</context>
<context>
    <name>Player</name>
    <message>
        <source>&quot;%2&quot;: the level must be from 1 to %1.</source>
        <translation>“%2”：等级必须在 1 到 %1 之间。</translation>
    </message>
    <message>
        <source>&quot;%2&quot;: the depth must be from 1 to %1.</source>
        <translation>“%2”：深度必须在 1 到 %1 之间。</translation>
    </message>
    <message>
        <source>A name can have at most %1 characters.</source>
        <translation>名字最多只能有 %1 个字符。</translation>
    </message>
    <message>
        <source>A name cannot begin with &quot;cpu:&quot;, which marks the computer.</source>
        <translation>名字不能以“cpu:”开头，这是电脑的标记。</translation>
    </message>
    <message>
        <source>Give the command that starts the engine.</source>
        <translation>请给出启动引擎的命令。</translation>
    </message>
    <message>
        <source>&quot;%3&quot;: the rating must be from %1 to %2.</source>
        <translation>“%3”：等级分必须在 %1 到 %2 之间。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a computer player. Use cpu:1 to cpu:8, cpu:rating=N, cpu:depth=N or cpu:random.</source>
        <translation>“%1”不是电脑玩家。请使用 cpu:1 到 cpu:8、cpu:rating=N、cpu:depth=N 或 cpu:random。</translation>
    </message>
</context>
<context>
    <name>PlayerEditor</name>
    <message>
        <source>Edit player</source>
        <translation>编辑玩家</translation>
    </message>
    <message>
        <source>Merge into another player…</source>
        <translation>合并到另一位玩家…</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>删除…</translation>
    </message>
    <message>
        <source>Merge %1 into another player</source>
        <translation>将 %1 合并到另一位玩家</translation>
    </message>
    <message>
        <source>All the games go to the player you choose, and ratings are worked out again. This cannot be undone.</source>
        <translation>所有对局都将归入你选择的玩家，等级分会重新计算。此操作无法撤销。</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>合并</translation>
    </message>
    <message>
        <source>Choose a player</source>
        <translation>选择玩家</translation>
    </message>
    <message>
        <source>Delete %1?</source>
        <translation>要删除 %1 吗？</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>%1 leaves the leaderboard and any running tournament, and loses all progress in lessons and puzzles. Other players keep their games, without this name. This cannot be undone.</source>
        <translation>%1 将退出排行榜和所有进行中的比赛，并失去课程和谜题的全部进度。其他玩家的对局会保留，但不再显示这个名字。此操作无法撤销。</translation>
    </message>
</context>
<context>
    <name>PlayerPicker</name>
    <message>
        <source>Person</source>
        <translation>真人</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>电脑</translation>
    </message>
</context>
<context>
    <name>PlayerView</name>
    <message>
        <source>Rules: %1</source>
        <translation>规则：%1</translation>
    </message>
    <message>
        <source>Rating over time</source>
        <translation>等级分走势</translation>
    </message>
    <message>
        <source>Head to head</source>
        <translation>交手记录</translation>
    </message>
    <message>
        <source>The line is drawn once the rating has settled, after some games against the computer or another named player.</source>
        <translation>与电脑或其他有名字的玩家下几局，等级分稳定后，就会画出曲线。</translation>
    </message>
    <message>
        <source>On the leaderboard</source>
        <translation>排行榜成绩</translation>
    </message>
    <message>
        <source>Results, with or without help</source>
        <translation>战绩（无论是否用过帮助）</translation>
    </message>
    <message>
        <source>Past games, under any rules</source>
        <translation>历史对局（不限规则）</translation>
    </message>
</context>
<context>
    <name>PlayerWords</name>
    <message>
        <source>First steps</source>
        <translation>启蒙</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>新手</translation>
    </message>
    <message>
        <source>Casual</source>
        <translation>休闲</translation>
    </message>
    <message>
        <source>Keen</source>
        <translation>爱好者</translation>
    </message>
    <message>
        <source>Club player</source>
        <translation>棋社好手</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>高手</translation>
    </message>
    <message>
        <source>Master</source>
        <translation>大师</translation>
    </message>
    <message>
        <source>Champion</source>
        <translation>冠军</translation>
    </message>
    <message>
        <source>Level %1 · %2</source>
        <extracomment>A level&apos;s number and name</extracomment>
        <translation>%1 级 · %2</translation>
    </message>
    <message numerus="yes">
        <source>Looks %n move(s) ahead</source>
        <translation>
            <numerusform>预判 %n 步</numerusform>
        </translation>
    </message>
    <message>
        <source>Random moves</source>
        <translation>随机走棋</translation>
    </message>
    <message>
        <source>South</source>
        <translation>南方</translation>
    </message>
    <message>
        <source>North</source>
        <translation>北方</translation>
    </message>
    <message>
        <source>Player 1</source>
        <translation>玩家 1</translation>
    </message>
    <message>
        <source>Player 2</source>
        <translation>玩家 2</translation>
    </message>
    <message>
        <source>Computer (%1)</source>
        <extracomment>%1 is South or North</extracomment>
        <translation>电脑（%1）</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>电脑</translation>
    </message>
    <message>
        <source>%1 – %2</source>
        <extracomment>The two stores, in the order of the players&apos; names</extracomment>
        <translation>%1 – %2</translation>
    </message>
    <message>
        <source>The two players need different names.</source>
        <translation>两位玩家的名字不能相同。</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>%1 获胜</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>和棋</translation>
    </message>
    <message>
        <source>Game over: %3, %1-%2.</source>
        <extracomment>The result, such as &quot;Ada wins&quot;, and the two stores</extracomment>
        <translation>对局结束：%3，%1 比 %2。</translation>
    </message>
    <message>
        <source>%1 resigned.</source>
        <translation>%1 认输。</translation>
    </message>
    <message>
        <source>%1 ran out of time.</source>
        <translation>%1 超时。</translation>
    </message>
    <message>
        <source>The players agreed to a draw.</source>
        <translation>双方同意和棋。</translation>
    </message>
    <message>
        <source>This is the result in the record.</source>
        <translation>这是棋谱中记载的结果。</translation>
    </message>
    <message>
        <source>Game over: %1.</source>
        <extracomment>The result, such as &quot;Ada wins&quot;</extracomment>
        <translation>对局结束：%1。</translation>
    </message>
    <message>
        <source>Rating %1</source>
        <translation>等级分 %1</translation>
    </message>
    <message>
        <source>%1 was away for too long.</source>
        <translation>%1 离开太久了。</translation>
    </message>
    <message>
        <source>The connection was lost, and both players claimed the game.</source>
        <translation>连接中断，双方都要求判胜。</translation>
    </message>
    <message>
        <source>%1 (level %2)</source>
        <extracomment>One of the computer&apos;s characters</extracomment>
        <translation>%1（%2 级）</translation>
    </message>
</context>
<context>
    <name>PrintedTournament</name>
    <message>
        <source>Board %1</source>
        <translation>第 %1 台</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>积分</translation>
    </message>
    <message>
        <source>Stones</source>
        <translation>棋子</translation>
    </message>
    <message>
        <source>Signature</source>
        <translation>签名</translation>
    </message>
    <message>
        <source>Certificate</source>
        <translation>证书</translation>
    </message>
    <message>
        <source>Place %1 of %2</source>
        <translation>第 %1 名（共 %2 人）</translation>
    </message>
    <message>
        <source>Points: %1</source>
        <translation>积分：%1</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>For taking part</source>
        <translation>参与奖</translation>
    </message>
</context>
<context>
    <name>ProgressFile</name>
    <message>
        <source>The file of your progress in lessons and puzzles was damaged. It is kept as %1.</source>
        <translation>课程和谜题的进度文件已损坏，已保留为 %1。</translation>
    </message>
    <message>
        <source>%1 is from a newer Sowstone and is left as it is, so new progress is not saved.</source>
        <translation>%1 来自更新版本的 Sowstone，文件保持原样，因此新进度不会保存。</translation>
    </message>
    <message>
        <source>%1 cannot be opened for writing, so new progress is not saved.</source>
        <translation>无法写入 %1，因此新进度不会保存。</translation>
    </message>
</context>
<context>
    <name>ProgressView</name>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Who is playing</source>
        <translation>谁在下棋</translation>
    </message>
    <message>
        <source>Everything grows from one seed</source>
        <translation>一切都从一粒种子长起</translation>
    </message>
    <message>
        <source>Try another game</source>
        <translation>试试别的玩法</translation>
    </message>
    <message>
        <source>You have beaten the best in %1.</source>
        <translation>你已经战胜了%1中最强的对手。</translation>
    </message>
    <message>
        <source>Your stars in %1</source>
        <extracomment>%1 is a game</extracomment>
        <translation>你在%1中的星星</translation>
    </message>
    <message>
        <source>Badges</source>
        <translation>徽章</translation>
    </message>
    <message>
        <source>Games that you have visited</source>
        <translation>你体验过的玩法</translation>
    </message>
    <message>
        <source>Your stars and badges will gather here, from your first game on.</source>
        <translation>从第一局起，你的星星和徽章都会收在这里。</translation>
    </message>
    <message>
        <source>Go on with %1</source>
        <translation>继续和%1下</translation>
    </message>
    <message>
        <source>A win earns one star. A win without help earns two. Three wins without help earn all three.</source>
        <translation>赢一局得一颗星。不靠帮助赢一局得两颗。不靠帮助赢三局，就能集齐三颗。</translation>
    </message>
    <message>
        <source>Finish a game to add it here.</source>
        <translation>下完一局，它就会出现在这里。</translation>
    </message>
</context>
<context>
    <name>ProjectorBracket</name>
    <message>
        <source>Board %1</source>
        <translation>第 %1 台</translation>
    </message>
</context>
<context>
    <name>ProjectorPodium</name>
    <message>
        <source>Points: %1</source>
        <translation>积分：%1</translation>
    </message>
</context>
<context>
    <name>ProjectorRows</name>
    <message>
        <source>Board</source>
        <extracomment>One of the numbered places at which a round&apos;s games are played</extracomment>
        <translation>棋盘</translation>
    </message>
    <message>
        <source>South starts</source>
        <translation>南方先行</translation>
    </message>
    <message>
        <source>North</source>
        <translation>北方</translation>
    </message>
</context>
<context>
    <name>ProjectorScreen</name>
    <message>
        <source>Time is up</source>
        <translation>时间到</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>Projector</source>
        <translation>投影</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Start the timer</source>
        <translation>开始计时</translation>
    </message>
    <message>
        <source>Minutes</source>
        <translation>分钟</translation>
    </message>
    <message>
        <source>Reset the timer</source>
        <translation>重置计时</translation>
    </message>
</context>
<context>
    <name>PuzzleListView</name>
    <message>
        <source>Puzzles: %1</source>
        <translation>谜题：%1</translation>
    </message>
    <message>
        <source>Next unsolved</source>
        <translation>下一道未解题</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Puzzle %1</source>
        <translation>第 %1 题</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>另存为 PDF…</translation>
    </message>
</context>
<context>
    <name>PuzzleSheet</name>
    <message>
        <source>Answers</source>
        <translation>答案</translation>
    </message>
</context>
<context>
    <name>PuzzleView</name>
    <message>
        <source>Show solution</source>
        <translation>显示答案</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>再试一次</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>解开了！</translation>
    </message>
</context>
<context>
    <name>PuzzleWords</name>
    <message numerus="yes">
        <source>Capture %n stone(s) this turn.</source>
        <translation>
            <numerusform>在本回合吃掉 %n 颗棋子。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Set a trap and capture %n stone(s).</source>
        <translation>
            <numerusform>设下陷阱，吃掉 %n 颗棋子。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Add %n stone(s) to your store this turn.</source>
        <translation>
            <numerusform>在本回合让 %n 颗棋子进入你的棋库。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Earn %n extra turn(s) in a row.</source>
        <translation>
            <numerusform>连续获得 %n 个额外回合。</numerusform>
        </translation>
    </message>
    <message>
        <source>Set a trap and claim a tuzdyk.</source>
        <translation>设下陷阱，占领一个领地。</translation>
    </message>
    <message numerus="yes">
        <source>Claim %n pit(s) this turn.</source>
        <translation>
            <numerusform>在本回合占领 %n 个棋洞。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Set a trap and claim %n pit(s).</source>
        <translation>
            <numerusform>设下陷阱，占领 %n 个棋洞。</numerusform>
        </translation>
    </message>
    <message>
        <source>Find the only winning move.</source>
        <translation>找出唯一的制胜着法。</translation>
    </message>
    <message>
        <source>Find the best move.</source>
        <translation>找出最佳着法。</translation>
    </message>
    <message>
        <source>You play the pits that glow.</source>
        <translation>你来走发光的棋洞。</translation>
    </message>
    <message numerus="yes">
        <source>In your game you played %1, which cost %n stone(s).</source>
        <translation>
            <numerusform>你在对局中走了 %1，亏了 %n 子。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In your game you played %1, which cost about %n stone(s). That is an estimate, and so is the solution.</source>
        <translation>
            <numerusform>你在对局中走了 %1，约亏 %n 子。这只是估计，答案也一样。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You have %n turn(s), and your opponent will try to stop you.</source>
        <translation>
            <numerusform>你有 %n 个回合，对手会设法阻止你。</numerusform>
        </translation>
    </message>
    <message>
        <source>Extra turns count as part of your turn.</source>
        <translation>额外回合算在当前回合之内。</translation>
    </message>
    <message>
        <source>Proven</source>
        <translation>已证明</translation>
    </message>
    <message>
        <source>Estimated</source>
        <translation>估计</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>简单</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>中等</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>困难</translation>
    </message>
    <message>
        <source>That is the move from your game. Look for another.</source>
        <translation>这就是你在对局中走的那一步，再找找别的。</translation>
    </message>
    <message>
        <source>There is a better move.</source>
        <translation>还有更好的着法。</translation>
    </message>
    <message>
        <source>There seems to be a better move.</source>
        <translation>似乎还有更好的着法。</translation>
    </message>
    <message>
        <source>After that move your opponent can stop you from winning.</source>
        <translation>这样走，对手就能阻止你获胜。</translation>
    </message>
    <message>
        <source>Not that way. Try another pit.</source>
        <translation>这样不行，试试别的棋洞吧。</translation>
    </message>
    <message>
        <source>That way gets you %1, but you need %2.</source>
        <translation>这样走能得 %1，但你需要 %2。</translation>
    </message>
    <message>
        <source>That way you earn only %1 of the %2 extra turns.</source>
        <translation>这样走只能得到 %2 个额外回合中的 %1 个。</translation>
    </message>
    <message>
        <source>The game went on with %1, but there is a better move.</source>
        <extracomment>%1 is a move</extracomment>
        <translation>实战走了 %1，但还有更好的着法。</translation>
    </message>
    <message>
        <source>That is an estimate.</source>
        <translation>这是估算。</translation>
    </message>
    <message>
        <source>That is the move from the game. Look for another.</source>
        <translation>这就是对局中走的那一步，再找找别的。</translation>
    </message>
</context>
<context>
    <name>Questions</name>
    <message>
        <source>How many pits are in a row?</source>
        <translation>每排有几个棋洞？</translation>
    </message>
    <message>
        <source>How many stones start in each pit?</source>
        <translation>开始时每洞有几颗棋子？</translation>
    </message>
    <message>
        <source>How many rows are there?</source>
        <translation>一共有几排？</translation>
    </message>
    <message>
        <source>Which board do you play on?</source>
        <translation>用哪种棋盘？</translation>
    </message>
    <message>
        <source>Plank</source>
        <translation>木板</translation>
    </message>
    <message>
        <source>Carved</source>
        <translation>雕花</translation>
    </message>
    <message>
        <source>Boat</source>
        <translation>船形</translation>
    </message>
    <message>
        <source>Slots</source>
        <translation>长槽</translation>
    </message>
    <message>
        <source>Inlaid</source>
        <translation>镶嵌</translation>
    </message>
    <message>
        <source>Folding</source>
        <translation>折叠</translation>
    </message>
    <message>
        <source>Earth</source>
        <translation>泥地</translation>
    </message>
    <message>
        <source>Sand</source>
        <translation>沙地</translation>
    </message>
    <message>
        <source>What do you play with?</source>
        <translation>用什么当棋子？</translation>
    </message>
    <message>
        <source>Glass</source>
        <translation>玻璃</translation>
    </message>
    <message>
        <source>Nuts</source>
        <translation>坚果</translation>
    </message>
    <message>
        <source>Shells</source>
        <translation>贝壳</translation>
    </message>
    <message>
        <source>Balls</source>
        <translation>小球</translation>
    </message>
    <message>
        <source>Marbles</source>
        <translation>弹珠</translation>
    </message>
    <message>
        <source>Seeds</source>
        <translation>种子</translation>
    </message>
    <message>
        <source>Tamarind</source>
        <translation>酸角籽</translation>
    </message>
    <message>
        <source>Pebbles</source>
        <translation>石子</translation>
    </message>
    <message>
        <source>Which way do you sow?</source>
        <translation>朝哪个方向播？</translation>
    </message>
    <message>
        <source>Counter-clockwise</source>
        <translation>逆时针</translation>
    </message>
    <message>
        <source>Clockwise</source>
        <translation>顺时针</translation>
    </message>
    <message>
        <source>Either way</source>
        <translation>都可以</translation>
    </message>
    <message>
        <source>Do you sow into your store?</source>
        <translation>要播入自己的棋库吗？</translation>
    </message>
    <message>
        <source>No</source>
        <translation>否</translation>
    </message>
    <message>
        <source>Yes</source>
        <extracomment>Agrees to have the endings of a game worked out</extracomment>
        <translation>是</translation>
    </message>
    <message>
        <source>Yes, and ending there earns a move</source>
        <translation>是，落在那里可再走一步</translation>
    </message>
    <message>
        <source>What if your last stone lands among others?</source>
        <translation>最后一颗落入有棋子的洞会怎样？</translation>
    </message>
    <message>
        <source>The move ends</source>
        <translation>这一步结束</translation>
    </message>
    <message>
        <source>Lift them and sow on</source>
        <translation>取出来接着播</translation>
    </message>
    <message>
        <source>Lift them and turn round</source>
        <translation>取出来反向播</translation>
    </message>
    <message>
        <source>Always go on from the next pit</source>
        <translation>总是从下一个洞接着播</translation>
    </message>
    <message>
        <source>Where does the first stone go?</source>
        <translation>第一颗棋子播在哪里？</translation>
    </message>
    <message>
        <source>Into the next pit</source>
        <translation>下一个洞</translation>
    </message>
    <message>
        <source>Back into its own pit</source>
        <translation>放回原来的洞</translation>
    </message>
    <message>
        <source>On a full lap, do you skip the pit you started from?</source>
        <translation>播满一圈时，要跳过起始的棋洞吗？</translation>
    </message>
    <message>
        <source>May you play a single stone?</source>
        <translation>可以走单颗棋子吗？</translation>
    </message>
    <message>
        <source>Only if you have nothing else</source>
        <translation>没有别的可走时才行</translation>
    </message>
    <message>
        <source>How does the game begin?</source>
        <translation>对局怎样开始？</translation>
    </message>
    <message>
        <source>In turns</source>
        <translation>轮流</translation>
    </message>
    <message>
        <source>The second player may swap sides</source>
        <translation>后手可以换边</translation>
    </message>
    <message>
        <source>Both sow at once</source>
        <translation>双方同时播</translation>
    </message>
    <message>
        <source>How do you capture?</source>
        <translation>怎样吃子？</translation>
    </message>
    <message>
        <source>Not at all</source>
        <translation>不吃子</translation>
    </message>
    <message>
        <source>From an empty pit, the pit opposite</source>
        <translation>落入空洞，吃对面的洞</translation>
    </message>
    <message>
        <source>By making a number</source>
        <translation>凑成一定颗数</translation>
    </message>
    <message>
        <source>The pit after your last stone</source>
        <translation>吃落点的下一个洞</translation>
    </message>
    <message>
        <source>Across an empty pit</source>
        <translation>隔着空洞吃</translation>
    </message>
    <message>
        <source>How many stones must that pit hold?</source>
        <translation>那个洞必须有几颗棋子？</translation>
    </message>
    <message>
        <source>Any number</source>
        <translation>不限</translation>
    </message>
    <message>
        <source>On which side must it be?</source>
        <translation>那个洞必须在哪一边？</translation>
    </message>
    <message>
        <source>Either side</source>
        <translation>哪边都行</translation>
    </message>
    <message>
        <source>Your opponent&apos;s</source>
        <translation>对手的</translation>
    </message>
    <message>
        <source>Do you take your last stone too?</source>
        <translation>自己的最后一颗也一起收走吗？</translation>
    </message>
    <message>
        <source>Even with nothing opposite</source>
        <translation>对面没有棋子也收</translation>
    </message>
    <message>
        <source>Must you pass your store first?</source>
        <translation>必须先经过自己的棋库吗？</translation>
    </message>
    <message>
        <source>Can one capture take a run of pits?</source>
        <translation>一次可以连吃多个洞吗？</translation>
    </message>
    <message>
        <source>Backwards</source>
        <translation>往回吃</translation>
    </message>
    <message>
        <source>Onwards</source>
        <translation>往前吃</translation>
    </message>
    <message>
        <source>What follows a capture?</source>
        <translation>吃子之后怎样？</translation>
    </message>
    <message>
        <source>Another move</source>
        <translation>再走一步</translation>
    </message>
    <message>
        <source>Sow on from your last stone</source>
        <translation>从落点接着播</translation>
    </message>
    <message>
        <source>Sow on beyond the capture</source>
        <translation>从被吃的洞之后接着播</translation>
    </message>
    <message>
        <source>Sow the captured stones</source>
        <translation>播下吃到的棋子</translation>
    </message>
    <message>
        <source>May you capture all your opponent&apos;s stones?</source>
        <translation>可以吃光对手的棋子吗？</translation>
    </message>
    <message>
        <source>That move captures nothing</source>
        <translation>那一步不吃子</translation>
    </message>
    <message>
        <source>That move is forbidden</source>
        <translation>禁止走那一步</translation>
    </message>
    <message>
        <source>Is a pit taken on the way when it reaches a number?</source>
        <translation>棋洞在途中凑到一定颗数，会被收走吗？</translation>
    </message>
    <message>
        <source>Who takes it?</source>
        <translation>归谁？</translation>
    </message>
    <message>
        <source>The pit&apos;s owner</source>
        <translation>棋洞主人</translation>
    </message>
    <message>
        <source>The sower</source>
        <translation>播子方</translation>
    </message>
    <message>
        <source>Can you claim a pit for good by making a number in it?</source>
        <translation>在棋洞里凑成一定颗数，就能永久占领它吗？</translation>
    </message>
    <message>
        <source>On which side can you claim?</source>
        <translation>可以占领哪一边的洞？</translation>
    </message>
    <message>
        <source>Who wins?</source>
        <translation>谁获胜？</translation>
    </message>
    <message>
        <source>Whoever has more stones</source>
        <translation>棋子多的一方</translation>
    </message>
    <message>
        <source>Whoever can still move</source>
        <translation>还能走的一方</translation>
    </message>
    <message>
        <source>Can the game end early?</source>
        <translation>对局可以提前结束吗？</translation>
    </message>
    <message>
        <source>When someone has more than half</source>
        <translation>一方得子过半时</translation>
    </message>
    <message>
        <source>When a row is empty</source>
        <translation>有一排空了时</translation>
    </message>
    <message>
        <source>What if you cannot move?</source>
        <translation>无棋可走时怎么办？</translation>
    </message>
    <message>
        <source>The game ends</source>
        <translation>对局结束</translation>
    </message>
    <message>
        <source>You pass</source>
        <translation>停一手</translation>
    </message>
    <message>
        <source>Must you give stones to an opponent who has none?</source>
        <translation>对手没有棋子时，必须喂子吗？</translation>
    </message>
    <message>
        <source>If you can</source>
        <translation>能喂就喂</translation>
    </message>
    <message>
        <source>Yes, or the game ends</source>
        <translation>是，否则对局结束</translation>
    </message>
    <message>
        <source>Who gets the stones that are left?</source>
        <translation>剩下的棋子归谁？</translation>
    </message>
    <message>
        <source>Each takes their own</source>
        <translation>各归各方</translation>
    </message>
    <message>
        <source>Whoever ran out</source>
        <translation>清空的一方</translation>
    </message>
    <message>
        <source>Whoever moved last</source>
        <translation>最后走的一方</translation>
    </message>
    <message>
        <source>They are shared</source>
        <translation>双方平分</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>谁也不给</translation>
    </message>
    <message>
        <source>How many rounds do you play?</source>
        <translation>一共下几轮？</translation>
    </message>
    <message>
        <source>How does the next round start?</source>
        <translation>下一轮怎样开始？</translation>
    </message>
    <message>
        <source>Each refills from their first pit</source>
        <translation>各自从第一个洞填起</translation>
    </message>
    <message>
        <source>Each refills from their last pit</source>
        <translation>各自从最后一个洞填起</translation>
    </message>
    <message>
        <source>The winner takes over pits</source>
        <translation>胜方赢走棋洞</translation>
    </message>
    <message>
        <source>Afresh</source>
        <translation>重新摆子</translation>
    </message>
    <message>
        <source>Who opens it?</source>
        <translation>由谁先走？</translation>
    </message>
    <message>
        <source>The loser</source>
        <translation>负方</translation>
    </message>
    <message>
        <source>The winner</source>
        <translation>胜方</translation>
    </message>
    <message>
        <source>That does not go with an answer under %1: %2</source>
        <extracomment>%1 is a group of questions, and %2 one of them</extracomment>
        <translation>这与“%1”中的一个回答冲突：%2</translation>
    </message>
    <message>
        <source>That does not go with this game&apos;s special rules. Start from a simpler game.</source>
        <translation>这与该玩法的特殊规则冲突。请从更简单的玩法改起。</translation>
    </message>
    <message>
        <source>The game would be over before its first move.</source>
        <translation>这样还没走第一步，对局就结束了。</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>自定义规则</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>棋盘</translation>
    </message>
    <message>
        <source>Sowing</source>
        <translation>播子</translation>
    </message>
    <message>
        <source>Capturing</source>
        <translation>吃子</translation>
    </message>
    <message>
        <source>The end</source>
        <translation>终局</translation>
    </message>
    <message>
        <source>Your own side</source>
        <translation>己方</translation>
    </message>
</context>
<context>
    <name>QuitGuard</name>
    <message>
        <source>Every move is saved now.</source>
        <translation>所有着法现已保存。</translation>
    </message>
    <message>
        <source>Quit and lose moves?</source>
        <translation>要退出并丢失着法吗？</translation>
    </message>
    <message>
        <source>If you stay, Sowstone goes on trying. You can also save the game as a file, with Ctrl+S.</source>
        <translation>如果留下，Sowstone 会继续尝试。你也可以按 Ctrl+S 将对局保存为文件。</translation>
    </message>
    <message>
        <source>Stay</source>
        <translation>留下</translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <translation>仍要退出</translation>
    </message>
</context>
<context>
    <name>ReasonWords</name>
    <message numerus="yes">
        <source>This move lets %1 capture %n stone(s).</source>
        <extracomment>%1 is the other player</extracomment>
        <translation>
            <numerusform>这一步让 %1 能吃 %n 颗棋子。</numerusform>
        </translation>
    </message>
    <message>
        <source>That comes later on.</source>
        <translation>这要再走几步才会发生。</translation>
    </message>
    <message>
        <source>The capture is made by a pile that goes all round the board.</source>
        <translation>吃子来自一个能绕棋盘一整圈的大堆。</translation>
    </message>
    <message>
        <source>%1 makes a tuzdyk.</source>
        <extracomment>%1 is a player, here and in the sentences like this one</extracomment>
        <translation>%1 占领一个领地。</translation>
    </message>
    <message>
        <source>%1 wins a pit for good.</source>
        <translation>%1 永久占有一个棋洞。</translation>
    </message>
    <message>
        <source>%1 loses the house.</source>
        <translation>%1 失去大屋。</translation>
    </message>
    <message>
        <source>%1 is left with nothing to play.</source>
        <translation>%1 将无棋可走。</translation>
    </message>
    <message>
        <source>%1 gets more of the stones that are left at the end.</source>
        <translation>终局时剩下的棋子，%1 能多得一些。</translation>
    </message>
    <message>
        <source>%1 gets more extra turns.</source>
        <translation>%1 获得更多额外回合。</translation>
    </message>
    <message>
        <source>%1 gets more stones into the store.</source>
        <translation>%1 有更多棋子进入棋库。</translation>
    </message>
    <message>
        <source>%1 has more moves in reserve.</source>
        <extracomment>Moves that give nothing away, and so let the player wait</extracomment>
        <translation>%1 留有更多闲着。</translation>
    </message>
    <message>
        <source>%1 captures more: %2 in all, instead of %3.</source>
        <extracomment>%2 and %3 are numbers of stones, in this line of play and in the other</extracomment>
        <translation>%1 吃子更多：共 %2，而不是 %3。</translation>
    </message>
    <message>
        <source>This move means that %1</source>
        <extracomment>%1 is a whole sentence on what follows, such as &quot;Ada makes a tuzdyk.&quot;, here and in those like this one</extracomment>
        <translation>这一步之后：%1</translation>
    </message>
    <message>
        <source>With the better move, %1</source>
        <translation>若走更好的一步：%1</translation>
    </message>
    <message>
        <source>With the next best move, %1</source>
        <translation>若走次佳的一步：%1</translation>
    </message>
    <message>
        <source>With a weaker move, %1</source>
        <translation>若走较弱的一步：%1</translation>
    </message>
    <message>
        <source>Compared with the next best move, %1</source>
        <translation>与次佳的一步相比：%1</translation>
    </message>
    <message>
        <source>Compared with a weaker move, %1</source>
        <translation>与较弱的一步相比：%1</translation>
    </message>
</context>
<context>
    <name>RecordActions</name>
    <message>
        <source>Game records (*.ogn *.pgn *.txt)</source>
        <translation>棋谱 (*.ogn *.pgn *.txt)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>Game records (*.ogn)</source>
        <translation>棋谱 (*.ogn)</translation>
    </message>
    <message>
        <source>Open a game</source>
        <translation>打开对局</translation>
    </message>
    <message>
        <source>Save the game</source>
        <translation>保存对局</translation>
    </message>
    <message>
        <source>Drop to open</source>
        <translation>松开即可打开</translation>
    </message>
    <message>
        <source>Game records (*.pgn)</source>
        <translation>棋谱 (*.pgn)</translation>
    </message>
</context>
<context>
    <name>RepertoireDialog</name>
    <message>
        <source>Add to the repertoire of %1</source>
        <translation>加入 %1 的开局库</translation>
    </message>
    <message>
        <source>The moves up to here are added. You will be asked for those of your side, less often as you learn them.</source>
        <translation>到此为止的着法会被加入。之后会考你己方的着法，记得越熟考得越少。</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Your side</source>
        <translation>你的一方</translation>
    </message>
    <message>
        <source>As South</source>
        <translation>执南方</translation>
    </message>
    <message>
        <source>As North</source>
        <translation>执北方</translation>
    </message>
    <message>
        <source>Also the moves and variations that follow</source>
        <translation>连同后续着法和变着</translation>
    </message>
    <message>
        <source>Added to your repertoire. Positions in it: %L1</source>
        <translation>已加入你的开局库。其中局面：%L1</translation>
    </message>
</context>
<context>
    <name>RepertoireView</name>
    <message>
        <source>Drill</source>
        <extracomment>A verb: be asked the moves of a repertoire</extracomment>
        <translation>复习</translation>
    </message>
    <message>
        <source>Drill all anyway</source>
        <translation>仍然全部复习</translation>
    </message>
    <message>
        <source>Remove this line</source>
        <translation>移除这条变化</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
</context>
<context>
    <name>ResultPanel</name>
    <message>
        <source>Review</source>
        <translation>复盘</translation>
    </message>
    <message>
        <source>Show the board</source>
        <translation>查看棋盘</translation>
    </message>
    <message>
        <source>What is your name?</source>
        <translation>你叫什么名字？</translation>
    </message>
    <message>
        <source>Take on %1</source>
        <extracomment>%1 is the character on the next level</extracomment>
        <translation>挑战%1</translation>
    </message>
    <message>
        <source>An easier game with %1</source>
        <extracomment>%1 is the character on the level below</extracomment>
        <translation>和%1轻松下一局</translation>
    </message>
    <message>
        <source>Try with a head start</source>
        <translation>试试让子局</translation>
    </message>
</context>
<context>
    <name>ResultWords</name>
    <message>
        <source>It&apos;s a draw!</source>
        <translation>和棋！</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>你赢了！</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>%1 赢了！</translation>
    </message>
    <message numerus="yes">
        <source>So close! You were only %n stone(s) behind.</source>
        <translation>
            <numerusform>就差一点！你只落后 %n 颗棋子。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your best move captured %n stone(s).</source>
        <translation>
            <numerusform>你最棒的一步吃了 %n 颗棋子。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You earned %n extra turn(s).</source>
        <translation>
            <numerusform>你获得了 %n 个额外回合。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You have won %n game(s) each.</source>
        <translation>
            <numerusform>你们各赢了 %n 局。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You lead by %n game(s) to %1.</source>
        <extracomment>As in &quot;You lead by 3 games to 1.&quot;</extracomment>
        <translation>
            <numerusform>你以 %n 比 %1 领先。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 leads by %n game(s) to %2.</source>
        <extracomment>As in &quot;Ada leads by 3 games to 1.&quot;</extracomment>
        <translation>
            <numerusform>%1 以 %n 比 %2 领先。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 wins this time.</source>
        <translation>这次是 %1 赢了。</translation>
    </message>
    <message numerus="yes">
        <source>The %n stone(s) left on the board went to %1.</source>
        <translation>
            <numerusform>棋盘上剩下的 %n 颗棋子归了 %1。</numerusform>
        </translation>
    </message>
    <message>
        <source>Well done for playing to the very end.</source>
        <translation>你坚持下到了最后，真棒！</translation>
    </message>
    <message>
        <source>You have no stones left to sow.</source>
        <translation>你没有棋子可播了。</translation>
    </message>
    <message>
        <source>You have more than half of the stones.</source>
        <translation>你的棋子超过了总数的一半。</translation>
    </message>
    <message>
        <source>You cannot feed the empty row.</source>
        <translation>你无法给空的一排喂子。</translation>
    </message>
    <message>
        <source>You cannot move.</source>
        <translation>你没棋可走了。</translation>
    </message>
    <message>
        <source>Your front row is empty.</source>
        <translation>你的前排空了。</translation>
    </message>
    <message>
        <source>You have captured at both ends in one move.</source>
        <translation>你一步之内在两端都吃了子。</translation>
    </message>
    <message numerus="yes">
        <source>You have %n stone(s) or more.</source>
        <translation>
            <numerusform>你至少有 %n 颗棋子了。</numerusform>
        </translation>
    </message>
    <message>
        <source>You have no stones to fill your pits with.</source>
        <translation>你没有棋子来填自己的棋洞了。</translation>
    </message>
    <message>
        <source>You take the last stones.</source>
        <translation>你收走最后的棋子。</translation>
    </message>
    <message>
        <source>You resigned.</source>
        <translation>你认输了。</translation>
    </message>
    <message>
        <source>You ran out of time.</source>
        <translation>你的时间用完了。</translation>
    </message>
    <message numerus="yes">
        <source>The %n stone(s) left on the board went to you.</source>
        <translation>
            <numerusform>棋盘上剩下的 %n 颗棋子归了你。</numerusform>
        </translation>
    </message>
    <message>
        <source>Of the stones that were left, you got %1, and %2 got %3.</source>
        <extracomment>%1 and %3 are numbers, and %2 is a player</extracomment>
        <translation>剩下的棋子，你得了 %1 颗，%2 得了 %3 颗。</translation>
    </message>
    <message>
        <source>Of the stones that were left, %1 got %2, and %3 got %4.</source>
        <extracomment>%1 and %3 are players, and %2 and %4 numbers</extracomment>
        <translation>剩下的棋子，%1 得了 %2 颗，%3 得了 %4 颗。</translation>
    </message>
    <message numerus="yes">
        <source>You have won %n set(s) each.</source>
        <translation>
            <numerusform>你们各赢了 %n 局。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You lead by %n set(s) to %1.</source>
        <extracomment>As in &quot;You lead by 2 sets to 1.&quot;</extracomment>
        <translation>
            <numerusform>你以局分 %n 比 %1 领先。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 leads by %n set(s) to %2.</source>
        <extracomment>As in &quot;Ada leads by 2 sets to 1.&quot;</extracomment>
        <translation>
            <numerusform>%1 以局分 %n 比 %2 领先。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ReviewGraph</name>
    <message>
        <source>The value over the game</source>
        <translation>全局形势走向</translation>
    </message>
    <message>
        <source>Solid: proven</source>
        <translation>实心：已证明</translation>
    </message>
    <message>
        <source>Hollow, ≈: estimate</source>
        <translation>空心、≈：估计</translation>
    </message>
</context>
<context>
    <name>ReviewMoments</name>
    <message>
        <source>Looking through the game… %1%</source>
        <translation>正在复盘… %1%</translation>
    </message>
</context>
<context>
    <name>ReviewPanel</name>
    <message>
        <source>Try again</source>
        <translation>再试一次</translation>
    </message>
    <message>
        <source>Back to the review</source>
        <translation>返回复盘</translation>
    </message>
    <message>
        <source>Play from here</source>
        <translation>从这里开始下</translation>
    </message>
    <message>
        <source>Details</source>
        <extracomment>Shows the notation of moves, and which values are proven</extracomment>
        <translation>详情</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Write into the game</source>
        <extracomment>Turns a review into comments, marks and variations</extracomment>
        <translation>写入对局</translation>
    </message>
    <message>
        <source>Show why</source>
        <extracomment>Plays out on the board what follows a mistake</extracomment>
        <translation>演示原因</translation>
    </message>
    <message>
        <source>The move played</source>
        <translation>实战着法</translation>
    </message>
    <message>
        <source>The better move</source>
        <translation>更好的着法</translation>
    </message>
</context>
<context>
    <name>Rewards</name>
    <message>
        <source>A new badge!</source>
        <translation>新徽章！</translation>
    </message>
    <message>
        <source>For the second star, win without the coach, hints or undos.</source>
        <translation>不用教练、提示和悔棋赢一局，就能得到第二颗星。</translation>
    </message>
    <message>
        <source>Win three times without help for the third star.</source>
        <translation>不靠帮助赢三局，就能得到第三颗星。</translation>
    </message>
    <message>
        <source>New for %1</source>
        <extracomment>%1 is who has earned a badge</extracomment>
        <translation>%1 新获得</translation>
    </message>
</context>
<context>
    <name>RoundPanel</name>
    <message>
        <source>Next round</source>
        <translation>下一轮</translation>
    </message>
    <message>
        <source>Next set</source>
        <translation>下一局</translation>
    </message>
</context>
<context>
    <name>RuleSelectionView</name>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>Open a rules file…</source>
        <translation>打开规则文件…</translation>
    </message>
    <message>
        <source>These rules cannot be played</source>
        <translation>无法按这些规则下棋</translation>
    </message>
    <message>
        <source>Rules files (*.sowgame *.toml)</source>
        <translation>规则文件 (*.sowgame *.toml)</translation>
    </message>
    <message>
        <source>Choose a game</source>
        <translation>选择玩法</translation>
    </message>
    <message>
        <source>Great games</source>
        <translation>经典玩法</translation>
    </message>
    <message>
        <source>Atlas</source>
        <translation>地图集</translation>
    </message>
    <message>
        <source>Your own games</source>
        <translation>你自己的玩法</translation>
    </message>
    <message>
        <source>Find a game by any of its names</source>
        <translation>按名称或别名查找玩法</translation>
    </message>
    <message>
        <source>No game has such a name. You can make it with “Make my own rules”.</source>
        <translation>没有叫这个名字的玩法。你可以用“自创规则”做一个。</translation>
    </message>
    <message>
        <source>Games that you make, or open from a file, are kept here.</source>
        <translation>你自创的或从文件打开的玩法都保存在这里。</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n 种玩法</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RulesFile</name>
    <message>
        <source>Could not read %1: %2</source>
        <translation>无法读取 %1：%2</translation>
    </message>
    <message>
        <source>%1 is not in UTF-8. Save it again with that encoding.</source>
        <translation>%1 不是 UTF-8 编码，请用该编码重新保存。</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <extracomment>%1 is a file, and %3 a sentence</extracomment>
        <translation>%1，第 %2 行：%3</translation>
    </message>
</context>
<context>
    <name>RulesText</name>
    <message>
        <source>Feeding</source>
        <translation>喂子</translation>
    </message>
    <message>
        <source>Passing</source>
        <translation>停一手</translation>
    </message>
    <message>
        <source>The end</source>
        <translation>终局</translation>
    </message>
    <message>
        <source>Extra turn</source>
        <translation>额外回合</translation>
    </message>
    <message>
        <source>If your last stone lands in your own store, you move again.</source>
        <translation>如果最后一颗棋子落入你自己的棋库，你可以再走一步。</translation>
    </message>
    <message>
        <source>No captures</source>
        <translation>不吃子</translation>
    </message>
    <message>
        <source>Nothing is ever captured: you fill your store by sowing.</source>
        <translation>全程都不吃子，只靠播子来填满棋库。</translation>
    </message>
    <message>
        <source>While your opponent&apos;s row is empty, you must play a move that sows into it.</source>
        <translation>对手那一排没有棋子时，你必须走一步能把棋子播到那一排的棋。</translation>
    </message>
    <message>
        <source>If your row is empty you pass, and you play again once stones reach it.</source>
        <translation>如果你这一排没有棋子，就停一手，等有棋子播进来再继续走。</translation>
    </message>
    <message>
        <source>Another Ayo?</source>
        <translation>另一种阿约棋？</translation>
    </message>
    <message>
        <source>Several games are called Ayo. If you know it as the game where you capture twos and threes, choose Oware.</source>
        <translation>有好几种棋都叫阿约棋（Ayo）。如果你熟悉的是凑成两颗或三颗就吃子的那种，请选择奥瓦里。</translation>
    </message>
    <message numerus="yes">
        <source>You own the row of %n pit(s) on your side, and the store on your left.</source>
        <translation>
            <numerusform>靠近你的一排 %n 个棋洞和你左边的棋库归你所有。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You own the row of %n pit(s) on your side, and the store on your right.</source>
        <translation>
            <numerusform>靠近你的一排 %n 个棋洞和你右边的棋库归你所有。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every pit starts with %n stone(s).</source>
        <extracomment>Two lists of numbers</extracomment>
        <translation>
            <numerusform>开局时每个棋洞有 %n 颗棋子。</numerusform>
        </translation>
    </message>
    <message>
        <source>Gather more stones in your store than your opponent does.</source>
        <translation>让自己棋库里的棋子比对手的多。</translation>
    </message>
    <message>
        <source>The aim</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Lift all the stones from one of your pits and drop them one by one, clockwise.</source>
        <translation>从你的一个棋洞中取出全部棋子，按顺时针方向逐洞播下，每洞一颗。</translation>
    </message>
    <message>
        <source>Lift all the stones from one of your pits and drop them one by one, counter-clockwise.</source>
        <translation>从你的一个棋洞中取出全部棋子，按逆时针方向逐洞播下，每洞一颗。</translation>
    </message>
    <message>
        <source>Sow into your own store as you pass it, but never into your opponent&apos;s.</source>
        <translation>经过自己的棋库时也播一颗，但要跳过对手的棋库。</translation>
    </message>
    <message>
        <source>The stores are not sown.</source>
        <translation>棋库不播子。</translation>
    </message>
    <message>
        <source>On a full lap, the pit you started from is sown too.</source>
        <translation>播满一圈时，起始的棋洞也要播。</translation>
    </message>
    <message>
        <source>The pit you started from is skipped for the whole move.</source>
        <translation>在这一整步中，始终跳过起始的棋洞。</translation>
    </message>
    <message>
        <source>Sowing</source>
        <translation>播子</translation>
    </message>
    <message>
        <source>If your last stone lands in a pit that already holds stones, on either side, lift that pit and sow on, until a last stone lands in an empty pit.</source>
        <translation>如果最后一颗棋子落入已有棋子的棋洞，不论在哪一方，都取出该洞的全部棋子接着播，直到最后一颗落入空洞为止。</translation>
    </message>
    <message>
        <source>A last stone in your store ends your turn.</source>
        <translation>最后一颗棋子落入你的棋库时，你的回合结束。</translation>
    </message>
    <message>
        <source>Relays</source>
        <translation>连播</translation>
    </message>
    <message>
        <source>Capturing from an empty pit</source>
        <translation>空洞吃子</translation>
    </message>
    <message>
        <source>If your move ends in an empty pit of yours, you capture the stones opposite. Your own stone stays.</source>
        <translation>如果这一步结束于你的空洞，就吃掉正对面的棋子，你自己的那颗留在原处。</translation>
    </message>
    <message>
        <source>If your last stone lands in an empty pit of yours and there are stones opposite, you capture them and your stone too.</source>
        <translation>如果最后一颗棋子落入你的空洞，且正对面有棋子，就吃掉它们，连同你这一颗一起收入棋库。</translation>
    </message>
    <message>
        <source>Empty capture</source>
        <translation>空吃</translation>
    </message>
    <message>
        <source>Even with nothing opposite, that last stone goes to your store.</source>
        <translation>即使对面没有棋子，这最后一颗也收入你的棋库。</translation>
    </message>
    <message>
        <source>Capturing twos and threes</source>
        <translation>凑二凑三吃子</translation>
    </message>
    <message>
        <source>Grand slam</source>
        <translation>通吃</translation>
    </message>
    <message>
        <source>A move that would capture all your opponent&apos;s stones is forbidden. If you have no other move you play it, and it captures nothing.</source>
        <translation>会吃光对手所有棋子的着法是禁止的。如果没有别的着法，就照走这一步，但不吃子。</translation>
    </message>
    <message>
        <source>A move that would capture all your opponent&apos;s stones is allowed, but it captures nothing.</source>
        <translation>会吃光对手所有棋子的着法可以走，但不吃子。</translation>
    </message>
    <message>
        <source>Capturing even pits</source>
        <translation>偶数吃子</translation>
    </message>
    <message>
        <source>If your last stone makes a pit of your opponent&apos;s even, you capture that pit.</source>
        <translation>如果最后一颗棋子使对手某个棋洞的棋子数变成偶数，就吃掉该洞的全部棋子。</translation>
    </message>
    <message>
        <source>The tuzdyk</source>
        <translation>领地（tuzdyk）</translation>
    </message>
    <message>
        <source>If your last stone makes exactly three in a pit of your opponent&apos;s, you capture them and the pit becomes your tuzdyk: every stone sown there goes to your store. You can have only one. It cannot be the last pit of the row, nor have the same number as your opponent&apos;s tuzdyk; in those cases nothing is captured.</source>
        <translation>如果最后一颗棋子使对手的某个棋洞恰好变成三颗，就吃掉这三颗，该洞成为你的领地：此后播入其中的棋子都归入你的棋库。你只能有一个领地。领地不能是一排的最后一个洞，序号也不能与对手的领地相同；遇到这些情况则不吃子。</translation>
    </message>
    <message>
        <source>The game ends as soon as either row is empty.</source>
        <translation>任何一排一旦空了，对局立即结束。</translation>
    </message>
    <message>
        <source>The game ends when every pit is empty.</source>
        <translation>所有棋洞都空了，对局即结束。</translation>
    </message>
    <message>
        <source>The game ends when a store holds more than half of all the stones, when the player to move has no legal move, or when a position occurs for the second time.</source>
        <translation>当某个棋库的棋子超过总数的一半、走棋方没有合法着法，或同一局面第二次出现时，对局结束。</translation>
    </message>
    <message>
        <source>The owner of the empty row takes all the stones that are left.</source>
        <translation>己方一排已空的一方获得全部余子。</translation>
    </message>
    <message>
        <source>The stones left in each row go to that row&apos;s owner.</source>
        <translation>每一排的余子归该排的主人。</translation>
    </message>
    <message>
        <source>The larger store wins, and equal stores draw.</source>
        <translation>棋库中棋子多的一方获胜，一样多则为和棋。</translation>
    </message>
    <message>
        <source>The pie rule</source>
        <translation>交换规则</translation>
    </message>
    <message>
        <source>When the first player&apos;s first turn is over, the second may swap instead of sowing: the two rows and the two stores change sides, and the first player moves again. So it pays to open with a fair move, and not with the best.</source>
        <translation>先手的第一个回合结束后，后手可以不播子而选择交换：双方的棋洞和棋库对调，再由先手走。所以开局最好走一步公平的棋，而不是最强的棋。</translation>
    </message>
    <message>
        <source>Sets</source>
        <translation>多局比赛</translation>
    </message>
    <message numerus="yes">
        <source>A match has up to %n set(s), which the players open in turn. Whoever wins more of them wins the match, and it stops as soon as the other cannot catch up.</source>
        <translation>
            <numerusform>一场比赛最多 %n 局，双方轮流先走。胜局多的一方赢得比赛；一旦另一方无法追平，比赛即告结束。</numerusform>
        </translation>
    </message>
    <message>
        <source>Rounds and burnt pits</source>
        <translation>多轮与烧掉的洞</translation>
    </message>
    <message>
        <source>After a round you refill your pits from your store, beginning next to it. Pits that you cannot fill are burnt: they are passed over for that round, and nothing is captured opposite them. The player with the smaller store opens.</source>
        <translation>每轮结束后，用棋库里的棋子重新填满你的棋洞，从紧挨棋库的洞填起。填不满的洞就被烧掉：该轮播子时跳过它们，在它们对面也吃不到子。棋库里棋子少的一方先走。</translation>
    </message>
    <message>
        <source>The end pits of a front row are its kichwa, and the pits next to those its kimbi.</source>
        <translation>前排两端的洞叫基奇瓦，紧挨着它们的洞叫金比。</translation>
    </message>
    <message>
        <source>The square pit is your nyumba, or house.</source>
        <translation>方形的洞是你的纽姆巴，也就是大屋。</translation>
    </message>
    <message numerus="yes">
        <source>You begin with %n stone(s) in hand.</source>
        <translation>
            <numerusform>开局时你手中有 %n 颗棋子。</numerusform>
        </translation>
    </message>
    <message>
        <source>Namua: bringing stones in</source>
        <translation>纳穆阿：放入棋子</translation>
    </message>
    <message>
        <source>While you have stones in hand, each move begins by adding one to a front pit of yours that holds stones. If you cannot capture, lift that pit and sow it either way. Such a move is a takasa, and never captures.</source>
        <translation>手中还有棋子时，每一步都先把一颗放进你前排某个有棋子的洞。如果不能吃子，就取出该洞的棋子，朝任一方向播下。这样的着法叫塔卡萨，全程不吃子。</translation>
    </message>
    <message>
        <source>Capturing in namua</source>
        <translation>纳穆阿阶段的吃子</translation>
    </message>
    <message>
        <source>If a front pit of yours and the pit that it faces both hold stones, you must add your stone to such a pit, and you capture the stones opposite. Sow them along your own front row, beginning in a kichwa. After a capture at a kichwa or a kimbi they enter on that side; otherwise you choose.</source>
        <translation>如果你前排的某个洞和它对面的洞都有棋子，就必须把棋子放进这样的洞，并吃掉对面的棋子。再从一个基奇瓦开始，把它们沿你的前排播下。若在基奇瓦或金比吃子，须从同侧播入；否则由你选择。</translation>
    </message>
    <message>
        <source>If your last stone lands in a pit that already holds stones and captures nothing, lift that pit and sow on the same way, until a last stone lands in an empty pit.</source>
        <translation>如果最后一颗棋子落入已有棋子的洞，又没有吃子，就取出该洞的棋子沿原方向接着播，直到最后一颗落入空洞为止。</translation>
    </message>
    <message>
        <source>Mtaji: capturing by sowing</source>
        <translation>姆塔吉：播子吃子</translation>
    </message>
    <message>
        <source>Capturing again</source>
        <translation>再次吃子</translation>
    </message>
    <message>
        <source>Once a move has captured, every last stone in an occupied front pit that faces stones captures again. The stones enter at the kichwa that keeps the direction, but after a capture at a kichwa or a kimbi always on that side.</source>
        <translation>一步棋吃过子后，每当最后一颗落入已有棋子、对面也有棋子的前排洞，就再次吃子。吃到的棋子从能保持原方向的基奇瓦播入；但若在基奇瓦或金比吃子，则一律从同侧播入。</translation>
    </message>
    <message>
        <source>The house and the safari</source>
        <translation>大屋与萨法里</translation>
    </message>
    <message>
        <source>In namua, a move that ends in your house with six or more stones stops there. If it has captured, you may instead go on safari: lift the house and sow on. You lose the house for good when it is lifted or captured, or when you capture in mtaji.</source>
        <translation>在纳穆阿阶段，一步棋若播到你的大屋结束，且屋里至少有六颗棋子，就停在那里。如果这一步吃过子，你也可以选择萨法里：取出大屋的棋子接着播。大屋一旦被取空或被吃，或你在姆塔吉阶段吃了子，你就永远失去它。</translation>
    </message>
    <message>
        <source>Limits on a takasa</source>
        <translation>塔卡萨的限制</translation>
    </message>
    <message>
        <source>In namua, a house of six or more can start a takasa only as your last occupied front pit, and then just two stones leave it. Once the house is lost, a single stone can start one only if no front pit has more. A kichwa that is your only occupied front pit must be sown along the front row.</source>
        <translation>在纳穆阿阶段，至少有六颗棋子的大屋，只有在它是你前排唯一有棋子的洞时才能开始塔卡萨，而且只取出两颗。失去大屋后，只有前排各洞都不超过一颗时，才能从单颗棋子开始塔卡萨。如果前排只有一个基奇瓦有棋子，就必须沿前排播。</translation>
    </message>
    <message>
        <source>Takasia</source>
        <translation>塔卡西亚</translation>
    </message>
    <message>
        <source>If your takasa in mtaji leaves your opponent no capture, and threatens exactly one pit, that pit is under takasia for one move: they cannot start from it, and a relay stops in it. A house is exempt, and so is their only occupied front pit, or their only one with two or more.</source>
        <translation>在姆塔吉阶段，如果你走塔卡萨后对手无子可吃，而你恰好只威胁一个洞，该洞就在接下来的一步中处于塔卡西亚：对手不能从它开始走，连播到它也要停下。大屋不受此限；对手前排唯一有棋子的洞，或唯一有至少两颗棋子的洞，也不受此限。</translation>
    </message>
    <message>
        <source>Writing moves</source>
        <translation>着法的记法</translation>
    </message>
    <message>
        <source>A is South&apos;s front row and B its back row, with small letters for North, and pits count from their owner&apos;s left. A7L sows A7 to the left; for a capture in namua, L or R is the kichwa that the stones enter. A star marks a takasa, two stars a takasia, and &gt; a safari.</source>
        <translation>A 是南方的前排，B 是后排，北方用小写字母，棋洞从各自的左边数起。A7L 表示把 A7 向左播；纳穆阿阶段吃子时，L 或 R 表示棋子从哪个基奇瓦播入。一个星号表示塔卡萨，两个星号表示塔卡西亚，&gt; 表示萨法里。</translation>
    </message>
    <message>
        <source>Which capture?</source>
        <translation>用哪种吃法？</translation>
    </message>
    <message>
        <source>Of these ways to capture, only the first that applies is used.</source>
        <translation>这几种吃法中，只用第一种符合条件的。</translation>
    </message>
    <message>
        <source>Your last stone must land on your own side.</source>
        <translation>最后一颗棋子必须落在你这一方。</translation>
    </message>
    <message>
        <source>Your last stone must land on your opponent&apos;s side.</source>
        <translation>最后一颗棋子必须落在对手那一方。</translation>
    </message>
    <message>
        <source>Only pits on your own side are taken.</source>
        <translation>只能吃你这一方的洞。</translation>
    </message>
    <message>
        <source>Only pits on your opponent&apos;s side are taken.</source>
        <translation>只能吃对手那一方的洞。</translation>
    </message>
    <message>
        <source>Whenever a stone makes exactly four in a pit, the owner of that pit takes those four at once.</source>
        <translation>每当一颗棋子使某个洞恰好凑成四颗，该洞的主人就立即收走这四颗。</translation>
    </message>
    <message>
        <source>Whenever a stone makes exactly four in a pit, the sower takes those four at once.</source>
        <translation>每当一颗棋子使某个洞恰好凑成四颗，播子方就立即收走这四颗。</translation>
    </message>
    <message>
        <source>If any other stone makes four in a pit, the owner of that pit takes them at once, whoever is sowing.</source>
        <translation>如果其他棋子使某个洞凑成四颗，不论是谁在播，该洞的主人都立即收走它们。</translation>
    </message>
    <message>
        <source>Whenever a stone makes exactly %1 in a pit, the owner of that pit takes those stones at once, whoever is sowing.</source>
        <translation>每当一颗棋子使某个洞恰好凑成 %1 颗，不论是谁在播，该洞的主人都立即收走这些棋子。</translation>
    </message>
    <message>
        <source>Whenever a stone makes exactly %1 in a pit, the sower takes those stones at once.</source>
        <translation>每当一颗棋子使某个洞恰好凑成 %1 颗，播子方就立即收走这些棋子。</translation>
    </message>
    <message>
        <source>The last stone of a sowing does not do this.</source>
        <translation>每次播子的最后一颗不适用这条规则。</translation>
    </message>
    <message>
        <source>Pasu: the cow</source>
        <translation>帕苏：母牛</translation>
    </message>
    <message>
        <source>Four on the way</source>
        <translation>途中凑四</translation>
    </message>
    <message>
        <source>Taking on the way</source>
        <translation>途中收子</translation>
    </message>
    <message>
        <source>If your last stone lands in an empty pit, and the pit that faces it holds exactly %1, you claim both.</source>
        <translation>如果最后一颗棋子落入空洞，且正对面的洞恰好有 %1 颗，你就占领这两个洞。</translation>
    </message>
    <message>
        <source>If your last stone makes exactly %1 in a pit, you claim that pit.</source>
        <translation>如果最后一颗棋子使某个洞恰好凑成 %1 颗，你就占领该洞。</translation>
    </message>
    <message>
        <source>If that pit and the one before it hold %1 and %2, in either order, you claim both.</source>
        <translation>如果该洞和它的前一个洞一个有 %1 颗、另一个有 %2 颗，不论顺序，你就占领这两个洞。</translation>
    </message>
    <message>
        <source>A claimed pit is never lifted or captured, and every stone in it counts for whoever claimed it.</source>
        <translation>被占领的洞不能再取子来播，也不会被吃，里面的每颗棋子都算占领者的。</translation>
    </message>
    <message>
        <source>Claiming a pit</source>
        <translation>占领棋洞</translation>
    </message>
    <message>
        <source>Raiding</source>
        <translation>抢子</translation>
    </message>
    <message numerus="yes">
        <source>If your last stone lands in a pit that your opponent has claimed, you take up to %n stone(s) from it.</source>
        <translation>
            <numerusform>如果最后一颗棋子落入对手占领的洞，你就从中拿走最多 %n 颗棋子。</numerusform>
        </translation>
    </message>
    <message>
        <source>South can claim only %1, and North only %2.</source>
        <extracomment>Two lists of pits, by their names</extracomment>
        <translation>南方只能占领 %1，北方只能占领 %2。</translation>
    </message>
    <message>
        <source>The last pit of a row cannot be claimed.</source>
        <translation>每排的最后一个洞不能占领。</translation>
    </message>
    <message numerus="yes">
        <source>Once you have claimed %n pit(s), you claim no more.</source>
        <translation>
            <numerusform>占领 %n 个洞后，你就不能再占领了。</numerusform>
        </translation>
    </message>
    <message>
        <source>You cannot claim a pit that faces a claimed one.</source>
        <translation>如果一个洞的正对面已被占领，你就不能占领它。</translation>
    </message>
    <message>
        <source>You cannot claim a pit if that of the same number in the other row is claimed.</source>
        <translation>如果另一排中序号相同的洞已被占领，你就不能占领这个洞。</translation>
    </message>
    <message>
        <source>Capturing twos, threes and fours</source>
        <translation>凑二、三、四吃子</translation>
    </message>
    <message>
        <source>If your last stone makes two, three or four in a pit of your opponent&apos;s other than their first, you capture that pit, and the unbroken run of such pits behind it.</source>
        <translation>如果最后一颗棋子使对手的某个洞（第一个洞除外）变成两颗、三颗或四颗，就吃掉该洞，连同从它往回连续相邻的同类棋洞。</translation>
    </message>
    <message>
        <source>Four with the last stone</source>
        <translation>末子凑四</translation>
    </message>
    <message>
        <source>If your last stone makes four in any pit, you capture those four, and your move ends.</source>
        <translation>如果最后一颗棋子使任何一个洞凑成四颗，你就吃掉这四颗，这一步随即结束。</translation>
    </message>
    <message>
        <source>Capturing across a gap</source>
        <translation>隔空吃子</translation>
    </message>
    <message>
        <source>If the next pit is empty, you capture the pit beyond it, in either row, and your move ends.</source>
        <translation>如果下一个洞是空的，就吃掉再下一个洞的棋子，不论它在哪一排，这一步随即结束。</translation>
    </message>
    <message>
        <source>Capturing in a chain</source>
        <translation>连环吃子</translation>
    </message>
    <message>
        <source>Capturing a column</source>
        <translation>整列吃子</translation>
    </message>
    <message>
        <source>If your last stone lands in an occupied front pit, and both of your opponent&apos;s pits in that column hold stones, you capture both. Sow them as if you had lifted them from the pit where that sowing began.</source>
        <translation>如果最后一颗棋子落入已有棋子的前排洞，且对手同一列的两个洞都有棋子，就把两个洞一起吃掉。再把这些棋子播下，就当它们是从这次播子的起始洞取出的。</translation>
    </message>
    <message>
        <source>If your last stone makes %1 in a pit, you capture that pit.</source>
        <extracomment>%1 is such as &quot;2 or 3&quot;</extracomment>
        <translation>如果最后一颗棋子使某个洞凑成 %1 颗，就吃掉该洞的棋子。</translation>
    </message>
    <message>
        <source>You capture the pit in which your last stone lands.</source>
        <translation>最后一颗棋子落入哪个洞，就吃掉哪个洞的棋子。</translation>
    </message>
    <message>
        <source>You capture the pit that faces your last stone.</source>
        <translation>吃掉最后一颗棋子正对面那个洞的棋子。</translation>
    </message>
    <message>
        <source>You capture the pit after your last stone.</source>
        <translation>吃掉最后一颗棋子所在洞的下一个洞的棋子。</translation>
    </message>
    <message>
        <source>If the pit after your last stone is empty, you capture the pit beyond it.</source>
        <translation>如果最后一颗棋子的下一个洞是空的，就吃掉再下一个洞的棋子。</translation>
    </message>
    <message>
        <source>That pit must hold %1.</source>
        <extracomment>%1 is such as &quot;2 or 3&quot;</extracomment>
        <translation>被吃的洞必须有 %1 颗棋子。</translation>
    </message>
    <message>
        <source>Capturing</source>
        <translation>吃子</translation>
    </message>
    <message>
        <source>Your last stone must land in an empty pit.</source>
        <translation>最后一颗棋子必须落入空洞。</translation>
    </message>
    <message>
        <source>Your last stone must land in a pit that already holds stones.</source>
        <translation>最后一颗棋子必须落入已有棋子的洞。</translation>
    </message>
    <message>
        <source>The sowing must have had at least two stones.</source>
        <translation>这次播子必须至少播了两颗。</translation>
    </message>
    <message>
        <source>You need a claimed pit before you can capture.</source>
        <translation>你要先占领一个洞，才能吃子。</translation>
    </message>
    <message>
        <source>A pit that has not been played yet cannot be captured.</source>
        <translation>还没走过的洞不能吃。</translation>
    </message>
    <message>
        <source>If the move has not changed your opponent&apos;s row, you capture nothing, and move again instead.</source>
        <translation>如果这一步没有改变对手那一排，就不吃子，改为再走一步。</translation>
    </message>
    <message>
        <source>Both of your opponent&apos;s pits in that column must hold stones.</source>
        <translation>对手在那一列的两个洞都必须有棋子。</translation>
    </message>
    <message>
        <source>Your last stone must not land in your opponent&apos;s first pit.</source>
        <translation>最后一颗棋子不能落入对手的第一个洞。</translation>
    </message>
    <message>
        <source>Then look further back in the same way, and so on for as long as you capture.</source>
        <translation>然后照同样的办法往回看，只要能吃就一直吃下去。</translation>
    </message>
    <message>
        <source>Then look further on in the same way, and so on for as long as you capture.</source>
        <translation>然后照同样的办法顺着播子方向看，只要能吃就一直吃下去。</translation>
    </message>
    <message numerus="yes">
        <source>Such a run takes at most %n pit(s).</source>
        <translation>
            <numerusform>这样连着吃，最多吃 %n 个洞。</numerusform>
        </translation>
    </message>
    <message>
        <source>You capture the pit of your last stone too.</source>
        <translation>最后一颗棋子所在的洞也一并吃掉。</translation>
    </message>
    <message>
        <source>You capture the pit of your last stone too, even if you capture nothing else.</source>
        <translation>即使没吃到别的，最后一颗棋子所在的洞也照样吃掉。</translation>
    </message>
    <message>
        <source>You also capture the pit that faces each one taken.</source>
        <translation>每个被吃的洞，它正对面的洞也一并吃掉。</translation>
    </message>
    <message>
        <source>You also capture every other such pit of your opponent&apos;s.</source>
        <translation>对手其他所有这样的洞也一并吃掉。</translation>
    </message>
    <message>
        <source>After a capture</source>
        <translation>吃子之后</translation>
    </message>
    <message>
        <source>A capture earns another move.</source>
        <translation>吃子后可以再走一步。</translation>
    </message>
    <message>
        <source>A capture earns another move, but never two in a row.</source>
        <translation>吃子后可以再走一步，但不能连续加走两次。</translation>
    </message>
    <message>
        <source>After a capture, lift the pit of your last stone and sow on. If it is empty, lift the next pit; if that is empty too, your move ends.</source>
        <translation>吃子后，取出最后一颗所落的洞里的棋子接着播。如果该洞是空的，就取下一个洞；如果下一个也是空的，这一步就结束。</translation>
    </message>
    <message>
        <source>Captured stones are not stored. You sow them on from the pit of your last stone.</source>
        <translation>吃到的棋子不收入棋库，而是从最后一颗所落的洞接着播。</translation>
    </message>
    <message>
        <source>Captured stones are not stored. You sow them from the pit where that sowing began.</source>
        <translation>吃到的棋子不收入棋库，而是从这次播子的起始洞播出。</translation>
    </message>
    <message>
        <source>Reversing</source>
        <translation>反播</translation>
    </message>
    <message>
        <source>A sowing from one of the first %1 pits of your two rows may go the other way, if it then captures. That holds for the first sowing, for a relay and for captured stones. You never have to.</source>
        <translation>从你两排的头 %1 个洞之一播子时，只要能因此吃子，就可以反方向播。第一次播子、连播和播吃到的棋子都适用。反不反播由你决定。</translation>
    </message>
    <message>
        <source>A sowing from one of your four leftmost pits may go clockwise, if it then captures. That holds for the first sowing, for a relay and for captured stones. You never have to.</source>
        <translation>从你最左边四个洞之一播子时，只要能因此吃子，就可以顺时针播。第一次播子、连播和播吃到的棋子都适用。反不反播由你决定。</translation>
    </message>
    <message>
        <source>Emitwe ebiri: both ends</source>
        <translation>埃米特韦·埃比里：两端吃子</translation>
    </message>
    <message>
        <source>If you capture at both ends of the board in one move, you win at once.</source>
        <translation>如果一步之内在棋盘两端都吃了子，你立即获胜。</translation>
    </message>
    <message>
        <source>You may capture all your opponent&apos;s stones, and then you move again.</source>
        <translation>你可以吃光对手的棋子，之后再走一步。</translation>
    </message>
    <message>
        <source>You may capture all your opponent&apos;s stones. You then move again, and must sow into their row.</source>
        <translation>你可以吃光对手的棋子。之后你再走一步，且必须播到对手那一排。</translation>
    </message>
    <message>
        <source>A move that would capture all your opponent&apos;s stones is forbidden.</source>
        <translation>会吃光对手所有棋子的着法是禁止的。</translation>
    </message>
    <message>
        <source>The mandarins</source>
        <translation>官</translation>
    </message>
    <message>
        <source>A young mandarin (quan non), whose square holds fewer than %1, cannot be captured.</source>
        <translation>官格里不足 %1 颗棋子时，其中的官叫幼官，不能吃。</translation>
    </message>
    <message>
        <source>Seeding</source>
        <translation>补子</translation>
    </message>
    <message numerus="yes">
        <source>While your opponent&apos;s row is empty, you must sow at least %n stone(s) into it, or else as many as you can.</source>
        <translation>
            <numerusform>对手那一排没有棋子时，你必须播进去至少 %n 颗；做不到就尽量多播。</numerusform>
        </translation>
    </message>
    <message>
        <source>While your opponent&apos;s row is empty, you must play a move that leaves a stone in it.</source>
        <translation>对手那一排没有棋子时，你必须走一步能在那一排留下棋子的棋。</translation>
    </message>
    <message>
        <source>If you cannot, you may play any move.</source>
        <translation>如果做不到，就可以走任意一步。</translation>
    </message>
    <message>
        <source>If you cannot, your opponent takes all the stones that are left.</source>
        <translation>如果做不到，全部余子归对手。</translation>
    </message>
    <message>
        <source>If you have no legal move, you pass.</source>
        <translation>如果你没有合法着法，就停一手。</translation>
    </message>
    <message numerus="yes">
        <source>A match has up to %n set(s), and whoever wins more of them wins the match.</source>
        <translation>
            <numerusform>一场比赛最多 %n 局，胜局多的一方赢得比赛。</numerusform>
        </translation>
    </message>
    <message>
        <source>Winning pits</source>
        <translation>赢得棋洞</translation>
    </message>
    <message>
        <source>In the next round, the winner owns a pit for every four stones won, and for three that are over, reaching on into the other row. Every pit is filled with four again, and the players open in turn.</source>
        <translation>到下一轮，胜方每赢四颗棋子就拥有一个洞，余下三颗也算一个，一直延伸到对面那一排。每个洞重新放入四颗，双方轮流先走。</translation>
    </message>
    <message>
        <source>In the next round every pit is filled again. The winner owns a pit for each pitful of stones won, reaching on into the other row.</source>
        <translation>到下一轮，每个洞都重新填满。胜方赢到的棋子够填满几个洞，就拥有几个洞，一直延伸到对面那一排。</translation>
    </message>
    <message>
        <source>More than half a pitful counts as one.</source>
        <translation>余下的棋子超过半洞，也算一个洞。</translation>
    </message>
    <message>
        <source>Closed pits</source>
        <translation>封闭的洞</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>轮数</translation>
    </message>
    <message>
        <source>After a round you refill your pits from your store, beginning with your last pit.</source>
        <translation>每轮结束后，用棋库里的棋子重新填满你的棋洞，从你的最后一个洞填起。</translation>
    </message>
    <message>
        <source>After a round you refill your pits from your store, beginning with your first pit.</source>
        <translation>每轮结束后，用棋库里的棋子重新填满你的棋洞，从你的第一个洞填起。</translation>
    </message>
    <message>
        <source>Pits that you cannot fill are closed, and are passed over for that round.</source>
        <translation>填不满的洞会封闭，该轮播子时跳过。</translation>
    </message>
    <message>
        <source>The loser opens the next round.</source>
        <translation>下一轮由负方先走。</translation>
    </message>
    <message>
        <source>The winner opens the next round.</source>
        <translation>下一轮由胜方先走。</translation>
    </message>
    <message>
        <source>Whoever moved last opens the next round.</source>
        <translation>下一轮由走最后一步的一方先走。</translation>
    </message>
    <message>
        <source>The players open in turn.</source>
        <translation>双方轮流先走。</translation>
    </message>
    <message>
        <source>Whoever takes the last four but one takes the last four too.</source>
        <translation>谁收走倒数第二组四颗，最后四颗也归谁。</translation>
    </message>
    <message>
        <source>When a capture leaves only %1 or fewer in play, whoever made it takes those too.</source>
        <translation>吃子后，如果场上剩下的棋子不超过 %1 颗，它们也归吃子的一方。</translation>
    </message>
    <message>
        <source>When only %1 or fewer are left in play, whoever has just moved takes them.</source>
        <translation>场上剩下的棋子不超过 %1 颗时，由刚走完的一方收走。</translation>
    </message>
    <message>
        <source>When only %1 or fewer are left in play, whoever opened takes them.</source>
        <translation>场上剩下的棋子不超过 %1 颗时，由先手收走。</translation>
    </message>
    <message>
        <source>The game ends when a store holds 40 stones, when fewer than ten are in play, when the player to move has no legal move, or when a position occurs for the second time.</source>
        <translation>当某个棋库达到 40 颗、场上不足十颗、走棋方没有合法着法，或同一局面第二次出现时，对局结束。</translation>
    </message>
    <message>
        <source>A round ends when the player to move has no legal move, or when a position occurs for the second time.</source>
        <translation>当走棋方没有合法着法，或同一局面第二次出现时，本轮结束。</translation>
    </message>
    <message>
        <source>Play ends when both mandarin squares are empty.</source>
        <translation>两个官格都空了，即告终局。</translation>
    </message>
    <message>
        <source>Play ends when a player has won more than half of all the stones.</source>
        <translation>一方得到的棋子超过总数的一半，即告终局。</translation>
    </message>
    <message>
        <source>Play ends when a player has won %1 or more.</source>
        <translation>一方得到至少 %1 颗棋子，即告终局。</translation>
    </message>
    <message>
        <source>Play ends when the pits hold %1 or fewer in all.</source>
        <translation>所有棋洞里的棋子总共不超过 %1 颗，即告终局。</translation>
    </message>
    <message>
        <source>Play ends when either row is empty.</source>
        <translation>任何一排空了，即告终局。</translation>
    </message>
    <message>
        <source>Play ends when neither player has a legal move.</source>
        <translation>双方都没有合法着法，即告终局。</translation>
    </message>
    <message>
        <source>Play ends when the player to move has no legal move.</source>
        <translation>走棋方没有合法着法，即告终局。</translation>
    </message>
    <message>
        <source>It also ends when neither player has a legal move.</source>
        <translation>双方都没有合法着法时，也告终局。</translation>
    </message>
    <message>
        <source>It also ends when the player to move has no legal move.</source>
        <translation>走棋方没有合法着法时，也告终局。</translation>
    </message>
    <message>
        <source>A position that occurs for the second time ends it too.</source>
        <translation>同一局面第二次出现，同样终局。</translation>
    </message>
    <message>
        <source>A position that occurs for the third time ends it too.</source>
        <translation>同一局面第三次出现，同样终局。</translation>
    </message>
    <message>
        <source>The stones that are left count for nobody.</source>
        <translation>余子不归任何一方。</translation>
    </message>
    <message>
        <source>Whoever moved last takes the stones that are left.</source>
        <translation>余子归走最后一步的一方。</translation>
    </message>
    <message>
        <source>The players share the stones that are left.</source>
        <translation>余子由双方平分。</translation>
    </message>
    <message>
        <source>It takes a lead of %1 to win, and anything closer is a draw.</source>
        <translation>至少领先 %1 颗才算赢，差距更小则为和棋。</translation>
    </message>
    <message numerus="yes">
        <source>The game ends after %n round(s), or sooner if a player is left without a pit. The larger store at the end of the last round wins.</source>
        <translation>
            <numerusform>对局在 %n 轮后结束；若有一方一个棋洞也不剩，则提前结束。最后一轮结束时，棋库里棋子多的一方获胜。</numerusform>
        </translation>
    </message>
    <message>
        <source>It takes 40 stones to win, and anything closer is a draw.</source>
        <translation>得到 40 颗棋子才算赢，双方都不到则为和棋。</translation>
    </message>
    <message>
        <source>When a move leaves a row empty, the owner of that row wins.</source>
        <translation>一步走完后若有一排空了，该排的主人获胜。</translation>
    </message>
    <message>
        <source>When a move leaves a row empty, the owner of that row loses.</source>
        <translation>一步走完后若有一排空了，该排的主人就输了。</translation>
    </message>
    <message>
        <source>You lose when your front row is empty, or when you have no legal move.</source>
        <translation>你的前排空了，或没有合法着法，就算输。</translation>
    </message>
    <message>
        <source>If neither player has a legal move, the one whose turn it is loses.</source>
        <translation>如果双方都没有合法着法，轮到谁走谁就输。</translation>
    </message>
    <message>
        <source>You lose when you have no legal move.</source>
        <translation>没有合法着法就算输。</translation>
    </message>
    <message>
        <source>A position that occurs for the second time is a draw.</source>
        <translation>同一局面第二次出现则为和棋。</translation>
    </message>
    <message>
        <source>A position that occurs for the third time is a draw.</source>
        <translation>同一局面第三次出现则为和棋。</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <extracomment>Numbers of stones, as in &quot;2, 3 or 4&quot;</extracomment>
        <translation>%1 或 %2</translation>
    </message>
    <message>
        <source>A move that would never stop is not allowed.</source>
        <translation>不允许走永远停不下来的着法。</translation>
    </message>
    <message>
        <source>You own the two rows on your side, with %1 stones, and sow only round those. Capture until your opponent has no move. Players may first arrange their own stones as they like; such a game is not rated.</source>
        <translation>靠近你的两排和其中的 %1 颗棋子归你所有，你只绕着这两排播子。不断吃子，直到对手无棋可走。双方可以先随意摆放自己的棋子，这样的对局不计分。</translation>
    </message>
    <message>
        <source>The two rows on your side are yours, and you sow only round those.</source>
        <translation>靠近你的两排归你所有，你只绕着这两排播子。</translation>
    </message>
    <message numerus="yes">
        <source>You own the row of %n pit(s) on your side.</source>
        <translation>
            <numerusform>靠近你的一排 %n 个棋洞归你所有。</numerusform>
        </translation>
    </message>
    <message>
        <source>At the start, South&apos;s pits hold %1, and North&apos;s %2.</source>
        <translation>开局时，南方各洞的棋子数依次为 %1，北方为 %2。</translation>
    </message>
    <message>
        <source>The two half-moons are the mandarin squares, and belong to nobody. Gather more than your opponent does: a stone (dân) counts one, and a mandarin (quan) %1.</source>
        <translation>两个半月形是官格，不属于任何一方。争取比对手得更多分：一颗棋子（民）算 1 分，一个官算 %1 分。</translation>
    </message>
    <message>
        <source>Be the first to empty your own row.</source>
        <translation>抢先清空自己这一排。</translation>
    </message>
    <message>
        <source>Leave your opponent without a move.</source>
        <translation>让对手无棋可走。</translation>
    </message>
    <message>
        <source>Lift all the stones from one of your pits and drop them one by one, whichever way you choose.</source>
        <translation>从你的一个棋洞中取出全部棋子，朝任一方向逐洞播下，每洞一颗。</translation>
    </message>
    <message>
        <source>Lift all the stones from one of your pits and drop them one by one, towards the nearer end of your row. A middle pit goes either way.</source>
        <translation>从你的一个棋洞中取出全部棋子，朝你这一排较近的一端逐洞播下，每洞一颗。正中间的洞两个方向都可以。</translation>
    </message>
    <message>
        <source>The mandarin squares are sown too.</source>
        <translation>官格也要播。</translation>
    </message>
    <message>
        <source>A long sowing</source>
        <translation>长播</translation>
    </message>
    <message>
        <source>The first %1 stones go round the board, and any more go only along your opponent&apos;s row. If the last of those lands in their first pit, you capture just that stone.</source>
        <translation>前 %1 颗棋子绕棋盘播一圈，多出的只沿对手那一排播。如果其中最后一颗落入对手的第一个洞，就只吃这一颗。</translation>
    </message>
    <message>
        <source>The first stone goes back into the pit you lifted.</source>
        <translation>第一颗棋子放回取子的棋洞。</translation>
    </message>
    <message>
        <source>Each sowing passes over the pit that it came from.</source>
        <translation>每次播子都跳过这次取子的洞。</translation>
    </message>
    <message>
        <source>A pit of your opponent&apos;s that holds two is passed over, except in the first move.</source>
        <translation>对手正好有两颗棋子的洞要跳过，第一步除外。</translation>
    </message>
    <message>
        <source>Pits that your opponent has claimed are passed over.</source>
        <translation>对手占领的洞要跳过。</translation>
    </message>
    <message>
        <source>Either player may lift any pit.</source>
        <translation>双方都可以从任何一个洞取子。</translation>
    </message>
    <message numerus="yes">
        <source>A pit needs at least %n stone(s) to be played.</source>
        <translation>
            <numerusform>一个洞至少要有 %n 颗棋子才能走。</numerusform>
        </translation>
    </message>
    <message>
        <source>A single stone may be played only when you have no pit of two or more.</source>
        <translation>只有当你没有任何一个洞有至少两颗棋子时，才能走单颗棋子。</translation>
    </message>
    <message>
        <source>A pit that holds exactly %1 may be played only when you have no other.</source>
        <translation>恰好有 %1 颗棋子的洞，只有在没有别的洞可走时才能走。</translation>
    </message>
    <message>
        <source>A single stone may be played only into an empty pit.</source>
        <translation>单颗棋子只能走进空洞。</translation>
    </message>
    <message>
        <source>A sowing that stays on your side must end in an empty pit.</source>
        <translation>没有播出你这一方的播子，必须结束于空洞。</translation>
    </message>
    <message>
        <source>Your last pit cannot be played while it holds %1 or fewer, unless you have no other move; those stones then go to your opponent&apos;s store.</source>
        <translation>你的最后一个洞不超过 %1 颗棋子时不能走，除非没有别的着法；这时它们归入对手的棋库。</translation>
    </message>
    <message>
        <source>A single stone that has just been played into an empty pit of the other row cannot be lifted on the next move.</source>
        <translation>单颗棋子刚走进另一排的空洞后，下一步不能取它。</translation>
    </message>
    <message>
        <source>You must play each of your pits once before you play any of them again.</source>
        <translation>你的每个洞都走过一次之后，才能再走已走过的洞。</translation>
    </message>
    <message>
        <source>The first move sows nothing. The chosen pit keeps its stones, and going on from it the other pits lose one and gain one by turns. The pit that faces it gains the last.</source>
        <translation>第一步不播子。选中的洞棋子不变，从它的下一个洞起，其余各洞依次交替减一颗、加一颗。最后一颗加给所选洞正对面的洞。</translation>
    </message>
    <message numerus="yes">
        <source>The first move must be from the last %n pit(s) of the row.</source>
        <translation>
            <numerusform>第一步必须从一排的最后 %n 个洞中选。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Nothing is captured in the first %n move(s), counting those of both players.</source>
        <translation>
            <numerusform>开局的前 %n 步不吃子，双方的步数合在一起算。</numerusform>
        </translation>
    </message>
    <message>
        <source>The opening</source>
        <translation>开局</translation>
    </message>
    <message>
        <source>After your last stone, look at the next pit. If it holds stones, lift it and sow on.</source>
        <translation>播完最后一颗后，看下一个洞。如果里面有棋子，就取出接着播。</translation>
    </message>
    <message>
        <source>If it is an occupied mandarin square, your move ends.</source>
        <translation>如果是不空的官格，这一步就结束。</translation>
    </message>
    <message>
        <source>If your last stone lands in a pit that already holds stones and captures nothing, lift that pit and sow it the other way, until a last stone lands in an empty pit.</source>
        <translation>如果最后一颗棋子落入已有棋子的洞，又没有吃子，就取出该洞的棋子反方向播，直到最后一颗落入空洞为止。</translation>
    </message>
    <message>
        <source>You sow on only if your last stone makes %1.</source>
        <extracomment>%1 is such as &quot;2 or 4&quot;</extracomment>
        <translation>只有最后一颗棋子使该洞凑成 %1 颗时，才接着播。</translation>
    </message>
    <message>
        <source>A is South&apos;s front row and B its back row, with small letters for North, and pits count from their owner&apos;s left. A2r1 plays A2, and reverses the first sowing of the move.</source>
        <translation>A 是南方的前排，B 是后排，北方用小写字母，棋洞从各自的左边数起。A2r1 表示走 A2，并在这一步的第一次播子时反播。</translation>
    </message>
    <message>
        <source>A is South&apos;s front row and B its back row, with small letters for North, and pits count from their owner&apos;s left.</source>
        <translation>A 是南方的前排，B 是后排，北方用小写字母，棋洞从各自的左边数起。</translation>
    </message>
    <message>
        <source>Your last stone must land in your front row.</source>
        <translation>最后一颗棋子必须落在你的前排。</translation>
    </message>
    <message>
        <source>You also capture your opponent&apos;s back pit in that column.</source>
        <translation>对手在那一列的后排棋洞也一并吃掉。</translation>
    </message>
    <message>
        <source>The stones in a claimed pit go to whoever claimed it.</source>
        <translation>被占领的洞里的棋子归占领者所有。</translation>
    </message>
    <message>
        <source>Writing directions</source>
        <extracomment>%1 and %2 are the letters R and L</extracomment>
        <translation>方向的记法</translation>
    </message>
    <message>
        <source>Where a pit can go either way, its name is followed by %1 for counter-clockwise or %2 for clockwise.</source>
        <translation>如果一个洞可以朝任一方向播子，就在它的名称后加 %1 表示逆时针，或加 %2 表示顺时针。</translation>
    </message>
    <message>
        <source>You capture only after a lap: the move must have passed your store.</source>
        <translation>播过一圈才能吃子：这一步必须已经过你的棋库。</translation>
    </message>
    <message>
        <source>After a capture, lift the pit after the captured one, and sow on. If that is empty, your move ends.</source>
        <translation>吃子后，从被吃的洞的下一个洞取子，接着播。如果那个洞是空的，这一步就结束。</translation>
    </message>
    <message>
        <source>A move stops at an empty square, and captures nothing beyond it.</source>
        <translation>遇到空官格，这一步就停下，不能吃它后面的棋子。</translation>
    </message>
    <message>
        <source>While your opponent&apos;s row is empty, you must play your fullest pit that reaches it.</source>
        <translation>对手那一排空了时，你必须在能播到那里的洞中，走棋子最多的一个。</translation>
    </message>
    <message>
        <source>The next round begins with both players sowing at once.</source>
        <translation>下一轮开始时，双方同时播子。</translation>
    </message>
    <message>
        <source>Your last pit cannot be played while it holds %1 or fewer, unless you have no other move; those stones then go to your own store.</source>
        <translation>你的最后一个洞不超过 %1 颗棋子时不能走，除非你没有别的棋可走；这时这些棋子进入你自己的棋库。</translation>
    </message>
    <message>
        <source>It may always be played to capture.</source>
        <translation>如果能吃子，这个洞随时可以走。</translation>
    </message>
    <message>
        <source>Opening together</source>
        <translation>同时开局</translation>
    </message>
    <message>
        <source>To begin, both players choose a pit in secret, and then sow at the same time, stone for stone. If just one ends in their store, they go on alone. If neither does, whoever stopped first moves next. If both do, or both stop at once, they choose again.</source>
        <translation>开局时，双方各自悄悄选一个棋洞，然后一颗对一颗地同时播子。如果只有一方落入自己的棋库，就由这一方单独接着走。如果都没有落入棋库，先停下的一方接着走。如果都落入棋库，或同时停下，就重新选。</translation>
    </message>
    <message>
        <source>The first part of the game is called namua.</source>
        <translation>对局的第一阶段叫作纳穆阿。</translation>
    </message>
    <message>
        <source>The rest of the game is called mtaji.</source>
        <translation>对局余下的阶段叫作姆塔吉。</translation>
    </message>
    <message>
        <source>With no stones in hand, lift a pit of two or more and sow it either way. If the last stone lands in an occupied front pit that faces stones, you capture those, and sow them from a kichwa. A pit of more than %1 stones cannot capture. You must capture if you can. Otherwise play a takasa, from the front row if possible, which never captures.</source>
        <translation>手中没有棋子后，从至少有两颗棋子的洞取子，朝任一方向播下。如果最后一颗落入已有棋子、对面也有棋子的前排洞，就吃掉对面的棋子，再从基奇瓦播入。从超过 %1 颗棋子的洞起播不能吃子。能吃就必须吃。否则走塔卡萨，能从前排走就须从前排走，且全程不吃子。</translation>
    </message>
    <message numerus="yes">
        <source>You own the row of %n pit(s) on your side, and the nearer of the two long stores in the middle.</source>
        <translation>
            <numerusform>靠近你的一排 %n 个棋洞归你所有，中间两个长棋库里离你较近的那个也是你的。</numerusform>
        </translation>
    </message>
    <message>
        <source>Each move adds one stone from your hand to a front pit. If that captures nothing, you pick up the pit and sow it.</source>
        <translation>每一步都把手中的一颗棋子放进前排的一个洞。如果没吃到子，就拿起这个洞的棋子来播。</translation>
    </message>
    <message>
        <source>Add your stone to a pit that faces other stones, and you capture them. They are sown into your front row, from one end.</source>
        <translation>把棋子放进对面有棋子的洞，就能吃掉对面的棋子。再从一端开始，把它们播进你的前排。</translation>
    </message>
    <message>
        <source>When the last stone joins others, pick them all up and keep sowing. Stop when it lands in an empty pit.</source>
        <translation>最后一颗棋子落入有棋子的洞时，就全部拿起来接着播。落入空洞就停下。</translation>
    </message>
    <message>
        <source>Sow a pit of two or more. If the last stone joins others in your front row, you capture the stones that face it.</source>
        <translation>从至少有两颗棋子的洞播起。如果最后一颗落入你前排有棋子的洞，就吃掉对面的棋子。</translation>
    </message>
    <message>
        <source>A move that has captured can capture again, each time its last stone joins a front pit that faces stones.</source>
        <translation>一步棋吃过子后还能再吃：每当最后一颗棋子落入前排有棋子的洞，而对面也有棋子，就再吃一次。</translation>
    </message>
    <message>
        <source>A move that has captured may stop in your square pit, the house. Or it may pick up the house and go on.</source>
        <translation>吃过子的一步棋可以停在你的方形棋洞，也就是大屋。也可以拿起大屋的棋子接着播。</translation>
    </message>
    <message>
        <source>One pit is about to be captured, and its owner may not move its stones away this turn.</source>
        <translation>有个棋洞就要被吃了，它的主人这一步不能把里面的棋子移走。</translation>
    </message>
    <message>
        <source>If your last stone makes two or three in a pit on your opponent&apos;s side, you capture them. If the pit before it has two or three, you take those too, and so on along that row.</source>
        <translation>如果最后一颗棋子使对手的某个棋洞变成两颗或三颗，就把它们吃掉。如果前一个洞也是两颗或三颗，就一起吃掉，沿这一排依此类推。</translation>
    </message>
    <message>
        <source>If your last stone makes two or three in a pit of your opponent&apos;s, you capture that pit, and the unbroken run of twos and threes behind it in that row.</source>
        <translation>如果最后一颗棋子使对手的某个棋洞变成两颗或三颗，就吃掉该洞的棋子；再沿这一排逆着播子方向往回看，连续相邻的两颗或三颗的棋洞也一并吃掉。</translation>
    </message>
    <message>
        <source>You own the two rows on your side. You win by emptying your opponent&apos;s front row, or by leaving them without a move.</source>
        <translation>靠近你的两排归你所有。清空对手的前排，或让对手无棋可走，你就赢了。</translation>
    </message>
    <message>
        <source>Your front row is the one nearer your opponent. To sow is to drop stones one by one round your own two rows, in either direction.</source>
        <translation>你的前排是离对手较近的那一排。播子就是绕着你自己的两排，把棋子一颗一颗放下，方向不限。</translation>
    </message>
    <message>
        <source>When your last stone lands on your opponent&apos;s side, count that pit. If it holds 2, 4, 6 or another even number, you take them all.</source>
        <translation>最后一颗棋子落在对手那边时，数数那个洞。如果有 2、4、6 颗或其他偶数颗，就全归你。</translation>
    </message>
    <message>
        <source>If the pit after your last stone is empty, you capture all that is in the pit beyond it.</source>
        <translation>如果最后一颗棋子的下一个洞是空的，就把再下一个洞里的全部吃掉。</translation>
    </message>
    <message>
        <source>If another empty pit follows the one that you captured, you capture the pit beyond that too, and so on.</source>
        <translation>如果刚吃掉的洞后面又是空洞，就再吃掉空洞之后的那个洞，依此类推。</translation>
    </message>
    <message>
        <source>If all your pits are empty on your turn, each gets a stone from your store. What you lack you borrow, up to 25, and your store shows the debt.</source>
        <translation>轮到你时，如果你的棋洞都空了，就从你的棋库给每个洞补一颗棋子。不够的可以借，最多借 25 颗，欠数会显示在你的棋库上。</translation>
    </message>
    <message numerus="yes">
        <source>You own the %n pit(s) on your side.</source>
        <translation>
            <numerusform>靠近你的 %n 个棋洞归你所有。</numerusform>
        </translation>
    </message>
    <message>
        <source>The big stone at each end is a mandarin, and is worth %1. You capture it just as you would the small ones.</source>
        <translation>两端的大棋子叫官，每个算 %1 分。它的吃法和小棋子一样。</translation>
    </message>
    <message>
        <source>The first stone goes back into the pit that it came from. If that pit had only one, it moves to the next pit.</source>
        <translation>第一颗棋子放回原来的棋洞。如果那个洞里只有一颗，就把它移到下一个洞。</translation>
    </message>
    <message>
        <source>Pick up the stones in one of your pits and sow them either way round the board, into the two half-moons too. If the pit after your last stone holds stones, pick those up and sow on. If a half-moon with something in it comes next, your move ends.</source>
        <translation>拿起你一个棋洞里的棋子，朝任一方向绕棋盘播子，两个半月形里也要播。如果最后一颗棋子的下一个洞里有棋子，就拿起来接着播。如果下一格是不空的半月形，这一步就结束。</translation>
    </message>
    <message>
        <source>If your opponent&apos;s row is empty, you must play a move that gives them stones.</source>
        <translation>如果对手那一排空了，你必须走一步能给对手送去棋子的棋。</translation>
    </message>
    <message>
        <source>If you cannot move, you pass.</source>
        <translation>如果你没棋可走，就停一手。</translation>
    </message>
    <message>
        <source>For the next round, the winner fills as many pits as they can with the stones they won. Those pits are theirs, even in the other row. The other player gets the rest.</source>
        <translation>到下一轮，胜方用赢到的棋子填棋洞，能填满几个就填几个。这些洞都归胜方，就算在对面那一排也一样。剩下的洞归另一方。</translation>
    </message>
    <message>
        <source>Get more than half of all the stones into your store, and you win. The game also ends if a player cannot move, or if play goes round in a circle and comes back to where it was before.</source>
        <translation>把超过一半的棋子收进你的棋库，你就赢了。如果有一方没棋可走，或者走来走去又回到了之前的样子，对局也会结束。</translation>
    </message>
    <message>
        <source>The game ends when a store holds 40 stones, or when fewer than ten are in play. It also ends if a player cannot move, or if play goes round in a circle and comes back to where it was before.</source>
        <translation>某个棋库有了 40 颗棋子，或场上不足十颗时，对局结束。如果有一方没棋可走，或者走来走去又回到了之前的样子，对局也会结束。</translation>
    </message>
    <message>
        <source>A round ends if a player cannot move, or if play goes round in a circle and comes back to where it was before.</source>
        <translation>如果有一方没棋可走，或者走来走去又回到了之前的样子，这一轮就结束。</translation>
    </message>
    <message>
        <source>Play ends when neither player can move.</source>
        <translation>双方都没棋可走时，这盘棋就结束。</translation>
    </message>
    <message>
        <source>Play ends when a player cannot move.</source>
        <translation>有一方没棋可走时，这盘棋就结束。</translation>
    </message>
    <message>
        <source>It also ends when neither player can move.</source>
        <translation>双方都没棋可走时，这盘棋也会结束。</translation>
    </message>
    <message>
        <source>It also ends when a player cannot move.</source>
        <translation>有一方没棋可走时，这盘棋也会结束。</translation>
    </message>
    <message>
        <source>It ends too if play goes round in a circle and comes back to where it was before.</source>
        <translation>如果走来走去又回到了之前的样子，这盘棋同样会结束。</translation>
    </message>
    <message>
        <source>Each player then takes the stones that are left in their own row.</source>
        <translation>这时，双方各自收走自己那一排剩下的棋子。</translation>
    </message>
    <message>
        <source>Whoever has more stones wins. If you have the same number, it is a draw.</source>
        <translation>谁的棋子多，谁就赢。一样多就是和棋。</translation>
    </message>
    <message>
        <source>You lose when your front row is empty, or when you cannot move.</source>
        <translation>你的前排空了，或者没棋可走，就算输。</translation>
    </message>
    <message>
        <source>If neither player can move, the one whose turn it is loses.</source>
        <translation>如果双方都没棋可走，轮到谁走谁就输。</translation>
    </message>
    <message>
        <source>You lose when you cannot move.</source>
        <translation>你没棋可走就算输。</translation>
    </message>
    <message>
        <source>If play goes round in a circle and comes back to where it was before, it is a draw.</source>
        <translation>如果走来走去又回到了之前的样子，就是和棋。</translation>
    </message>
    <message>
        <source>If your last stone joins other stones and captures nothing, pick them all up and keep sowing. Stop when your last stone lands in an empty pit.</source>
        <translation>如果最后一颗棋子落入有棋子的洞，又没吃到子，就全部拿起来接着播。最后一颗落入空洞就停下。</translation>
    </message>
    <message>
        <source>Pick up all the stones in one of your pits, and drop them one by one into the next pits, clockwise. That is called sowing.</source>
        <translation>拿起你一个棋洞里的全部棋子，按顺时针方向放进后面的棋洞，每洞一颗。这就叫播子。</translation>
    </message>
    <message>
        <source>Pick up all the stones in one of your pits, and drop them one by one into the next pits, counter-clockwise. That is called sowing.</source>
        <translation>拿起你一个棋洞里的全部棋子，按逆时针方向放进后面的棋洞，每洞一颗。这就叫播子。</translation>
    </message>
    <message>
        <source>Skip the stores.</source>
        <translation>跳过棋库。</translation>
    </message>
    <message>
        <source>If you get all the way round, the pit you started from gets a stone too.</source>
        <translation>如果播满了一圈，起始的棋洞也要放一颗棋子。</translation>
    </message>
    <message>
        <source>If you get all the way round, skip the pit you started from.</source>
        <translation>如果播满了一圈，要跳过起始的棋洞。</translation>
    </message>
    <message>
        <source>If your last stone joins other stones, on either side, pick them all up and keep sowing. Stop when your last stone lands in an empty pit.</source>
        <translation>如果最后一颗棋子落入有棋子的洞，不论在哪一边，都全部拿起来接着播。最后一颗落入空洞就停下。</translation>
    </message>
    <message>
        <source>A pit that is more than half filled counts as a whole one.</source>
        <translation>余下的棋子超过半洞，也算一个洞。</translation>
    </message>
</context>
<context>
    <name>RulesView</name>
    <message>
        <source>Rules of %1</source>
        <translation>%1规则</translation>
    </message>
</context>
<context>
    <name>SelectionBar</name>
    <message>
        <source>Selected: %L1</source>
        <extracomment>How many games are ticked</extracomment>
        <translation>已选：%L1</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>全选</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>对局</translation>
    </message>
    <message>
        <source>Game records (*.ogn *.pgn *.txt)</source>
        <translation>棋谱 (*.ogn *.pgn *.txt)</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Select the last import</source>
        <translation>选择上次导入</translation>
    </message>
</context>
<context>
    <name>SettingsFile</name>
    <message>
        <source>Settings cannot be written to %1, so they last only until you quit.</source>
        <translation>无法将设置写入 %1，因此设置仅在退出前有效。</translation>
    </message>
    <message>
        <source>The file of your settings had lines that Sowstone cannot use. It is kept as %1.</source>
        <translation>你的设置文件中有 Sowstone 无法使用的行。该文件已保留为 %1。</translation>
    </message>
</context>
<context>
    <name>SettingsView</name>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation>外观</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>Dark wood</source>
        <translation>深色木纹</translation>
    </message>
    <message>
        <source>Light</source>
        <comment>a theme</comment>
        <translation>浅色</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>高对比度</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>文字大小</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>全屏</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>棋盘</translation>
    </message>
    <message>
        <source>Animation speed</source>
        <translation>动画速度</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>慢</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>正常</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>快</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Reduce motion</source>
        <translation>减少动态效果</translation>
    </message>
    <message>
        <source>Stones change places without travelling. Captures are still pointed out.</source>
        <translation>棋子直接到位，不显示移动过程。吃子仍会标示。</translation>
    </message>
    <message>
        <source>Show the counts</source>
        <translation>显示棋子数</translation>
    </message>
    <message>
        <source>Without them you count by eye, as on a real board.</source>
        <translation>关闭后就像在真棋盘上一样，要靠眼睛数。</translation>
    </message>
    <message>
        <source>Turn the board</source>
        <translation>旋转棋盘</translation>
    </message>
    <message>
        <source>When two people play, whoever is to move has the bottom row.</source>
        <translation>双人对局时，走棋方始终在下排。</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>声音</translation>
    </message>
    <message>
        <source>Play sounds</source>
        <translation>播放音效</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>音量</translation>
    </message>
    <message>
        <source>Default rules</source>
        <translation>默认规则</translation>
    </message>
    <message>
        <source>Preview moves</source>
        <translation>着法预览</translation>
    </message>
    <message>
        <source>Pointing at a pit shows where its stones would go. It needs the counts.</source>
        <translation>指向棋洞时，显示其中棋子的去向。需要开启“显示棋子数”。</translation>
    </message>
    <message>
        <source>%1%</source>
        <extracomment>A percentage</extracomment>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Name the pits</source>
        <translation>显示棋洞名称</translation>
    </message>
    <message>
        <source>Otherwise their letters show only when they are needed.</source>
        <translation>关闭后，只在需要时才显示棋洞的字母。</translation>
    </message>
</context>
<context>
    <name>ShareButton</name>
    <message>
        <source>Share and print</source>
        <translation>分享和打印</translation>
    </message>
    <message>
        <source>Copy the position as %1</source>
        <extracomment>%1 is a kind of file, such as PNG</extracomment>
        <translation>将局面复制为 %1</translation>
    </message>
    <message>
        <source>The position has been copied.</source>
        <translation>局面已复制。</translation>
    </message>
    <message>
        <source>Save the position as %1…</source>
        <extracomment>%1 is a kind of file, such as PNG</extracomment>
        <translation>将局面另存为 %1…</translation>
    </message>
    <message>
        <source>Save the game as PDF…</source>
        <translation>将对局另存为 PDF…</translation>
    </message>
</context>
<context>
    <name>Shell</name>
    <message>
        <source>Sound is off.</source>
        <translation>声音已关闭。</translation>
    </message>
    <message>
        <source>Sound is on.</source>
        <translation>声音已开启。</translation>
    </message>
    <message>
        <source>Your moves are kept in memory, and saved as soon as they can be.</source>
        <translation>你的着法暂存在内存中，一旦可以就会保存。</translation>
    </message>
    <message>
        <source>Your offer was declined.</source>
        <translation>你的提议被拒绝了。</translation>
    </message>
    <message>
        <source>That game could not be opened.</source>
        <translation>无法打开该对局。</translation>
    </message>
    <message>
        <source>You are no longer typing in a field. Press Esc to use letters as shortcuts.</source>
        <extracomment>Typing went on after a text field had lost the keyboard</extracomment>
        <translation>你已不在输入框中输入。按 Esc 可将字母用作快捷键。</translation>
    </message>
    <message>
        <source>Your games are being upgraded or rescued. You can play meanwhile.</source>
        <translation>正在升级或找回你的对局。在此期间你可以下棋。</translation>
    </message>
</context>
<context>
    <name>SideButton</name>
    <message>
        <source>The player&apos;s side</source>
        <extracomment>South or North</extracomment>
        <translation>棋手所执一方</translation>
    </message>
    <message>
        <source>Either side</source>
        <translation>任意一方</translation>
    </message>
</context>
<context>
    <name>StandingHeadings</name>
    <message>
        <source>Rank</source>
        <translation>排名</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名字</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>等级分</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>对局</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>胜</translation>
    </message>
    <message>
        <source>Draws</source>
        <translation>和</translation>
    </message>
    <message>
        <source>Losses</source>
        <translation>负</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>最高</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>连胜</translation>
    </message>
    <message>
        <source>Sorted from the largest</source>
        <translation>从大到小排序</translation>
    </message>
    <message>
        <source>Sorted from the smallest</source>
        <translation>从小到大排序</translation>
    </message>
</context>
<context>
    <name>StandingRow</name>
    <message>
        <source>Rank %1. Rating %2. Games: %3. Wins: %4. Draws: %5. Losses: %6. Best score: %7. Streak: %8.</source>
        <translation>排名 %1。等级分 %2。对局：%3。胜：%4。和：%5。负：%6。最高得分：%7。连胜：%8。</translation>
    </message>
</context>
<context>
    <name>Stars</name>
    <message numerus="yes">
        <source>%n star(s) of three</source>
        <translation>
            <numerusform>%n 颗星，共三颗</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>StartPosition</name>
    <message>
        <source>%1 from this position, with the bottom row to move. It will not be rated.</source>
        <translation>从此局面开始下%1，下排先走。本局不计分。</translation>
    </message>
    <message>
        <source>%1 from this position, with the top row to move. It will not be rated.</source>
        <translation>从此局面开始下%1，上排先走。本局不计分。</translation>
    </message>
    <message>
        <source>South</source>
        <translation>南方</translation>
    </message>
    <message>
        <source>North</source>
        <translation>北方</translation>
    </message>
    <message>
        <source>Use the usual start</source>
        <translation>使用常规开局</translation>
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
        <translation>第 %1 台</translation>
    </message>
    <message>
        <source>Stones</source>
        <translation>棋子</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>%1 获胜</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>和棋</translation>
    </message>
</context>
<context>
    <name>StudyBoard</name>
    <message>
        <source>Go to another pit for an arrow, or stay for a mark, and press D again.</source>
        <translation>移到另一个棋洞画箭头，或留在原处做标记，然后再按 D。</translation>
    </message>
</context>
<context>
    <name>StudyDesk</name>
    <message>
        <source>Drag from pit to pit for an arrow, or click a pit to mark it. Once more removes it.</source>
        <translation>从一个棋洞拖到另一个可画箭头，点击棋洞可标记。再做一次即可移除。</translation>
    </message>
    <message>
        <source>Keep these moves</source>
        <extracomment>Adds moves that were only looked at to the game</extracomment>
        <translation>保留这些着法</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>评注</translation>
    </message>
</context>
<context>
    <name>StudySteps</name>
    <message>
        <source>Start of the game</source>
        <translation>对局开始</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Latest move</source>
        <translation>最新一步</translation>
    </message>
</context>
<context>
    <name>StudyTools</name>
    <message>
        <source>Mark this move</source>
        <extracomment>A sign such as ! or ?</extracomment>
        <translation>标记这一着</translation>
    </message>
    <message>
        <source>Brilliant</source>
        <translation>妙着</translation>
    </message>
    <message>
        <source>Good move</source>
        <translation>好棋</translation>
    </message>
    <message>
        <source>Interesting</source>
        <translation>有趣</translation>
    </message>
    <message>
        <source>Doubtful</source>
        <translation>可疑</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>错着</translation>
    </message>
    <message>
        <source>Blunder</source>
        <translation>败着</translation>
    </message>
    <message>
        <source>No mark</source>
        <translation>无标记</translation>
    </message>
    <message>
        <source>Draw arrows and marks</source>
        <translation>画箭头和标记</translation>
    </message>
    <message>
        <source>Edit the game</source>
        <translation>编辑对局</translation>
    </message>
    <message>
        <source>Delete the variation that is not legal</source>
        <translation>删除不合规则的变着</translation>
    </message>
    <message>
        <source>Print no diagram here</source>
        <translation>不在此打印棋图</translation>
    </message>
    <message>
        <source>Print a diagram here</source>
        <translation>在此打印棋图</translation>
    </message>
    <message>
        <source>About this game</source>
        <translation>对局信息</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>接着下</translation>
    </message>
    <message>
        <source>Play from here</source>
        <translation>从这里开始下</translation>
    </message>
</context>
<context>
    <name>StudyView</name>
    <message>
        <source>Moves</source>
        <translation>着法</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>复盘</translation>
    </message>
    <message>
        <source>Analysis</source>
        <translation>分析</translation>
    </message>
    <message>
        <source>Explorer</source>
        <translation>开局库</translation>
    </message>
    <message>
        <source>Study</source>
        <extracomment>A noun: the page with the board, the moves, the engine and the explorer</extracomment>
        <translation>研究</translation>
    </message>
</context>
<context>
    <name>TablesOffer</name>
    <message>
        <source>No, thanks</source>
        <translation>不用了</translation>
    </message>
</context>
<context>
    <name>TagsDialog</name>
    <message>
        <source>About this game</source>
        <translation>对局信息</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Another tag</source>
        <extracomment>The name of a further fact about a game</extracomment>
        <translation>其他标签</translation>
    </message>
    <message>
        <source>Its text</source>
        <extracomment>Of a tag</extracomment>
        <translation>标签内容</translation>
    </message>
</context>
<context>
    <name>TallyList</name>
    <message>
        <source>won – drawn – lost</source>
        <translation>胜 – 和 – 负</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 对 %2</translation>
    </message>
    <message>
        <source>Wins: %1. Draws: %2. Losses: %3.</source>
        <translation>胜：%1。和：%2。负：%3。</translation>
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
        <translation>%1，请选择棋洞（%2-%3）：</translation>
    </message>
    <message>
        <source>Type one pit, or q to quit.</source>
        <extracomment>The words undo, hint, draw and resign are commands, and stay in English</extracomment>
        <translation>请输入一个棋洞，或输入 q 退出。</translation>
    </message>
    <message>
        <source>%2, store: %1</source>
        <translation>%2，棋库：%1</translation>
    </message>
    <message>
        <source>%1 declines the draw.</source>
        <translation>%1 拒绝和棋。</translation>
    </message>
    <message>
        <source>The last moves could not be saved. Here is the game, for &quot;sowstone-cli import&quot;:</source>
        <translation>最后几步未能保存。以下是本局棋谱，可用于“sowstone-cli import”：</translation>
    </message>
    <message>
        <source>The game so far is kept.</source>
        <translation>目前的对局已保存。</translation>
    </message>
    <message>
        <source>Clocks: %1, %2</source>
        <extracomment>Each player&apos;s name and time</extracomment>
        <translation>棋钟：%1，%2</translation>
    </message>
    <message>
        <source>You can also type undo, hint, draw or resign.</source>
        <translation>你也可以输入 undo、hint、draw 或 resign。</translation>
    </message>
    <message>
        <source>There is no move to take back.</source>
        <translation>没有可悔的棋。</translation>
    </message>
    <message>
        <source>Hint: pit %1 (%2).</source>
        <extracomment>%1 is the pit&apos;s number, %2 the move as it is written</extracomment>
        <translation>提示：棋洞 %1（%2）。</translation>
    </message>
    <message>
        <source>%1, do you accept a draw? (y/n)</source>
        <extracomment>The letters y and n are typed in any language</extracomment>
        <translation>%1，你接受和棋吗？(y/n)</translation>
    </message>
    <message>
        <source>The game is still kept, but it will not count on the leaderboard.</source>
        <translation>对局仍会保存，但不计入排行榜。</translation>
    </message>
    <message>
        <source>The last moves are not saved yet. Sowstone goes on trying; press Enter to quit without them.</source>
        <translation>最后几步尚未保存。Sowstone 仍在尝试；按 Enter 可放弃这几步并退出。</translation>
    </message>
    <message>
        <source>Every move is saved now.</source>
        <translation>所有着法现已保存。</translation>
    </message>
    <message>
        <source>%1, choose a move (%2):</source>
        <extracomment>%2 lists the legal moves</extracomment>
        <translation>%1，请选择着法（%2）：</translation>
    </message>
    <message>
        <source>%2, in hand: %1</source>
        <translation>%2，手中：%1</translation>
    </message>
    <message>
        <source>Your offer was declined.</source>
        <translation>你的提议被拒绝了。</translation>
    </message>
    <message>
        <source>%1 asks to take a move back. Do you agree? (y/n)</source>
        <extracomment>The letters y and n are typed in any language</extracomment>
        <translation>%1 请求悔棋。你同意吗？(y/n)</translation>
    </message>
    <message>
        <source>The coach is off during a game with another machine.</source>
        <translation>与另一台电脑对局期间，教练已关闭。</translation>
    </message>
    <message>
        <source>You have offered %1 a draw.</source>
        <translation>你已向 %1 提议和棋。</translation>
    </message>
    <message>
        <source>%1 has been away for a minute. Type claim to win the game, or go on waiting.</source>
        <extracomment>The word claim is a command, and stays in English</extracomment>
        <translation>%1 已离开一分钟。输入 claim 即可获胜，也可以继续等待。</translation>
    </message>
    <message>
        <source>Waiting half a minute, in case %1 comes back for the result.</source>
        <translation>再等半分钟，以便 %1 回来接收结果。</translation>
    </message>
    <message>
        <source>It is your opponent&apos;s turn.</source>
        <translation>轮到对手走棋。</translation>
    </message>
    <message>
        <source>You have asked %1 to let you take a move back.</source>
        <translation>你已向 %1 请求悔棋。</translation>
    </message>
    <message>
        <source>If %1 stays away for a minute, you can claim the game.</source>
        <translation>如果 %1 离开满一分钟，你可以要求判胜。</translation>
    </message>
</context>
<context>
    <name>TerminalSetup</name>
    <message>
        <source>Choose the rules (1-%1):</source>
        <translation>请选择规则（1-%1）：</translation>
    </message>
    <message>
        <source>Type a number from 1 to %1.</source>
        <translation>请输入 1 到 %1 之间的数字。</translation>
    </message>
    <message>
        <source>Name of the bottom player (or cpu:1 to cpu:8):</source>
        <translation>下方玩家的名字（或 cpu:1 到 cpu:8）：</translation>
    </message>
    <message>
        <source>Name of the top player (or cpu:1 to cpu:8):</source>
        <translation>上方玩家的名字（或 cpu:1 到 cpu:8）：</translation>
    </message>
</context>
<context>
    <name>TextFile</name>
    <message>
        <source>Could not read %1: %2.</source>
        <translation>无法读取 %1：%2。</translation>
    </message>
    <message>
        <source>%1 is larger than %2 MB.</source>
        <translation>%1 超过 %2 MB。</translation>
    </message>
    <message>
        <source>%1 is not a text file. Save it as text in UTF-8, or from a spreadsheet as CSV.</source>
        <translation>%1 不是文本文件。请另存为 UTF-8 文本，或从电子表格另存为 CSV。</translation>
    </message>
</context>
<context>
    <name>TieBreakNames</name>
    <message>
        <source>Direct</source>
        <extracomment>The games between players who are tied</extracomment>
        <translation>相互</translation>
    </message>
    <message>
        <source>Direct encounter: the games between those tied</source>
        <translation>相互战绩：同分者之间的对局</translation>
    </message>
    <message>
        <source>Buchholz without the weakest opponent</source>
        <translation>去掉最弱对手的对手分</translation>
    </message>
    <message>
        <source>Buchholz: the opponents&apos; points</source>
        <translation>对手分：所有对手的积分</translation>
    </message>
    <message>
        <source>Buchholz without the strongest and the weakest</source>
        <translation>去掉最强和最弱对手的对手分</translation>
    </message>
    <message>
        <source>Sonneborn-Berger: the points of those beaten</source>
        <translation>索伯分：所胜对手的积分</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>胜</translation>
    </message>
    <message>
        <source>Games won at the board</source>
        <translation>实战胜局数</translation>
    </message>
    <message>
        <source>Wins, forfeits and byes included</source>
        <translation>胜轮数，含弃权胜和轮空</translation>
    </message>
    <message>
        <source>The scores after each round, added up</source>
        <translation>累进分：每轮后积分之和</translation>
    </message>
    <message>
        <source>North</source>
        <translation>北方</translation>
    </message>
    <message>
        <source>Games played as North</source>
        <translation>执北方的局数</translation>
    </message>
    <message>
        <source>Stones</source>
        <translation>棋子</translation>
    </message>
    <message>
        <source>The stones of all games, added up</source>
        <translation>所有对局的棋子数之和</translation>
    </message>
</context>
<context>
    <name>TieBreakOrder</name>
    <message>
        <source>With equal points, these decide in turn:</source>
        <translation>积分相同时，依次比较：</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>上移</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Add a tie-break</source>
        <translation>添加破同分规则</translation>
    </message>
</context>
<context>
    <name>Tournament</name>
    <message>
        <source>A tournament takes from %1 to %2 players.</source>
        <translation>一场比赛需要 %1 到 %2 名棋手。</translation>
    </message>
    <message>
        <source>That would change who played a later game. Clear that game&apos;s result first.</source>
        <translation>这会改变后面一局的对阵。请先清除那局的结果。</translation>
    </message>
    <message>
        <source>The tournament is over.</source>
        <translation>比赛已结束。</translation>
    </message>
    <message>
        <source>The bracket has no free place left.</source>
        <translation>晋级图中已没有空位。</translation>
    </message>
    <message>
        <source>A person and the computer cannot take each other&apos;s place.</source>
        <translation>真人和电脑不能互相替换。</translation>
    </message>
    <message>
        <source>%1 is in the tournament already.</source>
        <translation>%1 已在比赛中。</translation>
    </message>
    <message>
        <source>The game of %1 in that round has begun or has a result. Clear it first.</source>
        <translation>%1 在该轮的对局已开始或已有结果。请先清除。</translation>
    </message>
    <message>
        <source>Fewer than two players are there for this round.</source>
        <translation>本轮到场的棋手不足两人。</translation>
    </message>
    <message>
        <source>A name can have at most %1 characters.</source>
        <translation>名字最多只能有 %1 个字符。</translation>
    </message>
</context>
<context>
    <name>TournamentDialogs</name>
    <message>
        <source>Add a latecomer</source>
        <translation>添加迟到者</translation>
    </message>
    <message>
        <source>A latecomer plays whoever is free in this round, or else joins in the next.</source>
        <translation>迟到者与本轮空闲的棋手对弈，否则从下一轮加入。</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Mark an absence…</source>
        <translation>登记缺席…</translation>
    </message>
    <message>
        <source>Bring back</source>
        <translation>恢复参赛</translation>
    </message>
    <message>
        <source>Withdraw</source>
        <translation>退出比赛</translation>
    </message>
    <message>
        <source>A player who withdraws loses the games that are paired but not played, and is not paired again.</source>
        <translation>退出的棋手在已编排而未下的对局中判负，且不再参与编排。</translation>
    </message>
    <message>
        <source>Rounds and tie-breaks</source>
        <translation>轮数与破同分</translation>
    </message>
    <message>
        <source>The tournament is over. Other tie-breaks may change its winner.</source>
        <translation>比赛已结束。更改破同分规则可能改变冠军。</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名字</translation>
    </message>
    <message>
        <source>Delete this tournament</source>
        <translation>删除这场比赛</translation>
    </message>
    <message>
        <source>Its pairings are lost, and the results that were entered leave the leaderboard. The games that were played here stay under Saved games.</source>
        <translation>对阵将丢失，录入的结果将从排行榜中移除。在此下过的对局仍保留在“已存对局”中。</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
</context>
<context>
    <name>TournamentHistory</name>
    <message>
        <source>The tournament has changed in another way since, so that cannot be undone.</source>
        <translation>比赛此后已有其他变动，无法撤销。</translation>
    </message>
</context>
<context>
    <name>TournamentOptions</name>
    <message>
        <source>Rounds</source>
        <translation>轮数</translation>
    </message>
    <message>
        <source>Keep team-mates apart</source>
        <translation>同队回避</translation>
    </message>
    <message>
        <source>Players who count for a group</source>
        <extracomment>So many of the best players of a school or a team</extracomment>
        <translation>计入团体的人数</translation>
    </message>
</context>
<context>
    <name>TournamentPapers</name>
    <message>
        <source>Round %1</source>
        <translation>第 %1 轮</translation>
    </message>
    <message>
        <source>Print or save</source>
        <translation>打印或保存</translation>
    </message>
    <message>
        <source>This round&apos;s pairings as PDF…</source>
        <translation>本轮对阵（PDF）…</translation>
    </message>
    <message>
        <source>This round&apos;s result slips as PDF…</source>
        <translation>本轮成绩单（PDF）…</translation>
    </message>
    <message>
        <source>Result slips</source>
        <translation>成绩单</translation>
    </message>
    <message>
        <source>Certificates as PDF…</source>
        <translation>证书（PDF）…</translation>
    </message>
    <message>
        <source>Certificates</source>
        <translation>证书</translation>
    </message>
    <message>
        <source>All tables as PDF…</source>
        <translation>全部表格（PDF）…</translation>
    </message>
    <message>
        <source>Save this table as CSV…</source>
        <translation>将此表另存为 CSV…</translation>
    </message>
    <message>
        <source>Save as TRF…</source>
        <translation>另存为 TRF…</translation>
    </message>
    <message>
        <source>Save all its games…</source>
        <translation>保存全部对局…</translation>
    </message>
    <message>
        <source>Game records (*.ogn)</source>
        <translation>棋谱 (*.ogn)</translation>
    </message>
</context>
<context>
    <name>TournamentStore</name>
    <message>
        <source>That tournament has been deleted in another window.</source>
        <translation>那场比赛已在另一个窗口中删除。</translation>
    </message>
</context>
<context>
    <name>TournamentTables</name>
    <message>
        <source>Points</source>
        <translation>积分</translation>
    </message>
    <message>
        <source>%1 (withdrawn)</source>
        <extracomment>A player who has left a tournament</extracomment>
        <translation>%1（已退出）</translation>
    </message>
    <message>
        <source>Pairings</source>
        <translation>对阵</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>轮次</translation>
    </message>
    <message>
        <source>Bye</source>
        <extracomment>A round without an opponent</extracomment>
        <translation>轮空</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>名次</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名字</translation>
    </message>
    <message>
        <source>Cross-table</source>
        <translation>成绩表</translation>
    </message>
    <message>
        <source>Round robin</source>
        <translation>循环赛</translation>
    </message>
    <message>
        <source>Knock-out</source>
        <translation>淘汰赛</translation>
    </message>
    <message>
        <source>Swiss</source>
        <extracomment>The Swiss system of pairing</extracomment>
        <translation>瑞士制</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>已结束</translation>
    </message>
    <message>
        <source>Round %1 of %2</source>
        <translation>第 %1/%2 轮</translation>
    </message>
    <message>
        <source>Board</source>
        <extracomment>One of the numbered places at which a round&apos;s games are played</extracomment>
        <translation>棋盘</translation>
    </message>
    <message>
        <source>Groups</source>
        <extracomment>Schools, classes or teams</extracomment>
        <translation>团体</translation>
    </message>
    <message>
        <source>Rank</source>
        <extracomment>A player&apos;s rank among all players</extracomment>
        <translation>排名</translation>
    </message>
    <message>
        <source>Not paired</source>
        <translation>未编排</translation>
    </message>
    <message>
        <source>Absent, ½ point</source>
        <translation>缺席，得 ½ 分</translation>
    </message>
    <message>
        <source>Absent</source>
        <translation>缺席</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>第 %1 轮</translation>
    </message>
    <message>
        <source>South starts</source>
        <extracomment>The side that makes the first move</extracomment>
        <translation>南方先行</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>轮数</translation>
    </message>
</context>
<context>
    <name>TournamentView</name>
    <message>
        <source>Pairings</source>
        <translation>对阵</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>名次</translation>
    </message>
    <message>
        <source>Cross-table</source>
        <translation>成绩表</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>菜单</translation>
    </message>
    <message>
        <source>Take back the last pairings</source>
        <translation>撤销最近的编排</translation>
    </message>
    <message>
        <source>Delete this tournament</source>
        <translation>删除这场比赛</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>轮次</translation>
    </message>
    <message>
        <source>Pair the next round</source>
        <translation>编排下一轮</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>团体</translation>
    </message>
    <message>
        <source>Projector</source>
        <translation>投影</translation>
    </message>
    <message>
        <source>Add a latecomer…</source>
        <translation>添加迟到者…</translation>
    </message>
    <message>
        <source>Mark an absence…</source>
        <translation>登记缺席…</translation>
    </message>
    <message>
        <source>Correct or withdraw a player</source>
        <translation>更正棋手或令其退赛</translation>
    </message>
    <message>
        <source>Rounds and tie-breaks</source>
        <translation>轮数与破同分</translation>
    </message>
    <message>
        <source>Pair this round again</source>
        <translation>重新编排本轮</translation>
    </message>
    <message>
        <source>Projector in a second window</source>
        <translation>在第二个窗口中投影</translation>
    </message>
    <message>
        <source>Choose a game, or type its result: 1 if South wins, 0 if North wins, = for a draw, S for the stones.</source>
        <translation>选择一局，或键入结果：1 南方胜，0 北方胜，= 和棋，S 录入棋子数。</translation>
    </message>
    <message>
        <source>Choose a player to correct a name, mark an absence or withdraw them.</source>
        <translation>选择棋手以更正姓名、登记缺席或退出比赛。</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>第 %1 轮</translation>
    </message>
    <message>
        <source>Winners</source>
        <translation>获奖者</translation>
    </message>
</context>
<context>
    <name>TournamentsView</name>
    <message>
        <source>Tournaments</source>
        <translation>比赛</translation>
    </message>
    <message>
        <source>New tournament</source>
        <translation>新比赛</translation>
    </message>
    <message>
        <source>Run a competition for a family, a class or a club. Its games are played here or on wooden boards.</source>
        <translation>为家庭、班级或俱乐部举办比赛。对局可在此进行，也可用木棋盘。</translation>
    </message>
    <message>
        <source>Who will be champion?</source>
        <translation>谁会是冠军？</translation>
    </message>
    <message>
        <source>Open a TRF file…</source>
        <translation>打开 TRF 文件…</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>The library has this tournament already.</source>
        <translation>棋谱库中已有此比赛。</translation>
    </message>
    <message>
        <source>Choose a game</source>
        <translation>选择玩法</translation>
    </message>
</context>
<context>
    <name>TrainButton</name>
    <message>
        <source>Train</source>
        <extracomment>A verb: practise</extracomment>
        <translation>训练</translation>
    </message>
    <message>
        <source>Guess the moves of %1</source>
        <extracomment>%1 is a player</extracomment>
        <translation>猜 %1 的着法</translation>
    </message>
    <message>
        <source>Play it out against the computer…</source>
        <translation>与电脑下完…</translation>
    </message>
    <message>
        <source>Win it against the best defence</source>
        <translation>面对最佳防守取胜</translation>
    </message>
    <message>
        <source>Add to my repertoire…</source>
        <extracomment>The openings that a player has prepared</extracomment>
        <translation>加入我的开局库…</translation>
    </message>
    <message>
        <source>My training</source>
        <translation>我的训练</translation>
    </message>
    <message>
        <source>Puzzles from reviewed games</source>
        <translation>来自复盘的谜题</translation>
    </message>
</context>
<context>
    <name>TrainingCards</name>
    <message>
        <source>Build a repertoire</source>
        <translation>建立开局库</translation>
    </message>
    <message>
        <source>Play your opening on the board, and choose Train to add it.</source>
        <translation>在棋盘上走出你的开局，再选择“训练”加入。</translation>
    </message>
    <message>
        <source>Won endings</source>
        <translation>必胜残局</translation>
    </message>
    <message>
        <source>%1: turn a won position into a win, against the best defence.</source>
        <extracomment>%1 is a game, such as Oware</extracomment>
        <translation>%1：面对最佳防守，把胜势变成胜利。</translation>
    </message>
    <message>
        <source>Guess the moves</source>
        <translation>猜着法</translation>
    </message>
    <message>
        <source>Open a saved or imported game, and choose Train.</source>
        <translation>打开已存或导入的对局，然后选择“训练”。</translation>
    </message>
</context>
<context>
    <name>TrainingView</name>
    <message>
        <source>Show the move</source>
        <translation>显示着法</translation>
    </message>
</context>
<context>
    <name>TreeBranch</name>
    <message>
        <source>Best move</source>
        <translation>最佳着法</translation>
    </message>
</context>
<context>
    <name>TreePane</name>
    <message>
        <source>Depth</source>
        <translation>深度</translation>
    </message>
</context>
<context>
    <name>Trf</name>
    <message>
        <source>The rating, points and rank are not in their columns.</source>
        <translation>等级分、积分和排名不在各自的列中。</translation>
    </message>
    <message>
        <source>Round %1 is not an opponent, a side and a result: &quot;%2&quot;.</source>
        <translation>第 %1 轮不是“对手、执方、结果”的格式：“%2”。</translation>
    </message>
    <message>
        <source>The starting number is missing, or is another player&apos;s.</source>
        <translation>缺少序号，或与其他棋手重复。</translation>
    </message>
    <message>
        <source>The tie-break %1 is not known, and is left out.</source>
        <translation>不支持破同分规则 %1，已略过。</translation>
    </message>
    <message>
        <source>These rules are not known.</source>
        <translation>无法识别这些规则。</translation>
    </message>
    <message>
        <source>It announces %1 players, but the file has %2.</source>
        <translation>此行声明有 %1 名棋手，但文件中只有 %2 名。</translation>
    </message>
    <message>
        <source>It is not a tournament report: no line begins with 001.</source>
        <translation>这不是比赛报告：没有以 001 开头的行。</translation>
    </message>
    <message>
        <source>Two players are called %1. The second is now %2.</source>
        <translation>有两位棋手都叫 %1。第二位现为 %2。</translation>
    </message>
    <message>
        <source>In round %1 the opponent is number %2, who is no other player.</source>
        <translation>第 %1 轮的对手是 %2 号，但没有这位对手。</translation>
    </message>
    <message>
        <source>Round %1 does not agree with the opponent&apos;s line %2.</source>
        <translation>第 %1 轮与对手所在的第 %2 行不一致。</translation>
    </message>
    <message>
        <source>It gives %1 points, but its results add up to %2, with 1 for a win or a bye.</source>
        <translation>此行记为 %1 分，但按胜局或轮空得 1 分计算，合计为 %2。</translation>
    </message>
    <message>
        <source>Its games do not fit a seeded bracket, so it is ranked by points.</source>
        <translation>对局与按种子排定的晋级图不符，因此按积分排名。</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <extracomment>%1 is a file, and %3 a sentence</extracomment>
        <translation>%1，第 %2 行：%3</translation>
    </message>
</context>
<context>
    <name>View</name>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
</context>
<context>
    <name>VisitedGame</name>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n 颗星</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>WhoPlaysDialog</name>
    <message>
        <source>Who plays from here?</source>
        <translation>从这里起由谁来下？</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Your side</source>
        <translation>你的一方</translation>
    </message>
    <message>
        <source>As South</source>
        <translation>执南方</translation>
    </message>
    <message>
        <source>As North</source>
        <translation>执北方</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>对手</translation>
    </message>
    <message>
        <source>Against the computer</source>
        <translation>对战电脑</translation>
    </message>
    <message>
        <source>Against a person</source>
        <translation>对战真人</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>级别</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>玩家</translation>
    </message>
</context>
<context>
    <name>WorkshopBench</name>
    <message>
        <source>Show it again</source>
        <translation>再演示一次</translation>
    </message>
    <message>
        <source>After your last answer:</source>
        <translation>你上次回答后的变化：</translation>
    </message>
</context>
<context>
    <name>WorkshopButton</name>
    <message>
        <source>Change the rules</source>
        <translation>修改规则</translation>
    </message>
</context>
<context>
    <name>WorkshopView</name>
    <message>
        <source>Make my own rules</source>
        <translation>自创规则</translation>
    </message>
    <message>
        <source>Share…</source>
        <translation>分享…</translation>
    </message>
    <message>
        <source>Rules files (*.sowgame *.toml)</source>
        <translation>规则文件 (*.sowgame *.toml)</translation>
    </message>
    <message>
        <source>Play it</source>
        <translation>开始玩</translation>
    </message>
    <message>
        <source>Use these rules</source>
        <translation>使用这些规则</translation>
    </message>
    <message>
        <source>Give your game a name</source>
        <translation>给你的玩法起个名字</translation>
    </message>
    <message>
        <source>Teach it to the computer</source>
        <translation>教给电脑</translation>
    </message>
    <message>
        <source>The computer knows this game</source>
        <translation>电脑已学会这种玩法</translation>
    </message>
    <message>
        <source>This game has no house rules of its own. The other pages change any rule.</source>
        <translation>这种玩法没有专属的自定义规则。在其他页面可以修改任何规则。</translation>
    </message>
    <message>
        <source>Use these rules?</source>
        <translation>要使用这些规则吗？</translation>
    </message>
    <message>
        <source>Drop the changes</source>
        <translation>放弃修改</translation>
    </message>
</context>
<context>
    <name>sowstone::Analysis</name>
    <message>
        <source>Best turn: %1.</source>
        <translation>本回合最佳：%1。</translation>
    </message>
    <message>
        <source>Best turn: %1. Then: %2.</source>
        <translation>本回合最佳：%1。之后：%2。</translation>
    </message>
    <message>
        <source>The analysis has stopped.</source>
        <translation>分析已停止。</translation>
    </message>
</context>
<context>
    <name>sowstone::App</name>
    <message>
        <source>System language</source>
        <translation>系统语言</translation>
    </message>
    <message>
        <source>Another copy of Sowstone has restored or rescued your games.</source>
        <translation>另一个正在运行的 Sowstone 已恢复或找回你的对局。</translation>
    </message>
    <message>
        <source>The computer has learned this game.</source>
        <translation>电脑已学会这种玩法。</translation>
    </message>
</context>
<context>
    <name>sowstone::BoardModel</name>
    <message>
        <source>%1 is to move.</source>
        <translation>轮到 %1 走棋。</translation>
    </message>
</context>
<context>
    <name>sowstone::CollectionList</name>
    <message>
        <source>Collection: %1.</source>
        <extracomment>Where games have just been put</extracomment>
        <translation>对局集：%1。</translation>
    </message>
</context>
<context>
    <name>sowstone::Commentary</name>
    <message>
        <source>Choose a pit in your row.</source>
        <translation>请在你这一排选一个棋洞。</translation>
    </message>
    <message>
        <source>Proven: with best play this is a draw.</source>
        <translation>已证明：按最佳走法，本局是和棋。</translation>
    </message>
    <message numerus="yes">
        <source>Proven: the computer wins by at least %n.</source>
        <translation>
            <numerusform>已证明：电脑至少胜 %n 子。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Proven: with best play you win by %n.</source>
        <translation>
            <numerusform>已证明：按最佳走法，你胜 %n 子。</numerusform>
        </translation>
    </message>
    <message>
        <source>Looking at move %1 of %2.</source>
        <translation>正在查看第 %1 步，共 %2 步。</translation>
    </message>
    <message>
        <source>Click a pit, or press Enter, to skip ahead.</source>
        <translation>单击棋洞或按 Enter 可跳过。</translation>
    </message>
    <message>
        <source>Choose a pit of yours, and then a direction.</source>
        <translation>先选一个你的棋洞，再选方向。</translation>
    </message>
    <message>
        <source>Choose a pit in your two rows.</source>
        <translation>请在你的两排中选一个棋洞。</translation>
    </message>
    <message>
        <source>Proven: the computer wins.</source>
        <translation>已证明：电脑获胜。</translation>
    </message>
    <message>
        <source>Proven: with best play you win.</source>
        <translation>已证明：按最佳走法，你获胜。</translation>
    </message>
    <message>
        <source>It is your opponent&apos;s turn.</source>
        <translation>轮到对手走棋。</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <extracomment>A game, and its round</extracomment>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>%1: “%2”</source>
        <extracomment>What a character says, after its name</extracomment>
        <translation>%1：“%2”</translation>
    </message>
    <message>
        <source>%1, it&apos;s your turn.</source>
        <translation>%1，轮到你了。</translation>
    </message>
    <message>
        <source>Your turn.</source>
        <translation>轮到你了。</translation>
    </message>
    <message>
        <source>Wait for %1 to move.</source>
        <translation>请等 %1 走棋。</translation>
    </message>
    <message>
        <source>Your guest</source>
        <extracomment>On the empty seat of a hosted game</extracomment>
        <translation>你的客人</translation>
    </message>
    <message>
        <source>Then move the pointer off the board, to keep it secret.</source>
        <translation>选好后把鼠标指针移出棋盘，别让人看出来。</translation>
    </message>
    <message>
        <source>That pit belongs to %1.</source>
        <translation>那个棋洞是 %1 的。</translation>
    </message>
</context>
<context>
    <name>sowstone::EndgameTables</name>
    <message>
        <source>The endgame tables in %1 could not be changed: %2. Play goes on without them.</source>
        <translation>无法更改 %1 中的残局库：%2。对局将继续，但不使用残局库。</translation>
    </message>
    <message>
        <source>There is not enough memory to build the endgame tables. Play goes on without them.</source>
        <translation>内存不足，无法生成残局库。对局将继续，但不使用残局库。</translation>
    </message>
    <message>
        <source>The endgame tables could not be built.</source>
        <translation>无法生成残局库。</translation>
    </message>
    <message>
        <source>The endgame tables could not be removed.</source>
        <translation>无法移除残局库。</translation>
    </message>
    <message>
        <source>Shall the computer study the endings of %1, to play and advise better? That takes up to a quarter of an hour and 800 MB of memory, once, and %2 of disk. You can play meanwhile.</source>
        <extracomment>%1 is a game, and %2 a size such as &quot;274 MB&quot;</extracomment>
        <translation>要让电脑研究%1的残局，给出更好的着法和建议吗？只需研究一次，最多十五分钟，使用 800 MB内存，占用 %2 磁盘空间。其间可以照常对弈。</translation>
    </message>
    <message>
        <source>Shall the computer study the endings of %1, to play and advise better? That takes about a minute, once, and %2 of disk. You can play meanwhile.</source>
        <extracomment>%1 is a game, and %2 a size such as &quot;274 MB&quot;</extracomment>
        <translation>要让电脑研究%1的残局，给出更好的着法和建议吗？只需研究一次，约一分钟，占用 %2 磁盘空间。其间可以照常对弈。</translation>
    </message>
    <message>
        <source>Shall the computer study the endings of %1, to play and advise perfectly? That takes about a minute, once, and %2 of disk. It then uses up to 600 MB of memory while it thinks.</source>
        <extracomment>%1 is a game, and %2 a size such as &quot;274 MB&quot;</extracomment>
        <translation>要让电脑研究%1的残局，给出完美的着法和建议吗？只需研究一次，约一分钟，占用 %2 磁盘空间。此后思考时最多使用 600 MB内存。</translation>
    </message>
</context>
<context>
    <name>sowstone::EndingPractice</name>
    <message>
        <source>Looking for a won ending…</source>
        <translation>正在寻找必胜残局…</translation>
    </message>
    <message>
        <source>No won ending was found for these rules.</source>
        <translation>未找到适合此规则的必胜残局。</translation>
    </message>
    <message>
        <source>Let me see…</source>
        <translation>让我看看…</translation>
    </message>
    <message>
        <source>This is won for you. Win it against the best defence.</source>
        <translation>这是你的必胜局面。面对最佳防守赢下它。</translation>
    </message>
    <message>
        <source>%1 keeps the win.</source>
        <translation>%1 保住了胜势。</translation>
    </message>
    <message>
        <source>%1 lets the win slip. Try another move.</source>
        <translation>%1 会丢掉胜势。换一步试试。</translation>
    </message>
    <message>
        <source>After %1 no win can be proved. Try another move.</source>
        <translation>走 %1 之后无法证明必胜。换一步试试。</translation>
    </message>
    <message>
        <source>You have won it. Well done!</source>
        <translation>你赢下了。做得好！</translation>
    </message>
    <message>
        <source>Misses: %L1</source>
        <extracomment>How many answers were wrong or given away</extracomment>
        <translation>失误：%L1</translation>
    </message>
    <message>
        <source>No win can be proved here. Try a later position.</source>
        <translation>这里无法证明必胜。请试试更靠后的局面。</translation>
    </message>
    <message>
        <source>Yes, %1 kept the win.</source>
        <translation>对，刚才的 %1 保住了胜势。</translation>
    </message>
</context>
<context>
    <name>sowstone::EngineEditor</name>
    <message>
        <source>There is already an engine called %1.</source>
        <translation>已有名为 %1 的引擎。</translation>
    </message>
</context>
<context>
    <name>sowstone::EntrantRoster</name>
    <message>
        <source>There are no names in that list.</source>
        <translation>该名单中没有姓名。</translation>
    </message>
    <message>
        <source>%1 is in the tournament already.</source>
        <translation>%1 已在比赛中。</translation>
    </message>
    <message>
        <source>There are two players called %1. If this is another person, give a name that tells them apart.</source>
        <translation>有两位棋手都叫 %1。如果这是另一个人，请填写能区分的名字。</translation>
    </message>
    <message>
        <source>Several players called %1 have played here: %2. Give the name of this one.</source>
        <translation>有多位名叫 %1 的棋手在此下过棋：%2。请填写这一位的名字。</translation>
    </message>
</context>
<context>
    <name>sowstone::Explorer</name>
    <message>
        <source>won %1, drawn %2, lost %3</source>
        <extracomment>The games of one player</extracomment>
        <translation>胜 %1，和 %2，负 %3</translation>
    </message>
</context>
<context>
    <name>sowstone::FileImport</name>
    <message>
        <source>Games taken out again: %L1.</source>
        <translation>已撤回的对局：%L1。</translation>
    </message>
    <message>
        <source>Kept for their notes: %L1.</source>
        <translation>因有评注而保留：%L1。</translation>
    </message>
    <message numerus="yes">
        <source>Added %Ln game(s) to your games.</source>
        <translation>
            <numerusform>已将 %Ln 局加入你的对局。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) had been added before.</source>
        <translation>
            <numerusform>有 %Ln 局此前已加入。</numerusform>
        </translation>
    </message>
    <message>
        <source>Games whose names are now mended: %L1.</source>
        <translation>姓名已修正的对局：%L1。</translation>
    </message>
    <message>
        <source>Left out as doubtful: %L1.</source>
        <translation>因存疑而未加入：%L1。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) could not be opened.</source>
        <translation>
            <numerusform>有 %Ln 局无法打开。</numerusform>
        </translation>
    </message>
    <message>
        <source>Known, but with other notes: %L1.</source>
        <extracomment>Games of a file that the library has already, with other comments or variations</extracomment>
        <translation>已有但评注不同：%L1。</translation>
    </message>
    <message>
        <source>Games whose notes were taken: %L1.</source>
        <translation>已并入评注的对局：%L1。</translation>
    </message>
    <message>
        <source>Games whose notes are as before: %L1.</source>
        <translation>注释已恢复的对局：%L1。</translation>
    </message>
</context>
<context>
    <name>sowstone::Gallery</name>
    <message>
        <source>Also called %1</source>
        <translation>又名 %1</translation>
    </message>
</context>
<context>
    <name>sowstone::GameController</name>
    <message>
        <source>with the coach</source>
        <extracomment>Follows the name of a game, as in &quot;Kalah · with the coach&quot;</extracomment>
        <translation>教练陪练</translation>
    </message>
    <message>
        <source>family game</source>
        <extracomment>Follows the name of a game, as in &quot;Kalah · family game&quot;</extracomment>
        <translation>家庭对局</translation>
    </message>
    <message>
        <source>tournament game</source>
        <extracomment>Follows the name of a game, as in &quot;Kalah · tournament game&quot;</extracomment>
        <translation>比赛对局</translation>
    </message>
    <message>
        <source>rated</source>
        <extracomment>Follows the name of a game whose result will move a rating, as in &quot;Kalah · rated&quot;</extracomment>
        <translation>计分</translation>
    </message>
    <message>
        <source>The coach is off during a game with another machine.</source>
        <translation>与另一台电脑对局期间，教练已关闭。</translation>
    </message>
    <message>
        <source>The coach is off during a tournament game.</source>
        <translation>比赛对局期间，教练已关闭。</translation>
    </message>
</context>
<context>
    <name>sowstone::GameCriteria</name>
    <message>
        <source>Name the player whose wins or losses you want.</source>
        <translation>请填写要查找其胜局或负局的棋手。</translation>
    </message>
</context>
<context>
    <name>sowstone::GameEnding</name>
    <message>
        <source>%1: rating %2 (%3)</source>
        <extracomment>A player, their rating and its change: &quot;Ada: rating 1540 (+12)&quot;</extracomment>
        <translation>%1：等级分 %2（%3）</translation>
    </message>
    <message>
        <source>A game this short does not count on the leaderboard.</source>
        <translation>这么短的对局不计入排行榜。</translation>
    </message>
    <message>
        <source>%1 has a rating of about %2.</source>
        <translation>%1 的等级分大约是 %2。</translation>
    </message>
    <message>
        <source>Your rating is about %1.</source>
        <translation>你的等级分大约是 %1。</translation>
    </message>
    <message>
        <source>Your rating is %1 (%2).</source>
        <extracomment>A rating and its change: &quot;Your rating is 1540 (+12).&quot;</extracomment>
        <translation>你的等级分是 %1（%2）。</translation>
    </message>
</context>
<context>
    <name>sowstone::GameFileList</name>
    <message>
        <source>Pasted games</source>
        <translation>粘贴的对局</translation>
    </message>
    <message>
        <source>%1 is not a file on this computer. Save it first, and open it from there.</source>
        <translation>%1 不是这台电脑上的文件。请先保存到本机，再打开。</translation>
    </message>
</context>
<context>
    <name>sowstone::GameLearner</name>
    <message>
        <source>The computer could not learn this game.</source>
        <translation>电脑未能学会这种玩法。</translation>
    </message>
</context>
<context>
    <name>sowstone::GameList</name>
    <message>
        <source>That game has been finished or deleted in another window.</source>
        <translation>该对局已在另一个窗口中下完或被删除。</translation>
    </message>
    <message>
        <source>All rules</source>
        <translation>所有规则</translation>
    </message>
</context>
<context>
    <name>sowstone::GameProfile</name>
    <message>
        <source>These rules are the MancalaGames collection&apos;s reading of that source, which we have not consulted.</source>
        <translation>这些规则是 MancalaGames 合集对该出处的解读，我们没有查阅过原文。</translation>
    </message>
    <message>
        <source>No player has confirmed the rules. The people and the other names were supplied by a language model, and are unchecked.</source>
        <translation>这些规则尚未经玩家确认。民族和别名由语言模型提供，未经核实。</translation>
    </message>
    <message>
        <source>How it differs from %1</source>
        <extracomment>%1 is a game that the player knows</extracomment>
        <translation>与%1的区别</translation>
    </message>
    <message>
        <source>It is played just the same.</source>
        <translation>玩法完全相同。</translation>
    </message>
    <message>
        <source>Other names</source>
        <translation>别名</translation>
    </message>
    <message>
        <source>People</source>
        <extracomment>Who plays a game</extracomment>
        <translation>民族</translation>
    </message>
    <message>
        <source>Region</source>
        <translation>地区</translation>
    </message>
    <message>
        <source>Source</source>
        <extracomment>The book that a game&apos;s rules are from</extracomment>
        <translation>出处</translation>
    </message>
    <message>
        <source>Left out here</source>
        <extracomment>Parts of a game that Sowstone does not play</extracomment>
        <translation>此处省略</translation>
    </message>
    <message>
        <source>These rules rest on several written descriptions.</source>
        <translation>这些规则依据多份文字记载整理而成。</translation>
    </message>
</context>
<context>
    <name>sowstone::GameReview</name>
    <message>
        <source>Accuracy: %1</source>
        <translation>准确率：%1</translation>
    </message>
    <message>
        <source>Turning point: move %1</source>
        <translation>转折点：第 %1 步</translation>
    </message>
    <message>
        <source>Well played: move %1</source>
        <translation>好棋：第 %1 步</translation>
    </message>
    <message>
        <source>No puzzles could be made from this game.</source>
        <translation>无法从本局生成谜题。</translation>
    </message>
    <message>
        <source>The review could not be finished.</source>
        <translation>无法完成复盘。</translation>
    </message>
    <message>
        <source>%2% for %1</source>
        <extracomment>A player and a percentage</extracomment>
        <translation>%1 为 %2%</translation>
    </message>
    <message>
        <source>Before this move: %1</source>
        <extracomment>%1 is a sentence on who stands better</extracomment>
        <translation>这一步之前：%1</translation>
    </message>
</context>
<context>
    <name>sowstone::GameRowsModel</name>
    <message>
        <source>%1 against %2</source>
        <translation>%1 对 %2</translation>
    </message>
    <message>
        <source>Cannot be opened</source>
        <translation>无法打开</translation>
    </message>
    <message>
        <source>Unnamed</source>
        <extracomment>A person who gave no name, or whose name was deleted</extracomment>
        <translation>无名氏</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <extracomment>A date, in the format of https://doc.qt.io/qt-6/qdate.html#toString</extracomment>
        <translation>yyyy年M月d日</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>已导入</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>未完成</translation>
    </message>
    <message>
        <source>Unrated</source>
        <translation>不计分</translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>%Ln 步</numerusform>
        </translation>
    </message>
    <message>
        <source>By resignation</source>
        <translation>认输</translation>
    </message>
    <message>
        <source>On time</source>
        <extracomment>The game was won because the other player&apos;s time ran out</extracomment>
        <translation>超时</translation>
    </message>
    <message>
        <source>By agreement</source>
        <translation>议和</translation>
    </message>
    <message>
        <source>%1 (remote)</source>
        <extracomment>A player at another machine</extracomment>
        <translation>%1（联机）</translation>
    </message>
    <message>
        <source>Abandoned</source>
        <extracomment>The game ended because a player at another machine stayed away</extracomment>
        <translation>离场判负</translation>
    </message>
    <message>
        <source>Too short to count</source>
        <translation>太短，不计入</translation>
    </message>
</context>
<context>
    <name>sowstone::GameSelection</name>
    <message>
        <source>Games that were finished here, or are rated and under way, are not deleted.</source>
        <translation>在此下完的对局和进行中的计分对局不会被删除。</translation>
    </message>
</context>
<context>
    <name>sowstone::HintController</name>
    <message>
        <source>Play the pit with the bulb.</source>
        <translation>走有灯泡的棋洞。</translation>
    </message>
    <message>
        <source>Play pit %1.</source>
        <translation>走棋洞 %1。</translation>
    </message>
    <message>
        <source>Swap sides.</source>
        <translation>换边吧。</translation>
    </message>
    <message>
        <source>Looking deeper…</source>
        <translation>正在深入计算…</translation>
    </message>
    <message>
        <source>The search for a hint has stopped.</source>
        <translation>提示搜索已停止。</translation>
    </message>
    <message>
        <source>Play the pit with the bulb, and then the arrow with the bulb.</source>
        <extracomment>A light bulb marks the pit on the board, and then one of the two buttons that ask which way to sow</extracomment>
        <translation>走有灯泡的棋洞，再选有灯泡的箭头。</translation>
    </message>
    <message>
        <source>I have found a better move.</source>
        <translation>我找到了一步更好的棋。</translation>
    </message>
    <message>
        <source>Let me think…</source>
        <translation>让我想想…</translation>
    </message>
</context>
<context>
    <name>sowstone::LastGame</name>
    <message>
        <source>%1 against %2</source>
        <translation>%1 对 %2</translation>
    </message>
    <message numerus="yes">
        <source>%1, after %n move(s)</source>
        <translation>
            <numerusform>%1，已走 %n 步</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sowstone::Learning</name>
    <message>
        <source>From your games</source>
        <translation>来自你的对局</translation>
    </message>
    <message>
        <source>Review any saved game, and its costly moves come back here.</source>
        <translation>复盘任一已存对局，其中吃亏的几步就会出现在这里。</translation>
    </message>
</context>
<context>
    <name>sowstone::LessonExercise</name>
    <message>
        <source>Point at a pit to see where its stones would go.</source>
        <translation>指向一个棋洞，看看它的棋子会落到哪里。</translation>
    </message>
    <message>
        <source>You win by %1 to %2, and you are ready for a real game.</source>
        <translation>你以 %1 比 %2 获胜，可以来一场真正的对局了。</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>真棒！</translation>
    </message>
    <message>
        <source>Close! That would take every stone, so it captures nothing.</source>
        <translation>就差一点！这样会吃光所有棋子，所以一颗也吃不到。</translation>
    </message>
    <message>
        <source>A good capture, but not the one we are after.</source>
        <translation>吃得不错，但不是我们要找的那一步。</translation>
    </message>
    <message>
        <source>Not quite: your last stone landed in your store.</source>
        <translation>还不对：最后一颗棋子落入了你的棋库。</translation>
    </message>
    <message>
        <source>You win, and you are ready for a real game.</source>
        <translation>你赢了，可以来一场真正的对局了。</translation>
    </message>
    <message>
        <source>Not quite.</source>
        <translation>还不对。</translation>
    </message>
    <message>
        <source>Not quite: your opponent can still capture, from the marked pit.</source>
        <translation>还不对：对手仍能从标出的棋洞吃子。</translation>
    </message>
    <message numerus="yes">
        <source>Not quite: your last stone landed in the marked pit, which now holds %n.</source>
        <translation>
            <numerusform>还不对：最后一颗棋子落入了标出的棋洞，那里现在有 %n 颗。</numerusform>
        </translation>
    </message>
    <message>
        <source>The next steps show you how.</source>
        <translation>接下来几步会教你怎么做。</translation>
    </message>
    <message>
        <source>Read this rule, and go on.</source>
        <translation>读一读这条规则，然后继续。</translation>
    </message>
    <message>
        <source>Now try it yourself.</source>
        <translation>现在你来试试。</translation>
    </message>
</context>
<context>
    <name>sowstone::MoveGuessing</name>
    <message>
        <source>What did %1 play here?</source>
        <translation>%1 在这里走了什么？</translation>
    </message>
    <message>
        <source>The game ends here.</source>
        <translation>对局到此结束。</translation>
    </message>
    <message>
        <source>Let me see…</source>
        <translation>让我看看…</translation>
    </message>
    <message>
        <source>Yes, %1 played %2.</source>
        <translation>对，%1 走了 %2。</translation>
    </message>
    <message>
        <source>Your %1 is no worse.</source>
        <translation>你的 %1 并不差。</translation>
    </message>
    <message>
        <source>Your %1 is weaker.</source>
        <extracomment>%1 is the move that was guessed</extracomment>
        <translation>你的 %1 稍弱。</translation>
    </message>
    <message>
        <source>Points: %1 of %2.</source>
        <translation>得分：%1 / %2。</translation>
    </message>
    <message>
        <source>Score: %1 of %2 · Same move: %3 of %4</source>
        <extracomment>The sum so far, and how many guesses were the very move of the game</extracomment>
        <translation>总分：%1 / %2 · 着法相同：%3 / %4</translation>
    </message>
    <message>
        <source>Your %1 is even better.</source>
        <translation>你的 %1 更好。</translation>
    </message>
</context>
<context>
    <name>sowstone::MovePicker</name>
    <message>
        <source>To the left</source>
        <translation>向左</translation>
    </message>
    <message>
        <source>To the right</source>
        <translation>向右</translation>
    </message>
    <message>
        <source>Sow on</source>
        <translation>接着播</translation>
    </message>
    <message>
        <source>Reverse</source>
        <translation>反播</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停下</translation>
    </message>
    <message>
        <source>Safari</source>
        <translation>萨法里</translation>
    </message>
    <message>
        <source>Left: %1. Right: %2.</source>
        <extracomment>The two answers to a question, each with its arrow key</extracomment>
        <translation>左：%1。右：%2。</translation>
    </message>
    <message>
        <source>This move can turn back at %1, and capture.</source>
        <extracomment>%1 is a pit</extracomment>
        <translation>这一步可以在 %1 反播并吃子。</translation>
    </message>
    <message>
        <source>Which way? Choose an arrow.</source>
        <translation>往哪边？选一个箭头。</translation>
    </message>
    <message>
        <source>You may turn back here, and capture. Which way?</source>
        <translation>你可以在这里反播吃子。往哪边？</translation>
    </message>
    <message>
        <source>You end in your house. Stop there, or go on safari?</source>
        <translation>你走到了自己的大屋。停下，还是来一次萨法里？</translation>
    </message>
</context>
<context>
    <name>sowstone::MoveRetry</name>
    <message>
        <source>Find the best move.</source>
        <translation>找出最佳着法。</translation>
    </message>
    <message>
        <source>Let me see…</source>
        <translation>让我看看…</translation>
    </message>
    <message>
        <source>Yes, that is a best move!</source>
        <translation>没错，这是最佳着法！</translation>
    </message>
    <message>
        <source>That is the move from the game. Look for another.</source>
        <translation>这就是对局中走的那一步，再找找别的。</translation>
    </message>
    <message>
        <source>Better than in the game, but there is a better move still.</source>
        <translation>比对局中那一步好，但还有更好的。</translation>
    </message>
    <message>
        <source>That is no better than the move in the game.</source>
        <translation>这并不比对局中那一步好。</translation>
    </message>
    <message>
        <source>That move could not be judged.</source>
        <translation>无法评判这步棋。</translation>
    </message>
</context>
<context>
    <name>sowstone::OpponentLadder</name>
    <message>
        <source>Matches your skill</source>
        <extracomment>The computer plays as well as the person does</extracomment>
        <translation>与你水平相当</translation>
    </message>
</context>
<context>
    <name>sowstone::OwnGames</name>
    <message numerus="yes">
        <source>This game is not kept: there is room for %n of your own. Remove one first.</source>
        <translation>
            <numerusform>这种玩法未保存：自己的玩法最多只能存 %n 种。请先移除一种。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sowstone::PlateText</name>
    <message numerus="yes">
        <source>%n stone(s) in hand</source>
        <extracomment>Bao&apos;s stones that are still to be brought in</extracomment>
        <translation>
            <numerusform>手中有 %n 颗棋子</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n stone(s)</source>
        <translation>
            <numerusform>%n 颗棋子</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n set(s) won</source>
        <translation>
            <numerusform>已胜 %n 局</numerusform>
        </translation>
    </message>
    <message>
        <source>About level %1</source>
        <extracomment>How well the computer plays</extracomment>
        <translation>大约 %1 级</translation>
    </message>
    <message>
        <source>sowing</source>
        <translation>播子中</translation>
    </message>
    <message>
        <source>to move</source>
        <translation>该走棋</translation>
    </message>
    <message>
        <source>your turn</source>
        <translation>轮到你了</translation>
    </message>
    <message>
        <source>thinking…</source>
        <translation>思考中…</translation>
    </message>
</context>
<context>
    <name>sowstone::PlayerPage</name>
    <message numerus="yes">
        <source>%1 after %Ln rated game(s). The highest was %2.</source>
        <translation>
            <numerusform>%Ln 盘计分对局后为 %1，最高曾达 %2。</numerusform>
        </translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>等级分</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>排名</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>胜</translation>
    </message>
    <message>
        <source>Draws</source>
        <translation>和</translation>
    </message>
    <message>
        <source>Losses</source>
        <translation>负</translation>
    </message>
    <message>
        <source>Best score</source>
        <translation>最高得分</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>连胜</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>对局</translation>
    </message>
</context>
<context>
    <name>sowstone::PositionEditor</name>
    <message>
        <source>Choose a pit by the middle of the board first.</source>
        <translation>请先选一个靠近棋盘中线的棋洞。</translation>
    </message>
</context>
<context>
    <name>sowstone::Profiles</name>
    <message>
        <source>%1 is here already. Choose them from the list, or type another name.</source>
        <translation>已经有%1了。请从列表中选择，或输入另一个名字。</translation>
    </message>
</context>
<context>
    <name>sowstone::ProgressPage</name>
    <message>
        <source>Days in a row</source>
        <translation>连续天数</translation>
    </message>
    <message>
        <source>Longest run of days</source>
        <translation>最长连续天数</translation>
    </message>
    <message>
        <source>Puzzle rating</source>
        <translation>解题等级分</translation>
    </message>
    <message>
        <source>Puzzles solved at the first try</source>
        <translation>一次解开的谜题</translation>
    </message>
    <message>
        <source>Games won</source>
        <translation>获胜局数</translation>
    </message>
</context>
<context>
    <name>sowstone::Projector</name>
    <message>
        <source>Bye</source>
        <extracomment>A round without an opponent</extracomment>
        <translation>轮空</translation>
    </message>
    <message>
        <source>Bracket</source>
        <extracomment>The tree of a knock-out&apos;s matches</extracomment>
        <translation>晋级图</translation>
    </message>
    <message>
        <source>Pairings</source>
        <translation>对阵</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>名次</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>团体</translation>
    </message>
    <message>
        <source>Winners</source>
        <translation>获奖者</translation>
    </message>
    <message>
        <source>Winner</source>
        <translation>冠军</translation>
    </message>
    <message>
        <source>Best group: %1</source>
        <extracomment>A school, a class or a team</extracomment>
        <translation>最佳团体：%1</translation>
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
        <translation>很好：目标 %2，已完成 %1。</translation>
    </message>
    <message>
        <source>Good, keep going.</source>
        <translation>很好，继续。</translation>
    </message>
    <message>
        <source>Solution: %1.</source>
        <translation>答案：%1。</translation>
    </message>
    <message>
        <source>Today&apos;s puzzle</source>
        <translation>今日谜题</translation>
    </message>
    <message>
        <source>Try pit %1, which has the bulb.</source>
        <translation>试试有灯泡的棋洞 %1。</translation>
    </message>
    <message>
        <source>Your opponent played pit %1.</source>
        <translation>对手走了棋洞 %1。</translation>
    </message>
    <message numerus="yes">
        <source>With best play you now win by %n.</source>
        <translation>
            <numerusform>按最佳走法，你现在能胜 %n 子。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That makes %n day(s) in a row.</source>
        <translation>
            <numerusform>这样就连续 %n 天了。</numerusform>
        </translation>
    </message>
    <message>
        <source>Your puzzle rating is %1.</source>
        <translation>你的解题等级分是 %1。</translation>
    </message>
    <message>
        <source>Looking for puzzles in this game…</source>
        <translation>正在为这种玩法寻找谜题…</translation>
    </message>
    <message>
        <source>No puzzle turned up in this game.</source>
        <translation>没有找到这种玩法的谜题。</translation>
    </message>
    <message>
        <source>Not this one. See how it goes on.</source>
        <translation>不是这一步。看看接下来会怎样。</translation>
    </message>
    <message>
        <source>The numbers in the green circles show the order of the moves.</source>
        <translation>绿色圆圈里的数字表示走棋的顺序。</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>真棒！</translation>
    </message>
    <message>
        <source>You found it all by yourself.</source>
        <translation>这是你自己想出来的。</translation>
    </message>
</context>
<context>
    <name>sowstone::RecordTransfer</name>
    <message>
        <source>There is nothing to paste. Copy a position or a game first.</source>
        <translation>没有可粘贴的内容。请先复制局面或对局。</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>已保存为 %1。</translation>
    </message>
    <message>
        <source>The position has been copied.</source>
        <translation>局面已复制。</translation>
    </message>
    <message>
        <source>The game has been copied.</source>
        <translation>对局已复制。</translation>
    </message>
    <message>
        <source>The position is played as %1.</source>
        <translation>此局面按%1的规则来下。</translation>
    </message>
</context>
<context>
    <name>sowstone::RemotePlay</name>
    <message>
        <source>Send this invitation to your friend, who enters it under Join a game.</source>
        <translation>把这份邀请发给朋友，让对方在“加入对局”中输入。</translation>
    </message>
    <message>
        <source>Asking your router…</source>
        <translation>正在询问路由器…</translation>
    </message>
    <message>
        <source>Other addresses of this machine: %1</source>
        <translation>本机的其他地址：%1</translation>
    </message>
    <message>
        <source>%1 has been away for a minute. You can claim the game, or go on waiting.</source>
        <translation>%1 已离开一分钟。你可以要求判胜，也可以继续等待。</translation>
    </message>
    <message>
        <source>If %1 stays away for a minute, you can claim the game.</source>
        <translation>如果 %1 离开满一分钟，你可以要求判胜。</translation>
    </message>
    <message>
        <source>%1 has left.</source>
        <translation>%1 已离开。</translation>
    </message>
    <message>
        <source>The connection to %1 is poor.</source>
        <translation>与 %1 的连接不佳。</translation>
    </message>
    <message>
        <source>You have offered %1 a draw.</source>
        <translation>你已向 %1 提议和棋。</translation>
    </message>
    <message>
        <source>%1 offers a draw.</source>
        <translation>%1 提议和棋。</translation>
    </message>
    <message>
        <source>You have asked %1 to let you take a move back.</source>
        <translation>你已向 %1 请求悔棋。</translation>
    </message>
    <message>
        <source>%1 asks to take a move back.</source>
        <translation>%1 请求悔棋。</translation>
    </message>
    <message>
        <source>You have offered %1 a rematch.</source>
        <translation>你已邀请 %1 再来一局。</translation>
    </message>
    <message>
        <source>%1 offers a rematch.</source>
        <translation>%1 邀请再来一局。</translation>
    </message>
    <message>
        <source>You have offered %1 another game: %2.</source>
        <extracomment>%2 is a game, such as Oware</extracomment>
        <translation>你已向 %1 提议另一个游戏：%2。</translation>
    </message>
    <message>
        <source>%1 offers another game: %2.</source>
        <translation>%1 提议另一个游戏：%2。</translation>
    </message>
    <message>
        <source>It has no clock.</source>
        <translation>不计时。</translation>
    </message>
    <message>
        <source>It does not begin from the usual start.</source>
        <translation>不从通常的开局开始。</translation>
    </message>
    <message>
        <source>You start.</source>
        <translation>你先走。</translation>
    </message>
    <message>
        <source>%1 starts.</source>
        <translation>%1 先走。</translation>
    </message>
    <message>
        <source>On this network, your guest chooses Join a game, picks yours and types this code.</source>
        <translation>在本网络中，客人点“加入对局”，选中你的对局，再输入这个邀请码。</translation>
    </message>
    <message>
        <source>If it is not listed, they type %1</source>
        <extracomment>%1 is an address with the code</extracomment>
        <translation>如果列表里没有，就让客人输入 %1</translation>
    </message>
</context>
<context>
    <name>sowstone::RepertoireDrill</name>
    <message>
        <source>What do you play here?</source>
        <translation>这里你怎么走？</translation>
    </message>
    <message>
        <source>That was the last position. Well done!</source>
        <translation>这是最后一个局面。做得好！</translation>
    </message>
    <message>
        <source>Yes, %1 is your move.</source>
        <translation>对，你的着法是 %1。</translation>
    </message>
    <message>
        <source>Your repertoire has %1 here. Play it to go on.</source>
        <translation>你的开局库在这里是 %1。走出这一步继续。</translation>
    </message>
    <message>
        <source>Positions left: %L1</source>
        <translation>剩余局面：%L1</translation>
    </message>
    <message>
        <source>Misses: %L1</source>
        <translation>失误：%L1</translation>
    </message>
    <message>
        <source>Another position.</source>
        <translation>另一个局面。</translation>
    </message>
    <message>
        <source>You will be asked that one again.</source>
        <translation>刚才那个局面还会再考。</translation>
    </message>
</context>
<context>
    <name>sowstone::RepertoireList</name>
    <message>
        <source>That side has no choice in these moves. Go on to one of its moves first.</source>
        <translation>这些着法中该方没有选择。请先走到该方的某一步。</translation>
    </message>
    <message>
        <source>A repertoire holds up to %1 lines. Remove some first.</source>
        <translation>一个开局库最多容纳 %1 条变化。请先移除一些。</translation>
    </message>
    <message>
        <source>As South</source>
        <translation>执南方</translation>
    </message>
    <message>
        <source>As North</source>
        <translation>执北方</translation>
    </message>
    <message>
        <source>Positions: %L1</source>
        <extracomment>Of a repertoire, whose positions are asked again after some days</extracomment>
        <translation>局面：%L1</translation>
    </message>
    <message>
        <source>Due today: %L1</source>
        <translation>今天待复习：%L1</translation>
    </message>
    <message>
        <source>Next due: %1</source>
        <translation>下次复习：%1</translation>
    </message>
</context>
<context>
    <name>sowstone::ResultSheet</name>
    <message>
        <source>Give both players&apos; stones, as whole numbers up to %1.</source>
        <translation>请填写双方的棋子数，须为不超过 %1 的整数。</translation>
    </message>
    <message>
        <source>The game has only %1. Correct them, or confirm once more.</source>
        <translation>此棋总共只有 %1 颗。请更正，或再次确认。</translation>
    </message>
</context>
<context>
    <name>sowstone::RuleGuide</name>
    <message>
        <source>New to %1?</source>
        <extracomment>%1 is a game, such as Oware</extracomment>
        <translation>第一次玩%1？</translation>
    </message>
    <message>
        <source>Pick a glowing pit, and I will explain as we go.</source>
        <translation>选一个发光的棋洞，我们边下边讲。</translation>
    </message>
    <message>
        <source>Play pit %1.</source>
        <translation>走棋洞 %1。</translation>
    </message>
    <message>
        <source>You can do that too.</source>
        <translation>你也可以这样走。</translation>
    </message>
    <message>
        <source>Your opponent captures in the same way.</source>
        <translation>对手也是这样吃子的。</translation>
    </message>
    <message>
        <source>The stones go round the board.</source>
        <translation>棋子绕着棋盘走。</translation>
    </message>
</context>
<context>
    <name>sowstone::RulesVerdict</name>
    <message>
        <source>Trying these rules out…</source>
        <translation>正在试玩这些规则…</translation>
    </message>
    <message>
        <source>Some games hardly ever end. Give this one a way to win stones, or an earlier end.</source>
        <translation>有些对局几乎下不完。请加一种得子的办法，或让对局早点结束。</translation>
    </message>
    <message numerus="yes">
        <source>A game ends after about %n move(s).</source>
        <translation>
            <numerusform>一局大约 %n 步结束。</numerusform>
        </translation>
    </message>
    <message>
        <source>It seems fair to both.</source>
        <translation>看起来对双方都公平。</translation>
    </message>
    <message>
        <source>It favours whoever starts.</source>
        <translation>对先手有利。</translation>
    </message>
    <message>
        <source>It favours the second player.</source>
        <translation>对后手有利。</translation>
    </message>
    <message>
        <source>In trial games the first player won %1, drew %2 and lost %3.</source>
        <extracomment>Games of the computer against itself</extracomment>
        <translation>试玩对局中，先手 %1 胜、%2 和、%3 负。</translation>
    </message>
    <message>
        <source>That is too one-sided for a good game.</source>
        <translation>优势过于悬殊，算不上好游戏。</translation>
    </message>
</context>
<context>
    <name>sowstone::Scoreline</name>
    <message>
        <source>This set is a draw</source>
        <translation>本局打平</translation>
    </message>
    <message>
        <source>This round is a draw</source>
        <translation>本轮打平</translation>
    </message>
    <message>
        <source>%1 wins this set</source>
        <translation>%1 赢得本局</translation>
    </message>
    <message>
        <source>%1 wins this round</source>
        <translation>%1 赢得本轮</translation>
    </message>
    <message>
        <source>You win this set!</source>
        <translation>你赢了这一局！</translation>
    </message>
    <message>
        <source>You win this round!</source>
        <translation>你赢了这一轮！</translation>
    </message>
</context>
<context>
    <name>sowstone::StoneArranger</name>
    <message>
        <source>These stones stay on their own side.</source>
        <translation>这些棋子只能留在自己这一边。</translation>
    </message>
    <message numerus="yes">
        <source>%n stone(s) in hand. Choose a pit to drop one there.</source>
        <translation>
            <numerusform>手中有 %n 颗棋子。选一个棋洞放下一颗。</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose a pit to pick up its stones, and then drop them where you like.</source>
        <translation>选一个棋洞取出棋子，再放到你想放的地方。</translation>
    </message>
    <message>
        <source>Each side needs a pit that it can play.</source>
        <translation>每一方都要有一个能走的棋洞。</translation>
    </message>
    <message>
        <source>As usual</source>
        <translation>常规</translation>
    </message>
    <message>
        <source>Front row</source>
        <extracomment>These three are ways to lay out one&apos;s stones</extracomment>
        <translation>前排</translation>
    </message>
    <message>
        <source>Zigzag</source>
        <translation>之字形</translation>
    </message>
    <message>
        <source>Big pit</source>
        <translation>大洞</translation>
    </message>
</context>
<context>
    <name>sowstone::Study</name>
    <message>
        <source>A game cannot hold more moves or deeper variations than this.</source>
        <translation>一局棋无法容纳更多着法或更深的变着。</translation>
    </message>
    <message>
        <source>Other moves here: %1.</source>
        <translation>此处的其他着法：%1。</translation>
    </message>
    <message>
        <source>the store of %1</source>
        <translation>%1 的棋库</translation>
    </message>
    <message>
        <source>Marked: %1.</source>
        <translation>已标记：%1。</translation>
    </message>
    <message>
        <source>An arrow from %1 to %2.</source>
        <translation>从 %1 指向 %2 的箭头。</translation>
    </message>
</context>
<context>
    <name>sowstone::StudyEditor</name>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Event</source>
        <extracomment>The tournament or occasion at which a game was played</extracomment>
        <translation>赛事</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>地点</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Round</source>
        <extracomment>Of a tournament</extracomment>
        <translation>轮次</translation>
    </message>
    <message>
        <source>Write a result as 1-0, 0-1, 1/2-1/2 or the two scores, such as 26-22.</source>
        <translation>请将结果写成 1-0、0-1、1/2-1/2 或双方得分，如 26-22。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be the name of a tag. Choose another word, in Latin letters.</source>
        <translation>“%1”不能用作标签名。请换一个由拉丁字母组成的词。</translation>
    </message>
</context>
<context>
    <name>sowstone::StudyStore</name>
    <message>
        <source>The game in the library stays as it is. Your version is saved as a copy, under Saved games.</source>
        <translation>原对局保持不变。你的版本已作为副本保存在“已存对局”中。</translation>
    </message>
    <message>
        <source>This is saved under Saved games as you go.</source>
        <translation>这些内容会随时保存在“已存对局”中。</translation>
    </message>
</context>
<context>
    <name>sowstone::TournamentController</name>
    <message>
        <source>%1 then has the bye.</source>
        <translation>届时 %1 轮空。</translation>
    </message>
    <message>
        <source>%1 then plays %2.</source>
        <translation>届时 %1 对阵 %2。</translation>
    </message>
    <message>
        <source>%1 and %2 have met before.</source>
        <translation>%1 和 %2 已经交过手。</translation>
    </message>
    <message>
        <source>%1 has joined.</source>
        <translation>%1 已加入。</translation>
    </message>
    <message>
        <source>Board %1</source>
        <translation>第 %1 台</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 对 %2</translation>
    </message>
</context>
<context>
    <name>sowstone::TournamentImport</name>
    <message>
        <source>Players: %1</source>
        <translation>棋手：%1</translation>
    </message>
</context>
<context>
    <name>sowstone::Training</name>
    <message>
        <source>Opponent</source>
        <translation>对手</translation>
    </message>
    <message>
        <source>The analysis has stopped.</source>
        <translation>分析已停止。</translation>
    </message>
</context>
<context>
    <name>sowstone::UciClient</name>
    <message>
        <source>The engine %1 could not be started: %2</source>
        <translation>无法启动引擎 %1：%2</translation>
    </message>
    <message>
        <source>The engine %1 has crashed.</source>
        <translation>引擎 %1 已崩溃。</translation>
    </message>
    <message>
        <source>The engine %1 has quit, with the exit status %2.</source>
        <translation>引擎 %1 已退出，退出状态为 %2。</translation>
    </message>
    <message>
        <source>The engine %1 played &quot;%2&quot;, which is illegal here. Does it play %3?</source>
        <translation>引擎 %1 走了“%2”，这一步在此不合规则。它支持 %3 吗？</translation>
    </message>
    <message>
        <source>The engine %1 does not answer. Is it a UCI engine?</source>
        <translation>引擎 %1 没有响应。它是 UCI 引擎吗？</translation>
    </message>
    <message>
        <source>The engine %1 has stopped answering.</source>
        <translation>引擎 %1 已停止响应。</translation>
    </message>
    <message>
        <source>The engine %1 wrote a line of more than a megabyte. Is it a UCI engine?</source>
        <translation>引擎 %1 输出了超过 1 兆字节的一行。它是 UCI 引擎吗？</translation>
    </message>
</context>
<context>
    <name>sowstone::UserData</name>
    <message>
        <source>Backed up to %1.</source>
        <translation>已备份到 %1。</translation>
    </message>
    <message>
        <source>The backup has been restored. What was here before is kept as %1.</source>
        <translation>备份已恢复。原有数据已保留为 %1。</translation>
    </message>
    <message>
        <source>The library is sound, and there is nothing more to rescue.</source>
        <translation>对局库完好，没有其他需要找回的内容。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) rescued.</source>
        <translation>
            <numerusform>已找回 %Ln 局。</numerusform>
        </translation>
    </message>
    <message>
        <source>Tournaments rescued: %L1.</source>
        <translation>已找回的比赛：%L1。</translation>
    </message>
</context>
<context>
    <name>sowstone::WeakSpotList</name>
    <message>
        <source>Looking for mistakes… %1%</source>
        <translation>正在寻找错着… %1%</translation>
    </message>
    <message>
        <source>No mistake was found. Games looked at: %L1</source>
        <extracomment>%L1 is a number</extracomment>
        <translation>未发现错着。已查看对局：%L1</translation>
    </message>
    <message>
        <source>The costliest mistakes. Games looked at: %L1</source>
        <translation>代价最大的错着。已查看对局：%L1</translation>
    </message>
    <message>
        <source>%1 (%2), better: %3</source>
        <extracomment>%1 and %3 are moves, and %2 is what the first cost, such as −5</extracomment>
        <translation>%1（%2），更好：%3</translation>
    </message>
    <message>
        <source>Games: %L1</source>
        <translation>对局：%L1</translation>
    </message>
</context>
<context>
    <name>sowstone::Workshop</name>
    <message>
        <source>These rules already have a name: %1.</source>
        <translation>这些规则已经有名字了：%1。</translation>
    </message>
    <message>
        <source>My %1</source>
        <extracomment>The name of a player&apos;s own game, until they give it one. %1 is the game that it was made from.</extracomment>
        <translation>我的%1</translation>
    </message>
</context>
<context>
    <name>sowstone::network::HostListener</name>
    <message>
        <source>Could not open port %1 for a guest: %2.</source>
        <translation>无法为客人打开端口 %1：%2。</translation>
    </message>
</context>
<context>
    <name>sowstone::network::NetworkGame</name>
    <message>
        <source>To go on with this game, ask %1 for the invitation, and join with it.</source>
        <translation>要继续这局棋，请向 %1 索取邀请，再用它加入。</translation>
    </message>
    <message>
        <source>Waiting for a guest.</source>
        <translation>正在等待客人。</translation>
    </message>
    <message>
        <source>The game is over. Its result is kept once %1 has it too, or after a minute.</source>
        <translation>对局已结束。%1 也收到结果后，或一分钟后，结果即会保存。</translation>
    </message>
    <message>
        <source>To go on with this game, %1 joins with the new invitation.</source>
        <translation>要继续这局棋，%1 需用新的邀请加入。</translation>
    </message>
    <message>
        <source>%1 has left the game, and may come back to it.</source>
        <translation>%1 已离开对局，可能还会回来。</translation>
    </message>
    <message>
        <source>Waiting for the connection to %1.</source>
        <translation>正在等待与 %1 的连接。</translation>
    </message>
</context>
</TS>
