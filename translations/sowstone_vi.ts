<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="vi">
<context>
    <name>AboutView</name>
    <message>
        <source>About Sowstone</source>
        <translation>Về Sowstone</translation>
    </message>
    <message>
        <source>The translations were made by a language model and have not been reviewed. Corrections are welcome.</source>
        <translation>Các bản dịch do mô hình ngôn ngữ thực hiện và chưa được rà soát. Rất mong bạn góp ý sửa lỗi.</translation>
    </message>
    <message>
        <source>Your games are kept in %1</source>
        <translation>Các ván của bạn được lưu ở %1</translation>
    </message>
    <message>
        <source>Sowstone is free software under the MIT licence. It is built with Qt %1, SQLite, ICU, uchardet, libsodium, MiniUPnPc, spdlog, fmt, CLI11, toml++ and tl::expected.</source>
        <translation>Sowstone là phần mềm tự do theo giấy phép MIT, được xây dựng bằng Qt %1, SQLite, ICU, uchardet, libsodium, MiniUPnPc, spdlog, fmt, CLI11, toml++ và tl::expected.</translation>
    </message>
    <message>
        <source>A hundred mancala games from around the world, with an opponent for every age and a coach. It uses the network only when you host or join a game.</source>
        <translation>Một trăm trò mancala từ khắp thế giới, có đối thủ cho mọi lứa tuổi và một huấn luyện viên. Mạng chỉ được dùng khi bạn mở hoặc tham gia một ván qua mạng.</translation>
    </message>
</context>
<context>
    <name>AbsenceDialog</name>
    <message>
        <source>Absence</source>
        <translation>Vắng mặt</translation>
    </message>
    <message>
        <source>An absent player is not paired in that round. An opponent who is paired already gets another, or the bye.</source>
        <translation>Người vắng không được xếp cặp ở vòng đó. Đối thủ đã xếp sẽ gặp người khác hoặc được miễn đấu.</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Vòng %1</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Người chơi</translation>
    </message>
    <message>
        <source>Choose a player</source>
        <translation>Chọn người chơi</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Vòng</translation>
    </message>
    <message>
        <source>Present</source>
        <extracomment>A player is there for a round</extracomment>
        <translation>Có mặt</translation>
    </message>
    <message>
        <source>Absent</source>
        <translation>Vắng</translation>
    </message>
    <message>
        <source>Absent, ½ point</source>
        <translation>Vắng, ½ điểm</translation>
    </message>
</context>
<context>
    <name>AdviceWords</name>
    <message>
        <source>It is the only move.</source>
        <translation>Đây là nước duy nhất.</translation>
    </message>
    <message numerus="yes">
        <source>It captures %n stone(s).</source>
        <extracomment>&quot;It&quot; is a move, here and in the sentences like this one</extracomment>
        <translation>
            <numerusform>Nước này ăn %n quân.</numerusform>
        </translation>
    </message>
    <message>
        <source>It earns an extra turn.</source>
        <translation>Nước này được thêm lượt.</translation>
    </message>
    <message numerus="yes">
        <source>It starts a run of extra turns that wins %n stone(s).</source>
        <translation>
            <numerusform>Nước này mở ra một chuỗi thêm lượt, thu về %n quân.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It saves %n stone(s) from capture.</source>
        <translation>
            <numerusform>Nước này cứu %n quân khỏi bị ăn.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It prepares a capture of %n stone(s).</source>
        <translation>
            <numerusform>Nước này chuẩn bị ăn %n quân.</numerusform>
        </translation>
    </message>
    <message>
        <source>It leaves the stones better placed for later.</source>
        <translation>Nước này xếp quân thuận lợi hơn cho về sau.</translation>
    </message>
    <message>
        <source>The other side of the board stands better.</source>
        <translation>Bên kia bàn cờ đang có lợi hơn.</translation>
    </message>
    <message>
        <source>Swapping was better.</source>
        <extracomment>A light bulb marks the better pit on the board</extracomment>
        <translation>Đổi bên thì hay hơn.</translation>
    </message>
    <message>
        <source>The pit with the bulb was better.</source>
        <translation>Đi ô có bóng đèn thì hay hơn.</translation>
    </message>
    <message>
        <source>%1 found a best move.</source>
        <translation>%1 đã tìm ra một nước hay nhất.</translation>
    </message>
    <message>
        <source>%1 missed a win.</source>
        <translation>%1 đã bỏ lỡ cơ hội thắng.</translation>
    </message>
    <message>
        <source>This move cost %1 the game.</source>
        <translation>Nước này khiến %1 thua ván.</translation>
    </message>
    <message>
        <source>With best play from here, it is a draw.</source>
        <translation>Nếu chơi tối ưu từ đây, ván sẽ hòa.</translation>
    </message>
    <message>
        <source>The game is about even here.</source>
        <translation>Đến đây ván khá cân bằng.</translation>
    </message>
    <message>
        <source>With best play from here, %1 wins.</source>
        <translation>Nếu chơi tối ưu từ đây, %1 thắng.</translation>
    </message>
    <message numerus="yes">
        <source>With best play from here, %1 wins by %n stone(s).</source>
        <translation>
            <numerusform>Nếu chơi tối ưu từ đây, %1 thắng cách biệt %n quân.</numerusform>
        </translation>
    </message>
    <message>
        <source>You can capture now. Can you find the pit?</source>
        <translation>Bạn có thể ăn quân ngay. Bạn tìm ra ô đó không?</translation>
    </message>
    <message>
        <source>You can earn an extra turn. Can you find the pit?</source>
        <translation>Bạn có thể giành thêm lượt. Bạn tìm ra ô đó không?</translation>
    </message>
    <message>
        <source>The other direction was better.</source>
        <translation>Rải theo chiều kia thì tốt hơn.</translation>
    </message>
    <message>
        <source>Nobody knows the other&apos;s choice, and it is a sound guess.</source>
        <translation>Không ai biết bên kia chọn gì, và đây là một phán đoán hợp lý.</translation>
    </message>
    <message>
        <source>The pit with the bulb was the sounder guess.</source>
        <translation>Chọn ô có bóng đèn thì hợp lý hơn.</translation>
    </message>
    <message>
        <source>%1 liked your side of the board better.</source>
        <extracomment>Why the computer&apos;s character %1 made its move, here and in the sentences like this one</extracomment>
        <translation>%1 thích phía bàn cờ của bạn hơn.</translation>
    </message>
    <message>
        <source>%1 had no other move.</source>
        <translation>%1 không còn nước nào khác.</translation>
    </message>
    <message>
        <source>%1 could not know your choice, and guessed.</source>
        <translation>%1 không biết bạn chọn gì nên đành đoán.</translation>
    </message>
    <message numerus="yes">
        <source>%1 saw %n stone(s) to capture.</source>
        <translation>
            <numerusform>%1 thấy có thể ăn %n quân.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 wanted an extra turn.</source>
        <translation>%1 muốn được thêm lượt.</translation>
    </message>
    <message numerus="yes">
        <source>%1 saved %n stone(s) that you could have captured.</source>
        <translation>
            <numerusform>%1 đã cứu %n quân mà lẽ ra bạn ăn được.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 is getting ready to capture %n stone(s).</source>
        <translation>
            <numerusform>%1 đang chuẩn bị ăn %n quân.</numerusform>
        </translation>
    </message>
    <message>
        <source>That looks like a slip: %1 had a better move.</source>
        <translation>Hình như lỡ tay rồi: %1 có nước hay hơn.</translation>
    </message>
    <message>
        <source>%1 made a quiet move, to be better placed later.</source>
        <translation>%1 đi một nước nhẹ nhàng để lát nữa có thế tốt hơn.</translation>
    </message>
    <message numerus="yes">
        <source>Careful! Your opponent could capture %n stone(s). Can you stop that?</source>
        <translation>
            <numerusform>Cẩn thận! Đối thủ có thể ăn %n quân. Bạn chặn được không?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Look: the pit with the bulb captures %n stone(s).</source>
        <translation>
            <numerusform>Nhìn này: đi ô có bóng đèn sẽ ăn %n quân.</numerusform>
        </translation>
    </message>
    <message>
        <source>Look: play the pit with the bulb, and you go again.</source>
        <translation>Nhìn này: đi ô có bóng đèn là bạn được đi tiếp.</translation>
    </message>
    <message>
        <source>Look: the pit with the bulb spoils your opponent&apos;s capture.</source>
        <translation>Nhìn này: đi ô có bóng đèn thì đối thủ không ăn được nữa.</translation>
    </message>
    <message>
        <source>Yes, that was the capture!</source>
        <translation>Đúng rồi, chính là nước ăn đó!</translation>
    </message>
    <message>
        <source>Yes, you found it! That is how you go again.</source>
        <translation>Đúng rồi, bạn tìm ra rồi! Đi thế là được đi tiếp.</translation>
    </message>
    <message>
        <source>Yes, that spoiled the capture!</source>
        <translation>Đúng rồi, bạn chặn được nước ăn rồi!</translation>
    </message>
    <message>
        <source>You saw that capture all by yourself. Well done!</source>
        <translation>Bạn tự mình thấy nước ăn đó. Giỏi lắm!</translation>
    </message>
    <message>
        <source>You found that extra turn all by yourself. Well done!</source>
        <translation>Bạn tự mình tìm ra nước thêm lượt. Giỏi lắm!</translation>
    </message>
    <message>
        <source>You saw the danger all by yourself. Well done!</source>
        <translation>Bạn tự mình nhận ra nguy hiểm. Giỏi lắm!</translation>
    </message>
    <message numerus="yes">
        <source>%1 could have ended %n stone(s) better off.</source>
        <translation>
            <numerusform>Lẽ ra %1 đã có thể lợi thêm %n quân khi hết ván.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 could have ended about %n stone(s) better off.</source>
        <translation>
            <numerusform>Lẽ ra %1 đã có thể lợi thêm khoảng %n quân khi hết ván.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You are on course to win by about %n stone(s).</source>
        <translation>
            <numerusform>Bạn đang trên đà thắng cách biệt khoảng %n quân.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 is on course to win by about %n stone(s).</source>
        <translation>
            <numerusform>%1 đang trên đà thắng cách biệt khoảng %n quân.</numerusform>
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
        <translation>Hủy</translation>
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
        <translation>Thanh cuộn</translation>
    </message>
</context>
<context>
    <name>ArrangementView</name>
    <message>
        <source>Arrange the stones</source>
        <translation>Xếp quân</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Xong</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Đối thủ</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Người chơi</translation>
    </message>
</context>
<context>
    <name>AtlasMap</name>
    <message>
        <source>Atlas</source>
        <translation>Bản đồ</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n trò chơi</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>AtlasWords</name>
    <message>
        <source>Anuak, Ethiopia and South Sudan</source>
        <translation>Người Anuak, Ethiopia và Nam Sudan</translation>
    </message>
    <message>
        <source>Assam, India</source>
        <translation>Assam, Ấn Độ</translation>
    </message>
    <message>
        <source>Beja, Sudan</source>
        <translation>Người Beja, Sudan</translation>
    </message>
    <message>
        <source>Cambodia</source>
        <translation>Campuchia</translation>
    </message>
    <message>
        <source>Cameroon</source>
        <translation>Cameroon</translation>
    </message>
    <message>
        <source>DR Congo</source>
        <translation>CHDC Congo</translation>
    </message>
    <message>
        <source>Dominican Republic</source>
        <translation>Cộng hòa Dominica</translation>
    </message>
    <message>
        <source>Duala, Cameroon</source>
        <translation>Người Duala, Cameroon</translation>
    </message>
    <message>
        <source>Efik, Nigeria</source>
        <translation>Người Efik, Nigeria</translation>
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
        <translation>Ethiopia và Sudan</translation>
    </message>
    <message>
        <source>Ewe, Ghana</source>
        <translation>Người Ewe, Ghana</translation>
    </message>
    <message>
        <source>Gabon</source>
        <translation>Gabon</translation>
    </message>
    <message>
        <source>Germany and the Baltic</source>
        <translation>Đức và vùng Baltic</translation>
    </message>
    <message>
        <source>Ghana</source>
        <translation>Ghana</translation>
    </message>
    <message>
        <source>Hydra, Greece</source>
        <translation>Hydra, Hy Lạp</translation>
    </message>
    <message>
        <source>Ijaw, Nigeria</source>
        <translation>Người Ijaw, Nigeria</translation>
    </message>
    <message>
        <source>Java</source>
        <translation>Java</translation>
    </message>
    <message>
        <source>Karnataka, India</source>
        <translation>Karnataka, Ấn Độ</translation>
    </message>
    <message>
        <source>Kazakhs of western Mongolia</source>
        <translation>Người Kazakh ở miền tây Mông Cổ</translation>
    </message>
    <message>
        <source>Kikuyu, Kenya</source>
        <translation>Người Kikuyu, Kenya</translation>
    </message>
    <message>
        <source>Konso, Ethiopia</source>
        <translation>Người Konso, Ethiopia</translation>
    </message>
    <message>
        <source>Maasai, Kenya and Tanzania</source>
        <translation>Người Maasai, Kenya và Tanzania</translation>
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
        <translation>Lưỡng Hà</translation>
    </message>
    <message>
        <source>Mizo, India</source>
        <translation>Người Mizo, Ấn Độ</translation>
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
        <translation>Palestine</translation>
    </message>
    <message>
        <source>Penihing, Borneo</source>
        <translation>Người Penihing, Borneo</translation>
    </message>
    <message>
        <source>Saramaka, Suriname</source>
        <translation>Người Saramaka, Suriname</translation>
    </message>
    <message>
        <source>Somali</source>
        <translation>Người Somali</translation>
    </message>
    <message>
        <source>Sri Lanka</source>
        <translation>Sri Lanka</translation>
    </message>
    <message>
        <source>Tamil</source>
        <translation>Người Tamil</translation>
    </message>
    <message>
        <source>Urhobo, Nigeria</source>
        <translation>Người Urhobo, Nigeria</translation>
    </message>
    <message>
        <source>Western Sahara and Mauritania</source>
        <translation>Tây Sahara và Mauritanie</translation>
    </message>
    <message>
        <source>Yoruba, Nigeria</source>
        <translation>Người Yoruba, Nigeria</translation>
    </message>
    <message>
        <source>choosing the pits between rounds</source>
        <translation>chọn ô giữa các hiệp</translation>
    </message>
    <message>
        <source>drawing lots for a half-won pit</source>
        <translation>bốc thăm cho ô mới chiếm được một nửa</translation>
    </message>
    <message>
        <source>drawing lots for the last four stones</source>
        <translation>bốc thăm cho bốn quân cuối</translation>
    </message>
    <message>
        <source>later rounds</source>
        <translation>các hiệp sau</translation>
    </message>
    <message>
        <source>One sowing a move.</source>
        <translation>Mỗi nước rải một lần.</translation>
    </message>
    <message>
        <source>Sow on from the next pit.</source>
        <translation>Rải tiếp từ ô kế tiếp.</translation>
    </message>
    <message>
        <source>Sow on in relays.</source>
        <translation>Rải tiếp nhiều lần.</translation>
    </message>
    <message>
        <source>Capture the pit opposite.</source>
        <translation>Ăn ô đối diện.</translation>
    </message>
    <message>
        <source>Capture the next pit.</source>
        <translation>Ăn ô kế tiếp.</translation>
    </message>
    <message>
        <source>Capture across a gap.</source>
        <translation>Ăn cách ô trống.</translation>
    </message>
    <message>
        <source>Capture by making %1.</source>
        <extracomment>%1 is such as &quot;2 or 3&quot;</extracomment>
        <translation>Ăn khi ô đủ %1 quân.</translation>
    </message>
    <message>
        <source>Capture where you land.</source>
        <translation>Dừng ô nào, ăn ô đó.</translation>
    </message>
    <message>
        <source>The Americas</source>
        <translation>Châu Mỹ</translation>
    </message>
    <message>
        <source>Europe</source>
        <translation>Châu Âu</translation>
    </message>
    <message>
        <source>North Africa</source>
        <translation>Bắc Phi</translation>
    </message>
    <message>
        <source>West Africa</source>
        <translation>Tây Phi</translation>
    </message>
    <message>
        <source>Central Africa</source>
        <translation>Trung Phi</translation>
    </message>
    <message>
        <source>East Africa</source>
        <translation>Đông Phi</translation>
    </message>
    <message>
        <source>Southern Africa</source>
        <translation>Miền nam châu Phi</translation>
    </message>
    <message>
        <source>West Asia</source>
        <translation>Tây Á</translation>
    </message>
    <message>
        <source>Central Asia</source>
        <translation>Trung Á</translation>
    </message>
    <message>
        <source>South Asia</source>
        <translation>Nam Á</translation>
    </message>
    <message>
        <source>East and Southeast Asia</source>
        <translation>Đông Á và Đông Nam Á</translation>
    </message>
    <message numerus="yes">
        <source>%1 rows of %n pit(s).</source>
        <translation>
            <numerusform>%1 hàng, mỗi hàng %n ô.</numerusform>
        </translation>
    </message>
    <message>
        <source>Claim pits for good.</source>
        <translation>Chiếm hẳn các ô.</translation>
    </message>
    <message>
        <source>Take every %1 on the way.</source>
        <translation>Lấy mọi ô đủ %1 quân giữa đường.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>The heading of a rule, and what it says</extracomment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Not in this game: %1.</source>
        <extracomment>%1 lists headings of another game&apos;s rules</extracomment>
        <translation>Trò này không có: %1.</translation>
    </message>
    <message>
        <source>Akan</source>
        <translation>Người Akan</translation>
    </message>
    <message>
        <source>Baganda</source>
        <translation>Người Baganda</translation>
    </message>
    <message>
        <source>Ewondo, Fang</source>
        <translation>Người Ewondo, người Fang</translation>
    </message>
    <message>
        <source>Kazakh</source>
        <translation>Người Kazakh</translation>
    </message>
    <message>
        <source>Kazakh, Kyrgyz</source>
        <translation>Người Kazakh, người Kyrgyz</translation>
    </message>
    <message>
        <source>Kinh</source>
        <translation>Người Kinh</translation>
    </message>
    <message>
        <source>Malay, Filipino</source>
        <translation>Người Mã Lai, người Philippines</translation>
    </message>
    <message>
        <source>Swahili</source>
        <translation>Người Swahili</translation>
    </message>
</context>
<context>
    <name>BackgroundTask</name>
    <message>
        <source>There is not enough memory.</source>
        <translation>Không đủ bộ nhớ.</translation>
    </message>
    <message>
        <source>Something went wrong in Sowstone.</source>
        <translation>Sowstone đã gặp lỗi.</translation>
    </message>
</context>
<context>
    <name>BackgroundWork</name>
    <message>
        <source>Building endgame tables: %1%</source>
        <translation>Đang tạo bảng tàn cuộc: %1%</translation>
    </message>
</context>
<context>
    <name>Backup</name>
    <message>
        <source>A backup cannot take the place of %1. Choose another name.</source>
        <translation>Bản sao lưu không thể ghi đè lên %1. Hãy chọn tên khác.</translation>
    </message>
    <message>
        <source>%1 is from a newer version of Sowstone. Nothing has been changed.</source>
        <translation>%1 thuộc phiên bản Sowstone mới hơn. Chưa có gì bị thay đổi.</translation>
    </message>
    <message>
        <source>%1 is not a backup of Sowstone, or it is damaged. Nothing has been changed.</source>
        <translation>%1 không phải bản sao lưu của Sowstone, hoặc đã bị hỏng. Chưa có gì bị thay đổi.</translation>
    </message>
</context>
<context>
    <name>Badges</name>
    <message>
        <source>First win</source>
        <extracomment>The names of badges, each with what it takes and what was done</extracomment>
        <translation>Ván thắng đầu</translation>
    </message>
    <message>
        <source>Win a game.</source>
        <translation>Thắng một ván.</translation>
    </message>
    <message>
        <source>Quick learner</source>
        <translation>Học nhanh</translation>
    </message>
    <message>
        <source>Finish a lesson.</source>
        <translation>Học xong một bài.</translation>
    </message>
    <message>
        <source>Good company</source>
        <translation>Bạn chơi tốt</translation>
    </message>
    <message>
        <source>Finish a game with another person.</source>
        <translation>Chơi hết một ván với người khác.</translation>
    </message>
    <message>
        <source>Sharp eye</source>
        <translation>Tinh mắt</translation>
    </message>
    <message>
        <source>Solve ten puzzles at the first try.</source>
        <translation>Giải mười câu đố ngay lần thử đầu.</translation>
    </message>
    <message>
        <source>Traveller</source>
        <translation>Nhà du hành</translation>
    </message>
    <message>
        <source>Finish five different games.</source>
        <translation>Chơi hết ván ở năm trò khác nhau.</translation>
    </message>
    <message>
        <source>Seven suns</source>
        <translation>Bảy mặt trời</translation>
    </message>
    <message>
        <source>Solve the day&apos;s puzzle seven days in a row.</source>
        <translation>Giải câu đố trong ngày suốt bảy ngày liền.</translation>
    </message>
    <message>
        <source>Mountaineer</source>
        <translation>Nhà leo núi</translation>
    </message>
    <message>
        <source>Beat %1, or someone stronger, without help.</source>
        <translation>Thắng %1 hoặc đối thủ mạnh hơn mà không cần trợ giúp.</translation>
    </message>
    <message>
        <source>Still to earn: %1</source>
        <translation>Chưa đạt: %1</translation>
    </message>
    <message>
        <source>You won a game.</source>
        <translation>Bạn đã thắng một ván.</translation>
    </message>
    <message>
        <source>You finished a lesson.</source>
        <translation>Bạn đã học xong một bài.</translation>
    </message>
    <message>
        <source>You played a game with another person.</source>
        <translation>Bạn đã chơi một ván với người khác.</translation>
    </message>
    <message>
        <source>You solved ten puzzles at the first try.</source>
        <translation>Bạn đã giải được mười câu đố ngay lần thử đầu.</translation>
    </message>
    <message>
        <source>You finished five different games.</source>
        <translation>Bạn đã chơi hết ván ở năm trò khác nhau.</translation>
    </message>
    <message>
        <source>You solved the day&apos;s puzzle seven days in a row.</source>
        <translation>Bạn đã giải câu đố trong ngày suốt bảy ngày liền.</translation>
    </message>
    <message>
        <source>You beat %1, or someone stronger, without help.</source>
        <translation>Bạn đã thắng %1 hoặc đối thủ mạnh hơn mà không cần trợ giúp.</translation>
    </message>
</context>
<context>
    <name>BoardCommands</name>
    <message>
        <source>The preview of moves is on.</source>
        <translation>Đã bật xem trước nước đi.</translation>
    </message>
    <message>
        <source>The preview of moves is off.</source>
        <translation>Đã tắt xem trước nước đi.</translation>
    </message>
    <message>
        <source>Start this game again?</source>
        <translation>Chơi lại ván này từ đầu?</translation>
    </message>
    <message>
        <source>The game so far is kept under Saved games.</source>
        <translation>Phần đã chơi được giữ trong mục Ván đã lưu.</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Chơi lại</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>Chơi tiếp</translation>
    </message>
</context>
<context>
    <name>BoardView</name>
    <message>
        <source>Take a hint?</source>
        <translation>Dùng gợi ý?</translation>
    </message>
    <message>
        <source>Show the hint</source>
        <translation>Xem gợi ý</translation>
    </message>
    <message>
        <source>Ask the coach?</source>
        <translation>Hỏi huấn luyện viên?</translation>
    </message>
    <message>
        <source>Ask the coach</source>
        <translation>Hỏi ngay</translation>
    </message>
    <message>
        <source>Take back a move?</source>
        <translation>Đi lại một nước?</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>Đi lại</translation>
    </message>
    <message>
        <source>%1 has %2 left.</source>
        <translation>%1 còn %2.</translation>
    </message>
    <message>
        <source>%1 · not saved</source>
        <translation>%1 · chưa lưu</translation>
    </message>
    <message>
        <source>Back to the tournament</source>
        <translation>Về giải đấu</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Đấu lại</translation>
    </message>
    <message>
        <source>Change the game</source>
        <translation>Đổi trò chơi</translation>
    </message>
    <message>
        <source>The coach waits until both have chosen.</source>
        <translation>Huấn luyện viên chờ đến khi cả hai bên chọn xong.</translation>
    </message>
</context>
<context>
    <name>BoardWords</name>
    <message numerus="yes">
        <source>%1: %2; %n in the store.</source>
        <extracomment>One side of the board, read aloud. %1 is a player, and %2 is such as &quot;A 4, B 0, C 5&quot;</extracomment>
        <translation>
            <numerusform>%1: %2; %n quân trong kho.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %2; %n in hand.</source>
        <translation>
            <numerusform>%1: %2; %n trên tay.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message numerus="yes">
        <source>%1: %2; a debt of %n.</source>
        <translation>
            <numerusform>%1: %2; nợ %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>Tuzdyk</source>
        <translation>Tuzdyk</translation>
    </message>
    <message>
        <source>Closed</source>
        <extracomment>A pit that is out of play for a round</extracomment>
        <translation>Đóng</translation>
    </message>
    <message>
        <source>Mandarin</source>
        <translation>Quan</translation>
    </message>
    <message>
        <source>House</source>
        <extracomment>The nyumba of Bao</extracomment>
        <translation>Nhà</translation>
    </message>
    <message>
        <source>Takasia</source>
        <translation>Takasia</translation>
    </message>
    <message>
        <source>Won pit</source>
        <extracomment>A pit that the other side owns for a round</extracomment>
        <translation>Ô bị chiếm</translation>
    </message>
    <message>
        <source>The square after %3: %1. The square after %4: %2.</source>
        <extracomment>What the two mandarin squares hold. %3 and %4 are the fields before them</extracomment>
        <translation>Ô quan sau %3: %1. Ô quan sau %4: %2.</translation>
    </message>
    <message>
        <source>Claimed by South</source>
        <translation>Bên Nam đã chiếm</translation>
    </message>
    <message>
        <source>Claimed by North</source>
        <translation>Bên Bắc đã chiếm</translation>
    </message>
    <message>
        <source>Barred</source>
        <extracomment>A pit that cannot be played on this move</extracomment>
        <translation>Bị cấm đi</translation>
    </message>
    <message>
        <source>Not yet played</source>
        <translation>Chưa đi</translation>
    </message>
    <message>
        <source>pit %1: %2</source>
        <extracomment>A pit&apos;s number and what it holds, which would run together without a word</extracomment>
        <translation>ô %1: %2</translation>
    </message>
</context>
<context>
    <name>CatalogueView</name>
    <message>
        <source>Learn</source>
        <translation>Học</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Bài học</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Câu đố</translation>
    </message>
    <message>
        <source>New to mancala? Begin with Kalah. Each lesson takes a few moves, and you make them all.</source>
        <translation>Mới chơi mancala? Hãy bắt đầu với Kalah. Mỗi bài chỉ vài nước, và nước nào cũng do bạn đi.</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Luyện tập</translation>
    </message>
</context>
<context>
    <name>ClockView</name>
    <message numerus="yes">
        <source>%n minute(s) each</source>
        <translation>
            <numerusform>Mỗi bên %n phút</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, plus %n second(s) a move</source>
        <extracomment>As in &quot;5 minutes each, plus 3 seconds a move&quot;</extracomment>
        <translation>
            <numerusform>%1, cộng %n giây mỗi nước</numerusform>
        </translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>Đồng hồ</translation>
    </message>
    <message>
        <source>No clock</source>
        <translation>Không tính giờ</translation>
    </message>
    <message>
        <source>Think for as long as you like.</source>
        <translation>Bạn nghĩ bao lâu cũng được.</translation>
    </message>
    <message>
        <source>Your own</source>
        <translation>Tự đặt</translation>
    </message>
    <message>
        <source>Minutes for each player</source>
        <translation>Số phút cho mỗi bên</translation>
    </message>
    <message>
        <source>Seconds added for each move</source>
        <translation>Số giây cộng mỗi nước</translation>
    </message>
    <message>
        <source>Use %1</source>
        <extracomment>%1 is a clock, such as 20+5</extracomment>
        <translation>Dùng %1</translation>
    </message>
    <message>
        <source>Whoever runs out of time loses. The clocks stop during sowing and, in a game at one screen, while you are away from the board.</source>
        <translation>Ai hết giờ thì thua. Đồng hồ dừng khi đang rải và, trong ván chơi trên một màn hình, khi bạn rời bàn cờ.</translation>
    </message>
</context>
<context>
    <name>CoachWords</name>
    <message>
        <source>draws</source>
        <translation>hòa</translation>
    </message>
    <message>
        <source>about even</source>
        <translation>khá cân bằng</translation>
    </message>
    <message>
        <source>wins by %1</source>
        <translation>thắng %1 quân</translation>
    </message>
    <message>
        <source>loses by %1</source>
        <translation>thua %1 quân</translation>
    </message>
    <message>
        <source>about %1 ahead</source>
        <translation>hơn khoảng %1</translation>
    </message>
    <message>
        <source>about %1 behind</source>
        <translation>kém khoảng %1</translation>
    </message>
    <message>
        <source>Proven: a draw with best play.</source>
        <translation>Chắc chắn: hòa nếu chơi tối ưu.</translation>
    </message>
    <message>
        <source>Estimate: about even.</source>
        <translation>Ước tính: khá cân bằng.</translation>
    </message>
    <message numerus="yes">
        <source>Proven: %1 wins by %n stone(s) with best play.</source>
        <translation>
            <numerusform>Chắc chắn: %1 thắng cách biệt %n quân nếu chơi tối ưu.</numerusform>
        </translation>
    </message>
    <message>
        <source>Play %1: it is your only move.</source>
        <translation>Hãy đi %1: đó là nước duy nhất của bạn.</translation>
    </message>
    <message numerus="yes">
        <source>Play %1: it captures %n stone(s).</source>
        <translation>
            <numerusform>Hãy đi %1: nước này ăn %n quân.</numerusform>
        </translation>
    </message>
    <message>
        <source>Play %1: it gives you an extra turn.</source>
        <translation>Hãy đi %1: bạn sẽ được thêm lượt.</translation>
    </message>
    <message numerus="yes">
        <source>Play %1 for an extra turn: %2 in a row banks %n stone(s).</source>
        <translation>
            <numerusform>Hãy đi %1 để được thêm lượt: đi liền %2 sẽ đưa %n quân về kho.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Play %1: it stops %2 from capturing %n stone(s).</source>
        <extracomment>%1 is a move, and %2 the opponent&apos;s move or moves</extracomment>
        <translation>
            <numerusform>Hãy đi %1: nước này không cho %2 ăn %n quân.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Play %1 to prepare a capture: after %2, %3 takes %n stone(s).</source>
        <translation>
            <numerusform>Hãy đi %1 để chuẩn bị ăn: sau %2, nước %3 ăn %n quân.</numerusform>
        </translation>
    </message>
    <message>
        <source>Play %1. The best line is %2.</source>
        <translation>Hãy đi %1. Diễn biến hay nhất là %2.</translation>
    </message>
    <message>
        <source>gives %1</source>
        <extracomment>Stones that a move puts in the opponent&apos;s store</extracomment>
        <translation>cho %1</translation>
    </message>
    <message>
        <source>again</source>
        <extracomment>The move earns an extra turn</extracomment>
        <translation>thêm lượt</translation>
    </message>
    <message>
        <source>end</source>
        <extracomment>The move ends the game</extracomment>
        <translation>hết ván</translation>
    </message>
    <message>
        <source>%1 played %2, a best move.</source>
        <translation>%1 đã đi %2, một nước hay nhất.</translation>
    </message>
    <message>
        <source>%1 played %2, which looks as good as any.</source>
        <translation>%1 đã đi %2, xem ra không kém nước nào.</translation>
    </message>
    <message numerus="yes">
        <source>%1 played %2 and lost %n stone(s). %3 was best.</source>
        <translation>
            <numerusform>%1 đã đi %2 và thiệt %n quân. Hay nhất là %3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 played %2 and lost about %n stone(s). %3 looks better.</source>
        <translation>
            <numerusform>%1 đã đi %2 và thiệt khoảng %n quân. %3 có vẻ hay hơn.</numerusform>
        </translation>
    </message>
    <message>
        <source>Win</source>
        <extracomment>The value of a move, on a small badge</extracomment>
        <translation>Thắng</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>Thua</translation>
    </message>
    <message>
        <source>wins</source>
        <extracomment>What a move does</extracomment>
        <translation>thắng</translation>
    </message>
    <message>
        <source>loses</source>
        <translation>thua</translation>
    </message>
    <message>
        <source>Proven: %1 wins with best play.</source>
        <translation>Chắc chắn: %1 thắng nếu chơi tối ưu.</translation>
    </message>
    <message>
        <source>Swap: your opponent&apos;s opening is better than your side of it.</source>
        <translation>Hãy đổi bên: sau nước mở đầu này, bên đối thủ lợi hơn bên bạn.</translation>
    </message>
    <message>
        <source>%1 played %2, and missed a win with %3.</source>
        <translation>%1 đã đi %2 và bỏ lỡ nước thắng %3.</translation>
    </message>
    <message>
        <source>%1 played %2, which loses the game. %3 was better.</source>
        <translation>%1 đã đi %2, một nước dẫn đến thua. Đi %3 thì hay hơn.</translation>
    </message>
    <message>
        <source>Play %1: it is a sound guess.</source>
        <translation>Hãy đi %1: đó là một phán đoán hợp lý.</translation>
    </message>
    <message>
        <source>Estimate: %1</source>
        <extracomment>%1 is a sentence on who will win</extracomment>
        <translation>Ước tính: %1</translation>
    </message>
</context>
<context>
    <name>CollectButton</name>
    <message>
        <source>New collection</source>
        <translation>Bộ sưu tập mới</translation>
    </message>
    <message>
        <source>Collection</source>
        <extracomment>A named set of saved games</extracomment>
        <translation>Bộ sưu tập</translation>
    </message>
    <message>
        <source>Take out of this collection</source>
        <translation>Bỏ khỏi bộ sưu tập này</translation>
    </message>
    <message>
        <source>Add to %1</source>
        <extracomment>%1 is the name of a collection</extracomment>
        <translation>Thêm vào %1</translation>
    </message>
</context>
<context>
    <name>CollectionButton</name>
    <message>
        <source>Collections</source>
        <extracomment>Named sets of saved games</extracomment>
        <translation>Bộ sưu tập</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>Mọi ván</translation>
    </message>
</context>
<context>
    <name>CollectionEditor</name>
    <message>
        <source>Rename</source>
        <translation>Đổi tên</translation>
    </message>
    <message>
        <source>Remove %1?</source>
        <translation>Xóa %1?</translation>
    </message>
    <message>
        <source>Its games are kept.</source>
        <extracomment>Of a collection that is removed</extracomment>
        <translation>Các ván trong đó vẫn được giữ lại.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Xóa</translation>
    </message>
    <message>
        <source>Edit collection</source>
        <translation>Sửa bộ sưu tập</translation>
    </message>
</context>
<context>
    <name>Collections</name>
    <message>
        <source>There is already a collection called &quot;%1&quot;.</source>
        <translation>Đã có bộ sưu tập tên &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>There is no collection called &quot;%1&quot;.</source>
        <translation>Không có bộ sưu tập nào tên &quot;%1&quot;.</translation>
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
        <translation>Đi một ô, đếm theo chiều rải</translation>
    </message>
    <message>
        <source>On a long board, type both digits. For pit 1, type 1 and press Enter</source>
        <translation>Trên bàn cờ dài, gõ cả hai chữ số. Với ô 1, gõ 1 rồi nhấn Enter</translation>
    </message>
    <message>
        <source>Choose a pit, and see what it would do</source>
        <translation>Chọn một ô và xem trước kết quả</translation>
    </message>
    <message>
        <source>Play the chosen pit</source>
        <translation>Đi ô đã chọn</translation>
    </message>
    <message>
        <source>After a pit: choose its direction, a safari or a reversal</source>
        <translation>Sau khi chọn ô: chọn chiều, safari hoặc đảo chiều</translation>
    </message>
    <message>
        <source>On four rows: go to your back row, and play a pit there</source>
        <translation>Bàn bốn hàng: sang hàng sau của bạn và đi một ô ở đó</translation>
    </message>
    <message>
        <source>Swap sides, under the pie rule</source>
        <translation>Đổi bên, khi có luật đổi bên</translation>
    </message>
    <message>
        <source>Read out the whole board</source>
        <translation>Đọc to cả bàn cờ</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Gợi ý</translation>
    </message>
    <message>
        <source>Analysis</source>
        <translation>Phân tích</translation>
    </message>
    <message>
        <source>Review this game</source>
        <translation>Đánh giá ván này</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Nước đi</translation>
    </message>
    <message>
        <source>Show or hide the moves</source>
        <translation>Hiện hoặc ẩn các nước đi</translation>
    </message>
    <message>
        <source>Look at the previous or the next move</source>
        <translation>Xem nước trước hoặc nước sau</translation>
    </message>
    <message>
        <source>The same in a replay; with Shift in a game that goes on</source>
        <translation>Tương tự khi xem lại; nhấn kèm Shift khi ván đang diễn ra</translation>
    </message>
    <message>
        <source>Look at the start, or at the latest move</source>
        <translation>Xem đầu ván hoặc nước mới nhất</translation>
    </message>
    <message>
        <source>Pause a game between two computers, or let it go on</source>
        <translation>Tạm dừng hoặc tiếp tục ván máy đấu máy</translation>
    </message>
    <message>
        <source>Flip the board</source>
        <translation>Lật bàn cờ</translation>
    </message>
    <message>
        <source>Turn the preview of moves off or on</source>
        <translation>Tắt hoặc bật xem trước nước đi</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Hoàn tác</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Tiến lại</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Chơi lại</translation>
    </message>
    <message>
        <source>Offer a draw</source>
        <translation>Xin hòa</translation>
    </message>
    <message>
        <source>Resign…</source>
        <translation>Xin thua…</translation>
    </message>
    <message>
        <source>Play on</source>
        <extracomment>Goes on with a game that ended early, as a new game</extracomment>
        <translation>Chơi tiếp</translation>
    </message>
    <message>
        <source>Leaderboard</source>
        <translation>Bảng xếp hạng</translation>
    </message>
    <message>
        <source>Turn the sound off or on</source>
        <translation>Tắt hoặc bật âm thanh</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Thoát</translation>
    </message>
    <message>
        <source>In the gallery: go to the game whose name you type</source>
        <translation>Trong bộ sưu tập: đến trò chơi có tên bạn gõ</translation>
    </message>
    <message>
        <source>Open a game…</source>
        <translation>Mở ván…</translation>
    </message>
    <message>
        <source>Open a game</source>
        <translation>Mở ván</translation>
    </message>
    <message>
        <source>Save this game…</source>
        <translation>Lưu ván này…</translation>
    </message>
    <message>
        <source>Save the game</source>
        <translation>Lưu ván</translation>
    </message>
    <message>
        <source>Save as PGN…</source>
        <translation>Lưu dạng PGN…</translation>
    </message>
    <message>
        <source>Copy the position</source>
        <translation>Sao chép thế cờ</translation>
    </message>
    <message>
        <source>Copy the game</source>
        <translation>Sao chép ván</translation>
    </message>
    <message>
        <source>Paste a position or game</source>
        <translation>Dán thế cờ hoặc ván</translation>
    </message>
    <message>
        <source>Position editor</source>
        <translation>Xếp thế cờ</translation>
    </message>
    <message>
        <source>Show another move that was tried here</source>
        <translation>Xem nước khác đã thử ở đây</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>Bình luận</translation>
    </message>
    <message>
        <source>Leave the comment</source>
        <translation>Rời ô bình luận</translation>
    </message>
    <message>
        <source>Promote this variation</source>
        <extracomment>Puts it in the place of the line that it branches from</extracomment>
        <translation>Nâng biến này lên</translation>
    </message>
    <message>
        <source>Delete from this move on</source>
        <translation>Xóa từ nước này trở đi</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Tìm kiếm</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>Chọn tất cả</translation>
    </message>
    <message>
        <source>Set the stones of the chosen pit</source>
        <translation>Đặt số quân cho ô đã chọn</translation>
    </message>
    <message>
        <source>Go on to the next pit</source>
        <translation>Sang ô kế tiếp</translation>
    </message>
    <message>
        <source>Mark the pit: a tuzdyk, a house or the like</source>
        <translation>Đánh dấu ô: tuzdyk, nhà hoặc tương tự</translation>
    </message>
    <message>
        <source>Go to the next or the previous control</source>
        <translation>Đến nút kế tiếp hoặc nút trước</translation>
    </message>
    <message>
        <source>Press the control</source>
        <translation>Nhấn nút</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Quay lại</translation>
    </message>
    <message>
        <source>Home</source>
        <extracomment>The first view of the program</extracomment>
        <translation>Trang chính</translation>
    </message>
    <message>
        <source>Delete the chosen game in a list</source>
        <translation>Xóa ván đã chọn trong danh sách</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Tiến độ</translation>
    </message>
    <message>
        <source>Saved games</source>
        <extracomment>The list of games that were played or imported</extracomment>
        <translation>Ván đã lưu</translation>
    </message>
    <message>
        <source>Name and picture…</source>
        <translation>Tên và hình…</translation>
    </message>
    <message>
        <source>My results</source>
        <extracomment>Opens the page with a person&apos;s games and ratings</extracomment>
        <translation>Kết quả của tôi</translation>
    </message>
    <message>
        <source>Join a game</source>
        <translation>Tham gia ván</translation>
    </message>
    <message>
        <source>Tournaments</source>
        <translation>Giải đấu</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Cài đặt</translation>
    </message>
    <message>
        <source>Leave full screen</source>
        <translation>Thoát toàn màn hình</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Toàn màn hình</translation>
    </message>
    <message>
        <source>Keys</source>
        <extracomment>The keys of the keyboard</extracomment>
        <translation>Phím tắt</translation>
    </message>
    <message>
        <source>Show these keys</source>
        <translation>Hiện các phím tắt này</translation>
    </message>
    <message>
        <source>About Sowstone</source>
        <translation>Về Sowstone</translation>
    </message>
    <message>
        <source>Begin or end an arrow or a mark. The right mouse button draws too</source>
        <translation>Bắt đầu hoặc kết thúc mũi tên hay dấu. Nút chuột phải cũng vẽ được</translation>
    </message>
    <message>
        <source>Remove the arrows and marks</source>
        <translation>Xóa mũi tên và dấu</translation>
    </message>
    <message>
        <source>South wins, North wins, or a draw</source>
        <translation>Nam thắng, Bắc thắng hoặc hòa</translation>
    </message>
    <message>
        <source>South wins or loses by forfeit</source>
        <translation>Bên Nam thắng hoặc thua do bỏ cuộc</translation>
    </message>
    <message>
        <source>Enter the stones…</source>
        <translation>Nhập số quân…</translation>
    </message>
    <message>
        <source>Clear the result</source>
        <translation>Xóa kết quả</translation>
    </message>
    <message>
        <source>Move a player up or down</source>
        <extracomment>In the list of a tournament&apos;s players</extracomment>
        <translation>Chuyển người chơi lên hoặc xuống</translation>
    </message>
</context>
<context>
    <name>ComputerSettings</name>
    <message>
        <source>The computer</source>
        <translation>Máy</translation>
    </message>
    <message>
        <source>Learn new rules</source>
        <translation>Học luật mới</translation>
    </message>
    <message>
        <source>With house rules or a game of your own, the computer practises in the background for up to a minute, once.</source>
        <translation>Với luật riêng hoặc trò chơi của bạn, máy tự luyện trong nền tối đa một phút, chỉ một lần.</translation>
    </message>
    <message>
        <source>Build endgame tables</source>
        <translation>Tạo bảng tàn cuộc</translation>
    </message>
    <message>
        <source>They let the top level and the coach prove their moves in most games on two rows. They are built in the background when needed, and take up to a few hundred megabytes for each game.</source>
        <translation>Các bảng này giúp cấp cao nhất và huấn luyện viên tính chắc chắn nước đi trong hầu hết trò chơi hai hàng. Bảng được tạo trong nền khi cần và chiếm tối đa vài trăm megabyte cho mỗi trò.</translation>
    </message>
    <message>
        <source>Most disk to use</source>
        <translation>Dung lượng đĩa tối đa</translation>
    </message>
    <message>
        <source>For all games together. With less room, the tables cover fewer stones.</source>
        <translation>Tính chung cho mọi trò. Càng ít chỗ, các bảng càng tính được ít quân.</translation>
    </message>
    <message>
        <source>None on disk</source>
        <translation>Chưa có trên đĩa</translation>
    </message>
    <message>
        <source>%1 on disk</source>
        <translation>%1 trên đĩa</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Xóa</translation>
    </message>
</context>
<context>
    <name>Concessions</name>
    <message>
        <source>%1 declines the draw.</source>
        <translation>%1 từ chối hòa.</translation>
    </message>
    <message>
        <source>Resign this game?</source>
        <translation>Xin thua ván này?</translation>
    </message>
    <message>
        <source>%1 loses, and %2 wins.</source>
        <translation>%1 thua, %2 thắng.</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>Xin thua</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>Chơi tiếp</translation>
    </message>
    <message>
        <source>%1 offers a draw</source>
        <translation>%1 xin hòa</translation>
    </message>
    <message>
        <source>%1, do you accept?</source>
        <translation>%1, bạn có đồng ý không?</translation>
    </message>
    <message>
        <source>Accept the draw</source>
        <translation>Đồng ý hòa</translation>
    </message>
</context>
<context>
    <name>CourseCard</name>
    <message>
        <source>%1 of %2</source>
        <extracomment>Steps of a lesson done, or puzzles solved</extracomment>
        <translation>%1/%2</translation>
    </message>
</context>
<context>
    <name>CpuSeat</name>
    <message>
        <source>The computer could not choose a move.</source>
        <translation>Máy không chọn được nước đi.</translation>
    </message>
</context>
<context>
    <name>DataSetting</name>
    <message>
        <source>Sowstone backups (*.sowstone)</source>
        <translation>Bản sao lưu Sowstone (*.sowstone)</translation>
    </message>
    <message>
        <source>Your data</source>
        <translation>Dữ liệu của bạn</translation>
    </message>
    <message>
        <source>Backup</source>
        <translation>Sao lưu</translation>
    </message>
    <message>
        <source>Your games, ratings, settings and progress, in one file.</source>
        <translation>Ván đấu, điểm xếp hạng, cài đặt và tiến độ của bạn, gói trong một tệp.</translation>
    </message>
    <message>
        <source>Back up…</source>
        <translation>Sao lưu…</translation>
    </message>
    <message>
        <source>Save a backup</source>
        <translation>Tạo bản sao lưu</translation>
    </message>
    <message>
        <source>Restore…</source>
        <translation>Khôi phục…</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Mọi tệp (*)</translation>
    </message>
    <message>
        <source>Restore a backup</source>
        <translation>Khôi phục bản sao lưu</translation>
    </message>
    <message>
        <source>Restore %1?</source>
        <translation>Khôi phục %1?</translation>
    </message>
    <message>
        <source>It replaces your games, ratings, settings and progress. Those that you have now are first set aside as a backup of their own.</source>
        <translation>Ván đấu, điểm xếp hạng, cài đặt và tiến độ của bạn sẽ bị thay thế. Trước đó, dữ liệu hiện có được cất vào một bản sao lưu riêng.</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Khôi phục</translation>
    </message>
    <message>
        <source>Damaged games</source>
        <translation>Ván bị hỏng</translation>
    </message>
    <message>
        <source>Checks your library, and brings back the games that can still be read in a damaged one.</source>
        <translation>Kiểm tra thư viện của bạn và lấy lại những ván còn đọc được trong thư viện bị hỏng.</translation>
    </message>
    <message>
        <source>Check and rescue</source>
        <translation>Kiểm tra và cứu</translation>
    </message>
    <message>
        <source>Undo the last restore</source>
        <translation>Hoàn tác lần khôi phục gần nhất</translation>
    </message>
    <message>
        <source>Brings back what was here before it.</source>
        <translation>Lấy lại những gì có ở đây trước đó.</translation>
    </message>
    <message>
        <source>Undo…</source>
        <translation>Hoàn tác…</translation>
    </message>
</context>
<context>
    <name>Database</name>
    <message>
        <source>The game library is empty because a damaged one was set aside as %1. Restore a backup, or delete that file.</source>
        <translation>Thư viện ván đấu đang trống vì thư viện bị hỏng đã được cất riêng thành %1. Hãy khôi phục bản sao lưu, hoặc xóa tệp đó.</translation>
    </message>
    <message>
        <source>The game library was damaged, so a new one has been started. The old one is kept as %1.</source>
        <translation>Thư viện ván đấu bị hỏng nên một thư viện mới đã được tạo. Thư viện cũ được giữ lại thành %1.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) could be rescued from it.</source>
        <translation>
            <numerusform>Đã cứu được %Ln ván từ đó.</numerusform>
        </translation>
    </message>
    <message>
        <source>The disk is full, so games cannot be saved in %1.</source>
        <translation>Ổ đĩa đã đầy nên không thể lưu ván vào %1.</translation>
    </message>
    <message>
        <source>Games cannot be saved, because %1 or its folder is read-only or out of reach.</source>
        <translation>Không thể lưu ván vì %1 hoặc thư mục chứa nó chỉ cho đọc hay không truy cập được.</translation>
    </message>
    <message>
        <source>Another program has locked %1. Games cannot be saved until it lets go.</source>
        <translation>Một chương trình khác đã khóa %1. Chỉ lưu được ván khi chương trình đó mở khóa.</translation>
    </message>
    <message>
        <source>The game library %1 is damaged, so no copy of it was made. Restore a backup, or run &quot;sowstone-cli rescue&quot; to keep what can still be read.</source>
        <translation>Thư viện ván đấu %1 bị hỏng nên chưa được sao chép. Hãy khôi phục bản sao lưu, hoặc chạy &quot;sowstone-cli rescue&quot; để giữ lại những gì còn đọc được.</translation>
    </message>
    <message>
        <source>The game library %1 is from a newer version of Sowstone. It is left untouched, and games will not be saved until you upgrade.</source>
        <translation>Thư viện ván đấu %1 thuộc phiên bản Sowstone mới hơn. Thư viện được để nguyên, và các ván sẽ không được lưu cho đến khi bạn nâng cấp.</translation>
    </message>
    <message>
        <source>Games cannot be saved in %1: %2.</source>
        <translation>Không thể lưu ván vào %1: %2.</translation>
    </message>
    <message>
        <source>A temporary file could not be written: %1.</source>
        <translation>Không ghi được tệp tạm: %1.</translation>
    </message>
    <message>
        <source>The game library %1 is damaged, and its rescue could not be finished. It is left as it is, and the rescue will be tried again.</source>
        <translation>Thư viện ván đấu %1 bị hỏng và chưa cứu xong được. Thư viện được để nguyên, và việc cứu sẽ được thử lại.</translation>
    </message>
    <message>
        <source>The game library was restored or rescued meanwhile, so this has not been done. Try it again.</source>
        <translation>Thư viện ván đấu vừa được khôi phục hoặc cứu, nên việc này chưa được thực hiện. Hãy thử lại.</translation>
    </message>
</context>
<context>
    <name>DifficultyView</name>
    <message numerus="yes">
        <source>Look ahead %n move(s)</source>
        <translation>
            <numerusform>Tính trước %n nước</numerusform>
        </translation>
    </message>
    <message>
        <source>Moves ahead</source>
        <translation>Số nước tính trước</translation>
    </message>
    <message>
        <source>An outside engine from your settings. These games are not rated.</source>
        <translation>Một engine ngoài trong cài đặt của bạn. Các ván này không tính điểm.</translation>
    </message>
    <message>
        <source>The computer has not learned these rules yet, so games against it are not rated. Learning takes up to a minute, and you can play meanwhile.</source>
        <translation>Máy chưa học luật này nên các ván với máy không tính điểm. Việc học mất tối đa một phút, và bạn vẫn có thể chơi trong lúc đó.</translation>
    </message>
    <message>
        <source>Levels that are no stronger in this game are left out.</source>
        <translation>Những cấp không mạnh hơn trong trò này được lược bỏ.</translation>
    </message>
    <message>
        <source>Choose your opponent</source>
        <translation>Chọn đối thủ</translation>
    </message>
    <message>
        <source>It thinks for ten seconds at most, and these games are not rated.</source>
        <translation>Máy nghĩ tối đa mười giây, và các ván này không tính điểm.</translation>
    </message>
    <message>
        <source>Let it learn now</source>
        <translation>Cho máy học ngay</translation>
    </message>
</context>
<context>
    <name>DrillView</name>
    <message>
        <source>Repertoire</source>
        <translation>Bộ khai cuộc</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Làm lại</translation>
    </message>
</context>
<context>
    <name>EditorBoard</name>
    <message>
        <source>South</source>
        <translation>Bên Nam</translation>
    </message>
    <message>
        <source>North</source>
        <translation>Bên Bắc</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Bàn cờ</translation>
    </message>
</context>
<context>
    <name>EditorView</name>
    <message>
        <source>Position editor</source>
        <translation>Xếp thế cờ</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Luật</translation>
    </message>
    <message>
        <source>Play from here</source>
        <translation>Chơi từ đây</translation>
    </message>
    <message>
        <source>Analyse</source>
        <translation>Phân tích</translation>
    </message>
    <message>
        <source>The game would already be over in this position.</source>
        <translation>Ở thế cờ này thì ván đã kết thúc rồi.</translation>
    </message>
    <message numerus="yes">
        <source>%n stone(s) in all.</source>
        <translation>
            <numerusform>Tổng cộng %n quân.</numerusform>
        </translation>
    </message>
    <message>
        <source>Click to add a stone and right-click to remove one, or type each number and press Space.</source>
        <translation>Nhấp để thêm một quân, nhấp chuột phải để bớt, hoặc gõ từng số rồi nhấn Space.</translation>
    </message>
    <message>
        <source>Stones</source>
        <translation>Quân</translation>
    </message>
    <message>
        <source>Side to move</source>
        <translation>Bên đến lượt</translation>
    </message>
    <message>
        <source>Bottom moves</source>
        <translation>Bên dưới đi</translation>
    </message>
    <message>
        <source>Top moves</source>
        <translation>Bên trên đi</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Thế cờ</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Xóa hết</translation>
    </message>
    <message>
        <source>Starting position</source>
        <translation>Thế ban đầu</translation>
    </message>
    <message>
        <source>Choose a game</source>
        <translation>Chọn trò chơi</translation>
    </message>
</context>
<context>
    <name>EmptyState</name>
    <message>
        <source>Play a game</source>
        <translation>Chơi một ván</translation>
    </message>
</context>
<context>
    <name>Encoding</name>
    <message>
        <source>Western European (Windows-1252)</source>
        <translation>Tây Âu (Windows-1252)</translation>
    </message>
    <message>
        <source>Cyrillic (Windows-1251)</source>
        <translation>Chữ Kirin (Windows-1251)</translation>
    </message>
    <message>
        <source>Cyrillic (KOI8-R)</source>
        <translation>Chữ Kirin (KOI8-R)</translation>
    </message>
    <message>
        <source>Turkish (Windows-1254)</source>
        <translation>Tiếng Thổ Nhĩ Kỳ (Windows-1254)</translation>
    </message>
    <message>
        <source>Turkish (ISO-8859-9)</source>
        <translation>Tiếng Thổ Nhĩ Kỳ (ISO-8859-9)</translation>
    </message>
    <message>
        <source>Central European (Windows-1250)</source>
        <translation>Trung Âu (Windows-1250)</translation>
    </message>
    <message>
        <source>Central European (ISO-8859-2)</source>
        <translation>Trung Âu (ISO-8859-2)</translation>
    </message>
    <message>
        <source>Baltic (Windows-1257)</source>
        <translation>Baltic (Windows-1257)</translation>
    </message>
    <message>
        <source>Greek (Windows-1253)</source>
        <translation>Tiếng Hy Lạp (Windows-1253)</translation>
    </message>
    <message>
        <source>Arabic (Windows-1256)</source>
        <translation>Tiếng Ả Rập (Windows-1256)</translation>
    </message>
    <message>
        <source>Hebrew (Windows-1255)</source>
        <translation>Tiếng Do Thái (Windows-1255)</translation>
    </message>
    <message>
        <source>Vietnamese (Windows-1258)</source>
        <translation>Tiếng Việt (Windows-1258)</translation>
    </message>
    <message>
        <source>Simplified Chinese (GB18030)</source>
        <translation>Tiếng Trung giản thể (GB18030)</translation>
    </message>
    <message>
        <source>Japanese (Shift JIS)</source>
        <translation>Tiếng Nhật (Shift JIS)</translation>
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
        <translation>Tệp này không cho biết bảng mã của nó. Nếu các chữ này trông sai, hãy chọn bảng mã khác: %1</translation>
    </message>
    <message>
        <source>Encoding: %1</source>
        <translation>Bảng mã: %1</translation>
    </message>
</context>
<context>
    <name>EndingView</name>
    <message>
        <source>Won endings</source>
        <translation>Tàn cuộc thắng</translation>
    </message>
    <message>
        <source>Another ending</source>
        <translation>Tàn cuộc khác</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Làm lại</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Quay lại</translation>
    </message>
</context>
<context>
    <name>EngineLines</name>
    <message>
        <source>Best lines</source>
        <translation>Các biến tốt nhất</translation>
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
        <translation>Đang tính sâu hơn…</translation>
    </message>
    <message>
        <source>Values on the board</source>
        <translation>Giá trị trên bàn</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>Cây</translation>
    </message>
</context>
<context>
    <name>EngineSeat</name>
    <message>
        <source>The engine %1 is missing or off. To go on, add or allow it in Settings, under Outside engines.</source>
        <translation>Engine %1 không có hoặc đang tắt. Để chơi tiếp, hãy thêm hoặc cho phép nó trong Cài đặt, mục Engine ngoài.</translation>
    </message>
</context>
<context>
    <name>Engines</name>
    <message>
        <source>The backup&apos;s settings cannot be checked, since %1 cannot be written.</source>
        <translation>Không kiểm tra được cài đặt của bản sao lưu vì không ghi được %1.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln engine(s) are off until you allow them in Settings.</source>
        <translation>
            <numerusform>%Ln engine bị tắt cho đến khi bạn cho phép trong Cài đặt.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>EnginesSetting</name>
    <message>
        <source>Outside engines</source>
        <translation>Engine ngoài</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>Gỡ %1</translation>
    </message>
    <message>
        <source>Play against another program</source>
        <translation>Đấu với chương trình khác</translation>
    </message>
    <message>
        <source>Any engine that speaks UCI will do. It then stands among the computer&apos;s levels. Add only programs that you trust.</source>
        <translation>Engine nào hỗ trợ UCI cũng được. Nó sẽ hiện cùng các cấp độ của máy. Chỉ thêm chương trình mà bạn tin cậy.</translation>
    </message>
    <message>
        <source>Add an engine…</source>
        <translation>Thêm engine…</translation>
    </message>
    <message>
        <source>Add an engine</source>
        <translation>Thêm engine</translation>
    </message>
    <message>
        <source>Put quotes around a path with spaces. {rules} in the command stands for the rules of the game.</source>
        <extracomment>{rules} stays as it is</extracomment>
        <translation>Đặt đường dẫn có dấu cách trong ngoặc kép. {rules} trong lệnh sẽ được thay bằng luật của ván.</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Thêm</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Lệnh</translation>
    </message>
    <message>
        <source>Choose the program</source>
        <translation>Chọn chương trình</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Mọi tệp (*)</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Tên</translation>
    </message>
    <message>
        <source>%1 is allowed.</source>
        <translation>Đã cho phép %1.</translation>
    </message>
    <message>
        <source>%1 is removed.</source>
        <translation>Đã xóa %1.</translation>
    </message>
    <message>
        <source>These engines came with a backup, and are off. An engine can do anything on this computer that you can, so allow only a command that you know.</source>
        <translation>Các engine này đến từ bản sao lưu và đang tắt. Engine có thể làm mọi việc bạn làm được trên máy tính này, nên chỉ cho phép lệnh mà bạn biết.</translation>
    </message>
    <message>
        <source>Allow</source>
        <translation>Cho phép</translation>
    </message>
    <message>
        <source>Allow %1</source>
        <translation>Cho phép %1</translation>
    </message>
    <message>
        <source>It came with a backup, and would run this command: %1</source>
        <translation>Nó đến từ bản sao lưu và sẽ chạy lệnh này: %1</translation>
    </message>
</context>
<context>
    <name>Entrant</name>
    <message>
        <source>A name cannot be empty.</source>
        <translation>Tên không được để trống.</translation>
    </message>
    <message>
        <source>A rating is a whole number up to %1.</source>
        <translation>Hệ số là số nguyên không quá %1.</translation>
    </message>
    <message>
        <source>A name can have at most %1 characters.</source>
        <translation>Tên có tối đa %1 ký tự.</translation>
    </message>
</context>
<context>
    <name>EntrantDialog</name>
    <message>
        <source>Name</source>
        <translation>Tên</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Điểm</translation>
    </message>
    <message>
        <source>School or team</source>
        <translation>Trường hoặc đội</translation>
    </message>
</context>
<context>
    <name>EntrantList</name>
    <message>
        <source>Name</source>
        <translation>Tên</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Người chơi</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Điểm</translation>
    </message>
    <message>
        <source>School</source>
        <translation>Trường</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Nhóm</translation>
    </message>
</context>
<context>
    <name>EntrantRow</name>
    <message>
        <source>Move up</source>
        <translation>Chuyển lên</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Xóa</translation>
    </message>
</context>
<context>
    <name>EntrantsPanel</name>
    <message>
        <source>All files (*)</source>
        <translation>Mọi tệp (*)</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Players, the strongest first</source>
        <translation>Người chơi, mạnh nhất trước</translation>
    </message>
    <message>
        <source>Type a name, or paste a list</source>
        <translation>Gõ tên hoặc dán danh sách</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Thêm</translation>
    </message>
    <message>
        <source>More ways to add players</source>
        <translation>Cách khác để thêm người chơi</translation>
    </message>
    <message>
        <source>Open a list…</source>
        <translation>Mở danh sách…</translation>
    </message>
    <message>
        <source>Paste a list</source>
        <translation>Dán danh sách</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Máy</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Cấp %1</translation>
    </message>
    <message>
        <source>Order</source>
        <extracomment>Of the players of a tournament</extracomment>
        <translation>Thứ tự</translation>
    </message>
    <message>
        <source>Order by rating</source>
        <translation>Xếp theo hệ số</translation>
    </message>
    <message>
        <source>Draw lots</source>
        <extracomment>Puts the players in a random order</extracomment>
        <translation>Bốc thăm</translation>
    </message>
    <message>
        <source>Start afresh</source>
        <extracomment>Empties the form of a new tournament</extracomment>
        <translation>Làm lại từ đầu</translation>
    </message>
    <message>
        <source>Last time&apos;s players</source>
        <translation>Người chơi lần trước</translation>
    </message>
    <message>
        <source>New tournament</source>
        <translation>Giải đấu mới</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Người chơi</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>Bỏ qua</translation>
    </message>
    <message>
        <source>Seed</source>
        <extracomment>A player&apos;s number in the list, by strength</extracomment>
        <translation>Hạt giống</translation>
    </message>
    <message>
        <source>Remove all the players from this list?</source>
        <translation>Xóa tất cả người chơi khỏi danh sách này?</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Xóa</translation>
    </message>
    <message>
        <source>Leave out all %1</source>
        <translation>Bỏ qua cả %1</translation>
    </message>
</context>
<context>
    <name>ErrorWords</name>
    <message>
        <source>Unknown game &quot;%1&quot;. The games are: %2.</source>
        <translation>Không có trò &quot;%1&quot;. Các trò hiện có: %2.</translation>
    </message>
    <message>
        <source>The option &quot;%1&quot; has no value. Write options as name=value.</source>
        <translation>Tùy chọn &quot;%1&quot; chưa có giá trị. Hãy viết tùy chọn theo dạng tên=giá trị.</translation>
    </message>
    <message>
        <source>Unknown option &quot;%1&quot;. The options of %2 are: %3.</source>
        <translation>Không có tùy chọn &quot;%1&quot;. Các tùy chọn của %2 là: %3.</translation>
    </message>
    <message>
        <source>The option &quot;%1&quot; does not apply to %2, whose options are: %3.</source>
        <translation>Tùy chọn &quot;%1&quot; không áp dụng cho %2. Trò này có các tùy chọn: %3.</translation>
    </message>
    <message>
        <source>The option &quot;%1&quot; is given twice.</source>
        <translation>Tùy chọn &quot;%1&quot; được ghi hai lần.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a value of the option &quot;%2&quot;. Its values are: %3.</source>
        <translation>&quot;%1&quot; không phải giá trị của tùy chọn &quot;%2&quot;. Các giá trị là: %3.</translation>
    </message>
    <message>
        <source>A position for these rules has %1 fields joined by &quot;-&quot; (the pits, both stores, and S or N), but this one has %2.</source>
        <translation>Thế cờ theo luật này có %1 trường nối bằng &quot;-&quot; (các ô, hai kho, và S hoặc N), nhưng thế cờ này có %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; in the position is not a number of stones.</source>
        <translation>&quot;%1&quot; trong thế cờ không phải là số quân.</translation>
    </message>
    <message>
        <source>A position ends with the side to move, S or N, not &quot;%1&quot;.</source>
        <translation>Thế cờ phải kết thúc bằng bên đến lượt, S hoặc N, chứ không phải &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>A position can hold at most %1 stones in all.</source>
        <translation>Một thế cờ có tổng cộng tối đa %1 quân.</translation>
    </message>
    <message>
        <source>The position has a tuzdyk (X), but this game has none.</source>
        <translation>Thế cờ có tuzdyk (X), nhưng trò này không có tuzdyk.</translation>
    </message>
    <message>
        <source>A row of the position has more than one tuzdyk (X).</source>
        <translation>Một hàng trong thế cờ có nhiều hơn một tuzdyk (X).</translation>
    </message>
    <message>
        <source>The last pit of a row cannot be a tuzdyk (X).</source>
        <translation>Ô cuối hàng không thể là tuzdyk (X).</translation>
    </message>
    <message>
        <source>The two tuzdyks (X) cannot have the same number within their rows.</source>
        <translation>Hai tuzdyk (X) không được có cùng số thứ tự trong hàng.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is out of range: the pits are 1-%2, or A-%3 and a-%4.</source>
        <translation>&quot;%1&quot; nằm ngoài phạm vi: các ô là 1-%2, hoặc A-%3 và a-%4.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a move: the pits are 1-%2, or A-%3 and a-%4.</source>
        <translation>&quot;%1&quot; không phải nước đi: các ô là 1-%2, hoặc A-%3 và a-%4.</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>Ván đã kết thúc.</translation>
    </message>
    <message>
        <source>Pit %1 is out of range: this board has no such pit.</source>
        <translation>Ô %1 nằm ngoài phạm vi: bàn cờ này không có ô đó.</translation>
    </message>
    <message>
        <source>Pit %1 is your opponent&apos;s tuzdyk, and never holds stones.</source>
        <translation>Ô %1 là tuzdyk của đối thủ nên không bao giờ có quân.</translation>
    </message>
    <message>
        <source>You must feed your opponent&apos;s empty row, and pit %1 does not reach it.</source>
        <translation>Bạn phải cấp quân cho hàng trống của đối thủ, mà ô %1 không rải tới đó.</translation>
    </message>
    <message>
        <source>Pit %1 would capture all your opponent&apos;s stones, and a grand slam is forbidden.</source>
        <translation>Ô %1 sẽ ăn hết quân của đối thủ, mà luật cấm ăn sạch.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a clock. Give the minutes for each player, up to %2, and the seconds added for each move, up to %3, as in 5+3.</source>
        <translation>&quot;%1&quot; không phải cách đặt đồng hồ. Hãy ghi số phút cho mỗi bên, tối đa %2, và số giây cộng mỗi nước, tối đa %3, ví dụ 5+3.</translation>
    </message>
    <message>
        <source>%1 has no options, so &quot;%2&quot; does not apply.</source>
        <translation>%1 không có tùy chọn nào, nên không dùng được &quot;%2&quot;.</translation>
    </message>
    <message>
        <source>The position has &quot;%1&quot;, which these rules do not know.</source>
        <translation>Thế cờ có &quot;%1&quot;, mà luật này không có ký hiệu đó.</translation>
    </message>
    <message>
        <source>Under these rules a position also needs a field such as &quot;%1&quot;, after the side to move.</source>
        <translation>Theo luật này, thế cờ còn cần một trường như &quot;%1&quot;, sau bên đến lượt.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a round of this game. Write r, the round&apos;s number, and S or N for who opened it.</source>
        <translation>&quot;%1&quot; không phải một hiệp của trò này. Hãy ghi r, số thứ tự hiệp, rồi S hoặc N cho bên đi trước.</translation>
    </message>
    <message>
        <source>Write the sets won as in m1:0. Together they cannot be more than the sets that are over.</source>
        <translation>Hãy ghi số séc thắng theo dạng m1:0. Tổng không được vượt quá số séc đã xong.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not say how many pits South owns. Each player must own at least one.</source>
        <translation>&quot;%1&quot; không cho biết bên Nam có bao nhiêu ô. Mỗi bên phải có ít nhất một ô.</translation>
    </message>
    <message>
        <source>A house (H) is the fifth pit of a front row, and must hold stones.</source>
        <translation>Nhà (H) là ô thứ năm của hàng trước, và phải có quân.</translation>
    </message>
    <message>
        <source>Only one pit can be under takasia (T): an occupied front pit of the side to move, once both hands are empty.</source>
        <translation>Chỉ một ô có thể bị takasia (T): một ô có quân ở hàng trước của bên đến lượt, khi cả hai bên đã hết quân trên tay.</translation>
    </message>
    <message>
        <source>A mandarin (Q) can only be in a mandarin square.</source>
        <translation>Quan (Q) chỉ được ở trong ô quan.</translation>
    </message>
    <message>
        <source>Each row needs a pit that is not closed (C).</source>
        <translation>Mỗi hàng cần có một ô không bị đóng (C).</translation>
    </message>
    <message>
        <source>This game has no stones in hand, so both hands must be 0.</source>
        <translation>Trò này không có quân trên tay, nên số quân trên tay của cả hai bên phải là 0.</translation>
    </message>
    <message>
        <source>A debt can be at most 25.</source>
        <translation>Chỉ được nợ tối đa 25.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a move. The pits are %2 to %3, in small letters for North, and moves are written like %4 or %5.</source>
        <extracomment>%2 and %3 are the names of South&apos;s first and last pit, and %4 and %5 are moves</extracomment>
        <translation>&quot;%1&quot; không phải nước đi. Các ô là %2 đến %3, chữ thường cho bên Bắc, và nước đi được ghi như %4 hoặc %5.</translation>
    </message>
    <message>
        <source>Pit %1 is closed for this round.</source>
        <translation>Ô %1 bị đóng trong hiệp này.</translation>
    </message>
    <message>
        <source>The relays from %1 would never stop, and an endless move is not allowed.</source>
        <translation>Đi từ %1 sẽ rải tiếp mãi không dừng, mà luật cấm nước đi vô tận.</translation>
    </message>
    <message>
        <source>Pit %1 can be played either way. Add L or R for the direction.</source>
        <translation>Ô %1 đi được cả hai chiều. Hãy thêm L hoặc R để chỉ chiều.</translation>
    </message>
    <message>
        <source>Pit %1 holds a single stone, and must wait while you have a fuller pit to play.</source>
        <translation>Ô %1 chỉ có một quân, nên phải chờ khi bạn còn ô nhiều quân hơn để đi.</translation>
    </message>
    <message>
        <source>Only North can swap, and only in place of its first move.</source>
        <translation>Chỉ bên Bắc được đổi bên, và chỉ thay cho nước đi đầu tiên.</translation>
    </message>
    <message>
        <source>Pit %1 holds a single stone. A move needs two or more.</source>
        <translation>Ô %1 chỉ có một quân. Cần từ hai quân trở lên mới đi được.</translation>
    </message>
    <message>
        <source>You must capture when you can, and that move from %1 does not.</source>
        <translation>Ăn được thì phải ăn, mà nước đi đó từ %1 không ăn quân.</translation>
    </message>
    <message>
        <source>Pit %1 is in your back row, and this move must start in the front row.</source>
        <translation>Ô %1 ở hàng sau của bạn, mà nước này phải bắt đầu từ hàng trước.</translation>
    </message>
    <message>
        <source>Stones captured from %1 must enter at the kichwa on that side.</source>
        <translation>Quân ăn được từ %1 phải vào ở kichwa phía đó.</translation>
    </message>
    <message>
        <source>Pit %1 is under takasia, so a takasa cannot start from it.</source>
        <translation>Ô %1 đang bị takasia, nên không được đi takasa từ đó.</translation>
    </message>
    <message>
        <source>The kichwa %1 is your only front pit with stones, so it must be sown along the front row.</source>
        <translation>Kichwa %1 là ô duy nhất có quân ở hàng trước của bạn, nên phải rải dọc hàng trước.</translation>
    </message>
    <message>
        <source>The move from %1 offers no safari: that takes a namua capture which ends in your working house.</source>
        <translation>Nước đi từ %1 không có safari: muốn vậy cần một nước ăn trong namua dừng ở nhà còn hiệu lực của bạn.</translation>
    </message>
    <message numerus="yes">
        <source>In this game a head start can be at most %n stone(s).</source>
        <translation>
            <numerusform>Trò này chỉ được chấp tối đa %n quân.</numerusform>
        </translation>
    </message>
    <message>
        <source>Pit %1 has been claimed, and is never lifted.</source>
        <translation>Ô %1 đã bị chiếm nên không bao giờ được bốc.</translation>
    </message>
    <message>
        <source>Pit %1 holds too few stones. A move needs %2 or more.</source>
        <translation>Ô %1 có quá ít quân. Cần từ %2 quân trở lên mới đi được.</translation>
    </message>
    <message>
        <source>The stone in pit %1 has just been played there, and must stay for this move.</source>
        <translation>Quân ở ô %1 vừa được đi tới đó, nên phải ở yên trong nước này.</translation>
    </message>
    <message>
        <source>Pit %1 has been played already. First play those that have not.</source>
        <translation>Ô %1 đã đi rồi. Hãy đi các ô chưa đi trước.</translation>
    </message>
    <message>
        <source>Pit %1 must wait while you have a pit with another number of stones.</source>
        <translation>Ô %1 phải chờ khi bạn còn ô có số quân khác.</translation>
    </message>
    <message>
        <source>The move from %1 would have to end in an empty pit.</source>
        <translation>Nước đi từ %1 chỉ hợp lệ nếu dừng ở ô trống.</translation>
    </message>
    <message>
        <source>You must feed the empty row a stone for each pit, or as many as you can, and pit %1 gives too few.</source>
        <translation>Bạn phải cấp cho hàng trống số quân bằng số ô của hàng, hoặc nhiều nhất có thể, mà ô %1 cấp quá ít.</translation>
    </message>
    <message>
        <source>Your last pit, %1, cannot be played with so few stones while you have another move.</source>
        <translation>Không được đi ô cuối của bạn, %1, với ít quân như vậy khi bạn còn nước khác.</translation>
    </message>
    <message>
        <source>The move from %1 cannot reverse there: a sowing may turn round only from your first pits, and only to capture.</source>
        <translation>Nước đi từ %1 không đảo chiều ở đó được: chỉ được đảo chiều khi rải từ các ô đầu tiên của bạn, và chỉ để ăn quân.</translation>
    </message>
    <message>
        <source>A rules file can have at most %L1 bytes.</source>
        <translation>Tệp luật chỉ được có tối đa %L1 byte.</translation>
    </message>
    <message>
        <source>This is not valid TOML (%1). Text goes in straight quotes, as in name = &quot;Mine&quot;.</source>
        <extracomment>%1 is the reason, in English</extracomment>
        <translation>Đây không phải TOML hợp lệ (%1). Văn bản phải đặt trong dấu ngoặc kép thẳng, như name = &quot;Mine&quot;.</translation>
    </message>
    <message>
        <source>A rules file holds one game, and begins with its id in brackets, as in [mine].</source>
        <translation>Mỗi tệp luật chứa một trò chơi, và bắt đầu bằng mã của trò đó trong ngoặc vuông, như [mine].</translation>
    </message>
    <message>
        <source>The id in brackets must have 1 to %1 bytes, and no colon or equals sign.</source>
        <translation>Mã trong ngoặc vuông phải dài từ 1 đến %1 byte, và không có dấu hai chấm hay dấu bằng.</translation>
    </message>
    <message>
        <source>Unknown key &quot;%1&quot;. The keys here are: %2.</source>
        <translation>Không có khóa “%1”. Các khóa ở đây là: %2.</translation>
    </message>
    <message>
        <source>%1 cannot be %2. It can be: %3.</source>
        <extracomment>%1 is a key of a rules file, %2 its value, and %3 a list</extracomment>
        <translation>%1 không thể là %2. Có thể là: %3.</translation>
    </message>
    <message>
        <source>%1 does not go together with %2.</source>
        <extracomment>Each of these is a key with its value, such as board.rows = 4</extracomment>
        <translation>%1 không dùng chung được với %2.</translation>
    </message>
    <message>
        <source>%1 does not go together with %2. It needs %3.</source>
        <translation>%1 không dùng chung được với %2. Nó cần %3.</translation>
    </message>
    <message>
        <source>The stones of this game would number %1. It must have from 1 to %2.</source>
        <translation>Trò này sẽ có %1 quân. Số quân phải từ 1 đến %2.</translation>
    </message>
    <message>
        <source>This game has no random start.</source>
        <translation>Trò này không có khởi đầu ngẫu nhiên.</translation>
    </message>
    <message>
        <source>The id in brackets is one word, as in [our-game]. The title goes in name.</source>
        <translation>Mã trong ngoặc vuông là một từ viết liền, như [our-game]. Tên trò chơi ghi ở khóa name.</translation>
    </message>
    <message>
        <source>Write %1 in place of %2.</source>
        <translation>Hãy viết %1 thay cho %2.</translation>
    </message>
    <message>
        <source>You must feed the empty row from your fullest pit, and that is not pit %1.</source>
        <translation>Bạn phải cấp quân cho hàng trống từ ô nhiều quân nhất của mình, mà đó không phải ô %1.</translation>
    </message>
    <message numerus="yes">
        <source>&quot;sowstone-cli rules&quot; lists %n more.</source>
        <translation>
            <numerusform>&quot;sowstone-cli rules&quot; liệt kê thêm %n trò nữa.</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose one in your own row.</source>
        <extracomment>&quot;One&quot; is a pit, here and in the sentences like this one</extracomment>
        <translation>Hãy chọn ô ở hàng của bạn.</translation>
    </message>
    <message>
        <source>Choose one with stones.</source>
        <translation>Hãy chọn ô có quân.</translation>
    </message>
    <message>
        <source>Choose one of your pits.</source>
        <translation>Hãy chọn một ô của bạn.</translation>
    </message>
    <message>
        <source>Choose one nearer the end of your row.</source>
        <translation>Hãy chọn ô gần cuối hàng của bạn hơn.</translation>
    </message>
    <message>
        <source>Choose another front pit.</source>
        <translation>Hãy chọn ô khác ở hàng trước.</translation>
    </message>
    <message>
        <source>Pit %1 is your opponent&apos;s.</source>
        <translation>Ô %1 là của đối thủ.</translation>
    </message>
    <message>
        <source>Pit %1 is empty.</source>
        <translation>Ô %1 đang trống.</translation>
    </message>
    <message>
        <source>A mandarin square belongs to nobody.</source>
        <translation>Ô quan không thuộc về ai.</translation>
    </message>
    <message>
        <source>The first move cannot be from pit %1.</source>
        <translation>Nước đầu tiên không được đi từ ô %1.</translation>
    </message>
    <message>
        <source>You may start from your house, %1, only to capture.</source>
        <translation>Bạn chỉ được đi từ nhà của mình, %1, để ăn quân.</translation>
    </message>
</context>
<context>
    <name>ExerciseView</name>
    <message>
        <source>Opponent</source>
        <translation>Đối thủ</translation>
    </message>
</context>
<context>
    <name>ExploredMove</name>
    <message>
        <source>Games: %1. South won %2, drawn %3, North won %4.</source>
        <translation>Số ván: %1. Bên Nam thắng %2, hòa %3, bên Bắc thắng %4.</translation>
    </message>
</context>
<context>
    <name>ExplorerPane</name>
    <message>
        <source>Move, games, and the mover&apos;s score</source>
        <translation>Nước đi, số ván và điểm của bên đi</translation>
    </message>
    <message>
        <source>None of your games has a move from here.</source>
        <translation>Không ván nào của bạn có nước đi từ đây.</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Nước đi</translation>
    </message>
    <message>
        <source>Which player do you mean?</source>
        <translation>Bạn muốn tìm người chơi nào?</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Ván đấu</translation>
    </message>
    <message>
        <source>Games found: %L1</source>
        <translation>Số ván tìm thấy: %L1</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Người chơi</translation>
    </message>
    <message>
        <source>Their mistakes</source>
        <extracomment>Lists the positions in which the chosen player has played badly</extracomment>
        <translation>Sai lầm của họ</translation>
    </message>
    <message>
        <source>Search these games</source>
        <translation>Tìm trong các ván này</translation>
    </message>
</context>
<context>
    <name>FamilyGame</name>
    <message>
        <source>Family game</source>
        <translation>Ván gia đình</translation>
    </message>
    <message>
        <source>Hints and undos are free, and nobody is rated.</source>
        <translation>Gợi ý và đi lại thoải mái, không ai bị tính điểm.</translation>
    </message>
    <message>
        <source>Head start</source>
        <translation>Chấp quân</translation>
    </message>
    <message>
        <source>A child or a beginner starts with this many of the other player&apos;s stones.</source>
        <translation>Trẻ em hoặc người mới chơi được nhận trước chừng này quân của bên kia.</translation>
    </message>
    <message>
        <source>For</source>
        <extracomment>Who gets a head start</extracomment>
        <translation>Cho</translation>
    </message>
    <message>
        <source>The coach helps you. Hints and undos are free, and nobody is rated.</source>
        <translation>Huấn luyện viên sẽ giúp bạn. Gợi ý và đi lại thoải mái, không ai bị tính điểm.</translation>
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
        <translation>Lưu</translation>
    </message>
    <message>
        <source>Replace %1?</source>
        <translation>Ghi đè %1?</translation>
    </message>
    <message>
        <source>There is already a file of this name, and what it holds would be lost.</source>
        <translation>Đã có tệp mang tên này, và nội dung của nó sẽ bị mất.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ghi đè</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Mở</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Hủy</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>Could not write %1: %2.</source>
        <translation>Không ghi được %1: %2.</translation>
    </message>
</context>
<context>
    <name>GalleryView</name>
    <message>
        <source>Choose a game</source>
        <translation>Chọn trò chơi</translation>
    </message>
    <message>
        <source>Make my own rules</source>
        <translation>Tự tạo luật</translation>
    </message>
</context>
<context>
    <name>GameCard</name>
    <message numerus="yes">
        <source>%n more</source>
        <extracomment>Games that are like this one</extracomment>
        <translation>
            <numerusform>%n trò nữa</numerusform>
        </translation>
    </message>
    <message>
        <source>Games like %1</source>
        <translation>Các trò giống %1</translation>
    </message>
    <message>
        <source>About %1</source>
        <translation>Về %1</translation>
    </message>
</context>
<context>
    <name>GameChooserView</name>
    <message numerus="yes">
        <source>%Ln game(s). Choose one to open.</source>
        <translation>
            <numerusform>Có %Ln ván. Hãy chọn một ván để mở.</numerusform>
        </translation>
    </message>
    <message>
        <source>Add to my games</source>
        <translation>Thêm vào ván của tôi</translation>
    </message>
    <message>
        <source>Only the doubtful ones</source>
        <translation>Chỉ ván đáng ngờ</translation>
    </message>
    <message>
        <source>Add those too</source>
        <translation>Thêm cả chúng</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Hoàn tác</translation>
    </message>
    <message>
        <source>Take their notes</source>
        <extracomment>Merges the comments and variations of a file&apos;s games into the same games in the library</extracomment>
        <translation>Lấy ghi chú</translation>
    </message>
    <message>
        <source>Add as separate games</source>
        <translation>Thêm thành ván riêng</translation>
    </message>
</context>
<context>
    <name>GameFile</name>
    <message>
        <source>Could not read %1: %2.</source>
        <translation>Không đọc được %1: %2.</translation>
    </message>
    <message>
        <source>%1 is a folder, not a game record.</source>
        <translation>%1 là thư mục, không phải biên bản ván đấu.</translation>
    </message>
    <message>
        <source>%1 holds no game record.</source>
        <translation>%1 không chứa biên bản ván đấu nào.</translation>
    </message>
    <message>
        <source>%1 is too large for this computer&apos;s memory. Split it into smaller files.</source>
        <translation>%1 quá lớn so với bộ nhớ của máy này. Hãy chia thành các tệp nhỏ hơn.</translation>
    </message>
    <message>
        <source>The text holds no game record.</source>
        <translation>Văn bản không chứa biên bản ván đấu nào.</translation>
    </message>
    <message>
        <source>Game %1, line %2: %3</source>
        <translation>Ván %1, dòng %2: %3</translation>
    </message>
    <message>
        <source>Game %1, from line %2: %3</source>
        <translation>Ván %1, từ dòng %2: %3</translation>
    </message>
    <message>
        <source>Move %1 (%2) is illegal in %4, which was assumed for want of a Variant tag. %3</source>
        <translation>Nước %1 (%2) sai luật %4, là luật được mặc định vì thiếu thẻ Variant. %3</translation>
    </message>
    <message>
        <source>Move %1 (%2) is illegal in %4. %3</source>
        <translation>Nước %1 (%2) sai luật %4. %3</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a move. A record has a letter for each, capital for South and small for North.</source>
        <translation>&quot;%1&quot; không phải nước đi. Biên bản ghi mỗi nước bằng một chữ cái, chữ hoa cho bên Nam và chữ thường cho bên Bắc.</translation>
    </message>
    <message>
        <source>A comment begins with &quot;{&quot; and is never closed.</source>
        <translation>Có lời bình mở bằng &quot;{&quot; mà không được đóng.</translation>
    </message>
    <message>
        <source>A variation begins with &quot;(&quot; and is never closed.</source>
        <translation>Có biến mở bằng &quot;(&quot; mà không được đóng.</translation>
    </message>
    <message>
        <source>A game can have at most %L1 moves.</source>
        <translation>Một ván có tối đa %L1 nước.</translation>
    </message>
    <message>
        <source>Move %1 (%2) does not fit the board: in %4 its last stone lands in pit %3 of its row. This move or an earlier one is written wrongly.</source>
        <extracomment>%3 is a pit&apos;s number, %4 the rules</extracomment>
        <translation>Nước %1 (%2) không khớp với bàn cờ: theo luật %4, quân cuối rơi vào ô %3 của hàng. Nước này hoặc một nước trước đó bị ghi sai.</translation>
    </message>
    <message>
        <source>The record does not say which game it is, and &quot;%1&quot; is a first move of neither Toguz Kumalak nor Oware. Add a Variant tag, or correct the move.</source>
        <translation>Biên bản không ghi đây là trò gì, và &quot;%1&quot; không phải nước mở đầu của Toguz Kumalak hay Oware. Hãy thêm thẻ Variant, hoặc sửa nước đi.</translation>
    </message>
    <message>
        <source>The moves begin at &quot;%1&quot;, so the start of the game is missing or could not be read.</source>
        <translation>Các nước đi bắt đầu từ &quot;%1&quot;, nên phần đầu ván bị thiếu hoặc không đọc được.</translation>
    </message>
    <message>
        <source>Variations can be nested at most %1 deep.</source>
        <translation>Các biến chỉ được lồng nhau tối đa %1 cấp.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a known encoding.</source>
        <translation>&quot;%1&quot; không phải bảng mã đã biết.</translation>
    </message>
    <message>
        <source>%1 is not a text file, or is UTF-16 without a byte-order mark. If it holds a game record, save it as UTF-8.</source>
        <translation>%1 không phải tệp văn bản, hoặc là UTF-16 không có dấu thứ tự byte. Nếu tệp chứa biên bản ván đấu, hãy lưu nó dạng UTF-8.</translation>
    </message>
    <message>
        <source>What follows &quot;;&quot; looks like moves, but was taken as a comment, as PGN has it. If they are moves, remove the &quot;;&quot;.</source>
        <translation>Phần sau &quot;;&quot; trông giống các nước đi, nhưng được coi là bình luận theo PGN. Nếu đó là nước đi, hãy xóa &quot;;&quot;.</translation>
    </message>
    <message>
        <source>It has no names, no tags and only a few moves, so it may be a line quoted in a text and not a game.</source>
        <translation>Không có tên, không có thẻ và chỉ có vài nước, nên đây có thể là một biến được trích trong bài viết chứ không phải ván đấu.</translation>
    </message>
</context>
<context>
    <name>GameFilters</name>
    <message>
        <source>Player</source>
        <translation>Người chơi</translation>
    </message>
    <message>
        <source>Event</source>
        <extracomment>The tournament or occasion at which a game was played</extracomment>
        <translation>Sự kiện</translation>
    </message>
    <message>
        <source>From</source>
        <extracomment>The earliest date</extracomment>
        <translation>Từ</translation>
    </message>
    <message>
        <source>Until</source>
        <extracomment>The latest date</extracomment>
        <translation>Đến</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Thế cờ</translation>
    </message>
    <message>
        <source>All rules</source>
        <translation>Mọi luật</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Kết quả</translation>
    </message>
    <message>
        <source>Any result</source>
        <translation>Mọi kết quả</translation>
    </message>
    <message>
        <source>South won</source>
        <translation>Bên Nam thắng</translation>
    </message>
    <message>
        <source>North won</source>
        <translation>Bên Bắc thắng</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Hòa</translation>
    </message>
    <message>
        <source>The player won</source>
        <translation>Người chơi thắng</translation>
    </message>
    <message>
        <source>The player lost</source>
        <translation>Người chơi thua</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Chưa xong</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Thứ tự</translation>
    </message>
    <message>
        <source>By last save</source>
        <translation>Theo lần lưu cuối</translation>
    </message>
    <message>
        <source>By date of play</source>
        <translation>Theo ngày chơi</translation>
    </message>
    <message>
        <source>By South&apos;s name</source>
        <translation>Theo tên bên Nam</translation>
    </message>
    <message>
        <source>By North&apos;s name</source>
        <translation>Theo tên bên Bắc</translation>
    </message>
    <message>
        <source>By length</source>
        <translation>Theo độ dài</translation>
    </message>
    <message>
        <source>Reverse order</source>
        <extracomment>Of a list</extracomment>
        <translation>Đảo thứ tự</translation>
    </message>
    <message>
        <source>Clear the search</source>
        <translation>Xóa tìm kiếm</translation>
    </message>
</context>
<context>
    <name>GameProfileView</name>
    <message>
        <source>Choose this game</source>
        <translation>Chọn trò này</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Bài học</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Câu đố</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Cách chơi</translation>
    </message>
    <message>
        <source>Change the rules</source>
        <translation>Đổi luật</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Xóa</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Remove %1?</source>
        <translation>Xóa %1?</translation>
    </message>
    <message>
        <source>Games that were played by these rules are kept, and so is any file of them.</source>
        <translation>Các ván đã chơi theo luật này vẫn được giữ lại, tệp luật (nếu có) cũng vậy.</translation>
    </message>
</context>
<context>
    <name>GameRow</name>
    <message>
        <source>vs</source>
        <extracomment>Between the names of two players</extracomment>
        <translation>đấu</translation>
    </message>
    <message>
        <source>Delete this game</source>
        <translation>Xóa ván này</translation>
    </message>
    <message>
        <source>Rating %1</source>
        <translation>Điểm %1</translation>
    </message>
    <message>
        <source>Annotated</source>
        <extracomment>A game that has comments, marks or variations</extracomment>
        <translation>Có ghi chú</translation>
    </message>
</context>
<context>
    <name>GameSearch</name>
    <message>
        <source>&quot;%1&quot; is not a date. Write it as 2024, 2024-03 or 2024-03-09.</source>
        <translation>&quot;%1&quot; không phải là ngày. Hãy viết 2024, 2024-03 hoặc 2024-03-09.</translation>
    </message>
</context>
<context>
    <name>GameToolbar</name>
    <message>
        <source>Try again</source>
        <translation>Thử lại</translation>
    </message>
    <message>
        <source>Go on</source>
        <extracomment>Lets two computer players go on, or stops them</extracomment>
        <translation>Tiếp tục</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Tạm dừng</translation>
    </message>
    <message>
        <source>One move</source>
        <translation>Một nước</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Luật</translation>
    </message>
    <message>
        <source>Why?</source>
        <extracomment>Asks why the computer made its last move</extracomment>
        <translation>Vì sao?</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Quay lại</translation>
    </message>
</context>
<context>
    <name>GameVoice</name>
    <message>
        <source>Type the second digit, or press Enter for pit %1.</source>
        <translation>Gõ chữ số thứ hai, hoặc nhấn Enter để chọn ô %1.</translation>
    </message>
    <message>
        <source>Take the lesson</source>
        <translation>Vào bài học</translation>
    </message>
    <message>
        <source>Show me more</source>
        <translation>Xem thêm</translation>
    </message>
    <message>
        <source>Got it</source>
        <translation>Đã hiểu</translation>
    </message>
    <message>
        <source>More</source>
        <extracomment>Opens the tree of moves that the computer looked at</extracomment>
        <translation>Xem thêm</translation>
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
        <translation>Hoa Kỳ</translation>
    </message>
    <message>
        <source>End in your store to go again, or in an empty pit to capture.</source>
        <translation>Dừng ở kho mình để thêm lượt, hoặc ở ô trống để ăn quân.</translation>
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
        <translation>Rải tiếp cho đến khi gặp ô trống. Không có thêm lượt.</translation>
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
        <translation>Ăn ô hai, ba quân, và đừng để đối thủ hết quân.</translation>
    </message>
    <message>
        <source>Avalanche</source>
        <translation>Tuyết lở</translation>
    </message>
    <message>
        <source>Modern</source>
        <translation>Hiện đại</translation>
    </message>
    <message>
        <source>Long relays and extra turns, with no captures at all.</source>
        <translation>Rải tiếp thật dài và thêm lượt, hoàn toàn không ăn quân.</translation>
    </message>
    <message>
        <source>Congkak</source>
        <translation>Congkak</translation>
    </message>
    <message>
        <source>Southeast Asia</source>
        <translation>Đông Nam Á</translation>
    </message>
    <message>
        <source>Mangala</source>
        <translation>Mangala</translation>
    </message>
    <message>
        <source>Türkiye</source>
        <translation>Thổ Nhĩ Kỳ</translation>
    </message>
    <message>
        <source>Capture even pits, and empty your row first to take the rest.</source>
        <translation>Ăn ô chẵn, và dọn hết hàng mình trước để lấy số còn lại.</translation>
    </message>
    <message>
        <source>Toguz Kumalak</source>
        <translation>Toguz Kumalak</translation>
    </message>
    <message>
        <source>Central Asia</source>
        <translation>Trung Á</translation>
    </message>
    <message>
        <source>Nine pits. Capture even pits and claim one for good.</source>
        <translation>Chín ô. Ăn ô chẵn và chiếm hẳn một ô.</translation>
    </message>
    <message>
        <source>Kalah, empty capture</source>
        <translation>Kalah, ăn ô trống</translation>
    </message>
    <message>
        <source>Your last stone is captured even with nothing opposite.</source>
        <translation>Bạn ăn quân cuối của mình dù ô đối diện trống.</translation>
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
        <translation>Đông Phi</translation>
    </message>
    <message>
        <source>The masters&apos; game: four rows, a house, and captures that are sown again.</source>
        <translation>Trò của cao thủ: bốn hàng, một ô nhà, và quân ăn được đem rải lại.</translation>
    </message>
    <message>
        <source>Bao for beginners</source>
        <translation>Bao nhập môn</translation>
    </message>
    <message>
        <source>Bao with two stones in every pit, and no house or stones in hand.</source>
        <translation>Bao với hai quân mỗi ô, không có nhà hay quân trên tay.</translation>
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
        <translation>Bốn hàng. Ăn cả cột, và quay ngược lại để tấn công.</translation>
    </message>
    <message>
        <source>Ayoayo</source>
        <translation>Ayoayo</translation>
    </message>
    <message>
        <source>Relays that capture from an empty pit. The stores are never sown.</source>
        <translation>Rải tiếp và ăn từ ô trống. Không bao giờ rải vào kho.</translation>
    </message>
    <message>
        <source>Nam-nam</source>
        <translation>Nam-nam</translation>
    </message>
    <message>
        <source>Make fours, and win your opponent&apos;s pits for the next round.</source>
        <translation>Gom đủ bốn, và chiếm ô của đối thủ cho hiệp sau.</translation>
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
        <translation>Oware mà ô một quân phải chờ, và được phép ăn sạch.</translation>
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
        <translation>Ăn ô hai, ba, bốn quân. Cần 40 quân để thắng.</translation>
    </message>
    <message>
        <source>Ô ăn quan</source>
        <translation>Ô ăn quan</translation>
    </message>
    <message>
        <source>Vietnam</source>
        <translation>Việt Nam</translation>
    </message>
    <message>
        <source>Sow either way, and jump a gap to capture the mandarins.</source>
        <translation>Rải chiều nào cũng được, và cách một ô trống để ăn quan.</translation>
    </message>
    <message>
        <source>Pallanguzhi</source>
        <translation>Pallanguzhi</translation>
    </message>
    <message>
        <source>South India</source>
        <translation>Nam Ấn Độ</translation>
    </message>
    <message>
        <source>Sow on from the next pit, and capture beyond an empty one.</source>
        <translation>Bốc ô kế tiếp để rải tiếp, và ăn ô nằm sau ô trống.</translation>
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
        <translation>Toguz Kumalak năm ô, không có tuzdyk.</translation>
    </message>
    <message>
        <source>Congkak in rounds</source>
        <translation>Congkak nhiều hiệp</translation>
    </message>
    <message>
        <source>Pits that you cannot refill are burnt for the next round.</source>
        <translation>Ô nào bạn không đổ đầy lại được sẽ bị cháy ở hiệp sau.</translation>
    </message>
    <message>
        <source>Mangala match</source>
        <translation>Trận Mangala</translation>
    </message>
    <message>
        <source>Five sets, as in tournaments.</source>
        <translation>Năm séc, như ở các giải đấu.</translation>
    </message>
    <message>
        <source>Kalah, pie rule</source>
        <translation>Kalah, đổi bên</translation>
    </message>
    <message>
        <source>The second player may take over the first one&apos;s opening.</source>
        <translation>Người đi sau được lấy nước mở đầu của người đi trước.</translation>
    </message>
    <message>
        <source>Set %1 of %2 (%3 – %4)</source>
        <extracomment>%3 and %4 are the sets that South and North have won</extracomment>
        <translation>Séc %1/%2 (%3 – %4)</translation>
    </message>
    <message>
        <source>Round %1 of %2</source>
        <translation>Hiệp %1/%2</translation>
    </message>
    <message>
        <source>Easy to learn</source>
        <translation>Dễ học</translation>
    </message>
    <message>
        <source>Takes a game or two to learn</source>
        <translation>Chơi một hai ván là biết</translation>
    </message>
    <message>
        <source>Takes time to learn</source>
        <translation>Cần thời gian để học</translation>
    </message>
    <message>
        <source>Your own game</source>
        <translation>Trò của riêng bạn</translation>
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
        <translation>Hai bên bắt đầu cùng lúc. Đi hết một vòng mới được ăn.</translation>
    </message>
    <message>
        <source>Malaysian Congkak in rounds</source>
        <translation>Congkak Malaysia nhiều hiệp</translation>
    </message>
    <message>
        <source>Pits are burnt between rounds, and the winner opens the next.</source>
        <translation>Giữa các hiệp có ô bị cháy, và bên thắng đi trước ở hiệp sau.</translation>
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
        <translation>Hai bên bắt đầu cùng lúc, và nước nào cũng có thể ăn quân.</translation>
    </message>
    <message>
        <source>Songo, illustrated rules</source>
        <translation>Songo, luật có minh họa</translation>
    </message>
    <message>
        <source>Feed from your fullest pit. Two stones in your last pit may capture.</source>
        <translation>Cấp quân từ ô nhiều quân nhất. Hai quân ở ô cuối của bạn được đi để ăn.</translation>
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
        <translation>Được 36 quân là thắng, và quân lẻ loi ở ô cuối của bạn thuộc về bạn.</translation>
    </message>
    <message>
        <source>Pallanguzhi with five stones</source>
        <translation>Pallanguzhi năm quân</translation>
    </message>
    <message>
        <source>Five stones to a pit, in place of six.</source>
        <translation>Mỗi ô năm quân thay vì sáu.</translation>
    </message>
    <message>
        <source>Pallanguzhi, sowing on</source>
        <translation>Pallanguzhi, rải tiếp</translation>
    </message>
    <message>
        <source>A capture does not end your move.</source>
        <translation>Ăn quân xong, nước đi của bạn vẫn tiếp tục.</translation>
    </message>
    <message>
        <source>Ô ăn quan, stopping at squares</source>
        <translation>Ô ăn quan, dừng ở ô quan</translation>
    </message>
    <message>
        <source>No capture across an empty mandarin square.</source>
        <translation>Không được ăn cách ô quan trống.</translation>
    </message>
    <message>
        <source>Clockwise on seven pits, with relays, captures and extra turns.</source>
        <translation>Bảy ô, theo chiều kim đồng hồ, có rải tiếp, ăn và thêm lượt.</translation>
    </message>
    <message>
        <source>Set %1 of %2</source>
        <translation>Séc %1/%2</translation>
    </message>
</context>
<context>
    <name>GamesView</name>
    <message>
        <source>Which games</source>
        <translation>Lọc ván</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Tất cả</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Chưa xong</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>Mở tệp…</translation>
    </message>
    <message>
        <source>Nothing left unfinished</source>
        <translation>Không còn ván nào dang dở</translation>
    </message>
    <message>
        <source>No games yet</source>
        <translation>Chưa có ván nào</translation>
    </message>
    <message>
        <source>Every move is saved as you play, so you can leave a game and come back to it, or replay it later.</source>
        <translation>Mỗi nước đều được lưu ngay khi đi, nên bạn có thể rời ván rồi quay lại, hoặc xem lại sau.</translation>
    </message>
    <message>
        <source>Give this game up?</source>
        <translation>Xin thua ván này?</translation>
    </message>
    <message>
        <source>This rated game is under way, so it cannot be deleted. Giving it up counts as a loss for %1.</source>
        <translation>Ván tính điểm này đang diễn ra nên không xóa được. Nếu bỏ ván, %1 sẽ bị tính thua.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Xóa</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>Xin thua</translation>
    </message>
    <message>
        <source>Explorer</source>
        <extracomment>The opening explorer: which moves the library&apos;s games made in a position</extracomment>
        <translation>Khai cuộc</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Tìm kiếm</translation>
    </message>
    <message>
        <source>Filters</source>
        <translation>Bộ lọc</translation>
    </message>
    <message>
        <source>Select</source>
        <extracomment>Lets games of a list be ticked</extracomment>
        <translation>Chọn</translation>
    </message>
    <message>
        <source>Games deleted: %L1</source>
        <translation>Số ván đã xóa: %L1</translation>
    </message>
    <message>
        <source>Games found: %L1</source>
        <translation>Số ván tìm thấy: %L1</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Hoàn tác</translation>
    </message>
    <message>
        <source>Delete this game</source>
        <translation>Xóa ván này</translation>
    </message>
    <message>
        <source>No game fits. Try fewer words, or fewer filters.</source>
        <translation>Không có trò nào khớp. Hãy thử bớt từ hoặc bớt bộ lọc.</translation>
    </message>
</context>
<context>
    <name>GuessingView</name>
    <message>
        <source>Guess the moves</source>
        <translation>Đoán nước đi</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Làm lại</translation>
    </message>
</context>
<context>
    <name>HandPairingDialog</name>
    <message>
        <source>Change the pairing</source>
        <translation>Đổi cặp đấu</translation>
    </message>
    <message>
        <source>South starts</source>
        <translation>Bên Nam đi trước</translation>
    </message>
    <message>
        <source>North</source>
        <translation>Bên Bắc</translation>
    </message>
    <message>
        <source>Bye</source>
        <translation>Miễn đấu</translation>
    </message>
    <message>
        <source>Give a bye instead</source>
        <translation>Cho miễn đấu</translation>
    </message>
</context>
<context>
    <name>HelpGate</name>
    <message>
        <source>Keep playing</source>
        <translation>Chơi tiếp</translation>
    </message>
    <message>
        <source>That&apos;s fine! This game just won&apos;t count on the leaderboard.</source>
        <translation>Không sao đâu! Chỉ là ván này không tính vào bảng xếp hạng.</translation>
    </message>
    <message>
        <source>A win with help earns one star.</source>
        <translation>Thắng nhờ trợ giúp được một sao.</translation>
    </message>
</context>
<context>
    <name>HomeView</name>
    <message>
        <source>Continue</source>
        <translation>Tiếp tục</translation>
    </message>
    <message>
        <source>Play the computer</source>
        <translation>Chơi với máy</translation>
    </message>
    <message>
        <source>Play a friend</source>
        <translation>Chơi với bạn bè</translation>
    </message>
    <message>
        <source>New to mancala?</source>
        <translation>Mới chơi mancala?</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Học</translation>
    </message>
    <message>
        <source>Learn in a few moves.</source>
        <translation>Học chỉ trong vài nước.</translation>
    </message>
    <message>
        <source>Today&apos;s puzzle</source>
        <translation>Câu đố hôm nay</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>%n ngày liên tiếp</numerusform>
        </translation>
    </message>
    <message>
        <source>A new one every day.</source>
        <translation>Mỗi ngày một câu mới.</translation>
    </message>
    <message>
        <source>Set up a game</source>
        <translation>Thiết lập ván</translation>
    </message>
    <message>
        <source>Opponent, house rules and clock</source>
        <translation>Đối thủ, luật riêng và đồng hồ</translation>
    </message>
    <message>
        <source>At this screen, or on two machines.</source>
        <translation>Trên màn hình này hoặc trên hai máy.</translation>
    </message>
    <message>
        <source>Who is playing</source>
        <translation>Ai đang chơi</translation>
    </message>
    <message>
        <source>Choose a game</source>
        <translation>Chọn trò chơi</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Cách chơi</translation>
    </message>
    <message>
        <source>You have solved one today.</source>
        <translation>Hôm nay bạn đã giải được một câu.</translation>
    </message>
    <message>
        <source>Lessons, puzzles and training.</source>
        <translation>Bài học, câu đố và luyện tập.</translation>
    </message>
</context>
<context>
    <name>IndexProgress</name>
    <message>
        <source>%1% of your games are indexed. Words and positions are found only in those.</source>
        <translation>%1% số ván của bạn đã được lập chỉ mục. Từ ngữ và thế cờ chỉ được tìm trong các ván đó.</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Tiếp tục</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Tạm dừng</translation>
    </message>
</context>
<context>
    <name>Invitation</name>
    <message>
        <source>That is not an invitation. One looks like %1.</source>
        <translation>Đó không phải là lời mời. Lời mời có dạng %1.</translation>
    </message>
    <message>
        <source>The invitation needs its code of eight letters and digits, as in %1.</source>
        <translation>Lời mời cần có mã gồm tám chữ cái và chữ số, như %1.</translation>
    </message>
    <message>
        <source>Put an IPv6 address in square brackets, as in %1.</source>
        <translation>Hãy đặt địa chỉ IPv6 trong ngoặc vuông, như %1.</translation>
    </message>
</context>
<context>
    <name>InvitationStrip</name>
    <message>
        <source>Copy the invitation</source>
        <translation>Sao chép lời mời</translation>
    </message>
    <message>
        <source>The invitation has been copied.</source>
        <translation>Đã sao chép lời mời.</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Sao chép</translation>
    </message>
    <message>
        <source>Invite over the internet</source>
        <translation>Mời qua internet</translation>
    </message>
</context>
<context>
    <name>JoinView</name>
    <message>
        <source>Join a game</source>
        <translation>Tham gia ván</translation>
    </message>
    <message>
        <source>Invitation</source>
        <translation>Lời mời</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Hủy</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Tham gia</translation>
    </message>
    <message>
        <source>Waiting for the host…</source>
        <translation>Đang chờ chủ ván…</translation>
    </message>
    <message>
        <source>Games on this network</source>
        <translation>Các ván trong mạng này</translation>
    </message>
    <message>
        <source>None found yet. One appears here when someone nearby hosts it.</source>
        <translation>Chưa tìm thấy ván nào. Ván sẽ hiện ở đây khi có người ở gần mở.</translation>
    </message>
    <message>
        <source>Now type the code that the host sees after the slash, and choose Join.</source>
        <translation>Giờ hãy gõ mã mà chủ ván thấy sau dấu gạch chéo, rồi chọn “Tham gia”.</translation>
    </message>
    <message>
        <source>Who is playing</source>
        <translation>Ai đang chơi</translation>
    </message>
    <message>
        <source>For example: %1</source>
        <extracomment>%1 is an invitation</extracomment>
        <translation>Ví dụ: %1</translation>
    </message>
</context>
<context>
    <name>KeysView</name>
    <message>
        <source>Keys</source>
        <translation>Phím tắt</translation>
    </message>
    <message>
        <source>On the board</source>
        <extracomment>Where these keys work. Home is the first view</extracomment>
        <translation>Trên bàn cờ</translation>
    </message>
    <message>
        <source>Games and positions</source>
        <translation>Ván đấu và thế cờ</translation>
    </message>
    <message>
        <source>Position editor</source>
        <translation>Xếp thế cờ</translation>
    </message>
    <message>
        <source>Everywhere</source>
        <translation>Ở mọi nơi</translation>
    </message>
    <message>
        <source>Studying games</source>
        <translation>Nghiên cứu ván cờ</translation>
    </message>
    <message>
        <source>On Home and at a board</source>
        <translation>Ở trang chính và tại bàn chơi</translation>
    </message>
    <message>
        <source>Tournaments</source>
        <translation>Giải đấu</translation>
    </message>
</context>
<context>
    <name>LanguageRow</name>
    <message>
        <source>Language</source>
        <translation>Ngôn ngữ</translation>
    </message>
</context>
<context>
    <name>LeaderboardView</name>
    <message>
        <source>The leaderboard has been exported.</source>
        <translation>Đã xuất bảng xếp hạng.</translation>
    </message>
    <message>
        <source>Leaderboard</source>
        <translation>Bảng xếp hạng</translation>
    </message>
    <message>
        <source>Rules: %1</source>
        <translation>Luật: %1</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Người chơi</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Xuất</translation>
    </message>
    <message>
        <source>For a spreadsheet (CSV)…</source>
        <translation>Dạng bảng tính (CSV)…</translation>
    </message>
    <message>
        <source>Spreadsheets (*.csv)</source>
        <translation>Bảng tính (*.csv)</translation>
    </message>
    <message>
        <source>As plain text…</source>
        <translation>Dạng văn bản…</translation>
    </message>
    <message>
        <source>Text files (*.txt)</source>
        <translation>Tệp văn bản (*.txt)</translation>
    </message>
    <message>
        <source>Export the leaderboard</source>
        <translation>Xuất bảng xếp hạng</translation>
    </message>
    <message>
        <source>First place is open</source>
        <translation>Hạng nhất còn bỏ ngỏ</translation>
    </message>
    <message>
        <source>Finish a game of %1 under your name, without an undo or a hint, and it is yours.</source>
        <translation>Chơi hết một ván %1 bằng tên của bạn, không đi lại, không dùng gợi ý, là hạng nhất thuộc về bạn.</translation>
    </message>
    <message>
        <source>Family games, and games with help</source>
        <translation>Ván gia đình và ván có trợ giúp</translation>
    </message>
    <message>
        <source>Head to head, in all games</source>
        <translation>Đối đầu, trong mọi trò chơi</translation>
    </message>
    <message>
        <source>A rating with “≈” is still settling. Games with an undo or a hint do not count.</source>
        <translation>Điểm có dấu “≈” là chưa ổn định. Ván có đi lại hoặc dùng gợi ý không được tính.</translation>
    </message>
</context>
<context>
    <name>LearningProgress</name>
    <message>
        <source>Stop learning</source>
        <translation>Dừng học</translation>
    </message>
    <message>
        <source>The computer is practising this game: %1%</source>
        <translation>Máy đang luyện trò này: %1%</translation>
    </message>
</context>
<context>
    <name>LeaveGate</name>
    <message>
        <source>Leave this game?</source>
        <translation>Rời ván này?</translation>
    </message>
    <message>
        <source>Continue brings you back to it. %1 can claim it if you stay away for a minute.</source>
        <translation>“Tiếp tục” sẽ đưa bạn trở lại. %1 có thể nhận thắng nếu bạn vắng một phút.</translation>
    </message>
    <message>
        <source>Keep playing</source>
        <translation>Chơi tiếp</translation>
    </message>
    <message>
        <source>Leave</source>
        <extracomment>Goes away from a game with another machine</extracomment>
        <translation>Rời đi</translation>
    </message>
    <message>
        <source>Your game is saved. You can continue it from Home.</source>
        <translation>Ván của bạn đã được lưu. Bạn có thể chơi tiếp từ Trang chính.</translation>
    </message>
</context>
<context>
    <name>LessonFinale</name>
    <message>
        <source>You can play %1!</source>
        <extracomment>%1 is a game, such as Oware</extracomment>
        <translation>Bạn biết chơi %1 rồi!</translation>
    </message>
    <message>
        <source>Every step is done, and you are ready for a real game.</source>
        <translation>Bạn đã xong mọi bước, và đã sẵn sàng chơi một ván thật.</translation>
    </message>
</context>
<context>
    <name>LessonView</name>
    <message>
        <source>Step %1</source>
        <translation>Bước %1</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Thử lại</translation>
    </message>
    <message>
        <source>Next</source>
        <extracomment>Goes on without doing a step of a lesson</extracomment>
        <translation>Tiếp</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Câu đố</translation>
    </message>
    <message>
        <source>Play with the coach</source>
        <translation>Chơi có huấn luyện viên</translation>
    </message>
    <message>
        <source>The step before</source>
        <translation>Bước trước</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1/%2</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Xem mẫu</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Bỏ qua</translation>
    </message>
    <message>
        <source>Back to step %1</source>
        <extracomment>A step of a lesson that was skipped</extracomment>
        <translation>Quay lại bước %1</translation>
    </message>
</context>
<context>
    <name>LessonWords</name>
    <message>
        <source>Point at each of your pits, and watch where the move would end.</source>
        <translation>Hãy trỏ vào từng ô của bạn và xem nước đi sẽ dừng ở đâu.</translation>
    </message>
    <message>
        <source>Look for an occupied front pit of yours that faces stones.</source>
        <translation>Tìm ô có quân ở hàng trước của bạn mà ô đối diện cũng có quân.</translation>
    </message>
    <message>
        <source>Start a relay.</source>
        <translation>Hãy đi một nước có rải tiếp.</translation>
    </message>
    <message>
        <source>Capture some stones.</source>
        <translation>Hãy ăn vài quân.</translation>
    </message>
    <message>
        <source>Capture several pits with one move.</source>
        <translation>Hãy ăn nhiều ô chỉ bằng một nước.</translation>
    </message>
    <message>
        <source>Capture twice in one move.</source>
        <translation>Hãy ăn hai lần trong một nước.</translation>
    </message>
    <message>
        <source>Make a four in a pit of your own.</source>
        <translation>Hãy gom đủ bốn quân trong một ô của bạn.</translation>
    </message>
    <message>
        <source>Sow past a pit of yours that holds three.</source>
        <translation>Rải qua một ô đang có ba quân của bạn.</translation>
    </message>
    <message>
        <source>Capture a mandarin.</source>
        <translation>Hãy ăn một quan.</translation>
    </message>
    <message>
        <source>Make a long sowing.</source>
        <translation>Hãy rải một lượt dài.</translation>
    </message>
    <message>
        <source>Choose the pit with the most stones.</source>
        <translation>Chọn ô có nhiều quân nhất.</translation>
    </message>
    <message>
        <source>Capture all your opponent&apos;s stones.</source>
        <translation>Hãy ăn hết quân của đối thủ.</translation>
    </message>
    <message>
        <source>Bring in a stone, and sow it either way.</source>
        <translation>Hãy đưa một quân vào, rồi rải theo chiều tùy ý.</translation>
    </message>
    <message>
        <source>Capture, reach your house, and go on safari.</source>
        <translation>Hãy ăn quân, về tới nhà, rồi đi safari.</translation>
    </message>
    <message>
        <source>Send the captured stones in from the side that ends in your house.</source>
        <translation>Đưa quân ăn được vào từ phía nào để dừng đúng ở nhà của bạn.</translation>
    </message>
    <message>
        <source>Capture by reversing.</source>
        <translation>Hãy đảo chiều để ăn quân.</translation>
    </message>
    <message>
        <source>Try one of your four leftmost pits.</source>
        <translation>Hãy thử một trong bốn ô ngoài cùng bên trái của bạn.</translation>
    </message>
    <message>
        <source>Win the game with this move.</source>
        <translation>Hãy thắng ván bằng nước này.</translation>
    </message>
    <message>
        <source>Try a pit with more stones, or one further along the row.</source>
        <translation>Hãy thử ô có nhiều quân hơn, hoặc ô gần cuối hàng hơn.</translation>
    </message>
    <message>
        <source>Look for a move that leaves a row empty.</source>
        <translation>Hãy tìm nước làm trống một hàng.</translation>
    </message>
    <message>
        <source>Sow a stone into your store.</source>
        <translation>Hãy rải một quân vào kho của bạn.</translation>
    </message>
    <message>
        <source>Sow into your opponent&apos;s row.</source>
        <translation>Hãy rải sang hàng của đối thủ.</translation>
    </message>
    <message>
        <source>Earn an extra turn.</source>
        <translation>Hãy giành thêm lượt.</translation>
    </message>
    <message>
        <source>Find the pit whose stones reach exactly to your store.</source>
        <translation>Tìm ô có số quân vừa đủ rải tới kho của bạn.</translation>
    </message>
    <message>
        <source>Aim for a pit that already holds stones.</source>
        <translation>Nhắm vào ô đã có quân.</translation>
    </message>
    <message>
        <source>Relaying home</source>
        <translation>Rải tiếp về kho</translation>
    </message>
    <message>
        <source>A relay that ends in your store earns an extra turn too.</source>
        <translation>Rải tiếp mà dừng ở kho của bạn thì cũng được thêm lượt.</translation>
    </message>
    <message>
        <source>End a relay in your store.</source>
        <translation>Hãy rải tiếp sao cho dừng ở kho của bạn.</translation>
    </message>
    <message>
        <source>Aim for a pit that is one stone short of your store.</source>
        <translation>Nhắm vào ô còn thiếu một quân là rải tới kho của bạn.</translation>
    </message>
    <message>
        <source>Aim for an empty pit of yours that faces stones.</source>
        <translation>Nhắm vào ô trống của bạn mà ô đối diện có quân.</translation>
    </message>
    <message>
        <source>Aim for a pit of your opponent&apos;s with one or two stones.</source>
        <translation>Nhắm vào ô có một hoặc hai quân của đối thủ.</translation>
    </message>
    <message>
        <source>Capturing a run</source>
        <translation>Ăn liên tiếp</translation>
    </message>
    <message>
        <source>Aim for a pit of your opponent&apos;s with an odd number of stones.</source>
        <translation>Nhắm vào ô có số quân lẻ của đối thủ.</translation>
    </message>
    <message>
        <source>Take one pit and leave the other.</source>
        <translation>Hãy ăn một ô và chừa lại ô kia.</translation>
    </message>
    <message>
        <source>Claim a tuzdyk.</source>
        <translation>Hãy chiếm một tuzdyk.</translation>
    </message>
    <message>
        <source>Aim for a pit of your opponent&apos;s with two stones.</source>
        <translation>Nhắm vào ô có hai quân của đối thủ.</translation>
    </message>
    <message>
        <source>Using your tuzdyk</source>
        <translation>Dùng tuzdyk của bạn</translation>
    </message>
    <message>
        <source>The flag marks your tuzdyk. Whoever sows a stone there, it goes to your store.</source>
        <translation>Lá cờ đánh dấu tuzdyk của bạn. Dù ai rải vào đó, quân cũng về kho của bạn.</translation>
    </message>
    <message>
        <source>Sow a stone into your tuzdyk.</source>
        <translation>Hãy rải một quân vào tuzdyk của bạn.</translation>
    </message>
    <message>
        <source>Defending</source>
        <translation>Phòng thủ</translation>
    </message>
    <message>
        <source>Your opponent captures in the same way. Watch for a full pit of yours that faces an empty one.</source>
        <translation>Đối thủ cũng ăn theo cách đó. Hãy coi chừng ô nhiều quân của bạn nằm đối diện ô trống.</translation>
    </message>
    <message>
        <source>End your turn so that nothing can be captured.</source>
        <translation>Hãy kết thúc lượt sao cho không quân nào có thể bị ăn.</translation>
    </message>
    <message>
        <source>Move the stones that are in danger.</source>
        <translation>Hãy dời những quân đang gặp nguy.</translation>
    </message>
    <message>
        <source>Make your opponent pass.</source>
        <translation>Hãy buộc đối thủ bỏ lượt.</translation>
    </message>
    <message>
        <source>Look for a capture that takes your store past half of the stones.</source>
        <translation>Tìm nước ăn giúp kho của bạn có quá nửa số quân.</translation>
    </message>
    <message>
        <source>Choose a pit on your side. Its stones are dropped one by one, the way the arrows point.</source>
        <translation>Hãy chọn một ô bên bạn. Quân trong ô được rải từng quân một, theo chiều mũi tên.</translation>
    </message>
    <message>
        <source>Your opponent now has nothing to capture.</source>
        <translation>Giờ đối thủ không còn gì để ăn.</translation>
    </message>
    <message>
        <source>That pit is yours for the rest of the game.</source>
        <translation>Ô đó là của bạn cho đến hết ván.</translation>
    </message>
    <message numerus="yes">
        <source>Your move ended in just the right pit, and you captured %n stone(s).</source>
        <translation>
            <numerusform>Nước đi của bạn dừng đúng ô, và bạn ăn được %n quân.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your last stone landed in your store, so you move again.</source>
        <translation>Quân cuối rơi vào kho của bạn, nên bạn được đi tiếp.</translation>
    </message>
    <message numerus="yes">
        <source>The sowing met more stones, and went on with them %n time(s).</source>
        <translation>
            <numerusform>Khi rải gặp thêm quân, nên đã bốc lên rải tiếp %n lần.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your opponent has no stones to sow, so you move again.</source>
        <translation>Đối thủ không còn quân để rải, nên bạn được đi tiếp.</translation>
    </message>
    <message>
        <source>A stone in your store is yours for good.</source>
        <translation>Quân đã vào kho của bạn là của bạn hẳn.</translation>
    </message>
    <message>
        <source>One stone fell into each pit along the way.</source>
        <translation>Mỗi ô trên đường đi nhận một quân.</translation>
    </message>
    <message>
        <source>After a capture, look at the pit before it. If that can be captured too, you take it, and so on back along your opponent&apos;s row.</source>
        <translation>Sau khi ăn, hãy nhìn ô ngay trước đó. Nếu ô ấy cũng ăn được, bạn ăn luôn, và cứ thế lùi dần theo hàng của đối thủ.</translation>
    </message>
    <message numerus="yes">
        <source>You won %n stone(s) on the way.</source>
        <translation>
            <numerusform>Bạn đã lấy được %n quân giữa đường.</numerusform>
        </translation>
    </message>
    <message>
        <source>Claim a pit.</source>
        <translation>Hãy chiếm một ô.</translation>
    </message>
    <message>
        <source>Raid your opponent&apos;s claimed pit.</source>
        <translation>Hãy cướp quân ở ô đối thủ đã chiếm.</translation>
    </message>
    <message>
        <source>Try to capture all your opponent&apos;s stones.</source>
        <translation>Hãy thử ăn hết quân của đối thủ.</translation>
    </message>
    <message>
        <source>End in an empty pit that faces no stones.</source>
        <translation>Hãy dừng ở một ô trống mà ô đối diện không có quân.</translation>
    </message>
    <message>
        <source>Put a pit under takasia.</source>
        <translation>Hãy khiến một ô bị takasia.</translation>
    </message>
    <message>
        <source>Win stones on the way.</source>
        <translation>Hãy lấy quân giữa đường.</translation>
    </message>
    <message>
        <source>Both of you sowed at the same time.</source>
        <translation>Hai bên đã rải cùng lúc.</translation>
    </message>
    <message>
        <source>Your opponent has chosen. Now choose any pit of yours.</source>
        <translation>Đối thủ đã chọn xong. Giờ hãy chọn một ô bất kỳ của bạn.</translation>
    </message>
    <message>
        <source>Leave all your opponent&apos;s pits empty.</source>
        <translation>Hãy làm mọi ô của đối thủ hết quân.</translation>
    </message>
    <message>
        <source>End your sowing so that one empty pit lies before the square.</source>
        <translation>Rải sao cho khi hết quân, còn đúng một ô trống trước ô quan.</translation>
    </message>
    <message>
        <source>Get more than half of all the stones into your store, and you win.</source>
        <translation>Gom được hơn một nửa tổng số quân vào kho của mình là bạn thắng.</translation>
    </message>
    <message>
        <source>Look for small pits side by side, and end in the last of them.</source>
        <translation>Tìm những ô ít quân nằm liền nhau, rồi kết thúc ở ô cuối cùng trong dãy đó.</translation>
    </message>
</context>
<context>
    <name>ListColumns</name>
    <message>
        <source>Columns of the list</source>
        <translation>Các cột của danh sách</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Tên</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Điểm</translation>
    </message>
    <message>
        <source>School or team</source>
        <translation>Trường hoặc đội</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>Bỏ qua</translation>
    </message>
</context>
<context>
    <name>Loading</name>
    <message>
        <source>Reading your games…</source>
        <translation>Đang đọc các ván của bạn…</translation>
    </message>
</context>
<context>
    <name>MoveChip</name>
    <message>
        <source>Move %1: %2</source>
        <translation>Nước %1: %2</translation>
    </message>
</context>
<context>
    <name>MoveDiagram</name>
    <message>
        <source>Yours</source>
        <extracomment>Marks the pit that the player has claimed as a tuzdyk</extracomment>
        <translation>Của bạn</translation>
    </message>
</context>
<context>
    <name>MoveList</name>
    <message>
        <source>Start of the game</source>
        <translation>Đầu ván</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>Nước trước</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>Nước sau</translation>
    </message>
    <message>
        <source>Latest move</source>
        <translation>Nước mới nhất</translation>
    </message>
    <message>
        <source>Replay this move</source>
        <translation>Xem lại nước này</translation>
    </message>
</context>
<context>
    <name>MoveQuestion</name>
    <message>
        <source>Hint</source>
        <translation>Gợi ý</translation>
    </message>
</context>
<context>
    <name>MoveStrip</name>
    <message>
        <source>No moves yet.</source>
        <translation>Chưa có nước nào.</translation>
    </message>
</context>
<context>
    <name>MoveTree</name>
    <message>
        <source>Move tree</source>
        <translation>Cây nước đi</translation>
    </message>
</context>
<context>
    <name>MoveWords</name>
    <message numerus="yes">
        <source>%1: %n stone(s).</source>
        <translation>
            <numerusform>%1: %n quân.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Ends in the store after %n relay(s).</source>
        <translation>
            <numerusform>Dừng ở kho sau %n lần rải tiếp.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Ends in %1 after %n relay(s).</source>
        <translation>
            <numerusform>Dừng ở ô %1 sau %n lần rải tiếp.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %n stone(s), the last lands in the store.</source>
        <translation>
            <numerusform>%1: %n quân, quân cuối rơi vào kho.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %n stone(s), the last lands in %2.</source>
        <translation>
            <numerusform>%1: %n quân, quân cuối rơi vào ô %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>A grand slam, so it captures nothing.</source>
        <translation>Đây là nước ăn sạch nên không được ăn gì.</translation>
    </message>
    <message>
        <source>Ends the game.</source>
        <translation>Kết thúc ván.</translation>
    </message>
    <message>
        <source>%1 played %2.</source>
        <translation>%1 đã đi %2.</translation>
    </message>
    <message numerus="yes">
        <source>Relays %n time(s).</source>
        <translation>
            <numerusform>Rải tiếp %n lần.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Captures %n stone(s).</source>
        <translation>
            <numerusform>Ăn %n quân.</numerusform>
        </translation>
    </message>
    <message>
        <source>Claims %1 as a tuzdyk.</source>
        <translation>Chiếm ô %1 làm tuzdyk.</translation>
    </message>
    <message>
        <source>Extra turn.</source>
        <translation>Thêm lượt.</translation>
    </message>
    <message>
        <source>Grand slam: %1 would have taken every stone, and so captures nothing.</source>
        <extracomment>%1 is a player</extracomment>
        <translation>Ăn sạch: %1 sẽ lấy hết quân, nên không được ăn gì.</translation>
    </message>
    <message>
        <source>%1 must feed %2, whose row is empty.</source>
        <translation>%1 phải cấp quân cho hàng đang trống của %2.</translation>
    </message>
    <message>
        <source>%1 has no stones left to sow.</source>
        <translation>%1 không còn quân để rải.</translation>
    </message>
    <message>
        <source>Every pit is empty.</source>
        <translation>Mọi ô đều trống.</translation>
    </message>
    <message>
        <source>%1 has more than half of the stones.</source>
        <translation>%1 đã có quá nửa số quân.</translation>
    </message>
    <message>
        <source>%1 cannot feed the empty row.</source>
        <translation>%1 không thể cấp quân cho hàng trống.</translation>
    </message>
    <message>
        <source>The position has repeated, so each side takes its own row.</source>
        <translation>Thế cờ đã lặp lại, nên mỗi bên thu quân ở hàng mình.</translation>
    </message>
    <message>
        <source>Relay</source>
        <translation>Rải tiếp</translation>
    </message>
    <message numerus="yes">
        <source>Captures %n</source>
        <translation>
            <numerusform>Ăn %n</numerusform>
        </translation>
    </message>
    <message>
        <source>Tuzdyk</source>
        <translation>Tuzdyk</translation>
    </message>
    <message>
        <source>Grand slam: no capture</source>
        <translation>Ăn sạch: không được ăn</translation>
    </message>
    <message>
        <source>Extra turn</source>
        <translation>Thêm lượt</translation>
    </message>
    <message numerus="yes">
        <source>%n leftover stone(s)</source>
        <translation>
            <numerusform>%n quân còn lại</numerusform>
        </translation>
    </message>
    <message>
        <source>Swap: you take over your opponent&apos;s row and store, and they move next.</source>
        <translation>Đổi bên: bạn lấy hàng và kho của đối thủ, rồi đến lượt đối thủ đi.</translation>
    </message>
    <message>
        <source>Ends the round.</source>
        <translation>Kết thúc hiệp.</translation>
    </message>
    <message>
        <source>%1 is not sown.</source>
        <translation>Ô %1 không được rải.</translation>
    </message>
    <message>
        <source>a mandarin square</source>
        <extracomment>Where a move ends, as in &quot;the last lands in a mandarin square&quot;</extracomment>
        <translation>quan</translation>
    </message>
    <message>
        <source>%1: a stone from the hand.</source>
        <translation>%1: một quân từ trên tay.</translation>
    </message>
    <message>
        <source>Ends in %1.</source>
        <translation>Dừng ở ô %1.</translation>
    </message>
    <message>
        <source>%1 swapped: the rows and the stores have changed sides.</source>
        <translation>%1 đã đổi bên: hai hàng và hai kho đổi chỗ cho nhau.</translation>
    </message>
    <message>
        <source>Sows clockwise.</source>
        <translation>Rải theo chiều kim đồng hồ.</translation>
    </message>
    <message>
        <source>Sows counter-clockwise.</source>
        <translation>Rải ngược chiều kim đồng hồ.</translation>
    </message>
    <message>
        <source>Only two stones leave the house.</source>
        <translation>Chỉ hai quân rời khỏi nhà.</translation>
    </message>
    <message>
        <source>Goes on safari from the house.</source>
        <translation>Đi safari từ nhà.</translation>
    </message>
    <message>
        <source>Gives up the house.</source>
        <translation>Bỏ nhà.</translation>
    </message>
    <message numerus="yes">
        <source>Reverses %n time(s).</source>
        <translation>
            <numerusform>Đảo chiều %n lần.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Captures %n mandarin(s).</source>
        <translation>
            <numerusform>Ăn %n quan.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Gives the opponent %n stone(s).</source>
        <translation>
            <numerusform>Cho đối thủ %n quân.</numerusform>
        </translation>
    </message>
    <message>
        <source>Puts %1 under takasia.</source>
        <translation>Khiến ô %1 bị takasia.</translation>
    </message>
    <message>
        <source>The round ends %1, and %2 opens the next.</source>
        <extracomment>The two stores, and the player who opens the next round or set</extracomment>
        <translation>Hiệp kết thúc với tỉ số %1, và %2 đi trước ở hiệp sau.</translation>
    </message>
    <message>
        <source>%1 may swap sides instead of sowing.</source>
        <translation>%1 có thể đổi bên thay vì rải quân.</translation>
    </message>
    <message>
        <source>%1 has no legal move.</source>
        <translation>%1 không còn nước hợp lệ.</translation>
    </message>
    <message>
        <source>The front row of %1 is empty.</source>
        <translation>Hàng trước của %1 đã trống.</translation>
    </message>
    <message>
        <source>%1 has captured at both ends in one move.</source>
        <translation>%1 đã ăn ở cả hai đầu trong một nước.</translation>
    </message>
    <message>
        <source>Both mandarin squares are empty.</source>
        <translation>Cả hai ô quan đều trống.</translation>
    </message>
    <message>
        <source>The position has repeated.</source>
        <translation>Thế cờ đã lặp lại.</translation>
    </message>
    <message>
        <source>Takasia</source>
        <translation>Takasia</translation>
    </message>
    <message>
        <source>Four</source>
        <extracomment>A pit has reached four stones, and is taken</extracomment>
        <translation>Đủ bốn</translation>
    </message>
    <message>
        <source>Mandarin</source>
        <translation>Ăn quan</translation>
    </message>
    <message>
        <source>To the opponent</source>
        <translation>Về đối thủ</translation>
    </message>
    <message>
        <source>Seeding</source>
        <translation>Cấy quân</translation>
    </message>
    <message>
        <source>Two from the house</source>
        <translation>Hai quân từ nhà</translation>
    </message>
    <message>
        <source>Safari</source>
        <translation>Safari</translation>
    </message>
    <message>
        <source>Reverse</source>
        <translation>Đảo chiều</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>Đổi bên</translation>
    </message>
    <message>
        <source>Next round</source>
        <translation>Hiệp tiếp theo</translation>
    </message>
    <message>
        <source>Claims %1.</source>
        <extracomment>%1 is a pit</extracomment>
        <translation>Chiếm ô %1.</translation>
    </message>
    <message>
        <source>%1 cannot move, and passes.</source>
        <translation>%1 không đi được nên bỏ lượt.</translation>
    </message>
    <message numerus="yes">
        <source>%1 has %n stone(s) or more.</source>
        <translation>
            <numerusform>%1 có từ %n quân trở lên.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No more than %n stone(s) are left in play.</source>
        <translation>
            <numerusform>Trên bàn còn không quá %n quân.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 takes the last stones.</source>
        <translation>%1 lấy những quân cuối cùng.</translation>
    </message>
    <message>
        <source>Claimed</source>
        <extracomment>A pit has just been claimed</extracomment>
        <translation>Đã chiếm</translation>
    </message>
    <message>
        <source>No move: pass</source>
        <translation>Hết nước: bỏ lượt</translation>
    </message>
    <message numerus="yes">
        <source>Takes %n stone(s) in a raid.</source>
        <translation>
            <numerusform>Cướp %n quân.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has chosen a pit, in secret.</source>
        <translation>%1 đã bí mật chọn một ô.</translation>
    </message>
    <message>
        <source>%1 sowed %2 while %3 sowed %4.</source>
        <extracomment>Two players and their pits</extracomment>
        <translation>%1 đã rải ô %2, cùng lúc %3 rải ô %4.</translation>
    </message>
    <message numerus="yes">
        <source>%1 captured %n stone(s).</source>
        <translation>
            <numerusform>%1 đã ăn %n quân.</numerusform>
        </translation>
    </message>
    <message>
        <source>Now you take turns, and %1 begins.</source>
        <translation>Giờ hai bên đi lần lượt, %1 đi trước.</translation>
    </message>
    <message>
        <source>Both choose a pit in secret, and then sow at the same time.</source>
        <translation>Hai bên bí mật chọn một ô, rồi rải cùng lúc.</translation>
    </message>
    <message>
        <source>%1 chooses first, while %2 looks away.</source>
        <translation>%1 chọn trước, còn %2 nhìn đi chỗ khác.</translation>
    </message>
    <message>
        <source>To the store</source>
        <translation>Về kho</translation>
    </message>
    <message>
        <source>Together!</source>
        <extracomment>Both players sow at the same time</extracomment>
        <translation>Cùng rải!</translation>
    </message>
    <message>
        <source>Both choose again</source>
        <translation>Cả hai chọn lại</translation>
    </message>
    <message>
        <source>%1 chooses first.</source>
        <translation>%1 chọn trước.</translation>
    </message>
    <message>
        <source>%1 has only empty pits, and seeds them from the store.</source>
        <translation>%1 chỉ còn ô trống, nên lấy quân trong kho ra cấy lại.</translation>
    </message>
    <message>
        <source>%1 has no stones to seed the pits with.</source>
        <translation>%1 không còn quân để cấy vào các ô.</translation>
    </message>
    <message>
        <source>Neither finished first, so both choose again.</source>
        <translation>Không ai xong trước, nên cả hai chọn lại.</translation>
    </message>
</context>
<context>
    <name>NameField</name>
    <message>
        <source>Known players</source>
        <translation>Người chơi đã có</translation>
    </message>
</context>
<context>
    <name>Navigator</name>
    <message>
        <source>Leave the game with the other machine first.</source>
        <translation>Hãy rời ván chơi với máy kia trước.</translation>
    </message>
</context>
<context>
    <name>NetworkBar</name>
    <message>
        <source>It is your turn.</source>
        <translation>Đến lượt bạn.</translation>
    </message>
    <message>
        <source>It is your opponent&apos;s turn.</source>
        <translation>Đến lượt đối thủ của bạn.</translation>
    </message>
    <message>
        <source>%1 has %2 left.</source>
        <translation>%1 còn %2.</translation>
    </message>
    <message>
        <source>Change the game</source>
        <translation>Đổi trò chơi</translation>
    </message>
    <message>
        <source>Enter an invitation</source>
        <translation>Nhập lời mời</translation>
    </message>
    <message>
        <source>Invitation</source>
        <translation>Lời mời</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Đồng ý</translation>
    </message>
    <message>
        <source>Decline</source>
        <translation>Từ chối</translation>
    </message>
    <message>
        <source>Claim the game</source>
        <extracomment>Takes the win from a player who stays away</extracomment>
        <translation>Nhận thắng</translation>
    </message>
    <message>
        <source>Back to the board</source>
        <translation>Về bàn cờ</translation>
    </message>
</context>
<context>
    <name>NetworkWords</name>
    <message>
        <source>The two machines have versions of Sowstone that cannot play each other. Update both.</source>
        <translation>Hai máy dùng các phiên bản Sowstone không chơi được với nhau. Hãy cập nhật cả hai.</translation>
    </message>
    <message>
        <source>The code is wrong. Check the invitation.</source>
        <translation>Mã sai. Hãy kiểm tra lời mời.</translation>
    </message>
    <message>
        <source>The machine at the host&apos;s address does not know this game. Ask the host for the invitation, and join with it.</source>
        <translation>Máy ở địa chỉ của chủ ván không biết ván này. Hãy xin chủ ván lời mời và dùng nó để tham gia.</translation>
    </message>
    <message>
        <source>There were too many wrong tries. Wait a minute, and try again.</source>
        <translation>Đã thử sai quá nhiều lần. Hãy chờ một phút rồi thử lại.</translation>
    </message>
    <message>
        <source>Someone else has taken the seat in that game.</source>
        <translation>Người khác đã nhận chỗ trong ván đó.</translation>
    </message>
    <message>
        <source>The host is busy with someone else. Try again in a moment.</source>
        <translation>Chủ ván đang bận với người khác. Hãy thử lại sau giây lát.</translation>
    </message>
    <message>
        <source>The guest&apos;s Sowstone does not have this game. Update it, or choose another game.</source>
        <translation>Sowstone của khách không có trò này. Hãy cập nhật hoặc chọn trò khác.</translation>
    </message>
    <message>
        <source>The connection was closed, because a message could not be accepted.</source>
        <translation>Kết nối đã đóng vì một thông điệp không được chấp nhận.</translation>
    </message>
    <message>
        <source>The connection was closed, because a move or a claim broke the rules.</source>
        <translation>Kết nối đã đóng vì một nước đi hoặc yêu cầu phạm luật.</translation>
    </message>
    <message>
        <source>One machine has an older copy of this game. To go on, the guest joins with the invitation that the host now sees.</source>
        <translation>Một máy có bản cũ hơn của ván này. Để chơi tiếp, khách tham gia bằng lời mời mà chủ ván đang thấy.</translation>
    </message>
    <message>
        <source>Nobody is hosting a game at %1. Check the invitation, and that the host&apos;s firewall lets its port through.</source>
        <translation>Không ai mở ván tại %1. Hãy kiểm tra lời mời và xem tường lửa của chủ ván có cho cổng đi qua không.</translation>
    </message>
    <message>
        <source>%1 does not answer. Check the address, that both machines are on one network, and that no firewall blocks the port.</source>
        <translation>%1 không trả lời. Hãy kiểm tra địa chỉ, xem hai máy có cùng mạng và tường lửa có chặn cổng không.</translation>
    </message>
    <message>
        <source>Your router has no address of its own on the internet, so no guest can reach it.</source>
        <translation>Bộ định tuyến của bạn không có địa chỉ riêng trên internet nên khách không thể kết nối tới.</translation>
    </message>
    <message>
        <source>Your router did not answer.</source>
        <translation>Bộ định tuyến không trả lời.</translation>
    </message>
    <message>
        <source>Your router would not open a port.</source>
        <translation>Bộ định tuyến không chịu mở cổng.</translation>
    </message>
    <message>
        <source>In its settings, switch on UPnP or forward TCP port %1 to this machine.</source>
        <translation>Trong phần cài đặt của nó, hãy bật UPnP hoặc chuyển tiếp cổng TCP %1 tới máy này.</translation>
    </message>
    <message>
        <source>Your friend can host instead, or you can share a VPN.</source>
        <translation>Bạn của bạn có thể làm chủ ván, hoặc hai người dùng chung một VPN.</translation>
    </message>
</context>
<context>
    <name>NewGameView</name>
    <message>
        <source>Who starts</source>
        <translation>Ai đi trước</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>Đồng hồ</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Chơi</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Ván mới</translation>
    </message>
    <message>
        <source>Choose a game</source>
        <translation>Chọn trò chơi</translation>
    </message>
    <message>
        <source>Random start</source>
        <translation>Khởi đầu ngẫu nhiên</translation>
    </message>
    <message>
        <source>Arrange the stones</source>
        <translation>Xếp quân</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Người chơi</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Đối thủ</translation>
    </message>
    <message>
        <source>Host this game</source>
        <extracomment>For a guest at another machine</extracomment>
        <translation>Mở ván này qua mạng</translation>
    </message>
    <message>
        <source>Join a game</source>
        <translation>Tham gia ván</translation>
    </message>
    <message>
        <source>Tournaments</source>
        <translation>Giải đấu</translation>
    </message>
    <message>
        <source>Change the game</source>
        <translation>Đổi trò chơi</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Bạn</translation>
    </message>
    <message>
        <source>Offer this game</source>
        <extracomment>Proposes the game that has been set up to the player at the other machine</extracomment>
        <translation>Mời chơi trò này</translation>
    </message>
    <message>
        <source>A new start each time, alike on both sides. Not rated.</source>
        <translation>Mỗi lần một thế mở đầu mới, hai bên giống nhau. Không tính điểm xếp hạng.</translation>
    </message>
</context>
<context>
    <name>NewTournamentView</name>
    <message>
        <source>New tournament</source>
        <translation>Giải đấu mới</translation>
    </message>
    <message>
        <source>Begin</source>
        <extracomment>Begins a tournament</extracomment>
        <translation>Bắt đầu</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Tên</translation>
    </message>
    <message>
        <source>Choose a game</source>
        <translation>Chọn trò chơi</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>Đồng hồ</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Tie-breaks</source>
        <translation>Chỉ số phụ</translation>
    </message>
</context>
<context>
    <name>Notation</name>
    <message>
        <source>Moves and comments</source>
        <translation>Nước đi và bình luận</translation>
    </message>
    <message>
        <source>No moves yet.</source>
        <translation>Chưa có nước nào.</translation>
    </message>
</context>
<context>
    <name>NotationWords</name>
    <message>
        <source>%1 (own row)</source>
        <extracomment>A pit&apos;s number and its row, as in &quot;the last lands in 6 (own row)&quot;</extracomment>
        <translation>%1 (hàng mình)</translation>
    </message>
    <message>
        <source>%1 (opponent&apos;s row)</source>
        <translation>%1 (hàng đối thủ)</translation>
    </message>
</context>
<context>
    <name>NoticeBar</name>
    <message>
        <source>Dismiss</source>
        <translation>Đóng</translation>
    </message>
</context>
<context>
    <name>NumberButton</name>
    <message>
        <source>Done</source>
        <extracomment>A step or a puzzle has been completed</extracomment>
        <translation>Đã xong</translation>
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
        <translation>Tách, tách, tách! Tớ mê rải quân lắm.</translation>
    </message>
    <message>
        <source>Kirpi</source>
        <extracomment>The name of a hedgehog</extracomment>
        <translation>Kirpi</translation>
    </message>
    <message>
        <source>I grab whatever is under my nose.</source>
        <translation>Có gì trước mũi là tớ chộp liền.</translation>
    </message>
    <message>
        <source>Kiko</source>
        <extracomment>The name of a monkey</extracomment>
        <translation>Kiko</translation>
    </message>
    <message>
        <source>I see your tricks. Well, most of them.</source>
        <translation>Tớ biết hết mẹo của bạn. À, gần hết.</translation>
    </message>
    <message>
        <source>Twiga</source>
        <extracomment>The name of a giraffe</extracomment>
        <translation>Twiga</translation>
    </message>
    <message>
        <source>From up here I can see a few moves ahead.</source>
        <translation>Từ trên cao này, tớ thấy trước được vài nước.</translation>
    </message>
    <message>
        <source>Bota</source>
        <extracomment>The name of a camel</extracomment>
        <translation>Bota</translation>
    </message>
    <message>
        <source>I am patient, and I seldom slip.</source>
        <translation>Tớ kiên nhẫn và hiếm khi lỡ bước.</translation>
    </message>
    <message>
        <source>Puli</source>
        <extracomment>The name of a tiger</extracomment>
        <translation>Puli</translation>
    </message>
    <message>
        <source>One careless move, and I pounce.</source>
        <translation>Chỉ một nước sơ hở là ta vồ ngay.</translation>
    </message>
    <message>
        <source>Anansi</source>
        <extracomment>The name of a spider</extracomment>
        <translation>Anansi</translation>
    </message>
    <message>
        <source>Every move of mine is a thread in my web.</source>
        <translation>Mỗi nước ta đi là một sợi tơ giăng lưới.</translation>
    </message>
    <message>
        <source>Mzee</source>
        <extracomment>The name of an old tortoise</extracomment>
        <translation>Mzee</translation>
    </message>
    <message>
        <source>Take your time. I have seen how this ends.</source>
        <translation>Cứ thong thả. Ta biết ván này kết thúc ra sao rồi.</translation>
    </message>
    <message>
        <source>Echo</source>
        <extracomment>The name of a parrot</extracomment>
        <translation>Echo</translation>
    </message>
    <message>
        <source>I play as well as you do, and I grow with you.</source>
        <translation>Tớ chơi giỏi ngang bạn, và tiến bộ cùng bạn.</translation>
    </message>
</context>
<context>
    <name>OpponentCard</name>
    <message>
        <source>Rating %1</source>
        <translation>Điểm %1</translation>
    </message>
    <message>
        <source>Not rated</source>
        <translation>Không tính điểm</translation>
    </message>
</context>
<context>
    <name>OptionWords</name>
    <message>
        <source>Pits</source>
        <translation>Số ô</translation>
    </message>
    <message>
        <source>How many pits each player has.</source>
        <translation>Mỗi bên có bao nhiêu ô.</translation>
    </message>
    <message>
        <source>Stones</source>
        <translation>Số quân</translation>
    </message>
    <message>
        <source>How many stones each pit starts with.</source>
        <translation>Lúc đầu mỗi ô có bao nhiêu quân.</translation>
    </message>
    <message>
        <source>Capture</source>
        <translation>Ăn quân</translation>
    </message>
    <message>
        <source>What happens when your last stone lands in an empty pit of yours. Usually it captures only if there are stones opposite.</source>
        <translation>Điều xảy ra khi quân cuối rơi vào một ô trống của bạn. Thường chỉ được ăn khi ô đối diện có quân.</translation>
    </message>
    <message>
        <source>Leftovers</source>
        <translation>Quân còn lại</translation>
    </message>
    <message>
        <source>Who gets the stones that are still on the board at the end.</source>
        <translation>Ai được số quân còn trên bàn cờ khi hết ván.</translation>
    </message>
    <message>
        <source>Grand slam</source>
        <translation>Ăn sạch</translation>
    </message>
    <message>
        <source>A grand slam is a move that would capture all your opponent&apos;s stones.</source>
        <translation>Ăn sạch là nước đi sẽ ăn hết quân của đối thủ.</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Số hiệp</translation>
    </message>
    <message>
        <source>What you win in one round, you play the next with.</source>
        <translation>Quân ăn được ở hiệp này dùng để chơi hiệp sau.</translation>
    </message>
    <message>
        <source>Sets</source>
        <translation>Các séc</translation>
    </message>
    <message>
        <source>Each set is a whole game, and whoever wins more of them wins the match.</source>
        <translation>Mỗi séc là trọn một ván, ai thắng nhiều séc hơn thì thắng trận.</translation>
    </message>
    <message>
        <source>Pie rule</source>
        <translation>Luật đổi bên</translation>
    </message>
    <message>
        <source>The second player may take over the first one&apos;s opening.</source>
        <translation>Người đi sau được lấy nước mở đầu của người đi trước.</translation>
    </message>
    <message>
        <source>A mandarin is worth</source>
        <translation>Giá trị của quan</translation>
    </message>
    <message>
        <source>How many stones a captured mandarin counts as.</source>
        <translation>Một quan ăn được tính bằng bao nhiêu quân.</translation>
    </message>
    <message>
        <source>Young mandarin</source>
        <translation>Quan non</translation>
    </message>
    <message>
        <source>A mandarin is young while its square holds fewer than five stones.</source>
        <translation>Quan còn non khi trong ô có chưa đến năm dân.</translation>
    </message>
    <message>
        <source>An empty square</source>
        <translation>Ô quan trống</translation>
    </message>
    <message>
        <source>Whether you can capture across a mandarin square that has been emptied.</source>
        <translation>Có được ăn cách một ô quan đã trống hay không.</translation>
    </message>
    <message>
        <source>Fours go to</source>
        <translation>Bộ bốn thuộc về</translation>
    </message>
    <message>
        <source>A pit that reaches four stones is taken at once.</source>
        <translation>Ô nào đủ bốn quân thì bị lấy ngay.</translation>
    </message>
    <message>
        <source>After a capture</source>
        <translation>Sau khi ăn</translation>
    </message>
    <message>
        <source>Whether a capture ends your move.</source>
        <translation>Ăn quân xong thì nước đi có kết thúc không.</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>Khai cuộc</translation>
    </message>
    <message>
        <source>Together, both choose in secret and sow at the same time, so that nobody is first.</source>
        <translation>Với “Cùng lúc”, hai bên bí mật chọn ô rồi cùng rải, nên không ai đi trước.</translation>
    </message>
    <message>
        <source>A lap first</source>
        <translation>Phải đi một vòng</translation>
    </message>
    <message>
        <source>A move captures only once it has passed your store.</source>
        <translation>Nước đi phải qua kho của bạn rồi mới được ăn.</translation>
    </message>
    <message>
        <source>Next round opened by</source>
        <translation>Đi trước hiệp sau</translation>
    </message>
    <message>
        <source>Who begins each round after the first.</source>
        <translation>Ai đi trước ở mỗi hiệp sau hiệp đầu.</translation>
    </message>
    <message>
        <source>Stones to win</source>
        <translation>Số quân để thắng</translation>
    </message>
    <message>
        <source>With 40, a close game is a draw. With 36, more than half is enough.</source>
        <translation>Với 40, ván sát nút sẽ hòa. Với 36, chỉ cần hơn một nửa.</translation>
    </message>
    <message>
        <source>Feeding</source>
        <translation>Cấp quân</translation>
    </message>
    <message>
        <source>Which move you must play while your opponent&apos;s row is empty.</source>
        <translation>Bạn phải đi nước nào khi hàng của đối thủ trống.</translation>
    </message>
    <message>
        <source>Opponent&apos;s first pit</source>
        <translation>Ô đầu của đối thủ</translation>
    </message>
    <message>
        <source>Whether a move that ends there can capture it.</source>
        <translation>Nước đi dừng ở đó có được ăn ô ấy không.</translation>
    </message>
    <message>
        <source>Your last pit</source>
        <translation>Ô cuối của bạn</translation>
    </message>
    <message>
        <source>With very few stones it cannot be sown. If you have no other move, they go to a store.</source>
        <translation>Ô này không rải được khi có quá ít quân. Nếu bạn không còn nước khác, số quân đó sẽ vào một kho.</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>Chuẩn</translation>
    </message>
    <message>
        <source>Empty too</source>
        <translation>Cả ô trống</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Không</translation>
    </message>
    <message>
        <source>To their owner</source>
        <translation>Về chủ hàng</translation>
    </message>
    <message>
        <source>To the empty row</source>
        <translation>Về hàng trống</translation>
    </message>
    <message>
        <source>Captures nothing</source>
        <translation>Không ăn gì</translation>
    </message>
    <message>
        <source>Forbidden</source>
        <translation>Bị cấm</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Tắt</translation>
    </message>
    <message>
        <source>On</source>
        <translation>Bật</translation>
    </message>
    <message>
        <source>Can be captured</source>
        <translation>Được ăn</translation>
    </message>
    <message>
        <source>Protected</source>
        <translation>Không được ăn</translation>
    </message>
    <message>
        <source>Is a gap</source>
        <translation>Như ô trống</translation>
    </message>
    <message>
        <source>Stops the move</source>
        <translation>Dừng nước đi</translation>
    </message>
    <message>
        <source>The pit&apos;s owner</source>
        <translation>Chủ ô</translation>
    </message>
    <message>
        <source>The sower</source>
        <translation>Người rải</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Dừng</translation>
    </message>
    <message>
        <source>Sow on</source>
        <translation>Rải tiếp</translation>
    </message>
    <message>
        <source>In turns</source>
        <translation>Lần lượt</translation>
    </message>
    <message>
        <source>Together</source>
        <translation>Cùng lúc</translation>
    </message>
    <message>
        <source>The loser</source>
        <translation>Bên thua</translation>
    </message>
    <message>
        <source>The winner</source>
        <translation>Bên thắng</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>Cả hai</translation>
    </message>
    <message>
        <source>As much as you can</source>
        <translation>Nhiều nhất có thể</translation>
    </message>
    <message>
        <source>From the fullest pit</source>
        <translation>Từ ô nhiều nhất</translation>
    </message>
    <message>
        <source>Any that reaches</source>
        <translation>Rải tới là được</translation>
    </message>
    <message>
        <source>Given up</source>
        <translation>Bị mất</translation>
    </message>
    <message>
        <source>May capture</source>
        <translation>Được đi để ăn</translation>
    </message>
    <message>
        <source>Kept</source>
        <translation>Được giữ</translation>
    </message>
</context>
<context>
    <name>PairingList</name>
    <message>
        <source>Board</source>
        <extracomment>One of the numbered places at which a round&apos;s games are played</extracomment>
        <translation>Bàn cờ</translation>
    </message>
    <message>
        <source>South starts</source>
        <translation>Bên Nam đi trước</translation>
    </message>
    <message>
        <source>North</source>
        <translation>Bên Bắc</translation>
    </message>
    <message>
        <source>Pairings</source>
        <translation>Cặp đấu</translation>
    </message>
</context>
<context>
    <name>PairingMenu</name>
    <message>
        <source>Look at the game</source>
        <translation>Xem ván</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Tiếp tục</translation>
    </message>
    <message>
        <source>Play it here</source>
        <translation>Chơi tại đây</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>%1 thắng</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Hòa</translation>
    </message>
    <message>
        <source>%1 did not come</source>
        <extracomment>A game of a tournament is lost by forfeit</extracomment>
        <translation>%1 vắng mặt</translation>
    </message>
    <message>
        <source>Neither came</source>
        <translation>Cả hai vắng mặt</translation>
    </message>
    <message>
        <source>Swap sides</source>
        <translation>Đổi bên</translation>
    </message>
    <message>
        <source>Change the pairing…</source>
        <translation>Đổi cặp đấu…</translation>
    </message>
    <message>
        <source>Mark an absence…</source>
        <translation>Ghi vắng…</translation>
    </message>
</context>
<context>
    <name>PairingRow</name>
    <message>
        <source>%1 against %2</source>
        <translation>%1 đấu với %2</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Tiếp tục</translation>
    </message>
    <message>
        <source>Board %1</source>
        <translation>Bàn %1</translation>
    </message>
</context>
<context>
    <name>Passage</name>
    <message>
        <source>Not legal: %1</source>
        <translation>Không hợp lệ: %1</translation>
    </message>
</context>
<context>
    <name>People</name>
    <message>
        <source>A name cannot be empty.</source>
        <translation>Tên không được để trống.</translation>
    </message>
    <message>
        <source>There is already a player called &quot;%1&quot;. Merge the two if they are one person.</source>
        <translation>Đã có người chơi tên &quot;%1&quot;. Hãy gộp lại nếu đó là cùng một người.</translation>
    </message>
    <message>
        <source>Another player in the same tournament is called &quot;%1&quot;.</source>
        <translation>Một người chơi khác trong cùng giải đấu có tên &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>Choose two different players to merge.</source>
        <translation>Hãy chọn hai người chơi khác nhau để gộp.</translation>
    </message>
    <message>
        <source>There is no player called &quot;%1&quot;.</source>
        <translation>Không có người chơi nào tên &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>These two are in the same tournament, so they cannot be one person.</source>
        <translation>Hai người này cùng dự một giải đấu, nên không thể là một người.</translation>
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
        <translation>Thêm người…</translation>
    </message>
</context>
<context>
    <name>PersonDialog</name>
    <message>
        <source>What is your name?</source>
        <translation>Bạn tên là gì?</translation>
    </message>
    <message>
        <source>Add a person</source>
        <translation>Thêm người</translation>
    </message>
    <message>
        <source>Name and picture</source>
        <translation>Tên và hình</translation>
    </message>
    <message>
        <source>Your games and progress are kept under it, on this computer only.</source>
        <translation>Các ván và tiến độ của bạn được lưu dưới tên này, chỉ trên máy tính này.</translation>
    </message>
    <message>
        <source>Not now</source>
        <extracomment>Leaves a question unanswered</extracomment>
        <translation>Để sau</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Hủy</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Thêm</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Lưu</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Tên</translation>
    </message>
    <message>
        <source>Fox</source>
        <translation>Cáo</translation>
    </message>
    <message>
        <source>Frog</source>
        <translation>Ếch</translation>
    </message>
    <message>
        <source>Panda</source>
        <translation>Gấu trúc</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>Cú</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>Mèo</translation>
    </message>
    <message>
        <source>Elephant</source>
        <translation>Voi</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation>Thỏ</translation>
    </message>
    <message>
        <source>Penguin</source>
        <translation>Chim cánh cụt</translation>
    </message>
    <message>
        <source>Lion</source>
        <translation>Sư tử</translation>
    </message>
    <message>
        <source>Koala</source>
        <translation>Gấu túi</translation>
    </message>
    <message>
        <source>Bear</source>
        <translation>Gấu</translation>
    </message>
    <message>
        <source>Chick</source>
        <translation>Gà con</translation>
    </message>
</context>
<context>
    <name>PieceWords</name>
    <message>
        <source>seed seeds</source>
        <translation>quân</translation>
    </message>
    <message>
        <source>shell shells</source>
        <translation>quân</translation>
    </message>
    <message>
        <source>ball balls</source>
        <translation>quân</translation>
    </message>
    <message>
        <source>marble marbles</source>
        <translation>quân</translation>
    </message>
    <message>
        <source>stone stones</source>
        <extracomment>Every form that your other messages have of their word for a playing piece, with spaces between. The four other lists give the same forms in the same order, and replace these word for word. Repeat this list there if your word suits any piece, or if no word of the same gender does.</extracomment>
        <translation>quân</translation>
    </message>
</context>
<context>
    <name>PitButton</name>
    <message numerus="yes">
        <source>%1, store: %n stone(s)</source>
        <extracomment>For a screen reader. %1 is a player</extracomment>
        <translation>
            <numerusform>%1, kho: %n quân</numerusform>
        </translation>
    </message>
    <message>
        <source>%2, pit %1: tuzdyk of %3</source>
        <extracomment>For a screen reader: a pit&apos;s name, its row&apos;s owner, and the player who claimed it</extracomment>
        <translation>%2, ô %1: tuzdyk của %3</translation>
    </message>
    <message numerus="yes">
        <source>%2, pit %1: %n stone(s)</source>
        <extracomment>A pit, for a screen reader: its owner, its name and its stones</extracomment>
        <translation>
            <numerusform>%2, ô %1: %n quân</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, in hand: %n stone(s)</source>
        <extracomment>For a screen reader. %1 is a player</extracomment>
        <translation>
            <numerusform>%1, trên tay: %n quân</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Mandarin square: the mandarin and %n stone(s)</source>
        <extracomment>For a screen reader</extracomment>
        <translation>
            <numerusform>Ô quan: quan và %n dân</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Mandarin square: %n stone(s)</source>
        <translation>
            <numerusform>Ô quan: %n dân</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, store: a debt of %n</source>
        <extracomment>For a screen reader. %1 is a player</extracomment>
        <translation>
            <numerusform>%1, kho: nợ %n</numerusform>
        </translation>
    </message>
    <message>
        <source>%2, pit %1: closed</source>
        <extracomment>For a screen reader: a pit&apos;s name and its owner</extracomment>
        <translation>%2, ô %1: đã đóng</translation>
    </message>
    <message>
        <source>%1, the house</source>
        <extracomment>For a screen reader. %1 is a pit with its stones</extracomment>
        <translation>%1, ô nhà</translation>
    </message>
    <message>
        <source>%1, under takasia</source>
        <translation>%1, đang bị takasia</translation>
    </message>
    <message>
        <source>%1, claimed by %2</source>
        <extracomment>For a screen reader. %1 is a pit with its stones, and %2 a player</extracomment>
        <translation>%1, do %2 chiếm</translation>
    </message>
    <message>
        <source>%1, barred for this move</source>
        <extracomment>For a screen reader. %1 is a pit with its stones</extracomment>
        <translation>%1, bị cấm đi ở nước này</translation>
    </message>
    <message>
        <source>%1, not yet played</source>
        <translation>%1, chưa đi</translation>
    </message>
</context>
<context>
    <name>PitValue</name>
    <message>
        <source>Best move</source>
        <translation>Nước hay nhất</translation>
    </message>
</context>
<context>
    <name>PlayWords</name>
    <message>
        <source>This pit is not sown.</source>
        <translation>Ô này không được rải.</translation>
    </message>
    <message numerus="yes">
        <source>You pick up and sow again %n time(s).</source>
        <extracomment>The sowing goes on from other pits</extracomment>
        <translation>
            <numerusform>Bạn bốc lên rải tiếp %n lần.</numerusform>
        </translation>
    </message>
    <message>
        <source>You end in your store.</source>
        <translation>Bạn dừng ở kho của mình.</translation>
    </message>
    <message numerus="yes">
        <source>You capture %n stone(s).</source>
        <translation>
            <numerusform>Bạn ăn %n quân.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You capture %n mandarin(s).</source>
        <translation>
            <numerusform>Bạn ăn %n quan.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your opponent gets %n stone(s).</source>
        <translation>
            <numerusform>Đối thủ được %n quân.</numerusform>
        </translation>
    </message>
    <message>
        <source>You claim a pit.</source>
        <translation>Bạn chiếm một ô.</translation>
    </message>
    <message>
        <source>A pit of your opponent&apos;s comes under takasia.</source>
        <translation>Một ô của đối thủ bị takasia.</translation>
    </message>
    <message>
        <source>You go again.</source>
        <translation>Bạn được đi tiếp.</translation>
    </message>
    <message numerus="yes">
        <source>You got %n stone(s).</source>
        <translation>
            <numerusform>Bạn được %n quân.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 got %n stone(s).</source>
        <translation>
            <numerusform>%1 được %n quân.</numerusform>
        </translation>
    </message>
    <message>
        <source>The pit with the lock is under takasia.</source>
        <translation>Ô có ổ khóa đang bị takasia.</translation>
    </message>
    <message numerus="yes">
        <source>You captured %n stone(s)!</source>
        <translation>
            <numerusform>Bạn đã ăn %n quân!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You captured %n mandarin(s)!</source>
        <translation>
            <numerusform>Bạn đã ăn %n quan!</numerusform>
        </translation>
    </message>
    <message>
        <source>You claimed a pit!</source>
        <translation>Bạn đã chiếm một ô!</translation>
    </message>
    <message>
        <source>Extra turn!</source>
        <translation>Thêm lượt!</translation>
    </message>
    <message numerus="yes">
        <source>%1 captured %n mandarin(s).</source>
        <translation>
            <numerusform>%1 đã ăn %n quan.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 claimed a pit.</source>
        <translation>%1 đã chiếm một ô.</translation>
    </message>
    <message>
        <source>%1 goes again.</source>
        <translation>%1 được đi tiếp.</translation>
    </message>
    <message>
        <source>You may not take them all, so you capture nothing.</source>
        <translation>Bạn không được lấy hết, nên không ăn được quân nào.</translation>
    </message>
    <message>
        <source>That ends the game.</source>
        <translation>Thế là hết ván.</translation>
    </message>
    <message>
        <source>That ends the round.</source>
        <translation>Thế là hết hiệp.</translation>
    </message>
    <message>
        <source>A new set begins.</source>
        <translation>Séc mới bắt đầu.</translation>
    </message>
    <message>
        <source>A new round begins.</source>
        <translation>Hiệp mới bắt đầu.</translation>
    </message>
    <message>
        <source>You bring in a stone.</source>
        <translation>Bạn sẽ đưa một quân vào.</translation>
    </message>
    <message numerus="yes">
        <source>From this pit you sow %n stone(s).</source>
        <translation>
            <numerusform>Từ ô này, bạn sẽ rải %n quân.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>And %n mandarin(s)!</source>
        <translation>
            <numerusform>Và cả %n quan nữa!</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 had an extra turn.</source>
        <translation>%1 đã được đi thêm một lượt.</translation>
    </message>
    <message numerus="yes">
        <source>%1 had %n turn(s) in a row.</source>
        <translation>
            <numerusform>%1 đã đi %n lượt liền.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PlayableBoard</name>
    <message>
        <source>Board</source>
        <translation>Bàn cờ</translation>
    </message>
    <message>
        <source>Swap sides</source>
        <translation>Đổi bên</translation>
    </message>
</context>
<context>
    <name>Player</name>
    <message>
        <source>&quot;%2&quot;: the level must be from 1 to %1.</source>
        <translation>&quot;%2&quot;: cấp độ phải từ 1 đến %1.</translation>
    </message>
    <message>
        <source>&quot;%2&quot;: the depth must be from 1 to %1.</source>
        <translation>&quot;%2&quot;: độ sâu phải từ 1 đến %1.</translation>
    </message>
    <message>
        <source>A name can have at most %1 characters.</source>
        <translation>Tên có tối đa %1 ký tự.</translation>
    </message>
    <message>
        <source>A name cannot begin with &quot;cpu:&quot;, which marks the computer.</source>
        <translation>Tên không được bắt đầu bằng &quot;cpu:&quot;, vì đó là ký hiệu của máy.</translation>
    </message>
    <message>
        <source>Give the command that starts the engine.</source>
        <translation>Hãy nhập lệnh khởi chạy engine.</translation>
    </message>
    <message>
        <source>&quot;%3&quot;: the rating must be from %1 to %2.</source>
        <translation>&quot;%3&quot;: điểm phải từ %1 đến %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a computer player. Use cpu:1 to cpu:8, cpu:rating=N, cpu:depth=N or cpu:random.</source>
        <translation>&quot;%1&quot; không phải người chơi máy. Hãy dùng cpu:1 đến cpu:8, cpu:rating=N, cpu:depth=N hoặc cpu:random.</translation>
    </message>
</context>
<context>
    <name>PlayerEditor</name>
    <message>
        <source>Edit player</source>
        <translation>Sửa người chơi</translation>
    </message>
    <message>
        <source>Merge into another player…</source>
        <translation>Gộp vào người chơi khác…</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Xóa…</translation>
    </message>
    <message>
        <source>Merge %1 into another player</source>
        <translation>Gộp %1 vào người chơi khác</translation>
    </message>
    <message>
        <source>All the games go to the player you choose, and ratings are worked out again. This cannot be undone.</source>
        <translation>Mọi ván sẽ chuyển sang người chơi bạn chọn, và điểm được tính lại. Không thể hoàn tác việc này.</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Gộp</translation>
    </message>
    <message>
        <source>Choose a player</source>
        <translation>Chọn người chơi</translation>
    </message>
    <message>
        <source>Delete %1?</source>
        <translation>Xóa %1?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Xóa</translation>
    </message>
    <message>
        <source>%1 leaves the leaderboard and any running tournament, and loses all progress in lessons and puzzles. Other players keep their games, without this name. This cannot be undone.</source>
        <translation>%1 sẽ rời bảng xếp hạng và mọi giải đấu đang diễn ra, đồng thời mất hết tiến độ bài học và câu đố. Những người chơi khác vẫn giữ các ván của mình, nhưng không còn tên này. Không thể hoàn tác việc này.</translation>
    </message>
</context>
<context>
    <name>PlayerPicker</name>
    <message>
        <source>Person</source>
        <translation>Người</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Máy</translation>
    </message>
</context>
<context>
    <name>PlayerView</name>
    <message>
        <source>Rules: %1</source>
        <translation>Luật: %1</translation>
    </message>
    <message>
        <source>Rating over time</source>
        <translation>Điểm theo thời gian</translation>
    </message>
    <message>
        <source>Head to head</source>
        <translation>Đối đầu</translation>
    </message>
    <message>
        <source>The line is drawn once the rating has settled, after some games against the computer or another named player.</source>
        <translation>Biểu đồ sẽ hiện khi điểm đã ổn định, sau vài ván với máy hoặc với người chơi khác có tên.</translation>
    </message>
    <message>
        <source>On the leaderboard</source>
        <translation>Trên bảng xếp hạng</translation>
    </message>
    <message>
        <source>Results, with or without help</source>
        <translation>Kết quả, có hoặc không có trợ giúp</translation>
    </message>
    <message>
        <source>Past games, under any rules</source>
        <translation>Các ván đã chơi, theo mọi luật</translation>
    </message>
</context>
<context>
    <name>PlayerWords</name>
    <message>
        <source>First steps</source>
        <translation>Chập chững</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>Mới chơi</translation>
    </message>
    <message>
        <source>Casual</source>
        <translation>Nghiệp dư</translation>
    </message>
    <message>
        <source>Keen</source>
        <translation>Khá</translation>
    </message>
    <message>
        <source>Club player</source>
        <translation>Kỳ thủ CLB</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Cao thủ</translation>
    </message>
    <message>
        <source>Master</source>
        <translation>Kiện tướng</translation>
    </message>
    <message>
        <source>Champion</source>
        <translation>Vô địch</translation>
    </message>
    <message>
        <source>Level %1 · %2</source>
        <extracomment>A level&apos;s number and name</extracomment>
        <translation>Cấp %1 · %2</translation>
    </message>
    <message numerus="yes">
        <source>Looks %n move(s) ahead</source>
        <translation>
            <numerusform>Tính trước %n nước</numerusform>
        </translation>
    </message>
    <message>
        <source>Random moves</source>
        <translation>Đi ngẫu nhiên</translation>
    </message>
    <message>
        <source>South</source>
        <translation>Bên Nam</translation>
    </message>
    <message>
        <source>North</source>
        <translation>Bên Bắc</translation>
    </message>
    <message>
        <source>Player 1</source>
        <translation>Người chơi 1</translation>
    </message>
    <message>
        <source>Player 2</source>
        <translation>Người chơi 2</translation>
    </message>
    <message>
        <source>Computer (%1)</source>
        <extracomment>%1 is South or North</extracomment>
        <translation>Máy (%1)</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Máy</translation>
    </message>
    <message>
        <source>%1 – %2</source>
        <extracomment>The two stores, in the order of the players&apos; names</extracomment>
        <translation>%1 – %2</translation>
    </message>
    <message>
        <source>The two players need different names.</source>
        <translation>Hai người chơi cần có tên khác nhau.</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>%1 thắng</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Hòa</translation>
    </message>
    <message>
        <source>%1 resigned.</source>
        <translation>%1 đã xin thua.</translation>
    </message>
    <message>
        <source>%1 ran out of time.</source>
        <translation>%1 đã hết giờ.</translation>
    </message>
    <message>
        <source>The players agreed to a draw.</source>
        <translation>Hai bên đồng ý hòa.</translation>
    </message>
    <message>
        <source>This is the result in the record.</source>
        <translation>Đây là kết quả ghi trong biên bản.</translation>
    </message>
    <message>
        <source>Game over: %1.</source>
        <extracomment>The result, such as &quot;Ada wins&quot;</extracomment>
        <translation>Hết ván: %1.</translation>
    </message>
    <message>
        <source>Game over: %3, %1-%2.</source>
        <extracomment>The result, such as &quot;Ada wins&quot;, and the two stores</extracomment>
        <translation>Hết ván: %3, %1-%2.</translation>
    </message>
    <message>
        <source>Rating %1</source>
        <translation>Điểm %1</translation>
    </message>
    <message>
        <source>%1 was away for too long.</source>
        <translation>%1 đã vắng quá lâu.</translation>
    </message>
    <message>
        <source>The connection was lost, and both players claimed the game.</source>
        <translation>Kết nối bị mất, và cả hai người đều nhận thắng.</translation>
    </message>
    <message>
        <source>%1 (level %2)</source>
        <extracomment>One of the computer&apos;s characters</extracomment>
        <translation>%1 (cấp %2)</translation>
    </message>
</context>
<context>
    <name>PrintedTournament</name>
    <message>
        <source>Board %1</source>
        <translation>Bàn %1</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Điểm</translation>
    </message>
    <message>
        <source>Stones</source>
        <translation>Quân</translation>
    </message>
    <message>
        <source>Signature</source>
        <translation>Chữ ký</translation>
    </message>
    <message>
        <source>Certificate</source>
        <translation>Giấy chứng nhận</translation>
    </message>
    <message>
        <source>Place %1 of %2</source>
        <translation>Hạng %1 trên %2</translation>
    </message>
    <message>
        <source>Points: %1</source>
        <translation>Điểm: %1</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Ngày</translation>
    </message>
    <message>
        <source>For taking part</source>
        <translation>Đã tham gia</translation>
    </message>
</context>
<context>
    <name>ProgressFile</name>
    <message>
        <source>The file of your progress in lessons and puzzles was damaged. It is kept as %1.</source>
        <translation>Tệp lưu tiến độ bài học và câu đố của bạn bị hỏng. Tệp được giữ lại thành %1.</translation>
    </message>
    <message>
        <source>%1 is from a newer Sowstone and is left as it is, so new progress is not saved.</source>
        <translation>%1 thuộc phiên bản Sowstone mới hơn và được để nguyên, nên tiến độ mới không được lưu.</translation>
    </message>
    <message>
        <source>%1 cannot be opened for writing, so new progress is not saved.</source>
        <translation>Không mở được %1 để ghi, nên tiến độ mới không được lưu.</translation>
    </message>
</context>
<context>
    <name>ProgressView</name>
    <message>
        <source>Progress</source>
        <translation>Tiến độ</translation>
    </message>
    <message>
        <source>Who is playing</source>
        <translation>Ai đang chơi</translation>
    </message>
    <message>
        <source>Everything grows from one seed</source>
        <translation>Mọi thứ lớn lên từ một hạt giống</translation>
    </message>
    <message>
        <source>Try another game</source>
        <translation>Thử trò khác</translation>
    </message>
    <message>
        <source>You have beaten the best in %1.</source>
        <translation>Bạn đã thắng đối thủ giỏi nhất trong %1.</translation>
    </message>
    <message>
        <source>Your stars in %1</source>
        <extracomment>%1 is a game</extracomment>
        <translation>Sao của bạn trong %1</translation>
    </message>
    <message>
        <source>Badges</source>
        <translation>Huy hiệu</translation>
    </message>
    <message>
        <source>Games that you have visited</source>
        <translation>Những trò bạn đã ghé chơi</translation>
    </message>
    <message>
        <source>Your stars and badges will gather here, from your first game on.</source>
        <translation>Sao và huy hiệu của bạn sẽ tụ về đây, ngay từ ván đầu tiên.</translation>
    </message>
    <message>
        <source>Go on with %1</source>
        <translation>Chơi tiếp với %1</translation>
    </message>
    <message>
        <source>A win earns one star. A win without help earns two. Three wins without help earn all three.</source>
        <translation>Thắng được một sao. Thắng không cần trợ giúp được hai sao. Ba lần thắng không cần trợ giúp được cả ba sao.</translation>
    </message>
    <message>
        <source>Finish a game to add it here.</source>
        <translation>Chơi hết một ván để ván đó hiện ở đây.</translation>
    </message>
</context>
<context>
    <name>ProjectorBracket</name>
    <message>
        <source>Board %1</source>
        <translation>Bàn %1</translation>
    </message>
</context>
<context>
    <name>ProjectorPodium</name>
    <message>
        <source>Points: %1</source>
        <translation>Điểm: %1</translation>
    </message>
</context>
<context>
    <name>ProjectorRows</name>
    <message>
        <source>Board</source>
        <extracomment>One of the numbered places at which a round&apos;s games are played</extracomment>
        <translation>Bàn cờ</translation>
    </message>
    <message>
        <source>South starts</source>
        <translation>Bên Nam đi trước</translation>
    </message>
    <message>
        <source>North</source>
        <translation>Bên Bắc</translation>
    </message>
</context>
<context>
    <name>ProjectorScreen</name>
    <message>
        <source>Time is up</source>
        <translation>Hết giờ</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Quay lại</translation>
    </message>
    <message>
        <source>Projector</source>
        <translation>Máy chiếu</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Tiếp</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Tạm dừng</translation>
    </message>
    <message>
        <source>Start the timer</source>
        <translation>Bắt đầu tính giờ</translation>
    </message>
    <message>
        <source>Minutes</source>
        <translation>Phút</translation>
    </message>
    <message>
        <source>Reset the timer</source>
        <translation>Đặt lại giờ</translation>
    </message>
</context>
<context>
    <name>PuzzleListView</name>
    <message>
        <source>Puzzles: %1</source>
        <translation>Câu đố: %1</translation>
    </message>
    <message>
        <source>Next unsolved</source>
        <translation>Câu chưa giải</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1/%2</translation>
    </message>
    <message>
        <source>Puzzle %1</source>
        <translation>Câu đố %1</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>Lưu thành PDF…</translation>
    </message>
</context>
<context>
    <name>PuzzleSheet</name>
    <message>
        <source>Answers</source>
        <translation>Đáp án</translation>
    </message>
</context>
<context>
    <name>PuzzleView</name>
    <message>
        <source>Show solution</source>
        <translation>Xem lời giải</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Thử lại</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Tiếp</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Gợi ý</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Xong</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>Giải được rồi!</translation>
    </message>
</context>
<context>
    <name>PuzzleWords</name>
    <message numerus="yes">
        <source>Capture %n stone(s) this turn.</source>
        <translation>
            <numerusform>Hãy ăn %n quân trong lượt này.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Set a trap and capture %n stone(s).</source>
        <translation>
            <numerusform>Hãy giăng bẫy và ăn %n quân.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Add %n stone(s) to your store this turn.</source>
        <translation>
            <numerusform>Hãy đưa thêm %n quân về kho trong lượt này.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Earn %n extra turn(s) in a row.</source>
        <translation>
            <numerusform>Hãy giành thêm lượt %n lần liên tiếp.</numerusform>
        </translation>
    </message>
    <message>
        <source>Set a trap and claim a tuzdyk.</source>
        <translation>Hãy giăng bẫy và chiếm một tuzdyk.</translation>
    </message>
    <message numerus="yes">
        <source>Claim %n pit(s) this turn.</source>
        <translation>
            <numerusform>Hãy chiếm %n ô trong lượt này.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Set a trap and claim %n pit(s).</source>
        <translation>
            <numerusform>Hãy giăng bẫy và chiếm %n ô.</numerusform>
        </translation>
    </message>
    <message>
        <source>Find the only winning move.</source>
        <translation>Hãy tìm nước thắng duy nhất.</translation>
    </message>
    <message>
        <source>Find the best move.</source>
        <translation>Hãy tìm nước hay nhất.</translation>
    </message>
    <message>
        <source>You play the pits that glow.</source>
        <translation>Bạn đi các ô đang sáng.</translation>
    </message>
    <message numerus="yes">
        <source>In your game you played %1, which cost %n stone(s).</source>
        <translation>
            <numerusform>Trong ván của mình, bạn đã đi %1 và thiệt %n quân.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In your game you played %1, which cost about %n stone(s). That is an estimate, and so is the solution.</source>
        <translation>
            <numerusform>Trong ván của mình, bạn đã đi %1 và thiệt khoảng %n quân. Đó là ước tính, và lời giải cũng vậy.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You have %n turn(s), and your opponent will try to stop you.</source>
        <translation>
            <numerusform>Bạn có %n lượt, và đối thủ sẽ tìm cách cản bạn.</numerusform>
        </translation>
    </message>
    <message>
        <source>Extra turns count as part of your turn.</source>
        <translation>Các lần thêm lượt vẫn tính chung vào lượt của bạn.</translation>
    </message>
    <message>
        <source>Proven</source>
        <translation>Chắc chắn</translation>
    </message>
    <message>
        <source>Estimated</source>
        <translation>Ước tính</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Dễ</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Vừa</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Khó</translation>
    </message>
    <message>
        <source>That is the move from your game. Look for another.</source>
        <translation>Đó là nước bạn đã đi trong ván. Hãy tìm nước khác.</translation>
    </message>
    <message>
        <source>There is a better move.</source>
        <translation>Có nước hay hơn.</translation>
    </message>
    <message>
        <source>There seems to be a better move.</source>
        <translation>Hình như có nước hay hơn.</translation>
    </message>
    <message>
        <source>After that move your opponent can stop you from winning.</source>
        <translation>Sau nước đó, đối thủ có thể ngăn bạn thắng.</translation>
    </message>
    <message>
        <source>Not that way. Try another pit.</source>
        <translation>Chưa đúng rồi. Hãy thử ô khác.</translation>
    </message>
    <message>
        <source>That way gets you %1, but you need %2.</source>
        <translation>Đi như vậy bạn được %1, nhưng bạn cần %2.</translation>
    </message>
    <message>
        <source>That way you earn only %1 of the %2 extra turns.</source>
        <translation>Đi như vậy bạn chỉ được %1 trong %2 lần thêm lượt.</translation>
    </message>
    <message>
        <source>The game went on with %1, but there is a better move.</source>
        <extracomment>%1 is a move</extracomment>
        <translation>Trong ván đã đi %1, nhưng có nước hay hơn.</translation>
    </message>
    <message>
        <source>That is an estimate.</source>
        <translation>Đây là ước tính.</translation>
    </message>
    <message>
        <source>That is the move from the game. Look for another.</source>
        <translation>Đó là nước đã đi trong ván. Hãy tìm nước khác.</translation>
    </message>
</context>
<context>
    <name>Questions</name>
    <message>
        <source>How many pits are in a row?</source>
        <translation>Mỗi hàng có mấy ô?</translation>
    </message>
    <message>
        <source>How many stones start in each pit?</source>
        <translation>Lúc đầu mỗi ô có mấy quân?</translation>
    </message>
    <message>
        <source>How many rows are there?</source>
        <translation>Có mấy hàng?</translation>
    </message>
    <message>
        <source>Which board do you play on?</source>
        <translation>Bạn chơi trên bàn cờ nào?</translation>
    </message>
    <message>
        <source>Plank</source>
        <translation>Tấm gỗ</translation>
    </message>
    <message>
        <source>Carved</source>
        <translation>Chạm khắc</translation>
    </message>
    <message>
        <source>Boat</source>
        <translation>Thuyền</translation>
    </message>
    <message>
        <source>Slots</source>
        <translation>Rãnh</translation>
    </message>
    <message>
        <source>Inlaid</source>
        <translation>Khảm</translation>
    </message>
    <message>
        <source>Folding</source>
        <translation>Gấp</translation>
    </message>
    <message>
        <source>Earth</source>
        <translation>Đất</translation>
    </message>
    <message>
        <source>Sand</source>
        <translation>Cát</translation>
    </message>
    <message>
        <source>What do you play with?</source>
        <translation>Bạn dùng gì làm quân?</translation>
    </message>
    <message>
        <source>Glass</source>
        <translation>Thủy tinh</translation>
    </message>
    <message>
        <source>Nuts</source>
        <translation>Hạt cứng</translation>
    </message>
    <message>
        <source>Shells</source>
        <translation>Vỏ ốc</translation>
    </message>
    <message>
        <source>Balls</source>
        <translation>Viên tròn</translation>
    </message>
    <message>
        <source>Marbles</source>
        <translation>Bi</translation>
    </message>
    <message>
        <source>Seeds</source>
        <translation>Hạt</translation>
    </message>
    <message>
        <source>Tamarind</source>
        <translation>Hạt me</translation>
    </message>
    <message>
        <source>Pebbles</source>
        <translation>Sỏi</translation>
    </message>
    <message>
        <source>Which way do you sow?</source>
        <translation>Bạn rải theo chiều nào?</translation>
    </message>
    <message>
        <source>Counter-clockwise</source>
        <translation>Ngược kim đồng hồ</translation>
    </message>
    <message>
        <source>Clockwise</source>
        <translation>Theo kim đồng hồ</translation>
    </message>
    <message>
        <source>Either way</source>
        <translation>Chiều nào cũng được</translation>
    </message>
    <message>
        <source>Do you sow into your store?</source>
        <translation>Bạn có rải vào kho của mình không?</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Không</translation>
    </message>
    <message>
        <source>Yes</source>
        <extracomment>Agrees to have the endings of a game worked out</extracomment>
        <translation>Có</translation>
    </message>
    <message>
        <source>Yes, and ending there earns a move</source>
        <translation>Có, dừng ở đó được thêm lượt</translation>
    </message>
    <message>
        <source>What if your last stone lands among others?</source>
        <translation>Nếu quân cuối rơi vào ô có quân thì sao?</translation>
    </message>
    <message>
        <source>The move ends</source>
        <translation>Nước đi kết thúc</translation>
    </message>
    <message>
        <source>Lift them and sow on</source>
        <translation>Bốc lên rải tiếp</translation>
    </message>
    <message>
        <source>Lift them and turn round</source>
        <translation>Bốc lên và đảo chiều</translation>
    </message>
    <message>
        <source>Always go on from the next pit</source>
        <translation>Luôn rải tiếp từ ô kế tiếp</translation>
    </message>
    <message>
        <source>Where does the first stone go?</source>
        <translation>Quân đầu tiên rải vào đâu?</translation>
    </message>
    <message>
        <source>Into the next pit</source>
        <translation>Vào ô kế tiếp</translation>
    </message>
    <message>
        <source>Back into its own pit</source>
        <translation>Vào lại ô vừa bốc</translation>
    </message>
    <message>
        <source>On a full lap, do you skip the pit you started from?</source>
        <translation>Khi đi hết một vòng, bạn có bỏ qua ô xuất phát không?</translation>
    </message>
    <message>
        <source>May you play a single stone?</source>
        <translation>Có được đi ô chỉ có một quân không?</translation>
    </message>
    <message>
        <source>Only if you have nothing else</source>
        <translation>Chỉ khi hết nước khác</translation>
    </message>
    <message>
        <source>How does the game begin?</source>
        <translation>Ván bắt đầu thế nào?</translation>
    </message>
    <message>
        <source>In turns</source>
        <translation>Lần lượt</translation>
    </message>
    <message>
        <source>The second player may swap sides</source>
        <translation>Người đi sau được đổi bên</translation>
    </message>
    <message>
        <source>Both sow at once</source>
        <translation>Hai bên rải cùng lúc</translation>
    </message>
    <message>
        <source>How do you capture?</source>
        <translation>Bạn ăn quân thế nào?</translation>
    </message>
    <message>
        <source>Not at all</source>
        <translation>Không ăn</translation>
    </message>
    <message>
        <source>From an empty pit, the pit opposite</source>
        <translation>Từ ô trống, ăn ô đối diện</translation>
    </message>
    <message>
        <source>By making a number</source>
        <translation>Gom đủ số quân</translation>
    </message>
    <message>
        <source>The pit after your last stone</source>
        <translation>Ô ngay sau quân cuối</translation>
    </message>
    <message>
        <source>Across an empty pit</source>
        <translation>Cách một ô trống</translation>
    </message>
    <message>
        <source>How many stones must that pit hold?</source>
        <translation>Ô đó phải có mấy quân?</translation>
    </message>
    <message>
        <source>Any number</source>
        <translation>Bao nhiêu cũng được</translation>
    </message>
    <message>
        <source>On which side must it be?</source>
        <translation>Ô đó phải ở bên nào?</translation>
    </message>
    <message>
        <source>Either side</source>
        <translation>Bên nào cũng được</translation>
    </message>
    <message>
        <source>Your opponent&apos;s</source>
        <translation>Của đối thủ</translation>
    </message>
    <message>
        <source>Do you take your last stone too?</source>
        <translation>Bạn có lấy cả quân cuối của mình không?</translation>
    </message>
    <message>
        <source>Even with nothing opposite</source>
        <translation>Kể cả khi ô đối diện trống</translation>
    </message>
    <message>
        <source>Must you pass your store first?</source>
        <translation>Có phải đi qua kho của bạn trước không?</translation>
    </message>
    <message>
        <source>Can one capture take a run of pits?</source>
        <translation>Có được ăn liên tiếp nhiều ô một lần không?</translation>
    </message>
    <message>
        <source>Backwards</source>
        <translation>Lùi về sau</translation>
    </message>
    <message>
        <source>Onwards</source>
        <translation>Tiến lên trước</translation>
    </message>
    <message>
        <source>What follows a capture?</source>
        <translation>Ăn xong thì sao?</translation>
    </message>
    <message>
        <source>Another move</source>
        <translation>Thêm lượt</translation>
    </message>
    <message>
        <source>Sow on from your last stone</source>
        <translation>Rải tiếp từ quân cuối</translation>
    </message>
    <message>
        <source>Sow on beyond the capture</source>
        <translation>Rải tiếp từ sau ô vừa ăn</translation>
    </message>
    <message>
        <source>Sow the captured stones</source>
        <translation>Rải số quân vừa ăn</translation>
    </message>
    <message>
        <source>May you capture all your opponent&apos;s stones?</source>
        <translation>Có được ăn hết quân của đối thủ không?</translation>
    </message>
    <message>
        <source>That move captures nothing</source>
        <translation>Nước đó không ăn gì</translation>
    </message>
    <message>
        <source>That move is forbidden</source>
        <translation>Nước đó bị cấm</translation>
    </message>
    <message>
        <source>Is a pit taken on the way when it reaches a number?</source>
        <translation>Ô đủ một số quân nhất định có bị lấy giữa đường không?</translation>
    </message>
    <message>
        <source>Who takes it?</source>
        <translation>Ai lấy ô đó?</translation>
    </message>
    <message>
        <source>The pit&apos;s owner</source>
        <translation>Chủ ô</translation>
    </message>
    <message>
        <source>The sower</source>
        <translation>Người rải</translation>
    </message>
    <message>
        <source>Can you claim a pit for good by making a number in it?</source>
        <translation>Có được chiếm hẳn một ô khi gom đủ số quân trong đó không?</translation>
    </message>
    <message>
        <source>On which side can you claim?</source>
        <translation>Được chiếm ô ở bên nào?</translation>
    </message>
    <message>
        <source>Who wins?</source>
        <translation>Ai thắng?</translation>
    </message>
    <message>
        <source>Whoever has more stones</source>
        <translation>Bên nhiều quân hơn</translation>
    </message>
    <message>
        <source>Whoever can still move</source>
        <translation>Bên còn đi được</translation>
    </message>
    <message>
        <source>Can the game end early?</source>
        <translation>Ván có thể kết thúc sớm không?</translation>
    </message>
    <message>
        <source>When someone has more than half</source>
        <translation>Khi một bên có hơn nửa</translation>
    </message>
    <message>
        <source>When a row is empty</source>
        <translation>Khi một hàng trống</translation>
    </message>
    <message>
        <source>What if you cannot move?</source>
        <translation>Nếu bạn không đi được thì sao?</translation>
    </message>
    <message>
        <source>The game ends</source>
        <translation>Ván kết thúc</translation>
    </message>
    <message>
        <source>You pass</source>
        <translation>Bạn bỏ lượt</translation>
    </message>
    <message>
        <source>Must you give stones to an opponent who has none?</source>
        <translation>Có phải cấp quân khi đối thủ hết quân không?</translation>
    </message>
    <message>
        <source>If you can</source>
        <translation>Nếu có thể</translation>
    </message>
    <message>
        <source>Yes, or the game ends</source>
        <translation>Có, nếu không thì hết ván</translation>
    </message>
    <message>
        <source>Who gets the stones that are left?</source>
        <translation>Ai được số quân còn lại?</translation>
    </message>
    <message>
        <source>Each takes their own</source>
        <translation>Bên nào lấy của bên đó</translation>
    </message>
    <message>
        <source>Whoever ran out</source>
        <translation>Bên hết quân</translation>
    </message>
    <message>
        <source>Whoever moved last</source>
        <translation>Bên đi cuối cùng</translation>
    </message>
    <message>
        <source>They are shared</source>
        <translation>Chia nhau</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>Không ai</translation>
    </message>
    <message>
        <source>How many rounds do you play?</source>
        <translation>Chơi mấy hiệp?</translation>
    </message>
    <message>
        <source>How does the next round start?</source>
        <translation>Hiệp sau bắt đầu thế nào?</translation>
    </message>
    <message>
        <source>Each refills from their first pit</source>
        <translation>Mỗi bên đổ lại từ ô đầu</translation>
    </message>
    <message>
        <source>Each refills from their last pit</source>
        <translation>Mỗi bên đổ lại từ ô cuối</translation>
    </message>
    <message>
        <source>The winner takes over pits</source>
        <translation>Bên thắng chiếm thêm ô</translation>
    </message>
    <message>
        <source>Afresh</source>
        <translation>Xếp lại từ đầu</translation>
    </message>
    <message>
        <source>Who opens it?</source>
        <translation>Ai đi trước?</translation>
    </message>
    <message>
        <source>The loser</source>
        <translation>Bên thua</translation>
    </message>
    <message>
        <source>The winner</source>
        <translation>Bên thắng</translation>
    </message>
    <message>
        <source>That does not go with an answer under %1: %2</source>
        <extracomment>%1 is a group of questions, and %2 one of them</extracomment>
        <translation>Lựa chọn này không hợp với một câu trả lời ở mục %1: %2</translation>
    </message>
    <message>
        <source>That does not go with this game&apos;s special rules. Start from a simpler game.</source>
        <translation>Lựa chọn này không hợp với luật đặc biệt của trò này. Hãy bắt đầu từ một trò đơn giản hơn.</translation>
    </message>
    <message>
        <source>The game would be over before its first move.</source>
        <translation>Ván sẽ kết thúc trước cả nước đầu tiên.</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>Luật riêng</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Bàn cờ</translation>
    </message>
    <message>
        <source>Sowing</source>
        <translation>Rải quân</translation>
    </message>
    <message>
        <source>Capturing</source>
        <translation>Ăn quân</translation>
    </message>
    <message>
        <source>The end</source>
        <translation>Kết thúc</translation>
    </message>
    <message>
        <source>Your own side</source>
        <translation>Bên của bạn</translation>
    </message>
</context>
<context>
    <name>QuitGuard</name>
    <message>
        <source>Every move is saved now.</source>
        <translation>Mọi nước đi đã được lưu.</translation>
    </message>
    <message>
        <source>Quit and lose moves?</source>
        <translation>Thoát và mất các nước đi?</translation>
    </message>
    <message>
        <source>If you stay, Sowstone goes on trying. You can also save the game as a file, with Ctrl+S.</source>
        <translation>Nếu bạn ở lại, Sowstone sẽ tiếp tục thử lưu. Bạn cũng có thể lưu ván thành tệp bằng Ctrl+S.</translation>
    </message>
    <message>
        <source>Stay</source>
        <translation>Ở lại</translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <translation>Vẫn thoát</translation>
    </message>
</context>
<context>
    <name>ReasonWords</name>
    <message numerus="yes">
        <source>This move lets %1 capture %n stone(s).</source>
        <extracomment>%1 is the other player</extracomment>
        <translation>
            <numerusform>Nước này để %1 ăn được %n quân.</numerusform>
        </translation>
    </message>
    <message>
        <source>That comes later on.</source>
        <translation>Điều đó xảy ra về sau.</translation>
    </message>
    <message>
        <source>The capture is made by a pile that goes all round the board.</source>
        <translation>Nước ăn đến từ một ô đầy đi trọn một vòng bàn.</translation>
    </message>
    <message>
        <source>%1 makes a tuzdyk.</source>
        <extracomment>%1 is a player, here and in the sentences like this one</extracomment>
        <translation>%1 chiếm được một tuzdyk.</translation>
    </message>
    <message>
        <source>%1 wins a pit for good.</source>
        <translation>%1 chiếm hẳn một ô.</translation>
    </message>
    <message>
        <source>%1 loses the house.</source>
        <translation>%1 mất nhà.</translation>
    </message>
    <message>
        <source>%1 is left with nothing to play.</source>
        <translation>%1 không còn gì để đi.</translation>
    </message>
    <message>
        <source>%1 gets more of the stones that are left at the end.</source>
        <translation>%1 được nhiều quân còn lại cuối ván hơn.</translation>
    </message>
    <message>
        <source>%1 gets more extra turns.</source>
        <translation>%1 được thêm lượt nhiều lần hơn.</translation>
    </message>
    <message>
        <source>%1 gets more stones into the store.</source>
        <translation>%1 đưa được nhiều quân vào kho hơn.</translation>
    </message>
    <message>
        <source>%1 has more moves in reserve.</source>
        <extracomment>Moves that give nothing away, and so let the player wait</extracomment>
        <translation>%1 còn nhiều nước dự trữ hơn.</translation>
    </message>
    <message>
        <source>%1 captures more: %2 in all, instead of %3.</source>
        <extracomment>%2 and %3 are numbers of stones, in this line of play and in the other</extracomment>
        <translation>%1 ăn được nhiều hơn: tổng cộng %2 thay vì %3.</translation>
    </message>
    <message>
        <source>This move means that %1</source>
        <extracomment>%1 is a whole sentence on what follows, such as &quot;Ada makes a tuzdyk.&quot;, here and in those like this one</extracomment>
        <translation>Sau nước này: %1</translation>
    </message>
    <message>
        <source>With the better move, %1</source>
        <translation>Với nước hay hơn: %1</translation>
    </message>
    <message>
        <source>With the next best move, %1</source>
        <translation>Với nước hay thứ nhì: %1</translation>
    </message>
    <message>
        <source>With a weaker move, %1</source>
        <translation>Với một nước yếu hơn: %1</translation>
    </message>
    <message>
        <source>Compared with the next best move, %1</source>
        <translation>So với nước hay thứ nhì: %1</translation>
    </message>
    <message>
        <source>Compared with a weaker move, %1</source>
        <translation>So với một nước yếu hơn: %1</translation>
    </message>
</context>
<context>
    <name>RecordActions</name>
    <message>
        <source>Game records (*.ogn *.pgn *.txt)</source>
        <translation>Biên bản ván đấu (*.ogn *.pgn *.txt)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Mọi tệp (*)</translation>
    </message>
    <message>
        <source>Game records (*.ogn)</source>
        <translation>Biên bản ván đấu (*.ogn)</translation>
    </message>
    <message>
        <source>Game records (*.pgn)</source>
        <translation>Biên bản ván đấu (*.pgn)</translation>
    </message>
    <message>
        <source>Open a game</source>
        <translation>Mở ván</translation>
    </message>
    <message>
        <source>Save the game</source>
        <translation>Lưu ván</translation>
    </message>
    <message>
        <source>Drop to open</source>
        <translation>Thả để mở</translation>
    </message>
</context>
<context>
    <name>RepertoireDialog</name>
    <message>
        <source>Add to the repertoire of %1</source>
        <translation>Thêm vào bộ khai cuộc của %1</translation>
    </message>
    <message>
        <source>The moves up to here are added. You will be asked for those of your side, less often as you learn them.</source>
        <translation>Các nước đến đây sẽ được thêm. Bạn sẽ được hỏi các nước của bên mình, thưa dần khi đã thuộc.</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Thêm</translation>
    </message>
    <message>
        <source>Your side</source>
        <translation>Bên của bạn</translation>
    </message>
    <message>
        <source>As South</source>
        <translation>Bên Nam</translation>
    </message>
    <message>
        <source>As North</source>
        <translation>Bên Bắc</translation>
    </message>
    <message>
        <source>Also the moves and variations that follow</source>
        <translation>Cả các nước và biến tiếp theo</translation>
    </message>
    <message>
        <source>Added to your repertoire. Positions in it: %L1</source>
        <translation>Đã thêm vào bộ khai cuộc. Số thế trong đó: %L1</translation>
    </message>
</context>
<context>
    <name>RepertoireView</name>
    <message>
        <source>Drill</source>
        <extracomment>A verb: be asked the moves of a repertoire</extracomment>
        <translation>Ôn tập</translation>
    </message>
    <message>
        <source>Drill all anyway</source>
        <translation>Vẫn ôn tất cả</translation>
    </message>
    <message>
        <source>Remove this line</source>
        <translation>Xóa biến này</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Xóa</translation>
    </message>
</context>
<context>
    <name>ResultPanel</name>
    <message>
        <source>Review</source>
        <translation>Đánh giá</translation>
    </message>
    <message>
        <source>Show the board</source>
        <translation>Xem bàn cờ</translation>
    </message>
    <message>
        <source>What is your name?</source>
        <translation>Bạn tên là gì?</translation>
    </message>
    <message>
        <source>Take on %1</source>
        <extracomment>%1 is the character on the next level</extracomment>
        <translation>Thách đấu %1</translation>
    </message>
    <message>
        <source>An easier game with %1</source>
        <extracomment>%1 is the character on the level below</extracomment>
        <translation>Ván dễ hơn với %1</translation>
    </message>
    <message>
        <source>Try with a head start</source>
        <translation>Thử ván được chấp quân</translation>
    </message>
</context>
<context>
    <name>ResultWords</name>
    <message>
        <source>It&apos;s a draw!</source>
        <translation>Hòa rồi!</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>Bạn thắng rồi!</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>%1 thắng rồi!</translation>
    </message>
    <message numerus="yes">
        <source>So close! You were only %n stone(s) behind.</source>
        <translation>
            <numerusform>Suýt nữa thôi! Bạn chỉ kém %n quân.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your best move captured %n stone(s).</source>
        <translation>
            <numerusform>Nước hay nhất của bạn ăn được %n quân.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You earned %n extra turn(s).</source>
        <translation>
            <numerusform>Bạn đã giành thêm %n lượt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You have won %n game(s) each.</source>
        <translation>
            <numerusform>Mỗi bên đã thắng %n ván.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You lead by %n game(s) to %1.</source>
        <extracomment>As in &quot;You lead by 3 games to 1.&quot;</extracomment>
        <translation>
            <numerusform>Bạn đang dẫn với tỉ số %n–%1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 leads by %n game(s) to %2.</source>
        <extracomment>As in &quot;Ada leads by 3 games to 1.&quot;</extracomment>
        <translation>
            <numerusform>%1 đang dẫn với tỉ số %n–%2.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 wins this time.</source>
        <translation>Lần này %1 thắng.</translation>
    </message>
    <message numerus="yes">
        <source>The %n stone(s) left on the board went to %1.</source>
        <translation>
            <numerusform>%n quân còn lại trên bàn thuộc về %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Well done for playing to the very end.</source>
        <translation>Bạn đã chơi đến hết ván, giỏi lắm.</translation>
    </message>
    <message>
        <source>You have no stones left to sow.</source>
        <translation>Bạn không còn quân để rải.</translation>
    </message>
    <message>
        <source>You have more than half of the stones.</source>
        <translation>Bạn có hơn một nửa số quân.</translation>
    </message>
    <message>
        <source>You cannot feed the empty row.</source>
        <translation>Bạn không thể cấp quân cho hàng trống.</translation>
    </message>
    <message>
        <source>You cannot move.</source>
        <translation>Bạn không còn nước đi.</translation>
    </message>
    <message>
        <source>Your front row is empty.</source>
        <translation>Hàng trước của bạn đã trống.</translation>
    </message>
    <message>
        <source>You have captured at both ends in one move.</source>
        <translation>Bạn đã ăn ở cả hai đầu trong một nước.</translation>
    </message>
    <message numerus="yes">
        <source>You have %n stone(s) or more.</source>
        <translation>
            <numerusform>Bạn có từ %n quân trở lên.</numerusform>
        </translation>
    </message>
    <message>
        <source>You have no stones to fill your pits with.</source>
        <translation>Bạn không có quân để đổ đầy các ô của mình.</translation>
    </message>
    <message>
        <source>You take the last stones.</source>
        <translation>Bạn lấy những quân cuối cùng.</translation>
    </message>
    <message>
        <source>You resigned.</source>
        <translation>Bạn đã xin thua.</translation>
    </message>
    <message>
        <source>You ran out of time.</source>
        <translation>Bạn đã hết giờ.</translation>
    </message>
    <message numerus="yes">
        <source>The %n stone(s) left on the board went to you.</source>
        <translation>
            <numerusform>%n quân còn lại trên bàn thuộc về bạn.</numerusform>
        </translation>
    </message>
    <message>
        <source>Of the stones that were left, you got %1, and %2 got %3.</source>
        <extracomment>%1 and %3 are numbers, and %2 is a player</extracomment>
        <translation>Trong số quân còn lại, bạn được %1, còn %2 được %3.</translation>
    </message>
    <message>
        <source>Of the stones that were left, %1 got %2, and %3 got %4.</source>
        <extracomment>%1 and %3 are players, and %2 and %4 numbers</extracomment>
        <translation>Trong số quân còn lại, %1 được %2, còn %3 được %4.</translation>
    </message>
    <message numerus="yes">
        <source>You have won %n set(s) each.</source>
        <translation>
            <numerusform>Mỗi bên đã thắng %n séc.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You lead by %n set(s) to %1.</source>
        <extracomment>As in &quot;You lead by 2 sets to 1.&quot;</extracomment>
        <translation>
            <numerusform>Bạn đang dẫn với tỉ số séc %n–%1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 leads by %n set(s) to %2.</source>
        <extracomment>As in &quot;Ada leads by 2 sets to 1.&quot;</extracomment>
        <translation>
            <numerusform>%1 đang dẫn với tỉ số séc %n–%2.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ReviewGraph</name>
    <message>
        <source>The value over the game</source>
        <translation>Ưu thế trong suốt ván</translation>
    </message>
    <message>
        <source>Solid: proven</source>
        <translation>Đặc: chắc chắn</translation>
    </message>
    <message>
        <source>Hollow, ≈: estimate</source>
        <translation>Rỗng, ≈: ước tính</translation>
    </message>
</context>
<context>
    <name>ReviewMoments</name>
    <message>
        <source>Looking through the game… %1%</source>
        <translation>Đang xem lại ván… %1%</translation>
    </message>
</context>
<context>
    <name>ReviewPanel</name>
    <message>
        <source>Try again</source>
        <translation>Thử lại</translation>
    </message>
    <message>
        <source>Back to the review</source>
        <translation>Về phần đánh giá</translation>
    </message>
    <message>
        <source>Play from here</source>
        <translation>Chơi từ đây</translation>
    </message>
    <message>
        <source>Details</source>
        <extracomment>Shows the notation of moves, and which values are proven</extracomment>
        <translation>Chi tiết</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>Nước trước</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>Nước sau</translation>
    </message>
    <message>
        <source>Write into the game</source>
        <extracomment>Turns a review into comments, marks and variations</extracomment>
        <translation>Ghi vào ván cờ</translation>
    </message>
    <message>
        <source>Show why</source>
        <extracomment>Plays out on the board what follows a mistake</extracomment>
        <translation>Xem vì sao</translation>
    </message>
    <message>
        <source>The move played</source>
        <translation>Nước đã đi</translation>
    </message>
    <message>
        <source>The better move</source>
        <translation>Nước hay hơn</translation>
    </message>
</context>
<context>
    <name>Rewards</name>
    <message>
        <source>A new badge!</source>
        <translation>Huy hiệu mới!</translation>
    </message>
    <message>
        <source>For the second star, win without the coach, hints or undos.</source>
        <translation>Để có sao thứ hai, hãy thắng mà không cần huấn luyện viên, gợi ý hay đi lại.</translation>
    </message>
    <message>
        <source>Win three times without help for the third star.</source>
        <translation>Thắng ba lần không cần trợ giúp để có sao thứ ba.</translation>
    </message>
    <message>
        <source>New for %1</source>
        <extracomment>%1 is who has earned a badge</extracomment>
        <translation>%1 vừa nhận được</translation>
    </message>
</context>
<context>
    <name>RoundPanel</name>
    <message>
        <source>Next round</source>
        <translation>Hiệp tiếp theo</translation>
    </message>
    <message>
        <source>Next set</source>
        <translation>Séc tiếp theo</translation>
    </message>
</context>
<context>
    <name>RuleSelectionView</name>
    <message>
        <source>All files (*)</source>
        <translation>Mọi tệp (*)</translation>
    </message>
    <message>
        <source>Open a rules file…</source>
        <translation>Mở tệp luật…</translation>
    </message>
    <message>
        <source>These rules cannot be played</source>
        <translation>Không chơi được theo luật này</translation>
    </message>
    <message>
        <source>Rules files (*.sowgame *.toml)</source>
        <translation>Tệp luật (*.sowgame *.toml)</translation>
    </message>
    <message>
        <source>Choose a game</source>
        <translation>Chọn trò chơi</translation>
    </message>
    <message>
        <source>Great games</source>
        <translation>Trò nổi tiếng</translation>
    </message>
    <message>
        <source>Atlas</source>
        <translation>Bản đồ</translation>
    </message>
    <message>
        <source>Your own games</source>
        <translation>Trò chơi của riêng bạn</translation>
    </message>
    <message>
        <source>Find a game by any of its names</source>
        <translation>Tìm trò chơi theo tên bất kỳ</translation>
    </message>
    <message>
        <source>No game has such a name. You can make it with “Make my own rules”.</source>
        <translation>Không có trò nào tên như vậy. Bạn có thể tạo nó bằng “Tự tạo luật”.</translation>
    </message>
    <message>
        <source>Games that you make, or open from a file, are kept here.</source>
        <translation>Các trò bạn tự tạo hoặc mở từ tệp được lưu ở đây.</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n trò chơi</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RulesFile</name>
    <message>
        <source>Could not read %1: %2</source>
        <translation>Không đọc được %1: %2</translation>
    </message>
    <message>
        <source>%1 is not in UTF-8. Save it again with that encoding.</source>
        <translation>%1 không ở dạng UTF-8. Hãy lưu lại bằng bảng mã đó.</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <extracomment>%1 is a file, and %3 a sentence</extracomment>
        <translation>%1, dòng %2: %3</translation>
    </message>
</context>
<context>
    <name>RulesText</name>
    <message>
        <source>Feeding</source>
        <translation>Cấp quân</translation>
    </message>
    <message>
        <source>Passing</source>
        <translation>Bỏ lượt</translation>
    </message>
    <message>
        <source>The end</source>
        <translation>Kết thúc</translation>
    </message>
    <message>
        <source>Extra turn</source>
        <translation>Thêm lượt</translation>
    </message>
    <message>
        <source>If your last stone lands in your own store, you move again.</source>
        <translation>Nếu quân cuối rơi vào kho của bạn, bạn được thêm lượt.</translation>
    </message>
    <message>
        <source>No captures</source>
        <translation>Không ăn quân</translation>
    </message>
    <message>
        <source>Nothing is ever captured: you fill your store by sowing.</source>
        <translation>Không bao giờ có ăn quân: bạn làm đầy kho bằng cách rải.</translation>
    </message>
    <message>
        <source>While your opponent&apos;s row is empty, you must play a move that sows into it.</source>
        <translation>Khi hàng của đối thủ trống, bạn phải đi nước rải được quân sang hàng đó.</translation>
    </message>
    <message>
        <source>If your row is empty you pass, and you play again once stones reach it.</source>
        <translation>Nếu hàng của bạn trống, bạn bỏ lượt, và được đi tiếp khi có quân rải tới.</translation>
    </message>
    <message>
        <source>Another Ayo?</source>
        <translation>Một trò Ayo khác?</translation>
    </message>
    <message>
        <source>Several games are called Ayo. If you know it as the game where you capture twos and threes, choose Oware.</source>
        <translation>Có vài trò cùng tên Ayo. Nếu trò bạn biết là trò ăn ô hai, ba quân, hãy chọn Oware.</translation>
    </message>
    <message numerus="yes">
        <source>You own the row of %n pit(s) on your side, and the store on your left.</source>
        <translation>
            <numerusform>Hàng %n ô phía bạn và kho bên trái là của bạn.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You own the row of %n pit(s) on your side, and the store on your right.</source>
        <translation>
            <numerusform>Hàng %n ô phía bạn và kho bên phải là của bạn.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every pit starts with %n stone(s).</source>
        <extracomment>Two lists of numbers</extracomment>
        <translation>
            <numerusform>Lúc đầu mỗi ô có %n quân.</numerusform>
        </translation>
    </message>
    <message>
        <source>Gather more stones in your store than your opponent does.</source>
        <translation>Gom vào kho nhiều quân hơn đối thủ.</translation>
    </message>
    <message>
        <source>The aim</source>
        <translation>Mục tiêu</translation>
    </message>
    <message>
        <source>Lift all the stones from one of your pits and drop them one by one, clockwise.</source>
        <translation>Bốc hết quân trong một ô của bạn rồi rải từng quân một, theo chiều kim đồng hồ.</translation>
    </message>
    <message>
        <source>Lift all the stones from one of your pits and drop them one by one, counter-clockwise.</source>
        <translation>Bốc hết quân trong một ô của bạn rồi rải từng quân một, ngược chiều kim đồng hồ.</translation>
    </message>
    <message>
        <source>Sow into your own store as you pass it, but never into your opponent&apos;s.</source>
        <translation>Khi đi qua kho của mình thì rải vào, nhưng không bao giờ rải vào kho đối thủ.</translation>
    </message>
    <message>
        <source>The stores are not sown.</source>
        <translation>Không rải vào kho.</translation>
    </message>
    <message>
        <source>On a full lap, the pit you started from is sown too.</source>
        <translation>Khi đi hết một vòng, rải cả vào ô xuất phát.</translation>
    </message>
    <message>
        <source>The pit you started from is skipped for the whole move.</source>
        <translation>Bỏ qua ô xuất phát trong suốt nước đi.</translation>
    </message>
    <message>
        <source>Sowing</source>
        <translation>Rải quân</translation>
    </message>
    <message>
        <source>If your last stone lands in a pit that already holds stones, on either side, lift that pit and sow on, until a last stone lands in an empty pit.</source>
        <translation>Nếu quân cuối rơi vào ô đã có quân, dù ở bên nào, hãy bốc ô đó và rải tiếp, cho đến khi quân cuối rơi vào ô trống.</translation>
    </message>
    <message>
        <source>A last stone in your store ends your turn.</source>
        <translation>Quân cuối rơi vào kho của bạn thì bạn hết lượt.</translation>
    </message>
    <message>
        <source>Relays</source>
        <translation>Rải tiếp</translation>
    </message>
    <message>
        <source>Capturing from an empty pit</source>
        <translation>Ăn từ ô trống</translation>
    </message>
    <message>
        <source>If your move ends in an empty pit of yours, you capture the stones opposite. Your own stone stays.</source>
        <translation>Nếu nước đi dừng ở một ô trống của bạn, bạn ăn quân ở ô đối diện. Quân của bạn vẫn ở lại.</translation>
    </message>
    <message>
        <source>If your last stone lands in an empty pit of yours and there are stones opposite, you capture them and your stone too.</source>
        <translation>Nếu quân cuối rơi vào một ô trống của bạn và ô đối diện có quân, bạn ăn số quân đó cùng cả quân của mình.</translation>
    </message>
    <message>
        <source>Empty capture</source>
        <translation>Ăn ô trống</translation>
    </message>
    <message>
        <source>Even with nothing opposite, that last stone goes to your store.</source>
        <translation>Dù ô đối diện trống, quân cuối đó vẫn về kho của bạn.</translation>
    </message>
    <message>
        <source>Capturing twos and threes</source>
        <translation>Ăn ô hai, ba quân</translation>
    </message>
    <message>
        <source>Grand slam</source>
        <translation>Ăn sạch</translation>
    </message>
    <message>
        <source>A move that would capture all your opponent&apos;s stones is forbidden. If you have no other move you play it, and it captures nothing.</source>
        <translation>Cấm đi nước ăn hết quân của đối thủ. Nếu không còn nước nào khác, bạn vẫn đi nước đó nhưng không được ăn gì.</translation>
    </message>
    <message>
        <source>A move that would capture all your opponent&apos;s stones is allowed, but it captures nothing.</source>
        <translation>Được phép đi nước ăn hết quân của đối thủ, nhưng khi đó không được ăn gì.</translation>
    </message>
    <message>
        <source>Capturing even pits</source>
        <translation>Ăn ô chẵn</translation>
    </message>
    <message>
        <source>If your last stone makes a pit of your opponent&apos;s even, you capture that pit.</source>
        <translation>Nếu quân cuối làm số quân trong một ô của đối thủ thành chẵn, bạn ăn ô đó.</translation>
    </message>
    <message>
        <source>The tuzdyk</source>
        <translation>Ô tuzdyk</translation>
    </message>
    <message>
        <source>If your last stone makes exactly three in a pit of your opponent&apos;s, you capture them and the pit becomes your tuzdyk: every stone sown there goes to your store. You can have only one. It cannot be the last pit of the row, nor have the same number as your opponent&apos;s tuzdyk; in those cases nothing is captured.</source>
        <translation>Nếu quân cuối làm một ô của đối thủ thành đúng ba quân, bạn ăn số quân đó và ô ấy thành tuzdyk của bạn: mọi quân rải vào đó đều về kho của bạn. Bạn chỉ được có một tuzdyk. Nó không được là ô cuối hàng, cũng không được trùng số thứ tự với tuzdyk của đối thủ; khi đó bạn không ăn gì cả.</translation>
    </message>
    <message>
        <source>The game ends as soon as either row is empty.</source>
        <translation>Ván kết thúc ngay khi một trong hai hàng trống.</translation>
    </message>
    <message>
        <source>The game ends when every pit is empty.</source>
        <translation>Ván kết thúc khi mọi ô đều trống.</translation>
    </message>
    <message>
        <source>The game ends when a store holds more than half of all the stones, when the player to move has no legal move, or when a position occurs for the second time.</source>
        <translation>Ván kết thúc khi một kho có quá nửa tổng số quân, khi bên đến lượt không còn nước hợp lệ, hoặc khi một thế cờ xuất hiện lần thứ hai.</translation>
    </message>
    <message>
        <source>The owner of the empty row takes all the stones that are left.</source>
        <translation>Chủ của hàng trống lấy hết số quân còn lại.</translation>
    </message>
    <message>
        <source>The stones left in each row go to that row&apos;s owner.</source>
        <translation>Quân còn lại ở hàng nào thuộc về chủ hàng đó.</translation>
    </message>
    <message>
        <source>The larger store wins, and equal stores draw.</source>
        <translation>Kho nào nhiều quân hơn thì thắng, bằng nhau thì hòa.</translation>
    </message>
    <message>
        <source>The pie rule</source>
        <translation>Luật đổi bên</translation>
    </message>
    <message>
        <source>When the first player&apos;s first turn is over, the second may swap instead of sowing: the two rows and the two stores change sides, and the first player moves again. So it pays to open with a fair move, and not with the best.</source>
        <translation>Khi người đi trước xong lượt đầu tiên, người đi sau có thể đổi bên thay vì rải quân: hai hàng và hai kho đổi chỗ cho nhau, rồi người đi trước lại đi. Vì thế nên mở đầu bằng một nước cân bằng, chứ không phải nước hay nhất.</translation>
    </message>
    <message>
        <source>Sets</source>
        <translation>Các séc</translation>
    </message>
    <message numerus="yes">
        <source>A match has up to %n set(s), which the players open in turn. Whoever wins more of them wins the match, and it stops as soon as the other cannot catch up.</source>
        <translation>
            <numerusform>Một trận có tối đa %n séc, hai bên thay nhau đi trước. Ai thắng nhiều séc hơn thì thắng trận, và trận dừng ngay khi bên kia không thể đuổi kịp.</numerusform>
        </translation>
    </message>
    <message>
        <source>Rounds and burnt pits</source>
        <translation>Hiệp và ô cháy</translation>
    </message>
    <message>
        <source>After a round you refill your pits from your store, beginning next to it. Pits that you cannot fill are burnt: they are passed over for that round, and nothing is captured opposite them. The player with the smaller store opens.</source>
        <translation>Sau mỗi hiệp, bạn lấy quân trong kho đổ đầy lại các ô của mình, bắt đầu từ ô cạnh kho. Ô nào không đổ đầy được thì bị cháy: hiệp đó sẽ bỏ qua ô ấy, và dừng ở ô đối diện nó thì không ăn được gì. Bên có kho ít quân hơn đi trước.</translation>
    </message>
    <message>
        <source>The end pits of a front row are its kichwa, and the pits next to those its kimbi.</source>
        <translation>Hai ô ở hai đầu hàng trước gọi là kichwa, còn hai ô cạnh chúng gọi là kimbi.</translation>
    </message>
    <message>
        <source>The square pit is your nyumba, or house.</source>
        <translation>Ô vuông là nyumba, tức nhà của bạn.</translation>
    </message>
    <message numerus="yes">
        <source>You begin with %n stone(s) in hand.</source>
        <translation>
            <numerusform>Bạn bắt đầu với %n quân trên tay.</numerusform>
        </translation>
    </message>
    <message>
        <source>Namua: bringing stones in</source>
        <translation>Namua: đưa quân vào</translation>
    </message>
    <message>
        <source>While you have stones in hand, each move begins by adding one to a front pit of yours that holds stones. If you cannot capture, lift that pit and sow it either way. Such a move is a takasa, and never captures.</source>
        <translation>Khi còn quân trên tay, mỗi nước bắt đầu bằng việc thêm một quân vào một ô có quân ở hàng trước của bạn. Nếu không ăn được, hãy bốc ô đó và rải theo chiều tùy ý. Nước như vậy gọi là takasa, và không bao giờ ăn quân.</translation>
    </message>
    <message>
        <source>Capturing in namua</source>
        <translation>Ăn quân trong namua</translation>
    </message>
    <message>
        <source>If a front pit of yours and the pit that it faces both hold stones, you must add your stone to such a pit, and you capture the stones opposite. Sow them along your own front row, beginning in a kichwa. After a capture at a kichwa or a kimbi they enter on that side; otherwise you choose.</source>
        <translation>Nếu một ô hàng trước của bạn và ô đối diện đều có quân, bạn phải thêm quân vào một ô như thế, rồi ăn số quân đối diện. Rải chúng dọc hàng trước của mình, bắt đầu từ một kichwa. Nếu ăn ở kichwa hoặc kimbi thì quân vào từ phía đó; còn không thì bạn được chọn.</translation>
    </message>
    <message>
        <source>If your last stone lands in a pit that already holds stones and captures nothing, lift that pit and sow on the same way, until a last stone lands in an empty pit.</source>
        <translation>Nếu quân cuối rơi vào ô đã có quân mà không ăn được gì, hãy bốc ô đó và rải tiếp cùng chiều, cho đến khi quân cuối rơi vào ô trống.</translation>
    </message>
    <message>
        <source>Mtaji: capturing by sowing</source>
        <translation>Mtaji: rải để ăn</translation>
    </message>
    <message>
        <source>Capturing again</source>
        <translation>Ăn tiếp</translation>
    </message>
    <message>
        <source>Once a move has captured, every last stone in an occupied front pit that faces stones captures again. The stones enter at the kichwa that keeps the direction, but after a capture at a kichwa or a kimbi always on that side.</source>
        <translation>Khi một nước đã ăn quân, cứ mỗi lần quân cuối rơi vào ô hàng trước có quân mà ô đối diện cũng có quân thì lại ăn tiếp. Quân vào ở kichwa giữ nguyên chiều rải, nhưng nếu ăn ở kichwa hoặc kimbi thì luôn vào từ phía đó.</translation>
    </message>
    <message>
        <source>The house and the safari</source>
        <translation>Nhà và safari</translation>
    </message>
    <message>
        <source>In namua, a move that ends in your house with six or more stones stops there. If it has captured, you may instead go on safari: lift the house and sow on. You lose the house for good when it is lifted or captured, or when you capture in mtaji.</source>
        <translation>Trong namua, nước đi kết thúc ở nhà của bạn khi nhà có từ sáu quân trở lên sẽ dừng tại đó. Nếu nước ấy đã ăn quân, bạn có thể chọn đi safari: bốc nhà và rải tiếp. Bạn mất hẳn nhà khi nhà bị bốc hoặc bị ăn, hoặc khi bạn ăn quân trong mtaji.</translation>
    </message>
    <message>
        <source>Limits on a takasa</source>
        <translation>Giới hạn của takasa</translation>
    </message>
    <message>
        <source>In namua, a house of six or more can start a takasa only as your last occupied front pit, and then just two stones leave it. Once the house is lost, a single stone can start one only if no front pit has more. A kichwa that is your only occupied front pit must be sown along the front row.</source>
        <translation>Trong namua, chỉ được đi takasa từ nhà có sáu quân trở lên khi đó là ô cuối cùng còn quân ở hàng trước của bạn, và khi ấy chỉ hai quân rời nhà. Khi đã mất nhà, chỉ được đi takasa từ ô một quân nếu hàng trước không có ô nào nhiều hơn. Nếu kichwa là ô duy nhất có quân ở hàng trước của bạn thì phải rải dọc hàng trước.</translation>
    </message>
    <message>
        <source>Takasia</source>
        <translation>Takasia</translation>
    </message>
    <message>
        <source>If your takasa in mtaji leaves your opponent no capture, and threatens exactly one pit, that pit is under takasia for one move: they cannot start from it, and a relay stops in it. A house is exempt, and so is their only occupied front pit, or their only one with two or more.</source>
        <translation>Nếu nước takasa của bạn trong mtaji khiến đối thủ không ăn được, và dọa ăn đúng một ô, thì ô đó bị takasia trong một nước: đối thủ không được đi từ ô đó, và rải tiếp đến đó thì phải dừng. Nhà được miễn, cũng như ô duy nhất có quân ở hàng trước của họ, hay ô duy nhất ở đó có từ hai quân trở lên.</translation>
    </message>
    <message>
        <source>Writing moves</source>
        <translation>Cách ghi nước đi</translation>
    </message>
    <message>
        <source>A is South&apos;s front row and B its back row, with small letters for North, and pits count from their owner&apos;s left. A7L sows A7 to the left; for a capture in namua, L or R is the kichwa that the stones enter. A star marks a takasa, two stars a takasia, and &gt; a safari.</source>
        <translation>A là hàng trước và B là hàng sau của bên Nam, chữ thường cho bên Bắc, và các ô được đếm từ bên trái của chủ ô. A7L là rải A7 sang trái; với nước ăn trong namua, L hoặc R là kichwa nơi quân đi vào. Một dấu sao là takasa, hai dấu sao là takasia, còn &gt; là safari.</translation>
    </message>
    <message>
        <source>Which capture?</source>
        <translation>Ăn theo cách nào?</translation>
    </message>
    <message>
        <source>Of these ways to capture, only the first that applies is used.</source>
        <translation>Trong các cách ăn này, chỉ dùng cách đầu tiên áp dụng được.</translation>
    </message>
    <message>
        <source>Your last stone must land on your own side.</source>
        <translation>Quân cuối phải rơi vào phía của bạn.</translation>
    </message>
    <message>
        <source>Your last stone must land on your opponent&apos;s side.</source>
        <translation>Quân cuối phải rơi vào phía đối thủ.</translation>
    </message>
    <message>
        <source>Only pits on your own side are taken.</source>
        <translation>Chỉ ăn các ô ở phía bạn.</translation>
    </message>
    <message>
        <source>Only pits on your opponent&apos;s side are taken.</source>
        <translation>Chỉ ăn các ô ở phía đối thủ.</translation>
    </message>
    <message>
        <source>Whenever a stone makes exactly four in a pit, the owner of that pit takes those four at once.</source>
        <translation>Mỗi khi một quân làm một ô thành đúng bốn quân, chủ ô lấy ngay bốn quân đó.</translation>
    </message>
    <message>
        <source>Whenever a stone makes exactly four in a pit, the sower takes those four at once.</source>
        <translation>Mỗi khi một quân làm một ô thành đúng bốn quân, người rải lấy ngay bốn quân đó.</translation>
    </message>
    <message>
        <source>If any other stone makes four in a pit, the owner of that pit takes them at once, whoever is sowing.</source>
        <translation>Nếu một quân khác làm một ô thành bốn quân, chủ ô đó lấy chúng ngay, dù ai đang rải.</translation>
    </message>
    <message>
        <source>Whenever a stone makes exactly %1 in a pit, the owner of that pit takes those stones at once, whoever is sowing.</source>
        <translation>Mỗi khi một quân làm một ô thành đúng %1 quân, chủ ô lấy ngay số quân đó, dù ai đang rải.</translation>
    </message>
    <message>
        <source>Whenever a stone makes exactly %1 in a pit, the sower takes those stones at once.</source>
        <translation>Mỗi khi một quân làm một ô thành đúng %1 quân, người rải lấy ngay số quân đó.</translation>
    </message>
    <message>
        <source>The last stone of a sowing does not do this.</source>
        <translation>Điều này không áp dụng cho quân cuối của một lần rải.</translation>
    </message>
    <message>
        <source>Pasu: the cow</source>
        <translation>Pasu: con bò</translation>
    </message>
    <message>
        <source>Four on the way</source>
        <translation>Đủ bốn giữa đường</translation>
    </message>
    <message>
        <source>Taking on the way</source>
        <translation>Lấy quân giữa đường</translation>
    </message>
    <message>
        <source>If your last stone lands in an empty pit, and the pit that faces it holds exactly %1, you claim both.</source>
        <translation>Nếu quân cuối rơi vào ô trống, và ô đối diện có đúng %1 quân, bạn chiếm cả hai ô.</translation>
    </message>
    <message>
        <source>If your last stone makes exactly %1 in a pit, you claim that pit.</source>
        <translation>Nếu quân cuối làm một ô thành đúng %1 quân, bạn chiếm ô đó.</translation>
    </message>
    <message>
        <source>If that pit and the one before it hold %1 and %2, in either order, you claim both.</source>
        <translation>Nếu ô đó và ô ngay trước nó có %1 và %2 quân, theo thứ tự nào cũng được, bạn chiếm cả hai ô.</translation>
    </message>
    <message>
        <source>A claimed pit is never lifted or captured, and every stone in it counts for whoever claimed it.</source>
        <translation>Ô đã bị chiếm không bao giờ bị bốc hay bị ăn, và mọi quân trong đó được tính cho người chiếm ô.</translation>
    </message>
    <message>
        <source>Claiming a pit</source>
        <translation>Chiếm giữ ô</translation>
    </message>
    <message>
        <source>Raiding</source>
        <translation>Cướp quân</translation>
    </message>
    <message numerus="yes">
        <source>If your last stone lands in a pit that your opponent has claimed, you take up to %n stone(s) from it.</source>
        <translation>
            <numerusform>Nếu quân cuối rơi vào ô đối thủ đã chiếm, bạn lấy tối đa %n quân từ ô đó.</numerusform>
        </translation>
    </message>
    <message>
        <source>South can claim only %1, and North only %2.</source>
        <extracomment>Two lists of pits, by their names</extracomment>
        <translation>Bên Nam chỉ được chiếm %1, còn bên Bắc chỉ được chiếm %2.</translation>
    </message>
    <message>
        <source>The last pit of a row cannot be claimed.</source>
        <translation>Không được chiếm ô cuối hàng.</translation>
    </message>
    <message numerus="yes">
        <source>Once you have claimed %n pit(s), you claim no more.</source>
        <translation>
            <numerusform>Khi đã chiếm %n ô, bạn không được chiếm thêm.</numerusform>
        </translation>
    </message>
    <message>
        <source>You cannot claim a pit that faces a claimed one.</source>
        <translation>Bạn không được chiếm ô đối diện với một ô đã bị chiếm.</translation>
    </message>
    <message>
        <source>You cannot claim a pit if that of the same number in the other row is claimed.</source>
        <translation>Bạn không được chiếm một ô nếu ô cùng số thứ tự ở hàng bên kia đã bị chiếm.</translation>
    </message>
    <message>
        <source>Capturing twos, threes and fours</source>
        <translation>Ăn ô hai, ba, bốn quân</translation>
    </message>
    <message>
        <source>If your last stone makes two, three or four in a pit of your opponent&apos;s other than their first, you capture that pit, and the unbroken run of such pits behind it.</source>
        <translation>Nếu quân cuối làm một ô của đối thủ, trừ ô đầu tiên, thành hai, ba hoặc bốn quân, bạn ăn ô đó cùng dãy các ô như vậy liền ngay trước nó.</translation>
    </message>
    <message>
        <source>Four with the last stone</source>
        <translation>Đủ bốn bằng quân cuối</translation>
    </message>
    <message>
        <source>If your last stone makes four in any pit, you capture those four, and your move ends.</source>
        <translation>Nếu quân cuối làm một ô bất kỳ thành bốn quân, bạn ăn bốn quân đó, và nước đi kết thúc.</translation>
    </message>
    <message>
        <source>Capturing across a gap</source>
        <translation>Ăn cách ô trống</translation>
    </message>
    <message>
        <source>If the next pit is empty, you capture the pit beyond it, in either row, and your move ends.</source>
        <translation>Nếu ô kế tiếp trống, bạn ăn ô liền sau nó, dù ở hàng nào, và nước đi kết thúc.</translation>
    </message>
    <message>
        <source>Capturing in a chain</source>
        <translation>Ăn liên hoàn</translation>
    </message>
    <message>
        <source>Capturing a column</source>
        <translation>Ăn cả cột</translation>
    </message>
    <message>
        <source>If your last stone lands in an occupied front pit, and both of your opponent&apos;s pits in that column hold stones, you capture both. Sow them as if you had lifted them from the pit where that sowing began.</source>
        <translation>Nếu quân cuối rơi vào ô hàng trước có quân, và cả hai ô của đối thủ ở cột đó đều có quân, bạn ăn cả hai. Hãy rải chúng như thể vừa bốc từ ô bắt đầu lần rải đó.</translation>
    </message>
    <message>
        <source>If your last stone makes %1 in a pit, you capture that pit.</source>
        <extracomment>%1 is such as &quot;2 or 3&quot;</extracomment>
        <translation>Nếu quân cuối làm một ô thành %1 quân, bạn ăn ô đó.</translation>
    </message>
    <message>
        <source>You capture the pit in which your last stone lands.</source>
        <translation>Bạn ăn ô mà quân cuối rơi vào.</translation>
    </message>
    <message>
        <source>You capture the pit that faces your last stone.</source>
        <translation>Bạn ăn ô đối diện với quân cuối.</translation>
    </message>
    <message>
        <source>You capture the pit after your last stone.</source>
        <translation>Bạn ăn ô liền sau quân cuối.</translation>
    </message>
    <message>
        <source>If the pit after your last stone is empty, you capture the pit beyond it.</source>
        <translation>Nếu ô liền sau quân cuối trống, bạn ăn ô liền sau ô trống đó.</translation>
    </message>
    <message>
        <source>That pit must hold %1.</source>
        <extracomment>%1 is such as &quot;2 or 3&quot;</extracomment>
        <translation>Ô bị ăn phải có %1 quân.</translation>
    </message>
    <message>
        <source>Capturing</source>
        <translation>Ăn quân</translation>
    </message>
    <message>
        <source>Your last stone must land in an empty pit.</source>
        <translation>Quân cuối phải rơi vào ô trống.</translation>
    </message>
    <message>
        <source>Your last stone must land in a pit that already holds stones.</source>
        <translation>Quân cuối phải rơi vào ô đã có quân.</translation>
    </message>
    <message>
        <source>The sowing must have had at least two stones.</source>
        <translation>Lần rải đó phải có ít nhất hai quân.</translation>
    </message>
    <message>
        <source>You need a claimed pit before you can capture.</source>
        <translation>Bạn phải chiếm được một ô rồi mới được ăn quân.</translation>
    </message>
    <message>
        <source>A pit that has not been played yet cannot be captured.</source>
        <translation>Không được ăn ô chưa được đi lần nào.</translation>
    </message>
    <message>
        <source>If the move has not changed your opponent&apos;s row, you capture nothing, and move again instead.</source>
        <translation>Nếu nước đi không làm thay đổi hàng của đối thủ, bạn không ăn gì mà được thêm lượt.</translation>
    </message>
    <message>
        <source>Both of your opponent&apos;s pits in that column must hold stones.</source>
        <translation>Cả hai ô của đối thủ ở cột đó đều phải có quân.</translation>
    </message>
    <message>
        <source>Your last stone must not land in your opponent&apos;s first pit.</source>
        <translation>Quân cuối không được rơi vào ô đầu tiên của đối thủ.</translation>
    </message>
    <message>
        <source>Then look further back in the same way, and so on for as long as you capture.</source>
        <translation>Rồi xét lùi lại theo cách đó, và cứ thế chừng nào bạn còn ăn được.</translation>
    </message>
    <message>
        <source>Then look further on in the same way, and so on for as long as you capture.</source>
        <translation>Rồi xét tiếp xuôi chiều rải theo cách đó, và cứ thế chừng nào bạn còn ăn được.</translation>
    </message>
    <message numerus="yes">
        <source>Such a run takes at most %n pit(s).</source>
        <translation>
            <numerusform>Mỗi dãy như vậy ăn tối đa %n ô.</numerusform>
        </translation>
    </message>
    <message>
        <source>You capture the pit of your last stone too.</source>
        <translation>Bạn ăn cả ô có quân cuối.</translation>
    </message>
    <message>
        <source>You capture the pit of your last stone too, even if you capture nothing else.</source>
        <translation>Bạn ăn cả ô có quân cuối, dù không ăn được gì khác.</translation>
    </message>
    <message>
        <source>You also capture the pit that faces each one taken.</source>
        <translation>Bạn ăn cả ô đối diện với mỗi ô bị ăn.</translation>
    </message>
    <message>
        <source>You also capture every other such pit of your opponent&apos;s.</source>
        <translation>Bạn ăn cả mọi ô khác như vậy của đối thủ.</translation>
    </message>
    <message>
        <source>After a capture</source>
        <translation>Sau khi ăn</translation>
    </message>
    <message>
        <source>A capture earns another move.</source>
        <translation>Ăn quân thì được thêm lượt.</translation>
    </message>
    <message>
        <source>A capture earns another move, but never two in a row.</source>
        <translation>Ăn quân thì được thêm lượt, nhưng không được thêm hai lần liên tiếp.</translation>
    </message>
    <message>
        <source>After a capture, lift the pit of your last stone and sow on. If it is empty, lift the next pit; if that is empty too, your move ends.</source>
        <translation>Sau khi ăn, hãy bốc ô mà quân cuối rơi vào và rải tiếp. Nếu ô đó trống, hãy bốc ô kế tiếp; nếu ô ấy cũng trống, nước đi kết thúc.</translation>
    </message>
    <message>
        <source>Captured stones are not stored. You sow them on from the pit of your last stone.</source>
        <translation>Quân ăn được không vào kho. Bạn rải tiếp chúng từ ô mà quân cuối rơi vào.</translation>
    </message>
    <message>
        <source>Captured stones are not stored. You sow them from the pit where that sowing began.</source>
        <translation>Quân ăn được không vào kho. Bạn rải chúng từ ô bắt đầu lần rải đó.</translation>
    </message>
    <message>
        <source>Reversing</source>
        <translation>Đảo chiều</translation>
    </message>
    <message>
        <source>A sowing from one of the first %1 pits of your two rows may go the other way, if it then captures. That holds for the first sowing, for a relay and for captured stones. You never have to.</source>
        <translation>Lần rải từ một trong %1 ô đầu tiên ở hai hàng của bạn được đi theo chiều ngược lại, nếu nhờ đó ăn được quân. Điều này áp dụng cho lần rải đầu, lần rải tiếp và cả quân ăn được. Bạn không bao giờ bị buộc phải đảo chiều.</translation>
    </message>
    <message>
        <source>A sowing from one of your four leftmost pits may go clockwise, if it then captures. That holds for the first sowing, for a relay and for captured stones. You never have to.</source>
        <translation>Lần rải từ một trong bốn ô ngoài cùng bên trái của bạn được đi theo chiều kim đồng hồ, nếu nhờ đó ăn được quân. Điều này áp dụng cho lần rải đầu, lần rải tiếp và cả quân ăn được. Bạn không bao giờ bị buộc phải đảo chiều.</translation>
    </message>
    <message>
        <source>Emitwe ebiri: both ends</source>
        <translation>Emitwe ebiri: cả hai đầu</translation>
    </message>
    <message>
        <source>If you capture at both ends of the board in one move, you win at once.</source>
        <translation>Nếu ăn ở cả hai đầu bàn cờ trong một nước, bạn thắng ngay.</translation>
    </message>
    <message>
        <source>You may capture all your opponent&apos;s stones, and then you move again.</source>
        <translation>Bạn được ăn hết quân của đối thủ, và sau đó đi thêm lượt.</translation>
    </message>
    <message>
        <source>You may capture all your opponent&apos;s stones. You then move again, and must sow into their row.</source>
        <translation>Bạn được ăn hết quân của đối thủ. Sau đó bạn đi thêm lượt, và phải rải sang hàng của họ.</translation>
    </message>
    <message>
        <source>A move that would capture all your opponent&apos;s stones is forbidden.</source>
        <translation>Cấm đi nước ăn hết quân của đối thủ.</translation>
    </message>
    <message>
        <source>The mandarins</source>
        <translation>Quan</translation>
    </message>
    <message>
        <source>A young mandarin (quan non), whose square holds fewer than %1, cannot be captured.</source>
        <translation>Không được ăn quan non, tức là quan có chưa đến %1 dân trong ô.</translation>
    </message>
    <message>
        <source>Seeding</source>
        <translation>Cấy quân</translation>
    </message>
    <message numerus="yes">
        <source>While your opponent&apos;s row is empty, you must sow at least %n stone(s) into it, or else as many as you can.</source>
        <translation>
            <numerusform>Khi hàng của đối thủ trống, bạn phải rải vào đó ít nhất %n quân, nếu không đủ thì nhiều nhất có thể.</numerusform>
        </translation>
    </message>
    <message>
        <source>While your opponent&apos;s row is empty, you must play a move that leaves a stone in it.</source>
        <translation>Khi hàng của đối thủ trống, bạn phải đi một nước để lại quân ở đó.</translation>
    </message>
    <message>
        <source>If you cannot, you may play any move.</source>
        <translation>Nếu không thể, bạn đi nước nào cũng được.</translation>
    </message>
    <message>
        <source>If you cannot, your opponent takes all the stones that are left.</source>
        <translation>Nếu bạn không thể, đối thủ lấy hết số quân còn lại.</translation>
    </message>
    <message>
        <source>If you have no legal move, you pass.</source>
        <translation>Nếu không còn nước hợp lệ, bạn bỏ lượt.</translation>
    </message>
    <message numerus="yes">
        <source>A match has up to %n set(s), and whoever wins more of them wins the match.</source>
        <translation>
            <numerusform>Một trận có tối đa %n séc, ai thắng nhiều séc hơn thì thắng trận.</numerusform>
        </translation>
    </message>
    <message>
        <source>Winning pits</source>
        <translation>Chiếm ô</translation>
    </message>
    <message>
        <source>In the next round, the winner owns a pit for every four stones won, and for three that are over, reaching on into the other row. Every pit is filled with four again, and the players open in turn.</source>
        <translation>Ở hiệp sau, bên thắng được một ô cho mỗi bốn quân đã ăn, và thêm một ô nếu dư ba quân, lấn dần sang hàng bên kia. Mỗi ô lại được đặt bốn quân, và hai bên thay nhau đi trước.</translation>
    </message>
    <message>
        <source>In the next round every pit is filled again. The winner owns a pit for each pitful of stones won, reaching on into the other row.</source>
        <translation>Ở hiệp sau, mọi ô được đổ đầy lại. Số quân bên thắng đã ăn đổ đầy được bao nhiêu ô thì họ có bấy nhiêu ô, lấn dần sang hàng bên kia.</translation>
    </message>
    <message>
        <source>More than half a pitful counts as one.</source>
        <translation>Số quân dư đủ quá nửa ô cũng tính là một ô.</translation>
    </message>
    <message>
        <source>Closed pits</source>
        <translation>Ô bị đóng</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Số hiệp</translation>
    </message>
    <message>
        <source>After a round you refill your pits from your store, beginning with your last pit.</source>
        <translation>Sau mỗi hiệp, bạn lấy quân trong kho đổ đầy lại các ô của mình, bắt đầu từ ô cuối.</translation>
    </message>
    <message>
        <source>After a round you refill your pits from your store, beginning with your first pit.</source>
        <translation>Sau mỗi hiệp, bạn lấy quân trong kho đổ đầy lại các ô của mình, bắt đầu từ ô đầu tiên.</translation>
    </message>
    <message>
        <source>Pits that you cannot fill are closed, and are passed over for that round.</source>
        <translation>Ô nào không đổ đầy được thì bị đóng, và được bỏ qua trong hiệp đó.</translation>
    </message>
    <message>
        <source>The loser opens the next round.</source>
        <translation>Bên thua đi trước ở hiệp sau.</translation>
    </message>
    <message>
        <source>The winner opens the next round.</source>
        <translation>Bên thắng đi trước ở hiệp sau.</translation>
    </message>
    <message>
        <source>Whoever moved last opens the next round.</source>
        <translation>Bên đi nước cuối sẽ đi trước ở hiệp sau.</translation>
    </message>
    <message>
        <source>The players open in turn.</source>
        <translation>Hai bên thay nhau đi trước.</translation>
    </message>
    <message>
        <source>Whoever takes the last four but one takes the last four too.</source>
        <translation>Ai lấy bộ bốn áp chót thì lấy luôn bộ bốn cuối cùng.</translation>
    </message>
    <message>
        <source>When a capture leaves only %1 or fewer in play, whoever made it takes those too.</source>
        <translation>Khi ăn xong mà trên bàn còn không quá %1 quân, bên vừa ăn lấy luôn số quân đó.</translation>
    </message>
    <message>
        <source>When only %1 or fewer are left in play, whoever has just moved takes them.</source>
        <translation>Khi trên bàn còn không quá %1 quân, bên vừa đi lấy số quân đó.</translation>
    </message>
    <message>
        <source>When only %1 or fewer are left in play, whoever opened takes them.</source>
        <translation>Khi trên bàn còn không quá %1 quân, bên đi nước đầu tiên lấy số quân đó.</translation>
    </message>
    <message>
        <source>The game ends when a store holds 40 stones, when fewer than ten are in play, when the player to move has no legal move, or when a position occurs for the second time.</source>
        <translation>Ván kết thúc khi một kho có 40 quân, khi trên bàn còn chưa đến mười quân, khi bên đến lượt không còn nước hợp lệ, hoặc khi một thế cờ xuất hiện lần thứ hai.</translation>
    </message>
    <message>
        <source>A round ends when the player to move has no legal move, or when a position occurs for the second time.</source>
        <translation>Hiệp kết thúc khi bên đến lượt không còn nước hợp lệ, hoặc khi một thế cờ xuất hiện lần thứ hai.</translation>
    </message>
    <message>
        <source>Play ends when both mandarin squares are empty.</source>
        <translation>Cuộc chơi kết thúc khi cả hai ô quan đều trống.</translation>
    </message>
    <message>
        <source>Play ends when a player has won more than half of all the stones.</source>
        <translation>Cuộc chơi kết thúc khi một bên đã được quá nửa tổng số quân.</translation>
    </message>
    <message>
        <source>Play ends when a player has won %1 or more.</source>
        <translation>Cuộc chơi kết thúc khi một bên đã được từ %1 quân trở lên.</translation>
    </message>
    <message>
        <source>Play ends when the pits hold %1 or fewer in all.</source>
        <translation>Cuộc chơi kết thúc khi các ô còn tổng cộng không quá %1 quân.</translation>
    </message>
    <message>
        <source>Play ends when either row is empty.</source>
        <translation>Cuộc chơi kết thúc khi một trong hai hàng trống.</translation>
    </message>
    <message>
        <source>Play ends when neither player has a legal move.</source>
        <translation>Cuộc chơi kết thúc khi cả hai bên đều không còn nước hợp lệ.</translation>
    </message>
    <message>
        <source>Play ends when the player to move has no legal move.</source>
        <translation>Cuộc chơi kết thúc khi bên đến lượt không còn nước hợp lệ.</translation>
    </message>
    <message>
        <source>It also ends when neither player has a legal move.</source>
        <translation>Cuộc chơi cũng kết thúc khi cả hai bên đều không còn nước hợp lệ.</translation>
    </message>
    <message>
        <source>It also ends when the player to move has no legal move.</source>
        <translation>Cuộc chơi cũng kết thúc khi bên đến lượt không còn nước hợp lệ.</translation>
    </message>
    <message>
        <source>A position that occurs for the second time ends it too.</source>
        <translation>Một thế cờ xuất hiện lần thứ hai cũng kết thúc cuộc chơi.</translation>
    </message>
    <message>
        <source>A position that occurs for the third time ends it too.</source>
        <translation>Một thế cờ xuất hiện lần thứ ba cũng kết thúc cuộc chơi.</translation>
    </message>
    <message>
        <source>The stones that are left count for nobody.</source>
        <translation>Số quân còn lại không tính cho ai cả.</translation>
    </message>
    <message>
        <source>Whoever moved last takes the stones that are left.</source>
        <translation>Bên đi nước cuối lấy số quân còn lại.</translation>
    </message>
    <message>
        <source>The players share the stones that are left.</source>
        <translation>Hai bên chia đôi số quân còn lại.</translation>
    </message>
    <message>
        <source>It takes a lead of %1 to win, and anything closer is a draw.</source>
        <translation>Phải hơn ít nhất %1 quân mới thắng; chênh ít hơn thì hòa.</translation>
    </message>
    <message numerus="yes">
        <source>The game ends after %n round(s), or sooner if a player is left without a pit. The larger store at the end of the last round wins.</source>
        <translation>
            <numerusform>Ván kết thúc sau %n hiệp, hoặc sớm hơn nếu một bên không còn ô nào. Kho nào nhiều quân hơn khi hết hiệp cuối thì thắng.</numerusform>
        </translation>
    </message>
    <message>
        <source>It takes 40 stones to win, and anything closer is a draw.</source>
        <translation>Cần 40 quân để thắng; không bên nào đạt thì hòa.</translation>
    </message>
    <message>
        <source>When a move leaves a row empty, the owner of that row wins.</source>
        <translation>Khi một nước đi làm trống một hàng, chủ hàng đó thắng.</translation>
    </message>
    <message>
        <source>When a move leaves a row empty, the owner of that row loses.</source>
        <translation>Khi một nước đi làm trống một hàng, chủ hàng đó thua.</translation>
    </message>
    <message>
        <source>You lose when your front row is empty, or when you have no legal move.</source>
        <translation>Bạn thua khi hàng trước của bạn trống, hoặc khi không còn nước hợp lệ.</translation>
    </message>
    <message>
        <source>If neither player has a legal move, the one whose turn it is loses.</source>
        <translation>Nếu cả hai bên đều không còn nước hợp lệ, bên đến lượt thua.</translation>
    </message>
    <message>
        <source>You lose when you have no legal move.</source>
        <translation>Bạn thua khi không còn nước hợp lệ.</translation>
    </message>
    <message>
        <source>A position that occurs for the second time is a draw.</source>
        <translation>Thế cờ xuất hiện lần thứ hai thì hòa.</translation>
    </message>
    <message>
        <source>A position that occurs for the third time is a draw.</source>
        <translation>Thế cờ xuất hiện lần thứ ba thì hòa.</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <extracomment>Numbers of stones, as in &quot;2, 3 or 4&quot;</extracomment>
        <translation>%1 hoặc %2</translation>
    </message>
    <message>
        <source>A move that would never stop is not allowed.</source>
        <translation>Không được đi nước rải mãi không dừng.</translation>
    </message>
    <message>
        <source>You own the two rows on your side, with %1 stones, and sow only round those. Capture until your opponent has no move. Players may first arrange their own stones as they like; such a game is not rated.</source>
        <translation>Hai hàng ở phía bạn cùng %1 quân là của bạn, và bạn chỉ rải vòng quanh hai hàng đó. Hãy ăn quân cho đến khi đối thủ hết nước đi. Trước ván, mỗi bên có thể xếp quân của mình tùy ý; ván như vậy không tính điểm.</translation>
    </message>
    <message>
        <source>The two rows on your side are yours, and you sow only round those.</source>
        <translation>Hai hàng bên bạn là của bạn, và bạn chỉ rải vòng quanh hai hàng đó.</translation>
    </message>
    <message numerus="yes">
        <source>You own the row of %n pit(s) on your side.</source>
        <translation>
            <numerusform>Hàng %n ô ở phía bạn là của bạn.</numerusform>
        </translation>
    </message>
    <message>
        <source>At the start, South&apos;s pits hold %1, and North&apos;s %2.</source>
        <translation>Lúc đầu, các ô của bên Nam lần lượt có %1 quân, còn của bên Bắc có %2 quân.</translation>
    </message>
    <message>
        <source>The two half-moons are the mandarin squares, and belong to nobody. Gather more than your opponent does: a stone (dân) counts one, and a mandarin (quan) %1.</source>
        <translation>Hai ô bán nguyệt là ô quan, không thuộc về ai. Hãy ăn được nhiều hơn đối thủ: mỗi dân tính một điểm, mỗi quan tính %1 điểm.</translation>
    </message>
    <message>
        <source>Be the first to empty your own row.</source>
        <translation>Hãy làm trống hàng của mình trước đối thủ.</translation>
    </message>
    <message>
        <source>Leave your opponent without a move.</source>
        <translation>Hãy khiến đối thủ hết nước đi.</translation>
    </message>
    <message>
        <source>Lift all the stones from one of your pits and drop them one by one, whichever way you choose.</source>
        <translation>Bốc hết quân trong một ô của bạn rồi rải từng quân một, theo chiều tùy ý.</translation>
    </message>
    <message>
        <source>Lift all the stones from one of your pits and drop them one by one, towards the nearer end of your row. A middle pit goes either way.</source>
        <translation>Bốc hết quân trong một ô của bạn rồi rải từng quân một, về phía đầu hàng gần hơn của bạn. Ô chính giữa đi chiều nào cũng được.</translation>
    </message>
    <message>
        <source>The mandarin squares are sown too.</source>
        <translation>Rải cả vào ô quan.</translation>
    </message>
    <message>
        <source>A long sowing</source>
        <translation>Rải dài</translation>
    </message>
    <message>
        <source>The first %1 stones go round the board, and any more go only along your opponent&apos;s row. If the last of those lands in their first pit, you capture just that stone.</source>
        <translation>%1 quân đầu tiên được rải vòng quanh bàn, số dư chỉ rải dọc hàng của đối thủ. Nếu quân dư cuối cùng rơi vào ô đầu tiên của họ, bạn chỉ ăn đúng quân đó.</translation>
    </message>
    <message>
        <source>The first stone goes back into the pit you lifted.</source>
        <translation>Quân đầu tiên được thả lại vào ô vừa bốc.</translation>
    </message>
    <message>
        <source>Each sowing passes over the pit that it came from.</source>
        <translation>Mỗi lần rải đều bỏ qua ô bắt đầu lần rải đó.</translation>
    </message>
    <message>
        <source>A pit of your opponent&apos;s that holds two is passed over, except in the first move.</source>
        <translation>Bỏ qua ô có hai quân của đối thủ, trừ ở nước đầu tiên.</translation>
    </message>
    <message>
        <source>Pits that your opponent has claimed are passed over.</source>
        <translation>Bỏ qua các ô đối thủ đã chiếm.</translation>
    </message>
    <message>
        <source>Either player may lift any pit.</source>
        <translation>Bên nào cũng được bốc bất kỳ ô nào.</translation>
    </message>
    <message numerus="yes">
        <source>A pit needs at least %n stone(s) to be played.</source>
        <translation>
            <numerusform>Ô phải có ít nhất %n quân mới đi được.</numerusform>
        </translation>
    </message>
    <message>
        <source>A single stone may be played only when you have no pit of two or more.</source>
        <translation>Chỉ được đi ô một quân khi bạn không còn ô nào có từ hai quân trở lên.</translation>
    </message>
    <message>
        <source>A pit that holds exactly %1 may be played only when you have no other.</source>
        <translation>Chỉ được đi ô có đúng %1 quân khi bạn không còn ô nào khác.</translation>
    </message>
    <message>
        <source>A single stone may be played only into an empty pit.</source>
        <translation>Chỉ được đi ô một quân khi quân đó rơi vào ô trống.</translation>
    </message>
    <message>
        <source>A sowing that stays on your side must end in an empty pit.</source>
        <translation>Lần rải không ra khỏi phía bạn thì phải dừng ở ô trống.</translation>
    </message>
    <message>
        <source>Your last pit cannot be played while it holds %1 or fewer, unless you have no other move; those stones then go to your opponent&apos;s store.</source>
        <translation>Không được đi ô cuối của bạn khi ô có không quá %1 quân, trừ khi không còn nước nào khác; khi ấy số quân đó vào kho của đối thủ.</translation>
    </message>
    <message>
        <source>A single stone that has just been played into an empty pit of the other row cannot be lifted on the next move.</source>
        <translation>Một quân đơn vừa được đi vào ô trống ở hàng bên kia thì không được bốc ở nước kế tiếp.</translation>
    </message>
    <message>
        <source>You must play each of your pits once before you play any of them again.</source>
        <translation>Bạn phải đi mỗi ô của mình một lần rồi mới được đi lại ô nào đó.</translation>
    </message>
    <message>
        <source>The first move sows nothing. The chosen pit keeps its stones, and going on from it the other pits lose one and gain one by turns. The pit that faces it gains the last.</source>
        <translation>Nước đầu tiên không rải quân. Ô được chọn giữ nguyên số quân, và kể từ ô liền sau nó, các ô khác luân phiên ô bớt một quân, ô thêm một quân. Ô đối diện với ô được chọn nhận quân cuối cùng.</translation>
    </message>
    <message numerus="yes">
        <source>The first move must be from the last %n pit(s) of the row.</source>
        <translation>
            <numerusform>Nước đầu tiên phải đi từ một ô trong %n ô cuối hàng.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Nothing is captured in the first %n move(s), counting those of both players.</source>
        <translation>
            <numerusform>Không được ăn gì trong %n nước đầu tiên, tính cả nước của hai bên.</numerusform>
        </translation>
    </message>
    <message>
        <source>The opening</source>
        <translation>Khai cuộc</translation>
    </message>
    <message>
        <source>After your last stone, look at the next pit. If it holds stones, lift it and sow on.</source>
        <translation>Rải xong quân cuối, hãy nhìn ô kế tiếp. Nếu ô đó có quân, hãy bốc lên và rải tiếp.</translation>
    </message>
    <message>
        <source>If it is an occupied mandarin square, your move ends.</source>
        <translation>Nếu đó là ô quan có quân, nước đi kết thúc.</translation>
    </message>
    <message>
        <source>If your last stone lands in a pit that already holds stones and captures nothing, lift that pit and sow it the other way, until a last stone lands in an empty pit.</source>
        <translation>Nếu quân cuối rơi vào ô đã có quân mà không ăn được gì, hãy bốc ô đó và rải theo chiều ngược lại, cho đến khi quân cuối rơi vào ô trống.</translation>
    </message>
    <message>
        <source>You sow on only if your last stone makes %1.</source>
        <extracomment>%1 is such as &quot;2 or 4&quot;</extracomment>
        <translation>Bạn chỉ rải tiếp nếu quân cuối làm ô đó thành %1 quân.</translation>
    </message>
    <message>
        <source>A is South&apos;s front row and B its back row, with small letters for North, and pits count from their owner&apos;s left. A2r1 plays A2, and reverses the first sowing of the move.</source>
        <translation>A là hàng trước và B là hàng sau của bên Nam, chữ thường cho bên Bắc, và các ô được đếm từ bên trái của chủ ô. A2r1 là đi A2 và đảo chiều lần rải đầu tiên của nước đó.</translation>
    </message>
    <message>
        <source>A is South&apos;s front row and B its back row, with small letters for North, and pits count from their owner&apos;s left.</source>
        <translation>A là hàng trước và B là hàng sau của bên Nam, chữ thường cho bên Bắc, và các ô được đếm từ bên trái của chủ ô.</translation>
    </message>
    <message>
        <source>Your last stone must land in your front row.</source>
        <translation>Quân cuối phải rơi vào hàng trước của bạn.</translation>
    </message>
    <message>
        <source>You also capture your opponent&apos;s back pit in that column.</source>
        <translation>Bạn ăn cả ô hàng sau của đối thủ ở cột đó.</translation>
    </message>
    <message>
        <source>The stones in a claimed pit go to whoever claimed it.</source>
        <translation>Quân trong ô đã bị chiếm thuộc về người chiếm ô.</translation>
    </message>
    <message>
        <source>Writing directions</source>
        <extracomment>%1 and %2 are the letters R and L</extracomment>
        <translation>Cách ghi chiều rải</translation>
    </message>
    <message>
        <source>Where a pit can go either way, its name is followed by %1 for counter-clockwise or %2 for clockwise.</source>
        <translation>Khi một ô có thể rải theo cả hai chiều, sau tên ô ghi %1 nếu ngược chiều kim đồng hồ hoặc %2 nếu theo chiều kim đồng hồ.</translation>
    </message>
    <message>
        <source>You capture only after a lap: the move must have passed your store.</source>
        <translation>Đi hết một vòng bạn mới được ăn: nước đi phải qua kho của bạn rồi.</translation>
    </message>
    <message>
        <source>After a capture, lift the pit after the captured one, and sow on. If that is empty, your move ends.</source>
        <translation>Ăn xong, bốc ô ngay sau ô vừa ăn rồi rải tiếp. Nếu ô đó trống, nước đi của bạn kết thúc.</translation>
    </message>
    <message>
        <source>A move stops at an empty square, and captures nothing beyond it.</source>
        <translation>Gặp ô quan trống thì nước đi dừng lại, không ăn ô nào phía sau.</translation>
    </message>
    <message>
        <source>While your opponent&apos;s row is empty, you must play your fullest pit that reaches it.</source>
        <translation>Khi hàng của đối thủ trống, bạn phải đi ô nhiều quân nhất trong các ô rải tới được hàng đó.</translation>
    </message>
    <message>
        <source>The next round begins with both players sowing at once.</source>
        <translation>Hiệp sau bắt đầu bằng việc hai bên rải cùng lúc.</translation>
    </message>
    <message>
        <source>Your last pit cannot be played while it holds %1 or fewer, unless you have no other move; those stones then go to your own store.</source>
        <translation>Không được đi ô cuối của bạn khi ô đó có từ %1 quân trở xuống, trừ khi bạn không còn nước khác; khi ấy số quân đó vào kho của chính bạn.</translation>
    </message>
    <message>
        <source>It may always be played to capture.</source>
        <translation>Nếu để ăn quân thì lúc nào cũng được đi ô đó.</translation>
    </message>
    <message>
        <source>Opening together</source>
        <translation>Cùng khai cuộc</translation>
    </message>
    <message>
        <source>To begin, both players choose a pit in secret, and then sow at the same time, stone for stone. If just one ends in their store, they go on alone. If neither does, whoever stopped first moves next. If both do, or both stop at once, they choose again.</source>
        <translation>Mở đầu, hai bên bí mật chọn một ô, rồi cùng lúc rải từng quân một. Nếu chỉ một bên dừng ở kho của mình, bên đó đi tiếp một mình. Nếu không bên nào dừng ở kho, bên dừng trước được đi. Nếu cả hai cùng dừng ở kho, hoặc dừng cùng lúc, hai bên chọn lại.</translation>
    </message>
    <message>
        <source>The first part of the game is called namua.</source>
        <translation>Phần đầu của ván gọi là namua.</translation>
    </message>
    <message>
        <source>The rest of the game is called mtaji.</source>
        <translation>Phần còn lại của ván gọi là mtaji.</translation>
    </message>
    <message>
        <source>With no stones in hand, lift a pit of two or more and sow it either way. If the last stone lands in an occupied front pit that faces stones, you capture those, and sow them from a kichwa. A pit of more than %1 stones cannot capture. You must capture if you can. Otherwise play a takasa, from the front row if possible, which never captures.</source>
        <translation>Khi hết quân trên tay, hãy bốc một ô có từ hai quân trở lên và rải theo chiều tùy ý. Nếu quân cuối rơi vào một ô hàng trước có quân mà ô đối diện cũng có quân, bạn ăn số quân đối diện rồi rải chúng từ một kichwa. Nước đi từ ô có hơn %1 quân không thể ăn quân. Ăn được thì phải ăn. Nếu không, hãy đi takasa, từ hàng trước nếu có thể; nước này không bao giờ ăn quân.</translation>
    </message>
    <message numerus="yes">
        <source>You own the row of %n pit(s) on your side, and the nearer of the two long stores in the middle.</source>
        <translation>
            <numerusform>Hàng %n ô ở phía bạn là của bạn, cùng với kho gần bạn hơn trong hai kho dài ở giữa.</numerusform>
        </translation>
    </message>
    <message>
        <source>Each move adds one stone from your hand to a front pit. If that captures nothing, you pick up the pit and sow it.</source>
        <translation>Mỗi nước, bạn thêm một quân trên tay vào một ô hàng trước. Nếu không ăn được gì, bạn bốc ô đó lên rải.</translation>
    </message>
    <message>
        <source>Add your stone to a pit that faces other stones, and you capture them. They are sown into your front row, from one end.</source>
        <translation>Thêm quân vào ô mà phía đối diện có quân, bạn sẽ ăn số quân ấy. Chúng được rải vào hàng trước của bạn, bắt đầu từ một đầu hàng.</translation>
    </message>
    <message>
        <source>When the last stone joins others, pick them all up and keep sowing. Stop when it lands in an empty pit.</source>
        <translation>Khi quân cuối rơi vào ô có quân, hãy bốc hết lên rải tiếp. Dừng lại khi nó rơi vào ô trống.</translation>
    </message>
    <message>
        <source>Sow a pit of two or more. If the last stone joins others in your front row, you capture the stones that face it.</source>
        <translation>Hãy rải một ô có từ hai quân trở lên. Nếu quân cuối rơi vào ô có quân ở hàng trước của bạn, bạn ăn số quân đối diện.</translation>
    </message>
    <message>
        <source>A move that has captured can capture again, each time its last stone joins a front pit that faces stones.</source>
        <translation>Nước đã ăn quân có thể ăn tiếp, mỗi khi quân cuối rơi vào một ô hàng trước có quân mà ô đối diện cũng có quân.</translation>
    </message>
    <message>
        <source>A move that has captured may stop in your square pit, the house. Or it may pick up the house and go on.</source>
        <translation>Nước đã ăn quân có thể dừng ở ô vuông, tức nhà của bạn. Hoặc có thể bốc nhà lên và đi tiếp.</translation>
    </message>
    <message>
        <source>One pit is about to be captured, and its owner may not move its stones away this turn.</source>
        <translation>Một ô sắp bị ăn, và lượt này chủ ô không được chuyển quân ở đó đi.</translation>
    </message>
    <message>
        <source>If your last stone makes two or three in a pit on your opponent&apos;s side, you capture them. If the pit before it has two or three, you take those too, and so on along that row.</source>
        <translation>Nếu quân cuối làm một ô bên đối thủ thành hai hoặc ba quân, bạn ăn số quân đó. Nếu ô liền trước có hai hoặc ba quân, bạn ăn luôn, và cứ thế dọc hàng ấy.</translation>
    </message>
    <message>
        <source>If your last stone makes two or three in a pit of your opponent&apos;s, you capture that pit, and the unbroken run of twos and threes behind it in that row.</source>
        <translation>Nếu quân cuối làm một ô của đối thủ thành hai hoặc ba quân, bạn ăn ô đó, cùng dãy liền nhau các ô hai, ba quân ngay trước nó trong hàng ấy.</translation>
    </message>
    <message>
        <source>You own the two rows on your side. You win by emptying your opponent&apos;s front row, or by leaving them without a move.</source>
        <translation>Hai hàng ở phía bạn là của bạn. Bạn thắng khi làm trống hàng trước của đối thủ, hoặc khiến họ hết nước đi.</translation>
    </message>
    <message>
        <source>Your front row is the one nearer your opponent. To sow is to drop stones one by one round your own two rows, in either direction.</source>
        <translation>Hàng trước của bạn là hàng gần đối thủ hơn. Rải là thả từng quân một vòng quanh hai hàng của mình, theo chiều nào cũng được.</translation>
    </message>
    <message>
        <source>When your last stone lands on your opponent&apos;s side, count that pit. If it holds 2, 4, 6 or another even number, you take them all.</source>
        <translation>Khi quân cuối rơi vào bên đối thủ, hãy đếm quân trong ô đó. Nếu là 2, 4, 6 hay một số chẵn khác, bạn ăn hết.</translation>
    </message>
    <message>
        <source>If the pit after your last stone is empty, you capture all that is in the pit beyond it.</source>
        <translation>Nếu ô liền sau quân cuối trống, bạn ăn hết những gì có trong ô liền sau ô trống đó.</translation>
    </message>
    <message>
        <source>If another empty pit follows the one that you captured, you capture the pit beyond that too, and so on.</source>
        <translation>Nếu sau ô vừa ăn lại là một ô trống, bạn ăn luôn ô liền sau đó, và cứ thế tiếp tục.</translation>
    </message>
    <message>
        <source>If all your pits are empty on your turn, each gets a stone from your store. What you lack you borrow, up to 25, and your store shows the debt.</source>
        <translation>Nếu đến lượt mà mọi ô của bạn đều trống, mỗi ô được cấy một quân từ kho của bạn. Thiếu thì vay, tối đa 25, và kho của bạn sẽ hiện số nợ.</translation>
    </message>
    <message numerus="yes">
        <source>You own the %n pit(s) on your side.</source>
        <translation>
            <numerusform>%n ô ở phía bạn là của bạn.</numerusform>
        </translation>
    </message>
    <message>
        <source>The big stone at each end is a mandarin, and is worth %1. You capture it just as you would the small ones.</source>
        <translation>Quân lớn ở mỗi đầu bàn là quan, tính %1 điểm. Bạn ăn quan giống như ăn các quân nhỏ.</translation>
    </message>
    <message>
        <source>The first stone goes back into the pit that it came from. If that pit had only one, it moves to the next pit.</source>
        <translation>Quân đầu tiên được thả lại vào ô vừa bốc. Nếu ô đó chỉ có một quân, quân ấy sang ô kế tiếp.</translation>
    </message>
    <message>
        <source>Pick up the stones in one of your pits and sow them either way round the board, into the two half-moons too. If the pit after your last stone holds stones, pick those up and sow on. If a half-moon with something in it comes next, your move ends.</source>
        <translation>Bốc quân ở một ô của bạn và rải quanh bàn theo chiều tùy ý, rải cả vào hai ô bán nguyệt. Nếu ô sau quân cuối có quân, hãy bốc lên rải tiếp. Nếu kế đó là ô bán nguyệt không trống, nước đi của bạn kết thúc.</translation>
    </message>
    <message>
        <source>If your opponent&apos;s row is empty, you must play a move that gives them stones.</source>
        <translation>Nếu hàng của đối thủ trống, bạn phải đi một nước cấp quân cho họ.</translation>
    </message>
    <message>
        <source>If you cannot move, you pass.</source>
        <translation>Nếu không đi được, bạn bỏ lượt.</translation>
    </message>
    <message>
        <source>For the next round, the winner fills as many pits as they can with the stones they won. Those pits are theirs, even in the other row. The other player gets the rest.</source>
        <translation>Sang hiệp sau, bên thắng dùng số quân đã ăn để đổ đầy càng nhiều ô càng tốt. Những ô đó là của họ, kể cả ở hàng bên kia. Các ô còn lại thuộc về người chơi kia.</translation>
    </message>
    <message>
        <source>Get more than half of all the stones into your store, and you win. The game also ends if a player cannot move, or if play goes round in a circle and comes back to where it was before.</source>
        <translation>Gom được hơn một nửa tổng số quân vào kho là bạn thắng. Ván cũng kết thúc nếu một bên không đi được, hoặc nếu hai bên cứ đi lòng vòng rồi bàn cờ trở lại y như trước.</translation>
    </message>
    <message>
        <source>The game ends when a store holds 40 stones, or when fewer than ten are in play. It also ends if a player cannot move, or if play goes round in a circle and comes back to where it was before.</source>
        <translation>Ván kết thúc khi một kho có 40 quân, hoặc khi trên bàn còn chưa đến mười quân. Ván cũng kết thúc nếu một bên không đi được, hoặc nếu hai bên cứ đi lòng vòng rồi bàn cờ trở lại y như trước.</translation>
    </message>
    <message>
        <source>A round ends if a player cannot move, or if play goes round in a circle and comes back to where it was before.</source>
        <translation>Hiệp kết thúc nếu một bên không đi được, hoặc nếu hai bên cứ đi lòng vòng rồi bàn cờ trở lại y như trước.</translation>
    </message>
    <message>
        <source>Play ends when neither player can move.</source>
        <translation>Cuộc chơi kết thúc khi cả hai bên đều không đi được.</translation>
    </message>
    <message>
        <source>Play ends when a player cannot move.</source>
        <translation>Cuộc chơi kết thúc khi một bên không đi được.</translation>
    </message>
    <message>
        <source>It also ends when neither player can move.</source>
        <translation>Cuộc chơi cũng kết thúc khi cả hai bên đều không đi được.</translation>
    </message>
    <message>
        <source>It also ends when a player cannot move.</source>
        <translation>Cuộc chơi cũng kết thúc khi một bên không đi được.</translation>
    </message>
    <message>
        <source>It ends too if play goes round in a circle and comes back to where it was before.</source>
        <translation>Nếu hai bên cứ đi lòng vòng rồi bàn cờ trở lại y như trước, cuộc chơi cũng kết thúc.</translation>
    </message>
    <message>
        <source>Each player then takes the stones that are left in their own row.</source>
        <translation>Khi đó, mỗi bên thu số quân còn lại ở hàng mình.</translation>
    </message>
    <message>
        <source>Whoever has more stones wins. If you have the same number, it is a draw.</source>
        <translation>Ai có nhiều quân hơn thì thắng. Nếu bằng nhau thì hòa.</translation>
    </message>
    <message>
        <source>You lose when your front row is empty, or when you cannot move.</source>
        <translation>Bạn thua khi hàng trước của bạn trống, hoặc khi không đi được.</translation>
    </message>
    <message>
        <source>If neither player can move, the one whose turn it is loses.</source>
        <translation>Nếu cả hai bên đều không đi được, bên đến lượt sẽ thua.</translation>
    </message>
    <message>
        <source>You lose when you cannot move.</source>
        <translation>Bạn thua khi không đi được.</translation>
    </message>
    <message>
        <source>If play goes round in a circle and comes back to where it was before, it is a draw.</source>
        <translation>Nếu hai bên cứ đi lòng vòng rồi bàn cờ trở lại y như trước thì hòa.</translation>
    </message>
    <message>
        <source>If your last stone joins other stones and captures nothing, pick them all up and keep sowing. Stop when your last stone lands in an empty pit.</source>
        <translation>Nếu quân cuối rơi vào ô có quân mà không ăn được gì, hãy bốc hết lên rải tiếp. Dừng lại khi quân cuối rơi vào ô trống.</translation>
    </message>
    <message>
        <source>Pick up all the stones in one of your pits, and drop them one by one into the next pits, clockwise. That is called sowing.</source>
        <translation>Bốc hết quân trong một ô của bạn rồi thả từng quân một vào các ô tiếp theo, theo chiều kim đồng hồ. Đó gọi là rải quân.</translation>
    </message>
    <message>
        <source>Pick up all the stones in one of your pits, and drop them one by one into the next pits, counter-clockwise. That is called sowing.</source>
        <translation>Bốc hết quân trong một ô của bạn rồi thả từng quân một vào các ô tiếp theo, ngược chiều kim đồng hồ. Đó gọi là rải quân.</translation>
    </message>
    <message>
        <source>Skip the stores.</source>
        <translation>Bỏ qua các kho.</translation>
    </message>
    <message>
        <source>If you get all the way round, the pit you started from gets a stone too.</source>
        <translation>Nếu bạn đi hết một vòng, ô xuất phát cũng được một quân.</translation>
    </message>
    <message>
        <source>If you get all the way round, skip the pit you started from.</source>
        <translation>Nếu bạn đi hết một vòng, hãy bỏ qua ô xuất phát.</translation>
    </message>
    <message>
        <source>If your last stone joins other stones, on either side, pick them all up and keep sowing. Stop when your last stone lands in an empty pit.</source>
        <translation>Nếu quân cuối rơi vào ô có quân, dù ở bên nào, hãy bốc hết lên rải tiếp. Dừng lại khi quân cuối rơi vào ô trống.</translation>
    </message>
    <message>
        <source>A pit that is more than half filled counts as a whole one.</source>
        <translation>Số quân dư đủ quá nửa ô cũng tính là một ô.</translation>
    </message>
</context>
<context>
    <name>RulesView</name>
    <message>
        <source>Rules of %1</source>
        <translation>Luật %1</translation>
    </message>
</context>
<context>
    <name>SelectionBar</name>
    <message>
        <source>Selected: %L1</source>
        <extracomment>How many games are ticked</extracomment>
        <translation>Đã chọn: %L1</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>Chọn tất cả</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Xuất</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Ván đấu</translation>
    </message>
    <message>
        <source>Game records (*.ogn *.pgn *.txt)</source>
        <translation>Biên bản ván đấu (*.ogn *.pgn *.txt)</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Xóa</translation>
    </message>
    <message>
        <source>Select the last import</source>
        <translation>Chọn lần nhập cuối</translation>
    </message>
</context>
<context>
    <name>SettingsFile</name>
    <message>
        <source>Settings cannot be written to %1, so they last only until you quit.</source>
        <translation>Không ghi được cài đặt vào %1, nên cài đặt chỉ có hiệu lực đến khi bạn thoát.</translation>
    </message>
    <message>
        <source>The file of your settings had lines that Sowstone cannot use. It is kept as %1.</source>
        <translation>Tệp cài đặt của bạn có những dòng Sowstone không dùng được. Tệp được giữ lại thành %1.</translation>
    </message>
</context>
<context>
    <name>SettingsView</name>
    <message>
        <source>Settings</source>
        <translation>Cài đặt</translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation>Giao diện</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Chủ đề</translation>
    </message>
    <message>
        <source>Dark wood</source>
        <translation>Gỗ sẫm</translation>
    </message>
    <message>
        <source>Light</source>
        <comment>a theme</comment>
        <translation>Sáng</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Tương phản cao</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>Cỡ chữ</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Toàn màn hình</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Bàn cờ</translation>
    </message>
    <message>
        <source>Animation speed</source>
        <translation>Tốc độ hoạt ảnh</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Chậm</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Vừa</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Nhanh</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Tắt</translation>
    </message>
    <message>
        <source>Reduce motion</source>
        <translation>Giảm chuyển động</translation>
    </message>
    <message>
        <source>Stones change places without travelling. Captures are still pointed out.</source>
        <translation>Quân đổi chỗ ngay, không bay qua bàn. Các lần ăn quân vẫn được chỉ rõ.</translation>
    </message>
    <message>
        <source>Show the counts</source>
        <translation>Hiện số quân</translation>
    </message>
    <message>
        <source>Without them you count by eye, as on a real board.</source>
        <translation>Nếu tắt, bạn tự đếm bằng mắt như trên bàn cờ thật.</translation>
    </message>
    <message>
        <source>Preview moves</source>
        <translation>Xem trước nước đi</translation>
    </message>
    <message>
        <source>Pointing at a pit shows where its stones would go. It needs the counts.</source>
        <translation>Trỏ vào một ô để xem quân sẽ rải tới đâu. Cần bật hiện số quân.</translation>
    </message>
    <message>
        <source>Turn the board</source>
        <translation>Xoay bàn cờ</translation>
    </message>
    <message>
        <source>When two people play, whoever is to move has the bottom row.</source>
        <translation>Khi hai người chơi, ai đến lượt sẽ ở hàng dưới.</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Âm thanh</translation>
    </message>
    <message>
        <source>Play sounds</source>
        <translation>Phát âm thanh</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Âm lượng</translation>
    </message>
    <message>
        <source>Default rules</source>
        <translation>Luật mặc định</translation>
    </message>
    <message>
        <source>%1%</source>
        <extracomment>A percentage</extracomment>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Name the pits</source>
        <translation>Hiện tên ô</translation>
    </message>
    <message>
        <source>Otherwise their letters show only when they are needed.</source>
        <translation>Nếu tắt, chữ cái của ô chỉ hiện khi cần.</translation>
    </message>
</context>
<context>
    <name>ShareButton</name>
    <message>
        <source>Share and print</source>
        <translation>Chia sẻ và in</translation>
    </message>
    <message>
        <source>Copy the position as %1</source>
        <extracomment>%1 is a kind of file, such as PNG</extracomment>
        <translation>Sao chép thế cờ dạng %1</translation>
    </message>
    <message>
        <source>The position has been copied.</source>
        <translation>Đã sao chép thế cờ.</translation>
    </message>
    <message>
        <source>Save the position as %1…</source>
        <extracomment>%1 is a kind of file, such as PNG</extracomment>
        <translation>Lưu thế cờ dạng %1…</translation>
    </message>
    <message>
        <source>Save the game as PDF…</source>
        <translation>Lưu ván cờ thành PDF…</translation>
    </message>
</context>
<context>
    <name>Shell</name>
    <message>
        <source>Sound is off.</source>
        <translation>Đã tắt âm thanh.</translation>
    </message>
    <message>
        <source>Sound is on.</source>
        <translation>Đã bật âm thanh.</translation>
    </message>
    <message>
        <source>Your moves are kept in memory, and saved as soon as they can be.</source>
        <translation>Các nước đi của bạn đang được giữ trong bộ nhớ và sẽ được lưu ngay khi có thể.</translation>
    </message>
    <message>
        <source>Your offer was declined.</source>
        <translation>Đề nghị của bạn bị từ chối.</translation>
    </message>
    <message>
        <source>That game could not be opened.</source>
        <translation>Không mở được ván đó.</translation>
    </message>
    <message>
        <source>You are no longer typing in a field. Press Esc to use letters as shortcuts.</source>
        <extracomment>Typing went on after a text field had lost the keyboard</extracomment>
        <translation>Bạn không còn gõ trong ô nhập nữa. Nhấn Esc để dùng chữ cái làm phím tắt.</translation>
    </message>
    <message>
        <source>Your games are being upgraded or rescued. You can play meanwhile.</source>
        <translation>Các ván của bạn đang được nâng cấp hoặc cứu. Trong lúc đó bạn vẫn có thể chơi.</translation>
    </message>
</context>
<context>
    <name>SideButton</name>
    <message>
        <source>The player&apos;s side</source>
        <extracomment>South or North</extracomment>
        <translation>Bên của người chơi</translation>
    </message>
    <message>
        <source>Either side</source>
        <translation>Cả hai bên</translation>
    </message>
</context>
<context>
    <name>StandingHeadings</name>
    <message>
        <source>Rank</source>
        <translation>Hạng</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Tên</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Điểm</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Số ván</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Thắng</translation>
    </message>
    <message>
        <source>Draws</source>
        <translation>Hòa</translation>
    </message>
    <message>
        <source>Losses</source>
        <translation>Thua</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Kỷ lục</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>Chuỗi</translation>
    </message>
    <message>
        <source>Sorted from the largest</source>
        <translation>Xếp từ lớn đến nhỏ</translation>
    </message>
    <message>
        <source>Sorted from the smallest</source>
        <translation>Xếp từ nhỏ đến lớn</translation>
    </message>
</context>
<context>
    <name>StandingRow</name>
    <message>
        <source>Rank %1. Rating %2. Games: %3. Wins: %4. Draws: %5. Losses: %6. Best score: %7. Streak: %8.</source>
        <translation>Hạng %1. Điểm %2. Số ván: %3. Thắng: %4. Hòa: %5. Thua: %6. Kỷ lục: %7. Chuỗi: %8.</translation>
    </message>
</context>
<context>
    <name>Stars</name>
    <message numerus="yes">
        <source>%n star(s) of three</source>
        <translation>
            <numerusform>%n trên ba sao</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>StartPosition</name>
    <message>
        <source>%1 from this position, with the bottom row to move. It will not be rated.</source>
        <translation>%1 từ thế cờ này, hàng dưới đi trước. Ván sẽ không tính điểm.</translation>
    </message>
    <message>
        <source>%1 from this position, with the top row to move. It will not be rated.</source>
        <translation>%1 từ thế cờ này, hàng trên đi trước. Ván sẽ không tính điểm.</translation>
    </message>
    <message>
        <source>South</source>
        <translation>Bên Nam</translation>
    </message>
    <message>
        <source>North</source>
        <translation>Bên Bắc</translation>
    </message>
    <message>
        <source>Use the usual start</source>
        <translation>Dùng thế ban đầu</translation>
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
        <translation>Bàn %1</translation>
    </message>
    <message>
        <source>Stones</source>
        <translation>Quân</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Kết quả</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>%1 thắng</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Hòa</translation>
    </message>
</context>
<context>
    <name>StudyBoard</name>
    <message>
        <source>Go to another pit for an arrow, or stay for a mark, and press D again.</source>
        <translation>Sang ô khác để vẽ mũi tên, hoặc ở lại để đánh dấu, rồi nhấn D lần nữa.</translation>
    </message>
</context>
<context>
    <name>StudyDesk</name>
    <message>
        <source>Drag from pit to pit for an arrow, or click a pit to mark it. Once more removes it.</source>
        <translation>Kéo từ ô này sang ô khác để vẽ mũi tên, hoặc bấm một ô để đánh dấu. Làm lại để xóa.</translation>
    </message>
    <message>
        <source>Keep these moves</source>
        <extracomment>Adds moves that were only looked at to the game</extracomment>
        <translation>Giữ các nước này</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>Bình luận</translation>
    </message>
</context>
<context>
    <name>StudySteps</name>
    <message>
        <source>Start of the game</source>
        <translation>Đầu ván</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>Nước trước</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>Nước sau</translation>
    </message>
    <message>
        <source>Latest move</source>
        <translation>Nước mới nhất</translation>
    </message>
</context>
<context>
    <name>StudyTools</name>
    <message>
        <source>Mark this move</source>
        <extracomment>A sign such as ! or ?</extracomment>
        <translation>Đánh dấu nước này</translation>
    </message>
    <message>
        <source>Brilliant</source>
        <translation>Xuất sắc</translation>
    </message>
    <message>
        <source>Good move</source>
        <translation>Nước hay</translation>
    </message>
    <message>
        <source>Interesting</source>
        <translation>Thú vị</translation>
    </message>
    <message>
        <source>Doubtful</source>
        <translation>Đáng ngờ</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>Sai lầm</translation>
    </message>
    <message>
        <source>Blunder</source>
        <translation>Sai lầm nặng</translation>
    </message>
    <message>
        <source>No mark</source>
        <translation>Không đánh dấu</translation>
    </message>
    <message>
        <source>Draw arrows and marks</source>
        <translation>Vẽ mũi tên và dấu</translation>
    </message>
    <message>
        <source>Edit the game</source>
        <translation>Sửa ván cờ</translation>
    </message>
    <message>
        <source>Delete the variation that is not legal</source>
        <translation>Xóa biến không hợp lệ</translation>
    </message>
    <message>
        <source>Print no diagram here</source>
        <translation>Không in hình ở đây</translation>
    </message>
    <message>
        <source>Print a diagram here</source>
        <translation>In hình ở đây</translation>
    </message>
    <message>
        <source>About this game</source>
        <translation>Thông tin ván cờ</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Hoàn tác</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Tiến lại</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Chơi tiếp</translation>
    </message>
    <message>
        <source>Play from here</source>
        <translation>Chơi từ đây</translation>
    </message>
</context>
<context>
    <name>StudyView</name>
    <message>
        <source>Moves</source>
        <translation>Nước đi</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Đánh giá</translation>
    </message>
    <message>
        <source>Analysis</source>
        <translation>Phân tích</translation>
    </message>
    <message>
        <source>Explorer</source>
        <translation>Khai cuộc</translation>
    </message>
    <message>
        <source>Study</source>
        <extracomment>A noun: the page with the board, the moves, the engine and the explorer</extracomment>
        <translation>Nghiên cứu</translation>
    </message>
</context>
<context>
    <name>TablesOffer</name>
    <message>
        <source>No, thanks</source>
        <translation>Không, cảm ơn</translation>
    </message>
</context>
<context>
    <name>TagsDialog</name>
    <message>
        <source>About this game</source>
        <translation>Thông tin ván cờ</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Lưu</translation>
    </message>
    <message>
        <source>Another tag</source>
        <extracomment>The name of a further fact about a game</extracomment>
        <translation>Thẻ khác</translation>
    </message>
    <message>
        <source>Its text</source>
        <extracomment>Of a tag</extracomment>
        <translation>Nội dung</translation>
    </message>
</context>
<context>
    <name>TallyList</name>
    <message>
        <source>won – drawn – lost</source>
        <translation>thắng – hòa – thua</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 đấu với %2</translation>
    </message>
    <message>
        <source>Wins: %1. Draws: %2. Losses: %3.</source>
        <translation>Thắng: %1. Hòa: %2. Thua: %3.</translation>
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
        <translation>%1 từ chối hòa.</translation>
    </message>
    <message>
        <source>The last moves could not be saved. Here is the game, for &quot;sowstone-cli import&quot;:</source>
        <translation>Không lưu được các nước cuối. Đây là ván đấu, để dùng với &quot;sowstone-cli import&quot;:</translation>
    </message>
    <message>
        <source>The game so far is kept.</source>
        <translation>Phần đã chơi được lưu lại.</translation>
    </message>
    <message>
        <source>Clocks: %1, %2</source>
        <extracomment>Each player&apos;s name and time</extracomment>
        <translation>Đồng hồ: %1, %2</translation>
    </message>
    <message>
        <source>%1, choose a pit (%2-%3):</source>
        <translation>%1, hãy chọn một ô (%2-%3):</translation>
    </message>
    <message>
        <source>Type one pit, or q to quit.</source>
        <extracomment>The words undo, hint, draw and resign are commands, and stay in English</extracomment>
        <translation>Gõ một ô, hoặc q để thoát.</translation>
    </message>
    <message>
        <source>You can also type undo, hint, draw or resign.</source>
        <translation>Bạn cũng có thể gõ undo, hint, draw hoặc resign.</translation>
    </message>
    <message>
        <source>There is no move to take back.</source>
        <translation>Không có nước nào để đi lại.</translation>
    </message>
    <message>
        <source>Hint: pit %1 (%2).</source>
        <extracomment>%1 is the pit&apos;s number, %2 the move as it is written</extracomment>
        <translation>Gợi ý: ô %1 (%2).</translation>
    </message>
    <message>
        <source>%1, do you accept a draw? (y/n)</source>
        <extracomment>The letters y and n are typed in any language</extracomment>
        <translation>%1, bạn có đồng ý hòa không? (y/n)</translation>
    </message>
    <message>
        <source>The game is still kept, but it will not count on the leaderboard.</source>
        <translation>Ván vẫn được lưu, nhưng không được tính vào bảng xếp hạng.</translation>
    </message>
    <message>
        <source>The last moves are not saved yet. Sowstone goes on trying; press Enter to quit without them.</source>
        <translation>Các nước cuối chưa được lưu. Sowstone vẫn đang thử lại; nhấn Enter để thoát mà không lưu chúng.</translation>
    </message>
    <message>
        <source>Every move is saved now.</source>
        <translation>Mọi nước đi đã được lưu.</translation>
    </message>
    <message>
        <source>%2, store: %1</source>
        <translation>%2, kho: %1</translation>
    </message>
    <message>
        <source>%1, choose a move (%2):</source>
        <extracomment>%2 lists the legal moves</extracomment>
        <translation>%1, hãy chọn nước đi (%2):</translation>
    </message>
    <message>
        <source>%2, in hand: %1</source>
        <translation>%2, trên tay: %1</translation>
    </message>
    <message>
        <source>Your offer was declined.</source>
        <translation>Đề nghị của bạn bị từ chối.</translation>
    </message>
    <message>
        <source>%1 asks to take a move back. Do you agree? (y/n)</source>
        <extracomment>The letters y and n are typed in any language</extracomment>
        <translation>%1 xin đi lại một nước. Bạn đồng ý không? (y/n)</translation>
    </message>
    <message>
        <source>The coach is off during a game with another machine.</source>
        <translation>Huấn luyện viên bị tắt trong ván chơi với máy khác.</translation>
    </message>
    <message>
        <source>You have offered %1 a draw.</source>
        <translation>Bạn đã xin hòa với %1.</translation>
    </message>
    <message>
        <source>%1 has been away for a minute. Type claim to win the game, or go on waiting.</source>
        <extracomment>The word claim is a command, and stays in English</extracomment>
        <translation>%1 đã vắng một phút. Gõ claim để thắng ván này, hoặc chờ tiếp.</translation>
    </message>
    <message>
        <source>Waiting half a minute, in case %1 comes back for the result.</source>
        <translation>Chờ nửa phút, phòng khi %1 quay lại nhận kết quả.</translation>
    </message>
    <message>
        <source>It is your opponent&apos;s turn.</source>
        <translation>Đến lượt đối thủ của bạn.</translation>
    </message>
    <message>
        <source>You have asked %1 to let you take a move back.</source>
        <translation>Bạn đã xin %1 cho đi lại một nước.</translation>
    </message>
    <message>
        <source>If %1 stays away for a minute, you can claim the game.</source>
        <translation>Nếu %1 vắng một phút, bạn có thể nhận thắng.</translation>
    </message>
</context>
<context>
    <name>TerminalSetup</name>
    <message>
        <source>Choose the rules (1-%1):</source>
        <translation>Chọn luật (1-%1):</translation>
    </message>
    <message>
        <source>Type a number from 1 to %1.</source>
        <translation>Hãy gõ một số từ 1 đến %1.</translation>
    </message>
    <message>
        <source>Name of the bottom player (or cpu:1 to cpu:8):</source>
        <translation>Tên người chơi hàng dưới (hoặc cpu:1 đến cpu:8):</translation>
    </message>
    <message>
        <source>Name of the top player (or cpu:1 to cpu:8):</source>
        <translation>Tên người chơi hàng trên (hoặc cpu:1 đến cpu:8):</translation>
    </message>
</context>
<context>
    <name>TextFile</name>
    <message>
        <source>Could not read %1: %2.</source>
        <translation>Không đọc được %1: %2.</translation>
    </message>
    <message>
        <source>%1 is larger than %2 MB.</source>
        <translation>%1 lớn hơn %2 MB.</translation>
    </message>
    <message>
        <source>%1 is not a text file. Save it as text in UTF-8, or from a spreadsheet as CSV.</source>
        <translation>%1 không phải tệp văn bản. Hãy lưu thành văn bản UTF-8, hoặc từ bảng tính thành CSV.</translation>
    </message>
</context>
<context>
    <name>TieBreakNames</name>
    <message>
        <source>Direct</source>
        <extracomment>The games between players who are tied</extracomment>
        <translation>Đối đầu</translation>
    </message>
    <message>
        <source>Direct encounter: the games between those tied</source>
        <translation>Đối đầu: các ván giữa những người bằng điểm</translation>
    </message>
    <message>
        <source>Buchholz without the weakest opponent</source>
        <translation>Buchholz bỏ đối thủ yếu nhất</translation>
    </message>
    <message>
        <source>Buchholz: the opponents&apos; points</source>
        <translation>Buchholz: điểm của các đối thủ</translation>
    </message>
    <message>
        <source>Buchholz without the strongest and the weakest</source>
        <translation>Buchholz bỏ đối thủ mạnh nhất và yếu nhất</translation>
    </message>
    <message>
        <source>Sonneborn-Berger: the points of those beaten</source>
        <translation>Sonneborn-Berger: điểm của các đối thủ đã thua mình</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Thắng</translation>
    </message>
    <message>
        <source>Games won at the board</source>
        <translation>Số ván thắng trên bàn</translation>
    </message>
    <message>
        <source>Wins, forfeits and byes included</source>
        <translation>Số ván thắng, kể cả bỏ cuộc và miễn đấu</translation>
    </message>
    <message>
        <source>The scores after each round, added up</source>
        <translation>Tổng điểm lũy tiến sau mỗi vòng</translation>
    </message>
    <message>
        <source>North</source>
        <translation>Bên Bắc</translation>
    </message>
    <message>
        <source>Games played as North</source>
        <translation>Số ván cầm bên Bắc</translation>
    </message>
    <message>
        <source>Stones</source>
        <translation>Quân</translation>
    </message>
    <message>
        <source>The stones of all games, added up</source>
        <translation>Tổng số quân của mọi ván</translation>
    </message>
</context>
<context>
    <name>TieBreakOrder</name>
    <message>
        <source>With equal points, these decide in turn:</source>
        <translation>Khi bằng điểm, lần lượt xét:</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Chuyển lên</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Xóa</translation>
    </message>
    <message>
        <source>Add a tie-break</source>
        <translation>Thêm chỉ số phụ</translation>
    </message>
</context>
<context>
    <name>Tournament</name>
    <message>
        <source>A tournament takes from %1 to %2 players.</source>
        <translation>Một giải đấu có từ %1 đến %2 người chơi.</translation>
    </message>
    <message>
        <source>That would change who played a later game. Clear that game&apos;s result first.</source>
        <translation>Việc đó sẽ đổi người chơi của một ván sau. Hãy xóa kết quả ván ấy trước.</translation>
    </message>
    <message>
        <source>The tournament is over.</source>
        <translation>Giải đấu đã kết thúc.</translation>
    </message>
    <message>
        <source>The bracket has no free place left.</source>
        <translation>Nhánh đấu không còn chỗ trống.</translation>
    </message>
    <message>
        <source>A person and the computer cannot take each other&apos;s place.</source>
        <translation>Người và máy không thể thế chỗ nhau.</translation>
    </message>
    <message>
        <source>%1 is in the tournament already.</source>
        <translation>%1 đã có trong giải.</translation>
    </message>
    <message>
        <source>The game of %1 in that round has begun or has a result. Clear it first.</source>
        <translation>Ván của %1 ở vòng đó đã bắt đầu hoặc có kết quả. Hãy xóa trước.</translation>
    </message>
    <message>
        <source>Fewer than two players are there for this round.</source>
        <translation>Vòng này có chưa đến hai người.</translation>
    </message>
    <message>
        <source>A name can have at most %1 characters.</source>
        <translation>Tên có tối đa %1 ký tự.</translation>
    </message>
</context>
<context>
    <name>TournamentDialogs</name>
    <message>
        <source>Add a latecomer</source>
        <translation>Thêm người đến muộn</translation>
    </message>
    <message>
        <source>A latecomer plays whoever is free in this round, or else joins in the next.</source>
        <translation>Người đến muộn gặp ai còn rảnh ở vòng này, nếu không sẽ vào từ vòng sau.</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Thêm</translation>
    </message>
    <message>
        <source>Mark an absence…</source>
        <translation>Ghi vắng…</translation>
    </message>
    <message>
        <source>Bring back</source>
        <translation>Cho trở lại</translation>
    </message>
    <message>
        <source>Withdraw</source>
        <translation>Cho rút lui</translation>
    </message>
    <message>
        <source>A player who withdraws loses the games that are paired but not played, and is not paired again.</source>
        <translation>Người rút lui bị xử thua các ván đã xếp mà chưa đấu, và không được xếp cặp nữa.</translation>
    </message>
    <message>
        <source>Rounds and tie-breaks</source>
        <translation>Số vòng và chỉ số phụ</translation>
    </message>
    <message>
        <source>The tournament is over. Other tie-breaks may change its winner.</source>
        <translation>Giải đấu đã kết thúc. Chỉ số phụ khác có thể làm đổi người thắng.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Tên</translation>
    </message>
    <message>
        <source>Delete this tournament</source>
        <translation>Xóa giải đấu này</translation>
    </message>
    <message>
        <source>Its pairings are lost, and the results that were entered leave the leaderboard. The games that were played here stay under Saved games.</source>
        <translation>Các cặp đấu sẽ mất, và kết quả đã nhập sẽ rời bảng xếp hạng. Những ván đã chơi tại đây vẫn còn trong mục Ván đã lưu.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Xóa</translation>
    </message>
</context>
<context>
    <name>TournamentHistory</name>
    <message>
        <source>The tournament has changed in another way since, so that cannot be undone.</source>
        <translation>Giải đấu đã thay đổi theo cách khác nên không thể hoàn tác.</translation>
    </message>
</context>
<context>
    <name>TournamentOptions</name>
    <message>
        <source>Rounds</source>
        <translation>Số vòng</translation>
    </message>
    <message>
        <source>Keep team-mates apart</source>
        <translation>Tránh xếp đồng đội gặp nhau</translation>
    </message>
    <message>
        <source>Players who count for a group</source>
        <extracomment>So many of the best players of a school or a team</extracomment>
        <translation>Số người tính điểm cho nhóm</translation>
    </message>
</context>
<context>
    <name>TournamentPapers</name>
    <message>
        <source>Round %1</source>
        <translation>Vòng %1</translation>
    </message>
    <message>
        <source>Print or save</source>
        <translation>In hoặc lưu</translation>
    </message>
    <message>
        <source>This round&apos;s pairings as PDF…</source>
        <translation>Cặp đấu vòng này dạng PDF…</translation>
    </message>
    <message>
        <source>This round&apos;s result slips as PDF…</source>
        <translation>Phiếu kết quả vòng này dạng PDF…</translation>
    </message>
    <message>
        <source>Result slips</source>
        <translation>Phiếu kết quả</translation>
    </message>
    <message>
        <source>Certificates as PDF…</source>
        <translation>Giấy chứng nhận dạng PDF…</translation>
    </message>
    <message>
        <source>Certificates</source>
        <translation>Giấy chứng nhận</translation>
    </message>
    <message>
        <source>All tables as PDF…</source>
        <translation>Mọi bảng dạng PDF…</translation>
    </message>
    <message>
        <source>Save this table as CSV…</source>
        <translation>Lưu bảng này thành CSV…</translation>
    </message>
    <message>
        <source>Save as TRF…</source>
        <translation>Lưu thành TRF…</translation>
    </message>
    <message>
        <source>Save all its games…</source>
        <translation>Lưu mọi ván của giải…</translation>
    </message>
    <message>
        <source>Game records (*.ogn)</source>
        <translation>Biên bản ván đấu (*.ogn)</translation>
    </message>
</context>
<context>
    <name>TournamentStore</name>
    <message>
        <source>That tournament has been deleted in another window.</source>
        <translation>Giải đấu đó đã bị xóa trong cửa sổ khác.</translation>
    </message>
</context>
<context>
    <name>TournamentTables</name>
    <message>
        <source>Points</source>
        <translation>Điểm</translation>
    </message>
    <message>
        <source>%1 (withdrawn)</source>
        <extracomment>A player who has left a tournament</extracomment>
        <translation>%1 (đã rút)</translation>
    </message>
    <message>
        <source>Pairings</source>
        <translation>Cặp đấu</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Vòng</translation>
    </message>
    <message>
        <source>Bye</source>
        <extracomment>A round without an opponent</extracomment>
        <translation>Miễn đấu</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Xếp hạng</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Tên</translation>
    </message>
    <message>
        <source>Cross-table</source>
        <translation>Bảng chéo</translation>
    </message>
    <message>
        <source>Round robin</source>
        <translation>Vòng tròn</translation>
    </message>
    <message>
        <source>Knock-out</source>
        <translation>Loại trực tiếp</translation>
    </message>
    <message>
        <source>Swiss</source>
        <extracomment>The Swiss system of pairing</extracomment>
        <translation>Hệ Thụy Sĩ</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Đã kết thúc</translation>
    </message>
    <message>
        <source>Round %1 of %2</source>
        <translation>Vòng %1/%2</translation>
    </message>
    <message>
        <source>Board</source>
        <extracomment>One of the numbered places at which a round&apos;s games are played</extracomment>
        <translation>Bàn cờ</translation>
    </message>
    <message>
        <source>Groups</source>
        <extracomment>Schools, classes or teams</extracomment>
        <translation>Nhóm</translation>
    </message>
    <message>
        <source>Rank</source>
        <extracomment>A player&apos;s rank among all players</extracomment>
        <translation>Hạng</translation>
    </message>
    <message>
        <source>Not paired</source>
        <translation>Chưa xếp cặp</translation>
    </message>
    <message>
        <source>Absent, ½ point</source>
        <translation>Vắng, ½ điểm</translation>
    </message>
    <message>
        <source>Absent</source>
        <translation>Vắng</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Vòng %1</translation>
    </message>
    <message>
        <source>South starts</source>
        <extracomment>The side that makes the first move</extracomment>
        <translation>Bên Nam đi trước</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Số vòng</translation>
    </message>
</context>
<context>
    <name>TournamentView</name>
    <message>
        <source>Pairings</source>
        <translation>Cặp đấu</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Xếp hạng</translation>
    </message>
    <message>
        <source>Cross-table</source>
        <translation>Bảng chéo</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menu</translation>
    </message>
    <message>
        <source>Take back the last pairings</source>
        <translation>Hủy lần xếp cặp cuối</translation>
    </message>
    <message>
        <source>Delete this tournament</source>
        <translation>Xóa giải đấu này</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Vòng</translation>
    </message>
    <message>
        <source>Pair the next round</source>
        <translation>Xếp cặp vòng tiếp theo</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>Nhóm</translation>
    </message>
    <message>
        <source>Projector</source>
        <translation>Máy chiếu</translation>
    </message>
    <message>
        <source>Add a latecomer…</source>
        <translation>Thêm người đến muộn…</translation>
    </message>
    <message>
        <source>Mark an absence…</source>
        <translation>Ghi vắng…</translation>
    </message>
    <message>
        <source>Correct or withdraw a player</source>
        <translation>Sửa hoặc cho một người rút lui</translation>
    </message>
    <message>
        <source>Rounds and tie-breaks</source>
        <translation>Số vòng và chỉ số phụ</translation>
    </message>
    <message>
        <source>Pair this round again</source>
        <translation>Xếp lại cặp vòng này</translation>
    </message>
    <message>
        <source>Projector in a second window</source>
        <translation>Máy chiếu ở cửa sổ thứ hai</translation>
    </message>
    <message>
        <source>Choose a game, or type its result: 1 if South wins, 0 if North wins, = for a draw, S for the stones.</source>
        <translation>Chọn một ván hoặc gõ kết quả: 1 nếu Nam thắng, 0 nếu Bắc thắng, = nếu hòa, S để nhập số quân.</translation>
    </message>
    <message>
        <source>Choose a player to correct a name, mark an absence or withdraw them.</source>
        <translation>Chọn một người để sửa tên, ghi vắng hoặc cho rút lui.</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Vòng %1</translation>
    </message>
    <message>
        <source>Winners</source>
        <translation>Người thắng</translation>
    </message>
</context>
<context>
    <name>TournamentsView</name>
    <message>
        <source>Tournaments</source>
        <translation>Giải đấu</translation>
    </message>
    <message>
        <source>New tournament</source>
        <translation>Giải đấu mới</translation>
    </message>
    <message>
        <source>Run a competition for a family, a class or a club. Its games are played here or on wooden boards.</source>
        <translation>Tổ chức giải cho gia đình, lớp học hoặc câu lạc bộ. Các ván chơi tại đây hoặc trên bàn gỗ.</translation>
    </message>
    <message>
        <source>Who will be champion?</source>
        <translation>Ai sẽ vô địch?</translation>
    </message>
    <message>
        <source>Open a TRF file…</source>
        <translation>Mở tệp TRF…</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Mọi tệp (*)</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Thêm</translation>
    </message>
    <message>
        <source>The library has this tournament already.</source>
        <translation>Thư viện đã có giải đấu này.</translation>
    </message>
    <message>
        <source>Choose a game</source>
        <translation>Chọn trò chơi</translation>
    </message>
</context>
<context>
    <name>TrainButton</name>
    <message>
        <source>Train</source>
        <extracomment>A verb: practise</extracomment>
        <translation>Luyện tập</translation>
    </message>
    <message>
        <source>Guess the moves of %1</source>
        <extracomment>%1 is a player</extracomment>
        <translation>Đoán nước đi của %1</translation>
    </message>
    <message>
        <source>Play it out against the computer…</source>
        <translation>Chơi tiếp với máy…</translation>
    </message>
    <message>
        <source>Win it against the best defence</source>
        <translation>Thắng trước phòng thủ tốt nhất</translation>
    </message>
    <message>
        <source>Add to my repertoire…</source>
        <extracomment>The openings that a player has prepared</extracomment>
        <translation>Thêm vào bộ khai cuộc của tôi…</translation>
    </message>
    <message>
        <source>My training</source>
        <translation>Bài luyện của tôi</translation>
    </message>
    <message>
        <source>Puzzles from reviewed games</source>
        <translation>Câu đố từ các ván đã đánh giá</translation>
    </message>
</context>
<context>
    <name>TrainingCards</name>
    <message>
        <source>Build a repertoire</source>
        <translation>Lập bộ khai cuộc</translation>
    </message>
    <message>
        <source>Play your opening on the board, and choose Train to add it.</source>
        <translation>Đi khai cuộc của bạn trên bàn rồi chọn Luyện tập để thêm.</translation>
    </message>
    <message>
        <source>Won endings</source>
        <translation>Tàn cuộc thắng</translation>
    </message>
    <message>
        <source>%1: turn a won position into a win, against the best defence.</source>
        <extracomment>%1 is a game, such as Oware</extracomment>
        <translation>%1: biến thế thắng thành chiến thắng trước cách phòng thủ tốt nhất.</translation>
    </message>
    <message>
        <source>Guess the moves</source>
        <translation>Đoán nước đi</translation>
    </message>
    <message>
        <source>Open a saved or imported game, and choose Train.</source>
        <translation>Mở một ván đã lưu hoặc đã nhập rồi chọn Luyện tập.</translation>
    </message>
</context>
<context>
    <name>TrainingView</name>
    <message>
        <source>Show the move</source>
        <translation>Xem nước đi</translation>
    </message>
</context>
<context>
    <name>TreeBranch</name>
    <message>
        <source>Best move</source>
        <translation>Nước hay nhất</translation>
    </message>
</context>
<context>
    <name>TreePane</name>
    <message>
        <source>Depth</source>
        <translation>Độ sâu</translation>
    </message>
</context>
<context>
    <name>Trf</name>
    <message>
        <source>The rating, points and rank are not in their columns.</source>
        <translation>Hệ số, điểm và hạng không nằm đúng cột.</translation>
    </message>
    <message>
        <source>Round %1 is not an opponent, a side and a result: &quot;%2&quot;.</source>
        <translation>Vòng %1 không gồm đối thủ, bên và kết quả: “%2”.</translation>
    </message>
    <message>
        <source>The starting number is missing, or is another player&apos;s.</source>
        <translation>Thiếu số thứ tự, hoặc trùng với người khác.</translation>
    </message>
    <message>
        <source>The tie-break %1 is not known, and is left out.</source>
        <translation>Không rõ chỉ số phụ %1 nên đã bỏ qua.</translation>
    </message>
    <message>
        <source>These rules are not known.</source>
        <translation>Không rõ luật này.</translation>
    </message>
    <message>
        <source>It announces %1 players, but the file has %2.</source>
        <translation>Dòng này ghi %1 người, nhưng tệp có %2.</translation>
    </message>
    <message>
        <source>It is not a tournament report: no line begins with 001.</source>
        <translation>Đây không phải báo cáo giải đấu: không có dòng nào bắt đầu bằng 001.</translation>
    </message>
    <message>
        <source>Two players are called %1. The second is now %2.</source>
        <translation>Có hai người tên %1. Người thứ hai nay là %2.</translation>
    </message>
    <message>
        <source>In round %1 the opponent is number %2, who is no other player.</source>
        <translation>Ở vòng %1 đối thủ là số %2, không phải người chơi nào khác.</translation>
    </message>
    <message>
        <source>Round %1 does not agree with the opponent&apos;s line %2.</source>
        <translation>Vòng %1 không khớp với dòng %2 của đối thủ.</translation>
    </message>
    <message>
        <source>It gives %1 points, but its results add up to %2, with 1 for a win or a bye.</source>
        <translation>Dòng này ghi %1 điểm, nhưng các kết quả cộng lại là %2, với 1 cho ván thắng hoặc miễn đấu.</translation>
    </message>
    <message>
        <source>Its games do not fit a seeded bracket, so it is ranked by points.</source>
        <translation>Các ván không khớp nhánh đấu theo hạt giống, nên xếp hạng theo điểm.</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <extracomment>%1 is a file, and %3 a sentence</extracomment>
        <translation>%1, dòng %2: %3</translation>
    </message>
</context>
<context>
    <name>View</name>
    <message>
        <source>Back</source>
        <translation>Quay lại</translation>
    </message>
</context>
<context>
    <name>VisitedGame</name>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n sao</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>WhoPlaysDialog</name>
    <message>
        <source>Who plays from here?</source>
        <translation>Ai chơi từ đây?</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Chơi</translation>
    </message>
    <message>
        <source>Your side</source>
        <translation>Bên của bạn</translation>
    </message>
    <message>
        <source>As South</source>
        <translation>Bên Nam</translation>
    </message>
    <message>
        <source>As North</source>
        <translation>Bên Bắc</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Đối thủ</translation>
    </message>
    <message>
        <source>Against the computer</source>
        <translation>Đấu với máy</translation>
    </message>
    <message>
        <source>Against a person</source>
        <translation>Đấu với người</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Cấp</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Người chơi</translation>
    </message>
</context>
<context>
    <name>WorkshopBench</name>
    <message>
        <source>Show it again</source>
        <translation>Xem lại</translation>
    </message>
    <message>
        <source>After your last answer:</source>
        <translation>Sau câu trả lời vừa rồi của bạn:</translation>
    </message>
</context>
<context>
    <name>WorkshopButton</name>
    <message>
        <source>Change the rules</source>
        <translation>Đổi luật</translation>
    </message>
</context>
<context>
    <name>WorkshopView</name>
    <message>
        <source>Make my own rules</source>
        <translation>Tự tạo luật</translation>
    </message>
    <message>
        <source>Share…</source>
        <translation>Chia sẻ…</translation>
    </message>
    <message>
        <source>Rules files (*.sowgame *.toml)</source>
        <translation>Tệp luật (*.sowgame *.toml)</translation>
    </message>
    <message>
        <source>Play it</source>
        <translation>Chơi</translation>
    </message>
    <message>
        <source>Use these rules</source>
        <translation>Dùng luật này</translation>
    </message>
    <message>
        <source>Give your game a name</source>
        <translation>Đặt tên cho trò của bạn</translation>
    </message>
    <message>
        <source>Teach it to the computer</source>
        <translation>Dạy cho máy</translation>
    </message>
    <message>
        <source>The computer knows this game</source>
        <translation>Máy đã biết trò này</translation>
    </message>
    <message>
        <source>This game has no house rules of its own. The other pages change any rule.</source>
        <translation>Trò này không có sẵn luật riêng. Bạn có thể đổi bất kỳ luật nào ở các trang khác.</translation>
    </message>
    <message>
        <source>Use these rules?</source>
        <translation>Dùng luật này?</translation>
    </message>
    <message>
        <source>Drop the changes</source>
        <translation>Bỏ thay đổi</translation>
    </message>
</context>
<context>
    <name>sowstone::Analysis</name>
    <message>
        <source>Best turn: %1.</source>
        <translation>Lượt đi hay nhất: %1.</translation>
    </message>
    <message>
        <source>Best turn: %1. Then: %2.</source>
        <translation>Lượt đi hay nhất: %1. Sau đó: %2.</translation>
    </message>
    <message>
        <source>The analysis has stopped.</source>
        <translation>Phân tích đã dừng.</translation>
    </message>
</context>
<context>
    <name>sowstone::App</name>
    <message>
        <source>System language</source>
        <translation>Ngôn ngữ hệ thống</translation>
    </message>
    <message>
        <source>Another copy of Sowstone has restored or rescued your games.</source>
        <translation>Một bản Sowstone khác đã khôi phục hoặc cứu các ván của bạn.</translation>
    </message>
    <message>
        <source>The computer has learned this game.</source>
        <translation>Máy đã học xong trò này.</translation>
    </message>
</context>
<context>
    <name>sowstone::BoardModel</name>
    <message>
        <source>%1 is to move.</source>
        <translation>Đến lượt %1.</translation>
    </message>
</context>
<context>
    <name>sowstone::CollectionList</name>
    <message>
        <source>Collection: %1.</source>
        <extracomment>Where games have just been put</extracomment>
        <translation>Bộ sưu tập: %1.</translation>
    </message>
</context>
<context>
    <name>sowstone::Commentary</name>
    <message>
        <source>Choose a pit in your row.</source>
        <translation>Hãy chọn một ô ở hàng của bạn.</translation>
    </message>
    <message>
        <source>Proven: with best play this is a draw.</source>
        <translation>Chắc chắn: ván này hòa nếu chơi tối ưu.</translation>
    </message>
    <message numerus="yes">
        <source>Proven: the computer wins by at least %n.</source>
        <translation>
            <numerusform>Chắc chắn: máy thắng cách biệt ít nhất %n quân.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Proven: with best play you win by %n.</source>
        <translation>
            <numerusform>Chắc chắn: nếu chơi tối ưu, bạn thắng cách biệt %n quân.</numerusform>
        </translation>
    </message>
    <message>
        <source>Looking at move %1 of %2.</source>
        <translation>Đang xem nước %1/%2.</translation>
    </message>
    <message>
        <source>Click a pit, or press Enter, to skip ahead.</source>
        <translation>Nhấp một ô, hoặc nhấn Enter, để tua qua.</translation>
    </message>
    <message>
        <source>Choose a pit of yours, and then a direction.</source>
        <translation>Hãy chọn một ô của bạn, rồi chọn chiều.</translation>
    </message>
    <message>
        <source>Choose a pit in your two rows.</source>
        <translation>Hãy chọn một ô trong hai hàng của bạn.</translation>
    </message>
    <message>
        <source>Proven: the computer wins.</source>
        <translation>Chắc chắn: máy thắng.</translation>
    </message>
    <message>
        <source>Proven: with best play you win.</source>
        <translation>Chắc chắn: nếu chơi tối ưu, bạn thắng.</translation>
    </message>
    <message>
        <source>It is your opponent&apos;s turn.</source>
        <translation>Đến lượt đối thủ của bạn.</translation>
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
        <translation>%1 ơi, đến lượt bạn.</translation>
    </message>
    <message>
        <source>Your turn.</source>
        <translation>Đến lượt bạn.</translation>
    </message>
    <message>
        <source>Wait for %1 to move.</source>
        <translation>Hãy chờ %1 đi.</translation>
    </message>
    <message>
        <source>Your guest</source>
        <extracomment>On the empty seat of a hosted game</extracomment>
        <translation>Khách của bạn</translation>
    </message>
    <message>
        <source>Then move the pointer off the board, to keep it secret.</source>
        <translation>Sau đó hãy đưa con trỏ ra khỏi bàn để giữ bí mật.</translation>
    </message>
    <message>
        <source>That pit belongs to %1.</source>
        <translation>Ô đó là của %1.</translation>
    </message>
</context>
<context>
    <name>sowstone::EndgameTables</name>
    <message>
        <source>The endgame tables in %1 could not be changed: %2. Play goes on without them.</source>
        <translation>Không thay đổi được các bảng tàn cuộc trong %1: %2. Ván vẫn tiếp tục mà không dùng bảng.</translation>
    </message>
    <message>
        <source>There is not enough memory to build the endgame tables. Play goes on without them.</source>
        <translation>Không đủ bộ nhớ để tạo bảng tàn cuộc. Ván vẫn tiếp tục mà không dùng bảng.</translation>
    </message>
    <message>
        <source>The endgame tables could not be built.</source>
        <translation>Không tạo được bảng tàn cuộc.</translation>
    </message>
    <message>
        <source>The endgame tables could not be removed.</source>
        <translation>Không xóa được bảng tàn cuộc.</translation>
    </message>
    <message>
        <source>Shall the computer study the endings of %1, to play and advise better? That takes up to a quarter of an hour and 800 MB of memory, once, and %2 of disk. You can play meanwhile.</source>
        <extracomment>%1 is a game, and %2 a size such as &quot;274 MB&quot;</extracomment>
        <translation>Cho máy học các tàn cuộc của %1 để chơi và gợi ý tốt hơn nhé? Việc này chỉ làm một lần, mất tối đa mười lăm phút, 800 MB bộ nhớ và %2 ổ đĩa. Trong lúc đó bạn vẫn chơi được.</translation>
    </message>
    <message>
        <source>Shall the computer study the endings of %1, to play and advise better? That takes about a minute, once, and %2 of disk. You can play meanwhile.</source>
        <extracomment>%1 is a game, and %2 a size such as &quot;274 MB&quot;</extracomment>
        <translation>Cho máy học các tàn cuộc của %1 để chơi và gợi ý tốt hơn nhé? Việc này chỉ làm một lần, mất khoảng một phút và %2 ổ đĩa. Trong lúc đó bạn vẫn chơi được.</translation>
    </message>
    <message>
        <source>Shall the computer study the endings of %1, to play and advise perfectly? That takes about a minute, once, and %2 of disk. It then uses up to 600 MB of memory while it thinks.</source>
        <extracomment>%1 is a game, and %2 a size such as &quot;274 MB&quot;</extracomment>
        <translation>Cho máy học các tàn cuộc của %1 để chơi và gợi ý hoàn hảo nhé? Việc này chỉ làm một lần, mất khoảng một phút và %2 ổ đĩa. Sau đó, máy dùng tối đa 600 MB bộ nhớ khi suy nghĩ.</translation>
    </message>
</context>
<context>
    <name>sowstone::EndingPractice</name>
    <message>
        <source>Looking for a won ending…</source>
        <translation>Đang tìm tàn cuộc thắng…</translation>
    </message>
    <message>
        <source>No won ending was found for these rules.</source>
        <translation>Không tìm thấy tàn cuộc thắng cho luật này.</translation>
    </message>
    <message>
        <source>Let me see…</source>
        <translation>Để xem nào…</translation>
    </message>
    <message>
        <source>This is won for you. Win it against the best defence.</source>
        <translation>Bạn đang có thế thắng. Hãy thắng trước cách phòng thủ tốt nhất.</translation>
    </message>
    <message>
        <source>%1 keeps the win.</source>
        <translation>%1 giữ được thế thắng.</translation>
    </message>
    <message>
        <source>%1 lets the win slip. Try another move.</source>
        <translation>%1 làm mất thế thắng. Hãy thử nước khác.</translation>
    </message>
    <message>
        <source>After %1 no win can be proved. Try another move.</source>
        <translation>Sau %1 không chứng minh được thế thắng. Hãy thử nước khác.</translation>
    </message>
    <message>
        <source>You have won it. Well done!</source>
        <translation>Bạn đã thắng. Giỏi lắm!</translation>
    </message>
    <message>
        <source>Misses: %L1</source>
        <extracomment>How many answers were wrong or given away</extracomment>
        <translation>Lần sai: %L1</translation>
    </message>
    <message>
        <source>No win can be proved here. Try a later position.</source>
        <translation>Ở đây không chứng minh được thế thắng. Hãy thử một thế muộn hơn.</translation>
    </message>
    <message>
        <source>Yes, %1 kept the win.</source>
        <translation>Đúng, %1 đã giữ được thế thắng.</translation>
    </message>
</context>
<context>
    <name>sowstone::EngineEditor</name>
    <message>
        <source>There is already an engine called %1.</source>
        <translation>Đã có engine tên %1.</translation>
    </message>
</context>
<context>
    <name>sowstone::EntrantRoster</name>
    <message>
        <source>There are no names in that list.</source>
        <translation>Danh sách đó không có tên nào.</translation>
    </message>
    <message>
        <source>%1 is in the tournament already.</source>
        <translation>%1 đã có trong giải.</translation>
    </message>
    <message>
        <source>There are two players called %1. If this is another person, give a name that tells them apart.</source>
        <translation>Có hai người tên %1. Nếu đây là người khác, hãy đặt tên để phân biệt.</translation>
    </message>
    <message>
        <source>Several players called %1 have played here: %2. Give the name of this one.</source>
        <translation>Có vài người tên %1 đã chơi ở đây: %2. Hãy ghi tên của người này.</translation>
    </message>
</context>
<context>
    <name>sowstone::Explorer</name>
    <message>
        <source>won %1, drawn %2, lost %3</source>
        <extracomment>The games of one player</extracomment>
        <translation>thắng %1, hòa %2, thua %3</translation>
    </message>
</context>
<context>
    <name>sowstone::FileImport</name>
    <message>
        <source>Games taken out again: %L1.</source>
        <translation>Số ván đã lấy ra lại: %L1.</translation>
    </message>
    <message>
        <source>Kept for their notes: %L1.</source>
        <translation>Giữ lại vì có ghi chú: %L1.</translation>
    </message>
    <message numerus="yes">
        <source>Added %Ln game(s) to your games.</source>
        <translation>
            <numerusform>Đã thêm %Ln ván vào các ván của bạn.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) had been added before.</source>
        <translation>
            <numerusform>%Ln ván đã được thêm từ trước.</numerusform>
        </translation>
    </message>
    <message>
        <source>Games whose names are now mended: %L1.</source>
        <translation>Số ván đã được sửa tên: %L1.</translation>
    </message>
    <message>
        <source>Left out as doubtful: %L1.</source>
        <translation>Bỏ qua vì đáng ngờ: %L1.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) could not be opened.</source>
        <translation>
            <numerusform>%Ln ván không mở được.</numerusform>
        </translation>
    </message>
    <message>
        <source>Known, but with other notes: %L1.</source>
        <extracomment>Games of a file that the library has already, with other comments or variations</extracomment>
        <translation>Đã có, nhưng ghi chú khác: %L1.</translation>
    </message>
    <message>
        <source>Games whose notes were taken: %L1.</source>
        <translation>Số ván đã lấy ghi chú: %L1.</translation>
    </message>
    <message>
        <source>Games whose notes are as before: %L1.</source>
        <translation>Số ván có ghi chú trở lại như cũ: %L1.</translation>
    </message>
</context>
<context>
    <name>sowstone::Gallery</name>
    <message>
        <source>Also called %1</source>
        <translation>Còn gọi là %1</translation>
    </message>
</context>
<context>
    <name>sowstone::GameController</name>
    <message>
        <source>with the coach</source>
        <extracomment>Follows the name of a game, as in &quot;Kalah · with the coach&quot;</extracomment>
        <translation>có huấn luyện viên</translation>
    </message>
    <message>
        <source>family game</source>
        <extracomment>Follows the name of a game, as in &quot;Kalah · family game&quot;</extracomment>
        <translation>ván gia đình</translation>
    </message>
    <message>
        <source>tournament game</source>
        <extracomment>Follows the name of a game, as in &quot;Kalah · tournament game&quot;</extracomment>
        <translation>ván của giải đấu</translation>
    </message>
    <message>
        <source>rated</source>
        <extracomment>Follows the name of a game whose result will move a rating, as in &quot;Kalah · rated&quot;</extracomment>
        <translation>tính điểm</translation>
    </message>
    <message>
        <source>The coach is off during a game with another machine.</source>
        <translation>Huấn luyện viên bị tắt trong ván chơi với máy khác.</translation>
    </message>
    <message>
        <source>The coach is off during a tournament game.</source>
        <translation>Huấn luyện viên bị tắt trong ván của giải đấu.</translation>
    </message>
</context>
<context>
    <name>sowstone::GameCriteria</name>
    <message>
        <source>Name the player whose wins or losses you want.</source>
        <translation>Hãy nhập tên người chơi mà bạn muốn tìm ván thắng hoặc thua.</translation>
    </message>
</context>
<context>
    <name>sowstone::GameEnding</name>
    <message>
        <source>%1: rating %2 (%3)</source>
        <extracomment>A player, their rating and its change: &quot;Ada: rating 1540 (+12)&quot;</extracomment>
        <translation>%1: điểm %2 (%3)</translation>
    </message>
    <message>
        <source>A game this short does not count on the leaderboard.</source>
        <translation>Ván ngắn như vậy không được tính vào bảng xếp hạng.</translation>
    </message>
    <message>
        <source>%1 has a rating of about %2.</source>
        <translation>%1 có điểm xếp hạng khoảng %2.</translation>
    </message>
    <message>
        <source>Your rating is about %1.</source>
        <translation>Điểm xếp hạng của bạn khoảng %1.</translation>
    </message>
    <message>
        <source>Your rating is %1 (%2).</source>
        <extracomment>A rating and its change: &quot;Your rating is 1540 (+12).&quot;</extracomment>
        <translation>Điểm xếp hạng của bạn là %1 (%2).</translation>
    </message>
</context>
<context>
    <name>sowstone::GameFileList</name>
    <message>
        <source>Pasted games</source>
        <translation>Các ván đã dán</translation>
    </message>
    <message>
        <source>%1 is not a file on this computer. Save it first, and open it from there.</source>
        <translation>%1 không phải tệp trên máy này. Hãy lưu về máy trước rồi mở từ đó.</translation>
    </message>
</context>
<context>
    <name>sowstone::GameLearner</name>
    <message>
        <source>The computer could not learn this game.</source>
        <translation>Máy không học được trò này.</translation>
    </message>
</context>
<context>
    <name>sowstone::GameList</name>
    <message>
        <source>That game has been finished or deleted in another window.</source>
        <translation>Ván đó đã kết thúc hoặc bị xóa ở một cửa sổ khác.</translation>
    </message>
    <message>
        <source>All rules</source>
        <translation>Mọi luật</translation>
    </message>
</context>
<context>
    <name>sowstone::GameProfile</name>
    <message>
        <source>These rules are the MancalaGames collection&apos;s reading of that source, which we have not consulted.</source>
        <translation>Luật này là cách bộ sưu tập MancalaGames hiểu nguồn đó; chúng tôi chưa tra cứu chính nguồn ấy.</translation>
    </message>
    <message>
        <source>No player has confirmed the rules. The people and the other names were supplied by a language model, and are unchecked.</source>
        <translation>Chưa người chơi nào xác nhận luật này. Tên dân tộc và các tên gọi khác do một mô hình ngôn ngữ cung cấp, chưa được kiểm chứng.</translation>
    </message>
    <message>
        <source>How it differs from %1</source>
        <extracomment>%1 is a game that the player knows</extracomment>
        <translation>Điểm khác với %1</translation>
    </message>
    <message>
        <source>It is played just the same.</source>
        <translation>Cách chơi giống hệt.</translation>
    </message>
    <message>
        <source>Other names</source>
        <translation>Tên khác</translation>
    </message>
    <message>
        <source>People</source>
        <extracomment>Who plays a game</extracomment>
        <translation>Dân tộc</translation>
    </message>
    <message>
        <source>Region</source>
        <translation>Khu vực</translation>
    </message>
    <message>
        <source>Source</source>
        <extracomment>The book that a game&apos;s rules are from</extracomment>
        <translation>Nguồn</translation>
    </message>
    <message>
        <source>Left out here</source>
        <extracomment>Parts of a game that Sowstone does not play</extracomment>
        <translation>Phần lược bỏ</translation>
    </message>
    <message>
        <source>These rules rest on several written descriptions.</source>
        <translation>Luật này dựa trên nhiều bản mô tả bằng văn bản.</translation>
    </message>
</context>
<context>
    <name>sowstone::GameReview</name>
    <message>
        <source>Accuracy: %1</source>
        <translation>Độ chính xác: %1</translation>
    </message>
    <message>
        <source>Turning point: move %1</source>
        <translation>Bước ngoặt: nước %1</translation>
    </message>
    <message>
        <source>Well played: move %1</source>
        <translation>Đi hay: nước %1</translation>
    </message>
    <message>
        <source>No puzzles could be made from this game.</source>
        <translation>Không tạo được câu đố từ ván này.</translation>
    </message>
    <message>
        <source>The review could not be finished.</source>
        <translation>Không hoàn tất được việc đánh giá.</translation>
    </message>
    <message>
        <source>%2% for %1</source>
        <extracomment>A player and a percentage</extracomment>
        <translation>%2% cho %1</translation>
    </message>
    <message>
        <source>Before this move: %1</source>
        <extracomment>%1 is a sentence on who stands better</extracomment>
        <translation>Trước nước này: %1</translation>
    </message>
</context>
<context>
    <name>sowstone::GameRowsModel</name>
    <message>
        <source>%1 against %2</source>
        <translation>%1 đấu với %2</translation>
    </message>
    <message>
        <source>Cannot be opened</source>
        <translation>Không mở được</translation>
    </message>
    <message>
        <source>Unnamed</source>
        <extracomment>A person who gave no name, or whose name was deleted</extracomment>
        <translation>Không tên</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <extracomment>A date, in the format of https://doc.qt.io/qt-6/qdate.html#toString</extracomment>
        <translation>dd/MM/yyyy</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Chưa xong</translation>
    </message>
    <message>
        <source>By resignation</source>
        <translation>Do xin thua</translation>
    </message>
    <message>
        <source>On time</source>
        <extracomment>The game was won because the other player&apos;s time ran out</extracomment>
        <translation>Do hết giờ</translation>
    </message>
    <message>
        <source>By agreement</source>
        <translation>Do thỏa thuận</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>Đã nhập</translation>
    </message>
    <message>
        <source>Unrated</source>
        <translation>Không tính điểm</translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>%Ln nước</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (remote)</source>
        <extracomment>A player at another machine</extracomment>
        <translation>%1 (qua mạng)</translation>
    </message>
    <message>
        <source>Abandoned</source>
        <extracomment>The game ended because a player at another machine stayed away</extracomment>
        <translation>Bỏ cuộc</translation>
    </message>
    <message>
        <source>Too short to count</source>
        <translation>Quá ngắn, không tính</translation>
    </message>
</context>
<context>
    <name>sowstone::GameSelection</name>
    <message>
        <source>Games that were finished here, or are rated and under way, are not deleted.</source>
        <translation>Các ván đã kết thúc ở đây, hoặc có tính điểm và đang chơi, không bị xóa.</translation>
    </message>
</context>
<context>
    <name>sowstone::HintController</name>
    <message>
        <source>Play the pit with the bulb.</source>
        <translation>Hãy đi ô có bóng đèn.</translation>
    </message>
    <message>
        <source>Play pit %1.</source>
        <translation>Hãy đi ô %1.</translation>
    </message>
    <message>
        <source>Swap sides.</source>
        <translation>Hãy đổi bên.</translation>
    </message>
    <message>
        <source>Looking deeper…</source>
        <translation>Đang tính sâu hơn…</translation>
    </message>
    <message>
        <source>The search for a hint has stopped.</source>
        <translation>Việc tìm gợi ý đã dừng.</translation>
    </message>
    <message>
        <source>Play the pit with the bulb, and then the arrow with the bulb.</source>
        <extracomment>A light bulb marks the pit on the board, and then one of the two buttons that ask which way to sow</extracomment>
        <translation>Hãy đi ô có bóng đèn, rồi chọn mũi tên có bóng đèn.</translation>
    </message>
    <message>
        <source>I have found a better move.</source>
        <translation>Mình đã tìm ra một nước hay hơn.</translation>
    </message>
    <message>
        <source>Let me think…</source>
        <translation>Để mình nghĩ đã…</translation>
    </message>
</context>
<context>
    <name>sowstone::LastGame</name>
    <message>
        <source>%1 against %2</source>
        <translation>%1 đấu với %2</translation>
    </message>
    <message numerus="yes">
        <source>%1, after %n move(s)</source>
        <translation>
            <numerusform>%1, sau %n nước</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sowstone::Learning</name>
    <message>
        <source>From your games</source>
        <translation>Từ các ván của bạn</translation>
    </message>
    <message>
        <source>Review any saved game, and its costly moves come back here.</source>
        <translation>Hãy đánh giá một ván đã lưu, các nước đi thiệt sẽ hiện ở đây.</translation>
    </message>
</context>
<context>
    <name>sowstone::LessonExercise</name>
    <message>
        <source>Point at a pit to see where its stones would go.</source>
        <translation>Trỏ vào một ô để xem quân sẽ rải tới đâu.</translation>
    </message>
    <message>
        <source>You win by %1 to %2, and you are ready for a real game.</source>
        <translation>Bạn thắng với tỉ số %1–%2, và đã sẵn sàng cho một ván thật.</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>Giỏi lắm!</translation>
    </message>
    <message>
        <source>Close! That would take every stone, so it captures nothing.</source>
        <translation>Suýt nữa! Nước đó sẽ lấy hết quân, nên không được ăn gì.</translation>
    </message>
    <message>
        <source>A good capture, but not the one we are after.</source>
        <translation>Ăn hay đấy, nhưng chưa phải nước ta đang tìm.</translation>
    </message>
    <message>
        <source>Not quite: your last stone landed in your store.</source>
        <translation>Chưa đúng: quân cuối đã rơi vào kho của bạn.</translation>
    </message>
    <message>
        <source>You win, and you are ready for a real game.</source>
        <translation>Bạn thắng rồi, và đã sẵn sàng chơi một ván thật.</translation>
    </message>
    <message>
        <source>Not quite.</source>
        <translation>Chưa đúng rồi.</translation>
    </message>
    <message>
        <source>Not quite: your opponent can still capture, from the marked pit.</source>
        <translation>Chưa đúng: đối thủ vẫn ăn được, từ ô được đánh dấu.</translation>
    </message>
    <message numerus="yes">
        <source>Not quite: your last stone landed in the marked pit, which now holds %n.</source>
        <translation>
            <numerusform>Chưa đúng: quân cuối đã rơi vào ô được đánh dấu, ô đó giờ có %n quân.</numerusform>
        </translation>
    </message>
    <message>
        <source>The next steps show you how.</source>
        <translation>Các bước sau sẽ chỉ cho bạn cách làm.</translation>
    </message>
    <message>
        <source>Read this rule, and go on.</source>
        <translation>Hãy đọc luật này rồi tiếp tục.</translation>
    </message>
    <message>
        <source>Now try it yourself.</source>
        <translation>Giờ bạn hãy tự thử.</translation>
    </message>
</context>
<context>
    <name>sowstone::MoveGuessing</name>
    <message>
        <source>What did %1 play here?</source>
        <translation>%1 đã đi gì ở đây?</translation>
    </message>
    <message>
        <source>The game ends here.</source>
        <translation>Ván cờ kết thúc ở đây.</translation>
    </message>
    <message>
        <source>Let me see…</source>
        <translation>Để xem nào…</translation>
    </message>
    <message>
        <source>Yes, %1 played %2.</source>
        <translation>Đúng, %1 đã đi %2.</translation>
    </message>
    <message>
        <source>Your %1 is no worse.</source>
        <translation>Nước %1 của bạn không kém hơn.</translation>
    </message>
    <message>
        <source>Your %1 is weaker.</source>
        <extracomment>%1 is the move that was guessed</extracomment>
        <translation>Nước %1 của bạn yếu hơn.</translation>
    </message>
    <message>
        <source>Points: %1 of %2.</source>
        <translation>Điểm: %1 trên %2.</translation>
    </message>
    <message>
        <source>Score: %1 of %2 · Same move: %3 of %4</source>
        <extracomment>The sum so far, and how many guesses were the very move of the game</extracomment>
        <translation>Tổng: %1 trên %2 · Trùng nước: %3 trên %4</translation>
    </message>
    <message>
        <source>Your %1 is even better.</source>
        <translation>Nước %1 của bạn còn hay hơn.</translation>
    </message>
</context>
<context>
    <name>sowstone::MovePicker</name>
    <message>
        <source>To the left</source>
        <translation>Sang trái</translation>
    </message>
    <message>
        <source>To the right</source>
        <translation>Sang phải</translation>
    </message>
    <message>
        <source>Sow on</source>
        <translation>Rải tiếp</translation>
    </message>
    <message>
        <source>Reverse</source>
        <translation>Đảo chiều</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Dừng</translation>
    </message>
    <message>
        <source>Safari</source>
        <translation>Safari</translation>
    </message>
    <message>
        <source>Left: %1. Right: %2.</source>
        <extracomment>The two answers to a question, each with its arrow key</extracomment>
        <translation>Trái: %1. Phải: %2.</translation>
    </message>
    <message>
        <source>This move can turn back at %1, and capture.</source>
        <extracomment>%1 is a pit</extracomment>
        <translation>Nước này có thể đảo chiều ở %1 để ăn quân.</translation>
    </message>
    <message>
        <source>Which way? Choose an arrow.</source>
        <translation>Đi chiều nào? Hãy chọn một mũi tên.</translation>
    </message>
    <message>
        <source>You may turn back here, and capture. Which way?</source>
        <translation>Bạn có thể đảo chiều ở đây để ăn quân. Đi chiều nào?</translation>
    </message>
    <message>
        <source>You end in your house. Stop there, or go on safari?</source>
        <translation>Bạn về tới nhà. Dừng ở đó hay đi safari?</translation>
    </message>
</context>
<context>
    <name>sowstone::MoveRetry</name>
    <message>
        <source>Find the best move.</source>
        <translation>Hãy tìm nước hay nhất.</translation>
    </message>
    <message>
        <source>Let me see…</source>
        <translation>Để xem nào…</translation>
    </message>
    <message>
        <source>Yes, that is a best move!</source>
        <translation>Đúng rồi, đó là một nước hay nhất!</translation>
    </message>
    <message>
        <source>That is the move from the game. Look for another.</source>
        <translation>Đó là nước đã đi trong ván. Hãy tìm nước khác.</translation>
    </message>
    <message>
        <source>Better than in the game, but there is a better move still.</source>
        <translation>Hay hơn nước trong ván, nhưng vẫn còn nước hay hơn nữa.</translation>
    </message>
    <message>
        <source>That is no better than the move in the game.</source>
        <translation>Nước đó không hay hơn nước trong ván.</translation>
    </message>
    <message>
        <source>That move could not be judged.</source>
        <translation>Không đánh giá được nước đi đó.</translation>
    </message>
</context>
<context>
    <name>sowstone::OpponentLadder</name>
    <message>
        <source>Matches your skill</source>
        <extracomment>The computer plays as well as the person does</extracomment>
        <translation>Ngang sức bạn</translation>
    </message>
</context>
<context>
    <name>sowstone::OwnGames</name>
    <message numerus="yes">
        <source>This game is not kept: there is room for %n of your own. Remove one first.</source>
        <translation>
            <numerusform>Trò này chưa được lưu: chỉ có chỗ cho %n trò của riêng bạn. Hãy xóa bớt một trò trước.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>sowstone::PlateText</name>
    <message numerus="yes">
        <source>%n stone(s) in hand</source>
        <extracomment>Bao&apos;s stones that are still to be brought in</extracomment>
        <translation>
            <numerusform>%n quân trên tay</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n stone(s)</source>
        <translation>
            <numerusform>%n quân</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n set(s) won</source>
        <translation>
            <numerusform>Thắng %n séc</numerusform>
        </translation>
    </message>
    <message>
        <source>About level %1</source>
        <extracomment>How well the computer plays</extracomment>
        <translation>Khoảng cấp %1</translation>
    </message>
    <message>
        <source>sowing</source>
        <translation>đang rải</translation>
    </message>
    <message>
        <source>to move</source>
        <translation>đến lượt</translation>
    </message>
    <message>
        <source>your turn</source>
        <translation>lượt của bạn</translation>
    </message>
    <message>
        <source>thinking…</source>
        <translation>đang nghĩ…</translation>
    </message>
</context>
<context>
    <name>sowstone::PlayerPage</name>
    <message numerus="yes">
        <source>%1 after %Ln rated game(s). The highest was %2.</source>
        <translation>
            <numerusform>%1 sau %Ln ván tính điểm. Cao nhất là %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Điểm</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>Hạng</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Thắng</translation>
    </message>
    <message>
        <source>Draws</source>
        <translation>Hòa</translation>
    </message>
    <message>
        <source>Losses</source>
        <translation>Thua</translation>
    </message>
    <message>
        <source>Best score</source>
        <translation>Kỷ lục</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>Chuỗi</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Số ván</translation>
    </message>
</context>
<context>
    <name>sowstone::PositionEditor</name>
    <message>
        <source>Choose a pit by the middle of the board first.</source>
        <translation>Hãy chọn một ô gần giữa bàn cờ trước.</translation>
    </message>
</context>
<context>
    <name>sowstone::Profiles</name>
    <message>
        <source>%1 is here already. Choose them from the list, or type another name.</source>
        <translation>Đã có %1. Hãy chọn người đó trong danh sách, hoặc nhập tên khác.</translation>
    </message>
</context>
<context>
    <name>sowstone::ProgressPage</name>
    <message>
        <source>Days in a row</source>
        <translation>Số ngày liên tiếp</translation>
    </message>
    <message>
        <source>Longest run of days</source>
        <translation>Chuỗi ngày dài nhất</translation>
    </message>
    <message>
        <source>Puzzle rating</source>
        <translation>Điểm giải đố</translation>
    </message>
    <message>
        <source>Puzzles solved at the first try</source>
        <translation>Câu đố giải được ngay lần đầu</translation>
    </message>
    <message>
        <source>Games won</source>
        <translation>Số ván thắng</translation>
    </message>
</context>
<context>
    <name>sowstone::Projector</name>
    <message>
        <source>Bye</source>
        <extracomment>A round without an opponent</extracomment>
        <translation>Miễn đấu</translation>
    </message>
    <message>
        <source>Bracket</source>
        <extracomment>The tree of a knock-out&apos;s matches</extracomment>
        <translation>Nhánh đấu</translation>
    </message>
    <message>
        <source>Pairings</source>
        <translation>Cặp đấu</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Xếp hạng</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>Nhóm</translation>
    </message>
    <message>
        <source>Winners</source>
        <translation>Người thắng</translation>
    </message>
    <message>
        <source>Winner</source>
        <translation>Vô địch</translation>
    </message>
    <message>
        <source>Best group: %1</source>
        <extracomment>A school, a class or a team</extracomment>
        <translation>Nhóm xuất sắc nhất: %1</translation>
    </message>
</context>
<context>
    <name>sowstone::PuzzleExercise</name>
    <message>
        <source>%1 · %2 of %3</source>
        <extracomment>A puzzle&apos;s grade and its number in the group: &quot;Easy · 3 of 36&quot;</extracomment>
        <translation>%1 · %2/%3</translation>
    </message>
    <message>
        <source>Good: %1 of %2 so far.</source>
        <translation>Tốt: đã được %1/%2.</translation>
    </message>
    <message>
        <source>Good, keep going.</source>
        <translation>Tốt, tiếp tục nào.</translation>
    </message>
    <message>
        <source>Solution: %1.</source>
        <translation>Lời giải: %1.</translation>
    </message>
    <message>
        <source>Today&apos;s puzzle</source>
        <translation>Câu đố hôm nay</translation>
    </message>
    <message>
        <source>Try pit %1, which has the bulb.</source>
        <translation>Hãy thử ô %1, ô có bóng đèn.</translation>
    </message>
    <message>
        <source>Your opponent played pit %1.</source>
        <translation>Đối thủ đã đi ô %1.</translation>
    </message>
    <message numerus="yes">
        <source>With best play you now win by %n.</source>
        <translation>
            <numerusform>Nếu chơi tối ưu, giờ bạn thắng cách biệt %n quân.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That makes %n day(s) in a row.</source>
        <translation>
            <numerusform>Vậy là đã %n ngày liên tiếp.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your puzzle rating is %1.</source>
        <translation>Điểm giải đố của bạn là %1.</translation>
    </message>
    <message>
        <source>Looking for puzzles in this game…</source>
        <translation>Đang tìm câu đố trong trò này…</translation>
    </message>
    <message>
        <source>No puzzle turned up in this game.</source>
        <translation>Không tìm được câu đố nào trong trò này.</translation>
    </message>
    <message>
        <source>Not this one. See how it goes on.</source>
        <translation>Không phải nước này. Hãy xem diễn biến tiếp theo.</translation>
    </message>
    <message>
        <source>The numbers in the green circles show the order of the moves.</source>
        <translation>Các số trong vòng tròn xanh lá cho biết thứ tự các nước đi.</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>Giỏi lắm!</translation>
    </message>
    <message>
        <source>You found it all by yourself.</source>
        <translation>Bạn đã tự mình tìm ra lời giải.</translation>
    </message>
</context>
<context>
    <name>sowstone::RecordTransfer</name>
    <message>
        <source>There is nothing to paste. Copy a position or a game first.</source>
        <translation>Không có gì để dán. Hãy sao chép một thế cờ hoặc ván trước.</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Đã lưu thành %1.</translation>
    </message>
    <message>
        <source>The position has been copied.</source>
        <translation>Đã sao chép thế cờ.</translation>
    </message>
    <message>
        <source>The game has been copied.</source>
        <translation>Đã sao chép ván.</translation>
    </message>
    <message>
        <source>The position is played as %1.</source>
        <translation>Thế cờ được chơi theo luật %1.</translation>
    </message>
</context>
<context>
    <name>sowstone::RemotePlay</name>
    <message>
        <source>Send this invitation to your friend, who enters it under Join a game.</source>
        <translation>Hãy gửi lời mời này cho bạn của bạn để họ nhập vào “Tham gia ván”.</translation>
    </message>
    <message>
        <source>Asking your router…</source>
        <translation>Đang hỏi bộ định tuyến…</translation>
    </message>
    <message>
        <source>Other addresses of this machine: %1</source>
        <translation>Địa chỉ khác của máy này: %1</translation>
    </message>
    <message>
        <source>%1 has been away for a minute. You can claim the game, or go on waiting.</source>
        <translation>%1 đã vắng một phút. Bạn có thể nhận thắng, hoặc chờ tiếp.</translation>
    </message>
    <message>
        <source>If %1 stays away for a minute, you can claim the game.</source>
        <translation>Nếu %1 vắng một phút, bạn có thể nhận thắng.</translation>
    </message>
    <message>
        <source>%1 has left.</source>
        <translation>%1 đã rời đi.</translation>
    </message>
    <message>
        <source>The connection to %1 is poor.</source>
        <translation>Kết nối tới %1 kém.</translation>
    </message>
    <message>
        <source>You have offered %1 a draw.</source>
        <translation>Bạn đã xin hòa với %1.</translation>
    </message>
    <message>
        <source>%1 offers a draw.</source>
        <translation>%1 xin hòa.</translation>
    </message>
    <message>
        <source>You have asked %1 to let you take a move back.</source>
        <translation>Bạn đã xin %1 cho đi lại một nước.</translation>
    </message>
    <message>
        <source>%1 asks to take a move back.</source>
        <translation>%1 xin đi lại một nước.</translation>
    </message>
    <message>
        <source>You have offered %1 a rematch.</source>
        <translation>Bạn đã mời %1 đấu lại.</translation>
    </message>
    <message>
        <source>%1 offers a rematch.</source>
        <translation>%1 mời đấu lại.</translation>
    </message>
    <message>
        <source>You have offered %1 another game: %2.</source>
        <extracomment>%2 is a game, such as Oware</extracomment>
        <translation>Bạn đã mời %1 chơi trò khác: %2.</translation>
    </message>
    <message>
        <source>%1 offers another game: %2.</source>
        <translation>%1 mời chơi trò khác: %2.</translation>
    </message>
    <message>
        <source>It has no clock.</source>
        <translation>Không tính giờ.</translation>
    </message>
    <message>
        <source>It does not begin from the usual start.</source>
        <translation>Không bắt đầu từ thế cờ thông thường.</translation>
    </message>
    <message>
        <source>You start.</source>
        <translation>Bạn đi trước.</translation>
    </message>
    <message>
        <source>%1 starts.</source>
        <translation>%1 đi trước.</translation>
    </message>
    <message>
        <source>On this network, your guest chooses Join a game, picks yours and types this code.</source>
        <translation>Trong mạng này, khách chọn “Tham gia ván”, chọn ván của bạn rồi gõ mã này.</translation>
    </message>
    <message>
        <source>If it is not listed, they type %1</source>
        <extracomment>%1 is an address with the code</extracomment>
        <translation>Nếu ván không có trong danh sách, khách gõ %1</translation>
    </message>
</context>
<context>
    <name>sowstone::RepertoireDrill</name>
    <message>
        <source>What do you play here?</source>
        <translation>Ở đây bạn đi gì?</translation>
    </message>
    <message>
        <source>That was the last position. Well done!</source>
        <translation>Đó là thế cuối cùng. Giỏi lắm!</translation>
    </message>
    <message>
        <source>Yes, %1 is your move.</source>
        <translation>Đúng, %1 là nước của bạn.</translation>
    </message>
    <message>
        <source>Your repertoire has %1 here. Play it to go on.</source>
        <translation>Bộ khai cuộc của bạn đi %1 ở đây. Hãy đi nước đó để tiếp tục.</translation>
    </message>
    <message>
        <source>Positions left: %L1</source>
        <translation>Số thế còn lại: %L1</translation>
    </message>
    <message>
        <source>Misses: %L1</source>
        <translation>Lần sai: %L1</translation>
    </message>
    <message>
        <source>Another position.</source>
        <translation>Thế khác.</translation>
    </message>
    <message>
        <source>You will be asked that one again.</source>
        <translation>Thế vừa rồi sẽ được hỏi lại.</translation>
    </message>
</context>
<context>
    <name>sowstone::RepertoireList</name>
    <message>
        <source>That side has no choice in these moves. Go on to one of its moves first.</source>
        <translation>Bên đó không có lựa chọn nào trong các nước này. Hãy đi tới một nước của bên đó trước.</translation>
    </message>
    <message>
        <source>A repertoire holds up to %1 lines. Remove some first.</source>
        <translation>Một bộ khai cuộc chứa tối đa %1 biến. Hãy xóa bớt trước.</translation>
    </message>
    <message>
        <source>As South</source>
        <translation>Bên Nam</translation>
    </message>
    <message>
        <source>As North</source>
        <translation>Bên Bắc</translation>
    </message>
    <message>
        <source>Positions: %L1</source>
        <extracomment>Of a repertoire, whose positions are asked again after some days</extracomment>
        <translation>Số thế: %L1</translation>
    </message>
    <message>
        <source>Due today: %L1</source>
        <translation>Cần ôn hôm nay: %L1</translation>
    </message>
    <message>
        <source>Next due: %1</source>
        <translation>Lần ôn tới: %1</translation>
    </message>
</context>
<context>
    <name>sowstone::ResultSheet</name>
    <message>
        <source>Give both players&apos; stones, as whole numbers up to %1.</source>
        <translation>Hãy nhập số quân của cả hai, là số nguyên không quá %1.</translation>
    </message>
    <message>
        <source>The game has only %1. Correct them, or confirm once more.</source>
        <translation>Trò này chỉ có %1. Hãy sửa lại, hoặc xác nhận lần nữa.</translation>
    </message>
</context>
<context>
    <name>sowstone::RuleGuide</name>
    <message>
        <source>New to %1?</source>
        <extracomment>%1 is a game, such as Oware</extracomment>
        <translation>Mới chơi %1?</translation>
    </message>
    <message>
        <source>Pick a glowing pit, and I will explain as we go.</source>
        <translation>Chọn một ô đang sáng, mình sẽ vừa chơi vừa giải thích.</translation>
    </message>
    <message>
        <source>Play pit %1.</source>
        <translation>Hãy đi ô %1.</translation>
    </message>
    <message>
        <source>You can do that too.</source>
        <translation>Bạn cũng làm được như vậy.</translation>
    </message>
    <message>
        <source>Your opponent captures in the same way.</source>
        <translation>Đối thủ cũng ăn quân theo cách này.</translation>
    </message>
    <message>
        <source>The stones go round the board.</source>
        <translation>Quân đi vòng quanh bàn.</translation>
    </message>
</context>
<context>
    <name>sowstone::RulesVerdict</name>
    <message>
        <source>Trying these rules out…</source>
        <translation>Đang chơi thử luật này…</translation>
    </message>
    <message>
        <source>Some games hardly ever end. Give this one a way to win stones, or an earlier end.</source>
        <translation>Một số ván mãi không kết thúc. Hãy thêm cách ăn quân, hoặc cho ván kết thúc sớm hơn.</translation>
    </message>
    <message numerus="yes">
        <source>A game ends after about %n move(s).</source>
        <translation>
            <numerusform>Một ván kết thúc sau khoảng %n nước.</numerusform>
        </translation>
    </message>
    <message>
        <source>It seems fair to both.</source>
        <translation>Có vẻ công bằng cho cả hai.</translation>
    </message>
    <message>
        <source>It favours whoever starts.</source>
        <translation>Người đi trước có lợi hơn.</translation>
    </message>
    <message>
        <source>It favours the second player.</source>
        <translation>Người đi sau có lợi hơn.</translation>
    </message>
    <message>
        <source>In trial games the first player won %1, drew %2 and lost %3.</source>
        <extracomment>Games of the computer against itself</extracomment>
        <translation>Trong các ván thử, người đi trước thắng %1, hòa %2 và thua %3.</translation>
    </message>
    <message>
        <source>That is too one-sided for a good game.</source>
        <translation>Chênh lệch như vậy là quá lớn để chơi cho hay.</translation>
    </message>
</context>
<context>
    <name>sowstone::Scoreline</name>
    <message>
        <source>This set is a draw</source>
        <translation>Séc này hòa</translation>
    </message>
    <message>
        <source>This round is a draw</source>
        <translation>Hiệp này hòa</translation>
    </message>
    <message>
        <source>%1 wins this set</source>
        <translation>%1 thắng séc này</translation>
    </message>
    <message>
        <source>%1 wins this round</source>
        <translation>%1 thắng hiệp này</translation>
    </message>
    <message>
        <source>You win this set!</source>
        <translation>Bạn thắng séc này rồi!</translation>
    </message>
    <message>
        <source>You win this round!</source>
        <translation>Bạn thắng hiệp này rồi!</translation>
    </message>
</context>
<context>
    <name>sowstone::StoneArranger</name>
    <message>
        <source>These stones stay on their own side.</source>
        <translation>Các quân này phải ở lại bên của mình.</translation>
    </message>
    <message numerus="yes">
        <source>%n stone(s) in hand. Choose a pit to drop one there.</source>
        <translation>
            <numerusform>Có %n quân trên tay. Hãy chọn một ô để thả một quân vào.</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose a pit to pick up its stones, and then drop them where you like.</source>
        <translation>Hãy chọn một ô để bốc quân, rồi thả vào đâu tùy bạn.</translation>
    </message>
    <message>
        <source>Each side needs a pit that it can play.</source>
        <translation>Mỗi bên cần có một ô đi được.</translation>
    </message>
    <message>
        <source>As usual</source>
        <translation>Như thường</translation>
    </message>
    <message>
        <source>Front row</source>
        <extracomment>These three are ways to lay out one&apos;s stones</extracomment>
        <translation>Hàng trước</translation>
    </message>
    <message>
        <source>Zigzag</source>
        <translation>Zíc zắc</translation>
    </message>
    <message>
        <source>Big pit</source>
        <translation>Ô lớn</translation>
    </message>
</context>
<context>
    <name>sowstone::Study</name>
    <message>
        <source>A game cannot hold more moves or deeper variations than this.</source>
        <translation>Một ván không thể chứa thêm nước đi hay biến sâu hơn nữa.</translation>
    </message>
    <message>
        <source>Other moves here: %1.</source>
        <translation>Nước khác ở đây: %1.</translation>
    </message>
    <message>
        <source>the store of %1</source>
        <translation>kho của %1</translation>
    </message>
    <message>
        <source>Marked: %1.</source>
        <translation>Đã đánh dấu: %1.</translation>
    </message>
    <message>
        <source>An arrow from %1 to %2.</source>
        <translation>Mũi tên từ %1 đến %2.</translation>
    </message>
</context>
<context>
    <name>sowstone::StudyEditor</name>
    <message>
        <source>Result</source>
        <translation>Kết quả</translation>
    </message>
    <message>
        <source>Event</source>
        <extracomment>The tournament or occasion at which a game was played</extracomment>
        <translation>Sự kiện</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Địa điểm</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Ngày</translation>
    </message>
    <message>
        <source>Round</source>
        <extracomment>Of a tournament</extracomment>
        <translation>Vòng</translation>
    </message>
    <message>
        <source>Write a result as 1-0, 0-1, 1/2-1/2 or the two scores, such as 26-22.</source>
        <translation>Hãy viết kết quả là 1-0, 0-1, 1/2-1/2 hoặc hai điểm số, ví dụ 26-22.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be the name of a tag. Choose another word, in Latin letters.</source>
        <translation>&quot;%1&quot; không thể là tên thẻ. Hãy chọn từ khác, bằng chữ Latinh không dấu.</translation>
    </message>
</context>
<context>
    <name>sowstone::StudyStore</name>
    <message>
        <source>The game in the library stays as it is. Your version is saved as a copy, under Saved games.</source>
        <translation>Ván gốc vẫn giữ nguyên. Bản của bạn được lưu thành bản sao trong mục Ván đã lưu.</translation>
    </message>
    <message>
        <source>This is saved under Saved games as you go.</source>
        <translation>Nội dung này được tự động lưu trong mục Ván đã lưu.</translation>
    </message>
</context>
<context>
    <name>sowstone::TournamentController</name>
    <message>
        <source>%1 then has the bye.</source>
        <translation>Khi đó %1 được miễn đấu.</translation>
    </message>
    <message>
        <source>%1 then plays %2.</source>
        <translation>Khi đó %1 gặp %2.</translation>
    </message>
    <message>
        <source>%1 and %2 have met before.</source>
        <translation>%1 và %2 đã gặp nhau.</translation>
    </message>
    <message>
        <source>%1 has joined.</source>
        <translation>%1 đã tham gia.</translation>
    </message>
    <message>
        <source>Board %1</source>
        <translation>Bàn %1</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 đấu với %2</translation>
    </message>
</context>
<context>
    <name>sowstone::TournamentImport</name>
    <message>
        <source>Players: %1</source>
        <translation>Người chơi: %1</translation>
    </message>
</context>
<context>
    <name>sowstone::Training</name>
    <message>
        <source>Opponent</source>
        <translation>Đối thủ</translation>
    </message>
    <message>
        <source>The analysis has stopped.</source>
        <translation>Phân tích đã dừng.</translation>
    </message>
</context>
<context>
    <name>sowstone::UciClient</name>
    <message>
        <source>The engine %1 could not be started: %2</source>
        <translation>Không khởi chạy được engine %1: %2</translation>
    </message>
    <message>
        <source>The engine %1 has crashed.</source>
        <translation>Engine %1 đã gặp sự cố.</translation>
    </message>
    <message>
        <source>The engine %1 has quit, with the exit status %2.</source>
        <translation>Engine %1 đã thoát với mã %2.</translation>
    </message>
    <message>
        <source>The engine %1 played &quot;%2&quot;, which is illegal here. Does it play %3?</source>
        <translation>Engine %1 đã đi &quot;%2&quot;, một nước sai luật ở đây. Engine này có chơi được %3 không?</translation>
    </message>
    <message>
        <source>The engine %1 does not answer. Is it a UCI engine?</source>
        <translation>Engine %1 không phản hồi. Đó có phải engine UCI không?</translation>
    </message>
    <message>
        <source>The engine %1 has stopped answering.</source>
        <translation>Engine %1 đã ngừng phản hồi.</translation>
    </message>
    <message>
        <source>The engine %1 wrote a line of more than a megabyte. Is it a UCI engine?</source>
        <translation>Engine %1 đã ghi một dòng dài hơn một megabyte. Đó có phải engine UCI không?</translation>
    </message>
</context>
<context>
    <name>sowstone::UserData</name>
    <message>
        <source>Backed up to %1.</source>
        <translation>Đã sao lưu vào %1.</translation>
    </message>
    <message>
        <source>The backup has been restored. What was here before is kept as %1.</source>
        <translation>Đã khôi phục bản sao lưu. Dữ liệu trước đó được giữ lại thành %1.</translation>
    </message>
    <message>
        <source>The library is sound, and there is nothing more to rescue.</source>
        <translation>Thư viện vẫn nguyên vẹn, không còn gì cần cứu.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) rescued.</source>
        <translation>
            <numerusform>Đã cứu %Ln ván.</numerusform>
        </translation>
    </message>
    <message>
        <source>Tournaments rescued: %L1.</source>
        <translation>Số giải đấu đã cứu: %L1.</translation>
    </message>
</context>
<context>
    <name>sowstone::WeakSpotList</name>
    <message>
        <source>Looking for mistakes… %1%</source>
        <translation>Đang tìm sai lầm… %1%</translation>
    </message>
    <message>
        <source>No mistake was found. Games looked at: %L1</source>
        <extracomment>%L1 is a number</extracomment>
        <translation>Không thấy sai lầm nào. Số ván đã xét: %L1</translation>
    </message>
    <message>
        <source>The costliest mistakes. Games looked at: %L1</source>
        <translation>Những sai lầm nặng nhất. Số ván đã xét: %L1</translation>
    </message>
    <message>
        <source>%1 (%2), better: %3</source>
        <extracomment>%1 and %3 are moves, and %2 is what the first cost, such as −5</extracomment>
        <translation>%1 (%2), tốt hơn: %3</translation>
    </message>
    <message>
        <source>Games: %L1</source>
        <translation>Số ván: %L1</translation>
    </message>
</context>
<context>
    <name>sowstone::Workshop</name>
    <message>
        <source>These rules already have a name: %1.</source>
        <translation>Luật này đã có tên: %1.</translation>
    </message>
    <message>
        <source>My %1</source>
        <extracomment>The name of a player&apos;s own game, until they give it one. %1 is the game that it was made from.</extracomment>
        <translation>%1 của tôi</translation>
    </message>
</context>
<context>
    <name>sowstone::network::HostListener</name>
    <message>
        <source>Could not open port %1 for a guest: %2.</source>
        <translation>Không mở được cổng %1 cho khách: %2.</translation>
    </message>
</context>
<context>
    <name>sowstone::network::NetworkGame</name>
    <message>
        <source>To go on with this game, ask %1 for the invitation, and join with it.</source>
        <translation>Để chơi tiếp ván này, hãy xin %1 lời mời và dùng nó để tham gia.</translation>
    </message>
    <message>
        <source>Waiting for a guest.</source>
        <translation>Đang chờ khách.</translation>
    </message>
    <message>
        <source>The game is over. Its result is kept once %1 has it too, or after a minute.</source>
        <translation>Ván đã kết thúc. Kết quả được lưu khi %1 cũng nhận được, hoặc sau một phút.</translation>
    </message>
    <message>
        <source>To go on with this game, %1 joins with the new invitation.</source>
        <translation>Để chơi tiếp ván này, %1 tham gia bằng lời mời mới.</translation>
    </message>
    <message>
        <source>%1 has left the game, and may come back to it.</source>
        <translation>%1 đã rời ván và có thể quay lại.</translation>
    </message>
    <message>
        <source>Waiting for the connection to %1.</source>
        <translation>Đang chờ kết nối với %1.</translation>
    </message>
</context>
</TS>
